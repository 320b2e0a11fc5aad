"""A moment of play as the plain data that a save holds, and back again.

The places that the party has seen stand apart from the rest of the world. They only grow, and a
command changes one or two, so each state shares the others with the state before it.
"""

from typing import Any

from solo.commands import Memory
from solo.model.base import from_data, to_data
from solo.model.story import Place
from solo.session import Session, Snapshot
from solo.storage.delta import same, unshared
from solo.storage.formats import FORMAT

State = dict[str, Any]


class StateWriter:
    def __init__(self) -> None:
        self._places: dict[str, Place] = {}
        self._written: dict[str, Any] = {}

    def state(self, session: Session, talk: Memory, content: str) -> State:
        """Raises msgspec.ValidationError for one that could not be read back."""
        snapshot = session.snapshot()
        story = snapshot.world.story
        places, story.places = story.places, {}
        return {
            "session": _checked(snapshot),
            "places": self._shared(places),
            "talk": _checked(talk),
            "content": content,
            "format": FORMAT,
        }

    def _shared(self, places: dict[str, Place]) -> dict[str, Any]:
        if places is not self._places:
            changed = unshared(self._places, places) if len(places) >= len(self._places) else None
            if changed is None:
                self._written = {id: _checked(place) for id, place in places.items()}
            else:
                self._written = self._written | {id: _checked(places[id]) for id in changed}
            self._places = places
        return self._written


def _checked(value: object) -> Any:
    """Structs are not checked as they are built, and nothing may be saved that would not open."""
    from_data(data := to_data(value), type(value))
    return data


def alike(one: State, other: State | None) -> bool:
    return other is not None and all(same(part, other.get(name)) for name, part in one.items())


def snapshot_in(state: State) -> Snapshot:
    snapshot = from_data(_session_in(state), Snapshot)
    snapshot.world.story.places = from_data(state["places"], dict[str, Place])
    return snapshot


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


def talk_in(state: State) -> Memory:
    return from_data(state["talk"], Memory)
