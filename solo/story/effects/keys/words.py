"""Keys that tell the player something."""

from collections.abc import Iterable

from solo.model.content import Content
from solo.model.effects import Effect
from solo.model.story_events import Note
from solo.story import oracle
from solo.story.effects.base import EffectKey, Run


class Say(EffectKey[str]):
    """What the player reads."""

    name, value, order = "say", "text", 20

    def apply(self, run: Run, value: str) -> None:
        run.story.say(filter(None, [run.story.recite(value, run.scope)]))


class Roll(EffectKey[tuple[str, ...]]):
    """Random tables to roll on. Each row that comes up is shown, and its effect happens."""

    name, value, order = "roll", "tables", 90

    def apply(self, run: Run, value: tuple[str, ...]) -> None:
        catalog = run.story.catalog
        for table_id in value:
            for event in oracle.roll_on(run.world, catalog, table_id, run.scope):
                run.story.emit(event)
                table = oracle.table_of(run.world, catalog, event.table)
                run.follow(table.row_for(event.roll).effect if table else None)

    def calls(self, value: tuple[str, ...], content: Content) -> Iterable[Effect]:
        reached, tables = list(value), content.catalog.tables
        for id in reached:
            for row in tables[id].rows if id in tables else ():
                reached += [further for further in row.roll if further not in reached]
                if row.effect:
                    yield row.effect


class Journal(EffectKey[str]):
    """A line for the player's journal."""

    name, value, order = "journal", "text", 91

    def apply(self, run: Run, value: str) -> None:
        run.story.emit(Note(run.story.recite(value, run.scope), "story"))
