"""The verbs that show the party, the map and the reasons for things."""

import re

from solo.commands.context import LineContext
from solo.commands.creatures import creature_nouns, hero_nouns, present_hero
from solo.commands.english.language import weighty
from solo.commands.english.sentences import Phrase
from solo.commands.readings import NotUnderstood, Reading, Show, propose
from solo.commands.story.tabletop import calendar
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration import display
from solo.narration.display.powers import powers_of
from solo.narration.text import message, prose, sections
from solo.views.fight import goal_of

_SUGGESTION = re.compile(r"(?:not|don.?t (?:we|i)) (?:just )?(\w.*?)\W*", re.IGNORECASE)  # After "why".


def _map(ctx: LineContext, phrase: Phrase) -> Show:
    if phrase.said in ("board", "grid") and weighty(phrase.words):
        raise NotUnderstood()
    if ctx.mode != "fight":
        raise Refusal("There is no fight to draw. `look` shows where things stand.")
    return Show(display.board_view(ctx.fight, ctx.presentation.screen, whole=bool(phrase.words)))


def _named_creature(ctx: LineContext, phrase: Phrase) -> Creature | None:
    if words := tuple(word for word in phrase.words if word not in ("of", "for")):
        return ctx.world.creatures[ctx.pick(words, creature_nouns(ctx, present_hero(ctx)), "one").id]
    return ctx.world.creatures.get(phrase.actor)


def status(ctx: LineContext, phrase: Phrase) -> Show:
    is_of_one = phrase.said.endswith(("sheet", "weapons", "character"))
    if creature := _named_creature(ctx, phrase) or (present_hero(ctx) if is_of_one else None):
        return Show(
            display.examine(ctx.game, creature.id, ctx.presentation.screen) or "", creature.id, aside=True
        )
    if phrase.said in ("skills", "attributes", "sheets"):
        return Show(sections(*(display.sheet(ctx.game, hero) for hero in ctx.world.party)))
    return Show(display.status(ctx.game, ctx.presentation.screen))


def _why(ctx: LineContext, phrase: Phrase) -> Reading:
    if suggested := _SUGGESTION.fullmatch(phrase.raw):
        return propose(suggested[1])
    nouns = creature_nouns(ctx, present_hero(ctx))
    foes = [noun.id for noun in nouns if not ctx.world.creatures[noun.id].is_hero]
    words = tuple(word for word in phrase.words if word not in ("did", "is", "was", "the"))
    if length := words[:1] not in (("it",), ("that",), ("me",)) and ctx.name_length(
        words, nouns, len(words) < 3
    ):
        creature = ctx.world.creatures[ctx.pick(words[:length], nouns, "one", foes).id]
        return Show(display.why_creature(ctx.game, creature), creature.id)
    if not {"it", "that", "i", "fail", "failed", "roll", "happen", "miss", "missed"}.issuperset(words):
        raise NotUnderstood("", "`why` tells of the last roll, and `why FOE` of what one intends.")
    return Show(display.why(ctx.game, ctx.memory.narrator))


def _spells(ctx: LineContext, phrase: Phrase) -> Show:
    named = _named_creature(ctx, phrase)
    heroes = [named] if named and named.is_hero else [ctx.world.creatures[one.id] for one in hero_nouns(ctx)]
    return Show(powers_of(heroes))


def _goal(ctx: LineContext, phrase: Phrase) -> Show:
    aim = f"Goal: {goal}" if (goal := goal_of(ctx.game)) and ctx.mode == "fight" else ""
    more = message("`journal` has what you have learnt since.", "dim")
    return Show(sections(*map(prose, (*ctx.intros, aim)), calendar(ctx), more))


VERBS = {"map": _map, "status": status, "why": _why, "spells": _spells, "goal": _goal}
