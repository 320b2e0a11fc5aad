"""Sharing runs out among processes, with a progress bar, and keeping what is done if it is cut short."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from itertools import islice
from typing import NamedTuple

from solo.errors import SoloError
from solo.tools.progress import progress_bar
from solo.tools.sim.runs import Runner, Tally, Trial

_MOST_AT_ONCE = 50
# Starting processes takes longer than this many runs do.
_WORTH_A_POOL = 40
_MOST_ON_WINDOWS = 61  # Processes: it can wait for no more.
_DIED = "solo sim: one of its processes was killed, perhaps for want of memory. Try fewer --jobs."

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
    except BrokenExecutor:
        if not tally.runs:
            raise SoloError(_DIED) from None
        print(_DIED, file=sys.stderr)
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
    workers = min(jobs, runs, _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    others = multiprocessing.active_children()
    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(trial,)) as pool:
        try:
            waiting = deque(pool.submit(_work, batch) for batch in islice(batches, 4 * workers))
            while waiting:
                yield waiting.popleft().result()
                waiting.extend(pool.submit(_work, batch) for batch in islice(batches, 1))
        except BaseException:  # Or the pool would first finish all that it was given.
            for worker in {*multiprocessing.active_children()} - {*others}:
                worker.terminate()
            raise


def _start_worker(trial: Trial) -> None:
    global _runner
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _runner = Runner(trial)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(batch: tuple[int, int]) -> Tally:
    assert _runner is not None
    return _runner.tally(*batch)
