"""The keys of the grounds and bands that fights are generated from."""

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, ListOf
from solo.authoring.effects import AKA
from solo.authoring.encounters import STUNT, TRAP
from solo.authoring.faults import quoted
from solo.authoring.kinds import TEXT, TRUTH, WORD, DiceKind, Kind, OneOf, Ref, Whole, scalar
from solo.authoring.maps import LEGEND, read_legend
from solo.authoring.nodes import Node
from solo.authoring.reader import Ground, Reader
from solo.board import SYMBOLS
from solo.dice import Dice
from solo.model.encounter import Stunt, Trap
from solo.model.generation import Band, GroundKind, Layer, Region, Shape

_LARGEST = 40  # Of a count, a size, or a picture's side.


class Symbol(Kind[str]):
    label = "symbol"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, "a symbol of the map, in quotes").text
        if len(text) != 1:
            raise node.invalid(f"{quoted(text)} is not a symbol. Give one character, in quotes.")
        return _known(text, node, reader)


class Picture(Kind[tuple[str, ...]]):
    label = "rows, after `|` or with ` / ` between them"

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        text = scalar(node, "a picture").text.strip("\n")
        rows = text.split("\n" if "\n" in text else " / ")
        width = max(map(len, rows))
        if not text.strip() or max(width, len(rows)) > _LARGEST:
            raise node.invalid(f"A picture is from 1 to {_LARGEST} squares a side. Redraw this one.")
        for symbol in sorted(set("".join(rows)) - {" "}):
            _known(symbol, node, reader)
        return tuple(row.ljust(width) for row in rows)


class Few(DiceKind):
    def read(self, node: Node, reader: Reader) -> Dice:
        dice = super().read(node, reader)
        if dice.highest > _LARGEST:
            raise node.invalid(f"This can come to {dice.highest}, and the limit is {_LARGEST}. Use less.")
        return dice


def _known(symbol: str, node: Node, reader: Reader) -> str:
    if symbol not in SYMBOLS.values() and reader.ground and symbol not in reader.ground.legend:
        standard = " ".join(SYMBOLS.values())
        raise node.invalid(f"'{symbol}' is an unknown symbol. Add it to 'legend', or use one of {standard}")
    return symbol


def _finish_layer(fields: Fields, reader: Reader) -> Layer:
    if not fields.nodes.keys() & {"of", "pictures"}:
        raise fields.node.invalid("This layer draws nothing. Give it a symbol in 'of', or 'pictures'.")
    return Layer(**fields)


SYMBOL, FEW = Symbol(), Few()

LAYER = Block("layer", "One thing to draw on a generated map.", Layer, finish=_finish_layer, keys=(
    Key("shape", OneOf("layer shape", Shape), "What to draw. `across` runs north to south."),
    Key("of", SYMBOL, "The symbol that it is drawn with.", default="none"),
    Key("pictures", ListOf(Picture()), "Or draw one of these. A space leaves the ground as it is."),
    Key("count", FEW, "How many times.", default="1"),
    Key("size", FEW, "A patch's squares, a line's width, a border's depth or the gap in rows.", default="1"),
    Key("where", ListOf(OneOf("region", Region)), "Where it may go.", default="anywhere"),
    Key("beside", SYMBOL, "A scatter or a patch goes only next to this symbol."),
    Key("wanders", TRUTH, "A line bends."),
    Key("gaps", FEW, "The ways through a line or a border.", default="0"),
    Key("gap", SYMBOL, "The symbol that they are drawn with."),
    Key("gap_size", FEW, "How wide each is.", default="1"),
    Key("chance", Whole(0, 100), "The percentage of maps that have it."),
))  # fmt: skip

FIXTURE = Block("fixture", "A stunt that a generated map may have.", Stunt, keys=(
    Key("by", SYMBOL, "It is on a square with this symbol.", required=True, field="at"),
    *(key for key in STUNT.keys if key.name not in ("at", "hits")),
))  # fmt: skip

HAZARD = Block(
    "hazard", "A trap that a generated map may have.", Trap,
    finish=lambda fields, reader: Trap(at="", **fields), keys=(key for key in TRAP.keys if key.name != "at"),
)  # fmt: skip


class GroundBlock(Block[GroundKind]):
    def read(self, node: Node, reader: Reader) -> GroundKind:
        legend = read_legend(node, reader)
        with reader.within(ground=None if legend is None else Ground(legend=legend)):
            return super().read(node, reader)


GROUND = GroundBlock("ground", "A kind of place, from which maps are generated.", GroundKind, keys=(
    Key("name", TEXT, "What play calls it.", default="its id"),
    AKA,
    Key("tags", ListOf(WORD), "Sorts of place that it is, such as `underground`."),
    Key("intros", ListOf(TEXT), "One of these opens the fight."),
    Key("legend", LEGEND, "Its own symbols, and names for the standard ones."),
    Key("layers", ListOf(LAYER), "List what to draw on bare floor, in order.", required=True),
    Key("stunts", Entries(FIXTURE), "A map has up to two of these."),
    Key("traps", Entries(HAZARD), "Half of its maps have one of these."),
    Key("objects", ListOf(Ref("item")), "Half of its maps have one of these lying about."),
))  # fmt: skip

BAND = Block("band", "Who fights together. A list alone is its troops.", Band, short="troops", keys=(
    Key("name", TEXT, "What play calls them.", default="`the` and its id"),
    AKA,
    Key("troops", ListOf(Ref("creature")), "List its creatures, the commonest first.", required=True),
    Key("leaders", ListOf(Ref("creature")), "One of these may lead."),
    Key("grounds", ListOf(WORD), "Where they are met: grounds, or their tags.", default="anywhere"),
))  # fmt: skip
