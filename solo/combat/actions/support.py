"""Actions that help oneself or a friend, and need no roll."""

from collections.abc import Iterable

from solo.combat import conditions, morale
from solo.combat.actions.base import find_ally, out_of_it, refuse
from solo.combat.core import Action, Fight
from solo.combat.costs import Cost
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Act

_EARSHOT = 12


def _friends(fight: Fight, actor: Creature) -> list[Creature]:
    return [ally for ally in fight.standing[actor.side] if ally is not actor]


def require_voice(actor: Creature) -> None:
    if "speak" in actor.stats.forbids:
        raise refuse(f"{actor.called} is {actor.stats.forbids['speak']} and cannot be heard.")


def require_earshot(fight: Fight, actor: Creature, hearer: Creature) -> None:
    if fight.distance(actor, hearer) > _EARSHOT or not fight.sees(actor, hearer):
        raise refuse(f"{hearer.called} must be in sight, and within {_EARSHOT} squares. `approach` first.")


class Defend(Action[None]):
    verb = "defend"
    summary = "Give your whole mind to not being hit, until your next turn."
    synonyms = ("guard", "parry", "brace", "dodge", "block")

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if "defending" in actor.conditions:
            raise refuse(f"{actor.called} is defending already.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.emit(Act(actor.id, self.verb))
        conditions.give(fight, actor, "defending", actor.id)


class Help(Action[Creature]):
    verb = "help"
    summary = "Make a friend's next roll Favored."
    synonyms = ("aid", "assist", "support")
    target = "ally"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Creature:
        others = _friends(fight, actor)
        ally = (
            others[0] if len(others) == 1 and not command.target else find_ally(fight, actor, command.target)
        )
        if ally is actor:
            raise refuse(f"{actor.called} can only help someone else. `defend` looks after oneself.")
        if not ally.fighting:
            raise refuse(f"{out_of_it(ally)}, and needs healing: a spell, or `use` a potion on them.")
        if "helped" in ally.conditions:
            raise refuse(f"{ally.called} has been helped already.")
        require_earshot(fight, actor, ally)
        return ally

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Creature) -> None:
        fight.emit(Act(actor.id, self.verb, plan.id))
        conditions.give(fight, plan, "helped", actor.id)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, ally.id) for ally in _friends(fight, actor)]


class Sustain(Action[None]):
    verb = "sustain"
    summary = "Keep your spell going for another round."
    synonyms = ("maintain", "concentrate", "keep up")

    def cost(self, fight: Fight, actor: Creature, command: Command) -> Cost:
        return fight.rules.prices.sustain

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if not actor.sustaining:
            raise refuse(f"{actor.called} has no spell to keep going. `cast` one first.")
        if actor.sustained_in == fight.round:
            raise refuse("That spell is safe for this round.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        actor.sustained_in = fight.round
        fight.emit(Act(actor.id, self.verb, using=actor.sustaining))


class Rally(Action[Creature]):
    verb = "rally"
    summary = "A leader turns back a follower who is running. It works once on each."
    target = "ally"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Creature:
        ally = find_ally(fight, actor, command.target)
        if not morale.can_rally(actor, ally):
            raise refuse("Only a leader can rally, and only a follower who is fleeing for the first time.")
        require_voice(actor)
        require_earshot(fight, actor, ally)
        return ally

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Creature) -> None:
        fight.emit(Act(actor.id, self.verb, plan.id))
        morale.DRIVER.fire("rally", fight, plan)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [
            Command(self.verb, actor.id, a.id) for a in _friends(fight, actor) if morale.can_rally(actor, a)
        ]


ACTIONS = (Defend(), Help(), Sustain(), Rally())
