"""Words for what happens outside a fight."""

from solo.narration.story.events import TELLERS
from solo.narration.story.scene_view import conclude, describe_scene

__all__ = ["TELLERS", "conclude", "describe_scene"]
