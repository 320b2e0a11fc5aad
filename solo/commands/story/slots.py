"""The slots of the example phrases that are filled from a scene."""

import re
from collections.abc import Callable

from solo.commands.context import LineContext
from solo.commands.english.language import weighty
from solo.commands.english.nouns import Noun
from solo.commands.english.scoring import WORD, Span
from solo.commands.english.words import Words, words_of
from solo.commands.story import improvising, naming, pressing
from solo.story import things, travel
from solo.story.directions import COMPASS, full_form

_HEADINGS = {*COMPASS, "above", "below", "upstairs", "downstairs"}


def _exits(ctx: LineContext, shut: bool) -> list[Noun]:
    story = ctx.story
    nouns = [noun for noun in naming.exit_nouns(ctx) if travel.is_shut(story, story.scene, noun.id) == shut]
    return [noun._replace(marks=("door", "lock", "keyhole")) for noun in nouns] if shut else nouns


def _ways_told(ctx: LineContext) -> list[Noun]:
    """As "an inn is to the west" gives that way the name "inn". A clause is surer than a sentence."""
    exits = travel.exits(ctx.story)
    names: dict[str, str] = {}
    for stops in (r"[.;!?]", r"[.;:,!?]"):
        for clause in map(words_of, re.split(stops, ctx.description)):
            told = {{"above": "up", "below": "down"}.get(word, word) for word in clause if word in _HEADINGS}
            if len(ways := {full_form(word) for word in told & COMPASS.keys() or told}) == 1:
                names |= dict.fromkeys(set(weighty(clause)) - _HEADINGS, ways.pop())
    return [Noun(way, way, tuple(name for name in names if names[name] == way)) for way in exits]


def _onward(ctx: LineContext, back: bool) -> list[Span]:
    """It takes no words: it is filled if there is just one such way."""
    story = ctx.story
    ways = [
        way.id for way in _exits(ctx, False) if (story.scene.exits[way.id].to == story.state.previous) == back
    ]
    return [Span(99, 99, 0, ways[0])] if len(ways) == 1 else []


def _keepsakes(ctx: LineContext, words: Words) -> list[Span]:
    kept = naming.keepsakes(ctx)
    return [Span(at, at + 1, 2 * WORD, word) for at, word in enumerate(words) if word in kept]


NOUNS: dict[str, Callable[[LineContext], list[Noun]]] = {
    "POWER": naming.power_nouns,
    "REST": lambda ctx: [Noun(length, length) for length in ("short", "long")],
    "THING": lambda ctx: naming.thing_nouns(ctx) + naming.ground_nouns(ctx),
    "LOOSE": lambda ctx: [noun for noun in NOUNS["THING"](ctx) if noun.id in things.portable(ctx.story)],
    "DEVICE": lambda ctx: [noun for noun in naming.thing_nouns(ctx) if ctx.story.scene.things[noun.id].use],
    "ITEM": naming.pack_nouns,
    "PERSON": naming.person_nouns,
    "TOPIC": lambda ctx: naming.topic_nouns(ctx, harmless=True),
    "REQUEST": lambda ctx: naming.topic_nouns(ctx, harmless=False),
    "FAVOR": pressing.favor_nouns,
    "WARE": naming.ware_nouns,
    "PRISONER": naming.prisoner_nouns,
    "PERK": naming.perk_nouns,
    "CHOICE": naming.choice_nouns,
    "EXIT": lambda ctx: _exits(ctx, shut=False),
    "DOOR": lambda ctx: _exits(ctx, shut=True),
    "WAY": _ways_told,
    "PLACE": lambda ctx: naming.place_nouns(ctx)[-50:],
    "SKILL": lambda ctx: improvising.skill_nouns(),
    "TABLE": naming.table_nouns,
    "MONSTER": naming.monster_nouns,
    "GOODS": naming.goods_nouns,
    "CLASS": naming.class_nouns,
}
# Those that are no list of names.
FINDERS: dict[str, Callable[[LineContext, Words], list[Span]]] = {
    "KEEPSAKE": _keepsakes,
    "ONWARD": lambda ctx, words: _onward(ctx, back=False),
    "BACK": lambda ctx, words: _onward(ctx, back=True),
}
