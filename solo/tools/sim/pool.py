"""Sharing runs out among processes, with a progress bar, and keeping what is done on Ctrl-C."""

import multiprocessing
import signal
import time
from collections.abc import Iterator
from typing import NamedTuple

from solo.tools.progress import progress_bar
from solo.tools.sim.runs import Runner, Tally, Trial

_MOST_AT_ONCE = 50
# Starting processes takes longer than this many runs do.
_WORTH_A_POOL = 40

_runner: Runner | None = None  # A worker's own.


class Played(NamedTuple):
    trial: Trial
    tally: Tally
    seconds: float
    interrupted: bool = False


def play(trial: Trial, runs: int, jobs: int) -> Played:
    tally, interrupted = Tally(), False
    started = time.perf_counter()
    try:
        with progress_bar() as show:
            for part in _parts(trial, runs, jobs):
                tally = tally.plus(part)
                show(tally.runs / runs, f"{tally.runs:,}/{runs:,} {trial.label}")
    except KeyboardInterrupt:
        interrupted = True
    seconds = time.perf_counter() - started
    return Played(trial, tally, seconds, interrupted)


def _parts(trial: Trial, runs: int, jobs: int) -> Iterator[Tally]:
    slow = "cunning" in (trial.heroes, trial.foes) or len(trial.encounter.foes) > 20
    size = max(1, min(5 if slow else _MOST_AT_ONCE, runs // (4 * jobs)))
    batches = ((first, min(size, runs - first)) for first in range(0, runs, size))
    if jobs == 1 or (runs < _WORTH_A_POOL and not slow):
        runner = Runner(trial)
        yield from (runner.tally(*batch) for batch in batches)
        return
    with multiprocessing.Pool(min(jobs, runs), _start_worker, (trial,)) as pool:
        yield from pool.imap_unordered(_work, batches)


def _start_worker(trial: Trial) -> None:
    global _runner
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _runner = Runner(trial)


def _work(batch: tuple[int, int]) -> Tally:
    assert _runner is not None
    return _runner.tally(*batch)
