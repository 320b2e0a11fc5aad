# A boss: he changes how he fights at half HP, and his court lasts only as long as he does.
title: An Audience with the King
difficulty: hard
intro: >
  The king of the goblins will see you now. He is sitting on the church's missing
  lectern, wearing its missing collection plate. He has heard your petition, and
  his answer is being handed out to the court from a bucket of knives.

map: |
  ###############
  ###....2...####
  #...#...#...3.#
  >.@...........#
  #.@.....4.1...>
  #...#...#.....#
  ###....2...####
  ###############

foes:
  king: {is: goblin-king, name: King Gribble, hp: 32, at: 1}
  courtier: {is: goblin, hp: 11, at: 2}
  champion: {is: bugbear, hp: 30, at: 4}
  chaplain: {is: goblin-hexer, at: 3}

won: {say: 'You carry the lectern out. Behind you, someone is already trying on the plate.'}
lost: {say: 'You are knighted, robbed and tipped down the rubbish shaft, in that order.'}
fled: {say: It goes down in the annals as a war.}
surrendered: {say: The king is merciful. He has never had the chance before and wants to see what it is like.}
