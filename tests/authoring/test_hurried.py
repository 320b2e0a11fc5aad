"""What an author writes before reading the reference either works, or is answered with the fix."""

import pytest

from solo.authoring import ContentError, load_content
from tests.authoring.reading import faults, foes, load, only_fault, sheet, write

END = "\n  z: {ending: home}"


def scene(keys):
    return f"scenes:\n  a: {{choices: {{done: {{goto: z}}}}, {keys}}}{END}"


# A ^ marks the place of the one fault.
ERRORS = [
    ("foes: {a: {hp: 1, ^str: 2}}", "Did you mean 'might'?"),
    ("foes: {a: {^health: 3}}", "Did you mean 'hp'?"),
    ("^enemies: [orc]", "Did you mean 'foes'?"),
    ("foes: [orc]\n^includes: [more.yaml]", "Did you mean 'include'?"),
    ("^scnes: {a: x}", "Did you mean 'scenes'?"),
    ("^rooms: {a: x}", "Did you mean 'scenes'?"),
    ("foes: [orc]\nclocks: {c: {^segments: 4}}", "Did you mean 'size'?"),
    (scene("^description: Dark."), "Did you mean 'text'?"),
    (scene("^items: [rope]"), "Did you mean 'things'?"),
    (scene("enter: {test: {attribute: ^strength}}"), "Did you mean 'might'?"),
    (scene("^map: '@1'"), "Put it under 'fight'."),
    ("foes: [orc]\nitems: {flare: {^damage: 2d6}}", "Put it under 'use' or 'weapon'."),
    ("^foes: [orc]\nscenes: {a: x}", "not both"),
    (scene("fight: ^[orc]"), "'fight: {foes: [...]}'"),
    (scene("exits: ^[z]"), "as in 'north: z'"),
    ("foes: {a: {hp: 1, attacks: ^[{name: Claw, damage: 1d6}]}}", "such as 'claw:'"),
    ("foes: {a: {hp: 1, attacks: {claw: ^1d6+1 slashing}}}", "{damage: 1d6+1, type: slashing}"),
    ("foes: {a: {hp: 1, morale: ^fearless}}", "Or write 'none'."),
    (f"foes: {{a: {{hp: ^{'9' * 30}}}}}", "out of range"),
    (f"foes: {{a: {{hp: 1, count: ^{'9' * 30}}}}}", "limit of 200 creatures"),
    (scene("enter: {give: ^idol}"), "Define it under 'items'"),
    ("scenes: {a: {exits: {n: ^beyond}}}", "no scene 'beyond'"),
    (scene("exits: {up: ^tower}"), "Define it under 'scenes', or use 'a' or 'z'."),
    (scene("people: {nan: {^chat: {x: {set: told}}}}, text: {text: Hm., if: told}"), "no key 'chat'"),
]
WARNINGS = [
    (scene("enter: {test: might, success: ^z}"), "write {goto: z}"),
    (scene("exits: {in: {to: z, locked: ^true}}"), "Nothing locks this exit"),
    ("scenes: {a: {ending: ^true}}", "an ending called 'true'"),
    ("foes: {a: {hp: 1, speed: ^30}}", "'30 feet'"),
    ("foes: {a: orc, b: {is: orc, side: ^ally}}", "Did you mean 'heroes'?"),
    ("map: '@@..'\nfoes: {orc: {at: ^a1}}", "a hero's start"),
]


@pytest.mark.parametrize(
    ("marked", "words", "severity"),
    [*((*case, "error") for case in ERRORS), *((*case, "warning") for case in WARNINGS)],
)
def test_a_slip_is_answered_with_its_fix(marked, words, severity):
    fault = only_fault(marked.replace("^", ""))
    lines = marked[: marked.index("^")].split("\n")
    assert words in fault.message
    assert (fault.line, fault.column, fault.severity) == (len(lines), len(lines[-1]) + 1, severity)


def test_prose_that_lacks_quotes_hides_no_other_fault():
    found = faults("""
        title: "Stop," she said
        intro: The sign says: keep out.
        foes: [gobiln]
    """)
    assert [(fault.line, fault.severity) for fault in found] == [(1, "error"), (2, "error"), (3, "error")]


def test_prose_that_lacks_quotes_is_still_an_error():
    with pytest.raises(ContentError, match="colon in unquoted text"):
        load("intro: The sign says: keep out.\nfoes: [orc]")


