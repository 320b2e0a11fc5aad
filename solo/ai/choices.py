"""Every blow, spell and item open to a creature now, each with its worth."""

from collections.abc import Iterator

from msgspec import Struct

from solo.ai import worth
from solo.ai.view import View, one_of, prefer
from solo.board import squares_in
from solo.combat import attacks, checks, falls, harm, powers, routes
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats
from solo.model.terms import Test

_ITEM_PRICE, _LIMITED_USE_PRICE = 2.0, 1.0
# A counter counts for more than its damage: the target has turned a blow to its own use.
_COMEBACK = 1.25
# The best chance to hit that is worth looking for.
_LIKELIEST = 0.9
# A foe has no later fight to save anything for.
_NO_TOMORROW = 0.25


class Choice(Struct, gc=False):
    worth: float
    verb: str
    target: Creature | None
    using: str
    square: int  # To do it from; or, with no target, to aim it at.
    why: str = ""
    chance: float = 1.0
    damage: float = 0.0  # On a hit.
    risk: float = 0.0  # Of a counter.
    withdraws: bool = False  # To get there unscathed.

    def command(self, me: Creature, why: str) -> Command:
        square = NOWHERE if self.square == me.at and self.target else self.square
        return Command(
            self.verb, me.id, self.target.id if self.target else "", self.using, square, False, why
        )


def usable(fight: Fight, me: Creature) -> Iterator[tuple[str, str, PowerStats]]:
    """Verb, id and weapon, for all that it could pay for."""
    stats, rules = me.stats, fight.rules
    for verb, arsenal in (("attack", stats.weapons), ("cast", stats.powers), ("use", stats.items)):
        for id, weapon in arsenal.items():
            plain = weapon is stats.melee or weapon is stats.shot
            if rules.payable(me, rules.power_cost(me, weapon)) is not None and (
                plain or powers.why_unusable(fight, me, weapon) is None
            ):
                yield verb, id, weapon


def choices(view: View, best_only: bool = False) -> list[Choice]:
    """With `best_only`, blows that could not be among the best are not worked out."""
    fight, me = view.fight, view.me
    found: list[Choice] = []
    for verb, id, weapon in usable(fight, me):
        power = weapon.power
        if power.target == "enemy" and not power.area:
            options = _blows(view, verb, id, weapon, best_only)
        elif power.teleport:
            options = _blinks(view, verb, id, weapon)
        elif powers.is_hostile(fight, weapon):
            options = _blasts(view, verb, id, weapon)
        else:
            options = _aids(view, verb, id, weapon)
        if not (power.sustain and me.sustaining):
            priced = power.mana or power.uses or verb == "use"
            found += (
                _less_its_price(me, verb, weapon, options) if priced else [o for o in options if o.worth > 0]
            )
    if fight.board.drops and me.actions:
        found += _shoves(view)
    return _true_to_zone(view, found) if me.stats.melee and me.stats.shot else found


def _less_its_price(
    me: Creature, verb: str, weapon: PowerStats, options: Iterator[Choice]
) -> Iterator[Choice]:
    power = weapon.power
    price = power.mana * worth.MANA + _ITEM_PRICE * (verb == "use") + _LIMITED_USE_PRICE * bool(power.uses)
    price *= 1 if me.in_party else _NO_TOMORROW
    for option in options:
        # Any blow is better than none, whatever it costs.
        option.worth = max(option.worth - price, 0.01 * option.worth if option.damage else 0)
        if option.worth > 0:
            yield option


def _true_to_zone(view: View, found: list[Choice]) -> list[Choice]:
    """It uses the other kind of weapon only if its own is no use. A cornered shooter uses either."""
    me = view.me
    shooter = me.zone == "backline"
    own = [c for c in found if c.verb != "attack" or me.stats.weapons[c.using].ranged == shooter]
    has_own = any(choice.verb == "attack" for choice in own)
    return own if has_own and not (shooter and view.fight.adjacent_enemies(me)) else found


