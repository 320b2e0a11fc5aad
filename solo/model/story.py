"""An adventure as loaded, and the state of one being played."""

from copy import deepcopy

from solo.model.base import Record, State


class Adventure(Record, frozen=True):
    title: str = ""


class StoryState(State):
    scene: str | None = None

    def copy(self) -> "StoryState":
        return deepcopy(self)
