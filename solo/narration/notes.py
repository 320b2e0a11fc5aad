"""Names with a note beside each, or under each where the screen is narrow."""

from collections.abc import Iterable

from solo.narration.text import Screen, Span, Style, Text, columns, paragraph, width_of

_NARROWEST_NOTE = 24


def noted(
    entries: Iterable[tuple[str, str]], screen: Screen, numbered: bool = False, style: Style = "dim"
) -> Text:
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
