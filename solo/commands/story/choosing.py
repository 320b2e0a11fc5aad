"""Picking a choice: by its number, its id or its words."""

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun, place_in_list
from solo.commands.english.thesaurus import deeds_in
from solo.commands.english.verbs import Phrase, Verb, without_luck
from solo.commands.english.words import (
    Words,
    after,
    number_in,
    split_at,
    squashed,
    without_articles,
    words_of,
)
from solo.commands.fight.gear import leading_name
from solo.commands.story import moving, naming
from solo.model.commands import Command
from solo.story import menu, people

_APPROACHES = {
    "sneak": ("creep", "hide", "slip", "stealth"),
    "parley": ("negotiate", "persuade", "bluff"),
    "ambush": ("surprise", "sneak attack"),
}


def _choose(talk: LineContext, phrase: Phrase) -> None:
    words, lucky = without_luck(phrase)
    if _by_number(talk, words, phrase.actor, lucky):
        return None
    tale, offered = talk.tale, naming.choice_nouns(talk)
    perks = [offer.command for offer in menu.offers(tale) if offer.command.verb == "train"]
    # A choice that is written but not open must not be taken for a slip of one that is.
    written = [
        id for id in (*tale.scene.choices, *tale.scene.standoff) if squashed(words_of(id)) == squashed(words)
    ]
    perk = [
        one for one in perks if squashed([one.target]) == squashed(words) and phrase.actor in ("", one.actor)
    ]
    if perk and not written:
        return talk.perform(perk[0])
    id = written[0] if written else talk.pick(words, offered, "choice").id
    return talk.perform(Command("choose", phrase.actor, id, lucky=lucky))


def _by_number(talk: LineContext, words: Words, actor: str, lucky: bool) -> bool:
    number, by = split_at(words, "with", "by", "as", "using")
    if tester := talk.find(by, naming.living_hero_nouns(talk), loosely=False):
        words, actor = number, tester[0].id
    place, offers = place_in_list(words), menu.offers(talk.tale)
    if place is None or not 0 <= place < len(offers):
        return False
    # "Third" may be a word of a choice or a topic, and then it means that one.
    named = [Noun(offer.command.using or offer.command.target, offer.text) for offer in offers]
    if number_in(words) is None and any(set(words) <= {one.id, *words_of(one.called)} for one in named):
        return False
    command = offers[place].command
    talk.perform(replace(command, actor=command.actor or actor, lucky=lucky))
    return True


def bare(talk: LineContext, phrase: Phrase) -> bool:
    """A line with no verb of ours: a number, a direction, a choice or a topic. False if it is none."""
    words, lucky = without_luck(phrase)
    if not words:
        return False
    if _by_number(talk, words, phrase.actor, lucky):
        return True
    if named := _choices_named(talk, words):
        id = named[0].id if len(named) == 1 else talk.pick(words, named, "choice").id
        talk.perform(Command("choose", phrase.actor, id, lucky=lucky))
    elif direction := moving.direction_of(talk, words):
        moving.take_exit(talk, direction)
    elif topic := _topic_named(talk, words):
        talk.perform(Command("ask", phrase.actor, talk.world.story.talking, topic, lucky=lucky))
    elif spell := _spell_named(talk, words):
        talk.sequel = f"{phrase.actor} cast {spell}".strip()
    elif squashed(words) in (squashed(words_of(id)) for id in talk.tale.scene.choices):
        _choose(talk, phrase)
    else:
        return False
    return True


def names_a_deed(talk: LineContext, words: Words) -> bool:
    """Whether the words, with no verb, would take a choice or an exit."""
    return bool(words and (_choices_named(talk, words) or moving.direction_of(talk, words)))


def _choices_named(talk: LineContext, words: Words) -> list[Noun]:
    """Those whose words these are. They must begin as the choice does, since a choice is not taken back."""
    named = []
    for noun in naming.choice_nouns(talk):
        noun = noun._replace(names=(*noun.names, *_APPROACHES.get(noun.id, ())))
        openings = {word for name in (noun.id, noun.called, *noun.names) for word in words_of(name)[:1]}
        is_approach = noun.id in _APPROACHES and words[0] in (noun.id, *_APPROACHES[noun.id])
        # "Sneak attack" is no way to sneak past.
        is_approach &= noun.id == "ambush" or "harm" not in deeds_in(words)
        is_id = squashed(words) == squashed(words_of(noun.id))
        if is_id:
            return [noun]
        if is_approach or (words[0] in openings and talk.find(words, [noun], loosely=len(words) > 1)):
            named.append(noun)
    return named


def _spell_named(talk: LineContext, words: Words) -> str:
    """ "Mend Wick" is "mend on wick", though "mend the net" is no spell."""
    length = leading_name(talk, words, naming.power_nouns(talk), loosely=False)
    whom = after(words[length:], "on", "at")
    if not length or (whom and not talk.find(whom, naming.living_hero_nouns(talk), loosely=False)):
        return ""
    return " ".join((*words[:length], *(("on", *whom) if whom else ())))


def _topic_named(talk: LineContext, words: Words) -> str:
    tale = talk.tale
    person = people.here(tale).get(tale.state.talking)
    topics = naming.nouns_for(people.topics(tale, person)) if person else []
    found = talk.find(without_articles(after(words, "about")), topics, loosely=False)
    return found[0].id if len(found) == 1 else ""


VERBS = (
    Verb(
        "choose", _choose,
        "Pick a choice by its number or words. Name a hero to make its test, or add `with luck`.",
        "choose CHOICE", ("select", "option"), "scene", nouns=naming.choice_nouns,
    ),
)  # fmt: skip
