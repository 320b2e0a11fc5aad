"""`solo import`: turn other tools' data, and text that people paste, into content."""

import argparse
import re
import tempfile
import textwrap
from pathlib import Path

from solo.authoring.decoding import MAX_BYTES
from solo.authoring.loading import no_collection, read_file
from solo.errors import SoloError, UsageError
from solo.publishing.writing import write_new
from solo.storage.names import shell_word
from solo.tools.importing import datasworn, fifth, files, text_tables, uvtt, watabou
from solo.tools.importing.output import Imported, as_files
from solo.tools.importing.source import SourceError, text

LOSSES_SHOWN = 12
UNKNOWN = (
    "not a format that solo knows. It reads stat blocks (as text, Markdown, 5e-database, Open5e or 5etools), "
    "tables (as CSV, Markdown, a numbered list or Datasworn), Universal VTT maps and One Page Dungeon "
    "exports."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, help="stat blocks, tables, a map or a dungeon: a file, a folder, or - to paste"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="PATH", help="the YAML file to write")
    parser.add_argument(
        "--only", action="append", metavar="NAME,...", help="import just these monsters or tables"
    )
    parser.add_argument("--no-fights", action="store_true", help="leave a dungeon as empty as it was drawn")
    parser.add_argument(
        "--scale", action="store_true", help="make monsters as hard for solo's heroes as their challenge says"
    )


@no_collection()
def run(args: argparse.Namespace) -> int:
    only = [name.strip() for names in args.only or [] for name in names.split(",") if name.strip()]
    if args.only and not only:
        raise UsageError("--only needs at least one name, as in --only goblin,wolf.")
    pasted = args.file == files.STANDARD_INPUT
    try:
        data = files.read(args.file)
        imported = convert(data, only, not args.no_fights, args.scale, "" if pasted else args.file.name)
        written = as_files(imported, args.out.name, MAX_BYTES)
        _check(list(written.values()), list(written)[1:])
    except SourceError as error:
        raise SoloError(f"{'standard input' if pasted else args.file}{error.place}: error: {error}") from None
    _write(args.out, written)
    print(_report(imported, args.out, list(written)[1:]))
    return 0


def convert(
    data: object, only: list[str], fights: bool = True, scale: bool = False, name: str = ""
) -> Imported:
    """`data` is JSON, or text as a str. `name` is its file's, for what has no title of its own."""
    if isinstance(data, str) and re.search(r"(?m)^(?:foes|scenes|creatures|tables):", data):
        raise SourceError("this is solo's own content already. Play it, or name it under `include`.")
    if fifth.recognises(data):
        return fifth.convert(data, only, scale)
    if watabou.recognises(data):
        imported = watabou.convert(data, fights)
    elif uvtt.recognises(data):
        imported = uvtt.convert(data, name)
    elif datasworn.recognises(data):
        imported = datasworn.convert(data, only)
    elif isinstance(data, str) and (tables := text_tables.convert(data, only, name)):
        imported = tables
    else:
        raise SourceError(UNKNOWN)
    if only and imported.section != "tables":
        raise UsageError("--only picks monsters or tables. A dungeon or a map comes whole: leave it out.")
    if scale:
        raise UsageError("--scale changes monsters' numbers, and this file has none. Leave it out.")
    return imported


def _check(contents: list[str], parts: list[str]) -> None:
    """Load what is about to be written, as play would."""
    if any(len(content.encode()) > MAX_BYTES for content in contents):
        raise SourceError("it comes to more than a content file's 5 MB. Split it, or pick with --only.")
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, content in zip(["imported.yaml", *parts], contents, strict=True):
                Path(folder, name).write_text(content, encoding="utf-8")
            errors = read_file(Path(folder, "imported.yaml")).errors
    except OSError as error:
        raise SourceError(f"there is no room to check the result: {error.strerror}. Free some.") from None
    if errors:
        raise SourceError(
            f"what it converts to would not load, so nothing was written: {errors[0].message} "
            "Leave that part out, or pick the rest with --only."
        )


def _write(out: Path, written: dict[str, str]) -> None:
    done: list[Path] = []
    try:
        for name, content in written.items():
            write_new(out.parent / name, content)
            done.append(out.parent / name)
    except SoloError:
        for path in done:
            path.unlink()
        raise


def _report(imported: Imported, out: Path, parts: list[str]) -> str:
    count = len(imported.entries)
    what = f"{count} {imported.section if count > 1 else imported.section.removesuffix('s')}"
    if imported.section == "foes":
        what = "a fight map"
    elif count <= 3:
        what += f" ({', '.join(imported.entries)})"
    lines = [f"Wrote {what} to {out}{', which includes ' + ', '.join(parts) if parts else ''}."]
    lines.append(f"Credit: {imported.head['credit']}")
    losses = [f"{id}: {loss}" if id else loss for id, some in imported.losses.items() for loss in some]
    if losses:
        lines.append("Not carried over as it was:")
    for loss in losses[:LOSSES_SHOWN]:
        lines += textwrap.wrap(text(loss), 79, initial_indent="  ", subsequent_indent="    ", max_lines=3)
    if len(losses) > LOSSES_SHOWN:
        lines.append(f"  ... and {len(losses) - LOSSES_SHOWN} more, all listed in the file's comments.")
    lines += textwrap.wrap(imported.caveat, 79)
    if imported.section in ("scenes", "foes"):
        lines.append(f"Play it with: solo play {shell_word(str(out))}")
    else:
        lines.append(f"Use it from an encounter or adventure in the same folder: include: [{out.name}]")
    return "\n".join(lines)
