"""The Quick in the foes' turn, and readied actions."""

import pytest

from tests.arena import BOW, CLUB, duel

ORC = {"orc": {"attacks": CLUB, "speed": 6}}
MAGE = {"brea": {"mana": 9, "spells": ["blink", "brace", "kind-word"]}}
ROOM = "........|.@....1.|........"


def test_a_quick_spell_can_be_cast_before_a_foe_acts_or_once_it_has_moved():
    fight = duel(ROOM, MAGE, ORC, quick=True)
    assert not fight.send("end").of("move")
    assert "cast brace" in fight.asked
    assert fight.send("pass").of("move", actor="orc")
    assert "withdraw" in fight.asked
    told = fight.send("cast blink at h1")
    assert (fight.at("brea"), told.of("attack", actor="orc")) == ("h1", [])


@pytest.mark.parametrize(("speed", "blows"), [(4, 0), (6, 1)])
def test_withdrawing_is_a_step_that_a_foe_follows_if_it_can(speed, blows):
    fight = duel("########|.@....1.|########", foes={"orc": {"attacks": CLUB, "speed": speed}}, quick=True)
    fight.send("end")
    told = fight.send("withdraw")
    assert (fight.at("brea"), len(told.of("attack", actor="orc"))) == ("a2", blows)


@pytest.mark.parametrize(("speed", "asked"), [(6, False), (4, True)])
def test_smart_asks_only_when_it_would_pay(speed, asked):
    foes = {"orc": {"attacks": {"maul": "2d6"}, "speed": speed}}
    fight = duel("########|.@....1.|########", None, foes, quick=True, reactions="smart", d20=[2])
    told = fight.send("end")
    assert (bool(fight.asked), bool(told.of("attack"))) == (asked, not asked)


CORRIDOR = "##########|.@.....1..|##########"
SWORD = {"brea": {"speed": 5, "attacks": {"sword": "2d6"}}}


@pytest.mark.parametrize(
    ("zone", "level", "speed", "blows"),
    [
        ("backline", "tactical", 5, 0),
        ("backline", "tactical", 6, 1),
        ("frontline", "tactical", 5, 1),
        ("backline", "naive", 5, 1),
    ],
)
def test_a_foe_steps_back_from_a_hero_who_has_no_move_left(zone, level, speed, blows):
    heroes = {"brea": SWORD["brea"] | {"speed": speed}}
    fight = duel(CORRIDOR, heroes, {"orc": {"zone": zone, "hp": 6}}, level=level, reactions="never")
    assert len(fight.send("attack orc").of("attack", actor="brea")) == blows
    assert ("saw a blow coming" in fight["orc"].reason) == (not blows)


@pytest.mark.parametrize(
    ("spell", "hp", "casts"),
    [("brace", 6, True), ("second-wind", 6, True), ("second-wind", 15, False), ("vanish", 6, False)],
)
def test_a_foe_spends_its_quick_only_on_what_would_soften_the_blow(spell, hp, casts):
    fight = duel(CORRIDOR, SWORD, {"orc": {"hp": 30, "ac": 8, "spells": [spell]}}, reactions="never")
    fight["orc"].hp = hp
    assert bool(fight.send("attack orc").of("act", actor="orc", using=spell)) == casts


def test_a_step_out_of_turn_offers_nobody_a_quick():
    heroes = {"brea": SWORD["brea"] | {"spells": ["brace"]}}
    fight = duel(CORRIDOR, heroes, {"orc": {"zone": "backline", "hp": 6}}, quick=True)
    assert fight.send("attack orc").of("act", actor="orc", verb="withdraw")
    assert not fight.asked


def test_the_ai_raises_a_friend_before_the_death_roll():
    heroes = {"brea": {"mana": 2, "spells": ["kind-word"]}, "wick": {"hp": 1}}
    fight = duel("@...@1..2|.........", heroes, {"orc": ORC["orc"], "post": ORC["orc"]}, d20=[1])
    fight["brea"].automatic = True
    told = fight.send("end")
    assert told.of("act", actor="brea", using="kind-word")
    assert not told.of("roll", purpose="death")


def riposte(map, heroes=None, foes=ORC, **keys):
    return duel(map, heroes, foes, rules="riposte", **keys)


def test_a_readied_bow_is_loosed_at_the_first_step_of_an_approach():
    fight = riposte("@.....1", {"brea": {"attacks": BOW}})
    fight.send("ready approach with bow", "end")
    assert (list(fight.asked), fight.at("orc")) == (["pass", "strike"], "f1")


def test_one_who_moves_off_is_not_approaching():
    fight = riposte("@.1.......>", {"brea": {"attacks": BOW}}, reactions="auto")
    fight["orc"].morale = "fleeing"
    told = fight.send("ready approach with bow", "end")
    assert told.of("move", actor="orc")
    assert not told.of("attack")


def test_a_readied_dash_goes_where_it_is_told():
    fight = riposte(ROOM)
    fight.send("ready approach with dash", "end", "dash to a3")
    assert fight.at("brea") == "a3"


@pytest.mark.parametrize(
    ("order", "answer", "who", "condition"),
    [("attack with dodge", "dodge", "brea", "defending"), ("approach with trip", "trip", "orc", "prone")],
)
def test_any_action_can_be_readied(order, answer, who, condition):
    fight = riposte(ROOM, d20=[19, 2])
    fight.send(f"ready {order}", "end")
    assert fight.send(answer).of("condition", target=who, condition=condition, gained=True)
