"""Spells, and a few common powers, to the nearest stock ones."""

import re

from solo.authoring import stock_catalog
from solo.tools.importing.fifth.actions import action_id
from solo.tools.importing.fifth.monster import Feature
from solo.tools.importing.fifth.stand_ins import stand_ins
from solo.tools.importing.source import Json, clamp, mapping, records, text

INNATE_MANA = 6
MAX_MANA = 30


def is_magic(feature: Feature) -> bool:
    return "spellcasting" in feature.name.lower() or action_id(feature.name) in stand_ins().powers


def magic_of(features: list[Feature], losses: list[str]) -> Json:
    lists = [feature for feature in features if "spellcasting" in feature.name.lower()]
    names = list(dict.fromkeys(name for feature in lists for name in _spell_names(feature)))
    nearest = {name: id for id, some in stand_ins().spells.items() for name in some}
    swaps = {name: nearest[name] for name in names if name in nearest}
    powers = stand_ins().powers
    swaps |= {each.name: powers[action_id(each.name)] for each in features if action_id(each.name) in powers}
    missing = [name for name in names if name not in nearest]
    if missing := missing + [each.name for each in lists if not _spell_names(each)]:
        losses.append(f"spells: {', '.join(missing)}")
    if not swaps:
        return {}
    losses.append(f"stock powers stand in: {', '.join(f'{id} for {name}' for name, id in swaps.items())}")
    spells = list(dict.fromkeys(swaps.values()))
    words = " ".join(feature.text for feature in lists).lower()
    slots = re.findall(r"([1-9])\w\w[ -]level \(([1-9]) slots?\)", words)
    mana = clamp(sum(int(level) * int(count) for level, count in slots), INNATE_MANA, MAX_MANA)
    costly = any(stock_catalog().spells[id].mana for id in spells)
    return {"mana": mana if costly else None, "spells": spells}


def _spell_names(feature: Feature) -> list[str]:
    """A list follows a colon, and runs to the next heading: "1st level", "3/day" or "at will"."""
    headings = r"\b[0-9]\w\w[ -]level|\b[0-9]/day|at will|cantrips"
    parts = re.sub(r"\([^()]*\)", "", feature.text.lower()).split(":")[1:]
    names = [name.strip(" .-\u2022") for part in parts for name in re.split(headings, part)[0].split(",")]
    listed = records(mapping(feature.source.get("spellcasting")).get("spells"))
    return [name for name in [*names, *(text(spell.get("name")).lower() for spell in listed)] if name]
