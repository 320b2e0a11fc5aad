"""The verbs of the solo player's table."""

import re
from typing import get_args

from solo.commands.nouns import Noun
from solo.commands.story import naming
from solo.commands.story.naming import tale_of, without_luck
from solo.commands.talk import Talk
from solo.commands.verbs import Phrase, Verb
from solo.commands.words import Words, number_in, quoted, squashed, without_articles, words_of
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story_events import Note
from solo.model.terms import MAX_CREATURES, Attribute
from solo.narration.grammar import plural, spaced
from solo.narration.story import stock
from solo.narration.views.clocks import clocks_view
from solo.story.oracle import ODDS

_ODDS = {
    **ODDS, "almost certain": 90, "very likely": 90, "sure": 90, "probably": 75, "50/50": 50,
    "fifty-fifty": 50, "very unlikely": 10, "small chance": 10,
}  # fmt: skip
_SKILLS: dict[str, Attribute] = {
    "athletics": "might", "stealth": "dexterity", "thievery": "dexterity", "traps": "dexterity",
    "persuasion": "presence", "intimidation": "presence", "lore": "wits", "medicine": "wits",
    "perception": "wits", "survival": "wits",
}  # fmt: skip
_DIFFICULTIES = {"easy": 8, "hard": 16}
_USUAL_TEST = 12
_USUAL_CLOCK = 4
_LONGEST_CLOCK_NAME = 40


def _oracle(talk: Talk, phrase: Phrase) -> None:
    """The odds may come first, or after the question mark."""
    odds = "|".join([*sorted(_ODDS, key=len, reverse=True), r"[0-9]{1,9} ?%"])
    question, chance = phrase.raw.lstrip(":, "), 50
    first = re.match(rf"(?i)\(?({odds})\)?(?:[:,]| |$) *", question, re.ASCII)
    if said := first or re.search(rf"(?i)(?:(?<=\?)|,) ?\(?({odds})\)?\.?$", question, re.ASCII):
        chance = _ODDS.get(said[1].lower()) or int(said[1].rstrip(" %"))
        question = question[: said.start()] + question[said.end() :]
    if not 1 <= chance <= 99:
        raise Refusal(f"Give odds from 1% to 99%, or one of {', '.join(ODDS)}.")
    talk.perform(Command("oracle", target=question.strip(), using=str(chance)))


def _table_nouns(talk: Talk) -> list[Noun]:
    return [Noun(id, one.called) for id, one in talk.content.catalog.tables.items()]


def roll_table(talk: Talk, phrase: Phrase) -> bool:
    """False if the words name no table."""
    words = tuple(word for word in naming.after(phrase.words, "on", "for", "up") if word != "table")
    if not talk.find(words, _table_nouns(talk)):
        return False
    talk.perform(Command("table", target=talk.pick(words, _table_nouns(talk), "table").id))
    return True


def _tables(talk: Talk, phrase: Phrase) -> None:
    if not phrase.words:
        talk.say(stock.tables(talk.content.catalog))
    elif not roll_table(talk, phrase):
        raise Refusal(f"There is no table called {quoted(phrase.words)}. `tables` lists them.")


def _note(talk: Talk, phrase: Phrase) -> None:
    """A note changes nothing in the world, and so can be made in the middle of a question."""
    text = phrase.raw.removeprefix(":").strip()
    if not text:
        raise Refusal("Say what to write down, as in `note the carter knows a knock`.")
    talk.happened([Note(text)])


def _clock(talk: Talk, phrase: Phrase) -> None:
    typed = phrase.raw.split()
    if not typed:
        return talk.say(clocks_view(talk.table, talk.manner.screen))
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


def _clock_nouns(talk: Talk) -> list[Noun]:
    return [Noun(id, talk.world.clocks[id].spec.called) for id in talk.world.story.own_clocks]


def _own_clock(talk: Talk, words: Words) -> str:
    own = _clock_nouns(talk)
    return talk.pick(naming.after(words, "clock"), own, "clock of yours").id if own else ""


def _tick(talk: Talk, phrase: Phrase) -> None:
    words, amount = phrase.words, 1
    if words and re.fullmatch(r"[-+]?[0-9]{1,6}", words[-1]):
        words, amount = tuple(word for word in words[:-1] if word != "by"), int(words[-1])
    amount = -abs(amount) if phrase.said == "untick" else amount
    talk.perform(Command("tick", target=_own_clock(talk, words), using=str(amount)))


def _erase(talk: Talk, phrase: Phrase) -> None:
    talk.perform(Command("erase", target=_own_clock(talk, phrase.words)))


def _creature_nouns(talk: Talk) -> list[Noun]:
    creatures = talk.content.catalog.creatures.items()
    return [Noun(id, sheet.name, (plural(sheet.name), plural(spaced(id)))) for id, sheet in creatures]


