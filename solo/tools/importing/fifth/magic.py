"""Spells, and a few common powers, to the nearest stock ones."""

import re

from solo.tools.importing.fifth.actions import action_id
from solo.tools.importing.fifth.monster import Feature
from solo.tools.importing.source import Json, clamp

# Each stock spell, and the 5e spells that it stands in for.
HARMFUL = {
    "dart": "fire bolt|ray of frost|produce flame|eldritch blast|chill touch|acid splash|poison spray",
    "rebuke": "sacred flame|vicious mockery|spiritual weapon",
    "jolt": "shocking grasp",
    "ember": "burning hands|scorching ray|heat metal",
    "rime": "cone of cold|ice storm",
    "vitriol": "acid arrow",
    "true-arrow": "magic missile",
    "thunderclap": "thunderwave|shatter",
    "fireburst": "fireball|flame strike|wall of fire",
    "thunderbolt": "lightning bolt|disintegrate|call lightning",
    "sunlance": "guiding bolt|blade barrier|spirit guardians",
    "hornets": "insect plague|cloudkill",
    "leech": "inflict wounds|blight|finger of death|harm|vampiric touch",
    "nightmare": "power word stun|power word kill|phantasmal killer",
}
OTHER = {
    "slumber": "sleep|hold person|hold monster",
    "beguile": "charm person|suggestion|dominate person|dominate monster",
    "dread": "fear|command",
    "hex": "bestow curse|bane",
    "wither": "ray of enfeeblement",
    "glare": "blindness/deafness|color spray",
    "brand": "faerie fire",
    "hush": "silence",
    "tangle": "entangle|web",
    "unravel": "dispel magic",
    "blink": "misty step|dimension door",
    "quicken": "haste|longstrider",
    "ward": "mage armor|shield of faith|stoneskin|barkskin|blur|mirror image",
    "veil": "invisibility|greater invisibility",
    "bless": "bless",
    "mend": "cure wounds|goodberry",
    "kind-word": "healing word",
    "purge": "lesser restoration",
    "absolve": "greater restoration|remove curse",
    "slip-free": "freedom of movement",
}
POWERS = {
    "invisibility": "vanish", "leadership": "bark-orders", "regeneration": "knit", "teleport": "blink",
    "healing-touch": "lay-on-hands",
}  # fmt: skip
FREE = {"vanish", "bark-orders", "knit"}  # Abilities, which cost no mana.
HIGH_SPELLS = {"fireburst", "thunderbolt", "sunlance", "hornets", "nightmare"}  # These take a feat.
INNATE_MANA = 6
MAX_MANA = 30


def is_magic(feature: Feature) -> bool:
    return "spellcasting" in feature.name.lower() or action_id(feature.name) in POWERS


def magic_of(features: list[Feature], losses: list[str]) -> Json:
    lists = [feature for feature in features if "spellcasting" in feature.name.lower()]
    words = " ".join(feature.text for feature in lists).lower()
    names = _spell_names(words)
    stand_ins = {name: id for id, some in (HARMFUL | OTHER).items() for name in some.split("|")}
    swaps = {name: stand_ins[name] for name in names if name in stand_ins}
    swaps |= {each.name: POWERS[action_id(each.name)] for each in features if action_id(each.name) in POWERS}
    if (
        missing := [name for name in names if name not in stand_ins]
        if names
        else [each.name for each in lists]
    ):
        losses.append(f"spells: {', '.join(missing)}")
    if not swaps:
        return {}
    losses.append(f"stock powers stand in: {', '.join(f'{id} for {name}' for name, id in swaps.items())}")
    spells = list(dict.fromkeys(swaps.values()))
    slots = re.findall(r"([1-9])\w\w level \(([1-9]) slots?\)", words)
    mana = sum(int(level) * int(count) for level, count in slots)
    return {"mana": None if set(spells) <= FREE else clamp(mana, INNATE_MANA, MAX_MANA), "spells": spells}


def _spell_names(words: str) -> list[str]:
    """A list follows a colon, and runs to the next heading: "1st level", "3/day" or "at will"."""
    headings = r"\b[0-9]\w\w level|\b[0-9]/day|at will|cantrips"
    lists = [re.split(headings, part)[0] for part in words.split(":")[1:]]
    names = [name.split("(")[0].strip(" .-\u2022") for names in lists for name in names.split(",")]
    return list(dict.fromkeys(name for name in names if 0 < len(name) <= 40))
