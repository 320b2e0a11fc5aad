"""Keys that work clocks."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from solo.combat import clocks
from solo.model.story_events import ClockSet
from solo.story.effects.base import EffectKey, Run, Subject

C = TypeVar("C", bound=Collection[str])


class _ClockKey(EffectKey[C]):
    def writes(self, value: C) -> Iterable[Subject]:
        return [("clock", id) for id in value]


class Start(_ClockKey[tuple[str, ...]]):
    """Clocks to start, from empty."""

    name, value, order = "start", "clocks", 30

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        for id in value:
            _start(run, id)


class Stop(_ClockKey[tuple[str, ...]]):
    """Clocks to stop where they are."""

    name, value, order, removes = "stop", "clocks", 31, True

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        for id in value:
            clocks.stop(run.context, id)


class Tick(_ClockKey[dict[str, int | str]]):
    """Clocks to tick or wind back. A name alone is 1. One that was waiting starts."""

    name, value, order = "tick", "ticks", 60

    def apply(self, run: Run, value: dict[str, int | str]) -> None:
        for id in value:
            if id not in run.world.clocks:
                _start(run, id)
        for id, amount in value.items():
            clocks.tick(run.context, id, run.scope.number(amount))


def _start(run: Run, id: str) -> None:
    running = run.world.clocks
    if spec := running[id].spec if id in running else run.story.adventure.clocks.get(id):
        clocks.start(run.context, spec)
        run.story.emit(ClockSet(id, spec.called, spec.size, spec.hidden))
