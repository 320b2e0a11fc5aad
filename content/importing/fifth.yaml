# What stands in for 5e's named things when its monsters are imported.

# Each stock spell, and the 5e spells that it stands in for.
spells:
  dart: [fire bolt, ray of frost, produce flame, eldritch blast, chill touch, acid splash, poison spray]
  rebuke: [sacred flame, vicious mockery, spiritual weapon]
  jolt: [shocking grasp]
  ember: [burning hands, scorching ray, heat metal]
  rime: [cone of cold, ice storm]
  vitriol: [acid arrow]
  true-arrow: [magic missile]
  thunderclap: [thunderwave, shatter]
  fireburst: [fireball, flame strike, wall of fire]
  thunderbolt: [lightning bolt, disintegrate, call lightning]
  sunlance: [guiding bolt, blade barrier, spirit guardians]
  hornets: [insect plague, cloudkill]
  leech: [inflict wounds, blight, finger of death, harm, vampiric touch]
  nightmare: [power word stun, power word kill, phantasmal killer]
  slumber: [sleep, hold person, hold monster]
  beguile: [charm person, suggestion, dominate person, dominate monster]
  dread: [fear, command]
  hex: [bestow curse, bane]
  wither: [ray of enfeeblement]
  glare: [blindness/deafness, color spray]
  brand: [faerie fire]
  hush: [silence]
  tangle: [entangle, web]
  unravel: [dispel magic]
  blink: [misty step, dimension door]
  quicken: [haste, longstrider]
  ward: [mage armor, shield of faith, stoneskin, barkskin, blur, mirror image]
  veil: [invisibility, greater invisibility]
  bless: [bless]
  mend: [cure wounds, goodberry]
  kind-word: [healing word]
  purge: [lesser restoration]
  absolve: [greater restoration, remove curse]
  slip-free: [freedom of movement]

# By the name of a trait or an action.
powers: {invisibility: vanish, leadership: bark-orders, teleport: blink, healing-touch: lay-on-hands}
feats:
  pack-tactics: pack-tactics
  flyby: slippery
  nimble-escape: slippery
  cunning-action: slippery
  two-heads: watchful
  multiple-heads: watchful
temperaments:
  pack-tactics: pack-hunter
  reckless: berserker
  blood-frenzy: berserker
  rampage: berserker
  dark-devotion: zealot
  leadership: rallier
  assassinate: stalker
  ambusher: stalker
  surprise-attack: stalker
  bound: bodyguard

conditions:
  blinded: blinded
  charmed: charmed
  cursed: cursed
  exhaustion: fatigued
  frightened: frightened
  grappled: grappled
  incapacitated: incapacitated
  paralyzed: stunned
  paralysed: stunned
  poisoned: poisoned
  prone: prone
  restrained: restrained
  stunned: stunned
  unconscious: incapacitated

# Effects that 5e spells out instead of naming, as patterns, and the condition nearest to each.
spelled_out:
  "(?:its )?speed is halved|(?:be |is |becomes? )slowed": chilled
  "(?:has|have) disadvantage on strength-based": weakened
  "catch(?:es)? (?:on )?fire|ignites|starts burning": burning
  "(?:gains?|suffers?) (?:one|1|a) (?:level of exhaustion|exhaustion level)": fatigued

# The first pattern that matches an attack's name gives its tag. With none, it is part of the body.
weapon_tags:
  ranged: bow\b|sling|dart|blowgun|rock\b
  polearm: spear|pike\b|glaive|halberd|lance|trident|javelin|fork|harpoon
  blade: sword|axe\b|dagger|scimitar|rapier|sickle|knife|blade|^weapon
  blunt: club|mace|hammer|maul|staff|morningstar|flail|shield|pick\b
  special: whip|chain|\bnet\b

# For --scale: at each challenge rating, what multiplies hit points and damage, and what is added to skill.
# `python -m tests.bench.scaling` fits and measures them. The rows for 3 and 4 are evened out, so that a
# higher rating is never the weaker.
scale:
  - {challenge: 0, hp: 2.08, damage: 1.73, skill: 2}
  - {challenge: 0.25, hp: 2.08, damage: 1.73, skill: 2}
  - {challenge: 0.5, hp: 2.33, damage: 1.89, skill: 2}
  - {challenge: 1, hp: 1.86, damage: 1.6, skill: 2}
  - {challenge: 2, hp: 1.49, damage: 1.35, skill: 1}
  - {challenge: 3, hp: 1.42, damage: 1.3, skill: 1}
  - {challenge: 4, hp: 1.16, damage: 1.12, skill: 0}
  - {challenge: 5, hp: 1.06, damage: 1.05, skill: 0}
  - {challenge: 6, hp: 1, damage: 1, skill: 0}

# Features that make a monster a skirmisher, and those that add 2 to its morale.
darting: [nimble-escape, flyby, cunning-action]
steady: [brave, dark-devotion, reckless, relentless, leadership]

# Morale by kind, where it is not 7; and the kinds that have none if they are dim and cannot speak.
morale: {beast: 6, giant: 8, monstrosity: 8, dragon: 8, fiend: 8, celestial: 9, undead: 9, elemental: 9}
mindless: [construct, ooze, plant, undead, elemental, swarm]
