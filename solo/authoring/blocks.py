"""The kinds that hold other values: lists, mappings, and blocks of declared keys."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from solo.authoring.faults import Invalid, advice, fold, nearest, quoted
from solo.authoring.kinds import NAME, Def, Kind, Name, OneOf, Ref, Schema, Text, Whole, any_of, is_none
from solo.authoring.nodes import Mapping, Node, Scalar, Sequence
from solo.authoring.reader import Reader

T = TypeVar("T")
K = TypeVar("K")

_HELD = Whole(0, 100)
_SUGGESTIONS = 300  # Faults, after which unknown keys get no guess: guessing is slow.


def items_of(node: Node, split: bool = False) -> list[Node]:
    """One value stands for a list of one. With `split`, so does `a, b` for a list of two."""
    if isinstance(node, Sequence):
        return node.items
    if split and isinstance(node, Scalar):
        return [] if is_none(node) else [node.saying(part.strip()) for part in node.text.split(",")]
    return [node]


def pairs_of(node: Node, reader: Reader, same: Callable[[str], str] = fold) -> Iterator[tuple[Scalar, Node]]:
    """A mapping's pairs. A repeated key is reported and left out."""
    if not isinstance(node, Mapping):
        raise not_a_mapping(node)
    seen: dict[str, Scalar] = {}
    for key, value in node.pairs:
        name = same(key.text)
        if name in seen:
            repeated(key, seen[name], reader)
        else:
            seen[name] = key
            yield key, value


def repeated(key: Scalar, first: Node, reader: Reader) -> None:
    file = "" if first.source is key.source else f" of {first.source.name}"
    reader.error(
        key, f"{quoted(key.text)} is repeated from line {first.line + 1}{file}. Keep one, or rename one."
    )


def not_a_mapping(node: Node) -> Invalid:
    fix = "Write each as 'key: value', with no dash before it."
    if isinstance(node, Scalar):
        fix = "Put a space after each colon." if ":" in node.text else "Write each as 'key: value'."
    return node.invalid(f"This should be keys and values, not {node.what}. {fix}")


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

    def __init__(self, noun: str, definition: Kind[Any]) -> None:
        super().__init__(Ref(noun))
        self.noun, self.definition = noun, definition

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
        for key, value in pairs_of(node, reader):
            try:
                name = self.keys.read(key, reader)
                reader.entry = str(name)
                bare = self.bare if value.is_null else None
                found[name] = self.values.read(value, reader) if bare is None else bare
            except Invalid as invalid:
                reader.report(invalid, value)
        reader.entry = outer
        return found

    def schema(self) -> Schema:
        schema: Schema = {"type": "object", "additionalProperties": self.values.schema()}
        if isinstance(self.keys, OneOf):
            schema["properties"] = {word: self.values.schema() for word in self.keys.words}
            schema["additionalProperties"] = False
        return schema if self.bare is None else any_of(schema, ListOf(self.keys).schema())


class Entries(MapOf[str, T]):
    """Id to definition. Each block learns its id; with a `noun`, the ids are names that a Ref can use."""

    def __init__(self, kind: Kind[T], noun: str = "") -> None:
        super().__init__(Def(noun) if noun else NAME, kind)
        self.noun = noun
        self.label = f"id to {kind.label}"


class Key(NamedTuple):
    """`field` is the model's name for it, if that differs. `default` words one that the model cannot show."""

    name: str
    kind: Kind[Any]
    doc: str
    required: bool = False
    field: str = ""
    default: str = ""


class Fields(dict[str, Any]):
    """The values read from a block, by field, with the node of the block and of each value."""

    __slots__ = ("node", "nodes")
    node: Node
    nodes: dict[str, Node]

    def place(self, field: str) -> Node:
        return self.nodes.get(field, self.node)


