"""solo and its libraries, trimmed and made ready for the browser's file system."""

import gzip
import json
import subprocess
import sys
import zlib
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from solo.errors import SoloError
from solo.paths import content_root
from solo.publishing.writing import write_whole
from solo.web import bytecode, libraries
from solo.web.runtime import FILE_TIME, Files, cache_folder, lay_out

_PACKAGE = Path(__file__).resolve().parent.parent
_CODE_LEFT_OUT = ("content", "publishing", "repl", "tools")
_CONTENT_LEFT_OUT = ("adventures", "encounters", "importing", "templates", "parser/examples")


class Engine(NamedTuple):
    files: Files
    pyodide: Files
    compiled: bool


def build_engine(pyodide: Files, wheel: bytes) -> Engine:
    """What takes seconds to make is kept for the next site. Raises SoloError."""
    files = _under(_PACKAGE, "solo", "*.py", _CODE_LEFT_OUT)
    files |= _under(content_root(), "solo/content", "*.*", _CONTENT_LEFT_OUT)
    libs = libraries.pure_files() | libraries.wheel_files(wheel)
    key, kept = digest(files | libs | pyodide) + repr(bytecode.compilers()), cache_folder() / "engine"
    try:
        made = msgspec.msgpack.decode(zlib.decompress(kept.read_bytes()), type=dict[str, Files])[key]
    except (OSError, KeyError, zlib.error, msgspec.MsgspecError):
        made = _stock_caches(files) | (bytecode.precompiled(files | libs, pyodide) or {})
        with suppress(SoloError):
            write_whole(kept, zlib.compress(msgspec.msgpack.encode({key: made}), 1), "")
    stdlib = made.pop(bytecode.STDLIB, None)
    return Engine(
        files | libs | made, pyodide | {bytecode.STDLIB: stdlib or pyodide[bytecode.STDLIB]}, bool(stdlib)
    )


def _stock_caches(files: Files) -> Files:
    """The stock content as loaded, which would take seconds with the browser's YAML parser."""
    with TemporaryDirectory() as folder:
        lay_out(files, Path(folder))
        script = f"import sys; sys.path.insert(0, {folder!r}); from solo.web import host; host.fill_caches()"
        done = subprocess.run(
            [sys.executable, "-B", "-c", script], capture_output=True, text=True, errors="replace"
        )
        if done.returncode:
            raise SoloError(f"solo's copy for the browser does not start. Install solo again.\n{done.stderr}")
        caches = Path(folder).rglob("__pycache__/*.json")
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in caches}


def _under(root: Path, prefix: str, pattern: str, left_out: tuple[str, ...]) -> Files:
    names = (path.relative_to(root) for path in root.rglob(pattern) if path.is_file())
    return {
        f"{prefix}/{name.as_posix()}": (root / name).read_bytes()
        for name in names
        if not any(map(name.is_relative_to, left_out)) and not name.name.startswith(".")
    }


def digest(files: Files) -> str:
    return sha256(msgspec.msgpack.encode(sorted(files.items()))).hexdigest()[:10]


def packed(files: Files) -> bytes:
    """Gzip of a line of JSON, with each file's name and size, and then the files. The worker unpacks it."""
    names = sorted(files)
    index = json.dumps({"time": FILE_TIME, "files": [[name, len(files[name])] for name in names]}).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), 6, mtime=0)
