"""A fault at every write, sync and rename, each followed by a whole resume."""

import errno
import os
import stat
from itertools import count
from pathlib import Path

import pytest

from solo import Game
from solo.storage import disk, journal, save, stack
from solo.storage.shelf import Shelf
from tests.game.playing import ERRAND, facts, resumed_copy, sent, written

SCRIPT = ["choose pump", "go north", "checkpoint lane", "go south", "note wet", "undo 3", "redo",
          "restore lane", "go east", "auto"]  # fmt: skip


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    """So that ten commands seal, rotate and sweep every kind of file."""
    monkeypatch.setattr(stack, "RUN_LENGTH", 2)
    monkeypatch.setattr(journal, "PAGE_LENGTH", 3)
    monkeypatch.setattr(save, "OLDER_EVERY", 4)


class Disk:
    """Calls `before` ahead of each change, and tracks what a power cut would leave."""

    def __init__(self, monkeypatch, root, before):
        self.root, self.before, self.synced = root, before, {}
        self._write, self._replace = disk.write, os.replace
        monkeypatch.setattr(disk, "write", self.write)
        monkeypatch.setattr(os, "fsync", self.fsync)
        monkeypatch.setattr(os, "replace", self.replace)

    def write(self, path, data):
        self.before("open")
        path.write_bytes(data[: len(data) // 2])
        self.synced.pop(path.stat().st_ino, None)
        self.before("write")
        self._write(path, data)

    def replace(self, source, target):
        self.before("rename")
        self._replace(source, target)

    def fsync(self, descriptor):
        self.before("sync")
        status = os.fstat(descriptor)
        path = next(
            path for path in (self.root, *self.root.rglob("*")) if path.stat().st_ino == status.st_ino
        )
        if stat.S_ISDIR(status.st_mode):
            entries = {entry.name: entry.stat().st_ino for entry in path.iterdir()}
            # A folder is kept by its number, as what is in it may be synced later.
            self.synced[status.st_ino] = {
                name: number if (path / name).is_dir() else self.synced.get(number, b"")
                for name, number in entries.items()
            }
        else:
            self.synced[status.st_ino] = path.read_bytes()

    def after_a_kill(self):
        return {str(path.relative_to(self.root)): path.read_bytes() for path in self._files()}

    def after_losing_unsynced_data(self):
        return {str(p.relative_to(self.root)): self.synced.get(p.stat().st_ino, b"") for p in self._files()}

    def after_losing_unsynced_names(self):
        folders = self.synced.get(self.root.stat().st_ino, {})
        return {
            f"{folder}/{name}": data
            for folder, number in folders.items()
            for name, data in self.synced.get(number, {}).items()
        }

    def _files(self):
        return [path for path in sorted(self.root.rglob("*")) if path.is_file() and path.name != "lock"]


def laid_out(image, folder):
    for name, data in image.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def new_game(tmp_path, saves):
    return Game.new(written(tmp_path, ERRAND), seed=3, reactions="never", name="run", saves=saves)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder, which this model rests on")
def test_a_kill_or_a_power_cut_at_any_step_resumes_at_the_last_reply_or_the_next(tmp_path, monkeypatch):
    saves = tmp_path / "live"
    saves.mkdir()
    shown, wrecks, steps = [], {}, set()

    def photograph(step):
        steps.add(step)
        for image in (
            model.after_a_kill,
            model.after_losing_unsynced_data,
            model.after_losing_unsynced_names,
        ):
            files = {name: data for name, data in image().items() if name.startswith("run")}
            wrecks[len(shown), tuple(sorted(files.items()))] = None

    with monkeypatch.context() as patch:
        model = Disk(patch, saves, photograph)
        game = new_game(tmp_path, saves)
        shown.append(facts(game.opening))
        for line in SCRIPT:
            shown.append(facts(sent(game, line)))
        photograph("end")

    assert steps == {"open", "write", "sync", "rename", "end"}
    assert len(wrecks) > 6 * len(SCRIPT)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for number, (replies, files) in enumerate(wrecks):
        folder = laid_out(dict(files), tmp_path / str(number))
        if not replies and not Shelf(folder).names():
            continue  # Nothing had been shown, and nothing half made is on the shelf.
        with Game.resume("run", saves=folder) as game:
            assert "warnings" not in game.opening
            assert facts(game.opening) in shown[max(replies - 1, 0) : replies + 1]
            assert "warnings" not in sent(game, "note alive")
        assert Shelf(folder).listing()[0].trouble == ""


class FullDisk:
    """Fails every step from the nth on."""

    def __init__(self, at):
        self.left = at

    def __call__(self, step):
        self.left -= 1
        if self.left < 0:
            raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_at_any_step_is_told_at_once_and_made_up_for(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    steady = new_game(tmp_path, tmp_path / "steady")
    before, failures = facts(steady.opening), 0
    for number, line in enumerate(SCRIPT):
        root = tmp_path / "steady"
        image = {path.relative_to(root): path.read_bytes() for path in root.glob("run/*.json")}
        after = facts(sent(steady, line))
        for step in count():
            saves = laid_out(image, tmp_path / f"{number}-{step}")
            game, fault = Game.resume("run", saves=saves), FullDisk(step)
            with monkeypatch.context() as patch:
                Disk(patch, saves, fault)
                reply = sent(game, line)
            if fault.left >= 0:
                break
            failures += 1
            assert "no space left on device" in reply["text"]
            assert facts(reply) == after
            meanwhile = resumed_copy(saves, "run", tmp_path / "copy")
            assert "warnings" not in meanwhile
            assert facts(meanwhile) in (before, after)
            assert "Saving works again" in sent(game, "save")["text"]
            game.close()
            mended = Game.resume("run", saves=saves).opening
            assert (facts(mended), mended.get("warnings")) == (after, None)
        before = after
    assert failures >= 6 * len(SCRIPT)


def test_a_game_that_cannot_be_saved_from_the_start_plays_on_and_moves_elsewhere(tmp_path, monkeypatch):
    write = disk.write

    def full_at_home(path, data):
        if "home" in Path(path).parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(disk, "write", full_at_home)
    game = new_game(tmp_path, tmp_path / "home")
    assert "save to FOLDER" in game.opening["text"]
    assert "could not be saved" in sent(game, "go north")["text"]
    assert list((tmp_path / "home").iterdir()) == []
    sent(game, f"save to {tmp_path / 'USB Stick'}")
    last = sent(game, "go south")
    game.close()
    assert "warnings" not in last
    with Game.resume("run", saves=tmp_path / "USB Stick") as moved:
        assert facts(moved.opening) == facts(last)
        assert sent(moved, "undo 2")["state"] == game.opening["state"]
