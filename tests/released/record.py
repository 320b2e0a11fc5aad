"""Record what a release does, for test_promises to hold later versions to.

    PYTHONPATH=CHECKOUT python tests/released/record.py NAME

CHECKOUT is one of that release. This writes NAME.tar.xz here: its content, its schema and its answers.
"""

import contextlib
import io
import json
import os
import sys
import tarfile
import tempfile
from pathlib import Path

import uses

import solo


def answers():
    found = {"signatures": uses.signatures(), "commands": {}, "typed": {}}
    for kind, play in (("commands", uses.commands), ("typed", uses.typed)):
        for heading in uses.sections(f"{kind}.txt"):
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                os.environ["SOLO_SAVES"] = str(Path(folder, "saves"))
                found[kind][heading] = play(heading)
    return found


def record(name):
    checkout = Path(solo.__file__).parents[1]
    files = {
        "answers.json": json.dumps(answers(), indent=1).encode(),
        "schema.json": (checkout / "docs/solo.schema.json").read_bytes(),
    }
    for path in sorted(checkout.glob("content/**/*.yaml")):
        if path.parent.name != "manual":
            files[path.relative_to(checkout).as_posix()] = path.read_bytes()
    with tarfile.open(uses.HERE / f"{name}.tar.xz", "w:xz") as tar:
        for inside, data in files.items():
            member = tarfile.TarInfo(inside)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))


if __name__ == "__main__":
    record(sys.argv[1])
