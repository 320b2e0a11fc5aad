"""The old home of these functions, until their callers import them from `solo.views`."""

from solo.views import is_hidden, open_clocks, players_turn, visible

__all__ = ["is_hidden", "open_clocks", "players_turn", "visible"]
