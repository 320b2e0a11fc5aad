# A big creature: it fills four squares, and does not fit through the byre door.
title: The Matter of the Cow
difficulty: fair
intro: >
  The ogre has the widow's gatepost in one hand and is lifting the roof off her
  byre with the other. The goblins on the wall told him that the cow was his. He
  is a good deal wider than the byre door, but there are a lot of slates.

map: |
  ###############
  #...#.......2.#
  #...#...1.....>
  #.............>
  #...#..,,.....#
  #####..,,..o..#
  >.@...........#
  #.@....~~.....#
  ###############
legend:
  ",": {terrain: rough, name: midden}
  o: {terrain: cover, name: trough}

foes:
  ogre:
    is: ogre
    hp: 57
    skill: 15
    morale: 9
    at: 1
    attacks:
      slates: {name: fistful of slates, damage: 1d6, type: slashing, range: 8, attribute: might, uses: 3}
  slinger: {is: goblin-slinger, hp: 8, at: 2}
  goblin: {is: goblin, count: 3, at: n6}

won: {say: The cow has not stopped chewing. The widow asks who is going to put the gatepost back.}
lost: {say: 'You wake in the midden. The tracks lead north: two large feet, and no hooves.'}
fled: {say: 'There is a moo, some way above the ground, going north.'}
surrendered: {say: He pats you on the head. It is a week before you can turn it.}
