# Prices are in coins. A weapon adds an attack, and a worn thing works while it is carried.
items:
  # Weapons.
  dagger:
    text: Has cut more cheese than anything else.
    price: 4
    weapon: {damage: 1d4, type: piercing, tags: [blade, finesse, light]}
  hatchet:
    text: For kindling, mostly.
    price: 6
    weapon: {damage: 1d6, type: slashing, tags: [blade, light]}
  rapier:
    text: Looks like an ornament until it is through you.
    price: 35
    weapon: {damage: 1d8, type: piercing, tags: [blade, finesse]}
  greatsword:
    text: Needs two hands and a high ceiling.
    price: 60
    weapon: {damage: 2d6, type: slashing, tags: [blade]}
  mace:
    text: Never needs sharpening. Good with bones.
    price: 12
    weapon: {damage: 1d8, type: bludgeoning, tags: [blunt]}
  maul:
    text: Made for fence posts. Moves people about as far.
    price: 40
    weapon: {damage: 1d10, type: bludgeoning, tags: [blunt], push: 1}
  pike:
    text: Keeps the argument ten feet away.
    price: 15
    weapon: {damage: 1d8, type: piercing, reach: 2, tags: [polearm]}
  whip:
    text: Takes the knife out of a hand, and some of the hand.
    price: 25
    weapon: {damage: 1d3, type: slashing, reach: 2, tags: [special, finesse], inflicts: [disarmed]}
  sling:
    text: The ammunition is lying about everywhere.
    price: 2
    weapon: {damage: 1d4, type: bludgeoning, range: 8, tags: [ranged], loading: true}
  longbow:
    text: Yew, and taller than its last owner.
    price: 50
    weapon: {damage: 1d8, type: piercing, range: 20, tags: [ranged], loading: true, ammo: 20}
  crossbow:
    text: One very good argument, then a long pause.
    price: 45
    weapon: {damage: 1d10, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20, cost: "##"}
  grave-knife:
    text: Black glass. The handle is always a little warm afterwards.
    price: 140
    weapon: {damage: 1d6, type: necrotic, tags: [blade, finesse, light], drain: true}
  dawn-blade:
    text: Buried with a saint, who turned out not to need it.
    price: 220
    weapon: {damage: 1d10+1, type: radiant, tags: [blade]}

  # Worn.
  mail-shirt:
    text: One more point of armor, and one square slower for it.
    price: 70
    slot: body
    worn: {bonus: {armor: 1, speed: -1}}
  runners-boots:
    name: pair of runner's boots
    text: Two squares faster. The last owner was not quite fast enough.
    price: 60
    slot: feet
    worn: {bonus: {speed: 2}}
  grey-cloak:
    text: The colour of a wall. Makes you an expert at stealth.
    price: 45
    slot: back
    worn: {aptitudes: {stealth: expert}}
  salamander-ring:
    text: Halves what fire does to you. Soup is always lukewarm.
    price: 90
    slot: ring
    worn: {resist: [fire]}
  bezoar:
    text: Out of a goat. Halves what poison does to you.
    price: 50
    worn: {resist: [poison]}
  saints-knuckle:
    name: saint's knuckle
    text: One of about forty. Your Resolve is Favored all the same.
    price: 80
    slot: neck
    worn: {favored: [resolve]}
  watch-charm:
    text: Twitches just before trouble, for +3 to initiative.
    price: 40
    worn: {bonus: {initiative: 3}}
  duellists-glove:
    name: duellist's glove
    text: Knows its business better than you do. +1 to attacks.
    price: 150
    slot: hands
    worn: {bonus: {attack: 1}}

  # Potions and remedies.
  bandage:
    text: Boiled linen, most of it clean.
    price: 3
    use: {target: ally, heal: 1d4, cures: [bleeding]}
  healing-potion:
    text: Red, and tastes of pennies.
    price: 20
    use: {target: ally, heal: 2d4+2}
  greater-healing-potion:
    text: Thicker, and tastes of more pennies.
    price: 60
    use: {target: ally, heal: 4d4+4}
  mana-draught:
    text: Like remembering a word.
    price: 30
    use: {target: ally, restores: 4}
  antidote:
    text: Charcoal and something worse.
    price: 10
    use: {target: ally, cures: [poisoned, weakened]}
  smelling-salts:
    text: Nobody has needed a second sniff.
    price: 8
    use: {target: ally, cures: [charmed, dazed, incapacitated, stunned]}
  brandy:
    name: flask of brandy
    text: Good against cold, fear and the rest of the day's march.
    price: 6
    use: {target: ally, cures: [chilled, fatigued, frightened]}
  troll-tonic:
    text: The cork has grown back twice.
    price: 35
    use: {target: ally, inflicts: [regenerating]}
  quicksilver:
    name: dose of quicksilver
    text: Very bad for you in the long run.
    price: 30
    use: {target: self, quick: true, inflicts: [hasted]}

  # Scrolls.
  scroll-of-fire:
    text: Read it at arm's length.
    price: 50
    scroll: true
    use: {range: 8, area: 1, tags: [spell], attribute: wits, damage: 2d6, type: fire, inflicts: [burning]}
  scroll-of-sleep:
    text: A history of the salt tax. Read it at someone.
    price: 35
    scroll: true
    use: {range: 6, tags: [spell], attribute: wits, defense: resolve, inflicts: [incapacitated]}
  scroll-of-escape:
    text: One word long.
    price: 30
    scroll: true
    use: {target: square, range: 10, teleport: true}
  scroll-of-pardon:
    text: The name is left blank.
    price: 25
    scroll: true
    use: {target: ally, range: 4, cures: [cursed, marked, silenced], inflicts: [blessed]}

  # Thrown.
  fire-flask:
    text: Lamp oil, a rag and a short temper.
    price: 15
    use: {range: 5, area: 1, tags: [grenade], damage: 1d4, type: fire, inflicts: [burning]}
  acid-vial:
    text: Do not keep it in the same pocket as the potions.
    price: 18
    use: {range: 5, tags: [grenade], damage: 2d4, type: acid, inflicts: [corroded]}
  flash-powder:
    name: twist of flash powder
    text: Shut your own eyes first.
    price: 20
    use: {range: 5, area: 1, tags: [grenade], defense: endure, inflicts: [blinded]}
  blasting-pot:
    text: A quarryman's, with the fuse cut short.
    price: 45
    use: {range: 4, area: 1, tags: [grenade], damage: 2d6, type: thunder, push: 1, inflicts: [prone]}
  holy-water:
    name: flask of holy water
    text: Stings the living. The dead take it harder.
    price: 15
    use: {range: 4, tags: [grenade], damage: 1d8, type: radiant}
  net:
    text: Still smells of herring.
    price: 8
    use: {range: 3, tags: [special], inflicts: [restrained]}
  smoke-pot:
    text: Hides you and whoever is next to you.
    price: 15
    use: {target: self, area: 1, inflicts: [hidden]}
  caltrops:
    name: bag of caltrops
    text: Makes a patch of floor slow going, for everyone.
    price: 5
    use: {target: square, range: 3, area: 1, terrain: rough}

  # Tools.
  rope:
    text: Fifty feet. With it you count as trained in athletics.
    price: 4
    worn: {aptitudes: {athletics: trained}}
  lockpicks:
    name: set of lockpicks
    text: With these you are an expert with traps, and trained in thievery.
    price: 25
    worn: {aptitudes: {traps: expert, thievery: trained}}
  lantern:
    text: With it you count as trained in perception.
    price: 6
    worn: {aptitudes: {perception: trained}}
  surgeons-roll:
    name: surgeon's roll
    text: Needles, gut and a small saw. With it you count as an expert in medicine.
    price: 30
    worn: {aptitudes: {medicine: expert}}
  armourers-kit:
    name: armourer's kit
    text: Oil, rivets and spare straps. It never quite runs out.
    price: 12
    consumed: false
    use: {target: ally, cures: [corroded]}
  wrist-cord:
    text: One tug and a dropped weapon is back in your hand.
    price: 2
    consumed: false
    use: {target: self, quick: true, cures: [disarmed]}
