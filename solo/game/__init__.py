"""A game in play: a conversation, its save, and the verbs about that save."""

from solo.game.game import Game
from solo.game.sitting import Sitting

__all__ = ["Game", "Sitting"]
