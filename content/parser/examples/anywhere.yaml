# Lines that people type, by what they mean. The scorer is trained on them: after a change, run `python -m tests.commands.train`.
# This file is for fights and scenes alike. rulings/ says what comes of each label. Model-written.
# Lines are parted by |. Names are written FOE, HERO, PERSON, WEAPON (a hero's), SPELL, ITEM, WARE (for sale), GROUND (on the map),
# OBJECT (on the floor), SQUARE, NUMBER, RULE and CLOCK.

options: >
  what are my options | what can I do here | what are our choices | options | what can we do now | list my moves | what are the choices | what else can I do |
  show me the options | what moves do I have | what can HERO do | what's possible here | what can we do from here | what are our options here? |
  any other options? | tell me my options | what can I do on my turn | what can I do with the furniture | what else could I try | what are my choices again |
  is there an option that doesn't cost an inch or money | what are our options out here | list the choices for me again | what is there to do in town |
  what are my choices with him | any other way in besides fighting? | is there any way to do this without a fight | what can I do while it's holding me |
  what are my choices if I won't hurt it | what are our choices here | what's there to do at this fair | any other way of handling this lot? |
  what else could I try with her | what can we do now we've been outbid | what could I be doing during the dancing | what are the ways out of this mess |
  what can we even try here | what else can I do with this guy | what are our choices with a captive | what can I do besides fight |
  what's there to interact with | what's there to do here | so what are my options | what are my options now | what are my options here |
  ok what are the options | my options | what options do I have | what options are there | what are my moves | which job is easiest? | which job pays best |
  which of these is safest | which one should take the least time | can we do both NUMBER and NUMBER before they expire? | compare the jobs |
  which is the shortest job | list the jobs again | take the one that pays best | take the best paying job

redraw: >
  clear | cls | redraw | refresh | scan | clear the screen | turn around | what's here | describe it again | show the scene again | where were we |
  look at all enemies

percent: >
  what does NUMBER mean | what do the percentages mean | what is that percentage | what does the percent mean? | what do the numbers in brackets mean |
  what does needs NUMBER mean | what do those numbers mean | what does NUMBER NUMBER mean | what's that number after my name | what does 80% mean |
  what does 55% mean

verbosity: >
  verbose | brief | superbrief | terse | hints off | hints on | turn off hints | turn off the colours | dark mode | light mode | change the colors | less text |
  shorter descriptions | more detail in the narration | bigger font

script: >
  script | script on | unscript | script off | record | export | record this session | export the log | start a transcript

about: >
  about | credits | info | version | license | amusing | what is this game | who made this game | about this game | what game is this

magic-word: >
  xyzzy | plugh | plover | frotz | zork | sudo | abracadabra | iddqd

new-game: >
  menu | main menu | new game | new | retry | rematch | replay | try again | play again | back to the menu | another game | start a different adventure |
  can we start over | play something else

inspiration: >
  inspiration | use inspiration | spend my inspiration | action surge | hero point | spend a hero point | do I have inspiration | I use action surge

experience: >
  how much xp do I have | xp | exp | experience | do we get experience for that | how many experience points | when do we level up | can I multiclass | respec |
  increase my ability score | how much xp is FOE worth | do we get xp

difficulty: >
  too easy | too hard | this is too difficult | difficulty | hard mode | easy mode | make it easier | make it harder | cheat | god mode | wimpy |
  play with other rules | can I change the difficulty | restart with different rules | replay on hard

tally: >
  damage dealt | how much damage have I done in total | kill count | statistics | total damage taken | how many kills do I have | who has done the most damage

weight: >
  encumbrance | am I encumbered | carrying capacity | how much can I carry | how much does it weigh | carry limit | weight | is my pack too heavy

passing: >
  what does pass mean | what does pass do | what if I pass | what happens if we pass | what does passing do | pass

hint: >
  hints | clue | walkthrough | solution | huh | eh | um | hmm | ideas | any ideas | give me a hint | give me a clue | best move | best option | which is best |
  is it worth it? | I don't know | where should I stand | where should HERO go | who should I attack | which is safest? | what should we do next? |
  hint please | I'm stuck | where should we go now? | what do you suggest? | what now? | what would be sensible here | how do I get past this? |
  can I have a nudge in the right direction | who should we talk to? | what's the best way to handle this guard | should we rest or press on? |
  am I missing something | how do I solve this puzzle? | what's worth doing around here | which job would you take? | I've no idea what to try next |
  is it smarter to sneak or talk? | what ought we to buy before we go | point me in the right direction | how should I approach PERSON? | what's our best bet |
  any tips for this bit? | we're going in circles, help us out | should I take the deal? | recommend a next step | which route would you advise? |
  how do we deal with this locked door | what haven't we tried? | spoil it for me, what's the answer | can I roll for an idea? |
  what would my character think is the best plan | is it a good idea to go in at night? | what's the wisest course | drop me a hint about the riddle |
  how best to win her over? | should we pay or not, in your opinion | I could use some guidance | what would you do in my shoes? | suggest something |
  what's the next logical step? | how do I make progress | are we on the right track? | I'm out of ideas, GM | what's a good way to get the money |
  would we be better off waiting for morning? | steer me a bit | anything we ought to do before leaving? | what's the play here |
  give me some options worth trying | is it worth going back for it? | help me decide | what's the clever way in? | I need advice | what should I do |
  any advice? | what's my best move | how do I deal with FOE? | what would you do here | who should I attack first? | what's the smart play | any suggestions? |
  I'm stuck, what do you recommend | should I heal or attack? | what's the best use of HERO's turn | is it better to shoot or close in? |
  how do we handle this many goblins | got any tactical tips? | suggest a move | what's the optimal play here? | help me out, what would work |
  which spell would be best now? | how should we tackle the ogre | would it be wiser to fall back? | recommend something for HERO to do |
  what's a good tactic here | should I use ITEM now or save it? | how do I get out of this mess | any bright ideas? | where's the best place for me to stand |
  ought we to focus on FOE? | coach me through this turn | what would a veteran do | is charging in a good idea? | throw me a bone, GM |
  how do I turn this around | what are my best options? | which weapon should I go with | we're getting slaughtered, what do we do? |
  should I spend my luck on this | advise me | what's the trick to this fight? | talk me through a decent plan | am I missing something obvious in this fight? |
  best target? | how would you play this round | should HERO hang back or go in? | what do I do about those archers | I need a plan, give me one |
  sword or bow, what do you reckon? | what's the safest thing to do now | point me at something useful to do | is it worth casting SPELL here? |
  how ought I to approach this one | any clever way out of this? | what's the move, GM | pick a good action for me to consider |
  should we split up or stick together? | a nudge, please | is it better to drop FOE first | what's the smart play with NUMBER hp | help, what should I do |
  what gives me the best shot at living through this | any suggestions | how do we get out of this alive | is it worth going the long way |
  potion first or kill FOE? | should I block or counter against shivs | who do I go for first | I'm stuck, any ideas | ITEM or hide, what do you reckon |
  I honestly have no idea what to do now | how does one fighter beat an FOE | what are my options | what should i do | is it worth going down there? |
  what would you do in our place, GM? | should we jump or go round, what do you reckon | could we take NUMBER FOE? | is the cellar worth an inch? |
  what should we buy before we go? | is this a stupid idea? | would gunpowder be any use at the dam? |
  I honestly don't know what the right thing is. Any ideas? | am I missing something in here? | I'm stuck, give me a nudge | "what do you think we should do?" |
  what's a sensible first move for a new company? | who'd get the most out of WARE? | which of these would you start with at level one |
  what's the party short of? | can we take NUMBER of them at level one? | is there some smarter way than a fifty-fifty? | who should we drop first? |
  what's the cleanest way of snatching her | is NUMBER percent worth it or should we just fight? | wade or bridge, what would you do? |
  what should our letter say for the most damage? | any ideas what would sting him most? | sneak or fight, which is the better bet? |
  they keep getting back up, what are we missing | do we stand or try to move her? | hold the house or break for the road? |
  I'm stumped, how do you fight a ghost | is there a clever way to do this | how do I get my arm back | what's the trick to this one |
  what's our strongest argument here? | pay or fight, what would you do? | I'm stumped, how do we calm them | are we missing something obvious? |
  who should we talk to next? | is borrowing a terrible idea? | which councillor is worth working on? | what would a sensible party bring |
  give me a nudge, I've no idea who did it | is there a way that doesn't make us outlaws | dig or go round, what would you do |
  is this a fight we should be taking | ok I'm stumped, give me a nudge | which lever looks like the right one | there's a trick to this, isn't there |
  is it dumb to keep going in the dark | who do we save first | I'm hopeless at riddles, help | is there any way we beat this thing |
  are we even on the right track | what do people usually do with captives | would you open it | ridge or gully?

