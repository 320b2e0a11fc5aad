"""Variants of a phrase by key, chosen so that none comes round again soon."""

from collections.abc import Collection, Mapping, Sequence
from zlib import crc32

from msgspec import field

from solo.authoring import stock_phrases
from solo.dice import Stream
from solo.model.base import State
from solo.narration.placeholders import wants

Phrases = Mapping[str, Sequence[str]]

_REMEMBERED = 120


class Wording(State):
    """The state of the choice of phrases. `recent` holds a checksum of each lately used, oldest first."""

    stream: Stream = field(default_factory=lambda: Stream("narration"))
    recent: tuple[int, ...] = ()


class Phrasebook:
    def __init__(self, stock: Phrases, own: Phrases, wording: Wording) -> None:
        self.stock = stock
        self.own = own
        self.wording = wording

    def __contains__(self, key: str) -> bool:
        return bool(self.own.get(key) or self.stock.get(key))

    def pick(self, keys: str | Sequence[str], given: Collection[str] = ()) -> str:
        """One variant out of all those of `keys`, or "" if there is none.

        An author's variants shut out the stock ones. A variant that wants a value that is not
        `given` is passed over. With nothing under "a.b.c", "a.b" is tried, and then "a".
        """
        keys = [keys] if isinstance(keys, str) else list(keys)
        while keys:
            for book in (self.own, self.stock):
                variants = [variant for key in keys for variant in book.get(key, ())]
                fitting = [variant for variant in variants if wants(variant).issubset(given)]
                if fitting or (variants and book is self.own and not self._stock_has(keys)):
                    return self._freshest(fitting or variants)
            keys = list(dict.fromkeys(key.rpartition(".")[0] for key in keys if "." in key))
        return ""

    def _stock_has(self, keys: list[str]) -> bool:
        return any(key in self.stock for key in keys)

    def _freshest(self, variants: list[str]) -> str:
        if len(variants) == 1:
            return variants[0]
        recent = self.wording.recent
        age = {mark: place for place, mark in enumerate(recent)}
        unused = [variant for variant in variants if _mark(variant) not in age]
        # Once all are used, any of the older half will do, so that they never settle into a cycle.
        choices = unused or sorted(variants, key=lambda variant: age[_mark(variant)])[: len(variants) // 2]
        chosen = choices[self.wording.stream.die(len(choices)) - 1]
        mark = _mark(chosen)
        self.wording.recent = (*(other for other in recent if other != mark), mark)[-_REMEMBERED:]
        return chosen


def stock_words(key: str, **values: object) -> str:
    """The one wording of `describe.KEY`, which no author replaces. Empty if there is none."""
    return stock_phrases().get(f"describe.{key}", ("",))[0].format(**values)


def _mark(variant: str) -> int:
    return crc32(variant.encode(errors="replace")) & 0xFFFF
