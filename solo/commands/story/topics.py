"""Which of the topics of those present a player's words ask for."""

from typing import NamedTuple

from solo.commands.context import LineContext
from solo.commands.english.language import ALIKE, bearing, telling, word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.words import Words, words_of
from solo.commands.readings import Show
from solo.commands.story.naming import nouns, nouns_for
from solo.model.commands import Command
from solo.narration.story import lists, social
from solo.story import people

_BY_NAME = 3  # What a word of a topic's name is worth, where one of its answer is worth 1.
_WHOLE_NAME = 2
_LEANING = (
    1.1  # Toward a topic's own id, and toward the likeliest person: each outweighs a word of an answer.
)


class Topic(NamedTuple):
    worth: float
    command: Command
    is_named: bool  # If not, the words only bear on its answer.
    is_free: bool  # It brings nothing but words.


def likeliest(ctx: LineContext, present: list[Noun]) -> Noun:
    """The one being talked to, or last spoken of, or else the first."""
    recent = (ctx.story.state.talking, *ctx.memory.mentioned)
    return next((noun for id in recent for noun in present if noun.id == id), present[0])


def in_earshot(ctx: LineContext) -> list[Noun]:
    """Those who might answer a question that is put to nobody."""
    here = people.here(ctx.story) if ctx.mode == "scene" and not ctx.story.confronted else {}
    talkers = [id for id, one in here.items() if one.topics or one.knows or one.shrug]
    return [one for one in nouns(ctx, "PERSON") if one.id in talkers]


def nearest(ctx: LineContext, words: Words, whose: list[Noun]) -> list[Topic]:
    """Those that the words bear on most, the likeliest person's first. A call for news gets one unheard."""
    story, line, found = ctx.story, f" {' '.join(words)} ", []
    subject = tuple(word for word in telling(words) if word not in word_list("hearsay") | word_list("news"))
    first = likeliest(ctx, whose) if whose else None
    for noun in sorted(whose, key=lambda one: one != first):
        person = story.scene.people[noun.id]
        answers = people.answers(story, person)
        whole = ctx.find(subject, nouns_for(ctx, answers))
        for id, topic in answers.items():
            names = (id, topic.text, *topic.aka, *topic.phrases)
            named = _BY_NAME * max(bearing(subject, " ".join(names)), any(one.id == id for one in whole))
            named += _WHOLE_NAME * sum(f" {' '.join(name)} " in line for name in {*map(words_of, names)})
            told = bearing(subject, topic.effect.say)
            command, is_free = Command("ask", "", person.id, id), people.is_free(topic)
            if named or told > len(subject) / 2:
                leaning = (id in subject) + (noun == first)
                found.append(Topic(named + told + _LEANING * leaning, command, bool(named), is_free))
            elif is_free and is_for_news(words) and not story.did(f"tried/{people.topic_key(person, id)}"):
                found.append(Topic(0, command, False, True))
        told = bearing(subject, " ".join(story.paragraphs(person.greeting)))
        if not found and told >= max(ALIKE, len(subject) / 2):
            found.append(Topic(told, Command("talk", "", person.id), False, True))
    return [one for one in found if one.worth == max(other.worth for other in found)]


def stall(ctx: LineContext, words: Words, whom: list[Noun]) -> Show | None:
    """The wares, if the words ask after any."""
    traders = [one for one in (ctx.story.scene.people[noun.id] for noun in whom) if one.sells]
    is_asked = traders and (mentioned(words, nouns(ctx, "WARE")) or not word_list("goods").isdisjoint(words))
    return Show(lists.wares(ctx.story, traders[0])) if is_asked else None


def by_pronoun(words: Words, present: list[Noun]) -> list[Noun]:
    return [one for one in present if one.pronoun in words and one.pronoun != "they"]


def shrug(ctx: LineContext, words: Words, whom: list[Noun]) -> str:
    person = ctx.story.scene.people[likeliest(ctx, whom).id]
    return social.shrug(ctx.story, person, "no-news" if is_for_news(words) else "unknown")


def is_for_news(words: Words) -> bool:
    return not word_list("news").isdisjoint(words)
