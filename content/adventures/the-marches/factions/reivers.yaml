edition: 2
creatures:
  black-agnes: {is: bandit-captain, name: Black Agnes, hp: 26, text: She knows every cow in the Marches by its previous owner.}
feats:
  hit-and-run: {text: Leaving an enemy's reach draws no strike., grants: [slippery]}
factions:
  reivers:
    name: the Reivers
    text: The Reivers ride for Black Agnes, who regards farming as a slow way of keeping things for her. They strike and slip away.
    leader: black-agnes
    troops: [bandit, bandit-archer, war-dog, cutpurse]
    veterans: [bounty-hunter]
    sergeants: [bandit-captain]
    feats: [hit-and-run]
    plan:
      - threat: close a road
        days: 13
        text: They put a pole across the road and a man beside it. By evening he has a hut, and by the week's end a scale of charges.
        full: {season: close-road}
        last: The Reivers' tolls have bought them another bow.
        brings: [bandit-archer]
      - threat: burn {target}
        days: 29
        text: '{Target} was late with the black rent. They take the cattle first, and the doors, and then there is no reason not to.'
        full: {season: [burn, reveal]}
        last: Those who lost everything at {target} have gone where the food is, and one is carrying a Reiver's spear.
        brings: [bandit]
      - threat: swallow a rival
        days: 30
        text: Black Agnes holds a wedding. Nobody is sure whose, but by morning all the guests work for her.
        full: {season: swallow}
        last: Black Agnes has brought the in-laws.
        brings: [bandit-captain]
    lair: Black Agnes is doing the accounts. "I had you down as a loss," she says, and finishes the line.
    broken: The Reivers go home, and turn out to have been everybody's cousins. Cattle start appearing in the right fields.
    arrives: Black Agnes rides up to the gate and looks it over like a heifer. "I'll take it," she says.
