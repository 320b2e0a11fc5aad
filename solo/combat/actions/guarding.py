"""Taking a stance: protect a friend, hold a doorway, or cover a retreat."""

from collections.abc import Iterable
from typing import NamedTuple

from solo.combat import conditions, morale, routes, stances
from solo.combat.actions import reaching
from solo.combat.actions.base import find_ally, refuse
from solo.combat.core import Action, Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Act


class StancePlan(NamedTuple):
    path: list[int]
    ward: str = ""


class TakeStance(Action[StancePlan]):
    def risk(self, fight: Fight, actor: Creature, command: Command, plan: StancePlan) -> str | None:
        return reaching.path_risk(fight, actor, plan.path)


def _require_alert(actor: Creature) -> None:
    if ban := actor.stats.forbids.get("react"):
        raise refuse(f"{actor.called} is {ban}, and too slow to be of use there. Try `defend`.")


def _others(fight: Fight, actor: Creature) -> list[Creature]:
    return [friend for friend in fight.side(actor.side) if friend is not actor and friend.life != "dead"]


class Protect(TakeStance):
    verb = "protect"
    summary = "Stand by a friend, and take every attack that is aimed at them until your next turn."
    synonyms = ("shield", "stand over", "bodyguard")
    target = "ally"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> StancePlan:
        others = _others(fight, actor)
        ward = others[0] if len(others) == 1 and not command.target else None
        ward = find_ally(fight, actor, ward.id if ward else command.target)
        if ward is actor:
            advice = f"Try `protect {others[0].id}`." if others else "`defend` looks after oneself."
            raise refuse(f"{actor.called} can only protect someone else. {advice}")
        if actor.ward == ward.id:
            raise refuse(f"{actor.called} is protecting {ward.called} already.")
        _require_alert(actor)
        return StancePlan(reaching.path_beside(fight, actor, ward), ward.id)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: StancePlan) -> None:
        if reaching.arrive(fight, actor, plan.path, plan.ward):
            actor.stance, actor.ward = "protecting", plan.ward
            fight.emit(Act(actor.id, self.verb, plan.ward))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, friend.id) for friend in _others(fight, actor)]


class HoldDoor(TakeStance):
    verb = "hold-door"
    summary = "Hold a doorway or a gap: defend, give no ground, and strike the first enemy to come up."
    synonyms = ("hold the door", "hold the doorway", "hold the gap", "hold the bridge")
    target = "square"

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> StancePlan:
        _require_alert(actor)
        gaps = stances.gaps(fight, actor) & ~fight.board.doors
        named, at = 0, command.to
        if at != NOWHERE and not (named := gaps & 1 << at or gaps & fight.board.around(at, 1, 1)):
            raise refuse(
                f"{fight.board.name(at)} is too open to hold. It takes a wall or a drop on one side, "
                "and another or a friend opposite. `defend` works anywhere."
            )
        near = routes.reach(fight, actor)
        # An exit has nobody behind it, so it is held only if it is named.
        gaps = named or gaps & routes.stops(fight, actor, near) & ~fight.board.mask_of("exit")
        # A true doorway comes before a gap that needs a friend to close it.
        doorways = gaps & fight.ground(actor).chokes
        goal = near.cheapest(doorways) or near.cheapest(gaps) or named
        if not goal:
            raise refuse(f"{actor.called} can reach no doorway or gap this turn. `defend` works anywhere.")
        if actor.stance == "holding" and goal >> actor.at & 1:
            raise refuse(f"{actor.called} is holding it already.")
        return StancePlan(reaching.path_to(fight, actor, goal, "the gap"))

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: StancePlan) -> None:
        if reaching.arrive(fight, actor, plan.path):
            actor.stance, actor.ward = "holding", ""
            fight.emit(Act(actor.id, self.verb))
            conditions.give(fight, actor, "defending", actor.id)


class CoverRetreat(TakeStance):
    verb = "cover-retreat"
    summary = "A foe keeps its enemies busy, so that its friends can run."
    for_foes = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> StancePlan:
        runners = [friend for friend in fight.standing[actor.side] if friend.morale == "fleeing"]
        if not runners or actor in runners or actor.stance == "covering":
            raise refuse("That takes a friend who is running, and the nerve to stay.")
        _require_alert(actor)
        return StancePlan([], runners[0].id)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: StancePlan) -> None:
        actor.stance, actor.ward = "covering", ""
        fight.emit(Act(actor.id, self.verb, plan.ward, morale.voice(actor)))


ACTIONS = (Protect(), HoldDoor(), CoverRetreat())
