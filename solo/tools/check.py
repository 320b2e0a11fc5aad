"""`solo check`: every fault in some content, one a line."""

import argparse
import os
import sys
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from solo.authoring import ContentError, Fault, content_root, locate
from solo.authoring.layout import content_files, main_file
from solo.authoring.loading import Reading, adventure_with, read_file
from solo.authoring.review import review
from solo.authoring.stock import shipped_files
from solo.model.content import Content
from solo.model.english import quantity
from solo.tools.streams import print_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, a folder or a shipped name")
    parser.add_argument("--strict", action="store_true", help="exit with 1 on warnings too")
    parser.add_argument("--saves", type=Path, metavar="DIR", help="say what the edit does to the saves there")


def run(args: argparse.Namespace) -> int:
    faults: list[Fault] = []
    readings: dict[Path, Reading] = {}
    for name in (name for pattern in args.paths for name in _matching(pattern)):
        try:
            readings.update(_readings(name))
        except ContentError as error:
            faults += error.faults
    sound = {}
    for path, reading in _without_parts(readings).items():
        found = sorted([*review(reading), *_phrase_warnings(reading)])
        faults += found
        if all(fault.severity == "warning" for fault in found):
            sound[path] = reading.content
    faults = list(dict.fromkeys(faults))
    for fault in faults:
        print_error(str(fault))
    errors = sum(fault.severity == "error" for fault in faults)
    if sys.stdout.isatty():
        print(_summary(errors, len(faults) - errors, list(sound.values())))
    stranded = [not _fits_saves(args.saves, path, content) for path, content in sound.items() if args.saves]
    return 1 if errors or (args.strict and (faults or any(stranded))) else 0


def _matching(pattern: str) -> list[str]:
    """The shells of Windows leave `*` and `?` to the program."""
    wild = not os.path.lexists(pattern) and glob(pattern.replace("[", "[[]"), recursive=True)  # noqa: PTH207
    return sorted(wild or [pattern])


def _readings(name: str) -> Iterator[tuple[Path, Reading]]:
    for path in list(_files_under(name)) or [locate(name)]:
        yield adventure_with(path) or (path, read_file(path))


def _files_under(folder: str) -> Iterator[Path]:
    root = content_root()
    ours = set(shipped_files())
    for inside, folders, _ in os.walk(folder):
        main = main_file(Path(inside))
        folders[:] = [] if main else sorted(name for name in folders if _is_searched(Path(inside, name)))
        for path in [main] if main else content_files(Path(inside)):
            # solo's own folder also holds data that is not content, such as the manual.
            real = Path(os.path.realpath(path))
            if real in ours or not (real.is_relative_to(root) or path.name.endswith(".schema.json")):
                yield path


def _is_searched(folder: Path) -> bool:
    """A save is full of JSON that is not content."""
    return not folder.name.startswith(".") and not os.path.lexists(folder / "head.json")


def _without_parts(readings: dict[Path, Reading]) -> dict[Path, Reading]:
    """Less the files that another has read as one of its parts."""
    wholes: dict[Path, Reading] = {}
    covered: set[Path] = set()
    for path, reading in sorted(readings.items(), key=lambda pair: -len(pair[1].files)):
        if reading.files[0] not in covered:
            wholes[path] = reading
            covered.update(reading.files)
    return {path: reading for path, reading in readings.items() if path in wholes}


def _phrase_warnings(reading: Reading) -> Iterator[Fault]:
    if reading.reader.phrases:
        from solo.narration.phrase_checks import phrase_faults

        for key, message in phrase_faults(reading.reader.phrases):
            yield reading.reader.places["phrase"][key].fault(message, "warning")


def _fits_saves(saves: Path, path: Path, content: Content | None) -> bool:
    from solo.game.edits import effects_on_saves

    if content is None:
        return True
    verdicts = effects_on_saves(saves, str(path), content)
    for verdict in verdicts:
        print(verdict.message)
    if not verdicts:
        print(f"No save in {saves} is a game of {path}.")
    return all(verdict.fits for verdict in verdicts)


def _summary(errors: int, warnings: int, sound: list[Content | None]) -> str:
    if errors or warnings:
        return f"{quantity(errors, 'error')}, {quantity(warnings, 'warning')}."
    content = sound[0]
    if len(sound) > 1 or content is None:
        return "No faults."
    if content.adventure:
        return (
            f"No faults in {quantity(len(content.adventure.scenes), 'scene')}. `solo playtest` explores them."
        )
    return "No faults. `solo sim` says how hard the fight is."
