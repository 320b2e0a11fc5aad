"""What the squad rules tell the AI."""

from solo.combat import attacks
from solo.combat.core import Advice, Fight
from solo.combat.odds import Comeback, Odds
from solo.model.creature import Creature
from solo.model.fight import Turn
from solo.model.stats import PowerStats
from solo.rules.squad import resolution

# What the AI would give, in hit points, to keep its Quick action for these.
_FOR_A_SPELL, _FOR_GETTING_AWAY = 5.0, 3.0


class SquadAdvice(Advice):
    def reaction_price(self, fight: Fight, creature: Creature) -> float:
        if creature.sustaining and creature.sustained_in < fight.round:
            return _FOR_A_SPELL
        still_to_move = creature in fight.active or Turn(creature.side) in fight.state.queue
        return _FOR_GETTING_AWAY if still_to_move and creature.zone != "frontline" else 0.0

    def comeback(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, odds: Odds
    ) -> Comeback | None:
        own = None if weapon.ranged else attacks.return_weapon(fight, target, attacker, at=at)
        if own is None:
            return None
        miss, back = 1 - odds.success, resolution.odds(fight, target, attacker, own, target.at)
        returned = miss * (back.success + back.critical)
        return Comeback(
            odds.success + odds.critical, miss, returned, attacks.damage_on_hit(fight, attacker, own)
        )
