"""The kinds of value that are written in the content language: conditions and effects."""

from solo.authoring.containers import ListOf
from solo.authoring.kinds import TEXT, Kind, Schema, any_of, scalar
from solo.authoring.nodes import Node, Sequence
from solo.authoring.reader import Reader
from solo.model.effects import Effect
from solo.story.expressions import ExpressionError, parse


class When(Kind[str]):
    """An `if`. Its names are looked up once everything has been read."""

    label = "[condition](adventures.md#conditions)"

    def read(self, node: Node, reader: Reader) -> str:
        text = scalar(node, "a condition, such as `bribed and not alarm.full`").text.strip()
        try:
            parse(text)
        except ExpressionError as error:
            raise node.invalid(f"This 'if' cannot be read: {error}.") from None
        noted = reader.places["if"]
        noted[str(len(noted))] = node
        return text

    def schema(self) -> Schema:
        return TEXT.schema()


class Effects(Kind[Effect]):
    """One effect, or a list of them in order.

    Effects hold creatures and items, which hold effects, so `authoring.effects` fills in `parts`.
    """

    label = "[effect](#effect)"

    def read(self, node: Node, reader: Reader) -> Effect:
        if isinstance(node, Sequence):
            return Effect(then=ListOf(self).read(node, reader))
        effect: Effect = self.parts[0].read(node, reader)
        return effect

    def schema(self) -> Schema:
        one = self.parts[0].schema()
        return any_of(one, {"type": "array", "items": one})


WHEN = When()
EFFECT = Effects()
