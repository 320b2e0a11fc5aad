"""Reading other tools' JSON, in which any value may be missing or of the wrong kind."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from solo.errors import SoloError

Json = dict[str, Any]

MAX_MEGABYTES = 50
MAX_TEXT = 4000
MAX_NUMBER = 1_000_000


class SourceError(SoloError):
    """Outside data that cannot be used. The message leaves out the file's name, which `run` adds."""


def read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_MEGABYTES * 2**20 + 1)
    except OSError as error:
        raise SoloError(f"{path}: error: cannot be read: {error.strerror}. Name a JSON file.") from None
    if len(raw) > MAX_MEGABYTES * 2**20:
        raise SoloError(f"{path}: error: over the limit of {MAX_MEGABYTES} MB. Split it into parts.")
    try:
        source = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        source = raw.decode("cp1252", errors="replace")
    try:
        return json.loads(source, strict=False)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").lower()
        raise SoloError(
            f"{path}:{error.lineno}:{error.colno}: error: not JSON ({cause}). "
            "Export or download it again, as JSON."
        ) from None
    except (RecursionError, ValueError):
        raise SoloError(
            f"{path}: error: nested too deep, or a number is too long. Export it again."
        ) from None


def text(value: object) -> str:
    """One line of printable text, or nothing."""
    if not isinstance(value, str):
        return ""
    line = " ".join(value[:MAX_TEXT].split())
    return line if line.isprintable() else "".join(filter(str.isprintable, line)).strip()


def prose(value: object) -> str:
    """Text without Markdown's links and emphasis."""
    unlinked = re.sub(r"\[([^\[\]]*)\]\([^()]*\)", r"\1", text(value))
    return re.sub(r"\*+|(?<!\w)_+|(?<!_)_+(?!\w)", "", unlinked).strip()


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


def slug(name: str) -> str:
    """An id from a name: will-o-wisp from Will-o'-Wisp."""
    letters = unicodedata.normalize("NFKD", name[:80].casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter != "'")
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare)))


def unused(name: str, taken: Json) -> str:
    candidate, count = name, 1
    while candidate in taken:
        count += 1
        candidate = f"{name}-{count}"
    return candidate


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))
