"""Styled text. All that is shown is made of it, and it is laid out only when the width is known."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Literal

from solo.model.base import Record

# A style only ever repeats what the words or symbols already say.
Style = Literal[
    "", "title", "heading", "dim", "roll", "hero", "foe", "other", "good", "bad", "warning", "hint",
    "command", "wall", "water", "ground", "feature",
]  # fmt: skip
Span = tuple[Style, str]
Line = list[Span]

_GUTTER = 4
_TALL = 36
_NARROWEST_COLUMN = 36
_UNBROKEN = ("roll", "command")  # A short sum or command is kept on one line.
_LONGEST_UNBROKEN = 44
# Terminal escape sequences whole, then lone controls, direction overrides and lone surrogates.
_HARMFUL = (
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
    r"|[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_SPACING = {"\t": " ", "\x0b": " ", "\x0c": " ", "\x85": " ", "\u2028": " ", "\u2029": " "}
_PLAIN_MARKS = {
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "--",
    "\u2212": "-", "\u00d7": "x", "\u00df": "ss", "\u00e6": "ae", "\u00c6": "Ae", "\u00f8": "o",
    "\u00d8": "O", "\u0142": "l", "\u0141": "L", "\u00fe": "th", "\u00de": "Th", "\u00f0": "d",
    "\u2191": "^", "\u2197": "/", "\u2192": ">", "\u2198": "\\", "\u2193": "v", "\u2199": "/",
    "\u2190": "<", "\u2196": "\\",
}  # fmt: skip


class Block(Record, frozen=True):
    """A paragraph, which wraps, or a `fixed` drawing, which does not. A newline breaks a line in both.

    `hang` further indents a line's continuations. A `beside` block stands to the right of the
    drawing before it where there is room, and else below it. A block with no spans is a blank line.
    `headlines` is what it tells that must not scroll away unread, as pairs such as ("Brea", "fell").
    `journal` is what the open table's journal keeps of it, where that is less than its words.
    """

    spans: tuple[Span, ...] = ()
    fixed: bool = False
    indent: int = 0
    hang: int = 0
    beside: bool = False
    headlines: tuple[tuple[str, str], ...] = ()
    journal: str | None = None

    @property
    def words(self) -> str:
        return "".join(text for _, text in self.spans)


class Screen(Record, frozen=True):
    """What a view is drawn for. A `reader` gets prose in place of every drawing."""

    width: int = 80
    reader: bool = False
    height: int = 0  # Zero where it is not known, as on a pipe.
    panels: bool = False  # The front end draws the field and the numbered choices from the view.

    @property
    def rows(self) -> int:
        """Those left for a reply, above the prompt and the toolbar."""
        return self.height - 2

    @property
    def short(self) -> bool:
        """Whether the map must be compact to fit on the screen with the foes' turn."""
        return 0 < self.height < _TALL


Text = list[Block]
BLANK = Block()


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey. Newlines stay."""
    if text.replace("\n", "").isprintable():  # Most games then never compile the pattern.
        return text
    return re.sub(_HARMFUL, lambda match: _SPACING.get(match[0], ""), text)


def is_heading(spans: Sequence[Span]) -> bool:
    return bool(spans) and spans[0][0] in ("title", "heading")


def spans_of(parts: Iterable[str | Span], style: Style = "") -> tuple[Span, ...]:
    """Harmless spans, with neighbours of one style joined. Bare strings take `style`."""
    styled = ((style, part) if isinstance(part, str) else part for part in parts)
    safe = ((own, text) for own, words in styled if (text := harmless(words)))
    return tuple((own, "".join(text for _, text in run)) for own, run in groupby(safe, lambda span: span[0]))


def paragraph(*parts: str | Span, style: Style = "", indent: int = 0, hang: int = 0) -> Block:
    return Block(spans_of(parts, style), indent=indent, hang=hang)


def joined_lines(rows: Iterable[Iterable[str | Span]]) -> tuple[Span, ...]:
    return spans_of([part for row in rows for part in ("\n", *row)][1:])


def drawing(rows: Iterable[Iterable[str | Span]], indent: int = 0) -> Block:
    """A block that keeps its shape, from rows of spans."""
    return Block(joined_lines(rows), fixed=True, indent=indent)


def marked(text: str, style: Style = "") -> list[Span]:
    """Our own words, with each `command` styled. The backticks stay, for screens with no colour."""
    pieces = text.split("`")
    if len(pieces) % 2 == 0:
        return [(style, text)]
    return [("command", f"`{piece}`") if n % 2 else (style, piece) for n, piece in enumerate(pieces)]


def message(text: str, style: Style = "") -> Text:
    """One paragraph of our own words, such as a refusal."""
    return [paragraph(*marked(text, style))]


def prose(text: str, style: Style = "") -> Text:
    """An author's or a player's words as they are, a paragraph to each line."""
    lines = [line.strip() for line in harmless(text).strip().split("\n")]
    return sections(*([paragraph(line, style=style)] for line in lines if line))


def sections(*texts: Text) -> Text:
    """Texts with one blank line between each two. Empty ones are left out."""
    return [block for text in texts if text for block in (BLANK, *text)][1:]


def columns(rows: Iterable[Iterable[str | Span]], indent: int = 0) -> Text:
    """A table whose last column wraps under itself."""
    table: list[Line] = [[("", cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    widths = [
        max(width_of(cell[1]) for cell in column if cell) + 2
        for column in zip_longest(*(row[:-1] for row in table))
    ]
    blocks = []
    for row in table:
        cells: Line = []
        for (style, text), room in zip(row[:-1], widths, strict=False):
            cells += [(style, text), ("", " " * (room - width_of(text)))]
        blocks.append(paragraph(*cells, *row[-1:], indent=indent, hang=sum(widths[: len(row) - 1])))
    return blocks


def labelled(rows: dict[str, str]) -> Text:
    """A table of facts by their titles. Empty ones are left out."""
    return columns(([("dim", title), words] for title, words in rows.items() if words), 1)


def width_of(text: str) -> int:
    """The columns that harmless text takes on a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # Slow to import, and most games never need it.

    measured: int = wcswidth(text)
    return measured if measured >= 0 else len(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def clipped(text: str, width: int) -> str:
    """At most `width` columns of it, ending in two dots if any was cut."""
    return text if width_of(text) <= width else text[: _fitting(text, width - 2)].rstrip() + ".."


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
        fits = _fitting(text, room)
        if fits < len(text):
            return [*line[:n], (style, text[:fits])], [(style, text[fits:]), *line[n + 1 :]]
        room -= width_of(text)
    return line, []


def _fitting(text: str, room: int) -> int:
    """How many characters fit. A combining mark has no width, and so stays with its letter."""
    if text.isascii():
        return max(0, min(len(text), room))
    for n, char in enumerate(text):
        room -= 1 if char == "\ufe0f" else width_of(char)  # The emoji selector widens what it follows.
        if room < 0:
            return n
    return len(text)


def _trimmed(line: Line) -> Line:
    spans = list(spans_of(line))
    while spans and not spans[-1][1].strip(" "):
        spans.pop()
    if spans:
        spans[-1] = (spans[-1][0], spans[-1][1].rstrip(" "))
    return spans
