"""Each clause of a feature is carried over or listed, and nothing is added."""

import re
from random import Random

import pytest

from solo.tools.importing import convert
from tests.tools.importing.samples import action, monster, swing

HIT = "7 (1d8 + 3) piercing damage"
PLAIN = {"damage": "1d8", "type": "piercing", "tags": ["natural"]}
VENOM = {"damage": "2d6", "type": "poison", "attribute": "wits", "defense": "endure", "tags": ["natural"]}


def read(*actions, traits=(), **changes):
    result = convert(monster(actions=list(actions), special_abilities=list(traits), **changes), [])
    return result.entries["fen-hog"], "\n".join(result.losses["fen-hog"]), result.head.get("conditions", {})


@pytest.mark.parametrize(
    "clause",
    [
        ". If this fells the target, it is stable but poisoned, and is paralyzed while poisoned",
        ". A grappled creature is restrained and takes 3 (1d6) cold damage",
        ". On a critical hit, the target is stunned",
        ", or 9 (1d12 + 3) piercing damage if the target is prone",
        " plus 7 (2d6) radiant damage if the target is undead",
        ", and the target is blinded if it has only one eye",
        ", and the target takes 3 (1d6) fire damage at the start of each of its turns",
        ". If the target is a Large or smaller creature and the hog moved 20 feet, it has the Prone "
        "condition",
        ". The hog is blinded until it shakes its head",
        ". If the target is a Small or smaller creature, it is swallowed",
    ],
)
def test_a_clause_that_holds_only_sometimes_is_listed_and_adds_nothing(clause):
    hog, losses, _ = read(swing(hit=f"{HIT}{clause}."))
    assert hog["attacks"]["tusk"] == PLAIN
    assert losses == f'Tusk: "{clause.strip(" .,")}"'


def test_whom_an_attack_may_be_aimed_at_is_no_effect_of_it():
    words = f"Melee Attack Roll: +5, reach 5 ft., one creature that is Grappled or Restrained. Hit: {HIT}."
    hog, losses, _ = read(action("Tusk", words))
    assert hog["attacks"]["tusk"] == PLAIN
    assert "that is Grappled or Restrained" in losses


@pytest.mark.parametrize(
    ("clause", "half"),
    [
        (", and the target must succeed on a DC 11 CON save or take 7 (2d6) poison damage", False),
        (
            ", and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison damage on a "
            "failed save, or half as much damage on a successful one",
            True,
        ),
        (" plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 11 Con save", True),
        (". Constitution Saving Throw: DC 11. Failure: 7 (2d6) Poison damage. Success: Half damage", True),
    ],
)
def test_a_save_after_a_hit_is_a_second_roll(clause, half):
    hog, losses, _ = read(swing(hit=f"{HIT}{clause}."))
    rider = {"name": "poison", **VENOM} | ({"half": True} if half else {})
    assert (hog["attacks"]["tusk"], losses) == (PLAIN | {"effect": {"to": "other", "power": rider}}, "")


def test_a_later_failure_is_not_the_first():
    later = "It repeats the save each turn. On a failure, it takes 7 (2d6) poison damage."
    hog, losses, _ = read(
        swing(hit=f"{HIT}, and it must succeed on a DC 11 Con save or be poisoned. {later}")
    )
    assert "damage" not in hog["attacks"]["tusk"]["effect"]["power"]
    assert later[:-1] in losses


@pytest.mark.parametrize(
    ("words", "aim"),
    [
        ("It spits in a 30-foot cone.", {"shape": "cone", "area": 6}),
        ("It spits in a line that is 40 feet long and 5 feet wide.", {"shape": "line", "area": 8}),
        ("It spits in a 5-foot-wide, 60-foot-long Line.", {"shape": "line", "area": 12}),
        ("It fills a 10-foot-radius sphere at a point within 60 feet.", {"range": 12, "area": 2}),
        ("It steams at each creature within 15 ft. of it.", {"target": "self", "area": 3}),
        ("It glares at one creature that it can see within 30 feet.", {"range": 6}),
    ],
)
def test_where_a_save_falls(words, aim):
    save = "The target must succeed on a DC 11 Con save or take 7 (2d6) poison damage."
    hog, losses, _ = read(action("Spit (2/Day)", f"{words} {save}"))
    assert (hog["attacks"]["spit"], losses) == ({"text": words, **VENOM, **aim, "uses": 2}, "")


def test_a_printed_average_that_its_dice_belie_is_listed():
    assert "prints 12 for 1d8+3" in read(swing(hit="12 (1d8 + 3) piercing damage."))[1]


def test_regeneration():
    words = (
        "The hog regains 5 hit points at the start of its turn. If the hog takes acid or fire damage, "
        "this trait doesn't function at the start of its next turn. It snores."
    )
    hog, losses, conditions = read(swing(), traits=[action("Knitting", words)])
    assert hog["when"] == {
        "damaged": {"if": "type == 'acid' or type == 'fire'", "inflict": "seared"},
        "turn-start": {"if": "self.hp < self.max_hp and not self.seared", "heal": 5},
    }
    assert (losses, list(conditions)) == ('Knitting: "It snores"', ["seared"])


