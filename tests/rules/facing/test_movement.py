import pytest

from solo import Game
from solo.combat import conditions
from tests.arena import BOW, CLUB, duel

FIELD = "@......|.......|.......|.......|.......|......1"
WEAK = {"brea": {"might": 0}}
RUNNER = {"brea": {"speed": 12}}


def facing(*args, **keys):
    return duel(*args, rules="facing", **keys)


@pytest.mark.parametrize(
    ("square", "feet"), [("b2", 5), ("c3", 15), ("d4", 25), ("e5", 35), ("e2", 20), ("f3", 25)]
)
def test_feet_on_open_floor(square, feet):
    assert facing(FIELD, RUNNER).send(f"move {square}").feet == feet


@pytest.mark.parametrize(("square", "feet"), [("b2", 5), ("c3", 20), ("d4", 35), ("e5", 50)])
def test_feet_for_forced_diagonals(square, feet):
    assert facing("@___1|_.___|__.__|___._|____.", RUNNER).send(f"move {square}").feet == feet


def test_diagonals_are_counted_by_the_turn():
    fight = facing("@___1|_.___|__.__|___._|____.", RUNNER)
    assert [fight.send(*lines).feet for lines in (["move b2"], ["move c3"], ["end", "move d4"])] == [5, 15, 5]


def test_one_shift_of_row_a_turn():
    assert facing("@.........|" + "..........|" * 3 + "1.........", RUNNER).send("move j4").feet == 50


@pytest.mark.parametrize(("switch", "feet"), [("literal", 35), ("alternating", 30), ("flat", 20)])
def test_the_diagonals_switch(switch, feet):
    assert facing(FIELD, RUNNER, house={"diagonals": switch}).send("move e5").feet == feet


def test_lying_down_costs_five_feet():
    fight = facing()
    fight.send("lie")
    assert fight["brea"].movement == 5


def test_a_long_jump_needs_a_run_of_ten_feet():
    assert "can clear 5" in facing("@__.1", WEAK).refusal("jump d1")
    fight = facing("@..__..1")
    assert fight.send("move c1", "jump f1").feet == 25
    assert not fight["brea"].conditions


def test_the_sheet_says_how_far_a_jump_goes():
    assert "can clear 10" in _after_a_run(facing("@..___.1", WEAK)).refusal("jump g1")
    assert _after_a_run(facing("@..___.1", {"brea": {"jump": 15}})).send("jump g1").of("move")


def _after_a_run(fight):
    fight.send("move c1")
    return fight


def test_with_no_movement_left_to_land_the_jumper_falls_prone():
    fight = facing("@..__..1", {"brea": {"speed": 4}})
    fight.send("move c1", "jump f1")
    assert "prone" in fight["brea"].conditions


def test_a_high_jump_is_half_a_long_one():
    assert "high jump is 5" in facing("@^1", WEAK).refusal("jump b1")
    assert facing("@^1", {"brea": {"jump": 20}}).send("jump b1").feet == 5


def test_a_flier_crosses_anything_and_climbs_at_five_feet_a_square():
    fight = facing("@_~,.1", {"brea": {"fly": 8}}, {"orc": {"attacks": CLUB}})
    assert fight.send("ascend with 2", "move e1").feet == 20
    assert fight["brea"].movement == 2
    assert "too high" in fight.refusal("attack orc")
    assert not fight.send("end").of("attack")
    assert fight.send("descend with 1", "attack orc").of("attack")


def test_a_flier_knocked_prone_falls():
    fight = facing(heroes={"brea": {"fly": 8}}, d6=[3, 4])
    assert fight.send("ascend with 4", "lie").damage("brea") == 7


def shoved_over(feet, **keys):
    legend = {"V": {"terrain": "drop", "feet": feet}}
    fight = facing("@1V", foes={"orc": {"hp": 999}}, legend=legend, d20=[19, 2], d4=[1, 1], **keys)
    return fight, fight.send("shove orc")


