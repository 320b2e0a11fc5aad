"""A site's size, its start and its commands: `SOLO_TEST_PYODIDE=DIR python -m tests.bench.web`."""

import argparse
import contextlib
import io
import random
import tempfile
from pathlib import Path
from statistics import median

from solo.web import bytecode
from tests.bench.measuring import Piped, compile_solo, report, timed
from tests.web.browsing import DESKTOP, Player, chromium, compressed_size, publish, serving

_NOTE_REPLIES = """
Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", () => (window.replied = performance.now()));
    }
}"""
# Milliseconds from a line's submission until its reply is stored and back, and until that is laid out.
_TIMED = """(line) => new Promise((resolve) => {
    const start = performance.now();
    const done = ({ detail }) => resolve([detail.ok, replied - start, performance.now() - start]);
    document.addEventListener("solo:answer", done, { once: true });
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
    """Each command's milliseconds in `solo play --json` and in the page, taken in turn."""
    flags, dice = ("--seed", seed, "--saves", saves), random.Random(seed)
    with browser.new_context(**DESKTOP) as context, Piped("play", name, *flags) as game:
        context.add_init_script(_NOTE_REPLIES)
        page = Player(context, f"{server.url}/{name}/?seed={seed}").page
        for _ in range(30):
            if not (options := game.reply["options"]):
                return
            line = "auto" if "auto" in options else dice.choice(options)
            page.wait_for_timeout(400)  # As a player would, so that the last reply has been painted.
            terminal = timed(game.send, line)
            ok, *web = page.evaluate(_TIMED, line)
            if not ok:  # The page asks to confirm what --json does not, and the two games have parted.
                return
            yield terminal, *web


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["the-ferry-bell", "goblin-court"])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seeds", type=int, default=3, help="games in which commands are timed")
    parser.add_argument("--uncompiled", action="store_true", help="as with neither Python 3.14 nor Node")
    args = parser.parse_args()
    if args.uncompiled:
        bytecode.compilers = list
    compile_solo()
    with tempfile.TemporaryDirectory() as root, serving(root) as server, chromium() as browser:
        for name in args.names:
            with contextlib.redirect_stdout(io.StringIO()):
                publish(name, Path(root, name))
            seconds = median(first_screens(browser, server, name, args.repeats))
            report(f"{name}: first screen", seconds, " s", 5)
            sent = [Path(root + path + "index.html" * path.endswith("/")) for path, _ in server.asked]
            report(f"{name}: sent, gzipped", sum(map(compressed_size, sent)) / 1e6, " MB", 15)
            saves = Path(root, "saves")
            times = [
                row for seed in range(args.seeds) for row in commands(browser, server, name, seed, saves)
            ]
            if times:
                terminal, replied, drawn = map(median, zip(*times, strict=True))
                report(f"{name}: median of {len(times)} commands in --json", terminal, " ms")
                report(f"{name}: saved and answered, {replied:.0f} ms", replied / terminal, "x", 4)
                report(f"{name}: and laid out, {drawn:.0f} ms", drawn / terminal, "x", 4)


if __name__ == "__main__":
    main()
