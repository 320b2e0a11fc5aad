edition: 2
jobs:
  hold:
    pay: 45
    stake: 6
    fight:
      layout: hold
      strength: 85
      spot: post
      waves: [2, 4]
      goal: Hold out for five rounds. More are coming.
      win: round > 5 or (round > 4 and foes.standing == 0)
    tales:
      harvest:
        title: Hold {place} while the hay is got in
        at: [village]
        threat: the hay feeds the enemy
        ignored: The hay at {place} has been got in, by {faction}.
        text: They need an hour. {Person} has everyone out with a fork, down to a child with a table fork. There is dust on the road already.
        choices:
          carts:
            text: Drag the carts across the lane
            test: {attribute: might, aptitude: athletics, against: 13}
            success: {say: It will cost them someone to get over that., add: thinned}
            failure: {say: A wheel goes over your foot., damage: 1d6}
            result: fight
        done: The last load goes in as the rain starts. Nobody cheers. They go and look at the barley.
      beacon:
        title: Keep the signal lit at {place}
        threat: the farms get no warning
        ignored: No signal came from {place}. The farms found out in the usual way.
        text: The fire has to burn until the next hill answers. The next hill is kept by {person}, who is known to have a nap about now.
        done: A spark shows on the next hill, rather crossly.
        failed: They kick the fire down the slope. It is the best signal it has ever made, and means nothing.
      wedding:
        title: Guard a wedding at {place}
        threat: the match is off
        ignored: The wedding at {place} is off. Both families say that they never liked the idea.
        text: It will join two farms and their two dozen spears, and {faction} know of an impediment. The priest has been asked to go quickly, and has a stammer.
        choices:
          toast:
            text: Take a cup with the bride's mother first
            say: It is made from parsnips. You feel that nothing can hurt you, and some of that is true.
            temp_hp: 3
            add: roused
            result: fight
        done: '"...wife," says the priest. You are given a piece of cake to put under your pillow.'
