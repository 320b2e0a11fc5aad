"""The solo player's table: the oracle, random tables, notes and clocks."""

import re
from functools import cache

from solo.commands.context import LineContext
from solo.commands.english.language import entry_at, language, word_list
from solo.commands.english.nouns import Noun, with_id
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, count_in, counted, number_in, quoted, words_of
from solo.commands.readings import Do, NotUnderstood, Show, do
from solo.commands.story.naming import nouns
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import Note
from solo.narration.display.clocks import clock_lines, clocks_view
from solo.narration.story import chronicle, lists
from solo.narration.text import Text, prose
from solo.story.context import StoryContext
from solo.story.oracle import ODDS

_FIGURES = "[0-9]{1,9} ?%|[0-9]{1,4} in [0-9]{1,4}"
_USUAL_CLOCK = 4
_LONGEST_CLOCK_NAME = 40


@cache
def _odds() -> dict[str, int]:
    lists = {name.removeprefix("odds-"): name for name in language().lists if name.startswith("odds-")}
    return {words: int(chance) for chance, name in lists.items() for words in word_list(name)}


def is_odds(text: str) -> bool:
    said = text.strip(" ().").lower()
    return said in _odds() or bool(re.fullmatch(_FIGURES, said))


def _chance(said: str) -> int:
    if ratio := re.fullmatch(r"([0-9]+) in ([0-9]+)", said):
        return round(100 * int(ratio[1]) / max(1, int(ratio[2])))
    return _odds().get(said.lower()) or int(said.rstrip(" %"))


def _oracle(ctx: LineContext, phrase: Phrase) -> Do:
    """The odds may come first, or after the question mark."""
    odds = "|".join([*sorted(_odds(), key=len, reverse=True), _FIGURES])
    question, chance = phrase.raw.lstrip(":, "), 50
    first = re.match(rf"(?i)\(?(?:it'?s )?({odds})\)?(?:[:,.]| |$) *", question, re.ASCII)
    last = rf"(?i)(?:(?<=\?)|,|(?= \()) ?\(?(?:it'?s |it seems |seems )?({odds})\)?[.?]?$"
    if said := first or re.search(last, question, re.ASCII):
        chance = _chance(said[1])
        question = question[: said.start()] + question[said.end() :]
    if not 1 <= chance <= 99:
        raise Refusal(f"Give odds from 1% to 99%, or one of {', '.join(ODDS)}.")
    words = words_of(question)
    if entry_at(words, "question-words") and "action" in ctx.content.catalog.tables:
        tables = [name.removeprefix("spark-") for name in language().lists if name.startswith("spark-")]
        table = next((id for id in tables if not word_list(f"spark-{id}").isdisjoint(words)), "")
        return do(Command("spark", target=question.strip(), using=table))
    return do(Command("oracle", target=question.strip(), using=str(chance)))


def table_roll(ctx: LineContext, phrase: Phrase) -> Do | None:
    """None if the words name no table. They may say how often: "3 names", "name x3" or "name twice"."""
    words = tuple(word for word in after(phrase.words, "on", "for", "up") if word != "table")
    known, times = nouns(ctx, "TABLE"), 1
    if not ctx.named(words, known):
        said = re.sub(r"(\w+) times\b", r"\1", " ".join(words).replace("twice", "2")).split()
        times, words = counted(
            tuple(said[-1:] + said[:-1] if said and count_in(said[-1]) is not None else said)
        )
        words = after(words, "on", "the")
    singular = (*words[:-1], "".join(words[-1:]).removesuffix("s"))
    words = singular if with_id(singular, known) and not with_id(words, known) else words
    if not ctx.find(words, known):
        return None
    return do(Command("table", target=ctx.pick(words, known, "table").id, using=str(times)))


def tables(ctx: LineContext, phrase: Phrase) -> Do | Show:
    catalog, is_open, text = ctx.content.catalog, ctx.story.adventure.open, phrase.raw.strip()
    if not phrase.words:
        return Show(chronicle.tables(ctx.world.chronicle, catalog) if is_open else lists.tables(catalog))
    if is_open and phrase.said == "tables" and len(ctx.named(phrase.words, nouns(ctx, "TABLE"))) != 1:
        return Show(chronicle.tables(ctx.world.chronicle, catalog, text.casefold()))
    if reading := table_roll(ctx, phrase):
        return reading
    raise Refusal(f"There is no table called {quoted(phrase.words)}. `tables` lists them.")


def _note(ctx: LineContext, phrase: Phrase) -> Do:
    """A note changes nothing in the world, and so can be made in the middle of a question."""
    text = phrase.raw.removeprefix(":").strip()
    if phrase.said == "write" and "on" in phrase.words and not ctx.story.adventure.open:
        raise NotUnderstood()  # That is done in the story.
    if not text:
        raise Refusal("Say what to write down, as in `note the carter knows a knock`.")
    return do(Note(text))


def calendar(ctx: LineContext) -> Text:
    """A season's clocks are hidden, and are told in days."""
    if not ((country := ctx.story.adventure.country) and ctx.world.season and ctx.world.season.day):
        return []
    from solo.campaign import context, town

    copy = StoryContext(ctx.trial().context, ctx.content)
    return prose(town.calendar(context.Campaign(copy, country, copy.world.season or ctx.world.season)))


def _clock(ctx: LineContext, phrase: Phrase) -> Do | Show:
    typed = phrase.raw.split()
    if not typed:
        screen, days = ctx.presentation.screen, calendar(ctx)
        return Show(clock_lines(ctx.game, screen) + days if days else clocks_view(ctx.game, screen))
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


VERBS = {"oracle": _oracle, "tables": tables, "note": _note, "clock": _clock, "tick": _tick, "erase": _erase}
