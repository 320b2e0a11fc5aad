"""All that can be typed: a forgiving parser, and the conversation that it serves."""

from solo.commands.conversation import Conversation, Reply
from solo.commands.memory import Manner, Memory
from solo.commands.talk import Handoff

__all__ = ["Conversation", "Handoff", "Manner", "Memory", "Reply"]
