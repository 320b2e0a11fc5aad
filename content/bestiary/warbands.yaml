creatures:
  goblin:
    text: Wants whatever you have that shines, and to be elsewhere when you notice.
    hp: 5
    ac: 12
    skill: 11
    morale: 5
    size: small
    zone: midline
    dexterity: 1
    attacks:
      shiv: {damage: 1d4, type: piercing, tags: [blade, finesse, light]}
  orc:
    text: Wants a scar worth explaining.
    pronoun: he
    hp: 14
    ac: 12
    skill: 12
    morale: 8
    might: 2
    attacks:
      axe: {damage: 1d8, type: slashing, tags: [blade]}
