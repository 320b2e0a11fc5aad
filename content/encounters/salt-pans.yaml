# Terrain and cover: a short way in the open, and a long way behind the salt heaps.
title: The Salt Pans
difficulty: fair
intro: >
  The salt tax is collected from the far end of the causeway, by crossbow. It is
  a straight walk with brine on both sides and nothing to stand behind. The long
  way round goes by the heaps and the boiling shed.

map: |
  ##################
  #...o...###..o...#
  #.o...o.....o..2.#
  #...~~~~~~~~~....#
  >.@.=======1=.o.3>
  #.@.~~~~~~~~~....#
  #..,~~~~~~~~~,o2.#
  ##################
legend:
  o: {terrain: cover, name: salt heap}
  "~": {terrain: water, name: brine}
  "=": {terrain: bridge, name: causeway}

foes:
  pikeman: {is: pikeman, hp: 22, skill: 15, morale: 9, at: 1}
  archer: {is: bandit-archer, hp: 14, skill: 15, morale: 8, at: 2}
  collector: {is: crossbowman, hp: 18, skill: 15, morale: 8, leader: true, at: 3}

won: {say: The ledger goes into the brine. It floats.}
lost: {say: 'You wake on the bank, stiff with salt. You have been charged for it.'}
fled: {say: 'A bolt follows you up the road, with a demand tied to it.'}
surrendered: {say: 'There is a fee for surrendering, it turns out.'}
