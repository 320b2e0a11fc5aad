"""The states that undo or redo can reach: the nearest in the head, the rest in sealed pages."""

from typing import Any

from msgspec import Struct, to_builtins

from solo.storage.delta import Delta, difference, patched
from solo.storage.errors import DamagedFile
from solo.storage.pages import Pages

RUN_LENGTH = 20
MAX_PAGES = 10  # So at least 200 states.


class Run(Struct):
    """A whole state, and the changes that lead from it to each of those beneath, deepest first."""

    top: Any
    beneath: list[Delta] = []


class Stack(Struct, omit_defaults=True):
    run: Run | None = None
    sealed: list[str] = []

    def __len__(self) -> int:
        return len(self.sealed) * RUN_LENGTH + (len(self.run.beneath) + 1 if self.run else 0)

    def push(self, state: Any, pages: Pages) -> None:
        if self.run and len(self.run.beneath) + 1 < RUN_LENGTH:
            self.run = Run(state, [*self.run.beneath, difference(state, self.run.top)])
            return
        if self.run:
            self.sealed = [*self.sealed, pages.add("undo", {"run": [to_builtins(self.run)]})][-MAX_PAGES:]
        self.run = Run(state)

    def peek(self, pages: Pages) -> Any:
        """The nearest state, or None."""
        if self.run is None and self.sealed:
            try:
                self.run = pages.read(self.sealed[-1], "run", Run)[0]
                self.sealed = self.sealed[:-1]
            except DamagedFile:
                self.sealed = []
        return self.run.top if self.run else None

    def pop(self, pages: Pages) -> Any:
        state = self.peek(pages)
        if self.run:
            beneath = self.run.beneath
            self.run = Run(patched(state, beneath[-1]), beneath[:-1]) if beneath else None
        return state

    def cut_at(self, page: str) -> None:
        """Forget a lost page and all beneath it, since undo cannot step over a gap."""
        if page in self.sealed:
            self.sealed = self.sealed[self.sealed.index(page) + 1 :]