def _blows(view: View, verb: str, id: str, weapon: PowerStats, best_only: bool) -> Iterator[Choice]:
    fight, me = view.fight, view.me
    victims = view.enemies
    if me.sheet.ruthless and not me.is_hero:
        victims = victims + [hero for hero in fight.world.party if hero.life == "staggered"]
    prizes: list[tuple[float, int, Creature, str]] = []
    for enemy in victims:
        if fight.within(enemy, weapon.reach + me.movement, me) >> me.at & 1:
            appeal, why = worth.appeal(fight, me, enemy)
            prize = worth.hit_worth(fight, enemy, weapon) if enemy.life == "up" else 3 * weapon.mean
            prizes.append((-appeal * prize, len(prizes), enemy, why))
    best = 0.0
    for prize, _, enemy, why in sorted(prizes):
        if best_only and -prize * _LIKELIEST < best:
            return
        square = _best_square(view, enemy, weapon)
        if square != NOWHERE:
            choice = _blow(view, Choice(-prize, verb, enemy, id, square, why), enemy, weapon)
            # One that it would have to leave a melee for may yet prove too dear.
            if choice.worth - choice.risk > best and (square == me.at or not fight.adjacent_enemies(me)):
                best = choice.worth - choice.risk
            yield choice


def _blow(view: View, choice: Choice, enemy: Creature, weapon: PowerStats) -> Choice:
    """Turn the worth of a hit into the worth of trying for one."""
    fight, me = view.fight, view.me
    odds = attacks.attack_odds(fight, me, enemy, weapon, choice.square)
    choice.chance, choice.damage = odds.success, attacks.damage_on_hit(fight, enemy, weapon)
    if weapon.power.push and _would_fall(fight, choice.square, me, enemy, weapon.power.push):
        choice.worth, choice.why = choice.worth + worth.wound_worth(enemy, 6), "there is a drop behind them"
    comeback = enemy.reactions and fight.rules.advice.comeback(fight, me, enemy, weapon, choice.square, odds)
    if comeback:
        choice.worth *= comeback.hits
        choice.risk = _COMEBACK * comeback.returned * worth.wound_worth(me, comeback.damage)
    else:
        choice.worth *= odds.success + odds.critical / 2
    return choice


def _best_square(view: View, enemy: Creature, weapon: PowerStats) -> int:
    """To attack from, by its zone's lights, or NOWHERE."""
    fight, me = view.fight, view.me
    here = fight.vantage(me, enemy, weapon, 1 << me.at)
    if weapon.ranged:
        return _firing_square(view, enemy, weapon, here)
    better = fight.rules.advantage_squares(fight, me, enemy)
    better &= fight.free_squares(me) if better else 0
    if here and (here & better or not better or not me.movement):
        return me.at
    squares = fight.vantage(me, enemy, weapon, view.stops)
    if not squares:
        return NOWHERE
    if here:
        # Edge round to the better square only if that draws no strike.
        flanks = view.near.cheapest(squares & better)
        return one_of(flanks) if flanks and not view.strikes_drawn(one_of(flanks)) else me.at
    squares = prefer(squares, better)
    for other in view.enemies:
        if other is not enemy:
            squares = prefer(squares, ~fight.within(other, 1, me))
    return one_of(view.near.cheapest(squares))


def _firing_square(view: View, enemy: Creature, weapon: PowerStats, here: int) -> int:
    fight, me, board = view.fight, view.me, view.fight.board
    if here and not (me.movement and board.cover and board.covered(me.at, enemy.at, enemy.stats.span)):
        return me.at
    clear = view.clear_of_enemies(view.stops)
    fallback = me.at if here else NOWHERE
    # Ring by ring, so that sight is worked out for no more squares than it must be.
    for ring in view.near.rings:
        for square in squares_in(fight.vantage(me, enemy, weapon, ring & clear)):
            if not board.covered(square, enemy.at, enemy.stats.span):
                return square
            fallback = square if fallback == NOWHERE else fallback
    return fallback


def _would_fall(fight: Fight, square: int, me: Creature, enemy: Creature, squares: int) -> bool:
    path = falls.push_path(fight, square, me.stats.span, enemy, squares) if not enemy.sheet.fly else []
    return bool(path and fight.board.drops >> path[-1] & 1)


def _shoves(view: View) -> Iterator[Choice]:
    fight, me = view.fight, view.me
    might = Test("might", "athletics")
    for enemy in fight.adjacent_enemies(me):
        if (
            enemy.stats.span <= me.stats.span
            and enemy in view.enemies
            and _would_fall(fight, me.at, me, enemy, 1)
        ):
            sides = checks.skill_check(fight, me, might), checks.skill_check(fight, enemy, might)
            feet = fight.board.tile(falls.push_path(fight, me.at, me.stats.span, enemy, 1)[0]).feet
            gain = worth.wound_worth(enemy, 0.35 * feet) + enemy.stats.menace / 2
            yield Choice(
                gain * checks.contest_chance(fight, *sides),
                "shove",
                enemy,
                "",
                me.at,
                "there is a drop behind them",
            )


