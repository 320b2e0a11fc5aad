"""The lines that frame a turn: its heading, and the toolbar under the prompt."""

from solo.combat.core import Context, Fight
from solo.model.creature import Creature
from solo.model.english import capital
from solo.model.terms import HEROES
from solo.narration.display.clocks import clock_line, clock_spans
from solo.narration.grammar import joined, possessive
from solo.narration.text import Screen, Span, Text, clipped, harmless, paragraph, width_of
from solo.views import clock_views, creature_view
from solo.views.fight import goal_of, turn_view
from solo.views.structs import CreatureView

_WIDEST = 72
_LEAST_GAP = 3
_GAP = " | "


def round_header(fight: Fight, screen: Screen) -> Text:
    """The round, the goal, and the clocks that this fight can move.

    A clock has a line to say what it threatens in the first round and when it is about to fill.
    Otherwise it stands to the right of the title, if it fits.
    """
    title = f"Round {max(1, fight.round)}. {_whose_turn(fight)}".strip()
    opening = fight.round <= 1 and not fight.state.last_actor
    running = [clock for clock in clock_views(fight) if clock.pressing]
    spelled = [clock for clock in running if clock.threat and (opening or clock.filled + 1 >= clock.size)]
    below = [clock_line(clock, screen) for clock in spelled]
    has_toolbar = screen.height and not screen.reader
    if (goal := goal_of(fight)) and (opening or not has_toolbar):
        below.append(paragraph(("dim", "Goal: "), goal, hang=2))
    clocks: list[Span] = [
        span
        for clock in running
        if clock not in spelled and not screen.panels
        for span in (("", ", " if screen.reader else "   "), *clock_spans(clock, screen))
    ][1:]
    used = width_of(title) + sum(width_of(words) for _, words in clocks)
    if clocks and used + _LEAST_GAP <= screen.width and not screen.reader:
        spare = max(_LEAST_GAP, min(screen.width, _WIDEST) - used)
        return [paragraph(("heading", title), " " * spare, *clocks), *below]
    return [paragraph(title, style="heading"), *([paragraph(*clocks)] if clocks else []), *below]


def _whose_turn(fight: Fight) -> str:
    turn = turn_view(fight)
    if turn.actor:
        return capital(f"{possessive(fight.creatures[turn.actor].called)} {'extra ' * turn.extra}turn.")
    return "" if turn.side is None else "Your side." if turn.side == HEROES else "Their side."


def actions_left(fight: Fight, creature: Creature) -> str:
    """What it can still do this turn, in its ruleset's words."""
    return " ".join(fight.rules.wording.budget(creature))


def toolbar_line(context: Context, ready: list[Creature], tip: str, width: int) -> str:
    """Who can still do what. `ready` is the heroes who can act now, with the one in the prompt first.

    It gives up what does not fit: the tip, then the other heroes' actions, and then those heroes.
    """
    ids = [hero.id for hero in ready]
    party = (hero for hero in context.world.party if hero.life != "dead" and (hero.id in ids or not ids))
    heroes = [creature_view(context, hero) for hero in party]

    def entry(hero: CreatureView, detail: int) -> str:
        name, left = f"{capital(harmless(hero.kind))} {hero.hp}/{hero.max_hp}", hero.actions_left
        if left is None or not ready:
            return name
        forms = (name, f"{name} {' '.join(left)}", f"{name} has {', '.join(left)}")
        return forms[detail] if left else f"{name} done"

    wordy, full = ([entry(hero, detail) for hero in heroes] for detail in (2, 1))
    short = [entry(hero, hero.id in ids[:1]) for hero in heroes]
    least = [entry(hero, 1) for hero in heroes if hero.id in ids[:1]] or short
    for parts in ([*wordy, tip, "help"], [*wordy, tip], [*full, tip, "help"], [*full, tip], full, short):
        if width_of(line := joined(_GAP, *parts)) <= width:
            return line
    return clipped(_GAP.join(least), width)
