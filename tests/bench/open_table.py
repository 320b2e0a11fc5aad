"""A long story at the open table, against a new one: `python -m tests.bench.open_table`."""

import tempfile
import time
from pathlib import Path
from statistics import median

from solo import Game
from tests.bench.measuring import report

JOURNAL, LISTED, ROUNDS = 5000, 500, 40
START = ("scene The docks", "person Torvald", "thread Find the ledger", "vow Burn the mill 12")
# Each is timed as a whole. Those that add to the lists take it back, so that the new game stays new.
COMMANDS = {
    "prose": ["The rain comes on again, and nobody moves."],
    "oracle": ["Is the gate guarded?"],
    "roll on a table": ["roll rumour"],
    "scene": ["scene Torvald waits by the gate"],
    "event": ["event"],
    "talk": ["talk to Torvald"],
    "progress and setback": ["progress mill", "setback mill"],
    "person and undo": ["person Hob Marl", "undo"],
    "threads": ["threads"],
    "search the lists": ["lists ledger"],
    "look": ["look"],
    "journal": ["journal"],
}
# These print more in a longer story, up to a limit, so they are also set against one that has reached it.
LISTINGS = ("threads", "journal")
PAGEFUL = [f"thread Number {n}: first met by the weir" for n in range(20)] + COMMANDS["prose"] * 40


def send(game, lines):
    """CPU milliseconds."""
    start = time.process_time()
    for line in lines:
        reply = game.send(line)
        assert reply["ok"], (line, reply["text"])
    return (time.process_time() - start) * 1000


def main():
    with tempfile.TemporaryDirectory() as name:
        saves = Path(name)
        long = Game.new("open-table", seed=1, saves=saves)
        send(long, START)
        for n in range(JOURNAL):
            kind = ("thread", "person", "place")[n % 3]
            line = f"On day {n} the river is lower, and somebody has been at the stores."
            send(
                long, [f"{kind} Number {n}: first met by the weir" if n % (JOURNAL // LISTED) == 0 else line]
            )
        cases = [(label, START, lines) for label, lines in COMMANDS.items()]
        cases += [(f"{line}, against a pageful", PAGEFUL, [line]) for line in LISTINGS]
        for label, start, lines in cases:
            new = Game.new("open-table", seed=1, saves=saves)
            send(new, start)
            # The two take turns, to meet the same disk and the same load.
            rounds = [[send(game, lines) for game in (new, long)] for _ in range(ROUNDS)]
            fresh, late = map(median, zip(*rounds, strict=True))
            report(f"{label}: {late:.1f} ms against {fresh:.1f}", late / fresh, "x", 1.5)
            new.close()
        long.close()


if __name__ == "__main__":
    main()
