import pytest

from solo.combat import conditions, flight, morale
from solo.combat.morale import break_chance
from tests.arena import BOW, CLUB, duel

NERVOUS = {"morale": 7, "speed": 3}
FRAIL = {"hp": 1}
CORRIDOR = "################|#1@.2..........>|################"


def leaderless(map=CORRIDOR, d6=(6, 6), **thug):
    """A fight in which the thug's leader has just fallen."""
    fight = duel(map, foes={"chief": FRAIL | {"leader": True}, "thug": NERVOUS | thug}, d20=[15], d6=list(d6))
    fight.send("brea attack chief")
    return fight


def test_how_often_morale_breaks():
    assert [round(36 * break_chance(score)) for score in range(2, 13)] == [
        35,
        33,
        30,
        26,
        21,
        15,
        10,
        6,
        3,
        1,
        0,
    ]


@pytest.mark.parametrize(("d6", "after"), [((3, 4), "steady"), ((4, 4), "fleeing")])
def test_a_shaken_foe_rolls_once_on_its_turn_and_equal_holds(d6, after):
    fight = leaderless(d6=d6)
    assert fight["thug"].morale == "shaken"
    assert len(fight["thug"].triggers) == 2
    told = fight.send("end")
    assert [(roll.total, roll.against) for roll in told.rolls("morale")] == [(sum(d6), 7)]
    assert told.moves("morale", "thug") == [after]


def test_each_trigger_counts_once():
    fight = leaderless(d6=(1, 1), hp=99)
    fight.send("end")
    assert not fight.queue(d20=[15]).send("attack thug", "end").rolls("morale")


def test_a_leader_falling_shakes_a_side_that_has_lost_less_than_half():
    foes = {"chief": FRAIL | {"leader": True}, "thug": NERVOUS, "other": NERVOUS}
    assert duel("@1.23", foes=foes, d20=[15]).send("attack chief").moves("morale", "thug") == ["shaken"]


@pytest.mark.parametrize(("others", "after"), [(1, "shaken"), (2, "steady")])
def test_losing_half_the_side_shakes_the_rest(others, after):
    fight = duel("@1.22"[: 3 + others], foes={"rat": FRAIL, "thug": NERVOUS}, d20=[15])
    fight.send("attack rat")
    assert fight["thug"].morale == after


@pytest.mark.parametrize(
    ("map", "hp", "asleep", "after"),
    [
        ("@1..@", 14, [], "shaken"),
        ("@1..@", 15, [], "steady"),
        ("@1", 14, [], "steady"),
        ("@1..@", 14, ["incapacitated"], "steady"),
    ],
)
def test_half_its_hit_points_shakes_a_foe_who_is_outnumbered(map, hp, asleep, after):
    heroes = {"brea": {}, "wick": {"conditions": asleep}} if len(map) > 2 else None
    fight = duel(map, heroes, {"orc": NERVOUS | {"hp": hp}}, d20=[15], d8=[4])
    fight.send("brea attack orc")
    assert fight["orc"].morale == after


@pytest.mark.parametrize(("d20", "after"), [(12, "shaken"), (11, "steady")])
def test_intimidating_gets_one_try(d20, after):
    fight = duel(foes={"orc": NERVOUS | {"speed": 0}}, d20=[d20], d6=[1, 1])
    fight.send("intimidate orc")
    assert fight["orc"].morale == after
    fight.send("end")
    assert "once already" in fight.refusal("intimidate orc")


def test_fear_shakes_a_foe():
    howl = {"howl": {"inflicts": ["frightened"], "sure": True}}
    assert duel(heroes={"brea": {"attacks": howl}}, foes={"orc": NERVOUS}).send("attack orc").moves(
        "morale", "orc"
    ) == ["shaken"]


def test_a_foe_with_no_morale_never_checks():
    assert not leaderless(morale="none").send("end").rolls("morale")


def test_a_broken_foe_runs_for_the_exit_and_is_gone_on_reaching_it():
    fight = leaderless()
    fight.send("end")
    assert fight.at("thug") == "k2"
    told = fight.send("end")
    assert told.of("move")[-1].path[-1] == "p2"
    assert (fight["thug"].morale, fight.state["outcome"]) == ("fled", "won")


def test_it_surrenders_with_no_path_to_an_exit():
    fight = leaderless("#######|>.1@.2#|#######")
    told = fight.send("end")
    assert (fight["thug"].morale, fight.state["outcome"]) == ("surrendered", "won")
    assert told.of("fight-ends")[0].prisoners == ("thug",)


def test_it_surrenders_with_two_heroes_next_to_it():
    assert leaderless("1@2...|.@....").send("end").moves("morale", "thug") == ["surrendered"]


def test_a_fleeing_foe_surrenders_once_cornered():
    fight = leaderless("################|#1@.2..........>|#.@............#|################", speed=1)
    fight.send("end", "brea approach thug", "wick approach thug")
    assert fight.send("end").moves("morale", "thug") == ["surrendered"]


