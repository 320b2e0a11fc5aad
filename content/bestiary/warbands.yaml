# Goblins, orcs and the larger things that march with them.
creatures:
  goblin:
    text: Wants whatever you have that shines, and to be elsewhere when you notice.
    hp: 6
    ac: 13
    skill: 12
    morale: 5
    size: small
    zone: midline
    dexterity: 1
    attacks:
      shiv: {damage: 1d6, type: piercing, tags: [blade, finesse, light]}

  goblin-slinger:
    text: Has a bag of stones and a name for each. Wants to hear the noise a helmet makes.
    hp: 4
    ac: 12
    skill: 11
    morale: 4
    size: small
    zone: backline
    dexterity: 1
    temperament: coward
    attacks:
      sling: {damage: 1d4, type: bludgeoning, range: 8, tags: [ranged], inflicts: [dazed], loading: true}

  goblin-firebug:
    text: The others stand well away from it. Wants to see everything by a better light.
    hp: 5
    ac: 11
    skill: 11
    morale: 8
    size: small
    zone: midline
    resist: [fire]
    feats: [volatile]
    attacks:
      torch: {damage: 1d3, type: fire, tags: [blunt], inflicts: [burning]}
    items: [fire-flask]

  goblin-hexer:
    text: Wears the last hexer's teeth. Wants yours for the other ear.
    hp: 8
    ac: 11
    skill: 12
    morale: 6
    size: small
    zone: backline
    presence: 1
    wits: 1
    mana: 7
    attacks:
      rattle: {damage: 1d3, type: bludgeoning, tags: [blunt]}
    spells: [hex, tangle, mend, dart]

  goblin-king:
    text: King for three days now. Wants to make it four.
    pronoun: he
    hp: 20
    ac: 13
    skill: 13
    morale: 7
    size: small
    might: 1
    dexterity: 2
    presence: 1
    leader: true
    feats: [volunteers]
    attacks:
      cleaver: {damage: 1d6, type: slashing, tags: [blade]}
    spells: [bark-orders]
    phases:
      - below: 50
        say: The goblin king remembers that kings lead from behind, and starts throwing the treasury.
        zone: backline
        temperament: coward
        attacks:
          candlestick: {damage: 1d6, type: bludgeoning, range: 6, tags: [ranged]}

  kobold-trapper:
    text: Dug all this. Wants you to take one step to the left.
    hp: 5
    ac: 12
    skill: 12
    morale: 5
    size: small
    zone: backline
    dexterity: 1
    aptitudes: {traps: expert, stealth: trained}
    attacks:
      blowpipe: {damage: 1d2, type: piercing, range: 6, tags: [ranged], inflicts: [poisoned]}
    items: [net, caltrops]

  hobgoblin:
    text: Has read the manual of arms, and corrected it. Wants the line kept straight.
    pronoun: she
    hp: 13
    ac: 15
    skill: 13
    morale: 9
    shield: 1
    might: 1
    temperament: bodyguard
    feats: [watchful]
    attacks:
      falchion: {damage: 1d8, type: slashing, tags: [blade]}
    spells: [brace]

  bugbear:
    text: Seven feet tall, and you did not hear it come in. Wants whoever is last in the line.
    hp: 22
    ac: 13
    skill: 13
    morale: 7
    might: 3
    dexterity: 1
    temperament: stalker
    aptitudes: {stealth: expert, athletics: trained}
    attacks:
      garrotte: {damage: 1d6, type: bludgeoning, tags: [special], defense: endure, inflicts: [grappled, silenced]}
    spells: [vanish]

  orc:
    text: Wants a scar worth explaining.
    pronoun: he
    hp: 16
    ac: 12
    skill: 13
    morale: 8
    might: 2
    attacks:
      axe: {damage: 1d8, type: slashing, tags: [blade]}

  orc-berserker:
    text: Has already held her own funeral. Wants it not to have been wasted.
    pronoun: she
    hp: 22
    ac: 10
    skill: 13
    morale: none
    might: 2
    temperament: berserker
    immune: [frightened]
    feats: [last-lunge]
    attacks:
      hatchet: {damage: 1d6, type: slashing, tags: [blade, light]}
    phases:
      - below: 50
        say: The berserker looks at the wound, laughs, and draws the other hatchet.
        conditions: [hasted]
        attacks:
          hatchet: {damage: 1d6, type: slashing, tags: [blade, light], then: [off-hand]}
          off-hand: {name: other hatchet, damage: 1d4, type: slashing, tags: [blade, light]}

  orc-warchief:
    text: Promised four clans a warm winter. Wants your valley, and would have rented it.
    pronoun: he
    hp: 52
    ac: 16
    skill: 15
    morale: 10
    armor: 1
    might: 3
    presence: 2
    leader: true
    temperament: rallier
    feats: [blood-up]
    attacks:
      greataxe: {damage: 1d12, type: slashing, tags: [blade], then: [headbutt]}
      headbutt: {damage: 1d4, type: bludgeoning, tags: [unarmed], defense: endure, inflicts: [dazed]}
    spells: [war-cry, bark-orders, second-wind]

  ogre:
    text: Was told there would be a cow in it. Wants the cow.
    pronoun: he
    hp: 42
    ac: 11
    skill: 14
    morale: 7
    size: large
    speed: 5
    might: 4
    dexterity: -1
    feats: [wide-swing]
    attacks:
      gatepost: {damage: 2d6, type: bludgeoning, tags: [blunt], push: 2}

  troll:
    text: Has been killed twice and did not care for it. Wants its bridge back.
    hp: 56
    ac: 13
    skill: 15
    morale: 9
    size: large
    speed: 6
    might: 3
    surrenders: false
    vulnerable: [acid, fire]
    feats: [regeneration]
    attacks:
      claws: {damage: 1d10, type: slashing, tags: [natural], then: [bite]}
      bite: {damage: 1d6, type: piercing, tags: [natural]}

  hill-giant:
    text: Counts her sheep nightly, and is two short. Wants two of something.
    pronoun: she
    hp: 95
    ac: 13
    skill: 16
    morale: 8
    size: huge
    speed: 7
    might: 5
    dexterity: -1
    immune: [grappled, prone]
    feats: [long-way-down]
    attacks:
      tree: {damage: 2d6, type: bludgeoning, reach: 2, tags: [blunt], inflicts: [prone], then: [stamp]}
      stamp: {damage: 1d10, type: bludgeoning, tags: [natural]}
      boulder: {damage: 3d8, type: bludgeoning, range: 12, area: 1, attribute: might, tags: [ranged], uses: 2}

spells:
  knit:
    kind: ability
    text: The edges of the wound feel about for each other.
    target: self
    quick: true
    inflicts: [regenerating]
    uses: 3
