# Lines that people type in a fight, by what they come to. A line that no verb or row explains goes to the outcome whose
# examples it is most like. `do`, `say` and `show` are as in phrases.yaml; with `do`, `say` is said first.
# Examples are parted by |. Names are written FOE, HERO, WEAPON (a hero's), SPELL, ITEM, GROUND (on the map), OBJECT (on the
# floor), SQUARE, NUMBER, RULE and CLOCK. An outcome is passed over unless its `to` fits. Model-written.

deeds:
  - do: attack {foe} with {weapon}
    like: >
      charge FOE | run at FOE and smash it | both of us on FOE | kill FOE |
      lay into FOE | give FOE a good hard whack | go at FOE with everything | let FOE have it | take a big swing at FOE |
      step up and cut FOE down | bring my WEAPON down on FOE | drive my WEAPON into FOE | run FOE through | put FOE down for good |
      wade in and start swinging | go toe to toe with FOE | mix it up with FOE | press the attack on FOE | keep hacking at FOE |
      finish the job on FOE | charge straight in at FOE | rush FOE with WEAPON drawn | close in and strike FOE | carve FOE up |
      make a melee attack against FOE | attack roll on FOE | roll to hit FOE | hit FOE as hard as I can | teach FOE a lesson |
      get stuck into FOE | have a go at FOE | take a stab at FOE | lunge forward at FOE | swing wildly at FOE | overhead chop at FOE |
      go straight for FOE | make FOE pay for that | hit FOE back | return the favour to FOE | switch targets to FOE | turn on FOE |
      deal with FOE first | engage FOE in melee | pile into FOE | send FOE to his grave | same again on FOE | stick FOE with the pointy end |
      help HERO with FOE | join HERO against FOE | gang up on FOE | take the fight to FOE | barrel into FOE swinging | kill FOE quickly |
      power attack FOE | reckless attack on FOE | sneak attack FOE | backstab FOE | attack FOE two-handed | charge FOE screaming |
      march up to FOE and wallop him | focus everything on FOE | get FOE off HERO | strike while FOE is down | slash FOE across the middle
  - do: shoot {foe}
    like: >
      put a stone into FOE | sling a stone at FOE |
      put an arrow in FOE | loose a shaft at FOE | take a shot at FOE | draw and fire at FOE | line up a shot on FOE | let fly at FOE |
      send an arrow at FOE | pick FOE off | snipe FOE from here | pepper FOE with arrows | draw a bead on FOE and let go |
      feather FOE | plug FOE with an arrow | fire off a quick shot at FOE | shoot FOE point blank | keep shooting at FOE | return fire |
      make a ranged attack on FOE | take careful aim at FOE | nock an arrow and loose at FOE | shoot FOE from range | lay down covering fire |
      cover HERO with my WEAPON | put another one into FOE | turn FOE into a pincushion | fire into the melee at FOE | shoot FOE dead |
      shoot FOE out of the air | shoot down FOE | stay back and shoot FOE | pop up and shoot FOE | lean out and fire at FOE
  - do: use {spell/item} on {foe/hero}
    to: SPELL/ITEM
    like: >
      flick a SPELL at FOE | throw SPELL at FOE | hurl a SPELL at FOE | send a SPELL into FOE | hit FOE with SPELL | blast FOE with SPELL |
      SPELL FOE | SPELL on FOE | drop a SPELL on FOE | lay SPELL on HERO | put SPELL on myself | fire off SPELL at FOE | toss a SPELL at FOE |
      mutter the words of SPELL at FOE | spend the mana on SPELL | try SPELL against FOE | catch FOE in SPELL | SPELL FOE in place |
      light FOE up with SPELL | get SPELL up on HERO | cast SPELL on as many as possible | lob the ITEM at FOE | smash the ITEM on FOE |
      use SPELL to stop FOE | SPELL FOE in the face | whip up a SPELL | pop SPELL | activate SPELL | read the ITEM at FOE | unleash SPELL |
      knock back my ITEM | chug the ITEM | uncork the ITEM and drink | slap the ITEM on HERO | pour the ITEM down HERO throat | feed HERO the ITEM
  - do: heal {hero}
    like: >
      patch HERO up | see to HERO wounds | get HERO back on his feet | bring HERO round | stop HERO dying | top HERO up | tend my wounds |
      I need healing | HERO needs a heal | fix HERO up quickly | give HERO first aid | heal whoever is worst | get some hit points back |
      kneel by HERO and bind the wound | stabilise HERO | wake HERO up | lay hands on HERO | keep HERO alive | heal myself up a bit
  - do: subdue {foe}
    like: >
      knock FOE out cold | hit FOE with the flat of the blade | pommel strike on FOE | take FOE alive | nonlethal attack on FOE | cosh FOE |
      club FOE unconscious | pull the blow so FOE lives | beat FOE senseless | capture FOE | rap FOE with the hilt | bring FOE in alive |
      strike to subdue FOE | lay FOE out without killing him | put FOE to sleep with the pommel | deal nonlethal damage to FOE | arrest FOE
  - do: shove {foe}
    like: >
      bundle FOE down GROUND |
      push FOE back | shove FOE out of the way | barge FOE aside | drive FOE back a step | force FOE out the door | push FOE off the GROUND |
      shoulder FOE away from HERO | give FOE a hard shove | boot FOE backwards | bull rush FOE | send FOE over the edge | kick FOE off the GROUND |
      push FOE down the stairs | throw my weight into FOE | knock FOE into the GROUND | shove FOE through the doorway | bundle FOE outside |
      plant a boot in his chest | push FOE away from me | ram FOE backwards | herd FOE towards the GROUND | topple FOE off the wall
  - do: trip {foe}
    like: >
      rugby tackle FOE | feint high and sweep his legs |
      sweep his legs | take FOE off his feet | knock FOE to the ground | barge FOE over | hook his ankle | put FOE on his back | floor FOE |
      stick a foot out as FOE passes | kick his legs out from under him | shove FOE prone | throw FOE to the floor | bowl FOE over |
      tackle FOE to the ground | knock FOE flat | send FOE sprawling | leg sweep FOE | dump FOE on his backside | trip FOE up with my WEAPON
  - do: grapple {foe}
    like: >
      grab hold of FOE | get FOE in a bear hug | pin FOE down | seize FOE by the collar | wrestle FOE | hold FOE still | grab FOE by the arm |
      stop FOE from getting away | twist his arm behind his back | tie FOE up | sit on FOE | wrap my arms round FOE | grab FOE by the scruff |
      hang on to FOE | restrain FOE | catch FOE by the wrist | clap irons on FOE | pin his arms | collar FOE | grab FOE by the tail
  - do: disarm {foe} | improvise snatch at {foe}
    like: >
      knock the sword out of his hand | grab the spear and yank it away | wrench his weapon off him | twist the knife from his grip |
      kick the club out of his hand | take his weapon away | snatch the bow from FOE | flick his blade aside and away | strip FOE of his axe |
      wrestle the crossbow off FOE | make FOE drop his sword with a flick of the wrist | bat the dagger away | pull the staff out of his hands |
      rip the weapon from FOE | send his sword flying | catch his blade and twist | cut his bowstring | snap his spear in half | sunder his weapon
  - do: flank {foe}
    like: >
      get round behind FOE | circle to his back | work round to the other side of FOE | set up a flank with HERO | come at FOE from the side |
      slip round the back of FOE | get on the far side of FOE from HERO | move into flanking position | pincer FOE | outflank FOE on the left |
      sneak up behind FOE | get into his blind spot | sandwich FOE between us | go round the back | edge round FOE
  - do: approach {foe}
    like: >
      close the distance to FOE | walk up to FOE | get in his face | advance on FOE | move towards FOE | stride up to FOE | get up close to FOE |
      move in on FOE carefully | creep toward FOE | go and meet FOE | get into melee with FOE | press forward | advance slowly with shield up |
      head for FOE | get within reach of FOE | move NUMBER squares toward FOE | intercept FOE | cut FOE off | tie FOE up in melee |
      keep FOE busy | hold FOE off | stand in his way | chase after FOE | get underneath FOE | step inside his guard | get in range of FOE |
      zigzag toward FOE | move up a bit | tank FOE | block his escape | stay on FOE
  - do: dash; approach {foe}
    to: FOE
    like: >
      sprint at FOE | run flat out toward FOE | dash across the open ground | double move toward FOE | race up to FOE | full speed ahead |
      sprint down the GROUND | run along the GROUND at FOE | pelt across the GROUND | leg it toward FOE | cover as much ground as I can |
      run the gauntlet | charge down the GROUND with shield raised | dash forward as far as possible
  - do: approach {hero}
    to: HERO
    like: >
      get next to HERO | stand back to back with HERO | stick close to HERO | fall in beside HERO | regroup on HERO | get behind HERO |
      run over to HERO | stay by HERO side | join up with HERO | shoulder to shoulder with HERO | tuck in behind HERO | close ranks |
      follow HERO | hide behind HERO | keep together | form up with HERO | go to HERO
  - do: approach {ground}
    to: GROUND
    like: >
      head for the GROUND | make for the GROUND | go and stand by the GROUND | move over to the GROUND | get to the GROUND | run into the GROUND |
      wade into the GROUND | take up position at the GROUND | go round by the GROUND | take the long way round by the GROUND | edge toward the GROUND |
      fall back to the GROUND | work my way along the GROUND | sneak over to the GROUND | cross the GROUND carefully | walk down the GROUND |
      get my back to the GROUND | put the GROUND at my back | guard the GROUND | go around the GROUND | dive into the GROUND | skirt the GROUND |
      swim along the GROUND | lead HERO to the GROUND | back up against the GROUND | stand on the GROUND
  - do: retreat
    like: >
      back away slowly | get some distance | put some space between us | fall back out of reach | get away from FOE | back off a few steps |
      keep my distance from FOE | retreat to the back corner | get out of melee | scramble backwards | hang back out of trouble | pull back a bit |
      stay well clear of FOE | give ground | get out of his way | move to the far end | back into a corner | kite FOE | get out of range |
      get somewhere safer | stay at the back | retreat to the rear | open up the range
  - do: withdraw; retreat
    like: >
      break off carefully | disengage and back away | slip away without provoking | back out of the fight carefully | make a fighting retreat |
      withdraw out of reach | extricate myself from the melee | disengage from FOE and get clear
  - do: cover
    like: >
      keep GROUND between me and FOE |
      duck behind the GROUND | take cover behind the GROUND | get behind something solid | dive for cover | find some cover | get out of the line of fire |
      crouch behind the GROUND | shelter behind the pillar | put the GROUND between me and FOE | get my head down behind the wall | hunker down by the GROUND |
      hide behind the GROUND | use the GROUND for cover | break line of sight | get out of the open | crawl under the GROUND | duck round the corner
  - do: hide
    like: >
      melt into the shadows | try to stay out of sight | slip into hiding | go stealthy | make a stealth check | hide in the GROUND | keep low and quiet |
      sneak along unseen | disappear into the fog | lie low in the grass | swim underwater out of sight | blend in | vanish from view | creep about quietly |
      stay hidden and wait | hide where FOE cant see me
  - do: defend
    like: >
      raise my shield | go on the defensive | keep my guard up | brace for the attack | hold my ground and parry | fight defensively | turtle up |
      dodge and weave | get my shield up and wait | stand firm and let them come | focus on not getting hit | take a defensive stance | cover up |
      hold the line | dig my heels in | block whatever comes | stay on guard | hold position and let FOE come to us | brace for the charge | play it safe this round
  - do: hold-door | defend
    like: >
      block the doorway | plug the gap | stand in the door so nobody gets through | hold the choke point | bar the way | guard the entrance |
      nobody gets past me | hold the bridge against FOE | make a stand in the doorway | block the north door | keep FOE out | fight in the doorway so they come one at a time
  - do: protect {hero}
    to: HERO
    like: >
      step in front of HERO | block the way to HERO |
      stand over HERO | shield HERO with my body | get between HERO and FOE | step in front of HERO | keep FOE off HERO | take the hits for HERO |
      cover HERO | watch HERO back | pull HERO behind me | drag HERO out of danger | put myself between HERO and the enemy | guard HERO with my life |
      carry HERO to safety | escort HERO | haul HERO clear | screen HERO | rescue HERO | throw myself in front of HERO | pull HERO out of the melee
  - do: help {hero}
    to: HERO
    like: >
      give HERO an opening | set HERO up for the next attack | assist HERO attack | give HERO advantage | lend HERO a hand | spot for HERO |
      give HERO a boost | cheer HERO on | shout encouragement to HERO | tell HERO where to aim | warn HERO | inspire HERO | call out his weak side to HERO
  - do: lie
    like: >
      hit the deck | throw myself flat | drop to the ground | get down on my belly | go prone to dodge the arrows | flatten myself | lie flat | hug the floor
  - do: stand
    like: get back up | pick myself up | scramble to my feet | climb back to my feet | get off the floor | stand back up
  - do: flee
    like: >
      get out of here | leg it | run for our lives | time to go | make a break for the exit | this is hopeless, run | we should get out now | bail out |
      abandon the fight | head for the exit and leave | run out the door | escape while we can | dive out the window | cut and run | we are outmatched, run away |
      scarper | retreat from the fight altogether | get the hell out | live to fight another day | forget this, we are leaving | too much for us, lets go
  - do: surrender
    like: >
      throw down our weapons and give up | we give ourselves up | put my hands up and surrender | yield to FOE | admit defeat | lay down my sword | wave the white flag |
      go quietly | hand myself over | we cant win, we surrender
  - do: end
    like: >
      thats all for HERO | thats my turn | HERO is done | nothing else this round | done for now | finished, their go | over to them | no more actions |
      let FOE come to us | wait and see what FOE do | sit this round out | stand there and do nothing | next turn please | we hold and wait |
      let FOE fight it out | bide my time | thats it from me | go ahead with the enemy turn | wait them out | pass the turn | run down the clock by waiting
  - do: search
    like: >
      check for traps | look for anything hidden | make a perception check | scan for an ambush | test the GROUND for traps | look for tripwires |
      search for where FOE went | keep an eye out for more of them | listen for anyone hiding | prod the floor ahead | check the GROUND is safe | sniff out the hidden one
  - do: take {object}
    to: OBJECT
    like: >
      go and get the OBJECT | scoop up the OBJECT | make a grab for the OBJECT | run over and pick up the OBJECT | pocket the OBJECT | snatch the OBJECT off the floor |
      read the OBJECT | drink the OBJECT | use the OBJECT | dive for the OBJECT | take a swig of OBJECT | fetch the OBJECT quickly
  - do: ready approach with {weapon/spell}
    like: >
      ready a swing for the first one that comes in reach | hold my attack until FOE gets close | wait for FOE to come near then strike |
      shoot the first thing that moves | keep an arrow on the string for anyone who comes through | ready an action | go on overwatch |
      if FOE moves, hit him | when FOE comes in range, shoot | prepare to strike when FOE steps up | set my WEAPON against a charge | ready my WEAPON |
      hold my shot until FOE shows himself | attack anyone who comes through the door | wait for an opening | hold my action | as soon as FOE is adjacent, attack
  - say: That place is not marked on the map, so name a square in it, as in `move c3`; `map` shows them. {here}
    like: >
      run into the barn | go into the shed | head for the throne | get inside the house | make for the lectern | go up the stairs | walk over to the altar |
      go left around the building | move to the north side of the room | take the long way round | go to the window | get to the far end | duck into the stable |
      head to the back room | move into the middle | sneak toward the tower | get across to the other side | circle round the outside | go round the other way
  - say: Nothing changes hands in a fight, but `use ITEM on FRIEND` gives a friend the good of it.
    like: toss my WEAPON to HERO | hand HERO the ITEM | pass the OBJECT to HERO | give HERO my WEAPON | throw HERO a weapon | lend HERO my shield | swap weapons with HERO
  - say: Nobody in the party can do that. `spells` lists what they can.
    like: >
      cast fireball | turn undead | cast magic missile at FOE | use divine smite | wild shape into a bear | counterspell that | cast hold person on FOE | detect magic |
      summon a monster | teleport behind FOE | turn invisible | cast a shield spell | eldritch blast FOE | go into a rage | cast sleep on FOE | polymorph FOE | cast light
  - say: '`subdue FOE` strikes to take one alive. Or hurt it, and then `demand` its surrender.'
    like: >
      I would like to keep them alive | we want prisoners | no killing if we can help it | try not to kill anyone | from now on go nonlethal | spare them if possible |
      we need one alive for questioning | lets not kill FOE | go easy on them all | dont kill FOE | I dont want to kill anyone

  # Rulings. Their tricks are at the end of content/generation/tricks.yaml.
  - do: improvise lob at {foe}
    like: >
      throw a rock at FOE | grab a bottle and chuck it at FOE | pelt FOE with stones | pick up a brick and hurl it at his head | bean FOE with an apple |
      fling a stool across the room at FOE | lob a pot at FOE | throw my helmet at FOE | snatch a mug off the table and throw it | skim a plate at FOE |
      hurl the GROUND at FOE | take a cabbage from the GROUND and throw it at FOE | sling a book at FOE | kick a bucket at FOE | throw my shield at FOE |
      whip a stone at FOE | throw a knife at FOE | throw whatever is nearest | find something heavy and heave it at FOE | toss a log at FOE | throw my boot at FOE |
      grab a handful of pebbles and let fly | nail FOE with a thrown tankard | throw a spear at FOE | slide a mug down the bar at FOE | prise up a cobble and throw it
  - do: improvise clout at {foe}
    like: >
      hit FOE with a chair | grab a stool and smash it over his head | whack FOE with a plank | break a bottle over FOE | slap FOE with a fish |
      swing a bucket at FOE | pick up a shovel and brain FOE | clobber FOE with a frying pan | use a branch as a club on FOE | poke FOE with a stick |
      rip a leg off the table and lay into FOE | slap FOE with my glove | bash FOE with a rock | slam the door in his face | jab FOE with a pitchfork |
      grab a flail off the wall and swing it | beat FOE with a book | stab FOE with a broken bottle | stab FOE with an arrow | swing a sack into FOE
  - do: improvise brawl at {foe}
    like: >
      punch FOE in the face | headbutt FOE | kick FOE in the knee | elbow FOE in the ribs | slap FOE | stamp on his foot | sock FOE on the jaw | box his ears |
      grab FOE by the shirt and headbutt him | bite his hand | knee FOE in the stomach | uppercut FOE | drop my weapon and use my fists | kick FOE while he is down |
      backhand FOE | poke FOE in the eye | smash his head against the wall | dropkick FOE | clothesline FOE | break his nose | unarmed strike on FOE | slam FOE into the GROUND
  - do: improvise called-blow at {foe}
    like: >
      stab FOE in the leg | go for his throat | slash at his sword arm | aim for the gap in his armour | hamstring FOE | cut off his hand | called shot to the head |
      strike at his knees | chop at his ankles | thrust at his eye | hack at the wing | go for the soft underbelly | slice his tendons | aim low under the shield |
      lop off his head | stab FOE in the foot | cut at his wrist | strike for the weak spot | hack off the tail
  - do: '{archer} improvise called-shot at {foe}'
    to: ARCHER
    like: >
      shoot FOE in the leg | put an arrow through his eye | aim for the head | shoot his hand | shoot FOE in the knee to slow him | put one between his eyes |
      shoot the wings | aim an arrow at his throat | pin his foot to the floor with an arrow | shoot for the gap in the scales | go for a headshot | wing FOE with an arrow
  - do: '{archer} improvise startle at {foe}'
    to: ARCHER
    like: >
      fire a warning shot | shoot over his head | shoot the hat off his head | put an arrow at his feet | shoot the lantern out | shoot the weapon out of his hand |
      pin his sleeve to the wall with an arrow | shoot the rope | fire an arrow into the air | shoot the GROUND | shoot into the dark | trick shot to show off |
      send an arrow past his ear | shoot the torch from his hand | fire blind into the fog | shoot out the window
  - do: improvise upset at {foe} | improvise knack
    like: >
      tip the GROUND over onto FOE | push the GROUND at FOE | roll a barrel at FOE | topple the shelves on FOE | kick the bench into his legs | pull the pillar down on FOE |
      send the cart rolling into FOE | flip the table at FOE | bring the roof down on FOE | drop a crate on FOE | knock the statue over onto FOE | slide the desk into FOE |
      cut the rope so it falls on FOE | yank the plank out from under FOE | kick the ladder away | start a rockslide | collapse the stack on top of FOE | kick a stool into his path |
      stampede the cattle at FOE | pull the carpet from under his feet | scatter marbles under his feet | pour oil on the floor so FOE slip | heave the GROUND into FOE
  - do: improvise wreck at {foe} | improvise knack
    like: >
      smash the GROUND | break the window | slash open a sack | stave in a barrel | smash the lamp | hack at the post | shatter the mirror | kick the door down |
      tear up the paper | cut the rope | break the GROUND open | chop through the beam | destroy the altar | wreck the machinery | smash through the wall | rip down the banner
  - do: improvise kindle at {foe} | improvise knack
    like: >
      set fire to the GROUND | light the straw | torch the roof | set the curtains alight | throw a torch into the hay | pour oil and light it | smoke FOE out |
      start a fire between us and FOE | ignite the dust | set his cloak on fire | burn the place down | throw flour in the air and light it | light the GROUND with SPELL |
      shove a burning brand at FOE | spit brandy through a flame at FOE | kick the coals at FOE | shoot a flaming arrow at the GROUND | make a wall of fire
  - do: improvise drench at {foe}
    like: >
      throw sand in his eyes | fling flour in their faces | kick dust at FOE | throw my drink in his face | slash a sack and fling the meal at FOE | splash water at FOE |
      scoop up mud and throw it in his face | blow pepper at FOE | dazzle FOE with the sun off my shield | throw ash in his eyes | empty a bucket over FOE | spit in his eye |
      throw a handful of salt at FOE | blind FOE with ink | throw my cloak over his head | pull his hood down over his eyes | tip the soup over FOE | shine the lantern in his eyes |
      jam a bucket on his head | pour water on FOE | grab some GROUND and throw it in his eyes
  - do: improvise screen
    like: >
      kick up a cloud of dust to hide in | make a smoke screen | boil the water to make steam | use SPELL on the GROUND to raise a cloud | throw flour in the air for cover |
      put out the lights | douse the torches so it goes dark | burn wet straw for smoke | snuff the candles | create a fog to cover us | plunge the room into darkness
  - do: improvise spring at {foe}
    like: >
      leap off the GROUND onto FOE | swing from the rafters into FOE | jump down on FOE from above | flying kick at FOE | vault the table and land on FOE | dive at FOE |
      swing on the rope and kick FOE | launch myself at FOE | run up the wall and drop on FOE | slide down the banister into FOE | pounce on FOE | jump off the wall at FOE |
      swing across on the chandelier | ride the cart into FOE | use HERO as a springboard to reach FOE | do a leaping attack | pole vault into FOE
  - do: improvise tumble at {foe}
    like: >
      slide between his legs | roll under his swing | tumble past FOE | duck under his arm and get by | dodge past FOE | somersault over FOE | squeeze between FOE |
      do a backflip | slip past FOE | cartwheel round FOE | tiptoe past FOE | weave through FOE | acrobatics check to get past FOE | run between his legs
  - do: improvise ride at {foe}
    like: climb onto his back | jump on FOE and hang on | scramble up FOE | ride FOE | grab his horns and swing up | leap on his shoulders | cling to his neck | climb up his leg
  - do: improvise heave at {foe}
    like: >
      push FOE into FOE | shove FOE into FOE | knock FOE into FOE |
      throw FOE into FOE | pick FOE up and hurl him at FOE | bang their heads together | swing FOE into his friends | shove FOE into the others | use FOE as a club |
      grab FOE by the collar and throw him | judo throw FOE | lift FOE over my head and toss him | bowl FOE into the rest | suplex FOE
  - do: improvise human-shield at {foe}
    like: >
      take FOE hostage | put my knife to his throat | use FOE as a human shield | hold a blade to his neck and tell the rest to back off | grab FOE and threaten to kill him unless they stop |
      drag FOE in front of me | put my sword at his throat and order them to stand down | hold FOE at knifepoint | pull FOE into the path of the arrows
  - do: improvise snatch at {foe}
    like: >
      pocket a candlestick while FOE is not looking |
      steal his hat | snatch the crown off his head | grab the sack from FOE | pick his pocket | cut his purse | yank his shield away | pull his trousers down | knock his hat off |
      rip the amulet from his neck | swipe the keys from his belt | cut the feather off his cap | tear the mask off FOE | nick his quiver | cut his belt | take the book off FOE
  - do: improvise hamper at {foe}
    like: >
      throw a net over FOE | lasso FOE | wrap a chain round his legs | string a rope across to trip FOE | tie his laces together | tangle FOE in the curtain |
      drop the nets on FOE | pin his cloak to the floor | snare FOE with my belt | trap FOE under the table | shut FOE in | rig a tripwire | throw a blanket over FOE
  - do: improvise throttle at {foe}
    like: >
      choke FOE | get FOE in a headlock | clamp a hand over his mouth | hold his head under the water | gag FOE | strangle FOE | stuff a rag in his mouth | drown FOE in the GROUND |
      grab FOE by the throat | stop FOE from casting | dunk FOE in the GROUND | put FOE in a sleeper hold | push his face into the mud | shut FOE up
  - do: improvise feint at {foe}
    like: >
      feint left and strike right | fake high and go low | pretend to stumble | fake an opening | act more hurt than I am | pretend to surrender and then strike | wrong-foot FOE |
      feint and go for the ribs | pretend to run and turn on FOE | draw his guard out of line | fake a retreat | bait FOE into overreaching
  - do: improvise play-dead
    like: play dead | drop and pretend to be dead | collapse as if slain | lie still among the bodies | feign death | fall over and act unconscious | fake my own death | pretend to faint
  - do: improvise distract at {foe}
    like: >
      lob a stone into the dark so they chase the noise | scatter a handful of coins on the ground | shout free drinks to start a brawl |
      point behind FOE and shout | throw a stone to make a noise elsewhere | toss some food to draw FOE off | throw the dog a bone | scatter coins on the floor | make animal noises to lure FOE away |
      create a diversion | wave my cloak to distract FOE | look behind you | whats that over there | yell look out | lure FOE away from the GROUND | break his concentration | heckle FOE so he loses the spell |
      throw meat to FOE | tap FOE on the shoulder | bang a pot to draw his eye | get FOE to look the other way | point at the door and gasp | interrupt the chanting | lead FOE a dance | keep his attention while HERO gets by
  - do: improvise antic at {foe} | improvise hail
    like: >
      sing a song | dance a jig | bow low to FOE | juggle | pull a face | blow FOE a kiss | tell a joke | salute FOE | wave at FOE | whistle a tune | join in the chanting | applaud |
      strip off my shirt | pray loudly | do something completely mad | burst into tears | wink at FOE | hug FOE | recite poetry | look harmless | howl like a wolf | shoot FOE a dirty look | kiss FOE
  - do: improvise vantage
    like: >
      jump up on the table | climb onto the GROUND | get up on the roof | climb a tree | vault onto the GROUND out of reach of FOE | get the high ground | scramble up the wall |
      stand on a chair | hang from the rafters | hop up where FOE cant reach me | climb the ladder | get up high for a better shot | shin up the post | clamber on top of the GROUND |
      climb on HERO shoulders | balance on the rail | vault over the bar | swing across the room
  - do: improvise fortify
    like: >
      barricade the door | shove the GROUND across the doorway | pile furniture against the entrance | flip the table for cover | use a lid as a shield | wedge the door shut | lock the door |
      drag the GROUND in front of me | stack the sacks into a wall | wrap my cloak round my arm | cover my face with a scarf | build a barrier | block the aisle with the shelves | bar the gate | hold up a plank against the arrows
  - do: improvise knack
    say: Nothing here is set up for that to change the fight by itself, so the most that it can give is an opening.
    like: >
      open the gate and let the animals out | close the sluice | turn the wheel | pull the lever | untie the prisoner | unlock the cupboard | ring the bell | light a torch | free the horses |
      crank it shut | let the cow out | put out the fire | grab something to use as a weapon | pick up a chair | steal some of the treasure | drink the wine | rummage in the cart |
      rub out the runes | milk the cow | open the window | run over and shut the valve | douse myself in water | loot the bodies | jam the mechanism | set a trap | tie a rope to the post | eat something
  - do: improvise hail
    like: >
      call for help | shout for the watch | yell to the villagers to join in | ask the landlord for help | call up to the driver to throw something | tell the old woman to run | scream for the guards |
      shout to the girl to hurry | ask the sergeant for advice | tell the bystanders to get back | whistle for the horse | pray for guidance | ask the farmer if he is all right | raise the alarm | beg the crowd to help us

