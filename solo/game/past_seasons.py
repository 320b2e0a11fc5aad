"""The hall of past seasons: one TinyDB file beside the saves, sealed and backed up as theirs are."""

import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from solo.model.base import Record, from_data, to_data
from solo.storage import disk, files
from solo.storage.errors import DamagedFile, SaveInUse
from solo.storage.lock import Lock

_FOLDER = ".hall"
_FILES = ("hall.json", "hall.previous.json", "hall.older.json")
_LOCK_TRIES = 40


class PastSeason(Record, frozen=True):
    """`id` is that of its save, so that one played to its end again takes its own place."""

    id: str
    title: str
    seed: int
    difficulty: str
    rules: str
    ending: str
    score: int
    date: str
    company: tuple[str, ...] = ()
    ironman: bool = False
    entry: int = 0  # Its place in the order of entering.


def past_seasons(saves: Path) -> list[PastSeason]:
    """The best first. Raises SaveError if a newer solo wrote the hall.

    They come from every whole copy, so that one which a sync tool has left stale costs nothing.
    """
    found: list[PastSeason] = []
    for name in reversed(_FILES):
        with suppress(DamagedFile, KeyError, msgspec.ValidationError):
            found += from_data(files.read_tables(saves / _FOLDER / name)["seasons"], list[PastSeason])
    return _ranked(found)


def _ranked(seasons: list[PastSeason]) -> list[PastSeason]:
    """The latest entry of each season, the best first."""
    latest = {season.id: season for season in sorted(seasons, key=lambda season: season.entry)}
    return sorted(latest.values(), key=lambda season: -season.score)


def enter(saves: Path, season: PastSeason) -> list[PastSeason]:
    """Returns the hall as it now stands. Raises OSError or SaveError, with the hall as it was."""
    folder = saves / _FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    lock = _locked(folder)
    try:
        _set_damage_aside(folder)
        seasons = past_seasons(saves)
        entry = max((other.entry for other in seasons), default=0) + 1
        seasons = _ranked([*seasons, replace(season, entry=entry)])
        # Twice, so that the first backup has this season too.
        for _ in range(2):
            path, *backups = (folder / name for name in _FILES)
            files.write_tables(path, {"seasons": to_data(seasons)}, backups)
        disk.sync_folder(folder)
    finally:
        lock.release()
    return seasons


def _locked(folder: Path) -> Lock:
    for _ in range(_LOCK_TRIES):
        with suppress(SaveInUse):
            return Lock(folder)
        time.sleep(0.05)
    raise SaveInUse("another game is writing to it")


def _set_damage_aside(folder: Path) -> None:
    """So that the backups do not push it out, in case it can be mended."""
    for path in (folder / name for name in _FILES if (folder / name).exists()):
        try:
            files.whole_bytes(path)
        except DamagedFile:
            disk.rename(path, path.with_name(f"{path.name}.damaged-{time.time_ns()}"))
