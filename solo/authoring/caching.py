"""Stock content is read at every start, so its loaded form is kept, as Python keeps bytecode."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from solo.model.base import from_data, to_data

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
FOLDER = _PACKAGE / "authoring" / "__pycache__"
# A change to any code here may change what the same files load as. The loader's other imports, such as
# the rulesets, only say which names are allowed.
_CODE = ("authoring", "board", "dice", "language", "model", "story")


def cached(name: str, sources: Iterable[Path], kind: type[T], load: Callable[[], T]) -> T:
    """What `load` gives, unless the copy from last time is whole and no source has changed since."""
    path = FOLDER / f"{name}.json"
    # Taken before loading, so that an edit made meanwhile leaves the copy stale and not wrong.
    stamp = sorted([*map(_stamp, sources), *_code_stamps()])
    with suppress(OSError, RecursionError, ValueError, TypeError, msgspec.MsgspecError):
        kept_stamp, data = msgspec.json.decode(path.read_bytes())
        if kept_stamp == stamp:
            return from_data(data, kind)
    value = load()
    draft = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # Where solo is installed read-only, it is read afresh each time.
        FOLDER.mkdir(exist_ok=True)
        try:
            draft.write_bytes(msgspec.json.encode([stamp, to_data(value)]))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return value


@cache
def _code_stamps() -> list[str]:
    stamps, folders = [], [str(_PACKAGE / part) for part in _CODE]
    for folder in folders:
        for entry in os.scandir(folder):
            if entry.name.endswith(".py"):
                stamps.append(_stamp(entry))
            elif entry.name != "__pycache__" and entry.is_dir():
                folders.append(entry.path)
    return stamps


def _stamp(file: "Path | os.DirEntry[str]") -> str:
    try:
        status = file.stat()
    except OSError:  # An editor's lock, which is a link to nowhere; or a file being replaced.
        return file.name
    return f"{file.name} {status.st_size} {status.st_mtime_ns}"