def _fight(talk: Talk, phrase: Phrase) -> None:
    tale = tale_of(talk)
    if not phrase.words or tale.confronted or talk.find(phrase.words, naming.foe_nouns(talk)):
        return talk.perform(Command("fight"))
    if phrase.said != "fight" or talk.find(phrase.words, naming.person_nouns(talk), loosely=False):
        raise Refusal("Nobody here is looking for a fight. `fight 3 goblins` sets up one of your own.")
    kinds: list[str] = []
    for group in re.split(r"(?i),|\band\b|&|\+", phrase.raw):
        if words := words_of(group):
            count, words = naming.counted(words)
            if not talk.find(words, _creature_nouns(talk)):
                raise Refusal(f"There is no creature called {quoted(words)}. `bestiary` lists them.")
            kinds += [talk.pick(words, _creature_nouns(talk), "creature").id] * min(count, MAX_CREATURES + 1)
    if not kinds:
        raise Refusal("That is nobody at all. Try `fight 3 goblins`.")
    return talk.perform(Command("fight", target=",".join(kinds)))


def _bestiary(talk: Talk, phrase: Phrase) -> None:
    talk.say(stock.bestiary(talk.content.catalog))


def _skill_nouns(talk: Talk) -> list[Noun]:
    return [Noun(name, name) for name in (*_SKILLS, *get_args(Attribute))]


def _test(talk: Talk, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    against, attribute, aptitude = _USUAL_TEST, "", ""
    for word in words:
        if (number := number_in((word,)) or _DIFFICULTIES.get(word)) is not None:
            against = number
        elif word not in ("against", "vs", "dc", "at", "with", "of"):
            name = talk.pick((word,), _skill_nouns(talk), "skill").id
            attribute, aptitude = (attribute, name) if name in _SKILLS else (name, aptitude)
    if not attribute and not aptitude:
        raise Refusal(f"Say what is tested, as in `test stealth 14`: {', '.join(_SKILLS)}, or an attribute.")
    target = f"{attribute or _SKILLS[aptitude]}/{aptitude}"
    talk.perform(Command("test", phrase.actor, target, str(against), lucky=lucky))


def _item_nouns(talk: Talk) -> list[Noun]:
    return [Noun(id, item.called) for id, item in talk.content.catalog.items.items()]


def _declare(talk: Talk, phrase: Phrase) -> None:
    gains, words = phrase.said == "gain", without_articles(phrase.words)
    if gains and squashed(words) == "level":
        return talk.perform(Command("declare", target="level"))
    if words[1:] and words[-1] in ("coins", "coin", "gold", "hp"):
        try:
            amount = str(parse_dice("".join(words[:-1])))
        except DiceError as error:
            raise Refusal(str(error)) from None
        key = ("heal" if gains else "damage") if words[-1] == "hp" else "coins" if gains else "pay"
        return talk.perform(Command("declare", phrase.actor, key, amount))
    if not words:
        raise Refusal("Say what: an item, `5 coins`, `1d6 hp`, or with `gain` a `level`.")
    item = talk.pick(words, _item_nouns(talk) if gains else naming.pack_nouns(talk), "item").id
    return talk.perform(Command("declare", phrase.actor, "give" if gains else "take", item))


def _finish(talk: Talk, phrase: Phrase) -> None:
    talk.perform(Command("declare", target="ending", using="-".join(phrase.words)[:60] or "told"))


VERBS = (
    Verb(
        "oracle", _oracle,
        "Ask for a yes or no. The odds are certain, likely, even, unlikely, remote or 30%.",
        "oracle [ODDS] QUESTION", ("ask oracle", "ask the oracle"), looks=True, free=True,
    ),
    Verb(
        "tables", _tables, "List the random tables; `roll NAME` rolls on one.", "", ("table", ), looks=True,
        nouns=_table_nouns,
    ),
    Verb(
        "note", _note, "Write a line in the journal.", "note TEXT", ("write", "remember"), looks=True,
        free=True,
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
    Verb(
        "fight", _fight, "Attack those in your way, or set up a fight on the spot.", "fight [3 goblins]",
        ("attack", "charge"), "scene", final=True, free=True, nouns=_creature_nouns,
    ),
    Verb(
        "bestiary", _bestiary, "List the creatures that `fight` can call up.", "", ("monsters", ), looks=True,
        aside=True,
    ),
    Verb(
        "test", _test, "At the open table, make a skill test.", "test SKILL [NUMBER]", (), "scene",
        final=True, nouns=_skill_nouns,
    ),
    Verb(
        "gain", _declare, "At the open table, gain an item, coins, HP or a level.",
        "gain rope | 5 coins | level", (), "scene", final=True, nouns=_item_nouns,
    ),
    Verb(
        "lose", _declare, "At the open table, lose an item, coins or HP.", "lose rope | 1d6 hp", (), "scene",
        final=True, nouns=naming.pack_nouns,
    ),
    Verb("finish", _finish, "At the open table, end the story.", "finish [NAME]", (), "scene", final=True),
)  # fmt: skip
