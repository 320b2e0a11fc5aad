# Things that are used up, and a few that fill again. Most set something up for a friend.
edition: 2
items:
  oil-bladder:
    text: Harmless, until somebody has an idea.
    price: 12
    use: {range: 5, area: 1, quick: true, sure: true, inflicts: [oiled]}
  bottled-rain:
    name: bottle of rain
    text: A whole wet afternoon. Stand back from the cork.
    price: 12
    use: {range: 5, area: 1, quick: true, sure: true, inflicts: [soaked], cures: [burning]}
  thunder-jar:
    text: Lined with foil. The cat will not go near it.
    price: 40
    use: {range: 5, area: 1, sure: true, damage: 1d8, type: lightning}
  icehouse-brick:
    text: Packed in straw, from a winter that people still talk about.
    price: 30
    use: {range: 5, area: 1, sure: true, damage: 1d6, type: cold, inflicts: [chilled]}
  pitch-rag:
    text: Wrap it round the business end, and hold that end away from you.
    price: 20
    use: {target: self, quick: true, inflicts: [alight]}
  adder-grease:
    name: pot of adder grease
    text: Do not lick the spoon.
    price: 25
    use: {target: self, quick: true, inflicts: [envenomed]}
  marbles:
    name: bag of marbles
    text: Confiscated, and rightly.
    price: 20
    use: {range: 4, area: 1, sure: true, inflicts: [prone]}
  birdlime:
    name: pot of birdlime
    text: Rated for thrushes. The maker was being modest.
    price: 30
    use: {range: 4, quick: true, sure: true, inflicts: [restrained]}
  hedge-seed:
    name: hedge seed
    text: Plant it well away from the house, and quickly.
    price: 15
    use: {target: square, range: 4, area: 1, quick: true, terrain: cover}
  red-mushroom:
    text: You will be magnificent, and then you will be sick.
    price: 25
    use: {target: self, quick: true, inflicts: [reckless, vengeful, hasted]}
  bottomless-bucket:
    text: The bottom is there. It is the water that does not end.
    price: 70
    consumed: false
    use: {range: 3, quick: true, sure: true, inflicts: [soaked, flustered], cures: [burning], recharge: 4}
  widows-cruse:
    name: widow's cruse
    text: There is always a little oil left.
    price: 100
    consumed: false
    use: {range: 4, quick: true, sure: true, inflicts: [oiled], recharge: 4}
  dragon-bellows:
    name: pair of dragon-lung bellows
    text: The smith who owned them got through a lot of smithies.
    price: 240
    consumed: false
    use: {shape: cone, area: 3, sure: true, damage: 2d6, type: fire, recharge: 6}
