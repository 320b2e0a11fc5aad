edition: 2
creatures:
  mother-sexton: {is: necromancer, name: Mother Sexton, hp: 28, leader: true, text: She buried most of them herself and feels that she knows them.}
  gravedigger: {is: bandit, name: gravedigger, text: Paid by the hole. Lately he is paid twice for each.}
factions:
  late:
    name: the Late Parish
    text: The Late Parish are Mother Sexton's congregation, whom she has dug up for the company. Only her diggers know fear.
    leader: mother-sexton
    troops: [skeleton, gravedigger, skeleton-archer, zombie]
    veterans: [ghoul, wight]
    sergeants: [gravedigger, ghoul]
    plan:
      - threat: empty the churchyards
        days: 12
        text: Every grave in the country has been opened and the turf put back. People keep seeing a walk that they know.
        last: Somebody's grandfather is in the second rank.
        brings: [skeleton]
      - threat: call on {target}
        days: 29
        text: The dead of {target} come home and sit in their old chairs. The living try it for two nights.
        full: {season: [burn, reveal]}
        last: '{Target} has come, all of it that stayed.'
        brings: [zombie]
      - threat: wake the old king
        days: 30
        text: Something has been got out of the oldest barrow. It asked who was king now, and did not care for either answer.
        full: {season: close-road}
        last: The old king has sent one of his household.
        brings: [wight]
    lair: Mother Sexton is taking the register. "We have room," she says, "if you don't mind sharing."
    broken: They lie down where they are, like cattle before rain. It is a fortnight's work to get the right ones in the right holes.
    arrives: They come at a funeral pace, since it is the one they know. Mother Sexton walks in front with the spade.
