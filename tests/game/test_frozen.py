"""Saves from every released format must open for ever. If one fails here, write a migration."""

import json
import tarfile

import pytest

from solo import Game
from solo.cli import main
from solo.storage.formats import FORMAT
from tests.game.freeze import FROZEN, saved_fields
from tests.game.playing import RULESETS, play_until, sent
from tests.storage.saving import files_in

FIGHTS = [f"{rules}-{moment}" for rules in RULESETS for moment in ("fight", "question")]


@pytest.fixture(params=range(1, FORMAT + 1))
def expected(request, tmp_path):
    with tarfile.open(FROZEN / f"format-{request.param}.tar.xz") as tar:
        for member in tar:
            path = tmp_path / "saves" / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(tar.extractfile(member).read())
    return json.loads((tmp_path / "saves/expected.json").read_text())


def holds(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return now == then


@pytest.mark.parametrize("name", [*FIGHTS, "adventure"])
def test_a_frozen_save_opens_where_it_was_left_and_plays_to_its_end(expected, name):
    game = Game.resume(name)
    assert "warnings" not in game.opening
    assert holds(game.opening["state"], expected[name]["state"])
    assert (game.opening["ask"] and game.opening["options"]) == expected[name]["answers"]
    assert sent(game, "undo 2", "redo 2")["state"] == game.opening["state"]
    assert play_until(game, lambda reply: not reply["options"])["state"]["mode"] == "ended"


def test_a_frozen_pack_keeps_its_journal_its_undo_and_its_checkpoint(expected, tmp_path):
    assert main(["saves", "unpack", str(tmp_path / "saves/adventure.solo"), "arrived"]) == 0
    game = Game.resume("arrived")
    assert "The handle is loose." in sent(game, "journal")["text"]
    assert "A pump drips" in sent(game, "transcript all")["text"]
    assert sent(game, "redo")["state"]["scene"] == "ford"
    assert "60 commands" in sent(game, "undo 60")["text"]
    assert sent(game, "restore yard", "restart")["state"]["scene"] == "yard"


def test_a_saved_field_keeps_its_name_and_its_default_until_the_format_changes():
    """A save leaves out what is at its default, so a new default would silently change old games."""
    with tarfile.open(FROZEN / f"format-{FORMAT}.tar.xz") as tar:
        frozen = json.load(tar.extractfile("fields.json"))
    today = saved_fields()
    assert {name: today.get(name) for name in frozen} == frozen
    structs = {name.partition(".")[0] for name in frozen}
    added = [name for name in today.keys() - frozen.keys() if name.partition(".")[0] in structs]
    assert [name for name in added if today[name] == "required"] == []


def test_frozen_saves_name_no_path(expected, tmp_path):
    assert not any(b".yaml" in data for data in files_in(tmp_path / "saves").values())
