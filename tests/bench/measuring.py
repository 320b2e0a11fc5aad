"""What the benchmarks of latency and of saves share."""

import compileall
import json
import subprocess
import sys
import time
from pathlib import Path

import solo

SOLO = [sys.executable, "-m", "solo"]


def compile_solo():
    """As an install does. Under PYTHONDONTWRITEBYTECODE a checkout would be compiled at every start."""
    compileall.compile_dir(Path(solo.__file__).parent, quiet=1)


def report(label, figure, unit, most=None):
    """A figure, beside the most that it may be."""
    verdict = "" if most is None else f"target {most:g}{unit}: {'met' if figure <= most else 'MISSED'}"
    print(f"{label:<58}{figure:9.2f}{unit:<5}{verdict}".rstrip(), flush=True)


def timed(action, *arguments):
    """Milliseconds."""
    start = time.perf_counter()
    action(*arguments)
    return (time.perf_counter() - start) * 1000


def peak_megabytes(pid):
    """On Linux; elsewhere None."""
    status = Path(f"/proc/{pid}/status")
    return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024 if status.exists() else None


class Piped:
    """`solo ... --json` in a process of its own. `started` is the milliseconds to its first line."""

    def __init__(self, *arguments):
        start = time.perf_counter()
        self.process = subprocess.Popen(
            [*SOLO, *map(str, arguments), "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        line = self.process.stdout.readline()
        self.started = (time.perf_counter() - start) * 1000
        self.reply = json.loads(line)

    def send(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        self.reply = json.loads(self.process.stdout.readline())
        assert self.reply["ok"], (line, self.reply["text"])

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.communicate()
