# Lines that people type in a scene. anywhere.yaml has the notation. Model-written.

take: >
  take the key | pick up the lantern | grab the rope | take it | I take the map | pocket the coin | pick it up | get the torch | take the sword |
  we take the chest | take the ITEM | pick up the ITEM | grab the ITEM from the shelf | pocket the ITEM | pick up my WEAPON | retrieve my WEAPON |
  take back my ITEM | collect the ITEM | I'll take that ITEM with me | scoop up the ITEM | can I take the candle? | could I pocket the ring? |
  can we take the oars with us? | can I keep the feather? | could I pull the arrow out and keep it? | can I pick up the skull? |
  mind if I take this old bottle off the beach? | could we bring the lamp along? | can I grab a few stones? | what if I took the idol? | takes the amulet |
  picks up the note | pockets the dice | grabs a torch from the bracket | plucks a flower | gathers the scattered pages | scoops up the marbles |
  collects the eggs | lifts the horn off its peg and keeps it | snags the dropped glove | bend down and pick up the button | reach in and take the gem |
  kneel and gather the coins from the mud | stretch up and take down the shield | wrap my hand in cloth and pick up the shard | shrug and pocket the tooth |
  look both ways along the empty beach and take the net | brush off the dirt and keep the brooch | unhook the lantern and take it |
  roll up the chart and take it along | take the crowbar in case we need it | keep the letter as evidence | grab a stick to test the ground with |
  take the bell so we can prove it | pick up the key before it slides in | take a sample of the slime | bring the shovel, it might be useful |
  pocket a piece of chalk for later | take the tusk as a trophy | grab the blanket for tonight | pull the poster off the wall and keep it |
  tear off a strip of the banner to keep | pull the sword from the stone and take it | pluck the arrow from the post | pull the ring off the statue's finger |
  peel off the notice and pocket it | take the medallion off the hook | yank the dagger out of the table and keep it | fish the bottle out of the water |
  pull the tag off the crate and keep it | pick some apples | pick the mushrooms | gather the herbs | harvest the glowing moss | collect some driftwood |
  pick a handful of berries | gather up the arrows | take a handful of sand | take a few candles | help myself to the abandoned rope | yoink the old helmet |
  mine now | I'll have that | that's coming with us | dibs on the cloak | add the compass to my inventory | bag the crystal | snap up the token |
  nab the fallen hat | claim the staff | get key | take lamp | grab it | pick them up | take both | take the lot off the ledge | get the bucket | take one |
  pick that up | keep it | let's take the ladder with us | let's grab the lantern | we carry off the strongbox we found | we gather our things |
  I pick up the doll | I retrieve the hook | I recover the bell | I hang on to the key | I salvage some nails from the wreck |
  I take hold of the book and keep it | HERO takes the map | have HERO pick up the axe | take the pouch from the table where he left it for us |
  take the scroll out of the case | take the egg from the nest | remove the gem from the socket and pocket it | get the jar down from the shelf |
  fetch the boathook | slip the pebble into my pocket | take the crown from the altar | pick up the horseshoe for luck | take a brand from the woodpile |
  grab the coil of line off the deck | take the ledger with us | pocket the wax seal | pick up what she dropped | take the spare key from the nail |
  gather a bundle of reeds | take the flask lying in the grass | souvenir time, I take the mask | I'll have the rope | I'll have the lamp | I'll take the key |
  grab WARE | grab a WARE | take WARE | pick up WARE | grab an eel | grab a pie | pull the notice off the post and pocket it |
  tear down the notice in front of everyone | take a bucket | tear the notice off and keep it | I'm taking the flowerpot, it can be a wedding present |
  I pick some marsh flowers for the bride | keep a piece of that plank, it'd make a decent club | I just stroll up and unhook FOE |
  I'll have one of those buckets, could come in handy | pick up the papers he's dropped | fish out some of the papers floating past |
  I hook a ledger off the shelf with the end of my bow | I'm having that kettle | snatch the contract out of his fist | puts the sheep across her shoulders |
  take a loaf and a cheese for the road | I'll take a keg if there is one | scrape the spilled powder into a pouch | grab a pick and a crowbar |
  pick up a dropped feather | can I hook anything off the roofs with a line? | bag the logbook, it's evidence | pocket the note |
  reaches up and draws the paper out of its mouth | I tear the mill notice off the board and SPELL it so nobody else takes it |
  take his Fen Folk badge, it might get us past a sentry | I scoop a handful of salt out of the top of the sack | pick up one of the militia's spears |
  grab one of those fishing nets | I gather up their boots and weapons as they nod off | I take the peeling knife off him |
  SPELL the candles, their owners won't be wanting them | helps himself to a ham somebody left hanging | I pick up a boathook | take the flowerpot |
  pull the notice off and pocket it | I'll hang on to that torn receipt | pluck the tuft of hair off the nail | grab our gear off the guardroom table |
  fish the half-burnt letter from the grate | rake in my winnings | tear down the poster and keep it | pull the arrow out of the door to keep |
  scoop a sample into my pouch | hook the dead thing out with my staff | scoop up the cat as well | snatch up the pitchfork | pick up the bit of painted plank |
  confiscate the real one | I'm keeping the dispatch case with me | all right, I tuck the piglet under my arm | gather up the carving knives |
  bring her doll along | fish out whatever's floating there | get my saddle off her first | grab a pick off the rack | I'm having his boots |
  pocket the little brass governor | work the torc off its neck | wrap the psalter in oilcloth and bring it | swap the idol for a bag of sand |
  snag the floating pack as it goes by | get our kit back off the pegs | pluck the scrap of blue ribbon off the thorn | grab his satchel before it slides off |
  roll a keg out with us | bag a handful of springs | confiscate the whistle | pick one of the white mushrooms | snatch up the pay chest |
  fish the chalice out with the boathook | wind some silk onto a stick to keep | scrape some of the shining moss into a jar | pull up their rope |
  bag the tuft of grey hair from the gate | carry one keg of powder, very carefully | pick up the rag doll | take one weight off again |
  roll up the tapestry, that's coming too | take the strongbox for safekeeping | borrow the spyglass off its hook | take down the antlers as a souvenir |
  relieve her of her spurs and sword | pull out the wad of cloth and keep it as evidence | hook the key off the nail with my bow |
  tear the poster down and pocket it | pull the mailbag free | lift out one egg, gently | chip off some sulphur for the alchemist

loot: >
  loot the bodies | loot | search the bodies for coin | loot the room | I loot the corpse | take their stuff | strip the dead |
  go through the dead man's pockets | loot FOE | we loot everything | can we loot them? | could I strip the armour off the corpse? |
  can I check the bodies for valuables? | shall we plunder the tomb? | any loot on them? | loots the fallen | strips the bandits of their gear |
  empties the dead guard's purse | plunders the vault | picks the corpses clean | roll him over and take what he's got | kneel and loot the captain's body |
  grab everything of value in here | clean out the treasure room | ransack the lair for valuables | pillage the camp | loot them before the watch arrives |
  relieve the dead of their coin | take the boots off the dead one, he won't need them | scavenge what we can from the fallen | loot time |
  to the victor the spoils, strip them | let's collect the spoils | fill our sacks from the hoard | shake down the corpses | rob the graves |
  divvy up what the goblins were carrying | HERO loots the wizard | we take anything shiny off the skeletons | loot the chest and the bodies |
  strip the place of anything useful | take everything that isn't nailed down | checks the nearest corpses for anything worth having |
  go through the scout's things | turn out his SPELL | turn out the dead men's pockets | the dead guard won't need his crossbow, strip him |
  see what the thugs had on them | get their keys and whistles | take whatever the other two were carrying | strip the dead ones of anything useful |
  clear the sacristy of anything shiny | fill our sacks with the best of it | go over the other three | go through the dried-out ones for purses |
  stuff my pockets with raw silver | we may as well empty the larder | shovel it all into the bag | the dead guards won't need their bolts |
  see what the saddlebags and the fallen yield | check the half-eaten knight

steal: >
  steal the WARE | steal an apple | I steal a loaf from the stall | swipe the WARE | nick a pie | pinch a bottle from behind the bar | shoplift the WARE |
  steal it | pocket the WARE without paying | take the WARE while he's not looking | palm the ring off the counter | filch a candle from the shop |
  pilfer some cheese | lift a dagger from the display | snaffle a bun | half-inch the spoons | boost a lantern from the store | purloin the inkwell |
  make off with the WARE | walk off with a WARE unpaid | can I steal the WARE? | could I swipe one without her seeing? | can I nick the key off the counter? |
  could I palm a few coins from the till? | could HERO pinch the WARE? | what if I just stole it? | think I could lift that necklace off the stand? |
  can I shoplift? | any chance of swiping a sausage? | could we rob the stall? | steals a fish from the barrow | swipes the tankard | nicks a WARE off the shelf |
  palms a gem from the tray | pinches an orange | slips a WARE up her sleeve | filches the tip off the table | lifts the cashbox |
  pockets the shop's scales on the sly | sneaks a WARE into his bag | wait till PERSON turns round and grab the WARE | lean on the counter and palm the WARE |
  brush past the stall and swipe a pear | pretend to browse and pocket a vial | drop my hat over the coins and scoop them up |
  look innocent and slide the knife off the table into my boot | reach behind the bar and pinch the brandy | grab the WARE and run |
  bump the table and nick a chip from the pot | knock over a basket and steal a WARE in the fuss | steal the WARE since we can't afford it |
  swipe the map before she locks it up | nick some bread so the kid can eat | take it without paying | steal the ledger off PERSON's desk |
  help myself to the till while he's out back | pinch the WARE while HERO keeps her talking | lift the silver while they're at prayers |
  steal some oats when nobody's watching | snatch the WARE off the stall before he notices | five finger discount | five-finger discount on the WARE |
  sleight of hand to take the WARE | sleight of hand on the coins on the table | thievery check for the bracelet in the case | a bit of light shoplifting |
  sticky fingers at the fruit stand | quick swipe of the WARE | liberate a bottle from the shop | borrow the WARE permanently |
  let's steal a horse from the dealer | let's rob the shop | we steal two WARE | we raid the poor box | I thieve a pair of gloves |
  I quietly take the WARE off the rack | I slip a WARE under my cloak | I try to steal the potion | I snitch a cookie from the tray |
  I swipe PERSON's keys from the table | steal from the stall | steal from PERSON's shop | steal something small | rob the till | rip off the merchant's stock |
  lift a few arrows from the fletcher's bin | pocket the silverware | smuggle a book out of the shop under my coat | swap the WARE for a pebble when she blinks |
  spirit away a wheel of cheese | have HERO steal the WARE | nab a pastry off the baker's sill | steal the washing off the line | scrump apples from his cart |
  dip into the collection plate | pinches an eel while HERO keeps her talking | slips the kettle under his coat | steal an WARE while she isn't looking |
  distract PERSON while HERO pockets something | slips an WARE off the rack while HERO's talking | pocket the Board's silver inkstand on the way past |
  unscrew the plaque, brass is worth money | pinch the book out from under her while she's watching HERO | palms a couple of candles |
  helps himself to the stakes off the bar | swipe a dry pair of socks from the line | empties the bowl into his pocket |
  nick the mirror while they're changing over | palms a WARE while PERSON is wrapping something | I want to nick the boots |
  can HERO get the thumbprints out of the drum without anyone noticing? | makes off with FOE's horn | goes in quietly and lifts the plans |
  I take a shirt or NUMBER off somebody's washing line to look the part | roll a keg away for ourselves while we're at it | pinch an onion |
  switches the letter while the man's bent over | why not just take the whole horse | sneaks a hand into the nearest sack | swaps it for a shorter one |
  steal an eel while she isn't looking | pinches a WARE while HERO keeps her talking | swipe a ledger off the top of his pile | palms a candle from the stall |
  palm a file off the workbench | help myself to a smoked eel off the rack | the spare seal goes up my sleeve | pocket the blue bottle on the way past |
  swap the real ring for my brass one | one of those spoons won't be missed | lead the grey out the back while they argue | pinch a handful of candles |
  sweep a few chips off the table with my cuff | nick a sheet of stamped paper | whisk a footman's livery off the rail | quietly peel mine off the wall |
  scrump a few for later | make off with a bundle of their arrows | slip the thin volume inside my coat | skim a coin off the nearest stack |
  walk off with his breeches | borrow the mayor's seal without asking | a twist of sugar finds its way into my pocket | switch it for the copy |
  swipe the muster book from the cabin | fish it out of the outgoing sack | walk out with a pot of pitch | untie the sheriff's horse and take it |
  pinch an onion from the string | a silver spoon finds its way up my sleeve | nick the keys off the stump by the fire | walk off with a coil of fuse |
  palm a ring off the bier while they watch HERO | swipe an apple off the back of the cart | fill a skin from their trough on the sly |
  borrow his spare handle without asking | spirit the knife off the side table | liberate a ham from the officers' mess | slide a jar off the shelf into my bag |
  wet my finger and dab up some dust from his scales | quietly help myself to a spilled hatbox | sneaks round the back and nicks a WARE | nick an eel |
  sneak behind the stall and swipe a WARE | creep round and pinch one | sneaks round the back and nicks an eel | sneaks round the back and nicks an WARE |
  palms the key while HERO keeps him talking | rob him

drop: >
  drop the rope | drop it | drop my ITEM | I drop the torch | drop my WEAPON | leave the ITEM behind | ditch the sack | get rid of the idol |
  discard the broken shield | dump my pack | can I drop the ITEM? | could we ditch the chest? | can I leave my armour behind? |
  should be fine to dump the ore? | drops the lantern | lets the coin fall | abandons the heavy pack | sheds his load | discards the empty bottle |
  lets go of the bundle | drop the loot so we can move faster | ditch the ITEM before the guards find it | shrug off my pack and leave it |
  open my hand and let the key drop | lose the extra weight | jettison the spare gear | bin the ITEM | throw away the mouldy rations | junk the bent sword |
  toss out what we don't need | we leave the ladder behind | let's dump the body armor here | I don't want the skull anymore, drop it | drop everything |
  drop the ITEM on the floor | offload the sacks and leave them | remove the ITEM from my inventory | HERO drops the shovel |
  part with the cursed ring, just drop it | abandon the tent | dump the heavy stuff here, we'll get it on the way back |
  ditch the shield, it'll only drag me under | I lay my sword on the road | pour my waterskin out on the ground, just in case |
  I let the forged note fall out of my sleeve as if by accident | leave the heavy packs by the door | let my pack fall in the road |
  let the spare ace fall under the table | quietly let the contraband slip off the dock | leave my old rags on the floor | ditch the anvil to lighten the load |
  lay down WEAPON | dump the spare tack, we can't carry it | ditch my pack so I'll fit through | let the shield sink, it's not worth it |
  dump the tent poles to save weight | the anvil goes over the side | let the food bag fall | leave the heavy stuff here, we travel light |
  lay my weapons on the floor | abandon the breastplate | throw down the tools and everything else heavy | leave the strongbox on the ice | dump the copper |
  throw away the ore samples

open: >
  open the door | open the chest | open it | I open the gate | unlock the door | open the box | open the window | use the key on the door |
  unlock the chest with the key | we open the hatch | try the door | try the handle | push the door open | pull the door open | lift the lid |
  open the trapdoor | unbolt the gate | unbar the door | unlatch the shutters | draw back the bolt | can I open it? | could we open the sarcophagus? |
  can I unlock it with the brass key? | could I try the door? | shall we open the crate? | what if I opened the cage? | can we unseal the tomb? |
  may I open the cabinet? | could HERO open the hatch? | can I uncork the jar? | opens the cupboard | unlocks the cell | swings the gate wide |
  eases the door ajar | throws open the shutters | unseals the urn | flips the lid up | slides the panel open | undoes the clasp | unwraps the bundle |
  turn the key and open up | stand to one side and open the door | take a breath, then lift the lid | fit the key in the lock and turn it |
  wipe off the dust and open the case | count to three and fling the doors open | kneel and unbuckle the satchel | lift the latch and push |
  try each key until it opens | untie the neck and open the sack | open the door slowly so it doesn't creak | open a window to let the smoke out |
  unlock the cage so she can get out | open the gate before the cart arrives | open it a crack | open the coffin to see who's in it |
  open the letter addressed to us | break the seal on our orders | open the ITEM | unlock the padlock with my ITEM | open up | open door | unlock gate |
  door, open it | key in the lock | lid off | get that hatch open | pop the cork | pop the trunk | crack open the door a little | let's open the vault |
  let's get the barn doors open | we unlock the cellar | I open the drawer | I unscrew the cap | I unfasten the locket |
  I undo the padlock with the key she gave us | I open the oven | open the sluice gate | open the porthole | unstopper the flask | unchain the gate |
  open the wardrobe | open the strongbox with the combination | open both doors | open the door without breaking it | open ITEM |
  crack the seal right here in front of them | open the tool chest | open up the clock case | he's not here, so we open ITEM like she said |
  open the sluice all the way so the wheel speeds up | let the animals out of the pound | break the seal | open the field gate and let the cows onto the road |
  unstopper the brown flask | unlatch the dancing bear's cage | unlock the manacles | thumb the locket open | throw the doors wide | raise the grating |
  unstrap the trunk for inspection | try our little key in box nineteen | lift the forward hatch | open the bull's pen | pop the catch |
  heave up the sewer cover | unhook the five-bar gate | break the wax and unfold it | let the pigeons out | pull out the cash drawer |
  try the bronze key we got off the skeleton | unbolt the inspection hatch | unlatch the cage, quiet as I can | lift the lid of the abbot's coffin |
  unlock the other cells too | shoot the bolt on the trapdoor | undo the panel in its back | throw the stable doors wide | undog the floodgate |
  raise the cellar flap | flip the lid from behind | unbar the tower door | swing the furnace door open | unbuckle its collar | draw the bolts

lockpick: >
  pick the lock | I pick the lock on the chest | lockpick the door | use my thieves' tools | try to pick it | have HERO pick the lock | pick the padlock |
  get out my picks and work the lock | jimmy the lock with a hairpin | crack the safe | can I pick the lock? | could HERO pick it? |
  could I open it with a bent wire? | can I try my lockpicks? | picks the cell lock | works the tumblers | tickles the lock open | rakes the pins |
  fiddles the lock with a needle | slips the latch with a thin blade | kneel and pick the lock quietly | oil the keyhole, then pick it |
  pick the lock before the guard returns | pick it so there's no sign we were here | thieves' tools on the gate | open locks check | sleight of hand on the lock |
  lockpicking time | disable device on the strongbox lock | use my ITEM to pick the lock | let's pick the manacles | we try picking the back door |
  I finesse the lock | have another go with the picks | no key, so I pick it | has a go at the lock with a bent fish hook |
  works on the padlock while I block their view | pick the lock on his desk | tries his picks on the gate | try the lock on the boathouse with HERO's picks |
  has a go at the padlock | pick the lock on her ankle chain | work the latch with a bent hairpin | tickle the cell lock |
  get the warehouse padlock open quietly | see if my picks can manage the study door | jiggle the locker open | have a crack at the garden door |
  pick the leg irons | out come the picks | work at the manacles with a fishbone | have a go at the padlock on the sea chest |
  pick the lock while it's yammering | pop the lock on the magazine | tease the lock open | get to work on the gate behind it | try a bent nail in the padlock |
  quietly picks the lock on the trunk while HERO keeps her talking

break: >
  break the door down | kick the door in | smash it | force the door | break the lock | bash it open | pry open the crate | smash the window | break it open |
  force the chest | shoulder the door | ram the gate | batter down the door | boot it open | put my shoulder to it | kick down the fence | bust the padlock |
  bust through the wall | stave in the barrel | knock a hole in the plaster | prise the lid off | prise up the floorboard | pry the bars apart |
  lever the grate off | crowbar the hatch | wrench the shutters off | jemmy the window | rip the boards off the doorway | tear the hinges out | bend the bars |
  can I kick it in? | could we force the gate? | can I smash the lock? | could I pry it open? | can we break through the wall? | think I could shoulder it down? |
  what if I smashed the mirror? | could HERO bash the door? | can I snap the chain? | could we break the ice? | kicks in the cellar door | smashes the urn |
  forces the shutter | shatters the crystal | snaps the staff over his knee | breaks the chain | pries the gem loose from its setting | hammers the lock to bits |
  splinters the panel | crushes the amulet underfoot | take a run-up and charge the door | step back and kick the lock | wrap my fist and punch out the pane |
  pick up a rock and smash the padlock | wedge my WEAPON in and lever it open | spit on my hands and wrench the grille loose | lift the bench and ram the doors |
  raise the hammer and shatter the idol | brace my feet and rip the ring from the wall | lose patience and smash the box | break the wheel so they can't follow |
  smash the altar before the ritual ends | hole the boat so nobody can use it | break the window to get in | wreck the winch so it stays down | destroy the orb |
  demolish the barricade | knock down the wall | trash the still | smash the eggs before they hatch | strength check on the door | athletics to force it |
  brute force | door, meet boot | force it | break the jar | smash the chest with my WEAPON | use the ITEM to pry it open |
  hit the lock with my axe until it gives | open it the hard way, with a sledge | let's break in | let's bust it down | we batter the gate together |
  we tear down the boards | I crack the flagstone | I smash the bottle on the step | I snap the arrow in half | I break off the handle |
  I stomp through the rotten hatch | I cave in the side of the crate | puts her boot through the boathouse door | I lever the hinges off with my sword |
  smash the pot on the step | shoulders the coal hatch open so they have a way out | stick a bar through the chain and twist until it snaps |
  prise the lid off that crate | knock a few bricks out | I tear the order in half in front of her | smash the lock off the stairwell gate |
  I smash the planks of the jetty so they can't come round that way | I smash the stone in NUMBER so they can have half each |
  prise off a board at the back of the shed | take an axe to the mash tun | knock out the planks of the footbridge once they're over | smash the flowerpot |
  crowbar the lid off one of the crates | wrench the hinge pins out with the bench leg | smash the padlock off the storehouse |
  kick the pole barrier off its post | shoulder through the nearest door | boot the door in | prise up the lid | kick a hole in his dam |
  stave in their longboat | strike off the fetters with a chisel | knock out the chocks | stave in the spoiled casks | lever the boulder aside with the crowbar |
  knock the pins out of the hinges | go through the wall next to it with the pick | smash the ratchet and let the gate drop |
  prise up the slab with the ring in it | snap the blade off with my hammer | twist a wet shirt round the bars until they bend |
  stove in the bottom of their boat | wrench the arm off | kick in the bunkhouse door | crack the wall to let the water out | stamp on the egg sacs |
  snap the chain on the windlass | chop a hole | knock off a crystal with the hammer | knock the coupling pin out | just smash the glass case |
  pop the rubies out of the throne with my knife | break up the keeper's furniture for kindling | use the fallen beam as a ram | kick out the beaver dam |
  put a pick through the tank | split the boulder with wedges | smash the lead seals | help HERO shoulder the door open | helps HERO shoulder the door open |
  help HERO break it down | we both shoulder the door | tear up the order | chip the mortar out around the lock

cut: >
  cut the rope | cut it | I cut the net | slash the ropes | cut through the vines | hack through the brambles | saw through the bars | chop down the tree |
  slice open the sack | cut the mooring line | can I cut the rope? | could we hack through the webs? | could I saw the chain off? | can I snip the tripwire? |
  cuts the cord | slits the canvas | severs the cable | chops a branch off | snips the thread | carves a slice off the hide | draw my knife and cut the straps |
  cut the bridge ropes so they can't follow | cut the boat loose | use my WEAPON to cut the bell rope | cut her bonds | cut a length of rope |
  machete a way through the reeds | let's fell that sapling | we cut the painting from its frame | lop off the roots | cut an armful of reeds |
  cut myself a stout pole | cut off a few yards of fuse | slice through the fuse | slit a few sacks and shake flour all down the lane | slash the drumskin |
  cut the tent ropes | slit the back of the hospital tent | fell a tree across it | cut everyone a stout staff | cut Prue's ropes | cut the satchel strap |
  split one candle into NUMBER stubs, we're not made of money | cut the bell rope so they can't call for help | saw through the dinghy's painter |
  slit the page out close to the binding | hack the cable so they can't follow | nick the courier's girth most of the way through |
  slash the traces to free the horse | slit a sack from the bottom of the pile | cut her loose from the stake | cut their horse lines |
  chop through the porch posts to make a firebreak | slice through his bonds | part the anchor cable | slash the drive belt |
  saw through the picket line so the ponies wander | hack the brambles away from the doorway | snip the tripwire | cut the towline before it drags us under |
  cut the wire off the cub | chop the ropes once we're all over | slice into the cactus | cut a switch of rowan | fell a line of saplings for a firebreak |
  slit the nearest cocoon open | nick the captive's ropes most of the way through | cut the tow cable | slit the bottom of the sack |
  cut the surviving horse out of its traces | snip it with the silver sickle | cut my pack loose from her claws | cut the handline behind us

handle: >
  pull the lever | push the button | turn the wheel | ring the bell | pull the rope | turn the crank | lift the grate | push the statue | use the winch |
  touch the altar | I pull the chain | press the stone | flip the switch | twist the knob | move the bookcase | tie the rope to the tree | jam the door |
  test the bridge | close the door | shut the gate | can I pull the lever? | could we lift the beam? | can I turn the valve? | could I push the boulder aside? |
  can we wedge it shut? | what if I rang the gong? | could I tie the boat up? | can I work the pump? | could we raise the portcullis with the winch? |
  can I touch it? | could I rotate the statue? | can we drag the table over? | what if I pressed both tiles? | can I test the ice with my foot? |
  could HERO hold the lever down? | can I wind the clock? | could we lower the bucket? | can I spin the dial? | should I try the bell pull? |
  could I poke it with a stick? | pulls the handle | pushes the cart | turns the capstan | rings the ship's bell | lifts the flagstone | ties off the line |
  jams the gears | tests the rope | tugs the sconce | presses the carved eye | cranks the windlass | hauls on the halyard | shoves the crate aside |
  rolls the barrel over | shakes the gate | rattles the bars | prods the floor ahead | twists the ring | spins the globe | works the bellows |
  grab the lever and heave | brace my feet and push the slab | reach up and pull the cord | take hold of the wheel and turn it left |
  count to three and lift together | lean on the bar and turn the millstone | put on gloves and touch the orb | step up and strike the gong |
  loop the rope round the post and knot it | kneel and press the loose tile | wedge the door so it can't close | bar the door before they come |
  jam the wheel so the mill stops | tug the rope to see if it holds | ring the bell to call the ferry | close the sluice before it floods |
  lock the door behind us | tie up the boat so it won't drift | hold the gate up so HERO can get under | stamp on the plank to test it |
  use the ITEM on the mechanism | use the pulley | use the pump | use my ITEM | use the crane to lift the crate | operate the lock gates | work the treadle |
  activate the device | try the left lever | fiddle with the dials | raise the drawbridge | lower the gangplank | hoist the sail | weigh anchor |
  drop the portcullis | lower the rope down the hole | haul up the bucket | reel in the line | wind up the chain | let down the ladder |
  tie a rope round my waist | lash the barrels down | knot the sheets together | untie the boat | fasten the rope to the ring | tether the mule |
  hitch the horse to the rail | secure the line | make the painter fast | loosen the knot | poke the mound with my WEAPON | prod the bog with a pole |
  probe the floor with a ten foot pole | jiggle the latch | wiggle the loose brick | give the wheel a spin | give the chain a yank | give it a shove |
  put some weight on the step to test it | feel the surface of the wall | push it | pull it | turn it | lift it | move it | press it | shake it | touch it |
  turn it the other way | pull it again | let's shift the millstone | let's drag the boat up the beach | we heave the log off the road |
  we push the wagon out of the rut | we right the overturned cart | I tilt the mirror toward the window | I turn the hourglass over |
  I slide the tiles into order | I set the hands to midnight | I tip the barrel on its side | bolt the shutters | latch the gate | close the lid |
  draw the curtains | spike the door shut | chock the wheels | block the chute with a sack | disarm the trap | trigger the plate with a stick |
  release the brake | toll the chapel bell | pull the book on the third shelf | turn the tap | steer the tiller hard over | stand on the pressure plate |
  swing the boom across | unhook the counterweight | pull out the pin | reset the mechanism | stop the pendulum with my hand | wind the clock | wind it up |
  can we use the chairs | use the chairs | lift the pot | tip the crate | tip the barrel over | tip it up | tip the urn | jam one of the wheels with a beam |
  ring the mill bell and call everyone off shift | test the bank with a pole before stepping on it | I poke a stick in to test the current |
  I tap the pot with a knife to hear if it rings like a bell | tip the soil out of the pot | tie the rope round HERO's waist before she tries anything |
  sound the bottom with a long reed | haul the broken plank out of the water | shove the sail round so FOE swings down to our side |
  try turning the little wheels on the model | tip the whole shelf into the water | when nobody's looking I rub out a mark and move it up a bit |
  rattle the gate | give the chain a good hard yank to see if it's sound | loop my belt over the chain as a safety line | rope ourselves together |
  unhook the near end of the chain so we swing over on the current | bolt the door | heaves the cart over with him still on it |
  rub a pinch between my fingers to check if it's damp | shut the door to keep the rain out | hammer in a spike and fix the rope to it |
  pull a log out from the bottom of the pile | use SPELL as a second paddle | tie up to the weathercock |
  shade over the next page with charcoal to bring up what was written | kick a wave over the kegs | roll the nearest keg into CLOCK |
  I write "calm" after keep | swap their NUMBER slips over | tie a rope round its ankles | spits on her hands and hauls on the rusty wheel |
  could we open both gates halfway and split the water? | scrape the second sentence off with my knife | jam the east wheel with a sword so nobody can turn it |
  gives WARE a few practice swings to feel the balance | bites the charm to see whether it's silver | I kick his knife out of reach first |
  hoists him onto her back as gently as she can | I drag the closest body back to the edge by its boots | ring the ferry bell like mad | bar the mill door |
  I pull the bung out of the barrel | roll the stone into the ditch when they stop for breath | kick over the cauldron | I test the depth with a long branch |
  tie the rope off round that willow | I hobble their horses | kick dirt over the cook fire | loosen the girth a couple of holes |
  slap the horse's rump to make it bolt | wedge the door open with a stone | tie a ball of twine to the door handle |
  I pull on the shelf in case it's a secret door | shut the door behind us | I turn their map the right way up | tip the cart over across the road |
  spill my beer over the page, by accident | wedge the chair under the doorknob | give the axe a few trial swings | everyone heave the trunk off the road |
  ring the little bell on the clerk's desk | weigh the packet on her scales | test each window bar for play | blindfold the mule so she won't shy |
  bite the coin he gave me | drop the bar across the granary doors | lift her near forefoot | haul on the bell rope |
  roll the dice a few times to feel the weight | lift the axle off the coachman's leg | check his weights against my own pound of lead |
  close the sluice to stop the wheel | roll the cask to the water door | wind up the bucket | pull the washing line down across the alley |
  set one basket inside the other to compare | warm the page over the candle | work the pump for all I'm worth | ring each coin on the marble |
  lean on the balance beam | make fast to the bollard | heft it, to feel if it's too light | drag the dresser across the door | bang the gavel myself |
  ring the alarm bell | run the boat down the shingle | give the rope a hard tug to test it | pull the lever for the trapdoor |
  press the prop dagger to see if it retracts | lever the stone back where it belongs | shut the gate behind us | bolt the yard door after us |
  get the crowbar under the slab and heave | jab my knife in the keel to test for rot | jam the trap with my dagger | raise the toll bar | turn the spigot off |
  tie the rope off round the mooring post | lower a candle down the shaft on a string | set the dials to moon, stag, crown |
  has anyone tried just pushing it? I push it | spin the middle one a notch to the left | spike it open so it can't shut behind us | throw the big lever |
  jam my crowbar between the cogs | all four of us lean on the capstan | ease the valve back a quarter turn | prod the ground ahead with my staff |
  haul HERO out of the mud by the collar | give the bell rope a tug | wind the bucket up | twist the candle bracket, you never know | hammer in a piton |
  press the first tile with the ten foot pole | brace the ceiling with the iron bar | back paddle hard | fend off the rock with my oar |
  grab the pony's bridle before it bolts | give the hound her glove to sniff | bounce on the first plank to test it | blindfold the mule with my scarf |
  flash the shuttered lamp three times | wind the key a couple of turns | pump the bellows | line up the planets for midwinter |
  shove the stone cover off the cistern | lay my palm on the tallest one | ring the camp bell like mad | open the dam gate and flood the yard |
  sound the bottom with a weighted line | two tugs on the rope to say I'm fine | twang a strand with a long stick | crank the paddles up | pull the bell chain |
  thump the ice with the spear butt | push the ladder out over the hole | tip the brazier over | bar the doors from outside |
  have a go at winding the catapult | wet a finger and feel for a draught | pull HERO through by the wrists | drop the portcullis behind them |
  throw the points over to the left track | haul on the brake with both hands | send an empty one down first | loop the rope round the tooth and heave |
  knot his bootlaces together | step on the platform and pull the chain | swivel the mirror so the beam hits the eye | turn the statue to face the door |
  pull both levers at the same moment | wedge the gear with a dagger | flip the hourglass | poke it with a spear in case it bites |
  lift the wagon off him on three | turn the reflector out to sea | work the foghorn | bolt the door at the foot of the tower | winch the portcullis up |
  press the carved boar's eye | hold the back of my hand near the valve | hang my whole weight off the relief chain | give it a good thump on the side |
  wind the chain in with the wall crank | hitch the oxen to the tree trunk and pull | lower HERO down to the wreck on the rope |
  lower the basket down hand over hand | clip onto the old piton | lead the oxen in by the nose | test the crust with my heel

put: >
  put the gem in the socket | place the idol on the altar | put it back | put the key on the table | I put the coin in the slot |
  pour the water into the basin | set the lantern down on the step | stow the rope in my pack | put the ITEM in the chest | place the ITEM on the pedestal |
  can I put the skull back? | could I pour the oil on the hinges? | can we stash the loot here? | what if I placed the stone on the plate? |
  could I set the candle in the niche? | can I hang the lamp on the hook? | could we load the crates on the cart? | can I slide the note under the door? |
  puts the book back on the shelf | places a flower on the grave | pours the wine on the floor | lays the sword on the tomb | stows the oars |
  hangs his cloak on the peg | tucks the letter into her boot | slots the disc into the wall | sets the bowl by the door | stacks the sacks by the wall |
  empties the flask into the trough | inserts the rod in the hole | kneel and lay the wreath on the stone | reach up and set the crown on the statue |
  uncork it and pour it down the drain | wrap the egg and pack it away | step forward and put my hand mirror on the dais |
  put a rock on the plate so it stays down | stash the ITEM under the floorboards before they come | pour sand in the funnel to weigh it |
  leave a coin in the offering bowl | put the bucket under the drip | pour out the ITEM | tip the powder into the cauldron |
  sprinkle salt across the threshold | spread the map on the table | prop the ladder against the wall | lean my WEAPON in the corner |
  lay the plank over the mud | return the relic to its case | replace the lid | deposit the purse in the strongbox | hide the key under the mat |
  shove the papers in my bag | stuff the rag into the pipe | stick the torch in the bracket | pop the ring in my pouch | plonk the sack on the counter |
  fill the basin from my waterskin | pin the note to the door | put the kettle on the shelf | fit the cog onto the spindle |
  let's put the bones back in the coffin | we load the barrels onto the barge | we lay him on the bed | I set it down gently | I place them in a row |
  put it there | gem goes in the left eye | ITEM on the altar | pour it in | have HERO put the mask on the stand |
  I thread the ring on a bootlace and tuck it down my shirt | pin a note to the door promising to pay for any damage |
  I push a coin under the door for the owner | pour my waterskin into the model to see where the flood goes | stow ITEM inside my jerkin where it'll stay dry |
  float a box lid over so they've got a raft | wrap ITEM in waxed cloth | chuck another log on | hang a sheet from the roof as a signal |
  I hold the order in my teeth so it stays dry | drop NUMBER coins in the bowl | slide ITEM down my boot | roll whatever's left into the quarry pond |
  stuff wax in our ears | lower the lantern on a rope | leave ITEM on his pillow. There, delivered | put it all back the way we found it |
  scribble stand aside on a scrap and post it into the little one's mouth | pour lamp oil over the red wheel's axle | keep the order safe, it'll hang somebody |
  I nail up a notice offering a reward for word of Mr Quillon | I pin up a card of our own: heroes for hire, reasonable rates | I SPELL my coat over him |
  I stash the best sacks under the landing where they won't be counted | roll the scout's body further into the nettles | stuff the papers down HERO's robe |
  bundle the packs on top of our heads | tip something from HERO's herb bag into the vat | tips the stuff in the pot himself so the boy isn't blamed |
  tuck our letter in among the others | plant the rival's glove in Rudd's tent | we each set a candle on the shelf |
  stuff rags into everything she's carrying that rings | stick the poker back in the coals | stake a lamb out in the middle of the paddock |
  slide the ledger back exactly where it was | pack the vials in my spare socks | stuff straw under the blanket like a sleeper |
  tip the rain barrel over the burning straw | load the tent onto the mule | set the relic back on its cushion | leave the spare coin in the guild strongbox |
  tuck the packet down my boot | pour a little into a clean bottle | dump the body in the rain barrel | plant the forged note in his drawer |
  leave a crust on the wayside shrine | cover the fugitive with sacking | reshelve it in the wrong place so they won't find it | dunk my cloak in the trough |
  lock the idol in a deposit box | lay two pennies on his eyes | hide the seed corn down the well | stash my purse inside my boot |
  ladle more water on the stones | set the money on the stump midway | put the sugar back, shamefaced | shove the antlers under the woodpile |
  swap the lot numbers round | tip the sleeping draught into the jug | another log on the fire | lay his sword on his chest |
  feed a waterskin down through the crack | drop our version in the bag | slip it onto the cushion as if it never left | pour a tot over the stem for luck |
  sprinkle flour by the door to catch prints | stuff the medicine inside my shirt to keep it dry | leave a lit lantern at the fork for the way home |
  pour a little oil into the lock | fit the amulet into the round hollow | slap tallow on the seized axle | tip the sleeping draught into their cookpot |
  add a stone to the summit cairn | plug the dart holes with candle stubs | pile stones on the plate to hold it down |
  sprinkle flour on the floor to show the seams | lash the packs under the thwarts | hang our food from a high branch |
  leave a note under a rock for the sheriff | pour a line of salt across the threshold | put everything back how we found it | slot the crystal into its chest |
  shut it in the empty barrel | pour milk in the hollow of the flat stone | seal the scroll in a waxed jar | slip the gems into my boot |
  rub lamp oil over my arms so it won't stick | tuck the map under my pillow | stuff a sock in its mouth | swap the sacred oil for vinegar |
  tie the twine to a stalagmite and pay it out | stake a lamb out as bait | load the cart with rocks to our weight | pack the charge into the crack |
  nail a warning to the gatepost | stack three ingots on the left pan | prop my shield where the broken mirror was | pour the five jug into the three |
  put the sceptre back, sharpish | bury half under the flagstone for later | empty all our oil over the stack | pack it in damp moss |
  roll a block under it in case it drops | drive in a stake of our own | shovel more coal on | fold the poppy syrup into a meatball |
  leave our spare gear in her shed | shove the bench against it | pad the basket with fleece | give up and put the egg back |
  set our offering on the black altar

throw: >
  throw a rock | throw a stone into the pool | toss a coin down the well | throw the rope across | I throw the torch into the pit | throw it |
  chuck a pebble at the window | hurl the idol into the sea | throw the grappling hook | toss the ITEM over the wall | can I throw the rope to the other side? |
  could I toss a stone onto the plate? | can I lob it over the gate? | what if I threw a stick in? | could we throw the hook up to the ledge? |
  can I hit the bell with a rock? | could HERO throw the line that far? | can I skim a stone? | throws a bone into the dark | tosses the key across the gap |
  flings the ring into the lake | lobs an apple over the hedge | hurls a brick at the beehive | pitches the bottle overboard | chucks the sack down the stairs |
  slings the pack across the stream | casts the net into the river | heaves the anchor over the side | flicks a crumb at the statue |
  skips a flat stone over the pond | pick up a rock and throw it down the shaft | wind up and hurl it as far as I can |
  swing the hook and let fly at the battlements | take aim and toss the ring at the peg | light a twig and toss it down the hole |
  tie a stone to the line and throw it over the branch | lean out and fling the rope to the boat | grab a handful of gravel and throw it at the shutters |
  step back and lob the ITEM onto the roof | weigh it in my hand, then throw | throw a pebble to see how deep it is | toss a rock ahead to set off any traps |
  throw a stick at the apples to knock one down | throw my boots over so they stay dry | chuck a stone at the ice to test it |
  throw the line before he goes under | toss a copper in the fountain for luck | throw dust at the doorway to show the beam | throw the ITEM in the river |
  throw my WEAPON across the gap | bung a stone in the water | yeet the skull off the cliff | wang a boot over the fence | sling it in the bog |
  peg a rock at the sign | underarm it through the window | rock down the well | hook up to the balcony, big throw | another stone, harder | toss it in |
  let's throw something at the door | we toss the crates overboard | we pelt the nest with stones | I throw my hat in the air | I toss a stick for the dog |
  I fling the mask into the fire | I throw a snowball at the wall | throw the rope up to HERO | throw a log onto the far bank | throw bread to the ducks |
  skips a stone | skip a stone | skip stones | skim a stone at PERSON | skim a stone at the boat | I lob a clod into the reeds to see what flies up |
  I chuck HERO across first | throw the packs over so we're lighter | drop a coin in to see how fast the water's turning |
  toss my dagger over the top for someone inside to use | lasso the sheep | I drop a branch in and watch how quickly it goes |
  flick a coin into the water for luck | skim slates across the puddles | spin a bright coin off down the slope | drop a coin down someone's chimney |
  scatter some HERO on the water as an offering | scoop up a helmetful of lake and sling it over the fuse |
  chuck CLOCK water at its feet until they turn to mud | drop a pebble down the stairwell and count |
  I lob an apple at the bard without warning to test his reflexes | I pull a turnip and chuck it at the nearest FOE | lobs a lit candle into the dust cloud |
  I throw a sausage well out past FOE | wrap a note round a pebble and toss it to Mungo | throw a stick in to see how fast it's running | toss FOE a bone |
  drop a pebble down the stairs and count | I throw an egg at Faro | skim a stone at the ferry | toss a line to the man in the water |
  chuck a turnip at the coconut shy | drop a coin over the side for the river | fling a handful of flour to show up the draught |
  lob a sausage to the watchdog | drop a pebble down and count | pitch the wine into the fern | bung a windfall at the steward's hat |
  toss the mattress out of the window | heave the bow rope to HERO | cast a handful of earth in | throw the gulls my crust | hurl an orange at the stage |
  pitch a stone into the far bushes | swing the grapnel at the coping | over the side with the muster book | fling rice with everybody else |
  lob the loaves up to the window | toss a branch in to judge the current | chuck a spanner into the works | sling HERO the end of the rope |
  toss the dogs a string of sausages | drop a pebble down the well and count | bowl a helmet down the hall to see what fires | heave the anchor over |
  fling the salmon well off the path | swing the grapnel at the stump opposite | roll a skull past them to see if they move |
  flick an acorn between the two uprights | throw a scrap of meat in and watch | pitch a stick into the web | throw gravel at the shutters |
  skim the rope out to HERO | throw my boot at the switch across the gap | get a hook over the battlements | lob a marrowbone into the corner |
  scatter caltrops in the shallows | drop the cursed dagger into the crater

equip: >
  draw my sword | draw my WEAPON | equip my WEAPON | sheathe my sword | put on the cloak | wear the ring | put away my WEAPON | ready my shield |
  put on the armour | I equip the bow | can I wear the helmet? | could I put on the guard's uniform? | can I switch to my WEAPON? |
  could we keep our weapons drawn? | draws her dagger | sheathes his blade | dons the robe | straps on the shield | slings her bow | pulls on the boots |
  take off my armor | remove my helmet | pull up my hood | slip the amulet round my neck | try on the crown | buckle on the sword belt | string my bow |
  wield the axe | unsheathe my WEAPON | holster the crossbow | weapons out | weapons away | we arm ourselves | let's gear up | stop at the door and draw steel |
  put my WEAPON away so they don't panic | wear the ITEM | put on gloves before touching anything | swap my sword for the mace |
  change into the servant's clothes | wears the flowerpot as a helmet | loosens her sword in the scabbard | I take my boots off and hang them round my neck |
  I put my sword away where they can see me do it | sword out | hoods up | armour off before we go in | raises her SPELL |
  get out of my mail in case we tip over | borrow his oilskin and put it on | lower my bow | I try on the grey cloak and give a twirl | put the charm on HERO |
  unslings her SPELL and draws | I tie a scarf over my nose and mouth | put on the scout's hat and coat | put the blades away and get out the cudgels |
  takes off her mail so she doesn't clink | puts on his stole so as to look official | strips off her armour first | raises her shield |
  torch in the left hand, sword in the right | equip my bow | peace-knot my sword so they can see | try on the kettle helm | ease my shield down onto my arm |
  put on the straw mask | pull on the guard's tabard | sheathe my sword, slowly | string my bow behind the cart | tie a scarf over my nose and mouth |
  let the knife drop from my sleeve into my hand | wriggle into the gown | pin on the badge | wrap the wet blanket round my head | ready my staff |
  strip off and grab a towel | lace up the new boots | throw on the king's robe and a false beard | swap my cloak for his rags | muffle my mail under the cloak |
  crossbow across my knees | put on her veil and take her place | strap on the beaked mask | tie a wet scarf over my nose and mouth |
  put on the dead man's green hood | gloves on, that chain looks hot | pull on one of their stinking cloaks | shield up over my head | slowly unsling my spear |
  get into his uniform | switch to the mace | shrug out of my armour first | wind a cloth round my head | turn my coat inside out |
  pull my hood up and cover my mouth | dagger between my teeth | loosen WEAPON in its sheath | torch in the left hand, axe in the right | reach for my bow |
  get out of these wet things | hood up, mask on | mask up against the spores | try the ring on | take it off, take it off | put on her tabard |
  wrap my hands in wet sacking | put on the kennelman's apron for the smell | have the stake ready in my hand | sling the shield on my back |
  pot lid on my head for the falling stones | put out our light

threaten: >
  threaten PERSON | threaten him | intimidate PERSON | intimidate her | I roll intimidation | intimidation check | try to scare him | scare PERSON into talking |
  threaten to kill him | lean on PERSON | "Talk, or else." | "Tell me or I'll break your fingers." | "Get out of my way or die." |
  "Open the gate or we'll burn it down." | "Don't make me hurt you." | "Last chance." | "You'll regret this." | "Move, or I'll move you." |
  "Start talking if you want to live." | "One more step and you're dead." | threaten her with my WEAPON | put my hand on my sword and glare at him |
  hold a knife to his throat | point my WEAPON at PERSON | grab him by the collar and snarl | crack my knuckles menacingly | loom over PERSON | stare him down |
  get in her face | slam my fist on the table and demand he talk or suffer | threaten to call the watch | threaten to tell his wife |
  threaten to report PERSON to the guild | threaten to burn the barn | threaten to throw him overboard | threaten to sink her boat |
  threaten to turn him into a toad | threaten to leave him for the wolves | threaten to expose the smuggling | threaten them with the gallows | blackmail PERSON |
  blackmail her with the letters | extort him | shake PERSON down | strong-arm the clerk | bully him into opening up | browbeat PERSON | coerce her into signing |
  menace the shopkeeper | cow them into silence | put the fear of god into him | put the frighteners on PERSON | scare the living daylights out of her |
  play bad cop | make him sweat | frighten PERSON off | scare them away | terrify the prisoner | rattle him with a description of what ogres do to captives |
  give PERSON an ultimatum | "Nice shop. Shame if something happened to it." | "I know where you live." | "I've killed men for less." |
  "We can do this the easy way or the hard way." | "How attached are you to your kneecaps?" | "It's a long way down from this dam." |
  "Scream and it's the last thing you do." | "Lie to me again and see what happens." | "My friend here hasn't hit anyone all day." |
  "Do you know what happened to the last man who said no?" | "Your money or your life." | "Hand it over and nobody gets hurt." |
  "Breathe a word of this and I'll find you." | "You have until I count to three." | "Touch her again and I'll take the hand off." |
  "If you've cheated us, we'll be back." | "Run, before I change my mind." | "I'd hate for the baron to hear about your little sideline." |
  "Pay up or the sheriff gets this ledger." | "Stand aside or be cut down." | tell us where she is or you lose an ear | give me the key or I'll gut you |
  back off if you know what's good for you | keep your mouth shut or I'll shut it for you | you don't want to see me angry | let us through or there'll be blood |
  I will end you | try it and you'll be picking up your teeth | answer me or you go down the well | clear off before I set the dog on you |
  tell PERSON I'll break his legs if he runs | tell her she's next unless she talks | tell him what I'll do to him if he's lying |
  say we'll torch the mill if they don't leave | warn him that I'll kill him if he follows us | promise PERSON a slow death |
  make it clear that refusing would be painful | hint that accidents happen at sea | imply we could make his life very difficult |
  remind her how easily thatch burns | draw my WEAPON slowly so he gets the message | show PERSON an inch of steel |
  stick my dagger in the table next to his hand | clean my nails with a knife while staring at her | let flames dance on my fingers to scare him |
  nock an arrow and tell him to think carefully | dangle him over the edge until he talks | back PERSON against the wall and growl |
  draw a finger across my throat at him | brandish my axe at the crowd | threatens PERSON with a beating | intimidates the doorman |
  growls at him to get lost or else | towers over her and demands the truth | shakes a fist at PERSON | bares his teeth at the toll keeper |
  levels a crossbow at him and waits | glowers until PERSON backs down | makes a veiled threat | flexes and looks as dangerous as possible |
  let's scare it out of him | we surround PERSON and look mean | we threaten to hand her over to the cultists | could I intimidate them? |
  intimidate FOE into letting us pass | threaten FOE | scare FOE off the bridge | tell FOE to leave or be slaughtered | use HERO's size to intimidate him |
  intimidate using strength | lean in close and whisper what I did to the last informer | smile coldly and mention his children |
  step forward and roar in his face | threaten him so he won't raise the alarm | frighten her before she can call out | threaten PERSON with SPELL |
  threaten to smash WARE | heat a poker where the prisoner can see it | demand the truth at swordpoint | hold PERSON up at knifepoint |
  "I can curse you and all your line." | threaten violence | threaten to hurt her | threaten PERSON until he talks | intimidate him into giving us the key |
  scare her into telling the truth | "Do as I say or you'll be sorry." | "Don't test me." | "I won't ask twice," fingering my blade |
  "The eels in this marsh are always hungry." | "Next time it won't be the table I hit." | "Cross us and you'll hang." | threaten to smash up the taproom |
  threaten to drop her book in the fire | tell him I'll have his job for this | say I'll let HERO loose on him | give PERSON a murderous look |
  pin him with a glare and tap my hilt | press the point under his chin and ask again | bend a horseshoe in front of him as a warning |
  read PERSON the riot act, with menaces | open up or we kick it in | lean on her a bit: I think she knows who has the bell |
  scare PERSON into telling us what he's hiding | threaten to burn down her shed | lean on PERSON until he talks | bully PERSON into telling us what he knows |
  grab him by the collar and demand to know about the road | "That's a lot of tar on that shed. Be a shame if it caught." |
  draws herself up and tells them they've got to the count of NUMBER | "If this is a trap, PERSON, I'll be back to see you." |
  "Drop the files and answer me, or they go in the bucket." | wave a torch at them and roar |
  grab PERSON by the collar and tell him to talk or go in the horse trough | "When the water comes I'll make sure you're chained to this side of it" |
  "If you won't walk I'll carry you out over my shoulder" | "Shift, or I'll shift you." | get off that cart or I'll take that hook and hang you up by it |
  "Leave or drown, old PERSON, it's all one to me" | give it back or I'll stuff a mattress with you | "Light it and you'll be dead before it burns an inch" |
  "Move, or you'll be flowerpots by morning" | "Lovely stall. Be a pity if we were busy elsewhere when the Fen Folk came." |
  if any of you sells us out I will find you | "NUMBER of you, NUMBER of us. You should have brought more." |
  the first one over that threshold goes in the river | stand up and tell them they're surrounded and had better drop the bows |
  "Put it down, or I'll mark the border with the pair of you." | "Call off FOE or I start with FOE." |
  "Drop the washing and run, and you'll live to be embarrassed about it." | "Let him go or you're going to need a lot more than one midwife." |
  tell the sober one he can sit down or be put down | "You'll drink a cup from every well in the district until you tell us." |
  "One squeak out of you and you go in ITEM." | "Stand and deliver." | "If that animal takes one more step I'll be wearing it." |
  "You're starving and we're not. Think about how that fight goes." | anyone who passes this stick in the road dies |
  clear the landing or we'll clear it for you | take the informer aside and tell him to recant, or I name him | threaten the old PERSON with my sword |
  accuse PERSON of hiding something | leans in and says we know she has the bell | I stare at PERSON until he gets uncomfortable |
  talk, or the excise man hears about your cellar | I'll have your name and then your job | quietly remind the witness what they do to perjurers |
  the last men who tried this are feeding crows | rests a hand on WEAPON and stares them down | shall I tell your master about the missing fees? |
  whip that animal again and I'll use it on you | one squeak and you go down the privy | receiving stolen goods is a hanging matter, you know |
  first man up these steps loses a hand | sell me a dud and I'll be back | I could tell this room about your dice | ask FOE how well they swim in mail |
  own up or I feed your hat to the stones | my patron eats little men like you | anyone who touches her answers to me | crack my knuckles and ask who's first |
  the broadsheets would love to hear about this | send for strikebreakers and you'll need a surgeon | the general will hear who delayed his surgeon |
  ledgers burn so easily, don't they | plant WEAPON in the gatepost and smile | hold the razor to his throat and ask again |
  I'll read these accounts out in the square | tell me who holds the lamp or I stove your boat in | harm him and there's no hole deep enough |
  it's a long way home through these trees | murmur that another bid would be unhealthy | hold him up by the collar until he coughs it up |
  do you want to be the man who kept me waiting? | confess or you sleep outside | shake hands or I knock your heads together |
  you'll be short more hands than you gain | raise that whip once more | sit down, uncle, or be sat down | shall I come over there and breathe on you |
  a yard full of shavings, and me with a pipe | pull that lever and you're next | I'll count to three, then start on fingers | take your hand off that bridle |
  tell him he can row or he can float | light a torch and ask if it remembers what fire does | start heating my knife in the fire where he can see |
  "Shout once and it's the last thing you do." | "There are sixty spears in those trees. Choose carefully." | "Talk, or the beehives go over the cliff." |
  "Send one more child down there and you'll follow, without the rope." | spread my cloak and make myself huge at FOE | "Walk, or I carry you by the ankles." |
  "I've put down better corpses than you." | rest a hand on my hilt and ask for the bucket again | hold it over the pit by one ankle |
  "Get off that cart or I'll throw you off." | mention what happened to the last lot who stopped us | "How well do you swim, keeper?" |
  show it the chisel and ask if it's attached to that face | "Plenty of spare coffins in here." | "Tell us, or we tell the village." |
  warn him I've killed seven with one blow | tell them soldiers will drain the swamp if we don't return | "If one ship sinks, you go down to meet it." |
  remind her how well thatch burns | "My friend here lost a brother to your lot." | hand him the shovel and tell him to talk or dig | crack the whip at it |
  tell him he'll dig or be buried with them | "Lie to me again and I brick this up." | tell the queue jumper he goes last or he goes swimming |
  challenge FOE to single combat | pick PERSON up by the scruff and demands answers | bangs sword on shield and roars to scare them off |
  i make a horrible howling noise from the fog to scare them off

insult: >
  insult PERSON | insult him | mock her | taunt PERSON | call him an idiot | call PERSON a coward | make fun of his hat | "You're a fool." | "Go to hell." |
  swear at PERSON | "Your mother was a goblin." | "You smell like a midden." | "This ale tastes like horse piss, and so do you." | "I've met smarter turnips." |
  "You pompous old windbag." | "Is that your face or did a mule kick you?" | "Call yourself a knight?" | you're a disgrace | shut up, you miserable toad |
  screw you | tell her she's ugly | tell PERSON where he can stick his toll | tell him exactly what I think of him | give PERSON a piece of my mind |
  be rude to her | sneer at his little army | laugh in PERSON's face | ridicule the wizard's beard | belittle him in front of his men |
  question PERSON's parentage | take the mickey out of him | slag PERSON off | trash talk them | roast PERSON | cuss him out | heckle the speaker |
  jeer at FOE | make a snide remark about her cooking | hurl abuse at the guards | call her a greedy old crow | insults PERSON's honour | mocks his accent |
  calls them a pack of sheep | let's wind him up with a few insults | look her up and down and say something cutting | goad PERSON by calling him spineless |
  spit at his feet and call him scum | give him a backhanded compliment | "Nice robe. Did you lose a bet?" | diss PERSON |
  say something offensive about his ship | "Thief, liar and a bad singer too." | "Did you build that dam? Because I hear it's shoddy work." |
  "Oi! Cloth-ears! Turn round, you idle lump!" | "You look like a stew with legs" | I call PERSON a jumped-up pen-wiper |
  "Shoo, you mangy little drain-dwellers" | "Charging flood prices, are we? You leech." | "Your wall's a disgrace, and so's whoever built it" |
  "Just following orders, is it? Coward." | call him a great thick bollard | "NUMBER days? Some shepherd you are." | "Come and take it, farm boy." |
  does your mother know you're out here? | "I've seen better faces on a plucked hen" | "Out of the way, you overgrown chimney pot" |
  tells him he's a bigger robber than anything we'll meet on the road | calls Clem soft to see how quick the temper is |
  I tell FOE they smell worse than their pigs | "Oi, carrion breath! Fresh meat over here!" | "Is that a sword or did you come to do the knitting?" |
  "My gran drums better than that, and she's been dead NUMBER years." | call them a pair of overpaid wheelbarrows | tell FOE his mother was a foxhound |
  "NUMBER of you and not one can boil ITEM?" | "FOE beer. I've had better out of a ditch." | I call FOE a coward who murders with a spoon |
  I say it to his face: he's a kennel boy in a borrowed coat | worst burglars I've ever met, and I've met HERO |
  "Proud of yourself, chasing grandmothers with a sword?" | "FOE for one old woman. Shall I fetch you some help?" |
  "Counting eggs for a living. Your mother must be proud." | call him a doorstop in a tin hat | I've seen more justice at a cockfight |
  did your mother lend you that bow? | you dusty little ink louse | tell PERSON he'd sell his own teeth | no wonder she ran, with a mother like you |
  my grandmother shuffles better and she's dead | trolls at least have the decency to live underneath | nice armour, has it ever been outdoors? |
  barnacle with a pension | five of you and not one chin | remark loudly that his wig is moulting | you couldn't catch a cold |
  bravely guarding a ditch, I see | bloodsucking old tick | call the nephew a vulture to his face | big men, turning out a grandmother |
  sheep in chains of office, the lot of you | kidnapping children, how very fearsome | I've met brighter turnips | is this the best the fleet can send? |
  tell the groom the pig's better looking | shout that the sheriff's a bought man | you smell worse than your cattle |
  "I've scraped prettier things off my boot." | "Worst ambush I've ever been in." | tell the steward he has the manners of a boar |
  call him a flea-bitten old fraud | tell him his sister sends her regards | tell the head guard my gran holds a pike better |
  call it a snivelling little toad | call their sergeant a hedge robber in a stolen coat | "You're a doorknob with opinions." |
  ask the lieutenant if his mother knows he's out | "Still robbing paupers' graves, I see." | ask if he was the runt of the litter |
  "I've seen geese hold a line better." | moon them from the far bank

pay: >
  bribe PERSON | bribe him | bribe the guard | offer her a bribe | offer PERSON NUMBER coins to let us in | pay him to look the other way |
  slip him NUMBER gold to let us pass | pay PERSON for information | pay the toll | offer money for the answer | grease his palm | pay her off |
  buy his silence | try a bribe | bribe PERSON with NUMBER coins | offer NUMBER silver for the name | give him NUMBER coins to keep quiet |
  pay PERSON NUMBER gold to open the gate | slide a coin across the bar and ask who was here | offer to pay for what she knows |
  "Would NUMBER gold change your mind?" | "Perhaps this will jog your memory." | "There's a coin in it for you if you talk." |
  "NUMBER silver says you never saw us." | "I can make it worth your while." | "How about NUMBER coins and you take a walk?" |
  "Here's something for your silence." | "Name your price to leave that door unlocked." | "Maybe this purse will speed things up." |
  "A gold piece for the first one to tell me where he went." | slip PERSON a few coins for a look at the register |
  press a silver into her hand so she'll forget our faces | jingle my purse and ask if the rules might bend |
  drop a pouch on the desk in return for the permit | palm him a coin to jump the queue | flash some gold to loosen his tongue |
  count out NUMBER coins for the password | hold up a crown and say it's his if he shows us the door | tuck a coin in his pocket and ask him to be elsewhere |
  put money on the table for her story | give PERSON a backhander | bung him a few quid to let us through | offer a kickback to the clerk | pay hush money |
  sweeten the request with NUMBER gold | cross her palm with silver for the secret | buy our way in | buy off the sentries |
  line the harbourmaster's pockets to lose the paperwork | offer a little financial incentive | pay the urchin to watch the door | pay her to deliver a note |
  pay PERSON to cause a delay | pay him to leave town | pay the jailer for five minutes with the prisoner | pay the ferryman extra to cross tonight |
  pay them to go away | pay the maid to leave a window open | pay PERSON to say we were here all night | pay the gravedigger to tell us which plot | bribe FOE |
  pay FOE to let us by | offer FOE NUMBER coins for safe passage | toss FOE a purse so they'll clear the road | pay what they're asking to cross the bridge |
  pay the ransom | pay the fine so they release HERO | offer double what the baron pays him to switch sides | offer all my money for the girl's freedom |
  hand over NUMBER gold to get through the gate | bribes PERSON to lose the key | slips her NUMBER coppers for the room number | offers him gold to talk |
  pays the lookout to whistle if anyone comes | we pay PERSON to forget about it | we chip in NUMBER each to bribe him | let's just bribe her |
  let's pay him and get past | could we bribe them? | would a few coins get us in? I offer some | I'll give you NUMBER coins if you let us in |
  I'll pay you to keep your mouth shut | there's more where that came from if you help | take this and don't ask questions |
  here's NUMBER gold, now where is she? | half now, half when the gate's open | NUMBER coins for the truth | coin for a name |
  a silver for your trouble if you fetch the captain | what if we paid you to skip the inspection? | up the bribe to NUMBER |
  add another NUMBER coins to get him talking | offer a bigger bribe | discreetly offer PERSON money to ignore the crate |
  make a generous donation in exchange for access to the vault | ask if there's a fee that would make this go away, purse in hand |
  lean in and offer him a week's wages to doze off | pay her before she calls the guards | give PERSON some gold so he won't tell |
  spend NUMBER coins to get the location out of him | tempt her with gold to hand us the guest list | offer him money to let us go | pay PERSON off |
  give her a coin for the information | offer the doorman NUMBER gold | "Would this help you remember?" and I hold out a coin |
  "Ten gold if the patrol runs late tonight." | try money on him | pay the clerk to misfile the warrant | slip the cook something to leave the pantry open |
  offer coin for a peek at the cargo | suborn the witness with silver | slip him a coin for any gossip about Sleath | give her a coin for information |
  slip PERSON NUMBER coins | "Double fare if you come and get us right now!" | slide her a couple of coins to jog her memory about the bell |
  NUMBER coins for FOE, no questions asked | slip PERSON NUMBER coins to tell us what's in the letter |
  a couple of coins for him if he'll tell us who wrote ITEM | NUMBER coins if he tells us about any back way into the gatehouse |
  NUMBER coins each for FOE to go and have a long lunch | count out twenty coins into his hand | would fifteen coins clear the road? |
  offer her twenty coins to call the village together | NUMBER shiny new coins for the mirror | all the coin we have if you'll walk away, lads |
  slip him NUMBER coins to hold WARE until we're back | NUMBER coins if you'll just keep an eye on the gate while we're away | here's thirty, you never saw us |
  a coin each to FOE if they'll aim high | offer FOE NUMBER coins to come back tomorrow |
  a coin for each of you if you'll carry it past Kingsleave and make us somebody's problem | twenty coins for FOE to take FOE for a long walk |
  NUMBER coins to go and stand out of the rain for NUMBER minutes, friend | we'll give you twenty-five for the midwife and no hard feelings |
  NUMBER coins to FOE to have one more and close his eyes | fifteen coins each to walk away now | here's NUMBER coins, pop this in the stew and don't taste it |
  NUMBER coins for a look at what you're carrying | slip FOE a few coins to say he heard it too | NUMBER coins to tell us which passages are trapped |
  I'll pay off the old dear's debt, here | NUMBER coins to be as deaf as she is for NUMBER minutes |
  NUMBER coins for you personally, Faro, if a page goes missing | offer PERSON double fare | slip her a coin for information | grease PERSON's palm |
  offer her a couple of coins for the loan of a boat | slip him a coin and ask what he knows about Sleath |
  slides a silver under the mug for five minutes upstairs | would NUMBER silver get that bar lifted? | slip the usher NUMBER coins to call our case last |
  toss FOE the small purse to let us by | is there perhaps a fee for doing it faster? NUMBER silver, say | a crown for you if you take a long walk |
  triple fare if we go right now | five crowns for the seller's address | a penny for every name you remember | here's NUMBER gold to tear up his note |
  count out the toll and be done | fold a gold piece into the manifest so he skips the hold | drinks money for all of you if you never saw us |
  an extra crown to have it done by six | sixpence to forget you met us | a keg for the lads if the barrier goes up |
  settle the widow's arrears so they leave her alone | a shilling to let us jump the queue | grease the sexton to leave the grave open |
  here's the quarter's rent, now clear off | tip the attendant to tell me which locker is his | offer the swing voter NUMBER gold for his aye |
  slide the ransom over in exchange for the lad | something for your trouble, forester, and no search | a crown if you lose that lot till tomorrow |
  tuppence to carry a note to the docks | NUMBER apiece to look at the moon a minute | I'll give you the price of the calf to drop it |
  what's it cost to be overlooked? here's ten | twenty to strike his name off the roll | a little something to mislay that letter for a day |
  a shilling to keep playing whatever happens | two crowns to be looking elsewhere at midnight | gold for the hangman to use the rotten rope |
  here's for her keep until we come | NUMBER silver if he casts off right now | hold out NUMBER coins for the lot of us to pass |
  a gold piece for every name he gives up | offer FOE NUMBER gold a head for the prisoners | NUMBER silver to the winchman to lower us after dark |
  promise the turnkey NUMBER gold to leave it unlocked | a few coins for the guard to forget our faces |
  one shiny button and a silver for the way to the hoard | count out the toll and ask them to lift the pole | something for his trouble if we jump the queue |
  grease the clerk to put our names on the pass list | offer NUMBER gold to let the wagons through | NUMBER silver to cart him to the abbey |
  a shilling to show us the way to the dungeons | ten crowns to the groom for the camp's location | a silver for every man who digs |
  I'll cover everyone's fare if he starts now

tip: >
  tip PERSON | tip her | leave a tip | tip him NUMBER coins | give the beggar a coin | give PERSON NUMBER gold | toss him a copper | give alms |
  "Keep the change." | donate NUMBER coins to the temple | drop a coin in his bowl | throw a silver in the busker's hat | flip the boy a penny |
  give her some money, no strings attached | put a few coins in the poor box | leave NUMBER silver on the table for the barmaid | tip generously |
  hand the widow my purse as a gift | spare some change for the old soldier | scatter coppers to the children | "Here, get yourself something to eat." |
  "Take this coin, I want nothing for it." | "A little something for you, lad." | "Buy yourself some shoes with this." | have a gold piece, on me |
  press a few coins into her hand out of pity | slip PERSON a silver just because | give him a coin as a thank you | make a donation | give to charity |
  tips the stable hand | gives PERSON a handful of coppers | we leave the family NUMBER gold to rebuild | let's give her a few coins, poor thing |
  add a gratuity | dig out a penny for the blind man | share some of our reward money with the villagers | tip the bard for the song |
  put something in the collection plate | chuck him a couple of coins | give PERSON a coin | leave her a coin for her trouble |
  I press a coin into his hand and tell him to get something hot | give her NUMBER coins for the children | leave our fee on the dresser, all fifteen |
  leave a coin on the table for the tea | tip FOE a coin | I drop a coin in PERSON's jar for his trouble | give Gervase NUMBER coins to send south, no strings |
  tuck a couple of coins in his hand for the surgeon | give the widows NUMBER coins toward the burying |
  I give him NUMBER coins as back wages, he needn't do anything | press a few coins on Parnel for the road | leave a couple of coppers for the potboy |
  flip the urchin a penny | tell her to keep the change | a little extra for his trouble | drop a few coins in the poor box | toss the dealer a coin for luck |
  a coin for the seamstress | press NUMBER gold on the family | leave the towel boy something | put a penny in the blind man's bowl |
  a gold piece for the house | tip the ostler | slip a few coppers under her bowl | press an extra crown on her for getting us through |
  give the widow what's in my purse | toss the fiddler a penny | leave him a copper for his pipe | leave enough on the table for a new ram |
  stake him a few crowns, no strings | give the young mother a couple of crowns

haggle: >
  haggle | haggle with PERSON | try to haggle | haggle over the price | ask for a discount | bargain with him | negotiate the price | talk her down on the price |
  "That's too expensive." | "Can you do it cheaper?" | haggle for WARE | ask for a better price on WARE | offer NUMBER for WARE instead | offer half |
  counter with NUMBER | make a counteroffer | beat him down to NUMBER | try to get the price down | barter PERSON down a bit | lowball her |
  "NUMBER coins, and not a penny more." | "I'll give you NUMBER for it, final offer." | "Would you take NUMBER?" | "Call it NUMBER and we have a deal." |
  "Meet me halfway." | "Let's split the difference." | "Is that your best price?" | "That's daylight robbery. NUMBER." | "NUMBER? It's not worth half that." |
  "Knock a bit off and I'll take it." | ask for more money | negotiate a higher fee | ask PERSON to double the reward | hold out for NUMBER gold |
  push for better pay | "We'll do it for NUMBER, no less." | "Make it NUMBER each and we're in." | "For a dragon? You'll have to do better than that." |
  "Double it." | "We want half up front, and expenses." | haggle over the toll | argue the fare down | dicker over the room rate | quibble about the ferry fee |
  wrangle over the bounty | negotiate our cut | renegotiate the contract | ask for hazard pay on top | try to bump up the reward |
  squeeze a few more coins out of PERSON for the job | point out the rust and ask him to drop the price | say it's cheaper down the street |
  start to walk away so she lowers the price | act unimpressed and offer less | ask for a bulk discount | ask for mates' rates | ask for a deal if we take two |
  get him to throw in WARE for free | ask her to waive the fee, since we saved her shop | mention we're regulars and ask for a reduction |
  any chance of a discount? | can you go any lower? | how about NUMBER instead? | that's a bit steep, isn't it? | come on, you can do better than NUMBER |
  what about three for the price of two? | too rich for me, try again | I've only got NUMBER, will that do? | surely there's some wiggle room on the price |
  you're joking, NUMBER at most | haggles with PERSON over the mule | bargains hard for the lantern | offers NUMBER and not a copper over | asks for a third off |
  drives a hard bargain | we try to get a better rate | let's haggle a bit | let's see if he'll come down | could I get it for less? |
  roll persuasion to lower the price | chisel him down on the rope | knock PERSON down a few silver | shave a bit off the bill | dispute the price of the stew |
  get a better deal | try for WARE at half price | talk him up to NUMBER for the pelts | insist the gem is worth more than she's offering |
  reject his offer and ask NUMBER | "It's worth twice that and you know it." | "Throw in the saddle and it's a deal." | "Ten percent? Make it twenty." |
  "I could get it for NUMBER at the docks." | "It's chipped. I'll give you half." | "A hero's discount, perhaps?" | "The risk has gone up, and so has our fee." |
  "Sweeten the pot and we'll talk." | sigh, shake my head and offer NUMBER | haggle before we commit to anything | charm her into a lower price | keep haggling |
  go up to NUMBER but no higher | bargain for WARE | ask PERSON to lower the price | offer less | negotiate our pay | "NUMBER is too much. Say NUMBER." |
  "We don't get out of bed for less than NUMBER." | ask if that's negotiable | try to get the room for NUMBER | ask for a bigger reward | push back on his price |
  would you take NUMBER coins for WARE | will you take NUMBER for WARE | demand more money | we'll do it for NUMBER | make it NUMBER and we leave now |
  haggle over the price of WARE | haggle over WARE | would you take NUMBER coins for the eel? | ask for more money up front | try to get a discount from PERSON |
  "NUMBER coins? For that bootlace? I'll give you one." | fifteen coins to save a town? Make it fifty | "We're on Board business, so surely there's a discount" |
  would the landlord do us a bed for half, seeing as it may be underwater by morning | would he take NUMBER now and the rest on the way back? |
  offer them my shiny shield in exchange for the mirror | give us one hour, and if we fail you can light it |
  we'd like to renegotiate, since NUMBER of us are doing the work of a larger company | "Forty-five for a hedging tool? I'll give you thirty." |
  do you do a discount for the people RULE your town? | knock a fiver off and we'll take the cloak now |
  thirty-five is an insult for NUMBER farm boys, make it fifty | can we have half up front? | would Jolyon come for twenty and a share of the loot? |
  thirty's steep, would they take fifteen and a pound of salt? | would they settle for a tenth of the flour? | NUMBER coins apiece and we'll settle it for you |
  keep the beer and give us the brewer, that's fair | give us the well and we'll give you a day's head start | would he do it for NUMBER? |
  information like this is worth twenty coins, Captain | directions will cost you one of those sacks | "Half. They'll give you half, and you'll be glad of it." |
  sweet-talk her into a discount | "We'll do it for thirty, not a penny less." | Fifteen coins? Make it thirty and we leave right now |
  haggle with PERSON for a discount, we're saving his town after all | NUMBER for a hayloft? I'll give you half | point out the rust and knock off two silver |
  throw in the scabbard and we've a deal | half now and half when we land | for a wolf that size our fee doubles | NUMBER for the whole wagon, not per head |
  they're fresh, they're worth twice that | three for the price of two? | the halfling should go for half fare | that's robbery, sixty or I walk |
  two hundred, plus expenses | she's spavined, I'll go to thirty and no higher | surely the faithful get a discount | call it sixty and forget the interest |
  a penny a leg is steep, what about a penny a head | danger money on top, or find someone else | an escort to town will cost you twenty |
  argue it should be rated as vinegar | what if we bring them back tomorrow, unstained? | two pence, and I'm being generous | the poster said fifty, not thirty |
  meet them halfway at fourpence a day | take two sacks, not six | knock a bit off, the spine's cracked | ten in the hundred, and not compounded |
  we'll work the locks in place of the fare | take the cow and call it square | our price is a hundred, seeing as it's your town |
  five, and we pay for any damage | a silver a day each, and meals | three hundred is all the family could raise | we're buying in bulk, do better |
  two crowns, it's hardly a speaking part | offer the seller eighty now to withdraw it | a penny each now, another when you report |
  full price for a bench? be reasonable | he's half dead, he's not worth more than ten | that much for one sheet? | she's more worm than wood, forty |
  our fee, plus free beer for life | we'll sell her back for what we paid | "That's triple what's painted on your own board." |
  half now and half on the way back | NUMBER each, not NUMBER for the party | ask for a third up front for supplies | and we keep whatever we find down there |
  knock a bit off since we're bringing our own food | danger money, or he can go down himself | "For a dented pot? Two coppers." |
  two skins for the mirror, not one | a year of my life is steep, how about a month | a penny a leg is robbery, make it a penny a head |
  we're running empty, surely that's half rate | make it NUMBER and a writ of passage | sixty forty, since we found the key |
  cheese is nice but we were hoping for coin | one cow, not three | would a milk tooth do instead | she's worth NUMBER at least and she knows it |
  a tenth share and not a grain more | throw in a dozen arrows and we're happy | tell us where the relic is first, then the door | offer NUMBER for the WARE |
  I'll give you NUMBER for the WARE | offer NUMBER coins for the WARE | offer NUMBER for the tuning fork | offer him NUMBER coins |
  whats it worth to you if we get the light back on? | offer him fifteen | offer forty for the grey cloak | offer forty for the WARE

pickpocket: >
  pickpocket PERSON | pick his pocket | pick PERSON's pocket | pickpocket her | steal his purse | lift her purse | cut PERSON's purse |
  steal the key from his belt | sleight of hand to take PERSON's coin pouch | try to pickpocket the guard | bump into him and lift his wallet |
  slip the ring off her finger unnoticed | dip into PERSON's coat | filch the letter from his pocket | nick the keys off PERSON |
  pinch her brooch as I brush past | swipe the pouch from his hip | palm PERSON's watch while we talk | relieve him of his purse |
  ease the dagger out of his belt without him noticing | snip her purse strings | lighten PERSON's pockets | work the crowd for purses | pick a few pockets |
  sneak a hand into his satchel | fish the note out of her apron while she's turned away | unhook the keyring from the dozing jailer |
  tease the map out of PERSON's back pocket | do the old bump and lift | steal from PERSON's pocket | picks PERSON's pocket | lifts the seal from his robe |
  pilfers a coin from her belt pouch | let's lift the pass off him | we pickpocket the merchant | could I pick her pocket? |
  can I get the key off his belt without him feeling it? | while HERO talks, I go for his purse | stumble against PERSON and take whatever's in his jacket |
  stand close and slide the scroll from her sleeve | thievery check on PERSON's purse | quietly unclasp her necklace in the crush |
  steal ITEM back from his pocket | light fingers on the nobleman's pouch | see what I can lift from PERSON | rob him without his noticing |
  cutpurse time, the fat one first | sneak the whistle off his neck | take PERSON's wallet on the sly | get two fingers into his waistcoat |
  snag her coin bag as she passes | picks her pocket | lift PERSON's purse | lift FOE's pouch of stones while he's gawping |
  brush against PERSON and see what's in his coat pocket | lift the purse off the drunkest one | bumps into a FOE and comes away with the keyring |
  lifts a purse from the best dressed man in the square | goes through his SPELL while HERO has his attention |
  picks FOE SPELL, as a matter of professional pride | lifts their seals while their SPELL are full | I slip the key off FOE's belt |
  eases the keys off the snoring one | could HERO get the notebook out of his coat? | lift Rudd's whistle from his pocket | lift PERSON's wallet |
  lift the note from the steward's sleeve in the crush | bump the fat alderman and dip his pocket | ease the key ring off his belt as he snores |
  see what's in the agitator's coat, lightly | pluck the marker from her waistcoat | get the invitation out of his coat as he's measured |
  relieve her of the key during the waltz | filch the vault key from his fob | get the will out of the notary's satchel unnoticed |
  lighten his purse before the bidding starts | get the shackle key off him in the confusion | get the ring back out of the uncle's pocket |
  work the crowd while they're gawping | lift the toll bag off its belt while HERO talks | ease the horn off the snoring one's belt |
  bump the clerk and come away with his keys | hook the key ring as he leans in | relieve the deacon of the cell key |
  get the other half of the map out of her coat | climb into his pocket after the key

gauge: >
  is he lying? | is she lying | is PERSON telling the truth? | insight check | insight on PERSON | I roll insight | sense motive | does he seem honest? |
  can I trust her? | do I believe him? | read PERSON | size him up | get a read on her | is PERSON hiding something? | does she seem nervous? |
  check if he's lying | does PERSON seem trustworthy | what's my read on him? | gauge her reaction | try to tell if PERSON is bluffing |
  watch his face for a tell | study her body language | look him in the eye to see if he means it | listen for a false note in her story |
  watch how PERSON reacts to the name | see if he flinches when I mention the mill | search her face for signs of guilt | weigh up whether he's sincere |
  judge PERSON's mood | take the measure of him | does that ring true? | does his story add up? | is she holding something back | is he being straight with us? |
  is PERSON on the level? | is she for real? | is he having us on? | is PERSON pulling my leg | do I buy it? | does anything seem off about her? |
  what does my gut say about PERSON? | what vibe do I get from him | vibe check on PERSON | do I get a bad feeling about her? | what's my impression of him? |
  how does PERSON come across? | does he strike me as a crook? | do I sense any deceit? | any sign she's fibbing? | can I tell what he really wants? |
  is he scared of something? | is PERSON afraid of us or of someone else? | are her tears real? | is that smile genuine? | does he look guilty? |
  does she seem angry with us | is PERSON friendly or just polite? | does he mean the threat? | is she acting under duress? |
  does PERSON seem charmed or not himself? | work out PERSON's angle | figure out what she's really after | suss him out | try to discern his true intentions |
  assess whether PERSON can be trusted | feel out where her loyalties are, without asking | see through his act | detect lies | psychology roll on PERSON |
  wisdom check to read her | reads PERSON's expression | studies him for any hint of a lie | sizes up the merchant's honesty | watches her eyes as she answers |
  tries to sense his motives | we watch PERSON closely for signs of lying | let's see if he's being truthful | I don't trust her, insight |
  I think he's lying, can I check? | I'd like to make an insight check on that | does he know more than he's saying? | is she leaving anything out? |
  does PERSON believe what he's saying? | is he exaggerating? | is she dodging the question? | was that a lie? | is PERSON really who he claims to be? |
  is he going to double-cross us? | does it feel like she's setting us up? | is PERSON trying to cheat me? | would he take a bribe, by the look of him? |
  does she seem the type to scare easily? | how desperate does PERSON seem? | did he buy our story? | does she suspect us? | how does PERSON feel about us? |
  what mood is he in | is he wavering? | does PERSON seem shifty | how sincere was that apology? | read the room | passive insight pick up anything? |
  empathy check | scrutinise PERSON for deception | keep quiet and gauge whether he's honest | before we agree, I check whether she's sincere |
  narrow my eyes and try to read him | is the guard bluffing? | do FOE seem like they'd keep their word? | can HERO tell if she's lying? |
  does the priest's grief look put on? | is he sweating because he's lying | is PERSON lying to us? | roll insight on her | does he look like he's lying |
  can we trust PERSON? | is she genuine? | try to read his intentions | does PERSON seem worried? | is he putting it on? | check her story against her face |
  do I think he's playing us? | does she seem honest? | is she telling the truth? | insight check on PERSON | does PERSON look nervous? |
  does she look like she's hiding something? | do they look scared or angry? | I watch PERSON's face while she's talking |
  is there anything she isn't telling us? | does he seem frightened of Sleath? | are they going to attack or are they just terrified | is he overcharging us? |
  is PERSON drunk, or does he know what he's talking about? | does she look like she wants to be here? | is she as calm as she's making out? |
  size him up, is he really going to hit us? | is she really a PERSON | has he ever actually been in a fight, by the look of him? |
  do the other NUMBER seem as keen as he is | does she believe a word of this? | how close are they to squabbling already |
  does the note read like a man who meant to come back | is she really going to do it? | do FOE look nervous | does it seem hostile or just sad |
  do the locals seem glad to have us, or just resigned? | is this charm real or is he having us on |
  is the clerk holding something back about the ninety coin job? | does the mage seem like the sort to run when it gets ugly |
  does FOE look like he'd stay bought | are FOE keen on this or just doing a job? | do FOE look like they believe in the cause? |
  which of NUMBER is more gullible? | does FOE seem loyal or just scared? | does FOE know what it really is? |
  does Mungo even want rescuing? he sounds like he's running the place | how drunk are they so far? | name the wells one by one and watch FOE's face |
  is he crying or is it just the onions? | does he seem jumpy? | what's Rudd vain about? can I get a read on him | how close are they to turning on each other? |
  is FOE in it for money or for sport | have they noticed the noise? | I turn and watch the farmers' faces as the list is read out |
  watch PERSON's face as she talks | I don't trust her | does she seem trustworthy? | is PERSON hiding something? insight check |
  she answered that awfully fast, didn't she | does the young one look like he'd take a bribe | watch his face when I mention the baron |
  has somebody coached her? | is he sober enough to steer? | is the farmhand holding something back | do they look hungry or professional? |
  is he scared or only lazy | did she recognise the vial? | is the cup man cheating? | who's he protecting, can I tell? | has he been paid to hold us up? |
  does he know it's stolen | is she worried or just embarrassed | is the loudmouth a paid man? | is he trying to palm off a lame one |
  the novice is sweating, what do I make of him | is PERSON bluffing this hand? | does he believe his own story | what isn't she telling us about this job |
  are those tears real | does he flinch at the word bailiff | is this one the bribable sort | does the tanner already know | which one's the most nervous |
  did she swallow that? | is her laugh forced | is this charm seller a fraud | is the captain on somebody's payroll | would they really torch the press house |
  are they deserters, do I reckon? | he's far too excited, is it valuable? | does the landlord look at all surprised | is she afraid of her own partner? |
  why's the skipper so keen to be off, can I read him? | is anyone here actually grieving | is their heart in it? | is he as relaxed as he acts? |
  which of them already knew? | tall tale, or does he mean it | do I trust the guide | is he really still alive, from how she says it? |
  is her thumb on the scale | is she acting right now | are they hiding somebody? | is the man in grey a shill? | is he really blind? |
  are they bored enough to be careless | does the merchant's story hang together | which of them is lying | would the bosun rather drink than fight |
  is he wandering or is this real | is he more worried about the stone than the men | does she read everyone's mail? | does she want to be marrying him? |
  are they more scared of us or their captain? | he knows that auger, doesn't he? | is the hangman happy about this | is she too frightened to be making it up |
  is the drayman a bit too helpful | does he honestly think it's his? | is he really scared or just driving up the fare | how bright does it seem |
  does that number sound made up | she keeps glancing at the hut, what's that about? insight | what's she leaving out? I watch her face |
  does the big one seem happy taking orders | does she actually know where we are | is he mad or only pretending |
  does the foreman flinch when I mention level five | is she hungry or just guarding something | could this one be bought, do I reckon |
  do they seem angry or just dutiful | is that relic seller on the level | can I tell whether it means us harm | are we guests or prisoners, going by his manner |
  is it leading us into a trap | I go over her wording for the catch | the clerk seems awfully calm, I get a read on him | do they look hungry enough to bargain |
  is he stalling us on purpose | does his story hang together | did it smirk when I said that | is she frightened of the island | true believer or just scared? |
  does she expect us to come back | will she stab us the moment it's open | why won't he meet my eye | is he drunk or crying |
  what does it mean when the frills go up? I try to read them | is that real blood or is he bait | is he sorry or just sorry he's caught |
  is there a sting in this bargain | does he really believe he's the baron | which of the two looks likelier to crack | has he sold this same map before |
  does he know what he's doing | vicious, or only starved? | does she think he's still alive | why's that merchant in such a hurry to leave |
  does the voice sound quite human | is the one with soft hands really a farmer | is he calm or has he given up | have they seen us? |
  how tough would this fight be | i think its a trap does he sound genuine? | could we take them in a fight?

speak: >
  ask PERSON what's going on here | ask him what he wants | ask her who she is | ask PERSON where we are | ask them what they're doing |
  ask PERSON about the quest | ask him about the others | ask her what's upstairs | ask PERSON if he's all right | ask why | "Who goes there?" |
  "Whose blood is that?" | "Does anyone still use the old road?" | "Has the water ever been this high?" | "Which of you is the foreman?" |
  "How do we know him when we see him?" | "Can it be killed?" I ask her | "And the other key, who holds that?" | "Were you followed?" |
  "What became of the crew?" | ask the goblin what it's guarding | ask the monk about the vow of silence | ask the carter what spooked his team |
  ask the maid who sleeps in the turret | ask the toll keeper who crossed at dawn | ask the witch what she wants the hair for |
  ask the mate why we've changed course | ask the sexton about the fresh grave | ask the smith who ordered the chains | ask the children what the rhyme means |
  canvass the neighbours about the night of the fire | follow up with PERSON on the second wagon | circle back to the question of the missing oars |
  invite her to tell us about her dream | prompt him to go on about the vault | ask PERSON to clarify which brother she means |
  seek PERSON's opinion of the baron | ask what he reckons made the holes | ask her how she's been since the raid | ask PERSON whereabouts the roof leaks |
  is your father home? | are there more of you? | where did you learn that song | what have you heard about the new warden | how well do you know the captain? |
  who told you we were coming? | ask PERSON about the bandits | ask her about the tower | ask him what happened | ask PERSON what happened here |
  ask about the missing girl | ask PERSON what he knows | ask her what she saw | ask him who he is | ask PERSON her name | ask PERSON where the mill is |
  "What happened here?" | "Who are you?" | "What's your name?" | what are you doing here? | what do you know about the cult? | do you know the way to the abbey? |
  have you seen anyone come through here? | "Can you tell me about the ruins?" | tell me about yourself | "What do you want?" | ask PERSON why the gate is shut |
  ask him why he's here | ask her how to get across the river | ask PERSON for directions | ask if he's seen anything strange | ask whether the road is safe |
  ask them where they're going | ask PERSON about the job | ask about the reward | question PERSON | what does PERSON know about the dragon? |
  what does he know about the wreck | does she know anything about the key? | has PERSON seen the boy? | talk to PERSON about the flood |
  speak to her about the murder | I ask what's wrong | ask PERSON who's in charge | ask him who sent him | interrogate the prisoner |
  how long have you worked here | "Where are you from?" | "Did you see which way they went?" | "How many of them were there?" | "When did you last see him?" |
  "Why are you crying?" | "Is there another way in?" | "Who did this to you?" | ask PERSON about FOE | ask her about ITEM | ask PERSON about himself |
  ask about her family | ask him about the scar | ask PERSON about the noise in the cellar | ask about the lights on the marsh | ask her about the locked door |
  ask him about the old king | ask PERSON about the symbol on the wall | ask about the smugglers | ask them about the wolves |
  I ask PERSON when the next boat leaves | I ask him how he got hurt | I ask her whose horse that is | I ask what's in the crates |
  I ask PERSON if she lives alone | I ask where he got the ring | I ask who owns the barn | I ask why nobody goes up there | I ask how long it's been like this |
  I ask PERSON which path is quicker | we ask PERSON where the goblins lair | we ask her if anyone else survived | we question him about last night |
  we ask about the mayor | let's ask PERSON about the crypt | let's ask her what the bell is for | let's find out what he knows |
  let's see if PERSON has heard of the wizard | let's hear his side of the story | let's get the details from PERSON | asks PERSON about the tides |
  asks her who buried them | asks him if the well is dry | asks where the guards sleep | asks PERSON what the password is | quizzes PERSON on the cargo |
  enquires after the landlord's daughter | inquires about the empty chair | presses him for details | questions her gently about the fire |
  "What can you tell us about the baron?" | "Do you know who has the key?" | "Have you ever been inside?" | "What's down those stairs, do you know?" |
  "How did you get in here?" | "Where does this road go, friend?" | "Who else knows about this?" | "What did he look like?" | "Were they armed?" |
  "Was she alone when you saw her?" | "Tell me what you saw." | "Tell us everything, from the beginning." | "Go on." | "And then what happened?" |
  "Tell me more." | "What do you mean by that?" | "Could you say that again?" | "Why do you say that?" | "How do you know?" | "Are you sure about the time?" |
  who do you work for? | where were you last night? | why did you run? | what are you carrying? | who gave you that letter? | where's your master? |
  are you the ferryman? | is this your cart? | do you live round here? | what brings you out so late? | enquire about the state of the bridge |
  inquire whether the abbot is in | enquire of PERSON where we might find a healer | politely ask why the shop is boarded up |
  quietly ask her who the man in the corner is | casually ask him how many guards are on tonight | bluntly ask PERSON if he did it |
  ask point blank where the money went | whisper to PERSON, asking who's upstairs | ask in goblin where the chief is |
  pump PERSON for information about the keep | pick her brains about the marsh | grill him about the ledger | sound PERSON out about the new sheriff |
  probe her about the inheritance | draw him out on the subject of the war | get PERSON talking about the mine | steer the conversation to the missing barge |
  bring up the dead miller | raise the matter of the stolen bell with PERSON | find out from PERSON where the tunnel comes out |
  find out if she knows the victim | see what he has to say about the dam | see if PERSON remembers a red-haired woman |
  check with PERSON whether the ford is passable | check with her what time the gates close | get directions to the temple from him |
  get a description of the thief from PERSON | have her describe the beast | have PERSON explain how the sluice works |
  lean on the bar and ask who rented the back room | sit down beside him and ask what's troubling him | kneel and ask the child where her parents are |
  lower my voice and ask about the black ship | point at the tower and ask who lives there | catch her eye and ask what the queue is for |
  take PERSON aside and ask what he really saw | turn to PERSON and ask if that's true | wait till he's finished, then ask about the map |
  walk over and ask what they're digging for | ask PERSON what a wight is | ask him what the runes mean | ask her what she's cooking | ask what he's fishing for |
  ask PERSON what the flags are for | ask what they want with the girl | ask him what the catch is | ask her what she needs from us |
  ask PERSON what we should expect down there | ask what became of the last lot who tried | ask PERSON where she keeps the records |
  ask him where the others are hiding | ask where the body was found | ask her where we can find lodging | ask PERSON where the water's shallowest |
  ask where the nearest smith is | ask them where they came from | ask him where he was when the alarm rang | ask PERSON where his loyalties lie |
  ask where the drain leads | ask PERSON who built the dam | ask him who hired the mercenaries | ask her who she's waiting for | ask who else has a key |
  ask PERSON who the statue is of | ask who found the body | ask them who their leader is | ask him who we should speak to about permits |
  ask PERSON who stands to gain | ask her who the flowers are for | ask PERSON why he lied to us | ask her why she didn't call the watch |
  ask why the mills are running at night | ask him why everyone's so jumpy | ask PERSON why the dogs won't go near it | ask why they chose us |
  ask them why they left the village | ask her why the candles are black | ask PERSON why it has to be tonight | ask him how come he's soaking wet |
  ask PERSON how deep the shaft goes | ask him how far it is to the coast | ask her how the curse began | ask how many men the captain has |
  ask PERSON how he escaped | ask how to kill a troll | ask him how business is | ask her how she knows my name | ask PERSON how long we have before high tide |
  ask how old the tombs are | ask PERSON when the patrol comes by | ask her when it started | ask him when he expects his brother back |
  ask when the ritual is meant to happen | ask PERSON which cell the prisoner is in | ask which of the doors is the vault | ask her which way the riders went |
  ask him whose side he's on | ask PERSON whether the ogre can be reasoned with | ask whether anyone has been asking for us | ask if there's a back door |
  ask PERSON if the dragon sleeps by day | ask her if she recognises the name | ask him if he heard the scream | ask if the water's fit to drink |
  ask PERSON if he has any enemies | ask them if they've lost any sheep | ask if anything was taken | ask her if the passage is trapped |
  ask PERSON if she knows HERO | do you know anything about a stolen chalice? | do you know where I can find the harbourmaster? |
  do you know what these marks are? | do you happen to know when he'll be back? | do you remember who was on watch? | do you have any idea who'd want him dead? |
  did you hear anything in the night? | did you know the dead man? | did anyone pay you to keep quiet? | did you lock up yourself? |
  have you seen a tall man in a grey cloak? | have you heard of the drowned chapel? | have you had trouble with goblins before? |
  have you been here all evening? | would you know him if you saw him again? | can you tell me who runs this place? | could you point us to the library? |
  can you describe the ship? | any idea where she went, miss? | you wouldn't know a way under the wall, would you? | "What's a nice old lady doing in a crypt?" |
  "So what's your story?" | "What's it like, working for a wizard?" | "What seems to be the trouble?" | "What's the matter, lad?" | "What are you so afraid of?" |
  "What exactly would you have us do?" | "What's in it for you?" | "What do you make of the new priest?" | "What have you got under that tarp?" |
  "Sir, which way to the docks?" | "Excuse me, is this the road to the mill?" | "Father, who is buried in the east vault?" |
  "Captain, how long until we make port?" | "My lord, when was the crown last seen?" | "Old man, why is the river so low?" |
  "You there, whose colours are those?" | "Barkeep, who's the fellow by the fire?" | "One more question: who cleans the study?" |
  "Sorry to bother you, but has a wagon passed?" | what does PERSON have to say about the fire | what can she tell us about the caves? |
  does PERSON know a shortcut | does he know who took the horses? | did PERSON see the attack? | can PERSON tell us where the camp is? |
  what does she think happened, I ask | has he heard of the amulet? | what does PERSON say about the toll | would PERSON know anything about poisons? |
  ask about the war | ask about work at the quarry | ask about the shrine | ask about his limp | ask about the painting | ask re the shipment |
  PERSON, what do you know of the hermit? | PERSON, where's your wife? | hey PERSON, who left this here? | so, PERSON, how did you end up in a cage? |
  I want to know what she was doing on the roof, so I ask | I'd like to ask PERSON about the will | could we ask him about the lighthouse? |
  maybe ask her about the footprints | can I ask PERSON what he meant? | try asking about the silver | ask again about the cellar | ask him the same question |
  ask PERSON to elaborate | ask her to tell us about the siege | ask him to repeat the riddle | ask PERSON to explain the prophecy | ask for more details |
  ask for his name and business | ask the way to the market | ask her age | ask PERSON the time | ask after his sick mother | ask for the history of the place |
  ask PERSON for information on the guild | interview the witnesses | cross-examine PERSON about his alibi | debrief the scout | take her statement |
  consult PERSON about the inscription | query the figures with the clerk | discuss the raids with PERSON | chat to her about her late husband |
  talk with him about the layout of the fort | hear PERSON out about the haunting | ask the barman about the stranger | ask the guard why the road's closed |
  ask the librarian where the old maps are kept | ask the prisoner how many are left inside | ask the boy what he's running from | ask the ghost how it died |
  ask the cook who eats at the high table | ask the fisherman what he pulled up | ask the queen what she knows of the plot |
  ask the shepherd if the pass is snowed in | ask PERSON about the sentries so we know when to move | ask her about the dogs before we go in |
  before he leaves, ask where the meeting is | while HERO keeps watch I ask him about the vault | ask what CLOCK means to her | ask PERSON what FOE are after |
  ask him how long FOE have been camped there | ask PERSON where WARE comes from | ask her what ITEM is for | ask PERSON if he has seen SPELL cast before |
  "We're looking for a girl in a blue hood. Seen her?" | "I'm after the miller. Is he about?" | "You mentioned a tunnel. Where does it start?" |
  "You said three men. What were they wearing?" | "That's an odd tattoo. Where did you get it?" | "Something killed those cattle. What do you think it was?" |
  "I hear you sailed with him. What was he like?" | "Quiet here. Where has everybody gone?" | "Remind me who we're meeting." |
  "I'm curious why you stayed behind." | how do you open the floodgate? | how did your brother die | where do you keep the lamp oil |
  why won't you go in the woods | who's your supplier | what's your part in all this | when do you change shifts | are you hurt anywhere? |
  aren't you the one who raised the alarm? | is it true you saw the thing yourself? | "Explain what you were doing in the loft." |
  "Describe the man who paid you." | "Walk me through that night." | "Fill us in on the feud." | "Say more about this stranger." |
  "I'd love to hear how you lost the eye." | tell us about your village | tell me where you found it | "Anything else you remember?" |
  "Is there something you're not telling us?" | ask PERSON about the dragon's hoard and who guards it | ask her what the skeletons are guarding |
  ask him if the cultists wear any sign | ask whether the wizard takes visitors | ask PERSON what day the tax collector comes |
  wonder aloud to PERSON whether the well was always sealed | put it to him: was he there or not? | get her version of events |
  I say, "Who's been feeding the prisoner?" | says to PERSON, "How far to the next inn?" | PERSON, flour | PERSON, the bell | what happened that night |
  hello there, have you seen a bell? | hello, do you know the way | good morning, have you seen a boy |
  "Evening, mother. Do you know what happened to the ferry bell?" | ask her why the ferryman won't turn round | who's that ringing up north? |
  is the marsh dangerous? | ask if there's another way across the river | ask PERSON whether the Wall will hold | what do you know about the Keeper? |
  ask PERSON why the mills are still running | ask PERSON if anyone's warned the Bottoms | who owns these mills? | ask PERSON what the road's like ahead |
  has anyone come down from the Wall lately? | when did you last see PERSON? | what does he mean, it'll bear us once? | ask her who took the bell |
  ask about the ferryman and the marsh | don't threaten him, just ask about the keeper | ask PERSON what happened to the Keeper | is the road safe? |
  ask her if she knows who walked off with the ferry bell | what's that RULE, does she know? | is there any other way over the river, missus? |
  I ask what the ferryman's problem is | "How long has that RULE been going on?" | "Anything in those reeds we ought to be afraid of?" |
  ask whether a big pot would do instead of a bell | "Excuse me, who are you ringing for?" | "Have you lost somebody?" |
  who's in charge here? I ask the nearest one | "What does ITEM say, PERSON?" | when did she last hear from the Keeper |
  ask where the other NUMBER members of the Board have got to | "Why haven't you evacuated the town?" | "How will we know the Keeper when we see him?" |
  ask PERSON what his part in all this is | what makes you think he might be dead? | ask the old boy what's kept in the cellar |
  does he know anything about the Keeper? | "Who really runs the Board, Crake or Sleath?" | "How long have you worked here?" |
  ask him where we can buy rope and lamp oil | have any other messengers been sent before us? I ask PERSON |
  call up the stairs to ask the clerk which shelf we want | ask PERSON how business has been | "Who's been buying WARE and lamp WARE this week?" |
  "Do you know the Keeper at all? Does he shop here?" | is the north road still passable, does he think | "Did you work on the Wall?" |
  ask PERSON straight out whether it'll hold | where would it crack first, in his opinion | has the Keeper got any family in town? ask around |
  "FOE, who ITEM this gate chained?" | who've you got on the other side, FOE? Your mum? | call through the bars and ask how many are in there |
  ask the younger FOE what they're being paid for this | "Does Alderman Crake know about this?" | what would it take to get them to leave? |
  ask what she means by either way | does she know anyone at Cold Ley | ask her how high it came last time | I ask for a message to carry to the Keeper |
  who put the chain on, and what were you told about it? | "How much are you owed, big fella?" | ask him who else has come this way lately |
  "When did you last see the Keeper?" | what do you eat out here? | I ask the sheep if it has any advice | ask her what she's so afraid of |
  what takes a PERSON up to the Wall? | whose coat is that? It's clearly not hers | "Who's gone by in the last NUMBER days?" |
  get her to tell us about the parish | how do you know about the letter, FOE? | ask him what he thinks it says | what did the Board ever do to your people? |
  have you done something to the Keeper? | "What's in the trunk, if you don't mind my asking?" | ask her about Ammer |
  would Cold Ley take the water, if it were asked properly? | is Jory your boy? | what are the red pegs for, PERSON? | who took the powder from the quarry? |
  what was the Keeper like when she knew him | is there a boat to be had round here, I ask | what would she want in return? |
  what happened to the signalman? I ask them | "You can fly. Have you seen the Keeper anywhere?" | call down and ask what they want |
  you've been sat there since morning. What's stopped you? | what's this about the flour? | ask her if she's seen the Keeper | "Keep what?" |
  "Also what, little fellow?" | I try guessing: keep out? keep left? keep the change? | is the Keeper inside? One keep for yes, NUMBER for no |
  ask the gatekeeper when he last saw the Harrow Hounds | ask PERSON whether there's anything under the counter | "Where did you come by a cloak like that?" |
  ask if he sells to the Assessors as well | ask the clerk who posted the battlefield job | "What became of the last lot who took work off this board?" |
  I ask Clem who the letter is for | "Gervase, who lives at that address in the south?" | "Jolyon, you were the garrison. Where's the wall weakest?" |
  what's your name, son? | ask him how many are waiting at Cold Comfort | "Is there anyone you'd like us to get word to?" | "Did your own people do this?" |
  ask FOE what Granny Sedge is paying him | "Why won't you put it down, Ibbot?" | ask the women how long those things have been here |
  I ask the oldest wife about Upper Sallow, very casually | ask Cade if there's anyone else inside | "What's the signing bonus, and do I get it in writing?" |
  ask each of them where he thinks the line ought to be | how long have you NUMBER been at this? | ask her how much FOE are owed in back pay |
  ask the guards why a basket of sheets needs NUMBER men | ask a villager whether Granny Sedge is here herself | ask FOE on what grounds they're holding him |
  ask the heron if it's safe to cross | ask a FOE what they're celebrating | "FOE! Which is the sixth well?" | ask FOE where their own children draw water |
  is there an antidote, FOE? | where did they steal you from? | ask him how many bowls he fills at supper | "What are they building over there?" |
  "Thrown a shoe, has she?" | where are you bound, friend? | ask who he gets on worst with among the captains | ask if they came across the armoury |
  were there more of you when you came in? | did any of you leave a candle upstairs? | "You've got the farms. What do you want with the people?" |
  ask Parnel if there's a footpath the carts can't use | ask FOE what they want with a bell-founder | Cecily, what do you think of that bell there? |
  "Who wrote this for you?" | ask the farmers what they can really spare | "Have you seen who took the bell?" | ask her about the ferryman |
  ask PERSON where the bell is | ask why the Keeper stopped answering | what's in it for us? | who is the Keeper | ask PERSON about everything except the order |
  tell me about the keeper | what about those figures? | ask PERSON the same thing | ask about the dam |
  Good evening, mother. Do you know who took the ferry bell? | ask her who is ringing that bell | ask if there's another way across | is the ferryman deaf? |
  take PERSON aside and ask if she trusts PERSON | when did you last hear from the Keeper? | what's in the order? | ask PERSON where the rest of the board went |
  what does she mean, the road will cost us NUMBER? | ask about the dam, but not to PERSON | ask PERSON whether anything in the cellar is worth an inch |
  excuse me, how long have you worked here? | ask him about the keepr | ask him what the road north is like | ask PERSON when the wool buyer was last seen |
  did he pay his bill before he vanished? | ask them why the town's been shut | whose maker's mark is this? | ask who ordered forty spearheads in peacetime |
  ask the apprentice how he got that burn | ask the witness how she saw anything without a moon | which hand was the knife in? |
  ask PERSON what tide she sails on | how many ewes have you lost? | ask if the dog barked that night | and what's the toll today, gentlemen? |
  where's your camp, and how many are in it? | ask who last signed out that volume | what happened to the clerk before you |
  ask her what this does to a man in wine | who's bought wolfsbane from you this month? | ask the puppeteer who wrote that play |
  ask him who really lit the fire | why did you confess, then? | ask PERSON why he won't cross after dusk | did a woman in grey cross yesterday? |
  which road did she take on the far side | ask who brought this in and when | what did he look like, tall, short? |
  when did your daughter stop coming down to dinner? | ask whether there was a young man | ask the woman in front what a loaf costs now | how old is she really? |
  ask the stable lad who rode in after midnight | who has keys to the reliquary? | ask PERSON what the saint's finger is supposed to do |
  casually ask how he came by that ring | how deep in debt is the captain's son? | on whose authority do you take this toll? |
  ask the pedlar what they charged him | ask PERSON why nobody's taken this one | what became of the last crew you sent? | which way did they ride? |
  ask the lady what was in the box | ask him what he grinds at night | ask her where he goes on market days | what would it take to get our cargo released? |
  ask who informed on us | ask the headwoman who fell sick first | do the ones who drink ale get it too? | ask FOE whose street this is |
  who paid you to wait for us? | ask who she made this coat for | what's everyone wearing to the masque? | ask him, lightly, what he thinks of the treaty |
  and who is the gentleman in the heron mask? | ask if the pass is open yet | seen a cart with a blue hood today? | are we under arrest? |
  ask how many others were found like this | ask PERSON why the men have downed tools | when were you last paid? | ask what they want with our wagon |
  ask PERSON what language it's in | has anyone else been asking about this map? | did you have any enemies? | ask the neighbour what woke her |
  what happens if we're a day late? | ask who bought up the cooper's debt | ask why the barges are all backed up | who are you running from? |
  ask the undertaker who washed the body | when did he change his will? | how much does she owe, exactly? | ask her if she kept the receipts |
  ask the barber who's had a beard off lately | who was paid to repair it? | ask the treasurer where the money went | ask why no boats went out today |
  what did you see out by the skerry? | where does a fisherman get silk curtains? | what are we hauling? | ask her where the last attack happened |
  who were you signalling to? | ask FOE who tipped them off about the coach | are you hurt, lad? | ask why picks have tripled in price |
  who cleaned you out of blasting powder? | when did the letters start? | ask the understudy where she was at the interval |
  ask if any strangers have come through the wood | what's that you've hung over the door? | ask the porter what the reserve is |
  you're here all day, who uses the side door? | ask where the missing children used to sleep | when do you lads get relieved? |
  what brings you over the pass in winter? | ask each of them where they were at midnight | one at a time, what's this about? |
  ask the oldest villager where the stone used to stand | ask the bumboat woman when the tender sails | do you remember where you buried the pay chest? |
  ask him about the night of the retreat | has he had other visitors, sister? | ask the overseer how many were under it when it fell |
  what were you sentenced for? | is there a letter waiting for me? | ask the postmistress who collects for box seven | ask the bridesmaid why she's been crying |
  how long has the quarter been sealed? | ask them whether anyone's been let out | ask who ordered the boat with the false deck |
  what would make a sound ship sink in a calm? | ask the man next to me who accused her | can you tell me where your father went? |
  ask what the men were wearing | who's got in here besides you? | ask whether she's sacked anybody lately | what is it you think we've done? |
  describe the man who was hanging round your herd | ask PERSON why he won't take the ferry out | "When did you last see it this high?" |
  ask FOE what the toll is | "Did a man on a grey horse cross today?" | "How many more of you at the camp?" | get the password out of him |
  ask who's been tipping them off about the wagons | ask PERSON how long a burn takes | "What took your dog?" | does she know a dry way through the bottoms |
  ask when she last saw her brother | "And if he's dead, do we still get paid?" | who else has she sent up there | "Did he owe anyone money?" |
  whisper to PERSON, can everyone walk? | ask PERSON if the pass is still open | "What leaves a print that size?" | ask him what lives in the lake |
  "How did you know we were coming?" | have him translate the runes we copied | what does he mean by the second moon | ask PERSON why the men won't go below |
  "What exactly did you hear knocking?" | ask the boy who was last up the ladder | ask the old man next door how long he's been here |
  ask PERSON who keeps the bridge in repair | "Is there anything in that bag worth dying for?" | "Whom do you guard, and from what?" |
  ask their captain his name | ask PERSON what's holding up the caravan | "Who joined you at the last town?" | ask it what its orders are |
  ask PERSON whose well this is | ask the little wretch where the tunnel goes | "Which of these doors is trapped?" |
  what does its tribe want with the miller's bell | "What would you take in exchange for the boy?" | ask how much time has passed outside |
  "Who's missing? Count heads!" | ask FOE whose colours they used to wear | "How many were with you?" | "Has a green narrowboat been through today?" |
  ask where he's walking from | ask the face in the door what it wants | "What would the other head say?" | is its master at home |
  ask the ice fisher where the springs come up | "Who rings the bell out there?" | "Who's behind the gold mask?" | ask PERSON what happened to the last patrol |
  "What's the watchword for getting back in?" | ask their leader who hired them | ask PERSON how many ewes he's lost | "Is it always at the full moon?" |
  ask why he's sitting in the middle of the pass | "Who told you to block the road?" | "Where did everybody go, sweetheart?" |
  ask why they've closed the channel | "Which of you speaks for the rest?" | ask the trapped man what hit them | "Which way did they take the girl?" |
  ask PERSON who paid him to let it go out | ask the witch what she wants for the cure | "What does the flower look like, and where does it grow?" |
  ask the squatter which parts he keeps out of | ask the captured officer for her name and company | "Where does the column cross, and when?" |
  ask PERSON how the panning's been | "What became of your partner?" | yell in the stoker's ear, where's the shutoff | "Who was on the night shift?" |
  ask the ranger which job is most urgent | "What proof do you need, ears or the whole head?" | ask the carter how many were in the coach |
  ask through the keyhole who locked her in | "What year do you think it is?" | ask the refugees where they've come from | "Did anyone see the miller's family?" |
  ask the shrine keeper if it always rumbles like this | how many guards are at toll keep? | thats a fine hole youve got there who dug it? |
  would cold ley take the water mrs PERSON?

deceive: >
  lie to him | deceive PERSON | try to bluff her | tell PERSON a lie | bluff the guard | pretend we belong here | lie and say we're friends of the mayor |
  say I'm someone else | act as if we've lost our dog | pretend the pack is empty | "We're from the waterworks, come to check the dam." |
  "I'm the duchess's physician, let me by." | "No, officer, we heard nothing," I lie | "The boss said to give us the key," which he never did |
  tell her we're cousins of the bride, a complete fiction | kid him that the coin is enchanted | have PERSON believe the ship's already sailed |
  adopt the persona of a bored customs man | cover for HERO with a quick lie | bullshit my way through | lie to PERSON | lie | bluff | bluff my way in |
  I roll deception | deception check on PERSON | bluff our way past him | lie about who we are | give a false name | make something up |
  pretend to be a merchant | pretend we're guards | pose as an inspector | claim to be the duke's messenger | tell PERSON we're pilgrims, which we aren't |
  pretend to be lost | say we're here to fix the roof | tell him the captain sent us, a total lie | trick PERSON | fool her into thinking we're expected |
  impersonate a priest | pass myself off as a noble | masquerade as a tax collector | act like I own the place and say I'm the new steward |
  play the part of a wine trader | pose as buyers | pretend HERO is my prisoner | pretend to be one of the cultists | make out that we're from the guild |
  go undercover as a kitchen hand | spin PERSON a yarn about a sick aunt | feed him a story about a shipwreck | tell her a tall tale to explain the blood |
  invent an excuse for being in the cellar | concoct a cover story | come up with a fake reason for the visit | fib about the missing pie | tell a white lie |
  give him some nonsense about a surprise audit | fabricate an alibi | con PERSON | hoodwink the gatekeeper | fast-talk him | blag our way aboard |
  bamboozle her with made-up regulations | pull the wool over his eyes | string PERSON along | mislead them about where we're headed |
  dupe him into leaving his post | scam PERSON with a fake treasure map | feign ignorance | play dumb | act innocent | deny everything |
  deny we were ever at the mill | pretend I've never seen the ring | feign illness so they let us in | fake a limp and say I need the healer |
  pretend to be drunk | pretend not to speak the language | "We're with the city watch," I lie | "We're the new hires." | "The baron is expecting us." |
  "We're just humble pilgrims." | "I'm the health inspector." | "Your captain sent us to relieve you." | "Don't you recognise me? I'm the count's nephew." |
  "We have a permit, I just left it in my other coat." | "There's nothing in the sack but turnips." | "Never seen him before in my life," with a straight face |
  "Delivery for the kitchens." | "We're here about the rats," I bluff | "I'm a famous wizard, you know," though I'm not |
  "Oh, we were just looking for the privy." | "The door was open when we got here, honest." | "We're travelling players, here for the feast." |
  "Routine inspection, nothing to worry about." | "I'm her long-lost brother." | "We're simple wool merchants." | "It's cursed, you wouldn't want it," I fib |
  lie and say we have an invitation | lie that the road is clear | lie to her about what's in the box | lie about my age | lie through my teeth |
  lie and tell him his wife is asking for him | falsely claim we killed the dragon | tell PERSON, untruthfully, that we came alone |
  say we're unarmed even though we aren't | tell him the opposite of what really happened | claim we have an army a day behind us | claim diplomatic immunity |
  claim to be a friend of the owner | claim the horse is mine | claim we already paid the toll | bluff that we know the password |
  bluff that his partner has confessed | bluff PERSON that we have the letter | bluff that I'm a magistrate | bluff FOE into thinking we're their reinforcements |
  pretend to agree with his plan | pretend we're married | pretend to be interested in joining the order | pretend that I work here |
  pretend we've come to collect the body | pretend to be a ghost of his ancestor | pretend ITEM is a holy relic | pretend HERO has the pox |
  pretend to know her father | pretend we're on their side | convince him I'm the real courier, though I'm not | make her believe the gem is genuine |
  let PERSON think we're from the palace | give the impression that we're rich | trick him into saying where the key is | trick PERSON into signing |
  send them the wrong way | give false directions to the soldiers | blame it on the stable boy, who's innocent | frame the steward for it |
  lies to PERSON about the boat | poses as a travelling doctor | pretends to be a beggar | bluffs the sentry | claims to be a bounty hunter |
  passes HERO off as a prince | makes up a name on the spot | feigns surprise at the news | swears blind he was in bed all night, lying |
  fakes an accent and plays the foreign envoy | let's pretend we're the entertainment | let's say we're surveyors | we pose as smugglers |
  we act like we're supposed to be here | we stick to our cover story | we tell FOE we're plague carriers | could I bluff him? | can we pass as monks? |
  try lying to her | double down on the lie | put on the stolen tabard and say I'm the relief | wave a blank paper and call it a warrant |
  straighten my collar and announce myself as the ambassador | keep a straight face and say the vault's been moved |
  burst into fake tears and say we were robbed | tell him there's a fire upstairs, which there isn't, so he'll leave | lie so she doesn't suspect HERO |
  make a promise I have no intention of keeping | exaggerate wildly about our credentials | tell a half-truth to throw him off | use an alias |
  start a false rumour about the mayor | tell PERSON a porky | tell her we're tax collectors | tell him we are from the board | tell her we're starving orphans |
  tell PERSON we're inspectors | claim we haven't eaten for NUMBER days | tell PERSON the Board has ordered the mills shut |
  tell her we're the best messengers in the county | claim to be inspectors from the capital | tell PERSON the Board will pay for it |
  call across that we're the king's tax collectors and he's keeping us waiting | I tell her we're from the Guild of Fishmongers, here to sample the stock |
  "The ferryman's on his way with NUMBER big lads and a dog" | I tell them FOE's cursed and whoever rings it a hundred times goes bald |
  we tell them we're qualified dam engineers | tell him Mr Sleath sent us down for the confidential minutes |
  I tell FOE there's a bakery next door with a lovely dry loft | put it on the Board's account, Mr Sleath said it was fine |
  I let slip that I have inside information from the Board and the rain stops tomorrow | I flash the seal and say it's an order to unlock the gate |
  we're the doctors, there's cholera in there, let us through | say the Board has beds and hot dinners waiting at the top of the town |
  tell him we're from Payroll and his money's waiting at the office | I pretend to read out a clause saying messengers cross free |
  I hereby promote him to Chief Inspector of Bridges, which means he's needed at the next bridge |
  I tell her the road ahead is perfectly safe, we've just had it checked | "What letter?" | I give him a folded laundry list and say it's the letter |
  make a big show of throwing an empty envelope in the river | I tell FOE there's a troop of cavalry NUMBER minutes behind us |
  I tell her the Board will pay for every house, in full | say we're just surveyors passing through |
  I tell the left one that her sister's been having longer turns |
  I announce that we're the judges of the county beauty contest and contestants must assemble at the shore |
  tell them lightning's going to strike this hill any minute | tell her the powder's soaked and it'll never go off | your mother sent us, she wants you home |
  tell it I'm the new Keeper | let's put it about that NUMBER hundred more of us are on the road behind | tell him the council said to put it on their account |
  quietly changes NUMBER to an NUMBER with a bit of charcoal | we tell the clerk we cleared NUMBER battlefields last year |
  tells them the others all signed for nothing and a horse each at harvest | "No, it's a scratch. You'll be dancing by Sunday." |
  tell him we're Fen Folk too, sent back to fetch him | "It's not salt, it's quicklime for the plague pits. Have a taste if you like." |
  we drape ourselves in sheets and come moaning across the field like the militia's ghosts |
  tell them the mill changed hands yesterday and their paper names the wrong man | wanders up like a farm boy and says he wants to enlist |
  pose as pilgrims and ask if this is the shrine | presents himself as a Royal Arbiter of Boundaries |
  tell the tall one there's gold under the Marches, but keep it quiet | I say we're auditors sent down from the Hall | tell FOE she's been skimming his wages |
  "Morning! We've come for the laundry." | that washing's from a fever house, I'd stand well back if I were you |
  stuffs a blanket up her tunic and staggers in screaming that the baby's coming | strolls in with a mug and says he's Granny Sedge's nephew |
  I hold out my canteen and tell FOE I filled it at the village this morning | we claim to be from Quillon with a new FOE of wells |
  tell him we're the new kitchen hands | tell him the road's flooded ahead and he'll have to go by the hills |
  say Mr Quillon sent us to carry it the rest of the way | "Oh, I couldn't repeat it, Captain. Not in front of your men." |
  sighs, shakes his head, and lets Rudd drag it out of him | tell Rudd the other captain says his FOE couldn't catch a cold |
  he's been telling Lady Harrow you feed your pack on turnips and pocket the difference | send them east, into the bats, and say it's the way out |
  tell the thin one I overheard the others deciding to eat him first | tell FOE that the village is emptying because of the pox |
  they went north, officer, hours ago | tell FOE she's a leper and that's her bell | we're here to repair the ferry bell, by Mr Quillon's order |
  tell Faro the hens have all died since that was written | tell her we're from the magistrate | tell PERSON that our horse died and we need cash |
  I say I'm his brother, come for his things | we're the physicians the council sent for | tell FOE she's in labour and can't wait |
  claim to be an advocate from the capital | shoulder a sack and act like one of the dockers | there's twenty lancers a mile behind us |
  tell them the wagon's full of lepers' bedding | announce that we're auditors from the treasury | it's for rats, we have terrible rats |
  tell the steward his tent's on fire | I'm his confessor, he's entitled to one | it was my late aunt's, I swear | we're expected, her ladyship wrote to us |
  the grain's been moved, there's nothing in there | mention that his rival offered us better | pose as pilgrims from the south | say the fishmonger sent us |
  we paid your mate at the other end | tell them we're the relief and they can go home | say there were twelve of them, not three |
  act like a baker after a bulk order | nothing to declare | we work for your boss, you idiots | cough wetly and say it's the spotted fever |
  put it on the count's account, he's my uncle | have the herald announce me as a baroness | so sorry, I was looking for the privy |
  if anyone asks, we're drovers heading west | we were in bed by nine, all of us | hint that another estate is hiring at double |
  we're sutlers bound for your own camp | limp heavily and plead unfit for service | I'm a doctor of the university, on sabbatical |
  our ship comes in on the tenth, stuffed with pepper | our cargo's the bishop's wine and he's thirsty | say I served with him in the border war |
  the house is under quarantine, go in if you like | pretend to be the new masseur | the duke's engineer agrees with us, I lie |
  oh, we've done the desert run dozens of times | the rest is buried nearby, you get it when he's free | the foreman said to charge it to the company |
  we're the new scene shifters | he went north an hour ago, limping | it's mutton, sir | put it about that the thing's cursed |
  declare loudly that it's a forgery | hold out a bowl and pass for a crippled veteran | delivery for the kitchens, and it's melting |
  the captain wants you at the stables, right now | announce that he named his killer before he died | introduce HERO as the royal surveyor |
  we're already signed aboard the flagship | I get seasick in the bath, truly, and I have fits | let him think I'm his old captain |
  report that the man died under the rock | I'm his clerk, he sent me for his post | cousins of the bride, from over the hill | we're the corpse collectors |
  I've had it already, I can't catch it twice | she's with child, the law says you must wait | put on the keeper's hat and pass myself off as him |
  go to the rival as a disgruntled cooper wanting work | I've had her from a foal | claims to have been a river pilot for ten years |
  "Our much fatter friend is just behind us. Wait for him." | tell him his mate already gave us everything | say we're only out buying timber |
  assure PERSON we've cleared dozens of tombs | swagger in and say the chief sent for us | say the abbot sent us with his blessing |
  pose as assayers from the capital | groan and tell PERSON my friend's got the pox | tell him I've crossed it a hundred times |
  announce that we are the relief watch | we're pilgrims, I tell them, bound for the shrine | tell PERSON I'm the master's new apprentice |
  tell it I'm a dragon in disguise | give her a false name | "Plague cart! Stand clear if you value your skins!" | say the cargo's only salt fish |
  mention that six more of us are out hunting | insist we already gave the password yesterday | tell the doorkeeper we're brethren from the coast |
  say the tower was already burning when we got there | tell them the east wing's where the gold is | tell the wife it was just a stray mastiff |
  squeeze the cheese and claim it's a stone | claim the river god speaks through me | tell him the others all made it |
  call down in the keeper's voice that all's well | swear it wasn't us who picked the mandrake | introduce us as envoys come to pay tribute |
  let her think we already hold the bridge | tell him the engineer said it was fine | tell her the outlaw's already dead | tell her we haven't got the key |
  tell them the army's on its way, to keep them calm | what letter were just pilgrims? | knock and says hes come to take the service |
  salutes and claims to be an officer

persuade: >
  persuade PERSON to help | convince her to let us stay | try convincing them | persuade him to give us a chance | talk PERSON into letting us look around |
  "Please, it's important." | "You're the only one who can stop this." | "Think it over. You know we're right." | "Couldn't you bend the rule for one night?" |
  "Help us and you help yourself." | appeal to his faith to make him relent | remind PERSON of her oath so she'll act |
  lay out the reasons he should stand down | exhort the crew to keep rowing | egg him on to confront the steward |
  make a heartfelt case for reopening the mine | ask her, as a friend, to drop the matter | convince the ogre to find another bridge |
  plead with the dragon to spare the town | bring PERSON on board with the idea | persuade PERSON | persuade him | try to persuade her | convince PERSON |
  I roll persuasion | persuasion check | persuade PERSON to let us in | convince him to let us pass | convince her to help us | talk PERSON into it |
  reason with PERSON | try to reason with him | plead with her | beg PERSON to help | beg him to let us through | ask PERSON to open the gate |
  ask her nicely to let us in | "Please let us through." | "Please, we need your help." | persuade them to stand aside | talk him into opening the door |
  talk her out of it | talk PERSON round | win PERSON over | appeal to his better nature | make my case to PERSON | try diplomacy |
  use my charm to get us past PERSON | sweet-talk him into letting us by | convince PERSON to talk | persuade her to tell us what she knows |
  convince him we can be trusted | persuade PERSON to change his mind | ask him to reconsider | urge PERSON to do the right thing |
  convince them to let the boy go | persuade the guard to look the other way | get PERSON to cooperate | try to get her to agree | can I persuade him? |
  coax PERSON down from the loft | coax her into unlocking the cellar | cajole him into signing | wheedle my way past PERSON | implore her to stop the ritual |
  entreat the king to spare the village | beseech PERSON for mercy on the prisoner | prevail upon him to wait one more day | press PERSON to testify |
  encourage her to speak up | appeal to her sense of duty | appeal to PERSON's pride so he'll hold the wall | appeal to their common sense |
  play on his conscience | tug at her heartstrings to get us inside | guilt PERSON into helping | shame them into standing by their neighbour |
  lean on our old friendship to sway him | remind her she owes us a favour | call in the favour PERSON owes me | argue that it's in his own interest |
  argue our case before the council | point out that he loses nothing by letting us look | explain why she ought to open the sluice | make him see sense |
  talk some sense into PERSON | bring her round to our way of thinking | sell PERSON on the plan | put it to him that peace is cheaper than war |
  give a rousing speech to get them to resist | "Think of your children. Open the gate." | "You know this is wrong." | "Be reasonable." |
  "Come on, just this once." | "Surely you can make an exception." | "What harm could it do to let us look?" | "Lives depend on it, let us see him." |
  "I'm begging you." | "Have a heart." | "Please, give him another chance." | "If you help us, everyone gets home alive." | "You don't have to do this." |
  "It's not too late to turn back from this plan." | "Your father would have wanted you to sign." | "Nobody need ever know you let us in." |
  "Five minutes with the prisoner, that's all I ask." | "Trust us, we're the best chance you've got." | "Do it for her sake, if not for ours." |
  "Hear me out before you say no." | "We both want the same thing, so work with us." | please just open the door | come on, let us in, it's freezing |
  you've got to believe us, call off the hunt | won't you at least think about it? | look, it's better for everyone if you hand yourself in |
  please don't tell the captain | let her go, she's done nothing to you | wouldn't it be wiser to wait till morning? |
  why not let us try, you've nothing to lose | do the decent thing and give it back to her | persuade PERSON to stop the mill |
  persuade him to lower the drawbridge | persuade her to hide us for the night | persuade the crew to put to sea | persuade PERSON to drop the charges |
  persuade them to put down the torches | persuade him to confess | persuade PERSON to keep quiet about us | persuade her to go back to her family |
  persuade the abbot to unseal the crypt | convince PERSON that the plan will work | convince her it's worth the risk | convince him to call off his dogs |
  convince the mob to go home | convince PERSON to postpone the hanging | convince them to share the well | convince her to break with the cult |
  convince him to ring the bell early | convince PERSON to vouch for us | convince the librarian to bend the rules |
  talk PERSON into leaving the door unlatched | talk him out of jumping | talk her out of calling the watch | talk them out of the duel | talk our way in |
  talk my way past the doorman | talk PERSON down | dissuade him from selling the farm | discourage PERSON from going after them alone |
  try to change her mind about the wedding | ask PERSON to let us see the body | ask him to keep this between us | ask her to put in a good word with the duke |
  ask them to hold off until dawn | ask PERSON to turn a blind eye | ask him politely to step aside | ask her to trust us | ask PERSON to release the prisoner |
  ask if he'd please stop hammering | request that she delay the sailing | beg for more time | beg her forgiveness on HERO's behalf so she'll free him |
  beg PERSON not to raise the alarm | plead for the goblin's life | plead our case | plead with them to open up | get down on my knees and beg him to relent |
  clasp her hands and beg her to listen | grovel until PERSON lets us stay | petition the queen to lift the ban | persuades PERSON to unbar the door |
  pleads with him to see reason | reasons with her calmly | urges them to make peace | begs PERSON to call back the riders | tries to win her over to our side |
  coaxes the child out from under the cart | argues for letting them live | makes an impassioned plea | works on PERSON until he gives in |
  let's try to convince him | let's talk her into showing herself at the trial | we try persuading PERSON together | we appeal to the elders to act |
  we lobby PERSON to change his vote | we urge him to pay the ransom | could we talk them into a truce with the millers? | maybe I can convince her to wait |
  I'd like to roll diplomacy on PERSON | charisma check to get him to open up | take a breath and make one last appeal |
  lower my voice and urge him to come clean | sit down with PERSON and reason it through until she agrees | step forward and speak up for the accused |
  look him in the eye and ask him to do right by her | smile and try to get us waved through | persuade him quickly before the sergeant gets back |
  convince her to douse the lamp so the ship won't come in | try again, more gently, to sway PERSON | back up HERO's argument |
  tell PERSON he'd be a hero if he opened the gate | tell her it's the only way to save him, so she must agree | tell him he really should let us handle it |
  suggest that PERSON take the night off | suggest she let us check the cellar | propose that they settle it without blood | nudge him toward accepting |
  twist her arm a bit, in a friendly way | soften him up until he says yes | turn on the charm so she lets us backstage | "The town needs you to stand firm." |
  "You swore to protect these people, so do it." | "Wouldn't you want someone to do the same for you?" | "We saved your mill. The least you can do is listen." |
  "Just leave the window open and go to bed, please." | "For pity's sake, let the man down." | "My lord, I urge you to send the garrison." |
  "He's only a boy. Let him off with a scolding." | "Give us until noon and we'll prove it." | "Put the knife down, there's a better way." |
  get him to unlock the archive | get PERSON to call a meeting | get her on our side | induce PERSON to part with the secret | sway the jury |
  rally the villagers to defend the bridge | mediate and get them both to back down | negotiate with PERSON for the girl's release | use logic on him |
  try a softer approach to get her to open the shutters | insist, kindly, that he see a healer | keep pleading | persuade FOE to let us cross | talk him round |
  try to talk her round | sweet talk her into giving us an WARE | persuade PERSON to pay us an advance |
  I yell over that my sister's getting married and he has to take us | ask her to come down to the landing and yell at the ferryman for us |
  come on lads, you've had your fun, let us have it back | tell them a bonfire would carry better in fog than a FOE |
  I ask PERSON to step outside so we can speak to her alone | leave the papers, PERSON, they aren't worth drowning for |
  "Madam, we only want the book. You can keep the shelf." | talk the regulars into filling sandbags |
  one old soldier to another, you know this is wrong. Open it. | at least let the children out | tell her we'll take the blame if anyone asks |
  "They'll go if you tell them to. Please." | ask her to have everyone watch the hill for a light | we work for the same idiots you do, mate. Let us by. |
  have you thought about going on strike? just leave the bar up and let everyone over | "Come on, girl, this way, come to HERO" |
  ask her to open ITEM for us, since clergy can be trusted | we haven't made up our minds to deliver it, so hear us out |
  I offer to open it here and read it together | "There are NUMBER thousand people in the Bottoms. What about them?" |
  "Houses can be rebuilt. NUMBER thousand people can't." | would she sit down in a room with the alderman? try to talk her into it |
  point out that the lake would show all of them at once, wings and all | would one of you carry a message to Nethering for us? |
  "FOE, it isn't the mill owners who live down there. It's the washerwomen and their kids." | "What would Annis say if she could see you?" |
  I ask FOE whether they signed up to be blown to bits | we only want to get past to the gatehouse, let us through |
  you can't keep the Wall if you won't let anyone in to save it | tell it its shift is over and it can rest now |
  tell the Porter to let nobody else through that door | persuade the miller's wife to throw in a sack of flour on top of the fee |
  let's hear you play something first, bard | suggests that Gervase stop sending the money | Gervase, show us a bit of magic |
  coax him into giving us the password | Ibbot, for pity's sake, walk faster | point out that there's enough salt for their pigs and ours if nobody spills it |
  get the women to wave their sheets and scream when I give the signal | "Cade, nobody cares about the flavour. Grind faster." |
  "You can't get money out of people who've starved. Let him finish and you'll have something to collect." |
  try to shame them into letting the boys go home for harvest | suggest they leave it in the middle and both report a victory |
  "FOE, what happens to you the day Lady Harrow buys a ledger?" | haven't you lot ever been tempted to look inside? go on, have a peek |
  "There are NUMBER women in Kingsleave due this week. One of them might be your sister." | "Keep pouring, Prue, and don't let a cup go empty." |
  come on, you signed up to collect debts, not to poison babies. Stand aside. | go home to your mother, lad, we'll deal with this lot |
  try to talk him into resting the horse overnight | "A man like you shouldn't have to stand for it. Go and have it out with him." |
  "The door's one room south. Put the knives away and you'll see daylight in NUMBER minutes." | beg the last carter to make room for one more |
  persuade her to take her clogs off | take the seed corn and there'll be nothing to collect next year, surely you see that | beg |
  explain about the wedding and beg her for help | try to convince her to evacuate the town now | come on, sergeant, we've walked since dawn, let us in |
  talk the carter into passing us off as his hands | just stall the order three days, that's all I ask | beg the magistrate for one more day |
  he's twelve years old, surely a fine will do | convince him not to go after his neighbour | nobody needs to die over a load of onions |
  surely you can bend the rule just this once | a child's life hangs on it, give us the name | urge the judges to delay the prize giving |
  plead with him to take back the confession | one more trip, old man, it's life or death | get her to let us question the servants |
  burn it and you all starve by midwinter | ask them to pick three people to speak for them | lean on the factor's conscience to open his stores |
  better to own up now than be found out | let the boy off, he'll never be able to pay | appeal to them as one old soldier to another |
  ask her to vouch for us with the council | leave the trunks, madam, they'll only slow us | pay them back quietly and it ends here |
  it's medicine, it spoils if you hold it a week | convince them the herb woman had nothing to do with it | whatever he's paying, it isn't worth your teeth |
  wheedle her into bumping us up the list | lobby the chancellor to vote against the levy | give us two days before you charge anyone |
  get the harvest in first and argue after | put it to the owner that a penny is cheaper than rot | leave us one horse at least |
  these people are farmers, let them through | coax him into showing us the banned shelf | get the gawkers to form a bucket line | jump, love, I'll catch you |
  give the man until harvest, you'll get more that way | ask the coal boat to let us go ahead | beg her to put off the burial a day |
  you've a mother yourself, give her the week | hear me out, you've nowhere to be for an hour | tell the secretary it really can't wait |
  if we're wrong you lose a market day, that's all | your brother may still be alive out there | talk her out of the shortcut | he's worth nothing to you dead |
  suggest her men might like a pardon | stake us and you get a tenth of what we find | urge the manager to cancel tonight | he needs a surgeon, let us see him |
  it's her family's, sir, let her have it | you can trust us, we're not the watch | just carry a message in, that's all |
  ask everyone to turn out their pockets willingly | share the spring, there's water enough for both | suggest the two children simply marry |
  take me and leave the boy, he's just married | five minutes, and we won't tire him | unchain them, they can't dig like that |
  I only want to see the handwriting | get him to go by the lower road | ask both families to leave their knives at the door |
  if you're going to run, it has to be now | we're asking to go in, not out, where's the harm | testify, or more crews will drown |
  ask the sheriff what an hour would cost him | coax her out of the cupboard | come clean and she may keep you on |
  let's put it to the reeve like sensible folk | "One crossing, old man. There's a sick child over there." |
  point out that nobody will use the bridge if it eats the customers | "They left you to die. Why cover for them?" |
  try to get her to move into the village till this is over | talk her out of coming with us | tell them to take the grain and leave the people |
  "You've brought us this far, don't turn back now." | beg PERSON to come and look at our friend's wound | urge the miners to give it one more shift |
  "You know we didn't do it. Just look away." | coax the scholar across, eyes on me, one step at a time |
  tell them the war ended centuries ago and they may rest | convince her to circle the wagons tonight |
  argue that guarding the house includes letting the roofers in | suggest it could be chief once the boss is gone | plead that his mother has no one else |
  "Leave the timber, man, it's not worth your life!" | tell them there's a pardon going if they come in now | tell him he has to stand up and walk, now |
  surely he can bend the sunset rule just once | wheedle for one more guess | ask her to at least wait for us until dusk |
  tell the young acolyte it's not too late to walk away | press her to hold off the assault for a day | propose we open the tomb together |
  get him to bring the flock down to the village | ask nicely if he'd shift his leg a little | coax the child out from under the bed |
  ask for three days to put it right | "Stay awake. You're not dying in a ditch." | beg him to show us how the lamp works |
  ask her to lift the blight, they've learned their lesson | suggest his lordship might lend us the sword | ask if her lord would do as much for her |
  "Put the crossbow down and let's talk like neighbours." | tell him no wage is worth being boiled for | ask her to keep the notice down till we're back |
  get the gawkers to grab a shovel | ask her to stand well away from the door | "The loom stays, mistress. It's that or your children." |
  his god can be prayed to from a boat, surely

kindness: >
  say something nice to PERSON | tell her not to worry | offer PERSON a cup of tea | "That colour suits you." | try to lift his spirits |
  tell PERSON I'm sorry for shouting | compliment PERSON | comfort her | comfort PERSON | flirt with PERSON | flirt with him | buy PERSON a drink |
  buy him a beer | apologise | apologize to PERSON | "I'm sorry." | reassure her | calm PERSON down | console the widow | be nice to him | flatter PERSON |
  praise her cooking | offer him a drink | buy a round for the house | say sorry to them | "It's going to be all right." | "You look lovely tonight." |
  "That's a fine boat you have." | "Best stew I've had in years." | "You were very brave." | "What a beautiful garden." | "You have the most remarkable eyes." |
  "It wasn't your fault." | "I'm so sorry for your loss." | "There, there. You're safe now." | "Forgive me, I spoke out of turn." | "Drinks are on me!" |
  "Let me get you another." | "What are you having? My treat." | stand PERSON a pint | get a round in for the dockers | offer her a swig from my flask |
  pour him a cup of our wine | treat PERSON to supper | share a drink with the old soldier | raise a toast to our host | chat PERSON up | hit on the barmaid |
  try a pickup line on him | make eyes at PERSON and say something sweet | seduce PERSON | turn on the charm, just to be friendly | ask her to dance |
  whisper sweet nothings to him | woo PERSON | "Do you come here often, handsome?" | offer my condolences | express sympathy for his troubles |
  sympathise with PERSON | commiserate about the harvest | cheer her up | soothe the frightened child | say something kind |
  speak gently to him until he stops shaking | put PERSON at ease | lend her a sympathetic ear | admire his workmanship out loud |
  tell PERSON she has a lovely voice | tell him he's done well | congratulate them on the wedding | commend PERSON on his courage | butter her up |
  lay the flattery on thick | say how much I like his hat | pay her a compliment | gush about the library to PERSON | make amends with PERSON |
  apologise for the mess | apologise for HERO's manners | beg her pardon | say we meant no offence | smooth things over with him | patch things up with PERSON |
  my apologies, that was rude of me | sorry about your door | "No hard feelings, I hope." | compliments her on the ale | comforts the boy |
  apologises for waking him | flirts shamelessly with PERSON | buys them all a cider | we reassure PERSON that nobody blames her |
  let's buy the poor man a drink | sit with her while she cries | kneel down and tell him not to be scared | try to befriend PERSON |
  don't worry, you did all you could | chin up, lad | take your time, there's no rush, love | you keep a wonderful house |
  "Your wisdom is famed across the land, sire." | tell PERSON I forgive him | buy PERSON a drink to loosen his tongue | compliment her knife work |
  tell her she's the quickest hand with a knife I've seen outside the army | invite her to the wedding, there'll be cake | offer her a pull from my flask |
  tell the one in the saucepan that's a very fine helmet | tell her she looks as if she hasn't slept in a week and she's doing well |
  forty years in this job and this is his thanks, I tell him he deserves a medal | I tell him it's the best-kept shop I've seen in years |
  a round for the house, on me | stand him a drink to loosen his tongue | it wasn't your fault, I tell him, you built it as well as you could |
  offer FOE my cloak, she's soaked through | I tell her she'd have made a better general than any I served under | apologise on behalf of the Water Board |
  forty years with no wages? That's shameful, and I tell him so | admire his cap | I tell her being scared and going anyway is all courage is |
  pour PERSON a stiff brandy | pass my flask up, they must be frozen | I'm sorry for what was done to you. Somebody should have said it years ago |
  "Ladies! You're both far too lovely for such a small mirror" | "You've every right to be angry." | offer her something to eat, she's been here all day |
  "keep," I say, sympathetically | I buy a round for the locals so they remember our faces | I admire his wares and say I've seen worse in the capital |
  stand NUMBER of them a drink and get them talking | tell Jolyon he did a fine job holding the town alone | "Easy now. You're not on your own, we've got you." |
  I'm so sorry for your loss | compliment Cade on the smell of his flour | tell FOE those really are magnificent boots | offer them both a pull from my flask |
  crouches and talks softly to FOE | bring the sentries something hot and say they look perished |
  tell Prue it's the finest ale I ever smelled and her honour is restored | offers to hear FOE's confession | you've been very brave, you know |
  share my flask with him and commiserate | I admire FOE and ask if he bred it himself | pour him a drink first | "You poor devils. Sit down, it's over." |
  "You've nothing to be sorry for, Parnel. Take your time." | I face her and say slowly that she's doing wonderfully | compliment Faro on his bookkeeping |
  compliment her on her knife work | stand the old shepherd a pint | tell PERSON it's the best edge I've seen in years |
  whisper to the lad that it'll be all right | praise her dumplings until she blushes | offer their leader a pull from my flask |
  admire his beautiful penmanship | say I'm truly sorry about her husband | ask the ribbon seller for a dance | offer the gaoler a swig of brandy |
  compliment PERSON on her roses | tell him he keeps a lovely clean yard | tell the novice gently that everyone makes mistakes |
  keep his glass topped up, all friendly | easy now, you're among friends | apologise for barging in at dinner | wrap my cloak round her and tell her she's safe |
  you have the hands of an artist | flirt outrageously with the colonel | invite him to share our fire | bring the tired constable a hot pie |
  pass my tobacco round | sympathise about the rations and the rain | tell him I loved his pamphlet | sit with the baker and let him cry |
  enquire warmly after her gout | tell the stowaway we won't hurt her | so sorry for your loss, he spoke of you often |
  tell the old woman nobody's taking her home | offer to scrub the old man's back | butter up the mayor about his new fountain | share my flask against the cold |
  compliment the chief on a well-run camp | say sorry for my friend's manners | present her with a rose and gush | congratulate the winner graciously |
  tell her that was a very neat lift | bring them each a mug of something hot | calm the maid down with a drop of brandy | take them both to the alehouse on me |
  a round of rum for the navy! | you did all anyone could, old man | give up my seat to the girl with the baby | tell the bride she looks radiant |
  she's got beautiful lines, master | it's all right, little one, they've gone | get the drayman good and merry at my expense | no hard feelings, have a drink |
  pass PERSON my flask, he looks frozen | tell it that's the finest bridge I've ever seen | loosen the cord a bit and give him some water |
  "Best thing I've eaten in a week, mother." | tell her gently that it wasn't her fault | apologise for treading on his beans | stand the whole shift a drink |
  talk to her low and soothing | ask after his bad knee, all sympathy | "Everyone's scared of heights. You're doing fine." |
  flirt with the wagon master's daughter | praise his horses at length | "Nobody's going to eat you. What a brave fellow." | compliment her antlers |
  sit with the old sawyer and comfort him | uncork a bottle and offer it round | tell PERSON he's safe now | shove up and offer him a bowl |
  offer to polish its nose, poor tarnished thing | tell the drummer boy he did well today | admit that was neat work on the door |
  tell him I'm sorry about his dog | tell him there, there, she didn't deserve him | crouch down and tell her she's been very brave |
  say sorry for blundering into their nursery | keep him talking and hold his gaze | admire her cat | pour her a cup of the good wine |
  assure him he's got the best claim on the creek | tell him he's just saved fifty lives | "Who's a good horror? You are." | say it must be lonely work out here |
  wrap the old lady in my coat and calm her down | talk softly to her till she stops crying | tell the old man nobody's leaving him behind |
  its all right were here to help | toss the FOE a bit of jerky

give: >
  give him ITEM back | hand ITEM to her | give PERSON the note | give them the map | offer her ITEM | "Take it, it's yours." | drop the keys into PERSON's lap |
  hand the baby back to its mother | give the hermit our last candle | pass along the parcel to PERSON | give ITEM to PERSON | give PERSON ITEM |
  give her the letter | hand him the key | hand over ITEM | give it to PERSON | hand PERSON the package | give him my ITEM | pass her the rope |
  offer PERSON some food | "Here, take this." | "This is for you." | "I believe this is yours." | "You should have this." |
  "Keep it, you need it more than we do." | here's your ring back | take my cloak, you're freezing | "A gift, from our people to yours." |
  "Your parcel, as promised." | "He wanted you to have his sword." | return the locket to her | give back the stolen bell | deliver the parcel to PERSON |
  turn in the bandit's head | hand in the ledger | present the crown to the queen | turn the evidence over to PERSON | surrender my WEAPON to the doorman |
  hand our weapons over at the gate | restore the relic to the abbot | give the child an apple | give PERSON a blanket | give him a ration | give her a flower |
  give them our spare torch | give the prisoner some bread | give the dog a bone | give PERSON my WEAPON | give the ferryman the token |
  give him the antidote to take home | lend PERSON my lantern | loan her my dagger | let him have the map | let PERSON keep ITEM | leave the book with her |
  entrust the deed to PERSON | gift him the pelt | donate our rations to the refugees | share my bread with PERSON | make her a present of the comb |
  slip PERSON the note | press the amulet into her hand | put the key in his palm | toss him the waterskin to keep | slide the envelope across to PERSON |
  hold out the doll for her to take | dig out ITEM and hand it to him | take off my scarf and give it to her | kneel and offer PERSON the sword |
  fork over the gem | gives PERSON the scroll | hands her ITEM | returns his hat | passes the bottle over to PERSON | offers him a spare shirt |
  we hand over the cargo | let's give her the medicine | we give FOE the chest they asked for | could I give him ITEM? |
  give PERSON the horn so he can call us | hand it back before she misses it | bestow the medal on him | give HERO ITEM to carry |
  give the ring to HERO to hold in case I go in | hold out a bit of my supper to the nearest FOE | I give him my dry scarf |
  offer FOE a bit of biscuit from my palm | pass our rations through the gate | hand her my spare knife, in case they chain it again | offer him my lunch |
  give it a handful of oats | lend her my dagger so she feels braver | hand him ITEM | I put the order on her table and let her open it | give them my comb |
  hand her ITEM and let her read it herself | hand it my pack, it's a FOE after all | SPELL WARE to HERO to carry | SPELL Clem the pen |
  hold my waterskin to his lips | give FOE our cheese as a goodwill gesture | I hold out a strip of jerky to the nearer FOE | I pass Mungo my spare knife |
  I toss the heron a bit of dried fish | give Prue my cloak | give him my handkerchief | give the horse an apple | SPELL round some HERO and cheese |
  give Parnel my staff | hand her a toffee so she stops talking | give FOE the rest of my lunch | give the order to HERO |
  hand the order to HERO for safekeeping | hand over WEAPON, hilt first | hand the skinny one a loaf | hand PERSON the completed form |
  give my toffee apple to the crying child | pass the bread through the bars | hand him our letter of introduction | share out our rations among the mothers |
  feed the pony my last apple | surrender my dagger to the doorman | let them have the ham | hand over the decoy purse | offer the doorman our invitation |
  entrust him with a letter for my mother | turn the prisoner over to the constables | put my blanket round the apprentice | leave my father's sword as surety |
  slip her my spare shirt | return his ring to the widow | deliver the parcel from her cousin | leave them our salt | hand the girl half my pasty |
  hold the cup for him | present them with the silver cup | give her my hooded cloak | offer her my honey cake | hand him the reins with a sigh |
  offer it the ham instead of money | hand over the brace of rabbits for the pot | return the signet ring we found on the road |
  wrap my spare cloak round PERSON | set out salt and tobacco as a present for him | hold out the honeycomb to her at arm's length |
  hand back the cup that was stolen from the mound | present my dagger to the headman as a guest gift | feed it a biscuit | offer her my mother's comb |
  give her my horse | send a sack of oats over to them | let him have my waterskin | deliver the parcel from his sister | turn the dispatches over to her |
  hand her the smaller of the two urns | roll the ale barrel over to him | hold out a piece of dried apple | offer FOE a steel knife |
  hold the flask to his lips | lay the three feathers on her table | leave him my old blanket | give her back the locket | slide the water dish over to it |
  hand in the surveyor's compass | push a heel of bread through the slot | offer the chick a strip of liver | share out our rations

buy: >
  I buy WARE | I'll buy two WARE | we'll take WARE | get WARE from PERSON | "Three WARE and a bit of string." | "I'll have what he's having." |
  order a pot of tea | buy a whetstone | pick up a few torches from the shop | pay for a loaf and some sausage | I need WARE | give me WARE | get NUMBER WARE |
  buy WARE | I'll take WARE | two WARE please | buy NUMBER WARE | purchase WARE | I'd like to buy WARE | buy some WARE from PERSON | get WARE |
  "One WARE, please." | "I'll have WARE." | "We'll take NUMBER WARE." | can I get WARE? | give me two WARE | I want to buy WARE | let's buy WARE |
  we buy NUMBER WARE | buy it | I'll take it | buy rope | buy a torch | buy some rations | buy a healing potion | buy arrows | buy a lantern and oil |
  buy a new sword | buy a shield | buy supplies | buy a horse | order a drink | order an ale | order some food | order a bowl of stew |
  "A pint of bitter, please." | "Two ales and a pie." | "Wine, and whatever's hot." | I'll have a beer | order breakfast for both of us | get myself a whiskey |
  stock up on WARE | pick up some WARE from the stall | grab a couple of WARE and pay | pay for WARE | pay PERSON for WARE | spend NUMBER coins on WARE |
  shell out for WARE | splash out on WARE | fork out for WARE | invest in some WARE | buy another WARE | one more WARE | buy all WARE he has |
  buy as many WARE as I can afford | buy the cheapest WARE | buy her best WARE | buy WARE for HERO | get us each WARE | buy WARE and WARE | a dozen WARE |
  "Wrap up WARE for me." | "Sell me that WARE." | "I'll take the lot." | "Sold. Here's your money." | "Put WARE on my tab." |
  "That one, WARE on the top shelf, please." | "Could I have three WARE?" | "Make it two WARE." | "We need WARE, and I've the coin right here." |
  "I'll pay your price for WARE." | buys WARE | purchases NUMBER WARE from PERSON | orders WARE | pays for two WARE | picks out WARE and pays |
  gets a loaf from the baker | orders mulled cider | buys a hot pie off the cart | treats herself to a new cloak | restocks on bolts |
  count out the coins and take WARE | put NUMBER silver on the counter for WARE | go up to the bar and order a mead | point at WARE and say I'll have that |
  hand over the money for the boots | wave PERSON over and order supper | check my purse, then buy WARE | pay full price for WARE |
  pay the asking price and take the mule | fine, I'll buy WARE | buy WARE in case we need it | get some WARE before the shop shuts |
  buy a crowbar so we can open the crate | buy candles for the crypt | buy WARE for the road | buy oats for the pony | buy bandages, we're out |
  replace my broken bow with a new one from PERSON | top up our lamp oil at the chandler's | refill our rations at the market | buy fifty feet of rope |
  buy a ten foot pole | buy a bag of caltrops | buy a flask of holy water | buy a map of the marsh | buy a set of lockpicks | buy a wheel of cheese |
  buy a pound of salt | buy a fishing net off him | buy that book from her | purchase a suit of chain mail | acquire WARE from the pedlar | procure some WARE |
  snap up the last WARE | score a couple of potions from the alchemist | nab WARE at that price | go ahead and get WARE | add WARE to the order |
  upgrade to the better WARE | buy back my ring | WARE please | NUMBER WARE, please | just WARE, thanks | WARE for me and one for HERO | same again, barkeep |
  another pint | bread and cheese for two | half a dozen torches, my good man | a bottle of your finest red | the special, please | could we buy WARE? |
  I think I'll get WARE | may as well buy some WARE | we'd like a couple of WARE | I'll go for WARE | yes, buy WARE | let me purchase that dagger |
  let's get two blankets and a tent | we'll have the roast | buy a ticket for the barge | buy one | buy both | buy three of those | buy the boat outright |
  "I'd like a sack of flour, please." | "Have you change for a crown? I'll take WARE." | order WARE from the smith | use the reward money to buy WARE |
  buy WARE off her | get a round of WARE for ourselves | buy myself a hat | take NUMBER WARE at NUMBER each | NUMBER smoked eels please |
  buy a bandage but no eels | order NUMBER pints | buy a WARE but not WARE | buy some rope | I'll take NUMBER smoked eels, for the road |
  fifty feet of rope and a lantern, please | grab the best healing stuff he has, NUMBER if we can afford it | NUMBER pints and whatever's hot |
  I'll buy a bar of soap off her | can I buy some HERO and bacon off her | we'll have WARE, they're only NUMBER | I'll take WARE, it might do for a lock |
  buys the mill off Cade for one coin, so there's nothing of his to seize | I'll give you twenty coins for the drum and whatever's in it |
  offer to buy a barrel, as passing trade | I'll buy the whole sack off you | I'll buy the map off you for NUMBER coins | buy an eel |
  buy fifty feet of rope and a lantern | three bowls of whatever's in that pot | I'll have WARE and a bundle of arrowheads | two of WARE and a roll of bandage |
  a hot pie, please, the less grey one | redeem the fiddle with this ticket | I'll take ten sacks at the old price | we'll take the two bays and a pack saddle |
  a flask of holy water, if you please | a bottle of your best for this table | a week's rations each | one sack of the fine white |
  the doublet, and gloves to match | needles, and that little mirror | a small keg for the road | ink, quills and ten sheets | half a dozen of her eggs |
  hot water for four, and soap | a string of mackerel and a pot of tar | fifty feet of rope and a dozen spikes | WARE, NUMBER of them | top us up on lamp oil |
  two seats in the gallery | a sack of charcoal off them | I bid NUMBER | chestnuts for the whole pack of them | mulled wine, and keep it coming |
  four on the roof, then | we'll take her, oars and all | a ballad sheet from the hawker | a firkin of the good stuff | a sack of charcoal and two WARE |
  fur mittens all round | lamp oil, NUMBER flasks | I'll take the lantern and a wheel of cheese | restock on arrows | we buy a camel |
  a dozen eggs from his wife | three perch and a pair of bone skates | get WARE from the sutler | get some of that green salve off their healer |
  one WARE and something for blisters | I'll have that map off him | a week's trail rations each | a prayer ribbon, why not

want: >
  ask PERSON for the map | ask him for a torch | can you give us a key? | "May we have some water?" | ask to use her oven | ask for the loan of a saddle |
  "Could you give me a leg up?" | ask PERSON for a couple of empty sacks | ask him to unlock my manacles | ask her for a spare oar | ask PERSON for a horse |
  ask for the key | ask her for a boat | ask to borrow his lantern | can we borrow your boat? | "Could I have the key?" | "May I borrow that?" |
  ask PERSON for some rope | ask him for the plans | ask for supplies | "We need a boat." | "We need horses." | "Can you lend us a cart?" |
  "Could you spare some food?" | can I have that map? | do you have a torch we could borrow? | ask PERSON to lend us a ladder | ask if we can use her mule |
  request a guide map from PERSON | borrow a shovel from PERSON | ask for a lift to town | ask PERSON to ferry us across | "Can you take us over the river?" |
  "Any chance of a ride?" | ask him for passage on his ship | ask her for a bed in the barn | ask for shelter for the night |
  "Could you put us up till morning?" | ask PERSON to heal HERO | ask the priest for a blessing | ask for a drink of water | ask PERSON for a bandage |
  ask her for something to eat | ask for a blanket for HERO | ask him for a candle | ask for pen and paper | ask PERSON for a letter of introduction |
  ask her to write us a pass | ask for a copy of the ledger | ask for a lock of her hair | "Lend me your knife a second." | "Mind if I borrow your spyglass?" |
  "I could really use that crowbar." | "Would you let us have the spare oars?" | "Might I trouble you for a light?" | "Got a spare cloak?" |
  "Can you spare a few arrows?" | "I don't suppose you'd part with that lamp for a night?" | "Pass me the bottle, would you?" |
  "Give us a loan of your barrow, please." | ask for our reward | ask PERSON for our pay | ask for an advance | ask him for a loan of NUMBER coins |
  ask her for money for the road | "Could we have the bounty now?" | ask PERSON for ITEM | ask for my WEAPON back | ask if I can keep the amulet |
  ask whether we might have the old net | cadge a pipeful of tobacco off him | bum a ride off PERSON | scrounge some oats from the ostler |
  beg a crust from the baker | hit PERSON up for some lamp oil | tap her for a few nails | see if he'll lend us his dog | see if PERSON can spare a pot |
  try to get the loan of a punt | put in a request for fresh mounts | asks PERSON for the cellar key | asks to borrow her needle and thread |
  asks him for a sample of the powder | requests the use of the forge | asks for a seat on the wagon | we ask for provisions for three days |
  we ask PERSON for dry clothes | let's ask her for the skiff | let's see if they'll give us a tent | I'd like to borrow PERSON's seal |
  ask the smith to mend my WEAPON | ask PERSON to shoe the pony | ask her to stitch up my arm | ask him to draw us a map |
  ask PERSON to translate the scroll for us | ask her to brew an antidote | ask him to mind our horses | ask PERSON to carry a message to the keep |
  "Would you sharpen this for me?" | "Can you row us out to the wreck?" | point at the lantern and ask if we can take it |
  explain we're on foot and ask for a pony | ask for a pole so we can test the bog | ask for holy water before we go down |
  hold out my hand and ask for the letter | could we get a boat off PERSON? | will PERSON lend us a rope? | would she give us the book? |
  does he have a spare key we can have | any chance he'd loan us the wagon | I need a disguise, have you got one I could use? |
  we could do with some blankets if you have any | we'll want the floor plans, if you'd be so kind | let me have the torch, please | may we use your well? |
  can I get a refill for my waterskin | "I'd like to borrow a volume on heraldry." | "Your majesty, we ask only for a ship." | "All we need is a bucket." |
  "Have you a room we might use for an hour?" | ask for weapons from the armoury | ask to have the dead man's boots | PERSON, give me the key |
  FOE, give me the key | tell her about my sister's wedding and ask if she can spare some food | ask him to lend us a horse, it's Board business |
  "You wouldn't have a boat we could borrow?" | ask for the loan of a lantern | could we borrow FOE for just NUMBER minutes? We'll bring it right back |
  "We'll need horses." | I want something in writing that says we act for the Board | we need the original plans of the dam, if he has them |
  ask him to match the wax on this seal, hypothetically | lend us a lamp and you'll have it back when the town's saved |
  get him to sketch the inside of the dam on a beer mat | could we have a few sheets to make a rope? | ask him to carry us across | ask her to bless us |
  could she have a look at HERO's cuts? | take us to whoever's in charge of your village | any chance of a cup of tea |
  ask if she'll write a note telling her family to let us pass | could we have the mirror for one hour? | can I get a turn? I ask politely |
  ask her for a light for my pipe | give me the match, love | call the Porter in to turn the red wheel for us |
  find the mayor and ask for an advance on our wages | "Lend us WARE till harvest and we'll tell everybody where we got it." |
  we'll need horses if you want it done in NUMBER days | ask Jolyon for the keys to the armoury | could we borrow a few of those sheets? |
  I ask FOE to show me their warrant | ask FOE if I can try the boots on | ask if either kingdom could spare Kingsleave some soldiers |
  can one of you stamp us a safe conduct? | could we just borrow him till Friday? | hand over the rest of the poison | can I have your apron and cap? |
  could you carry a letter for us too? | could we speak in private, away from FOE? | can I see that map you're arguing over? | borrow one of her hammers |
  may I see that list, Faro? | ask PERSON for an advance | could you spare a little up front? | ask PERSON for a horse, it's NUMBER miles |
  tell PERSON that Crake sent us and we need the plans of the Wall | could we have the key to his room? | can you take the dents out of this by morning? |
  request a few minutes alone with the accused | we need passage for four, no questions | ask to borrow a lantern and a spade |
  I'd like to see the deed to the mill | ask PERSON to brew an antidote | have the fortune teller read my palm | we'd like ten minutes with the prisoner |
  lend us the punt and we'll pole ourselves | could I borrow your eyeglass a moment? | we'll need horses and something in advance |
  any chance of hiring them just for the week? | ask the priest to tend HERO | we claim sanctuary, shelter us | ask the house for credit |
  can the guild spare us a map? | we've come for our reward | might we take one of the team to give chase? | I'd like a receipt for that |
  we need every kettle in the village | take us to whoever's in charge | we need to look like gentry by tonight | can you sew a pocket for a knife in here |
  could you mend a kettle while we're stopped | ask the desk sergeant for the captain | lend us four men and a warrant | could we sleep in your barn tonight |
  can you translate this for us? | someone get me a ladder | we need a loan of two hundred | room on your boat for four and a dog? |
  could you dye my hair black? | have him pull HERO's bad tooth | we request an audience with the mayor | give us twenty labourers and some carts |
  would anyone lend us a dory | let us see the boy first | can we have it on tick till we're back | could we borrow three soldiers' costumes? |
  may we dry off at your fire? | ask for a day's grace to find the money | give me my purse back, please | could you fetch the housekeeper out? |
  any blankets to spare? | all we ask is leave to cross your land | let us come out with you and your vegetables | might we sit with the old soldier a while? |
  ask if they have a bed for HERO | we need props, buckets and your longest bar | I want this sent by the fastest rider you have |
  ask the fiddler for something slow | will you at least pass this food in | can you have her caulked by the spring tide? |
  would you take this child to the next village? | could we have the loan of your dray? | then give us a lift to town, at least |
  "Lend us the skiff, then, and stay dry yourself." | have him draw the camp in the dirt for us | "Room at your fire for four wet travellers?" |
  we'll need horses and a letter with her seal | ask for a shirt of his for the dog to scent | could he spare some of that root |
  "We'll need the key to the cage and four lamps." | "Could we at least have a blanket?" | ask for a lift as far as the fork |
  ask it to lift the portcullis for us | "Water, please. Only enough for the child." | make it teach us the knock | ask him to open the gates for our barge |
  ask it to repeat the riddle | could we borrow her sledge and dogs | ask the quartermaster for rope and a week's biscuit | "We did the job. Our pay, please." |
  ask to borrow their jack | ask to see his forearm | could he lift us over the wall | ask for a canoe and safe conduct |
  ask the passing friar for the use of his donkey | ask her to read my palm | mind if we share your roof tonight | ask for her parole not to run |
  ask for the loan of his mule | could she mark the safe springs on our map | we've come for the bounty | ask the tinker for his crowbar |
  ask her to put a hand under the door

greet: >
  say hello | say hi to PERSON | greet PERSON | talk to PERSON | speak to PERSON | I introduce myself | hello | hi there | "Good morning." |
  "Good evening, friend." | talk to her | speak with him | go and talk to PERSON | let's talk to them | chat with PERSON | I greet her politely |
  introduce ourselves to PERSON | walk up and say hello | "Well met!" | strike up a conversation with PERSON | have a word with PERSON |
  I'd like to speak to PERSON | can I talk to him? | start a conversation | make small talk | bid PERSON good day | wish her a good morning | "Hail, traveller." |
  "Evening, all." | howdy | greetings | hey there, how's it going? | "How do you do?" | "Pleased to meet you." | "Morning! Fine day for it." |
  we make our introductions | introduces herself to PERSON | says hello to the table | I give him my name | tell PERSON our names | introduce HERO to PERSON |
  "This is HERO, and I'm the one who does the talking." | "Allow me to introduce myself." | "Excuse me, miss." | "Pardon me, sir, have you got a moment?" |
  "A word, if you're not busy." | "Mind if we talk?" | approach PERSON and say good afternoon | wander over for a chat | sidle up to the bar and say hi |
  take off my hat and wish them good evening | clear my throat and address PERSON | break the ice with PERSON | pass the time of day with him |
  exchange pleasantries | have a natter with PERSON | shoot the breeze with her for a bit | engage PERSON in conversation | open with a friendly hello |
  I hail PERSON | "Ahoy there, captain." | "Peace be on this house." | "Blessings of the day, father." | "Your majesty, it is an honour to meet you." |
  alright, mate? | good day to you, madam | "Hello again, remember us?" | "Nice to see you again." | "Long time no see!" | "Hiya, little one." |
  present ourselves to PERSON | announce ourselves at the desk | let's go say hey | we should probably talk to PERSON first | talk | speak to them both |
  try talking to PERSON | HERO and I say our hellos | greets him like an old friend | greet her in elvish | give PERSON the traditional dwarven greeting |
  lean on the fence and say morning | get chatting to PERSON | I want to talk with her | go over and meet PERSON | make his acquaintance |
  "I don't believe we've met." | "Salutations, good people." | step out of the rain and greet whoever's there | crouch down and say hello to her |
  talk to PERSON again | chat to him a while | say good evening so we don't startle her | smile and say hi | converse with PERSON | "Top of the morning to you." |
  "Hullo! Filthy weather, isn't it?" | I talk to the innkeeper | say hello to the old woman | talk about the weather with PERSON | man, how are you |
  PERSON, hello | pull up a stool next to PERSON and say hello | say hello to the old PERSON | talk to everyone except PERSON | chat with the old PERSON |
  "Hello over there! Good evening!" | "Evening, mother. Something smells good." | "Good evening! I'm HERO, this is HERO." | "here about the advertisement." |
  "Morning! Wet enough for you?" | "Morning, PERSON" | sit down next to PERSON and introduce myself | "FOE? I'm HERO. Filthy day for it." |
  "Mrs PERSON? We were told you're the one to see." | "Afternoon. FOE, is it?" | "Hello, Reverend. Mind if we drip here?" |
  ". That's HERO. Pleased to meet you, FOE." | I wipe my feet and say good afternoon to Mrs PERSON | "Good evening, fair ones" | "You must be FOE. I'm HERO." |
  good evening, FOE, we have an appointment | I introduce the company to the town council | morning, how's trade? | hello all, I'm HERO, I run this outfit |
  "Afternoon, gentlemen. Fine day for turnips." | you must be Cade, the town sent us | good day, sirs, that looks heavy | greets FOE with the old thieves' sign |
  hello there, that's a lot of onions | evening, bad luck with the horse | Captain Rudd, good of you to see us | recognises a colleague and says hello |
  good morning, we speak for the farms of Ashby | let HERO do the talking | "Evening, mistress. Filthy night for it." |
  wait for the hammering to stop and say good morning | state my name and trade for the record | tell PERSON who we are, cap in hand |
  nod to the turnkey and introduce myself | present our compliments to the butler | good morrow, father, might we have a word |
  go over and say hello to the rival company | introduce ourselves to the customs officer | sidle up to the ambassador and present myself |
  hail the tinker as he draws level | good day, we're here to see the moneylender | wade over and bid the alderman good day |
  councillors, we come from the hill villages | wish the old man a good catch | we hear you're short of guards | raise a hand and give our names |
  ask the nun if this seat's taken and introduce myself | sister, we're friends of one of your patients | nod to the curate and say how do you do |
  congratulate the couple and say who we are | morning, are you the shipwright? | tell the brewer we've come about the sour ale |
  hail the camp from a polite distance | "You sent for us, my lady?" | "Peace on your house, grandfather." | wander over and introduce us to the drovers |
  "Hello? Can you understand me?" | bid the lady in green good evening | hail the lock keeper | "Evening, stranger. You're out late." |
  report to the captain's tent | "Didn't expect company down here. Who are you lot?" | raise a hand to the lizard folk and say my name |
  "Good morrow, auntie. We come with respect." | "Easy, friend, we're not the bailiffs." | "Is somebody on the other side of this door?" | who are you people? |
  what do you want PERSON?

part: >
  say goodbye | thank PERSON | thanks | thank you | goodbye | bye | "Farewell." | thank her | I thank him for his time | say thanks to PERSON |
  "Thanks for your help." | "That's all, thank you." | bid PERSON farewell | we say our goodbyes | cheers, mate | "Much obliged." | "Good night, then." |
  "See you around." | "Take care of yourself." | "Safe travels." | end the conversation | stop talking to PERSON | I'm done talking to him |
  no more questions, thanks | excuse myself politely | make our excuses | take my leave of PERSON | wish her well | wish them luck and say bye |
  thanks PERSON warmly | "You've been most helpful." | "We won't keep you any longer." | "Until next time." | "Gods keep you, mother." | ta very much |
  so long, old timer | catch you later | "We'd best be off. Thanks for the tea." | "I appreciate it." | "We're in your debt." | tell PERSON we're grateful |
  express my gratitude for the meal | thank them for their hospitality | wrap up the chat | bid him good night | say cheerio to PERSON |
  "It was nice meeting you." | "Fair winds, captain." | finish my drink and say goodnight | "That'll be all." | many thanks, friend |
  "Well, I'll let you get back to work." | thank PERSON for the directions | says her farewells | have a good one | "Thank you kindly, ma'am." |
  tell him goodbye | let her get on, we've heard enough | okay thanks, bye | give PERSON our thanks for the ride | "Till we meet again." | thank the ferryman |
  thank her kindly and wish her a good night | "Good day to you both. We'll see ourselves out." | "Mind how you go on those stairs. Cheerio." |
  much obliged, stay dry | "Thanks for the fire, gents. Wish us luck." | "We'll do what we can, PERSON. Keep a lamp lit." |
  "Look after yourself, PERSON. We can't wait." | thank her for hearing us out | nothing for us today, thanks all the same |
  thank the clerk and say we'll be back by Thursday | we'll be in touch | good luck, kid | bid them both good day | cheers for the beer, lads, we'll be off |
  off you go, and keep to the hedges | safe journey to you | "I've said too much. Good day, Captain." | mind the step on your way out, and good luck |
  "Go on ahead. We'll be right behind you." | that's all, thanks | thank her for the supper and say goodnight | keep your fire hot, friend, we'll be off |
  you've been no help at all, good day | wish him dry feet and wave goodbye | pleasure doing business | bless you, father, we'll not keep you |
  take care of yourselves, all of you | until this evening, madam | safe roads, tinker | bid them good harvest | we'll think it over, good afternoon |
  much obliged, ma'am | thank them and promise nothing | mind how you go, sprat | goodbye, sergeant | thank our hosts and make our excuses |
  cheers, mistress, and good brewing | thank him and wish him a dry winter | we say our goodbyes at first light | "You'll hear from us within the week." |
  leave him to his prayers with our thanks | "Keep the kettle on, we'll be back." | bid them a quiet sleep | wave them off at the crossroads with a farewell |
  tip my hat and wish them good hunting | "Much obliged, door." | wish her tight lines | "By your leave, captain." | "No hard feelings. See you topside." |
  wish him better and be on our way | thank the elder for her patience | thank her three times, as you're supposed to | "Good luck to you, old-timer." |
  "Back in a week, or not at all." | "Goodnight, whatever you are." | see them off with a blessing | we take our leave | take my leave | nothing today, thanks |
  no thanks, just looking | we take our leave of PERSON | just browsing thanks

rumours: >
  ask for rumours | any rumours? | ask PERSON for news | ask about rumors | heard any gossip? | "What's the news?" | "Any news?" |
  ask her for the local gossip | "Heard anything interesting lately?" | ask around for rumours | gather information | ask PERSON what's new |
  "What's the word on the street?" | what's going on around town, friend? | ask him what people are talking about | fish for gossip | gossip with PERSON |
  swap news with the carters | catch up on the latest with her | "Anything happening in these parts?" | ask PERSON for advice | "Any advice for a traveller?" |
  ask him if he has any tips | "Anything we should know?" | got any words of wisdom for us? | ask her what she'd advise | "What would you do in our boots?" |
  ask PERSON for any pointers before we set off | "Any tips for newcomers?" | seek his counsel | work the room for rumours | I roll to gather rumors |
  mingle and pick up the gossip | "What tidings, stranger?" | "What news from the road?" | "So what's the scuttlebutt?" | ask for the latest scandal |
  asks PERSON for the talk of the town | let's ask the locals what's been going on | see if PERSON has heard any good rumours |
  "Come on, you must hear all sorts in here." | "Give us the gossip, then." | lean on the counter and ask what's been happening lately |
  ask if there's any news from the capital | chat up the regulars for hearsay | what rumours has PERSON heard? | does she have any news |
  "Heard any tall tales?" | trawl the market for tittle-tattle | ask him for the lowdown on this town | anything juicy going round? | ask about current events |
  "What's the buzz?" | we ask around generally | "We've been away a month. What have we missed?" | pump the barmaid for gossip |
  ask PERSON if he's heard anything of note | heard anything interesting on the river lately? | "Anything we should watch out for on the road?" |
  what's the office gossip | what are people saying about the Wall? | what's the talk in here tonight? | what's the word in the Bottoms? |
  what have you heard about the road north? | any news from up at the lake? | works the crowd for gossip about the Assessors |
  heard anything from the carters lately? | ask around for anyone who's been through Cold Comfort this week | any of you heard what Lady Harrow's up to? |
  any news from the capital, either capital? | drunks talk, see what I can pick up about the dykes | you hear all sorts in a kitchen, what's the talk? |
  what's the word on the road? | how are things up at the Hall these days? | any advice before we go, PERSON? | heard any rumours about the Wall? |
  so what's the talk in the valley these days | get the net menders gossiping | heard anything juicy, grandmother? |
  ask the cook what they're saying below stairs | any word from the north? | dressmakers hear everything, so what's the scandal | what news from up the road? |
  how's the war going? | swap river gossip with the keeper | let the barber rattle on about the town | pump the teamsters for gossip |
  anything we should know before heading up the mountain? | who's feuding with whom in the company? | what's the word on the street? |
  ask the guard what the road's been like lately | get the aunts going on family gossip | what are they saying at the markets? |
  heard anything odd in the woods lately? | what are people saying round here these days | ask if he has any advice for the road |
  chat up the cook for the camp gossip | swap road news with the carters | ask how the road is further on | what's the talk along the cut |
  any news from the south? | see what the rank and file are grumbling about | ask what the neighbours make of it | what do the crows tell her lately |
  anybody struck lucky lately? | anything we should know before heading out?

tell: >
  tell PERSON what happened | tell her the truth | tell him why we're here | explain the situation | explain everything to PERSON | tell PERSON what we found |
  tell them about the bandits we met | tell her we found her son | I tell him the whole story | report back to PERSON | tell PERSON about the letter |
  tell him who sent us | explain our mission | let her know the job is done | inform PERSON that the ogre is dead | fill PERSON in | bring him up to speed |
  tell PERSON what we saw in the crypt | come clean | be honest with her | I promise to bring him back | promise PERSON we'll return | "I give you my word." |
  "We'll find her, I promise." | swear to keep his secret | promise not to tell anyone | I vow to avenge her brother |
  give PERSON my oath that we'll be back by dawn | assure him we'll pay it back | "You have my solemn word it will be returned." |
  "We're here about the notice." | "We came from the village downriver." | "The wolves won't trouble you again." | "Your husband is alive." |
  "We found this place by following the tracks." | "We're looking for the miller's boy." | "It's done." | "The road is clear now." |
  "We killed the goblins in your barn." | "I'm afraid your brother didn't make it." | break the news to her | break it to PERSON that the ship sank |
  give him the bad news | give PERSON the good news | deliver the message | pass on what the hermit said | relay the captain's answer to PERSON | make my report |
  recount our journey | describe the creature to her | admit we broke the lock | confess that I lost the parcel | own up to taking the boat |
  level with him about the curse | truthfully say we don't know | admit to PERSON that we're lost | tell him honestly that we have no money |
  "It was us who opened the sluice." | "To be honest, we've never done this before." | "Truth is, we're only in it for the pay." | explain how the trap works |
  explain to PERSON why we're late | explain that we got turned round in the fog | lay out the plan for them | outline what we mean to do |
  spell out for her what the ledger means | walk PERSON through what we've learned | share what we know about the cult | tell him our suspicions |
  share my theory with PERSON | tell PERSON where the camp is | tell her where we hid the key | tell them which way the riders went |
  tell him how many we counted | tell PERSON the name we overheard | give her directions to the cave | say that we came by the marsh path |
  say we're heading north | mention that we met his sister | mention the bloodstains to PERSON | tell PERSON about myself | tell her about my homeland |
  tell him how HERO got wounded | talk about my years in the army | confide in PERSON | reveal who we really are | state our business |
  give a full and frank account | set the record straight | answer her question truthfully | tells PERSON about the tunnel |
  explains that the bridge has been mended | reports the theft to PERSON | promises her a proper burial for him | swears on his sword to see it through |
  informs the captain of our arrival | pledges to guard the boy | lets them know we're staying at the inn | notifies PERSON of the death |
  updates him on our progress | let's just tell her everything | we tell PERSON it was the steward | we explain about the map | we promise to be careful with it |
  we let him know where to find us | take a breath and tell her how he died | sit PERSON down and explain about the will |
  tell him what we saw so he understands | could we just tell them the truth? | tell PERSON that FOE have gone | "I'll be back for you, I swear it." |
  "Cross my heart, not a word to anyone." | "We'll have it here before sunset." | "On my honour, you'll get your share." | "The abbot sent us with his answer." |
  "There's a body in your millrace, we just found it." | your daughter's safe, she's at the temple | we got your cow back |
  just so you know, we left the gate open | for what it's worth, he died bravely | tell PERSON how we came by ITEM | explain what SPELL does to her |
  tell him his ring turned up in the ogre's den | point out that the seal was already broken when we got it | tell her the password the old man gave us |
  give PERSON the short version | brief the sergeant on what we saw | testify to what I witnessed | tell the widow his last words | say the cellar was empty |
  I tell PERSON we failed | promise we'll look into it | I explain about the wedding and how we've got the ring |
  I tell them about my sister's wedding and why we need the ferry | I promise her we'll have it there by nightfall | tell him where we're headed and why |
  I tell the room we're the ones going up to the Wall | I promise the people behind the bars that we'll be back |
  I tell her honestly that we don't know what's in the order | I swear on my sword the water won't come this way |
  I promise to put his case to Alderman Crake myself | tell her the story of my first battle and how I was sick in my helmet |
  I give him my word that Cold Ley will be warned first | tell her everything, the Board, the letter, the lot |
  we saw some of your lads lying in a puddle in the cutting, I tell her | I tell whoever's down there that we mean no harm and we're only passing |
  I admit the Board sent us, and that we don't like it either | I explain slowly that we've come NUMBER miles with a message for its master |
  "You have my word, nothing gets through that gate while we're alive." | I tell the farm boys' mothers we'll bring their sons home |
  "The pay's bad, the odds are worse, and we finish at the gate. Still interested?" | I promise Clem I'll post the letter myself if it comes to that |
  I tell him the truth, it looks bad | promise we'll send somebody back for him | tell FOE we patched up their boy back on the road |
  "We'll bring every one of them back to you. I swear it." | tell FOE plainly that this is all HERO the town has |
  "People live here, you know. You might ask them." | "We won't hurt you. We need you in one piece, that's the whole point." |
  tell them straight that it's war plans and they've been lied to | whisper to Prue that we're here to take her home |
  tell FOE exactly what the man they're guarding has done | I promise we'll walk him home ourselves afterwards | come clean and admit nobody's said anything |
  tell them we found NUMBER bodies who tried the same thing | tell them Kingsleave will take them in |
  I announce to the meeting that one of them has sold the rest | tell him it's my sister's wedding | promise her we won't let her down |
  the boy was with us all night, your honour | swear on my honour to bring back the real thief | explain that no dog leaves a bite that wide |
  admit that we broke her window last night | your sister sent us, she's safe | promise we'll have him out before the bell |
  break it to her that the girl left willingly | tell the crowd the barges are two days out, we saw them | confess that I killed a man on the road |
  report that the road's clear as far as the ford | let her know there's an inn two miles back | the village thinks you're cheating them, and so do I |
  declare the six casks honestly | it's runoff from the tannery, not a curse | tell the hostess frankly why we came | give him the news of the siege |
  we've found a body under the fish market | give a full and honest account of last night | I picked hops as a girl, I know what it's like |
  assure her we're going the same way | pass on his last words exactly | point out that it's not valid until tomorrow | describe exactly what we saw up there |
  promise to have the boat back by dawn | I give my word we won't follow you | we're not the lord's foresters, we don't care about the deer |
  I grew up on steps like these | lay out the whole chain of events for them | say plainly that the stream has shifted, not the stone |
  I'll see your daughter gets her share | tell him his wife's petition was granted | let her know her sweetheart's waiting at the ford |
  explain that we're carrying medicine | we'll keep your name out of it, I promise | the man she killed is alive, I saw him yesterday |
  we're going to bring him home | it's your own son, I'm afraid | we bought this horse fairly, at the last town | I explain about the fever in the village |
  give him my word he won't hang if he helps | admit that we've never been north of the river | break it to her that we found his horse dead |
  tell him the whole story from the mill onward | report what we saw behind the false wall | swear we'll take nothing but the child |
  explain that its master is long dead | own up that we drank from the sacred spring | promise to let it go at the surface |
  tell them honestly we've nothing but turnips | "The answer is a river." | whisper to her that her father sent us |
  give her the enemy's numbers as we counted them | lay out what we think is really happening | explain that the village is starving because of him |
  tell them it's the tannery fouling their water | promise to get the letter to his wife | tell him we'll get his girl back |
  assure her she'll be treated properly | we're not here to jump anyone's claim, I tell him | let her know about the burnt homestead we passed |
  promise we'll come back with a priest | "a friend"

warn: >
  warn PERSON | warn them | warn her about the bandits | warn PERSON of the danger | warn the villagers | tell everyone to get out | tell PERSON to run |
  "You need to leave, now." | "Get out of here, it's not safe!" | warn him that the dam is about to burst | "The goblins are coming!" | "Run for your lives!" |
  "Everybody out!" | "You're in danger." | "Don't go into the woods tonight." | "Stay away from the water." | "Watch out, that beam's about to go." |
  "Get to high ground!" | "Lock your doors and keep the children in." | "Don't drink that, it's poisoned!" | alert the guards to the raid |
  raise the alarm among the townsfolk | tip PERSON off that they're coming for him | give her a heads up about the ambush |
  caution him against taking the north road | advise PERSON to leave town before dark | urge them to evacuate | tell the crowd to clear the square |
  evacuate the mill workers | get everyone out before the roof falls | warns PERSON about the wolves | warns the crew of the reef ahead |
  we warn her that her life's at risk | let's warn the camp about the dragon | I tell him there's an assassin after him |
  tell PERSON the bridge won't hold his cart | tell them a flood is on its way | let her know FOE are headed this way | warn PERSON not to trust the steward |
  warn him about CLOCK | climb on a bench and warn the whole room | burst in and tell them the barn's on fire |
  grab her sleeve and whisper that she's being followed | spread the word that the dead are walking | put the watch on their guard |
  tell PERSON to take his family and flee | "Pack what you can carry and go." | "There's an ogre on that road, turn back." |
  "Careful, the floor's rotten there." | "If you stay here you'll drown." | you have to get away before the tide turns |
  beware of the man in grey, he means you harm | it isn't safe here, go home | they know where you live, hide somewhere else |
  mind yourself, there are cultists about | tell her to keep clear of the crypt for her own good | urge PERSON to get indoors before the storm hits |
  tell the miners the tunnel is caving in | forewarn the king of the plot | could we warn them in time? | "Fire! Clear the building!" |
  impress on him how dangerous the marsh is | shout a warning to the fishermen about the wave | tell them to abandon ship | warn everybody |
  sound a warning about the raiders | tell PERSON to watch his back tonight, they're planning something |
  climb on a table and warn everyone to get to high ground | convince PERSON to run home and get the family out |
  "You should get out of here too, friend. That dam is going to go." | warn everyone that the dam is going to burst |
  I warn her that the river's coming up fast and she should move her stock | warn them that all that noise will bring something hungry out of the marsh |
  get the people out of the low streets now, before it's too late | I warn him the dam may go tonight and he should get to high ground |
  I get up on a barrel and tell the whole street the dam's about to go | if I were you I'd shut up shop and take the family uphill |
  "Stop betting on it and go home and get your families out!" | the gate's open, PERSON, get everyone out now |
  if the Wall goes, this bridge goes, and you with it | there's no time left to be frightened, the dam could go tonight |
  if nobody opens a gate the whole Wall goes, and your village with it | you need to get everybody up to the fold tonight |
  NUMBER kegs won't open one gate, they'll take out the whole Wall and Cold Ley too | CLOCK is about to come over the top, you'll be washed away |
  I lean out and scream at the village to run | tell the townspeople to get their stock inside the walls before the dykes go |
  I'd get your stock off the low road, the dykes are going to go | tell the butcher to start ITEM his pork in case we don't make it |
  you'll all want to be out of town by harvest if you aren't with us | don't try to move, you'll open it up again | get down, Ibbot, they've got bows |
  "Ladies, get back behind the wall and stay there whatever you hear." | Cade, there are NUMBER of them coming up the lane, keep your head down |
  "Lads, there's only the one pair of boots! They show them to everybody!" | tell them the Fen Folk are about to put all this under water anyway |
  tell them that wound will turn bad in this filthy camp and they should get him to a town | Prue, stay away from the vat when the shouting starts |
  shout to the farm over the way not to drink from their well | whatever you do, don't eat tonight | ride her another mile like that and you'll ruin her |
  watch your back at the next meet, that's all I'll say | don't go east, something's roosting in there | drop the bundles, people, they aren't worth your lives |
  mime that there are NUMBER armed men round the corner | get the children indoors, those FOE are off the leash |
  tell him to forget the papers and get to high ground | stand in the street and shout that the dam is about to burst |
  tell him the buyer means to kill him after delivery | captain, there's a wrecker's light on the point, don't sail |
  keep the children indoors tonight, whatever you hear | whoever bought it will be back to silence you | get off the stand, it's coming down! |
  the garrison's coming, get your children home! | tell them the river's rising and the bridge won't last | nobody drinks from this well, pass it on |
  my lord, don't drink that! | don't go south, there are deserters at the ford | he'll kill again tonight, double the patrols |
  there's hail coming, you've got till evening | get out of town, the censors have your name | get out, the thatch next door has caught |
  you're next in line, so watch what you eat | they'll be back with more, you should go to your sister's | the dam won't last the week, you must evacuate |
  dust on the ridge, close up the wagons! | look out above! | the foresters are coming, hide the meat | stay away from the man with the sweets |
  press gang! run, lads! | don't let that nephew in again | driver, they mean to stop you at the heath | they mean to burn the street at dawn |
  the owner's men are on their way here | tell every driver you meet to avoid the quarry road | don't send that batch to the garrison |
  tell it the duke's hunters are coming and it should clear off | tell her there are raiders a day behind us | shout to the pilgrims below to get off the slope |
  "The fire's coming up the valley. You can't stay here." | tell them the east gallery is about to flood | call to the pedlar that the far post is rotten |
  let them know the ford's washed out | run through the logging camp yelling for everyone to get out | "The provost's an hour behind us. I'd scatter." |
  tell him the embankment's leaking a mile back | yell at the skaters to get back to the bank | "That thing will eat you first, you fools! Run!" |
  tell her there's a tunnel under her own lines | tell them not to step on the black tiles | tell them the poachers are coming back tonight |
  the village is coming with torches, I tell her | there's a storm on the tops, he should get out of the gully | clear the floor, everybody, it's going up |
  "Get back, the rest is coming down!" | tell them to put those cooking fires out, they'll be seen | tell PERSON the mountain's about to go |
  stand on the green and shout that the flood is coming | go door to door telling people to pack | stand on a barrel and shout that the dams about to burst

demand: >
  demand the key | demand to see the captain | I demand entry | demand that he open the gate | order PERSON to stand aside | "Open up in the name of the king!" |
  commandeer the boat | requisition his horses | pull rank on PERSON | order her to hand it over | "By order of the duke, give us that cart." |
  "In the name of the law, let us pass." | "That's an order." | "I am your superior officer. Unlock this cell." |
  "We're taking this wagon on the crown's business." | "Hand over the ledger. Now." | "I insist on seeing the manifest." | "Take me to your master at once." |
  "You will give us the plans." | "I command you to lower the bridge." | demand answers | demand an audience with the queen | demand our money back |
  demand payment from PERSON | demand the prisoner be released to us | demand to be let aboard | demand his papers | demands the return of the relic |
  we demand fresh mounts | let's commandeer the ferry | invoke my authority as a knight | use our warrant to make him open the warehouse |
  cite the royal writ and claim the barge | confiscate the cargo in the name of the watch | impound her wagon | seize the grain by right of the charter |
  requisition supplies from the quartermaster | press the fishing boat into service | claim right of lodging under the king's seal |
  assert my rank and take charge | command PERSON to bring the records | order the guards to open the vault | instruct him, as magistrate, to surrender the keys |
  orders them to clear the road | tell PERSON he is required by law to supply us | bark an order at him to fetch a lantern | draw myself up and demand a room |
  use my noble status to insist on a carriage | put on my parade-ground voice and order the gate raised | insist on our right to search the loft |
  this is official business, hand over the oars | the temple requires your mule | by the authority vested in me, stand down |
  "I'm not asking. The council wants those books." | "Soldier, give me your horse." | exercise the baron's mandate and take the mill's cart |
  require PERSON to produce the accounts | could we requisition a boat? | demand that PERSON give back ITEM | order him to report to me at dawn |
  demand what we're owed | flash the Board's seal and demand his help | demand to see the owner | "That FOE belongs to the ferry. Hand it over." |
  by ITEM of the Board, bring me everything you have on the Wall | I requisition his stock in the name of the Water Board |
  "In the name of the Water Board, stand aside" | hand over the key, FOE | "You are obstructing an officer of the Board. Clear this road." |
  the Board requires this village cleared by nightfall | official delivery from the Water Board, open this door |
  requisition a cart and mule on the strength of our contract | we're commandeering those WARE for the defence of Kingsleave |
  as captain of the town's company I'm conscripting you | stand aside in the name of the town of Kingsleave | hand over that drum, by order of Kingsleave |
  FOE, you're under arrest, come quietly | release that man at once, he's a servant of the parish | FOE, I arrest you in the name of the town |
  that satchel is forfeit to the town of Kingsleave, hand it over | drop the sacks and go, this ruin belongs to Kingsleave |
  we're taking that cart for the old folk, unload it | by what right? I demand to see Lady Harrow's title to these farms |
  show PERSON the Board's seal and requisition some WARE | open this gate in the name of the crown | I insist on seeing the charge sheet, as is our right |
  produce the tax rolls, by order of the reeve | I'm commandeering this ferry for the watch | hand over the pledge book, this is watch business |
  disperse, in the magistrate's name | stand aside for the duke's messenger | these scales are seized, by the reeve's warrant | fetch your superior this instant |
  shut those vats, on the council's order | release her, I carry the governor's writ | let me see your requisition order, corporal |
  I'm taking that water cart, town emergency | this barge is being searched, stand back | stop the funeral, coroner's orders |
  show me the writ or get off this land | I call for a vote, as a freeman of this town | that's stolen property and I'm impounding it |
  out of my way, I'm on the magistrate's business | nobody leaves this room, I'm an officer of the court | get every hand digging, now, that's an order |
  the board of health sent us, lift the rope | cut her down, by order of the assize | "This is the king's road. Stand aside." |
  as the crown's officer I require the estate maps | order him to hand over the accident book, company business | insist on seeing the castellan, as is my right |
  by the temple's authority, I command them to let us by | invoke the old treaty and demand the child | commandeer the ox team in the warden's name |
  show me your warrant or clear the road | river watch, open up at once | in the name of the law, stop this | requisition two mules on the captain's order |
  this dig is licensed to us, so pack up | as marshal's deputy I'll have that cipher key | "Shut it down. That's an order." | bark "Sit!" like I'm its master |
  I'm taking those planks, on the sheriff's authority | order the bargeman to dump his cargo and take people |
  show the PERSON the sealed order and requisition supplies in the boards name | show the PERSON the ITEM and requisition supplies in the boards name

parley: >
  parley | parley with FOE | talk to FOE | try to talk to FOE | approach FOE peacefully | "We come in peace." | approach with my hands up |
  walk up to FOE with open hands | call for a parley | let's try talking to them first before any fighting | negotiate with FOE | speak to FOE |
  "We just want to talk." | "Hold your fire, we mean no harm." | "Parley!" | wave a white flag and approach | go forward under a flag of truce |
  ask FOE for a truce to talk | hail FOE and ask to speak | ask to speak with their leader peacefully | sheathe my WEAPON and walk out to talk |
  lower my bow and approach them slowly | step into the open, palms out | show empty hands and go to meet FOE |
  stroll up to the barricade, friendly and unarmed | come out of the trees and call that we're not here to fight |
  tie a rag to a stick and go and treat with them | approach the bandits openly | go talk to the goblins | walk toward the ogre slowly, making peaceful noises |
  "Easy, lads. Nobody needs to get hurt, let's talk." | "Who speaks for you? I'd have words, not blows." | "Truce! Let's discuss this." |
  "Don't shoot, I'm coming out to talk." | "We're not looking for trouble." | can we talk about this before anyone draws steel? |
  no need for swords, hear us out | "I'm unarmed. May I approach?" | "Peace, friends. Let us have a word." | "Send one of yours and we'll meet halfway." |
  open negotiations with FOE | try the diplomatic route with FOE | see if FOE will talk | seek terms with them | attempt a peaceful approach |
  approaches FOE with weapon lowered | we go up to FOE to have a word | let's meet them in the middle of the bridge and talk |
  make peaceful contact with the cultists | go as an envoy to FOE | could we parley? | words first, I approach FOE | greet FOE calmly, hands away from my belt |
  offer to talk instead of fight | signal that we want a parley | have HERO hang back while I go and speak with FOE |
  ride up to the roadblock and ask for a civil word | negotiate | negotiate with them | talk to them | I walk up with my hands open, nice and slow |
  gets down to eye level with FOE and speaks to her softly | walk up calmly and ask for a word | approach slowly, smiling, no weapons |
  put the sharp things down and talk | come forward under a flag of truce | I stop where I am, show her my empty hands and ask if we can talk |
  take one step forward and see what it does | go out and meet the lanterns, peacefully | I walk out with my hands open and ask who's in charge |
  try talking to FOE, they were people once | step into the lane and ask what their business is | I'd rather talk first, I step out onto the road |
  walk into camp and ask for a word with the paymaster | approach the guards openly and ask for a chat | go up under a flag of truce |
  I go up to the fire with empty SPELL and a big smile | we approach slowly, weapons sheathed, to talk | walk up nice and slow and remind them we're expected |
  easy, easy, we're not here for you | I walk back up the road to meet them and talk | step out and hail FOE politely |
  I walk out to the middle of the green to negotiate | stroll up to FOE with my hood down, smiling | walk out ahead with open hands and ask for their chief |
  go out to FOE alone and unarmed | hail the men on the bridge and ask to talk | evening, lads, no need for cudgels, let's talk |
  approach the checkpoint at a walk, white rag on a stick | lean on the gate and ask FOE for a civil word |
  call up to the stockade that we've come about the ransom | go and meet the riders at the edge of the clearing | wander over to pass the time of day with FOE |
  keep my hands high and ask the press gang what they want | call across to the cordon that we only want to talk |
  ask the drovers blocking the lane if we can sort this out | walk out on the bridge with my palms showing |
  tie a white rag on a stick and call for their leader | lower my sword and address the dead knights | call up to the barricade that we only want a word |
  step out and ask FOE to hear me first | sheathe my blade and go to meet the other crew | approach the giant, hat in hand |
  lay my spear down and wade toward them | show her my empty hands and speak calmly | go out alone to meet their scouts and buy time

recruit: >
  ask PERSON to join us | ask her to come with us | recruit PERSON | hire PERSON | "Come with us." | "Will you join us?" | invite him along | hire a guide |
  hire him as a guide | want to come along? | ask PERSON to guide us through the marsh | ask him to lead the way to the cave | ask her to tag along |
  invite PERSON to join the party | offer him a place in our company | offer PERSON a job as torchbearer | hire a couple of porters | take her on as a scout |
  sign PERSON up | enlist the hunter | "We could use someone like you." | "We could use another sword. Interested?" | "Fancy an adventure?" |
  "How would you like to work for us?" | "Grab your coat, you're coming with us if you want to." | "Care to travel together?" |
  "Ride with us as far as the ford." | "Who's with me?" | "Any volunteers to come down the mine?" | "There's room for one more in the boat." |
  hire PERSON for NUMBER coins a day | offer her an equal share to come along | engage a mercenary | employ the boy to carry our packs |
  retain him as an interpreter for the trip | look to take on a hireling | get PERSON to accompany us | bring her with us | take PERSON along |
  add him to the party | asks PERSON to escort us to the gate | invites them to march with us | recruits some villagers for the raid | hires the sellsword |
  we ask if he'd like to team up | let's get her to come too | could PERSON come with us? | would he join the party? | see if any of the sailors will sign on |
  round up a posse | ask PERSON to come and show us the spot | suggest we join forces on the road | make him my squire |
  ask her along, since she knows the tunnels | clap my hands and ask who wants paid work with us | you know these woods, be our guide | stick with us, kid |
  why don't you come too? | join us and fight | ask PERSON to fight alongside us | tell her to follow us, she's one of the crew now |
  try to talk PERSON into coming with us | beg PERSON to come with us | "Come and show us the way, we'll make it worth your while" |
  "How would you lot like a job as wedding FOE?" | "Come with us, PERSON. He'd listen to you." | would FOE like to come with us? she can ride in my hood |
  we could use someone who knows stone. Fancy a walk? | "Leave this post and come up to the Wall with us" | "Can you spare a strong lad to come with us?" |
  "Come with us and take it up with the Keeper in person" | walk with us, it's easier with NUMBER |
  come along and watch us, and if you don't like what we do you've still got your hook | "Come to the Wall and have your say" |
  "There may be a third way. Come to the gatehouse and help us find it." | ask the small one if he'd like to come with us |
  "Any able body who wants to defend their home, fall in behind me!" | fancy coming along as our quartermaster? |
  is there a local who'd guide us to Nether Sallow for a few coins? | Clem, you're hired | sign on with us, Jolyon, there's a ballad in it |
  they left you to die, why not come over to us | whatever she pays you, come and work for us instead | any of you handy with a pitchfork? we could use you |
  Kingsleave needs a treasurer, and we don't keep FOE. Come with us. | try to talk FOE into changing sides for a cut | we could use a cook, and we do pay |
  does Quillon pay you enough? we could use a man on the inside | you're wasted on Lady Harrow, bring your pack over to us |
  carry for us and you get fed and a tenth share | does anyone here know how to use a sling? stay and help us |
  will you lot stand with us if it comes to pitchforks? | ask PERSON to come with us | we could use a strong arm, fancy coming? |
  hire the one-eyed pilot to take us through the shoals | offer them honest wages as our outriders | want a job as our groom, lad? |
  anyone here know the marshes and want a share? | you'd be safer travelling with us | how'd you like to work for us instead? |
  walk with us as far as the market? | any of you want to earn a shilling as porters? | come and see the ruins for yourself, professor |
  will you and your sons stand with us? | we need someone who knows the reef, will you come? | is your boy free to mind our mule? |
  hire the old ham to play our rich uncle | guide us to the old road and there's a knife in it for you | how would you kids like to be our lookouts |
  get the wives to come along and raise hell | we need a carpenter aboard, interested? | come with us and we'll find the thief together |
  ask whether it fancies a job carrying our bags | he can walk in front and show us the way in | would her boy guide us as far as the standing stones? |
  ask the gamekeeper to come along as guide | "Name your daily rate and take us over." | any of you lads willing to show us the spot? |
  "Come with us, old-timer, you know the tunnels." | hire the muleteer and two of his beasts | "Want to come and see the outside?" |
  ask the herd girl to lead us to the ruins | offer it a job as torchbearer | "We pay better than this. Come with us." | ask for a sapper to go with us |
  quietly offer their porter double to switch | how would he like to knock down a castle | "You'd better come along with us." |
  would one of their hunters guide us | "Make it right. Come and point them out to us." | offer the crossbowman a place with us |
  cut him in if he'll lead us to the lode | see if it'll follow us | "You know those woods. Come with us." | who here can hold a spear? we need you |
  climbs on a table and asks the miners for volunteers

distract: >
  distract PERSON | distract him | create a distraction | cause a diversion | keep her busy | keep PERSON talking | draw his attention away |
  distract the guard so HERO can slip past | make a scene | "Look over there!" | keep them occupied while HERO searches | stall PERSON |
  divert her attention from the door | hold his attention with small talk | get PERSON to look the other way for a second | point behind him and gasp |
  "What's that behind you?" | "Is that smoke over there?" | lure PERSON away from the desk | draw the sentries off | knock over a jug to distract her |
  spill my drink on PERSON as a diversion | start a loud argument with HERO to draw eyes | fake a faint so everyone looks at me |
  toss a pebble to make him turn round | drop some coins to distract the clerk | juggle to keep the crowd looking my way |
  kick up a fuss at the counter as cover | bombard him with silly questions to buy time | block her view while HERO gets the key | distracts PERSON with chatter |
  causes a commotion by the stalls | keeps him looking at the map | we stage a scuffle as a distraction | let's create a diversion at the gate |
  I'll be the decoy | run interference for HERO | play for time with PERSON | sidetrack her with a long story | buy HERO a minute by waffling at him |
  can I distract them? | make sure PERSON's eyes are on me | take his mind off the cart | tie her up in conversation | distract FOE |
  whistle from the alley to pull the guard away | have a coughing fit to cover the noise | steer PERSON to the window so his back is turned |
  bit of misdirection on the shopkeeper | flirt with the jailer purely as a distraction | distract the dog | get everyone looking at the roof |
  I make a horrible moaning noise off in the fog so they all go and look | point west and yell "There! Over there!" |
  knock the inkwell into PERSON's lap so HERO gets a moment with PERSON | I toss a lump of cheese into the far corner to draw them off |
  shout that the mill's on fire | "Look, here comes the paymaster!" | I throw a handful of coins back down the road so he has to get up |
  I kick a heap of slates over to make them look the wrong way | ask which of them is the prettier, and stand well back |
  shout "Jory, no!" and look over her shoulder | runs off along the Wall yelling, to draw it away from the door |
  keeps PERSON busy with a long question about bowstrings | opens the pigpen and lets the lot out to draw them off |
  throw our bacon out to the far side to draw them off the bodies | starts a loud row about the ferry fare to keep them occupied |
  throw a stone into the bushes opposite to turn their heads | I point behind them and gasp so HERO can shift it a few yards |
  shout out wrong sums until she can't help coming over to correct us | stages a drunken quarrel at the far end of the street |
  their horses loose to empty the camp | wave a FOE out in FOE to lure FOE off | chuck a rock into the latrines to make FOE look |
  keep him chatting about farriers so HERO can get at the bag | throw a loaf into the far corner and let them scramble |
  insists on a full itemised receipt for every hen, to stall them | rings the ferry bell to cover the racket |
  let FOE try serving a writ on her, that should take all day | push a crate into the water downstream for the splash |
  while we keep Faro talking, the farmers can drive the stock into the woods | pull the pin from the cabbage cart to draw the guards off |
  keep him talking about tempering so HERO can nose around | fake a fainting fit to hold things up | knock the inkwell over so he has to fetch a rag |
  start a screaming row to bring the guard over | spook the geese to get the dealer's attention | spill my wine in the dealer's lap |
  send the mule trotting over to keep them busy | ask endless questions about tariffs while they shift the crate | scatter a fistful of coppers behind them |
  pick a quarrel over precedence to turn every head | start a dice argument to pull the sentry away | drop a bag of pennies all over the floor as a diversion |
  wail and throw myself about so nobody watches HERO | drag out the counting to buy HERO time | ham it up so all eyes stay on me |
  drag the hide off through the brush to draw the dogs | engage the rival in chat so he misses the hammer | stagger about singing drunk to hold their attention |
  point out some much stronger men across the street | call for a toast before it comes to blows | stampede the sheep through the square as cover |
  flap my cloak at the bullocks to keep the men busy | bleat like a goat from the bushes to draw it off | lob a stone into the far bushes to turn their heads |
  keep PERSON talking about drainage while HERO slips in | HERO waves a shirt to pull her away from the cave |
  start a loud row about prices so HERO can look inside | fake a fainting fit in the road | shake the far side of the web to lure FOE over |
  admire his marrows at length while HERO works the sluice | fall down and speak in tongues to get all eyes on me |
  point and gasp at the ceiling so HERO can grab it | set the flock running so he goes after them | knock over the broom so she turns round |
  run up and down the gallery to keep it barking at me | fly the kite to draw FOE away from the ledge | ring the church bell to draw them out

price: >
  wat do u have | what do u sell | can I afford WARE | what can we afford | price of WARE | what's for sale? | how much is WARE? | how much for WARE |
  what does WARE cost? | what does she sell? | show me the wares | what can I buy here? | price list | how much is a room? | what are the prices |
  what's PERSON selling? | what has he got in stock? | browse the wares | let me see the shop | what's on the menu? | list the goods | shop inventory |
  what's on offer at this stall | anything for sale here? | what do they have to buy | how much is the rope? | how much for a healing potion? |
  what does a horse cost | price of ale? | how much is the ferry fare? | what's the toll? | how much are the arrows | what would a lantern set me back? |
  cost of a night's lodging | how much does a meal cost here? | "how much?" | "what do you charge?" | "what are you selling?" | "what's your price for WARE?" |
  "how much for the lot?" | "show me what you've got for sale" | "what do you want for that sword?" | "do you sell torches?" | "got any WARE for sale?" |
  "what's the damage for two pints?" | ask the price of WARE | ask PERSON how much WARE is | ask her what she has for sale | ask what a room costs |
  ask him his prices | I check the price of the boots | we ask what the crossing costs | let's see what the smith is selling | ask to see her stock |
  inquire about the cost of a mule | asks how much the eels are | browses PERSON's stock | checks the prices | asks what WARE goes for |
  looks over what's for sale | wants to know the price of a shield | asks for the wine list | prices up the armour | asks the going rate for a guide |
  has a look at the price of WARE | is WARE expensive? | how dear is the bread? | what's the cheapest thing here? | what's the most expensive item she has |
  how many coins for WARE? | how much would NUMBER WARE be? | what's WARE going for | WARE price | how much is that? | how much are they each? |
  does he sell weapons? | do they stock potions? | is WARE for sale? | can I buy armour here? | any magic items for sale? | does the chandler have oil for sale |
  is that boat for sale, and for how much? | what kind of goods does the pedlar carry? | what drinks do they serve? | what food can we buy |
  what's the asking price? | how much does she want for it? | what's he charging for WARE | what's the fee to get in? | how much to stable the horses? |
  how much to hire a boat | what would repairs cost? | what does the temple charge for healing? | how much is passage on the ship? | what's the rate per night |
  remind me what WARE costs | tell me the prices again | what else is for sale | what could I get here for NUMBER coins? | anything here under NUMBER gold? |
  what's in the shop | see wares | prices? | how much for a dozen candles | what's a pound of cheese cost round here? |
  is the stew free or do we pay, and how much? | how much is WARE and how much is the rope | what would it cost for all of us? |
  wander over and ask what the pies cost | what does the fence have for sale? | what's the price on that cloak | how much is a beer |
  what do you have in the way of bows? | what's the market selling today | how pricey is this inn? | what is the price of WARE | what can we buy from PERSON? |
  how much does it cost | what's she selling? | how much for a WARE? | what have you got for sale? | how much is the eel | browse PERSON's wares |
  what does she charge for an WARE | got any oilskins? | how much is a bed | how much to wash my shirt? | how much would it cost to shore up the defences? |
  how much for rope? | give me the list of wares again | what's the going rate for a mage | what would they want for him as a ransom? |
  how much for FOE to hand him over? | how much do you want for the mare, lame as she is? | how much does Parnel owe? | what's the toll to pass? |
  what's she selling | how much for an WARE? | how much is lamp WARE | do they sell healing potions here | what's she asking for a bed and stabling |
  what has he got ready-made on the rack? | what's the fare to the islands | how much for a sealed copy? | got anything for fever? | what would bail come to |
  do mules cost extra? | ask what he keeps under the counter for special customers | what nags has he got for sale | what are the membership dues |
  what's a sack going for | what's the duty on brandy? | how much for the plum velvet? | what's in the pack, then? | what's the bounty on him |
  what does he want for the atlas | what interest does she charge? | what's a bath and a shave cost | let's see the stock | what do they charge to set a bone |
  how much for inside seats to the capital | what would a small sloop set us back | what does she want for the spare axe |
  what would a healing salve set us back | how much is blasting powder at the company store | what's the pedlar got on his cart |
  what's the fee for a boat our size | what do they charge to fix armour | what else does she sell | what's a shovel go for up here |
  what can we get at this outpost | got any rope? | got any torches | have you got any arrows | do you have any rope | any potions in stock?

go: >
  go through the west door | go through the north door | head out the north gate | straight out the east gate | out the south door | pop back up to see PERSON |
  go north | go south | go east | go west | head north | head to the tavern | go to the mill | walk to the docks | follow the path | follow the tracks |
  we go to the market | let's go to the temple | I head for the bridge | go upstairs | go downstairs | take the left passage | take the right fork |
  go down the stairs | head into town | follow the river | go left | turn right | walk east along the road | head south to the marsh | we head west | northeast |
  go up the hill | down to the cellar | over to the well | off to the smithy | make for the lighthouse | make our way to the keep | set off for the quarry |
  set out toward the mountains | strike out across the moor | travel to the next village | journey to the capital | march on the fort | hike up to the pass |
  trek to the ruins | wander over to the stalls | stroll down to the harbour | amble along the towpath | saunter up to the bar | mosey over to the corral |
  pop over to the bakery | nip down to the jetty | swing by the guardhouse | drop by the herbalist's | head on over to the stables | run to the dam |
  hurry to the chapel | rush to the gatehouse | race down to the beach | leg it to the ferry landing | hotfoot it to the manor | dash up the lane |
  jog to the crossroads | sprint for the pier | double time to the bridge | follow the sound | follow the screams | follow the blood trail | follow the smoke |
  follow the lights into the marsh | follow the footprints east | follow the dog | follow PERSON | follow her to the barn | go after him down the alley |
  follow the wheel ruts | follow the stream uphill | follow the signs to the abbey | follow the singing | follow the draught of cold air |
  follow the wall to the left | follow the chalk arrows | follow the coast | follow the drag marks wherever they lead | track the wolves to their den |
  could we go to the library? | can we head up to the castle? | can I walk over to the shrine? | could we follow the tracks? | shall we try the east tunnel? |
  what if we took the forest road? | how about we head for the inn? | can we go downriver? | why don't we go to the graveyard? | might we take the cliff path? |
  could I go up to the gallery? | can we follow that noise? | should be able to walk to the farm, right? | any reason we can't head south? |
  maybe go to the square? | can we take the stairs down? | could we make for the island causeway? | what about heading to the wharf? |
  can I go over to the fire? | could we visit the apothecary? | heads for the stairs | walks to the end of the pier | goes down the north corridor |
  makes for the treeline | follows the goat track | strides up to the dais | trudges toward the farmhouse | wanders down to the river | takes the lower road |
  sets off eastward | shoulder my pack and head for the hills | finish my ale and walk to the docks | thank her and head up to the mill |
  take a breath, then go down the steps | mount the stairs to the second floor | turn left and follow the corridor | pick up the pace toward the village |
  gather the others and make for the gate | pull up my hood and walk to the square | check the sun and strike west | go to the chapel before it gets dark |
  head for high ground so we stay dry | get to the ferry before it leaves | go to the barracks to report | walk to the market for supplies |
  head to the sluice before the water rises | take the ridge path so we can see | go see the blacksmith | go to the infirmary while there's time |
  get ourselves to the harbor by dawn | to the tavern | to the docks! | north it is | next stop, the mill | up the stairs | down the left tunnel |
  along the beach | toward the light | straight to the throne room | east, through the orchard | take the north road | take the stairs up |
  take the side passage | take the trail into the woods | take the causeway | take the alley behind the chandler's | take the middle tunnel |
  take the shortcut through the fields | take the ramp down | take the road to the coast | approach the altar | approach the farmhouse | walk up to the gate |
  move toward the campfire | step over to the window | go over to the notice board | move to the far end of the hall | draw near the standing stones |
  come up to the counter | get closer to the waterfall | go below deck | go up on deck | head aft | go forward to the bow | head ashore along the jetty |
  go down to the bilge | head topside | walk to the stern | go to the quarterdeck | head inland | head upstream | head downstream | go downhill |
  head uphill toward the beacon | walk toward the drumming | go in the direction she pointed | head where the crows are circling | go where the map says |
  bear left at the fork | veer south off the road | we travel north until nightfall | we walk the road to the tollhouse | we file down the narrow stair |
  we descend to the lower crypt | we ascend the tower steps | we cut through the market to the bank | we proceed to the council chamber |
  we venture into the forest | we push north through the bracken | we troop off to the granary | let's head to the graveyard | let's try the west wing |
  let's hit the tavern | let's get to the top of the dam | let's visit the wizard's tower | let's go down to the river | let's follow the road south |
  let's make tracks for the mine | let's pay the abbey a visit | let's head over there, to the windmill | I go to the kitchen | I walk down the aisle |
  I head out to the orchard | I make a beeline for the bar | I'm off to the fish market | I'll go to the tannery | I want to go to the library |
  I'd like to head for the ramparts | I lead the way to the cove | I take us down the eastern stair | go to the smugglers' loft | head for the old barrow |
  walk to the lock-keeper's cottage | go to the town hall | head to the customs house | go to the crossroads | make for the watchtower | go to the village green |
  head for the boatyard | go to PERSON's house | stick to the road north | keep to the riverbank heading south | continue east | carry on to the mill |
  press on to the summit | keep going west | onward to the castle | move on to the docks | continue down the left branch | proceed north |
  HERO leads us to the shrine | everyone to the courtyard | the party heads for the swamp | all of us go up to the attic | bring the mule and head to the ford |
  escort PERSON to the temple | walk her home to the farm | lead the horses down to the water | chase the lantern light up the road |
  trail the cart to the depot | go n | head sw | go northwest | walk south a mile | go up | go down | left at the junction | right, toward the smell of bread |
  southward | due east | set a course on foot for the tor | wend our way to the hermitage | beat a path to the mayor's door |
  slog through the mud to the pumphouse | pick our way down to the shore | toddle along to the pub | schlep up to the monastery | hoof it to the sawmill |
  head downtown | report to the garrison | go to the inn | head to the forge | walk to the ferry | go to the cellar | go down to the lake |
  head up the north bank | follow the road | follow the trail | take the left corridor | go along the wall to the tower | we make for the beacon on the headland |
  follow the barking | follow the smell of woodsmoke | take the towpath toward the lock | up the lane to the vicarage | cut across the meadow to the barn |
  could we try the southern trail? | heads down to the kitchens | go and see the harbourmaster | off we trot to the fair | follow the rats, they know the way |
  let's get over to the west gate | we head upriver along the bank to the north | follow the sound of the bell | go down to the Bottoms | go to the north gate |
  right, off we go to the dam | follow the footprints | walk towards the sound of the bell | ignore the boathouse and carry on north | go to the pub |
  head for the mills | set off for the dam | head up the path and see if anyone lives round here | we follow the sound of the bell |
  carry on up the towpath towards the ringing | head downstairs | pub. obviously. | straight out the north gate, no dawdling | let's have a look at these mills |
  go upstairs and see the beds | back up to the High Street, quick as we can | walk downstream until it gets shallower | over to the stable | push on north |
  over to the school next | paddle for the church tower | make for the island | on to the gatehouse | follow the chain down the stairwell |
  let's head over to the job board and see who's hiring | off to market, we need potions | we should shop first, go to the market | set out for Heron Stairs |
  we tail them at a distance to see where they camp | follow the voice that's going on about boiling things | shadow them and see which well they avoid |
  follow him and see who it's delivered to | try the east passage instead | head up the bank to the north | go toward the ringing | go anywhere but south |
  ignore the boathouse and go north | we head upstream along the bank | no point shouting, let's go north | skip the cellar, out to the street |
  go see what's going on at the mills | up to the room at the end of the landing | follow the steward when he slips out | head down to the quay |
  follow the drag marks toward the copse | try the guildhall instead | tail him past the cheese stalls | off to the address he gave us |
  down the back stairs to the kitchens | after the riders, across the heath | walk up to the mill | trace the stream uphill | out onto the terrace |
  over to the watch house | make for the lock-keeper's cottage | follow the procession to the churchyard | across to the town hall |
  stroll down to the fishing huts | follow the guide when he creeps off | round to the stage door | follow his carriage |
  find our way to the beggars' steps by the cathedral | shadow the almoner at a distance | down to the hulk where they hold them | up to the quarry office |
  straight to the harbourmaster with this | elbow my way to the front | follow the ruts into the hills | follow the towpath downstream |
  down the left drift, where the draught is coming from | follow his directions to the quarry | along the catwalk to the far gate | stick to the line of withies |
  through the cloister to the chapter house | make for the notch between the two peaks | down the goat track to the lake | take the right-hand channel |
  carry on up the gully | follow the drag marks into the ferns | cut across the heath to head them off | along the ledge to the inner grotto |
  upstairs to the observatory | steer by the pole star toward the salt pans | follow it down the crawlway | walk three times round, against the sun |
  run for the bare rocks | through the north arch | drive on through the gap | run ahead along the towpath | head for the island with the chapel |
  over to the horse lines | follow the stream, it has to get out somewhere | track it up onto the tops | walk the sleepers up the incline |
  up the lane toward the mound | through the door that just opened | follow them to the lodge | after the raiders | down the cliff path to the cove |
  cross the bailey to the great hall | march them to the fort | work our way upstream | north by the old timber road | downhill, toward the harbour |
  lets see what work there is

choose: >
  pick NUMBER | take NUMBER | number NUMBER | NUMBER please | the first one | the second one | the third one | the last one | option NUMBER | I pick the first |
  we'll take the escort job | take the second option | go with the first | choose the third | the former | the latter | first option please |
  let's do the second | I choose NUMBER | we pick the bounty | the top one | the bottom one | the middle one | we'll do the rat job |
  let's take the one that pays best | the job with the missing bell | I'll go for the delivery | we choose the caravan contract | the dragon one |
  the one about the dam | put us down for the wolf hunt | sign us up for the crypt job | the smuggler job sounds best, that one | picks the second |
  chooses the easier job | opts for the first offer | goes with the last choice | takes the courier work | settles on the third |
  plumps for the cheaper option | selects NUMBER | votes for the rescue | decides on the salvage job | option a | b | plan b it is | choice NUMBER |
  door number two | second | the first, I think | the other one | that last thing you said | NUMBER, please | "we'll take the goblin contract" |
  "the second job suits us" | "give us the dangerous one" | "I prefer the first" | of the two, the marsh job | I'd rather do the guard duty |
  we want the shortest one | let's go with PERSON's job | hmm, the third then | read them over, then pick the first | my pick is the haunted mill |
  we'll have the second, since it pays more | the easy one, because we're hurt | go for the bandit bounty rather than the escort | not the first, the second |
  whichever is first on the list | I'll take the gold rather than the favour | the quiet option | let's try the library quest | make it the fourth |
  we'll start with the lighthouse job | the 2nd | let's go with shouting anyway | first option | the slow but sure one, please | let's do the asking one |
  let's try the hatch | number NUMBER, wave the order | we'll do the contract | take the chain option | yes, we want the cleric. Always take the cleric |
  the second one, up the bank | goat track it is | let's wait for the quarrel | tell her about the Bottoms | we'll present the order |
  we do as we were told. East gate. | send it through the town, they built the thing | we'll do the salt run | the battlefield pays best, put us down for that |
  let's go after the recruiters, I hate a press gang | the one with the dead bodies | we need some area damage, take the mage | the bard, obviously |
  first option, we try to save him | go with the fee scam | sneaking in it is | the long way, please | go for the waiting plan | send him home |
  the old letter swap, yes please | let's do the second, look for them | go with the arithmetic | the cheaper tonic | ferry it is |
  the ugly one, I like her face | we'll take the missing surveyor | whichever pays most | the fox mask | the high road | we side with the pickers |
  option two, the smaller loan | the cold plunge | the bigger lantern | we back the widower | the night mail | the one with the red sail |
  the barrow job sounds better than the wolves | second option | we'll do the rescue first | we'll take rear guard |
  the left door, the one the liar pointed away from | we'll take the one about the signal tower | the middle tunnel, the third thing you listed |
  the upstream lead, let's do that one | the missing surveyor one | let's do the bounty, the other can wait

rest: >
  have a nap | take a nap | have a rest | rest | take a short rest | short rest | we rest | let's rest a bit | take a breather | catch our breath |
  rest for an hour | take a break | I rest | can we rest? | could we take a short rest? | can I catch my breath? | shall we take five? |
  could we stop for a breather? | how about a quick rest? | can we rest up here a while? | time for a short rest? | could we spend some hit dice? |
  maybe rest a little? | rests a moment | takes a breather | catches her breath | rests his legs | recuperates for a spell | puts her feet up |
  takes the weight off | recovers for a bit | has a little rest | pauses to get his wind back | drop our packs and rest | find some shade and take a break |
  bar the door and take a short rest | call a halt and rest | lean on a tree and recover | stop by the stream for a rest | get out of the wind and rest up |
  loosen my armour and take ten | flop down and rest for half an hour | post a lookout and take an hour's rest | rest so HERO can recover |
  short rest to get some hit points back | take a break before the climb | rest before we face the ogre | rest to get my mana back | we're battered, let's rest |
  I'm knackered, quick rest | we need a breather | rest while it's quiet | rest until we've got our wind | take five | take ten | quick breather |
  brief halt to recover | pit stop | a bit of r and r | rest up | rest here | spend hit dice | an hour's downtime to recover | we take a short rest in the barn |
  we rest on the landing | we regroup and recover | the party rests briefly | everyone take a rest | let's have a sit-down and a breather | I relax for a while |
  I rest my eyes for a few minutes, no more | lick our wounds for an hour | recharge a little | we take a short breather here |
  NUMBER minutes' breather by the smokehouse | just a breather, one inch's worth | get our breath back in the warm | an hour with our feet up |
  shelter in the shed and get our wind back | quick sit-down to spend some hit dice | can we squeeze in a short rest first | take a breather before we start |
  have a short rest under the tree first | NUMBER minutes' sit down before the descent | can we get a short rest in before this |
  take a breather under the willows | an hour off our feet in the cloister | sit out the heat by the pond for a bit | lie in the shade for an hour |
  collapse on the kerb for a breather | have a good long soak | stop for lunch on the bank | we need a break after that | catch our breath first |
  take a breather out of the wind | ten minutes in the lee of that rock | short rest, the horses are blown | dry off and catch our wind on the steps |
  thaw out in her hut for an hour | sit out an hour and rest our legs | break for a bite while HERO thinks | collapse for a bit | take five outside in the cool |
  stop and get our breath | let everyone have an hour | dry off by the fire for an hour | take the day off

wonder: >
  how tough is FOE | how hard is this fight | how dangerous do they look | what are they armed with | how many of them are there | is the door locked |
  how do I get across the river | is there another way across | how deep is the river? | who built it? | why are the mills running? | what's a chandler? |
  what is she doing? | is there a bridge? | how high is the wall? | is the door locked? | what's the weather like? | who owns this place? |
  how wide is the stream | how old is this building? | what is it made of? | is it raining? | is there a window? | how big is the room? | is it dark in here? |
  what is PERSON doing? | why is he here? | who rules this town? | is the water cold? | how fast is the current? | is the river tidal? |
  is the ice thick enough to walk on? | is the well dry? | is the water drinkable? | why is the river so low? | are there fish in the pond? |
  does this road flood? | why is the water red? | how tall is the tower? | how thick is the door | how heavy is the chest? | how long is the rope bridge? |
  how steep is the slope? | how wide is the gap | how big is the ship? | how low is the ceiling? | how deep is the mud? | how narrow is the ledge? |
  what's a reeve? | what is a sluice | what does a cooper do? | what's a weir? | what is a bailiff? | what's a wherry | what does tithe mean? |
  what's an ossuary? | what is a capstan for? | what's a lychgate? | what's a fletcher | what is a millrace? | what's a barrow? | what does a harbourmaster do? |
  what's a portcullis | what is tallow? | what's a bosun? | what's a coracle? | what is a sexton | what's a fathom? | why is the gate shut? |
  why is the village so quiet? | why are the bells ringing? | why is everyone wearing black? | why has the ferry stopped? | why are the shops closed |
  why is there a guard on the well? | why are the windows boarded up? | why is the floor wet? | why did the birds go silent? | who lives in that cottage? |
  who runs the inn? | who's the mayor here? | who is buried in this tomb? | who lit these candles? | who left the cart here? | who dug this tunnel |
  who owns the warehouse? | who collects the tolls? | who put up the scarecrow? | whose boat is that? | whose land is this? |
  whose banner is flying over the keep? | whose horse is tied outside? | whose footprints are these | whose idea was the dam? | whose side is the sheriff on? |
  whose statue is that? | whose blood is it? | whose seal is on the crates? | what are they building? | what is he carrying? | what's PERSON wearing? |
  what is the crowd waiting for? | what are the children playing? | what's she cooking? | what are the dockers loading? | what is the priest up to? |
  what are those men arguing about? | what's the dog barking at? | is there a fireplace? | is there a chimney on the mill? | is there a well in the village? |
  does the inn have a stable? | is there a church in this town? | does the barn have a loft? | does the ship have a lifeboat? | is there a moat? |
  has the door got a keyhole? | is there a rail on the stairs? | is the fire still burning? | is the lamp lit? | is the gate open or closed? |
  is the wheel turning? | are the shutters open? | is the drawbridge down? | is the boat tied up? | are the sails furled? | is the body still warm? |
  is the bread fresh? | is it windy? | is the moon out? | what season is it? | how cold is it | is it going to snow? | is the fog lifting? |
  which way is the wind blowing? | is there a storm brewing? | are the stars visible? | is the sea rough today? | what happened here? |
  what happened to the bridge? | what happened to the old keeper? | how did the fire start? | how did he die? | what caused the cave-in? |
  what killed the sheep? | how did the ship run aground? | what became of the monks? | what made these scratches? | when was the dam built? |
  how long has the mill been abandoned? | when did the king die? | how old is the crypt? | when was this fire last used? | how long has she been the innkeeper? |
  when did the trouble start? | how long have the goblins lived here? | how old is PERSON? | how ancient are these trees? | what do people here eat? |
  what god do they worship here? | what language do the locals speak? | what do they grow in these fields? | what's the town known for? |
  how do these people make a living? | what currency do they use? | what do they mine here? | what does the mill grind? | what's the festival for? |
  is magic legal here? | are weapons allowed in the city? | what's the penalty for theft? | is there a curfew? | do they hang smugglers here? |
  are dwarves welcome in this town? | is poaching a crime in these woods? | does the town have a militia? | is slavery a thing in this kingdom? |
  do you have to kneel to the queen? | would the roof hold my weight? | is the bridge sturdy? | is the ladder rotten? | does the boat leak? |
  is the wall climbable? | would the hay burn? | is the ground soft? | are the steps slippery? | is the chain rusty? | is the branch strong enough? |
  what colour is the flag? | what kind of tree is that? | what sort of ship is it? | what breed is the dog? | what kind of stone is this |
  what type of lock is it? | what metal is the bell? | what shape is the room? | what sort of bird is that? | what wood is the throne carved from? |
  how many people live here? | how big is the town? | how many floors does the tower have? | how many boats are in the harbour? |
  how many books does the library hold? | how many graves are there? | how many crew does a ship like that need? | how many cows does the farmer keep? |
  how many arches has the bridge got? | how many rooms does the inn have? | how does the lift work? | how does the ferry get across? | what powers the bellows? |
  what's the lever for? | what are the hooks for? | what is this room used for? | what's the point of the second wheel? | how do they get the barrels up here? |
  what keeps the lamps burning? | how is the gate raised? | is PERSON married? | does she have children? | is he a noble? | is PERSON armed? |
  is the old man asleep? | is the guard drunk? | is she a local? | are those two related? | what's PERSON's job? | how tall is he? | why is she crying? |
  why is PERSON limping? | why would anyone live in a marsh? | why does the baron want the bell? | why did they build it so high? |
  why hasn't anyone fixed the roof? | why do the villagers fear the woods? | why is he digging? | why would smugglers need so much salt? |
  why is the throne empty? | I wonder who lives here | I wonder why the lights are on | wonder what they keep in those jars | I'm curious how old the statue is |
  just wondering, is the lake salt or fresh? | out of interest, who pays the guards? | quick question, is the floor wood or stone? | gm, is it a full moon? |
  hang on, wasn't the door open before? | so who actually owns the cargo? | do wolves normally come this close to town? | do ogres eat people? |
  can goblins read? | are dragons common round here? | do the dead usually walk in these parts? | are there crocodiles in this swamp? | do eels bite? |
  are those mushrooms poisonous? | are these berries edible? | do bats live in caves like this? | does the door open inward or outward? |
  are the hinges on this side? | is the window glazed? | is the roof thatch or slate? | are the bars iron? | is the chest bolted to the floor? |
  is the key in the lock? | does the lid come off? | is the barrel full? | are the crates nailed shut? | is the king popular? | is the kingdom at war? |
  who's next in line for the throne? | does the guild run the docks? | are the two families feuding? | is the duke rich? | who appoints the magistrate? |
  do the villagers like the wizard? | is the abbey still in use? | does anyone still worship here? | is this normal? | is that unusual for this time of year? |
  is it always this foggy? | is the tavern usually this empty? | should the wheel be making sparks? | are the mills meant to run at night? |
  is it odd that there's no smoke? | does the ferry run in winter? | is the market held every day? | do ships often call here? | what's the name of this river? |
  what's the inn called? | what is this village called | what's the ship's name? | why is it called the weeping stone? | what do the locals call the mountain? |
  what's the barmaid's name? | what country is this? | does the forest have a name? | what's the dog called? | is there enough light to see by? |
  is the cave damp? | is the air breathable? | is it warm by the forge? | is there moss on the stones? | is there glass in the frames? |
  is there snow on the ground? | is there dust on the shelves? | is there straw on the floor? | is there water in the trough? |
  could a horse fit through that gate? | would a cart get over the ford? | can the ferry carry a wagon? | could a child squeeze between the bars? |
  would the dam survive another storm? | can the bell be heard from the village? | would the raft float? | could one man turn that winch? |
  can ships pass under the bridge? | does the tide cover the causeway? | depth of the pool? | height of the cliff | size of the hall? | width of the canal |
  weight of the idol? | population of the village? | age of the ruins | weather? | state of the road? | meaning of the word demesne |
  tell me why the mine closed | explain what a tollhouse is | tell me how deep the harbour is | I'd like to know who made this sword |
  any idea why the cattle are restless? | how come the lighthouse is dark? | what's with all the crows? | what's the deal with the masks? |
  what's up with the well? | how come nobody guards the vault? | has it rained recently? | has the harvest been brought in? | has the bed been slept in? |
  have the horses been fed? | has the grave been disturbed? | was the lock forced? | did the tower always lean? | was this once a temple? |
  were the cultists born here? | has the river ever burst its banks? | what's in the stew? | what's in the sacks? | what is the barge hauling? |
  what's growing on the walls? | what's floating in the water? | what's that hanging from the rafters? | what's the green stuff? |
  what are those lights over the marsh? | what is that thing on the roof? | what's making the ground shake? | does the miller have an apprentice? |
  do the monks brew their own beer? | does the librarian sleep here? | do the guards carry crossbows? | does the captain own the ship? |
  do the fishermen go out at night? | does the smith work alone? | do they lock the gates in winter? | does the queen have a taster? | do the farmers pay rent? |
  is the statue solid gold? | is that a real skull? | is the painting old? | is the cave natural or dug? | is the lake man-made? |
  are the candles wax or tallow? | is the carpet worn? | is the bell cracked? | are the coffins stone? | is the mast still standing? |
  what would happen to the valley if the dam broke? | what happens to unclaimed cargo? | what do they do with their dead? |
  how do the smugglers avoid the patrols? | how did a cow get up there? | how does the hermit get his food? | what do the goblins want with flour? |
  how did the wizard afford all this? | what does the dragon eat out here? | who feeds the cat? | is there a ford? | is there a ferry? | is the tide in or out? |
  is the shop open? | is the horse saddled? | are the cows in the field? | is the path paved? | is the cellar flooded? | is the mill on fire? |
  is the ship moving? | who is PERSON working for? | what is he staring at? | why are they running? | what's going on at the gate? | what's all the fuss about? |
  why the queue? | who's getting married? | who won the war? | how deep does it go? | what's it for? | how deep is the river? could we swim it? |
  what's she doing with the knife? | what's so special about the kettle | what's a PERSON? | how deep is the drain | who is PERSON? | how wide is wide, exactly? |
  is PERSON deaf or just ignoring us | is there a bridge anywhere along this river | what's he doing over there? | was the bell cut down or did it fall? |
  what's an PERSON | is that our bell, do you think? | whose boathouse is this? | does the boathouse look like it's about to fall in? | how tall are the reeds? |
  how deep's the drain? | what is a windpump | and what's a hurdle, in this context? | are there leeches | what are they all staring at? |
  how's FOE fixed to the sail? | what weapons have they got on them | what's an PERSON? | why is a marble building leaking so badly |
  what on earth is a muniment | how big is FOE, like cat big or dog big? | where's the water getting in? | is a PERSON candles or boats? |
  why are the mills still running in this | where's the dog? | what odds are they giving on the dam bursting | which of them has the key? |
  why would anybody lock them in? | if we fight the watch, will the town turn on us? | how long to move NUMBER thousand people uphill? |
  would one of those coppers float? | what's a copper? | he can't read, can he | what's forty years' back pay come to, roughly |
  how fast is the river running under here | is the sheep alive? | how cold is the water | can sheep swim? | where did the landlord go |
  what god does she follow? | what's a FOE | is the slate on those sides loose enough to bring down? | was the door forced or unlocked? |
  where have all the quarrymen gone | are there any actual goats | is this where the stone for the Wall came from? | why is everything up on legs? |
  how many people live in this village | will the lamp work without the mirror | how deep is it to the rooftops? | who's keeping a light RULE down there |
  were there people still in it when they flooded it? | why is it so clear after nineteen days of rain | is there a current pulling towards the dam? |
  is the stove still warm? | why would a dam keeper brick up his view of the lake | how long has he been gone, judging by the dust? | where would he have gone |
  how long is the fuse? | how is that match staying lit in this rain | how far is the drop | poor thing, how long has it been stuck like this? |
  who made these things | would swords even hurt clay? | what does the red wheel do? | how long would Cold Ley have once the gate opened |
  why has nobody used the third wheel in so long? | is there a tavern in this town? | what does it mean for us if our credit gets frozen |
  what did the king actually do in the morning? | could the factions be set against one another? | does the stock change from week to week? |
  whose feet were in those hobnails last, I wonder | what's a salter? | why does burying the dead pay twice what the others do? | do new jobs come up every day? |
  one man was the whole garrison? how is this place still standing | will they still be here next week? | how deep is the wound? |
  was it an arrow or a blade that did it? | why would they leave one of their own like this | have they spotted us yet? |
  is there any cover between here and the village? | what do FOE want salt for? | which way is SPELL blowing? | so what happened to Upper Sallow? |
  would they go to ground at noon? | how much does Cade owe, exactly? | is there a back door to this mill | why is the ferry always on the other side |
  what's in the barrel? | is a thumbprint even legally binding here | is there an inn at the Halt they're making for? |
  so which kingdom are we standing in right now? | why does neither side want this place? | can FOE smell us in this rain? | are FOE leashed or loose? |
  what's a FOE? | are there horses she could get away on? | is there a window at the back? | is Mungo tied up or walking about? |
  who's the wounded one, someone important? | whose army was it, and did the orders ever come? | is the rain stopped now? | how tall is a heron, roughly? |
  is the water rising or falling? | is this the Fen Folk's doing? | do FOE get drunk? | is it strong enough to burn? |
  isn't there a paymaster called Prue as well? | why would the Assessors want wells poisoned? | are the crossbows loaded? |
  what exactly are we putting in the stew, is it lethal? | why onions, in turnip country? | which side is the near side? | how big is that FOE, exactly |
  is FOE on a chain? | how old is the dust? | who keeps up this custom, the thieves? | is there another entrance? | where are they all going to go? |
  is there a narrow place we could hold? | what is she carrying that makes so much noise? | can she read lips? | how wide is the river here |
  whose farm isn't on it? | what's the customary tribute in these parts? | who is that PERSON | what is she doing with that knife | how wide is the river? |
  is there a bridge anywhere near? | what's she doing with the knife | is there a second staircase in this place? | are they searching every cart or just some? |
  why is the second forge cold? | what's a farrier | is trial by combat still a thing here? | whose flag is that on the cutter? |
  is the tide coming in or going out | was the fence pushed in or out? | how close is it to the full moon? | are those army boots they're wearing? |
  is the ink newer on this page? | what on earth is a quitrent | is that a real crocodile up there | what's the festival in aid of? |
  where does the gaoler hang his keys at night? | how fast is the river running | did he just press something under the desk? |
  why is one picture turned to the wall? | did she take her winter cloak? | who's doing the stirring? | has that blaze been painted on? |
  how high up is the broken window | is the glass on the inside or the outside? | is there a mirror behind my chair | is that livery real or homemade? |
  how far is the drop to the water | how old is that bounty notice | why did they leave her pearls? | why's the wheel turning with no grain coming in? |
  would flour dust really blow up | where do they keep seized goods? | which houses have chalk crosses on them | how wide is the alley |
  can commoners legally wear purple here | has that waiter served anybody at all? | has somebody turned the sign round? | does it look like rain |
  are any of those posters us? | who actually owns this land? | are the measuring baskets bigger than they should be | whose colours are they flying |
  how old is the parchment | which way is the wind blowing | will the stairs hold me? | are the windows barred | are these coins clipped? |
  what's jamming the gate? | how does a lock even work | why is the lid already half nailed down? | are they real bailiffs or hired muscle? |
  how did he get those whip scars | how many votes do we need | when is low water | who tends the lighthouse these days? | why does the third wagon sit so low? |
  is the palisade rotten anywhere | would a place this size have a spyglass | has this rope been cut or has it frayed | why is nobody tending that mound |
  who put it up for sale | who runs the beggars in this town | why do they all avoid that corner? | is there glass on top of the wall | do they keep dogs? |
  could anyone have got in from outside | was the door bolted from within? | is the moss on the wrong side? | how many marines on deck |
  who's been paying for his bed? | are those workers in chains? | where do those pigeons fly to | why has the groom's side come armed? |
  do the rooftops join up across the line? | who gains if these houses are emptied | whose ship is that on the slip | what's oakum |
  what's she supposed to have done? | is the stove still warm | why would they leave the money | does the rival brewery use the same spring? |
  does the horse seem to know him | how fast is the water rising? | would the mule stand for being on a boat | does the roof look like it'll hold |
  is the canary still singing | were these props sawn through or did they snap | how big is it, exactly | does it speak our language |
  are the hinges on our side | is it solid bronze or only plated | how old is he, roughly | why are there horseshoes nailed to every tree | is the moon up yet |
  what happens to the water if the sluice shuts | which way is the wheel turning | could one person work it alone |
  does the house look like it can afford that fee | are those lights moving | can you eat these eels | how many of FOE are awake |
  is their chief here or off raiding | what brought the roof down | has anyone been here recently | why do all the statues face the wall |
  is that cloud bringing snow | is there a pattern to the blades | do the darts reload | how does he feed himself up here | can we hear the rapids yet |
  is that a log or has it got eyes | why has the water turned red | who owns this mine | how many levels does it go down | has the bear noticed us |
  where are the cubs | how often does the guard come round | how old are these tracks | is one of the horses carrying double | whose blood is it |
  would the rope bridge take a horse | do they react to the light | do they stop at the edge of the dais | when does the tide turn |
  whose mark is on the barrels | why does a wool train need twelve guards | is the metal giant switched off or asleep | what's the orrery showing |
  what would it be worth in the city | is that a real lake or a mirage | does it understand a word we're saying | how many stones are there |
  does she cast a shadow | has the wind shifted | where did it start | how deep is it in the middle | is the water fresh or salt | what's making those bubbles |
  are those crossbows even loaded | is the silk worth anything | why have the birds stopped | how does a lock work, anyway | are the horses uneasy |
  how tall is the tower | how thick is the ice | are the wolves willing to come out on it | what happens if the candles go out |
  how long has the siege been going | what's making the walls glow | how far underground are we | is it day or night up top | how did they get in ahead of us |
  could a wolf clear that wall | why would a shepherd need chains | does the track go all the way across | has the powder got damp | what's moving in his sack |
  how far can he throw those boulders | how long has the bread been sitting | did they take their animals | is the lift on this floor or below |
  do the scales have to balance exactly | what's powering all this | are there more under the water | how much is there, roughly |
  why has nobody robbed this already | why did they leave the silver | is the wood too wet to catch | can the ships see us through this rain |
  which of the ships is the flagship | was that toad always wearing a ring | is the drawbridge stuck or raised on purpose | will that floor bear my weight |
  who owns the place now, legally | what would she fetch in ransom | where's the creek washing it down from | why are all the fish dead |
  which of these pipes is the hot one | if the pumps stop, does the mine flood | what's a flywheel | how long is the hound's chain |
  how sound is the staple in the wall | is the reward good for these parts | how fresh is the landslide | has it dammed the stream |
  why are all the bolts on our side | how has she lasted with no food | how long is the mother gone each time | is it about to hatch |
  what would a buyer in town pay | how many are waiting at the ford | are those vents poisonous | does the geyser go off regularly | what does "fair" mean here |
  what happens if we ignore the dogs? | tell me more about the witness job | who are the Reivers? | tell me more about the second job |
  what's the catch with the escort job | who was the last person to sign the book? | whats in the cart? | who is clem do we know him? |
  can HERO see whos in there? | does either of us speak FOE?

ignore: >
  no point shouting | no point waiting | no use knocking | no time for that | no need to search | never mind the notice | no point asking him |
  skip the cellar | forget the ferry | ignore it | ignore PERSON | ignore him | never mind the chest | leave it be | pass it by | skip it |
  forget about the tower | ignores the beggar | pays her no attention | walks past the shrine without stopping | gives the tavern a miss |
  takes no notice of the noise | disregards the sign | blanks PERSON | lets the matter of the well drop | passes up the side tunnel | pays the stalls no heed |
  let's skip the market | we ignore the screams | we'll give the crypt a miss | let's not bother with the barn | I ignore the old man's ranting |
  we leave the sarcophagus alone and pass by | I pretend not to notice them | we can skip the library | forget the loot, there's no time |
  skip the shops, we're in a hurry | sod the mill | screw the side quest | to hell with the boat | never mind her | forget him | the cave can wait |
  not our problem, ignore it | can't be bothered with the loft | shrug and ignore the knocking | pay no mind to the crows | skip this room | ignore the lever |
  scratch the docks | tune out PERSON's chatter | bypass the puzzle, not interested | forget the tracks | ignore all that |
  skip the boathouse, we're on the clock | never mind the cellar | leave FOE be | skip the shop | this isn't our errand, leave it |
  leave the sheep, it's not our problem | leave the church well alone | forget the market, we're skint | let the pork spoil | never mind the candle idea |
  let them go by, we'll catch them later | we've no time for this | let him ride on, it's not our business | never mind the candles | never mind the warehouse |
  skip the archery butts | forget the bridge altogether | leave the shrine, we haven't time | don't bother with the poetry section | let the furniture go by |
  forget the front gate | not our problem, walk on by | we can skip the hop loft | forget the vault, it's not what we came for | skip the dormitory |
  leave her be, not our problem | never mind the farmhouse, stay on the trail | leave the rest, no time | let the sawmill burn |
  don't bother with the other cottages | ride on past, it smells like a trap | skip the stables | never mind the lost cat | walk on and leave her calling

sneak: >
  roll stealth | stealth check | sneak past | sneak past the guards | I sneak in | sneak up on FOE | creep closer | we sneak by quietly | tiptoe past him |
  slip past the sentry | stealth past them | move silently down the hall | sneak into the camp | sneak round the back unseen | sneak up to the window |
  sneak through the kitchen | sneak aboard | sneak out the back | sneak upstairs | sneak past PERSON | sneak behind the counter | sneak along the wall |
  can we sneak past? | could I creep up on them? | can I slip in unnoticed? | could we get by without being seen? | can HERO sneak to the gate? |
  what if we tiptoed past the dog? | could I stealth my way in? | think we can slip by FOE? | can I get closer without her hearing? |
  could we crawl past under the window? | sneaks past the sleeping ogre | creeps up the stairs | slinks along the hedge | slips through the shadows |
  tiptoes across the landing | steals quietly into the vestry | skulks toward the tents | pads softly down the corridor | ghosts past the watchman |
  sidles by unnoticed | take off my boots and tiptoe by | wait for him to yawn, then slip past | keep low and creep through the grass |
  pull up my hood and slip in unseen | muffle my armour and sneak on | douse the lamp and creep forward | hug the wall and edge past them |
  drop to my belly and crawl toward the fire | time the patrol and dart past unseen | stay downwind and stalk closer | creep by so we don't wake it |
  sneak in before the guard changes | go quietly so they don't hear | move softly so the boards don't creak | slip away while they argue |
  sneak through while she's busy | stay in the shadows and get to the door | tail him without being noticed | shadow PERSON quietly | infiltrate the warehouse |
  roll stealth to get past | stealth mode | quietly does it, past the kennel | softly softly up to the hut | sneaky approach | group stealth through the pass |
  on tiptoe to the door | silent as a mouse past the cots | go in stealthily | let's sneak | let's creep round them | we slip past the toll booth |
  we move stealthily through the reeds | we flit from tree to tree toward the camp | I prowl up behind the shed | I try to get past unseen |
  I worm my way closer without a sound | I sneak up on it | we steal past in the dark | creep north along the edge of the reeds, quiet as we can |
  tiptoes up behind them, moving only while it's ringing | wade in an inch at a time, no ripples | slip past along the wall while she's staring at nothing |
  darts between his legs while he's busy with HERO | crawls under the cart while they're all watching me |
  edge up to the shed without making a sound, somebody might be inside | creeps round behind the woodpile |
  paddle as quietly as we can so we don't wake anything | edges towards the fuse while I keep her talking | duck between its legs |
  we creep along the drainage ditch with Ibbot in the middle | belly crawls out to the nearest body | works his way round behind them |
  creeps up to the back of FOE's tent | picks up a bucket and slips in with the water carriers | can we get in along the old latrine trench? |
  smuggle her out in an empty barrel | slip past him while his eyes are streaming | tiptoes up on the blind side | go in as softly as we can |
  try to tiptoe past with her anyway | sneak north through the reeds | slip through among the pilgrims, head bowed |
  creep up the gangplank while the mate's bawling | drop off the tailgate and crawl into the ferns | nip behind the counter when he goes to lunch |
  tiptoe past the duty room | edge through the crowd until I'm behind him | drift toward the counting room unnoticed |
  work along under the arches out of sight | keep to the shadows between the bales | steal away up the grand staircase |
  lead the refugees along the dyke after dark | take the children out through the dairy unseen | pad barefoot into the private rooms |
  worm up to the back of the tents | creep along the catwalk toward him | slip into the storeroom behind a porter | across the lawn from hedge to hedge |
  in through a gunport, quiet as mice | smuggle her out behind the ale cart | duck the rope when the brazier smokes | get underneath the scaffold unseen |
  creep along under the arches while it's busy eating | slip past the sentries on the downwind side | tiptoe along the very edge |
  drift past the fort with muffled oars | edge past along the cliff wall | pad past the guardroom barefoot |
  could we slip behind the pillars without stirring them | ease along the rim without a ripple | HERO works round behind the barricade unseen |
  thread between the strands without touching any | slip in behind the delivery | crawl along the gallery above the cultists |
  pass under the roost without a sound | tail them at a distance | tiptoe by once he's snoring | slide by in the reeds after dark | creep out without clinking |
  hug the far wall, just out of its reach | worm along the ledge behind her

sell: >
  sell my WARE | sell her my WARE | sell ITEM | sell my ITEM | sell ITEM to PERSON | sell my WEAPON | sell the loot | sell him the ring | I want to sell this |
  sell her the pelts | sell NUMBER ITEM | sell everything we don't need | "Will you buy this?" | "I've got some things to sell." |
  "Interested in a slightly used sword?" | "Yours for NUMBER gold." | "What will you give me for ITEM?" | want to buy a horse? | do you buy gems? I have two |
  "Take these goblin spears off my hands for a few coins?" | "I'm selling, not buying." | "Fresh wolf hides, going cheap!" | pawn my ITEM |
  hock the silver candlesticks | fence the stolen jewels | flog the spare armour | offload the bandits' gear | unload our junk on PERSON | cash in the gems |
  trade in my old shield for coin | turn the tapestry into cash | get rid of ITEM for whatever he'll pay | offer ITEM for sale | offer to sell PERSON the map |
  put the idol on the counter to sell | see if she'll buy the necklace | find a buyer for the painting | auction off the dragon scale |
  hawk our spare rope in the market | let him have the dagger for NUMBER silver | part with my WEAPON for NUMBER coins | sell back the lantern |
  sells PERSON a spare bow | pawns her earrings | we sell the mule | let's sell the boat | could I sell ITEM here? | sell it |
  sell the herbs so we can afford a room | empty the sack and sell the lot | vendor the trash loot | sell off the extra arrows | exchange the ingot for coins |
  sell her my dagger | sell my knife | would she buy my spare dagger? | would he give me anything for my old cloak |
  would he take HERO's spare dagger off our SPELL? | would either of them like to buy a map? | sell them a torch for NUMBER coins |
  could we sell him Granny Sedge's plans in place of the tribute? | sell my bandage | sell him my spare dagger |
  dump the captured helmets on his counter for scrap money | would she buy these marsh mushrooms off us | hawk the wolf pelts to whoever's passing |
  what'll you give me for a silver candlestick | trade in our old donkey | will she take this bolt of silk off our hands? |
  see if he wants a spare pair of boots | flog them our spare tobacco | offer him the cultist's prayer book | change the foreign gold into local money |
  unload the goblin junk | enter our tapestry in the sale | what'll he give for a salvaged anchor | I've a sack of wild hops, any use to you? |
  see if she'll take the wolf pelts off us | what'll he give me for these nuggets? I'm selling | unload the goblin spears on him | flog the captured horse |
  offer them our spare torches at a crown apiece | trade them our fishhooks | would she buy a troll's thumb | I've six fox skins to trade in |
  what would you give me for HERO bow?

time: >
  how many inches have we got left | how many days left | how many ticks are left | how much time is left? | how much time do we have | what time is it? |
  how long have we got? | how is the CLOCK? | check the CLOCK | how long until CLOCK? | would that cost us time? | are we running out of time? | time left |
  how long until dusk? | how long till dawn | how many hours of daylight are left? | when does the tide turn? | how long before the ship sails? |
  how long until the ritual? | when is the deadline | how long before the dam gives way? | how soon is the hanging? | how many days until the fair ends? |
  where's the CLOCK at? | what's the CLOCK on now | CLOCK status | show the CLOCK | how many ticks left on CLOCK? | how full is the CLOCK clock? |
  has the CLOCK advanced? | did the CLOCK just tick? | how close is CLOCK to running out? | how many segments are left | does searching take time? |
  will resting advance the CLOCK? | would going round cost us time? | does talking use up time? | how long would that take? |
  how long does it take to pick the lock | will it take long to dig through? | how much time would a rest cost? | does going back tick the clock? |
  is shopping free, time-wise? | do we have time to rest? | have we time for a drink? | is there time to search the library? |
  can we afford the time for a detour? | can we spare an hour? | is there still time? | will we make it before dark? | can we get there before CLOCK? |
  are we too late? | are we on schedule? | are we on a timer? | is there a time limit? | is the clock ticking? | any rush? | do we need to hurry? |
  how urgent is this | are we pressed for time? | how are we doing for time? | how's the time | what's the clock say? | what hour is it | is it night yet? |
  is it still morning? | what time of day is it? | how late is it | is it nearly midnight? | what day is it? | how long till sunrise | when does it get dark? |
  is it past noon? | how much time has passed? | how long have we been down here? | how long did that take? | did that cost us any time? |
  how much time did we lose? | how long did we sleep | how many hours have we used | how long since we left town? | did we waste much time on that? |
  what's elapsed so far | time check | clock | time remaining? | countdown? | tell me how long we have | remind me of the deadline |
  I check how much time we've got | let's see the clock | checks the time | show me the timers | what makes the CLOCK go up? | what happens when CLOCK runs out? |
  how many more moves before CLOCK? | how many more stops can we make before nightfall | would waiting here burn time? | if we sleep, do we miss the deadline? |
  would the shortcut save us time? | how long before the guards change? | how long till the flood reaches us | is CLOCK close? | how long do we have left |
  how much longer until CLOCK | will this eat into our time? | how long until dark? | how many inches have we got left? | what would a long rest cost us? |
  how long until dusk | how high is the lake now? | how long until it's properly dark? | could we bed down here tonight and still make the wedding? |
  would breaking in use up daylight? | how much daylight does the long way eat | so we have NUMBER inches to spare, have I got that right? |
  where's the lake at now | that cost us an inch already? | does shopping cost any CLOCK? | how many inches would all this cost |
  how much slack have we got left on CLOCK | which is quicker, this or the toll bridge | what would sleeping cost us in lake | how many inches gone now? |
  can we spare the time to go up to the fold | half the lake clock gone, can we still make it? | can we afford a long rest with CLOCK where it is? |
  how many inches are left | how long until they get here? | is there time to run down and warn them first? | which of NUMBER is going to hit us first? |
  could we fit in the mill and the recruiters before either expires? | how long have we got on the flour one | when's pay day? |
  would stopping to treat him cost us a day | how long until the hopper's empty? | will this delay us at all? | when do the wages go out? | how long till dark? |
  how many days until those babies are due | can we spare the day? | how long until dawn | how long before the sixth starts to show | what time do they eat? |
  can we afford to stop, with the refugees waiting? | does searching for them use up time? | will a fight fill up the noise clock? |
  how long does Parnel need to get clear? | how long before they expect delivery | how high is the water | what time is it | how long until dark |
  can we sleep here without missing the wedding? | how much time have we got | how high is CLOCK now? | what's an inch of lake in real time? |
  how many hours until daylight | would queueing push CLOCK along? | how long is the recess | can we still make the evening tide? |
  when do they close for the day | have we got long enough for it to steep? | how's CLOCK looking | how much do we lose by going round |
  how close is CLOCK to filling? | how many days does riding save us | is there a deadline on it | how much of a start have they got on us, timewise |
  how long before the ship leaves without us | how long has the child got | when does the ball start | how long until the unmasking? |
  can we reach town before dark | how long before the storm hits | will the research eat the whole day? | how long till it reaches the oil store |
  is the towpath quicker than the boat? | how late is it getting | what's left on CLOCK | how many more days of this | how long until the last act |
  how long between patrols | how long before the pass opens | is this going to cost us the afternoon? | how long till she weighs anchor |
  how much air have they got left | when's the next coach | how far off is dawn | how long until noon strikes | how many days until the ale fair |
  if we sit out the flood do we miss the deadline | how much air have the trapped men got left | how long would drilling it take us |
  how long until his friends miss him | how long before the lower town floods | what's CLOCK at now | when does she need him back by | how much daylight's left |
  how long till they break camp | can we make the refuge before the storm hits | how long till the walls meet | is the river quicker than the road |
  how long until the hanging | are we gaining on them | how close are the riders behind us | how long before the barrow closes at dawn |
  how many turns till the cave floods | does travelling with them slow us down | how long before the sandstorm reaches us | how long till cockcrow |
  how far off is the fire front | is the level going up, and how long have we got | what does the detour cost us | how long does the poison give him |
  how long does the chamber take to fill | how long does he have in that water | how far along is the ritual | how many days until the relief army comes |
  how long will this one burn | can we beat them to the burial chamber | how long to sunset | how long does a foot of fuse burn |
  will we be clear of here by nightfall | how much sand is in the top of the glass | how long have we got before the owner's home |
  can we get him to a surgeon in time | how long before the fleet reaches the rocks | how long before it wilts | how long before the next patrol |
  how soon would a flash flood get here | how long until she blows | can we fit both in before the snows | how long would it take to clear |
  how long can it stay out of the warm | how far behind is the warband | how long until the lava cuts the path | how many days until harvest | what day is it |
  how many days are left | how long until the season ends | which threat is the most urgent? | how many days do we have left?

look: >
  x wares | x letter | look around | I look around the room | have a look about | examine the statue | inspect the door | look at PERSON |
  take a closer look at the altar | I examine the body | check out the wagon | study the mural | look at the well | we take a look round | peek inside the barn |
  look through the window | look in the barrel | examine PERSON | I inspect the lock | look her over | check the bridge | investigate the shrine | look closer |
  examine it | I take a good look at it | look up | look down the shaft | look out over the water | glance around the tavern | survey the scene |
  take in my surroundings | let's have a look at that boat | peer into the darkness | peek through the keyhole | I look at the ceiling | inspect the WARE |
  look at the WARE more closely | examine my ITEM | turn the ITEM over and study it | look at FOE | observe FOE from here | watch PERSON for a bit |
  I make a perception check | roll perception | perception check on the room | investigation check on the broken wheel | spot check | x fountain |
  eyeball the rigging | give the cart a once-over | have a gander at the millwheel | take a butcher's at the cellar door | have a squint through the shutters |
  cast an eye over the stalls | scope out the courtyard | scan the horizon | gaze up at the tower | stare into the pool | scrutinise the wax seal |
  scrutinize the brushwork on the portrait | admire the tapestries | appraise the gem | crouch down and examine the footprints |
  kneel by the corpse and study the wound | step closer and inspect the carvings | lean over the rail and look down | hold the lantern up and look at the walls |
  stand on tiptoe and peer over the hedge | shade my eyes and look upriver | put my eye to the crack | wipe the glass and peer in |
  squat and take a close look at the stain | looks at the throne | examines the hinges | peers down the well | studies PERSON's boots |
  inspects the dam for a good minute | glances into the alcove | looks the mule up and down | takes stock of the room | surveys the wreckage |
  eyes the chest from a distance | could I take a closer look at the idol? | can I examine the wound? | can we see in through the skylight? |
  could we have a look at the sluice? | may I inspect the cargo? | mind if I look at the ring? | can I get a better look at him? |
  would it be possible to peek under the curtain's edge into the hall? | could I look down from the parapet? | can I study the mechanism? |
  I want to look at the painting | I'd like to examine the sarcophagus | we inspect the campsite | we all look at the sky | let's examine the wreck |
  let me see that dagger up close | let's check out the figurehead | I'm going to study the floor tiles | time to have a proper look at this gate |
  I'll have a look at the horse's hoof | look at PERSON's hands | examine her tattoo | check out his armour | look at what she's wearing |
  inspect PERSON's badge | take a look at his scar | study the pattern on her shawl | get a good look at his face | look them over |
  I note what PERSON is carrying | a quick look round | closer look at the rope | quick peek in the stable | one more look at the crest | eyes on the far bank |
  a careful inspection of the planks | just looking around | another glance at the clouds | good hard look at the scarecrow | a peep over the wall |
  examine the ropes before we trust them | inspect the ladder so nobody breaks a neck | look over the boat to see what state it's in |
  check the ice to see how thick it looks | study the gate to see how it works | look at the ashes to see how fresh they are |
  examine the bite marks to tell what made them | look into the pit before anyone steps closer | inspect the coin in case it's clipped |
  look at the bottle to see what colour the stuff is | peer into the fog | peer through the bars | peer at the tiny gears | peer round the corner |
  peek behind me over my shoulder | peek into the kitchen | peep through the knothole | poke my head in and look about | squint at the distant sail |
  look into the mirror | examine the bones | examine the cracks in the dam | examine the mushrooms | examine the mooring post | examine the crown on its cushion |
  examine the dead wolf | examine the arrow stuck in the tree | examine the bloodstain | examine the standing stones | examine the loom | inspect the portcullis |
  inspect the damage | inspect the grain chute | inspect the hull | inspect the scorch marks | inspect the empty cage | inspect the cobwebs |
  inspect the trapdoor without touching it | inspect the saddle | inspect the chalk circle | look at the stars | look at the crowd | look at the fireplace |
  look at the mounted boar's head | look at the river | look across the marsh | look along the quay | look toward the village | look out to sea |
  look back the way we came | look inside the cauldron | look into the cave mouth | look over the edge | look out of the loft window | look down into the hold |
  look up the chimney | look through the spyglass | look north | look both ways down the corridor | look about the library | check the water level |
  check the weather | check out the weird tree | check the state of the roof | check on the horses | check the view from here |
  have a nose at the window display | take a peek at the oven | get the lay of the land | get my bearings from the landmarks | watch the mill wheel turning |
  watch the guards at the gate | observe the ritual | keep my eyes on the barge as it passes | watch what she does with the key |
  observe the birds over the wood | study the current | study the chessboard | regard the gargoyle closely | view the body | HERO examines the glyph's shape |
  have HERO look at the lock | HERO, take a look at this wound | get HERO to inspect the masonry | describe the altar | describe the room again |
  give me a closer description of the statue | show me the fireplace | what do I see when I look in the window? | what do I notice if I study the tomb? |
  I give the place a slow look from the doorway | we stop and take it all in | I let my eyes adjust and look round the crypt | hold the gem up to the light |
  I go over the carving inch by inch with my eyes | we gawp at the dragon skull | take a long look at the gallows | I run my eye along the shelves |
  size up the wall | suss out the winch | look | look again | examine everything | look around carefully | inspect him | examine them closely | I study it |
  look at that | have a look | take a look inside | investigate the strange glow | investigate the overturned cart |
  medicine check on the corpse to see how he died | count the boats at the jetty | compare the two keys side by side | examine both sides of the medallion |
  look at my reflection in the trough | inspect the edge of my WEAPON | browse the paintings along the gallery | look over the battlefield from the ridge |
  take a good look at PERSON | peek inside the shed | have a look at the chalk marks on the bar | peer under the arch without going in | examine the wheels |
  check the water level on the gauge | where am i | examine the windpump | study the model of the dam | check the gauge |
  have a close look at where the bell used to hang | squint across at PERSON | poke my head in the shed | I watch how she does it |
  can I see a boat through the gaps in the planks? | look up and down the river | look at the break, is it fresh? | can we see anyone at the windpump from here? |
  how many of them crossed here, going by the tracks? | I stand next to FOE and stare into the fog too | have a look at the model |
  look out of the window at the river | whose seal is on this thing | shine a light down the cellar steps | what are they sitting on? |
  what's floating down the gutter? | is Sleath watching us from the window | what's odd about the kettle? | take a good look at the chain and the hinges |
  what's the stick like | whose sheets are these, any monograms? | how's the bridge holding up? | what's the sheep doing |
  what's the chain fastened to at the other end? | check its ear for an owner's mark | how much is in the bowl? | look out the window for anyone on the road |
  peer into the powder house from the doorway | how many kegs are missing, going by the rings in the dust | look along the high shelf |
  are there eggs in that nest? | take in the view, can I see both towns? | lean over the side and look down at the roofs | is anything moving in the lanes? |
  is there smoke coming from that chimney on the island? | what time did it stop? | are his boots and coat still here? |
  compare the writing in the note with the address on the order | look at how the kegs are fused together | is the rain softening it at all |
  take a closer look at that second ink | count the lanterns on the ridge | I take a stroll round Kingsleave to get the lie of the place |
  I want to walk the walls and see what state the gate is in | I hold the acid vial up to the light | checks the charm for any real enchantment |
  does it look like anyone else has been reading these? | I look Clem up and down for old wounds | I peel back his shirt to see the damage |
  I size up their weapons and armour | can I tell from how they fell what killed them? | are any of those FOE wearing militia colours? |
  I keep a close eye on FOE's hands | get a good look at those boots | look at the drag marks to see who's winning | is there a pay chest anywhere in sight? |
  watch the guards long enough to learn their rounds | count the sentries | a ferryman, what does he make of the water? | is FOE drinking or staying sober? |
  check FOE's boots, what colour is the mud? | lift the lid and see what's cooking | is he armed? | look Rudd over |
  blow the dust off and look for names on the candles | is there a gap in the dust where a sixth was taken? | are there any gnawed bones in here? |
  what's wrong with Parnel's leg? | have a look at the landing from the bushes | compare the handwriting with the farmers' marks |
  has one of them got new boots? | check the river | look at the ring | where are we | peer through the keyhole | look at the figures | look out the window |
  take a good look at PERSON on the far side | examine the ferry | have a closer look at the model | look out of the window | check the buckets |
  look at the sky, any sign of the rain letting up? | hold the candle close to that stain | size up the gatehouse from the back of the queue |
  sight down the blade for warps | study the steward's rings from across the room | run my eye over the ships at anchor | examine the carcass, teeth or knife? |
  was that tree felled or did it fall? | compare the two signatures side by side | browse the jars on the top shelf | wander the stalls and take in the fair |
  check his hands for burns | check the state of the ferry rope | peer at the rings in the glass case | have a squint at the family portraits |
  get a good look at his shoes | check the mare's teeth | inspect the lock for scratches | take in the tables and who's winning | look the overturned coach over |
  rub a pinch of the flour between my fingers and look close | study the bonded warehouse from the window | watch the well for a while from the green |
  check out the tattoo on his neck | admire myself in the long glass | keep my eye on the duke's cup | turn the lucky amulet over in the light |
  who's that in the gibbet, I take a closer look | lift the sheet and look at the wound | hold it to the window for a watermark | watch the faces in the crowd |
  case the vault door without being obvious | peer down into the lock chamber | steal a glance at the corpse's fingernails |
  have a look at the men ringing the farmhouse | check the bathers for an anchor tattoo | study the town plan on the wall | examine the gouges in the hull |
  walk the line and inspect the wagons | look the hostage over from here | check the biscuit for weevils | compare the hand with the prompt book |
  what state is the hut in, I look it over | give lot twelve a proper going over | take a look at the sentries outside the manor gate |
  whose boots are wet? I check along the row | look at the two farmers squaring up over the hedge | check the bottom of my tankard for a shilling |
  look at what they've been dosing him with | inspect the crane that failed | examine the seal for tampering | watch the best man |
  look over the rope strung across the street | go over the hull plank by plank | look at how the knot's tied | look at the half-eaten dinner |
  see if the bungs have been drawn and put back | part the mane and look for a brand | I check the ferry cable for fraying |
  hold the lantern up to the pit props | have a look at the bones piled by the parapet | study the three dials on the vault door |
  which symbols are most worn? I get in close | slide my mirror under the door for a peek | roll up his sleeve and look at the brand |
  follow the drive shaft with my eyes, where does it go | watch the gauge while HERO turns the valve | take a good look at the portrait |
  turn the bog body's face to the light | size up the palisade | brush the moss off the statue's face | are the ashes still warm? I feel them |
  shade my eyes and scan the slope above | squint into the little holes in the wall | peer down into the pit | nose along his shelves of jars |
  look closer at the wreck on the sandbar | turn the ore sample over in the light | is that a snare on her paw? I look harder | examine the bars of our cell |
  kneel and study the hoofprints | inspect the anchor posts | look at the device on their shields | how high's the weed line on the wall? I check |
  bite the coin he gave me | walk round the automaton, looking it over | what are the vultures circling? I use the spyglass | check the knots |
  study the stones from outside the ring | peer down through the water at the drowned stairs | hold the lamp out over the pool |
  what's in the webs overhead? I look up | read the water for eddies by the cill | get the strange coin out and have a proper look |
  look at his boots, are they muddy | rub a clear patch and look at the shape underneath | pick out who's in charge | lean over the map table |
  look at the handprints on the ceiling | check out their gear | examine the bite marks on the carcass | sight down the rails into the dark |
  see what the blast opened up | look at the meal still on the table | look up the shaft at the counterweights | compare the two statues |
  look at the totem poles | give the chest a once-over without touching | hold the gem up against the torch | pull an arrow out and check the fletching |
  look along the coast for a false light | see what's bubbling in the cauldron | keep an eye on the murder holes | is it gold or pyrite? I take a close look |
  where's the needle sitting? I check the dial | is there a name on the collar? I try to see | memorise the face on the woodcut |
  eye the slope for more loose rock | put my eye to the grating | watch the nest through the spyglass | look over the sunken wagon in the tar |
  check the ITEM for tampering | inspect the seal for signs of tampering | test the chain to see if itll hold | wall | floor | ceiling | the walls | sky |
  is he hurt? | check him for injuries | describe the old PERSON | count the kids | compare the NUMBER inks | does the FOE look mean?

climb: >
  roll athletics | athletics check | climb the wall | climb up | climb the tree | I climb the ladder | climb down | scale the cliff | climb the rope |
  climb over the fence | we climb the tower wall | let's climb it | clamber up the rocks | scramble up the scree | shin up the drainpipe | shimmy up the mast |
  swarm up the rigging | haul myself onto the roof | pull myself up to the ledge | rappel down the shaft | abseil off the dam | lower myself down the well |
  can I climb it? | could we scale the wall? | can I climb up to the window? | could I get up the chimney? | could we climb down the ravine? |
  can HERO climb the ivy? | think I could shin up that pole? | what if I climbed the mill wheel? | can I clamber over the gate? | could I free climb the face? |
  climbs the oak | scales the palisade | clambers onto the wagon roof | scrambles down the bank | shinnies up the trunk | climbs into the hayloft |
  goes up the rope hand over hand | descends the ladder | hoists herself over the wall | climbs out of the pit | spit on my hands and start climbing |
  take a grip of the vines and climb | drop my pack and scale the rock | get a boost from HERO and climb over | test the rungs, then climb down |
  tie off and rappel | find a foothold and go up | sling my WEAPON and climb | swing a leg over the sill and climb down | brace my back and chimney up the crack |
  climb a tree to get a view | climb the statue so I can reach the lamp | get up on the roof before they come | climb down to where the sheep is stuck |
  climb the mast for a better look | climb slowly so I don't slip | scale the gate since it's locked | climb the bookcase to reach the top shelf |
  climb up to the crow's nest | climb down the anchor chain | athletics to climb | climb check | up the ladder | over the wall, hand over hand | up the rope |
  down the rope ladder | up the cliff we go | climb | keep climbing | climb higher | I scale the trellis | I climb onto the table | I climb the scaffolding |
  I get up on the barrels | I inch my way down the cliff | we rope together and climb | we scramble over the rubble | we climb the embankment |
  climb using my ITEM | slide down the rope | mount the ladder to the loft | work my way up the crag | monkey up the beams |
  climb in through the upstairs window | climb the bell rope | climb onto the mill roof for a view | climb the gatehouse and look north |
  I shin up the post for a better view | climb on the roof and see if there's a loose bit | I climb the back of the windpump and edge out along the sail |
  I clamber along the tops of the cabinets to stay dry | climb a drainpipe for a view of the town | could we get over the wall further along? |
  climb along the outside of the parapet | scrambles up the bank to get above them | up the goat track | scale the far side of the tower | climb into the loft |
  hang off the dry side and shimmy past below the edge | climb the tower and get in by a window | slide down the chain |
  climb the church tower for a view of the fens | get up on the barn roof to see the whole field | goes up to the loft hatch with his bow |
  get up a tree where FOE can't reach | gets onto the roof of the pound | shin up a tree to see where the road comes out | rope down into the hole |
  climbs the gatepost to see how many are coming | climb onto the boathouse roof | could we get over by the ivy? | shin up the mooring line |
  up the ladder into the loft | have a go at the greasy pole | go down the trellis like she must have | get up on the horse trough where they can see me |
  up the belfry ladder | scramble up the bank for a view | in by the crane and the loft hatch | lower myself down the shaft | up the drainpipe |
  up the apple tree | go up the rolling ladder | take the cliff ladder | up into the flies | boost HERO up and follow over | out of the privy window |
  onto the chandler's roof | up the scaffolding to the deck | get up on the rim of the vat | shin down the winding chain | up the ladder to the gantry |
  go up the dead willow for a view | scale the bell tower by the ivy | kick steps up the ice slope | chimney up between the walls, off the floor altogether |
  up the nearest pine | stand on HERO's shoulders to reach the grating | abseil to the bottom of the gorge | up the iron rungs in the blowhole |
  clamber onto its shoulders | scramble up the lookout tower | traverse along the carved frieze | go up the trunk to reach the bundle |
  try the drainpipe to the balcony | wriggle up the chimney | climb the headframe | go over his shin | climb the chain instead |
  take the beacon stairs two at a time | lower myself to the ledge where it's growing | up the privy chute, heaven help me | get up the bank, fast |
  onto the top of the beam engine | free climb the last pitch | get up on the old flow, out of the gas | have HERO do the climb |
  give HERO a boost up to the window | throw a grappling hook through the window | send HERO down instead shes lighter

back: >
  run | run away | back away slowly | go back | turn back | head back | go back the way we came | retrace our steps | return to the tavern | back to town |
  we go back to the village | let's head back to camp | backtrack | retreat | fall back | turn around and go back | double back | return | back the way we came |
  go back to the last room | return to the entrance | back to the crossroads | head back to the ship | can we go back? | could we turn back now? |
  can I return to the mill? | shall we head back to the inn? | could we retrace our steps to the fork? | maybe we should go back? | can we backtrack a bit? |
  what if we went back to the bridge? | could I nip back to the shop? | how about we retreat to the stairs? | goes back upstairs | returns to the boat |
  turns back down the trail | retraces her steps | heads back to the square | backs off down the corridor | retreats to the treeline | trudges back to the farm |
  doubles back to the gate | hurries back to the others | think better of it and turn back | give up and head back | shake my head and go back to the road |
  about face and march back | pack up and return to the abbey | take one look and retreat | follow our own footprints back |
  follow the chalk marks back to the start | wheel the mule round and go back | swallow my pride and go back | go back before the tide comes in |
  return to the inn so we can dry off | head back while we still have light | turn back, this is a dead end | wrong way, go back | go back for the rope we left |
  back to the mayor to report | retreat before they notice us | return to the cellar for another look | get back to the wagon before dark | back |
  back up the stairs | back down the hill | back to where we started | back to the previous area | back again | back to the docks, then | back home |
  back to base | back outside the way we came in | beat a retreat | beat a hasty retreat | pull back | withdraw to the ridge | back out of the tunnel |
  turn tail and go back | reverse course | make a u-turn | we bug out back to the horses | I go back to the library | I return to the shrine |
  I walk back to the bar | I run back to the ferry | I'm heading back | we make our way back | we return the same way | we wander back to the market |
  we start back | we head home | let's go back a room | let's return to the surface | let's turn round | let's get back to the main road |
  revisit the chapel we passed | go back to where we saw the tracks | return to where we left PERSON | go back one | everyone back to the landing |
  make the return trip | back to the river | back out to the street | we can't spare NUMBER inches, head back up to the High Street |
  wait, go back, I want to buy rope first | go back to the landing | back to the landing | go back and ask the eel-wife, she'll know who has the key |
  let's go back for the boathouse door and use it as a bridge | back over the drain before they notice us | pop back upstairs, I forgot to ask something |
  nip back into the lobby | let's try the leat instead | let's try the ford instead | let's go back and try the bridge | back off slowly to the milestone |
  back down to the road | forget it, back down the hill | turn round, this was a mistake | back away along the Wall, slowly | go back and get one of those kegs |
  nip back to the cottage for the spare key | back to the square | go back to the company screen | fall back down the lane out of bowshot |
  this isn't worth ninety, let's go home | slide back down the ditch the way we came | we can't take NUMBER, back to town | turn round and go home |
  douse our torch and back away before they notice | we go back up the road and think again | return to the landing | go back to the river |
  pop back up to see Crake | turn the wagon and go back to the fork | hurry back to the sickroom | fall back to the steps | return to the village with the proof |
  back slowly out toward the main street | we withdraw to the last farm | head back to the harbour | step back ten paces like she says | abort, back to the lane |
  back over the roofs | back to town for a word with that dealer | back to the shaft bottom before this lot comes down | back away slowly the way we came |
  retrace our own footprints | we melt back into the woods | run for the door we came in by | retreat a step at a time without turning round |
  we withdraw to the antechamber | no good, turn around | surface and return to the landing | turn the cart about | back to the last big cavern |
  we quietly go back down the hill | back up to the surface with the loot | straight back to the cottage | nope, back up the stairs | down the way I came |
  forget it head home

map: >
  draw a map | draw me a map | draw the map | map | show the map | show me the map | what are the exits? | exits | where can we go? | where have we been? |
  list the exits | which ways can we go from here? | look at the map | check the map | open map | bring up the map | can I see the map? |
  let's see the map again | I consult the map | checks the map | area map please | pull up the overworld map | what places have we visited? |
  where haven't we been yet? | which rooms have we explored? | what's left to explore | have we been here before? | which exits haven't we tried? |
  show our route so far | what locations do we know? | list the places we've been | any unexplored passages? | what are the ways out? |
  how many exits are there? | what directions are open | which roads lead from here? | what connects to this room? | obvious exits? | what paths can we take |
  where can I go from here | any other ways out of here? | remind me of the exits | show where we are on the map | what's the layout so far? | map of the town |
  dungeon map | give me the lay of the land on the map | what does our map look like now? | have we already done the cellar? | did we visit the mill yet? |
  which places can we travel to? | what's adjacent to here? | mini map | available destinations | what exits are there | where have we been so far |
  show me the surrounding country | lay these out on the map for me | is there another way to Stony Wath on the map | is there a pattern to NUMBER on the map? |
  start a map of the place | which rooms have we seen so far | where haven't we been | do we have a map? | which bits of the fair haven't we seen |
  what ways are there out of this square | exits? | let me see the map | where have we got to | show the route | which streets lead off the square |
  which galleries haven't we tried | have we passed this stump before | what ways lead out of the courtyard | show me where we've got to |
  how many ways out are there | where are we relative to the entrance | is there a back way out on our map | are we going in circles | which level are we on |
  quickest route back out? | which towers are left | is there another road marked | which ways havent we tried?

shout: >
  call ferryman | call the boatman | call PERSON | call out to PERSON | shout | yell | call out | shout hello | I shout for help | whistle |
  call out into the dark | yell across the river | holler for the ferry | scream | "hello?" I call into the cave | "anyone there?" | "is anybody home?" |
  "ahoy!" | "help!" | "over here!" | "hello down there!" | "ho, the house!" | "ferry!" | "can anyone hear me?" | can I shout across? |
  could I whistle for the dog? | can we call out to the boat? | what if I yelled? | could I blow the horn? | can I call her name? |
  should we shout to see if anyone answers? | could we make a racket? | can I holler up at the window? | could HERO whistle them over? | shouts down the well |
  yells at the top of his lungs | whistles sharply | calls for the innkeeper | bellows into the fog | hollers up the stairs | cries out |
  hails the passing barge | lets out a whoop | sounds the horn | cup my hands and shout | take a deep breath and yell | put two fingers in my mouth and whistle |
  lean over the edge and call down | stand on the bank and halloo | stick my head in and call out | climb on a stump and bellow for attention |
  bang two pans together | clap my hands loudly to be heard | beat my shield to make a din | shout so they know we're here | call out before we go in |
  yell to hear the echo | whistle so HERO can find us | make noise to scare off any bears | call the missing boy's name | shout for the watch |
  call for the lock-keeper | yell until somebody comes | blow my whistle to get attention | give a shout | give a yell | give a loud whistle | raise a cry |
  raise my voice and call again | make some noise | kick up a racket | cooee | oi! up there! | yoo-hoo | we all shout together | let's call out |
  we holler ourselves hoarse | I call for HERO | I shout PERSON's name across the yard | I yell hello into the mine | I whistle for my horse |
  I scream as loud as I can | I call out to whoever's inside | I hail the tower | shout louder | one more yell | long loud whistle | a blast on the hunting horn |
  call again | yell "anybody alive in there?" | shout "coming down!" | call "hello the camp" | roar into the tunnel | sing out so they hear us on the far bank |
  cup my hands and yell OI, ferry! | bang my sword on my shield to sound like a bell | shout that we'll pay double | yell across to PERSON that we'll pay double |
  I cup my hands and bellow "ferry!" across the water | sticks NUMBER fingers in his mouth and whistles as loud as he can |
  I bang my sword on my shield and try to make it sound like a bell | "Anybody in there?" | "Hoy! You with the bell!" |
  I join in and holler into the fog with them | bang NUMBER buckets together to scare them off | whistle for the dog |
  I start a chant of "open the gate" and get the crowd going | halloo across in case there's anyone on the far side | "Hello? Anyone working today?" |
  I try the echo | "Hello, Ammer! Anyone home?" | "Keeper? Message from the Board!" | yell up at the windows for the Keeper | "Keeper! Are you down there?" |
  gets up on a barrel and announces that the town is now under our protection | I loudly ask whether anyone in this town has a real problem |
  I holler for help in case there's a farm in earshot | call out to the villagers to come and defend their bacon | bang ITEM and SPELL together to scare off FOE |
  hail the ferry | Mungo! Kingsleave sent us! Get ready to run! | yell across in case there's anyone with a punt | shoo the heron |
  I call down the passage, is anybody alive down there | yell at the carts to wait | quiet, one at a time | yell "Oi! Ferry!" | whistle loudly |
  cup my hands and holler across at PERSON | shout that we'll pay triple the fare | halloo up at the battlements for an officer |
  yell objection at the top of my lungs | ahoy the deck, anyone aboard? | hello the house! | stop, thief! | bang the gong to call the ferry over |
  bellow for quiet | cheat! he's a cheat! | call out for survivors | holler for the miller over the din | scream for the watch | fire! fire at the bakery! |
  blow the horn to raise the neighbours | yell for more hot water | hail the boat in the fog | boo loudly from the pit |
  call out so we don't startle the charcoal burners | oi, put the billhook down! | hold on, we're coming! | I object! | call her name at the shuttered house |
  stop the hanging! | anybody home? | whistle and see who she comes to | halloo across the river for whoever's in that hut |
  "Anyone alive? Bang on something if you hear me!" | say "open" in a loud firm voice | yell "Now!" down to the others | blow the horn and see if anyone answers |
  climb on a barrel and bellow for quiet | bang pans together and roar | "Guard! Guard! Get down here!" | test the echo | whistle for HERO up on the cliff |
  call her name as loud as I can | "Who's there? Come into the light!" | holler up at the lit window | clap once to hear how big the chamber is |
  whistle the sheepdog in | "Fire in the hole!" | "Hello up there!" | call out, is anyone home | flag down the rider with a yell |
  "Hold on in there, we're coming!" | warn HERO with a whistle | "Keep moving! Hold on to the rope!" | ahoy turn back theres a reef

show: >
  show PERSON ITEM | show her the letter | show him the map | show ITEM to PERSON | show them the ring | show PERSON what we found | show my badge |
  show our papers | "Look at this." | "Have a look at what we found." | hold up the amulet for her to see | let him see the seal |
  let PERSON have a look at ITEM | present our pass for inspection | produce the warrant | flash the signet at the guard | display the wolf's head |
  reveal the mark on my arm | unroll the chart in front of PERSON | lay the dagger on the table for him to see |
  show PERSON the sketch and see if she knows the face | show him the coin and ask if he recognises it | "Recognise this?" |
  "Ever seen one of these?" I hold it up | "See this seal?" | "Here's our invitation, see for yourself." | take a look at this, would you |
  "This was in his pocket. Look." | "Behold, the dragon's tooth." | "Here's the proof," and I open the sack | show her my wound | show PERSON the tracks |
  show him the bloodstain | show them the body | show PERSON my WEAPON | show the librarian the torn page | show the smith the broken blade |
  show her the holy symbol | show him my empty purse | show the captain our orders | open the box so PERSON can see inside |
  pull back the tarp to show them the cargo | roll up my sleeve and show the brand | take out ITEM and let her look, without letting go |
  point out the forged signature to PERSON | give him a glimpse of the gem | wave the writ under his nose | confront her with the ledger |
  exhibit the evidence to the court | unwrap the idol for PERSON to examine | shows PERSON the token | holds out the feather so he can see it |
  lets her read the note | we show our credentials | let's show him the diary | could I show PERSON the key? | show it to her | show FOE the safe-conduct |
  show off the trophy to the taproom | turn the portrait round to face PERSON | show him ITEM so he knows we're genuine | show her the ring |
  show PERSON our ITEM | I show her the ring so she knows we aren't making it up | show him the seal and ask if it's the usual one |
  I show PERSON ITEM so he knows who he's dealing with | I hold up ITEM for her to see | let her see the letter | show him the Board's seal |
  hold the letter up so he can see the seal's unbroken | show her the Board's seal | hold the order up in front of its face, seal outwards |
  I show PERSON our contract with the town seal on it | I SPELL thirty coins on the table where they can all see them |
  I show them our commission from Kingsleave | I show them our map | I hold up the warrant | scratch a map in the dirt showing him the way to Kingsleave |
  show him the letter, reluctantly | hold up the waterskin where they can all see it | write you are clanking on a slate and hold it up |
  show Faro the plans we lifted, the Fen Folk mean to flood these farms | lay the bloody cuff on the bar in front of her |
  hold our travel pass up to the lantern | unwrap the broken dagger so he can see the stamp | I present the muddy boot as evidence |
  open the strongbox so they see it's empty | let her have a look at the powder we found | flash the watch badge at him |
  hold up the purse with the merchant's crest | split the loaded die and let everyone see the lead | thump the boar's head on her desk as proof |
  produce the bill of lading | pull my collar down to show the old brand | pass the scrap of lining under her nose | set the murder weapon on her blotter |
  hold the two sets of accounts up for all to see | unfold the safe conduct | spread our rubbing out on the table | present the letter of credit |
  wave the receipt under his nose | put the cracked stone on the council table | hold the bag up and jingle it |
  show the auctioneer the owner's mark underneath | show them the sketch of the man | flourish the steward's ring | produce the missing button |
  dig out my guild exemption | put the medal where he can see it | hand the pardon up for the overseer to inspect | open the basket to prove it |
  let him see the drilled plank | brandish the reprieve over my head | set the vinegar flask down between them | here's the bill of sale, look |
  hold up the head of the last one we met | dangle the stolen locket in front of his face | show her the arrowhead we dug out of the deer |
  unwrap the black shard and let him see it | put the gnawed helmet on his table | raise the old king's seal where FOE can see |
  hold the maker's ring up to its lens | show it the map and watch where it looks | let her glimpse the iron nail in my fist | flash the courier's badge |
  hold the invitation up to its eyes | wave our charter under her nose | uncover the egg we took from the poachers | confront him with the wreckers' purse |
  pull down my collar and show her the mark | lay the burnt toy in front of her | show him the boot we found in the sluice | ask her to look at this claw |
  hold my holy symbol up to the grille

help: >
  help PERSON | help her | offer to help | offer PERSON a hand | give him a hand | lend a hand | "Need a hand?" | "Can I help?" | "Let me help you with that." |
  ask if she needs any help | help PERSON with the cart | help him load the wagon | help her carry the water | help them haul in the nets |
  help PERSON mend the fence | help with the harvest | help the cook peel potatoes | help him push the boat out | help her round up the goats |
  help PERSON pick up the spilled apples | pitch in | muck in with the others | roll up my sleeves and join the work | make myself useful | assist PERSON |
  volunteer to wash up | offer to chop some wood for her | offer to mind the stall | take a turn at the pump for him | join the bucket line |
  "Is there anything we can do?" | "Here, I'll take the other end." | "Put us to work." | "That looks heavy, allow me." | "Where do you want these sacks?" |
  "You rest, I'll finish the digging." | want some help with that? | could you use another pair of hands? | let me get that for you |
  we'd be glad to help with the sandbags | carry PERSON's basket for her | hold the ladder for him | work the bellows for the smith |
  steady the horse while PERSON shoes it | shelve books for the librarian | take an oar to spell the ferryman | put my shoulder to the wheel alongside him |
  muck out the stable for PERSON | do her chores | give the crew a hand with the sails | helps PERSON stack the barrels | offers to carry his load |
  assists the healer with the wounded | lends her a hand with the laundry | we help them dig out the ditch | let's help the poor man |
  we all pitch in with the unloading | could we help her with the lambing? | I offer my services in the kitchen | help out around the mill | help him up |
  help PERSON to her feet | help the old woman across the plank | help him look for his spectacles | put down my pack and help PERSON lift the beam |
  help her finish so she has time to talk | help them board up the windows before the storm | aid PERSON with his sums | offer to work for our supper |
  see if PERSON wants help with the sheep | get stuck in and help | help bury their dead | help out behind the bar | be his assistant for an hour |
  do what I can to help PERSON | help PERSON free the stuck wheel | offer to help gut WARE in exchange for supper | offer to help PERSON carry the archives |
  I roll up my sleeves and offer to do some gutting | offer to take a turn on the rope, his arms must be dropping off | offer to check her sums |
  "Here, grandad, let me take those" | we form a chain on the stairs and pass the boxes up for him | hold the door for him |
  help him get his stock up off the floor | I grab the other end of the sheet and help her wring it | hauls in more firewood for her |
  I gently turn the paper the right way up for him | offer to carry the trunk up the hill for her | I offer to do their hair |
  boost HERO up on my shoulders so he can reach its mouth | I drill the townsfolk with broom handles for the afternoon |
  offer to mind the stall for an hour while he has his lunch | offers to help Clem with a third draft | offers to carry the sack for a while |
  help the women lay out the sheets | I pitch in and help Cade bag the flour | picks up one end, whichever official looks more tired |
  offer to carry the basket indoors for them | offers to treat their wounded man himself in exchange | offer to carry jugs round for Prue |
  I squat down and start peeling alongside him | goes over and offers to look at the hoof | I draw them the route on the back of their map |
  gives Parnel a piggyback | takes Cecily's tool bag off her and carries it | offer to help recount everything, very slowly |
  offer to help gut the eels in return for information | give the old PERSON a hand with the archives | put my shoulder to the farmer's stuck wheel |
  I work the bellows for him while we chat | offer to lend a hand with the loading | split some firewood for the old woman |
  offer to sort that heap of writs for him | grind the roots for her to speed things up | help the little girl look for her father |
  take the other sweep and pull with him | shell peas with the scullery maid | hold the colt's head while he's shod | carry sacks for his wife |
  haul clean water from the spring with the women | hold the pins for her | volunteer for the night round | grab a basket and start picking |
  pick up the stack he's just dropped | give the bargee's wife a hand with the tow horse | take a corner of the coffin | sit and mend nets alongside her |
  pitch in with watering the oxen | reach the top shelf down for her | take a turn stacking turf on the kiln | dig a path to the woodshed with the landlord |
  round up the strayed heifers with the daughter | empty bedpans for the sisters | join the line passing rubble | hand the old lady's trunk up |
  take the other end of the saw | roll barrels up the ramp with the lads | head off the stray for them | offer to take the second pole for him |
  take a turn watching the kiln so she can nap | take some of her load | split his firewood while he thinks it over | lend a hand on the pumps |
  offer to carry his books over | put my shoulder to the stuck wagon | join the bucket chain | catch the bargewoman's line for her | help her haul the net |
  make myself useful in the surgeon's tent | give a hand with the lambing | offer to pull the bad tooth | help mend their fish trap | stir the pot for her |
  rock the cradle for him a while | take over the shovel so he can reach the wheel | offer to carry her report to the fort |
  carry the little ones over on my shoulders | take the other end of his holy chest

caress: >
  hug PERSON | hug her | give him a hug | shake PERSON's hand | shake hands | pat him on the back | pat the dog | pet the cat | kiss her | embrace PERSON |
  clap PERSON on the shoulder | put an arm round her | hold his hand | ruffle the boy's hair | stroke the horse's nose | scratch it behind the ears |
  kiss the queen's hand | give PERSON a peck on the cheek | squeeze her hand | clasp forearms with him | high five PERSON | fist bump him |
  pull her into a bear hug | offer my hand to shake | lay a gentle hand on PERSON's arm | hugs them both | pats the mule's neck | shakes his hand firmly |
  group hug | cuddle the puppy | can I pet the goat? | kneel and give the hound a belly rub | wipe the tears from her cheek | throw my arms around PERSON |
  pat her head | we shake hands all round | I give FOE a gentle pat on the shoulder | shake her hand on it | try stroking one | clap him on the back |
  I squeeze one of the hands poking through the bars | give the old girl a hug | shake his hand, or one finger of it | I take her hand | put my arm round her |
  I pat its enormous hand | shake on it | I clap Jolyon on the shoulder | takes his hand and holds it | put an arm round the one who's crying |
  shake SPELL with both | ruffle his hair | I stroke the horse's nose | scratch FOE behind the ears | take Parnel's arm |
  pat her on the shoulder to get her attention | shake Faro's hand on it | spit in my palm and shake on it | squeeze his mother's hand |
  let the dog sniff me and scratch its ears | stroke the shop cat | kiss the offered hand | pat her neck and murmur to her |
  clasp forearms with the old quartermaster | stroke the horse until it stops shaking | hug the old dear back | clap the foreman on the back |
  put an arm round the daughter | ruffle the kid's hair | scratch the old sow's back | take his hand | bear hug for the father | pick her up and hold her |
  shake the head drover's hand | ruffle the lad's hair | scratch the old hound behind the ears | spit on my palm and shake on it | hug PERSON, we made it |
  pat the goat | clap PERSON on the back | pat it on the head | stroke the tow horse's nose | shake her hand | put an arm round his shoulders |
  squeeze his hand | rub its belly | hug the boy back

gamble: >
  gamble | play dice | play cards with PERSON | join the card game | bet NUMBER coins | place a bet | challenge PERSON to arm wrestling | "Deal me in." |
  wager NUMBER gold on the next throw | challenge him to a drinking contest | play a round of darts | sit in on a hand of poker |
  put NUMBER silver on the red cockerel | double or nothing | go all in | raise him NUMBER | call her bet | try my luck at the shell game |
  have a flutter on the race | flip a coin with PERSON for it | "Fancy a game of knucklebones?" | "I bet you NUMBER I can hit that post." |
  "Care to make it interesting?" | enter the archery contest | play chess against PERSON | stake my WEAPON against his boat | arm wrestle the blacksmith |
  dices with the sailors | let's play him for the key | challenge her to a game of riddles | race PERSON to the bridge for a silver |
  try to drink him under the table | shoot craps with the guards | back HERO to win the bout | ante up | could we gamble for passage? |
  put NUMBER coins on the water reaching the bar tomorrow | challenge PERSON to arm wrestle | bet her a coin I can skin one faster than she can |
  "Last one over buys the drinks tomorrow" | I'll wrestle their biggest for it, winner keeps FOE | toss you for it, double or nothing |
  put me down for NUMBER coins on the water reaching the bar by noon | challenges the biggest regular to an arm wrestle |
  challenges him to a tug of war with the toll bar | heads you come with us, tails you stay | just you and me, FOE, first one on the ground loses |
  riddle contest, and the mirror's the prize | toss a coin for it, FOE: heads you put it out | I flip a coin. Heads east, tails town |
  sets up a shooting contest on the green, a coin a go | I'll toss you for the cloak, double or nothing |
  bets HERO NUMBER coins the battlefield has ghouls on it | challenges Clem to an arm wrestle as a job interview |
  I'll wrestle your biggest man for the right of way | invites FOE to settle it one on one, first blood |
  offers to drink their sergeant under the table for the lads' contracts | toss a coin for it, gentlemen |
  bet her she can't do seventeen times forty-three in her head | get the guards into a dice game | fence FOE for him, winner keeps the midwife |
  challenges FOE to a drinking contest | race you, first to peel NUMBER gets a coin | bet him NUMBER coins the other captain won't deny it |
  cut cards for the sacks against our dinner | challenge him to a bout, and if he loses they all go home | dice for it: the whole tribute or nothing |
  bet him I can lift the anvil | challenge their biggest to arm wrestle for the road | put a penny on the middle cup | enter HERO in the wrestling |
  race you to the milestone, double or nothing | deal me in | raise him ten and my boots | best of three falls, loser steps aside |
  wager them we get there first | challenge the viscount to a hand of cards | bet I can fill a basket quicker than you |
  knucklebones with the drivers, penny a throw | dice you for him | a game of draughts for the bed nearest the chimney | settle it with a ploughing match |
  drink you under the table for his freedom | take on the blacksmith at the yard of ale | bet her I can name any brew blindfold |
  challenge FOE to riddles, winner keeps the bridge | knucklebones, loser washes the pot | my champion against theirs at wrestling, for the captives |
  play him at draughts for the answer | arm wrestle the biggest hewer | dice with the guard through the bars | propose a contest of lore, passage as the stake |
  get in on the card game | wager my voice on a fiddling match | toss a coin for it, double or nothing | bet it can't answer one of mine |
  lose a little at dice to the pikemen | cut cards for first pick | challenge FOE to an eating contest | take on their best at holding breath |
  bet him a nugget I can hit that bottle | fancy a shooting match for that bow? | arm wrestles PERSON for a WARE | arm wrestle him for it

harm: >
  attack PERSON | attack | attack him | attack FOE | I attack them | kill PERSON | punch him | hit PERSON | stab her | fight | draw my WEAPON and attack |
  charge FOE | roll initiative | start a fight | let's fight them | we attack | punch PERSON in the face | swing at him | fight FOE | charge! | slap PERSON |
  kick him in the shins | headbutt the bouncer | deck him | sock PERSON on the jaw | knee him in the groin | thump her | smack him round the head |
  give PERSON a good hiding | beat him up | run him through | cut PERSON down | slash at her with my WEAPON | lunge at PERSON | go for his throat |
  bury my axe in him | take his head off | strike PERSON with my staff | bash him with my shield | stick a knife in PERSON | "Enough talk!" and I swing |
  "Have at you!" | "Die, scum!" | "To arms! Get them!" | "Then we do this with steel," and I attack | enough of this, I hit him | talking's over, kill them |
  screw it, attack | time for violence | no deal, we fight | rush them | storm the barricade | wade into FOE | lay into PERSON | pile in | engage FOE |
  take them head on | fight our way through | cut a path through FOE | go in swinging | start a bar brawl | throw the first punch |
  pick a fight with PERSON and swing first | smash a bottle over his head | break a chair on PERSON | tackle him to the floor | wrestle PERSON down |
  strangle him | shove PERSON off the dock | throw him through the window | attacks PERSON | charges at FOE with a roar | punches the toll keeper |
  draws steel and goes for him | hits her with the pommel | swings WEAPON at PERSON | clobbers the nearest one | assaults the guard |
  sets about them with a cudgel | leaps the table and attacks PERSON | we rush the guards together | let's take them out | let's just kill the bandits |
  everyone attack FOE | HERO and I charge the ogre | we draw weapons and have at the cultists | could we just attack them? | I'm going to hit him | begin combat |
  initiate combat with FOE | step up and crack him across the mouth | put down my drink and floor PERSON | spit, then go at them with my WEAPON |
  hit him before he can shout | attack her so she can't finish the spell | knock PERSON out | knock his teeth in | rough him up | hurt PERSON |
  murder the merchant | blast PERSON with SPELL | open the fight with SPELL on FOE | attack the wolves | fight the skeletons | slay the dragon |
  smite the wizard | give battle | make an attack roll against PERSON | full frontal assault | teach him a lesson with my fists |
  "For the king!" and charge them | kick off on FOE | kill FOE | start a bar fight | deck the nearest FOE | well, that's dinner sorted. I kill the sheep |
  right, roll initiative | wades in swinging | enough talk, we fight | takes a swing at its knee | to hell with it, charge |
  let's just wade in and get it over with | decks the nearest FOE | goes straight for the leader | bangs their heads together | set about FOE |
  forget subtlety, attack | weapons out, we're going in the front | I'm not lying in a FOE all night, get them | take them, but I want FOE breathing |
  stand and fight | they've heard us, might as well fight | talks are over, get him | enough of this, I deck the sergeant | punch the ringleader in the mouth |
  break the bottle over the bouncer's head | shove the spokesman over the parapet | headbutt the talker | draw and go for the corporal |
  swing at the one with the torch | lay into them with the stool | rush the platform | ride him down | enough chat, I go for it with WEAPON |
  backhands PERSON across the mouth | we charge the camp, screaming | deck the foreman | set my spear and go at her | smash the nearest one |
  hit it before it finishes standing up | cuff it round the ear | ride straight at them | throw off the robe and lay into them | hack at his ankle |
  kick their canoe over and attack | rush FOE with the shield up | knock him cold and carry him, then

ambush: >
  ambush them | ambush FOE | set an ambush | surprise attack | attack by surprise | sneak attack PERSON | jump them from behind | take FOE by surprise |
  lie in wait and attack when they pass | get the drop on FOE | sneak up and stab him | backstab PERSON | creep up behind the sentry and knock him out |
  sucker punch him | strike from the shadows | attack before they notice us | hit them while they're asleep | spring out of the bushes at FOE |
  drop on them from the loft | catch them off guard and attack | let's ambush the patrol | we waylay the wagon at the bend | bushwhack them at the ford |
  lay an ambush by the bridge | spring the ambush | go for a surprise round | pounce on PERSON as he comes through the door | blindside her |
  take out the lookout silently | assassinate PERSON from hiding | ambushes the goblins from the reeds | steals up on him and slits his throat |
  hide behind the barrels and jump him when he's close | wait till their backs are turned, then rush them | burst out and hit FOE before they can arm |
  circle round and fall on them from the rear | could we ambush them? | raid the camp while they're at supper, unseen | cosh PERSON from behind |
  launch a sneak attack on FOE | strike first while we're still hidden | we jump FOE while his back's turned |
  throw my cloak over the lot of them before they know what's happening | we rush FOE from behind, no warning | we drop on them from the top of the cutting |
  catch them while they're preening | rush her before she can react | we lie in wait either side of the door for whoever's coming |
  slips up behind the end FOE and coshes him | we rush them while their mouths are full | we wait behind the crates and jump them as they pass |
  now! out of the nettles and at them | we come out of the ditch and grab FOE before FOE are up | we hit them from behind while they're huddled out of the wet |
  wait until supper and take them with bowls in their hands | jump them as soon as the first one falls over | gets round behind and drops on FOE from the bank |
  cracks him on the back of the skull | stab him when he leans in to hear | hit them while they're bickering |
  we hide in the last farmhouse and take them from behind | rush FOE and shove them off the landing | jump them while they're counting the money |
  clobber him from behind as he comes in | we rush them at supper from the reeds | hit him mid-sentence before he's ready | drop on them from the hayloft |
  spring out as soon as the boy's clear | take both sentries at once, silently | grab the first one through the door |
  we jump FOE when it bends to count the coins | take the lookout from behind, hand over his mouth | wait over the door and drop on him |
  hit them before they're fully out of their niches | on my cough we all rush them | we strike while it's busy wrapping the deer |
  jump the straggler in the robing room | we'll hit them as they come out loaded | stab him in his sleep | net it and pile on before it stirs

shoot: >
  shoot PERSON | shoot him | shoot FOE | fire at them | shoot an arrow at PERSON | loose an arrow at FOE | fire my crossbow at her | open fire |
  take a shot at the leader | put an arrow in him | shoot PERSON with my WEAPON | snipe the sentry | nock, draw and let fly at FOE | sling a stone at him |
  put a bolt through PERSON | pick off the lookout with my bow | send a volley into them | shoot her in the leg | shoots the rider | fires WEAPON at FOE |
  let's shoot them from here | we open up with bows | shoot him before he reaches the bell | raise my bow and shoot PERSON |
  could I shoot the guard from here? | feather the nearest bandit | ranged attack on FOE | take aim and fire at the ogre | plug him with a quarrel |
  answer him with an arrow | shoot the messenger as he rides off | shoot an arrow across the river near PERSON |
  I put an arrow in the side of the ferry to get his attention | shoots through FOE rope | picks off the big one from the stairs |
  put an arrow through his hat | shoot an arrow with a line on it into the far bank | shoot FOE before he can aim |
  loose an arrow at the one without the mirror | shoots the match out of her hand | put an arrow through the paper | puts an arrow through FOE's hat |
  takes the nearer FOE in the head while it's eating | pins the writ to the post with an arrow | puts a shaft through the drum | shoots FOE first |
  snipe the glowing thing | takes out FOE | shoots a line across to a tree on the far bank | bags the heron for supper | shoots the tap off the big barrel |
  puts one in FOE's leg so he can't run | covers him from the hedge and shoots if he's clear | shoots FOE | drops FOE on the left |
  picks off FOE from the hedge | pings an arrow off the bell from here | shoots the list out of his SPELL |
  shoot an arrow across the river to get his attention | put an arrow in the one on the stump | loose at the man with the horn | pick off the sentry |
  sling a stone at their leader | shoot the one holding the knife | shoot the hangman | put an arrow in it from the treeline | drop the one with the horn |
  loose at FOE before she charges | pick off the one on the wagon roof | shoot the fat one while it hangs there | bolt through the high priest, mid sentence |
  arrow at the shaman | just shoot it from here, it's chained | wing her as she comes in to land

kill: >
  kill the prisoner | execute him | execute the prisoner | finish him off | slit the captive's throat | put him out of his misery | kill the captives |
  no prisoners, kill them | execute PERSON | coup de grace | hang the bandit we caught | behead the prisoner |
  put her to the sword now she's told us everything | dispatch the bound goblin | give him a quick death | string him up | put the prisoners to death |
  make the captive walk the plank | he's no more use to us, kill him | silence the prisoner for good | "You've said enough," and I cut the prisoner's throat |
  "I sentence you to death." | we can't leave witnesses, finish them | executes the cultist | ends the wounded captive's life |
  let's just kill him, we can't drag him along | run him through where he kneels | kill PERSON while he's tied up | mercy kill | carry out the sentence |
  do away with the hostage | make it quick for him, it's the kindest thing | he gets the rope, here and now | he's seen our faces, finish him |
  string the traitor up | we can't drag him along, I make it quick | wring its neck, it'll only raise the alarm |
  finish the priest, he's too dangerous to keep | tip the prisoner over the rail | hang the sergeant for what he did at the farm

spare: >
  let him go | let the prisoner go | spare him | spare PERSON | release the prisoner | set her free | let them go | spare his life | show mercy |
  untie him and let him leave | "You're free to go." | "Go home, and don't come back." | "Get out of here, I won't kill you." | "I'm letting you live." |
  "Off you go, and find honest work." | cut his bonds and send him on his way | turn the captives loose | free PERSON | let her off with a warning |
  send him packing, unharmed | let the goblin live | pardon the bandit | give him a second chance and release him | release her on parole |
  take his boots and let him walk | spares the cultist | lets PERSON run | we let them leave with their lives | let's release him, he's told us all he knows |
  lower my WEAPON and tell the captive to go | could we just let her go? | grant him clemency | he's only a kid, let him off | unbind PERSON |
  let him limp back to his friends | give the prisoners their freedom | we let him go, provided he goes home and stays there |
  once he's talked he can go, I don't care | he's only a postman, let him go | let them go, they've suffered enough |
  send him home to his mother without his boots | let him run, he's ruined anyway | cut him loose with a message for his boss |
  let the bailiff walk, minus his trousers | turn him loose with one waterskin | he's only a boy, let him go | cut him loose and point him at the road |
  "Go home to your mother and take up farming." | let it scamper off | send it back to its chief with our message | the rest can go, unmasked |
  untie him, he was only protecting his daughter | release the squire to carry our terms | take their boots and turn them all loose

bind: >
  tie him up | tie PERSON up | tie up the prisoner | bind her hands | bind and gag him | restrain PERSON | tie them to a tree | truss him up |
  put manacles on PERSON | hogtie the bandit | lash his wrists behind his back | rope the captives together | clap her in irons | shackle the prisoner |
  tie him to the chair with ITEM | use my rope to secure PERSON | cuff him | chain them to the mast | ties up the goblin | we bind the survivors |
  let's tie her up before she wakes | take his belt and strap his ankles so he can't run | leave him tied up for the watch | could we tie them up? |
  secure the prisoner | gag and tie PERSON | tie his wrists, he's still one of theirs | I've got the rope ready and tie her hands the moment we have her |
  truss up whoever has passed out | slap the irons on him | tear the wanted notice into a strip and gag him with it | tie him to a tree |
  lash his wrists with his own bowstring | gag the turnkey and cuff him to the grate | truss him up with sack twine | rope the pair of them to the pump |
  tie him to the wagon wheel | tie them back to back in the lodge | tie the merchant to a chair till the thaw | hog-tie him with the bell rope |
  truss PERSON up with his own bowstring | gag him and leave him roped to the oak | clap the jailer in his own irons | put PERSON on a leash |
  stuff it in a sack with its head out | tie the acolyte with his own cord | chain him to the roof post before moonrise | lash him to the railing |
  hands in front, but tie them well

agree: >
  yes | yeah | ok | sure | agreed | we accept | I agree | deal | all right | accept | "we'll do it" | "you have a deal" | "count us in" | "very well" |
  "it's a bargain" | "done" | "you can count on us" | "aye, we'll help" | "consider it done" | "those terms suit us" | accept the offer | accept the job |
  take the deal | agree to PERSON's terms | tell her yes | say yes | tell PERSON we'll do it | I accept his proposal | we agree to help | let's accept |
  accepts | agrees to the terms | says she'll do it | takes him up on it | gives PERSON a yes | consents | signs on | goes along with it |
  tells them it's a deal | accepts the quest gladly | yep | yes please | sounds good | fine | fine by me | why not | of course | go on then | righto |
  absolutely | we're in | I'm game | that works for us | fair enough, we'll take it | okay, let's do it | sure thing | you're on | works for me |
  all right, you've convinced me | happy to | think it over, then agree | sigh and say yes | reluctantly accept | we accept, since we need the money |
  agree before she changes her mind | I suppose we must | yes, on those terms | we'll take the job | tell him we're on board | okey dokey | so be it |
  I give my assent | you can count on us, ma'am | yes, we'll take it for her | fine, it's a deal | go for it | all right, PERSON, you have a bargain |
  right, we accept | all right, we'll tell him | fine, we'll take those terms | fine, search the bags, go ahead | we accept the court's terms |
  very well, we'll come back with two witnesses | done, count it out | we'll find her, madam, you have a bargain | all right, thirty-five | where do I sign |
  yes, yes, we'll pay the fine | all right, swear us in | so be it, take the oats | those terms will do | we'll take that compromise | we're your men |
  fair enough, one of us comes in alone | yes, we'll witness it | sold | go on then, one more | fine, we'll pay what he's asking | "Consider him found." |
  all right, we'll fetch his goat | we accept their terms | meals and a silver a day, done | deal, it keeps the shiny hat | "A memory, then. Take it." |
  let them look, then | we'll leave at dusk, then | partners, until we're out | we'll sit up with the flock tonight | HERO stays as a hostage, agreed |
  yes, we'll carry it for him | one favour, to be named later | very well, her wounded can go | sign us up | all right, we'll let her out

refuse: >
  no | no thanks | nope | decline | refuse | we decline the offer | I refuse | turn him down | say no | no deal | "not interested" | "find someone else" |
  "we'll have to say no" | "not for any price" | "sorry, we can't help you" | "I think not" | "absolutely not" | "thanks, but no thanks" |
  "that's not our kind of work" | "keep your job, we don't want it" | declines politely | refuses PERSON's terms | turns the job down | tells her no |
  rejects the proposal | tell PERSON we won't do it | let's turn it down | we reject his terms | I politely decline the invitation | hear her out, then refuse |
  nah | no way | not a chance | count us out | hard pass | I'd rather not | not on your life | we're not taking that deal | decline, it's too risky |
  no, not today | the answer is no | afraid not | no thanks, find some other mugs | I can't promise that, sorry | no way are we paying that |
  no. The letter stays with me | I won't do it. Not either of them | none of these, thanks | sorry, we can't stretch to it this week |
  we're not paying a penny | I'm not making a poisoner of a child | we keep our rations, thanks | we're not touching their belongings |
  they get nothing, not one egg | no, I'm not leaving my bow with anybody | keep your cheese, we don't work for cheese | not at that price, thanks |
  we won't drag her home against her will | no more for me, I'm out | we're not paying a farthing | rats in a cellar? pass |
  push his bribe back across the table | we can't take your savings, put them away | absolutely no ruff | I'm not naming my source |
  tell the owner we don't break heads for hire | sorry, it isn't for sale | we don't do debt collecting | no bleeding for me, thank you |
  no, we won't keep quiet about it | no, we stay armed | we won't hand him over | too rich for us, we're out | politely turn down the piglet |
  I won't take the king's coin | not a chance, she's ours | no, it can't have the pony | "No. You don't get your sword back." |
  we don't do assassinations, sorry | I'm not giving him my hair | "No, none of us stays behind." | politely decline the sheep's eye |
  it is not getting a knife | thank you, but we won't be dining | "Nobody is searching this wagon." | tell him sorry, he'll have to camp elsewhere |
  poisoning wells isn't our line of work | keep your savings, we won't take them | they're not having the wizard's toad | not the firstborn |
  no, she may not speak to her men | rats are beneath us now | wave away her reward | "Sorry. You're staying in there."

where: >
  where is the inn? | where's the mill | which way is the river? | how far is the town? | how do we get to the docks? | where are we? | which way to the castle |
  where is PERSON? | how far to the next village | what's the way to the temple? | where's the blacksmith | where can I find a healer? |
  where is the market from here? | which direction is the coast | how far away is the dam? | how do I get to the library | where does the miller live? |
  which road leads to the capital? | is the ferry far? | is it far to the crypt | which way is north? | which way did they go? | where did she go |
  which way did we come from? | where's the nearest tavern? | where would the harbourmaster be | whereabouts is the cave? | what direction is the smoke in? |
  how many miles to the border? | how long a walk is it to the abbey? | what's the quickest route to the keep? | what's the shortest way to the bridge |
  how do we reach the island? | how do we get up to the loft? | how do I get down to the cellar | how do we get back to the road? |
  which path goes to the marsh? | which door leads to the throne room? | which tunnel takes us to the surface | which stairs go to the tower? |
  where's the ship moored? | where did we leave the horses? | where is the bandit camp | where's the dragon's lair? | where do we find the wizard? |
  where are the stables | where is the guardhouse, exactly? | where was that shrine again? | where's PERSON's house? | where am I | directions to the lighthouse |
  the way to the graveyard? | distance to the ford | route to the mine | location of the warehouse | remind me where the chapel is |
  tell me how to get to the quarry | I need to know which way the village is | point me toward the harbour | show me the way to the barracks |
  are we near the mill yet? | how close are we to the coast? | is the temple north or south of here? | is the barn left or right? |
  is the town upstream or downstream | are we going the right way for the pass? | is this the road to the fair? | how much further is it? |
  how far have we still to go to the ruins | are we nearly there? | where can we buy rope? | where do I go to get a room | where's the captain's cabin |
  where in the library is the archive? | what part of town is the guildhall in? | which side of the river is the farm on? | what floor is the study on |
  which end of the dam is the sluice house? | where's the entrance to the sewers | where are we meant to meet him? | how would we get to the far bank from here? |
  how does one get to the palace | how far off are those hills? | how far back was the crossroads? | so where's this cave then | okay, which way to the pub |
  where the hell is the ferry | where has PERSON got to? | which way is out of the forest? | where are the smugglers holed up? | where is it? | which way? |
  how far? | how do we get there? | where's the well | what street is the apothecary on? | where is this place, exactly? | where's the dog? |
  where does the leat come out? | how far is it to the Wall? | where is the bell? | which way to the Wall? | where's the nearest village |
  how far are we from the landing now | where is this sluice? | which road do we take for the Wall? | is there a livery stable in town? |
  how far is it to the gate | where's the nearest high ground from here | how far is it to the next inn | how much further to the dam? | where's Cold Ley? |
  which is nearer, tower or island | how far is it to Lady Harrow's estate? | where does the blacksmith keep shop? |
  is Heron Stairs anywhere near Pilgrim's Halt? | is there a cottage near here we could carry him to? | where are FOE standing? |
  is there another road into town from here | how far off are they? | how much further to Cold Comfort | where's the one deep place in the ford? |
  which house are they keeping it in? | how far is the bridge | where's Prue sleeping? | which tent is the engineer's? | how far are we from Nether Sallow |
  where's the other captain camped? | where's the armoury from here? | how far behind are FOE | where are FOE posted | how do we get to the Wall |
  which way is out | where does the front door lead | which way to the dam? | how far to the next gate | where would I find a saddler round here |
  which berth is the grain ship in? | which floor is the surveyor on? | where does this moss grow? | how far is the nearest bridge |
  which way's the coast road from here? | how do we get to the quarry | where's the cloakroom with our weapons | which fork goes to the abbey |
  where was the first one found | where's this valley in relation to us | where's the closest pump | where's the highest ground |
  which track goes to the old workings | how far to the edge of the forest | which way back to the highway | where's this mill he keeps naming |
  where do we change horses | where does the underwriter keep his office | where does the drove road come out | how far upstream is the next bridge |
  how far is the nearest magistrate | which road leads to the barrows | which way is north in this fog | where are they keeping the captives |
  how much further to the top | where does this stream come out | where's the old entrance | where did they put our weapons |
  where would they be heading from here | is there another crossing near here, and which way | how many days to the next oasis |
  what's the fastest way to the river | shortest way out of these woods? | how many more locks before the city | where's the narrowest crossing |
  where does the old culvert come out | where's the nearest cave or old working | how far is the next settlement | how far back was that inn |
  where's the oil store | where's the assay office | where's the engineer's office | which way to his last camp | where's the nearest walled town |
  where are they holding the brewer? | how long would it take to get up to the fold? | is there a shop round here

safe: >
  is it safe to rest here? | can we rest here safely? | is it safe to sleep here | is this a safe place to camp? | are we safe here? | is it safe here |
  would we be attacked if we rested? | is this a good spot for a rest? | safe to camp? | safe to rest? | could we sleep here without being disturbed? |
  any risk in resting here? | will anything jump us if we sleep? | is the barn safe for the night? | is this cave secure enough to sleep in? |
  would a long rest here be dangerous? | chance of a random encounter if we camp? | do we need to set a watch here? | is the inn a safe place to sleep |
  how risky is a short rest here? | is it okay to take a breather here? | can we let our guard down here? | would it be wise to bed down in the crypt? |
  is the marsh too dangerous to camp in? | will wandering monsters find us if we stop? | is this room safe enough for a nap |
  are we likely to be ambushed in our sleep? | is it quiet enough here to rest up? | would our rest get interrupted? | is this a safe zone? |
  does this look like a safe campsite? | can we kip here without getting our throats cut? | is it safe to stop for an hour |
  would the wolves bother us if we slept here? | is the loft a safe place to lie low and recover? | how safe is this clearing overnight |
  tell me if it's safe to rest | I wonder if it's safe to sleep here | any danger in spending the night? | can we catch our breath here in safety? |
  is here safe for a sit down | would we get robbed if we slept on the dock? | is it all right to rest here? | would we be disturbed if we slept here? |
  is this a sensible place to camp | can we take a rest in the boat? | is the cottage safe if the Wall goes | would it be safe to camp this close? |
  would we be flooded out if we slept here? | can we rest here in the doorway without being jumped | would we get our throats cut sleeping here? |
  is the ferry hut all right for the night? | can we rest in the vestry without trouble? | dare we camp beside the wreck |
  is a crossroads a stupid place to sleep | will the tide reach us if we sleep here | can we risk a night here | is it wise to close our eyes tonight |
  would their camp be a safe spot tonight | can we risk a full night here | would the gatehouse do for a night's sleep | is that shelf high enough to rest on |
  anything likely to bother us here overnight | is the air good enough to sleep in | would we be mad to sleep here | can this room be secured for a rest

company: >
  who is in my party? | who's in the party | who's with me? | list my party | show the party members | who are my companions? | who am I travelling with? |
  party roster | how many of us are there? | who's in our group | is HERO still with us? | is HERO in the party? | who have we got with us |
  remind me who's on the team | what are my companions called? | who has joined us? | name everyone in the company | did PERSON join the party? |
  who am I playing? | who's coming along with us | do I have any companions? | who makes up our band? | who's in the party at the moment |
  who've I got with me again? | who's in the company right now | is the prisoner counted as one of us now? | who's actually with us at the moment |
  who's travelling with us now | did we all make it out | who's still with us | is the scout counted as one of us now

present: >
  who is here? | who's here | what's here? | is anyone here? | is anybody around? | who else is in the room? | are we alone? | are we being followed? |
  is anyone following us? | who can I talk to? | who's in the tavern? | who is on the dock | anyone about? | what's in this room? | what is there around here |
  who's nearby? | is PERSON still here? | is she still around? | are there any guards here? | are there people about? | is anyone watching us? |
  do we have a tail? | is someone behind us? | are they still chasing us? | did anyone follow us from town? | have we lost our pursuers? | are we being watched |
  is something tracking us? | anyone on our trail? | has anybody come in after us? | list the people here | who's present | npcs here? | what things are here |
  what can I interact with? | any objects here? | anything of note here? | tell me who's around | remind me who is in here | what items are lying about? |
  how many people are in here? | is the place empty? | is the market crowded? | who's at the bar? | is there anyone behind the counter? | who's on deck? |
  is anybody home? | who's in the throne room with us | is the miller here? | any other customers? | are there any enemies here? | any monsters around? |
  is there anything alive in this cave? | any animals in the barn? | is there someone else in the crypt with us? | who else is on the road? | has PERSON left? |
  is there a shopkeeper about | anyone within earshot? | who's sitting at the tables? | what have we got here? | is it just us? | is anybody following us |
  how many are there altogether? | is anyone else in the building | how many FOE can I count | has anybody tailed us out of the offices? |
  who else is in the bar? | is anyone watching us from the rim | is something following the boat | is anyone watching us a bit too closely? |
  are there other stalls, or just this one? | is there anybody else looking for work? | this smells like bait, is anybody hiding behind the hedge? |
  how many of them are there again | is it only NUMBER of them or are there more out there | are NUMBER farm boys with them now? |
  have they got any guards with them? | is that everybody in the camp? | who's on the door right now | is anyone behind us on the road? | which one's FOE? |
  is anyone keeping an eye on him? | is he alone or is there an escort behind | who else is in earshot | who seems to be their leader |
  is there anyone left in the houses? | how many FOE was it | is there anyone else about? | is anybody following us? | who else is drinking here tonight? |
  who's sitting in the public gallery? | how many of them can I see in the bracken | is anyone shadowing us | anyone on the far bank? |
  how big is the mob outside the granary | how many bouncers are there | anyone alive? | who's blocking the alley, and is anyone behind us? |
  which of the councillors have come? | is that rider still behind us? | is there an officer with them? | is anybody still inside? |
  how many guards in the counting house | which relatives turned up? | is the guildmaster here? | count heads, is anybody missing? | any archers on the wall? |
  who's in the box on the left? | how many bowls are laid out, and how many people here? | who else looks set to bid | who's snowed in here with us? |
  are they still on our tail? | who are the other passengers | who's at the wedding feast | what's going on at the gallows |
  did any of them get away and hang about | who else is in the room | is something following us | is the overseer around | anyone else on this road |
  who's round the fire | how many can I see | do I recognise anyone from the village | is there anybody left in this village | any other survivors |
  is somebody living here | who's stuck on this side with us | is everyone across | how many of them are there?

beyond: >
  what's ahead? | what lies ahead | what's behind that door? | what's down there? | what's up there? | what's on the other side? | is it dangerous that way? |
  what's to the north? | where does this path lead? | what's through there | what's beyond the gate? | what's past the bridge | what's in the next room? |
  what's at the bottom of the stairs? | what's at the end of the tunnel? | what's over the hill | what's round the corner? | what's upstairs? |
  what's across the river? | what's further down the road? | where does that door go? | where do the stairs lead | where does the tunnel come out? |
  what's east of here? | what's down the left fork? | what's that way? | what would we find if we went south? | what's waiting for us up ahead? |
  what comes after the marsh? | what lies upstream | is the road ahead safe? | is the forest path dangerous? | does it look risky down there? |
  any danger ahead? | is it safe to go on? | is the way ahead clear? | will we run into trouble that way? | is there a fight if we go north? |
  which way looks safer? | are there bandits on the road ahead? | what's below deck? | what's under the trapdoor? | what's on the far side of the dam |
  what's behind the curtain? | what is outside the walls? | what's deeper in the cave? | what's at the top of the tower | what's down the well? |
  what's beyond those trees? | what's in the back room? | is anything lurking behind that door? | is it a dead end that way? | does the passage keep going? |
  what are we walking into? | what should we expect up the pass? | how bad is it further in? | any idea what's through the arch? | tell me what lies west |
  what's the country like beyond the ford? | are there monsters down in the cellar? | is it safe to go down there? | what's next along this road? |
  would we be heading into an ambush that way? | is the crypt dangerous to enter? | what does the hatch open onto? | where would the river take us? |
  what's out there in the fog? | what's up to the north? | what might be in there | is it dangerous up at the windpump | what's out east in the marsh? |
  how far under water is it down there? | where does the coal hatch come out? | what's through there, exactly | what's on the other bank |
  where does the track come out? | what's inside the tower? | who lives on the island? | what's behind the door? | what's at the bottom of the stairs |
  what sort of opposition would we be facing at the mill? | what's in the barn | are there more of them on the way? | what's in the pound? |
  what's on the far bank | how deep does it go | what's further in past them? | what's down in the cellar? | what's behind the curtain by the kegs? |
  what's past the top pasture | where does the little green door lead | what's at the bottom of that drain | what's through the bead curtain? |
  what's down the crypt steps? | what's the country like out that way? | what's under the wheelhouse | is it a dead end further on? |
  what's along the left-hand road? | are there more checkpoints after this one | how long is that tunnel and what's in it |
  where does the boiler passage come out | what's round the headland? | is the path bad further in? | what's down there, do the kids' stories say? |
  what's in the gallery they broke into? | what's under that hatch | is the moor passable up ahead | what's past the rockfall |
  any idea what's on the other side | where does the overflow pipe come out | what's at the bottom of those steps | does the corridor get worse further on |
  what's round the bend | is that gorge a good spot for an ambush | what's in the chamber behind them | does the tunnel run up under the inn |
  where does the conveyor lead | is there air on the far side of the sump | does the webbing get thicker ahead | what's the tunnel like |
  does the slope level out below | what's at the end of the line | what can I make out through the grille | what's past their village |
  what's behind the curtain | how far down does the oubliette go | what's it guarding | is the road all right past this | is there a cave behind the nest |
  is the tube open at the far end

light: >
  light a torch | light the lantern | I light a candle | make a fire | light a campfire | start a fire in the hearth | light my ITEM | get a torch going |
  strike a light | we light the lamps | can I light a torch? | could we get a fire going? | can I relight the lantern? | shall we light the brazier? |
  could I light the beacon? | lights a taper | kindles the stove | sparks up a torch | relights the candle | touches a flame to the wick |
  get out my tinderbox and light the lamp | strike flint and steel over the kindling | light one torch from the other | kneel and coax a little fire to life |
  light a torch so we can see | light a fire before we freeze | light the sconces along the wall | build a campfire and light it | fire up the forge |
  ignite the signal lamp | torch on | torches lit | some light, please, I use the lantern | let's have a fire | let's light up the lanterns | strike a match |
  HERO lights the way with a fresh torch | light the candles on the altar | rekindle the embers | get the cookfire started | it's dark, light a torch |
  I light the pilot's lamp | turn up the lantern and light the spare | blow on the coals till they catch | light another one | build a signal fire |
  let's get a fire going on the bank, he's bound to see that | light a torch before it gets any darker | get a light going, I can't see a thing |
  light the fire | light our own lamp and hold it out over the bow | get a fire lit | get a fire going to keep him warm | light torches, FOE hate fire |
  get a fire lit ready for drying off | light all NUMBER | get the lantern going, shutter half closed | build a little fire on the shingle |
  light a candle for our dead | spark a torch so I can see the bottom | get a blaze going in the lee of the wall | hang a lit lamp on the prow |
  kindle the beacon | torch lit before we go down | set the lanterns burning round the barn | light my pipe from the embers |
  try to get a fire going with damp peat | relight the altar candles | get a driftwood fire going | get a torch lit, quickly | get a fresh torch going |
  build a small fire, well screened | fire, now, anything that burns | light fires at each corner of the pen | light the fuse | make a smoky fire as a signal |
  light the beacon

burn: >
  burn it | set fire to the barn | burn the letter | set the webs on fire | torch the place | burn it down | I set the hay alight | burn the bodies |
  set the boat ablaze | put the nest to the torch | can I burn the door? | could we set fire to the bridge? | what if we torched the warehouse? |
  can I burn away the brambles? | burns the contract | sets light to the curtains | torches the granary | feeds the book to the flames | incinerates the doll |
  holds the map in the candle until it catches | pour oil on the cart and light it | burn the evidence before they get here |
  set the thatch alight so they come out | burn the ITEM | let's burn the shrine to the ground | we fire the fields | kill it with fire, burn the fungus |
  a spot of arson on the toll booth | cremate the remains | send the whole mill up in flames | set fire to the windpump |
  let's blow up the powder house so nobody else can use it | set light to the woodpile under them | burn the order in his grate | hold ITEM in the lamp flame |
  sets light to the stubble upwind of them | I'd like to burn the dry grass and drive them off that way | chuck the thumbprints on the fire |
  set fire to the woodpile next door | set the store tent alight | put a FOE to the spilled spirit | set the hayrick on fire for a smokescreen |
  hold the list to the lantern until it catches | put a torch to their toll hut | burn the fouled bedding | fire the hay wagon |
  feed the list of names to the stove | set the brush pile alight | put our outer clothes to the fire afterwards | put a flame to their supply tent |
  break up the sledge and burn it | set the mattress smouldering | douse the planks and fire the bridge | set a backfire along the ditch | torch the webbing |
  put a candle to the hangings | burn the sick house | fire the whole roof if that's what it takes | fire the boats we can't take |
  smoke them out with wet straw

consume: >
  eat | eat some rations | drink the water | I drink my ale | eat the bread | take a drink | have a bite to eat | drink from the fountain | eat the stew |
  drink the ITEM | can I eat the berries? | could I drink from the stream? | can I taste it? | shall we have lunch? | what if I ate the mushroom? |
  could I try a sip? | eats an apple | downs the pint | sips the tea | gnaws on some jerky | swig from my flask | knock back the whisky | wolf down the pie |
  tuck into the roast | scoff the cake | chug the beer | nibble the cheese | quaff the mead | slurp the soup | munch a carrot | cup my hands and drink |
  raise the mug and drain it | sit back and finish my supper | dip a finger in and taste | eat something before we set off | drink it to see what it does |
  have a swig to steady my nerves | eat my ITEM | drink the WARE I just bought | lick the salt | we eat breakfast | let's break out the rations | bottoms up |
  down the hatch | chow down | snack time | we share a meal | I polish off the leftovers | wet my whistle | swallow the pill |
  eat a bit of our rations while we talk | knock back my ale | swig of something strong for courage | pour myself a pint | eat something before the climb |
  drink what she gives me, to be polite | taste the water | finish off his biscuits | drink a ITEM before they arrive | let's get a hot dinner inside us |
  I taste a pinch of the flour to see what the fuss is about | I help myself to a mug of their beer | we eat lunch and watch |
  a nip of brandy all round against the cold | I'd like a taste, purely for intelligence purposes | have a spoonful before we ruin it |
  eat something now while we've got daylight | takes a big slow bite of sausage in front of them | snatch the list and eat it | drain the mug of buttermilk |
  hold my nose and knock it back | touch a grain of it to my tongue | eat all the tiny cakes | taste the flour | grab a glass off a passing tray and drink |
  bread and cheese all round | try the cider | help myself to the funeral ale | slurp an oyster | accept the cup and drink |
  tuck into the venison and ask no questions | finish the soup | gulp some water | load a trencher and dig in | take a mouthful from the bad barrel |
  a swig of water to clear the dust | tuck into the stew | help myself to the wine | I risk a mouthful of the water | try a pear from the old orchard |
  a nip of brandy against the cold | down the antidote | drink it, trying not to pull a face | eat the gruel, I'll need the strength |
  chew some jerky in the saddle | sample the brandy, for evidence | one sip each, no more | drink ITEM before I dive | supper | accept a cup of the hot broth |
  nibble a corner of the blue mushroom | bread and ewe's cheese, gladly | eat the raw fish they've offered | taste a drop of the red bottle |
  knock it back in one | beans again, fine | drain the stoker's water jug | drink the fire ward potion

make: >
  build a raft | make a torch | rig a trap | make a rope from the sheets | build a shelter | I craft a splint | make a stretcher | set a snare |
  improvise a grappling hook | build a bridge out of planks | can we build a raft? | could I make a ladder? | can I rig a pulley? | could we fashion a sled? |
  what if we made a dummy? | can I improvise a fishing line? | could I knock together a crutch? | can we rig up an alarm? | builds a lean-to |
  fashions a spear from a branch | rigs a tripwire across the door | weaves a basket from reeds | cobbles together a cart | whittles a wooden key |
  constructs a barricade | assembles a crude winch | plaits a cord from bark | crafts a sling | devises a hoist | makes a mask out of sacking |
  lash the logs together into a raft | tear up my shirt and make a wick | gather branches and build a hide | take the door off and make a litter of it |
  bend a nail into a hook | tie cans on a string to make an alarm | turn the barrel into a float | press the key in wax to make a mould |
  use the ITEM to rig a harness | nail boards into a ramp | make a sail so we don't have to row | build a dam to turn the stream |
  rig a deadfall before they come back | make a fake bell to swap for it | put together a disguise kit from rags | make a sounding line to check the depth |
  set up a zip line | jury-rig a rudder | bodge together a ladder | knock up a signpost | let's build a pyre | let's make some snowshoes | we construct a ram |
  we erect a scaffold | I make a lasso | I brew a poultice from the herbs | I forge a crude blade | makeshift bridge, two poles and a cloak | craft some arrows |
  macgyver a lamp from a jar and fat | lash some driftwood into a raft | we lash some driftwood together into a raft |
  I whittle a reed into a whistle loud enough for the ferryman | weave some reeds into a mat to lay over the mud |
  pile stones in the drain until we've got stepping stones | I rig a pulley on the banister to hoist the boxes up |
  build a ramp out of ledgers from the shelf to the stairs | knot some sheets together into a line | write him an iou on behalf of the Board |
  knock together a raft out of the old cart | make a bomb out of a tin and some fuse | tie some sacking round our boots for grip |
  sketch a flattering portrait of each of them | rig my cloak as a sail | forge a new line telling the Keeper to use his own judgement |
  barricade the door with whatever's SPELL | I tear my cloak into strips for ITEM | we rig a stretcher from NUMBER hedge stakes and a blanket |
  fill a spare sack with SPELL as a decoy | string a tripline between the fence posts | we pile sacks across the doorway |
  stretch a rope across the road at shin height | I knock up a surveyor's pole out of a staff and some string |
  put together a bundle of real washing to swap for it | I write out a very official looking release order | could we lash a raft together? |
  forges an order recalling all the bailiffs to head office | scribbles a nasty note in the rival's name |
  rig a tin and string across the door so we'll hear if we're followed | we build a barricade out of farm gates instead of their things |
  wrap her boots in sacking | rig a tripline with cowbells round the pen | forge a permit on the blank form | press the key into soap for a mould |
  build a barricade out of handcarts | knock together a stretcher from the door | fake a customs seal from candle wax | put together a sand and charcoal filter |
  improvise a smoker for the wasps | dig a pit trap in the lane | fill a sack with pebbles and top it with coins | weave a hurdle to carry him on |
  dig a channel to split the flow | set up sheerlegs and a pulley | write a false reply in his style | lash some barrels into a raft |
  balance a bucket over the door as an alarm | lash those empty barrels together into a raft | rig a block and tackle over the big slab |
  press wax in the keyhole and whittle a copy | improvise a handle out of a spear shaft | weave reed mats to strap on our feet |
  dig out a snow cave for the four of us | lay the door across the pit as a bridge | rig a blanket as a sail | whittle stakes for a deadfall |
  knot the blankets into a rope | string a rope across the trail at rider height | set up a pulley for the baggage | turn two empty kegs into a float |
  cast a new cog from the mould | stretch a cloak between spears for shade | make a breathing tube out of a reed | knock up a stretcher from two poles |
  put up a lean-to against the rock | string some tins on a cord round the camp | tie rags round our boots for grip | make a lamp out of fat and a bootlace |
  dig a pit and cover it with hurdles | twist up a longer fuse | board up the windows for the night | turn the shield into a sledge for the gold |
  build a travois | rig a windbreak from the sailcloth | cut a channel so the water can drain | paint a rock to leave in its place |
  run a handline from bank to bank | strap bark under our soles | rope ourselves together before we cross | barricade the north door with bookcases

fix: >
  fix the wheel | repair the boat | mend the net | fix it | patch the hole | shore up the wall | I repair the bridge | plug the leak | mend the rope |
  prop up the sagging roof | can I fix the winch? | could we repair the cart? | can we shore up the dam? | could I patch the sail? | mends the fence |
  repairs the lock | splices the broken line | caulks the hull | reinforces the cracked beam | stitches the torn tent | get out my tools and fix the pump |
  nail the loose plank back down | brace the tunnel before it caves in | sandbag the breach so it holds | put the door back on its hinges |
  glue the vase together | get the mill working again | unjam and mend the gears | rehang the gate | replace the broken rung | let's patch up the raft |
  we rebuild the fallen bit of wall | repair my WEAPON | mend my ITEM | quick repair on the axle | shore up the bank with sandbags |
  prop the leaning wall with a bit of driftwood | splint the plank back together with my belt | plug the worst leak with a wad of old minutes |
  stuff some sacking in the crack where it's leaking | I stitch up his cap for him | wedge the wobbly table leg for her | stuff a rag in that leak |
  smooth over its cracks with some wet clay | stitches up the corner of the sack where it's leaking | dig the stone out of the hoof with my knife |
  SPELL the wheel on that handcart | rivet my shield strap back on myself | patch the gap in the sheepfold | prop the sagging beam with a tent pole |
  splice the frayed bit | stitch up the broken rein | can we get the wheel back on? | stop the leak with clay | darn my own cloak to save money |
  get the cider press working again | knock a new pin into the gear | rehang the door they broke | caulk the seam before we launch |
  lash the cracked axle with rawhide | retie the sandbag properly | board up the broken shutter | lay the hedge where the cattle broke through |
  shore up the gap with pit props | step the new mast | hammer the hoop back down | wedge a fresh timber under the sagging beam |
  knock a new peg into the broken gear | plug the leak with rag and candle wax | set the saint's head back on his shoulders | patch the hole in his thatch |
  stitch a bark patch over the hole | tack the loose shoe back on | splice the frayed handline | bind the cracked axle with wet rawhide |
  reconnect the loose rod in its knee | heave the fallen stone upright again | free the jammed rack with a mallet | mend my shield strap |
  rebuild the gap in the drystone | bolt the loose rail back down | put the chain back on its sprocket | get the wheel back on |
  trim the wick and reseat the glass | nail the flume back together | bind the split pipe with leather and wire | shore up the edge of the road |
  touch up the faded ward with chalk

potter: >
  warm my hands by the fire | wring out my cloak | make some tea | sharpen my sword | chalk a mark on the wall | dig a hole | bail out the boat | dry my boots |
  clean my WEAPON | brush the mud off | I sharpen my WEAPON | polish my armour | oil my blade | wash my face | comb my hair | stretch my legs |
  tighten my bootlaces | adjust my pack | tidy my kit | fill my waterskin | can I dry my socks by the stove? | could I brew a pot of tea? |
  can I chalk an arrow here? | could we dig here? | can I wash in the stream? | mind if I have a smoke? | could I sketch the view? |
  can we bail some of this water? | could I do a bit of fishing? | can I cook us something? | whittles a stick | puffs on his pipe | cleans her nails |
  stamps the snow off | shakes the rain from his hat | darns a sock | cracks her knuckles | scratches his beard | yawns and stretches |
  picks burrs off her cloak | kneel by the stream and wash my hands | pull off a boot and tip the water out | get out the whetstone and hone my knife |
  put the kettle on and brew up | hang about drying my hair | roll up my sleeves and start digging | grab the bucket and bail | take out my pipe and pack it |
  find a rag and wipe down my shield | lick my thumb and smooth my eyebrows | mark the tree so we can find it again | scratch an x on the door |
  notch the post to track the water | leave a little cairn by the path | blaze the trail as we go | carve my initials in the beam | doodle in the dust |
  draw a moustache on the poster | make a rubbing of the carving | jot down a few notes | stir the pot | poke the fire | stoke the stove | toast some bread |
  fry up some bacon | peel a potato | cook dinner | boil some water | roast chestnuts | make coffee | groom the horse | feed the chickens | water the mule |
  muck about with a piece of string | sweep the floor | dust off my coat | shake out my bedroll | air the blankets | wash my shirt | scrub the pan |
  twiddle my thumbs with a bit of twine | flip a coin idly | shuffle my cards | kick a pebble about | chew a grass stalk | pick my teeth | blow my nose |
  rub my sore feet | fan myself | swat at the midges | have a shave | take a bath | splash water on my neck | towel off | wipe my brow | straighten my collar |
  braid my hair | trim my beard | rinse the blood off | scrape the muck off my heel | dig in the sand | dig a latrine | shovel the snow away |
  dig at the foot of the oak | scoop water out of the bilge | bail faster | dig a little trench round the tent | rake the leaves |
  chop a bit of kindling for something to do | fish off the end of the pier | we dry off | we huddle round the brazier to warm up | let's get the kettle on |
  let's wash up | I repack my bag | I wax my bowstring | I straighten my arrows' fletching | I write in my diary | I pace up and down | I do a few push-ups |
  quick brew | bit of whittling | boots off, feet to the fire | a spot of kit maintenance | blow on my fingers | rub my arms for warmth |
  practise my sword forms | limber up | nip behind a bush for a pee | polish my ITEM | dry off by the fire for a bit | make a cup of tea |
  fill the waterskins while we're stuck here | I scratch "back soon, wait for US" on the post | dry my socks against the warm side of the shed |
  scrape the mud off my good shoes | does a few stretches | stick an arrow in the bank to mark the crossing for the way back |
  I drip on the carpet and wring my hat out | empty the fullest bucket out of the front door | slides across the wet marble in his socks |
  folds a spoiled page into a boat and floats it in a bucket | tuck my trousers into my boots first | kick the leaves out of the drain | put the kettle on |
  steam by the fire for a minute | dry the order out over the copper | warm my hands | write down what she tells us so we can show the Board |
  I dunk my head in the warm rinse water | empty the water out of my boots | sign us both in | hang our wet things up |
  scratch a warning on a slate and prop it by the path | put a new edge on my sword with a bit of slate | I make the tea myself so she can sit down |
  polish my SPELL until it shines | trail my fingers in the water | bail | might as well put a fishing line out |
  I add a line to the log: messengers arrived, nobody home | brew up with his tea | press my thumb in its leg to leave a print |
  I chalk on the wall what we did and why | I chalk our name over the door of our lodgings | sees to the edge on her sword while the others argue |
  copies the deadlines onto his cuff | starts digging, discreetly, on the other side of the hedge | we start on the graves while we think |
  paces out the distance with great solemnity | draws a line in the dirt with his heel | blow on my fingers to get some feeling back |
  we smear ourselves with mud to kill our scent | push a twig in at the waterline as a marker | fill the waterskins while we're here | I try a bit of fishing |
  I chalk an arrow pointing to the way out | brush out the tracks with a branch | warm my hands by the smoker | grabs a bucket and starts bailing |
  hang my wet socks over the fireguard | put an edge on my knife at the grindstone | skim stones off the jetty | jot the dates in my notebook |
  bail with my helmet | count my change twice | scrape the worst of the mud off my boots | rub down my horse with a wisp of straw |
  make my mark in the roll book | dig a grave by the hedge | beat the dust out of my cloak | scrub my hands with vinegar | comb the burrs out of my beard |
  scratch an arrow on the milestone | copy the map onto my own paper | dangle a fishing line off the stern | start digging |
  wash a month of road out of my shirt | oil my boots by the fire | repack so the heavy stuff's at the bottom | scuff out the blood with my heel |
  rub some soot into my face | stamp the snow off and thaw my fingers | pace out the distance from the oak | sketch the map as he describes it |
  wash down with lye | paint a name on her bow | scrape the muck off my boot | start shifting rubble with my bare hands | chalks an arrow at the junction |
  take a charcoal rubbing of the carvings | drag the bodies off the road | hang my socks up to dry | oils WEAPON and works the nicks out |
  wipe the grease off on my trousers | pick the leeches off | smear soot on my face and buckles | bury the bones decently | stamp my feet and flap my arms |
  mark the safe tiles with chalk | trail a fishing line off the stern | pour the river out of my boots | scrape at the mortar with the spoon |
  brush out our own tracks with a bough | prise a few mussels off for supper | rub down the horses | polish its faceplate with my sleeve |
  dig at the outside of the bend | shake out my boots for scorpions | sketch the layout in my notebook | soak the blankets in the trough | wring out my hair |
  comb the cobweb out of my beard | coil the ropes down neatly | skin the hare and get it on a spit | kick dirt over the fire | wipes his feet |
  drop a line through the hole and jig it | scuff a gap in the chalk circle with my heel | build a little cairn at the turning | grease the wheels |
  let the hens out and scatter some corn | breathe on the glass and buff it | draw a boat in the mud with a stick | roll around in the coins |
  pile stones over the driver | keep feeding the flames | run our own flag up the pole | hobble their horses | swirl a pan of gravel myself |
  rake out the clinker | fill the skins at the pump | dig where the voice came from | rub myself with droppings to hide my scent | boil an egg in the spring

knock: >
  knock | knock on the door | I knock | knock again | bang on the gate | rap on the shutter | knock three times | pound on the door | tap on the window |
  use the door knocker | can I knock? | could we just knock? | shall we try knocking first? | knocks politely | hammers on the door with a fist |
  raps her knuckles on the hatch | walk up and knock | give the secret knock | knock loudly so they hear upstairs | knock before going in |
  let's knock at the cottage | we thump on the cabin door | knock knock | a gentle tap at PERSON's door | knock and wait for an answer |
  knock first, we're not animals | I rap on the saucepan with my knuckles | rap on the open door | knock NUMBER times on the hull |
  tap the bricks for a hollow one | knock on its chest like a door | bang on the nearest cottage door | tap on a cottage shutter |
  rap on the wall behind it for a hollow | hammer on the doors to make sure everyone's out | rap on the farmhouse door | tap on the wall to the next cell |
  use the big brass knocker | give the cellar door the secret knock | hammer on every door in the row | tap softly and wait | pull the bell at the almshouse |
  knock back three times on the rock | knock at the marked door | rap along the casks for a hollow one | rap three times on the pipe and hope for an answer |
  tap along the panelling for a hollow spot | bang on the hermit's door | tap on the wall and see if anyone taps back | hammer on the cottage shutters |
  use the big iron knocker | try the door of the biggest house | knock back twice

magic: >
  cast SPELL | cast SPELL on the door | I cast SPELL at the water | use SPELL on the lock | cast detect magic | cast light | use magic to open it |
  cast a spell on the statue | SPELL on the brambles | cast SPELL into the darkness | can I cast SPELL on the bridge? | could I use magic to lift it? |
  could HERO freeze the river with a spell? | can I dispel the ward? | what if I cast SPELL at the rope? | casts SPELL on the altar |
  weaves a charm over the pool | mutters an incantation at the gate | conjures a flame in her palm | channels magic into the crystal |
  raise my staff and cast SPELL | trace a sigil and cast SPELL on the chest | cast SPELL so we can see | use SPELL to clear the fog | mage hand the key over |
  prestidigitation to dry the map | cast identify on the ring | ritual cast comprehend languages | speak with dead on the corpse | levitate the boulder |
  have HERO cast SPELL on the wall | let's try SPELL on it | I enchant the rope | hit the ice with SPELL | magic the door open | sense for magical auras |
  zap the lock with a cantrip | summon a breeze for the sail | work a spell to calm the waves | blast the rubble with SPELL |
  can HERO magic some vines over the gap? | sense whether the light is magical | calls up his briars to tangle the match arm | dispel whatever's animating it |
  blesses the party before this kicks off | holds up his holy symbol and tries to turn the undead | can HERO part ITEM or something |
  casts something to make him tell the truth | casts light on HERO's shield | cast ember on the door | sends an ember up into the sky as a flare |
  cast SPELL on the witness under my breath | use SPELL to see if anything here glows | SPELL on the torches to snuff them | try SPELL on the water |
  SPELL at the roof, quick | put SPELL on the gate lamp | can SPELL shift the block? I cast it | cast SPELL on the pick head so we can see without fire |
  run SPELL over the door to see if it glows | bless the font with SPELL | use SPELL to talk with the animal | cast SPELL on the grave candles |
  give it a jolt with SPELL | sense for enchantment | SPELL on the roof to damp it down | freeze a path over with SPELL | SPELL on the lock |
  nudge the far lever with SPELL | cast SPELL over the pile | send SPELL up like a flare | chill the boiler with SPELL | use SPELL to sense what's in there |
  rages | SPELL

heal: >
  heal HERO | heal myself | bandage my wounds | patch HERO up | tend to the wounded | I heal PERSON | first aid on HERO | bind her wounds | treat his injuries |
  heal up | can I heal HERO? | could I bandage PERSON's arm? | can we patch ourselves up? | could I set his leg? | tends HERO's cuts | dresses the burn |
  stitches up the gash | splints her ankle | lays hands on the injured man | stops the bleeding | kneel and tend to PERSON's wound |
  clean the bite and bandage it | patch him up before we move on | heal her so she can walk | medicine check to stabilise him | use the healer's kit on HERO |
  put a poultice on my leg | give first aid to the carter | draw the poison from the wound | see to everyone's injuries | let's get HERO healed |
  we bind our wounds | top up HERO's hit points | revive the fainted girl | some healing for me | tear a strip off a sheet and ITEM HERO's hand |
  bind up our cuts while we're in the dry | kneels and does what he can for the lad | I press down hard on the hole to stop the bleeding |
  can HERO cast a ITEM spell on him instead of rolling? | patch HERO up before we start | lays hands on HERO, he's shivering |
  binds up the cuts on his fingers | checks them over and treats the worst | does something for that bad hip | clean and bind the shepherd boy's leg |
  spoon some medicine into HERO | see to the boy who got trampled | splint his shin with a spoke | do what I can for the sick child | patch up my eyebrow |
  offer to lance the corporal's foot and do it | get her breathing again | dig the arrowhead out and stitch him | look after the little one's cough |
  can I ease his pain at all | tourniquet on that arm | tend whoever's worst off | see to her throat | bandage his leg before he bleeds out |
  rub some life back into HERO's frozen toes | pull the dart out and suck the wound | pump the water out of HERO's lungs | strap up HERO's ankle |
  see to the driver's crushed hand | get HERO into the shade and treat the sunstroke | splint its tail | dress PERSON's burns | get some antivenom into him |
  change HERO's dressings | warm him up slowly under the furs | patch up their wounded man as a goodwill gesture | pick the splinters out of HERO |
  check her for fever and do what I can | put a tourniquet on his thigh | stitch her scalp | cold water on that scald |
  put salve on the sores under the collar | set the coachman's arm | bind up the girl's feet

gesture: >
  wave | bow | nod | I wave at PERSON | bow to the queen | nod to him | shrug | salute | wave to the ferryman | signal HERO | shake my head | point at the door |
  beckon her over | give a thumbs up | tip my hat | curtsy | wink at PERSON | smile at them | raise my hand | roll my eyes | can I signal the boat? |
  could I wave them down? | should I bow? | can I motion for HERO to follow? | could we signal with the lantern? | can I catch her eye and nod? |
  what if I knelt before the throne? | could I mime that we're hungry? | can I flag down the wagon? | could I flash a mirror at the tower? | waves cheerfully |
  bows low | nods slowly | shrugs helplessly | salutes the captain | points upriver | beckons to the boy | doffs his cap | raises an eyebrow | folds her arms |
  step forward and bow deeply | stand up and wave both arms | turn and give HERO a nod | put a finger to my lips | take off my hat and sweep a bow |
  go down on one knee before PERSON | stop and hold up a fist | lean out and wave my scarf | look at her and tap my nose | meet his eye and incline my head |
  wave so they can see us | signal the ship before it passes | hold up my palm so HERO stops | nod to show I understand | point so she knows where to look |
  swing the lantern three times as a signal | wave a flag from the wall | give the all clear sign | make the hand sign we were taught |
  gesture for them to get down | thumbs up | thumbs down | a polite nod | a deep bow | big wave | a two-finger salute to the sentry | small curtsey |
  a knowing wink | shrug and a grin | hand on heart | grin | frown at him | smirk | facepalm | applaud | clap politely | raise my glass to PERSON |
  cross my fingers | throw up my hands | spread my arms wide | jerk my thumb at the stairs | crook a finger at the barmaid | motion toward the bench |
  gesture at the map | hold up three fingers | tug my forelock | touch the brim of my hat | bob my head | wag a finger | make a shooing motion | we all bow |
  we wave from the bank | let's signal the far shore | I nod along | I wave back | I return the salute | I point to myself | I give her a little wave |
  I sign to HERO in hand talk | I genuflect to the duke | wave my cloak over my head to get his attention | wave my arms to get his attention |
  I take off my cloak and flap it over my head so he'll spot us | I angle my blade to flash the last of the sun at him |
  I bow to HERO and wave him towards the ditch: after you | wave a white hanky | salutes smartly | I bow deeply to FOE queen | raise my mug to the Keeper |
  I plant myself in the middle distance so she has to look at me | comes to attention and salutes her | take my hat off to her | hold out my hand to her |
  slow clap | sweep them a low courtly bow | wave at the light | I hold out my hand and wait | mime turning a big wheel and point at the door |
  swing a lantern in the east window to warn Cold Ley | shuts her eyes and stabs a finger at the board | I wave a white rag over my head |
  I take my hat off to the widows | I signal the others to pick a target each | bow deeply to each in turn, to exactly the same depth |
  I hoot twice like an owl to tell HERO it's clear | I try to catch Mungo's eye | I nod respectfully to the heron | raise my cup to FOE across the fire |
  let FOE sniff my hand | winces and stares at her boots | I take off my hat to NUMBER | point back the way we came |
  I put a finger to my lips and look hard at Cecily | wave to the ferry | leans on her sword and yawns at FOE | wave my arms at PERSON |
  wave my cloak over my head to catch his eye | tips his hat to the crossbowman overhead | bow low to the bench | wave my scarf at the lookout |
  give HERO the tiniest nod | make the thieves' sign on the countertop | attempts a curtsey | make the holy sign, badly | scratch my ear to signal HERO |
  flag down the oncoming wagon | practise a courtly bow | catch HERO's eye and tilt my head at the balcony | snap off a proper salute |
  wave at the children on the bridge | doff my cap as the hearse goes by | raise my hand to speak | swing the lantern three times | give the signal | take a bow |
  lift one finger at the auctioneer | wave the carrier to a halt | sweeps off his hat and bows | finger to my lips at the children |
  nods gravely as though that made sense | wave to the washerwomen as we pass | beckon the next one over | give them the old legion salute |
  wave a hand in front of its eyes | touch my brow the way she did | mime a big crown and point down the passage | signal HERO to stand down |
  point at the crack and wave them off | copy the hand sign the others make | snap a salute | put my sword down and smile | point at us, point at the far shore |
  swing a lantern from side to side | go down on one knee to humour him | let it sniff my knuckles | give the all clear to the ones below |
  bow and promise her that we won't fail

muse: >
  pray | I say a prayer | pray at the shrine | pay my respects | meditate | think it over by the water | kneel and pray for the dead | a moment of silence |
  reflect on what happened | offer a prayer to my god | can I pray here? | could I say a few words over the grave? | can we pay our respects? | prays quietly |
  ponders the ruins of his life | broods by the window | bows her head in remembrance | contemplates the stars and fate | mourn the fallen |
  give thanks to the gods | pray for guidance before we go down | close my eyes and think of home | we honour the drowned | let's remember the ones we lost |
  I commune silently with my goddess | daydream a while | I say a quick prayer to whatever god looks after late wedding guests |
  I ask the river god to go easy on us | I kneel and pray with her | I bow my head a moment for the old village |
  takes off her helmet as we pass over the graveyard | a moment's silence for the poor man | shuts her eyes and prays for a sign |
  finds the chapel and says a few words for the season ahead | gives him the last rites | says the office for the dead |
  mutters a prayer to whichever saint does rashes | asks the river's pardon and drops a crumb in | says a prayer for whoever left them |
  mutter a prayer to whoever minds drowned men | kneel a moment at the altar rail | say a few words over him | bare my head for the poor devil |
  pay my respects at the coffin | stand and think it all through | close my eyes and pray for him | say a quick word to whoever looks after miners |
  lie back and think about home | whisper an apology to the dead man | kneel at the altar a moment | meditate alongside him | kisses her holy medal and prays |
  pray for their souls | stand quiet and take it all in | stares into the flames, thinking of the ones we lost | say the words over the fresh graves |
  bow my head at their dead | close his eyes and say a prayer | take in the view for a second | ask the mountain for ten more minutes

perform: >
  sing a song | play my lute | tell a joke | I sing | dance | play a tune | recite a poem | juggle for the crowd | tell a story to the room |
  do an impression of the mayor | can I sing for the room? | could I play something on the fiddle? | can I busk here? | could I do a card trick? |
  what if I did a jig? | could we put on a show? | sings a sea shanty | plays the flute | cracks a joke | imitates PERSON's voice | strike up a ballad |
  belt out a drinking song | hum a lullaby | dance a reel | do a handstand for the children | mimic an owl | do my best goblin impression |
  perform a conjuring trick | spin a tall tale for laughs | declaim an epic | get up on the table and sing | tune up and play a lament |
  clear my throat and recite a limerick | take out my pipes and play | grab three apples and juggle | sing to lift their spirits | play for our supper |
  tell a funny story to lighten the mood | act out our fight with the ogre | drum a rhythm on the barrel | performance check | roll perform | a song, then |
  bit of stand-up | we sing a round | let's dance | I entertain the tavern | I lead a singalong | put on a puppet show | imitate a chicken |
  does his best impression of a bell. Ding dong. | rehearses her wedding speech to the ducks | I juggle NUMBER eel heads to get a smile out of her |
  I hoot like a bittern | sing along in time with FOE | I play a tune on the buckets | I miaow, loudly and convincingly |
  play them a tune and lead them up the stairs like the Pied Piper | strike up a song about Noah | sing the old regimental song and see if she joins in |
  teach the washerwomen a marching song | sing him a lullaby | I baa at it | I start up a hymn, badly | hum an old valley song and see if she knows it |
  serenades them | I screech like an eagle | sing a verse of an evening hymn and see if anything answers |
  strikes up a ferryman's song in the square with his hat out | tells the one about the ferryman and the bishop to break the ice |
  I sing him something quiet from home | does the scout's all-clear whistle | does an impression of the shorter one |
  I imitate a hunting horn from off in the trees | I start a drinking song with a great many toasts in it | I juggle NUMBER onions to get a smile out of him |
  does the other captain's voice | whistles to keep his nerve up | strike up a marching song to keep them moving | I do my best impression of a bell: ding dong |
  do a wolf impression for the little ones | juggle three apples for the crowd | strike up the old harvest hymn | join in the evening chant |
  offer a song in place of the toll and start singing | take the floor and dance a galliard | propose a long rambling toast |
  tell the one about the bishop and the eel | lead them in a rude song about the steward | sing a lament, straight-faced | sing lustily in the tub |
  get out my whistle and play a reel | go on in his place and make up the lines | do the coin-behind-the-ear trick | pass the time with a ghost story |
  hum the regiment's marching song | get up and dance with the grandmother | make a puppet of my glove to cheer her up | sings FOE a lullaby, very softly |
  do an owl hoot, twice | hum a bit of plainsong to test the echo | strike up a rowing song | sing the same filthy verse over and over |
  play the funeral march on my pipes | juggle for the children | dance the steps from the children's rhyme | play something quiet on the whistle |
  mumble along with the chanting | howl and see what howls back | tell him a long dull story to send him off | make a coin vanish for her | join in the drumming |
  play the lyre until all its heads droop | get the children singing | spread a rumour that the Assessors are cheating | start a rumour about the baron

sit: >
  sit down | sit | take a seat | I sit at the bar | sit by the fire | pull up a chair | sit on the throne | we sit at a table | grab a stool | have a seat |
  can I sit here? | could we take the corner table? | can I sit on the bench? | what if I sat in the big chair? | sits on a log | perches on the barrel |
  slumps into the armchair | settles on the steps | flops down on the grass | plonks himself on a crate | sit next to PERSON | sit across from her |
  join them at the table and sit | slide into the booth | take a pew | park myself on the wall | sit cross-legged on the floor | lounge on the cushions |
  straddle the bench | seat myself at the head of the table | dust off the stool and sit | walk over and sit beside him |
  sit with my back to the wall so I can see the door | sit on the edge of the dock | let's sit | we take our seats | I sit back down | lean back in a chair |
  bum on seat | sit in the stern | plonks herself down against the post with a sigh | I settle into the chairman's seat and put my feet up |
  take the chair nearest the fire | I sit down in the road in front of her and refuse to move | sit on an upturned tub |
  sit down beside him and let him get it off his chest | pull up a stool | I sit in his chair and try to think like him | I sit down on the next keg along |
  pull up a stool at their table | I sit down on the doorstep and fold my arms | I sit on the stone | pull off my boots and sit on the bank |
  I take a seat at his fire uninvited | sit in one of the chairs | take the corner bench, back to the wall | sits back down, red in the face |
  flop down on a hay bale | slide into a back pew | perch on the stool and sulk | settle in the armchair | sit down on the doorstep and fold my arms |
  find a seat near the back | hunker down next to him | draw a stool up to the cot | slide down the wall and let the clever ones argue |
  plonk myself on a log by the mound | sit cross-legged opposite him | sit down until my knees stop shaking | put my feet up on the cabin roof |
  settle against the wall with my bow on my knees | squat down like they do | try out the throne | sit with my back to the door to keep her company

wait: >
  wait | wait here | I wait | we wait a while | wait and see | wait for nightfall | wait until dawn | let's wait for the ferry | stay put | bide our time |
  can we wait it out? | could we wait for the tide? | can I just wait here? | what if we waited till dark? | shall we hang on for PERSON? |
  could we wait for the rain to stop? | waits patiently | lingers by the gate | stands by | hangs around for an hour | wait ten minutes |
  wait for the guards to change | wait for her to come back | wait until they leave | wait for the fog to lift | wait for HERO to catch up |
  wait my turn in the queue | wait in line | wait for an answer | wait till the bell rings | kill some time | pass the time until noon | let an hour go by |
  sit tight | hang tight | cool our heels | hold here for a bit | stick around | do nothing and see what happens | let time pass | lean on the wall and wait |
  stay where we are until it's quiet | give it five more minutes | wait a bit longer in case he shows | we wait out the storm | keep waiting |
  skip ahead to evening | loiter until the shop opens | stand still and let the cart go by | I stay here till something happens | we sit on the bank and wait |
  sit down and wait | give it NUMBER minutes, he might turn round | let's stay put a minute and see if anyone comes |
  hang back and watch them for a few more pulls | wait and see whether the water shifts them for us | shelter under the awning for a bit |
  hang about until the shift changes | wait for him to nod off | any chance the river drops if we wait a bit? | say nothing and let him sweat |
  I just wait and let her get to it in her own time | let her drift for a bit | give it an hour | we sit with him until the end | we hold off until dusk |
  stay down and let them come a bit closer | hang on until she goes off to the latrine alone | we sit tight till the watch changes |
  give it a few hours to see if it drops | we lie in the reeds and let them drink themselves stupid | we hang about until supper's been served |
  hold off until the mill starts up and drowns us out | sit and wait | sit on the bank and wait | hang about until the watch changes |
  we sit tight until moonrise | fine, we queue | cool our heels in the hall | let's see how they treat the next traveller | we give it until the lamps are out |
  say nothing and let her fill the silence | we let him work | stay behind until everyone's gone | take a number, I suppose, and wait |
  bide our time until our lot comes up | stake out the door till vespers | stay with him to the end | loiter until someone comes for it |
  sit in the dark and see who comes back | let the cattle go by | give it an hour and see if it drops | we sit tight in the ditch until dawn |
  hold off till they've drunk themselves stupid | I can outlast him, I just wait | let her finish eating and wander off | stay put until the ebb |
  lie low until the sun's off | hang on for moonrise | we wait our turn | loiter until the grocer's boy comes | let them go first and spring the traps |
  watch till the last sail clears the point | wait for feeding time | stay put till she flies off to hunt | wait and watch what they do

sleep: >
  sleep | go to sleep | make camp | long rest | take a long rest | we camp for the night | go to bed | get a room for the night | set up camp |
  sleep until morning | can we sleep here? | could we camp in the cave? | can we take a long rest? | shall we turn in? | could we stay the night? |
  can I bed down in the stable? | how about we make camp? | could we take a room upstairs? | sleeps by the fire | turns in for the night |
  beds down in the hay | curls up under his cloak | dozes off | pitches the tent and sleeps | retires to her room | hit the hay | hit the sack |
  get some shut-eye | get some kip | crash for the night | unroll my bedroll and sleep | set watches and sleep | bank the fire and turn in |
  kick off my boots and go to bed | climb into the hammock and nod off | blow out the candle and sleep | find a dry spot and camp | head upstairs to bed |
  pitch camp before it gets dark | sleep so we're fresh tomorrow | call it a night | lights out | bedtime | camp here | overnight at the inn |
  eight hours' sleep | a full night's rest | rest until morning | sleep it off | sleep in shifts | we spend the night in the barn | we bunk down in the loft |
  we take a room and sleep | let's bivouac on the ridge | let's lodge here tonight | I take first watch while the rest sleep | I lie down and sleep |
  I doss down on the bench | we sleep under the stars | stay overnight and leave at dawn | we'll turn in here until morning | we'll take a room for the night |
  let's get a proper night's sleep while there's a roof | could we stay the night in her loft | we take rooms and turn in early |
  we camp here and try at first light | pitch camp and see how it looks in the morning | sleep till morning | we turn in, boots on | bed down in the straw |
  camp here, usual watches | doze off on the coal sacks until morning | roll up under a wagon, wake me for third watch | kip by the kiln where it's warm |
  sleep in shifts by the hearth | nap until the next stage | sleep it off in the malt house | roll up in my blanket and turn in |
  bed down on the hummock till the fog lifts | camp on the island tonight | may as well get some shut-eye | kip under a wagon |
  sleep through the heat of the day | sleep with one eye open | find an empty tent and crash | bunk down in the solar |
  we camp here and deal with it in the morning | take the loft for the night

enter: >
  go inside | enter | go in | enter the tavern | step inside | I walk in | we enter the cave | head inside the mill | go through the door | let's go in |
  enter the crypt | go into the barn | step through the archway | walk into the shop | duck into the tent | crawl into the tunnel | squeeze through the gap |
  step over the threshold | in we go | come in out of the rain | can we go inside? | could I squeeze into the crevice? | can I go in? |
  shall we enter the tomb? | could we just walk in the front door? | can I crawl in through the hatch? | what if we went into the hut? |
  may we step inside the chapel? | enters the library | steps into the hall | ducks under the lintel and goes in | strides into the throne room |
  walks in like he owns the place | crawls inside the culvert | wipe my boots and go in | take a deep breath and step through the portal |
  push past the curtain into the back room | torch first, into the cave | lower my head and enter the hovel | square my shoulders and march in |
  get inside before the storm hits | go in so we're out of sight | we file into the chapel | we pile into the inn | pop into the bakery | nip inside |
  let myself in | venture into the barrow | wriggle into the burrow | pass through the gate | inside, then | through the door | into the warehouse |
  in through the front | everybody in | I enter cautiously | we go in together | head on in | enter the building | get in the shed | barge into the office |
  stroll into the guildhall | walk through the open doors | go into the mine entrance | enter the cabin with HERO behind me | step into the cell |
  I go in first | make our entrance | head indoors | set foot inside the temple | go inside the shed | duck inside the smokehouse | step inside the Pump |
  go in, carefully | can we make a dash for the tower door? | we go in and see the stones | I lift some thatch and drop in from above |
  we go into the brewhouse | we duck into the Pump for a quick pint | back into the offices | I duck into the taproom out of the sleet |
  we file into the courtroom | push into the pawnshop | step inside the chapel, hat off | into the tailor's | squeeze into the bookseller's |
  in I go, keeping low | we join the mourners in the parlour | barge straight into the council chamber | try the general store | go in to the auction rooms |
  crawl in on my belly | into the coaching office | walk into the empty tollhouse | squeeze into the gap on my belly | in we go, shields first |
  duck into the stilt hut | in through the broken rose window | dart into the den while she's at the river | wade into the sea cave |
  shelter in the half-buried tower | step into the circle | step inside before it changes its mind | breathe out and push into the crack |
  through the hole once the dust settles | let myself into the smithy | take the passage behind the chimney | go in behind the waterfall |
  crawl in through the coach window

onward: >
  keep going | continue | press on | move on | carry on | onward | go on | let's keep moving | we continue on our way | proceed | push on | keep walking |
  go forward | forge ahead | march on | head on | let's get going | let's move | we move along | advance | onwards | onward and upward | on we go | off we go |
  moving on | next room | next area | go deeper | go further | further in | shall we press on? | can we keep going? | could we just move on? |
  can we carry on now? | should we push ahead, then? | how about we get moving? | can we go a bit farther? | could we continue the journey? | time to move on? |
  ready to go on? | presses on | keeps walking | continues ahead | trudges onward | leads the way forward | soldiers on | plods along | carries on regardless |
  walks on | pushes deeper | shoulder our packs and carry on | dust myself off and keep going | shrug and move on | take a last look, then press on |
  tighten my belt and march on | catch up with the others and continue | grit my teeth and push forward | form up and move out | nod to HERO and walk on |
  pick up the pace and go on | keep moving before we lose the light | press on so we get there by dark | go on while the weather holds |
  no time to waste, onward | nothing for us here, keep going | continue, we're burning daylight | push on before they catch up | let's not dawdle, move along |
  enough standing about, forward | keep on, it can't be far | hit the road | let's roll | let's crack on | best be getting on | get a move on | wagons roll |
  keep on trucking | let's get this show on the road | resume the march | resume our journey | straight on | straight ahead | forward | ahead, slowly |
  continue on carefully | we go on in single file | keep heading the same way | stay the course | keep on as we were | on to the next | I keep going |
  I walk on ahead with the rest | we travel on | we set off again | we get under way | we plough on | we plow ahead | let's see what's next and move on |
  lead on | we carry on a while longer | no time to sleep, let's get going | I suppose we had better get walking | no time for eels, keep moving |
  let's be on our way | nothing here for us, press on | we walk on and leave him there | just keep walking straight down the road as if they weren't there |
  carry on toward the camp | down we go | keep the column moving | keep walking before he thinks better of it | on we go then | mount up and move out |
  right, let's hit the road | let's get moving before more turn up | roll out | that's us done, let's be on our way | keep going and don't look round |
  deeper, then | keep slogging | heads down and push on | let the current carry us on | march on through the night | right, moving on | trudge on |
  press on, eyes up | break camp and hit the trail | keep crawling | on we go before it changes its mind | away before she's back | just run |
  leave him move on quietly

leave: >
  leave | go outside | exit | get out of here | I leave the tavern | we leave | step outside | head out | walk out | let's get out of this place |
  leave the room | exit the cave | go out the door | leave the shop | out we go | we clear out | let's split | let's blow this joint | make ourselves scarce |
  take our leave of this dump | can we leave? | could I just walk out? | can we get out of the crypt now? | shall we step outside? |
  could we go out by the side door? | leaves the hall | walks out of the inn | storms out | exits the library | heads for the exit and out |
  drain my mug and leave | grab my coat and go out | turn on my heel and walk out | pay no more mind and step out into the street |
  get out before the roof falls in | leave before anyone asks questions | go out for some air | get outside so we can breathe | we're done here, out |
  time to get out | I'm out of here | outta here | vacate the premises | quit this place | depart | we file out of the chapel | leave town |
  get clear of the building | show ourselves out | everybody out | say goodbye and leave | out into the street | right, back out in the rain |
  we've stayed long enough, out we go | step back out onto the green | back out to the Wall | we put ITEM down and walk out | step away from the board |
  this is too hot for us, call it off | make our excuses and go | back outside for a moment | we wash our hands of it and head home | back out into the street |
  out the way we came, quickly | we see ourselves out | time we weren't here | make a discreet exit | let's get some air | dry off and head out | storm out |
  out through the scullery | slip out and let them get on | weave out into the yard | out, before the boiler goes | let's get out of this place before dark |
  out into the fresh air | get out while we still can | walk out and don't look back | we're getting out of here | let's put this place behind us |
  back out of the door

round: >
  go around | go round | take the long way | go the long way round | skirt the marsh | circle around the camp | detour around the bog | walk around the lake |
  we go around it | let's take the long road instead | give the ruins a wide berth | bypass the village | loop round the hill |
  work our way around the rockfall | skirt along the edge of the clearing | swing wide of the tollgate | make a detour | circumvent the checkpoint |
  steer well round FOE | take the scenic route | can we go around? | could we skirt the swamp? | could we just walk round the pit? |
  what if we took the long way? | can we detour past the bridge? | goes round the back of the barn | skirts the pond | circles wide of the wolves |
  takes the roundabout way | detours through the fields | go round so we don't have to pay | take the long way even if it costs an hour |
  sigh and go the long way | leave the road and loop around them | round the outside | long way it is | around, not through | play it safe and go around |
  edge round the sinkhole | we circle the walls to the other side | take the long way round | go round rather than jump | go round the back of the boathouse |
  we'll take the sluice, I'm not turning up to a wedding covered in slime | we circle round through the reeds to come at them from the east |
  we go round by the quarry | give the powder house a wide berth | just walk round it | could we take Ibbot round through the turnip fields? |
  leads us round so we come at them from downwind | give them a wide berth and carry on | skirt the village and come in by the gardens |
  take the bridge, I'm not drowning for thirty coins | circles wide to cut off the road | go down the bank and cross somewhere out of earshot |
  let's circle the walls to the river side | can we cut through the woods and miss them? | take the long way by the weir | go round by the marsh |
  skirt the field with the bull in it | go through the field and around the herd | sod it, we take the long road by the headwaters |
  give the bridge a wide berth and ford lower down | skirt the glacier by the moraine | carry the canoes round the falls | detour up through the scree |
  go round by the head of the ravine | lead the horses round through the beechwood | go the long way, outside the hollow | go round the back |
  stick to the shore even if it's longer | find our way round through the kitchens instead | go over the shoulder of the hill instead |
  keep to the ridge above the hot springs

jump: >
  jump | jump across | jump the gap | leap over the stream | I jump down | jump over the pit | leap across the chasm | take a running jump | hop the fence |
  vault the wall | can I jump it? | could we leap the gap? | can I make the jump to the other roof? | could I jump down from here? |
  think I can clear the ditch? | what if I jumped to the barge? | leaps the crevasse | jumps off the ledge | hops from stone to stone |
  springs across the hole | back up and take a run at the gap | take a breath, then leap | toss my pack over and jump after it | count to three and jump |
  get a run-up and long jump it | jump before the plank gives way | leap for the far bank so I stay dry | jump over the tripwire | jump down into the hay |
  jump up and catch the beam | bound across the rocks | hurdle the gate | pole vault the creek | spring to the next rooftop |
  drop down off the balcony with a leap | skip over the missing step | leap from the dock to the deck | jump out the window | athletics to jump the trench |
  running leap | we all jump | let's jump for it | I vault over the counter | hop over the puddle | hop down from the cart | leap of faith |
  over the gap in one bound | we jump one at a time | launch myself across the millrace | jump the broken span | pole vault over with the broken plank |
  let HERO jump it | takes a run-up and goes for it | can I pole-vault it with half of the plank? | jump from stone to stone | vault the cart and run |
  hop out on to the top of the tower | I jump the ditch | can I pole vault it? | leap for the deck as she pulls away | hurdle the pig pen after her |
  hop from rock to rock below the weir | jump the leat | leap across to the next roof | drop from the balcony into the shrubbery | jump for the dung heap |
  step over the gap onto the moving barge | swing down onto the stage | vault the stile | time it and hop between the paddles | hop from tussock to tussock |
  take a run at the crevasse | long jump over the discoloured flagstones | leap for the bank with the painter | hop the missing section |
  dive off the rock between waves | vault the burning log | step across onto the other boat | drop down to the lower ledge | bail out before the trestle |
  jump onto the turning platform | jump the gap in the stairs | jump for the treetop | leap the fissure

swim: >
  swim across | swim | I swim the river | wade across | dive in | wade through the water | swim to the island | dive to the bottom | let's swim for it |
  we wade the stream | could we swim it? | can I wade across? | can I dive down to the wreck? | could I swim under the gate? | think we can swim the moat? |
  what if we waded? | swims out to the boat | wades into the marsh | dives under | plunges into the pool | strip off and swim over |
  take a deep breath and dive | hold my pack overhead and wade | kick off my boots and swim out | roll up my trousers and wade in |
  hand HERO my WEAPON and dive in | swim out before she goes under | dive down to see where the tunnel leads | wade slowly so I don't lose my footing |
  swim with the current to the far side | doggy paddle across | breaststroke to the buoy | tread water toward the steps | splash through the shallows |
  slosh through the flooded cellar | paddle in up to my knees | go for a swim | take a dip in the lake | duck under the surface and swim through |
  strike out for shore | athletics to swim | swim check | into the water and swim | swim underwater to the grate | we swim the channel |
  I wade out to the post | ford the river on foot, waist deep | swim upstream | dive off the pier and swim | dive for the sunken chest |
  tie a rope round my waist and swim for it | wade in under the arch | could HERO swim it if she left her armour here? |
  I wade round to the river side and duck under the water doors | just wade it, we're filthy already | I splash straight across to the shelf |
  dive off the bank and swim for it | we have to save the sheep. I wade out to it | I take a big breath and dive for the church |
  slip into CLOCK and swim along behind them | was a ferryman, can he swim over and fetch the boat? | wade across the ford |
  swims over with the line in his teeth | swims across and brings the ferry back | strip off and swim for it | slip off the steps and swim round to her stern |
  wade in to the waist with a rope on | could we just swim it downstream? | duck under the millrace and feel about | dive down and see to the paddle |
  swim under the partition | wade down the stream to kill the scent | strike out for the mudbank | strips to the waist and strikes out for the far bank |
  dive down to clear whatever's blocking the grate | wade in with my bow over my head | go in after HERO | out through the drain, holding my breath |
  duck under the arch and swim for the glow | get in the millpond up to our necks | big breath and down I go | plunge in after the boy |
  paddle across the black pool | swim the moat | dive to the bottom of the plunge pool | go after the woman who's lost her footing |
  have a soak in the warm pool

cross: >
  cross the bridge | cross | cross the river | go across | we cross over | walk across the plank | cross the rope bridge | let's cross here |
  get to the other side | use the stepping stones to get over | can we cross? | could we get across on the log? | can I cross the ice? |
  shall we chance the bridge? | could I walk along the top of the dam to the far side? | crosses the causeway | edges across the beam | inches over the ledge |
  makes her way across | traverses the gorge | balance across the fallen tree | tightrope over the chain | crawl across the ice on my belly |
  go hand over hand along the rope to the far bank | swing across on the rope | walk over the lock gates | take the footbridge over |
  pick my way over the weir | shuffle across the rotten boards | head over the drawbridge | cross one at a time so it holds | hold the rail and cross slowly |
  take a breath and walk across | cross before the water gets higher | lead the mule over the bridge | over the bridge | across we go | I cross carefully |
  we cross the ravine roped together | acrobatics to cross the narrow span | we rope ourselves together and cross carefully |
  I inch along what's left of the plank with my arms out | I slide down into the ditch and scramble up the far side | get us across, I don't mind how |
  could we get underneath and swing across on the girders? | hand over hand along the chain | walks the chain like a tightrope |
  carries HERO over on her shoulders | we hang on to a log and kick across | we go over hand over hand along the cable | pick my way over on the old piers |
  walk over with my nose in the air | walk across the top of the lock gates | take the causeway while the sand's bare |
  take the wagons over the ford one at a time | over the plank to the other farm | inch over on a plank |
  we haul ourselves over along the cable, hand over hand | stroll over the bridge like I own it | crawl over the snow bridge one by one |
  go across stepping only on the lion tiles | inch over without looking down | float across on the tabletop | walk over the top of the gates |
  slide over on our bellies, well spread out | run over the bridge while it's extended | balance across on the fallen tree | over by the stepping stones |
  dash across right after the next blast | pick my way over the debris | I go over last | cross the cinder field at a trot

ride: >
  board the ferry | get in the boat | row across | ride the horse | take the ferry | hitch a lift on the cart | mount up | we board the ship |
  row out to the island | hop on the wagon | could we take the boat? | can I ride the mule? | could we hitch a ride with the carter? | can we row there? |
  boards the barge | rows downstream | saddles up and rides off | poles the punt through the reeds | climb aboard | all aboard | push off and paddle the canoe |
  take the oars and pull for shore | swing into the saddle and gallop | set sail | ride the lift down the mine | drive the cart to town | catch the coach |
  let's raft down the river | ride on the back of the hay wain to save our legs | I embark with the others | ride a plank down the leat |
  flag down a cart going north and hitch a ride | I sit on my SPELL and toboggan down the hill | rides over on HERO's back | keep rowing |
  I hop in the saddle and gallop off | get in the ferry and pole off | flag down a passing cart and beg a lift north | we pile into the skiff and row out |
  lead the mule aboard and cast off | take the gelding for a trot round the yard | hitch a lift on the tailboard | take the sack hoist up to the top floor |
  pole the lighter away down the cut | whip up the team and drive straight through | ride the barge down to the basin | row for the skerry |
  climb up beside the cook | cling to the back of the coal cart as it goes in | scull out under her stern | ride the wagon down the incline |
  lie on the dead cart and get wheeled in | take her out for a trial | haul her up behind me and gallop | we pile into the ferry and push off |
  hop in the ore cart and let it roll | ride the counterweight up | pole the old punt out into the channel | sit on my shield and toboggan down |
  shoot the rapids straight down the middle | step in the cage and ring for down | mount up and gallop | take the dinghy out | swing up on the tailboard |
  lie on the belt and let it take me | ride the log flume down | back aboard and cast off | mush! | everybody in the tub, let off the brake |
  cadge a seat on the hay cart going back | jump on the donkey

hide: >
  hide | I hide | hide behind the barrels | hide in the bushes | we hide | duck out of sight | get out of sight | hide in the shadows | let's hide in the loft |
  take cover behind the wall | can I hide? | could we hide under the cart? | can I hide in the wardrobe? | could I blend into the crowd? |
  what if we hid in the ditch? | hides behind the curtain | ducks behind a pillar | crouches in the reeds, unseen | conceals herself in the hay |
  melts into the shadows | dive under the table before they come in | get off the road and hide | flatten myself in the alcove so he can't see me |
  pull the tarp over us and keep still | climb in the barrel and hide | lie low in the ferns | hunker down behind the gravestones |
  keep out of view until they pass | hide from FOE | hide from PERSON | stealth to hide | quick, hide | everyone hide | out of sight, now | go to ground |
  stow away among the cargo | tuck myself behind the door | lurk in the doorway unseen | camouflage myself with leaves | find a dark corner and hide |
  we conceal ourselves among the rocks | I crawl under the bed and hide | make myself invisible behind the sacks | duck down below the gunwale |
  hide so she doesn't spot me | we slip into the reeds and keep our heads down | crouch in the reeds where the windpump can't see us |
  I duck down an alley to see if anyone comes after us | get down behind a boulder | duck behind the slate stacks and see who turns up |
  we lie low in the heather until they fall out | lie flat in the bottom of the boat | douse our light and get behind the machinery |
  down behind the turnip clamp | press flatter into the weeds as they pass | stay low in the ditch | duck behind the pound wall | lie up in the old earthworks |
  get behind the stacked barrels | get into the old trench out of their sight | hide behind the onion sacks | get off the road before he looks up |
  we flatten against the wall outside the doorway | into the ditch and keep still | steer Cecily behind the crates | burrow down under the turnips |
  crouch behind the lobster pots | lie up in the ditch downwind | lurk in the doorway opposite and watch the shop | duck into the confessional |
  everyone off the road, into the gorse | step behind the dummies as he walks in | behind the drapes, quick | get under the wagon bed |
  sink under until only my nose shows | tuck myself into the wings | up the oak and keep still among the leaves | freeze behind the sundial | under the table |
  lie flat in the stone wagon | lose ourselves among the wash lines | spend the night inside an empty tun | duck behind the milestone |
  flatten myself under the wagon | pull in under the willows out of sight | get behind the fallen trunk | lurk behind the door |
  lie up in the bracken by the ford | crouch behind the bales | get inside the hollow log | get behind the idol | wait in the hay with a sheepskin over me |
  get round the corner and cover my ears | hide among his sheep | dive behind the coal heap | get behind the feed bins | burrow in among the sticks |
  we lie low until they start squabbling | lie low | we lie low | lie low and wait | lie low for a while | lie flat in the grass

read: >
  read the sign | read the note | what does the sign say | read it | I read the letter | read the inscription | what does it say? | read the book |
  read the notice board | let's read the plaque | read the ITEM | I read my ITEM again | what's written on the door | what does the note say? |
  read the scroll aloud | reads the epitaph | read the wanted poster | decipher the runes | translate the carving | try to make out the writing |
  skim the ledger | leaf through the journal | flip through the hymnal | page through the ship's log | pore over the old charter | peruse the menu on the slate |
  read the label on the bottle | check what the signpost says | read the milestone | read the names on the tombs | can I read the runes? |
  could I make out the faded lettering? | can HERO translate the inscription? | could we read the proclamation? | can I decipher it? |
  what do the words over the arch say | what's the plaque say | what does the last entry say? | what's on the notice | what is scrawled on the wall? |
  unroll the parchment and read it | hold the page to the candle and read | brush off the moss and read the stone | sit down and read the diary |
  open the tome and start reading | squint and sound out the letters | step up and read the toll board | read the contract before we sign | read the small print |
  read the directions so we don't get lost | read out the will | read the rest | keep reading | read the next page | reread the message |
  read the back of the card | read the graffiti | read the name on the bow | read the tide table | read the recipe | study the text of the prophecy |
  scan the headlines on the broadsheet | work through the cipher | decode the message | puzzle out the old script | have a read of the pamphlet |
  give the warrant a read | browse the titles on the spines | consult the almanac | look up the date in the parish register | we read the posted rules |
  HERO reads the tablet to us | reads the tag on the crate | skims the manifest | I go through the letter line by line | a quick read of the handbill |
  read the motto under the crest | read what she handed me | tell me what the banner says | I'd like to read the miller's notice | read the notice |
  what does the sign say? | read what's posted on the wall | read plaque | what's written on the notice? | read the plaque |
  can I make out the titles on the spines from here | study the chalk marks on the bar | reads him the whole thing, small print included |
  leaf through the visitors' book | I read the order by the fire | is there a stock book? I'd like to read the last entry | read the label on the trunk |
  can I read the inn sign from up here? | what does the note say | turn to the last entry in the logbook |
  go back forty years in the log, to the day they closed the gates | can I read the slip without pulling it out | read the order through once more |
  are there any instructions painted on the wall | what exactly does clause NUMBER say | reads the small print, pretending he's only looking at the pictures |
  reads over the articles of hire | I read the name stitched on the nearest sheet | goes over the writ line by line looking for a flaw |
  what's carved on the stone? | reads it out | is there anything scratched on the wall? | read the notice on the bell post |
  goes down the columns checking the sums | what does ITEM say | what does the notice say? | what's on the notice nailed to the gate |
  go over the deposition line by line | make out the stencil on the barrel | run a finger down the entries for last spring | what's the label say |
  read the scratches on the cell wall | what's engraved inside? | puzzle out the words on the tomb | look over his so-called charter | check the job board |
  go through the small print before anyone signs | what does the signpost say | scan the wanted bills | read out the tenancy agreement |
  skim the chapter on the flood | read the bond, both sides | what's on the ribbon of that wreath | check the date on the eviction order |
  look up last year's minutes | can I make out the ship's name on it? | read the cards in the window | read the latest threat | flick through the catalogue |
  what does the tithe map show | read his discharge papers | read it aloud to the others | what's the placard say | what's the last entry in the toll book? |
  what's written on the board by the landing | count the names on the tally board | sound out the inscription over the lintel |
  is there anything on the brass plate? I read it | make out the names on the tombs | read the scratches on the wall | read the oath carved over the arch |
  flick through the tally book | go through the maker's notes on the bench | puzzle out the marker stone | trace the spiral script and try to read it |
  what does the mosaic say round the edge | finally sit down with the dead man's diary | read the small print under the bell | what's stencilled on the crate |
  check the last entry in the parish book | read the numbers on the floor | unroll the scroll and skim it | read the waybill | read last night's log |
  what's the motto over the fireplace | read the orders she was carrying | read the claim stake | try to follow the diagram on the wall |
  read the notices nailed to the waypost | read the warning daubed across it | reread the order

search: >
  search the room | search the desk | I search the cellar | search the area | search | look under the bed | look behind the painting |
  rummage through the crates | go through the drawers | search the wagon | we search the place | let's search the hut | check under the rug |
  check behind the bar | rifle through the cupboard | dig through the rubbish | root around in the hay | poke around the ruins | search the chest |
  search it thoroughly | toss the room | turn the place upside down | comb the beach | scour the attic | sift through the ashes | ferret about in the sacks |
  rake through the straw | pick through the wreckage | fish around in the barrel | feel around inside the hollow tree | can I search the shelves? |
  could we go through the cabin? | can I check under the floorboards? | could I have a rummage in the trunk? | can we take twenty and search the study? |
  any chance I could look behind the altar? | may I search the stable? | could we sift the rubble? | can I feel under the bench? |
  would it hurt to look beneath the tarp? | searches the bunks | rummages in the tool chest | looks under the doormat | checks behind the curtains |
  pats down the mattress | goes through the saddlebags | digs about in the coal heap | pokes through the nest | turns out the wardrobe |
  hunts through the pantry | kneel and look under the pew | lift the mat and check beneath | roll up my sleeve and grope about in the trough |
  pull out the books and check behind them | move the barrels and see what's behind | get on my knees and feel under the stove |
  split up and search the warehouse | light in hand, search the crypt | shut the door and go through the office | take our time and search every corner |
  search the bushes | search the reeds | search the abandoned camp | search the hold | search the loft from top to bottom | search the fireplace |
  search the tomb | search the guardroom | search the boathouse | search around the base of the statue | look under the table | look beneath the bridge |
  look underneath the cart | look behind the throne | look behind the waterfall | look under the loose stone | peek under the pillow |
  check the underside of the drawer | see what's under the blanket | see what's behind the tapestry | give the shed a good going-over |
  have a root through the lost property | have a poke about the vestry | have a dig through the rag pile | do a sweep of the upstairs |
  go over the cell with a fine-tooth comb | leave no stone unturned in this garden | check every nook and cranny | frisk the scarecrow |
  a thorough search of the mill | search check on the bookcase | roll to search the chamber | investigation roll to go through the desk |
  take ten searching the larder | quick rummage in the bins | one more pass through the drawers | search again | keep searching | search here |
  search everything | search the cart before the owner gets back | go through the nets in case something's caught | check the pockets of the coat on the hook |
  rummage in the sea chest for anything interesting | search the shrine in case we missed something | check inside the boots by the door |
  empty out the basket and sort through it | thumb through the pigeonholes | delve into the flour bin | trawl through the junk |
  HERO searches the other side of the room | have HERO go through the lockers | I run my hand along the top of the beam | reach into the hole and feel about |
  we ransack the library shelves | I check the mattress lining | explore the back of the cupboard | nose around the workshop | search among the gravestones |
  we go through the crates one by one | search the house | search the barn | search the crates | look under the cart | look behind the barrels |
  rummage through the bag on the floor | go through the papers on the desk | check under the stairs | could I root through the compost? |
  digs through the laundry basket | search the alcove | have a look under the hearthstone | look under the flowerpot | search the cellar |
  feel about in the long grass at the foot of the post | rummage in the offal bucket for something to use as bait | I bet the key's under the flowerpot. I look. |
  I dredge about under the plank in case they dropped something | go through the drawers at the empty places | see if there's anything behind the plaque |
  sift through the sodden files for any mention of the Wall | poke through the laundry baskets | raid the larder | have a nose round the bedrooms |
  turn over the foreman's hut | feel under the seats for anything useful | check under the mattress | see what's in the pantry | reach up the chimney |
  go through the Keeper's workbench | I dig through the junk at the back of the stall | I lift the notices to see if there are older ones underneath |
  I check under the stone | I rummage through the basket | search the old army's rubbish pits for anything useful | go through FOE's saddlebags |
  poke through the supply cart | feel along under the shelf | quick look through the abandoned farm for anything handy |
  slips off to search the suspect's cottage | we'll spend the inch and search the cellar | leafs through the archives for anything on the dam |
  strip the bed and feel along the mattress seams | poke through the hay with a pitchfork | go through the wastepaper basket | rummage in the bin of odd boots |
  go through the girl's wardrobe | look beneath the altar cloth | turn over the scattered luggage | dig down into the meal bin | rifle the writing desk |
  check the dead man's clothes | shake the book to see if anything falls out | sift the wreckage by the oven | turn out the tea chest |
  dig through the costume hamper | feel inside the bureau for a secret drawer | go through the dead courier's bags | check inside the dowry chest |
  check behind the counter | go through the shift locker by the cage | feel along the top of the frame for a spare key | pat him down for hidden blades |
  dig through the engineer's toolbox | poke about under the fallen pews | check the frozen man's pockets | what's the skeleton got on him |
  rake through the bedding at the back | sift through the straw | comb their campsite | crack open a few of the smugglers' crates and rummage |
  pull out all the little drawers | check the dead camel's saddlebags | turn out its pouch | sift the silt around the altar | look under the mat |
  go through the old explorer's pack | look through the lean-to behind the bothy | see what's in the blasting shed | turn over the headman's bedroom |
  feel for a false bottom | see what's left in the wagon bed | search his bunk | root through the armoury | check the lining of her coat |
  check under the floor of the tent | what else is woven into the nest? I poke through | heaves a bookcase up to see whats underneath

find: >
  look for tracks | check for traps | search for secret doors | look for a boat | any sign of the goblins? | look for a way across | find a way in |
  I look for footprints | search for clues | look for the key | any tracks? | any sign of a struggle? | look for another entrance | find some firewood |
  try to find the trail | we look for shelter | let's find a ford | look around for a ladder | check the door for traps | search for a hidden switch |
  hunt for a lever | forage for berries | scan the bank for a crossing | keep an eye out for tripwires | cast about for the scent trail | seek out a dry spot |
  locate the source of the leak | track down the missing goat | scrounge up some rope | spot any handholds | can I find any tracks? |
  could we look for a shallower spot? | can I check for pressure plates? | could I find a long stick? | can we find somewhere dry? |
  can I spot a gap in the fence? | could HERO check it for traps? | can I pick up the trail? | might we find a back door? | could I forage for something to eat? |
  any sign of the boy | any trace of blood? | any signs of a camp? | any sign that someone came this way | any hoofprints in the mud? | signs of forced entry? |
  any trace of the wagon | do I spot any traps? | do I find any drag marks | any sign of her on the road? | looks for a loose brick | searches for a keyhole |
  checks for poison needles | hunts for mushrooms | looks about for a bucket | tries to find the path again | feels for a hidden catch |
  scans the crowd for the courier | looks for wheel ruts | seeks a way up the cliff | crouch and look for prints | walk the bank looking for a punt |
  tap the walls for hollow spots | run my fingers round the frame for a catch | hold the torch low and look for wires | circle the clearing looking for spoor |
  go along the shelves looking for a book on dragons | check the ground for fresh digging | scan the treeline for an ambush | watch the floor for pit traps |
  survival check to find the tracks | perception for traps | roll to find hidden doors | find traps | trap check | tracks, look for tracks |
  investigation for a false bottom | nature check to find healing herbs | on the lookout for a landmark | looking for anything to use as a lever |
  look for something to wedge the door with | look for a place to tie the rope | find a stone big enough to weigh it down | look for water so we can fill up |
  find a good campsite before dark | look for a weak spot in the wall | look for a way over that won't get us wet | find something to write with |
  look for an exit before the tide turns | search for survivors | look for the miller's daughter | look for PERSON's lost ring | try to find his dog |
  look for smugglers' marks | look for the spare oar | search for the stolen bell | look for a way down | look for somewhere to hide the cart |
  look for a lantern | find the sluice handle | see if I can find a trapdoor | see if there are any tracks leading off | we hunt high and low for the deed |
  let's look for stepping stones | I try to spot where the arrow came from | check for signs of life | look for an empty table | I need to find a plank |
  go looking for eggs | sniff out a shortcut | look for a way out | look for hidden compartments | search for the entrance | any sign of wolves? |
  check the corridor for traps | look for a spare key | find a path through the bog | any sign of the ferryman? | hunt around for a rope ladder |
  could we look for a cave to shelter in? | search the mud for boot prints | looks for a maker's mark | is there any sign of who took the bell? |
  look around for a boat | search the yard for rope or tools | any footprints in the mud round the post? |
  hunt along the bank for a rowing boat or anything that floats | run my fingers along the top of the door frame for a key |
  are those small footprints still going this way? | check the doorway for tripwires or anything nasty | is there a bell-shaped dent in the mud anywhere |
  find a spot where the drain narrows | is there a map on the wall anywhere | is there an umbrella stand |
  flick through the stacks on the stairs for anything marked Keeper | grope around under the water for a strongbox | is there a drain I could unblock |
  look for a temple or a bell tower where we could raise the alarm | I look under the tables for the dog | is there a way through one of the tannery yards |
  is there a cash box in the toll booth | feel for the stepping stones with my feet | look upstream for a fallen tree | has anyone else crossed here recently? |
  is the Keeper's name in the book anywhere? | check the stable for a horse | are there any more of them up on the rocks? | is there any powder left? |
  see which way the cart ruts lead | is there a crane or a hoist we could ride up? | are there any pictures of the family? |
  look for a spare mirror or any bit of bright tin | try to pick out Annis Vetch's old house | he'll have a spare key somewhere, I hunt for it |
  any signs of a struggle | roll back the rug and look for a trapdoor | is there a plan of the sluices anywhere? | have a look round the outside for footprints |
  is there another way in? | look about on the ground for the torn-off half of the paper | is there a key hanging up anywhere |
  is there an alarm bell or a horn in here? | I keep an eye out for Quillon's clerks around the square | casts about for the tracks of whoever left him |
  looks along the ditch for yarrow or moss to pack it with | look for a barrow or a cart we could put him on, sack and all |
  is there a burrow they're coming out of? look for one | I hunt about for dock leaves | look for the hole it originally came out of |
  probes the ford with a stick for the deep bit | find us a way out that Mungo can manage | walk upstream looking for a narrower spot |
  is there a boat anywhere along the bank? | any tracks showing that someone's crossed today? | look for an empty cask big enough to hold a person |
  I look for empty bottles round the camp | forages for something that'll give them the runs | check for a quick way out of here |
  keep an eye out for NUMBER as we go down | check the threshold for traps | any fresh footprints, have the Hounds beaten us here? |
  is it really a dead end? tap about for a RULE door | find a wheelbarrow in one of the empty yards | is there a skiff tied up under the landing? |
  look for ink stains on the farmers' fingers | look for the bell | look for tracks around the post | any sign of where the bell went? |
  any scuff marks on the windowsill? | look along the wall for a drain or postern | look for a hull riding too low for her cargo |
  cast about for prints by the broken hurdle | hunt for the parish map among the pigeonholes | scan the crowd for a red feathered hat |
  search upstream for a ford | is the widow's locket anywhere on display? | feel for a loose floorboard | look for a horse that's still sweating |
  any wax drips leading away? | look for hoofprints on the verge | there must be a trapdoor somewhere, I look for it | look for our mark among the barrels |
  look for a pipe emptying into the brook | look for the foreman among the pickers | browse for anything on the old mines | feel through the smoke for the child |
  drag the bottom with a boathook for the windlass | look for the stranger who stood at the back | comb the tideline for wreckage | look for the caravan master |
  keep an eye out for a good campsite | look for the leading lady's dressing room | look for chalk signs on the walls | is there a tree overhanging anywhere |
  check the snow under the windows for tracks | look for the hole it was moved from | look for saw marks on the jib | hunt for the missing ring in the rushes |
  look for a cellar that runs underneath | look for an auger of that size on the racks | spot a horse we could grab | look for wheel ruts out back |
  check the malt floor for footprints | walk the bank looking for somewhere shallower | is there an air shaft we could wriggle down? I hunt for one |
  check the keyhole for a needle trap | hunt around for the missing crank | look for a patch of dry ground to camp on | forage for eggs in the reeds |
  there must be a crypt stair, I look for it | cast about for the next cairn | sweep the corridor for pressure plates | keep an eye out for a landing place |
  look for the trapper's trail | pick up the kidnappers' trail | check both banks for where they left the stream | scan the cliff for a goat path |
  feel around for a ledge above the waterline | look for signs of water in the dry wash | look for the cook's little girl | grope about for a drain plug |
  check the trees for more of them | look for the trapdoor lids in the leaf litter | drag the pound for whatever's fouling the gate |
  gather dry wood before it's dark | look for a window or a coal chute | look for sledge tracks under the new snow |
  look for bat droppings, they'd know a way out | circle the fold for prints | look for footprints leading out | is there a reset somewhere? I look |
  check the lid for wires | dig through for the bishop's chalice | scan the rocks for an ambush | search the north slope for the flower | look for a postern |
  look for freshly turned earth | look for whatever's been shoved in the vent | look for drill marks up top | look for the jailer's remains |
  sound out a line shallow enough for carts | look for a lava tube to shelter in | is the door trapped? | is it trapped | is the chest trapped? |
  any windows in the tower?

snoop: >
  read his letter while he's not looking | sneak a look at the ledger | peek at PERSON's papers | steam open the letter | read over her shoulder |
  secretly read the diary | take a sly peek in the parcel we're delivering | snoop through PERSON's mail | steal a glance at his cards |
  quietly lift the seal and read the dispatch | could I peek at the letter without her noticing? | can I read his notes upside down across the desk? |
  could we open the package and reseal it? | can I get a sneaky look in her bag? | would anyone know if I read the sealed orders? |
  sneaks a peek at the guest book | covertly skims the captain's log | peeks into PERSON's satchel | snoops in the clerk's files |
  furtively reads the note on his tray | slide a hot knife under the wax and have a read | hold the sealed envelope up to the light |
  wait till she turns away, then read her journal | pretend to tie my boot and peek at his list | ease the wrapping back to see what we're really carrying |
  crane my neck to see what PERSON is writing | have a crafty look at the accounts | have a nosy at her private letters |
  on the sly, check what's in his strongbox | read the message we were told not to read | I discreetly glance at the map he's hiding |
  surreptitiously open PERSON's locket | peek inside the sealed ITEM | let's snoop | I pry into his correspondence |
  take a peek under the merchant's tarp while he's busy | open her letter carefully so it won't show | sneak a read of the will |
  a quick look in his notebook behind his back | we secretly unseal the baron's message | casually eye the papers on PERSON's desk without being obvious |
  catch a glimpse of the name on her envelope unnoticed | flick through his diary before he comes back | unpick the stitching on the courier's pouch and peek |
  nobody's watching, so I read the confidential report | look in the box we promised not to open | hold ITEM up to the light without breaking the seal |
  steams the seal open so nobody can tell | reads her column of figures upside down | hold the order up to the window and try to see through it |
  I sneak a look at the top file on his pile | steam the envelope open somewhere he can't see | hold the letter over the kettle until the wax lifts |
  use the steam to ease the seal off without breaking it | peek in her bag while she's not looking | lifts the lid of the trunk a crack while she's at the stove |
  I peek at the clerk's ledger to see what the last company got paid | I sneak a look at Clem's letter while it's lying on the table |
  I peek in the satchel one of them has left on the verge | could HERO read the plans where they are and leave them in place? |
  have a look through FOE's papers while he's at the pot | I'd like to read the letter and put it back with the seal intact |
  has a look at the dispatches on the camp table | study their map over a shoulder | steams the seal open when nobody's looking | sneak a look at her figures |
  flip through the guest book while her back's turned | sneak a look under the tarp in his back room | read his blotter upside down |
  peek in her poison register | crane over to read his pledge book | have a read of her diary | unbuckle the courier's saddlebag for a peek |
  glance at their contract over his shoulder | break the seal on one of the mailbag letters | check the duty roster on his desk when he steps out |
  leaf through the order book for the countess's costume | steam the letter open over the lamp | skim the night log while the sergeant's busy |
  get a look at the steward's wage book on the sly | note the combination over the clerk's shoulder | unfold the will just enough to see the names |
  go through his folded clothes while he soaks | peep at the note being passed along | peer under the sailcloth in his shed when he's not looking |
  lift a corner of the sealed load | look in the nun's valise while she's at prayers | sneak a look in the box under his bed |
  read the contract in his desk drawer on the quiet | hold the envelope up to the lamp | unroll the plans in his loft when he's called away |
  peek behind the hut curtain while she's fetching wood | read the letter on her desk upside down | flip through his daybook when his back's turned |
  sneak a look in the pay ledger | lift a corner of the tarp on the locked wagon | glance down his register while he's outside |
  go through his bundle once he's snoring | break the seal on the priest's letter | steam open the sealed orders | leaf through their notes while they dig |
  open the letter, I have to know | peek in her recipe book | have a look in the diplomatic bag | checks the seal for tampering

listen: >
  listen | listen at the door | I listen carefully | what's that noise | eavesdrop on PERSON | put my ear to the door | stop and listen |
  listen in on their conversation | do I hear anything? | what can I hear | listen for footsteps | we listen at the hatch | let's listen a moment |
  press an ear to the wall | strain my ears | cock an ear toward the woods | try to overhear the sailors | earwig on the next table | listen check |
  perception to hear what they're saying | can I hear what they're whispering? | could I listen at the shutter? | can we make out the voices? |
  could I overhear FOE from here? | what was that sound? | what's making that scraping noise | hear anything from below? | any sound behind the door? |
  what's that banging | what do I hear down the shaft? | listens at the keyhole | eavesdrops on the guards | pricks up her ears | cups a hand to his ear |
  holds still and listens | hold my breath and listen for breathing | put my ear to the ground | lean back and catch what the merchants are muttering |
  hush everyone and listen | close my eyes and pick out the sounds | listen to the singing | listen to the water behind the dam |
  listen for the bell so we know which way to go | keep an ear out for hoofbeats | tune in to the argument upstairs | listen to the chest for ticking |
  hold a glass to the wall and listen | have HERO listen at the grate | ears open | I loiter nearby to overhear them | have a listen at the stairs |
  listen to what the crowd is chanting | listen before we open it | try to catch a few words | listen for the wolves again |
  listen in on the regulars for rumours | listen for the bell | put my ear to the boathouse door | eavesdrop on PERSON and PERSON |
  listen at the cellar stairs | we stand still and listen for anyone nearby | I stand still and try to work out how far off that bell is |
  put my ear against the door | can I still hear the bell? | listen for voices in between the rings | can I hear anything answering from the marsh? |
  linger outside the door to hear what they say once we've gone | what's that squeaking from below? | earwig on the regulars |
  listen to what they're saying behind the gate | listen for anything big coming down the river | catch what NUMBER at the back are muttering |
  can we hear anything from the cutting? | what are they saying to each other | I put my ear to the bottom of the boat |
  what can you hear in here with the clock stopped? | listen for machinery inside | put my ear to the chain |
  I sit in the corner of the alehouse with my ears open | can I make out what they're muttering to each other? | listen to the stones, are they still turning? |
  listen in on their sales patter | try to overhear what she's reciting | what are they grumbling about? | listen for which tent he's in | listen for snoring |
  eavesdrop on FOE and FOE | what are FOE whispering? | stand still and listen at the top of the steps | listen to the argument for a bit |
  catch what the farmers are muttering behind us | listen to the bell | try to catch what the drovers are muttering about |
  what are the two clerks whispering? | ear to the big crate, anything breathing? | what's got the geese going? | what's the crier announcing? |
  any footsteps on the stairs? | is somebody moving about in the back | linger by the study door and listen | stay still and hear who comes to pray |
  earwig on the pair in the booth | overhear where they're headed | are those hoofbeats? | who's that in the next fitting room, can I hear? |
  hover near the card table, ears open | can I hear the interview through the wall | hang at the back of the meeting and listen |
  where's the crying coming from | was that a cough from under the tarpaulin? | eavesdrop on the nephews by the ham |
  listen to the two merchants through the steam | what's being said in the antechamber | is that a bell buoy? | why have the crickets stopped |
  listen at the manager's door | hounds? | catch the buyer's name when he gives it | who's that creaking about overhead |
  lean close to catch what he's mumbling | quiet, everyone, is that tapping? | what are the fathers arguing about | hear out her last words |
  something's whimpering, where from? | ear to the rail, is anything moving down there | turn my ear to the door and listen for tumblers |
  what was that out past the firelight | listen for where the grinding's coming from | stand still and listen to the frogs |
  get an earful of what they're arguing about | did something just click? | ship oars and listen | hang around the wash house and overhear what I can |
  are those oars? | eavesdrop on the two merchants | is it ticking | can I hear its friends coming | where's the music coming from | listen at the overflow |
  is that one breathing | I hold my breath, was that a twig | is it cracking? | can I make out the words of the chant | douse the light and just listen |
  catch what they're muttering | is there another cart behind us | I thought I heard a cough | did anything move elsewhere when I did that |
  listen for wingbeats | is someone on the stairs | pretend to doze and listen to them whispering | count the seconds between the steam bursts |
  is anyone coming to see about the barking | hush, is somebody calling from under there | can I hear her breathing | hold the egg to my ear |
  is the rumbling getting louder

smell: >
  sniff the air | smell it | what's that smell | I smell the wine | sniff the bottle | take a whiff of the stew | what does it smell like? |
  do I smell anything | give the rag a sniff | smell the smoke | can I smell gas? | could I sniff the powder? | sniffs the cup for poison | smells the flowers |
  lean in and sniff PERSON's coat | uncork the ITEM and sniff it | breathe in deep through my nose | put my nose to the crack |
  have a sniff of the water before we drink | where's that stink coming from, I sniff about | we scent the wind | waft the fumes toward my nose |
  get a noseful of the barrel | smell the WARE | inhale the incense | sniff the corpse's lips | sniff WARE | smell the air |
  I take a good deep sniff of that smoke | does it smell of anything, tar, fish, goblin? | does it stink? | what does it smell like down here |
  follow my nose to the wet dog smell | sniff the air for burnt powder | god, what's that smell | sniff the cup | uncork the potion and have a sniff |
  does the wound smell rotten | how bad is the stink? | do the latrines still smell after all this time | can I smell the brew from here |
  sniff the water butt | that actually smells pretty good? | what's the air like coming up? | sniff the smoke | sniffs the cup on the nightstand |
  does it actually smell like herring? | take a good sniff of the shop | does the feed smell mouldy? | is that chalk I smell, or bone? | sniff the water |
  any almond on his breath? | do I smell lamp oil in the ashes? | what's that stink from the salting shed | is the paper scented? | sniff the medicine spoon |
  is that tar or something burning? | get my nose into the mash tun | sniff for firedamp | is that marsh gas or something rotting | do I catch incense? |
  take a whiff of the brew first | how bad does it stink in here | any woodsmoke on the air? | smell what's in the unmarked sack | does the water smell off |
  is that lamp oil I smell | sniff the green stuff on the fang | any hint of fresh air | do I want to know what's in the pot? I sniff |
  draw a bucket and smell the well water | uncork it and waft it under my nose | what does the smoke smell of | something's cooking, can I place it |
  do the rocks smell of powder | rotten eggs, is it? I sniff again

scout: >
  scout ahead | I scout the path | scout the area | send HERO to scout | let's scout it out | recon the camp | go ahead and check the way is clear |
  scout around | do a recce | reconnoitre the farm | could I scout ahead a bit? | can HERO scout the tunnel? | could we recon the fort first? |
  can I range ahead of the party? | should be fine if I scout the bend first? | scouts the ridge | ranges ahead and reports back |
  takes point and scouts the trail | scouts out the far bank | runs ahead for a look and comes back | creep ahead to see what's there and report |
  go on alone a little way to check the road | nip ahead and see what's round the bend | slip forward to count their numbers, then return |
  leave the pack and scout the cave | scout the perimeter | case the warehouse | case the joint | patrol ahead of the wagon |
  probe the passage ahead of the others | a quick recce of the village | bit of reconnaissance first | scouting run along the shore | advance scout, that's me |
  recon first | scout north | scout upstream | scout the woods before we bring the horses | scout the pass so we don't walk into anything |
  scout out FOE's position | we send one ahead to spy out the land | I'll go first and check it out, you lot stay | HERO goes ahead as lookout |
  spy out the enemy camp | reconnoiter the ruins | I do a scouting loop round the hill | have HERO check the road ahead | ride ahead to scout the ford |
  let me scout the next room | stealthily scout the upper floor | goes ahead a little way to see who's ringing |
  sneaks along the drain for a peek at who's there | send HERO up first to see what's over the top | go up the road a bit and make sure his friends have gone |
  circles the field alone to count them properly | has a nose round the back lanes first | get close and see how many are still upright |
  send HERO down a little way on his own | goes ahead to find the quietest route | HERO goes to see if there are more in the trees |
  I'll range ahead as far as the bend | take a turn round the building to count the sentries | belly up the ridge and see how far the pickets run |
  ride on ahead and check the gorge | circle the camp quietly and report back | walk the perimeter and note the patrols |
  creep up the track for a look at their hideout | HERO goes ahead to test the causeway | crawl to the ridge and count their fires |
  land and walk ahead to see the next stretch | send HERO up the hill for a look ahead | do a slow circuit of the perimeter |
  the halfling goes on a bit to see if it widens | sneak a look at the ruined keep from the ditch | ride back and see where their outriders are |
  climb the fallen shelves to get a look around

recall: >
  what do I know about trolls | history check | do I recognise the crest? | what do I remember about this place | lore check on the symbol |
  have I heard of this cult? | arcana check on the runes | religion check | roll knowledge on the old king | try to recall the legend |
  do I know anything about PERSON? | does the name ring a bell | what have I heard about these marshes | would I know this coat of arms? |
  does HERO know anything about wights | can I recall who ruled here? | could I remember the old rhyme? | do I recognize this plant |
  have I seen that sigil before? | what would a soldier know about this fort | rack my brains about the dam's history |
  think back to what I learned about dragons | search my memory for that tune | dredge up what I know of river spirits |
  cast my mind back to the tales of this barrow | recalls what she knows of the guild | tries to place the accent | remembers his lessons on heraldry |
  wrack my memory for the saint's name | try to remember where I've seen him | knowledge local | bardic knowledge on the sword |
  nature check, what do I know about these eels | int check to remember the custom | recall knowledge about FOE | any lore I'd know on this god? |
  history roll for the battle | streetwise, what do I know of the smugglers | knowledge nobility on the duke | does my training tell me anything about this |
  as a cleric, would I know this rite? | I grew up on boats, what do I know about these tides | what legends do I know about the lake |
  is this mark familiar to me? | do any of us remember stories about the mill | what did they teach us about ghouls | I try to recall the family's reputation |
  what does HERO remember about the abbey | am I familiar with this kind of poison | anything come to mind about black candles? |
  do I know anything about this river from when we were kids? | NUMBER rings and a pause, does that mean anything to me as a signal? |
  what sort of things live in marshes like this, would a HERO know? | what do I know about FOE customs? | what do I know about the Wall and who built it |
  do the names on the plaque ring any bells with me | FOE leave before a flood, don't they? what does HERO know about that | have I been to Nethering before? |
  is it legal to do this, as far as I know? | how tough are ogres, from what I've heard? | would HERO know how to read a river in spate? |
  have I heard the name FOE before | does powder still work when it's wet, would HERO know from the army? | what do I remember about the drowning of Ammer? |
  do FOE sing people off cliffs in this world? | what are the stories about this place | would NUMBER kegs actually breach it? HERO's seen sappers work |
  what do I know about golems | is that Sleath's handwriting? | racks his brains for anything he's heard about Granny Sedge |
  what does HERO know about Nether Sallow | have I heard of this Gervase before? | what do I know about how FOE fight | what does HERO know about FOE |
  do I recognise FOE? | what do I know about the treaty between NUMBER kingdoms | what hunting calls would HERO know? | do I know any way to put out a FOE |
  does HERO remember this ford from dry weather? | what do the old stories say about FOE | what does HERO know about slow poisons |
  which mushrooms round here would do the job, does HERO know? | would I know Quillon's seal if I saw it? | what do we know about the other Harrow captains |
  does HERO know this place from his thieving days? | does HERO know the ferryman here? | what do I know about Faro |
  NUMBER rings, does that mean anything to me? | would I know that crest from my soldiering days? | what does local law say about poaching |
  do I know anything about harbour dues | what sort of beast eats only the liver | have I seen that face on a wanted poster | do I know this leaf? |
  any old tales about this crossing? | roughly what should a garnet like this fetch, from my experience | what do I know about this family's debts |
  isn't that the cavalry's brand | religion check on that symbol | who holds the rights to this bridge, do I know? | who fletches with heron feathers? |
  have I seen a rash like this before | streetwise, do I know this gang? | which house wears green and silver | how does one address a bishop |
  what kind of blade leaves a three-cornered hole | do I remember the password from my army days | history check on the third duke |
  is usury even lawful in this city, as I remember it | what are the burial customs in these parts | how does the charter say a mayor's removed |
  what do I know about wreckers on this coast | what's the penalty for taking a hart, do I know | appraise it, is it really that old? |
  can I remember my thieves' cant | how are boundary quarrels usually settled, from what I know | what do I know of that battle |
  what started the feud, have I heard? | does this look like real plague to me, with my training? | what do I know about ship insurance |
  isn't there a custom about marrying the condemned? | what turns beer, as far as I know | does that sound like our dealer? |
  as a miner's son, would I know what that ticking in the timber means | don't these things turn to stone at sunrise? | do I recognise the crest in the centre |
  have I ever seen a pump like this | what do the old tales say about corpse candles | which order of monks lived here |
  would tomb builders leave themselves a bypass, from what I know | have I heard of this man before | is it play dead or climb, with brown ones? |
  do I know this stretch of country | what do I know about barrow wights | what's the penalty for smuggling in these parts |
  who could have built a thing like this, do I know | what's the custom about guests out here | what's the lore on fairy rings |
  which god has an eel for an emblem | do I know any of them from my army days | do spiders hunt by sight or by feel | what's the wizard's reputation |
  does black ice or white ice hold better | do I know the symbol on the banner | are these the poisonous kind | have I heard of this outfit |
  what kills and doesn't feed | do I know enough to tell silver from lead | what are hill giants afraid of | what does a white cross on a door mean |
  what number is sacred to dwarves | is smiling rude to them | wasn't there a curse on this hoard | whose livery is this |
  can I tell it from the poisonous lookalike | how did this castle fall | what do I know about FOE | have we run into him before |
  do those wards keep things in or out | how do you raise a griffon | what are the signs before an eruption

failure: >
  what happens if I fail | what if we fail | what if stealth fails | what if the roll fails | can I retry if it fails | do I get a second try | can we try twice |
  what's the cost of failing | another try? | what happens if HERO fluffs the roll on the door | what do we lose if she misses the jump? |
  if HERO gets spotted creeping up, does it start a fight? | if the hatch doesn't budge, what ? | what's the downside if the bluff with ITEM fails |
  what if HERO botches the reading | what happens if I get swept away | what do we risk by trying to talk? | how bad is the fall if we fail this |
  if they see through the lake story, do they attack? | does she light it if I fail the persuasion? | what goes wrong if HERO finishes the sentence badly? |
  what if HERO can't force the gate | what happens if we botch a job? | what if HERO fails the medicine roll? |
  if HERO blows the survival check do they get the drop on us? | if the flour trick goes wrong do we blow up the mill? | what happens if they see through HERO? |
  if HERO's spotted, is he on his own in there? | what do we lose by walking away | what happens if HERO fails, do we lose gear? |
  and if HERO fails it, we just get cold? | what happens to him if they work out it was the stew | what if HERO's caught with his hand in the bag |
  if he doesn't buy it, do they attack at once? | what happens if HERO misses the perception check | what if the persuasion fails, can we still bribe them? |
  if we're heard, do they get the first round? | what will the farmers do to him if we point him out? | what happens if they don't buy the story? |
  if I botch this speech does he hang? | and if I miss the jump? | does a failed threat start the fight | do I snap the pick if I fail? |
  what do they do if the speech flops | what if I'm caught palming it? | worst case, if he spots the false bottom? | if the bluff fails do they get first swing |
  will I be thrown out if I fluff the dance | do we get conscripted if this goes wrong? | how badly do I get burnt if I fail |
  what if they catch us with the shovel | if I can't scare them, what then? | can we try again if the vote goes against us |
  will they kill him if I blow this roll | what if I dry up out there | does one bad stealth roll sink all of us? | do I wake up at sea if I lose? |
  does it all come down if I fail | what if he lifts the veil early | am I infected on a miss? | if the sheriff says no, is that it? |
  do I drown if I blow the swim check? | if the digging goes wrong does the tunnel collapse | will it attack if the bluff flops |
  does a wrong combination set something off | do I lose a hand if I mistime this | if one of us is spotted are we all spotted | how far do I fall if I slip |
  how bad is it if I fumble the disarm | do we lose the gear if we capsize | does she maul me on a miss | do we lose them for good if I roll badly |
  is it instant death if I fall | what happens if we give the wrong answer | could it go berserk if I botch the repair | what if we don't outrun it |
  if I run out of breath can they pull me back | if they don't buy it, is it straight to initiative | how many wrong guesses do we get, and then what |
  do we all go through or just me | what if the disguise doesn't hold | what if I nod off on watch | could I bring the whole mountain down |
  does the room lock if we get it wrong | how offended will they be if this goes wrong | can I try again if it won't light |
  who gets hurt if I turn it the wrong way | if it wakes does the whole place wake | will a bad roll start another slide | does the egg break if I fall |
  what if we run out of time | is there any coming back from missing that jump | what happens if i fail the roll?

formation: >
  marching order | formation | split up | can we split up? | split the party | HERO goes first | HERO does the talking | let HERO speak for us | split the money |
  divide the gold | share the loot | HERO stays here while I go on | who's in front | keeps watch on the path while HERO deals with the door |
  leads, he's the one with survival | spread out so they can't dive on us both | watches the door while HERO works the wheel |
  take the market while the other NUMBER do the board | can we split the company and do NUMBER at once? | holds the door, the rest stay behind her |
  NUMBER of us each side of the road | goes alone and the rest cover him from the ditch | spread out so they can't get NUMBER of us with one volley |
  goes forward alone, the rest of us stay by the gate | blocks the doorway and the rest stay behind her | Cecily in the middle, with HERO holding her sleeve |
  put ourselves between FOE and the farmers | HERO stays downstairs while the rest of us go up | I'll go up first, HERO brings up the rear |
  two of us in the barn, two at the gate | let's split up and meet at the maypole | HERO crosses first with the baggage |
  you take the stables, I'll take the house | shields in front, HERO in the middle | HERO stays with the wounded | put HERO between us |
  we each work a different room | wagon in the centre, I'll walk point | I hold the front, HERO watches the yard | two up front, two riding drag |
  who's leading at the moment? | HERO hangs back in the trees | smallest goes first | HERO keeps watch outside, the rest go in |
  nobody goes anywhere alone, pairs only | I'll ride up top, HERO inside with the box | HERO waits with the horses at the corner |
  HERO crosses first with the line, the rest follow singly | everyone else stands well back while HERO works | prisoner in the middle, HERO behind him |
  I'll take first watch, HERO second | single file, roped together, lightest in front | split up, two round the back and two at the gate |
  the guide leads and I bring up the rear | thief in front, everyone steps where she steps | HERO steers, I'm in the bow | keep the wizard at the back |
  should we split up where the trail forks | one at a time, heaviest last | the prisoner walks first, over any traps | HERO takes the children, I'll go last |
  I'll dive, the others hold the line | back to back, torches on the outside | two on watch at all times | ten paces apart |
  one of theirs, one of ours, alternating | one on the roof and three by the gate | one of us on each plate | HERO stays with him while we go after them |
  keep the prisoners apart, one of us with each | HERO holds its attention while we two cross | ranger up front, mule in the middle |
  two dig, two watch the hillside, then swap | I open it, everyone else behind the corner | only the best climber goes up |
  old folk first, we hold the near bank | would HERO have better odds at the arm wrestle?

spend-luck: >
  use luck | spend luck | reroll | re-roll | can I spend luck on that | burn a luck point | reroll that

hunger: >
  I'm hungry | thirsty | we're starving | do we need to eat | do we need food | are we hungry

new-hero: >
  create a character | make a new character | I want my own character | can I make my own hero | roll up a character | change my character

test: >
  roll athletics | roll stealth NUMBER | athletics NUMBER | perception check NUMBER | lore check | make a survival test | might save NUMBER | wits roll |
  stealth NUMBER | roll dexterity | check athletics against NUMBER

wound: >
  take NUMBER damage | I take NUMBER damage | lose NUMBER hp | suffer NUMBER damage | HERO takes NUMBER damage | takes NUMBER hp of damage | lose NUMBER health

mend: >
  heal NUMBER hp | regain NUMBER hp | get NUMBER health back | recover NUMBER hit points | heals NUMBER hp | I regain NUMBER health

spend: >
  pay NUMBER gold | spend NUMBER coins | spend NUMBER gp | we spend NUMBER gold | pay NUMBER coins

earn: >
  NUMBER gold | NUMBER coins | add NUMBER gold | get NUMBER coins | I find NUMBER gp | earn NUMBER coins | loot NUMBER gold | add rope | add a lantern

random: >
  random name | generate a name | random weather | invent a place | I need a name | give me a random person | random encounter | generate a tavern |
  random rumour

summon: >
  spawn NUMBER goblins | summon a wolf | NUMBER bandits appear | goblins attack | an ogre appears | battle NUMBER skeletons | NUMBER wolves jump us |
  spawn an orc

barter: >
  trade my shield for the WARE | swap my ITEM for a WARE | will you take my sword for the WARE | offer my ITEM in exchange for the WARE | barter for the WARE |
  trade ITEM for WARE | can we have the WARE on credit | ask if we can have the boots on credit until our first job pays | put the WARE on my tab |
  we'll pay you later for the WARE | exchange my old knife for the new one | I offer to swap my cloak for his lantern | would she trade for it | trade in my bow |
  can I owe you for it | ask for credit | part exchange my ITEM | try to barter with PERSON | swap with PERSON | I'll trade you my ITEM for that |
  ask PERSON to put it on the slate | pay next week | offer an IOU for the WARE | give him my dagger in trade for the WARE | barter |
  trade the rope for a potion | would you accept a swap | trade my shield for the kettle hat | ask if we can have the WARE on credit until our first job pays
