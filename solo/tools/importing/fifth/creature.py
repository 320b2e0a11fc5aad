"""A monster to a stat block."""

import re

from solo.model.terms import SIZES
from solo.tools.importing.fifth import multiattack
from solo.tools.importing.fifth.actions import Attack, action_id, attacks_of
from solo.tools.importing.fifth.behaviour import manner
from solo.tools.importing.fifth.hits import CONDITIONS, DAMAGE_TYPES
from solo.tools.importing.fifth.magic import HIGH_SPELLS, is_magic, magic_of
from solo.tools.importing.fifth.monster import Monster
from solo.tools.importing.source import Json, clamp, unused

LOWEST_SKILL, HIGHEST_SKILL = 10, 18
SKILLS = {
    "athletics": "strength", "stealth": "dexterity", "perception": "wisdom", "medicine": "wisdom",
    "intimidation": "charisma",
}  # fmt: skip
FEATS = {
    "pack-tactics": "pack-tactics", "flyby": "slippery", "nimble-escape": "slippery",
    "cunning-action": "slippery", "two-heads": "watchful", "multiple-heads": "watchful",
}  # fmt: skip
FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


def stat_block(id: str, monster: Monster) -> tuple[Json, list[str]]:
    """The stat block's keys, and what could not be carried over."""
    losses: list[str] = []
    modifiers = monster.modifiers
    attacks = _attacks(monster, losses)
    magic = magic_of(monster.traits + monster.actions, losses)
    # "Werewolf, Hybrid Form" is a heading; in a sentence it is a werewolf.
    name, _, form = monster.name.lower().partition(", ")
    name = re.sub(r" \(.*\)$", "", name)
    form = f" in {form}" if form.endswith(" form") else f" ({form})" if form else ""
    feats = [FEATS[action_id(trait.name)] for trait in monster.traits if action_id(trait.name) in FEATS]
    feats += ["high-magic"] if HIGH_SPELLS.intersection(magic.get("spells", ())) else []
    rating = FRACTIONS.get(monster.challenge, f"{monster.challenge:g}")
    keys = {
        "name": name if name != id.replace("-", " ") else None,
        "text": f"{monster.size} {monster.kind or 'monster'}{form}, challenge {rating}.".strip().capitalize()
        + (f" {monster.description}" if monster.description else ""),
        "hp": monster.hp,
        "ac": _armor_class(monster, losses),
        "skill": _skill(attacks, losses),
        "size": _size(monster, losses),
        **_movement(monster, losses),
        "might": modifiers["strength"] or None,
        "dexterity": modifiers["dexterity"] or None,
        "presence": modifiers["charisma"] or None,
        "wits": max(modifiers["intelligence"], modifiers["wisdom"]) or None,
        "constitution": modifiers["constitution"]
        if modifiers["constitution"] != modifiers["strength"]
        else None,
        **manner(monster, attacks, magic.get("spells", [])),
        "aptitudes": _aptitudes(monster) or None,
        **_defenses(monster, losses),
        "attacks": {attack.id: attack.keys for attack in attacks} or None,
        "feats": list(dict.fromkeys(feats)) or None,
        **magic,
    }
    if not any(attack.mean for attack in attacks):
        losses.append("it has no attack that deals damage")
    traits = [each for each in monster.traits if action_id(each.name) not in FEATS and not is_magic(each)]
    for kind, features in {"trait": traits, **monster.extras}.items():
        if features:
            losses.append(f"{kind}{'s' * (len(features) > 1)}: {', '.join(each.name for each in features)}")
    return {key: value for key, value in keys.items() if value is not None}, list(dict.fromkeys(losses))


def _attacks(monster: Monster, losses: list[str]) -> list[Attack]:
    attacks: dict[str, Attack] = {}
    routines = [action for action in monster.actions if action_id(action.name) == "multiattack"]
    for action in monster.actions:
        if action not in routines and not is_magic(action):
            for attack in attacks_of(action, monster, losses):
                id = unused(attack.id, attacks)
                attacks[id] = attack._replace(id=id)
    for routine in routines:
        multiattack.chain(routine, monster, list(attacks.values()), losses)
    return list(attacks.values())


def _armor_class(monster: Monster, losses: list[str]) -> int | None:
    losses += [f"its other armor class, {ac}" for ac in monster.armor_classes[1:]]
    return next(iter(monster.armor_classes), None)


def _skill(attacks: list[Attack], losses: list[str]) -> int:
    """One number serves for all of a foe's attacks: that of the best one that it can always make."""
    skill = max((attack.skill for attack in [each for each in attacks if each.at_will] or attacks), default=0)
    if skill > HIGHEST_SKILL:
        losses.append(f"its +{skill - 8} to hit is capped at skill {HIGHEST_SKILL}")
    return clamp(skill, LOWEST_SKILL, HIGHEST_SKILL)


def _size(monster: Monster, losses: list[str]) -> str | None:
    size = next((size for size in SIZES if monster.size.startswith(size)), None)
    if size is None and monster.size:
        size = "gargantuan" if monster.size in ("titanic", "colossal") else "medium"
        losses.append(f"its size, {monster.size}, is taken as {size}")
    return size if size != "medium" else None


def _movement(monster: Monster, losses: list[str]) -> Json:
    speeds = {mode: feet for mode, feet in monster.speeds.items() if feet}
    fly = speeds.pop("fly", 0)
    walk = speeds.pop("walk", 0)
    if speeds:
        others = ", ".join(f"{mode} {feet} ft." for mode, feet in speeds.items())
        losses.append(f"speed: {others}" + ("" if walk else " It moves that fast on any ground"))
    # One that only flies or swims must still get about a map of plain floor.
    walk = walk or max(speeds.values(), default=fly)
    return {"speed": walk // 5 if monster.speeds else None, "fly": fly // 5 or None}


def _aptitudes(monster: Monster) -> dict[str, str]:
    ranks = ("trained", "expert", "master")
    return {
        skill: ranks[clamp((monster.skills[skill] - monster.modifiers[ability]) // 2 - 1, 0, 2)]
        for skill, ability in SKILLS.items()
        if skill in monster.skills
    }


def _defenses(monster: Monster, losses: list[str]) -> Json:
    found: dict[str, list[str]] = {"resist": [], "immune": [], "vulnerable": []}
    for key, source in zip(found, ("resistances", "immunities", "vulnerabilities"), strict=True):
        for phrase in monster.defenses[f"damage_{source}"]:
            words = re.findall(r"\w+", phrase)
            types = [word for word in words if word in DAMAGE_TYPES]
            if not set(words) - {*types, "and", "damage"}:
                found[key] += types
            elif key == "vulnerable" or not types:
                losses.append(f"{key}: {phrase}")
            else:
                # solo has no magical or silvered weapons, so a full immunity would have no answer.
                physical = [each for each in types if each in ("bludgeoning", "piercing", "slashing")]
                found["resist"] += physical
                found[key] += [each for each in types if each not in physical]
                losses.append(f"{key}: {phrase}. It resists all such weapons")
    conditions = re.findall(r"\w+", " ".join(monster.defenses["condition_immunities"]))
    found["immune"] += [CONDITIONS[each] for each in conditions if each in CONDITIONS]
    if unknown := [each for each in conditions if each not in CONDITIONS and each != "and"]:
        losses.append(f"immune: {', '.join(unknown)}")
    return {key: list(dict.fromkeys(values)) or None for key, values in found.items()}
