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
    hp: 22
    phases: [{below: 50, tick: rudge-yields}]
  bailiff: {is: guard, name: bailiff, text: Was taken on to seize furniture. Wants to go back to that.}
  tolly:
    is: ogre
    name: Tolly
    text: Turned the Board's windlass for forty years. Wants his wages.
  jory:
    is: bandit-captain
    name: Jory Vetch
    pronoun: he
    text: Nineteen. Wants one thing, ever, to go back down that road undelivered.
    hp: 26
    leader: true
    attacks: {sabre: none, slate-hook: {damage: 1d8, type: slashing, tags: [blade]}}
  leyman: {is: bandit, name: leyman, text: A slater with a wet sack on his head. Wants his house to be there on Friday.}
  fowler: {is: bandit-archer, name: fowler, text: Has only ever shot at ducks. Wants you to stop looking like a person.}
  tace:
    is: alchemist
    name: Tace Vetch
    text: The quarry's shot-firer. Wants Nethering to find out what it is like.
    hp: 30
    ac: 13
    skill: 14
    morale: 9
    leader: true
    attacks:
      dregs: none
      squib: {damage: 1d8, type: thunder, range: 6, tags: [grenade]}
  lacey:
    is: assassin
    name: Miss Lacey
    pronoun: she
    text: Appears in the accounts under Sundries. Wants the order, and a receipt.
    hp: 32
    ruthless: false
  sedge:
    is: bog-hag
    name: Aunt Sedge
    text: Everything that floats up from Ammer is hers. Wants someone to come and see it.
  porter:
    is: clay-golem
    name: The Porter
    text: The word in its mouth is KEEP. In forty years nobody has said what.
  parishioner:
    is: drowned-sailor
    name: parishioner
    text: In his Sunday coat. Wants to be counted.
    hp: 14
    attacks:
      boathook: none
      hay-rake: {damage: 1d6, type: piercing, reach: 2, tags: [polearm]}
  sexton:
    is: wight
    name: The Sexton
    pronoun: he
    text: Rang for six hours, and nobody came. Wants the town to hear it this time.
    hp: 40
    leader: true
  sleath:
    is: duellist
    name: Mr Sleath
    text: Has never done anything that was not minuted. Wants the east gate open and the file closed.
    hp: 40
    morale: 9
    leader: true
    attacks: {rapier: none, sword-stick: {damage: 1d8, type: piercing, tags: [blade, finesse]}}
