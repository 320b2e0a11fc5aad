"""The rules as this game plays them: `rules TOPIC`, and the pages under docs/rules/."""

from solo.narration.manual.pages import rules_page, topic_using, topics

__all__ = ["rules_page", "topic_using", "topics"]
