edition: 2
creatures:
  king-nib: {is: goblin-king, name: King Nib, hp: 28, leader: true, text: He has read the treaty. It says nothing about underneath.}
factions:
  underfoot:
    name: the Underfoot
    text: The Underfoot are goblins. King Nib has noticed that neither kingdom claims anything below the turf. They come in crowds, with traps.
    leader: king-nib
    troops: [goblin, goblin-slinger, kobold-trapper, goblin-hexer]
    veterans: [hobgoblin, bugbear]
    sergeants: [bugbear]
    plan:
      - threat: undermine a road
        days: 12
        text: A carter reports that the road is now thirty feet lower, and that he has been charged for landing.
        full: {season: close-road}
        last: The Underfoot have kept the carter's cart, and have a slinger in it.
        brings: [goblin-slinger]
      - threat: sink {target}
        days: 29
        text: '{Target} goes down in the night, quite level. The weathercock can still be reached, and still works.'
        full: {season: [burn, reveal]}
        last: Something large was living under {target}, and has been given a helmet.
        brings: [bugbear]
      - threat: tunnel under {home}
        days: 30
        text: The wells of {home} have begun to giggle.
        last: The ground behind the gate is hollow.
        costs: {say: The ground goes., to: heroes, inflict: prone}
    lair: King Nib receives you on a throne made of boot scrapers. He asks if you have anything to declare.
    broken: There is an election, by the usual method. The survivor has no interest in the surface.
    arrives: A molehill comes up in the road, and a small flag comes out of it. King Nib follows, reading a proclamation.
