import shutil

import pytest

from solo.storage.errors import DamagedFile, SaveError
from solo.storage.files import read_tables, write_tables
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from tests.storage.saving import CONTENT, count, files_in, new_save, number, reopened, story

PLAYED = 110


def change_a_byte(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


HARMS = {
    "is cut short": lambda path: path.write_bytes(path.read_bytes()[:-9]),
    "is empty": lambda path: path.write_bytes(b""),
    "has been changed": change_a_byte,
    "is missing": lambda path: path.unlink(),
}
KINDS = ("head", "previous", "older", "content", "journal", "undo", "checkpoint", "spare-journal")
LOSSES = {
    "journal": "transcript of 50 commands was lost",
    "undo": "steps of undo or redo were lost",
    "checkpoint": 'checkpoint "early" was lost',
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    save = new_save(tmp_path_factory.mktemp("saves"), "long")
    save.add_checkpoint("early")
    count(save, PLAYED)
    folder = save.folder
    save.close()
    return folder


@pytest.fixture
def folder(played, tmp_path):
    return shutil.copytree(played, tmp_path / "long")


@pytest.mark.parametrize("fault", HARMS)
@pytest.mark.parametrize("kind", KINDS)
def test_any_one_damaged_file_is_noticed_set_aside_and_costs_at_most_a_command(folder, kind, fault):
    path = min(folder.glob(f"{kind}*.json"))
    HARMS[fault](path)
    wreck = [path.read_bytes()] if path.exists() else []

    save = Save.open(folder)
    [told] = map(str, save.findings)
    assert told.startswith(f"{path.name} {fault}.")
    assert ("at most one command was lost" if kind == "head" else "Nothing was lost") in told
    assert number(save) == PLAYED - (kind == "head")
    assert save.content() == CONTENT
    assert story(save) == ["", *(f"count {n}" for n in range(1, number(save) + 1))]
    assert save.moment_of(save.checkpoint("early")).state["number"] == 0

    count(save, 3)
    while save.nearest(save.head.undo):
        save.step(save.head.undo, save.head.redo)
    save.commit()
    assert number(save) == 0
    assert list(files_in(folder / "damaged").values()) == wreck
    assert reopened(save).findings == []


@pytest.mark.parametrize("kind", LOSSES)
def test_a_page_whose_spare_is_damaged_too_is_done_without(folder, kind):
    path = min(folder.glob(f"{kind}*.json"))
    path.unlink()
    change_a_byte(folder / f"spare-{path.name}")
    save = Save.open(folder)
    assert LOSSES[kind] in str(save.findings[-1])
    assert number(save) == PLAYED
    count(save, 3)
    assert reopened(save).findings == []


def test_no_changed_byte_goes_unnoticed_or_passes_for_a_newer_format(tmp_path):
    path = tmp_path / "file.json"
    write_tables(path, {"table": [{"hp": 12}]})
    whole = path.read_bytes()
    for place in range(len(whole)):
        for bit in (1, 2, 32, 128):
            path.write_bytes(whole[:place] + bytes([whole[place] ^ bit]) + whole[place + 1 :])
            with pytest.raises(DamagedFile):
                read_tables(path)


def test_with_two_heads_gone_it_goes_back_to_the_third(folder):
    for name in ("head.json", "previous.json"):
        change_a_byte(folder / name)
    save = Save.open(folder)
    assert number(save) == 98
    assert "at most 26 commands were lost" in str(save.findings[-1])
    count(save, 60)
    assert story(reopened(save)) == ["", *(f"count {n}" for n in range(1, 159))]


def test_with_no_whole_state_it_is_left_as_found_and_hides_no_other_save(folder):
    for name in ("head.json", "previous.json", "older.json"):
        change_a_byte(folder / name)
    before = files_in(folder)
    with pytest.raises(SaveError, match='"long" is damaged, and no whole state is left'):
        Save.open(folder)
    assert files_in(folder) == before
    new_save(folder.parent, "fine")
    troubles = {listing.name: listing.trouble for listing in Shelf(folder.parent).listing()}
    assert troubles == {"long": "damaged", "fine": ""}


def test_damage_set_aside_earlier_is_not_overwritten_by_later_damage(folder):
    for wreck in (b"first", b"second"):
        (folder / "head.json").write_bytes(wreck)
        save = Save.open(folder)
        save.commit()
        save.close()
    assert sorted(files_in(folder / "damaged").values()) == [b"first", b"second"]


def test_the_story_steps_over_a_lost_page(folder):
    for copy in folder.glob("*journal-00002.json"):
        copy.unlink()
    told = story(Save.open(folder))
    assert told[49:52] == ["count 49", None, "count 100"]
