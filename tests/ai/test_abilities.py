"""The AI reads what authors write: triggers, effects and shapes."""

import pytest

from solo import ai
from solo.model.base import to_data
from solo.narration import display
from solo.rules import RULESETS
from tests.arena import BOW, CLUB, duel

ARCHER = {"attacks": BOW, "zone": "backline"}
BURST = {"death": {"to": {"within": 1}, "damage": "2d6"}}
SPORE = {"hp": 1, "attacks": {"bump": {"damage": "1"}}, "when": BURST}
everywhere = pytest.mark.parametrize("rules", RULESETS)


def hint(fight):
    return ai.hint(fight.fight)


@everywhere
def test_it_picks_the_damage_that_switches_off_a_regeneration(rules):
    attacks = {"axe": {"damage": "1d8"}, "salt": {"damage": "1d6", "type": "acid"}}
    slug = {
        "when": {
            "damaged": {"if": "type == 'acid'", "inflict": "dry"},
            "turn-start": {"if": "not self.dry", "heal": 6},
        }
    }
    keys = {"conditions": {"dry": {"turns": 2}}, "rules": rules}
    fight = duel("@1", {"brea": {"attacks": attacks}}, {"slug": slug}, **keys)
    assert (hint(fight).using, hint(fight).why) == (
        "salt",
        "that should leave the slug dry, and unable to heal",
    )
    assert hint(duel("@1", {"brea": {"attacks": attacks}}, {"slug": {}}, **keys)).using == "axe"


@everywhere
def test_it_does_not_burst_a_foe_beside_a_friend(rules):
    def advice(row):
        fight = duel(row, {"wick": ARCHER, "brea": {}}, {"spore": SPORE, "orc": {}}, rules=rules)
        fight["brea"].done = True
        return hint(fight)

    spared = advice("@....@1..2")
    assert (spared.target, spared.why) == ("orc", "felling the spore that way would hurt Brea")
    assert advice("@@....12..").target == "spore"


def test_it_passes_over_thorns_and_uses_its_reach_against_them():
    thorny = {"when": {"struck": {"to": {"who": "other", "within": 1}, "damage": 5}}}
    assert hint(duel("1@2", foes={"bush": thorny, "post": {}})).target == "post"
    pike = {"brea": {"attacks": {"pike": {"damage": "1d8", "reach": 2}}}}
    fight = duel("@....1", pike, {"bush": thorny}, d20=[19])
    fight.session.perform(hint(fight))
    assert (fight["brea"].hp, fight["bush"].hp < 30) == (30, True)


def test_a_shooter_keeps_out_of_an_aura():
    aura = {"when": {"turn-start": {"to": {"who": "enemies", "within": 9}, "damage": 3}}}
    fight = duel("......@......1", {"wick": ARCHER}, {"idol": aura})
    assert fight.send("auto").damage("wick") == 0


@everywhere
@pytest.mark.parametrize("shape", ["cone", "line"])
def test_it_lines_up_a_breath_and_waits_for_it_to_recharge(rules, shape):
    breath = {"damage": "3d6", "shape": shape, "area": 5, "recharge": 6, "half": True}
    drake = {"speed": 6, "attacks": CLUB | {"breath": breath}}
    heroes = {"brea": {"hp": 90}, "wick": {"hp": 90}}
    fight = duel(
        ".......|@.@....|.......|.1.....",
        heroes,
        {"drake": drake},
        rules=rules,
        reactions="never",
        d6=[1] * 30,
    )
    attacks = [(a.target, vars(a)["with"]) for a in fight.send(*["end"] * 4).of("attack", actor="drake")]
    assert sorted(attacks[:2]) == [("brea", "breath"), ("wick", "breath")]
    assert {weapon for _, weapon in attacks[2:]} == {"club"}


def test_it_aims_a_burst_beside_an_enemy_to_spare_a_friend():
    spells = {"blast": {"range": 9, "area": 1, "damage": "3d6"}}
    heroes = {"wick": {"spells": ["blast"], "zone": "backline", "attacks": None, "speed": 0}, "brea": {}}
    fight = duel("@...@1..|........", heroes, spells=spells, reactions="never")
    fight["brea"].done = True
    assert [attack.target for attack in fight.send("auto").of("attack", actor="wick")] == ["orc"]


@pytest.mark.parametrize("effect", [{"spawn": ["wolf"]}, {"temp_hp": 12}])
def test_it_uses_a_power_for_its_effect_alone(effect):
    spells = {"call": {"kind": "ability", "target": "self", "effect": effect}}
    fight = duel("@......1.", foes={"orc": {"spells": ["call"], "attacks": CLUB}}, spells=spells)
    assert fight.send("end").of("act", using="call")


def test_it_lets_a_sleeper_lie():
    thug = {"attacks": {"maul": {"damage": "3d8"}}}
    fight = duel("1@2", foes={"sleeper": thug | {"conditions": ["incapacitated"]}, "orc": thug})
    assert hint(fight).target == "orc"


def test_odds_tell_what_a_blow_would_set_off_and_change_nothing():
    fight = duel("@...1", foes={"spore": SPORE})
    before = to_data(fight.session.snapshot())
    line = display.triggers_line(fight.fight, fight.command("brea attack spore"))
    assert line == "may set off 7 damage to Brea (65%)"
    assert display.triggers_line(fight.fight, fight.command("brea defend")) == ""
    assert to_data(fight.session.snapshot()) == before


@pytest.mark.parametrize(("spark", "used"), [("fire", True), ("cold", False)])
def test_it_sets_up_a_trigger_only_if_it_can_set_it_off(spark, used):
    conditions = {"tarred": {"turns": 3, "when": {"damaged": {"if": "type == 'fire'", "damage": "2d6"}}}}
    spells = {"tar": {"kind": "ability", "range": 5, "quick": True, "sure": True, "inflicts": ["tarred"]}}
    hero = {"spells": ["tar"], "attacks": {"brand": {"damage": "1d6", "type": spark}}}
    assert (hint(duel("@..1", {"brea": hero}, conditions=conditions, spells=spells)).using == "tar") == used


def test_it_goes_for_the_one_whose_trigger_works_on_others_each_round():
    drummer = {"when": {"round-end": {"to": "heroes", "damage": 3}}}
    assert hint(duel("1@2", foes={"post": {}, "drummer": drummer})).target == "drummer"


def test_it_hinders_the_test_that_a_regeneration_turns_on():
    attacks = {"axe": {"damage": "1d6+1"}, "sap": {"damage": "1d6", "inflicts": ["addled"]}}
    knitting = {"test": {"attribute": "might", "against": 11}, "success": {"heal": 12}}

    def choice(slug):
        conditions = {"addled": {"turns": 3, "hindered": ["test"]}}
        return hint(duel("@1", {"brea": {"attacks": attacks}}, {"slug": slug}, conditions=conditions)).using

    assert (choice({}), choice({"when": {"turn-start": knitting}})) == ("axe", "sap")
