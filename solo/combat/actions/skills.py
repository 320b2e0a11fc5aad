"""Skill tests in a fight: hide, search, treat and escape."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from solo.combat import checks, conditions
from solo.combat.actions import reaching
from solo.combat.actions.base import find_ally, refuse
from solo.combat.core import Action, Fight, Rolled, Target, Words
from solo.combat.odds import Check, Odds
from solo.combat.stats import total
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.encounter import Trap
from solo.model.events import Act, Notice, Roll
from solo.model.terms import Test


class Attempt(Struct):
    """A test to make, after walking `path`. With no test it simply works."""

    test: Test | None
    target: Creature | None = None
    using: str = ""
    path: list[int] = []
    favored: tuple[str, ...] = ()


class Tested(Action[Attempt]):
    rolls_d20 = True
    intricate = False  # An enemy may be able to interrupt it.

    def _check(self, fight: Fight, actor: Creature, plan: Attempt) -> Check | None:
        if plan.test is None:
            return None
        check = checks.skill_check(fight, actor, plan.test)
        check.favored += plan.favored
        return check

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Attempt) -> None:
        if not reaching.arrive(fight, actor, plan.path):
            return
        fight.emit(Act(actor.id, self.verb, plan.target.id if plan.target else "", plan.using))
        if not self.intricate or fight.rules.allows(fight, actor, "tinker"):
            plan.test = plan.test and checks.worked_out(fight, actor, plan.test, fight.rolls)
            check = self._check(fight, actor, plan)
            self.settle(fight, actor, plan, checks.roll_test(fight, check) if check else None)

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        raise NotImplementedError

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Attempt) -> Odds | None:
        check = self._check(fight, actor, plan)
        return checks.odds_of(fight, check) if check else None

    def rolls(self, fight: Fight, plan: Attempt) -> Rolled:
        return "d20" if plan.test else ""

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Attempt) -> str | None:
        return reaching.path_risk(fight, actor, plan.path)


class Hide(Tested):
    verb = "hide"
    summary = "A stealth test to slip out of sight. Favored behind cover."
    synonyms = ("sneak", "lurk")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        if actor.stats.unseen:
            raise refuse(f"{actor.called} is hidden already.")
        if "hide" in actor.stats.forbids:
            raise refuse(f"{actor.called} is {actor.stats.forbids['hide']} and cannot hide.")
        if fight.adjacent_enemies(actor):
            raise refuse(f"{actor.called} cannot hide at arm's length from an enemy. `retreat` first.")
        enemies = fight.enemies[actor.side]
        screened = all(
            not fight.sees(enemy, actor) or fight.board.covered(enemy.at, actor.at, actor.stats.span)
            for enemy in enemies
        )
        against = max((enemy.sheet.skill for enemy in enemies), default=10)
        return Attempt(Test("dexterity", "stealth", against), favored=("cover",) if screened else ())

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        if roll and roll.succeeded:
            conditions.give(fight, actor, "hidden", actor.id)


class Search(Tested):
    verb = "search"
    summary = "A perception test to find hidden enemies and traps."
    synonyms = ("seek", "scan")
    radius = 200

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        return Attempt(Test("wits", "perception", 10))

    def _check(self, fight: Fight, actor: Creature, plan: Attempt) -> Check | None:
        check = super()._check(fight, actor, plan)
        if check and actor.searched:
            # Or searching an empty room over and over would be a way to gather Luck.
            check.idle = not any(self._finds(fight, actor, 20 + check.die + total(check.parts)))
        return check

    def _finds(self, fight: Fight, actor: Creature, rolled: int) -> tuple[list[Creature], list[Trap]]:
        """The hidden enemies and traps that this total would turn up."""
        board = fight.board
        enemies = [
            enemy
            for enemy in fight.enemies[actor.side]
            if enemy.stats.unseen
            and rolled >= 10 + enemy.sheet.dexterity
            and fight.distance(actor, enemy) <= self.radius
            and fight.sees(actor, enemy)
        ]
        traps = []
        for trap in fight.state.traps.values() if actor.is_hero else ():
            square = board.square(trap.at) or 0
            in_view = board.distance(actor.at, square) <= self.radius and board.sees(actor.at, square)
            if trap.hidden and in_view and rolled >= trap.against:
                traps.append(trap)
        return enemies, traps

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        actor.searched = True
        if not (roll and roll.succeeded):
            return
        enemies, traps = self._finds(fight, actor, roll.total)
        for enemy in enemies:
            conditions.reveal(fight, enemy)
        for trap in traps:
            fight.state.traps = {**fight.state.traps, trap.id: replace(trap, hidden=False)}
            fight.emit(Notice("trap-found", actor.id, trap.at, trap.id))
        fight.read_map()
        if not (enemies or traps):
            fight.emit(Notice("nothing-found", actor.id))


class Treat(Tested):
    verb = "treat"
    summary = "Stop bleeding, poison or flames, on yourself or a friend."
    synonyms: ClassVar[Words] = ("bandage", "first aid", "medicine", "staunch", "douse", "tend")
    target: ClassVar[Target] = "ally"
    intricate = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        patient = find_ally(fight, actor, command.target)
        for id in patient.conditions:
            test = fight.catalog.conditions[id].treat
            if test:
                return Attempt(test, patient, id, reaching.path_beside(fight, actor, patient))
        raise refuse(
            f"{patient.called} has nothing that first aid would stop. Wounds take a spell or a potion."
        )

    def settle(self, fight: Fight, actor: Creature, plan: Attempt, roll: Roll | None) -> None:
        if roll and roll.succeeded:
            conditions.cure(fight, plan.target or actor, plan.using)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, friend.id) for friend in fight.side(actor.side)]


class Escape(Treat):
    verb = "escape"
    summary = "Break out of a hold, a net or a web, or pull a friend out of one."
    synonyms = ("break free", "struggle", "wriggle")
    intricate = False

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Attempt:
        held = find_ally(fight, actor, command.target)
        for id in holds_on(fight, held):
            test = fight.catalog.conditions[id].escape
            if held is actor:
                return Attempt(test, using=id)
            return Attempt(test, held, id, reaching.path_beside(fight, actor, held))
        raise refuse(f"Nothing is holding {held.called}. `flee` makes for an exit.")

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        friends = (one.id * (one is not actor) for one in fight.side(actor.side) if holds_on(fight, one))
        return [Command(self.verb, actor.id, id) for id in friends]


def holds_on(fight: Fight, creature: Creature) -> list[str]:
    """Those of its conditions that can be escaped."""
    return [id for id in creature.conditions if fight.catalog.conditions[id].escape]


ACTIONS = (Hide(), Search(), Treat(), Escape())
