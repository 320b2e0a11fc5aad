"""The cunning level: of the `turns` open to it, take the one that comes out best in a `forecast`.

So a move is judged by what it leaves its friends to do, and what it lays them open to. Blasts, healing,
charms, items, shoves and whatever its temperament insists on are left as the tactical level has them.
"""

from solo.ai import consequences, preferences, tactical, talking, urgent
from solo.ai.advancing import holds_a_gap
from solo.ai.choices import Choice, side_effects
from solo.ai.cunning.forecast import Forecast
from solo.ai.cunning.turns import TurnPlan, turn_plans
from solo.ai.cunning.wounds import Wounds
from solo.ai.plans import Plan, hold, move, withdraw
from solo.ai.situation import SPENDING_FREELY, Situation
from solo.ai.worth import balance
from solo.combat import attacks, stances
from solo.combat.core import Fight
from solo.combat.stats import usual_chance
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

_FOOTWORK = ("move", "dash", "withdraw", "defend", HOLD)
# A turn must beat those before it by this much, so that a tie goes to the plainer.
_MARGIN = 0.001
# A strike on the way in can cost the whole plan, which the forecast does not see.
_A_STRIKE = 0.3
# What a hit point of the tactical level's reckoning is in a forecast's.
_A_HIT_POINT = 0.15
# It saves nothing for later unless its side is this many times as strong.
_SAFE_LEAD = 3.0


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = tactical.next_to_act(fight, ready)
    situation = Situation(fight, me)
    if balance(fight, me.side) < _SAFE_LEAD:
        situation.thrift = SPENDING_FREELY
    return talking.talk(situation) or urgent.first_things(fight, me) or _by_the_forecast(situation, ready)


def _by_the_forecast(situation: Situation, ready: list[Creature]) -> Plan:
    me, usual = situation.me, tactical.by_the_odds(situation, ready)
    settled = (
        me.stats.temperament.guard or not me.stats.temperament.caution or not (me.actions or me.movement)
    )
    if settled or situation.worth.goal or not (situation.enemies and situation.patient):
        return usual
    deed = next((command for command in usual if command.verb not in _FOOTWORK), None)
    weapon = _plain_weapon_of(situation, deed) if deed else _weapon_to_hand(situation)
    if (deed and not weapon) or (not deed and _is_posted_or_about_to_cast(situation, usual)):
        return usual
    options = turn_plans(situation, usual, weapon)
    if not options:
        return usual
    forecast = Forecast(situation)
    most, best, wounds = 0.0, options[0], None
    for turn in options:
        after = forecast.after(turn)
        lead = forecast.lead(after) - _A_STRIKE * len(turn.strikers)
        if turn.target and turn.weapon:
            lead += _A_HIT_POINT * _unforeseen(situation, turn.target, turn.weapon, turn.square)
        if wounds is None or lead > most + _MARGIN:
            most, best, wounds = lead, turn, after
    assert wounds is not None
    return _commands(situation, best, _reason(situation, best, forecast, wounds), ready)


def _unforeseen(situation: Situation, target: Creature, weapon: PowerStats, square: int) -> float:
    """What a blow is worth besides its damage, which is all that a forecast holds."""
    fight, me, worth = situation.fight, situation.me, situation.worth
    taker = stances.taker(fight, target)
    damage = attacks.damage_on_hit(fight, target, weapon)
    gain = worth.hit(taker, weapon) - worth.wound(target, damage) * (
        1 + len(weapon.power.then) * (damage < target.hp)
    )
    if target.sheet.leader:
        gain += worth.rout(target) * min(1.0, damage / target.hp)
    gain *= usual_chance(weapon)
    if consequences.may_set_off(fight, me, target, weapon):
        gain += side_effects.weigh(situation, target, weapon, square).worth
    return gain


def _is_posted_or_about_to_cast(situation: Situation, usual: Plan) -> bool:
    """A plan that does not end the turn may be only the step before a spell."""
    me = situation.me
    return bool(me.stats.powers and me.actions and usual[-1].verb != HOLD) or holds_a_gap(situation)


def _weapon_to_hand(situation: Situation) -> PowerStats | None:
    rules, me, stats = situation.fight.rules, situation.me, situation.me.stats
    weapon = stats.shot if me.zone == "backline" else stats.melee
    return weapon if weapon and rules.payable(me, rules.power_cost(me, weapon)) else None


def _plain_weapon_of(situation: Situation, deed: Command) -> PowerStats | None:
    """None unless the deed is its main blow, at one enemy who is still fighting."""
    stats = situation.me.stats
    weapon = {"attack": stats.weapons, "cast": stats.powers}.get(deed.verb, {}).get(deed.using)
    if (
        weapon is None
        or weapon.power.target != "enemy"
        or not deed.target
        or not situation.fight.creatures[deed.target].fighting
    ):
        return None
    power = weapon.power
    return weapon if weapon.mean and not (power.area or power.quick or power.push) else None


def _reason(situation: Situation, turn: TurnPlan, forecast: Forecast, wounds: Wounds) -> str:
    """What the forecast showed."""
    target = turn.target
    if target:
        falls = 1 - wounds.stands[forecast.cast.index(target)]
        if falls > 0.5:
            return f"it reckons that {target.called} will soon be down ({falls:.0%})"
        liking = preferences.appeal(situation, target)[1]
        return liking or f"wearing down {target.called} hurts the enemy most, for the risk"
    threats = forecast.threats(turn.end)
    if not threats:
        return "nobody can get at it there"
    if turn.guards:
        return f"it expects {threats[0].called} to try for it, and means to be ready"
    if situation.gap(turn.end) <= 1:
        return "it is tying down whom it can"
    if len(threats) == 1:
        return f"only {threats[0].called} can get at it there"
    return "that leaves the enemy the poorest reply"


def _commands(situation: Situation, turn: TurnPlan, why: str, ready: list[Creature]) -> Plan:
    """As far as the first roll of the dice. After that it thinks again."""
    me, target, weapon = situation.me, turn.target, turn.weapon
    if target is None or weapon is None:
        safely = (withdraw(me),) if turn.withdrawal else ()
        guard = (Command("defend", me.id, why=why),) if turn.guards else ()
        moves = (*safely, *move(me, turn.end, why), *guard)
        # If it only stays put after a blow, the blow's reason stands.
        return (*moves, hold(me, why if moves or me.actions else ""))
    verb = "attack" if weapon.id in me.stats.weapons else "cast"
    if turn.dashes:
        dash = Command("dash", me.id, target.id, "", turn.square, False, why)
        return (dash, Command(verb, me.id, target.id, weapon.id, NOWHERE, False, why))
    choice = Choice(0.0, verb, target, weapon.id, turn.square)
    safely = (withdraw(me),) if turn.withdrawal and situation.strikes_drawn(turn.square) else ()
    return (*safely, *(tactical.together(situation, choice, ready) or (choice.command(me, why),)))
