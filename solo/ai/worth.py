"""What things are worth to one side, all in hit points."""

from collections.abc import Iterable

from solo.ai import condition_worth, consequences, recurring
from solo.ai.consequences import Consequence
from solo.ai.goals import VICTORY, goal_of
from solo.ai.supposing import supposing
from solo.combat import attacks, morale
from solo.combat.core import Fight
from solo.dice.odds import average
from solo.language import Scope
from solo.model.creature import ActiveCondition, Creature
from solo.model.sheet import Sheet, goes_by
from solo.model.stats import PowerStats
from solo.model.terms import FOES, HEROES
from solo.model.traits import Condition

# How many more turns of damage it saves to put an enemy down.
_TURNS_SAVED = 3.0
# What a hit point is worth apart from that.
_PLAIN_DAMAGE = 0.3
# Below this many hit points, a creature is unlikely to outlast a condition.
_LASTING_HP = 8
# A test of nerve comes a turn late, and may be undone by a rally.
_NERVE_SHARE = 0.6


class Worth:
    """`fall`, `wound` and `hit` are losses to the creature's own side. `of` is a gain to this one."""

    __slots__ = ("_conditions", "_falls", "_looking_ahead", "fight", "goal", "side")

    def __init__(self, fight: Fight, side: str) -> None:
        self.fight, self.side, self.goal = fight, side, goal_of(fight)
        self._falls: dict[Creature, float] = {}
        self._conditions: dict[tuple[Creature, str], float] = {}
        self._looking_ahead = False  # Triggers are weighed one deep, since they can refer to each other.

    def stake(self, creature: Creature) -> float:
        return self.goal.stakes.get(creature.id, 0.0) if self.goal else 0.0

    def wanted_alive(self, creature: Creature) -> bool:
        return self.goal is not None and self.side == HEROES and creature.id in self.goal.wanted_alive

    def wanted_dead(self, creature: Creature) -> bool:
        return self.goal is not None and creature.id in self.goal.wanted_dead

    def fall(self, creature: Creature) -> float:
        """Of its being out of the fight."""
        worth = self._falls.get(creature)
        if worth is None:
            worth = self._falls[creature] = _blows_saved(creature) + self.stake(creature)
            if creature.sheet.leader:
                worth += self.rout(creature)
            if creature.stats.when and recurring.recurring_of(creature.stats).spreads:
                worth += _TURNS_SAVED * max(0.0, self._each_round(creature, to_others=True))
            self._falls[creature] = worth
        return worth

    def out(self, creature: Creature) -> float:
        """Of its giving up or running off, with the hit points that it has."""
        return self.fall(creature) + _PLAIN_DAMAGE * creature.hp

    def rout(self, leader: Creature) -> float:
        """Of the followers who would break if it fell."""
        followers = [one for one in self.fight.standing[leader.side] if morale.can_shake(one, "leader")]
        return sum(
            _NERVE_SHARE * break_chance(one) * (_blows_saved(one) + _PLAIN_DAMAGE * one.hp)
            for one in followers
            if one is not leader
        )

    def wound(self, creature: Creature, damage: float) -> float:
        """The nearer it is to falling the more a hit counts, which focuses fire."""
        hp = creature.hp + creature.temp_hp
        if damage >= hp:
            return self.fall(creature) + _PLAIN_DAMAGE * hp
        # A first wound counts for more than its share, since it invites the rest.
        share: float = (damage / hp) ** 0.75
        return self.fall(creature) * share + damage * _PLAIN_DAMAGE

    def stray_wound(self, creature: Creature, damage: float) -> float:
        """Of damage that nobody will follow up."""
        return self.out(creature) * min(1.0, damage / creature.hp) if creature.hp else 0.0

    def healing(self, creature: Creature, amount: float) -> float:
        if creature.life == "staggered":
            return 12 + 2 * creature.stats.menace
        return amount * (self.fall(creature) / (creature.hp + amount) + 0.2)

    def needs_healing(self, creature: Creature, amount: float) -> bool:
        return morale.is_badly_hurt(creature)

    def hit(self, target: Creature, weapon: PowerStats) -> float:
        """Of one hit, with its conditions and the attacks that follow it."""
        power, damage = weapon.power, attacks.damage_on_hit(self.fight, target, weapon)
        worth = self.wound(target, damage)
        if damage < target.hp:
            worth *= 1 + len(power.then)
            if target.conditions and damage:
                ended = [
                    id for id in target.conditions if "damaged" in self.fight.catalog.conditions[id].ends
                ]
                worth -= self.conditions(target, (), ended)
            if power.inflicts or power.cures:
                lasting = min(1.0, (target.hp - damage) / _LASTING_HP)
                worth -= lasting * self.conditions(target, power.inflicts, power.cures)
        return worth

    def conditions(self, bearer: Creature, gained: Iterable[str], lost: Iterable[str] = ()) -> float:
        """To the bearer, of gaining some and losing others."""
        worth = 0.0
        for id in gained:
            if id not in bearer.conditions and id not in bearer.sheet.immune:
                worth += self._known_condition(bearer, id)
        for id in lost:
            if id in bearer.conditions:
                worth -= self._known_condition(bearer, id)
        return worth

    def _known_condition(self, bearer: Creature, id: str) -> float:
        if self._looking_ahead:  # Things are not as they stand.
            return self._condition(bearer, id)
        if (bearer, id) not in self._conditions:
            self._conditions[bearer, id] = self._condition(bearer, id)
        return self._conditions[bearer, id]

    def _condition(self, bearer: Creature, id: str) -> float:
        condition = self.fight.catalog.conditions[id]
        turns, worth = condition_worth.turns(condition), 0.0
        if bearer.stats.when or condition.when:
            worth += self.trigger_change(bearer, id)
        if condition.when and not self._looking_ahead:
            worth += self._in_an_exchange(bearer, id)
        worth = worth * turns + self.while_it_lasts(bearer, condition)
        if condition.damage and condition.type not in bearer.sheet.immune:
            worth -= self.stray_wound(bearer, turns * average(condition.damage))
        return worth

    def while_it_lasts(self, bearer: Creature, condition: Condition) -> float:
        """To the bearer, leaving out its damage and its triggers."""
        in_melee = "move" in condition.forbids and bool(self.fight.adjacent_enemies(bearer))
        return condition_worth.turns(condition) * condition_worth.each_turn(condition, bearer.stats, in_melee)

    def trigger_change(self, bearer: Creature, id: str) -> float:
        """To the bearer, each round, of what its triggers do with this condition and not without."""
        has_its_own = not self.fight.catalog.conditions[id].when.keys().isdisjoint(recurring.MOMENTS)
        if self._looking_ahead or not (has_its_own or recurring.recurring_of(bearer.stats).turns_on(id)):
            return 0.0
        others = {other: held for other, held in bearer.conditions.items() if other != id}
        worths = []
        for conditions in (others | {id: ActiveCondition()}, others):
            # It will be hurt by then, so that any healing counts.
            with (
                supposing(bearer, conditions=conditions, hp=max(1, min(bearer.hp, bearer.sheet.hp // 2))),
                supposing(bearer, stats=self.fight.rules.stats_for(bearer)),
            ):
                worths.append(self._each_round(bearer))
        return worths[0] - worths[1]

    def _in_an_exchange(self, bearer: Creature, id: str) -> float:
        """To the bearer, of what the condition's triggers add to a blow each way with its nearest enemy."""
        fight, own = self.fight, bearer.stats.shot if bearer.zone == "backline" else bearer.stats.melee
        moments = fight.catalog.conditions[id].when.keys()
        suffers, deals = moments & consequences.TO_A_TARGET, moments & consequences.BY_AN_ATTACKER
        enemies = fight.nearest_enemies(bearer) if (suffers or deals) and bearer.fighting else []
        if not enemies:
            return 0.0
        sign, enemy = 1 if bearer.side == self.side else -1, enemies[0]

        def added(user: Creature, target: Creature, weapon: PowerStats) -> float:
            found = consequences.of_power(fight, user, target, weapon, user.at)
            return sign * sum(self.of(one) for one in found if one.cause.source == id and one.loses != (id,))

        with (
            supposing(self, _looking_ahead=True, _falls=dict(self._falls)),
            supposing(bearer, conditions=bearer.conditions | {id: ActiveCondition()}),
            supposing(bearer, stats=fight.rules.stats_for(bearer)),
        ):
            arms = [arm for arm in (*enemy.stats.weapons.values(), *enemy.stats.powers.values()) if arm.mean]
            suffered = min((added(enemy, bearer, arm) for arm in arms if suffers), default=0.0)
            return suffered + (added(bearer, enemy, own) if own and deals else 0.0)

    def _each_round(self, creature: Creature, to_others: bool = False) -> float:
        """To its own side, of what its triggers do in a round."""
        if self._looking_ahead:
            return 0.0
        found = consequences.each_round(self.fight, creature)
        with supposing(self, _looking_ahead=True, _falls=dict(self._falls)):
            worth = sum(self.of(one) for one in found if not (to_others and one.target is creature))
        return worth if creature.side == self.side else -worth

    def of(self, consequence: Consequence) -> float:
        target = consequence.target
        if target is None:
            return consequence.chance * self._to_the_fight(consequence)
        if target.life == "dead" or target.morale == "surrendered":
            return 0.0
        worth = self.conditions(target, consequence.gains, consequence.loses)
        worth -= self.stray_wound(target, consequence.damage)
        if consequence.healing:
            worth += self.healing(target, consequence.healing)
        return consequence.chance * (worth if target.side == self.side else -worth)

    def _to_the_fight(self, consequence: Consequence) -> float:
        fight, due = self.fight, consequence.cause
        effect, caller = due.effect, fight.creatures.get(due.actor) if due.moment else None
        for_heroes = self.goal.gain_from(effect) if self.goal else 0.0
        if effect.outcome:
            for_heroes += VICTORY if effect.outcome == "won" else -VICTORY
        for foe in fight.enemies[HEROES] if effect.shake else ():
            if any(name == "all" or goes_by(name, foe.id, foe.side) for name in effect.shake):
                for_heroes += (
                    morale.can_shake(foe, "clock") * _NERVE_SHARE * break_chance(foe) * self.out(foe)
                )
        worth = for_heroes if self.side == HEROES else -for_heroes
        for recruit in Scope(fight.world, fight.catalog, due).recruits(effect.spawn) if effect.spawn else ():
            side = caller.side if caller and recruit.side == FOES else recruit.side
            # One more counts for less in a crowd, or a summoner would never do anything else.
            crowd = len(fight.standing.get(side, ())) / max(1, len(fight.enemies.get(side, ())))
            worth += _newcomer(recruit.sheet) / max(1.0, crowd) ** 2 * (1 if side == self.side else -1)
        return worth


def balance(fight: Fight, side: str) -> float:
    """How many times as strong as its enemies a side is, by what each deals times what it can take."""
    strengths = []
    for members in (fight.standing[side], fight.enemies[side]):
        fighters = [creature for creature in members if creature.morale != "fleeing"]
        strengths.append(sum(one.stats.menace for one in fighters) * sum(one.hp for one in fighters))
    return strengths[0] / max(1.0, strengths[1])


def break_chance(creature: Creature) -> float:
    score = morale.score(creature)
    return 0.0 if score is None else morale.break_chance(score)


def _blows_saved(creature: Creature) -> float:
    if creature.morale == "fleeing" or creature.life != "up":
        return 0.5
    return _TURNS_SAVED * (creature.stats.menace + 0.5)


def _newcomer(sheet: Sheet) -> float:
    damage = max((average(attack.damage) for attack in sheet.attacks.values() if attack.damage), default=0.0)
    return _TURNS_SAVED * (damage + 1) / 2 + _PLAIN_DAMAGE * sheet.hp
