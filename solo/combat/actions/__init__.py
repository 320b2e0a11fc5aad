"""The actions that every ruleset shares. A ruleset's registry is these, plus its own."""

from typing import Any

from solo.combat.actions import (
    attacking,
    bribing,
    contests,
    guarding,
    improvising,
    leaving,
    moving,
    objects,
    parley,
    positioning,
    skills,
    support,
)
from solo.combat.core import Action


def registry(*own: Action[Any]) -> dict[str, Action[Any]]:
    modules = (
        attacking,
        moving,
        positioning,
        support,
        guarding,
        contests,
        skills,
        objects,
        improvising,
        parley,
        bribing,
        leaving,
    )
    shared = [action for module in modules for action in module.ACTIONS]
    return {action.verb: action for action in (*shared, *own)}
