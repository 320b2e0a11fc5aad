"""Clocks that nothing ticks."""

from collections.abc import Iterator

from solo.authoring.faults import Fault, listed
from solo.authoring.reader import Reader
from solo.model.content import Content
from solo.model.effects import ClockSpec, Effect
from solo.model.encounter import Encounter
from solo.story.survey import branches, ways

# The player may try a skill test in any fight.
_IN_A_FIGHT = {"failed-test", "round", "foe-fled", "noise"}


def fights_of(content: Content) -> list[Encounter]:
    scenes = content.adventure.scenes.values() if content.adventure else ()
    return [fight for fight in (content.encounter, *(scene.fight for scene in scenes)) if fight]


def clocks_of(content: Content) -> list[ClockSpec]:
    everywhere = content.adventure.clocks.values() if content.adventure else ()
    return [*everywhere, *(clock for fight in fights_of(content) for clock in fight.clocks.values())]


def effects_of(content: Content) -> list[Effect]:
    return [effect for way in ways(content) for effect, _ in branches(way.effect, content)]


def tick_causes(content: Content, effects: list[Effect]) -> set[str]:
    """What can ever happen, of the things that a clock may tick on."""
    adventure = content.adventure
    causes = set(_IN_A_FIGHT) if fights_of(content) or any(effect.spawn for effect in effects) else set()
    if adventure:
        exits = [exit for scene in adventure.scenes.values() for exit in scene.exits.values()]
        possible = {
            "short-rest": True,
            "long-rest": any(scene.safe for scene in adventure.scenes.values()),
            "travel": bool(exits),
            "failed-test": any(effect.test for effect in effects) or any(exit.force for exit in exits),
        }
        causes |= {cause for cause, can in possible.items() if can}
        causes |= _IN_A_FIGHT if adventure.open else set()
    return causes


def ticked_by_phases(content: Content, effects: list[Effect]) -> set[str]:
    recruits = [foe for fight in fights_of(content) for foe in (*fight.foes, *fight.party)]
    recruits += [recruit for effect in effects for recruit in effect.spawn]
    return {phase.tick for recruit in recruits for phase in recruit.sheet.phases}


def idle_clocks(content: Content, reader: Reader) -> Iterator[Fault]:
    clocks = clocks_of(content)
    effects = effects_of(content) if clocks else []
    causes = tick_causes(content, effects)
    ticks = [tick for effect in effects for tick in effect.tick.items()]
    ticked = {clock for clock, amount in ticks if isinstance(amount, str) or amount > 0}
    ticked |= ticked_by_phases(content, effects)
    started = {clock for effect in effects for clock in effect.start}
    for clock in clocks:
        if clock.id in ticked:
            continue
        if not causes.intersection(clock.ticks_on):
            never = f", as there is never a {listed(clock.ticks_on)}" if clock.ticks_on else ""
            message = f"Nothing ticks the clock '{clock.id}'{never}. Add to its 'ticks_on', or 'tick' it."
        elif clock.waits and clock.id not in started:
            message = (
                f"The clock '{clock.id}' waits, and nothing starts or ticks it. 'start' it in an effect."
            )
        else:
            continue
        yield reader.places["clock"][clock.id].fault(message, "warning")
