"""Everything between fights: scenes, people, tests, rests, heroes who grow, and the oracle."""

from solo.story.flow import TABLE_VERBS, apply, begin, mode, options, perform, step
from solo.story.sheets import make_hero
from solo.story.transfer import adopt, carry_party, with_party

__all__ = [
    "TABLE_VERBS", "adopt", "apply", "begin", "carry_party", "make_hero", "mode", "options", "perform",
    "step", "with_party",
]  # fmt: skip
