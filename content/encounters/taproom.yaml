# For the riposte rules: a room full of things to improvise with.
title: Last Orders
difficulty: fair
rules: riposte
first: heroes
intro: >
  The bounty hunter compares you with her drawing, and decides that it is close
  enough. The landlord starts taking down the mirror. There is a rug under her
  hired men, a cartwheel of candles over the bar, and an open hatch to the cellar.

map: |
  ##############
  #.......oooo.#
  #.@o......1..#
  >.....2......#
  #.@...22.o._.#
  #..o........3>
  ##############
legend:
  o: {terrain: cover, name: table}
  _: {terrain: drop, name: cellar hatch, feet: 10}

foes:
  hunter: {is: bounty-hunter, name: bounty hunter, hp: 32, skill: 16, aptitudes: {blunt: trained}, leader: true, at: 1}
  heavy: {is: bandit, hp: 13, armor: 2, skill: 14, morale: 7, at: 2}
  cutpurse: {is: cutpurse, at: 3}

stunts:
  rug:
    text: Pull the rug
    at: e4
    test: {attribute: might, aptitude: athletics, against: 10}
    hits: [f4, g4, h4, f5, g5, h5]
    power: {damage: 1d4, type: bludgeoning, inflicts: [prone]}
    failure: {say: The landlord has had it nailed down since last time.}
  chandelier:
    text: Cut the chandelier's rope
    at: e2
    test: {attribute: dexterity, against: 10}
    hits: [j3, k3, l3, j4, k4, l4]
    power: {damage: 2d6, type: bludgeoning, inflicts: [burning]}
  stew:
    text: Throw the stew
    at: b6
    power: {range: 5, damage: 1d4, type: fire, inflicts: [blinded]}

objects:
  c2: brandy
  f6: hatchet

won: {say: 'The landlord hangs the mirror back up, and starts on the bill with the rug.'}
lost: {say: 'Three days in a cart later, a magistrate agrees that it is not much like you.'}
fled: {say: You are barred.}
surrendered: {say: She lets you finish your drinks. She is not a savage.}
