# Spells by school, then abilities. Distances are in squares.
spells:
  # Arcane, cast with wits.
  dart:
    text: A sliver of hard air. It costs nothing and does about that.
    school: arcane
    range: 8
    damage: 1d4
    type: force
  ember:
    text: A coal flicked from the thumb. It sticks.
    school: arcane
    mana: 2
    range: 8
    damage: 1d6
    type: fire
    inflicts: [burning]
  rime:
    text: Frost in the knees.
    school: arcane
    mana: 1
    range: 8
    defense: endure
    damage: 1d6
    type: cold
    inflicts: [chilled]
  jolt:
    text: A handshake that nobody forgets.
    school: arcane
    mana: 1
    damage: 1d10
    type: lightning
    inflicts: [shocked]
  vitriol:
    text: Eats straps and rivets first.
    school: arcane
    mana: 2
    range: 6
    damage: 2d4
    type: acid
    inflicts: [corroded]
  true-arrow:
    text: It goes round the shield. It would go round the house.
    school: arcane
    mana: 2
    range: 12
    sure: true
    damage: 1d6
    type: force
  thunderclap:
    text: A door slammed next to the ear, without the door.
    school: arcane
    mana: 2
    range: 3
    defense: endure
    damage: 1d6
    type: thunder
    push: 2
    inflicts: [dazed]
  slumber:
    text: The whole of a long day, all at once.
    school: arcane
    mana: 3
    range: 6
    defense: resolve
    inflicts: [incapacitated]
  ward:
    text: The air thickens round a friend for as long as you keep your mind on it.
    school: arcane
    mana: 1
    target: ally
    range: 6
    sustain: true
    inflicts: [warded]
  quicken:
    text: Lends a friend some time. They will want to sit down afterwards.
    school: arcane
    mana: 2
    target: ally
    range: 6
    sustain: true
    inflicts: [hasted]
  blink:
    text: Here, then there. The stomach follows.
    school: arcane
    mana: 2
    target: square
    range: 6
    quick: true
    teleport: true
  unravel:
    text: Finds the loose end of whatever is helping them, and pulls.
    school: arcane
    mana: 1
    range: 8
    target: enemy
    sure: true
    cures: [blessed, defending, hasted, helped, hidden, regenerating, warded]
  fireburst:
    text: Fills a small room. It does not ask who is in it.
    school: arcane
    rank: expert
    mana: 4
    range: 8
    area: 1
    damage: 2d6
    type: fire
    inflicts: [burning]
  thunderbolt:
    text: The sky, indoors if need be.
    school: arcane
    rank: master
    mana: 5
    range: 12
    damage: 4d8
    type: lightning
    inflicts: [shocked]

  # Divine, cast with presence.
  rebuke:
    text: Their name, in the voice their mother used.
    school: divine
    range: 6
    defense: resolve
    damage: 1d4
    type: radiant
  bless:
    text: A good word put in for everyone standing close.
    school: divine
    mana: 2
    target: ally
    range: 4
    area: 2
    inflicts: [blessed]
  kind-word:
    text: Enough to get someone off the floor.
    school: divine
    mana: 2
    target: ally
    range: 6
    quick: true
    heal: 1d4
  lay-on-hands:
    text: Slow, warm and thorough.
    school: divine
    mana: 2
    target: ally
    heal: 2d6
  absolve:
    text: Whatever has hold of their mind lets go.
    school: divine
    mana: 1
    target: ally
    range: 6
    cures: [charmed, cursed, frightened, marked, silenced, taunted]
  glare:
    text: Noon, from a yard away.
    school: divine
    mana: 2
    range: 6
    defense: endure
    inflicts: [blinded]
  brand:
    text: Shows everyone where to hit.
    school: divine
    mana: 1
    range: 10
    quick: true
    defense: resolve
    inflicts: [marked]
  hush:
    text: The quiet of a chapel, for as long as you keep it.
    school: divine
    mana: 2
    range: 8
    defense: resolve
    sustain: true
    inflicts: [silenced]
  sunlance:
    text: One ray, with all the weight of the rest behind it.
    school: divine
    rank: expert
    mana: 3
    range: 10
    damage: 3d6
    type: radiant
  vespers:
    text: Everyone in earshot feels that they have eaten and slept.
    school: divine
    rank: master
    mana: 5
    target: ally
    range: 4
    area: 3
    heal: 2d8
    cures: [fatigued, weakened]

  # Primal, cast with wits.
  mend:
    text: Closes a wound from across the room, none too neatly.
    school: primal
    mana: 2
    target: ally
    range: 6
    heal: 1d8
  tangle:
    text: Roots come up and take an interest in someone's ankles.
    school: primal
    mana: 2
    range: 8
    inflicts: [restrained]
  briar:
    text: A length of bramble, drawn briskly across the skin.
    school: primal
    mana: 1
    range: 4
    damage: 1d4
    type: slashing
    inflicts: [bleeding]
  gust:
    text: Most useful near an edge.
    school: primal
    mana: 1
    range: 6
    defense: endure
    push: 3
    inflicts: [prone]
  green-blood:
    text: Flesh grows back the way a hedge does.
    school: primal
    mana: 2
    target: ally
    range: 4
    inflicts: [regenerating]
  purge:
    text: It all comes out. Stand to one side.
    school: primal
    mana: 1
    target: ally
    range: 4
    cures: [blinded, burning, chilled, poisoned, shocked, weakened]
  slip-free:
    text: For a moment a friend is mostly eel.
    school: primal
    mana: 1
    target: ally
    range: 6
    quick: true
    cures: [grappled, prone, restrained]
  mire:
    text: The ground remembers being a marsh.
    school: primal
    mana: 2
    target: square
    range: 8
    area: 1
    terrain: water
  hornets:
    text: They were only in the next tree, and already cross.
    school: primal
    rank: expert
    mana: 3
    range: 8
    area: 1
    defense: endure
    damage: 1d6
    type: poison
    inflicts: [poisoned]

  # Shadow, cast with presence.
  hex:
    text: Their luck goes to live with someone else.
    school: shadow
    mana: 1
    range: 8
    defense: resolve
    damage: 1d4
    type: necrotic
    inflicts: [cursed]
  dread:
    text: Shows them how this ends.
    school: shadow
    mana: 2
    range: 6
    defense: resolve
    inflicts: [frightened]
  leech:
    text: They have more life than they are using.
    school: shadow
    mana: 2
    range: 5
    defense: endure
    damage: 1d8
    type: necrotic
    drain: true
  veil:
    text: Eyes slide off a friend and on to something more interesting.
    school: shadow
    mana: 1
    target: ally
    range: 4
    inflicts: [hidden]
  beguile:
    text: You remind them of someone they were fond of.
    school: shadow
    mana: 2
    range: 6
    defense: resolve
    inflicts: [charmed]
  wither:
    text: Forty years, on loan, for as long as you care to hold them there.
    school: shadow
    mana: 2
    range: 6
    defense: endure
    sustain: true
    inflicts: [weakened]
  nightmare:
    text: The one about the stairs.
    school: shadow
    rank: expert
    mana: 4
    range: 6
    defense: resolve
    damage: 2d6
    type: psychic
    inflicts: [stunned]

  # Abilities cost no mana. `uses` counts from one long rest to the next.
  second-wind:
    kind: ability
    text: Spit, breathe, carry on.
    target: self
    heal: 1d8
    quick: true
    uses: 1
  shield-bash:
    kind: ability
    text: The rim of the shield, under the chin.
    tags: [blunt]
    defense: endure
    damage: 1d4
    inflicts: [prone]
    push: 1
    uses: 2
  brace:
    kind: ability
    text: Feet apart, chin down.
    target: self
    quick: true
    inflicts: [defending]
    uses: 2
  goad:
    kind: ability
    text: A remark about their grip, and one about their father.
    range: 6
    attribute: presence
    tags: [intimidation]
    defense: resolve
    quick: true
    inflicts: [taunted]
    uses: 3
  bark-orders:
    kind: ability
    text: Tells a friend exactly where to put it.
    target: ally
    range: 6
    quick: true
    inflicts: [helped]
    uses: 3
  wrist-cut:
    kind: ability
    text: A small cut, in the one place that opens the hand.
    tags: [blade, finesse]
    damage: 1d4
    type: slashing
    inflicts: [disarmed]
    uses: 2
  vanish:
    kind: ability
    text: Was standing just there a moment ago.
    target: self
    quick: true
    inflicts: [hidden]
    uses: 2
  war-cry:
    kind: ability
    text: No words, and everyone understands it.
    range: 4
    attribute: presence
    tags: [intimidation]
    defense: resolve
    quick: true
    inflicts: [frightened]
    uses: 1
