"""Lays styled text out as lines of a given width."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest

from solo.narration.text import Block, Line, Text, fitting, harmless, merged, width_of

_GUTTER = 4
_NARROWEST_COLUMN = 36
_UNBROKEN = ("roll", "command")  # A short sum or command is kept on one line.
_LONGEST_UNBROKEN = 44
_PLAIN_MARKS = {
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "--",
    "\u2212": "-", "\u00d7": "x", "\u00df": "ss", "\u00e6": "ae", "\u00c6": "Ae", "\u00f8": "o",
    "\u00d8": "O", "\u0142": "l", "\u0141": "L", "\u00fe": "th", "\u00de": "Th", "\u00f0": "d",
    "\u2191": "^", "\u2197": "/", "\u2192": ">", "\u2198": "\\", "\u2193": "v", "\u2199": "/",
    "\u2190": "<", "\u2196": "\\",
}  # fmt: skip


def asciified(text: str) -> str:
    """For a terminal that has only ASCII: accents dropped, and a ? for each column of what is left."""
    if text.isascii():
        return text
    bare = unicodedata.normalize("NFKD", "".join(_PLAIN_MARKS.get(char, char) for char in text))
    return "".join(char if char.isascii() else "?" * width_of(char) for char in bare)


def room_beside(drawn: Block, width: int) -> int:
    """The columns that a `beside` block gets after this drawing: all of them, if it must go below."""
    room = width - _widest(drawn) - _GUTTER
    return room if room >= _NARROWEST_COLUMN else width


def lay_out(text: Text, width: int | None = 80, ascii_only: bool = False) -> list[Line]:
    """Lines of spans, none wider than `width`. With no width, nothing wraps."""
    room = 1_000_000 if width is None else max(width, 8)
    lines: list[Line] = []
    above: list[Line] = []
    for block in text:
        if ascii_only:
            spans = tuple((style, asciified(words)) for style, words in block.spans)
            block = Block(spans, block.fixed, block.indent, block.hang, block.beside)
        left = max(map(_line_width, above)) + _GUTTER if block.beside and above else room
        if left < room and room - left >= min(_NARROWEST_COLUMN, _widest(block)):
            lines[-len(above) :] = _side_by_side(above, left, _lines(block, room - left))
            above = []
            continue
        own = _lines(block, room)
        lines += [[], *own] if block.beside and above else own
        above = own if block.fixed else []
    return lines


def plain(text: Text, width: int | None = 80, ascii_only: bool = False) -> str:
    return "\n".join("".join(words for _, words in line) for line in lay_out(text, width, ascii_only))


def _widest(block: Block) -> int:
    return block.indent + max(map(width_of, block.words.split("\n")))


def _line_width(line: Line) -> int:
    return sum(width_of(words) for _, words in line)


def _side_by_side(left: list[Line], column: int, right: list[Line]) -> list[Line]:
    # The drawing's first line is its heading, so a shorter neighbour starts below that.
    right = [[], *right] if len(right) < len(left) else right
    nothing: Line = []
    return [
        [*one, ("", " " * (column - _line_width(one))), *other] if other else one
        for one, other in zip_longest(left, right, fillvalue=nothing)
    ]


def _lines(block: Block, room: int) -> list[Line]:
    indent = min(block.indent, room // 4)
    hang = indent + (block.hang if block.hang <= room // 2 else 2)
    rows: list[Line] = [[]]
    for style, text in block.spans:
        first, *rest = harmless(text).split("\n")
        rows[-1].append((style, first))
        rows += [[(style, words)] for words in rest]
    if block.fixed:
        return [_trimmed(_cut([("", " " * indent), *row], room)[0]) for row in rows]
    return [_trimmed(line) for row in rows for line in _wrapped(row, room, indent, hang)]


def _wrapped(row: Line, room: int, indent: int, hang: int) -> Iterator[Line]:
    line: Line = [("", " " * indent)]
    if indent + _line_width(row) <= room:
        yield line + row
        return
    used = start = indent
    for word in _words(row, min(_LONGEST_UNBROKEN, room - hang)):
        size = _line_width(word)
        if word[0][1][0] != " ":
            if used + size > room and used > start and size <= room - hang:
                yield line
                line, used = [("", " " * hang)], hang
            while used + size > room:  # Longer than a line, or in a script with no spaces.
                head, word = _cut(word, room - used)
                yield [*line, *head]
                line, used, size = [("", " " * hang)], hang, size - _line_width(head)
            start = min(start, used)
        line += word
        used += size
    yield line


def _words(row: Line, longest: int) -> Iterator[Line]:
    """Runs of spaces and runs of anything else. A word may change style part way."""
    word: Line = []
    for style, text in row:
        whole = style in _UNBROKEN and len(text) <= longest and not text.startswith(" ")
        for piece in [text] if whole and text else re.findall(r" +|[^ ]+", text):
            if word and (piece[0] == " ") != (word[0][1][0] == " "):
                yield word
                word = []
            word.append((style, piece))
    if word:
        yield word


def _cut(line: Line, room: int) -> tuple[Line, Line]:
    for n, (style, text) in enumerate(line):
        fits = fitting(text, room)
        if fits < len(text):
            return [*line[:n], (style, text[:fits])], [(style, text[fits:]), *line[n + 1 :]]
        room -= width_of(text)
    return line, []


def _trimmed(line: Line) -> Line:
    spans = merged(line)
    while spans and not spans[-1][1].strip(" "):
        spans.pop()
    if spans:
        spans[-1] = (spans[-1][0], spans[-1][1].rstrip(" "))
    return spans
