"""YAML text to a tree of nodes, within the limits."""

import json
import re
from itertools import count
from typing import Any

import yaml

from solo.authoring.faults import VISIBLE, Fault, Invalid, fold, invalid_file
from solo.authoring.nodes import Mapping, Node, Scalar, Sequence, Source
from solo.authoring.syntax import MAX_DEPTH, TOO_DEEP, explain
from solo.authoring.syntax_recovery import Mender

MAX_VALUES = 1_000_000
MAX_LETTERS = 50_000_000

_PLAIN_TAGS = ("str", "int", "float", "bool", "null", "map", "seq")
_REREAD_LETTERS = 2_000_000  # The most that is read again, in all, to get past faults of syntax.
_MOST_MENDED = 100
_TOO_LONG = "This file is over the limit of 50 MB once aliases are expanded."
_TOO_MANY = f"This file is over the limit of {MAX_VALUES:,} values once aliases are expanded."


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


class _Refused(Invalid):
    """At a limit, or at something else that no reading can go on from."""


def compose(source: Source) -> Node:
    """Faults of syntax go to `source.faults`, and are read past. Raises Invalid if that cannot be done."""
    text, mender = _as_yaml(source), None
    if _is_surely_too_many(text):
        raise invalid_file(source.name, _TOO_MANY)
    for tries in count(1):
        try:
            return _Composer(source, _Parser(text)).document()
        except _Refused as refused:
            raise Invalid(*source.faults, *refused.faults) from None
        except Invalid as invalid:
            fault = invalid.faults[0]
        except yaml.YAMLError as error:
            fault = explain(error, source.name, text)
        mender = mender or Mender(text)
        if not mender.is_knock_on(fault):
            source.faults.append(fault)
        within_budget = tries <= _MOST_MENDED and tries * len(text) <= _REREAD_LETTERS
        if source.is_json or fault.message == TOO_DEEP or not (within_budget and mender.mend(fault)):
            break
        text, source.doubted = mender.text, mender.doubted
    raise Invalid(*source.faults)


def _is_surely_too_many(text: str) -> bool:
    """Quickly, for a file that is mostly long lists. The composer's own count has the last word on others.

    libyaml can count its events without making them. There is one for each value, four for the
    file, and one more for each collection, which needs one of the signs that are taken off here.
    """
    brackets = text.count("[") + text.count("{")
    if text.count(",") + text.count("-") < MAX_VALUES // 2 or brackets > 2 * MAX_DEPTH:
        return False
    collections = 1 + brackets + 2 * (text.count(":") + text.count("?"))
    collections += len(re.findall(r"-(?=\s+[-#&!])", text))
    try:
        return bool(_Parser(text).raw_parse() - 4 - collections > MAX_VALUES)
    except (yaml.YAMLError, AttributeError):  # PyYAML's own parser has no such count.
        return False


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
                    message = "A file holds one document. Remove the '---' above, or split it there."
                    raise _Refused(node.fault(message))
                documents.append(node)
        edition = documents[0].get("edition") if documents else None
        if isinstance(edition, Scalar) and edition.text.strip() in ("2", "2.0"):
            self.source.edition = 2
        return documents[0] if documents else Scalar(self.source, 0, 0, "")

    def node(self, event: Any, depth: int) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, depth)
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            message = "Content takes no YAML tags. If this is text with a '!', put it in quotes."
            raise Invalid(self.fault(event, message))
        if event.anchor:
            return self.anchored(event, depth)
        self.values += 1
        if self.values > MAX_VALUES:
            raise _Refused(self.fault(event, _TOO_MANY))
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
            cause = f"The alias *{event.anchor[:40]} has no finished &anchor before it."
            raise Invalid(self.fault(event, f"{cause} If this is text with a '*', put it in quotes."))
        node, values, letters, height = self.anchors[event.anchor]
        self.letters += letters
        self.values += values
        if self.values > MAX_VALUES:
            raise _Refused(self.fault(event, _TOO_MANY))
        if self.letters > MAX_LETTERS:
            raise _Refused(self.fault(event, _TOO_LONG))
        self.reach(depth + height, event)
        return node

    def reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise _Refused(self.fault(event, TOO_DEEP))
        self.deepest = max(depth, self.deepest)

    def fault(self, event: Any, message: str) -> Fault:
        return Fault(self.source.name, event.start_mark.line + 1, event.start_mark.column + 1, message)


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
