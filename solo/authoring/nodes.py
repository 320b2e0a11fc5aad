"""A file as a tree that knows its places. No value is typed here: its key decides that later."""

import re
from functools import cached_property
from typing import Any

from solo.authoring.faults import Fault, Invalid, Severity, fold


class Source:
    """`name` is its path as the user would type it."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.edition = 1
        self.is_json = re.match(r"\s*+(?://.*\s*+)*+\{", text) is not None
        self.faults: list[Fault] = []  # Those of syntax, which were read past,
        self.doubted: set[int] = set()  # and the lines, from 1, that may have been misread for it.

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


Place = tuple[Source, int, int]


class Node:
    """Lines and columns count from 0 here, and from 1 in a fault."""

    __slots__ = ("column", "line", "source")
    what = ""
    source: Source
    line: int
    column: int

    def fault(self, message: str, severity: Severity = "error") -> Fault:
        return Fault(self.source.name, self.line + 1, self.column + 1, message, severity)

    def invalid(self, message: str) -> Invalid:
        return Invalid(self.fault(message))

    @property
    def place(self) -> Place:
        return self.source, self.line, self.column

    def saying(self, text: str) -> "Scalar":
        """A value that the author did not write, at this place."""
        return Scalar(*self.place, text)

    def near(self, text: str, at: int) -> "Node":
        """The place of `text[at]`, where `text` is this value's. The value's own if that cannot be found."""
        wanted = re.split(r"(?<=\S)\s", text[at : at + 20], maxsplit=1)[0]
        skip = text.count(wanted, 0, at)
        for number, line in enumerate(self.source.lines[self.line : self.line + 200], self.line):
            for match in re.finditer(re.escape(wanted), line):
                if (number, match.start()) >= (self.line, self.column) and (skip := skip - 1) < 0:
                    return Scalar(self.source, number, match.start(), wanted)
        return self

    @property
    def is_null(self) -> bool:
        return False

    def get(self, key: str) -> "Node | None":
        """The value of a key, if this is a mapping that has it."""
        return None


class Scalar(Node):
    """`style` is the quote or block sign that it was written with, if any."""

    __slots__ = ("style", "text")
    what = "a single value"

    def __init__(self, source: Source, line: int, column: int, text: str, style: str = "") -> None:
        self.source, self.line, self.column, self.text, self.style = source, line, column, text, style

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in ("", "~", "null", "Null", "NULL")

    def saying(self, text: str) -> "Scalar":
        """Other text at the same place."""
        return Scalar(self.source, self.line, self.column, text, self.style)


class Sequence(Node):
    __slots__ = ("items",)
    what = "a list"

    def __init__(self, source: Source, line: int, column: int, items: list[Node]) -> None:
        self.source, self.line, self.column, self.items = source, line, column, items


class Mapping(Node):
    __slots__ = ("flow", "pairs")
    what = "keys and values"

    def __init__(
        self, source: Source, line: int, column: int, pairs: list[tuple[Scalar, Node]], flow: bool = False
    ) -> None:
        self.source, self.line, self.column, self.pairs, self.flow = source, line, column, pairs, flow

    def get(self, key: str) -> Node | None:
        wanted = fold(key)
        return next((value for name, value in self.pairs if fold(name.text) == wanted), None)

    def holding(self, pairs: list[tuple[Scalar, Node]]) -> "Mapping":
        """Other pairs at the same place."""
        return Mapping(self.source, self.line, self.column, pairs, self.flow)


class Fields(dict[str, Any]):
    """The values read from a block, by field, with the node of the block and of each value."""

    __slots__ = ("node", "nodes")
    node: Node
    nodes: dict[str, Node]

    def place(self, field: str) -> Node:
        return self.nodes.get(field, self.node)
