# Flanking and the group turn: open ground, and shields that are hard to get past from the front.
title: The Threshing Floor
difficulty: easy
intro: >
  Three hobgoblins have come for the army's share of the barley, which by their
  arithmetic is all of it. Their shields face front and do it very well. The
  goblin holding the sacks is already edging round behind you.

map: |
  #####>######
  #,........,#
  #.....1....#
  >.@........#
  #.@...1.2..>
  #.....1....#
  #,........,#
  ############
legend:
  ",": {terrain: rough, name: straw}

foes:
  hobgoblin: {is: hobgoblin, hp: 16, at: 1}
  goblin: {is: goblin, at: 2}

won: {say: The village will eat until spring. It gives you a loaf and asks when you are leaving.}
lost: {say: 'You wake on a swept floor, with a receipt pinned to your coat.'}
fled: {say: Behind you the counting starts again from one.}
surrendered: {say: You spend the afternoon carrying sacks. They correct your posture.}
