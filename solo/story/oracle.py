"""The oracle and the random tables. They have a stream of their own, and never move the rules' dice."""

from collections.abc import Iterator
from contextlib import contextmanager

from solo.dice import Stream
from solo.language import Scope
from solo.model.content import Catalog
from solo.model.story_events import OracleAnswer, TableRoll
from solo.model.world import World

ODDS = {"certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}
MAX_FURTHER_ROLLS = 20
TWISTS = "twist"


@contextmanager
def table_dice(world: World) -> Iterator[Stream]:
    stream = Stream(f"{world.rolls.seed}/table", world.story.draws)
    yield stream
    world.story.draws = stream.counter


def consult(world: World, catalog: Catalog, question: str, chance: int) -> OracleAnswer:
    """A d100 at or under the chance is a yes. Doubles bring a twist."""
    with table_dice(world) as dice:
        roll = dice.die(100)
    twisted = (roll % 11 == 0 or roll == 100) and TWISTS in catalog.tables
    twist = " ".join(row.text for row in roll_on(world, catalog, TWISTS) if row.text) if twisted else ""
    return OracleAnswer(question, chance, roll, answer_for(roll, chance), twist)


def answer_for(roll: int, chance: int) -> str:
    """The fifth of each answer's range furthest from the other is an "and"; the nearest fifth a "but"."""
    word, width, depth = (
        ("yes", chance, chance - roll) if roll <= chance else ("no", 100 - chance, roll - chance - 1)
    )
    fifth = width // 5
    return f"{word}, but" if depth < fifth else f"{word}, and" if depth >= width - fifth else word


def roll_on(world: World, catalog: Catalog, table_id: str, scope: Scope | None = None) -> list[TableRoll]:
    """One roll, and then those that its row calls for. Their effects are left to the caller."""
    scope = scope or Scope(world, catalog)
    rolls: list[TableRoll] = []
    waiting = [(table_id, 0)]
    with table_dice(world) as dice:
        while waiting and len(rolls) <= MAX_FURTHER_ROLLS:
            id, depth = waiting.pop()
            table = catalog.tables[id]
            total = 10 * dice.die(6) + dice.die(6) if table.digits else dice.roll(table.dice)[0]
            row = table.row_for(total)
            text = scope.fill(row.text, dice.counter, str(dice.counter))
            rolls.append(TableRoll(id, table.called, total, text, depth))
            waiting += [(further, depth + 1) for further in reversed(row.roll)]
    return rolls
