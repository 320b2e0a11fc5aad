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
    ],
)
def test_what_is_offered(tmp_path, typed, offered):
    new_save(tmp_path / "saves", "evening")
    assert completions(typed.split(" ")) == offered


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_bash_script_completes():
    script = """eval "$(solo completion bash)"
        COMP_WORDS=(solo saves und); COMP_CWORD=2; _solo; echo "${COMPREPLY[@]}" """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(["bash", "-c", script], capture_output=True, env=os.environ | {"PATH": path})
    assert done.stdout == b"undelete\n"
