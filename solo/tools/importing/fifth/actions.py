"""An action's prose to what it does, where, and how often.

The prose is read first: it alone gives reach and range, and the sources' damage fields often contradict it.
"""

import re
from dataclasses import dataclass, field, replace

from solo.dice import Dice, DiceError, parse_dice
from solo.tools.importing.fifth.aims import LENGTH, SHAPE, Aim, read_aim
from solo.tools.importing.fifth.limits import limits_of
from solo.tools.importing.fifth.monster import Feature
from solo.tools.importing.fifth.outcomes import (
    DAMAGE,
    DAMAGE_TYPES,
    FEET,
    MUST_SAVE,
    Damage,
    Gullet,
    Outcome,
    Save,
    read_gullet,
    read_outcomes,
    squares,
)
from solo.tools.importing.fifth.passage import Passage
from solo.tools.importing.source import Json, clamp, mapping, number, records, slug, text

_ATTACK = re.compile(
    r"\b(?:melee|ranged?)(?: or (?:melee|ranged))?(?: weapon| spell| magical| magic)*(?: attack)?"
    r"(?: roll)?(?: ?:|[.,]? (?=[+-] ?[0-9]))"
    r"|\battack(?: roll)?:(?= ?[+-]?[0-9])|^(?=[+-][0-9]{1,2} to hit)"
)
_TO_HIT = re.compile(r"(?<![\w/])([+-]) ?([0-9]{1,2})(?: to hit)?|([0-9]{1,2}) to hit")
_REACH = re.compile(rf"reach:? {FEET}")
_RANGE = re.compile(
    r"ranged?:? \(?([0-9]{1,4})(?:[ -]?(?:ft|feet)\.? ?)?(?: ?/ ?[0-9]+)?(?:[ -]?(?:ft|feet|'))?"
)
_DISTANCE = re.compile(r"([0-9]{1,4})(?:/[0-9]+)? ?(?:ft|feet|')")
_HIT = re.compile(r"(?<!to )\bhit ?[:.]|\bon a hit,")
_SUBJECT = re.compile(r"(?<=[.,] )(?:if )?(?:the )?target is|(?<=\. )(?:if )?the target")
_DAMAGE = re.compile(rf"\b{DAMAGE}")
_FIRST_CLAUSE = re.compile(
    rf"{MUST_SAVE}|\b(?:takes?|taking|suffers?|(?<=attack |weapon |breath )deals) [0-9]"
    r"|(?<=: )(?=[0-9]+ ?\([0-9]|[0-9]+d[0-9]|[\w ]+\(dc [0-9])"
)
_HYPOTHETICAL = re.compile(r"(?:if|when|whenever|while|until|once)\b(?! the target can (?:see|hear))")
_LINGERS = re.compile(r"\b(?:enters?|(?:starts|ends) its turn|touches it)\b")
_IN_SIGHT = re.compile(
    r"(?:that )?(?:it|she|he|the [\w-]+) can see|originating from the [\w-]+|of (?:its|the [\w-]+'s) choice"
)
_RULES_TALK = re.compile(
    r"[0-9]|\b(?:if|when|while|unless|until|provided|can't|only|grappl\w+|moves?|teleports?|isn't|that is"
    r"|after|once|actions?|turns?|speed|spells?|casts?|regains?|summons?|instead|advantage|disadvantage)\b"
)
_OPTION = re.compile(
    r"(?<=[.:] )(?:[-\u2022] ?|[0-9][.:] )?((?:[A-Z][a-z'-]+ ){0,2}[A-Z][a-z'-]+)(?<!Throw)(?<!Failure)"
    r"(?<!Success)(?<!Hit)(?<!Attack)(?:[.:] (?=[A-Z])| (?=[A-Z][a-z]+s [a-z]))"
)
_IMMUNE_AFTER = re.compile(r"immune to [\w' -]{1,60} for (?:the next )?24 hours")
_SWALLOWS = re.compile(r"\b(?:swallow|engulf)")


