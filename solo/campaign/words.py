"""The words of a season's screens: the `season.` phrases, or an author's own in their place."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

import yaml

from solo.model.english import capital
from solo.model.sheet import Sheet
from solo.paths import content_root

_PLACEHOLDER = re.compile(r"(^|[.!?] )?\{([a-z_]+)\}")


@cache
def stock_words() -> dict[str, list[str]]:
    """Read here, since the narrator's phrasebook is in a layer above this one."""
    text = (content_root() / "phrases" / "season.yaml").read_text(encoding="utf-8")
    words: dict[str, list[str]] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))["phrases"]
    return words


def filled(phrase: str, values: Mapping[str, object]) -> str:
    """A value that opens a sentence gets a capital. No value is read for placeholders of its own."""

    def value(found: re.Match[str]) -> str:
        opening, name = found.groups()
        if name not in values:
            return found[0]
        return str(values[name]) if opening is None else opening + capital(str(values[name]))

    return _PLACEHOLDER.sub(value, phrase)


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines if line)


def is_nameless(sheet: Sheet) -> bool:
    return sheet.name[:1].islower()
