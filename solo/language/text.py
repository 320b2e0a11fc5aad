"""Text with braces in it, parsed into literal pieces and slots."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from solo.language.expressions import MAX_DEPTH, ExpressionError, Node, parse

# Begins a text that is to be filled in. No file or typed answer can hold it, so all other text is literal.
MARK = "\x02"

_HEAD = re.compile(r"([^{}|:]*)([}:])")
_OUTSIDE = re.compile(r"\{\{|\}\}|\{|\Z")
_INSIDE = re.compile(r"\{\{|[{}|]|\Z")


class Slot(NamedTuple):
    """One pair of braces. `source` is its expression as written, and `at` where it opens."""

    kind: Literal["value", "if", "plural", "sequence", "cycle", "random"]
    at: int
    source: str = ""
    expression: Node | None = None
    options: tuple["Template", ...] = ()


Template = tuple[str | Slot, ...]


class TextError(ExpressionError):
    """Braces that cannot be read. `at` is where they open."""

    def __init__(self, message: str, at: int) -> None:
        super().__init__(message)
        self.at = at


@lru_cache(maxsize=4096)
def parse_text(text: str) -> Template:
    return _pieces(text, 0, 0)[0]


def joined(texts: list[str]) -> str:
    """Several texts as one, each still literal or still to be filled in."""
    if not any(text.startswith(MARK) for text in texts):
        return " ".join(texts)
    return MARK + " ".join(
        text[1:] if text.startswith(MARK) else re.sub("[{}]", r"\g<0>\g<0>", text) for text in texts
    )


def slots_in(template: Template) -> Iterator[Slot]:
    for piece in template:
        if isinstance(piece, Slot):
            yield piece
            for option in piece.options:
                yield from slots_in(option)


def _pieces(text: str, at: int, depth: int) -> tuple[Template, int]:
    """Reads to the end, or inside braces to the next `|` or `}`. Returns where it stopped as well."""
    pieces: list[str | Slot] = []
    while sign := (_INSIDE if depth else _OUTSIDE).search(text, at):
        pieces.append(text[at : sign.start()])
        if sign[0] == "{":
            slot, at = _slot(text, sign.start(), depth + 1)
            pieces.append(slot)
        elif sign[0] in ("{{", "}}"):
            pieces.append(sign[0][0])
            at = sign.end()
        else:
            at = sign.start()
            break
    return tuple(filter(None, pieces)), at


def _slot(text: str, start: int, depth: int) -> tuple[Slot, int]:
    if depth > MAX_DEPTH:
        raise TextError(f"its braces are over the limit of {MAX_DEPTH} deep; simplify it", start)
    head = _HEAD.match(text, start + 1)
    slot = _opening(head[1].strip(), head[2], start) if head else Slot("sequence", start)
    at = head.end() if head else start + 1
    if slot.kind == "value":
        return slot, at
    at += bool(head) and text[at : at + 1] == " "
    options: list[Template] = []
    while not options or text[at - 1] == "|":
        option, at = _pieces(text, at, depth)
        if at == len(text):
            raise TextError("a `{` is never closed; add a `}`, or write `{{` for a plain brace", start)
        options.append(option)
        at += 1
    if slot.kind == "if" and len(options) > 2:
        raise TextError("an `if` has at most two wordings, as in `{if lit: bright|dark}`", start)
    if slot.kind == "plural" and len(options) != 2:
        raise TextError("a plural has two wordings, as in `{days: day|days}`", start)
    return slot._replace(options=tuple(options)), at


def _opening(head: str, sign: str, at: int) -> Slot:
    """The slot that opens with `{head:` or `{head}`."""
    word, _, rest = head.partition(" ")
    if sign == ":" and head.lower() in ("cycle", "random"):
        return Slot("cycle" if head.lower() == "cycle" else "random", at)
    if not head:
        raise TextError("there is nothing in the braces; write `{{` for a plain brace", at)
    try:
        if sign == ":" and word.lower() == "if":
            return Slot("if", at, rest, parse(rest))
        return Slot("plural" if sign == ":" else "value", at, head, parse(head))
    except ExpressionError as error:
        raise TextError(str(error), at) from None
