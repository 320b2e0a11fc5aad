# Teaches the riposte rules: each blow asks whether to block, dodge or hit back.
title: A Matter of Honour
difficulty: trivial
rules: riposte
teaches: true
first: foes
intro: >
  Young Lord Pell believes that one of you laughed at his hat. He has brought a
  sword, a second and a surgeon, and he insists on going first.

map: |
  ###########
  #,.......,#
  #..@..1...#
  >.........>
  #.@....2..#
  #,.......,#
  ###########

foes:
  pell:
    name: Lord Pell
    pronoun: he
    text: Has had six lessons. Wants to have been in a duel.
    hp: 32
    ac: 11
    skill: 11
    morale: 6
    dexterity: 1
    leader: true
    at: 1
    attacks:
      smallsword: {damage: 1d4, type: piercing, tags: [blade, finesse]}
  second: {is: bandit, name: Mr Tuke, hp: 13, text: The second. Came to hold the coat. Wants his breakfast., morale: 5, at: 2}

won: {say: Honour is satisfied. The surgeon picks up the hat and looks at it for some time.}
lost: {say: 'The surgeon brings you round, and presents his bill.'}
fled: {say: He will be telling this story for fifty years.}
surrendered: {say: You say that it is a fine hat. It takes two attempts.}
