# The people and things that belong to this story alone.
items:
  order: {name: sealed order, text: 'Oilcloth, tape and a great deal of wax. For the Keeper of the Wall.'}
  minute-book: {text: 'Forty years old. "Resolved, to close the gates a night early, saving one day''s wages. No loss of life."'}
  laundry-list: {text: 'Every household in the Bottoms, with its number of shirts. The small shirts are marked with a cross.'}
  contract: {text: 'Tolly''s. It has been folded so long that it is mostly hinge.'}
  oars: {name: pair of oars, text: Branded AMMER SCHOOL.}
  loaf: {text: 'Annis Vetch''s. It would stop an arrow.', use: {target: ally, heal: 1d6+1}}
  hair-ribbon: {text: 'Green once. Annis was to have taken it back to her sister in the morning.'}
  register: {name: parish register, text: 'Ammer''s. The last page lists who came to the last evensong. There are thirty-one.'}
  logbook: {text: '"9 p.m. Gates shut per order. 11 p.m. Bell ringing in Ammer. 1 a.m. Bell ringing. 3 a.m. Quiet. E. Marl."'}
  mirror: {text: A dish of polished silver from the signal lamp. It smells of harpy.}
  stair-key: {text: On a loop of black tape.}
  gate-bar:
    text: Five feet of iron, for persuading machinery.
    price: 50
    weapon: {damage: 1d10, type: bludgeoning, tags: [blunt, blade]}

creatures:
  rudge:
    is: guard-sergeant
    name: Sergeant Rudge
    text: Her own mother lives behind that gate. Wants an order that she could be proud of.
    hp: 30
    skill: 14
    attacks: {mace: {damage: 1d8+1}}
  bailiff: {is: guard, name: bailiff, skill: 13, text: Was taken on to seize furniture. Wants to go back to that.}
  tolly:
    is: ogre
    name: Tolly
    text: Turned the Board's windlass for forty years. Wants his wages.
    hp: 66
    ac: 13
    skill: 17
    morale: 9
    attacks:
      gatepost: none
      toll-bar: {damage: 2d6+1, type: bludgeoning, reach: 2, tags: [blunt], push: 2}
  jory:
    is: bandit-captain
    name: Jory Vetch
    pronoun: he
    text: Nineteen. Wants one thing, ever, to go back down that road undelivered.
    hp: 44
    skill: 16
    leader: true
    attacks: {sabre: none, slate-hook: {damage: 1d10+1, type: slashing, tags: [blade]}}
  leyman: {is: bandit, name: leyman, hp: 14, skill: 14, morale: 8, attacks: {cudgel: {damage: 1d8}}, text: A slater with a wet sack on his head. Wants his house to be there on Friday.}
  fowler: {is: bandit-archer, name: fowler, hp: 11, skill: 14, attacks: {shortbow: {damage: 1d8}}, text: Has only ever shot at ducks. Wants you to stop looking like a person.}
  tace:
    is: alchemist
    name: Tace Vetch
    text: The quarry's shot-firer. Wants Nethering to find out what it is like.
    hp: 46
    ac: 13
    skill: 17
    morale: 11
    leader: true
    attacks:
      dregs: none
      squib: {damage: 2d6+2, type: thunder, range: 6, tags: [grenade]}
  lacey:
    is: assassin
    name: Miss Lacey
    pronoun: she
    text: Appears in the accounts under Sundries. Wants the order, and a receipt.
    hp: 54
    skill: 15
    morale: 12
    ruthless: false
    attacks: {stiletto: {name: hatpin, damage: 1d10+2}}
  footman: {is: crossbowman, name: footman, hp: 12, skill: 14, morale: 11, text: Was told that it was a picnic. Wants to go on carrying the rug.}
  coachman:
    is: bounty-hunter
    name: coachman
    pronoun: he
    text: Has driven Miss Lacey for years, and never looked round. Wants to get the horses in.
    hp: 28
    skill: 14
    zone: frontline
    attacks: {sap: {name: loaded whip, damage: 1d10+3}}
  hill-wolf: {is: wolf, name: wolf, hp: 13, skill: 17, morale: 11, attacks: {bite: {damage: 1d8}}}
  vain-harpy:
    is: harpy
    name: harpy
    text: Has only just found out what she looks like. Wants another go.
    hp: 36
    skill: 17
    morale: 9
    attacks: {talons: {damage: 2d6}}
  sedge:
    is: bog-hag
    name: Aunt Sedge
    text: Everything that floats up from Ammer is hers. Wants someone to come and see it.
    hp: 54
    skill: 17
    morale: 11
    ruthless: false
    attacks: {nails: {damage: 2d6+1}, spit: {damage: 2d6+1}}
  porter:
    is: clay-golem
    name: the Porter
    text: The word in its mouth is KEEP. In forty years nobody has said what.
    hp: 42
    armor: 1
    skill: 18
    speed: 5
    attacks: {fist: {damage: 2d6+3, reach: 2}}
  parishioner:
    is: drowned-sailor
    name: parishioner
    text: In his Sunday coat. Wants to be counted.
    hp: 22
    skill: 16
    attacks:
      boathook: none
      hay-rake: {damage: 1d10+1, type: piercing, reach: 2, tags: [polearm]}
  sexton:
    is: wight
    name: the Sexton
    pronoun: he
    text: Rang for four hours, and nobody came. Wants the town to hear it this time.
    hp: 60
    skill: 18
    leader: true
    attacks: {grip: {damage: 2d6+1}}
  sleath:
    is: duellist
    name: Mr Sleath
    text: Has never done anything that was not minuted. Wants the east gate open and the file closed.
    hp: 50
    skill: 17
    morale: 11
    leader: true
    attacks: {rapier: none, sword-stick: {damage: 2d6+2, type: piercing, tags: [blade, finesse]}}
