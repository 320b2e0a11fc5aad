"""A random table's rows, made to cover its dice exactly once."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from solo.tools.importing.source import Json


class Span(NamedTuple):
    low: int
    high: int
    row: str | Json

    @property
    def key(self) -> int | str:
        return (
            self.low if self.low == self.high else f"{self.low}{' to ' if self.low < 0 else '-'}{self.high}"
        )


def covering(
    id: str, faces: Sequence[int], spans: list[Span], losses: list[str]
) -> dict[int | str, str | Json]:
    """An overlap goes to the lower row, and a gap rolls again. Empty if no row can come up."""
    kept: list[Span] = []
    lost: list[str] = []
    again = {"text": "Roll again.", "roll": [id]}
    at = 0
    for span in sorted(spans, key=lambda span: span.low):
        first, last = max(at, bisect_left(faces, span.low)), bisect_right(faces, span.high)
        if first >= last:
            words = span.row if isinstance(span.row, str) else span.row.get("text", "")
            lost.append(f'the row {span.key}, "{words}", cannot be rolled')
            continue
        if first > at:
            kept.append(Span(faces[at], faces[first - 1], again))
        kept.append(Span(faces[first], faces[last - 1], span.row))
        if kept[-1] != span:
            lost.append(f"the row {span.key} is narrowed to {kept[-1].key}")
        at = last
    if kept and at < len(faces):
        kept.append(Span(faces[at], faces[-1], again))
    losses += [
        f"the source has no row for {span.key}, which rolls again" for span in kept if span.row is again
    ]
    losses += lost
    return {span.key: span.row for span in kept}
