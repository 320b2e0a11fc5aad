"""What an importer makes, and its layout as YAML."""

import re
import textwrap
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

import yaml

from solo.errors import UsageError
from solo.tools.importing.source import Json, slug, text

WIDTH = 100


class Imported(NamedTuple):
    """`entries` go under the key `section`, after the keys of `head`.

    `losses` holds what could not be carried over, by entry; those under "" are of the whole file.
    """

    head: Json
    section: str
    entries: dict[str, Json]
    losses: dict[str, list[str]]
    caveat: str = ""  # What whoever uses the file should know first.


def pick(only: list[str], names: dict[str, set[str]]) -> list[str]:
    """The ids that `--only` asks for, in the source's order. `names` has all that each id answers to."""
    known = sorted({name for aliases in names.values() for name in aliases})
    wanted = {slug(name) for name in only}
    for name in only:
        if slug(name) not in known:
            near = get_close_matches(slug(name), known, n=3) or list(names)[:3]
            raise UsageError(f"--only: the file has no {name!r}. Did you mean {' or '.join(near)}?")
    return [id for id, aliases in names.items() if not only or aliases & wanted]


def as_yaml(imported: Imported) -> str:
    return _heading(imported, imported.head) + _section(imported.section, _entries(imported))


def as_files(imported: Imported, name: str, limit: int) -> dict[str, str]:
    """By file name, the main one first. Definitions that are too many for one file go in parts."""
    entries = _entries(imported)
    whole = _heading(imported, imported.head) + _section(imported.section, entries)
    size = len(whole.encode())
    if size <= limit or imported.section not in ("creatures", "tables"):
        return {name: whole}
    each = -(-len(entries) // (2 * size // limit + 1))
    parts = {
        f"{name.rpartition('.')[0] or name}-{count}.yaml": _section(imported.section, entries[at : at + each])
        for count, at in enumerate(range(0, len(entries), each), 1)
    }
    return {name: _heading(imported, imported.head | {"include": list(parts)}), **parts}


def _heading(imported: Imported, head: Json) -> str:
    caveat = textwrap.wrap(imported.caveat, WIDTH, initial_indent="# ", subsequent_indent="# ")
    return "\n".join([*caveat, *_comments(imported.losses.get("", []), ""), _dump(head, WIDTH)])


def _section(key: str, entries: list[str]) -> str:
    return "\n".join([f"\n{key}:", *entries])


def _entries(imported: Imported) -> list[str]:
    return [
        "\n".join(
            [
                *_comments(imported.losses.get(id, []), "  "),
                textwrap.indent(_dump({id: entry}, WIDTH - 2), "  "),
            ]
        )
        for id, entry in imported.entries.items()
    ]


def _comments(losses: list[str], indent: str) -> Iterator[str]:
    if losses:
        yield f"{indent}# Not carried over as it was:"
    for loss in losses:
        lines = re.findall(rf"(\S.{{0,{WIDTH - 8}}}|\S+)(?: +|$)", text(loss))
        yield f"{indent}# - " + f"\n{indent}#   ".join(lines)


def _dump(value: Json, width: int) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """Lays a file out as a person would: short things on one line, maps as blocks, and no aliases."""

    depth = 0

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        self.depth += 1
        node: yaml.Node = super().represent_data(data)
        self.depth -= 1
        if isinstance(node, yaml.CollectionNode):
            # The top two levels are an id and its keys, which read best one to a line.
            node.flow_style = (self.depth > 1 or isinstance(data, list)) and _fits_a_line(data)
        elif isinstance(data, str) and "\n" in data:
            return yaml.ScalarNode(node.tag, data, style="|")
        return node


def _fits_a_line(data: Json | list[Any]) -> bool:
    values = data.values() if isinstance(data, dict) else data
    written = str(data).replace("'", "")
    return len(written) <= 74 and "\\n" not in written and not any(isinstance(v, dict) for v in values)
