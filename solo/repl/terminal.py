"""Reading and showing text, on whatever is attached: a terminal, a dumb one, or a pipe."""

import codecs
import locale
import shutil
import sys
from collections import deque
from itertools import groupby
from pathlib import Path

from prompt_toolkit import styles
from prompt_toolkit.output import ColorDepth, Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.utils import is_dumb_terminal

from solo.commands.conversation import LONGEST_LINE
from solo.narration.layout import asciified, lay_out
from solo.narration.text import Line, Screen, Style, Text, message, paragraph
from solo.repl.editor import Aids, Editor
from solo.repl.paging import pages, summary
from solo.repl.preferences import Preferences, palette

PROMPT = "> "
_MORE = "(Enter for more) "
_SPARE_ROWS = 2  # A title can scroll away without a word being said of it.
_WIDEST_PROSE = 100  # A longer line is hard to follow.


class Terminal:
    """Output only ever scrolls. Each piece is laid out for the width of that moment."""

    def __init__(self, folder: Path, preferences: Preferences, screen_reader: bool) -> None:
        self.preferences = preferences
        self._reader = screen_reader
        self._pasted: deque[str] = deque()
        self._told_of_paging = False
        self._ascii = _only_ascii()
        self._output = create_output() if sys.stdout.isatty() and not is_dumb_terminal() else None
        if isinstance(self._output, Vt100_Output):
            self._output.enable_cpr = False
        self._editor = Editor(self._output, folder, self.show) if self._output and _typed() else None

    @property
    def screen(self) -> Screen:
        rows, columns = self._output.get_size() if self._output else (0, shutil.get_terminal_size().columns)
        return Screen(columns, self._reader or self.preferences.reader == "on", rows if self._editor else 0)

    def show(self, text: Text) -> None:
        self._write(self._laid_out(text))

    def show_reply(self, text: Text, below: int = 0) -> None:
        """With `paging` on, a screenful at a time. `below` counts any further rows of toolbar."""
        lines, screen = self._laid_out(text), self.screen
        if not screen.height:
            return self._write(lines)
        *earlier, last = pages(lines, screen.rows - below)
        pausing = self.preferences.paging == "on"
        for page in earlier:
            self._write(page)
            pausing = pausing and not self._pasted and self._wait()
        self._write(last)
        is_lost = earlier and len(lines) > screen.height + _SPARE_ROWS
        if is_lost and self.preferences.paging == "off" and not self._told_of_paging:
            self._told_of_paging = True
            self.show(message("(Some of that is above the screen. `set paging on` pauses for it.)", "dim"))
        if not pausing:
            self.show(summary(text, screen.rows - below, lambda part: len(self._laid_out(part))))
        return None

    def _wait(self) -> bool:
        """False if the player would rather go on: by Ctrl-C, or by a command, which is kept."""
        try:
            typed = self.read(Aids(interruptible=True), _MORE)
        except KeyboardInterrupt:
            return False
        except EOFError:
            typed = "quit"
        if typed:
            self._pasted.appendleft(typed)
        return not typed

    def _laid_out(self, text: Text) -> list[Line]:
        screen = self.screen
        return [
            line
            for drawn, blocks in groupby(text, lambda block: block.fixed or block.beside)
            for line in lay_out(
                [*blocks], screen.width if drawn else min(screen.width, _WIDEST_PROSE), self._ascii
            )
        ]

    def _write(self, lines: list[Line]) -> None:
        if not lines:
            return
        colours = {} if self.screen.reader else palette(self.preferences.theme)
        if self._output and colours:
            _paint(self._output, lines, colours)
        else:
            print("\n".join("".join(words for _, words in line) for line in lines), flush=True)

    def read(self, aids: Aids | None = None, prompt: str = PROMPT) -> str:
        """One line. Raises EOFError when there are no more."""
        aids = aids or Aids()
        if self._pasted:
            return self._echoed(prompt, self._pasted.popleft())
        if not self._editor:
            return self._read_plainly(prompt, aids)
        if self._ascii:
            bar, prompt = aids.toolbar, asciified(prompt)
            aids = aids._replace(toolbar=lambda width: asciified(bar(width)))
        colour = bool(palette(self.preferences.theme))
        typed = self._editor.read(prompt, aids, colour=colour, still=self.screen.reader)
        lines = [line for line in typed.splitlines() if line.strip()]
        if len(lines) < 2:
            return "".join(lines)
        self._pasted += lines
        return self.read(aids, prompt)

    def _read_plainly(self, prompt: str, aids: Aids) -> str:
        while True:
            try:
                if _typed():
                    print(prompt, end="", flush=True)
                line = sys.stdin.readline() if sys.stdin else ""
                break
            except KeyboardInterrupt:
                if not _typed():
                    raise EOFError from None
                print()
        if not line:
            print(end="\n" * _typed())
            raise EOFError
        line = line.strip("\r\n\ufeff")
        if not _typed():
            self._echoed(prompt, line)
        elif not sys.stdout.isatty():
            self._echoed("", line)
        if aids.news:
            self.show(aids.news() or [])
        return line

    def _echoed(self, prompt: str, line: str) -> str:
        self.show([paragraph(prompt, ("command", line[:LONGEST_LINE]), hang=len(prompt))])
        return line


def _paint(output: Output, lines: list[Line], colours: dict[Style, str]) -> None:
    """print_formatted_text would do, but it builds a whole style sheet on each call."""
    sheet = styles.Style([])
    attributes = {style: sheet.get_attrs_for_style_str(colour) for style, colour in colours.items()}
    for line in lines:
        for style, words in line:
            if style in attributes:
                output.set_attributes(attributes[style], ColorDepth.DEPTH_4_BIT)
                output.write(words)
                output.reset_attributes()
            else:
                output.write(words)
        output.write("\n")
    output.flush()


def _typed() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def _only_ascii() -> bool:
    if sys.stdout.isatty() and codecs.lookup(locale.getencoding()).name == "ascii":
        return True
    return not codecs.lookup(sys.stdout.encoding or "ascii").name.startswith("utf")
