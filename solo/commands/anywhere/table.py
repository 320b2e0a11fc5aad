"""The verbs of the player's own side of the table: their dice, and how they like to be asked."""

import re
from typing import get_args

from msgspec.structs import replace

from solo.commands import story
from solo.commands.context import LineContext, Puzzled
from solo.commands.english.nouns import Noun
from solo.commands.english.verbs import Phrase, Verb
from solo.dice import DiceError, Stream, parse_dice
from solo.errors import Refusal
from solo.model.terms import Reactions
from solo.narration.text import paragraph

_MOST_FACES_SHOWN = 20
_SPOKEN_DICE = {
    r"^1?d20(.*?) (?:with |at )?adv(?:antage)?$": r"2d20kh1\1",
    r"^1?d20(.*?) (?:with |at )?dis(?:advantage)?$": r"2d20kl1\1",
    r"^4d6,? (?:and )?drop (?:the )?lowest$": "4d6kh3",
}
_REACTIONS = {
    "smart": "You are asked about a reaction or Luck when the choice matters.",
    "ask": "You are asked whenever there is a choice.",
    "auto": "Reactions and Luck are spent for you, by their odds.",
    "never": "You are not asked, and nothing is spent.",
}


def roll(talk: LineContext, phrase: Phrase) -> None:
    written = phrase.raw.rstrip(".!?").removeprefix("a ")
    for spoken, notation in _SPOKEN_DICE.items():
        written = re.sub(spoken, notation, written, flags=re.IGNORECASE)
    try:
        dice = parse_dice(written if written not in ("", "dice", "die") else "d20")
    except DiceError as error:
        if story.roll_table(talk, phrase):
            return
        if any(map(str.isdigit, written)):
            raise Refusal(str(error)) from None
        raise Puzzled("", str(error), vague=True) from None
    stream = Stream(f"{talk.world.rolls.seed}/player", talk.memory.free_rolls)
    total, faces = stream.roll(dice)
    talk.memory.free_rolls = stream.counter
    worth_showing = (len(faces) > 1 or (faces and dice.bonus)) and len(faces) <= _MOST_FACES_SHOWN
    shown = f"  (rolled {', '.join(map(str, faces))})" if worth_showing else ""
    talk.say([paragraph(f"{dice}: ", ("heading", str(total)), ("roll", shown))])


def _reactions(talk: LineContext, phrase: Phrase) -> None:
    session = talk.session
    if session.question and phrase.words:
        raise Refusal("Answer first; `always` and `never` are answers too.")
    if not phrase.words:
        talk.say(f"{_REACTIONS[session.settings.reactions]} Try `reactions smart`, `ask`, `auto` or `never`.")
        return
    chosen = talk.pick(phrase.words, _manners(talk), "setting").id
    session.settings = replace(session.settings, habits={})
    if chosen != "reset":
        session.settings = replace(session.settings, reactions=chosen)
    elif session.settings.reactions in ("auto", "never"):
        session.settings = replace(session.settings, reactions="smart")
    talk.say(_REACTIONS[session.settings.reactions])


def _manners(talk: LineContext) -> list[Noun]:
    return [Noun(name, name) for name in (*get_args(Reactions), "reset")]


def _nothing_to_repeat(talk: LineContext, phrase: Phrase) -> None:
    raise Refusal("There is nothing to do again yet.")


# `parsing.line` puts the previous command in its place, when there is one.
AGAIN = Verb(
    "again", _nothing_to_repeat, "Repeat the last command.", "", ("g", "repeat", "do it again"), final=True
)
VERBS = (
    AGAIN,
    Verb(
        "roll", roll, "Roll dice of your own, or on a table. The game's dice do not move.", "roll 2d6+1",
        ("dice",), looks=True, free=True,
    ),
    Verb(
        "reactions", _reactions, "Choose when this game asks about reactions and Luck.", "reactions [HOW]",
        looks=True, aside=True, final=True, nouns=_manners,
    ),
)  # fmt: skip
