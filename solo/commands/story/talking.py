"""The verbs for people: talk, gifts, trade, and what is done with prisoners."""

from collections.abc import Callable
from functools import partial

from solo.commands.context import LineContext
from solo.commands.english.language import weighty, word_list
from solo.commands.english.nouns import PRONOUNS, Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, counted, split_at, squashed, without_articles
from solo.commands.readings import Do, NotUnderstood, Show, do
from solo.commands.story import naming, pressing
from solo.commands.story.handling import carried_items
from solo.commands.story.scenery import is_scenery
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Person
from solo.narration.story import lists
from solo.story import people

_MOST_BOUGHT = 12


def person_meant(ctx: LineContext, words: Words, suits: Callable[[Person], object] = bool) -> Person:
    """With no words, the one being talked to, or else the only one who suits."""
    story, nouns = ctx.story, naming.person_nouns(ctx)
    present = people.here(story)
    if story.confronted:
        raise NotUnderstood()
    if ctx.named(words, naming.living_hero_nouns(ctx)) and not ctx.named(words, nouns):
        raise Refusal("The party knows only what you know. `hint` suggests a move.")
    if is_scenery(ctx, words):
        raise NotUnderstood("You get no answer from that quarter.")
    if not present:
        raise NotUnderstood("There is nobody here for that.")
    likely = [id for id, person in present.items() if suits(person)]
    likely = [story.state.talking] if story.state.talking in likely else likely
    return present[ctx.pick(words, nouns, "person", likely).id]


def _talk(ctx: LineContext, phrase: Phrase) -> Do | Show:
    who, about = split_at(after(phrase.words, "to", "with"), "about", "for", "on")
    if ctx.story.confronted and "parley" in naming.choices_here(ctx):
        if about or (weighty(who) and not ctx.find(who, naming.foe_nouns(ctx))):
            raise NotUnderstood()  # A parley can fail, so other words for it are asked about.
        return do(Command("choose", phrase.actor, "parley", lucky=phrase.lucky))
    prisoners, present = naming.prisoner_nouns(ctx), naming.person_nouns(ctx)
    if prisoners and (not present or ctx.named(who, prisoners)):
        return _treat("question", ctx, phrase._replace(words=who))
    if phrase.said == "ask" and who and not about and not ctx.named(who, present):
        # "ask carter gate", or only "ask gate".
        length = ctx.name_length(who, present)
        who, about = who[:length], who[length:]

    def topics_named(person: Person, about: Words = about) -> list[Noun]:
        topics = naming.nouns_for(ctx, people.topics(ctx.story, person))
        return ctx.find(about, topics) or mentioned(about, topics)

    person = person_meant(ctx, who, lambda person: not about or topics_named(person))
    if not about:
        return do(Command("talk", phrase.actor, person.id))
    topics = topics_named(person)
    if not topics and "for" in phrase.words and mentioned(about, pressing.favor_nouns(ctx)):
        raise NotUnderstood()  # It is a favor, and takes persuading.
    if not topics and person.sells and mentioned(about, naming.ware_nouns(ctx)):
        return Show(lists.wares(ctx.story, person))
    each = [topics_named(person, half) for half in split_at(about, "and") if half]
    if each[1:] and all(len(found) == 1 for found in each) and each[0] != each[1]:
        return do(*(Command("ask", phrase.actor, person.id, one.id, lucky=phrase.lucky) for (one,) in each))
    topic = ctx.pick(about if ctx.find(about, topics) else (), topics, "topic").id if topics else ""
    return do(Command("ask", phrase.actor, person.id, topic, lucky=phrase.lucky))


