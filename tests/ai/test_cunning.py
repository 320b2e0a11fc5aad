"""What the cunning level sees that the tactical one does not."""

import pytest

from solo.ai import cunning
from solo.ai.cunning.situation import CunningSituation
from solo.ai.cunning.weights import FITTED
from solo.combat import conditions
from solo.combat.actions.base import refusal
from solo.model.commands import HOLD
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.arena import BOW, CLUB, duel
from tests.bench.strength import CATALOG, generated_fight

THUG = {"attacks": CLUB, "speed": 6}
ARCHER = {"attacks": BOW, "speed": 6, "zone": "backline"}
BLAST = {"blast": {"range": 4, "area": 1, "damage": "3d6"}}
CASTER = {"spells": ["blast"], "speed": 6, "zone": "backline"}


def worth_to(fight, id):
    return CunningSituation(fight.fight, fight[id], FITTED).worth


@pytest.mark.parametrize("rules", RULESETS)
def test_with_generated_parties_it_plans_only_what_is_legal(rules):
    for seed in range(10_000, 10_006):
        runner = Runner(Trial(generated_fight(seed, rules), CATALOG, rules))

        def checked(fight, ready):
            plan = cunning.plan(fight, ready)
            assert plan[0].verb == HOLD or refusal(fight, plan[0]) is None
            return plan

        runner.host.plan = checked
        assert runner.play(seed).world.outcome != "stalemate"


def test_felling_one_who_will_get_up_again_is_worth_less():
    foes = {"orc": {"hp": 3}, "boss": {"hp": 3, "recovers": True, "constitution": 4, "recovery": 5}}
    fight = duel("1@2", foes=foes, rules="riposte")
    worth = worth_to(fight, "brea")
    assert worth.wound(fight["boss"], 9) < 0.7 * worth.wound(fight["orc"], 9)
    assert worth.out(fight["boss"]) > worth.out(fight["orc"])


def test_overkill_is_worth_nothing_and_a_burn_counts_as_dealt():
    fight = duel("1@2", foes={"orc": {"hp": 6}, "torch": {"hp": 6, "conditions": ["burning"]}})
    worth = worth_to(fight, "brea")
    assert worth.wound(fight["orc"], 12) == worth.wound(fight["orc"], 40)
    assert worth.wound(fight["torch"], 12) < worth.wound(fight["orc"], 12)


def test_a_mark_goes_on_the_one_that_its_side_will_hit():
    mark = {"mark": {"range": 9, "quick": True, "sure": True, "inflicts": ["marked"]}}
    foes = {"orc": ARCHER | {"spells": ["mark"]}}
    heroes = {"brea": {"hp": 60}, "wick": {"hp": 12}}
    fight = duel("@@.....1", heroes, foes, spells=mark, level="cunning", reactions="never")
    assert [attack.target for attack in fight.send("end").of("attack", actor="orc")] == ["wick", "wick"]


@pytest.mark.parametrize(("level", "caught"), [("tactical", 1), ("cunning", 2)])
def test_it_moves_up_to_throw_a_burst_between_two(level, caught):
    rows = "@..........|.........1.|@.........."
    fight = duel(rows, foes={"orc": CASTER}, spells=BLAST, level=level, reactions="never")
    assert len({attack.target for attack in fight.send("end").of("attack", actor="orc")}) == caught


@pytest.mark.parametrize(("level", "blows"), [("tactical", 0), ("cunning", 1)])
def test_held_beside_an_enemy_it_fights_on(level, blows):
    fight = duel("@1", foes={"orc": THUG}, level=level, reactions="never")
    conditions.give(fight.fight, fight["orc"], "restrained")
    assert len(fight.send("end").of("attack", actor="orc")) == blows


def test_it_does_not_bunch_under_a_blast_and_says_so():
    rows = "|".join([*["." * 14] * 3, "@..........1..", "...........2..", *["." * 14] * 3])
    foes = {"orc": THUG, "thug": THUG}
    fight = duel(rows, {"brea": CASTER}, foes, spells=BLAST, level="cunning", reactions="never")
    fight.send("end")
    assert fight.fight.distance(fight["orc"], fight["thug"]) > 2
    assert "catch two with one blast" in fight["thug"].reason


def test_the_hidden_take_no_part():
    squares = []
    for foes in ({"orc": THUG}, {"orc": THUG, "lurker": THUG | {"conditions": ["hidden"]}}):
        fight = duel("@........1..." + "2."[len(foes) == 1], foes=foes)
        features = CunningSituation(fight.fight, fight["brea"], FITTED).features
        squares.append([(feature.squares, feature.worth) for feature in features])
    assert squares[0] == squares[1] != []


@pytest.mark.parametrize("level", ["tactical", "cunning"])
def test_a_blinded_creature_does_not_try_to_blink_where_it_cannot_see(level):
    foes = {"orc": ARCHER | {"mana": 9, "spells": ["blink"], "conditions": ["blinded"]}}
    fight = duel("@1........", foes=foes, level=level, reactions="never")
    assert fight.send("end").of("move", actor="orc")


@pytest.mark.parametrize("level", ["tactical", "cunning"])
def test_a_healer_from_the_backline_does_not_walk_into_melee_to_heal(level):
    cure = {"cure": {"range": 3, "target": "ally", "heal": "3d8"}}
    foes = {"orc": {"hp": 30, "attacks": CLUB}, "mage": {"spells": ["cure"], "zone": "backline", "speed": 4}}
    rows = "........|........|1...@..2"
    fight = duel(rows, foes=foes, spells=cure, level=level, reactions="never")
    fight["orc"].hp = 2
    conditions.give(fight.fight, fight["orc"], "stunned")
    assert fight.send("end").of("act", using="cure")
    assert not fight.fight.adjacent_enemies(fight["mage"])


@pytest.mark.parametrize(("level", "heals"), [("tactical", False), ("cunning", True)])
def test_it_heals_as_soon_as_none_would_be_wasted(level, heals):
    foes = {"orc": THUG | {"hp": 30, "spells": ["second-wind"]}}
    fight = duel("@1", foes=foes, level=level, reactions="never")
    fight["orc"].hp = 20
    assert bool(fight.send("end").of("act", using="second-wind")) == heals


@pytest.mark.parametrize(("level", "gap"), [("tactical", 2), ("cunning", 1)])
def test_it_strikes_from_a_square_that_also_ties_down_a_shooter(level, gap):
    heroes = {"brea": {"hp": 200, "attacks": BOW, "zone": "backline"}, "wick": {"hp": 12}}
    fight = duel("@.......|........|.@.....1|........", heroes, {"orc": THUG}, level=level, reactions="never")
    assert fight.send("end").of("attack", actor="orc")[0].target == "wick"
    assert min(2, fight.fight.distance(fight["orc"], fight["brea"])) == gap
