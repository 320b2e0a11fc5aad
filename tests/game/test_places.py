"""A game that has seen more places than the head of its save will hold."""

import json

import pytest

from solo import Game
from solo.cli import main
from solo.storage.places import MOST_IN_HEAD
from solo.storage.save import Save
from tests.game.playing import sent, written

ROOMS = 2 * MOST_IN_HEAD + 10
ROOM = "  r{n}: {{text: Bare., things: [rope], exits: {{west: r{west}, east: r{east}}}}}\n"
RING = "scenes:\n" + "".join(
    ROOM.format(n=n, west=(n - 1) % ROOMS, east=(n + 1) % ROOMS) for n in range(ROOMS)
)


@pytest.fixture
def folder(tmp_path):
    """The party has taken the first rope, and is one room short of coming round to it."""
    with Game.new(written(tmp_path, RING), seed=1, name="far") as game:
        sent(game, "take rope", "checkpoint near", *["go east"] * (ROOMS - 1))
    return tmp_path / "saves/far"


def seen(folder):
    return list(Save.read(folder).head.now.state["places"])


def test_the_head_holds_only_the_latest_places_and_none_is_forgotten(folder):
    head = json.loads((folder / "head.json").read_text())
    assert len(head["now"]["1"]["state"]["places"]) <= MOST_IN_HEAD
    assert len(head["undo"]["1"]["run"]["top"]["state"]["places"]) <= MOST_IN_HEAD
    assert seen(folder) == [f"r{n}" for n in range(ROOMS)]
    assert main(["saves", "pack", "far", str(folder.parent / "far.solo")]) == 0
    assert main(["saves", "unpack", str(folder.parent / "far.solo"), "twin"]) == 0
    for name in ("far", "twin"):
        with Game.resume(name) as game:
            sent(game, "go east")
            assert not game.send("take rope")["ok"]


def test_undo_redo_and_checkpoints_cross_a_page_of_places(folder):
    for line, count in (
        ("undo 30", ROOMS - 30),
        ("redo 5", ROOMS - 25),
        ("restore near", 1),
        ("undo", ROOMS - 25),
    ):
        with Game.resume("far") as game:
            sent(game, line)
        assert seen(folder) == [f"r{n}" for n in range(count)]


def test_places_outlive_one_damaged_copy_and_the_game_outlives_both(folder):
    page = Save.read(folder).head.about.places
    (folder / f"{page}.json").write_text("{")
    assert len(seen(folder)) == ROOMS
    (folder / f"spare-{page}.json").unlink()
    with Game.resume("far") as game:
        assert "as if never visited" in game.opening["text"]
        assert sent(game, "go east", "take rope", "undo 5")["state"]["mode"] == "scene"
