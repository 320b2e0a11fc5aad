"""The files that a game came from, and whether they have changed since."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from solo.authoring import load_with_files, locate, shipped
from solo.bundles.installed import library_folder
from solo.bundles.manifest import SUFFIX
from solo.model.content import Content

Stamps = dict[str, str]


class Source(NamedTuple):
    content: Content
    name: str  # A shipped or installed name, which outlasts a move of solo itself, or else an absolute path.
    stamps: Stamps


def read_source(where: str | os.PathLike[str]) -> Source:
    """Raises ContentError."""
    path = locate(where)
    content, files = load_with_files(path)
    name = next((item.name for item in shipped() if item.path == path.resolve()), "")
    if path.suffix == SUFFIX and path.parent == library_folder():
        name = path.stem
    return Source(content, name or _storable(path.absolute()), stamps_of([path.absolute(), *files]))


def stamps_of(paths: Iterable[str | Path]) -> Stamps:
    return {_storable(path): _stamp(Path(path)) for path in paths}


def _stamp(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size}/{status.st_mtime_ns}"


def _storable(path: str | Path) -> str:
    """JSON cannot hold a path that is not Unicode. Such a file plays, but is never found again."""
    return str(path).encode(errors="replace").decode()
