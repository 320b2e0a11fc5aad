"""Talk, tricks and obstacles: what the AI does when a blow is not the best it can do."""

import pytest

from solo import ai
from solo.rules import RULESETS
from tests.arena import BOW, CLUB, duel
from tests.bench.conduct import conduct, shares, shipped_trials

THUG = {"attacks": CLUB, "speed": 6}
WAVERER = THUG | {"morale": 5, "hp": 8}
everywhere = pytest.mark.parametrize("rules", RULESETS)


def with_nerve_tested(fight, *ids):
    """Their nerve has been tested, and has held."""
    for id in ids:
        fight[id].triggers = ("leader", "losses", "outnumbered")
    return fight


@everywhere
@pytest.mark.parametrize("beast", [False, True])
def test_a_beast_charges_where_a_soldier_would_screen_its_archer(rules, beast):
    front = THUG | {"morale": 7} | ({"surrenders": False, "pronoun": "it"} if beast else {})
    foes = {"front": front, "archer": {"attacks": BOW, "zone": "backline"}}
    heroes = {"brea": {"speed": 6}}
    fight = duel("@..........12", heroes, foes, rules=rules, first="foes")
    assert (fight.fight.distance(fight["brea"], fight["front"]) <= 5) is beast


def test_a_doomed_foe_begs_and_the_hint_is_to_spare_it():
    fight = with_nerve_tested(duel("@1", foes={"orc": WAVERER}), "orc")
    fight["orc"].hp = 2
    assert fight.send("end").of("act", verb="beg")
    fight.session.perform(ai.hint(fight.fight))
    assert (fight.state["outcome"], fight["orc"].morale) == ("won", "surrendered")


def test_a_beaten_side_offers_to_leave_and_if_ignored_retreats():
    fight = with_nerve_tested(duel("@@@.......12.>", foes={"orc": WAVERER, "other": WAVERER}), "orc", "other")
    told = fight.send("end")
    assert ([act.using for act in told.of("act", verb="offer-terms")], told.of("attack")) == (["leave"], [])
    assert fight.send("end").of("act", verb="call-retreat")


def test_a_leader_who_is_winning_calls_on_the_heroes_to_yield_and_auto_does_not():
    fight = duel(
        "@..1",
        foes={"chief": THUG | {"leader": True, "morale": 9, "pronoun": "he", "hp": 90}},
        reactions="never",
        d20=[19] * 4,
    )
    fight["brea"].hp = 3
    assert fight.send("end").of("act", verb="offer-terms", using="yield")
    assert not fight.send("auto").of("act", verb="accept")


@pytest.mark.parametrize(("friend", "verb"), [({"leader": True}, "rally"), ({"morale": 10}, "cover-retreat")])
def test_a_runner_is_turned_back_or_covered(friend, verb):
    fight = duel(
        "2@1.........>",
        foes={"orc": THUG | {"morale": 2}, "friend": THUG | friend},
        reactions="never",
        d6=[6, 6],
    )
    fight["orc"].morale = "shaken"
    assert fight.send("end").of("act", actor="friend", verb=verb)


def test_the_hint_goes_for_a_leader_whose_fall_would_break_the_rest():
    foes = {"chief": THUG | {"leader": True, "hp": 12}} | dict.fromkeys(
        ("orc", "other", "third"), THUG | {"morale": 3, "hp": 12}
    )
    fight = duel("2@1.34", {"brea": {"presence": -5}}, foes)
    assert ai.hint(fight.fight).why == "the rest may break if the chief falls"


def test_a_big_coward_is_threatened_and_a_hurt_one_called_on_to_give_up():
    fight = duel("@1", {"brea": {"presence": 4}}, {"ogre": THUG | {"hp": 80, "morale": 3}})
    assert ai.hint(fight.fight).verb == "intimidate"
    fight["ogre"].hp = 40
    assert ai.hint(fight.fight).verb == "demand"


