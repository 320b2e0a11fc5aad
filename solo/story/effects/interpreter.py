"""Carrying out an effect and all that follows from it. Nothing recurses, and every chain is bounded."""

from itertools import groupby

from solo.model.effects import Due, Effect
from solo.model.events import Notice
from solo.model.story_events import Deed
from solo.story.context import StoryContext
from solo.story.effects.base import Run, TargetedKey, Task
from solo.story.effects.registry import given

MAX_CHAIN = 10_000
MAX_REPEATS = 100
MAX_FIRINGS = 20  # Of one trigger between the same two creatures, in one chain.


def run(story: StoryContext, effect: Effect | None, bearer: str = "", actor: str = "") -> bool:
    """`actor` is the hero who acted, if one was named. False if the effect's own test was failed."""
    return _work_through(story, Task(Due(effect, actor or bearer), bearer, actor)) if effect else True


def carry_out(story: StoryContext, due: Due) -> None:
    """An effect from the world's queue."""
    _work_through(story, Task(due, due.actor, due.actor))


def may_repeat(story: StoryContext) -> bool:
    """Count a step that could be part of a loop. False, with the loop ended, if there have been too many."""
    story.state.repeats += 1
    if story.state.repeats > MAX_REPEATS:
        story.state.foes, story.state.looming = "wary", ()
        _cut_short(story)
    return story.state.repeats <= MAX_REPEATS


def _work_through(story: StoryContext, first: Task) -> bool:
    passed, waiting = True, [first]
    while waiting:
        if story.state.chain >= MAX_CHAIN:
            _cut_short(story)
            break
        story.state.chain += 1
        task = waiting.pop()
        current = Run(story, task)
        comes_about = _comes_about(current)
        if (comes_about or current.effect.otherwise) and (task is not first or _announce(current)):
            if comes_about:
                _apply_keys(current)
            else:
                current.follow(current.effect.otherwise)
        if task is first:
            passed = current.passed
        waiting += reversed(current.following)
    return passed


def _comes_about(run: Run) -> bool:
    chance = run.effect.chance
    return run.scope.holds(run.effect.when) and (
        chance >= 100 or run.context.rolls.die(100, "", "chance") <= chance
    )


def _announce(run: Run) -> bool:
    """Say that a trigger fires. False if it has fired so often in this chain that it would never stop."""
    due, state = run.due, run.story.state
    if not due.moment:
        return True
    key = f"{due.actor}/{due.other}/{due.moment}/{due.source}"
    state.fired = state.fired | {key: state.fired.get(key, 0) + 1}
    if state.fired[key] == MAX_FIRINGS + 1:
        run.story.emit(Deed("cut-short"))
    elif state.fired[key] <= MAX_FIRINGS and due.moment not in ("power", "hazard", "phase"):
        run.story.emit(Notice("trigger", due.actor, due.source, due.moment))
    return state.fired[key] <= MAX_FIRINGS


def _apply_keys(run: Run) -> None:
    for targeted, pairs in groupby(given(run.effect), lambda pair: isinstance(pair[0], TargetedKey)):
        keys = list(pairs)
        for target in run.targets if targeted else [None]:
            for key, value in keys:
                if target and isinstance(key, TargetedKey):
                    key.apply_to(run, value, target)
                else:
                    key.apply(run, value)


def _cut_short(story: StoryContext) -> None:
    """End a loop that hung on an `if`, and so could not be refused when the file loaded."""
    story.world.due, story.world.goto = (), ""
    story.emit(Deed("cut-short"))
