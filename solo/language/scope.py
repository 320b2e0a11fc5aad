"""Working out expressions and text against a world."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from msgspec.structs import replace

from solo.dice import Dice, Stream, Term, parse_dice
from solo.dice.odds import average
from solo.errors import Refusal, SoloError
from solo.language import facts
from solo.language.expressions import ExpressionError, Node, evaluate, number, parse, parse_amount
from solo.language.text import MARK, Slot, Template, parse_text
from solo.model.content import Catalog
from solo.model.effects import Due, Flag
from solo.model.english import capital
from solo.model.sheet import Recruit
from solo.model.story import Fact
from solo.model.terms import MAX_CREATURES, Test
from solo.model.world import World

MAX_TEXT = 50_000


class ExpressionFault(Refusal, SoloError):
    """A fault in a file that shows only in play."""


class _Reading(NamedTuple):
    seed: str
    turn: int


class Scope:
    """`due` says who `self` and `other` are. Dice come from `rolls`, and with none take their average.

    What cannot be worked out, such as a division by zero, is a Refusal if `strict`. Otherwise it is
    false or 0, so that looking at the game can never fail.
    """

    def __init__(
        self, world: World, catalog: Catalog, due: Due | None = None, strict: bool = False,
        rolls: Stream | None = None,
    ) -> None:  # fmt: skip
        self.world, self.catalog, self.due, self.strict, self.rolls = world, catalog, due, strict, rolls

    def holds(self, condition: str) -> bool:
        """The empty one always does."""
        return not condition or bool(self.value(condition))

    def value(self, expression: str) -> Flag:
        try:
            return evaluate(parse(expression), self._look_up)
        except ExpressionError as error:
            return self._fail(expression, error)

    def dice(self, amount: str) -> Dice:
        """An amount as dice to be rolled in the open: `2d6 + party.level` may come to 2d6+1."""
        node = parse_amount(amount)
        if isinstance(node, Dice):
            return node
        terms: list[Term] = []
        bonus = 0
        try:
            for sign, part in _summands(node, 1):
                fact = self.fact(str(part.value)) if part.op == "name" else None
                if fact and fact.kind == "dice":
                    dice = parse_dice(fact.id)
                    terms += [term._replace(sign=sign * term.sign) for term in dice.terms]
                    bonus += sign * dice.bonus
                else:
                    bonus = number(bonus + sign * number(evaluate(part, self._look_up)))
        except ExpressionError as error:
            return Dice((), self._fail(amount, error))
        return Dice(tuple(terms), bonus)

    def number(self, amount: int | str, purpose: str = "chance") -> int:
        return amount if isinstance(amount, int) else self._roll(self.dice(amount), purpose)

    def check(self, total: int, source: str) -> None:
        """That a running total is within the limit for a number."""
        try:
            number(total)
        except ExpressionError as error:
            self._fail(source, error)

    def recruits(self, listed: Iterable[Recruit]) -> list[Recruit]:
        """Each as many times as its count comes to."""
        found: list[Recruit] = []
        for recruit in listed:
            count = min(self.number(recruit.count), MAX_CREATURES) if recruit.count else 1
            found += [replace(recruit, count="") if recruit.count else recruit] * count
        return found

    def test(self, test: Test) -> Test:
        """The test with its number worked out."""
        return replace(test, against=self.number(test.formula), formula="") if test.formula else test

    def fill(self, text: str, turn: int | None = None, salt: str = "") -> str:
        """`turn` counts earlier readings, for words that vary; it is the scene's earlier visits unless given.

        Its dice depend only on the game's seed, the text and `salt`, so they stay put.
        """
        if not text.startswith(MARK):
            return text
        if turn is None:
            turn = max(0, self.world.story.places.get(self.world.story.scene or "", facts.UNSEEN).visits - 1)
        reading = _Reading(f"{self.world.rolls.seed}/text/{text_key(text)}/{salt}", turn)
        filled = ""
        for piece in self._fill(parse_text(text[1:]), reading):
            filled += piece
            if len(filled) > len(text) + MAX_TEXT:
                self._fail(text[1:], ExpressionError(f"it grows past the limit of {MAX_TEXT:,} characters"))
                break
        return filled.strip()

    def fact(self, name: str) -> Fact:
        """A trigger's own names come first, so that no flag of an adventure changes a stock creature."""
        own = facts.built_in(name) if self.due and self.due.moment else None
        return own or self.catalog.facts.get(name) or facts.guess(name)

    def _look_up(self, name: str) -> Flag:
        fact = self.fact(name)
        if fact.kind == "dice":
            return self._roll(parse_dice(fact.id), "chance")
        return facts.value_of(fact, self.world, self.due)

    def _roll(self, dice: Dice, purpose: str) -> int:
        if self.rolls is None:
            return int(average(dice))
        return self.rolls.roll(dice, self.due.actor if self.due else "", purpose)[0]

    def _fail(self, source: str, error: ExpressionError) -> int:
        if self.strict:
            shown = source if len(source) <= 60 else f"{source[:60]}..."
            raise ExpressionFault(
                f"`{shown}` cannot be worked out: {error}. Nothing has changed. The file needs mending there."
            )
        return 0

    def _fill(self, template: Template, reading: _Reading) -> Iterator[str]:
        for piece in template:
            if isinstance(piece, str):
                yield piece
            elif piece.expression is None:
                yield from self._fill(piece.options[_varied(piece, reading)], reading)
            else:
                yield from self._fill_slot(piece, piece.expression, reading)

    def _fill_slot(self, slot: Slot, expression: Node, reading: _Reading) -> Iterator[str]:
        fixed = Scope(self.world, self.catalog, self.due, rolls=Stream(f"{reading.seed}/{slot.at}"))
        try:
            value = evaluate(expression, fixed._look_up)
        except ExpressionError as error:
            self._fail(slot.source, error)
            yield f"[{slot.source}: {error}]"
            return
        fact = self.fact(str(expression.value)) if expression.op == "name" else None
        if slot.kind == "value":
            yield _in_words(value, fact, slot.source)
            return
        first = bool(value) if slot.kind == "if" else value == 1
        if slot.kind == "plural" and fact and fact.kind == "creature" and not fact.aspect:
            first = facts.value_of(replace(fact, aspect="they"), self.world, self.due) != "they"
        yield from self._fill((*slot.options, ())[0 if first else 1], reading)


def text_key(text: str) -> str:
    """A short name for a text, to remember it by."""
    return f"{crc32(text.encode(errors='replace')):x}"


def _summands(node: Node, sign: int) -> Iterator[tuple[int, Node]]:
    if node.op == "sum":
        for operator, part in zip(str(node.value), node.parts, strict=True):
            yield from _summands(part, -sign if operator == "-" else sign)
    else:
        yield sign, node


def _varied(slot: Slot, reading: _Reading) -> int:
    count = len(slot.options)
    if slot.kind == "random":
        return Stream(f"{reading.seed}/{slot.at}", reading.turn).die(count) - 1
    return reading.turn % count if slot.kind == "cycle" else min(reading.turn, count - 1)


def _in_words(value: Flag, fact: Fact | None, source: str) -> str:
    if isinstance(value, str):
        is_name = fact and fact.kind == "creature" and not source.islower()
        is_flag = fact and fact.kind == "flag" and source[0].isupper() and fact.id[0].islower()
        return capital(value) if is_name or is_flag else value
    if fact and fact.type:
        return str(int(value)) if fact.type == "number" else ""
    return str(value).lower()
