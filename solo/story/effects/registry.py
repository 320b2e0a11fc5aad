"""Every key of an effect, found in the modules of `keys`."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from solo.language.expressions import Node, parse_amount
from solo.model.effects import Effect
from solo.story.effects import keys
from solo.story.effects.base import EffectKey, Subject


def _find() -> list[EffectKey[Any]]:
    modules = [import_module(f"{keys.__name__}.{found.name}") for found in iter_modules(keys.__path__)]
    classes = {one for module in modules for one in vars(module).values() if isinstance(one, type)}
    found = [one() for one in classes if issubclass(one, EffectKey) and "name" in vars(one)]
    return sorted(found, key=lambda key: (key.order, key.name))


KEYS = _find()


def given(effect: Effect) -> list[tuple[EffectKey[Any], Any]]:
    """The keys that an effect has, in order, with their values."""
    more = effect.more
    return [(key, value) for key in KEYS if (value := getattr(effect, key.name, None) or more.get(key.name))]


def writes(effect: Effect) -> Iterator[Subject]:
    for key, value in given(effect):
        yield from key.writes(value)


def gains(effect: Effect) -> list[Subject]:
    return [subject for key, value in given(effect) if not key.removes for subject in key.writes(value)]


def reads(effect: Effect) -> list[str]:
    """The expressions that its keys work out, other than plain dice and numbers."""
    found = [text for key, value in given(effect) for text in key.reads(value)]
    return [text for text in found if isinstance(parse_amount(text), Node)]
