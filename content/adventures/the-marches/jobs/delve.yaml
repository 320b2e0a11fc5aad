edition: 2
jobs:
  delve:
    pay: 40
    finds: 100
    dangers: [fair, fair, hard]
    delve:
      clock: noise
      # Each has a short way that is guarded, a long one that is not, and something worth turning aside for.
      plans:
        - |
          G-F-L
          | | |
          .-H-.
          |
          T
        - |2
            T H
            | |
          G-.-.
          |   |
          F-T-L
        - |2
          T-.-.
            | |
          H-G L
            | |
            F-T
        - |
          G-.-T
          | |
          F-.-L
          |   |
          T-H-F
    fight: {ground: crypt, strength: 115}
    choices:
      surprise: {text: They have not heard you. Fall on them, if: not noise.full, surprise: foes, result: fight}
    tales:
      armoury:
        title: Reach the old armoury under {place}
        at: [deep, old]
        threat: they get there first
        ignored: '{Faction} have been seen in very old helmets.'
        text: The last door has been opened from the other side. {Faction} are here before you, trying things on.
        done: Most of it is rust in the shape of a sword. One thing is not.
        failed: They come up behind you, clanking.
      tunnel:
        title: Follow the tunnel from {place}
        at: [deep, old, village]
        ground: mine
        threat: the digging goes on
        ignored: The cellars of {home} have a draught that they did not have.
        text: It goes toward {home}, dead straight. At the far end {faction} are having their dinner on the props.
        done: You knock out one prop, and walk, and then run.
        failed: You can hear the picks start again before you reach the top.
      tomb:
        title: Shut the tomb under {place}
        at: [deep, old]
        foes: [skeleton, skeleton-archer, ghoul, wight]
        threat: what is in it gets out
        ignored: Something from under {place} has been trying door handles.
        text: '{Faction} broke in for the gold and left in a hurry, by the look of the boots. The household is up, and has been counting the spoons.'
        done: You put the lid back, and a rock on the lid. There is something on the floor that nobody will miss.
        failed: You shut the outer door, which opens from the inside.
      shelter:
        title: Find those who hid under {place}
        at: [deep, old, village]
        ground: cave
        threat: their water runs out
        ignored: The knocking under {place} has stopped.
        text: Thirty people came down here to be safe, and barred a door. {Faction} have been outside it for six days, and are in no hurry.
        done: They will not open until you have named the landlord's dog. Twenty-seven come up. They ask you to leave the door as it is.
        failed: You can hear them through the rock for some of the way back. They think that you are still coming.
      spring:
        title: Free the spring under {place}
        at: [deep, old, village]
        ground: spring
        threat: the town's wells drop
        ignored: The buckets in {home} are coming up with more rope than water.
        text: Every well in {home} starts here, in a crack that you could stop with a hat. {Faction} have used a mattress.
        done: It coughs, and runs. There is a heap of old offerings in the basin, and the spring has no pockets.
        failed: The town will be carrying water from the river.
      cache:
        title: Find their hoard under {place}
        at: [deep, old, village]
        ground: storeroom
        threat: it is carted off and sold
        ignored: Eight carts left {place} by night. There is a christening mug for sale in the next kingdom, with a name that you know.
        text: It is all here, sorted into heaps. Kettles, clocks, wedding rings. The rings have been threaded on a string, and the string is a yard long.
        done:
          say: Nobody has a list of what was taken.
          choices:
            return: {text: Lay it all out in the market for people to claim, add: mercy, say: Most of it has gone by dusk. The string is hardly any shorter.}
            keep: {text: Keep the rings, coins: 40 + 5 * level, add: {mercy: -1}, let: {kept-rings: day}, say: They go by weight.}
        failed: It is gone by the time that you could go back, down to the string.
      vestry:
        title: Burn the roll under {place}
        if: against == 'late'
        at: [deep, old, village]
        threat: more names are called
        ignored: Mother Sexton has got as far as the letter M.
        text: They cannot get up until they are called. The burial roll is on a lectern at the far end, and somebody has been ticking it.
        done: It is the only place where some of them were ever written down. You read out as many as you can before it catches.
        failed: Behind you a voice goes on, in alphabetical order.
      customs:
        title: Close the customs under {place}
        if: against == 'underfoot'
        at: [deep, old, village]
        ground: mine
        threat: duty is charged on roots
        ignored: The carrots round {place} have been impounded, from below.
        text: A striped pole lies across the tunnel. "Purpose of visit?" says a voice. You say. There is a pause. "Length of stay?"
        done: You take the stamp. Without it, nothing down here can go on.
        failed: You are deported, upward.
