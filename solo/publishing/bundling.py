"""Content, checked and gathered into the bytes of one zip."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from solo.authoring import ContentError, Fault, locate
from solo.authoring.containers import items_of
from solo.authoring.decoding import MAX_BYTES
from solo.authoring.faults import file_fault
from solo.authoring.files import Folder, Work
from solo.authoring.layout import content_files, heads_folder, main_file
from solo.authoring.loading import Reading, read_file, read_whole
from solo.authoring.nodes import Node, Scalar
from solo.authoring.review import review
from solo.bundles.manifest import MANIFEST, NEEDS, Manifest
from solo.bundles.mounts import real
from solo.bundles.zips import BadZip, zipped
from solo.model.content import Content
from solo.narration.text import harmless
from solo.storage.names import name_from

_PAPERS = re.compile(r"(readme|licen[cs]e|copying|credits|notice)(\.(md|txt))?", re.IGNORECASE)


class Bundle(NamedTuple):
    manifest: Manifest
    data: bytes
    content: Content | None  # None for a library.
    warnings: list[Fault]


def bundle(where: str) -> Bundle:
    """Of a file, a folder, a zip or a name. Raises ContentError with every fault."""
    path = _start(where)
    reading = read_whole(path)
    faults = review(reading)
    if any(fault.severity == "error" for fault in faults):
        raise ContentError(faults)
    folder = reading.reader.folder
    assert folder.work
    manifest = _manifest(folder.work, folder, reading.content)
    files = _files(folder.work, folder) | {MANIFEST: manifest.encoded()}
    for name, library in folder.libraries.items():
        if not re.fullmatch(r"\w[^/\\:]*", name):
            raise _refusal(path, f"Under 'needs', call the library '{name}' by its name in `solo list`.")
        carried = _files(library, folder) | {MANIFEST: _manifest(library, folder, None).encoded()}
        files |= {f"{NEEDS}/{name}/{inner}": data for inner, data in carried.items()}
    data = zipped(files)
    _check_copy(path, data, reading)
    return Bundle(manifest, data, reading.content, faults)


def _start(where: str) -> Path:
    """A library's folder needs no main file."""
    path = Path(os.path.expanduser(where))  # noqa: PTH111 - Path's raises on "~nobody"
    if where and os.path.isdir(path) and not main_file(path) and content_files(path):  # noqa: PTH112
        return path
    return locate(where)


def _documents(work: Work, folder: Folder) -> list[Node]:
    """Of its own files, in the order that they were read."""
    return [
        document
        for document in folder.opened.values()
        if isinstance(document, Node) and (folder.library_with(document.source.name) or folder.work) is work
    ]


def _manifest(work: Work, folder: Folder, content: Content | None) -> Manifest:
    documents = _documents(work, folder)

    def said(*keys: str) -> str:
        # An included file may be someone else's, so only the main one speaks for the whole.
        tops = [work.document] if work.main else documents
        return next((", ".join(texts) for top in tops for key in keys if (texts := _texts(top, key))), "")

    title = _one_line(content.title) if content else said("title") or work.title
    return Manifest(
        name=name_from(work.name),
        kind="library" if content is None else "adventure" if content.adventure else "encounter",
        title=title,
        author=said("author"),
        version=said("version"),
        licence=said("licence", "license"),
        credit=tuple(dict.fromkeys(text for each in documents for text in _texts(each, "credit"))),
        main=normalize("NFC", work.main.name) if work.main else "",
        needs=tuple(sorted(folder.libraries)) if work is folder.work else (),
    )


def _texts(document: Node, key: str) -> list[str]:
    node = document.get(key)
    items = items_of(node) if node else []
    return [_one_line(item.text) for item in items if isinstance(item, Scalar) and not item.is_null]


def _one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def _files(work: Work, folder: Folder) -> dict[str, bytes]:
    """Those that were read, as they are. A folder of its own also gives its README and its licence."""
    mounts = folder.mounts
    paths = [Path(document.source.name) for document in _documents(work, folder)]
    if work.main is None or heads_folder(work.main, mounts) or not work.root.is_dir():
        papers = [path for path in mounts.listing(work.root) if _PAPERS.fullmatch(path.name)]
        paths += filter(mounts.is_file, papers)
    files = {}
    for path in paths:
        try:
            files[_name_in(work, path)] = mounts.read(path, MAX_BYTES + 1)
        except OSError as error:
            raise _refusal(path, f"This file cannot be read: {error.strerror}.") from None
    for path in folder.included:
        if (folder.library_with(path) or folder.work) is work and not content_files(path, mounts):
            files[f"{_name_in(work, path)}/"] = b""
    return files


def _name_in(work: Work, path: Path) -> str:
    name = Path(os.path.relpath(path, work.root))
    if real(path) != real(work.root) / name:
        raise _refusal(path, "This is a link, or is reached by one. Put a copy in its place.")
    if not name.as_posix().isprintable():
        raise _refusal(path, "This file's name cannot go in a zip. Rename it in plain letters.")
    return normalize("NFC", name.as_posix())


def _check_copy(path: Path, data: bytes, reading: Reading) -> None:
    """What a player gets must be within a zip's limits, and load as the original did."""
    folder, copy = Folder(None), real(path).parent / f"{real(path).stem} (published).zip"
    try:
        folder.mounts.mount(copy, data)
    except BadZip as error:
        raise _refusal(path, str(error)) from None
    again = read_file(copy, folder)
    if again.errors:
        raise ContentError(again.errors)
    if again.content != reading.content:
        raise _refusal(path, "This reads differently from a zip. Was it edited meanwhile? Try again.")


def _refusal(path: Path, message: str) -> ContentError:
    return ContentError([file_fault(path, message)])