status: >
  who | group | whoami | fullscore | level | effects | affects | check my health | how many hits can I take | how much luck is left |
  how are we all doing for health? | am I at full hit points | how much mana has HERO got? | status | are we healed up | how tired are we? | what's our luck at |
  do I still have any wounds? | is HERO still injured | how many slots did I get back? | am I exhausted | is anyone in the party hurt? |
  what's my health like after the rest | how am I feeling? | am I still cursed | has the poison worn off me? | show everyone's HP |
  how many hit dice do I have left? | is HERO fit to go on | how banged up are we? | what condition am I in | did the fall cost me any hit points? |
  is my mana full | check our vitals | who needs healing? | do I have any lingering conditions | how's HERO's health? | am I still sick from the marsh |
  have I any luck remaining? | are we in good shape | how far off max am I? | tell me my hit points | is HERO back on full mana | am I drunk? |
  do I have any levels of exhaustion | what's the state of the party? | have my spell slots come back | is the blessing still on us? |
  how many HP is HERO missing | am I hungry or anything? | health report | how much magic have I left for today? | is HERO's leg still bad | are we still RULE? |
  what did that trap leave me on | any ailments among us? | I forget, how wounded is HERO | what are our resources, HP and mana? | how's my stamina |
  have I recovered yet? | luck total, please | is everybody all right on our side? | how low is HERO | what's my life total? | let me see how hurt we are |
  am I running on empty, mana-wise | how many hit points do I have | how hurt am I? | what's my HP | how is HERO doing? | how much mana do I have left |
  party status | how much luck have I got left? | am I still poisoned | what conditions are on me? | how many spell slots are left | how badly did that hurt me? |
  is HERO still standing | what am I down to | am I bloodied? | hit points for everyone, please | how much health has HERO got | is HERO unconscious? |
  am I still on fire | who of us is lowest on health? | what's HERO's mana at | am I prone right now? | is HERO still RULE | how close am I to going down |
  show me our health bars | do I have any temp HP left? | how much damage have I taken | is my SPELL still up? | am I bleeding | any buffs on me at the moment? |
  HP check | how are we holding up | is HERO okay after that hit? | have I got any juice left for casting | am I still stuck in the web? |
  what's wrong with HERO | how many luck points can I still spend? | is anyone on our side down | tell me where I'm at on hit points |
  how long am I stunned for? | am I below half | what shape is HERO in | is HERO out of slots? | give me a sitrep on our wounds | how much blood have I lost |
  am I RULE? | did that leave me with any hit points | current HP and mana | is HERO stable? | are any of us frightened | how many hits have I got left in me? |
  am I dead | is she still conscious, HERO I mean? | read me my current health | what effects are on HERO | I've lost track of my hit points |
  is HERO's knee going to slow him | is HERO flanked right now | how much mana have I got | how am I doing for health | is HERO dead or just down |
  what's the curse doing to me | how many uses of shield bash do I have | how's my mana | how's HERO looking | is HERO on fire as well | am I hurt at all |
  is HERO conscious | what are my hit points | how much mana would be left after a ITEM | how badly is HERO hurt? | how much mana have I got left |
  how badly is HERO hurt | how much mana does HERO have left | how badly hurt is HERO | how bad is HERO? | how is everyone for hit points? |
  how are we both for hit points | do we even need a rest, how hurt are we? | how much luck have I got left | what shape are we in for a scrap |
  how's HERO's mana | how are we doing for health and luck | are we all at full health? | how much mana has HERO got left | how many Luck points has HERO got |
  how beaten up are we after the nettles? | what are our hit points after that crawl | is everyone still in good shape? | how's HERO for Luck |
  are we fit for a fight with NUMBER FOE? | how's everybody doing for hit points | how much luck do I have left | am I poisoned from that |
  is the venom still ticking on me | did that bite get through | what did that curse do to me | how much mana left | was there something in my wine |
  did she just drain something off me | how much blood have I lost, in numbers | how far up my leg has the stone got | who's still entranced |
  is the acid still eating my armour | who's worst off among us | am I hallucinating or is the wall breathing | am I still hanging on |
  how many hit points between us | did I get the benefit of the rest first | is its blood poisoning me | what's this curse doing to my rolls | how's our air |
  is there water in my lungs still | how deep was that stab in the back | how much luck have I got | how banged up are we | is everyone at full health |
  have I caught it? | did the stings do any damage | how many hit points did that cost | mana check, everyone | how drunk am I | how's HERO holding up |
  any symptoms yet | how banged up is everyone after that fall | anyone frostbitten? | am I poisoned | how tired are we | how much did the smoke take off me |
  is HERO still paralysed | what are we on after the rest | is the mushroom doing anything to me | did the blast hurt anybody |
  do I feel any different with it on | how am I for hit points | are we taking heat damage | who's got hold of HERO? | who is holding HERO | what's got me |
  whos hurt the worst? | are we healthy enough for a fight? | how much luck have we got left

inventory: >
  worn | objects | check my stuff | check inventory | open my pack | look in my bag | inventory | what do we have? | how much money do we have |
  do we have rope? | what's in my backpack | how much gold have I got? | do I still have the letter | count our coins | how many rations are left? |
  do we have any torches | check my pack | what are we carrying? | have we got a shovel | do I have lockpicks? | how much silver is left in the purse |
  make sure I still have ITEM | who's carrying the map? | do we have a tent | have I got any chalk? | list my equipment | are we broke? |
  how many days of food do we have | is the package still safe in my bag? | pat my pockets to check the key's still there | do we have a ten foot pole? |
  what's HERO got in her bag | did we bring a grappling hook? | have I pen and ink | do we own a lantern? | what loot have we got so far |
  take stock of our supplies | how's our cash? | is there any water left in my skin | do I have ITEM on me? | what are our funds | have we got blankets? |
  double-check the seal is still in my pouch | do I have a change of clothes? | how rich are we | any candles in our kit? | what do I own |
  have we still got the ring the widow gave us? | how many ITEM are left | do we have anything worth selling? | did I keep that old key | have we any soap? |
  show me my stuff | what's in the party purse? | do I carry a holy symbol | does HERO still have the warrant? | have we got a fishing line |
  how much lamp oil do we have? | go through my own belongings | did we remember the spikes? | do either of us have a hammer | how many coins are on me? |
  check I haven't lost the deed | what have we got to eat? | is there any wine in our baggage | do we have a needle and thread? | what's my kit |
  tot up our money | what am I carrying | do I have any potions? | how many arrows do I have left | check my inventory | do we have any oil? | what's in my pack |
  have I got ITEM? | who has the healing potion | do I still have my dagger? | what's HERO carrying | any bandages left? | how many bolts have I got |
  do we have a net? | have I got a spare weapon | how much coin have we got on us? | is there any holy water in my bag | did I use my last ITEM? |
  how many ITEM do we have | what's on my belt? | do I have a torch on me | got any caltrops? | who's holding ITEM | list our consumables | am I out of ammo? |
  does HERO have a potion | have we any meat in our packs? | do I have a rope handy | what have I got in my pockets? | quick look at what's in my bag |
  is ITEM still in my pack? | do we own anything silver | how many throwing knives are left? | have I got a flask of something | did we bring any antidote? |
  do I have my tinderbox | make sure I've still got the letter after that tumble | what items do we have? | is there a scroll left | have we got manacles? |
  how much gold is in my purse right now | do I carry a shield? | are we out of potions | ammo count | does anyone have ball bearings? |
  have I still got the key on me | what's left in HERO's satchel? | do I have a cloak | any javelins left on my back? | show me the party's items |
  do we have a bag of flour with us? | I've got a crowbar, haven't I? | which of us has the lantern | how many sling stones have I got? |
  do I have anything to drink in my pack | did I pack a whistle? | tell me what gear I've got | do we still have ITEM | is my purse still on my belt? |
  have I a mirror in my kit | what's in the bag, mine I mean? | do we have ITEM or did we sell it | what do I have on me | does HERO still have her ITEM |
  how much money are we carrying | have we got a rope to get him down with | have we got any food on us | what've I got in my pockets |
  what have we got in the way of coin | how many WEAPON do I have | keep an eye on my FOE, is it still there | have we got holy water or salt |
  where's the notice, have I got it or has HERO | how much is in the party purse | what's HERO carrying? | do we have any healing? | what's in our packs |
  check I've still got the ring | how much money do we have between us | pat my pocket to make sure the ring's still there | do we have any rope between us |
  how much money have we got | have we got a crowbar | have we any food on us | how much have we got to spend | can we afford twenty? | have we got a tinderbox |
  how many arrows has HERO got left | is our seal still intact | how's the purse looking | can we afford a potion and the acid both? |
  have we got enough food for NUMBER days on the road | if we hire one we'll have NUMBER coins left, right? | have we got any ITEM | have we even got thirty? |
  do we have any ITEM | we have any oil left? | have we got a sack big enough for an accountant? | is there any soap in our packs | we do have a rope, don't we? |
  we've only got nineteen, haven't we | have we got ink and wax? | how many torches have we got | how much food are we carrying | have we got any caltrops |
  have we any blankets or wool? | what have I got in my pockets | have we any meat left | how many arrows have I got left | who's got the oil flasks |
  do I still have that bag of salt | how long is our rope | is my tinderbox dry | how much water is left after that | did I bring the grapnel |
  any holy water left | do I have literally anything on me | any bolts left at all | how many torches between us | which of us took the mask |
  how much money have I got on me now | have I still got his letter on me | how much coin between the lot of us | did anyone bring snare wire |
  how many potions does that make | check my purse is still there | what junk have we got to unload | can we afford four | how much am I down |
  is anything we're carrying illegal | what's left in the kitty | what's our total worth in gems | do I have anything at all on me |
  is our rope long enough, how much have we got | how are we for food and water | what are we low on? | what's the most we can scrape together |
  anything missing from my pockets | who's got the tickets | would that clean us out? | did we keep the receipt | how many feet of rope have we got between us |
  any oil left? | did the rations get wet | how many spikes left | what did we lose when we tipped | what did they leave us with | is my tinder still dry |
  how's the party purse looking | how many days of water have we got | have we got anything that floats | is anything missing in the morning |
  how many torches have we got left | have I still got that lens | what's the haul so far | any bandages | have we enough food for two more mouths |
  any of that sausage left | check everyone's gear | check our gear | check I still have the ring | how much money are we actually carrying |
  what does HERO have on her | can we afford him? | do we have a key for this

