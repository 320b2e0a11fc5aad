"""In a fight that teaches, one hint at each new thing.

A hint's words are the phrase `hint.THING.RULESET`, or else `hint.THING`. With neither, that ruleset
has nothing to say about it.
"""

from collections.abc import Iterator, Sequence

from solo.combat.core import Fight
from solo.model.commands import Command, Question
from solo.model.creature import Creature
from solo.model.events import ConditionChange, Damage, Event, Miss, Transition
from solo.model.terms import HEROES
from solo.narration.grammar import noun_for
from solo.narration.memory import Memory
from solo.narration.placeholders import Value, fill
from solo.narration.text import paragraph
from solo.narration.writer import Writer
from solo.views import open_clocks, players_turn, visible
from solo.views.names import condition_name

Lesson = tuple[str, dict[str, Value]]

# One is given at the start of each turn that has nothing more pressing.
_COURSE = ("start", "budget", "position", "powers", "options", "rules")


def teach(out: Writer, memory: Memory, events: Sequence[Event], question: Question | None) -> None:
    if not _teaches(out):
        return
    for thing, values in _lessons(out, events, question):
        key = f"hint.{thing}.{out.context.world.rules}"
        phrase = "" if thing in memory.taught else out.book.pick(key, values)
        if phrase:
            memory.taught += (thing,)
            spans = [
                (style if style == "command" else "hint", words) for style, words in fill(phrase, values)[0]
            ]
            out.gap()
            out.add([paragraph(("hint", "Hint: "), *spans, hang=6)])
            return


def _teaches(out: Writer) -> bool:
    encounter, adventure = out.content.encounter, out.content.adventure
    if adventure and out.context.world.story.scene in adventure.scenes:
        encounter = adventure.scenes[out.context.world.story.scene].fight
    return encounter is not None and encounter.teaches


def _lessons(out: Writer, events: Sequence[Event], question: Question | None) -> Iterator[Lesson]:
    """What there is to learn just now, the most pressing first."""
    if question:
        yield f"ask-{question.kind}", {}
        return
    fight = out.context
    heroes = players_turn(fight) if isinstance(fight, Fight) else []
    if not isinstance(fight, Fight) or not heroes:
        return
    foes = [c for c in visible(fight) if c.fighting and c.side != HEROES]
    foes.sort(key=lambda foe: fight.distance(heroes[0], foe))
    cast = _named("hero", heroes[0]) | (_named("foe", foes[0]) if foes else {})
    # A hint that speaks of a partner, or of a hero who is ready, is passed over if there is none.
    friends = [c for c in fight.creatures.values() if c.is_hero and c.fighting and c is not heroes[0]]
    ready = [hero for hero in heroes if _has_action(fight, hero)]
    cast |= (_named("partner", friends[0]) if friends else {}) | (_named("ready", ready[0]) if ready else {})
    yield _COURSE[0], cast
    new_turn = any(isinstance(event, Transition) and event.machine == "turn" for event in events)
    attacked = not new_turn and any(isinstance(event, Damage | Miss) for event in events)
    if attacked:
        yield "end", cast
    for thing, values in _circumstances(fight, foes, events):
        yield thing, cast | values
    if new_turn:
        yield from ((thing, cast) for thing in _COURSE)
    elif attacked:
        yield "why", cast


def _circumstances(fight: Fight, foes: list[Creature], events: Sequence[Event]) -> Iterator[Lesson]:
    party = [creature for creature in fight.creatures.values() if creature.is_hero]
    for hero in party:
        if hero.life in ("staggered", "deadish"):
            yield "down", _named("hero", hero)
        elif hero.fighting and 2 * hero.hp <= hero.sheet.hp:
            yield "hurt", _named("hero", hero)
    if foes and all(foe.morale == "fleeing" for foe in foes):
        yield "fleeing", {}
    for foe in foes:
        if foe.morale == "shaken":
            yield "shaken", _named("foe", foe)
        if fight.rules.arcs(fight, foe):
            yield "front", _named("foe", foe)
    for hero in players_turn(fight):
        if hero.stats.shot and fight.adjacent_enemies(hero):
            yield "crowded", _named("hero", hero)
    for event in events:
        if isinstance(event, ConditionChange) and event.gained and event.source != event.target:
            yield "condition", {"condition": condition_name(fight.catalog, event.condition)}
    if open_clocks(fight) and fight.round > 1:
        yield "clock", {}


def _has_action(fight: Fight, hero: Creature) -> bool:
    cost = fight.rules.actions["demand"].cost(fight, hero, Command("demand", hero.id))
    return fight.rules.payable(hero, cost) is not None


def _named(role: str, creature: Creature) -> dict[str, Value]:
    """As a sentence names it, and as it would be typed."""
    is_first = creature.number == 1 and not creature.id[-1].isdigit()
    return {role: noun_for(creature), f"{role}_id": creature.id + "-1" * is_first}
