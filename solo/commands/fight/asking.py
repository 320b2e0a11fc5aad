"""Reads what a question about a fight names, and which cues it has."""

from collections.abc import Iterator
from functools import cache
from typing import get_args

from solo.authoring.caching import cached
from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, likeliest
from solo.commands.english.language import parser_file, phrases_in, read_yaml, slight_words, stems, word_list
from solo.commands.english.nouns import Noun, Span, mentioned, mentions
from solo.commands.english.words import ARTICLES, Words, words_of
from solo.commands.fight.describing import is_compared
from solo.commands.fight.slots import FightSlots
from solo.model.events import Attack
from solo.model.terms import DamageType
from solo.narration.display.answers import Asked
from solo.views import fight_view
from solo.views.fight import seen_to_hide, without_hidden
from solo.views.ground import Spot, spot_at, spot_of, spots, ways_out


@cache
def _cues() -> dict[str, list[Words]]:
    lists = cached("questions", [parser_file("questions")], dict[str, str], lambda: read_yaml("questions"))
    return {cue: phrases_in(text) for cue, text in lists.items()}


def _cues_at(words: Words, at: int) -> set[str]:
    forms = {(stem,) for stem in stems(words[at])} | {words[at:end] for end in range(at + 2, at + 5)}
    return {cue for cue, entries in _cues().items() if not forms.isdisjoint(entries)}


def asked_in(ctx: LineContext, slots: FightSlots) -> Asked:
    words, fight = slots.words, without_hidden(ctx.fight)
    cues, said = [_cues_at(words, at) for at in range(len(words))], {s for word in words for s in stems(word)}
    asked = Asked(fight, fight_view(ctx.fight), fight.creatures[slots.viewer.id], ctx.question)
    asked.cues = frozenset().union(*cues)
    asked.is_polar = next(("open" not in one for one in cues if one & {"polar", "open"}), False)
    asked.is_polar |= any("clipped" in one for one in cues[:1])
    asked.kinds = {*get_args(DamageType)} & said
    rolled = (one for one in fight.rules.actions.values() if one.rolls_d20 and not one.using)
    asked.verb = next((one.verb for one in rolled if said & {one.verb, *one.synonyms}), "")
    asked.gear = next((one.value for one in slots.gear), "")
    asked.in_mind = ctx.memory.mentioned[:1]
    for blow in [one for one in ctx.fight.events if ctx.question and isinstance(one, Attack)][-1:]:
        asked.in_mind, asked.coming = (blow.actor, blow.target), blow.using

    powers = (one for foe in asked.standing for one in foe.stats.arms)
    arms = mentions(words, [Noun(one.id, one.power.called) for one in powers])
    asked.arms = [noun.id for one in arms for noun in one.nouns]

    named: dict[Span, list[Spot]] = {}
    for span, found in sorted(_candidates(ctx, slots, asked), key=lambda pair: pair[0].start - pair[0].end):
        if found and not any(one.start < span.end and span.start < one.end for one in named):
            named[span] = found
    # "How far" is not the far skep, nor "the old lady" the old grey.
    starts = {one.start for one in named if words[one.start] not in slight_words()}
    asked.named = [
        named[one] for one in sorted(named) if one.end not in starts and words[one.start - 1] != "how"
    ]

    asked.vanished = seen_to_hide(ctx.fight)
    asked.is_of_the_vanished = bool(mentioned(words, [Noun(name, name) for name in asked.vanished]))
    spans = (*named, *slots.gear, *(Span(one.start, one.end) for one in arms))
    taken = {at for one in spans for at in range(one.start, one.end)}
    unknown = (at for at in range(1, len(words)) if at not in taken and words[at] not in slight_words())
    asked.is_astray = any(words[at - 1] in (*ARTICLES, "any") and not cues[at] for at in unknown)
    return asked


def _candidates(ctx: LineContext, slots: FightSlots, asked: Asked) -> Iterator[tuple[Span, list[Spot]]]:
    """Each run of words with what it could name, the surest first."""
    words, fight, nouns = slots.words, asked.fight, creature_nouns(ctx, slots.viewer)
    creatures = {noun.id: spot_of(fight, fight.creatures[noun.id]) for noun in nouns}
    foes = [noun for noun in nouns if fight.creatures[noun.id] in asked.standing]
    yield from ((span, [creatures[span.value]]) for span in slots.hero)
    for span in slots.foe:
        found = ctx.find(words_of(span.value), foes)
        is_one = span.value in ("him", "her", "it")
        ids = likeliest(ctx, found, (span.value,), False)[: 1 if is_one else None]
        is_anyone = " ".join(words[span.start : span.end]) in word_list("anyone") and len(found) != 1
        is_vague = is_anyone or span.value == "them" or is_compared(words, span.start, span.end)
        if not (is_vague or (is_one and ctx.question) or words[span.start] in ("who", "whos")):
            yield span, [creatures[id] for id in ids]
    for one in mentions(words, [noun for noun in nouns if not fight.creatures[noun.id].fighting]):
        yield Span(one.start, one.end), [creatures[noun.id] for noun in one.nouns if one.exact]
    ground = spots(fight, asked.view)
    for one in mentions(words, [Noun(str(n), spot.name) for n, spot in enumerate(ground) if spot.name]):
        yield Span(one.start, one.end), [ground[int(noun.id)] for noun in one.nouns if one.exact]
    squares = [(span, fight.board.square(span.value)) for span in (*slots.square, *slots.ground)]
    outs = (Span(at, at + 2) for at in range(len(words)) if words[at : at + 2] == ("way", "out"))
    squares += [(span, out) for span in outs for out in ways_out(fight, asked.hero)[:1]]
    for span, square in squares if asked.view.map else ():
        if square is not None:
            yield span, [spot_at(fight, ground, square, " ".join(words[span.start : span.end]))]
