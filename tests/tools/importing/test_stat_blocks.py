"""The readers of stat blocks that are not 5e-database's or Open5e's JSON."""

import pytest

from solo.errors import SoloError
from solo.tools.importing import convert
from tests.tools.importing import texts
from tests.tools.importing.samples import FIVETOOLS

DRAKE = {
    "text": "Large dragon, challenge 3.",
    "hp": 52,
    "ac": 15,
    "skill": 14,
    "size": "large",
    "speed": 6,
    "fly": 12,
    "might": 4,
    "dexterity": 1,
    "presence": -1,
    "constitution": 2,
    "zone": "frontline",
    "morale": "none",
    "surrenders": False,
    "aptitudes": {"perception": "trained"},
    "immune": ["fire", "frightened"],
    "attacks": {
        "bite": {
            "damage": "2d6", "type": "piercing", "extra": {"damage": "1d4", "type": "fire"}, "reach": 2,
            "tags": ["natural"], "then": ["bite"],
        },
        "ash-breath": {
            "damage": "4d6", "type": "fire", "attribute": "wits", "half": True, "shape": "cone", "area": 3,
            "tags": ["natural"], "recharge": 5,
        },
    },
    "when": {
        "struck": {
            "to": {"who": "other", "within": 1},
            "power": {
                "name": "hot scales", "damage": "1d6", "type": "fire", "attribute": "wits", "sure": True,
                "tags": ["natural"],
            },
        }
    },
}  # fmt: skip


@pytest.mark.parametrize("layout", ["PLAIN", "MARKDOWN", "REVISED", "RUN_ON", "HOMEBREWERY"])
def test_every_layout_gives_the_same_creature(layout):
    result = convert(getattr(texts, layout), [])
    assert result.entries == {"kiln-drake": DRAKE}
    assert result.losses["kiln-drake"] == []


def test_several_blocks_with_what_lies_round_them_listed():
    page = f"My notes.\n\n{texts.PLAIN}\n{texts.MARKDOWN.replace('Kiln', 'Oven')}\n## Tactics\nIt sulks.\n"
    result = convert(page, [])
    assert result.entries == {"kiln-drake": DRAKE, "oven-drake": DRAKE}
    assert 'line 1: "My notes."' in result.losses[""]
    assert "Tactics It sulks." in result.losses["oven-drake"][0]


def test_legendary_and_lair_actions():
    more = (
        "Legendary Actions\nThe drake can take 3 legendary actions.\n"
        "Snap (Costs 2 Actions). The drake makes a bite attack.\nSniff. It sniffs.\n"
        "Lair Actions\nOn initiative count 20, it does one of these:\n"
        "- Soot falls. Each creature within 20 feet must succeed on a DC 12 Con save or be blinded.\n"
        "- The kiln ticks.\n"
    )
    result = convert(texts.PLAIN + more, [])
    when = result.entries["kiln-drake"]["when"]
    assert (when["enemy-turn-end"]["chance"], when["enemy-turn-end"]["power"]["damage"]) == (50, "2d6")
    assert "then" not in when["enemy-turn-end"]["power"]
    assert (when["round-start"]["power"]["area"], when["round-start"]["power"]["inflicts"]) == (
        4,
        ["blinded"],
    )
    for lost in ("can take 3 legendary actions", "legendary action: Sniff", "The kiln ticks"):
        assert lost in "\n".join(result.losses["kiln-drake"])


@pytest.mark.parametrize(
    "end", ["Speed 30", "14 (+2) 6", "ACTIONS", "reach 10 ft.", "(2d6\n+ 4", "on a failed"]
)
def test_a_block_that_is_cut_short_is_refused(end):
    with pytest.raises(SoloError, match="cut short"):
        convert(texts.PLAIN[: texts.PLAIN.index(end) + len(end)], [])


def test_a_block_with_no_name():
    with pytest.raises(SoloError, match="has no name"):
        convert(texts.PLAIN.removeprefix("KILN DRAKE\n"), [])


def test_5etools_with_its_copies_and_credit():
    result = convert(FIVETOOLS, [])
    assert result.entries["kiln-drake"] == DRAKE
    spent = result.entries["spent-drake"]
    assert (spent["hp"], "then" in spent["attacks"]["bite"]) == (20, False)
    assert "replaceTxt" in result.losses["spent-drake"][0]
    assert result.losses[""][:2] == [
        "only the monsters are imported, not: spell",
        "monster Far Drake is left out: it copies Wyvern, which is not in the file",
    ]
    assert result.head["credit"] == "Things from Kilns by The Potters' Guild."


def figures(creature):
    attacks = {id: (keys["damage"], keys.get("then", [])) for id, keys in creature["attacks"].items()}
    return [creature.get(key) for key in ("hp", "ac", "skill", "speed")], attacks


def test_old_school_lines():
    result = convert(texts.OLD_SCHOOL, [])
    assert {id: figures(creature) for id, creature in result.entries.items()} == {
        "marsh-ghoul": ([9, 13, 12, 6], {"claw": ("1d3", ["claw", "bite"]), "bite": ("1d6", [])}),
        "eel-men": (
            [6, 12, 11, 6],
            {"strike": ("1d3", ["strike", "second-strike"]), "second-strike": ("2d4", [])},
        ),
        "sluice-rat": ([4, 12, 11, 8], {"bite": ("1d3", []), "spit": ("1d2", [])}),
    }
    assert [result.entries[id]["morale"] for id in ("marsh-ghoul", "eel-men")] == [9, "none"]
    assert "paralysis" in " ".join(result.losses["marsh-ghoul"])
    assert "taken as descending" in " ".join(result.losses["eel-men"])
    assert "Special: stinks" in " ".join(result.losses["sluice-rat"])


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (
            "Orc AC 14, HD 1, #At 1 weapon, Dam 1d8, Mv 30', Sv F1, Ml 8",
            ([4, 14, 11, 6], {"weapon": ("1d8", [])}),
        ),
        (
            "ORC\nAC 15, HP 4, ATK 2 axe +2 (1d8), MV near, S +2, D +0, AL C, LV 1",
            ([4, 15, 13, 6], {"axe": ("1d8", ["axe"])}),
        ),
        (
            "Orc\nArmor Class: 6\nHit Dice: 3\nMove: 120' (40')\nAttacks: 2 claws/1 bite\nDamage: "
            "1-4/1-4/2-7",
            ([13, 13, 13, 8], {"claw": ("1d4", ["claw", "bite"]), "bite": ("1d6+1", [])}),
        ),
        ("**Orc:** HD 1, hp 5, AC 13, Atk spear 1d6, MV 30 ft", ([5, 13, 11, 6], {"spear": ("1d6", [])})),
    ],
)
def test_old_school_dialects(line, expected):
    assert figures(convert(line, []).entries["orc"]) == expected


@pytest.mark.parametrize("end", ["AC 6 [13], HD 2* (9", "(9hp),", "THAC0 18 [+"])
def test_an_old_school_line_that_is_cut_short_is_refused(end):
    with pytest.raises(SoloError, match="cut short"):
        convert(texts.OLD_SCHOOL[: texts.OLD_SCHOOL.index(end) + len(end)], [])