talk:
  - do: intimidate {foe} | improvise antic at {foe}
    like: >
      tell FOE I will gut him | back off or die | you are all going to die here | one more step and you are dead | last chance to walk away | run while you still can | glare at FOE |
      bang my sword on my shield and roar | stare FOE down | crack my knuckles menacingly | threaten to burn the place down | warn FOE what happens to people who cross us | you are next |
      tell FOE to leave or else | shout a war cry | make myself look big | growl at FOE | point my sword at FOE | roll intimidation | I have killed better than you | get lost before I get angry |
      your god cannot save you | you will hang for this | hold up the severed head | scare FOE off | wave a torch to frighten FOE | leave him alone or answer to me | touch her and I break your arm |
      nobody else has to die but you will | tell FOE they are doomed | look what happened to your friend | put the fear of god into FOE | your master will let you all die | stand aside | for the king |
      threaten to report FOE to the magistrate | demoralise FOE | you will drown with the rest of us | brandish my weapon | tell FOE to clear off | go home before you get hurt | I will break your legs
  - do: demand {foe} | intimidate {foe} | improvise appeal at {foe}
    like: >
      anyone who walks away now gets to live |
      drop your weapons | surrender and you will live | tell FOE to give up | call on FOE to yield | lay down your arms | hands up | it is over, give it up | come quietly | you are under arrest |
      order FOE to stand down | demand that they surrender | offer FOE quarter | on your knees | yield | throw down your sword and nobody gets hurt | ask FOE to surrender | you have lost, give in | FOE surrender
  - do: improvise taunt at {foe}
    like: >
      is that all, I have seen more in a beggars hat |
      call FOE a coward | insult his mother | is that all you have got | you fight like a farmer | come and get me | over here, ugly | pick on someone your own size | mock his hat | laugh in his face |
      challenge FOE to single combat | dare FOE to face me | make a rude gesture | spit at his feet | my grandmother hits harder | jeer at FOE to draw their fire | taunt FOE so he comes after me | oi, you, fathead |
      try me instead | get his attention off HERO | make fun of his moustache | I demand trial by combat | throw down my gauntlet | you smell worse than you look | bet you cant hit me | come on then | moon FOE |
      goad FOE into charging | call FOE names | fight me you big lump | call that a sword | duel FOE one on one | blow a raspberry | tell FOE he is pathetic | draw aggro
  - do: improvise bluff at {foe}
    like: >
      convince FOE that the well is poisoned | FOE has your pay, ask FOE where it went |
      pretend to be one of them | pose as a pilgrim | pretend we are on their side | we havent got it, search us |
      tell FOE that the watch is coming | claim we are royal inspectors | say there is an army right behind us | you have got the wrong person | we dont have the money | pretend to be one of them |
      tell FOE his friends are going to betray him | convince FOE that the treasure is cursed | shout that the building is on fire | lie and say we already paid | thats not me in the picture | you are surrounded |
      tell FOE that FOE lied to him | say the boss sent us | claim to have the plague | tell FOE we are on their side | bluff that I am a great wizard | roll deception | reinforcements are on the way | it was the other man who did it |
      your captain has been stealing your pay | trick FOE into thinking FOE has it | set FOE against FOE | turn FOE on each other | declare myself the new king | tell FOE it is already too late | say the cow is diseased |
      flash a paper and say it is a warrant | tell FOE there is nothing here worth taking | impersonate an officer | the guards are outside | tell FOE we have permission | inform FOE that they are breaking the law | we have archers in the trees
  - do: improvise appeal at {foe}
    like: >
      point out that honour is satisfied | formally serve FOE his notice | call out that we only want to talk | turn out my pockets to show FOE we are broke | there are children in there, call them off |
      FOE, how much does FOE pay you | what is FOE paying you for this |
      we dont want any trouble | cant we talk about this | try to reason with FOE | beg FOE for mercy | apologise to FOE | there is no need for anyone to get hurt | ask for a truce | tell FOE they can keep it if they let us go |
      offer to share the loot | promise FOE a pardon | persuade FOE to switch sides | appeal to his better nature | think of your families | this is all a misunderstanding | flatter FOE | we come in peace | propose a deal |
      tell FOE he would make a better leader | convince FOE to go home | offer to let FOE keep it in return for our lives | negotiate with FOE | parley | wave a white cloth and ask to talk | please stop | roll persuasion |
      keep FOE talking to buy time | stall FOE | read the law aloud to FOE | argue that they have no right | ask FOE what he wants | who sent you | why are you doing this | demand to see his warrant | how much is she paying you |
      ask to speak to the one in charge | compliment her hoard | tell FOE she will be safe with us | you dont have to do this | kneel and beg his pardon | offer FOE a job | wait, we brought a gift | talk FOE down | suggest we all walk away |
      hello there | introduce ourselves | how are you | ask FOE to let us pass | you can have half if you leave now | tell FOE to call off his men | is this worth dying for | offer to work for FOE | raise my hands and step forward slowly | spare FOE
  - do: improvise appeal at {beast}
    to: BEAST
    like: good boy, sit | easy now, good dog | calm the animal | stay, down boy | hold out my hand for FOE to sniff | speak softly to soothe FOE | animal handling check | pet FOE | nice doggy | heel | whoa there, steady | try to tame FOE
  - do: bribe {foe} with {number} | improvise appeal at {foe}
    to: ~bribe/double/price/rich/worth, offer/give/take/heres/promise/toss/slip/hand/have ~money, NUMBER ~money
    like: >
      offer FOE NUMBER coins to walk away | I will pay you double | bribe FOE to leave | slip FOE some gold | how much to let us go | name your price | toss FOE my purse if he will go | pay the toll | we will pay the tax |
      offer to pay half the debt | buy FOE off | here is NUMBER gold, now go | promise FOE twice what she is paying | offer FOE better wages | take the money and leave | give FOE NUMBER coins to go away | grease his palm |
      we will double whatever he pays you | offer money | hold up a bag of silver | buy everyone a round | hire FOE | shout that we will pay | pay FOE to switch sides | offer a ransom

