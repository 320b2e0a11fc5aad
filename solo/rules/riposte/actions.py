"""The actions and bonus actions that only riposte has."""

from collections.abc import Iterable

from solo.board import squares_in
from solo.combat import attacks, checks, conditions, hazards
from solo.combat.actions.base import refuse
from solo.combat.actions.contests import Contest
from solo.combat.actions.objects import nearest
from solo.combat.actions.skills import Search
from solo.combat.actions.support import Help
from solo.combat.core import Action, Fight
from solo.combat.odds import Check, Odds
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Act
from solo.model.terms import Test
from solo.rules.riposte import recovery
from solo.rules.riposte.readying import Ready
from solo.rules.riposte.state import FALLS, UNLOADED


class Pounce(Contest):
    verb = "pounce"
    summary = "Leap on an enemy: win a contest and attack with advantage, or give it the advantage on you."
    synonyms = ("jump on", "dive at")

    def sides(self, fight: Fight, actor: Creature, enemy: Creature) -> tuple[Check, Check]:
        leap, sidestep = Test("dexterity", "athletics"), Test("dexterity", "dodge")
        return checks.skill_check(fight, actor, leap), checks.skill_check(fight, enemy, sidestep)

    def settle(self, fight: Fight, actor: Creature, enemy: Creature, won: bool) -> None:
        conditions.give(fight, actor if won else enemy, "helped", actor.id)
        if won and actor.stats.melee:
            attacks.strike(fight, actor, enemy, actor.stats.melee)


class CloseHelp(Help):
    """Help that takes being next to the friend, or to an enemy."""

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Creature:
        ally = super().prepare(fight, actor, command)
        if not (fight.adjacent_enemies(actor) or fight.distance(actor, ally) <= 1):
            raise refuse(
                f"To help, {actor.called} must be next to {ally.called} or an enemy. `approach` first."
            )
        return ally


class Load(Action[None]):
    verb = "load"
    summary = "Load a weapon that needs it. Attacking with it does this for you."
    synonyms = ("reload", "nock")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if not UNLOADED(actor):
            raise refuse(f"{actor.called} has nothing that needs loading.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        UNLOADED.set(actor, False)
        fight.emit(Act(actor.id, self.verb, using=actor.held or ""))


class Fetch(Action[str]):
    verb = "fetch"
    summary = "Get an item out, ready to use. Using a stored one does this for you."
    synonyms = ("take out", "get out")
    using = "item"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> str:
        item = actor.stats.items.get(command.using)
        if item is None or actor.held == item.id:
            raise refuse(f"{actor.called} can fetch: {', '.join(actor.stats.items) or 'nothing'}.")
        return item.id

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: str) -> None:
        actor.held = plan
        fight.emit(Act(actor.id, self.verb, using=command.using))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, using=id) for id in actor.stats.items]


class Drag(Action[tuple[int, int]]):
    verb = "drag"
    summary = "Move the low cover next to you onto another square next to you."
    synonyms = ("move object", "haul")
    target = "square"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> tuple[int, int]:
        beside = fight.board.around(actor.at, actor.stats.span, 1) & ~fight.occupied
        thing = nearest(fight, actor, squares_in(beside & fight.board.cover))
        if thing == NOWHERE:
            raise refuse(f"There is no low cover next to {actor.called} to move.")
        room = beside & fight.board.mask_of("floor")
        if command.to == NOWHERE or not room >> command.to & 1:
            raise refuse(
                f"It could go to: {', '.join(map(fight.board.name, squares_in(room))) or 'nowhere'}."
            )
        return thing, command.to

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: tuple[int, int]) -> None:
        fight.emit(Act(actor.id, self.verb, using=fight.board.name(plan[1])))
        hazards.reshape(fight, 1 << plan[0], "floor")
        hazards.reshape(fight, 1 << plan[1], "cover")

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return ()


class Glance(Search):
    verb = "glance"
    summary = "A quick perception test, for what is hidden within 15 feet."
    synonyms = ("look around", "perception")
    radius = 3


class Recover(Action[None]):
    verb = "recover"
    summary = "Spend a spare Recovery roll on healing, after you have fallen and woken."

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if not FALLS(actor) or recovery.rolls_left(actor) <= 0 or actor.hp == actor.sheet.hp:
            raise refuse("That takes a wound, and a Recovery roll left over from waking after a fall.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        recovery.mend(fight, actor)

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: None) -> Odds:
        return Odds(recovery.chance(check := recovery.recovery_check(fight, actor)), 0.0, check.needs)


ACTIONS = (CloseHelp(), Ready(), Pounce(), Load(), Fetch(), Drag(), Glance(), Recover())
