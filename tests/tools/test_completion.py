import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solo.tools.completion import completions
from tests.storage.saving import new_save


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pl", ["play", "playtest"]),
        ("play first-f", ["first-fight"]),
        ("play first-fight ", []),
        ("play first-fight --r", ["--rules", "--reactions"]),
        ("play --json --rules f", ["facing"]),
        ("resume ", ["evening"]),
        ("resume --saves nowhere ", []),
        ("saves ren", ["rename"]),
        ("saves delete e", ["evening"]),
        ("saves unpack ", []),
        ("play first-fight --rules=fa", ["--rules=facing"]),
        ("play first-fight --rules = fa", ["facing"]),
        ("play --rules = facing first-f", ["first-fight"]),
        ("resume 'ev", ["evening"]),
        ("resume e\\ve", ["evening"]),
    ],
)
def test_what_is_offered(tmp_path, typed, offered):
    new_save(tmp_path / "saves", "evening")
    assert completions(typed.split(" ")) == offered


# What is typed before Tab, and the last word of the line after it.
TYPED = [
    ('resume "my g', "my game"),
    ("resume Br", "Brea's run"),
    ("play first-fight --rules=fa", "--rules=facing"),
]
# How to start each shell bare, take up the script, and define `show`, which prints its last word.
SHELLS = {
    "bash": ("--norc", 'eval "$(solo completion bash)"', 'show() { echo "<${@: -1}>"; }'),
    "zsh": (
        "-f",
        'autoload compinit; compinit -D -u; bindkey -e; eval "$(solo completion zsh)"',
        'show() { echo "<${@: -1}>"; }',
    ),
    "fish": ("--no-config", "solo completion fish | source", 'function show; echo "<$argv[-1]>"; end'),
}


@pytest.fixture
def shell_environment(tmp_path):
    for name in ("my game", "Brea's run"):
        new_save(tmp_path / "saves", name).close()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return os.environ | {"PATH": path, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8", "TERM": "xterm"}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_in_a_real_shell(shell, shell_environment):
    if sys.platform == "win32" or not shutil.which(shell):
        pytest.skip(f"needs {shell} and a pseudo-terminal")
    import pexpect

    bare, *setup = SHELLS[shell]
    child = pexpect.spawn(shell, [bare], env=shell_environment, encoding="utf-8", timeout=60)
    child.sendline("; ".join([*setup, "show ready"]))
    child.expect_exact("<ready>")
    for typed, meant in TYPED:
        child.send(f"solo {typed}\t\x01show \r")  # Ctrl-A goes back to the start of the line.
        child.expect(r"<([^<>\x1b]*)>\r\n")
        assert child.match[1] == meant
    child.close(force=True)


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
def test_tab_in_powershell(shell_environment):
    script = """solo completion powershell | Out-String | Invoke-Expression
        function show { $args[-1] }
        $env:TYPED | ConvertFrom-Json | ForEach-Object {
            $found = TabExpansion2 "solo $_" "solo $_".Length
            $kept = "solo $_".Substring(0, $found.ReplacementIndex)
            Invoke-Expression "show $kept$($found.CompletionMatches[0].CompletionText)"
        }"""
    given = shell_environment | {"TYPED": json.dumps([typed for typed, _ in TYPED])}
    done = subprocess.run(["pwsh", "-NoProfile", "-Command", script], capture_output=True, env=given)
    assert done.stdout.decode().splitlines() == [meant for _, meant in TYPED]
