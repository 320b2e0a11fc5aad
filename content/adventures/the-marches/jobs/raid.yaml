edition: 2
jobs:
  raid:
    pay: 40
    stake: 7
    dangers: [fair, hard]
    before: [approach]
    fight:
      chief: true
      goal: Bring down {person}. The rest will not stay.
      win: not chief.standing
    tales:
      engineer:
        title: Strike at their engineer at {place}
        threat: the engine is finished
        ignored: Something at {place} has thrown a cow a quarter of a mile.
        text: It is thirty feet high, and only {person} knows which end is the front.
        done: The others try to fire it without instructions. You watch from a distance, which is where most of it lands.
      quartermaster:
        title: Raid their winter store at {place}
        threat: the store is filled
        ignored: '{Faction} have laid in enough for the winter, and have started on jam.'
        text: '{Person} has the only key, and a system. Without the system it is just a heap.'
        choices:
          fire:
            text: Set light to the far end first
            test: {attribute: dexterity, aptitude: stealth, against: 14}
            success: {say: Two of them go off with a bucket., add: {thinned: 2}}
            failure: {say: It is the end with the guards in it., add: roused}
            result: fight
        done: It burns all night, and smells like the best dinner that there has ever been.
      hangman:
        title: Put an end to their hangman at {place}
        threat: four more hang on Friday
        ignored: Four hanged at {place}. It was well attended, by order.
        text: '{Person} is testing the drop with a sack, and making a note. The four are watching the sack.'
        done: The four take the scaffold home between them. It is good timber.
