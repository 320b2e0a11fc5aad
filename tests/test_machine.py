"""The real program among the streams, shells and processes of whatever system runs the tests."""

import json
import multiprocessing
import os
import shlex
import subprocess
import sys

import pytest

from solo.cli import main
from solo.repl import editor
from solo.storage import disk
from solo.storage.names import shell_word
from solo.tools.sim import pool
from tests.game.playing import BRAWL, ERRAND, written
from tests.repl.terminals import environment, piped

SOLO = [sys.executable, "-m", "solo"]
ON_WINDOWS = sys.platform == "win32"


def test_pipes_are_utf_8_in_any_locale(tmp_path):
    typed = "\ufeffnote Ёлка 夜 café\r\n".encode() + b"note na\xefve\r\nnotes\r\n"
    done = piped(["play", written(tmp_path, ERRAND)], typed, LC_ALL="C", PYTHONUTF8="0")
    notes = done.stdout.decode().partition("> notes")[2]
    assert "Ёлка 夜 café" in notes
    assert "naïve" in notes


def test_a_game_is_played_with_its_output_sent_nowhere(tmp_path):
    command = [*SOLO, "play", written(tmp_path, ERRAND), "--name", "quiet"]
    nowhere = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "env": environment(), "timeout": 60}
    for given in ({"input": b"note unseen\n"}, {"stdin": subprocess.DEVNULL}):
        done = subprocess.run(command, **nowhere, **given)
        assert (done.returncode, done.stderr) == (0, b"")
        command = [*SOLO, "resume", "quiet"]
    assert main(["export", "quiet", "--out", str(tmp_path / "story.md")]) == 0
    assert "unseen" in (tmp_path / "story.md").read_text(encoding="utf-8")


def without(stream, *arguments):
    """Python has None for a stream that was closed when it started."""
    program = f"import sys, solo.cli; sys.{stream} = None; sys.exit(solo.cli.main())"
    return subprocess.run([sys.executable, "-c", program, *arguments], input=b"", capture_output=True)


def test_closed_output_gets_a_plain_message_and_starts_no_game(tmp_path):
    done = without("stdout", "play", "first-fight")
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert done.stderr.startswith(b"solo: standard output is closed.")


def test_closed_standard_error_changes_no_result():
    assert json.loads(without("stderr", "sim", "first-fight", "--runs", "2", "--json").stdout)["runs"] == 2


def test_check_expands_wildcards_itself(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fights [old]").mkdir()
    for name, foe in (("a", "orc"), ("b", "orcc"), ("c", "goblinn")):
        (tmp_path / "fights [old]" / f"{name}.yaml").write_text(f"foes: [{foe}]")
    assert main(["check", "fights [old]/*.yaml"]) == 1
    assert [line.partition(".yaml")[0][-1] for line in capsys.readouterr().err.splitlines()] == ["b", "c"]
    assert main(["check", "fights [old]/*.json"]) == 1
    assert "*.json" in capsys.readouterr().err


def test_printed_words_survive_the_systems_shell():
    words = [
        "plain",
        "my game",
        "Brea's run",
        "a (1)",
        "a&b",
        "hp=8,12",
        "$5!",
        "my dir\\",
        "a\\b",
        'say "a"',
    ]
    program = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))"]
    start = subprocess.list2cmdline(program) if ON_WINDOWS else shlex.join(program)
    done = subprocess.run(" ".join([start, *map(shell_word, words)]), shell=True, capture_output=True)
    assert json.loads(done.stdout) == words


def test_a_printed_command_has_quotes_that_cmd_knows(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["new", "encounter", "my fight"]) == 0
    assert 'solo play "my fight.yaml"' in capsys.readouterr().out


def test_a_killed_worker_leaves_sim_with_what_was_finished(tmp_path, monkeypatch, capsys):
    def parts(*arguments, real=pool._parts):
        for part in real(*arguments):
            for worker in multiprocessing.active_children()[:1]:
                worker.kill()
            yield part

    monkeypatch.setattr(pool, "_parts", parts)
    monkeypatch.setattr(pool, "_MOST_AT_ONCE", 2)
    assert main(["sim", str(written(tmp_path, BRAWL)), "--runs", "100000", "--jobs", "2", "--json"]) == 0
    printed = capsys.readouterr()
    figures = json.loads(printed.out)
    assert figures["interrupted"]
    assert 0 < figures["runs"] < 100000
    assert "was killed" in printed.err
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("full", [False, True])
def test_a_long_history_is_cut_whole_or_not_at_all(tmp_path, monkeypatch, full):
    def no_room(path, data):
        raise OSError(28, os.strerror(28))

    monkeypatch.setattr(editor, "_KEPT", 3)
    history = editor.LastingHistory(tmp_path)
    for number in range(7):
        history.store_string(f"note {number}\n# and more")
    with monkeypatch.context() as patch:
        if full:
            patch.setattr(disk, "write", no_room)
        assert history.load_history_strings() == [f"note {number}\n# and more" for number in (6, 5, 4)]
    monkeypatch.setattr(editor, "_KEPT", 100)
    assert len(history.load_history_strings()) == (7 if full else 3)
