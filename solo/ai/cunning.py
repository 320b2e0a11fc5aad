"""The cunning level: try a few plans in a `sketch`, and take the one that comes out best.

The sketch plays on through the rest of the side's turn and the enemy's reply, so a plan is judged by what
it leaves its friends to do and what it lays them open to. No plan strays from the creature's zone.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.ai import tactical, zones
from solo.ai.choices import choices
from solo.ai.instincts import Plan, hold, instinct
from solo.ai.sketch import Sketch, as_seen_by
from solo.ai.view import View, one_of
from solo.board import squares_in
from solo.combat import routes
from solo.combat.fight import Fight
from solo.model.commands import HOLD
from solo.model.creature import Creature

_BLOWS_TRIED = 3
# A sketch is only a sketch: another plan must beat the tactical one by this much.
_MARGIN = 1.0
_FOOTWORK = ("move", "dash", "withdraw", "defend", HOLD)
_WHY = "it has looked ahead, and that leaves the enemy the poorest reply"


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    view = View(fight, tactical.next_to_act(ready))
    usual = tactical.plan(fight, ready)
    if not view.enemies or instinct(fight, view.me):
        return usual
    if view.me.zone == "frontline" and not view.me.actions and usual[0].verb == HOLD:
        return (*_edging_round(view), *usual)
    chosen = _best_in_a_sketch(view, usual, ready)
    # After a blow it will think about where to stand, rather than end its turn.
    return chosen[:-1] if chosen[0].verb == "attack" and chosen[-1].verb == HOLD else chosen


def _edging_round(view: View) -> Plan:
    """Use what movement is left to get in the way of more enemies, shooters above all."""
    fight, me = view.fight, view.me

    def hindrance(square: int) -> tuple[int, bool]:
        beside = fight.adjacent_enemies(me, square)
        return sum(2 if enemy.zone == "backline" else 1 for enemy in beside), square == me.at

    squares = view.stops & ~view.clear_of_enemies(view.stops)
    for _, zone in routes.watchers(fight, me):
        squares &= zone if zone >> me.at & 1 else -1
    best = max(squares_in(squares), key=hindrance, default=me.at)
    return (
        ()
        if view.strikes_drawn(best)
        else zones.move(me, best, "it is getting in the way of as many as it can")
    )


def _best_in_a_sketch(view: View, usual: Plan, ready: list[Creature]) -> Plan:
    fight, me = view.fight, view.me
    verbs = {command.verb for command in usual}.difference(_FOOTWORK)
    others = _other_blows(view, ready) if verbs == {"attack"} else () if verbs else _other_moves(view, usual)
    plans = {_gist(other): other for other in others}
    plans.pop(_gist(usual), None)
    if not plans:
        return usual
    world = as_seen_by(fight, me)
    best, most = usual, Sketch(fight, world).after(usual, me.side) + _MARGIN
    for other in plans.values():
        lead = Sketch(fight, world).after(other, me.side)
        if lead > most:
            best, most = tuple(replace(command, why=_WHY) for command in other), lead
    return best


def _gist(plan: Plan) -> tuple[object, ...]:
    return tuple((c.verb, c.actor, c.using and c.target, c.using, c.to) for c in plan if c.verb != HOLD)


def _other_blows(view: View, ready: list[Creature]) -> Iterator[Plan]:
    blows = [choice for choice in choices(view) if choice.verb == "attack"]
    for choice in sorted(blows, key=lambda choice: -choice.worth)[:_BLOWS_TRIED]:
        yield tactical.together(view, choice, ready) or tactical.carry_out(view, choice)


def _other_moves(view: View, usual: Plan) -> Iterator[Plan]:
    fight, me, nearest = view.fight, view.me, view.enemies[0]
    usual_end = next((command.to for command in usual if command.verb in ("move", "dash")), me.at)
    posted = me.kit.temperament.guard or tactical.holding_a_gap(view)
    if posted or not (view.patient and me.movement) or (usual_end == me.at and fight.adjacent_enemies(me)):
        return
    stops = _true_to_zone(view, fight.distance(me, nearest, usual_end))
    safely = tuple(command for command in usual if command.verb == "withdraw")
    out_of_sight = stops
    for enemy in view.enemies:
        if enemy.zone == "backline":
            out_of_sight &= ~fight.board.seeing(enemy.at, enemy.kit.span, out_of_sight, me.kit.span)
    far = view.clear_of_enemies(stops, 6) or view.clear_of_enemies(stops, 4)
    for squares in filter(None, (stops, view.least_exposed(stops), out_of_sight, far)):
        square = one_of(fight.ground(me).nearest(1 << nearest.at, squares) or squares)
        moving = (*safely, *zones.move(me, square, _WHY))
        if me.zone == "backline" and me.actions and moving:
            yield moving
        else:
            yield (*moving, *(() if safely else tactical.brace(view, square)), hold(me))


def _true_to_zone(view: View, usual_gap: int) -> int:
    fight, me, nearest = view.fight, view.me, view.enemies[0]
    if me.zone == "frontline":
        # It may stop a little short of where it would have, but it always closes.
        return view.stops & fight.within(nearest, min(usual_gap + 2, fight.distance(me, nearest) - 1), me)
    stops = view.clear_of_enemies(view.stops)
    if me.zone == "midline":
        # Near enough to strike next turn, and get out again.
        return stops & fight.within(nearest, max(me.kit.speed - 1, usual_gap), me)
    stops = view.clear_of_enemies(stops, usual_gap - 2) if usual_gap > 3 else stops
    return fight.vantage(me, nearest, me.kit.shot, stops) if me.kit.shot and me.actions else stops
