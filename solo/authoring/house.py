"""The keys that choose a ruleset and its switches."""

from solo.authoring.blocks import Key
from solo.authoring.containers import pairs_of
from solo.authoring.faults import Invalid, fold
from solo.authoring.kinds import Kind, OneOf, Schema
from solo.authoring.nodes import Node, Scalar
from solo.authoring.reader import Reader
from solo.model.english import TRUTHS
from solo.rules import DEFAULT_RULES, RULESETS

SWITCHES = {name: switch for rules in RULESETS.values() for name, switch in rules.switches.items()}
_SWITCH = OneOf("house switch", SWITCHES)


class House(Kind[dict[str, str]]):
    """The switches of every ruleset are taken, as the player may choose other rules than the file's."""

    label = "[switch](#house-switches) to value"

    def read(self, node: Node, reader: Reader) -> dict[str, str]:
        house = {}
        for key, value in pairs_of(node, reader):
            try:
                switch = _SWITCH.read(key, reader)
                house[switch] = _setting(switch, SWITCHES[switch].values, value, reader)
            except Invalid as invalid:
                reader.report(invalid)
        return house

    def schema(self) -> Schema:
        properties = {
            switch: {"enum": [*values, *dict.fromkeys(TRUTHS[value] for value in values if value in TRUTHS)]}
            for switch, (_, values) in SWITCHES.items()
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}


def _setting(switch: str, values: tuple[str, ...], node: Node, reader: Reader) -> str:
    if isinstance(node, Scalar) and fold(node.text) in TRUTHS:
        for value in values:
            if TRUTHS.get(value) is TRUTHS[fold(node.text)]:
                return value
    return str(OneOf(f"'{switch}' setting", values).read(node, reader))


RULES_KEYS = (
    Key(
        "rules",
        OneOf("ruleset", RULESETS),
        "Its rules, unless `--rules` differs.",
        default=f"`{DEFAULT_RULES}`",
    ),
    Key("house", House(), "House rules."),
)
