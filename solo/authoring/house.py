"""The keys that choose a ruleset and its switches."""

from solo.authoring.blocks import Key, pairs_of
from solo.authoring.faults import Invalid, fold
from solo.authoring.kinds import TRUTHS, Kind, OneOf, Schema
from solo.authoring.nodes import Node, Scalar
from solo.authoring.reader import Reader


class Ruleset(Kind[str]):
    label = "ruleset"

    def read(self, node: Node, reader: Reader) -> str:
        return str(_rulesets().read(node, reader))

    def schema(self) -> Schema:
        return _rulesets().schema()


class House(Kind[dict[str, str]]):
    """The switches of every ruleset are taken, as the player may choose other rules than the file's."""

    label = "switch to value"

    def read(self, node: Node, reader: Reader) -> dict[str, str]:
        switches = all_switches()
        house = {}
        for key, value in pairs_of(node, reader):
            try:
                switch = OneOf("house switch", switches).read(key, reader)
                house[switch] = _setting(switch, switches[switch], value, reader)
            except Invalid as invalid:
                reader.report(invalid)
        return house

    def schema(self) -> Schema:
        properties = {
            switch: {"enum": [*values, *dict.fromkeys(TRUTHS[value] for value in values if value in TRUTHS)]}
            for switch, values in all_switches().items()
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}


def _rulesets() -> OneOf:
    from solo.rules import RULESETS

    return OneOf("ruleset", RULESETS)


def all_switches() -> dict[str, tuple[str, ...]]:
    from solo.rules import RULESETS

    return {switch: tuple(values) for rules in RULESETS.values() for switch, values in rules.switches.items()}


def _setting(switch: str, values: tuple[str, ...], node: Node, reader: Reader) -> str:
    if isinstance(node, Scalar) and fold(node.text) in TRUTHS:
        for value in values:
            if TRUTHS.get(value) is TRUTHS[fold(node.text)]:
                return value
    return str(OneOf(f"'{switch}' setting", values).read(node, reader))


RULES_KEYS = (
    Key("rules", Ruleset(), "The rules that it is played under, unless `--rules` says otherwise."),
    Key("house", House(), "House rules."),
)
