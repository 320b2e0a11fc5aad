"""The squad rules: order of play, action budget and numbers."""

from collections.abc import Mapping

from solo.combat import attacks, initiative
from solo.combat.actions import registry
from solo.combat.checks import Check
from solo.combat.costs import NOTHING, REACTION, Cost
from solo.combat.fight import Fight
from solo.combat.ruleset import Comeback, Odds, Ruleset, Switch
from solo.combat.stats import fights_by_skill, named
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.events import Occasion, Result, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats
from solo.model.terms import DEFENSE_ATTRIBUTES, Attribute, Rank
from solo.rules.pointers import FOR_RIPOSTE_VERBS
from solo.rules.squad import flanking, resolution

RANK_BONUS: dict[Rank, int] = {"untrained": 0, "trained": 2, "expert": 4, "master": 6}

# What the AI would give, in hit points, to keep its Quick action for these.
_FOR_A_SPELL, _FOR_GETTING_AWAY = 5.0, 3.0


class Squad(Ruleset):
    name = "squad"
    summary = "Sides take turns as a group, with a Main, a Move and a Quick action each, and Luck."
    switches = {"ties_hit": Switch("An attack that equals the AC hits.")}
    actions = registry()
    costs = {
        "withdraw": REACTION, "sustain": REACTION, "quick": REACTION, "take": REACTION,
        # Shutting has a price, or an archer could open, shoot and shut again for nothing.
        "door": NOTHING, "close": REACTION,
    }  # fmt: skip
    budget_words = ("main", "", "quick")
    reactions_by_round = True
    pointers = {
        **FOR_RIPOSTE_VERBS,
        "ready": "Keep your Quick action, and you will be offered a strike or a counter when one comes.",
        **dict.fromkeys(("draw", "sheathe", "drop"), "Any weapon is to hand: `attack` with it."),
        "speak": "Try `intimidate`, or `demand` a surrender.",
        "pounce": "Try `trip`, or spend Luck with `attack ... with luck`.",
    }

    def __init__(self, house: Mapping[str, str], catalog: Catalog) -> None:
        super().__init__(house, catalog)
        self.has_luck = True
        self.margin = 0 if self.house["ties_hit"] == "true" else 1

    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        sides = [side for side, members in fight.standing.items() if members]
        caught_out = [side for side in sides if all(member.surprised for member in fight.standing[side])]
        if fight.state.first in sides:
            sides.sort(key=lambda side: side != fight.state.first)
        else:
            sides = _toss(fight, [side for side in sides if side not in caught_out]) + _toss(
                fight, caught_out
            )
        turns = tuple(map(Turn, sides))
        return turns, turns

    def turn_of(self, creature: Creature) -> Turn:
        return Turn(creature.side)

    def start_round(self, fight: Fight) -> None:
        initiative.hand_out_reactions(fight)

    def refresh(self, creature: Creature) -> None:
        creature.actions = 1

    def shortfall(self, creature: Creature, cost: Cost) -> str:
        return f"{creature.called} has no {self.cost_label(cost).title()} action left."

    def budget(self, creature: Creature) -> list[str]:
        left = (
            ("main", creature.actions),
            (f"move {creature.movement}", creature.movement),
            ("quick", creature.reactions),
        )
        return [word for word, count in left if count]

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
        miss, back = 1 - odds.success, resolution.odds(fight, target, attacker, own, target.at, self.margin)
        returned = miss * (back.success + back.critical)
        return Comeback(
            odds.success + odds.critical, miss, returned, attacks.damage_on_hit(fight, attacker, own)
        )

    def accuracy(
        self, creature: Creature, power: Power, rank: Rank, attribute: Attribute
    ) -> tuple[Parts, int]:
        if not creature.is_hero or fights_by_skill(creature, rank):
            return (("skill", creature.sheet.skill - 10),), 0
        return named((attribute, getattr(creature.sheet, attribute)), (rank, RANK_BONUS[rank])), 0

    def aptitude(self, rank: Rank) -> tuple[Parts, int]:
        return named((rank, RANK_BONUS[rank])), 0

    def guards(self, creature: Creature, aptitudes: dict[str, Rank]) -> dict[str, Parts]:
        sheet = creature.sheet
        return {
            defense: named(
                (attribute, getattr(sheet, attribute)), ("shield", sheet.shield * (defense == "dodge"))
            )
            + self.aptitude(aptitudes.get(defense, "untrained"))[0]
            for defense, attribute in DEFENSE_ATTRIBUTES.items()
        }

    @staticmethod
    def judge(natural: int, second: int, spare: int, keen: bool) -> Result:
        if natural == 20:
            return "critical"
        if natural == 1:
            return "fumble"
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
        return resolution.odds(fight, attacker, target, weapon, at, self.margin)

    def resolve(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion
    ) -> None:
        resolution.resolve(fight, attacker, target, weapon, occasion, self.margin)

    def contest(self, check: Check, opposing: Check) -> tuple[Check, Check | None]:
        """The hero rolls, against the foe's skill."""
        if opposing.actor.is_hero:
            check, opposing = opposing, check
            check.purpose = "defense"
        check.against = check.needs = opposing.actor.sheet.skill
        return check, None

    def advantage_squares(self, fight: Fight, attacker: Creature, target: Creature) -> int:
        return flanking.squares(fight, attacker, target)


def _toss(fight: Fight, sides: list[str]) -> list[str]:
    """Shuffle the sides: for two, by a coin on which 1 is the first of them."""
    left, order = sides[:], []
    while len(left) > 1:
        face = fight.rolls.die(len(left), left[0], "initiative")
        fight.emit(Roll("initiative", left[face - 1], face, natural=face, dice=(face,), name=f"d{len(left)}"))
        order.append(left.pop(face - 1))
    return order + left
