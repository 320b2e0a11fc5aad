"""An attack under riposte: the target picks a reaction, and then both roll, the attacker first."""

from functools import lru_cache

from solo.board import squares_in
from solo.combat import attacks, checks, landing, movement, routes, triggers
from solo.combat.actions.equipment import held_weapons
from solo.combat.core import Fight
from solo.combat.odds import Check, Comeback, Judge, Odds
from solo.combat.stats import total
from solo.model.commands import DECLINE, PASS, Option, Question
from solo.model.creature import Creature
from solo.model.events import Attack, Notice, Roll
from solo.model.fight import Turn
from solo.model.stats import PowerStats, Stats
from solo.rules.riposte import ammunition, opposed, wording
from solo.rules.riposte.state import UNLOADED

UNOPPOSED = 10
_DODGE_MOVE = 6  # Squares: 30 feet.
_HELPED = "helped"
_ENEMIES_LISTED = 4
_EXTRA_TURN_WORTH = 4.0

_Counter = tuple[PowerStats, Check]  # What a counterattack would be made with, and its roll.


def _attack_check(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int) -> Check:
    favored, hindered = attacks.edges(fight, attacker, target, weapon, at)
    if _HELPED in favored and not _is_helped_against(fight, attacker, target):
        favored = tuple(cause for cause in favored if cause != _HELPED)
    return Check("attack", attacker, weapon.id, weapon.accuracy, UNOPPOSED, UNOPPOSED, favored, hindered)


def _is_helped_against(fight: Fight, attacker: Creature, target: Creature) -> bool:
    """A friend's help counts only against an enemy who is next to that friend."""
    helper = fight.creatures.get(attacker.conditions[_HELPED].source)
    if helper is None or helper is attacker or helper.side != attacker.side:
        return True
    return helper.fighting and fight.distance(helper, target) <= 1


def _unconscious(target: Creature) -> bool:
    return "act" in target.stats.forbids and "move" in target.stats.forbids


def _can_defend(target: Creature) -> bool:
    return not target.surprised and "react" not in target.stats.forbids


@lru_cache(maxsize=256)
def _defences(stats: Stats, weapon: PowerStats, edge: int) -> dict[str, float]:
    """The chance of being hit through each free defence that these stats have."""
    unblockable = (
        weapon.power.kind == "spell" or "grenade" in weapon.power.tags or "spell" in weapon.power.tags
    )
    return {
        name: opposed.lands(weapon.to_hit - total(parts), edge)
        for name, parts in stats.guards.items()
        if not (unblockable and name == "block")
    }


def odds(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int) -> Odds:
    """Against the better of the target's Block and Dodge."""
    if _unconscious(target):
        return Odds(1.0)
    check = _attack_check(fight, attacker, target, weapon, at)
    if not _can_defend(target):
        return checks.odds_of(fight, check)
    return Odds(min(_defences(target.stats, weapon, check.edge).values()))


def resolve(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats) -> None:
    if _unconscious(target):
        attacks.hit(fight, attacker, target, weapon)
        return
    check = _attack_check(fight, attacker, target, weapon, attacker.at)
    reaction, counter = PASS, None
    if _can_defend(target):
        counter = _counter_open_to(fight, target, attacker, attacker.at) if target.reactions else None
        reaction = _choose_reaction(fight, check, target, weapon, counter)
    attack = checks.throw(fight, check)
    fight.emit(attack)
    if reaction == "counter" and counter:
        _counter(fight, attacker, target, weapon, counter, attack)
        return
    defense = None
    if reaction != PASS:
        parts = target.stats.guards[reaction]
        defense = checks.throw(
            fight, Check("defense", target, reaction, parts, attack.total, attack.total + 1)
        )
        if defense.natural == 20:
            defense.result = "critical"
        attack.against = attack.needs = defense.total
        attack.result = "failure" if defense.succeeded else "success"
        fight.emit(defense)
    if attack.succeeded:
        _hit(fight, attacker, target, weapon, attack)
    else:
        attacks.miss(fight, attacker, target, weapon, defense.name if defense else "")
    if defense and defense.natural == 20 and target.fighting:
        (_perfect_block if reaction == "block" else _perfect_dodge)(fight, target, attacker)


