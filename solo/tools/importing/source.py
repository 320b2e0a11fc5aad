"""Reading other tools' JSON, in which any value may be missing or of the wrong kind."""

import html
import re
import unicodedata
from functools import lru_cache
from typing import Any

from solo.errors import SoloError

Json = dict[str, Any]

MAX_TEXT = 10_000
JOINERS = "\u200c\u200d"  # Emoji and some scripts need them.
MAX_NUMBER = 1_000_000


class SourceError(SoloError):
    """Outside data that cannot be used. The message leaves out the file's name, which `run` adds."""

    def __init__(self, message: str, line: int = 0, column: int = 1) -> None:
        super().__init__(message)
        self.place = f":{line}:{column}" if line else ""


def text(value: object) -> str:
    """One line of printable text, or nothing."""
    if not isinstance(value, str):
        return ""
    line = " ".join(value[:MAX_TEXT].split())
    if line.isprintable():
        return line
    return "".join(letter for letter in line if letter.isprintable() or letter in JOINERS).strip()


def prose(value: object) -> str:
    """Text without Markdown's links and emphasis, or the common tags of HTML."""
    words = text(value)
    if "<" in words or "&" in words:
        words = re.sub(r"</?(?:br|p|li|ul|hr)\b[^<>]*>", " ", words)
        words = text(html.unescape(re.sub(r"</?(?:[biua]|em|strong|span|div)\b[^<>]*>", "", words)))
    if "](" in words:
        words = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", words)
    if "*" in words or "_" in words:
        words = re.sub(r"(?<![0-9])\*+|\*+(?![0-9])|(?<!\w)_+|(?<!_)_+(?!\w)", "", words)
    return words.strip()


def number(value: object) -> int | None:
    """A whole number, from a number or from text that starts with one, such as "30 ft."."""
    if isinstance(value, str):
        digits = re.match(r"\s*([+-]?[0-9]{1,6})(?![0-9])", value)
        return int(digits[1]) if digits else None
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) <= MAX_NUMBER:
        return int(value // 1)
    return None


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def records(value: object) -> list[Json]:
    return [entry for entry in sequence(value) if isinstance(entry, dict)]


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """An id from a name: will-o-wisp from Will-o'-Wisp."""
    letters = unicodedata.normalize("NFKD", name[:80].casefold())
    bare = "".join(
        letter for letter in letters if not unicodedata.combining(letter) and letter not in "'\u2019"
    )
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))
