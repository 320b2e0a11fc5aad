"""All that can be typed: a forgiving parser, and the conversation that it serves.

A line goes from `conversation` to `parsing`, which finds its verb in the `vocabulary`. The verbs are in
`fight`, `story` and `anywhere`, and each acts through a `Talk`. One that cannot read its words raises
`Puzzled`, and `guessing` then answers, proposes a command or says what would work.
"""

from solo.commands.context import Handoff
from solo.commands.conversation import Conversation, Reply
from solo.commands.memory import Memory, Presentation
from solo.commands.moves import Move, story_line

__all__ = ["Conversation", "Handoff", "Memory", "Move", "Presentation", "Reply", "story_line"]
