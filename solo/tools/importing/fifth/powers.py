"""Actions and triggers to the keys of powers and effects."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solo.dice import Dice, Term
from solo.dice.odds import average
from solo.tools.importing.fifth.actions import Action
from solo.tools.importing.fifth.aims import Aim
from solo.tools.importing.fifth.monster import Monster
from solo.tools.importing.fifth.outcomes import Damage, Outcome, Save
from solo.tools.importing.fifth.stand_ins import Scale, stand_ins
from solo.tools.importing.fifth.triggers import Regeneration, Trigger
from solo.tools.importing.source import Json, clamp

SEARED = "seared"


def scale_at(challenge: float) -> Scale:
    """Between two rows of the table, in proportion."""
    rows = stand_ins().scale
    for low, high in pairwise(rows):
        if challenge < high.challenge:
            share = (challenge - low.challenge) / (high.challenge - low.challenge)
            ends = ((low.hp, high.hp), (low.damage, high.damage), (low.skill, high.skill))
            return Scale(challenge, *(start + share * (end - start) for start, end in ends))
    return rows[-1]


def attributes_of(monster: Monster) -> dict[str, int]:
    modifiers = monster.modifiers
    return {
        "might": modifiers["strength"],
        "dexterity": modifiers["dexterity"],
        "presence": modifiers["charisma"],
        "wits": max(modifiers["intelligence"], modifiers["wisdom"]),
    }


class PowerWriter:
    """For one creature. `conditions` gathers the definitions that what it writes needs."""

    def __init__(self, id: str, monster: Monster, scale: Scale) -> None:
        self.id = id
        self.attributes = attributes_of(monster)
        self.scale = scale
        self.conditions: dict[str, Json] = {}

    def power(self, action: Action) -> Json:
        keys: Json = {"text": action.text} if action.text else {}
        save = action.save
        if save and action.to_hit is None and not action.outcome:
            keys |= self._saved(action, save, action.ranged) | _aim(action.aim)
        else:
            keys |= self._outcome(action, action.outcome, action.ranged) | _aim(action.aim)
            keys |= {"sure": True} if action.to_hit is None else {}
            if save:
                name = next((damage.type for damage in save.failure.damages), action.name.replace("-", " "))
                rider = {"name": name, **self._saved(action, save, False), "tags": ["natural"]}
                keys["effect"] = _all([keys.get("effect"), {"to": "other", "power": rider}])
        keys["tags"] = _tags(action)
        return keys | action.limits | ({"then": action.then} if action.then else {})

    def when(self, triggers: list[Trigger], regeneration: Regeneration | None) -> Json:
        effects: dict[str, list[Json]] = defaultdict(list)
        choices: dict[str, list[Json]] = defaultdict(list)
        if regeneration:
            hurt = "self.hp < self.max_hp"
            if regeneration.stopped_by:
                self.conditions[SEARED] = {"text": "Its wounds will not close.", "turns": 1}
                hurt += f" and not self.{SEARED}"
                harmed = " or ".join(f"type == '{kind}'" for kind in regeneration.stopped_by)
                effects["damaged"].append({"if": harmed, "inflict": SEARED})
            effects["turn-start"].append(
                {"if": hurt, "heal": max(1, round(regeneration.amount * self.scale.hp))}
            )
        for moment, action, cost in triggers:
            effect: Json = {"chance": 100 // cost} if cost > 1 else {}
            if moment == "struck":
                effect["to"] = {"who": "other", "within": 1}
            effect["power"] = {"name": action.name.replace("-", " "), **self.power(action)}
            if moment in ("enemy-turn-end", "round-start"):
                choices[moment].append(effect)
            else:
                effects[moment].append(effect)
        for moment, options in choices.items():
            effects[moment].append(options[0] if len(options) == 1 else {"one_of": options})
        return {moment: _all(some) for moment, some in effects.items()}

    def _saved(self, action: Action, save: Save, ranged: bool) -> Json:
        keys = self._outcome(action, save.failure, ranged)
        keys |= {"defense": save.defense} if save.defense != "dodge" else {}
        return keys | ({"half": True} if save.half else {})

    def _outcome(self, action: Action, outcome: Outcome, ranged: bool) -> Json:
        keys: Json = {}
        if outcome.damages:
            first, *rest = self._by_type(outcome.damages)
            keys |= self._with_attribute(first, ranged)
            extra = [{"damage": str(dice), "type": kind} for dice, kind in rest]
            keys |= {"extra": _all(extra)} if extra else {}
        inflicts = list(dict.fromkeys(outcome.inflicts))
        if outcome.swallows and action.needs_grapple:
            keys["effect"] = {"if": "other.grappled", "to": "other", "inflict": self._swallowed(action)}
        elif outcome.swallows:
            inflicts.append(self._swallowed(action))
        more = {"inflicts": inflicts, "push": outcome.push, "drain": outcome.drain}
        return keys | {key: value for key, value in more.items() if value}

    def _by_type(self, damages: list[Damage]) -> list[Damage]:
        sums: dict[str, Dice] = {}
        for dice, kind in damages:
            sums[kind] = _sum(sums.get(kind, Dice()), dice)
        return [Damage(self._scaled(dice), kind) for kind, dice in sums.items()]

    def _scaled(self, dice: Dice) -> Dice:
        """The same kind of die, as many as come near, and a constant for the rest."""
        if self.scale.damage == 1:
            return dice
        mean = max(1, average(dice) * self.scale.damage)
        if not dice.terms or mean < 2:
            return Dice((), round(mean))
        sides = dice.terms[0].sides if dice.terms[0].sides < 2 * mean else 4
        count = clamp(round(dice.terms[0].number * self.scale.damage), 1, 100)
        return Dice((Term(count, sides),), round(mean - count * (sides + 1) / 2))

    def _with_attribute(self, damage: Damage, ranged: bool) -> Json:
        """solo adds an attribute to the dice, so here it is taken out of them."""
        usual = "dexterity" if ranged else "might"
        dice = damage.dice
        # The one that leaves the dice plainest, and a flat amount above nothing.
        attribute = min(
            self.attributes,
            key=lambda name: (
                (self.attributes[name] != dice.bonus)
                if dice.terms
                else (self.attributes[name] >= dice.bonus),
                name != usual,
            ),
        )
        keys = {"damage": str(Dice(dice.terms, dice.bonus - self.attributes[attribute])), "type": damage.type}
        return keys | ({"attribute": attribute} if attribute != usual else {})

    def _swallowed(self, action: Action) -> str:
        id = f"inside-{self.id}"
        damage, cut, escape = action.gullet
        keys: Json = {
            "name": "swallowed",
            "text": "Blind and held fast, until it gets out or its captor falls.",
            "forbids": ["move", "sight"],
            "hindered": ["attack", "defense"],
            "ends": ["parted", "fight-end"],
        }
        if damage:
            keys |= {"damage": str(self._scaled(damage.dice)), "type": damage.type}
        if escape:
            keys["escape"] = {"attribute": "might", "aptitude": "athletics", "against": escape}
        if cut:
            keys["when"] = {"hit": {"if": f"amount >= {round(cut * self.scale.hp)}", "cure": id}}
        self.conditions[id] = keys
        return id


def _aim(aim: Aim) -> Json:
    keys = {
        "reach": aim.reach if aim.reach > 1 else 0,
        "range": aim.range,
        "shape": aim.shape,
        "area": aim.area,
    }
    round_itself = {"target": "self"} if aim.area and not (aim.range or aim.shape) else {}
    return round_itself | {key: value for key, value in keys.items() if value}


def _tags(action: Action) -> list[str]:
    tags = stand_ins().weapon_tags if action.to_hit is not None else {}
    tag = next((tag for tag, pattern in tags.items() if re.search(pattern, action.name)), "natural")
    return ["ranged" if action.ranged and tag != "natural" else tag, *["spell"] * action.spell]


def _all(effects: Sequence[Json | None]) -> Json | list[Json]:
    some = [effect for effect in effects if effect]
    return some[0] if len(some) == 1 else some


def _sum(first: Dice, second: Dice) -> Dice:
    terms = list(first.terms)
    for term in second.terms:
        if terms and terms[-1]._replace(number=term.number) == term:
            term = term._replace(number=term.number + terms.pop().number)
        terms.append(term)
    return Dice(tuple(terms), first.bonus + second.bonus)
