"""The kinds that hold any number of like values: lists and mappings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from solo.authoring.faults import Invalid, as_id, fold, quoted
from solo.authoring.kinds import NAME, Def, Kind, Name, OneOf, Ref, Schema, Whole, any_of, is_none
from solo.authoring.nodes import Mapping, Node, Scalar, Sequence
from solo.authoring.reader import Reader

T = TypeVar("T")
K = TypeVar("K")

_HELD = Whole(0, 100)


def items_of(node: Node, split: bool = False) -> list[Node]:
    """One value stands for a list of one. With `split`, so does `a, b` for a list of two."""
    if isinstance(node, Sequence):
        return node.items
    if split and isinstance(node, Scalar):
        return [] if is_none(node) else [node.saying(part.strip()) for part in node.text.split(",")]
    return [node]


def pairs_of(
    node: Node, reader: Reader, same: Callable[[str], str] = fold, fix: str = Kind.if_repeated
) -> Iterator[tuple[Scalar, Node]]:
    """A mapping's pairs. A repeated key is reported and left out."""
    if not isinstance(node, Mapping):
        raise not_a_mapping(node)
    seen: dict[str, Scalar] = {}
    for key, value in node.pairs:
        name = same(key.text)
        if name in seen:
            repeated(key, seen[name], reader, fix)
        else:
            seen[name] = key
            yield key, value


def entries_of(node: Node, reader: Reader, example: str = "ID") -> Iterator[tuple[Scalar, Node]]:
    """Ids with their blocks. A list of blocks is a fault, but is read all the same, for the faults in it."""
    if not (isinstance(node, Sequence) and node.items):
        return pairs_of(node, reader)
    invalid = _without_ids(node, example)
    blocks = [item for item in node.items if isinstance(item, Mapping) and item.pairs]
    if len(blocks) < len(node.items):
        raise invalid
    reader.report(invalid, node)
    pairs = (_with_an_id(block, number) for number, block in enumerate(blocks, 1))
    return iter({fold(key.text): (key, value) for key, value in pairs}.values())


def _with_an_id(block: Mapping, number: int) -> tuple[Scalar, Node]:
    named = block.get("id") or block.get("name")
    if isinstance(named, Scalar) and not named.is_null:
        return named, block.holding([pair for pair in block.pairs if pair[1] is not named])
    return block.pairs[0] if len(block.pairs) == 1 else (block.saying(f"entry-{number}"), block)


def repeated(key: Scalar, first: Node, reader: Reader, fix: str = Kind.if_repeated) -> None:
    file = "" if first.source is key.source else f" of {first.source.name}"
    reader.error(key, f"{quoted(key.text)} is repeated from line {first.line + 1}{file}. {fix}")


def not_a_mapping(node: Node) -> Invalid:
    fix = "Write each as 'key: value', with no dash before it."
    if isinstance(node, Scalar):
        fix = "Put a space after each colon." if ":" in node.text else "Write each as 'key: value'."
    return node.invalid(f"This should be keys and values, not {node.what}. {fix}")


def _without_ids(node: Sequence, example: str) -> Invalid:
    """A list was written where each entry needs an id."""
    first = node.items[0]
    named = first.get("id") or first.get("name")
    if isinstance(first, Scalar) and ":" not in first.text:
        fix = f"Give each entry a key of its own, as in {quoted(f'{example}: {first.text}')}."
    elif isinstance(first, Mapping) and len(first.pairs) > 1:
        example = as_id(named.text) if isinstance(named, Scalar) else example
        fix = f"In place of each dash write an id, such as {quoted(example + ':')}, with its keys below it."
    else:
        return not_a_mapping(node)
    return node.invalid(f"This should be keys and values, not a list. {fix}")


class ListOf(Kind[tuple[T, ...]]):
    def __init__(self, kind: Kind[T]) -> None:
        self.kind = kind
        self.parts = (kind,)
        self.label = f"list of {kind.label}"
        self.split = isinstance(kind, Name | OneOf)

    def read(self, node: Node, reader: Reader) -> tuple[T, ...]:
        found = [reader.attempt(self.kind.read, item, reader) for item in items_of(node, self.split)]
        return tuple([value for value in found if value is not None])

    def schema(self) -> Schema:
        return any_of({"type": "array", "items": self.kind.schema()}, self.kind.schema())


class Holdings(ListOf[str]):
    """Names, or name to a count: `{rope: 2}`. In place of a count there may be the thing's own definition."""

    def __init__(self, names: Ref, definition: Kind[Any]) -> None:
        super().__init__(names)
        self.noun, self.definition = names.noun, definition

    def read(self, node: Node, reader: Reader) -> tuple[str, ...]:
        if not isinstance(node, Mapping):
            return super().read(node, reader)
        names = []
        for key, value in pairs_of(node, reader):
            if isinstance(value, Mapping):
                declare(self.noun, self.definition, key, value, reader)
            count = 1 if value.is_null or isinstance(value, Mapping) else _HELD.read(value, reader)
            names += [self.kind.read(key, reader)] * count
        return tuple(names)

    def schema(self) -> Schema:
        each = any_of(_HELD.schema(), self.definition.schema())
        return any_of(super().schema(), {"type": "object", "additionalProperties": each})


def declare(noun: str, kind: Kind[Any], key: Scalar, node: Node, reader: Reader) -> None:
    """Add a definition to the catalog. It is read when something first needs it."""
    name = Def(noun).read(key, reader)
    first = reader.places[noun][name]
    if first is key:
        reader.promise(noun, name, partial(kind.read, node, reader))
    else:
        repeated(key, first, reader)


class MapOf(Kind[dict[K, T]]):
    """With `bare`, a name alone or a list of names stands for each with that value: `tick: alarm`."""

    def __init__(self, keys: Kind[K], values: Kind[T], bare: T | None = None) -> None:
        self.keys, self.values, self.bare = keys, values, bare
        self.parts = (keys, values)
        self.label = f"{keys.label} to {values.label}"

    def read(self, node: Node, reader: Reader) -> dict[K, T]:
        if self.bare is not None and not isinstance(node, Mapping):
            return dict.fromkeys(ListOf(self.keys).read(node, reader), self.bare)
        found: dict[K, T] = {}
        outer = reader.entry
        for key, value in self.pairs(node, reader):
            try:
                name = self.keys.read(key, reader)
                reader.entry = str(name)
                bare = self.bare if value.is_null else None
                found[name] = self.values.read(value, reader) if bare is None else bare
            except Invalid as invalid:
                reader.report(invalid, value)
        reader.entry = outer
        return found

    def pairs(self, node: Node, reader: Reader) -> Iterator[tuple[Scalar, Node]]:
        return pairs_of(node, reader, fix=self.values.if_repeated)

    def schema(self) -> Schema:
        schema: Schema = {"type": "object", "additionalProperties": self.values.schema()}
        if isinstance(self.keys, OneOf):
            schema["properties"] = {word: self.values.schema() for word in self.keys.words}
            schema["additionalProperties"] = False
        return schema if self.bare is None else any_of(schema, ListOf(self.keys).schema())


class Entries(MapOf[str, T]):
    """Id to definition. Each block learns its id; with a `noun`, the ids are names that a Ref can use."""

    def __init__(self, kind: Kind[T], noun: str = "", example: str = "ID") -> None:
        super().__init__(Def(noun) if noun else NAME, kind)
        self.noun, self.example = noun, example
        self.label = f"id to {kind.label}"

    def pairs(self, node: Node, reader: Reader) -> Iterator[tuple[Scalar, Node]]:
        return entries_of(node, reader, self.example)
