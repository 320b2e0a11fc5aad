"""The keys of hero classes and of random tables."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf, MapOf, items_of, pairs_of
from solo.authoring.creatures import CREATURE
from solo.authoring.faults import plain_letters, quoted
from solo.authoring.kinds import COUNT, DICE, MODIFIER, TEXT, Kind, Ref, Schema, Whole, any_of
from solo.authoring.language import EFFECT, TEMPLATE
from solo.authoring.nodes import Mapping, Node
from solo.authoring.reader import Reader
from solo.authoring.traits import APTITUDES
from solo.dice import Dice, Term
from solo.dice.notation import MAX_SIDES
from solo.dice.odds import distribution
from solo.model.classes import MAX_LEVEL, HeroClass, Perk
from solo.model.tables import RandomTable, Row

D66 = [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]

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
    Key("gains", MapOf(Whole(2, MAX_LEVEL), PERK), "What a level brings besides, with no choice."),
))  # fmt: skip

ROW = Block(
    "row", "One result of a table. Text alone is its text.", Row, short="text",
    finish=lambda fields, reader: Row(1, fields.pop("weight", 1), **fields), keys=(
    Key("text", TEMPLATE, "What comes up."),
    Key("weight", Whole(1, MAX_SIDES), "In a list, how many faces of the die it takes.", default="1"),
    Key("roll", ListOf(Ref("table")), "Tables to roll on next, this one included."),
    Key("effect", EFFECT, "What happens when an effect rolls it."),
))  # fmt: skip


class Rows(Kind[list[tuple[Row, Node]]]):
    """Each with its place. The rows of a list are numbered from 1."""

    label = f"list of {ROW.label}, or range to {ROW.label}"
    parts = (ROW,)

    def read(self, node: Node, reader: Reader) -> list[tuple[Row, Node]]:
        rows: list[tuple[Row, Node]] = []
        for key, value in pairs_of(node, reader, str) if isinstance(node, Mapping) else ():
            low, high = _range_of(key.text, key)
            if weight := value.get("weight"):
                reader.error(weight, "This row has a range, which is its weight. Remove one of the two.")
            rows.append((replace(ROW.read(value, reader), low=low, high=high), key))
        for value in () if isinstance(node, Mapping) else items_of(node):
            row, last = ROW.read(value, reader), rows[-1][0].high if rows else 0
            rows.append((replace(row, low=last + 1, high=last + row.high), value))
        if not rows:
            raise node.invalid("This table has no rows. List at least one.")
        return sorted(rows, key=lambda row: row[0].low)

    def schema(self) -> Schema:
        return any_of(ListOf(ROW).schema(), {"type": "object", "additionalProperties": ROW.schema()})


def _range_of(text: str, node: Node) -> tuple[int, int]:
    match = re.fullmatch(
        r"([-+]?[0-9]{1,7})(?: *(?:-|to|\.\.) *([-+]?[0-9]{1,7}))?", plain_letters(text).strip()
    )
    if match:
        # Printed tables write a hundred as 00.
        low, high = (100 if number == "00" else int(number) for number in (match[1], match[2] or match[1]))
        if low <= high:
            return low, high
    raise node.invalid(f"{quoted(text)} is not a roll or a range of rolls. Write it as 7, or as 1-6.")


def _finish_table(fields: Fields, reader: Reader) -> RandomTable:
    rows: list[tuple[Row, Node]] = fields["rows"]
    listed, last = not isinstance(fields.place("rows"), Mapping), rows[-1][0].high
    dice: Dice = fields.setdefault("dice", Dice((Term(1, max(1, last)),)))
    if "dice" in fields.nodes and dice.text == "1d66" and (last == 36 if listed else rows[0][0].low == 11):
        fields["digits"] = True
    totals: Sequence[int] = D66 if "digits" in fields else range(dice.lowest, dice.highest + 1)
    if "digits" not in fields and any(term.explosions for term in dice.terms) and not _fills(rows, totals):
        totals = list(distribution(dice) or totals)
    if listed and last <= len(totals):
        rows = [(replace(row, low=totals[row.low - 1], high=totals[row.high - 1]), at) for row, at in rows]
    elif listed:
        raise rows[-1][1].invalid(_uneven(dice.lowest + last - 1, dice))
    covered = totals[0] - 1
    for row, node in rows:
        if row.low <= covered:
            raise node.invalid(f"A roll of {row.low} is covered twice, or cannot come up. Narrow the range.")
        if covered < totals[-1] and (due := totals[bisect_right(totals, covered)]) < row.low:
            raise node.invalid(f"No row covers a roll of {due} on {dice}. Widen a range, or add a row.")
        covered = row.high
    if covered != totals[-1]:
        raise rows[-1][1].invalid(_uneven(covered, dice))
    fields["rows"] = tuple(row for row, _ in rows)
    return RandomTable(**fields)


def _fills(rows: list[tuple[Row, Node]], totals: Sequence[int]) -> bool:
    """Whether there is a row for every number in the range, even one that cannot come up."""
    return sum(row.high - row.low + 1 for row, _ in rows) == len(totals)


def _uneven(end: int, dice: Dice) -> str:
    return f"The rows end at {end} and {dice} at {dice.highest}. Change one of them."


TABLE = Block(
    "table", "A random table. A list alone is its rows.", RandomTable,
    short="rows", finish=_finish_table, keys=(
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("text", TEXT, "What it is for, in a line."),
    Key("dice", DICE, "What is rolled.", default="one die, as large as the last row"),
    Key("rows", Rows(), "List its results, or give each a range such as `1-6`.", required=True),
))  # fmt: skip
