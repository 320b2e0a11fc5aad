"""One file of a save: a TinyDB database that is written whole or not at all, and knows if it changed.

The first table, `file`, holds the format, the file's `Label` and a CRC-32 of every byte after the checksum.
"""

import os
import re
import zlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from tinydb import TinyDB
from tinydb.middlewares import CachingMiddleware
from tinydb.storages import Storage

from solo.storage import disk, formats
from solo.storage.errors import DamagedFile, NewerFormat, SaveError, cause
from solo.storage.formats import Tables

_OPENING = b'{"file":{"1":{"crc32":"'
_SEALED_FROM = len(_OPENING) + 8
_LABEL = re.compile(rb'","format":\d+,"label":\["([0-9a-f]*)","([\w-]*)",(\d{1,18})\]')
_FORMAT = re.compile(rb'"file":\s*\{\s*"1":\s*\{[^{}]*?"format":\s*(\d{1,9})')


class Label(NamedTuple):
    """Which file of which save this is, and the commit that wrote it. Packs and format 1 have none."""

    save: str
    name: str
    commit: int


class AtomicStorage(Storage):
    """Writes a draft, syncs it and renames it into place. What it replaces moves down `backups`.

    Syncing the folder is left to the caller, who can do it once for several files.
    """

    def __init__(self, path: Path, backups: Sequence[Path] = (), label: Label | None = None) -> None:
        self.path = path
        self.label = label
        self.backups = backups

    def read(self) -> dict[str, dict[str, Any]]:
        try:
            tables: dict[str, dict[str, Any]] = msgspec.json.decode(
                whole_bytes(self.path), type=dict[str, dict[str, dict[str, Any]]]
            )
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise DamagedFile(self.path, "is not part of a save") from None
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        label = b',"label":%s' % msgspec.json.encode(self.label) if self.label else b""
        sealed = b'","format":%d%s}},%s\n' % (formats.FORMAT, label, msgspec.json.encode(data)[1:])
        draft = draft_of(self.path)
        try:
            disk.write(draft, b"%s%08x%s" % (_OPENING, zlib.crc32(sealed), sealed))
        except OSError:
            disk.discard(draft)
            raise
        for older, newer in pairwise(reversed([self.path, *self.backups])):
            if newer.exists():
                disk.rename(newer, older)
        disk.rename(draft, self.path)


def draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.tmp")


def write_tables(
    path: Path, tables: Tables, backups: Sequence[Path] = (), label: Label | None = None
) -> None:
    """Replace the file, in one write however many tables there are. Raises OSError."""
    database = TinyDB(path, backups, label, storage=CachingMiddleware(AtomicStorage))  # type: ignore[no-untyped-call]
    database.drop_tables()
    for name, documents in tables.items():
        database.table(name).insert_multiple(documents)
    database.close()


def read_tables(path: Path) -> Tables:
    """Its tables, in today's format."""
    with TinyDB(path, storage=CachingMiddleware(AtomicStorage)) as database:  # type: ignore[no-untyped-call]
        try:
            tables = {name: list(map(dict, database.table(name))) for name in sorted(database.tables())}
            version = tables.pop("file")[0]["format"]
            return formats.migrate(tables, version)
        except (LookupError, TypeError, ValueError):
            raise DamagedFile(path, "is not part of a save") from None


def whole_bytes(path: Path) -> bytes:
    """The file, if it is as it was written and in a format that we know."""
    try:
        data = path.read_bytes()
    except OSError as error:
        if isinstance(error, FileNotFoundError) or os.path.isdir(path):  # noqa: PTH112 - Path's can raise
            raise DamagedFile(path, "is missing") from None
        raise SaveError(f"{path}: cannot read it: {cause(error)}.") from None
    _refuse_newer(path, data)
    if not data:
        raise DamagedFile(path, "is empty")
    if not _is_whole(data):
        raise DamagedFile(path, "has been changed" if data.endswith(b"}\n") else "is cut short")
    return data


def label_in(data: bytes) -> Label | None:
    """Of a whole file, without reading its tables."""
    found = _LABEL.match(data, _SEALED_FROM)
    return Label(found[1].decode(), found[2].decode(), int(found[3])) if found else None


def _is_whole(data: bytes) -> bool:
    return data[:_SEALED_FROM] == b"%s%08x" % (_OPENING, zlib.crc32(memoryview(data)[_SEALED_FROM:]))


def _refuse_newer(path: Path, data: bytes) -> None:
    """A later format may seal its files in another way, so its number counts without a checksum."""
    claim = _FORMAT.search(data)
    if claim is None or int(claim[1]) <= formats.FORMAT:
        return
    before, after = data[: claim.start(1)], data[claim.end(1) :]
    if any(_is_whole(b"%s%d%s" % (before, known, after)) for known in range(1, formats.FORMAT + 1)):
        return  # One of ours, in which damage has struck that very number.
    raise NewerFormat(
        f"{path}: a newer solo wrote this (save format {int(claim[1])}; this one reads up to "
        f"{formats.FORMAT}). Upgrade solo to open it. Nothing was changed."
    )
