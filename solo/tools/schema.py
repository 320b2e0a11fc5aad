"""`solo schema`: what may be written in a content file, for an editor or for a person."""

import argparse
import re
import shutil
import textwrap

from solo.authoring import stock_catalog, stock_phrases
from solo.authoring.describing import all_blocks, default_of, json_schema, reference, schema_text
from solo.authoring.faults import advice, fold, listed, quoted
from solo.authoring.library import SECTIONS
from solo.errors import UsageError
from solo.model.sheet import Sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    sections = [section.name for section in SECTIONS]
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--keys", metavar="NAME", help="list the keys of a creature, a scene, an effect...")
    instead.add_argument("--stock", choices=sections, help="list the stock definitions")
    instead.add_argument("--phrases", action="store_true", help="list the narrator's phrases")
    instead.add_argument("--reference", action="store_true", help="print every key, as Markdown")


def run(args: argparse.Namespace) -> int:
    if args.keys is not None:
        _print_keys(args.keys)
    elif args.stock:
        entries = sorted(getattr(stock_catalog(), args.stock).items())
        _print_columns({id: _described(one) for id, one in entries})
    elif args.phrases:
        _print_columns({key: variants[0] for key, variants in stock_phrases().items() if variants})
    elif args.reference:
        print(reference(), end="")
    else:
        print(schema_text(json_schema()))
    return 0


def _described(entry: object) -> str:
    text: str = getattr(entry, "text", "") or getattr(entry, "name", "")
    return f"{entry.hp} HP. {text}" if isinstance(entry, Sheet) else text


def _print_keys(name: str) -> None:
    blocks = all_blocks()
    block = blocks.get(fold(name))
    if block is None:
        fix = advice(name, blocks, f"Use {listed(blocks)}.")
        raise UsageError(f"solo schema: nothing is called {quoted(name)}. {fix}")
    rows = {}
    for key in block.keys:
        facts = "; ".join(filter(None, (key.kind.label, default_of(block, key))))
        rows[key.name] = re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", f"{key.doc} ({facts})").replace("`", "")
    _print_columns(rows)


def _print_columns(rows: dict[str, str]) -> None:
    indent = min(26, max(map(len, rows), default=0) + 2)
    width = max(indent + 20, shutil.get_terminal_size().columns - 1)
    for name, text in rows.items():
        first = f"{name} ".ljust(indent)
        print(textwrap.fill(text, width, initial_indent=first, subsequent_indent=" " * indent) or name)
