title: Two Men and a Cart
difficulty: trivial
teaches: true
first: heroes
intro: >
  The carter is up a tree. Below him two men are unloading his turnips, and have
  got far enough to see that it is turnips all the way down. They turn to you
  with some relief.

map: |
  ###########
  #,,.....,,#
  >.@...1.o.#
  #@......o.>
  #,.....1..#
  ###########
legend:
  o: {terrain: cover, name: cart}

foes:
  bandit: {is: bandit, hp: 18, skill: 11, morale: 9, at: 1}

won: {say: The carter climbs down and offers you anything you like from the cart.}
lost: {say: 'You come round in the ditch, lighter by a purse. Someone has left you a turnip.'}
fled: {say: The carter calls after you. It is not a blessing.}
surrendered: {say: 'They take your money, and make you reload the cart.'}
