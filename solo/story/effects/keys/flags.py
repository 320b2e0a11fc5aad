"""Keys that change flags. They come first, so that the rest of the effect sees what they did."""

from collections.abc import Iterable, Mapping
from typing import Any

from solo.language.expressions import MAX_NUMBER
from solo.model.effects import Flag
from solo.story.effects.base import EffectKey, Run, Subject


class _FlagKey(EffectKey[Mapping[str, Any]]):
    def writes(self, value: Mapping[str, Any]) -> Iterable[Subject]:
        return [("flag", flag) for flag in value]


class Set(_FlagKey):
    """Flags to set, each to a literal value. A name alone sets it true."""

    name, value, order = "set", "flag values", 10

    def apply(self, run: Run, value: Mapping[str, Flag]) -> None:
        run.world.flags.update(value)


class Let(_FlagKey):
    """Flags to set, each to the value of an expression."""

    name, value, order = "let", "formulas", 11

    def apply(self, run: Run, value: Mapping[str, str]) -> None:
        for flag, expression in value.items():
            run.world.flags[flag] = run.scope.value(expression)


class Add(_FlagKey):
    """Added to flags. A name alone adds 1."""

    name, value, order = "add", "additions", 12

    def apply(self, run: Run, value: Mapping[str, int | str]) -> None:
        for flag, amount in value.items():
            before = run.world.flags.get(flag, 0)
            count = run.scope.number(amount) + (0 if isinstance(before, str) else before)
            if isinstance(amount, str):
                run.scope.check(count, amount)
            run.world.flags[flag] = max(-MAX_NUMBER, min(MAX_NUMBER, count))