questions:
  - do: roll-call {foe}
    like: >
      how hurt is FOE | how many hit points does FOE have | what is FOE carrying | what are they armed with | how far away is FOE | where is FOE | does FOE look scared | is FOE about to run | how big is FOE |
      what is FOE weak to | can FOE fly | does FOE have a ranged attack | what is FOE doing | who is FOE going for | what is FOE casting | what can FOE do | how fast is FOE | is FOE the leader | who are these people |
      how many of them are there | how many are left | does FOE need to reload | how hard does FOE hit | is FOE any good | what does FOE want | is FOE undead | does fire work on FOE | can FOE drag us | is FOE wearing armour |
      who has the bow | which one is the leader | which is closest | who is hurt | is FOE still alive | size up FOE | take a good look at FOE | what do I know about FOE | can FOE fit through the door | how much damage does FOE do |
      what are those things | is FOE hostile | how is FOE holding up | has FOE used its breath | what kind of creature is FOE | tell me about FOE | is anyone else here | how is their morale | how close are they | is FOE prone
  - do: '{hero} roll-call'
    like: >
      who can see HERO | who can I see | which of them is in sight | who has line of sight to me | can anyone see me | is HERO in view | have they noticed us | am I hidden from them | who is near HERO | what can HERO see from there
  - do: reach {foe}
    like: >
      can FOE reach me | will FOE get to HERO next turn | can FOE hit us from there | can FOE see me | do I have line of sight to FOE | how far can FOE move | am I in range of FOE | is there a clear shot at FOE | can FOE shoot HERO
  - do: reach {hero} {square}
    like: >
      where can I move | how far can HERO go | which squares are safe | who can hit me | am I safe here | is SQUARE safe | can I get to SQUARE | is HERO in danger | who can reach HERO | where should I stand to be out of reach | am I exposed
  - do: odds {nearest}
    to: NEAREST?
    like: >
      can I reach FOE this turn | is FOE in range | what are my chances against FOE | can HERO hit FOE from here | is FOE within range of SPELL | what do I need to roll to hit FOE | can I get to FOE and still attack |
      how likely am I to hit FOE | can I reach either of them | is anyone in range of my WEAPON | who can I hit from here | how much damage would I do to FOE | could I kill FOE in one blow | expected damage on FOE | what is the best attack on FOE
  - do: ac {nearest}
    to: NEAREST?
    like: what is his armour class | how hard is FOE to hit | what is the AC of FOE | how well armoured is FOE | what is FOE defence
  - do: danger
    like: >
      which of FOE is the better fighter |
      who is the biggest threat | which one is most dangerous | who should I worry about | who hits hardest | how tough are these guys | can we win this | are we outmatched | how dangerous is this fight | who is the main danger to HERO
  - do: status
    like: >
      how bad is HERO | how is HERO doing | how many hit points do I have | how much mana is left | how hurt are we | is HERO dying | how much luck have I got | do I still have my reaction | how many actions do I have left |
      have I moved yet | how much movement is left | am I bleeding | is HERO ok | what conditions do I have | can HERO still act | who has not gone yet | have I used my bonus action | what shape are we in | is HERO conscious | who is hurt worst of us
  - do: '{hero} sheet'
    like: >
      what is my attack bonus | what is my AC | what weapons do I have | how strong is HERO | what is HERO good at | what is my speed | what skills do I have | how much damage do I do | what am I holding | what is my athletics | how many arrows have I got
  - do: spells {hero}
    like: >
      what spells do I know | what can HERO cast | what abilities have I got | have we got anything that hits several at once | any area attacks | who can heal | do I have any special moves | what magic do we have |
      what has HERO got prepared | is there a spell that would slow them | what can HERO do | do we have any crowd control | any ranged spells
  - do: look {spell/item/weapon/object}
    to: GEAR/OBJECT
    like: >
      what does SPELL do | how does SPELL work | what is the range of my WEAPON | how much does SPELL cost | how much does the ITEM heal | what is the OBJECT for | how much damage does SPELL do | how long does SPELL last |
      does SPELL need concentration | can SPELL hit more than one | is my WEAPON loaded | what does the OBJECT do | how many uses of SPELL are left
  - do: inventory
    like: what is in our packs | do I have any potions | have we got a rope | how much money do we have | what am I carrying | do we have a torch | anything useful in my bag | have I got anything to throw | check my gear
  - do: look {ground}
    to: GROUND
    like: >
      how deep is the GROUND | does the GROUND slow you down | is the GROUND high enough for cover | where is the GROUND | how far is the GROUND | can I walk through the GROUND | what is in the GROUND | is the GROUND dangerous |
      how high is the GROUND | can we swim in the GROUND | is the GROUND difficult terrain | does the GROUND block arrows | can I climb the GROUND | how wide is the GROUND | what happens if someone falls in the GROUND | have a look at the GROUND
  - do: ground
    like: >
      is there any cover | what is lying around | what can I use as a weapon | where are the exits | is there another way out | anything I can throw | what is in the room | is there anything flammable | any high ground |
      what is the terrain like | is there anywhere to hide | look for something useful | is there a way round | anything to swing from | what could I use here | can they get in another way | is there a back door
  - do: countdown
    like: >
      how many rounds do we have to last | how long until CLOCK | how many rounds till it floods | what happens when CLOCK | how much time is left | what round is it | how many more turns | what is the objective | how do we win |
      what does the clock do | how do we stop CLOCK | how long have we got | when do reinforcements arrive | what are we trying to do | where do we need to get to | is CLOCK | do we have to kill them all | how close is the timer | what happens if FOE gets away
  - do: initiative
    like: whose turn is it next | who goes after me | what is the turn order | when does FOE act | who is up | does HERO go before FOE | is it my turn | who goes first
  - do: why
    like: >
      what just happened | why did that miss | what did I roll | how much damage did that do | did I hit | who hit me | how did FOE do that | why was I hindered | explain that roll | did that hurt FOE | where did that bonus come from
  - do: why {nearest}
    to: NEAREST
    like: why did FOE do that | what is FOE planning | read his intentions | insight check on FOE | is FOE bluffing | study his face | why is FOE going for HERO | what will FOE do next | is FOE lying
  - do: hint
    like: >
      what should I do | what is the best move | who should I attack | any ideas | what would you do | what is the plan | I have no idea what to do | which is better | what do you suggest | is it worth it | where should HERO stand | what are our options here
  - do: odds flee
    like: can we outrun FOE | can we still retreat | can we run away | is it too late to flee | could we get out of here | what happens if we run | can we just leave | is escape possible | can we outrun FOE | are we allowed to leave the fight
  - do: rules {query/rule}
    to: RULE QUERY?
    like: >
      what does RULE mean | how does RULE work | what does RULE do | what is RULE | what does RULE mean on FOE | what does RULE do for FOE | explain RULE | what are the rules for RULE | what bonus does RULE give | how long does RULE last |
      how do I get rid of RULE | what happens when I am RULE | does RULE stack | why is HERO RULE
  - do: rules {query}
    to: QUERY
    like: >
      is casting in melee at a disadvantage | is there a penalty for shooting into melee | can I move through a friend | do diagonals cost more | does armour reduce damage | can I shoot past HERO | do spells need line of sight |
      what happens on a natural twenty | can I cast and attack in one turn | is there friendly fire | does height give a bonus | how many spells can I cast in a turn | do I get a bonus from behind | when does luck come back | is shooting next to an enemy harder
  - do: rules opportunity
    like: will I provoke an attack if I move | do they get a free swing if I back away | are there attacks of opportunity | can I leave melee safely | does FOE get a free hit when HERO moves
  - do: rules actions
    like: what can I do with my bonus action | can I move and attack | can I attack twice | can I split my move | how many actions do I get | what is a quick action | can I move after attacking | does drinking a potion take an action | what is my reaction for
  - do: rules morale
    like: will they run if the leader dies | what happens if I kill FOE | how do I make them flee | can they be scared off | would FOE surrender | what makes them break | do they fight to the death
  - do: rules dying
    like: what happens if HERO drops to zero | what if I go down | can HERO die | how do death saves work | how long before HERO bleeds out | what happens when we run out of hit points
  - do: rules endings
    like: is this to the death or just sparring | what happens if we lose | what if we surrender | is it game over if we both fall | how does the fight end
  - do: help subdue
    like: how do I take FOE alive | can I knock someone out | is there nonlethal damage | how do we capture FOE | can we take prisoners
  - do: look
    like: >
      what is going on | where is everyone | am I flanked | are we surrounded | who is fighting whom | what do the symbols mean | which letter is me | are we winning | describe the scene | what do I see | what do the commas mean | where am I standing | which way is FOE facing
  - use: prose
    like: >
      where is the cow | how much do we owe | who is the landlord | what is in the cupboard | is the driver all right | why are they after us | what do I know about this cult | whose barn is this | what is the bounty for | is the wine any good |
      where is the shed | what does the sergeant want | who owns this place | what is that smell | is the girl safe | what did we do to them | look at the mirror | examine the drawing | how much is the tax | where are the wages | what is the weather like

