"""Dice notation, rolling, exact odds and the random streams."""

from solo.dice.notation import Dice, DiceError, Term, parse_dice
from solo.dice.stream import DieWanted, Stream

__all__ = ["Dice", "DiceError", "DieWanted", "Stream", "Term", "parse_dice"]
