"""Which of several outcomes a line is most like, given plain examples of each.

A line is a bag of features: its words, their kinds, its first verb and its pairs of words, each weighted by
how few examples have it. An outcome's score is the cosine between the line and the sum of its examples.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from solo.commands.english.language import base_form, kinds_at, slight_words
from solo.commands.english.words import Words
from solo.model.base import Record

_SAME = {
    "him": "FOE", "them": "FOE", "em": "FOE", "he": "FOE", "she": "FOE", "they": "FOE",
    "my": "his", "her": "his", "our": "his", "their": "his", "its": "his", "we": "i", "us": "me",
    "whats": "what", "wheres": "where", "whos": "who", "are": "is", "am": "is", "does": "do", "has": "have",
    "himself": "myself", "herself": "myself",
}  # fmt: skip
_KIND, _PAIR = 1.1, 0.6  # Beside a word's 1.


class Intents(Record, frozen=True):
    rarity: dict[str, float]
    weights: dict[str, list[tuple[int, float]]]  # Of each feature, in the outcomes that have it.

    def scores(self, words: Words) -> dict[int, float]:
        """From 0 to 1, by the outcome's place. A word that no example has lowers them all."""
        unknown = max(self.rarity.values()) / 2
        line = {one: weight * self.rarity.get(one, unknown) for one, weight in _features(words).items()}
        scores: dict[int, float] = defaultdict(float)
        for feature, weight in _unit(line).items():
            for outcome, theirs in self.weights.get(feature, ()):
                scores[outcome] += weight * theirs
        return scores


def learn(examples: Sequence[Sequence[Words]]) -> Intents:
    bags = [[_features(line) for line in lines] for lines in examples]
    counts = Counter(feature for own in bags for bag in own for feature in bag)
    rarity = {one: round(math.log(sum(map(len, bags)) / count), 2) for one, count in counts.items()}
    weights = defaultdict(list)
    for outcome, own in enumerate(bags):
        total: dict[str, float] = defaultdict(float)
        for bag in own:
            for feature, weight in _unit({one: weight * rarity[one] for one, weight in bag.items()}).items():
                total[feature] += weight
        for feature, weight in _unit(total).items():
            weights[feature].append((outcome, round(weight, 3)))
    return Intents(rarity, dict(weights))


def _features(words: Words) -> dict[str, float]:
    """Capitals are names, which stand as they are."""
    said = [_SAME.get(word) or _stem(word) for word in words if word not in ("the", "a", "an", "some")]
    found = dict.fromkeys(said, 1.0) | {f"{one} {two}": _PAIR for one, two in pairwise(("^", *said))}
    head = next((at for at, word in enumerate(words) if word not in slight_words()), None)
    for at, word in enumerate(words):
        kinds = [f"~{kind}" for kind, _ in kinds_at(words, at)]
        share = 1 / math.sqrt(len(kinds) or 1)
        found |= dict.fromkeys(kinds, _KIND * share)
        if at == head:
            found |= {f"!{kind}": share for kind in kinds} | {f"!{_stem(word)}": 1.0}
    return found


def _stem(word: str) -> str:
    base = base_form(word)
    return base.removesuffix("s") if base == word and word[3:] and word not in slight_words() else base


def _unit(vector: dict[str, float]) -> dict[str, float]:
    length = math.hypot(*vector.values()) or 1
    return {feature: weight / length for feature, weight in vector.items()}
