"""A whole save as one TinyDB file, for another machine or for a report of a crash."""

import re
from pathlib import Path

from solo.storage.errors import DamagedFile, SaveError
from solo.storage.files import read_tables, write_tables
from solo.storage.formats import Document, Tables
from solo.storage.head import HEAD, About, head_from
from solo.storage.pages import PAGE_NAME, Pages
from solo.storage.save import Save

SUFFIX = ".solo"
_CRASH = "crash"


def pack(save: Save, path: Path, crash: Document | None = None) -> None:
    """Each table of each file becomes the table FILE/TABLE. Raises OSError."""
    whole = save.gathered()
    _forget_paths(whole.head.about)
    files = {HEAD: whole.head.tables(), **whole.pages.unwritten}
    tables = {f"{file}/{name}": rows for file, each in files.items() for name, rows in each.items()}
    write_tables(path, ({_CRASH: [crash]} if crash else {}) | tables)


def unpack(path: Path) -> tuple[Save, Document | None]:
    """The save, in memory, and the crash that it reports if it is a report."""
    try:
        tables = read_tables(path)
    except DamagedFile as damage:
        fault = "There is no such file" if not path.is_file() else "It is damaged, or is not a packed save"
        raise SaveError(f"{damage.path}: {fault}. `solo saves pack NAME` makes one.") from None
    crash = next(iter(tables.pop(_CRASH, [])), None)
    files: dict[str, Tables] = {}
    for key, rows in tables.items():
        file, _, name = key.partition("/")
        if file != HEAD and not PAGE_NAME.fullmatch(file):
            raise SaveError(f"{path}: it is not a packed save. `solo saves pack NAME` makes one.")
        files.setdefault(file, {})[name] = rows
    head = head_from(files.pop(HEAD, {}), path)
    _forget_paths(head.about)
    pages = Pages()
    pages.unwritten = files
    return Save(head, pages), crash


def _forget_paths(about: About) -> None:
    """They mean nothing on another machine, and a stranger's save must not choose what is read there."""
    about.stamps = {}
    if not re.fullmatch(r"[\w-]+", about.source):
        about.source = ""
