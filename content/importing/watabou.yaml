# The words and stand-ins for a One Page Dungeon when it is imported. Doors go by their `type` in the export.

doors:
  0: an opening
  1: a door
  2: an arch
  3: the way out
  4: a portcullis
  5: a double door
  6: a secret door
  7: a barred door
  8: stairs going down
  9: a few steps

# Doors that take a test. `{}` is the direction.
obstacles:
  6:
    name: secret
    attempt: Follow the draught from the {}
    attribute: wits
    aptitude: perception
    success: A piece of the wall swings in.
    failure: You knock on a good deal of solid stone.
  4:
    name: portcullis
    attempt: Heave up the portcullis to the {}
    attribute: might
    aptitude: athletics
    success: It goes up, and sticks there.
    failure: It rises a foot, and comes down like a dropped anvil.
  7:
    name: bar
    attempt: Break the barred door to the {}
    attribute: might
    aptitude: athletics
    success: The bar splits.
    failure: The door booms, and holds.

# For rooms that the drawing leaves blank. None promises anything to take or to do.
details:
  - Someone once slept here, and swept a place to do it.
  - Roots have come through the ceiling, and found nothing.
  - There are hooks all along one wall, at an unhelpful height.
  - A tally is scratched by the door. It stops at nineteen.
  - The soot on the ceiling is older than the soot on the floor.
  - Something heavy was dragged across here, with two rests.
  - Every nail has been pulled, and the shelves left in a heap.
  - It smells of wet dog and candle ends.
  - The plaster has been painted to look like better plaster.
  - Your footsteps come back a little late.
  - A chalk arrow points at a corner. A later hand has crossed it out.
  - The flagstones are worn in a circle, as by someone thinking.
  - Bats have had the use of it for some time.
  - A bricked-up window looks out on solid rock.
  - It is colder at knee height.
  - The mason signed his work, low down, and spelt it two ways.

# The first pattern that the dungeon's story matches says who lives there.
denizens:
  'undead|skeleton|zombie|ghost|ghoul|vampire|lich|necromancer': {common: skeleton, chief: ghoul}
  'goblin|kobold|\borcs?\b|gnoll': {common: goblin, chief: orc}
  'cult|demon|fanatic': {common: cultist, chief: cult-priest}
  'bandit|pirate|robber|brigand|smuggler': {common: bandit, chief: bandit-captain}
  'spider|insect|\bants?\b|\bbats?\b': {common: giant-bat, chief: giant-spider}
  'beast|wol[fv]|\bcat\b|lair|\bhome\b|\brats?\b': {common: giant-rat, chief: boar}
  '': {common: goblin, chief: goblin-hexer}

# Each item, and the pattern that puts it in a room whose note matches.
items:
  key: '\bkey\b'
  healing-potion: 'potion|elixir'
  holy-water: 'holy water'
  brandy: 'wine|brandy'
  scroll-of-fire: 'scroll|wand|spellbook'
  mail-shirt: 'chainmail|mail\b|breastplate|armou?r'
  greatsword: 'sword'
  rapier: 'rapier|scimitar'
  dagger: 'dagger|knife'
  hatchet: 'axe\b'
  mace: 'mace|flail|hammer'
  pike: 'spear|glaive|halberd'
  crossbow: 'crossbow'
  longbow: '\b(?:long|short)?bow\b'
  grey-cloak: 'cloak|\bcape\b'
  rope: '\brope\b'
  lantern: 'lantern|\blamp\b'

# The coins that each word of a note is worth.
treasure: {gold: 3d6, gems: 4d10, coins: 2d6}
