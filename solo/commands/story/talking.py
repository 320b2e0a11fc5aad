"""The verbs for people: talk, gifts, trade, and what is done with prisoners."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import PRONOUNS, Noun, mentioned, mentions
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, counted, split_at, squashed, without_articles
from solo.commands.moves import story_line
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do, propose
from solo.commands.story import pressing
from solo.commands.story.handling import carried_items
from solo.commands.story.naming import choices_here, nouns
from solo.commands.story.scenery import told_of
from solo.commands.story.vocabulary import ALIKE, bearing, telling
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.effects import Effect
from solo.model.english import capital, listed, the
from solo.model.story import Person
from solo.narration.story import lists
from solo.story import people, things

_MOST_BOUGHT = 12
_WORTH_RECALLING = 0.5
_BY_NAME = 3  # What a word of a topic's name is worth, where one of its answer is worth 1.


class Topic(NamedTuple):
    worth: float
    command: Command
    is_named: bool  # If not, the words only bear on its answer.
    is_free: bool  # It brings nothing but words.


def likeliest(ctx: LineContext, present: list[Noun]) -> Noun:
    """The one being talked to, or last spoken of, or else the first."""
    recent = (ctx.story.state.talking, *ctx.memory.mentioned)
    return next((noun for id in recent for noun in present if noun.id == id), present[0])


def _topics_on(ctx: LineContext, words: Words, whose: list[Noun]) -> list[Topic]:
    """Those that the words bear on most."""
    subject, found = telling(words), []
    whole = (
        [noun.id for noun in ctx.find(words, nouns(ctx, "TOPIC"))]
        if PRONOUNS.keys().isdisjoint(words)
        else []
    )
    for person in (ctx.story.scene.people[one.id] for one in whose):
        for id, topic in people.topics(ctx.story, person).items():
            named = max(bearing(subject, " ".join((id, topic.text, *topic.aka, *topic.phrases))), id in whole)
            told = bearing(subject, topic.effect.say)
            is_free = replace(topic.effect, say="", set={}, journal="") == Effect()
            if named or told > len({*subject} - word_list("hearsay")) / 2:
                worth = _BY_NAME * (named + (id in whole)) + told
                found.append(Topic(worth, Command("ask", "", person.id, id), bool(named), is_free))
        told = bearing(subject, " ".join(ctx.story.paragraphs(person.greeting)))
        if not found and told >= max(ALIKE, len(subject) / 2):
            found.append(Topic(told, Command("talk", "", person.id), False, True))
    return [one for one in found if one.worth == max(other.worth for other in found)]


def asked_of_anyone(ctx: LineContext, words: Words, share_told: float) -> Reading | None:
    """A question goes to someone whose topic has more of it than the text has."""
    found = [] if ctx.story.confronted else _topics_on(ctx, words, nouns(ctx, "PERSON"))
    if not found or found[0].worth + found[0].is_named <= share_told * len(telling(words)):
        return None
    return do(found[0].command) if found[0].is_free else propose(story_line(found[0].command))


def _talk(ctx: LineContext, phrase: Phrase) -> Reading:
    words, present = after(phrase.words, "to", "with"), nouns(ctx, "PERSON")
    if ctx.story.confronted:
        if "parley" not in choices_here(ctx) or (weighty(words) and not ctx.find(words, nouns(ctx, "FOE"))):
            raise NotUnderstood()  # A parley can fail, so other words for it are asked about.
        return do(Command("choose", phrase.actor, "parley", lucky=phrase.lucky))
    if (prisoners := nouns(ctx, "PRISONER")) and (not present or mentioned(words, prisoners)):
        return _treat("question", ctx, phrase._replace(words=split_at(words, "about", "for", "on")[0]))
    whom, about = _addressed(ctx, words, phrase.said)
    if not ({*telling(about)} - word_list("information") or _topics_on(ctx, about, whom)):
        person = likeliest(ctx, whom) if about else ctx.pick((), whom, "person", [ctx.story.state.talking])
        return do(Command("talk", phrase.actor, person.id))
    return _raise(ctx, phrase, whom, about)


def _addressed(ctx: LineContext, words: Words, said: str) -> tuple[list[Noun], Words]:
    """Who may be meant to hear the words, and the words without their name."""
    present = [one for one in nouns(ctx, "PERSON") if one.id not in ctx.excluded]
    who, about = split_at(words, *word_list("before-a-topic"))
    for one in mentions(who, present)[:1]:
        return one.nouns, words[one.end :]
    if present and (whom := ctx.find(who[:1], present) if who[:1] != ("that",) else []):
        return whom, words[1:]
    if ctx.named(who, nouns(ctx, "HERO")) and PRONOUNS.keys().isdisjoint(who):
        raise Refusal("The party knows only what you know. `hint` suggests a move.")
    is_a_stranger = telling(who) and (said in ("talk", "speak", "chat", "greet") or who[0] == "the")
    if not present or (is_a_stranger and not about[1:]):
        raise NotUnderstood()
    return present, words


def _raise(ctx: LineContext, phrase: Phrase, whom: list[Noun], about: Words) -> Reading:
    """The nearest topic, or the social move that the words amount to, or else the person's shrug."""
    halves = [_topics_on(ctx, half, whom) for half in split_at(about, "and")]
    is_two = all(len(found) == 1 and found[0].is_named for found in halves) and halves[0] != halves[1]
    topics = halves[0] + halves[1] if is_two else _topics_on(ctx, about, whom)
    person = ctx.story.scene.people[likeliest(ctx, whom).id]
    is_named = bool(topics) and topics[0].is_named
    is_a_request = not word_list("requesting").isdisjoint((*about[:1], *phrase.words[:2]))
    favors = pressing.favor_nouns(ctx, *(one.id for one in whom))
    is_wanted = any(one.exact or is_a_request for one in mentions(about, favors))
    is_a_statement = phrase.said == "tell" and about[:1] != ("about",) and about[:1] != ("me",)
    is_of_goods = mentioned(about, nouns(ctx, "WARE")) or not word_list("goods").isdisjoint(about)
    if person.sells and is_of_goods and not (is_named or is_a_statement):
        return Show(lists.wares(ctx.story, person))
    is_a_plea = is_a_request and about[:1] == ("to",) and not topics
    is_a_speech = is_a_statement and (not is_named or telling(about)[2:])
    if (is_wanted and (is_a_request or not topics)) or is_a_plea or is_a_speech:
        words = (*(one.id for one in whom if not whom[1:]), *about)
        return pressing.offer("persuade", ctx, phrase._replace(words=words))
    if topics[1:] and not is_two:
        each = [Noun(story_line(one.command), one.command.using) for one in topics]
        chosen = ctx.pick((), each, "topic").id if is_named else each[0].id
        topics = [one for one in topics if story_line(one.command) == chosen]
    if topics and not (is_named or topics[0].is_free):
        return propose(story_line(topics[0].command))
    if not topics:
        raise Refusal(_shrug(ctx, person, about))
    return do(*(replace(one.command, actor=phrase.actor, lucky=phrase.lucky) for one in topics))


