"""Lines with no verb of this time and place: names, dice, near misses and other modes' verbs."""

from solo.commands import fight, story
from solo.commands.anywhere.table import roll
from solo.commands.context import LineContext, Puzzled, propose
from solo.commands.creatures import creature_nouns
from solo.commands.english.lexicon import is_telling
from solo.commands.english.nouns import matches
from solo.commands.english.thesaurus import SLIGHT, deeds_in, has_phrase, is_everyday, weighty
from solo.commands.english.verbs import Phrase, Verb
from solo.commands.english.words import number_in, quoted, squashed, without_articles, words_of
from solo.commands.parsing.answers import ANSWER_WORDS, NO, YES
from solo.commands.story.naming import foe_nouns, person_nouns
from solo.commands.vocabulary import lexicon_elsewhere, lexicon_for
from solo.dice import DiceError, parse_dice
from solo.errors import Refusal
from solo.narration.grammar import listed


def handled(talk: LineContext, phrase: Phrase) -> bool:
    """True if the line was dice, or a name. Raises Refusal if it would mean something at another time."""
    words, mode = phrase.words, talk.session.mode
    if mode != "ended" and (meant := _about_someone(talk, phrase)):
        talk.sequel = meant
        return True
    if not words:
        raise Puzzled("There is no command in that.")
    if _is_dice(phrase.raw):
        roll(talk, phrase)
        return True
    if mode == "fight":
        fight.point_across_rules(talk, words)
    _point(talk, phrase)
    if mode == "scene" and weighty(words) == without_articles(words) and story.is_scenery(talk, words):
        # The "man" of the scene's text is no slip of `map`.
        raise Puzzled("That is only scenery.", vague=bool(deeds_in(words)))
    return False


def _point(talk: LineContext, phrase: Phrase) -> None:
    words, fighting = phrase.words, talk.session.mode == "fight"
    if words == ("pass",) and fighting:
        raise Refusal("Nothing is being asked. `end` ends the turn.")
    if squashed(words) in YES | NO or words == ("pass",):
        raise Puzzled("Nothing is being asked.")
    if number_in(words) is not None:
        raise Puzzled(f"There is no number {words[0]} on offer.")
    if fighting and squashed(words) in ("in", "out", "inside", "outside", "u", "d"):
        raise Refusal("There is a fight on. `flee` leaves it, and `move c3` crosses the ground.")
    if elsewhere := lexicon_elsewhere(talk).exact(words):
        when = "does nothing in a fight" if fighting else "is for a fight, and none is on"
        raise Puzzled(f"`{' '.join(elsewhere[1])}` {when}.", vague=True)
    if words[0] in ANSWER_WORDS:
        raise Puzzled(
            f"`{words[0]}` answers a question, which comes with the attack or roll that it is for.",
            vague=bool(words[1:]),
        )


def nearest_verb(talk: LineContext, phrase: Phrase) -> tuple[Verb, str]:
    """The one verb that the first word is a prefix or a slip of, and how that is spelled."""
    first = phrase.words[0]
    near = [] if is_everyday(first) or first in talk.told else lexicon_for(talk).near(first)
    if len(near) == 1 and not near[0][0].final:
        verb, said = near[0]
        # What follows a doubtful verb has to make sense with it, which settles the doubt.
        if verb.looks or is_telling(first, said) or (phrase.words[1:] and " " in verb.usage):
            return verb, said
    if near:
        guesses = listed([f"`{said}`" for _, said in near[:6]], "or")
        raise Puzzled(f"{quoted([first])} is not a command here.", f"Did you mean {guesses}?", vague=True)
    unknown = "That" if first in SLIGHT or first.isdigit() else quoted([first])
    raise Puzzled(f"{unknown} is not a command here.", vague=True)


def addressee(talk: LineContext, line: str) -> str:
    """The name before the comma in "miller, flour", if it is of someone outside the party."""
    name, comma, _ = line.partition(",")
    words = words_of(name)
    if not comma or not weighty(words) or (len(words[0]) == 1 and not words[1:]):
        return ""
    others = [noun for noun in creature_nouns(talk, None) if not talk.world.creatures[noun.id].is_hero]
    if talk.session.mode == "scene":
        others += person_nouns(talk) + foe_nouns(talk)
    figure = (
        talk.session.mode == "scene" and story.is_scenery(talk, words) and not story.names_a_deed(talk, words)
    )
    return name if matches(words, others, loosely=False) or figure else ""


def _about_someone(talk: LineContext, phrase: Phrase) -> str:
    """A name alone is a look, and "miller, flour" is a question for the miller."""
    words, name = phrase.words, addressee(talk, phrase.raw)
    if talk.session.mode == "fight":
        if name and has_phrase(words, "surrender yield give_up drop"):
            raise propose(f"demand {name}")
        if name:
            raise Refusal("Try `intimidate` on a foe, or `demand` the surrender of one who is hurt.")
        return ""
    if not words:
        return f"status {phrase.actor}" if phrase.actor else ""
    if matches(words, story.things_in_sight(talk), loosely=False):
        return f"look {' '.join(words)}"
    if name and matches(words_of(name), person_nouns(talk), loosely=False):
        return f"ask {name} about {' '.join(words[len(words_of(name)) :]).rpartition('about ')[2]}"
    if name:
        raise Puzzled("You get no answer from that quarter.")
    return ""


def _is_dice(text: str) -> bool:
    try:
        return text.lower().removeprefix("d")[:1].isdigit() and bool(parse_dice(text).terms)
    except DiceError:
        return False
