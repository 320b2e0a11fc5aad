"""The CPU time to read each line of the corpus. Run as `python -m tests.bench.reading`."""

import time
from statistics import median, quantiles

from solo.commands.parsing.reader import read
from tests.bench.measuring import report
from tests.commands.test_corpus import GAMES, cases, seated


def main():
    times = []
    for file, game in GAMES.items():
        for case in cases(file, game):
            setup, before, typed, _ = case.values
            context = seated(setup, before).conversation.context()
            start = time.process_time()
            read(typed, context)
            times.append((time.process_time() - start) * 1000)
    report(f"reading a line, median of {len(times)}", median(times), " ms")
    report("reading a line, 95th percentile", quantiles(times, n=20)[-1], " ms", 10)
    report("reading a line, slowest", max(times), " ms")


if __name__ == "__main__":
    main()
