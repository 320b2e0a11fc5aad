"""Walking a path: its cost, the strikes it draws, and the doors and traps on it."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from solo.board.squares import FEET_PER_SQUARE
from solo.combat import attacks, hazards, positions, routes, stances, triggers
from solo.combat.core import Ambush, Fight
from solo.model.creature import Creature
from solo.model.events import Act, Move, Notice
from solo.model.stats import Stats

MoveKind = Literal["walk", "crawl", "fly", "jump", "pushed", "teleport", "slip"]


def walk(fight: Fight, mover: Creature, path: list[int], toward: str = "") -> None:
    """Follow a path for as long as the mover can. It never comes to rest on someone else."""
    ground, board, watchers = fight.ground(mover), fight.board, routes.provoked(fight, mover, path)
    doors = board.doors and ground.touching(board.doors)
    eventful = board.doors | fight.traps | (board.water if mover.conditions else 0)
    eventful = eventful and ground.touching(eventful)
    ambushes = [*_holders(fight, mover, path), *fight.rules.ambushes(fight, mover, path)]
    for ambush in ambushes:
        eventful |= 1 << ambush.square
    steps: list[tuple[int, int, int]] = []  # Taken and not yet paid for: square, cost and stride.
    here, owed = mover.at, 0
    for square, cost, stride in routes.priced(fight, mover, path):
        if owed + cost > mover.movement:
            _commit(fight, mover, steps, toward)
            if mover.at == here:
                _climb(fight, mover, routes.rise(fight, mover, here, square))
            break
        if watchers or doors:
            leaving = [enemy for enemy, zone in watchers if zone >> here & ~zone >> square & 1]
            if leaving or doors >> square & 1:
                owed -= _commit(fight, mover, steps, toward)
                # A strike can slow the mover, so that this step is no longer paid for.
                if not _get_past(fight, mover, leaving, square) or owed + cost > mover.movement:
                    return
                watchers = [watcher for watcher in watchers if watcher[0] not in leaving]
        steps.append((square, cost, stride))
        here, owed = square, owed + cost
        if eventful >> square & 1:
            owed -= _commit(fight, mover, steps, toward)
            if not (_arrive(fight, mover) and _run_into(fight, mover, ambushes)):
                return
    _commit(fight, mover, steps, toward)
    fight.rules.allows(fight, mover, "moved")


def _climb(fight: Fight, mover: Creature, rise: int) -> None:
    """Spend what movement is left on part of a climb."""
    squares = min(mover.movement // 2, abs(rise))
    height = mover.altitude + (squares if rise > 0 else -squares)
    if squares and change_altitude(fight, mover, height, 2 * squares):
        fight.stir()
        feet = (abs(rise) - squares) * FEET_PER_SQUARE
        fight.emit(Notice("climbing", mover.id, about="up" if rise > 0 else "down", amount=feet))


def change_altitude(fight: Fight, mover: Creature, height: int, cost: int) -> bool:
    """Go straight up or down, past any strikes for leaving. Returns whether it got there."""
    watchers = [enemy for enemy, zone in routes.watchers(fight, mover) if zone >> mover.at & 1]
    before, mover.altitude = mover.altitude, height
    fight.recount()
    left_behind = [enemy for enemy in watchers if fight.distance(mover, enemy) > enemy.stats.threat]
    mover.altitude = before
    if not draw_strikes(fight, mover, left_behind) or cost > mover.movement:
        return False
    mover.altitude = height
    fight.refit(mover)
    mover.movement = max(0, mover.movement - cost)
    fight.recount()
    positions.moved(fight, mover)
    return True


def first_step_into(fight: Fight, mover: Creature, path: list[int], squares: int) -> int | None:
    """The first square of the path that is one of these, and that the mover could be stopped on."""
    squares &= fight.free_squares(mover)
    return next((square for square in path if squares >> square & 1), None)


def _holders(fight: Fight, mover: Creature, path: list[int]) -> Iterator[Ambush]:
    for enemy in fight.enemies[mover.side]:
        if enemy.stance == "holding" and (weapon := enemy.stats.melee) and not mover.stats.unseen:
            zone = fight.within(enemy, weapon.reach, mover)
            square = None if zone >> mover.at & 1 else first_step_into(fight, mover, path, zone)
            if square is not None:
                yield Ambush(square, partial(_strike_at_the_gap, fight, enemy, mover))


def _strike_at_the_gap(fight: Fight, holder: Creature, mover: Creature) -> None:
    weapon = stances.keeps(holder, "holding") and attacks.return_weapon(fight, holder, mover)
    prompt = "{other} has come within {actor's} reach. Strike? {chance} to hit."
    if weapon and attacks.offer_strike(fight, "hold", "strike", prompt, holder, mover, weapon):
        holder.stance = "held"
        attacks.strike(fight, holder, mover, weapon, "readied")


def _run_into(fight: Fight, mover: Creature, ambushes: list[Ambush]) -> bool:
    """Spring those that wait for this square. Returns whether the mover can go on as it meant to."""
    at, stats, others = mover.at, mover.stats, fight.occupied
    for ambush in ambushes:
        if ambush.square == at and mover.fighting:
            ambush.spring()
    return _can_go_on(mover, at, stats) and not fight.occupied & ~others


def _can_go_on(mover: Creature, at: int, before: Stats) -> bool:
    hampered = mover.stats.forbids.keys() - before.forbids.keys() & {"move", "walk"}
    return mover.fighting and mover.at == at and not hampered


def _commit(fight: Fight, mover: Creature, steps: list[tuple[int, int, int]], toward: str) -> int:
    """Make the steps so far real, as far as the last free square, and return what they cost."""
    free = fight.free_squares(mover)
    count = len(steps)
    while count and not free >> steps[count - 1][0] & 1:
        count -= 1
    if not count:
        return 0
    name, names, spent = fight.board.name, [], 0
    for square, cost, _ in steps[:count]:
        names.append(name(square))
        spent += cost
    manner: MoveKind = "crawl" if "walk" in mover.stats.forbids else "fly" if mover.flying else "walk"
    fight.emit(Move(mover.id, tuple(names), spent * FEET_PER_SQUARE, manner, name(mover.at), toward))
    mover.movement -= spent
    mover.run_up += count
    square, _, mover.stride = steps[count - 1]
    del steps[:count]
    relocate(fight, mover, square)
    return spent


def relocate(fight: Fight, mover: Creature, square: int) -> None:
    if mover.stance in ("holding", "held"):
        mover.stance = ""
    if not mover.sheet.fly:
        mover.altitude = 0
    fight.put(mover, square)
    positions.moved(fight, mover)


def leap(fight: Fight, mover: Creature, path: list[int], manner: MoveKind, squares_spent: int = 0) -> None:
    """Go straight to the end of a path, touching nothing on the way."""
    name = fight.board.name
    fight.emit(
        Move(mover.id, tuple(map(name, path)), squares_spent * FEET_PER_SQUARE, manner, name(mover.at))
    )
    mover.movement -= squares_spent
    relocate(fight, mover, path[-1])
    _arrive(fight, mover)


def draw_strikes(fight: Fight, mover: Creature, watchers: list[Creature]) -> bool:
    """Let each strike at one who is leaving its reach. Returns whether the mover can go on."""
    at, stats = mover.at, mover.stats
    for enemy in watchers:
        weapon = enemy.stats.melee
        if not (weapon and enemy.reactions and enemy.fighting and mover.fighting):
            continue
        price = fight.rules.advice.reaction_price(fight, enemy)
        going = "running from" if mover.morale == "fleeing" else "moving away from"
        prompt = f"{{other}} is {going} {{actor}}. Spend the {{reaction}} to strike? {{chance}} to hit."
        if attacks.may_harm(fight, enemy, mover) and attacks.offer_strike(
            fight, "opportunity", "strike", prompt, enemy, mover, weapon, price
        ):
            enemy.reactions -= 1
            attacks.strike(fight, enemy, mover, weapon, "opportunity")
    return _can_go_on(mover, at, stats)


def _get_past(fight: Fight, mover: Creature, watchers: list[Creature], square: int) -> bool:
    if not draw_strikes(fight, mover, watchers):
        return False
    door = fight.board.doors & fight.board.footprint(square, mover.stats.span)
    if door:
        cost = fight.rules.prices.door
        if fight.rules.payable(mover, cost) is None:
            fight.emit(Notice("door-shut", mover.id, about=fight.board.name(square)))
            return False
        fight.rules.pay(mover, cost)
        fight.emit(Act(mover.id, "open", using=fight.board.name(square)))
        hazards.reshape(fight, door, "open-door")
    return True


def _arrive(fight: Fight, mover: Creature) -> bool:
    """Meet what is underfoot. Returns whether the mover can go on."""
    traps = fight.traps
    if fight.board.water >> mover.at & 1 and not mover.altitude:
        triggers.fire(fight, mover, "water")
    if traps:
        hazards.spring_traps_under(fight, mover)
    return fight.traps == traps
