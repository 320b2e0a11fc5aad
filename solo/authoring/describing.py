"""The JSON Schema and the reference of keys, both made from the loader's own tables."""

from typing import Any

from msgspec import NODEFAULT
from msgspec.structs import fields

from solo.authoring.blocks import Block, Key
from solo.authoring.creatures import CREATURE
from solo.authoring.encounters import ENCOUNTER
from solo.authoring.faults import fold
from solo.authoring.house import all_switches
from solo.authoring.kinds import Kind, OneOf, Schema, any_of
from solo.authoring.library import LIBRARY, PART_KEYS
from solo.authoring.story import ADVENTURE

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
    definitions = {name: _object(block, block.keys) for name, block in all_blocks().items()}
    parts = [key for key in ADVENTURE.keys if key.name in (*PART_KEYS, "title")]
    hero = {key.name: key for key in (*LIBRARY.keys, *CREATURE.keys)}
    hero_file = _object(CREATURE, tuple(hero.values()))
    for key in LIBRARY.keys:
        if hero[key.name] is not key:
            hero_file["properties"][key.name] = any_of(hero[key.name].kind.schema(), key.kind.schema())
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A solo content file",
        "if": {"required": ["foes"]},
        "then": _object(ENCOUNTER, (*ENCOUNTER.keys, *LIBRARY.keys)),
        "else": {
            "if": {"anyOf": [{"required": [key]} for key in ("hp", "is", "class")]},
            "then": hero_file,
            "else": {
                "anyOf": [
                    _object(ADVENTURE, (*ADVENTURE.keys, *LIBRARY.keys)),
                    _object(LIBRARY, (*LIBRARY.keys, *(key._replace(required=False) for key in parts))),
                    _object(ENCOUNTER, (*ENCOUNTER.keys, *LIBRARY.keys)),
                ]
            },
        },
        "definitions": definitions,
    }


def _object(block: Block[Any], keys: tuple[Key, ...]) -> Schema:
    properties = {}
    for key in keys:
        schema = key.kind.schema()
        # Draft 7 ignores whatever stands beside a $ref.
        properties[key.name] = {
            "description": key.doc,
            **({"allOf": [schema]} if "$ref" in schema else schema),
        }
    required = [key.name for key in keys if key.required]
    return {
        "description": block.doc,
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        **({"required": required} if required else {}),
        "additionalProperties": False,
    }


def reference() -> str:
    blocks = all_blocks()
    sections = [_PREAMBLE, " · ".join(block.label for block in blocks.values()) + "\n"]
    for block in blocks.values():
        rows = [(f"`{key.name}`", key.kind.label, default_of(block, key), key.doc) for key in own_keys(block)]
        table = _table(("key", "value", "default", "meaning"), rows)
        sections.append(f"## {block.name.capitalize()}\n\n{block.doc}\n\n{table}")
    vocabularies = {kind.noun: kind.words for kind in all_kinds() if isinstance(kind, OneOf) and kind.is_long}
    sections.append("## Named values\n\n" + _table(("value", "one of"), _in_code(vocabularies)))
    switches = _in_code({f"`{switch}`": values for switch, values in all_switches().items()})
    sections.append("## House switches\n\n" + _table(("switch", "one of"), switches))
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
    return f"`[{', '.join(default)}]`" if isinstance(default, tuple) else f"`{str(default).lower()}`"


def _in_code(vocabularies: dict[str, tuple[str, ...]]) -> list[tuple[str, ...]]:
    return [(name, ", ".join(f"`{word}`" for word in words)) for name, words in vocabularies.items()]


def _table(head: tuple[str, ...], rows: list[Any]) -> str:
    lines = [head, ("---",) * len(head), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)
