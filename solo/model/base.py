"""The two kinds of model struct, and their conversion to and from plain JSON data."""

from typing import Any, ClassVar, TypeVar

import msgspec

from solo.dice import Dice, parse_dice

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A value that never changes, and so can be shared."""


class State(msgspec.Struct, omit_defaults=True):
    """A value that play changes."""


class Roster(tuple[Any, ...]):
    """The recruits that an effect brings in.

    A stat block holds effects and an effect holds stat blocks, so `member` is named once both are defined.
    """

    __slots__ = ()
    member: ClassVar[type]


def to_data(value: object) -> Any:
    return msgspec.to_builtins(value, enc_hook=_encode, str_keys=True)


def from_data(data: object, kind: type[T]) -> T:
    """Raises msgspec.ValidationError if the data does not fit."""
    return msgspec.convert(data, kind, dec_hook=_decode, str_keys=True)


def _encode(value: object) -> str:
    if isinstance(value, Dice):
        return str(value)
    raise NotImplementedError(type(value))


def _decode(kind: type, value: object) -> Dice | Roster:
    if kind is Roster and isinstance(value, list | tuple):
        return Roster(from_data(one, Roster.member) for one in value)
    if kind is Dice and isinstance(value, str):
        return parse_dice(value)
    raise TypeError(f"expected {kind.__name__.lower()}, got {value!r}")
