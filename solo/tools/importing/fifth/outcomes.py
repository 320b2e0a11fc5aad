"""What the prose says that a hit, or a failed save, does.

It is read a clause at a time. A clause counts only if it starts in a form that is known here and nothing
after it makes it conditional, and a sentence that opens in any other way is passed over whole.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from solo.dice import Dice, DiceError, parse_dice
from solo.dice.odds import average
from solo.model.terms import DamageType, Defense
from solo.tools.importing.fifth.passage import Passage
from solo.tools.importing.fifth.stand_ins import stand_ins
from solo.tools.importing.source import clamp

DAMAGE_TYPES: tuple[str, ...] = get_args(DamageType)
DEFENSES: dict[str, Defense] = {
    "dex": "dodge",
    "ref": "dodge",
    "str": "endure",
    "con": "endure",
    "for": "endure",
}
MAX_SQUARES = 60

FEET = r"([0-9]{1,4})[ -]{0,2}\.?(?:ft\b|feet|foot|')"
TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
_DICE = r"[0-9]{0,3} ?d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,3}(?:d[0-9]{1,3})?(?![0-9]| ?\())*"
DAMAGE = (
    rf"(?:(?P<mean>[0-9]{{1,4}}) ?(?:\( ?(?P<dice>{_DICE}) ?\)? ?|\([0-9]+\) )?|\(?(?P<bare>{_DICE})\)? ?)"
    rf"(?:points? of )?(?:(?:non)?magical )?(?:(?P<type>{TYPE})\b(?: damage)?|damage|(?<=\))(?= plus|\.|$))"
)
_ABILITY = (
    r"(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?"
    r"|fortitude|reflex|will)\b"
)
_THROW = r"(?:saving throws?|saves?|saving)\b"
SAVE = (
    rf"(?:dc ?(?P<dc>[0-9]{{1,2}}) (?:(?P<ability>{_ABILITY})(?: or {_ABILITY})?"
    rf"(?: {_THROW}|(?! check| \())|{_THROW})"
    rf"|(?P<first>{_ABILITY}) {_THROW}[:,]? \(?dc ?(?P<last>[0-9]{{1,2}})\)?)"
)
MUST_SAVE = (
    rf"(?:(?:must |has to )?(?:succeeds?|makes?|pass|attempt)(?: on| at| in)? (?:an? )?"
    rf"(?:successful )?)?{SAVE}"
)

_CONDITION = f"(?:{'|'.join(stand_ins().conditions)})"
_SIZE = r"(?:med(?:ium)?|large|huge|gargantuan)(?: size)? or smaller"
_JOINER = re.compile(r"(?:[\s,;:+\u2014-]|(?:and|plus|then|in addition|additionally|as well as)\b)*")
_SUBJECT = re.compile(
    r"(?:(?:(?:the|a|that|each|any|all) )?(?:target creature|targets?|creatures?|victims?)|it|they):? "
    r"(?:also )?"
)
_ANY_CREATURE = re.compile(
    r"if (?:(?:the )?target|it) is a creature[,:]?(?= it| the| dc)|"
    r"(?:is subjected to|must make) the following \w+( throw)?"
)
# True of every hero, or nearly. The clause after it is carried over, and the limit is listed.
_LIKELY = re.compile(
    rf"if (?:(?:the )?target(?: creature)?|the creature|it) is (?:an? )?"
    rf"(?:{_SIZE}(?: creature)?|(?:living )?(?:creature|humanoid))"
    r"(?: (?:other than|that is ?n.t|and is ?n.t|and not) [\w -]{1,40}?| and the [\w -]{1,30} "
    r"(?:is|does)n't [\w ]{1,50})?(?:[,:]| (?=it |the target |target ))"
    rf"|an? (?:{_SIZE}|living) (?:target|creature) |if the target can (?:see|hear) [\w -]{{1,30}},"
)
_FAILURE = re.compile(
    r"(?:on an? (?:failed (?:save|saving throw)|failure)|(?:first )?failure\b(?! or)|failed save:"
    r"|if (?:it|the (?:target|creature|save|saving throw)) fails(?: the (?:save|saving throw))?"
    r"|(?:those|(?:a |any )?(?:creatures?|targets?)) (?:that|who) fails?(?: the (?:save|saving throw))?)"
    r"(?![\w ]{0,20} by [0-9])(?: (?:this|its) (?:save|saving throw))?"
)
_CLAUSE_END = re.compile(r",? (?:and|plus) |[;,] |\u2014| or [0-9]| or half|\(|$")
_NEXT_CLAUSE = re.compile(r",? (?:and|plus) |; |$")
_AFTER_CHOICE = re.compile(r", (?:and|plus) |\u2014plus|(?<=hands) plus|$")
_CONDITIONAL = re.compile(
    r"\b(?:if(?! it fails| it is a creature| made)|unless(?! (?:it|they|the \w+) (?:succeed|make))"
    r"|when|whenever|while|against|vs|every|per|for each|at (?:the )?(?:start|end|beginning)|instead"
    r"|on a critical|as long as|to (?:undead|fiends|objects))\b"
)
_UNSAFE = re.compile(r"\b(?:if|unless|when|whenever|while|or|that|which|who|either|at the|after|can)\b")
_HALF = re.compile(
    r"(?<!equal to )(?:(?:one-)?half(?: as much| the| that| of the| this)?(?: \w+)? damage|half as much"
    r"|for half|half(?=\))"
    r"|damage is halved|halves (?:the |this )?(?:\w+ )?damage|reduces (?:the |this )?(?:\w+ )?damage "
    r"(?:by|to) half"
    r"|or half(?= (?:on|with|if)))"
)
_SAVED = re.compile(r"succe|\bsav(?:e|ing)|\bdc [0-9]")
_LATE_SAVE = re.compile(r"half|halve|negates|prevents|no damage|unless|avoid|\(dc [0-9]")
_SAVE = re.compile(SAVE)
_SAVES_AGAIN = re.compile(rf"repeat|re-save|another sav|{SAVE}")
_DIGESTION = re.compile(
    rf"takes? {DAMAGE} at the (?:start|end|beginning) of (?:each|every|its|the)[\w' -]{{0,50}}turns?"
)
_CUT_OUT = re.compile(r"takes ([0-9]{1,3}) (?:or more damage|damage or more)")
_BREAK_OUT = re.compile(r"dc ([0-9]{1,2}) str(?:ength)?(?: \(athletics\))? check|escape dc ([0-9]{1,2})")
_INSIDE = re.compile(
    r"(?:is|has the|are) (?:blinded(?: and|,) restrained|restrained and blinded)(?: conditions)?"
)


class Damage(NamedTuple):
    dice: Dice
    type: str


class Gullet(NamedTuple):
    """What one who is swallowed takes each turn, and the ways out, where the source gives them."""

    damage: Damage | None = None
    cut: int = 0  # The damage that makes it let go.
    escape: int = 0  # The DC of a check.


@dataclass
class Outcome:
    damages: list[Damage] = field(default_factory=list)
    inflicts: list[str] = field(default_factory=list)
    push: int = 0
    drain: bool = False
    swallows: bool = False

    def __bool__(self) -> bool:
        return bool(self.damages or self.inflicts or self.push or self.swallows)

    @property
    def mean(self) -> float:
        return sum(average(damage.dice) for damage in self.damages)


@dataclass
class Save:
    defense: Defense
    dc: int
    failure: Outcome
    half: bool = False


def squares(feet: str) -> int:
    return clamp(int(feet) // 5, 1, MAX_SQUARES)


def damage_of(found: re.Match[str], passage: Passage) -> Damage | None:
    """From a match of DAMAGE. None if its dice cannot be rolled."""
    try:
        dice = parse_dice((found["dice"] or found["bare"] or found["mean"]).replace(" ", ""))
    except DiceError:
        return None
    if found["dice"] and abs(average(dice) - int(found["mean"])) > 1:
        passage.notes.append(f"the source prints {found['mean']} for {dice}, whose mean is {average(dice):g}")
    if not found["type"]:
        passage.notes.append(f"its {dice} damage has no type, and is taken as bludgeoning")
    return Damage(dice, found["type"] or "bludgeoning")


def read_gullet(passage: Passage) -> Gullet:
    passage.take(_INSIDE)
    hurts, cut, escape = (passage.take(pattern) for pattern in (_DIGESTION, _CUT_OUT, _BREAK_OUT))
    if cut:
        passage.notes.append("one who is swallowed gets out by a single blow of that much, with no save")
    return Gullet(
        damage_of(hurts, passage) if hurts else None,
        int(cut[1]) if cut else 0,
        int(escape[1] or escape[2]) if escape else 0,
    )


def read_outcomes(passage: Passage, start: int, attack: bool) -> tuple[Outcome, Save | None]:
    """What happens in any case, and what a save avoids. `start` is where the first clause begins."""
    reader = _Reader(passage)
    while start < len(passage.words):
        end = passage.sentence(start)[1]
        reader.sentence(start, end)
        if reader.save and _SAVES_AGAIN.search(passage.words, max(start, reader.save_span[1]), end):
            break
        start = end + 2
    outcome = reader.first
    save = reader.save if reader.save and reader.save.failure else _late_save(passage, outcome, attack)
    if save and save.failure.damages:
        for half in _HALF.finditer(passage.words):
            if _SAVED.search(passage.words, *passage.sentence(half.start())):
                passage.claim(*half.span())
                save.half = True
                break
    if save and not save.failure:
        return outcome, None
    if save is reader.save:
        passage.claim(*reader.save_span)
    return outcome, save


def _save_of(found: re.Match[str], failure: Outcome) -> Save:
    ability = (found["ability"] or found["first"] or "con")[:3]
    return Save(DEFENSES.get(ability, "resolve"), int(found["dc"] or found["last"]), failure)


def _late_save(passage: Passage, outcome: Outcome, attack: bool) -> Save | None:
    """As in "takes 7 fire damage, or half with a successful DC 12 save". It moves what it covers."""
    found = _SAVE.search(passage.words)
    if found is None:
        return None
    start, end = passage.sentence(found.start())
    sentence = passage.words[start:end]
    if not _LATE_SAVE.search(sentence) or re.match(r"if|wh|until", sentence):
        return None
    of_damage = not attack or re.search("half|halve|no damage", sentence)
    failure = Outcome()
    if of_damage and len(outcome.damages) > attack:
        kept = len(outcome.damages) - 1 if attack else 0
        outcome.damages, failure.damages = outcome.damages[:kept], outcome.damages[kept:]
    if not attack or re.search(
        r"negates|prevents|unless|avoid|\bnot\b|n't|\(dc [0-9]+ \w+(?: save)?\)", sentence
    ):
        outcome.inflicts, failure.inflicts, outcome.push, failure.push = [], outcome.inflicts, 0, outcome.push
    if failure:
        passage.claim(*found.span())
    return _save_of(found, failure)


class _Reader:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.first = Outcome()
        self.save: Save | None = None
        self.save_span = (0, 0)
        self.outcome: Outcome | None = self.first  # What a clause adds to. None under "Success:".

    def sentence(self, at: int, end: int) -> None:
        words, opened = self.passage.words, False
        under_failure = self.save and _FAILURE.match(words, at, end)
        if re.match(r"success|second fail|subsequent|failure or|on a success", words[at : at + 20]):
            self.outcome = None
        while (at := _end_of(_JOINER, words, at, end)) < end:
            if (after := self._preamble(at, end)) is None:
                after = self._clause(at, end)
                opened |= after is not None
            if after is None and (opened or under_failure):
                after = self._skip(at, end)
            if after is None:
                return
            at = after

    def _preamble(self, at: int, end: int) -> int | None:
        """Words that say whom the next clause is about."""
        words = self.passage.words
        grappled = self.outcome and "grappled" in self.outcome.inflicts
        if self.save and (found := _FAILURE.match(words, at, end)):
            self.outcome = self.save.failure
        elif grappled and (found := _WHILE_HELD.match(words, at, end)):
            pass
        elif not (found := _ANY_CREATURE.match(words, _end_of(_SUBJECT, words, at, end), end)):
            likely = _LIKELY.match(words, at, end)
            return likely.end() if likely else None
        self.passage.claim(at, found.end())
        return found.end()

    def _clause(self, at: int, end: int) -> int | None:
        words = self.passage.words
        verb = _end_of(_SUBJECT, words, at, end)
        if self.outcome is None:
            return None
        if found := _MUST_SAVE.match(words, verb, end):
            if self.save:  # A second one: what follows is its business.
                self.outcome = None
                return None
            self.save, self.save_span = _save_of(found, Outcome()), (at, found.end())
            self.outcome = self.save.failure
            return found.end()
        for pattern, apply in _CLAUSES:
            if found := pattern.match(words, verb, end):
                tail = words[found.end() : _start_of(_CLAUSE_END, words, found.end(), end)]
                opening = apply is _damage and not self.first and not self.save
                conditional = _CONDITIONAL.search(tail) and not (
                    opening and not re.search("start|end of", tail)
                )
                if conditional or not apply(found, self.outcome, self.passage):
                    return None
                self.passage.claim(at, found.end())
                return found.end()
        return None

    def _skip(self, at: int, end: int) -> int | None:
        """Past words that are not understood, if what follows cannot depend on them."""
        words = self.passage.words
        if re.match(r"\(?or [0-9]", words[at : at + 6]):
            return _start_of(_AFTER_CHOICE, words, at, end)
        after = _start_of(_NEXT_CLAUSE, words, at + 1, end)
        return (
            None
            if _UNSAFE.search(re.sub(rf"\([^()]*\)|or {TYPE}|if it is a creature", "", words[at:after]))
            else after
        )


def _end_of(pattern: re.Pattern[str], words: str, at: int, end: int) -> int:
    found = pattern.match(words, at, end)
    return found.end() if found else at


def _start_of(pattern: re.Pattern[str], words: str, at: int, end: int) -> int:
    found = pattern.search(words, at, end)
    return found.start() if found else end


def _damage(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    if damage := damage_of(found, passage):
        outcome.damages.append(damage)
    return damage is not None


def _conditions(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    for name in re.findall(_CONDITION, found[0]):
        outcome.inflicts.append(stand_ins().conditions[name])
        if outcome.inflicts[-1] != name:
            passage.notes.append(f"{name} is taken as {outcome.inflicts[-1]}")
    return True


def _spelled_out(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    outcome.inflicts += [id for pattern, id in stand_ins().spelled_out.items() if re.match(pattern, found[0])]
    passage.notes.append(f'"{found[0]}" is taken as {outcome.inflicts[-1]}')
    return True


def _push(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    outcome.push = squares(found[1])
    return True


def _drain(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    outcome.drain = bool(outcome.damages)
    if outcome.drain and not found["half"]:
        passage.notes.append("it regains only half of the damage that it deals")
    return outcome.drain


def _swallow(found: re.Match[str], outcome: Outcome, passage: Passage) -> bool:
    outcome.swallows = True
    return True


_BE = r"(?:be|is|are|becomes?|becoming|being|falls?|falling|has|have|gains?) "
_WHILE_HELD = re.compile(r"until (?:this|the) grapple ends,?|while grappled(?: in this way)?,")
_MUST_SAVE = re.compile(rf"{MUST_SAVE}(?: against (?:this )?\w+)?(?:,? or\b(?! half)| to avoid)?")
_CLAUSES: list[tuple[re.Pattern[str], Callable[[re.Match[str], Outcome, Passage], bool]]] = [
    (
        re.compile(
            rf"(?:(?:takes?|taking|suffers?|deals) )?(?:(?:an )?(?:extra|additional) |another )?{DAMAGE}"
        ),
        _damage,
    ),
    (
        re.compile(
            rf"(?:{_BE})?(?:also |magically )?(?:knocked |the )?{_CONDITION}(?:,? and {_CONDITION})*"
            rf"(?: conditions?(?! lasts| ends))?"
            rf"\b(?! (?:target|creature|condition|or {_CONDITION}))"
        ),
        _conditions,
    ),
    (
        re.compile(
            rf"(?:(?:{_BE})?(?:pushed|flung|knocked|thrown|hurled)|the [\w-]+ pushes the target) "
            rf"(?:back |away )?(?:up to )?{FEET}"
            r"(?: straight| directly)?(?: back| away)?(?: from (?:it|the \w+))?"
        ),
        _push,
    ),
    (
        re.compile(
            rf"(?:{_BE})(?:also )?(?:swallowed|engulfed)(?: whole)?|the [\w -]{{1,30}} "
            rf"(?:swallows|engulfs) the target"
        ),
        _swallow,
    ),
    (
        re.compile(
            r"the [\w -]{1,30} regains (?:a number of )?(?:hit points|hp) equal to (?P<half>half )?"
            r"(?:that amount|the (?:\w+ )?damage(?: dealt| taken)?)"
        ),
        _drain,
    ),
    (re.compile("|".join(stand_ins().spelled_out)), _spelled_out),
]
