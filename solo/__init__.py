"""A tabletop adventure for one player, with no game master."""

from typing import TYPE_CHECKING

from solo.errors import SoloError

if TYPE_CHECKING:
    from solo.game import Game

__version__ = "0.2.0"
__all__ = ["Game", "SoloError", "__version__"]


def __getattr__(name: str) -> object:
    # Looked up late, so that `solo roll` does not pay for the whole engine.
    if name == "Game":
        from solo.game import Game

        return Game
    raise AttributeError(f"module 'solo' has no attribute {name!r}")
