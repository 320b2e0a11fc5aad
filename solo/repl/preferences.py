"""The player's lasting settings, kept in a file beside the saves, and the colours of each theme."""

import json
import os
from pathlib import Path
from typing import Literal

import msgspec

from solo.model.base import Record, from_data, to_data
from solo.model.terms import Reactions
from solo.narration.text import Style
from solo.narration.writer import Detail
from solo.storage.disk import replace_whole

Theme = Literal["auto", "dark", "light", "plain"]
Switch = Literal["on", "off"]

_FILE = ".settings.json"
# The terminal's own sixteen colours, so that they suit the palette its owner chose.
# Faint text rather than bright black, which some palettes make the colour of the background.
_DARK: dict[Style, str] = {
    "title": "bold", "heading": "bold", "dim": "dim", "roll": "dim", "hero": "ansibrightcyan",
    "foe": "ansibrightred", "other": "ansibrightmagenta", "good": "ansigreen", "bad": "ansired",
    "warning": "ansiyellow", "hint": "ansigreen", "command": "bold", "wall": "dim", "water": "ansibrightblue",
    "ground": "dim", "feature": "ansiyellow",
}  # fmt: skip
_LIGHT: dict[Style, str] = {
    **_DARK, "hero": "ansiblue", "foe": "ansired", "other": "ansimagenta", "warning": "ansimagenta bold",
    "water": "ansiblue", "feature": "ansimagenta",
}  # fmt: skip


class Preferences(Record, frozen=True):
    detail: Detail = "normal"
    reactions: Reactions = "smart"
    theme: Theme = "auto"
    reader: Switch = "off"
    paging: Switch = "off"
    aliases: dict[str, str] = {}


def palette(theme: Theme) -> dict[Style, str]:
    """prompt_toolkit's style for each of ours. It is empty where there is to be no colour."""
    if theme == "plain" or os.environ.get("NO_COLOR"):
        return {}
    if theme == "auto":
        # Some terminals publish "foreground;background" as palette numbers.
        return _LIGHT if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else _DARK
    return _LIGHT if theme == "light" else _DARK


def load_preferences(folder: Path) -> Preferences:
    return read_preferences(folder)[0]


def read_preferences(folder: Path) -> tuple[Preferences, str]:
    """The settings that could be read, and a word on any that could not."""
    path = folder / _FILE
    try:
        data = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Preferences(), ""
    except (OSError, ValueError, RecursionError) as error:
        return Preferences(), f"{path} cannot be read ({error}), so the usual settings apply."
    if not isinstance(data, dict):
        return Preferences(), f"{path} does not hold settings, so the usual ones apply."
    sound = {key: value for key, value in data.items() if _fits(key, value)}
    faulty = ", ".join(key for key in data if key not in sound)
    fault = f"{path}: {faulty} is not understood. `settings` shows what can be set." if faulty else ""
    return from_data(sound, Preferences), fault


def save_preferences(folder: Path, preferences: Preferences) -> None:
    """Raises OSError, leaving the old file whole."""
    folder.mkdir(parents=True, exist_ok=True)
    replace_whole(folder / _FILE, f"{json.dumps(to_data(preferences), indent=2)}\n".encode())


def _fits(key: str, value: object) -> bool:
    try:
        from_data({key: value}, Preferences)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return key in Preferences.__struct_fields__
