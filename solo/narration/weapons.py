"""Sorts attacks by manner, such as cut or bite, so that the phrases can fit them."""

from solo.model.creature import Creature
from solo.model.english import looks_plural
from solo.model.powers import Power
from solo.narration.grammar import Noun, thing_noun

_MISSILES = {
    "crossbow": "bolt", "arbalest": "bolt", "bow": "arrow", "sling": "stone", "blowgun": "dart",
    "blowpipe": "dart", "javelin": "javelin", "dart": "dart", "spear": "spear", "rock": "rock",
    "stone": "stone", "knife": "knife", "knives": "knife", "dagger": "dagger", "axe": "axe",
}  # fmt: skip
_BY_NAME = {
    "bite": ("bite", "bites", "teeth", "fangs", "jaws", "maw"),
    "claw": ("claw", "claws", "talon", "talons"),
    "fist": ("fist", "fists", "punch", "unarmed strike"),
}
_HELD_TAGS = frozenset({"blade", "blunt", "polearm"})
_BY_TYPE = {"slashing": "cut", "piercing": "stab", "bludgeoning": "blunt"}
# The words for swinging and stabbing suit only something held. An attack with no tag is known by its name.
_HELD = (
    "sword", "blade", "axe", "knife", "dagger", "rapier", "sabre", "scimitar", "cleaver", "sickle", "scythe",
    "spear", "pike", "lance", "trident", "fork", "halberd", "glaive", "pick", "club", "cudgel", "mace",
    "maul", "hammer", "flail", "morningstar", "staff", "stick",
)  # fmt: skip


def manner_of(power: Power) -> str:
    """ "cut", "stab", "blunt", "shot", "bite", "claw", "fist", "magic" or "other"."""
    name = power.called.lower()
    if power.kind == "spell" or (power.type not in _BY_TYPE and (power.range or power.area)):
        return "magic"
    if power.kind != "attack" or power.area or not power.damage:
        return "other"
    if power.range:
        return "shot" if _missile(name) else "other"
    last = name.rpartition(" ")[2]
    for manner, names in _BY_NAME.items():
        if name in names or last in names:
            return manner
    is_held = last.endswith(_HELD) or not _HELD_TAGS.isdisjoint(power.tags)
    if not is_held or "natural" in power.tags or "unarmed" in power.tags or looks_plural(name):
        return "other"
    return _BY_TYPE.get(power.type, "other")


def weapon_noun(power: Power) -> Noun:
    return thing_noun(power.called)


def missile_noun(power: Power) -> Noun:
    """What arrives: the arrow of a bow, or else the weapon itself."""
    return Noun(_missile(power.called.lower())) if manner_of(power) == "shot" else weapon_noun(power)


def is_person(creature: Creature) -> bool:
    """Whether phrases about a human body and a weapon's guard suit it."""
    sheet = creature.sheet
    armed = any(manner_of(power) in ("cut", "stab", "blunt", "shot") for power in sheet.attacks.values())
    return creature.stats.span == 1 and (creature.in_party or (armed and sheet.pronoun != "it"))


def _missile(name: str) -> str:
    return next(
        (missile for weapon, missile in _MISSILES.items() if name.endswith((weapon, f"{weapon}s"))), ""
    )
