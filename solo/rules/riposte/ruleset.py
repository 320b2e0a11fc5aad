"""The riposte rules: order of play, action budget and numbers."""

from collections.abc import Iterable
from itertools import groupby

from solo.combat import initiative
from solo.combat.actions import equipment, registry
from solo.combat.common import CommonRules
from solo.combat.core import Ambush, Context, Fight, Switch
from solo.combat.costs import MINOR, NOTHING, Cost, Prices
from solo.combat.odds import Judge, Odds
from solo.combat.stats import fights_by_skill, named, total
from solo.model.creature import Creature
from solo.model.events import Notice, Occasion, Result, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats
from solo.model.terms import Attribute, Rank
from solo.paths import content_root
from solo.rules.riposte import actions, ammunition, interrupts, modifiers, readying, recovery, resolution
from solo.rules.riposte.advice import RiposteAdvice
from solo.rules.riposte.state import FALLS, OUT_FOR, READIED, RECOVERIES_USED, UNLOADED
from solo.rules.riposte.wording import RiposteWording

ATTACK_BONUS: dict[Rank, int] = {"untrained": -5, "trained": 0, "expert": 3, "master": 8}
RANK_BONUS: dict[Rank, int] = {"untrained": 0, "trained": 0, "expert": 3, "master": 8}


class Riposte(CommonRules):
    name = "riposte"
    peril = 1.3
    summary = "One at a time, and every attack is opposed: block it, dodge it or counter it."
    manual = content_root() / "manual" / "riposte.yaml"
    switches = {"steep_recovery": Switch("Recovery gets harder faster: 10, 11, 13, 16 and so on.")}
    wording = RiposteWording()
    advice = RiposteAdvice()
    actions = registry(*equipment.ACTIONS, *actions.ACTIONS)
    prices = Prices(quick=MINOR, sustain=MINOR, door=MINOR, verbs={
        **dict.fromkeys(("take", "swap", "draw", "sheathe", "load", "fetch", "drag", "glance"), MINOR),
        **dict.fromkeys(("drop", "speak", "recover"), NOTHING),
    })  # fmt: skip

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
        READIED.set(creature, ())

    def power_cost(self, creature: Creature, weapon: PowerStats) -> Cost:
        power = weapon.power
        cost = super().power_cost(creature, weapon)
        unloaded = power.loading and UNLOADED(creature)
        stored = power.kind == "item" and not ammunition.is_to_hand(power) and creature.held != power.id
        if unloaded or stored:
            return cost.plus(MINOR)
        if modifiers.OFF_HAND(creature.stats.grants, [], creature, weapon):
            return cost
        return equipment.with_drawing(cost, self.prices, creature, weapon)

    def payable(self, creature: Creature, cost: Cost) -> Cost | None:
        return super().payable(creature, modifiers.PRICE(creature.stats.grants, cost, creature))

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
        mastered = modifiers.KNOWS_HIGH_SPELLS(
            creature.stats.grants, creature.stats.aptitudes.get("spell") == "master"
        )
        if power.rank in ("expert", "master") and creature.in_party and not mastered:
            return f"{power.called} is of {power.rank} rank, and takes the Spell Master feat."
        return None

    def judge(self, creature: Creature) -> Judge:
        return _judge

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
        ammunition.spend(fight, attacker, weapon)

    def resources(self, creature: Creature) -> dict[str, int]:
        return {f"Shots ({id})": count for id, count in ammunition.left(creature).items()}

    def follow_ups(self, attacker: Creature, weapon: PowerStats) -> tuple[str, ...]:
        held = modifiers.OFF_HAND(attacker.stats.grants, [], attacker, weapon)
        return (*weapon.power.then, *[id for id in held if id != weapon.id][:1])

    def threat(self, grants: tuple[str, ...], melee: PowerStats) -> int:
        return modifiers.STRIKING_REACH(grants, 1)

    def allows(self, fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None = None) -> bool:
        if deed == "attack" and weapon and weapon.held:
            UNLOADED.set(actor, weapon.power.loading)
        return interrupts.allows(fight, actor, deed, weapon)

    def casting_risk(self, fight: Fight, caster: Creature, at: int) -> str | None:
        return interrupts.risk(fight, caster, at)

    def ambushes(self, fight: Fight, mover: Creature, path: list[int]) -> Iterable[Ambush]:
        return readying.ambushes(fight, mover, path)

    def fall(self, context: Context, creature: Creature) -> None:
        recovery.fall(context, creature)

    def while_down(self, fight: Fight, creature: Creature) -> None:
        recovery.try_to_wake(fight, creature)

    def death_risk(self, creature: Creature) -> float:
        return 0.0

    def before_waking(self, context: Context, creature: Creature) -> None:
        context.emit(Notice("out-cold", creature.id, amount=OUT_FOR(creature)))

    def long_rest(self, creature: Creature) -> None:
        FALLS.set(creature, 0)
        RECOVERIES_USED.set(creature, 0)


def _roll_initiative(fight: Fight, creatures: list[Creature], quickest: list[Creature]) -> list[Creature]:
    """Highest first, and those who tie roll again among themselves. Notes who rolled a natural 20."""
    rolled = {}
    for creature in creatures:
        natural = fight.rolls.die(20, creature.id, "initiative")
        parts = named(("dexterity", creature.sheet.dexterity)) + creature.stats.bonus.get("initiative", ())
        rolled[creature.id] = natural + total(parts)
        twice = natural == 20 and not creature.surprised
        result: Result = "critical" if twice else "success"
        fight.emit(
            Roll("initiative", creature.id, rolled[creature.id], None, result, natural, (natural,), parts)
        )
        if twice:
            quickest.append(creature)
    order = []
    for _, level in groupby(sorted(creatures, key=lambda c: -rolled[c.id]), key=lambda c: rolled[c.id]):
        tied = list(level)
        order += _roll_initiative(fight, tied, []) if len(tied) > 1 else tied
    return order


def _judge(natural: int, second: int, spare: int) -> Result:
    return "success" if spare >= 0 else "failure"
