import json

import pytest

from solo.authoring import load_content, stock_catalog
from solo.cli import main
from solo.tools.importing.fifth import behaviour, creature, magic
from solo.tools.importing.watabou import fights, notes
from tests.tools.importing.samples import DUNGEON, MARSH_DRAKE, OPEN5E_V2, ORACLES, monster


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


@pytest.mark.parametrize("data", [MARSH_DRAKE, OPEN5E_V2, DUNGEON, ORACLES])
def test_what_it_writes_has_no_fault_and_keeps_the_credit(data, run, tmp_path, capsys):
    assert run(data)[0] == 0
    assert main(["check", str(tmp_path / "out.yaml")]) == 0
    assert "warning" not in "".join(capsys.readouterr())
    assert "\ncredit: " in "\n" + (tmp_path / "out.yaml").read_text()


def test_losses_are_printed_and_kept_beside_their_creature(run, tmp_path):
    assert "marsh-drake: legendary action: Wallow" in run(MARSH_DRAKE)[1]
    assert "  # - legendary action: Wallow\n  marsh-drake:\n" in (tmp_path / "out.yaml").read_text()


def test_it_says_that_a_monster_s_numbers_are_not_scaled(run, tmp_path):
    assert "not scaled" in run(monster())[1]
    assert (tmp_path / "out.yaml").read_text().startswith("# These are 5e's own numbers, not scaled")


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
        (b"", [], 1, "source.json:1:1: error: not JSON"),
        (b'{"name":\n  nope}', [], 1, "source.json:2:3: error: not JSON"),
        (b"[" * 100_000, [], 1, "nested too deep"),
        (b"\x89PNG\r\n\x1a\n\0\0", [], 1, "not JSON"),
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
    stand_ins = {id: stock.spells[id] for id in [*magic.HARMFUL, *magic.OTHER, *magic.POWERS.values()]}
    assert {id for id, spell in stand_ins.items() if spell.rank != "trained"} == magic.HIGH_SPELLS
    assert {id for id, spell in stand_ins.items() if spell.kind == "ability"} == magic.FREE
    assert set(creature.FEATS.values()) <= set(stock.feats)
    assert set(behaviour.TEMPERAMENTS.values()) <= set(stock.temperaments)
    assert set(notes.ITEMS) - {notes.KEY} <= set(stock.items)
    assert {foe for denizens in fights.DENIZENS.values() for foe in denizens} <= set(stock.creatures)