journal: >
  summary | clues | what we know | the story so far | check my journal | open the quest log | read my notes | recap | what do we know so far? |
  show my journal | what have we found out | the story so far, please | what clues do we have? | remind me what happened last session |
  summarize what we've learned | what have we done so far? | previously on our adventure | list the leads we've gathered | where did we leave off? |
  go over the evidence again | what have people told us so far? | let's review what we know | it's been a week, fill me in | sum up the day's events |
  who have we met so far? | what's in my diary | lay out the facts we've got | recap the fight so far | what's happened so far? |
  remind me what happened last round | catch me up | where were we? | what do we know so far | show the log | summarise the battle up to now |
  how did we get into this, give me the recap | I've been away, what did I miss? | run through the last few turns | quick recap please |
  what have we learned up to now? | read back my notes | bring me up to speed on this scrap | what did we find out before the fight started? |
  go over events so far | give me the story so far, briefly | check the journal | refresh my memory of what's gone on | remind me how we got into this |
  what was in our petition again | what are we crossing for again | what just happened, there was a lot | who sent us on this job |
  have we forgotten anything in town? | remind me what we've found out so far | what did the alderman say, again? | go over what we've learned |
  what were we told to do if he's dead? | sum up everything we know about NUMBER gates | remind me who the Assessors are | what job were we on again |
  why are we rescuing a brewer again? | recap what's happened so far for me | check my notes | recap please | remind me who wants her dead |
  what did the diary say about her | why are we rescuing this idiot again | what clues did we have about the impostor | remind me what the widow told us |
  what name were we supposed to look up? | list the clues we've got | what did the baker say about the deliveries | run me through the victims again |
  what have we learned about the key so far | who stood to inherit, again? | go over the alibis for me | so where does that leave us |
  what was that rhyme from the first room again | what jobs do we have open | remind me what the prophecy said | let's go over what we've learned |
  what did the tinker tell us about this place | what order were the murals in | what did the monk say about the lower cells

sheet: >
  who is better at jumping | who has the best athletics | who is good at sneaking | ranges | what's my attack bonus | what's my damage | who's best at talking |
  show me my sheet | what are my skills? | what level am I | who has the best persuasion? | what's my charisma | what class is HERO? |
  who's best at picking locks | what languages do I speak? | what are my ability scores | how good am I at climbing? | character sheet for HERO |
  who's the sneakiest of us? | what's my stealth bonus | am I trained in medicine? | how much XP do I have | what's my background? |
  which of us is the strongest | is HERO good at lying? | what am I good at | who has the higher wisdom, me or HERO? | tell me about my character |
  what's HERO's perception? | list my proficiencies | what race am I again? | who's the best talker in the party | what's my modifier for survival? |
  does HERO have thieves' tools proficiency | how smart is HERO? | what's my worst stat | who am I playing? | bring up the party's stats |
  which of us swims best? | what's my armor class in this outfit | what are HERO's strengths? | describe HERO's build | how close am I to the next level? |
  what's my insight score | what's my AC | show my character sheet | what's my speed? | what is HERO's armour class | what's my attack bonus? |
  what weapons does HERO use | who has the best athletics? | what's my strength modifier | which of us is the better shot? | pull up HERO's stats |
  what's my dex save | how fast is HERO? | what's my initiative modifier | which weapon am I holding? | am I proficient with crossbows |
  who's our toughest fighter? | what armour is HERO wearing | is my shield counted in my AC? | what's my to-hit | how good is HERO at intimidation? |
  what's my passive perception | remind me of my saving throws | who's the quickest of us? | what is HERO wielding | what's my acrobatics bonus? |
  let me see my stats | is HERO any good in melee | who has the highest armor class in the party? | what's my max HP | do I have darkvision? | how strong am I |
  list my combat stats | what does HERO add to damage? | which of us is best at grappling | what's my spell save DC? | am I trained in stealth |
  HERO's sheet, please | what's my base movement | character sheet | what's HERO's dodge | what's HERO's intimidation like | what's AC NUMBER made up of |
  what am I trained in | what's my stealth | what's my athletics | which of us is the stronger swimmer? | what's HERO's athletics | does either of us speak FOE |
  let me see HERO's character sheet | who has the better persuasion | can she fight or heal? what does she bring | do either of us know signal code? |
  what's HERO's lore bonus | pull up HERO's character sheet | what's HERO's stealth at the moment | what are HERO's stats | who's got the best medicine? |
  who's got the highest lore? | what has HERO got for weapons | is HERO really our best liar? | what's HERO's stealth bonus | who's the weakest swimmer? |
  which of us is best at intimidating | what's HERO's deception | can any of us see in the dark? | who's best at lore | who's better at picking locks |
  can I see my character sheet | x me | am I wearing armour or did I sleep without it | who's strongest, for shifting this rubble |
  what's my AC without my own gear | what do I do for damage with bare hands | what's my wrestling bonus | I'm in a towel, so what's my armour |
  who's got the best climb | who's our best talker | which of us is the best liar | am I even allowed to wear mail | can HERO swim at all |
  can my character read | has anyone got etiquette or the like | what's my animal handling | show me HERO | does my soldier background count for anything |
  what's my armour class in a towel | what's HERO's strength | what's my performance bonus | who's the quietest | who's strongest |
  does any of us know how to sail | what's my speed on foot | who's our strongest swimmer | what's my bonus with thieves' tools | does anybody have tinkering |
  who has the worst stealth | is anyone trained in boats | do any of us speak their tongue | how close am I to levelling | how much do I weigh with gear |
  how much can I carry | what languages do I have | is engineering under intelligence | what's my climb modifier | who has the best insight?

gear: >
  compare WEAPON and WEAPON | WEAPON or WEAPON | WEAPON vs WEAPON | range of WEAPON | WEAPON range limit | ITEM heal amount | SPELL cooldown | SPELL duration |
  what does WARE do | WARE heal amount | compare sword and bow | bow range limit | bow range | bow or WEAPON | bow or knife | bow damage | what is ITEM for? |
  what does this potion of mine do | how does SPELL work? | tell me about my WEAPON | what's ITEM good for | can SPELL be used outside a fight? |
  how long does my torch burn | what does the amulet I'm wearing do? | is my WEAPON magical | how many charges does ITEM hold? | describe SPELL |
  what does it cost to cast SPELL? | how far does my lantern throw light | what does a healer's kit do? | does SPELL make any noise |
  what's the duration on SPELL? | is my new sword better than my old one | how much does ITEM restore? | details on ITEM |
  what are the properties of HERO's WEAPON? | can SPELL target objects | what level is SPELL? | does my chain mail hurt stealth |
  what bonus do the lockpicks give? | does ITEM get used up | what's the effect of the scroll we found? | how long does SPELL take to cast |
  how much weight will my rope hold? | what damage does the WEAPON deal | can SPELL be cast on someone else? | what's the point of ITEM |
  does the antidote work on any poison? | give me the rundown on SPELL | how far does SPELL reach? | what does my ring actually do | is ITEM reusable? |
  what's the range on HERO's longbow | does SPELL set things alight? | explain what the salve does | what do I get from wearing ITEM? | how much mana for SPELL |
  what does SPELL do | what's the range of SPELL? | how much damage does my WEAPON do | what does ITEM do? | how much mana does SPELL cost |
  how far does my bow shoot? | how much does the potion heal | is SPELL an area effect? | does my WEAPON have reach | how long does SPELL last? |
  what's the damage die on my axe | can SPELL hit more than one target? | does SPELL need concentration | is my WEAPON two-handed? |
  what's the blast radius of ITEM | does SPELL allow a save? | explain SPELL | what kind of damage is my mace? | can my dagger be thrown |
  does the crossbow need reloading? | will SPELL catch allies too | what happens when I drink ITEM? | read me the text of SPELL | stats on my WEAPON |
  which does more damage, my WEAPON or my WEAPON? | is ITEM single use | how big is the cone on SPELL? | what does HERO's WEAPON do | does SPELL work on undead? |
  what's the long range on a sling | how do the caltrops work? | is SPELL touch range | what does the smoke bomb actually do | is my rapier a finesse weapon? |
  how many dice is SPELL | remind me how ITEM works | what's special about my WEAPON? | how many squares does SPELL cover | does ITEM cure poison? |
  what does my shield add | cost of SPELL? | how many slots does SPELL take | what does second wind do | how long does ward last |
  does ITEM ITEM or only stop RULE | would SPELL hold both or only one | what does HERO's ember cost | what does must be loaded mean on my WEAPON |
  how much does ITEM | is tangle any good against something that size | how far does SPELL push | how much would mend get back on average |
  would ember still burn FOE who's soaking wet | what's my WEAPON's damage | would SPELL even hold an FOE | does ward help against thrown things |
  can SPELL grow on a bare GROUND | how FOE can I throw OBJECT? | what would a lantern actually do for us | what does heavy blow do again? |
  how does pinning shot work | what's the area on SPELL? | what's WARE actually do for me | can a WARE be given to someone who's unconscious |
  what does HERO SPELL do | does ITEM work on the dead | would SPELL catch the webs as well | what does the hagstone do again | how many charges are in the wand |
  can ITEM reverse stone | does SPELL work underwater | would ITEM clear the spores out of me | is WEAPON counted as magical | what's the range of SPELL |
  is WARE any better than what I've got? | how much does ITEM heal | what does ITEM actually do, before I sell it | will ITEM fit under this |
  what's WARE good for | would SPELL let me read it | how long does a torch burn | would ITEM cure it | would ITEM eat through metal |
  what does ITEM actually do | would SPELL slow a fall | how many charges has ITEM got | does ITEM work underwater | what's special about WEAPON |
  how many doses in ITEM | will ITEM hold two people | how long does SPELL last | can HERO use the scroll? | can HERO use the WARE? | who can use the WARE

