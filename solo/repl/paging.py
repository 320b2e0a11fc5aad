"""Replies that are taller than the screen: their pages, and a summary of what scrolls away."""

from collections.abc import Callable

from solo.model.english import listed
from solo.narration.text import Line, Text, is_heading, paragraph

_MOST_NAMED = 4
_SUMMARY_ROWS = 4  # Kept for the summary, and for a hint that may follow it.


def pages(lines: list[Line], rows: int) -> list[list[Line]]:
    """Each has at most `rows` lines, and ends where a paragraph does unless that would waste most of it."""
    rows, found = max(rows, 1), []
    while len(lines) > rows:
        # A heading belongs with the map or the prose under it.
        gaps = (n for n in range(rows, rows // 4, -1) if not lines[n] and not is_heading(lines[n - 1]))
        end = next(gaps, rows)
        found.append(lines[:end])
        lines = lines[end:]
    return [*found, lines]


def summary(text: Text, rows: int, height_of: Callable[[Text], int]) -> Text:
    """A line to follow a reply, if any of its headlines would be above the last `rows` of the screen."""
    first = next((n for n, block in enumerate(text) if block.headlines), None)
    if first is None or height_of(text[first:]) <= rows - _SUMMARY_ROWS:
        return []
    told: dict[str, list[str]] = {}
    for block in text[first:]:
        for who, what in block.headlines:
            told.setdefault(what, []).append(who)
    clauses = []
    for what, repeats in told.items():
        names = list(dict.fromkeys(repeats))
        more = len(names) - _MOST_NAMED
        clauses.append(f"{listed([*names[:_MOST_NAMED], f'{more} more'] if more > 1 else names)} {what}")
    return [paragraph(f"In short: {'; '.join(clauses)}.", style="warning")]
