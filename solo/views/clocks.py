"""The clocks that the player knows of."""

from solo.combat.core import Context, Fight
from solo.model.effects import Clock
from solo.views.structs import ClockView

_FIGHT_CAUSES = frozenset({"round", "foe-fled", "failed-test"})


def open_clocks(context: Context) -> list[Clock]:
    return [c for c in context.world.clocks.values() if not c.spec.hidden and c.state != "stopped"]


def clock_views(context: Context) -> tuple[ClockView, ...]:
    return tuple(clock_view(context, clock) for clock in open_clocks(context))


def clock_view(context: Context, clock: Clock) -> ClockView:
    spec, full = clock.spec, clock.state == "full"
    pressing = isinstance(context, Fight) and (
        spec.id in context.state.clocks or not _FIGHT_CAUSES.isdisjoint(spec.ticks_on)
    )
    return ClockView(
        spec.id, spec.called, clock.filled, spec.size, full, spec.ticks_on, "", pressing and not full
    )