rule: >
  RULE rule | remind me of RULE | explain RULE | define RULE | what is RULE | fall damage | falling damage | can you explain the rules | passive perception |
  can I take 10 | saving throws | when does luck refresh | what is hp | what is athletics | what does counter mean | what does bind do | what does prone mean |
  what is mana | what does hindered mean | how do rests work? | how does levelling up work | what does a short rest restore? | how do I regain mana |
  how do skill checks work? | what is luck for | how do I get luck back? | what's the difference between a short and long rest | how does XP work? |
  how does RULE work? | is there encumbrance in this game | how much can a character carry? | how does exhaustion work | what are hit dice? |
  can you retry a failed check | how do group checks work? | what's a passive check | how many silver to a gold? | do we need to track rations |
  how does healing work between fights? | what dice does this game use | what system is this based on? | is there multiclassing | what's the level cap? |
  how do ability modifiers work | what do you get when you level? | does a natural 20 auto-succeed on skill checks | can you take ten? |
  how does inspiration work | what does wisdom govern? | how do persuasion rolls work | what are the rules for stealth? | how does lockpicking work mechanically |
  can you sleep in armour without penalty? | how often can you take a long rest | does a rest remove RULE? | how are spells learned |
  what are the rules on light and darkness? | how long can a character hold their breath by the rules | how do spell slots work? |
  what's a cantrip in this system | does helping give advantage on a check? | how are difficulty numbers set | what happens when you fail a check? |
  is there partial success | do conditions carry over after a fight? | how does attunement work | what's the rule for travel pace? |
  do we get XP for avoiding fights | explain advantage to me | explain how luck points work | tell me the resting rules | what's the effect of RULE? |
  how is RULE cured | does RULE affect skill checks? | is RULE permanent | what causes RULE? | give me the wording of RULE | I don't understand RULE |
  what does proficiency mean? | how is armor class worked out | how are hit points calculated on a level up? | is it milestone or experience |
  does mana come back overnight? | can luck be shared between heroes | is there a cap on luck? | how do curses work in the rules | what's a saving throw? |
  are the dice rolled openly or fudged | how does haggling work as a mechanic? | are there rules for crafting | is there alignment in this game? |
  how do diseases work | what does constitution do? | do spells need components in this system | how do rituals work? |
  what's the penalty for going without sleep | can a long rest be interrupted? | how does reputation work |
  what's the difference between perception and investigation? | which skill covers climbing | is it roll over or roll under? | do criticals apply outside combat |
  what does expertise do? | how do tool proficiencies work | what are the starvation rules? | does everyone level at the same time | can stats go above twenty? |
  how do feats work | rules question: does RULE wear off by itself? | what are the conditions in this game | how is passive perception figured? |
  what's a contested check | quick rules check on RULE | what does RULE do | how do critical hits work? | what does RULE mean | how does advantage work? |
  what does prone do? | how does luck work | what happens on a natural 20? | what happens on a natural 1 | how does grappling work? | what's the rule for RULE |
  does advantage stack? | do advantage and disadvantage cancel out | how do I get rid of RULE? | how long does RULE normally last | what does being poisoned do? |
  how is damage calculated | do crits double the modifier too? | are there fumbles in this game | how do saving throws work? | what's difficult terrain |
  do diagonals cost extra? | how many feet is a square | can you move through an ally's square? | does a tie hit or miss | how does armour work here? |
  what does resistance mean | how do temporary hit points work? | what's concentration | can luck be spent after seeing the roll? | what does restrained mean |
  how does the dodge action work? | what does the help action do | how do readied actions work? | how is initiative determined in this system |
  what are the rules for shoving? | how does falling damage work | is there friendly fire in these rules? | what's the penalty for fighting in the dark |
  how does sneak attack work? | does RULE stop you casting | can RULE stack with RULE? | what's the difference between RULE and RULE |
  does RULE give disadvantage? | rules on RULE, please | remind me what RULE is | is there a save against RULE? | how do morale checks work in general |
  what's a surprise round? | how do improvised weapons work | what does stunned do to you? | how much does standing up cost | how does burning work? |
  do you round damage up or down | what does DC stand for? | what is a d20 test | how do opposed rolls work? | what does bloodied mean |
  can healing go over maximum? | what are the rules for hiding in combat | how do stunts get resolved? | does armor reduce damage or make you harder to hit |
  what's the rule on long range? | can a spell crit | how do reactions work? | what does frightened do exactly | is there a minimum damage? |
  how does mana work in a fight | do bonuses from two spells add together? | how does facing work in these rules | what counts as adjacent? |
  how are area effects measured | what's the rule for swimming in armour? | does poison tick at the start or end of a turn | tell me about the RULE condition |
  how does one become RULE? | what ends RULE | does RULE halve speed? | how do rerolls work | what does 2d6+3 mean? | is a 20 always a hit |
  do monsters get criticals too? | how does bleeding work | what's the ruling on invisible attackers? | does high ground give a bonus in this game |
  how do size categories work? | what's disadvantage | look up RULE for me | how do jumping distances work? | what does proficiency add |
  is there an exploding dice rule? | how do spell attacks get rolled | what's an unarmed strike worth by the book? | RULE, what's that again |
  what's my reaction for | what's the difference between dodge, block and counter | what's the penalty for using a WEAPON with FOE to me |
  is it a d20 to hit in this game | how badly does he shoot with FOE | how do crits work here | what does Staggered mean | what does volunteered mean on FOE |
  can HERO cast while he's RULE | will FOE take the hit if I attack FOE | what does helped mean on FOE | how do range bands work | does fog give me disadvantage |
  what's RULE do | what's it mean that FOE | how much movement does standing cost | can I shoot a WEAPON lying on my back | what does Favored mean |
  do they get advantage on me while I'm RULE | do I get a counterattack when they miss | what does holding mean on FOE |
  what happens on a natural NUMBER to dodge | do hit dice come back after the fight | does fire spread to people next to them | what does shaken do |
  what on earth does RULE mean | will the fire catch me if I stand next to FOE | how do stunts work, do they use my action |
  can improvised weapons use my blunt skill | what can I do while restrained | can I still use second wind tied up like this |
  does standing next to her stop her spells | what does RULE give him | does RULE stop him rising | can I keep SPELL up and cast something else |
  what does chilled do | does a natural NUMBER always mean extra damage | can I use a reaction to block for HERO |
  does his readied attack go off if I only shoot | where do I get more arrows, can I pick theirs up | does the fog give me a penalty to hit? |
  how does riposte work? | is casting in melee at disadvantage? | what does "helped" mean on FOE | what does defending do for them | what happens if I fail? |
  how does daylight work in this game? | what's the difference between a short rest and a long one | what does athletics NUMBER mean |
  can HERO help her and improve the odds? | can I spend luck on this if it goes badly? | how do inches work, is that the timer? |
  does talking to people cost inches? | do FOE bites carry disease in this game? | what does a breather give back | can we knock them out rather than kill them |
  are there rules for drowning? | does armour count against athletics | do companions take a share of the experience | when do we level up next |
  can HERO hit something that's flying | how long can HERO hold her breath | is there any way to get a bonus on this roll |
  can you shove people off the edge in a fight? | how do we go up a level in this | is reach NUMBER a big deal in this system? |
  what does "fair" mean as a difficulty | what does it mean that the Fen Folk lose NUMBER days | what can a berserker do that a HERO can't? |
  how many can we take on the road at once | what does being ruthless do to us in the long run | what does half the setback mean | do FOE paralyse in this game? |
  what does surprise give us | does lying get us a reputation? | how do I knock someone out without killing them | can anybody help HERO with the stealth roll |
  it says hard, how hard is hard? | does armour count against swimming | why is lying still an athletics check | can ranged attacks be non-lethal? |
  how many fewer foes does NUMBER coins buy | does being merciful get us anything | is it ruthless even if he lives? |
  can HERO back up the story to give HERO advantage | how does light work underground | what does CLOCK meter do | how close are we to getting a bad name? |
  is the stealth check HERO's alone or the whole group's | does ruthless stack up to something | level up | can we split up? | what does a chair do for damage |
  is there a penalty for fighting in the dark | does damage break concentration here? | can I spend luck to make him reroll | does burning carry on each round |
  what does restrained stop me doing | can I swim in mail? | do bites turn you in this game | how bad is falling three storeys | how do I get rid of frightened |
  what does the smoke do to me each round | can you even trip something that size | can I cast with irons on | am I going to catch something from these bites |
  can ghosts be knocked prone | what happens if I fall in | is persuading a crowd one roll or several | do mounted men get a bonus against me |
  what can I do while charmed | does waist-deep water halve my move | what's the penalty with my eyes shut | do I roll to keep my feet when she pitches |
  if he bites me do I get it | how do I hit something flying with a sword | how long does the paralysis last | is a hammer from the bench an improvised weapon |
  how long can I hold my breath | does he take extra from the fall | does being stuck to it count as grappled | do sleeping targets get auto-crit |
  does rage run out | what does confused make me do | do I fall if I run on wet tiles | what's the minus for shooting from a moving coach |
  can I use performance in a fight | is tall corn cover or concealment | does resistance halve before or after armour |
  how does an animal handling roll work mid-fight | can I catch myself if I'm knocked off | how long to get my armour on |
  does a cudgel do real damage or just stun | can I use insight as a quick action | does the rot stop me healing | what happens if I'm in the way of the herd |
  can I spend luck on damage | can I use a long weapon while crawling | does higher ground give me anything | how does being swallowed work |
  can HERO help me on this check? | does heavy armour hurt stealth? | can I spend luck after seeing the roll | how does poison wear off |
  how does swimming in armour work | do mounts make travel any faster | does a short rest bring back mana | is gambling a straight roll or a skill |
  when do we level up | how do opposed checks work | what does sickened do | do fine clothes give a bonus to persuasion | is there a reputation system |
  what are the rules for smoke | does coin count toward encumbrance | do we heal while travelling | does a bath count as a rest | how much can I carry |
  can I retry a failed appraisal | how do group checks work | what does exhaustion do | what's the penalty for being drunk | how fast do injuries mend |
  how do saves against disease work | is that a constitution roll | does chain mail give a penalty to swimming | how does surprise work |
  can I retry a lock after failing | can I roll intimidation with strength | do I get all my hit points back overnight | can two of us help on the same check |
  how does exhaustion stack | what does freezing do to us each hour | do I get a save against traps | is this a group check | do animals count for charm effects |
  what's the penalty for a forced march | can I use a skill I'm not trained in | what happens when the water runs out | how long does someone stay knocked out |
  what does charmed do | can you cast spells underwater | how do you get out of being restrained | does keeping watch spoil my rest |
  can I roll intelligence instead of solving it myself | how far does darkvision go | how is falling damage worked out | does size matter for grappling |
  how much do coins weigh | how do I stabilise someone | how do curses get removed | do we get experience for prisoners | can I take an animal as a companion |
  how does insight work against a liar | is this lethal damage | is there a penalty for shooting into melee? | why do we have temp hp?

