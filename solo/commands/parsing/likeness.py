"""The outcomes of content/parser/fight-lines.yaml, ranked for a line that no verb or row is sure of."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from solo.authoring.caching import cached
from solo.commands.english import intents
from solo.commands.english.intents import Intents
from solo.commands.english.language import (
    Row,
    is_everyday,
    is_of,
    opens_with_verb,
    parser_file,
    read_yaml,
    weighty,
)
from solo.commands.english.patterns import Fit, Match, Matcher, patterns
from solo.commands.english.sentences import Sentence
from solo.commands.english.words import Words
from solo.model.base import Record, from_data

_NAMES = ("FOE", "HERO", "SPELL", "WEAPON", "ITEM", "OBJECT", "SQUARE", "NUMBER", "GROUND", "CLOCK", "RULE")
_TRUST = {  # In each section, by the line's manner.
    "order": {"deeds": 1.0, "talk": 0.85, "table": 0.9, "questions": 0.4},
    "remark": {"deeds": 0.7, "talk": 1.0, "table": 1.4, "questions": 0.7},
    "terse": {"talk": 0.7, "table": 1.0},
    "speech": {"deeds": 0.75, "talk": 1.0, "table": 0.75, "questions": 0.6},
    "question": {"questions": 1.0, "table": 0.6},
    "wondering": {"deeds": 1.0, "questions": 1.0, "table": 0.7},
    "forbidding": {"talk": 0.8, "table": 1.0},
}
_LEAST = 0.15  # Below this, a line is like nothing.
_NO_EXAMPLES = 0.2  # The score of a row whose outcome has none.
_ROW = 0.1  # Added to the score of its outcome; again if it is sure, and if it has more than a name.
_MISMATCH = 0.7  # For an outcome that has no use for the foe who is named, or needs one who is not.
_NEAR = 0.55  # Of the best score, for another outcome to be worth naming.
_SLOT_OR_MARK = re.compile(r"\{archer\} | (at |with )?\{(foe|nearest|gear|weapon)\}.*|[?!]$")


class _Examples(Record, frozen=True):
    outcomes: list[tuple[str, Row]]  # Each with its section.
    intents: Intents


@cache
def _examples() -> _Examples:
    def load() -> _Examples:
        sections = from_data(read_yaml("fight-lines"), dict[str, list[Row]])
        rows = [(section, row) for section, own in sections.items() for row in own]
        lines = [[_words(line) for line in row.like.split("|")] for _, row in rows]
        return _Examples(rows, intents.learn(lines))

    sources = [*map(parser_file, ("fight-lines", "deeds", "words")), Path(intents.__file__)]
    return cached("fight-lines", sources, _Examples, load)


def _words(example: str) -> Words:
    return tuple(word if word in _NAMES else word.casefold() for word in re.findall(r"[\w-]+", example))


def ranked(matcher: Matcher, sentence: Sentence, fitted: list[Match]) -> list[Match]:
    """The best outcome and those that are near it. A row that `fitted` speaks for its own outcome."""
    is_asked = sentence.mood in ("question", "wondering")
    words, slots = matcher.with_names(_NAMES if is_asked else _NAMES[:-2])
    words = words[1:] if '"' in sentence.order and is_of(words, "say") else words  # What is said matters.
    trust = _TRUST[_manner(sentence, bool(fitted), bool(slots))]
    scores = _examples().intents.scores(words)
    found: dict[str, tuple[float, Match]] = {}
    for place, (section, row) in enumerate(_examples().outcomes):
        score = scores[place] * trust.get(section, 0)
        is_aimed = bool(re.search("{(foe|nearest)", row.do))
        is_mismatched = is_aimed != ("foe" in slots) and section in ("deeds", "questions")
        score *= (
            _MISMATCH if section == "deeds" and not row.do else 1
        )  # A wrong refusal is worse than a wrong offer.
        found[_outcome(row)] = score * (_MISMATCH if is_mismatched else 1), Match(row, Fit(False, 0, slots))
    for match in fitted:
        score = found.get(_outcome(match.row), (_NO_EXAMPLES,))[0]
        match = match._replace(fit=match.fit._replace(slots=match.fit.slots | slots))
        found[_outcome(match.row)] = (
            score + _ROW * (1 + match.fit.sure + (match.row.to != match.row.to.upper())),
            match,
        )
    return list(_likeliest(matcher, sorted(found.values(), key=lambda pair: -pair[0])))


def _manner(sentence: Sentence, has_row: bool, has_names: bool) -> str:
    """Its mood, unless it is no order for want of a verb, or says too little to go on."""
    if sentence.mood == "question" and not (has_names or any(map(is_everyday, weighty(sentence.words)))):
        return "terse"
    if sentence.mood != "order":
        return sentence.mood
    if not (has_row or sentence.words[2:]):
        return "terse"
    return "order" if opens_with_verb(sentence.words) else "remark"


def _likeliest(matcher: Matcher, scored: list[tuple[float, Match]]) -> Iterator[Match]:
    least = _LEAST
    for score, (row, fit, _) in scored:
        if score < least:
            return
        if own := matcher.best(patterns(row.to)) if row.like and row.to else Fit(False, 0, {}):
            least = max(least, score * _NEAR)
            yield Match(row, Fit(False, 0, own.slots | fit.slots))


def _outcome(row: Row) -> str:
    return _SLOT_OR_MARK.sub("", row.do.partition(" | ")[0]) or row.say or row.show or row.use
