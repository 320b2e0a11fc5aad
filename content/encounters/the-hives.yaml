# A goal: break things. The swarms keep coming while a skep stands, and fire slows them.
edition: 2
title: Swarming Season
difficulty: fair
intro: >
  The hedge-mage's bees died, so he tried wasps. They make no honey, but he has
  got them very regular. As long as the two skeps stand there will be more, and
  the school lets out at four. Somebody has left a fire flask by the gate.
goal: Break both skeps.
win: east-skep.dead and west-skep.dead
first: heroes

map: |
  ################
  #.....,,..1....#
  >.@...,,.......#
  #...o......3..2#
  >.@......o.....#
  #......,,,.....>
  ################
legend:
  o: {terrain: cover, name: water butt}
  ",": {terrain: rough, name: bean rows}
objects: {d4: fire-flask}

creatures:
  stray-swarm:
    is: wasp-swarm
    name: swarm
    hp: 6
    skill: 18
    aptitudes: {natural: trained}
    attacks: {stings: {damage: 1d6+1, sure: false}}
  skep:
    text: Straw, and humming. Wants nothing, in very large numbers.
    hp: 32
    ac: 6
    speed: 0
    morale: none
    vulnerable: [fire]
    immune: [bleeding, poison, poisoned, prone, frightened]
    when:
      turn-start: {if: foes.standing < 6, say: "{Self} boils over.", spawn: {swarm: {is: stray-swarm}}}
foes:
  west-skep: {is: skep, name: near skep, at: 1}
  east-skep: {is: skep, name: far skep, at: 2}
  keeper: {is: hedge-mage, name: wasp-keeper, hp: 15, skill: 13, aptitudes: {spell: trained}, at: 3}

won: {say: 'With nothing to go home to, the wasps leave for the vicarage plums.'}
lost: {say: You are identified by your boots.}
fled: {say: The pond is not as deep as you had hoped.}
surrendered: {say: He explains his method. It takes until well after four.}
