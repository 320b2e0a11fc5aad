# A goal: take something and get out. The golem is not meant to be beaten.
edition: 2
title: Overdue
difficulty: fair
intro: >
  The deed to the common is on the lectern at the back of the abbey's muniment
  room, where the abbot put it to keep it safe from being read. The librarian is
  nine feet tall and made of clay. It is not quick. Get the deed and get back to
  the stairs; you do not have to win an argument with it.
goal: Take the deed from m4, and get both of you back to the stairs at a3 and a4.
win: has deed and (brea.at == 'a3' or brea.at == 'a4') and (wick.at == 'a3' or wick.at == 'a4')
lose: brea.dead or wick.dead
first: heroes

map: |
  ###############
  #....#...#..2.#
  >.@.......1...#
  >.@...........#
  #....o...o....#
  #....#...#..3.#
  ###############
legend:
  o: {terrain: cover, name: book press}
items:
  deed: {name: deed to the common, text: 'It says what the village thought it said.'}
objects: {m4: deed}

foes:
  librarian: {is: clay-golem, name: librarian, skill: 18, aptitudes: {natural: trained}, might: 2, at: 1}
  novice: {is: cultist, name: novice, text: Is on dusting. Wants to be on anything else., at: 2}
  bat: {is: giant-bat, at: 3}

won: {say: 'It stops at the foot of the stairs, which are not in its word, and stands there keeping the rest.'}
lost: {say: 'You are shelved under Miscellaneous, and let out at Lent.'}
fled: {say: Behind you it straightens the lectern.}
surrendered: {say: It holds you until somebody comes with the right form.}
