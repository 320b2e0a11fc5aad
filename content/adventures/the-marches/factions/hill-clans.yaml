edition: 2
creatures:
  old-tusk: {is: orc-warchief, name: Old Tusk, hp: 40, leader: true, text: He has brought nine hundred people over the mountains and lost count only once.}
factions:
  clans:
    name: the Hill Clans
    text: The Hill Clans have had three bad winters, and Old Tusk does not intend a fourth. They are few and large, and come straight at you.
    leader: old-tusk
    troops: [orc, goblin-slinger, hobgoblin]
    veterans: [orc-berserker, ogre]
    sergeants: [ogre]
    plan:
      - threat: take the high road
        days: 14
        text: They are camped along the road for two miles, with washing out. It is not an army. That is what is worrying.
        full: {season: close-road}
        last: The Hill Clans have had time to send for a nephew.
        brings: [orc]
      - threat: move into {target}
        days: 29
        text: The people of {target} are given until noon and a loaf. By evening there are different children on the swing.
        full: {season: [burn, reveal]}
        last: The clans have {target} to lose now, and one of them has painted herself accordingly.
        brings: [orc-berserker]
      - threat: call down the ogres
        days: 30
        text: A horn is blown for most of a day. Toward evening, part of the hill gets up.
        last: The ogres have sent their smallest.
        brings: [ogre]
    lair: Old Tusk is mending a child's shoe. He finishes it, and puts it where it will be found.
    broken: The clans go back up, to look at the fourth winter. Nobody in town wants to talk about it.
    arrives: Old Tusk looks at the granary roof for a long time. "It's nothing you did," he says.
