"""Small files in each outside format, all invented for these tests."""

import json


def action(name, desc, **more):
    return {"name": name, "desc": desc, **more}


def swing(name="Tusk", hit="7 (1d8 + 3) piercing damage.", reach="reach 5 ft."):
    return action(name, f"Melee Weapon Attack: +5 to hit, {reach}, one target. Hit: {hit}")


def monster(name="Fen Hog", **changes):
    """In 5e-database's form."""
    return {
        "index": name.lower().replace(" ", "-"),
        "name": name,
        "size": "Medium",
        "type": "monstrosity",
        "armor_class": [{"type": "natural", "value": 13}],
        "hit_points": 30,
        "speed": {"walk": "30 ft."},
        "strength": 16,
        "dexterity": 12,
        "constitution": 14,
        "intelligence": 8,
        "wisdom": 10,
        "charisma": 6,
        "languages": "",
        "challenge_rating": 1,
        "actions": [swing()],
    } | changes


MARSH_DRAKE = monster(
    "Marsh Drake",
    size="Huge",
    type="dragon",
    languages="Marsh",
    speed={"walk": "40 ft.", "fly": "60 ft.", "swim": "20 ft."},
    damage_resistances=["cold"],
    damage_immunities=["acid"],
    damage_vulnerabilities=["thunder"],
    condition_immunities=[{"index": "poisoned", "name": "Poisoned"}],
    special_abilities=[action("Smells of Eels", "It does.")],
    legendary_actions=[action("Wallow", "It rolls over.")],
    actions=[
        action("Multiattack", "The drake makes three attacks: one with its bite and two with its claws."),
        swing("Bite", "14 (2d10 + 3) piercing damage plus 3 (1d6) acid damage.", "reach 10 ft."),
        swing("Claw", "6 (1d6 + 3) slashing damage."),
        action(
            "Bog Breath",
            "It coughs up a 30-foot cone of bog. Anyone there makes a DC 13 Constitution saving throw, "
            "taking 14 (4d6) poison damage on a failure, or half as much on a success.",
            usage={"type": "recharge on roll", "min_value": 5},
        ),
    ],
)

OPEN5E_V1 = {
    "slug": "fen-hog",
    "name": "Fen Hog",
    "size": "Medium",
    "type": "Monstrosity",
    "armor_class": 13,
    "hit_points": 30,
    "speed": {"walk": 30},
    "strength": 16,
    "dexterity": 12,
    "constitution": 14,
    "intelligence": 8,
    "wisdom": 10,
    "charisma": 6,
    "challenge_rating": "1",
    "damage_resistances": "",
    "actions": [swing()],
    "special_abilities": "",
    "document__title": "Hogs of the World",
    "document__license_url": "https://example.org/terms",
}

OPEN5E_FIXTURE = {
    "model": "api.monster",
    "pk": "fen-hog",
    "fields": {key: value for key, value in OPEN5E_V1.items() if key not in ("actions", "speed")}
    | {"actions_json": json.dumps([swing()]), "speed_json": '{"walk": 30}', "reactions_json": "null"},
}

OPEN5E_V2 = {
    "key": "hogs_fen-hog",
    "name": "Fen Hog",
    "size": {"key": "medium", "name": "Medium"},
    "type": {"key": "monstrosity", "name": "Monstrosity"},
    "armor_class": 13,
    "hit_points": 30,
    "speed": {"unit": "feet", "walk": 30},
    "ability_scores": {
        "strength": 16, "dexterity": 12, "constitution": 14, "intelligence": 8, "wisdom": 10, "charisma": 6,
    },
    "challenge_rating": 1.0,
    "languages": {"as_string": ""},
    "resistances_and_immunities": {"damage_resistances": [], "damage_resistances_display": ""},
    "actions": [swing() | {"action_type": "ACTION", "attacks": [{"damage_type": {"key": "thunder"}}]}],
    "document": {"name": "Hogs of the World", "publisher": {"name": "Sty Press"}},
}  # fmt: skip


def _door(x, y, dx, dy, kind):
    return {"x": x, "y": y, "dir": {"x": dx, "y": dy}, "type": kind}


