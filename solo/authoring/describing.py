"""The JSON Schema and the reference of keys, both made from the loader's own tables."""

import json
from collections.abc import Iterable
from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import fields

from solo.authoring.blocks import Block, Key
from solo.authoring.creatures import CREATURE
from solo.authoring.encounters import ENCOUNTER
from solo.authoring.faults import fold
from solo.authoring.house import SWITCHES
from solo.authoring.kinds import Kind, OneOf, Schema, any_of
from solo.authoring.library import LIBRARY
from solo.authoring.story.adventures import ADVENTURE

_PREAMBLE = """\
# Reference of keys

Every key of a content file. `solo schema --reference` makes this page from the loader's own tables, and
`solo schema --keys NAME` prints one of them. [Authoring](authoring.md) is the place to start.

Keys and names ignore letter case, and take `-`, `_` or a space alike. One value will do for a list, and
`a, b` for a list of names. A key with no value is as good as left out. Distances are in squares, unless
written as `30 feet`.
"""


def all_kinds() -> list[Kind[Any]]:
    """Each kind once, in the order of first use."""
    found: dict[Kind[Any], None] = dict.fromkeys((ENCOUNTER, ADVENTURE, LIBRARY, CREATURE))

    def visit(kind: Kind[Any]) -> None:
        fresh = [part for part in dict.fromkeys(kind.parts) if part not in found]
        found.update(dict.fromkeys(fresh))
        for part in fresh:
            visit(part)

    for root in list(found):
        visit(root)
    return list(found)


def all_blocks() -> dict[str, Block[Any]]:
    return {fold(kind.name): kind for kind in all_kinds() if isinstance(kind, Block)}


def json_schema() -> Schema:
    """It knows each key by its usual spelling, though the loader takes others."""
    blocks = all_blocks()
    homes: dict[Key, str] = {}
    definitions = {name: _object(block, block.keys, homes, name) for name, block in blocks.items()}

    def file_of(block: Block[Any], keys: Iterable[Key]) -> Schema:
        return _object(block, (*LIBRARY.keys, *keys), homes)

    # Its scenes may all be in included files, and those may hold nothing but definitions.
    adventure = file_of(ADVENTURE, ADVENTURE.keys)
    del adventure["required"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A solo content file",
        "if": {"required": ["foes"]},
        "then": file_of(ENCOUNTER, ENCOUNTER.keys),
        "else": {
            "if": {"anyOf": [{"required": [key]} for key in ("hp", "is", "class")]},
            "then": file_of(CREATURE, CREATURE.keys),
            "else": {"anyOf": [adventure, {"$ref": "#/then"}]},
        },
        "definitions": definitions,
    }


def _object(block: Block[Any], keys: Iterable[Key], homes: dict[Key, str], name: str = "") -> Schema:
    """A key is spelt out once, in the first definition that has it, and `homes` notes where."""
    properties, required = {}, []
    for key in keys:
        if key in homes:
            properties[key.name] = {"$ref": homes[key]}
        else:
            # Draft 7 ignores whatever stands beside a $ref.
            schema = key.kind.schema()
            properties[key.name] = {
                "description": key.doc,
                **(any_of(schema) if "$ref" in schema else schema),
            }
            homes.update({key: f"#/definitions/{name}/properties/{key.name}"} if name else {})
        required += [key.name] * key.required
    return {
        "description": block.doc,
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        **({"required": required} if required else {}),
        "additionalProperties": False,
    }


def schema_text(value: Any, depth: int = 0) -> str:
    """As JSON, with one key of a content file to a line."""
    if not isinstance(value, dict) or depth > 3:
        return json.dumps(value)
    indent = "\n" + "  " * depth
    pairs = (f"{indent}  {json.dumps(key)}: {schema_text(inner, depth + 1)}" for key, inner in value.items())
    return "{" + ",".join(pairs) + indent + "}"


def reference() -> str:
    blocks = all_blocks()
    sections = [_PREAMBLE, " · ".join(block.label for block in blocks.values()) + "\n"]
    for block in blocks.values():
        rows = [(f"`{key.name}`", key.kind.label, default_of(block, key), key.doc) for key in own_keys(block)]
        table = _table(("key", "value", "default", "meaning"), rows)
        sections.append(f"## {block.name.capitalize()}\n\n{block.doc}\n\n{table}")
    vocabularies = {
        kind.noun: _in_code(kind.words) for kind in all_kinds() if isinstance(kind, OneOf) and kind.is_long
    }
    sections.append("## Named values\n\n" + _table(("value", "one of"), list(vocabularies.items())))
    switches = [(f"`{name}`", _in_code(values), text) for name, (text, values) in SWITCHES.items()]
    sections.append(
        "## House switches\n\n" + _table(("switch", "values, the default first", "meaning"), switches)
    )
    return "\n".join(sections)


def own_keys(block: Block[Any]) -> list[Key]:
    """Its keys, less those of a block that it only adds to."""
    return [key for key in block.keys if not (block.extends and key in block.extends.keys)]


def default_of(block: Block[Any], key: Key) -> str:
    if key.required or key.default:
        return key.default or "required"
    model: Any = block.model
    defaults = (
        {field.name: field.default for field in fields(model)} if hasattr(model, "__struct_fields__") else {}
    )
    default = defaults.get(key.field or key.name)
    if default is NODEFAULT or default in (None, "", ()):
        return ""
    return (
        f"`[{', '.join(map(str, default))}]`" if isinstance(default, tuple) else f"`{str(default).lower()}`"
    )


def _in_code(words: tuple[str, ...]) -> str:
    return ", ".join(f"`{word}`" for word in words)


def _table(head: tuple[str, ...], rows: list[Any]) -> str:
    lines = [head, ("---",) * len(head), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)
