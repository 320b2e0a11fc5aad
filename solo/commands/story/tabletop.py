"""The solo player's table: the oracle, random tables, notes and clocks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import Words, after, number_in, quoted
from solo.dice import Stream
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import Note
from solo.model.world import World
from solo.narration.story import lists
from solo.narration.views.clocks import clocks_view
from solo.story.oracle import ODDS, consult, roll_on

_ODDS = {
    **ODDS, "almost certain": 90, "very likely": 90, "sure": 90, "probably": 75, "50/50": 50,
    "fifty-fifty": 50, "very unlikely": 10, "small chance": 10,
}  # fmt: skip
_USUAL_CLOCK = 4
_LONGEST_CLOCK_NAME = 40


def _oracle(talk: LineContext, phrase: Phrase) -> None:
    """The odds may come first, or after the question mark."""
    odds = "|".join([*sorted(_ODDS, key=len, reverse=True), r"[0-9]{1,9} ?%"])
    question, chance = phrase.raw.lstrip(":, "), 50
    first = re.match(rf"(?i)\(?({odds})\)?(?:[:,]| |$) *", question, re.ASCII)
    if said := first or re.search(rf"(?i)(?:(?<=\?)|,) ?\(?({odds})\)?\.?$", question, re.ASCII):
        chance = _ODDS.get(said[1].lower()) or int(said[1].rstrip(" %"))
        question = question[: said.start()] + question[said.end() :]
    if not 1 <= chance <= 99:
        raise Refusal(f"Give odds from 1% to 99%, or one of {', '.join(ODDS)}.")
    if talk.session.question:
        with _side_table(talk) as world:
            talk.happened([consult(world, talk.content.catalog, question.strip(), chance)])
    else:
        talk.perform(Command("oracle", target=question.strip(), using=str(chance)))


@contextmanager
def _side_table(talk: LineContext) -> Iterator[World]:
    """The world cannot change under an open question, so a copy rolls, with dice that are counted apart."""
    world = talk.world.copy()
    world.rolls, world.story.draws = Stream(f"{world.rolls.seed}/player"), talk.memory.free_rolls
    yield world
    talk.memory.free_rolls = world.story.draws


def table_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(id, one.called) for id, one in talk.content.catalog.tables.items()]


def roll_table(talk: LineContext, phrase: Phrase) -> bool:
    """False if the words name no table."""
    words = tuple(word for word in after(phrase.words, "on", "for", "up") if word != "table")
    if not talk.find(words, table_nouns(talk)):
        return False
    id = talk.pick(words, table_nouns(talk), "table").id
    if talk.session.question:
        with _side_table(talk) as world:
            talk.happened(roll_on(world, talk.content.catalog, id))
    else:
        talk.perform(Command("table", target=id))
    return True


def _tables(talk: LineContext, phrase: Phrase) -> None:
    if not phrase.words:
        talk.say(lists.tables(talk.content.catalog))
    elif not roll_table(talk, phrase):
        raise Refusal(f"There is no table called {quoted(phrase.words)}. `tables` lists them.")


def _note(talk: LineContext, phrase: Phrase) -> None:
    """A note changes nothing in the world, and so can be made in the middle of a question."""
    text = phrase.raw.removeprefix(":").strip()
    if not text:
        raise Refusal("Say what to write down, as in `note the carter knows a knock`.")
    talk.happened([Note(text)])


def _clock(talk: LineContext, phrase: Phrase) -> None:
    typed = phrase.raw.split()
    if not typed:
        return talk.say(clocks_view(talk.context, talk.manner.screen))
    size = _USUAL_CLOCK
    for end in (-1, 0):
        if (number := number_in((typed[end],))) is not None:
            size = number
            del typed[end]
            break
    name = " ".join(typed).strip("\"'.")
    if not any(map(str.isalpha, name)) or len(name) > _LONGEST_CLOCK_NAME:
        raise Refusal(f"Give it a name of up to {_LONGEST_CLOCK_NAME} letters, as in `clock Storm 6`.")
    return talk.perform(Command("clock", target=name, using=str(size)))


def _clock_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(id, talk.world.clocks[id].spec.called) for id in talk.world.story.own_clocks]


def _own_clock(talk: LineContext, words: Words) -> str:
    own = _clock_nouns(talk)
    return talk.pick(after(words, "clock"), own, "clock of yours").id if own else ""


def _tick(talk: LineContext, phrase: Phrase) -> None:
    words, amount = phrase.words, 1
    if words and re.fullmatch(r"[-+]?[0-9]{1,6}", words[-1]):
        words, amount = tuple(word for word in words[:-1] if word != "by"), int(words[-1])
    amount = -abs(amount) if phrase.said == "untick" else amount
    talk.perform(Command("tick", target=_own_clock(talk, words), using=str(amount)))


def _erase(talk: LineContext, phrase: Phrase) -> None:
    talk.perform(Command("erase", target=_own_clock(talk, phrase.words)))


VERBS = (
    Verb(
        "oracle", _oracle,
        "Ask for a yes or no. The odds are certain, likely, even, unlikely, remote or 30%.",
        "oracle [ODDS] QUESTION", ("ask oracle", "ask the oracle"), looks=True, free=True,
    ),
    Verb(
        "tables", _tables, "List the random tables; `roll NAME` rolls on one.", "", ("table", ), looks=True,
        nouns=table_nouns,
    ),
    Verb(
        "note", _note, "Write a line in the journal.", "note TEXT", ("write", "remember", "make a note"),
        looks=True, free=True,
    ),
    Verb(
        "clock", _clock, "See the clocks, or start one of your own.", "clock [NAME SIZE]", ("clocks",
        "new clock"), looks=True, free=True,
    ),
    Verb(
        "tick", _tick, "Move a clock of your own; `untick` moves it back.", "tick CLOCK [N]", ("untick", ),
        final=True, nouns=_clock_nouns,
    ),
    Verb("erase", _erase, "Rub out a clock of your own.", "erase CLOCK", final=True, nouns=_clock_nouns),
)  # fmt: skip
