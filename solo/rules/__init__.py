"""The rulesets, one folder each. This is the only package that knows them by name."""

from collections.abc import Mapping

from solo.combat.ruleset import Ruleset
from solo.model.content import Catalog
from solo.rules.facing import Facing
from solo.rules.riposte import Riposte
from solo.rules.squad import Squad

RULESETS: dict[str, type[Ruleset]] = {ruleset.name: ruleset for ruleset in (Squad, Facing, Riposte)}
DEFAULT_RULES = Squad.name


def open_rules(name: str, house: Mapping[str, str], catalog: Catalog) -> Ruleset:
    """A ruleset ignores the switches that belong to another."""
    return RULESETS[name or DEFAULT_RULES](house, catalog)