@pytest.mark.parametrize(
    ("opening", "moment"),
    [
        ("When the hog dies, each creature within 10 feet of it", "death"),
        ("At the start of each of the hog's turns, each creature within 10 feet of it", "turn-start"),
        ("Any creature that starts its turn within 10 feet of the hog", "round-end"),
        ("While it is wet, any creature that starts its turn within 10 feet of the hog", None),
    ],
)
def test_bursts_and_auras(opening, moment):
    words = f"{opening} must succeed on a DC 11 Con save or take 7 (2d6) poison damage."
    hog, losses, _ = read(swing(), traits=[action("Reek", words)])
    power = {"name": "reek", **VENOM, "target": "self", "area": 2}
    assert hog.get("when") == (moment and {moment: {"power": power}})
    assert ("trait: Reek" in losses) == (moment is None)


def test_swallowing():
    words = (
        "The hog makes one tusk attack against a target it is grappling. If the attack hits, the target is "
        "swallowed. It is blinded and restrained, and takes 7 (2d6) acid damage at the start of each of "
        "its turns."
    )
    words += " If the hog takes 9 damage or more from inside, it is sick."
    hog, _, conditions = read(swing(hit=f"{HIT}, and the target is grappled."), action("Swallow", words))
    assert hog["attacks"]["swallow"]["effect"] == {
        "if": "other.grappled",
        "to": "other",
        "inflict": "inside-fen-hog",
    }
    assert (conditions["inside-fen-hog"]["damage"], conditions["inside-fen-hog"]["type"]) == ("2d6", "acid")
    assert conditions["inside-fen-hog"]["when"] == {"hit": {"if": "amount >= 9", "cure": "inside-fen-hog"}}


@pytest.mark.parametrize("seed", range(40))
def test_a_word_that_nothing_knows_is_never_lost_wherever_it_stands(seed):
    random = Random(seed)
    feature = random.choice(
        [
            swing(
                hit=f"{HIT} plus 3 (1d6) cold damage, and the target must succeed on a DC 11 Str save or "
                f"be prone."
            ),
            action(
                "Tusk",
                "Dexterity Saving Throw: DC 12, all in a 15-foot Cone. Failure: 2d6 Fire damage. "
                "Success: Half damage.",
            ),
        ]
    )
    words = feature["desc"].split()
    words.insert(random.randrange(len(words)), "zounds")
    hog, losses, _ = read(action("Tusk", " ".join(words)))
    assert re.search("zounds|action: Tusk", f"{hog} {losses}")


@pytest.mark.parametrize(
    "words",
    [
        "Each creature in a 15' cone: 7 (2d6) poison (DC 11 Con half).",
        "Each creature in a 15 ft. cone must make DC 11 Con save: 7 (2d6) poison on a failed save or "
        "half damage if made.",
        "Each creature in a 15-foot cone makes a DC 11 Constitution saving throw  taking 7 (2d6) poison "
        "damage on a failure or half on a success.",
        "All in a 15-foot cone take 2d6 poison damage; DC 11 Constitution save for half.",
        "Each creature in a 15-foot cone must make a Constitution saving throw (DC 11). Those that fail "
        "take 7 (2d6) poison damage, and those that succeed take half as much.",
    ],
)
def test_a_breath_in_each_manner_of_writing(words):
    breath = read(action("Breath (Recharge 5\u20136)", words))[0]["attacks"]["breath"]
    assert breath == VENOM | {"half": True, "shape": "cone", "area": 3, "recharge": 5}


@pytest.mark.parametrize(
    "clause",
    [
        " and target: DC 11 Con save or be poisoned",
        " and is poisoned for 1 min (DC 11 Con negates)",
        ". If target is Med or smaller: DC 11 Con save or poisoned",
        ", and the target is poisoned unless it succeeds on a DC 11 Constitution saving throw",
        " and the target makes a DC 11 Constitution saving throw, becoming poisoned on a failure",
    ],
)
def test_a_condition_that_a_save_avoids_is_never_on_every_hit(clause):
    tusk = read(action("Tusk", f"Melee Weapon Attack: +5 to hit, 5', one target, {HIT}{clause}."))[0][
        "attacks"
    ]["tusk"]
    assert ("inflicts" in tusk, tusk["effect"]["power"]["inflicts"]) == (False, ["poisoned"])


HOT = "Exhales soot in a 15' cone. Each creature in area: 7 (2d6) fire (DC 11 Dex half)."
BAD = "Exhales gas in a 15' cone. Each creature in area: poisoned for 1 min (DC 11 Con negates)."


@pytest.mark.parametrize(
    "actions",
    [
        [action("Breaths (Recharge 6)", f"Uses one of the following:Hot Breath. {HOT}Bad Breath. {BAD}")],
        [action("Breaths (Recharge 6)", f"Uses one of: Hot Breath {HOT}Bad Breath {BAD}")],
        [
            action("Breaths (Recharge 6)", "One of these:"),
            action("Hot Breath", HOT),
            action("Bad Breath", BAD),
        ],
    ],
)
def test_each_choice_of_breath_keeps_the_recharge(actions):
    attacks = read(*actions)[0]["attacks"]
    assert {id: keys["recharge"] for id, keys in attacks.items()} == {"hot-breath": 6, "bad-breath": 6}
