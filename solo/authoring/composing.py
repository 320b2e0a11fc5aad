"""YAML text to a tree of nodes, within the limits."""

import json
import re
from typing import Any

import yaml

from solo.authoring.faults import VISIBLE, Invalid, fold
from solo.authoring.nodes import Mapping, Node, Scalar, Sequence, Source
from solo.authoring.syntax import MAX_DEPTH, TOO_DEEP, explain, with_text_quoted

MAX_VALUES = 1_000_000
MAX_LETTERS = 50_000_000

_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "map", "seq")
_REREAD_LETTERS = 2_000_000  # The most that is read again, in all, to get past unquoted texts.
_MOST_MENDED = 30


class PythonParser(yaml.BaseLoader):
    """PyYAML's own parser, for where it was built without libyaml, made to take what libyaml takes."""

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> str:
        """A question mark would end a text inside { }."""
        letter: str = super().peek(index)
        return "x" if letter == "?" and self._in_plain_text else letter

    def scan_flow_scalar(self, style: str) -> Any:
        try:
            return super().scan_flow_scalar(style)
        except (ValueError, OverflowError):  # From an escape beyond Unicode.
            mark = self.get_mark()
            raise yaml.MarkedYAMLError(problem="invalid escape", problem_mark=mark) from None


_Parser: Any = getattr(yaml, "CBaseLoader", PythonParser)


def compose(source: Source) -> Node:
    """Raises Invalid at a limit, or at a fault of syntax. Prose that only lacks quotes is read past."""
    text = _as_yaml(source)
    while True:
        try:
            return _Composer(source, _Parser(text)).document()
        except Invalid as invalid:
            raise Invalid(*source.faults, *invalid.faults) from None
        except yaml.YAMLError as error:
            source.faults.append(explain(error, source.name, text))
        tries = len(source.faults)
        patient = tries <= _MOST_MENDED and tries * len(text) <= _REREAD_LETTERS
        text = with_text_quoted(text, source.faults[-1]) if patient else ""
        if not text:
            raise Invalid(*source.faults)


def _as_yaml(source: Source) -> str:
    """Less what people and JSON write, and one YAML parser or both will not take."""
    text = source.text
    if "\t" in text:  # Only in indentation, or in a row of a map, is a tab in doubt.
        spacing = ".+" if source.is_json else r"(?m):.*|^ *-\s.*"
        text = re.sub(spacing, lambda part: part[0].replace("\t", " "), text)
    if source.is_json and "//" in text:  # Editors allow comments in JSON.
        text = re.sub(r"(?m)^ *//.*", "", text)
    if source.is_json and "\\u" in text:  # A rare character is written as two escapes.
        pair = r"(?i)(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}"
        text = re.sub(pair, lambda escapes: str(json.loads(f'"{escapes[0]}"')), text)
    return text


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
