edition: 2
jobs:
  steal:
    pay: 45
    dangers: [fair, fair, hard]
    finds: 45
    before: [approach]
    fight:
      layout: reach
      spot: strongbox
      prize: strongbox
      goal: Take the strongbox at {spot}, or clear the field.
      win: has strongbox or foes.standing == 0
    choices:
      sneak: {text: Go in quietly and lift it, test: {attribute: dexterity, aptitude: stealth, against: 17}, failure: {add: roused}}
    tales:
      deeds:
        title: Steal back the parish deeds from {place}
        threat: forty farms change hands
        ignored: '{Faction} now own forty farms, and have the paper to prove it.'
        text: Whoever holds the box owns the valley. It is being used to keep a door open.
        done: The deeds go back to the church, where the mice have been asking after them.
      relic:
        title: Steal a saint's jaw from {place}
        threat: the pilgrims go to them
        ignored: The pilgrims are going to {place} now. The jaw is said to be working just as well there.
        text: '{Faction} are charging a penny a look. It is one of three jaws of this saint, and much the best.'
        done: The priest checks the teeth against a list. There is one more than there was.
      powder:
        title: Lift their war chest from {place}
        threat: it is spent on arms
        ignored: '{Faction} have been shopping.'
        text: It has three locks and a guard who sleeps on it. He has got up to see about a noise, which was you.
        done: {say: The town takes nine tenths for safe keeping., coins: 3d10}
