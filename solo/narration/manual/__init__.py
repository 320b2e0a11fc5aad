"""The rules as this game plays them: `rules TOPIC`."""

from solo.narration.manual.pages import rules_page, topic_using, topics
from solo.narration.manual.search import statements_using

__all__ = ["rules_page", "statements_using", "topic_using", "topics"]
