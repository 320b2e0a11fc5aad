import pytest

from solo.game.past_seasons import PastSeason, enter, past_seasons


def season(id, score):
    return PastSeason(id, "Tiny", 7, "usual", "squad", "held", score, "2030-01-01")


def finish(player):
    player.until("standoff")
    player("fight")
    while player.reply["state"]["mode"] != "ended":
        player("auto" if player.reply["state"]["mode"] == "fight" else "1")


def test_a_finished_season_is_entered_once_however_often_it_is_finished(tiny, tmp_path):
    player = tiny("days: 30", "days: 2", seed=9, saves=tmp_path / "saves")
    finish(player)
    assert "The hall of past seasons" in player.reply["text"]
    player("undo", "redo", "undo")
    while player.reply["state"]["mode"] != "ended":
        player("auto" if player.reply["state"]["mode"] == "fight" else "1")
    (entered,) = past_seasons(tmp_path / "saves")
    assert (entered.seed, entered.score, entered.ending) == (9, player.flags["score"], "held")


def test_a_hall_that_cannot_be_written_costs_only_a_warning(tiny, tmp_path):
    player = tiny("days: 30", "days: 2", saves=tmp_path / "saves")
    (tmp_path / "saves" / ".hall").write_text("in the way")
    finish(player)
    assert "could not be entered in the hall" in player.reply["text"]


@pytest.mark.parametrize("damage", [b"", b'{"file":', None])
def test_a_damaged_hall_loses_nothing(tmp_path, damage):
    enter(tmp_path, season("a", 10))
    enter(tmp_path, season("b", 30))
    file = tmp_path / ".hall" / "hall.json"
    file.write_bytes(file.read_bytes().replace(b"30", b"90") if damage is None else damage)
    assert [one.score for one in past_seasons(tmp_path)] == [30, 10]
    assert [one.score for one in enter(tmp_path, season("c", 20))] == [30, 20, 10]
    assert list(file.parent.glob("*.damaged-*"))


@pytest.mark.parametrize("name", ["hall.json", "hall.previous.json", "hall.older.json"])
def test_a_stale_copy_of_the_hall_loses_nothing(tmp_path, name):
    enter(tmp_path, season("a", 50))
    file = tmp_path / ".hall" / name
    stale = (tmp_path / ".hall" / "hall.json").read_bytes()
    enter(tmp_path, season("a", 10))
    enter(tmp_path, season("b", 30))
    file.write_bytes(stale)
    assert [one.score for one in past_seasons(tmp_path)] == [30, 10]
    assert [one.score for one in enter(tmp_path, season("c", 20))] == [30, 20, 10]
