"""The libraries that the engine needs in a browser, with their licences."""

import io
import subprocess
import sys
import sysconfig
import zipfile
from contextlib import suppress
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.errors import SoloError
from solo.publishing.writing import write_whole
from solo.web.runtime import ABI, PYTHON, Files, cache_folder

# msgspec is compiled, so its wheel for the browser comes through pip. The version is pinned, since
# not every release has such a wheel.
MSGSPEC = "0.23.0"
# These run as pure Python, and are copied as they are installed here. Module to distribution.
_PURE = {
    "six": "six",
    "tinydb": "tinydb",
    "transitions": "transitions",
    "wcwidth": "wcwidth",
    "yaml": "PyYAML",
}


def kept_wheel() -> bytes | None:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(_kept_at()) as wheel:
        return None if wheel.testzip() else _kept_at().read_bytes()
    return None


def download_wheel() -> bytes:
    """Raises SoloError."""
    target = [
        "--python-version",
        PYTHON,
        "--implementation",
        "cp",
        "--platform",
        f"pyemscripten_{ABI}_wasm32",
    ]
    quiet = ["--quiet", "--no-input", "--disable-pip-version-check", "--retries", "2"]
    with TemporaryDirectory() as folder:
        wanted = ["--no-deps", "--only-binary", ":all:", "--dest", folder, f"msgspec=={MSGSPEC}"]
        command = [sys.executable, *_pip(), "download", *quiet, *target, *wanted]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        wheel = next((path.read_bytes() for path in Path(folder).glob("*.whl")), None)
    if wheel is None:
        said = "".join(f"\n  {line[:300]}" for line in done.stderr.strip().splitlines()[-3:])
        raise SoloError(
            f"pip could not download msgspec {MSGSPEC} for the browser. "
            f"Check the connection and pip's settings, and try again. It said:{said}"
        )
    with suppress(SoloError):
        write_whole(_kept_at(), wheel, "")
    return wheel


def _kept_at() -> Path:
    return cache_folder() / f"msgspec-{MSGSPEC}-{ABI}.whl"


def _pip() -> list[str]:
    """uv's environments have no pip, but Python carries one that runs from its wheel."""
    places = (
        Path(sysconfig.get_path("stdlib"), "ensurepip/_bundled"),
        sysconfig.get_config_var("WHEEL_PKG_DIR"),
    )
    spares = [wheel for place in filter(None, places) for wheel in Path(place).glob("pip-*.whl")]
    return [str(spares[0] / "pip")] if spares and not find_spec("pip") else ["-m", "pip"]


def wheel_files(wheel: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith((".py", ".so"))}


def pure_files() -> Files:
    files = {}
    for module in _PURE:
        spec = find_spec(module)
        assert spec
        origin = Path(spec.origin or "")
        for path in origin.parent.rglob("*.py") if spec.submodule_search_locations else [origin]:
            top = origin.parent.parent if spec.submodule_search_locations else origin.parent
            files[path.relative_to(top).as_posix()] = path.read_bytes()
    return files


def licences() -> dict[str, str]:
    """Each library's name to its terms, which must go wherever its code does."""
    return {name: licence_of(name) for name in ("msgspec", *_PURE.values())}


def licence_of(name: str) -> str:
    with suppress(metadata.PackageNotFoundError, OSError):
        for file in metadata.files(name) or ():
            if file.name.upper().startswith("LICEN") and file.parts[0].endswith("-info"):
                return file.read_text(encoding="utf-8")
    return f"Its licence was not installed with it here. It is in the source of {name}."
