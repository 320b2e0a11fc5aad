import json
import subprocess
import sys

import pytest
from tinydb import TinyDB

from solo.storage import formats
from solo.storage.errors import NewerFormat, SaveInUse
from solo.storage.pages import Pages
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from tests.storage.saving import CONTENT, count, files_in, new_save, number, reopened, state, story, undo


def test_it_opens_as_it_was_left(tmp_path):
    save = new_save(tmp_path)
    count(save, 3)
    save = reopened(save)
    assert (save.head.now.state, save.content(), save.findings) == (state(3), CONTENT, [])
    assert story(save) == ["", "count 1", "count 2", "count 3"]


def test_stock_tinydb_reads_every_file(tmp_path):
    save = new_save(tmp_path)
    count(save, 60)
    save.add_checkpoint("here")
    save.commit()
    kinds = set()
    for path in save.folder.glob("*.json"):
        with TinyDB(path, access_mode="r", encoding="utf-8") as database:
            assert database.table("file").all()[0]["format"] == formats.FORMAT
        kinds.add(path.stem.partition("-")[0])
    assert kinds == {"head", "previous", "older", "content", "spare", "undo", "checkpoint", "journal"}
    with TinyDB(save.folder / "head.json", access_mode="r") as database:
        assert database.table("now").all()[0]["state"] == state(60)


def test_undo_and_redo_go_200_deep_across_restarts(tmp_path):
    save = new_save(tmp_path)
    count(save, 260)
    for expected in range(259, 59, -1):
        save = reopened(save) if expected % 17 == 0 else save
        undo(save)
        assert save.head.now.state == state(expected)
    assert story(save)[-1] == "count 60"
    for expected in range(61, 261):
        save = reopened(save) if expected % 17 == 0 else save
        save.step(save.head.redo, save.head.undo)
        save.commit()
        assert save.head.now.state == state(expected)
    assert story(save) == ["", *(f"count {n}" for n in range(1, 261))]
    assert reopened(save).findings == []


def test_playing_on_after_undo_starts_a_new_branch_of_the_story(tmp_path):
    save = new_save(tmp_path)
    count(save, 55)
    undo(save, 53)
    count(save)
    assert story(save) == ["", "count 1", "count 2", "count 3"]
    assert not save.head.redo


def test_the_head_and_the_undo_pages_stop_growing(tmp_path):
    save = new_save(tmp_path)
    sizes = []
    for _ in range(2):
        count(save, 300)
        sizes.append(((save.folder / "head.json").stat().st_size, len(list(save.folder.glob("*undo-*")))))
    assert sizes[1][0] < sizes[0][0] * 1.05
    assert sizes[1][1] == sizes[0][1] <= 2 * 11


def test_ironman_keeps_no_way_back(tmp_path):
    save = new_save(tmp_path, ironman=True)
    count(save, 3)
    assert not reopened(save).head.undo


def test_a_second_game_in_this_process_is_refused_by_name(tmp_path):
    save = new_save(tmp_path, "evening")
    with pytest.raises(SaveInUse, match='"evening" is open in another game'):
        Save.open(save.folder)
    assert number(Save.read(save.folder)) == 0
    del save
    assert number(Save.open(tmp_path / "evening")) == 0


def test_the_lock_of_a_killed_process_clears_itself(tmp_path):
    new_save(tmp_path, "evening").close()
    hold = (
        "import pathlib, sys; sys.modules['fcntl'] = None; from solo.storage.save import Save;"
        "save = Save.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", hold, tmp_path / "evening"], stdin=pipe, stdout=pipe
    ) as other:
        assert other.stdout.readline()
        for attempt in (Save.open, lambda folder: Shelf(tmp_path).delete(folder.name)):
            with pytest.raises(SaveInUse):
                attempt(tmp_path / "evening")
        other.kill()
    assert number(Save.open(tmp_path / "evening")) == 0


@pytest.mark.parametrize("sealed_our_way", [True, False])
def test_a_newer_save_is_refused_untouched(tmp_path, monkeypatch, sealed_our_way):
    with monkeypatch.context() as later:
        later.setattr(formats, "FORMAT", 9 if sealed_our_way else 1)
        new_save(tmp_path, "future").close()
    folder = tmp_path / "future"
    (folder / "lock").unlink()
    if not sealed_our_way:
        head = json.loads((folder / "head.json").read_text())
        head["file"]["1"]["format"] = 9
        (folder / "head.json").write_text(json.dumps(head, indent=2, sort_keys=True))
    before = files_in(folder)
    with pytest.raises(NewerFormat, match=r"a newer solo wrote this \(save format 9"):
        Save.open(folder)
    assert files_in(folder) == before
    assert Shelf(tmp_path).listing()[0].trouble == "newer"


def test_migrations_run_in_order_on_each_older_file(tmp_path, monkeypatch):
    new_save(tmp_path, "old").close()

    def suffix_title(suffix):
        def step(tables):
            for about in tables.get("about", []):
                about["summary"]["title"] += suffix
            return tables

        return step

    monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 2)
    monkeypatch.setattr(
        formats,
        "MIGRATIONS",
        {formats.FORMAT - 2: suffix_title(" II"), formats.FORMAT - 1: suffix_title(" III")},
    )
    save = Save.open(tmp_path / "old")
    count(save)
    save = reopened(save)
    assert save.head.about.summary.title == "The Counting House II III"
    assert save.content() == CONTENT


def test_every_earlier_format_has_its_migration():
    assert list(formats.MIGRATIONS) == list(range(1, formats.FORMAT))


def test_pages_of_the_journal_are_fetched_once_and_again_if_rewritten(tmp_path, monkeypatch):
    fetched, fetch = [], Pages.tables
    monkeypatch.setattr(Pages, "tables", lambda pages, name: fetched.append(name) or fetch(pages, name))
    pages, names = Pages(tmp_path, "ab"), ["journal-00001", "journal-00002"]
    for commit in (1, 2):
        pages.unwritten = {name: {"entries": [{"n": commit}]} for name in names}
        pages.flush(commit)
        assert [pages.read(name, "entries", dict) for name in names * 2] == [[{"n": commit}]] * 4
        assert fetched == names * commit
