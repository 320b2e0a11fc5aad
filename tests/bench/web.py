"""A site's size, its start and its commands: `SOLO_TEST_PYODIDE=DIR python -m tests.bench.web`."""

import argparse
import contextlib
import io
import tempfile
from pathlib import Path
from statistics import median, quantiles

from solo.web import bytecode
from tests.bench.measuring import Piped, compile_solo, report, timed
from tests.web.browsing import DESKTOP, Player, chromium, compressed_size, publish, serving

# From the line's submission until the reply is saved, drawn and laid out.
_TIMED = """(line) => new Promise((resolve) => {
    const start = performance.now();
    document.addEventListener("solo:answer", ({ detail }) => {
        document.body.offsetHeight;
        resolve([performance.now() - start, detail.view.mode, !!detail.view.question]);
    }, { once: true });
    document.getElementById("line").value = line;
    document.getElementById("prompt").requestSubmit();
})"""


def first_screens(browser, server, name, repeats):
    """Seconds until the game takes commands, each time in a browser with nothing cached."""
    for _ in range(repeats):
        with browser.new_context(**DESKTOP) as context:
            server.asked.clear()
            yield Player(context, f"{server.url}/{name}/").answer["at"] / 1000


def commands(browser, server, name, seed, saves):
    """Each command's milliseconds in the page and in `solo play --json`, taken in turn."""
    with (
        browser.new_context(**DESKTOP) as context,
        Piped("play", name, "--seed", seed, "--saves", saves) as game,
    ):
        page = Player(context, f"{server.url}/{name}/?seed={seed}").page
        for _ in range(40):
            if options := game.reply["options"]:
                line = "auto" if "auto" in options else options[seed % len(options)]
                yield page.evaluate(_TIMED, line)[0], timed(game.send, line)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["the-ferry-bell", "goblin-court"])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--uncompiled", action="store_true", help="as with neither Python 3.14 nor Node")
    args = parser.parse_args()
    if args.uncompiled:
        bytecode.compilers = list
    compile_solo()
    with tempfile.TemporaryDirectory() as root, serving(root) as server, chromium() as browser:
        for name in args.names:
            with contextlib.redirect_stdout(io.StringIO()):
                publish(name, Path(root, name))
            report(
                f"{name}: first screen", median(first_screens(browser, server, name, args.repeats)), " s", 5
            )
            sent = [Path(root + path + "index.html" * path.endswith("/")) for path, _ in server.asked]
            report(f"{name}: sent, gzipped", sum(map(compressed_size, sent)) / 1e6, " MB", 15)
            pairs = [
                pair
                for seed in range(args.repeats)
                for pair in commands(browser, server, name, seed, Path(root, "saves"))
            ]
            for label, figure in (("median", median), ("p95", lambda times: quantiles(times, n=20)[-1])):
                web, terminal = map(figure, zip(*pairs, strict=True))
                report(
                    f"{name}: {label} of {len(pairs)}, {web:.0f} ms to {terminal:.1f} ms",
                    web / terminal,
                    "x",
                    4,
                )


if __name__ == "__main__":
    main()
