"""Where creatures start: free digits are dealt out, and nobody may stand where nobody could."""

from msgspec.structs import replace

from solo.authoring.blocks import Fields
from solo.authoring.reader import Ground, Reader
from solo.board import Board, squares_in
from solo.board.ground import ground_for
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit
from solo.model.terms import HEROES, SPANS


def place_recruits(encounter: Encounter, ground: Ground, reader: Reader) -> Encounter:
    if not ground.rows:
        return encounter
    free = iter(free_digits(ground))
    foes = tuple(
        foe if foe.at or foe.side == HEROES else reader.moved(foe, replace(foe, at=next(free, "")))
        for foe in encounter.foes
    )
    board = ground.board
    standing: dict[int, tuple[Recruit, Fields]] = {}
    for recruit in (*encounter.party, *foes, *encounter.allies):
        placing = reader.entries[id(recruit)][1]
        for square in squares_in(footprint(recruit, board)):
            other, others_placing = standing.setdefault(square, (recruit, placing))
            if others_placing is not placing:
                message = (
                    f"'{recruit.id}' and '{other.id}' both stand on {board.name(square)}. Move one of them."
                )
                reader.error(placing.place("at"), message)
                break
        if trouble := bad_footing(recruit, board):
            reader.error(placing.place("at"), trouble)
    room = (board.everywhere & ~board.walls & ~board.drops).bit_count()
    if room < sum(SPANS[recruit.sheet.size] ** 2 for recruit in (*encounter.party, *foes, *encounter.allies)):
        reader.error(
            reader.entries[id(foes[-1])][1].node, "The map has no room for everyone. Draw more floor."
        )
    return replace(encounter, foes=foes)


def free_digits(ground: Ground) -> list[str]:
    """The squares of the digits that no `at` names, lowest digit first."""
    digits = [digit for digit in "1234567890" if digit not in ground.claimed]
    return [
        square for digit in digits for square in ground.marks.get(digit, ()) if square not in ground.claimed
    ]


def footprint(recruit: Recruit, board: Board) -> int:
    square = board.square(recruit.at)
    return 0 if square is None else board.footprint(square, SPANS[recruit.sheet.size])


def bad_footing(recruit: Recruit, board: Board) -> str:
    """Why a creature cannot stand where it is put, if it cannot."""
    filled, span = footprint(recruit, board), SPANS[recruit.sheet.size]
    if filled & board.walls:
        where = f"in a wall at {board.name(next(squares_in(filled & board.walls)))}"
    elif filled and filled.bit_count() < span * span:
        where = f"partly off the map at {recruit.at}"
    elif filled and not filled & ~board.drops and not recruit.sheet.fly:
        where = f"over a drop at {recruit.at}"
    elif not filled and span > 1 and not ground_for(board, span, bool(recruit.sheet.fly)).open:
        return f"'{recruit.id}' fills {span}x{span} squares, and fits nowhere on this map. Clear a space."
    else:
        return ""
    big = f" It fills {span}x{span} squares, right and down from {recruit.at}." if span > 1 else ""
    return f"'{recruit.id}' stands {where}.{big} Move it to open ground."
