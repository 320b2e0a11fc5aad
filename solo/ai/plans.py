"""A plan is a few commands. These make the commonest ones."""

from solo.combat.actions.base import is_legal
from solo.combat.core import Fight
from solo.model.commands import HOLD, Command
from solo.model.creature import NOWHERE, Creature

Plan = tuple[Command, ...]


def hold(me: Creature, why: str = "") -> Command:
    return Command(HOLD, me.id, "", "", NOWHERE, False, why)


def move(me: Creature, square: int, why: str, toward: str = "") -> Plan:
    return () if square == me.at else (Command("move", me.id, toward, "", square, False, why),)


def withdraw(me: Creature) -> Command:
    return Command("withdraw", me.id, "", "", NOWHERE, False, "it wants to get clear unscathed")


def first_legal(fight: Fight, *commands: Command) -> Plan:
    return next(((command,) for command in commands if is_legal(fight, command)), ())
