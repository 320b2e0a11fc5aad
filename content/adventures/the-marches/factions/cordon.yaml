edition: 2
creatures:
  doctor-ansty: {is: alchemist, name: Doctor Ansty, hp: 28, skill: 14, morale: 9, leader: true, text: 'She was a day late once, at a city that is not there now.'}
  orderly: {is: guard, name: orderly, text: Breathes through a sponge. Has not touched anybody since March.}
  searcher: {is: cutpurse, name: searcher, text: Gets twopence for each case that she finds. Finds a good many.}
feats:
  chalk: {text: 'One blow in three chalks a cross on you, for the others to aim at.', when: {hit: {chance: 33, say: 'There is a chalk cross on {other}.', to: other, inflict: marked}}}
factions:
  cordon:
    name: the Searchers
    text: The Searchers are here to stop the plague, and Doctor Ansty will not be put off by there being none. Whoever they chalk, they all go for.
    leader: doctor-ansty
    troops: [orderly, searcher, crossbowman]
    veterans: [alchemist, bounty-hunter]
    sergeants: [guard-sergeant]
    feats: [chalk]
    plan:
      - threat: draw a line across a road
        days: 13
        text: It is a line of lime, a foot wide. A carter steps over it to ask what it is for. They bury him in some more lime.
        full: {season: close-road}
        last: The Searchers' line of lime has held, and can spare a crossbow.
        brings: [crossbowman]
      - threat: shut up {target}
        days: 29
        text: A child in {target} has a rash. The doors are nailed up for forty days, with everybody in. It was nettles. The knocking goes on for about nine.
        full: {season: [burn, reveal]}
        last: One who nailed up {target} needs very badly for it to have been necessary.
        brings: [orderly]
      - threat: fumigate {home}
        days: 30
        text: They light sulphur on three hills and wait for the wind. The sparrows of {home} are swept up in the morning.
        last: None of you has had a whole breath since the sulphur.
        costs: {to: heroes, inflict: poisoned}
    lair: Doctor Ansty has not slept since spring. "Sixty thousand," she says. "I was asked to wait until I was sure. Put out your tongue."
    broken: Her casebook is found. She has examined four thousand people, and against each name she has written "Not yet."
    arrives: They come in waxed coats, with a cart of planks and a cart of nails. Doctor Ansty asks how many doors there are.
