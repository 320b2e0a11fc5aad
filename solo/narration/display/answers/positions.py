"""Answers about where everyone is, which way they face and how they get about."""

from collections.abc import Iterator

from solo.board import squares_in
from solo.board.ground import ground_for
from solo.combat import routes
from solo.model.creature import Creature
from solo.model.english import listed, quantity
from solo.narration.display.answers.asked import MOST_SENTENCES, Asked, say, spot_is, spot_name, told
from solo.narration.display.answers.foes import vanished
from solo.narration.display.answers.ground import SOUGHT, by_terrain
from solo.narration.display.creature_notes import compass
from solo.views.ground import Spot, apart, can_stand_on, spot_of
from solo.views.prospects import Approach, approach


def distance(asked: Asked) -> str | None:
    groups = [group for group in asked.named if any(one.squares for one in group)]
    if len(groups) > 1:
        is_from_first = bool(groups[0][0].creature and groups[0][0].creature.is_hero)
        (origin, *_), ends = groups[:2] if is_from_first else groups[1::-1]
    else:
        origin, ends = (
            asked.eye,
            [one for group in asked.named for one in group if one.creature is not asked.hero],
        )
    if not (ends := ends or by_terrain(asked)[:1]) and _is_elsewhere(asked):
        return None
    ends = ends or [spot_of(asked.fight, foe) for foe in asked.foes]
    return told(
        _all_placed(asked, list(ends), origin), _first_step(asked, ends[0], origin) * (len(ends) == 1)
    )


def where(asked: Asked) -> str | None:
    fight = asked.fight
    ends = [one for group in asked.named for one in group] or by_terrain(asked)[:1]
    if "who" in asked.cues and not asked.named_foes and (ends or "me" in asked.cues):
        return _who_is_at(asked, ends[0] if ends else asked.eye)
    if not ends and (_is_elsewhere(asked) or "vanishing" in asked.cues):
        return None if _is_elsewhere(asked) else vanished(asked) or None
    if [one.creature for one in ends] == [asked.hero] or (
        not ends and not asked.cues.isdisjoint(("i", "we"))
    ):
        nearest = spot_of(fight, asked.standing[0])
        return _all_placed(asked, [spot_of(fight, one) for one in asked.heroes], nearest)
    return _all_placed(asked, ends or [spot_of(fight, foe) for foe in asked.foes], asked.eye)


def placed(asked: Asked, spot: Spot, origin: Spot) -> str:
    return spot_is(spot, asked.whereabouts(spot, origin))


def _all_placed(asked: Asked, ends: list[Spot], origin: Spot) -> str:
    """The nearest first."""
    ends.sort(key=lambda one: apart(asked.fight, one, origin) if one.squares and origin.squares else 0)
    if all(creatures := [one.creature for one in ends]):
        where = {one.creature: say("is", what=asked.whereabouts(one, origin)) for one in ends}
        return asked.each(filter(None, creatures), lambda one: [where[one]])
    return told(*(placed(asked, one, origin) for one in ends[:MOST_SENTENCES]))


def _is_elsewhere(asked: Asked) -> bool:
    """With nothing found, whether it is about something that is not here, rather than about the foes."""
    return asked.is_astray or not asked.cues.isdisjoint(SOUGHT)


def _first_step(asked: Asked, end: Spot, origin: Spot) -> str:
    """How soon whoever it is measured from or to could cover it."""
    mover, goal = (origin, end) if origin.creature else (end, origin)
    if not (mover.creature and goal.squares and mover.creature.fighting):
        return ""
    if not mover.creature.is_hero:
        return say("our-speed", who=mover.name, speed=mover.creature.stats.speed) * bool(asked.view.map)
    way = approach(
        asked.fight, mover.creature, routes.beside_any(asked.fight, goal.squares, mover.creature.stats.span)
    )
    return f"{mover.name} {going(asked, way, spot_name(goal))}" * (way.takes != "nothing")


