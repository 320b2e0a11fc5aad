"""Turns a chart into one `transitions` Machine that serves every model of its kind.

A Machine is slow to make and quick to trigger, so the state lives on the model and no model is added.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

import transitions
from transitions import EventData, Machine, State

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
    subject: Callable[[Any], str]
    steps: tuple[Step, ...]

    @property
    def states(self) -> list[str]:
        """The first is the initial one."""
        return list(dict.fromkeys(s for step in self.steps for s in (*step.sources.split(), step.dest)))


class Witness(Protocol):
    emit: Callable[[Event], None]

    @property
    def round(self) -> int: ...


# A guard or callback takes the table and the model.
Hook = Callable[[Any, Any], object]


class _Row(transitions.Transition):
    """Our states have no callbacks of their own, so a row skips looking for them, and the logging."""

    def execute(self, event_data: EventData) -> bool:
        for condition in self.conditions:
            if not condition.check(event_data):
                return False
        context, model = event_data.args
        hook: Any
        for hook in self.before:
            hook(context, model)
        setattr(model, event_data.machine.model_attribute, self.dest)
        for hook in self.after:
            hook(context, model)
        return True


class _State(State):
    name = ""  # The library's is a property, which every trigger would call twice.

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class _Machine(Machine):
    transition_cls = _Row
    # We queue nothing and hook no trigger as a whole. These too are properties in the library.
    has_queue = False
    prepare_event: Any = ()
    finalize_event: Any = ()

    def get_model_state(self, model: object) -> State:
        return self.states[getattr(model, self.model_attribute)]


class Driver:
    """A chart with its hooks, which are matched to it by their function names."""

    def __init__(self, chart: Chart, *hooks: Hook) -> None:
        named: dict[str, Any] = {hook.__name__.lstrip("_"): hook for hook in hooks}
        machine = _Machine(
            model=None,
            states=[_State(name) for name in chart.states],
            prepare_event=[],
            finalize_event=[],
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
                    after=[_announcer(chart, step, source), *(named[name] for name in step.after)],
                )
        self._events = machine.events

    def fire(self, trigger: str, context: Witness, model: object) -> bool:
        """False if a guard held it back. Raises MachineError if the model's state has no such move."""
        return self._events[trigger].trigger(model, context, model)


def _announcer(chart: Chart, step: Step, source: str) -> Any:
    name, subject, dest, trigger = chart.name, chart.subject, step.dest, step.trigger

    def announce(context: Witness, model: object) -> None:
        context.emit(Transition(name, subject(model), source, dest, trigger, context.round))

    return announce
