import re
from pathlib import Path
from textwrap import dedent

import pytest

from solo.authoring import load_text
from solo.authoring.faults import ContentError
from solo.model.story import Fact

DOCS = Path(__file__).parents[3] / "docs"
FIGHT = "fight: {foes: [wolf]}"

# A ^ marks the place of the one fault.
FAULTS = [
    ("scenes: {a: {exits: {north: ^bran}}, barn: {}}", "no scene 'bran'. Did you mean 'barn'"),
    ("start: ^b\nscenes: {a: {}}", "no scene 'b'"),
    ("scenes: {a: {choices: {x: {if: ^bribd}, y: {set: bribed}}}}", "flag 'bribd'.*Did you mean 'bribed'"),
    ("scenes: {a: {choices: {x: {give: ^rop}}}}", "no item 'rop'"),
    ("scenes: {a: {choices: {x: {if: ^has rop}}}}", "no item 'rop'.*'rope'"),
    ("scenes: {a: {exits: {in: {to: a, key: ^pass-key}}}}", "no item"),
    ("scenes: {a: {enter: {tick: {^alarm: 1}}}}", "no clock 'alarm'"),
    ("scenes: {a: {choices: {x: {if: ^alarm.full}}}}", "no clock 'alarm'"),
    ("clocks: {alarm: 2}\nscenes: {a: {choices: {x: {if: ^alarm.ful}}}}", "is a clock.*`alarm.full`"),
    ("scenes: {a: {choices: {x: {if: ^party.rouge}}}}", "Did you mean 'rogue'"),
    ("scenes: {a: {choices: {x: {if: ^a.visited and}}}}", "cannot be read: after `and`"),
    (
        f"scenes: {{wolf: {{{FIGHT}, choices: {{x: {{if: ^wolf.fled}}}}}}}}",
        "`scene.wolf.fled` or `foe.wolf.fled`",
    ),
    ("scenes: {^a: {enter: {goto: b}}, b: {enter: {goto: a}}}", "cycle: scene 'a' -> scene 'b' -> scene 'a'"),
    ("effects: {^e: [Hello., {do: e}]}\nscenes: {a: {}}", "cycle: effect 'e' -> effect 'e'"),
    ("effects: {^e: {goto: a}}\nscenes: {a: {enter: {do: e}}}", "cycle"),
    ("foes: [wolf]\nclocks: {^a: {size: 1, full: {tick: b}}, b: {size: 1, full: {tick: a}}}", "cycle"),
    ("clocks: {^c: {size: 1, full: {start: c, tick: c}}}\nscenes: {a: {}}", "cycle"),
    ("scenes: {a: {choices: {x: {success: ^Good.}}}}", "needs a 'test'"),
    ("scenes: {a: {enter: {else: ^No.}}}", "'else' needs"),
    ("scenes: {a: {loot: ^rope}}", "needs a 'fight'"),
    (f"scenes: {{a: {{{FIGHT}, prisoners: {{^wolve: Woof.}}}}}}", "no foe 'wolve'"),
    ("clocks: {c: 2}\nscenes: {a: {fight: {foes: [wolf], clocks: ^{c: 3}}}}", "own clock 'c'"),
    ("party: ^[brea, wick, guard, knight, orc]\nscenes: {a: {}}", "limit of 4 heroes"),
    ("ai: ^wik\nscenes: {a: {}}", "Did you mean 'wick'"),
    ("scenes: ^{}", "no scene here"),
    ("scenes: {a: {enter: {^sett: {x: 1}}, choices: {c: {if: x}}}}", "no key 'sett'"),
    ("tables: {t: {rows: {1-2: A, ^4: B}}}\nscenes: {a: {}}", "covers a roll of 3"),
    ("tables: {t: {rows: {1-3: A, ^3-4: B}}}\nscenes: {a: {}}", "3 is covered twice"),
    ("tables: {t: {dice: d6, rows: [A, ^B]}}\nscenes: {a: {}}", "rows end at 2"),
    ("tables: {t: {rows: {^some: A}}}\nscenes: {a: {}}", "not a roll"),
]


@pytest.mark.parametrize(("marked", "message"), FAULTS)
def test_a_fault_is_found_at_load_time_with_its_place(marked, message):
    with pytest.raises(ContentError) as raised:
        load_text(marked.replace("^", ""))
    lines = marked[: marked.index("^")].split("\n")
    assert re.fullmatch(f"<text>:{len(lines)}:{len(lines[-1]) + 1}: error: .*{message}.*", str(raised.value))


def test_too_many_scenes_are_refused_by_name():
    with pytest.raises(ContentError, match="limit of 20,000 scenes"):
        load_text("scenes:\n" + "".join(f"  s{n}: x\n" for n in range(20_001)))


def test_a_loop_with_a_way_out_is_no_fault():
    content = load_text("""
        clocks: {tide: {size: 4, full: {start: tide, tick: tide}}}
        scenes:
          a: {enter: [{goto: b}, {if: b.visits > 2, goto: c}]}
          b: {enter: {goto: a}}
          c: {}
    """)
    assert content.catalog.facts == {"b.visits": Fact("scene", "b", "visits")}


def test_a_name_in_an_if_finds_its_definition_in_any_spelling_and_order():
    content = load_text(dedent("""
        scenes:
          a: {choices: {x: {if: Knows-Knock and old_mill.visited and rope and item.net}}}
          Old Mill: {enter: {set: [knows_knock, net]}}
    """))  # fmt: skip
    mill = list(content.adventure.scenes)[1]
    assert list(content.catalog.facts.values()) == [
        Fact("flag", "knows_knock"),
        Fact("scene", mill, "visited"),
        Fact("item", "rope"),
        Fact("item", "net"),
    ]


def test_a_table_takes_ranges_as_they_are_printed():
    text = """
        tables: {t: {rows: {96-00: C, 01\u201350: A, 51 to 95: B}}, u: {dice: 2d2, rows: [A, B, C]}}
        foes: [wolf]
    """
    tables = load_text(text).catalog.tables
    assert [(row.low, row.high) for row in tables["t"].rows] == [(1, 50), (51, 95), (96, 100)]
    assert [row.low for row in tables["u"].rows] == [2, 3, 4]


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


def test_the_whole_files_in_the_docs_load():
    assert load_text(examples("adventures.md")[0]).title == "The Mill"
    assert (
        load_text(examples("adventures.md")[-1] + "foes: [wolf]").catalog.tables["finds"].name == "In the mud"
    )
    hero, witch = examples("heroes.md")
    assert "tumble" in load_text(hero).encounter.party[0].sheet.spells
    assert (
        load_text(witch + "party: {nan: {class: witch, level: 2}}\nfoes: [wolf]")
        .encounter.party[0]
        .sheet.mana
        == 10
    )