@everywhere
@pytest.mark.parametrize("level", ["naive", "tactical", "cunning"])
def test_a_foe_crosses_its_own_trap_when_there_is_no_way_round(rules, level):
    traps = {"wire": {"at": "f1", "power": {"damage": "1"}}}
    fight = duel("@........1", foes={"orc": THUG}, traps=traps, rules=rules, level=level, reactions="never")
    assert fight.send("end", "end", "end").of("attack", actor="orc")


def test_it_goes_round_a_bad_trap_and_a_hero_disarms_one():
    traps = {"pit": {"at": "f1", "hidden": False, "power": {"damage": "6d6"}}}
    fight = duel("@........1|.#######..|..........", foes={"orc": THUG}, traps=traps, reactions="never")
    told = fight.send(*["end"] * 4)
    assert (told.damage("orc"), bool(told.of("attack", actor="orc"))) == (0, True)
    assert duel("@........1", traps=traps).send("auto").of("act", verb="defuse")


def test_it_jumps_a_gap_that_it_cannot_walk_round():
    fight = duel("@..._....1", foes={"orc": THUG}, reactions="never")
    assert fight.send("end", "end").of("attack", actor="orc")


def test_a_skirmisher_that_dare_not_walk_away_withdraws():
    foes = {"rat": THUG | {"zone": "midline", "hp": 3}}
    fight = duel("......|.@1...|......", foes=foes, rules="riposte", reactions="never")
    assert fight.send("end").of("act", verb="withdraw")
    assert not fight.fight.adjacent_enemies(fight["rat"])


@everywhere
def test_nobody_walks_away_from_one_that_it_says_it_is_closing_on(rules):
    foes = {"orc": THUG | {"speed": 3}, "rat": THUG | {"zone": "midline", "speed": 5}}
    fight = duel("@......1....|@......2....|............", foes=foes, rules=rules, reactions="never")
    gap = fight.fight.distance(fight["rat"], fight["wick"])
    fight.send("end", "end")
    assert fight.fight.distance(fight["rat"], fight["wick"]) <= gap


def test_a_feeble_fighter_trips_for_a_strong_friend():
    heroes = {
        "wick": {"attacks": {"spoon": {"damage": "1"}}, "might": 0, "aptitudes": {"athletics": "master"}},
        "brea": {},
    }
    fight = duel(
        "@1@",
        heroes,
        {"knight": {"armor": 2, "ac": 15, "attacks": {"horn": {"damage": "1", "tags": ["natural"]}}}},
    )
    fight.fight.state.round = 2
    fight.fight.stir()
    assert ai.hint(fight.fight).verb == "trip"


def test_a_stunt_is_tried_when_it_beats_a_blow():
    stunts = {"rack": {"text": "Tip it.", "hits": ["d1", "e1"], "power": {"damage": "2d6"}}}
    assert ai.hint(duel("@..12", foes={"orc": THUG, "other": THUG}, stunts=stunts).fight).verb == "stunt"


def test_one_with_no_shot_hides_and_one_about_to_be_charged_readies():
    short = {"attacks": {"bow": BOW["bow"] | {"range": 2}}, "zone": "backline", "speed": 0}
    assert duel("@....o1", foes={"orc": short}).send("end").of("act", verb="hide")
    field = "|".join(["." * 9, "@......1.", "." * 9])
    assert duel(field, foes={"orc": THUG | {"speed": 0}}, rules="riposte").send("end").of("act", verb="ready")


@everywhere
def test_zones_read_true_and_foes_break_in_the_shipped_fights(rules):
    figures = shares(conduct(shipped_trials(rules).values(), 1))
    # One run of each is a small sample, so each target is given some slack.
    assert {name for name, (share, least) in figures.items() if share < least - 0.06} == set()


@everywhere
def test_one_who_is_stunned_plans_nothing_that_would_be_refused(rules):
    fight = duel(
        "@..........1", {"brea": {"conditions": ["stunned"]}}, {"orc": THUG | {"hp": 1}}, rules=rules
    )
    assert {command.verb for command in ai.Autopilot().plan(fight.fight, [fight["brea"]])} <= {"move", "hold"}
