"""YAML text to a tree that knows its places. No value is typed here: its key decides that later."""

import json
import re
from functools import cached_property
from typing import Any

import yaml

from solo.authoring.faults import VISIBLE, Fault, Invalid, Severity, fold
from solo.authoring.syntax import MAX_DEPTH, TOO_DEEP, explain

MAX_VALUES = 1_000_000
MAX_LETTERS = 50_000_000

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "map", "seq")


class Source:
    """`name` is the file's path as the user would type it."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")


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


def compose(source: Source) -> Node:
    """Raises Invalid at the first fault of syntax, or the first limit passed."""
    parser = _Parser(_join_surrogates(source.text))
    try:
        return _Composer(source, parser).document()
    except yaml.YAMLError as error:
        raise Invalid(explain(error, source.name, source.text)) from None
    finally:
        parser.dispose()


def _join_surrogates(text: str) -> str:
    """JSON writes a rare character as two escapes, which YAML does not take."""
    if not text.startswith("{") or "\\u" not in text:
        return text
    pair = r"(?i)(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"
    return re.sub(pair, lambda escapes: str(json.loads(f'"{escapes[0]}"')), text)


class _Composer:
    """Builds from the parser's events, and so stops at a limit before any time is spent past it."""

    def __init__(self, source: Source, parser: Any) -> None:
        self.source = source
        self.next_event = parser.get_event
        self.values = 0
        self.letters = 0
        self.deepest = 0
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}  # With its values, letters and height.

    def document(self) -> Node:
        documents: list[Node] = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 0)).is_null:
                if documents:
                    raise node.invalid(
                        "A file holds one document. Remove the '---' above, or split it there."
                    )
                documents.append(node)
        return documents[0] if documents else Scalar(self.source, 0, 0, "")

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise self.refusal(
                event, "Content takes no YAML tags. If this is text with a '!', put it in quotes."
            )
        if event.anchor:
            return self.anchored(event, depth)
        self.values += 1
        if self.values > MAX_VALUES:
            raise self.too_many(event)
        mark = event.start_mark
        if kind is yaml.ScalarEvent:
            style = event.style or ""
            text = event.value.translate(VISIBLE) if style == '"' else event.value
            self.letters += len(text)
            return Scalar(self.source, mark.line, mark.column, text, style)
        depth += 1
        if depth > self.deepest:
            self.reach(depth, event)
        children = []
        while not isinstance(child := self.next_event(), yaml.CollectionEndEvent):
            children.append(self.node(child, depth))
        if kind is yaml.SequenceStartEvent:
            return Sequence(self.source, mark.line, mark.column, children)
        return Mapping(self.source, mark.line, mark.column, _pairs(children), bool(event.flow_style))

    def anchored(self, event: Any, depth: int) -> Node:
        anchor, event.anchor = event.anchor, None
        values, letters, deepest, self.deepest = self.values, self.letters, self.deepest, depth
        node = self.node(event, depth)
        self.anchors[anchor] = (node, self.values - values, self.letters - letters, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            raise self.refusal(
                event,
                f"The alias *{event.anchor[:40]} has no finished &anchor before it. "
                "If this is text with a '*', put it in quotes.",
            )
        node, values, letters, height = self.anchors[event.anchor]
        self.letters += letters
        self.values += values
        if self.values > MAX_VALUES:
            raise self.too_many(event)
        if self.letters > MAX_LETTERS:
            raise self.refusal(event, "This file is over the limit of 50 MB once aliases are expanded.")
        self.reach(depth + height, event)
        return node

    def reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise self.refusal(event, TOO_DEEP)
        self.deepest = max(depth, self.deepest)

    def too_many(self, event: Any) -> Invalid:
        return self.refusal(
            event, f"This file is over the limit of {MAX_VALUES:,} values once aliases are expanded."
        )

    def refusal(self, event: Any, message: str) -> Invalid:
        return Scalar(self.source, event.start_mark.line, event.start_mark.column, "").invalid(message)


def _pairs(children: list[Node]) -> list[tuple[Scalar, Node]]:
    """Keys with their values, and after them whatever `<<` merges in."""
    pairs: list[tuple[Scalar, Node]] = []
    merged: list[Node] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise key.invalid("A key must be a plain name. If this is text with brackets, put it in quotes.")
        if key.text == "<<" and not key.style:
            merged += value.items if isinstance(value, Sequence) else [value]
        else:
            pairs.append((key, value))
    taken = {fold(key.text) for key, _ in pairs} if merged else set()
    for other in merged:
        if not isinstance(other, Mapping):
            raise other.invalid("'<<' merges keys and values. Give it an alias of some, such as *base.")
        pairs += [pair for pair in other.pairs if fold(pair[0].text) not in taken]
        taken.update(fold(key.text) for key, _ in other.pairs)
    return pairs
