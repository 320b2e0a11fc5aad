# Eight conditions, then twenty-two statuses. `turns` counts the bearer's own turns.
conditions:
  blinded:
    kind: condition
    text: Cannot aim past the next square. Its attacks are Hindered and its defences too.
    forbids: [sight]
    hindered: [attack, defense]
    turns: 2
  fatigued:
    kind: condition
    text: Skill tests are Hindered, and a short rest spends no hit dice.
    forbids: [hit-dice]
    hindered: [test]
    ends: [long-rest]
  frightened:
    kind: condition
    text: Attacks are Hindered, and it cannot step closer to what it fears. A foe's nerve is tested.
    forbids: [approach]
    hindered: [attack]
    fear: true
    turns: 2
  grappled:
    kind: condition
    text: Cannot move until it wins free, or its captor lets go, moves off or falls.
    forbids: [move]
    ends: [parted, fight-end]
    escape: {attribute: might, aptitude: athletics, against: 12}
  incapacitated:
    kind: condition
    text: Cannot act, move or react, and its defences are Hindered. A wound wakes it.
    forbids: [act, move, react]
    hindered: [defense]
    turns: 2
    ends: [damaged]
  prone:
    kind: condition
    text: >-
      Crawls at double cost, and its attacks are Hindered. Easy to hit from close by, hard from afar.
      Standing costs half its speed.
    forbids: [walk]
    hindered: [attack, melee-defense]
    favored: [ranged-defense]
    ends: [fight-end]
  restrained:
    kind: condition
    text: Cannot move. Its attacks and its Dodge are Hindered.
    forbids: [move]
    hindered: [attack, dodge]
    turns: 3
    escape: {attribute: might, aptitude: athletics, against: 12}
  staggered:
    kind: condition
    text: >-
      At 0 HP, prone and incapacitated. Each turn it rolls a hit die and dies on a 1, or with none to roll.
      Healing ends it.
    forbids: [act, move, react]
    ends: [healed]

  bleeding:
    text: Takes 1d4 bleeding damage each turn, until healed or bound with a Medicine test of 15.
    damage: 1d4
    type: bleeding
    ends: [healed, fight-end]
    treat: {attribute: wits, aptitude: medicine, against: 15}
  blessed:
    text: +1 to attacks, defences and skill tests.
    good: true
    bonus: {attack: 1, defense: 1, test: 1}
    turns: 4
  burning:
    text: Takes 1d6 fire damage each turn. Water puts it out, or a moment spent beating at it.
    damage: 1d6
    type: fire
    turns: 2
    ends: [water]
    treat: {attribute: dexterity, against: 8}
  charmed:
    text: Will not harm whoever charmed it. A wound breaks the charm.
    forbids: [harm-source]
    turns: 3
    ends: [damaged]
  chilled:
    text: Three squares slower.
    bonus: {speed: -3}
    turns: 2
  corroded:
    text: Armor counts for 2 less, until there is time to see to it.
    bonus: {armor: -2}
    ends: [short-rest, long-rest]
  cursed:
    text: Cannot spend Luck, and has -1 to defences.
    forbids: [luck]
    bonus: {defense: -1}
    ends: [long-rest]
  dazed:
    text: Has no Quick action or reaction.
    forbids: [react]
    turns: 1
  defending:
    text: Defences are Favored until its next turn.
    good: true
    favored: [defense]
    ends: [turn-start, fight-end]
  disarmed:
    text: Fights with bare hands until it picks its weapon up.
    forbids: [weapons]
    ends: [fight-end]
  hasted:
    text: Three squares faster, and its Dodge is Favored.
    good: true
    bonus: {speed: 3}
    favored: [dodge]
    turns: 3
  helped:
    text: Its next roll is Favored.
    good: true
    favored: [attack, defense-roll, test]
    turns: 2
    ends: [attacked, defended, tested]
  hidden:
    text: Cannot be picked out from more than a square away. Its next attack is Favored, and gives it away.
    good: true
    favored: [attack]
    grants: [unseen]
    ends: [attacked, damaged, fight-end]
  marked:
    text: Takes 2 more damage from every blow, and cannot hide.
    bonus: {damage-taken: 2}
    forbids: [hide]
    turns: 3
  poisoned:
    text: Takes 1 poison damage each turn, and has -2 to attacks and skill tests.
    damage: 1
    type: poison
    bonus: {attack: -2, test: -2}
    turns: 3
    treat: {attribute: wits, aptitude: medicine, against: 12}
  regenerating:
    text: Heals 1d4 each turn.
    good: true
    heal: 1d4
    turns: 3
  shocked:
    text: -2 to defences, and it cannot keep a spell going.
    bonus: {defense: -2}
    forbids: [sustain]
    turns: 1
  silenced:
    text: Cannot cast, threaten or rally.
    forbids: [speak]
    turns: 2
  stunned:
    text: Cannot act or react, though it can stumble about.
    forbids: [act, react]
    turns: 1
  taunted:
    text: Attacks on anyone but the taunter are Hindered.
    hindered: [attack-others]
    turns: 2
  warded:
    text: Takes 2 less damage from every blow.
    good: true
    bonus: {damage-taken: -2}
    turns: 3
  weakened:
    text: Deals half damage.
    forbids: [full-damage]
    turns: 2
