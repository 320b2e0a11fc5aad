"""Keeps the head small however many places a game has seen, by leaving most of them in a page.

In a head on disk, a state with `paged: N` has the first N places of that page, with its own laid over them.
"""

from collections.abc import Callable
from itertools import islice
from typing import Any

from msgspec.structs import replace

from solo.storage.delta import unshared
from solo.storage.head import Head
from solo.storage.pages import Pages
from solo.storage.stack import Stack

MOST_IN_HEAD = 100

State = dict[str, Any]


class PlacePager:
    def __init__(self) -> None:
        self._page = ""
        self._places: dict[str, Any] = {}

    def abridged(self, head: Head, pages: Pages) -> Head:
        """The head as it is to be written. It makes a new page when too much has changed since the last."""
        head.about.places = self._page
        short = _with_states(head, self._abridged)
        if len(short.now.state.get("places", ())) <= MOST_IN_HEAD:
            return short
        self._places = head.now.state["places"]
        head.about.places = self._page = pages.add("places", {"places": [{"seen": self._places}]})
        return _with_states(head, self._abridged)

    def _abridged(self, state: State) -> State:
        places = state.get("places", {})
        if not self._places or (changed := unshared(self._places, places)) is None:
            return state
        own = {id: places[id] for id in changed}
        return state | {"places": own, "paged": min(len(places), len(self._places))}


def unabridged(head: Head, pages: Pages) -> Head:
    paged = pages.read(head.about.places, "places", dict)[0]["seen"] if head.about.places else {}

    def whole(state: State) -> State:
        state = dict(state)
        if count := state.pop("paged", 0):
            state["places"] = dict(islice(paged.items(), count)) | state["places"]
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
