"""Mirror fights: the same four on each side, on maps that are the same from either end."""

import yaml

from solo.authoring import load_text
from solo.tools.sim.runs import Trial

TRAINED = dict.fromkeys(("blade", "ranged", "dodge", "block", "spell"), "trained")
# The numbers make a hero and a foe as like as each ruleset lets them be.
SOLDIER = {
    "hp": 18,
    "might": 3,
    "dexterity": 1,
    "armor": 1,
    "skill": 18,
    "attacks": {"sword": {"damage": "1d8", "tags": ["blade"]}},
}
SKIRMISHER = {
    "hp": 14,
    "dexterity": 3,
    "skill": 18,
    "zone": "midline",
    "attacks": {"knife": {"damage": "1d6", "tags": ["blade", "finesse"]}},
}
ARCHER = {
    "hp": 12,
    "dexterity": 3,
    "speed": 6,
    "skill": 18,
    "zone": "backline",
    "attacks": {"bow": {"damage": "1d6", "range": 10}},
}
SQUAD = {"soldier": SOLDIER, "veteran": SOLDIER, "skirmisher": SKIRMISHER, "archer": ARCHER}

# The western half of each 12x8 map; the east is the same, turned about. Digits are the four's starts.
HALVES = {
    "field": "......|......|3.....|.1....|42....|......|......|......",
    "pillars": "......|...#..|.3....|..1.#.|4.2...|....#.|..#...|......",
    "hedges": "....,,|..o..,|3.....|.1..o.|4o2...|....,,|..o...|......",
    "ford": ".....~|.....~|3.o..=|.1...=|42...=|..o..=|.....~|.....~",
    "rooms": ".....#|......|3....#|.1...#|42...#|.....#|......|.....#",
}


def mirror_map(half):
    west = half.split("|")
    east = [row[::-1].translate(str.maketrans("1234", "5678")) for row in reversed(west)]
    return [left + right for left, right in zip(west, east, strict=True)]


def trial(rows, party, foes, rules, heroes="tactical", foe_level="tactical"):
    def block(sheet, at):
        return sheet | {"at": at, "aptitudes": TRAINED, "morale": "none", "hit_dice": "2d8", "recovers": True}

    encounter = {
        "map": "\n".join(rows) + "\n",
        "party": {id: block(*entry) for id, entry in party.items()},
        "foes": {id: block(*entry) for id, entry in foes.items()},
    }
    content = load_text(yaml.safe_dump(encounter, sort_keys=False))
    return Trial(content.encounter, content.catalog, rules, heroes=heroes, foes=foe_level)


def mirror(name, rules, heroes="tactical", foes="tactical"):
    west = {f"west-{id}": (sheet, n) for n, (id, sheet) in enumerate(SQUAD.items(), 1)}
    east = {f"east-{id}": (sheet, n) for n, (id, sheet) in enumerate(SQUAD.items(), 5)}
    return trial(mirror_map(HALVES[name]), west, east, rules, heroes, foes)
