"""`rules TOPIC`."""

import re
from collections.abc import Sequence

from solo.combat.core import Context, Ruleset
from solo.errors import Refusal
from solo.model.english import capital, listed, spaced
from solo.narration.manual.books import Topic, book, mark, topics_of
from solo.narration.manual.search import Statement, statements_using
from solo.narration.text import Block, Span, Text, clipped, columns, marked, message, paragraph, sections
from solo.rules import RULESETS

_LISTS = ("conditions", "spells", "items", "feats")
_HOUSE = ("house", "house rules", "switches")
_GAME_MASTER = "game master"


def topics(context: Context) -> list[str]:
    """All that `rules` can be asked about, the main topics first."""
    found = topics_of(context.rules.name)
    aliases = [alias for topic in found.values() for alias in topic.also]
    things = [spaced(id) for ids in _catalogued(context).values() for id in ids]
    return list(dict.fromkeys([*found, *_LISTS, _HOUSE[0], *aliases, *context.rules.switches, *things]))


def rules_page(context: Context, asked: str) -> Text:
    """With no topic, the index. Raises Refusal, with the nearest, for one that there is not."""
    from difflib import get_close_matches  # Kept off the start-up path, as `card` is below.

    wanted = _key(asked)
    if wanted in ("", "index", "topic", "all", _key(context.rules.name)):
        return _index(context)
    names = {_key(name): name for name in topics(context)}
    # These rules may have under "opportunity" what others call "opportunity attack".
    first = _key(asked.split()[0]) if _elsewhere(context, wanted) else ""
    if page := _page(context, wanted) or _page(context, first) or _elsewhere(context, wanted):
        return page
    if found := statements_using(context.rules.name, asked.split()):
        return _extracts(found, context.rules.name)
    begun = [key for key in names if key.startswith(wanted)] if len(wanted) > 2 else []
    slips = get_close_matches(wanted[:40], names, 1, 0.82)
    within = [key for word in asked.split() if (key := _key(word)) in names]
    for guess in (*begun[:1], *slips, *sorted(within, key=lambda key: -len(key))[:1]):
        if page := _page(context, guess):
            return page
    using = topic_using(context, asked.split())
    alike = [using] if using else [names[key] for key in get_close_matches(wanted[:40], names, 3, 0.6)]
    nearest = [f"`rules {name}`" for name in alike]
    guesses = f" Try {listed(nearest, 'or')}." if nearest else ""
    raise Refusal(f'There is no rule about "{clipped(asked, 40)}".{guesses} `rules` lists them all.')


def topic_using(context: Context, words: Sequence[str]) -> str:
    """The topic whose text best fits these words; else ""."""
    return next((one.topic for one in statements_using(context.rules.name, words, least=1)), "")


def _key(name: str) -> str:
    """Case, punctuation and a plural make no difference."""
    return re.sub(r"[\W_]+", "", name.casefold()).removesuffix("s")


def _catalogued(context: Context) -> dict[str, list[str]]:
    return {kind: list(getattr(context.catalog, kind)) for kind in _LISTS}


def _find(rules: str, wanted: str) -> Topic | None:
    found = topics_of(rules)
    named = (topic for id, topic in found.items() if wanted in (_key(id), _key(topic.title)))
    return next(named, None) or next((t for t in found.values() if wanted in map(_key, t.also)), None)


def _page(context: Context, wanted: str) -> Text:
    from solo.narration.display.cards import card

    rules, catalogued = context.rules, _catalogued(context)
    topic = _find(rules.name, wanted)
    switches = [name for name in rules.switches if wanted in (_key(name), *map(_key, _HOUSE))]
    parts = [_topic(topic, rules.name)] if topic else []
    parts += [_list(kind, ids) for kind, ids in catalogued.items() if wanted == _key(kind)]
    parts += [card(context, id) or [] for ids in catalogued.values() for id in ids if wanted == _key(id)][:1]
    parts.append(_switches(rules, list(dict.fromkeys([*switches, *(topic.switches if topic else ())]))))
    if wanted in (_key(_GAME_MASTER), "gm"):
        parts.append(_game_master(rules.name))
    return sections(*parts)


def _statement(origin: str, words: str, rules: str) -> Block:
    return paragraph("- ", *marked(words), " ", ("roll", f"[{mark(origin, rules)}]"), hang=2)


def _topic(topic: Topic, rules: str) -> Text:
    return [paragraph(topic.title, style="heading"), *(_statement(*one, rules) for one in topic.statements)]


def _extracts(found: list[Statement], rules: str) -> Text:
    pages = listed(dict.fromkeys(f"`rules {one.topic}`" for one in found))
    return [*message(f"From {pages}:", "dim"), *(_statement(one.origin, one.text, rules) for one in found)]


def _list(kind: str, ids: list[str]) -> Text:
    return message(f"{capital(kind)}: {', '.join(map(spaced, ids))}. `rules NAME` explains one.")


def _switches(rules: Ruleset, names: list[str]) -> Text:
    text: Text = []
    for name in names:
        switch = rules.switches[name]
        values = f"It can be {listed(switch.values, 'or')}, and here is {rules.house[name]}."
        about = marked(f"House switch `{name}`: {switch.text} {values}")
        text.append(paragraph(*about, hang=2))
    return text


def _game_master(rules: str) -> Text:
    left = [paragraph(f"- {what}: ", *marked(instead), hang=2) for what, instead in book(rules).game_master]
    if not left:
        return message("These rules were written to be played without a game master.")
    return [paragraph("In place of a game master", style="heading"), *left]


def _elsewhere(context: Context, wanted: str) -> Text:
    for name in RULESETS:
        topic = _find(name, wanted)
        if topic or wanted == _key(name):
            note = f"This game plays {context.rules.name}. Under `--rules {name}`:"
            return [*message(note, "dim"), *(_topic(topic, name) if topic else message(book(name).intro))]
    return []


def _index(context: Context) -> Text:
    name = context.rules.name
    more = [kind for kind in (*_LISTS, _HOUSE[0], _GAME_MASTER) if kind not in topics_of(name)]
    rows: list[list[str | Span]] = [
        [("roll", "[source]"), "The published rules say so."],
        [("roll", "[our ruling]"), "They leave it open, and this is how solo settles it."],
        [("roll", "[from ...]"), "Borrowed from another of the rulesets."],
    ]
    return sections(
        [paragraph(f"The {name} rules", style="heading"), *message(book(name).intro)],
        message(f"`rules TOPIC` explains one of: {', '.join([*topics_of(name), *more])}."),
        columns(rows, 1),
    )
