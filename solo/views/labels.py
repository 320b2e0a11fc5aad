"""One capital letter for each creature. With no digit in it, a label cannot be taken for a square."""

import unicodedata
from collections import Counter
from string import ascii_uppercase

from solo.combat.core import Fight
from solo.combat.placement import seen_first
from solo.model.creature import Creature

_MOST_NAMESAKES = 6  # More than this share a letter.
_SPARE = "@"


def labels(fight: Fight) -> dict[str, str]:
    """By id. The dead keep theirs and newcomers choose last, so that letters do not change hands."""
    # O and X would be read as cover and the dead.
    free = [letter for letter in ascii_uppercase if letter not in "OX" and letter not in fight.board.legend]
    everyone = seen_first(fight)
    counts = Counter(map(_kind_of, everyone))
    crowded = len(everyone) > len(free)
    found: dict[str, str] = {}
    of_kind: dict[tuple[str, str], str] = {}
    for creature in everyone:
        kind = _kind_of(creature)
        if kind not in of_kind:
            of_kind[kind] = found[creature.id] = _take(free, _initials(creature))
        elif not creature.in_party and (crowded or counts[kind] > _MOST_NAMESAKES):
            found[creature.id] = of_kind[kind]
        else:
            found[creature.id] = _take(free, "".join(letter for letter in free if letter > of_kind[kind]))
    return found


def _kind_of(creature: Creature) -> tuple[str, str]:
    return creature.side, creature.sheet.name


def _initials(creature: Creature) -> str:
    name = unicodedata.normalize("NFKD", creature.sheet.name).upper().removeprefix("THE ")
    initials = "".join(word[0] for word in name.split())
    # Mother Ash, whose id is ash, is A.
    own = creature.id[:1].upper()
    return (own if own in initials else "") + initials + name


def _take(free: list[str], wanted: str) -> str:
    letter = next((letter for letter in (*wanted, *free) if letter in free), _SPARE)
    if letter != _SPARE:
        free.remove(letter)
    return letter
