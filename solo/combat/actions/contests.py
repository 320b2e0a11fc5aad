"""Strength and nerve against an enemy's: grapple, shove, trip, disarm, intimidate and demand."""

from functools import partial
from itertools import count
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from solo.board import Terrain, squares_in
from solo.combat import checks, falls, landing, morale
from solo.combat.actions import reaching
from solo.combat.actions.base import find_enemy, find_victim, is_legal, refusal, refuse
from solo.combat.actions.equipment import held_weapons
from solo.combat.actions.support import require_earshot, require_voice
from solo.combat.core import Action, Fight, Words
from solo.combat.odds import Check, Odds
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Act
from solo.model.terms import SIZES, Test

_MIGHT = Test("might", "athletics")


class ContestPlan(NamedTuple):
    enemy: Creature
    path: list[int]  # To its side.


class Contest(Action[ContestPlan]):
    """An opposed might test, hand to hand, on someone at most one size larger."""

    target = "enemy"
    rolls_d20 = True
    inflicts: ClassVar[str] = ""

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> ContestPlan:
        enemy = find_victim(fight, actor, command.target, self.verb)
        if SIZES.index(enemy.sheet.size) > SIZES.index(actor.sheet.size) + 1:
            raise refuse(f"{enemy.called} is too big to {self.verb}. `attack` works on anything.")
        if self.inflicts in enemy.conditions:
            raise refuse(f"{enemy.called} is {self.inflicts} already.")
        return ContestPlan(enemy, reaching.path_beside(fight, actor, enemy))

    def sides(self, fight: Fight, actor: Creature, enemy: Creature) -> tuple[Check, Check]:
        return checks.skill_check(fight, actor, _MIGHT), checks.skill_check(fight, enemy, _MIGHT)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: ContestPlan) -> None:
        enemy, path = plan
        if reaching.arrive(fight, actor, path, enemy.id) and enemy in fight.adjacent_enemies(actor):
            fight.emit(Act(actor.id, self.verb, enemy.id))
            self.settle(fight, actor, enemy, checks.contest(fight, *self.sides(fight, actor, enemy)))

    def settle(self, fight: Fight, actor: Creature, enemy: Creature, won: bool) -> None:
        if won:
            landing.inflict(fight, enemy, self.inflicts, actor.id)

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: ContestPlan) -> Odds:
        return Odds(checks.contest_chance(fight, *self.sides(fight, actor, plan.enemy)))

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: ContestPlan) -> str | None:
        return reaching.path_risk(fight, actor, plan.path)


class Grapple(Contest):
    verb = "grapple"
    summary = "Take hold of an enemy so that it cannot move."
    synonyms = ("grab", "seize", "wrestle", "tackle")
    inflicts = "grappled"


class Trip(Contest):
    verb = "trip"
    summary = "Knock an enemy prone."
    synonyms = ("knock down", "topple")
    inflicts = "prone"


class Disarm(Contest):
    verb = "disarm"
    summary = "Knock the weapon from an enemy's hand."
    inflicts = "disarmed"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> ContestPlan:
        plan = super().prepare(fight, actor, command)
        if not held_weapons(plan.enemy):
            raise refuse(f"{plan.enemy.called} holds no weapon. Try `trip` or `shove`.")
        return plan


class Shove(Contest):
    verb = "shove"
    summary = "Push an enemy one square back, or over an edge."
    synonyms = ("push", "kick", "barge")

    def settle(self, fight: Fight, actor: Creature, enemy: Creature, won: bool) -> None:
        if won:
            falls.push(fight, actor.at, actor.stats.span, enemy, 1)

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: ContestPlan) -> str | None:
        enemy, path = plan
        if not falls.push_path(fight, path[-1] if path else actor.at, actor.stats.span, enemy, 1):
            return f"From there {enemy.called} has nowhere to go. A shove is straight away from the shover."
        return super().risk(fight, actor, command, plan)


