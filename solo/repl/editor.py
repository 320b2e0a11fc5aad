"""The prompt of a capable terminal: editing, history, completion and the toolbar."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_done, is_searching
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Window
from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.search import stop_search
from prompt_toolkit.shortcuts import CompleteStyle

from solo.commands.completion import Suggestion
from solo.commands.conversation import LONGEST_LINE
from solo.narration.text import Text
from solo.storage.disk import replace_whole

_KEPT = 1000  # Lines of history.
_POLL_SECONDS = 0.5
_LEAVING = "Ctrl-D or `quit` leaves. The game is saved as you go."


class Aids(NamedTuple):
    """What helps the player at one prompt."""

    suggest: Callable[[str], Iterable[Suggestion]] = lambda typed: ()
    toolbar: Callable[[int], str] = lambda width: ""
    news: Callable[[], Text | None] | None = None  # Polled while the player is idle.
    interruptible: bool = False  # Ctrl-C raises KeyboardInterrupt, rather than clearing the line.


class LastingHistory(FileHistory):
    """The lines typed, kept across restarts. A folder that cannot be written loses only these."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".history"
        super().__init__(self._path)

    def load_history_strings(self) -> Iterable[str]:
        lines: list[str] = []
        with suppress(OSError):
            lines = list(islice(super().load_history_strings(), 2 * _KEPT))
            if len(lines) == 2 * _KEPT:
                del lines[_KEPT:]
                # Each entry starts with a comment, and each of its own lines with a plus.
                entries = self._path.read_bytes().split(b"\n# ")[-_KEPT:]
                replace_whole(self._path, b"\n# ".join([b"", *entries]))
        return lines

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string[:LONGEST_LINE])


class Editor(Completer):
    def __init__(self, output: Output, folder: Path, show: Callable[[Text], None]) -> None:
        self._output = output
        self._show = show
        self._aids = Aids()
        self._interrupted = False
        keys = KeyBindings()
        keys.add("c-c")(self._clear_line)
        keys.add("<sigint>")(self._clear_line)
        keys.add("c-d", filter=is_searching)(self._leave_search)
        self._session: PromptSession[str] = PromptSession(
            history=LastingHistory(folder),
            completer=self,
            complete_while_typing=False,
            reserve_space_for_menu=6,
            key_bindings=keys,
            include_default_pygments_style=False,
            enable_suspend=True,
            output=output,
        )
        # The stock toolbar waits to be told where the cursor is, which not every terminal does.
        bar = Window(
            FormattedTextControl(self._toolbar),
            style="reverse",
            dont_extend_width=True,
            dont_extend_height=True,
        )
        rows = self._session.layout.container
        assert isinstance(rows, HSplit)
        rows.children.append(ConditionalContainer(bar, Condition(lambda: bool(self._toolbar())) & ~is_done))

    def read(self, prompt: str, aids: Aids, *, colour: bool, still: bool) -> str:
        """Raises EOFError. When `still`, nothing is drawn but the line itself."""
        self._aids = aids._replace(toolbar=Aids().toolbar) if still else aids
        self._interrupted = False
        return self._session.prompt(
            prompt,
            color_depth=ColorDepth.DEPTH_4_BIT if colour else ColorDepth.DEPTH_1_BIT,
            complete_style=CompleteStyle.READLINE_LIKE if still else CompleteStyle.COLUMN,
            pre_run=self._start_polling,
        )

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for word, replaces, note in self._aids.suggest(document.current_line_before_cursor):
            yield Completion(word, -replaces, display_meta=note)

    def _toolbar(self) -> str:
        words = self._aids.toolbar(self._output.get_size().columns - 3)
        if words and self._interrupted and not self._session.default_buffer.text:
            words = _LEAVING
        return "\n".join(f" {row} " for row in words.splitlines())

    def _clear_line(self, event: KeyPressEvent) -> None:
        if is_searching():
            stop_search()
        elif self._aids.interruptible:
            event.app.exit(exception=KeyboardInterrupt)
        else:
            self._interrupted = not event.current_buffer.text
        self._session.default_buffer.reset()

    def _leave_search(self, event: KeyPressEvent) -> None:
        stop_search()
        event.app.exit(exception=EOFError)

    def _start_polling(self) -> None:
        if self._aids.news:
            self._session.app.create_background_task(self._poll(self._aids.news))

    async def _poll(self, news: Callable[[], Text | None]) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if text := news():
                await run_in_terminal(lambda: self._show(text))
