"""Keeps the head small however long a game runs, by leaving most of what only grows in a page.

That is the places that the party has seen, and the entries of the player's lists. In a head on disk, a
state with `paged: N` has the first N places of that page, with its own laid over them; and so for entries.
"""

from collections.abc import Callable
from itertools import islice
from typing import Any

from msgspec.json import encode
from msgspec.structs import replace

from solo.storage.delta import unshared
from solo.storage.head import Head
from solo.storage.pages import Pages
from solo.storage.stack import Stack

MOST_IN_HEAD = 100
MOST_ENTRY_BYTES = 4000  # An entry may be a whole table.
# Each part of a state that is paged, with its key in the page and the key of its count in the state.
_PARTS = {"places": ("seen", "paged"), "entries": ("entries", "paged_entries")}

State = dict[str, Any]


class PlacePager:
    def __init__(self) -> None:
        self._page = ""
        self._paged: dict[str, dict[str, Any]] = {}

    def abridged(self, head: Head, pages: Pages) -> Head:
        """The head as it is to be written. It makes a new page when too much has changed since the last."""
        head.about.places = self._page
        short = _with_states(head, self._abridged)
        places, entries = (short.now.state.get(part, ()) for part in _PARTS)
        if len(places) <= MOST_IN_HEAD and len(encode(entries)) <= MOST_ENTRY_BYTES:
            return short
        self._paged = {part: head.now.state[part] for part in _PARTS if part in head.now.state}
        page = {_PARTS[part][0]: values for part, values in self._paged.items()}
        head.about.places = self._page = pages.add("places", {"places": [page]})
        return _with_states(head, self._abridged)

    def _abridged(self, state: State) -> State:
        for part, paged in self._paged.items():
            values = state.get(part)
            if values and paged and (changed := unshared(paged, values)) is not None:
                own = {id: values[id] for id in changed}
                state = state | {part: own, _PARTS[part][1]: min(len(values), len(paged))}
        return state


def unabridged(head: Head, pages: Pages) -> Head:
    page = pages.read(head.about.places, "places", dict)[0] if head.about.places else {}

    def whole(state: State) -> State:
        state = dict(state)
        for part, (key, counted) in _PARTS.items():
            if count := state.pop(counted, 0):
                state[part] = dict(islice(page.get(key, {}).items(), count)) | state[part]
        return state

    return _with_states(head, whole)


def _with_states(head: Head, change: Callable[[State], State]) -> Head:
    """A head whose whole states have been changed: the present, and the nearest of each stack."""

    def changed(stack: Stack) -> Stack:
        if (run := stack.run) is None:
            return stack
        return replace(stack, run=replace(run, top=run.top | {"state": change(run.top["state"])}))

    now = replace(head.now, state=change(head.now.state))
    return replace(head, now=now, undo=changed(head.undo), redo=changed(head.redo))
