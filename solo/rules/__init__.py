"""The rulesets, one folder each. This is the only package that knows them by name."""

from collections.abc import Mapping

from solo.combat.common import CommonRules
from solo.combat.core import Ruleset
from solo.combat.modifiers import MODIFIERS
from solo.model.content import Catalog
from solo.rules.facing import Facing
from solo.rules.riposte import Riposte
from solo.rules.squad import Squad

__all__ = ["DEFAULT_RULES", "MODIFIERS", "RULESETS", "open_rules", "register"]

RULESETS: dict[str, type[CommonRules]] = {}
DEFAULT_RULES = Squad.name


def register(ruleset: type[CommonRules]) -> None:
    """Make a ruleset playable."""
    manual = getattr(ruleset, "manual", None)
    if manual is None or not manual.is_file():
        raise TypeError(f"The ruleset {ruleset.__name__} has no manual. Set `manual` to the path of one.")
    RULESETS[ruleset.name] = ruleset


def open_rules(name: str, house: Mapping[str, str], catalog: Catalog) -> Ruleset:
    """A ruleset ignores the switches that belong to another."""
    return RULESETS[name or DEFAULT_RULES](house, catalog)


register(Squad)
register(Facing)
register(Riposte)
