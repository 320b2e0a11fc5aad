import pickle

import pytest

from solo.authoring import ContentError, load_text
from tests.authoring.reading import faults, only_fault

ORC = "foes: [orc]\n"
BOMB = "a0: &a0 [x,x,x,x,x,x,x,x,x,x]\n" + "".join(
    f"a{n}: &a{n} [{','.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("foes:\n\torc: {hp: 3}", (2, 1), "a tab"),
        ("intro: He said: go\n" + ORC, (1, 15), "colon in unquoted text"),
        ("map:\n  ####\n  #@1#\n" + ORC, (1, 5), "needs a '|'"),
        ("map:\n  >..1\n  .@..\n" + ORC, (1, 1), "needs a '|'"),
        ("map:\n  .@.1\n  ....\n" + ORC, (2, 3), "needs a '|'"),
        ("map:\n  ####\n  .@.1\n  ####\n" + ORC, (3, 3), "needs a '|'"),
        ("map: >\n  .@.1\n  ....\n" + ORC, (1, 6), "needs a '|'"),
        ("map: |\n    .@.1\n  ....\n" + ORC, (3, 1), "row is out of line"),
        ("map: |\n  .@.1\n  .X..\n" + ORC, (3, 4), "unknown symbol 'X' at b2"),
        (ORC + "won: {say: Well, good}", (2, 18), "a comma ends a text"),
        (ORC + "won: {say: Go on, set}", (2, 19), "a comma ends a text"),
        ("foes: {orc: {hp:3}}", (1, 14), "space after the colon"),
        ("foes: {orc: {hp: 3}\ntitle: x", (1, 7), "not closed"),
        ("title: 'Tis night\n" + ORC, (1, 8), "never closed"),
        ('title: "C:\\games"\n' + ORC, (1, 11), "backslash"),
        ("title: {name}\n" + ORC, (1, 8), "in quotes"),
        ("title: %s wins\n" + ORC, (1, 8), "cannot start with '%'"),
        ("title: !!python/object/apply:os.system [ls]\n" + ORC, (1, 8), "no YAML tags"),
        ("foes:\n  orc:\n    hp: 3\n   ac: 4", (4, 4), "indentation"),
        ("foes: &a [*a]", (1, 11), "no finished &anchor"),
        (ORC + "---\n" + ORC, (3, 1), "one document"),
        ("# nothing", (1, 1), "empty"),
        ("title: x", (1, 1), "needs 'foes'"),
        ("fose: [orc]", (1, 1), "Did you mean 'foes'?"),
        (ORC + "Foes: [wolf]", (2, 1), "repeated from line 1"),
        ("foes: {a: {hp: 1, hit-dice: 1d6, Hit Dice: 1d6}}", (1, 34), "repeated"),
        ("foes: [gobiln]", (1, 8), "Did you mean 'goblin'?"),
        ("foes: {a: {hp: 1e3}}", (1, 16), "not a whole number"),
        ("foes: {a: {hp: 0}}", (1, 16), "from 1 to"),
        ("foes: {a: {hp: 1, zone: front}}", (1, 25), "Did you mean 'frontline'?"),
        ("foes: {a: {hp: 1, immune: posion}}", (1, 27), "Did you mean 'poison'?"),
        ("foes: {a: {hp: 1, hit_dice: 2d8+1}}", (1, 29), "like dice"),
        ("foes: {a: {hp: 1, attacks: {x: {then: y}}}}", (1, 39), "no attack 'y'"),
        ("foes: {a: {hp: 1, side: heroes}}", (1, 7), "someone to fight"),
        ("foes: {a: {hp: 1, at: 1}}", (1, 23), "no map"),
        ("map: '@@1.'\nfoes: {a: {hp: 1, at: 2}}", (2, 23), "map has no 2"),
        ("map: '@@1.'\nfoes: {a: {hp: 1, at: e1}}", (2, 23), "off the map"),
        ("map: '@@#.'\nfoes: {a: {hp: 1, at: c1}}", (2, 23), "in a wall"),
        ("map: '@@_.'\nfoes: {a: {hp: 1, at: c1}}", (2, 23), "over a drop"),
        ("map: '@@1...'\nfoes: {a: {hp: 1, at: 1, size: large}}", (2, 23), "fills 2x2"),
        ("map: '@@..'\nfoes: {a: {hp: 1, at: c1}, b: {hp: 1, at: c1}}", (2, 43), "both stand on c1"),
        ("map: '@.'\n" + ORC, (2, 8), "no room"),
        ("map: '@@.....'\nfoes: {a: {hp: 1, size: large}}", (2, 8), "fits nowhere"),
        (ORC + "first: foe", (2, 8), "Did you mean 'foes'?"),
        (ORC + "won: {give: rop}", (2, 13), "Did you mean 'rope'?"),
        (ORC + "won: {tick: alarm}", (2, 13), "no clock 'alarm'"),
        ("foes: {a: {hp: 2d8}}", (1, 16), "such as 9"),
        (ORC + "items: {oil: {price: 5 coins}}", (2, 22), "Write just 5."),
        (ORC + "spells: {zap: {cost: 2}}", (2, 22), "'mana: 2'"),
        ("foes: {a: {hp: 1, weak: fire}}", (1, 19), "Did you mean 'vulnerable'?"),
        (ORC + "won: {when: coins > 1, say: Rich.}", (2, 7), "Did you mean 'if'?"),
        ("scenes: {a: {exits: [a], ending: x}}", (1, 21), "'north: a'"),
        ("scenes: {a: {choices: {c: {if: coins < 1, ending: x, else: No.}}}}", (1, 60), "under 'then'"),
        (ORC + "rules: sqaud", (2, 8), "Did you mean 'squad'?"),
        (ORC + "house: {diagonal: flat}", (2, 9), "Did you mean 'diagonals'?"),
        (ORC + "house: {diagonals: round}", (2, 20), "flat"),
    ],
)
def test_a_fault_has_its_place_and_its_cause(text, place, words):
    fault = only_fault(text)
    assert words in fault.message
    assert (fault.line, fault.column, fault.severity) == (*place, "error")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * 5_000_001, "5 MB", id="size"),
        pytest.param("foes: " + "[" * 100_000, "nesting 50 deep", id="lists"),
        pytest.param("foes: " + "{a: " * 100_000, "nesting 50 deep", id="mappings"),
        pytest.param("- " * 100_000, "nesting 50 deep", id="dashes"),
        pytest.param(TOWER, "nesting 50 deep", id="aliased nesting"),
        pytest.param(f"foes: [{'a,' * 999_999}{'a,' * 9}]", "1,000,000 values", id="flat"),
        pytest.param(BOMB, "1,000,000 values", id="aliases"),
        pytest.param(f"a: &a {'x' * 100_000}\nb: [{'*a,' * 600}]", "50 MB", id="aliased text"),
        pytest.param(ORC + "map: |\n  " + "." * 201, "200x200", id="wide"),
        pytest.param(ORC + "map: |\n" + "  ..\n" * 201, "200x200", id="tall"),
        pytest.param("foes: {orc: 999999999999}", "200 creatures", id="count"),
        pytest.param("foes: {orc: 199}", "200 creatures", id="with the party"),
        pytest.param(f"foes: [{'orc,' * 201}]", "200 creatures", id="list"),
        pytest.param("foes: {a: {hp: 1, attacks: {x: 1001d6}}}", "1,000 dice", id="dice"),
        pytest.param("foes: {a: {hp: 1, attacks: {x: 1d1001}}}", "1,000 sides", id="sides"),
    ],
)
def test_a_limit_is_refused_by_name(text, limit):
    assert limit in only_fault(text).message


