"""What tactical and cunning foes see that naive ones do not."""

import pytest

from solo import ai
from solo.ai import Autopilot
from solo.ai.situation import Situation
from solo.combat import conditions
from solo.model.base import to_data
from tests.arena import BOW, CLUB, duel

THUG = {"attacks": CLUB, "speed": 6}
ARCHER = {"attacks": BOW, "speed": 6, "zone": "backline"}
thinking = pytest.mark.parametrize("level", ["tactical", "cunning"])


def victim(map, heroes, foes, level="tactical", hurt=None):
    fight = duel(map, heroes, foes, level=level, reactions="never")
    if hurt:
        fight[hurt].hp = 3
    return fight.send("end").of("attack", actor="orc")[0].target


@pytest.mark.parametrize(("level", "target"), [("naive", "brea"), ("tactical", "wick"), ("cunning", "wick")])
def test_fire_is_focused_on_the_hurt(level, target):
    assert victim("@..1....@", None, {"orc": ARCHER}, level, hurt="wick") == target


@thinking
def test_the_frontline_goes_for_whoever_is_on_its_backline(level):
    foes = {"orc": THUG, "archer": {"attacks": BOW, "zone": "backline"}}
    assert victim("@..1...@2|.........", None, foes, level) == "wick"


@thinking
def test_a_doorway_is_held_while_the_backline_shoots(level):
    rows = "@.......#.....|@...........1.|........#....2"
    fight = duel(
        rows,
        {"brea": {"speed": 3}, "wick": {"speed": 3}},
        {"orc": THUG, "archer": ARCHER},
        level=level,
        reactions="never",
    )
    fight.send("end")
    assert fight.at("orc") == "j2"
    assert "holding the gap" in fight["orc"].reason


@thinking
def test_a_healer_heals_and_a_blast_spares_its_friends(level):
    spells = {
        "blast": {"mana": 1, "range": 9, "area": 1, "damage": "3d6"},
        "cure": {"mana": 1, "range": 9, "target": "ally", "heal": "2d8"},
    }
    foes = {
        "orc": {"attacks": {"maul": {"damage": "2d8"}}},
        "mage": {"mana": 9, "spells": list(spells), "zone": "backline"},
    }
    fight = duel("@1....2", foes=foes, spells=spells, level=level, reactions="never")
    fight["orc"].hp = 4
    assert [act.using for act in fight.send("end").of("act", verb="cast")] == ["cure"]


@thinking
def test_a_hero_on_auto_gets_a_fallen_friend_up(level):
    fight = duel(
        "@@.....1",
        {"brea": {"items": ["healing-potion"]}, "wick": {"hp": 1}},
        {"orc": ARCHER},
        level=level,
        reactions="never",
        d20=[1],
        d8=[5],
    )
    fight.send("end")
    assert fight.send("auto").moves("life", "wick")[0] == "up"


@thinking
def test_a_hero_by_a_drop_is_shoved_over_it(level):
    fight = duel(
        "V@1",
        foes={"orc": THUG},
        legend={"V": {"terrain": "drop", "feet": 60}},
        level=level,
        reactions="never",
    )
    assert fight.send("end").of("act", verb="shove")


@pytest.mark.parametrize(
    ("temperament", "heroes", "target"),
    [
        ("coward", {"brea": {}, "wick": {"hp": 29, "armor": 1}}, "wick"),
        ("zealot", {"brea": {"hp": 20}, "wick": {}}, "wick"),
        ("stalker", {"brea": {"hp": 20}, "wick": {"zone": "backline"}}, "wick"),
        ("berserker", {"brea": {"hp": 20}, "wick": {"zone": "backline"}}, "brea"),
    ],
)
def test_a_temperament_picks_its_prey(temperament, heroes, target):
    assert victim("@..1..@", heroes, {"orc": THUG | {"temperament": temperament}}) == target


def test_a_pack_hunter_joins_in_and_a_bodyguard_stays_by_its_leader():
    heroes = {"brea": {"hp": 20}, "wick": {}}
    assert (
        victim("@..1..@2|........", heroes, {"orc": THUG | {"temperament": "pack-hunter"}, "wolf": {}})
        == "wick"
    )
    foes = {"orc": THUG | {"temperament": "bodyguard"}, "chief": {"leader": True}}
    fight = duel("@...........1..2", foes=foes)
    fight.send("end")
    assert fight.at("orc") == "o1"


