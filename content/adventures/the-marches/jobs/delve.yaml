edition: 2
jobs:
  delve:
    pay: 55
    finds: 100
    dangers: [fair, fair, hard]
    before: [threshold, passage, guardroom]
    fight: {ground: crypt, strength: 90}
    tales:
      armoury:
        title: Reach the old armoury under {place}
        at: [deep, old]
        threat: they get there first
        ignored: '{Faction} have been seen in very old helmets.'
        text: The last door has been opened from the other side. {Faction} are here before you, trying things on.
        done: Most of it is rust in the shape of a sword. One thing is not.
      tunnel:
        title: Find where the tunnel from {place} goes
        at: [deep, old, village]
        ground: mine
        threat: the digging goes on
        ignored: The cellars of {home} have a draught that they did not have.
        text: It goes toward {home}, dead straight. At the far end {faction} are having their dinner on the props.
        done: You knock out one prop, and walk, and then run.
      tomb:
        title: Shut the tomb under {place}
        at: [deep, old]
        foes: [skeleton, skeleton-archer, ghoul, wight]
        threat: what is in it gets out
        ignored: Something from under {place} has been trying door handles.
        text: '{Faction} broke in for the gold and left in a hurry, by the look of the boots. The household is up, and has been counting the spoons.'
        done: You put the lid back, and a rock on the lid. There is something on the floor that nobody will miss.
