"""Keys that change the party. That cannot happen in a fight, so there they wait for its end."""

from collections.abc import Iterable
from typing import Any, TypeVar

from solo.combat import rests
from solo.model.base import Roster
from solo.model.effects import Effect
from solo.story import levels, party
from solo.story.effects.base import EffectKey, Run, Subject

V = TypeVar("V")


class _PartyKey(EffectKey[V]):
    def apply(self, run: Run, value: V) -> None:
        if run.world.in_fight:
            later: dict[str, Any] = {self.name: value}
            run.story.state.postponed += (Effect(**later),)
        else:
            self.change(run, value)

    def change(self, run: Run, value: V) -> None:
        raise NotImplementedError


class Leave(_PartyKey[tuple[str, ...]]):
    """Heroes who leave the party."""

    name, value, order = "leave", "names", 100

    def change(self, run: Run, value: tuple[str, ...]) -> None:
        for id in value:
            party.leave(run.story, id)


class Join(_PartyKey[Roster]):
    """Heroes who join the party, played by the AI."""

    name, value, order = "join", "heroes", 101

    def change(self, run: Run, value: Roster) -> None:
        for recruit in run.scope.recruits(value):
            party.join(run.story, recruit, automatic=True)

    def writes(self, value: Roster) -> Iterable[Subject]:
        return [("item", item) for recruit in value for item in recruit.sheet.items]


class Level(_PartyKey[int]):
    """Every hero below this level rises to it."""

    name, value, order = "level", "level", 102

    def change(self, run: Run, value: int) -> None:
        levels.raise_to(run.story, value)


class Rest(_PartyKey[bool]):
    """Restores all that a long rest does."""

    name, value, order = "rest", "truth", 103

    def change(self, run: Run, value: bool) -> None:
        rests.long_rest(run.context)
