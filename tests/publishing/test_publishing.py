import io
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from solo import Game
from solo.authoring import ContentError, load_content
from solo.repl.menu import choose_game
from tests.authoring.reading import write
from tests.publishing.samples import BEASTS, MILL, everything_in


def edition(**changes):
    text = MILL["adventure.yaml"]
    for old, new in changes.items():
        text = text.replace(old, new)
    return MILL | {"adventure.yaml": text}


def installed(solo):
    return [game["name"] for game in json.loads(solo("list", "--json")) if "Mill" in game["title"]]


def test_a_published_file_says_what_it_is_and_holds_only_what_is_read(tmp_path, solo):
    write(tmp_path / "mill", MILL | {"LICENSE": "Terms.", "plans.txt": "Spoilers.", "draft.yaml": "oops: ["})
    assert "The Mill 1.10, by Ann" in solo("publish", "mill")
    with zipfile.ZipFile("mill.zip") as archive:
        assert set(archive.namelist()) == {*MILL, "LICENSE", ".solo/manifest.json"}
        about = json.loads(archive.read(".solo/manifest.json"))
    told = [about[key] for key in ("title", "author", "version", "licence", "credit", "kind")]
    assert told == ["The Mill", "Ann", "1.10", "CC BY 4.0", ["Rats by Bo"], "adventure"]
    assert load_content("mill.zip") == load_content("mill")


def test_it_is_the_same_bytes_whenever_and_wherever_it_is_made(tmp_path, solo):
    write(tmp_path / "mill", MILL)
    write(tmp_path / "other/mill", dict(reversed(MILL.items())))
    os.utime("other/mill/adventure.yaml", (10**9, 10**9))
    Path("other/mill/lib/rat.yaml").chmod(0o700)
    solo("publish", "mill", "--out", "a.zip")
    solo("publish", tmp_path / "other/mill/adventure.yaml", "--out", "deep/b.zip")
    solo("publish", "a.zip", "--out", "c.zip")
    assert Path("a.zip").read_bytes() == Path("deep/b.zip").read_bytes() == Path("c.zip").read_bytes()


def test_nothing_is_published_with_a_link(tmp_path, solo, link):
    write(tmp_path / "linked", MILL | {"kept/bat.yaml": "creatures: {mill-bat: {hp: 1}}"})
    link(Path("linked/lib/bat.yaml"), "../kept/bat.yaml")
    assert "bat.yaml:1:1: error: This is a link" in solo("publish", "linked", status=1)
    assert not list(tmp_path.glob("*.zip"))


def test_nothing_is_published_with_a_fault_or_over_another_file(tmp_path, solo):
    write(tmp_path / "bad", edition(Mud="[Mud"))
    write(tmp_path / "mill", MILL)
    Path("mine.zip").write_text("Photographs.")
    before = everything_in(tmp_path)
    assert "adventure.yaml:" in solo("publish", "bad", status=1)
    assert "rest of its adventure" in solo("publish", "mill/fights/r\u00e4ts.yaml", status=1)
    assert "did not publish it" in solo("publish", "mill", "--out", "mine.zip", status=2)
    assert "ends in .zip" in solo("publish", "mill", "--out", "mill.yaml", status=2)
    assert "cannot be written" in solo("publish", "mill", "--out", "mine.zip/a.zip", status=1)
    assert everything_in(tmp_path) == before


def test_an_empty_included_folder_and_a_title_from_the_name_survive(tmp_path, solo):
    write(tmp_path, {"rat_den.yaml": "{include: later, foes: [orc]}", "later/.keep": ""})
    solo("publish", "rat_den.yaml", "--out", "x.zip")
    assert load_content("x.zip").title == "Rat Den"


def test_a_save_outlives_an_upgrade_and_an_uninstall(tmp_path, solo):
    write(tmp_path / "mill", MILL)
    write(tmp_path / "mill-2.0", edition(Straw="Hay", Mud="Slush", **{"1.10": "2.0"}))
    solo("install", "mill")
    shutil.rmtree("mill")
    with Game.new("mill", name="mine") as game:
        game.send("north")
    assert "takes the place of The Mill 1.10, by Ann." in solo("install", "mill-2.0")
    assert installed(solo) == ["mill"]
    with Game.resume("mine") as game:
        assert "`reload`" in game.opening["text"]
        assert game.send("reload")["state"]["scene"] == "loft"
        assert "Slush" in game.send("south")["text"] + game.send("look")["text"]
    solo("uninstall", "The Mill")
    assert installed(solo) == []
    with Game.resume("mine") as game:
        assert game.send("north")["state"]["scene"] == "loft"


def test_another_work_of_the_same_name_is_never_replaced(tmp_path, solo):
    write(tmp_path / "mill", MILL)
    write(tmp_path / "bo/mill", edition(Ann="Bo", The="Bo's"))
    write(tmp_path / "old/mill", edition(**{"1.10": "1.9"}))
    solo("install", "mill")
    solo("install", "bo/mill")
    assert "which was newer" in solo("install", "old/mill")
    assert installed(solo) == ["mill-2", "mill"]
    assert "`solo play first-fight-2`" in solo("install", "first-fight")
    for name in ("mill", "first-fight"):
        solo("install", "bo/mill", "--name", name, status=2)


