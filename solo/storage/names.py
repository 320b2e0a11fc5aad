"""Where saves live, and names that are safe as a folder on every system."""

import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from solo.errors import UsageError

MAX_NAME = 60
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_PUNCTUATION = " -_.,'()+"


def saves_folder(chosen: str | os.PathLike[str] | None = None) -> Path:
    """The one asked for; else SOLO_SAVES; else saves/ in a checkout; else the user's data folder."""
    if chosen := chosen or os.environ.get("SOLO_SAVES"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's raises on "~nobody"
    checkout = Path(__file__).resolve().parents[2]
    if (checkout / "pyproject.toml").is_file() and (checkout / "content").is_dir():
        return checkout / "saves"
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False) / "saves"


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    if fault := _fault(name):
        raise UsageError(f"{name[:MAX_NAME]!r} cannot name a save: {fault}. Try {name_from(name)!r}.")
    return name


def _fault(name: str) -> str:
    if not name:
        return "it is empty"
    if len(name) > MAX_NAME or len(name.encode(errors="replace")) > 3 * MAX_NAME:
        return f"it is longer than {MAX_NAME} characters"
    for character in name:
        if not _is_letter(character) and character not in _PUNCTUATION:
            return f"it has {character!r} in it, and a name is letters, digits, spaces and - _ . , ' ( ) +"
    if name[0] in ".-" or name[-1] == ".":
        return "it starts with a dot or a dash, or ends with a dot"
    return "Windows keeps that name for a device" if _DEVICES.fullmatch(name) else ""


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


def name_from(title: str) -> str:
    """ "Brea's Last Stand" gives "breas-last-stand"."""
    letters = unicodedata.normalize("NFC", title).lower().replace("'", "")
    words = "".join(character if _is_letter(character) else " " for character in letters).split()
    name = "-".join(words)[:40].rstrip("-")
    return "game" if _fault(name) else name


def shell_word(text: str) -> str:
    """As it would be typed in this system's shells. cmd knows no quotes but double ones."""
    on_windows = sys.platform == "win32"
    if re.fullmatch(r"[\w./:=+\\-]+" if on_windows else r"[\w./:=+,-]+", text):
        return text
    if on_windows:
        return '"' + re.sub(r'(\\*)("|\Z)', lambda found: found[1] * 2 + found[2] * 2, text) + '"'
    return shlex.quote(text) if re.search(r'[$`"!\\]', text) else f'"{text}"'


def folded(name: str) -> str:
    """Names that some file system would take for the same one are the same one everywhere."""
    return unicodedata.normalize("NFC", name).casefold()


def unused_name(stem: str, taken: Iterable[str]) -> str:
    """The stem, or else the first of stem-2, stem-3 and so on that is free."""
    used = set(map(folded, taken))
    candidates = (stem if number == 1 else f"{stem[: MAX_NAME - 6]}-{number}" for number in count(1))
    return next(name for name in candidates if folded(name) not in used)
