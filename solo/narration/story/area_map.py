"""The map of the places seen: a drawing of those nearby, and a list."""

from collections import deque

from solo.model.story import Scene
from solo.narration.grammar import spaced
from solo.narration.text import Screen, Span, Text, clipped, columns, drawing, message, sections, width_of
from solo.story import travel
from solo.story.context import StoryContext
from solo.story.directions import COMPASS, full_form

Cell = tuple[int, int]

_NAME_WIDTH = 14
_GAP = 2
_ROWS_EACH_WAY = 3
_MOST_LISTED = 20


def atlas(story: StoryContext, screen: Screen, whole: bool = False) -> Text:
    nearest = _by_nearness(story)
    shown = nearest if whole else nearest[:_MOST_LISTED]
    more = f"{len(nearest) - len(shown)} more: `map all`. " if len(shown) < len(nearest) else ""
    return sections(
        [] if screen.reader else _drawing(story, screen),
        columns(_row(story, id, screen.reader) for id in shown),
        message(
            f"{more}`go to PLACE` walks there." if len(nearest) > 1 else "You have been nowhere else.", "dim"
        ),
    )


def nearest_unexplored(story: StoryContext) -> str:
    """The id of the nearest other place that has an open way not yet tried, or ""."""
    for id in _by_nearness(story):
        scene = story.adventure.scenes[id]
        if id != story.scene.id and not all(
            travel.is_shut(story, scene, way) for way in _untried(story, scene)
        ):
            return id
    return ""


def _untried(story: StoryContext, scene: Scene) -> list[str]:
    return [way for way, exit in story.present(scene.exits).items() if exit.to not in story.state.places]


def _by_nearness(story: StoryContext) -> list[str]:
    """The places seen, nearest first. Scenes with no exits are left out."""
    scenes, seen = story.adventure.scenes, story.state.places
    order = {story.scene.id: None}
    waiting = deque(order)
    while waiting:
        for exit in story.present(scenes[waiting.popleft()].exits).values():
            if exit.to in seen and exit.to not in order:
                order[exit.to] = None
                waiting.append(exit.to)
    return [id for id in order | dict.fromkeys(seen) if scenes[id].exits or id == story.scene.id]


def _row(story: StoryContext, id: str, in_words: bool) -> list[str | Span]:
    """It names the links that the drawing cannot show; `in_words`, all of them."""
    scene = story.adventure.scenes[id]
    untried = [
        spaced(direction) + " (shut)" * travel.is_shut(story, scene, direction)
        for direction in _untried(story, scene)
    ]
    undrawn = [
        f"{spaced(direction)} to {story.adventure.scenes[exit.to].called}"
        for direction, exit in story.present(scene.exits).items()
        if exit.to in story.state.places and (in_words or full_form(direction) not in COMPASS)
    ]
    notes = (
        "you are here" * (id == story.scene.id),
        "safe" * scene.safe,
        "foes" * bool(story.foes_at(scene)),
        ", ".join(undrawn),
        f"not yet tried: {', '.join(untried)}" * bool(untried),
    )
    return [
        ("heading" if id == story.scene.id else "", clipped(scene.called, 30)),
        "; ".join(filter(None, notes)),
    ]


def _lay_out(story: StoryContext, columns_each_way: int) -> tuple[dict[Cell, str], set[tuple[Cell, Cell]]]:
    """Scenes by compass exits outward from here, and the links between them. One not yet seen is ""."""
    cells = {(0, 0): story.scene.id}
    links = set()
    waiting = deque([(0, 0)])
    while waiting:
        x, y = waiting.popleft()
        for direction, exit in story.present(story.adventure.scenes[cells[x, y]].exits).items():
            east, south = COMPASS.get(full_form(direction), (0, 0))
            cell, id = (x + east, y + south), exit.to if exit.to in story.state.places else ""
            in_frame = abs(cell[0]) <= columns_each_way and abs(cell[1]) <= _ROWS_EACH_WAY
            if in_frame and cell not in cells and not (id and id in cells.values()):
                cells[cell] = id
                waiting += [cell] if id else []
            if cell != (x, y) and cells.get(cell) == id:
                links |= {((x, y), cell), (cell, (x, y))}
    return cells, links


def _drawing(story: StoryContext, screen: Screen) -> Text:
    cells, links = _lay_out(story, max(0, ((screen.width + _GAP) // (_NAME_WIDTH + _GAP) - 1) // 2))
    if len(cells) < 2:
        return []
    across = range(min(x for x, _ in cells), max(x for x, _ in cells) + 1)
    rows: list[list[str | Span]] = []
    for y in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
        names: list[str | Span] = []
        under = ""
        for x in across:
            west, east = (((x, y), (x + step, y)) in links for step in (-1, 1))
            names += [*_label(story, cells.get((x, y)), west, east), ("dim", ("-" if east else " ") * _GAP)]
            falling, rising = ((x, y), (x + 1, y + 1)) in links, ((x + 1, y), (x, y + 1)) in links
            under += ("|" * (((x, y), (x, y + 1)) in links)).center(_NAME_WIDTH)
            under += ("X" if falling and rising else "\\" * falling + "/" * rising).ljust(_GAP)
        rows += [names[:-1], [("dim", under.rstrip())]]
    return [drawing(rows[:-1])]


def _label(story: StoryContext, id: str | None, west: bool, east: bool) -> list[Span]:
    """A name in the middle of its cell, with the links on either side drawn up to it."""
    title = story.adventure.scenes[id].called if id else "" if id is None else "?"
    name = clipped(title[4:] if title[:4].lower() == "the " else title, _NAME_WIDTH - 2)
    here = id == story.scene.id
    name = f"[{name}]" if here else f" {name} "
    spare = _NAME_WIDTH - width_of(name)
    before, after = ("-" if west else " ") * (spare // 2), ("-" if east else " ") * (spare - spare // 2)
    return [("dim", before), ("heading" if here else "", name), ("dim", after)]
