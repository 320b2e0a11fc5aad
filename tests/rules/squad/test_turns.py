"""Initiative, group turns, and Main, Move and Quick."""

import pytest

from tests.arena import BOW, CLUB, duel

ARMED = {"orc": {"attacks": CLUB}}


def sides(told):
    return [event.subject for event in told.of("transition", machine="turn", to="acting")]


@pytest.mark.parametrize(("coin", "order"), [(1, ["heroes"]), (2, ["foes", "heroes"])])
def test_a_coin_tossed_once_picks_the_first_side(coin, order):
    fight = duel(first=None, d2=[coin])
    assert sides(fight.opening) == order
    told = fight.send("end")
    assert sides(told) == ["foes", "heroes"]
    assert not told.rolls("initiative")


def test_three_sides_are_shuffled():
    foes = {"orc": {}, "wolf": {"side": "wolves"}}
    assert sides(duel("@12", foes=foes, first=None, d3=[3], d2=[2]).opening) == ["wolves", "foes", "heroes"]


def test_a_surprised_side_goes_second_with_no_quick_action_in_round_one():
    fight = duel(first=None, surprised="heroes", d2=[1])
    assert sides(fight.opening) == ["foes", "heroes"]
    assert "no Quick action" in fight.refusal("withdraw")
    fight.send("end")
    assert fight["brea"].reactions == 1


def test_a_side_interleaves_its_actions_and_splits_its_movement():
    fight = duel("@.1..|@....", d20=[15, 15])
    fight.send(
        "brea move b1", "wick move d1", "brea attack orc", "wick attack orc", "brea move a1", "wick move e1"
    )
    assert (fight.at("brea"), fight.at("wick"), fight["brea"].movement) == ("a1", "e1", 4)
    assert fight.state["active"] is None


def test_foes_move_to_both_flanks_before_either_strikes():
    thug = {"attacks": CLUB, "speed": 6}
    told = duel("......|1..@..|2.....", foes={"orc": thug, "other": thug}, reactions="never").send("end")
    kinds = [event["type"] for event in told if event["type"] in ("move", "attack")]
    assert kinds[:4] == ["move", "move", "attack", "attack"]
    assert all(("flanked", -2) in roll.parts for roll in told.rolls("defense"))


def test_one_main_action_a_round():
    fight = duel(d20=[15])
    fight.send("attack orc")
    for line in ("attack orc", "defend", "dash", "search"):
        assert "no Main action" in fight.refusal(line)


def test_the_main_action_can_be_a_second_move():
    assert duel("@............1").send("dash", "move m1").feet == 60


def test_a_diagonal_step_costs_one():
    assert duel("@..1|....|....|....").send("move d4").feet == 15


def test_defending_favors_defences_until_the_next_turn():
    fight = duel(foes=ARMED, reactions="never", d20=[3, 15, 3], d6=[1])
    assert fight.send("defend", "end").roll("defense").natural == 15
    assert fight.send("end").roll("defense").dice == (3,)


def test_help_favors_an_allys_next_roll_alone():
    fight = duel("@@1", d20=[3, 15, 3])
    assert fight.send("brea help wick", "wick attack orc").roll("attack").natural == 15
    assert fight.send("end", "wick attack orc").roll("attack").dice == (3,)
    fight = duel("@..@1", foes=ARMED, reactions="never", d20=[3, 15])
    assert fight.send("brea help wick", "end").roll("defense").natural == 15


def test_a_failed_melee_attack_can_be_countered_and_the_counter_cannot():
    fight = duel(foes=ARMED, d20=[15, 2])
    fight.send("end")
    assert list(fight.asked) == ["pass", "counter"]
    told = fight.send("counter")
    assert [(attack.actor, attack.occasion) for attack in told.of("attack")] == [("brea", "counter")]


def test_foes_counter_too():
    told = duel(foes=ARMED, d20=[2, 2], d6=[4]).send("attack orc")
    assert told.damage("brea") == 4


def test_a_shot_cannot_be_countered():
    fight = duel(foes={"orc": {"attacks": BOW}}, d20=[15, 15])
    assert fight.send("end").of("miss")
    assert fight.asked is None


def test_the_quick_action_is_gone_until_the_next_round():
    fight = duel(foes=ARMED, d20=[15, 15])
    fight.send("withdraw", "end")
    assert fight.asked is None
    fight.send("end")
    assert "counter" in fight.asked


def test_leaving_reach_draws_a_strike_unless_you_withdraw():
    assert duel("..@1", foes=ARMED, d20=[2], d6=[4]).send("move a1").damage("brea") == 4
    assert not duel("..@1", foes=ARMED).send("withdraw", "move a1").of("attack")
    assert not duel("@1|..", foes=ARMED).send("move b2").of("attack")


def test_a_hero_felled_while_leaving_goes_no_farther():
    fight = duel("..@1.@", foes={"orc": {"attacks": {"maul": {"damage": "40"}}}}, d20=[2])
    fight.send("brea move a1")
    assert (fight["brea"].life, fight.at("brea")) == ("staggered", "c1")


def test_shooting_with_an_enemy_adjacent_is_hindered():
    assert duel(heroes={"brea": {"attacks": BOW}}, d20=[18, 4]).send("attack orc").roll("attack").natural == 4


@pytest.mark.parametrize("answer", ["counter", "pass"])
def test_a_counter_spends_the_quick_action(answer):
    fight = duel("1@2", foes={"orc": {"attacks": CLUB}, "other": {"attacks": CLUB}}, d20=[15, 15, 15])
    fight.send("end", answer)
    assert (fight.asked is None) is (answer == "counter")


def test_a_strike_at_one_who_leaves_spends_the_quick_action():
    told = duel(".@1@.", foes=ARMED, d20=[2, 2]).send("brea move a1", "wick move e1")
    assert [attack.target for attack in told.of("attack")] == ["brea"]


def test_a_blow_from_beyond_your_reach_cannot_be_countered():
    fight = duel("@.1", foes={"orc": {"attacks": {"pike": {"damage": "1d6", "reach": 2}}}}, d20=[15])
    assert fight.send("end").of("miss")
    assert fight.asked is None


def test_opening_a_door_is_free_and_shutting_it_takes_the_quick_action():
    fight = duel("@+..1")
    fight.send("open", "close", "open")
    assert "no Quick action" in fight.refusal("close")


def test_the_warning_of_a_strike_suggests_withdrawing_only_to_one_who_can():
    assert "`withdraw`" in duel("..@1", foes=ARMED).warning("move a1")
    caught_out = duel("..@1", foes=ARMED, surprised="heroes")
    assert caught_out.warning("move a1") == "That draws a strike from the orc."
