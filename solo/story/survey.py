"""A listing of all that a file can reach, read and set, for tools that study it without playing."""

from collections.abc import Iterator
from typing import NamedTuple

from solo.language.effects import defined_in, held_by, parts
from solo.language.effects import nested as nested
from solo.language.expressions import names_in, parse
from solo.model.base import to_data
from solo.model.content import Content
from solo.model.country import ENDINGS, NUMBER_FLAGS, TEXT_FLAGS, Country, Happening, JobKind
from solo.model.effects import ClockSpec, Effect
from solo.model.encounter import Encounter
from solo.model.manners import SocialProfile
from solo.model.story import Choice, Fact, Scene
from solo.model.terms import Test
from solo.story.effects.registry import given

OUTCOMES = ("won", "lost", "fled", "surrendered", "stalemate")


class Way(NamedTuple):
    """One way for something to happen. Exits, endings, takings, wares and loot appear as effects too.

    `path` is the keys that lead to it in the file, such as ("scenes", "gate", "choices", "climb").
    It needs every `if` of `guards` to hold, and the party to carry `item`.
    """

    scene: str  # Empty for what can happen anywhere.
    path: tuple[str, ...]
    effect: Effect
    guards: tuple[str, ...] = ()
    item: str = ""


def ways(content: Content) -> Iterator[Way]:
    played = content.adventure or content.encounter
    own = [effect for hero in (played.party if played else ()) for effect in held_by(hero.sheet)]
    for effect in (*defined_in(content.catalog, _ids_in_play(content)), *own):
        yield Way("", ("when",), effect)
    if content.encounter:
        yield from fight_ways("", (), content.encounter, ())
    if adventure := content.adventure:
        yield from _clock_ways("", (), adventure.clocks, ())
        for item, choice in adventure.uses.items():
            yield Way("", ("uses", item), choice.effect, (choice.when,) if choice.when else (), item)
        if adventure.defeat:
            yield Way("", ("defeat",), adventure.defeat)
        for scene in adventure.scenes.values():
            yield from scene_ways(scene)
        if adventure.country:
            yield from _country_ways(adventure.country)


def _ids_in_play(content: Content) -> set[str]:
    """All that the content names, and all that those name in turn. The rest of the stock cannot come up."""
    catalog, adventure = content.catalog, content.adventure
    sections = (
        catalog.conditions,
        catalog.feats,
        catalog.spells,
        catalog.items,
        catalog.classes,
        catalog.tables,
    )
    defined = {id for section in sections for id in section}
    if adventure and (adventure.open or adventure.country):
        return defined
    found: set[str] = set()
    waiting = [to_data((content.encounter, adventure, catalog.when))]
    for value in waiting:
        if isinstance(value, dict):
            waiting += (*value, *value.values())
        elif isinstance(value, list | tuple):
            waiting += value
        elif value in defined and value not in found:
            found.add(value)
            waiting += [to_data(section[value]) for section in sections if value in section]
    return found


def _country_ways(country: Country) -> Iterator[Way]:
    """A season may bring any of it about, and sets its own flags."""
    own = Effect(let=dict.fromkeys((*TEXT_FLAGS, *NUMBER_FLAGS, "won"), "0"))
    tales = [tale for job in country.jobs.values() for tale in job.tales.values()]
    events, steps = country.events.values(), [step for one in country.factions.values() for step in one.plan]
    played: list[JobKind | Happening] = [*country.jobs.values(), *events]
    fights = [country.last_fight, *(one.fight for one in played if one.fight)]
    menus = [country.works, *(one.choices for one in played), *(tale.choices for tale in tales)]
    effects = [
        own,
        *(Effect(ending=ending) for ending in ENDINGS),
        *(choice.effect for menu in menus for choice in menu.values()),
        *(effect for tale in tales for effect in (tale.done, tale.failed)),
        *(event.effect for event in events),
        *(effect for step in steps for effect in (step.full, step.costs)),
        *(effect for fight in fights for effect in (fight.won, fight.lost, *fight.when.values())),
        *(Effect(give=(fight.prize,)) for fight in fights if fight.prize),
    ]
    return (Way("", ("country",), effect) for effect in effects if effect)


