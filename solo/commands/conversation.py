"""A game as an exchange of lines and replies."""

from typing import NamedTuple

from solo.commands import completion, fight, toolbar
from solo.commands.anywhere import examining, offers
from solo.commands.context import Handoff, LineContext
from solo.commands.creatures import with_handles
from solo.commands.memory import Memory, Presentation
from solo.commands.moves import Move
from solo.commands.parsing import answers
from solo.commands.parsing.line import hear
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.events import Event
from solo.narration import views
from solo.narration.narrator import Narrator
from solo.narration.text import Text, message, plain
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
        self, session: Session, memory: Memory | None = None, manner: Presentation | None = None
    ) -> None:
        self.session = session
        self.memory = memory or Memory()
        self.manner = manner or Presentation()
        self._narrator = Narrator(session.content, self.memory.narrator)
        self._offered: dict[str, Command] | None = None

    def opening(self) -> Reply:
        talk = self._talk()
        talk.happened(self.session.begin())
        return self._reply(talk)

    def resuming(self) -> Reply:
        """Where the player is, and what is being asked. It changes nothing."""
        talk = self._talk()
        examining.recap(talk)
        return self._reply(talk)

    def send(self, line: str) -> Reply:
        talk = self._talk()
        try:
            if len(line) > LONGEST_LINE:
                raise Refusal(f"A command is limited to {LONGEST_LINE:,} characters; that was {len(line):,}.")
            hear(talk, line, self.offers)
        except Refusal as refusal:
            talk.say(message(with_handles(talk, str(refusal))))
            talk.aside = not talk.changed
            return self._reply(talk, ok=talk.changed, ask=talk.changed)
        if talk.changed and self.manner.terminal:
            fight.end_spent_turns(talk)
        return self._reply(talk, ask=not talk.handoff)

    def options(self) -> list[str]:
        """Lines that would be accepted now and move the game on."""
        question = self.session.question
        return answers.answers_to(question) if question else list(self.offers())

    def moves(self) -> list[Move]:
        """What an empty line would list."""
        context = LineContext(self.session, self._narrator, Memory(hero=self.memory.hero), self.manner)
        hear(context, "moves", self.offers)
        return list(map(Move, context.memory.listed))

    def suggested(self) -> list[str]:
        return [move.line for move in self.moves()]

    def ask(self) -> dict[str, object] | None:
        question = self.session.question
        if question is None:
            return None
        prompt = plain(views.question_prompt(self.session.context, question), None)
        return {"prompt": prompt, "options": self.options()}

    def suggest(self, typed: str) -> list[completion.Suggestion]:
        """How the word at the end of a partial line could go on."""
        return completion.suggestions(self._talk(), typed, self.offers())

    def prompt_name(self) -> str:
        return toolbar.prompt_name(self._talk())

    def toolbar(self, width: int) -> str:
        return toolbar.summary(self._talk(), width)

    def _talk(self) -> LineContext:
        self._narrator.screen, self._narrator.detail = self.manner.screen, self.manner.detail
        return LineContext(self.session, self._narrator, self.memory, self.manner)

    def offers(self) -> dict[str, Command]:
        """Every legal line, and its command."""
        if self._offered is None:
            self._offered = offers.offered(self._talk())
        return self._offered

    def _reply(self, talk: LineContext, ok: bool = True, ask: bool = True) -> Reply:
        if talk.changed:
            self._offered = None
        if ask and self.session.question:
            talk.say(views.question_prompt(talk.context, self.session.question))
        return Reply(ok, talk.text, talk.events, talk.changed, talk.handoff, talk.aside and not talk.changed)
