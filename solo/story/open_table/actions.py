"""The open table's commands, by verb."""

from collections.abc import Callable
from functools import partial

from solo.errors import Refusal
from solo.model.commands import Command
from solo.story.context import StoryContext
from solo.story.open_table import cast, lists, own_tables, scenes, stakes

Action = Callable[[StoryContext, Command], None]


def check_open(tale: StoryContext) -> None:
    if not tale.adventure.open:
        raise Refusal("Here the adventure decides that. In `solo play open-table` you do.")


def _perform(action: Action, tale: StoryContext, command: Command) -> None:
    check_open(tale)
    action(tale, command)
    cast.refresh(tale)


def _guarded(actions: dict[str, Action]) -> dict[str, Action]:
    return {verb: partial(_perform, action) for verb, action in actions.items()}


# Bookkeeping can be done in the middle of a fight.
ANYTIME = _guarded({
    "thread": lists.open_thread, "annotate": lists.annotate, "close-entry": lists.close,
    "reopen": lists.reopen, "forget": lists.forget, "rename": cast.rename, "person": cast.list_person,
    "place": cast.list_place, "stat": cast.give_stats, "vow": stakes.swear, "progress": stakes.advance,
    "tension": scenes.set_tension, "event": scenes.random_event, "write-table": own_tables.write_table,
})  # fmt: skip
IN_PEACE = _guarded({
    "scene": scenes.open_scene, "cut": scenes.end_scene, "meet": cast.meet, "part": cast.part,
    "converse": cast.talk, "recruit": cast.recruit, "fulfil": stakes.fulfil, "accept": stakes.accept_cost,
})  # fmt: skip
