"""How adventures scale: `python -m tests.bench.story`."""

import tempfile
import time
import tracemalloc
from pathlib import Path
from statistics import median

from solo import Game
from solo.authoring import load_content, stock_catalog

SCENE = """\
  room-{n}:
    text: Room {n} is cold, and smells of wet rope and of whoever was here last.
    exits: {{west: room-{before}, east: room-{after}}}
    things:
      shelf: Nothing on it but a ring in the dust.
    choices:
      search:
        text: Search the corners
        if: not searched-{n} and not alarm.full
        test: {{attribute: wits, aptitude: perception, against: 12}}
        success: {{say: A coin., coins: 1, set: {{searched-{n}: true}}}}
        failure: {{say: Only a splinter.}}
"""
FIGHT = "    fight_if: alarm.full\n    fight: {foes: [goblin, wolf]}\n"


def write(folder: Path, scenes: int) -> Path:
    rooms = (
        SCENE.format(n=n, before=(n - 1) % scenes, after=(n + 1) % scenes) + FIGHT * (n % 10 == 9)
        for n in range(scenes)
    )
    path = folder / f"rooms-{scenes}.yaml"
    path.write_text("clocks: {alarm: 6}\nscenes:\n" + "".join(rooms))
    return path


def loading(path: Path) -> tuple[float, float]:
    """The best seconds of five, and the peak megabytes."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        load_content(path)
        times.append(time.perf_counter() - started)
    tracemalloc.start()
    load_content(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def command_time(game: Game) -> float:
    """The median milliseconds for a move, with its narration and its save."""
    times = []
    for line in ["go east", "go west"] * 100:
        started = time.perf_counter()
        reply = game.send(line)
        times.append(time.perf_counter() - started)
        assert reply["ok"], reply["text"]
    return median(times) * 1000


def main() -> None:
    stock_catalog()
    print("scenes  load s  peak MB  command ms  command ms, every scene seen")
    with tempfile.TemporaryDirectory() as name:
        for scenes in (20, 200, 2000):
            path = write(Path(name), scenes)
            seconds, megabytes = loading(path)
            game = Game.new(path, seed=1, saves=Path(name) / "saves")
            fresh = command_time(game)
            for _ in range(scenes):
                game.send("go east")
            print(f"{scenes:6}  {seconds:6.3f}  {megabytes:7.1f}  {fresh:10.2f}  {command_time(game):10.2f}")


if __name__ == "__main__":
    main()
