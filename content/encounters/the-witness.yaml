# A goal: take one foe alive. Killing her, or letting her run, loses it.
edition: 2
title: Alive, It Says
difficulty: fair
intro: >
  Nan Tolliver kept the smugglers' books, in her head, and the magistrate would
  like the head in working order. She is in the net loft with three friends and a
  way out over the roof. `subdue` her, or break her nerve and `demand` that she
  give up.
goal: Take Nan Tolliver alive.
win: nan.surrendered
lose: nan.dead or nan.fled
first: heroes

map: |
  ##############
  #...o....#...#
  >.@......2...#
  #....,,2.#.1.#
  #.@..,,..#...>
  #..o.....3...#
  ##############
legend:
  o: {terrain: cover, name: herring barrel}
  ",": {terrain: rough, name: nets}

foes:
  nan:
    is: bandit-captain
    name: Nan Tolliver
    text: Knows what everyone in the port was paid, and for what. Wants to go on being the only one.
    hp: 34
    leader: true
    at: 1
  lumper: {is: bandit, name: lumper, hp: 14, skill: 13, at: 2}
  lookout: {is: bandit-archer, name: lookout, at: 3}

won: {say: 'She gives the magistrate forty names, slowly, watching him. He stops her at thirty-nine.'}
lost: {say: 'The books are closed. Several aldermen send you a ham.'}
fled: {say: She makes a note of it.}
surrendered: {say: 'She works out what you are worth, and has you put back in the street.'}