class Block(Kind[T]):
    """A table of keys, from which come the loader, the schema and the reference.

    It builds `model` from the keys that are given, with the entry's id if the model has one.
    `finish` builds it instead, where keys bear on each other. `short` is the key that a value
    standing alone is for: `bite: 1d6`. `extends` is a block whose keys it has as well.
    """

    def __init__(
        self,
        name: str,
        doc: str,
        model: Callable[..., T],
        keys: Iterable[Key],
        short: str = "",
        finish: Callable[[Fields, Reader], T] | None = None,
        extends: "Block[Any] | None" = None,
    ) -> None:
        self.name, self.doc, self.model, self.short, self.finish = name, doc, model, short, finish
        self.extends = extends
        self.keys: tuple[Key, ...] = (*(extends.keys if extends else ()), *keys)
        self.parts = tuple(key.kind for key in self.keys)
        self.label = f"[{name}](#{fold(name)})"
        self._has_id = "id" in getattr(model, "__struct_fields__", ())
        self._required = [key for key in self.keys if key.required]
        self._by_name = {fold(key.field): key for key in self.keys if key.field}
        self._by_name.update({name: key for key in self.keys for name in (key.name, fold(key.name))})

    def read(self, node: Node, reader: Reader) -> T:
        fields = self.fields(node, reader)
        return self.finish(fields, reader) if self.finish else self.model(**fields)

    def fields(self, node: Node, reader: Reader) -> Fields:
        """Reads every key, reporting each fault. Raises Invalid only if a required one is no good."""
        fields = Fields(id=reader.entry) if self._has_id else Fields()
        fields.node, fields.nodes = node, {}
        seen: dict[str, Scalar] = {}
        for name, value in self._pairs(node):
            key = self._by_name.get(name.text) or self._by_name.get(fold(name.text))
            if key is None or (value.is_null and self._is_cut_off(name, value, node)):
                if meant := self._unknown(name, value, node, reader):
                    fields.nodes.setdefault(meant.field or meant.name, value)
            elif key.name in seen:
                repeated(name, seen[key.name], reader)
            else:
                seen[key.name] = name
                if not value.is_null or key.kind.takes_null(value):
                    field = key.field or key.name
                    fields.nodes[field] = value
                    try:
                        fields[field] = key.kind.read(value, reader)
                    except Invalid as invalid:
                        reader.report(invalid, value)
        self.require(self._required, fields, reader)
        return fields

    def require(self, keys: Iterable[Key], fields: Fields, reader: Reader) -> None:
        missing = [key for key in keys if (key.field or key.name) not in fields]
        for key in missing:
            if (key.field or key.name) not in fields.nodes:
                reader.error(fields.node, f"This {self.name} needs '{key.name}'. {key.doc}")
        if missing:
            raise Invalid

    def _pairs(self, node: Node) -> list[tuple[Scalar, Node]]:
        if isinstance(node, Mapping):
            return node.pairs
        if node.is_null:
            return []
        if not self.short:
            raise not_a_mapping(node)
        return [(Scalar(node.source, node.line, node.column, self.short), node)]

    def _unknown(self, name: Scalar, value: Node, node: Node, reader: Reader) -> Key | None:
        """Report a key that is not ours, and return the one that it was likely meant for."""
        reader.dropped.append(value)
        names = [key.name for key in self.keys] if len(reader.faults) < _SUGGESTIONS else []
        meant = nearest(name.text.partition(":")[0], names)
        if ":" in name.text:
            fix = "Put a space after the colon."
        elif value.is_null and self._is_cut_off(name, value, node):
            meant, fix = "", "Inside { } a comma ends a text: put the whole text in quotes."
        else:
            fix = advice(name.text, names, f"`solo schema --keys {fold(self.name)}` lists its keys.")
        noun = (self.extends or self).name
        reader.error(
            name, f"{'An' if noun[0] in 'aeiou' else 'A'} {noun} has no key {quoted(name.text)}. {fix}"
        )
        return self._by_name.get(meant)

    def _is_cut_off(self, name: Scalar, value: Node, node: Node) -> bool:
        """Whether this is no key, but the rest of a text with a comma: `{say: Well, then}`."""
        if not (isinstance(node, Mapping) and node.flow and isinstance(value, Scalar)) or value.text:
            return False
        before = takewhile(lambda pair: pair[0] is not name, node.pairs[:50])
        given = [key for key, other in before if not other.is_null]
        last = self._by_name.get(fold(given[-1].text)) if given else None
        return bool(last and _is_text(last.kind))

    def schema(self) -> Schema:
        whole = {"$ref": f"#/definitions/{fold(self.name)}"}
        return any_of(whole, self._by_name[self.short].kind.schema()) if self.short else whole


def _is_text(kind: Kind[Any]) -> bool:
    return isinstance(kind, Text) or (not isinstance(kind, Block) and any(map(_is_text, kind.parts)))
