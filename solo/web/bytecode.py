"""Compiles Python for the browser ahead of time, which is most of the wait at a site's start.

Only Python 3.14 can make its bytecode: solo's own if it is that, one on the PATH, or Pyodide under Node.
"""

import io
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from solo.bundles.zips import zipped
from solo.web.runtime import MAGIC, PYTHON, Files, lay_out

STDLIB = "python_stdlib.zip"

# What Pyodide and the engine import as they start. The whole library would be megabytes more to send.
_IMPORTED = """
__future__ _collections_abc _colorize _opcode_metadata _py_warnings _pyodide _sitebuiltins _ssl _weakrefset
abc annotationlib ast asyncio base64 bisect bz2 codecs codeop collections compression concurrent contextlib
contextvars copy copyreg dataclasses datetime decimal difflib dis enum fnmatch fractions functools
genericpath glob graphlib hashlib heapq importlib inspect io json keyword linecache locale logging lzma
ntpath numbers opcode operator os pathlib pkgutil posixpath pyodide random re reprlib selectors shutil signal
socket ssl stat string struct subprocess tempfile textwrap threading token tokenize traceback types typing
uuid warnings weakref zipfile
"""
_COMPILE = f"""
import importlib.util, pathlib, py_compile
assert importlib.util.MAGIC_NUMBER == {MAGIC!r}
for path in pathlib.Path().rglob("*.py"):
    mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(path), f"{{path}}c", path.as_posix(), True, 0, mode)
"""
_UNDER_NODE = """
const python = await (await import("../pyodide/pyodide.mjs")).loadPyodide({ indexURL: "../pyodide/" });
python.mountNodeFS("/work", ".");
python.FS.chdir("/work");
python.runPython(process.argv[2]);
"""
_SECONDS = 300


def compilers() -> list[list[str]]:
    """The commands to try, each of which takes a Python script."""
    own = sys.executable if sys.version.startswith(f"{PYTHON}.") else None
    python, node = own or shutil.which(f"python{PYTHON}"), shutil.which("node")
    return [*([[python, "-I", "-c"]] if python else []), *([[node, "compile.mjs"]] if node else [])]


def precompiled(engine: Files, pyodide: Files) -> Files | None:
    """The engine's bytecode and a new standard library. None if nothing here can make them."""
    with zipfile.ZipFile(io.BytesIO(pyodide[STDLIB])) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    imported = _IMPORTED.split()
    wanted = {
        name: data for name, data in stdlib.items() if name.split("/")[0].removesuffix(".py") in imported
    }
    made = _compiled(engine | wanted, pyodide)
    if made is None:
        return None
    stdlib = {f"{name}c" if name in made else name: made.get(name, data) for name, data in stdlib.items()}
    tag = f"cpython-{PYTHON.replace('.', '')}"
    places = {name: Path(name).parent / "__pycache__" / f"{Path(name).stem}.{tag}.pyc" for name in engine}
    files = {place.as_posix(): made[name] for name, place in places.items() if name in made}
    return files | {STDLIB: zipped(stdlib, compress=True)}


def _compiled(files: Files, pyodide: Files) -> Files | None:
    """Each source's name to its bytecode."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with TemporaryDirectory() as folder:
        work = Path(folder, "work")
        lay_out(sources | {"compile.mjs": _UNDER_NODE.encode()}, work)
        lay_out(pyodide, Path(folder, "pyodide"))
        for command in compilers():
            try:
                subprocess.run(
                    [*command, _COMPILE], cwd=work, capture_output=True, timeout=_SECONDS, check=True
                )
                return {name: (work / f"{name}c").read_bytes() for name in sources}
            except (OSError, subprocess.SubprocessError):
                continue
    return None
