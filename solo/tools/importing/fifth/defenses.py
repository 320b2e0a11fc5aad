"""Resistances, immunities and vulnerabilities, from their own lines and from traits that give more."""

import re

from solo.tools.importing.fifth.monster import Feature, Monster
from solo.tools.importing.fifth.outcomes import DAMAGE_TYPES
from solo.tools.importing.fifth.stand_ins import stand_ins
from solo.tools.importing.source import Json

PHYSICAL = ("bludgeoning", "piercing", "slashing")
KEYS = {"resistant": "resist", "immune": "immune", "vulnerable": "vulnerable"}

_EMPTY = ("and", "damage", "to", "the", "condition", "conditions", "none")
_STATED = re.compile(
    r"(?:^|(?<=, )|(?<=\. ))(?:and )?(?:it|the [\w -]{1,30}?) is (resistant|immune|vulnerable) to "
)


def is_defense(trait: Feature) -> bool:
    """As in "The demon is resistant to cold damage. In addition, it is immune to poison damage"."""
    return _STATED.match(trait.text.lower()) is not None


def defenses_of(monster: Monster, losses: list[str]) -> Json:
    phrases = [(key, phrase) for key, some in monster.defenses.items() for phrase in some]
    for trait in filter(is_defense, monster.traits):
        parts = _STATED.split(trait.text.lower().replace("in addition, ", ""))[1:]
        phrases += [
            (KEYS[word], phrase.strip(" ,.")) for word, phrase in zip(parts[::2], parts[1::2], strict=True)
        ]
    found: dict[str, list[str]] = {"resist": [], "immune": [], "vulnerable": []}
    conditions = stand_ins().conditions
    for key, phrase in phrases:
        for trait in filter(is_defense, monster.traits):
            phrase = phrase.replace(trait.name.lower(), "")
        # What follows one of these words limits the types just before it.
        plain, *limit = re.split(
            r"\b(?=from|except|that|while|if|when|unless|against|non-?magic)|(?=[(.])", phrase, maxsplit=1
        )
        words = re.findall(r"\w+", plain)
        types = [word for word in words if word in DAMAGE_TYPES]
        if limit and re.search(r"non-?magic|weapons|attacks", limit[0]) and key != "vulnerable":
            # solo has no magical or silvered weapons, so a full immunity would have no answer.
            physical = [each for each in PHYSICAL if each in phrase] or list(
                PHYSICAL if "non" in limit[0] else ()
            )
            found["resist"] += physical
            types = [each for each in types if each not in PHYSICAL]
            losses.append(f"{key}: {phrase}" + (". It resists all such weapons" if physical else ""))
        elif limit:
            losses.append(f"{key}: {phrase}")
            continue
        found[key] += types
        named = [word for word in words if word in conditions and key == "immune"]
        found[key] += [conditions[word] for word in named]
        if unknown := [word for word in words if word not in (*DAMAGE_TYPES, *named, *_EMPTY)]:
            losses.append(f"{key}: {', '.join(unknown)}")
    found["resist"] = [each for each in found["resist"] if each not in found["immune"]]
    return {key: list(dict.fromkeys(values)) or None for key, values in found.items()}
