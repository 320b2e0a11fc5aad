"""Square names: the top left is a1, and columns run a to z, then aa."""

import re
from functools import lru_cache

MAX_SIDE = 200
FEET_PER_SQUARE = 5

_NAME = re.compile(r"([a-z]{1,2})\s*([0-9]{1,4})")


def column_name(column: int) -> str:
    first, second = divmod(column, 26)
    return (chr(96 + first) if first else "") + chr(97 + second)


def square_name(column: int, row: int) -> str:
    return f"{column_name(column)}{row + 1}"


@lru_cache(maxsize=512)
def parse_square(name: str) -> tuple[int, int] | None:
    """The column and row, both from 0, or None if this is not a square's name."""
    match = _NAME.fullmatch(name.strip().lower())
    if match is None or int(match[2]) == 0:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - 96
    return column - 1, int(match[2]) - 1
