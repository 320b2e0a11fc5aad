"""What things are worth to a cunning creature: each fighter by the blows that it can still take."""

from solo.ai import condition_worth
from solo.ai.cunning.threats import Threats
from solo.ai.cunning.weights import Weights
from solo.ai.worth import Worth
from solo.combat import harm
from solo.combat.core import Fight
from solo.dice.odds import average
from solo.model.creature import Creature
from solo.model.traits import Condition

# A poor, a middling and a good roll of the damage dice, against their mean.
_ROLLS = (0.55, 1.0, 1.45)
_LIGHTEST_BLOW = 2.0
# The share of the damage aimed at it that hiding spares a creature.
_HIDING = 0.4
# The share of a condition's healing that comes when it is needed.
_TIMELY = 0.6


class CunningWorth(Worth):
    """A wound is worth what it takes off its victim's worth, so overkill and token healing gain nothing."""

    __slots__ = ("_blow", "_fighters", "threats", "weights")

    def __init__(self, fight: Fight, side: str, known: list[Creature], weights: Weights) -> None:
        super().__init__(fight, side)
        self.weights, self.threats = weights, Threats(self, known)
        self._blow = max(_LIGHTEST_BLOW, sum(one.stats.menace for one in known) / len(known))
        self._fighters: dict[Creature, tuple[float, float, float]] = {}

    def wound(self, creature: Creature, damage: float) -> float:
        rate, rises, coming = self._fighter(creature)
        hp = max(0.5, creature.hp + creature.temp_hp - coming)
        after = sum(self._stamina(hp - roll * damage, rises) for roll in _ROLLS) / len(_ROLLS)
        return rate * (self._stamina(hp, rises) - after)

    def stray_wound(self, creature: Creature, damage: float) -> float:
        if not (creature.hp and damage):
            return 0.0
        return self._put_off(self.weights.lingering) * self.wound(creature, damage)

    def out(self, creature: Creature) -> float:
        rate, rises, _ = self._fighter(creature)
        return rate * self._stamina(creature.hp, rises)

    def healing(self, creature: Creature, amount: float) -> float:
        weights = self.weights
        if creature.life == "staggered":
            return weights.scale * weights.raising * creature.stats.menace * self._stamina(amount, 0)
        rate, rises, _ = self._fighter(creature)
        gain = self._stamina(creature.hp + amount, rises) - self._stamina(creature.hp, rises)
        return weights.healing * rate * gain

    def needs_healing(self, creature: Creature, amount: float) -> bool:
        return super().needs_healing(creature, amount) or creature.hp + amount <= creature.sheet.hp

    def while_it_lasts(self, bearer: Creature, condition: Condition) -> float:
        """By the blows that this bearer stands to deal and take, so a mark goes on the one to be hit."""
        if not bearer.fighting:
            return super().while_it_lasts(bearer, condition)
        weights, bans, turns = self.weights, condition.forbids, condition_worth.turns(condition)
        dealt, taken = condition_worth.shares(condition, bearer.stats, True)
        if bearer.zone == "backline":
            dealt -= weights.stuck * ("sight" in bans)
        elif ("move" in bans or "approach" in bans) and not self.fight.adjacent_enemies(bearer):
            dealt -= weights.stuck
        dealt = max(-1.0, dealt) * self.fight.rules.actions_a_turn
        taken += _HIDING * ("unseen" in condition.grants)
        worth = (
            weights.deals * (weights.lost_turn if "act" in bans else 1) * dealt * self.threats.dealt(bearer)
        )
        worth += taken and weights.takes * taken * self.threats.taken(bearer)
        worth *= min(1.0, turns) + self._put_off(weights.later) * max(0.0, turns - 1)
        if condition.heal and harm.can_heal(bearer):
            mended = min(turns * average(condition.heal), bearer.sheet.hp - bearer.hp + _LIGHTEST_BLOW)
            worth += _TIMELY * self.healing(bearer, mended)
        return worth + condition_worth.modifiers(condition)

    def _put_off(self, share: float) -> float:
        """With more actions to a turn, more is settled before the next one."""
        return share / self.fight.rules.actions_a_turn

    def _fighter(self, creature: Creature) -> tuple[float, float, float]:
        """Its worth for each unit of stamina, the times it will get up, and the damage that it has coming."""
        if creature not in self._fighters:
            weights, conditions = self.weights, self.fight.catalog.conditions
            rate = weights.scale * self.fall(creature) * (weights.friend if creature.side == self.side else 1)
            # `fall` grows in step with its damage, which is too rough a figure to be trusted so far.
            rate *= ((creature.stats.menace + 0.5) / self._blow) ** (weights.danger - 1)
            coming = sum(average(dice) for id in creature.conditions if (dice := conditions[id].damage))
            self._fighters[creature] = rate, self.fight.rules.advice.rises(self.fight, creature), coming
        return self._fighters[creature]

    def _stamina(self, hp: float, rises: float) -> float:
        """It grows ever more slowly, so that fire is focused on the hurt."""
        chance, weights = 1.0, self.weights
        if hp <= 0:
            chance, hp, rises = min(1.0, rises), 1, max(0.0, rises - 1)
        stamina: float = (hp / self._blow + weights.last_blow + weights.rise * rises) ** weights.curve
        return chance * stamina
