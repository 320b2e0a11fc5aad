"""A monster to a stat block."""

import re
from typing import NamedTuple

from solo.authoring import stock_catalog
from solo.model.english import unused
from solo.model.terms import SIZES
from solo.tools.importing.fifth import multiattack
from solo.tools.importing.fifth.actions import Action, action_id, read_actions
from solo.tools.importing.fifth.behaviour import behaviour_of
from solo.tools.importing.fifth.defenses import defenses_of, is_defense
from solo.tools.importing.fifth.limits import limits_of
from solo.tools.importing.fifth.magic import is_magic, magic_of
from solo.tools.importing.fifth.monster import Monster
from solo.tools.importing.fifth.powers import PowerWriter, attributes_of
from solo.tools.importing.fifth.stand_ins import Scale, stand_ins
from solo.tools.importing.fifth.triggers import read_lair, read_legendary, read_regeneration, read_trait
from solo.tools.importing.source import Json, clamp

LOWEST_SKILL, HIGHEST_SKILL = 10, 18
SKILLS = {
    "athletics": "strength", "stealth": "dexterity", "perception": "wisdom", "medicine": "wisdom",
    "intimidation": "charisma",
}  # fmt: skip
GROUPS = ("animal", "demon", "dinosaur", "fungus", "insect", "lycanthrope", "npc")  # Headings, and no more.
FRACTIONS = {0.125: "1/8", 0.25: "1/4", 0.5: "1/2"}


class StatBlock(NamedTuple):
    keys: Json
    conditions: dict[str, Json]  # Those that it needs, which are not stock.
    losses: list[str]


def stat_block(id: str, monster: Monster, scale: Scale) -> StatBlock:
    losses = list(monster.notes)
    writer = PowerWriter(id, monster, scale)
    actions = _actions(monster, losses)
    attacks = {action.id: writer.power(action) for action in actions}
    when = _when(monster, actions, writer, losses)
    features = monster.traits + monster.actions + monster.extras["bonus action"]
    magic = magic_of(features, losses)
    feats = {each.name: feat for each in features if (feat := stand_ins().feats.get(action_id(each.name)))}
    losses += [
        f"the feat {feat} stands in for {name}" for name, feat in feats.items() if feat != action_id(name)
    ]
    if any(stock_catalog().spells[spell].rank != "trained" for spell in magic.get("spells", ())):
        feats[""] = "high-magic"
    name = name_in_play(monster)
    attributes = attributes_of(monster)
    keys = {
        "name": name if name != id.replace("-", " ") else None,
        "text": _description(monster),
        "hp": max(1, round(monster.hp * scale.hp)),
        "ac": _armor_class(monster, losses),
        "skill": _skill(actions, round(scale.skill), losses),
        "size": _size(monster, losses),
        **_movement(monster, losses),
        **{attribute: modifier or None for attribute, modifier in attributes.items()},
        "constitution": None
        if monster.modifiers["constitution"] == attributes["might"]
        else monster.modifiers["constitution"],
        **behaviour_of(monster, actions, magic.get("spells", [])),
        "aptitudes": _aptitudes(monster, losses) or None,
        **defenses_of(monster, losses),
        "attacks": attacks or None,
        "when": when or None,
        "feats": list(dict.fromkeys(feats.values())) or None,
        **magic,
    }
    if not any(action.mean for action in actions):
        losses.append("it has no attack that deals damage")
    kept = {key: value for key, value in keys.items() if value is not None}
    return StatBlock(kept, writer.conditions, list(dict.fromkeys(losses)))


def name_in_play(monster: Monster) -> str:
    """An index's "Crocodile, Giant" is a giant crocodile, and "Werewolf, Hybrid Form" a werewolf."""
    head, _, tail = re.sub(r" \(.*\)$", "", monster.name).partition(", ")
    words = " ".join(feature.text for feature in monster.traits + monster.actions)
    last = head.split()[-1].lower() if head.split() else ""
    if head[:1].isupper() and f"{head} makes" in words and f"the {head.lower()}" not in words.lower():
        return head
    head, tail, words = head.lower(), tail.lower(), words.lower()
    if not tail or tail.endswith(" form") or re.search(r"^the |(?<!swarm) of ", tail):
        return head
    noun = tail.split()[-1]
    describes = " " not in tail or f"the {last} " in words or f"the {tail} {head}" in words
    called_so = re.search(rf"the {re.escape(noun)}(?:'s| makes| has| can| is)\b", words)
    stands_alone = last in tail or head in GROUPS or tail.startswith("swarm") or called_so
    return f"{tail} {head}" if describes and not stands_alone else tail


