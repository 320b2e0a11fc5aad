"""All that can be typed. docs/parser.md says how a line is read, and how to add a verb.

`parsing.reader.read` turns a line into one of the `readings` and changes nothing; the `executor` acts on it.
"""

from solo.commands.conversation import Conversation, Reply
from solo.commands.memory import Memory, Presentation
from solo.commands.moves import Move, story_line
from solo.commands.readings import Handoff

__all__ = ["Conversation", "Handoff", "Memory", "Move", "Presentation", "Reply", "story_line"]
