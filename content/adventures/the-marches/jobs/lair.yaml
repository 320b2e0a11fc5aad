edition: 2
jobs:
  lair:
    lair: true
    pay: 100
    days: 2
    finds: 100
    dangers: [hard]
    before: [approach]
    fight: {goal: 'Finish {leader}, and those who will not leave.'}
    tales:
      reckoning:
        title: Go after {leader} at {place}
        threat: the plan goes on
        text: Nobody was ever meant to get this far.
        choices:
          ambush: {text: Go in by the midden, test: {attribute: dexterity, aptitude: stealth, against: 15}}
      tracks:
        title: Face {leader} at {place}
        threat: the plan goes on
        text: Every track in the country has been leading here.
        choices:
          ambush: {text: Go in behind the water cart, test: {attribute: dexterity, aptitude: stealth, against: 15}}
      home:
        title: Finish {leader} at {place}
        threat: the plan goes on
        text: It is smaller than you expected, and somebody has tried to make it nice.
        choices:
          ambush: {text: Wait for the watch to change, test: {attribute: dexterity, aptitude: stealth, against: 15}}
