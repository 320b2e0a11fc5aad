"""The kinds of value that are written in the content language. Their names are looked up at the end."""

import re
from typing import TypeVar

from solo.authoring.containers import ListOf
from solo.authoring.kinds import TEXT, Def, Kind, Schema, Text, Whole, any_of, scalar, whole_number
from solo.authoring.nodes import Node, Sequence
from solo.authoring.reader import Reader, Usage, Wanted
from solo.dice import DiceError, parse_dice
from solo.language.expressions import NUMERIC, ExpressionError, parse
from solo.language.text import MARK, TextError, parse_text, slots_in
from solo.model.effects import Effect, Flag
from solo.model.english import TRUTHS

T = TypeVar("T")


class Expression(Kind[str]):
    def __init__(self, wanted: Wanted, label: str, example: str) -> None:
        self.wanted, self.example = wanted, example
        self.label = f"[{label}](language.md#expressions)"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, self.example).text.strip()
        try:
            reader.expressions.append(Usage(parse(text), node, self.wanted))
        except ExpressionError as error:
            noun = "'if'" if self.wanted == "condition" else "expression"
            raise node.invalid(f"This {noun} cannot be read: {error}.") from None
        return text

    def schema(self) -> Schema:
        return TEXT.schema()


class Amount(Expression):
    """Dice, or an expression that may have dice in it."""

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, self.example).text
        try:
            return parse_dice(text).text
        except DiceError as error:
            if not re.search(r"(?i)[*/(]|(?:^|[-+]) *(?!d[0-9%f])[^\W\d]", text):
                raise node.invalid(str(error)) from None
        return super().read(node, reader)


class Number(Kind[int | str]):
    """A whole number within its range, or else an amount."""

    def __init__(self, whole: Whole) -> None:
        self.whole, self.label = whole, AMOUNT.label

    def read(self, node: Node, reader: Reader) -> int | str:
        text = scalar(node, "a number").text
        is_plain = self.whole.parse(text) is not None or re.fullmatch(r"[-+]?[\d.,]*(?: +[^\W\d]+)?", text)
        return (self.whole if is_plain else AMOUNT).read(node, reader)

    def schema(self) -> Schema:
        return any_of(self.whole.schema(), {"type": "string"})


class Template(Text):
    """Text whose braces are filled in, in a file of edition 2."""

    label = "[text](language.md#text)"

    def read(self, node: Node, reader: Reader) -> str:
        text = super().read(node, reader)
        if node.source.edition < 2:
            reader.unfilled += [node] * ("{" in text)
            return text
        try:
            pieces = parse_text(text) if "{" in text or "}" in text else (text,)
        except TextError as error:
            raise node.near(text, error.at).invalid(f"These braces cannot be read: {error}.") from None
        slots = list(slots_in(pieces))
        for slot in slots:
            if slot.expression:
                reader.expressions.append(Usage(slot.expression, node.near(text, slot.at), "words"))
        return MARK + text if slots else "".join(map(str, pieces))


class FlagName(Def):
    """A flag that is given a value of a known type here."""

    def __init__(self, type: str) -> None:
        super().__init__("flag")
        self.type = type

    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        reader.flag_types[name].add(self.type)
        return name


class FlagValue(Kind[Flag]):
    label = "true, false, a number or text"

    def read(self, node: Node, reader: Reader) -> Flag:
        given = scalar(node, self.label)
        text = given.text.strip()
        number = whole_number(text)
        value: Flag = TRUTHS.get(text.lower(), text) if number is None else number
        # In edition 1 a quoted number, 'true' or 'false' was read as if it had no quotes.
        if given.style and (node.source.edition > 1 or text.lower() in ("yes", "no", "on", "off")):
            value = text
        reader.flag_types[reader.entry].add({str: "text", int: "number", bool: "truth"}[type(value)])
        return value

    def schema(self) -> Schema:
        return TEXT.schema()


class Formula(Expression):
    """What `let` gives a flag."""

    def read(self, node: Node, reader: Reader) -> str:
        text = super().read(node, reader)
        reader.flag_types[reader.entry].add("number" if parse(text).op in NUMERIC else "any")
        return text


class Later(Kind[T]):
    """A kind that holds itself by way of others, and so is put in `parts` once they are made."""

    def __init__(self, label: str) -> None:
        self.label = label

    def read(self, node: Node, reader: Reader) -> T:
        value: T = self.parts[0].read(node, reader)
        return value


class Effects(Later[Effect]):
    """One effect, or a list of them in order."""

    if_repeated = "Put both effects under one, as a list."

    def read(self, node: Node, reader: Reader) -> Effect:
        if isinstance(node, Sequence):
            return Effect(then=ListOf(self).read(node, reader))
        return super().read(node, reader)

    def schema(self) -> Schema:
        return any_of(super().schema(), {"type": "array", "items": super().schema()})


WHEN = Expression("condition", "condition", "a condition, such as `bribed and not alarm.full`")
AMOUNT = Amount("number", "amount", "dice or an amount, such as `2d6 + party.level`")
FORMULA = Formula("any", "expression", "an expression, such as `a + b`")
TEMPLATE = Template()
EFFECT = Effects("[effect](#effect)")