undo: >
  I meant the other one | I didn't mean that | rewind | whoops | that was a mistake | go back a step | undo my last move | can I take that back? |
  go back a move | I didn't mean to buy that, undo it | forget I said that, roll it back | let me take back what I told her | undo the last thing |
  that was a typo, revert | can we rewind to before I opened it? | retcon that, please | I wish to un-say that | strike that from the record |
  no no, I didn't want to go there, undo | reverse my last choice | can I have a do-over? | you misunderstood me, take it back | step the game back one turn |
  erase that last command | let's say that never happened | I take it back | restore things to how they were a move ago | whoops, undo please | undo |
  undo that | take that back | can I take back my move? | wait, I didn't mean that | rewind my last turn | oops, wrong target, undo | scratch that move |
  let me redo my turn | put me back where I was | that's not what I meant, reverse it | mulligan | can we retcon that attack? | cancel my last action |
  I mistyped, roll it back | do-over please | I meant the other goblin, take it back | revert that | ctrl z | back up one step, that was a mistake |
  pretend I never moved | takebacks allowed? I want one | unwind that last order | can I take back that last end, I hit it twice |
  wait, I didn't mean to skip HERO | rewind, I want that round again | oops, take that back, HERO should have shot | start the round over please |
  I shouldn't have passed, can we go back | is it too late to restart that round | go back to before HERO fell | undo all that, I want to pull the rug |
  can I take back both of those passes | can we rewind to the top of the fight | go back to the start of the round, I was only testing | oops, take that back |
  actually can I take back that last move | that was a wasted inch, can I undo it | can I swap HERO for the berserker? I clicked too fast |
  I should've picked the bank, can I take that back | start over | oh wait, I meant the other cultist, can I redo that | no, scratch that, I wouldn't jump |
  I didn't mean to look, take that back | rewind, I forgot about the regrowing | wait, scratch that, I never said smuggler | can I take that sale back |
  oops, I didn't mean to confess | no wait, I didn't want ten | I wasn't bidding, take that back | actually no, rewind that | wait, no, I didn't touch it |
  can I take that step back | actually scratch that, I don't light it | take back that last lever | no wait, I leave the last bolt shut

lost: >
  I'm lost | I don't understand | this is confusing | tutorial | no idea how to play | I don't get it | how do I play? | I don't understand how this works |
  what am I supposed to type | what commands are there? | I'm new, how does this game work | do I just type anything? | I don't get this game |
  instructions please | how do I tell you what I want to do? | is there a tutorial | what kind of things can I say? | I'm confused by this interface |
  do I roll the dice or do you? | what is this game | never played one of these before | how do I control my character? | explain the controls |
  what words do you understand? | I have no idea how to play this | where's the manual? | how do I make my guy attack, what do I type |
  how do I enter a move in a fight? | I don't know how to take my turn | do I type full sentences or keywords? | I can't work out how to give orders |
  how do I move on this grid, is there a command | this combat screen makes no sense to me | am I controlling both characters? | what do I press |
  nothing I type works, how is this done? | walk me through the basics | total beginner here, how do I start |
  I've never played one of these, what am I meant to type | I don't get what all these letters and dots are for, how do I play |
  I've never played one of these, do I just type anything? | I'm confused, what am I supposed to type |
  sorry, I've never played one of these, what am I meant to type | sorry, first time playing, do I just type what I do |
  I don't get what I'm supposed to type here | I don't really get what I'm meant to type | how do I buy things, do I just say it? |
  sorry, first time, is it my go or what | sorry, I'm new, do I just type where I want to walk? | I don't get what I'm meant to type

pause: >
  stop | cancel | pause | abort | never mind | nevermind | forget it | wait wait | one sec | hold on a moment | let me think about that | be right back |
  give me a minute | hmm, thinking | just making a cup of tea, back soon | hang on, I'm reading | wait a sec, I'm writing this down | bio break |
  let me mull it over | back in a tick | pizza's here, hold on | I need a moment to decide | hmmm | just a minute, the kids are calling | let me reread that |
  stepping away from the keyboard | pause the game a moment | erm, let me see now | hold that thought | got to let the dog out, brb | I'm pondering |
  grabbing a snack, one moment | sorry, phone call | let me find my pencil | give me a mo, updating my notes | thinking, thinking |
  hang fire while I have a think | away for ten minutes | okay, let me get my head round this | hang on | give me a second | let me think | brb | one moment |
  hmm | hold on, thinking | just a sec, counting squares | wait, let me look at my notes | back in five | thinking about my move | bear with me |
  gimme a minute to plan | someone's at my front door, one sec | need the loo, back shortly | hmm, let me see | afk a moment | phone's ringing, hang on |
  let me work this out | pause a sec | I dropped my dice, hold on | still deciding | don't rush me, I'm thinking | um | getting a coffee before this round |
  two ticks | let me do the maths | time out, I need to think | half a mo | decisions, decisions | the cat's on my keyboard, one minute |
  hang on, reading the map | kettle's boiled, back in a sec | let me think, this is bad | someone's at GROUND, one moment | brb feeding the cat |
  I need a minute | give me a second to count squares | phone's ringing, hold on | I need to walk away from the screen for a bit |
  let me look up the conditions, one sec | let me get a drink before I roll this | just rereading the round, bear with me | hang on, let me think |
  brb, getting a drink | hang on, getting a drink | hmm, let me think | one sec, phone | back in NUMBER minutes |
  give me a minute, I need to get this speech right | hang on, I'm getting a notepad for all these clocks | let me add this up a second |
  give me a minute to weigh these up | one sec, putting my sandwich down for this | hold on, the dog wants letting out | let me think about this one |
  give me a second, I need a really good insult | sorry, phone | hang on, getting a real beer | one sec, counting squares | give me a minute to think |
  hold on, rereading my notes | hang on, doing the sums | back in five, kettle's on | give me a second to think | one moment, taking notes | brb, door |
  need a minute after that | hang on, drawing this out on paper | one sec, kettle | hold on, someone's at the door | aim carefully

spells: >
  who can heal | use my special ability | special attack | special move | what cantrips do I have | prepare spells | what spells do we know? |
  show HERO's spellbook | do I have a light spell? | what magic can I do | any utility spells? | does anyone know a spell for locks | list everyone's abilities |
  what are HERO's powers? | do I know any rituals | have we got a spell to detect magic? | what did I learn when I levelled |
  which spells does HERO have ready today? | do I have any magic for crossing water | can any of us cast spells? | what talents do I have |
  is SPELL one of mine? | remind me of my spells | what are my special abilities? | do we have a charm spell | what cantrips has HERO got? | who knows SPELL |
  have I any spell that mends things? | my abilities, please | what can HERO do magically | do I get any out-of-combat powers? |
  is there a translation spell in my book | what's on my spell list? | tell me which miracles I can work | does HERO have any healing magic? |
  what features does my class give me | how many spells do I know? | have we any way to fly, spell-wise | go through HERO's spells for me |
  what knacks and powers have I got? | show abilities | do I know anything like invisibility? | what spells do I have | what can HERO cast? | list my spells |
  what abilities do I have? | do I have any healing spells | what special moves have I got? | does HERO know any area spells | show me my powers |
  what can I cast right now? | any attack spells on HERO's list | do I know SPELL? | what are my class features | have I got a fire spell? |
  which of us can cast SPELL | what tricks does HERO have? | remind me what cantrips I know | do we have any crowd control magic | spell list |
  what combat abilities does HERO get? | have I got anything magical that works at range | can HERO do magic? | what feats do I have |
  which spells are prepared? | do any of us have a buff spell | what's in my spellbook for a fight | got any defensive spells? |
  tell me HERO's special abilities | do I have a smite or something like it? | what maneuvers do I know | is there a sleep spell on my list? |
  what magic have we got between us | who has a heal? | does HERO have SPELL | what are my once-per-fight powers? | run through my abilities again |
  do I have any spell that pushes people | what prayers can HERO use? | what spells has HERO got | what do my spells cost |
  what does HERO have that could save him | what spells does HERO know? | what spells does HERO know | what spells do I know | what spells has HERO got prepared |
  have I got anything that hits several at once? | has HERO got a spell that would carry a voice? | what spells does HERO start with | can HERO talk to animals? |
  does HERO have anything for breathing under water | what did I get at level NUMBER | does HERO have any ITEM magic | what spells have we already got covered |
  has HERO got anything that's good against undead | has HERO got anything like sleep or hold person | can any of us purify water? |
  what have I got that shuts someone up | anything on my list that does lightning | have I got anything quiet | what can I still afford to cast |
  do I have anything that puts people to sleep? | anything on my list that makes me louder | what have I got that's quiet |
  can I learn anything new from a scroll | how many slots have I left | have I anything for fog or smoke | do we have anything that makes people sleep |
  what can I cast with my hands tied | have I got anything good against undead | which spells do I have prepared for tomorrow |
  is there a spell of mine that calms animals | what bonus actions do i have?

