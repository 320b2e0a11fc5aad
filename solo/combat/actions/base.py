"""How a command is checked and carried out, and whom it names."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from solo.board import parse_square
from solo.combat import attacks
from solo.combat.core import Action, Fight
from solo.combat.costs import Cost
from solo.combat.odds import Odds
from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.english import capital


def refuse(message: str) -> Refusal:
    """A square's name stays as the map has it, even at the start of a sentence."""
    return Refusal(message if parse_square(message.split()[0]) else capital(message))


class DeferredRefusal(Refusal):
    """One whose reason takes work to find, so is found only if it is read. Listing options reads none."""

    def __init__(self, explain: Callable[[], Refusal]) -> None:
        super().__init__()
        self._explain = explain

    def __str__(self) -> str:
        return str(self._explain())


def default_actor(fight: Fight) -> Creature | None:
    """Whose turn it is, or of a group the one who last acted."""
    able = [c for c in fight.active if c.fighting and not c.automatic and not c.done]
    for creature in able:
        if creature.id == fight.state.last_actor:
            return creature
    return able[0] if able else None


def out_of_it(creature: Creature) -> str | None:
    if creature.life != "up":
        return f"{creature.called} is {creature.life}"
    if not creature.fighting:
        return f"{creature.called} has {creature.morale}"
    return None


def find_enemy(fight: Fight, actor: Creature, target_id: str, verb: str, fallen: bool = False) -> Creature:
    """The enemy a command names. With none named, the only one there is."""
    target = fight.creatures.get(target_id)
    plain_to_see = target and target.side != actor.side and not target.stats.unseen
    if target and plain_to_see and (target.fighting or (fallen and target.life in ("staggered", "deadish"))):
        return target
    enemies = fight.known_enemies(actor)
    if target in enemies:
        return target
    beside = fight.adjacent_enemies(actor)
    if not target_id and 1 in (len(enemies), len(beside)):
        return (beside or enemies)[0]
    choices = " or ".join(f"`{verb} {enemy.id}`" for enemy in fight.nearest_enemies(actor)[:3])
    advice = f"Try {choices}." if choices else "Nobody is in sight; try `search`."
    if target is None:
        raise refuse(f"There is no {target_id} here. {advice}" if target_id else f"Whom? {advice}")
    if target.morale == "surrendered" and target.life == "up":
        raise refuse(f"{target.called} has surrendered, and can be dealt with after the fight. {advice}")
    reason = "is on your side" if target.side == actor.side else "is hidden"
    if choices and target.side != actor.side and target.fighting:
        reason += ", and would take a `search` to find"
    raise refuse(f"{out_of_it(target) or f'{target.called} {reason}'}. {advice}")


def find_victim(fight: Fight, actor: Creature, target_id: str, verb: str, fallen: bool = False) -> Creature:
    """The same, for something that would do it harm."""
    target = find_enemy(fight, actor, target_id, verb, fallen)
    if actor.stats.forbids and not attacks.may_harm(fight, actor, target):
        raise refuse(f"{actor.called} is charmed, and will not harm {target.called}.")
    return target


def find_ally(fight: Fight, actor: Creature, target_id: str) -> Creature:
    """The ally a command names, fallen or not. With none named, the actor."""
    target = fight.creatures.get(target_id or actor.id)
    if target is None or target.side != actor.side:
        allies = ", ".join(ally.id for ally in fight.active if ally.life != "dead")
        raise refuse(f"That is for a friend: {allies}.")
    if target.life == "dead" or target.at == NOWHERE:
        raise refuse(f"{out_of_it(target)}.")
    return target


def _check(fight: Fight, command: Command) -> tuple[Action[Any], Creature, Cost, Any]:
    rules = fight.rules
    action = rules.actions.get(command.verb)
    if action is None:
        advice = rules.wording.pointers.get(command.verb, "`help` lists what there is.")
        raise refuse(f"There is no `{command.verb}` in the {rules.name} rules. {advice}")
    named = command.actor and not action.whole_side
    actor = fight.creatures.get(command.actor) if named else default_actor(fight)
    actor = actor or fight.creatures.get(command.actor)  # A side that has only the AI's heroes left.
    if actor is None or actor not in fight.active or actor.done or not actor.fighting:
        raise _wrong_actor(fight, actor)
    if action.for_foes and actor.is_hero:
        raise refuse("Only foes do that. Heroes can `demand` a surrender, `flee` or `surrender`.")
    cost = action.cost(fight, actor, command)
    price = rules.payable(actor, cost)
    if price is None:
        raise DeferredRefusal(partial(_cannot_pay, fight, actor, cost))
    if command.lucky:
        action = rules.favoring(actor, action)
    return action, actor, price, action.prepare(fight, actor, command)


def require_awake(actor: Creature) -> None:
    """For deeds that may cost nothing, and so get past the check on what can be paid."""
    ban = actor.stats.forbids.get("act")
    if ban:
        raise _banned(actor, ban)


def _banned(actor: Creature, ban: str) -> Refusal:
    return refuse(f"{actor.called} is {ban} and cannot do that. `end` lets the turn pass.")


def _wrong_actor(fight: Fight, actor: Creature | None) -> Refusal:
    up = default_actor(fight)
    advice = f"{up.called} can act, or `end` the turn." if up else ""
    problem = (
        out_of_it(actor) or f"It is not the turn of {actor.called}"
        if actor
        else "Nobody by that name is here"
    )
    return refuse(f"{problem}. {capital(advice)}")


def _cannot_pay(fight: Fight, actor: Creature, cost: Cost) -> Refusal:
    rules = fight.rules
    ban = actor.stats.forbids.get("react" if cost.reactions else "act")
    if ban:
        return _banned(actor, ban)
    others = [c for c in fight.active if c is not actor and c.fighting and c.actions and not c.automatic]
    advice = f"{others[0].called} can still act, or `end` the turn." if others else "`end` finishes the turn."
    return refuse(f"{rules.wording.shortfall(actor, cost)} {advice}")


def perform(fight: Fight, command: Command) -> None:
    """Carry a command out, or raise Refusal having changed nothing."""
    action, actor, price, plan = _check(fight, command)
    if actor.in_party:
        fight.state.last_actor = actor.id
    if command.why:
        actor.reason = command.why
    price.charge(actor)
    action.carry_out(fight, actor, command, plan)


def refusal(fight: Fight, command: Command) -> str | None:
    try:
        _check(fight, command)
    except Refusal as reason:
        return str(reason)
    return None


def is_legal(fight: Fight, command: Command) -> bool:
    try:
        _check(fight, command)
    except Refusal:
        return False
    return True


def odds(fight: Fight, command: Command) -> Odds | None:
    """The chances of a legal command, if it rolls."""
    action, actor, _, plan = _check(fight, command)
    return action.chances(fight, actor, command, plan)


def warning(fight: Fight, command: Command) -> str | None:
    """What is risky about a legal command."""
    action, actor, _, plan = _check(fight, command)
    return action.risk(fight, actor, command, plan)


def cost_label(fight: Fight, command: Command) -> str:
    """What a legal command costs, in the ruleset's words."""
    _, _, price, _ = _check(fight, command)
    return fight.rules.wording.cost_label(price)


def legal_commands(fight: Fight, actors: Iterable[Creature]) -> Iterator[Command]:
    actors = list(actors)
    for action in fight.rules.actions.values():
        for actor in actors[:1] if action.whole_side else actors:
            for command in () if action.for_foes and actor.is_hero else action.candidates(fight, actor):
                if is_legal(fight, command):
                    yield command
