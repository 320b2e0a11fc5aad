"""A game in play: a conversation, its save, and the verbs about that save."""

from solo.game.game import Game
from solo.game.open_game import OpenGame

__all__ = ["Game", "OpenGame"]
