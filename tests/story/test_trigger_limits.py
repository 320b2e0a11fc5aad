"""Where each part of the content language stops: whom it leaves out, and when it runs out."""

from tests.arena import duel
from tests.story.playing import Play

SURE = {"attacks": {"sword": {"damage": 2, "sure": True}}}  # 5, with might.
JAB = {"damage": 3, "sure": True, "range": 9}


def said(events):
    return [event.text for event in events.of("say")]


def test_temporary_hp_keep_the_greater_amount_until_a_long_rest():
    play = Play("scenes: {a: {safe: true, enter: [{temp_hp: 7}, {temp_hp: 3}]}}")
    assert play["brea"].temp_hp == 7
    play("rest long")
    assert play["brea"].temp_hp == 0


def test_a_spent_power_is_ready_for_the_next_fight():
    play = Play(
        """
        party: {brea: {hp: 9, spells: {zap: {damage: 9, sure: true, range: 30, recharge: 6}}}}
        scenes:
          a: {exits: {east: b}, fight: {first: heroes, foes: {rat: {hp: 1}}}}
          b: {fight: {first: heroes, foes: {bat: {hp: 1}}}}
    """,
        d6=[1],
    )
    play("cast zap at rat", "east", "cast zap at bat")
    assert play["bat"].life == "dead"


def test_a_conditions_other_is_whoever_gave_it():
    leech = {"leeched": {"when": {"turn-start": {"to": "other", "temp_hp": 4}}}}
    brea = {"attacks": {"sword": {"damage": 2, "sure": True, "inflicts": ["leeched"]}}}
    fight = duel(heroes={"brea": brea}, conditions=leech)
    fight.send("attack orc", "end")
    assert fight["brea"].temp_hp == 4


def test_a_prisoner_has_no_part_in_the_fights_own_moments():
    orc = {"hp": 2, "morale": 7, "when": {"round-end": {"say": "Drums."}}}
    fight = duel("1@2", heroes={"brea": SURE}, foes={"orc": orc, "imp": {}})
    assert said(fight.send("subdue orc", "end")) == []


def test_a_blow_that_is_countered_does_not_graze():
    orc = {"attacks": {"maul": {"damage": 8, "half": True}}}
    told = duel(foes={"orc": orc}, rules="riposte", d20=[2, 19]).send("end", "counter")
    assert told.of("miss", actor="orc")
    assert told.damage("brea") == 0


def test_an_ally_cannot_hold_the_field_alone():
    fight = duel("@...1", allies={"mule": {"hp": 9, "speed": 0, "at": "b1"}})
    fight.send("flee")
    assert fight.state["outcome"] == "fled"


def test_a_goal_that_is_both_won_and_lost_is_lost():
    fight = duel(heroes={"brea": SURE}, win="orc.hp < 30", lose="orc.hp < 28")
    fight.send("attack orc")
    assert fight.state["outcome"] == "lost"


def test_an_aura_does_not_pass_through_a_wall():
    aura = {"when": {"turn-end": {"to": {"within": 3}, "damage": 1}}}
    told = duel("2.@#1", heroes={"brea": aura}, foes={"orc": {}, "imp": {}}).send("end")
    assert (told.damage("orc"), told.damage("imp")) == (0, 1)


def test_the_weakest_is_picked_from_those_who_stand():
    fight = duel(
        "@@.1",
        heroes={"brea": {}, "wick": {"when": {"fight-start": {"damage": 99}}}},
        when={"round-start": {"to": {"who": "heroes", "pick": "weakest"}, "damage": 1}},
    )
    assert (fight["wick"].hp, fight["brea"].hp) == (0, 29)


def test_a_protector_who_is_driven_off_takes_no_blows():
    orc = {
        "attacks": {"jab": JAB},
        "when": {"turn-start": [{"to": "brea", "push": 3}, {"to": "wick", "power": "jab"}]},
    }
    fight = duel("....@@.1", foes={"orc": orc})
    told = fight.send("brea protect wick", "end")
    assert told.of("attack", actor="orc")[0].target == "wick"


def test_one_who_cannot_act_uses_no_power_for_a_trigger():
    def dealt(conditions):
        orc = {"attacks": {"jab": JAB}, "when": {"struck": {"power": "jab"}}, "conditions": conditions}
        return duel(heroes={"brea": SURE}, foes={"orc": orc}).send("attack orc").damage("brea")

    assert (dealt([]), dealt(["stunned"])) == (3, 0)


def test_a_nested_choice_marked_once_is_offered_once():
    play = Play("scenes: {a: {choices: {chat: {choices: {boon: {once: true, coins: 1}, bye: Bye.}}}}}")
    play("choose chat", "choose boon", "choose chat")
    assert play.options == ["choose bye"]


def test_what_a_foes_trigger_gives_goes_to_the_party():
    fight = duel(heroes={"brea": SURE}, foes={"orc": {"when": {"struck": {"give": "dagger"}}}})
    fight.send("attack orc")
    assert (fight["brea"].items, fight["orc"].items) == ({"dagger": 1}, {})


def test_a_trigger_that_fires_every_round_is_never_taken_for_a_loop():
    fight = duel(foes={"orc": {"when": {"turn-end": {"damage": 1}}}})
    assert fight.send(*["end"] * 22).damage("orc") == 22
