# What the rogue's perks teach.
edition: 2
spells:
  pocket-sand: {kind: ability, text: Kept dry for the purpose., range: 2, quick: true, tags: [thievery], inflicts: [blinded],
                uses: 1}
  hamstring: {kind: ability, text: "Low, and from behind.", tags: [blade, finesse], damage: 1d6, type: slashing,
              inflicts: [chilled, bleeding], uses: 3}
  tumble: {kind: ability, text: Under an arm and away., target: square, range: 4, quick: true, teleport: true, uses: 3}
  poisoned-dart: {kind: ability, text: Mind the green end., range: 6, quick: true, tags: [ranged], damage: 1d4, type: poison,
                  inflicts: [poisoned], uses: 3}
  killing-stroke: {kind: ability, text: There is a gap in every armor., tags: [blade, finesse], damage: 5d6, type: piercing,
                   uses: 1}
  honest-face: {kind: ability, text: There has clearly been some mistake., range: 4, quick: true, attribute: presence,
                tags: [persuasion], defense: resolve, inflicts: [charmed], uses: 2}
  sleeve-knife: {kind: ability, text: The other sleeve., range: 4, quick: true, tags: [blade, finesse], damage: 1d4,
                 type: piercing, recharge: 6}
  cosh: {kind: ability, text: A sock and a pound of shot., quick: true, tags: [blade, finesse], defense: endure,
         inflicts: [incapacitated], uses: 3}
  fan-of-knives: {kind: ability, text: It takes ten minutes to find them all again., shape: cone, area: 3, tags: [blade, finesse],
                  damage: 1d8, type: piercing, inflicts: [bleeding], recharge: 5}
  lights-out: {kind: ability, text: "Soot, mostly.", target: self, area: 2, attribute: dexterity, tags: [thievery],
               defense: endure, inflicts: [blinded], effect: {inflict: hidden}, uses: 2}
  inside-job: {kind: ability, text: Somebody has undone a strap., range: 6, quick: true, sure: true, inflicts: [marked, exposed],
               recharge: 5}
  long-night: {kind: ability, text: Nobody can give a description., target: self, quick: true, inflicts: [shrouded], uses: 1}
  signed-and-dated: {kind: ability, text: The fee was paid in advance., range: 10, quick: true, sure: true, inflicts: [doomed],
                     uses: 1}

feats:
  second-opinion:
    text: Finds where somebody else left off.
    when:
      hit: {if: other.standing and other.hp + amount < other.max_hp, to: other, damage: 1d6, type: piercing}
  roll-with-it: {text: Every hit on you deals 2 less., bonus: {damage-taken: -2}}
  burglar:
    text: Came in by another way.
    when:
      fight-start: {inflict: hidden}
  hard-to-hang:
    text: Three towns have tried.
    when:
      damaged: {if: self.standing and self.hp <= self.max_hp / 2, inflict: hidden}
  untouchable:
    text: Nobody manages it twice.
    when:
      struck: {if: self.standing, inflict: defending}
  never-there:
    text: And has witnesses.
    when:
      kill: {inflict: hidden}
  salt-the-wound:
    text: Picks on those who have troubles already.
    when:
      hit: {if: other.bleeding or other.poisoned or other.blinded, to: other, damage: 1d6, type: piercing}
  loose-ends:
    text: Cannot abide them.
    when:
      hit: {if: other.standing and other.hp <= 6 and amount > 0, to: other, damage: 6, type: force}

conditions:
  exposed: {text: Its defences are Hindered., hindered: [defense], turns: 1}
  shrouded:
    text: Ends each turn hidden.
    good: true
    turns: 3
    when:
      turn-end: {inflict: hidden}
  doomed:
    text: Every hit on it deals 1d8 more.
    ends: [fight-end]
    when:
      struck: {damage: 1d8, type: necrotic}
