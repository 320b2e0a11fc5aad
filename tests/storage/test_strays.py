"""Files that are whole, but stale, swapped or another save's, as a synced folder can leave them."""

import shutil
import tarfile
from itertools import combinations

import pytest

from solo import Game
from solo.storage import disk
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from tests.game.freeze import FROZEN
from tests.storage.saving import count, new_save, number, reopened, story, undo

HEADS = ["head.json", "previous.json", "older.json"]


def played(saves, name, commands=120):
    save = new_save(saves, name)
    count(save, 5)
    save.add_checkpoint("early")
    count(save, commands - 5)
    save.close()
    return saves / name


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    saves = tmp_path_factory.mktemp("saves")
    played(saves, "mine")
    Shelf(saves).copy("mine", "twin")
    twin = Save.open(saves / "twin")
    count(twin, 30)
    twin.close()
    return saves


def needed(folder):
    head = Save.read(folder).head
    return [*HEADS, *(f"{page}.json" for page in (*head.page_names(), *head.journal.page_names()))]


def assert_whole_and_told(folder, strays):
    save = Save.read(folder)
    assert number(save) == (
        119 if "head.json" in strays and strays != {"head.json", "previous.json"} else 120
    )
    assert story(save) == ["", *(f"count {n}" for n in range(1, number(save) + 1))]
    assert save.moment_of(save.checkpoint("early")).state["number"] == 5
    assert {finding.damage.path.name for finding in save.findings} & strays


def test_a_stale_head_costs_one_command_and_is_set_aside(tmp_path):
    save = new_save(tmp_path, "mine")
    stale = (tmp_path / "mine/head.json").read_bytes()
    count(save, 120)
    (tmp_path / "mine/head.json").write_bytes(stale)
    save = reopened(save)
    assert number(save) == 119
    assert "head.json is older than previous.json" in str(save.findings[0])
    undo(save, 100)
    assert (tmp_path / "mine/damaged/head.json").read_bytes() == stale
    save = reopened(save)
    assert (number(save), save.findings) == (19, [])


def test_no_file_of_another_save_is_taken_even_from_a_copy_that_is_further_on(originals, tmp_path):
    for name in needed(originals / "mine"):
        if (originals / "twin" / name).exists():
            folder = shutil.copytree(originals / "mine", tmp_path / name)
            shutil.copy(originals / "twin" / name, folder)
            assert_whole_and_told(folder, {name})


def swap(folder, first, second):
    one, other = (folder / first).read_bytes(), (folder / second).read_bytes()
    (folder / first).write_bytes(other)
    (folder / second).write_bytes(one)


def test_swapping_any_two_files_costs_at_most_one_command(originals, tmp_path):
    folder = shutil.copytree(originals / "mine", tmp_path / "mine")

    for pair in combinations([name for name in needed(folder) if name not in HEADS[1:]], 2):
        swap(folder, *pair)
        assert_whole_and_told(folder, set(pair))
        swap(folder, *pair)
    swap(folder, *HEADS[:2])
    assert_whole_and_told(folder, set(HEADS[:2]))


def test_swapped_pages_of_format_1_which_have_no_labels_are_told_by_what_they_hold(tmp_path):
    with tarfile.open(FROZEN / "format-1.tar.xz") as tar:
        for member in tar:
            if member.name.startswith("adventure/"):
                (tmp_path / member.name.partition("/")[2]).write_bytes(tar.extractfile(member).read())
    names = [name for name in needed(tmp_path) if name not in HEADS]

    def pages():
        save = Save.read(tmp_path)
        found = {name: save.pages.tables(name.removesuffix(".json")) for name in names}
        return found, {finding.damage.path.name for finding in save.findings if not finding.loss}

    whole, strays = pages()
    assert (len(whole), strays) == (6, set())
    for pair in [*combinations(names, 2), (names[0], f"spare-{names[1]}"), (names[-1], "older.json")]:
        swap(tmp_path, *pair)
        assert pages() == (whole, set(pair))
        swap(tmp_path, *pair)


def test_moving_a_game_whose_folder_is_gone_names_what_is_missing(tmp_path):
    game = Game.new("open-table", 1, name="mine", saves=tmp_path / "here")
    for line in ("checkpoint early", *(f"note number {n}" for n in range(60))):
        game.send(line)
    shutil.move(tmp_path / "here/mine", tmp_path / "elsewhere")
    text = game.send(f"save to {tmp_path / 'there'}")["text"]
    assert 'The checkpoint "early" was lost' in text
    assert "transcript of 50 commands was lost" in text
    game.close()
    assert "warnings" not in Game.resume("mine", saves=tmp_path / "there").opening


def test_a_file_that_cannot_be_replaced_whole_is_kept(tmp_path, monkeypatch):
    def full(path, data):
        path.write_bytes(data[:2])
        raise OSError(28, "No space left on device")

    disk.replace_whole(tmp_path / "story.md", b"old")
    monkeypatch.setattr(disk, "write", full)
    with pytest.raises(OSError, match="No space"):
        disk.replace_whole(tmp_path / "story.md", b"new story")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"story.md": b"old"}
