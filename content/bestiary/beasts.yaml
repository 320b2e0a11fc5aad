# Animals. None of them knows how to surrender.
creatures:
  wolf:
    text: It has been a long winter. Wants the slowest of you.
    hp: 9
    ac: 12
    skill: 13
    morale: 6
    speed: 8
    zone: midline
    surrenders: false
    might: 1
    dexterity: 2
    temperament: pack-hunter
    feats: [hamstring]
    attacks:
      bite: {damage: 1d6, type: piercing, tags: [natural]}

  dire-wolf:
    text: The size of a pony, and grey at the muzzle. Wants you on the ground, where the others can reach.
    hp: 26
    ac: 13
    skill: 14
    morale: 8
    size: large
    speed: 9
    surrenders: false
    might: 3
    dexterity: 2
    leader: true
    temperament: pack-hunter
    feats: [calls-the-pack, pack-tactics]
    attacks:
      bite: {damage: 1d8, type: piercing, tags: [natural], inflicts: [prone]}

  war-dog:
    text: Somebody's good boy. Wants you away from them.
    hp: 8
    ac: 12
    skill: 11
    morale: 9
    speed: 8
    surrenders: false
    might: 1
    temperament: bodyguard
    feats: [bodyguard]
    attacks:
      bite: {damage: 1d4, type: piercing, tags: [natural], inflicts: [grappled]}

  giant-rat:
    text: Wants what is in your pack, and has brought the family.
    hp: 3
    ac: 11
    skill: 10
    morale: 5
    size: small
    speed: 6
    surrenders: false
    dexterity: 1
    temperament: pack-hunter
    feats: [pack-tactics]
    attacks:
      bite: {damage: 1d4, type: piercing, tags: [natural, finesse]}

  giant-bat:
    text: Wants the lamp put out.
    hp: 6
    ac: 13
    skill: 11
    morale: 5
    size: small
    speed: 2
    fly: 10
    zone: midline
    surrenders: false
    dexterity: 2
    feats: [slippery]
    immune: [blinded]
    vulnerable: [thunder]
    attacks:
      bite: {damage: 1d4, type: piercing, tags: [natural, finesse], drain: true}

  adder:
    text: Wants not to be trodden on.
    hp: 2
    ac: 14
    skill: 13
    morale: 5
    size: tiny
    speed: 4
    zone: midline
    surrenders: false
    dexterity: 2
    immune: [prone]
    attacks:
      fangs: {damage: 1d3, type: poison, tags: [natural, finesse], inflicts: [poisoned]}

  wasp-swarm:
    text: Several thousand of them want the same thing.
    hp: 10
    ac: 11
    skill: 12
    morale: none
    speed: 1
    fly: 6
    surrenders: false
    resist: [piercing, slashing]
    vulnerable: [fire]
    immune: [bleeding, grappled, prone, restrained]
    feats: [smoke-shy]
    attacks:
      stings: {damage: 1d4+1, type: poison, tags: [natural], sure: true}

  boar:
    text: Wants you out of the acorns, and takes a wound as encouragement.
    hp: 14
    ac: 11
    skill: 12
    morale: 9
    speed: 7
    surrenders: false
    might: 2
    feats: [last-lunge]
    attacks:
      tusks: {damage: 1d6, type: slashing, tags: [natural], push: 1}
    phases:
      - below: 50
        say: The boar stops making noise, which is worse.
        temperament: berserker
        attacks:
          tusks: {damage: 1d8, type: slashing, tags: [natural], push: 1, inflicts: [bleeding]}

  bear:
    text: There is a cub somewhere behind you. She wants it in front of you.
    pronoun: she
    hp: 32
    ac: 11
    skill: 13
    morale: 8
    size: large
    speed: 7
    surrenders: false
    might: 3
    attacks:
      claws: {damage: 1d6, type: slashing, tags: [natural], then: [hug]}
      hug: {damage: 1d4, type: bludgeoning, tags: [natural], defense: endure, inflicts: [grappled]}

  giant-spider:
    text: Is not hungry yet. Wants something put by for when she is.
    pronoun: she
    hp: 18
    ac: 13
    skill: 13
    morale: 7
    size: large
    speed: 7
    zone: midline
    surrenders: false
    dexterity: 2
    temperament: stalker
    immune: [restrained]
    attacks:
      fangs: {damage: 1d6, type: piercing, tags: [natural, finesse], inflicts: [poisoned]}
      web: {range: 6, tags: [natural], inflicts: [restrained], recharge: 5}

  crocodile:
    text: Has been a log for a week. Wants one meal, and will not let go of it.
    hp: 24
    ac: 12
    skill: 13
    morale: 8
    size: large
    speed: 4
    armor: 2
    surrenders: false
    ruthless: true
    might: 3
    attacks:
      jaws: {damage: 1d8, type: piercing, tags: [natural], inflicts: [grappled, prone]}

feats:
  pack-tactics:
    text: Its melee attacks are Favored while a friend is also next to the target.
    grants: [pack-tactics]
  slippery:
    text: Leaving an enemy's reach draws no strike.
    grants: [slippery]
