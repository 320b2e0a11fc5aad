"""The one interpreter of effects, for play, `sim` and `playtest`. Each key is a class in `keys`."""

from solo.story.effects.interpreter import carry_out, may_repeat, run
from solo.story.effects.keys.holdings import change_coins
from solo.story.effects.registry import KEYS, gains, reads, writes

__all__ = ["KEYS", "carry_out", "change_coins", "gains", "may_repeat", "reads", "run", "writes"]
