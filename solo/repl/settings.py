"""`set`, `alias` and their like: the commands that change the player's lasting settings."""

from typing import get_args

from msgspec.structs import replace

from solo.commands.english.nouns import Noun, matches
from solo.commands.english.words import Words, quoted, words_of
from solo.errors import Refusal
from solo.model.english import listed
from solo.model.terms import Reactions
from solo.narration.text import Text, columns, message, sections
from solo.narration.writer import DETAILS
from solo.repl.preferences import Preferences, Switch, Theme

_SETTINGS: dict[str, tuple[tuple[str, ...], str]] = {
    "detail": (DETAILS, "how much the narration says"),
    "reactions": (get_args(Reactions), "when you are asked about reactions and Luck"),
    "theme": (get_args(Theme), "the colours"),
    "reader": (get_args(Switch), "prose in place of drawings, for a screen reader"),
    "paging": (get_args(Switch), "a pause in a reply that is taller than the screen"),
}
_NAMES = [
    Noun("detail", "detail", ("narration",)),
    Noun("reactions", "reactions"),
    Noun("theme", "theme", ("colour", "color", "colours", "colors")),
    Noun("reader", "reader", ("screen-reader",)),
    Noun("paging", "paging", ("pager", "more", "pause")),
]
_SHORTHANDS = {"brief": ("detail", "brief"), "verbose": ("detail", "full")}
_OWN_WORDS = ("set", "settings", "alias", "aliases", "unalias", "quit", "help")


def expanded(line: str, preferences: Preferences) -> str:
    """The line, with a first word that is an alias written out. An alias is not expanded twice."""
    first, _, rest = line.strip().partition(" ")
    meaning = preferences.aliases.get(first.casefold())
    return line if meaning is None else f"{meaning} {rest}".strip()


def obey(line: str, preferences: Preferences) -> tuple[Preferences, Text] | None:
    """The new settings and the reply, or None if this line is the game's. Raises Refusal."""
    first, _, rest = line.strip().partition(" ")
    first, words = first.casefold(), words_of(rest)
    if first in ("set", "settings", "preferences") and not words:
        return preferences, _overview(preferences)
    if first in _SHORTHANDS and not words:
        return _set(preferences, _SHORTHANDS[first][0], _SHORTHANDS[first][1:])
    # Any other `set` may be the story's: "set fire to the hay".
    words = words[1:] if words[:2] == ("screen", "reader") else words
    if first == "set" and len(words[0]) > 3 and (found := matches(words[:1], _NAMES)):
        return _set(preferences, found[0].id, words[1:])
    if first in ("alias", "aliases"):
        return _alias(preferences, rest.strip())
    if first == "unalias":
        return _unalias(preferences, rest.strip().casefold())
    return None


def setting_lines() -> list[str]:
    """The lines that Tab can complete to."""
    changes = [f"set {name} {value}" for name, (values, _) in _SETTINGS.items() for value in values]
    return ["settings", "alias", "unalias", *changes]


def _overview(preferences: Preferences) -> Text:
    rows = [
        (name, getattr(preferences, name), f"{purpose}: {listed(values, 'or')}")
        for name, (values, purpose) in _SETTINGS.items()
    ]
    how = message("`set theme light` changes one for good. `alias aa attack nearest` makes a shorthand.")
    return sections(columns(rows, indent=2), _aliases(preferences), how)


def _set(preferences: Preferences, name: str, words: Words) -> tuple[Preferences, Text]:
    values = _SETTINGS[name][0]
    wanted = tuple(word for word in words if word != "to")
    found = matches(wanted, [Noun(value, value) for value in values])
    if len(found) != 1:
        now = getattr(preferences, name)
        ways = listed([f"`set {name} {value}`" for value in values if value != now], "or")
        raise Refusal(f"The {name} setting is {now}. You can {ways}.")
    changed = replace(preferences, **{name: found[0].id})
    return changed, message(f"The {name} setting is now {found[0].id}.")


def _aliases(preferences: Preferences) -> Text:
    return columns(([("command", name), meaning] for name, meaning in preferences.aliases.items()), indent=2)


def _alias(preferences: Preferences, text: str) -> tuple[Preferences, Text]:
    name, _, meaning = text.replace("=", " ", "=" in "".join(text.split()[:2])).strip().partition(" ")
    name, meaning = name.casefold(), meaning.strip().strip("\"'")
    if not name or not meaning:
        how = message("`alias aa attack nearest` makes `aa` mean that. `unalias aa` forgets it.")
        return preferences, sections(_aliases(preferences), how)
    if name in _OWN_WORDS:
        raise Refusal(f"`{name}` has to keep its meaning. Choose another word.")
    changed = replace(preferences, aliases={**preferences.aliases, name: meaning})
    return changed, message(f"`{name}` now means `{meaning}`.")


def _unalias(preferences: Preferences, name: str) -> tuple[Preferences, Text]:
    if name not in preferences.aliases:
        raise Refusal(f"There is no alias {quoted([name])}. `alias` lists yours.")
    rest = {other: meaning for other, meaning in preferences.aliases.items() if other != name}
    return replace(preferences, aliases=rest), message(f"`{name}` is forgotten.")
