"""Squares, terrain, paths, sight and footprints.

A square is an int, and a set of squares is an int too: a mask with one bit a square. Flooding a
whole frontier is then a few shifts, which is what makes the simulator fast.
"""

from solo.board.board import Board, board_for, squares_in
from solo.board.squares import MAX_SIDE, parse_square, square_name
from solo.board.terrain import SYMBOLS, Terrain, Tile

__all__ = [
    "MAX_SIDE",
    "SYMBOLS",
    "Board",
    "Terrain",
    "Tile",
    "board_for",
    "parse_square",
    "square_name",
    "squares_in",
]
