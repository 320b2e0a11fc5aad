"""The map of the places seen: a drawing of those nearby, and a list."""

from collections import deque

from solo.model.english import spaced
from solo.narration.grammar import joined
from solo.narration.text import Screen, Span, Text, clipped, columns, drawing, message, sections, width_of
from solo.story.context import StoryContext
from solo.story.directions import COMPASS, full_form
from solo.views.places import PlaceView, known_places

Places = dict[str, PlaceView]  # The first is where the party is.
Cell = tuple[int, int]

_NAME_WIDTH = 14
_GAP = 2
_ROWS_EACH_WAY = 3
_MOST_LISTED = 20


def area_map(story: StoryContext, screen: Screen, whole: bool = False) -> Text:
    places = known_places(story)
    here, *others = places.values()
    nearest = [here, *(place for place in others if place.ways)]
    shown = nearest if whole else nearest[:_MOST_LISTED]
    more = f"{len(nearest) - len(shown)} more: `map all`. " * (len(shown) < len(nearest))
    advice = f"{more}`go to PLACE` walks there." if len(nearest) > 1 else "You have been nowhere else."
    return sections(
        [] if screen.reader else _drawing(places, screen),
        columns(_row(places, place, place is here, screen.reader) for place in shown),
        message(advice, "dim"),
    )


def _row(places: Places, place: PlaceView, here: bool, in_words: bool) -> list[str | Span]:
    """It names the links that the drawing cannot show; `in_words`, all of them."""
    untried = ", ".join(spaced(way.direction) + " (shut)" * way.shut for way in place.ways if not way.to)
    undrawn = ", ".join(
        f"{spaced(way.direction)} to {places[way.to].title}"
        for way in place.ways
        if way.to and (in_words or full_form(way.direction) not in COMPASS)
    )
    marks = ("you are here" * here, "safe" * place.safe, "foes" * place.foes)
    notes = joined("; ", *marks, undrawn, untried and f"not yet tried: {untried}")
    return [("heading" if here else "", clipped(place.title, 30)), notes]


def _lay_out(places: Places, columns_each_way: int) -> tuple[dict[Cell, str], set[tuple[Cell, Cell]]]:
    """Scenes by compass exits outward from here, and the links between them. One not yet seen is ""."""
    cells = {(0, 0): next(iter(places))}
    links = set()
    waiting = deque([(0, 0)])
    while waiting:
        x, y = waiting.popleft()
        for direction, id, _ in places[cells[x, y]].ways:
            east, south = COMPASS.get(full_form(direction), (0, 0))
            cell = (x + east, y + south)
            in_frame = abs(cell[0]) <= columns_each_way and abs(cell[1]) <= _ROWS_EACH_WAY
            if in_frame and cell not in cells and not (id and id in cells.values()):
                cells[cell] = id
                waiting += [cell] if id else []
            if cell != (x, y) and cells.get(cell) == id:
                links |= {((x, y), cell), (cell, (x, y))}
    return cells, links


def _drawing(places: Places, screen: Screen) -> Text:
    cells, links = _lay_out(places, max(0, ((screen.width + _GAP) // (_NAME_WIDTH + _GAP) - 1) // 2))
    if len(cells) < 2:
        return []
    across = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
    rows: list[list[str | Span]] = []
    for y in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
        names: list[str | Span] = []
        under = ""
        for x in across:
            west, east = (((x, y), (x + step, y)) in links for step in (-1, 1))
            id = cells.get((x, y))
            names += _label(places[id].title if id else "?" * (id == ""), x == y == 0, west, east)
            names.append(("dim", ("-" if east else " ") * _GAP))
            falling, rising = ((x, y), (x + 1, y + 1)) in links, ((x + 1, y), (x, y + 1)) in links
            under += ("|" * (((x, y), (x, y + 1)) in links)).center(_NAME_WIDTH)
            under += ("X" if falling and rising else "\\" * falling + "/" * rising).ljust(_GAP)
        rows += [names[:-1], [("dim", under.rstrip())]]
    return [drawing(rows[:-1])]


def _label(title: str, here: bool, west: bool, east: bool) -> list[Span]:
    """A name in the middle of its cell, with the links on either side drawn up to it."""
    name = clipped(title[4:] if title[:4].lower() == "the " else title, _NAME_WIDTH - 2)
    name = f"[{name}]" if here else f" {name} "
    spare = _NAME_WIDTH - width_of(name)
    before, after = ("-" if west else " ") * (spare // 2), ("-" if east else " ") * (spare - spare // 2)
    return [("dim", before), ("heading" if here else "", name), ("dim", after)]
