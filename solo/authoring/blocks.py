"""A block of declared keys, and what to say of a key that is not one of them."""

import re
from collections.abc import Callable, Iterable
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from solo.authoring.containers import not_a_mapping, repeated
from solo.authoring.faults import Invalid, advice, fold, listed, nearest, ours_for, quoted
from solo.authoring.kinds import TEXT, TITLE, Kind, Schema, Text, any_of
from solo.authoring.nodes import Fields as Fields
from solo.authoring.nodes import Mapping, Node, Scalar
from solo.authoring.reader import Reader

T = TypeVar("T")

_SUGGESTIONS = 300  # Faults, after which unknown keys get no guess: guessing is slow.


class Key(NamedTuple):
    """`field` is the model's name for it, if that differs. `default` words one that the model cannot show."""

    name: str
    kind: Kind[Any]
    doc: str
    required: bool = False
    field: str = ""
    default: str = ""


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
        # Names and titles go into prompts, lists and headings, so those of every block have a limit.
        keys = (k._replace(kind=TITLE) if k.name in ("name", "title") and k.kind is TEXT else k for k in keys)
        self.keys: tuple[Key, ...] = (*(extends.keys if extends else ()), *keys)
        self.parts = tuple(key.kind for key in self.keys)
        self.label = f"[{name}](#{fold(name)})"
        self._has_id = "id" in getattr(model, "__struct_fields__", ())
        self._required = [key for key in self.keys if key.required]
        self._by_name = {name: key for key in self.keys for name in (key.name, fold(key.name))}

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
                repeated(name, seen[key.name], reader, key.kind.if_repeated)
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

    def has(self, key: str) -> bool:
        return fold(key) in self._by_name

    def require(self, keys: Iterable[Key], fields: Fields, reader: Reader) -> None:
        missing = [key for key in keys if (key.field or key.name) not in fields]
        for key in missing:
            if (key.field or key.name) not in fields.nodes and not fields.node.source.doubted:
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
        return [(node.saying(self.short), node)]

    def _unknown(self, name: Scalar, value: Node, node: Node, reader: Reader) -> Key | None:
        """Report a key that is not ours, and return the one that it was likely meant for."""
        reader.dropped.append(value)
        names = [key.name for key in self.keys] + reader.top_keys.get(node.place, [])
        names = list(dict.fromkeys(names)) if len(reader.faults) < _SUGGESTIONS else []
        word = re.split(r":| *[\[{]", name.text)[0]
        meant = nearest(word, names)
        if word and word != name.text and ":" not in name.text:
            fix = f"Put a colon after {quoted(word)}."
        elif ":" in name.text:
            fix = "Put a space after the colon."
        elif value.is_null and self._is_cut_off(name, value, node):
            meant, fix = "", "Inside { } a comma ends a text: put the whole text in quotes."
        elif meant not in ours_for(fold(name.text)) and 0 < len(homes := self._homes(name.text)) <= 2:
            meant, fix = "", f"Put it under {listed(map(quoted, homes))}."
        else:
            fix = advice(name.text, names, f"`solo schema --keys {fold(self.name)}` lists its keys.")
        noun = (self.extends or self).name
        reader.error(
            name, f"{'An' if noun[0] in 'aeiou' else 'A'} {noun} has no key {quoted(name.text)}. {fix}"
        )
        return self._by_name.get(meant)

    def _homes(self, name: str) -> list[str]:
        """The keys of this block whose own blocks have such a key."""
        return [
            key.name
            for key in self.keys
            for inner in ([key.kind] if isinstance(key.kind, Block) else key.kind.parts)
            if isinstance(inner, Block) and inner.has(name)
        ]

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