goal: >
  what am I supposed to do | remind me why we're here | why us | what's my quest? | what are we here for | what are we supposed to be doing? |
  what's our mission | remind me of the job | why did we come here? | what's the goal | what were we hired to do? | how do I win this adventure |
  current objective? | who are we looking for again | what are we meant to deliver? | what do I need to do to complete the quest |
  what happens if we don't deliver the letter? | what if the man we're after gets away | does the quest fail if the heir dies? | what's the main quest |
  list our active quests | what was our errand? | what are we trying to accomplish | do we have to bring him back alive? | what exactly did we agree to do |
  who are we supposed to be rescuing? | what's the end goal of all this | is the job done yet? | what's left to do on this quest |
  are we meant to find the bell or the thief? | what was the brief | what is it we're after? | what does finishing this adventure take |
  what's our purpose in this town? | do we fail if PERSON dies | what if our charge runs off? | tell me the assignment again | what were our orders? |
  is saving the village the point | do we need all three stones to win? | I forget why we're in this crypt | what am I trying to get done here? |
  which part of the job is required | what's the contract say we must do? | what happens to the mission if the witness is lost |
  are there any side objectives? | who is it we have to warn | what did the mayor send us for? | show my objectives | what's the quest again, in a sentence |
  how does this adventure end well for us? | is catching the smuggler all we need | what are we meant to bring back? | why are we on this road at all |
  what's the objective here | how do we win this fight? | do we have to kill them all | what are we trying to do? | what's the win condition |
  what happens if FOE gets away? | what if the merchant we're guarding dies | do we need FOE alive? | what counts as winning |
  who are we meant to be protecting? | is it enough to drive them off? | do we just have to survive | what's the point of this fight |
  do we fail if the prisoner escapes? | remind me what we need to achieve | is killing the leader enough to win? | which one are we supposed to capture |
  does it matter if he escapes? | what ends this encounter in our favour | victory conditions? | do we lose if the girl is killed |
  are we supposed to hold out or break through? | what's our aim in this battle | is the mission blown if FOE dies? | what are we defending |
  do we win if we reach the other side? | must we stop the ritual to win | what's at stake here? | why are we fighting, what do we need out of it |
  state the objective | if the witness goes down, is that the job failed? | do I have to catch the runner | is there a bonus objective? |
  what do we have to do to finish this | are we here to kill it or to get the egg? | does the cart have to survive |
  would it still count as a win if they run? | what if the courier makes it out the door | is the goal to get HERO out? | tell me what success looks like here |
  do we still get paid if our man is dead? | what's the task again | how many do we need to beat to win? | is keeping the boy alive the main thing |
  who's the target we came for? | what do we lose if FOE escapes with it | am I meant to be saving the hostage? |
  is there another way to win than killing everyone | what's the mission in this one? | what if the one we're escorting gets killed | objective, please |
  what counts as passing the test? | does a scratch on FOE win it for us | well that's first blood, isn't it over? | do we have to save the cargo or only FOE |
  we only need the lectern and the plate back, right? | do we just have to survive or kill them all | what's our objective here |
  what happens if she runs away, do we still win | do we need to beat them or only get to the far exit | do we want the wine or just to get past |
  do we have to destroy him or just serve the papers | do we lose if the cow gets eaten | what did we come here for in the first place |
  do we need to kill FOE or only FOE? | remind me what we're here for | what's the objective | what are we supposed to be doing again? | what's my quest |
  so what are we actually meant to be doing | what happens if the lake reaches the top | if he gets the letter is it game over? |
  is there any ending where nobody gets flooded? | why did we come up here, what's the lamp for | so who do we give this to now |
  what happens if we do nothing at all | so we've got NUMBER weeks to stop NUMBER factions, is that the shape of it? |
  what happens at harvest if all NUMBER are still going | what do we need to do to get paid for the escort? | what happens to the job if Ibbot goes down? |
  do we have to kill them all or just drive them off | what do we have to do here, hold until he's finished? |
  do we need them alive, or is stopping them enough? | does the job fail if FOE dies? | do we need the actual papers or would a copy do? |
  does he just need to get off the map alive? | what counts as rescued, getting her to the road? | what if he gets away |
  what are we supposed to be doing to this engineer | what's the point of the quarrel again, what do we get | what are we fetching from down here |
  do we fail if just one is caught? | where do we have to get her to | how much do we have to knock off to get paid | remind me what the job is |
  do we still get paid if the cargo's damaged | do we need to kill him or just stop the rite | so we only have to last till dawn? |
  what happens if she takes a bolt? | does the lord have to make the kill himself | is it him we need or only the ledger |
  do we need to save the building or only the man | who has to survive, the duke or the daughter | does it count against us if a villager dies |
  is it the wreckers or the ship that matters most | how many pilgrims have to make it | is it enough to get the prisoners out |
  do we lose if they get the reliquary | do we need to keep this quiet to win | how many need to be over before we can go |
  how much of the village has to be left standing | just keep the lamp lit, is that the whole job | do we need him acquitted or only alive |
  what if they hang him before we're done | are we meant to save the grain or the factor? | so what exactly counts as finishing the job |
  does it count if we just get them a new well | what were we hired to do again? | do we lose if the house burns | do we have to bring the money back too? |
  what are we supposed to find out here | is it just her we need to get out | did the reeve want them alive or just gone |
  so what exactly are we being hired to do | are we here for the men or the silver | do we need the boy back tonight or just alive |
  do we have to stop it or only get her out | does it matter who brings the mask back | which piece were we sent for | is lighting it enough to finish the job |
  which one did we take again | how many do we have to get over

save: >
  save | save my game | let's stop here for tonight | quit game | I want to save and exit | how do I save? | let's call it a session |
  good place to stop, save it | I'm logging off | save my progress please | that's all for today, thanks GM | can we continue another day? | end the session |
  bookmark this for next time | I've got work in the morning, so I'm quitting | does it autosave, I need to go | shut the game down |
  let's save before we go in | save the game | can I save mid-fight? | quit | I need to stop here | save and quit | let's finish this fight tomorrow |
  exit the game | save before I roll this | I have to go, keep my place | can we pick this battle up later? | quicksave |
  that's enough for tonight, stop the session | I'm done playing for today | make a save point now | bedtime, let's leave it mid-round | close the program |
  store my progress in case this goes badly | I want to quit the game | can I save here | I'd like to stop here for tonight | save the game before I get eaten |
  save and I'll come back to this mess tomorrow | dinner's ready, save it here | save the game here | I'd like to save here |
  I need to stop for tonight, can we pick this up later | save the game before I do something daft | can I save before I pick |
  I'd like to stop here for tonight and pick it up tomorrow | save the game before I blow all our money | I'll save here, this looks like a dungeon |
  can we save before I try this | save it here, I need to sleep | good spot to save and quit | let's stop here for tonight, save it |
  save before I do something stupid | good spot to call it a night | good place to stop for tonight | save here please | let me save before I open it |
  let's call it a night there

