"""Seeded choices, for the tools that need them."""

from solo.generation.seeded import SeededChoices

__all__ = ["SeededChoices"]
