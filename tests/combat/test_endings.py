"""Every way a fight ends, and the clocks that hurry it along."""

import pytest

from tests.arena import CLUB, duel

BRUTE = {"attacks": {"maul": {"damage": "40"}}}


def clock(size=2, **keys):
    return {"doom": {"size": size} | keys}


def test_won_when_every_foe_is_out():
    fight = duel(foes={"orc": {"hp": 1}}, d20=[15], won={"say": "Done."})
    told = fight.send("attack orc")
    assert (fight.state["outcome"], fight.state["mode"], fight.session.options()) == ("won", "ended", [])
    assert [said.text for said in told.of("say")] == ["Done."]


def test_lost_when_no_hero_stands():
    fight = duel(foes={"orc": BRUTE}, d20=[2])
    fight.send("end")
    assert fight.state["outcome"] == "lost"


def test_after_a_win_the_fallen_rise_with_one_hit_point():
    fight = duel("@1....|......|....@.", foes={"orc": BRUTE | {"hp": 1}}, d20=[2, 15], d8=[5])
    fight.send("end", "wick attack orc")
    assert (fight["brea"].life, fight["brea"].hp, fight["brea"].all_conditions) == ("up", 1, [])


def test_fled_when_the_last_hero_leaves_by_an_exit():
    fight = duel("##########|>..@@...1#|##########")
    fight.send("brea flee")
    assert (fight["brea"].morale, fight.at("brea"), fight.state["outcome"]) == ("fled", None, None)
    fight.send("wick flee")
    assert fight.state["outcome"] == "fled"


def test_fleeing_from_afar_takes_more_than_a_turn():
    fight = duel("#" * 18 + "|>..............@1#|" + "#" * 18)
    fight.send("flee")
    assert (fight.at("brea"), fight.state["outcome"]) == ("d2", None)


def test_heroes_can_surrender():
    fight = duel("@@1")
    fight.send("surrender")
    assert (fight.state["outcome"], fight["wick"].morale) == ("surrendered", "surrendered")


def test_stalemate_after_ten_rounds_with_no_damage():
    fight = duel(d20=[15])
    fight.send("attack orc", *["end"] * 10)
    assert fight.state["outcome"] is None
    fight.send("end")
    assert fight.state["outcome"] == "stalemate"


def test_a_ticking_clock_holds_off_stalemate():
    fight = duel(clocks=clock(20, ticks_on=["round"]))
    fight.send(*["end"] * 12)
    assert (fight.state["outcome"], fight.state["clocks"]["doom"]["filled"]) == (None, 12)


def test_a_failed_test_ticks_a_clock_and_a_miss_or_failed_defence_does_not():
    fight = duel(foes={"orc": {"attacks": CLUB}}, clocks=clock(), reactions="never", d20=[2] * 4)
    fight.send("attack orc", "end")
    assert fight.state["clocks"]["doom"]["filled"] == 0
    fight.send("search")
    assert fight.state["clocks"]["doom"]["filled"] == 1


def test_a_full_clock_fires_once():
    told = duel(clocks=clock(1, ticks_on=["round"], full={"say": "Dong."})).send("end", "end", "end")
    assert len(told.of("say")) == 1
    assert told.moves("clock", "doom") == ["full"]


def test_a_foe_who_gets_away_can_tick_a_clock():
    foes = {"orc": {"morale": 2, "speed": 5}, "other": {}}
    fight = duel("@.1.2", foes=foes, clocks=clock(ticks_on=["foe-fled"]), d20=[19], d6=[6, 6])
    fight.send("intimidate orc", "end")
    assert fight.state["clocks"]["doom"]["filled"] == 1


def after_the_clock(full, **keys):
    fight = duel(
        "@.1...", foes={"orc": {"morale": 12}}, clocks=clock(1, ticks_on=["round"], full=full), **keys
    )
    fight.send("end")
    return fight


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_clock_brings_reinforcements_who_then_fight(rules):
    fight = after_the_clock(
        {"spawn": {"late": {"hp": 5, "at": "c1", "side": "wolves", "attacks": CLUB}}},
        rules=rules,
        reactions="never",
    )
    assert fight.at("late") in ("b1", "d1")
    assert fight.send("end").of("attack", actor="late")


def test_a_clock_can_change_zones_morale_and_the_map_or_end_the_fight():
    assert after_the_clock({"zones": {"orc": "backline"}})["orc"].zone == "backline"
    assert after_the_clock({"shake": ["all"]})["orc"].morale == "shaken"
    assert after_the_clock({"terrain": {"b1": "wall"}}).fight.board.rows == (".#....",)
    assert after_the_clock({"outcome": "won"}).state["outcome"] == "won"


def test_other_sides_fight_each_other_and_all_must_be_beaten():
    foes = {"orc": {"attacks": {"maul": {"damage": "40"}}, "skill": 18}, "wolf": {"side": "wolves"}}
    fight = duel("@....12", foes=foes, d20=[15])
    assert fight.send("end").roll("attack").total == 15 + 8
    assert (fight["wolf"].life, fight.state["outcome"]) == ("dead", None)


def test_nobody_flees_while_held_even_from_an_exit():
    assert "cannot move" in duel(heroes={"brea": {"conditions": ["restrained"]}}).refusal("flee")


def test_a_runner_passes_over_a_guarded_exit_for_a_safe_one():
    assert duel(">.@...>|1......").send("flee").of("move")[-1].path[-1] == "g1"
