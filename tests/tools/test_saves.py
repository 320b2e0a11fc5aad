import json

import pytest

from solo import Game
from solo.cli import main
from solo.tools.saves import when
from tests.game.playing import ERRAND, sent, written


@pytest.fixture
def solo(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Game.new(written(tmp_path, ERRAND), name="run") as game:
        sent(game, "go north")

    def run(line, status=0):
        assert main(line.split()) == status
        return "".join(capsys.readouterr())

    return run


def names(solo):
    return sorted(save["name"] for save in json.loads(solo("saves --json")))


def test_the_list_shows_title_place_party_and_when_past_a_ruined_save(solo, tmp_path):
    (tmp_path / "saves/ruin").mkdir()
    (tmp_path / "saves/ruin/head.json").write_text("{")
    listed = solo("saves")
    assert all(part in listed for part in ("run", "The Errand, Lane", "Brea ", "just now", "ruin", "damaged"))


def test_copy_rename_delete_and_the_way_back(solo):
    solo("saves copy --saves saves run twin")
    solo("saves rename twin run", status=2)
    solo("saves rename twin other")
    solo("saves delete run nobody", status=1)
    assert names(solo) == ["other", "run"]
    assert "solo saves undelete run" in solo("saves delete run other")
    solo("saves undelete run")
    assert "other" in solo("saves trash")
    solo("saves empty-trash")
    solo("saves undelete other", status=1)
    assert names(solo) == ["run"]
    assert Game.resume("run").opening["state"]["scene"] == "lane"


def test_a_pack_plays_on_another_machine_and_overwrites_nothing(solo, tmp_path):
    solo("saves pack run")
    solo("saves pack run", status=2)
    assert 'Unpacked as "run-2"' in solo("saves unpack run.solo")
    (tmp_path / "story.yaml").unlink()
    solo("saves unpack run.solo --saves far")
    assert sent(Game.resume("run", saves="far"), "undo")["state"]["scene"] == "yard"


def test_what_is_not_a_pack_is_refused(solo):
    for file in ("story.yaml", "nothing.solo", "saves", "saves/run/head.json"):
        assert "solo saves pack" in solo(f"saves unpack {file}", status=1)
    assert names(solo) == ["run"]


@pytest.mark.parametrize(
    ("age", "words"), [(-5, "just now"), (59, "just now"), (60, "1 minute ago"), (7300, "2 hours ago")]
)
def test_when(age, words):
    assert when(1e9 - age, 1e9) == words
