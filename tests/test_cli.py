import io
import json
import sys

import pytest

from solo import Game
from solo.cli import main
from solo.tools.subcommands import SUBCOMMANDS
from tests.game.playing import BRAWL, ERRAND, sent, written

PLAY = "play first-fight --json "


@pytest.fixture(autouse=True)
def no_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))


@pytest.mark.parametrize(
    ("line", "status", "advice"),
    [
        ("paly", 2, "Did you mean `solo play`?"),
        ("continue", 2, "Did you mean `solo resume`?"),
        ("first-fight", 2, "`solo play first-fight`"),
        ("--colour", 2, "solo --help"),
        ("play", 2, "FILE_OR_NAME"),
        ("play frist-fight", 1, "first-fight"),
        (PLAY + "--sead 3", 2, "Did you mean --seed?"),
        (PLAY + "--iron", 2, "Did you mean --ironman?"),
        ("graph first-fight", 2, "one fight"),
        (PLAY + "--seed three", 2, "--seed"),
        (PLAY + "--rules chess", 2, "squad"),
        (PLAY + "--foes genius", 2, "cunning"),
        (PLAY + "--house side_turn=true", 2, "Did you mean 'side_turns'?"),
        (PLAY + "--house distance=far", 2, "grid or bands"),
        (PLAY + "--dice 15", 2, "d20:15,3"),
        (PLAY + "--dice d20:21", 2, "a d20 cannot show 21"),
        (PLAY + "--dice d1001:1", 2, "1,000 sides"),
        (PLAY + "--name ../out", 2, "cannot name a save"),
        (PLAY + "--at gate", 2, "lone encounter"),
        ("resume --json", 1, "There are no saves"),
        ("resume nobody --json", 1, 'no save called "nobody"'),
        ("export nobody --out story.pdf", 2, ".md or .html"),
        ("saves rename one", 2, "solo saves rename NAME NEW"),
        ("saves shred one", 2, "delete"),
    ],
)
def test_a_wrong_call_gets_its_status_and_the_fix_and_makes_nothing(tmp_path, capsys, line, status, advice):
    assert main(line.split()) == status
    printed = capsys.readouterr()
    assert advice in printed.err
    assert (printed.out, list(tmp_path.iterdir())) == ("", [])


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_subcommand_has_help(name, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["help", name])
    assert stop.value.code == 0
    assert f"usage: solo {name}" in capsys.readouterr().out


def test_flags_reach_the_game_in_any_spelling_and_may_precede_the_subcommand(tmp_path):
    line = "--rules FACING --house Side-Turns=YES --house distance=bands --seed -3 --foes naive --name run"
    dice = ["--dice", "D1000: 15, 3", "--dice", "d1000:7"]
    assert main(["--saves", str(tmp_path / "here"), *PLAY.split(), *line.split(), *dice]) == 0
    session = Game.resume("run", saves=tmp_path / "here")._game.conversation.session
    assert (session.world.rules, session.settings.seed, session.settings.foes) == ("facing", -3, "naive")
    assert session.world.house == {"side_turns": "true", "distance": "bands"}
    assert session.world.rolls.forced[1000] == [15, 3, 7]


def test_resume_takes_a_repeated_flag_but_not_a_changed_one(capsys):
    assert main((PLAY + "--seed 1 --name run").split()) == 0
    assert main((PLAY + "--name run").split()) == 2
    assert main(["resume", "run", "--json", "--seed", "1", "--rules", "squad"]) == 0
    assert main(["resume", "run", "--json", "--rules", "facing"]) == 2
    assert "this one's is squad" in capsys.readouterr().err


def test_resume_reload_takes_up_the_edited_file(tmp_path, capsys):
    path = written(tmp_path, ERRAND)
    Game.new(path, name="run").close()
    path.write_text(ERRAND.replace("drips", "gushes"))
    assert main(["resume", "--reload", "run", "--json"]) == 0
    assert "A pump gushes" in capsys.readouterr().out


def test_a_saves_folder_that_is_a_file_is_refused(tmp_path, capsys):
    assert main([*PLAY.split(), "--saves", str(written(tmp_path, ""))]) == 1
    assert "cannot use it as the saves folder" in capsys.readouterr().err


def test_bare_solo_starts_the_first_fight_and_later_continues_the_latest_game(tmp_path, capsys):
    assert main(["--json"]) == 0
    assert "fight-begins" in [event["type"] for event in json.loads(capsys.readouterr().out)["events"]]
    with Game.new(written(tmp_path, BRAWL), seed=1, name="run", reactions="never") as game:
        left = sent(game, "end")
    assert main(["--json"]) == 0
    assert json.loads(capsys.readouterr().out)["state"] == left["state"]