def test_a_cornered_beast_fights_on():
    fight = leaderless("#######|>.1@.2#|#######", surrenders=False, attacks=CLUB)
    assert fight.send("end").of("attack", actor="thug")
    assert fight["thug"].morale == "steady"


def test_a_fleeing_foe_can_be_struck_as_it_goes():
    fight = leaderless("##########|#1@2.....>|##########")
    fight.send("end")
    assert fight.send("strike").of("attack")[0].occasion == "opportunity"


def test_its_leader_can_rally_it_once():
    foes = {"chief": {"leader": True}, "thug": NERVOUS | {"speed": 1, "hp": 99}}
    fight = duel("############|#@1.2......>|############", foes=foes, d20=[19], d6=[6, 6, 6, 6])
    assert fight.send("intimidate thug", "end").moves("morale", "thug") == ["shaken", "fleeing", "steady"]
    fight["thug"].triggers = ()
    assert fight.queue(d20=[19]).send("intimidate thug", "end").moves("morale", "thug") == [
        "shaken",
        "fleeing",
    ]


def test_let_them_go_needs_every_foe_to_be_fleeing():
    fight = leaderless()
    assert "still fighting" in fight.refusal("let-go")
    fight.send("end", "let-go")
    assert (fight["thug"].morale, fight.state["outcome"]) == ("fled", "won")


def test_a_wavering_foe_can_be_talked_into_surrender():
    assert "will not listen" in duel(foes={"orc": NERVOUS}).refusal("demand orc")
    fight = leaderless(d6=(1, 1), hp=8, speed=0)
    fight["thug"].hp = 4
    fight.queue(d20=[14]).send("end", "demand thug")
    assert fight["thug"].morale == "surrendered"


@pytest.mark.parametrize("condition", ["incapacitated", "stunned"])
def test_the_roll_waits_until_the_foe_can_act(condition):
    fight = leaderless()
    conditions.give(fight.fight, fight["thug"], condition)
    assert not fight.send("end").rolls("morale")
    assert fight["thug"].morale == "shaken"
    conditions.cure(fight.fight, fight["thug"], condition)
    assert len(fight.send("end").rolls("morale")) == 1


def test_a_runner_who_is_put_to_sleep_does_not_surrender_in_its_sleep():
    fight = leaderless()
    fight.send("end")
    conditions.give(fight.fight, fight["thug"], "incapacitated")
    fight.send("end")
    assert fight["thug"].morale == "fleeing"


def test_a_sleeper_cannot_answer_a_demand():
    fight = duel(foes={"thug": NERVOUS})
    conditions.give(fight.fight, fight["thug"], "incapacitated")
    assert "no state to answer" in fight.refusal("demand thug")


def test_it_surrenders_if_its_leader_has():
    foes = {"chief": FRAIL | {"leader": True}, "thug": NERVOUS}
    fight = duel(CORRIDOR, foes=foes, d20=[15], d6=[6, 6])
    assert fight.send("subdue chief", "end").moves("morale", "thug") == ["shaken", "surrendered"]


@pytest.mark.parametrize(("hp", "risk", "after"), [(4, 0.7, "surrendered"), (8, 0.35, "fleeing")])
def test_it_surrenders_if_the_strike_for_leaving_would_probably_kill_it(hp, risk, after):
    fight = leaderless("##########|#1@2.....>|##########", hp=hp, ac=11)
    assert flight.risk(fight.fight, fight["thug"]) == pytest.approx(risk)
    assert fight.send("end").moves("morale", "thug") == [after]


@pytest.mark.parametrize(("speed", "shots"), [(6, 0), (3, 1), (1, 2)])
def test_it_reckons_with_a_shot_for_each_round_that_it_needs_to_get_out(speed, shots):
    fight = duel(
        CORRIDOR.replace("1@.2", ".@.1"), {"brea": {"attacks": BOW}}, {"thug": FRAIL | {"speed": speed}}
    )
    misses = 1 - fight.odds("attack thug").success
    assert flight.risk(fight.fight, fight["thug"]) == pytest.approx(1 - misses**shots)


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_subduing_blow_takes_a_prisoner(rules):
    fight = duel(foes={"orc": {"hp": 3}}, rules=rules, d20=[18, 2])
    assert fight.send("subdue orc").of("fight-ends")[0].prisoners == ("orc",)
    assert (fight["orc"].hp, fight["brea"].subduing) == (1, False)


def test_a_shot_cannot_subdue():
    assert "melee" in duel("@..1", {"brea": {"attacks": BOW}}).refusal("subdue orc")


def test_what_would_tip_a_foe():
    fight = duel("@1.234", foes={"chief": {"leader": True}, "a": NERVOUS, "b": NERVOUS, "c": {}})
    found = {check.cause: check.falls for check in morale.pending_checks(fight.fight, fight["a"])}
    assert found == {"leader": 1, "losses": 2, "threat": 0, "fear": 0}
    assert not morale.pending_checks(fight.fight, fight["c"])
