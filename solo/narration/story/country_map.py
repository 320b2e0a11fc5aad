"""The map of a season's country: a drawing, or for a screen reader a list."""

from solo.model.country import Country
from solo.model.english import capital, listed
from solo.model.season import Season
from solo.narration.grammar import quantity
from solo.narration.text import Screen, Text, clipped, drawing, message, paragraph, sections

_NAME, _CELL, _ROW = 15, 16, 4  # In columns and lines.
_KEY = "@ you, * a job, ! a lair, x destroyed, ? unknown. A road takes a day, or as marked."


def country_map(country: Country, season: Season, screen: Screen) -> Text:
    names = {id: "?" if site.hidden else country.places[id].called for id, site in season.sites.items()}
    if screen.reader or screen.width < 5 * _CELL - 1:
        return [paragraph(_in_words(season, names, id), hang=2) for id in season.sites]
    return sections([drawing([line] for line in _drawn(season, names))], message(_KEY, "dim"))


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


def _drawn(season: Season, names: dict[str, str]) -> list[str]:
    sheet = [[" "] * (5 * _CELL) for _ in range(2 * _ROW + 1)]
    spots = {id: (site.x * _CELL + _CELL // 2 - 1, site.y * _ROW) for id, site in season.sites.items()}
    for road in season.roads:
        (left, top), (right, bottom) = sorted(spots[id] for id in road.ends)
        steps = abs(bottom - top) or _CELL
        stroke = "-" if top == bottom else "|" if left == right else "\\" if top < bottom else "/"
        for step in range(1, steps):
            symbol = str(road.days) if road.days > 1 and 2 * step == steps else stroke
            sheet[top + (bottom - top) * step // steps][left + (right - left) * step // steps] = symbol
    for id, (x, y) in spots.items():
        label = clipped("".join(_marks(season, id))[:1] + names[id], _NAME)
        label = label.center(min(len(label) + 2, _NAME))
        start = x - len(label) // 2
        sheet[y][start : start + len(label)] = label
    return ["".join(line).rstrip() for line in sheet]