def _hit(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, roll: Roll, halved_by: str = ""
) -> None:
    """A natural 20 adds no damage, but sets off whatever waits for a critical."""
    dealt = attacks.hit(fight, attacker, target, weapon, halved_by=halved_by)
    if roll.natural == 20:
        triggers.fire(fight, attacker, "critical", target.id, dealt, weapon.power.type)


def _choose_reaction(
    fight: Fight, check: Check, target: Creature, weapon: PowerStats, counter: _Counter | None
) -> str:
    attacker, edge, stake = check.actor, check.edge, attacks.stake(fight, target, weapon)
    defences, safest, standing_still = _free_options(
        fight.rules.judge(attacker), target.stats, weapon, edge, stake
    )
    options, matters = (*defences, standing_still), False
    if counter:
        own, own_check = counter
        ways = opposed.counter_odds(own.to_hit - weapon.to_hit, edge, own_check.edge)
        dealt = ways.hits * attacks.stake(fight, attacker, own)
        dealt += (
            ways.turned * attacks.damage_on_hit(fight, attacker, weapon) + ways.natural * _EXTRA_TURN_WORTH
        )
        worth = dealt - ways.lands * stake - fight.rules.advice.reaction_price(fight, target)
        outlook = wording.OUTLOOKS["counter"]
        options = (
            *defences,
            Option("counter", worth, ways.hits, ways.rungs, outlook),
            standing_still,
        )
        matters = worth > safest.worth - 2
    prompt = wording.REACTION + " {outlook}." * (len(options) == 2)
    return fight.ask(
        Question("reaction", target.id, options, attacker.id, weapon.id, matters, safest.id, prompt=prompt)
    )


@lru_cache(maxsize=256)
def _free_options(
    judge: Judge, stats: Stats, weapon: PowerStats, edge: int, stake: float
) -> tuple[tuple[Option, ...], Option, Option]:
    """The defences, the safest of them, and standing still."""
    hits = _defences(stats, weapon, edge)
    options = {
        name: Option(name, -hit * (stake + 0.01), 1 - hit, (), wording.OUTLOOKS[name])
        for name, hit in hits.items()
    }
    unopposed = checks.chances(judge, UNOPPOSED, weapon.to_hit, edge, 0).success
    # Standing still is never the AI's choice, even when the defence is a poor one.
    standing_still = Option(PASS, -1000.0, 1 - unopposed)
    return tuple(options.values()), options[min(hits, key=hits.__getitem__)], standing_still


def _counter_open_to(fight: Fight, creature: Creature, attacker: Creature, at: int) -> _Counter | None:
    weapon = attacks.return_weapon(fight, creature, attacker, False, at) or attacks.return_weapon(
        fight, creature, attacker, True, at
    )
    if weapon is None or (weapon.power.loading and UNLOADED(creature)):
        return None
    return weapon, _attack_check(fight, creature, attacker, weapon, creature.at)


def comeback(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int
) -> Comeback | None:
    counter = _counter_open_to(fight, target, attacker, at) if _can_defend(target) else None
    if counter is None:
        return None
    own, check = counter
    if own.ranged and fight.distance(attacker, target, at) <= 1:
        # The attacker may not be there yet.
        check.hindered += ("enemy adjacent",)
    edge = _attack_check(fight, attacker, target, weapon, at).edge
    ways = opposed.counter_odds(own.to_hit - weapon.to_hit, edge, check.edge)
    answer, turned = (attacks.damage_on_hit(fight, attacker, arm) for arm in (own, weapon))
    returned = ways.hits + ways.turned
    return Comeback(ways.lands, 1.0, returned, (ways.hits * answer + ways.turned * turned) / returned)


