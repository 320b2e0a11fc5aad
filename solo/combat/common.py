"""The base class of a ruleset, with the rules that they all share."""

from collections.abc import Mapping

from solo.combat import flight, life
from solo.combat.core import Context, Fight, Ruleset
from solo.combat.space import Grid, Space
from solo.combat.stats import work_out_stats
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.stats import Stats

_REMEMBERED_STATS = 2000


class CommonRules(Ruleset):
    peril = 0.0  # How much harder the same fight is than under the usual rules, in log odds.

    def __init__(self, house: Mapping[str, str], catalog: Catalog) -> None:
        self.house = {name: house.get(name, switch.values[0]) for name, switch in self.switches.items()}
        self.catalog = catalog
        self.space: Space = Grid()
        self._stats: dict[tuple[object, ...], tuple[object, Stats]] = {}

    def stats_for(self, creature: Creature) -> Stats:
        key = (
            id(creature.sheet), creature.side, creature.in_party, creature.phase,
            creature.life in ("up", "dead"), *creature.conditions, None, *creature.items, creature.lost,
            self.space, creature.altitude > 0,
        )  # fmt: skip
        known = self._stats.get(key)
        if known is None:
            if len(self._stats) > _REMEMBERED_STATS:
                self._stats.clear()
            # Keeping the sheet keeps its id from being reused.
            known = self._stats[key] = (creature.sheet, work_out_stats(self, creature))
        return known[1]

    def flight_risk(self, fight: Fight, creature: Creature) -> float:
        return flight.risk(fight, creature)

    def fall(self, context: Context, creature: Creature) -> None:
        life.DRIVER.fire("stagger" if creature.falls_as_hero else "die", context, creature)

    def while_down(self, fight: Fight, creature: Creature) -> None:
        life.roll_against_death(fight, creature)
