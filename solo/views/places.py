"""Works out what the player knows of the places seen, and the ways between them."""

from collections import deque
from typing import NamedTuple

from solo.story import travel
from solo.story.context import StoryContext


class Way(NamedTuple):
    direction: str
    to: str  # Empty until the party has been there.
    shut: bool  # Given only for a way that has not been tried.


class PlaceView(NamedTuple):
    id: str
    title: str
    safe: bool
    foes: bool
    ways: tuple[Way, ...]


def known_places(story: StoryContext) -> dict[str, PlaceView]:
    """By id: where the party is, and then the rest, the nearest first."""
    found: dict[str, PlaceView] = {}
    waiting = deque([story.scene.id])
    while waiting:
        if (id := waiting.popleft()) not in found:
            found[id] = _place(story, id)
            waiting += (way.to for way in found[id].ways if way.to)
    return found | {id: _place(story, id) for id in story.state.places if id not in found}


def _place(story: StoryContext, id: str) -> PlaceView:
    scene = story.adventure.scenes[id]
    ways = (
        Way(direction, exit.to, False)
        if exit.to in story.state.places
        else Way(direction, "", travel.is_shut(story, scene, direction))
        for direction, exit in story.present(scene.exits).items()
    )
    return PlaceView(id, scene.called, scene.safe, bool(story.foes_at(scene)), tuple(ways))
