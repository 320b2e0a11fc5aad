"""The verbs for getting about."""

from solo.commands.context import LineContext, Puzzled, propose
from solo.commands.english.nouns import place_in_list
from solo.commands.english.verbs import Phrase, Verb, without_luck
from solo.commands.english.words import Words, after, is_slip, squashed, without_articles
from solo.commands.story.naming import exit_nouns, place_nouns
from solo.commands.story.scenery import refuse_fixture, refuse_scenery
from solo.model.commands import Command
from solo.model.story import BACK
from solo.narration.story.area_map import atlas
from solo.story import travel
from solo.story.directions import USUAL, full_form

_IMPLIED = {"enter": "in", "leave": "out", "exit": "out", "ascend": "up", "descend": "down", "return": BACK}
_PREPOSITIONS = (
    "to", "back", "into", "in", "through", "towards", "toward", "for", "up", "down", "out", "of", "the",
    "across", "over", "along",
)  # fmt: skip
_GOING = (
    "walk", "head", "travel", "run", "move", "climb", "goto", "cross", "follow", "swim", "wade", "crawl",
    "approach", "continue", "proceed", "onward", "get to",
)  # fmt: skip


def direction_of(talk: LineContext, words: Words) -> str:
    """The exit that these words are the direction of; else the usual direction that they are; else ""."""
    said = full_form(squashed(without_articles(words)))
    exits = talk.tale.present(talk.tale.scene.exits)
    if " ".join(words) in exits:
        return " ".join(words)
    known = next((direction for direction in exits if full_form(direction) == said), "")
    if known or said in USUAL or said == BACK:
        return known or said
    slips = [direction for direction in exits if len(said) > 3 and is_slip(said, full_form(direction))]
    return slips[0] if len(slips) == 1 else ""


def take_exit(talk: LineContext, direction: str) -> None:
    if direction != BACK and direction not in travel.exits(talk.tale):
        raise Puzzled(f"There is no way {direction} from here.")
    talk.perform(Command("go", target=direction))


def go(talk: LineContext, phrase: Phrase) -> None:
    words, exits = phrase.words, exit_nouns(talk)
    if not words and phrase.said not in ("go", *_IMPLIED):
        raise Puzzled("Say where.", vague=True)
    if not words:
        implied = direction_of(talk, (_IMPLIED.get(phrase.said, ""),))
        usable = implied == BACK or implied in (noun.id for noun in exits)
        return talk.perform(Command("go", target=implied if usable else talk.pick((), exits, "way").id))
    if direction := direction_of(talk, words) or direction_of(talk, after(words, "to", "the", "back")):
        return take_exit(talk, direction)
    # "North along the river", though "up the ladder" may not be the exit called up.
    heading = direction_of(talk, words[:1]) if words[0] not in _PREPOSITIONS else ""
    words = after(words, *_PREPOSITIONS)
    for loosely in (False, True):
        if talk.find(words, exits, loosely=loosely):
            return talk.perform(Command("go", target=talk.pick(words, exits, "way").id))
        if talk.find(words, places := place_nouns(talk), loosely=loosely):
            if (place := talk.pick(words, places, "place").id) == talk.tale.scene.id:
                raise Puzzled("You are there already.", vague=phrase.said != "go")
            return talk.perform(Command("travel", target=place))
    if heading:
        return take_exit(talk, heading)
    refuse_fixture(talk, words)
    raise Puzzled("You know of no such way or place.", missing=True)


def force(talk: LineContext, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    if phrase.said == "pick" and place_in_list(words) is not None:
        talk.sequel = f"{phrase.actor} choose {phrase.raw}".strip()
        return
    tale, exits = talk.tale, exit_nouns(talk)
    shut = [noun.id for noun in exits if travel.is_shut(tale, tale.scene, noun.id)]
    words = (
        () if squashed(without_articles(words)) in ("door", "lock", "it", "way") and len(shut) == 1 else words
    )
    if not direction_of(talk, words) and not talk.find(words, exits):
        refuse_fixture(talk, words)
        refuse_scenery(talk, words)
    direction = direction_of(talk, words) or talk.pick(words, exits, "way", shut).id
    test = tale.scene.exits[direction].force if direction in shut else None
    if phrase.said == "pick" and test and test.attribute == "might":
        raise propose(f"force {direction}")  # There is one try, and this one takes muscle.
    talk.perform(Command("force", phrase.actor, direction, lucky=lucky))


def _map(talk: LineContext, phrase: Phrase) -> None:
    if phrase.said == "board" and phrase.words:
        raise Puzzled("There is no getting aboard like that.")
    if talk.content.adventure:
        talk.say(atlas(talk.tale, talk.manner.screen, whole=bool(phrase.words)))
    else:
        talk.say("The fight is over, and there is nowhere else to go. `status` shows who is left.")


VERBS = (
    Verb(
        "go", go, "Take an exit, or walk back to a place that you have seen.", "go DIRECTION | to PLACE",
        (*_GOING, *_IMPLIED), "scene",
        nouns=lambda talk: exit_nouns(talk) + place_nouns(talk)[-50:],
    ),
    Verb(
        "force", force, "Try to get past a shut door. There is one try.", "force DIRECTION",
        ("break", "bash", "kick", "pick", "break down", "kick in", "kick down", "bash down",
         "break in", "break open", "force open"), "scene", nouns=exit_nouns,
    ),
    Verb(
        "map", _map, "See the places that you have been, and the ways not yet tried.", "",
        ("places", "exits", "the map", "where can i go", "where can we go", "which way"),
        "scene", looks=True, aside=True,
    ),
)  # fmt: skip
