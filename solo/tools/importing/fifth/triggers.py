"""Traits, and legendary and lair actions, that act by themselves at some moment of a fight."""

import re
from dataclasses import replace
from typing import NamedTuple

from solo.tools.importing.fifth.actions import Action, action_id, read_actions, read_effect
from solo.tools.importing.fifth.aims import Aim, read_aim
from solo.tools.importing.fifth.monster import Feature, Monster
from solo.tools.importing.fifth.outcomes import DAMAGE_TYPES, FEET, TYPE
from solo.tools.importing.fifth.passage import Passage
from solo.tools.importing.source import clamp, number, slug

_WHO = r"[\w' -]{1,40}?"
# Each moment, and the words that open a trait which fires at it.
_MOMENTS = {
    "death": re.compile(
        rf"^when {_WHO} (?:dies|is (?:killed|destroyed|slain|reduced to 0 (?:hit points|hp)))"
        rf"|^{_WHO} explodes when it dies"
    ),
    "struck": re.compile(
        rf"(?:^|(?<=\. ))(?:an?|any|each) creature that (?:touches {_WHO} or )?hits {_WHO} "
        rf"with (?:a )?melee (?:weapon )?attack"
        rf"(?: while within 5 ?(?:feet|ft ?|') of {_WHO}(?= takes| must|:))?"
    ),
    "turn-start": re.compile(
        rf"(?:^|(?<=\. ))at (?:the )?start of {_WHO} turns?(?=,? (?:each|all|any|every|enemies|creatures))"
    ),
    "turn-end": re.compile(
        rf"(?:^|(?<=\. ))at (?:the )?end of {_WHO} turns?(?=,? (?:each|all|any|every|enemies|creatures))"
    ),
    "round-end": re.compile(
        r"(?:that|who) (?:starts?|begins?|ends?) (?:its|their) turns? (?=within|in a|in the aura)"
    ),
}
_SOMETIMES = re.compile(r"(?:^|\. )(?:if|while|when|after|as long|as an?|once)\b")
_REGAINS = re.compile(
    rf"^(?:{_WHO} )?(?:regains|regenerates|heals) ([0-9]{{1,3}})(?: \([^()]*\))? (?:hit points?|hp) "
    r"at (?:the )?(?:start|beginning) of (?:each of )?\w+ turns?(?: if \w+ has at least 1 (?:hit point|hp))?"
)
_UNLESS = re.compile(rf"(?:takes|took|has taken) ((?:{TYPE}(?: damage)?(?:,? or |, )?)+)(?: damage)?")
_STOPS = re.compile(
    r"(?:this trait|its regeneration) does(?:n't| not) (?:function|work)"
    r"(?: at the start of [\w' -]+ next turn| on [\w' -]+ next turn)?"
)
_USES = re.compile(
    r"(?:(?:makes|^)\s?(?:an?|one) ([\w' -]{1,40}?) attack"
    r"|(?:uses|attacks with) (?:its |her |his )?([\w' -]{1,40}))"
)
_SUBJECT = re.compile(r"^[\w' -]{1,40}?(?=makes|uses|attacks)(?<!and )")


class Trigger(NamedTuple):
    """`moment` is a key of `when`. One that costs 2 comes half as often."""

    moment: str
    action: Action
    cost: int = 1


class Regeneration(NamedTuple):
    amount: int
    stopped_by: list[str]


def read_regeneration(trait: Feature, losses: list[str]) -> Regeneration | None:
    passage = Passage(trait.text)
    found = passage.take(_REGAINS)
    if found is None or _SOMETIMES.match(passage.words):
        return None
    types = []
    if unless := passage.take(_UNLESS, found.end()):
        types = [kind for kind in DAMAGE_TYPES if kind in unless[1]]
        passage.take(_STOPS)
        passage.take(re.compile(rf"if {_WHO} (?=takes|took)"), passage.sentence(unless.start())[0])
    losses += passage.losses(trait.name)
    return Regeneration(int(found[1]), types)


def read_trait(trait: Feature, losses: list[str]) -> Trigger | None:
    """A death burst, an aura or thorns."""
    words = Passage(trait.text).words
    for moment, opening in _MOMENTS.items():
        found = opening.search(words)
        if found is None or (moment != "death" and _SOMETIMES.search(words, 0, found.start())):
            continue
        passage = Passage(trait.text)
        passage.claim(*found.span())
        aim = Aim() if moment == "struck" else read_aim(passage, len(passage.words))
        if moment != "struck":
            if aim == Aim() and not re.search(f"within {FEET}", passage.words):
                continue
            aim = Aim(area=aim.area or aim.range or 1)
        if action := read_effect(action_id(trait.name), passage, aim):
            if moment == "round-end":
                passage.notes.append("it strikes as each round ends, and not on each one's own turn")
            losses += passage.losses(trait.name)
            return Trigger(moment, action)
    return None


def read_legendary(monster: Monster, actions: list[Action], losses: list[str]) -> list[Trigger]:
    triggers = []
    for feature in monster.extras["legendary action"]:
        costs = re.search(r"([2-9]) actions", feature.name.lower())
        cost = (
            int(costs[1]) if costs else clamp(number(feature.source.get("legendary_action_cost")) or 1, 1, 9)
        )
        borrowed = _borrowed(feature, actions, losses)
        for action in borrowed or read_actions(feature, actions, losses, "legendary action")[:1]:
            if action.limits:
                losses.append(f"legendary action: {feature.name}")
            else:
                triggers.append(Trigger("enemy-turn-end", replace(action, then=[]), cost))
    return triggers


def _borrowed(feature: Feature, actions: list[Action], losses: list[str]) -> list[Action]:
    """As in "The dragon makes a tail attack"."""
    passage = Passage(feature.text)
    found = _USES.search(passage.words, 0, passage.sentence(0)[1])
    if found is None or passage.words.startswith("if "):
        return []
    wanted = f"-{slug(found[1] or found[2])}"
    named = [action for action in actions if f"-{action.name.removesuffix('s')}" in wanted and action.at_will]
    named.sort(key=lambda action: wanted.index(f"-{action.name.removesuffix('s')}"))
    if named:
        passage.take(_SUBJECT)
        passage.claim(found.start(), found.start() if " or " in found[0] else found.end())
        losses += passage.losses(feature.name)
    return named[:1]


def read_lair(monster: Monster, losses: list[str]) -> list[Trigger]:
    triggers = []
    for feature in monster.extras["lair action"]:
        for action in read_actions(feature, [], losses, "lair action")[:1]:
            # With no distance given, it reaches wherever its lair does.
            aim = action.aim if action.aim != Aim() else Aim(range=24)
            triggers.append(Trigger("round-start", replace(action, aim=aim, limits={})))
    if triggers:
        losses.append("its lair acts wherever it is met. For a fight elsewhere, take `round-start` out")
    return triggers
