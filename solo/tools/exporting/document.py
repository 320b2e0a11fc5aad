"""What an export is made from, sorted into the parts that a page shows."""

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from solo.narration.text import Block, Line, Text, harmless, lay_out, spans_of

_FIGURE_WIDTH = 96


class Entry(NamedTuple):
    """One command and its reply. `typed` is "" for the opening. `place` is where it left the party."""

    typed: str
    reply: Text
    note: str = ""  # The player's own words, shown in place of the command that made them.
    place: str = ""


class Document(NamedTuple):
    title: str
    facts: dict[str, str]  # Such as "Party" to "Brea and Wick".
    entries: list[Entry]
    credit: str = ""


class Part(NamedTuple):
    kind: Literal["chapter", "heading", "typed", "note", "prose", "figure"]
    lines: list[Line]

    @property
    def words(self) -> str:
        return "\n".join("".join(words for _, words in line) for line in self.lines)


def one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def parts_of(chronicle: Document) -> Iterator[Part]:
    place = one_line(chronicle.title)
    for entry in chronicle.entries:
        if entry.note:
            yield Part("note", [list(spans_of([line])) for line in entry.note.split("\n")])
            continue
        if entry.typed:
            yield Part("typed", [[("", one_line(entry.typed))]])
        parts = list(_reply_parts(entry.reply))
        arrived = one_line(entry.place)
        if arrived and arrived != place:
            parts = _with_chapter(parts, arrived)
        place = arrived or place
        # The page's own title already says what an opening's does.
        yield from (part for part in parts if entry.typed or part.words != one_line(chronicle.title))


def _with_chapter(parts: list[Part], place: str) -> list[Part]:
    """The place's own heading opens the chapter, if the reply has one."""
    parts = [p._replace(kind="chapter") if (p.kind, p.words) == ("heading", place) else p for p in parts]
    titled = any(part.kind == "chapter" for part in parts)
    return parts if titled else [Part("chapter", [[("", place)]]), *parts]


def _reply_parts(reply: Text) -> Iterator[Part]:
    # A hint is for the player, not for a reader.
    shown = [block for block in reply if block.spans and block.spans[0][0] != "hint"]
    for drawn, run in groupby(shown, _is_drawn):
        if drawn:
            blocks = list(run)
            widest = max(len(line) for block in blocks for line in _rows(block))
            yield Part("figure", lay_out(blocks, max(_FIGURE_WIDTH, widest)))
            continue
        for block in run:
            if block.spans[0][0] == "title":
                yield Part("chapter", [[("", one_line(block.words))]])
            elif block.spans[0][0] == "heading":
                yield Part("heading", [[("", one_line(block.words))]])
            else:
                yield Part("prose", lay_out([Block(block.spans)], None))


def _rows(block: Block) -> list[str]:
    return [" " * block.indent + row for row in block.words.split("\n")] if block.fixed else [""]


def _is_drawn(block: Block) -> bool:
    """Whether its spacing means something, as in a map, a roster or a table."""
    return block.fixed or block.beside or (block.indent + block.hang > 0 and "  " in block.words.strip())
