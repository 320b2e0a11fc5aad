# What the fighter's perks teach.
edition: 2
spells:
  heavy-blow: {kind: ability, text: Both hands and no plan for afterwards., tags: [blade], damage: 2d8, type: slashing, uses: 2}
  last-stand: {kind: ability, text: "This far, then.", target: self, quick: true, heal: 2d8, inflicts: [warded], uses: 1}
  follow-through: {kind: ability, text: It was going that way anyway., tags: [blade, blunt], damage: 1d8, type: slashing}
  pommel: {kind: ability, text: The other end works too., tags: [blade, blunt], damage: 1d4}
  perfect-form: {kind: ability, text: As in the woodcuts., target: self, quick: true, inflicts: [in-form], uses: 3}
  reaping-cut: {kind: ability, text: "Knee high, all the way round.", target: self, area: 1, tags: [blade, blunt], damage: 1d10,
                type: slashing, recharge: 5}
  all-comers: {kind: ability, text: One at a time or all together., target: self, area: 2, quick: true, sure: true,
               inflicts: [taunted], effect: {temp_hp: 6}, recharge: 6}
  leg-sweep: {kind: ability, text: Not in the woodcuts., quick: true, tags: [blade, blunt], defense: endure, inflicts: [prone],
              recharge: 5}
  headlong: {kind: ability, text: Arrives all at once., target: square, range: 4, area: 1, teleport: true, attribute: might,
             tags: [blade, blunt], defense: endure, damage: 2d6, inflicts: [prone], recharge: 5}
  sunder: {kind: ability, text: Aimed at the buckles., tags: [blade, blunt], damage: 2d8, type: slashing,
           inflicts: [corroded, marked], recharge: 5}
  on-your-feet: {kind: ability, text: Nobody gave you leave to lie down., target: ally, range: 6, quick: true, attribute: might,
                 heal: 2d6, cures: [prone, frightened], uses: 2}
  the-colours: {kind: ability, text: A rag on a stick. It has never gone backwards., target: self, area: 4, quick: true,
                inflicts: [warded, blessed, helped], uses: 1}

feats:
  seen-worse:
    text: And said so at the time.
    when:
      turn-start: {cure: [frightened, charmed, dazed]}
  strong-arm:
    text: The swing does not stop where the foe does.
    when:
      kill: {power: follow-through}
  plate:
    text: It rings, and they want to hear it again.
    when:
      struck: {if: amount >= 4, inflict: warded, then: {to: other, inflict: taunted}}
  boot-in:
    text: There is no rule against it.
    when:
      hit: {if: other.prone and amount > 0, to: other, damage: 1d6}
  answer-back:
    text: Never could leave it.
    when:
      struck: {if: self.standing, chance: 50, to: {who: other, within: 1}, power: pommel}
  dress-the-line:
    text: Close up. Closer.
    when:
      turn-end: {to: {who: allies, within: 1}, temp_hp: 3}
  one-more:
    text: That was only to get their attention.
    when:
      miss: {to: {who: enemies, within: 1, pick: nearest}, damage: 1d6+2}

conditions:
  in-form: {text: "A master of blades, blunt weapons and polearms, this turn.", good: true, turns: 1,
            aptitudes: {blade: master, blunt: master, polearm: master}}
