creatures:
  bandit:
    text: A farmer until the second bad harvest. Wants your purse, and to be home by dark.
    pronoun: he
    hp: 7
    ac: 11
    skill: 11
    morale: 6
    might: 1
    attacks:
      cudgel: {damage: 1d4, type: bludgeoning, tags: [blunt]}
  bandit-archer:
    text: Joined for the venison. Wants the whole business settled from a distance.
    pronoun: she
    hp: 6
    ac: 11
    skill: 11
    morale: 6
    zone: backline
    dexterity: 1
    attacks:
      shortbow: {damage: 1d4, type: piercing, range: 10, tags: [ranged]}
      knife: {damage: 1d3, type: piercing, tags: [blade, finesse, light]}
  bandit-captain:
    text: Has eleven mouths to feed and knows it to the penny. Wants to be paid without a fight.
    pronoun: she
    hp: 14
    ac: 13
    skill: 13
    morale: 8
    might: 1
    dexterity: 1
    presence: 2
    attacks:
      sabre: {damage: 1d6, type: slashing, tags: [blade, finesse]}
  guard:
    text: Two hours from the end of the shift. Wants you to be someone else's trouble.
    pronoun: he
    hp: 10
    ac: 13
    skill: 12
    might: 1
    attacks:
      spear: {damage: 1d6, type: piercing, tags: [polearm]}
