"""What the player may know of a fight or a scene, as plain structs. Every front end draws these."""

from solo.views.clocks import clock_views, open_clocks
from solo.views.creatures import creature_view, is_hidden, players_turn, visible
from solo.views.fight import fight_view
from solo.views.labels import labels
from solo.views.scene import scene_view

__all__ = [
    "clock_views", "creature_view", "fight_view", "is_hidden", "labels", "open_clocks", "players_turn",
    "scene_view", "visible",
]  # fmt: skip
