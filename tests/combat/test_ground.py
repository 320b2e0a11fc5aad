"""Movement, terrain, sight and size."""

import pytest

from solo.authoring import load_text
from solo.session import Session, Settings
from tests.arena import BOW, CLUB, Arena, duel

ARCHER = {"brea": {"attacks": BOW, "dexterity": 2}}


@pytest.mark.parametrize(
    ("sheet", "squares"), [({"dexterity": 2}, 7), ({"dexterity": -4}, 3), ({"speed": 2}, 2)]
)
def test_speed_is_five_plus_dexterity_and_at_least_three(sheet, squares):
    assert duel(heroes={"brea": {"speed": None} | sheet})["brea"].movement == squares


@pytest.mark.parametrize(
    ("ground", "feet"), [(".", 10), ("=", 10), (",", 15), ("~", 15), ("^", 25), ("o", 15)]
)
def test_slow_ground_costs_double(ground, feet):
    assert duel(f"@{ground}..1").send("move c1").feet == feet


def test_no_cutting_past_a_walls_corner():
    assert duel("@#.1|....").send("move b2").of("move")[0].path == ("a2", "b2")


def test_nobody_walks_into_a_wall_or_a_drop():
    fight = duel("@#_.1|.....")
    assert "b1 is a wall" in fight.refusal("move b1")
    assert "c1 is a drop" in fight.refusal("move c1")


def test_pass_an_ally_but_do_not_stop_on_one():
    fight = duel("@@..1")
    assert "has Wick on it" in fight.refusal("brea move b1")
    assert fight.send("brea move c1").of("move")[0].path == ("b1", "c1")


def test_an_enemy_blocks_the_way_until_it_falls():
    fight = duel("@1..2", foes={"orc": {"hp": 1}, "other": {}}, d20=[15])
    assert "no way" in fight.refusal("move c1")
    fight.send("attack orc", "move b1", "move c1")
    assert fight.at("brea") == "c1"


def test_a_move_too_far_says_how_far_and_what_would_do():
    assert (
        duel("@........1").refusal("attack orc")
        == "The orc is 8 squares off and Brea has 6. `dash` would cover it."
    )


def test_crawling_costs_double_and_standing_half_your_speed():
    fight = duel("@......1")
    assert fight.send("lie", "move b1").feet == 10
    fight.send("stand")
    assert fight["brea"].movement == 6 - 2 - 3
    assert "prone" not in fight["brea"].conditions


def test_a_wall_blocks_a_shot_and_the_shooter_steps_round_it():
    assert "no way" in duel("@#1", ARCHER).refusal("attack orc")
    told = duel("@#..1|.....", ARCHER).send("attack orc")
    assert told.of("move")
    assert told.of("attack")


def test_low_cover_next_to_the_target_hinders_a_shot():
    assert duel("@..o1", ARCHER, d20=[18, 4]).send("attack orc").roll("attack").natural == 4
    assert duel("@o..1", ARCHER, d20=[18, 4]).send("attack orc").roll("attack").natural == 18


@pytest.mark.parametrize(
    ("size", "span"), [("tiny", 1), ("small", 1), ("large", 2), ("huge", 3), ("gargantuan", 4)]
)
def test_a_creature_fills_squares_by_its_size(size, span):
    fight = duel("1.....@|.......|.......|.......", foes={"orc": {"size": size}})
    assert fight.fight.held_by["foes"].bit_count() == span * span
    fight.send("attack orc")
    assert fight.at("brea")[0] == "abcde"[span]


def test_a_big_foe_cannot_squeeze_through_a_gap():
    fight = duel("@.#1..|......|..#...", foes={"orc": {"size": "large", "speed": 6, "attacks": CLUB}})
    assert not fight.send("end").of("attack")


def test_reach_strikes_from_two_squares():
    told = duel("@.1", {"brea": {"attacks": {"pike": {"damage": "1d8", "reach": 2}}}}).send("attack orc")
    assert told.of("attack")
    assert not told.of("move")


