"""Variants of a phrase by key, and the filling of their placeholders.

A placeholder names a value: `{actor}`, `{actor's}`, `{actor.they}`, `{actor.them}`, `{actor.their}`,
`{actor.themself}`. A verb written `{~falls}` agrees with the first noun of its sentence, and
`{target~falls}` with that one. Anything else in braces is text, and a value is never read for
placeholders of its own.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from msgspec import field

from solo.dice import Stream
from solo.model.base import State
from solo.narration.grammar import PRONOUNS, Noun, agreeing, capital, possessive
from solo.narration.text import Span

Phrases = Mapping[str, Sequence[str]]
Value = Noun | Span | str | int

_REMEMBERED = 120
_PLACEHOLDER = re.compile(r"\{(?=[a-z~])([a-z_]*)('s|\.(?:they|them|their|themself)|~[a-z]+)?\}")
_SENTENCE_END = re.compile(r"""[.!?]["']? +["']?$""")


class Slot(NamedTuple):
    name: str
    form: str


class Wording(State):
    """What keeps phrases fresh. `recent` holds a checksum of each one lately used, oldest first."""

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


def _mark(variant: str) -> int:
    return crc32(variant.encode(errors="replace")) & 0xFFFF


@lru_cache(maxsize=4096)
def _pieces(phrase: str) -> tuple[str | Slot, ...]:
    pieces: list[str | Slot] = []
    end = 0
    for match in _PLACEHOLDER.finditer(phrase):
        pieces += [phrase[end : match.start()], Slot(match[1], match[2] or "")]
        end = match.end()
    return tuple(piece for piece in (*pieces, phrase[end:]) if piece)


@lru_cache(maxsize=4096)
def wants(phrase: str) -> frozenset[str]:
    """The names of the values that a phrase uses."""
    return frozenset(piece.name for piece in _pieces(phrase) if isinstance(piece, Slot) and piece.name)


class Filled(NamedTuple):
    spans: list[Span]
    mentioned: list[Noun]  # In its last sentence.
    by_pronoun: bool  # It opened with one in place of a name.


def fill(
    phrase: str, values: Mapping[str, Value], known: Collection[Noun] = (), sentence: bool = True
) -> Filled:
    """A `sentence` gets its capitals. If it opens with a `known` noun, a pronoun stands in for the name."""
    spans: list[Span] = []
    mentioned: list[Noun] = []
    plural: dict[str, bool] = {}  # As each noun was last put; "" is the subject of the sentence.
    opening, by_pronoun, quoting = sentence, False, False
    for piece in _pieces(phrase):
        if isinstance(piece, str):
            for words in re.split("(`)", capital(piece) if opening else piece):
                spans.append(("command" if quoting or words == "`" else "", words))
                quoting ^= words == "`"
            opening = bool(_SENTENCE_END.search(piece)) or (opening and piece in "\"'")
            if opening:
                plural.pop("", None)
            continue
        value = values.get(piece.name)
        span: Span
        if piece.form.startswith("~") and (not piece.name or isinstance(value, Noun)):
            many = plural.get(piece.name, isinstance(value, Noun) and value.plural)
            span = ("", agreeing(piece.form[1:], many))
        elif isinstance(value, Noun):
            form = piece.form
            if not spans and value in known and form in ("", "'s"):
                form, by_pronoun = ".their" if form else ".they", True
            span = _noun_span(value, form)
            mentioned.append(value)
            if form in ("", ".they"):
                plural[piece.name] = value.plural or (form == ".they" and value.pronoun == "they")
                plural.setdefault("", plural[piece.name])
        elif value is None:
            span = ("", f"{{{piece.name}{piece.form}}}")
        else:
            span = value if isinstance(value, tuple) else ("", str(value))
        spans.append(("command" if quoting else span[0], capital(span[1]) if opening else span[1]))
        opening = opening and not span[1]
    return Filled(spans, mentioned, by_pronoun)


def _noun_span(noun: Noun, form: str) -> Span:
    if form.startswith("."):
        return "", PRONOUNS[form[1:]][noun.pronoun]
    return noun.style, possessive(noun.name) if form else noun.name
