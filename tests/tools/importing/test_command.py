import io
import json

import pytest

from solo.authoring import load_content, stock_catalog
from solo.cli import main
from solo.tools import importing
from solo.tools.importing.fifth.stand_ins import stand_ins
from solo.tools.importing.watabou import notes
from solo.tools.importing.watabou.words import words
from tests.tools.importing import texts
from tests.tools.importing.samples import (
    DELVE,
    DUNGEON,
    FIVETOOLS,
    MARSH_DRAKE,
    OPEN5E_FOLDER,
    OPEN5E_V2,
    ORACLES,
    VTT_MAP,
    monster,
)


@pytest.fixture
def run(tmp_path, capsys):
    """Import some data into out.yaml, and give the exit status with all that was printed."""

    def run(data, *flags):
        source = tmp_path / "source.json"
        source.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
        status = main(["import", str(source), "--out", str(tmp_path / "out.yaml"), *flags])
        printed = capsys.readouterr()
        return status, printed.err if status else printed.out

    return run


def included(folder, foe="goblin"):
    (folder / "fight.yaml").write_text(f"include: [out.yaml]\nfoes: [{foe}]\n")
    return load_content(folder / "fight.yaml")


@pytest.mark.parametrize(
    "data",
    [
        MARSH_DRAKE,
        OPEN5E_V2,
        FIVETOOLS,
        DUNGEON,
        ORACLES,
        DELVE,
        VTT_MAP,
        texts.OLD_SCHOOL.encode(),
        b"d66,x\n11-36,a\n41-66,b",
    ],
    ids=lambda data: str(data)[:20],
)
def test_what_it_writes_has_no_fault_and_keeps_the_credit(data, run, tmp_path, capsys):
    assert run(data)[0] == 0
    assert main(["check", str(tmp_path / "out.yaml")]) == 0
    assert "warning" not in "".join(capsys.readouterr())
    assert "\ncredit: " in "\n" + (tmp_path / "out.yaml").read_text()


def test_losses_are_printed_and_kept_beside_their_creature(run, tmp_path):
    assert "marsh-drake: legendary action: Wallow" in run(MARSH_DRAKE)[1]
    assert (
        "  # - legendary action: Wallow\n" in (tmp_path / "out.yaml").read_text().partition("marsh-drake:")[0]
    )


def test_it_says_that_a_monster_s_numbers_are_not_scaled(run, tmp_path):
    assert "not scaled" in run(monster())[1]
    assert (tmp_path / "out.yaml").read_text().count("--scale") == 1


def test_it_never_overwrites(run, tmp_path):
    (tmp_path / "out.yaml").write_text("mine")
    status, message = run(monster())
    assert (status, (tmp_path / "out.yaml").read_text()) == (1, "mine")
    assert "is already there" in message


def test_only(run, tmp_path):
    assert run([monster(), MARSH_DRAKE, monster("Eel")], "--only", "Eel, marsh-drake")[0] == 0
    assert {"eel", "marsh-drake", "fen-hog"} & set(included(tmp_path).catalog.creatures) == {
        "eel",
        "marsh-drake",
    }


