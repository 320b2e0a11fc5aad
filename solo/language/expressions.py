"""Expressions: parsed here into a small tree, and never handed to Python."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from solo.dice import Dice, DiceError, parse_dice
from solo.errors import UsageError
from solo.model.effects import Flag

MAX_LENGTH = 1000
MAX_DEPTH = 20
MAX_DIGITS = 15
MAX_NUMBER = 10**MAX_DIGITS

# Dice are read as names. These few need a pattern of their own, for the signs in them.
_ODD_DICE = r"[0-9]*[dD](?:%|[0-9]+(?:[kK][hHlL]?[0-9]*)?!(?!=))\w*|[0-9]+[dD][0-9]+[<>]=?[0-9]+"
_TOKEN = _ODD_DICE + r"""|[<>=!]=|'[^']*'|"[^"]*"|\w[\w.-]*|&&?|\|\|?|\S"""
_TYPOGRAPHY = {
    0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2212: "-", 0x2013: "-", 0x2264: "<=", 0x2265: ">=",
    0xD7: "*", 0xF7: "/",
}  # fmt: skip
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}
_FUNCTIONS = {"min": min, "max": max}
NUMERIC = ("sum", "product", *_FUNCTIONS)
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq, "=": operator.eq, "!=": operator.ne,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_BORROWED = {"&": "and", "&&": "and", "|": "or", "||": "or", "!": "not", "is": "=="}
_KEYWORDS = ("and", "or", "not", "has")


class ExpressionError(UsageError):
    """An expression that cannot be read, or worked out."""


class Node(NamedTuple):
    """`op` is "name" or "value", with a `value`; or "not", "and", "or" or a comparison, with `parts`.

    One of NUMERIC has `parts` too. The `value` of a sum or a product is the sign before each part.
    """

    op: str
    value: Flag = ""
    parts: tuple["Node", ...] = ()


def plain_name(name: str) -> str:
    """One spelling for all that differ only in case, `-`, `_` or spaces."""
    return "-".join(name.casefold().replace("_", " ").replace("-", " ").split())


@lru_cache(maxsize=4096)
def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(
            f"it is over the limit of {MAX_LENGTH:,} characters; set a flag for part of it instead"
        )
    return _Parser(re.findall(_TOKEN, text.translate(_TYPOGRAPHY))).whole()


@lru_cache(maxsize=4096)
def parse_amount(text: str) -> Dice | Node:
    """Plain dice, however they are spaced, or else an expression."""
    try:
        return parse_dice(text)
    except DiceError:
        return parse(text)


def names_in(node: Node) -> Iterator[str]:
    if node.op == "name":
        yield str(node.value)
    for part in node.parts:
        yield from names_in(part)


def has_arithmetic(node: Node) -> bool:
    return node.op in NUMERIC or any(map(has_arithmetic, node.parts))


def evaluate(node: Node, look_up: Callable[[str], Flag]) -> Flag:
    op, value, parts = node
    if op == "name":
        return look_up(str(value))
    if op == "value":
        return value
    if op == "not":
        return not evaluate(parts[0], look_up)
    if op == "and":
        return all(evaluate(part, look_up) for part in parts)
    if op == "or":
        return any(evaluate(part, look_up) for part in parts)
    if op not in NUMERIC:
        return compare(op, evaluate(parts[0], look_up), evaluate(parts[1], look_up))
    numbers = [number(evaluate(part, look_up)) for part in parts]
    if op in _FUNCTIONS:
        return _FUNCTIONS[op](numbers)
    total = 0 if op == "sum" else 1
    for sign, operand in zip(str(value), numbers, strict=True):
        if sign == "/" and not operand:
            raise ExpressionError("it divides by zero")
        total = number(_ARITHMETIC[sign](total, operand))
    return total


def number(value: Flag) -> int:
    """True counts as 1 and false as 0."""
    if isinstance(value, str):
        raise ExpressionError(f"it needs a number, and has the text '{value[:20]}'")
    if abs(value) > MAX_NUMBER:
        raise ExpressionError(f"it passes the limit of {MAX_NUMBER:,} for a number")
    return int(value)


def compare(op: str, left: Flag, right: Flag) -> bool:
    """Text compares with text in any case. Text and a number are unequal, and neither is greater."""
    if isinstance(left, str) and isinstance(right, str):
        return _COMPARISONS[op](left.casefold(), right.casefold())
    if isinstance(left, str) or isinstance(right, str):
        return op == "!="
    return _COMPARISONS[op](left, right)


