"""Where the tables are in a spreadsheet's export or a page of text, as rows of cells."""

import csv
import re
from dataclasses import dataclass, field

from solo.tools.importing.roll_cells import DASH, DICE, RANGE, is_roll_heading, range_of
from solo.tools.importing.source import SourceError, prose

_NUMBERED = re.compile(rf"(?:[-*\u2022] )?[(\[]?(?P<roll>{RANGE})(?:[.):\]]+ ?| {DASH} |\s)\s*(?P<words>.+)")


@dataclass
class Draft:
    """Rows of cells, by their line numbers, and the lines of text above them."""

    above: list[tuple[int, str]] = field(default_factory=list)
    rows: dict[int, list[str]] = field(default_factory=dict)
    kind: str = ""  # "list", or "grid", whose first row may be a header.


def drafts_in_sheet(source: str, named_csv: bool) -> list[Draft]:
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
        rolled = sum(len(cells) > 1 and bool(range_of(cells[0])) for cells in filled)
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
        has_roll = bool(range_of(filled[0]))
        if rolled and not has_roll and (len(filled) == 1 or is_roll_heading(filled[0])):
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


def drafts_in_page(source: str) -> list[Draft]:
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
            and not DICE.match(words)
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
