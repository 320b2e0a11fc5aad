# How a creature weighs its choices. Each weight is a percentage of the usual.
temperaments:
  coward:
    text: Keeps out of harm's way, picks on the hurt, and is the first to run.
    caution: 300
    prey: weakest
    nerve: -2
  bodyguard:
    text: Stays by its leader, and goes for whoever comes near them.
    caution: 60
    guard: 100
    nerve: 1
  pack-hunter:
    text: Joins in on whatever the others have hold of.
    pack: 400
  zealot:
    text: Goes for the strongest enemy, whatever it costs, and does not lose heart.
    caution: 0
    prey: strongest
    nerve: 5
  rallier:
    text: Turns back those who run, though it is not their leader.
    rallies: true
    nerve: 2
  berserker:
    text: Takes no thought for its own skin, or for what its friends are doing.
    caution: 0
    pack: 0
    nerve: 3
  stalker:
    text: Slips past the fighters to get at the archers and casters.
    prey: backline
