# What `solo new delve` builds from. A delve is one site, two factions and a handful of each other table.
# A room is [title, text, a thing in it, what that looks like, the ground for a fight there].

sites:
  - names: [Long Barrow, Howe, Hollow Hill]
    epithets: [Nine Sleepers, Unpaid Mason, Second Wife, Cold Harvest]
    hooks:
      - The parish has had three wet summers, and blames the loss of the {prize}.
      - An antiquary will pay for the {prize}. He would come himself, but for his knees.
    prizes: {bronze torc: 'Heavy, green, and made for a thicker neck than yours.', amber cup: There is a wasp in the handle.}
    clock: [The hill wakes, 'Earth trickles from every joint in the roof. Somewhere a horn is blown, badly.']
    gate: [Turf Door, 'Sheep have cropped the mound to a lawn, except for ten feet round the doorway.', lintel, 'Spirals, and under them in charcoal, a recent opinion of spirals.', rubble]
    haven: [Shepherd's Cell, 'Someone once wintered here with a ewe. The slab rolls shut from inside.', bracken, 'Dry, deep, and only a little inhabited.', rubble]
    lair: [King's Chamber, 'The roof rises in rings to a single stone. The king has been moved to make room.', king, 'He is in a basket by the wall, in no particular order.', pillars]
    rooms:
      - [Horse Burial, 'Four horses stand in harness, held up by the harness.', chariot, 'It was built in here. It would never have gone through the door.', clutter]
      - [Urn Shelves, 'The lesser family, in pots, by height.', urns, 'One has been used since for pickles.', clutter]
      - [Solstice Passage, 'A slot in the roof lets in the sun one morning a year. Today it lets in rain.', slot, 'Jackdaws have been posting things down it for centuries.', stream]
      - [False Tomb, 'A fine coffin in a fine room, to satisfy robbers. It has satisfied several.', coffin, 'Inside, each robber has left a note for the next.', pillars]
      - [Feast Room, 'The table was laid for the dead, who have not touched it.', cauldron, 'Big enough for an ox. There is a tidemark.', clutter]
      - [Root Gallery, 'A thorn tree on the mound has let itself in.', roots, 'They have gone through a shield, and what was behind the shield.', rubble]
      - [Masons' End, 'The builders were walled in here, to keep the secret. There is a neat hole in the wall.', hole, 'They had kept their tools.', rubble]
      - [Offering Pit, 'The floor stops. Things were thrown in from here, some of them willing.', ledge, 'Not everything that was thrown went all the way.', chasm]
      - [Hound Niche, 'Twelve dogs lie nose to tail, facing the way you came.', collars, 'Each has a name on it. Two are called Biter.', pillars]

  - names: [Mine, Deep Workings, Old Level]
    epithets: [Good Intent, Widow Pascoe, Last Dividend, Seven Partners]
    hooks:
      - The shareholders want the {prize} brought up. They have not asked after the night shift.
      - The miners' widows cannot claim a penny without the {prize}, and have clubbed together for you.
    prizes: {assay book: 'The true figures, in a small, frightened hand.', silver ingot: 'The first ever poured here, and a fifth of the total.'}
    clock: [Word goes down, 'Someone beats on a pipe, three and three. From far below, someone beats back.']
    gate: [Adit, 'Rails run into the hill. A board gives the days since the last accident, and has been left blank.', tallies, 'Forty hooks, and thirty-one brass tags handed back.', rubble]
    haven: [Croust Hole, 'The men ate here. It has a bench, a stove and an iron door that bolts.', stove, 'It draws well. A pasty on top has turned to stone.', clutter]
    lair: [Great Stope, 'They took out all the hill they dared, and left the rest standing on stalks.', seam, 'A finger wide. All this was for that.', pillars]
    rooms:
      - [Pump Chamber, 'The beam has stopped at the top of its stroke. The water has noticed.', pump, 'A boot is jammed in the valve, on purpose.', stream]
      - [Pony Stalls, 'Six stalls, with a meadow painted on the wall at pony height.', manger, 'Licked to a shine.', clutter]
      - [Winze, 'A shaft crosses the level. A dropped stone takes time to make up its mind.', windlass, 'The rope has been cut, from below.', chasm]
      - [Powder Store, 'A notice forbids candles. It is spotted with wax.', kegs, 'Damp, all but the one you were about to sit on.', clutter]
      - [The Fall, 'The props here were bought from a director''s brother.', props, 'Painted to look like oak.', rubble]
      - [Sorting Floor, 'Long tables, set low, for children.', tables, 'A game of fives is scratched on one, with the score.', clutter]
      - [Blue Pool, 'The water is a lovely colour, and nothing lives in it.', shovel, 'Left in the shallows, it has turned to copper.', stream]
      - [Knockers' Shrine, 'A niche full of crusts, left for whatever taps in the rock.', niche, 'The newest crust has been bitten.', pillars]
      - [Captain's Office, 'It has wallpaper, two hundred feet down.', desk, 'A letter begins "I must again warn the Board", and stops.', clutter]

  - names: [Abbey, Priory, Sunk Minster]
    epithets: [Blessed Agnes, Silent Sisters, Lesser Miracle, Perpetual Damp]
    hooks:
      - The order has moved to higher ground, and finds that it cannot elect an abbess without the {prize}.
      - Two bishops claim the {prize}. The one who hired you has the worse case and the better purse.
    prizes: {reliquary: 'Crystal and gilt, round something like a walnut.', silver crozier: 'Bent, from use.'}
    clock: [The bell stirs, 'The drowned bell swings once. You feel it in your teeth, and so does everyone else.']
    gate: [West Porch, 'The marsh has risen, or the church has knelt. You go in by what was a window.', saints, 'A row of stone heads, with the mud up to their chins.', stream]
    haven: [Anchorite's Cell, 'She asked to be walled in somewhere dry, and chose well.', squint, 'A slit with a view of the altar, and of anyone coming.', rubble]
    lair: [Choir, 'The stalls face each other across black water. Candles have been lit, and not for prayer.', lectern, 'A brass eagle, wearing somebody''s washing.', pillars]
    rooms:
      - [Scriptorium, 'Twenty desks face a window full of roots.', psalter, 'In the margin a snail is winning a joust.', clutter]
      - [Refectory, 'The tables have floated into one corner, like cattle.', pulpit, 'The book is open at a chapter against complaining.', stream]
      - [Cloister, 'Four walks round a square of reeds. A heron has the living.', sundial, 'It says that it is later than you think, and is under water.', pillars]
      - [Ossuary, 'The sisters are filed by bone, not by sister.', skulls, 'Each has a name inked on it, and some a remark.', clutter]
      - [Brewhouse, 'The best-built room in the place.', vat, 'Something is still working in it.', clutter]
      - [Night Stair, 'The treads are worn to spoons. The middle of the flight has gone.', handrail, 'Polished by four centuries of people half asleep.', chasm]
      - [Infirmary, 'Eight beds, each with a view of a painting of Judgement.', cupboard, 'The leeches got out, and have done well.', rubble]
      - [Chapter House, 'A round room, where a whisper goes all the way about and comes back as a rumour.', minutes, 'The last item is the damp. It was deferred.', pillars]
      - [Eel Trap, 'The river was led through here, to save going out on Fridays.', grating, 'It has caught a bit of everything.', stream]

  - names: [Gaol, Bridewell, Keep]
    epithets: [Fair Warning, Hanging Judge, Long Assize, Patient Creditor]
    hooks:
      - A man was hanged who should not have been. His daughter wants the {prize}, and then a word with the judge.
      - The county has shut the place, and forgot to bring away the {prize}. It would like this done quietly.
    prizes: {sealed pardon: 'Signed in good time, and filed under the wrong letter.', county seal: Whoever holds it can make almost anything true.}
    clock: [Hue and cry, 'A rattle starts up, then another. Doors slam in order, coming closer.']
    gate: [Wicket, 'A small door in a large one. It was never meant to be hard to get in.', tariff, 'Irons, fourpence. Lighter irons, a shilling.', clutter]
    haven: [Gentleman's Cell, 'It has a carpet, a feather bed, and the lock on the inside.', bed, 'He stayed two years past his sentence.', clutter]
    lair: [Governor's Hall, 'Every corridor can be seen from the chair in the middle. The chair is taken.', portrait, 'The governor, with one hand on a book and the other on a smaller man.', pillars]
    rooms:
      - [Treadwheel, 'Forty steps round. It was not connected to anything.', axle, 'Generations have fed it spoons.', clutter]
      - [Common Ward, 'One room for sixty. The walls are grey with counting.', tally, 'The longest runs twice round the room and ends in a flourish.', pillars]
      - [Oubliette, 'A hole, with a path round it for visitors.', bucket, 'A note in it asks whether there has been any news.', chasm]
      - [Property Room, 'Shelves of hats, waiting for their owners.', parcels, 'Each has been opened, and made lighter, and tied up again.', clutter]
      - [Great Drain, 'Eleven men got out this way, and were easy to follow.', bars, 'One is made of bread and soot.', stream]
      - [Chapel, 'Each pew is a box, so that a man could see nothing but the chaplain.', pews, 'Every box has a hole bored through to the next.', pillars]
      - [Tunnel, 'Nine years'' work with a buckle. It comes up in another cell.', buckle, 'Worn to the size of a lentil, and flung.', rubble]
      - [Kitchen, 'One copper, one ladle, one recipe.', scales, 'There is a lump of lead under the pan.', clutter]
      - [Airing Yard, 'A circle is worn in the flags. High up is a piece of sky like a stamp.', flagstone, 'One rocks. Everyone knew but the warders.', rubble]

  - names: [College, Observatory, Buried Library]
    epithets: [Late Doctor, Fixed Stars, Final Theory, Absent Master]
    hooks:
      - The last fellow living wants the {prize}. He has an argument to finish with a dead man.
      - The guild of pilots has lost four ships for want of the {prize}, and has done the sum.
    prizes: {brass astrolabe: 'It shows one more planet than there is, so far.', star atlas: 'Corrected throughout, in two inks that hate each other.'}
    clock: [The engine turns, 'Behind the walls a great escapement lets go. Every lamp in the place lights itself.']
    gate: [Porter's Lodge, 'Steps go down under a fallen dome. A sign asks you to keep off the grass.', pigeonholes, 'Forty years of post, and one pigeon.', rubble]
    haven: [Senior Common Room, 'Deep chairs and a thick door. Nothing has ever happened here.', decanter, 'The level has been marked with a diamond.', clutter]
    lair: [Great Orrery, 'Brass planets the size of calves hang in the dark. Someone has slung a hammock from Saturn.', sun, 'Gilt on the side that faced the benefactor.', pillars]
    rooms:
      - [Lecture Pit, 'Steep benches round a slate. The proof stops at "clearly".', slate, 'A later hand has added "not".', pillars]
      - [Stacks, 'The shelves have gone over like dominoes, from Alchemy as far as Law.', catalogue, 'It lists itself, as missing.', rubble]
      - [Pendulum Well, 'A weight on a wire crosses the shaft, and is still proving something.', pegs, 'It has knocked down all but one.', chasm]
      - [Specimen Room, 'Jars to the ceiling. Most of the contents are facing you.', jars, 'One is labelled "Bursar".', clutter]
      - [Water Clock, 'It leaks from basin to basin, and has lost about eleven years.', float, 'A copper duck, pointing at Tuesday.', stream]
      - [Lens Shop, 'Everything glitters, and crunches.', lens, 'Through it your thumb is a ploughed field.', rubble]
      - [Buttery, 'The one department that kept proper records.', ledger, 'The Master owed for nine hundred dinners.', clutter]
      - [Examination Hall, 'Small desks, far apart. Your stomach remembers something.', paper, 'Question one is "Account for this." There is nothing else on it.', pillars]
      - [Burnt Laboratory, 'There is a clean patch on the wall in the shape of a man taking notes.', notebook, 'The last entry is "a little more".', rubble]

# Rooms that any site may have.
rooms:
  - [Cistern, 'Steps go down into water so clear that you find it with your foot.', steps, 'People have thrown in coins, and one has thrown in a wig.', stream]
  - [Bat Roost, 'The ceiling breathes. The floor is best not thought about.', heap, 'There is a pack under it, and a strap to pull it by.', rubble]
  - [Last Camp, 'Three bedrolls round a dead fire. They had got as far as dividing the treasure, on paper.', packs, 'The shares add up to five quarters.', clutter]
  - [The Crack, 'The earth has shifted here, and the two halves of the room no longer speak.', crack, 'Warm air comes up it, smelling of struck flint.', chasm]
  - [Mushroom Beds, 'Somebody is farming here, in rows.', scarecrow, 'It is hard to say what it is meant to scare.', rubble]
  - [Dripstone Hall, 'The roof and the floor have been growing together for some time.', column, 'There is a lantern inside it, about an inch deep.', pillars]
  - [Lumber Room, 'All that nobody could throw away or carry upstairs.', trunk, 'Curtains, mostly.', clutter]
  - [Bricked Arch, 'A doorway has been walled up in a hurry, and opened again in a greater one.', bricks, 'They are lying on this side.', rubble]

# `troops` gives what each foe costs from a fight's budget. The `chief` leads the last fight.
# A faction with an `envoy` can be talked to, and may be the rival that wants its `token` back.
factions:
  - name: the goblins
    troops: {goblin: 2, goblin-slinger: 2, goblin-firebug: 3, goblin-hexer: 4}
    chief: [goblin-king, 7, 'The goblin king is using the {prize} to look taller.']
    signs: [Everything below waist height has been stolen., 'Someone has drawn you on the wall, already.', There are small greasy handprints on the ceiling.]
    doings: [Goblins are holding a trial. The accused is a boot., Goblins are trying to get a door through a door., Some goblins are on watch. They are watching a beetle.]
    parley: [Say that you are the inspectors, They have never been inspected. They stand up straight.]
    talk: '"We only live here. Ask the king. Ask any of the kings."'
    envoy: [Nib, A goblin in most of a bishop's hat., '"We were here first. Second. Before them, anyhow."']
    token: [tin crown, 'Cut from a pie dish, and much fought over.']
  - name: the deserters
    troops: {bandit: 2, bandit-archer: 2, cutpurse: 3, war-dog: 3}
    chief: [bandit-captain, 6, 'Their captain has the {prize} on a pair of scales, and does not like the answer.']
    signs: [Army socks are drying on a line., 'A rota is pinned up, with one name on it a great deal.', Someone has been boiling a belt.]
    doings: [Deserters are playing cards for the same three coins., 'Deserters are arguing about whose turn it is, in whispers.', A deserter is cutting another's hair with a bayonet.]
    parley: [Tell them that the war is over, '"Who won?" You tell them. They go off to think about it.']
    talk: '"Eleven months without pay. You''d live in a hole too."'
    envoy: [Corporal Dunn, 'She has unpicked her stripes, and you can see where they were.', '"We want no trouble. We walked a long way not to have any."']
    token: [muster roll, Every name on it could hang.]
  - name: the Congregation
    troops: {cultist: 2, hedge-mage: 4, war-dog: 3}
    chief: [cult-priest, 7, 'Their priest has put the {prize} on a cushion, and is waiting for it to speak.']
    signs: [An eye has been chalked on everything that would hold still., 'Robes hang on pegs, each with a name tape.', It smells of incense and cabbage.]
    doings: [People in robes are practising a chant. One of them is flat., People in robes are setting out chairs., The faithful are lying face down in a ring. One is asleep.]
    parley: [Ask whether they have any literature, 'They have a great deal. It takes a while, but you part as friends.']
    talk: '"It is coming. It was coming last spring, but there was an error in the tables."'
    envoy: [Sister Maud, 'A broad, calm woman with a sickle and a tea urn.', '"We ask only to await the end of the world in peace."']
    token: [black hymnal, All the hymns are to one tune.]
  - name: the warband
    troops: {orc: 5, hobgoblin: 6, goblin: 2, goblin-slinger: 2}
    chief: [orc-berserker, 8, 'Their champion has hung the {prize} over her own bier, ready.']
    signs: ['Shields are stacked by size, and numbered.', A latrine has been dug to regulation depth., Someone has been throwing axes at a poem.]
    doings: [The warband is at drill. There is not room for it., The warband's pickets are comparing scars., A kit inspection is going badly.]
    parley: [Claim a herald's safe conduct, 'There is a form for that. They find it, and stamp you.']
    talk: '"Name and rank is all you get. I have not got a rank."'
    envoy: [Ensign Grosk, An orc with a bare flagpole., '"I cannot go home like this, and nor can anyone who saw."']
    token: [war banner, 'A red fist, darned.']
  - name: the diggers
    troops: {kobold-trapper: 3, giant-rat: 1, goblin-firebug: 3}
    chief: [bugbear, 8, 'The {prize} is out in plain view. Their foreman is behind you.']
    signs: [Every third flagstone has a small chalk cross., There is a string across the way at ankle height. It is a decoy., Fresh spoil has been swept under a rug.]
    doings: [Diggers are testing something on a turnip., Diggers stand round a hole. One of them is in it., 'The diggers are on their break, and resent you already.']
    parley: [Admire the workmanship, 'Nobody ever has. They show you where not to stand.']
    talk: '"Not my section. I only do springs."'
    envoy: [Tick, A kobold with seven fingers and a pencil., '"Eight weeks'' work, and they walk in and live in it."']
    token: [spirit level, The bubble has been in the family for years.]
  - name: the dead
    troops: {skeleton: 3, skeleton-archer: 3, zombie: 4}
    chief: [ghoul, 7, 'Something long and grey is curled round the {prize}, like a dog round a bone.']
    signs: ['The dust is full of footprints, all very thin.', It is cold enough to see your breath. There is only yours., A finger bone lies pointing the way you came.]
    doings: [The dead are standing where they were left., The dead are going through the motions of a meal., 'The dead are changing the guard, with the same guard.']
    parley: [Tell them that they are relieved, 'There is a long pause. Then, one by one, they sit down.']
  - name: the vermin
    troops: {giant-rat: 1, giant-bat: 2, adder: 2}
    chief: [giant-spider, 8, 'The {prize} hangs in the middle of a web. It has worked before.']
    signs: [Everything soft has been carried off for bedding., Something has gnawed the corners off the room., There is a rustling that stops when you do.]
    doings: ['The floor moves, and has eyes.', Things are feeding here on what is left of a mule., 'You have walked into a nursery, and the parents are home.']
    parley: [Draw them off with your rations, They go after the cheese in a body.]

# [the key, what it looks like, the door, what the player is told at it]
locks:
  - [iron key, As long as your forearm., an iron door, The iron door is locked. The keyhole would take a thumb.]
  - [brass key, 'Its label says "Do not remove".', a door bound in brass, The brass lock is the only clean thing here.]
  - [crank, 'A square socket, and a handle worn smooth.', a portcullis, 'The portcullis is down, and its winch has no crank.']
  - [stone disc, 'Notched, like a biscuit that someone has tried.', a slab with a round socket, The slab will not shift. Something round is missing from it.]
  - [bone key, Carved from something that had a use for it., a white gate, The white gate is locked. It is not made of wood.]
  - [doorknob, 'China, with violets on it.', a door with no knob, 'The door has a square hole, where a knob should be.']

# [what is offered, attribute, aptitude, success, failure]
risks:
  - [Reach into the gap in the wall, dexterity, thievery, 'You find the spring first, and then what it was guarding.', You find the spring second.]
  - [Climb to the bundle on the high ledge, might, athletics, 'Whoever hid it was tall, and has not been back.', The ledge comes down with you.]
  - [Puzzle out the scratches by the door, wits, lore, 'Three paces, turn left, lift. It is still there.', 'Three paces, turn right. That was the warning.']
  - [Follow the draught along the floor, wits, perception, It comes from under a loose flag., It comes from a hole the size of your leg.]
  - [Heave the fallen beam off the chest, might, athletics, The chest is flat. Not everything in it is., The beam was holding something up.]
  - [Search the body in the corner, wits, medicine, 'You see what killed him, and go in by the other pocket.', What killed him is still in his coat.]
  - [Follow the blood spots, wits, survival, 'They lead to a pack, put down for a moment.', They lead to the thing that drew them.]

finds: [healing-potion, healing-potion, bandage, fire-flask, holy-water, smoke-pot, antidote, mana-draught, net, flash-powder, rope, lantern]
treasures: [mace, longbow, mail-shirt, grey-cloak, watch-charm, scroll-of-fire, scroll-of-sleep, saints-knuckle, troll-tonic, runners-boots]
caches: ['Something has been pushed out of sight here.', 'You are not the first to think it a good hiding place.', 'You look again, lower down, and are glad of it.', 'There is a rag bundle, too, tied with a bootlace.']
