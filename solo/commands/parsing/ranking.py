"""What a line might mean now, ranked: the stock phrases, the pointers, and what the author wrote."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from solo.commands.context import LineContext
from solo.commands.creatures import ready_heroes
from solo.commands.english.language import language
from solo.commands.english.meanings import AT_A_FOE, Meaning, by_example, written
from solo.commands.english.scoring import Fit, Pattern, Scorer, Term, patterns, prose_terms
from solo.commands.english.sentences import Sentence
from solo.commands.fight import improvising
from solo.commands.fight.gear import arsenal
from solo.commands.parsing import slots
from solo.commands.story.naming import is_open_table
from solo.narration.grammar import the

_AUTHORED = 0.45  # What the author wrote for this place is likelier than a stock phrase.
_AT_ANYONE = Term(("FOE", "HERO"), optional=True)


class Match(NamedTuple):
    meaning: Meaning
    fit: Fit

    def filled(self, text: str) -> str:
        """A slot that is empty takes with it the "at" or "on" before it."""

        def value(found: re.Match[str]) -> str:
            named = next((self.fit.slots[name] for name in found[2].split("/") if name in self.fit.slots), "")
            return f"{found[1] or ''}{named}" if named else ""

        return " ".join(re.sub(r"( at | on | to )?\{(?!ways|line|words)([a-z2/]+)\}", value, text).split())


def scorer_for(ctx: LineContext, sentence: Sentence) -> Scorer:
    return Scorer((*sentence.lead, *sentence.words), len(sentence.lead), partial(slots.spans, ctx))


def ranked(ctx: LineContext, sentence: Sentence, scorer: Scorer) -> list[Match]:
    """The best first. Of equals, the earlier in content/parser."""
    found = []
    for meaning in (
        *authored(ctx, sentence.phrase.actor),
        *_stock(situation(ctx, sentence)),
        *_tricks(ctx, sentence),
    ):
        if fits := [fit for pattern in meaning.patterns if (fit := scorer.fit(pattern))]:
            fit = max(fits, key=lambda fit: fit[:2])
            found.append(Match(meaning, fit._replace(score=fit.score + _AUTHORED * bool(meaning.label))))
    return sorted(found, key=lambda match: -match.fit.score)


def situation(ctx: LineContext, sentence: Sentence) -> set[str]:
    """The words that may head a section of phrases or pointers, and hold now."""
    now = {"any", ctx.mode, "asked" if ctx.question else "free"}
    now |= {"question", "order"} if sentence.mood == "wondering" else {sentence.mood}
    if ctx.mode == "scene":
        now.add("standoff" if ctx.story.confronted else "open" if is_open_table(ctx) else "peace")
    return now | ({"prisoners"} if ctx.world.story.prisoners and ctx.mode != "fight" else set())


def _stock(now: set[str]) -> Iterator[Meaning]:
    for heading, meanings in language().meanings.items():
        if now.issuperset(heading.split()):
            yield from (Meaning(patterns(phrases), line) for line, phrases in meanings.items())
    for heading, pointers in language().pointers.items():
        if now.issuperset(heading.split()):
            yield from (Meaning(patterns(one.to), pointer=one.say) for one in pointers)


def as_a_trick(ctx: LineContext, sentence: Sentence) -> Fit | None:
    """How an improvised stunt explains every word of the line, if one does."""
    scorer = scorer_for(ctx, sentence)
    fits = (scorer.fit(pattern) for meaning in _tricks(ctx, sentence) for pattern in meaning.patterns)
    return max((fit for fit in fits if fit and fit.sure), key=lambda fit: fit.score, default=None)


def _tricks(ctx: LineContext, sentence: Sentence) -> Iterator[Meaning]:
    is_free = ctx.mode == "fight" and not ctx.question and sentence.mood != "forbidding"
    if is_free and improvising.ACTION in ctx.game.rules.actions.values():
        yield from (Meaning(*one) for one in improvising.meanings(ctx, sentence.phrase.actor, sentence.words))


def authored(ctx: LineContext, actor: str) -> Iterator[Meaning]:
    """The choices, things, powers and stunts that are at hand, by their own words and their `phrases`."""
    if ctx.question:
        return
    if ctx.mode == "fight":
        yield from _of_the_fight(ctx, actor)


def _of_the_fight(ctx: LineContext, actor: str) -> Iterator[Meaning]:
    fight = ctx.fight
    for hero in [fight.creatures[actor]] if actor else ready_heroes(ctx):
        for _, id, weapon in arsenal(hero):
            power, line = weapon.power, f"use {id} on {{foe/hero}}"
            yield by_example(line, id, power.phrases, aim=(_AT_ANYONE,))
            if power.damage and power.kind == "spell":
                yield by_example(line, f"{power.type} damage", ())
    for id in dict.fromkeys(fight.state.objects.values()):
        if item := fight.catalog.items.get(id):
            terms = (
                Term(prose_terms(item.called, False)[-1].keys if prose_terms(item.called, False) else ()),
            )
            yield Meaning((Pattern(terms),), f"take {id}?", label=f'"Take {the(item.called)}"')
    for id, stunt in fight.state.stunts.items() if "stunt" in fight.rules.actions else ():
        aim = (AT_A_FOE,) if stunt.power and not stunt.hits else ()
        line, text = f"stunt {id}" + " at {foe}" * bool(aim), ctx.story.fill(stunt.text)
        yield from written(
            line, (text, id), stunt.test, " at {foe}" * bool(aim), aim, needs=prose_terms(id, False)
        )
        yield by_example(line, "", stunt.phrases, text, aim)
