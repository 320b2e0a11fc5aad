import pytest

from solo.dice import parse_dice
from solo.dice.odds import average
from solo.errors import SoloError, UsageError
from solo.tools.importing import convert
from solo.tools.importing.fifth.stand_ins import stand_ins
from tests.tools.importing.samples import (
    MARSH_DRAKE,
    OPEN5E_FIXTURE,
    OPEN5E_V1,
    OPEN5E_V2,
    action,
    monster,
    swing,
)

SLING = action(
    "Sling", "Ranged Weapon Attack: +5 to hit, range 60/120 ft. Hit: 8 (2d6 + 1) bludgeoning damage."
)


def imported(**changes):
    return convert(monster(**changes), []).entries["fen-hog"]


def losses(**changes):
    return "\n".join(convert(monster(**changes), []).losses["fen-hog"])


@pytest.mark.parametrize(
    "data",
    [
        [monster()],
        OPEN5E_V1,
        OPEN5E_V2,
        [OPEN5E_FIXTURE],
        {"count": 1, "results": [OPEN5E_V1]},
        {"results": [OPEN5E_V2]},
    ],
)
def test_every_source_gives_the_same_creature(data):
    assert convert(data, []).entries == {"fen-hog": imported()}


def test_the_stat_block():
    assert imported() == {
        "text": "Medium monstrosity, challenge 1.",
        "hp": 30,
        "ac": 13,
        "skill": 13,
        "speed": 6,
        "might": 3,
        "dexterity": 1,
        "presence": -2,
        "constitution": 2,
        "zone": "frontline",
        "morale": 8,
        "surrenders": False,
        "attacks": {"tusk": {"damage": "1d8", "type": "piercing", "tags": ["natural"]}},
    }


def test_a_dragon_keeps_its_size_reach_breath_and_resistances():
    result = convert(MARSH_DRAKE, [])
    drake = result.entries["marsh-drake"]
    assert (drake["size"], drake["speed"], drake["fly"]) == ("huge", 8, 12)
    assert (drake["resist"], drake["immune"], drake["vulnerable"]) == (
        ["cold"],
        ["acid", "poisoned"],
        ["thunder"],
    )
    assert drake["attacks"]["bite"] == {
        "damage": "2d10",
        "type": "piercing",
        "extra": {"damage": "1d6", "type": "acid"},
        "reach": 2,
        "tags": ["natural"],
    }
    assert drake["attacks"]["claw"]["then"] == ["bite", "claw"]
    breath = drake["attacks"]["bog-breath"]
    assert [breath[key] for key in ("shape", "area", "defense", "half", "recharge")] == [
        "cone",
        6,
        "endure",
        True,
        5,
    ]
    for lost in ("Smells of Eels", "Wallow", "swim 20 ft."):
        assert lost in "\n".join(result.losses["marsh-drake"])


@pytest.mark.parametrize(
    ("hit", "keys"),
    [
        ("5 (1d8 + 1) piercing damage.", {"damage": "1d8", "attribute": "dexterity"}),
        ("4 (1d8) piercing damage.", {"damage": "1d8", "attribute": "wits"}),
        ("3 (1d8 \u2212 1) piercing damage.", {"damage": "1d8-4"}),
        ("7 (1d8 + 3) piercing damage, or 8 (1d10 + 3) piercing damage with a run-up.", {"damage": "1d8"}),
        (
            "7 (1d8 + 3) piercing damage + 4 (1d8) fire.",
            {"damage": "1d8", "extra": {"damage": "1d8", "type": "fire"}},
        ),
        (
            "7 (1d8 + 3) piercing damage, and the victim is knocked prone.",
            {"damage": "1d8", "inflicts": ["prone"]},
        ),
        ("7 (1d8 + 3) piercing damage, and it is pushed 10 feet.", {"damage": "1d8", "push": 2}),
        ("7 (1d8 + 3) piercing damage. One brought to 0 hit points is paralyzed.", {"damage": "1d8"}),
    ],
)
def test_what_a_hit_does(hit, keys):
    assert (
        imported(actions=[swing(hit=hit)])["attacks"]["tusk"]
        == {"type": "piercing", "tags": ["natural"]} | keys
    )


def test_a_thrown_weapon_is_two_attacks():
    attacks = imported(actions=[swing("Spear", reach="reach 5 ft. or range 20/60 ft.")])["attacks"]
    assert attacks["spear"]["tags"] == ["polearm"]
    assert (attacks["thrown-spear"]["range"], attacks["thrown-spear"]["attribute"]) == (4, "might")


def test_the_2024_wording():
    attacks = imported(
        actions=[
            action("Multiattack", "The hog makes two Rend attacks."),
            action("Rend", "Melee Attack Roll: +5, reach 10 ft. Hit: 7 (1d8 + 3) Slashing damage."),
            action("Gnaw", "Melee Attack Roll: +5, reach 5 ft. 7 (1d8 + 3) Slashing damage."),
            action(
                "Squeal (Recharge 5-6)",
                "Wisdom Saving Throw: DC 12, all in a 15-foot Cone. Failure: 8 (2d6 + 1) Thunder damage.",
            ),
        ]
    )["attacks"]
    assert (attacks["rend"]["reach"], attacks["rend"]["then"]) == (2, ["rend"])
    assert attacks["gnaw"]["damage"] == "1d8"
    squeal = attacks["squeal"]
    assert [squeal[key] for key in ("damage", "area", "defense", "recharge")] == ["2d6", 3, "resolve", 5]


