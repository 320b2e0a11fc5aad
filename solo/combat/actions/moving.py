"""Moving to a named square, and the actions that are about one's own feet."""

from collections.abc import Iterable
from itertools import takewhile
from typing import ClassVar

from solo.board import squares_in
from solo.board.squares import FEET_PER_SQUARE
from solo.combat import conditions, falls, movement, routes
from solo.combat.actions import reaching
from solo.combat.actions.base import is_legal, refuse
from solo.combat.core import Action, Fight, Words
from solo.combat.costs import ACTION, NOTHING
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Act, Notice

_RUN_UP = 2


class Movement(Action[list[int]]):
    """An action whose plan is a path, paid for in squares."""

    usual_cost = NOTHING

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> None:
        reaching.arrive(fight, actor, plan, command.target)

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> str | None:
        return reaching.path_risk(fight, actor, plan)


def path_to_square(fight: Fight, actor: Creature, command: Command, budget: int | None = None) -> list[int]:
    square = command.to
    if fight.host.waits_for(fight, actor):
        # The AI finds its way on the hidden grid even in a gridless fight.
        reaching.require_grid(fight)
    if square == NOWHERE:
        raise refuse("Where to? Name a square, as in `move c3`; `map` shows them.")
    name = fight.board.name(square)
    if square == actor.at:
        raise refuse(f"{actor.called} is already at {name}.")
    if not fight.free_squares(actor) >> square & 1:
        there = [
            c for c in fight.on_squares(fight.board.footprint(square, actor.stats.span)) if c.life == "up"
        ]
        others = [creature for creature in there if creature is not actor]
        tile = fight.board.tile(square)
        problem = f"has {others[0].called} on it" if others else f"is a {tile.name or tile.terrain}"
        if not others and fight.walking.open >> square & 1:
            problem = f"has no room for {actor.called}"
        if (
            others
            and others[0].side != actor.side
            and others[0] not in fight.known_enemies(actor)
            and others[0].fighting
        ):
            problem = "is not free"
        raise refuse(f"{name} {problem}. Pick a free square; `map` shows them.")
    return reaching.path_to(fight, actor, 1 << square, name, budget, in_stages=True)


class Move(Movement):
    verb = "move"
    summary = "Walk to a square by the safest path. Movement can be split around actions."
    synonyms = ("walk", "step", "go", "crawl", "climb", "swim", "fly")
    target = "square"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        return path_to_square(fight, actor, command)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        """The squares one step away; any in reach would do."""
        squares = routes.reach(fight, actor).squares & fight.ground(actor).spread(1 << actor.at)
        return [Command(self.verb, actor.id, to=square) for square in squares_in(squares)]


class Dash(Movement):
    verb = "dash"
    summary = "Trade an action for a second Move. Name a square to run there."
    synonyms = ("sprint", "run", "hurry")
    target = "square"
    usual_cost = ACTION

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        reaching.require_mobile(actor)
        if command.to == NOWHERE:
            return []
        return path_to_square(fight, actor, command, actor.movement + actor.stats.speed)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> None:
        actor.movement += actor.stats.speed
        fight.emit(Act(actor.id, self.verb))
        super().carry_out(fight, actor, command, plan)


