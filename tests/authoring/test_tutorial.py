"""Every file of docs/authoring.md is written, and every command run, in order."""

import io
import os
import re
import shlex
import sys
from pathlib import Path

from solo.cli import main
from tests.authoring.reading import write

TUTORIAL = Path(__file__).resolve().parents[2] / "docs" / "authoring.md"


def run(command, capsys, monkeypatch):
    arguments = shlex.split(command)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"look\nquit\n")))
        patch.setattr(sys.stdout, "isatty", lambda: arguments[0] == "check")
        status = main(arguments)
    out, err = capsys.readouterr()
    return status, (err + out).replace(os.sep, "/")


def test_the_tutorial(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", TUTORIAL.read_text(encoding="utf-8"))
    assert {language for language, _ in blocks} == {"yaml", "console"}
    for language, text in blocks:
        if language == "yaml":
            write(tmp_path, {text.partition("\n")[0].removeprefix("# "): text})
            continue
        for step in re.split(r"(?m)^\$ solo ", text)[1:]:
            command, _, shown = step.partition("\n")
            status, printed = run(command, capsys, monkeypatch)
            assert status == (1 if ": error: " in shown else 0), f"{command}\n{printed}"
            assert printed == shown if shown else printed, command
