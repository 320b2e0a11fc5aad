"""The little English that every layer needs. The rest is in `narration.grammar`."""

from collections.abc import Iterable


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
