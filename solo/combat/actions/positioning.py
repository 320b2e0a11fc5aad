"""Moves that find their own square: approach, flank, retreat and take cover."""

from solo.board import squares_in
from solo.combat import routes, spots
from solo.combat.actions import reaching
from solo.combat.actions.base import find_enemy, refuse
from solo.combat.actions.moving import Movement
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature


def _require_movement(actor: Creature) -> None:
    reaching.require_mobile(actor)
    if not actor.movement:
        advice = "`dash` buys more." if actor.actions else "`end` the turn."
        raise refuse(f"{actor.called} has no movement left. {advice}")


def _stops(fight: Fight, actor: Creature) -> int:
    """Every square it could end a move on, known traps aside."""
    _require_movement(actor)
    return routes.stops(fight, actor, routes.reach(fight, actor))


class Approach(Movement):
    """A command's `using` may say how: "behind" someone, "between" a foe and its goal, or "apart"."""

    verb = "approach"
    summary = "Get as close as you can to a place or to someone, or `behind` them."
    synonyms = ("advance", "close in", "engage", "follow", "chase")
    target = "creature"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        goal, where = self._goal(fight, actor, command)
        if goal >> actor.at & 1:
            raise refuse(f"{actor.called} is already {where}.")
        _require_movement(actor)
        stop = spots.stop_toward(fight, actor, goal)
        what = where.removeprefix("next to ") if where.startswith("next to ") else f"a place {where}"
        if not stop or stop >> actor.at & 1:
            raise refuse(f"{actor.called} can get no closer to {what} this turn.")
        return reaching.path_to(fight, actor, stop, what, in_stages=True)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> None:
        reaching.arrive(fight, actor, plan, "" if command.using else command.target)

    def _goal(self, fight: Fight, actor: Creature, command: Command) -> tuple[int, str]:
        """The squares, and where they are in words."""
        if command.using == "apart":
            return spots.apart(fight, actor, _stops(fight, actor)), "as far from the others as need be"
        other = fight.creatures.get(command.target)
        if other is None or other.side != actor.side or other.at == NOWHERE or other is actor:
            closest = next((enemy.id for enemy in fight.nearest_enemies(actor)), "")
            other = find_enemy(fight, actor, command.target or closest, self.verb)
        if command.using == "behind":
            engaged = [one for one in fight.adjacent_enemies(other) if one is not actor]
            facing = fight.known_enemies(actor) if other.side == actor.side else engaged or [actor]
            return spots.behind(fight, actor, other.at, other.stats.span, facing), f"behind {other.called}"
        is_between = command.using == "between" and other.side != actor.side
        if is_between and (way := spots.across_the_way(fight, actor, other, _stops(fight, actor))):
            return way, f"in the path of {other.called}"
        beside = fight.board.around(other.at, other.stats.span, 1, actor.stats.span)
        # At its own height, if there is room.
        return beside & fight.within(other, 1, actor) or beside, f"next to {other.called}"

    def candidates(self, fight: Fight, actor: Creature) -> list[Command]:
        return [Command(self.verb, actor.id, enemy.id) for enemy in fight.nearest_enemies(actor)]


class Flank(Movement):
    """For the rulesets that have `advantage_squares`."""

    verb = "flank"
    summary = "Get round to the far side of an enemy whom a friend is fighting."
    synonyms = ("get behind", "circle", "outflank", "surround")
    target = "enemy"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        enemy = find_enemy(fight, actor, command.target, self.verb)
        goal = fight.rules.advantage_squares(fight, actor, enemy) & fight.free_squares(actor)
        if goal >> actor.at & 1:
            raise refuse(f"{actor.called} is already there. `attack {enemy.id}` makes use of it.")
        if not goal:
            alone = all(friend is actor for friend in fight.adjacent_enemies(enemy))
            problem = "that takes a friend on its other side" if alone else "there is no room on its far side"
            raise refuse(
                f"{enemy.called} cannot be flanked: {problem}. `attack {enemy.id}` goes straight in."
            )
        return reaching.path_to(fight, actor, goal, f"the far side of {enemy.called}")


class Retreat(Movement):
    verb = "retreat"
    summary = "Get as far from the enemy as your movement allows."
    synonyms = ("back off", "back away", "fall back", "step back", "get away", "move away")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        farthest = _stops(fight, actor) & routes.farthest(fight, actor)
        if farthest >> actor.at & 1:
            raise refuse(f"{actor.called} can get no farther off. `flee` makes for an exit.")
        return reaching.path_to(fight, actor, farthest, "safety")


class TakeCover(Movement):
    verb = "cover"
    summary = "Move to where a wall or low cover is between you and the enemy's shots."
    synonyms = ("take cover", "find cover", "shelter")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        enemies = fight.nearest_enemies(actor)
        shooters = [enemy for enemy in enemies if enemy.stats.shot or enemy.stats.powers] or enemies
        board, span, squares = fight.board, actor.stats.span, _stops(fight, actor)
        rated = dict.fromkeys(squares_in(squares), 0)
        for enemy in fight.enemies[actor.side]:
            squares &= ~board.seeing(
                enemy.at, enemy.stats.span, squares & fight.within(enemy, 1, actor), span
            )
        by_cover = squares & routes.beside_any(fight, board.cover, span)
        for enemy in shooters:
            seen = board.seeing(enemy.at, enemy.stats.span, squares, span)
            for at in squares_in(squares & ~seen | by_cover):
                rated[at] += not seen >> at & 1 or board.covered(enemy.at, at, span)
        best = max(rated.values())
        if not best:
            raise refuse(f"{actor.called} can reach no cover. `lie` down against arrows, or `retreat`.")
        if rated[actor.at] == best:
            raise refuse(f"{actor.called} has the best cover in reach already.")
        goal = sum(1 << square for square, rating in rated.items() if rating == best)
        return reaching.path_to(fight, actor, goal, "cover")


ACTIONS = (Approach(), Retreat(), TakeCover())
