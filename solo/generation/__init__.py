"""Fights made from a seed: a map of some kind of ground, and foes to suit a party. See docs/generators.md."""

from solo.generation.fields import LAYOUTS, Field, Layout, make_field
from solo.generation.foes import GRADES, Grade, Muster, hardened, has_blast, pick_foes
from solo.generation.loot import pick_loot
from solo.generation.naming import find_band, find_ground, pick_ground
from solo.generation.strength import win_chance

__all__ = [
    "GRADES",
    "LAYOUTS",
    "Field",
    "Grade",
    "Layout",
    "Muster",
    "find_band",
    "find_ground",
    "hardened",
    "has_blast",
    "make_field",
    "pick_foes",
    "pick_ground",
    "pick_loot",
    "win_chance",
]
