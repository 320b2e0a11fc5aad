"""The riposte rules: order of play, action budget and numbers."""

from itertools import groupby

from solo.combat import initiative
from solo.combat.actions import equipment, registry
from solo.combat.context import Context
from solo.combat.costs import MINOR, NOTHING, Cost
from solo.combat.fight import Fight
from solo.combat.ruleset import Comeback, Odds, Ruleset, Switch
from solo.combat.stats import fights_by_skill, named, total
from solo.model.creature import Creature
from solo.model.events import Occasion, Result, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats
from solo.model.terms import Attribute, Rank
from solo.model.traits import Grant
from solo.rules.riposte import actions, interrupts, recovery, resolution

ATTACK_BONUS: dict[Rank, int] = {"untrained": -5, "trained": 0, "expert": 3, "master": 8}
RANK_BONUS: dict[Rank, int] = {"untrained": 0, "trained": 0, "expert": 3, "master": 8}
_A_RECOVERY_ROLL = 1.5


class Riposte(Ruleset):
    name = "riposte"
    summary = "One at a time, and every attack is opposed: block it, dodge it or counter it."
    switches = {"steep_recovery": Switch("Recovery gets harder faster: 10, 11, 13, 16 and so on.")}
    actions = registry(*equipment.ACTIONS, *actions.ACTIONS)
    costs = {
        "sustain": MINOR, "quick": MINOR, "door": MINOR, "take": MINOR, "swap": MINOR, "draw": MINOR,
        "sheathe": MINOR, "load": MINOR, "fetch": MINOR, "drag": MINOR, "glance": MINOR,
        "drop": NOTHING, "speak": NOTHING, "recover": NOTHING,
    }  # fmt: skip
    budget_words = ("action", "bonus", "reaction")
    verb_names = {"withdraw": "disengage", "defend": "dodge"}
    helps_from_afar = False
    rewards_waiting = True
    pointers = {"luck": "`help` a friend, `hide` or `pounce` to attack with advantage."}

    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        quickest: list[Creature] = []
        if fight.state.first:
            order = initiative.as_listed(fight, fight.state.first)
        else:
            order = _roll_initiative(fight, initiative.combatants(fight), quickest)
        twice = [creature for creature in order if creature in quickest for _ in range(2)]
        opening = twice + [creature for creature in order if creature not in quickest]
        return initiative.turns(
            [creature for creature in opening if not creature.surprised]
        ), initiative.turns(order)

    def start_round(self, fight: Fight) -> None:
        if fight.round == 1:
            initiative.hand_out_reactions(fight)

    def refresh(self, creature: Creature) -> None:
        creature.actions = creature.minor = creature.reactions = 1
        creature.surprised = False
        creature.readied = ()

    def power_cost(self, creature: Creature, weapon: PowerStats) -> Cost:
        power = weapon.power
        cost = Ruleset.power_cost(self, creature, weapon)
        unloaded = power.loading and creature.unloaded
        stored = power.kind == "item" and "grenade" not in power.tags and creature.held != power.id
        if unloaded or (stored and not power.quick):
            return cost.plus(MINOR)
        if "dual-wield" in creature.stats.grants and "light" in power.tags:
            return cost
        return equipment.with_drawing(cost, self.costs, creature, weapon)

    def payable(self, creature: Creature, cost: Cost) -> Cost | None:
        if cost.actions > creature.actions and "double-up" in creature.stats.grants and not cost.minor:
            cost = Cost(cost.actions - 1, 1, cost.reactions, cost.moves)
        return Ruleset.payable(self, creature, cost)

    def budget(self, creature: Creature) -> list[str]:
        left = (
            ("action", creature.actions), ("bonus", creature.minor),
            (f"move {5 * creature.movement}ft", creature.movement), ("reaction", creature.reactions),
        )  # fmt: skip
        return [word for word, count in left if count]

    def accuracy(
        self, creature: Creature, power: Power, rank: Rank, attribute: Attribute
    ) -> tuple[Parts, int]:
        if fights_by_skill(creature, rank):
            return named(("skill", creature.sheet.skill - 10)), 0
        return named((attribute, getattr(creature.sheet, attribute)), (rank, ATTACK_BONUS[rank])), 0

    def aptitude(self, rank: Rank) -> tuple[Parts, int]:
        return self.damage_bonus(rank), 0

    def damage_bonus(self, rank: Rank) -> Parts:
        return named((rank, RANK_BONUS[rank]))

    def guards(self, creature: Creature, aptitudes: dict[str, Rank]) -> dict[str, Parts]:
        sheet = creature.sheet
        if sheet.ac is not None and not creature.in_party and not aptitudes.keys() & {"block", "dodge"}:
            return dict.fromkeys(("block", "dodge"), named(("ac", sheet.ac - 10)))
        block, dodge = (self.damage_bonus(aptitudes.get(name, "untrained")) for name in ("block", "dodge"))
        return {
            "block": named(("might", sheet.might), ("shield", sheet.shield)) + block,
            "dodge": named(("dexterity", sheet.dexterity)) + dodge,
        }

    def spell_ban(self, creature: Creature, power: Power) -> str | None:
        mastered = "high-spells" in creature.stats.grants or creature.stats.aptitudes.get("spell") == "master"
        if power.rank in ("expert", "master") and creature.in_party and not mastered:
            return f"{power.called} is of {power.rank} rank, and takes the Spell Master feat."
        return None

    @staticmethod
    def judge(natural: int, second: int, spare: int, keen: bool) -> Result:
        return "success" if spare >= 0 else "failure"

    def odds(
        self,
        fight: Fight,
        attacker: Creature,
        target: Creature,
        weapon: PowerStats,
        at: int,
        occasion: Occasion,
    ) -> Odds:
        return resolution.odds(fight, attacker, target, weapon, at)

    def resolve(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion
    ) -> None:
        resolution.resolve(fight, attacker, target, weapon)

    def follow_ups(self, attacker: Creature, weapon: PowerStats) -> tuple[str, ...]:
        if "dual-wield" in attacker.stats.grants and "light" in weapon.power.tags:
            light = [
                id
                for id, other in attacker.stats.weapons.items()
                if "light" in other.power.tags and other is not weapon
            ]
            return (*weapon.power.then, *light[:1])
        return weapon.power.then

    def threat(self, melee: PowerStats, grants: frozenset[Grant]) -> int:
        return 2 if "sentinel" in grants else 1

    def reaction_price(self, fight: Fight, creature: Creature) -> float:
        return 3.0 if creature.readied else 0.0

    def comeback(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, odds: Odds
    ) -> Comeback | None:
        return resolution.comeback(fight, attacker, target, weapon, at)

    def allows(self, fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None = None) -> bool:
        return interrupts.allows(fight, actor, deed, weapon)

    def fall(self, context: Context, creature: Creature) -> None:
        recovery.fall(context, creature)

    def reserve(self, creature: Creature) -> float:
        return _A_RECOVERY_ROLL * recovery.rolls_left(creature) if recovery.can_recover(creature) else 0.0

    def while_down(self, fight: Fight, creature: Creature) -> None:
        recovery.try_to_wake(fight, creature)


def _roll_initiative(fight: Fight, creatures: list[Creature], quickest: list[Creature]) -> list[Creature]:
    """Highest first, and those who tie roll again among themselves. Notes who rolled a natural 20."""
    rolled = {}
    for creature in creatures:
        natural = fight.rolls.die(20, creature.id, "initiative")
        parts = named(("dexterity", creature.sheet.dexterity)) + creature.stats.bonus.get("initiative", ())
        rolled[creature.id] = natural + total(parts)
        result: Result = "critical" if natural == 20 else "success"
        fight.emit(
            Roll("initiative", creature.id, rolled[creature.id], None, result, natural, (natural,), parts)
        )
        if natural == 20:
            quickest.append(creature)
    order = []
    for _, level in groupby(sorted(creatures, key=lambda c: -rolled[c.id]), key=lambda c: rolled[c.id]):
        tied = list(level)
        order += _roll_initiative(fight, tied, []) if len(tied) > 1 else tied
    return order
