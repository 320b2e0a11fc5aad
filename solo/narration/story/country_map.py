"""The map of a season's country, or of the delve in hand: a drawing, or for a screen reader a list."""

from solo.language.text import MARK
from solo.model.country import Country
from solo.model.english import capital, listed, quantity
from solo.model.season import DelveRoom, Season
from solo.narration.text import Block, Screen, Text, clipped, drawing, message, paragraph, sections

Cell = tuple[int, int]

_NAME, _CELL, _ROW = 15, 16, 4  # In columns and lines.
_COLUMNS = 5  # Of cells.
_KEY = "@ you, * a job, ! a lair, x destroyed, ? unknown. A road takes a day, or as marked."


def country_map(country: Country, season: Season, screen: Screen) -> Text:
    if season.rooms:
        return _delve_map(country, season, screen)
    names = {id: "?" if site.hidden else country.places[id].called for id, site in season.sites.items()}
    if _is_for_words(screen):
        return [paragraph(_in_words(season, names, id), hang=2) for id in season.sites]
    labels = {
        (site.x, site.y): "".join(_marks(season, id))[:1] + names[id] for id, site in season.sites.items()
    }
    cells = {id: (site.x, site.y) for id, site in season.sites.items()}
    roads = [(cells[road.ends[0]], cells[road.ends[1]], road.days) for road in season.roads]
    return sections([_drawn(labels, roads, _ROW)], message(_KEY, "dim"))


def _is_for_words(screen: Screen) -> bool:
    return screen.reader or screen.width < _COLUMNS * _CELL - 1


def _delve_map(country: Country, season: Season, screen: Screen) -> Text:
    """The rooms that have been entered, and where their ways lead."""
    rooms, here = season.rooms, season.rooms[season.room]

    def called(room: DelveRoom) -> str:
        event = country.events.get(room.event)
        title = event.title.removeprefix(MARK) if event and "{" not in event.title else ""
        return "?" if not room.entered else "Way in" if room is rooms[0] else title or "Passage"

    entered = [room for room in rooms if room.entered]
    if _is_for_words(screen) or max(room.x for room in rooms) >= _COLUMNS:
        return [
            paragraph(f"{called(room)}{', you are here' * (room is here)}. {capital(listed(ways))}.", hang=2)
            for room in entered
            for ends in [{way: called(rooms[end]) for way, end in room.ways.items()}]
            for ways in [[f"{way} {'unexplored' if to == '?' else f'to {to}'}" for way, to in ends.items()]]
        ]
    ways = [(room, rooms[end]) for room in entered for end in room.ways.values()]
    labels = {
        (one.x, one.y): "@" * (one is here) + called(one).removeprefix("The ") for way in ways for one in way
    }
    lines = [((start.x, start.y), (end.x, end.y), 1) for start, end in ways]
    return sections([_drawn(labels, lines, 2)], message("@ you, ? unexplored.", "dim"))


def _marks(season: Season, id: str) -> dict[str, str]:
    site = season.sites[id]
    marks = {
        ("@", "you are here"): id == season.at,
        ("x", "destroyed"): site.ruined,
        ("!", "a lair"): site.lair and not site.hidden and not season.plans[site.lair].fate,
        ("*", "a job"): not site.lair and any(job.place == id for job in season.board),
    }
    return dict(mark for mark, applies in marks.items() if applies)


def _in_words(season: Season, names: dict[str, str], id: str) -> str:
    def called(id: str) -> str:
        site = season.sites[id]
        return f"unknown place {site.x + 1}-{site.y + 1}" if site.hidden else names[id]

    roads = [road for road in season.roads if id in road.ends]
    ways = [f"{called(road.ends[road.ends[0] == id])} ({quantity(road.days, 'day')})" for road in roads]
    notes = "".join(f", {words}" for words in _marks(season, id).values())
    return f"{capital(called(id))}{notes}. Roads to {listed(ways)}."


def _drawn(labels: dict[Cell, str], lines: list[tuple[Cell, Cell, int]], row: int) -> Block:
    """Cells are `row` lines apart. A line between two has its days on it, if they are more than one."""
    first, last = min(y for _, y in labels), max(y for _, y in labels)
    sheet = [[" "] * (_COLUMNS * _CELL) for _ in range((last - first) * row + 1)]
    spots = {(x, y): (x * _CELL + _CELL // 2 - 1, (y - first) * row) for x, y in labels}
    for start, end, days in lines:
        (left, top), (right, bottom) = sorted((spots[start], spots[end]))
        steps = abs(bottom - top) or _CELL
        stroke = "-" if top == bottom else "|" if left == right else "\\" if top < bottom else "/"
        for step in range(1, steps):
            symbol = str(days) if days > 1 and 2 * step == steps else stroke
            sheet[top + (bottom - top) * step // steps][left + (right - left) * step // steps] = symbol
    for cell, (x, y) in spots.items():
        label = clipped(labels[cell], _NAME)
        label = label.center(min(len(label) + 2, _NAME))
        column = x - len(label) // 2
        sheet[y][column : column + len(label)] = label
    return drawing(["".join(line).rstrip()] for line in sheet)
