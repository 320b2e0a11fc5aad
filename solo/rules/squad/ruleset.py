"""The squad rules: order of play, action budget and numbers."""

from solo.combat import initiative
from solo.combat.actions import registry
from solo.combat.actions.positioning import Flank
from solo.combat.core import Fight, Switch
from solo.combat.costs import NOTHING, REACTION, Prices
from solo.combat.odds import Check, Judge, Odds
from solo.combat.stats import fights_by_skill, named
from solo.model.commands import Command
from solo.model.creature import Creature
from solo.model.events import Notice, Occasion, Result, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats
from solo.model.terms import DEFENSE_ATTRIBUTES, Attribute, Rank
from solo.paths import content_root
from solo.rules.luck import Favor, RulesWithLuck
from solo.rules.squad import flanking, quick, resolution
from solo.rules.squad.advice import SquadAdvice
from solo.rules.squad.wording import SquadWording

RANK_BONUS: dict[Rank, int] = {"untrained": 0, "trained": 2, "expert": 4, "master": 6}


class Squad(RulesWithLuck):
    name = "squad"
    summary = "Sides take turns as a group, with a Main, a Move and a Quick action each, and Luck."
    manual = content_root() / "manual" / "squad.yaml"
    switches = {"ties_hit": Switch("An attack that equals the AC hits.")}
    wording = SquadWording()
    advice = SquadAdvice()
    actions = registry(Flank(), Favor())
    # Shutting a door has a price, or an archer could open, shoot and shut again for nothing.
    prices = Prices(
        quick=REACTION,
        sustain=REACTION,
        door=NOTHING,
        verbs=dict.fromkeys(("withdraw", "take", "close"), REACTION),
    )

    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        sides = [side for side, members in fight.standing.items() if members]
        caught_out = [side for side in sides if all(member.surprised for member in fight.standing[side])]
        if fight.state.first in sides:
            sides.sort(key=lambda side: (side != fight.state.first, side in caught_out))
            if sides[0] in caught_out and sides[-1] not in caught_out:
                fight.emit(Notice("first-though-surprised", about=sides[0]))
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
        resolution.resolve(fight, attacker, target, weapon, occasion)

    def contest(self, check: Check, opposing: Check) -> tuple[Check, Check | None]:
        """The hero rolls, against the foe's skill."""
        if opposing.actor.is_hero:
            check, opposing = opposing, check
            check.purpose = "defense"
        check.against = check.needs = opposing.actor.sheet.skill
        return check, None

    def before_command(self, fight: Fight, command: Command) -> None:
        if command.actor in fight.creatures:
            quick.offer(fight, fight.creatures[command.actor], command)

    def allows(self, fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None = None) -> bool:
        if deed == "moved" and actor.fighting:
            quick.offer(fight, actor, None)
        return True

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


def _judge(natural: int, second: int, spare: int) -> Result:
    if natural == 20:
        return "critical"
    if natural == 1:
        return "fumble"
    return "success" if spare >= 0 else "failure"
