"""Pyodide's files: from a folder, or downloaded once from its own release and kept."""

import io
import json
import os
import tarfile
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import msgspec
from platformdirs import user_cache_path

from solo.errors import SoloError
from solo.publishing.writing import write_whole

VERSION = "314.0.8"
ABI = "2026_0"
PYTHON = "3.14"
MAGIC = b"+\x0e\r\n"  # That its bytecode starts with.
FILE_TIME = 1_700_000_000  # Of every file, here and in the browser, so that caches made here are valid there.
RELEASE = f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
LOCK = "pyodide-lock.json"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    LOCK: "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_MOST_BYTES = 30_000_000
_SECONDS = 30
_BY_HAND = f"Try again, or unpack {RELEASE} yourself and give its folder with --runtime DIR."

Files = dict[str, bytes]


def cache_folder() -> Path:
    return Path(os.environ.get("SOLO_CACHE") or user_cache_path("solo", appauthor=False))


def lay_out(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
        os.utime(folder / name, (FILE_TIME, FILE_TIME))


def runtime_in(folder: Path) -> Files:
    """Its files are the author's choice, and are not held to the hashes. Raises SoloError."""
    fix = f"Give the folder of Pyodide {VERSION}, which holds pyodide.asm.wasm, or leave --runtime out."
    try:
        files = {name: (folder / name).read_bytes() for name in HASHES}
        abi = json.loads(files[LOCK])["info"]["abi_version"]
    except OSError as error:
        raise SoloError(f"--runtime: {error.filename} cannot be read: {error.strerror}. {fix}") from None
    except (ValueError, LookupError, TypeError):
        raise SoloError(f"--runtime: {folder / LOCK} is damaged. {fix}") from None
    if abi != ABI:
        raise SoloError(f"--runtime: {folder} is another series of Pyodide, with the ABI {abi}. {fix}")
    return files


def kept_runtime() -> Files | None:
    """The copy from an earlier download, if it is still whole."""
    with suppress(OSError):
        files = {name: (_kept_at() / name).read_bytes() for name in HASHES}
        return None if _unsound(files) else files
    return None


def download_runtime() -> Files:
    """SOLO_PYODIDE_URL names a mirror of the release's archive. Raises SoloError."""
    url = os.environ.get("SOLO_PYODIDE_URL") or RELEASE
    try:
        with urlopen(url, timeout=_SECONDS) as response:
            archive = response.read(_MOST_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        reason = error if hasattr(error, "code") else getattr(error, "reason", error)
        raise SoloError(f"Pyodide could not be downloaded from {url}: {reason}. {_BY_HAND}") from None
    files = _unpacked(archive)
    if name := _unsound(files):
        fault = f"its {name} has the wrong SHA-256" if name in files else "it is cut short or is another file"
        raise SoloError(f"{url} is not Pyodide {VERSION}: {fault}. Nothing was kept. {_BY_HAND}")
    with suppress(SoloError):  # Without a cache it is downloaded each time.
        for name, data in files.items():
            write_whole(_kept_at() / name, data, "")
    return files


def lock_of(files: Files) -> bytes:
    """Less its list of packages, none of which the site holds."""
    return msgspec.json.encode(json.loads(files[LOCK]) | {"packages": {}})


def _kept_at() -> Path:
    return cache_folder() / f"pyodide-{VERSION}"


def _unpacked(archive: bytes) -> Files:
    files = {}
    with suppress(tarfile.TarError, EOFError, OSError), tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            name = member.name.rpartition("/")[2]
            if name in HASHES and member.isfile() and (file := tar.extractfile(member)):
                files[name] = file.read(_MOST_BYTES)
    return files


def _unsound(files: Files) -> str:
    """The name of a file that is missing or is not the pinned one."""
    return next((name for name in HASHES if sha256(files.get(name, b"")).hexdigest() != HASHES[name]), "")
