"""The map: laying it out, and finding the way across it."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import product

from msgspec.structs import replace

from solo.campaign.context import Campaign
from solo.dice.choices import SeededChoices
from solo.model.season import MapSpot, Plan, Road, Season

_FACTIONS = 3
_COLUMNS, _ROWS = 5, 3
_MIDDLE = (2, 1)
_PLACES = 12
_VILLAGES = 4
_LOOPS = 5
_SLOW_ROADS = 15  # In 100.
FARTHEST = 3  # The days from home beyond which no job or lair is worth the walk.


def lay_out(game: Campaign) -> None:
    """Draw the factions and the places, and join the places up."""
    season, places, lots = game.season, game.country.places, game.lots()
    factions = lots.shuffled(game.country.factions)[:_FACTIONS]
    pool = lots.shuffled(places)
    season.home = season.at = next((id for id in pool if "town" in places[id].tags), pool[0])
    pool = [id for id in pool if id != season.home and "town" not in places[id].tags]
    villages = [id for id in pool if "village" in places[id].tags][:_VILLAGES]
    others = sorted((id for id in pool if id not in villages), key=lambda id: "village" in places[id].tags)
    chosen = [*villages, *others][:_PLACES]
    cells = lots.shuffled(cell for cell in product(range(_COLUMNS), range(_ROWS)) if cell != _MIDDLE)
    # The nearest are kept, so that every place has a neighbour.
    cells = lots.shuffled(sorted(cells, key=lambda cell: abs(cell[0] - _MIDDLE[0]))[: len(chosen)])
    season.sites = {season.home: MapSpot(*_MIDDLE)} | {
        id: MapSpot(*cell) for id, cell in zip(chosen, cells, strict=True)
    }
    season.roads = _roads(season.sites, lots)
    far = distances(season, season.home)
    remote = sorted(chosen, key=lambda id: (id in villages, far[id] > FARTHEST, -far[id]))
    lairs = dict(zip(factions, remote, strict=False))
    for faction, id in lairs.items():
        change(season, id, lair=faction, hidden=True)
    targets = villages or [id for id in chosen if id not in lairs.values()]
    for number, id in enumerate(factions):
        steps = range(len(game.country.factions[id].plan))
        season.plans = season.plans | {id: Plan(tuple(targets[(number + n) % len(targets)] for n in steps))}


def change(season: Season, id: str, **changes: bool | str) -> None:
    season.sites = season.sites | {id: replace(season.sites[id], **changes)}


def _roads(sites: dict[str, MapSpot], lots: SeededChoices) -> tuple[Road, ...]:
    """A tree and a few loops. The home town, which is first, has a road each way, and no two roads cross."""
    ids, home = list(sites), next(iter(sites))
    pairs = lots.shuffled((a, b) for n, a in enumerate(ids) for b in ids[n + 1 :])
    apart = {(a, b): (abs(sites[a].x - sites[b].x), abs(sites[a].y - sites[b].y)) for a, b in pairs}
    pairs = [pair for pair in pairs if max(apart[pair]) == 1]
    pairs.sort(key=lambda pair: not (home in pair and sum(apart[pair]) == 1))
    roads: dict[tuple[int, int], Road] = {}  # By their middles, which is where two would cross.
    parts, loops = {id: {id} for id in ids}, _LOOPS
    for a, b in pairs:
        middle = (sites[a].x + sites[b].x, sites[a].y + sites[b].y)
        if middle in roads or (b in parts[a] and not loops):
            continue
        loops -= b in parts[a]
        parts |= dict.fromkeys(joined := parts[a] | parts[b], joined)
        roads[middle] = Road((a, b), 1 + (home not in (a, b) and lots.chance(_SLOW_ROADS)))
    return tuple(roads.values()) if len(parts[home]) == len(ids) else _roads(sites, lots)


def distances(season: Season, start: str, roads: Sequence[Road] | None = None) -> dict[str, int]:
    """The days from here to each place that can be reached."""
    found: dict[str, int] = {}
    waiting = [(0, start)]
    while waiting:
        days, id = heappop(waiting)
        if id not in found:
            found[id] = days
            for road in season.roads if roads is None else roads:
                if id in road.ends:
                    heappush(waiting, (days + road.days, road.ends[road.ends[0] == id]))
    return found


def close_road(game: Campaign, _: str) -> None:
    """One of the nearest to home that leaves no place cut off."""
    season = game.season
    far = distances(season, season.home)
    for road in sorted(game.lots().shuffled(season.roads), key=lambda road: min(far[id] for id in road.ends)):
        left = tuple(other for other in season.roads if other != road)
        if len(distances(season, season.home, left)) == len(season.sites):
            season.roads = left
            wilds = game.words("plan.wilds")
            one, other = (wilds if season.sites[id].hidden else game.place_name(id) for id in road.ends)
            game.say(game.words("plan.road", one=one, other=other))
            return
