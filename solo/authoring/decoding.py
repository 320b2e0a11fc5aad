"""A file's bytes to clean text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from solo.authoring.encodings import other_encoding
from solo.authoring.faults import VISIBLE, invalid_file

MAX_BYTES = 5_000_000

# The UTF-32 marks come first, as one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)  # fmt: skip
_NOT_TEXT = {
    b"PK\x03\x04": "a zip or word-processor file",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
    b"\xd0\xcf\x11\xe0": "a word-processor file",
}
# Word processors and web pages leave these where a space, or nothing, was meant.
_PASTED = {0xA0: " ", 0x202F: " ", 0x2007: " ", 0xFEFF: None, 0x200B: None}


def read_text(path: Path, name: str) -> str:
    """Raises Invalid, with `name` as the place."""
    try:
        if path.exists() and not path.is_file():
            raise invalid_file(name, "This is not an ordinary file. Give a YAML or JSON file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise invalid_file(name, f"This file cannot be read: {error.strerror}.") from None
    return decode(data, name)


def decode(data: bytes, name: str) -> str:
    if len(data) > MAX_BYTES:
        raise invalid_file(name, "This file is over the limit of 5 MB. Split it, and use 'include'.")
    for start, what in _NOT_TEXT.items():
        if data.startswith(start):
            raise invalid_file(name, f"This is {what}, not plain text. Save it as plain text, in UTF-8.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        _refuse_other_encodings(data, name)
        text = data.removeprefix(codecs.BOM_UTF8).decode(errors="surrogateescape")
        # Each byte that is not UTF-8 is taken as Windows-1252, so a file that mixes them reads too.
        text = re.sub("[\udc80-\udcff]", _as_windows_1252, text)
    if "\0" in text.rstrip("\0"):
        raise invalid_file(name, "This is not a text file. Save it as plain text, in UTF-8.")
    return _tidy(text.rstrip("\0\x1a"))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    for first, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if data[first:200:2].count(0) * 4 > len(data[:200]):
            return encoding
    return "utf-8"


def _refuse_other_encodings(data: bytes, name: str) -> None:
    if b"\0" not in data.rstrip(b"\0") and (encoding := other_encoding(data)):
        fix = "Save it as UTF-8: in Notepad, that is under Save As, Encoding."
        raise invalid_file(name, f"This file seems to be in {encoding}. {fix}")


def _as_windows_1252(byte: re.Match[str]) -> str:
    return bytes([ord(byte[0]) - 0xDC00]).decode("cp1252", "replace")


def _tidy(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.replace("\n", "").isprintable():
        text = text.translate(_PASTED).translate(VISIBLE)
    text = unicodedata.normalize("NFC", text)
    lines = [line.rstrip() for line in text.split("\n")]
    if text.lstrip().startswith("```"):  # Copied from a page, with its fence.
        lines = ["" if line.startswith("```") else line for line in lines]
    return "\n".join(lines)