def _shrug(ctx: LineContext, person: Person, about: Words) -> str:
    """That they have nothing on it; what the party knows of it already; and what they do have."""
    told, share = told_of(ctx, about)
    lines = [f"`ask about {id}`" for id in people.topics(ctx.story, person)] or [f"`talk to {person.id}`"]
    who = capital(the(things.name_of(ctx.story, person)))
    shrug = ctx.story.fill(person.shrug)
    known = f" All that you know of it is this: {told}" * (share >= _WORTH_RECALLING)
    ways = f"You could {listed(lines, 'or')}, or let the `oracle` say."
    return f"{shrug} {who} has nothing to tell you about that.{known} {ways}".strip()


def _trader(ctx: LineContext, words: Words, suits: Callable[[Person], object]) -> Person:
    present = {} if ctx.story.confronted else people.here(ctx.story)
    likely = [id for id, person in present.items() if suits(person)]
    if not likely:
        raise NotUnderstood("Nobody here is trading.")
    likely = [ctx.story.state.talking] if ctx.story.state.talking in likely else likely
    return present[ctx.pick(words, nouns(ctx, "PERSON"), "person", likely).id]


def _give(ctx: LineContext, phrase: Phrase) -> Do:
    what, who = phrase.split("to")
    takers = nouns(ctx, "PERSON", "HERO")
    if not PRONOUNS.keys().isdisjoint(who or phrase.words[:1]):
        takers = nouns(ctx, "PERSON") or takers
    plain = without_articles(what)
    if not who and plain[1:] and ctx.named(plain[:1], takers):
        who, what = plain[:1], plain[1:]
    is_to_foes = ctx.story.confronted and not mentioned(phrase.words, nouns(ctx, "HERO"))
    if is_to_foes or (phrase.words and (not what or phrase.words[0] in ("me", "us"))):
        raise NotUnderstood()
    items = carried_items(ctx, what)
    wanting = [id for id, person in people.here(ctx.story).items() if items[0] in person.accepts]
    taker = ctx.pick(who, takers, "person", wanting).id
    return do(*(Command("give", phrase.actor, taker, item, lucky=phrase.lucky) for item in items))