def test_uninstall_takes_only_what_is_on_the_shelf(tmp_path, solo):
    write(tmp_path / "mill", MILL)
    solo("publish", "mill", "--out", "keep.zip")
    solo("install", "mill")
    before = everything_in(tmp_path)
    assert "Did you mean 'mill'" in solo("uninstall", "mil", status=1)
    assert "ships with solo" in solo("uninstall", "first-fight", status=1)
    solo("uninstall", "../keep", status=1)
    assert everything_in(tmp_path) == before
    Path("shelf/mill.zip").write_text("Cut short")
    assert "damaged" in solo("list")
    solo("uninstall", "mill")


@pytest.fixture
def beasts(tmp_path, solo):
    write(tmp_path / "beasts", BEASTS)
    assert "`needs: [beasts]`" in solo("install", "beasts")
    shutil.rmtree("beasts")


def foes_of(where):
    return [(foe.sheet.hp, foe.sheet.items) for foe in load_content(where).encounter.foes]


def test_own_definitions_are_laid_over_a_library_s(beasts, tmp_path, solo):
    own = "creatures: {shrew: {hp: 9}, vole: {is: vole, hp: 7}}"
    write(
        tmp_path,
        {
            "a.yaml": "{needs: Beasts, foes: [vole, shrew]}",
            "b.yaml": f"{{needs: [beasts], {own}, foes: [vole, shrew]}}",
        },
    )
    assert foes_of("a.yaml") == [(2, ("seed",)), (3, ())]
    assert foes_of("b.yaml") == [(7, ("seed",)), (9, ())]
    assert "Ann's Beasts" in solo("list")
    assert "no 'foes' or 'scenes' to play" in solo("play", "beasts", status=1)


def test_a_published_file_carries_its_libraries_and_theirs(beasts, tmp_path, solo):
    write(
        tmp_path,
        {
            "giants.yaml": "{needs: [beasts], creatures: {giant-vole: {is: vole, hp: 20}}}",
            "den.yaml": "{needs: [giants], foes: [giant-vole, shrew]}",
        },
    )
    solo("install", "giants.yaml")
    assert "It carries beasts and giants." in solo("publish", "den.yaml")
    shutil.rmtree("shelf")
    shutil.unpack_archive("den.zip", "unzipped")
    solo("install", "den.zip")
    assert Path("shelf/den.zip").read_bytes() == Path("den.zip").read_bytes()
    assert foes_of("den.zip") == foes_of("unzipped/den.yaml") == [(20, ("seed",)), (3, ())]


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        ("beests", "not installed. Did you mean 'beasts'"),
        ("../secret", "not installed. Add it with `solo install"),
        ("den", "is a game"),
    ],
)
def test_a_need_that_cannot_be_met_is_one_fault(needs, words, beasts, tmp_path, solo):
    write(tmp_path, {"den.yaml": "foes: [orc]", "secret.yaml": "creatures: {vole: {hp: 1}}"})
    solo("install", "den.yaml")
    write(tmp_path, {"a.yaml": f"needs: [{needs}]\ncreatures: {{vole: {{is: vole}}}}\nfoes: [vole, shrew]"})
    with pytest.raises(ContentError, match=words) as raised:
        load_content("a.yaml")
    assert [fault[:3] for fault in raised.value.faults] == [("a.yaml", 1, 9)]


def test_a_library_reads_nothing_outside_its_own_folder(tmp_path):
    main = write(
        tmp_path,
        {
            "a.yaml": "{needs: [x], foes: [orc]}",
            "secret.yaml": "credit: Hush",
            ".solo/needs/x/library.yaml": "include: ../../../secret.yaml",
        },
    )
    with pytest.raises(ContentError, match="leads outside"):
        load_content(main)


@pytest.mark.parametrize(("others", "typed"), [(0, "the mill\n"), (6, "shelf\nthe mill\n")])
def test_an_installed_game_is_on_the_menu(others, typed, tmp_path, solo, monkeypatch):
    solo("install", write(tmp_path / "mill", MILL))
    for number in range(others):
        solo("install", write(tmp_path, {f"den-{number}.yaml": "foes: [orc]"}))
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert choose_game(tmp_path, None).name == "mill"


def test_a_library_yaml_heads_a_library_but_hides_no_game_beside_it(tmp_path, solo):
    library = {"library.yaml": "{title: Small Fry, include: lib}", "lib/rat.yaml": MILL["lib/rat.yaml"]}
    write(tmp_path / "fry", library | {"draft.yaml": "creatures: {eel: {hp: few}}"})
    write(tmp_path / "games", library | {"a.yaml": "foes: [orc]", "b.yaml": "foes: [nobody]"})
    assert "b.yaml:1:8: error" in solo("check", "games", status=1)
    solo("install", "fry")
    solo("publish", write(tmp_path, {"den.yaml": "{needs: [fry, Small Fry], foes: [mill-rat]}"}))
    solo("uninstall", "fry")
    assert foes_of("den.zip") == [(2, ())]


def test_another_title_at_the_same_version_is_another_work(tmp_path, solo):
    write(tmp_path / "mill", MILL)
    write(tmp_path / "next/mill", edition(The="Another"))
    solo("install", "mill")
    solo("install", "next/mill")
    assert installed(solo) == ["mill-2", "mill"]
