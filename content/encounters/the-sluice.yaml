# Clocks: one for ill and one for good.
title: The Sluice
difficulty: fair
intro: >
  The thing in the millpond has asked for the village, and its congregation has
  opened the sluice. The water is coming up through the floor. The miller's girl
  got out by the window, and has gone to ring the bell.
first: heroes

map: |
  #############
  #~~.....1.~~#
  #~..o.1....~#
  >.@.......3.#
  #.@...1.....>
  #~..o...1..~#
  #~~.......~~#
  #############
legend:
  o: {terrain: cover, name: flour sacks}

foes:
  cultist: {is: cultist, hp: 11, skill: 12, at: 1}
  priest: {is: cult-priest, at: 3}

clocks:
  water-rises:
    size: 2
    threat: the pond comes in, and what is in it
    ticks_on: [round, failed-test]
    full:
      say: The pond comes in over the sill, and brings the last miller but one with it.
      terrain: {d2: water, e2: water, f2: water, c3: water, d3: water, d7: water, e7: water, f7: water, c6: water}
      spawn:
        tansy: {is: drowned-sailor, name: Old Tansy, text: The last miller but one. Wants his mill back., at: b2}
  bell-rings:
    size: 4
    threat: the village wakes, and the cult is shaken
    ticks_on: [round, foe-fled]
    full:
      say: The chapel bell starts up. There are lanterns on the lane, and the congregation knows whose.
      shake: [all]

won: {say: 'You wind the sluice shut. Out on the pond a wide, slow ring spreads and goes.'}
lost: {say: 'You fetch up against a hedge two fields away, with most of the village.'}
fled: {say: 'From the hill it looks quite peaceful, with the moon on it.'}
surrendered: {say: They find you a damp robe each. You are to stand at the back and hum.}
