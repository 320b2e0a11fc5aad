"""The verbs for pressing people, and for listening and smelling."""

import re
from functools import partial

from solo.commands.context import LineContext
from solo.commands.english.language import groups_at, is_everyday, stems, weighty, word_list
from solo.commands.english.nouns import Noun, mentioned
from solo.commands.english.sentences import Phrase
from solo.commands.english.words import Words, after, words_of
from solo.commands.readings import Do, NotUnderstood, Reading, Show, do
from solo.commands.story import naming
from solo.commands.story.scenery import is_scenery
from solo.model.commands import Command
from solo.model.manners import LEVERS, OUTCOMES, Tactic
from solo.model.story import Choice
from solo.narration.story import scene_view, social
from solo.story.directions import COMPASS, full_form
from solo.story.senses import Sense
from solo.story.social import attempts
from solo.story.social.attempts import BAND, Listener

# The groups of words.yaml by which an author's own choice is known to be a tactic, the most telling first.
_GROUPS = {
    "pay": "bribe",
    "deceive": "lie",
    "threaten": "threaten",
    "persuade": "persuade",
    "speak": "persuade",
}


def _press(tactic: Tactic, ctx: LineContext, phrase: Phrase) -> Reading:
    if tactic == "lie" and phrase.words[:1] in (("down",), ("on",), ("in",), ("low",)):
        raise NotUnderstood()
    story, listener = ctx.story, _listener(ctx, tactic, phrase.words)
    if written := _written(ctx, tactic, listener, phrase):
        return written
    if tactic == "read" and social.is_read(story, listener):
        return Show(social.face(story, listener) + social.standing(story, listener), listener.id)
    favor = _favor(ctx, tactic, listener, phrase.words) if tactic in LEVERS else ""
    command = Command(tactic, phrase.actor, listener.id, favor, lucky=phrase.lucky)
    stakes = social.stakes(story, attempts.plan(story, command), phrase.actor)
    if phrase.wondering:
        return Show(stakes, listener.id)
    ctx.confirm(stakes)
    return do(command)


def _listener(ctx: LineContext, tactic: Tactic, words: Words) -> Listener:
    """The one who is named; else the one being talked to, or the only one who suits."""
    story, present = ctx.story, attempts.listeners(ctx.story)
    if not present:
        raise NotUnderstood("There is nobody here for that.")
    nouns = naming.person_nouns(ctx) + naming.prisoner_nouns(ctx)
    foes = [name for foe in naming.foe_nouns(ctx) for name in (foe.id, foe.called, *foe.names)]
    nouns = [
        one for one in (*nouns, Noun(BAND, "the foes", tuple(foes), pronoun="they")) if one.id in present
    ]
    name = weighty(words)[:1]
    named = ctx.named(name, nouns) or mentioned(words, nouns)
    if not named and ctx.named(name, naming.living_hero_nouns(ctx)):
        raise NotUnderstood("The party does as you say already.")
    if not named and BAND not in present and tactic != "haggle" and _names_someone(words):
        raise NotUnderstood("There is nobody of that name here.")
    likely = [id for id in (story.state.talking, *ctx.memory.mentioned) if id in present][:1]
    likely = [id for id, one in present.items() if mentioned(words, favor_nouns(ctx, one))] or likely
    if tactic == "haggle":
        likely = [id for id, one in story.scene.people.items() if one.sells and id in present] or likely
    return present[ctx.pick((), named or nouns, "person", () if named else likely).id]


def _names_someone(words: Words) -> bool:
    """ "The ferryman", or "to Gran", where "to open the gate" and "him" leave it open who is meant."""
    first, *rest = after(words, "to", "with") or ("",)
    is_a_name = first and not is_everyday(first) and rest[:1] in ([], ["to"], ["for"], ["into"])
    return first == "the" or bool(is_a_name)


def _written(ctx: LineContext, tactic: Tactic, listener: Listener, phrase: Phrase) -> Do | None:
    """An author's own choice comes before anything that would be made up for the occasion."""
    is_band, offers = listener.kind == "band", {one.command: one for one in ctx.menu}
    for id, choice in naming.choices_here(ctx).items():
        offer = offers[Command("choose", target=id)]
        is_theirs = is_band or mentioned(words_of(offer.text), naming.person_nouns(ctx))
        if is_theirs and _tactic_of(choice) == tactic:
            odds = f" ({scene_view.odds(ctx.story, offer.test)})" if offer.test and not phrase.actor else ""
            risk = " If it fails, the fight starts." * bool(offer.test and is_band)
            ctx.confirm(f'That is "{offer.text.rstrip(".")}"{odds}.{risk}')
            return do(Command("choose", phrase.actor, id, lucky=phrase.lucky))
    return None


def _tactic_of(choice: Choice) -> str:
    test = choice.effect.test
    names = filter(None, map(words_of, (choice.id, choice.text, test.aptitude if test else "")))
    groups = {group for name in names for group, _ in groups_at(name, 0)}
    groups |= {"pay"} if (choice.effect.coins or "").startswith("-") else set()
    return next((tactic for group, tactic in _GROUPS.items() if group in groups), "")


def favor_nouns(ctx: LineContext, *whose: Listener) -> list[Noun]:
    """Those still to be had from these, or with none named from anyone here."""
    return [
        Noun(id, ctx.story.fill(one.manner.favors[id].text), one.manner.favors[id].aka)
        for one in whose or attempts.listeners(ctx.story).values()
        for id in attempts.favors(ctx.story, one)
    ]


def _favor(ctx: LineContext, tactic: Tactic, listener: Listener, words: Words) -> str:
    """The one that the words speak of; else one that this tactic could win, if there is any."""
    left, nouns = attempts.favors(ctx.story, listener), favor_nouns(ctx, listener)
    about = tuple(word for word in words if word not in words_of(f"{listener.id} {listener.name}"))
    nouns = mentioned(about, nouns) or [noun for noun in nouns if tactic in left[noun.id]]
    return ctx.pick((), nouns, "favor").id if nouns else ""


def _sense(sense: Sense, ctx: LineContext, phrase: Phrase) -> Show:
    story, words, exits = ctx.story, weighty(phrase.words), naming.exit_nouns(ctx)
    ways = [one.id for one in mentioned((*words, *map(full_form, phrase.words)), exits)]
    ways = ways or [word for word in words if word in COMPASS]
    things = mentioned(words, naming.things_in_sight(ctx) + naming.pack_nouns(ctx))
    sentences = re.split(r"(?<=[.!?]) ", ctx.description)
    telling = word_list(f"{sense}-words")
    told = [one for one in sentences if any(telling.intersection(stems(word)) for word in words_of(one))]
    if not ways and (things or is_scenery(ctx, words)):
        told = [one for one in told if not set(words).isdisjoint(words_of(one))]
        if not told and not getattr(story.scene, sense):
            return Show(social.words(story, f"{sense}.thing", name=words[-1]))
    return Show(social.sensed(story, sense, " ".join(told[:2]), ways[0] if len(ways) == 1 else ""))


VERBS = {
    **{str(tactic): partial(_press, tactic) for tactic in OUTCOMES if tactic != "read"},
    "gauge": partial(_press, "read"),
    "listen": partial(_sense, "sound"),
    "smell": partial(_sense, "smell"),
}
