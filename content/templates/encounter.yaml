# One fight. Only `foes` is required; `solo schema --keys encounter` lists the rest.
edition: 2
title: The Orchard
intro: >
  Someone has been at the apples, and they have brought a dog.

party: [brea, wick]

# The top left square is a1. @ is where a hero starts, and a digit where a foe does.
# . floor   # wall   , rough   ~ water   o low cover   + door   > exit
map: |
  ############
  >....T...2.#
  #.@.....o1.#
  #.@..,,.1..#
  #...T,,....>
  #.......1.3#
  ############
legend:
  T: {terrain: wall, name: apple tree}

foes:
  # `is` starts from a stock creature: `solo schema --stock creatures` lists them.
  scrumper: {is: bandit, at: 1}
  lookout: {is: bandit-archer, at: 2}
  # Or write your own. Only `hp` is required.
  dog:
    at: 3
    hp: 8
    speed: 7
    zone: midline
    surrenders: false
    attacks:
      bite: {damage: 1d6, type: piercing}

# This one ticks as each round ends.
clocks:
  farmer:
    size: 3
    ticks_on: [round]
    full: {say: A door bangs at the farmhouse., shake: all}

won: The apples are safe, apart from the ones you eat.
lost: You come to among the cores.
