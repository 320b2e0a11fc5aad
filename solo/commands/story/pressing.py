"""The verbs that are tests with stakes: pressing people, and scouting. And listening and smelling."""

from functools import partial
from itertools import chain

from solo.commands.context import LineContext
from solo.commands.english.language import (
    bearing,
    is_everyday,
    opens_with_verb,
    stems,
    telling,
    weighty,
    word_list,
)
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, count_in, words_of
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do
from solo.commands.story import choosing, topics
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import sentences, told_of
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.english import the
from solo.model.manners import LEVERS, OUTCOMES, Tactic
from solo.narration.story import social
from solo.story import knowledge
from solo.story.context import NOBODY
from solo.story.directions import COMPASS, full_form
from solo.story.senses import Sense
from solo.story.social import attempts
from solo.story.social.attempts import BAND, Listener


def offer(tactic: Tactic, ctx: LineContext, phrase: Phrase) -> Reading:
    """For words that only amount to the tactic. A program is asked too, where its verb would not ask."""
    reading = _press(tactic, ctx, phrase)
    if isinstance(reading, Do) and reading.commands[0].verb != "ask" and not ctx.presentation.terminal:
        return choosing.proposal(ctx, reading.commands[0])
    return reading


def _press(tactic: Tactic, ctx: LineContext, phrase: Phrase) -> Reading:
    story, listener = ctx.story, listener_named(ctx, tactic, phrase.words)
    if written := _written(ctx, tactic, listener, phrase):
        return written
    if tactic == "read" and social.is_read(story, listener):
        return Show(social.face(story, listener) + social.standing(story, listener), listener.id)
    about = tuple(word for word in phrase.words if word not in (listener.id, *words_of(listener.name)))
    is_a_theft = tactic == "pickpocket" and listener.kind == "person"
    aim = _favor(ctx, tactic, listener, about) if tactic in LEVERS else booty(ctx, about) * is_a_theft
    if isinstance(aim, Do):
        return aim
    coins = (sum_named(ctx, about) or 0) * (tactic == "bribe")
    command = Command(tactic, phrase.actor, listener.id, aim, lucky=phrase.lucky, coins=coins)
    stakes = social.stakes(story, attempts.plan(story, command), phrase.actor)
    if phrase.wondering:
        return Show(stakes, listener.id)
    ctx.confirm(stakes)
    return do(command)


def sum_named(ctx: LineContext, words: Words) -> int | None:
    """0 if they speak of money but name no sum, and None if they do not speak of it."""
    for at, word in enumerate(words):
        if word in word_list("coinage"):
            before = words[max(0, at - 2) : at][::-1]
            counts = (count_in(one[:6]) or ("couple" in one) * 2 or ("few" in one) * 3 for one in before)
            is_all = "all" in words[:at] or word == "purse"
            return next(filter(None, counts), ctx.story.state.coins if is_all else int(word == "coin"))
    return None


def booty(ctx: LineContext, words: Words) -> str:
    """The ware that the words name, or else a small thing that the prose has mentioned."""
    trifles = (stem for word in words for stem in stems(word) if stem in word_list("trifles"))
    told = " ".join(f"{one.about} {one.text}" for one in knowledge.here(ctx.story))
    found = (one for one in trifles if bearing((one,), told) and not ctx.named((one,), nouns(ctx, "FIXTURE")))
    return next(chain((one.id for one in mentioned(words, nouns(ctx, "WARE"))), found), "")


def listener_named(ctx: LineContext, tactic: Tactic, words: Words) -> Listener:
    """The one who is named; else the one being talked to, or the only one who suits."""
    story, present, everyone = ctx.story, attempts.listeners(ctx.story), nouns(ctx, "LISTENER")
    if not present:
        raise NotUnderstood("There is nobody here for that.")
    name = weighty(words)[:1]
    pronoun = tuple(word for word in words if word in ("him", "her", "he", "she"))[:1]
    named = ctx.named(name, everyone) or mentioned(words, everyone) or ctx.find(pronoun, everyone)
    if not named and ctx.named(name, nouns(ctx, "HERO")):
        raise NotUnderstood("The party does as you say already.")
    if not named and BAND not in present and tactic != "haggle" and _names_someone(ctx, words):
        raise Refusal(NOBODY)
    likely = [id for id in (story.state.talking, *ctx.memory.mentioned) if id in present][:1]
    likely = [id for id in present if mentioned(words, favor_nouns(ctx, id))] or likely
    likely = likely or [id for id in present if tactic in LEVERS and favor_nouns(ctx, id)]
    if tactic == "haggle" or (tactic == "pickpocket" and mentioned(words, nouns(ctx, "WARE"))):
        likely = [id for id, one in story.scene.people.items() if one.sells and id in present] or likely
    return present[ctx.pick((), named or everyone, "person", likely).id]


def _names_someone(ctx: LineContext, words: Words) -> bool:
    """ "The ferryman", or "to Gran", where "to open the gate" and "the purse" leave it open who is meant."""
    first, *rest = after(words, "to", "with") or ("",)
    is_a_deed = opens_with_verb(words) and is_everyday(words[0])
    is_a_name = telling((first,)) and not is_a_deed and rest[:1] in ([], ["to"], ["for"], ["into"])
    if any(word.endswith("s") and word in ctx.told for word in rest[:1]):
        return False  # "The deserters" are spoken for by whoever is here.
    is_a_thing = booty(ctx, words) or not word_list("valuables").isdisjoint(words)
    return (first == "the" or bool(is_a_name)) and not is_a_thing


