# What foes say and do when their nerve is going, and the stances that anyone can take.
phrases:
  morale.shaken.outnumbered:
    - "{subject} {~is} hurt and outnumbered, and {~knows} it."
    - "{subject} {~counts} you, and {~wavers}."
    - "Hurt, and on the smaller side, {subject} {~begins} to waver."
  notice.subdued:
    - "{other} {~pulls} the blow at the last moment."
    - "It would have killed, but {other} {~wants} {subject} alive."
    - "{other} {~stops} just short of finishing {subject}."