remark: >
  interesting | cool | huh | well, well | that's ominous | I have a bad feeling about this | haha | lovely | oh dear | makes sense | I knew it | called it |
  that's suspicious | what a dump | charming place | of course it's locked | it's always the butler | this is definitely a trap | famous last words | I like her |
  what a nice old man | PERSON is a piece of work | I love this innkeeper | that guy gives me the creeps | daylight robbery, these prices | we're rich! |
  best day ever | well that was awkward | smooth, real smooth | nailed it | the plot thickens | curiouser and curiouser | nice description | ooh, spooky |
  that's a great name | you meet in a tavern, naturally | never split the party, as they say | ten gold says it's a mimic | nothing bad ever happened in a crypt |
  what could possibly go wrong | rain again, wonderful | my feet hurt just reading that | so much walking | we are terrible at this | heroes of the realm, us |
  good old HERO | HERO would say that | I'm never trusting a ferryman again | that was a waste of time | worth a try | fair enough | figures | oh, that's clever |
  didn't expect that twist | aw, that's sad | poor fellow | gross | ew | blimey | holy cow | this reminds me of my first campaign | very atmospheric |
  I should have played a bard | there goes our reputation | another day, another dungeon | money well spent | we're going to regret that |
  that went better than expected | I'm a genius | how embarrassing | not creepy at all | sure, a perfectly normal well | no wonder nobody visits |
  I could murder a real pint | this town has problems | bureaucracy, the true final boss | classic murder hobo behaviour | the GM is smiling, that's never good |
  ah, the old locked door routine | lmao | hooray | whew, made it | meh | sigh | that's hilarious | I'm enjoying this | good story so far | oh, now I get it |
  so that's where the money went | well, that explains the smell | small world | just our luck | easy money | a bit on the nose | I feel bad about that now |
  and they say crime doesn't pay | what a day | adventuring is mostly mud, it turns out | touché | you couldn't make it up | neat | ah well | nice | ouch |
  ha, got him | that hurt | oh come on | yes! | damn it | these dice hate me | well that went badly | boom | what a shot | of course I rolled a one | typical |
  that's going to leave a mark | phew | lol | oh no | we're so dead | that was close | finally a hit | I love this game | this ogre is a tank | I hate goblins |
  one down | two down, three to go | natural twenty, baby | my dice are cursed | into dice jail you go | should have stayed in bed | this is fine |
  I smell a TPK | poor HERO | HERO is carrying this team | FOE is having a bad day | he had it coming | that's what I'm talking about | ugh, missed again |
  couldn't hit a barn door | bloody hell | good grief | wow, rude | that was epic | didn't see that coming | well played, GM | you're enjoying this, aren't you |
  so much for the plan | easy peasy | too easy | I regret everything | tis but a scratch | all that for one damage | max damage, lovely |
  there goes my last hit point of dignity | I knew that would happen | classic | yikes | oof | haha brilliant | that's gotta sting | rest in pieces |
  the bards will sing of this | not my finest hour | worst archer in the kingdom | he just won't die | skeletons, it's always skeletons |
  I'm getting too old for this | my old DM would have loved that | this is getting tense | the tide is turning | now we're cooking | glad I bought that shield |
  lucky devil | jammy git | what a waste of a crit | statistically that shouldn't happen | I blame the dice | never liked that wizard anyway |
  and the crowd goes wild | gg | that'll teach him | well, nuts | could have been worse | I felt that one from here | HERO really needs a helmet |
  so that's what the tail is for | goodness, they hit hard | this is a proper scrap | I take full credit for that | nobody saw that, right | textbook |
  three misses in a row, incredible | man, I'm rolling hot tonight | time to roll up a new character, I guess | sweet | argh | what a mess | beautiful |
  that escalated quickly | I almost feel sorry for them | the bigger they are | best fight yet | my heart can't take this |
  worst interview I've had since the one with the group exercise | a tutorial with a sarcastic sergeant, I feel at home | ow. padded my foot |
  all this over millinery | he insisted on going first and still missed, bless him | killed by a hat. put it on my stone | the great turnip heist |
  NUMBER misses, lovely | I like that they're relieved to see us | well that went about as badly as it could | hit on the backswing by a FOE in crockery |
  an audience with FOE and me without my good boots | stay off the moors, they said. keep to the road, they said | is that sharks or FOE, I forget |
  I'm a chew toy | NUMBER against NUMBER, and one's the caterer | sounds like my last job | one hit point. one | shot by FOE, I'll never live it down |
  death and taxes, in the one package | a straight walk with nothing to stand behind. who designed this, a FOE |
  Horatius had it easy, he was the one with the bridge | let them fight. I brought popcorn | so much for walking slowly |
  standing still for NUMBER rounds was not my finest plan | finally a proper tavern brawl | every tavern. every single tavern | netted like a herring |
  planning disputes are always like this | he took legal advice. the undead FOE took legal advice | fifteen damage. at level one |
  all this for one cow. I hope she's a good milker | NUMBER damage from roofing materials | dodge rolls are a war crime | never trust an army FOE |
  he's been tiled | did you see that block? HERO's a wall | ugh, I hate FOE | NUMBER against NUMBER, seriously? | never mind |
  ouch, that's most of his hit points | who knew the short cut, ? | whose idea was this short cut anyway | my sister is going to kill me |
  is she married to an WARE | nobody keeps a flowerpot with no flowers in it for fun | eighty percent, what could possibly go wrong |
  aw, I can't kill a FOE in a saucepan | PERSON is so obviously the villain | the Water Board can't keep water out of its own lobby, lovely |
  of course it's FOE in a cellar. Level one, everybody | nineteen days of rain, so basically Manchester | NUMBER inches for a kip, daylight robbery |
  they've locked the poor in. Right, now I'm angry | either way... oh. Shrouds. Oh no. | I'm on the ogre's side here, honestly |
  for the use of fools, well that's us | an honesty bowl in the apocalypse, how very English | that's a good line, did he rehearse it |
  somebody's going to SPELL up the dam, calling it now | forty years and never unpacked. Oof. | NUMBER inches for a pair of FOE chickens |
  a light. Under water. Nope nope nope | we really should have fetched the oars | one chair, one cup. That's the saddest thing I've ever read |
  thirty-five percent, ugh | also. I love the little one, can we keep him | oh good, it's the trolley problem |
  they had hoped for a larger one, story of my life | everything good costs exactly NUMBER more than we have | no flour or no pork, what a choice |
  oh no, Gervase is being scammed, isn't he | well, this got dark quickly | paying thirty to earn fifty, what a business | since the spring? oh that's grim |
  dust explosion, my chemistry teacher would be proud | this is the itchiest ambush in history |
  this is the most accurate depiction of government I've seen in a game | job security by memorisation, I've worked with FOE |
  NUMBER guards for the world's most important socks | a male midwife called Mungo, I love him already | the heron is the best npc so far |
  brewing badly on purpose, a true martyr | wait, where did we last fill up | stolen and unpaid, so he's an intern |
  the GM is practically begging us to rob this man | I had the whole walk to think of it and I've got nothing | NUMBER went in and none came out, lovely |
  they've been lost NUMBER days one room from the exit | I will die for Parnel | this is an escort quest from hell and I adore her |
  accurate to the egg, that's chilling | roll a d20 | should have never taken that short cut | of course it's a tree across the road, it's always a tree |
  we are never getting our deposit back | told you not to open it | I hate killing dogs, even pretend ones | robes, candles, cellar, full bingo card |
  well it's been nice knowing you all | I should have just apologised to his sister | we need about forty more of us |
  easy money, he said, just a walk across town | it grew the arm back. lovely. | nope nope nope nope | I've always wanted a boat fight |
  this is why I don't go underground | brains, yes, we heard you | that's not a pig, that's a cottage with tusks | bacon for a month |
  my acrobatics is a plus nothing, this'll go well | I knew the soup was a mistake | are you not entertained | why is everything we visit flammable |
  that was half my health from a pebble | third jail in four sessions | I am burning these boots afterwards | lovely ceremony though |
  and this is why the rent was cheap | I can hear it creaking and I don't like it | give me ogres over this any day | I only touched one book |
  should have taken the ship | he's monologuing, somebody hit him | I just wanted to win a goose | what a waste of good liquor |
  at least I'll make a handsome garden ornament | to be fair the biscuit was terrible | so that's why he wanted his own room | who builds a shrine up here |
  they've even got their own bard, I hate them | smells like my flatmate's fridge | so much stuff to hit people with |
  we could have walked round, it was one extra day | it's just a flesh wound, I assume | okay that was actually a great fight | every time. every single time. |
  so much for stealth | the plan lasted a whole six seconds | these monks brew too well to let die | I'll never eat risotto again |
  most dignified fight of my career | this is the best session we've had | he's got an entire battlefield of spares | five stars, would be stabbed again |
  absolutely not, I hate this | heroic last stand it is, then | this is why you don't skip the footnotes | half owl, half bear, all of it angry |
  health and safety would have a fit | one night's sleep, that's all I ask | we have made it considerably worse | I get seasick, this is self-defence |
  I've wanted an excuse to hit him for weeks | there was literally a warning over the door | all this for NUMBER silver and a cheese |
  it's on fire, we're on fire, everything's on fire | I am having that skull over my fireplace | I was winning, too | knife fight in a drain, my favourite |
  objection! | a hundred and twelve steps and I'm out of spells | I refuse to die as a starter | I lent that man my good whetstone | it's always the innkeeper |
  undone by paperwork again | shopping episode, here we go | I rest my case, such as it is | every boat we've ever boarded has sunk |
  my money's on the grandmother | worst highwaymen I have ever met | I play this game to get away from offices | leeches, lovely | we are keeping the goat |
  so we're criminals now, good | fox, goose and bag of beans all over again | he's fleecing us and I respect it | eloped, calling it now |
  honestly I'm with the mob | I'm naming him before he dies | the finger's a chicken bone, isn't it | I have a system, trust me | it's four pence, people |
  nothing called a simple job ever is | inside job, obviously | the great flour conspiracy | smuggling is just logistics | boil your water, folks |
  told you the shortcut was a bad idea | I look like a sofa | I'm only here for the swan | I want a lawyer | accidentally started a union | lore dump incoming |
  for once it wasn't us | the real monster is compound interest | slowest chase scene ever | he's not dead, is he | seven samurai but with turnips |
  of course we get attacked naked | local politics, the final boss | the whole village is in on it | escort quests, my favourite | this went better in my head |
  always buy the ten-foot pole | the reviews will be murder | we're outlaws by teatime, as usual | we've just bought a stuffed bear |
  we've adopted six more children | plan A lasted eleven seconds | that nun has very big hands | forty years over six feet of nettles |
  well, I always wanted a naval campaign | not crying, you're crying | rocks fall, nobody dies, for once | fast travel unlocked |
  still calmer than my sister's wedding | I hate this, carry on | we own a boat, this is a mistake | can't ever come back to this town |
  finally, stakes I care about | I knew she was too cheap | of course the dwarf can't swim | well, that creak was reassuring |
  I am not paying a troll, on principle | forty minutes on a door, classic us | great, now we have a pet bandit | she's either a saint or a cannibal |
  I pulled a lever last time and look how that went | rich family, missing heir, what could go wrong | I liked those boots | this plan has far too many steps |
  we are so getting cursed | should have gone through the mines | whoever built this had issues | why can't one hermit ever talk straight |
  I said we should have walked | they dug too deep, they always dig too deep | can I keep the cub | third jail this campaign |
  clever girl, she's leaving us crumbs | it's always a rope bridge | polite skeletons, that's new | wet again | I'm naming him and he's ours now |
  I've got sand in my character sheet | we've known him two minutes and I'd die for him | never make deals with these people |
  for the record this one wasn't my fault | nope, nope, something touched my leg | five of them, four of us, I like it | why is it always spiders |
  he's a werewolf, calling it now | it's always either time or a shadow | plate armour on a frozen lake, genius | nice robes though |
  so it's a suicide mission with paperwork | I'm getting claustrophobic in real life | they're just us with better hats | oh no, it's him, isn't it |
  this is the best idea we've ever had | we are snack sized | I hate it when there's a doll | dwarves never heard of a simple key | diplomacy by charades |
  dibs on the hat | dying man with a letter, here we go | no pressure, only three hundred sailors | I trust her more than the mayor |
  bit of work and this could be our base | and now the ethics debate | let's quit adventuring and do this | percussive maintenance time |
  if the dog dies I'm quitting | always a surveyor, never a chef | the mountain just doesn't like us | this is obviously a vampire |
  I feel like the villain here | I came here to loot dungeons, not to have feelings | the floor is literally lava | we call ourselves the iron geese

