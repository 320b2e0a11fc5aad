"""Progress clocks. A full one goes off once."""

from solo.combat.core import Context
from solo.machines import CLOCK, Driver
from solo.model.effects import Clock, ClockSpec, Due, TickCause
from solo.model.events import Tick


def start(context: Context, spec: ClockSpec) -> None:
    context.world.clocks[spec.id] = Clock(spec)


def tick(context: Context, clock_id: str, amount: int = 1, cause: str = "") -> None:
    """Move a running clock on, or back by a negative amount."""
    clock = context.world.clocks.get(clock_id)
    if clock is None or clock.state != "running":
        return
    filled = min(clock.spec.size, max(0, clock.filled + amount))
    if filled != clock.filled:
        context.emit(Tick(clock_id, filled, clock.spec.size, filled - clock.filled, cause))
        clock.filled = filled
        context.stir()
        _DRIVER.fire("tick", context, clock)


def tick_all(context: Context, cause: TickCause) -> None:
    for clock_id, clock in context.world.clocks.items():
        if cause in clock.spec.ticks_on:
            tick(context, clock_id, 1, cause)


def stop(context: Context, clock_id: str) -> None:
    clock = context.world.clocks.get(clock_id)
    if clock and clock.state == "running":
        _DRIVER.fire("stop", context, clock)


def _is_filled(context: Context, clock: Clock) -> bool:
    return clock.filled >= clock.spec.size


def _go_off(context: Context, clock: Clock) -> None:
    if clock.spec.full:
        context.world.due += (Due(clock.spec.full),)


_DRIVER = Driver(CLOCK, _is_filled, _go_off)