def shove_into(
    fight: Fight, shove: Command, foes: list[Creature], terrain: Terrain, name: str
) -> list[Command]:
    """The shove that would put one of these foes in such ground, after any step to the right side."""
    board, actor = fight.board, fight.creatures[shove.actor]
    foes = sorted(foes, key=partial(fight.distance, actor))
    for foe in foes:
        sides = squares_in(fight.within(foe, 1, actor) & fight.free_squares(actor))
        for at in sorted(sides, key=partial(board.distance, actor.at)):
            path = falls.push_path(fight, at, actor.stats.span, foe, 1)
            walk = Command("move", actor.id, to=at)
            if path and board.tile(path[-1]).terrain == terrain and (at == actor.at or is_legal(fight, walk)):
                return [*[walk] * (at != actor.at), replace(shove, target=foe.id)]
    foe = foes[0]
    gap = next(n for n in count() if board.around(foe.at, foe.stats.span, n) & board.mask_of(terrain))
    if gap <= 1 and (problem := refusal(fight, replace(shove, target=foe.id))):
        raise refuse(problem)
    problem = (
        f"the {name} is {gap} away" if gap > 1 else f"{actor.called} cannot get to the right side for that"
    )
    raise refuse(f"A shove moves {foe.called} one square, and {problem}. `shove {foe.id}` pushes anyway.")


class Intimidate(Action[Creature]):
    verb = "intimidate"
    summary = "Frighten an enemy into checking its morale. One try on each."
    synonyms: ClassVar[Words] = ("threaten", "scare", "menace", "frighten")
    target = "enemy"
    rolls_d20 = True
    trigger = "threat"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Creature:
        enemy = find_enemy(fight, actor, command.target, self.verb)
        require_voice(actor)
        require_earshot(fight, actor, enemy)
        if morale.score(enemy) is None:
            raise refuse(f"{enemy.called} does not know fear. Only blows will do.")
        if self.trigger in enemy.triggers:
            raise refuse(f"{enemy.called} has heard that once already.")
        self.require_listener(enemy)
        return enemy

    def require_listener(self, enemy: Creature) -> None:
        if enemy.morale == "fleeing":
            raise refuse(f"{enemy.called} is running already. `demand {enemy.id}` calls for surrender.")

    def test(self, enemy: Creature) -> Test:
        return Test("presence", "intimidation", enemy.sheet.skill)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Creature) -> None:
        fight.emit(Act(actor.id, self.verb, plan.id))
        if checks.skill_test(fight, actor, self.test(plan)).succeeded:
            self.succeed(fight, plan)
        if self.trigger not in plan.triggers:
            plan.triggers += (self.trigger,)

    def succeed(self, fight: Fight, enemy: Creature) -> None:
        morale.shake(fight, enemy, self.trigger)

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Creature) -> Odds:
        return checks.odds_of(fight, checks.skill_check(fight, actor, self.test(plan)))


class Demand(Intimidate):
    verb = "demand"
    summary = "Call on a hurt or wavering enemy to surrender. One try on each."
    synonyms = ("demand surrender", "parley", "persuade", "talk down", "negotiate")
    trigger = "demand"

    def require_listener(self, enemy: Creature) -> None:
        if "act" in enemy.stats.forbids:
            raise refuse(f"{enemy.called} is {enemy.stats.forbids['act']}, and in no state to answer.")
        if not enemy.sheet.surrenders:
            raise refuse(f"{enemy.called} will never give up, but `intimidate` might make it run.")
        if enemy.morale == "steady" and not morale.is_badly_hurt(enemy):
            raise refuse(
                f"{enemy.called} will not listen until at half HP or shaken. Try `intimidate {enemy.id}`."
            )

    def test(self, enemy: Creature) -> Test:
        return Test("presence", "persuasion", 7 + (morale.score(enemy) or 0))

    def succeed(self, fight: Fight, enemy: Creature) -> None:
        morale.DRIVER.fire("give_up", fight, enemy)


ACTIONS = (Grapple(), Trip(), Disarm(), Shove(), Intimidate(), Demand())
