# Weapons with a way of their own. Prices fall in four tiers: 10-50, 60-120, 150-250 and 350-500.
edition: 2
items:
  # 10 to 50.
  billhook:
    text: For hedges, and anyone standing like one.
    price: 45
    weapon: {damage: 1d6, type: slashing, reach: 2, tags: [polearm, blade], effect: {chance: 50, to: other, inflict: prone}}
  flensing-knife:
    text: From a whaler. It has never been quite clean since.
    price: 40
    weapon: {damage: 1d6, type: slashing, tags: [blade, finesse, light], inflicts: [bleeding]}
  threshing-flail:
    text: Comes over the top of a shield, and sometimes over the top of you.
    price: 45
    weapon: {damage: 1d8, tags: [blunt], half: true}
  pitch-torch:
    text: A club that you can read by.
    price: 25
    weapon: {damage: 1d6, type: fire, tags: [blunt], effect: {chance: 50, to: other, inflict: burning}}
  throwing-axes:
    name: brace of throwing axes
    text: For those who hate to be left out on the way over.
    price: 30
    weapon: {damage: 1d6, type: slashing, range: 5, attribute: might, tags: [blade]}
  bolas:
    name: set of bolas
    text: Three stones, and a low opinion of legs.
    price: 35
    weapon: {damage: 1d6, range: 6, tags: [ranged], inflicts: [prone], recharge: 4}
  hazel-wand:
    text: Cut for finding water. It has learnt to bring some.
    price: 45
    weapon: {damage: 1d6, type: force, range: 8, attribute: wits, tags: [spell], inflicts: [soaked]}
  tuning-fork:
    text: An A, and a headache.
    price: 50
    weapon: {damage: 1d6, type: thunder, range: 6, attribute: presence, tags: [spell], defense: endure, inflicts: [dazed]}

  # 60 to 120.
  boar-spear:
    text: The crossbar is there because boars keep coming.
    price: 80
    weapon: {damage: 1d10, type: piercing, reach: 2, tags: [polearm, blade], push: 1}
  hay-scythe:
    text: Does a row at a time, and does not ask whose.
    price: 90
    weapon: {damage: 1d10, type: slashing, shape: cone, area: 2, tags: [blade], recharge: 3}
  poleaxe:
    text: The slaughterman's kind. It likes them lying down.
    price: 100
    weapon: {damage: 1d10, type: slashing, tags: [blade], effect: {if: other.prone, to: other, damage: 2d6, type: slashing}}
  ice-pick:
    text: Never thaws. Keep it away from the milk.
    price: 80
    weapon: {damage: 1d8, type: cold, tags: [blade, finesse, light], inflicts: [chilled]}
  sword-breaker:
    text: A comb for other people's blades.
    price: 90
    weapon: {damage: 1d8, type: piercing, tags: [blade, finesse], effect: {if: amount >= 8, to: other, inflict: disarmed}}
  misericorde:
    text: Thin enough for a visor. The name means mercy.
    price: 110
    weapon:
      damage: 1d6
      type: piercing
      tags: [blade, finesse, light]
      effect: {if: other.hp <= other.max_hp / 2, to: other, damage: 1d8, type: piercing}
  censer:
    text: Four pounds of brass on a chain, and the smoke is good for your friends.
    price: 100
    weapon: {damage: 1d8, tags: [blunt], effect: {to: {who: allies, within: 2, pick: weakest}, heal: 1d4}}
  bell-clapper:
    text: The bell was not using it.
    price: 110
    weapon: {damage: 1d10, type: thunder, tags: [blunt], effect: {to: other, inflict: ringing}}
  fowling-bow:
    text: Three arrows at once, none of them well.
    price: 90
    weapon: {damage: 1d8, type: piercing, shape: cone, area: 4, attribute: dexterity, tags: [ranged], recharge: 4}
  tar-bow:
    text: The arrows are kept head down in a pot.
    price: 80
    weapon: {damage: 1d8, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20, inflicts: [oiled]}
  whistling-bow:
    text: Everyone hears where the arrow went, and follows it.
    price: 120
    weapon: {damage: 1d8, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20, inflicts: [marked]}
  poker:
    name: wizard's poker
    text: Still thinks that it is in the grate.
    price: 100
    weapon: {damage: 1d8, type: fire, range: 8, attribute: wits, tags: [spell]}

  # 150 to 250.
  lightning-rod:
    text: Off a steeple. It has been saving up.
    price: 200
    weapon: {damage: 2d6, type: lightning, range: 8, attribute: wits, tags: [spell], inflicts: [shocked]}
  eel-spear:
    text: Five tines, and something of the eel.
    price: 180
    weapon: {damage: 1d10, type: lightning, reach: 2, tags: [polearm, blade], inflicts: [shocked]}
  headsmans-axe:
    name: headsman's axe
    text: Used to an audience, and knows what to do with one.
    price: 220
    weapon:
      damage: 2d6+1
      type: slashing
      tags: [blade]
      effect: {if: other.dead, to: {who: enemies, within: 3}, inflict: frightened}
  butchers-cleaver:
    name: butcher's cleaver
    text: Goes in where somebody has already made a start.
    price: 160
    weapon: {damage: 1d12, type: slashing, tags: [blade], effect: {if: other.bleeding, to: other, damage: 2d6, type: slashing}}
  paired-knives:
    name: pair of gutting knives
    text: One asks, and the other answers.
    price: 200
    weapon: {damage: 1d6, type: slashing, tags: [blade, finesse, light], effect: {to: other, power: second-knife}}
  winter-bow:
    text: Strung with something that was found in a glacier.
    price: 190
    weapon: {damage: 2d6+1, type: cold, range: 16, tags: [ranged], loading: true, ammo: 20, inflicts: [chilled]}
  harpoon-bow:
    text: Meant for a boat, and for something larger.
    price: 220
    weapon: {damage: 2d8, type: piercing, shape: line, area: 8, attribute: dexterity, tags: [ranged], push: 1, recharge: 4}
  crozier:
    text: One end gathers the flock. This is about the other end.
    price: 200
    weapon: {damage: 2d6, type: radiant, reach: 2, attribute: presence, tags: [blunt],
             effect: {to: {who: allies, within: 2}, inflict: blessed}}
  critics-pen:
    name: critic's pen
    text: Mightier, as it turns out.
    price: 180
    weapon: {damage: 1d12, type: psychic, range: 8, attribute: presence, tags: [spell, persuasion], defense: resolve,
             inflicts: [flustered]}

  # 350 to 500.
  pile-driver:
    text: Built a harbour. Nobody has told it that the harbour is finished.
    price: 420
    weapon: {damage: 2d8, tags: [blunt, blade], inflicts: [prone],
             effect: {to: {who: enemies, within: 1}, damage: 1d4, type: thunder}}
  kiln-sword:
    text: Has not cooled yet. It was made some time ago.
    price: 400
    weapon: {damage: 2d6, type: fire, tags: [blade], inflicts: [burning]}
  eclipse-knife:
    text: Hard to look at, and so are you afterwards.
    price: 400
    weapon: {damage: 2d6, type: necrotic, tags: [blade, finesse, light], effect: {if: amount >= 12, inflict: hidden}}
  gale-bow:
    text: The arrow is the least of what arrives.
    price: 400
    weapon: {damage: 2d8, type: thunder, range: 18, tags: [ranged], push: 2}
  comet-staff:
    text: The knob fell in a turnip field, and is still annoyed.
    price: 450
    weapon: {damage: 2d6, type: fire, range: 10, area: 1, attribute: wits, tags: [spell], recharge: 3}
  martyrs-mace:
    name: martyr's mace
    text: It was on the other side of the story, and has been making up for it.
    price: 380
    weapon: {damage: 2d8, type: radiant, tags: [blunt], effect: {to: {who: allies, within: 3}, heal: 2}}
  tooth-harp:
    text: Strung with gut, and it remembers whose.
    price: 400
    weapon: {damage: 2d6, type: psychic, range: 8, attribute: presence, tags: [spell], defense: resolve,
             effect: {to: {who: allies, within: 4, pick: nearest}, inflict: vengeful}}

spells:
  second-knife: {kind: ability, text: The answer., tags: [blade, finesse], damage: 1d4, type: slashing}
