"""The `--json` contract, through real processes."""

import io
import json
import os
import random
import subprocess
import sys

import pytest

from solo import Game
from solo.cli import main
from solo.tools.play_json import lines_of
from tests.game.playing import BRAWL, ERRAND, RULESETS, any_move, facts, play_until, written

SOLO = [sys.executable, "-m", "solo"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def replies(arguments, typed=b"", **environment):
    command = [*SOLO, *arguments, "--json"]
    done = subprocess.run(command, input=typed, capture_output=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("rules", RULESETS)
def test_every_line_is_the_python_reply_under_any_hash_seed(tmp_path, rules):
    path, rng = written(tmp_path, BRAWL), random.Random(1)
    game = Game.new(path, seed=9, rules=rules)
    expected, lines = [game.opening], []
    while expected[-1]["options"] and len(lines) < 25:
        lines.append(
            "auto" if "auto" in expected[-1]["options"][: len(lines) * 5] else any_move(expected[-1], rng)
        )
        expected.append(game.send(lines[-1]))
    for hash_seed in ("1", "2"):
        arguments = ["play", path, "--seed", "9", "--rules", rules]
        assert replies(arguments, "\n".join(lines).encode(), PYTHONHASHSEED=hash_seed) == expected


def test_a_reply_has_the_promised_keys(tmp_path):
    reply = Game.new(written(tmp_path, BRAWL), seed=1).opening
    assert list(reply) == ["ok", "text", "events", "ask", "options", "state"]
    assert set(reply["state"]) >= {
        "rules", "mode", "scene", "round", "active", "outcome", "ending", "flags", "clocks", "creatures",
    }  # fmt: skip
    assert set(reply["state"]["creatures"]["brea"]) >= {
        "side", "at", "hp", "max_hp", "life", "morale", "conditions", "luck", "mana", "hit_dice",
    }  # fmt: skip


def test_every_line_gets_one_reply_however_odd_and_quit_is_the_last(tmp_path):
    odd = [b"", b"   ", b"x" * 10_001, b"y" * 3_000_000, b"\xff\xfe\x00", b"\x1b[2J", "\u2028\x85".encode()]
    typed = b"\n".join([*odd, "note café 夜\r".encode(), b"note caf\xe9s", b"notes", b"quit", b"go north"])
    first, *rest = replies(["play", written(tmp_path, ERRAND)], typed, LC_ALL="C", PYTHONIOENCODING="ascii")
    assert len(rest) == len(odd) + 4
    assert all(facts(reply) == facts(first) for reply in rest)
    assert all(not reply["ok"] and "10,000" in reply["text"] for reply in rest[2:4])
    assert all(note in rest[-2]["text"] for note in ("café 夜", "cafés"))


def test_a_byte_order_mark_and_a_last_line_with_no_end_are_read():
    assert list(lines_of(io.BytesIO(b"\xef\xbb\xbflook\r\nmap"))) == ["look", "map"]


def test_a_reply_is_flushed_and_saved_before_it_is_seen_and_a_second_process_is_refused(tmp_path, capsys):
    command = [*SOLO, "play", written(tmp_path, ERRAND), "--json", "--name", "My Run"]
    with subprocess.Popen(command, **PIPES) as process:
        process.stdout.readline()
        process.stdin.write(b"go north\n")
        process.stdin.flush()
        seen = json.loads(process.stdout.readline())
        assert main(["resume", "My Run", "--json"]) == 1
        process.kill()
    assert '"My Run" is open in another game' in capsys.readouterr().err
    assert facts(Game.resume("My Run").opening) == facts(seen)


def test_resume_asks_the_open_question_again(tmp_path):
    with Game.new(written(tmp_path, BRAWL), seed=4, reactions="ask", name="run") as game:
        asked = play_until(game, lambda reply: reply["ask"])
    opening, answered = replies(["resume", "run"], asked["options"][0].encode())
    assert (facts(opening), opening["events"], answered["ok"]) == (facts(asked), [], True)


def test_a_closed_pipe_is_quiet(tmp_path):
    with subprocess.Popen([*SOLO, "play", written(tmp_path, ERRAND), "--json"], **PIPES) as process:
        process.stdout.close()
        process.stdin.write(b"look\n" * 3)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_it_needs_neither_the_terminal_library_nor_a_unix_module():
    script = (
        "import sys; import solo; assert 'msgspec' not in sys.modules;"
        "sys.modules.update(dict.fromkeys(['prompt_toolkit', 'fcntl', 'termios', 'pwd', 'resource']));"
        "from solo.cli import main; sys.exit(main(['--json']))"
    )
    done = subprocess.run([sys.executable, "-c", script], input=b"auto\n", capture_output=True)
    assert (done.returncode, done.stderr, len(done.stdout.splitlines())) == (0, b"", 2)
