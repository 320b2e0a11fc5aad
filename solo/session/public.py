"""The `state` and `events` of a reply. Other programs are built on these keys."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from solo.board import square_name
from solo.combat.core import Context
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Arrival, Damage, Event, Move


def public_state(context: Context, mode: str) -> dict[str, Any]:
    world = context.world
    fight = world.fight if mode != "scene" else None
    stride = max(map(len, fight.rows)) + 1 if fight and context.rules.space.has_squares else 0
    acting = fight is not None and world.in_fight and fight.turn_state == "acting"
    return {
        "rules": world.rules,
        "mode": mode,
        "scene": world.story.scene or None,
        "round": fight.round if fight else 0,
        "active": (fight.turn.actor or None) if fight and acting else None,
        "outcome": world.outcome,
        "ending": world.ending or None,
        "flags": dict(world.flags),
        "clocks": {
            id: {"filled": clock.filled, "size": clock.spec.size} for id, clock in world.clocks.items()
        },
        "creatures": {id: _creature(context, creature, stride) for id, creature in world.creatures.items()},
    }


def _creature(context: Context, creature: Creature, stride: int) -> dict[str, Any]:
    placed = stride and creature.at != NOWHERE
    return {
        "side": creature.side,
        "at": square_name(creature.at % stride, creature.at // stride) if placed else None,
        "hp": creature.hp,
        "max_hp": creature.sheet.hp,
        "temp_hp": creature.temp_hp,
        "life": creature.life,
        "morale": creature.morale,
        "conditions": creature.all_conditions,
        "luck": context.rules.resources(creature).get("Luck", 0),
        "mana": creature.mana,
        "hit_dice": creature.hit_dice,
    }


def public_events(context: Context, events: Sequence[Event]) -> Sequence[Event]:
    """A gridless fight is played on a map that the player never sees, so its squares are left out."""
    return list(map(_without_squares, events)) if not context.rules.space.has_squares else events


def _without_squares(event: Event) -> Event:
    if isinstance(event, Move):
        return replace(event, path=(), origin="")
    return replace(event, at="") if isinstance(event, Damage | Arrival) else event
