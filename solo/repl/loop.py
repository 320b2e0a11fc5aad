"""Read a line, play it, show the reply."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from solo.commands import Presentation, Reply
from solo.commands.completion import Suggestion, continuations
from solo.commands.conversation import LONGEST_LINE
from solo.commands.english.words import squashed, words_of
from solo.errors import Refusal
from solo.game import OpenGame
from solo.model.english import listed
from solo.model.sheet import Sheet
from solo.model.story import MAX_PARTY
from solo.narration.text import BLANK, Text, clipped, harmless, message
from solo.repl.editor import Aids
from solo.repl.preferences import read_preferences, save_preferences
from solo.repl.settings import expanded, obey, setting_lines
from solo.repl.terminal import PROMPT, Terminal
from solo.views.fight import goal_of

_FOR_THE_MENU = ("new", "newgame", "menu", "mainmenu", "another")
_ONWARD = ("onward", "onwards", "goon", "carryon", "next")


class Veterans(NamedTuple):
    """The living heroes of a finished game, and the save that has them."""

    save: str
    sheets: tuple[Sheet, ...]


def run(
    game: OpenGame,
    folder: Path,
    *,
    screen_reader: bool = False,
    poll: Callable[[], Text | None] | None = None,
    menu: Callable[[Veterans | None], int] | None = None,
) -> int:
    """Play until the player leaves, and return the exit status.

    `folder` is that of the saves. `poll` gives news of a watched file, and `menu` offers another game.
    """
    preferences, fault = read_preferences(folder)
    with suppress(EOFError):
        terminal = Terminal(folder, preferences, screen_reader)
        if fault:
            terminal.show(message(fault, "warning"))
        loop = _Loop(game, folder, terminal, poll, menu is not None)
        if loop.play() and menu:
            return menu(loop.going_on)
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
        self.going_on: Veterans | None = None

    def play(self) -> bool:
        """True if the player left to choose another game."""
        self._serve(self.game.start)
        told_of_end = another = False
        while not self.game.closed:
            conversation = self.game.conversation
            session = conversation.session
            ended = session.mode == "ended" and not session.question and not session.world.story.prisoners
            veterans = self._veterans() if ended else None
            if ended and not told_of_end:
                self._offer_more(veterans)
            told_of_end = ended
            line = self._read()
            if len(line) > LONGEST_LINE:  # The game refuses it, and nothing else need read it.
                self._serve(partial(self.game.respond, line))
                continue
            line = expanded(line, self.terminal.preferences)
            said = squashed(words_of(line))
            self.going_on = veterans if said in _ONWARD else None
            another = self.has_menu and (said in _FOR_THE_MENU or self.going_on is not None)
            if not self._change_settings(line):
                self._serve(partial(self.game.respond, "quit" if another else line))
        return another

    def _veterans(self) -> Veterans | None:
        party = self.game.conversation.session.world.party
        sheets = tuple(hero.sheet for hero in party if hero.life != "dead")
        able = self.has_menu and self.game.name and 0 < len(sheets) <= MAX_PARTY
        return Veterans(self.game.name, sheets) if able else None

    def _offer_more(self, veterans: Veterans | None) -> None:
        lines = [BLANK]
        if veterans:
            who = harmless(listed(sheet.name for sheet in veterans.sheets))
            lines += message(f"`onward` takes {who} on to another game, with their levels and gear.", "hint")
        fresh = "`new` offers another game" if self.has_menu else "`quit`, then `solo`, offers another game"
        afresh = " with a fresh party" * bool(veterans)
        self.terminal.show([*lines, *message(f"{fresh}{afresh}; `undo` steps back into this one.", "hint")])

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
        self.game.conversation.presentation = Presentation(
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
