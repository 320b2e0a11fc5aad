"""How likely each label is for a line: a linear model, trained on the lines in content/parser/examples.

A line is a bag of features: its words, their kinds, its pairs of words and how it opens.
"""

import math
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import msgspec

from solo.commands.english.language import base_form, kinds_at, parser_file, slight_words, word_list
from solo.commands.english.words import Words, words_of
from solo.model.base import Record

Ranking = list[tuple[str, float]]

_TERSE = 3  # Words.
_NEGLIGIBLE = 7  # A label this far behind has under a thousandth of the best one's chance.


class Scorer(Record, frozen=True):
    digest: str  # Of all that it was trained from.
    labels: tuple[str, ...]
    weights: dict[str, str]  # Of each feature: pairs of a label's place and a weight in hundredths.

    def ranked(self, wordings: Sequence[Words], barred: Container[str] = ()) -> Ranking:
        """The labels with their probabilities, the likeliest first. Empty if no word of the line is known."""
        bag = set().union(*map(features, wordings))
        if not any(self.knows(word) for words in wordings for word in words if word not in '?"'):
            return []
        scores = [0.0] * len(self.labels)
        for feature in bag:
            for place, weight in _pairs(self.weights.get(feature, "")).items():
                scores[place] += weight
        pairs = [one for one in zip(scores, self.labels, strict=True) if one[1] not in barred]
        best, scale = max(pairs)[0], 100 * norm(bag)
        likely = [one for one in pairs if one[0] > best - _NEGLIGIBLE * scale]
        odds = {label: math.exp((score - best) / scale) for score, label in sorted(likely, reverse=True)}
        total = sum(odds.values())
        return [(label, one / total) for label, one in odds.items()]

    def knows(self, word: str) -> bool:
        return stem(word) in self.weights or any(kinds_at((word,), 0))

    def speaks_for(self, label: str, word: str) -> bool:
        weights = _pairs(self.weights.get(stem(word), ""))
        return label in self.labels and weights.get(self.labels.index(label), 0) > 0


@lru_cache(maxsize=4096)
def _pairs(weights: str) -> dict[int, int]:
    numbers = map(int, weights.split())
    return dict(zip(numbers, numbers, strict=True))


@cache
def scorer(situation: str) -> Scorer:
    """That for a "fight" or a "scene"."""
    path = parser_file(f"weights/{situation}").with_suffix(".json")
    return msgspec.json.decode(path.read_bytes(), type=Scorer)


@lru_cache(maxsize=512)
def ranked_text(situation: str, text: str) -> Ranking:
    """For an author's words, such as those of a choice."""
    return scorer(situation).ranked([words_of(text)])


def features(words: Words) -> set[str]:
    """Capitals stand for names, and `?` and `"` for those marks."""
    said = [stem(word) for word in words if word not in word_list("unscored")]
    found = {"", *said, *(f"{one} {two}" for one, two in pairwise(("^", *said, "$")))}
    head = next((at for at, word in enumerate(words) if word not in slight_words() and word != '"'), 0)
    for at, word in enumerate(words):
        kinds = [f"~{kind}" for kind, _ in kinds_at(words, at)]
        found.update(kinds, (f"!{one}" for one in (*kinds, stem(word)) if at == head))
    return found if said[_TERSE:] else found | {f"={' '.join(said)}"}


def norm(bag: set[str]) -> float:
    """What a line's scores are divided by, so that a long line is not surer for being long."""
    return math.sqrt(len(bag))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    base = base_form(word)
    return base.removesuffix("s") if base == word and word[3:] and word not in slight_words() else base
