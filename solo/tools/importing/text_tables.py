"""Random tables as people keep them: CSV from a spreadsheet, Markdown tables, and numbered lists."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import PurePath

from solo.authoring.story.definitions import D66
from solo.dice import DiceError, parse_dice
from solo.model.english import unused
from solo.tools.importing.output import Imported, pick
from solo.tools.importing.roll_cells import DICE, OPEN, RANGE, from_date, is_roll_heading, range_of
from solo.tools.importing.rows import Span, covering
from solo.tools.importing.source import Json, SourceError, prose, slug
from solo.tools.importing.table_layouts import Draft, drafts_in_page, drafts_in_sheet


def convert(source: str, only: list[str], name: str) -> Imported | None:
    """None if the text holds no table."""
    path = PurePath(name)
    tables: dict[str, Json] = {}
    losses: dict[str, list[str]] = {"": []}
    for draft in drafts_in_sheet(source, path.suffix.lower() in (".csv", ".tsv")) or drafts_in_page(source):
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
    return re.sub(r"\((?:roll )?\)|\[\]", "", DICE.sub("", title), flags=re.I).strip(" :-,")[:80]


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
        at for at in range(width) if 2 * sum(bool(range_of(cell)) for cell in filled[at]) >= len(filled[at])
    ]
    first = rows[0][1]
    headed = draft.kind == "grid" and not any(range_of(first[at]) for at in rolls)
    header, rows = (first, rows[1:]) if headed else ([""] * width, rows)
    weights = [at for at in rolls if re.search(r"(?i)weight|chance|freq|odds", header[at])]
    rolls = [
        at
        for at in rolls
        if (at == 0 < width - 1 or (header[at] and is_roll_heading(header[at]))) and at not in weights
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
    stated = next((found[0].lower() for label in labels if (found := DICE.search(label))), "")
    # Markdown lets every item of a list be numbered 1.
    counted = {cells[0] for _, cells in rows} <= {"", "1"}
    start = _faces(stated, rows[0][0])[0] if stated else 1
    spans: list[Span] = []
    for count, (line, cells) in enumerate(rows, start):
        bounds = (count, count) if counted else range_of(cells[0])
        if bounds is None or bounds[0] > bounds[1]:
            raise SourceError(f'"{cells[0]}" is not a roll or a range of rolls. Write it as 7, or 1-6.', line)
        if bounds[1] == 0 and spans and spans[-1].high > 1:
            bounds = (bounds[0] or 10, 10)
        if cells[0] and not re.fullmatch(RANGE, cells[0].strip("='\" .:)")) and from_date(cells[0].lower()):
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
