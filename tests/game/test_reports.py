import pytest

from solo import Game
from solo.cli import main
from solo.narration.narrator import Narrator
from tests.game.playing import ERRAND, facts, sent, written
from tests.storage.saving import files_in


def break_narration(monkeypatch):
    """It fails after the world has moved."""
    monkeypatch.delenv("SOLO_DEBUG", raising=False)
    monkeypatch.setattr(Narrator, "tell", lambda *arguments: 1 / 0)


def test_a_failure_changes_nothing_and_leaves_a_report_that_reproduces_it(tmp_path, monkeypatch, capsys):
    game = Game.new(written(tmp_path, ERRAND), name="run")
    before, files = sent(game, "go north"), files_in(tmp_path / "saves/run")
    with monkeypatch.context() as patch:
        break_narration(patch)
        reply = game.send("go south")
        [report] = (tmp_path / "saves/.reports").iterdir()
        assert main(["saves", "replay", str(report)]) == 0
    assert "ZeroDivisionError" in capsys.readouterr().out
    assert (reply["ok"], facts(reply)) == (False, facts(before))
    assert "\n" not in reply["text"]
    assert reply["text"].endswith(str(report))
    assert files_in(tmp_path / "saves/run") == files
    assert sent(game, "go south")["state"]["scene"] == "yard"
    main(["saves", "replay", str(report)])
    assert "no longer fails" in capsys.readouterr().out


def test_a_state_that_would_not_open_again_is_never_saved(tmp_path, monkeypatch):
    monkeypatch.delenv("SOLO_DEBUG", raising=False)
    with Game.new(written(tmp_path, ERRAND), name="run") as game:
        game._game.conversation.session.world.creatures["brea"].hp = "plenty"
        assert "solo failed" in game.send("go north")["text"]
    assert facts(Game.resume("run").opening) == facts(game.opening)


def test_with_no_save_the_caller_gets_the_exception_and_a_game_that_still_plays(tmp_path, monkeypatch):
    game = Game.new(written(tmp_path, ERRAND))
    with monkeypatch.context() as patch:
        break_narration(patch)
        with pytest.raises(ZeroDivisionError):
            game.send("go north")
    assert facts(sent(game, "look")) == facts(game.opening)


def test_a_failure_outside_a_command_is_one_line_and_a_report_with_the_seed(tmp_path, monkeypatch, capsys):
    break_narration(monkeypatch)
    assert main(["play", str(written(tmp_path, ERRAND)), "--json"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    [report] = (tmp_path / "saves/.reports").iterdir()
    assert line.endswith(str(report))
    assert all(word in report.read_text() for word in ("story.yaml", "ZeroDivisionError", "--seed "))
