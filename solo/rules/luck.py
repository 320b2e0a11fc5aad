"""Luck, for the rulesets that have it: a point buys Favor, a reroll or maximum damage."""

from math import ceil
from typing import Any

from msgspec.structs import replace

from solo.combat import checks, harm
from solo.combat.actions.base import refuse
from solo.combat.common import CommonRules
from solo.combat.core import Action, Context, Fight
from solo.combat.costs import NOTHING
from solo.combat.odds import Check, Odds
from solo.dice import Dice
from solo.dice.odds import average
from solo.model.commands import DECLINE, Command, Option, Question
from solo.model.creature import Creature, Own
from solo.model.events import LuckChange, LuckUse, Roll
from solo.model.stats import PowerStats

LUCK = Own("luck", 0, lasting=True)
_FIRST_ROLLED = Own("max_luck", 0, lasting=True)
_MAXIMUM = Own("maximum", False)  # It has paid in advance for the next damage or healing.
_WORTH = 3.0  # What the AI takes a point to be worth, in hit points.
_PASSED_UP = Own("passed up", 0)  # The most that its player has turned down in this fight, beyond `_WORTH`.
_AIMS = {"attack": "to hit", "defense": "to avoid it"}


class RulesWithLuck(CommonRules):
    has_luck = True

    def enlisted(self, context: Context, creature: Creature) -> None:
        dice = creature.sheet.luck
        if dice and self.has_luck:
            luck, faces = context.rolls.roll(dice, creature.id, "luck")
            _FIRST_ROLLED.set(creature, max(0, luck))
            LUCK.set(creature, max(0, luck))
            if faces:
                context.emit(Roll("luck", creature.id, luck, natural=luck, dice=faces, name=dice.text))

    def long_rest(self, creature: Creature) -> None:
        LUCK.set(creature, _FIRST_ROLLED(creature))

    def resources(self, creature: Creature) -> dict[str, int]:
        return {"Luck": LUCK(creature)} if LUCK(creature) or _FIRST_ROLLED(creature) else {}

    def favor_refusal(self, creature: Creature) -> str | None:
        if not self.has_luck:
            return super().favor_refusal(creature)
        if ban := creature.stats.forbids.get("luck"):
            return f"{creature.called} is {ban} and cannot spend Luck."
        return None if LUCK(creature) else f"{creature.called} has no Luck left."

    def buy_favor(self, context: Context, creature: Creature) -> None:
        creature.lucky = True
        _change(context, creature, "favor", -1)

    def favoring(self, creature: Creature, action: Action[Any]) -> Action[Any]:
        if creature.lucky:
            return action
        if problem := self.favor_refusal(creature):
            raise refuse(problem)
        return _WithLuck(action)

    def edge(self, check: Check) -> int:
        return check.edge + (check.actor.lucky and not check.favored)

    def thrown(self, creature: Creature, roll: Roll) -> None:
        if creature.lucky:
            roll.favored, creature.lucky = (*roll.favored, "luck"), False

    def after_roll(self, context: Context, check: Check, roll: Roll, stake: float) -> Roll:
        actor = check.actor
        if roll.succeeded or not self._can_spend(actor):
            return roll
        again = replace(check, favored=roll.favored)  # With any Favor that was paid for.
        chance = checks.odds_of(context, again).success
        prompt = f"Spend {_a_point(actor)} to reroll? {{chance}} {_AIMS.get(check.purpose, 'to succeed')}."
        option = Option("reroll", chance * stake - _WORTH, chance)
        would_fall = check.purpose == "defense" and stake >= actor.hp
        if _offer(context, actor, option, prompt, check.purpose, urgent=would_fall):
            _change(context, actor, "reroll", -1)
            roll = checks.throw(context, again)
            context.emit(roll)
        return roll

    def after_test(self, context: Context, check: Check, roll: Roll) -> None:
        if roll.result == "critical" and self.has_luck and not check.idle:
            _change(context, check.actor, "gain", 1)

    def maximizes(
        self, context: Context, source: Creature, target: Creature, weapon: PowerStats, dice: Dice, times: int
    ) -> bool:
        if dice.terms and _MAXIMUM(source):
            _MAXIMUM.set(source, False)
            return True
        heals = dice is weapon.power.heal and target.side == source.side
        if not dice.terms or not self._can_spend(source) or (target.side == source.side and not heals):
            return False
        usual, most = (
            max(0, round(times * (rolled + weapon.added))) for rolled in (average(dice), dice.top_faces)
        )
        if heals:
            usual, most = (min(amount, target.sheet.hp - target.hp) for amount in (usual, most))
            if usual == most:
                return False
            worth = most - usual - _WORTH - 1
        else:
            main, protection = weapon.portions[0], target.stats.protection
            usual, most = (
                harm.mitigate(protection, harm.Wound(amount, main.type, (), main))[0]
                for amount in (usual, most)
            )
            finishes = 4 if usual < target.hp <= most else 0
            worth = min(most, target.hp) - min(usual, target.hp) + finishes - _WORTH - 1
        amount = f"{most} {'healing' if heals else 'damage'}"
        prompt = f"Spend {_a_point(source)} for the maximum? {amount}, against about {usual} if rolled."
        if not _offer(context, source, Option("max", worth), prompt, weapon.id, target.id):
            return False
        _change(context, source, "max", -1)
        return True

    def _can_spend(self, creature: Creature) -> bool:
        return LUCK(creature) > 0 and self.favor_refusal(creature) is None