def _who_is_at(asked: Asked, spot: Spot) -> str:
    fight = asked.fight
    stunt = fight.state.stunts.get(spot.feature.id) if spot.feature else None
    spot = (
        spot._replace(squares=fight.squares_named(stunt.hits))
        if stunt and stunt.hits and asked.view.map
        else spot
    )
    if not spot.squares:
        return told(spot_is(spot, say("at-hand")))
    others = [one for side in fight.standing.values() for one in side if one is not spot.creature]
    gaps = {one: apart(fight, spot_of(fight, one), spot) for one in others}
    near = [one for one in others if gaps[one] == min(gaps.values()) <= 1]
    if near:
        key = "next-to" if gaps[near[0]] else "within"
        return told(asked.verdict(who=True), asked.each(near, lambda _: [say(key, what=spot_name(spot))]))
    nearest = spot_of(fight, min(others, key=gaps.__getitem__))
    return told(say("nobody-at", what=spot_name(spot)), placed(asked, nearest, spot))


def going(asked: Asked, way: Approach, goal: str, with_figures: bool = True) -> str:
    """What it takes to get there, to follow a hero's name."""
    figures = say("takes.figures", cost=quantity(way.cost, "square"), has=way.has)
    is_figured = with_figures and way.cost and asked.view.map
    return say(f"takes.{way.takes}", what=goal) + f" ({figures})" * bool(is_figured)


def facing(asked: Asked) -> str:
    fight, hero = asked.fight, asked.heroes[0]

    def facts(foe: Creature) -> list[str]:
        faced = fight.rules.front(fight, foe)
        if faced is None:
            return [say("faces-nobody")]
        way = compass(*fight.board.offset(foe.at, foe.stats.span, faced.at, faced.stats.span))
        arc = fight.rules.arcs(fight, foe).get(hero.id, "front")
        rear = list(squares_in(fight.rules.advantage_squares(fight, hero, foe))) if asked.view.map else []
        return [
            say("faces", who=faced.called, way=f" ({way})" * bool(way and asked.view.map)),
            say("arc", who=hero.called, arc=arc) * (arc != "front"),
            say("rear", squares=listed(map(fight.board.name, rear[:3]), "or")) * bool(rear),
        ]

    is_free = any(fight.rules.front(fight, foe) is None for foe in asked.foes)
    return told(asked.each(asked.foes, facts), fight.rules.wording.fronts * is_free)


def moves(asked: Asked) -> str:
    """An ally or a hero may be asked about too."""
    fight, cues, hero = asked.fight, asked.cues, asked.hero
    some = asked.foes if asked.named_foes else [one for one in asked.creatures if one.fighting] or asked.foes
    if "fitting" in cues:
        return _fitting(asked, some)
    rough = (one for one in asked.places if one.tile and one.tile.terrain != "floor" and one.squares)
    place = next(rough, None)
    squares = place.squares if place else fight.board.everywhere
    able = [one for one in some if one.stats.speed and can_stand_on(fight, one, squares)]
    slowed = [one for one in able if fight.ground(one).slow & squares]

    def facts(one: Creature) -> Iterator[str]:
        pace = "rooted" if not one.stats.speed else "speed" if asked.view.map else "speed.bands"
        yield say(pace, far=asked.length(one.stats.speed))
        yield say("flies") if one.sheet.fly else say("walks") * ("flying" in cues)
        if place:
            crossing = "wades" if one in slowed else "crosses" if one in able else "cannot-cross"
            yield say(crossing, place=spot_name(place))
        elif one in able and not one.sheet.fly and not cues.isdisjoint(("wet", "high")):
            yield say("swims")

    lead = max(one.stats.speed for one in some) - hero.stats.speed
    verdict = asked.verdict(
        flying=any(one.sheet.fly for one in some), faster=lead > 0, slower=lead < 0, slow=slowed,
        crossing=able, wet=able, high=able,
    )  # fmt: skip
    ours = say("our-speed", who=hero.called, speed=hero.stats.speed)
    return told(verdict, asked.each(some, facts), ours * bool(asked.view.map and hero not in some))


def _fitting(asked: Asked, some: list[Creature]) -> str:
    """Gaps within the field are likelier to be meant than the ways out of it."""
    board, big = asked.fight.board, [one for one in some if one.stats.span > 1]
    gaps = ground_for(board, flying=True).chokes if big else 0  # Between walls: a drop narrows nothing.
    names = listed(map(board.name, list(squares_in(gaps & ~board.exits or gaps))[:MOST_SENTENCES]))
    key = "too-big" if gaps else "big" if big else "fits"
    facts = asked.each(big or some, lambda one: [say(key, span=one.stats.span, gaps=names)])
    return told(asked.verdict(too_big=gaps, fitting=not gaps), facts)
