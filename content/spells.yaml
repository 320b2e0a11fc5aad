spells:
  ember:
    text: A coal flicked from the thumb. It sticks.
    school: arcane
    mana: 2
    range: 8
    damage: 1d6
    type: fire
    inflicts: [burning]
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
  ward:
    text: The air thickens round a friend for as long as you keep your mind on it.
    school: arcane
    mana: 1
    target: ally
    range: 6
    sustain: true
    inflicts: [warded]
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
