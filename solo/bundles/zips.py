"""Zip files. One is read whole into memory and never unpacked, so it cannot write anywhere."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from solo.errors import SoloError

MAX_FILE_BYTES = 5_000_000
MAX_BYTES = 50_000_000
MAX_ENTRIES = 10_000
MAX_DEPTH = 50

_LEAVINGS = ("__macosx", ".ds_store", "thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)

Parts = tuple[str, ...]


class BadZip(SoloError):
    """The message leaves out the zip's own name."""


class Zip:
    """Names are compared as Windows and macOS compare them. Raises BadZip."""

    def __init__(self, data: bytes) -> None:
        self._files: dict[Parts, bytes] = {}
        self._folders: dict[Parts, dict[str, str]] = {(): {}}  # Each one's names, by their folded forms.
        if len(data) > MAX_BYTES * 1.1:
            raise BadZip("This zip is over the limit of 50 MB. Leave out what the game does not read.")
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for parts, entry in _checked(archive.infolist()):
                    self._add(parts, None if _is_folder(entry) else _contents(archive, entry))
        except _UNREADABLE:
            raise BadZip("This is not a zip file, or it is damaged. Get a fresh copy of it.") from None

    @classmethod
    def at(cls, path: Path) -> "Zip":
        try:
            if path.exists() and not path.is_file():
                raise BadZip("This is not an ordinary file. Give a zip file.")
            with path.open("rb") as file:
                return cls(file.read(min(path.stat().st_size, 2 * MAX_BYTES)))
        except OSError as error:
            raise BadZip(f"This file cannot be read: {error.strerror}.") from None

    def file(self, parts: Parts) -> bytes | None:
        return self._files.get(_folded(parts))

    def names_in(self, parts: Parts) -> list[str] | None:
        """None if it is not a folder."""
        names = self._folders.get(_folded(parts))
        return None if names is None else sorted(names.values())

    def _add(self, parts: Parts, data: bytes | None) -> None:
        key = _folded(parts)
        folders = [key[:depth] for depth in range(len(key) + (data is None))]
        if any(each in self._files for each in (*folders, key)) or (
            data is not None and key in self._folders
        ):
            raise BadZip(f"{_quoted('/'.join(parts))} is in this zip twice. Keep one, or rename one.")
        for depth, folder in enumerate(folders):
            names = self._folders.setdefault(folder, {})
            if depth < len(key):
                names.setdefault(key[depth], parts[depth])
        if data is not None:
            self._files[key] = data


def one_file_in(path: Path, name: str) -> bytes:
    """Raises BadZip."""
    try:
        with zipfile.ZipFile(path) as archive:
            [(_, entry)] = _checked([archive.getinfo(name)])
            return _contents(archive, entry)
    except (*_UNREADABLE, OSError, KeyError):
        raise BadZip(f"{_quoted(name)} cannot be read from this zip.") from None


def zipped(files: Mapping[str, bytes], compress: bool = False) -> bytes:
    """With no time, owner or system in it. Uncompressed, it is the same bytes under every zlib too."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = (stat.S_IFDIR | 0o755 if entry.is_dir() else stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED)
    return buffer.getvalue()


def _checked(entries: list[zipfile.ZipInfo]) -> list[tuple[Parts, zipfile.ZipInfo]]:
    """Every entry is checked before any is read."""
    if len(entries) > MAX_ENTRIES:
        raise BadZip(
            f"This zip is over the limit of {MAX_ENTRIES:,} files. Leave out what the game does not read."
        )
    kept, total = [], 0
    for entry in entries:
        name = _name_of(entry)
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        total += entry.file_size
        if fault := _fault(name, parts, entry, total):
            raise BadZip(f"{_quoted(name)} {fault}")
        if parts and not any(part.lower() in _LEAVINGS or part.startswith("._") for part in parts):
            kept.append((parts, entry))
    return kept


def _fault(name: str, parts: Parts, entry: zipfile.ZipInfo, total: int) -> str:
    kind = stat.S_IFMT(entry.external_attr >> 16)
    if ".." in parts or any(PureWindowsPath(each).anchor for each in (name, *parts[:1])):
        return "leads outside this zip's own folder. Make the zip again from the game's folder."
    if kind not in (0, stat.S_IFREG, stat.S_IFDIR):
        what = "a link" if kind == stat.S_IFLNK else "not an ordinary file"
        return f"is {what}. Put a copy of the file in its place, and make the zip again."
    if len(parts) > MAX_DEPTH:
        return f"is over the limit of {MAX_DEPTH} folders deep. Move it up."
    if entry.file_size > MAX_FILE_BYTES:
        return "is over the limit of 5 MB for a file. Split it, or leave it out."
    if total > MAX_BYTES:
        return "takes this zip over the limit of 50 MB unpacked. Leave out what the game does not read."
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password. Make the zip again without one."
    # Only these two are unpacked a piece at a time, so that a false size cannot fill the memory.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is compressed in an unusual way. Make the zip again with the usual method, Deflate."
    return ""


def _name_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and PowerShell has written backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return normalize("NFC", name.replace("\\", "/"))


def _is_folder(entry: zipfile.ZipInfo) -> bool:
    return entry.filename.endswith(("/", "\\"))


def _contents(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)
    except _UNREADABLE:
        raise BadZip(f"{_quoted(_name_of(entry))} is damaged. Get a fresh copy of the zip.") from None


def _folded(parts: Parts) -> Parts:
    return tuple(normalize("NFC", part).casefold() for part in parts)


def _quoted(name: str) -> str:
    return f"'{name}'" if len(name) <= 100 else f"'{name[:100]}...'"
