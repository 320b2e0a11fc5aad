"""Start-up, the cost of a command, and memory: `python -m tests.bench.latency`."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

import pexpect

from solo.authoring import shipped
from solo.rules import RULESETS
from tests.bench.measuring import SOLO, Piped, compile_solo, peak_megabytes, report, timed

YARDSTICK = "import prompt_toolkit, transitions, tinydb"
_MOST_TURNS = 30


def first_line(name):
    with Piped("play", name, "--seed", 1) as game:
        return game.started


def first_prompt(name, peaks):
    start = time.perf_counter()
    terminal = pexpect.spawn(
        SOLO[0], [*SOLO[1:], "play", name, "--seed", "1"], env=os.environ | {"TERM": "xterm"}
    )
    terminal.expect_exact("\x1b[?2004h")  # The prompt turns on bracketed paste as it is first drawn.
    elapsed = (time.perf_counter() - start) * 1000
    terminal.sendline("auto")
    terminal.expect_exact("\x1b[?2004h")
    peaks.append(peak_megabytes(terminal.pid))
    terminal.close(force=True)
    return elapsed


def start_up(name, repeats, peaks):
    # Taken in turn, so that a busy machine slows all three alike.
    rounds = [
        (
            timed(subprocess.check_call, [sys.executable, "-c", YARDSTICK]),
            first_line(name),
            first_prompt(name, peaks),
        )
        for _ in range(repeats + 1)
    ]
    yardstick, line, prompt = map(median, zip(*rounds[1:], strict=True))
    report(f'python -c "{YARDSTICK}"', yardstick, " ms")
    report(f"{name}: first --json line, {line:.0f} ms", line / yardstick, "x", 1.5)
    report(f"{name}: first prompt, {prompt:.0f} ms", prompt / yardstick, "x", 2)


def commands(rules, seeds, peaks):
    """Each is `auto`: the heroes' whole turn, the foes' after it, the narration and the save."""
    times = []
    for name in (item.name for item in shipped() if item.kind == "encounter"):
        for seed in range(seeds):
            with Piped("play", name, "--rules", rules, "--seed", seed, "--reactions", "auto") as game:
                for _ in range(_MOST_TURNS):
                    if options := game.reply["options"]:
                        times.append(timed(game.send, "auto" if "auto" in options else options[-1]))
                peaks.append(peak_megabytes(game.process.pid))
    label = f"{rules}: p95 of {len(times)} commands (median {median(times):.1f} ms)"
    report(label, quantiles(times, n=20)[-1], " ms", 50)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["first-fight"], help="the content to time the start of")
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seeds", type=int, default=3, help="fights of each shipped encounter and ruleset")
    args, peaks = parser.parse_args(), []
    compile_solo()
    with tempfile.TemporaryDirectory() as saves:
        os.environ["SOLO_SAVES"] = saves
        for name in args.names:
            start_up(name, args.repeats, peaks)
        for rules in RULESETS if args.seeds else ():
            commands(rules, args.seeds, peaks)
    if all(peaks):
        report("peak memory", max(peaks), " MB", 80)


if __name__ == "__main__":
    main()
