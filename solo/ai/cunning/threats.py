"""Who could hurt whom next turn, and by how much: a rough table, with nobody in anybody's way."""

from msgspec import Struct

from solo.ai.choices.arsenal import arsenal_of
from solo.ai.situation import charge_zone
from solo.ai.worth import Worth
from solo.combat import attacks, powers
from solo.combat.stats import usual_chance
from solo.model.creature import Creature
from solo.model.stats import PowerStats

# What a blow counts for if its target is more than a turn away.
_OUT_OF_REACH = 0.35
# How surely an attacker picks its best target: its choice follows this power of each one's worth.
_FOCUS = 3


class Arms(Struct, gc=False):
    """The hardest-hitting of each kind that a creature could use now."""

    blows: list[PowerStats]  # A shot and then a melee attack, as its zone allows.
    blast: PowerStats | None


class Threats:
    """Its figures are in `worth`'s units, for one action."""

    def __init__(self, worth: Worth, known: list[Creature]) -> None:
        self._worth, self._fight, self._known = worth, worth.fight, known
        self._arms: dict[Creature, Arms] = {}
        self._targets: dict[Creature, dict[Creature, float]] = {}

    def arms(self, creature: Creature) -> Arms:
        if creature not in self._arms:
            usable = [
                arm.weapon
                for arm in arsenal_of(creature.stats).every
                if arm.weapon.mean
                and not (arm.weapon.power.quick or powers.why_unusable(self._fight, creature, arm.weapon))
            ]
            usable.sort(key=lambda weapon: weapon.mean * usual_chance(weapon), reverse=True)
            shots = [weapon for weapon in usable if weapon.ranged]
            melee = [weapon for weapon in usable if not weapon.ranged]
            blows = shots[:1] if shots and creature.zone == "backline" else shots[:1] + melee[:1]
            self._arms[creature] = Arms(blows, next((shot for shot in shots if shot.power.area), None))
        return self._arms[creature]

    def reach(self, attacker: Creature, weapon: PowerStats, target: Creature) -> int:
        """The squares on which the target would be open to this."""
        if not weapon.ranged:
            return charge_zone(self._fight, attacker, target)
        squares = self._fight.within(attacker, attacker.stats.speed + weapon.reach, target)
        return 0 if target.stats.unseen else squares

    def blow(self, weapon: PowerStats, target: Creature) -> float:
        damage = attacks.damage_on_hit(self._fight, target, weapon)
        return usual_chance(weapon) * self._worth.wound(target, damage)

    def targets(self, attacker: Creature) -> dict[Creature, float]:
        """What its best blow at each of its enemies is worth."""
        if attacker not in self._targets:
            found = self._targets[attacker] = {}
            for weapon in self.arms(attacker).blows:
                for target in self._known:
                    if target.side != attacker.side:
                        in_reach = self.reach(attacker, weapon, target) >> target.at & 1
                        blow = self.blow(weapon, target) * (1 if in_reach else _OUT_OF_REACH)
                        found[target] = max(blow, found.get(target, 0.0))
        return self._targets[attacker]

    def dealt(self, creature: Creature) -> float:
        return max(self.targets(creature).values(), default=0.0)

    def taken(self, creature: Creature) -> float:
        total = 0.0
        for attacker in self._known:
            if attacker.side != creature.side and attacker.can_act:
                blows = self.targets(attacker)
                if blow := blows.get(creature):
                    total += blow / sum((other / blow) ** _FOCUS for other in blows.values())
        return total
