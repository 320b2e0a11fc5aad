"""The open table's commands, by verb."""

from functools import partial

from solo.model.commands import Command
from solo.story.context import Action, StoryContext
from solo.story.open_table import cast, lists, own_tables, scenes, stakes


def _perform(action: Action, story: StoryContext, command: Command) -> None:
    story.require_open()
    action(story, command)
    cast.refresh(story)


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
