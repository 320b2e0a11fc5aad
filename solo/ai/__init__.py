"""How the foes think. The AI picks among legal commands, and never changes the state itself."""

from solo.ai.advice import hint, intent
from solo.ai.autopilot import Autopilot

__all__ = ["Autopilot", "hint", "intent"]
