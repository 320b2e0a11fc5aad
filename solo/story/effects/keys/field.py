"""Keys that change a fight, or set up the next."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.board import Terrain
from solo.combat import hazards, morale, placement
from solo.language.effects import held_by
from solo.model.base import Roster
from solo.model.content import Content
from solo.model.creature import Creature
from solo.model.effects import Effect
from solo.model.events import Notice
from solo.model.sheet import goes_by
from solo.model.terms import HEROES, Outcome, Zone
from solo.story.effects.base import EffectKey, Run, Subject


class Reshape(EffectKey[dict[str, Terrain]]):
    """Changes to the map."""

    name, value, order = "terrain", "terrain", 70

    def apply(self, run: Run, value: dict[str, Terrain]) -> None:
        if run.fight and run.fight.rules.space.has_squares:
            for name, terrain in value.items():
                if (square := run.fight.board.square(name)) is not None:
                    run.fight.emit(Notice("terrain", other=name, about=terrain))
                    hazards.reshape(run.fight, 1 << square, terrain)


class Spawn(EffectKey[Roster]):
    """Creatures who join the fight. Outside one, they start one."""

    name, value, order = "spawn", "foes", 71

    def apply(self, run: Run, value: Roster) -> None:
        recruits = run.scope.recruits(value)
        if run.fight is None:
            run.story.state.looming += tuple(replace(recruit, at="") for recruit in recruits)
            return
        # A trap's `self` is its victim, who called nobody.
        caller = None if run.due.moment in ("", "hazard") else run.context.creatures.get(run.due.actor)
        placement.reinforce(run.fight, recruits, caller)

    def writes(self, value: Roster) -> Iterable[Subject]:
        return [("item", item) for recruit in value for item in recruit.sheet.items]

    def calls(self, value: Roster, content: Content) -> Iterable[Effect]:
        return [effect for recruit in value for effect in held_by(recruit.sheet)]


class Zones(EffectKey[dict[str, Zone]]):
    """New zones for foes, each named by id, by side or as `all`."""

    name, value, order = "zones", "zones", 72

    def apply(self, run: Run, value: dict[str, Zone]) -> None:
        for name, zone in value.items():
            for foe in _foes_called(run, name):
                foe.zone = zone
                run.story.emit(Notice("zone", foe.id, about=zone))


class Shake(EffectKey[tuple[str, ...]]):
    """Foes who must check their morale, named in the same way."""

    name, value, order = "shake", "names", 73

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        if fight := run.fight:
            for name in value:
                for foe in _foes_called(run, name):
                    morale.shake(fight, foe, "clock")


class Decide(EffectKey[Outcome]):
    """Ends the fight in this way."""

    name, value, order = "outcome", "outcome", 74

    def apply(self, run: Run, value: Outcome) -> None:
        if run.fight:
            run.fight.state.verdict = value


class Surprise(EffectKey[str]):
    """The side that is surprised in the next fight."""

    name, value, order = "surprise", "side", 92

    def apply(self, run: Run, value: str) -> None:
        run.story.state.surprised = value


def _foes_called(run: Run, name: str) -> list[Creature]:
    foes = run.fight.enemies[HEROES] if run.fight else []
    return [foe for foe in foes if name == "all" or goes_by(name, foe.id, foe.side)]