def _offer(
    context: Context,
    actor: Creature,
    use: Option,
    prompt: str,
    about: str,
    other: str = "",
    urgent: bool = False,
) -> bool:
    """Whether the use is taken. To a player in a fight, a point is worth as much as any use turned down."""
    is_played = isinstance(context, Fight) and context.host.waits_for(context, actor)
    bar = _PASSED_UP(actor) if is_played and not urgent else 0
    options = (DECLINE, replace(use, worth=use.worth - bar))
    question = Question(use.id, actor.id, options, other, about, use.worth > bar, prompt=prompt)
    is_taken = context.ask(question) == use.id
    if is_played and question.matters and not is_taken:
        _PASSED_UP.set(actor, max(_PASSED_UP(actor), ceil(use.worth)))
    return is_taken


def _change(context: Context, creature: Creature, use: LuckUse, amount: int) -> None:
    LUCK.set(creature, LUCK(creature) + amount)
    context.emit(LuckChange(creature.id, use, LUCK(creature)))


def _a_point(creature: Creature) -> str:
    return "{actor's} last Luck" if LUCK(creature) == 1 else f"1 of {{actor's}} {LUCK(creature)} Luck"


class _WithLuck(Action[Any]):
    """Another action, with a point spent on it: for Favor on its d20, or else for the top of its dice."""

    def __init__(self, action: Action[Any]) -> None:
        self._action = action

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Any:
        plan = self._action.prepare(fight, actor, command)
        if not self._action.rolls(fight, plan):
            raise refuse(f"`{command.using or command.verb}` rolls no d20 for Luck to favor.")
        return plan

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Any) -> None:
        if self._action.rolls(fight, plan) == "d20":
            fight.rules.buy_favor(fight, actor)
        else:
            _MAXIMUM.set(actor, True)
            _change(fight, actor, "max", -1)
        self._action.carry_out(fight, actor, command, plan)

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Any) -> Odds | None:
        actor.lucky = True
        try:
            return self._action.chances(fight, actor, command, plan)
        finally:
            actor.lucky = False

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Any) -> str | None:
        return self._action.risk(fight, actor, command, plan)


class Favor(Action[None]):
    verb = "luck"
    summary = "Spend a point of Luck to be Favored on your next d20."
    synonyms = ("favor", "favour", "spend luck", "use luck")
    usual_cost = NOTHING

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> None:
        if problem := fight.rules.favor_refusal(actor):
            raise refuse(problem)
        if actor.lucky:
            raise refuse(f"The next d20 of {actor.called} is Favored already.")

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: None) -> None:
        fight.rules.buy_favor(fight, actor)
