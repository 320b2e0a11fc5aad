# What the ranger's perks teach.
edition: 2
spells:
  mark-quarry: {kind: ability, text: That one., range: 14, quick: true, sure: true, inflicts: [marked], uses: 3}
  pinning-shot: {kind: ability, text: Through the boot and into the floor., range: 14, tags: [ranged], damage: 1d8,
                 type: piercing, inflicts: [restrained], uses: 2}
  volley: {kind: ability, text: The last is away before the first lands., range: 14, area: 1, tags: [ranged], damage: 1d8,
           type: piercing, uses: 2}
  heart-shot: {kind: ability, text: Loosed between two breaths., range: 14, sure: true, tags: [ranged], damage: 3d8,
               type: piercing, uses: 1}
  take-aim: {kind: ability, text: Half a breath out., target: self, quick: true, inflicts: [aiming], recharge: 6}
  keep-off: {kind: ability, text: A bow needs room., quick: true, attribute: dexterity, tags: [survival], defense: endure,
             damage: 1d4, push: 2, inflicts: [prone], recharge: 4}
  through-and-through: {kind: ability, text: Waits until they line up., shape: line, area: 8, attribute: dexterity,
                        tags: [ranged], damage: 2d8, type: piercing, recharge: 5}
  loose-the-hawk: {kind: ability, text: She works for liver., range: 12, quick: true, attribute: wits, tags: [survival],
                   inflicts: [blinded], recharge: 3}
  thicket: {text: Ten years of bramble in one breath., school: primal, mana: 3, range: 10, area: 1, damage: 1d8, type: piercing,
            inflicts: [restrained], terrain: rough}
  loose-arrow: {kind: ability, text: It was on the string already., range: 14, tags: [ranged], damage: 1d8, type: piercing}
  black-rain: {kind: ability, text: "The whole quiver, straight up.", range: 14, area: 2, tags: [ranged], damage: 2d8,
               type: piercing, half: true, uses: 1}
  overwatch: {kind: ability, text: Anything that moves., target: self, quick: true, inflicts: [overwatching], uses: 1}

feats:
  downwind:
    text: Has been lying there since dawn.
    when:
      fight-start: {inflict: hidden}
  steady-hand:
    text: The first was to find the range.
    when:
      miss: {inflict: helped}
  next-one:
    text: Has them in order.
    when:
      fight-start: {to: {who: enemies, pick: weakest}, inflict: marked}
      kill: {to: {who: enemies, pick: weakest}, inflict: marked}
  snares:
    text: Was here earlier.
    when:
      fight-start: {to: {who: enemies, pick: nearest, count: 2}, inflict: restrained}
  second-arrow:
    text: Holds it in the bow hand.
    when:
      kill: {power: loose-arrow}
  barbs:
    text: They go in more easily than they come out.
    when:
      hit: {if: amount >= 8, to: other, inflict: [bleeding, chilled]}

conditions:
  aiming: {text: "A master of ranged weapons this turn, and cannot move.", good: true, aptitudes: {ranged: master},
           forbids: [move], turns: 1}
  overwatching:
    text: Shoots each enemy in sight as its turn ends.
    good: true
    ends: [turn-start, fight-end]
    when:
      enemy-turn-end: {to: {who: other, within: 14}, power: loose-arrow}
