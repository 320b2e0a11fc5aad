import pytest

from solo.authoring import load_content
from solo.board import Tile
from solo.model.effects import Effect
from tests.authoring.reading import foes, load


def squares(text):
    return {id: foe.at for id, foe in foes(text).items()}


def test_marks_become_floor():
    encounter = load("""
        map: |
          #@.1
          @T.>
        legend: {T: wall, ",": {terrain: rough, name: brambles}}
        foes: [orc]
    """).encounter
    assert (encounter.map, encounter.starts) == (("#...", ".T.>"), ("b1", "a2"))
    assert encounter.legend == {"T": Tile("wall"), ",": Tile("rough", "brambles")}


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ("{thug: {is: bandit, at: 2}}", {"thug": "d1", "thug-2": "e1"}),
        ("{thug: {is: bandit, at: 2, count: 1}}", {"thug": "d1"}),
        ("{thug: {is: bandit, at: 1, count: 2}}", {"thug": "c1", "thug-2": "c1"}),
        ("{a: {is: orc, at: 2}, b: {is: orc, at: 2}}", {"a": "d1", "b": "e1"}),
        ("{a: {is: orc, at: [F1, 1]}}", {"a": "f1", "a-2": "c1"}),
        ("[orc, wolf, goblin, guard]", {"orc": "c1", "wolf": "d1", "goblin": "e1", "guard": ""}),
        ("{a: orc, b: {is: orc, at: 1}}", {"a": "d1", "b": "c1"}),
    ],
)
def test_placing(listed, expected):
    assert squares(f"map: '@@122..'\nfoes: {listed}") == expected


def test_a_digit_kept_for_reinforcements_is_not_dealt_out():
    text = "{map: '@@12.', foes: [orc], clocks: {c: {size: 1, full: {spawn: {wolf: {at: 1}}}}}}"
    encounter = load(text).encounter
    assert (encounter.foes[0].at, encounter.clocks["c"].full.spawn[0].at) == ("d1", "c1")


@pytest.mark.parametrize(
    "drawn",
    [
        "|\n  @@.#\n  .1##",
        "|\n  @@.\n  .1##",
        "|\n  @@.#   \n\n  .1",
        "|\n  @ @ . #\n  . 1 # #",
        "['@@.#', '.1##']",
    ],
)
def test_a_map_reads_the_same_however_it_is_drawn(drawn):
    encounter = load(f"map: {drawn}\nfoes: [orc]").encounter
    assert (encounter.map, encounter.foes[0].at) == (("...#", "..##"), "b2")


def test_shorthands():
    encounter = load("""
        foes: [orc]
        surprised: Foes
        first: heroes
        clocks: {alarm: 3}
        won: {tick: alarm, give: rope, set: paid}
        lost: Too bad.
    """).encounter
    assert (encounter.surprised, encounter.first) == (("foes",), "heroes")
    assert encounter.clocks["alarm"].ticks_on == ("failed-test", "short-rest")
    assert encounter.won == Effect(tick={"alarm": 1}, give=("rope",), set={"paid": True})
    assert encounter.lost == Effect(say="Too bad.")


def test_a_name_takes_the_spelling_of_its_definition_even_if_that_comes_later():
    encounter = load("{won: {tick: Camp-Wakes}, foes: [orc], clocks: {camp_wakes: 3}}").encounter
    assert list(encounter.won.tick) == list(encounter.clocks) == ["camp_wakes"]


def test_a_numbered_id_keeps_the_name_of_its_kind():
    listed = foes("foes: {giant-rat: giant-rat, giant-rat-2: giant-rat, gnawer-2: giant-rat}")
    assert [foe.sheet.name for foe in listed.values()] == ["giant rat", "giant rat", "gnawer 2"]


def test_rules_and_house_are_the_content_s():
    content = load("{foes: [orc], rules: Facing, house: {Diagonals: Flat, ties_hit: yes}}")
    assert (content.rules, content.house["diagonals"]) == ("facing", "flat")
    assert content.house == load("{foes: [orc], house: {diagonals: flat, ties-hit: true}}").house


def test_the_outside_examples_load(outside):
    encounter = load_content(outside / "examples" / "toll-bridge.yaml").encounter
    assert [(foe.id, foe.at) for foe in encounter.foes][:3] == [
        ("ash", "k4"),
        ("thug", "i4"),
        ("thug-2", "i5"),
    ]
    assert load_content(outside / "examples" / "night-gate.yaml").adventure.start == "gate"


def test_a_hero_with_no_pronoun_is_they_and_a_foe_is_it():
    encounter = load("{party: {ash: {hp: 9}, dog: {hp: 4, pronoun: it}}, foes: {thing: {hp: 5}}}").encounter
    assert [recruit.sheet.pronoun for recruit in (*encounter.party, *encounter.foes)] == ["they", "it", "it"]
