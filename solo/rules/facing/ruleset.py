"""The facing rules: order of play, action budget, numbers and attacks."""

from collections.abc import Mapping

from solo.combat import attacks, checks, initiative
from solo.combat.actions import equipment, registry
from solo.combat.actions.moving import LieDown
from solo.combat.actions.positioning import Flank
from solo.combat.core import Fight, Switch
from solo.combat.costs import ACTION, MINOR, Cost, Prices
from solo.combat.odds import Check, Judge, Odds
from solo.combat.space import Bands, Grid
from solo.combat.stats import fights_by_skill, named, total
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.events import Occasion, Result, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats
from solo.model.terms import HEROES, Attribute, Rank
from solo.paths import content_root
from solo.rules.facing import engagement, modifiers
from solo.rules.facing.paces import PACES
from solo.rules.facing.wording import FacingWording
from solo.rules.luck import Favor, RulesWithLuck

PROFICIENCY_DIE: dict[Rank, int] = {"untrained": 4, "trained": 6, "expert": 8, "master": 10}


class Facing(RulesWithLuck):
    name = "facing"
    peril = 0.9
    summary = "One at a time, two actions each. Get round to an enemy's side or back."
    manual = content_root() / "manual" / "facing.yaml"
    switches = {
        "side_turns": Switch("All the heroes go, then all the foes, with no initiative roll."),
        "diagonals": Switch("What diagonal steps cost.", tuple(PACES)),
        "distance": Switch("Squares, or just Near, Far and Very Far.", ("grid", "bands")),
        "hero_ac": Switch(
            "What heroes with no `ac` of their own add to it.", ("8", "0", "2", "4", "6", "10")
        ),
        "luck": Switch("Heroes have Luck, as under squad."),
    }
    wording = FacingWording(in_feet=True)
    actions = registry(Flank(), Favor(), LieDown(squares=1), *equipment.ACTIONS)
    prices = Prices(
        quick=ACTION,
        sustain=MINOR,
        door=ACTION,
        verbs=dict.fromkeys(("draw", "sheathe", "drop", "speak"), MINOR),
    )
    actions_a_turn = 2
    armor_absorbs = False
    doubles_dice = True

    def __init__(self, house: Mapping[str, str], catalog: Catalog) -> None:
        super().__init__(house, catalog)
        self.has_luck = self.house["luck"] == "true"
        self._bands, self._grid = Bands(), Grid(PACES[self.house["diagonals"]])
        self.choose_space(False)

    def choose_space(self, needs_squares: bool) -> None:
        self.space = self._bands if self.house["distance"] == "bands" and not needs_squares else self._grid
        self.wording = FacingWording(in_feet=self.space.has_squares)

    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        if fight.state.first or self.house["side_turns"] == "true":
            order = initiative.as_listed(fight, fight.state.first or HEROES)
        else:
            rolled = {
                creature.id: _roll_initiative(fight, creature) for creature in initiative.combatants(fight)
            }
            order = sorted(initiative.combatants(fight), key=lambda c: (-rolled[c.id], -c.sheet.dexterity))
        caught_out = {creature.side for creature in order if creature.surprised}
        ambushers = [creature for creature in order if caught_out and creature.side not in caught_out]
        return initiative.turns(ambushers + order), initiative.turns(order)

    def start_round(self, fight: Fight) -> None:
        if fight.round == 1:
            initiative.hand_out_reactions(fight)

    def refresh(self, creature: Creature) -> None:
        creature.actions, creature.minor, creature.reactions = self.actions_a_turn, 1, 1
        creature.surprised = False

    def power_cost(self, creature: Creature, weapon: PowerStats) -> Cost:
        price = weapon.power.cost
        usual = super().power_cost(creature, weapon)
        cost = Cost(actions=price.count("#"), moves=price.count(">")) if price else usual
        return equipment.with_drawing(cost, self.prices, creature, weapon)

    def accuracy(
        self, creature: Creature, power: Power, rank: Rank, attribute: Attribute
    ) -> tuple[Parts, int]:
        if fights_by_skill(creature, rank):
            return named(("skill", creature.sheet.skill - 12)), 6
        return named((attribute, getattr(creature.sheet, attribute))), PROFICIENCY_DIE[rank]

    def aptitude(self, rank: Rank) -> tuple[Parts, int]:
        return (), PROFICIENCY_DIE[rank]

    def ac_bonus(self, creature: Creature) -> int:
        return int(self.house["hero_ac"]) if creature.is_hero else 0

    def judge(self, creature: Creature) -> Judge:
        return modifiers.JUDGE(creature.stats.grants, _judge)

    def odds(
        self,
        fight: Fight,
        attacker: Creature,
        target: Creature,
        weapon: PowerStats,
        at: int,
        occasion: Occasion,
    ) -> Odds:
        return checks.odds_of(fight, _attack_check(fight, attacker, target, weapon, at, occasion))

    def resolve(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion
    ) -> None:
        check = _attack_check(fight, attacker, target, weapon, attacker.at, occasion)
        roll = checks.roll_check(fight, check, attacks.stake(fight, target, weapon))
        if roll.succeeded:
            attacks.hit(fight, attacker, target, weapon, roll.result == "critical")
        else:
            attacks.miss(fight, attacker, target, weapon)

    def threatens(self, enemy: Creature, creature: Creature) -> bool:
        return engagement.squares_off(enemy, creature)

    def front(self, fight: Fight, creature: Creature) -> Creature | None:
        return engagement.front(fight, creature)

    def arcs(self, fight: Fight, creature: Creature) -> dict[str, str]:
        return {
            id: engagement.arc(fight, creature, fight.creatures[id], fight.creatures[id].at)
            for id in engagement.ENGAGED(creature)
        }

    def advantage_squares(self, fight: Fight, attacker: Creature, target: Creature) -> int:
        return engagement.rear_squares(fight, attacker, target)

    def positions_changed(self, fight: Fight, mover: Creature) -> None:
        engagement.reengage(fight, mover)


def _roll_initiative(fight: Fight, creature: Creature) -> int:
    sides = PROFICIENCY_DIE[creature.stats.aptitudes.get("dodge", "untrained")]
    natural = fight.rolls.die(20, creature.id, "initiative")
    second = fight.rolls.die(sides, creature.id, "initiative")
    parts = ((f"d{sides}", second), *named(("dexterity", creature.sheet.dexterity)))
    parts += creature.stats.bonus.get("initiative", ())
    rolled = natural + total(parts)
    fight.emit(Roll("initiative", creature.id, rolled, natural=natural, dice=(natural,), parts=parts))
    return rolled


def _attack_check(
    fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, occasion: Occasion
) -> Check:
    favored, hindered = attacks.edges(fight, attacker, target, weapon, at)
    parts = weapon.accuracy
    if engagement.outnumbered(fight, target, attacker, at):
        parts += (("outnumbered", engagement.OUTNUMBERED_BONUS),)
    if occasion == "opportunity":
        behind = engagement.arc(fight, attacker, target, target.at)
        parts += named((f"to its {behind}", -engagement.EXPOSURE[behind]))
    arc = engagement.arc(fight, target, attacker, at)
    exposure = engagement.EXPOSURE[arc]
    ac = target.stats.ac - exposure
    exposed = ((f"exposed {arc}", -exposure),) if exposure else ()
    return Check("attack", attacker, weapon.id, parts, ac, ac, favored, hindered, weapon.die, exposed)


def _judge(natural: int, second: int, spare: int) -> Result:
    if natural == 1:
        return "fumble"
    if natural == second:
        return "critical"
    return "success" if spare >= 0 else "failure"