def _description(monster: Monster) -> str:
    form = monster.name.lower().partition(", ")[2]
    what = f"{monster.size} {monster.kind or 'monster'}{f' in {form}' if form.endswith(' form') else ''}"
    if monster.challenge is not None:
        what += f", challenge {FRACTIONS.get(monster.challenge, f'{monster.challenge:g}')}"
    return f"{what.strip().capitalize()}. {monster.description}".strip()


def _actions(monster: Monster, losses: list[str]) -> list[Action]:
    actions: dict[str, Action] = {}
    routines = [each for each in monster.actions if action_id(each.name) in ("multiattack", "multi-attack")]
    for kind, features in (("action", monster.actions), ("bonus action", monster.extras["bonus action"])):
        shared: Json = {}  # The limits of "Breath Weapons", when its choices follow as actions of their own.
        for feature in features:
            if feature.text.endswith(":") or re.search(r"following breath[\w ]*\.$", feature.text):
                shared = limits_of(feature, [])
            if feature in routines or is_magic(feature) or action_id(feature.name) in stand_ins().feats:
                continue
            for action in read_actions(feature, list(actions.values()), losses, kind):
                action.id = unused(action.id, actions)
                if action.at_will and (action.aim.shape or "breath" in action.id):
                    action.limits |= shared
                action.limits |= {"quick": True} if kind == "bonus action" else {}
                actions[action.id] = action
    for routine in routines:
        multiattack.chain(routine, monster, list(actions.values()), losses)
    return list(actions.values())


def _when(monster: Monster, actions: list[Action], writer: PowerWriter, losses: list[str]) -> Json:
    """The keys of its triggers. Every trait and reaction that comes to nothing is listed here."""
    triggers = read_legendary(monster, actions, losses) + read_lair(monster, losses)
    regeneration = None
    unread = []
    for trait in monster.traits:
        if is_magic(trait) or is_defense(trait) or action_id(trait.name) in stand_ins().feats:
            continue
        if regeneration is None and (regeneration := read_regeneration(trait, losses)):
            continue
        if trigger := read_trait(trait, losses):
            triggers.append(trigger)
        else:
            unread.append(trait)
    others = {"trait": unread, **{kind: monster.extras[kind] for kind in ("reaction", "mythic action")}}
    for kind, features in others.items():
        if features:
            losses.append(f"{kind}{'s' * (len(features) > 1)}: {', '.join(each.name for each in features)}")
    return writer.when(triggers, regeneration)


def _armor_class(monster: Monster, losses: list[str]) -> int | None:
    losses += [f"its other armor class, {ac}" for ac in monster.armor_classes[1:]]
    return next(iter(monster.armor_classes), None)


def _skill(actions: list[Action], shift: int, losses: list[str]) -> int:
    """One number serves for all of a foe's attacks: that of the best one that it can always make."""
    usual = [each for each in actions if each.at_will and each.to_hit is not None] or actions
    skill = max((action.skill for action in usual), default=LOWEST_SKILL)
    if not LOWEST_SKILL <= skill <= HIGHEST_SKILL and skill:
        losses.append(
            f"its {skill - 8:+d} to hit is outside solo's skills, {LOWEST_SKILL} to {HIGHEST_SKILL}"
        )
    return clamp(skill + shift, LOWEST_SKILL, HIGHEST_SKILL)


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


def _aptitudes(monster: Monster, losses: list[str]) -> dict[str, str]:
    if others := [skill for skill in monster.skills if skill not in SKILLS]:
        losses.append(f"skills: {', '.join(others)}")
    ranks = ("trained", "expert", "master")
    return {
        skill: ranks[clamp((monster.skills[skill] - monster.modifiers[ability]) // 2 - 1, 0, 2)]
        for skill, ability in SKILLS.items()
        if skill in monster.skills
    }
