"""What an export is made from, sorted into the parts that a page shows."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from solo.game.notes import FIGHT
from solo.narration.layout import lay_out
from solo.narration.text import Block, Line, Text, harmless, spans_of

_FIGURE_WIDTH = 96
_AS_PARTS: dict[str, Literal["prose", "oracle", "table"]] = {
    "told": "prose",
    "oracle": "oracle",
    "table": "table",
}


class Entry(NamedTuple):
    """One command and its reply. `typed` is "" for the opening. `place` is where it left the party."""

    typed: str
    reply: Text
    note: str = ""  # The player's own words, shown in place of the command that made them.
    place: str = ""
    told: tuple[tuple[str, str], ...] = ()  # At the open table, its notes, which stand in for the exchange.


class Listed(NamedTuple):
    """An entry of the appendix."""

    name: str
    facts: str
    notes: tuple[str, ...]


class Document(NamedTuple):
    title: str
    facts: dict[str, str]  # Such as "Party" to "Brea and Wick".
    entries: list[Entry]
    appendix: tuple[tuple[str, list[Listed]], ...] = ()  # Each list, after its title.


class Part(NamedTuple):
    """A "fight" is folded away: its line sums it up, and `inner` tells it."""

    kind: Literal[
        "chapter", "heading", "typed", "note", "prose", "figure", "oracle", "table", "fight", "list"
    ]
    lines: list[Line]
    inner: tuple["Part", ...] = ()

    @property
    def words(self) -> str:
        return "\n".join("".join(words for _, words in line) for line in self.lines)


def one_line(text: str) -> str:
    return " ".join(harmless(text).split())


def parts_of(document: Document) -> Iterator[Part]:
    place = one_line(document.title)
    for is_a_fight, run in groupby(document.entries, lambda entry: (FIGHT, "") in entry.told):
        entries, parts = list(run), []
        for entry in entries:
            own = list(_exchange(entry) if is_a_fight or not entry.told else _story(entry))
            arrived = one_line(entry.place)
            if arrived and arrived != place and (entry.told or not entry.note):
                typed = [part for part in own if part.kind == "typed"]
                own, place = typed + _with_chapter(own[len(typed) :], arrived), arrived
            # The page's own title already says what an opening's does.
            parts += [part for part in own if entry.typed or part.words != one_line(document.title)]
        yield from _folded(entries, parts) if is_a_fight else _joined(parts)
    for title, entries_listed in document.appendix:
        yield Part("chapter", _lines([title]))
        for one in entries_listed:
            yield Part("heading", _lines([one.name]))
            yield from [Part("prose", _lines([one.facts]))] * bool(one.facts)
            yield from [Part("list", _lines(one.notes))] * bool(one.notes)


def _lines(texts: Iterable[str]) -> list[Line]:
    return [[("", one_line(text))] for text in texts]


def _exchange(entry: Entry) -> Iterator[Part]:
    if entry.note:
        yield Part("note", [list(spans_of([line])) for line in entry.note.split("\n")])
        return
    if entry.typed:
        yield Part("typed", _lines([entry.typed]))
    yield from _reply_parts(entry.reply)


def _story(entry: Entry) -> Iterator[Part]:
    for kind, words in entry.told:
        if words:
            yield Part(_AS_PARTS.get(kind, "note"), _lines(words.split("\n")))


def _joined(parts: list[Part]) -> Iterator[Part]:
    """Rolls that follow each other share one box."""
    for kind, run in groupby(parts, lambda part: part.kind):
        if kind in ("oracle", "table"):
            yield Part(kind, [line for part in run for line in part.lines])
        else:
            yield from run


def _folded(entries: list[Entry], parts: list[Part]) -> Iterator[Part]:
    summary = " ".join(words for entry in entries for kind, words in entry.told if kind == "table")
    inner = [part._replace(kind="heading") if part.kind == "chapter" else part for part in parts]
    places = {one_line(entry.place) for entry in entries}
    yield from (part for part in parts if part.kind == "chapter" and part.words in places)
    yield Part("fight", _lines([summary or "The fight goes on."]), tuple(inner))


def _with_chapter(parts: list[Part], place: str) -> list[Part]:
    """The place's own heading opens the chapter, if the reply has one."""
    parts = [p._replace(kind="chapter") if (p.kind, p.words) == ("heading", place) else p for p in parts]
    titled = any(part.kind == "chapter" for part in parts)
    return parts if titled else [Part("chapter", [[("", place)]]), *parts]


def _reply_parts(reply: Text) -> Iterator[Part]:
    # A hint is for the player, not for a reader.
    shown = [block for block in reply if block.spans and all(style != "hint" for style, _ in block.spans)]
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
