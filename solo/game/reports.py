"""When solo itself fails: one line for the player, and a file that shows how to make it fail again."""

import os
import platform
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import solo
from solo.storage.names import saves_folder, unused_name
from solo.storage.packs import SUFFIX, pack
from solo.storage.save import Save

REPORTS = ".reports"


def report_command(save: Save, line: str, presentation: object, saves: Path) -> str:
    """Call while handling the exception, with the save as it was before the line."""
    crash = {"typed": line, "manner": presentation, **_circumstances()}
    written = _write(saves, SUFFIX, lambda path: pack(save, path, crash))
    return f"solo failed on that command ({_what()}), and nothing was changed. {written}"


def report_failure(argv: list[str]) -> str:
    """Call while handling the exception."""
    facts = {"arguments": repr(argv), **_circumstances()}
    text = "".join(f"{name}: {value}\n" for name, value in facts.items())
    saves = saves_folder(argv[argv.index("--saves") + 1] if "--saves" in argv[:-1] else None)
    written = _write(saves, ".txt", lambda path: path.write_text(text, "utf-8", "backslashreplace"))
    return f"solo failed ({_what()}); no save was harmed. {written}"


def _what() -> str:
    return type(sys.exception()).__name__


def _circumstances() -> dict[str, str]:
    return {
        "solo": solo.__version__,
        "python": platform.python_version(),
        "system": platform.platform(),
        "traceback": traceback.format_exc().encode(errors="backslashreplace").decode(),
    }


def _write(saves: Path, suffix: str, write: Callable[[Path], object]) -> str:
    stem = f"solo-crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
    for choice in (saves / REPORTS, None):
        with suppress(OSError, solo.SoloError):
            folder = choice or Path(tempfile.gettempdir())
            folder.mkdir(parents=True, exist_ok=True)
            taken = (path.stem for path in folder.glob(f"{stem}*"))
            path = folder / f"{unused_name(stem, taken)}{suffix}"
            write(path)
            return f"To report it, send {path}"
    return "No report could be written."
