"""The ways to spend the rest of a turn that a cunning creature weighs. All are true to its zone."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from solo.ai import guarding, tactical, worth, zones
from solo.ai.instincts import Plan
from solo.ai.view import View, charge_zone, one_of, prefer, range_of, stand_in
from solo.board import MAX_SIDE, squares_in
from solo.combat import attacks, routes
from solo.combat.costs import Cost
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

# Bounds on its effort: the kinds of square to end on, and the squares to attack one target from.
_PLACES, _SQUARES_EACH = 16, 8


class Gambit(Struct, gc=False):
    """Go to `square`, attack the target if there is one, and go on to `end`."""

    square: int
    end: int
    target: Creature | None = None
    weapon: PowerStats | None = None
    strikers: tuple[Creature, ...] = ()  # Who would strike it on the way there,
    parting: tuple[Creature, ...] = ()  # and on the way out.
    withdrawal: Cost | None = None  # What it pays to draw no strikes.
    dashes: bool = False
    guards: bool = False


def gambits(view: View, usual: Plan, weapon: PowerStats | None) -> list[Gambit]:
    """`usual` is the tactical plan, and `weapon` what it could attack with now."""
    fight, me = view.fight, view.me
    leaving = bool(tactical.get_out(view))
    moves = (c.to for c in usual if c.verb in ("move", "dash") and c.actor == me.id and c.to != NOWHERE)
    end = next(moves, me.at)
    found = list(_attacks(view, weapon, leaving)) if weapon else []
    if leaving and me.zone == "midline":
        squares = _between(view, 2, me.stats.speed) or _between(view, 2)
    elif leaving:
        squares = 0 if found or fight.round > zones.KITING_ROUNDS else _between(view, 2)
    elif any(not gambit.dashes for gambit in found):
        squares = _squares_to_wait_on(view, found)
    elif not found and _is_giving_chase(view, usual, end):
        squares = 0
    else:
        end = end if view.stops >> end & 1 else zones.closing(view, view.enemies[0])
        squares = _squares_to_end_on(view, end)
    return found + list(_places(view, squares, end))


def _is_giving_chase(view: View, usual: Plan, end: int) -> bool:
    """It is a long way off, or after a shooter. A forecast in which nobody moves cannot judge that."""
    far = usual[0].verb == "dash" and view.gap(end) > view.me.stats.speed // 2
    shooters = all(enemy.stats.shot for enemy in view.enemies)
    return far or (
        shooters and view.me.zone != "backline" and not view.screening and view.gap(view.me.at) > 1
    )


# Attacking


def _attacks(view: View, weapon: PowerStats, leaving: bool) -> Iterator[Gambit]:
    """Each target from each square worth trying. `leaving` is whether its zone wants it out of melee now."""
    fight, me = view.fight, view.me
    cost = zones.withdrawal_cost(view)
    to_spare = me.actions - fight.rules.power_cost(me, weapon).actions
    for target in _prey(view):
        last_blow = tactical.might_finish(target, attacks.damage_on_hit(fight, target, weapon))
        if leaving and me.zone == "midline" and not last_blow:
            continue
        near, budget = view.near, me.movement
        squares = fight.vantage(me, target, weapon, view.stops)
        if weapon.ranged:
            squares = _firing_squares(view, target, squares, leaving)
        elif not squares and to_spare > 0 and not fight.adjacent_enemies(me):
            budget += me.stats.speed
            near = routes.reach(fight, me, budget)
            squares = fight.vantage(me, target, weapon, routes.stops(fight, me, near))
        dashes = budget > me.movement
        for square in sorted(squares_in(squares), key=near.cost)[:_SQUARES_EACH]:
            gambit = Gambit(square, square, target, weapon, view.strikers(square, budget), dashes=dashes)
            if gambit.strikers and cost and not dashes and cost.actions <= to_spare:
                yield replace(gambit, strikers=(), withdrawal=cost)
            if me.zone != "frontline":
                _add_a_way_out(view, gambit, budget - near.cost(square))
            yield gambit


def _prey(view: View) -> list[Creature]:
    """The one that its temperament picks out, if it can get at them; or else anyone."""
    temperament = view.me.stats.temperament
    choice = tactical.best_blow(view) if temperament.prey != "any" or temperament.pack > 100 else None
    target = choice.target if choice else None
    if target and target in view.enemies and worth.appeal(view.fight, view.me, target)[1]:
        return [target]
    return view.enemies


def _firing_squares(view: View, target: Creature, squares: int, leaving: bool) -> int:
    """Where it stands, unless it is to leave; and a better square, if that one is a poor one."""
    fight, me, span = view.fight, view.me, target.stats.span
    here, clear = 0 if leaving else squares & 1 << me.at, view.clear_of_enemies(squares)
    if fight.board.cover & fight.board.around(target.at, span, 1):
        clear = prefer(
            clear, ~sum(fight.board.covered(at, target.at, span) << at for at in squares_in(clear))
        )
    if clear & here or not clear:
        return here
    return here | 1 << one_of(
        view.near.cheapest(_safest(view, clear) if fight.adjacent_enemies(me) else clear)
    )


def _safest(view: View, squares: int) -> int:
    gap = zones.SHOOTING_GAP if view.me.zone == "backline" else zones.DARTING_GAP
    return view.well_clear(view.least_exposed(squares), gap)


def _add_a_way_out(view: View, gambit: Gambit, movement: int) -> None:
    """Where it would go after the blow, if its zone would have it go."""
    fight, me = view.fight, view.me
    squares = view.clear_of_enemies(range_of(fight, me, gambit.square, movement) & fight.free_squares(me))
    if not squares or (me.zone == "backline" and fight.round > zones.KITING_ROUNDS):
        return
    watchers = tuple(
        enemy
        for enemy, _ in routes.watchers(fight, stand_in(fight, me, gambit.square), 1 << gambit.square)
        if enemy in view.enemies and enemy not in gambit.strikers
    )
    if watchers and zones.slips_away(fight):
        cost = zones.withdrawal_cost(view)
        if cost is None or cost.actions:
            return
        gambit.withdrawal, gambit.strikers = cost, ()
    elif len(watchers) > 1:
        return
    else:
        gambit.parting = watchers
    gambit.end = one_of(fight.ground(me).nearest(1 << gambit.square, _safest(view, squares)) or squares)


# Moving and defending


def _places(view: View, squares: int, first: int) -> Iterator[Gambit]:
    """One square for each way of standing to the enemy, starting with `first` if it is one of them."""
    fight, me = view.fight, view.me
    kinds = [squares] if squares else []
    for enemy in view.enemies if squares else ():
        shooter = enemy.zone == "backline"
        threatened = _in_the_sights(view, enemy, squares) if shooter else charge_zone(fight, enemy, me)
        for mask in (fight.within(enemy, 1, me), threatened):
            if len(kinds) < _PLACES:
                kinds = [part for kind in kinds for part in (kind & mask, kind & ~mask) if part]
    cost, can_defend = zones.withdrawal_cost(view), guarding.can_defend(view)
    for kind in sorted(kinds, key=lambda kind: not kind >> first & 1):
        square = first if kind >> first & 1 else one_of(view.near.cheapest(kind))
        strikers = view.strikers(square)
        if strikers and cost:
            yield Gambit(square, square, withdrawal=cost, guards=can_defend and me.actions > cost.actions)
        elif not strikers or me.zone != "frontline":
            yield Gambit(square, square, strikers=strikers, guards=can_defend)


def _in_the_sights(view: View, shooter: Creature, squares: int) -> int:
    board, span = view.fight.board, view.me.stats.span
    seen = board.seeing(shooter.at, shooter.stats.span, squares, span)
    for at in squares_in(seen & view.fight.walking.spread(board.cover)):
        seen ^= board.covered(shooter.at, at, span) << at
    return seen


def _squares_to_wait_on(view: View, strikes: list[Gambit]) -> int:
    """Where it may pass up a blow to defend."""
    me = view.me
    if view.fight.adjacent_enemies(me):
        return 1 << me.at if guarding.may_wait(view) else 0
    if not (view.screening and guarding.can_defend(view)):
        return 0
    if me.zone == "backline":
        # It need not come out from behind a front line to get a shot.
        screened = any(friend.zone == "frontline" for friend in view.fight.standing[me.side])
        return _between(view, view.gap(me.at)) if screened and all(g.square != me.at for g in strikes) else 0
    return _between(view, 2, view.gap(me.at) if me.zone == "frontline" else me.stats.speed + 1)


def _squares_to_end_on(view: View, usual_end: int) -> int:
    """Where it may end a turn in which it has no blow, or no more."""
    fight, me = view.fight, view.me
    gap = view.gap(me.at)
    if gap <= 1:
        return _between(view, 1, 1) if me.zone == "frontline" else _between(view, 2) | 1 << me.at
    if me.zone == "midline":
        return _between(view, 2, max(me.stats.speed, gap - 1))
    if me.zone == "backline":
        weapon = me.stats.shot or me.stats.melee
        if fight.round > zones.KITING_ROUNDS or me.actions >= fight.rules.actions_a_turn or not weapon:
            return 0
        return _between(view, min(gap, zones.SHOOTING_GAP), weapon.reach + 2)
    return _between(view, 1, gap - (fight.round > 1) if view.screening else view.gap(usual_end))


def _between(view: View, least: int, most: int = MAX_SIDE) -> int:
    """The squares it could stop on that have the nearest enemy so far off."""
    squares = view.clear_of_enemies(view.stops, least - 1) if least > 1 else view.stops
    return squares if most >= MAX_SIDE else squares & ~view.clear_of_enemies(squares, most)