def test_without_english_prose_the_damage_fields_serve():
    damage = [{"damage_dice": "2d4+3", "damage_type": {"index": "cold"}}]
    hog = imported(actions=[action("Défense", "Elle mord.", attack_bonus=6, damage=damage)])
    assert hog["attacks"] == {"defense": {"damage": "2d4", "type": "cold", "tags": ["natural"]}}
    assert hog["skill"] == 14


@pytest.mark.parametrize(
    ("sentence", "routines"),
    [
        ("It makes two tusk attacks.", [["tusk", "tusk"]]),
        ("It makes two melee attacks or three ranged attacks.", [["tusk", "tusk"], ["sling"] * 3]),
        (
            "It makes three attacks: one with its tusk and two with its trotters.",
            [["trotter", "trotter", "tusk"]],
        ),
        ("It makes two attacks, only one of which can be a tusk.", [["trotter", "tusk"]]),
        ("One Tusk and two Trotters.", [["trotter", "trotter", "tusk"]]),
        ("It attacks with its tusk and twice with its trotters.", [["trotter", "trotter", "tusk"]]),
        ("It attacks twice.", [["tusk", "tusk"]]),
        ("It makes two attacks with its tusk.", [["tusk", "tusk"]]),
        ("It makes 1d4 trotter attacks.", [["trotter", "trotter"]]),
        ("It makes as many tusk attacks as it has heads.", [["tusk"] * 3]),
        ("It makes one tusk attack. If that hits, it can make one trotter attack.", [["trotter", "tusk"]]),
    ],
)
def test_multiattack(sentence, routines):
    hog = imported(
        special_abilities=[action("Heads", "The hog has three heads.")],
        actions=[action("Multiattack", sentence), swing(), swing("Trotter", "1 bludgeoning damage."), SLING],
    )
    assert [sorted([id, *keys["then"]]) for id, keys in hog["attacks"].items() if "then" in keys] == routines


def test_a_listed_multiattack_with_a_count_that_is_no_number():
    steps = [{"action_name": "Tusk", "count": "1d6", "type": "melee"}]
    actions = [action("Multiattack", "", actions=steps), swing()]
    assert imported(actions=actions)["attacks"]["tusk"]["then"] == ["tusk", "tusk"]
    assert "1d6 is taken as 3" in losses(actions=actions)


CASTING = action(
    "Spellcasting",
    "It knows:\nCantrips (at will): fire bolt, mending\n1st level (4 slots): sleep\n2nd level (2 slots): web",
)


@pytest.mark.parametrize(
    ("changes", "zone"),
    [
        ({"actions": [swing(hit="1 piercing damage."), SLING]}, "backline"),
        ({"actions": [swing(), SLING]}, "frontline"),
        ({"special_abilities": [CASTING], "strength": 8, "intelligence": 16}, "backline"),
        ({"special_abilities": [action("Flyby", "")]}, "midline"),
        ({"speed": {"walk": "50 ft."}, "dexterity": 18}, "midline"),
    ],
)
def test_zone(changes, zone):
    assert imported(**changes)["zone"] == zone


@pytest.mark.parametrize(
    ("changes", "morale"),
    [
        ({"type": "construct"}, "none"),
        ({"type": "undead", "intelligence": 3}, "none"),
        ({"type": "beast", "challenge_rating": 0}, 4),
        ({"type": "humanoid", "challenge_rating": "1/8"}, 6),
        ({"type": "dragon", "challenge_rating": 17}, 10),
        ({"actions": [action("Squeal", "It does.")]}, 3),
    ],
)
def test_morale(changes, morale):
    assert imported(**changes)["morale"] == morale


def test_only_those_who_can_talk_surrender():
    assert "surrenders" not in imported(languages="Common")
    assert imported(languages="understands Common but can't speak")["surrenders"] is False


def test_spells_become_stock_ones_and_the_rest_are_listed():
    hog = imported(special_abilities=[CASTING])
    assert (hog["spells"], hog["mana"]) == (["dart", "slumber", "tangle"], 8)
    assert "spells: mending" in losses(special_abilities=[CASTING])


def test_immunity_to_plain_weapons_becomes_resistance():
    hog = imported(damage_immunities="fire; piercing and slashing from nonmagical attacks")
    assert (hog["immune"], hog["resist"]) == (["fire"], ["piercing", "slashing"])


def test_of_two_armor_classes_the_worn_one_counts():
    classes = [
        {"type": "natural", "value": 13},
        {"type": "armor", "value": 15},
        {"type": "spell", "value": 18},
    ]
    assert imported(armor_class=classes)["ac"] == 15
    assert "other armor class, 18" in losses(armor_class=classes)


