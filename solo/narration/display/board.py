"""The field of a fight: as a map, as bands of distance, or as prose."""

from solo.board.squares import square_name
from solo.combat.core import Fight
from solo.narration.display.bands import bands
from solo.narration.display.creature_notes import morale_note
from solo.narration.display.grid import MapDrawing, Window
from solo.narration.display.roster import roster
from solo.narration.display.screen_reader import board_prose
from solo.narration.layout import room_beside
from solo.narration.text import BLANK, Screen, Span, Text, message, paragraph, sections
from solo.views import fight_view

_MOST_ROWS = 15
_MOST_COLUMNS = 40


def board_view(fight: Fight, screen: Screen, whole: bool = False, keyed: bool = True) -> Text:
    """The map and roster. `whole` shows all of a big map, in strips; `keyed` adds the key."""
    if screen.panels and not whole:
        return []
    view = fight_view(fight)
    note = morale_note(view, only_if_close=not keyed)
    nerve = [paragraph(note, style="dim", indent=0 if screen.reader else 1)] if note else []
    if not view.map:
        return bands(view, screen) + nerve
    if screen.reader:
        return board_prose(view, with_ground=keyed) + nerve
    board, grid = view.board, MapDrawing(view)
    everything = Window(range(board.width), range(board.height))
    if whole:
        step = grid.columns_that_fit(screen.width)
        columns = everything.columns
        strips = [Window(columns[n : n + step], everything.rows) for n in columns[::step]]
        parts = sections(*([grid.draw(strip)] for strip in strips))
        return [*parts, roster(view), *nerve, BLANK, grid.key(everything)]
    here = view.present
    focus = view.creatures[view.turn.heroes[0]] if view.turn.heroes else next(iter(here), None)
    window = grid.window(focus, min(screen.width, 3 * _MOST_COLUMNS), _MOST_ROWS)
    off_map = frozenset(c.id for c in here if not window.holds(board.position(view.square(c))))
    drawn = grid.draw(grid.inside_walls(window) if screen.short else window)
    text = [drawn, roster(view, off_map, room_beside(drawn, screen.width) if screen.short else 0)]
    text += nerve
    key = grid.key(window) if keyed else BLANK
    if key.spans:
        text += [key] if screen.short else [BLANK, key]
    if keyed and window != everything:
        corner = square_name(board.width - 1, board.height - 1)
        text += message(f" The field runs from a1 to {corner}. `map all` shows the whole.", "dim")
    return text


def marked_map(fight: Fight, focus: str, marks: dict[int, Span], screen: Screen) -> Text:
    """The map around one creature, with further marks drawn on it."""
    grid = MapDrawing(fight_view(fight))
    grid.marks |= marks
    return [grid.draw(grid.window(grid.view.creatures[focus], screen.width, _MOST_ROWS))]


def squares_showing(fight: Fight, symbol: str) -> list[int]:
    view = fight_view(fight)
    return MapDrawing(view).showing(symbol) if view.map else []
