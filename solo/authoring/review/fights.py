"""Fights in which someone cannot take part."""

from collections.abc import Iterator
from itertools import islice

from solo.authoring.blocks import Fields
from solo.authoring.faults import Fault, advice, fold
from solo.authoring.loading import Reading
from solo.authoring.placing import bad_footing, footprint
from solo.authoring.reader import Reader
from solo.board import SYMBOLS, Board, board_for, parse_square, squares_in
from solo.board.ground import Ground, ground_for
from solo.model.content import Catalog, Content
from solo.model.effects import Effect
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import HEROES
from solo.story.survey import branches, fight_ways

_REGIONS = 20  # The most that are compared, to find where heroes with no marks would start.


def fight_warnings(reading: Reading) -> Iterator[Fault]:
    reader = reading.reader
    catalog = reading.content.catalog if reading.content else reader.catalog()
    if not reader.unread:
        yield from _idle_backline(catalog, reader)
    for encounter, fields in reader.encounters:
        alone = Content("", catalog, encounter)
        own = fight_ways("", (), encounter, ())
        effects = [effect for way in own for effect, _ in branches(way.effect, alone)]
        yield from _unknown_foes(encounter, effects, fields)
        if encounter.map:
            yield from _buried(encounter, effects, fields, reader)
            yield from _walled_off(encounter, effects, fields, catalog, reader)


def longest_range(sheet: Sheet, catalog: Catalog) -> int:
    items = [catalog.items[name] for name in sheet.items if name in catalog.items]
    powers = [*sheet.attacks.values(), *map(catalog.spells.get, sheet.spells)]
    powers += [power for item in items for power in (item.weapon, item.use)]
    return max((power.range for power in powers if power), default=0)


def _idle_backline(catalog: Catalog, reader: Reader) -> Iterator[Fault]:
    sheets = {node: (name, catalog.creatures.get(name)) for name, node in reader.places["creature"].items()}
    for recruit, placing in reader.entries.values():
        inherited = catalog.creatures.get(recruit.sheet.stock)
        if recruit.side != HEROES and not (inherited and _is_idle(inherited, catalog)):
            sheets.setdefault(placing.place("zone"), (recruit.id, recruit.sheet))
    for node, (name, sheet) in sheets.items():
        if sheet and _is_idle(sheet, catalog):
            yield node.fault(
                f"'{name}' is backline, with nothing to shoot. Give it an attack or a spell with a 'range', "
                "or another zone.",
                "warning",
            )


def _is_idle(sheet: Sheet, catalog: Catalog) -> bool:
    return sheet.zone == "backline" and not longest_range(sheet, catalog)


def _unknown_foes(encounter: Encounter, effects: list[Effect], fields: Fields) -> Iterator[Fault]:
    present = [*encounter.party, *encounter.foes, *encounter.allies]
    present += [foe for effect in effects for foe in effect.spawn]
    names = dict.fromkeys(("all", *(foe.side for foe in present), *(foe.id for foe in present)))
    known = set(map(fold, names))
    for effect in effects:
        for name in (*effect.zones, *effect.shake):
            if fold(name) not in known:
                message = f"An effect of this fight names '{name}', who is not in it. {advice(name, names)}"
                yield fields.place("clocks").fault(message, "warning")


def _buried(encounter: Encounter, effects: list[Effect], fields: Fields, reader: Reader) -> Iterator[Fault]:
    board = _opened(encounter, effects)
    for effect in effects:
        for recruit in effect.spawn:
            if (trouble := bad_footing(recruit, board)) and id(recruit) in reader.entries:
                yield reader.entries[id(recruit)][1].place("at").fault(trouble, "warning")
    for foe in encounter.foes:
        if foe.side != HEROES and foe.at in encounter.starts:
            message = f"'{foe.id}' is put on a hero's start, the @ at {foe.at}. Move one of them."
            yield reader.entries[id(foe)][1].place("at").fault(message, "warning")
    lying = [("traps", f"The trap '{trap.id}'", trap.at) for trap in encounter.traps.values()]
    lying += [("objects", f"The item '{item}'", square) for square, item in encounter.objects.items()]
    for key, what, square in lying:
        if _mask(board, square) & board.walls:
            yield fields.place(key).fault(
                f"{what} is in a wall at {square}. Move it to open ground.", "warning"
            )


def _opened(encounter: Encounter, effects: list[Effect]) -> Board:
    """The board with every way that an effect can open."""
    rows = list(map(list, encounter.map))
    for effect in effects:
        for name, terrain in effect.terrain.items():
            column, row = parse_square(name) or (0, 0)
            if terrain not in ("wall", "drop") and row < len(rows) and column < len(rows[row]):
                rows[row][column] = SYMBOLS[terrain]
    return board_for(tuple(map("".join, rows)), encounter.legend)


def _walled_off(
    encounter: Encounter, effects: list[Effect], fields: Fields, catalog: Catalog, reader: Reader
) -> Iterator[Fault]:
    board = _opened(encounter, effects)
    on_foot = ground_for(board)
    starts = [*encounter.starts, *(hero.at for hero in encounter.party if hero.at)]
    start = sum({_mask(board, name) for name in starts}) & on_foot.open or _largest_region(on_foot)
    walked = _region(on_foot, start)
    flown = _region(ground_for(board, flying=True), start) if board.drops else walked
    foes = [foe for foe in encounter.foes if foe.at and not bad_footing(foe, board)]
    for foe in foes:
        if not footprint(foe, board) & (flown if foe.sheet.fly else walked) and not _can_shoot(
            foe, walked, board, catalog
        ):
            message = (
                f"'{foe.id}' is walled off at {foe.at}, with no way to the heroes. Open a path, or move it."
            )
            yield reader.entries[id(foe)][1].place("at").fault(message, "warning")
    among_foes = _region(on_foot, sum({_mask(board, foe.at) for foe in foes}) & on_foot.open)
    for name in starts if among_foes & start else ():
        if _mask(board, name) & on_foot.open & ~among_foes:
            message = f"The hero at {name} is walled off from the fight. Open a path, or move them."
            yield fields.place("map").fault(message, "warning")


def _can_shoot(foe: Recruit, targets: int, board: Board, catalog: Catalog) -> bool:
    square = next(squares_in(footprint(foe, board)))
    near = targets & board.around(square, 1, min(30, longest_range(foe.sheet, catalog)))
    return any(board.sees(square, target) for target in islice(squares_in(near), 200))


def _mask(board: Board, name: str) -> int:
    square = board.square(name)
    return 0 if square is None else 1 << square


def _region(ground: Ground, front: int) -> int:
    """All that can be reached from any of these squares."""
    found = front
    while front:
        front = ground.spread(front) & ground.open & ~found
        found |= front
    return found


def _largest_region(ground: Ground) -> int:
    regions, left = [0], ground.open
    while left and len(regions) <= _REGIONS:
        regions.append(_region(ground, left & -left))
        left &= ~regions[-1]
    return max(regions, key=int.bit_count)
