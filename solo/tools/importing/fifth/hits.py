"""What the prose says that a hit, or a failed save, does."""

import re
from itertools import pairwise
from typing import NamedTuple, get_args

from solo.dice import Dice, Term
from solo.model.terms import DamageType
from solo.tools.importing.fifth.monster import Monster
from solo.tools.importing.source import Json, clamp, mapping, number, records, text

DAMAGE_TYPES: tuple[str, ...] = get_args(DamageType)
CONDITIONS = {
    "blinded": "blinded", "charmed": "charmed", "cursed": "cursed", "exhaustion": "fatigued",
    "frightened": "frightened", "grappled": "grappled", "incapacitated": "incapacitated",
    "paralyzed": "stunned", "poisoned": "poisoned", "prone": "prone", "restrained": "restrained",
    "stunned": "stunned", "unconscious": "incapacitated",
}  # fmt: skip
# Effects that 5e spells out instead of naming.
UNNAMED = {"speed is halved": "chilled", "disadvantage on strength-based": "weakened"}
FEET = r"([0-9]{1,4})(?:/[0-9]+)?[ -]?(?:ft|feet|foot)"
MAX_SQUARES = 60
MAX_PUSH = 6

_DICE = r"([0-9]{1,3})d([0-9]{1,3})(?: ?([+-]) ?([0-9]{1,3}))?"
_DAMAGE = rf"\b(?:{_DICE}\)?|([0-9]{{1,3}})) ({'|'.join(DAMAGE_TYPES)})(?: or \w+)? damage"


class Damage(NamedTuple):
    dice: Dice
    type: str


def squares(pattern: str, words: str) -> int:
    feet = re.search(pattern, words)
    return clamp(int(feet[1]) // 5, 1, MAX_SQUARES) if feet else 0


def read_damage(name: str, words: str, losses: list[str]) -> Damage | None:
    """The first damage named, with all that is sure to come with it: an attack has only one type."""
    found = list(re.finditer(_DAMAGE, words))[:4]
    if not found or found[0].start() >= len(_opening(words)):
        return None
    total, kind = _dice(found[0]), found[0][6]
    for previous, extra in pairwise(found):
        dice, between = _dice(extra), words[previous.end() : extra.start()]
        if "saving throw" in between and "half as much" in words[extra.end() :][:60] and dice.terms:
            total = _sum(total, Dice((Term(max(1, dice.terms[0].number // 2), dice.terms[0].sides),)))
            losses.append(f"{name}: its {extra[6]} damage is always halved, and counts as {kind}")
        elif re.fullmatch(r",? (?:plus|and) [0-9 (]*", between):
            total = _sum(total, dice)
            losses += [f"{name}: its {extra[6]} damage counts as {kind}"] if extra[6] != kind else []
        else:
            losses.append(f"{name}: the {dice} {extra[6]} damage that it deals in some cases")
    return Damage(total, kind)


def listed_damage(source: Json) -> Damage | None:
    """For a monster whose prose is missing, or in another language."""
    entry = next(iter(records(source.get("damage"))), source)
    roll = re.search(_DICE, text(entry.get("damage_dice")))
    if roll is None:
        return None
    bonus = Dice((), clamp(number(entry.get("damage_bonus")) or 0, -99, 99))
    kind = text(mapping(entry.get("damage_type")).get("index"))
    return Damage(_sum(_dice(roll), bonus), kind if kind in DAMAGE_TYPES else "bludgeoning")


def damage_keys(damage: Damage | None, monster: Monster, ranged: bool) -> tuple[Json, float]:
    """The keys, and the mean. solo adds an attribute to the dice, so here it is taken out of them."""
    if damage is None:
        return {}, 0
    modifiers = {"might": monster.modifiers["strength"], "dexterity": monster.modifiers["dexterity"]}
    usual, other = ("dexterity", "might") if ranged else ("might", "dexterity")
    dice = damage.dice
    fits = modifiers[other] == dice.bonus != modifiers[usual]
    attribute = other if fits or (not dice.terms and modifiers[usual] >= dice.bonus) else usual
    keys: Json = {"damage": str(Dice(dice.terms, dice.bonus - modifiers[attribute])), "type": damage.type}
    if attribute != usual:
        keys["attribute"] = attribute
    return keys, (dice.lowest + dice.highest) / 2


def read_riders(name: str, words: str, losses: list[str]) -> Json:
    """What a hit does beside damage."""
    opening = re.split(r"to 0 hit points|by 5 or more|5 or lower", _opening(words))[0]
    verbs = r"\b(?:be|is|becomes?|falls?|knocked|and|has the) (?:magically |also )?"
    named = re.findall(rf"{verbs}({'|'.join(CONDITIONS)})\b(?! in this| target| creature)", opening)
    inflicts = [CONDITIONS[each] for each in named] + [id for sign, id in UNNAMED.items() if sign in opening]
    keys: Json = {"inflicts": list(dict.fromkeys(inflicts))[:2]} if inflicts else {}
    if push := squares(rf"(?:pushed|flung) (?:up to |up )?{FEET}", opening):
        keys["push"] = min(push, MAX_PUSH)
    if "regains hit points equal" in opening:
        keys["drain"] = True
    saves = re.search(r"\bdc [0-9]+ \w+ saving throw(?!, taking)", opening)
    if saves and keys:
        losses.append(f"{name}: the saving throw after a hit")
    elif saves or re.search(r"attaches|swallow|maximum|to 0 hit points|decreases|penalty", words):
        losses.append(f"{name}: some of what a hit does beside damage")
    return keys


def _opening(words: str) -> str:
    """The sentences that say what happens. Later ones tell how it ends, or worsens."""
    return ". ".join(words.replace("ft.", "ft,").split(". ")[: 3 if "failure:" in words else 2])


def _dice(found: re.Match[str]) -> Dice:
    if not found[1]:
        return Dice((), int(found[5]))
    term = Term(clamp(int(found[1]), 1, 100), clamp(int(found[2]), 1, 100))
    return Dice((term,), int(found[3] + found[4]) if found[4] else 0)


def _sum(first: Dice, second: Dice) -> Dice:
    counts: dict[int, int] = {}
    for term in first.terms + second.terms:
        counts[term.sides] = counts.get(term.sides, 0) + term.number
    return Dice(tuple(Term(count, sides) for sides, count in counts.items()), first.bonus + second.bonus)
