"""What a verb is, and what it is given."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from solo.commands.english.nouns import Noun
from solo.commands.english.words import WITH_LUCK, Words, split_at

if TYPE_CHECKING:
    from solo.commands.context import LineContext

Where = Literal["fight", "scene", "anywhere"]


class Phrase(NamedTuple):
    """One command, less its verb."""

    words: Words = ()  # Folded, with the articles still in.
    raw: str = ""  # The same, as typed.
    said: str = ""  # The verb or synonym that was recognised.
    actor: str = ""  # The hero who was named, if any.

    def split(self, *markers: str) -> tuple[Words, Words]:
        return split_at(self.words, *markers)


class Verb(NamedTuple):
    """`run` raises Refusal before it performs anything, or not at all. A synonym may be several words."""

    name: str
    run: Callable[["LineContext", Phrase], None]
    summary: str
    usage: str = ""
    synonyms: tuple[str, ...] = ()
    where: Where = "anywhere"
    looks: bool = False  # It works while a question is open, and after the end.
    final: bool = False  # Too grave to be reached by a prefix or a slip.
    bare: bool = False  # With more words after it, the line is probably about something else.
    free: bool = False  # The rest of the line is its text: "then" and full stops do not end it.
    aside: bool = False  # What it shows is about the game, and is left out of the story.
    nouns: Callable[["LineContext"], list[Noun]] | None = None  # What Tab offers after it.


def without_luck(phrase: Phrase) -> tuple[Words, bool]:
    """The words less "with luck", and whether that was there."""
    lucky = phrase.words[-2:] in WITH_LUCK
    return phrase.words[:-2] if lucky else phrase.words, lucky
