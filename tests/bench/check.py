"""How long `solo check` takes on each shipped adventure: `python -m tests.bench.check`."""

import subprocess

from solo.authoring import load_content, shipped
from tests.bench.measuring import SOLO, compile_solo, report, timed


def check(name):
    subprocess.run([*SOLO, "check", "--strict", name], check=True)


def main():
    compile_solo()
    for item in shipped():
        if item.kind == "adventure":
            scenes = len(load_content(item.name).adventure.scenes)
            best = min(timed(check, item.name) for _ in range(5))
            report(f"check {item.name} (scenes: {scenes}), whole process", best, " ms", most=500)


if __name__ == "__main__":
    main()
