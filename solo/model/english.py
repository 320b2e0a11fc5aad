"""The little English that every layer needs. The rest is in `narration.grammar`."""

from collections.abc import Iterable

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*names] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """ "1 day", "2,000 days". The noun's plural must be a plain `s`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"
