"""What it would cost a creature to run for it."""

from collections import defaultdict
from collections.abc import Iterator

from solo.combat import attacks, landing, routes
from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.events import Occasion
from solo.model.stats import PowerStats

_MOST_ROUNDS = 2  # After that it counts on being out of sight, or forgotten.


def risk(fight: Fight, runner: Creature) -> float:
    """The chance that the strikes and shots it would draw on its way to an exit kill it."""
    alive = {runner.hp + runner.temp_hp: 1.0}  # The chance of having so many hit points left.
    for enemy, weapon, occasion in _drawn(fight, runner):
        hits = attacks.hit_odds(fight, enemy, runner, weapon, occasion=occasion).success
        before, alive = alive, defaultdict(float)
        wounds = landing.damage_chances(runner, weapon)
        for hp, chance in before.items():
            alive[hp] += chance * (1 - hits)
            for amount, share in wounds.items():
                if amount < hp:
                    alive[hp - amount] += chance * hits * share
    return 1 - sum(alive.values())


def _drawn(fight: Fight, runner: Creature) -> Iterator[tuple[Creature, PowerStats, Occasion]]:
    path = routes.far_path(fight, runner, routes.exits_for(fight, runner))
    for enemy, _ in routes.provoked(fight, runner, path):
        if enemy.stats.melee:
            yield enemy, enemy.stats.melee, "opportunity"
    turns = fight.rules.actions_a_turn
    rounds = (routes.path_cost(fight, runner, path) - 1) // max(1, runner.stats.speed * (1 + turns))
    for enemy in fight.enemies[runner.side]:
        shot = attacks.return_weapon(fight, enemy, runner, ranged=True)
        for _ in range(turns * min(rounds, _MOST_ROUNDS)):
            if shot:
                yield enemy, shot, "action"
