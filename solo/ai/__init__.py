"""How the foes think. The AI picks among legal commands, and never changes the state itself.

A creature first follows its `instincts`: get up, get free, run if its nerve has gone. Then its zone
says where it wants to be (`zones`), and its level says how well it picks what to do there.

- `naive` takes the nearest enemy.
- `tactical` rates every blow, spell and item open to it (`choices`) in hit points (`worth`), from the
  same exact odds that the player is shown, and takes the best. With none, it is `advancing`; and where
  counters are deadly it weighs `countering` too.
- `cunning` tries each way of spending its turn (`gambits`) in a `forecast` of the next two rounds, its
  friends' part and the reply included.

A plan is a few commands. When they run out, or the dice overtake them, the AI is asked again, so it keeps
no memory and a saved game needs none. It never touches the rules' dice, and its effort is bounded by counts.
"""

from solo.ai.advice import hint, intent
from solo.ai.autopilot import Autopilot

__all__ = ["Autopilot", "hint", "intent"]
