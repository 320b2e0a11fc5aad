"""The ways to spend the rest of a turn that a cunning creature weighs. All are true to its zone."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from solo.ai import travel, waiting, zones
from solo.ai.choices.single import victims
from solo.ai.plans import Plan
from solo.ai.situation import Situation, charge_zone, one_of, prefer, range_of
from solo.ai.supposing import stand_in
from solo.board import MAX_SIDE, squares_in
from solo.combat import attacks, routes
from solo.combat.costs import Cost
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

# Bounds on its effort: the kinds of square to end on, and the squares to attack one target from.
_PLACES, _SQUARES_EACH = 16, 8


class TurnPlan(Struct, gc=False):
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


def turn_plans(situation: Situation, usual: Plan, weapon: PowerStats | None) -> list[TurnPlan]:
    """`usual` is the tactical plan, and `weapon` what it could attack with now."""
    fight, me = situation.fight, situation.me
    leaving = me.zone != "frontline" and bool(situation.beside) and usual[0].verb in ("withdraw", "move")
    moves = (c.to for c in usual if c.verb in ("move", "dash") and c.actor == me.id and c.to != NOWHERE)
    end = next(moves, me.at)
    found = list(_attacks(situation, usual, weapon, leaving)) if weapon else []
    if leaving and me.zone == "midline":
        squares = _between(situation, 2, me.stats.speed) or _between(situation, 2)
    elif leaving:
        squares = 0 if found or fight.round > zones.KITING_ROUNDS else _between(situation, 2)
    elif any(not turn.dashes for turn in found):
        squares = _squares_to_wait_on(situation, found)
    elif not found and _is_giving_chase(situation, usual, end):
        squares = 0
    else:
        end = (
            end
            if situation.stops >> end & 1
            else travel.nearest_stop(situation, travel.beside(situation, situation.quarry))
        )
        squares = _squares_to_end_on(situation, end)
    return found + list(_places(situation, squares, end))


def _is_giving_chase(situation: Situation, usual: Plan, end: int) -> bool:
    """It is a long way off, or after a shooter. A forecast in which nobody moves cannot judge that."""
    far = usual[0].verb == "dash" and situation.gap(end) > situation.me.stats.speed // 2
    shooters = all(enemy.stats.shot for enemy in situation.enemies)
    return far or (
        shooters
        and situation.me.zone != "backline"
        and not situation.screening
        and situation.gap(situation.me.at) > 1
    )


# Attacking


def _attacks(situation: Situation, usual: Plan, weapon: PowerStats, leaving: bool) -> Iterator[TurnPlan]:
    """Each target from each square worth trying. `leaving` is whether its zone wants it out of melee now."""
    fight, me = situation.fight, situation.me
    cost = zones.withdrawal_cost(situation)
    to_spare = me.actions - fight.rules.power_cost(me, weapon).actions
    for target in _prey(situation, usual):
        last_blow = attacks.damage_on_hit(fight, target, weapon) >= target.hp
        if leaving and me.zone == "midline" and not last_blow:
            continue
        near, budget = situation.near, me.movement
        squares = fight.vantage(me, target, weapon, situation.stops)
        if weapon.ranged:
            squares = _firing_squares(situation, target, squares, leaving)
        elif not squares and to_spare > 0 and not fight.adjacent_enemies(me):
            budget += me.stats.speed
            near = routes.reach(fight, me, budget)
            squares = fight.vantage(me, target, weapon, routes.stops(fight, me, near))
        dashes = budget > me.movement
        for square in sorted(squares_in(squares), key=near.cost)[:_SQUARES_EACH]:
            turn = TurnPlan(square, square, target, weapon, situation.strikers(square, budget), dashes=dashes)
            if turn.strikers and cost and not dashes and cost.actions <= to_spare:
                yield replace(turn, strikers=(), withdrawal=cost)
            if me.zone != "frontline":
                _add_a_way_out(situation, turn, budget - near.cost(square))
            yield turn


def _prey(situation: Situation, usual: Plan) -> list[Creature]:
    """The one that its temperament picks out, if it can get at them; or else anyone."""
    temperament, enemies = situation.me.stats.temperament, victims(situation)
    picky = temperament.prey != "any" or temperament.pack > 100
    chosen = [enemy for enemy in situation.enemies if picky and any(c.target == enemy.id for c in usual)]
    return chosen or [enemy for enemy in enemies if enemy.fighting]


def _firing_squares(situation: Situation, target: Creature, squares: int, leaving: bool) -> int:
    """Where it stands, unless it is to leave; and a better square, if that one is a poor one."""
    fight, me, span = situation.fight, situation.me, target.stats.span
    here, clear = 0 if leaving else squares & 1 << me.at, situation.clear_of_enemies(squares)
    if fight.board.cover & fight.board.around(target.at, span, 1):
        clear = prefer(
            clear, ~sum(fight.board.covered(at, target.at, span) << at for at in squares_in(clear))
        )
    if clear & here or not clear:
        return here
    return here | 1 << one_of(
        situation.near.cheapest(_safest(situation, clear) if fight.adjacent_enemies(me) else clear)
    )


def _safest(situation: Situation, squares: int) -> int:
    gap = zones.SHOOTING_GAP if situation.me.zone == "backline" else zones.DARTING_GAP
    return situation.well_clear(situation.least_exposed(squares), gap)


def _add_a_way_out(situation: Situation, turn: TurnPlan, movement: int) -> None:
    """Where it would go after the blow, if its zone would have it go."""
    fight, me = situation.fight, situation.me
    squares = situation.clear_of_enemies(range_of(fight, me, turn.square, movement) & fight.free_squares(me))
    if not squares or (me.zone == "backline" and fight.round > zones.KITING_ROUNDS):
        return
    watchers = tuple(
        enemy
        for enemy, _ in routes.watchers(fight, stand_in(fight, me, turn.square), 1 << turn.square)
        if enemy in situation.enemies and enemy not in turn.strikers
    )
    if watchers and zones.slips_away(fight):
        cost = zones.withdrawal_cost(situation)
        if cost is None or cost.actions:
            return
        turn.withdrawal, turn.strikers = cost, ()
    elif len(watchers) > 1:
        return
    else:
        turn.parting = watchers
    turn.end = one_of(fight.ground(me).nearest(1 << turn.square, _safest(situation, squares)) or squares)


# Moving and defending


def _places(situation: Situation, squares: int, first: int) -> Iterator[TurnPlan]:
    """One square for each way of standing to the enemy, starting with `first` if it is one of them."""
    fight, me = situation.fight, situation.me
    kinds = [squares] if squares else []
    for enemy in situation.enemies if squares else ():
        shooter = enemy.zone == "backline"
        threatened = _in_the_sights(situation, enemy, squares) if shooter else charge_zone(fight, enemy, me)
        for mask in (fight.within(enemy, 1, me), threatened):
            if len(kinds) < _PLACES:
                kinds = [part for kind in kinds for part in (kind & mask, kind & ~mask) if part]
    cost, can_defend = zones.withdrawal_cost(situation), waiting.can_defend(situation)
    for kind in sorted(kinds, key=lambda kind: not kind >> first & 1):
        square = first if kind >> first & 1 else one_of(situation.near.cheapest(kind))
        strikers = situation.strikers(square)
        if strikers and cost:
            yield TurnPlan(square, square, withdrawal=cost, guards=can_defend and me.actions > cost.actions)
        elif not strikers or me.zone != "frontline":
            yield TurnPlan(square, square, strikers=strikers, guards=can_defend)


def _in_the_sights(situation: Situation, shooter: Creature, squares: int) -> int:
    board, span = situation.fight.board, situation.me.stats.span
    seen = board.seeing(shooter.at, shooter.stats.span, squares, span)
    for at in squares_in(seen & situation.fight.walking.spread(board.cover)):
        seen ^= board.covered(shooter.at, at, span) << at
    return seen


def _squares_to_wait_on(situation: Situation, strikes: list[TurnPlan]) -> int:
    """Where it may pass up a blow to defend."""
    me = situation.me
    if situation.fight.adjacent_enemies(me):
        return 1 << me.at if waiting.may_wait(situation) else 0
    if not (situation.screening and waiting.can_defend(situation)):
        return 0
    if me.zone == "backline":
        # It need not come out from behind a front line to get a shot.
        screened = any(friend.zone == "frontline" for friend in situation.fight.standing[me.side])
        return (
            _between(situation, situation.gap(me.at))
            if screened and all(g.square != me.at for g in strikes)
            else 0
        )
    return _between(situation, 2, situation.gap(me.at) if me.zone == "frontline" else me.stats.speed + 1)


def _squares_to_end_on(situation: Situation, usual_end: int) -> int:
    """Where it may end a turn in which it has no blow, or no more."""
    fight, me = situation.fight, situation.me
    gap = situation.gap(me.at)
    if gap <= 1:
        return _between(situation, 1, 1) if me.zone == "frontline" else _between(situation, 2) | 1 << me.at
    if me.zone == "midline":
        return _between(situation, 2, max(me.stats.speed, gap - 1))
    if me.zone == "backline":
        weapon = me.stats.shot or me.stats.melee
        if fight.round > zones.KITING_ROUNDS or me.actions >= fight.rules.actions_a_turn or not weapon:
            return 0
        return _between(situation, min(gap, zones.SHOOTING_GAP), weapon.reach + 2)
    return _between(
        situation, 1, gap - (fight.round > 1) if situation.screening else situation.gap(usual_end)
    )


def _between(situation: Situation, least: int, most: int = MAX_SIDE) -> int:
    """The squares it could stop on that have the nearest enemy so far off."""
    squares = situation.clear_of_enemies(situation.stops, least - 1) if least > 1 else situation.stops
    return squares if most >= MAX_SIDE else squares & ~situation.clear_of_enemies(squares, most)
