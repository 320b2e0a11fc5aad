# Seven classes. A `sheet` is the hero at level 1; each later level offers one of its perks.
# The AI, and a file with no `picks`, take the first.
classes:
  fighter:
    text: Holds the line in armor, and knocks down whoever tests it.
    sheet:
      hp: 18
      hit_dice: 2d10
      luck: 1d4
      might: 3
      dexterity: 1
      presence: 1
      recovery: 2
      armor: 1
      shield: 1
      aptitudes: {blade: expert, blunt: trained, ranged: trained, unarmed: trained, dodge: trained, endure: trained,
                  block: trained, athletics: trained, intimidation: trained}
      attacks:
        sword: {damage: 1d8, type: slashing, tags: [blade]}
      spells: [shield-bash, second-wind]
      items: [healing-potion]
    levels:
      2:
        heavy-blow: {text: "Twice a day, a swing for 2d8.", spells: [heavy-blow]}
        bodyguard: {text: "Goad a foe away from your friends, and brace for what follows.", spells: [goad, brace]}
        sergeant: {text: "Bark orders that make a friend's roll Favored. Expert at intimidation.",
                   spells: [bark-orders], aptitudes: {intimidation: expert}}
      3:
        shield-wall: {text: "Expert at Dodge and Block.", aptitudes: {dodge: expert, block: expert}}
        wrist-cut: {text: "A cut that disarms, and +1 dexterity.", spells: [wrist-cut], dexterity: 1}
        old-soldier: {text: "Nothing gets behind you or under your skin: trained in Resolve and perception, and +4 HP.",
                      feats: [watchful], aptitudes: {resolve: trained, perception: trained}, hp: 4}
      4:
        strong-arm: {text: +1 might., might: 1}
        plate: {text: +1 armor., armor: 1}
      5:
        sword-master: {text: Master of blades., aptitudes: {blade: master}, feats: [keen]}
        last-stand: {text: "Once a day, heal 2d8 and ward yourself, quickly.", spells: [last-stand]}

  berserker:
    text: No armor, the most HP and the biggest axe. Rages, and makes foes run.
    sheet:
      hp: 22
      hit_dice: 2d12
      luck: 1d4
      might: 3
      dexterity: 1
      wits: -1
      presence: 1
      recovery: 4
      speed: 7
      aptitudes: {blade: trained, blunt: trained, unarmed: expert, endure: expert, block: trained, athletics: expert,
                  intimidation: trained, survival: trained}
      attacks:
        axe: {damage: 1d12!1, type: slashing, tags: [blade]}
      spells: [rage, war-cry]
      items: [brandy]
    levels:
      2:
        hurl: {text: "Throw a foe three squares, off a ledge if there is one.", spells: [hurl]}
        scar-tissue: {text: +1 armor., armor: 1}
      3:
        axe-work: {text: "Expert with blades and blunt weapons.", aptitudes: {blade: expert, blunt: expert}}
        roar: {text: "A roar that frightens a whole knot of foes. Expert at intimidation.", spells: [roar],
               aptitudes: {intimidation: expert}}
      4:
        ox: {text: +1 might., might: 1}
        will-not-lie-down: {text: "+6 HP, and a second wind.", hp: 6, spells: [second-wind]}
      5:
        red-feast: {text: "Twice a day, a blow for 2d12 that heals you by half.", spells: [red-feast]}
        fearless: {text: "Expert at Resolve and Dodge.", aptitudes: {resolve: expert, dodge: expert}}

  rogue:
    text: Hides, strikes and is somewhere else. The luckiest, and the one for locks.
    sheet:
      hp: 12
      hit_dice: 2d6
      luck: 1d8
      dexterity: 3
      presence: 1
      wits: 1
      constitution: 1
      recovery: 1
      armor: 1
      zone: midline
      aptitudes: {blade: expert, ranged: trained, dodge: expert, stealth: expert, thievery: expert, traps: trained,
                  perception: trained, speed: trained}
      attacks:
        shortsword: {damage: 1d6, type: piercing, tags: [blade, finesse, light]}
        darts: {damage: 1d4, type: piercing, range: 6, tags: [ranged]}
      spells: [vanish, pocket-sand]
      feats: [assassin, slippery]
      items: [smoke-pot]
    levels:
      2:
        hamstring: {text: A cut that slows and bleeds., spells: [hamstring]}
        tumble: {text: "Roll four squares clear of anyone, quickly.", spells: [tumble]}
        honest-face: {text: "Expert at persuasion, and +1 presence.", aptitudes: {persuasion: expert}, presence: 1}
      3:
        poisoner: {text: "Three times a day, a poisoned dart.", spells: [poisoned-dart]}
        burglar: {text: "Master of stealth and thievery.", aptitudes: {stealth: master, thievery: master}}
      4:
        quick-hands: {text: +1 dexterity., dexterity: 1}
        hard-to-hang: {text: "+5 HP, and trained in Endure and Resolve.", hp: 5,
                       aptitudes: {endure: trained, resolve: trained}}
      5:
        killing-stroke: {text: "Once a day, a thrust for 5d6.", spells: [killing-stroke]}
        untouchable: {text: Master of Dodge., aptitudes: {dodge: master}}

  ranger:
    text: Marks a foe and shoots it from far off. Knows tracks, wounds and a little hedge magic.
    sheet:
      hp: 13
      hit_dice: 2d8
      luck: 1d6
      mana: 2
      dexterity: 3
      wits: 2
      constitution: 1
      recovery: 1
      zone: backline
      aptitudes: {ranged: expert, blade: trained, spell: trained, dodge: trained, endure: trained, stealth: trained,
                  survival: expert, perception: expert, medicine: trained}
      attacks:
        bow: {damage: 1d8, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20}
        knife: {damage: 1d4, type: piercing, tags: [blade, finesse, light]}
      spells: [mark-quarry, mend]
      items: [bandage]
    mana_per_level: 1
    levels:
      2:
        pinning-shot: {text: An arrow that holds a foe where it stands., spells: [pinning-shot]}
        hedge-lore: {text: "Learn briar and purge, and +2 mana.", spells: [briar, purge], mana: 2}
      3:
        volley: {text: Arrows for everyone within a square of the target., spells: [volley]}
        stalker: {text: "Vanish, and deal 1d6 more from hiding. Expert at stealth.", spells: [vanish], feats: [assassin],
                  aptitudes: {stealth: expert}}
      4:
        steady-hand: {text: +1 dexterity., dexterity: 1}
        hornets: {text: "Learn hornets, and be expert with spells.", spells: [hornets], feats: [spell-caster], mana: 2}
      5:
        marksman: {text: Master of ranged weapons., aptitudes: {ranged: master}, feats: [snapshot]}
        heart-shot: {text: "Once a day, an arrow for 3d8 that cannot miss.", spells: [heart-shot]}

  mage:
    text: Frail, and can end a fight with one word. Has read about most things.
    sheet:
      hp: 11
      hit_dice: 2d4
      luck: 1d6
      mana: 10
      dexterity: 2
      presence: 1
      wits: 3
      constitution: 1
      zone: backline
      aptitudes: {spell: expert, blunt: trained, dodge: trained, resolve: expert, lore: expert, perception: trained}
      attacks:
        staff: {damage: 1d6, type: bludgeoning, tags: [blunt]}
      spells: [dart, ember, rime, slumber, ward]
      items: [mana-draught]
    mana_per_level: 2
    levels:
      2:
        storm: {text: Learn jolt and thunderclap., spells: [jolt, thunderclap]}
        doors: {text: Learn blink and quicken., spells: [blink, quicken]}
        shadow: {text: "Learn dread and leech, and +1 presence.", spells: [dread, leech], presence: 1}
      3:
        fireburst: {text: "Learn fireburst, which burns everyone within a square.", spells: [fireburst],
                    feats: [high-magic]}
        precision: {text: "Learn true arrow, vitriol and unravel.", spells: [true-arrow, vitriol, unravel]}
      4:
        scholar: {text: +1 wits., wits: 1}
        deep-well: {text: "+4 mana and +3 HP.", mana: 4, hp: 3}
      5:
        thunderbolt: {text: "Learn thunderbolt: 4d8 at twelve squares.", spells: [thunderbolt], feats: [high-magic]}
        spell-master: {text: Master of spells., feats: [spell-master]}

  priest:
    text: Keeps everyone else standing, from the front, with a mace.
    sheet:
      hp: 15
      hit_dice: 2d8
      luck: 1d4
      mana: 7
      might: 2
      presence: 3
      wits: 1
      recovery: 2
      armor: 1
      shield: 1
      aptitudes: {blunt: trained, spell: trained, endure: trained, resolve: expert, block: trained, medicine: expert,
                  lore: trained, persuasion: trained}
      attacks:
        mace: {damage: 1d6, type: bludgeoning, tags: [blunt]}
      spells: [rebuke, lay-on-hands, bless, absolve]
      items: [holy-water]
    mana_per_level: 2
    levels:
      2:
        kind-word: {text: "Heal from afar, quickly, and purge poison.", spells: [kind-word, purge]}
        inquisitor: {text: "Learn brand and glare. Trained in intimidation.", spells: [brand, glare],
                     aptitudes: {intimidation: trained}}
      3:
        sunlance: {text: "Learn sunlance, and be expert with spells.", spells: [sunlance], feats: [spell-caster, high-magic]}
        crusader: {text: "Expert with blunt weapons, and a shield bash.", aptitudes: {blunt: expert}, spells: [shield-bash]}
      4:
        conviction: {text: +1 presence., presence: 1}
        vestments: {text: +1 armor., armor: 1}
      5:
        vespers: {text: "Learn vespers, which heals everyone near.", spells: [vespers], feats: [high-magic]}
        smite: {text: "Twice a day, a blow for 3d8 radiant.", spells: [smite]}

  bard:
    text: Talks the party out of fights, and makes friends better at the rest.
    sheet:
      hp: 12
      hit_dice: 2d6
      luck: 1d8
      mana: 6
      dexterity: 2
      presence: 3
      wits: 1
      constitution: 1
      recovery: 1
      zone: midline
      aptitudes: {blade: trained, spell: trained, dodge: trained, resolve: trained, persuasion: expert,
                  intimidation: trained, lore: trained, stealth: trained}
      attacks:
        rapier: {damage: 1d8, type: piercing, tags: [blade, finesse]}
      spells: [inspire, mockery, beguile, kind-word]
      items: [brandy]
    mana_per_level: 1
    levels:
      2:
        ghost-stories: {text: "Learn dread and hex.", spells: [dread, hex], mana: 1}
        marching-song: {text: Learn bless and quicken., spells: [bless, quicken], mana: 1}
      3:
        duellist: {text: "Expert with blades and at Dodge.", aptitudes: {blade: expert, dodge: expert}}
        cradle-song: {text: "Twice a day, put a whole knot of foes to sleep.", spells: [cradle-song]}
        bit-of-everything: {text: "Trained in five more skills.", aptitudes: {
          athletics: trained, medicine: trained, perception: trained, survival: trained, thievery: trained}}
      4:
        stage-presence: {text: +1 presence., presence: 1}
        footwork: {text: +1 dexterity., dexterity: 1}
      5:
        anthem: {text: "Once a day, heal and hasten every friend within three squares.", spells: [anthem]}
        silver-tongue: {text: "Master of persuasion and intimidation, and expert with spells.",
                        aptitudes: {persuasion: master, intimidation: master}, feats: [spell-caster]}

