"""Finding a rule by the words that are in it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from solo.narration.manual.books import topics_of

_MOST_FOUND = 3
_NEARLY_AS_GOOD = 0.75
_BY_TOPIC = 0.6  # What a word counts for if it only names the statement's topic.
# What players say, and what the manual says instead.
_OTHER_WORDS = {
    "slow": "double", "difficult": "rough", "back": "rear", "behind": "rear", "fit": "fill", "kill": "falls",
    "die": "falls", "boss": "leader", "provoke": "leaves", "refresh": "rest", "arrow": "shot",
    "shoot": "shot", "flee": "runs", "armour": "armor",
}  # fmt: skip


class Statement(NamedTuple):
    topic: str
    origin: str
    text: str


def _root(word: str) -> str:
    return re.sub(r"(?<=...)(ing|ed|es|e|(?<!s)s)$", "", word)


def _roots(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(_root(word) for text in texts for word in re.findall(r"[a-z]+", text.casefold()))


@cache
def _index(rules: str) -> dict[Statement, dict[str, float]]:
    """What each word counts for in each statement. The rarer, the more."""
    found = {
        Statement(id, origin, text): dict.fromkeys(_roots((id, *topic.also)), _BY_TOPIC)
        | dict.fromkeys(_roots((text,)), 1.0)
        for id, topic in topics_of(rules).items()
        for origin, text in topic.statements
    }
    uses = Counter(root for roots in found.values() for root in roots)
    return {
        statement: {root: share / uses[root] ** 0.5 for root, share in roots.items()}
        for statement, roots in found.items()
    }


def statements_using(rules: str, words: Sequence[str], least: int = 2) -> list[Statement]:
    """The few that best fit the words, each having at least so many of them."""
    others = {_root(said): _root(meant) for said, meant in _OTHER_WORDS.items()}
    scores = {}
    for statement, worth in _index(rules).items():
        fits = [max(worth.get(root, 0), worth.get(others.get(root, ""), 0)) for root in _roots(words)]
        if sum(map(bool, fits)) >= least:
            scores[statement] = sum(sorted(fits))
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_FOUND]
    return [one for one in best if scores[one] >= _NEARLY_AS_GOOD * scores[best[0]]]
