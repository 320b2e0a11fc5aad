# Things that were made, summoned or hatched.
creatures:
  imp:
    text: On a seven-year contract. Wants a loophole.
    hp: 7
    ac: 14
    skill: 13
    morale: 5
    size: tiny
    speed: 3
    fly: 8
    zone: backline
    dexterity: 2
    presence: 1
    temperament: coward
    immune: [fire, burning]
    feats: [brimstone]
    attacks:
      cinder: {damage: 1d3, type: fire, range: 5, tags: [natural]}
    spells: [goad, vanish]

  marsh-light:
    text: Looks like a window with someone waiting up. Wants you a little farther from the path.
    hp: 6
    ac: 16
    skill: 13
    morale: 7
    size: tiny
    speed: 1
    fly: 8
    zone: midline
    surrenders: false
    presence: 1
    mana: 4
    immune: [lightning, bleeding, grappled, prone]
    feats: [live-touch]
    attacks:
      spark: {damage: 1d6, type: lightning, tags: [natural], inflicts: [shocked]}
    spells: [glare]

  harpy:
    text: A lovely voice, and a nest made of its admirers. Wants an audience near the edge.
    pronoun: she
    hp: 14
    ac: 12
    skill: 13
    morale: 6
    speed: 4
    fly: 8
    zone: midline
    dexterity: 1
    presence: 2
    attacks:
      talons: {damage: 1d6, type: slashing, tags: [natural, finesse], push: 1}
    spells: [ballad]

  cellar-ooze:
    text: Keeps the floors very clean. Wants the metal, and will go through you to get it.
    hp: 26
    ac: 7
    skill: 12
    morale: none
    size: large
    speed: 3
    might: 1
    dexterity: -3
    ruthless: true
    resist: [piercing, slashing]
    vulnerable: [cold]
    immune: [acid, bleeding, blinded, charmed, frightened, prone]
    feats: [divides]
    attacks:
      lick: {damage: 1d8, type: acid, tags: [natural], inflicts: [corroded]}

  mimic:
    text: A good oak chest with the key left in. Wants you to think about what might be inside.
    hp: 24
    ac: 12
    skill: 14
    morale: 8
    speed: 2
    armor: 1
    surrenders: false
    might: 2
    immune: [prone]
    feats: [glue]
    attacks:
      lid: {damage: 1d10, type: piercing, tags: [natural], inflicts: [grappled]}
      tongue: {damage: 1d4, type: bludgeoning, reach: 3, tags: [natural], inflicts: [disarmed]}

  bog-hag:
    text: Did your grandmother a favour once. Wants it returned.
    pronoun: she
    hp: 32
    ac: 13
    skill: 14
    morale: 8
    zone: backline
    might: 2
    presence: 2
    wits: 2
    mana: 12
    leader: true
    feats: [dying-curse]
    attacks:
      nails: {damage: 1d6, type: slashing, tags: [natural]}
      spit: {damage: 1d6, type: poison, range: 5, tags: [natural]}
    spells: [hex, beguile, briar, green-blood, tangle]
    phases:
      - below: 50
        say: The hag takes off her shawl, and then her stoop. She is a good deal taller without them.
        zone: frontline
        conditions: [regenerating]
        attacks:
          nails: {damage: 1d10, type: slashing, reach: 2, tags: [natural], inflicts: [bleeding]}

  basilisk:
    text: Lives among a great many statues. Wants you to look at it when it is hissing at you.
    hp: 30
    ac: 14
    skill: 14
    morale: 8
    speed: 4
    armor: 1
    surrenders: false
    might: 2
    immune: [poison, poisoned]
    attacks:
      bite: {damage: 1d10, type: piercing, tags: [natural]}
    spells: [stony-stare]

  living-flame:
    text: Got out of a kiln. Wants more of everything.
    hp: 22
    ac: 12
    skill: 13
    morale: none
    speed: 8
    dexterity: 2
    temperament: berserker
    resist: [piercing]
    vulnerable: [cold]
    immune: [fire, burning, bleeding, poison, poisoned, grappled]
    feats: [too-hot]
    attacks:
      embrace: {damage: 1d4, type: fire, tags: [natural, finesse], inflicts: [burning]}

  clay-golem:
    text: The word in its mouth is KEEP. It wants to know what.
    hp: 46
    ac: 11
    skill: 14
    morale: none
    size: large
    speed: 3
    armor: 3
    might: 4
    dexterity: -2
    temperament: bodyguard
    vulnerable: [thunder]
    immune: [bleeding, poison, poisoned, psychic, charmed, frightened]
    feats: [unfired]
    attacks:
      fist: {damage: 1d10, type: bludgeoning, tags: [natural], push: 1, inflicts: [dazed]}
    phases:
      - below: 40
        say: The golem's crust comes away in plates. What is under it is wet, and much quicker.
        temperament: berserker
        conditions: [corroded, hasted]

  wyvern:
    text: Has four in the nest. Wants something it can carry.
    hp: 58
    ac: 14
    skill: 15
    morale: 7
    size: large
    speed: 4
    fly: 10
    zone: midline
    surrenders: false
    might: 3
    temperament: stalker
    attacks:
      talons: {damage: 2d6, type: slashing, tags: [natural], then: [sting]}
      sting: {damage: 1d8, type: poison, reach: 2, tags: [natural], defense: endure, inflicts: [poisoned]}

  young-dragon:
    text: Eighty years old, with a hoard that fits in a cart. Wants to be taken seriously.
    pronoun: she
    hp: 110
    ac: 17
    skill: 17
    morale: 9
    size: huge
    speed: 6
    fly: 10
    armor: 1
    might: 4
    presence: 3
    leader: true
    recovers: true
    constitution: 1
    immune: [fire, burning]
    feats: [lashing-tail, watchful]
    attacks:
      bite: {damage: 2d8, type: piercing, reach: 2, tags: [natural], then: [tail]}
      tail: {damage: 1d8, type: bludgeoning, reach: 2, tags: [natural], inflicts: [prone]}
      breath:
        damage: 4d6
        type: fire
        shape: cone
        area: 4
        half: true
        recharge: 6
        tags: [natural]
        inflicts: [burning]
        cost: "##"
    spells: [war-cry]
    phases:
      - below: 40
        say: The dragon has never seen her own blood before. She takes to the air to think about it.
        zone: midline
        conditions: [hasted]

  old-worm:
    text: The valley is where it lay down last time. Wants to turn over.
    hp: 160
    ac: 14
    skill: 18
    morale: none
    size: gargantuan
    speed: 4
    armor: 2
    might: 5
    dexterity: -2
    ruthless: true
    immune: [blinded, charmed, frightened, grappled, prone, restrained]
    attacks:
      maw:
        damage: 2d10
        type: piercing
        reach: 2
        tags: [natural]
        then: [coils]
        effect: {if: amount >= 14, to: other, inflict: swallowed}
      coils: {damage: 1d10, type: bludgeoning, reach: 2, tags: [natural], defense: endure}
      heave:
        damage: 2d6
        type: thunder
        range: 8
        area: 2
        attribute: might
        tags: [natural]
        defense: endure
        inflicts: [prone]
        uses: 3
    phases:
      - below: 50
        say: A ring of the worm's hide splits. What runs out of it smokes on the stones.
        conditions: [corroded]
        attacks:
          bile: {damage: 5d6, type: acid, range: 6, tags: [natural], inflicts: [corroded]}

spells:
  ballad:
    kind: ability
    text: It is about you, and you come out of it very well.
    range: 8
    attribute: presence
    defense: resolve
    quick: true
    inflicts: [charmed]
    uses: 2
  stony-stare:
    kind: ability
    text: It starts in the feet.
    shape: cone
    area: 4
    attribute: presence
    defense: endure
    quick: true
    inflicts: [restrained]
    recharge: 5
