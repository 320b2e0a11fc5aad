edition: 2
jobs:
  lair:
    lair: true
    pay: 70
    days: 2
    finds: 100
    dangers: [hard]
    before: [approach]
    fight: {goal: 'Finish {leader}, and those who will not leave.'}
    tales:
      reckoning:
        title: Go after {leader} at {place}
        threat: the plan goes on
        text: '{random: Nobody was ever meant to get this far.|Every track in the country has been leading here.|It is smaller than you expected.}'
        choices:
          ambush: {text: Go in by the midden, test: {attribute: dexterity, aptitude: stealth, against: 15}}