table:
  - show: Take your time. Nothing happens until you say so. {ways}
    like: >
      hang on, getting a drink |
      hang on, let me think | one moment | brb | getting a drink | hold on a second | give me a minute | hmm, tricky | thinking | wait a sec | back in five | let me check something | not sure yet | just a moment, phone | ok let me see | bear with me
  - show: Noted. {ways}
    like: >
      ugh, I hate FOE | five against two, seriously | a dragon at our level, youre joking | poor FOE, theyre only hungry | every tavern, every single time |
      thanks, that helps | thank you | crap | damn it | oh hell | argh | yikes | oof | this looks bad | looks grim | ouch, that hurt | that is most of my hit points | nice shot | oh no | well that went badly | this is not going well | yes, got him | damn these dice | that was close | we are so dead | lol | good grief | wow | I hate these things |
      typical | that is a lot of enemies | this should be easy | poor HERO | I knew that would happen | ugh, missed again | great, just great | take that | should have brought more potions | that is a big one | here we go | phew | not fair
  - say: Left undone. Nothing happens until you say so. {ways}
    like: >
      dont attack yet | dont hurt FOE | nobody move | do not go near FOE | hold your fire | dont shoot FOE | leave FOE alone | dont waste the ITEM | save the mana | no magic | never mind that | do not let FOE get away | stay out of the GROUND | I wont fight FOE
  - say: '`undo` takes back your last command.'
    like: no, I meant the other one | that is not what I wanted | can I take that back | wrong target | go back a step, I misclicked | scratch that | I didnt mean to do that | let me redo that move