def test_a_swimmer_can_still_move():
    assert imported(speed={"walk": "0 ft.", "swim": "40 ft."})["speed"] == 8


def test_the_credit_is_the_sources_own():
    assert "Wizards of the Coast" in convert(monster(), []).head["credit"]
    assert "Hogs of the World, under https://example.org/terms" in convert(OPEN5E_V1, []).head["credit"]
    assert "Hogs of the World by Sty Press" in convert(OPEN5E_V2, []).head["credit"]


def test_only_takes_names_or_ids_in_any_case():
    herd = [monster(), MARSH_DRAKE, monster("Eel")]
    assert list(convert(herd, ["eel", "FEN HOG"]).entries) == ["fen-hog", "eel"]
    with pytest.raises(UsageError, match="Did you mean marsh-drake"):
        convert(herd, ["marsh drak"])


def test_namesakes_are_both_kept():
    assert list(convert([monster(), monster()], []).entries) == ["fen-hog", "fen-hog-2"]


def test_a_broken_monster_is_named_and_the_rest_come_through():
    result = convert([monster("Eel", hit_points="lots"), monster()], [])
    assert list(result.entries) == ["fen-hog"]
    assert "monster 1 (Eel) is left out: it needs `hit_points`" in result.losses[""][0]


def test_a_page_of_links_says_what_to_fetch():
    with pytest.raises(SoloError, match="only lists monsters"):
        convert({"results": [{"index": "eel", "name": "Eel", "url": "/api/monsters/eel"}]}, [])


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("Insect, Giant Midge", "giant midge"),
        ("Hog, Dire", "dire hog"),
        ("Hog, Swarm of Hogs", "swarm of hogs"),
        ("Werehog, Hybrid Form", "werehog"),
    ],
)
def test_a_name_from_an_index(name, called):
    assert convert(monster(name, index="hog"), []).entries["hog"]["name"] == called


def test_the_2024_database_has_its_own_credit_and_lists_its_spells_apart():
    casting = action("Spellcasting", "It casts one of these:", spellcasting={"spells": [{"name": "Sleep"}]})
    result = convert(monster(url="/api/2024/monsters/fen-hog", actions=[swing(), casting]), [])
    assert "Document 5.2 by Wizards of the Coast, under CC BY 4.0" in result.head["credit"]
    assert result.entries["fen-hog"]["spells"] == ["slumber"]


def test_a_trait_that_gives_resistances():
    words = "The hog is resistant to cold. In addition, it is immune to the charmed and deafened conditions."
    changes = {
        "special_abilities": [action("Hog Resilience", words)],
        "damage_immunities": "acid,Hog Resilience",
    }
    assert (imported(**changes)["resist"], imported(**changes)["immune"]) == (["cold"], ["acid", "charmed"])
    assert losses(**changes) == "immune: deafened"


def test_scale_raises_a_weak_monster_and_leaves_a_great_one():
    def scaled(rating):
        result = convert(monster(challenge_rating=rating), [], scale=True)
        hog = result.entries["fen-hog"]
        mean = average(parse_dice(hog["attacks"]["tusk"]["damage"])) + hog["might"]
        return hog["hp"], mean, hog["skill"], result.losses["fen-hog"]

    row = next(row for row in stand_ins().scale if row.challenge == 1)
    assert scaled(1) == (round(30 * row.hp), pytest.approx(7.5 * row.damage, abs=0.5), 13 + row.skill, [])
    assert scaled(2)[0] < scaled(1.5)[0] < scaled(1)[0]
    assert scaled(12) == (30, 7.5, 13, [])
    assert scaled(None) == (30, 7.5, 13, ["it has no challenge rating, so it is not scaled"])


def test_fields_that_nothing_reads_are_listed():
    assert convert(monster(senses="blindsight", moods=["sour"]), []).losses[""] == [
        "solo has no place for: moods, senses"
    ]


@pytest.mark.parametrize(
    ("sentence", "unread"),
    [
        ("It makes two tusk attacks, or it makes three sling attacks.", ""),
        ("It can use its Squeal. It then makes two tusk attacks.", "It can use its Squeal"),
        ("It makes two tusk attacks and one tail attack.", "It makes two tusk attacks and one tail attack"),
    ],
)
def test_what_a_multiattack_says_beside_its_routines_is_listed(sentence, unread):
    changes = {"actions": [action("Multiattack", sentence), swing(), SLING]}
    assert imported(**changes)["attacks"]["tusk"]["then"] == ["tusk"]
    assert losses(**changes) == (unread and f'Multiattack: "{unread}"')


def test_a_roar_that_comes_with_a_multiattack_is_quick():
    roar = action(
        "Squeal", "Each creature within 30 feet must succeed on a DC 11 Wisdom save or be frightened."
    )
    changes = {
        "actions": [
            action("Multiattack", "It can use its Squeal. It then makes two tusk attacks."),
            swing(),
            roar,
        ]
    }
    assert (imported(**changes)["attacks"]["squeal"]["quick"], losses(**changes)) == (True, "")