hold: >
  don't touch it | we're not sleeping here | nobody touch anything | don't open the chest | don't go in yet | let's not tell her | don't mention the letter |
  I'm not drinking that | don't wake him | we won't rest yet | don't pull the lever | no stealing | don't light the torch | I don't want to buy anything yet |
  don't threaten PERSON | let's not start a fight | do not read the scroll aloud | we're not leaving yet | don't give him the money | nobody say a word |
  I'm not going down there | don't break the seal | don't eat the mushrooms | no one goes off alone | we shouldn't cross here | don't sell my WEAPON |
  never trust him with ITEM | don't draw weapons | I won't lie to her | don't make any noise | hands off the idol | no campfire tonight |
  don't tell them our names | let's not go north | don't let HERO near the wine | I'm not climbing that | do not ring the bell | don't kill the prisoner |
  we don't want to be seen | don't use ITEM yet | no magic in town | don't sign anything | I'd prefer not to swim | don't follow her | doesn't take the gold |
  don't step on the tiles | we are not splitting the party | don't show PERSON the map | no bribes | don't knock | keep your hands off the bodies |
  I never said to open it, so don't | let's not disturb the bats | don't ask about her husband | not through the front door | don't put the ring on |
  don't shoot yet | don't attack | hold your fire | nobody move | don't kill him | don't hit FOE | no spells yet | don't use the potion |
  don't go near the fire | we're not running | do not attack FOE | I don't want to move | don't waste SPELL on him | HERO shouldn't charge |
  let's not split up | no killing | don't step on GROUND | I'm not surrendering | don't end my turn yet | never mind shooting her | don't provoke it |
  don't use my luck | nobody touch the wizard | I won't draw my WEAPON | don't chase them | no fire in here | don't open that door | stay your hand |
  avoid hitting HERO | don't cross the bridge | I'm not going to hurt the dog | don't throw ITEM | we don't attack first | don't get any closer |
  no one is to shoot the leader | I'd rather not use my last arrow | don't let go of him | whatever you do, don't jump | don't heal me yet | not the bow |
  do not cast anything | doesn't swing at her | let's not do anything rash | don't drop the torch | don't leave cover | I refuse to hit a man who's down |
  no lethal blows | don't spend any mana | don't turn your back on it | we aren't paying them a penny | don't finish him off | I'm not getting in that water |
  nobody do anything stupid | don't move HERO | no heroics | don't break formation | avoid walking to the church | avoid going north | avoid touching it |
  avoid talking to PERSON | I don't want to kill FOE | don't shoot FOE | leave FOE to HERO | leave them alone | don't shoot FOE, it's a job interview |
  no killing, we want them to hire us | don't waste the potion on a bruise | I don't want to kill a FOE, that never ends well | save the mana for now |
  I keep a straight face. I do not look at the hat | I'm not running from a FOE | don't let HERO move yet | leave GROUND alone, FOE needs it |
  I'm not leaving without him | don't shoot FOE, we may need him to call them off | no charging in, that's what they want |
  don't run, whatever you do, it sets them off | hold off on SPELL, I'm nearly full | no fire, I'm lying in dry heather |
  leave the men alone, it's only her we want | I'd rather not kill starving men | whatever happens HERO doesn't attack this turn |
  stay off GROUND, it's a shooting gallery | I'm not paying a penny | don't step on GROUND yet | nobody shoot, we don't want their attention |
  don't touch FOE, they're doing our work | I'm not drinking the potion, that's HERO's | nobody break the mirror | keep my sword sheathed for now |
  I am not giving up | don't bother hitting FOE while he's GROUND up | I don't go anywhere near him | I'm saving SPELL until I'm under half |
  no fire near the byre, it's full of hay | I'm too hurt to go toe to toe, so no melee for me | mustn't stay in the open |
  nobody goes near the gap, it's a trap | don't leave HERO for FOE | I'm not going in that GROUND | don't hurt FOE | don't attack yet | don't kill FOE |
  don't go near FOE yet | no, I'm not swimming in that | don't leave yet | don't jump | we're not ready to leave yet |
  we are not swimming that, not with the ring on us | don't annoy PERSON with the knife | let's not break anything just yet |
  keep your voices down from here on | nobody draws a weapon, they're not hurting anyone | don't open it yet | we're not getting roped into moving furniture |
  no fire, it's a room full of paper | don't spend it all, we may need bribe money | we are absolutely not sleeping | nobody swings first |
  stay out of range of that stick | don't laugh at him, HERO | nobody lets go of the chain, whatever happens | not in front of the vicar, HERO |
  don't kill any of them, they're only farmers | NO torches | don't mention ITEM | careful, don't hit the mirror | keep your hands inside the boat |
  don't touch the clock | no sudden moves, and no fire spells | let's not fight NUMBER feet of pottery |
  nobody touches any wheel until we've talked about this | we're not wasting a day resting when nobody's hurt |
  don't buy anything yet, I want to see the jobs first | don't commit us to anything yet | nobody's getting hired until we've been paid once |
  nobody is killing a child | don't loose until they do | no looting in front of the widows, HERO | for the love of god no naked flames | nobody scratch |
  let's not cheat them, we might need friends at court | nobody hit her on the head | don't go near that FOE | we're not leaving without him |
  nobody goes in without a rope on | none of us touches a drop, understood | do not kill FOE | keep your voices down, don't scare him | don't hurt the horse |
  don't say a word | leave those candles alone, it's bad luck | don't tell them where the exit is until they've paid | keep your voices down |
  nobody leaves Parnel | no point shouting at her | we're not handing anybody to a mob | don't shout | don't open ITEM | I don't open the order |
  nobody loose until they do | no blades, it's only a pub fight | don't anyone run, they'll chase | HERO is not to interfere, whatever happens |
  don't shoot with all these people about | don't touch the strands | no fire, I smell gas | do not open that door | don't knock him off, he's no use dead |
  nobody tell her your name | don't kick up the flour, it'll blow | we're not killing guards, they just work here | don't drop the light whatever you do |
  don't hurt the groom, he may not know | nobody step outside the salt | HERO stays off the dark ice in that armour | no steel, these are villagers |
  no fire in the library please | don't meet his eyes | don't kill it, it's only scared | eyes down, nobody look at it |
  don't kill him, he'll be a man by morning | don't let them touch you | stop splashing, everyone | leave the horse alone | nobody sit on anything |
  not yet, wait for my signal | don't hit them up close, they burst | don't stop for anything | don't waste arrows on the shamblers | don't start a panic |
  careful, no flames in standing corn | nobody agree to anything it says | leave the cubs alone | don't shoot toward the glass | stop cutting them off! |
  no killing navy men, they hang you for it | nobody swing until we're sure | put nothing else in your pockets | mind the cattle, no area spells |
  nobody sign anything | no sparks, no torches, no SPELL | nobody rush him | nobody goes outside for any reason | don't hit the boy, he didn't know |
  nobody touch the stew until we know more | don't mention the body to them | HERO is not taking the stand | don't let the dog off the chain |
  no one draws unless I do | do not drink that, HERO | we're not killing a man for doing his job | we are not pawning the holy symbol |
  don't sit on anything, we're filthy | no steel, these are just hungry people | no looting the church, I mean it | don't bet the horse |
  no open flames in here! | don't volunteer anything | don't fill the skins here | don't let on that we have the gem | nobody let HERO near the punch |
  not a word about the sewer | don't run, it looks guilty | don't open that door, it's hot | sign nothing | let's not accuse anyone at the graveside |
  don't hit first, we need witnesses | I'm not taking the amulet off | hold your fire until he's across | don't spend the last gold piece |
  stop scratching your nose, HERO | don't scare them off | don't move the body | don't tell him the war was lost | no speeches from HERO |
  touch nothing in there | not yet, wait for the drum | leave the coins where they are | keep WEAPON sheathed, they're only cowmen |
  nobody gets in the water yet | no open flames from here on | keep your swords sheathed for now | no torture, I mean it | don't pull the red one |
  we are not following the lights | don't wake the dogs | leave the reliquary alone | no shouting under that cornice | whatever you do, don't run |
  no fire tonight | don't cut it while HERO's on it | nobody touch the gold | don't wind it all the way | don't kill it, it's useful |
  don't eat anything and don't give your name | don't disturb the surface | let's not start anything | no fire while he's still stuck in there |
  don't bunch up | don't kick the puffballs | don't mention the second key | keep that torch away from the kegs | nobody mention beanstalks |
  no one drinks from that | hands off your weapons, everyone | leave the crown where it is | don't move him yet | don't sit in that chair |
  we don't kill people who've surrendered | don't throw water on the firebox | don't look it in the eye | do not open that | don't hurt the mother |
  no stopping for souvenirs