class _Parser:
    """Recursive descent. Only brackets recurse, and they are counted."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.at = 0
        self.depth = 0

    def whole(self) -> Node:
        if not self.tokens:
            raise ExpressionError("it is empty; write a flag's name, or leave the key out")
        node = self.joined("or")
        if self.ahead == ")":
            raise ExpressionError("a `)` closes nothing; remove it")
        if self.ahead:
            self.fail("`and`, `or`, a comparison or arithmetic (join the words of one name with `-`)")
        return node

    @property
    def ahead(self) -> str:
        return self.tokens[self.at].casefold() if self.at < len(self.tokens) else ""

    def take(self, token: str) -> bool:
        found = self.ahead == token
        self.at += found
        return found

    def fail(self, wanted: str) -> NoReturn:
        if self.ahead in _BORROWED:
            raise ExpressionError(f"write `{_BORROWED[self.ahead]}` in place of `{self.ahead}`")
        if self.ahead in ("'", '"'):
            raise ExpressionError(f"a {self.ahead} is never closed; add another")
        place = f"after `{self.tokens[self.at - 1]}`" if self.at else "at the start"
        found = f"`{self.tokens[self.at]}`" if self.ahead else "nothing"
        raise ExpressionError(f"{place} there is {found}; it needs {wanted}")

    def joined(self, word: str) -> Node:
        parts: list[Node] = []
        while not parts or self.take(word):
            parts.append(self.joined("and") if word == "or" else self.negated())
        return parts[0] if len(parts) == 1 else Node(word, parts=tuple(parts))

    def negated(self) -> Node:
        negative = False
        while self.take("not"):
            negative = not negative
        node = self.arithmetic("sum")
        if (op := self.ahead) in _COMPARISONS:
            self.at += 1
            node = Node(op, parts=(node, self.arithmetic("sum")))
        return Node("not", parts=(node,)) if negative else node

    def arithmetic(self, op: str) -> Node:
        allowed = ("+", "-") if op == "sum" else ("*", "/")
        signs, parts = allowed[0], []
        while True:
            parts.append(self.arithmetic("product") if op == "sum" else self.signed())
            if self.ahead not in allowed:
                return parts[0] if len(parts) == 1 else Node(op, signs, tuple(parts))
            signs += self.ahead
            self.at += 1

    def signed(self) -> Node:
        if not self.take("-"):
            self.take("+")
            return self.operand()
        node = self.operand()
        if node.op == "value" and type(node.value) is int:
            return Node("value", -node.value)
        return Node("sum", "-", (node,))

    def operand(self) -> Node:
        if self.take("("):
            return self.bracketed()
        if (function := self.ahead) in _FUNCTIONS and self.tokens[self.at + 1 : self.at + 2] == ["("]:
            self.at += 2
            return self.bracketed(function)
        if self.take("has"):
            item = self.bracketed() if self.take("(") else self.atom()
            if not isinstance(item.value, str) or item.parts:
                raise ExpressionError("`has` takes one item, as in `has rope`")
            return Node("name", f"item.{plain_name(item.value)}")
        return self.atom()

    def bracketed(self, function: str = "") -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise ExpressionError(f"its brackets are over the limit of {MAX_DEPTH} deep; simplify it")
        parts = [self.joined("or")]
        while function and self.take(","):
            parts.append(self.joined("or"))
        if not self.take(")"):
            self.fail("a `)`")
        if function and len(parts) < 2:
            raise ExpressionError(f"`{function}` takes two numbers or more, as in `{function}(a, b)`")
        self.depth -= 1
        return Node(function, parts=tuple(parts)) if function else parts[0]

    def atom(self) -> Node:
        word = self.ahead
        if len(word) > 1 and word[0] in "'\"":
            node = Node("value", self.tokens[self.at][1:-1])
        elif re.fullmatch(r"\d+", word):
            if len(word) > MAX_DIGITS:
                raise ExpressionError(f"a number is over the limit of {MAX_DIGITS} digits")
            node = Node("value", int(word))
        elif word in ("true", "false"):
            node = Node("value", word == "true")
        elif re.match(r"\w", word) and word not in _KEYWORDS:
            node = Node("name", plain_name(word))
        else:
            self.fail("a name, a number or 'quoted text'")
        self.at += 1
        return node