def test_content_at_the_limits_loads():
    encounter = load_text("foes: {orc: 198}\nmap: |\n" + ("  " + "." * 200 + "\n") * 200).encounter
    assert (len(encounter.foes), len(encounter.map), len(encounter.map[0])) == (198, 200, 200)


def test_every_fault_comes_at_once_and_in_order():
    found = faults("""
        titel: Oops
        foes:
          a: {hp: lots, zone: up}
          b: {is: nobody}
          c: {hp: 3, zone: backline}
        won: {give: nothing-much}
    """)
    assert [(fault.line, fault.severity) for fault in found] == [
        (1, "error"), (3, "error"), (3, "error"), (4, "error"), (5, "warning"), (6, "error"),
    ]  # fmt: skip


def test_entries_that_lack_ids_are_checked_all_the_same():
    found = faults("""
        creatures:
          - name: crab
            hp: 3
            attacks:
              - {name: claw, damage: 1d6, type: pinching}
        foes: [crab]
    """)
    assert [(fault.line, fault.message[:14]) for fault in found] == [
        (2, "This should be"), (5, "This should be"), (5, "There is no da"),
    ]  # fmt: skip


def test_a_name_in_two_spellings_is_one_name_whatever_else_is_wrong():
    fault = only_fault("""
        scenes:
          yard: {first: {give: tower key}, exits: {in: {to: top, key: tower_key}}, safe: perhaps}
          top: {ending: up}
    """)
    assert "neither true nor false" in fault.message


def test_a_surprised_side_that_goes_first_is_doubted():
    fault = only_fault(ORC + "first: heroes\nsurprised: party")
    assert (fault.line, fault.severity) == (3, "warning")


def test_the_error_is_one_line_a_fault_with_no_control_codes():
    with pytest.raises(ContentError) as raised:
        load_text('"\\e[2J\\nx": 1\nfoes: [nobody]', "a.yaml")
    first, second = str(pickle.loads(pickle.dumps(raised.value))).split("\n")
    assert first.startswith("a.yaml:1:1: error: ")
    assert second.startswith("a.yaml:2:8: error: ")
    assert "\x1b" not in first
