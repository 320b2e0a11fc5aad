"""Paying a foe to leave the fight. A command's `using` is the sum, or empty for the foe's own price."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from solo.combat import checks, morale
from solo.combat.actions.base import find_enemy, refuse
from solo.combat.actions.support import require_earshot, require_voice
from solo.combat.core import Action, Fight, Words
from solo.combat.odds import Check, Odds
from solo.model.commands import Command
from solo.model.creature import Creature, Own
from solo.model.english import capital, listed
from solo.model.events import Act
from solo.model.story_events import CoinChange
from solo.model.terms import Test

_APPROACHED = Own[bool]("offered a bribe", False)
_HP_A_COIN, _LEAST_PRICE = 3, 2
_MOST_DIGITS = 6


class Offer(NamedTuple):
    foe: Creature
    leavers: list[Creature]  # A leader is bought with all of its side.
    price: int
    coins: int
    in_hand: bool  # Otherwise it is only a promise.


class Bribe(Action[Offer]):
    verb = "bribe"
    summary = "Offer a foe coins to leave the fight. A leader takes its side along. One try on each."
    synonyms: ClassVar[Words] = ("pay off", "buy off")
    target = "enemy"
    using = "number"
    rolls_d20 = True

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Offer:
        foe = find_enemy(fight, actor, command.target, self.verb)
        if not actor.in_party:
            raise refuse("Only the party has a purse.")
        if morale.voice(foe) != "words" or morale.score(foe) is None:
            raise refuse(f"{foe.called} has no use for money.")
        if not foe.sheet.surrenders:
            raise refuse(f"{foe.called} is not for sale.")
        if not foe.can_act:
            raise refuse(f"{foe.called} is {foe.stats.forbids['act']}, and in no state to answer.")
        if _APPROACHED(foe):
            raise refuse(f"{foe.called} has turned down one offer already.")
        require_voice(actor)
        require_earshot(fight, actor, foe)
        leavers = list(fight.standing[foe.side]) if foe.sheet.leader else [foe]
        price = sum(max(_LEAST_PRICE, one.sheet.hp // _HP_A_COIN) for one in leavers)
        named, purse = command.using, fight.world.story.coins
        if named and not (named.isascii() and named.isdigit() and named[_MOST_DIGITS:] == "" and int(named)):
            raise refuse(f"Name a number of coins, as in `bribe {foe.id} with {price}`.")
        coins = int(named or price)
        return Offer(foe, leavers, price, coins, coins <= purse)

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        has_money = actor.in_party and fight.world.story.coins
        return super().candidates(fight, actor) if has_money else ()

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Offer) -> Odds:
        return checks.odds_of(fight, _check(fight, actor, plan))

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Offer) -> str:
        check, foe = _check(fight, actor, plan), plan.foe
        why = ", ".join(f"{amount:+} {name}" for name, amount in check.against_parts)
        deed = "offer" if plan.in_hand else "promise"
        purse = f"The price is about {plan.price}, and the purse has {fight.world.story.coins}."
        gain = f"{listed(one.called for one in plan.leavers)} will leave the fight"
        kept = f"keeps {_earnest(plan)}, " * plan.in_hand
        return (
            f"{capital(actor.called)} can {deed} {foe.called} {plan.coins} coin{'s' * (plan.coins > 1)}. "
            f"{purse} Persuasion against {check.against}{f' ({why})' * bool(why)}: "
            f"{checks.odds_of(fight, check).success:.0%}. Gain: {gain}. "
            f"Risk: {foe.called} {kept}fights on and is harder to break."
        )

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Offer) -> None:
        foe, story = plan.foe, fight.world.story
        fight.emit(Act(actor.id, self.verb, foe.id, "coins" if plan.in_hand else "promise"))
        is_taken = checks.roll_test(fight, _check(fight, actor, plan)).succeeded
        _APPROACHED.set(foe, True)
        if plan.in_hand:
            paid = plan.coins if is_taken else _earnest(plan)
            story.coins -= paid
            fight.emit(CoinChange(-paid, story.coins))
        if is_taken:
            morale.lay_down_arms(fight, plan.leavers, as_prisoners=False)
        else:
            foe.desperate = True


def _earnest(offer: Offer) -> int:
    """What is lost on a failure: the half that was shown."""
    return (offer.coins + 1) // 2


def _check(fight: Fight, actor: Creature, offer: Offer) -> Check:
    foe, side = offer.foe, fight.standing[offer.foe.side]
    is_losing = foe.morale != "steady" or morale.is_badly_hurt(foe)
    parts = {
        "only a promise": 4 * (not offer.in_hand),
        "too little": 3 * (offer.coins < offer.price) + 3 * (2 * offer.coins < offer.price),
        "generous": -3 * min(2, (offer.coins // offer.price).bit_length() - 1)
        if offer.in_hand and offer.coins > offer.price
        else 0,
        "for the whole side": 3 * (len(offer.leavers) > 1),
        "its leader is watching": 2 * any(one.sheet.leader and one is not foe for one in side),
        "ruthless": 3 * foe.sheet.ruthless,
        "it is losing": -3 * is_losing,
        "you are losing": 2 * any(not hero.fighting for hero in fight.world.party),
        "asked around": 2 * sum(map(_APPROACHED, fight.creatures.values())),
    }
    test = Test("presence", "persuasion", foe.sheet.skill + sum(parts.values()))
    check = checks.skill_check(fight, actor, test)
    check.against_parts = tuple((name, amount) for name, amount in parts.items() if amount)
    return check


ACTIONS = (Bribe(),)