def _blasts(view: View, verb: str, id: str, weapon: PowerStats) -> Iterator[Choice]:
    fight, me = view.fight, view.me
    for centre in [me] if weapon.power.target == "self" else view.enemies:
        square = me.at if centre is me else _best_square(view, centre, weapon)
        if square == NOWHERE:
            continue
        gain, hit = 0.0, 0
        for victim in powers.caught(fight, me, weapon, centre, NOWHERE, square):
            if victim.life == "up" and (victim.side == me.side or not victim.stats.unseen):
                share = attacks.attack_odds(fight, me, victim, weapon, square).success * worth.hit_worth(
                    fight, victim, weapon
                )
                gain += -1.5 * share if victim.side == me.side else share
                hit += victim.side != me.side
        yield Choice(gain, verb, centre, id, square, f"it can catch {hit} at once" if hit > 1 else "")


def _aids(view: View, verb: str, id: str, weapon: PowerStats) -> Iterator[Choice]:
    fight, me, power = view.fight, view.me, weapon.power
    if power.terrain:
        # Bad ground, under whoever is still on the way.
        for enemy in view.enemies[:1]:
            if (
                enemy.zone != "backline"
                and fight.distance(me, enemy) > 3
                and fight.can_reach(me, enemy, weapon)
            ):
                fresh = fight.board.tile(enemy.at).terrain != power.terrain
                yield Choice(enemy.stats.menace * fresh, verb, enemy, id, me.at, "it wants to slow them down")
        return
    if power.target == "square":
        return
    friends = [
        c for c in fight.creatures.values() if c.side == me.side and c.at != NOWHERE and harm.can_heal(c)
    ]
    for ally in [me] if power.target == "self" else friends:
        if not fight.within(ally, weapon.reach + me.movement, me) >> me.at & 1:
            continue
        helped = powers.caught(fight, me, weapon, ally, NOWHERE)
        gain = sum(_aid_worth(view, friend, weapon) for friend in helped)
        squares = gain > 0 and view.near.cheapest(fight.vantage(me, ally, weapon, view.stops))
        if squares:
            why = (
                f"{ally.called} is down"
                if ally.life != "up"
                else "it is needed"
                if power.heal
                else "the edge is worth the time"
            )
            yield Choice(gain, verb, ally, id, one_of(squares), why)


def _aid_worth(view: View, ally: Creature, weapon: PowerStats) -> float:
    power, gain = weapon.power, 0.0
    if power.heal and harm.can_heal(ally):
        healed = min(ally.sheet.hp - ally.hp, (power.heal.lowest + power.heal.highest) / 2 + weapon.added)
        if ally.life == "staggered":
            gain += 12 + 2 * ally.stats.menace
        elif 2 * ally.hp <= ally.sheet.hp:
            gain += healed * (worth.fall_worth(ally) / (ally.hp + healed) + 0.2)
    if power.restores and ally.mana < 2 <= ally.sheet.mana:
        gain += power.restores
    if ally.fighting and view.enemies and view.fight.distance(ally, view.enemies[0]) <= 8:
        gain += worth.conditions_worth(view.fight, ally, weapon)
        # What is meant for a friend goes to one, if there is one to have it.
        gain *= 0.5 if ally is view.me and power.target == "ally" and not power.heal else 1
    return gain


def _blinks(view: View, verb: str, id: str, weapon: PowerStats) -> Iterator[Choice]:
    fight, me = view.fight, view.me
    beside = fight.adjacent_enemies(me)
    if (
        me.zone != "frontline"
        and beside
        and fight.rules.space.has_squares
        and (me.zone == "backline" or not me.actions)
    ):
        squares = fight.board.around(me.at, me.stats.span, weapon.reach) & fight.free_squares(me)
        squares = fight.board.seeing(me.at, me.stats.span, squares & ~routes.known_traps(fight, me))
        away = view.clear_of_enemies(squares, 4) or view.clear_of_enemies(squares, 2)
        if away:
            gain = 4 + sum(enemy.stats.menace for enemy in beside)
            yield Choice(gain, verb, None, id, one_of(away), "it wants to be out of reach")
