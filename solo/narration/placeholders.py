"""Filling a phrase's placeholders.

A placeholder names a value: `{actor}`, `{actor's}`, `{actor.they}`, `{actor.them}`, `{actor.their}`,
`{actor.themself}`. A verb written `{~falls}` agrees with the first noun of its sentence, and
`{target~falls}` with that one; straight after `{actor.they}`, a verb agrees with that pronoun. Anything
else in braces is text, and a value is never read for placeholders of its own.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from solo.model.english import capital, pronoun_form
from solo.narration.grammar import Noun, agreeing, possessive
from solo.narration.text import Span

Value = Noun | Span | str | int

_PLACEHOLDER = re.compile(r"\{(?=[a-z~])([a-z_]*)('s|\.(?:they|them|their|themself)|~[a-z]+)?\}")
_SENTENCE_END = re.compile(r"""[.!?]["']? +["']?$""")
_PREPOSITIONS = (" at ", " into ", " on ", " of ", " to ", " for ", " from ", " past ", " over ", " off ")


class Slot(NamedTuple):
    name: str
    form: str


class Mentions(NamedTuple):
    """Who was in a sentence, which settles who may be "he" or "she" in the next."""

    nouns: tuple[Noun, ...] = ()
    subject: Noun | None = None
    unnamed: tuple[Noun, ...] = ()  # Put as a pronoun, and due to be named again.
    opened_unnamed: bool = False
    in_passing: tuple[Noun, ...] = ()  # As an owner or a destination, and so too faint to open the next.


@lru_cache(maxsize=4096)
def _pieces(phrase: str) -> tuple[str | Slot, ...]:
    pieces: list[str | Slot] = []
    end = 0
    for match in _PLACEHOLDER.finditer(phrase):
        before, slot = phrase[end : match.start()], Slot(match[1], match[2] or "")
        subject = pieces[-1] if pieces and before == " " else None
        if not slot.name and isinstance(subject, Slot) and subject.form == ".they":
            slot = slot._replace(name=subject.name)
        pieces += [before, slot]
        end = match.end()
    return tuple(piece for piece in (*pieces, phrase[end:]) if piece)


@lru_cache(maxsize=4096)
def wants(phrase: str) -> frozenset[str]:
    """The names of the values that a phrase uses."""
    return frozenset(piece.name for piece in _pieces(phrase) if isinstance(piece, Slot) and piece.name)


def as_clause(phrase: str) -> str:
    """The rest of a simple phrase in which {actor} does one thing to {target}, to follow "and". Else ""."""
    slots = [piece for piece in _pieces(phrase) if isinstance(piece, Slot)]
    simple = (
        phrase.startswith("{actor} {~")
        and not re.search(r",| and |\. ", phrase)
        and [slot for slot in slots if slot.name in ("target", "person")] == [Slot("target", "")]
    )
    return phrase.removeprefix("{actor}").replace("{target}", "{target.them}") if simple else ""


def fill(
    phrase: str, values: Mapping[str, Value], before: Mentions | None = None, sentence: bool = True
) -> tuple[list[Span], Mentions]:
    """A `sentence` gets its capitals. Names from the one `before` become pronouns where that is clear."""
    pieces, mentions = _with_pronouns(_pieces(phrase), values, before or Mentions())
    values = _shortened(values, before or Mentions())
    spans: list[Span] = []
    plural: dict[str, bool] = {}  # As each noun was last put; "" is the subject of the sentence.
    opening, quoting = sentence, False
    for piece in pieces:
        if isinstance(piece, str):
            for words in re.split("(`)", capital(piece) if opening else piece):
                spans.append(("command" if quoting or words == "`" else "", words))
                quoting ^= words == "`"
            opening = bool(_SENTENCE_END.search(piece)) or (opening and piece in "\"'")
            if opening:
                plural.pop("", None)
        else:
            style, words = _slot_span(piece, values.get(piece.name), plural)
            spans.append(("command" if quoting else style, capital(words) if opening else words))
            opening = opening and not words
    return spans, mentions


def _slot_span(slot: Slot, value: Value | None, plural: dict[str, bool]) -> Span:
    name, form = slot
    if form.startswith("~") and (not name or value is not None):
        return "", agreeing(form[1:], plural.get(name, isinstance(value, Noun) and value.plural))
    if value is None:
        return "", f"{{{name}{form}}}"
    if not isinstance(value, Noun):
        style, words = value if isinstance(value, tuple) else ("", str(value))
        return style, possessive(words) if form == "'s" else words
    if form in ("", ".they"):
        plural[name] = value.plural or (form == ".they" and value.pronoun == "they")
        plural.setdefault("", plural[name])
    if form.startswith("."):
        return "", pronoun_form(value.pronoun, form[1:], value.plural)
    return value.style, possessive(value.name) if form else value.name


def _with_pronouns(
    pieces: tuple[str | Slot, ...], values: Mapping[str, Value], before: Mentions
) -> tuple[list[str | Slot], Mentions]:
    names = {
        place: noun
        for place, piece in enumerate(pieces)
        if isinstance(piece, Slot) and piece.form in ("", "'s")
        if isinstance(noun := values.get(piece.name), Noun)
    }
    changed = list(pieces)
    unnamed: list[Noun] = []
    for place, noun in names.items():
        slot = pieces[place]
        if not (isinstance(slot, Slot) and noun.id and noun in before.nouns) or noun in before.unnamed:
            continue
        if noun.pronoun == "they" and not noun.plural:
            continue  # In a fight it would be read as the whole party, or all the foes.
        others = before.nouns if place == 0 else (*before.nouns, *names.values())
        rivals = [other for other in others if other != noun and other.pronoun == noun.pronoun]
        if place == 0:
            clear = not rivals and noun not in before.in_passing
            form = ".they" if clear or noun == before.subject else ""
        elif noun.pronoun == "it":
            # As an object it is not mistaken for the weapon, so long as the phrase has no "it" of its own.
            clear = not any(rival.id for rival in rivals) and not any(_has_it(one, values) for one in pieces)
            form = ".them" if clear and _case(pieces, place) == ".them" else ""
        else:
            form = "" if rivals else _case(pieces, place)
        if form:
            changed[place] = Slot(slot.name, ".their" if slot.form else form)
            unnamed.append(noun)
    opener = names.get(0)
    opened_unnamed = opener in unnamed
    if opened_unnamed and not before.opened_unnamed:
        # A subject who carries on may go unnamed for a second sentence, but no more.
        unnamed = [noun for noun in unnamed if noun != opener]
    subject = None if opener is None or _is_possessive(pieces[0]) else opener
    owners = tuple(noun for place, noun in names.items() if place and _is_possessive(pieces[place]))
    return changed, Mentions(tuple(names.values()), subject, tuple(unnamed), opened_unnamed, owners)


def _shortened(values: Mapping[str, Value], before: Mentions) -> Mapping[str, Value]:
    """Drop a namesake's number while it is the only one being spoken of."""
    nouns = {name: value for name, value in values.items() if isinstance(value, Noun) and value.short}
    spoken_of = {*before.nouns, *nouns.values()}
    return {
        **values,
        **{
            name: noun._replace(name=noun.short)
            for name, noun in nouns.items()
            if noun in before.nouns and sum(other.short == noun.short for other in spoken_of) == 1
        },
    }


def _is_possessive(piece: str | Slot) -> bool:
    return isinstance(piece, Slot) and piece.form == "'s"


def _has_it(piece: str | Slot, values: Mapping[str, Value]) -> bool:
    """Whether it says "it" of a thing."""
    if isinstance(piece, str):
        return bool(re.search(r"\b[Ii]t(s|self)?\b", piece))
    noun = values.get(piece.name)
    return piece.form.startswith(".") and isinstance(noun, Noun) and noun.pronoun == "it" and not noun.id


def _case(pieces: tuple[str | Slot, ...], place: int) -> str:
    """The pronoun for a name in mid-sentence, or "" where its part in the sentence is in doubt."""
    slot, earlier, later = pieces[place], pieces[max(0, place - 2) : place], pieces[place + 1 : place + 3]
    verb = later[-1] if later and later[0] == " " else None
    if _is_possessive(slot):
        return ".their"
    if isinstance(slot, Slot) and isinstance(verb, Slot) and verb.form.startswith("~"):
        return ".they" if verb.name == slot.name else ""
    after_verb = earlier[-1] == " " and isinstance(earlier[0], Slot) and earlier[0].form.startswith("~")
    after_preposition = isinstance(earlier[-1], str) and earlier[-1].endswith(_PREPOSITIONS)
    relative = isinstance(later[0], str) and later[0].startswith(", who") if later else False
    return ".them" if (after_verb or after_preposition or later == (".",)) and not relative else ""
