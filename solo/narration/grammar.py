"""Names, articles, plurals, lists, pronouns and agreement."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solo.model.creature import Creature
from solo.model.english import a, is_proper, listed, looks_plural, plural, pronoun_form, the
from solo.model.terms import FOES, HEROES, Pronoun
from solo.narration.text import Style

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_BASE_FORMS = {
    "is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "dies": "die", "lies": "lie",
    "ties": "tie", "aches": "ache",
}  # fmt: skip


class Noun(NamedTuple):
    """Someone or something as a sentence names it. `id` tells namesakes apart."""

    name: str
    pronoun: Pronoun = "it"
    plural: bool = False
    style: Style = ""
    id: str = ""
    short: str = ""  # "the thug", once "the second thug" has been said.


def side_style(side: str) -> Style:
    return "hero" if side == HEROES else "foe" if side == FOES else "other"


def noun_for(creature: Creature) -> Noun:
    name, pronoun = creature.sheet.name, creature.sheet.pronoun
    short = the(name) if creature.number and not is_proper(name) else ""
    return Noun(
        creature.called, pronoun, creature.sheet.is_plural, side_style(creature.side), creature.id, short
    )


def thing_noun(name: str) -> Noun:
    is_plural = looks_plural(name)
    return Noun(name, "they" if is_plural else "it", is_plural)


def group_noun(members: Sequence[Creature], among: Iterable[Creature] = ()) -> Noun:
    """ "Brea and Wick", "both thugs", "five goblins and the ogre". `among` is all who might be meant."""
    if len(members) == 1:
        return noun_for(members[0])
    name = group_name([(c.sheet.name, c.called) for c in members], (c.sheet.name for c in among))
    return Noun(name, "they", True, side_style(members[0].side), " ".join(member.id for member in members))


def group_name(members: Iterable[tuple[str, str]], among: Iterable[str]) -> str:
    """The words for a group, from each member's kind and what it is called. `among` holds kinds."""
    present = Counter(among)
    kinds: dict[str, list[str]] = {}
    for name, called in members:
        kinds.setdefault(name, []).append(called)
    names = []
    for name, kind in kinds.items():
        if len(kind) == 1 or is_proper(name):
            names += kind
        elif len(kind) == present[name]:
            names.append(f"both {plural(name)}" if len(kind) == 2 else f"all {counted(len(kind), name)}")
        else:
            names.append(counted(len(kind), name))
    return listed(names)


def newcomers(members: Sequence[Creature]) -> Noun:
    """Creatures not met before: "Mother Ash, two thugs and an archer"."""
    names = (one.called if is_proper(one.sheet.name) else one.sheet.name for one in members)
    return group_noun(members)._replace(name=tallied(names))


def tallied(names: Iterable[str]) -> str:
    """ "two thugs and an archer", from a name for each."""
    return listed(some(count, name) for name, count in Counter(names).items())


def some(number: int, name: str) -> str:
    """ "a wolf", "three wolves"."""
    return a(name) if number == 1 else counted(number, name)


def joined(separator: str, *parts: str) -> str:
    """Those of the parts that are not empty."""
    return separator.join(filter(None, parts))


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, name: str) -> str:
    """ "one wolf", "three wolves"."""
    return f"{number_word(number)} {name if number == 1 else plural(name)}"


def possessive(name: str) -> str:
    is_plural = name.endswith("s") and not name.endswith(("ss", "us")) and name.islower()
    return f"{name}'" if is_plural else f"{name}'s"


def as_fragment(sentence: str) -> str:
    """An author's sentence, made fit to follow a colon."""
    return (sentence[:1].lower() + sentence[1:]).rstrip(".!")


def agreeing(verb: str, is_plural: bool) -> str:
    """A verb written as for "he", made to suit its subject."""
    if not is_plural:
        return verb
    if verb in _BASE_FORMS:
        return _BASE_FORMS[verb]
    if verb.endswith("ies"):
        return verb[:-3] + "y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "zzes")) else verb.removesuffix("s")


def said_of(reason: str, pronoun: Pronoun) -> str:
    """One of the AI's reasons, which call everyone "it", in a creature's own pronouns."""

    def subject(match: re.Match[str]) -> str:
        verbs = (agreeing(verb, pronoun == "they") for verb in match.groups() if verb)
        return f"{pronoun} {' and '.join(verbs)}"

    reason = re.sub(r"\bit (\w+)(?: and (\w+s)\b)?", subject, reason)
    return re.sub(r"\bits\b", pronoun_form(pronoun, "their"), reason)


def percent(chance: float) -> str:
    """Only what is impossible or certain shows as 0% or 100%."""
    rounded = int(chance * 100 + 0.5 + 1e-9)
    return f"{min(99, max(1, rounded)) if 1e-9 < chance < 1 - 1e-9 else rounded}%"
