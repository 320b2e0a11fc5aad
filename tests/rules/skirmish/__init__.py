"""A fourth ruleset, to show that one takes a folder and no change to shared code.

The quickest go first. An attack is a d20 against the AC, each miss builds Grit, and `surge` spends it.
"""

from pathlib import Path

from solo.combat import attacks, checks, initiative
from solo.combat.actions import registry
from solo.combat.actions.base import refuse
from solo.combat.common import CommonRules
from solo.combat.core import Action
from solo.combat.costs import ACTION, NOTHING, Prices
from solo.combat.odds import Check
from solo.combat.stats import named
from solo.combat.wording import Wording
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import Own
from solo.model.events import Act
from solo.model.terms import RANKS

GRIT = Own("grit", 0)


class Surge(Action):
    verb = "surge"
    summary = "Spend 2 Grit for another action."
    usual_cost = NOTHING

    def prepare(self, fight, actor, command):
        if GRIT(actor) < 2:
            raise refuse(f"{actor.called} needs 2 Grit. A miss builds it.")

    def carry_out(self, fight, actor, command, plan):
        GRIT.set(actor, GRIT(actor) - 2)
        actor.actions += 1
        fight.emit(Act(actor.id, self.verb))


class SkirmishWording(Wording):
    def budget(self, creature):
        return ["action"] * creature.actions + [f"move {creature.movement}"] * bool(creature.movement)


class Skirmish(CommonRules):
    name = "skirmish"
    summary = "The quickest go first, and misses build Grit."
    manual = Path(__file__).with_name("manual.yaml")
    wording = SkirmishWording()
    actions = registry(Surge())
    prices = Prices(quick=ACTION, sustain=NOTHING, door=NOTHING)

    def order(self, fight):
        turns = initiative.turns(sorted(initiative.combatants(fight), key=lambda c: -c.sheet.dexterity))
        return turns, turns

    def refresh(self, creature):
        creature.actions = creature.reactions = 1

    def resources(self, creature):
        return {"Grit": GRIT(creature)}

    def accuracy(self, creature, power, rank, attribute):
        return named((attribute, getattr(creature.sheet, attribute))) + self.aptitude(rank)[0], 0

    def aptitude(self, rank):
        return named((rank, 2 * RANKS.index(rank))), 0

    def judge(self, creature):
        return judge

    def odds(self, fight, attacker, target, weapon, at, occasion):
        return checks.odds_of(fight, attack_check(fight, attacker, target, weapon, at))

    def resolve(self, fight, attacker, target, weapon, occasion):
        if checks.roll_check(fight, attack_check(fight, attacker, target, weapon, attacker.at), 0).succeeded:
            attacks.hit(fight, attacker, target, weapon)
            return
        attacks.miss(fight, attacker, target, weapon)
        options = (DECLINE, Option("seethe", 1.0))
        if (
            fight.ask(Question("seethe", attacker.id, options, prompt="Does {actor} take it badly?"))
            == "seethe"
        ):
            GRIT.set(attacker, GRIT(attacker) + 1)


def judge(natural, second, spare):
    return "success" if spare >= 0 else "failure"


def attack_check(fight, attacker, target, weapon, at):
    favored, hindered = attacks.edges(fight, attacker, target, weapon, at)
    return Check(
        "attack", attacker, weapon.id, weapon.accuracy, target.stats.ac, target.stats.ac, favored, hindered
    )
