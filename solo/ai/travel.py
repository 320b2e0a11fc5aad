"""Getting somewhere that is more than a move away: by the best path, over a trap, or across a gap."""

from functools import lru_cache

from solo.ai.plans import Plan, first_legal, hold, move
from solo.ai.situation import Situation, one_of
from solo.board import squares_in
from solo.board.ground import Ground
from solo.board.paths import DIRECTIONS, Pace
from solo.combat import checks, routes
from solo.combat.costs import ACTION
from solo.combat.stats import unwielded
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import Test


def beside(situation: Situation, target: Creature, reach: int = 1) -> int:
    """The squares to make for, to have the target within reach."""
    fight, me, board = situation.fight, situation.me, situation.fight.board
    goal = board.around(target.at, target.stats.span, min(reach, 3), me.stats.span) & fight.free_squares(me)
    goal = board.seeing(target.at, target.stats.span, goal, me.stats.span)
    return goal or board.around(target.at, target.stats.span, 2, me.stats.span)


def nearest_stop(situation: Situation, goal: int, budget: int | None = None) -> int:
    """The square that it could stop on which leaves the shortest way to the goal."""
    fight, me = situation.fight, situation.me
    near = situation.near if budget is None else routes.reach(fight, me, budget)
    squares = routes.toward(fight, me, goal, near)
    if not squares or squares >> me.at & 1:
        return me.at
    if not squares & squares - 1:
        return one_of(squares)
    # Of equally good squares, the most direct.
    stride = fight.board.stride
    rows, columns = zip(*(divmod(end, stride) for end in (one_of(goal), one_of(goal & -goal))), strict=True)
    return min(
        squares_in(situation.out_of_auras(squares)),
        key=lambda at: abs(2 * (at // stride) - sum(rows)) + abs(2 * (at % stride) - sum(columns)),
    )


def go(situation: Situation, goal: int, why: str, dash: bool, toward: str = "") -> Plan:
    """Walk toward the goal, or run if there is an action to spare."""
    fight, me = situation.fight, situation.me
    if "move" in me.stats.forbids or not me.stats.speed:
        return (hold(me),)
    if plan := past_obstacles(situation, goal):
        return plan
    if dash and fight.rules.payable(me, ACTION) is not None:
        square = nearest_stop(situation, goal, me.movement + me.stats.speed)
        if not situation.stops >> square & 1:
            return (Command("dash", me.id, toward, "", square, False, why),)
    steps = move(me, nearest_stop(situation, goal), why, toward)
    # Short of the goal, the turn is over. At it, there may be something to do.
    arrives = steps and goal >> steps[0].to & 1 and me.actions
    return steps if arrives else (*steps, hold(me, why if steps else ""))


def past_obstacles(situation: Situation, goal: int) -> Plan:
    """The next step, if a trap or a drop lies between."""
    fight, me = situation.fight, situation.me
    if not (me.movement and (fight.traps or fight.board.drops)):
        return ()
    ground = fight.ground(me)
    traps = ground.touching(routes.known_traps(fight, me)) & ~(1 << me.at)
    if not (traps & situation.near.squares or fight.board.drops):
        return ()
    path = _walk(ground, me.at, goal, 0)
    if path is None:
        return _jump(situation, goal)
    trap = next((square for square in path if traps >> square & 1), NOWHERE)
    if trap == NOWHERE or not (situation.near.squares & fight.free_squares(me)) >> trap & 1:
        return ()
    detour = _walk(ground, me.at, goal, traps)
    if detour is not None:
        time_lost = (len(detour) - len(path)) / me.stats.speed
        if time_lost * me.stats.menace <= _trap_cost(situation, trap):
            stops = [square for square in detour if situation.stops >> square & 1]
            return move(me, stops[-1], "it is going round a trap") if stops else ()
    return _disarm(situation, trap) or move(me, trap, "it would sooner spring the trap than lose the time")


@lru_cache(maxsize=128)
def _walk(ground: Ground, start: int, goal: int, avoided: int) -> list[int] | None:
    """The cheapest path to the goal with nobody in the way, if there is one."""
    found = Pace().flood(ground, start, 0, routes.ANY_DISTANCE, ground.open & ~avoided, ground.slow, goal)
    nearest = found.cheapest(goal)
    return found.path(one_of(nearest)) if nearest else None


def _trap_cost(situation: Situation, square: int) -> float:
    fight, me = situation.fight, situation.me
    under = fight.board.footprint(square, me.stats.span)
    traps = [trap for trap in fight.state.traps.values() if under >> (fight.board.square(trap.at) or 0) & 1]
    return sum(situation.worth.hit(me, unwielded(trap.power)) for trap in traps) * (not me.flying)


def _disarm(situation: Situation, square: int) -> Plan:
    """If the trap is worse than the loss of an action."""
    fight, me = situation.fight, situation.me
    for id, trap in fight.state.traps.items():
        chance = checks.test_chance(fight, me, Test("dexterity", "traps", trap.against))
        if (
            fight.board.square(trap.at) == square
            and chance * _trap_cost(situation, square) > me.stats.menace / 2
        ):
            return first_legal(fight, Command("defuse", me.id, id, why="the trap is in its way"))
    return ()


def _jump(situation: Situation, goal: int) -> Plan:
    """To ground from which the goal can be walked to; or else up to the edge."""
    fight, me, board = situation.fight, situation.me, situation.fight.board
    ground = fight.ground(me)
    beyond = Pace().flood(ground, one_of(goal), 0, routes.ANY_DISTANCE, ground.open, 0).squares
    landings = [
        me.at + (down * board.stride + across) * n
        for n in range(2, me.movement + 1)
        for across, down in DIRECTIONS
    ]
    why = "there is no way round"
    jumps = (Command("jump", me.id, to=at, why=why) for at in landings if at >= 0 and beyond >> at & 1)
    return first_legal(fight, *jumps)
