"""Questions about what the screen shows: its shorthand, and the order of play."""

import re

from solo.commands.context import LineContext
from solo.commands.creatures import fight_of
from solo.commands.english.thesaurus import has_phrase, replies
from solo.commands.english.words import words_of
from solo.narration import views
from solo.narration.grammar import listed

_OF_THE_ORDER = """initiative turn_order order_of_play order_of_turns whose_turn goes_next goes_first is_next
    whos_next acts_next moves_next acts_after goes_after moves_after"""
_OF_THE_MAP = "map grid board letters symbols dots squiggles squiggly wavy"
_AT_A_LOSS = "understand read mean means confusing explain ^what_are"
_GLOSSARY = replies("""
    risky
        A risky order draws a strike or does other harm. `odds` before it, as in `odds attack FOE`, says what.
    needs percent percentage percentages brackets
        A percentage is the exact chance, and "needs 13" is the total that the die and its bonus must reach.
        `why` gives the whole sum of the last roll.
    ft 5ft 10ft 15ft 20ft 25ft 30ft 35ft 40ft
        That is the movement left this turn, in feet. A square is 5 feet across.
    fresh grazed nearly_done
        A foe's hit points are hidden. It goes from fresh to grazed, hurt and nearly done.
    coming_for set_on darting_at aiming_at casting_at circling
        The list beside the map shows what each foe means to do next, and `why FOE` its reasons.
    slash stroke backslash
        A stroke by a letter is the way that it faces. `rules exposed` says why that matters.
""")
_FIGURES = {
    "%": "A percentage is the exact chance of success. `rules tests` says how one is rolled.",
    r"\d/\d": "Those are a hero's hit points, now and at most. At 0 the hero is down: see `rules hp`.",
    "##": "Under a hero's name, each # is an action left this turn. `rules actions` says what they buy.",
}
_THE_MAP = (
    "The map is the ground from above. Each letter is someone in the list beside it, and a square goes by "
    "its column and row, as in `move c3`. `look` with a letter, a symbol or a square tells what it is."
)


def explanation(talk: LineContext, text: str, asking: bool) -> str:
    """Of whatever on the screen the line asks about; else ""."""
    words = words_of(text)
    if asking and (shown := next((_FIGURES[shape] for shape in _FIGURES if re.search(shape, text)), "")):
        return shown
    if talk.session.mode != "fight":
        return ""
    if has_phrase(words, _OF_THE_ORDER):
        return _order_of_play(talk)
    if has_phrase(words, _OF_THE_MAP) and has_phrase(words, _AT_A_LOSS):
        return _THE_MAP
    if not asking or has_phrase(words, "^who ^whos ^which"):
        return ""
    return next((reply for cues, reply in _GLOSSARY.items() if has_phrase(words, cues)), "")


def _order_of_play(talk: LineContext) -> str:
    fight = fight_of(talk)
    seen = {one.id: one.called for one in views.visible(fight) if one.fighting}
    if not any(turn.actor for turn in fight.state.order):
        return (
            "The sides take turns, and a name before an order says which hero acts. See `rules initiative`."
        )
    order = dict.fromkeys(seen[turn.actor] for turn in fight.state.order if turn.actor in seen)
    return f"The order of play is {listed(order)}. See `rules initiative`."
