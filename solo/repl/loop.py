"""Read a line, play it, show the reply."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path

from solo.commands import Presentation, Reply
from solo.commands.completion import Suggestion, continuations
from solo.commands.conversation import LONGEST_LINE
from solo.commands.english.words import squashed, words_of
from solo.errors import Refusal
from solo.game import OpenGame
from solo.narration.text import BLANK, Text, clipped, harmless, message
from solo.repl.editor import Aids
from solo.repl.preferences import read_preferences, save_preferences
from solo.repl.settings import expanded, obey, setting_lines
from solo.repl.terminal import PROMPT, Terminal, until_closed
from solo.views.fight import goal_of

_FOR_THE_MENU = ("new", "newgame", "menu", "mainmenu", "another")


def run(
    game: OpenGame,
    folder: Path,
    *,
    screen_reader: bool = False,
    poll: Callable[[], Text | None] | None = None,
    menu: Callable[[], int] | None = None,
) -> int:
    """Play until the player leaves, and return the exit status.

    `folder` is that of the saves. `poll` gives news of a watched file, and `menu` offers another game.
    """
    preferences, fault = read_preferences(folder)
    with until_closed():
        terminal = Terminal(folder, preferences, screen_reader)
        if fault:
            terminal.show(message(fault, "warning"))
        if _Loop(game, folder, terminal, poll, menu is not None).play() and menu:
            return menu()
    return 0


class _Loop:
    def __init__(
        self,
        game: OpenGame,
        folder: Path,
        terminal: Terminal,
        poll: Callable[[], Text | None] | None,
        has_menu: bool,
    ) -> None:
        self.game = game
        self.folder = folder
        self.terminal = terminal
        self.poll = poll
        self.has_menu = has_menu

    def play(self) -> bool:
        """True if the player left to choose another game."""
        self._serve(self.game.start)
        told_of_end = another = False
        while not self.game.closed:
            conversation = self.game.conversation
            session = conversation.session
            ended = session.mode == "ended" and not session.question and not session.world.story.prisoners
            if ended and not told_of_end:
                onward = (
                    "`new` offers another game"
                    if self.has_menu
                    else "`quit`, then `solo`, offers another game"
                )
                self.terminal.show([BLANK, *message(f"{onward}; `undo` steps back into this one.", "hint")])
            told_of_end = ended
            line = self._read()
            if len(line) > LONGEST_LINE:  # The game refuses it, and nothing else need read it.
                self._serve(partial(self.game.respond, line))
                continue
            line = expanded(line, self.terminal.preferences)
            another = self.has_menu and squashed(words_of(line)) in _FOR_THE_MENU
            if not self._change_settings(line):
                self._serve(partial(self.game.respond, "quit" if another else line))
        return another

    def _read(self) -> str:
        aids = Aids(self._suggest, cache(self._toolbar), self.poll)
        try:
            return self.terminal.read(aids, self.game.conversation.prompt_name() + PROMPT)
        except EOFError:
            return "quit"

    def _goal(self) -> str:
        return " ".join(harmless(goal_of(self.game.conversation.session.context)).split())

    def _toolbar(self, width: int) -> str:
        """A fight's goal has a second row."""
        bar, goal = self.game.conversation.toolbar(width), self._goal()
        return f"{bar}\n{clipped(f'Goal: {goal}', width)}" if goal else bar

    def _serve(self, act: Callable[[], Reply]) -> None:
        terminal = self.terminal
        self.game.conversation.manner = Presentation(
            True, terminal.screen, terminal.preferences.detail, menu=self.has_menu
        )
        with _uninterrupted():
            text = act().text
            terminal.show_reply(text, below=bool(self._goal()))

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

    def _suggest(self, typed: str) -> list[Suggestion]:
        restores = [f"restore {name}" for name in self.game.checkpoint_names()]
        own = [*setting_lines(), *self.terminal.preferences.aliases, *restores] if typed.strip() else []
        found = [*self.game.conversation.suggest(typed), *continuations(typed, dict.fromkeys(own, ""))]
        return list({suggestion.word: suggestion for suggestion in found}.values())


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl-C, which must not land between a command, its save and its reply."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
