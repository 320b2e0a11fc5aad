"""Ways out of a turn and out of a fight."""

from solo.combat import morale, routes, triggers
from solo.combat.actions import reaching
from solo.combat.actions.base import refuse
from solo.combat.actions.moving import Movement
from solo.combat.core import Action, Fight
from solo.combat.costs import ACTION, NOTHING
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Act


class Flee(Movement):
    verb = "flee"
    summary = "Run for the nearest safe exit, dashing if need be, and leave the fight on reaching it."
    synonyms = ("run away", "leave", "bolt")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[int]:
        reaching.require_mobile(actor)
        exits = routes.exits_for(fight, actor)
        if exits >> actor.at & 1:
            return []
        if not routes.has_way_out(fight, actor):
            raise refuse(f"{actor.called} has no way to an exit. Clear one, or `surrender`.")
        guarded = 0
        for enemy in fight.enemies[actor.side]:
            guarded |= fight.within(enemy, 1, actor)
        budget = actor.movement + self._dashes(fight, actor) * actor.stats.speed
        for goal in (exits & ~guarded, exits):
            path = routes.safest_path(fight, actor, goal, budget)
            if path:
                return path
        near = routes.reach(fight, actor, budget)
        closer = routes.toward(fight, actor, exits & ~guarded or exits, near)
        if not closer or closer >> actor.at & 1:
            raise refuse(
                f"{actor.called} can get no nearer an exit this turn. `end` it, and run on next turn."
            )
        return reaching.path_to(fight, actor, closer, "the exit", budget, in_stages=True)

    def _dashes(self, fight: Fight, actor: Creature) -> int:
        return actor.actions if fight.rules.payable(actor, ACTION) else 0

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> None:
        fight.emit(Act(actor.id, self.verb))
        if actor.morale != "fleeing":
            triggers.fire(fight, actor, "flee")
        needed = routes.path_cost(fight, actor, plan)
        while needed > actor.movement and self._dashes(fight, actor):
            fight.rules.pay(actor, ACTION)
            actor.movement += actor.stats.speed
        reaching.arrive(fight, actor, plan)
        if actor.fighting and "move" not in actor.stats.forbids and fight.ground(actor).exits >> actor.at & 1:
            morale.DRIVER.fire("escape", fight, actor)

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: list[int]) -> str | None:
        fallen = _dying(fight)
        return (
            f"That leaves {fallen[0].called} behind, dying."
            if fallen
            else reaching.path_risk(fight, actor, plan)
        )


def _dying(fight: Fight) -> list[Creature]:
    return [hero for hero in fight.world.party if hero.life == "staggered"]


class SideAction(Action[None]):
    whole_side = True
    usual_cost = NOTHING

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        return None


class LetGo(SideAction):
    verb = "let-go"
    summary = "Let the last foes run, and end the fight."
    synonyms = ("let them go", "let them run", "let him go", "let her go", "let it go", "let go")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if not fight.enemies[actor.side]:
            raise refuse("No foe is left to let go. `end` lets the round pass.")
        for enemy in fight.enemies[actor.side]:
            if enemy.morale != "fleeing":
                raise refuse(f"{enemy.called} is still fighting. That works once every foe left is running.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.emit(Act(actor.id, self.verb))
        for enemy in fight.enemies[actor.side]:
            morale.DRIVER.fire("escape", fight, enemy)


def give_up_the_fight(fight: Fight, side: str) -> None:
    fight.state.verdict = "surrendered"
    for hero in fight.standing[side]:
        morale.DRIVER.fire("give_up", fight, hero)


class Surrender(SideAction):
    verb = "surrender"
    summary = "The whole party gives up, and the story goes on from there."
    synonyms = ("yield", "give up")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.emit(Act(actor.id, self.verb))
        give_up_the_fight(fight, actor.side)

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: None) -> str | None:
        return "That gives up the fight for the whole party."


class End(SideAction):
    verb = "end"
    summary = "End your turn."
    synonyms = ("end turn", "done", "wait", "next", "skip")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        for hero in fight.active:
            hero.done = hero.done or (hero.fighting and fight.host.waits_for(fight, hero))

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: None) -> str | None:
        for fallen in _dying(fight):
            for hero in fight.active:
                remedies = {**hero.stats.powers, **hero.stats.items}
                for id, remedy in remedies.items():
                    aims = (
                        remedy.power.heal and remedy.power.target == "ally" and remedy.power.mana <= hero.mana
                    )
                    if aims and hero.fighting and hero.actions:
                        return f"{fallen.called} is dying, and {hero.called} could still use {id}."
        return None


class Auto(SideAction):
    verb = "auto"
    summary = "Let the AI play the rest of this turn."
    synonyms = ("autoplay",)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.state.auto = True


ACTIONS = (Flee(), LetGo(), Surrender(), End(), Auto())