@pytest.mark.parametrize(
    "offer",
    ["enter: {give: Brass_Key}", "things: [brass-key]", "fight: {foes: {orc: {is: orc, items: brass key}}}"],
)
@pytest.mark.parametrize("use", ["key: brass-key", "if: brass_key", "needs: has brass-key"])
def test_an_item_that_is_given_and_used_needs_no_definition(offer, use):
    text = f"scenes:\n  a: {{exits: {{in: {{to: z, {use}}}}}, {offer}}}{END}"
    assert faults(text) == []
    assert sum(name.replace("_", "-") == "brass-key" for name in load(text).catalog.items) == 1


def test_a_plain_key_behind_its_own_door_is_found():
    text = "scenes:\n  a: {exits: {in: {to: z, if: key}}}\n  z: {enter: {give: key}, ending: home}"
    assert any("behind its own door" in fault.message for fault in faults(text))


def test_a_definition_in_a_file_that_is_not_included_is_pointed_out(tmp_path):
    main = write(tmp_path, {"adventure.yaml": "scenes: {a: {exits: {n: z}}}", "far.yaml": f"scenes:{END}"})
    with pytest.raises(ContentError, match=r"It is in far\.yaml: add that file to 'include'"):
        load_content(main)


def test_other_ways_to_write_a_value():
    assert list(foes("foes: [orc x2]")) == ["orc", "orc-2"]
    assert foes("foes: {a: {hp: 1, zone: Front Line}}")["a"].sheet.zone == "frontline"
    assert load("foes: [orc]\nwon: {give: {rope: 2}}").encounter.won.give == ("rope", "rope")
    legend = load("foes: [orc]\nlegend: {T: '#', x: low cover, v: _}").encounter.legend
    assert [tile.terrain for tile in legend.values()] == ["wall", "cover", "drop"]


def test_a_side_keeps_its_first_spelling():
    found = foes("foes: {a: {hp: 1, side: wild_things}, b: {hp: 1, side: Wild Things}}")
    assert [foe.side for foe in found.values()] == ["wild_things", "wild_things"]


def test_json_as_editors_and_spreadsheets_write_it():
    text = '// Note: mine\n {"map": "@@.1",\n\t// a: b\n"foes": {"orc": {"at": 1.0}}, "intro": null}'
    encounter = load(text).encounter
    assert (encounter.intro, encounter.foes[0].at) == ("", "d1")


def test_a_person_whose_id_has_capitals_is_called_by_it():
    people = load(scene("people: {Old Nan: Bent., boy: Small.}")).adventure.scenes["a"].people
    assert [person.name for person in people.values()] == ["Old Nan", ""]


def test_locked_true_is_not_told_to_the_player():
    content = load(scene("exits: {in: {to: z, key: rope, locked: yes}}"))
    assert content.adventure.scenes["a"].exits["in"].locked == ""


def test_a_scene_may_be_called_back():
    assert faults("scenes: {a: {choices: {c: {goto: back}}}, back: {ending: home}}") == []


BOSS = "foes:\n  king:\n    hp: 40\n    attacks: {sneer: 1d3}\n"


@pytest.mark.parametrize(
    ("more", "fix"),
    [
        ("  when: {death: {say: Ow.}}", "Indent it under its creature."),
        ("    when: {damaged: {if: hp < 20, heal: 1}}", "Did you mean `self.hp`?"),
        ("    when: {damaged: {if: type == fire, heal: 1}}", "Did you mean `'fire'`?"),
        ("    when: {bloodied: {heal: 1}}", "Did you mean 'damaged'?"),
        ("    when: {hit: {heal: 1}, hit: {heal: 2}}", "Put both effects under one, as a list."),
        ("    when: {hit: {to: target, damage: 1}}", "Did you mean 'other'?"),
        ("    when: {hit: {power: snear}}", "Did you mean 'sneer'?"),
        ("    spells: {hex: {damage: 1, defense: will}}", "Did you mean 'resolve'?"),
        ("    speed: 5-6", "Write one in digits."),
    ],
)
def test_the_usual_mistakes_in_a_boss_get_their_fix(more, fix):
    assert only_fault(BOSS + more).message.endswith(fix)


def test_a_foe_may_share_its_id_with_a_key():
    assert list(foes("foes: {leader: {is: bandit}, shield: {hp: 3}}")) == ["leader", "shield"]


@pytest.mark.parametrize("written", ["5", "5-6", "5 \u2013 6", "5+"])
def test_a_recharge_is_read_as_stat_blocks_write_it(written):
    assert sheet(f"{{hp: 9, attacks: {{gas: {{recharge: {written}}}}}}}").attacks["gas"].recharge == 5
