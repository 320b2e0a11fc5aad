"""The oracle and the random tables. They have a stream of their own, and never move the rules' dice."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from solo.dice import Stream
from solo.dice.choices import SeededChoices
from solo.language import Scope
from solo.model.chronicle import USUAL_TENSION
from solo.model.content import Catalog
from solo.model.story_events import OracleAnswer, TableRoll
from solo.model.tables import RandomTable
from solo.model.world import World

ODDS = {"certain": 90, "likely": 75, "even": 50, "unlikely": 25, "remote": 10}
MAX_FURTHER_ROLLS = 20


@contextmanager
def table_dice(world: World) -> Iterator[Stream]:
    stream = Stream(f"{world.rolls.seed}/table", world.story.draws)
    yield stream
    world.story.draws = stream.counter


def die(world: World, sides: int) -> int:
    with table_dice(world) as dice:
        return dice.die(sides)


def consult(world: World, question: str, chance: int) -> tuple[OracleAnswer, bool]:
    """A d100 at or under the chance is a yes. Also returns whether a twist is due.

    Doubles bring one, and each step of tension over the usual adds one chance in twenty.
    """
    roll, tension = die(world, 100), world.chronicle.tension
    strain = tension - USUAL_TENSION
    twisted = roll % 11 == 0 or roll == 100 or (strain > 0 and die(world, 20) <= strain)
    return OracleAnswer(question, chance, roll, answer_for(roll, chance, tension)), twisted


def answer_for(roll: int, chance: int, tension: int = USUAL_TENSION) -> str:
    """The fifth of each answer's range that is nearest the other is a "but".

    The part furthest from it is an "and": a tenth for each step of tension.
    """
    word, width, depth = (
        ("yes", chance, chance - roll) if roll <= chance else ("no", 100 - chance, roll - chance - 1)
    )
    if depth < width // 5:
        return f"{word}, but"
    return f"{word}, and" if depth >= width - width * tension // 10 else word


def table_of(world: World, catalog: Catalog, id: str) -> RandomTable | None:
    """The player's own table comes before the content's."""
    own = world.chronicle.entries.get(f"table/{id}")
    return own.table if own else catalog.tables.get(id)


def roll_on(world: World, catalog: Catalog, table_id: str, scope: Scope | None = None) -> list[TableRoll]:
    """One roll, and then those that its row calls for. Their effects are left to the caller."""
    scope = scope or Scope(world, catalog)
    rolls: list[TableRoll] = []
    waiting = [(table_id, 0)]
    with table_dice(world) as dice:
        while waiting and len(rolls) <= MAX_FURTHER_ROLLS:
            id, depth = waiting.pop()
            if table := table_of(world, catalog, id):
                row = table.row_for(total := _total(world, table, dice))
                text = scope.fill(row.text, dice.counter, str(dice.counter))
                rolls.append(TableRoll(id, table.called, total, text, depth))
                waiting += [(further, depth + 1) for further in reversed(row.roll)]
    return rolls


def _total(world: World, table: RandomTable, dice: Stream) -> int:
    if not table.deck:
        return 10 * dice.die(6) + dice.die(6) if table.digits else dice.roll(table.dice)[0]
    dealt = world.chronicle.dealt
    shuffles, place = divmod(dealt.get(table.id, 0), len(table.rows))
    world.chronicle = replace(world.chronicle, dealt=dealt | {table.id: dealt.get(table.id, 0) + 1})
    return SeededChoices(f"{dice.seed}/{table.id}/{shuffles}").shuffled(table.rows)[place].low
