"""Turns a chart into one `transitions` Machine that serves every model of its kind.

A Machine is slow to make and quick to trigger, so the state lives on the model and no model is added.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from transitions import Machine

from solo.model.events import Event, Transition


class Step(NamedTuple):
    """One row of a chart. Of the rows for a trigger and state, the first whose guard passes is taken."""

    trigger: str
    sources: str  # Separated by spaces.
    dest: str
    when: str = ""
    unless: str = ""
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()


class Chart(NamedTuple):
    name: str
    attribute: str  # Of the model, that holds the state.
    subject: Callable[[Any], str] | None  # Of the event that tells each move; with none it is not told.
    steps: tuple[Step, ...]

    @property
    def states(self) -> list[str]:
        """The first is the initial one."""
        return list(dict.fromkeys(s for step in self.steps for s in (*step.sources.split(), step.dest)))


class Witness(Protocol):
    emit: Callable[[Event], None]

    @property
    def round(self) -> int: ...


# A guard or callback takes the context and the model.
Hook = Callable[[Any, Any], object]


class Driver:
    """A chart with its hooks, which are matched to it by their function names."""

    def __init__(self, chart: Chart, *hooks: Hook) -> None:
        named: dict[str, Any] = {hook.__name__.lstrip("_"): hook for hook in hooks}
        machine = Machine(
            model=None,
            states=chart.states,
            initial=None,
            auto_transitions=False,
            model_attribute=chart.attribute,
        )
        for step in chart.steps:
            for source in step.sources.split():
                machine.add_transition(
                    step.trigger,
                    source,
                    step.dest,
                    conditions=[named[step.when]] if step.when else None,
                    unless=[named[step.unless]] if step.unless else None,
                    before=[named[name] for name in step.before],
                    after=[*_announcers(chart, step, source), *(named[name] for name in step.after)],
                )
        self._events = machine.events

    def fire(self, trigger: str, context: Witness, model: object) -> bool:
        """False if a guard held it back. Raises MachineError if the model's state has no such move."""
        return self._events[trigger].trigger(model, context, model)


def _announcers(chart: Chart, step: Step, source: str) -> list[Any]:
    name, subject, dest, trigger = chart.name, chart.subject, step.dest, step.trigger
    if subject is None:
        return []

    def announce(context: Witness, model: object) -> None:
        context.emit(Transition(name, subject(model), source, dest, trigger, context.round))

    return [announce]
