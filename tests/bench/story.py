"""How adventures scale: `python -m tests.bench.story`."""

import tempfile
import tracemalloc
from pathlib import Path
from statistics import median

from solo import Game
from solo.authoring import load_content, stock_catalog
from tests.bench.measuring import report, timed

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
    """The best milliseconds of five, and the peak megabytes."""
    best = min(timed(load_content, path) for _ in range(5))
    tracemalloc.start()
    load_content(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return best, peak / 1e6


def move_times(*games: Game) -> list[float]:
    """Each game's median milliseconds for a saved move. They take turns, to meet the same disk."""
    rounds = [[timed(move, game, line) for game in games] for line in ["go east", "go west"] * 100]
    return [median(times) for times in zip(*rounds, strict=True)]


def move(game: Game, line: str) -> None:
    reply = game.send(line)
    assert reply["ok"], reply["text"]


def main() -> None:
    stock_catalog()
    with tempfile.TemporaryDirectory() as name:
        small, middling, large = (write(Path(name), scenes) for scenes in (20, 200, 2000))
        (tenth_ms, tenth_mb), (whole_ms, whole_mb) = loading(middling), loading(large)
        report("load 2,000 scenes", whole_ms, " ms", 1000)
        report("time to load 2,000 scenes, against 200", whole_ms / tenth_ms, "x", 12)
        report("peak memory for 2,000 scenes, against 200", whole_mb / tenth_mb, "x", 12)
        games = [Game.new(path, seed=1, saves=Path(name) / "saves") for path in (small, large, large)]
        for _ in range(2000):
            move(games[2], "go east")
        for label, ms in zip(("20 scenes", "2,000", "2,000, all seen"), move_times(*games), strict=True):
            report(f"a move among {label}", ms, " ms")


if __name__ == "__main__":
    main()
