"""A job that is a delve: rooms to walk through, a clock against lingering, and the job at the far end."""

from typing import NamedTuple

from msgspec.structs import replace

from solo.campaign import board, company, events
from solo.campaign.context import Campaign, option
from solo.combat import clocks
from solo.generation.delves import plans
from solo.model.country import ROOM_DECKS, JobDelve
from solo.model.effects import Choice
from solo.model.season import DelveRoom

_SLACK = 2  # The ticks that the advice keeps in hand, for tests that fail.


class _Way(NamedTuple):
    """From a room that has been entered to one that has not, each by its number."""

    start: int
    direction: str
    end: int


def _written(game: Campaign) -> JobDelve:
    assert game.season.job
    delve = board.written(game, game.season.job)[0].delve
    assert delve
    return delve


def descend(game: Campaign, _: str) -> None:
    """Lay out the rooms, deal an event to each, and go into the first."""
    delve = _written(game)
    drawing = game.deal("plan", {str(number): rows for number, rows in enumerate(delve.plans)})
    plan = plans.vary(drawing or (), game.lots())
    cells, rooms = list(plan.rooms), []
    events.focus(game)
    for cell, mark in plan.rooms.items():
        event = game.deal_event(ROOM_DECKS[mark]) if mark in ROOM_DECKS else None
        ways = {way.direction: cells.index(way.to) for way in plan.ways_from(cell)}
        rooms.append(DelveRoom(cell[0] // 2, cell[1] // 2, mark, ways, event.id if event else ""))
    game.season.rooms = tuple(rooms)
    if delve.clock:
        clocks.start(game.context, game.story.adventure.clocks[delve.clock])
    enter(game, "0")


def enter(game: Campaign, number: str) -> None:
    season, at = game.season, int(number)
    room, season.room = season.rooms[at], at
    season.rooms = (*season.rooms[:at], replace(room, entered=True), *season.rooms[at + 1 :])
    if room.mark == plans.LAIR:
        if clock := game.world.clocks.get(_written(game).clock):  # It has done its work.
            clock.spec = replace(clock.spec, hidden=True, ticks_on=())
        game.next("work")
        return
    if room.mark != plans.GATE:
        clocks.tick(game.context, _written(game).clock)
    game.next(*[f"room {room.event}"] * bool(room.event), "ways")


def show_room(game: Campaign, id: str) -> None:
    events.focus(game)
    if event := game.country.events.get(id):  # An edit may have taken it away.
        events.show(game, event)


def show_ways(game: Campaign, _: str) -> None:
    """Every way not yet taken. Walking back through rooms that are known is no more than a word."""
    season, rooms = game.season, game.season.rooms
    season.event = ""
    ways: dict[int, _Way] = {}
    for start in (season.room, *range(len(rooms))):
        for direction, end in rooms[start].ways.items() if rooms[start].entered else ():
            if not rooms[end].entered:
                ways.setdefault(end, _Way(start, direction, end))
    choices = {end: _offer(game, way) for end, way in ways.items()}
    best, why = _advice(game, list(ways))
    is_first = sum(room.entered for room in rooms) == 1
    game.show(
        "ways", game.dated(game.words("delve.title", place=game.place_name(season.at))),
        [company.health(game), game.words("delve.rules") * is_first],
        [*choices.values(), option("leave", game.words("delve.leave"), "result failed")],
        (choices[best].id, game.words(f"delve.{why}.why")),
    )  # fmt: skip


def _offer(game: Campaign, way: _Way) -> Choice:
    rooms, events = game.season.rooms, game.country.events
    start, end = events.get(rooms[way.start].event), events.get(rooms[way.end].event)
    sign = game.fill(end.sign) if end else ""
    sign = sign or game.words("delve.goal" if rooms[way.end].mark == plans.LAIR else "delve.bare")
    if way.start == game.season.room:
        text = game.words("delve.way", direction=way.direction, sign=sign)
        choice = option(way.direction, text, f"enter {way.end}")
        return replace(choice, phrases=(way.direction[0], f"go {way.direction}"))
    room = (start and game.fill(start.title)) or game.words("delve.passage" if way.start else "delve.gate")
    text = game.words("delve.way.back", room=room, direction=way.direction, sign=sign)
    return option(f"room-{way.end}", text, f"enter {way.end}")


def _advice(game: Campaign, open_rooms: list[int]) -> tuple[int, str]:
    """Treasure while the clock and the company can bear it, and else the way on with the least fighting."""
    rooms, clock = game.season.rooms, game.world.clocks.get(_written(game).clock)
    costs = {number: _cost_to_goal(rooms, number) for number in open_rooms}
    onward = min(costs, key=costs.__getitem__)
    spare = clock.spec.size - clock.filled - costs[onward] if clock else _SLACK + 1
    wanted = plans.TREASURY if company.is_fresh(game) else plans.HAVEN
    aside = [number for number in open_rooms if rooms[number].mark == wanted and spare > _SLACK]
    return (aside[0], "loot") if aside else (onward, "goal")


def _cost_to_goal(rooms: tuple[DelveRoom, ...], start: int, passed: tuple[int, ...] = ()) -> float:
    """The rooms still to be entered by way of this one, with a fight counting for a little more."""
    room = rooms[start]
    if room.mark == plans.LAIR:
        return 0
    onward = (end for end in room.ways.values() if end not in passed and not rooms[end].entered)
    rest = min((_cost_to_goal(rooms, end, (*passed, start)) for end in onward), default=float("inf"))
    return rest + (1.5 if room.mark == plans.FIGHT else 1)
