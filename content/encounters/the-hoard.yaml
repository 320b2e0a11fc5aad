# A huge boss, and a party of three made from classes at level 3.
title: A Modest Hoard
difficulty: hard
intro: >
  The dragon has moved into the tithe barn, tithe and all. She has arranged the
  parish silver to look like more than it is, and has been practising a speech.
  Do not stand close together while she gives it.

party:
  osk: {name: Osk, pronoun: he, class: fighter, level: 3}
  linnet: {name: Linnet, pronoun: she, class: ranger, level: 3}
  tobit: {name: Tobit, pronoun: he, class: priest, level: 3}

map: |
  ####################
  #....o.......,,....#
  #.@................#
  #........~~...1....#
  >.@......~~........>
  #..................#
  #.@..o.......,,....#
  #........o.........#
  ####################
legend:
  o: {terrain: cover, name: hay wain}
  ",": {terrain: rough, name: parish silver}
  "~": {terrain: water, name: horse pond}

foes:
  dragon: {is: young-dragon, hp: 130, skill: 19, morale: 11, at: 1}

won: {say: 'It comes to eleven candlesticks, a font and some spoons. The parish asks about the twelfth candlestick.'}
lost: {say: 'You wake on the pile, arranged to look like more than three.'}
fled: {say: She shouts the rest of the speech after you.}
surrendered: {say: She has you say it again for the geese.}
