# What the bard's perks teach.
edition: 2
spells:
  inspire: {kind: ability, text: Tells them how this will sound in the song., target: ally, range: 8, quick: true,
            inflicts: [helped], uses: 4}
  mockery: {kind: ability, text: "It rhymes, which makes it worse.", range: 8, attribute: presence, tags: [persuasion],
            defense: resolve, damage: 1d4, type: psychic, inflicts: [weakened], uses: 3}
  cradle-song: {kind: ability, text: Everybody's mother knew this one., range: 6, area: 1, attribute: presence,
            tags: [persuasion], defense: resolve, inflicts: [incapacitated], uses: 2}
  anthem: {kind: ability, text: They all know the chorus., target: self, area: 3, heal: 2d6, inflicts: [hasted], uses: 1}
  a-word-in-the-ear: {kind: ability, text: Did you hear what he called you?, range: 8, quick: true, attribute: presence,
                      tags: [persuasion], defense: resolve, inflicts: [resentful], uses: 2}
  heckle: {kind: ability, text: Just as they get to the good bit., range: 8, quick: true, attribute: presence, tags: [persuasion],
           defense: resolve, inflicts: [flustered], effect: {to: other, damage: 1d4, type: psychic}, recharge: 5}
  high-note: {kind: ability, text: Banned wherever there is glass., shape: cone, area: 3, attribute: presence, tags: [spell],
              defense: endure, damage: 2d6, type: thunder, half: true, inflicts: [dazed], recharge: 5}
  on-the-beat: {kind: ability, text: "And two, and three, and.", target: ally, range: 8, quick: true, inflicts: [cued], recharge: 5}
  tarantella: {kind: ability, text: The feet do not consult them., range: 8, quick: true, attribute: presence, tags: [persuasion],
               defense: resolve, inflicts: [dancing], uses: 2}
  their-own-dirge: {kind: ability, text: It has their names in it., target: self, area: 4, attribute: presence, tags: [spell],
                    defense: resolve, damage: 2d6, type: psychic, inflicts: [frightened], uses: 1}
  full-chorus: {kind: ability, text: All together now., target: self, area: 4, quick: true, inflicts: [cued, helped], uses: 2}

feats:
  stage-presence:
    text: Makes it look easy, and for a moment it is.
    when:
      hit: {to: {who: allies, within: 6, pick: nearest}, inflict: helped}
  footwork:
    text: Learnt in front of worse crowds than this.
    when:
      hit: {inflict: defending}
  drumbeat:
    text: Hard to fall down in time to.
    when:
      turn-end: {to: {who: allies, within: 1}, temp_hp: 2}
  reputation:
    text: Wrote it personally.
    when:
      fight-start: {to: {who: enemies, pick: weakest}, inflict: frightened}
  punchline:
    text: It is all in the timing.
    when:
      hit: {if: other.frightened or other.weakened or other.flustered, to: other, damage: 1d8, type: psychic}
  second-verse:
    text: Everything is material.
    when:
      kill: {to: {who: allies, within: 6, pick: weakest}, heal: 1d6}
      struck: {if: self.standing, to: {who: allies, within: 6, pick: weakest}, heal: 1d6}

conditions:
  resentful:
    text: As its turn starts, it deals 2d6 to the nearest of its friends within 3 squares.
    turns: 2
    when:
      turn-start: {to: {who: allies, within: 3, pick: nearest}, damage: 2d6}
  flustered: {text: Its attacks are Hindered., hindered: [attack], turns: 1}
  cued:
    text: Its next hit deals 2d6 more.
    good: true
    ends: [hit, fight-end]
    when:
      hit: {to: other, damage: 2d6, type: thunder}
  dancing: {text: Cannot act or react., forbids: [act, react], turns: 2}
