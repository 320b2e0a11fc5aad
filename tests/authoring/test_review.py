import pytest

from solo.authoring.loading import read_file
from solo.authoring.review import review
from tests.authoring.reading import faults, write

END = "end: {text: x, ending: done}"


def adventure(*scenes, top=""):
    return "scenes:\n" + "".join(f"  {scene}\n" for scene in scenes) + top


def warnings(text):
    found = faults(text)
    assert [fault for fault in found if fault.severity == "error"] == []
    return [(fault.line, fault.message) for fault in found]


def assert_warns(text, *expected):
    found = warnings(text)
    assert [line for line, _ in found] == [line for line, _ in expected], found
    for (_, message), (_, words) in zip(found, expected, strict=True):
        assert words in message


def test_a_scene_and_an_ending_that_cannot_be_reached():
    assert_warns(
        adventure("a: {text: x, exits: {n: end}}", END, "attic: {text: x, ending: secret}"),
        (4, "The scene 'attic' cannot be reached"),
        (4, "The ending 'secret' cannot be reached"),
    )


def test_a_dead_end():
    text = adventure(
        "a: {text: x, exits: {n: end, s: b}}", "b: {text: x, exits: {s: pit}}", "pit: {text: x}", END
    )
    assert_warns(text, (4, "'pit' is a dead end"))


def test_a_fight_that_leads_on_only_when_it_is_lost():
    text = adventure("a: {text: x, fight: {foes: [orc], lost: {goto: end}}}", END)
    assert_warns(text, (2, "dead end once its fight is won"))


def test_a_loop_with_no_way_out_is_reported_once():
    scenes = (
        "a: {text: x, exits: {n: end, s: b}}",
        "b: {text: x, exits: {e: c}}",
        "c: {text: x, exits: {w: b}}",
    )
    assert_warns(adventure(*scenes, END), (3, "no ending can be reached"))


def test_an_adventure_needs_an_ending_unless_it_is_open():
    scenes = "a: {text: x, exits: {n: b}}", "b: {text: x, exits: {s: a}}"
    assert_warns(adventure(*scenes), (1, "has no ending"))
    assert_warns(adventure(*scenes, top="open: true"))


@pytest.mark.parametrize(
    ("door", "beyond", "key"),
    [
        ("exits: {s: end, n: {to: vault, key: rope}}", "things: [rope]", "item 'rope'"),
        (
            "exits: {s: end}, choices: {c: {text: x, if: rope, goto: vault}}",
            "first: {give: rope}",
            "item 'rope'",
        ),
        ("exits: {s: end, n: {to: vault, needs: word}}", "first: {set: word}", "flag 'word'"),
    ],
)
def test_a_key_behind_its_own_door(door, beyond, key):
    assert_warns(
        adventure(f"a: {{text: x, {door}}}", f"vault: {{text: x, exits: {{s: a}}, {beyond}}}", END),
        (2, f"{key}, which is only found beyond it, in 'vault'"),
        (3, "'vault' cannot be reached"),
    )


def test_a_key_that_nothing_gives():
    text = adventure("a: {text: x, exits: {n: end, s: {to: end, key: gem}}}", END, top="items: {gem: Red.}")
    assert_warns(text, (2, "nothing gives it"))


def test_a_flag_that_never_has_the_value_asked_for():
    scene = "a: {text: x, first: {set: {mood: calm}}, exits: {n: end, s: {to: end, if: mood == 'angry'}}}"
    assert_warns(adventure(scene, END), (2, "never holds"))


def test_a_flag_that_is_read_and_never_set():
    (fault,) = faults(adventure("a: {text: x, exits: {n: end, s: {to: end, if: bribed}}}", END))
    assert (fault.line, "bribed" in fault.message) == (2, True)


