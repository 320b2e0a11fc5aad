# People: outlaws, the law, hired blades and believers.
creatures:
  bandit:
    text: A farmer until the second bad harvest. Wants your purse, and to be home by dark.
    pronoun: he
    hp: 9
    ac: 12
    skill: 12
    morale: 6
    might: 1
    attacks:
      cudgel: {damage: 1d6, type: bludgeoning, tags: [blunt]}

  bandit-archer:
    text: Joined for the venison. Wants the whole business settled from a distance.
    pronoun: she
    hp: 7
    ac: 12
    skill: 12
    morale: 6
    zone: backline
    dexterity: 1
    attacks:
      shortbow: {damage: 1d6, type: piercing, range: 10, tags: [ranged], loading: true, ammo: 20}
      knife: {damage: 1d3, type: piercing, tags: [blade, finesse, light]}

  bandit-captain:
    text: Has eleven mouths to feed and knows it to the penny. Wants to be paid without a fight.
    pronoun: she
    hp: 18
    ac: 14
    skill: 13
    morale: 8
    might: 1
    dexterity: 1
    presence: 2
    temperament: rallier
    feats: [bears-a-grudge]
    attacks:
      sabre: {damage: 1d8, type: slashing, tags: [blade, finesse]}

  cutpurse:
    text: Has never been in a fair fight and does not mean to start. Wants a head start.
    pronoun: she
    hp: 6
    ac: 13
    skill: 12
    morale: 4
    zone: midline
    dexterity: 2
    temperament: coward
    aptitudes: {stealth: trained}
    feats: [slippery]
    attacks:
      razor: {damage: 1d4, type: slashing, tags: [blade, finesse, light]}
      pepper: {range: 2, tags: [special], inflicts: [blinded], uses: 1}

  guard:
    text: Two hours from the end of the shift. Wants you to be someone else's trouble.
    pronoun: he
    hp: 12
    ac: 14
    skill: 12
    might: 1
    attacks:
      spear: {damage: 1d8, type: piercing, tags: [polearm]}

  guard-sergeant:
    text: Knows all her men's children by name. Wants everyone back in barracks tonight.
    pronoun: she
    hp: 18
    ac: 14
    skill: 13
    morale: 9
    might: 2
    presence: 2
    shield: 1
    leader: true
    temperament: rallier
    feats: [close-order]
    attacks:
      mace: {damage: 1d6, type: bludgeoning, tags: [blunt]}
    spells: [bark-orders, shield-bash]

  crossbowman:
    text: Paid by the day, and charged for lost bolts. Wants one clear shot.
    pronoun: he
    hp: 8
    ac: 12
    skill: 12
    morale: 6
    zone: backline
    dexterity: 1
    attacks:
      crossbow: {damage: 1d10, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20, cost: "##"}
      stock: {damage: 1d3, type: bludgeoning, tags: [blunt]}

  pikeman:
    text: Brave at ten feet. Wants to keep it at ten feet.
    pronoun: he
    hp: 10
    ac: 12
    skill: 12
    might: 1
    feats: [sentinel]
    attacks:
      pike: {damage: 1d6, type: piercing, reach: 2, tags: [polearm], push: 1}

  duellist:
    text: Eleven wins, all described at length. Wants a twelfth, with witnesses.
    pronoun: he
    hp: 18
    ac: 15
    skill: 15
    morale: 8
    dexterity: 3
    presence: 2
    feats: [keen]
    attacks:
      rapier: {damage: 1d6, type: piercing, tags: [blade, finesse]}
    spells: [wrist-cut, goad]

  bounty-hunter:
    text: Carries a drawing that is not much like you. Wants you alive, which pays double.
    pronoun: she
    hp: 20
    ac: 14
    skill: 14
    morale: 7
    zone: midline
    might: 2
    dexterity: 2
    attacks:
      sap: {damage: 1d6, type: bludgeoning, tags: [blunt, light], inflicts: [dazed]}
      bolas: {damage: 1d4, type: bludgeoning, range: 5, tags: [special], inflicts: [prone], uses: 2}
    items: [net]

  assassin:
    text: Has nothing against you. Wants the second half of the fee.
    pronoun: they
    hp: 22
    ac: 15
    skill: 15
    morale: 8
    zone: midline
    dexterity: 3
    ruthless: true
    temperament: stalker
    aptitudes: {stealth: expert}
    feats: [assassin]
    attacks:
      stiletto: {damage: 1d6, type: piercing, tags: [blade, finesse, light], inflicts: [poisoned]}
    spells: [vanish]

  knight:
    text: Swore an oath at nineteen to someone who has since got worse. Wants to keep it anyway.
    pronoun: she
    hp: 30
    ac: 16
    skill: 14
    morale: 10
    speed: 4
    armor: 2
    shield: 1
    might: 3
    temperament: bodyguard
    feats: [bodyguard]
    attacks:
      longsword: {damage: 1d8, type: slashing, tags: [blade]}
    spells: [goad, brace]

  hedge-mage:
    text: Sent down in his second year. Wants it known that he could have finished.
    pronoun: he
    hp: 9
    ac: 11
    skill: 13
    morale: 5
    zone: backline
    wits: 2
    mana: 6
    temperament: coward
    attacks:
      staff: {damage: 1d4, type: bludgeoning, tags: [blunt]}
    spells: [dart, ember, rime, blink]

  battle-mage:
    text: Did finish. Wants you all to stand a little closer together.
    pronoun: she
    hp: 24
    ac: 13
    skill: 15
    morale: 8
    zone: backline
    wits: 3
    mana: 12
    feats: [high-magic]
    attacks:
      staff: {damage: 1d6, type: bludgeoning, tags: [blunt]}
    spells: [dart, fireburst, thunderclap, quicken, unravel]

  alchemist:
    text: No eyebrows. Wants to see whether the new batch works.
    pronoun: she
    hp: 10
    ac: 11
    skill: 12
    morale: 6
    zone: backline
    dexterity: 1
    resist: [acid, fire]
    feats: [volatile]
    attacks:
      dregs: {damage: 1d4, type: acid, range: 5, tags: [grenade]}
    items: [fire-flask, acid-vial, flash-powder]

  cultist:
    text: Was lonely, and then was not. Wants to be noticed by something enormous.
    pronoun: he
    hp: 7
    ac: 10
    skill: 11
    morale: 9
    surrenders: false
    temperament: zealot
    feats: [martyr]
    attacks:
      sickle: {damage: 1d6, type: slashing, tags: [blade, light], inflicts: [bleeding]}

  cult-priest:
    text: Keeps the accounts as well as the mysteries. Wants the flock on its feet and in front of him.
    pronoun: he
    hp: 16
    ac: 12
    skill: 13
    morale: 8
    zone: backline
    presence: 2
    mana: 8
    leader: true
    attacks:
      censer: {damage: 1d4, type: bludgeoning, tags: [blunt]}
    spells: [rebuke, bless, kind-word, hush, dread]
