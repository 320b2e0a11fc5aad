"""`solo import`: turn other tools' data into content."""

import argparse
import textwrap
from pathlib import Path

from solo.authoring.decoding import MAX_BYTES
from solo.errors import SoloError, UsageError
from solo.tools.importing import datasworn, fifth, watabou
from solo.tools.importing.output import Imported, as_yaml
from solo.tools.importing.source import SourceError, read_json
from solo.tools.new_files import write_new

LOSSES_SHOWN = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="JSON: 5e monsters, a One Page Dungeon or Datasworn oracles")
    parser.add_argument("--out", type=Path, required=True, metavar="PATH", help="the YAML file to write")
    parser.add_argument(
        "--only", action="append", metavar="NAME,...", help="import just these monsters or tables"
    )
    parser.add_argument("--no-fights", action="store_true", help="leave a dungeon as empty as it was drawn")


def run(args: argparse.Namespace) -> int:
    only = [name.strip() for names in args.only or [] for name in names.split(",") if name.strip()]
    if args.only and not only:
        raise UsageError("--only needs at least one name, as in --only goblin,wolf.")
    data = read_json(args.file)
    try:
        imported = convert(data, only, fights=not args.no_fights)
    except SourceError as error:
        raise SoloError(f"{args.file}: error: {error}") from None
    content = as_yaml(imported)
    if len(content.encode()) > MAX_BYTES:
        raise SoloError(f"{args.file}: error: it comes to more than a content file's 5 MB. Pick with --only.")
    write_new(args.out, content)
    print(_report(imported, args.out))
    return 0


def convert(data: object, only: list[str], fights: bool = True) -> Imported:
    if watabou.recognises(data):
        if only:
            raise UsageError("--only picks monsters or tables. A dungeon comes whole: leave it out.")
        return watabou.convert(data, fights)
    if datasworn.recognises(data):
        return datasworn.convert(data, only)
    if fifth.recognises(data):
        return fifth.convert(data, only)
    raise SourceError(
        "not a format that solo knows. It reads 5e monsters (5e-database or Open5e), "
        "One Page Dungeon exports and Datasworn oracles."
    )


def _report(imported: Imported, out: Path) -> str:
    count = len(imported.entries)
    kind = imported.section if count > 1 else imported.section.removesuffix("s")
    lines = [f"Wrote {count} {kind} to {out}.", f"Credit: {imported.head['credit']}"]
    losses = [f"{id}: {loss}" if id else loss for id, some in imported.losses.items() for loss in some]
    if losses:
        lines += ["Not carried over as it was:", *(f"  {loss}" for loss in losses[:LOSSES_SHOWN])]
    if len(losses) > LOSSES_SHOWN:
        lines.append(f"  ... and {len(losses) - LOSSES_SHOWN} more, all listed in the file's comments.")
    lines += textwrap.wrap(imported.caveat, 79)
    if imported.section == "scenes":
        lines.append(f"Play it with: solo play {out}")
    else:
        lines.append(f"Use it from an encounter or adventure in the same folder: include: [{out.name}]")
    return "\n".join(lines)
