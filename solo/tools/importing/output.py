"""What an importer makes, and its layout as YAML."""

import textwrap
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

import yaml

from solo.errors import UsageError
from solo.tools.importing.source import Json, slug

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
    lines = textwrap.wrap(imported.caveat, WIDTH, initial_indent="# ", subsequent_indent="# ")
    lines += [
        *_comments(imported.losses.get("", []), ""),
        _dump(imported.head, WIDTH),
        f"{imported.section}:",
    ]
    for id, entry in imported.entries.items():
        lines += _comments(imported.losses.get(id, []), "  ")
        lines.append(textwrap.indent(_dump({id: entry}, WIDTH - 2), "  "))
    return "\n".join(lines)


def _comments(losses: list[str], indent: str) -> Iterator[str]:
    if losses:
        yield f"{indent}# Not carried over as it was:"
    for loss in losses:
        yield from textwrap.wrap(
            loss, WIDTH, initial_indent=f"{indent}# - ", subsequent_indent=f"{indent}#   "
        )


def _dump(value: Json, width: int) -> str:
    return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)


class _Dumper(yaml.SafeDumper):
    """Lays a file out as a person would: short things on one line, maps as blocks, and no aliases."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_data(self, data: Any) -> yaml.Node:
        node: yaml.Node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = _fits_a_line(data)
        elif isinstance(data, str) and "\n" in data:
            return yaml.ScalarNode(node.tag, data, style="|")
        return node

    def serialize(self, node: yaml.Node) -> None:
        # The top two levels are an id and its keys, which read best one to a line.
        for top in (node, *(value for _, value in node.value)):
            if isinstance(top, yaml.MappingNode):
                top.flow_style = False
        super().serialize(node)


def _fits_a_line(data: Json | list[Any]) -> bool:
    values = data.values() if isinstance(data, dict) else data
    written = str(data).replace("'", "")
    return len(written) <= 74 and "\\n" not in written and not any(isinstance(v, dict) for v in values)