def test_keys_counters_clocks_and_going_back_are_followed():
    assert_warns(
        adventure(
            "a: {text: x, exits: {n: {to: b, key: rope}, s: shed}}",
            "shed: {text: x, things: [rope], choices: {c: {text: x, add: {n: 1}, goto: back}}}",
            "b: {text: x, exits: {n: {to: cell, if: n >= 3 and shed.visited and not dusk.full}}}",
            "cell: {text: x, choices: {wait: {text: x, tick: dusk}}}",
            END,
            top="clocks: {dusk: {size: 2, ticks_on: [], full: {goto: end}}}",
        )
    )


def test_a_fault_hides_no_warning_unless_it_could_have_caused_it():
    lost = "attic: {text: x, exits: {s: a}}"
    unrelated = faults(adventure("a: {text: x, safe: maybe, exits: {n: end}}", END, lost))
    assert [fault.severity for fault in unrelated] == ["error", "warning"]
    related = faults(adventure("a: {text: x, exist: {n: end, u: attic}}", END, lost))
    assert [fault.severity for fault in related] == ["error"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("foes: [orc]\nclocks: {c: {size: 2, ticks_on: []}}", "Nothing ticks the clock 'c'"),
        ("foes: [orc]\nclocks: {c: {size: 2, ticks_on: short-rest}}", "never a short-rest"),
        (f"scenes: {{{END}}}\nclocks: {{c: {{size: 2, ticks_on: round}}}}", "never a round"),
        (f"scenes: {{{END}}}\nclocks: {{c: {{size: 2, waits: true}}}}", "nothing starts"),
        ("map: '@@#1'\nfoes: [orc]", "'orc' is walled off"),
        ("map: '@@_1'\nfoes: [orc]", "'orc' is walled off"),
        ("map: '...#1'\nfoes: [orc]", "'orc' is walled off"),
        ("map: '@@#1'\nfoes: [bandit-archer]", "walled off"),
        ("map: ['@@#', '##1']\nfoes: [orc]", "walled off"),
        ("foes: [orc]\nmap: '@#@1'", "hero at a1 is walled off"),
        ("map: '@.#.'\nwon: {spawn: {orc: {at: c1}}}\nfoes: {orc: {at: b1}}", "in a wall"),
        ("map: '@@1#'\ntraps: {pit: {at: d1, power: 1d6}}\nfoes: [orc]", "trap 'pit' is in a wall"),
        ("title: x\nfoes: {a: {hp: 3, zone: backline, attacks: {fist: 1}}}", "nothing to shoot"),
        ("foes: [a]\ncreatures: {a: {hp: 3, zone: backline}}", "nothing to shoot"),
        ("foes: [orc]\nclocks: {c: {size: 1, full: {shake: ork}}}", "Did you mean 'orc'?"),
        ("title: x\nfoes: {a: {hp: 3, aptitudes: {athletcs: expert}}}", "Did you mean 'athletics'?"),
    ],
)
def test_a_warning(text, words):
    assert_warns(text, (2, words))


@pytest.mark.parametrize(
    "text",
    [
        "{map: '@@+1', foes: [orc]}",
        "{map: '@@_1', foes: [bandit-archer]}",
        "{map: '@@_1', foes: {bat: {hp: 1, fly: 6}}}",
        "{map: '@@#1', foes: [orc], clocks: {c: {size: 1, full: {terrain: {c1: floor}}}}}",
        "{foes: {a: {hp: 3, zone: backline, spells: zap}}, spells: {zap: {damage: 1, range: 5}}}",
        "{foes: {a: {hp: 3, phases: {below: 50, tick: c}}}, clocks: {c: {size: 1, ticks_on: []}}}",
    ],
)
def test_no_warning(text):
    assert_warns(text)


def test_text_that_a_hash_cuts_short(tmp_path):
    (fault,) = review(read_file(write(tmp_path, {"a.yaml": "title: Room #3\nintro: Hi # note\nfoes: [orc]"})))
    assert (fault.line, fault.column, "comment" in fault.message) == (1, 13, True)
