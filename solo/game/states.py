"""A moment of play as the plain data that a save holds, and back again.

The places that the party has seen, and the entries of the player's lists, stand apart from the rest of the
world. They grow, and a command changes one or two, so each state shares the others with the state before it.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from solo.commands import Memory
from solo.model.base import from_data, to_data
from solo.model.chronicle import Listing
from solo.model.story import Place
from solo.session import Session, Snapshot
from solo.storage.delta import same, unshared
from solo.storage.formats import FORMAT

State = dict[str, Any]
T = TypeVar("T")


class _SharedPart(Generic[T]):
    """Turns a dict of records into data and back, converting only those that differ from the last time."""

    def __init__(self, kind: type[T]) -> None:
        self._kind = kind
        self._records: dict[str, T] = {}
        self._data: dict[str, Any] = {}

    def data(self, records: dict[str, T]) -> dict[str, Any]:
        if records is not self._records:
            self._records, self._data = records, _converted(records, self._records, self._data, _checked)
        return self._data

    def records(self, data: dict[str, Any]) -> dict[str, T]:
        if data is not self._data:
            read = partial(from_data, kind=self._kind)
            self._records, self._data = _converted(data, self._data, self._records, read), data
        return self._records


def _converted(
    new: dict[str, Any], old: dict[str, Any], made: dict[str, Any], convert: Callable[[Any], Any]
) -> dict[str, Any]:
    """`made` is what `old` was converted to."""
    changed = unshared(old, new)
    if changed is None:
        return {id: made[id] if old.get(id) is one else convert(one) for id, one in new.items()}
    kept = made if len(new) >= len(old) else dict(islice(made.items(), len(new)))
    return kept | {id: convert(new[id]) for id in changed}


class StateWriter:
    def __init__(self) -> None:
        self._places = _SharedPart(Place)
        self._entries = _SharedPart(Listing)

    def state(self, session: Session, memory: Memory, content: str) -> State:
        """Raises msgspec.ValidationError for one that could not be read back."""
        snapshot = session.snapshot()
        world = snapshot.world
        places, world.story.places = world.story.places, {}
        entries, world.chronicle = world.chronicle.entries, replace(world.chronicle, entries={})
        return {
            "session": _checked(snapshot),
            "places": self._places.data(places),
            "talk": _checked(memory),
            "content": content,
            "format": FORMAT,
            **({"entries": self._entries.data(entries)} if entries else {}),
        }

    def snapshot(self, state: State) -> Snapshot:
        snapshot = from_data(_session_in(state), Snapshot)
        world = snapshot.world
        world.story.places = self._places.records(state["places"])
        world.chronicle = replace(world.chronicle, entries=self._entries.records(state.get("entries", {})))
        return snapshot


def _checked(value: object) -> Any:
    """Structs are not checked as they are built, and nothing may be saved that would not open."""
    from_data(data := to_data(value), type(value))
    return data


def alike(one: State, other: State | None) -> bool:
    return (
        other is not None
        and ("entries" in one) == ("entries" in other)
        and all(same(part, other.get(name)) for name, part in one.items())
    )


def snapshot_in(state: State) -> Snapshot:
    return StateWriter().snapshot(state)


def _session_in(state: State) -> Any:
    """In today's format. Undo keeps states as differences, so each is migrated only once it is whole."""
    session = state["session"]
    if state.get("format", 1) == 1:
        creatures = {id: _with_own(old) for id, old in session["world"].get("creatures", {}).items()}
        session = session | {"world": session["world"] | {"creatures": creatures}}
    return session


def _with_own(creature: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had each ruleset's values among the creature's own fields."""
    lasting = ("luck", "max_luck", "falls", "recoveries_used", "out_for")
    moved = {"own": lasting, "own_in_fight": ("unloaded", "engaged", "readied")}
    return creature | {
        home: {name: creature[name] for name in names if name in creature} for home, names in moved.items()
    }


def memory_in(state: State) -> Memory:
    return from_data(state["talk"], Memory)
