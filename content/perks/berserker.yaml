# What the berserker's perks teach.
edition: 2
spells:
  rage: {kind: ability, text: Stops being reasonable., target: self, quick: true, inflicts: [blessed, warded], uses: 3}
  hurl: {kind: ability, text: By the belt and collar., tags: [unarmed], defense: endure, damage: 1d6, push: 3,
         inflicts: [prone], uses: 3}
  roar: {kind: ability, text: Dust comes down from the rafters., range: 4, area: 1, attribute: might, tags: [intimidation],
         defense: resolve, inflicts: [frightened], uses: 1}
  red-feast: {kind: ability, text: Feels much better afterwards., tags: [blade], damage: 2d12, type: slashing, drain: true,
              uses: 2}
  no-guard: {kind: ability, text: It only got in the way., target: self, quick: true, inflicts: [reckless]}
  windmill: {kind: ability, text: Friends know to lie flat., target: self, area: 1, tags: [blade, blunt], damage: 1d12,
             type: slashing, push: 1, recharge: 5}
  ground-breaker: {kind: ability, text: Misses everyone and hits the floor., shape: cone, area: 3, tags: [blade, blunt],
                   defense: endure, damage: 2d8, type: thunder, half: true, inflicts: [prone], recharge: 5}
  thrown-axe: {kind: ability, text: There is always another in the belt., range: 6, quick: true, attribute: might, tags: [blade],
               damage: 1d6, type: slashing, recharge: 6}
  headbutt: {kind: ability, text: A meeting of minds., quick: true, tags: [unarmed], defense: endure, damage: 1d4,
             inflicts: [stunned], effect: {damage: 2}, recharge: 6}
  red-mist: {kind: ability, text: Will want to be told about it afterwards., target: self, quick: true, inflicts: [frenzied],
             uses: 1}
  wild-swing: {kind: ability, text: At nobody in particular., target: self, area: 1, tags: [blade, blunt], damage: 1d4,
               type: slashing}

feats:
  scar-tissue:
    text: There is not much left that can feel it.
    when:
      turn-start: {if: self.hp <= self.max_hp / 2, temp_hp: 2}
  axe-work:
    text: Even the haft is heavy.
    when:
      miss: {to: {who: other, within: 1}, damage: 4}
  ox:
    text: People go where they are put.
    when:
      hit: {if: amount >= 10, to: {who: other, within: 2}, push: 1, inflict: prone}
  will-not-lie-down:
    text: Has been asked to, often.
    when:
      turn-start: {cure: [prone, stunned]}
  payback:
    text: Keeps careful accounts, for a berserker.
    when:
      struck: {if: self.standing, inflict: vengeful}
  bad-example:
    text: The others were watching.
    when:
      kill: {to: {who: enemies, within: 3, pick: nearest, count: 2}, inflict: frightened}
  blood-drunk:
    text: One is never enough.
    when:
      kill: {heal: 1d6, inflict: hasted}
  nothing-left:
    text: No sense in saving any for later.
    when:
      hit: {if: self.hp <= self.max_hp / 2, to: other, damage: 1d8, type: slashing}
  not-today:
    text: Has other plans.
    when:
      damaged:
        if: self.standing and self.hp <= self.max_hp / 4 and not self.overdrawn
        say: "{Self} {self: declines|decline} to fall over."
        heal: 3d10
        inflict: overdrawn

conditions:
  reckless: {text: "Until its next turn, its attacks are Favored and deal 6 more, and its Dodge is Hindered.", good: true,
             favored: [attack], hindered: [dodge], bonus: {damage: 6}, ends: [turn-start, fight-end]}
  vengeful:
    text: Its next hit deals 1d6 more.
    good: true
    ends: [hit, fight-end]
    when:
      hit: {to: other, damage: 1d6, type: slashing}
  frenzied:
    text: Ends each turn with a swing at every enemy next to it.
    good: true
    turns: 3
    when:
      turn-end: {power: wild-swing}
  overdrawn: {text: Has had its one reprieve in this fight., ends: [fight-end]}
