title: The Yard
first: heroes
map: |
  ############
  #..........#
  >..........#
  #......o...>
  #..........#
  #..........#
  ############
spells:
  spark: {range: 12, damage: 1d6, type: lightning, mana: 1, school: arcane}
  frost-bolt: {range: 12, damage: 1d6, type: cold, mana: 1, school: arcane}
  mend: {target: ally, range: 6, heal: 1d6, mana: 1, school: arcane}
items:
  horn: {name: tin horn}
  potion: {use: {target: ally, heal: 1d4, inflicts: [regenerating]}}
stunts:
  barrel: {text: Roll the barrel down the yard}
objects: {b2: horn}
party:
  brea:
    {name: Brea, pronoun: she, hp: 60, might: 3, luck: 2, at: c3, attacks: {sword: {damage: 1d8, type: slashing}}}
  wick:
    name: Wick
    pronoun: he
    hp: 60
    dexterity: 3
    mana: 6
    zone: backline
    at: b5
    spells: [spark, frost-bolt, mend]
    items: [potion]
    attacks: {bow: {damage: 1d6, type: piercing, range: 12}}
foes:
  orc: {hp: 40, ac: 12, at: d3, attacks: &club {club: {damage: 1d4}}}
  thug: {hp: 40, at: g5, attacks: *club}
  thug-2: {name: thug, hp: 40, at: h5, attacks: *club}
  ash: {name: Mother Ash, pronoun: she, leader: true, hp: 40, at: j2, attacks: *club}
  archer: {hp: 40, at: k6, zone: backline, attacks: {bow: {damage: 1d4, range: 12}}}
  hound: {hp: 30, at: j5, attacks: {bite: {damage: 1d4}}}
