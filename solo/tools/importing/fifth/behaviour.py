"""Zone, morale and temperament. 5e has none of them, so they are judged from the rest of the stat block."""

from solo.authoring import stock_catalog
from solo.tools.importing.fifth.actions import Action, action_id
from solo.tools.importing.fifth.monster import Monster
from solo.tools.importing.fifth.stand_ins import stand_ins
from solo.tools.importing.source import Json, clamp


def behaviour_of(monster: Monster, attacks: list[Action], spells: list[str]) -> Json:
    features = [
        action_id(each.name) for each in monster.traits + monster.actions + monster.extras["bonus action"]
    ]
    zone = _zone(monster, attacks, spells, set(features))
    harmless = bool(monster.actions) and not any(attack.mean for attack in attacks)
    morale = 3 if harmless and not _mindless(monster) else _morale(monster, set(features))
    temperament = next(filter(None, map(stand_ins().temperaments.get, features)), None)
    reasons = (
        monster.speaks and monster.modifiers["intelligence"] > -3 and not monster.kind.startswith("beast")
    )
    return {
        "zone": zone,
        "morale": monster.morale or morale,
        "surrenders": None if reasons else False,
        "leader": True if "leadership" in features or monster.extras["legendary action"] else None,
        "temperament": "coward" if morale == 3 and not monster.morale else temperament,
    }


def _zone(monster: Monster, attacks: list[Action], spells: list[str], features: set[str]) -> str:
    modifiers = monster.modifiers
    melee, shot = _best_turn(attacks, ranged=False), _best_turn(attacks, ranged=True)
    mind = max(modifiers["intelligence"], modifiers["wisdom"], modifiers["charisma"])
    harmful = any(stock_catalog().spells[id].damage for id in spells)
    if "spellcasting" in features and mind > modifiers["strength"] + 1 and harmful:
        return "backline"
    nimble = modifiers["dexterity"] > modifiers["strength"]
    archer = nimble and any("longbow" in attack.id for attack in attacks)
    if shot > melee * (1 if archer else 1.3):
        return "backline"
    light = monster.size in ("tiny", "small", "medium")
    fast = (light and monster.speeds.get("walk", 0) >= 40) or monster.speeds.get("fly", 0) >= 30
    if features & stand_ins().darting or (fast and nimble and not _mindless(monster)):
        return "midline"
    return "frontline"


def _best_turn(attacks: list[Action], ranged: bool) -> float:
    """Damage in a turn, weighted by how hard it is to avoid."""
    worth = {attack.id: attack.mean * attack.skill for attack in attacks}
    turns = [
        worth[attack.id] + sum(worth[id] for id in attack.then)
        for attack in attacks
        if attack.at_will and attack.ranged == ranged
    ]
    return max(turns, default=0)


def _mindless(monster: Monster) -> bool:
    dim = monster.modifiers["intelligence"] <= -2 and not monster.speaks
    return monster.kind.startswith("construct") or (monster.kind.startswith(stand_ins().mindless) and dim)


def _morale(monster: Monster, features: set[str]) -> int | str:
    if _mindless(monster) or "frightened" in " ".join(monster.defenses["immune"]):
        return "none"
    strength = sum((monster.challenge or 0) >= step for step in (0.125, 0.5, 5, 11)) - 2
    usual = stand_ins().morale.get(monster.kind, 7)
    return clamp(usual + strength + 2 * bool(features & stand_ins().steady), 4, 11)