def test_walking_through_a_door_opens_it_and_it_can_be_shut_again():
    fight = duel("@+..1")
    assert not fight.fight.sees(fight["brea"], fight["orc"])
    fight.send("move c1")
    assert fight.fight.board.rows == ("./...",)
    fight.send("close")
    assert fight.fight.board.rows == (".+...",)


def test_the_safest_path_goes_round_a_strike():
    fight = duel("@....|..1..|.....", foes={"orc": {"attacks": CLUB}})
    assert "draws a strike from the orc" in fight.warning("move e1")
    fight = duel(".....|@....|..1..", foes={"orc": {"attacks": CLUB}})
    assert fight.warning("move e2") is None
    assert not fight.send("move e2").of("attack")


def test_the_manoeuvres_find_their_own_squares():
    fight = duel("..@1...|.......|@......")
    fight.send("wick flank orc")
    assert fight.at("wick") == "e1"
    fight = duel("........@1")
    fight.send("retreat")
    assert fight.at("brea") == "c1"
    fight = duel("@..o....1", foes={"orc": {"attacks": BOW}})
    fight.send("cover")
    assert fight.at("brea") == "c1"
    fight = duel("@..........1")
    fight.send("approach orc")
    assert fight.at("brea") == "g1"


def test_a_hidden_trap_springs_once_and_stops_the_walk():
    trap = {"spikes": {"at": "c1", "against": 12, "power": {"damage": "1d6", "type": "piercing"}}}
    fight = duel("@.....1", traps=trap, d20=[5], d6=[4])
    assert fight.send("move e1").damage("brea") == 4
    assert fight.at("brea") == "c1"
    assert not fight.send("move d1", "move c1").of("damage")


def test_a_stunt_works_once():
    lamp = {
        "text": "Cut the lamp down",
        "at": "a1",
        "hits": ["d1"],
        "power": {"damage": "1d6", "type": "fire"},
    }
    fight = duel(".@.1", stunts={"lamp": lamp}, d6=[5])
    assert fight.send("stunt with lamp").damage("orc") == 5
    fight.send("end")
    assert "nothing more" in fight.refusal("stunt with lamp")


def test_the_open_field_grows_to_hold_a_named_square():
    content = load_text("foes: {orc: {hp: 3, speed: 0, at: z20}}")
    assert Arena(Session.start(content, Settings())).at("orc") == "z20"


def test_one_slowed_by_a_parting_strike_cannot_take_a_step_it_no_longer_has():
    frost = {"touch": {"damage": "1", "inflicts": ["chilled"]}}
    fight = duel("..@1", {"brea": {"speed": 4}}, {"orc": {"attacks": frost}}, d20=[2])
    fight["brea"].movement = 2
    fight.send("move a1")
    assert (fight.at("brea"), fight["brea"].movement) == ("c1", 0)


@pytest.mark.parametrize(
    ("map", "problem"),
    [
        ("@#1|.#.|.#.|.#.|...", "The way round to the orc is 9 squares, and Brea has 6."),
        ("@,,,,1", "Getting to the orc takes 8 squares of movement, and Brea has 6."),
    ],
)
def test_a_refusal_does_not_call_a_long_walk_a_long_way_off(map, problem):
    assert duel(map).refusal("attack orc").startswith(problem)


def test_a_foe_behind_a_friend_is_a_way_round_off():
    fight = duel("@@1.|.##.|.##.|....", {"brea": {"speed": 3}, "wick": {}})
    assert fight.refusal("brea attack orc").startswith("The way round to the orc is")


def test_a_door_with_someone_in_it_says_why_it_will_not_close():
    fight = duel("@/..1")
    fight.send("move b1")
    assert "standing in the doorway at b1" in fight.refusal("close")
    assert "no door there" in fight.refusal("close c1")


def test_a_warning_names_three_who_would_strike_and_counts_more():
    def warning(rows, count):
        foes = {id: {"attacks": CLUB} for id in ("ant", "bat", "cat", "dog")[:count]}
        return duel(rows, foes=foes).warning("move e2")

    assert "from the ant, the bat and the cat;" in warning("1....|2@...|3....", 3)
    assert "from each of 4 foes;" in warning("14...|2@...|3....", 4)
