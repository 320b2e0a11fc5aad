"""A game in play: a conversation, its save, and the verbs about that save."""

from solo.game.game import Game

__all__ = ["Game"]
