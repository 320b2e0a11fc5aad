# What the mage's perks teach.
edition: 2
spells:
  footnote: {kind: ability, text: There is a literature on this., range: 10, quick: true, sure: true, inflicts: [marked],
             recharge: 5}
  perfect-diction: {kind: ability, text: Even the silent letters., target: self, quick: true, inflicts: [word-perfect], uses: 3}
  deep-breath: {kind: ability, text: It has to go somewhere., target: self, restores: 2}
  hard-frost: {text: "January, in a wedge.", school: arcane, mana: 4, shape: cone, area: 4, defense: endure, damage: 2d8,
               type: cold, half: true, inflicts: [chilled]}
  cloudburst: {text: Very local., school: arcane, mana: 1, range: 8, area: 1, quick: true, sure: true, inflicts: [soaked],
               cures: [burning]}
  forked-lightning: {text: It takes the shortest way through everyone., school: arcane, mana: 4, shape: line, area: 8,
                     damage: 3d6, type: lightning, half: true}
  afterthought: {text: And another thing., school: arcane, mana: 2, range: 8, quick: true, damage: 1d4, type: force}
  masonry: {text: Nine squares of wall. The pointing is poor., school: arcane, mana: 3, target: square, range: 8, area: 1,
            terrain: wall}
  quicksand: {text: The floor loses its conviction., school: arcane, mana: 3, range: 8, area: 1, defense: endure, damage: 2d4,
              inflicts: [restrained], terrain: rough}
  slow-match: {text: They can hear it fizzing., school: arcane, mana: 4, range: 10, sure: true, damage: 1d6, type: fire,
               inflicts: [fizzing]}
  toad: {text: It wears off. They never quite like flies the same way., school: arcane, mana: 5, range: 8, defense: resolve,
         inflicts: [toad-shaped]}
  falling-star: {text: A small one., school: arcane, mana: 9, range: 14, area: 2, damage: 5d6, type: fire, half: true,
                 inflicts: [prone], uses: 1}
  stopped-clock: {text: The dust hangs where it is., school: arcane, mana: 8, target: self, area: 4, sure: true,
                  inflicts: [stunned], uses: 1}

feats:
  deep-well:
    text: Wastes nothing.
    when:
      kill: {power: deep-breath}
  glass-skin:
    text: You can see it when the light is low.
    when:
      fight-start: {temp_hp: 8}
      struck: {to: {who: other, within: 1}, push: 2}
  wildfire:
    text: It was only ever going to spread.
    when:
      hit: {if: other.burning, to: other, inflict: flaring}

conditions:
  word-perfect: {text: "A master of spells, this turn.", good: true, aptitudes: {spell: master}, turns: 1}
  flaring:
    text: As its turn starts, it and its friends next to it take 1d6 fire damage.
    ends: [turn-start, fight-end]
    when:
      turn-start: [{to: {who: allies, within: 1}, damage: 1d6, type: fire}, {damage: 1d6, type: fire}]
  fizzing:
    text: As its turn ends, it and everyone next to it take 3d6 fire damage.
    ends: [turn-end, fight-end]
    when:
      turn-end: [{say: "{Self} {self: goes|go} off.", to: {within: 1}, damage: 3d6, type: fire}, {damage: 3d6, type: fire}]
  toad-shaped: {text: "Cannot act or react, and its defences are Hindered.", forbids: [act, react], hindered: [defense], turns: 2}
