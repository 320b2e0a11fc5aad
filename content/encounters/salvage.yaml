# Three sides: the other two hate each other as much as they hate you.
title: Salvage
difficulty: fair
intro: >
  A wine barge has gone aground in the night. The wreckers say that it is theirs,
  as they moved the light. The goblins say that they live here. Neither has
  noticed you yet, and there is something to be said for walking slowly.

map: |
  ~~~~~~~~~~~~~~~~
  ~~~~~.oo.o.~~~~~
  >3.1........4.5>
  ...1..o...4.....
  ..2.......4..,,.
  ,,.....o....4,,,
  ,,,..........,,,
  ##,,..@@...,,###
  #######>########
legend:
  o: {terrain: cover, name: cask}
  ",": {terrain: rough, name: shingle}

foes:
  wrecker: {is: bandit, hp: 18, skill: 14, side: wreckers, at: 1}
  lampman: {is: bandit-captain, side: wreckers, pronoun: he, leader: true, at: 2}
  lookout: {is: bandit-archer, side: wreckers, at: 3}
  goblin: {is: goblin, hp: 15, side: goblins, at: 4}
  firebug: {is: goblin-firebug, side: goblins, at: 5}

won: {say: You broach a cask. It is vinegar. They are all vinegar.}
lost: {say: The tide wakes you. There is not a stave left on the beach.}
fled: {say: You can still hear them at it from the cliff road.}
surrendered: {say: You are put to rolling casks uphill until dawn.}