@pytest.mark.parametrize("level", ["naive", "tactical", "cunning"])
def test_where_a_hidden_hero_stands_changes_no_plan(level):
    plans = []
    for square in ("a1", "a7", "n1"):
        fight = duel(
            "|".join(["." * 14] * 3 + ["@.....1......."] + ["." * 14] * 3),
            {"brea": {}, "wick": {"at": square}},
            {"orc": ARCHER},
            level=level,
            reactions="never",
        )
        conditions.give(fight.fight, fight["wick"], "hidden")
        told = fight.send("end")
        plans.append((fight.at("orc"), [attack.target for attack in told.of("attack")]))
    assert plans[0] == plans[1] == plans[2]


@pytest.mark.parametrize("level", ["naive", "tactical", "cunning"])
def test_planning_hints_and_intents_change_nothing_and_roll_nothing(level):
    fight = duel("@..1.|@..2.", foes={"orc": THUG, "archer": ARCHER}, d20=[7])
    before = to_data(fight.session.snapshot())
    assert Autopilot(level, level).plan(fight.fight, fight.fight.active)
    assert ai.hint(fight.fight).why
    assert ai.intent(fight.fight, fight["archer"])[0] == "shoot"
    assert to_data(fight.session.snapshot()) == before


@pytest.mark.parametrize("house", [{}, {"distance": "bands"}])
def test_following_the_hints_wins_a_fight(house):
    heroes = {"brea": {}, "wick": {"attacks": BOW, "zone": "backline"}}
    fight = duel(
        "@.........1|@.........2",
        heroes,
        {"orc": THUG | {"hp": 9}, "archer": ARCHER | {"hp": 9}},
        rules="facing",
        house=house,
        reactions="auto",
    )
    while not fight.state["outcome"]:
        fight.session.perform(ai.hint(fight.fight))
    assert fight.state["outcome"] == "won"


@thinking
def test_it_steps_in_for_a_multiattack_rather_than_bite_from_afar(level):
    attacks = {
        "bite": {"damage": "2d10+4", "reach": 2},
        "claw": {"damage": "2d6+4", "then": ["claw", "bite"]},
    }
    fight = duel(
        "@.1",
        {"brea": {"hp": 18}},
        {"orc": {"attacks": attacks, "speed": 6}},
        level=level,
        reactions="never",
        d20=[19] * 3,
    )
    assert len(fight.send("end").of("attack", actor="orc")) == 3


BEAST = THUG | {"morale": 12, "surrenders": False}


def wounded_pair(level, foes=("orc", "other"), kind=THUG):
    fight = duel("@1@2", foes=dict.fromkeys(foes, kind), rules="riposte", level=level, reactions="never")
    fight["orc"].hp = 9
    fight.fight.state.round = 2
    fight.fight.stir()
    return fight


@pytest.mark.parametrize(("level", "waits"), [("naive", False), ("tactical", True)])
def test_under_riposte_the_hurt_wait_for_a_counter_rather_than_feed_one(level, waits):
    told = wounded_pair(level).send("end", "end")
    assert (bool(told.of("act", actor="orc", verb="defend")), bool(told.of("attack", actor="orc"))) == (
        waits,
        not waits,
    )


def test_a_hurt_beast_does_not_wait_for_a_counter():
    assert wounded_pair("tactical", kind=BEAST).send("end", "end").of("attack", actor="orc")


@pytest.mark.parametrize(("temperament", "guards"), [("bodyguard", True), (None, False)])
def test_a_beast_hangs_back_only_to_guard_someone(temperament, guards):
    foes = {"orc": BEAST | {"temperament": temperament}, "chief": {"leader": True}}
    fight = duel("@......1.2", foes=foes)
    assert Situation(fight.fight, fight["orc"]).patient is guards


@thinking
def test_nobody_waits_alone_or_for_long(level):
    assert wounded_pair(level, ["orc"]).send("end", "end").of("attack", actor="orc")
    assert wounded_pair(level).send(*["end"] * 6).of("attack", actor="orc")


