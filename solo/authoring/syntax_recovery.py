"""Getting past a fault of syntax, so that the faults after it can be reported in the same run.

A mended file is read, but never played. Every line keeps its number.
"""

import json
import re

from solo.authoring.faults import Fault
from solo.authoring.outline import Outline, has_prose_key, indent_of, is_tabbed, key_of
from solo.authoring.syntax import MAP_NEEDS_BAR

_ENTRY = re.compile(r"( *(?:- +)*(?:\w[\w .'-]*: +|(?<=- )))(\S.*)")  # A key or a dash, and its value.
_OPENER = re.compile(r"[^#]*:(?: +[|>][+-]?| *#.*)?")
_QUOTED = re.compile(r'"(?:[^"\\]|\\["\\])*"')


class Mender:
    """`doubted` are the lines, from 1, where the mended text may not say what the author meant."""

    def __init__(self, text: str) -> None:
        self.lines = Outline(text.split("\n"))
        self.doubted: set[int] = set()

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def is_knock_on(self, fault: Fault) -> bool:
        """Whether a fault may be only a consequence of one that has been told, or of its mending."""
        plain = is_tabbed(self.lines[fault.line - 1]) or self._value_with(fault)
        return fault.line in self.doubted and not plain

    def mend(self, fault: Fault) -> bool:
        """False if nothing more can be done."""
        lines, number, before = self.lines, fault.line - 1, [*self.lines]
        line = lines[number]
        if is_tabbed(line) and not any(other.startswith(" ") for other in lines):
            lines[:] = [re.sub(r"^\t+", lambda tabs: "  " * len(tabs[0]), other) for other in lines]
        elif fault.message == MAP_NEEDS_BAR and line.lower().endswith("map:"):
            lines[number] += " |"
        elif bracketed := self._brackets_round(number):
            self._cut_value(*bracketed)
        elif entry := self._value_with(fault):
            self._quote_or_cut_value(number, entry)
        elif key_of(line) or line.lstrip().startswith("- "):
            self._realign(number)
        if lines == before:
            self._cut(number)
        return lines != before

    def _value_with(self, fault: Fault) -> re.Match[str] | None:
        entry = _ENTRY.fullmatch(self.lines[fault.line - 1])
        return entry if entry and fault.column > entry.start(2) else None

    def _brackets_round(self, number: int) -> tuple[int, re.Match[str]] | None:
        """The outermost line above whose value opens brackets that this line is inside."""
        for above in reversed(list(self.lines.ancestors(number))):
            if (entry := _ENTRY.fullmatch(self.lines[above])) and _opens_brackets(entry[2]):
                return above, entry
        return None

    def _quote_or_cut_value(self, number: int, entry: re.Match[str]) -> None:
        value = entry[2]
        is_prose = has_prose_key(entry[1]) or (key_of(entry[1]) and len(value.split()) > 4)
        is_bare = value[0] not in "[|>" and "{" not in value and not _QUOTED.fullmatch(value)
        if is_prose and is_bare and indent_of(self.lines.below(number)) <= indent_of(entry[1]):
            self.lines[number] = entry[1] + json.dumps(value, ensure_ascii=False)
        else:
            self._cut_value(number, entry)

    def _cut_value(self, number: int, entry: re.Match[str]) -> None:
        """A stand-in keeps the key, so that nothing seems to lack it."""
        self._blank(self.lines.block(number))
        self.lines[number] = entry[1] + '"..."'

    def _realign(self, number: int) -> None:
        """Move a line to where its neighbours leave room for it, if they leave only one such place."""
        lines = self.lines
        above, below = lines.above(number), indent_of(lines.below(number))
        if not above or above.endswith(":"):
            depth = indent_of(above) + lines.step() if above else 0
        elif _OPENER.fullmatch(lines[number]):
            depth = max((indent_of(lines[other]) for other in lines.ancestors(number, below)), default=0)
        elif indent_of(above) == below:
            depth = below
        else:
            return
        lines[number] = " " * depth + lines[number].lstrip()
        self._doubt(range(number, number + 1))

    def _cut(self, number: int) -> None:
        """Whatever the line belonged to is in doubt."""
        lines = self.lines
        above = lines.above(number)
        depth = indent_of(above) + above.endswith(":")
        depth = depth if is_tabbed(lines[number]) else min(depth, indent_of(lines[number]))
        parent = next(lines.ancestors(number, depth), None)
        if parent is not None or indent_of(lines.below(number)):
            self._doubt(lines.block(parent))
        self._blank(range(number, number + 1) if key_of(lines[number]) else lines.block(number))

    def _blank(self, numbers: range) -> None:
        self._doubt(numbers)
        self.lines[numbers.start : numbers.stop] = [""] * len(numbers)

    def _doubt(self, numbers: range) -> None:
        """All of a fight hangs on its map."""
        lines = self.lines
        for number in (numbers.start, *lines.ancestors(numbers.start)):
            if re.match(r"(?i)\s*(map|legend)\b", lines[number]):
                numbers = lines.block(next(lines.ancestors(number), None))
        self.doubted.update(number + 1 for number in numbers)


def _opens_brackets(value: str) -> bool:
    return value[0] in "[{" and value.count("[") + value.count("{") > value.count("]") + value.count("}")
