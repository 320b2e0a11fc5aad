# For the facing rules without a grid: everything is Near, Far or Very Far.
title: Fog on the Moor
difficulty: fair
rules: facing
house: {distance: bands}
intro: >
  The fog took the path an hour ago, and since then the ground and both your feet.
  There is no left or right out here. There is only how far off the howling is,
  and it is less far than it was.

foes:
  dire-wolf: {is: dire-wolf, hp: 26, skill: 15}
  wolf: {is: wolf, count: 3, hp: 9, skill: 13}

won: {say: The fog lifts at dawn. You are forty yards from an inn.}
lost: {say: 'A shepherd finds you, and is disappointed that you are not sheep.'}
fled: {say: 'You run until you hit a wall, and have never been so glad of one.'}
