"""Words for what happens outside a fight."""

from solo.narration.story.happenings import TELLERS
from solo.narration.story.prospect import conclude, scene_view

__all__ = ["TELLERS", "conclude", "scene_view"]
