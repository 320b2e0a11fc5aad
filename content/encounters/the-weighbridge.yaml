# A goal: hold out. More keep coming, so there is no clearing the field.
edition: 2
title: Office Hours
difficulty: fair
intro: >
  The toll house shuts at dusk, and by the charter no debt can be collected from
  anyone who is inside it then. You are inside it. The Guild of Carters has sent
  some members to see that by dusk you are not.
goal: Last until the end of round 6.
win: round > 6

map: |
  ###############
  #.....#.....o.>
  #.@o........1.#
  #.....#.,,....>
  #.@...#.,,..1.#
  #..o........2.>
  #.....#...o...#
  ###############
legend:
  o: {terrain: cover, name: counter}
  ",": {terrain: rough, name: weighbridge}

creatures:
  carter: {is: bandit, name: carter, hp: 13, skill: 14, text: Paid the toll himself this morning. Wants it to be for something.}
foes:
  carter: {is: carter, at: 1}
  dog: {is: war-dog, at: 2}

when:
  round-end:
    if: round < 5 and foes.standing < 7
    say: "{The sun is on the weathercock.|The sun is on the gutter.|The clerk starts capping his inks.|The clerk has found the key.}"
    spawn: {carter: {is: carter, count: 2}}

won: {say: 'The clerk turns the sign round. The carters ask, through the shutter, what time he opens.'}
lost: {say: You are collected.}
fled: {say: 'Outside, you are a debt like any other, and a moving one.'}
surrendered: {say: They let you weigh yourselves first.}