@dataclass
class Action:
    """With `to_hit`, `outcome` is that of a hit. Without, it happens in any case, and `save` has the rest."""

    id: str
    name: str  # The id that the source's other features know it by.
    aim: Aim
    outcome: Outcome
    save: Save | None = None
    to_hit: int | None = None
    spell: bool = False
    text: str = ""
    limits: Json = field(default_factory=dict)  # `recharge`, `uses` and `quick`.
    gullet: Gullet = field(default_factory=Gullet)
    needs_grapple: bool = False  # It swallows only one whom it holds.
    then: list[str] = field(default_factory=list)

    @property
    def ranged(self) -> bool:
        return self.aim.range > 0

    @property
    def at_will(self) -> bool:
        return not self.limits

    @property
    def mean(self) -> float:
        return self.outcome.mean + (self.save.failure.mean if self.save else 0)

    @property
    def skill(self) -> int:
        """The number that a hero must meet to avoid it."""
        return 8 + self.to_hit if self.to_hit is not None else self.save.dc if self.save else 0

    @property
    def swallows(self) -> bool:
        return self.outcome.swallows or bool(self.save and self.save.failure.swallows)


def action_id(name: str) -> str:
    """Without "(Recharge 5-6)" and the like."""
    return slug(name.split("(")[0]) or "attack"


def read_actions(
    feature: Feature, earlier: list[Action], losses: list[str], kind: str = "action"
) -> list[Action]:
    """A thrown weapon, or a choice of breaths, makes two. One that makes none is listed by name."""
    lead, *parts = _OPTION.split(feature.text)
    options = list(zip(parts[::2], parts[1::2], strict=True))
    if len(options) < 2 or not re.search(r"following|one of|breath", f"{feature.name} {lead}".lower()):
        lead, options = "", [(feature.name, feature.text)]
    actions: list[Action] = []
    lost: list[str] = []
    limits = limits_of(feature, lost)
    for name, words in options:
        passage = Passage(words)
        made = _read(action_id(name), passage, feature.source, earlier)
        once = made and not made[0].mean and not limits and _IMMUNE_AFTER.search(passage.words)
        if once:
            passage.notes.append("it is used once, since whoever saves is then immune")
        lost += passage.losses(name.split(" (")[0]) if made else [f"{kind}: {name}"]
        actions += [replace(action, limits={"uses": 1} if once else dict(limits)) for action in made]
    if actions and lead:
        lost.append(f'{feature.name}: "{lead.strip()}" Each choice is a power of its own')
    losses += lost if actions else [f"{kind}: {feature.name}"]
    return actions


def _read(id: str, passage: Passage, source: Json, earlier: list[Action]) -> list[Action]:
    head = _ATTACK.search(passage.words)
    if head:
        actions = _attacks(id, passage, head)
    else:
        actions = _swallowing(id, passage, earlier) or list(filter(None, [read_effect(id, passage)]))
    actions = actions or _from_fields(id, passage, source)
    for action in actions[:1]:
        if action.swallows:
            action.gullet = read_gullet(passage)
            action.needs_grapple = not head and "grappl" in passage.words[: passage.sentence(0)[1]]
    return actions


def _attacks(id: str, passage: Passage, head: re.Match[str]) -> list[Action]:
    words, at = passage.words, head.end()
    passage.claim(*head.span())
    # Some sources leave out "Hit:".
    damage = _DAMAGE.search(words, at)
    hit = passage.take(_HIT, at, damage.start() if damage else None)
    first = hit or damage or _FIRST_CLAUSE.search(words, at) or _SUBJECT.search(words, at)
    if first is None:
        return []
    end = first.start()
    bonus = passage.take(_TO_HIT, at, end)
    reach, shot = passage.take(_REACH, at, end), passage.take(_RANGE, at, end)
    if not reach and not shot:
        distance = passage.take(_DISTANCE, at, end)
        reach, shot = (None, distance) if head[0].startswith("range") else (distance, None)
    outcome, save = read_outcomes(passage, hit.end() if hit else end, attack=True)
    if not outcome and not save:
        return []
    to_hit = 3 if bonus is None else int(bonus[3] or bonus[1] + bonus[2])
    if bonus is None:
        passage.notes.append("it has no bonus to hit, and is given +3")
    melee = Action(id, id, Aim(squares(reach[1]) if reach else 1), outcome, save, to_hit, "spell" in head[0])
    if shot is None:
        return [melee]
    ranged = replace(melee, id=f"thrown-{id}" if reach else id, aim=Aim(range=squares(shot[1])), then=[])
    return [melee, ranged] if reach else [ranged]


