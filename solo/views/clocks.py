"""The clocks that the player knows of."""

from solo.combat.core import Context, Fight
from solo.language.effects import nested
from solo.model.effects import Clock, ClockSpec, Effect
from solo.model.terms import HEROES
from solo.views.names import filled
from solo.views.structs import ClockView

_OUTCOMES = {"won": "the fight is won", "lost": "the fight is lost"}
_FIGHT_CAUSES = frozenset({"round", "foe-fled", "failed-test", "noise"})


def open_clocks(context: Context) -> list[Clock]:
    return [c for c in context.world.clocks.values() if not c.spec.hidden and c.state != "stopped"]


def clock_views(context: Context) -> tuple[ClockView, ...]:
    return tuple(clock_view(context, clock) for clock in open_clocks(context))


def clock_view(context: Context, clock: Clock) -> ClockView:
    spec, full = clock.spec, clock.state == "full"
    is_own = isinstance(context, Fight) and spec.id in context.state.clocks
    can_tick = isinstance(context, Fight) and not _FIGHT_CAUSES.isdisjoint(spec.ticks_on)
    pressing = (is_own or can_tick) and not full
    threat = filled(context, _threat(spec))
    return ClockView(spec.id, spec.called, clock.filled, spec.size, full, spec.ticks_on, threat, pressing)


def _threat(spec: ClockSpec) -> str:
    """The author's words, or else the kind of thing that `full` does, with no names or figures."""
    if spec.secret:
        return ""
    if spec.threat or spec.full is None:
        return spec.threat.rstrip(".")
    kinds = dict.fromkeys(words for effect in nested(spec.full) for words in _consequences(effect))
    return " and ".join(list(kinds)[:2]) or "the story takes a turn"


def _consequences(effect: Effect) -> list[str]:
    found = {
        "the story ends": effect.ending,
        _OUTCOMES.get(effect.outcome or "", "the fight ends"): effect.outcome,
        "events overtake you": effect.goto,
        "more foes arrive": any(one.side != HEROES for one in effect.spawn),
        "help arrives": effect.join or any(one.side == HEROES for one in effect.spawn),
        "someone gets hurt": effect.damage,
        "someone suffers for it": effect.inflict,
        "the ground changes": effect.terrain,
        "the foes are shaken": effect.shake,
        "the foes change tactics": effect.zones,
        "relief comes": effect.heal or effect.cure or effect.rest,
        "another clock moves": effect.start or effect.tick,
    }
    return [words for words, happens in found.items() if happens]
