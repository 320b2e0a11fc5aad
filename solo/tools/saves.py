"""`solo saves`: list saves, and copy, rename, delete, pack and unpack them."""

import argparse
import json
import shutil
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from solo.errors import UsageError
from solo.model.english import quantity
from solo.narration.layout import plain
from solo.narration.text import Text, columns, harmless, message, paragraph
from solo.storage.errors import SaveError, cause
from solo.storage.names import name_from, shell_word
from solo.storage.packs import SUFFIX, pack, unpack
from solo.storage.save import Save
from solo.storage.shelf import Listing, Shelf
from solo.tools.saves_flag import add_saves_flag, shelf_of

_TROUBLES = {
    "damaged": "damaged: `solo resume` recovers what it can",
    "newer": "made by a newer solo",
}
_NO_TRASH = "The trash is empty."
_AGES = ((86_400, "day"), (3_600, "hour"), (60, "minute"))


def _list(shelf: Shelf) -> str:
    if not (listings := shelf.listing()):
        return f"There are no saves in {shelf.folder}. `solo` starts a game."
    return _table(listings, f"Saves in {shelf.folder}")


def _trash(shelf: Shelf) -> str:
    listings = shelf.trash.listing()
    return _table(listings, "Deleted; `solo saves undelete NAME` brings one back") if listings else _NO_TRASH


def _copy(shelf: Shelf, name: str, new_name: str = "") -> str:
    copy = shelf.copy(name, new_name or shelf.unused(shelf.find(name).name))
    return f'Copied "{name}" to "{copy.name}".'


def _rename(shelf: Shelf, name: str, new_name: str) -> str:
    return f'Renamed "{name}" to "{shelf.rename(name, new_name).name}".'


def _delete(shelf: Shelf, *names: str) -> str:
    found = dict.fromkeys(shelf.find(name).name for name in names)
    deleted = [shelf.delete(name).name for name in found]
    return "\n".join(
        f'Deleted "{name}". `solo saves undelete {shell_word(name)}` brings it back.' for name in deleted
    )


def _undelete(shelf: Shelf, name: str) -> str:
    return f'"{shelf.undelete(name).name}" is back.'


def _empty_trash(shelf: Shelf) -> str:
    return f"Removed for good: {', '.join(names)}." if (names := shelf.empty_trash()) else _NO_TRASH


def _pack(shelf: Shelf, name: str, file: str = "") -> str:
    folder = shelf.find(name)
    path = Path(file)
    if path.is_dir():
        path /= folder.name + SUFFIX
    if path.exists():
        raise UsageError(f"{path} is already there. Name another file: solo saves pack NAME FILE")
    pack(Save.read(folder), path)
    return f"Packed into {path}. `solo saves unpack {shell_word(path.name)}` opens it on any machine."


def _unpack(shelf: Shelf, file: str, name: str = "") -> str:
    folder = shelf.add(unpack(Path(file))[0], name or shelf.unused(name_from(Path(file).stem)))
    return f'Unpacked as "{folder.name}". `solo resume {shell_word(folder.name)}` plays it.'


def _replay(shelf: Shelf, file: str) -> str:
    from solo.game.replaying import replay

    return replay(Path(file))


class Action(NamedTuple):
    run: Callable[..., str]
    usage: str
    summary: str


ACTIONS = {
    "list": Action(_list, "", "title, place, party and time of each save (the default)"),
    "copy": Action(_copy, "NAME [NEW]", "make a second save that goes its own way"),
    "rename": Action(_rename, "NAME NEW", "give it another name"),
    "delete": Action(_delete, "NAME...", "move saves to the trash"),
    "trash": Action(_trash, "", "list the deleted saves"),
    "undelete": Action(_undelete, "NAME", "bring one back"),
    "empty-trash": Action(_empty_trash, "", "remove the deleted saves for good"),
    "pack": Action(_pack, "NAME [FILE]", "write a save as one file, for another machine"),
    "unpack": Action(_unpack, "FILE [NAME]", "add a packed save"),
    "replay": Action(_replay, "FILE", "run the command that a crash report records"),
}
_SYNONYMS = {"ls": "list", "cp": "copy", "mv": "rename", "move": "rename", "rm": "delete",
             "remove": "delete", "restore": "undelete"}  # fmt: skip


def add_arguments(parser: argparse.ArgumentParser) -> None:
    lines = (f"  {f'{name} {action.usage}':<22}{action.summary}" for name, action in ACTIONS.items())
    parser.epilog = "actions:\n" + "\n".join(lines)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument(
        "action", nargs="?", default="list", type=_action, choices=ACTIONS, metavar="ACTION", help="see below"
    )
    parser.add_argument("save", nargs="*", default=[], metavar="NAME", help="what it acts on")
    add_saves_flag(parser)
    parser.add_argument("--json", action="store_true", help="list as JSON")


def _action(word: str) -> str:
    return _SYNONYMS.get(word.lower(), word.lower())


def run(args: argparse.Namespace) -> int:
    shelf, action = shelf_of(args), ACTIONS[args.action]
    words = action.usage.split()
    least = sum(not word.startswith("[") for word in words)
    if len(args.save) < least or (len(args.save) > len(words) and not action.usage.endswith("...")):
        usage = f"solo saves {args.action} {action.usage}".strip()
        raise UsageError(f"Say `{usage}`. A name with spaces needs quotes.")
    if args.json and args.action in ("list", "trash"):
        listings = (shelf if args.action == "list" else shelf.trash).listing()
        print(json.dumps([_as_json(each) for each in listings]))
        return 0
    try:
        report = action.run(shelf, *args.save)
    except OSError as error:
        raise SaveError(f"{error.filename or shelf.folder}: cannot {args.action}: {cause(error)}.") from None
    print(harmless(report))
    return 0


def _table(listings: list[Listing], heading: str) -> str:
    text: Text = [paragraph(heading)]
    rows = [row for listing in listings for row in zip((listing.name, ""), _lines(listing), strict=False)]
    text += [*message(""), *columns([[harmless(cell) for cell in row] for row in rows], indent=2)]
    return plain(text, shutil.get_terminal_size().columns if sys.stdout.isatty() else None)


def _lines(listing: Listing) -> list[str]:
    about = listing.about
    if about is None:
        return ["damaged, with no whole state left" if listing.trouble == "damaged" else _TROUBLES["newer"]]
    summary = about.summary
    facts = [
        ", ".join(summary.party),
        summary.rules,
        "ironman" * about.ironman,
        _TROUBLES.get(listing.trouble, ""),
    ]
    return [one_line(listing), "; ".join(filter(None, facts))]


def one_line(listing: Listing) -> str:
    """Such as "The Toll Bridge, round 2 (3 hours ago)"."""
    summary = listing.about.summary if listing.about else None
    where = ", ".join(filter(None, (summary.title, summary.place))) if summary else listing.name
    return f"{where} ({when(listing.saved_at, time.time())})"


def when(then: float, now: float) -> str:
    age = now - then
    if not -60 < age < 14 * 86_400:
        return _moment(then).astimezone().strftime("%Y-%m-%d")
    for seconds, unit in _AGES:
        if (number := int(age // seconds)) > 0:
            return f"{quantity(number, unit)} ago"
    return "just now"


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, 86_400), 2**35), UTC)


def _as_json(listing: Listing) -> dict[str, object]:
    about = listing.about
    facts = {
        name: about and getattr(about.summary, name)
        for name in ("title", "place", "party", "rules", "finished")
    }
    saved = _moment(listing.saved_at).isoformat(timespec="seconds")
    return {"name": listing.name, **facts, "saved": saved, "trouble": listing.trouble or None}
