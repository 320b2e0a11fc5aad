"""Keys that send the story somewhere. They are left on the world, for `story.flow` to act on."""

from collections.abc import Iterable

from solo.story.effects.base import EffectKey, Run, Subject


class Goto(EffectKey[str]):
    """Where the party goes, or `back`. It breaks off a fight."""

    name, value, order = "goto", "scene", 75

    def apply(self, run: Run, value: str) -> None:
        run.world.goto = value
        _break_off(run)

    def writes(self, value: str) -> Iterable[Subject]:
        return [("scene", value)]


class Ending(EffectKey[str]):
    """Ends the game, with an ending of this name."""

    name, value, order = "ending", "ending", 76

    def apply(self, run: Run, value: str) -> None:
        run.world.ending = value
        _break_off(run)

    def writes(self, value: str) -> Iterable[Subject]:
        return [("ending", value)]


def _break_off(run: Run) -> None:
    if run.fight:
        run.fight.state.verdict = run.effect.outcome or "stalemate"
