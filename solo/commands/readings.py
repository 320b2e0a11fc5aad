"""What a line can come to: do, show, ask or refuse. Making a reading changes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from solo.commands.english.nouns import Noun
from solo.commands.memory import Pending
from solo.dice import Dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import Note
from solo.narration.text import Text
from solo.session import Settings


class Handoff(NamedTuple):
    """A verb about the save, which is for whoever holds the save to perform."""

    verb: str
    rest: str


class Answer(NamedTuple):
    """To the open question. With `throughout`, the best answer is given while the same is asked."""

    option: str
    throughout: bool = False


# Dice are the player's own roll, and Settings replace those of the session.
Step = Command | Answer | Note | Dice | Settings | Handoff


class Accepted(Struct, frozen=True, kw_only=True):
    then: str = ""  # The commands still to be read, once this one has had its effect.
    source: Pending | None = None  # The sentence and what was cleared up about it, for `again`.
    aside: bool = False  # It is about the game, and no part of its story.


class Do(Accepted, frozen=True):
    steps: Sequence[Step]
    text: Text | str = ""  # Said first.

    @property
    def commands(self) -> list[Command]:
        return [step for step in self.steps if isinstance(step, Command)]


class Show(Accepted, frozen=True):
    """A string is our own words, with each `command` in backticks."""

    text: Text | str
    about: str = ""  # What "it" now means.
    listed: tuple[str, ...] = ()  # Lines that a number alone now gives.
    hero: str = ""  # Who is to act next.


class Ask(NamedTuple):
    """The game waits to hear which was meant, or for a yes."""

    prompt: str
    held: Pending


class Refuse(NamedTuple):
    text: str
    held: Pending | None = None  # What is still waiting for an answer.


Reading = Do | Show | Ask | Refuse


def do(*steps: Step) -> Do:
    return Do(steps)


def joined(*lines: str) -> str:
    return "; ".join(filter(None, lines))


class NotUnderstood(Refusal):
    """A verb could not read its words, so the line is left to the scorer.

    If none fits better, `cause` is said, followed by `advice` or else by what can be done now.
    """

    def __init__(self, cause: str = "", advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".strip())
        self.cause = cause
        self.advice = advice


class Lacking(NotUnderstood):
    """The hero has no such weapon or spell, which is worth knowing before something else is offered."""


class Unclear(Exception):
    """Becomes an Ask. The line can go ahead once `about` is settled, by one of `choices` or by a yes."""

    def __init__(self, prompt: str, about: str, choices: Sequence[Noun] = ()) -> None:
        super().__init__(prompt)
        self.about = about
        self.choices = tuple(choices)


def propose(line: str, prompt: str = "") -> Ask:
    return Ask(f"{prompt or f'Do you mean `{line}`?'} [yes/no]", Pending(line, ""))
