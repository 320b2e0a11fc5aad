"""Taking a party into other content, and a game in progress into a new version of its own."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from msgspec.structs import fields, replace

from solo.errors import Refusal
from solo.model.content import Catalog, Content
from solo.model.country import Country
from solo.model.effects import Clock
from solo.model.powers import Item
from solo.model.season import Season, plan_clock
from solo.model.sheet import Recruit
from solo.model.story import MAX_PARTY
from solo.model.terms import HEROES
from solo.model.world import World
from solo.story.context import adventure_of, catalog_of


def with_party(content: Content, recruits: Sequence[Recruit], catalog: Catalog) -> Content:
    """The content, played by these heroes. Whatever `catalog` defines and it does not comes with them."""
    if not 1 <= len(recruits) <= MAX_PARTY:
        raise Refusal(f"A party has 1 to {MAX_PARTY} heroes, and this one has {len(recruits)}.")
    merged = {
        part.name: getattr(catalog, part.name) | getattr(content.catalog, part.name)
        for part in fields(Catalog)
    }
    content = replace(content, catalog=replace(Catalog(**merged), when=content.catalog.when))
    places = [hero.at for hero in content.encounter.party][: len(recruits)] if content.encounter else []
    party = tuple(replace(hero, side=HEROES, at=at or "") for hero, at in zip_longest(recruits, places))
    if content.adventure:
        return replace(content, adventure=replace(content.adventure, party=party, ai=()))
    assert content.encounter
    return replace(content, encounter=replace(content.encounter, party=party))


def carry_party(world: World, old: Content, new: Content) -> Content:
    """The living heroes go on rested, with their levels, coins and gear. Keys and letters stay behind."""
    heroes = [hero for hero in world.party if hero.life != "dead"]
    if not heroes:
        raise Refusal("Nobody in that party is left alive. Take one from another save, or start afresh.")
    recruits = []
    for hero in heroes:
        gear = (id for id in Counter(hero.items).elements() if _is_gear(old.catalog.items.get(id)))
        recruits.append(Recruit(hero.id, replace(hero.sheet, items=tuple(gear))))
    content = with_party(new, recruits, old.catalog)
    if content.adventure is None:
        return content
    ai = tuple(hero.id for hero in heroes if hero.automatic)
    coins = content.adventure.coins + world.story.coins
    return replace(content, adventure=replace(content.adventure, ai=ai, coins=coins, picks=world.story.picks))


def _is_gear(item: Item | None) -> bool:
    return item is not None and bool(item.price or item.bound or item.use or item.weapon or item.worn)


def _missing(season: Season, country: Country | None, catalog: Catalog) -> str:
    if country is None:
        return "country"
    jobs = [*season.board, *filter(None, [season.job])]
    tales = {f"{id}/{tale}" for id, kind in country.jobs.items() for tale in kind.tales}
    gone = [
        *season.plans.keys() - country.factions.keys(),
        *season.sites.keys() - country.places.keys(),
        *{f"{job.kind}/{job.tale}" for job in jobs} - tales,
        *{rival.creature for rival in season.rivals.values()} - catalog.creatures.keys(),
        *{*season.stock} - catalog.items.keys(),
    ]
    return min(gone, default="")


def adopt(world: World, content: Content) -> None:
    """Fit a world to an edited version of its content. A fight in progress goes on as it began."""
    state, adventure = world.story, content.adventure and adventure_of(content, world)
    if state.scene is None and adventure is None:
        return
    if state.scene is None or adventure is None:
        raise Refusal("It has changed between an encounter and an adventure. Start a new game of it.")
    if state.scene not in adventure.scenes:
        raise Refusal(
            f"The party is in the scene '{state.scene}', which is gone. Put it back, or start again."
        )
    if world.season and (gone := _missing(world.season, adventure.country, content.catalog)):
        raise Refusal(f"This season has '{gone}' in it, which is gone. Put it back, or start again.")
    items = catalog_of(content.catalog, world).items
    state.places = {
        id: replace(place, floor={item: n for item, n in place.floor.items() if item in items})
        for id, place in state.places.items()
        if id in adventure.scenes
    }
    state.stood, state.previous, state.refuge = (
        id if id in adventure.scenes else "" for id in (state.stood, state.previous, state.refuge)
    )
    kept = (*adventure.clocks, *state.own_clocks, *(world.fight.clocks if world.fight else ()))
    kept += tuple(map(plan_clock, world.season.plans)) if world.season else ()
    for id in [id for id in world.clocks if id not in kept]:
        del world.clocks[id]
    for id, spec in adventure.clocks.items():
        if clock := world.clocks.get(id):
            clock.spec = spec
            clock.filled = spec.size if clock.state == "full" else min(clock.filled, spec.size - 1)
        elif not spec.waits:
            world.clocks[id] = Clock(spec)
    world.flags.update(adventure.flags | world.flags)
