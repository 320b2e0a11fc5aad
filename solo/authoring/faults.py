"""What is wrong with a file, where, and the likely fix."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from solo.errors import SoloError
from solo.model import english
from solo.paths import content_root

Severity = Literal["error", "warning"]

# Control codes become their printable pictures, one for one, so that columns hold.
VISIBLE = {
    **{code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"},
    **dict.fromkeys((*range(0x80, 0xA0), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF), 0xFFFD),
    **dict.fromkeys((0x85, 0x2028, 0x2029), 0x20),
    0x7F: 0x2421,
}
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_LISTED = 14
_NAMES_KEPT = 65_536  # Enough for the names of the longest adventure.


class Fault(NamedTuple):
    file: str
    line: int
    column: int
    message: str
    severity: Severity = "error"

    def __str__(self) -> str:
        line = f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"
        return line.translate(VISIBLE).replace("\n", " ")


def file_fault(file: str | Path, message: str) -> Fault:
    """An error in a file as a whole."""
    return Fault(str(file), 1, 1, message)


class ContentError(SoloError):
    """Content that cannot be played. `files` are those that were read, or tried."""

    def __init__(self, faults: Iterable[Fault], files: Iterable[Path] = ()) -> None:
        self.faults = tuple(faults)
        self.files = tuple(map(str, files))
        super().__init__(self.faults, self.files)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class Invalid(Exception):
    """A value that cannot be used. With no fault, the cause has been reported already."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults


def invalid_file(file: str | Path, message: str) -> Invalid:
    return Invalid(file_fault(file, message))


def plain_letters(text: str) -> str:
    """In lower case, without a word processor's dashes or an input method's wide letters."""
    return (text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_DASHES)).lower()


@lru_cache(maxsize=_NAMES_KEPT)
def fold(name: str) -> str:
    """The form in which names are compared: no letter case, and `-`, `_` and spaces alike."""
    return "-".join(plain_letters(name).replace("_", " ").replace("-", " ").split())


@lru_cache(maxsize=_NAMES_KEPT)
def as_id(name: str) -> str:
    """A name as play shows it: one word, in lower case, with the author's own `-` or `_`."""
    return "-".join(plain_letters(name).split())


def in_words(name: str) -> str:
    return fold(name).replace("-", " ")


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 40 else f"'{text[:40]}...'"


def listed(names: Iterable[str], joiner: str = "or") -> str:
    return english.listed(names, joiner)


@cache
def _synonyms() -> dict[str, str]:
    return msgspec.yaml.decode(
        (content_root() / "authoring" / "synonyms.yaml").read_bytes(), type=dict[str, str]
    )


def ours_for(word: str) -> list[str]:
    """Our names for what other games and tools call `word`, which is folded."""
    return [ours for ours, theirs in _synonyms().items() if word in theirs.split()]


def nearest(word: str, names: Iterable[str], sure: bool = False) -> str:
    """The name that `word` was most likely meant to be, or nothing. With `sure`, only a very near one."""
    from difflib import get_close_matches

    wanted = fold(word[:60])
    folded = {fold(name): name for name in names}
    close = [name for name in ours_for(wanted) if name in folded]
    close = close or [name for name in folded if len(name) == len(wanted) and sorted(name) == sorted(wanted)]

    def spelt_like(cutoff: float) -> list[str]:
        return [name for name in get_close_matches(wanted, folded, 3, cutoff) if _is_slip(wanted, name)]

    close = close or spelt_like(0.85 if sure else 0.7)
    if not sure:
        close = close or [name for name in folded if len(wanted) > 2 and name.startswith(wanted)]
        close = close or spelt_like(0.62)
    return folded[close[0]] if close else ""


def _is_slip(word: str, name: str) -> bool:
    """Whether a few wrong letters, or a word more or less, explain it."""
    from difflib import SequenceMatcher

    changes = SequenceMatcher(None, word, name).get_opcodes()
    wrong = sum(max(end - start, to - at) for kind, start, end, at, to in changes if kind != "equal")
    joined = word.startswith(name) or name.startswith(word) or set(word.split("-")) & set(name.split("-"))
    return bool(joined) or wrong <= max(2, len(word) // 4)


def advice(word: str, names: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest name, or all of them if they are few."""
    names = list(names)
    if guess := nearest(word, names):
        return f"Did you mean '{guess}'?"
    return f"Use {listed(names)}." if 0 < len(names) <= _LISTED else otherwise
