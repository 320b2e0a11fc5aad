"""`solo check`, `list`, `new`, `graph` and `schema`."""

import json
import re

import pytest

from solo import Game
from solo.authoring import stock_catalog
from solo.authoring.library import SECTIONS
from solo.cli import main
from tests.authoring.reading import write

CAVE = """
    title: Cave
    clocks: {tide: {size: 2, full: {ending: drowned}}}
    scenes:
      mouth:
        text: x
        exits: {in: end}
        choices: {swim: {text: x, if: 'tide.filled < 1', goto: end}}
      end: {text: x, ending: dry}
      attic: {text: x, exits: {down: mouth}}
"""


@pytest.fixture
def solo(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return main(list(arguments)), *capsys.readouterr()

    return run


def test_check_gives_every_fault_of_every_file_one_a_line(solo, tmp_path):
    write(tmp_path, {"a.yaml": "foes: [gobiln]\ntitel: x", "cave.yaml": CAVE})
    status, out, err = solo("check", "a.yaml", "cave.yaml", "gone.yaml", "first-fight")
    places = [re.match(r"(.+:\d+:\d+: \w+): ", line)[1] for line in err.splitlines()]
    assert (status, out) == (1, "")
    assert sorted(places) == [
        "a.yaml:1:8: error", "a.yaml:2:1: error", "cave.yaml:9:3: warning", "gone.yaml:1:1: error",
    ]  # fmt: skip


def test_warnings_alone_pass_unless_strict(solo, tmp_path):
    write(tmp_path, {"cave.yaml": CAVE})
    assert [solo("check", "cave.yaml", *flags)[0] for flags in ([], ["--strict"])] == [0, 1]


def test_a_misspelt_phrase_key_or_placeholder(solo, tmp_path):
    write(tmp_path, {"a.yaml": "foes: [orc]\nphrases:\n  hit: '{actor} {~bops} {taget}.'\n  zzz: Ow."})
    assert re.fullmatch(
        r"a.yaml:3:3: warning: .*taget.*\na.yaml:4:3: warning: .*\n", solo("check", "a.yaml")[2]
    )


def test_a_part_is_checked_with_its_whole(solo, tmp_path):
    write(tmp_path, {
        "mine/den.yaml": "{include: rats.yaml, items: {cheese: Ripe.}, foes: [rat]}",
        "mine/rats.yaml": "creatures: {rat: {hp: 1, items: cheese}}",
        "mine/tale/adventure.yaml": "scenes: {a: {text: x, fight: fights/f.yaml}, b: {text: x, ending: e}}",
        "mine/tale/fights/f.yaml": "{foes: [orc], won: {goto: b}}",
    })  # fmt: skip
    assert solo("check", "mine") == solo("check", "mine/tale/fights/f.yaml") == (0, "", "")


def test_a_folder_s_saves_and_schema_are_not_taken_for_content(solo, tmp_path):
    path = write(tmp_path, {"rats.yaml": "foes: [wolf]", "solo.schema.json": solo("schema")[1]})
    Game.new(path, saves=tmp_path / "saves").close()
    assert solo("check", ".") == (0, "", "")


def test_check_says_what_an_edit_does_to_saves(solo, tmp_path):
    path = write(tmp_path, {"cave.yaml": CAVE})
    solo_game = Game.new(path, name="spelunker", saves=tmp_path / "saves")
    solo_game.close()
    path.write_text(path.read_text().replace("mouth", "lip"))
    status, out, _ = solo("check", "--saves", "saves", "cave.yaml")
    assert (status, "spelunker" in out, "mouth" in out) == (0, True, True)


def test_list(solo):
    listed = json.loads(solo("list", "--json")[1])
    assert {tuple(item) for item in listed} == {("name", "kind", "title")}
    assert {item["kind"] for item in listed} == {"encounter", "adventure"}
    text = solo("list")[1]
    assert all(re.search(f"{item['name']} +{re.escape(item['title'])}", text) for item in listed)


@pytest.mark.parametrize("kind", ["encounter", "adventure", "hero", "delve"])
@pytest.mark.parametrize("name", ["new/my game.yaml", "mine"])
def test_a_new_file_passes_and_plays_and_is_never_overwritten(solo, tmp_path, kind, name):
    assert solo("new", kind, name)[0] == 0
    assert solo("check", name) == (0, "", "")
    with Game.new(name, seed=1) as game:
        assert game.send("look")["options"]
    (written,) = list(tmp_path.rglob("*.yaml"))
    written.write_text("mine")
    status, _, err = solo("new", kind, name)
    assert (status, "is already there" in err, written.read_text()) == (1, True, "mine")


def test_a_delve_is_made_from_its_seed(solo, tmp_path):
    for name, seed in (("a", "5"), ("b", "5"), ("c", "6")):
        solo("new", "delve", f"{name}.yaml", "--seed", seed)
    a, b, c = ((tmp_path / f"{name}.yaml").read_bytes() for name in "abc")
    assert a == b != c
    assert solo("new", "hero", "h.yaml", "--seed", "1")[0] == 2


def test_graph_as_text(solo, tmp_path):
    write(tmp_path, {"cave.yaml": CAVE})
    assert solo("graph", "cave.yaml")[1].split("\n\n") == [
        "Cave",
        "mouth  [start]\n  in ----> end\n  swim --> end  (if tide.filled < 1)",
        "end  [ending: dry]",
        "attic  [cannot be reached]\n  down --> mouth",
        "from anywhere\n  tide fills --> ending: drowned\n",
    ]


def test_graph_as_mermaid_keeps_an_author_s_words_out_of_its_syntax(solo, tmp_path):
    write(tmp_path, {"cave.yaml": CAVE})
    lines = solo("graph", "cave.yaml", "--mermaid")[1].splitlines()
    assert lines[0] == "flowchart TD"
    assert '  s2(["end<br>ending: dry"])' in lines
    assert '  s1 -.->|"swim, if tide.filled #60; 1"| s2' in lines


def test_schema(solo):
    assert "definitions" in json.loads(solo("schema")[1])
    assert re.search(r"(?m)^morale +It breaks", solo("schema", "--keys", "Creature")[1])
    assert re.search(r"(?m)^goblin +\d+ HP\. \w", solo("schema", "--stock", "creatures")[1])
    assert re.search(r"(?m)^hit +\S", solo("schema", "--phrases")[1])
    status, _, err = solo("schema", "--keys", "creture")
    assert (status, "Did you mean 'creature'?" in err) == (2, True)


@pytest.mark.parametrize("section", [section.name for section in SECTIONS])
def test_every_stock_section_can_be_listed(solo, section):
    status, out, _ = solo("schema", "--stock", section)
    assert status == 0
    assert out.split()[0] == min(getattr(stock_catalog(), section))


def test_keys_are_listed_without_markdown(solo):
    assert "What the player reads. (text)" in solo("schema", "--keys", "phase")[1]


def test_a_missing_argument_is_explained(solo):
    assert "kind is encounter, adventure, hero, delve or country." in solo("new")[2]
    assert "PATH is a file, a folder or a shipped name." in solo("check")[2]


def test_a_terminal_gets_faults_wrapped_between_words(solo, tmp_path, monkeypatch):
    write(tmp_path, {"a.yaml": "foes: [goblin]\nwhen: {noon: Ding.}"})
    whole = solo("check", "a.yaml")[2]
    monkeypatch.setenv("COLUMNS", "60")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    wrapped = solo("check", "a.yaml")[2]
    assert (whole.count("\n"), wrapped.split()) == (1, whole.split())
    assert max(map(len, wrapped.splitlines())) < 60 < len(whole)
