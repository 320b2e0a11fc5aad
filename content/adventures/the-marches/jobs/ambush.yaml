edition: 2
jobs:
  ambush:
    pay: 35
    stake: 6
    before: [approach]
    fight: {layout: ambush, strength: 115}
    tales:
      supplies:
        title: Waylay a supply train at {place}
        threat: they eat well for a month
        ignored: A supply train got through to {faction}. You could smell the bacon from the wall.
        text: You lie in nettles from dawn. At noon they come, and stop just below you to argue about whose turn it is to be in front.
        done: {say: 'Flour, boots, and a birthday present for {leader}. You sell the lot.', coins: 2d10}
      recruiters:
        title: Catch the recruiters at {place}
        threat: six farm boys sign on
        ignored: Six lads from round {place} have joined {faction}. They were promised boots.
        text: They have a drum, a barrel and one very good pair of boots, which they show to everybody. They are counting the day's thumbprints.
        done: You burn the list. Six mothers each send a pie, and six sons do not speak to you.
      courier:
        title: Stop a courier's party at {place}
        threat: the orders get through
        ignored: '{Leader} has had a letter, and is said to have laughed.'
        text: They always water the horses here, and always at the same time. Somebody has told them that routine is the soul of security.
        choices:
          wait:
            text: Wait for the rearguard to wander off
            test: {attribute: wits, aptitude: perception, against: 13}
            success: {say: He goes behind a bush with a book., add: thinned}
            failure: {say: He was waiting for a friend., add: roused}
            result: fight
        done: The orders are in cipher. The key is on the back, in case the reader should not have it.
