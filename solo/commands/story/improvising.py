"""The verbs with which a player runs a story of their own: fights, tests, gains and losses."""

import re
from typing import get_args

from solo.commands.context import LineContext
from solo.commands.english.language import language, weighty
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import counted, number_in, quoted, squashed, without_articles, words_of
from solo.commands.readings import Do, NotUnderstood, Show, do
from solo.commands.story import naming
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.terms import MAX_CREATURES, Attribute
from solo.narration.story import lists

_SKILLS: dict[str, Attribute] = {
    "athletics": "might", "stealth": "dexterity", "thievery": "dexterity", "traps": "dexterity",
    "persuasion": "presence", "intimidation": "presence", "lore": "wits", "medicine": "wits",
    "perception": "wits", "survival": "wits",
}  # fmt: skip
_DIFFICULTIES = {"easy": 8, "hard": 16}
_USUAL_TEST = 12


def _fight(ctx: LineContext, phrase: Phrase) -> Do:
    story = ctx.story
    foes = naming.foe_nouns(ctx)
    if not phrase.words or ctx.find(phrase.words, foes):
        return do(Command("fight"))
    if story.confronted:
        # "Attack from hiding" may be another of the ways past.
        if weighty(phrase.words) and not mentioned(phrase.words, foes):
            raise NotUnderstood()
        return do(Command("fight"))
    if phrase.said != "fight" or ctx.find(phrase.words, naming.person_nouns(ctx), loosely=False):
        raise NotUnderstood(
            "Nobody here is looking for a fight.", "`fight 3 goblins` sets up one of your own."
        )
    kinds: list[str] = []
    for group in re.split(r"(?i),|\band\b|&|\+", phrase.raw):
        if words := words_of(group):
            count, words = counted(words)
            if not ctx.find(words, naming.monster_nouns(ctx)):
                raise Refusal(f"There is no creature called {quoted(words)}. `bestiary` lists them.")
            kinds += [ctx.pick(words, naming.monster_nouns(ctx), "creature").id] * min(
                count, MAX_CREATURES + 1
            )
    if not kinds:
        raise Refusal("That is nobody at all. Try `fight 3 goblins`.")
    return do(Command("fight", target=",".join(kinds)))


def _bestiary(ctx: LineContext, phrase: Phrase) -> Show:
    return Show(lists.bestiary(ctx.content.catalog))


def skill_nouns() -> list[Noun]:
    """Each also goes by the names that other games have for it."""
    others = {name: language().lists.get(f"called-{name}", "") for name in (*_SKILLS, *get_args(Attribute))}
    return [Noun(name, name, marks=words_of(also)) for name, also in others.items()]


def _test(ctx: LineContext, phrase: Phrase) -> Do:
    against, attribute, aptitude = _USUAL_TEST, "", ""
    for word in phrase.words:
        if (number := number_in((word,)) or _DIFFICULTIES.get(word)) is not None:
            against = number
        elif word not in ("against", "vs", "dc", "at", "with", "of"):
            name = ctx.pick((word,), skill_nouns(), "skill").id
            attribute, aptitude = (attribute, name) if name in _SKILLS else (name, aptitude)
    if not attribute and not aptitude:
        raise Refusal(f"Say what is tested, as in `test stealth 14`: {', '.join(_SKILLS)}, or an attribute.")
    target = f"{attribute or _SKILLS[aptitude]}/{aptitude}"
    return do(Command("test", phrase.actor, target, str(against), lucky=phrase.lucky))


def _declare(ctx: LineContext, phrase: Phrase) -> Do:
    gains, words = phrase.said == "gain", without_articles(phrase.words)
    if gains and squashed(words) == "level":
        return do(Command("declare", target="level"))
    if words[1:] and words[-1] in ("coins", "coin", "gold", "hp"):
        try:
            amount = str(parse_dice("".join(words[:-1])))
        except DiceError as error:
            raise Refusal(str(error)) from None
        key = ("heal" if gains else "damage") if words[-1] == "hp" else "coins" if gains else "pay"
        return do(Command("declare", phrase.actor, key, amount))
    if not words:
        raise Refusal("Say what: an item, `5 coins`, `1d6 hp`, or with `gain` a `level`.")
    if gains:
        # Only a whole name is the catalog's: "ring" is a plain ring, and not the salamander ring.
        whole = {squashed(words_of(name)): one.id for one in naming.goods_nouns(ctx) for name in one[:2]}
        item = whole.get(squashed(words), "-".join(words))
    else:
        item = ctx.pick(words, naming.pack_nouns(ctx), "item").id
    return do(Command("declare", phrase.actor, "give" if gains else "take", item))


def _finish(ctx: LineContext, phrase: Phrase) -> Do:
    if naming.prisoner_nouns(ctx) and not ctx.story.adventure.open:
        raise NotUnderstood("The adventure decides when it is over.")
    return do(Command("declare", target="ending", using="-".join(phrase.words)[:60] or "told"))


VERBS = {
    "fight": _fight, "bestiary": _bestiary, "test": _test, "gain": _declare,
    "lose": _declare, "finish": _finish,
}  # fmt: skip
