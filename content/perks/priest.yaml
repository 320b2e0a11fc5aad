# What the priest's perks teach.
edition: 2
spells:
  smite: {kind: ability, text: "The sermon, abridged.", tags: [blunt], damage: 3d8, type: radiant, uses: 2}
  daybreak: {text: Indoors and at any hour., school: divine, mana: 4, target: self, area: 2, defense: endure, damage: 2d6,
             type: radiant, inflicts: [blinded]}
  sanctuary: {text: The door is wherever they are standing., school: divine, mana: 2, target: ally, range: 6, quick: true,
              inflicts: [warded, sheltered]}
  anathema: {text: "Bell, book and no candle.", school: divine, mana: 2, range: 8, quick: true, sure: true, inflicts: [damned]}
  my-burden: {kind: ability, text: Give it here., target: ally, range: 6, quick: true, attribute: presence, heal: 2d8,
              effect: {damage: 4, type: necrotic}, recharge: 5}
  kneel: {text: The knees hear it first., school: divine, mana: 6, range: 8, area: 1, defense: resolve, damage: 1d6,
          type: psychic, inflicts: [prone, frightened]}
  small-change: {kind: ability, text: Every little helps., target: self, restores: 1}
  last-trump: {kind: ability, text: A rehearsal., shape: cone, area: 4, attribute: presence, tags: [spell], defense: endure,
               damage: 4d8, type: thunder, half: true, push: 2, uses: 1}
  not-yet: {kind: ability, text: "Has a word with the management.", target: self, area: 6, quick: true, attribute: presence,
            heal: 3d8, uses: 1}

feats:
  crusader:
    text: Leads by example.
    when:
      hit: {to: {who: allies, within: 6, pick: nearest}, temp_hp: 2}
  conviction:
    text: It does the others good to see it.
    when:
      hit: {to: {who: allies, within: 3, pick: weakest}, heal: 2}
  vestments:
    text: The gold thread is not for show.
    when:
      struck: {to: {who: other, within: 1}, damage: 2, type: radiant}
  grace-before:
    text: For what they are about to receive.
    when:
      fight-start: {inflict: blessed, then: {to: {who: allies, within: 4}, inflict: blessed}}
  hallowed-ground:
    text: Consecrates as a matter of habit.
    when:
      turn-start: {to: {who: enemies, within: 1}, damage: 1d4, type: radiant}
  collection:
    text: Everybody gives something.
    when:
      hit: {if: type == 'bludgeoning' and amount > 0, power: small-change, then: {temp_hp: 6}}

conditions:
  sheltered:
    text: Whoever hits it is weakened.
    good: true
    turns: 3
    when:
      struck: {to: other, inflict: weakened}
  damned:
    text: Takes 1d8 radiant damage whenever it hits.
    turns: 3
    when:
      hit: {damage: 1d8, type: radiant}
