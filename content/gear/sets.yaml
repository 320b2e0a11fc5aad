# Each piece works alone, and does more while anyone in the party carries its fellow.
edition: 2
items:
  # The ferryman's.
  ferrymans-pole:
    name: ferryman's pole
    text: Wet to the top, in any weather. He had a coat, too.
    price: 90
    weapon: {damage: 1d8, reach: 2, tags: [blunt, blade], inflicts: [soaked],
             effect: {if: item.ferrymans-coat, to: other, push: 1, inflict: prone}}
  ferrymans-coat:
    name: ferryman's coat
    text: It drips. He was never seen without his pole.
    price: 70
    slot: back
    worn:
      resist: [cold]
      when:
        struck: {to: {who: other, within: 1}, inflict: soaked}
        turn-start: {if: item.ferrymans-pole, temp_hp: 2}

  # The beekeeper's.
  beekeepers-skep:
    name: beekeeper's skep
    text: Occupied. They would be easier with the veil about.
    price: 150
    slot: arm
    consumed: false
    use: {range: 6, area: 1, sure: true, damage: 1d6, type: poison, inflicts: [poisoned], recharge: 6,
          effect: {if: item.beekeepers-veil, to: other, inflict: blinded}}
  beekeepers-veil:
    name: beekeeper's veil
    text: A few of them live in the hem, and miss the skep.
    price: 80
    slot: head
    worn:
      resist: [poison]
      when:
        struck:
          to: {who: other, within: 1}
          damage: 1
          type: poison
          then: {if: item.beekeepers-skep, to: {who: other, within: 1}, inflict: poisoned}

  # The sexton's.
  sextons-spade:
    name: sexton's spade
    text: Does both halves of the job. It is used to working by his lamp.
    price: 160
    weapon: {damage: 1d12, tags: [blunt, blade], effect: {if: other.dead and item.sextons-lamp, heal: 2d6}}
  sextons-lamp:
    name: sexton's lamp
    text: Leans towards whoever will be needing the spade.
    price: 110
    slot: arm
    worn:
      when:
        fight-start: {to: {who: enemies, pick: weakest}, inflict: marked}
        turn-start: {if: item.sextons-spade, to: {who: enemies, within: 3, pick: weakest}, inflict: marked}

  # The twins'.
  elder-twins-ring:
    name: elder twin's ring
    text: Always went first. There is another like it.
    price: 100
    slot: ring
    worn:
      bonus: {initiative: 3}
      when:
        fight-start: {inflict: helped}
        hit: {if: item.younger-twins-ring, to: {who: allies, within: 2, pick: nearest}, inflict: helped}
  younger-twins-ring:
    name: younger twin's ring
    text: Always told. There is another like it.
    price: 100
    slot: ring
    worn:
      when:
        struck:
          to: {who: allies, within: 4, pick: nearest}
          inflict: helped
          then: {if: item.elder-twins-ring, to: {who: allies, within: 4, pick: nearest}, inflict: vengeful}
