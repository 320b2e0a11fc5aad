edition: 2
creatures:
  colonel-strake: {is: knight, name: Colonel Strake, leader: true, text: She has written to the Treasury forty times. She has kept copies.}
feats:
  dressed-ranks: {text: It stands better with a comrade at its shoulder., when: {turn-end: {to: {who: allies, within: 1, pick: weakest}, temp_hp: 2}}}
factions:
  unpaid:
    name: the Unpaid
    text: The Unpaid were the Ninth Foot until the peace. Colonel Strake means to collect their arrears. They fight shoulder to shoulder.
    leader: colonel-strake
    troops: [pikeman, crossbowman, guard]
    veterans: [guard-sergeant, battle-mage]
    sergeants: [guard-sergeant]
    feats: [dressed-ranks]
    plan:
      - threat: seize the town's pay chest
        days: 15
        text: They stop the pay wagon, count it twice, and leave a receipt. Some of it was to have been yours.
        full: {coins: 0 - coins / 3}
        last: The Unpaid have had something on account, and one more has stayed with the colours.
        brings: [pikeman]
      - threat: strip {target}
        days: 27
        text: '{Target} is requisitioned. It is done street by street, from a list, and when the list is finished so is {target}.'
        full: {season: [burn, reveal]}
        last: The roof beams of {target} have been made into a ram.
        costs: {say: The gate comes in on top of you., to: heroes, damage: 1d6}
      - threat: dig in across the road
        days: 30
        text: They have built a fort. It is a very good one. They have been waiting three years to do something properly.
        full: {season: close-road}
        last: The fort has sent its sergeant.
        brings: [guard-sergeant]
    lair: The tents are in rows. Colonel Strake asks whether you have come from the Treasury, and you see her let herself hope.
    broken: They fall in one last time, and someone reads the roll. Then they walk off in all directions, in step.
    arrives: Colonel Strake presents the town with a bill. She allows a quarter of an hour, and has the drums start at ten minutes.
