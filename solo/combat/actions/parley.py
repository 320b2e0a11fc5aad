"""Foes who talk: begging, offering terms and calling a retreat, and the heroes' answers.

An offer is no prompt. It stands until its maker's next turn, and the heroes may answer it or not.
"""

from collections.abc import Iterable
from typing import ClassVar, cast, get_args

from solo.combat import morale, routes
from solo.combat.actions.base import refuse
from solo.combat.actions.leaving import give_up_the_fight
from solo.combat.actions.support import require_voice
from solo.combat.core import Action, Fight, Words
from solo.combat.costs import NOTHING
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Act
from solo.model.terms import Terms

_FOR_A_SIDE = tuple(terms for terms in get_args(Terms) if terms not in ("", "mercy"))


def speaks_for_side(fight: Fight, creature: Creature) -> bool:
    """Its leader does, or anyone once no leader stands."""
    return creature.sheet.leader or not any(friend.sheet.leader for friend in fight.standing[creature.side])


class Beg(Action[None]):
    verb = "beg"
    summary = "A foe who is hurt or wavering asks for its life."
    for_foes = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if not morale.can_surrender(actor) or "mercy" in actor.offered:
            raise refuse(f"{actor.called} will not beg.")
        if actor.morale == "steady" and not (morale.is_badly_hurt(actor) or actor.triggers):
            raise refuse(f"{actor.called} has no cause to beg.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        actor.offer, actor.offered = "mercy", (*actor.offered, "mercy")
        fight.emit(Act(actor.id, self.verb, using=morale.voice(actor)))


class OfferTerms(Action[Terms]):
    verb = "offer-terms"
    summary = "A side offers to surrender or to leave, or calls on the heroes to yield."
    using = "name"
    usual_cost = NOTHING
    for_foes = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Terms:
        require_voice(actor)
        side = fight.side(actor.side)
        if morale.voice(actor) != "words" or not actor.can_act or not speaks_for_side(fight, actor):
            raise refuse(f"{actor.called} cannot speak for its side.")
        if command.using not in _FOR_A_SIDE or any(command.using in member.offered for member in side):
            raise refuse(f"A side can offer each of these once: {', '.join(_FOR_A_SIDE)}.")
        if actor.offer or (command.using == "surrender" and not morale.can_surrender(actor)):
            raise refuse(f"{actor.called} will not offer that.")
        return cast(Terms, command.using)

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Terms) -> None:
        actor.offer, actor.offered = plan, (*actor.offered, plan)
        fight.emit(Act(actor.id, self.verb, using=plan))

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, actor.id, using=terms) for terms in _FOR_A_SIDE]


class CallRetreat(Action[list[Creature]]):
    verb = "call-retreat"
    summary = "A side's leader has all of it run for the exits."
    usual_cost = NOTHING
    for_foes = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[Creature]:
        require_voice(actor)
        going = [
            friend
            for friend in fight.standing[actor.side]
            if friend.morale != "fleeing" and friend.can_act and routes.has_way_out(fight, friend)
        ]
        if not going or not actor.can_act or not speaks_for_side(fight, actor):
            raise refuse(f"{actor.called} has nobody to call off.")
        return going

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[Creature]) -> None:
        fight.emit(Act(actor.id, self.verb, using=morale.voice(actor)))
        for friend in plan:
            morale.retreat(fight, friend)
        for friend in fight.standing[actor.side]:
            friend.rallied = True  # Nobody turns back one who runs by order.


class Answer(Action[list[Creature]]):
    """With no foe named, it answers all the offers to give up or go, or else a call to yield."""

    target = "enemy"
    whole_side = True
    usual_cost = NOTHING

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> list[Creature]:
        speakers = [foe for foe in fight.enemies[actor.side] if foe.offer and command.target in (foe.id, "")]
        if not speakers or not actor.is_hero:
            raise refuse("There is no such offer to answer. You can `demand` a surrender.")
        return [foe for foe in speakers if foe.offer != "yield"] or speakers[:1]

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        return [Command(self.verb, target=foe.id) for foe in fight.enemies[actor.side] if foe.offer]


class Accept(Answer):
    verb = "accept"
    summary = "Agree to the terms that a foe has offered, or spare one who begs."
    synonyms: ClassVar[Words] = ("accept terms", "agree", "give quarter", "show mercy")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[Creature]) -> None:
        for speaker in plan:
            terms, bound = speaker.offer, morale.spoken_for(fight, speaker)
            if not speaker.fighting:
                continue
            speaker.offer = ""
            fight.emit(Act(actor.id, self.verb, speaker.id, terms))
            if terms == "yield":
                give_up_the_fight(fight, actor.side)
                return
            morale.lay_down_arms(fight, bound, as_prisoners=terms != "leave")

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: list[Creature]) -> str | None:
        return "That gives up the fight for the whole party." if plan[0].offer == "yield" else None


class Refuse(Answer):
    verb = "refuse"
    summary = "Turn down a foe's terms. Those who are refused quarter fight harder."
    synonyms: ClassVar[Words] = ("refuse terms", "reject", "no quarter", "no mercy")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: list[Creature]) -> None:
        for speaker in plan:
            fight.emit(Act(actor.id, self.verb, speaker.id, speaker.offer))
            morale.spurn(fight, speaker)


ACTIONS = (Beg(), OfferTerms(), CallRetreat(), Accept(), Refuse())
