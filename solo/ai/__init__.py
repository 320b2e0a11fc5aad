"""How the foes think. The AI picks among legal commands, and never changes the state itself.

A creature first says what it has to (`talking`) and sees to what is `urgent`: get up, get free, run if its
nerve has gone. Then its zone says where it wants to be (`zones`), and its level how well it picks what to do.

- `naive` takes the nearest enemy.
- `tactical` rates all that is open to it (`choices`) in hit points (`worth`), from the same exact odds that
  the player is shown, and takes the best. With nothing to take, it is `advancing` or `waiting`.
- `cunning` takes from the same choices, with a truer worth of things, and weighs the enemy's next turn.

What authors write is read as data: `consequences` foresees their effects and triggers, and `goals` finds what
a fight's `win` and `lose` ask for.

A plan is a few commands. When they run out, or the dice overtake them, the AI is asked again, so it keeps
no memory and a saved game needs none. It never touches the rules' dice, and its effort is bounded by counts.
"""

from solo.ai.advice import hint, intent, sets_off
from solo.ai.autopilot import Autopilot

__all__ = ["Autopilot", "hint", "intent", "sets_off"]
