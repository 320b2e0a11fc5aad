edition: 2
creatures:
  granny-sedge: {is: bog-hag, name: Granny Sedge, leader: true, text: She was here before the drains and has been very patient.}
  fenman: {is: bandit, name: fenman, text: Webbed to the first knuckle and proud of it.}
feats:
  clinging-mud: {text: It leaves the badly hurt limping., when: {hit: {if: other.hp <= other.max_hp / 2 and not other.hamstrung, say: 'The mud gets a hold of {other}.', to: other, inflict: hamstrung}}}
factions:
  fen:
    name: the Fen Folk
    text: The Fen Folk want their water back, and Granny Sedge knows where it was put. They drag down whoever is already hurt.
    leader: granny-sedge
    troops: [fenman, marsh-light, bandit-archer]
    veterans: [drowned-sailor, crocodile]
    sergeants: [bounty-hunter]
    feats: [clinging-mud]
    plan:
      - threat: break the dykes
        days: 13
        text: One spade, in the right place. In the morning there are ducks on the road, looking as if they had never left.
        full: {season: close-road}
        last: A light has come up the flooded road.
        brings: [marsh-light]
      - threat: drown {target}
        days: 29
        text: It comes up through the floors of {target}, an inch a day. There is plenty of time to pack, and nothing to be done.
        full: {season: [burn, reveal]}
        last: Someone would not leave {target}, and has now.
        brings: [drowned-sailor]
      - threat: send the fever
        days: 30
        text: A mist comes in at the windows of {home} and goes along the beds like a nurse.
        last: You have all had the fever, and not quite finished with it.
        costs: {to: heroes, inflict: weakened}
    lair: Granny Sedge is skinning an eel. "Wipe your feet," she says. It is a joke. There is no floor.
    broken: The water goes down. It leaves a line on everything, at the height that she had in mind.
    arrives: The ditch fills from the bottom. Granny Sedge comes up it in a coracle, knitting.
