"""Going where the fight's goal is: to a square, out by an exit, or to a thing that must be taken or used."""

from solo.ai import travel, zones
from solo.ai.choices.errands import errands
from solo.ai.goals import VICTORY
from solo.ai.plans import Plan, first_legal, hold, move
from solo.ai.situation import Situation, one_of
from solo.ai.waiting import spare_action
from solo.combat import routes
from solo.model.commands import Command

# What a gain is worth for each further turn that it lies ahead.
_A_TURN_OFF = 0.6
_WHY = "it is making for where the goal is"


def pursue(situation: Situation, instead: float) -> Plan:
    """The way there, if that is worth more than `instead`."""
    fight, me, goal = situation.fight, situation.me, situation.worth.goal
    if goal is None or "move" in me.stats.forbids or not me.stats.speed or not (me.movement or me.actions):
        return ()
    leaving = goal.should_leave(me)
    squares, gain = routes.exits_for(fight, me) if leaving else goal.post(me), VICTORY
    if not squares:
        squares, gain = _errand(situation)
    if squares >> me.at & 1 and not leaving:
        return ()
    squares &= fight.free_squares(me)
    way = routes.reach(fight, me, routes.ANY_DISTANCE, squares) if squares else None
    if way is None or not way.cheapest(squares):
        return travel.go(situation, squares, _WHY, dash=True) if squares and not instead else ()
    beyond = way.cost(one_of(way.cheapest(squares))) - me.movement - me.actions * me.stats.speed
    turns = max(0, -(-beyond // (me.stats.speed * (1 + fight.rules.actions_a_turn))))
    if turns and me.id in goal.vital and not me.in_party and situation.patient and situation.enemies:
        return _under_escort(situation, squares)
    safely = zones.withdrawal(situation, keep_an_action=False)
    if gain * _A_TURN_OFF**turns - (0 if safely else situation.parting_damage()) <= instead:
        return ()
    if leaving:
        return (*safely, *first_legal(fight, Command("flee", me.id, why="it means to get away")), hold(me))
    return safely or travel.go(situation, squares, _WHY, dash=True)


def _errand(situation: Situation) -> tuple[int, float]:
    """The squares beside the best errand that it is the nearest to, and its gain."""
    fight, me, board = situation.fight, situation.me, situation.fight.board
    best = 0, 0.0
    for errand in errands(situation):
        if (
            errand.square is not None
            and errand.gain > best[1]
            and errand.command.target not in fight.creatures
        ):
            party = [hero for hero in fight.standing[me.side] if hero.in_party]
            distances = {hero: board.distance(hero.at, errand.square) for hero in party}
            if distances[me] <= min(distances.values()):
                squares = board.around(errand.square, 1, 1, me.stats.span)
                best = board.seeing(errand.square, 1, squares, me.stats.span), errand.gain
    return best


def _under_escort(situation: Situation, goal: int) -> Plan:
    """On toward the goal, but only to where no enemy could charge it, or a friend is nearer to them."""
    fight, me = situation.fight, situation.me
    safely = zones.withdrawal(situation, keep_an_action=False)
    if situation.beside and not safely and routes.watchers(fight, me, 1 << me.at):
        return ()
    friends = [friend for friend in fight.standing[me.side] if friend is not me]
    screened = situation.stops
    for enemy in situation.enemies:
        gap = min((fight.distance(friend, enemy) for friend in friends), default=0)
        screened &= ~fight.within(enemy, max(1, gap), me)
    safe = situation.clear_of_enemies(screened | situation.least_exposed(situation.stops))
    nearest = fight.ground(me).nearest(goal, safe) if safe else 0
    square = me.at if not nearest or nearest >> me.at & 1 else one_of(nearest)
    if square == me.at and situation.beside:
        return ()
    why = "it keeps behind its escort" if square != me.at else "it is waiting for the way to be cleared"
    return (*safely, *move(me, square, why), *spare_action(situation, square), hold(me, why))