def test_it_withdraws_to_get_at_a_better_target():
    fight = duel("@1..@", foes={"orc": THUG}, reactions="auto")
    fight["wick"].hp = 1
    told = fight.send("end")
    assert [attack.target for attack in told.of("attack")[:1]] == ["wick"]
    assert told.of("act", actor="orc", verb="withdraw")


def test_one_who_has_cast_does_not_walk_on_alone_into_the_enemy():
    spells = {"spark": {"range": 12, "damage": "2d6"}}
    foes = {"orc": THUG | {"spells": ["spark"]}, "post": {}}
    fight = duel("@........1.2", foes=foes, spells=spells, reactions="never")
    assert fight.send("end").of("act", verb="cast")
    assert fight.fight.distance(fight["orc"], fight["brea"]) > 7


def test_an_order_is_given_to_a_friend():
    fight = duel("@.12", foes={"orc": THUG | {"spells": ["bark-orders"]}, "other": THUG}, reactions="never")
    assert fight.send("end").of("act", using="bark-orders")[0].target == "other"


def test_an_ally_follows_the_party_out():
    fight = duel(">@@......1", foes={"orc": THUG | {"speed": 1}}, reactions="never")
    fight["wick"].automatic = True
    fight.send("brea flee")
    assert (fight.state["outcome"], fight["wick"].morale) == ("fled", "fled")


def test_under_riposte_a_skirmisher_helps_a_friend_rather_than_dart_into_a_counter():
    foes = {"runner": THUG | {"zone": "midline", "hp": 8, "at": "f1"}, "orc": THUG | {"at": "b1"}}
    fight = duel("@.....|......", foes=foes, rules="riposte", reactions="never")
    fight.fight.state.round = 2
    fight.fight.stir()
    told = fight.send("end")
    assert [act.target for act in told.of("act", actor="runner", verb="help")] == ["orc"]


@thinking
def test_slow_foes_spread_out_to_cut_off_a_fast_shooter(level):
    rows = ["." * 22] * 11
    rows[4:7] = ["." * 20 + "1.", "..@" + "." * 17 + "1.", "." * 20 + "1."]
    heroes = {"brea": {"attacks": BOW, "speed": 8}}
    fight = duel("|".join(rows), heroes, {"orc": THUG | {"speed": 3}}, level=level, reactions="never")
    fight.send("end", "end", "brea move a1", "end")
    orcs = fight.fight.enemies["heroes"]
    assert any("cutting Brea off" in orc.reason for orc in orcs)
    assert max(fight.fight.distance(one, other) for one in orcs for other in orcs) > 3


@pytest.mark.parametrize(("row", "nearer"), [("@.......1.......", "a1"), ("........1......@", "p1")])
def test_foes_look_first_where_they_saw_a_hero_hide(row, nearer):
    fight = duel(row, foes={"orc": THUG | {"speed": 3}}, d20=[19, 2])
    fight.send("brea hide", "end")
    board = fight.fight.board
    assert board.distance(fight["orc"].at, board.square(nearer)) <= 5


def test_two_fighters_do_not_only_help_each_other():
    fight = duel("1@2", foes={"orc": THUG, "other": THUG}, rules="riposte", reactions="never")
    fight.fight.stir()
    assert fight.send("end").of("attack")


@thinking
def test_it_does_not_dash_in_for_a_blow_that_it_could_not_then_pay_for(level):
    orc = {"speed": 6, "attacks": {"maul": {"damage": "2d8", "cost": "##"}}}
    fight = duel("@..........1", {"brea": {"hp": 2}}, {"orc": orc}, rules="facing", level=level)
    assert not fight.send("end").of("act", verb="dash")


def test_a_second_quick_power_does_not_take_the_place_of_a_better_blow():
    taunt = {"kind": "ability", "range": 8, "quick": True, "sure": True, "inflicts": ["marked"]}
    orc = THUG | {"attacks": {"maul": {"damage": "4d6"}}, "spells": ["taunt"], "skill": 18}
    fight = duel("@1@", None, {"orc": orc}, rules="riposte", reactions="never", spells={"taunt": taunt})
    told = fight.send("end", "end")
    assert [vars(attack)["with"] for attack in told.of("attack", actor="orc")] == ["taunt", "maul"]
