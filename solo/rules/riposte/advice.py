"""What the riposte rules tell the AI."""

from solo.combat.core import Advice, Fight
from solo.combat.odds import Comeback, Odds
from solo.model.creature import Creature
from solo.model.stats import PowerStats
from solo.rules.riposte import recovery, resolution
from solo.rules.riposte.state import READIED


class RiposteAdvice(Advice):
    rewards_waiting = True

    def reaction_price(self, fight: Fight, creature: Creature) -> float:
        return 3.0 if READIED(creature) else 0.0

    def comeback(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, odds: Odds
    ) -> Comeback | None:
        return resolution.comeback(fight, attacker, target, weapon, at)

    def rises(self, fight: Fight, creature: Creature) -> float:
        rolls = recovery.rolls_left(creature) if recovery.can_recover(creature) else 0
        return rolls * recovery.chance(recovery.recovery_check(fight, creature)) if rolls > 0 else 0.0
