"""Writes content/parser/weights from content/parser/examples. Run as `python -m tests.commands.train`.

It needs scikit-learn, which `pip install -e ".[train]"` brings.
"""

import hashlib
import re
from collections import Counter

import msgspec

from solo.commands.english.language import parser_file, read_yaml
from solo.commands.english.scorer import Scorer, features, norm
from solo.commands.english.words import words_of

SITUATIONS = ("fight", "scene")
SLACK = 40  # The inverse of the penalty on large weights.
LEAST = 50  # In hundredths. Smaller weights are dropped.


def examples(situation):
    """Each as its label and its words."""
    for file in (situation, "anywhere"):
        for label, lines in read_yaml(f"examples/{file}").items():
            yield from ((label, as_scored(line)) for line in lines.split("|"))


def as_scored(line):
    parts = re.split(r"\b([A-Z]{3,})\b(?:'s)?", line)
    words = [word for at, part in enumerate(parts) for word in ((part,) if at % 2 else words_of(part))]
    return (*'"' * ('"' in line), *words, *"?" * ("?" in line))


def bags(situation):
    return [(label, features(words)) for label, words in examples(situation)]


def digest(labelled):
    text = "\n".join(f"{label}:{','.join(sorted(bag))}" for label, bag in labelled)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def train(labelled):
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    counts = Counter(feature for _, bag in labelled for feature in bag)
    sizes = Counter(label for label, _ in labelled)
    # A pair of words that comes only once teaches little, and there are very many.
    rows = [
        {one: 1 / norm(bag) for one in bag if counts[one] > 1 or " " not in one or one[0] == "="}
        for _, bag in labelled
    ]
    table = DictVectorizer()
    model = LogisticRegression(C=SLACK, fit_intercept=False, max_iter=200)
    # A label with few examples counts for more, and so does a short line, which has little else to go on.
    boosts = [max(1, (60 / sizes[label]) ** 0.7) * max(1, 25 / len(bag)) for label, bag in labelled]
    model.fit(table.fit_transform(rows), [label for label, _ in labelled], sample_weight=boosts)
    weights = {
        feature: " ".join(f"{at} {weight}" for at, weight in enumerate(own) if abs(weight) >= LEAST)
        for feature, own in zip(
            table.feature_names_, (model.coef_.T * 100).round().astype(int).tolist(), strict=True
        )
    }
    return Scorer(
        digest(labelled), tuple(model.classes_.tolist()), {one: own for one, own in weights.items() if own}
    )


def main():
    for situation in SITUATIONS:
        text = msgspec.json.format(msgspec.json.encode(train(bags(situation))), indent=1)
        parser_file(f"weights/{situation}").with_suffix(".json").write_bytes(text + b"\n")


if __name__ == "__main__":
    main()
