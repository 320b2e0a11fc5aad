"""Random tables as people keep them: CSV from a spreadsheet, Markdown tables, and numbered lists."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import PurePath

from solo.dice import DiceError, parse_dice
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.rows import Span, covering
from solo.tools.importing.source import Json, SourceError, prose, slug, unused

OPEN = 10**6  # The far end of "19+" or "2 or less".
D66 = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_DASH = "[-\u2010-\u2014\u2212]"
_RANGE = (
    rf"(-?[0-9]{{1,4}})(?:[.,]0)?(?: ?(?:{_DASH}{{1,2}}|to|\.\.) ?(-?[0-9]{{1,4}})|"
    rf"(\+| or (?:more|higher))|( or (?:less|lower)))?"
)
_DICE = re.compile(r"(?<![a-z0-9])[0-9]{0,2}d(?:[0-9]{1,4}|%)(?:[+-][0-9]{1,2}\b)?(?![a-z0-9])", re.I)
_NUMBERED = re.compile(
    rf"(?:[-*\u2022] )?[(\[]?(?P<roll>{_RANGE})(?:[.):\]]+ ?| {_DASH} |\s)\s*(?P<words>.+)"
)
_ROLL_HEADING = re.compile(r"(?:roll|dice|die|range|result|number|no\.?|#|min|from|low|)( .*)?", re.I)


@dataclass
class Draft:
    """Rows of cells, by their line numbers, and the lines of text above them."""

    above: list[tuple[int, str]] = field(default_factory=list)
    rows: dict[int, list[str]] = field(default_factory=dict)
    kind: str = ""  # "list", or "grid", whose first row may be a header.


def convert(source: str, only: list[str], name: str) -> Imported | None:
    """None if the text holds no table."""
    path = PurePath(name)
    tables: dict[str, Json] = {}
    losses: dict[str, list[str]] = {"": []}
    for draft in _sheet(source, path.suffix.lower() in (".csv", ".tsv")) or _page(source):
        if len(draft.rows) < 2:
            unread = [*draft.above, *((line, " ".join(cells)) for line, cells in draft.rows.items())]
            losses[""] += [f'line {line}, "{prose(words)}", is in no table' for line, words in unread]
            continue
        headings = [each for each in draft.above if each[1].startswith("#")]
        titles = headings[-1:] or [each for each in draft.above if len(each[1]) <= 60][:1]
        title = prose(titles[0][1].strip("#: ")) if titles else ""
        about = [each for each in draft.above if each > titles[0]] if titles else draft.above
        losses[""] += [
            f'line {line}, "{prose(words)}", is in no table'
            for line, words in draft.above
            if (line, words) not in titles + about
        ]
        summary = prose(" ".join(words for _, words in about))
        for column, header, rows in _columns(draft):
            called = (
                _without_dice(column or title) or _without_dice(" ".join(header[1:2])) or prose(path.stem)
            )
            id = unused(slug(called) or "table", tables)
            lost = losses.setdefault(id, [])
            dice, spans = _dice_and_rows(id, [*header[:1], column, title], header, rows, lost)
            named = {"name": called, "text": summary, "dice": dice, "rows": spans}
            tables[id] = {key: value for key, value in named.items() if value}
    if not tables:
        return None
    ids = pick(only, {id: {id} for id in tables})
    head = {"credit": "The file names no source."}
    return Imported(head, "tables", {id: tables[id] for id in ids}, {id: losses[id] for id in ("", *ids)})


def _without_dice(title: str) -> str:
    return re.sub(r"\((?:roll )?\)|\[\]", "", _DICE.sub("", title), flags=re.I).strip(" :-,")[:80]


def _sheet(source: str, named_csv: bool) -> list[Draft]:
    """The tables of a spreadsheet's export. Without a file's name to go by, it takes a column of rolls."""
    source = re.sub(r'\A"?sep=."?(?=\n)', "", source)
    if not named_csv and re.search(r"(?m)^\s*\|", source):
        return []
    readings: list[tuple[int, int, int, dict[int, list[str]]]] = []
    for mark in "\t;,":
        reader = csv.reader(
            source.splitlines(keepends=True), delimiter=mark, skipinitialspace=mark != "\t", strict=named_csv
        )
        rows: dict[int, list[str]] = {}
        try:
            for cells in reader:
                rows[reader.line_num] = [prose(cell) for cell in cells]
        except csv.Error as error:
            if named_csv and "end of data" in str(error) and source.count('"') % 2:
                message = "a quotation mark is never closed. If the file is cut short, save it again."
                raise SourceError(message, reader.line_num) from None
            continue
        filled = [[cell for cell in cells if cell] for cells in rows.values() if any(cells)]
        rolled = sum(len(cells) > 1 and bool(_range(cells[0])) for cells in filled)
        even = len({len(cells) for cells in rows.values() if len(cells) > 1}) == 1
        wide = sum(len(cells) > 1 for cells in rows.values())
        if 2 * rolled >= len(filled) > 0 or (named_csv and even and 2 * wide > len(filled)):
            readings.append((rolled, wide, -len(readings), rows))
    if not readings:
        if not named_csv or any(map(_NUMBERED.fullmatch, source.splitlines()[:3])):
            return []
        lone = (line.strip().removeprefix('"').removesuffix('"') for line in source.splitlines())
        return [Draft([], {line: [prose(cell)] for line, cell in enumerate(lone, 1) if prose(cell)}, "grid")]
    return _stacked(max(readings)[-1])


def _stacked(rows: dict[int, list[str]]) -> list[Draft]:
    """A lone cell above the rows is a title. Below rows that have rolls, words start another table."""
    drafts = [Draft(kind="grid")]
    rolled = False
    for line, cells in rows.items():
        filled = [cell for cell in cells if cell]
        if not filled:
            continue
        has_roll = bool(_range(filled[0]))
        if rolled and not has_roll and (len(filled) == 1 or _is_roll_heading(filled[0])):
            drafts.append(Draft(kind="grid"))
            rolled = False
        if len(filled) == 1 and not has_roll and not drafts[-1].rows:
            drafts[-1].above.append((line, filled[0]))
        else:
            drafts[-1].rows[line] = cells
            rolled |= has_roll
    if len(drafts) == 1 and not drafts[0].rows:  # One column, saved with empty ones beside it.
        return [Draft([], {line: [cell] for line, cell in drafts[0].above}, "grid")]
    return drafts


def _page(source: str) -> list[Draft]:
    """The tables and lists of Markdown or plain text."""
    drafts = [Draft()]
    lines = source.split("\n")
    piped = False
    for line, (raw, following) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        words, draft = raw.strip().removeprefix("> "), drafts[-1]
        if _is_rule(words) or not words:
            piped &= bool(words)
            continue
        header = "|" in words and _is_rule(following) and "|" in following
        piped = "|" in words and (piped or header or words.startswith("|"))
        cells = _cells(words, piped)
        last = next(reversed(draft.rows), 0)
        wrapped = draft.kind == "list" and lines[line - 2].strip() and (raw[0].isspace() or raw[0].islower())
        if (
            wrapped
            and not (cells and cells[0])
            and not (cells and not draft.rows[last][0])
            and not _DICE.match(words)
        ):
            draft.rows[last][1] += f" {prose(words)}"
            continue
        kind = "grid" if piped else "list"
        restarts = cells and kind == "list" and cells[0] == "1" and draft.rows.get(last, ["1"])[0] != "1"
        if draft.rows and (not cells or kind != draft.kind or header or restarts):
            drafts.append(draft := Draft())
        if cells:
            draft.rows[line], draft.kind = cells, kind
        else:
            draft.above.append((line, words))
    return drafts


def _is_rule(line: str) -> bool:
    return bool(line.strip()) and not line.strip("|:-=*_` >")


def _cells(line: str, piped: bool) -> list[str]:
    if piped:
        parts = re.split(r"(?<!\\)\|", line.removeprefix("|").removesuffix("|"))
        return [prose(part.replace("\\|", "|")) for part in parts]
    if numbered := _NUMBERED.fullmatch(prose(line)):
        return [numbered["roll"], numbered["words"]]
    return ["", prose(line[2:])] if line[:2] in ("- ", "* ", "\u2022 ") else []


def _range(cell: str) -> tuple[int, int] | None:
    cell = cell.lower().strip("='\" .:)").replace("\u2212", "-")
    if found := re.fullmatch(_RANGE, cell):
        low, high = (100 if digits == "00" else int(digits) for digits in (found[1], found[2] or found[1]))
        return -OPEN if found[4] else 0 if low == 100 > high else low, OPEN if found[3] else high
    if re.fullmatch(r"[0-9]{1,3}(?:, ?[0-9]{1,3})+", cell):
        rolls = [int(roll) for roll in cell.split(",")]
        return (rolls[0], rolls[-1]) if rolls == list(range(rolls[0], rolls[-1] + 1)) else None
    return _from_date(cell)


def _from_date(cell: str) -> tuple[int, int] | None:
    """A spreadsheet turns 1-3 into 3-Jan, 01-Mar or 1/3/2025. In any order, the lower number came first."""
    parts = [part for part in re.split(r"[-/. ]+", cell) if not re.fullmatch(r"20[0-9]{2}", part)]
    numbers = [
        MONTHS.index(part) + 1 if part in MONTHS else int(part) if re.fullmatch("[0-9]{1,2}", part) else 0
        for part in parts[:3]
    ]
    return (
        (min(numbers), max(numbers))
        if len(numbers) == 2 and all(numbers) and len(cell) > 5 - cell[-1:].isalpha()
        else None
    )


def _is_roll_heading(cell: str) -> bool:
    return bool(_DICE.search(cell) or _ROLL_HEADING.fullmatch(cell))


Rows = list[tuple[int, list[str]]]


def _columns(draft: Draft) -> Iterator[tuple[str, list[str], Rows]]:
    """Each table in a draft: its column's name if it has one, its header, and its rows, the roll first."""
    used = sorted({at for cells in draft.rows.values() for at, cell in enumerate(cells) if cell})
    rows = [
        (line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in draft.rows.items()
    ]
    width = len(used)
    filled = [[cells[at] for _, cells in rows if cells[at]] for at in range(width)]
    rolls = [
        at for at in range(width) if 2 * sum(bool(_range(cell)) for cell in filled[at]) >= len(filled[at])
    ]
    first = rows[0][1]
    headed = draft.kind == "grid" and not any(_range(first[at]) for at in rolls)
    header, rows = (first, rows[1:]) if headed else ([""] * width, rows)
    weights = [at for at in rolls if re.search(r"(?i)weight|chance|freq|odds", header[at])]
    rolls = [
        at
        for at in rolls
        if (at == 0 < width - 1 or (header[at] and _is_roll_heading(header[at]))) and at not in weights
    ]
    if width > 2 and rolls[:1] == [0] and re.fullmatch(r"(?i)max|to|high", header[1]):
        yield (
            "",
            ["", *header[2:]],
            [(line, ["-".join(filter(None, cells[:2])), *cells[2:]]) for line, cells in rows],
        )
    elif len(rolls) > 1 and header[rolls[0]] == header[rolls[1]] and rolls[1] > rolls[0] + 1:
        # A long table, printed in halves side by side.
        halves = zip(rolls, [*rolls[1:], width], strict=True)
        unfolded = [(line, cells[start:end]) for start, end in halves for line, cells in rows]
        yield "", header[rolls[0] : rolls[1]], [row for row in unfolded if any(row[1])]
    elif rolls or weights:
        at = (rolls or weights)[0]
        rows = [(line, [cells[at], *cells[:at], *cells[at + 1 :]]) for line, cells in rows]
        yield "", [header[at], *header[:at], *header[at + 1 :]], rows if rolls else _weighted(rows)
    elif width > 1 and len({sum(bool(cells[at]) for _, cells in rows) for at in range(width)}) > 1:
        for at in range(width):  # Lists of different lengths, a column each.
            if column := [(line, ["", cells[at]]) for line, cells in rows if cells[at]]:
                yield header[at], ["", ""], column
    elif width:
        yield "", ["", *header], [(line, ["", *cells]) for line, cells in rows]


def _weighted(rows: Rows) -> Rows:
    for line, cells in rows:
        if not re.fullmatch("[1-9][0-9]{0,2}", cells[0]):
            raise SourceError(f'"{cells[0]}" is not a weight. Give a whole number from 1 to 999.', line)
    ends = accumulate(int(cells[0]) for _, cells in rows)
    return [
        (line, [f"{end - int(cells[0]) + 1}-{end}", *cells[1:]])
        for end, (line, cells) in zip(ends, rows, strict=True)
    ]


def _dice_and_rows(
    id: str, labels: list[str], header: list[str], rows: Rows, losses: list[str]
) -> tuple[str, dict[int | str, str | Json]]:
    stated = next((found[0].lower() for label in labels if (found := _DICE.search(label))), "")
    # Markdown lets every item of a list be numbered 1.
    counted = {cells[0] for _, cells in rows} <= {"", "1"}
    start = _faces(stated, rows[0][0])[0] if stated else 1
    spans: list[Span] = []
    for count, (line, cells) in enumerate(rows, start):
        bounds = (count, count) if counted else _range(cells[0])
        if bounds is None or bounds[0] > bounds[1]:
            raise SourceError(f'"{cells[0]}" is not a roll or a range of rolls. Write it as 7, or 1-6.', line)
        if bounds[1] == 0 and spans and spans[-1].high > 1:
            bounds = (bounds[0] or 10, 10)
        if cells[0] and not re.fullmatch(_RANGE, cells[0].strip("='\" .:)")) and _from_date(cells[0].lower()):
            losses.append(f"line {line}: the date {cells[0]} is read as the range {bounds[0]}-{bounds[1]}")
        labelled = zip(header[2:], cells[2:], strict=False)
        more = "; ".join(f"{label}: {cell}" if label else cell for label, cell in labelled if cell)
        words = " ".join(filter(None, [*cells[1:2], more and f"({more})"]))
        if words:
            spans.append(Span(*bounds, words))
    if not spans:
        raise SourceError("this table has rolls and no results. Put them in the next column.", rows[0][0])
    dice = stated or _guessed_dice(spans, losses)
    faces = _faces(dice, rows[0][0])
    if (last := max(span.high for span in spans)) < faces[-1]:
        message = (
            f"the rows end at {last}, and {dice} at {faces[-1]}. If the file is cut short, save it again."
        )
        raise SourceError(message, rows[-1][0])
    spans = [
        Span(faces[0] if low == -OPEN else low, faces[-1] if high == OPEN else high, row)
        for low, high, row in spans
    ]
    covered = covering(id, faces, spans, losses)
    if not covered:
        raise SourceError(f"no row can come up on {dice}. Correct the dice, or the rolls.", rows[0][0])
    return "d66" if faces is D66 else str(parse_dice(dice)), covered


def _guessed_dice(spans: list[Span], losses: list[str]) -> str:
    ends = sorted(end for span in spans for end in span[:2] if isinstance(end, int) and abs(end) != OPEN)
    low, high = ends[0], ends[-1]
    if (low, high) == (11, 66) and set(ends) <= set(D66):
        return "d66"
    if low == 1:
        return f"1d{high}"
    several = 1 < low <= 4 and high % low == 0 and high // low in (4, 6, 8, 10, 12, 20)
    dice = f"{low}d{high // low}" if several else f"1d{high - low + 1}{low - 1:+d}"
    losses.append(f"the source names no dice. Its rows run from {low} to {high}, so they are taken as {dice}")
    return dice


def _faces(dice: str, line: int) -> Sequence[int]:
    if dice in ("d66", "1d66"):
        return D66
    try:
        parsed = parse_dice(dice)
    except DiceError as error:
        raise SourceError(f"this table's dice, {dice}, cannot be rolled. {error}", line) from None
    return range(parsed.lowest, parsed.highest + 1)