def _counter(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, answer: _Counter, attack: Roll
) -> None:
    """Both blows are in the air at once, so the counter lands even if its maker falls."""
    own, check = answer
    target.reactions -= 1
    UNLOADED.set(target, UNLOADED(target) or own.power.loading)
    check.purpose, check.against, check.needs = "counter", attack.total, attack.total
    counter = checks.throw(fight, check)
    rung = opposed.rung(counter.natural, counter.total - attack.total)
    turned = rung in ("redirect", "natural")
    attack.against, attack.needs, attack.result = counter.total, None, "failure" if turned else "success"
    if rung == "natural":
        counter.result = "critical"
    fight.emit(counter)
    if turned:
        attacks.miss(fight, attacker, target, weapon, "counter", wholly=True)
    else:
        _hit(fight, attacker, target, weapon, attack, "counter" * (rung == "half"))
    if rung != "fails":
        fight.emit(Attack(target.id, attacker.id, own.id, "counter"))
        _hit(fight, target, attacker, own, counter)
    ammunition.spend(fight, target, own)
    triggers.fire(fight, target, "attacked", attacker.id)
    if turned:
        _redirect(fight, attacker, target, weapon)
    if rung == "natural" and target.fighting:
        fight.emit(Notice("extra-turn", target.id))
        fight.state.cutting_in += (Turn(target.side, target.id, "extra"),)


def _redirect(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats) -> None:
    victims = {
        f"redirect {enemy.id}": enemy
        for enemy in fight.known_enemies(target)
        if enemy is attacker or (fight.distance(target, enemy) <= weapon.reach and fight.sees(target, enemy))
    }
    if not victims:
        return
    options = (
        DECLINE,
        *(Option(id, attacks.stake(fight, enemy, weapon) + 0.01) for id, enemy in victims.items()),
    )
    victim = victims.get(
        fight.ask(
            Question(
                "redirect",
                target.id,
                options,
                attacker.id,
                weapon.id,
                len(victims) > 1,
                prompt=wording.REDIRECT,
            )
        )
    )
    if victim:
        fight.emit(Attack(attacker.id, victim.id, weapon.id, "redirected"))
        attacks.hit(fight, attacker, victim, weapon)


def _perfect_block(fight: Fight, blocker: Creature, attacker: Creature) -> None:
    if not attacker.fighting or fight.distance(blocker, attacker) > 1:
        return
    options = [
        DECLINE,
        Option("grapple", 3.0 if attacker.zone != "frontline" else 1.0, outlook=wording.OUTLOOKS["grapple"]),
    ]
    if held_weapons(attacker):
        options.append(Option("disarm", 2.0, outlook=wording.OUTLOOKS["disarm"]))
    answer = fight.ask(
        Question("critical-block", blocker.id, tuple(options), attacker.id, prompt=wording.CRITICAL_BLOCK)
    )
    if answer != PASS:
        landing.inflict(fight, attacker, "grappled" if answer == "grapple" else "disarmed", blocker.id)


def _perfect_dodge(fight: Fight, dodger: Creature, attacker: Creature) -> None:
    """Any square in reach will do. It lists the farthest from the enemy, and one beside each other enemy."""
    near = routes.reach(fight, dodger, _DODGE_MOVE, sticky=fight.ground(dodger).touching(fight.board.doors))
    stops = routes.stops(fight, dodger, near) & ~(1 << dodger.at)
    if not stops:
        return
    away = next(squares_in(routes.farthest(fight, dodger, stops)))
    worths = {away: -1.0 if dodger.zone == "frontline" else 2.0}
    for enemy in fight.nearest_enemies(dodger)[:_ENEMIES_LISTED]:
        beside = near.cheapest(stops & fight.within(enemy, 1, dodger))
        if beside and enemy is not attacker:
            worths.setdefault(beside.bit_length() - 1, -1.0)
    name = fight.board.name
    options = (DECLINE, *(Option(f"move {name(square)}", worth) for square, worth in worths.items()))
    moves = {f"move {name(square)}": square for square in squares_in(stops)}
    answer = fight.ask(
        Question(
            "critical-dodge",
            dodger.id,
            options,
            attacker.id,
            unlisted=tuple(moves),
            prompt=wording.CRITICAL_DODGE,
        )
    )
    if answer != PASS:
        movement.leap(fight, dodger, near.path(moves[answer]), "slip")
