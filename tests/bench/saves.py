"""Random kills, and a save of 10,000 commands: `python -m tests.bench.saves`. It needs fork."""

import argparse
import os
import random
import signal
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, median

from solo import Game, cli
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from tests.bench.measuring import Piped, compile_solo, report, timed
from tests.game.playing import any_move, facts, sent

FIGHT = "pay-day"
_AHEAD = 40  # Commands given to a process that is about to be killed.
_SAMPLE = 200


def next_line(reply, rng):
    """Endless play: single moves, whole turns and notes, and a restart at each ending."""
    if not reply["options"]:
        return "restart"
    if "auto" in reply["options"] and (luck := rng.random()) < 0.35:
        return "auto" if luck > 0.03 else f"note Luck stands at {luck}."
    return any_move(reply, rng)


def play(game, commands):
    reply, rng = game.opening, random.Random(0)
    for _ in range(commands):
        reply = sent(game, next_line(reply, rng))


def replies_before_a_kill(lines, delay):
    """Runs `solo resume --json` in a fork, to spare each of a thousand processes its imports."""
    typed, typing = os.pipe()
    os.write(typing, "".join(f"{line}\n" for line in lines).encode())
    with tempfile.TemporaryFile() as printed:
        if (pid := os.fork()) == 0:
            os.dup2(typed, sys.stdin.fileno())
            os.dup2(printed.fileno(), sys.stdout.fileno())
            os._exit(cli.main(["resume", "killed", "--json"]))
        time.sleep(delay)
        os.kill(pid, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
        printed.seek(0)
        seen = printed.read().count(b"\n")
    os.close(typed)
    os.close(typing)
    return max(seen - 1, 0)


def kills(saves, times):
    """Each resume must match a game that was never interrupted, at the last reply seen or the next."""
    rng, steady = random.Random(1), Game.new(FIGHT, seed=1)
    Game.new(FIGHT, seed=1, name="killed").close()
    reply, lines, states = steady.opening, [], [facts(steady.opening)]
    done = lost = mid_write = 0
    for _ in range(times):
        while len(lines) < done + _AHEAD:
            lines.append(next_line(reply, rng))
            states.append(facts(reply := sent(steady, lines[-1])))
        shown = done + replies_before_a_kill(lines[done:], rng.uniform(0.005, 0.12))
        mid_write += any(saves.glob("killed/*.tmp"))
        done = len(Save.read(saves / "killed").head.journal) - 1
        with Game.resume("killed") as game:
            whole = facts(game.opening) == states[done] and "warnings" not in game.opening
        lost += not (whole and done in (shown, shown + 1))
    report(f"lost in {times:,} kills ({mid_write} mid-write, {done:,} commands)", lost, "", 0)


def long_game(saves, length):
    with Game.new(FIGHT, seed=1, name="short") as game:
        play(game, 100)
    with Game.new(FIGHT, seed=1, name="long") as game:
        play(game, length)
    size = sum(path.stat().st_size for path in (saves / "long").iterdir())
    report(f"size at {length:,} commands", size / 1e6, " MB", 10)

    names = ("short", "long")
    for name in names:  # From here on the two are at the same point, with different pasts.
        with Game.resume(name) as game:
            sent(game, "restart")
    short, long = map(median, zip(*([resume_time(name) for name in names] for _ in range(15)), strict=True))
    report(f"resume: {short:.0f} ms at 100, {long:.0f} ms at {length:,}", long / short, "x", 1.5)

    games = [Game.resume(Shelf(saves).copy(name, f"{name} copy").name) for name in names]
    reply, rng, times = games[0].opening, random.Random(2), ([], [])
    for number in range(_SAMPLE):
        line = next_line(reply, rng)
        for which in (number % 2, 1 - number % 2):  # Whichever goes second meets warm caches.
            start = time.perf_counter()
            reply = sent(games[which], line)
            times[which].append((time.perf_counter() - start) * 1000)
    short, long = map(fmean, times)
    report(f"command: {short:.1f} ms at 100, {long:.1f} ms at {length:,}", long / short, "x", 1.5)
    report(f"`journal` at {length:,}", timed(games[1].send, "journal"), " ms")


def resume_time(name):
    with Piped("resume", name) as game:
        return game.started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--commands", type=int, default=10_000)
    args = parser.parse_args()
    compile_solo()
    with tempfile.TemporaryDirectory() as saves:
        os.environ["SOLO_SAVES"] = saves
        kills(Path(saves), args.kills)
        long_game(Path(saves), args.commands)


if __name__ == "__main__":
    main()
