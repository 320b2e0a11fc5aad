"""A reply being written: sentences gather into paragraphs, and pronouns follow from what was just said."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from solo.combat.table import Table
from solo.model.content import Content
from solo.model.creature import Creature
from solo.narration.filling import Mentions, Value, fill
from solo.narration.grammar import Noun, group_noun, noun_for, spaced
from solo.narration.phrasebook import Phrasebook
from solo.narration.text import BLANK, Span, Style, Text, paragraph

Detail = Literal["brief", "normal", "full"]
DETAILS: tuple[Detail, ...] = ("brief", "normal", "full")


class Telling:
    """The table is as it stands after all the events, not as it stood at each."""

    def __init__(self, table: Table, content: Content, book: Phrasebook, detail: Detail = "normal") -> None:
        self.table = table
        self.content = content
        self.book = book
        self.detail = detail
        self.cast: dict[str, Creature] = dict(table.world.creatures)
        self.authored = False  # Some of this reply is in an author's own words.
        self._blocks: Text = []
        self._spans: list[Span] = []
        self._known = Mentions()

    def who(self, *ids: str) -> Noun:
        """One creature, or several as a group."""
        members = [self.cast[id] for id in dict.fromkeys(ids) if id in self.cast]
        if not members:
            return Noun(f"the {spaced(ids[0])}" if ids and ids[0] else "someone", "they")
        return group_noun(members, (c for c in self.cast.values() if c.fighting or c.id in ids))

    def say(self, keys: str | Sequence[str], /, **values: Value | Creature | None) -> None:
        """Add a sentence from the phrasebook. A value of None is not given; see Phrasebook.pick."""
        given = _given(values)
        phrase = self.book.pick(keys, given)
        if not phrase:
            return
        spans, mentions = fill(phrase, given, self._known)
        self.write(*spans)
        self._known = mentions

    def words(self, keys: str | Sequence[str], /, **values: Value | Creature | None) -> str:
        """A phrase as a bare fragment, to be a value in another."""
        given = _given(values)
        return "".join(text for _, text in fill(self.book.pick(keys, given), given, sentence=False)[0])

    def write(self, *parts: str | Span, style: Style = "") -> None:
        """Add words as they are to the paragraph, after a space."""
        if self._spans:
            self._spans.append(("", " "))
        self._spans += [(style, part) if isinstance(part, str) else part for part in parts]
        self._known = Mentions()

    def go_on(self, *parts: str | Span) -> None:
        """Carry the last sentence on, in place of its full stop."""
        if self._spans:
            style, last = self._spans[-1]
            self._spans[-1] = (style, last.removesuffix("."))
        self._spans += [("", part) if isinstance(part, str) else part for part in parts]

    @property
    def paragraph_length(self) -> int:
        return sum(len(words) for _, words in self._spans)

    def aside(self, words: str) -> None:
        """Add figures in brackets. The sentence before them can still be referred to."""
        known = self._known
        self.write(f"({words})", style="roll")
        self._known = known

    def end_paragraph(self) -> None:
        if self._spans:
            self._blocks.append(paragraph(*self._spans))
        self._spans, self._known = [], Mentions()

    def gap(self) -> None:
        """Leave one blank line before whatever comes next."""
        self.end_paragraph()
        if self._blocks and self._blocks[-1] != BLANK:
            self._blocks.append(BLANK)

    def add(self, text: Text) -> None:
        """Add whole blocks, such as an author's prose or a view."""
        self.end_paragraph()
        self._blocks += text

    def finish(self) -> Text:
        self.end_paragraph()
        while self._blocks and self._blocks[-1] == BLANK:
            self._blocks.pop()
        return self._blocks


Teller = Callable[[Telling, Any], None]  # Takes an event of the type that it is listed under.


def _given(values: dict[str, Value | Creature | None]) -> dict[str, Value]:
    return {
        name: noun_for(value) if isinstance(value, Creature) else value
        for name, value in values.items()
        if value is not None
    }
