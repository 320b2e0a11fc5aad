"""The language of `if`: parsed here into a small tree, and never handed to Python."""

import operator
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from solo.errors import UsageError
from solo.model.effects import Flag

MAX_LENGTH = 1000
MAX_DEPTH = 20
MAX_DIGITS = 15

_TOKEN = r"""[<>=!]=|[<>=()]|'[^']*'|"[^"]*"|[-+]?\w[\w.-]*|&&?|\|\|?|\S"""
_TYPOGRAPHY = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2212: "-", 0x2264: "<=", 0x2265: ">="}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq, "=": operator.eq, "!=": operator.ne,
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_BORROWED = {"&": "and", "&&": "and", "|": "or", "||": "or", "!": "not", "is": "=="}
_KEYWORDS = ("and", "or", "not", "has")


class ExpressionError(UsageError):
    """An `if` that cannot be read."""


class Node(NamedTuple):
    """`op` is "name" or "value", with a `value`; or "not", "and", "or" or a comparison, with `parts`."""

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


def names_in(node: Node) -> Iterator[str]:
    if node.op == "name":
        yield str(node.value)
    for part in node.parts:
        yield from names_in(part)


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
    return compare(op, evaluate(parts[0], look_up), evaluate(parts[1], look_up))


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
            self.fail("`and`, `or` or a comparison (join the words of one name with `-`)")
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
        node = self.operand()
        if (op := self.ahead) in _COMPARISONS:
            self.at += 1
            node = Node(op, parts=(node, self.operand()))
        return Node("not", parts=(node,)) if negative else node

    def operand(self) -> Node:
        if self.take("("):
            return self.bracketed()
        if self.take("has"):
            item = self.bracketed() if self.take("(") else self.atom()
            if not isinstance(item.value, str) or item.parts:
                raise ExpressionError("`has` takes one item, as in `has rope`")
            return Node("name", f"item.{plain_name(item.value)}")
        return self.atom()

    def bracketed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise ExpressionError(f"its brackets are over the limit of {MAX_DEPTH} deep; simplify it")
        node = self.joined("or")
        if not self.take(")"):
            self.fail("a `)`")
        self.depth -= 1
        return node

    def atom(self) -> Node:
        word = self.ahead
        if len(word) > 1 and word[0] in "'\"":
            node = Node("value", self.tokens[self.at][1:-1])
        elif re.fullmatch(r"[-+]?\d+", word):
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
