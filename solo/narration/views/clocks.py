"""Clocks as bars."""

from solo.combat.core import Context
from solo.model.effects import ClockSpec, TickCause
from solo.narration.grammar import listed
from solo.narration.text import Screen, Span, Text, message, paragraph
from solo.views import clock_views
from solo.views.structs import ClockView

_LONGEST_BAR = 12
TICK_CAUSES: dict[TickCause, str] = {
    "failed-test": "a failed skill test",
    "short-rest": "a short rest",
    "long-rest": "a long rest",
    "travel": "going from place to place",
    "round": "the end of a round",
    "foe-fled": "a foe getting away",
}


def clock_spans(spec: ClockSpec | ClockView, filled: int, screen: Screen) -> list[Span]:
    as_figures = screen.reader or spec.size > _LONGEST_BAR
    bar = f"({filled} of {spec.size})" if as_figures else f"[{'#' * filled}{'-' * (spec.size - filled)}]"
    name = spec.name if isinstance(spec, ClockView) else spec.called
    return [("", f"{name} "), ("warning" if filled + 1 >= spec.size else "", bar)]


def clock_lines(context: Context, screen: Screen) -> Text:
    lines = []
    for clock in clock_views(context):
        causes = listed((TICK_CAUSES[cause] for cause in clock.ticks_on), "or")
        note = " is full." if clock.full else f" ticks on {causes}." if causes else ""
        lines.append(paragraph(*clock_spans(clock, clock.filled, screen), ("dim", note), hang=2))
    return lines


def clocks_view(context: Context, screen: Screen) -> Text:
    return clock_lines(context, screen) or message("No clock is running that you know of.")
