"""The kinds of single value. A kind reads a node, and describes itself to the schema and the reference."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Generic, TypeVar, get_args

from solo.authoring.faults import Invalid, advice, as_id, fold, listed, plain_letters, quoted
from solo.authoring.nodes import Mapping, Node, Scalar
from solo.authoring.reader import Reader
from solo.board.squares import FEET_PER_SQUARE
from solo.dice import Dice, DiceError, parse_dice
from solo.model.english import TRUTHS

T = TypeVar("T")
Schema = dict[str, Any]

_CURLY_QUOTES = ("\u201c\u201d", "\u2018\u2019")
_MAX_NAME = 100
_MAX_TITLE = 200


class Kind(Generic[T]):
    label = ""  # What the reference calls it.
    if_repeated = "Keep one, or rename one."  # The fix for two of these under one key.
    parts: tuple["Kind[Any]", ...] = ()  # The kinds that it is made of.

    def read(self, node: Node, reader: Reader) -> T:
        """Raises Invalid."""
        raise NotImplementedError

    def schema(self) -> Schema:
        return self.parts[0].schema() if self.parts else {"type": "string"}

    def takes_null(self, node: Node) -> bool:
        """Whether an empty value, `~` or `null` means anything but that the key was left out."""
        return False


def scalar(node: Node, wanted: str) -> Scalar:
    """A value that is not prose. Curly quotes round it were meant as YAML's own."""
    if not isinstance(node, Scalar):
        raise node.invalid(f"This should be {wanted}, not {node.what}.")
    text = node.text
    return node.saying(text[1:-1]) if text[:1] + text[-1:] in _CURLY_QUOTES else node


def is_none(node: Node) -> bool:
    return isinstance(node, Scalar) and fold(node.text) == "none"


def whole_number(text: str) -> int | None:
    """A number as people type it: "12", +2, a typographic minus, 12.0 or 1,000."""
    if text.isascii() and text.isdigit() and len(text) < 19:
        return int(text)
    plain = plain_letters(text).strip()
    match = re.fullmatch(r"([+-]?) *([0-9]{1,18}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,5})(?:\.0{1,2})?", plain)
    return int(match[1] + match[2].replace(",", "")) if match else None


class Text(Kind[str]):
    label = "text"

    def read(self, node: Node, reader: Reader) -> str:
        if isinstance(node, Scalar):
            return node.text.strip()
        cause = "a colon or braces" if isinstance(node, Mapping) else "brackets or a leading dash"
        raise node.invalid(f"This should be text, not {node.what}. Put text with {cause} in quotes.")

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"]}

    def takes_null(self, node: Node) -> bool:
        return isinstance(node, Scalar) and bool(node.text) and not node.source.is_json


class Title(Text):
    """What something is called in play."""

    def read(self, node: Node, reader: Reader) -> str:
        text = super().read(node, reader)
        if len(text) > _MAX_TITLE:
            raise node.invalid(f"{quoted(text)} is over the limit of {_MAX_TITLE} characters. Shorten it.")
        return text


class Name(Kind[str]):
    """An id, in the author's own spelling."""

    label = "name"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, "a name").text
        if not text.strip(" -_\t\n"):
            raise node.invalid("A name is missing here.")
        if len(text) > _MAX_NAME:
            raise node.invalid(f"{quoted(text)} is over the limit of {_MAX_NAME} characters for a name.")
        return as_id(text)

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}


class Word(Name):
    """A name that nothing defines, such as a tag. All its spellings become one."""

    def read(self, node: Node, reader: Reader) -> str:
        return fold(super().read(node, reader))


class Ref(Name):
    """The name of something that must be defined, before or after."""

    def __init__(self, noun: str) -> None:
        self.label = self.noun = noun

    def read(self, node: Node, reader: Reader) -> str:
        return reader.mention(self.noun, super().read(node, reader), node)


class Offer(Ref):
    """An item that the party can come by. It needs no definition if the story has a use for it."""

    def __init__(self) -> None:
        super().__init__("item")

    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        reader.offers.add(node)
        return name


class Def(Name):
    """A name that this use of it defines."""

    def __init__(self, noun: str) -> None:
        self.label = self.noun = noun

    def read(self, node: Node, reader: Reader) -> str:
        return reader.define(self.noun, super().read(node, reader), node)