def _written(ctx: LineContext, tactic: Tactic, listener: Listener, phrase: Phrase) -> Do | None:
    """An author's own choice comes before anything that would be made up for the occasion."""
    for one in choosing.written(ctx):
        is_theirs = listener.kind == "band" or mentioned(words_of(one.text), nouns(ctx, "PERSON"))
        kinds = one.labels | ({"pay"} if (one.choice.effect.coins or "").startswith("-") else set())
        tactics = (
            way for way in ("bribe", "lie", "threaten", "persuade") if kinds & word_list(f"{way}-labels")
        )
        if is_theirs and one.command.verb == "choose" and next(tactics, "") == tactic:
            return choosing.confirmed(ctx, one.command, phrase)
    return None


def favor_nouns(ctx: LineContext, *whose: str) -> list[Noun]:
    """Those still to be had from these listeners."""
    return [
        Noun(id, ctx.story.fill(one.manner.favors[id].text), one.manner.favors[id].aka)
        for one in attempts.listeners(ctx.story).values()
        for id in (attempts.favors(ctx.story, one) if one.id in whose else ())
    ]


def _favor(ctx: LineContext, tactic: Tactic, listener: Listener, about: Words) -> str | Do:
    """The one that the words name, or any if they ask for nothing. Kind words are for goodwill alone.

    A request for something else gets the person's answer on it, or is refused.
    """
    left, favors = attempts.favors(ctx.story, listener), favor_nouns(ctx, listener.id)
    marks = [at for at, word in enumerate(about[:-1]) if word in word_list("before-a-request")]
    if tactic in ("lie", "threaten"):  # Most of their words are the lie or the threat itself.
        marks = [
            at for at in marks if about[at] == "into" or (about[at] == "for" and not telling(about[:at]))
        ]
    asked, last = (about[marks[0] + 1 :], about[marks[-1] + 1 :]) if marks else ((), ())
    is_a_question = not (word_list("information") | word_list("asks")).isdisjoint(about)
    is_a_kindness = tactic == "persuade" and not word_list("kindnesses").isdisjoint(about[:1])
    idle = word_list("help") | word_list("coinage")
    if named := mentioned(tuple(word for word in about if word not in idle or word in last), favors):
        return ctx.pick((), named, "favor").id
    is_wanted = any(word not in idle and not count_in(word[:6]) for word in weighty(last))
    if (
        is_wanted
        and listener.kind == "person"
        and not is_a_kindness
        and tactic not in listener.manner.deaf_to
    ):
        whose = [] if mentioned(asked, nouns(ctx, "WARE")) else [Noun(listener.id, listener.name)]
        found = topics.nearest(ctx, last, whose) or topics.nearest(ctx, asked, whose)
        if found and found[0].is_named and found[0].is_free and (tactic != "threaten" or not is_a_question):
            gratis = social.words(ctx.story, "ask.gratis", who=the(listener.name))
            return Do([found[0].command], gratis * (is_a_question and tactic == "bribe"))
        if not is_a_question:
            raise Refusal(social.declined(ctx.story, listener))
    is_open = not (is_a_question or is_a_kindness or (tactic == "persuade" and telling(about) and not last))
    favors = [noun for noun in favors if tactic in left[noun.id] and is_open]
    return ctx.pick((), favors, "favor").id if favors else ""


def _scout(ctx: LineContext, phrase: Phrase) -> Do:
    way = "climb" if {"climb", "climbing"} & {*phrase.words} else "sneak"
    ctx.confirm(social.scouting_stakes(ctx.story, way, phrase.actor))
    return do(Command("scout", phrase.actor, way, lucky=phrase.lucky))


def _sense(sense: Sense, ctx: LineContext, phrase: Phrase) -> Show:
    story, words = ctx.story, weighty(phrase.words)
    ways = [one.id for one in mentioned((*words, *map(full_form, phrase.words)), nouns(ctx, "EXIT"))]
    ways = ways or [word for word in words if word in COMPASS]
    cues = word_list(f"{sense}-words")
    told = [one for one in sentences(ctx.description) if any(cues & {*stems(word)} for word in words_of(one))]
    if not ways and (mentioned(words, nouns(ctx, "SIGHT", "ITEM")) or bearing(words, ctx.description)):
        told = [one for one in told if bearing(words, one)]
        if not told and not getattr(story.scene, sense):
            return Show(
                f"{told_of(ctx, words)[0]} {social.words(story, f'{sense}.thing', name=words[-1])}".strip()
            )
    return Show(social.sensed(story, sense, " ".join(told[:2]), ways[0] if len(ways) == 1 else ""))


VERBS = {
    **{str(tactic): partial(_press, tactic) for tactic in OUTCOMES if tactic != "read"},
    "gauge": partial(_press, "read"),
    "scout": _scout,
    "listen": partial(_sense, "sound"),
    "smell": partial(_sense, "smell"),
}
