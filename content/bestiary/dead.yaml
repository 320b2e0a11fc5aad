# The dead, and those who keep them up.
creatures:
  skeleton:
    text: Was told to hold this door. Wants to be relieved.
    hp: 7
    ac: 12
    skill: 11
    morale: none
    might: 1
    resist: [piercing]
    vulnerable: [bludgeoning]
    immune: &bloodless [bleeding, poison, poisoned, frightened]
    attacks:
      sword: {name: rusty sword, damage: 1d6, type: slashing, tags: [blade]}

  skeleton-archer:
    text: Restrings the bow with what it has. Wants its arrows back afterwards.
    hp: 5
    ac: 11
    skill: 11
    morale: none
    zone: backline
    dexterity: 1
    resist: [piercing]
    vulnerable: [bludgeoning]
    immune: *bloodless
    attacks:
      bow: {damage: 1d6, type: piercing, range: 10, tags: [ranged], loading: true, ammo: 20}

  zombie:
    text: Wants to be warm, and you are.
    hp: 15
    ac: 8
    skill: 10
    morale: none
    speed: 3
    might: 2
    dexterity: -2
    temperament: zealot
    vulnerable: [radiant]
    immune: *bloodless
    feats: [bloated]
    attacks:
      clutch: {damage: 1d4, type: bludgeoning, tags: [natural], defense: endure, inflicts: [grappled]}

  drowned-sailor:
    text: Still dripping after sixty years. Wants a full crew.
    pronoun: he
    hp: 16
    ac: 11
    skill: 12
    morale: none
    speed: 4
    might: 2
    resist: [cold, fire]
    vulnerable: [lightning]
    immune: *bloodless
    feats: [waterlogged]
    attacks:
      boathook: {damage: 1d6, type: piercing, reach: 2, tags: [polearm], inflicts: [prone]}
      brine: {damage: 1d6, type: cold, range: 3, tags: [natural], defense: endure, inflicts: [silenced], uses: 1}

  ghoul:
    text: Wants you lying still. It is not particular about dead.
    hp: 15
    ac: 12
    skill: 12
    morale: 7
    speed: 7
    zone: midline
    surrenders: false
    ruthless: true
    might: 1
    dexterity: 2
    vulnerable: [radiant]
    immune: [poison, poisoned]
    feats: [glutton]
    attacks:
      claws: {damage: 1d4, type: slashing, tags: [natural, finesse]}
      bite: {damage: 1d6, type: piercing, tags: [natural], defense: endure, inflicts: [stunned], uses: 2}

  shade:
    text: Came loose from someone. Wants a new pair of heels to follow.
    hp: 10
    ac: 12
    skill: 12
    morale: none
    speed: 7
    zone: midline
    dexterity: 2
    temperament: stalker
    resist: [bludgeoning, piercing, slashing]
    vulnerable: [fire, radiant]
    immune: [bleeding, poison, poisoned, grappled, prone]
    feats: [melts-away]
    attacks:
      touch: {damage: 1d4, type: necrotic, tags: [natural, finesse], defense: endure, inflicts: [weakened]}
    spells: [vanish]

  wight:
    text: Buried with everything but sleep. Wants yours.
    hp: 28
    ac: 14
    skill: 14
    morale: 10
    surrenders: false
    might: 2
    presence: 2
    resist: [cold, necrotic]
    vulnerable: [radiant]
    immune: *bloodless
    feats: [grave-cold]
    attacks:
      grip: {damage: 1d8, type: necrotic, tags: [natural], defense: endure, drain: true, inflicts: [fatigued]}

  banshee:
    text: Has news of a death in your family. Wants to be the one to tell you.
    pronoun: she
    hp: 20
    ac: 12
    skill: 14
    morale: none
    speed: 1
    fly: 6
    zone: backline
    presence: 2
    resist: [bludgeoning, piercing, slashing]
    vulnerable: [radiant]
    immune: [bleeding, poison, poisoned, grappled, prone]
    feats: [last-scream]
    attacks:
      whisper: {damage: 1d4, type: psychic, range: 5, attribute: presence, tags: [natural], defense: resolve}
      wail:
        damage: 1d6
        type: psychic
        range: 5
        area: 2
        attribute: presence
        tags: [natural]
        defense: resolve
        inflicts: [frightened]
        uses: 1

  necromancer:
    text: Could never keep staff. Wants you to consider a position.
    pronoun: she
    hp: 22
    ac: 12
    skill: 14
    morale: 7
    zone: backline
    presence: 3
    mana: 12
    leader: true
    resist: [necrotic]
    attacks:
      trowel: {damage: 1d4, type: slashing, tags: [blade, light]}
      grave-chill: {damage: 1d4, type: necrotic, range: 6, attribute: presence, tags: [natural, spell]}
    spells: [raise-bones, leech, wither, dread, hex]

  barrow-king:
    text: Nobody has told him about the last nine hundred years. Wants his taxes.
    pronoun: he
    hp: 80
    ac: 16
    skill: 16
    morale: none
    armor: 1
    might: 3
    presence: 3
    leader: true
    recovers: true
    constitution: 1
    resist: [cold, necrotic]
    vulnerable: [radiant]
    immune: *bloodless
    feats: [tithe]
    attacks:
      sword: {name: bronze sword, damage: 2d8, type: slashing, tags: [blade], inflicts: [chilled]}
    spells: [war-cry]
    phases:
      - below: 60
        say: The crown slips. The barrow king lets his shield fall to catch it, and stops being gracious.
        temperament: berserker
        attacks:
          sword: {name: bronze sword, damage: 2d6, type: slashing, tags: [blade], then: [fist]}
          fist: {damage: 1d8, type: cold, tags: [natural], defense: endure, push: 1}
      - below: 25
        say: The bones give way. What was wearing them backs off and begins to recite your debts.
        zone: backline
        conditions: [warded]
        attacks:
          reckoning: {damage: 3d6, type: psychic, range: 6, attribute: presence, tags: [natural], defense: resolve}
