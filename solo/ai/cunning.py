"""The cunning level: of the `gambits` open to it, take the one that comes out best in a `forecast`.

So a move is judged by what it leaves its friends to do, and what it lays them open to. Blasts, healing,
charms, items, shoves and whatever its temperament insists on are left as the tactical level has them.
"""

from solo.ai import tactical, worth, zones
from solo.ai.advancing import holding_a_gap
from solo.ai.choices import Choice
from solo.ai.forecast import Forecast
from solo.ai.gambits import Gambit, gambits
from solo.ai.instincts import Plan, hold, instinct
from solo.ai.outlook import Outlook
from solo.ai.view import View
from solo.combat.core import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats

_FOOTWORK = ("move", "dash", "withdraw", "defend", HOLD)
# A gambit must beat those before it by this much, so that a tie goes to the plainer.
_MARGIN = 0.001
# A strike on the way in can cost the whole plan, which the forecast does not see.
_A_STRIKE = 0.3


def plan(fight: Fight, ready: list[Creature]) -> Plan:
    me = tactical.next_to_act(ready)
    return instinct(fight, me) or _by_the_forecast(View(fight, me), ready)


def _by_the_forecast(view: View, ready: list[Creature]) -> Plan:
    me, usual = view.me, tactical.by_the_odds(view, ready)
    settled = (
        me.stats.temperament.guard or not me.stats.temperament.caution or not (me.actions or me.movement)
    )
    if settled or not (view.enemies and view.patient):
        return usual
    deed = next((command for command in usual if command.verb not in _FOOTWORK), None)
    weapon = _plain_weapon_of(view, deed) if deed else _weapon_to_hand(view)
    if (deed and not weapon) or (not deed and _is_posted_or_about_to_cast(view, usual)):
        return usual
    options = gambits(view, usual, weapon)
    if not options:
        return usual
    forecast = Forecast(view)
    most, best, outlook = 0.0, options[0], None
    for gambit in options:
        after = forecast.after(gambit)
        lead = forecast.lead(after) - _A_STRIKE * len(gambit.strikers)
        if outlook is None or lead > most + _MARGIN:
            most, best, outlook = lead, gambit, after
    assert outlook is not None
    return _commands(view, best, _reason(view, best, forecast, outlook), ready)


def _is_posted_or_about_to_cast(view: View, usual: Plan) -> bool:
    """A plan that does not end the turn may be only the step before a spell."""
    me = view.me
    return bool(me.stats.powers and me.actions and usual[-1].verb != HOLD) or holding_a_gap(view)


def _weapon_to_hand(view: View) -> PowerStats | None:
    rules, me, stats = view.fight.rules, view.me, view.me.stats
    weapon = stats.shot if me.zone == "backline" else stats.melee
    return weapon if weapon and rules.payable(me, rules.power_cost(me, weapon)) else None


def _plain_weapon_of(view: View, deed: Command) -> PowerStats | None:
    """None unless the deed is its main blow, at one enemy who is still fighting."""
    stats = view.me.stats
    weapon = {"attack": stats.weapons, "cast": stats.powers}.get(deed.verb, {}).get(deed.using)
    if weapon is None or weapon.power.target != "enemy" or not view.fight.creatures[deed.target].fighting:
        return None
    power = weapon.power
    return weapon if weapon.mean and not (power.area or power.quick or power.push) else None


def _reason(view: View, gambit: Gambit, forecast: Forecast, outlook: Outlook) -> str:
    """What the forecast showed."""
    target = gambit.target
    if target:
        falls = 1 - outlook.stands[forecast.cast.index(target)]
        if falls > 0.5:
            return f"it reckons that {target.called} will soon be down ({falls:.0%})"
        liking = worth.appeal(view.fight, view.me, target)[1]
        return liking or f"wearing down {target.called} hurts the enemy most, for the risk"
    threats = forecast.threats(gambit.end)
    if not threats:
        return "nobody can get at it there"
    if gambit.guards:
        return f"it expects {threats[0].called} to try for it, and means to be ready"
    if view.gap(gambit.end) <= 1:
        return "it is tying down whom it can"
    if len(threats) == 1:
        return f"only {threats[0].called} can get at it there"
    return "that leaves the enemy the poorest reply"


def _commands(view: View, gambit: Gambit, why: str, ready: list[Creature]) -> Plan:
    """As far as the first roll of the dice. After that it thinks again."""
    me, target, weapon = view.me, gambit.target, gambit.weapon
    if target is None or weapon is None:
        safely = (zones.withdraw(me),) if gambit.withdrawal else ()
        guard = (Command("defend", me.id, why=why),) if gambit.guards else ()
        moves = (*safely, *zones.move(me, gambit.end, why), *guard)
        # If it only stays put after a blow, the blow's reason stands.
        return (*moves, hold(me, why if moves or me.actions else ""))
    verb = "attack" if weapon.id in me.stats.weapons else "cast"
    if gambit.dashes:
        dash = Command("dash", me.id, target.id, "", gambit.square, False, why)
        return (dash, Command(verb, me.id, target.id, weapon.id, NOWHERE, False, why))
    choice = Choice(0.0, verb, target, weapon.id, gambit.square)
    safely = (zones.withdraw(me),) if gambit.withdrawal and view.strikes_drawn(gambit.square) else ()
    return (*safely, *(tactical.together(view, choice, ready) or (choice.command(me, why),)))
