# The stock pair, who play whenever a file names no party.
creatures:
  brea:
    name: Brea
    pronoun: she
    text: Nine years a caravan guard. She is owed for two of them.
    class: fighter
    hp: 18
    hit_dice: 2d10
    luck: 2
    might: 3
    dexterity: 1
    presence: 1
    constitution: 4
    recovery: 5
    armor: 1
    shield: 1
    aptitudes:
      blade: expert
      blunt: trained
      ranged: trained
      unarmed: trained
      dodge: trained
      endure: trained
      block: trained
      athletics: trained
      intimidation: trained
    attacks:
      sword: {damage: 1d8, type: slashing, tags: [blade]}
    spells: [shield-bash, second-wind]
    items: [healing-potion]

  wick:
    name: Wick
    pronoun: he
    text: A poacher who once spent a winter hiding in a wizard's library.
    class: ranger
    zone: backline
    hp: 11
    hit_dice: 2d6
    luck: 3
    mana: 6
    dexterity: 3
    presence: 1
    wits: 2
    constitution: 2
    recovery: 4
    aptitudes:
      ranged: expert
      blade: trained
      spell: trained
      dodge: trained
      resolve: trained
      stealth: trained
      medicine: trained
      perception: trained
      speed: trained
      traps: trained
      survival: trained
    attacks:
      bow: {damage: 1d6, type: piercing, range: 12, tags: [ranged], loading: true, ammo: 20}
      knife: {damage: 1d4, type: piercing, tags: [blade, finesse, light]}
    spells: [mend, ward, ember, tangle]
    items: [bandage]