feats:
  high-magic: {text: "Under riposte, unlocks expert and master spells.", grants: [high-spells]}

spells:
  heavy-blow: {kind: ability, text: Both hands and no plan for afterwards., tags: [blade], damage: 2d8, type: slashing, uses: 2}
  last-stand: {kind: ability, text: "This far, then.", target: self, quick: true, heal: 2d8, inflicts: [warded], uses: 1}
  rage: {kind: ability, text: Stops being reasonable., target: self, quick: true, inflicts: [blessed, warded], uses: 3}
  hurl: {kind: ability, text: By the belt and collar., tags: [unarmed], defense: endure, damage: 1d6, push: 3,
         inflicts: [prone], uses: 3}
  roar: {kind: ability, text: Dust comes down from the rafters., range: 4, area: 1, attribute: might, tags: [intimidation],
         defense: resolve, inflicts: [frightened], uses: 2}
  red-feast: {kind: ability, text: Feels much better afterwards., tags: [blade], damage: 2d12, type: slashing, drain: true,
              uses: 2}
  pocket-sand: {kind: ability, text: Kept dry for the purpose., range: 2, quick: true, tags: [thievery], inflicts: [blinded],
                uses: 1}
  hamstring: {kind: ability, text: "Low, and from behind.", tags: [blade, finesse], damage: 1d6, type: slashing,
              inflicts: [chilled, bleeding], uses: 3}
  tumble: {kind: ability, text: Under an arm and away., target: square, range: 4, quick: true, teleport: true, uses: 3}
  poisoned-dart: {kind: ability, text: Mind the green end., range: 6, tags: [ranged], damage: 2d4, type: poison,
                  inflicts: [poisoned], uses: 3}
  killing-stroke: {kind: ability, text: There is a gap in every armor., tags: [blade, finesse], damage: 5d6, type: piercing,
                   uses: 1}
  mark-quarry: {kind: ability, text: That one., range: 14, quick: true, sure: true, inflicts: [marked], uses: 3}
  pinning-shot: {kind: ability, text: Through the boot and into the floor., range: 14, tags: [ranged], damage: 1d8,
                 type: piercing, inflicts: [restrained], uses: 2}
  volley: {kind: ability, text: The last is away before the first lands., range: 14, area: 1, tags: [ranged], damage: 1d8,
           type: piercing, uses: 2}
  heart-shot: {kind: ability, text: Loosed between two breaths., range: 14, sure: true, tags: [ranged], damage: 3d8,
               type: piercing, uses: 1}
  smite: {kind: ability, text: "The sermon, abridged.", tags: [blunt], damage: 3d8, type: radiant, uses: 2}
  inspire: {kind: ability, text: Tells them how this will sound in the song., target: ally, range: 8, quick: true,
            inflicts: [helped], uses: 4}
  mockery: {kind: ability, text: "It rhymes, which makes it worse.", range: 8, attribute: presence, tags: [persuasion],
            defense: resolve, damage: 1d4, type: psychic, inflicts: [weakened], uses: 3}
  cradle-song: {kind: ability, text: Everybody's mother knew this one., range: 6, area: 1, attribute: presence,
            tags: [persuasion], defense: resolve, inflicts: [incapacitated], uses: 2}
  anthem: {kind: ability, text: They all know the chorus., target: self, area: 3, heal: 2d6, inflicts: [hasted], uses: 1}
