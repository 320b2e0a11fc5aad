"""The squares that a cone or a line covers."""

from functools import lru_cache

from solo.board.board import Board, squares_in

Footprint = tuple[int, int]  # Its top left square, and its span.


@lru_cache(maxsize=256)
def covered(board: Board, shape: str, length: int, origin: Footprint, aim: Footprint) -> int:
    """A cone spreads 45 degrees to each side of its aim, and a line is one square wide. Walls are ignored."""
    x, y = _centre(board, *origin)
    aim_x, aim_y = _centre(board, *aim)
    across, down = aim_x - x, aim_y - y
    squares = 0
    for square in squares_in(board.around(*origin, length)):
        square_x, square_y = _centre(board, square, 1)
        ahead = (square_x - x) * across + (square_y - y) * down
        aside = abs((square_x - x) * down - (square_y - y) * across)
        if ahead > 0 and (aside <= ahead if shape == "cone" else aside**2 <= across**2 + down**2):
            squares |= 1 << square
    return squares


def _centre(board: Board, square: int, span: int) -> tuple[int, int]:
    """In half squares, so that it is whole."""
    column, row = board.position(square)
    return 2 * column + span, 2 * row + span
