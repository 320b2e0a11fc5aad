"""Colours. They are the terminal's own sixteen, so that they suit the palette its owner chose."""

import os

from solo.narration.text import Style
from solo.repl.preferences import Theme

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


def palette(theme: Theme) -> dict[Style, str]:
    """prompt_toolkit's style for each of ours. It is empty where there is to be no colour."""
    if theme == "plain" or os.environ.get("NO_COLOR"):
        return {}
    if theme == "auto":
        # Some terminals publish "foreground;background" as palette numbers.
        return _LIGHT if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else _DARK
    return _LIGHT if theme == "light" else _DARK
