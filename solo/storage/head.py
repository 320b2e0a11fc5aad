"""The one file that each command rewrites. It holds the state of play and names every other file."""

from copy import copy
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from solo.storage.errors import DamagedFile
from solo.storage.files import Label, read_tables
from solo.storage.formats import Tables
from solo.storage.journal import Journal
from solo.storage.stack import Stack

HEAD = "head.json"
PREVIOUS = "previous.json"  # The head as it was one command ago,
OLDER = "older.json"  # and as it was at most OLDER_EVERY commands before that.
OLDER_EVERY = 25


class Summary(Struct):
    """What a list of saves shows."""

    title: str
    rules: str = ""
    place: str = ""
    party: tuple[str, ...] = ()
    finished: bool = False


class About(Struct):
    summary: Summary
    content: str  # A page.
    places: str = ""  # A page, once there are too many for the head.
    source: str = ""  # The content's path, or its shipped name.
    stamps: dict[str, str] = {}  # The size and time of each file that it was read from.
    launch: Any = None  # How the game was started.
    ironman: bool = False
    commits: int = 0
    saved_at: float = 0.0
    id: str = ""  # Of the save. A copy gets its own.


class Moment(Struct):
    """A point in play, and the journal entry that led to it."""

    state: Any
    entry: int = 0
    typed: str = ""  # On the undo and redo stacks, the command that lies between it and the present.


class Checkpoint(Struct):
    name: str
    page: str
    content: str
    place: str


class Head(Struct):
    about: About
    now: Moment
    journal: Journal = field(default_factory=Journal)
    undo: Stack = field(default_factory=Stack)
    redo: Stack = field(default_factory=Stack)
    checkpoints: list[Checkpoint] = []

    def copy(self) -> "Head":
        """One that later commands leave alone. States are never changed in place, so they are shared."""
        journal = replace(self.journal, open=[*self.journal.open])
        return Head(
            copy(self.about), copy(self.now), journal, copy(self.undo), copy(self.redo), [*self.checkpoints]
        )

    def label(self, name: str = "head") -> Label:
        return Label(self.about.id, name, self.about.commits)

    def page_names(self) -> list[str]:
        """Those that it needs, but for the journal's."""
        marks = (page for mark in self.checkpoints for page in (mark.content, mark.page))
        names = [self.about.content, self.about.places, *self.undo.sealed, *self.redo.sealed, *marks]
        return list(dict.fromkeys(filter(None, names)))

    def tables(self) -> Tables:
        """A table for each field. Only the outer layer is converted: the rest is encoded as it is."""
        fields = msgspec.structs.asdict(self)
        return {
            name: [msgspec.structs.asdict(each) for each in (value if isinstance(value, list) else [value])]
            for name, value in fields.items()
        }


def head_from(tables: Tables, path: Path) -> Head:
    try:
        fields = {name: rows if name == "checkpoints" else rows[0] for name, rows in tables.items()}
        head = msgspec.convert(fields, Head)
    except (IndexError, msgspec.ValidationError):
        raise DamagedFile(path, "is not part of a save") from None
    # Format 1 had no id. How a game began, its seed included, tells it from another.
    head.about.id = head.about.id or sha256(msgspec.json.encode(head.about.launch)).hexdigest()[:16]
    return head


def read_head(path: Path) -> Head:
    return head_from(read_tables(path), path)
