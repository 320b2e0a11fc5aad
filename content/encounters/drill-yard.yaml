# Teaches the facing rules: one of you holds a foe's front while the other goes round.
title: The Drill Yard
difficulty: trivial
rules: facing
teaches: true
first: heroes
intro: >
  The watch is hiring, and the test is two of its own with padded sticks.
  "A man has one front," says the sergeant, from a chair. "Give him something to
  do with it, and send your friend round the back."

map: |
  ###########
  #.........#
  #.@...1...#
  >.........>
  #.@....1..#
  #.........#
  ###########

foes:
  watchman:
    is: guard
    hp: 26
    morale: 6
    at: 1
    attacks:
      spear: {name: padded stick, damage: 1d4, type: bludgeoning, tags: [polearm]}

won: {say: '"That will do," says the sergeant. "You start at midnight. Bring your own lantern."'}
lost: {say: 'A bucket of water arrives. "Same time tomorrow," says the sergeant.'}
fled: {say: The sergeant writes down that you can run. It is not held against you.}
surrendered: {say: '"Sensible," says the sergeant. "Have you thought of the customs house?"'}
