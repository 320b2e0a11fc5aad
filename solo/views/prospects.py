"""What it would take a hero to get somewhere or at someone, and what an attack would then be worth."""

from typing import Literal, NamedTuple

from solo.ai.supposing import stand_in
from solo.combat import attacks, routes
from solo.combat.actions.attacking import Aim
from solo.combat.actions.base import is_legal
from solo.combat.core import Fight
from solo.combat.odds import Odds
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.stats import PowerStats
from solo.views.creatures import is_up


class Approach(NamedTuple):
    takes: Literal["nothing", "move", "hurry", "dash", "turns", "no-way"]  # A hurry leaves an action over.
    cost: int  # In squares of movement,
    has: int  # of which the hero has so many.
    end: int

    @property
    def is_in_time(self) -> bool:
        return self.takes in ("nothing", "move", "hurry")


class Prospect(NamedTuple):
    weapon: PowerStats
    approach: Approach
    odds: Odds
    damage: float  # The mean of a hit.
    favored: tuple[str, ...]
    hindered: tuple[str, ...]


def approach(fight: Fight, hero: Creature, goal: int) -> Approach:
    """On this turn if it is the hero's, and otherwise on the next."""
    mover = hero if is_up(fight, hero) else stand_in(fight, hero)
    has, goal = mover.movement, goal & fight.free_squares(hero)
    if goal >> hero.at & 1:
        return Approach("nothing", 0, has, hero.at)
    dash = has + mover.actions * hero.stats.speed
    path = (
        routes.safest_path(fight, mover, goal)
        or routes.safest_path(fight, mover, goal, dash)
        or routes.far_path(fight, mover, goal)
    )
    if not path:
        return Approach("no-way", 0, has, hero.at)
    cost = routes.path_cost(fight, mover, path)
    if cost <= max(has, dash - hero.stats.speed):
        return Approach("move" if cost <= has else "hurry", cost, has, path[-1])
    return Approach("dash" if cost <= dash else "turns", cost, has, path[-1])


def approach_with(fight: Fight, hero: Creature, other: Creature, weapon: PowerStats) -> Approach:
    return approach(fight, hero, fight.vantage(hero, other, weapon, fight.board.everywhere))


def prospect(fight: Fight, hero: Creature, foe: Creature, weapon: PowerStats) -> Prospect:
    """From the square that the order itself would pick, where it could be given now."""
    way = approach_with(fight, hero, foe, weapon)
    verb = (
        "attack" if weapon.id in hero.stats.weapons else "cast" if weapon.id in hero.stats.powers else "use"
    )
    command, at = Command(verb, hero.id, foe.id, using=weapon.id), way.end
    aim = fight.rules.actions[verb].prepare(fight, hero, command) if is_legal(fight, command) else None
    if isinstance(aim, Aim):
        at = aim.path[-1] if aim.path else hero.at
    favored, hindered = attacks.edges(fight, hero, foe, weapon, at)
    flanks = not weapon.ranged and fight.rules.advantage_squares(fight, hero, foe) >> at & 1
    odds = attacks.attack_odds(fight, hero, foe, weapon, at)
    damage = attacks.damage_on_hit(fight, foe, weapon)
    return Prospect(weapon, way, odds, damage, (*favored, *["position"] * flanks), hindered)


def strikers(fight: Fight, hero: Creature) -> list[Creature]:
    """Those who would strike at the hero for stepping out of their reach now."""
    return [foe for foe, _ in routes.watchers(fight, hero, 1 << hero.at) if fight.sees(hero, foe)]
