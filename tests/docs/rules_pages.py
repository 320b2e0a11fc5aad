"""The pages under docs/rules/, made from the manual that `rules` reads."""

from collections.abc import Iterable, Sequence
from textwrap import fill

from solo.authoring import stock_catalog
from solo.model.english import capital, spaced
from solo.narration.manual.books import COMMON, RULING, Topic, book, own_topics
from solo.rules import RULESETS

_NOTICE = "<!-- Made from content/manual/{}.yaml by `python -m tests.docs.regenerate`. -->"
_MARKS = (
    "**[S]** the published rules state it. **[R]** they leave it open, and this is our ruling. "
    "**[B]** it is borrowed from the ruleset named."
)
_COMMON_MARKS = (
    "**[S squad]** and **[S facing]** name the published rules that state it; the other rulesets borrow it. "
    "**[R]** is our ruling."
)


def pages() -> dict[str, str]:
    """By path."""
    return {f"docs/rules/{name}.md": "\n\n".join(_page(name)) + "\n" for name in (COMMON, *RULESETS)}


def _page(name: str) -> list[str]:
    own = book(name)
    parts = [_NOTICE.format(name), f"# {own.title}", _wrapped(own.intro)]
    if name == COMMON:
        links = ", ".join(f"[{rules}]({rules}.md)" for rules in RULESETS)
        parts += [f"What each does differently: {links}.", _wrapped(_COMMON_MARKS)]
        return parts + [_topic(topic, name) for topic in own.topics.values()] + _catalog()
    parts += [f"Play it with `--rules {name}`. The [common ground](common.md) holds too.", _wrapped(_MARKS)]
    parts += [_topic(topic, name) for topic in own_topics(name).values()]
    switches = [
        (f"`{id}`", ", ".join(f"`{value}`" for value in switch.values), switch.text)
        for id, switch in RULESETS[name].switches.items()
    ]
    parts += [
        "## House switches",
        "Set one with `--house SWITCH=VALUE`, or under `house` in a file. The first value is the default.",
        _table(("switch", "values", "what it does"), switches),
    ]
    if own.game_master:
        parts += [
            "## In place of a game master",
            _table(("left to a game master", "what solo does"), own.game_master),
        ]
    return parts


def _topic(topic: Topic, rules: str) -> str:
    lines = [_wrapped(f"- **[{_mark(origin, rules)}]** {words}", "  ") for origin, words in topic.statements]
    return "\n".join([f"## {topic.title}", "", *lines])


def _mark(origin: str, rules: str) -> str:
    if origin in (RULING, rules):
        return "R" if origin == RULING else "S"
    return f"{'S' if rules == COMMON else 'B'} {origin}"


def _catalog() -> list[str]:
    catalog = stock_catalog()
    conditions = [
        (capital(spaced(id)), condition.kind, str(condition.turns or ""), condition.text)
        for id, condition in catalog.conditions.items()
    ]
    feats = [(capital(spaced(id)), feat.text) for id, feat in catalog.feats.items()]
    return [
        "## Conditions and statuses",
        "Turns are the bearer's own. In play, `rules NAME` explains any condition, feat, spell or item.",
        _table(("name", "kind", "turns", "effect"), conditions),
        "## Feats",
        _table(("name", "effect"), feats),
    ]


def _wrapped(text: str, indent: str = "") -> str:
    return fill(text, 110, subsequent_indent=indent, break_on_hyphens=False)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
