"""The usual directions, and their short forms."""

from solo.language.expressions import plain_name

# Each as a step east and a step south.
COMPASS = {
    "north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0),
    "northeast": (1, -1), "northwest": (-1, -1), "southeast": (1, 1), "southwest": (-1, 1),
}  # fmt: skip
_OTHER_FORMS = {
    "n": "north", "s": "south", "e": "east", "w": "west", "ne": "northeast", "nw": "northwest",
    "se": "southeast", "sw": "southwest", "u": "up", "d": "down", "upstairs": "up", "downstairs": "down",
    "inside": "in", "outside": "out",
}  # fmt: skip
USUAL = frozenset({*COMPASS, "up", "down", "in", "out"})


def full_form(direction: str) -> str:
    """The one spelling of "NE", "north-east" and "northeast"."""
    word = plain_name(direction).replace("-", "")
    return _OTHER_FORMS.get(word, word)
