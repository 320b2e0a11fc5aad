"""Where an action falls: its reach, its range, or the shape and size of its area."""

import re
from typing import NamedTuple

from solo.tools.importing.fifth.outcomes import FEET, squares
from solo.tools.importing.fifth.passage import Passage

SHAPE = re.compile(
    r"\b(?:cone|line(?! of (?:sight|effect))|emanation|radius|sphere|cube(?<!the cube)|cylinder)(?=s?\b)"
)
LENGTH = re.compile(rf"{FEET}(?:[ -]*(?:(?P<width>wide|high|tall|thick)|long))?")
_WITHIN = re.compile(rf"within {FEET}(?: of (?:it(?:self)?|her|him|them|the [\w'-]+))?")
_EVERYONE = re.compile(
    r"\b(?:each|all|every|any)\b(?: [\w-]+){0,3}? (?:creatures?|targets?|enem|humanoids?|one)"
    r"|\bcreatures within"
)
_NARROW = re.compile(r"(?:that is |and )?5[ -]?(?:ft|feet|foot)[ -]*wide")


class Aim(NamedTuple):
    """In squares. An area with no range or shape is round its user."""

    reach: int = 1
    range: int = 0
    area: int = 0
    shape: str = ""


def read_aim(passage: Passage, end: int) -> Aim:
    """From the words before `end`. With no distance among them, it is a touch."""
    words = passage.words
    within = _WITHIN.search(words, 0, end)
    for shape in SHAPE.finditer(words, 0, end):
        lengths = [
            each
            for each in LENGTH.finditer(words, *passage.sentence(shape.start()))
            if not each["width"] and not words.endswith("within ", 0, each.start())
        ]
        if not lengths:
            continue
        length = min(
            lengths,
            key=lambda each: min(abs(each.end() - shape.start()), 9 + abs(each.start() - shape.end())),
        )
        passage.claim(*length.span())
        passage.claim(*shape.span())
        size = squares(length[1])
        if shape[0] in ("cone", "line"):
            passage.take(_NARROW, 0, end)
            return Aim(area=size, shape=shape[0])
        if shape[0] == "cube":
            size = max(1, size // 2)
            passage.notes.append("its cube is a burst")
        if within and shape[0] != "emanation" and squares(within[1]) != size:
            passage.claim(*within.span())
            return Aim(range=squares(within[1]), area=size)
        return Aim(area=size)
    if within is None:
        return Aim()
    passage.claim(*within.span())
    distance = squares(within[1])
    if _EVERYONE.search(words, passage.sentence(within.start())[0], within.end()):
        return Aim(area=distance)
    return Aim(range=distance) if distance > 1 else Aim()
