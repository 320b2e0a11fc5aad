"""Taking an action in someone else's turn, as the answer to a question."""

from collections.abc import Iterator
from contextlib import contextmanager

from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.creature import NOWHERE, Creature

_OF_A_TURN = ("done", "withdrawn", "actions", "minor", "movement", "stride")


@contextmanager
def borrowed_turn(fight: Fight, actor: Creature, actions: int = 0, movement: int = 0) -> Iterator[None]:
    """Within this, its commands are checked and carried out as if it were its turn, with only so much."""
    active, budget = fight.active, {name: getattr(actor, name) for name in _OF_A_TURN}
    fight.active, actor.done, actor.stride = [actor], False, 0
    actor.actions, actor.minor, actor.movement = actions, actions, movement
    try:
        yield
    finally:
        fight.active = active
        for name, value in budget.items():
            setattr(actor, name, value)


def as_answer(fight: Fight, command: Command) -> str:
    """As a player would type it: "cast mend at wick", "dash to c4" or "trip orc"."""
    aim = command.target if command.to == NOWHERE else fight.board.name(command.to)
    joiner = "at" if command.using else "to" if command.to != NOWHERE else ""
    return " ".join(filter(None, (command.verb, command.using, aim and joiner, aim)))
