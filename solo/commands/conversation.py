"""A game as an exchange of lines and replies. What the first screen can do without is imported late."""

from importlib import import_module
from typing import NamedTuple

from solo.commands import completion, toolbar
from solo.commands.context import LineContext
from solo.commands.english.language import language
from solo.commands.executor import Executor
from solo.commands.memory import Memory, Presentation
from solo.commands.moves import Move
from solo.commands.parsing.answers import answers_to
from solo.commands.readings import Handoff
from solo.model.commands import Command
from solo.model.events import Event
from solo.model.story import OpenQuestion
from solo.narration import display
from solo.narration.layout import plain
from solo.narration.narrator import Narrator
from solo.narration.text import Text, message
from solo.session import Session

LONGEST_LINE = 10_000


class Reply(NamedTuple):
    """`ok` is False only if nothing was done. An `aside` is talk about the game, and no part of its story."""

    ok: bool
    text: Text
    events: list[Event]
    changed: bool = False  # The session moved on.
    handoff: Handoff | None = None
    aside: bool = False


class Conversation:
    """`memory` is to be saved with the session. It can change on a refusal: "which thug?" is one."""

    def __init__(
        self, session: Session, memory: Memory | None = None, presentation: Presentation | None = None
    ) -> None:
        self.session = session
        self.memory = memory or Memory()
        self.presentation = presentation or Presentation()
        self._narrator = Narrator(session.content, self.memory.narrator)
        self._offered: dict[str, Command] | None = None

    def context(self) -> LineContext:
        """What a line typed now would be read against."""
        return LineContext(self.session, self.memory, self.presentation)

    def opening(self) -> Reply:
        executor = self._executor()
        executor.tell(self.session.begin())
        return self._reply(executor)

    def resuming(self) -> Reply:
        """Where the player is, and what is being asked. It changes nothing."""
        from solo.commands.anywhere import examining

        return Reply(True, examining.recap(self.context()) + self._prompt(), [])

    def load_reader(self) -> None:
        """Do now what the first line would otherwise wait for."""
        import_module("solo.commands.open_table.prose")
        language()

    def send(self, line: str) -> Reply:
        if len(line) > LONGEST_LINE:
            limit = f"A command is limited to {LONGEST_LINE:,} characters; that was {len(line):,}."
            return Reply(False, message(limit), [], aside=True)
        executor = self._executor()
        executor.run(line)
        return self._reply(executor)

    def offers(self) -> dict[str, Command]:
        """Every legal line, and its command."""
        from solo.commands.anywhere import advice

        if self._offered is None:
            self._offered = advice.offered(self.context())
        return self._offered

    def options(self) -> list[str]:
        """Lines that would be accepted now and move the game on."""
        question = self.session.question
        return answers_to(question) if question else list(self.offers())

    def moves(self) -> list[Move]:
        """The sensible moves, as an empty line lists them."""
        from solo.commands.anywhere import advice

        return advice.sensible_moves(self.context())

    def suggested(self) -> list[str]:
        return [move.line for move in self.moves()]

    def ask(self) -> dict[str, object] | None:
        if self.session.question is None:
            return None
        free = {"free": True} if isinstance(self.session.question, OpenQuestion) else {}
        return {"prompt": plain(self._prompt(), None), "options": self.options(), **free}

    def suggest(self, typed: str) -> list[completion.Suggestion]:
        """How the word at the end of a partial line could go on."""
        return completion.suggestions(self.context(), typed, self.offers())

    def prompt_name(self) -> str:
        return toolbar.prompt_name(self.context())

    def toolbar(self, width: int) -> str:
        return toolbar.summary(self.context(), width)

    def _executor(self) -> Executor:
        self._narrator.screen, self._narrator.detail = self.presentation.screen, self.presentation.detail
        return Executor(self.session, self._narrator, self.memory, self.presentation)

    def _prompt(self) -> Text:
        question = self.session.question
        return display.question_prompt(self.session.context, question) if question else []

    def _reply(self, done: Executor) -> Reply:
        if done.changed:
            self._offered = None
        text = done.text + (self._prompt() if done.ok and not done.handoff else [])
        return Reply(done.ok, text, done.events, done.changed, done.handoff, done.aside and not done.changed)
