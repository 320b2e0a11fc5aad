"""A file, a folder or standard input, to JSON data or to plain text."""

import json
import os
import re
import sys
from pathlib import Path

from solo.authoring.decoding import MAX_BYTES, decode
from solo.authoring.encodings import other_encoding
from solo.authoring.faults import Invalid
from solo.tools.importing.fifth import open5e
from solo.tools.importing.source import SourceError, records

STANDARD_INPUT = Path("-")
MAX_LINES = 200_000
MAX_MEGABYTES = 50
MAX_MAP_MEGABYTES = 200  # A Universal VTT file carries its picture.

_OTHER_KINDS = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": "a picture. Export a map as Universal VTT, or paste text",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a zip, a spreadsheet or a document. Save it as CSV or as text",
    rb"\x1f\x8b": "compressed. Unpack it first",
    rb"%PDF": "a PDF. Copy the stat block or the table out of it, as text",
    rb"\{\\rtf": "rich text. Save it as plain text",
    rb"(?i)\s*<(?:!doctype|html|\?xml)": "a web page or XML. Download the raw file, or paste the page's text",
}


def read(path: Path) -> object:
    """Text is a str, and anything else is JSON. Raises SourceError."""
    if os.path.isdir(path):  # noqa: PTH112 (pathlib raises for a name that is too long)
        return _open5e_folder(path)
    data = _parsed(_bytes(path))
    if path != STANDARD_INPUT and open5e.is_part(data):
        siblings = [file for file in _open5e_files(path.parent) if file.stem != path.stem]
        # Another folder's rows may lie beside it: the join takes only those that name its creatures.
        return records(data) + [row for file in siblings for row in _rows(file)]
    return data


def _open5e_files(folder: Path) -> list[Path]:
    return [file for name in open5e.FILES if (file := folder / f"{name}.json").is_file()]


def _open5e_folder(folder: Path) -> object:
    files = _open5e_files(folder)
    if not any(file.stem == "Creature" for file in files):
        raise SourceError("this folder has no Creature.json, as one of Open5e's v2 has. Name a file in it.")
    return [row for file in files for row in _rows(file)]


def _rows(file: Path) -> list[object]:
    try:
        rows = _parsed(_bytes(file))
    except SourceError as error:
        raise SourceError(f"{file.name}{error.place}: {error}") from None
    if not isinstance(rows, list):
        raise SourceError(f"{file.name} is not a list of Open5e's records. Download it again.")
    return rows


def _bytes(path: Path) -> bytes:
    megabytes = MAX_MAP_MEGABYTES if path.suffix.lower().endswith("vtt") else MAX_MEGABYTES
    try:
        if path != STANDARD_INPUT:
            with path.open("rb") as file:
                raw = file.read(megabytes * 2**20 + 1)
        elif sys.stdin is None:
            raw = b""
        else:
            if sys.stdin.isatty():
                end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
                print(f"Paste it here, then press {end} on a line of its own.", file=sys.stderr)
            raw = sys.stdin.buffer.read(megabytes * 2**20 + 1)
    except OSError as error:
        raise SourceError(f"cannot be read: {error.strerror}. Name a file, or - to paste.") from None
    if len(raw) > megabytes * 2**20:
        raise SourceError(f"over the limit of {megabytes} MB. Split it into parts.")
    return raw


def _parsed(raw: bytes) -> object:
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, raw[:200]):
            raise SourceError(f"this is {kind}.")
    try:
        source = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        if encoding := other_encoding(raw):
            raise SourceError(f"this seems to be in {encoding}. Save it as UTF-8.") from None
        source = raw.decode("cp1252", errors="replace")
    if not source.strip():
        raise SourceError("it is empty. Give it a stat block, a table or another tool's export.")
    # Homebrewery opens a block with two braces, and Markdown a link with a bracket.
    if re.match(r"\s*(?:\{(?!\{)|\[\s*(?:[\[\]{\"0-9]|$))", source):
        return _json(source.rstrip("\0\x1a"))
    if len(raw) > MAX_BYTES or source.count("\n") > MAX_LINES:
        raise SourceError(f"over the limit for text, of 5 MB or {MAX_LINES:,} lines. Split it into parts.")
    try:
        return decode(raw, "")
    except Invalid as invalid:
        raise SourceError(invalid.faults[0].message) from None


def _json(source: str) -> object:
    try:
        return json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        cause = f"not JSON ({error.msg.removesuffix(' at').lower()})"
        if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.\\-]{0,6}\s*", source[error.pos :]):
            cause = "not JSON: it is cut short"
        raise SourceError(f"{cause}. Export or download it again.", error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise SourceError("nested too deep, or a number is too long. Export it again.") from None
