"""The shape of a file as its indentation gives it, for when the YAML parser has given up."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

_PROSE_KEYS = ("text", "say", "intro", "title", "name", "again", "greeting", "locked", "shrug", "journal")


class Outline(list[str]):
    """A file's lines, numbered from 0."""

    def above(self, number: int) -> str:
        return next(filter(has_content, reversed(self[:number])), "")

    def below(self, number: int) -> str:
        return next(filter(has_content, self[number + 1 :]), "")

    def ancestors(self, number: int, depth: int | None = None) -> Iterator[int]:
        """The lines that this one is under, or would be at that depth, the nearest first."""
        depth = indent_of(self[number]) if depth is None else depth
        for above in reversed(range(number)):
            if has_content(line := self[above]) and indent_of(line) < depth:
                depth = indent_of(line)
                yield above

    def block(self, number: int | None) -> range:
        """A line, all that is indented under it, and any closing bracket. Of None, the whole file."""
        if number is None:
            return range(len(self))
        dashed = re.match(r"( *- +)\w[\w .'-]*:", self[number])
        depth = len(dashed[1]) if dashed else indent_of(self[number])
        for below in range(number + 1, len(self)):
            if has_content(line := self[below]) and indent_of(line) <= depth and line.strip(" }],"):
                return range(number, below)
        return range(number, len(self))

    def first_under(self, parent: int | None) -> int | None:
        start = 0 if parent is None else parent + 1
        return next((number for number in range(start, len(self)) if has_content(self[number])), None)

    def step(self) -> int:
        """How much deeper the author usually goes for each level."""
        depths = [indent_of(line) for line in self if has_content(line)]
        steps = Counter(deeper - depth for depth, deeper in pairwise(depths) if deeper > depth)
        return max(steps, key=lambda step: (steps[step], step == 2), default=2)


def has_content(line: str) -> bool:
    return bool(line) and not line.lstrip().startswith(("#", "---"))


def indent_of(line: str) -> int:
    """A tab counts as the four columns that most editors give it."""
    return len(line[: len(line) - len(line.lstrip())].expandtabs(4))


def is_tabbed(line: str) -> bool:
    return line.lstrip(" ").startswith("\t")


def key_of(line: str) -> str:
    """In lower case; or nothing, if the line does not start with one."""
    match = re.match(r"\s*(?:- +)*(\w[\w .'-]*):(?: |$)", line)
    return match[1].lower() if match else ""


def has_prose_key(line: str) -> bool:
    return key_of(line) in _PROSE_KEYS
