# A campaign in five parts, from level 1 to level 5. The walkthroughs/ folder has a way to each ending.
title: High Water
intro: >-
  It has rained for nineteen days. Twelve miles above the town of Nethering stands a dam
  called the Wall, and behind the Wall stands all that rain. The Water Board has advertised
  for messengers. Nobody else came.
include: [cast.yaml, 1-nethering.yaml, 2-road.yaml, 3-cold-ley.yaml, 4-lake.yaml, 5-wall.yaml, 6-under.yaml, endings.yaml]
start: boardroom
coins: 12

clocks:
  lake:
    name: The lake rises
    threat: it comes over the Wall
    size: 16
    ticks_on: [short-rest, long-rest]
    full:
      say: >-
        A new sound comes down the valley, low and steady. The lake is going over the top of the Wall. From now on
        every step counts.
      journal: The lake is over the Wall. Get to the gatehouse.
      start: breach
  breach:
    name: The Wall gives
    threat: the lake goes down the valley
    size: 20
    waits: true
    ticks_on: [travel, short-rest, long-rest]
    full: {goto: the-wall-goes}
  # A long rest costs three inches in all.
  night:
    size: 1
    hidden: true
    ticks_on: [long-rest]
    full: {say: It rains all night., do: two-inches, start: night}
  accord:
    name: Common ground
    threat: the two towns might agree to meet
    size: 8
    waits: true
    ticks_on: []
    full:
      say: There are now people at both ends of the valley who would cross a room to hear the other end out.
      journal: The two towns might meet, if they were called from the signal tower.
  ley-clear:
    name: Cold Ley climbs
    threat: the village is safe on the hill
    size: 8
    waits: true
    ticks_on: [travel, short-rest, long-rest]
    full: Far off on the high fold, someone lights a fire. Cold Ley is out of its beds and up the hill.
  bottoms-clear:
    name: The Bottoms empty
    threat: nobody is left in the low streets
    size: 8
    waits: true
    ticks_on: [travel, short-rest, long-rest]
    full: Down the valley, very small, a string of lanterns has reached the top of Nethering hill. The Bottoms are empty.
  # What Mr Sleath hears of the party. If it fills, Miss Lacey is waiting on the switchback.
  suspicion:
    size: 4
    hidden: true
    ticks_on: [failed-test]

uses:
  order: {text: Break the seal and read it, if: not order-read, do: read-order}

effects:
  # The road costs 6 of the lake's 16 inches, and the errands 13 more, so some must be left undone.
  an-inch: {tick: lake, then: {if: breach.running, tick: {breach: 2}}}
  two-inches: {tick: {lake: 2}, then: {if: breach.running, tick: {breach: 4}}}

  read-order:
    say: >-
      "To the Keeper. Open the east gate to its full extent. No notice is to be given at Cold Ley, as notice would
      occasion resistance." It is signed Hester Crake. The second sentence is in a different ink.
    set: order-read
    then: {if: not steamed, tick: {suspicion: 2}}
    journal: The order sends the flood through Cold Ley, with no warning. Someone added that part.

  catch-up:
    - {if: fork.visited or apple-loft.visited, level: 3}
    - {if: wall-end.visited, level: 4}

  carry-out:
    - {if: plan == 'town', goto: turnabout}
    - {if: plan == 'scour', goto: low-water}
    - {if: plan == 'meeting', goto: the-meeting}
