"""The line that opens a turn."""

from solo.combat.core import Fight
from solo.model.creature import Creature
from solo.model.terms import HEROES
from solo.narration.grammar import capital, possessive
from solo.narration.text import Screen, Span, Text, paragraph, width_of
from solo.narration.views.clocks import clock_spans
from solo.views import clock_views
from solo.views.fight import turn_view

_WIDEST = 72
_LEAST_GAP = 3


def round_header(fight: Fight, screen: Screen) -> Text:
    """The clocks that this fight can move stand to the right if they fit, and else below."""
    title = f"Round {max(1, fight.state.round)}. {_whose_turn(fight)}".strip()
    running = [clock for clock in clock_views(fight) if clock.pressing]
    clocks: list[Span] = [
        span
        for clock in running
        for span in (("", ", " if screen.reader else "   "), *clock_spans(clock, clock.filled, screen))
    ][1:]
    used = width_of(title) + sum(width_of(words) for _, words in clocks)
    if clocks and used + _LEAST_GAP <= screen.width and not screen.reader:
        spare = max(_LEAST_GAP, min(screen.width, _WIDEST) - used)
        return [paragraph(("heading", title), " " * spare, *clocks)]
    return [paragraph(title, style="heading"), *([paragraph(*clocks)] if clocks else [])]


def _whose_turn(fight: Fight) -> str:
    turn = turn_view(fight)
    if turn.actor:
        return capital(f"{possessive(fight.creatures[turn.actor].called)} {'extra ' * turn.extra}turn.")
    return "" if turn.side is None else "Your side." if turn.side == HEROES else "Their side."


def actions_left(fight: Fight, creature: Creature) -> str:
    """What it can still do this turn, in its ruleset's words."""
    return " ".join(fight.rules.wording.budget(creature))
