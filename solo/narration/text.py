"""Styled text. All that is shown is made of it, and it is laid out only when the width is known."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from solo.model.base import Record

# A style only ever repeats what the words or symbols already say.
Style = Literal[
    "", "title", "heading", "dim", "roll", "hero", "foe", "other", "good", "bad", "warning", "hint",
    "command", "wall", "water", "ground", "feature",
]  # fmt: skip
Span = tuple[Style, str]
Line = list[Span]

_TALL = 36
_NARROWEST_NOTE = 24
# Terminal escape sequences whole, then lone controls, direction overrides and lone surrogates.
_HARMFUL = (
    r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
    r"|[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_SPACING = {"\t": " ", "\x0b": " ", "\x0c": " ", "\x85": " ", "\u2028": " ", "\u2029": " "}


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
    styled = [(style, part) if isinstance(part, str) else part for part in parts]
    return tuple(merged([(own, harmless(words)) for own, words in styled if words]))


def merged(spans: Iterable[Span]) -> Line:
    """With neighbours of one style joined, and none empty."""
    line: Line = []
    for style, text in spans:
        if line and line[-1][0] == style:
            line[-1] = (style, line[-1][1] + text)
        elif text:
            line.append((style, text))
    return line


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
    return text if width_of(text) <= width else text[: fitting(text, width - 2)].rstrip() + ".."


def fitting(text: str, room: int) -> int:
    """How many characters fit. A combining mark has no width, and so stays with its letter."""
    if text.isascii():
        return max(0, min(len(text), room))
    for n, char in enumerate(text):
        room -= 1 if char == "\ufe0f" else width_of(char)  # The emoji selector widens what it follows.
        if room < 0:
            return n
    return len(text)


def annotated(
    entries: Iterable[tuple[str, str]], screen: Screen, numbered: bool = False, style: Style = "dim"
) -> Text:
    """Names with a note beside each, or under each where the screen is narrow."""
    rows: list[tuple[str, Span, Span]] = [
        (f"{n:>2}" if numbered else "", ("command", name), (style, note))
        for n, (name, note) in enumerate(entries, 1)
    ]
    widest = max((width_of(number + name[1]) for number, name, _ in rows), default=0)
    if widest + 4 <= min(screen.width - _NARROWEST_NOTE, screen.width * 2 // 3):
        return columns(rows)
    text = []
    for number, name, note in rows:
        text.append(paragraph(f"{number}  ", name, hang=len(number) + 2))
        text += [paragraph(note, indent=len(number) + 4)] if note[1] else []
    return text
