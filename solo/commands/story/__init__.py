"""What can be typed between fights, and at the solo player's table."""

from solo.commands.context import LineContext
from solo.commands.story import (
    camping,
    choosing,
    handling,
    heroes,
    improvising,
    inspecting,
    moving,
    prisoners,
    tabletop,
    talking,
    trading,
)
from solo.commands.story.choosing import bare, names_a_deed
from solo.commands.story.inspecting import examine
from solo.commands.story.naming import perk_nouns, things_in_sight
from solo.commands.story.scenery import is_scenery
from solo.commands.story.tabletop import roll_table
from solo.model.commands import Command

__all__ = [
    "VERBS",
    "bare",
    "examine",
    "is_scenery",
    "line_for",
    "names_a_deed",
    "perk_nouns",
    "roll_table",
    "things_in_sight",
]

_KINDS = (
    moving,
    choosing,
    handling,
    inspecting,
    camping,
    talking,
    trading,
    prisoners,
    heroes,
    tabletop,
    improvising,
)
VERBS = tuple(verb for kind in _KINDS for verb in kind.VERBS)

_FORMS = {
    "talk": "talk to {target}",
    "ask": "ask {target} about {using}",
    "give": "give {using} to {target}",
    "buy": "buy {using} from {target}",
    "sell": "sell {using} to {target}",
    "use": "use {using} on {target}",
    "cast": "cast {using} at {target}",
}


def line_for(talk: LineContext, command: Command) -> str:
    """How one of the story's options is typed."""
    form = (
        _FORMS.get(command.verb, "") if (command.using and command.target) or command.verb == "talk" else ""
    )
    order = (
        form.format(target=command.target, using=command.using)
        or f"{command.verb} {command.target or command.using}"
    )
    return f"{command.actor} {order}".strip()
