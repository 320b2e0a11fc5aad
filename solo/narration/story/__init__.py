"""Words for what happens outside a fight."""

from solo.narration.story import chronicle, events
from solo.narration.story.scene_view import conclude, describe_scene

TELLERS = events.TELLERS | chronicle.TELLERS

__all__ = ["TELLERS", "conclude", "describe_scene"]