@pytest.mark.parametrize(
    ("data", "flags", "status", "message"),
    [
        (b"", [], 1, "source.json: error: it is empty"),
        (b'[{"name": "Fen H', [], 1, "source.json:1:11: error: not JSON: it is cut short"),
        (b'[{"hit_points": 12,', [], 1, "it is cut short"),
        (b"foes:\n  rat: {hp: 3, ac: 11}\n", [], 1, "solo's own content already"),
        (b"%PDF-1.7", [], 1, "this is a PDF"),
        (b"PK\x03\x04", [], 1, "Save it as CSV"),
        (b"<!DOCTYPE html><html>", [], 1, "this is a web page"),
        (b"\1\2\3\xff\0\7" * 9, [], 1, "not a text file"),
        (texts.PLAIN[:-40].encode(), [], 1, "source.json:25:1: error: the stat block is cut short"),
        (ORACLES, ["--scale"], 2, "this file has none"),
        (b'{"name":\n  nope}', [], 1, "source.json:2:3: error: not JSON"),
        (b"[" * 100_000, [], 1, "nested too deep"),
        (b"\x89PNG\r\n\x1a\n\0\0", [], 1, "this is a picture"),
        ([], [], 1, "not a format that solo knows"),
        ({"title": "Shopping"}, [], 1, "not a format that solo knows"),
        (monster(hit_points=None), [], 1, "needs `hit_points`"),
        (monster(), ["--only", "fen-hag"], 2, "Did you mean fen-hog?"),
        (monster(), ["--only", ","], 2, "at least one name"),
        (DUNGEON, ["--only", "hall"], 2, "comes whole"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_explained_and_writes_nothing(data, flags, status, message, run, tmp_path):
    got, printed = run(data, *flags)
    assert got == status
    assert message in printed
    assert not (tmp_path / "out.yaml").exists()


def test_a_missing_file(tmp_path, capsys):
    assert main(["import", str(tmp_path / "none.json"), "--out", str(tmp_path / "out.yaml")]) == 1
    assert "none.json: error: cannot be read" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, run, tmp_path):
    saved = json.dumps(monster("Bête Noire"), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert run(saved.encode(encoding))[0] == 0
    assert included(tmp_path).catalog.creatures["bete-noire"].name == "bête noire"


def test_a_sources_text_stays_text(run, tmp_path):
    traits = [{"name": "Sly\nfoes: [dragon] \x1b[31m\ud800", "desc": ""}]
    _, printed = run(monster(desc="{hp}: #1 %s & !!str", special_abilities=traits))
    assert "\x1b" not in printed
    assert included(tmp_path).catalog.creatures["fen-hog"].text.endswith("{hp}: #1 %s & !!str")


def test_the_stock_that_importers_name_exists():
    stock = stock_catalog()
    ours = stand_ins()
    assert {*ours.spells, *ours.powers.values()} <= set(stock.spells)
    assert {*ours.conditions.values(), *ours.spelled_out.values()} <= set(stock.conditions)
    assert {*ours.feats.values(), "high-magic"} <= set(stock.feats)
    assert set(ours.temperaments.values()) <= set(stock.temperaments)
    assert set(words().items) - {notes.KEY} <= set(stock.items)
    assert {
        foe for denizens in words().denizens.values() for foe in (denizens.common, denizens.chief)
    } <= set(stock.creatures)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_stat_block_from_standard_input(encoding, tmp_path, monkeypatch):
    pasted = texts.PLAIN.replace("\u2212", "-").replace("\n", "\r\n").replace("Class ", "Class\xa0")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(pasted.encode(encoding))))
    assert main(["import", "-", "--out", str(tmp_path / "out.yaml")]) == 0
    drake = included(tmp_path).catalog.creatures["kiln-drake"]
    assert (drake.ac, drake.attacks["ash-breath"].recharge) == (15, 5)


@pytest.mark.parametrize("named", ["", "Creature.json", "CreatureAction.json"])
def test_open5e_v2_comes_whole_from_its_folder(named, tmp_path, capsys):
    for name, rows in OPEN5E_FOLDER.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(rows))
    assert main(["import", str(tmp_path / named), "--out", str(tmp_path / "out.yaml")]) == 0
    hog = included(tmp_path).catalog.creatures["fen-hog"]
    assert (hog.might, hog.speed, hog.morale, str(hog.attacks["tusk"].damage)) == (3, 6, 8, "1d8")
    printed = capsys.readouterr().out
    assert "Hogs by Sty Press, under CC BY 4.0" in printed
    assert "trait: Muddy" in printed


def test_open5e_creatures_alone_say_which_file_is_missing(run, tmp_path):
    assert "attacks are in CreatureAction.json" in run(OPEN5E_FOLDER["Creature"])[1]
    hog = included(tmp_path).catalog.creatures["fen-hog"]
    assert (hog.might, hog.speed, hog.morale) == (3, 6, 8)


def test_a_file_over_the_limit(run, monkeypatch):
    monkeypatch.setattr(importing.files, "MAX_MEGABYTES", 1)
    status, message = run(b" " * (2**20 + 1))
    assert (status, "over the limit of 1 MB" in message) == (1, True)


def test_a_book_too_big_for_one_file_is_written_in_parts(run, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "MAX_BYTES", 3000)
    assert "which includes out-1.yaml, out-2.yaml" in run([monster(f"Hog {n}") for n in range(12)])[1]
    assert {"hog-0", "hog-11"} <= set(included(tmp_path).catalog.creatures)


def test_what_would_not_load_is_not_written(run, tmp_path, monkeypatch):
    monkeypatch.setitem(stand_ins().feats, "sly", "no-such-feat")
    status, message = run(monster(special_abilities=[{"name": "Sly", "desc": "It is."}]))
    assert (status, "would not load" in message, (tmp_path / "out.yaml").exists()) == (1, True, False)
