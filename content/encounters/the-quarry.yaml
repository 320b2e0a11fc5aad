# For the facing rules: a gap to jump, a face to climb, traps, a flier and a long way down.
title: The Old Quarry
difficulty: fair
rules: facing
intro: >
  A kobold has had the quarry and some labourers for a month, and has not wasted a day. There is
  one plank over the cutting, and it looks very inviting. The cutting itself is
  five feet across and twenty deep. Something with wings has the top of the crane.

map: |
  ################
  #....._...^^.2.#
  #.@..._.4.^^...#
  >.@...=..1.....>
  #....._..o.....#
  #..o.._....1.3.#
  #.....,,.......#
  ################
legend:
  _: {terrain: drop, name: cutting, feet: 20}
  "^": {terrain: climb, name: rock face, feet: 10}
  "=": {terrain: bridge, name: plank}
  o: {terrain: cover, name: cut block}

foes:
  digger: {is: goblin, hp: 10, at: 1}
  trapper: {is: kobold-trapper, at: 2}
  foreman: {is: hobgoblin, hp: 30, skill: 15, leader: true, at: 4}
  bat: {is: giant-bat, at: 3}

traps:
  deadfall:
    at: h4
    against: 12
    power: {damage: 1d6, type: bludgeoning, inflicts: [prone]}
  snare:
    at: i7
    against: 11
    hidden: false
    power: {inflicts: [restrained]}

objects:
  b6: scroll-of-fire
  e2: blasting-pot

won: {say: 'In the foreman''s hut is a plan of the quarry, with eleven more traps marked. You leave by the way you came.'}
lost: {say: You wake upside down. A kobold is taking notes.}
fled: {say: Something clicks under your heel on the way out. Nothing happens. You hear swearing.}
surrendered: {say: They have several new designs and nobody your weight to try them on.}
