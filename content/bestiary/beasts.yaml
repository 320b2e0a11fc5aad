creatures:
  wolf:
    text: It has been a long winter. Wants the slowest of you.
    hp: 8
    ac: 12
    skill: 12
    morale: 6
    speed: 8
    zone: midline
    surrenders: false
    might: 1
    dexterity: 2
    attacks:
      bite: {damage: 1d6, type: piercing, tags: [natural]}
