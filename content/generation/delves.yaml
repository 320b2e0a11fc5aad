# What delves are made from. A delve is one site, one shape, up to three kinds of dwellers and a few of the rest.
delves:
  stock:
    sites:
      barrow:
        aka: [tomb, crypt, howe, mound]
        names: [Long Barrow, Howe, Hollow Hill]
        epithets: [Nine Sleepers, Unpaid Mason, Second Wife, Cold Harvest]
        hooks:
          - 'The parish has had three wet summers, and blames the loss of the {prize}.'
          - 'An antiquary will pay for the {prize}. He would come himself, but for his knees.'
        prizes:
          bronze torc: 'Heavy, green, and made for a thicker neck than yours.'
          amber cup: There is a wasp in the handle.
        clock: The hill wakes
        alarm: 'Earth trickles from every joint in the roof. Somewhere a horn is blown, badly.'
        gate: {title: Turf Door, ground: cave, text: 'Sheep have cropped the mound to a lawn, except for ten feet round the doorway.',
          thing: lintel, detail: 'Spirals, and under them in charcoal, a recent opinion of spirals.'}
        haven: {title: Shepherd's Cell, ground: cave, text: Someone once wintered here with a ewe. The slab rolls shut from inside.,
          thing: bracken, detail: 'Dry, deep, and only a little inhabited.'}
        lair: {title: King's Chamber, ground: crypt, text: The roof rises in rings to a single stone. The king has been moved to make room.,
          thing: king, detail: 'He is in a basket by the wall, in no particular order.'}
        rooms:
          - {title: Horse Burial, ground: storeroom, text: 'Four horses stand in harness, held up by the harness.',
             thing: chariot, detail: It was built in here. It would never have gone through the door.}
          - {title: Urn Shelves, ground: storeroom, text: 'The lesser family, in pots, by height.',
             thing: urns, detail: One has been used since for pickles.}
          - {title: Solstice Passage, ground: spring, text: A slot in the roof lets in the sun one morning a year. Today it lets in rain.,
             thing: slot, detail: Jackdaws have been posting things down it for centuries.}
          - {title: False Tomb, ground: crypt, text: 'A fine coffin in a fine room, to satisfy robbers. It has satisfied several.',
             thing: coffin, detail: 'Inside, each robber has left a note for the next.'}
          - {title: Feast Room, ground: storeroom, text: 'The table was laid for the dead, who have not touched it.',
             thing: cauldron, detail: Big enough for an ox. There is a tidemark.}
          - {title: Root Gallery, ground: cave, text: A thorn tree on the mound has let itself in.,
             thing: roots, detail: 'They have gone through a shield, and what was behind the shield.'}
          - {title: Masons' End, ground: cave, text: 'The builders were walled in here, to keep the secret. There is a neat hole in the wall.',
             thing: hole, detail: They had kept their tools.}
          - {title: Offering Pit, ground: rift, text: 'The floor stops. Things were thrown in from here, some of them willing.',
             thing: ledge, detail: Not everything that was thrown went all the way.}
          - {title: Hound Niche, ground: crypt, text: 'Twelve dogs lie nose to tail, facing the way you came.',
             thing: collars, detail: Each has a name on it. Two are called Biter.}

      mine:
        aka: [cave, tunnels, pit]
        names: [Mine, Deep Workings, Old Level]
        epithets: [Good Intent, Widow Pascoe, Last Dividend, Seven Partners]
        hooks:
          - 'The shareholders want the {prize} brought up. They have not asked after the night shift.'
          - 'The miners'' widows cannot claim a penny without the {prize}, and have clubbed together for you.'
        prizes:
          assay book: 'The true figures, in a small, frightened hand.'
          silver ingot: 'The first ever poured here, and a fifth of the total.'
        clock: Word goes down
        alarm: 'Someone beats on a pipe, three and three. From far below, someone beats back.'
        gate: {title: Adit, ground: mine, text: 'Rails run into the hill. A board gives the days since the last accident, and has been left blank.',
          thing: tallies, detail: 'Forty hooks, and thirty-one brass tags handed back.'}
        haven: {title: Croust Hole, ground: storeroom, text: 'The men ate here. It has a bench, a stove and an iron door that bolts.',
          thing: stove, detail: It draws well. A pasty on top has turned to stone.}
        lair: {title: Great Stope, ground: mine, text: 'They took out all the hill they dared, and left the rest standing on stalks.',
          thing: seam, detail: A finger wide. All this was for that.}
        rooms:
          - {title: Pump Chamber, ground: spring, text: The beam has stopped at the top of its stroke. The water has noticed.,
             thing: pump, detail: 'A boot is jammed in the valve, on purpose.'}
          - {title: Pony Stalls, ground: storeroom, text: 'Six stalls, with a meadow painted on the wall at pony height.',
             thing: manger, detail: Licked to a shine.}
          - {title: Winze, ground: rift, text: A shaft crosses the level. A dropped stone takes time to make up its mind.,
             thing: windlass, detail: 'The rope has been cut, from below.'}
          - {title: Powder Store, ground: storeroom, text: A notice forbids candles. It is spotted with wax.,
             thing: kegs, detail: 'Damp, all but the one you were about to sit on.'}
          - {title: The Fall, ground: mine, text: The props here were bought from a director's brother.,
             thing: props, detail: Painted to look like oak.}
          - {title: Sorting Floor, ground: storeroom, text: 'Long tables, set low, for children.',
             thing: tables, detail: 'A game of fives is scratched on one, with the score.'}
          - {title: Blue Pool, ground: spring, text: 'The water is a lovely colour, and nothing lives in it.',
             thing: shovel, detail: 'Left in the shallows, it has turned to copper.'}
          - {title: Knockers' Shrine, ground: mine, text: 'A niche full of crusts, left for whatever taps in the rock.',
             thing: niche, detail: The newest crust has been bitten.}
          - {title: Captain's Office, ground: storeroom, text: 'It has wallpaper, two hundred feet down.',
             thing: desk, detail: 'A letter begins "I must again warn the Board", and stops.'}

      abbey:
        aka: [church, temple, priory, monastery]
        names: [Abbey, Priory, Sunk Minster]
        epithets: [Blessed Agnes, Silent Sisters, Lesser Miracle, Perpetual Damp]
        hooks:
          - 'The order has moved to higher ground, and finds that it cannot elect an abbess without the {prize}.'
          - 'Two bishops claim the {prize}. The one who hired you has the worse case and the better purse.'
        prizes:
          reliquary: 'Crystal and gilt, round something like a walnut.'
          silver crozier: 'Bent, from use.'
        clock: The bell stirs
        alarm: 'The drowned bell swings once. You feel it in your teeth, and so does everyone else.'
        gate: {title: West Porch, ground: spring, text: 'The marsh has risen, or the church has knelt. You go in by what was a window.',
          thing: saints, detail: 'A row of stone heads, with the mud up to their chins.'}
        haven: {title: Anchorite's Cell, ground: ruin, text: 'She asked to be walled in somewhere dry, and chose well.',
          thing: squint, detail: 'A slit with a view of the altar, and of anyone coming.'}
        lair: {title: Choir, ground: temple, text: 'The stalls face each other across black water. Candles have been lit, and not for prayer.',
          thing: lectern, detail: 'A brass eagle, wearing somebody''s washing.'}
        rooms:
          - {title: Scriptorium, ground: storeroom, text: Twenty desks face a window full of roots.,
             thing: psalter, detail: In the margin a snail is winning a joust.}
          - {title: Refectory, ground: spring, text: 'The tables have floated into one corner, like cattle.',
             thing: pulpit, detail: The book is open at a chapter against complaining.}
          - {title: Cloister, ground: temple, text: Four walks round a square of reeds. A heron has the living.,
             thing: sundial, detail: 'It says that it is later than you think, and is under water.'}
          - {title: Ossuary, ground: storeroom, text: 'The sisters are filed by bone, not by sister.',
             thing: skulls, detail: 'Each has a name inked on it, and some a remark.'}
          - {title: Brewhouse, ground: storeroom, text: The best-built room in the place.,
             thing: vat, detail: Something is still working in it.}
          - {title: Night Stair, ground: rift, text: The treads are worn to spoons. The middle of the flight has gone.,
             thing: handrail, detail: Polished by four centuries of people half asleep.}
          - {title: Infirmary, ground: ruin, text: 'Eight beds, each with a view of a painting of Judgement.',
             thing: cupboard, detail: 'The leeches got out, and have done well.'}
          - {title: Chapter House, ground: temple, text: 'A round room, where a whisper goes all the way about and comes back as a rumour.',
             thing: minutes, detail: The last item is the damp. It was deferred.}
          - {title: Eel Trap, ground: spring, text: 'The river was led through here, to save going out on Fridays.',
             thing: grating, detail: It has caught a bit of everything.}

      gaol:
        aka: [jail, prison, keep, castle]
        names: [Gaol, Bridewell, Keep]
        epithets: [Fair Warning, Hanging Judge, Long Assize, Patient Creditor]
        hooks:
          - 'A man was hanged who should not have been. His daughter wants the {prize}, and then a word with the judge.'
          - 'The county has shut the place, and forgot to bring away the {prize}. It would like this done quietly.'
        prizes:
          sealed pardon: 'Signed in good time, and filed under the wrong letter.'
          county seal: Whoever holds it can make almost anything true.
        clock: Hue and cry
        alarm: 'A rattle starts up, then another. Doors slam in order, coming closer.'
        gate: {title: Wicket, ground: storeroom, text: A small door in a large one. It was never meant to be hard to get in.,
          thing: tariff, detail: 'Irons, fourpence. Lighter irons, a shilling.'}
        haven: {title: Gentleman's Cell, ground: storeroom, text: 'It has a carpet, a feather bed, and the lock on the inside.',
          thing: bed, detail: He stayed two years past his sentence.}
        lair: {title: Governor's Hall, ground: undercroft, text: Every corridor can be seen from the chair in the middle. The chair is taken.,
          thing: portrait, detail: 'The governor, with one hand on a book and the other on a smaller man.'}
        rooms:
          - {title: Treadwheel, ground: storeroom, text: Forty steps round. It was not connected to anything.,
             thing: axle, detail: Generations have fed it spoons.}
          - {title: Common Ward, ground: undercroft, text: One room for sixty. The walls are grey with counting.,
             thing: tally, detail: The longest runs twice round the room and ends in a flourish.}
          - {title: Oubliette, ground: rift, text: 'A hole, with a path round it for visitors.',
             thing: bucket, detail: A note in it asks whether there has been any news.}
          - {title: Property Room, ground: storeroom, text: 'Shelves of hats, waiting for their owners.',
             thing: parcels, detail: 'Each has been opened, and made lighter, and tied up again.'}
          - {title: Great Drain, ground: spring, text: 'Eleven men got out this way, and were easy to follow.',
             thing: bars, detail: One is made of bread and soot.}
          - {title: Chapel, ground: undercroft, text: 'Each pew is a box, so that a man could see nothing but the chaplain.',
             thing: pews, detail: Every box has a hole bored through to the next.}
          - {title: Tunnel, ground: ruin, text: Nine years' work with a buckle. It comes up in another cell.,
             thing: buckle, detail: 'Worn to the size of a lentil, and flung.'}
          - {title: Kitchen, ground: storeroom, text: 'One copper, one ladle, one recipe.',
             thing: scales, detail: There is a lump of lead under the pan.}
          - {title: Airing Yard, ground: ruin, text: A circle is worn in the flags. High up is a piece of sky like a stamp.,
             thing: flagstone, detail: One rocks. Everyone knew but the warders.}

      college:
        aka: [library, observatory, tower, school]
        names: [College, Observatory, Buried Library]
        epithets: [Late Doctor, Fixed Stars, Final Theory, Absent Master]
        hooks:
          - 'The last fellow living wants the {prize}. He has an argument to finish with a dead man.'
          - 'The guild of pilots has lost four ships for want of the {prize}, and has done the sum.'
        prizes:
          brass astrolabe: 'It shows one more planet than there is, so far.'
          star atlas: 'Corrected throughout, in two inks that hate each other.'
        clock: The engine turns
        alarm: Behind the walls a great escapement lets go. Every lamp in the place lights itself.
        gate: {title: Porter's Lodge, ground: ruin, text: Steps go down under a fallen dome. A sign asks you to keep off the grass.,
          thing: pigeonholes, detail: 'Forty years of post, and one pigeon.'}
        haven: {title: Senior Common Room, ground: storeroom, text: Deep chairs and a thick door. Nothing has ever happened here.,
          thing: decanter, detail: The level has been marked with a diamond.}
        lair: {title: Great Orrery, ground: undercroft, text: Brass planets the size of calves hang in the dark. Someone has slung a hammock from Saturn.,
          thing: sun, detail: Gilt on the side that faced the benefactor.}
        rooms:
          - {title: Lecture Pit, ground: undercroft, text: Steep benches round a slate. The proof stops at "clearly".,
             thing: slate, detail: A later hand has added "not".}
          - {title: Stacks, ground: ruin, text: 'The shelves have gone over like dominoes, from Alchemy as far as Law.',
             thing: catalogue, detail: 'It lists itself, as missing.'}
          - {title: Pendulum Well, ground: rift, text: 'A weight on a wire crosses the shaft, and is still proving something.',
             thing: pegs, detail: It has knocked down all but one.}
          - {title: Specimen Room, ground: storeroom, text: Jars to the ceiling. Most of the contents are facing you.,
             thing: jars, detail: One is labelled "Bursar".}
          - {title: Water Clock, ground: spring, text: 'It leaks from basin to basin, and has lost about eleven years.',
             thing: float, detail: 'A copper duck, pointing at Tuesday.'}
          - {title: Lens Shop, ground: ruin, text: 'Everything glitters, and crunches.',
             thing: lens, detail: Through it your thumb is a ploughed field.}
          - {title: Buttery, ground: storeroom, text: The one department that kept proper records.,
             thing: ledger, detail: The Master owed for nine hundred dinners.}
          - {title: Examination Hall, ground: undercroft, text: 'Small desks, far apart. Your stomach remembers something.',
             thing: paper, detail: Question one is "Account for this." There is nothing else on it.}
          - {title: Burnt Laboratory, ground: ruin, text: There is a clean patch on the wall in the shape of a man taking notes.,
             thing: notebook, detail: The last entry is "a little more".}

    rooms:
      - {title: Cistern, ground: spring, text: Steps go down into water so clear that you find it with your foot.,
         thing: steps, detail: 'People have thrown in coins, and one has thrown in a wig.'}
      - {title: Bat Roost, ground: cave, text: The ceiling breathes. The floor is best not thought about.,
         thing: heap, detail: 'There is a pack under it, and a strap to pull it by.'}
      - {title: Last Camp, ground: storeroom, text: 'Three bedrolls round a dead fire. They had got as far as dividing the treasure, on paper.',
         thing: packs, detail: The shares add up to five quarters.}
      - {title: The Crack, ground: rift, text: 'The earth has shifted here, and the two halves of the room no longer speak.',
         thing: crack, detail: 'Warm air comes up it, smelling of struck flint.'}
      - {title: Mushroom Beds, ground: cave, text: 'Somebody is farming here, in rows.',
         thing: scarecrow, detail: It is hard to say what it is meant to scare.}
      - {title: Dripstone Hall, ground: undercroft, text: The roof and the floor have been growing together for some time.,
         thing: column, detail: 'There is a lantern inside it, about an inch deep.'}
      - {title: Lumber Room, ground: storeroom, text: All that nobody could throw away or carry upstairs.,
         thing: trunk, detail: 'Curtains, mostly.'}
      - {title: Bricked Arch, ground: cave, text: 'A doorway has been walled up in a hurry, and opened again in a greater one.',
         thing: bricks, detail: They are lying on this side.}

    # docs/generators.md has the key to these plans.
    shapes:
      loops:
        aka: [maze, labyrinth]
        text: There are said to be two locked doors, and more than one way round everything else.
        plans:
          - |
            .-1 D-.
            | | | |
            C-.a.-2
            |     |
            G-? LbH
          - |
            ?-.-C
              | |
            G-.-1
                a
            H-2-.
            |   |
            .-D-.bL
      hub:
        aka: [wheel, crossroads]
        text: Everything in it is said to open off one room.
        plans:
          - |
            C-. 1-?
              | |
            G-.-HaL
              | |
            D-. .!T
          - |
            1-. .-2
              | |
            G-H-.a.bL
              | |
            ?-. T
      descent:
        aka: [deep, stairs, levels]
        text: It goes down three floors, and each is worse kept than the last.
        plans:
          - |
            G-.-C
            v
            F-.-D
                v
            T!.-H
              v
            L-F
          - |
            ?-G-.
                v
            1-.-F
              v
            ?-H-?
              v
            ?-.aL-E
      gauntlet:
        aka: [corridor]
        text: There is one way through, with nowhere to sleep, and a door at the far end.
        plans:
          - |
            G-.-F-?
                |
            T!.-F
              |
            ?-F-L-E
          - |
            G-F-.!T
                |
            .-D-F
            |
            L-E
      locks:
        aka: [keys, vault, locked]
        text: Whoever built it trusted nobody, and fitted three locks.
        plans:
          - |
            3-.aG-.-1
              |   b
            H-2   T
            c
            L
          - |
            T!.-1
              | |
            G-.-.
            a
            .-2-H
            b
            3-.cL
      warren:
        aka: [outposts, open]
        text: The way in is short and unlocked. So are the ways that their friends will come by.
        plans:
          - |
            O-.-O
            | | |
            .-L .
              | |
            G-.-H
          - |
            ?-O-.
              | |
            G-.-L
            |   |
            H-.-O-T
      burrow:
        aka: [small, short, quick]
        text: It is not large.
        plans:
          - |
            G-.-1
              a
            ?-L
          - |
            G-F-.
            |   |
            O-.-L
          - |
            G-.!T
              |
            L-F-?

    # Each is a band. Those with an `envoy` may be the rivals, who want their `token` back.
    dwellers:
      goblins:
        name: the goblins
        chief: 'Their chief is using the {prize} to look taller.'
        signs:
          - Everything below waist height has been stolen.
          - 'Someone has drawn you on the wall, already.'
          - There are small greasy handprints on the ceiling.
        doings:
          - Goblins are holding a trial. The accused is a boot.
          - Goblins are trying to get a door through a door.
          - Some goblins are on watch. They are watching a beetle.
        offer: Say that you are the inspectors
        peace: They have never been inspected. They stand up straight.
        talk: '"We only live here. Ask the king. Ask any of the kings."'
        envoy:
          name: Nib
          text: A goblin in most of a bishop's hat.
          greeting: '"We were here first. Second. Before them, anyhow."'
          token: tin crown
          token_text: 'Cut from a pie dish, and much fought over.'
      outlaws:
        name: the deserters
        chief: 'Their captain has the {prize} on a pair of scales, and does not like the answer.'
        signs:
          - Army socks are drying on a line.
          - 'A rota is pinned up, with one name on it a great deal.'
          - Someone has been boiling a belt.
        doings:
          - Deserters are playing cards for the same three coins.
          - 'Deserters are arguing about whose turn it is, in whispers.'
          - A deserter is cutting another's hair with a bayonet.
        offer: Tell them that the war is over
        peace: '"Who won?" You tell them. They go off to think about it.'
        talk: '"Eleven months without pay. You''d live in a hole too."'
        envoy:
          name: Corporal Dunn
          text: 'She has unpicked her stripes, and you can see where they were.'
          greeting: '"We want no trouble. We walked a long way not to have any."'
          token: muster roll
          token_text: Every name on it could hang.
      cult:
        name: the Congregation
        chief: 'The head of the faithful has put the {prize} on a cushion, and is waiting for it to speak.'
        signs:
          - An eye has been chalked on everything that would hold still.
          - 'Robes hang on pegs, each with a name tape.'
          - It smells of incense and cabbage.
        doings:
          - People in robes are practising a chant. One of them is flat.
          - People in robes are setting out chairs.
          - The faithful are lying face down in a ring. One is asleep.
        offer: Ask whether they have any literature
        peace: 'They have a great deal. It takes a while, but you part as friends.'
        talk: '"It is coming. It was coming last spring, but there was an error in the tables."'
        envoy:
          name: Sister Maud
          text: 'A broad, calm woman with a sickle and a tea urn.'
          greeting: '"We ask only to await the end of the world in peace."'
          token: black hymnal
          token_text: All the hymns are to one tune.
      warband:
        name: the warband
        chief: 'Their champion has hung the {prize} over a bier, ready.'
        signs:
          - 'Shields are stacked by size, and numbered.'
          - A latrine has been dug to regulation depth.
          - Someone has been throwing axes at a poem.
        doings:
          - The warband is at drill. There is not room for it.
          - The warband's pickets are comparing scars.
          - A kit inspection is going badly.
        offer: Claim a herald's safe conduct
        peace: 'There is a form for that. They find it, and stamp you.'
        talk: '"Name and rank is all you get. I have not got a rank."'
        envoy:
          name: Ensign Grosk
          text: An orc with a bare flagpole.
          greeting: '"I cannot go home like this, and nor can anyone who saw."'
          token: war banner
          token_text: 'A red fist, darned.'
      diggers:
        name: the diggers
        chief: 'The {prize} is out in plain view. Their foreman is behind you.'
        signs:
          - Every third flagstone has a small chalk cross.
          - There is a string across the way at ankle height. It is a decoy.
          - Fresh spoil has been swept under a rug.
        doings:
          - Diggers are testing something on a turnip.
          - Diggers stand round a hole. One of them is in it.
          - 'The diggers are on their break, and resent you already.'
        offer: Admire the workmanship
        peace: Nobody ever has. They show you where not to stand.
        talk: '"Not my section. I only do springs."'
        envoy:
          name: Tick
          text: A kobold with seven fingers and a pencil.
          greeting: '"Eight weeks'' work, and they walk in and live in it."'
          token: spirit level
          token_text: The bubble has been in the family for years.
      dead:
        name: the dead
        chief: 'Something old has its arms round the {prize}, and has had for some time.'
        signs:
          - 'The dust is full of footprints, all very thin.'
          - It is cold enough to see your breath. There is only yours.
          - A finger bone lies pointing the way you came.
        doings:
          - The dead are standing where they were left.
          - The dead are going through the motions of a meal.
          - 'The dead are changing the guard, with the same guard.'
        offer: Tell them that they are relieved
        peace: 'There is a long pause. Then, one by one, they sit down.'
      vermin:
        name: the vermin
        chief: 'The {prize} lies in the middle of the nest. It has worked before.'
        signs:
          - Everything soft has been carried off for bedding.
          - Something has gnawed the corners off the room.
          - There is a rustling that stops when you do.
        doings:
          - 'The floor moves, and has eyes.'
          - Things are feeding here on what is left of a mule.
          - 'You have walked into a nursery, and the parents are home.'
        offer: Draw them off with your rations
        peace: They go after the cheese in a body.

    locks:
      - {key: iron key, text: As long as your forearm.,
         door: an iron door, locked: The iron door is locked. The keyhole would take a thumb.}
      - {key: brass key, text: Its label says "Do not remove".,
         door: a door bound in brass, locked: The brass lock is the only clean thing here.}
      - {key: crank, text: 'A square socket, and a handle worn smooth.',
         door: a portcullis, locked: 'The portcullis is down, and its winch has no crank.'}
      - {key: stone disc, text: 'Notched, like a biscuit that someone has tried.',
         door: a slab with a round socket, locked: The slab will not shift. Something round is missing from it.}
      - {key: bone key, text: Carved from something that had a use for it.,
         door: a white gate, locked: The white gate is locked. It is not made of wood.}
      - {key: doorknob, text: 'China, with violets on it.',
         door: a door with no knob, locked: 'The door has a square hole, where a knob should be.'}

    risks:
      - {text: Reach into the gap in the wall, test: {attribute: dexterity, aptitude: thievery},
         success: 'You find the spring first, and then what it was guarding.', failure: You find the spring second.}
      - {text: Climb to the bundle on the high ledge, test: {attribute: might, aptitude: athletics},
         success: 'Whoever hid it was tall, and has not been back.', failure: The ledge comes down with you.}
      - {text: Puzzle out the scratches by the door, test: {attribute: wits, aptitude: lore},
         success: 'Three paces, turn left, lift. It is still there.', failure: 'Three paces, turn right. That was the warning.'}
      - {text: Follow the draught along the floor, test: {attribute: wits, aptitude: perception},
         success: It comes from under a loose flag., failure: It comes from a hole the size of your leg.}
      - {text: Heave the fallen beam off the chest, test: {attribute: might, aptitude: athletics},
         success: The chest is flat. Not everything in it is., failure: The beam was holding something up.}
      - {text: Search the body in the corner, test: {attribute: wits, aptitude: medicine},
         success: 'You see what killed him, and go in by the other pocket.', failure: What killed him is still in his coat.}
      - {text: Follow the blood spots, test: {attribute: wits, aptitude: survival},
         success: 'They lead to a pack, put down for a moment.', failure: They lead to the thing that drew them.}

    # Any line may use {prize}, {holders}, {strays}, {rivals}, {envoy} and {token}. A capital asks for one.
    lines:
      intro: The {prize} is somewhere below, with {holders}.
      alarm: "{Holders} will be ready for you."
      threat: the last fight is harder
      defeat: You come round where you were dumped, with lighter pockets.
      deliver: Carry the {prize} home
      delivered: Daylight, much as you left it. You are paid for the {prize}, less breakages.
      abandon: Give it up and go home
      abandoned: You agree on the way back that the {prize} was probably never there.
      back-door: A crack in the far wall lets in daylight, and would let you out.
      jammed: [a swollen door, a half-choked arch, a rusted grille]
      jammed-shut: It has not been opened in years, and there is no key to that.
      treasury: [Nobody has been in here since it mattered., The dust here has no footprints in it.]
      outpost: A bell wire runs from here to wherever the {prize} is. Left alone, one of these will answer it.
      cache:
        - Something has been pushed out of sight here.
        - You are not the first to think it a good hiding place.
        - 'You look again, lower down, and are glad of it.'
        - 'There is a rag bundle, too, tied with a bootlace.'
      camp: This is the last corner left to {rivals}. {Envoy} speaks for them.
      ask-holders: They keep the {prize} in the {room}.
      ask-key: You will want the {opener}, from the {room}.
      ask-help: '"We lost our {token} in the {room}, to {strays}. Bring it back and we will make a noise for {holders} to run at."'
      ask-prize: '"It belongs down here. Bring it to me, and we will make it worth your while."'
      hand-over: Hand it over
      allied: '{Envoy} holds it a while. "Sleep here if you like. When you go in, listen for us."'
      changed-sides: >-
        {Envoy} had not thought that you would. By spring the place belongs to {rivals}, and there is a bed in it
        for you. You avoid the people who hired you.
      diversion: Far behind you, {rivals} set up a tremendous noise. A sentry goes to see.
      sneak: Keep to the shadows
      ambush: Creep close, and rush them
      steal: Creep up to the {prize}
      strike: Strike before they turn round
      mercy: Word goes round that you can be surrendered to.
      level: You have learned a thing or two on the way down.
      taken: Now for the way out.
