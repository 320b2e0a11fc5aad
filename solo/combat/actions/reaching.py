"""Getting to where an action can be done, and saying why not when it is too far."""

from functools import partial

from solo.combat import movement, routes
from solo.combat.actions.base import DeferredRefusal, is_legal, refuse
from solo.combat.core import Fight
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.english import listed

_MOST_NAMED = 3


def require_mobile(actor: Creature) -> None:
    ban = actor.stats.forbids.get("move")
    if ban:
        raise refuse(f"{actor.called} is {ban} and cannot move. Try `escape`, or `end` the turn.")


def require_grid(fight: Fight) -> None:
    if not fight.rules.space.has_squares:
        raise refuse("There are no squares here, only Near, Far and Very Far. Try `approach` or `retreat`.")


def path_to(
    fight: Fight, actor: Creature, goal: int, what: str, budget: int | None = None, in_stages: bool = False
) -> list[int]:
    """The safest path to any square of `goal` that is free. `what` names it in a refusal.

    `in_stages` allows one that the turn will end on, part of the way through a climb.
    """
    if goal >> actor.at & 1:
        return []
    require_mobile(actor)
    free = goal & fight.free_squares(actor)
    path = routes.safest_path(fight, actor, free, budget)
    if path is not None:
        return path
    if (in_stages or actor.altitude) and (path := routes.far_path(fight, actor, free)):
        has = actor.movement if budget is None else budget
        if routes.climb_on(fight, actor, path, has) is not None:
            if in_stages:
                return path
        elif actor.altitude and routes.path_cost(fight, actor, path) <= has:
            return path  # The last of a climb.
    raise DeferredRefusal(partial(too_far, fight, actor, goal, what, budget))


def too_far(fight: Fight, actor: Creature, wanted: int, what: str, budget: int | None = None) -> Refusal:
    """Why it cannot get to any of the wanted squares this turn."""
    goal, has = wanted & fight.free_squares(actor), actor.movement if budget is None else budget
    far = routes.reach(fight, actor, routes.ANY_DISTANCE, goal)
    if not far.cheapest(goal):
        return refuse(f"{actor.called} can find no way to {what}. `map` shows what is in the way.")
    path = far.path(far.cheapest(goal).bit_length() - 1)
    if (climb := routes.climb_on(fight, actor, path, has)) is not None:
        name = fight.board.name(climb)
        return refuse(f"{actor.called} has the climb to {name} to make first. `move {name}` works at it.")
    needs, steps = far.cost(path[-1]), len(path)
    if needs <= has + actor.stats.speed:
        # Close enough for the pace to matter.
        near = routes.reach(fight, actor, 3 * needs, goal)
        needs = near.cost(near.cheapest(goal).bit_length() - 1) if near.cheapest(goal) else needs
    can_dash = budget is None and actor.actions and needs <= has + actor.stats.speed
    advice = "`dash` would cover it." if can_dash else "`approach` closes in." if has else "`end` the turn."
    if not fight.rules.space.has_squares:
        return refuse(f"{what} is too far for {actor.called} this turn. {advice}")
    squares = f"{needs} square{'s' * (needs != 1)}"
    if steps > 1 and fight.board.around(actor.at, 1, steps - 1) & wanted & fight.ground(actor).open:
        problem = f"The way round to {what} is {squares},"
    elif needs > steps:
        problem = f"Getting to {what} takes {squares} of movement,"
    else:
        problem = f"{what} is {squares} off"
    return refuse(f"{problem} and {actor.called} has {has}. {advice}")


def path_beside(fight: Fight, actor: Creature, other: Creature) -> list[int]:
    beside = fight.within(other, 1, actor)
    return path_to(
        fight, actor, fight.board.seeing(other.at, other.stats.span, beside, actor.stats.span), other.called
    )


def path_near(fight: Fight, actor: Creature, square: int, what: str) -> list[int]:
    """To a square that touches this one."""
    beside = fight.board.around(square, 1, 1, actor.stats.span) & ~routes.known_traps(fight, actor)
    return path_to(fight, actor, fight.board.seeing(square, 1, beside, actor.stats.span), what)


def arrive(fight: Fight, actor: Creature, path: list[int], toward: str = "") -> bool:
    """Walk the path. Returns whether the actor got there in a state to act."""
    if not path:
        return True
    movement.walk(fight, actor, path, toward)
    return actor.at == path[-1] and actor.fighting and "act" not in actor.stats.forbids


def path_risk(fight: Fight, actor: Creature, path: list[int]) -> str | None:
    known = fight.known_enemies(actor)
    strikers = [enemy.called for enemy, _ in routes.provoked(fight, actor, path) if enemy in known]
    if strikers:
        withdraw = fight.rules.wording.verb_names.get("withdraw", "withdraw")
        avoidable = is_legal(fight, Command("withdraw", actor.id))
        advice = f"; `{withdraw}` first to avoid it" if avoidable else ""
        who = listed(strikers) if len(strikers) <= _MOST_NAMED else f"each of {len(strikers)} foes"
        return f"That draws a strike from {who}{advice}."
    if path and fight.known_traps >> path[-1] & 1:
        return "There is a trap on that square."
    return None