def _give(ctx: LineContext, phrase: Phrase) -> Do:
    what, who = phrase.split("to")
    takers = naming.person_nouns(ctx) + naming.living_hero_nouns(ctx)
    if ctx.story.confronted and not mentioned(phrase.words, takers):
        raise NotUnderstood()
    if not PRONOUNS.keys().isdisjoint(who or phrase.words[:1]):
        takers = naming.person_nouns(ctx) or takers
    plain = without_articles(what)
    if not who and plain[1:] and ctx.named(plain[:1], takers):
        who, what = plain[:1], plain[1:]
    if phrase.words and (not what or phrase.words[0] in ("me", "us")):
        raise NotUnderstood()
    if what and what[-1] in word_list("money") and not ctx.find(what, naming.pack_nouns(ctx)):
        raise NotUnderstood(
            "The purse is shared, and is spent only by `buy` or on a choice that has a price."
        )
    items = carried_items(ctx, what)
    wanting = [id for id, person in people.here(ctx.story).items() if items[0] in person.accepts]
    taker = ctx.pick(who, takers, "person", wanting).id
    return do(*(Command("give", phrase.actor, taker, item, lucky=phrase.lucky) for item in items))


def _buy(ctx: LineContext, phrase: Phrase) -> Do | Show:
    what, who = phrase.split("from", "with")
    (what, bearer), wares = split_at(what, "for"), naming.ware_nouns(ctx)
    if not what or (phrase.said != "buy" and not mentioned(what, wares)):
        trader = person_meant(ctx, who or what, lambda person: person.sells or person.buys)
        return Show(lists.wares(ctx.story, trader) or "There is nothing for sale.")
    if not wares:
        raise NotUnderstood("Nothing is for sale here.")
    hero = ctx.pick(bearer, naming.living_hero_nouns(ctx), "hero").id if bearer else phrase.actor
    commands, cost = [], 0
    count, what = counted(what)
    for name in ctx.names_in(what, wares):
        times, name = counted(name)
        item = ctx.pick(name, wares, "item").id
        trader = person_meant(ctx, who, lambda person, item=item: item in person.sells)  # type: ignore[misc]
        if not 1 <= (times := times * count) <= _MOST_BOUGHT:
            raise Refusal(f"You can buy 1 to {_MOST_BOUGHT} at a time.")
        commands += [Command("buy", hero, trader.id, item)] * times
        cost, count = cost + times * people.prices(ctx.story, trader).get(item, 0), 1
    if commands[1:] and cost > ctx.story.state.coins:
        raise Refusal(f"Those come to {cost}, and you have {ctx.story.state.coins}.")
    return do(*commands)


def _sell(ctx: LineContext, phrase: Phrase) -> Do | Show:
    what, who = phrase.split("to")
    trader = person_meant(ctx, who, lambda person: person.buys)
    if squashed(without_articles(what)) in ("", "all", "stuff", "items", "loot", "everything"):
        return Show(lists.offers_made(ctx.story, trader))
    return do(*(Command("sell", phrase.actor, trader.id, item) for item in carried_items(ctx, what)))


def _treat(fate: str, ctx: LineContext, phrase: Phrase) -> Do:
    held = naming.prisoner_nouns(ctx)
    if fate == "kill" and not held and ctx.mode == "scene":
        if weighty(phrase.words) and not ctx.find(phrase.words, naming.foe_nouns(ctx)):
            raise NotUnderstood("Nobody here is looking for a fight, and you hold no prisoners.")
        return do(Command("fight"))
    words = tuple(word for word in phrase.words if word not in ("up", "go"))
    if not held and (weighty(words) or ctx.mode == "fight") and ctx.mode != "ended":
        raise NotUnderstood("You hold no prisoners.")
    if (
        not held
        or " ".join(without_articles(words)) in word_list("all-prisoners")
        or (not words and fate != "kill")
    ):
        ids = [noun.id for noun in held if noun.id not in ctx.excluded] if ctx.excluded else ["all"]
        return do(*(Command(fate, phrase.actor, id) for id in ids))
    return do(
        *(
            Command(fate, phrase.actor, ctx.pick(name, held, "prisoner").id)
            for name in ctx.names_in(words, held) or [()]
        )
    )


VERBS = {
    "talk": _talk, "ask": _talk, "give": _give, "buy": _buy, "sell": _sell,
    **{fate: partial(_treat, fate) for fate in ("question", "spare", "bind", "kill")},
}  # fmt: skip
