"""Lines with no verb of this time and place: near misses, other modes' verbs, and small talk."""

from solo.commands import fight, story
from solo.commands.answers import ANSWER_WORDS, NO, YES
from solo.commands.cast import creature_nouns
from solo.commands.fight.draft import unaimed
from solo.commands.habits import point_from_habit
from solo.commands.lexicon import is_telling
from solo.commands.nouns import matches
from solo.commands.offers import OVER
from solo.commands.story.naming import after, person_nouns
from solo.commands.table import roll
from solo.commands.talk import Talk, Unclear
from solo.commands.verbs import Phrase, Verb
from solo.commands.vocabulary import lexicon_elsewhere, lexicon_for
from solo.commands.wondering import is_question, line_answering
from solo.commands.words import number_in, quoted, squashed, words_of
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.narration.grammar import listed

_WAY_ON = "An empty line lists what you can do now; `help` lists every command."
# The classic verbs that a scene has no use for, unless its author made one a choice.
_IDLING = frozenset({
    "listen", "smell", "taste", "feel", "think", "wait", "z", "sing", "pray", "shout", "yell", "call",
    "scream", "wave", "dance", "jump", "whistle", "dig", "burn", "throw", "hide",
})  # fmt: skip
_PEACEABLE = frozenset({"spare", "free", "release", "question", "bind", "greet", "hello", "give", "offer"})
_STANDING = frozenset({"hold", "stay", "protect", "finish", "pause", "stop"})
_SPEECH = frozenset({
    "pay", "talk", "speak", "say", "ask", "parley", "negotiate", "bribe", "persuade", "tell", "taunt",
    "insult", "mock",
})  # fmt: skip


def handled(talk: Talk, phrase: Phrase) -> bool:
    """True if the line was dice, or a name. Raises Refusal if there is a pointer to give."""
    words, mode = phrase.words, talk.session.mode
    if mode == "scene" and (meant := _about_someone(talk, phrase)):
        talk.sequel = meant
        return True
    if not words:
        raise Refusal(_WAY_ON)
    if _is_dice(phrase.raw):
        roll(talk, phrase)
        return True
    point_from_habit(talk, words)
    if mode == "fight":
        _point_in_a_fight(talk, phrase)
    if mode == "ended" and not lexicon_for(talk).near(words[0]):
        raise Refusal(OVER)
    if is_question(words):
        talk.sequel = line_answering(talk, words)
        if talk.sequel:
            return True
        raise Refusal("`look` shows what is here, `hint` suggests a move, and `rules` explains the game.")
    _point(talk, phrase)
    if mode == "scene" and lexicon_for(talk).near(words[0]) and story.is_scenery(talk, words):
        # The "man" of the scene's text is no slip of `map`.
        talk.sequel = f"look {' '.join(words)}"
        return True
    return False


def _point(talk: Talk, phrase: Phrase) -> None:
    """Raises Refusal for words that would mean something at another time."""
    words, mode = phrase.words, talk.session.mode
    if squashed(words) in YES | NO:
        raise Refusal(f"Nothing is being asked. {_WAY_ON}")
    if words[0] in _IDLING and mode == "scene":
        raise Refusal(f"Nothing comes of it. {_WAY_ON}")
    if words == ("pass",):
        raise Refusal(f"Nothing is being asked. {'`end` ends the turn.' if mode == 'fight' else _WAY_ON}")
    if words[0] in (*ANSWER_WORDS, "counterattack") and not lexicon_elsewhere(talk).exact(words):
        raise Refusal(
            f"`{words[0]}` answers a question, which comes with the attack or roll that it is for. {_WAY_ON}"
        )
    if number_in(words) is not None:
        raise Refusal(f"There is no number {words[0]} on offer. {_WAY_ON}")
    elsewhere = lexicon_elsewhere(talk).exact(words)
    if elsewhere and mode == "ended":
        raise Refusal(OVER)
    if elsewhere:
        _offer_attack(talk, phrase)
        said = " ".join(elsewhere[1])
        when = "must wait until the fight is over" if mode == "fight" else "is for a fight, and none is on"
        raise Refusal(f"`{said}` {when}. {_WAY_ON}")


def nearest_verb(talk: Talk, phrase: Phrase) -> tuple[Verb, str]:
    """The one verb that the first word is a prefix or a slip of, and how that is spelled."""
    near = lexicon_for(talk).near(phrase.words[0])
    if len(near) == 1 and not near[0][0].final:
        verb, said = near[0]
        # What follows a doubtful verb has to make sense with it, which settles the doubt.
        if verb.looks or is_telling(phrase.words[0], said) or (phrase.words[1:] and " " in verb.usage):
            return verb, said
    if near:
        raise Refusal(f"Did you mean {listed([f'`{said}`' for _, said in near[:6]], 'or')}?")
    _offer_attack(talk, phrase)
    if story.is_scenery(talk, phrase.words):
        raise Refusal(f"Say what to do with that. {_WAY_ON}")
    if phrase.raw.endswith("?") and talk.session.mode == "scene":
        raise Refusal(f"`oracle` answers a question of yes or no, and `ask` puts one to a person. {_WAY_ON}")
    raise Refusal(f"{quoted(phrase.words[:1])} is not a command here. {_WAY_ON}")


def _offer_attack(talk: Talk, phrase: Phrase) -> None:
    """A strange verb aimed at a foe is most often violence. It is asked about, and never just done."""
    words = unaimed(after(phrase.words[1:], "out", "down", "over"))
    if talk.session.mode != "fight" or not words or phrase.words[0] in _PEACEABLE:
        return
    foes = [noun for noun in creature_nouns(talk, None) if not talk.world.creatures[noun.id].is_hero]
    if talk.find(words, foes, loosely=False):
        line = f"{phrase.actor} attack {' '.join(words)}".strip()
        raise Unclear(
            f"`help` knows no {quoted(phrase.words[:1])} in a fight. Do you mean `{line}`? [yes/no]",
            "",
            instead=line,
        )


def _point_in_a_fight(talk: Talk, phrase: Phrase) -> None:
    words = phrase.words
    fight.point_across_rules(talk, words)
    if words[0] in _STANDING:
        raise Refusal("`defend` guards a hero where they stand, and `end` lets the turn pass.")
    name, comma, _ = phrase.raw.partition(",")
    if words[0] in _SPEECH or (comma and matches(words_of(name), creature_nouns(talk, None), loosely=False)):
        raise Refusal("Try `intimidate` on a foe, or `demand` the surrender of one who is hurt.")


def _about_someone(talk: Talk, phrase: Phrase) -> str:
    """A name alone is a look, and "miller, flour" is a question for the miller."""
    words = phrase.words
    if not words:
        return f"status {phrase.actor}" if phrase.actor else ""
    if matches(words, story.things_in_sight(talk), loosely=False):
        return f"look {' '.join(words)}"
    name, comma, speech = phrase.raw.partition(",")
    if comma and matches(words_of(name), person_nouns(talk), loosely=False):
        return f"ask {name} about {speech.rpartition(' about ')[2]}"
    if comma and story.is_scenery(talk, words_of(name)):
        return f"talk to {name}"
    return ""


def _is_dice(text: str) -> bool:
    try:
        return (text[:1].isdigit() and bool(parse_dice(text).terms)) or text.lower() == "d20"
    except DiceError:
        return False
