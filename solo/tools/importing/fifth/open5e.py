"""Open5e's v2 database files, in which a creature's actions and traits are rows of other files."""

import re
from collections import defaultdict

from solo.tools.importing.fifth.monster import ABILITIES
from solo.tools.importing.source import Json, SourceError, mapping, records, sequence, text

FILES = ("Creature", "CreatureAction", "CreatureActionAttack", "CreatureTrait", "Document")
SPEEDS = ("walk", "fly", "swim", "climb", "burrow")
_JOINED = ("ability_score_", "skill_bonus_", "languages_desc", "nonmagical_attack_", *SPEEDS)


def is_part(data: object) -> bool:
    return any(text(row.get("model")).startswith("api_v2.creature") for row in records(data)[:1])


def monsters(data: object, losses: list[str]) -> list[Json]:
    """Records as its API would give them, from the rows of all the files."""
    tables: dict[str, dict[str, Json]] = defaultdict(dict)
    children: dict[tuple[str, str], list[Json]] = defaultdict(list)
    for position, row in enumerate(records(data)):
        model, key = text(row.get("model")).removeprefix("api_v2."), text(row.get("pk")) or str(position)
        if key not in tables[model]:
            fields = tables[model][key] = mapping(row.get("fields"))
            children[model, text(fields.get("parent"))].append(fields | {"pk": key})
    if not tables["creature"]:
        raise SourceError("this is only a part of Open5e's creatures. Put Creature.json beside it.")
    for name, what in (("CreatureAction", "attacks"), ("CreatureTrait", "traits")):
        if not tables[name.lower()]:
            losses.append(
                f"the creatures' {what} are in {name}.json. Put it beside Creature.json, and import again"
            )
    return [
        _creature(fields, tables["document"])
        | {
            "actions": [
                _action(action, children["creatureactionattack", action["pk"]])
                for action in children["creatureaction", key]
            ],
            "traits": children["creaturetrait", key],
        }
        for key, fields in tables["creature"].items()
    ]


def _creature(fields: Json, documents: dict[str, Json]) -> Json:
    key = text(fields.get("document"))
    document = documents.get(key, {"name": key})
    record = {key: value for key, value in fields.items() if not key.startswith(_JOINED)} | {
        "ability_scores": {ability: fields.get(f"ability_score_{ability}") for ability in ABILITIES},
        "speed": {mode: fields.get(mode) for mode in SPEEDS},
        "skills": {
            key.removeprefix("skill_bonus_"): bonus
            for key, bonus in fields.items()
            if key.startswith("skill_bonus_") and bonus is not None
        },
        "languages": fields.get("languages_desc"),
        "document": document | {"publisher": {"name": document.get("author")}},
    }
    for flag, kind in (("resistance", "damage_resistances"), ("immunity", "damage_immunities")):
        if fields.get(f"nonmagical_attack_{flag}") and "magic" not in text(fields.get(f"{kind}_display")):
            stated = text(fields.get(f"{kind}_display")) or ", ".join(map(text, sequence(fields.get(kind))))
            plain = re.sub("bludgeoning|piercing|slashing", "", stated)
            record[f"{kind}_display"] = f"{plain}; bludgeoning, piercing and slashing from nonmagical attacks"
    return record


def _action(fields: Json, attacks: list[Json]) -> Json:
    action = fields | {"usage": {"type": fields.get("uses_type"), "param": fields.get("uses_param")}}
    for attack in attacks[:1]:
        action |= {
            "attack_bonus": attack.get("to_hit_mod"),
            "reach": attack.get("reach"),
            "range": attack.get("range"),
        }
        action["damage"] = [
            {
                "damage_dice": f"{attack.get(f'{part}_die_count')}{attack.get(f'{part}_die_type')}",
                "damage_bonus": attack.get(f"{part}_bonus"),
                "damage_type": attack.get(f"{part}_type"),
            }
            for part in ("damage", "extra_damage")
        ]
    return action
