"""The field of a fight: as a map, as bands of distance, or as prose."""

from solo.board.squares import square_name
from solo.combat.fight import Fight
from solo.narration.text import BLANK, Screen, Text, message, room_beside, sections
from solo.narration.views.bands import bands
from solo.narration.views.grid import Grid, Window
from solo.narration.views.labels import labels
from solo.narration.views.roster import present, roster
from solo.narration.views.spoken import board_prose
from solo.narration.visibility import players_turn

_MOST_ROWS = 15
_MOST_COLUMNS = 40


def board_view(fight: Fight, screen: Screen, whole: bool = False, keyed: bool = True) -> Text:
    """The `whole` of a map too wide for the screen comes in strips."""
    if fight.rules.gridless:
        return bands(fight, screen)
    if screen.reader:
        return board_prose(fight, with_ground=keyed)
    board, letters = fight.board, labels(fight)
    grid = Grid(fight, letters)
    everything = Window(range(board.width), range(board.height))
    if whole:
        step = grid.columns_that_fit(screen.width)
        strips = [
            Window(everything.columns[n : n + step], everything.rows) for n in everything.columns[::step]
        ]
        parts = sections(*([grid.draw(strip)] for strip in strips))
        return [*parts, roster(fight, letters), BLANK, grid.key(everything)]
    here = present(fight)
    focus = next(iter(players_turn(fight) or here), None)
    window = grid.window(focus, min(screen.width, 3 * _MOST_COLUMNS), _MOST_ROWS)
    off_map = frozenset(creature.id for creature in here if not window.holds(board.position(creature.at)))
    drawn = grid.draw(grid.inside_walls(window) if screen.short else window)
    text = [drawn, roster(fight, letters, off_map, room_beside(drawn, screen.width) if screen.short else 0)]
    key = grid.key(window) if keyed else BLANK
    if key.spans:
        text += [key] if screen.short else [BLANK, key]
    if keyed and window != everything:
        corner = square_name(board.width - 1, board.height - 1)
        text += message(f" The field runs from a1 to {corner}. `map all` shows the whole.", "dim")
    return text
