import re

import pytest

from solo.board import parse_square
from solo.narration import display
from solo.narration.display.roster import roster
from solo.narration.layout import plain
from solo.narration.text import Screen, width_of
from solo.views import fight_view, labels
from tests.arena import BOW, CLUB
from tests.narration.narrated import Narrated


def test_the_map_with_its_roster_beside_it():
    assert Narrated("####|>@~1|####").board().split("\n")[:2] == [
        "    a b c d",
        " 1  # # # #     B Brea  30/30  main move 6 quick",
    ]
    board = Narrated("####|>@~1|####").board()
    assert " 2  > B ~ R     R orc   fresh, " in board
    assert board.endswith("\n\n # wall   > way out   ~ water")


def test_labels_are_letters_that_differ_and_outlast_a_death():
    fight = Narrated("@1112", foes={"thug": {"hp": 1}, "troll": {}}, d20=[15])
    before = labels(fight.fight)
    assert len(set(before.values())) == 5
    assert all(re.fullmatch("[A-Z]", label) and not parse_square(label) for label in before.values())
    fight.send("attack thug")
    assert labels(fight.fight) == before
    assert " 1  B x " in fight.board()


def test_a_crowd_shares_a_letter_and_a_line():
    board = Narrated("@" + "1" * 9, foes={"goblin": {}}, d20=[15], d8=[8])
    board.send("attack goblin")
    assert "G 9 goblins  8 fresh, 1 hurt (b1)" in board.board()


def test_a_big_creature_fills_its_squares():
    assert Narrated("@1..|....", foes={"troll": {"size": "large"}}).board(20).count("T T") == 2


def test_a_front_is_drawn_only_where_the_rules_have_one():
    assert " B\u2192R\u2190" in Narrated(rules="facing").board()
    assert "\u2190" not in Narrated(rules="riposte").board()


def test_only_known_traps_and_seen_foes_are_shown():
    traps = {
        "pit": {"at": "b1", "power": {"damage": "1d6"}},
        "snare": {"at": "c1", "power": {"damage": "1d6"}, "hidden": False},
    }
    fight = Narrated("@..1.2", foes={"orc": {}, "lurker": {"conditions": ["hidden"]}}, traps=traps)
    assert " 1  B . ! R . .  " in fight.board()
    for shown in (fight.board(), fight.board(reader=True)):
        assert not re.search("lurker|pit", shown)


@pytest.mark.parametrize("width", [40, 60, 80, 200])
def test_a_big_map_shows_the_part_that_matters(width):
    rows = ["." * 120] * 60
    rows[45] = "." * 100 + "@..1" + "." * 16
    rows[0] = "2#" + "." * 118
    fight = Narrated("|".join(rows), foes={"troll": {}, "imp": {}})
    board = fight.board(width)
    assert "B . . T" in board
    assert re.search(r"at\s+a1", board)
    assert max(map(width_of, board.split("\n"))) <= width
    assert len(board.split("\n")) < 30
    assert fight.board(width, whole=True).count(".") == 120 * 60 - 4


def test_wide_names_keep_the_roster_in_line():
    lines = Narrated("@1|..", foes={"orc": {"name": "\u9f8d\u738b"}}).board().split("\n")
    assert width_of(lines[1].partition("30/30")[0]) == width_of(lines[2].partition("fresh")[0])


def test_without_a_grid_there_are_bands_and_no_squares():
    board = Narrated(rules="facing", house={"distance": "bands"}, foes={"orc": {}}).board()
    assert re.search(r"Brea: 30/30.*Far +the orc", board, re.DOTALL)
    assert not re.search(r"\b[a-z]\d", board)


def test_the_board_as_prose():
    fight = Narrated(
        ">@1..2|######", {"brea": {"attacks": BOW | {"knife": {"damage": "1d4"}}}}, {"orc": {}, "imp": {}}
    )
    prose = " ".join(fight.board(reader=True).split())
    assert "Brea is at b1: 30 of 30 HP." in prose
    assert "In reach: the orc." in prose
    assert "In range: the orc and the imp." in prose
    assert "The imp is at f1, 4 squares east of Brea: fresh" in prose
    assert "The nearest way out is a1, just west of Brea." in prose


def short_board(fight, width=80):
    return plain(display.board_view(fight.fight, Screen(width, height=24)), width)


def test_a_short_screen_loses_the_rows_that_are_only_wall():
    rows = [line[:12].split() for line in short_board(Narrated("####|#@1#|#>##")).split("\n")]
    assert rows[:3] == [["a", "b", "c", "d"], ["2", "#", "B", "R", "#"], ["3", "#", ">", "#", "#"]]


def test_a_short_screen_pares_the_roster_to_a_line_each():
    heroes = {"brea": {"name": "Brea of the Fens", "conditions": ["poisoned"]}}
    fight = Narrated("@1" + "." * 14 + "#", heroes, {"orc": {"leader": True, "attacks": CLUB}})
    hero, foe = short_board(fight).split("\n")[:2]
    assert hero.endswith("/30  poisoned")
    assert foe.endswith(" B")
    assert "leader" in fight.board()


def test_a_narrow_roster_keeps_a_shaken_foes_odds_of_breaking_on_its_line():
    fight = Narrated(foes={"orc": {"morale": 7}})
    fight["orc"].morale = "shaken"
    wide, narrow = (roster(fight_view(fight.fight), width=width).words.split("\n")[1] for width in (80, 28))
    assert "shaken, 42% to break" in wide
    assert "42% to break" in narrow
    assert "shaken" not in narrow


def test_a_narrow_roster_drops_whole_notes_and_cuts_no_word():
    fight = Narrated(foes={"orc": {"morale": 7}})
    fight["orc"].morale = "shaken"
    for width in range(22, 60):
        assert len(roster(fight_view(fight.fight), width=width).words.split("\n")[1]) < width
