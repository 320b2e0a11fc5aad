"""A local web server, a headless browser, and a player at its page."""

import gzip
import os
import shutil
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from solo.cli import main

RUNTIME = os.environ.get("SOLO_TEST_PYODIDE")
BROWSER = os.environ.get("SOLO_TEST_BROWSER") or shutil.which("chromium") or shutil.which("google-chrome")
PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_LISTEN = """
window.answers = [];
document.addEventListener("solo:answer", ({ detail }) => answers.push({ ...detail, at: performance.now() }));
"""


class Handler(SimpleHTTPRequestHandler):
    """As a poor host would be: it knows no type for WebAssembly."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_message(self, *message):
        pass


@contextmanager
def serving(folder):
    """The server has `url`, and `asked` lists each request's path and status."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=BROWSER, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


def publish(content, out):
    assert main(["publish", str(content), "--web", "--out", str(out), "--runtime", RUNTIME]) == 0


@cache
def compressed_size(path: Path):
    return len(gzip.compress(path.read_bytes(), 6))


class Player:
    """One tab. `frame` is the page itself, or the iframe in it."""

    def __init__(self, context, url, framed=False):
        self.page, self.errors, self._framed = context.new_page(), [], framed
        self.page.set_default_timeout(45_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.add_init_script(_LISTEN)
        self.page.goto(url)
        self._arrive()

    def reload(self):
        self.page.reload()
        self._arrive()

    def _arrive(self):
        self.frame = self.page.frames[self._framed]
        self._count = 0
        self.wait()

    def wait(self):
        """For the next answer, which becomes `answer`."""
        self.answer = self.frame.evaluate(
            """(count) => answers[count] ?? new Promise((resolve, reject) => {
                document.addEventListener("solo:answer", () => resolve(answers[count]));
                setTimeout(() => reject(document.body.innerText), 60000);
            })""",
            self._count,
        )
        self._count += 1
        self.view = self.answer["view"]
        return self.answer

    def type(self, line):
        self.frame.fill("#line", line)
        self.frame.press("#line", "Enter")
        return self.wait()

    def click(self, selector):
        self.frame.locator(selector).first.click()
        return self.wait()

    def press(self, line):
        """The button for a move, which may be behind "more"."""
        button = f'#moves [data-key="{line}"]'
        if not self.frame.locator(button).count():
            self.frame.click("#moves .more")
        return self.click(button)

    def text(self, selector="#story"):
        return self.frame.inner_text(selector)

    @property
    def answers(self):
        return self.frame.evaluate("answers")
