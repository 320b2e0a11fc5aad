"""The verbs for people: talk, gifts, trade, and what is done with prisoners."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from solo.commands.context import LineContext
from solo.commands.english.language import telling, weighty, word_list
from solo.commands.english.nouns import PRONOUNS, Noun, mentioned, mentions
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, counted, split_at, squashed, without_articles
from solo.commands.moves import story_line
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do, propose
from solo.commands.story import choosing, pressing, topics
from solo.commands.story.handling import carried_items, refuse_own_weapon
from solo.commands.story.naming import choices_here, nouns
from solo.commands.story.topics import likeliest as likeliest
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.story import Person
from solo.narration.story import lists
from solo.story import people

_MOST_BOUGHT = 12


def _talk(ctx: LineContext, phrase: Phrase) -> Reading:
    words, present = after(phrase.words, "to", "with"), nouns(ctx, "PERSON")
    if ctx.story.confronted:
        if "parley" not in choices_here(ctx) or (weighty(words) and not ctx.find(words, nouns(ctx, "FOE"))):
            raise NotUnderstood()  # A parley can fail, so other words for it are asked about.
        return choosing.confirmed(ctx, Command("choose", target="parley"), phrase)
    if (prisoners := nouns(ctx, "PRISONER")) and (not present or mentioned(words, prisoners)):
        return _treat("question", ctx, phrase._replace(words=split_at(words, "about", "for", "on")[0]))
    whom, about = _addressed(ctx, words, phrase.said)
    is_vague = not ({*telling(about)} - word_list("information") or topics.is_for_news(about))
    if is_vague and not topics.nearest(ctx, about, whom):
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
    return topics.by_pronoun(words, present) or present, words


def _raise(ctx: LineContext, phrase: Phrase, whom: list[Noun], about: Words) -> Reading:
    """The nearest topic, or the social move that the words amount to, or else the person's shrug."""
    halves = [topics.nearest(ctx, half, whom) for half in split_at(about, "and")]
    is_two = all(len(found) == 1 and found[0].is_named for found in halves) and halves[0] != halves[1]
    found = halves[0] + halves[1] if is_two else topics.nearest(ctx, about, whom)
    is_named = bool(found) and found[0].is_named
    is_a_request = not word_list("requesting").isdisjoint((*about[:1], *phrase.words[:2]))
    favors = pressing.favor_nouns(ctx, *(one.id for one in whom))
    is_wanted = any(one.exact or is_a_request for one in mentions(about, favors))
    is_a_statement = phrase.said == "tell" and about[:1] != ("about",) and about[:1] != ("me",)
    if not (is_named or is_a_statement) and (stall := topics.stall(ctx, about, whom)):
        return stall
    is_a_plea = about[:1] in (("to",), ("for",)) and not (found or topics.is_for_news(about))
    is_a_speech = is_a_statement and (not is_named or telling(about)[2:])
    if (is_wanted and (is_a_request or not found)) or is_a_plea or is_a_speech:
        words = (*(one.id for one in whom if not whom[1:]), *about)
        return pressing.offer("persuade", ctx, phrase._replace(words=words))
    if not found:
        raise Refusal(topics.shrug(ctx, about, whom))
    if not (is_two or found[0].is_free):
        if not is_named:
            return propose(story_line(found[0].command))
        chosen = ctx.pick((), [Noun(story_line(one.command), one.command.using) for one in found], "topic")
        found = [one for one in found if story_line(one.command) == chosen.id]
    return do(*(replace(one.command, actor=phrase.actor, lucky=phrase.lucky) for one in found[: 1 + is_two]))


def _trader(
    ctx: LineContext, words: Words, suits: Callable[[Person], object], deal: str = "trading"
) -> Person:
    present = {} if ctx.story.confronted else people.here(ctx.story)
    likely = [id for id, person in present.items() if suits(person)]
    if not likely:
        raise NotUnderstood(f"Nobody here is {deal}.")
    likely = [ctx.story.state.talking] if ctx.story.state.talking in likely else likely
    return present[ctx.pick(words, nouns(ctx, "PERSON"), "person", likely).id]


def _give(ctx: LineContext, phrase: Phrase) -> Reading:
    coins = pressing.sum_named(ctx, phrase.words)
    if coins is not None and not mentioned(phrase.words, nouns(ctx, "ITEM")):
        whom = pressing.listener_named(ctx, "bribe", phrase.words)
        has_strings = "if" in phrase.words or mentioned(
            phrase.split("for", "to")[1], pressing.favor_nouns(ctx, whom.id)
        )
        if whom.kind != "person" or phrase.said == "offer" or has_strings:
            return pressing.offer("bribe", ctx, phrase)
        if not coins:
            raise Refusal(f"Say how many, as in `give 2 coins to {whom.id}`.")
        return do(Command("give", phrase.actor, whom.id, coins=coins))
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
    commands, cost = [], 0
    count, what = counted(what)
    for name in ctx.names_in(what, wares):
        times, name = counted(name)
        item = ctx.pick(name, wares, "item").id
        trader = _trader(ctx, who, lambda person, item=item: item in person.sells)  # type: ignore[misc]
        if not 1 <= times * count <= _MOST_BOUGHT:
            raise Refusal(f"You can buy 1 to {_MOST_BOUGHT} at a time.")
        commands += [Command("buy", hero, trader.id, item)] * times * count
        count, cost = 1, cost + people.prices(ctx.story, trader)[item] * times * count
    if commands[1:] and cost > ctx.story.state.coins:
        raise Refusal(f"That comes to {cost}, and you have {ctx.story.state.coins}. Nothing is bought.")
    return do(*commands)


def _sell(ctx: LineContext, phrase: Phrase) -> Do | Show:
    what, who = phrase.split("to")
    refuse_own_weapon(ctx, what)
    trader = _trader(ctx, who, lambda person: person.buys, "buying")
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