def _buy(ctx: LineContext, phrase: Phrase) -> Do | Show:
    what, who = phrase.split("from", "with")
    (what, bearer), wares = split_at(what, "for"), nouns(ctx, "WARE")
    if not what or (phrase.said != "buy" and not mentioned(what, wares)):
        trader = _trader(ctx, who or what, lambda person: person.sells or person.buys)
        return Show(lists.wares(ctx.story, trader))
    hero = ctx.pick(bearer, nouns(ctx, "HERO"), "hero").id if bearer else phrase.actor
    commands = []
    count, what = counted(what)
    for name in ctx.names_in(what, wares):
        times, name = counted(name)
        item = ctx.pick(name, wares, "item").id
        trader = _trader(ctx, who, lambda person, item=item: item in person.sells)  # type: ignore[misc]
        if not 1 <= times * count <= _MOST_BOUGHT:
            raise Refusal(f"You can buy 1 to {_MOST_BOUGHT} at a time.")
        commands += [Command("buy", hero, trader.id, item)] * times * count
        count = 1
    return do(*commands)


def _sell(ctx: LineContext, phrase: Phrase) -> Do | Show:
    what, who = phrase.split("to")
    trader = _trader(ctx, who, lambda person: person.buys)
    if squashed(without_articles(what)) in ("", "items", *word_list("everything")):
        return Show(lists.offers_made(ctx.story, trader))
    return do(*(Command("sell", phrase.actor, trader.id, item) for item in carried_items(ctx, what)))


def _treat(fate: str, ctx: LineContext, phrase: Phrase) -> Do:
    held, words = nouns(ctx, "PRISONER"), tuple(word for word in phrase.words if word not in ("up", "go"))
    if not held and ctx.mode != "ended":
        raise NotUnderstood("You hold no prisoners.")
    is_all = " ".join(without_articles(words)) in word_list("all-prisoners") or (not words and fate != "kill")
    if is_all or not held:
        ids = [noun.id for noun in held if noun.id not in ctx.excluded] if ctx.excluded else ["all"]
    else:
        ids = [ctx.pick(name, held, "prisoner").id for name in ctx.names_in(words, held) or [()]]
    return do(*(Command(fate, phrase.actor, id) for id in ids))


VERBS = {
    "talk": _talk, "ask": _talk, "give": _give, "buy": _buy, "sell": _sell,
    **{fate: partial(_treat, fate) for fate in ("question", "spare", "bind", "kill")},
}  # fmt: skip
