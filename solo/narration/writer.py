"""A reply being written: sentences gather into paragraphs, and pronouns follow from what was just said."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from solo.combat.core import Context
from solo.model.content import Content
from solo.model.creature import Creature
from solo.model.english import listed, spaced
from solo.narration.grammar import Noun, group_noun, noun_for
from solo.narration.phrasebook import Phrasebook
from solo.narration.placeholders import Mentions, Value, as_clause, fill
from solo.narration.text import BLANK, Span, Style, Text, paragraph

Detail = Literal["brief", "normal", "full"]
DETAILS: tuple[Detail, ...] = ("brief", "normal", "full")
_TURN_HANG = 2  # So that the start of each turn stands out.


class _Run(NamedTuple):
    """A sentence with a list in it, and where it stands in its paragraph."""

    key: str
    values: dict[str, Value]
    phrase: str
    each: tuple[str, ...]
    spans: list[Span]
    start: int
    end: int = 0


class Writer:
    """Builds one reply. Its `context` is the state after all the events, not the state at each."""

    def __init__(
        self, context: Context, content: Content, book: Phrasebook, detail: Detail = "normal"
    ) -> None:
        self.context = context
        self.content = content
        self.book = book
        self.detail = detail
        self.cast: dict[str, Creature] = dict(context.world.creatures)
        self.authored = False  # Some of this reply is in an author's own words.
        self.turn = ""  # The creature whose turn the latest sentence told of.
        self._blocks: Text = []
        self._spans: list[Span] = []
        self.headlines: list[tuple[str, str]] = []  # Of the open paragraph; see Block.
        self._known = Mentions()
        self._phrase = ""  # The latest.
        self._run: _Run | None = None

    def who(self, *ids: str) -> Noun:
        """One creature, or several as a group."""
        members = [self.cast[id] for id in dict.fromkeys(ids) if id in self.cast]
        if not members:
            return Noun(f"the {spaced(ids[0])}" if ids and ids[0] else "someone", "they")
        return group_noun(members, (c for c in self.cast.values() if c.fighting or c.id in ids))

    def say(self, keys: str | Sequence[str], /, **values: Value | Creature | None) -> None:
        """Add a sentence from the phrasebook. A value of None is not given; see Phrasebook.pick."""
        given = _given(values)
        self._write_phrase(self.book.pick(keys, given), given)

    def say_on(self, keys: str | Sequence[str], /, **values: Value | Creature | None) -> None:
        """As `say`, for the same actor and target again. Two simple phrases make one sentence."""
        given = _given(values)
        phrase = self.book.pick(keys, given)
        actor, target, clause = given.get("actor"), given.get("target"), as_clause(phrase)
        if not (clause and as_clause(self._phrase) and isinstance(actor, Noun) and isinstance(target, Noun)):
            return self._write_phrase(phrase, given)
        self.go_on(" and", *fill(clause, given, sentence=False)[0])
        self._known, self._phrase = Mentions((actor, target), actor, (target,)), ""
        return None

    def say_of_each(self, key: str, one: str, /, **values: Value) -> None:
        """A sentence whose {each} is a list. Said again at once with the same values, it only grows."""
        run, now = self._run, (key, values, len(self._spans))
        if run and run.spans is self._spans and (run.key, run.values, run.end) == now:
            del self._spans[run.start :]
            self._write_run(run._replace(each=(*run.each, one)))
        else:
            phrase = self.book.pick(key, {"each", *values})
            self._write_run(_Run(key, values, phrase, (one,), self._spans, len(self._spans)))

    def _write_run(self, run: _Run) -> None:
        self._write_phrase(run.phrase, {"each": listed(run.each), **run.values})
        self._run = run._replace(end=len(self._spans))

    def _write_phrase(self, phrase: str, given: dict[str, Value]) -> None:
        if phrase:
            spans, mentions = fill(phrase, given, self._known)
            self.write(*spans)
            self._known, self._phrase = mentions, phrase

    def keep_to_subject(self) -> None:
        """Only the subject of the last sentence may open the next as "he" or "she"."""
        self._known = self._known._replace(in_passing=self._known.nouns)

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
    def block_count(self) -> int:
        return len(self._blocks)

    def aside(self, words: str) -> None:
        """Add figures in brackets. The sentence before them can still be referred to."""
        known = self._known
        self.write(f"({words})", style="roll")
        self._known = known

    def end_paragraph(self) -> None:
        if self._spans:
            block = paragraph(*self._spans, hang=_TURN_HANG if self.turn else 0)
            self._blocks.append(replace(block, headlines=tuple(self.headlines)))
        self._spans, self._known, self.headlines = [], Mentions(), []

    def gap(self) -> None:
        """Leave one blank line before whatever comes next."""
        self.end_paragraph()
        self.turn = ""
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


Teller = Callable[[Writer, Any], None]  # Takes an event of the type that it is listed under.


def _given(values: dict[str, Value | Creature | None]) -> dict[str, Value]:
    return {
        name: noun_for(value) if isinstance(value, Creature) else value
        for name, value in values.items()
        if value is not None
    }