class Withdraw(Action[None]):
    verb = "withdraw"
    summary = "Draw no strikes for the rest of this turn."
    synonyms = ("disengage",)

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if actor.withdrawn:
            raise refuse(f"{actor.called} draws no strikes this turn already. `move` or `retreat` now.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        actor.withdrawn = True
        fight.emit(Act(actor.id, self.verb))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return super().candidates(fight, actor) if fight.adjacent_enemies(actor) else ()


class Stand(Action[int]):
    verb = "stand"
    summary = "Get up, for half your speed."
    synonyms: ClassVar[Words] = ("stand up", "get up")
    usual_cost = NOTHING

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> int:
        if "prone" not in actor.conditions:
            raise refuse(f"{actor.called} is already standing.")
        reaching.require_mobile(actor)
        return _afford(actor, actor.stats.speed // 2, "Standing up")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: int) -> None:
        actor.movement -= plan
        fight.emit(Act(actor.id, self.verb))
        conditions.cure(fight, actor, "prone")


class LieDown(Stand):
    verb = "lie"
    summary = "Drop prone: harder to shoot, easier to stab."
    synonyms = ("lie down", "lay down", "prone", "duck")

    def __init__(self, squares: int = 0) -> None:
        self.squares = squares  # Its cost.

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> int:
        if "prone" in actor.conditions:
            raise refuse(f"{actor.called} is already down. `stand` gets up.")
        return _afford(actor, self.squares, "Lying down")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: int) -> None:
        actor.movement -= plan
        fight.emit(Act(actor.id, self.verb))
        conditions.give(fight, actor, "prone", actor.id)
        falls.lose_lift(fight, actor)


def _afford(actor: Creature, squares: int, deed: str) -> int:
    if squares > actor.movement:
        raise refuse(f"{deed} takes {squares} of movement, and {actor.called} has {actor.movement} left.")
    return squares


def _clears(actor: Creature, further_run: int) -> int:
    """The feet that it can jump, after running this many more squares."""
    return actor.sheet.long_jump if actor.run_up + further_run >= _RUN_UP else actor.sheet.long_jump // 2


class Jump(Movement):
    verb = "jump"
    summary = "Jump in a straight line, over a gap or up a ledge. A run of 10 feet doubles the distance."
    synonyms = ("leap", "vault", "hop")
    target = "square"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        reaching.require_grid(fight)
        reaching.require_mobile(actor)
        if "walk" in actor.stats.forbids:
            raise refuse(f"{actor.called} must `stand` first.")
        if command.to in (NOWHERE, actor.at) or not fight.free_squares(actor) >> command.to & 1:
            raise refuse("Name a free square to land on, as in `jump c3`.")
        path = self._line(fight, actor, command.to)
        run = self._run(fight, actor, path)
        air = len(path) - len(run) - 1
        feet = _clears(actor, len(run))
        if air * FEET_PER_SQUARE > feet:
            edge = fight.board.name(run[-1] if run else actor.at)
            advice = f" With a run of 10 feet it would be {actor.sheet.long_jump}." * (
                feet < actor.sheet.long_jump
            )
            raise refuse(
                f"There are {air * FEET_PER_SQUARE} feet between {edge} and {fight.board.name(command.to)}, "
                f"and {actor.called} can clear {feet}.{advice}"
            )
        rise = FEET_PER_SQUARE * routes.rise(fight, actor, actor.at, command.to)
        if rise > actor.sheet.long_jump // 2:
            raise refuse(f"That is {rise} feet up; a high jump is {actor.sheet.long_jump // 2}. Try `climb`.")
        if rise < 0:
            raise refuse(f"That is {-rise} feet down. Try `climb`.")
        # The last square need not be paid for, though it then lands prone.
        costs = [cost for cost, _ in self._leap(fight, actor, path, len(run))]
        _afford(actor, routes.path_cost(fight, actor, run) + max(costs[0], sum(costs) - 1), "That jump")
        return path

    def _leap(self, fight: Fight, actor: Creature, line: list[int], run: int = 0) -> list[tuple[int, int]]:
        """The cost of each square in the air and the stride after it: as for a walk, but over any ground."""
        steps = [(0, actor.stride)]
        for _ in line:
            steps.append(fight.rules.space.pace.step(fight.ground(actor), steps[-1][1], line[0] - actor.at))
        return steps[1 + run :]

    def _run(self, fight: Fight, actor: Creature, line: list[int]) -> list[int]:
        """The part of the line to go on foot: up to the edge, unless the jump can be made from here."""
        if (len(line) - 1) * FEET_PER_SQUARE <= _clears(actor, 0):
            return []
        ground = fight.ground(actor)
        firm = ground.open & ~ground.slow & ~ground.touching(routes.known_traps(fight, actor))
        firm &= routes.passable(fight, actor, ground)
        run = list(takewhile(lambda square: firm >> square & 1, line[:-1]))
        while run and not fight.free_squares(actor) >> run[-1] & 1:
            run.pop()
        return run

    def _line(self, fight: Fight, actor: Creature, square: int) -> list[int]:
        board, air = fight.board, fight.ground(actor)
        across, down = board.offset(actor.at, 1, square, 1)
        length = max(abs(across), abs(down))
        if across and down and abs(across) != abs(down):
            raise refuse("A jump goes straight along a row, a column or a diagonal.")
        offset = (square - actor.at) // length
        path = [actor.at + offset * n for n in range(1, length + 1)]
        blocked = air.touching(board.opaque | fight.enemy_squares(actor.side))
        if any(blocked >> at & 1 or not air.steps[offset] >> at - offset & 1 for at in path):
            raise refuse("Something is in the way of that jump.")
        return path

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> None:
        run = self._run(fight, actor, plan)
        leap = plan[len(run) :]
        # A strike or a trap can cut the run short, or leave too little movement for the leap.
        if not reaching.arrive(fight, actor, run) or not is_legal(fight, command):
            return
        if movement.draw_strikes(fight, actor, [enemy for enemy, _ in routes.provoked(fight, actor, leap)]):
            steps = self._leap(fight, actor, leap)
            cost = sum(cost for cost, _ in steps)
            stumbles = actor.movement < cost
            actor.run_up, actor.stride = 0, steps[-1][1]
            movement.leap(fight, actor, leap, "jump", min(actor.movement, cost))
            if stumbles:
                conditions.give(fight, actor, "prone")

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return ()


class Ascend(Action[int]):
    verb = "ascend"
    summary = "Fly straight up, 5 feet a square."
    synonyms: ClassVar[Words] = ("fly up", "soar", "take off")
    using = "number"
    direction = 1
    usual_cost = NOTHING

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> int:
        if not actor.sheet.fly or "walk" in actor.stats.forbids:
            raise refuse(f"{actor.called} cannot fly. `jump` clears a gap.")
        reaching.require_mobile(actor)
        usual = 1 if self.direction > 0 else min(actor.altitude, actor.movement)
        squares = int(command.using) if command.using.isascii() and command.using.isdigit() else usual
        if not squares or actor.altitude + self.direction * squares < 0:
            raise refuse(
                f"{actor.called} is {actor.altitude} squares up, with {actor.movement} of movement left."
            )
        if not actor.on_the_wing and squares > actor.sheet.fly - (actor.stats.speed - actor.movement):
            raise refuse(f"{actor.called} flies {actor.sheet.fly} squares a move, less any already walked.")
        over_a_drop = fight.board.drops >> actor.at & 1 and actor.sheet.fly < actor.sheet.speed_on_foot
        if over_a_drop and not actor.altitude + self.direction * squares:
            raise refuse("There is nothing here to land on.")
        return _afford(actor, squares, "That")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: int) -> None:
        height = actor.altitude + self.direction * plan
        if movement.change_altitude(fight, actor, height, plan):
            fight.emit(Notice("altitude", actor.id, about=self.verb, amount=height * FEET_PER_SQUARE))


class Descend(Ascend):
    verb = "descend"
    summary = "Fly straight down, 5 feet a square."
    synonyms = ("fly down", "land")
    direction = -1


ACTIONS = (Move(), Dash(), Withdraw(), Stand(), LieDown(), Jump(), Ascend(), Descend())
