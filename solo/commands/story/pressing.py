"""The verbs that are tests with stakes: pressing people, and scouting. And listening and smelling."""

from functools import partial

from solo.commands.context import LineContext
from solo.commands.english.language import stems, weighty, word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, split_at, words_of
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do
from solo.commands.story import choosing
from solo.commands.story.naming import nouns
from solo.commands.story.scenery import sentences, told_of
from solo.commands.story.vocabulary import bearing, deeds_in, telling
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.manners import LEVERS, OUTCOMES, Tactic
from solo.narration.story import social
from solo.story.context import NOBODY
from solo.story.directions import COMPASS, full_form
from solo.story.senses import Sense
from solo.story.social import attempts
from solo.story.social.attempts import BAND, Listener


def offer(tactic: Tactic, ctx: LineContext, phrase: Phrase) -> Reading:
    """For words that only amount to the tactic. A program is asked too, where its verb would not ask."""
    reading = _press(tactic, ctx, phrase)
    if isinstance(reading, Do) and not ctx.presentation.terminal:
        return choosing.proposal(ctx, reading.commands[0])
    return reading


def _press(tactic: Tactic, ctx: LineContext, phrase: Phrase) -> Reading:
    story, listener = ctx.story, _listener(ctx, tactic, phrase.words)
    if written := _written(ctx, tactic, listener, phrase):
        return written
    if tactic == "read" and social.is_read(story, listener):
        return Show(social.face(story, listener) + social.standing(story, listener), listener.id)
    favor = _favor(ctx, tactic, listener, phrase.words) if tactic in LEVERS else ""
    note, favor = (social.unmoved(story, listener), "") if favor is None else ("", favor)
    sold = (
        story.scene.people[listener.id].sells if listener.kind == "person" and tactic == "pickpocket" else {}
    )
    unnamed = tuple(word for word in phrase.words if word.removesuffix("s") != listener.id)
    favor = next((one.id for one in mentioned(unnamed, nouns(ctx, "WARE")) if one.id in sold), favor)
    command = Command(tactic, phrase.actor, listener.id, favor, lucky=phrase.lucky)
    stakes = f"{note} {social.stakes(story, attempts.plan(story, command), phrase.actor)}".strip()
    if phrase.wondering:
        return Show(stakes, listener.id)
    ctx.confirm(stakes)
    return do(command)


def _listener(ctx: LineContext, tactic: Tactic, words: Words) -> Listener:
    """The one who is named; else the one being talked to, or the only one who suits."""
    story, present, everyone = ctx.story, attempts.listeners(ctx.story), nouns(ctx, "LISTENER")
    if not present:
        raise NotUnderstood("There is nobody here for that.")
    name = weighty(words)[:1]
    pronoun = tuple(word for word in words if word in ("him", "her"))[:1]
    named = ctx.named(name, everyone) or mentioned(words, everyone) or ctx.find(pronoun, everyone)
    if not named and ctx.named(name, nouns(ctx, "HERO")):
        raise NotUnderstood("The party does as you say already.")
    if not named and BAND not in present and tactic != "haggle" and _names_someone(words):
        raise Refusal(NOBODY)
    likely = [id for id in (story.state.talking, *ctx.memory.mentioned) if id in present][:1]
    likely = [id for id in present if mentioned(words, favor_nouns(ctx, id))] or likely
    likely = likely or [id for id in present if tactic in LEVERS and favor_nouns(ctx, id)]
    if tactic == "haggle":
        likely = [id for id, one in story.scene.people.items() if one.sells and id in present] or likely
    return present[ctx.pick((), named or everyone, "person", likely).id]


def _names_someone(words: Words) -> bool:
    """ "The ferryman", or "to Gran", where "to open the gate" and "him" leave it open who is meant."""
    first, *rest = after(words, "to", "with") or ("",)
    is_a_name = telling((first,)) and not deeds_in(words[:1]) and rest[:1] in ([], ["to"], ["for"], ["into"])
    return first == "the" or bool(is_a_name)


def _written(ctx: LineContext, tactic: Tactic, listener: Listener, phrase: Phrase) -> Do | None:
    """An author's own choice comes before anything that would be made up for the occasion."""
    for one in choosing.written(ctx):
        is_theirs = listener.kind == "band" or mentioned(words_of(one.text), nouns(ctx, "PERSON"))
        kinds = one.kinds | ({"pay"} if (one.choice.effect.coins or "").startswith("-") else set())
        tactics = (
            way for way in ("bribe", "lie", "threaten", "persuade") if kinds & word_list(f"{way}-kinds")
        )
        if is_theirs and one.command.verb == "choose" and next(tactics, "") == tactic:
            ctx.confirm("That is {}. {}".format(*choosing.stakes(ctx, one, phrase.actor)).strip())
            return do(Command("choose", phrase.actor, one.command.target, lucky=phrase.lucky))
    return None


def favor_nouns(ctx: LineContext, *whose: str) -> list[Noun]:
    """Those still to be had from these listeners."""
    return [
        Noun(id, ctx.story.fill(one.manner.favors[id].text), one.manner.favors[id].aka)
        for one in attempts.listeners(ctx.story).values()
        for id in (attempts.favors(ctx.story, one) if one.id in whose else ())
    ]


def _favor(ctx: LineContext, tactic: Tactic, listener: Listener, words: Words) -> str | None:
    """The one that the words speak of, or one that this tactic could win. None if they ask for another."""
    left, favors = attempts.favors(ctx.story, listener), favor_nouns(ctx, listener.id)
    about = tuple(word for word in words if word not in words_of(f"{listener.id} {listener.name}"))
    if named := mentioned(about, favors):
        return ctx.pick((), named, "favor").id
    if not word_list("information").isdisjoint(about):
        return ""
    is_an_offer = not word_list("kindnesses").isdisjoint(about[:1]) and tactic == "persuade"
    wanted = telling(split_at(about, "to", "for", "into")[1])
    if (
        {*wanted} - word_list("help")
        and tactic in ("persuade", "bribe")
        and listener.kind == "person"
        and not is_an_offer
    ):
        return None
    favors = [noun for noun in favors if tactic in left[noun.id]]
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