def _note(ref, x, y, text):
    return {"text": text, "ref": str(ref), "pos": {"x": x, "y": y}}


# The way in is from the east, at 0, 0. West of the porch a passage leads to the hall, and a locked door from
# there to the vault and its stairs. The key is north of the porch, and a secret room south of it.
_DOORS = [
    _door(0, 0, -1, 0, 3),
    _door(-4, 0, -1, 0, 1),
    _door(-8, 0, -1, 0, 2),
    _door(-14, 0, -1, 0, 5),
    _door(-19, 0, -1, 0, 8),
    _door(-2, -2, 0, -1, 4),
    _door(-2, 2, 0, 1, 6),
]
DUNGEON = {
    "version": "1.2.4",
    "title": "Cellar of the Late Bishop",
    "story": "Smugglers have the use of it now.",
    "rects": [
        {"x": -3, "y": -1, "w": 3, "h": 3},
        {"x": -7, "y": 0, "w": 3, "h": 1},
        {"x": -13, "y": -2, "w": 5, "h": 5},
        {"x": -18, "y": -1, "w": 4, "h": 3, "ending": True},
        {"x": -3, "y": -4, "w": 3, "h": 2},
        {"x": -3, "y": 3, "w": 3, "h": 3, "rotunda": True},
        *({"x": door["x"], "y": door["y"], "w": 1, "h": 1} for door in _DOORS),
    ],
    "doors": _DOORS,
    "notes": [
        _note(1, -1.5, -3, "Under the mat, a key and some gold."),
        _note(2, -10.5, 0.5, "A green door with a keyhole."),
        _note(3, -1.5, 4.5, "A damp verger, sitting on a crate."),
    ],
    "columns": [{"x": -17, "y": 1}],
    "water": [{"x": -16, "y": -1}, {"x": 40, "y": 40}],
}


def _table(path, name, rows, **more):
    return {
        "_id": f"fens/oracles/{path}",
        "type": "oracle_rollable",
        "name": name,
        "dice": "1d6",
        "rows": rows,
    } | more


ORACLES = {
    "datasworn_version": "0.0.10",
    "title": "The Fens",
    "license": "https://example.org/strict",
    "moves": {"wade": {"name": "Wade"}},
    "oracles": {
        "travel": {
            "type": "oracle_collection",
            "_source": {
                "title": "Fen Tables",
                "authors": [{"name": "The Fen Society"}],
                "license": "CC BY 4.0",
            },
            "contents": {
                "sights": _table(
                    "travel/sights",
                    "Sights",
                    [
                        {"min": 1, "max": 3, "text": "__Reeds.__ Then [more reeds](id:fens/atlas/reeds)."},
                        {
                            "min": 4,
                            "max": 5,
                            "text": "A bird.",
                            "oracle_rolls": [{"oracle": "fens/oracles/bird"}],
                        },
                        {"min": 6, "max": 6, "text": "Twice.", "oracle_rolls": [{"number_of_rolls": 2}]},
                    ],
                ),
                "depth": _table(
                    "travel/depth",
                    "Depth",
                    [{"min": 1, "max": 2, "text": "no"}, {"min": 3, "max": 6, "text": "1:30"}],
                ),
            },
            "collections": {
                "fauna": {
                    "contents": {"bird": _table("bird", "Bird", [{"min": 1, "max": 6, "text": "Heron"}])}
                }
            },
        }
    },
}

