"""What the riposte rules keep on a creature."""

from solo.model.creature import Own

FALLS = Own("falls", 0, lasting=True)
RECOVERIES_USED = Own("recoveries_used", 0, lasting=True)
OUT_FOR = Own("out_for", 0, lasting=True)  # Hours until it wakes unaided.
UNLOADED = Own("unloaded", False)
READIED = Own[tuple[str, ...]]("readied", ())  # The trigger, and the deed.
