"""The files of a site, and putting them in a folder."""

import json
import os
import re
import shutil
from html import escape
from pathlib import Path
from string import Template

import msgspec

import solo
from solo.bundles.manifest import SUFFIX
from solo.bundles.zips import BadZip, one_file_in, zipped
from solo.errors import UsageError
from solo.model.base import to_data
from solo.publishing.bundling import Bundle
from solo.publishing.writing import write_whole
from solo.web import libraries, runtime
from solo.web.engine import Engine, digest, packed
from solo.web.runtime import Files

INDEX = "index.html"

PAGE = Path(__file__).resolve().parent / "page"
_MARK = b'<meta name="generator" content="solo'
_OUR_FOLDER = re.compile(r"(game|pyodide)-[0-9a-f]{10}")
_RUNTIME_TERMS = """\
Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at
https://github.com/pyodide/pyodide, and some of it may be here as bytecode. It holds Python, which is
copyright the Python Software Foundation and under the PSF License (https://docs.python.org/3/license.html)."""


def site_files(bundle: Bundle, engine: Engine) -> Files:
    """Each folder is named for what it holds, so a browser never mixes two versions of a site."""
    about = bundle.manifest
    # Some hosts do not serve .mjs as a script.
    python = {name.replace(".mjs", ".js"): data for name, data in engine.pyodide.items()}
    python[runtime.LOCK] = runtime.lock_of(engine.pyodide)
    game = {path.name: path.read_bytes() for pattern in ("*.js", "*.css") for path in PAGE.glob(pattern)}
    game["engine.data"] = packed(engine.files | game_files(bundle))
    game["licences.txt"] = _licences().encode()
    game_at, python_at = f"game-{digest(game)}", f"pyodide-{digest(python)}"
    settings = {
        "about": msgspec.to_builtins(about),
        "python": python_at,
        "bytes": len(game["engine.data"])
        + sum(len(python[name]) for name in python if not name.endswith(".js")),
    }
    words = {
        "title": about.title,
        "byline": f"by {about.author}" * bool(about.author),
        "description": f"{about.called}. A tabletop adventure for one, played in the browser.",
        "version": solo.__version__,
        "folder": game_at,
        "settings": json.dumps(settings),
    }
    index = Template((PAGE / INDEX).read_text(encoding="utf-8"))
    return {
        **{f"{game_at}/{name}": data for name, data in game.items()},
        **{f"{python_at}/{name}": data for name, data in python.items()},
        INDEX: index.substitute({key: escape(text) for key, text in words.items()}).encode(),
    }


def game_files(bundle: Bundle) -> Files:
    """The content goes already loaded. The published file is there for `reload` to read."""
    loaded = msgspec.json.encode(to_data(bundle.content))
    return {f"game/{bundle.manifest.name}{SUFFIX}": bundle.data, "game/content.json": loaded}


def _licences() -> str:
    terms = {
        "solo": libraries.licence_of("solo-adventure"),
        "Pyodide": _RUNTIME_TERMS,
        **libraries.licences(),
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in terms.items())


def check_place(out: Path) -> None:
    """A site goes only where there is nothing, or an earlier site. Raises UsageError."""
    try:
        if out.is_dir():
            index = (out / INDEX).read_bytes() if (out / INDEX).is_file() else b""
            free = all(name.startswith(".") or _OUR_FOLDER.fullmatch(name) for name in os.listdir(out))  # noqa: PTH208
        else:
            free = not os.path.lexists(out)
            index = b"" if free else one_file_in(out, INDEX)
    except (OSError, BadZip):
        free, index = False, b""
    if not free and _MARK not in index:
        raise UsageError(
            f"{out} is already there, and is not a site that solo published. Name another with --out."
        )


def write_site(files: Files, out: Path) -> None:
    """To a folder or a zip. The index goes last, so an earlier site works until this one is whole."""
    fix = "Name another place with --out."
    if out.suffix.lower() == SUFFIX and not out.is_dir():
        write_whole(out, zipped(files, compress=True), fix)
        return
    for name in sorted(files, key=INDEX.__eq__):
        write_whole(out / name, files[name], fix)
    current = {name.partition("/")[0] for name in files}
    for path in out.iterdir():
        if _OUR_FOLDER.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path, ignore_errors=True)