def scene_ways(scene: Scene) -> Iterator[Way]:
    def way(effect: Effect | None, *path: str, when: tuple[str, ...] = (), item: str = "") -> Iterator[Way]:
        if effect:
            yield Way(scene.id, ("scenes", scene.id, *path), effect, tuple(filter(None, when)), item)

    def choices(offered: dict[str, Choice], *path: str, when: str = "") -> Iterator[Way]:
        for id, choice in offered.items():
            item = id if path[-1] == "accepts" else ""
            yield from way(choice.effect, *path, id, when=(when, choice.when), item=item)

    def pressed(manner: SocialProfile, *path: str, when: str) -> Iterator[Way]:
        yield from way(manner.pockets, *path, "pockets", when=(when,))
        for id, favor in manner.favors.items():
            tested = Effect(test=Test(), success=favor.success, failure=favor.failure)
            for lever in (one for one in favor.by if one not in manner.deaf_to):
                price = manner.price if favor.price is None else favor.price
                paid = f"coins >= {price}" if lever == "bribe" else ""
                yield from way(tested, *path, "favors", id, lever, when=(when, favor.when, paid))

    yield from way(scene.first, "first")
    yield from way(scene.enter, "enter")
    yield from way(Effect(ending=scene.ending) if scene.ending else None, "ending")
    for direction, exit in scene.exits.items():
        through = Effect(goto=exit.to, then=(exit.effect,) if exit.effect else ())
        yield from way(through, "exits", direction, when=(exit.when, exit.needs), item=exit.key)
        yield from way(through if exit.force else None, "exits", direction, "force", when=(exit.when,))
    yield from choices(scene.choices, "choices")
    yield from choices(scene.standoff, "standoff", when=scene.fight_if)
    for id, thing in scene.things.items():
        taking = Effect(give=(thing.item,), then=(thing.taken,) if thing.taken else ())
        yield from way(taking if thing.item else None, "things", id, when=(thing.when,))
        yield from way(thing.found, "things", id, "found", when=(thing.when,))
        yield from choices({"use": thing.use} if thing.use else {}, "things", id, when=thing.when)
        yield from choices(thing.accepts, "things", id, "accepts", when=thing.when)
    for id, person in scene.people.items():
        yield from choices(person.topics, "people", id, "topics", when=person.when)
        yield from choices(person.accepts, "people", id, "accepts", when=person.when)
        yield from pressed(person.manner, "people", id, when=person.when)
        wares = Effect(give=tuple(person.sells)) if person.sells else None
        yield from way(wares, "people", id, "sells", when=(person.when,))
    if scene.fight:
        when = (scene.fight_if,) if scene.fight_if else ()
        yield from fight_ways(scene.id, ("scenes", scene.id, "fight"), scene.fight, when)
        carried = tuple(item for foe in scene.fight.foes for item in foe.sheet.items)
        loot = (*scene.loot, *carried, *scene.fight.objects.values())
        yield from way(Effect(give=loot) if loot else None, "loot", when=when)
    yield from pressed(scene.manner, "manner", when=scene.fight_if)
    for foe, treatments in scene.prisoners.items():
        for treatment, effect in treatments.items():
            yield from way(effect, "prisoners", foe, treatment, when=(scene.fight_if,))


def fight_ways(scene: str, path: tuple[str, ...], fight: Encounter, when: tuple[str, ...]) -> Iterator[Way]:
    yield from _clock_ways(scene, path, fight.clocks, when)
    powers = [trap.power for trap in fight.traps.values()] + [s.power for s in fight.stunts.values()]
    triggered = [effect for one in (*fight.foes, *fight.allies) for effect in held_by(one.sheet)]
    triggered += [power.effect for power in powers if power and power.effect]
    for trigger in {id(one): one for one in (*fight.when.values(), *triggered)}.values():
        yield Way(scene, (*path, "when"), trigger, when)
    for outcome in OUTCOMES:
        if effect := getattr(fight, outcome):
            yield Way(scene, (*path, outcome), effect, when)
    for name, stunt in fight.stunts.items():
        for key, effect in (("success", stunt.success), ("failure", stunt.failure)):
            if effect:
                yield Way(scene, (*path, "stunts", name, key), effect, when)


def _clock_ways(
    scene: str, path: tuple[str, ...], clocks: dict[str, ClockSpec], when: tuple[str, ...]
) -> Iterator[Way]:
    for id, clock in clocks.items():
        if clock.full:
            yield Way(scene, (*path, "clocks", id, "full"), clock.full, when)


def branches(effect: Effect, content: Content) -> Iterator[tuple[Effect, tuple[str, ...]]]:
    """The effect and every one inside it or set off by it, each with the `if`s that lead to it."""
    followed: set[int] = set()
    waiting: list[tuple[Effect, tuple[str, ...]]] = [(effect, ())]
    while waiting:
        effect, outer = waiting.pop()
        guards = (*outer, effect.when) if effect.when else outer
        yield effect, guards
        called = [one for key, value in given(effect) for one in key.calls(value, content)]
        inner = parts(effect) + [(one, "") for one in called if id(one) not in followed]
        followed.update(map(id, called))
        waiting += [(part, (*guards, when) if when else guards) for part, when in reversed(inner)]
        if effect.otherwise:
            waiting.append((effect.otherwise, outer))


def endings(content: Content) -> set[str]:
    return {effect.ending for way in ways(content) for effect, _ in branches(way.effect, content)} - {""}


def facts_read(expression: str, content: Content) -> list[Fact]:
    """What an `if` or an amount looks at."""
    node, known = parse(expression) if expression else None, content.catalog.facts
    return [known[name] for name in names_in(node) if name in known] if node else []
