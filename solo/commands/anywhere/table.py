"""The verbs of the player's own side of the table: their dice, how they like to be asked, and the save."""

import re
from functools import partial
from typing import get_args

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns
from solo.commands.english.nouns import PRONOUNS, Noun
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import ARTICLES
from solo.commands.readings import Do, Handoff, NotUnderstood, Show, do
from solo.commands.story.tabletop import table_roll
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.model.terms import Reactions
from solo.narration.phrasebook import stock_words

_SPOKEN_DICE = {
    r"^1?d20(.*?) (?:with |at )?adv(?:antage)?$": r"2d20kh1\1",
    r"^1?d20(.*?) (?:with |at )?dis(?:advantage)?$": r"2d20kl1\1",
    r"^4d6,? (?:and )?drop (?:the )?lowest$": "4d6kh3",
}
_NOT_A_NAME = frozenset({"that", "it", "please", "now", "thanks"})
_TAKE_WORDS = ("undo", "redo", "checkpoint", "restore", "save", "journal", "notes", "transcript", "reload")


def is_dice(text: str) -> bool:
    try:
        return text.lower().removeprefix("d")[:1].isdigit() and bool(parse_dice(text).terms)
    except DiceError:
        return False


def roll(ctx: LineContext, phrase: Phrase) -> Do:
    written = phrase.raw.rstrip(".?").removeprefix("a ")
    for spoken, notation in _SPOKEN_DICE.items():
        written = re.sub(spoken, notation, written, flags=re.IGNORECASE)
    try:
        return do(parse_dice(written if written.rstrip("!") not in ("", "dice", "die") else "d20"))
    except DiceError as error:
        if reading := table_roll(ctx, phrase):
            return reading
        if re.search(r"d\d|\dd", written):
            raise Refusal(str(error)) from None
        raise NotUnderstood("", f"{error} `tables` lists the tables.") from None


def _reactions(ctx: LineContext, phrase: Phrase) -> Do | Show:
    settings = ctx.session.settings
    if not phrase.words:
        return Show(stock_words("reactions", now=stock_words(f"reactions.{settings.reactions}")))
    if ctx.question:
        raise Refusal("Answer first; `always` and `never` are answers too.")
    chosen = ctx.pick(phrase.words, [Noun(id, id) for id in (*get_args(Reactions), "reset")], "setting").id
    if chosen == "reset":
        chosen = "ask" if settings.reactions == "ask" else "smart"
    return Do((replace(settings, habits={}, reactions=chosen),), stock_words(f"reactions.{chosen}"))


def _again(ctx: LineContext, phrase: Phrase) -> Do:
    """The reader puts the previous command in its place, when there is one."""
    raise Refusal("There is nothing to do again yet.")


def _hand_off(name: str, ctx: LineContext, phrase: Phrase) -> Do:
    """A verb about the save is understood here, and performed by whoever holds the save."""
    words = () if _NOT_A_NAME.issuperset(phrase.words) else phrase.words
    # "Save Wick" and "save the carter" are not meant as names for a copy.
    is_of_someone = words and (
        words[0] in (*ARTICLES, *PRONOUNS, "us") or ctx.named(words, creature_nouns(ctx, None))
    )
    if name == "save" and is_of_someone:
        raise NotUnderstood(
            "`heal` helps someone who is hurt,", "and `save as NAME` keeps a copy of the game."
        )
    if words and name not in _TAKE_WORDS:
        raise NotUnderstood()
    return do(Handoff(name, phrase.raw if words else ""))


VERBS = {
    "again": _again,
    "roll": roll,
    "reactions": _reactions,
    **{name: partial(_hand_off, name) for name in (*_TAKE_WORDS, "checkpoints", "restart", "quit")},
}
