"""The solo player's table: the oracle, random tables, notes and clocks."""

import re

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.sentences import Phrase, entry_at
from solo.commands.english.words import Words, after, number_in, quoted, words_of
from solo.commands.readings import Do, Show, do
from solo.commands.story.naming import table_nouns
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import Note
from solo.narration.story import lists
from solo.narration.views.clocks import clocks_view
from solo.story.oracle import ODDS

_ODDS = {
    **ODDS, "almost certain": 90, "very likely": 90, "sure": 90, "probably": 75, "50/50": 50,
    "fifty-fifty": 50, "very unlikely": 10, "small chance": 10, "not likely": 25, "doubtful": 25,
    "impossible": 1,    "no way": 5, "almost impossible": 5, "not very likely": 25,
}  # fmt: skip
_USUAL_CLOCK = 4
_LONGEST_CLOCK_NAME = 40


def _oracle(ctx: LineContext, phrase: Phrase) -> Do:
    """The odds may come first, or after the question mark."""
    odds = "|".join([*sorted(_ODDS, key=len, reverse=True), r"[0-9]{1,9} ?%"])
    question, chance = phrase.raw.lstrip(":, "), 50
    first = re.match(rf"(?i)\(?({odds})\)?(?:[:,]| |$) *", question, re.ASCII)
    if said := first or re.search(rf"(?i)(?:(?<=\?)|,) ?\(?({odds})\)?\.?$", question, re.ASCII):
        chance = _ODDS.get(said[1].lower()) or int(said[1].rstrip(" %"))
        question = question[: said.start()] + question[said.end() :]
    if not 1 <= chance <= 99:
        raise Refusal(f"Give odds from 1% to 99%, or one of {', '.join(ODDS)}.")
    if entry_at(words_of(question), "question-words") and "spark" in ctx.content.catalog.tables:
        return do(Command("table", target="spark"))  # No yes or no answers "what does he want?".
    return do(Command("oracle", target=question.strip(), using=str(chance)))


def table_roll(ctx: LineContext, phrase: Phrase) -> Do | None:
    """None if the words name no table."""
    words = tuple(word for word in after(phrase.words, "on", "for", "up") if word != "table")
    if not ctx.find(words, table_nouns(ctx)):
        return None
    return do(Command("table", target=ctx.pick(words, table_nouns(ctx), "table").id))


def _tables(ctx: LineContext, phrase: Phrase) -> Do | Show:
    if not phrase.words:
        return Show(lists.tables(ctx.content.catalog))
    if reading := table_roll(ctx, phrase):
        return reading
    raise Refusal(f"There is no table called {quoted(phrase.words)}. `tables` lists them.")


def _note(ctx: LineContext, phrase: Phrase) -> Do:
    """A note changes nothing in the world, and so can be made in the middle of a question."""
    text = phrase.raw.removeprefix(":").strip()
    if not text:
        raise Refusal("Say what to write down, as in `note the carter knows a knock`.")
    return do(Note(text))


def _clock(ctx: LineContext, phrase: Phrase) -> Do | Show:
    typed = phrase.raw.split()
    if not typed:
        return Show(clocks_view(ctx.game, ctx.presentation.screen))
    size = _USUAL_CLOCK
    for end in (-1, 0):
        if (number := number_in((typed[end],))) is not None:
            size = number
            del typed[end]
            break
    name = " ".join(typed).strip("\"'.")
    if not any(map(str.isalpha, name)) or len(name) > _LONGEST_CLOCK_NAME:
        raise Refusal(f"Give it a name of up to {_LONGEST_CLOCK_NAME} letters, as in `clock Storm 6`.")
    return do(Command("clock", target=name, using=str(size)))


def _own_clock(ctx: LineContext, words: Words) -> str:
    own = [Noun(id, ctx.world.clocks[id].spec.called) for id in ctx.world.story.own_clocks]
    return ctx.pick(after(words, "clock"), own, "clock of yours").id if own else ""


def _tick(ctx: LineContext, phrase: Phrase) -> Do:
    words, amount = phrase.words, 1
    if words and re.fullmatch(r"[-+]?[0-9]{1,6}", words[-1]):
        words, amount = tuple(word for word in words[:-1] if word != "by"), int(words[-1])
    amount = -abs(amount) if phrase.said == "untick" else amount
    return do(Command("tick", target=_own_clock(ctx, words), using=str(amount)))


def _erase(ctx: LineContext, phrase: Phrase) -> Do:
    return do(Command("erase", target=_own_clock(ctx, phrase.words)))


VERBS = {"oracle": _oracle, "tables": _tables, "note": _note, "clock": _clock, "tick": _tick, "erase": _erase}
