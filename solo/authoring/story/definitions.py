"""The keys of hero classes and of random tables."""

import re

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf, items_of, pairs_of
from solo.authoring.creatures import CREATURE
from solo.authoring.faults import Invalid, quoted
from solo.authoring.kinds import COUNT, DICE, MODIFIER, TEXT, Kind, Ref, Schema, Whole, any_of
from solo.authoring.nodes import Mapping, Node
from solo.authoring.reader import Reader
from solo.authoring.traits import APTITUDES
from solo.dice import Dice, Term
from solo.model.classes import MAX_LEVEL, HeroClass, Perk
from solo.model.tables import RandomTable, Row

PERK = Block("perk", "One thing to choose at a level. Its numbers are added to the hero's.", Perk, keys=(
    Key("text", TEXT, "What the player is told of it."),
    Key("spells", ListOf(Ref("spell")), "Spells and abilities learned."),
    Key("feats", ListOf(Ref("feat")), "Feats gained."),
    Key("aptitudes", APTITUDES, "Ranks reached."),
    *(Key(name, MODIFIER, f"Added to {name}.")
      for name in ("hp", "mana", "armor", "might", "dexterity", "presence", "wits")),
))  # fmt: skip


def _finish_class(fields: Fields, reader: Reader) -> HeroClass:
    sheet = fields["sheet"]
    pronoun = "they" if sheet.pronoun == "it" else sheet.pronoun
    fields["sheet"] = replace(sheet, hero_class=fields["id"], stock="", pronoun=pronoun)
    return HeroClass(**fields)


CLASS = Block(
    "class", "Where a hero starts, and the choices on the way up.", HeroClass, finish=_finish_class, keys=(
    Key("text", TEXT, "How it plays, in a line."),
    Key("sheet", CREATURE, "Give the hero's stat block at level 1.", required=True),
    Key("mana_per_level", COUNT, "Mana gained at each later level."),
    Key("levels", MapOf(Whole(2, MAX_LEVEL), Entries(PERK)), "Each level's perks, to choose one from."),
))  # fmt: skip

ROW = Block(
    "row", "One result of a table. Text alone is its text.", Row, short="text",
    finish=lambda fields, reader: Row(0, 0, **fields), keys=(
    Key("text", TEXT, "What comes up."),
    Key("roll", ListOf(Ref("table")), "Tables to roll on next, this one included."),
))  # fmt: skip


class Rows(Kind[list[tuple[Row, Node]]]):
    """Each with its place. The rows of a list are numbered from 1."""

    label = f"list of {ROW.label}, or range to {ROW.label}"
    parts = (ROW,)

    def read(self, node: Node, reader: Reader) -> list[tuple[Row, Node]]:
        spans: list[tuple[tuple[int, int], Node, Node]]
        if isinstance(node, Mapping):
            spans = [(_range_of(key.text, key), key, value) for key, value in pairs_of(node, reader, str)]
        else:
            spans = [((n, n), value, value) for n, value in enumerate(items_of(node), 1)]
        if not spans:
            raise node.invalid("This table has no rows. List at least one.")
        rows = [
            (replace(ROW.read(value, reader), low=low, high=high), at) for (low, high), at, value in spans
        ]
        return sorted(rows, key=lambda row: row[0].low)

    def schema(self) -> Schema:
        return any_of(ListOf(ROW).schema(), {"type": "object", "additionalProperties": ROW.schema()})


def _range_of(text: str, node: Node) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,7})(?: *(?:[-\u2010-\u2014\u2212]|to|\.\.) *([0-9]{1,7}))?", text.strip())
    if match:
        # Printed tables write a hundred as 00.
        low, high = (100 if number == "00" else int(number) for number in (match[1], match[2] or match[1]))
        if low <= high:
            return low, high
    raise node.invalid(f"{quoted(text)} is not a roll or a range of rolls. Write it as 7, or as 1-6.")


def _finish_table(fields: Fields, reader: Reader) -> RandomTable:
    placed: list[tuple[Row, Node]] = fields["rows"]
    dice: Dice = fields.setdefault("dice", Dice((Term(1, max(1, placed[-1][0].high)),)))
    # A list starts at the least that its dice can roll.
    shift = 0 if isinstance(fields.place("rows"), Mapping) else dice.lowest - 1
    rows = [(replace(row, low=row.low + shift, high=row.high + shift), node) for row, node in placed]
    due = dice.lowest
    for row, node in rows:
        if row.low > due:
            raise node.invalid(f"No row covers a roll of {due} on {dice}. Widen a range, or add a row.")
        if row.low < due:
            raise node.invalid(f"A roll of {row.low} is covered twice, or cannot come up. Narrow the range.")
        due = row.high + 1
    if due != dice.highest + 1:
        reader.error(
            rows[-1][1], f"The rows end at {due - 1} and {dice} at {dice.highest}. Change one of them."
        )
        raise Invalid
    fields["rows"] = tuple(row for row, _ in rows)
    return RandomTable(**fields)


TABLE = Block(
    "table", "A random table. A list alone is its rows.", RandomTable,
    short="rows", finish=_finish_table, keys=(
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("text", TEXT, "What it is for, in a line."),
    Key("dice", DICE, "What is rolled.", default="one die, as large as the last row"),
    Key("rows", Rows(), "List its results, or give each a range such as `1-6`.", required=True),
))  # fmt: skip
