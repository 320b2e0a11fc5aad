"""`solo publish`: one checked file, or a web site, to hand to players."""

import argparse
import os
import sys
from pathlib import Path

from solo.authoring.faults import listed
from solo.bundles.installed import manifest_at
from solo.bundles.manifest import SUFFIX
from solo.errors import UsageError
from solo.publishing.bundling import Bundle, bundle
from solo.publishing.writing import write_whole
from solo.storage.names import shell_word
from solo.tools.progress import progress_bar
from solo.tools.streams import print_error


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("content", metavar="PATH", help="a file, a folder, or a name from `solo list`")
    parser.add_argument(
        "--out", type=Path, metavar="FILE_OR_DIR", help="where to write it; else NAME.zip or NAME-web"
    )
    parser.add_argument("--web", action="store_true", help="make a site that plays it in a browser")
    parser.add_argument("--runtime", type=Path, metavar="DIR", help="with --web: a Pyodide already on disk")


def run(args: argparse.Namespace) -> int:
    if args.runtime and not args.web:
        raise UsageError("--runtime is for a web site. Add --web, or leave it out.")
    made = bundle(args.content)
    for warning in made.warnings:
        print_error(str(warning))
    print(_publish_site(made, args.out, args.runtime) if args.web else _publish_file(made, args.out))
    about = made.manifest
    if unsaid := [f"'{key}'" for key in ("author", "version", "licence") if not getattr(about, key)]:
        print(f"It gives no {listed(unsaid)}. These keys go beside 'title'.")
    return 0


def _publish_file(made: Bundle, out: Path | None) -> str:
    about = made.manifest
    if out is None or os.path.isdir(out):  # noqa: PTH112 - Path's raises on a name that is too long
        out = (out or Path()) / (about.name + SUFFIX)
    if out.suffix.lower() != SUFFIX:
        raise UsageError(f"--out {out}: a published file's name ends in .zip.")
    if os.path.lexists(out) and not (out.is_file() and (not out.stat().st_size or manifest_at(out))):
        raise UsageError(f"{out} is already there, and solo did not publish it. Name another with --out.")
    write_whole(out, made.data, "Name another place with --out.")
    carried = f" It carries {listed(about.needs, 'and')}." if about.needs else ""
    file = shell_word(out.name)
    use = f"`solo play {file}` plays it, and " * bool(made.content)
    return (
        f"Published {about.called}: {out} ({max(1, len(made.data) / 1000):,.0f} kB).{carried}\n"
        f"{use}`solo install {file}` puts it on a shelf."
    )


def _publish_site(made: Bundle, out: Path | None, pyodide: Path | None) -> str:
    from solo.web import engine, libraries, runtime, site

    if made.content is None:
        raise UsageError(
            f"{made.manifest.title} is a library, with nothing to play. Publish it without --web."
        )
    out = out or Path(f"{made.manifest.name}-web")
    site.check_place(out)
    python = runtime.runtime_in(pyodide) if pyodide else runtime.kept_runtime()
    if python is None:
        print(f"Downloading Pyodide {runtime.VERSION} (7 MB). It is kept for next time.", file=sys.stderr)
        python = runtime.download_runtime()
    with progress_bar() as show:
        show(0, "Fetching libraries")
        wheel = libraries.kept_wheel() or libraries.download_wheel()
        show(0.2, "Compiling, which is slow only the first time")
        built = engine.build_engine(python, wheel)
    site.write_site(site.site_files(made, built), out)
    advice = "Upload it to itch.io as an HTML game, or unpack it on any web host."
    if out.is_dir():
        advice = (
            "Upload the folder to any web host. To try it first, run\n"
            f"`python3 -m http.server -d {shell_word(str(out))}` and open http://localhost:8000."
        )
    if not built.compiled:
        advice += f"\nIt starts twice as fast if Python {runtime.PYTHON} or Node is here to compile it."
    return f"Published {made.manifest.called}: {out}.\n{advice}"
