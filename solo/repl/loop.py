"""Read a line, play it, show the reply."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from solo.commands import Manner, Reply
from solo.commands.completion import Suggestion, continuations
from solo.errors import Refusal
from solo.game import Game
from solo.narration.text import Text, message
from solo.repl.editor import Aids
from solo.repl.preferences import read_preferences, save_preferences
from solo.repl.settings import expanded, obey, setting_lines
from solo.repl.terminal import PROMPT, Terminal, until_closed


def run(
    game: Game, folder: Path, *, screen_reader: bool = False, poll: Callable[[], Text | None] | None = None
) -> int:
    """Play until the player leaves. `folder` is that of the saves; `poll` gives news of a watched file."""
    preferences, fault = read_preferences(folder)
    with until_closed():
        terminal = Terminal(folder, preferences, screen_reader)
        if fault:
            terminal.show(message(fault, "warning"))
        _Loop(game, folder, terminal, poll).play()
    return 0


class _Loop:
    def __init__(
        self, game: Game, folder: Path, terminal: Terminal, poll: Callable[[], Text | None] | None
    ) -> None:
        self.game = game
        self.folder = folder
        self.terminal = terminal
        self.poll = poll

    def play(self) -> None:
        self._serve(self.game.start)
        while not self.game.closed:
            try:
                aids = Aids(self._suggest, cache(self._toolbar), self.poll)
                line = self.terminal.read(aids, self.game.conversation.prompt_name() + PROMPT)
            except EOFError:
                line = "quit"
            line = expanded(line, self.terminal.preferences)
            if not self._change_settings(line):
                self._serve(partial(self.game.respond, line))

    def _serve(self, act: Callable[[], Reply]) -> None:
        terminal = self.terminal
        self.game.conversation.manner = Manner(True, terminal.screen, terminal.preferences.detail)
        with _uninterrupted():
            terminal.show(act().text)

    def _change_settings(self, line: str) -> bool:
        before = self.terminal.preferences
        try:
            obeyed = obey(line, before)
        except Refusal as refusal:
            obeyed = before, message(str(refusal))
        if obeyed is None:
            return False
        after, text = obeyed
        self.terminal.preferences = after
        if after != before:
            try:
                save_preferences(self.folder, after)
            except OSError as error:
                text += message(f"It will not outlast this game: {error}.", "warning")
        if after.reactions != before.reactions:
            self.game.respond(f"reactions {after.reactions}")
        self.terminal.show(text)
        return True

    def _toolbar(self, width: int) -> str:
        return self.game.conversation.toolbar(width)

    def _suggest(self, typed: str) -> list[Suggestion]:
        restores = [f"restore {name}" for name in self.game.checkpoint_names()]
        own = [*setting_lines(), *self.terminal.preferences.aliases, *restores] if typed.strip() else []
        found = [*self.game.conversation.suggest(typed), *continuations(typed, dict.fromkeys(own, ""))]
        return list({suggestion.word: suggestion for suggestion in found}.values())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C must not land between a command and its save, or between the save and its telling."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
