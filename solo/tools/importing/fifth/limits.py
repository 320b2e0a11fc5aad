"""How often an action can be used, from its name or from its record."""

import re

from solo.tools.importing.fifth.monster import Feature
from solo.tools.importing.source import Json, clamp, mapping, number, text

_LIMIT = re.compile(
    r"recharges? (?:on a |on )?(?P<roll>[1-6])(?: ?[-\u2013\u2014,] ?6| or 6)?|(?P<daily>[1-9]) ?/ ?"
    r"(?:day|(?:short |long )?rest)"
    r"|(?P<rest>recharges? after [\w /]*rest)|costs [0-9] actions|(?P<quick>bonus action)"
)


def limits_of(feature: Feature, losses: list[str]) -> Json:
    usage = mapping(feature.source.get("usage") or feature.source.get("usage_limits"))
    kind = text(usage.get("type")).lower().replace("_", " ")
    count = number(usage.get("min_value") or usage.get("times") or usage.get("param"))
    limits: Json = {}
    if "day" in kind or "rest" in kind:
        limits["uses"] = clamp(count or 1, 1, 99)
    elif "recharge" in kind:
        limits["recharge"] = clamp(count or 5, 2, 6)
    name, _, aside = feature.name.partition("(" if not feature.name.endswith("...)") else "\0")
    for found in _LIMIT.finditer(aside.lower()):
        if found["roll"]:
            limits["recharge"] = max(2, int(found["roll"]))
        elif found["daily"] or found["rest"]:
            limits["uses"] = int(found["daily"] or 1)
        elif found["quick"]:
            limits["quick"] = True
    asides = [_LIMIT.sub("", aside.lower()).strip("() ,;."), text(feature.source.get("limited_to_form"))]
    losses += [f'{name.strip()}: "{aside}"' for aside in asides if aside]
    return limits