FIVETOOLS = {
    "_meta": {"sources": [{"json": "Kiln", "full": "Things from Kilns", "authors": ["The Potters' Guild"]}]},
    "monster": [
        {
            "name": "Kiln Drake", "source": "Kiln", "size": ["L"], "type": {"type": "dragon"},
            "ac": [{"ac": 15, "from": ["natural armor"]}], "hp": {"average": 52, "formula": "7d10 + 14"},
            "speed": {"walk": 30, "fly": {"number": 60, "condition": "(hover)"}, "canHover": True},
            "str": 18, "dex": 12, "con": 14, "int": 6, "wis": 10, "cha": 8, "skill": {"perception": "+2"},
            "immune": ["fire"], "conditionImmune": ["frightened"], "cr": {"cr": "3", "lair": "4"},
            "trait": [{"name": "Hot Scales", "entries": [
                "A creature that hits the drake with a melee attack takes 3 ({@damage 1d6}) fire damage."]}],
            "action": [
                {"name": "Multiattack", "entries": ["The drake makes two bite attacks."]},
                {"name": "Bite", "entries": [
                    "{@atk mw} {@hit 6} to hit, reach 10 ft., one target. {@h}11 ({@damage 2d6 + 4}) "
                    "piercing damage plus 2 ({@damage 1d4}) fire damage."]},
                {"name": "Ash Breath {@recharge 5}", "entries": [
                    "{@actSave dex} {@dc 13}, each creature in a 15-foot {@variantrule Cone [Area]|X|Cone}.",
                    "{@actSaveFail} 14 ({@damage 4d6}) Fire damage. {@actSaveSuccess} Half damage."]},
            ],
        },
        {
            "name": "Spent Drake", "source": "Kiln", "hp": {"average": 20},
            "_copy": {"name": "Kiln Drake", "_mod": {
                "action": {"mode": "removeArr", "names": "Multiattack"}, "*": {"mode": "replaceTxt"}}},
        },
        {"name": "Far Drake", "source": "Kiln", "_copy": {"name": "Wyvern"}},
    ],
    "spell": [{"name": "Glaze"}],
}  # fmt: skip


def _row(model, pk, **fields):
    return {"model": f"api_v2.{model}", "pk": pk, "fields": fields}


OPEN5E_FOLDER = {
    "Creature": [
        _row(
            "creature", "sty_hog", name="Fen Hog", document="sty", size="medium", type="monstrosity",
            hit_points=30, armor_class=13, walk=30, fly=None, challenge_rating_decimal="1.000",
            **{f"ability_score_{key}": score for key, score in OPEN5E_V2["ability_scores"].items()},
        )
    ],
    "CreatureAction": [_row("creatureaction", "sty_hog_tusk", parent="sty_hog", name="Tusk", desc="")],
    "CreatureActionAttack": [
        _row(
            "creatureactionattack", "sty_hog_tusk_1", parent="sty_hog_tusk", to_hit_mod=5, reach=5,
            damage_die_count=1, damage_die_type="D8", damage_bonus=3, damage_type="piercing",
        )
    ],
    "CreatureTrait": [_row("creaturetrait", "sty_hog_mud", parent="sty_hog", name="Muddy", desc="It is.")],
    "Document": [_row("document", "sty", name="Hogs", author="Sty Press", licenses=["cc-by-40"])],
}  # fmt: skip


def _line(*points):
    return [{"x": x + 2, "y": y + 1} for x, y in points]


# Two rooms in solid rock, with a door between them and a statue in the east one.
VTT_MAP = {
    "format": 0.3,
    "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 11, "y": 6}, "pixels_per_grid": 70},
    "line_of_sight": [
        _line((1, 1), (10, 1), (10, 5), (1, 5), (1, 1)),
        _line((4, 1), (4, 2)),
        _line((4, 3), (4, 5)),
    ],
    "objects_line_of_sight": [_line((7.2, 3.2), (7.8, 3.2), (7.5, 3.8))],
    "portals": [{"bounds": _line((4, 2), (4, 3)), "closed": True}],
    "lights": [{"range": 5}],
    "image": "AAAA",
}


def _card(name, features, dangers):
    rows = [
        [{"min": low, "max": high, "text": words} for low, high, words in part]
        for part in (features, dangers)
    ]
    return {"name": name, "features": rows[0], "dangers": rows[1]}


DELVE = {
    "datasworn_version": "0.0.10",
    "title": "Under the Fens",
    "site_themes": {"damp": _card("Damp", [(1, 10, "Drips"), (11, 20, "Moss")], [(1, 30, "A slip")])},
    "site_domains": {"drain": _card("Drain", [(21, 98, "Pipes"), (99, 100, "A grate")], [(31, 45, "Rats")])},
    "oracles": {
        "reveal_a_danger": {
            "rows": [{"min": 1, "max": 45, "text": "See the cards"}, {"min": 46, "max": 100, "text": "Fog"}]
        }
    },
}
