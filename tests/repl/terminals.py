"""The real program, on a pseudo-terminal or a pipe."""

import os
import re
import subprocess
import sys

import pytest

from tests.commands.playing import CORPUS

YARD = ["play", str(CORPUS / "yard.yaml"), "--seed", "1", "--reactions", "never"]
COLOUR = re.compile(r"\x1b\[(?:[0-9]+;)*(?:3[0-8]|9[0-7])(?:;[0-9]+)*m")
_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\r")
_AT_PROMPT = "\x1b[?2004h"  # The editor turns bracketed paste on as it starts to listen.


def environment(**changes):
    inherited = {
        key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS", "LINES")
    }
    return {**inherited, "TERM": "xterm", "LC_ALL": "C.UTF-8", "SOLO_DEBUG": "1", **changes}


def bare(output):
    return _CODES.sub("", output)


def piped(arguments, typed, **changes):
    command = [sys.executable, "-m", "solo", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, env=environment(**changes), timeout=60)


class Tty:
    """Each step returns all that was printed up to the next prompt."""

    def __init__(self, arguments, columns=80, rows=24, prompt=_AT_PROMPT, **changes):
        if sys.platform == "win32":
            pytest.skip("needs a pseudo-terminal")
        import pexpect

        self.end, self.prompt = pexpect.EOF, prompt
        self.child = pexpect.spawn(
            sys.executable, ["-m", "solo", *arguments], env=environment(**changes),
            dimensions=(rows, columns), encoding="utf-8", timeout=60,
        )  # fmt: skip
        self.child.delaybeforesend = None
        self.opening = self.until(prompt)

    def until(self, text):
        self.child.expect_exact(text)
        return self.child.before

    def enter(self, keys=""):
        self.child.send(keys + "\r")
        return self.until(self.prompt)

    def leave(self):
        self.child.sendeof()
        said = self.until(self.end)
        self.child.close()
        assert self.child.exitstatus == 0
        return said
