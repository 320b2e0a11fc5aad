"""Progress clocks. A full one goes off once."""

from solo.combat.table import Table
from solo.machines import CLOCK, Driver
from solo.model.effects import Clock, ClockSpec, Due, TickCause
from solo.model.events import Tick


def start(table: Table, spec: ClockSpec) -> None:
    table.world.clocks[spec.id] = Clock(spec)


def tick(table: Table, clock_id: str, amount: int = 1, cause: str = "") -> None:
    """Move a running clock on, or back by a negative amount."""
    clock = table.world.clocks.get(clock_id)
    if clock is None or clock.state != "running":
        return
    filled = min(clock.spec.size, max(0, clock.filled + amount))
    if filled != clock.filled:
        table.emit(Tick(clock_id, filled, clock.spec.size, filled - clock.filled, cause))
        clock.filled = filled
        table.stir()
        _DRIVER.fire("tick", table, clock)


def tick_all(table: Table, cause: TickCause) -> None:
    for clock_id, clock in table.world.clocks.items():
        if cause in clock.spec.ticks_on:
            tick(table, clock_id, 1, cause)


def stop(table: Table, clock_id: str) -> None:
    clock = table.world.clocks.get(clock_id)
    if clock and clock.state == "running":
        _DRIVER.fire("stop", table, clock)


def _is_filled(table: Table, clock: Clock) -> bool:
    return clock.filled >= clock.spec.size


def _go_off(table: Table, clock: Clock) -> None:
    if clock.spec.full:
        table.world.due += (Due(clock.spec.full),)


_DRIVER = Driver(CLOCK, _is_filled, _go_off)
