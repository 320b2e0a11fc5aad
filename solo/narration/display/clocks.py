"""Clocks as bars."""

from msgspec.structs import replace

from solo.combat.core import Context
from solo.model.english import listed
from solo.narration.phrasebook import stock_words
from solo.narration.text import Block, Screen, Span, Text, message, paragraph
from solo.views import clock_views
from solo.views.structs import ClockView

_LONGEST_BAR = 12


def clock_spans(clock: ClockView, screen: Screen) -> list[Span]:
    filled, size = clock.filled, clock.size
    as_figures = screen.reader or screen.panels or size > _LONGEST_BAR
    bar = f"({filled} of {size})" if as_figures else f"[{'#' * filled}{'-' * (size - filled)}]"
    return [("", f"{clock.name} "), ("warning" if filled + 1 >= size else "", bar)]


def clock_line(clock: ClockView, screen: Screen, with_causes: bool = False) -> Block:
    """The bar, and what it threatens."""
    if clock.full:
        line = paragraph(*clock_spans(clock, screen), " is full." if with_causes else ": full.")
        return replace(line, headlines=((f"the clock {clock.name}", "filled"),) * (not with_causes))
    causes = listed((stock_words(f"tick.{cause}") for cause in clock.ticks_on), "or") * with_causes
    notes = f" ticks on {causes}." * bool(causes) + f" When full: {clock.threat}." * bool(clock.threat)
    return paragraph(*clock_spans(clock, screen), ("dim", notes), hang=2)


def clock_lines(context: Context, screen: Screen) -> Text:
    return [clock_line(clock, screen, with_causes=True) for clock in clock_views(context)]


def clocks_view(context: Context, screen: Screen) -> Text:
    return clock_lines(context, screen) or message("No clock is running that you know of.")
