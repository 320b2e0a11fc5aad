"""The verbs with which a player runs a story of their own: fights, tests, gains and losses."""

import re
from typing import get_args

from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.thesaurus import has_phrase, weighty
from solo.commands.english.verbs import Phrase, Verb, without_luck
from solo.commands.english.words import (
    Words,
    counted,
    number_in,
    quoted,
    squashed,
    without_articles,
    words_of,
)
from solo.commands.story import naming
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.terms import MAX_CREATURES, Attribute
from solo.narration.grammar import plural, spaced
from solo.narration.story import lists

_SKILLS: dict[str, Attribute] = {
    "athletics": "might", "stealth": "dexterity", "thievery": "dexterity", "traps": "dexterity",
    "persuasion": "presence", "intimidation": "presence", "lore": "wits", "medicine": "wits",
    "perception": "wits", "survival": "wits",
}  # fmt: skip
# Skills of other games, and the nearest here.
_OTHER_SKILLS = {
    "acrobatics": "athletics", "insight": "perception", "investigation": "perception", "strength": "might",
    "deception": "persuasion", "diplomacy": "persuasion", "charisma": "presence", "arcana": "lore",
    "history": "lore", "nature": "lore", "religion": "lore", "intelligence": "wits", "wisdom": "wits",
}  # fmt: skip
_DIFFICULTIES = {"easy": 8, "hard": 16}
_USUAL_TEST = 12


def catalog_creature_nouns(talk: LineContext) -> list[Noun]:
    creatures = talk.content.catalog.creatures.items()
    return [Noun(id, sheet.name, (plural(sheet.name), plural(spaced(id)))) for id, sheet in creatures]


def _fight(talk: LineContext, phrase: Phrase) -> None:
    tale = talk.tale
    foes = naming.foe_nouns(talk)
    if not phrase.words or talk.find(phrase.words, foes):
        return talk.perform(Command("fight"))
    if tale.confronted:
        # "Attack from hiding" may be another of the ways past.
        if weighty(phrase.words) and not mentioned(phrase.words, foes):
            raise Puzzled("", vague=True)
        return talk.perform(Command("fight"))
    if phrase.said != "fight" or talk.find(phrase.words, naming.person_nouns(talk), loosely=False):
        raise Puzzled("Nobody here is looking for a fight.", "`fight 3 goblins` sets up one of your own.")
    kinds: list[str] = []
    for group in re.split(r"(?i),|\band\b|&|\+", phrase.raw):
        if words := words_of(group):
            count, words = counted(words)
            if not talk.find(words, catalog_creature_nouns(talk)):
                raise Refusal(f"There is no creature called {quoted(words)}. `bestiary` lists them.")
            kinds += [talk.pick(words, catalog_creature_nouns(talk), "creature").id] * min(
                count, MAX_CREATURES + 1
            )
    if not kinds:
        raise Refusal("That is nobody at all. Try `fight 3 goblins`.")
    return talk.perform(Command("fight", target=",".join(kinds)))


def _bestiary(talk: LineContext, phrase: Phrase) -> None:
    talk.say(lists.bestiary(talk.content.catalog))


def _skill_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(name, name) for name in (*_SKILLS, *get_args(Attribute))]


def skill_in(words: Words) -> str:
    """The skill or attribute that the words call for a test of, as "roll insight" does; else ""."""
    known = {name: name for name in (*_SKILLS, *get_args(Attribute))} | _OTHER_SKILLS
    named = [known[word] for word in words if word in known and word != "traps"]
    return named[0] if named and (not words[1:] or has_phrase(words, "check roll test save dc")) else ""


def _test(talk: LineContext, phrase: Phrase) -> None:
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


def catalog_item_nouns(talk: LineContext) -> list[Noun]:
    return [Noun(id, item.called) for id, item in talk.content.catalog.items.items()]


def _declare(talk: LineContext, phrase: Phrase) -> None:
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
    item = talk.pick(words, catalog_item_nouns(talk) if gains else naming.pack_nouns(talk), "item").id
    return talk.perform(Command("declare", phrase.actor, "give" if gains else "take", item))


def _finish(talk: LineContext, phrase: Phrase) -> None:
    if naming.prisoner_nouns(talk) and not talk.tale.adventure.open:
        raise Puzzled("The adventure decides when it is over.")
    talk.perform(Command("declare", target="ending", using="-".join(phrase.words)[:60] or "told"))


VERBS = (
    Verb(
        "fight", _fight, "Attack those in your way, or set up a fight on the spot.", "fight [3 goblins]",
        ("attack", "charge"), "scene", final=True, free=True, nouns=catalog_creature_nouns,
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
        "gain rope | 5 coins | level", (), "scene", final=True, nouns=catalog_item_nouns,
    ),
    Verb(
        "lose", _declare, "At the open table, lose an item, coins or HP.", "lose rope | 1d6 hp", (), "scene",
        final=True, nouns=naming.pack_nouns,
    ),
    Verb("finish", _finish, "At the open table, end the story.", "finish [NAME]", (), "scene", final=True),
)  # fmt: skip
