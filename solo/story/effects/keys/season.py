"""Keys for a season in a country. They are left on the world, for `campaign` to act on."""

from solo.model.season import Season
from solo.story.effects.base import EffectKey, Run


def _order(run: Run, *orders: str) -> None:
    if run.story.adventure.country:
        run.world.season = run.world.season or Season()
        run.world.season.orders += orders


class Days(EffectKey[str]):
    """In a [country](countries.md), days that are lost."""

    name, value, order = "days", "amount", 104

    def apply(self, run: Run, value: str) -> None:
        _order(run, f"delay {run.scope.number(value)}")


class Setback(EffectKey[str]):
    """In a country, the days that the faction in hand loses from its plan, or with a minus gains."""

    name, value, order = "setback", "amount", 105

    def apply(self, run: Run, value: str) -> None:
        _order(run, f"setback {run.scope.number(value)}")


class Turns(EffectKey[tuple[str, ...]]):
    """In a country, [changes to the season](countries.md#effects)."""

    name, value, order = "season", "turns", 106

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        _order(run, *value)
