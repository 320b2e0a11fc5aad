"""A roll or a range of rolls, as people and spreadsheets write one in a table."""

import re

from solo.tools.importing.source import number

OPEN = 10**6  # The far end of "19+" or "2 or less".
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
DASH = "[-\u2010-\u2014\u2212]"
RANGE = (
    rf"(-?[0-9]{{1,4}})(?:[.,]0)?(?: ?(?:{DASH}{{1,2}}|to|\.\.) ?(-?[0-9]{{1,4}})|"
    rf"(\+| or (?:more|higher))|( or (?:less|lower)))?"
)
DICE = re.compile(r"(?<![a-z0-9])[0-9]{0,2}d(?:[0-9]{1,4}|%)(?:[+-][0-9]{1,2}\b)?(?![a-z0-9])", re.I)
_ROLL_HEADING = re.compile(r"(?:roll|dice|die|range|result|number|no\.?|#|min|from|low|)( .*)?", re.I)


def range_of(cell: str) -> tuple[int, int] | None:
    cell = cell.lower().strip("='\" .:)").replace("\u2212", "-")
    if found := re.fullmatch(RANGE, cell):
        low, high = (100 if digits == "00" else int(digits) for digits in (found[1], found[2] or found[1]))
        low = 0 if low == 100 > high else low  # 00-09 starts at nought.
        return -OPEN if found[4] else low, OPEN if found[3] else high
    if re.fullmatch(r"[0-9]{1,3}(?:, ?[0-9]{1,3})+", cell):
        rolls = [int(roll) for roll in cell.split(",")]
        return (rolls[0], rolls[-1]) if rolls == list(range(rolls[0], rolls[-1] + 1)) else None
    return from_date(cell)


def from_date(cell: str) -> tuple[int, int] | None:
    """A spreadsheet turns 1-3 into 3-Jan, 01-Mar or 1/3/2025. In any order, the lower number came first."""
    parts = re.split(r"[-/. ]", cell)
    if len(parts) == 3:
        del parts[0 if len(parts[0]) == 4 else 2]  # The year.
    elif not set(parts) & set(MONTHS):
        return None
    numbers = [MONTHS.index(part) + 1 if part in MONTHS else number(part) or 0 for part in parts]
    return (min(numbers), max(numbers)) if len(numbers) == 2 and 0 < min(numbers) <= 12 else None


def is_roll_heading(cell: str) -> bool:
    return bool(DICE.search(cell) or _ROLL_HEADING.fullmatch(cell))
