# Seven classes. A `sheet` is the hero at level 1; each later level offers one of its perks.
# The AI, and a file with no `picks`, take the first. The numbers are in `gains`, and no defence rises after level 4.
# What the perks teach is in perks/.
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
      constitution: 4
      recovery: 5
      armor: 1
      shield: 1
      aptitudes: {blade: expert, blunt: trained, ranged: trained, unarmed: trained, dodge: trained, endure: trained,
                  block: trained, athletics: trained, intimidation: trained}
      attacks:
        sword: {damage: 1d8, type: slashing, tags: [blade]}
      spells: [shield-bash, second-wind]
      items: [healing-potion]
    gains:
      4: {text: +1 might., might: 1}
      5: {text: +6 HP., hp: 6}
      6: {text: +1 to attacks and damage., feats: [seasoned]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        heavy-blow: {text: "Twice a day, a swing for 2d8.", spells: [heavy-blow]}
        bodyguard: {text: "Goad a foe away from your friends, and brace for what follows.", spells: [goad, brace]}
        sergeant: {text: "Bark orders that make a friend's roll Favored. Expert at intimidation.",
                   spells: [bark-orders], aptitudes: {intimidation: expert}}
      3:
        shield-wall: {text: "Take a blow meant for a friend next to you, once a round. Expert at Dodge and Block.",
                      feats: [bodyguard], aptitudes: {dodge: expert, block: expert}}
        wrist-cut: {text: "A cut that disarms, and +1 dexterity.", spells: [wrist-cut], dexterity: 1}
        old-soldier: {text: "Shake off fear, charms and dazes as your turn starts, and watch your back. +4 HP.",
                      feats: [watchful, seen-worse], aptitudes: {resolve: trained, perception: trained}, hp: 4}
      4:
        strong-arm: {text: "When you kill, swing again at whoever is next to you.", feats: [strong-arm]}
        plate: {text: "A hit for 4 or more leaves you warded, and whoever dealt it taunted.", feats: [plate]}
      5:
        sword-master: {text: "Three times a day, be a master of weapons for a turn.", spells: [perfect-form], feats: [keen]}
        last-stand: {text: "Once a day, heal 2d8 and ward yourself, quickly.", spells: [last-stand]}
      6:
        reaping-cut: {text: A swing at every foe next to you. It recharges., spells: [reaping-cut]}
        all-comers: {text: "Taunt every foe within 2 squares, quickly, and gain temporary HP.", spells: [all-comers]}
      7:
        boot-in: {text: "Your hits deal 1d6 more to the prone, and you learn to trip.", feats: [boot-in], spells: [leg-sweep]}
        answer-back: {text: "Strike back at a foe next to you who hits you, half the time.", feats: [answer-back]}
      8:
        headlong: {text: "Leap 4 squares and knock down everyone where you land. It recharges.", spells: [headlong]}
        dress-the-line: {text: Friends next to you gain 3 temporary HP as your turn ends., feats: [dress-the-line]}
      9:
        sunder: {text: "A blow for 2d8 that ruins armor and marks the foe. It recharges.", spells: [sunder]}
        on-your-feet: {text: "Twice a day, shout a friend back up from 6 squares off, quickly.", spells: [on-your-feet]}
      10:
        one-more: {text: "A miss is followed by a pommel to the nearest face.", feats: [one-more]}
        the-colours: {text: "Once a day, every friend within 4 squares is warded, blessed and helped.", spells: [the-colours]}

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
      constitution: 4
      recovery: 7
      speed: 7
      aptitudes: {blade: trained, blunt: trained, unarmed: expert, endure: expert, block: trained, athletics: expert,
                  intimidation: trained, survival: trained}
      attacks:
        axe: {damage: 1d12!1, type: slashing, tags: [blade]}
      spells: [rage, war-cry]
      items: [brandy]
    gains:
      3: {text: Expert with blades and blunt weapons., aptitudes: {blade: expert, blunt: expert}}
      4: {text: +1 might., might: 1}
      6: {text: +1 to attacks and damage., feats: [seasoned]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        hurl: {text: "Throw a foe three squares, off a ledge if there is one.", spells: [hurl]}
        scar-tissue: {text: "At half HP or less, gain 2 temporary HP each turn.", feats: [scar-tissue]}
      3:
        axe-work: {text: A miss still costs a foe next to you 4 HP., feats: [axe-work]}
        roar: {text: "Once a day, a roar that frightens a whole knot of foes. Expert at intimidation.", spells: [roar],
               aptitudes: {intimidation: expert}}
      4:
        ox: {text: "A hit for 10 or more drives the foe back a square and floors it.", feats: [ox]}
        will-not-lie-down: {text: "A second wind, and you are never prone for long. +4 HP.", hp: 4, spells: [second-wind],
                            feats: [will-not-lie-down]}
      5:
        red-feast: {text: "Twice a day, a blow for 2d12 that heals you by half.", spells: [red-feast]}
        fearless: {text: "Drop your guard at will, for Favored attacks and 6 more damage. Expert at Resolve.",
                   spells: [no-guard], aptitudes: {resolve: expert}}
      6:
        windmill: {text: "Hit every foe next to you for 1d12, and drive them back. It recharges.", spells: [windmill]}
        payback: {text: "When you are hit, your next hit deals 1d6 more.", feats: [payback]}
      7:
        bad-example: {text: "When you kill, the two nearest foes within 3 squares are frightened.", feats: [bad-example]}
        blood-drunk: {text: "When you kill, you heal 1d6 and are hasted.", feats: [blood-drunk]}
      8:
        ground-breaker: {text: Floor everyone in a cone 3 squares long. It recharges., spells: [ground-breaker]}
        thrown-axe: {text: "Throw an axe 6 squares, quickly. It recharges.", spells: [thrown-axe]}
      9:
        nothing-left: {text: "At half HP or less, your hits deal 1d8 more.", feats: [nothing-left]}
        headbutt: {text: "Stun a foe, quickly, at the price of 2 HP. It recharges.", spells: [headbutt]}
      10:
        red-mist: {text: "Once a day, for three turns, each turn ends with a swing at every foe next to you.", spells: [red-mist]}
        not-today: {text: "Once a fight, when you are down to a quarter of your HP, heal 3d10.", feats: [not-today]}

  rogue:
    text: Hides, strikes and is somewhere else. The luckiest, and the one for locks.
    sheet:
      hp: 16
      hit_dice: 2d6
      luck: 1d8
      dexterity: 3
      presence: 1
      wits: 1
      constitution: 2
      recovery: 4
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
    gains:
      3: {text: Your hits deal 1d6 more to a foe who is hurt already., feats: [second-opinion]}
      4: {text: +1 dexterity., dexterity: 1}
      5: {text: Every hit on you deals 2 less., feats: [roll-with-it]}
      6: {text: +1 to attacks and damage., feats: [seasoned]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        hamstring: {text: A cut that slows and bleeds., spells: [hamstring]}
        tumble: {text: "Roll four squares clear of anyone, quickly.", spells: [tumble]}
        honest-face: {text: "Twice a day, charm a foe, quickly. Expert at persuasion, and +1 presence.",
                      spells: [honest-face], aptitudes: {persuasion: expert}, presence: 1}
      3:
        poisoner: {text: "Three times a day, a poisoned dart, quickly.", spells: [poisoned-dart]}
        burglar: {text: "Start every fight hidden. Master of stealth and thievery.", feats: [burglar],
                  aptitudes: {stealth: master, thievery: master}}
      4:
        quick-hands: {text: "Flick a knife as well as attacking, quickly. It recharges.", spells: [sleeve-knife]}
        hard-to-hang: {text: "At half HP or less, a wound leaves you hidden. Trained in Endure and Resolve.",
                       feats: [hard-to-hang], aptitudes: {endure: trained, resolve: trained}}
      5:
        killing-stroke: {text: "Once a day, a thrust for 5d6.", spells: [killing-stroke]}
        untouchable: {text: "When you are hit, your defences are Favored until your turn.", feats: [untouchable]}
      6:
        never-there: {text: "When you kill, you are hidden again.", feats: [never-there]}
        two-on-one: {text: Your melee attacks are Favored against a foe whom a friend is next to., feats: [pack-tactics]}
      7:
        salt-the-wound: {text: "Your hits deal 1d6 more to the bleeding, poisoned or blinded.", feats: [salt-the-wound]}
        cosh: {text: "Three times a day, lay a foe out cold, quickly.", spells: [cosh]}
      8:
        fan-of-knives: {text: Knives for everyone in a cone 3 squares long. They bleed. It recharges., spells: [fan-of-knives]}
        lights-out: {text: "Twice a day, blind every foe within 2 squares and vanish.", spells: [lights-out]}
      9:
        loose-ends: {text: A foe whom your hit leaves at 6 HP or less is finished., feats: [loose-ends]}
        inside-job: {text: "Mark a foe and open its guard to everyone, quickly. It recharges.", spells: [inside-job]}
      10:
        long-night: {text: "Once a day, for three turns, you end each turn hidden.", spells: [long-night]}
        signed-and-dated: {text: "Once a day, name a foe, quickly. Every hit on it deals 1d8 more.", spells: [signed-and-dated]}

  ranger:
    text: Marks a foe and shoots it from far off. Knows tracks, wounds and a little hedge magic.
    sheet:
      hp: 13
      hit_dice: 2d8
      luck: 1d6
      mana: 2
      dexterity: 3
      wits: 2
      constitution: 3
      recovery: 8
      zone: backline
      aptitudes: {ranged: expert, blade: trained, spell: trained, dodge: trained, endure: trained, stealth: trained,
                  survival: expert, perception: expert, medicine: trained}
      attacks:
        bow: {damage: 1d8, type: piercing, range: 14, tags: [ranged], loading: true, ammo: 20}
        knife: {damage: 1d4, type: piercing, tags: [blade, finesse, light]}
      spells: [mark-quarry, mend]
      items: [bandage]
    mana_per_level: 1
    gains:
      4: {text: +1 dexterity., dexterity: 1}
      6: {text: +1 to attacks and damage., feats: [seasoned]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        pinning-shot: {text: An arrow that holds a foe where it stands., spells: [pinning-shot]}
        hedge-lore: {text: "Learn briar, which leaves a foe bleeding, and purge, a cure. +2 mana.", spells: [briar, purge], mana: 2}
      3:
        volley: {text: Arrows for everyone within a square of the target., spells: [volley]}
        stalker: {text: "Start each fight hidden, vanish, and deal 1d6 more from hiding. Expert at stealth.",
                  spells: [vanish], feats: [assassin, downwind], aptitudes: {stealth: expert}}
      4:
        steady-hand: {text: "After a miss, your next attack is Favored.", feats: [steady-hand]}
        hornets: {text: "Learn hornets, which poison a knot of foes. Expert with spells.", spells: [hornets], feats: [spell-caster, high-magic], mana: 2}
      5:
        marksman: {text: "Stand still to shoot as a master. It recharges.", spells: [take-aim], feats: [snapshot]}
        heart-shot: {text: "Once a day, an arrow for 3d8 that cannot miss.", spells: [heart-shot]}
      6:
        next-one: {text: "The weakest foe starts marked, and each kill marks another.", feats: [next-one]}
        keep-off: {text: "Kick a foe 2 squares off and floor it, quickly. It recharges.", spells: [keep-off]}
      7:
        through-and-through: {text: An arrow for everyone in a line 8 squares long. It recharges., spells: [through-and-through]}
        snares: {text: "The two nearest foes start each fight restrained.", feats: [snares]}
      8:
        falconer: {text: "Send a hawk at a foe's eyes, quickly. It recharges.", spells: [loose-the-hawk]}
        green-hand: {text: "Learn green blood and thicket, which holds a knot of foes.", spells: [green-blood, thicket], mana: 2}
      9:
        second-arrow: {text: "When you kill, shoot again.", feats: [second-arrow]}
        barbs: {text: "Your hits for 8 or more leave a foe bleeding and chilled.", feats: [barbs]}
      10:
        black-rain: {text: "Once a day, 2d8 for everyone within 2 squares of the target.", spells: [black-rain]}
        overwatch: {text: "Once a day, quickly: until your next turn, shoot each foe as its turn ends.", spells: [overwatch]}

  mage:
    text: Frail, and can end a fight with one word. Has read about most things.
    sheet:
      hp: 14
      hit_dice: 2d4
      luck: 1d6
      mana: 10
      dexterity: 2
      presence: 1
      wits: 3
      constitution: 4
      recovery: 8
      zone: backline
      aptitudes: {spell: expert, blunt: trained, dodge: trained, resolve: expert, lore: expert, perception: trained}
      attacks:
        staff: {damage: 1d6, type: bludgeoning, tags: [blunt]}
      spells: [dart, ember, rime, slumber, ward]
      items: [mana-draught]
    mana_per_level: 2
    gains:
      4: {text: +1 wits., wits: 1}
      6: {text: "+1 to attacks and damage, and +4 HP.", feats: [seasoned], hp: 4}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        storm: {text: "Learn jolt, for 1d10, and thunderclap, which dazes and throws back.", spells: [jolt, thunderclap]}
        doors: {text: "Learn blink, a quick step through the air, and quicken, to haste a friend.", spells: [blink, quicken]}
        shadow: {text: "Learn dread, which frightens, and leech, for 1d8. +1 presence.", spells: [dread, leech], presence: 1}
      3:
        fireburst: {text: "Learn fireburst, which burns everyone within a square.", spells: [fireburst],
                    feats: [high-magic]}
        precision: {text: "Learn true arrow; vitriol, which corrodes; and unravel, which dispels. +1 wits.", spells: [true-arrow, vitriol, unravel], wits: 1}
      4:
        scholar: {text: "Find a foe's flaw, quickly: it is marked, for everyone. It recharges.", spells: [footnote]}
        deep-well: {text: "Each kill gives back 2 mana. +3 HP.", feats: [deep-well], hp: 3}
      5:
        thunderbolt: {text: "Learn thunderbolt: 4d8 at twelve squares.", spells: [thunderbolt], feats: [high-magic]}
        spell-master: {text: "Three times a day, be a master of spells for a turn.", spells: [perfect-diction],
                       feats: [high-magic]}
      6:
        hard-frost: {text: "Learn hard frost, a cone that chills, and freezes the soaked.", spells: [hard-frost]}
        glass-skin: {text: "Start each fight with 8 temporary HP. Whoever hits you up close is thrown back.", feats: [glass-skin]}
      7:
        wildfire: {text: "A burning foe that you hit flares up, and scorches its friends.", feats: [wildfire]}
        weather: {text: "Learn cloudburst, quick, which soaks; and forked lightning.", spells: [cloudburst, forked-lightning]}
      8:
        afterthought: {text: "Learn afterthought: a quick dart, on top of your spell.", spells: [afterthought]}
        stonework: {text: "Learn masonry, which raises a wall, and quicksand.", spells: [masonry, quicksand]}
      9:
        slow-match: {text: "Learn slow match: a foe bursts as its turn ends, among its friends.", spells: [slow-match]}
        small-mercy: {text: "Learn toad, which takes a foe out of the fight for two turns.", spells: [toad]}
      10:
        falling-star: {text: "Learn falling star: 5d6 for everyone within 2 squares.", spells: [falling-star]}
        stopped-clock: {text: "Learn stopped clock, which stuns every foe within 4 squares.", spells: [stopped-clock]}

  priest:
    text: Keeps everyone else standing, from the front, with a mace.
    sheet:
      hp: 17
      hit_dice: 2d8
      luck: 1d4
      mana: 7
      might: 2
      presence: 3
      wits: 1
      constitution: 3
      recovery: 5
      armor: 1
      shield: 1
      aptitudes: {blunt: expert, spell: trained, dodge: trained, endure: trained, resolve: expert, block: trained,
                  medicine: expert, lore: trained, persuasion: trained}
      attacks:
        mace: {damage: 1d8, type: bludgeoning, tags: [blunt]}
      spells: [rebuke, lay-on-hands, bless, absolve]
      items: [holy-water]
    mana_per_level: 2
    gains:
      4: {text: +1 presence., presence: 1}
      6: {text: +1 to attacks and damage., feats: [seasoned]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        kind-word: {text: "Heal from afar, quickly, and purge poison.", spells: [kind-word, purge]}
        inquisitor: {text: "Learn brand, which marks, and glare, which blinds. Trained in intimidation.", spells: [brand, glare],
                     aptitudes: {intimidation: trained}}
      3:
        sunlance: {text: "Learn sunlance, for 3d6. Expert with spells.", spells: [sunlance], feats: [spell-caster, high-magic]}
        crusader: {text: "A shield bash, and each hit gives the nearest friend 2 temporary HP.", spells: [shield-bash],
                   feats: [crusader]}
      4:
        conviction: {text: Each hit heals your most hurt friend within 3 squares by 2., feats: [conviction]}
        vestments: {text: Whoever hits you from next to you takes 2 radiant damage., feats: [vestments]}
      5:
        vespers: {text: "Learn vespers, which heals everyone near.", spells: [vespers], feats: [high-magic]}
        smite: {text: "Twice a day, a blow for 3d8 radiant.", spells: [smite]}
      6:
        daybreak: {text: "Learn daybreak, which burns and blinds every foe within 2 squares.", spells: [daybreak]}
        sanctuary: {text: "Learn sanctuary, quick: a friend is warded, and whoever hits them is weakened.", spells: [sanctuary]}
      7:
        grace-before: {text: Every friend within 4 squares starts each fight blessed., feats: [grace-before]}
        anathema: {text: "Learn anathema, quick: a foe takes 1d8 whenever it hits anyone.", spells: [anathema]}
      8:
        hallowed-ground: {text: Foes next to you take 1d4 radiant damage as your turn starts., feats: [hallowed-ground]}
        my-burden: {text: "Pay 4 HP to heal a friend by 2d8, quickly. It recharges.", spells: [my-burden]}
      9:
        kneel: {text: "Learn kneel, which floors and frightens a knot of foes.", spells: [kneel]}
        collection: {text: "Each hit with a blunt weapon gives you 1 mana and 6 temporary HP.", feats: [collection]}
      10:
        last-trump: {text: "Once a day, 4d8 thunder in a cone 4 squares long.", spells: [last-trump]}
        not-yet: {text: "Once a day, quickly, heal every friend within 6 squares by 3d8.", spells: [not-yet]}

  bard:
    text: Talks the party out of fights, and makes friends better at the rest.
    sheet:
      hp: 15
      hit_dice: 2d6
      luck: 1d8
      mana: 5
      dexterity: 3
      presence: 3
      wits: 1
      constitution: 2
      recovery: 4
      zone: midline
      aptitudes: {blade: expert, spell: trained, dodge: trained, resolve: trained, persuasion: expert,
                  intimidation: trained, lore: trained, stealth: trained}
      attacks:
        rapier: {damage: 1d8, type: piercing, tags: [blade, finesse]}
      spells: [inspire, mockery, beguile, kind-word]
      items: [brandy]
    mana_per_level: 1
    gains:
      4: {text: +1 presence., presence: 1}
      6: {text: "+1 to attacks and damage, and expert with spells.", feats: [seasoned, spell-caster]}
      9: {text: Another +1 to attacks and damage., feats: [hard-bitten]}
    levels:
      2:
        ghost-stories: {text: "Learn dread, which frightens, and hex, which curses.", spells: [dread, hex], mana: 1}
        marching-song: {text: "Learn bless, for the friends near one, and quicken, to haste a friend.", spells: [bless, quicken], mana: 1}
      3:
        duellist: {text: "Fight from the front: expert at Dodge and Block.", aptitudes: {dodge: expert, block: expert}}
        cradle-song: {text: "Twice a day, put a whole knot of foes to sleep.", spells: [cradle-song]}
        bit-of-everything: {text: "A rogue's sand, a fighter's second wind, and training in five more skills.",
          spells: [pocket-sand, second-wind],
          aptitudes: {athletics: trained, medicine: trained, perception: trained, survival: trained, thievery: trained}}
      4:
        stage-presence: {text: Each hit makes the nearest friend's next roll Favored., feats: [stage-presence]}
        footwork: {text: "You draw no strikes by moving, and a hit leaves your defences Favored.", feats: [slippery, footwork]}
      5:
        anthem: {text: "Once a day, heal and hasten every friend within three squares.", spells: [anthem]}
        silver-tongue: {text: "Turn a foe on its friends, twice a day. Master of persuasion and intimidation.",
                        spells: [a-word-in-the-ear], aptitudes: {persuasion: master, intimidation: master}}
      6:
        heckle: {text: "Hurt and hinder a foe from 8 squares, quickly. It recharges.", spells: [heckle]}
        drumbeat: {text: Friends next to you gain 2 temporary HP as your turn ends., feats: [drumbeat]}
      7:
        high-note: {text: "A cone of thunder, 3 squares long, that dazes. It recharges.", spells: [high-note]}
        on-the-beat: {text: "A friend's next hit deals 2d6 more. Quick, and it recharges.", spells: [on-the-beat]}
      8:
        tarantella: {text: "Twice a day, quickly, set a foe dancing for two turns.", spells: [tarantella]}
        reputation: {text: The weakest foe starts each fight frightened., feats: [reputation]}
      9:
        punchline: {text: "Your hits deal 1d8 more to the frightened, weakened or flustered.", feats: [punchline]}
        second-verse: {text: "When you kill or are hit, your most hurt friend heals 1d6.", feats: [second-verse]}
      10:
        their-own-dirge: {text: "Once a day, 2d6 and fear for every foe within 4 squares.", spells: [their-own-dirge]}
        full-chorus: {text: "Twice a day, quickly, every friend within 4 squares hits for 2d6 more, once.", spells: [full-chorus]}

feats:
  high-magic: {text: "Under riposte, unlocks expert and master spells.", grants: [high-spells]}
  seasoned: {text: +1 to attacks and damage., bonus: {attack: 1, damage: 1}}
  hard-bitten: {text: +1 to attacks and damage., bonus: {attack: 1, damage: 1}}
