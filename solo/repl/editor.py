"""The prompt of a capable terminal: editing, history, completion and the toolbar."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, is_done
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import ConditionalContainer, FormattedTextControl, HSplit, Window
from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.shortcuts import CompleteStyle

from solo.commands.completion import Suggestion
from solo.narration.text import Text
from solo.repl.history import LastingHistory

_POLL_SECONDS = 0.5
_LEAVING = "Ctrl-D or `quit` leaves. The game is saved as you go."


class Aids(NamedTuple):
    """What helps the player at one prompt."""

    suggest: Callable[[str], Iterable[Suggestion]] = lambda typed: ()
    toolbar: Callable[[int], str] = lambda width: ""
    news: Callable[[], Text | None] | None = None  # Polled while the player is idle.


class Editor(Completer):
    def __init__(self, output: Output, folder: Path, show: Callable[[Text], None]) -> None:
        self._output = output
        self._show = show
        self._aids = Aids()
        self._interrupted = False
        keys = KeyBindings()
        keys.add("c-c")(self._clear_line)
        keys.add("<sigint>")(self._clear_line)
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
        bar = Window(FormattedTextControl(self._toolbar), height=1, style="reverse", dont_extend_width=True)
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
        return words and f" {words} "

    def _clear_line(self, event: KeyPressEvent) -> None:
        self._interrupted = not event.current_buffer.text
        event.current_buffer.reset()

    def _start_polling(self) -> None:
        if self._aids.news:
            self._session.app.create_background_task(self._poll(self._aids.news))

    async def _poll(self, news: Callable[[], Text | None]) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if text := news():
                await run_in_terminal(lambda: self._show(text))
