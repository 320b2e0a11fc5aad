# Morale and prisoners: too many to beat one by one, and none of them keen once the captain is down.
title: Pay Day
difficulty: fair
intro: >
  Captain Sorrel's company has not been paid since the thaw, and she has just
  told them that you are carrying the wages. They would like to believe her.
  They keep looking round to see whether she is still there.
first: heroes

map: |
  ##############
  #....##...2..#
  #.@.......o..#
  >.@....1..2..>
  #.......2.o.3#
  #....##...2..#
  ##############
legend:
  o: {terrain: cover, name: barrel}

foes:
  sorrel: {is: bandit-captain, name: Captain Sorrel, leader: true, hp: 30, skill: 15, at: 1}
  deserter: {is: bandit, hp: 12, morale: 4, at: 2}
  cook: {is: bandit-archer, morale: 3, at: 3}

won: {say: 'The pay chest is under the captain''s cot. It holds a pair of boots and a letter, unsent.'}
lost: {say: They go through your packs twice. Then they all turn and look at the captain.}
fled: {say: Nobody chases you far. It is not in the contract.}
surrendered: {say: 'You turn out your pockets. In the silence that follows, the captain starts to run.'}