def read_effect(id: str, passage: Passage, aim: Aim | None = None) -> Action | None:
    """A breath, a gaze or a burst: anything with no attack roll. A trait's trigger may have given its aim."""
    words = passage.words
    first = _FIRST_CLAUSE.search(words)
    if first is None:
        return None
    start, end = passage.sentence(first.start())
    triggered = aim is not None
    # A breath may give its shape last.
    aim = aim or read_aim(passage, len(words) if "breath" in id and not SHAPE.search(words, 0, end) else end)
    lingers = _LINGERS.search(words, start, first.start()) and not aim.area
    if not triggered and (_HYPOTHETICAL.match(words, start) or lingers) and not aim.shape:
        return None
    outcome, save = read_outcomes(passage, first.start(), attack=False)
    if not save and not (outcome and (triggered or aim != Aim())):
        return None
    for seen in _IN_SIGHT.finditer(words, 0, end):
        passage.claim(*seen.span())
    return Action(id, id, aim, outcome, save, text=_description(passage, start))


def _description(passage: Passage, mechanics: int) -> str:
    """The opening sentence, if it only says what the thing looks like and where it goes."""
    end = passage.sentence(0)[1]
    if end >= mechanics or _RULES_TALK.search(
        LENGTH.sub("", passage.words[:end]).replace("line that is", "")
    ):
        return ""
    passage.claim(0, end)
    return passage.text[: end + 1]


def _swallowing(id: str, passage: Passage, earlier: list[Action]) -> list[Action]:
    """An action that is a bite at one who is held, or that swallows them with no roll."""
    opening = passage.words[: passage.sentence(0)[1]]
    if not _SWALLOWS.match(id) or "grappl" not in opening or "saving throw" in opening:
        return []
    bites = [each for each in earlier if each.to_hit is not None and f"{each.name}-attack" in slug(opening)]
    if not bites:
        return [Action(id, id, Aim(), Outcome(swallows=True))]
    outcome = Outcome(bites[0].outcome.damages, swallows=True)
    passage.take(re.compile(r"^.*? attack against"))
    passage.take(re.compile(r"if the attack hits, [\w ]*swallowed"))
    return [Action(id, id, bites[0].aim, outcome, to_hit=bites[0].to_hit)]


def _from_fields(id: str, passage: Passage, source: Json) -> list[Action]:
    """For an attack whose prose is missing, or in another language."""
    to_hit = number(source.get("attack_bonus"))
    if not to_hit or "damage" in passage.words:
        return []
    damages = []
    for entry in records(source.get("damage")) or [source]:
        kind = text(mapping(entry.get("damage_type")).get("index") or entry.get("damage_type"))
        try:
            dice = parse_dice(text(entry.get("damage_dice")))
        except DiceError:
            continue
        dice = Dice(dice.terms, dice.bonus + clamp(number(entry.get("damage_bonus")) or 0, -99, 99))
        damages.append(Damage(dice, kind if kind in DAMAGE_TYPES else "bludgeoning"))
    reach, shot = (number(source.get(key)) or 0 for key in ("reach", "range"))
    aim = Aim(squares(str(reach))) if reach or not shot else Aim(range=squares(str(shot)))
    return [Action(id, id, aim, Outcome(damages), to_hit=to_hit)] if damages else []
