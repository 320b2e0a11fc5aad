"""`solo new`: a working file to start from."""

import argparse
import secrets
from pathlib import Path

from solo.authoring import content_root
from solo.authoring.layout import is_file_name
from solo.errors import SoloError, UsageError
from solo.publishing.writing import write_new
from solo.storage.names import shell_word

# What to try on each kind of file, after playing and checking it.
_NEXT = {"encounter": "sim", "adventure": "playtest", "hero": "sim", "delve": "graph", "country": "playtest"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=_NEXT, type=str.lower, help="what to make")
    parser.add_argument(
        "path", metavar="PATH", nargs="?", help="a new file, or for an adventure or a country a folder"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="which delve; the same seed gives the same one")


def run(args: argparse.Namespace) -> int:
    if args.seed is not None and args.kind != "delve":
        raise UsageError("solo new: only a delve takes --seed.")
    path = _copy_country(Path(args.path or "country")) if args.kind == "country" else _write_file(args)
    print(f"Wrote {path}. Next:")
    for command in ("play", "check", _NEXT[args.kind]):
        print(f"  solo {command} {shell_word(str(path))}")
    return 0


def _copy_country(folder: Path) -> Path:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise SoloError(f"{folder}: error: is already there, and was left as it is. Give another path.")
    source = content_root() / "adventures" / "the-marches"
    for file in sorted(source.rglob("*.yaml")):
        write_new(folder / file.relative_to(source), file.read_text(encoding="utf-8"))
    return folder


def _write_file(args: argparse.Namespace) -> Path:
    if args.kind == "delve":
        from solo.tools.delve import write_delve

        seed = secrets.randbelow(100_000) if args.seed is None else args.seed
        text, usual_name = write_delve(seed), f"delve-{seed}"
    else:
        text = (content_root() / "templates" / f"{args.kind}.yaml").read_text(encoding="utf-8")
        usual_name = args.kind
    path = _path_for(args.kind, args.path or f"{usual_name}.yaml")
    write_new(path, text)
    return path


def _path_for(kind: str, name: str) -> Path:
    """With no suffix, an adventure is a folder; anything else gains `.yaml`."""
    path = Path(name)
    if path.suffix.lower() == ".json":
        raise UsageError("solo new: it writes YAML, with comments. End the name with .yaml.")
    if not is_file_name(name):
        if kind in ("adventure", "delve"):
            path /= "adventure.yaml"
        else:
            path = path / f"{kind}.yaml" if path.is_dir() else Path(f"{path}.yaml")
    return path
