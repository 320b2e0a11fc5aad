"""Cutting a reply that is taller than the screen into screenfuls."""

from solo.narration.text import Line


def pages(lines: list[Line], rows: int) -> list[list[Line]]:
    """Each has at most `rows` lines, and ends where a paragraph does unless that would waste most of it."""
    rows, found = max(rows, 1), []
    while len(lines) > rows:
        # A heading belongs with the map or the prose under it.
        gaps = (n for n in range(rows, rows // 4, -1) if not lines[n] and not _is_heading(lines[n - 1]))
        end = next(gaps, rows)
        found.append(lines[:end])
        lines = lines[end:]
    return [*found, lines]


def _is_heading(line: Line) -> bool:
    return bool(line) and line[0][0] in ("title", "heading")