class Whole(Kind[int]):
    """`limit` is what to say of one above `high`, where that is a limit with a name."""

    label = "number"

    def __init__(self, low: int = 0, high: int = 1_000_000, unit: str = "", limit: str = "") -> None:
        self.low, self.high, self.unit, self.limit = low, high, unit, limit

    def read(self, node: Node, reader: Reader) -> int:
        text = scalar(node, "a number").text
        number = self.parse(text)
        if number is None and not text.isdecimal():
            raise node.invalid(f"{quoted(text)} is not a whole number. {_as_a_number(text)}")
        if number is None or number > self.high:
            raise node.invalid(self.limit or self._out_of_range(text))
        if number < self.low:
            raise node.invalid(self._out_of_range(text))
        return number

    def _out_of_range(self, text: str) -> str:
        return f"{quoted(text)} is out of range. Give a number from {self.low:,} to {self.high:,}."

    def parse(self, text: str) -> int | None:
        return whole_number(text.lower().removesuffix(self.unit))

    def schema(self) -> Schema:
        as_text = {"type": "string", "pattern": "[0-9]"}
        return {"anyOf": [{"type": "integer", "minimum": self.low, "maximum": self.high}, as_text]}


def _as_a_number(text: str) -> str:
    """How to write what was likely meant."""
    if with_unit := re.fullmatch(r"([0-9]{1,7}) +[^\W\d]+", text):
        return f"Write just {with_unit[1]}."
    with suppress(DiceError):
        if (dice := parse_dice(text)).terms:
            return f"Dice are not rolled here: write one, such as {(dice.lowest + dice.highest) // 2}."
    return "Write one in digits."


class Distance(Whole):
    """In squares, or in feet if it says so."""

    label = "squares"

    def parse(self, text: str) -> int | None:
        number, _, unit = text.lower().partition("f")
        if unit in ("t", "t.", "eet") and (feet := whole_number(number)) is not None:
            return feet // FEET_PER_SQUARE
        return whole_number(text.lower().removesuffix("squares"))


class Truth(Kind[bool]):
    label = "true or false"

    def read(self, node: Node, reader: Reader) -> bool:
        text = scalar(node, self.label).text
        truth = {**TRUTHS, "y": True, "n": False, "1": True, "0": False}.get(fold(text))
        if truth is None:
            raise node.invalid(f"{quoted(text)} is neither true nor false. Write one of those.")
        return truth

    def schema(self) -> Schema:
        return {"enum": [True, False, "yes", "no", "on", "off"]}


class OneOf(Kind[Any]):
    """One of a closed list of words, given as a Literal type or as the words themselves.

    `also` maps other ways to write one to the word.
    """

    def __init__(self, noun: str, words: Any, also: dict[str, str] | None = None) -> None:
        self.noun = noun
        self.words: tuple[str, ...] = get_args(words) or tuple(words)
        self.is_long = len(self.words) > 4
        self.label = f"[{noun}](#named-values)" if self.is_long else listed(f"`{w}`" for w in self.words)
        self._spellings = {fold(word).replace("-", ""): word for word in self.words} | (also or {})

    def read(self, node: Node, reader: Reader) -> Any:
        text = scalar(node, f"one {self.noun}").text
        word = self._spellings.get(text) or self._spellings.get(fold(text).replace("-", ""))
        if word is None:
            fix = advice(text, self.words, f"Use {listed(self.words)}.")
            raise node.invalid(f"There is no {self.noun} {quoted(text)}. {fix}")
        return word

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


class DiceKind(Kind[Dice]):
    label = "dice"

    def read(self, node: Node, reader: Reader) -> Dice:
        try:
            return parse_dice(scalar(node, "dice, such as 2d6+1").text)
        except DiceError as error:
            raise node.invalid(str(error)) from None

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}


class OrNone(Kind[T | None]):
    """A value, or the word `none`."""

    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind
        self.parts = (kind,)
        self.label = f"{kind.label}, or `none`"

    def read(self, node: Node, reader: Reader) -> T | None:
        try:
            return None if node.is_null or is_none(node) else self.kind.read(node, reader)
        except Invalid as invalid:
            raise Invalid(
                *(fault._replace(message=f"{fault.message} Or write 'none'.") for fault in invalid.faults)
            ) from None

    def schema(self) -> Schema:
        return any_of(self.kind.schema(), {"enum": ["none", None]})

    def takes_null(self, node: Node) -> bool:
        return isinstance(node, Scalar) and bool(node.text)


def any_of(*schemas: Schema) -> Schema:
    options: Iterable[Schema] = (option for schema in schemas for option in schema.get("anyOf", [schema]))
    return {"anyOf": list(options)}


TEXT = Text()
TITLE = Title()
NAME = Name()
WORD = Word()
OFFER = Offer()
TRUTH = Truth()
DICE = DiceKind()
COUNT = Whole()
MODIFIER = Whole(-1000, 1000)
SQUARES = Distance(0, 1000)
