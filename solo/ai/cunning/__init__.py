"""The cunning level: the tactical level's choices, better judged.

It rates them with its own `worth`, which knows who can get at whom next turn (`threats`), and it weighs the
square that each would leave it on (`situation`). A fight with a goal is left to the tactical level.
"""

from solo.ai import tactical, talking, urgent, waiting
from solo.ai.advancing import holds_a_gap
from solo.ai.cunning.situation import CunningSituation
from solo.ai.cunning.weights import FITTED, Weights
from solo.ai.goals import goal_of
from solo.ai.plans import Plan, hold, move
from solo.ai.situation import SPENDING_FREELY, one_of
from solo.ai.worth import balance
from solo.combat import routes
from solo.combat.core import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature

_FOOTWORK = frozenset(("move", "dash", "withdraw", "defend", "ready", HOLD))
# Another square must be this much better, in hit points, than the one that its zone would take.
_MARGIN = 0.3
# It saves nothing for later unless its side is this many times as strong.
_SAFE_LEAD = 3.0


def plan(fight: Fight, ready: list[Creature], weights: Weights = FITTED) -> Plan:
    if goal_of(fight):
        return tactical.plan(fight, ready)
    me = tactical.next_to_act(fight, ready)
    situation = CunningSituation(fight, me, weights)
    if me.in_party and balance(fight, me.side) < _SAFE_LEAD:
        situation.thrift = SPENDING_FREELY
    if first := talking.talk(situation) or urgent.first_things(fight, me, _can_fight_on(situation)):
        return first
    usual = tactical.by_the_odds(situation, ready)
    return (_only_moves(situation, usual) and _to_a_better_square(situation, usual)) or usual


def _can_fight_on(situation: CunningSituation) -> bool:
    """Where it stands. If so, a Hindered attack is worth more than a struggle to get free."""
    return bool(situation.beside) or situation.me.zone == "backline"


def _only_moves(situation: CunningSituation, usual: Plan) -> bool:
    """Whether the plan just picks a square to end the turn on, and no duty or temper has picked it."""
    me, last = situation.me, usual[-1]
    if not (me.movement and situation.enemies and situation.patient and me.stats.temperament.caution):
        return False
    ends_the_turn = last.verb == HOLD or not me.actions or (last.verb == "dash" and last.to != NOWHERE)
    if not (ends_the_turn and all(command.verb in _FOOTWORK for command in usual)):
        return False
    return not (situation.ward or holds_a_gap(situation) or (situation.beside and me.zone == "frontline"))


def _to_a_better_square(situation: CunningSituation, usual: Plan) -> Plan:
    fight, me = situation.fight, situation.me
    end = next((command.to for command in usual if command.to != NOWHERE), me.at)
    squares = _true_to_its_zone(situation, dashing=any(command.verb == "dash" for command in usual))
    if not squares >> end & 1 or (situation.beside and end == me.at):
        return ()
    ranked = situation.ranked(squares)
    most, best = ranked[0]
    if any(some >> end & 1 and worth >= most - _MARGIN for worth, some in ranked):
        return ()
    square = one_of(fight.ground(me).nearest(1 << end, best) or best)
    why = max(
        situation.features,
        key=lambda feature: feature.worth * ((feature.squares >> square & 1) - (feature.squares >> end & 1)),
    ).why
    if not situation.stops >> square & 1:
        return (Command("dash", me.id, to=square, why=why), hold(me, why))
    if not situation.beside and situation.strikers(square):
        return ()
    if usual[0].verb == "withdraw":
        return (usual[0], *move(me, square, why), hold(me, why))
    return (*move(me, square, why), *waiting.spare_action(situation, square), hold(me, why))


def _true_to_its_zone(situation: CunningSituation, dashing: bool) -> int:
    """The squares that it may end on. The front line gives no ground, and the rest keep out of melee."""
    fight, me = situation.fight, situation.me
    squares = situation.stops
    if dashing:
        squares = routes.stops(fight, me, routes.reach(fight, me, me.movement + me.stats.speed))
    if me.zone == "frontline":
        return situation.out_of_auras(squares & ~situation.clear_of_enemies(squares, situation.gap(me.at)))
    return situation.out_of_auras(situation.clear_of_enemies(squares))
