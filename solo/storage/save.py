"""One save, open for play. Changes are made in memory, and `commit` makes them all safe at once."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from solo.storage import disk
from solo.storage.errors import DamagedFile, SaveError
from solo.storage.files import draft_of, write_tables
from solo.storage.head import (
    HEAD,
    OLDER,
    OLDER_EVERY,
    PREVIOUS,
    About,
    Checkpoint,
    Head,
    Moment,
    read_head,
)
from solo.storage.journal import Entry
from solo.storage.lock import Lock
from solo.storage.names import folded
from solo.storage.pages import PAGE_NAME, SPARE, Pages, page_name
from solo.storage.places import PlacePager
from solo.storage.recovery import Finding, do_without, examine, newest_head, set_aside
from solo.storage.stack import Stack


class Save:
    def __init__(self, head: Head, pages: Pages, findings: list[Finding] | None = None) -> None:
        self.head = head
        self.pages = pages
        self.findings = findings or []  # The damage met on opening it.
        self._lock: Lock | None = None
        self._pager = PlacePager()
        self._to_set_aside = [finding.damage.path for finding in self.findings]
        self._backups_stale = bool(findings)

    @classmethod
    def start(cls, about: About, content: Any, state: Any) -> "Save":
        """A new one, in memory until a shelf gives it a folder."""
        save = cls(Head(about, Moment(state)), Pages())
        save.replace_content(content)
        return save

    @classmethod
    def read(cls, folder: Path) -> "Save":
        """To look at, even while it is being played. It is never written back."""
        return cls(*examine(folder))

    @classmethod
    def open(cls, folder: Path) -> "Save":
        newest_head(folder)  # One that cannot be opened is left without so much as a lock file.
        lock = Lock(folder)
        try:
            save = cls.read(folder)
        except SaveError:
            lock.release()
            raise
        save._lock = lock
        save._backups_stale |= draft_of(folder / HEAD).exists()
        return save

    @property
    def folder(self) -> Path | None:
        """Where it is being kept up to date, if anywhere."""
        return self.pages.folder if self._lock else None

    @property
    def needs_mending(self) -> bool:
        return self._backups_stale

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def content(self, name: str = "") -> Any:
        return self.pages.read(name or self.head.about.content, "content", dict)[0]

    @staticmethod
    def version_of(content: Any) -> str:
        """The name that its page would have."""
        return page_name("content", {"content": [content]})

    def replace_content(self, content: Any) -> None:
        self.head.about.content = self.pages.add("content", {"content": [content]})

    def record(self, state: Any, entry: Entry | None = None, *, undoable: bool = False) -> None:
        """Move on to a state, by way of an entry in the journal if it is part of the story."""
        head = self.head
        if undoable and not head.about.ironman:
            left = Moment(head.now.state, head.now.entry, entry.typed if entry else "")
            head.undo.push(msgspec.structs.asdict(left), self.pages)
            head.redo = Stack()
        head.now = Moment(state, head.journal.append(entry, self.pages) if entry else head.now.entry)

    def nearest(self, stack: Stack) -> Moment | None:
        data = stack.peek(self.pages)
        return None if data is None else msgspec.convert(data, Moment)

    def step(self, source: Stack, target: Stack) -> None:
        """Go to the nearest moment of one stack, and leave the present on the other."""
        moment = msgspec.convert(source.pop(self.pages), Moment)
        now = self.head.now
        target.push(msgspec.structs.asdict(Moment(now.state, now.entry, moment.typed)), self.pages)
        self.head.now = Moment(moment.state, moment.entry)

    def jump(self, moment: Moment, typed: str) -> None:
        """Go to any moment, in a way that can be undone."""
        now = self.head.now
        self.head.undo.push(msgspec.structs.asdict(Moment(now.state, now.entry, typed)), self.pages)
        self.head.redo = Stack()
        self.head.now = Moment(moment.state, moment.entry)

    def checkpoint(self, name: str) -> Checkpoint | None:
        return next((mark for mark in self.head.checkpoints if folded(mark.name) == folded(name)), None)

    def add_checkpoint(self, name: str) -> None:
        page = self.pages.add("checkpoint", {"moment": [msgspec.structs.asdict(self.head.now)]})
        about = self.head.about
        self.head.checkpoints.append(Checkpoint(name, page, about.content, about.summary.place))

    def moment_of(self, mark: Checkpoint) -> Moment:
        return self.pages.read(mark.page, "moment", Moment)[0]

    def story_backwards(self, *, shown: bool = True) -> Iterator[Entry | None]:
        return self.head.journal.back_from(self.head.now.entry, self.pages, shown=shown)

    def commit(self) -> None:
        """Raises OSError. Then the disk holds the last commit or this one, and the next makes up for it."""
        about, folder = self.head.about, self.folder
        about.commits += 1
        about.saved_at = time.time()
        if folder is None:
            if about.commits % OLDER_EVERY == 0:
                self._drop_unneeded_pages()
            return
        stale, self._backups_stale = self._backups_stale, True
        tables = self._pager.abridged(self.head, self.pages).tables()
        self._drop_unneeded_pages()
        self._clear_the_way(folder)
        if self.pages.unwritten or stale:
            self.pages.flush(about.commits)
            disk.sync_folder(folder)  # No head may reach the disk before the pages that it names.
        label = self.head.label()
        rotate = about.commits % OLDER_EVERY == 0 and not stale
        write_tables(folder / HEAD, tables, [folder / PREVIOUS, folder / OLDER][: 2 if rotate else 1], label)
        if stale:
            write_tables(folder / PREVIOUS, tables, label=label)
            write_tables(folder / OLDER, tables, label=label)
        disk.sync_folder(folder)
        self._backups_stale = False
        if rotate:
            self._sweep(folder)

    def _clear_the_way(self, folder: Path) -> None:
        """So that no write lands on a damaged file, or on a draft that is the only newest state."""
        draft = draft_of(folder / HEAD)
        if folder / HEAD not in self._to_set_aside and not (folder / HEAD).exists() and draft.exists():
            disk.rename(draft, folder / HEAD)
        while self._to_set_aside:
            set_aside(self._to_set_aside[-1])
            self._to_set_aside.pop()

    def _drop_unneeded_pages(self) -> None:
        if self.pages.unwritten:
            needed = set(self.head.page_names())
            for name in list(self.pages.unwritten):
                if _is_unneeded(name, needed):
                    del self.pages.unwritten[name]

    def _sweep(self, folder: Path) -> None:
        """Remove the pages that no head names any more."""
        with suppress(OSError, SaveError):
            heads = (self.head, read_head(folder / PREVIOUS), read_head(folder / OLDER))
            needed = {name for head in heads for name in head.page_names()}
            for path in folder.iterdir():
                name = path.name.removeprefix(SPARE).removesuffix(".json")
                if _is_unneeded(name, needed) and PAGE_NAME.fullmatch(name):
                    disk.discard(path)

    def gathered(self) -> "Save":
        """A copy that is wholly in memory. Its `findings` name what was in any unreadable pages."""
        copy = Save(msgspec.json.decode(msgspec.json.encode(self.head), type=Head), Pages())
        copy.head.about.places = ""  # In memory, its states have all their places.
        for name in [*copy.head.page_names(), *copy.head.journal.page_names()]:
            try:
                copy.pages.unwritten[name] = self.pages.tables(name)
            except SaveError:
                missing = DamagedFile(self.pages.path(name), "is missing")
                if name == copy.head.about.content:
                    raise missing from None
                copy.findings.append(Finding(missing, do_without(name, copy.head)))
        return copy

    def write_to(self, folder: Path) -> None:
        """Write a save that is wholly in memory into an empty folder, as a new save. Raises OSError."""
        about = self.head.about
        about.id = os.urandom(8).hex()
        pages = Pages(folder, about.id)
        pages.unwritten = dict(self.pages.unwritten)
        pages.flush(about.commits)
        for name in (OLDER, PREVIOUS, HEAD):
            write_tables(folder / name, self.head.tables(), label=self.head.label())
        disk.sync_folder(folder)

    def settle_in(self, folder: Path) -> None:
        """Carry on in the folder that it was written to."""
        self._lock = Lock(folder)
        self.pages = Pages(folder, self.head.about.id)


def _is_unneeded(page: str, needed: set[str]) -> bool:
    return not page.startswith("journal") and page not in needed