def test_a_fall_deals_a_d6_for_each_ten_feet_with_no_cap_and_leaves_you_prone():
    fight, told = shoved_over(300, d6=[2] * 30)
    assert (told.damage("orc"), told.of("damage")[0].damage_type) == (60, "bludgeoning")
    assert "prone" in fight["orc"].conditions


def test_a_fall_goes_five_hundred_feet_a_round():
    fight, told = shoved_over(1000, d6=[1] * 100)
    assert not told.of("damage")
    assert fight.send("end").damage("orc") == 100


@pytest.mark.parametrize(("d20", "held"), [([8, 10], True), ([7, 10], False)])
def test_a_grapple_is_an_opposed_might_test(d20, held):
    fight = facing(d20=d20, d4=[1, 1])
    resisted, attempt = fight.send("grapple orc").rolls("test")
    assert (attempt.against, resisted.against) == (resisted.total, attempt.total)
    assert ("grappled" in fight["orc"].conditions) is held


@pytest.mark.parametrize(("d20", "bleeding"), [(14, False), (13, True)])
def test_bleeding_ends_with_a_medicine_test_of_fifteen(d20, bleeding):
    fight = facing(d20=[d20], d4=[1])
    conditions.give(fight.fight, fight["brea"], "bleeding")
    fight.send("treat")
    assert ("bleeding" in fight["brea"].conditions) is bleeding


def test_with_bands_there_are_no_squares_and_one_movement_closes_from_far():
    fight = facing("@#1", house={"distance": "bands"})
    assert fight.at("brea") is None
    assert "no squares" in fight.refusal("move a1")
    assert fight.send("attack orc").of("attack")


def test_with_bands_a_shot_reaches_far_but_not_very_far():
    fight = facing(
        heroes={"brea": {"attacks": {"dart": BOW["bow"] | {"range": 2}}}}, house={"distance": "bands"}
    )
    assert not fight.send("attack orc").of("move")
    fight.send("retreat")
    assert "too far" in fight.refusal("attack orc")


def test_with_bands_attackers_fill_the_front_then_the_rear_then_the_sides():
    fight = facing("@@@1", house={"distance": "bands"})
    told = fight.send(*["attack orc", "end"] * 3)
    assert [roll.against for roll in told.rolls("attack")] == [12, 9, 10]


@pytest.mark.parametrize(("map", "landing", "leap"), [("@.._..1", "e1", 2), ("@..__.1", "f1", 3)])
def test_a_jump_takes_its_own_run_to_the_edge(map, landing, leap):
    fight = facing(map)
    run, jump = fight.send(f"jump {landing}").of("move")
    assert (run.manner, run.path[-1], jump.manner, len(jump.path)) == ("walk", "c1", "jump", leap)
    assert (fight.at("brea"), fight["brea"].movement, fight["brea"].conditions) == (landing, 4 - leap, {})


def test_a_jump_is_measured_from_the_edge():
    assert (
        facing("@..___.1", WEAK).refusal("jump g1")
        == "There are 15 feet between c1 and g1, and Brea can clear 10."
    )
    assert "can clear 5. With a run of 10 feet" in facing("@.__.1", WEAK).refusal("jump e1")


def test_the_run_counts_against_the_movement_for_a_jump():
    assert "takes 3 of movement" in facing("@.._..1", {"brea": {"speed": 2}}).refusal("jump e1")


def test_a_jumper_who_is_tripped_on_the_run_does_not_leap():
    hook = {"hook": {"damage": "1d6", "inflicts": ["prone"]}}
    fight = facing("1@.._..", foes={"orc": {"attacks": hook}}, d20=[19])
    assert not fight.send("jump f1").of("move", manner="jump")


def test_with_bands_no_event_names_a_square():
    with Game.new(
        "first-fight", seed=1, rules="facing", house={"distance": "bands"}, reactions="auto"
    ) as game:
        events = [*game.opening["events"], *(e for _ in range(4) for e in game.send("auto")["events"])]
    assert {"move", "damage"} <= {event["type"] for event in events}
    assert not any(event.get(key) for event in events for key in ("path", "origin", "at"))
