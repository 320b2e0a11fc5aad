"""The manual's files: one for the common ground, and one for each ruleset. Read only when asked for."""

from functools import cache

from msgspec.structs import replace

from solo.model.base import Record, from_data
from solo.paths import content_root
from solo.rules import RULESETS

COMMON = "common"
RULING = "ruling"


class Topic(Record, frozen=True):
    """Each of `rules` is one statement, keyed by the ruleset whose source states it or by "ruling"."""

    rules: tuple[dict[str, str], ...]
    title: str = ""  # None if it only adds to a topic of the common ground.
    also: tuple[str, ...] = ()
    switches: tuple[str, ...] = ()

    @property
    def statements(self) -> list[tuple[str, str]]:
        return [statement for rule in self.rules for statement in rule.items()]


class Book(Record, frozen=True):
    title: str
    intro: str
    topics: dict[str, Topic]
    borrows: dict[str, tuple[str, ...]] = {}  # Whole topics, by the ruleset that they come from.
    game_master: tuple[tuple[str, str], ...] = ()  # What the source leaves to one, and what solo has instead.


@cache
def book(name: str) -> Book:
    import yaml  # Slow to import, and most games never open the manual.

    path = content_root() / "manual" / f"{COMMON}.yaml" if name == COMMON else RULESETS[name].manual
    text = path.read_text(encoding="utf-8")
    return from_data(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), Book)


def own_topics(rules: str) -> dict[str, Topic]:
    """What a ruleset has beyond the common ground, or adds to it."""
    own, common = book(rules), book(COMMON).topics
    borrowed = {id: book(lender).topics[id] for lender, ids in own.borrows.items() for id in ids}
    return {
        id: replace(topic, title=topic.title or common[id].title)
        for id, topic in (own.topics | borrowed).items()
    }


@cache
def topics_of(rules: str) -> dict[str, Topic]:
    """All that holds under a ruleset."""
    found = own_topics(rules)
    for id, shared in book(COMMON).topics.items():
        own = found.get(id, Topic(()))
        found[id] = Topic(shared.rules + own.rules, shared.title, shared.also + own.also, own.switches)
    return found


def mark(origin: str, rules: str) -> str:
    """How a statement stands under these rules."""
    return "our ruling" if origin == RULING else "source" if origin == rules else f"from {origin}"
