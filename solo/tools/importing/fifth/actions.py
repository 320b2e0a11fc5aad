"""A monster's actions to attacks.

The prose is read first: it alone gives reach and range, and the sources' damage fields often contradict it.
"""

import re
from typing import NamedTuple

from solo.tools.importing.fifth.hits import (
    FEET,
    damage_keys,
    listed_damage,
    read_damage,
    read_riders,
    squares,
)
from solo.tools.importing.fifth.monster import Feature, Monster
from solo.tools.importing.source import Json, clamp, mapping, number, slug, text

SAVES = {"dexterity": "dodge", "strength": "endure", "constitution": "endure"}  # The rest are Resolve.
# The first pattern that matches an attack's name gives its tag. With none, it is part of the body.
WEAPON_TAGS = {
    "ranged": r"bow\b|sling|dart|blowgun|rock\b",
    "polearm": r"spear|pike\b|glaive|halberd|lance|trident|javelin|fork|harpoon",
    "blade": r"sword|axe\b|dagger|scimitar|rapier|sickle|knife|blade",
    "blunt": r"club|mace|hammer|maul|staff|morningstar|flail|shield|pick\b",
    "special": r"whip|chain|\bnet\b",
}
RECHARGE_USES = 2

_SAVE = r"dc ([0-9]{1,2}) (\w+) saving throw|(\w+) saving throw: dc ([0-9]{1,2})"


class Attack(NamedTuple):
    """`keys` are as they will be written. `skill` is the number that a hero must meet to avoid it."""

    id: str
    action: str  # The id of the action that it came from.
    keys: Json
    skill: int
    mean: float

    @property
    def ranged(self) -> bool:
        return "range" in self.keys

    @property
    def reach(self) -> int:
        return int(self.keys.get("range") or self.keys.get("reach", 1))

    @property
    def at_will(self) -> bool:
        return "uses" not in self.keys


def action_id(name: str) -> str:
    """Without "(Recharge 5-6)" and the like."""
    return slug(name.split("(")[0]) or "attack"


def attacks_of(action: Feature, monster: Monster, losses: list[str]) -> list[Attack]:
    """Empty if the action has no counterpart. A thrown weapon, or a choice of breaths, makes two."""
    parts = re.split(r"(?<=[.:] )((?:[A-Z][a-z]+ )+Breath)\. ", action.text)
    options = list(zip(parts[1::2], parts[2::2], strict=True)) or [(action.name, action.text)]
    attacks = []
    for name, words in options:
        option = Feature(name, re.sub("[\u2013\u2212]", "-", words.lower()), action.source)
        if re.search(r"attack(?: roll)?:|to hit\b", option.text) or action.source.get("attack_bonus"):
            made = _strikes(option, monster, losses)
        else:
            made = _saving_throw(option, monster, losses)
        if not made:
            losses.append(f"action: {name}")
        attacks += made
    if uses := _uses(action):
        for attack in attacks:
            attack.keys["uses"] = uses
    return attacks


def _strikes(action: Feature, monster: Monster, losses: list[str]) -> list[Attack]:
    head, _, hit = action.text.partition("hit:")
    hit = hit or head  # Open5e's 2024 monsters have no "Hit:".
    damage = read_damage(action.name, hit, losses) or listed_damage(action.source)
    riders = read_riders(action.name, hit, losses)
    if not damage and not riders:
        return []
    to_hit = re.search(r"(?:attack(?: roll)?: ?)([+-]?[0-9]{1,2})", head)
    skill = 8 + (int(to_hit[1]) if to_hit else number(action.source.get("attack_bonus")) or 3)
    reach, shot = squares(rf"reach {FEET}", head), squares(rf"ranged? {FEET}", head)
    id = action_id(action.name)
    tag = next((tag for tag, pattern in WEAPON_TAGS.items() if re.search(pattern, id)), "natural")
    tags = [tag, "spell"] if "spell attack" in head else [tag]
    attacks = []
    if reach or not shot:
        keys, mean = damage_keys(damage, monster, ranged=False)
        keys |= {"reach": reach} if reach > 1 else {}
        attacks.append(Attack(id, id, keys | {"tags": tags} | riders, skill, mean))
    if shot:
        keys, mean = damage_keys(damage, monster, ranged=True)
        keys |= {"range": shot, "tags": tags if tag == "natural" else ["ranged"]}
        attacks.append(Attack(f"thrown-{id}" if reach else id, id, keys | riders, skill, mean))
    return attacks


def _saving_throw(action: Feature, monster: Monster, losses: list[str]) -> list[Attack]:
    """A breath, a gaze or a roar: anything that a target saves against."""
    id = action_id(action.name)
    save = re.search(_SAVE, action.text)
    if save is None or id.startswith(("swallow", "engulf", "wall-of")):
        return []
    before, after = action.text[: save.start()], action.text[save.end() :]
    damage = read_damage(action.name, after, losses)
    riders = read_riders(action.name, after, losses)
    if not damage and not riders:
        return []
    aim = before + (after.partition("failure:")[0] if "failure:" in after else "")
    distance = squares(rf"(?:within|an?|that is) {FEET}", aim)
    keys, mean = damage_keys(damage, monster, ranged=distance > 1)
    if distance > 1:
        keys["range"] = distance
        if re.search(r"cone|radius|\bline\b|sphere|emanation", aim):
            keys["area"] = 2 if distance >= 12 and "cone" in aim else 1
            losses.append(f"{action.name}: its shape. It is a burst round its target")
    if damage and "half" in after:
        losses.append(f"{action.name}: half damage on a save")
    keys["tags"] = ["natural"]
    if (defense := SAVES.get(save[2] or save[3], "resolve")) != "dodge":
        keys["defense"] = defense
    # One who has saved is usually immune afterwards. A single use is the nearest thing.
    keys |= riders | ({} if damage else {"uses": 1})
    return [Attack(id, id, keys, int(save[1] or save[4]), mean)]


def _uses(action: Feature) -> int:
    usage = mapping(action.source.get("usage") or action.source.get("usage_limits"))
    limit = f"{action.name} {text(usage.get('type'))}".lower().replace("_", " ")
    if daily := re.search(r"([1-9])/day", limit):
        return int(daily[1])
    if "per day" in limit:
        return clamp(number(usage.get("times") or usage.get("param")) or 1, 1, 9)
    if "recharge" in limit:
        return 1 if " rest" in limit else RECHARGE_USES
    return 0
