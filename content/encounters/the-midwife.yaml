# A goal: get an ally across the map. She walks by herself.
edition: 2
title: A Call in the Night
difficulty: fair
intro: >
  Goody Amble is wanted at the shepherd's hut, and has been for an hour. She is
  seventy, she has never gone round by the road, and she does not propose to
  start for wolves.
goal: Get Goody Amble to the hut door at r4.
win: amble.at == 'r4'
lose: amble.dead

map: |
  ###################
  #....,,..#...1..###
  >.@..,,.....o....##
  >.......~~.......,#
  >.@..o..~~...,,..##
  #.......==...,2..##
  #..1....~~.......##
  ###################
legend:
  o: {terrain: cover, name: sheepfold}
  ",": {terrain: rough, name: bracken}
  "#": {terrain: wall, name: crag}

allies:
  amble:
    name: Goody Amble
    pronoun: she
    text: Delivered everyone in the valley, and thinks little of most. Wants hot water.
    hp: 14
    speed: 3
    dexterity: 2
    at: b4
    attacks: {bag: 1d3}
foes:
  wolf: {is: wolf, at: 1}
  grey: {is: dire-wolf, name: old grey, hp: 28, skill: 15, at: 2}

won: {say: 'It is a girl. You are told this through the door, and asked why you are still standing there.'}
lost: {say: 'The shepherd manages. He has done it often enough for ewes, and he never speaks to you again.'}
fled: {say: She does not look round. You hear the bag land on something.}
surrendered: {say: Wolves have no procedure for this.}
