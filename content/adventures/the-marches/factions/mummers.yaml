edition: 2
creatures:
  father-motley: {is: duellist, name: Father Motley, hp: 28, leader: true, text: There is a mask under the mask. Nobody has gone further.}
  guiser: {is: bandit, name: guiser, text: Put it on for one night last winter. Would like to be reminded of his name.}
  tumbler: {is: cutpurse, name: tumbler, text: Comes at you by way of her hands.}
feats:
  understudy: {text: 'When it dies, the nearest of its friends takes over the part.', when: {death: {say: Another picks up the mask., to: {who: allies, pick: nearest}, temp_hp: 3, inflict: blessed}}}
factions:
  mummers:
    name: the Mummers
    text: The Mummers began a play at midwinter, and Father Motley has not let it end. Kill one, and the nearest steps into the part.
    leader: father-motley
    troops: [guiser, tumbler, hedge-mage]
    veterans: [harpy, duellist]
    sergeants: [duellist]
    feats: [understudy]
    plan:
      - threat: pass the hat
        days: 13
        text: You hear a drum in the night and go to the window. You remember laughing. In the morning your hands are sore, and the purse is lighter.
        full: {coins: 0 - coins / 3}
        last: The Mummers' takings have run to another tumbler.
        brings: [tumbler]
      - threat: play {target}
        days: 29
        text: There is a part for everyone in {target}. They go off up the road in paper hats, dancing, with the tears running out from under. The babies were too young to be cast.
        full: {season: [burn, reveal]}
        last: You know the one in the horse's head by his boots. He kept the shop at {target}.
        brings: [guiser]
      - threat: cast a rival
        days: 30
        text: The play has always been short of an army. One is invited to watch, and is asked if it would mind holding these.
        full: {season: swallow}
        last: The Mummers have found somebody to do the angel.
        brings: [harpy]
    lair: '"In come I," says Father Motley, and waits. You find that you know the next line, and have to bite it.'
    broken: Somebody claps, once. They take off their heads and stand about in the daylight, asking what month it is.
    arrives: Three knocks on the gate. "Room, room," calls Father Motley, and all along the wall people's feet have begun to tap.
