# Lines that people type in a fight. anywhere.yaml has the notation. Model-written.

intimidate: >
  intimidate FOE | intimidate them | I try to intimidate him | threaten FOE | scare them off | I roll intimidation | intimidation check on FOE | stare FOE down |
  roar at them | try to frighten FOE away | I threaten to kill him | tell them to back off or die | tell FOE he's next | "you're next" | "run or die" |
  "leave now or I'll kill you all" | I glare at FOE | demoralize FOE | let out a war cry to scare them | growl at him | we try to scare the bandits away |
  let's intimidate the rest of them | menace FOE with my WEAPON | brandish my sword and snarl | bang my WEAPON on my shield and roar |
  point my axe at FOE and tell him to run | tell them they'll end up like their friend | "who wants to die first?" | "one more step and you're dead" |
  back off or I'll gut you | intimidates FOE | snarls at the goblins | stares her down | threatens them with the WEAPON | gives FOE a murderous look |
  bellows at them to clear off or else | cracks his knuckles menacingly | draws a thumb across her throat at FOE | looms over him | bares her teeth at them |
  put the fear of god into them | put the frighteners on FOE | spook the little one | scare the living daylights out of him | I try to break their nerve |
  cow them with a look | make FOE wet himself | I look as terrifying as I can | psych him out with a death stare | browbeat FOE into backing down |
  "I will wear your skin as a cloak" | "I've killed bigger things than you before breakfast" | "touch her and I'll break every bone you've got" |
  "get out of my sight before I lose my temper" | "this is your last warning" | "I'll feed you to the eels" | "there's room in this crypt for four more" |
  "you won't leave this barn alive" | "look what I did to your captain" | "anybody else want some of that?" | i'll cut you into bait |
  you have three seconds to start running | come any closer and you lose the hand | walk away while you still have legs |
  I know where you live, and I will come for you | your head is going on a spike | the next arrow goes through your eye | make your peace with your gods |
  get lost or get buried | I am going to enjoy killing you | point at the corpse and ask who's next | wipe the blood off my blade slowly, staring at FOE |
  hold up the dead goblin's head for the others to see | plant a boot on the body and glower at the rest | step forward and roar in FOE's face |
  take a breath, then scream bloody murder at them | draw myself up to my full height and growl | lick the blood off my knife and grin at him |
  drag my axe along the flagstones to unnerve them | twirl my WEAPON to show them what they're in for | tell FOE I'll rip his arms off |
  warn them that the next one to move dies | tell the cultists I'll burn their temple with them in it | promise him a slow death |
  say I'll throw her off the dam | warn FOE to stay back or be cut down | tell the guards their wives will be widows tonight |
  describe exactly what I'll do to his kneecaps | let them know we take no prisoners | swear to hunt down every last one of them |
  threaten to sink their boat with them aboard | threaten to turn FOE into a toad | I threaten to set him on fire | threaten her with SPELL |
  threaten to hang the lot of them from the yardarm | tell it I'll mount its head over my fireplace | tell the ogre I'll make soup of his bones |
  warn the wizard I'll have his tongue out | tell FOE to scram if he values his hide | tell him to leave HERO alone or I'll kill him |
  roar at the wolves to scare them off | make myself big and yell at the bear | stamp and shout to frighten it away |
  wave the torch about and bellow to scare the pack | snarl right back at it | stare the wolf down | howl like a madman so they bolt |
  scream at the rats till they scatter | shout boo at the nervous one | beat my chest and roar at the ogre | use intimidate on FOE | intimidating shout |
  I'd like to make an intimidate check | strength based intimidation on the big one | try to force a morale check by yelling | coerce him with threats |
  battle cry, as scary as possible | death glare at FOE | evil eye on the leader | full scary barbarian act | "flee, you fools, or be destroyed" | "fear me!" |
  "tremble, mortals" | "I am your death" | "begone, or face my wrath" | "you picked the wrong people to rob" | "try it and see how many fingers you keep" |
  "I'll paint this deck with your guts" | "they'll never find your body in this marsh" | "run home, boy, or I send you there in a box" |
  we all roar together to rattle them | we advance slowly, looking as mean as possible | let's scare off the last two |
  let's show them we mean business and frighten them off | we drum our weapons on our shields to shake them | we give them our hardest stare |
  let's terrify the archer so he runs | frighten her before she can rally the others | unnerve FOE so he thinks twice |
  scare him badly enough that he drops out of the fight | let flames dance on my fingers and ask who wants to burn | make my eyes glow and hiss a threat |
  whisper to FOE that he's going to die here | lean in and tell him I never miss | smile coldly and start counting down from five |
  level my crossbow and say "run" | shout "you're all dead men!" | yell that I'll slaughter anyone still here in a minute |
  say quietly that I've buried better men than him | tell FOE how many men I've killed | bugger off before I brain you | beat it, punk, or I'll flatten you |
  sling your hook or I'll have your ears | you want to end up like him? | do you want to die today? | keep coming and I'll split you in half |
  I'll grind your bones to flour in this very mill | last chance to leave breathing | lay a finger on that child and I end you | stay back, I'm warning you |
  glowers at FOE until he looks away | roars a blood-curdling war cry | tells them to run while they can | promises FOE a shallow grave |
  warns her that the next cut will be deeper | shakes a bloody fist and vows to kill them all | fixes it with a cold stare |
  raises the hammer and threatens to cave his skull in | hisses that she'll eat his heart | thunders at them to be gone or perish | daunt FOE |
  terrorize the survivors | give him a good scare | bully the smallest one into running | make an example of their dead boss and scare the rest |
  I try to look dangerous enough that they back off | face FOE down without blinking | show him my necklace of ears | crush a skull in my fist to frighten them |
  remind FOE what happened to the last man who crossed me | "I've slain dragons, what chance do you have?" | "the crows will eat well tonight" |
  "I'll put you back in your grave in pieces" | "pick which leg you want to keep" | "I hope you've made a will" | threaten the whole lot of them |
  intimidate her into leaving | tell FOE to run | scare FOE | try intimidating the leader again | tell them to clear off or we start killing |
  "I'll nail your hide to the barn door" | threaten to feed FOE to his own dogs | rattle him with a wordless howl | scare the archer off the roof with a threat |
  "draw that blade and it's the last thing you do" | tell the smugglers they'll sleep with the fishes | loosen my WEAPON in its sheath and glare |
  warn her I don't give second chances | frighten FOE | you're a dead man | get back or I'll burn you all | I give the goblins my most fearsome scowl |
  vows to drown him in the millpond | "move, or be moved, in pieces" | ask FOE if he's fond of his teeth | we threaten to bring the roof down on them |
  screams in fury to send them running | tell him to leave or else | shake FOE's confidence with a deadly promise | say I'll kill him if he takes another step |
  I crack my knuckles and ask FOE to be carried home first | bellows in his ear in her best caravan voice that she is about to break his arm |
  I mention that I've killed NUMBER men in duels and would hate to make it a dozen before breakfast |
  looms over him and says very quietly that she has buried better men for less | I hold my knife to the hat and say one more step and the feather gets it |
  "NUMBER years I guarded caravans. Ask me what we did with FOE." | I let flame curl round my fingers and ask who wants to be roast first |
  I drag my WEAPON point slowly along the stones as I come, grinning | roar at the lot of them like a bear with a cub |
  I make myself as big as I can, cloak spread, and scream | I bang my WEAPON on the cooking pot to scare them off | stare FOE dead in the eye and snarl |
  I scream in its face as loud as I can | "They hang FOE. I'm quicker." | I hold her gaze and slowly draw my thumb across my throat |
  "FOE who touches him, I will open from neck to navel." | "When I get over there I'm going to pickle you, taxman." |
  "Stand aside, or you're going in the pickle." | "You drowned honest sailors for a drink. I'll see every one of you on a gibbet." |
  "Which of you did that to him?" and I let them see my face | "I have nothing left to lose. Think about that before you come closer." |
  I smash a bottle on GROUND GROUND and ask who's first | "FOE who came for me is buried in NUMBER parishes." |
  "Touch my FOE and you'll be picking pockets with your elbows." | I hold my sword over his wife's urn and say one more step |
  "FOE, if he dies that's murder, and you're the only one here they can hang." | I tell FOE I'm a FOE and FOE to move spends its life as a cowpat |
  "Tell him the truth about the cow or I'll wring your neck," I say to FOE | "FOE lands the next blow, I'm killing him and only him." |
  "One more slate and I'll take your kneecaps home for soup bowls." | "I've shot deer through the eye at twice this range. Pick which one you want to keep." |
  I howl back, as loud and as deep as I can | stare down FOE | spread my cloak wide to look bigger and roar | wave a burning brand at them to keep them off |
  threaten to smash his ancestors' GROUND unless he stands down | I hold a GROUND up and threaten to rip out the pages | "Walk away now and nobody gets hurt" |
  roar at FOE to scare them off | threaten to cut FOE's ears off unless he yields | I roll to intimidate FOE | threaten to burn the loft down | scare off FOE |
  bangs her sword on her shield and stares them down | roars at FOE to scare them off | shout "Your god will drown you along with the rest of us!" |
  threaten to report them to the guild master | "The last lot who tried this are still in that ditch." | make myself big and roar at FOE |
  hold my hammer over the egg and tell it to back off | scrape my axe along the wall and walk at them grinning | point out how very far down the cobbles are |
  tell FOE he burns with it unless he moves | wave the torch at FOE and bellow | "I know every one of your faces." | tell FOE he's next in the cage |
  describe keelhauling to them in detail | hold one of their eggs out over the drop | dangle the idol over the pit and dare them |
  pick up the biggest hammer and ask who's first | warn them the saint blinds anyone who crosses this threshold |
  line their dead along the wall where they can see | "You've woken the wrong guest." | crack my knuckles and tell them to pick another street |
  show it the tooth I took from its mother | theres forty souls on that ship stand aside | wave a burning torch in the FOE face

demand: >
  tell them to surrender | demand their surrender | call on FOE to surrender | "surrender!" | "drop your weapons" | tell FOE to drop his weapon |
  order them to stand down | tell him to give up | ask them to surrender | "yield!" | throw down your arms | drop it | put the knife down | hands up |
  give up, you're beaten | lay down your weapons and you won't be harmed | surrender and we'll let you live | on your knees, hands behind your head |
  it's over, give yourselves up | do you yield? | I demand that FOE yield | I call for their surrender | we order the bandits to disarm |
  let's give them a chance to surrender | offer FOE the chance to yield | offer them quarter | I shout at her to drop the crossbow |
  tell the last one to put his hands up | command the guards to lay down their spears | tell the goblins to throw down their knives | demands FOE's surrender |
  calls on them to yield | orders him to drop the sword | tells her to come quietly | shouts for them to give up | bids FOE lay down his arms |
  barks at them to get on the ground | invites the captain to surrender | yells at the crew to strike their colours | tells FOE to kneel and submit |
  "you're under arrest" | "come out with your hands up" | "weapons on the floor, now" | "stand down, all of you" | "your leader's dead, give it up" |
  "you've lost, put up your swords" | "drop the bow and step away from it" | "kick the dagger over here and sit down" | "surrender in the name of the law" |
  "yield, and you'll get a fair trial" | point my WEAPON at FOE and tell him to yield | step over the body and call on the rest to surrender |
  lower my blade a little and ask if he gives up | catch my breath, then demand they disarm | stand on the stairs and order everyone to drop their steel |
  tell him to surrender before he gets hurt | call for surrender now that their chief is down | get FOE to give up so we can question him |
  ask her to yield so I don't have to kill her | give them one last chance to lay down arms | I want his surrender | demand unconditional surrender |
  surrender demand to FOE | call for them to throw in the towel | make them drop their weapons by ordering it | tell the wizard to put down the staff |
  tell the cultists to give themselves up | order the ogre to drop the club | tell the smugglers the game's up and to come along quietly |
  insist that they hand over their swords | reach for the sky | give in, you can't win | had enough? then yield | face down on the deck, all of you |
  nice and slow, put the axe on the ground | keep your hands where I can see them | submit | say you give up | unbuckle that sword belt and let it fall |
  you are my prisoner, hand me your sword | "will you surrender?" | "ground your arms!" | "drop 'em, lads" | "wand on the table, hands on your head" |
  "toss those blades in the river and give up" | "anyone who surrenders now will be spared" | "last call, lay them down" | "cry mercy and this ends" |
  "throw down that spear, soldier" | "surrender the ship" | tell FOE it's over and he should surrender | ask if they're ready to give up |
  urge the wounded one to yield | we call on the garrison to capitulate | I tell them they're beaten and to drop everything | shout "drop the knife!" at FOE |
  say "yield" to him | holler at them to quit and put their hands up | tell the archer to come down and surrender | in goblin, tell them to surrender |
  place FOE under arrest | tell them to turn themselves in | ask FOE for his sword and his parole | demand that she disarm |
  let's order the survivors to kneel | tell them to stack their weapons by the wall | I offer to take them prisoner if they stop now |
  repeat my demand for surrender | tell FOE to let go of the hammer and give in | order FOE to surrender to HERO | drop your sword, FOE |
  FOE, give yourself up | weapons down! | surrender, all of you | tell them to drop their weapons | "cease resisting and disarm" |
  tell the poachers to unstring their bows and give up | get down on the floor and drop the cleaver | orders the last guard to yield the gate and his sword |
  ask FOE to surrender | we shout for them to come out unarmed | "Sticks down, gentlemen, and we'll say you put up a fight." |
  "Put up your sword, boy, while you still have a hand to do it with." | "Step away from the vegetables and put your hands where I can see them." |
  "Last chance. Clubs on GROUND." | "Abdicate, and you get to keep your ears." | "By order of the parish council, lay down those knives!" |
  I bark "Company, ground arms!" like a parade sergeant | "Drop it, FOE. It's over and they know it." | "Bows down, FOE, and you can walk away from this." |
  "FOE, you're alight and you're losing. Give it up." | "Cudgels on the bar, boys, and your hands on your heads." |
  "Madam, stand down now and we'll leave your name out of the report." | "Put the roof down. Gently. And the gatepost." |
  "Drop the pike, you're one slip from a bath." | formally serve FOE his eviction notice | "Give it up, FOE, the roof is watched!" |
  tell the rest to throw down their bows | "Knives on the floor and hoods off, all of you." | "Yield, sir, and we can both have breakfast." |
  "Strike your colours and you'll live to hang!" | "End of the roof, friend. Give it up." | order him to hand over the keys and lie down |
  "Your lord is taken! Swords down!" | tell FOE the game's up and to sit on the sand | "Back to your stations and nobody hangs." |
  "Drop the clubs and turn out your pockets." | knee on his chest, "Do you yield?" | tell FOE to drop it while he still has teeth |
  "The play's over. Put it down." | "Bows down, you're poaching the king's wood." | "Drop the face and the knife." |
  "Back away from the barrels, hands where I see them." | tell FOE to kneel and he'll get a trial

taunt: >
  taunt FOE | taunt them | insult FOE | I mock him | insult his mother | goad FOE into attacking me | draw aggro | get their attention on me | call FOE a coward |
  provoke her | "come and get me" | "is that all you've got?" | "over here, ugly!" | "you fight like a dairy farmer" | "pick on someone your own size" |
  "my grandmother hits harder than that" | "come on then!" | "you couldn't hit a barn door" | "hey, stupid, this way" | "missed me!" | I jeer at the bandits |
  laugh in FOE's face | make fun of his hat | I hurl insults at the ogre | trash talk FOE | heckle the wizard | ridicule her swordsmanship |
  take the piss out of FOE | wind him up | take the mickey out of the guards | taunts FOE | mocks the goblins | sneers at him and calls him a worm |
  blows a raspberry at FOE | gives them the finger | shouts abuse at the captain | calls her a hedge witch | laughs at its tiny wings |
  beckons FOE on with a smirk | questions FOE's parentage | taunt him so he leaves HERO alone | insult FOE to pull him off HERO |
  yell at it so it comes for me instead | make myself the target by shouting insults | bang my sword on my shield to draw them to me |
  get FOE mad enough to charge me | call him names until he loses his temper | needle her so she gets careless | bait FOE with insults |
  keep their eyes on me with a stream of abuse | oi, fatso, over here | you smell worse than this marsh | call that a sword? | your mother was a goat |
  what's the matter, scared? | I've seen scarier things in my soup | come at me, bro | bring it on, you cowards | nice swing, did your nanny teach you? |
  hit me if you can, you lump | tell FOE he's ugly | tell the dragon it's an overgrown newt | tell him he fights like a drunk | say her spells are party tricks |
  tell the cultists their god is a joke | tell FOE his breath could strip paint | call the skeletons a bag of dog treats | call the king a fat fraud |
  tell them they're the worst bandits I've ever met | say that his beard looks glued on | step out and shout "here I am, you idiots" |
  spread my arms and dare them to hit me | yawn loudly and ask if he's started yet | slow clap FOE's miss | make chicken noises at him | moon the archers |
  stick my tongue out at FOE | mimic his voice in a whiny squeak | bite my thumb at them | make a rude gesture at the leader | "leave her, it's me you want" |
  "eyes on me, you great oaf" | "here, piggy piggy" | "can't catch me, slowpoke" | "face me, you gutless pack of curs" | "I've met turnips with more brains" |
  "were you born that ugly or did you practise?" | "go on, have another go, I'll stand still" | "four of you and not one spine" |
  "hey bonehead, you dropped a rib" | we jeer and catcall at them | let's goad them into coming across the bridge | let's insult the chief till he comes out |
  we mock their aim | I try to enrage FOE | I egg him on to come at me | I rile up the big one | pull threat off the healer by yelling | tank taunt on FOE |
  I try to draw FOE's ire | roast FOE | talk smack to him | slag off their captain to his face | give FOE some lip | cuss them out | swear at FOE | belittle her |
  humiliate him with a cutting remark | a yo mama joke at FOE | scoff at their rusty gear | you call this an ambush? | that tickled | too slow, old man |
  come here and say that, pig face | you're all mouth and no trousers | I bet you can't even lift that club | look at me, you overgrown lizard |
  try me instead, dung breath | did you get that armour off a scarecrow? | run back to mummy, you big baby | antagonize FOE | tease the goblin about his height |
  dare FOE to come over here | shout that the wizard bought his diploma | call the smugglers bilge rats | ask FOE if he's always this useless |
  tell her I've had worse from a kitten | rub it in that he missed | gloat at FOE about his dead pet to make him angry |
  brag that I stole their gold so they chase me | goads it into turning on her instead of HERO | hollers to bring the wolves down on himself |
  tells FOE where he can stick his spear | spits and calls them vermin | curses him for a lily-livered dog | draws their attention with a loud insult |
  makes a crack about FOE's nose | dares the lot of them to try their luck | calls out "yoo-hoo, dimwits" | derides their so-called champion |
  "thou craven, toad-spotted knave" | "you absolute muppet" | "hey jackass, remember me?" | "is your sword just for decoration?" |
  "fight me, not the kid, you wimps" | "what a sorry excuse for a dragon" | "who let you out of the pigsty?" | "your aim's as bad as your teeth" |
  "want a piece of me?" | "nyah nyah, over here" | get FOE to focus on me | attract the ogre's attention so he attacks me | insult them all | taunt it again |
  mock FOE's god | call him a snivelling lapdog | "I've had fiercer fights with a pillow" | laughs and asks if that was meant to hurt |
  tell the ogre he's as thick as he is wide | oi, you with the face, come and have a go | jeer at FOE so she wastes her shot on me |
  I bang my WEAPON on my shield and yell "Over here, you pair of lamp posts!" | "Is that a stick or did your mother send you out with a bolster?" |
  "Oi! Pick on FOE with a shield!" | laughs at the hat, loudly and at length | "It was me that laughed, you overdressed turnip, leave him be." |
  "I've seen a better hat on a dray horse, and the horse could fence." | "Behold, the terror of the root crop!" | "I've seen more majesty on a dung beetle." |
  "That's not a crown, it's a dish. You're wearing a dish." | "Here! Here, you mangy rug! Leave him!" | "FOE of what? NUMBER scarecrows and a ladle?" |
  "Hey, heroes! It takes NUMBER of you to fight one skinny poacher? Try me!" | "You couldn't hit a barn from the inside, missus!" |
  "Bloodsucker! Come and collect it yourself!" | wave my arms and jeer so they shoot at me instead | "Close enough? Did you draw that with your feet?" |
  "NUMBER grown men to flatten a lad that size. Your mothers must be proud." | "Call that a tomb? I've seen grander molehills." |
  "Over here, you mouldy old squatter!" | "Hey, lard barrel! Bet you can't hit me!" |
  "Madam, you're a thief and a coward and you sit a horse like a sack of meal." | "Missed me, you great soft cheese!" | "Is that a pike or are you fishing?" |
  "It was me who laughed, you ridiculous fop. Fight me!" | taunt FOE so he charges over GROUND | insult FOE's mother |
  taunt FOE so he comes after me instead of HERO | bang my sword on my shield to get their attention | laugh at his hat | insult their mothers |
  shouts "Oi, try FOE your own size!" | taunts FOE so he'll leave the byre alone | mock FOE's hat in front of his whole court |
  jeers at FOE to draw their fire off HERO | "My gran hits harder, and she's been buried a year." | "I've seen bigger lizards on a privy wall!" |
  ask whether FOE's tailor also taught him to fence | "Is that all? We've washerwomen up here getting bored!" | call it a mossy old doorstop |
  "Nice net. Catch many herring?" | "Down here, turnip head!" | "Come and get me, fatty, it's quite solid!" |
  "Four hundred years and that's the waistcoat you chose?" | howl at FOE to get him onto me | "I've heard sweeter from a rusty gate!" |
  "Still following us to find your dungeons?" | ask if the rust is part of FOE's heraldry | call FOE a boiled ham in a hat |
  "Couldn't make any living friends, then?" | "You're a worse assassin than you are an actor." | "No wonder you have to kidnap your friends." |
  "My nose is nothing like that." | bang my shield and call it an overgrown newt | tell FOE his cooking stinks | I tell FOE his god is just a big carp |
  tell FOE his god is a joke | i tell the FOE his god is just a big carp | says hes seen bigger hoards in a magpies nest

challenge: >
  challenge FOE to a duel | challenge him to single combat | I challenge their leader to fight one on one | "fight me, one on one" | "just you and me" |
  call out their champion | demand trial by combat | throw down the gauntlet to FOE | propose a duel to first blood | challenge her to a fair fight |
  challenges FOE to a duel | calls the captain out, man to man | offers to settle it champion against champion | invites FOE to cross swords alone |
  dares him to a wrestling match | challenge the ogre to arm wrestling | challenge the dragon to a riddle contest |
  propose a drinking contest instead of a fight | challenge FOE to an archery match | challenge the wizard to a duel of spells | "I challenge you" |
  "send out your best and I'll face him alone" | "you and me, winner takes the bridge" | "I demand satisfaction, sir" | "no weapons, no friends, just fists" |
  "let's settle this with a duel" | "if I beat you alone, your men go home" | "choose your champion" |
  "will you meet me blade to blade, with no one interfering?" | "best of three falls, loser leaves" | 1v1 me | duel me, FOE | your best against our best |
  single combat, here and now | I'll race you to the mill for it | let's dice for it, high roll wins | a test of strength, you against me |
  mano a mano, what do you say? | keep your lads out of it and I'll keep mine, just us two | I claim the right to fight your chief |
  step forward and challenge FOE to a duel of honour | salute with my WEAPON and ask him for single combat |
  tell FOE I'll take him on alone if the others stay back | we propose that HERO duels their leader | let's challenge the chief for leadership of the tribe |
  ask for a one-on-one so nobody else gets hurt | suggest a contest to decide the matter | toss my glove at FOE's feet | issue a formal challenge |
  bet FOE he can't beat me in a straight duel | offer him a square go, just the two of us | challenge them to a game of riddles |
  best of NUMBER falls, me against your FOE, no sticks | I peel off my glove and throw it at his feet: it's me you'll fight, and alone |
  I propose we settle it with an archery match at fifty paces | point my sword at FOE and say him and me, winner keeps the load |
  "FOE! Fight me yourself, crown against my head!" | I call on FOE to meet me in single combat before its FOE | "FOE! You and me, and your lads can watch." |
  I challenge FOE to a bout, first one wet loses | "You and me, arm wrestling. If you win I come quietly." |
  "FOE to commoner, blade to blade. Call off your doorman." | I challenge FOE to an eating contest for the cow |
  "FOE! You and me! Leave the little one out of it!" | challenge FOE to single combat | propose a riddle contest, our lives as the stake |
  call for their champion, him and me at the drawbridge | bet it I can beat it at arm wrestling | point my sword at the champion and beckon |
  demand trial by combat, me against their best | offer to wrestle their chief for the well | "You want the ship? Take it off me yourself." |
  "Get off that horse and face me, if you're a knight." | invite their chief to settle it on a cloak, one on one |
  offer their captain single combat to buy time | challenge it to a fiddle contest | best wrestler of theirs against me, for the herd |
  challenge him to an eating contest | "Just you and me. Leave the lads out of it."

bluff: >
  bluff | bluff them | lie to FOE | I try to bluff FOE | deception check | roll deception on him | tell them the watch is coming |
  tell them reinforcements are on the way | "the guards are right behind us" | "you've got the wrong man" | claim we're inspectors | pretend to have the plague |
  tell FOE we have them surrounded | say there are archers in the trees | tell them we work for their boss | I claim to be a powerful wizard |
  tell him we're from the king | convince them we're on their side by lying | "we're just harmless pilgrims" | "I have the plague, stay back" |
  bluffs that the militia is close | lies and says we have no money | claims to be a tax collector | tells FOE a tall tale about an army |
  pretends to be the new recruit | spins them a yarn about a curse | poses as an envoy of the duke | swears blind we never touched the idol |
  makes out that she's a noblewoman | fibs about having backup | there are fifty men waiting over that hill | the city watch will be here any minute |
  we're with the guild, you fools | your boss sent us | we're here to inspect the mill | I'm the baron's nephew | this is all a mistake, we're the relief shift |
  we already sold the jewel | the gold isn't here, it went by river | that's not him, that's his twin brother | tell FOE his house is on fire |
  tell the smugglers the customs men are raiding their boat | say the dam is about to burst, though it isn't | tell the goblins a dragon is following us |
  tell the ogre the cow is diseased | claim the treasure is cursed | tell them the ale they drank was poisoned |
  say my blade is poisoned and he has minutes to live | tell the dragon someone is robbing its hoard right now |
  tell the cultists their ritual has been called off | hold up ITEM and claim it's a bomb | wave a scrap of paper and say it's a warrant |
  flash a coin as if it were a badge | cough horribly and say it's catching | point to my rash and tell them it's the pox |
  put on a posh voice and claim to be the magistrate | take a breath, then announce that we are royal agents | hold up a stick and say it's a wand of fireballs |
  shout orders to soldiers who don't exist | call out to our imaginary crossbowmen to hold fire | "we're health inspectors" |
  "the captain wants you at the gate, right now" | "stand aside, we're on the queen's business" | "I'm one of you, I just lost my robe" |
  "we were told to meet you here" | "this cart is full of lepers" | "my father is the high sheriff" | "we're only the advance party" |
  "I've already sent word to the garrison" | "you're surrounded, my men are on every roof" | I con them into thinking we're cultists too | I fast-talk FOE |
  try to trick them into thinking help is near | make up a story about being lost merchants | feed him a line about a secret mission |
  bullshit my way out of this | blag it, say we're expected | tell FOE a porky about the sheriff coming | hoodwink the guards with a false name |
  deceive FOE about who we are | we pretend to be travelling actors | we claim diplomatic immunity | let's say we're gravediggers |
  let's pass ourselves off as buyers | we tell them we're the ship's new crew | we act like we were hired by the same man | let's convince them we're ghosts |
  we insist we've never heard of the girl | let's lie about where the key is | we say the cargo is only turnips |
  lie that the bridge is about to collapse so they'll run | say the cavalry's coming so he panics |
  tell her the prisoner has already escaped, so she goes to check | claim I'm a werewolf and the moon is rising | tell them HERO is an archmage in disguise |
  say HERO is contagious | tell FOE that HERO is the crown prince | claim that killing me sets off a curse | pretend I've got a dozen more SPELL scrolls |
  tell them the floor is trapped when it isn't | I'm a messenger from your god | I am the chosen one your prophecy spoke of | hear those horns? that's our army |
  we've got a troll waiting outside | the man you want left an hour ago | it wasn't us, it was some other adventurers |
  we paid the toll yesterday, ask your sergeant | I'm undercover, you're ruining the operation | the war's over, didn't anyone tell you? |
  my blood is poison to your kind | tell the skeletons I am their master returned | impersonate their commander and order a retreat |
  pretend to be the necromancer's apprentice | say I'm the librarian and we have permission | tell the guards the real thieves went over the wall |
  tell the bandits a richer caravan is just behind us | say their camp is under attack | claim the ship is sinking | tell him his wife sent me |
  tell FOE the contract has been cancelled | "don't eat us, we taste terrible and we're full of worms" | "this amulet will explode if I let go" |
  "we have your chief's son hostage, honest" | "the paladins are two minutes away" | "I'm a famous dragon slayer, surely you've heard of me" |
  "we're the rat catchers, the steward let us in" | "there's been a change of orders" | "this barn is under quarantine" | "relax, it's only a drill" |
  "we're from head office" | yell "the watch! the watch is here!" | shout that soldiers are coming up the road |
  cry out that the tide is flooding the cave, a total lie | say with a straight face that we're monks | falsely claim the bounty has been withdrawn |
  I deny everything and say we're fishermen | give a fake password with total confidence | tell them a whopper about my royal blood |
  invent an uncle in the thieves' guild | name-drop a crime lord I've never met | claims the marsh is haunted after dark |
  tells them the constable is on his way | says we are customs officers | insists they have the wrong people | pretends to know their employer |
  announces that he carries the red fever | lies to her about the map | tells it we are servants of a bigger dragon | bluffs that the powder kegs are lit |
  declares herself an inquisitor, which she is not | make them think we outnumber them | make FOE believe I'm a demon | fool him into thinking the gem is a fake |
  trick her into believing the spell has failed | persuade them that we're the police | convince FOE that I'm his long lost cousin |
  have them believe a patrol is due | let on that we've got friends hidden in the loft | I act like I own the place and say I'm the landlord |
  try the old surprise inspection routine | bluff that I can cast SPELL again | bluff FOE with talk of an ambush | a quick lie about the plague |
  charisma check to lie about backup | I use deception to say we're allies | lie through my teeth | tell them some nonsense about a royal decree |
  say we're plague doctors and this village is infected | tell FOE there's a sniper aiming at him | say the antidote is back in town and they've all been dosed |
  we're not the ones you're looking for | I'm just the cook, I've never seen these people | the harbourmaster knows we're here and he's bringing men |
  that chest is empty, we buried the lot | we have a permit | "you're attacking the duke's own surveyors" | "I put a hex on you while you slept" |
  "my dragon is circling overhead" | "she's dead already, you're too late, go and see" | "the whole village is marching here with pitchforks" |
  tell them we're inspectors | tell FOE he has the wrong man | tell them I have the plague | tell them the sheriff is on his way | say we have backup |
  pretend we're guards | claim I'm someone important | lie and say we're lost | "the watch is coming!" | tell FOE more of us are waiting outside |
  bluff my way past them | say the king's rangers have the wood surrounded | tell him I'm immortal | "we're the new owners of this mill" |
  "I'm only here to read the water gauge" | claim the ITEM is a holy relic that smites thieves | tell the ogre my big brother is a giant |
  pretend to be a bounty hunter after someone else | insists the ledger was burned last night, though it's in her pack | say we were sent to deliver their wages |
  tell the pirates a navy frigate has been sighted | we've already paid your chief, he said we could pass | I'm a priest, here to bless the boat |
  try to sell them the idea that we're ambassadors | tell her a fake story about a second vault | mislead FOE about which way the merchant went |
  claim the cave is full of firedamp | "our wizard is invisible and standing in this room" | lies that the judge has signed their release |
  say we're lepers and ring a little bell | act outraged and claim to be their paymaster | tell her that the sheriff isn't far behind |
  tell him that the mill is on fire | I tell them I used to instruct the palace FOE, which I didn't | "Fire! Fire in the guardhouse!" |
  I tell them the captain's just walked in and they should be at attention | "The constables are at the park GROUND, and duelling's a hanging matter!" |
  I clutch my arm, cry "A hit! You have your blood, sir!" and hope he buys it | I tell him that I'm the duke's natural son and he'll hang for this |
  I tell them the gold's in the next GROUND NUMBER minutes behind us | I warn them that HERO has the spotted fever and they're standing awfully close |
  I announce that we're from the Turnip Marketing Board and this load is condemned |
  the bishop's outside with forty men, and if we aren't out by the bell he comes in | I say we're only the advance party and a paladin is FOE his horse |
  the pay chest is on a mule, a mile back, with one old FOE guarding it | I'm the regimental auditor, and I'm here to arrest your FOE for embezzlement |
  only HERO knows where the chest is buried, so kill him and you'll never find it | I shout that we carry an exemption under the royal seal |
  "Good morning! We're from the Treasury, here to inspect your books." | we paid at FOE end, ask your colleague |
  "Customs and Excise! Nobody move, the beach is surrounded!" | I tell FOE that FOE poisoned the wine | "That's not me. Look at the nose. It's nothing like me." |
  FOE you want left by the back NUMBER minutes ago | FOE's void if either of us dies, it's in the small print |
  we've been told to say the road has been rerouted and you can go back to sleep | I inform FOE that she was struck off last Tuesday |
  I claim to be his direct descendant and rightful heir to FOE | that's not your cow. Your cow is in the next valley, and it's much bigger |
  "That cow's got the murrain. Eat her and your teeth will drop out." | I hold up a folded laundry list and say it's a pardon for every FOE who stands down |
  I'm the royal cow inspector and that FOE is evidence | I've got a season ticket, it's in my FOE coat |
  tell him we're from the Beekeepers' Guild and his licence is revoked | tell FOE the abbot sent us to fetch the deed |
  pretend to be a mine inspector and demand to see their permits | tell FOE she's got the wrong person | shout that the watch is coming |
  tell FOE that an army is waiting outside | convince FOE is diseased | tell FOE it was FOE who laughed | tell FOE that we don't have the wages |
  shout that the watch is outside | "You've got the wrong FOE" | I yell "The watch is right behind us, lads, I'd run" |
  claim that FOE sent us and wants the sluice closed | tell them it's already dusk and they're breaking the law | tell FOE we're inspectors from the Treasury |
  "There's a second wagon behind us, full of pikemen." | "Stop! The stars are wrong, you're a night early!" |
  tell it another dragon is raiding its back cave right now | shout down that there's spotted fever in the town |
  "That's her maid, you fools, she left by boat." | "My brother's coming next and he's much fatter." | tell FOE we're carrying lepers to the island |
  "We've got men on every stair, there's no way down." | tell her the child's been baptised and is no use to her | squeeze the cheese and tell him it's a stone |
  "The man in four's got the pox, you want to be touching us?" | put on his voice and say I've come home at last | announce that the bishop has sent a pardon |
  "I am your master. Return to your plinth." | claim we travel under the sultan's seal | "Revenue! The cutter's got the cove sealed!" |
  say I've thrown the charts overboard and only I know the course | tell her the idol's a fake, the real one's below |
  "This forge is under the duke's protection as of today." | tell FOE his lady sent us to release him | bellow orders to imaginary companies on both flanks |
  wave my laundry list and cry "Reprieve from the queen!" | "Look to your boat, it's drifting!" | "Wrong room, the man you want is in the steam." |
  "The bridge is mined. By all means, come on." | claim I already sold my soul to FOE's superior | "He left at midnight, you've missed him." |
  cough horribly and say I've got the lung rot | "The real one is left-handed," I lie | say we're priests come to renew the offerings |
  "I'm the magistrate's nephew, think very carefully." | tell him a horse is waiting in the yard | "You can't eat us raw, we're poisonous without parsley." |
  shout "Cave-in! Everybody run!" | yell "fire! everybody out!" | "shout cave-in everybody run" | "shout the farmers coming and hes got his gun" |
  were the kiln inspectors FOE here? | were the GROUND inspectors FOE here? | "that drawing looks nothing like me you want my cousin"

my-reach: >
  can I reach FOE? | can I reach him this turn? | is FOE in range? | am I in range | how far can I move? | can I get to FOE and still attack? |
  can HERO reach FOE this turn | who can I reach? | is she within range of my WEAPON? | can I hit FOE from here? | where can I move | can I get to SQUARE? |
  can I make it to GROUND this turn? | is he close enough for SPELL? | who's in range of my bow | am I close enough to attack? | show me where I can go |
  can I get to HERO in time? | could I reach the door with a dash? | do I have enough movement to get to him | is FOE within melee range? |
  am I adjacent to FOE? | is the archer out of my range | can I close with her this round? | how many squares can I move? |
  which enemies can I attack from here | can I get there in one move? | will SPELL reach the wizard? | is it too far to throw my dagger |
  can my spear reach him from this square? | can HERO get to me this turn? | would I make it to the bridge | can I get behind FOE this turn? |
  is OBJECT within reach? | can I reach OBJECT without dashing | is he near enough to charge? | anyone in striking distance? |
  is FOE at long range for my WEAPON | do I need to move to hit her? | can we both get to the ogre this round? | show my movement range |
  is HERO close enough to heal? | could I lob ITEM as far as FOE? | can I make the stairs before my turn ends | how close can I get to him this turn? |
  is the lever within arm's reach? | will my move get me into cover | can I get across the room in one go? | is the dragon too high for my sword to reach? |
  could HERO's sling carry that far | would I be in range from SQUARE? | have I got the legs to catch FOE? | can I catch up with him this turn |
  what's in reach of my WEAPON? | targets in range? | highlight the squares I can reach | can I get round the table to her in one move? |
  am I near enough to grab him? | is the rope close enough to reach from here | could I get up the ladder this turn? | will thirty feet get me to FOE? |
  is he one move away or do I have to dash | can I touch HERO from where I am? | who can HERO get to? | can I catch both of them in SPELL from here |
  is FOE too far for a shot? | how far can HERO get this round? | can either of us reach the shaman | do I fall short if I run at him? |
  is SQUARE within my move | can I just about get to the boat? | is it in bow range yet? | are they close enough to shoot | can I reach the gate this go? |
  am I able to get next to FOE? | how far can I run if I double move | is that goblin in stabbing range? | can I get to the archer before my move runs out? |
  is FOE in range of HERO's WEAPON | could I reach the altar and still act? | what's the furthest square I can get to | is it within throwing range for me? |
  can HERO hit him without moving? | are any of them close enough to charge | can I make the doorway this round? | can HERO get to A and still swing? |
  can I reach FOE with one move | how far can I get with NUMBER feet | can I get to GROUND this turn | can I catch both with one swing from FOE |
  can I get at FOE from here | is the bow in range at Far | can I get to the far side of HERO from here | can I make it to FOE and attack |
  can HERO reach the exit this turn | could HERO hit FOE behind that GROUND | are FOE within my NUMBER squares |
  how far do I get if I spend both actions running | can I reach FOE through all that | can I reach the edge of the rug from here |
  can I reach HERO with the potion from inside the net | can HERO get to FOE this round | is she in range of SPELL | can I make it to FOE from here |
  could I get inside this turn | can HERO hit both FOE and FOE from SQUARE | is there a GROUND to FOE that doesn't go past FOE |
  could HERO push him in on her turn | can I reach FOE this turn? | can HERO get to the deed in one turn? | can I climb up to where FOE is? |
  is FOE in range of my bow | can HERO reach either of them this turn? | is FOE in range of SPELL? | can I get to my pack this turn |
  is the roof in range of my sling | can HERO catch him with a double move | can I get to the duke before they do | is she low enough for the spear |
  can I make the beach this turn | could I jump to the box from the stage | can I reach the crane lever from here

distance: >
  how far is FOE? | how far away is he? | how far to GROUND | distance to FOE | how many squares to FOE? | how far away are they? | how many feet to the door? |
  how far is HERO from FOE | how close is it? | what's the distance between us? | how far am I from HERO? | range to FOE? | how far to the exit |
  how far is it to SQUARE? | how many squares away is the archer? | how close is FOE to HERO | how far apart are the goblins? | how far off is the ogre? |
  measure the distance to her | count the squares between me and FOE | who's closest to me? | which enemy is nearest | which one is farthest away? |
  is FOE nearer to me or HERO? | how far is FOE from GROUND? | how near is he to the edge | how far's the bridge? | how many yards to the treeline? |
  how many paces between us | how far is the wizard from the altar? | what's the gap between FOE and FOE? | is he more than NUMBER feet away |
  is FOE within NUMBER squares of me? | how far is OBJECT from me? | how far did my sword land from me | how far from SQUARE to SQUARE? |
  distance from HERO to the stairs | how close are the wolves now? | how far behind me is HERO? | how far ahead is the runner | is it a long way to the boat? |
  how many metres to the gate? | about how far would you say she is | what range is he at? | give me distances to all of them | how far is the nearest cover? |
  how close am I to the fire | how far is the cultist from the bell? | who's nearer the door, him or me? | how much room is there between us and them |
  how many tiles to the ladder? | is that twenty feet or thirty? | how far diagonally to FOE | how far has he got to go to the window? |
  what's the range to the dragon? | how far are we from each other | how many steps to GROUND? | eyeball the distance to FOE |
  how far is it from here to the far wall? | which of us is closer to FOE | how far back is their bowman? | how close together are those two? |
  how far away is the river | FOE to HERO, how many squares? | how distant is the tower from us? | tape measure on the troll please |
  how far is she from the hostage? | how many hexes off is it | nearest foe? | how far out is the rowboat from the dock? | how far is the mast from the rail? |
  how many feet between HERO and the pit | just how close is that ogre? | how far off are their bowmen | squares from me to the well? |
  how many feet is it to the second one | FOE me, A or FOE | how far apart are NUMBER of them | how far to FOE | what does Far mean in feet |
  how far off are FOE NUMBER | FOE after FOE | how far is it to FOE | how many squares to him | how far is FOE from me | how many squares to FOE |
  how far away is she | how far away is the trough | how far is FOE from HERO | how far away are they exactly? | how far away is FOE |
  how far from the cart to GROUND | how far to the embassy gates | how long is the drop to the water | how far back is the lift |
  how wide is the gap to the next roof | how close is FOE to the cliff edge | range to the one with the banner | how high up are they |
  how much further to GROUND | how far between the wagon and the trees | how close is FOE now | how many squares from HERO to him |
  how far back is the last cart | how far are they from the border stone | how high is it flying | how far to the powder | which wolf is closest to me? |
  which FOE is closest | who is nearest to me | which one is closest | who's the closest enemy | which FOE is nearest HERO?

where: >
  where is FOE? | where's HERO? | where am I | where is he now? | where are they? | which square is FOE on? | where did she go | where's GROUND? |
  who is next to me? | who's at SQUARE? | who is standing by GROUND | where is OBJECT? | where did my WEAPON land? | who's next to HERO? | where's the archer |
  what square am I in? | where is everyone standing? | who's behind me | who's on the bridge? | is anyone near the door? | FOE's position | locate FOE |
  point out the wizard on the map | where's their leader got to? | which side of the river is he on | is FOE on the stairs or the landing? |
  who is adjacent to FOE? | who's in melee with HERO | who's that beside the altar? | is anybody up in the loft? | where did the goblin end up |
  whereabouts is the ogre? | where's the dagger he dropped? | is she still behind the cart | which direction is FOE from me? | is he to my left or my right? |
  give me HERO's coordinates | where are the wolves coming from? | who's blocking the doorway | is anyone standing under the chandelier? |
  where's the other one? | where was FOE last seen | who's in the water? | where did that arrow come from? | which corner is the skeleton in |
  who's up on the wall? | is HERO inside or outside? | where exactly is the lever | who is in front of me? | is someone on SQUARE | show me where FOE is |
  where are we on the grid? | who's standing near the edge? | remind me where HERO went down | where's the pit again? | is FOE north of us |
  which of them is by the fire? | who have I got around me? | where did the potion roll to | enemy positions please | is it above us? |
  who's at the top of the ladder? | where on deck is the captain | anyone between HERO and the wall? | where's the third bandit now? | which row is she in |
  where's the surgeon standing | which tree is he in, it's not on the map | is HERO boxed in against the wall | who is actually holding HERO |
  he's off the lectern now, so where is it | which direction was the path | how many of them are next to me | FOE | where's FOE |
  where's HERO, I can't see him on the map | is that FOE of him? | what happened to the firebug | who's holding FOE | who's standing under the chandelier |
  is the rug under all NUMBER or only NUMBER | is FOE still on the rug | where did FOE move to | where's the widow | where did FOE go |
  where is the boiling shed | where's the fellow who started all this | where's the next ladder going up | is HERO in the water or on deck |
  where'd his lookout get to | where did they put our gear | which room is FOE in now | is FOE on the ceiling? | who's nearest the lost toddler |
  who has the wheel right now | is anyone watching the back | where's our getaway cart | where's the second one in all this vapour | which box is the prince in |
  is it above me or below | how many are between me and the boy | where's everybody standing | which door did we come in by | where's the evidence box |
  where did the keeper go | where did the familiar go?

odds: >
  what are my odds of hitting FOE? | what's my chance to hit? | chance to hit FOE | what do I need to roll to hit him? | how likely am I to hit? |
  what are the odds | would I have advantage on FOE? | do I get sneak attack on him? | how much damage would I do to FOE? | can I kill FOE in one hit? |
  hit chance with my WEAPON? | odds on shooting her from here | what's HERO's chance against FOE? | would I be at disadvantage shooting FOE? |
  expected damage on the ogre | what percent to hit? | do I have advantage right now? | would sneak attack apply against FOE |
  what are my chances of shoving him? | how likely is SPELL to land on FOE? | what do I need on the die | is it better than fifty-fifty? |
  could one arrow finish her? | what's the probability I drop him this turn | would I get the flanking bonus on FOE from here? | any penalty on this shot? |
  what's my modifier against FOE | what are the odds of tripping it? | would a grapple on FOE be likely to work? | who am I most likely to hit? |
  which target gives me the best odds | show me hit chances | preview my attack on FOE | run the numbers on hitting the captain |
  what's my average damage against him? | what are my crit chances on FOE? | is it a long shot to hit the dragon | would my odds be better from SQUARE? |
  how much would SPELL do to the skeletons? | do I get a bonus for the high ground against her | what's the DC to knock him off the bridge? |
  how hard would it be to disarm FOE? | what are my chances of breaking this hold | how likely is he to make the save? | would I one-shot the goblin? |
  odds of a miss? | am I likely to hit HERO by mistake with this shot | does HERO get backstab damage on FOE? |
  would attacking FOE now count as a sneak attack? | advantage on him since he's prone? | is this roll straight or with advantage |
  how many hits would it take me to kill FOE? | what's the chance FOE hits me? | how likely is she to hit HERO | what are the chances I make that jump? |
  give me the percentages on each of them | if I swing at FOE what do I need? | to-hit against the wolf |
  would a NUMBER on the die be enough for me to hit FOE? | could I take him out with max damage? | what's my kill chance |
  how do my odds compare, sword versus bow, on FOE? | does the dark give me disadvantage on her? | how much does his cover cut my chances |
  do I have a decent shot at hitting it? | is it a sure thing if I stab him now? | what would a called shot on FOE need | probability that both attacks land? |
  what's the likelihood the shove works? | any pluses if I hit FOE from here | would HERO have advantage if she went for him? |
  am I getting my extra d6 against FOE? | damage estimate for WEAPON on FOE | how good are my chances with a thrown knife? |
  what am I rolling against to hit her | do I qualify for sneak attack here? | will I probably miss? | odds SPELL kills it outright |
  how much would a power attack lower my chance on FOE? | would being hidden give me advantage on the guard? | what's the math on attacking FOE |
  what are the odds I knock him out? | is a hit on FOE likely from this far? | tell me my chances before I commit | how often would I hit that thing? |
  would that be with disadvantage | how much would I hurt it? | chances of landing a blow on the wizard? |
  do I get the bonus against FOE with HERO next to him? | what's the target number for my shot | what's my chance against A from the front |
  do I get advantage on FOE since he's engaged | odds for HERO with WEAPON against FOE | what would I need to roll on FOE |
  what are the odds with SPELL on FOE | what's my to-hit on FOE with a second swing | what's my chance to hit from here |
  WEAPON or SPELL, which is likelier to land | how likely am I to land FOE | does being in GROUND make him easier to hit | chance to hit FOE? |
  would I get a bonus shooting from unnoticed | chance of one-shotting FOE | how much damage would the chandelier do | how hard is it to break out of a net |
  what are my chances on FOE with the bow | odds of hitting FOE from the front | what's my chance on FOE at this range |
  they're defending, so what are my odds | are the ones on guard worth attacking | what's the chance on FOE from here | odds of hitting FOE |
  what are my odds of hitting FOE | what do I need to hit it with WEAPON | what are my chances on a straight thrust | am I at a disadvantage while stuck |
  how much damage would a set spear do | better odds on FOE or the quick one? | would SPELL get most of them | is the wind hurting my shot |
  do I get sneak attack now HERO's next to him | what's my chance of making the save | can I hurt FOE at all with plain steel |
  am I likely to shrug off the next claw | is WEAPON a better bet than the sword here | can I miss a box | does the steam make me harder to hit |
  what do I hit it on | would one more hit kill me | is it disadvantage for him too in the dark |
  does it have my armour class against my attack, what are my chances | what's the ballista's chance at this range | what's the risk of hitting the hostage |
  what's FOE's chance of hitting me if I dodge

danger: >
  who's the biggest threat? | which one is the most dangerous? | can we win this? | can we take them | how dangerous is FOE? | are we outmatched? |
  is this fight winnable | how tough is this fight? | do we stand a chance? | are we winning? | are we losing | who should I be most worried about? |
  threat assessment | is FOE a serious threat? | could I beat him one on one? | is this a deadly encounter | are we in over our heads? |
  is this going to be a TPK? | which of them is the real danger | how bad is it looking for us? | is the dragon out of our league? |
  who's worse, the ogre or the wizard? | rank them by threat | are these guys pushovers? | how screwed are we | is it a fair fight? |
  what are our chances of surviving this? | who's the nastiest of the bunch | should I be scared of FOE? | can the two of us handle a troll? |
  who has the upper hand | are we meant to be able to beat this? | is she more than a match for HERO? | which is the deadliest? | how much trouble are we in |
  is this encounter balanced for our level? | who's their heavy hitter? | rate this fight for difficulty | is FOE harmless? |
  have we bitten off more than we can chew | is the tide turning our way? | which one's most likely to get us killed? | odds of us winning |
  are the archers a bigger problem than the wolves? | would we come out on top in a straight brawl? | who's the scariest one here | is this hopeless? |
  are they stronger than us? | how lethal is this lot | is it an easy fight? | how tough are these guys | how tough are they | how strong are they |
  is one of them better than FOE? | who's more dangerous, FOE or the second | is this a fair fight for NUMBER level ones | is there any way we win this |
  who should I be worried about most | we can't win this can we | FOE hurts most | which side is likelier to win if we stay out |
  FOE problem, her or NUMBER lumps | be honest, is this lost | are we out of our depth here | which of them is the better fighter? | who's the most dangerous? |
  who's the most dangerous | who's the real problem, the priest or the big lad | honestly, is this winnable? |
  is the mother worse than all the small ones together | can we take six of them unarmed? | should we worry more about him or the brides |
  are they higher level than us | are we meant to beat this or survive it | how long can we keep this up | is it dangerous or merely annoying

turn-left: >
  what can I still do this turn? | how much movement do I have left? | do I still have my action? | have I moved yet | what actions do I have left? |
  who hasn't acted? | who hasn't gone yet | can I still move? | can I still attack? | have I used my bonus action? | any movement left |
  how many squares have I got left? | is my turn over? | did I already attack this round | has HERO gone yet? | has HERO acted this round? |
  do I still have my reaction | what's left of my turn? | actions remaining | have I got anything left to do? | did that use my action? |
  was that my whole turn | is my quick action still available? | how many feet of move remain? | does HERO still have a move | has everyone had their go? |
  who still has an action? | am I out of moves | have I spent everything? | show remaining actions | how far have I moved so far? |
  anyone on our side still to act | is HERO done for the round? | what has HERO got left this turn? | do I have another attack left |
  have I any steps to spare? | is that me done? | did I burn my reaction already | which of us hasn't moved? | have we both acted? | movement left? |
  am I tapped out for this round | can HERO still do something? | how many action points remain? | what have I used so far this turn |
  still got my swift action? | did standing up eat all my movement? | have I taken my standard yet | is there any of my go left? |
  check whether HERO has moved | do I have a bonus action left over? | who's yet to take a turn | have I still got my five-foot step? |
  did HERO already shoot this round? | anything unspent before I end | I haven't acted yet, have I? | how much of my speed is unused? |
  can I do anything else this turn? | remind me if I've attacked | is my move used up? | have I used anything yet this turn | who still has to act on our side |
  did HERO just lose his whole turn | what's left to me this turn | does HERO get a quick action as well | how many actions have I got left |
  do I have a main and a quick still | who on our side hasn't gone | have I still got my bonus action | how many actions do I have | who hasn't moved yet |
  have I still got movement after that? | who hasn't gone this round | did the scarf cost my action | do I still have my quick action |
  anything left I can do? | has HERO used her action | can I still move

ground-what: >
  what is GROUND? | examine GROUND | look at GROUND | how deep is the stream? | how high is the wall? | does GROUND give cover? | is GROUND difficult terrain? |
  what's in the barrel | what's in GROUND? | how deep is GROUND | how tall is GROUND? | will the mud slow me down? | is the door locked? | is GROUND climbable |
  how wide is the pit? | is GROUND flammable? | how heavy is the cart | describe GROUND | tell me about GROUND | is that half cover or full? |
  what's GROUND made of? | is the bridge sturdy | can you walk through GROUND? | does GROUND block movement? | how much does it cost to cross GROUND |
  is the floor slippery? | what's the terrain at SQUARE? | is the table bolted down | how far is the drop from the balcony? | is the current strong? |
  is the brazier lit | what's inside those crates? | are the barrels full or empty? | is that oil or water on the floor | would the hedge count as cover? |
  is the ice thick enough to stand on? | how steep is the slope | are the reeds tall enough to hide in? | does the fire hurt if I walk through it? |
  what happens if someone falls in GROUND | how much damage would a fall off GROUND do? | is GROUND solid? | could GROUND be tipped over, or is it too heavy |
  is the door open or shut? | which way does the door open? | how thick is that gate | what's holding up the chandelier? | does the rope look frayed? |
  is the millwheel turning | what's that lever connected to? | inspect the altar | take a look at the well | what's at the bottom of the pit? |
  are there spikes in the ditch | is the sarcophagus open? | how narrow is the gangplank? | is the walkway wide enough for two |
  will the rafters bear my weight? | is the hay dry? | what's in the sacks | is the cauldron boiling? | how hot is the forge |
  do the stairs cost extra movement? | is the rubble passable? | can the fence be vaulted | is the bog deep enough to drown in? | is the water over my head? |
  waist deep or ankle deep | how low is the ceiling? | is that statue stable? | does the bookshelf look top-heavy | is the window glazed or open? |
  is the portcullis up or down? | how many hit points does the door have | would GROUND stop an arrow? | how big is GROUND? | is GROUND dangerous to stand in |
  does standing on GROUND give a height bonus? | does GROUND slow you? | info on GROUND | what does GROUND do? | is there anything on top of GROUND |
  what's under GROUND? | is GROUND fixed or movable? | will GROUND hold me | is GROUND breakable? | what sort of cover is GROUND? |
  check how deep the water is | I peer into GROUND, what's there? | glance at the wagon, what's it loaded with | are the brambles thorny enough to hurt? |
  is the ledge crumbling? | how rotten are these planks | is the deck pitching much? | is the boat tied up? | does the cart have its brake on |
  what's on the table? | is the throne big enough to shelter behind? | how long is the bridge | does the dam have a railing? | are the webs sticky? |
  is that tree dead or green wood | is this square rough ground? | what am I standing on? | is the ladder fixed in place | is the bar counter chest high? |
  what's the footing like on the roof? | are the tombstones proper cover | is the trapdoor bolted? | how wide is GROUND at its narrowest? | is GROUND on fire |
  is GROUND wood or stone? | what's the deal with GROUND? | details of the market stall | is the ford shallow? | does the curtain block arrows or just sight? |
  is GROUND an obstacle | how deep is the millrace? | is GROUND safe to walk on | what's stored in that big vat? | how wide is this yard |
  could I get up on the yard wall | what's the rough ground in the corners | does the rough ground slow me down | what's in GROUND besides turnips |
  how high is GROUND | could I push one of those GROUND over | where does the exit behind the throne go | what's underfoot here, is it boggy |
  what's in GROUND | how wide is the gap | is that GROUND sound or could it be pushed over | is anything boiling in the shed right now |
  can I swim it quicker than wading | is GROUND wood or stone | would my armour drag me down if I fell in | what's in GROUND, is it the kind that burns |
  is GROUND noisy to walk on | what's the thing to pick up at SQUARE | how far is the drop into the cellar | do GROUND slow me if I go over them |
  what's the stunt at SQUARE | are GROUND tall enough to hide behind | what's a GROUND | how deep is the duck pond | would he sink in the midden |
  is GROUND a GROUND we could shut behind us | will the pond slow FOE down | is the brine hot | whats in GROUND | what's a FOE? | what's lying at SQUARE? |
  how hard is the jump? | how much damage would the fall do? | what happens if I pull the rug? | look at the roof | examine the mirror |
  how deep is the cellar | can we swim | does GROUND slow you down? | is GROUND high enough for GROUND? | is the felled tree high enough to crouch behind |
  what's in the niches along the wall? | what happens if I step inside the circle | does the gold count as rough going | is the grass slippery with dew |
  are the grey patches all sticky | how fast is the current here | is that prop the only thing holding the roof | where does the cellar hatch go |
  would GROUND bog it down | how steep is this pitch | is the green stuff solid or will I sink | what's under the grates | which squares are burning now |
  will the scree slide if he steps on it | does that drain go anywhere | how deep is the muck in the middle | is the staircase safe to stand on |
  how thick is the ice out here | what's bubbling in the big glass thing | is the wadi deep enough to hide in | will the cage still lock | are the rocks weedy |
  is the pond still enough to reflect | how wide is this ledge | which tiles are the trapped ones | how deep did they dig that |
  how hot is the forge right now | is the ferry cable going to hold | how muddy is GROUND | is the rug just a rug | can I climb the scaffold from this side |
  are the hives occupied | do the puffballs go off if I tread on them | how deep is the hot pool | will that bridge take a coach |
  are there more bodies in that trench | is the scenery solid or only canvas | is there water in GROUND | is the green fire hot or just for show |
  how high is the scaffolding here | what's below the window | is GROUND firm | what's that channel in the floor for | can I get over the dry stone wall |
  is the thatch next to me about to catch | is the trapdoor under the card table real | are those barrels what I think they are |
  does GROUND go under at high tide | can we shift GROUND in the doorway

ground-list: >
  is there anything to throw? | anything I can hide behind? | is there any cover? | what can I use around here | is there anything to climb? |
  anything flammable nearby? | is there a door? | look around for something useful | what's lying around? | any high ground | is there a chandelier? |
  are there any barrels around? | what's on the floor | anything I can use as a weapon? | is there a window? | any rope nearby | what terrain is there? |
  list the things I can interact with | anything heavy I could push over? | is there something to swing from | any loose rocks about? |
  is there a table I could flip? | look for cover | scan the room for anything handy | are there any hazards to shove them into? |
  is there a ledge or a drop anywhere | any water nearby? | is there a fire in here? | are there torches on the walls | anything hanging over their heads? |
  is there a chokepoint? | any other exits from this room | is there a back door? | are there stairs? | is there a ladder anywhere | any trees close by? |
  is there sand or dirt I could scoop up? | any bottles within reach | what furniture is there? | got any stools or chairs about? |
  anything to bar the door with | is there a rug under them? | are there any levers or winches? | anything explosive around | is there oil anywhere? |
  what could I set on fire? | what is there to stand on | somewhere to hide? | are there any shadows to lurk in? | anything breakable |
  cast about for something to chuck | I look around for an improvised weapon | glances round for something heavy | let's see what the scenery offers |
  what props have we got to play with? | any environmental stuff I can exploit | what's usable in this barn? | is there a pitchfork handy? |
  any nets or boathooks on the dock | are there any loose bones or urns in the crypt? | does the ship have any loose cargo? | any sacks of flour in this mill |
  are there shelves that could topple? | any stalactites overhead? | is there a tapestry or a curtain | any fallen branches about? |
  is there a ditch to duck into? | are there pillars in here | is there a balcony? | anything on the stalls worth throwing? | any dropped weapons lying about |
  what objects are near me? | show me the interactables | is there difficult terrain anywhere? | any pits on this map | is there a bridge or a ford? |
  is there a way up to the roof? | anything to block the passage with | what's to hand? | is there owt to lob at him? | is there anything sharp to cut this with |
  anything I could trip them with? | is there a bucket? | any lanterns I could knock down | what can be climbed here? | what gives cover around here? |
  is there a narrow spot we could hold | anything that would make a lot of smoke? | are there any carts or wagons? | would there happen to be a cauldron |
  I don't suppose there's a handy log? | please tell me there's a trapdoor | something to put between me and the dragon? |
  check the ceiling for anything I can drop on them | is there a bell to ring? | anything that rolls | search my surroundings for something to throw |
  any dry ground in this marsh? | what features does the battlefield have? | are there crates stacked anywhere | is there a corner I can put my back to? |
  anything I can use for a shield? | any beams to jump from | is there a boat at the jetty? | anything of use near HERO? | what's around that might help |
  any junk on the ground? | is there a wall to duck behind? | hunt about for a big stick | is there GROUND anywhere? | any GROUND nearby? |
  is there more GROUND on this side | is there a weapon rack or a straw dummy anywhere in the yard | is there a water butt or a bucket about |
  is there a pond or a ditch I could put him in | is there a tree to get behind | are there any loose turnips down this end |
  is there anything hanging from the ceiling | is there a tree or a rock or anything at all to climb | is there a bog nearby we could lead them into |
  is there any cover on this moor | is there a FOE fire or a stewpot around | is there a barrow or a cart we can push ahead of us |
  is there a punt or a GROUND lying about | is there driftwood or rope lying on the beach | is there a rock GROUND near enough to roll in |
  is there an unbroken fire flask on the ground anywhere | is there a back door | what's within arm's reach that I could throw |
  is there anything sharp on GROUND next to me | is there any treasure lying about | is there a slab or a GROUND I can shut on them |
  is there a pitchfork around | is there a cart or a haystack to get under | is there a GROUND GROUND or a hurdle I can hold over us |
  is there a tree or a rock we can put our backs to? | is there FOE way out of here? | what can I use as a weapon around here |
  what's within arm's reach on the bar | any doorway we could bundle her into | is there a hammer and nails anywhere | any water in here at all |
  is there a way up to the street near here | are those swords on the wall real or decoration | is there a bucket by the well |
  anything wooden I could snap a point off | what's loose on deck | any finished blades on the rack | what could pass for a weapon in a bathhouse |
  anything on this dock I can swing | anything in the village square that won't burn | where does he keep the knives | what can i use in this room?

map-key: >
  what does this symbol mean? | what's the # on the map? | what does ~ mean | map legend | show the key | what do the symbols mean? | what are the dots |
  what does the x mean on the map? | what's that letter on the grid? | legend please | what is the @? | which symbol is me | which letter is FOE? |
  what are the wavy lines? | what's the ^ for | what do the colours mean? | why is that square red? | what does the asterisk stand for |
  what are the hash marks? | explain the map symbols | how do I read this map? | what's the little o | what does the + represent? |
  what's the = sign on the board? | what do the numbers on the tokens mean | what does the arrow next to his letter mean? | why are some letters capitals? |
  what's the shaded area mean | what is that mark at SQUARE? | what does g stand for? | is the percent sign rubble | which icon is HERO? |
  what's the exclamation mark over FOE mean? | are the dashes walls | key to the map | what are those squiggles? | what's that glyph in the corner of the grid |
  what do blank squares mean? | decode the map for me | what are the brackets around that token? | what's the t on the map | which character marks a door? |
  I don't understand the map | explain the map | how do I read the map | the map is confusing | what's that thing |
  what do the arrows at either side of the map mean | what are NUMBER hash marks next to actions | what do the commas mean |
  are those hashes in the middle GROUND | how does FOE take up NUMBER squares | which one's FOE | is the boiling shed NUMBER hashes at the top |
  what's that dot in the causeway at SQUARE, a gap? | which letters are FOE and which are men | what's the x on the beach | what are the ampersands |
  why are there NUMBER FOE | what does the equals sign stand for | what's that & thing | what are the little crosses on the map | what's the dotted line mean |
  is the orange fire or just about to be | are the pale blue squares the thin bits | what's the triangle by the altar | what do the purple dots mean |
  what's the eye symbol

look: >
  look | look around | show the map | describe the scene | what do I see? | what's going on? | show me the battlefield | what's the situation |
  describe the room | map | show the board again | redraw the grid | sitrep | give me an overview | set the scene for me |
  what does the battlefield look like? | take stock of the fight | survey the field | I look about me | how do things stand? | what's happening right now |
  paint me a picture | lay of the land? | let me see the map | can I see the grid again? | describe our surroundings | what's the layout here |
  bring up the battle map | takes in the scene | we have a quick look round | run me through the situation again | what's the state of play? |
  refresh the view | display the fight | where do things stand now? | tactical overview please | what does it look like in here | glance around the clearing |
  show me everything | sum up the battle as it is | what's in front of us? | describe it all again | get my bearings | let's see the board | print the map |
  what's the picture now? | scan the battlefield | listen | listen carefully | smell the air | sniff | lick | my turn? | where do things stand |
  what's this room like | where's the map gone | show the whole field | lay it all out for me again | describe the inside of FOE | show me the map |
  show me the map again | describe the crypt again for me | what's the scene now the tent's down | what does the cave look like from up here |
  lay the room out for me

countdown: >
  what does CLOCK do? | what is CLOCK? | how many rounds are left? | what round is it? | how long until CLOCK | what happens when CLOCK runs out? |
  how many rounds left on CLOCK? | what's the countdown for | how long do we have? | what round are we on | show the clock | check CLOCK | how's CLOCK looking? |
  when does CLOCK go off? | how many turns until reinforcements arrive | how long before the roof comes down? | when does the ritual finish? |
  how long till the fuse burns down | what happens at zero? | is there a time limit on this fight? | does CLOCK tick every round | can CLOCK be stopped? |
  what makes CLOCK advance? | how many ticks to go | is CLOCK nearly full? | what's that timer? | explain CLOCK | round number? |
  how many rounds have we been fighting | is this round three? | how many more rounds must we hold out? | how long before the tide covers the floor |
  when does the watch get here? | how soon does the ship sink? | rounds until the gate shuts | is this the last round before CLOCK? | did CLOCK just move? |
  what's CLOCK at | time left on CLOCK | is CLOCK good or bad for us? | what are we counting down to? | how many turns before the fire reaches the powder |
  do we have another round before it blows? | how long until the dam bursts? | does CLOCK go up at the start or the end of the round |
  remind me what CLOCK means | any timers running? | how many segments are filled | what does NUMBER on CLOCK mean? | have we got NUMBER rounds or fewer? |
  when's the portal going to open | what if CLOCK fills before we're done? | how long has this fight gone on? | is it still the first round |
  tell me how many rounds remain | will CLOCK trigger this round? | how much longer till the cave floods? | countdown status |
  why is there a number ticking down? | how many goes do we get before CLOCK? | rounds left | turns left | what does that clock do | what does this clock do? |
  what's the clock for | what happens when the clock fills | is the tide coming in | how long until he has the roof off | how much roof is left |
  at least he's stopped working on the roof, hasn't he? | which round is this | how many rounds till the water's in? | what happens when the bell rings |
  how many more rounds do we have to last? | how long before the watch turns up | what happens when CLOCK fills | how many verses left in the chant |
  how much more can the gate take | how long till sunrise | how many rounds to the weir | what's CLOCK counting down to exactly |
  how long will the shutters hold | how many turns until he's away | when do they let the next lot in | how long before the roof comes in |
  how long until the shift changes | how fast is the water coming up | how many chimes are left | how long till the blizzard hits |
  how soon does the fire reach her | why is it ticking faster, how long have we got | when does the sandstorm reach us | how many rounds until the sun's up |
  how long till the bailiffs arrive with crossbows | how long until the tide's in the cave | how many turns until HERO's solid |
  how many rounds till the next big wave | when does the moon go behind the cloud | how far down is the stone door now | how many more hits before we sink |
  how long till the rest wake | how long can he dangle before it's too late | what does CLOCK do at zero | how far to the tollgate, in rounds |
  how often does he raise another | how many lines until the cue for the killing | how much daylight is left | how long until the engineers are ready |
  how wide is the rift now | how many more hits will the scaffold stand | when does the boat shove off | how fast is the sand filling the room |
  how many rounds before it can breathe again | how long is their fuse | how long till the ebb | what happens when the sea comes back |
  how do we stop the reinforcements

initiative: >
  whose turn is it? | who's next? | is it my turn | what's the turn order? | show initiative | who goes first? | initiative order | who's up |
  when does FOE go? | when is HERO's turn? | do I go before FOE? | who goes after me | am I up? | whose go is it? | is it my go | who's on deck? |
  do they act next? | when do the goblins move | who won initiative? | what's my initiative? | where am I in the order | does HERO act before the ogre? |
  who am I playing right now? | which hero is active | is it HERO's turn or mine? | when do I get to go again? | how many enemies go before my next turn |
  does the dragon act before us? | who's at the top of the round? | who goes last | read out the order | remind me of the batting order |
  are we up or are they? | is FOE next | do the wolves all go together? | what's FOE's initiative? | did we get the first move | who acts between me and HERO? |
  is it the enemy's turn now? | show me the tracker | who's after FOE? | me now? | back to me yet | is it our side's turn? | whose move |
  who's acting at the moment? | will she get a turn before HERO does? | list everyone in turn order | does the wizard go before or after me? |
  how long until my turn | has the order changed? | do we roll initiative? | who has the initiative | when's his next turn? | sequence of play this round? |
  which of us goes first | am I next? | who's due to act? | do the skeletons go at the end of the round | it's my turn, right? | roll initiative |
  who goes next | do I have to move HERO first or can HERO go | whose go is it after mine | who acts next, them or HERO | when does HERO get to go |
  run through the turn order again | is HERO before or after FOE | what's the order after me | who shoots before HERO gets her turn | when does FOE act |
  does FOE act last | which FOE goes next | is HERO next, or do they go before him | who goes after me? | whose turn is next | who's up after the wolves? |
  is it us or the pirates now | read me the order again | do I go before their rogue | does she go before the poachers | am I even awake yet | whose go is it

why: >
  why did I miss? | what did I roll? | why did that miss | what was the roll? | show me the dice | how did that hit? | what did FOE roll? | why did that fail |
  how did he hit me? | why so little damage? | break down that roll | show the math on that attack | was that a crit? | what did I need there? |
  why did I have disadvantage on that | where did that minus two come from? | did you add my bonus? | how was that NUMBER damage? | why didn't SPELL work |
  did she make her save? | how close was that miss? | what did HERO get on the die | why didn't my sneak attack trigger? | explain that last result |
  how come NUMBER didn't hit? | was that a natural one | what were the modifiers on that? | why did I take damage just then? | how did the shove fail |
  did that roll have advantage? | what was the DC on that? | let me see the last roll | what did the damage dice come up? | why was it only half damage |
  how on earth did that miss? | wait, why did HERO go down? | roll log | what did it roll to hit HERO? | why did my arrow do nothing? | how much did I miss by |
  what just hit me for so much? | was cover counted in that shot? | explain | what does that mean | what just happened | explain that |
  how did a NUMBER do that, what did HERO roll | what did exposed side mean in that roll | how did I lose NUMBER hit points |
  what did the first one need to hit HERO | how did FOE hide in an open room | were we flanked, is that why he rolled so badly |
  what did it roll to knock me over | was that a crit from FOE | why did a NUMBER fail | how is a NUMBER on both dice a critical | how did he get a NUMBER |
  a tie hits? she had NUMBER against NUMBER | wait, how did a NUMBER miss? | what did he roll for that | was that a crit on me? | how come they all went first |
  NUMBER damage and it took only two? | why did that only do half | what did I fail there | why didn't the spell land | how did it get advantage on me |
  how did I not see that coming, what was my roll

can-flee: >
  can we run? | can we escape? | is running an option | could we outrun them? | can we flee this fight? | is it possible to get away |
  would they chase us if we ran? | can I run away from this? | what happens if we flee? | how do we run away | is there any way out of this fight? |
  could we lose them in the woods? | would we make it if we legged it | are we allowed to retreat from this one? | can we outpace the wolves? |
  what are our chances of getting away | is escape still possible? | are we trapped or can we bail? | would FOE catch us if we bolted? |
  do we have an escape route | is it too late to run? | what does fleeing cost us? | could we scarper | which edge do we leave by to flee? |
  can we get away carrying HERO? | do we have to fight or can we run | would the ogre bother following if we left? | could we shake them off? |
  is there a roll to escape the fight | can we bug out? | any hope of outrunning a dragon? | do we lose anything by just walking off |
  could they catch me if I bolted | is the way out at SQUARE open for us | will they follow us if we go | could I carry HERO out GROUND before they catch us |
  no chance of outrunning FOE I suppose | we could still just go out the way we came, yes? | we're right by the exit, can I leave with an unconscious HERO |
  is there a way out through GROUND | is the front door clear | will they follow us out of FOE | could we outpace them with HERO in that state |
  are we allowed to just turn back | can we outrun them? | can we still retreat? | no chance of outrunning them in snow, is there |
  is the path behind us still open | could we find the path in this fog if we ran | can we just leave and say we did it | could we get her on a horse and away |
  would we make it to the chapel | are the town gates still open | do they stop at the field boundary | will it follow if we leave the fen |
  could we get out before it blows

can-talk: >
  can they be reasoned with? | can we talk to them? | do they speak common | does FOE speak our language? | can it talk? | would he listen to reason? |
  is talking an option | can we negotiate? | does it understand me? | are they open to a parley? | what language do they speak |
  could we talk our way out of this? | can FOE be bribed? | is she willing to talk? | is it smart enough to bargain with | do skeletons understand speech? |
  is diplomacy on the table? | would they take a deal | is it too late for words? | any point trying to talk to FOE? | do goblins know our tongue |
  can this be settled peacefully? | would FOE hear me out? | are they past talking | can you reason with an ogre? | do any of us speak their language? |
  can he be bought | would persuasion work on them? | is there a non-violent way out with these guys? | does the dragon seem up for a chat? |
  can I communicate with it at all | are the cultists the negotiating sort? | would she understand if I spoke elvish? | is a truce possible |
  are they mindless or can they converse? | might they be talked down? | could an apology end this | could these NUMBER be talked down | do they speak Common |
  is it too late to talk | could a bribe work on this lot | can the dead ones understand us | how bright is he, could we talk him round |
  is there anything left in there to reason with | does it understand us at all | do any of us speak their jabber | is he bright enough to bargain with |
  does she seem to hear us | does our guide know their dialect | one of them just spoke, can we parley | can you haggle with one of these |
  does anyone here speak their tongue | are they trying to communicate with those colours | would FOE understand the old tongue

end: >
  end my turn | end turn | I pass | that's my turn | I'm done | pass the turn | skip my turn | do nothing | I wait | let them come | that's it for me |
  done for this round | that's all I do | my turn is over | I'll end there | next | finish my turn | we end our turn | wait for them to come to us |
  hang back and let them come | stay where I am and end turn | I do nothing this round | nothing else from me | that's me done | that'll do for this turn |
  over to them | their turn | your go, GM | go ahead with the monsters | let the goblins have their go | passes | ends her turn | skips this round |
  sit this round out | I'll sit tight | bide my time | wait and see | let's see what they do | wait and watch what FOE does | let FOE make the first move |
  let him come to me | we stay put and let them close | let the wolves do the walking | no more actions | I have nothing left, end turn |
  out of moves, so I'm done | forfeit the rest of my turn | I'll stop there for this turn | and that's my go | turn over | move on to the next in the order |
  next round please | on to the next turn | advance the round | run the enemy turn | roll for the baddies | okay, bad guys' turn | I yield the rest of my turn |
  wrap up my turn | call that a turn | just stand there this round | twiddle my thumbs for a turn | I idle | take no action | no action this turn | stand pat |
  I'll pass, thanks | pass for now | all of us pass | everyone's done, end the round | hang about and let it approach | we wait for the bandits to reach us |
  stay back and let her come on | lean on my sword and wait | fold my arms and wait for them | catch my breath and end my turn | let the round play out |
  let a round go by | I'm good, carry on with the fight | nothing more, go on | that's everything for this go | I'm finished, who's next can go | waste the turn |
  burn the round doing nothing | waits where he stands | keep still and let them advance | make them come to us | no point moving, pass |
  I can't reach anyone, so end turn | ball's in their court | end it there, their move | I won't use the rest of my movement, done | done here, next combatant |
  let the skeletons shuffle over to us | we hang back this round | stay here and wait a turn | I stand by and watch | hand the turn over | close out the round |
  that concludes my turn | end of turn | end HERO's turn | that's all for HERO | let them fight it out | we're done | stay | stays put | stay where you are |
  end the round | let them walk to us | ok their turn | pass | nothing else, go ahead | I'm finished, HERO's up | I'll stay put and end there |
  I do nothing and hope | over to you, HERO | that's all for us | go ahead and run their turns | we hang back and let them thin each FOE out |
  that'll do for my turn | hand it over to HERO, I'm done | we brace ourselves and end the round | that's my NUMBER actions |
  stay where I am and finish the turn | ok that's my go | we're done, their turn | stay where I am and end my turn | I'm done, their turn |
  wait and see what they do | end my turn without attacking | we hold and let them come to us | skip our turn | nothing else, let them shuffle | your move, sir |
  stay put and pass | can't do much, pass | I wait and let them come up the slope | hold here, done | I've nothing useful, next | stand still and end turn |
  I do nothing and see what she does | pass, saving my arrows | I keep still, go on | done, let the sea have its go | I'm frozen so skip me |
  end my turn, swearing | holding, over to them | just hang on this turn | exit, stage left, that's my turn | cling on and pass | I lean on the gate and wait |
  hold my breath and end | I've said my piece, end turn | I hold my ground and end my turn | stay here and end my turn | i hold my ground and end my turn |
  i hold my GROUND and end my turn | hangs back | hold my ground end turn | hold my GROUND end turn

delay: >
  delay my turn | I delay until after HERO | let HERO go first | I'll go after HERO | wait until HERO has acted | delay until after FOE |
  drop down the initiative order | hold my turn until HERO has gone | I want to act last | HERO goes before me | go later in the round |
  delays until the end of the round | put me after HERO in the order | swap initiative with HERO | defer my turn | postpone my go until the goblins have moved |
  after you, HERO | I'll take my turn after hers | let him act first, then me | come back to me after HERO | push my turn back |
  can HERO take her turn ahead of mine | move me to the bottom of the order | delay so HERO can soften him up | I let the others go before me |
  save my turn for later this round | skip me for now and come back after FOE | lower my initiative to just behind HERO | we'll have HERO act first |
  I'm delaying | slot me in after the ogre | switch to HERO first, I'll go afterwards | wait for HERO's turn and then take mine | lets HERO lead off |
  hold off my go till last | delay initiative | go first | switch hero | change character | other hero | HERO goes first | switch to HERO |
  I'll hold off until HERO has had his go | Wick HERO go before me | I'll act after HERO | I go after HERO this round | I'll let HERO lead off |
  I wait to see what HERO does first | I'll go after HERO, let her spring it | move first so he can get clear | delay until after HERO | delays until after HERO |
  let HERO go before me | I'll go after the one in grey | hold off till HERO has moved | I'll act right after he does | wait until after they've swooped |
  let him have the first pass | I'll wait for the professor to finish first | let HERO talk first, I'll go after

ready: >
  ready an attack | I ready an action | hold my attack until he comes close | ready my bow for when FOE appears | overwatch | take aim and wait | ready a shot |
  attack the first one that comes in range | shoot anyone who comes through the door | hold my action until FOE moves | ready a swing for whoever steps up |
  I go on overwatch | nock an arrow and wait for a target | if FOE comes closer, I hit him | when it gets in reach, strike | aim at FOE but hold the shot |
  keep my crossbow trained on him | cover GROUND with my bow | readies her WEAPON for the first goblin through | prepare to strike when they arrive |
  set my spear against the charge | draw a bead on FOE and wait | hold fire until they reach GROUND | wait till he shows his head, then shoot |
  if she starts casting, I loose | ready SPELL for when they bunch up | hold SPELL until FOE steps out | readied action: stab anything adjacent |
  the moment he moves, I fire | as soon as the door opens, swing | keep an arrow on the string in case one breaks cover | I aim down the corridor |
  line up a shot and hold it | spend the turn aiming | sight on the leader and wait for him to twitch |
  stand with my axe raised for the first head through the hatch | lie in wait to hit the next one round the corner | we ready attacks for when they cross |
  let's hold our shots until they're close | wait for the whites of their eyes, then shoot | trigger: FOE moves next to HERO, and I attack |
  if anything touches HERO, I shoot it | should the wolf spring, I skewer it | once the dragon lands, I let fly | hold my blow until HERO is in position |
  ready to attack when HERO flanks him | save my shot for when he leaves cover | watch the stairs with my crossbow levelled | keep FOE in my sights |
  cover him with my WEAPON in case he tries anything | draw the bowstring back and hold | holds his swing for the right moment, when FOE closes |
  cock my arm to throw if she runs | ready a javelin for the first over the wall | I'll shoot if he takes one more step |
  first skeleton out of the tomb gets my mace | whoever climbs the ladder gets an arrow | poised to strike when it surfaces |
  prep an attack for when they get here | set up a reaction shot | hold an attack | ready my WEAPON against FOE's approach |
  ready action to hit him if he stands up | if they charge, I meet the first with my sword | wait for a clear shot and then take it |
  aim carefully, shooting next round | train my sling on the window | guard the approach with an arrow nocked, ready to shoot |
  I hold the shot till the guard turns round | when FOE crosses the bridge, fire | take a knee and aim at GROUND for anyone coming out |
  step back, then ready a thrust for whoever follows | keep the sling whirling until one comes near | ready ITEM to throw when they get close |
  I time my strike for when he lunges | be ready to shoot the wizard the instant he chants | everyone readies a ranged attack | put the doorway under overwatch |
  hold my strike till it's within five feet | if the cultist goes for the altar, shoot her | level my pike and wait to spit the first comer | takes aim at FOE |
  have a bolt ready for any that run | I'm readying an attack on the nearest, for when it closes | ambush the next one to step through, with a held attack |
  delay my shot until FOE is in the open | point my bow at her and wait | ready a counterattack for when he steps in | the second it pokes its nose out, I loose |
  ready | hold action, attack on approach | shield up, and wait for the first one who steps in range to clobber him |
  wait and hit him the moment he lunges again | I wait with my WEAPON raised for FOE arrives first | ready a swing for FOE who tries to get past me to HERO |
  I'll hold my arrow for FOE the instant it starts casting | FOE in reach gets my sword | nock an WEAPON and wait for the first shape to come out of the mist |
  hold still and swing at FOE darts in next | let her come to me, and cut her as she arrives | waits at the edge and hits him as he climbs out |
  I draw on FOE and hold it till he shows his head | when FOE comes within reach I cut him | I GROUND FOE and let fly if it winds up to throw |
  I wait for it to dart in and spit it | wait by the table and hit the first to come round it | hold an arrow for when she opens her mouth to cast |
  an arrow for FOE to come off the wall | readies a shot for whichever FOE rushes him | if FOE raises a hand to HERO, I strike first |
  wait behind GROUND and chop the first one round it | hold my shot until an FOE steps into the open | I ready an attack for when FOE swings at HERO again |
  wait on this side and shoot the first one onto the plank | ready an attack for when one comes close | if FOE moves, hit him |
  ready an attack for when she gets close | readies a swing for FOE that comes in reach | if anyone touches the reins, I shoot him |
  set WEAPON for when it leaps | hold my shot until it opens its mouth | wait for him to commit, then stop-thrust | I'll swing the moment it drops |
  first thing round that corner gets a bolt | brace WEAPON and wait for the charge | wait till he bends down, then strike | when she turns solid I swing |
  spear grounded, for the first horse that comes in | cover the cave mouth with WEAPON | if he goes for her, I strike | swing when one dives in range |
  axe raised for the next one over the side | sidestep and strike as he thunders by | shoot whoever comes out of the big tent |
  next hand on the rail gets my hatchet | hold fire until they reach the milestone | when it lands I bring the sledge down |
  torch in hand, burn it the instant HERO cuts | whichever one runs, I shoot | hold the great crossbow until it banks toward us | the second she's clear, I fire |
  boathook ready for the first face at the window | I cover GROUND and shoot the first one who steps on it | watch the door and shoot whoever comes through |
  i cover the plank and shoot the first FOE on it | i cover the GROUND and shoot the first FOE on it | cover the FOE | wait for them to come |
  covers the doorway and fires at the first one through | GROUND the GROUND and fires at the first one through | cover GROUND and shoot the first one through |
  watch GROUND and hit whoever comes in | wait and shoot the first one that moves | cover the door and fire at the first one to come through |
  stand ready and stab the first one who gets close

search: >
  search for hidden enemies | look for traps | I make a perception check | check for traps ahead | take the search action | look for the hidden goblin |
  try to spot FOE | scan the shadows for anyone lurking | search for the invisible one | roll perception for ambushers | peer into the rafters for a sniper |
  check the floor for tripwires | hunt for where he's hiding | sweep the bushes for hidden archers | listen for the unseen one's footsteps |
  searches GROUND for anyone hiding | probe the ground ahead for pits | keep my eyes peeled for more of them in hiding | try to find where she vanished to |
  we look for concealed foes | spot check | I check the flagstones for pressure plates | poke the hay to see if anyone's in it |
  scan the treeline for an ambush | let's find the one who hid | use my action to locate FOE | look for snares before I step | watch the reeds for movement |
  try to pinpoint the assassin | flush out whoever is hiding | check behind the crates for lurkers | actively search for him |
  look for footprints to give away the invisible wizard | squint into the smoke to find FOE | inspect the bridge for booby traps | seek out hidden threats |
  search the area | tap ahead with my staff for traps | take a breath, then search the dark corners | looks about for hidden attackers |
  root out the last of them from hiding | I scan the bushes in case they've a HERO with a WEAPON | I check the dark corners for more of them |
  I listen hard and try to pick out any that are creeping round us | check GROUND for trip wires or loose boards | check the plank for traps |
  check the treeline, there's always one more | listen for any we haven't spotted | scan the rooftops for the second crossbow | look up. carefully. |
  watch the floor for tripwires | are there more in that thicket, I look | look for footprints appearing in the mud | prod the water ahead with my pole |
  watch for where my breath fogs | look for mist along the floor | listen for where it's slithering | check the floor between me and the exit for traps |
  peer into the fog for others | look for bubbles | which of these sacks just moved | check which of the normal ones are pretending |
  look for the accomplice up in the flies | watch the stalks for movement | throw chalk dust about to find the invisible one |
  look for more jaw traps in the leaves | tap each statue to see which flinches | look for the one with no shadow | put my ear to the clay for another gallery |
  sweep the ridge for his friends

take: >
  pick up OBJECT | grab OBJECT | I pick up the sword | take OBJECT off the floor | pick up my WEAPON | retrieve my dropped weapon | scoop up OBJECT |
  grab the dagger he dropped | picks up FOE's fallen axe | get OBJECT | snatch OBJECT off the ground | pick it up | recover my WEAPON from the mud |
  bend down and take OBJECT | grab OBJECT before he does | I get my sword back off the floor | collect OBJECT | lift the crossbow from the flagstones |
  stoop for the fallen spear | take the dropped shield | dive for OBJECT and grab it | step over and pick up OBJECT | fish my dagger out of the puddle |
  flick the sword up off the deck with my foot and catch it | let's grab OBJECT | swipe OBJECT from the floor so she can't have it |
  reclaim my bow from where it fell | gather up OBJECT | nab the knife lying by my feet | I'll have OBJECT | reach down for OBJECT |
  pick the potion up off the ground | help myself to the club on the floor | seize OBJECT from where it lies | scrabble in the straw for my WEAPON |
  takes up the fallen mace | pick up the weapon FOE dropped | pluck the wand from the dirt | we take OBJECT | arm myself with the cutlass on the planks |
  get my hands on OBJECT | grab it off the floor | take OBJECT | retrieves OBJECT | quickly pick my axe back up | grab the key that fell | pick up a turnip |
  help myself to a knife out of the bucket | I pick up HERO WEAPON | pull a rake from the shed | I take HERO's bow from beside him |
  pick up whatever's by my feet | I take the poker from the hearth | take up HERO WEAPON | pull her spent WEAPON out of the bank |
  pick up whatever that is at SQUARE | grab a flail off GROUND | pick up the flask | pick up the crossbow he dropped | retrieve my sword |
  grab WEAPON off the floor | snatch up the dead man's shield | get his cudgel off the flagstones | grab the fallen lance | pick his cutlass out of the surf |
  scoop the idol off the floor | get my hat and sword off the floor | grab WEAPON back off the floor | pull the throwing axe out of the turf |
  grab the razor he dropped | pick up the old regimental banner | feel about on the floor for my sword | pick up the lantern before it tips |
  drag the cleaver off the floor | loot the dead FOE | pick up whatever is next to her

draw: >
  draw my sword | draw my WEAPON | switch to my bow | I switch weapons | swap to my WEAPON | unsheathe my blade | pull out my dagger | get my axe out |
  equip WEAPON | change to melee weapon | put the bow away and draw my sword | draws his WEAPON | unsling my crossbow | we draw steel | weapons out |
  take out my sling | swap my WEAPON for my WEAPON | wield the mace instead | arm myself | go back to sword and board | slip the knife from my boot |
  drop the bow and pull my WEAPON | switch to ranged | I bare my steel | let's get our weapons out | whip out my rapier |
  stow the dagger and take up my own spear | unhook the hammer from my belt | out comes my WEAPON | change weapon to the longbow | draw both daggers |
  ease my sword out of its scabbard | get my WEAPON in hand | trade the axe for my javelin | switches to her backup weapon | draw a weapon | reload |
  reload my WEAPON | swap to WEAPON | drop the bow and get my knife out | sheathe my sword | sword away, mace out | drop WEAPON and pull my hanger |
  pull WEAPON I hid in my boot | swap to something blunt | get out the silver letter knife | I've lost WEAPON, so out comes the knife |
  put WEAPON away and get the pick | grab WEAPON from under my pillow | switch to the boathook

open: >
  open the door | I open GROUND | pull the door open | push open the gate | opens the hatch | throw the doors wide | swing GROUND open |
  unlatch the door and open it | get that door open | fling open the barn door | lift the trapdoor | let's open the back door | ease the door ajar |
  open it so HERO can get through | turn the handle and open up | yank GROUND open | slide the door open | unbolt and open the side gate |
  we open the cell door | use my free action to open the door | nudge the door open with my foot | I open GROUND of the boiling shed | unbar the door for HERO |
  get that hatch open | throw open the yard door | lift the bar off the hall doors | wrench the nursery door open | shoulder the furnace room door open |
  try the door behind the curtain

close: >
  close the door | shut the door | I shut GROUND | slam the door | pull the gate shut | closes the hatch | slam GROUND in their faces | kick the door shut |
  shut it behind us | swing the doors closed | close GROUND before they get here | let's get that door shut | push the door to | drop the trapdoor shut |
  slide the barn door closed | we close the gate | quietly close the door | bang the door shut on FOE | shut the door so he can't see us |
  reach back and pull GROUND closed | heave the crypt door shut | kick GROUND shut before one of us falls in | shut GROUND | swing the vault door shut |
  bolt the back door | slam the cell door on them | drop the trapdoor | clang the iron gate shut behind us | pull the yard doors to so none get out |
  shut the windows before they get loose | shut the double doors | swing the gate shut | bar the courtroom doors

jump: >
  jump the gap | jump over the pit | leap across GROUND | I jump the stream | hop over the ditch | take a running jump across | leap the chasm |
  jumps over GROUND | long jump to the other side | clear the gap in one bound | get a run-up and jump GROUND | we jump across | let's leap the trench |
  spring across the millrace | bound over the brook | athletics to jump the pit | jump from this roof to the next | leap from the dock to the boat |
  vault the ditch | hurdle the open grave | jump the hole in the floor | I try to jump it | hop the creek so they can't follow |
  back up, then leap the crevasse | launch myself over the gap | skip across the gutter in one jump | jump the broken span of the bridge |
  pole-vault the channel with my staff | leaps the sluice to the far side | make the jump | standing jump over GROUND | throw myself across the pit |
  jump across to HERO's side | take a breath and leap the ravine | leap over the spikes | jump over the water | long jump to SQUARE | leap to SQUARE |
  hop over to SQUARE | I jump the broken bit of GROUND | hop the gutter ditch | leap the missing section | jump across to their boat |
  take a run at GROUND and clear it | I don't look down, I just jump it | leap over the burning hole in the floor | spring across GROUND |
  hop to the next floe | step across the washed-out bit | clear GROUND | leap over to the team | jump to the buttress

cross: >
  cross the bridge | wade across the stream | swim across | I cross GROUND | ford the river | wade through GROUND | swim to the other side |
  go over the bridge | get across the water | we cross the stream | splash across the shallows | crosses the footbridge | let's wade over | swim the moat |
  walk across the plank | edge over the rope bridge | slog through the bog to the far side | use the stepping stones to get over | cross at the ford |
  hold my bow overhead and wade across | dive in and swim for the far bank | strike out across the millpond | take the bridge to the other bank |
  paddle across the brook | wades GROUND, waist deep | cross over before they cut the ropes | pick my way across the weir | balance across the log |
  doggy-paddle over the canal | head over the gangplank to the other side | swim GROUND | I make my way across the river | plunge in and ford it |
  traverse the causeway | cross to their side of the water | get over GROUND by wading | charge across GROUND | charge across the bridge | run across GROUND |
  puts her shield up and trudges down the causeway | wade in and meet FOE | slip into GROUND and swim for the far bank | wade out after FOE |
  wade through the pond to get at them | dives into the brine and swims along underwater | wade straight through the blood channel |
  forget the bridge, I'll ford it downstream | swim for the reeds | edge over on the washing pole | slog through the bog to the stilts |
  wade over to the other ledge | wade out to the boat | dive in and strike out for shore | splash across while he's turning | paddle through the glowing pool |
  swim to the far steps | walk the beam to the other side | pole the punt across to GROUND | follow through GROUND

face: >
  turn to face FOE | face him | turn around | face north | I turn towards the door | spin round to face them | face the other way | turns to face the ogre |
  pivot to face east | wheel about | keep my front to FOE | turn so he isn't behind me | face GROUND | about face | turn left on the spot |
  change my facing to south | we turn to face the wolves | swivel toward her | square my shoulders to face FOE | rotate to face west | let's face the stairs |
  whirl round before he gets my back | turn my back to the wall | set my facing toward SQUARE | turn right | orient myself towards the archers |
  she turns to keep FOE of her | turn toward FOE howl | keep my face to FOE | turn so FOE isn't on my open side | face east so they can't get behind me |
  turn to face SQUARE | face SQUARE | turns to face SQUARE | turn to the one creeping up behind me | turn about to meet the second pass | turn my back to it |
  keep my eyes on the one behind us | wheel round on the one behind

swap-places: >
  swap places with HERO | switch places with HERO | I trade places with HERO | change places with her | HERO and I swap |
  swap positions with him so I'm in front | we switch spots | trades squares with HERO | take HERO's place and give her mine | let's swap round, HERO and me |
  rotate out with HERO | tag HERO out and step into his square | exchange positions with HERO | "Switch with me, HERO!" |
  do a quick shuffle so HERO and I change over | swap with HERO | trade places | wades in and takes HERO's place, he takes hers | NUMBER of us switch spots |
  HERO and I trade spots, she's hurt | squeeze past HERO and take her place in front | change seats with HERO so he can shoot |
  rotate, I'll take HERO's spot in the line | let HERO take the front, I'm spent

hand-over: >
  give HERO my ITEM | pass ITEM to HERO | hand HERO the potion | I give my WEAPON to HERO | toss HERO my dagger | hand it to HERO |
  throw HERO the rope to keep | passes her the torch | lend HERO my bow | slide ITEM across the floor to HERO | give him my spare sword |
  "Here, HERO, take this" and I hand over ITEM | chuck HERO my WEAPON | press the key into HERO's hand | let HERO have my shield | share my arrows with HERO |
  hand over ITEM to HERO so she can use it | slip HERO a knife | transfer ITEM to HERO | pass the lantern back to HERO | let's give ITEM to HERO |
  hands OBJECT to HERO | kick the sword over to HERO | give HERO back her axe | dig out ITEM and pass it to him | bung HERO the bandages |
  I offer HERO my WEAPON, hilt first | put the scroll in HERO's pack | "Catch!" and toss ITEM to HERO | give the amulet to HERO for safekeeping |
  hand HERO a few bolts | toss HERO my ITEM | give HERO ITEM now while there's time | I hand HERO ITEM in case I go down | passes him ITEM |
  roll ITEM across the floor to HERO | press ITEM into his hand | toss the flask to HERO | give the potion to HERO | give HERO my potion |
  gives HERO her potion | pass the lantern to HERO so I've both hands | toss HERO my spare knife | give HERO the torch before I go under |
  throw the book to HERO | give HERO the rest of the wax | lob the idol to HERO | pass HERO the loaded crossbow | hand my torch to HERO |
  give HERO the last flask

no-power: >
  cast magic missile | I turn undead | action surge | wild shape into a bear | cast fireball at them | eldritch blast FOE | I rage | use divine smite |
  misty step behind him | cast a spell | use magic on FOE | cast hold person on FOE | counterspell that | hunter's mark on FOE | I use flurry of blows |
  channel divinity | cast lightning bolt down the corridor | bardic inspiration for HERO | polymorph him into a sheep | casts thunderwave | I go invisible |
  teleport across the room | summon a wolf to fight for us | blast them with magic | do something magical | zap him with a spell | call down lightning on FOE |
  use my psychic powers on her | mind control the ogre | cast haste on HERO | spiritual weapon | sacred flame on the skeleton | toll the dead |
  vicious mockery cantrip at FOE | spend a ki point for stunning strike | use my breath weapon | cast mage armor | mirror image on myself |
  dimension door out of here | banish the demon | raise the corpse as a zombie | cast charm person on the guard | I shapeshift into a hawk |
  conjure a wall of force | use telekinesis to lift him | cast darkness | faerie fire on the lot of them | dispel magic on the wizard | let's cast fly |
  put a hex on FOE | guiding bolt at it | stop time | use the force | turns the undead with channel energy | I activate my barbarian rage | cast cone of cold |
  wave my hands and work some sorcery | mutter an incantation at them | unleash my arcane power | throw some kind of spell at FOE | summon my familiar |
  ray of frost on him | power word kill | cast disintegrate | spirit guardians, centred on me | use metamagic to twin it | I cast wish | turn FOE to stone |
  mage hand to grab his key | read his mind with detect thoughts | chain lightning | hit her with my strongest magic | turn undead | detect magic | wild shape |
  lay on hands | divine smite | eldritch blast | magic missile | mage hand | counterspell | cast charm person on FOE | misty step out of there |
  sleep spell on FOE | speak with FOE | smite | ITEM word | fog cloud | invisibility on both of us | raise dead | freedom of movement | sacred flame | revivify |
  minor illusion of a cow running away | shield spell | bless | enlarge person on myself | cast sleep on the pack | blast them with my FOE spell |
  FOE hand the deed over to me | cast fireball | counterspell! | speak with animals | remove curse on HERO | I banish her | misty step to the exit |
  holds up her holy symbol and turns undead

feint: >
  feint | feint at FOE | feint left | I fake a swing at his head | pretend to be hurt to draw him in | fake a limp | leave an opening on purpose |
  pretend to surrender | feint high, then go low | fake FOE out | I feint to throw him off balance | drop my guard to bait FOE into swinging | feign weakness |
  pretend to stumble | fake a lunge | feints at FOE's face | act like I'm giving up so he comes close | make as if to go left, then go right |
  sell him a dummy | juke FOE | fake a retreat to draw them out of line | pretend my arm is broken | I put my hands up as a ruse, dagger in my sleeve |
  show FOE a false opening | stagger as though I'm about to fall | bluff a thrust to make her parry | head fake | wrong-foot FOE | pretend to drop my WEAPON |
  play wounded | clutch my side and act worse off than I am | I telegraph a big overhead I don't mean to throw | feign a surrender to get near FOE |
  dummy a kick | lower my shield invitingly | pretend my sword is stuck | act exhausted so FOE gets careless | fakes a stab at his belly |
  make him flinch with a false start | pretend to throw my axe | use the feint action on FOE | deception to feint | I kneel as if to yield, ready to spring |
  we fake a rout | double feint | look at his legs as if I'll strike there | pretend to fumble the reload | turn my back on purpose to tempt him |
  make a false attack to open FOE's guard | act drunk and clumsy so she underestimates me | I offer my sword hilt first, but it's a trick |
  pretend to slip in the mud | draw his parry with a flick of the blade | hobble about like easy prey | sham an injury | feint with my WEAPON |
  stamp forward as though charging, then stop | let FOE think I'm winded | pretend I can't see him coming | fake going for the door |
  shift my weight to make FOE commit the wrong way | I jab short to test him and fake him out | mock surrender | pretends to be dazed |
  give him an opening he can't resist | fake a cut to the left so he moves his shield | wince and drag my leg to lure the wolf in |
  pretend to run, then whirl round | rope-a-dope him | feint to get advantage | fake a thrust so FOE raises his shield | I pretend my knee has given out |
  leave my left side open as a lure | feigns a swing at FOE | throw a fake punch to make her duck |
  I make a big show of swinging high so that he lifts his FOE | I pretend my knee has gone and hobble, to draw him in |
  I stagger and drop my guard on purpose so that he overreaches | I fake left and go right | I lower my sword as if I'm giving in, so she comes close |
  I pretend to be falling-down drunk so he gets careless | I drop to one knee as though beaten, to get him to raise that WEAPON high |
  fake a lunge at FOE so he spends his swing | jab my bow toward him and pull back, to make him thrust at nothing | feint left and strike right at FOE |
  feints left and goes for FOE's ribs | dip my point to invite the lunge | act as though the arm wound is worse than it is | drag my foot as if I'm lamed |
  put my hands up like I'm giving in, to get him close | bare my throat as if I've fallen under his spell | pretend to throw left and go right |
  die theatrically on one knee so he comes closer | turn my back on purpose to tempt it | lay my sword down slowly, with the dagger palmed |
  go high, the way he knows I always do, as a fake

play-dead: >
  play dead | I play dead | pretend to be dead | drop and play dead | feign death | play possum | lie still and act dead | fall down as if killed |
  we all play dead | fake my own death | clutch my chest, collapse and don't move | plays dead until FOE passes | lie among the corpses and hold my breath |
  go limp so it thinks I'm dead | act like that last blow killed me | slump over like a corpse | smear blood on my face and lie like a dead man |
  I keel over and pretend to die | let them think I'm dead | do my best corpse impression | die dramatically, but not really | stay down and sham dead |
  tuck the arrow under my arm and drop dead, supposedly | let's play dead so the bear loses interest | float face down as if drowned |
  pretend to be one of the bodies | gurgle, twitch and lie still | crumple and fake being slain | I pretend to be out cold | make like a corpse |
  falls over with a dreadful groan and lies still | crumples to the grass as though run through the heart | goes limp so FOE thinks the job's done |
  lies still and hopes they want live meat | I go completely limp, the way you're told to with bears | keels over and pretends that WEAPON finished him |
  stays down and acts like a corpse | stays on the floor with his eyes shut, dead to all appearances |
  I fall down under the slates and don't move, so he picks FOE else | drops and plays dead | lie among the burnt knights and don't breathe |
  go limp and hope they step over me | take the hit and stay down like a corpse | curl up and don't move | lie down among the bodies till he walks past |
  face down, hands over my neck, play dead

distract: >
  distract FOE | "Look behind you!" | point behind him and shout "look out!" | throw a rock to make a noise | create a distraction |
  toss some coins on the floor to distract them | distract the guards | I yell "behind you!" | break FOE's concentration | lure FOE away |
  throw a pebble into the bushes so they look that way | make a diversion | distract him so HERO can get past | bang pots together to put the wizard off |
  "What's that over there?" | scatter a handful of gold so they scramble for it | whistle to make FOE turn his head | try to distract her | cause a commotion |
  lead them away from the door | look over FOE's shoulder and gasp | "Your shoelace is untied" | interrupt FOE's spell with a shout |
  shout random numbers so the caster loses count | I throw a bottle into the far corner to draw them off | distracts FOE with a wave |
  flip a coin in the air so his eyes follow it | point at the sky | throw my voice down the corridor | make a racket | stare past him as if someone's there |
  wave at an imaginary friend behind FOE | clap loudly in her ear while she's chanting | lure the ogre out of the cave with a noise |
  rattle the bushes to pull them off the road | "Hey, what's that?" and point | chuck my purse across the room to turn their heads |
  I knock on the wall to make them look | divert FOE's attention | spoil the wizard's concentration | scream suddenly to startle FOE |
  toss a gem past him so he goes for it | mimic an owl to draw the sentry off | chant the wrong words over the cultist's ritual |
  drop a tray with an almighty crash as a diversion | get FOE to look the other way | I flash something shiny to catch its eye |
  skim a stone across the water so they turn | lure him towards the pit | "Mind your head!" so he looks up | throw my hat to one side to draw his eye |
  make a noise on the other side of the barn | keep FOE looking the wrong way | we stage a diversion | blow a whistle to disrupt her casting |
  rolls a coin along the floor past FOE | snap my fingers in his face to break his focus | jingle my keys to distract it | the old look-behind-you trick |
  I shout "duck!" at FOE | fling silver into the crowd to cause a scramble | draw the wolves off with a rattle of stones |
  "Is that your horse running off?" to make him glance round | tap him on the far shoulder | throw a stick into the reeds as a decoy |
  put my hat on a pole and poke it out as a decoy | heckle the spell so he fluffs the words | distract FOE with ITEM | cough loudly just as she aims |
  make them look up | I smash a plate to turn every head | lure FOE away from HERO with a noise | wave a red cloth off to the side |
  throw NUMBER coins on the ground to distract FOE | yell "fire!" to make him look round | flap my cloak to pull its eye away |
  hum loudly to put the mage off his stroke | cause a distraction at the back | misdirect FOE | set the pans clattering so they go and check |
  "Oi, look, a dragon!" pointing behind them | toss a bone down the side passage so the clatter draws the skeletons |
  I nod to someone behind FOE who isn't there | interrupt the incantation | throw a boot into the water for the splash | distracts them with a loud whistle |
  drum on the barrel so he can't concentrate | lead FOE on a wild goose chase | drop a gold piece where he'll see it and stoop |
  get his eyes off the door for a second | shout "now, get him!" to nobody behind FOE | I ping a pebble off the armour across the hall |
  make FOE lose his place in the scroll | shine a spot of light on the wall for it to chase | sneeze enormously to spoil his shot |
  let's draw them away from the gate with some noise | rustle the leaves over there with a thrown stick | throw the dice on the floor so they look down |
  "Your fly's open" | mess up her concentration | kick a can down the alley as a diversion | I point and shriek at something behind them |
  lure it off with a trail of coins | call out from the other side to make FOE turn | wave my arms to put the archer off | toss the fake jewel over their heads |
  disrupt the ritual by yelling | whistles from the bushes to draw a guard off | blow the horn to throw them into confusion |
  buy HERO a moment by distracting FOE | spill my coin pouch so the goblins dive for it | "Watch out, above you!" at FOE, though there's nothing |
  I bark like a dog from behind the shed to draw him off | make a loud noise | throw something to distract them | tug FOE's sleeve and point the other way |
  jog the caster's elbow mid-spell | distract it with the torch, waving it off to one side | send an echo down the tunnel to mislead them |
  glance at the window so he looks too | rap on the shutters to lure one outside | tosses a copper behind FOE | quick diversion so we can slip by |
  I babble nonsense to derail his casting | throw gravel at the roof so they look up | entice FOE away from his post | "Psst, over there!" |
  rain coins on them to keep them busy | crash the cymbals while he's concentrating | take FOE's mind off the fight for a second | distract them |
  I try to draw FOE's eye elsewhere | throw a coin down the stairs so they go and look | "Who's that behind you?" | bang on the pipes to break his focus |
  lure the guard round the corner with a whistle | toss a pebble behind FOE | shout in the wizard's face to ruin the spell |
  let's create a diversion by the stables | points past FOE and yells | "Your bootlace is undone, mate." |
  wave cheerily at FOE over his shoulder so he turns to look | tap him on the shoulder and step FOE way | "Look out, a pigeon, right over your hat!" |
  throw my purse in the air so the coins go everywhere and FOE looks down | "Behind you, the carter's got a crossbow!" |
  "You've left GROUND unguarded, and somebody's nicking your turnips." | I fling a fistful of coins on the floor and let the court scramble for them |
  whistle shrilly to put FOE off its prayers | I throw a stone off to one side to send them the wrong way |
  I blow my poacher's rabbit squealer to turn their heads | "Look, she's sneaking off!" |
  fill my purse with gravel and hurl it over their heads for them to chase | scatters his last few coins behind them to make them turn |
  stick my hat on my WEAPON and poke it above GROUND to draw their fire | throw a pebble at a FOE so he thinks a FOE did it |
  there's a revenue cutter rounding the point, look! | "Objection!" I yell, just as she starts her incantation |
  toss a bone at his feet to make him waste his swing | lure him toward the daylight at the entrance | moo, loudly, from behind GROUND to draw him off |
  point up the hill and shout "There she goes! The cow's got out!" | I whistle the call for pay parade to turn their heads |
  flip a silver piece onto GROUND so he bends down for it | lob a stone off into the fog so they chase the noise | shout "Objection!" to break her concentration |
  throw a book into the far corner to lure FOE away | yell fire! and point behind them | point behind them and yell "look out!" |
  moo loudly to lure FOE toward the byre | throw my purse on the floor to distract them | point behind them and yell look out |
  moos loudly from behind FOE to distract FOE | heckle FOE to break his concentration | points at GROUND and yells "Look, the bishop!" |
  keep them talking to run down the clock | bang two pans together to pull them off the lambs | sing a filthy shanty over the top of their chanting |
  fling a goblet clattering down the far tunnel | put on her blue cloak and run so they follow me | twang a strand on the far side with a thrown stick |
  ring the dinner triangle to draw them round the side | flap my red cloak to draw it off the boy | shout from the gully so the echo turns FOE round |
  whistle a different tune to throw FOE off | "Fire! Your barns are on fire!" | spill a bolt of silk downwind so they chase it |
  spill a bag of rice so FOE has to count it | bang the big drum to turn it this way | toss a pebble at the sundial to turn FOE's head |
  toss my shiny buckle out into the air | beat the water with a pole on the far side | hoot like an owl to draw FOE into the bushes |
  fling a handful of pennies in the air over the guards | throw the empty strongbox so they stop for it | rattle the thunder sheet |
  throw a stick behind the poachers so FOE turns on them | stuff the bolster under the sheets as a decoy | run in circles so the necks get crossed |
  rattle the feed bucket so the cattle crowd round them | glance past FOE and nod, as if someone's there | keep him busy so HERO can get round the back

bait: >
  throw some meat to the wolves | toss my rations to FOE | throw the dog a bone | lure it away with food | throw a sausage past FOE | I toss it a fish |
  throw ITEM to the beast to draw it off | distract the dog with a steak | throw a stick for the hound | drop some food so it stops to eat |
  fling the ham into the bushes so the wolves chase it | roll an apple towards the boar | bait FOE with jerky | leave the honey pot for the bear |
  tosses a chicken leg to FOE | scatter grain to draw the geese off | chuck cheese to the rats | I wave the bacon and hurl it far away |
  throw a ball and yell "fetch!" | lay a trail of scraps leading away from us | dump the fish guts overboard to draw the shark off | lob the dead rabbit to it |
  give the wolves my lunch | dangle a carrot and toss it aside | roll the ball of yarn past the big cat | throw the mutton into the pit so FOE follows |
  let's feed it our rations to get it off us | sling the carcass to the crocodile | I throw biscuits to the guard dogs | tempt FOE away with a bit of dried beef |
  toss the squeaky toy down the hall | throw a loaf to the pigs | use the roast as bait | flick sugar lumps to the far side for it |
  throw the pie to FOE so he goes after that instead | empty my food bag on the ground for them | pitch a marrowbone over the fence |
  I slide the bowl of stew towards the mastiff | throws bread to the swans | put out raw liver to lure it from the door |
  hurl a haunch of venison for the dragon to chase | toss my old slipper for the pup | throw food | offer it a herring and throw it wide |
  scatter nuts for the apes | I toss our bacon as far off into the fog as I can | throw them the whole ration bag | toss a ham over the wall for him to go after |
  wave a cabbage at him and bowl it off down the lane | throw some of our rations out to distract them | tosses FOE some of our rations |
  throw the rest of the mutton out past the firelight | toss the goat's carcass off the far side | scatter my bag of truffles by the stream |
  throw a dried fish for her cat | lob the sausage down the side pipe | roll a toffee apple past its nose |
  throw the live chicken into the middle of the courtyard | sling the ham out into the yard | throw it the arm from the barrow |
  shove the dead sheep overboard for it | feed it a boot | slip the guard dog my jerky | leave the salmon on the rock and step away |
  untie the goat and send it along the bank | drive the cart of salted beef into the open | I throw my rations to FOE to distract them |
  throw a handful of coins on the ground | scatter coins at their feet | i throw my rations to the FOE to distract them |
  relights the stove to draw the FOE to the warmth | relights the GROUND to draw the FOE to the warmth

antic: >
  bow to FOE | I salute them | sing at them | dance a jig | pray | hold up my holy symbol | do a little dance in front of FOE | I start singing | take a bow |
  brandish the holy symbol at the skeletons | curtsy to FOE | tip my hat to him | wave cheerfully at them | juggle three apples | I play my lute at them |
  recite a poem | kneel and pray to my god | do a handstand | salutes FOE with a flourish | make the sign against evil | whistle a merry tune |
  strike a heroic pose | sing a sea shanty | offer FOE a handshake | hug FOE | I boop it on the nose | cluck like a chicken | start laughing for no reason |
  tickle FOE | sit down and eat a sandwich in front of them | hand FOE a flower | mime being stuck in a box | present my amulet to the undead and chant |
  belt out the national anthem | waltz with the broom | I yodel | do a cartwheel on the spot | mutter a prayer over my sword | bless them |
  copy everything FOE does | applaud politely | sing a lullaby to the bandits | take off all my clothes | put a bucket on my own head and march about |
  do a magic trick for the goblins | I tell a knock-knock joke | pirouette | play the bagpipes | light my pipe and blow a smoke ring at FOE | bows deeply |
  thrust the crucifix towards the vampire | say grace | we do a conga | start a sermon | moonwalk | high five FOE | I pat the ogre on the knee |
  speak in tongues | balance a spoon on my nose | do the hokey cokey | sing a hymn at the cultists | twirl my sword and bow | give them a thumbs up |
  sketch FOE's portrait | meditate in the middle of the fight | hop on one leg | I genuflect before the dragon | raise my mug in a toast to FOE |
  do a sock puppet show | beatbox | howl at the moon | comb my hair calmly | sprinkle holy water about and intone the rites | perform an interpretive dance |
  doffs his cap to FOE | play a tune on the spoons | I cross myself | quote Scripture at the skeleton | try to sell FOE an invisible hat, in mime |
  throw confetti | pray for divine help | dance with FOE | sing badly | spin in circles with my arms out | I stand on my head | give a crisp military salute |
  offer him a bite of my apple | tap dance on the spot | hold the relic high | declaim a soliloquy | blow soap bubbles at them | pretend to be a teapot |
  I lick FOE | do some stretches | plays the flute at FOE | call on my ancestors | do the chicken dance | sniff FOE | hum a wedding march |
  let's all sing a round | wink at the skeleton and shuffle a deck of cards | shake my prayer beads at it | I conduct an imaginary orchestra |
  kiss my lucky medal and point it at them | do push-ups | walk like a crab | salute the fallen foe | croon a ballad to FOE | bow, as one does before a duel |
  raise the sun disc and pray aloud | give FOE a look | shoot FOE a glance | I salute the pair of them smartly before we begin |
  I go through a flashy WEAPON drill for the sergeant's benefit | WEAPON very low with a sweep of an imaginary plume |
  I mimic his fencing stance, with extra wrist | I wipe my bloody hand down the front of his nice white shirt |
  I pick up a turnip and take a slow bite out of it, holding eye contact | I juggle NUMBER turnips at them | kneels and kisses FOE's filthy foot |
  I drop a penny in the collection plate | I intone the burial service at them in a solemn voice | howl back | a quick prayer to FOE looks after poachers |
  I start singing a lullaby in a shaky voice | I start up the old marching song about the paymaster | I give them a crisp military salute |
  I wave a white handkerchief on the end of my sword and do a little jig | I moon the revenue | throw a pinch of salt over my left shoulder for luck |
  I raise an imaginary glass to both sides | I close HERO's eyes and say a few words, right there in the middle of it | I finish my drink first, slowly |
  I draw a moustache on myself with soot and ask if it still looks like me | I lie back in the net like a hammock and order another ale |
  I unroll the eviction notice and read it aloud to His Majesty | I slap the notice on his breastplate. "You've been served." |
  I make the sign against evil and hold up my grandmother's charm | I do my best impression of a dairymaid, curtsey and all |
  bares her arm to show her old regimental tattoo and sings the company song | I take off my helmet and offer it to him as a thimble |
  I lick a finger, taste GROUND and pronounce it substandard | "Shhh! This is a library!" | calmly finish my stew while staring at him |
  hold up my prayer beads and recite the burial rite | kneel and join in, badly | salute him with my blade and take my guard |
  drop my breeches at the whole army | shamble and moan along with them | turn my coat inside out and spit three times | raise my arms and play to the crowd |
  start a lullaby | raise a toast to the happy couple | wind up the music box and hold it out to her | start the harvest hymn they all know |
  stand stock still and pose like another statue | thrust the sun medallion at him and pray | play its dancing tune on my whistle |
  sing back, louder and flatter | read the name off the stone and scold it like its mother | pour out my wine as an offering to the lake |
  hand him back his sword with a bow | swing the incense at them and chant ominously | sway and hum the way they do | drop the towel and stand there proudly |
  sound the retreat on the dead bugler's horn | declaim a couplet and take a bow | doff my cap and wish it a good harvest |
  recite its name backwards three times | sprinkle it from the font and bless it | pull a stupid face to see if it copies |
  prostrate myself and hail him as king | sing the sailors' hymn for the lost | I let out a piercing whistle to mess with FOE's hearing | whistle sharply at FOE |
  i let out a piercing whistle to mess with the FOE hearing

vantage: >
  climb onto the table | jump up on GROUND | get to high ground | climb the tree | I climb GROUND | get up on the roof | hop onto the bar |
  climb up to the balcony | stand on the barrel | take the high ground | scramble up the rocks for a better shot | climb the rigging | jump on the cart |
  I get on top of the crates | clamber onto GROUND for height | climbs the ladder to the loft | shin up the mast | get up in the rafters | leap onto the altar |
  stand on a chair | scale the wall to shoot from above | pull myself up onto the ledge | climb the bookcase | get somewhere high | I hop up on the tomb |
  mount the dais to get above them | climb on the wagon so the wolves can't reach me | up the tree, quick | perch on the beam | vault up onto the counter |
  climb the statue | we get up on the boulder | step up onto the bench | haul myself onto the hay bales | go up to the crow's nest |
  I climb the scaffolding for a view | spring up on the windowsill | get on top of GROUND | jumps onto the table for the height advantage |
  climb up the mill wheel | swarm up the drainpipe | stand on the throne | get above them | scramble up the bank to look down on FOE |
  climb onto HERO's shoulders to see over | I boost myself onto the wall | find a perch up the cliff | hop on the stump | climb the pillar |
  get up on the stall roof | climb the chain to get out of reach | stands on GROUND | jump up on the capstan | I scale the stack of casks |
  climb into the pulpit | let's get up on the battlements | gain some elevation | mantle onto the shed | shimmy up the lamppost | climb on the fountain |
  sling my bow and climb the oak | get up on the fence rail | I leap up onto the stage | climb the stalagmite | up onto the sluice gate for a clear view |
  clambers up the woodpile | stand on the lip of the well for height | climb the watchtower | jump on the bed | take a sniping spot on top of the arch |
  I want the high ground, so up the rubble I go | climb up something | get onto the cabin roof | grab a branch and pull myself up |
  hop up on GROUND and look down at them | scurry up the shelves | ascend the ladder to the gallery | climb atop the carriage | get my feet on the tabletop |
  climb higher | I scramble onto GROUND to get above them | hop up on the cart | vault onto the lectern | climb on the broken wall so they can all see me |
  get up on the shed roof for a better angle | climb onto the barge's deck | jump up on the table | climb up on the stone bier | get up on GROUND roof |
  climbs GROUND and runs along the top | vaults onto the counter out of FOE's reach | clamber onto the load for a better angle |
  scramble up GROUND where they can't nip me | up onto the rim of the fountain | up the nearest tree, dignity be damned | pull myself up onto the big pipe |
  step up on the high table | get up on GROUND so they can all see me | scoot up the library ladder | climb the greasy pole | go up the ratlines |
  hop up on GROUND | stand on the table, assuming it's a table | climb onto the giant toadstool | climb out onto the roof | go up the ladder to the catwalk |
  stand on GROUND | get up GROUND | up the stack of crates | get on GROUND, above the sand | stand on the wall | climb the church tower to get level with it |
  up on the clerk's desk

fortify: >
  flip the table for cover | barricade the door | bar the door | jam the door shut | push GROUND against the door | tip the table over and use it as cover |
  build a barricade | wedge a chair under the handle | block the doorway with crates | I overturn GROUND for cover | pile furniture against the door |
  spike the door | drag the cart across the road | barricade the stairs | flips a table and ducks behind it | block the entrance with GROUND |
  stack the barrels into a wall | drop the bar across the gate | I shove the wardrobe in front of the door | board up the window |
  jam my dagger in the lock so they can't open it | turn the bench on its side as a shield wall | roll a boulder across the cave mouth |
  we heap sacks into a breastwork | nail the hatch shut | put the chest on top of the trapdoor | wedge the gate with ITEM | chain the doors together |
  circle the wagons | make a barrier of pews | slide a spear through the door handles | topple the bookcase across the aisle to block it |
  I prop a beam against the gate | throw up some makeshift cover | plug the gap with hay bales | brace the door with a plank |
  upend the rowing boat to shelter behind | fortify our position | block the tunnel with rubble | kick the table over to stop the arrows |
  drag thorn branches across the path | stack coffins in the archway | tie the door handles shut | barricades the window with the mattress |
  I hammer pitons under the door | build a wall of crates between us and them | plant sharpened stakes in front of us | let's barricade ourselves in |
  seal the crypt door with the slab | haul GROUND over to block the bridge | tip the stall over to make cover | sandbag the doorway |
  shore up the gate before they ram it | I stand the tabletop up as a mantlet | jam the portcullis down with a crowbar |
  block the chimney hatch with the anvil | wedge it shut | pull the dresser across the passage | heap chairs at the top of the stairs |
  set up a roadblock with the logs | reinforce the barricade | flip GROUND on its side for HERO to shelter behind | I lean the spare door across the breach |
  pile up the cargo to block the gangway | bolt and barricade the back door | stuff the hole with barrels so no more get in | make a fort out of the tables |
  turn the wagon over for cover | stack books into a parapet | shoves the desk against the door | ram a wedge under the cellar door |
  barricade the bridge with GROUND | I flip the card table and crouch behind it | block the loft hatch with grain sacks | jam the gate with an oar |
  drag a bench across the aisle for a barricade | pile GROUND across the gap | rip the door off the shed to carry as a mantlet |
  flip the table and get behind it | tip GROUND on its side across GROUND | roll the entrance stone across between us | wedge the byre door with a hay fork |
  prop the widow's barrow up as a screen against the slates | drag GROUND across GROUND to make a GROUND | kick the table over for cover | flip the table |
  shoves the counter across the doorway as a barricade | kick the table on its side and hunker down | wedge the crowbar through the gate so it won't open |
  brace the gate with the wagon pole | shove GROUND across the front door | jam the stair door with the bench |
  stuff my bedroll in the pipe they're pouring from | stack the salt slabs into a wall | batten the hatch on the ones below |
  pile the woodbox and the bed on the hatch | wedge the door with a spike so it can't follow | stack pews against the church door |
  drag the broken cart across the roadway | push GROUND in front of the door | wall it off with the sandbags | drag the coal bunker over the hatch

stampede: >
  stampede the cattle at them | let the horses loose on the bandits | release the dogs on FOE | open the pen and drive the pigs at them |
  spook the horses so they trample FOE | set the bull on them | free the prisoners to attack the guards | start a stampede |
  I slap the mule's rump to send it at FOE | drive the sheep into them | open the cage and let the bear at them | loose the hounds | shoo the geese at FOE |
  cut the oxen free and whip them towards the goblins | unchain the slaves and point them at their masters | sic the dog on him |
  release the chickens in their faces | I scare the herd towards FOE | turn the goats loose on them | kick the hive so the bees go for them |
  throw open the stable and send the horses through their line | let the rats out at FOE | stampedes the cows | we herd the swine down the lane at the guards |
  unlock the cells and let the convicts loose on them | prod the ox into charging FOE | set the caged lion on the cultists |
  send the donkey galloping into them | wave my torch to panic the cattle their way | untie the boar and aim it at FOE |
  let the captives out so they swarm FOE | I startle the bats into their faces | release the falcons at him | yell "hyah!" and run the team over them |
  tip the snakes out of the basket at FOE | free the owlbear and let it deal with them | drive the flock across the bridge into the bandits |
  slip the mastiff's leash at FOE | open the gate so the bullocks run them down | rile up the ram and send it at her |
  let's stampede their own ponies through the camp | unleash the menagerie on them | cut the galley rowers loose to rush the crew | chase the turkeys at FOE |
  whip the carthorse straight at them | slap the carthorse on the rump and send it at them | cut the picket line and drive their mules through them |
  let the cow out and drive her at FOE | open the hen GROUND and shoo the geese at FOE | whistle for the farm dog and set it on them |
  rattle the feed bucket so the cow comes barrelling out through FOE | open GROUND and let the cow loose | slap the mule's rump and send her through them |
  open the pen and let the ram at them | kick open the goose crates and shoo them at the killers | let the bull out of the barn |
  open the pigeon loft in his face | pull the pin on the lion's gate | scare FOE's sheep so they run under his feet |
  unlock every cell and point them at the guards | cut the traces and set the dogs on FOE | untie the half-shod stallion and let him kick |
  cut the picket line and whoop the horses through the tents | hand the freed men the tent mallets and turn them loose |
  drive the plough oxen straight over FOE | open the cage and let the cub at its captors | crack the whip and turn the herd on FOE |
  tip the wasps' nest through the hole at FOE

knack: >
  pull the lever | light a torch | ring the bell | open the cage | soak my cloak in the water | pocket the gems | turn the crank | dig a hole | I pull the chain |
  press the button | open the chest | light my lantern | grab the gold off the table and stuff it in my pack | wet my scarf and tie it over my mouth |
  raise the portcullis | lower the drawbridge | open the sluice | turn the wheel | tie a rope to GROUND | untie the boat | pick the lock | I wind the winch |
  ring the alarm | blow the horn | fill the bucket at the trough | put out the burning hay | stuff wax in my ears | coat my blade with poison |
  dip my arrows in the pitch | pulls the lever on the wall | rummage in the crate | I scoop the coins into my bag | loot the body |
  unlock the manacles on the wall | release the mill brake | drop the anchor | hoist the sail | push the boat off | lower the ladder | pull up the rope ladder |
  lay a plank across the gap | throw a rope over the beam | tie ITEM round my waist | dig under the fence | put the idol back on its pedestal |
  twist the statue's arm | I pull the book that looks like a switch | turn the key | close the valve | flip the switch | douse myself with water |
  roll in the mud to hide my scent | wrap my hands in wet rags | light a candle from the hearth | stoke the fire | pump the bellows |
  fill my flask from the font | rub out part of the chalk circle | draw a ring of salt around us | I read the inscription on the altar aloud |
  lift the lid of the sarcophagus | prise the jewel out of the statue and pocket it | hide the letter in my boot | stash the loot under the straw |
  kick the key under the cupboard | toss the ledger in the river | hitch the horse to the cart | saddle the pony | bail out the boat | take the tiller |
  crank the ballista | load the cannon | disarm the trap | set the bear trap | reset the pressure plate | I jam a stick in the gears | tug the bell pull |
  strike the gong | spin the capstan | rings the ship's bell | pull the bung out of the barrel | open the tap on the keg | stir the cauldron |
  pour the potion down the drain | turn the hourglass over | move the mirror to face the door | I put the gem in the socket | slide the panel aside |
  lift the grate | unbolt the shutters | use GROUND | fiddle with the mechanism | work the pump | lower the bucket down the well |
  haul the crate up with the pulley | hook my grapnel on the wall | let down a rope for HERO | unhitch the wagon | put the brake on the cart | cast off |
  I sweep the silverware into a sack | help myself to the jewels while they're busy | shove the scrolls down my shirt | put on the dead guard's helmet |
  wrap the egg in my cloak | cover the well with the boards | dig up the box | shovel sand on the flames | plug the leak with my shirt | stamp out the fuse |
  mark the wall with chalk | tie a white rag to a stick | tear my shirt into strips | lights ITEM | soak the blanket in GROUND |
  I dunk my hood in the stream so it won't burn | oil the hinges | sharpen a stake | restring my bow | knot the sheets together | open the birdcage |
  unlatch the coop | lift the trapdoor | draw back the curtain | pull the sheet off the statue | I sit on the throne and press the armrest |
  play the three notes on the organ | run the flag up the pole | signal with the lantern from the window | let's open the floodgates | swig the ale on the table |
  grab a pie and eat it | heat the poker in the coals | tie a stone to the end of my rope | empty the sack | put OBJECT in the chest |
  I roll up the map and tuck it away | carry the powder keg away from the fire | drag the body into the corner | stop the millstones |
  turns the dial to the moon symbol | yank the cord | push the loose brick | step on the pressure plate | throw the switch and see what happens |
  we raise the anchor | steer for the bank | feed the rope through the ring | unscrew the lamp's oil cap | wedge my torch in the bracket | polish the statue |
  polish the bell | wipe the table | dust off the shelf | knock the chock out from under the wheel | stick a couple of turnips in my pack for later |
  I get a torch lit | I rub peat all over myself to kill my scent | open the sluice and flood the pan he's standing in | stuff my pockets with GROUND |
  quietly roll a GROUND toward GROUND for ourselves | knock the bung out and fill my flask | I beat out the flames on FOE with my cloak |
  soak my cloak in the sea | throw wine over FOE to put him out | ring the bell for last orders | pocket a bit of the grave gold while nobody's FOE |
  put my cloak over HERO to warm him | hold a milk pail over my head as a helmet | upend HERO's pack on the ground so they can see for themselves |
  rub peat all over myself to mask my scent | dunk my cloak in GROUND and wrap it round my head | I run for the sluice and try to crank it shut |
  scoop the stakes off the card table into my hat | put the ring back on the corpse's finger | heap all our firewood on the blaze | cut the ropes on the girl |
  dunk my cloak in the pool and wrap up in it | knock the pin out and drop the portcullis | slit open the cocoon that's wriggling | let go the anchor |
  throw the points lever | pull the loft ladder up after us | blow the horn for the rest of the hunt | unhook the cage and tuck it under my arm |
  open the sluice to start the wheel | tie a wet scarf over my nose | work the lock on HERO's leg irons with the nail | crank the floodgate wheel |
  slide a few silver spoons up my sleeve | pour a ring of salt round the two of us | lever up the hearthstone to find the bones |
  throw a line to the trapper in the water | kick the kindling away from the stake | put the book back on the lectern |
  wrap my headcloth over my mouth for the storm | tip the grave soil out of his coffin | prop the cage door wide open | relight the real beacon |
  polish my shield so I can use it as a mirror | spin the wheel so she heels over | lash myself to the rail | rub silver coins along my blade |
  hammer in a piton and clip on | jam my shield under the falling door | haul on the chapel bell | bail with my helmet | blindfold the horses before they panic |
  poke the wardrobe with a ten foot pole | pick the lock on the prisoners' wagon | shove a barrel under his feet | ring the great bell to warn the village |
  pull my collar up over my mouth and nose | bottle a bit of the glowing stuff for later | pull the drain plug | grab the reins |
  crank the abandoned ballista round toward him | pull the trapdoor lever | cut a firebreak round the wagon | get my shoulder under the stuck wheel |
  redraw the broken bit of the circle | spring the trap off the cub's paw | tie the hoist rope round my waist | get the lamp lit |
  cast off their boat so it drifts | smear soot on HERO's forehead so we can tell | stuff my pack in the sand spout | pocket the ruby while everyone's busy |
  tie the bell back on the lead cow | smash the barn's padlock and let them out | sweep our winnings into my shirt | pinch out the slow match |
  roll the keg back toward our side | sound the foghorn | fish the cook out with the ladle | kick the pay chest open so they can all see |
  throw a rock at the trap to set it off | spring the trap with a stick | sneak over and pockets a candlestick |
  soaks his cloak in the water butt and wraps up in it | soaks his cloak in the GROUND and wraps up in it | block the flue to choke off the draught

hail: >
  shout for help | call for the guards | yell for help | tell the carter to run | tell the villagers to get back | "Help! Somebody help!" |
  call out to the old woman to hide | I shout at the crowd to clear out | tell the barkeep to get down | call the watch | ask the farmer to help us |
  yell at the boy to fetch the constable | "Everyone get out!" | tell the driver to get the wagon moving | shout to the ferryman to cast off | scream for help |
  "Guards! Guards!" | urge the townsfolk to join in | tell the kids to stay behind me | wave the merchant away from the fight |
  "Run, girl, and don't look back!" | call to the miller to stop the wheel | I tell the innkeeper to lock the cellar | holler for backup |
  raise the hue and cry | order the sailors to grab their boathooks | tell the prisoner to keep her head down | shouts to the fishermen for aid |
  beg the bystanders to lend a hand | "Somebody fetch a healer!" | tell the shepherd to get his flock out of here |
  "You there, with the cart, block the lane!" | yell up to the lookout to ring the bell | ask the barmaid to throw me a bottle |
  I call to the priest to bar the doors | tell the old man to stay where he is | rally the crowd to our side | "Murder! Help! Thieves!" |
  bellow at the onlookers to stand clear | tell the librarian to hide under the desk | call across the river for help | "Get under the wagon, grandad!" |
  instruct the stable lad to saddle our horses | warn the pilgrims to take cover | I yell to the dockhands that we need them |
  tell the queen to get behind the throne | shout to the lock keeper to open the gates | signal the coachman to drive on |
  "Stay calm, folks, and head for the back door" | cry out for anyone nearby | tell the hostage to run when I say | ask the blacksmith to pitch in |
  tells the widow to take the children upstairs | "Oi, landlord, send for the watch!" | call for reinforcements from the village |
  I shout to the monks to bring water | get the stallholders to back off | tell the guide to hold the horses | hail the passing barge |
  "Ma'am, get inside and bolt the door" | we yell for the night watchman | shout to the miners to get out of the tunnel |
  tell the clerk to grab the ledger and go | "Is anyone out there? We need help!" | call the goatherd over to us |
  I tell the bystanders to look after the wounded man | order the servants out of the hall | ask the crowd for a rope |
  yell at the drunk to get out of the way | "Boy! Run and tell the mayor!" | tell the carter to hang on, we're coming |
  shout down to the boatman to wait for us | call to the captives that help is here | "Good people, to arms!" | I wake the street with my shouting for help |
  tell the cook to put the fire out | bark at the passengers to get below | motion the little girl to keep quiet and stay hidden |
  tell everybody in the tavern to duck | calls to the woodcutter for help | "Sergeant, what's the pay if we pass?" |
  I ask the sergeant whether biting is allowed | "Sergeant, that was below the belt, surely!" | ask the surgeon to step in and call it off on medical GROUND |
  "Surgeon! Get your needle threaded, you're about to earn your fee!" | I call the surgeon over, since he's here anyway |
  shout up to the carter to pelt them from above | "Carter! Now's your chance, get down and drive!" |
  "Hang on up there, grandad, we'll have you down in a minute!" | "Hello! FOE! Shepherd! Help!" | yell for the salt workers to come and help |
  "Landlord! Put it all on her tab!" | call out to the regulars that these people are here to shut the pub |
  "Hold that mirror steady, landlord, and get your head down!" | "Landlord, fetch the watch!" | "Missus! Get indoors and bar the door!" |
  call to the widow to lead the cow out the back | "Neighbours! Bring your pitchforks, he's at the widow's cow!" | "Widow! Have you any ITEM? My HERO's hurt!" |
  ask the landlord for help | call up to the carter to throw something at them | yell to the miller's girl to hurry up with that bell |
  yell at the driver to get under the seat | "Landlord, get your daughter upstairs!" | tell the shepherd boy to climb the rowan |
  "Run, girl, up the stairs, don't look back!" | call on the surgeon to witness that he started early | "You two, more stones up here, now!" |
  tell her ladyship to keep her head down | "Clear the street! Murder! Fetch the watch!" | "Leave the pack, man, just run!" |
  "Hard over, helmsman, put us on the sandbar!" | call to the trapped miners to keep tapping | tell the children to get up in the loft |
  "That isn't your son any more, get away from him!" | tell the huntsman to call off his hounds | shout down to the lamplighter to watch the alley |
  appeal to the stands for his life | get the neighbours to form a bucket line | "Jump, we'll catch you!" | tell the old forger to stay right behind me |
  send the ratcatcher up the ladder first | "Everyone under the tables, now!" | tell the housekeeper to keep that candle lit |
  tell the guide to take the sledge on without us | ask the priest to say something, for pity's sake | ask the apprentice for the command word |
  have the drovers pull the beasts into a ring | tell the girl to stand in the sunbeam | "Parents, pick up your children and walk, don't run!" |
  scream at the ship to bear away | tell the cabin boy to hide the key | ask his wife to call him by his name |
  tell the pilgrims to hug the cliff and hold hands | "Sexton! Lock yourself in the lych house!" | tell the apprentice to run for the guild |
  "Pull, man, pull for the bank!" | ask his squire if he's always like this | whisper to the captives to head for the river |
  get the crowd chanting for a pardon | "Bring the cart round, now!" | tell the monks to get the relics into the crypt |
  tell the attendant to fetch our swords | "Whip them up, coachman, don't slow for the bend!" | ask the dowager to reload for me |
  tell the scavengers to drop the boots and run | hiss at the prompter to bring the curtain down | "Your Highness, get down!" |
  call the little girl over to me, slowly | "Keep the carts moving, don't stop for anything you drop!" | tell the boy to leave the pig and run |
  tell the professor to find the dismissal, quickly | get the masons down the ladders | hammer on the wall and shout for the innkeeper |
  tell the clerk to climb down the ivy | have the eel catchers bring their pitch pots | "Fishwives! They're taking your sons!" |
  tell the footman to lock the gallery | tell the diggers to keep the entrance clear | send the cowherd to shut the far gate |
  "Into the river, all of you, leave the houses!" | tell the room the wheel is rigged | tell our miners to pull back to the shaft |
  tell the jury to get behind the rail | "Stamp on his foot, miss, and drop!" | tell the keeper to keep the light turning |
  tell the other prisoners to rock the cage | tell the paymaster to ride for the fort

attack: >
  attack FOE | I attack FOE | hit FOE | attack him | hit it | I swing at FOE | stab FOE | kill FOE | strike FOE | slash at FOE | attack FOE with my WEAPON |
  I hit him with my sword | swing my axe at FOE | stab her with my dagger | attack again | hit him again | I attack | charge FOE | I charge at them |
  finish him off | finish off FOE | kill it | go for FOE | I take a swing at him | attacks FOE | swings at FOE | stabs FOE with her WEAPON | melee attack on FOE |
  make an attack against FOE | roll to hit FOE | move up and attack FOE | run up and hit him | step in and swing | close with FOE and strike |
  walk over to FOE and stab him | draw my WEAPON and attack FOE | draw my sword and charge | backstab FOE | sneak attack FOE | power attack on FOE |
  cut him down | cut FOE down | run him through | run FOE through with my WEAPON | lunge at FOE | thrust at her | hack at FOE | chop FOE |
  smash FOE with my mace | whack him | stop FOE from healing | get FOE off HERO | take out FOE | take him out | deal with FOE | fight FOE | I fight back |
  hit back | keep attacking FOE | keep swinging | attack the nearest one | hit whoever is closest | attack the wounded one | swing at the one in front of me |
  go for the leader | hit the one that hit me | attack the one on HERO | same target again | another swing at FOE | I'll have a go at FOE | let's attack FOE |
  I want to attack FOE | I'm going to hit FOE | I'd like to stab him | I'll take FOE | gonna smack FOE | try to hit FOE | I use my action to attack FOE |
  WEAPON on FOE | sword to FOE | charge! | attack! | get him! | kill the bastard | have at him | lay into FOE | get stuck into FOE | wade in swinging at FOE |
  pile into FOE with my WEAPON | let him have it | I bring my axe down on FOE | bury my WEAPON in FOE | drive my spear into it | plunge my dagger into FOE |
  I sink my blade into him | slice FOE | carve him up | skewer FOE | impale it on my spear | gut him | shank FOE | knife him | stick FOE with the pointy end |
  poke it with my spear | jab at FOE with my rapier | clobber FOE with my WEAPON | wallop him with the warhammer | thump FOE with my staff |
  batter it with my flail | crush FOE with my maul | "For the king!" and I charge FOE | yell "die, you dog!" and swing at him | with a roar I hack at FOE |
  "This is for my brother," I say, and stab him | scream a war cry and attack FOE | "Eat steel!" I slash at FOE | bellows and charges FOE |
  shout "mine!" and go for FOE with my axe | "You had your chance." I cut him down | mutter a prayer and strike FOE | take a breath, then swing at FOE |
  grit my teeth and hit him again | spit out some blood and attack | wipe my brow and go back at FOE with the sword | turn round and stab FOE |
  spin and slash at her | sidestep and thrust at FOE | plant my feet and swing | shrug it off and hit him back | sigh and attack FOE |
  hit FOE before he can cast | kill FOE before she raises the alarm | stab him so he can't run | attack FOE before it reaches HERO |
  cut FOE down before he gets to the lever | strike while he's down | hit FOE while she's distracted | attack it while it's tangled up |
  swing at FOE since he's nearly dead | drop FOE before he reloads | put it out of its misery | put FOE down for good | end him | end FOE | slay the beast |
  slay FOE | dispatch FOE | deliver the killing blow | coup de grace on FOE | polish off FOE | reckless attack on FOE | all-out attack against FOE |
  I swing as hard as I can | hit FOE with everything I've got | put my whole weight behind the swing | two-handed chop at FOE | big overhead swing on him |
  a mighty blow against FOE | go for maximum damage on FOE | full attack on FOE | get behind FOE and stab him | circle round and attack FOE |
  flank FOE and hit him | slip behind her and backstab | move to SQUARE and attack FOE | step to SQUARE then swing at him | come round GROUND and hit FOE |
  rush across the room and slash FOE | move next to HERO and attack FOE | close the gap and cut him down | unsheathe my blade and strike FOE |
  pull a knife and stab him | switch to my WEAPON and hit FOE | drop the bow, draw steel and attack | whip out my dagger and go for FOE |
  heft my hammer and swing at it | draws his sword and lunges at FOE | get my axe out and chop him | swap to melee and attack FOE |
  ready my mace and smash FOE right now | charges FOE with his WEAPON | hacks away at it | lunges for FOE | slashes wildly at him | finishes FOE |
  takes another swing | runs in and stabs her | goes after FOE with the axe | brings the hammer down on FOE | strikes back at FOE | get that wolf off HERO |
  kill the thing that's chewing on HERO | stop FOE casting | stop him from finishing the ritual | don't let FOE heal again, hit him | make FOE pay for that |
  avenge HERO and kill FOE | teach FOE a lesson with my WEAPON | punish him with a sword stroke | get FOE away from HERO with my axe | I riposte |
  counterattack FOE | return the favour with my blade | retaliate against FOE | press the attack | press the attack on FOE |
  keep the pressure on him with another cut | follow up with a second stab | trade blows with FOE | cross swords with FOE | give him a taste of steel |
  introduce FOE to my axe | FOE gets the sword | my WEAPON, meet FOE | show him what a longsword does | send FOE back to the grave |
  turn that skeleton into kindling | make mincemeat of FOE | chop it to bits | smash it to pieces | I go to town on FOE | wail on him | beat on FOE with my club |
  mess FOE up | take a crack at FOE | have a bash at him | give FOE what for | do him in | gank FOE | murder FOE | swing | stab him | strike now | basic attack |
  normal attack on FOE | just hit him | just a regular swing at FOE | plain melee, FOE | attack roll against FOE | melee FOE | I'll attack the archer |
  hit the goblin | stab the wolf | swing at the ogre | charge the wizard | kill the shaman first | attack the dragon with my WEAPON | slash the nearest cultist |
  hack at the skeleton on the left | go for the guard by the door | attack FOE from behind | stab him in the back | put my dagger in FOE's back |
  step out of the shadows and knife FOE | creep up and stab FOE | burst from hiding and strike her | catch him unawares with my blade | jump FOE with my knife |
  surprise attack on FOE | hit him from the flank | ignore the others and attack FOE | forget the dog, hit FOE | switch targets and swing at FOE |
  enough talk, I attack | no more warnings, kill him | fine, I stab him | right, FOE gets it next | okay I hit FOE again | screw it, charge FOE |
  in that case I swing at her | lower my spear and charge | rush FOE with sword raised | run at him swinging | I barrel down the dock and hack at FOE |
  come at FOE with both daggers | storm up the steps and strike FOE | chase him down and stab him | advance and cut at FOE | dart in and nick FOE with my rapier |
  close in for the kill | a quick thrust at FOE | backhand slash at him | I lash out at FOE | take a swipe at it | one clean stroke at FOE |
  I flick my blade out at her | cleave FOE in two | split him down the middle | rain blows on FOE | tear into FOE | attack FOE with the WEAPON |
  use my WEAPON on FOE | use my sword on him | hit FOE using my axe | try my mace on the skeleton | I strike at FOE with lethal force | fight him to the death |
  off-hand stab at FOE | attack whichever has the fewest hit points | hit any of them that I can reach | bring FOE down | fell him with my axe |
  smite FOE with my hammer | assault FOE | engage FOE and swing | I set about him with my cudgel | stay put and attack FOE | hit FOE without moving |
  stab down at him where he lies | one more hit on FOE should do it | go and hit FOE | let me stab him | FOE again | I take the fight to FOE with my WEAPON |
  whale on it | belt him with the mace | smack FOE | bash FOE with my hammer | spear FOE | pierce it with my rapier | hew at FOE |
  I'm not done with him, swing again | FOE has to die, I attack | clear FOE out with my axe | silence the wizard for good | break FOE's guard with a heavy swing |
  sword first, straight at her | my turn, I hit FOE | pounce on the opening and stab | swing and hope | cut at whatever's next to me |
  see how he likes my WEAPON | get them | get him | thrash him | go bonk FOE | run FOE through | rushes FOE | hit FOE twice | attack FOE twice |
  two swings at FOE | with my WEAPON | get FOE | WEAPON FOE | focus on FOE | focus fire on FOE | everything I've got on FOE | stop FOE healing |
  uses her best attack on FOE | strides up to FOE and lets him have it | whack FOE | wallop FOE | goes toe to toe with FOE | go toe to toe with him |
  walks up to FOE and gives him something to think about | I stride over and cut at him twice | comes down on FOE | get those NUMBER off him |
  FOE's facing HERO, so I come round and stick him from behind | I cut down FOE, he's the real threat | takes FOE, and hard | WEAPON the one with the club |
  slash at FOE with my knife | I draw steel and go for FOE | I hit FOE | runs back and lays into FOE | sticks his knife in FOE and hopes |
  I go straight for FOE, end it at the top | kill the strangler | I pull my knife and go for FOE's belly | I march up the middle and hit FOE |
  I ram my sword into the big brute's chest | stabs up at FOE from the ground | she's out in front on her own, so I charge her |
  NUMBER swings at FOE, everything I've got | carves into FOE | chops at FOE as soon as she can get to him | I go down the causeway and hit FOE |
  runs FOE next to her through | screams and hacks at FOE | finish FOE while he's burning | I draw and set about FOE thug | wades into FOE NUMBER attacks |
  stab at FOE through the mesh | smashes FOE to bits | I run in and jab him with WEAPON | hit FOE with all I have, twice | splits FOE of her |
  I come in from the side and cut down FOE | I run at FOE before they can bunch up on me | charges FOE | go for FOE, leave the second alone |
  atack FOE with my sword | run at FOE and smash it | kill the flying thing | FOE but FOE, they're just workers | attack FOE but FOE | atack hevy NUMBER |
  kill FOE first | attack a FOE but stay out of GROUND | attack without moving | I swing my WEAPON at FOE | go for his second | hit FOE, leave FOE alone |
  attack FOE with everything I've got | drop my shield and attack FOE two-handed | run at FOE and stab him | attack FOE with my sword |
  attack a FOE, but leave FOE alone | kill FOE next to me | cut down FOE | hits FOE | stabs FOE, no magic | take out FOE first | attacks, anything but FOE |
  steps up and hits FOE | go straight for FOE, ignore the minions | atack FOE | attack whichever FOE | goes for FOE but stays out of GROUND |
  right, axe out and straight at FOE | go for whoever's closest | smash FOE to splinters | drive WEAPON down into it while it's on me |
  cut down the one holding the bowl | charge in under the neck, screaming | riposte! | lunge with everything I've got |
  meet FOE with WEAPON as he comes over the top | stab FOE before he reloads | hew at it two-handed | just kill it, kill it, kill it |
  cutlass, the one with the earring | bury the pick in FOE | pitchfork through the chest | finish the poor brute | slash at the girl with the knives |
  stab her with WEAPON | give them a show, big overhead chop | go through FOE to get to the stairs | keep chopping at FOE like a tree |
  go at FOE with the carving knife | try WEAPON on her | hook FOE with the ice axe | warhammer, full swing | cut at FOE as he gallops past |
  hit FOE mid-sentence | go for the showman with the whip | rush the one with the boathook | swing blind at the hissing | no choice, I stab FOE |
  hack at the one that landed | go for their healer first | take a swing at the one chewing | put WEAPON through the one in the nice hat | harpoon it |
  batter FOE while he's floundering | hit the chest with WEAPON | backstab the one at the cookpot | cut my way through the halberdiers | meet FOE head on |
  chop it off at the stalk | slash back at FOE | stab at FOE through the roof | ignore the corpses and go for their master | fence him across the stage |
  take the sickle to it | kill the first man over the barricade | swat FOE off the lectern | go for the poacher with the net | keep hammering the same one |
  stab at the shape by the bed | wade in and hack | lay about FOE with my stick | stab the one that answered too quickly | cut at FOE with WEAPON |
  have at the redhead with WEAPON | it's landed, go, go, hit it | stick FOE | short sword, there's no room for more | take down FOE | stick it in him |
  I go for FOE, nobody else touch him | rush the FOE across the bridge | rush the FOE across the GROUND

attack-all: >
  everyone attack FOE | we all attack FOE | all attack FOE | everybody hit FOE | focus fire on FOE | focus FOE | gang up on FOE | we gang up on him |
  all of us go for FOE | we both attack FOE | both of us hit him | whole party on FOE | everyone on FOE | the party attacks FOE | let's all hit FOE |
  all pile on FOE | dogpile FOE with swords out | concentrate our attacks on FOE | concentrate fire on it | everyone target FOE | we all charge FOE |
  all together now, kill FOE | everybody get him! | every one of us swings at FOE | we attack her together | team up and take down FOE | all blades on FOE |
  we throw everything we have at FOE | everyone focus the wizard | burn FOE down, all of us | all in on FOE | we take turns hitting FOE till he drops |
  each of us attacks FOE | the lot of us lay into him | all three of us strike FOE | let's focus down FOE | full party attack on the ogre |
  "Everyone, on the big one!" | "All of you, kill FOE!" | we fall on FOE as one | mob FOE | swarm him and hack him down | everyone hit the same one, FOE |
  all hands attack FOE | entire group goes after FOE | we converge on FOE and strike | everyone ignore the rest and kill FOE |
  all attacks go on FOE this round | nuke FOE, everybody | both attack it before it heals | have everyone attack FOE | I want the whole team hitting FOE |
  we rush her all at once | the two of us cut FOE down | double-team FOE | everybody shoot FOE | all fire at FOE | alpha strike on FOE with the whole party |
  we all wail on the dragon | everyone finish him off | party, kill FOE | joint attack on FOE, everyone in | pile on FOE | on FOE | both on FOE |
  go all in on FOE, it's our only chance | focus FOE, both of us | focus on FOE | all in, before it knits together again | gang up on the one that got in |
  everybody hit him while he's down | it's blind, pile in | all of us, make kindling of it | everything on FOE | all on the captain, he's the key

shoot: >
  shoot FOE | I shoot FOE | shoot him | shoot at FOE | shoot it | fire at FOE | I fire at her | shoot FOE with my WEAPON | shoot him with my bow |
  fire an arrow at FOE | loose an arrow at FOE | loose at him | take a shot at FOE | take the shot | shoot again | fire again | another arrow at FOE |
  ranged attack on FOE | make a ranged attack against him | fire my crossbow at FOE | shoots FOE | fires at FOE | looses an arrow at it |
  shoots him with her WEAPON | sends a bolt at FOE | slings a stone at FOE | takes a shot at her | nocks and fires at FOE | lets fly at FOE |
  puts an arrow in him | put an arrow in FOE | put a bolt into him | send an arrow FOE's way | let fly at them | let an arrow fly | open fire on FOE |
  return fire | shoot back at FOE | fire! | I shoot | snipe FOE | pick off FOE | pick him off from here | plink FOE | plink away at it with my shortbow |
  take a potshot at FOE | pop a shot off at him | snap a shot at FOE | squeeze off a bolt at FOE | get a shot off at her | nock an arrow and shoot FOE |
  draw my bow and fire at FOE | draw and loose at him | aim at FOE and fire | take aim and shoot | line up on FOE and let go |
  sight down the shaft and loose at FOE | breathe out and release at FOE | raise my crossbow and pull the trigger | draw to the ear and let fly |
  use my sling on FOE | sling a bullet at him | whirl my sling and let go at FOE | hit FOE with my sling | load the sling and fire at it |
  attack FOE with my bow | use my crossbow on her | bow attack on FOE | longbow at FOE | crossbow, FOE | step back and shoot FOE | back up and fire at him |
  move to SQUARE and shoot FOE | lean out and shoot FOE | pop up and loose an arrow at her | peek round GROUND and fire at FOE | stay here and shoot FOE |
  kneel and fire at it | move into range and shoot him | sidestep for a clear line and shoot FOE | shoot FOE before he gets away | shoot him as he runs |
  put an arrow in FOE before she casts | fire at FOE before it closes | shoot FOE so he can't ring the bell | drop the runner with an arrow |
  shoot FOE while he's in the open | shoot her now while she's reloading | get FOE off HERO with an arrow | stop FOE with a crossbow bolt |
  shoot the nearest one | shoot the archer | fire at the wolf | loose at the leader | shoot the one at the back | shoot whoever's most hurt |
  arrow at the goblin on the roof | shoot the one fighting HERO | fire on the closest skeleton | shoot the dragon | finish FOE with an arrow |
  finish him off with the bow | kill FOE from range | shoot FOE dead | shoot it down | bring FOE down with a shot | take him out with my crossbow |
  one more arrow should drop FOE | gun him down with the crossbow | drop FOE from here with my longbow | feather FOE | turn him into a pincushion |
  fill FOE full of arrows | pepper FOE with arrows | stick an arrow in it | give FOE a bolt | FOE gets an arrow | a shaft for FOE | send a quarrel into her |
  nail FOE with my bow | keep shooting FOE | keep firing | carry on shooting at him | same again with the bow | second shot at FOE | reload and shoot FOE |
  crank the crossbow and fire at him | grab another arrow and shoot | try another shot at FOE | keep the arrows coming at FOE | I'll shoot FOE |
  I'm going to fire at him | let's shoot FOE | I want to shoot at FOE | I'd like to take a shot at it | gonna put an arrow in FOE | try to shoot her |
  just shoot him | roll to shoot FOE | I chance a long shot at FOE | "Catch!" and I loose at FOE | "Got you," I whisper, and fire | yell "duck!" and shoot FOE |
  "Dodge this." I shoot him | curse and fire at FOE again | grin and send an arrow at her | say a quick prayer and loose at FOE | steady my hands, then shoot |
  calmly shoot FOE | without a word I fire at him | switch to my bow and shoot FOE | unsling my WEAPON and fire at him |
  pull out the hand crossbow and shoot FOE | sheathe my sword and take a shot at FOE | string my bow and shoot it | fire my WEAPON at FOE |
  loose a shot from my WEAPON | WEAPON shot at FOE | discharge my crossbow at her | empty the crossbow into FOE | shoot FOE from behind GROUND |
  fire down at FOE from the loft | shoot across the stream at him | shoot FOE through the doorway | loose over HERO's shoulder at FOE | fire past HERO at FOE |
  shoot up at FOE on the wall | shoot him point blank | arc an arrow over to FOE | fire into the melee at FOE | sneak attack FOE with my bow |
  shoot FOE from hiding | shoot him from the shadows | attack FOE at range | hit him from a distance | ranged on FOE | missile attack against FOE |
  quick shot at FOE | arrow to FOE | bolt at him | twang, arrow at FOE | wing a sling stone at FOE | launch an arrow at it | unleash a bolt on FOE |
  release the string at FOE | draws a bead on FOE and shoots | levels her crossbow and fires | bends his bow and shoots FOE |
  I target FOE with my shortbow and fire | blow a dart at FOE | leave the wolves and shoot FOE | shoot FOE anyway, even at disadvantage | shoot the ogre |
  fire on FOE | loose! | one arrow, FOE | I answer with an arrow | have a pop at him with the bow | thin them out with a shot at FOE | sling stone at the shaman |
  lift my WEAPON and shoot her | tag FOE with an arrow | shoot FOE twice | two arrows into FOE | shoot down FOE | shoot both | shoot either of them |
  looses at FOE | FOE gets an WEAPON, point blank | loose an WEAPON at FOE even with the penalty | shoot A anyway | loose an WEAPON toward the howling |
  shoot FOE from where I lie | puts FOE | shoot FOE while he's floundering | I take a shot at FOE | shoot FOE with HERO WEAPON | I put an WEAPON in FOE |
  knock FOE off GROUND with an WEAPON | pot FOE | send an arrow at FOE with it | he's just standing there, so I shoot him | fire at FOE except FOE |
  shoot FOE before she finishes her spell | ignore FOE, shoot FOE | throw a javelin at FOE | shoot FOE in charge | shoot a FOE | shoot FOE except FOE |
  puts an arrow in FOE | fire at FOE twice | throws a dagger at FOE | put an arrow in the one on the stump | loose at FOE as it circles |
  keep peppering it from back here | pick off the men carrying the ram | another arrow, same target | sling a stone at FOE | shoot their steersman |
  crossbow at the glint of eyes | shoot from the upstairs window at the nearest | javelin, as hard as I can | shoot the crow |
  shoot the one running with the oil can | hard to miss, I shoot him | shoot the man with the flute | return fire at the gallery |
  drop the one in the white furs | shoot FOE as he wheels | silver bolt at FOE | take a shot at the lookout on the ledge |
  shoot over my shoulder using the mirror | shoot the man cutting the boat loose | shoot the one that's singing | snap off a shot at FOE |
  pick off the one on the wall | fire at the dark shape | shoot it from the doorway | loose at the man with the whip | keep the wall archers busy with an arrow |
  shoot from the dormitory window | arrow into the tall cap | lean out the window and shoot the nearest | fire it at him | shoot it anyway |
  drop their scout before he reports | shoot the one on the chandelier | shoot the man in the tree stand | crossbow at the one on the spire |
  keep shooting it from the punt | shoot the one on the left | fire at the guardian by the door | shoot the rider at the back | loose my last arrow |
  crossbow straight down the tunnel | shoot down at the one in the captain's coat | i loose an arrow at the FOE snake | i loose an WEAPON at the FOE snake

sweep: >
  swing at all of them | hit both of them with one swing | cleave through FOE and FOE | sweep my WEAPON through all of them | sweeping attack |
  whirlwind attack | spin attack on everyone around me | swing my axe in a wide arc | attack everyone next to me | hit them all at once |
  one big swing at both goblins | slash across all three | spin in a circle with my sword out | cleave them both | great cleave into the pack |
  mow them down with one stroke | scythe through the skeletons | try to catch FOE and FOE with the same blow | a wide slash at every foe in reach |
  whirl my flail round to hit them all | swings his greatsword through the lot of them | sweeps her blade across both |
  carve an arc through the crowd of cultists | strike all adjacent enemies | two for one, swing through both bandits | step in and cleave the whole front rank |
  roundhouse swing with my WEAPON at all the wolves | slice at the pair of them in one go | I do a full spin and cut everything near me |
  swing wide so it hits as many as possible | lay about me with the maul, hitting all of them | one cut across FOE and the one beside him |
  take both guards with a single sweep | rake my halberd along the line of them | let the swing carry through FOE into the next one | three-sixty slash |
  cleave attack on the group | reap them all with my axe | roar and swing at everything around me | hit FOE and FOE together with one blow |
  broad sweep of the sword at them all | windmill my hammer through the mob | one wide swing to catch the pair of them |
  I swing through NUMBER of them like a scythe | FOE swing at every FOE I can reach | spin in a circle with the sword out to catch both of them |
  swings wide to hit everybody crowding the gap | swing at FOE and FOE in one go | I sweep my WEAPON through both FOE of me |
  one cut across FOE and FOE together | one low swing through FOE | scythe at the legs of everybody in front of me | one big swing through all three of them |
  scythe WEAPON through the lot round my ankles | swing the scythe through the whole row | flail at the whole swarm | swat through the bats with one swing |
  spin with WEAPON and catch both | one long cut along all the arms on the rail | mow down the little ones in one go | clear some room with a wide swing |
  one stroke across all three necks | swing the anchor chain through the front three

use: >
  cast SPELL | cast SPELL on FOE | cast SPELL at FOE | I cast SPELL | I cast SPELL on him | SPELL on FOE | SPELL FOE | use SPELL | use SPELL on FOE |
  cast SPELL on HERO | cast SPELL on myself | casts SPELL | casts SPELL at her | hit FOE with SPELL | blast FOE with SPELL | throw SPELL at them |
  fire SPELL at FOE | SPELL at SQUARE | cast SPELL on SQUARE | SPELL again | drink ITEM | drink my ITEM | I drink ITEM | use ITEM | use my ITEM |
  use ITEM on HERO | use ITEM on FOE | throw ITEM at FOE | throw my ITEM at them | drinks her ITEM | drink a potion | drink my healing potion | quaff a potion |
  chug the potion | use a bandage on HERO | read the scroll | drink the antidote | throw my alchemist's fire at FOE | use the healing salve on myself |
  feed HERO my potion | quaff ITEM | chug ITEM | down my ITEM | knock back ITEM | swig ITEM | gulp down ITEM | neck the ITEM | pop ITEM | swallow ITEM quickly |
  uncork ITEM and drink it | zap FOE with SPELL | nail him with SPELL | unleash SPELL on FOE | let loose SPELL | hurl SPELL at it | sling SPELL at FOE |
  drop SPELL on the group | lay SPELL on them | launch SPELL at the nearest one | send SPELL at FOE | heal HERO with SPELL | heal myself with ITEM |
  patch HERO up with ITEM | pour ITEM down HERO's throat | revive HERO with ITEM | get HERO up with SPELL | apply ITEM to my wound | touch HERO and cast SPELL |
  buff HERO with SPELL | put SPELL on HERO | toss ITEM at FOE | lob ITEM into the middle of them | chuck my ITEM at him | hurl ITEM at SQUARE |
  fling ITEM at her | pitch ITEM at FOE's feet | throws ITEM at it | pull out ITEM and throw it at FOE | dig ITEM out of my pack and use it |
  grab ITEM from my belt and drink | mutter the words and cast SPELL | raise my staff and cast SPELL at FOE | point at him and cast SPELL |
  take a breath, then SPELL on FOE | step back and cast SPELL | move up and use SPELL on them | "Burn!" I cast SPELL at FOE | trace a sigil and release SPELL |
  close my eyes and invoke SPELL | chant SPELL over HERO | cast SPELL before he reaches us | SPELL on FOE so she can't move | drink ITEM before I keel over |
  use SPELL to finish FOE off | cast SPELL to slow them down | use ITEM, I'm nearly dead | SPELL on HERO before he bleeds out |
  catch as many as I can with SPELL | cast SPELL where it won't hit HERO | stop FOE with SPELL | spend the mana on SPELL | burn a slot on SPELL |
  use my last slot for SPELL on FOE | upcast SPELL at FOE | bonus action SPELL | quick action, drink ITEM | use my action to cast SPELL | time for SPELL |
  time to use ITEM | open with SPELL | let's try SPELL on it | I'll cast SPELL at FOE | I'm going to use ITEM | I'd like to cast SPELL on them | try SPELL |
  go with SPELL on FOE | give FOE a dose of SPELL | FOE eats SPELL | another SPELL at him | recast SPELL | activate SPELL | trigger SPELL | activate my ITEM |
  crack open ITEM | break out ITEM and use it | read from my ITEM | wave ITEM at FOE to set it off | consume ITEM | eat my ITEM | take a dose of ITEM |
  centre SPELL on FOE | center SPELL on SQUARE | aim SPELL between FOE and FOE | target FOE with SPELL | SPELL on all of them | cast SPELL on the party |
  shield myself with SPELL | attack FOE with SPELL | shoot SPELL at FOE | smite him with SPELL | channels SPELL into HERO | weaves SPELL around FOE |
  calls down SPELL on them | whispers SPELL | uses ITEM on himself | downs his ITEM | fires off SPELL at FOE | conjures SPELL | swigs from her ITEM |
  lights FOE up with SPELL | SPELL, on the big one | ITEM, now | SPELL please | SPELL myself | bottoms up, I drink ITEM | "Hold still," and I use ITEM on HERO |
  run to HERO and administer ITEM | roast them with SPELL | fry FOE with SPELL | pull the stopper and drain my potion | splash my holy water on FOE |
  toss an acid vial at him | I use SPELL against FOE | cast SPELL right on top of them | get ITEM down me | rub ITEM on HERO's burns |
  smash ITEM at FOE's feet to set it off | SPELL, centred on me | freeze him with SPELL | sip my ITEM | work SPELL on the nearest wolf | make HERO drink my ITEM |
  shield bash FOE | I bash him flat with Shield Bash | cast SPELL on his lordship | SPELL on myself | mend on myself, quickly | root FOE to the spot with SPELL |
  burn FOE with ember | pours her ITEM down HERO's throat | second wind | shield bash FOE off him | tangle FOE before it gets here | ward HERO | SPELL at FOE |
  put SPELL on me before they arrive | potion for HERO, now | SPELL himself | SPELL right down its throat | she gets a shield bash in the teeth |
  casts mend on himself before anything else | SPELL FOE so she can't chase | mend HERO | tangle FOE where he stands | ward myself before the bolts start |
  ember on the spilled brandy | ward HERO while it's quiet | get ITEM into HERO | casts SPELL if he's able |
  healing potion, down his throat, I don't care if it's wasted | tries mend on himself | ember at FOE, from the floor | ember on FOE |
  SPELL FOE so we can ignore him | burn him. ember | ward on HERO, she's going in | I force the potion between HERO's teeth | shield bash FOE onto his back |
  second wind for me | tangle FOE's feet | mend, on me | wrap ITEM round my head | drinks HERO's potion | drops to one knee and tips ITEM into him |
  ember in FOE's face | drink a ITEM | cast tangle on FOE | cast ward on HERO | burns FOE with SPELL | root FOE in place | use second wind | SPELL HERO |
  casts tangle at FOE | use SPELL on FOE except FOE | burn FOE | root FOE | drink my potion | patch HERO up with the bandage | flicks an ember at FOE |
  downs a healing potion | casts tangle on FOE | tangle FOE before he gets here | tangles FOE | SPELL on the two by the log | splash the holy water over it |
  casts SPELL to light up the hillside | hit FOE with SPELL before he gets the last word out | drink ITEM now, before it breathes |
  lob ITEM into the crowd at the gate | put SPELL on HERO, she's the one getting hit | SPELL, right in the chest | give HERO the antidote |
  SPELL at the skiff before it comes alongside | crack ITEM and roll it down the tunnel | bless the room with SPELL | root it in place with SPELL |
  SPELL to slow him down | try SPELL on FOE | SPELL on the flames by the ladder | biggest thing I've got, SPELL, at FOE | SPELL down the length of the tunnel |
  SPELL over the top table | read ITEM aloud at her | melt the patch under him with SPELL | put the front row to sleep with SPELL | see how it likes SPELL |
  SPELL in front of the horses | smash ITEM at FOE's feet | calm it with SPELL | SPELL on the boat crew | rub ITEM on HERO's arm | SPELL across the main deck |
  throw the wolfsbane at FOE | SPELL to knock her out of the sky | SPELL on their wizard before she can speak | SPELL, centred on the mausoleum |
  heat his mail with SPELL | SPELL into the water | SPELL on my blade before he arrives | drop ITEM down FOE's throat | SPELL round FOE so he makes no noise |
  SPELL on the prisoner so he falls softly | SPELL on the shield wall | blow the cloud back with SPELL | SPELL needs no trousers, cast it at him |
  SPELL on the road behind | SPELL on the thickest knot of them | SPELL, and make it look like an effect | SPELL at the crows | lay SPELL across the roadway |
  SPELL on her, the gentle way | SPELL, shatter the thing | SPELL so we can all see | ITEM on the open wound | SPELL to show its true form |
  SPELL on FOE, all the mana I can put in | a loud SPELL over their ponies | SPELL on all of us against the heat | SPELL on the man blocking the stairs |
  ITEM on myself | freeze FOE with SPELL | SPELL down the stairwell | SPELL on the wife | SPELL on whoever's holding the horses | mark the FOE as my quarry |
  firebolt FOE | send him to sleep | put FOE to sleep | put them to sleep

heal: >
  heal HERO | I heal HERO | heal myself | heal me | heal up | heal him | heal her | heals HERO | revive HERO | patch HERO up | patch myself up |
  get HERO back on his feet | bring HERO back | bring her round | stabilise HERO | stabilize him | first aid on HERO | give HERO first aid |
  tend to HERO's wounds | tend my wounds | top HERO up | top myself off | throw a heal on HERO | drop a heal on her | HERO needs healing, do it |
  heal whoever is lowest | heal the most hurt of us | get some hit points back | give HERO some hit points | restore HERO's health | run over and heal HERO |
  kneel by HERO and revive her | rush to HERO and stabilise him | heal HERO before he dies | stop HERO from dying | keep HERO alive with some healing |
  medicine check on HERO | bind HERO's wounds | dress my wounds | see to HERO's injuries | mend HERO | cure HERO | fix HERO up | stitch him up | rez HERO |
  resuscitate HERO | wake HERO up, he's at zero | get HERO conscious again | pick HERO up from zero with a heal | pull her back from death's door |
  "Stay with me!" and I heal HERO | "Don't you die on me." I patch him up | heals herself | revives HERO | tends to the fallen HERO |
  I'll spend my turn healing | let's heal HERO | use whatever healing I have on HERO | quick self heal | heal the party | I need to heal |
  take a moment to recover some health | do what I can for HERO's wounds | play medic for HERO | triage HERO | nurse HERO back to consciousness |
  heal HERO so she can fight | healing on HERO, please | get our downed friend up again | give him a bit of healing | save HERO's life, she's dying |
  slap a heal on myself | get HERO back on his feet somehow | I ITEM myself | bring him round | close my own wounds | ITEM HERO with whatever she's got |
  revive him | I kneel and try to bring him back | get HERO up by any means | I see to HERO's wounds | sort out my injuries first |
  ITEM up before he does anything else | can't I just give him some of my hit points | get him conscious again | ITEM HERO | heals himself |
  get HERO back on her feet | patch up HERO behind the parapet | see to HERO's head wound | bring HERO round | pour whatever healing I have into HERO |
  try to shake some life back into HERO | get that arrow out of HERO and bind him up | stop HERO dying | quick heal on HERO | pump the water out of HERO |
  get some breath back in HERO | tend to HERO, she's gone green | bind HERO up while there's a lull | look after HERO's ribs |
  healing on HERO, she's nearly gone | do what I can for HERO | get to HERO and bring him back | thump HERO's back and get her breathing | lay hands on HERO

subdue: >
  knock FOE out | knock him out | knock her unconscious | I knock out FOE | subdue FOE | subdue him | take FOE alive | take her alive |
  non-lethal attack on FOE | nonlethal on FOE | attack FOE non-lethally | hit him but don't kill him | hit FOE with the flat of my blade |
  use the flat of my WEAPON | strike to stun | strike to subdue | pull my blow so he lives | KO FOE | knock him cold | knock FOE senseless | capture FOE alive |
  we need him alive, knock him out | I want her breathing, so go non-lethal | beat FOE unconscious | render him unconscious |
  incapacitate FOE without killing him | take him down without killing | put FOE to sleep with a tap on the head | lay him out cold | put her lights out |
  cosh FOE | sap him | blackjack FOE from behind | brain him just enough to drop him | conk FOE out | bonk him unconscious |
  clock him hard enough to knock him out | a knockout blow on FOE | go for the knockout | give FOE a nap | knocks FOE out | subdues her | clubs him senseless |
  swings to stun FOE | takes FOE down alive | tries to knock it out | drops him without killing him | deals subdual damage to FOE | finishes FOE non-lethally |
  hits FOE, holding back so it isn't fatal | knock FOE out so we can question him | knock her out before she screams | take FOE prisoner with a knockout blow |
  bring him in alive for the bounty | keep one alive, knock out FOE | stun him so we can tie him up later | leave FOE alive but unconscious |
  he's only a kid, knock him out | no killing, just knock FOE down and out | spare his life and knock him cold | step in and knock FOE out |
  creep up and cosh him | reverse my grip and knock her out | turn my blade and hit him with the flat | "Sorry about this," and I knock him out |
  "Night night." I lay FOE out | sigh and beat him senseless | run up and subdue FOE | pommel to knock FOE unconscious, not to kill |
  swing my sheathed sword to knock him out | let's take FOE alive | I'll try to knock her out | declare nonlethal and swing at FOE | make it non-lethal |
  merciful strike on FOE | attack to capture, not kill | same attack but nonlethal | drop FOE to zero without killing him | hit to knock out |
  wound him but leave him alive | out cold, not dead, hit FOE | batter FOE into submission | overpower him without bloodshed, knock him out |
  send FOE to dreamland | spark him out | rap FOE on the skull so he passes out | go easy on the guard, just knock him out |
  knock the wolf out rather than kill it | less than lethal on FOE | thump him till he's out, we want a prisoner | neutralise FOE non-lethally |
  stun FOE with the flat of the axe | I use the flat of the blade, these are going to be our colleagues |
  give him a light knock behind the ear, just enough to sit him down | clip the young idiot with the flat and put him to sleep |
  want one of them alive for the magistrate, so I pull the blow | crack him on the back of the skull, but not to kill |
  knock FOE senseless so we can ransom him | take her alive, there's bound to be a bounty | just stun him, he's only doing his job |
  knock FOE out cold, he's going to stand trial | knock the first one out, no blood on the floor | slap the little one senseless, I want it to confess later |
  these are just farm boys, so flat of the blade on number NUMBER | hit FOE with the flat of WEAPON, I don't want to kill him | knock him out, don't kill him |
  I'd like to take them alive if possible | whacks FOE with the flat of her WEAPON | flat of the blade, I want this one talking |
  knock FOE cold, he's just a kid | take FOE alive, we need a name | rap FOE behind the ear with WEAPON | put FOE down without killing him |
  club FOE and we'll drag him to the reeve | quietly knock him out | lay out FOE with the pommel, gently | thump it on the head, just to stun |
  try to batter FOE senseless | leave one awake enough to carry a message, just drop him | cosh FOE before he can shout |
  knock him out on the bench, no blood in the water | knock her out and drag her into the wings | stun FOE with the boot jack, we'll question him |
  lay FOE out cold | knock it out in case I'm wrong | thump FOE, but don't start a blood feud | I want him fit to stand trial, so pommel only

shove: >
  shove FOE | shove him | push FOE | I shove FOE back | push him back | push FOE away | shove her away from me | push it back | shoves FOE | pushes him aside |
  shove FOE into GROUND | push FOE into GROUND | push him off GROUND | shove FOE off GROUND | kick FOE into GROUND | knock her into GROUND |
  barge FOE off GROUND | boot him over GROUND | force FOE back into GROUND | send FOE over the edge of GROUND | push FOE off the bridge |
  shove him into the river | kick her off the ledge | push FOE into the pit | knock him off the dock | shove FOE overboard | push him down the stairs |
  kick FOE down the well | shove it off the cliff | barge him into the millrace | shoulder FOE aside | shoulder barge FOE | shoulder charge him backwards |
  bull rush FOE | body check him out of the way | barge FOE out of my way | ram FOE back | elbow him aside | hip check FOE off the pier |
  bump her off the plank | push FOE toward HERO | shove him towards HERO | shove FOE away from HERO | push her into HERO's reach |
  drive FOE back toward HERO's axe | knock FOE back a square | push him five feet | shove FOE to SQUARE | push FOE north | shove him NUMBER squares back |
  kick FOE back | kick him away | sparta kick FOE into the pit | plant a boot on his chest and push | front kick FOE off the wall | give FOE a good hard shove |
  give her a push | two hands to the chest, shove him | put my shoulder into FOE and drive him back | lean in and heave him backwards |
  push FOE back with my shield | use my shield to shove him away | shove her back with the haft of my spear | lever FOE off the walkway with my staff |
  athletics to shove FOE | shove action on FOE | use my attack to push him | try to push FOE back | I'd like to shove FOE away | let's push him in |
  run up and shove FOE off the roof | step in and push him out the door | lower my shoulder and barge FOE back | take a run-up and knock her into the water |
  duck in and shove FOE toward the drop | "Out of my way!" and I shove him | "Mind the step," I say, pushing FOE off |
  "Swim for it!" I boot him into the harbour | grunt and force it backwards | get close, then push FOE into GROUND | shove FOE so I can get past |
  push him back to make some room | shove her out of the doorway | push FOE away from the lever | knock him back before he grabs the child |
  shove FOE out of cover | push him out into the open | move FOE off that square by force | shove FOE clear so HERO can shoot | push it away before it bites |
  kicks FOE off the dam | barges her into GROUND | shoulders FOE over the rail | boots it into the ditch | nudges FOE over the edge | drives him back a step |
  bundles FOE out of the loft door | jostles FOE aside | knocks FOE backwards into the bog | thrusts him away | tip FOE over the side of the boat |
  topple him off the parapet | send her into the drink | into the stream with him, shove | over the edge he goes | push FOE out the window |
  shove the skeleton into the open grave | bulldoze FOE backwards | stiff-arm him out of the way | shunt FOE sideways | force him off the path into the marsh |
  push the ogre back | shove the guard through the gate | kick the goblin off the cart | knock FOE off his perch | muscle FOE out of the gap |
  hustle him back over the threshold | push FOE off me | shove again | one more push to put him in GROUND | dump FOE into the canal with a shove |
  make him stumble back with a push | drops her shoulder and barges him back toward the wall |
  grab the second one by the collar and haul him backwards off HERO | puts a boot in FOE's ribs to drive him away from HERO |
  shove him backwards over the shaft | kick FOE away from him | shove its head away from me | barges FOE off HERO | barge him off the side into GROUND |
  boot FOE off HERO's body | kick FOE down GROUND | drive him backwards toward the open GROUND | SPELL FOE away from HERO | shove FOE over the edge |
  knock FOE down GROUND | shove FOE down GROUND | shoves FOE into GROUND | pushes FOE back out GROUND | boot FOE backwards out the front door |
  shoulder it back into the open grave | kick him off the battlements | put my shoulder in and send it over the rail | bump FOE over the gunwale with my hip |
  tip FOE down the shaft | push it back out the window with the broom | drive FOE back onto the wall spikes | barge FOE into GROUND |
  nudge FOE off the walkway | one good push toward the fishing hole | push the front rank back with my staff held crosswise | tip it down the stairwell |
  send FOE down the open hold | force FOE back into the root cellar | nudge FOE onto the pressure plate | tip it into the fresh grave |
  boot it down the cellar steps | knock FOE through his own trapdoor | push it into GROUND with my pole | push FOE in the deep end |
  kick FOE off the running board | back FOE off the edge into the orchestra | heave FOE over the parapet | drive it back through the portal |
  push FOE into his own snare | lever it off the parapet before it spreads its wings | bundle FOE back out the window he came in by |
  walk FOE off the end of the quay | push FOE back in his box | kick it off the gallery | all my weight behind his knees, toward GROUND

trip: >
  trip FOE | trip him | I trip her | trip FOE up | knock FOE down | knock him prone | knock FOE prone | knock it over | trips FOE | trip attack on FOE |
  sweep FOE's legs | sweep his legs out | leg sweep | sweep the leg | kick her legs out from under her | take FOE's legs out | hook his ankle |
  hook FOE's leg and pull | stick my foot out and trip him | kick FOE's feet away | trip FOE with my WEAPON | trip him with my staff |
  use my spear to trip FOE | hook her ankle with my axe | sweep my quarterstaff under his feet | put my spear shaft between FOE's legs to trip him |
  catch his heel with the halberd and yank | swing low to knock FOE off his feet | use the haft to upend him | topple FOE with my polearm | shove FOE prone |
  push him over | shove her to the ground | bowl FOE over | knock him flat | floor FOE | put him on his back | put FOE on the floor | dump him on his arse |
  knock her on her butt | send FOE sprawling | upend FOE | topple him | throw FOE to the ground | hip throw him | judo throw on FOE | flip her onto her back |
  clothesline FOE off his feet | make him eat dirt with a trip | knock it off its feet | trip FOE so HERO gets advantage | knock him down so he can't run |
  trip her before she reaches the door | get FOE prone for HERO | trip him as he turns | knock FOE over to slow him down | take his feet out so he stays put |
  put FOE down on the ground where we can hit him | trip the runner | knock the ogre over | drop low and sweep FOE's feet | step in and trip him |
  crouch and kick his ankles away | step behind FOE and tip him over my leg | "Have a seat," and I trip her | "Down you go!" I sweep his legs |
  run up and knock FOE flat | duck the swing and take his legs | grab his ankle and yank him off his feet | get in close, then foot sweep | sweeps her legs |
  knocks FOE to the deck | hooks FOE's foot | bowls it over | try to trip FOE | let's knock him down | I'll go for a trip | athletics to knock FOE prone |
  knockdown on FOE | trip him again | unbalance FOE so he falls | lay FOE flat on the cobbles with a leg hook | go for her legs | go for his legs |
  hook his ankle with my foot and put him on the cobbles | she sweeps his legs while he's busy with the ranger | trip the fop |
  hook my WEAPON behind his heel and pull | I charge in and knock A down with my shoulder | sweep his little legs with my WEAPON |
  hook its front leg and roll so it goes down too | put her on her back in the mud | kick his legs out on the narrow bit | trip FOE, he's all shins |
  bowl FOE over with my shield | grab his ankle from the brine and pull him off his feet | trip FOE as he comes past | sweep her legs | sweeps FOE's legs |
  barges FOE to the ground | hook FOE's ankle with the butt of WEAPON | sweeps the front leg as FOE advances | knock FOE's legs out, it can't get up fast |
  take his legs with the chain between our wrists | barely tap FOE's heel, the ice will do the rest | pull FOE out of the saddle with the tent hook |
  stick a foot out as she runs past | unhorse FOE with WEAPON | sweep FOE off his feet | knock FOE's pole out from under it | crook round FOE's ankle and pull |
  dump FOE on his back

grapple: >
  grapple FOE | grab FOE | grab him | I grapple him | tackle FOE | tackle her | pin FOE | pin him down | hold FOE | hold him still | restrain FOE |
  wrestle FOE | wrestle him to the ground | grab hold of FOE | seize FOE | get a grip on it | grapples FOE | grabs her | tackles FOE | pins him to the floor |
  bear hug FOE | wrap my arms around him | pin FOE's arms | pin her arms to her sides | put FOE in an arm lock | twist his arm behind his back |
  full nelson on FOE | get him in a hold | clinch with FOE | lock him up in a wrestling hold | grab FOE by the collar | grab him by the scruff |
  catch her by the wrist and hang on | seize FOE's arm | collar him | latch on to FOE | grab FOE round the waist | hang on to his legs |
  get hold of his belt and don't let go | lay hands on FOE and hold him | rugby tackle FOE | flying tackle on him | dive at FOE and hold on | sit on him |
  kneel on FOE to keep him down | hold it down | put my weight on FOE and pin him | take him down and pin him | jump on FOE and hold him down |
  wrestle the wolf | grab FOE so he can't run | hold her so HERO can hit her | grapple him before he gets away | pin FOE so she can't cast |
  grab him before he reaches the bell | hold FOE in place | keep him pinned | keep hold of FOE | tighten my grip on her | maintain the grapple |
  drop my sword and grab FOE | rush in and tackle him | step up and seize her | close in and grapple FOE | "Gotcha!" and I grab him |
  "You're going nowhere." I take hold of FOE | lunge and catch FOE in both arms | come up behind him and pin his arms | run FOE down and tackle him |
  spit on my hands and wrestle it | try to grapple FOE | athletics check to grab him | I'll hold FOE | let's pin her | start a grapple with FOE |
  immobilise FOE with my bare hands | manhandle him into a hold | nab FOE | wrestles with it | seizes FOE by the shoulders | grab the goblin and hold tight |
  physically restrain the wizard | I bear hug FOE so HERO has a free go at his back | put him over my knee and hold him there |
  grabs FOE by the scruff and holds on | grab her and don't let her slip away to the rear | pin FOE under my boot | grab FOE through the net and hang on |
  grab his WEAPON arm and hang on | grab a FOE by the ankle and keep hold | rugby tackle the hedge-mage | grabs FOE by the collar |
  bear hug from behind, pin his arms | tackle the one dressed as a beggar | pick FOE up by his collar | grab it by the tusks and hang on |
  dive and get FOE round the waist | wrestle the one with the torch to the floor | hold HERO down, he's possessed and counts as one of them |
  get the smith in an armlock | pin FOE in the light | jump on him and hold the jaws shut | clamp FOE in a wristlock |
  try to get a grip on him despite the oil | catch it by the tail | wrap my legs round FOE and roll | grab hold and don't let it mix in again |
  grab the one with the tinderbox | haul FOE back into the dock by his chains

disarm: >
  disarm FOE | disarm him | I disarm her | try to disarm FOE | disarms FOE | disarm attack on FOE | knock the sword out of his hand | knock FOE's weapon away |
  knock the weapon from FOE's hand | take his weapon | grab FOE's sword | wrest the axe from him | wrench the spear out of FOE's hands |
  twist the knife out of her grip | yank his club away | rip the crossbow out of FOE's hands | pull the staff away from the wizard | snatch FOE's dagger |
  prise the blade from his fingers | pry the mace out of her hand | kick the knife out of his hand | kick FOE's sword away | slap the dagger from her hand |
  bat his blade out of his grip | smack the bow out of FOE's hands | strike the weapon from his grasp | flick FOE's rapier away | send his sword flying |
  beat her blade out of her hand | swat the cleaver out of its fist | disarm FOE with my WEAPON | use my WEAPON to knock his weapon loose |
  bind his blade and twist it free | hook FOE's axe and pull it from him | catch her sword on my crossguard and wrench it away |
  wrap my flail round his sword and tug it loose | lever the halberd out of FOE's grip | circle my blade and flip his out of his hand |
  twist FOE's wrist until he drops the knife | bend her fingers back till the dagger falls | make FOE drop his weapon with a quick twist |
  get that sword off him | get the knife away from FOE | relieve FOE of his axe | strip him of his weapon | separate FOE from his spear |
  take that crossbow off her | leave him empty-handed | go for the disarm | disarming strike | disarm FOE before he hurts someone |
  knock her blade away so she has to yield | take FOE's bow so he can't shoot | wrestle the dagger off him before he uses it | step in and disarm him |
  parry and disarm FOE | rush her and grab the sword | "I'll have that," and I take his blade | duck inside his guard and wrench the weapon free |
  close in, then knock the club from FOE's hand | knocks FOE's sword aside and out of his hand | wrests her spear away | tears the whip from FOE's grasp |
  twists the cutlass from him | let's disarm the leader | I'd rather disarm him than hurt him | attempt a disarm | tug the pitchfork out of his hands |
  fight FOE for his sword | disarm the guard | knock the ogre's club loose | confiscate FOE's knife by force | knock the club out of FOE's hand |
  knock the cleaver out of his hand | yank his shield away | twist the stick out of his grip | trap his stick under my arm and wrench it loose |
  bind his smallsword and flick it away across the grass | lift the cudgel out of his hand on the backswing |
  smack the cudgel away with my shield so he drops it | knock the sabre out of her hand in front of her men | grab the pike behind the head and yank it off him |
  wrench the bronze WEAPON out of his dead fingers | get her sabre off her | twist the smallsword out of his lordship's hand | knock the stick out of his hand |
  try to knock the cleaver out of his hand | grabs the pike and yanks it away from him | twist the broken bottle out of FOE's fist |
  bind FOE's blade and flick it into the grass | kick the dagger off the edge | knock the firebrand out of FOE's hand |
  trap FOE's sword with the toasting fork and wrench | take the torch off him | catch the whip and pull it off him | wrench the marlinspike away from FOE |
  smack WEAPON out of his grip | wrest the axe from FOE | hook his shield away with WEAPON | wrap the towel round his blade and twist it free |
  pry the pick out of FOE's hands | beat FOE's sword down and stand on it | yank her shield away | grab his stick and twist it out of his hands

escape: >
  break free | I break free | escape the grapple | break the grapple | get free | struggle free | wriggle free | wriggle out of his grip | break FOE's hold |
  get out of the net | cut myself free | cut my way out of the web | tear free of the web | pull myself loose | squirm out of FOE's grasp |
  twist out of her hold | shake him off | throw FOE off me and get loose | slip out of the ropes | free myself | try to escape the hold |
  athletics to break out | acrobatics to slip the grapple | strength check to burst the net | I struggle against the webbing | thrash until it lets go |
  fight my way out of its coils | prise its jaws off my leg | pry FOE's fingers off me | wrench my arm free | breaks free | wriggles out of the net |
  struggles loose from FOE | slips his grip | tears herself out of the vines | untangle myself | get this net off me |
  saw through the mesh with my knife to get out | use my WEAPON to cut myself loose | rip the strands off me | "Get off me!" and I pull free |
  go limp and slide out of his arms | take a breath and burst out of the hold | buck him off | roll out from under the pin | duck out of the headlock |
  work my hands loose | kick free of the tentacle | get loose before it bites | break out so I can move | escape from FOE's clutches |
  get unstuck from the web | shrug off the net | yank my foot out of the snare | I want out of this grapple | try again to get free | extricate myself |
  heave against the bonds until they give | claws at the cord and tries to get loose | I saw through the net with my sword |
  throws the thing off and steps clear | hold the net to a candle to burn through it | wriggle out of the headlock |
  squirm out of my coat and leave it holding that | saw at the webbing with my boot knife | tear my arm out of its grip | drag my legs free of the weed |
  throw the net off | prise his thumb back and drop out | try to slip out of the hug | get my knees up and kick free of him |
  twist out of her talons while I'm still low | stab and kick until it lets go of me | pull my hand off its tongue |
  stamp and pull free of the hands in the mud | rip out of the twine | lever the trap off my boot | get my fingers under the cord and break loose |
  fight my way out of the sack | crawl out from under its claw | tear the kelp off my throat | rub the ropes against the spit until they part

free-friend: >
  free HERO | cut HERO free | cut HERO loose | pull HERO free | get HERO out of the net | cut HERO out of the web | help HERO break free |
  pull HERO out of FOE's grip | untangle HERO | release HERO | I free him from the net | cut her out | drag HERO out of the webbing | tear the web off HERO |
  lift the net off HERO | slash the ropes holding HERO | break FOE's hold on HERO | prise FOE's arms off HERO | pry its jaws off HERO's leg | yank HERO loose |
  frees HERO | cuts HERO's bonds | hauls HERO out of its coils | rips the net away from her | use my WEAPON to cut HERO free |
  saw through the strands round HERO | take my knife to the net HERO is in | hack the vines off HERO | wrench HERO out of the grapple | untie HERO |
  run over and cut HERO loose | grab HERO's arm and pull him out of the web | "Hold still!" and I cut her free | kneel and work the snare off HERO's ankle |
  get HERO loose before the spider comes back | free HERO so she can fight | let's get HERO out of that net | help him out of the web | get HERO unstuck |
  disentangle my friend | peel the tentacle off HERO | tug HERO from the ogre's fist | break HERO out of the hold | athletics to pull HERO free |
  spend my action freeing HERO | set HERO loose | extract HERO from the mesh | cut the garrotte off his neck | slashes the net off HERO |
  prise its jaws off HERO's leg | hack at the fingers until it drops HERO | cut HERO down | rip the roots off HERO | drag him off HERO's neck |
  pull HERO out of the hole they've got him in | chop the tentacle that has HERO | pour wine on the glue and peel HERO loose |
  scrape the threads off HERO before they take hold | grab HERO's ankles and pull him out of its claws | lever its teeth apart and get HERO out |
  slice the cord on HERO's wrists | dig HERO out from under the net and spoil | unhook HERO from the rafter | I pull FOE off HERO | drag FOE off HERO |
  pull him off her | get FOE off HERO | haul the thing off my friend | i pull the FOE off HERO

treat: >
  put out the fire on HERO | put HERO out | beat out the flames on HERO | smother the flames on HERO with my cloak | stop HERO's bleeding | stop the bleeding |
  staunch the bleeding | put pressure on HERO's wound | put myself out | stop, drop and roll | pat out the flames on my sleeve | douse HERO, he's on fire |
  throw water on HERO to put her out | roll on the ground to put out the flames | extinguish HERO | tie a tourniquet on HERO's leg | stanch my wound |
  press on the cut so I stop bleeding | slap out my burning cloak | roll HERO in the dirt till the fire's out | beats the flames off HERO |
  stems HERO's bleeding | clamp a hand over the gash to stop the blood | run over and smother HERO's burning clothes | bind the cut to stop the bleed |
  get these flames off me | empty my waterskin over the burning HERO | pack the wound before he loses more blood | "You're on fire!" and I beat it out |
  end the bleed on HERO | snuff out my burning hair | deal with my bleeding | I bind up HERO's arm to stop the blood | pull the arrow out and tie off the arm |
  stop his head bleeding with my scarf | press a wad of shirt on HERO's bite | roll HERO on the ground till the flames are out |
  tie off HERO's thigh with my belt | beat out HERO's sleeve | pack snow on HERO's cut to stop the blood | clamp down on HERO's shoulder wound |
  dunk HERO's burning arm in the trough | smother the sparks on HERO's back | put out HERO's hair | throw my wet cloak over HERO

flank: >
  flank FOE | flank him | I flank her | get behind FOE | move behind FOE | circle behind him | circle round FOE | move to flank | move into flanking position |
  flank FOE with HERO | get round behind it | go around to FOE's back | get on FOE's flank | move to his side | work my way round FOE | slip behind FOE |
  get at her back | come at FOE from the side | get on the other side of FOE | move opposite HERO to flank FOE | outflank them | flanks FOE |
  circles to FOE's rear | edges round behind him | slides round to her left side | take up a flanking spot | set up a flank on FOE | pincer FOE with HERO |
  sandwich him between me and HERO | put FOE between us | get into his blind spot | move to FOE's blind side | get round his shield side |
  step round to its unguarded side | swing wide and come up behind FOE | loop around the back of them | skirt round to FOE's rear | sidle round him |
  hook round to the left of FOE | dance round behind her | get behind FOE so I can backstab next turn | flank him for the bonus |
  circle round while HERO keeps him busy | move behind FOE while she's distracted | get to his rear so his shield is no use | flank FOE so HERO gets advantage |
  position myself for a flank | find an angle on FOE's back | get round it but don't swing yet | line up behind FOE for next round | let's flank FOE |
  we flank him | we surround FOE | encircle it | take him from both sides | I'll go round the back of FOE | try to get behind him | I want the flanking square |
  shift to flank FOE | five-foot step into a flank | keep low and circle behind FOE | nod to HERO and move round to flank | go round GROUND to get behind FOE |
  use the cart to come round on his flank | "Keep him looking at you," and I circle behind | wait for an opening and slip round her |
  take the long way to FOE's back | trot round to the ogre's side | get round by the dragon's tail | move to the wolf's hindquarters | behind FOE |
  round the back of him | to FOE's flank | flanking position on FOE | manoeuvre behind FOE | maneuver to his rear | strafe around FOE to his side |
  wheel round to her right flank | stand directly across FOE from HERO | get out of FOE's front arc and onto his side | works round to its back |
  box FOE in from behind | does as the sergeant says and goes round the back | circle to his shield side |
  they've both got their backs to me, so I slip in behind FOE | gets round behind them so they're sandwiched |
  I sidle along the wall to come at FOE from the side | circle round GROUND to get behind FOE | slip round so I'm between her and her men, at her back |
  wade round through GROUND to come up at his side | go round to FOE's back | slip along GROUND to get at her side | get round to FOE's back |
  duck round behind FOE while he's reaching for slates | come at him from GROUND, on his blind side | circle round behind FOE | flank A | get round behind FOE |
  work my way round through the ferns to FOE's left | circle until I'm on FOE's off side | come at it from the rump end | split wide so one of us has his back |
  get round behind where the key is | creep along the tideline to get behind them | sneak round to the tail end | slip between the graves to get at FOE's back |
  go round by the herb garden and come in behind | go behind the backdrop and come out on his other side | loop round behind the byre to get at their rear |
  edge along the public gallery to get behind FOE

approach-foe: >
  move toward FOE | move towards FOE | approach FOE | go to FOE | move up to FOE | walk up to him | close in on FOE | close the distance | advance on FOE |
  get closer to FOE | move next to FOE | get adjacent to FOE | step up to her | head for FOE | go towards them | move closer | I advance | advance toward them |
  get into melee with FOE | get in range of FOE | approaches FOE | moves up on him | closes with FOE | walks toward it | strides up to FOE | stalks toward her |
  edges closer to FOE | advances slowly on them | heads straight for FOE | steps toward him | close the gap with FOE | get within reach of him |
  get up close to FOE | get in FOE's face | go toe to toe with FOE, no swing yet | square up to him | get within sword's length | move into contact with FOE |
  base to base with FOE | come within ten feet of it | inch toward FOE | creep a little closer to it | ease toward her | cautiously approach FOE | march on FOE |
  saunter over to him | stroll up to FOE | wander closer to the ogre | bear down on FOE | make my way over to FOE | follow FOE | go after him | keep up with FOE |
  stay on FOE's heels | stick close to FOE | move to meet them | go and meet FOE halfway | press forward toward them | push up toward the enemy | move in on her |
  get closer so I can hit him next turn | move up until FOE is in bow range | approach FOE but don't attack | walk up to FOE without swinging |
  get next to FOE so he can't shoot | close in before she casts again | get near enough to use my WEAPON | move just close enough for SPELL to reach FOE |
  get as close to FOE as I can | use my move to reach him | let's close in | we advance on them | we move up to FOE | I'll head over to FOE |
  I want to be next to FOE | take me to FOE | put me beside FOE | bring me closer to him | toward FOE | up to FOE | take a breath and walk toward FOE |
  crack my knuckles and approach him | sword in hand, I advance on FOE | keep my eyes on her and move closer | "I'm coming for you," and I walk at FOE |
  leave the doorway and go to FOE | come out from GROUND and approach him | cross the room to FOE | pick my way through the tables toward her |
  step over the body and close on FOE | move toward the nearest enemy | approach the archer | walk at the wizard | get nearer the wolves |
  head for the closest goblin | move a couple of squares toward FOE | take a step towards it | narrow the distance to FOE | draw near to him | shuffle up to FOE |
  plod towards the skeletons | go stand in front of FOE | run at FOE | run up to FOE | step up | move up | close in | advance |
  plants herself right under his nose so he can't look anywhere else | strolls over to the pair of them | close the distance to the pack | walk out to meet her |
  I advance on him slowly, no attack yet | runs past the dead men to get at the lawyer's elbow | give him a wide berth along GROUND and get to FOE |
  go round the back of HERO to reach FOE | run up and get in the lawyer's face | advance, keeping out of FOE's reach | walk up to FOE but don't attack |
  move up next to FOE but don't attack | push through the shoppers toward him | make my way aft toward her | walk toward her with my eyes on the floor |
  advance on FOE, stake in hand | go forward to meet FOE | belly crawl up to him | slog through the mud at FOE | square up to FOE | crawl toward the scraping |
  one slow step toward him | advance NUMBER squares with his shield up | draw my rapier and close in | draw my WEAPON and close in |
  run up and get right in the lawyers face

approach-friend: >
  move to HERO | go to HERO | move next to HERO | stand next to HERO | stay by HERO | stay close to HERO | stick with HERO | join HERO | get closer to HERO |
  back to back with HERO | go back to back | we stand back to back | stand shoulder to shoulder with HERO | move up beside HERO | regroup with HERO | regroup |
  rejoin the others | fall in beside HERO | form up on HERO | close ranks with HERO | follow HERO | keep up with HERO | walk over to HERO | head toward HERO |
  get to HERO's side | get adjacent to HERO | come alongside HERO | link up with HERO | meet up with HERO | rally to HERO | moves to HERO's side | joins HERO |
  sticks close to HERO | goes over to her friend | sidles up to HERO | puts his back against HERO's | stays at HERO's elbow | edges toward HERO |
  let's stick together | we bunch up | get near HERO so I can heal him next turn | go to HERO so she isn't alone | move by HERO before they cut us off |
  stay within reach of HERO | don't leave HERO's side | "On my way!" and I go to HERO | step over and stand with HERO | make my way across to HERO |
  get over to where HERO fell | take my place on HERO's left | next to HERO | over to HERO | huddle up with HERO | pair up with HERO | tag along with HERO |
  line up alongside HERO | I'll stand with HERO | get back to my companion | tighten up the formation around HERO | keep within five feet of HERO | group up |
  glue myself to HERO | jog down to stand beside HERO | get back to back with HERO | stay next to HERO, they're all after him | crawls toward HERO |
  crawl toward HERO's boots | stick close to HERO | go back and stand with HERO | stay right at HERO's shoulder |
  stays close to HERO and waits for them to come | stand SQUARE | stand back to back with HERO | back to back with HERO, same as always | close up on HERO |
  get over to HERO in the pantry | stick close to HERO, we're shackled anyway | splash back to HERO | stay right next to HERO | link arms with HERO |
  find HERO by her voice and stay there | cross the hall to HERO's room | keep a hand on HERO's shoulder

behind-friend: >
  get behind HERO | move behind HERO | stand behind HERO | hide behind HERO | duck behind HERO | step behind HERO | stay behind HERO | I get behind HERO |
  slip behind HERO | fall back behind HERO | put HERO between me and FOE | keep HERO between me and them | use HERO as cover | take cover behind HERO |
  shelter behind HERO's shield | tuck in behind HERO | get in HERO's shadow | let HERO stand in front of me | cower behind HERO | crouch behind HERO |
  ducks behind HERO | scurries behind HERO | moves in behind HERO | keeps behind HERO's back | darts round behind HERO | retreats behind HERO | behind HERO |
  line up behind HERO | take the second rank behind HERO | fall in at HERO's rear | get behind HERO so FOE can't reach me | step behind HERO before it charges |
  I'm squishy, so I go behind HERO | squeak and dive behind HERO | "You first," and I step behind HERO | "Save me!" I scoot behind HERO |
  back up until HERO is in front of me | get behind the fighter | stand behind my big friend | let HERO tank while I stay behind him |
  use HERO as a meat shield | position myself behind HERO | nip behind HERO | shuffle in back of HERO | get in back of HERO | move to the square behind HERO |
  I'll keep behind HERO's armour | put HERO's bulk between me and the arrows | get on the safe side of HERO | peer out from behind HERO, staying there |
  slink round to HERO's back | shrink behind HERO | scurries round behind HERO | get behind HERO, she's the one with the armour |
  nip round to FOE side of HERO | hides behind HERO's shield | keep HERO between me and the crossbow | get round behind HERO | I keep HERO in front of me |
  scuttles into GROUND behind HERO | get HERO behind HERO | tuck in behind HERO and her big shield | hide behind HERO for all the good it'll do |
  put HERO between me and those teeth | get behind HERO, she's at least got a robe

discord: >
  ask the guards why they'd die for a lord who despises them | "help us take him down and you're free" | tell FOE his partner has been pocketing the tolls |
  coaxes the acolyte into betraying the high priest | we invite the lizardfolk to ally with us | try to make the two ogres squabble |
  turn them against each other | turn FOE against his boss | try to get FOE to switch sides | convince him to join us | sow discord |
  tell them their leader is using them | propose an alliance with FOE | "join us" | "your boss is going to betray you" | get them arguing among themselves |
  tell FOE the others plan to cut him out | tell the goblins their chief keeps all the loot | persuade the ogre to turn on the goblins |
  ask FOE to fight for us instead | suggest we team up against the dragon | incite a mutiny | urge the crew to rise against the captain |
  play the two gangs off against each other | drive a wedge between FOE and the wizard | stir up trouble between them | why do you take orders from him? |
  he's hiding at the back while you bleed | she'll leave you to hang, you know | you should be the one in charge | fight with us and be free of him |
  we have the same enemy | help us kill the necromancer | your mate there sold you out | ask him where your share went |
  you're on the wrong side, come over to ours | "he called you stupid behind your back" | "are you going to let her talk to you like that?" |
  "one of you is an informer" | "the enemy of my enemy is my friend" | "let's deal with the wolves together" |
  "turn on him now and you'll be chief by nightfall" | "you're just arrow fodder to them" | "your priest means to sacrifice you next" |
  "switch sides while you still can" | "stand with us against the baron" | tempts FOE to defect | tells them the captain has been skimming |
  tries to set the guards against the cultists | urges her to betray her master | offers the smugglers an alliance against the watch |
  whispers to FOE that his partner wants him dead | accuses one of them of being a traitor, loudly | invites him to change sides |
  eggs the lieutenant on to seize command | reminds the ogre who whips him | I point out that their leader hasn't taken a scratch |
  I tell FOE his friend stole his purse | I try to flip FOE | I hint that the archer is working for us |
  I thank FOE for the tip-off so the others think he's a rat | wink at FOE and say "now, like we planned" so they suspect him |
  I ask the mercenaries why they put up with that fool | I undermine the chief in front of his men | I recruit FOE to our side |
  I encourage them to overthrow him | let's divide and conquer with a few words | let's get the bandits to fight the goblins |
  we offer to join forces with them against the skeletons | we suggest a common front against FOE | let's win the apprentice over to our side |
  we try to split their ranks with talk of betrayal | make them suspicious of one another | make FOE jealous of the other one's share |
  start a quarrel over who gets the treasure | pit the brothers against one another | tell the kobolds the dragon will eat them when it's done |
  tell her the wizard thinks she's expendable | say the boss has a boat waiting for himself only |
  tell the guards the steward is the real traitor and they should seize him | tell the hired men he never meant to pay them |
  tell FOE the little one has been sleeping with his wife | tell the left head that the right head insulted it | convince FOE to stab his captain in the back |
  talk the slaves into turning on their overseer | get him to attack FOE instead | who's getting the bigger cut, you or him? |
  there's only enough reward for one of you | he got your brother killed, not us | throw your captain overboard and sail with us |
  you hate them as much as we do | we could use someone like you on our side | how about we gang up on the big one? | your master doesn't even know your name |
  she's been lying to all of you | rise up, there are ten of you and one of him | "FOE is planning to run off with the gold" |
  "didn't he leave your last crew to die?" | "point that spear at the man who starves you" | "allies, just until the troll is dead?" |
  "be on the winning side for once and help us" | "he's going to pin all this on you" | "why not take the crown yourself?" |
  "those goblins are laughing at you, big fellow" | "you owe that tyrant nothing, fight him" | "it was your sergeant who told us where to find you" |
  lower my WEAPON and ask FOE to side with us | catch her eye and urge her to turn coat | shout across that their chief has made a deal behind their backs |
  spread dissent in the ranks | foment rebellion among the thralls | plant doubts about their leader | poison FOE's mind against the witch |
  appeal to FOE to help us bring down his boss | propose a pact against the cult | ask the rival gang to make common cause | set them at each other's throats |
  provoke infighting | talk FOE into a double-cross | persuasion to make FOE change sides | deception to make them blame each other |
  suggest FOE would make a better leader | tell them to ditch their boss and back us | ask him to be our man and open up on his mates |
  offer to help FOE depose the chief | call for the soldiers to arrest their own commander | tell each of them the other has the gem | say FOE grassed them up |
  convince the bodyguard that his lord has sold him out | team up with us, FOE | get FOE to turn on the others |
  "The sergeant says he's only keeping one of you NUMBER. Which is it going to be?" | tell him it was FOE who laughed |
  "Does he pay you enough for this, FOE? You could just stand aside." | "FOE, he'll let you swing for this and never learn your first name." |
  "Whose idea was the turnips? His? And you still take orders from him?" | "Your mate's already pocketed the carter's purse. Didn't he say?" |
  "He volunteered you, did he? When did he last volunteer himself?" | I tell FOE it would look far better in that crown |
  "FOE! That's a holy lectern he's got his backside on. Are you going to stand for it?" | "Ask her where your pay really went. Ask her about the new boots." |
  I tell them she was paid in full at the thaw and I saw the receipt | form a union, lads, we'll back you against her |
  "Search him! Go on! If there's no wages on him, you'll know what she is." |
  he's got you standing out in the open while he hides behind a heap, think about that | "FOE! We're with you, let's clear out these FOE together!" |
  I shout in a FOE voice that FOE's mother was a lighthouse | "FOE! Your men are burning. Help me with FOE and I'll help you." |
  "FOE! FOE with the lamp brought this to your beach. Take him and I'm with you." | "Has she paid you boys yet? In advance? No?" |
  "Watch your pockets, lads, your little HERO has already had his hand in them." | "Psst, FOE. Cut me loose and you get her share as well as yours." |
  "FOE, your client has been dead NUMBER hundred years. How do you expect to be paid?" |
  "Sire, your lawyer bills by the hour and you have eternity. Think about it." | "Oi, FOE! Those FOE lied to you. They want the cow for themselves!" |
  "They're laughing at you, you know. Up on GROUND. Listen." | "Notice who's stood FOE GROUND, boys? She's leaving with the money and without you." |
  I tell FOE FOE have been calling him Pudding behind his back | "You're dripping, and they're nice and dry back there. Does that seem fair to you?" |
  ask FOE how a dead FOE is going to pay her fees | "Lads, when did he last pay you? Down tools!" | tell FOE FOE lied to him |
  "FOE has your pay, lads. Ask her where it went." | convince them to mutiny | tell FOE she isn't going to pay them | tell FOE we're on their side |
  shout to FOE that FOE are stealing the wine | I shout to FOE that FOE lied, it's not his cow | tell FOE FOE are planning to eat the cow themselves |
  tell FOE he'd make a far better FOE than FOE | tell FOE it was his friend who marked the cards | ask the acolytes which of them he means to sacrifice next |
  remind the hired men they've not been paid since harvest | "Ask your captain what happened to last month's shares." | tell FOE he'd make a better chief |
  "They'll kill the winner too. Fight with us instead." | tell him his brother's been eating the fat ones | tell FOE his master plans to blame him for this |
  ask them who gets her land once she's burnt | tell the butler he's never going to be made immortal | tell the cook FOE means to maroon him too |
  ask their porter what he's being paid, we'll take him on | tell the bruisers their boss skims their cut |
  shout to the dead men that he's the one who sold them | tell the imps he's been taking credit for their work |
  tell the poachers we'll stand with them till she's down | tell the left head that the right one called it stupid |
  remind the sailors they were all pressed once too | mention whose wife his cousin's been visiting | tell FOE her dealer's been pocketing a tenth |
  ask which of them gets the bigger helping | tell FOE's men there's no gold in the chest, only sand | "We don't have your wages. She spent them!" |
  point behind them and yell "Your captain's running off!" | "your leader has run away!" | tell them their boss pocketed their pay |
  "we dont have your wages she spent them" | "point behind them and yell your FOE running off"

appeal: >
  tell them we don't want to fight | ask FOE to stand aside peacefully | try to talk it out | "can we please just talk?" | persuade him to go home |
  make a plea for peace between the two crews | I reason that the storm is a bigger problem than we are | tell the poachers we won't stop them leaving |
  urges FOE to think of his men | ask her if we can't end this without bloodshed | there's room in this cave for all of us tonight |
  "your quarrel is with the baron, not with us" | nobody's been killed yet, let's keep it that way | talk the deserter into leaving quietly |
  we explain that we're travellers and wish them no ill | try to cool tempers | "it's not too late to turn back, son" | appeal to FOE |
  ask the troll to be reasonable | convince the mutineers that violence won't get them their pay | pleads the case for a truce |
  suggest everyone takes a step back and talks | you have nothing to gain here | tell FOE that revenge won't help | "let's not do anything we'll regret" |
  gently persuade her to let the matter rest | spare FOE | explain ourselves to FOE | we don't want any trouble | I don't want trouble |
  we don't want to fight you | we don't mean any harm | nobody needs to get hurt | we don't want to hurt anybody | hello | hello there | reason with them |
  try to reason with FOE | talk them down | persuade them to leave | try to make peace | ask for a truce | "we don't have to fight" | "nobody needs to die here" |
  I try diplomacy | roll persuasion | parley | call for a parley | try to talk to them | talk to FOE | convince FOE to walk away | tell them we mean no harm |
  ask them to stop fighting | de-escalate | calm everyone down | ask them to let us pass | let's talk about this | can't we settle this peacefully? |
  we have no quarrel with you | just go home | this isn't worth dying for | think of your family | stop, there's no need for this | we only want to pass through |
  enough blood has been spilled | put it behind us and go our separate ways | "wait, hear me out" | "we come in peace" | "you're better than this" |
  "go back to your farm, lad" | "this isn't your fight" | "what would your mother say if she saw you?" | "truce!" | "peace, friends, peace" |
  "let's all take a breath" | "there's still time to do the right thing" | reasons with FOE | appeals to his better nature | tries to talk her out of it |
  calls for a ceasefire | urges them to go home | asks the guards to see sense | speaks calmly to the ogre about leaving | makes the case for peace |
  explains that we aren't their enemy | counsels FOE to let it go | I appeal to FOE's conscience | I appeal to her sense of honour |
  I tell him it's not worth it | I explain that this is a misunderstanding | I ask them politely to leave | I try to defuse the situation |
  I point out that nobody gains from this | I suggest we all stand down together | I try to talk some sense into him |
  I tell FOE he can still walk away from this | we try to negotiate a peace | we ask for a moment to talk | let's try talking first |
  let's talk our way out of this | we tell them we don't want any trouble | let's persuade the goblins to move on | we propose that both sides back off |
  let's try the peaceful approach | we ask the bandits to leave the village alone | we explain we only came for the boy | lower my WEAPON and try to talk |
  hold up an open hand and ask for calm | step between them and call for peace | sheathe my sword and say we can work this out |
  take a breath, then ask FOE to think it over | spread my hands and say I don't want to hurt him | keep my voice low and tell her it's all right to leave |
  meet his eye and ask him to stop this | raise my voice and ask everyone to cool it | take off my helmet and speak to them man to man |
  tell the cultists the ritual will kill them too | explain that breaking the dam will drown their own village | point out that a fire in here would kill us all |
  remind the guards they swore to protect these people | tell the ogre the farmer needs that cow to live | ask the dragon to find another valley |
  tell the ghost its war ended long ago and it can rest | ask the wizard to think about what he's doing | remind FOE that he was a decent man once |
  tell the smugglers we don't care about their cargo | is a few coppers a day worth your life? | you're hungry, I understand, but this isn't the way |
  you've made your point, now let it rest | take your wounded and go | we're all tired, let's call it a day | killing us won't bring her back |
  these people have done nothing to you | you don't really want to do this | let's be reasonable | why don't we all just walk away? | "I don't want to hurt you" |
  "we're not here for you" | "there are children in this house, take it elsewhere" | "the ship will sink if we keep this up" |
  "let the old man be, he has nothing" | "surely we can discuss this like civilised people" | "no shame in leaving now" | "you're a soldier, not a murderer" |
  "call your men off and let's speak" | "live and let live, eh?" | diplomacy check on FOE | persuasion on the leader to end this |
  charisma check to calm things down | use persuade to get them to go | attempt a peaceful resolution | try for a non-violent solution by talking |
  open negotiations | sue for peace | extend an olive branch | broker a truce | talk FOE out of fighting | talk him round | dissuade her from attacking |
  coax the frightened lad into going home | convince them we're not worth the trouble | persuade FOE to release the girl | get them to listen to reason |
  win them over with common sense | ask FOE to call it off | urge restraint | tell FOE to go home to his kids before he gets hurt |
  ask for a pause so both sides can tend the wounded | reason with her so nobody else has to die | try to calm him before he does something stupid |
  apologise for trespassing and ask to leave in peace | say sorry for the mix-up and ask them to stop |
  tell them honestly why we're here and ask them to stand aside | sympathise with their grievance and ask them to disperse |
  tell them I understand why they're angry | say there's been enough killing for one day | steady on, chaps, no call for violence | whoa, whoa, everybody chill |
  come on, mate, leave it | hey, we can talk this out | easy now, friend, none of us wants this | hold on, we're not your enemies | stop fighting and listen |
  look around you, is this what you wanted? | let's call it a draw | can we have a truce? | asks for peace | tells them there is another way |
  implores both sides to stop and talk | suggests they leave while everyone is still on good terms | reminds her of her oath |
  preaches forgiveness to the bandits | argues that the feud is pointless | gently tells the boy to run along home | tries to get through to FOE |
  asks it to leave the town in peace | make a speech about how senseless this is | give a heartfelt speech to end the fight |
  lay out logically why they should withdraw | tell them the law will go easier if they leave now | point out that they've already lost two men for nothing |
  appeal to their common sense | appeal to the sergeant as a fellow veteran | ask them to respect the sanctity of the temple |
  ask them not to fight in the library | tell the pickets we support their cause and want no fight | "we both want the same thing, so why fight?" |
  "it's market day, for pity's sake, think of the crowd" | "I know you're only following orders" | "you can stop this with one word" |
  "go in peace and we will too" | "whatever he did, this won't mend it" | "let us through and you'll never see us again" | "haven't we both lost enough?" |
  "don't throw your life away over a sack of flour" | "parley! parley!" | speak to FOE calmly | try words instead of swords |
  have a word with their leader about ending this | ask him nicely to back off | tell them to calm down | see if I can talk them into going away |
  ask FOE to leave us alone | suggest a ceasefire until dawn | persuade her that fighting is pointless | tell the mob to go back to their homes | persuade FOE |
  negotiate with them | convince them to stop | try to settle FOE down with a few kind words | say we want peace |
  "Nice and easy, lads, nobody needs to lose teeth over a day's wage." | "NUMBER on one against FOE? Is that how the watch does things? Give him room." |
  "FOE's duty is to seek a reconciliation. Do your job, sir." | "It's turnips, lads. Is FOE really going to die for turnips?" |
  we're as broke as you are, look at the state of us | "Go home. Nobody's been hurt, and there's nothing here worth a rope." |
  I respectfully ask leave to appeal the decision, as nobody need bleed over church furniture |
  I suggest that a wise FOE would rather have the village as a HERO than a mob | I turn out my pockets and show them there are no wages |
  "I'm owed NUMBER years myself. I know how it is. Killing us won't get you a penny." | "Go home to your farms, it's nearly harvest. Nobody's coming after you." |
  "We haven't got GROUND! There's nothing to tax!" | "You'll rust in there, HERO. Climb out and sit down, nobody wants this." |
  "Gentlemen, FOE, while you argue the sea is taking the cargo. Stop and save it!" | yell at the burning men to get in the sea |
  "I've got no WEAPON with you, I only want to take my HERO home." | "Let's take this outside. FOE has just had the place done." |
  "Your Majesty, it's only a GROUND. You'd hardly hear it. Can't we be reasonable?" |
  "She's all the old HERO has. How would you like it if FOE took your gatepost?" | "You've nearly killed a FOE for an empty satchel. Look in it!" |
  "Look what you did! Is that how your mother raised you? Say sorry and go home." | I apologise sincerely for the insult to his hat |
  point out that first blood has been drawn and honour is satisfied | tell FOE has no business joining in a duel |
  "There are children coming out of that school! Call them off!" | ask FOE nicely to pass us OBJECT | call out in Draconic that we only want to talk |
  can we talk about this? | apologise to FOE about the hat | tell FOE she'll be safe if she comes quietly | try to negotiate | read FOE aloud at FOE |
  "You're farmers. Go home before somebody gets widowed." | "Your war is over, soldier. Lie down." | suggest honour is satisfied and we both stop |
  "This place is coming down on all of us, just leave!" | "You know we didn't do it, sergeant. Stand aside." |
  "You ate his bread and salt. Think what you're doing." | promise we'll bury her properly if she stops |
  "One more step and we all drown. Is it worth some pelts?" | "She delivered half your children. Is this her thanks?" |
  "None of you can navigate. Think it through, lads." | "You carried me over the ford yesterday. You know me." |
  point out the king FOE serves died nine years ago | "He stole one deer, and you all ate some!" | show empty hands and say we only want the woman |
  tell their officer there's nothing here but old women and goats | "Your grandfathers started this feud. You needn't finish it." |
  "If that goes up you're buried with us." | "It's only transportation now. Kill her and it's the rope." | tell FOE the man who doused the light is long dead |
  "We shared a blanket all winter. Put it down." | I turn out my pockets to show we're broke | show them my empty purse |
  "yell this is a powder store you idiot put that out" | youve had your first blood honour is satisfied put up your sword |
  youve had your first blood honour is satisfied put up your WEAPON | i formally serve the FOE with his notice of eviction

bargain: >
  offer them a cut | offer FOE a better job than this one | trade them the lantern for the way out | "let us go and the mule is yours" |
  promise the smugglers the use of our warehouse | offers the troll a side of bacon as toll | we offer to guide them out of the caves in return for peace |
  I'll tell you who betrayed you if you release her | offer him my WEAPON as ransom | propose we each take one chest and leave |
  "spare the mill and we'll send you flour all winter" | offer to dig their wagon out if they stop | tell FOE he gets the credit if we get the prisoner |
  strike a deal, our silence for their boat | offer the wizard my help with his research in exchange for the boy |
  give them the cheese in return for letting us by | strike a deal with FOE | strike a bargain | offer them a deal | make FOE an offer | bargain with them |
  try to cut a deal with FOE | offer them a share of the treasure | offer him a job | offer them food | offer safe passage | propose a trade |
  "let's make a deal" | offer FOE my ITEM if he lets us go | offer ITEM in exchange for the girl | trade my WEAPON for our freedom |
  offer them our rations to leave | offer the ogre a sheep instead | promise them half the loot | offer to swap prisoners | offer her the map for safe passage |
  tell them they can keep the cart if we walk | offer FOE a pardon | you can have the cargo, just let the crew go | take the horse and we'll call it even |
  we'll give you a cut of whatever we find | let us by and I'll tell you where the vault is | I can get you honest work at the mill |
  there's a hot meal in it for all of you | the idol for the boy, straight swap | leave now and we'll forget we saw your faces |
  I'll heal your wounded if you stand aside | you get the ship, we get the passenger | "how about a third of the hoard?" |
  "I have something you want, let's trade" | "we'll split it fifty-fifty" | "a barrel of ale for the lot of you if you stop" |
  "give us the key and you can go free" | "I'll put in a word with the judge if you let her go" | "take my ring and leave" | "we'll bring you a cow every month" |
  "my spellbook for their lives" | "I'll owe you a favour" | offers FOE a trade | bargains for the hostage | promises them amnesty if they leave |
  offers him a berth on our ship | dangles a share of the reward | proposes an exchange of captives | offers the goblins a sack of apples to go away |
  tries to strike a bargain with the dragon | offers her information for our lives | barters ITEM for passage |
  I offer to do a job for them in return for passage | I offer my services if he spares the village | I promise the dragon a rare book |
  I offer to fix their boat if they let us alone | I tell FOE he can have my boots if he clears off | I offer myself as a hostage in her place |
  I propose terms, they keep the grain and we take the miller | I offer to lift his curse if he stops | I offer the wizard the scroll for a truce |
  I say we'll carry their message if they let us through | we offer them the brandy | we'll trade the prisoner for the bell |
  let's offer them a piece of the action | let's cut them in on the heist | we offer a head start in return for the ledger | let's barter with the goblins |
  we promise them land to farm if they quit raiding | we offer to leave their cave alone if they return the goats |
  let's give them the mule in exchange for the road | we offer them winter shelter in the barn | hold up ITEM and offer it for a truce |
  lower my bow and propose a swap | open my pack and offer them supplies to go | show him the amulet and say it's his if he leaves |
  take a step back and offer terms | offer him medicine for his sick child so he'll stop | offer a way out of the city before the watch arrives |
  tell her she can keep the jewels if she hands over the letter | tell the smugglers we'll keep quiet in return for a boat |
  say they can take the wine if nobody gets hurt | what if we gave you the salvage rights? | would you take a magic sword instead? | want a job? we're hiring |
  I know a secret worth more than our hides, and it's yours if we leave | you scratch my back, I'll scratch yours | let him go and you can have me |
  all the fish you can eat, if you get off the bridge | we'll draw off the patrol for you, you give us the crate | ten percent of the haul, final offer |
  free passage to the border, if you go tonight | "keep the silverware, leave the books" | "I'll teach you the spell if you call them off" |
  "we'll bury your bones properly if you let us pass" | "a song for our passage, great one?" | "I can get your brother out of jail" |
  "bread and cheese for anyone who walks away" | "you can have first pick of the tomb" | "I'll trade you this ITEM for that key" |
  "let us cross and the wagon is yours" | "here's my offer, our weapons for the child" | negotiate a trade with FOE | haggle for the captive using our supplies |
  sweeten the deal with ITEM | throw in my cloak as well if they agree | offer a quid pro quo | offer them work as caravan guards |
  offer FOE immunity for his testimony | pledge a tribute of grain | promise to find the ogre a better home in return for the cow |
  offer the hag a lock of my hair for the baby | suggest we share the treasure rather than fight for it | propose splitting the territory |
  offer to return their stolen totem | tell FOE we'll give back his dog if he goes | offer a safe conduct out of the marsh | promise him a title and a manor |
  offer to smuggle them out of the country | offer her a place at court | try to buy them off with food | bribe the goblins with sausages | offer FOE ITEM |
  offer them something in trade | do a deal with him | tell them we'll let them go in return for the hostages | offer to cook them dinner if they stop |
  offer them a pint each afterwards if they go easy | I'll cover your first week of night duty if you fall over now | offer to buy him a new hat |
  I offer to print a full apology in the gazette | take a sack each and go, and we never saw you |
  the carter could use NUMBER strong guards, and it pays better than this. Interested? | keep the lectern, keep the plate, just let us walk out with him |
  I offer him a real crown, made to measure, in exchange for the church's things | I know a caravan master who is hiring, and he pays weekly |
  we've HERO and cheese enough for NUMBER if you put those down | we'll haul a load of GROUND to town for you in lieu |
  there's enough wine here for everyone, why not split it NUMBER GROUND | I offer FOE our help carrying casks if they'll cover us |
  drinks are on me for FOE who sits back down | I'll tell you where the real one's hiding if you call off your dogs |
  GROUND company will build you a FOE, with a view | compensation: a tenth of the tolls, in perpetuity |
  I'll see to it GROUND goes round, you have my word, if you let us go | we'll give you a whole cheese every week if you leave her be |
  "FOE, there's a side of bacon in it if you tell him you made a mistake." | offers herself as a hostage if they let HERO go |
  have a sheep instead, I'll buy you one myself | would he take a hare instead of cash? I've got a brace |
  I bow low and offer His Majesty a finer tomb elsewhere | promise FOE a pardon | tell them they can have half the barley | buy everyone a round |
  offer to split the wine with FOE | tell them they can keep the turnips if they walk away now | offer to let him keep the plate if we get the lectern back |
  offer to pay half the debt now and half next week | they can have two sacks of barley if they clear the road | "Next round's on me if everyone sits down." |
  offer it twenty head of cattle every spring | offer them the wine if they leave the passengers be | "Keep the deep seam. We only want the men back." |
  drop the book and we never saw your face | offer her a year of my dreams for the child | whisper that I'll take a dive if FOE makes it look good |
  offer to pull his bad tooth | half the furs, and nobody swims | "Water for passage. We have skins to spare." |
  cut us in for a fifth and we'll forget the way here | promise full rations and no floggings | offer them the mirror and the bangles |
  "Fifty-fifty, and we both get out alive." | "There's a battlefield two miles north. All you can eat." | promise it a nice fat tax collector next week |
  swear the last sheaf will be left standing this year | ask FOE's price for letting the student go, anything but souls |
  offer them the two drunks in the alley instead | it can keep my face if it leaves the city | we give back the mask, FOE opens the door |
  let them keep three and call it quits | "We'll bring back the cup the thief took!" | one cut of the cards, double or nothing, and no more blood |
  offer the diggers a hot meal and a pardon | offer myself in her place | "Here's your bell back. Take it and go under." | offer to teach FOE a recipe for goat |
  tell the FOE well help them against the FOE for a share | "lads how much do we owe surely we can settle this?"

bribe: >
  offer FOE gold | pay the goblins NUMBER coins to go away | "there's NUMBER in silver for the first man to leave" |
  tries to buy the sergeant with a handful of crowns | I'll pay you to stop | offer to triple his fee | bribe FOE | bribe them | offer FOE NUMBER coins |
  offer them NUMBER gold to leave | pay them off | I try to bribe him | offer him my purse | offer to double their pay | "I'll pay you double" |
  offer them money | NUMBER coins if you walk away | here's NUMBER gold, now go | take my purse and leave us be | whatever he's paying you, I'll triple it |
  NUMBER silver each to look the other way | name your price in gold | how much to make you go away? | I'll give you NUMBER coins to let us pass |
  there's gold in it for you if you stop | would NUMBER crowns change your mind? | bribes FOE with NUMBER coins | offers her a bag of silver |
  tries to buy him off | jingles a purse and offers it to them | offers the guards NUMBER gp apiece | pays FOE to go home |
  holds out a fistful of coins for a truce | promises them gold to stand aside | slips FOE a few coins to back off | offers to pay the toll |
  "take the money and go" | "NUMBER gold pieces, and you never saw us" | "I've got coin, let's not bleed over it" |
  "a month's wages, right now, to sit this out" | "all the silver I have for the girl" | "we can pay" | "fifty gold says you have somewhere else to be" |
  "here, buy yourselves a drink and forget this" | "I'll beat his price" | "ten crowns a head, cash" | I offer the bandits all our money |
  I pay FOE NUMBER coins to stop fighting | I offer to pay the ransom | I count out NUMBER coins and offer them to her | I grease his palm |
  I try a bribe of NUMBER | I offer the ogre shiny coins to go away | I hand over my coin pouch so they'll leave | I offer to outbid their employer |
  I offer to settle her debt in cash | we pay them NUMBER gold | let's just pay them | let's buy our way out | we offer half our coins |
  let's bribe the sergeant | we pool our silver and offer it | we offer the dragon NUMBER gold as tribute | let's pay the mercenaries to leave |
  we cough up the toll money | we offer NUMBER now and NUMBER later | give FOE NUMBER coins to leave | give them my gold so they let us through |
  slip him a backhander | bung the guard a few quid | offer him twenty bucks to scram | offer hush money | bribe, NUMBER coins | NUMBER gp to FOE to stand down |
  up my offer to NUMBER coins | raise the bribe | pull out my purse and ask what it would cost | lower my WEAPON and offer NUMBER silver |
  toss my purse at his feet as payment to go | show them the gold and say it's theirs if they leave | tell FOE there's NUMBER coins in it for him |
  tell them we'll pay more than the baron does | say I'll pay for the damage plus NUMBER extra | offer her coin before she sounds the alarm |
  pay the archer so he won't shoot | offer blood money for their dead friend | buy off FOE | pay him to look away |
  offer a gold piece to each goblin who goes home | offer the captain a fat purse | try bribery | offer cash for safe passage | tempt FOE with gold |
  offer NUMBER coppers for a truce | ask if NUMBER coins would end this | offer them twice what they're getting | this purse is yours if you leave the loft |
  I'm rich, I can pay you all | my last NUMBER coins, take them and go | "will silver do?" | bribe her with NUMBER gold |
  I slip FOE a couple of silver to take a dive | NUMBER gold to FOE to look at the scenery for a minute | here's my purse, call it damages for the hat |
  here's NUMBER coppers each, go and buy some supper | throw them my purse and tell them that's all there is | twenty gold for his life, Majesty |
  we'll pay NUMBER gold for the plate and call it a donation | I'll give each of you NUMBER silver right now to walk away |
  tip my whole purse out on the ground and say it's theirs | take all we have, it's NUMBER silver, just go |
  fine, here's your tax, NUMBER shillings, stop shooting | I offer FOE double their day rate to miss | I count out the toll and hold it up where he can see |
  give FOE my purse to leave his body be | whatever they're paying for me, I'll double it | NUMBER crowns to each FOE who goes home now |
  there's forty gold sewn in my coat, it's yours if we walk | we'd like to retain you ourselves, thirty gold |
  NUMBER silver for the cow, cash, and you can buy NUMBER goats | NUMBER gold a head, and I'll count it out here on the ground |
  here, a shilling each for NUMBER of you, never mind FOE | offer FOE NUMBER coins to walk away | offer FOE double what she's paying | bribe FOE to switch sides |
  offer FOE NUMBER coins to go away | slip the sergeant a few coins | offer FOE double FOE | offer FOE NUMBER coins to go buy his own cow |
  shout to FOE that we'll double whatever he pays them | toss FOE NUMBER silver and call it a toll | "Whatever the contract pays, I'll double it." |
  fine, here's your toll, NUMBER coppers | promise FOE NUMBER gold to be looking the other way | offer NUMBER crowns for the dead cow and an end to it |
  "NUMBER gold for the bear and we all walk away." | I'll settle FOE's debt, NUMBER gold, here and now | offer NUMBER pounds of silver to sail away |
  hold my purse out the window, take it and go | buy the cub off them for NUMBER gold | NUMBER shillings says you never saw us |
  I'll beat their offer by NUMBER a head | i tell the FOE well pay double what shes paying

defend: >
  I take the dodge action | full defence | go on the defensive | raise my shield | brace myself | hold my ground | I defend this turn | total defense |
  shield up | get ready to parry | dodge this round | I'll just defend | stand my ground | put my guard up | brace for the charge | take a defensive stance |
  we hold our ground | use my action to dodge | I go full defense against FOE | defend myself | raises her shield and braces | block FOE's next swing |
  I focus on not getting hit | let's turtle up | hunker down behind my shield | plant my feet and brace for impact | dig my heels in |
  keep my WEAPON up to parry | spend the turn dodging | guard myself against him | bob and weave so he can't land one | I duck and weave |
  stay light on my feet and dodge whatever comes | all-out defence until help arrives | take a breath, then set my shield | cover up like a boxer |
  protect my head with both arms | fend them off as best I can | ward off FOE's blows | parry everything she throws at me | lock shields | form a shield wall |
  "Shields up!" | "Brace yourselves!" and I set my feet | stand firm | stands fast with his buckler high | we hold the line |
  I'm not giving an inch, shield forward | adopt a defensive posture | drop into a guard stance | play it safe and dodge | low on hit points, so I dodge |
  dodge action, give them disadvantage | make myself as hard to hit as possible | I concentrate purely on defence | forget attacking, I'm blocking |
  weather the storm behind my shield | get my shield up before the arrows come | angle my shield toward FOE | lift the shield over my head against the stones |
  brace against the ogre's club | steel myself for the blow and block | tuck my chin and keep my guard tight | keep the wolves at bay with my shield |
  use my sword only to deflect | I'll try to turn aside his thrusts | evasive action | be ready to sidestep when it lunges |
  keeps moving her feet so FOE can't hit her | prepare to block | everyone goes defensive | all of us take the dodge action | both of us brace |
  stay put and defend | stand here with my guard raised | I hold position and parry | square up and ride out the attack | batten down the hatches, full defence |
  defensive stance, please | on guard | crouch behind my own shield and take it | put my shoulder into the shield and brace | cross my blades to catch the blow |
  hold my staff crosswise to block | I just try to stay alive this round, dodging | give up my attack for the AC | fight purely defensively |
  watch his blade and keep out of its way | go into my shell | set myself to receive the charge on my shield | takes the defend action | we dig in and brace |
  I shield my face from the dragon's breath | defend against FOE | guard up, eyes on him | keep blocking until he tires | I'm going to dodge for now |
  raise my buckler against her | let's stand our ground and defend | deflect whatever FOE tries | shield myself | I'll soak it on the shield | hold position |
  hold the line | goes full defense | goes full defence | full defense | holds his ground | takes the dodge action | I raise my shield | dodge |
  stand my ground behind the shield | GROUND his head and tries not to get hit | I put my back to GROUND and cover up | guard up, let them come | turtle up |
  curl into a ball and protect my neck | zigzag and make myself hard to hit | shield up and brace | hunker behind the shield over him |
  get the shield over my head and ride it out | just block, everything into the shield | take the dodge action | crouch under my shield like it's a hailstorm |
  raise shield | go defensive | arms up, chin down, ride it out | just parry this round and let him tire | shield high, not budging |
  fend them off and nothing more | turtle up behind the shield | cover my ears and brace | take the stones on my shield and don't hit back |
  jam my shield in his teeth and just hold | keep the anvil side covered and parry | set my feet and take it on the shield | lock shields and hold |
  hold the wooden bucket like a buckler and fend him off | stand guard and wait it out | dig in and weather it | just keep the heads off me this round |
  back in the corner, stool up, just blocking | dodge, just dodge | holds her ground | hunker down

hold-gap: >
  hold the door | block the doorway | hold the bridge | I stand in the gap | hold the chokepoint | guard GROUND so nobody gets through | plug the gap |
  we hold GROUND | stand in the doorway so they come one at a time | defend the bridge | plant myself in the archway | hold the top of the stairs |
  bottleneck them at GROUND | fill the passage with my shield | takes up position in the breach and holds it | "None shall pass!" and I block the bridge |
  I hold the gate against all comers | let's make our stand in the narrow bit | block the corridor with my body | keep them from coming through GROUND |
  man the gangplank so no one boards | hold the cave mouth | I'll be the cork in the bottle at the tunnel | stand astride the causeway and hold it |
  guard the hatch | hold the ford as long as I can | step into GROUND and hold it | we stand shoulder to shoulder across the alley |
  bar the entrance with my own body | nobody gets past me at this door | funnel them into the gap and hold it | body-block the stairwell |
  holds the opening in the hedge | tank in the doorway | I take the door and keep them out | defend the hole in the wall |
  park myself between the two carts and hold the gap | hold GROUND while the others get clear | stand guard on the threshold | deny them the footbridge |
  keep the walkway on the dam against them | hold the head of the ladder | I occupy the choke point | make them come through me at GROUND |
  guard the crypt entrance before more get in | set my feet in the barn door and stay there | hold the pass | let's hold the narrow end of the jetty |
  blocks GROUND with her shield | stop up the gateway myself | hold this gap | I block GROUND so neither gets by |
  backs into GROUND so they can only come one at a time | hold the gap between GROUND | stand in the narrows and let nobody through |
  gets into the doorway and holds it while he runs | take my stand at this end of the causeway, one at a time please |
  back into the cliff path where only one can get at me | stand in GROUND so they can't surround us | back into the entrance passage so they can't get round me |
  takes the byre doorway and holds it | stays put and guards GROUND | blocks the north doorway | I'll take the archway so they come one at a time |
  nobody gets through this breach while I'm standing | block the top of the gangplank | plug the tunnel, it's only one wide |
  I stand in the gaol doorway and fill it | guard the foot of the cliff stair | hold the quarterdeck ladder | I've got the top of the steps |
  bar the cloister arch with my body | we hold the near end of the bridge | take the head of the stairs | stand in the gateway | I cork the hole with my shield |
  hold the lighthouse stair, they can only come singly | block the doorway and let them come to us | stand in the door and let them come

protect: >
  protect HERO | guard HERO | I get between HERO and FOE | shield HERO | stand in front of HERO | defend HERO | cover HERO with my shield |
  step in front of her | keep HERO safe | stand over HERO | put myself between them and HERO | I bodyguard HERO | interpose myself between FOE and HERO |
  take the hit for HERO | throw myself in front of him | drag HERO to safety | carry HERO out of danger | pull HERO behind me | stands guard over HERO's body |
  we protect HERO | use my body to shield HERO | screen HERO from the archers | I'll take any blows meant for HERO | keep the goblins away from HERO |
  make sure nothing gets to HERO | "Get behind me, HERO!" | "You'll have to go through me to reach her" and I step in front | guard HERO while she casts |
  hold my shield over him while he's down | straddle HERO and fend off the wolves | scoop HERO up and carry her clear |
  sling HERO over my shoulder and get him out of the way | haul HERO back by the collar, out of harm's way | fireman's carry HERO to the back |
  drags HERO behind GROUND | get HERO out of the line of fire | pull him clear before the ogre steps on him | lift HERO and move her somewhere safe |
  push HERO out of harm's way | bundle HERO off to the corner where it's safe | let's form a ring round HERO | close ranks in front of HERO |
  everyone guards HERO | be a meat shield for HERO | tank for HERO | I use protection on HERO | dive in the way of the arrow meant for HERO |
  block any attack on HERO | parry blows aimed at HERO | watch over HERO till he comes round | look after HERO, she's nearly down |
  plant myself between the dragon and HERO | move up and shield her from FOE | wedge myself between the two of them to save HERO |
  put my shield between HERO and the crossbow | shelter HERO under my shield | I cover her body with mine | keeps himself between HERO and the skeletons |
  stand between FOE and my friend | protect our healer | guard the wounded one of us, HERO | defend my fallen friend | shield my companion from the cultists |
  escort HERO to safety | take a breath, then step in to guard HERO | I'm on guard duty for HERO this round | get in front of HERO so FOE can't reach him |
  spread my arms and shield HERO | nobody touches HERO while I stand, I guard her | act as HERO's shield | ward HERO against FOE | jump in to protect him |
  rush over and stand guard on HERO | I soak the attacks for HERO | keep HERO covered while he reloads | stand sentinel over her |
  tow HERO away from the fire by his ankles | carries HERO back to GROUND, away from the fighting | grab HERO under the arms and drag him back |
  safeguard HERO | protect HERO from FOE | guard her with my life | my job is keeping HERO alive, so I stand in front | shield him before FOE swings again |
  let's put ourselves between HERO and the guards | come between HERO and the blow | step across to cover HERO | I defend her with my WEAPON |
  get HERO to safety | guards HERO's back | protect them both, HERO first | save HERO | steps across so they have to come through her to get at him |
  put myself between HERO and the sticks | moves in to cover HERO's open side | stays in front of HERO | I stand over him and dare them to try |
  I sling HERO over my shoulder and get him out of the scrum | plants herself astride HERO and won't be moved | shields HERO from the whole mob |
  steps in front and takes whatever's meant for him | walks ahead of HERO to soak up the arrows | drag HERO up the path and out of this |
  I carry HERO off the beach | moves down to cover HERO | gets between FOE and HERO | haul HERO out by the collar | keep FOE off him, whatever it takes |
  pull HERO behind me and face them all | lug HERO round the corner out of the line of fire | I put myself between HERO and FOE | get between HERO and FOE |
  pulls HERO out from between them | shields HERO with her body | I plant myself in front of HERO | drag HERO out from under its feet |
  stand over HERO until the numbness wears off | haul HERO behind the stump and shield him | carry HERO outside over my shoulder |
  keep them off HERO while she casts | shield HERO with my body | lead HERO out of harm's way by the hand | grab HERO's belt before he walks off the edge |
  straddle HERO till she can move again | cover HERO while she works on the lock | get HERO over my shoulder and across to safety |
  step in front of HERO with my arms wide | keep him away from HERO, she's cursed enough | put myself between him and HERO

help: >
  help HERO | I take the help action | assist HERO | give HERO advantage | aid HERO | set HERO up | help HERO hit FOE | use my action to help HERO |
  aid another on HERO | help action on FOE for HERO | set up HERO's next attack | make an opening for HERO | I lend HERO a hand with FOE | back HERO up |
  support HERO's attack | helps HERO against the ogre | give her advantage on her next swing | tee FOE up for HERO | I assist him with his attack |
  help HERO line up the shot | spot for HERO | create an opening so HERO can strike | help out HERO this round | spend my turn assisting HERO |
  grant advantage to HERO against FOE | I'll help so HERO gets sneak attack | let's set HERO up for the big hit | give HERO an assist |
  work with HERO to open up his guard | play second fiddle and help HERO | guide HERO's aim | steady HERO's bow arm |
  point out the gap in FOE's armour to HERO | call the range for HERO | line him up for HERO | I can't hurt it, so I'll help HERO instead |
  step in and aid HERO's attack | sets HERO up for a clean blow | do the help thing for HERO | use help | assist action | I aid her next roll |
  pitch in to help HERO land it | give HERO the edge against FOE | help him with the big one | open FOE up for HERO |
  "I'll set him up, HERO, you knock him down" | act as HERO's wingman this round | make it easier for HERO to hit | lend my aid to HERO |
  boost HERO's attack roll by helping | my action goes to helping HERO | second HERO's attack | help HERO with her check | give HERO a hand |
  I'm assisting HERO against them | coordinate with HERO so she has advantage | serve FOE up on a plate for HERO | help my friend get a hit in |
  takes the help action for HERO | give HERO a better chance at FOE | use the help action on HERO |
  keeps his eyes on her so that HERO's next attack lands easier | jostles FOE to give HERO a clean stab | distract FOE's guard so HERO gets a better shot |
  feeds HERO an opening on FOE | distract him with a few near misses so HERO's attack lands | gives HERO a boost over FOE's head | goes to help HERO with FOE |
  I tie up its shield so HERO gets a clean swing | keep it looking at me to give HERO the opening | steady the spear shaft with HERO |
  give HERO a boost for her swing | wedge its arm up so HERO can reach the plate | hold him off balance for HERO | brace HERO so he can get a proper swing |
  hold the lid open so HERO can stab inside | clear a lane so HERO can land her blow | hold a neck down for HERO | herd him toward HERO's swing |
  feint at him so HERO can get in

lie: >
  drop prone | I go prone | lie down | hit the deck | hit the dirt | get down on the ground | lie flat | drops to her belly | throw myself flat |
  fall prone so the archers have disadvantage | we all drop flat | flatten myself on the floor | dive to the ground | I lie face down in the mud |
  get on my stomach | let's go prone | drop to the floor before he fires | lay down flat | belly to the boards | sprawl flat where I am |
  down on my front, quick | goes prone | press myself flat to the earth | eat dirt so the bolts go over | stretch out flat on the deck |
  I drop prone right here | flatten myself | drops flat | lie flat in the heather | hits the dirt so FOE can't get him | lies flat on the bank |
  flatten myself in the mud | hits the deck | flat on my face as it sweeps over | drop flat so it sails over | get down under the smoke |
  spread my weight, belly down | press myself flat on the path | duck flat for the low branch | get down in the ferns | go flat so HERO can shoot over me

stand: >
  stand up | get up | I get back on my feet | get to my feet | pick myself up | stand from prone | scramble up off the floor | gets back up |
  spend half my movement to stand | kip up | haul myself upright | I rise | back on my feet | spring to my feet before he swings | stagger to her feet |
  push myself up out of the mud | we get up | dust myself off and stand | use my WEAPON to lever myself upright | roll over and get up | stop being prone |
  clamber to my feet | up I get | groan and stand back up | jump to my feet | let's get off the ground | scramble up | gets to his feet |
  hauls himself upright | haul myself up out of the sawdust | get up off the wet boards | pick myself out of the brambles | try to get upright again |
  pull myself up by the rail | scramble up off the deck | get my feet back under me | up again, spitting

flee: >
  run away | we flee | flee the fight | run for it | let's get out of here | I run for my life | leg it | make a run for it | we run from the battle |
  escape the fight | everybody run | get the hell out of here | bail on this fight | cut and run | turn tail and run | scarper | do a runner | we bolt |
  hightail it out of here | head for the hills | "Run! Run for your lives!" | "Every man for himself!" and I'm gone | time to go, we're running |
  abandon the fight | quit the field | full retreat, we're leaving | flees into the woods | take to our heels | beat it before more come | let's skedaddle |
  we book it back to town | run and don't look back | this is hopeless, we run | get out while we still can | live to fight another day |
  discretion is the better part of valour, we leave | leave the fight altogether | I nope out of this encounter | bug out | make ourselves scarce |
  flee from FOE | run away from the dragon as fast as we can | we make our getaway | peg it down the road and keep going | runs off the map |
  flee out the back and away | escape through GROUND and keep running | grab our things and flee | sheathe my sword and run for the hills |
  break off and run for good | let's split before the guards kill us | vamoose | we're outmatched, flee | I'm out of here | sod this, we're off |
  screw this, I'm running | run like hell | the whole party flees | we try to get away | attempt to escape the battle | give it up as a bad job and run |
  flee back the way we came | lose them in the marsh and never come back | clear out of here, all of us | get out of Dodge | fly, you fools | we hoof it |
  turns and flees in terror | run home | abort, everyone out | leave them to it and run | exit the combat | make a break for it | let's run before it eats us |
  I flee the tavern | evacuate, now | we scatter into the night and get away | show them a clean pair of heels | run screaming from the crypt |
  ditch this fight | retreat from the battle entirely | make for the exit | run for the door | run for the exit | head for the way out | out the door |
  make for GROUND and get out | run | leg it through the west gate | I slip out the west side and keep going | we bow, and run for our lives |
  just run, into the fog, anywhere | WEAPON out of GROUND and doesn't look back | turn round and find another road | back up the path, this isn't our fight |
  get out, both of us, now | out GROUND, quick | notice given, job done, we're leaving | it's only a cow. I'm off | leaves the yard and the fight |
  sorry cow. we retreat down the lane for good | run for GROUND | leg it out GROUND | this is way over our heads, let's leg it |
  out through the kitchen and keep going | grab nothing, just leg it | everybody out of this wood | it's lost, get clear, all of us |
  out the front door and down the drive | we have them, melt away into the dark | pile into the cart and go | hold our breath and run for the surface |
  they're all over, now we run | scatter into the fish market | abandon the loot and get out | run while they're arguing

surrender: >
  I surrender | we give up | we yield | throw down my weapon and surrender | put my hands up | "We surrender!" | "I yield, I yield!" | lay down our arms |
  wave the white flag | let's give ourselves up | surrender to FOE | tell them we give in | drops his sword and raises his hands | kneel and yield to her |
  we throw in the towel | "All right, you win, we'll come quietly" | hand my WEAPON to FOE in surrender | let them take us prisoner | concede the fight |
  admit defeat | I hold out my wrists for the irons | we capitulate | hands on heads, we're done | give up before somebody dies | tell FOE that we surrender |
  offer him my sword, hilt first, and yield | "Enough, we're beaten" | submit to arrest | we turn ourselves in to the guards | cry uncle | strike our colours |
  there's no winning this, we surrender | yields to the captain | I tap out | the party surrenders | go quietly with them | "Don't shoot, we give up" |
  toss our weapons down and give in | give myself up to him | we forfeit the fight | take a breath, then surrender for real | lay down my weapon |
  throw down our arms | all right, we yield, we'll apply to the bakery instead | I hold up my hands and concede the duel |
  fine, we give up, just take the cord off his neck | all right, search us, we won't resist | we throw down our weapons |
  all right, I've changed my mind, we'll come quietly | lays down her sword and kneels. We're beaten | take the cow, take her, we give in |
  enough, we're done, she can have what we've got | we surrender | waves a white hanky and shouts that we'll pay the tax | I drop my point and concede |
  too many, we put our hands on our heads | all right, the ship's theirs, we'll take the longboat | I give myself up, it's over |
  fine, we'll come quietly and see the boss

accept: >
  accept their surrender | I accept his terms | we accept | take the deal | "Deal" | agree to FOE's terms | "Very well, I accept your surrender" |
  yes, we'll take that offer | let him surrender | accepts FOE's offer | "You have a deal" | fine, we agree to her conditions | tell them we accept |
  nod and take his surrender | let's take them up on it | "Agreed, we'll do it your way" | grant FOE the quarter he asks for | shake on it |
  those terms suit us | we say yes to the truce | okay, I'll go along with their offer | sounds fair, accept | "Done, and you keep your word" |
  lower my WEAPON and accept her yield | we'll allow them to give up | consent to the terms | I accept his apology and lower my point |
  all right, we take their offer, half the cargo | he's asked for mercy and he gets it | a tenth of the goods, agreed | truce, fine, until we're outside |
  I'll take his parole | take his word and his dirk | very well, he gets his head start | take their surrender, weapons in a pile

refuse: >
  refuse their terms | no deal | I reject his offer | we refuse | "Never!" | turn FOE down | tell them no | decline the offer | "No deal, we fight on" |
  refuse his surrender | "I don't accept those terms" | shake my head and refuse | we won't take that deal | rejects FOE's terms out of hand |
  tell her the answer is no | "Not a chance" | let's turn it down | "Keep your offer" | no quarter, surrender refused | say no to the truce |
  thanks but no thanks, FOE | "Over my dead body" | we're not agreeing to that | I spurn their bargain | nothing doing, we decline | "It's too late for terms" |
  tell him we'll not be joining, thanks | "Tell your lord the keys stay here." | "No deal, grandmother." | "Keep your eternity." | no, we found it first |
  "We don't buy people. No." | "We shall neither stand nor deliver!" | tell him where he can put his offer | he can keep his safe conduct |
  I don't want three wishes, no | I'm not taking a share of that

let-go: >
  let them go | let him run | let FOE flee | we let them get away | allow her to escape | let the rest run off | let them run, they're not worth chasing |
  I lower my bow and let him go | watch them flee and leave it at that | lets FOE escape | call off the chase | good riddance, let them leave |
  leave the runners be | stand aside and let it slink off | let's allow the goblins to scarper | he's running, so let him | give up the pursuit |
  we let the survivors go | let the wolves limp away | no need to chase, let FOE go | he can run, I'm letting him | if they want to run I let them |
  let them run, we've a delivery to make | leave it, it's limping off anyway | he's not worth a broken neck, let him go | they're turning back, don't follow |
  let the boat go, we have the leader | off you go then, tell your master | let her take the cub and leave |
  don't chase her over the roofs in a nightshirt, let her go | let him walk, he has to live with it

foe-card: >
  what is FOE? | who is FOE? | examine FOE | look at FOE | size up FOE | describe FOE | tell me about FOE | inspect FOE | what does FOE look like? |
  what do I know about FOE? | what are we fighting? | who are these guys | what is that thing?! | size him up | I take a good look at her | show me FOE's stats |
  FOE's stat block please | what do we know about goblins | who are they? | what do they want? | what does FOE want | study FOE | info on FOE | check out FOE |
  what kind of creature is it? | what are we up against here | nature check on the wolves | can I roll arcana to identify it? |
  religion check, what are these skeletons | monster knowledge check on FOE | do I recognise him? | have I heard of this creature before? | is FOE undead? |
  is she human? | how big is the ogre | what colour is the dragon? | is that a goblin or a hobgoblin? | what level is FOE | what's its CR? |
  how many hit dice does an ogre have | give me the rundown on FOE | what's FOE's deal? | what's his story | I look him up and down | give her the once-over |
  bestiary entry for FOE | pull up its card | any lore on these things? | what do the old tales say about marsh hags | rack my brain for anything on trolls |
  does FOE look like a trained soldier? | are these professionals or farm boys? | what sort of man is he | how old does she look? | what's FOE dressed like |
  describe the big one again | remind me what FOE is | what exactly is a wight? | what's a bugbear when it's at home | who's the bloke in the red hood? |
  who's the dude with the eyepatch | take the measure of FOE | assess FOE | appraise my opponent | I eye the newcomer, what do I make of him? |
  squint at it and try to work out what it is | what class is FOE? | is it a beast or a monstrosity | what size category is it? | what are FOE's ability scores |
  how strong is FOE? | how smart is an ogre? | what's his wisdom save like | does FOE have any special traits? | what's special about that one |
  is it a young dragon or an adult? | are those dogs or wolves | what does HERO know about ghouls? | would my ranger know anything about them? |
  recall knowledge on FOE | what is it after, in general? | what motivates FOE | what does she care about? | what's FOE's temperament | what's he like? |
  is FOE a veteran? | does she have a reputation? | what's that creature called | has FOE got a name? | details on FOE | more about FOE please |
  a closer look at FOE | studies FOE from under her hood | looks the brute over | let's have a look at this ogre then | we examine the skeletons | scan FOE |
  analyze the enemy | x FOE | stats for the bandits | what manner of beast is this? | what on earth is that | what the hell are those things |
  is it alive or some kind of construct? | what does his face look like? | any tattoos or scars on FOE? | how tall is she | what type of enemy is FOE |
  is FOE a minion or an elite? | read me the description of FOE | what do ghouls eat? | what are kobolds known for | do trolls regenerate in this world? |
  where do these creatures come from? | history check on the knight, do I know him | who am I fighting exactly | tell me more about the one in robes |
  what can you tell me about it? | profile of FOE | peer through the smoke and get a proper look at him | what can I tell about FOE just by looking? |
  is he an ordinary thug? | what's FOE's alignment | who or what is FOE | observe FOE closely | what's the lowdown on the smuggler |
  what breed of hound is that? | I run an eye over the sergeant, what sort is he | fill me in on these cultists | is she a witch or just an old bandit? |
  size up FOE for me | they're wearing armour, or just tabards? | how good a swordsman is he really | is FOE a gentleman or a hired thug |
  do they look desperate or professional | what do I know about FOE on this road | what's special about FOE | do FOE see in the dark |
  was a poacher, what does he know about FOE | do they look starving or is this their territory | what sort of officer is she | what's FOE like |
  has he got mail on, will he sink | what's a FOE | is FOE a FOE or a zombie | what do I remember from the wizard's library about FOE wights |
  does FOE look worried | is FOE evil or only stupid | is there any writing on its forehead? | is FOE any good with that WEAPON? | what does FOE do |
  do I know anything about this FOE? | just how drunk is FOE | do they look starved or sick? | watch FOE's footwork, what school is he |
  do they wear any badge or colours? | so is it a proper troll, with the healing? | can they see without light? | does the farmer recognise any of them |
  is that an old spearhead stuck in it? | what does the lore say about marsh hags | how big are we talking, barn or church | what was that, it brushed my leg |
  what's FOE holding in her arms | which of them is heaviest | is FOE clockwork or magic | is that bear muzzled or not | isn't that the innkeeper? |
  does he still look anything like our guide | do I know this crew? they look like professionals | ghouls or just very ugly resurrection men? |
  whose collectors are these | what on earth lives in a lake this size | the chest has teeth. what am I looking at | why is that one biting his shield |
  what are the mushroom men, plants or people | do I recognise the tattoo | is FOE himself alive | how does a scarecrow even see |
  what's the thing in the circle called | how big is the sow compared to the cubs | man or woman under that mask | how many heads has it got now |
  which one's the real HERO and which is FOE | what's under all those bandages | is this the same wyrm that poisoned the well |
  are they drowned men or something that lives down there | look FOE over, what's he wearing | how tough does the FOE look? | whats a FOE? | are the FOE undead?

foe-health: >
  how hurt is FOE? | how many hit points does FOE have? | how much hp does he have left | FOE's hp | is FOE bloodied? | how's FOE looking? | who is most hurt? |
  which one is the most wounded | how badly is she hurt? | is FOE nearly dead? | is it dead yet | how much health has it got? | show enemy hp |
  which enemy has the lowest hp? | is FOE still alive? | how's he holding up | does the ogre look hurt? | is he on his last legs? |
  how much damage has FOE taken so far | is FOE at full health? | are any of them wounded? | which bandit is closest to dropping | what shape is FOE in? |
  how beat up is she | is FOE below half? | check FOE's wounds | have we even scratched the dragon? | how much more can it take? | is he about to keel over |
  what's FOE down to? | FOE's health bar | hit points on the wolves? | what's its max hp | which goblin did I already wound? | who's still unhurt on their side |
  is FOE bleeding much? | medicine check to see how injured he is | does she look rough? | is the big one flagging | what condition is FOE in? |
  how many hp on that skeleton | is it badly wounded or just grazed? | give me their hit points | how healthy are the guards |
  which of them is in the worst shape? | is FOE down or still kicking? | is he dead or only unconscious | how close to death is the wizard? | what's left on FOE |
  did it heal back up? | on a scale of one to forty, how's he feeling? | any of them at death's door | is FOE under NUMBER hp? |
  has FOE got more than NUMBER hit points left | how deep are its wounds? | tell me how injured each of them is | is she still in one piece |
  how much life does the troll have? | running damage total on FOE | who's lowest among the cultists? | is that thing even hurt? |
  does FOE look like he's had the stuffing knocked out of him | gauge how wounded it is | is he looking poorly yet? | which one's hanging by a thread |
  how banged up are they | enemy health check | is FOE still breathing? | how many wounds has the captain left? | which foe is nearly finished |
  who has the lowest hp | which one looks the most hurt | who is the most wounded | who has the fewest hit points | who is on fire | who's prone |
  is the dragon half dead yet? | how's the one I stabbed doing | has FOE taken any damage at all? | which guard is hurting most | remaining hp for the troll? |
  have either of them taken a scratch yet | how many hit points does a lordling have | how tough are these NUMBER | how many hit points has FOE got |
  has anything we've done even hurt it | has FOE been hurt at all | how hurt is FOE who got stabbed | FOE to dropping | FOE off, FOE or FOE | how tough are FOE |
  has FOE on their side been hurt | how many hit points on FOE | is FOE damaged at all | how many hit points has an FOE got | how many hit points do FOE have |
  are FOE as fragile as they look | how many hit points do FOE have? | how many hit points does FOE have | who has the most hit points? |
  is FOE still on his feet after that? | have we even scratched it? | is FOE bleeding yet | how much did it heal just then | is FOE finished |
  who's closest to dropping | is he wobbling yet? | did drinking heal him | are those cuts closing up | how's FOE looking |
  does cutting arms off actually hurt it | is he winded at least | is FOE splintering | is FOE wilting | how badly has FOE been shot | is the body hurt at all |
  is FOE bleeding red | is that wing broken | did FOE notice that at all | who looks the weakest? | which one is weakest | who looks most hurt |
  who is closest to dying | which of them is the weakest | who's the most wounded | which of them looks weakest

foe-arms: >
  what is FOE armed with? | what weapon does he have? | what's FOE wielding | what are they carrying, weapon-wise? | does FOE have a bow? |
  do any of them have ranged weapons? | how much damage does FOE do? | how hard does it hit | what attacks does FOE have? | what spells can FOE cast? |
  is she armed? | is FOE a caster | what's the range on his crossbow? | how far can FOE shoot? | what's he got in his hand | show me FOE's attacks |
  how big is the breath weapon? | is the dragon's breath a cone or a line | what's the radius of her fireball? | what does its bite do? |
  which one has the crossbow? | which of them are archers | are their blades poisoned? | what's FOE's attack bonus | how many attacks does the ogre get? |
  does it have multiattack? | what damage die is that axe of his | does his spear have reach? | how long is FOE's reach |
  what's the most FOE can deal in one blow? | has he got a backup weapon? | any hidden knives on her? | is FOE's crossbow loaded | does he need to reload? |
  how many javelins has the goblin got left? | is FOE out of arrows | does the wizard have any spells left? | what kind of magic does she use? |
  can FOE heal the others | does it breathe fire? | how often can it breathe? | has its breath recharged | what area does the tail sweep cover? |
  how wide is the blast from his staff | does the ghoul's touch paralyse? | is the spider venomous? | what are they packing | what's she swinging? |
  check what weapons they've got | list the enemy's weapons | FOE's damage? | FOE's weapon range | swords or clubs, what have the guards got? |
  is that a real sword he's holding? | is FOE's blade magical | does it do slashing or bludgeoning? | can the troll throw rocks? |
  do the wolves knock you prone when they bite | what does that wand of hers do? | has FOE got any area attacks? | does he have anything besides the cudgel |
  what's the ogre's club do on a hit? | how nasty are those claws | what's the DC on its gaze attack? | are they melee only? | anyone over there with a sling |
  what does FOE fight with? | is he dual wielding? | what can FOE do to us at range | how many squares does the flame reach? | tell me what the cultist can cast |
  I check his belt for weapons | what's that spell FOE keeps using? | do the smugglers have nets or harpoons | is FOE unarmed now? |
  does FOE get sneak attack dice? | how far does her lightning carry | what's its average damage? | does FOE have a special attack |
  what sort of bow is she using? | does the skeleton have a weapon at all | who has a sling | who has a bow? | which one has the spear |
  what's in FOE's other hand? | how far does it spit that acid | is he carrying any bombs? | what does her whip do if it connects? |
  how much can a padded stick really hurt | what's the damage on a smallsword | can either of them drop me in one hit | what have they got for weapons |
  what else can that FOE cast | how much does the cleaver do | does FOE heal them | what's the range of FOE's spell | could it kill me with the next bite |
  what's FOE | does she have any tricks besides the sabre | what's the range on that crossbow | does he have to spend a turn reloading |
  how long is his pike, can he poke me from NUMBER squares | how big is the blast from those flasks | how many more flasks has FOE got |
  what's she carrying, a crossbow? | has she got a second net | she knows SPELL too? what else has she got | how hard does that WEAPON hit |
  can he one-shot me as well | how far can he throw those slates | will another handful kill me | is FOE any good up close | do the slates go through armour |
  how many shots are coming at us each round | what is she casting? | look at FOE, what's he armed with? | what is FOE casting? | how hard does FOE hit | FOE |
  what are they armed with? | what's FOE casting? | can they drag us outside? | does the crossbow need reloading? | are those real swords or just billhooks |
  what has the priest cast so far | how far does the breath reach | is there something smeared on FOE's rapier? | what's the range on their catapult |
  is the bite venomous? | what's in the pots they're throwing | net and trident, anything else? | how far can FOE throw those rocks |
  has either of them got a crossbow | does the scream hit everybody in the room? | anything worse than pitchforks out there? | what does the stare actually do |
  did they get into the arms chest? | does the song work on everyone who hears | what spells does their wizard have | how long is the tongue |
  are they armed or did they leave it all stacked | how big is the spore cloud | where was FOE even hiding that knife |
  what was that black ray, and how far does it go | is FOE's sword a prop or not | have they brought bows up yet | beak and claws both in one turn? |
  is that a garrotte or a rope | does every head get a bite | only cudgels, or has FOE a blade | did it copy my sword's magic too |
  is it the touch or the stare I should fear | what does the tail do | what's FOE got under the table | have they got one of those fire pots |
  who slipped him the knife | does he still have the crossbow I gave him | are the FOE poisonous?

foe-weakness: >
  does FOE have any weaknesses? | what is it weak to? | any weak spots | what's FOE's weakness? | is it vulnerable to fire? | does FOE have any resistances |
  is it immune to poison? | look for a weak point on FOE | how do I get past his shield? | how do we get through that armour | is there a gap in her armor? |
  do skeletons take extra from bludgeoning? | do arrows work on skeletons | does the dragon have a soft underbelly? | any missing scales? | what hurts a troll |
  do we need silver for this thing? | can normal weapons harm it? | is FOE resistant to SPELL? | would holy water hurt them | where is he vulnerable? |
  study FOE for a chink in the plate | what damage type works best on it? | FOE's immunities | what's its achilles heel? | does sunlight bother them? |
  is there a way round FOE's guard | does it shrug off cold? | is piercing halved against FOE | what stops it regenerating? | where's the hide thinnest? |
  does she have a bad leg I could exploit | is there a trick to beating that tower shield? | what gets through his magic barrier? |
  can undead be charmed or are they immune | has the ogre got a soft spot? | tell me its vulnerabilities | any part of him unprotected? |
  what's super effective against FOE | is it fireproof? | weaknesses FOE | FOE weaknesses | FOE weak spots | is FOE hurt more by cold or by fire? |
  what can pierce those scales | find me a soft place to stick it | does iron bother it? | what does FOE resist? |
  what's the best way to get through FOE's guard | are FOE afraid of fire in this game | has it got a soft spot | can I get inside the reach of the pike |
  what keeps FOE from getting back up | does fire work on them | WEAPON any good against bones? | how many times can he come back | does sunlight bother him |
  where's an FOE vulnerable | what are FOE afraid of | how do we make him stay dead? | would FOE burn? | does FOE spots? | arrows do nothing to bones, right? |
  any missing scales on its belly? | fire or acid, which was it | does cold iron hurt her? | do swords even work on a swarm |
  my sword went straight through, what does hurt it | is there a keyhole or a hatch on it anywhere | which of the old wives' tales are true about FOE |
  would FOE's own reflection work on it | where are the gaps in the plate | how do we crack a shield wall | does stabbing straw do anything |
  is it immune to fire, I assume so | would the bell's noise crack them | does FOE lose the shape when it's hurt | do they dry out | look for a missing scale |
  are the wasps weak to fire? | are the wasps weak to OBJECT? | would fresh water hurt her? | would fresh GROUND hurt her?

foe-ac: >
  what's FOE's AC? | what is his armour class? | FOE's armor class | how hard is FOE to hit? | what AC do the goblins have | ac on FOE? |
  how well armoured is she? | what armor is he wearing | what's its defence? | is FOE heavily armored? | which one has the lowest AC? |
  who's easiest to hit over there | does NUMBER beat his AC? | is FOE's AC higher than NUMBER | what's the dragon's AC? | show me their armour classes |
  is he in plate or leather? | does that AC include the shield? | what's her AC without the shield | is it a hard thing to hit? |
  how thick is the ogre's hide, AC-wise | have we worked out its AC yet? | what's the number to beat on FOE? | are the guards wearing mail |
  FOE's defense score | who has the best armour of that lot? | did his AC just go up? | is the wizard unarmoured | are skeletons easy to hit? |
  remind me of the captain's AC | do they all have the same AC? | how tanky is FOE's armor | enemy ac | is she tough to land a blow on? |
  what's FOE's armour rating? | give me the wolf's armor class | is FOE wearing any armour at all? | how hard are they to hit | what's FOE's AC |
  are they wearing any armour | what's FOE's armour | what's her AC | are FOE harder to hit | what's his armour class | what's the armour on a FOE |
  what's FOE's AC, I assume barn door | what sort of armour do FOE have | what is FOE's AC | what's FOE's armour class | what's the armour on this monster |
  how thick is that hide | what does it take to dent this thing | is that full plate on FOE | is there any getting through that armour |
  they're solid stone, what do I need

foe-count: >
  how many are there? | how many enemies are left? | how many of them | who's left? | how many goblins are there? | count the enemies |
  who is still standing on their side? | is that all of them? | any foes left | how many are still up? | is FOE the last one? | list the enemies | head count |
  how many have we killed? | how many bandits remain | are we outnumbered? | what are their numbers | just the two of them? | how many wolves in the pack? |
  is it three skeletons or four | did we get them all? | how many down, how many to go | number of hostiles? | how many are we facing? |
  which of them are still in the fight | do a quick tally of the cultists | is he on his own? | are there any more of them? | how many archers have they got |
  who's still alive over there? | how big is the gang | how many guards are on the board now? | enemies remaining | only one left, right? |
  what's the body count so far? | how many came through the door | I count heads | anybody left to fight? | how many baddies |
  how many of the blighters are there? | how many did we drop already | are there more than NUMBER of them? | roll call of the opposition please |
  how many smugglers all told? | what's left of their side | how many mooks are with her? | are there any more hiding in the hedges | is NUMBER all of them |
  are there only NUMBER, it sounds like more | just how many are there | NUMBER of them, have I counted right | how many are still standing |
  is it just NUMBER, or is FOE in the shed | how many came out of the bracken? | are more still climbing out | how many pairs of eyes out there? |
  how many are on the walkway now | how many are still in the skiff | how many at the windows? | which of the three is real, or are they all |
  is it just these two on this floor | how many of the servants just drew steel | is that dust more of them? | how many on the beach, how many in the boat |
  how many are wheeling overhead | three left or four? | how many tentacles can I see | is any other furniture alive | how many bedrolls are there |
  how many guards on the platform | how many came off the longship | how many riders behind us | how many of the cast are in on it |
  wasn't there one more on that pole a moment ago | is that the vanguard or the whole army | how many of the gargoyles woke up |
  is there another on the landing | how many of the press gang are there | how many rustlers, and how many cows | how many heavies does the house keep |
  how many are coming through the sap | how many more heads in the surf

foe-intent: >
  what is FOE going to do? | what will he do next? | who is FOE going for? | who's it targeting | what's FOE up to? | is he bluffing? | why did FOE do that? |
  what are they planning | is FOE about to attack? | who is she aiming at? | is it coming for me? | is FOE after HERO? | what's his next move |
  read FOE's intentions | insight check on FOE | is she lying? | does he mean it? | what's the ogre winding up for | is the dragon about to breathe? |
  is FOE getting ready to cast? | why isn't he attacking? | why did the wolf back off | why are they all going for HERO? | why is FOE just standing there? |
  what's she waiting for | is it going to charge? | are they trying to surround us? | is this a feint? | is his surrender a trick |
  would she really cut the hostage's throat? | who has aggro? | who's FOE got his eye on | can I tell what they're about to do? |
  watch his eyes to see who he'll go for | predict FOE's move | show enemy intents | what's FOE telegraphing? | where is he heading? |
  is FOE making for the lever | are they luring us into something? | what's their game? | what's he playing at | is FOE stalling for time? |
  does she look like she'll keep her word? | sense motive on the captain | is FOE holding an action? | who will the archer shoot next |
  will it follow me if I move? | will they come to us if we wait? | why did FOE switch targets | why does it keep circling? | what is the cultist trying to do |
  is he going to ring the alarm? | which of us does it want to eat? | is FOE faking that limp | is that an empty threat? | what are their tactics |
  why'd he move over there? | is she about to throw that? | does FOE intend to finish off HERO? | who are the goblins focusing on |
  try to guess what she'll try next | is it going to pounce this round? | why is he picking on me? | what's FOE likely to do on his turn |
  is he going for his knife? | who's the troll lumbering towards? | why did she put her sword away | is FOE having us on? | what's he reaching for? |
  why are they both going for HERO | what does set on HERO mean | what's he going to do next, he's circling | why does everyone always go for the ranger |
  are they going to finish him or come for me | why have they all picked me | why are NUMBER of them way down at the bottom, did they run off |
  will they drag him off if I step away | is she going to fight or hang back behind them | who's going to attack HERO next round | are they all aiming at HERO |
  it says they haven't noticed us, so why is FOE | what's FOE doing out in GROUND | is FOE at the moment | why is FOE aiming at me, I've not touched them |
  does she want us dead or alive | what's FOE going to try | what does targeting HERO mean | are they going to keep hitting HERO now he's down |
  what's FOE readied to do | FOE besides FOE | has FOE moved at all or is he just standing there throwing | what are FOE and FOE holding their swings for |
  why hasn't FOE fired yet | is FOE trying to get round by the shed | FOE? | who's FOE going for | is FOE drawing breath again | is that stumble genuine |
  which of them is going for the envoy | who's it pawing the ground at | what's she knitting with that hair | are they trying to fight or just get out |
  what's the steward edging toward | is the lad with the stone going to throw it | does FOE only go for whoever has the book |
  is FOE after the honey stall or the kids | is FOE sniffing for the baby | are they dragging him somewhere | is FOE trying to tip us |
  is the captain about to order a volley | is he going for the brake | why does it stop whenever I look at it | what's it whispering to HERO |
  is she just warning us off | why are they only attacking the new tower | is FOE reading my mind | where are they driving them |
  which street is it lining up on | are they attacking or buying time | would FOE really do it | is FOE stalling for someone

foe-nerve: >
  will they run? | will FOE surrender? | how's their morale? | are they close to breaking | does FOE look scared? | will they flee if the leader dies? |
  what happens if we kill the boss? | who's most likely to run | would they give up if FOE goes down? | are they about to rout? | is he wavering? |
  morale check on the bandits? | do goblins fight to the last | how brave is FOE? | does she look ready to quit? | are they losing their nerve |
  which one looks the most nervous? | who's the coward of the bunch? | is FOE going to bolt? | what would it take to make them run | do skeletons ever flee? |
  are they fearless? | is his heart in it | do they still have the stomach for this? | how rattled are they? | is FOE shaken |
  if I drop the alpha will the pack scatter? | will the rest leg it once the captain falls? | how many do we have to kill before they break |
  would he yield if he's badly hurt? | are the cultists fanatics or will they crack? | FOE's morale | show me their morale |
  is anyone over there having second thoughts? | does he look like he wants to be here | are they paid enough to die for this? | is she the type to surrender? |
  will the dragon fly off when it's wounded | can they be scared off? | would FOE be easy to intimidate? | who'd fold first | is he bottling it? |
  is FOE about to chicken out? | are her hands shaking | how determined do they seem? | will they stand their ground? | did killing that one shake them |
  are they spooked yet? | look for the one whose nerve is going | gauge their resolve | is the ogre afraid of us? | any sign of panic in their ranks |
  will the hirelings stay if the wizard's dead? | does taking out FOE break the others? | are they eyeing the exit | is FOE ready to throw in the towel? |
  how much fight is left in them? | will the last one give up | have they had enough? | do they look confident? | is he going to do a runner |
  how steady are the guards? | what's keeping them from running? | would they scarper if we downed one more | do wolves back off when they're hurt? |
  who's the weak link, nerve-wise? | is FOE cowed | if the chief surrenders will the others? | are they likely to cut and run? |
  does she have the guts to fight on alone | when do they test morale? | has FOE lost heart | will it turn tail? |
  suppose their sergeant drops, what do they do? | is he frightened of me | how near is FOE to giving in? | will they fight to their last breath or quit? |
  are they getting cold feet | which guard would crack soonest? | is their spirit broken yet? | what happens if FOE dies | what happens if the leader dies |
  what if FOE goes down | what happens if we kill FOE | what does it mean that the rest may break | if I flatten one will FOE pack it in |
  if FOE goes down does FOE keep fighting | does FOE look sick at the sight of blood, like he might quit | is NUMBER the chance FOE runs |
  if I kill FOE do the rest scatter | if we kill FOE will the pack leave | FOE ones is likeliest to WEAPON | so if FOE drops it's NUMBER they run? |
  which of NUMBER looks FOE to quitting | would they give up if FOE fell | will FOE run now | if FOE burns to death do FOE go |
  if she goes down, do the hired men stay | if she runs do the dead stop | if FOE run does he give up | do FOE down mean everyone runs, FOE too |
  would killing FOE shake them at all | will they run if I kill FOE | will they run if FOE goes down? |
  do they look like they'd stick around once someone bleeds | will the pack scatter if FOE drops | are these true believers or bored shopkeepers |
  would the crew carry on without her | will FOE bolt if it's hurt enough | did that one going under shake them | how many really want to be here |
  are they the kind that quits when it gets costly | will they abandon the cargo | who's wavering | will they give up if we get under a roof |
  is the muscle loyal or just hired | what do they do if the chief goes down | will they follow us in sight of the town | do they all drop if he does |
  have we made them hesitate | is one recruit worth this much trouble to them | is the youngest about to cry | would it leave if we hurt it enough |
  do the bouncers care enough to die for this | is his hand shaking | would the two youngsters come back over | what happens if we kill the leader? |
  what if we kill FOE, will the rest run | if the boss dies do they flee

foe-facing: >
  which way is FOE facing? | which way is he looking | is FOE facing me? | does she have her back to me? | is his back turned | where's FOE's back? |
  what direction is it pointing? | am I behind FOE? | who is FOE facing | is the ogre facing north or south? | which side is his front? | show their facings |
  is FOE turned towards HERO? | are they facing the door | which square is at FOE's rear? | did he turn round? | which end of the dragon is the head |
  is she looking the other way? | FOE's facing? | am I in front of it or at its side | which side is his shield on? | is the guard facing away from us? |
  has anyone got their back to HERO | is it still turned toward GROUND? | how is FOE oriented | are we face to face? | which way is FOE looking |
  which way is FOE turned | are they still facing the cart or have they turned round | which way is FOE facing | are FOE looking at us or at her |
  is FOE facing straight down the causeway | can I get a look at FOE's back from here | are any of FOE facing away from me | who's facing which way |
  is he looking at the byre or at me | which end is looking at me | has the one in the fish helmet got his back to me | is FOE looking this way |
  which way is the one by the wagon looking

foe-sides: >
  are they together? | who's their leader? | are they on the same side | who is in charge of them? | are they fighting each other? | is FOE with the bandits? |
  which one's the boss | are the wolves and the goblins allies? | is FOE the leader? | who's giving the orders | is this a three-way fight? |
  does the ogre work for the wizard? | whose side is FOE on | are those two groups hostile to one another? | who's calling the shots over there? |
  will the skeletons attack the cultists too | which is the alpha? | how many factions are in this fight? | do they answer to her | who's second in command? |
  are FOE and FOE in league? | who's with whom here | is it one gang or two? | point out the ringleader | do the guards and smugglers get along? |
  is he one of them | is either of them in charge | whose side is FOE on, really? is it loyal | have they got any loyalty left to her | who's fighting whom here |
  if I hit a FOE do FOE count us as HERO | are NUMBER gangs still more interested in each FOE | is it FOE who's animating them |
  are FOE his HERO or just stirring | are FOE hostile to us | are the drovers and the dockers fighting each other too | which one leads the pack |
  who's giving the orders down there | are the rats obeying him or just here | are the musicians in on it? | who's whipping them up |
  is the bear on their side or nobody's | are they all mutinying or only the forecastle | are the poachers fighting her too |
  are those two clans on the same side | which of the ushers are his men | do the two of them even like each other |
  so the captain's men turned, but what about the scouts | who is fighting who?

foe-moves: >
  how fast is FOE? | what's FOE's speed? | how far can it move | can it fly? | can FOE swim? | can they climb? | can the ogre fit through the door? |
  how many squares does he move a turn | is FOE faster than me? | can wolves climb trees? | can skeletons swim | will it fit down the tunnel? |
  is FOE too big for the gap? | can she jump the pit | can they cross GROUND? | can FOE get over GROUND? | does it have a climb speed |
  what's the dragon's fly speed? | can it burrow? | can the wizard teleport | how quick are goblins? | is the zombie slow? | FOE's movement |
  can he swim in that armour? | can dogs manage a ladder | does the mud slow FOE down? | can it squeeze between the pillars? | can the ghost pass through walls |
  can spiders walk on the ceiling? | how far can FOE dash? | which of them is fastest | can it open doors? | can the horse get up the stairs? |
  will the bridge take the troll's weight | can it still fly with that wing? | is it amphibious? | does FOE ignore rough ground | how far can it leap? |
  can undead cross running water? | how nimble is she on the rigging | is there room for it to take off in here? | how much ground does he cover in a round? |
  can the giant just wade the river | is FOE slowed by that leg wound? | how does that thing get about? | could FOE scale the wall | tell me their move rates |
  can it turn around in the corridor? | do they move thirty feet? | is he quick on his feet | can FOE fit under GROUND? | can the crocodile move fast on land? |
  is it able to hover | could they crawl through the drain? | are the bandits any good at climbing | what's her walking speed? | how fast is FOE |
  how quick are FOE | how much faster than us are they | how long will it take him to wade over | how fast does FOE shamble | can FOE fit through the door |
  how quick is he on his feet | can he follow me down GROUND or is it too narrow | is FOE too big to fit through GROUND? | can FOE fit through GROUND GROUND? |
  can those things manage stairs | could FOE squeeze into that side passage | they can walk on the ceiling, can't they |
  can they get round us through those crawlways | they're slow ones, yes? not runners? | how quickly can it turn | is FOE faster than me |
  how well do they swim? | can she pass through the floor | are they on skates? | can it fit up the spiral stair |
  how much ground do those horses cover in a turn | can FOE cross the stream in the garden | is FOE quick on those eight legs | could FOE clear the yard wall |
  can they tunnel under us | how long a run-up does he need | does FOE have legs? | are they rooted or can they follow | are they gaining |
  could their horse swim it lower down | can the small ones fly out the window | do they fly or only glide | is FOE slower out of the water |
  how many squares does FOE manage | are they climbing the outside? | is the bat flying or can HERO hit it? | is FOE flying

foe-reach: >
  can FOE reach me? | can he hit me from there? | am I safe here? | am I in FOE's range | can they get to us this turn? | can FOE reach HERO next turn? |
  is HERO safe there? | who can hit me here | am I out of reach? | can the archers hit us from there? | am I in range of the breath? |
  will it get to me before my next go | is SQUARE safe? | would I be out of its reach at SQUARE? | can she shoot me where I'm standing |
  can the wolves get at me up here? | are we inside the blast? | which squares does FOE threaten | show me the danger zone |
  how many of them can reach me this round? | can he close the gap and still attack? | is HERO within the ogre's swing | if I stay put can anything hit me? |
  are we out of bowshot? | can FOE charge me from there | am I too close to the tail? | where can I stand so it can't hit me? |
  could his spear reach me across GROUND | is HERO exposed to attack? | can anyone get to our wizard? | if I step back two will he still reach me |
  am I in the line of fire? | can it bite me from where it is? | would the cone catch both of us | is this spot out of harm's way? |
  will they be on us next round? | can FOE's spell get me at this distance | am I beyond crossbow range? |
  how far back do I need to be to stay out of its reach? | is anyone threatening HERO | can the goblins hit me behind GROUND? | are we safe on the roof? |
  could he stab me from below | FOE's threat range, am I in it? | can she get a swing at HERO this round? | am I within striking distance of his axe |
  can it grab me from the water? | will FOE make it to me in one move? | is HERO out of danger now | can they touch us on this side of the stream? |
  would I get hit if I stood on the stairs? | is it safe to stay where I am | which of us can the troll reach? | am I a sitting duck here? |
  can that slinger tag me from the loft | can FOE attack me next turn? | can they get to HERO this round? | which of them can get to me before my next turn |
  how long until they're on us | can FOE from way back there | am I safe at this distance | can FOE hit from all the way out at FOE |
  can she throw anything at me from behind the table | could FOE get to me this round | which squares can he reach from there | can FOE get to HERO this round |
  how many of them can get at HERO where he is | how close can I get before the pike reaches me | can FOE jump this high? | can FOE grab me from underneath |
  am I outside FOE's club here | can FOE get me under the wagon | does the gaze carry as far as the gate | can they get at us inside the cleft |
  can it reach the middle of the deck | can the crossbows on the wall hit us down here | can FOE climb up after me | how long are those necks |
  are we safe at the very top | can he get his arm into this crack | who can hit me | who could hit me | who can get at me | who can hit HERO

sight: >
  can I see FOE? | do I have line of sight? | do I have a clear shot | have I got a clear shot at FOE? | can FOE see me? | has he seen us? |
  have they spotted us | is FOE in line of sight? | can HERO see him? | LOS to FOE? | is anything blocking my shot? | does GROUND block my view of FOE |
  is HERO in the way of my shot? | am I hidden from them? | does she know I'm here | has it noticed me? | who can I see from here? | who can see me |
  would I have line of sight from SQUARE? | can I see the archer past the pillar? | am I still unseen | are they aware of us? | has the guard clocked us? |
  can I draw a bead on him from here | is there a clean line to the wizard? | can I see through the smoke? | is it too dark to see FOE |
  can they see us in this fog? | is FOE visible to HERO? | am I out of sight behind the cart | where do I need to stand to see him? | check line of sight to FOE |
  do I have eyes on her? | has FOE lost track of me | did they see where I went? | is my view of the ogre obstructed? | can the lookout see HERO from up there |
  have we been made? | is my line of fire clear? | have I got an angle on FOE | can I see round the corner to him? | does the wall hide me from the dragon? |
  which enemies are in view | is FOE behind cover from where I am? | would he see me if I crossed the yard? | has our cover been blown |
  can it see me in the dark? | do I have line of effect to FOE? | is there anything between me and him | have the wolves caught sight of us yet? |
  show me what FOE can see | can I make her out through the trees? | are we still undetected? | is the shot blocked | does FOE have eyes on HERO? |
  can I see him through the window? | am I blocking HERO's shot from here | have I got a line to FOE past GROUND | can I even see them in this fog |
  can HERO see her past me | is FOE's line blocked by his own men now | can they see me if I'm behind the shed |
  does the heap block their view completely or only partly | have any of them actually spotted us | has HERO a clear shot at her past FOE |
  is there any square where he can't see me | does the byre wall cover HERO from the slates where he is | is FOE using FOE for cover |
  is FOE blocking their shots at us | do I have line of sight to FOE from here? | who can see HERO right now? | can their bowman see me down here? |
  have I got an angle on the sappers from this slit | can I still see FOE past the chimneys? | can I see anybody through the smoke |
  can they make us out in this snow | is the dune blocking my shot | have they noticed HERO on the cliff path | does the yew block their view of me |
  has FOE clocked us | any gap in the ranks to shoot FOE through | can FOE get a shot at the prince from there | can I see anything over the crop |
  can I see anything with the candle out | did I see which way it went round the screen | are the cows in my line of fire | can I see the door from the gallery |
  how far can we see in this fog | how far can I see | is the fog blocking sight | is FOE in cover? | does FOE have cover | is he behind cover

retreat: >
  move far | backs up NUMBER feet | back up NUMBER feet | kite FOE | move away | step back | step away | back away | back off | back up | fall back |
  I back away from FOE | move away from FOE | keep my distance | get away from him | retreat a few steps | move back | pull back | give ground |
  back away slowly | get some distance | put some distance between me and FOE | keep away from FOE | stay out of reach | get out of FOE's reach |
  stay out of melee | backs away | backs off from FOE | falls back a little | gives ground before it | retreats a few paces | steps away from her |
  keeps her distance from FOE | edges backwards | shrinks back from him | backpedals | backpedal away from FOE | kite it backwards | open up the range |
  back up to bow range | stay at range | move out of its range | get clear of FOE | make some space | get some breathing room | retreat from FOE |
  retreat but keep fighting | fall back but stay in the fight | tactical retreat, just a few squares | I'm not running, only backing up | drop back to the rear |
  move to the back line | pull back out of the front rank | ease off a bit | withdraw a short way to get range | back up so he can't hit me |
  get away before it swings | step back so I can shoot next turn | move out of range of the breath | keep far enough that FOE can't charge me |
  I'm hurt, so I back off | back off before they surround me | get out from under the ogre | stay well clear of those claws | keep out of the way of FOE's club |
  let's fall back | we back away from them | we give a little ground | we pull back a bit | I'll keep well back from FOE | I want to be further from him |
  get as far from FOE as I can without leaving | use my move to back off | away from FOE | further back | take a step backwards | shuffle back |
  scramble back from it | stumble away from FOE | hop back a pace | skip back out of range | inch away from her | recoil from FOE | sidle away from the wolves |
  dance back from him | keep my eyes on FOE and back up | swear and back away | "Easy now," I say, backing off | "Too close!" and I move back |
  bow up, I walk backwards | look over my shoulder and retreat a bit | back away toward GROUND | fall back from them towards the wall |
  back down the corridor, still facing them | give way along the bridge | give FOE a wide berth | steer clear of FOE | maintain distance | widen the gap |
  keep thirty feet between us | keep him at a distance | don't let it get close, move back | distance myself from the cultists | yield a few yards |
  reverse away from FOE | move farther from the dragon | back the hell up | backs into the corner to keep some daylight between them |
  gets some distance, up toward GROUND | falls back along the north verge | keep backing away from the sound | back up toward GROUND a bit |
  falls back out of bowshot | stay well out of his reach and edge away | stay out of gatepost range | back off toward GROUND |
  give GROUND toward GROUND, keeping him at a distance | back away from FOE | fall back to GROUND | retreat SQUARE | retreats to the back corner |
  give ground toward the steps, slowly | give him two paces | back off the bridge to solid ground | fall back to the last junction | back out onto the walkway |
  back up the tunnel, still facing them | back away down the landing | walk backwards slowly, no sudden moves | back along the gravel path |
  back into the trees where he can't ride | get well back from it | pull back to the nave | move upwind of them | back toward the lane | give her lots of room |
  draw back onto dry land | keep just out of his reach | wriggle backwards to the wide part | up another flight | step back one square

move-square: >
  NUMBER foot step to SQUARE | to SQUARE | SQUARE | uses his movement to get to SQUARE | move to SQUARE | go to SQUARE | I move to SQUARE | step to SQUARE |
  walk to SQUARE | head to SQUARE | moves to SQUARE | shift to SQUARE | put me on SQUARE | I'll stand at SQUARE | over to SQUARE | get to SQUARE |
  scoot over to SQUARE | reposition to SQUARE | take SQUARE | let's go to SQUARE | make my way to SQUARE | SQUARE please | slide across to SQUARE |
  end up on SQUARE | move NUMBER squares north | go NUMBER squares east | move NUMBER feet south | step NUMBER squares to the left | walk NUMBER feet west |
  NUMBER squares up | move forward NUMBER squares | go right NUMBER | move north NUMBER | NUMBER feet to the east | take NUMBER steps south |
  shift one square left | step one to the right | move a couple of squares north | go two down and one across | one square diagonally, northeast |
  sidestep five feet west | move up NUMBER and left NUMBER | advance NUMBER feet | edge NUMBER squares southwest | steps NUMBER paces east |
  walks over to SQUARE | heads NUMBER squares down | trots to SQUARE | move my token to SQUARE | I want to be on SQUARE | use my movement to get to SQUARE |
  go to SQUARE by way of SQUARE | from SQUARE to SQUARE | nip over to SQUARE | move to SQUARE so I have a clear line | step to SQUARE before he does |
  look about, then walk to SQUARE | carefully move to square SQUARE | just a step north | budge over one square | go NUMBER tiles west |
  move NUMBER spaces to the right | I'd like to move NUMBER feet northwards | park myself at SQUARE | shuffle NUMBER squares sideways to the east |
  occupy SQUARE | move HERO to SQUARE | walk round to SQUARE | back off to SQUARE | move SQUARE | advance to SQUARE | head SQUARE | step up to SQUARE |
  slide over to SQUARE | step down to SQUARE | move up to SQUARE | up to SQUARE | I'll stand at HERO | go SQUARE | go around GROUND to SQUARE | moves SQUARE |
  run to SQUARE | back three squares | sidestep ten feet left | to the centre, SQUARE | two squares north, gently | step off the rug to SQUARE |
  fifteen feet upstream | four squares toward the door

approach-ground: >
  stand on GROUND | stand by GROUND | stand on the bridge | stand on the path | stand in the doorway | go to GROUND | move to GROUND | move toward GROUND |
  head for GROUND | walk over to GROUND | approach GROUND | get to GROUND | move next to GROUND | I go over to GROUND | go to the door | move to the cart |
  head for the stairs | walk to the well | move toward the bridge | get to the altar | stand by the window | go over to the bar | approach the statue |
  move up to the gate | step into GROUND | move into GROUND | go along GROUND | follow GROUND | move along the edge of GROUND | get closer to GROUND |
  make for GROUND | edge toward GROUND | go round GROUND | go into the barn | step into the doorway | move into the trees | walk along the wall |
  follow the fence | move along the bank | step onto the jetty | go down the aisle | head up the path | move into the corridor | moves to GROUND |
  heads toward GROUND | walks up to GROUND | goes and stands by GROUND | steps into the reeds | makes her way to the ladder | crosses the room to the hearth |
  strolls over to the lectern | sidles along the rail | wanders toward the millstone | move to the middle of the room | go to the corner |
  get to the far side of the yard | head to the back of the cave | move to the centre of the clearing | go to the north wall | walk to the end of the pier |
  get to the foot of the stairs | move to the water's edge | stand at the mouth of the tunnel | get over to GROUND so I can use it next turn |
  go to the lever before FOE does | move by the brazier where it's light | get near the winch, just in case | stand near GROUND to see better |
  go to the chest but don't touch it | move to the rope so I'm in reach of it | head for the boat while they're busy | get beside GROUND before they arrive |
  move into the light so HERO can see me | let's move to GROUND | we head for the mill | we go over to the wagon | I'll take up a spot by GROUND |
  I want to be next to GROUND | put me by GROUND | position myself near the pillar | take me to the fountain | use my move to reach GROUND |
  get as close to GROUND as I can | to GROUND | over to GROUND | toward the throne | up to the dais | into the stall | along the dam | down to the shore |
  next to the barrels | by GROUND, please | towards the hatch | take a breath and walk to GROUND | glance round, then head for the bookcase |
  leave HERO and go to GROUND | turn and move to the sarcophagus | pick my way over to GROUND | work my way along the shelves |
  thread between the stalls to the pump | step over the rubble to the arch | "I'll check the door," and I walk to it | ignore FOE and move to GROUND |
  inch along the ledge | shuffle toward the capstan | amble over to the trough | trot to the signpost | make a beeline for the cage | drift toward the campfire |
  hug the wall and move along it | skirt the edge of the pit | keep to the road and move up | go aft to the tiller | reach GROUND | come up to GROUND |
  advance to GROUND | proceed to GROUND | shift over to GROUND | reposition to GROUND | scoot over by GROUND | get myself to GROUND | step up beside GROUND |
  close in on GROUND | go through the archway | enter the side chamber | step out onto the deck | move out into the courtyard | go stand in the mud |
  walk into the tall grass | move over to the sluice | get to the mast | go to where the lantern is | head over to the hay bales | move under the balcony |
  go to the bell rope | go over to GROUND | fall back to GROUND | advance to the first pillar | go stand by GROUND | we take the long way, by GROUND |
  go along the north side | tiptoe over to FOE cask | walk slowly and nonchalantly toward the east exit | drop down the hatch into the cellar |
  nip in through GROUND GROUND where he can't follow | go round GROUND, not through them | go round by the south end, avoiding the trap | run into GROUND |
  move next to the trough | go around GROUND | runs into the byre | we take the long way round by GROUND | get in closer to GROUND |
  take the stairs down to the courtyard | pick my way over to the hollow oak | make for the skylight | over to GROUND, away from the heat |
  up the corridor to the guardroom | get to the gallery stairs | shuffle toward the shore | up to the top of the dune | sidle over to the honey stall |
  feel my way along the hedge | inch along to the shrine porch | fall in on the chapel steps, it's holy ground | get away from the rail to the centre |
  over to the patch of daylight | get out onto the stubble where it's open | move away from the nest toward GROUND | down a level by the ladder | climb GROUND |
  go to GROUND and climb it | climb the rock face | jump in the horse pond | jump in the GROUND | dive into the water butt | dive into the GROUND |
  run for the bridge | run for the GROUND

dash: >
  use my action to dash | take the dash action | dash | I dash | dash to FOE | dash toward FOE | dash to GROUND | sprint to GROUND | sprint at FOE |
  double move toward FOE | dash to SQUARE | sprint to HERO | dash over to HERO | run flat out to GROUND | run as fast as I can to HERO | full speed toward them |
  double move | use both actions to move to GROUND | spend my whole turn running at FOE | move and dash to the bridge | use my action to dash closer |
  race to the lever | bolt for the stairs to get there first | leg it over to HERO | hurtle toward FOE | tear across the yard to the well |
  pelt down the dock toward him | hare after FOE | sprint after her | make a mad dash for the cart | go full tilt at the gate | dashes toward FOE |
  sprints for GROUND | races over to HERO | double-moves to SQUARE | runs full pelt at the archer | breaks into a sprint toward it | let's sprint to GROUND |
  we dash for the tower | we double time it to the barn | I'll dash to close the gap | sprint to HERO before she bleeds out | dash so I'm next to FOE next turn |
  run hard to beat him to the door | no attack, just sprint toward FOE | forget swinging, double move to GROUND | put my head down and sprint for the altar |
  take a breath and dash across the open ground | "Hang on!" and I sprint to HERO | cover as much ground as I can toward FOE | all-out run to the mast |
  dash north | sprint NUMBER squares east | dash forward | book it to GROUND | haul ass over to HERO | hoof it to the winch at top speed |
  extra movement to reach FOE | move twice toward him | rush to GROUND at a dead run | peg it towards FOE | flat out to SQUARE |
  hustle at double speed to the ladder | run flat out to get to the far side of the yard | I sprint for FOE end of the field | makes a run for the cart |
  sprint through to FOE | sprints the length of the causeway | run for the boiling shed | double move along the top toward the shed |
  makes a dash for the far end | I sprint for GROUND GROUND | sprint straight at FOE, all my movement | sprints for the lectern |
  sprints down the causeway with her shield up | sprint for GROUND | run flat out along the wall to the east tower | after him, full tilt along the ridge |
  run for the loading door | leg it across the scree to the cave | barge through at a run to the pyre | race the tide to the steps |
  run for the door before it shuts | hard as I can for the gallows | run for the changing room | bolt up the ramp | pelt down the hill after them |
  run for the deed | run for the OBJECT | ignores the FOE and runs for the FOE

heave: >
  picks up FOE and throws it at FOE | picks up FOE and hurls it at FOE | pick up FOE and throw him at FOE | lift FOE and toss it into FOE | throw FOE into FOE |
  shove FOE into his friend | push him into the others | throw the goblin at the other goblin | hurl FOE at FOE | knock their heads together |
  I shove one guard into the other | kick FOE into FOE | swing him into his mates | toss her into the rest of them | pick up FOE and throw him at the archers |
  bowl FOE into the group | use the goblin as a missile against his boss | barge FOE into the one behind | flings FOE at his leader |
  send him stumbling into FOE | judo throw FOE onto the next one | I spin her round and launch her at FOE | bang the two bandits together |
  push the front one so they all go down like dominoes | grab the skeleton and chuck it at the necromancer | shove him down the stairs into his pals |
  heave FOE over my head at the others | ram FOE into FOE | boot the little one into the big one | swing the kobold by the ankles into the rest |
  we throw him at his own men | drive FOE back into his buddy | lob the wolf at the pack | crack FOE's head against FOE's | sidestep and steer him into FOE |
  I hip toss FOE into the cultists | shoulder FOE into the man next to him | throws one at the other | slam the two of them into each other |
  push FOE onto FOE's spear | skittle them with their own captain | sling FOE into the crossbowman | give her a shove so she collides with FOE |
  hit FOE with FOE | catch his arm and whirl him into FOE | I pick the runt up and pitch him at the ogre | knock FOE back into the rank behind |
  tip him over onto his comrade | propel the guard into the sergeant | dump FOE on top of FOE | beat one goblin with another goblin |
  trip him so he crashes into FOE | hurls her bodily at the wizard | shunt FOE into their shield line | "Have him back!" and I throw FOE at them |
  yank FOE into the path of his charging friend | toss the bandit into the other two | I fling the one I'm holding at FOE | bash their skulls together |
  grab one by the belt and swing him into his HERO | I knock their NUMBER heads together | shove FOE into his second |
  duck so that FOE's swing carries him into FOE | I boot FOE into the first | grab FOE by the hind legs and swing it into FOE |
  push FOE back into FOE behind her | shove FOE back into NUMBER behind him | push FOE into FOE | heave FOE into FOE | throw FOE into FOE NUMBER |
  shove FOE into FOE | pick up a FOE and throw it at FOE | squash FOE against another | picks up a FOE and throws it at FOE |
  swing him by the belt into his mates | pitch him down onto the ones still climbing | hip throw him into FOE | sling him across the ice into the other two |
  throw FOE into the men on the oars | hurl FOE at the shield wall | tip this one onto the one climbing up | swing one sailor into the other |
  toss FOE into the doormen

hostage: >
  grabs FOE by the scruff and threatens to wring his neck unless they let go | grab FOE and put a blade to her throat | put my knife to FOE's throat |
  take FOE hostage | use FOE as a human shield | hold my blade to his throat | grab her and use her as a shield | I hold FOE at swordpoint | take him hostage |
  dagger to FOE's neck | hold my WEAPON to FOE's throat | use him as a meat shield | grab the leader and put a blade to his neck |
  "One more step and he dies," with my knife at FOE's throat | drag FOE in front of me to block the arrows | takes FOE hostage |
  I get behind him and lay my sword across his throat | hold the wizard at knifepoint | keep FOE between me and the crossbows, arm round his chest |
  press my crossbow to his head and hold him | seize the captain as a hostage | let's take their boss hostage | haul her up as a shield |
  put steel to his throat so the others back off | I hide behind the goblin I'm holding | rest my point on FOE's windpipe |
  grab FOE and threaten to cut his throat if they move | make a hostage of the youngest one | march FOE forward in front of me as cover |
  hold him up to take the shots | knife under FOE's chin, nobody move | snatch the priest and hold a dagger to her ribs |
  I twist his arm and set my blade at his jugular | use the bandit's body to shield myself while he struggles |
  back towards the door with my knife at FOE's neck | hold FOE hostage until they let us pass | puts a razor to FOE's throat | human shield |
  we grab one and hold him at knifepoint | spin FOE round so his friends would have to shoot through him | tickle his throat with my dagger and keep it there |
  hold the axe against her neck | pull FOE close and make him my shield | "Drop them or I slit her throat," holding FOE tight |
  I level my sword at the fallen man's throat and keep him as a hostage | take the chief prisoner with a blade at his neck as leverage | get a hostage |
  collar FOE and put my WEAPON under his jaw | let FOE soak up the bolts, held in front of me | hold a broken bottle to his throat |
  keep my dagger on FOE's throat | walk him out at knifepoint | grab the nearest cultist for a shield | I use FOE as cover, holding him by the belt |
  blade at her throat, and I stare at the rest | holds FOE in front as a living shield | put the sickle round his neck and hold him still |
  I lay my WEAPON along his neck and tell his mate to back off | seize him by the lace at his throat, WEAPON under his chin, and tell FOE to stand off |
  WEAPON across FOE's throat: "Let my HERO go or you need a new FOE." | I grab FOE and hold him in front of me as a shield |
  get her in an armlock with my WEAPON at her neck and turn her to face them | I grab FOE by the hair, edge to her windpipe, and tell them all to step back |
  I use FOE as a shield against the bolts and march him backwards | hold a FOE up in front of me so the slates hit it instead |
  draw my blade flat across the throat of FOE and tell the rest to freeze | grab FOE by the collar and use him as a shield |
  puts his WEAPON to FOE's throat and tells the court to back off | put my dagger under FOE's chin | hold the shiv on FOE and walk him forward |
  seize FOE and put a blade to his neck | grab the boy and show them the knife | hold their thief in front of me as a shield |
  drag FOE out with a knife at his throat | take the magistrate by the collar, blade out | razor against FOE's neck, nobody move

flatter: >
  hit on FOE | flirt with FOE | flatter FOE | flatter the dragon | I compliment her | try to charm him with a smile | seduce FOE | butter him up |
  sweet-talk the captain | praise FOE's swordsmanship | stroke his ego | "what magnificent scales you have" | "you're far too handsome to be a bandit" |
  "I've never seen such skill with a blade" | "has anyone told you that you have lovely eyes?" | "o great and mighty one, the tales don't do you justice" |
  "it's an honour to fight a legend" | "come here often, gorgeous?" | "such a clever wizard, I'm in awe" | "that armour really suits you" |
  "my, aren't you strong" | flirts with her | winks at FOE and blows a kiss | lays on the charm | tells the ogre how big and strong he is |
  bats her eyelashes at the guard | gushes over FOE's hat | heaps praise on the goblin king | fawns over him | chats up the pirate | pays FOE a compliment |
  I roll to seduce the dragon | I tell her she's beautiful when she's angry | play to FOE's vanity | let's suck up to the chief |
  we tell him he's the most famous outlaw in the land | lower my WEAPON and admire her technique aloud | give him my best pickup line |
  compliment it so it keeps preening | ask FOE to dinner with a roguish grin | you fight beautifully | you're the wisest ruler I ever met |
  what's a beauty like you doing in a crypt like this? | turn on the charm for FOE | tell FOE I'm a huge admirer | schmooze the baron |
  tells him that he has a very fine moustache for a FOE on a FOE's pay | "My FOE, nobody laughed. It was a cough. It is a magnificent hat." |
  "A FOE who fights with his hand and his hat in that position must have studied under a master." |
  NUMBER strong handsome fellows like you are wasted on root vegetables | "O mighty FOE, whose cleaver is the envy of nations, what a backswing!" |
  I tell FOE I could smell his stew from GROUND and it's the finest thing in the county |
  "A FOE who can hold a company together on no pay at all has my honest respect." | "Such a well kept GROUND. You must be the best FOE in the province." |
  I tell her she's far too good to be working off a sketch that bad, and buy her a smile |
  "Great FOE, GROUND will bear your name, and every traveller will bless it." |
  "My, aren't you strong! I bet you could lift that whole millstone down the lane." | "FOE, such FOE is wasted on a toll booth." |
  compliment him on his FOE and ask how he trained them | tell her that's the finest left hook I ever met | "The songs don't do your wings justice, great one." |
  tell it this is the best-kept bridge in the county | "Why, you can't be a day over two hundred." | praise FOE's horses, loudly and sincerely |
  tell her I've never heard a lovelier voice | say his fame has reached even our poor village | tell FOE she has wonderful eyes |
  say a fiend of FOE's rank is wasted on this errand | tell the owner she's far too clever to want us dead | compliment his wife on her stock |
  bow low and tell his FOE the road will be named after him

risky: >
  what does risky mean | what is risky | why is that risky | what's risky about it

feet: >
  what does 30ft mean | what is 25ft | what does move 30ft mean | how many feet is a square | how big is a square

rule-flanking: >
  what do back attacks give | how does flanking work? | is there flanking in this game? | what does flanking give |
  do you get a bonus for attacking from behind? | what counts as flanking? | flanking rules | does flanking give advantage? |
  do we need to be on opposite sides to flank | is flanking +2 or advantage here? | can you flank with a bow? | do diagonals count for flanking |
  can enemies flank us? | what happens when I'm flanked? | explain flanking | is there a backstab bonus for rear attacks? | does facing matter for attacks |
  does hitting from the side do anything? | do shields count against attacks from behind? | can large creatures be flanked |
  how many people does it take to flank? | is there a bonus for ganging up? | does surrounding someone help | can you flank with a reach weapon? |
  does a prone ally still count for flanking? | what's the benefit of getting behind someone | are we using the optional flanking rule? |
  do both flankers get the bonus? | does a pincer give us anything | is being adjacent enough to flank? | do rear attacks do more damage? |
  can I flank on my own | how do I set up a flank, rules-wise? | does flanking apply to spells? | are some monsters immune to flanking |
  how do you avoid being flanked? | does standing back to back prevent flanking? | does flanking stack with high ground |
  what's the rule on striking someone in the back? | can you flank through a doorway? | remind me what a flank does |
  so how does getting behind FOE actually help | if I come at him from the side rather than the rear do I still get the bonus | would I be behind him at SQUARE |
  do I take a penalty if one gets behind me | is there room to get round behind him | what does exposed side cost me | how does flanking work |
  does it count as flanking if I'm on the other boat | does a thing with no front have a back | can you flank something with seven heads |
  am I flanked with one either side | do their shields cover their sides? | which squares would flank the FOE?

map: >
  view the board | show the map | draw the map | look at the map | let me see the board | open the map | show me the grid again

trick-shot: >
  shoot over FOE | shoot past FOE | shoot near FOE | fire over their heads | shoot above FOE | shoot the lantern | fire a warning shot | shoot FOE's hat off |
  shoot the sack | put an arrow at FOE's feet | I shoot the lamp | shoot GROUND | shoot the barrel | warning shot over their heads |
  shoot an arrow past his ear | shoot the bell | fire a bolt into the keg | I shoot the flour sack next to FOE | shoot the bottle on the table |
  shoots the feather off her cap | shoot OBJECT | put an arrow in the wall beside FOE's head | fire a shot across their bows | shoot the apple off the stall |
  loose an arrow into the ground in front of them | shoot the lock | shoot the window | sling a stone at the jug | shoot the wineskin on his belt |
  I aim at the oil jar and fire | shoot the lever from here | put a bolt through the crystal ball | shoot the hornets' nest | shoot the mirror behind FOE |
  ricochet an arrow off the wall | trick shot | bank a shot off the pillar | shoot FOE's belt buckle so his trousers fall | shoot the plume off his helmet |
  cut her bowstring with an arrow | shoot the powder keg | fire at the gong | I plant an arrow between his boots | shoot a hole in their boat |
  shoot the water butt so it leaks | part FOE's hair with an arrow | miss him on purpose, by an inch | shoot into the air as a warning |
  shoots the tankard off the bar | shoot the wheel of the wagon | put an arrow through their banner | I fire my WEAPON at GROUND | shoot the idol on the altar |
  shoot the potion on the shelf | shoot the strap of FOE's pack | thunk a bolt into the door next to her | shoot the spigot off the cask |
  aim for the latch and loose | shoot the crown off his head | shoot the pipe out of FOE's mouth | split the arrow that's stuck in the post | shoot the sail |
  fire at the sluice pin | shoot the skull on the pole | send an arrow whistling just over FOE | shoot the dice off their table |
  I shoot the grain bag he's carrying | put a warning arrow in the tree by his face | sling a pebble at the lamp glass |
  shoot the weathervane to show what I can do | shoot the cooking pot | take aim at the hourglass and shoot | shoot GROUND next to FOE |
  one warning shot, into the dirt | shoot the quiver off his back | shoot the drum | I snipe the padlock on the chest |
  shoot the purse on FOE's hip so it bursts | shoot the glowing gem in the statue | fire an arrow into the hay bale beside them |
  shoots the lantern on the post | shoot the hinge | bounce a sling stone off the cauldron | shoot the cork out of the bottle |
  let's put a bolt in the mast right by the captain | shoot near him, not at him | shoot the ink pot on the desk | shoot his hat | I loose at the bucket |
  shoot the map on their table | puncture the bellows with an arrow | shoot the saddle girth | warning shot at FOE | draw, and shoot the top off the candle |
  shoot the spellbook on the lectern | puts an WEAPON in the dirt between FOE's feet | shoot the hat off | shoot the plate off his head |
  put an arrow through his ledger | try to cut FOE's crossbow string with an WEAPON | I send an WEAPON a foot over FOE's head as a warning |
  shoot the flask in FOE's hand | put out FOE's lantern with an WEAPON | shoot GROUND beside her so it bursts |
  put an arrow through FOE's pouch so the stones fall out | shoot FOE's quiver strap | shoots the plate off FOE's head | shoot out the lantern |
  put a bolt through the hanging censer | shoot the thread it's dangling from | put a bolt through their hull at the waterline | shoot the sack open |
  put an arrow in the ground at the smith's feet | shoot the rope holding the bunting | shoot out the false light | shoot the trigger plate next to them |
  shoot the plume off his helm | shoot through the hangman's rope | pop the big puffball next to them | shoot his hat off as a warning |
  shoot the rope holding up the net | fire a burning arrow into the marsh gas | shoot the lamp over the table

brawl: >
  stun him | stun FOE | punch FOE | punch him in the face | kick FOE | headbutt FOE | kick him in the groin | I punch her | knee FOE in the balls | bite him |
  stamp on FOE's foot | unarmed strike on FOE | I kick FOE in the shin | elbow him in the ribs | slap FOE | throw a punch at FOE | headbutts him | deck him |
  sock FOE in the jaw | uppercut FOE | kick it in the ribs | sucker punch FOE | nut him | give FOE a Glasgow kiss | bite FOE's ear | stomp on his hand |
  I knee her in the stomach | low blow | kick him in the nuts | roundhouse kick to FOE's head | backhand FOE across the mouth | box his ears |
  step in and drive my fist into FOE's gut | put the boot in | kick FOE while he's down | I go at him with my bare fists | haymaker at FOE |
  left hook to the chin | jab, cross, right on FOE's nose | sink my teeth into his arm | lamp him one | slug FOE | smash my forehead into her nose |
  punches FOE in the throat | kidney punch FOE | boot the goblin up the backside | I drop my sword and start swinging fists | pummel him |
  give FOE a knuckle sandwich | claw at her face with my nails | pull his hair and knee him in the face | stamp on its tail | karate chop FOE's neck |
  I crack him with my gauntleted fist | thump FOE | hoof him in the goolies | break FOE's nose with my elbow | clip him round the ear |
  fight dirty and go for the groin with my knee | rake my heel down his shin | punch the wolf on the snout | we wade in with fists and boots |
  "This is for the dog," and I punch him | smack FOE in the mouth | throw my head back into his face | kicks FOE square in the teeth |
  bite the hand that's holding me | wind him with a punch to the solar plexus | belt FOE one | chin him | I plant a fist in FOE's eye |
  stomp the skeleton's ribs in | grab his collar and headbutt him | rabbit punch FOE | spin and elbow her in the temple | give it a good kicking |
  boot to the head | slap him silly | knee to the crotch | beat FOE up with my hands | I bite FOE on the ankle | one-two to the body |
  kick FOE right between the legs | punch FOE's lights out | grind my heel into his toes | cuff the goblin | no weapon, just fists on FOE |
  sidekick FOE in the kneecap | wallop her with my fist | I wind up and punch the ogre | scratch and bite at him | twist FOE's ear hard |
  lash out with my foot at FOE | spit on my knuckles and slug him | bop FOE on the nose | a quick jab to her jaw | hammer fist on FOE's collarbone |
  let's just punch him | trample on his fingers | kicks him in the family jewels | slap the wizard across the face | give FOE a dead leg with my knee |
  grab the end of his stick and pull him onto my knee | one good punt in the codpiece | I stamp on his instep | kick his lordship up the backside |
  slaps him across the face, open handed | knee him where it will trouble the succession | punt FOE like a football | poke him in the eye |
  punch it on the nose, that's meant to work | kick at its muzzle with both feet | bite its ear | stamp on FOE |
  fists only, I like this pub. I sock him on the jaw | bite FOE comes close | put my boot through FOE's ribcage | stamp on FOE's bare toe |
  elbow him in the face | kick FOE in the groin | grabs FOE by the robe and headbutts him | knee FOE in the groin | I put down my pint and nut FOE |
  kick it in the snout | step in close and stamp on his instep | stamp on the little ones | knee FOE where it counts | pluck it off my neck and punch it |
  slap FOE, hard | elbow her in the ribs | bite her ankle | short jab to the kidneys | heel of my hand into his nose | bite the hand over my mouth |
  headbutt the one holding my collar | stomp on the scarabs | two fingers in FOE's eyes | punch FOE in the mouth, he's earned it |
  throws his head back into FOE's nose | headbutt backwards into his face | throw his head back into the FOE nose

slip: >
  pull the rug out from under FOE | pour oil on the floor | scatter marbles in front of them | yank the carpet from under him |
  stretch a rope across the door to trip them | throw ball bearings under FOE's feet | spill oil in FOE's path | I pull the rug |
  set a tripwire across the path | grease the stairs | pour ITEM on the floor so they slip | stretch ITEM across the gap at ankle height |
  dump the soapy water under their feet | roll apples under FOE's boots | spill the dried peas across the floor so he falls |
  I tug the runner hard while she's standing on it | smear lard on the gangplank | kick the bucket of fish guts over so they slip |
  we pull the rope taut as they run past | toss a banana peel in front of FOE | yanks the mat from under FOE | slick the deck with whale oil |
  empty the bag of marbles down the steps | whip the tarpaulin out from under them | pull GROUND out from under FOE | spread butter on the threshold |
  throw water on the ice to make it slicker for them | I jerk the plank out from under his feet | string a line between the trees to trip the riders |
  slosh ale over the flagstones so FOE skids | break my necklace and let the beads roll under them | kick the stool out from under FOE |
  pull the ladder out from under him | tip the eels across the dock so they lose their footing | make the floor slippery | oil slick in the doorway |
  roll a broom handle under FOE's feet as he charges | scatter lead shot behind me so they go flying | HERO and I hold a rope low across the lane |
  pour the tallow over the steps before they come up | grab the edge of the rug and heave | I snap the mooring line up as FOE steps over it |
  spill lamp oil where he's about to step | soap the floor | fling a handful of acorns underfoot | pull the red carpet out from under the guards |
  tie twine across the stairs so they go headlong | scatters ball bearings | smash the eggs on the floor so FOE slips on them |
  drag the sacking out from under her boots | slide a bench into his path so he trips over it | dump the olives on the tiles to send them sprawling |
  I coat the bridge in grease | give the bearskin a good yank with FOE on it | tip the slops out so it can't keep its feet | marbles, all over the floor |
  rig a trip line with my ITEM | throw wet seaweed under FOE's feet | pull the chain tight across their shins | spin the log he's standing on |
  spill the grain so they slide about | let's oil the ramp and watch them fall | tug the tablecloth from under FOE's feet |
  I roll the candles across the floor for him to step on | splash mud on the stones so FOE loses his footing |
  strew the knucklebones where they'll tread on them and fall | whisk the hearthrug away and dump him on his backside |
  pour the cream out in front of FOE so he goes over | stretch the net low to take their legs | wax the top step | pull the gangplank from under FOE |
  I empty my oil flask under the ogre's feet | send the bottles rolling under their boots | trip them with a rope | trip FOE with the rug |
  tips the marbles out in FOE's way | mop water all over the marble so the guards slide | haul on the hose so it sweeps their ankles |
  drop a bar of soap in his path | put down a patch of grease between us and them | step on the end of his cloak so he goes over |
  pull the pin on the tailgate so the turnips roll out under their feet | slash the sacks so they spill all over GROUND where FOE have to walk |
  scatter the knives over the floor where their bare feet have to cross | string a snare wire low between NUMBER tussocks for them to run into |
  pull the bung and let the lamp oil run across the gap | slop brine over the boards to make them slick | I yank the rug out from under all NUMBER of them |
  one good heave on the carpet | pour the lamp oil over the floorboards in front of them | stretch my spare bowstring across the passage at ankle height |
  run the washing line across behind his ankles | slosh a pail of slurry over the cobbles in FOE GROUND | stretch a rope between the pillars to trip FOE |
  yank the rug out from under them | yank the bench out as FOE steps onto it | pour lamp oil down the tower steps |
  spill the basket of apples under their boots | slosh the eel bucket across the deck | string the washing line across the porch at shin height |
  stretch our rope between the two cairns and trip him | whip the carpet out from under the groom's cousins | scatter the jar of glass beads across the floor |
  kick the slush tub over where they'll run | kick the keg of nails across the floor | smear honey and wax over the stair | skid the soap under FOE's foot |
  tip the box of caltrops out behind us | grease the ramp with the lard barrel | tug the bedside mat from under FOE | upend the herring basket on the cobbles |
  spill the dice and counters all over the floor | spread the dripping across the hearthstone

wreck: >
  smash GROUND | break the window | cut the rope | smash the barrel | destroy the altar | break down the door | chop through the bridge ropes |
  I smash the crate | attack GROUND with my axe | shatter the crystal | break OBJECT | hack at GROUND | kick the door in | cut the rope bridge |
  smash the idol with my WEAPON | I break the ladder so they can't follow | stave in the boat | slash the sail | smashes the mirror | destroy GROUND |
  cut the mooring line | break the lock with my hammer | smash the wheel off their wagon | snap the lever off | chop a hole in the wall | slit the grain sacks |
  stamp on the amulet until it breaks | wreck the winch | I put my axe through the keg | tear up the ritual book | cut the alarm bell's rope |
  bash the sluice gate to bits | break the railing | we demolish the barricade | knock a hole in the hull | smash the phylactery | hack the table to pieces |
  sever the anchor cable | break the chain | bust open the chest | shatter the ice with my maul | cut through the hedge | trash the alchemist's glassware |
  I snap the wand I picked up over my knee | break the mill's gears | splinter the shutters | kick out the floorboards | take a sledgehammer to the statue |
  cut the harness off the cart | crack the dam's timbers | smash the eggs in the nest | rip the banner in half | chops down the signpost |
  break a leg off the chair | hit GROUND until it breaks | crush the orb underfoot | cut the ballista's string | I slash through the cobwebs across the passage |
  smash the rudder so they can't sail | pull the fence apart | put my elbow through the pane | break the summoning stones | sunder the gate |
  saw through the plank | axe the mast | let's wreck their catapult | smash every bottle behind the bar | puncture the water barrel with my dagger |
  knock down the partition | shoulder through the rotten wall | I hew the totem down | slice the tent open | smash the urns | break the oars |
  swing my WEAPON at the hinges | hack through GROUND to make a way out | dash the vase on the floor | cut the grappling line before they climb it |
  breaks the trapdoor | pulverise the skull on the plinth | total the loom | smash the drum so they can't signal | shred the painting |
  I break the seal on the floor with my pick | cut down the scarecrow | slice the feather off it | smash a wheel so they can't drive it off | stave in a barrel |
  lop the head off the pike | pry up the planks so he can't come across | smash a cask open so the wine douses the fire | tear up the drawing |
  smash his funeral GROUND one after another | bronze is soft, I try to snap his blade with mine | kick GROUND into GROUND | smash open a cask |
  stamp on the urn with the glowing seal | scuff a gap through the chalk circle | chop through the grappling line | saw through the bridge ropes on our side |
  burst the egg sac | cut their boarding lines | smash the staircase so they can't follow | kick away the plank he's about to cross |
  smash the jars on her shelf | break our chain on the anvil stone | kick out the shutters | cut the bell rope | put my elbow through the mirror |
  smash the ice in front of them with my maul | shatter the crystal on the pedestal | slice through his saddle girth | tear down the boards over the east window |
  stave in the bottom of their rowboat | chip the sword out of the statue's hand | cut their climbing rope | chop his lance in two |
  jam and snap the trapdoor lever | hack through the big root they're all joined to | cut the dead horse out of the traces | snap his bone staff |
  chop down the post it was hanging on | knock out the keystone wedges | break the black candles | kick out the rose window | smash every mirror in reach |
  smash the jar with the jackal head | put my boot through the rigged wheel | break the cistern wall and flood their tunnel |
  break away the wooden steps below us | kick the plank into the cutting | kick the GROUND into the GROUND | smash the FOE lantern | tip the beam into the rift |
  tip the GROUND into the GROUND

kindle: >
  set fire to the hay | set FOE on fire | throw my torch at FOE | light the oil | kick the embers at FOE | set GROUND on fire | burn the bridge | torch the cart |
  I set his cloak alight | fling hot coals at them | ignite the oil slick | set the curtains on fire | throw the lit lantern at FOE | burn GROUND |
  touch my torch to the straw | kick the campfire at them | light the barrel on fire | burn the webs | sets fire to FOE's beard |
  toss a burning log at the wolves | douse FOE in brandy and light him | put the thatch to the torch | I drop the candle in the spilled spirits |
  shovel burning coals at FOE | shove my torch into his robes | set light to the sail | light the fuse on the powder keg | fire the barn | burn the place down |
  make a molotov from the rum and throw it at them | shoot a flaming arrow into the haystack | hold the flame to the rope until it catches |
  use ITEM to set GROUND alight | smash the lamp on the floor so it catches fire | spit liquor through the torch flame at FOE |
  I light the dry grass upwind of them | set the bookshelves ablaze | scatter the brazier's coals over FOE | torch the mummy | let's burn their boat |
  start a fire in the sawdust | flick a lit match at the tar | lights the tablecloth | set its fur on fire | strike sparks into the tinder-dry reeds |
  throw a firebrand at FOE | I burn the nest | grab a brand from the hearth and set FOE's sleeve going | ignite the marsh gas | kindle the woodpile |
  make a wall of fire with the lamp oil | light him up with the torch | set the tent alight with them inside | burn the scrolls |
  sweep the embers towards FOE with my boot | toss the lantern into the hayloft to set it going | I put a match to the bunting | set the coffin on fire |
  touch off the flour dust | we fire the gorse | stick the burning torch down his trousers | light the pitch and let it run at them | hurl flaming oil at FOE |
  set the wizard's hat on fire | burns the rigging | throw cinders at her | knock the candles into the drapes so they go up | I set the rug burning under FOE |
  cremate the corpses before they rise | light GROUND with my torch | give the wagon a taste of the torch | send the whole loft up in flames | set fire to it |
  burn them out | scoop coals in the pan and fling them at FOE | ignite FOE's oil-soaked coat | I light the bale | set a fire across the doorway | torch it |
  flings a burning stick into the brambles | light the trail of gunpowder | set OBJECT on fire | press the candle to his wig |
  burn the ladder so they can't come up | I throw the blazing pan of fat at FOE | get the fishing nets burning | set the troll alight so it stays dead |
  kick the fire basket over so the straw catches | put flame to the banners | time for some arson, light the stall | set fire to the plume |
  set light to the straw in the cart | set his robes alight | set the heather on fire between us and them |
  I wave a burning rag in its face to singe its whiskers | put a spark to its tail | kick FOE fire over into their tents | torch the shed |
  kick FOE's lantern into FOE's satchel | spit OBJECT through a candle flame at them | shovel hot coals out of the fireplace at them |
  set his grave wrappings on fire | put a burning arrow in his loincloth | set the tarred GROUND burning under him | set the bean rows alight to smoke FOE out |
  set the rug on fire | sets GROUND roof alight | set fire to the nets | light the straw with ember | sets fire to GROUND dust |
  grab a burning branch and shove it in its fur | hold my torch to their holy book | send a fire arrow into the siege tower's hides |
  jam the torch into the stump so it can't grow back | set the webs alight | light GROUND to catch the ones in the yard | torch the thatch |
  pour oil on the water and light it | touch a candle to the tapestry behind them | burn the lock of hair | put a match to the spilled brandy |
  fling the hearth coals at him | set fire to the nest | break the lantern over it and let it burn | toss the ledger into the forge |
  hold the lantern flame against the suckers | it's wood, isn't it? burn it | fire the supply tent | set their ship ablaze | see if they burn |
  burn the pile before he can raise it | it's straw, I light it | light the tar barrels | sear the stump with my torch | resin and old linen, up he goes |
  light the spilled whale oil | set light to his beard | shoot the oil jar next to the FOE with an ember | shoot the GROUND next to the FOE with an SPELL

blind: >
  throw sand in FOE's eyes | throw dirt in his face | kick dust in FOE's eyes | pocket sand! | throw my drink in her face | blind FOE with flour |
  fling mud in FOE's face | I throw ash in his eyes | toss pepper in FOE's face | blind him | scoop up some sand and throw it at his eyes |
  splash ale in FOE's face | flash the sun off my shield into his eyes | throw salt in its eyes | spit in FOE's eye | kicks sand at FOE's face |
  grab a handful of dirt and fling it in her eyes | shine the lantern right in FOE's eyes | dazzle him with the mirror | throw ITEM in FOE's eyes |
  chuck the hot soup in his face | blow chalk dust into FOE's eyes | flick ink in the wizard's eyes | I dash the bucket of water in FOE's face |
  squirt lemon in his eye | handful of grit to the face | sling swamp muck at its eyes | throw sawdust in FOE's face so he can't see |
  spray a mouthful of wine in her eyes | smear mud across FOE's visor | blow snuff in his face | toss grave dust in the cultist's eyes |
  angle my blade so the glare hits FOE | throws soot in FOE's eyes | splash seawater in his eyes | I fling the spice bowl in FOE's face | rub dirt in his eyes |
  kick snow in the wolf's face | throw quicklime at FOE's eyes | slop whitewash in his face | custard pie in FOE's face | hurl a fistful of gravel at her eyes |
  unshutter the lamp suddenly in its face to dazzle it | I splash vinegar into FOE's eyes | throw chaff in their faces | a faceful of flour for FOE |
  empty the chamber pot in his face | pretend to stumble, then whip sand into his eyes | flip the stew into FOE's face |
  use the silver tray to bounce sunlight at FOE's eyes | blind the ogre with a handful of mud | we throw sand at their eyes | toss my tea in her face |
  chilli powder, right in the eyes | I blow the ashes off my palm at FOE's face | scuff dirt up into his face | pour the jug of milk over FOE's eyes |
  fling brine in the smuggler's face | temporarily blind FOE with dust | shake the pepper pot in his eyes | throw paint in FOE's face |
  dirty trick, sand in the eyes | splatter its eyes with tar | grabs some loose earth and lets him have it in the eyes | I throw glitter in her eyes |
  flick soap suds into FOE's eyes | catch the light on my buckle and shine it at the archer | kick the puddle up into FOE's face | throw bone dust in his eyes |
  slap a wad of dung in FOE's face | squeeze my waterskin into his eyes | cast a handful of barley in FOE's eyes | I puff the bellows full of ash in his face |
  toss the beer at FOE's eyes before he swings | dazzle them with the reflection | get dirt in FOE's eyes | hurl coal dust at its face |
  throw the dregs in his face | blinds FOE with a spray of sand | flick hot wax in her eyes | mud in his eye |
  I scoop water from the trough and dash it in FOE's face | spray perfume in the guard's eyes | throw mustard in FOE's eyes | burst the flour bag in his face |
  fling wet leaves and muck in its eyes | sand to the dragon's eyes | let him have the gravy in the face | throw powder in FOE's face |
  aim the bullseye lantern at her eyes to ruin her aim | I crush a clod and toss it in FOE's eyes | splash bilge in their faces |
  toss cold cinders and ash in his eyes | blind it with the glare off the water and my shield | throw dye in FOE's face | spit tobacco juice in his eyes |
  whip a handful of road dust at FOE's face | pelt his eyes with slush | fling the blotting sand from the desk in her face | I throw my whisky in FOE's eyes |
  shovel dirt into their faces | rake up some silt and slap it in his eyes | throw honey in its eyes | flash my mirror at FOE |
  blow flour at her so she can't see | tosses salt in FOE's face | "Here's mud in your eye!" and I fling it | grind a rotten tomato into FOE's eyes |
  blind FOE with whatever's in the bowl | throw a fistful of ITEM at his face | throw dust in their eyes | kick the ashes up into FOE's eyes |
  I toss my water in his face | sand in FOE's face | fling oats in the ogre's eyes | blinds her with a splash of wine |
  grab some grit off the road and throw it in his face | reflect the sunset into FOE's eyes | chuck fish slime in his eyes | blow pepper at FOE's face |
  scuff up a bootful of yard grit into the first one's eyes | throw a handful of sawdust in his face as he turns | flick a clod of wet turf in his face |
  uncork the surgeon's smelling salts and dash them in FOE's eyes | flick the blood off my fingers into his eyes | kick GROUND dust at him |
  scoop mud out of the ditch and slap it in his eyes | fling a handful of wet peat in its eyes | grind a fistful of grit into its eyes |
  throw the stew in their faces | flings ash in FOE's eyes | throw a handful of GROUND in FOE's eyes | bounce the sun off my shield into FOE eyes |
  rub GROUND in his eyes | wet sand in FOE's face | throw my beer in his face | borrow the mirror from the landlord and flash the candlelight in her eyes |
  throw the ashes from an urn in FOE's face | fling a handful of muck in FOE's eyes | I kick a spray of mud up at FOE's face | splash brine in his eyes |
  fling a handful of grave dust in FOE's eyes | fling the pot of stew in FOE's face | throw dirt in FOE's eyes | throw a handful of muck at FOE's face |
  kick dirt in FOE's eyes | throw chaff in FOE's face | hurl the pot of stew in his face | throws dirt in FOE's eyes |
  scoops muck from the midden and flings it in FOE's face | slashes a GROUND and flings GROUND in their faces | throw a handful of salt in FOE's eyes |
  kick road dust up into FOE's face | flings the dregs of her ale in his eyes | tilt my blade to flash the sunrise in FOE's eyes |
  a fistful of pepper in FOE's eyes | shovel of coal dust, right in their faces | throw salt in her good eye | scoop up arena sand and let FOE have it |
  hot gravy, in the face | snowball to the eyes | empty the inkwell over FOE's lenses | catch the sun on the brass tray and dazzle FOE |
  angle the hand mirror to throw daylight in FOE's face | shovelful of grave dirt in the eyes | pump the bellows to blast ash at FOE |
  throw vinegar over FOE's eyespots | scalding water, straight in FOE's eyes | puff the face powder at her | holy water in its eyes |
  slap wet mortar over its face | splash lamp black in FOE's face | turn the bronze mirror to throw the sunbeam at FOE | handful of wet clay in FOE's eyes |
  swing the great lamp full in their faces | shake the whole pepper pot in his face

hood: >
  throw my cloak over FOE's head | put a sack over his head | pull FOE's hood down over his eyes | yank his helmet down over his eyes |
  throw a blanket over FOE's head | jam a bucket on FOE's head | bag him with the flour sack over the head | I toss my cape over her face |
  pull his hat over his eyes | cover FOE's eyes with my cloak | spin his helmet round so he can't see | drag the tablecloth over FOE's head |
  pull his shirt up over his head | drops a basket over FOE's head | blindfold him with my scarf | throw ITEM over FOE's head |
  flip her own cloak over her face | ram the cooking pot down over the goblin's eyes | whip the curtain over his head | hood FOE |
  I throw my coat over the wolf's head | slam his visor shut and twist it sideways | stick a pillowcase on FOE | sneak up and pop a bag over her head |
  fling the horse blanket over its eyes | wrap the banner round FOE's face | tug the wizard's hat down to his chin | pull the cultist's cowl over his face |
  drape the shroud over the skeleton's skull | shove a feed bag over FOE's head | throw a tarp over his head so he can't see |
  yank FOE's bandana up over his eyes | I plonk a hollow pumpkin on his head | toss my apron over her eyes | sack over the head |
  pulls FOE's tabard over his face | smother its eyes with my jacket | knock his helm forward over his eyes | cram the lampshade down on FOE's head |
  throw a wet towel over FOE's face | cover its head with the sailcloth | I whirl my cloak off and drop it over his eyes |
  tie a rag over FOE's eyes from behind | pull his wig down over his face | upend the empty keg over FOE's head | yank his helmet down over his nose |
  I whip off my cloak and fling it over FOE's head | pull his tabard up over his head like a hockey fight | I tug the brim down over his eyes |
  drop an empty turnip sack over his head | pull the plate down over his eyes | jam the knife bucket on FOE's head | wrap my cloak round FOE's head |
  pull his jerkin over his head | put the tablecloth over his head | jam an urn over FOE's skull | rip the shroud off him and wind it round his head |
  ram the milk bucket over FOE's head | throw my cloak over FOE to trap them inside | pull his jerkin up over his head | whip my cape over FOE's face |
  throw my blanket over all those eyes | spin FOE's helmet round so he's blind | get the feed bag over FOE's head |
  slap mud over FOE's visor and tie my scarf round it | tug FOE's hood round backwards | let the lady's shawl fly back over his face |
  jam the donkey head on FOE | slam the wastebasket over FOE's head | throw the quilt over him | jam the judge's wig down over FOE's eyes

screen: >
  put out the lights | throw a smoke bomb | douse the torches | kick up a cloud of dust | make a smokescreen | blow out the candles |
  snuff the lantern so they can't see us | I put out the fire to make it dark | throw wet leaves on the fire for smoke | kill the lights |
  burst a flour sack to make a cloud | pour water on the coals to fill the room with steam | plunge the room into darkness |
  smother the campfire so the archers can't aim | create some smoke to cover us | douses the lamp | shake out the dusty rug to fog the air |
  I pinch out the only candle | close the shutters to black the place out | block the chimney so the room fills with smoke | use ITEM to make a smoke screen |
  stir up the ashes into a cloud between us | drag a branch to raise dust and hide us | let's get rid of the light |
  knock the torch into the water so it goes dark | pile green branches on the blaze to smoke up the cave | we put out all our lanterns |
  throw my cloak over the lamp | open the steam valve to cloud the room | beat the chalk sacks until nobody can see | lights out | extinguish the brazier |
  I toss damp straw on the flames for cover | fill the corridor with smoke | kick dirt over the fire to darken the camp | pop smoke |
  stamp on the puffballs to raise a cloud of spores | turn down the wick until it's pitch black | heap incense on the burner to make a thick haze |
  draw the curtains and snuff the sconces | fling flour in the air to hide us | smoke the place up so they lose sight of us |
  quench the forge for a wall of steam | puts out the torch | I shutter the lantern so we're all in the dark | rip the pillows and fill the air with feathers |
  throw sand on the fire so it's dark | whip up the sawdust into a cloud | drop a smoke pot at my feet | make it dark in here | cover our retreat with smoke |
  fan the smoke towards them so they can't see | blow out the lamp before they spot us | raise a dust cloud |
  sweep all the candles off the altar to put them out | knock over the torches and plunge the hall into darkness |
  pile wet bracken on a flame for a good thick smoke | throw FOE's flour in the air to make a cloud |
  kick the top off a GROUND so the wind blows a white cloud across | stoke the shed fire with wet sacking so the smoke rolls over the pans |
  blow out the candles and make it dark | set the dung heap smouldering for a smokescreen | boils the brine with ember to make a cloud of steam |
  sweep all the candles off so it's pitch black | slit a flour sack and whirl it about for a cloud | throw damp leaves on the torch for smoke |
  smash the lamp and leave us all in the dark | pinch out the corridor torch | throw wet straw on so the smoke hides us |
  drag a carpet about to raise the dust | shutter their signal lantern | drop a smoke pot so it can't see anyone |
  dump hot iron in the quench tub for a wall of steam | kick dirt over their fire | set off the smoke bombs under the steps |
  ladle water on the stones till nobody can see | douse the footlights | blow out the candles so looks don't matter |
  kick over the hookah and fill the place with smoke | burn feathers and pump the smoke their way

spring: >
  swing from the chandelier into FOE | jump off the table onto FOE | leap down on him from the balcony | swing on the rope and kick FOE |
  drop on FOE from above | slide down the banister into them | I jump off GROUND onto FOE | dive off the roof onto her | leap from the cart and land on FOE |
  swing across and crash into them | jump down on FOE | I swing from the rafters and boot him | pounce on FOE from the ledge | leaps off GROUND at FOE |
  run up the wall and spring at FOE | drop out of the tree onto the bandit | launch myself off the barrel at him | swing on the rigging into the pirates |
  jump from the loft onto FOE's head | plunge down on it sword first | vault off the bar and dropkick FOE | ride my shield down the stairs into them |
  grab the bell rope and swing into FOE | elbow drop from the top of the crates | I slide along the bar and kick him in the chest | zip down the line into FOE |
  hurl myself off the wall onto the ogre | swing on a vine feet first into FOE | jump from the mast onto the captain | springboard off the bench into FOE |
  death from above on FOE | take a running leap off the stairs at her | cannonball off the dock onto FOE in the boat |
  swing round the pillar and plant both boots in him | I ride the cargo hook across into them | drop from the beam right onto FOE |
  leap off the tomb and bring my WEAPON down on it | body slam FOE from the top rope | slide down the grain chute into FOE | we jump off the bridge onto them |
  swings from the curtain into FOE | pole vault into FOE with my staff | kick off GROUND and fly at him | dive through the window onto FOE |
  leap from my horse onto him | jump off HERO's shoulders at FOE | ride the library ladder along the shelves into the wizard |
  I drop through the hatch on top of FOE | swing on the inn sign and kick her | surf down the scree into the goblins | bound off the rock and come down on FOE |
  belly flop on him from the hayloft | leap off the throne at the guard | grab the chain and swing at FOE | slide down the sail and land on them |
  I step off the gallery and land on FOE with both feet | come down on him from the wagon roof | jumping attack from the top of GROUND on FOE |
  do an Errol Flynn on the chandelier, straight into them | swing on the gate into FOE | ride the mill sail down and drop on FOE |
  flying kick off the table at FOE | spring from the windowsill onto her | I let go of the branch and fall on it |
  throw myself from the stairs onto the lot of them | swing from ITEM into FOE | dive-bomb FOE from the rafters | hop on the rail and leap at him |
  jumps from the boulder onto the wolf | toboggan down the slope on a tray into FOE | use the tapestry to swing down on FOE |
  leap across from our deck and crash into the bosun | I jump off the dam wall onto FOE | swing down and knock him flying | drop on them from the arch |
  run along the table and dive onto FOE | slide down the rope and land on his shoulders boots first | bounce off the awning onto FOE |
  take the high dive onto FOE | rope swing into FOE | leap from the altar, dagger first, at the priest | I push off the wall and hurtle into her |
  drop down the well shaft onto it | swing on the meat hook into FOE | jump off the stack and flatten him | skid down the roof and drop onto FOE |
  vaults from the fence onto FOE | let's leap on them from up here | catch the boom and ride it round into FOE | jump off the stage at the heckling thug |
  I wait a beat, then drop from the ledge onto FOE | "Geronimo!" and I jump off the balcony onto him | swing from the lamp bracket and kick FOE in the teeth |
  hurl myself down the steps on top of FOE | leap from GROUND and stab down at him | slide down the handrail boots first at FOE |
  come swinging in on the hoist rope at them | spring off the stump at FOE | dive from the crow's nest onto it | drop knees first on FOE from the bunk |
  jump down from the cart and squash the goblin | I swing off the stalactite into FOE | somersault off the table into him | launches off the anvil at FOE |
  ride the barrel down the ramp and leap into them | plummet onto FOE from the tower stair | swing on the net and bowl her over |
  pounce from the top of the bookcase | jump on them from the wall | chandelier swing, both feet, FOE's chest |
  I take a run-up and land on FOE with both knees | leap off the tailboard onto the one below | I leap from the pillar base onto FOE |
  hop GROUND and come down on FOE boots first | use a rake as a pole and vault into him feet first | swing from the cartwheel of candles into FOE |
  run along GROUND and launch myself at her | leap off the byre roof onto his shoulders, sword first | run and jump off the heap to land on him with both feet |
  swing across on the crane's rope | swing from the chandelier and kick FOE | swing from the rafters | leaps off GROUND onto FOE |
  jumps off the wagon boots first into FOE | swing off the cartwheel chandelier into FOE | grab a halyard and swing into their captain |
  ride the cart down and crash into the lot of them | slide down the tiles into his legs | ride the hoist rope down onto FOE |
  run down the table and fly at FOE | leap from my camel onto him | drop out of the shrouds onto FOE | leap off the ledge onto her back |
  swing from the inn sign into the captain | jump from the roof onto FOE | ride the cloud machine down on top of FOE |
  swing on the pulley and hit it with both feet | dive off the haystack onto the rider | throw myself off the belfry onto FOE's neck |
  vault the bench and land on FOE

tumble: >
  roll past FOE | slide between FOE's legs | tumble past him | vault over FOE | somersault over her | dive under the ogre's legs | I tumble through FOE's square |
  flip over FOE | acrobatics to get past FOE | duck under his arm and roll by | cartwheel past the guards | leapfrog FOE | baseball slide under it |
  rolls under FOE's swing and out the other side | backflip over him | I dive between the two of them and roll | slide under the dragon's belly |
  handspring over FOE's head | scoot through its legs | dodge roll past FOE | skid on my knees under his halberd | vault over FOE's shield and land beyond him |
  roll across his back to the other side | parkour off the wall and over FOE | we tumble through their line | hurdle the wolf | jump over FOE |
  slither between his feet | pole vault over their heads | dive and roll to get by her | I slide under the table and past FOE | spin past FOE with a roll |
  tuck and roll under the spears | front flip over the goblin | slides between the giant's ankles | use acrobatics to tumble through |
  plant a hand on his shoulder and vault over | commando roll past FOE | limbo under FOE's blade and keep going | wriggle under the horse and out past the rider |
  leap clean over FOE to reach the door | I drop and slide past him on the wet deck | shoulder roll under its tail | tumble by so he can't block me |
  dart between her legs | somersaults past FOE | roll between the skeletons | dive over the shield wall | nutmeg the ogre, me being the ball |
  weave and roll through the lot of them | take a run and slide right under FOE | spring over his head and land on the far side |
  I crawl quickly through FOE's legs | barrel roll past it | vault the crouching bandit | I dive between his legs and come up behind him |
  roll under FOE's swing and out the far side | dives through the gap between them in a forward roll | slide under the cart and pop out on the far side of him |
  leapfrog over FOE | roll out from under it and away | slide under the point on the wet boards | dive across the tabletop and past them |
  tumble past him before he can bring the sword down | run between his legs | slide between FOE's legs and come up behind him |
  pull up a bean pole and vault over the rows | vault the bar | dive under the table and pop up behind him | slide across the altar past the guards |
  skid between FOE's legs | vault right over its back as it comes | roll under the trident | slide along the polished floor between them |
  slide past him on my shield | cartwheel past the jugglers | dive and roll past FOE | duck under the crossed halberds |
  weave through the dead ones to reach FOE | vault the bollard and get past him | roll under the cow and come up by FOE |
  roll across the billiard table past them | scamper between his feet | run past them up the stairs

ride: >
  climb onto FOE's back | jump on the ogre's back | climb up FOE | ride the dragon | I scramble up its leg | mount FOE | leap on its back and hang on |
  climb the giant | clamber onto FOE's shoulders | grab its tail and climb up | get on top of FOE and ride it | scale the troll using its belt |
  climbs onto its neck | I haul myself up by its fur | hop on the boar and hold tight | run up the dragon's wing onto its back | straddle FOE's neck |
  use my daggers to climb up its side | shin up the golem's arm | cling to FOE's back where he can't reach me | ride it like a bronco |
  grab a horn and swing myself onto its head | I climb FOE like a tree | piggyback the ogre | get astride the great wolf | scramble aboard the beast |
  climb onto the bigger creature | swarm up FOE's back to get at his head | mounts the wyvern | let's climb on it | crawl up its spine |
  I catch hold of the scales and pull myself on | rodeo time, onto the bull's back | sit on the giant's shoulders and hold his ears |
  vault onto FOE's back and stay there | jump on FOE's back and hang on by the ruff | grab its fur and haul myself up onto its shoulders | climb up FOE's back |
  scramble up the gatepost onto his arm and hang there | climb on FOE's back | run up its tail and hang on between the wings |
  jump on its back and grab both ears | throw a leg over and ride the thing | climb up FOE's leggings | clamber up FOE's back to get at the rune |
  drop on its neck and hold on | jump on FOE's head with my dagger in my teeth | shin up the middle neck | hang off FOE's apron strings and climb

slam: >
  slam FOE against the wall | smash his head into the table | slam FOE's face into the bar | dunk FOE's head in the trough | hold his head under water |
  force FOE into the fire | bash her head against GROUND | I slam him into GROUND | ram FOE's head into the door | push his face into the coals |
  bounce FOE's head off the anvil | duck him in the horse trough | slams FOE into the pillar | grab his hair and smack his face on the counter |
  shove FOE's head in the water barrel | pin his hand on the hot stove | drive FOE into the mast, hard | I crack its skull against the tomb |
  put his head through the window | stuff FOE's head in the soup pot | smash FOE into the bookshelf | grind her face against the millstone |
  hold FOE under in the stream | body slam him through the table | bang his head on the floor | run FOE headfirst into the tree |
  force his head into the forge | I dunk the cultist in the font | slam the lid down on FOE's head | dash the goblin against the rocks |
  introduce FOE's face to the wall | press him into the brazier | plunge FOE's face in the marsh | ram her back against the bars again and again |
  smacks FOE's head off the cartwheel | drown him in the rain butt | I pick him up and slam him on the deck | mash FOE's face into the mud |
  ring the bell with his head | throw FOE up against the wall | take him by the collar and bash him into the post |
  wrestle FOE into the hearth and hold him there | slam his head in the door | swing FOE face first into GROUND | give him a swirlie in the slop bucket |
  I hammer FOE's head on the gunwale | crush him against the gate | stick FOE's head in the fountain | pile-drive FOE into the flagstones |
  hold her face to the campfire | I ram him face first into GROUND | bang his head against the cartwheel | mash him against the wall with my shield |
  duck her head in the water GROUND | hold FOE's head under GROUND | pick FOE up by its ears and dunk it in the surf | slide him down the bar face first |
  crush FOE against the wall | shove a FOE's face in GROUND | drive him into the end of the wall with my shoulder | holds FOE's head under GROUND |
  bounce his forehead off the counter | ram FOE into GROUND | hold FOE's head under in the bilge | shove her head first into her own oven |
  force his arm into the gears | yank FOE face first into the bars | dunk FOE in GROUND | shove FOE's face in the rock pool | crack FOE's head on GROUND |
  bend him backwards into the coals | hold FOE under in the shallows | hold him under in the cold plunge | feed it into the chaff cutter |
  put it through the looking glass | shove his head in the sheep dip

snatch: >
  steal FOE's purse | grab the keys from FOE's belt | snatch the amulet from his neck | knock FOE's hat off | rip off her mask | pickpocket FOE |
  snatch the bag from FOE | I grab the scroll out of his hand | yank off FOE's helmet | take the key off him | cut FOE's purse strings |
  swipe the potion from her belt | tear the cloak off FOE | pluck the crown from his head | nick his pouch | snatches the map from FOE |
  grab the horn before he can blow it | I lift the keyring while he's busy | pull the ring off FOE's finger | wrench the sack away from the goblin |
  knock the lantern out of his hand | steal the wizard's spellbook | rip the holy symbol off the cultist | flick FOE's cap off with my sword |
  whip his spectacles off | filch the letter from her pocket | grab FOE's component pouch | I tug the banner out of his hands | relieve FOE of his coin bag |
  sleight of hand to take FOE's whistle | pinch his badge | snatch the idol back from FOE | pull off his wig | tear the medallion from its chest |
  hook the satchel off her shoulder | make a grab for the gem FOE is holding | slap the cup out of FOE's hand | swipes FOE's keys |
  strip the sash off the captain | I yank his belt off | steal the egg from under FOE's arm | bat the torch from his hand | dip FOE's pocket as I pass |
  grab the ledger off her | take FOE's hat and put it on | snag the pendant | knock the helmet off his head | prise the box out of FOE's arms |
  rip the collar off the ogre | pull FOE's boot off | I snatch the deed from between his fingers | lift his purse in the scuffle |
  grab the loot bag from FOE and hang on to it | tear off FOE's veil | unhook the flask from his hip | dart in and steal the talisman |
  knock the crown off the skeleton king | palm FOE's signet | rob him of the key round his neck | whisk the contract out of her hand |
  snatch the reins out of FOE's hands | I rip the epaulettes off his coat | grab whatever's in FOE's pocket | tugs the backpack off FOE |
  steal his healing potion before he drinks it | take back my purse from FOE | knock the pipe from his mouth | yoink the orb from the wizard |
  slice the strap and take her bag | pull the quiver off FOE's back | grab FOE's necklace | steal the keys from him | I knock her tiara off |
  snatch the pouch off FOE's belt | tear the charm from the shaman's wrist | pinch the whistle off his belt |
  I knock the hat off his head with the tip of my WEAPON | grabs the hat and runs off with it held over his head |
  I snatch the thing off his head and put it on | cut the purse off his belt while he's winding up | flip the collection plate off FOE's head |
  tear FOE's sash off her | snatch FOE's cash box | grab the lantern off FOE | snatch the drawing out of her hand | knock the crown off his skull |
  pull the torc off his neck, maybe that's what keeps him going | snatch the sling stones off FOE's belt | flick FOE's plumed cap into the mud |
  knock FOE's hat off with the tip of my sword | snatch the crown off his head | snatch the sacks from FOE | snatches the collection plate off FOE's head |
  knock the crown off its skull | rip the mask off FOE | flick the lady's ribbon off FOE's sleeve | grab the vial before FOE can swallow it |
  yank the whistle off FOE's neck | grab the satchel strap as FOE turns | snatch the bone necklace off her | cut the horn from FOE's belt |
  lift the keys off FOE's belt through the bars | grab his pipes away | pluck the warrant out of his hand | pull the scroll out of FOE's mouth |
  whip the idol out of his pack | grab the debt book from the clerk | reach in and nick the key from FOE's gums | ease the key ring off FOE |
  grab the gospel book back off FOE | tear the lantern of souls off FOE's belt | pull off his false beard | pull the corn dolly out of its chest |
  tug the contract out of its claws | swipe the warrant from his cuff | pull the gold amulet off FOE's chest | shake the aces out of FOE's sleeve |
  get the confession back before he eats it | tear the company badge off FOE's coat

hamper: >
  throw a net over FOE | lasso FOE | tie him up | tangle FOE's legs with the rope | net him | I throw the fishing net over them |
  wrap the chain round FOE's legs | tie FOE's hands | entangle her in the net | throw ITEM over FOE to tangle him | lasso its legs |
  tie FOE's bootlaces together | hogtie him | throw my bolas at FOE | bind FOE with ITEM | loop a rope around him and pull it tight | nets FOE |
  snap the manacles on her | tie FOE to the post | snare it with a noose | wind the curtain round FOE so he can't move | I rope the ogre's ankles |
  roll him up in the carpet | pull FOE's trousers down round his ankles | tangle him in the rigging | drop a barrel over him to trap his arms |
  lash FOE to GROUND | cast the cargo net at the smugglers | wrap my whip around his legs | truss FOE up | tie its jaws shut with my belt |
  run circles round FOE with the rope | hobble him with the reins | I fling the hammock over FOE to snarl him up | foul its wings with the net |
  chain FOE to the railing | pull his coat down over his arms | we throw a rope round it and hold on | cuff FOE | knot his cloak to the fence |
  catch FOE in the bedsheet and twist | hook his belt to the hoist | lassoes the wolf | tangle FOE up in the washing line | get a rope on him |
  I bind her wrists with twine | snarl their feet in fishing line | shackle FOE's ankle to the ring bolt | wrap him in the sail |
  toss a loop over FOE's shoulders | tie the two of them together | tether the beast to the tree | bundle FOE up in the tarpaulin | throw the weighted net |
  I coil the anchor rope round his leg | tangle its antlers with my rope | jam the life ring down over his arms | pour glue over FOE's boots so he's stuck |
  restrain FOE with rope | mummify him in the bunting | grab the net off the wall and sling it over FOE | swing the lariat and rope him |
  tie FOE's sword arm to his side | ensnare them with the vines | wraps a chain round FOE | tangle up FOE so she can't run | I clap him in irons |
  strap FOE to the chair | let's net the big one | rope his feet together | use my cloak to tangle FOE's arms | slip a noose round its foot |
  throw the harness over him and cinch it | wind wire round the skeleton's legs | I drag the brambles round FOE to snag him | tie her scarf to the cartwheel |
  bag its legs in the sack | leash FOE | trap him under the net | tie up FOE before he recovers | hurl the tangled tackle over them to foul their arms |
  buckle his ankles together with my belt | lasso the rider | tangles FOE in the ribbons | bind it with the bell rope |
  cut his belt so his breeches fall down round his ankles and tangle him | wind my cloak round his sword arm and snarl it up |
  take the carter's whip and wrap it round his legs | tear down a wall hanging and throw it over FOE like a net | buckles her belt round its muzzle |
  wedge my bow crosswise in its mouth | throw an old fishing net over FOE | sling a loop of mooring line round FOE | fling the net back over FOE |
  ties FOE's bootlaces together | lasso FOE's ankle with the cow's halter | throw my wet cloak over the pike head and SPELL it |
  lasso FOE and yank him into the pit | throw a GROUND over FOE | tie her up | throw the tent canvas over it and tangle its legs |
  loop the chain round FOE's jaws | cast the fishing net over both of them | get a noose round its hind leg | whirl the bolas at his ankles |
  snap FOE's own manacles on him | feed the curtain cord into its cogs | rope the one with the green sash |
  get hold of FOE's chain and wrap it round the maypole | dump the crab net over her | wind the well chain round him | throw the cargo net as FOE swoops |
  hang him by his belt on the chain hoist | lash one arm to the mooring post | buckle my belt round the lid | hogtie FOE with his own rope |
  roll FOE up in the backcloth | tangle FOE in his own bird net | hook FOE's leg to the counterweight | lasso two heads together |
  flip a mooring loop round FOE's ankle | grab a loose bandage and wind it round the pillar | lasso their leader off his pony |
  fire the harpoon chain round its leg | padlock FOE's leg irons to the railing

throttle: >
  choke FOE | strangle him | put FOE in a headlock | gag the wizard | get her in a chokehold | I throttle FOE | clamp my hand over his mouth | garrote FOE |
  sleeper hold on FOE | stuff a rag in FOE's mouth | wrap my hands round his throat and squeeze | choke him out | gag FOE so she can't cast |
  strangles FOE with the bowstring | rear naked choke | cover FOE's mouth before he can yell | I get my arm round its neck and squeeze | wring his neck |
  pull my staff tight across FOE's windpipe | choke FOE with his own scarf | shove a sock in his mouth | smother FOE with a cushion | headlock |
  grab FOE by the throat | cut off her air | I loop the chain round his neck and pull | muffle FOE with my sleeve | jam an apple in his mouth to shut him up |
  kneel on FOE's throat | use ITEM to strangle him | twist his collar until he goes purple | lock my legs around FOE's neck | gags her with a kerchief |
  I garrotte the sentry from behind | crush FOE's windpipe with my forearm | keep squeezing his neck | stop the chanting with a hand over her mouth |
  tuck FOE's head under my arm and hold it | put a stranglehold on it | guillotine choke on FOE | lift him by the neck and choke him | I tie a gag on FOE |
  stuff his beard in his mouth | throttle the life out of him | half strangle FOE with my belt | wrap an arm round his throat from behind until he taps |
  I loop my bowstring over his head and pull | stuff a turnip in his mouth to shut him up | I get both arms round its neck and squeeze | get a headlock on FOE |
  clap a hand over FOE's mouth | clamp a hand over FOE's mouth so he can't finish | stuff a rag in her mouth before she curses anyone |
  wrap the chain round FOE's neck and pull | get an arm round FOE's throat | garrotte FOE with the bowstring | choke FOE with the bathrobe cord |
  twist FOE's cravat until he turns purple

lob: >
  throw a rock at FOE | throw a chair at him | I throw my mug at FOE | hurl a bottle at FOE | chuck a stone at them | grab a stool and throw it at FOE |
  pick up a rock and chuck it at his head | throw OBJECT at FOE | toss a bottle at her | lob a brick at FOE | I pick up OBJECT and hurl it at him |
  fling a plate at FOE | throw the tankard at FOE's head | throws a stool at FOE | pelt them with stones | throw something at FOE |
  grab the nearest thing and throw it at him | throw a book at the wizard | chuck OBJECT at her | hurl GROUND at FOE | I throw the bucket at FOE |
  let's throw rocks at them | throw a pot at it | bung a turnip at FOE | whip a horseshoe at his face | wing a pewter cup at FOE |
  huck a cobblestone at the ogre | snatch up a candlestick and fling it at FOE | peg him with an apple | bean FOE with a potato | kicks the stool at FOE |
  sends a jug flying at FOE | frisbee a serving tray at his neck | I pull off my boot and throw it at her | pitch a lump of coal at FOE |
  we pelt the guards with cabbages | shy a skull at the nearest skeleton | heave a sack of grain at FOE | launch a footstool across the room at him |
  start throwing crockery | rip a slate off the roof and skim it at FOE | improvised thrown weapon, the bottle, at FOE | "Catch!" and I hurl the kettle at him |
  take a funeral urn off the shelf and lob it at FOE | throw a belaying pin at the pirate | chuck a fish at FOE | flings an inkwell at FOE |
  I hurl the fattest tome I can find at him | throw my helmet at FOE | grab a log from the woodpile and sling it at the wolf |
  pry up a loose cobble and let fly at FOE | toss a crate at them | throw the cheese wheel at FOE | hurl the goblet at FOE's forehead | I lob a pumpkin at it |
  bounce a rock off FOE's skull | throw bottles at them from behind the bar | out of arrows, so I throw stones at FOE | hurl the pitchfork at him like a javelin |
  throw the broom at FOE like a spear | picks up OBJECT and lobs it at FOE | rock, at FOE's head, hard as I can | bombard them with pots and pans |
  I fling my pack at FOE | chuck the chamber pot at her | throw a bone at the cultist's head | grab a brass weight off the scales and throw it at FOE |
  yeet the chair at FOE | overarm a half brick at him | I hoist the keg and hurl it at FOE | throw the frying pan at FOE before he gets any closer |
  lob a chunk of masonry at the dragon | nail him with a thrown tankard | wrench GROUND off the floor and throw it at them | toss the anvil at FOE |
  throw my shield at him like a discus | hurl a ballast stone at FOE | pelts FOE with onions | we all chuck whatever's on the table at them |
  throw an egg at FOE | I grab a jar off the stall and whang it at her | spin round and fling the ladle at FOE | throw the dead goblin's helmet at his friend |
  punt a cabbage at FOE | boot the bucket at him | break off a stalagmite and hurl it at FOE | chuck a spanner at the saboteur | throw a wrench at FOE |
  take aim with a pebble and flick it hard at his ear | I'll throw the bench at them | lob a coconut at FOE | sling a wet boot at him |
  hurls the marble bust at FOE | throw the empty bottle at the back of his head | pelt it with pine cones | grab a billiard ball and throw it at FOE |
  fling OBJECT at FOE's chest | I throw the unlit lantern at FOE | cob a rock at it | send the dice cup whizzing at FOE |
  toss a clay pot at the bandit on the stairs | hurl a lobster pot at FOE | scoop up a stone from the stream and throw it at him | throw the milking stool |
  chuck a brick | stone them | I let fly with a flagon | rain roof tiles on them, one throw after another | throw a snowball at FOE |
  hurl the orb off the throne at the captain | grab the hourglass and pitch it at FOE | I heft a cannonball and bowl it overarm at him | throw firewood at FOE |
  fire a bread roll at his head | throw a shoe at her | lob the paperweight at FOE | she's out of reach, so throw the mop at her |
  pick the chair up by a leg and sling it at FOE | tosses a horseshoe at FOE's head | hit FOE with a thrown rock | throw the ham at FOE |
  I fling a handful of cutlery at them | whip the hymn book at the priest | hurl a bale of wool at FOE | take a run-up and throw the small cask at him |
  throw OBJECT at it | keep chucking plates at FOE | I lob the mallet at FOE underarm | grab a melon from the cart and hurl it at the guard |
  throw the oar at him | dash a flowerpot at FOE | throw a stick at FOE as hard as I can | shot-put a boulder at the ogre |
  I drain my ale and throw the mug at FOE | chuck the spittoon at them | pluck a rock off the cairn and sling it at her | volley of stones at FOE |
  fling the chessboard at him | let him have it with a thrown wine jug | throw a barstool over the table at FOE |
  I tip the sergeant out of his chair and hurl it at FOE | unbuckle my shield and skim it at his shins | I grab the surgeon's bag and sling it at FOE |
  grab a turnip and bean the first one with it | I bowl a big turnip at his head, overarm | pelt FOE with a hymn book |
  throw my shield like a discus at His Majesty | hurl a loose brick from the wall at FOE | chuck a lump of rock GROUND at FOE |
  fling a handful of shingle at FOE | pitch a dropped flask into the thick of them | sling a tankard at FOE | frisbee a pewter plate at FOE |
  kick a stool at FOE | hurl an urn at FOE | throw my helmet at the lawyer | pick up FOE and skim it back at him |
  I hurl my helmet across the yard at that bloody FOE | fork a load of dung at FOE | heave a sack of GROUND at his knees | throw a stool at FOE |
  chuck OBJECT at FOE | throw GROUND at FOE | grabs a turnip off GROUND and beans FOE with it | hurls a wheel of cheese at FOE |
  skim a pewter plate at his teeth | chuck the kettle at it | bean FOE with the offering bowl | drop a paving slab on the first helmet I see |
  wing a cabbage at FOE | bounce a river cobble off its nose | heave a belaying pin at her | pelt FOE with a lump of ore |
  prise up a slate and sling it at his back | throw a pickled something at her head | throw the slop bucket at FOE | bowl a candlestick at the nearest |
  throw the poker at her, it's iron | throw a random flask at it and hope | pelt FOE with the garlic | shy a coconut at FOE | throw a cork float at FOE's head |
  hurl a rock at her | ring a horseshoe off his skull | throw the bucket at it, I'm out of ideas | rotten turnip at the drummer | throw a whole beehive at them |
  bung a stone at FOE | throw the pumice at FOE | pitch the coach lamp at FOE | throw the dictionary at it | chamber pot. full. at FOE's head. |
  fling FOE's shilling back in his teeth | fresh cowpat, right at him | heave a sack of lime down FOE's throat | flick the ashtray at her |
  throw the book at FOE, literally | throw the whetstone at him | throw a javelin at the FOE | throw a dagger at her | throw a WEAPON at her

clout: >
  hit FOE with a chair | grab a stool and break it over his head | smash a bottle over FOE's head | shield bash FOE | bash him with my shield |
  hit her with the pommel of my WEAPON | whack FOE with OBJECT | I hit him with the frying pan | club FOE with a table leg | pommel strike |
  smack FOE with my mug | pick up a plank and hit him with it | I swing the shovel at FOE | clobber FOE with a candlestick | shield bash |
  slam my shield into his face | brain him with a tankard | break a chair over FOE's back | grab OBJECT and swing it at her | hit it with a rock |
  slap FOE with a wet fish | wallop him with the oar | jab FOE with the pitchfork | thwack her with a broom | crack FOE across the jaw with my sword hilt |
  clouts FOE with a ladle | belt him with a sack of turnips | bonk FOE on the head with a book | I beat the skeleton with its own thigh bone |
  lamp him with the kettle | glass him | smash my lute over FOE's head | stab FOE with a broken bottle | ram the rim of my shield into his throat |
  swing the bucket into FOE's face | I take the poker off the hook and lay into him | twat him with the rolling pin |
  improvised weapon attack with the bench on FOE | bring the flagon down on her skull | swat FOE with the serving tray |
  rip off a fence post and batter the wolf with it | poke FOE in the gut with the boathook | whip him with the reins | swing a length of chain at FOE |
  hits FOE with GROUND | lift GROUND and smash it over him | I punch out with my buckler | drive the butt of my WEAPON into his ribs |
  cosh FOE with a belaying pin | stick a fork in FOE's hand | bludgeon him with the leg of mutton | grab the censer by its chain and swing it into the cultist |
  whale on FOE with a two-by-four | we lay about them with barrel staves | slam the door in FOE's face so it hits him | snatch up a branch and thrash it |
  smash an urn over the skeleton | clock her with the lantern | I dot him one with the pewter jug | "Last orders!" and I crown him with the bottle |
  bash FOE's head in with a brick | use the chair as a club on FOE | prod him hard with the barge pole | smack him with the flat of the spade |
  step in and give FOE the edge of my shield | swing my backpack at her | whacks it with a stick | hit FOE with my helmet |
  take the grain scoop and bash him with it | I hammer FOE with the ledger | bottle FOE | chair to the back of FOE's head |
  grab the king's sceptre and whack the guard with it | clang the pot lid against his ear | flog him with a knotted rope's end |
  swing the ladder round into both of them | jab the quill into FOE's neck | rap his knuckles with a spoon | pound it with a lump of ore |
  sock FOE with a bag of coins | my sword's gone, so I hit him with the stool | beat her with my boot | lash FOE with my belt |
  ram the mop handle into his belly | break the crutch across FOE's shins | I smash a melon on his head | batter FOE with OBJECT |
  give him a faceful of shield boss | thump FOE with the butt of the crossbow | hit him with whatever's on the table | swing the lobster pot at FOE's head |
  pull a rake off the wall and swipe at FOE | crack the slate over her head | bashes FOE with the pommel | I deck him with a cast iron skillet |
  grab a stale loaf and club FOE with it | smack the goblin with a cricket bat | backhand FOE with my shield | drive the wheel spoke into his side |
  pick up the dead man's crowbar and whack FOE | bonk him on the helmet with the pommel | slam the rim of my shield into the small of his back |
  jab the end of my bow into FOE's stomach | whack him with the shield boss | club him with a turnip held by the leaves |
  ring the plate on his head like a gong with my pommel | I jam my shield edge into its jaws | whack it across the snout with a stone |
  swing a salt rake at his head | club it with a broken oar | grab a stool and break it over FOE | brain him with the poker | whack it with the milking stool |
  SPELL A with my SPELL | SPELL FOE | slap FOE with a GROUND | smash a chair over FOE's head | SPELL FOE with my SPELL | bash FOE with my shield |
  break the stool across FOE's shoulders | whack it with its own thighbone | punch FOE with the basket hilt | swat it with the frying pan |
  catch FOE round the ear with an oar | lay into it with the butter churn | rim of the shield, under the chin | swing my ball and chain at FOE's shins |
  flatten it with the drain cover | brain FOE with the roast goose | club FOE with a frozen pike | swing the test-your-strength mallet at FOE |
  swing a block and tackle into FOE's jaw | hit him with the silver candlestick | flat of the spade to his face |
  swing the glowing horseshoe at FOE in the tongs | ring FOE's helmet like a bell with my pommel | beat it with the coal scuttle |
  snap a wet towel at FOE's face | fling the door open into FOE's face | wallop him with a lute | thresh it with the flail from the barn |
  take the mason's mallet to it | swing the warming pan | slap FOE with a wet cod | lay FOE out with the cash box | jab FOE with the shovel handle |
  order in court, gavel to the temple | hit it with the brass telescope | wallop FOE's knee with the leg of mutton

called-blow: >
  go for FOE's legs | stab him in the eye | aim for the head | slash at FOE's throat | hamstring FOE | swing at his sword arm | cut off FOE's hand |
  stab FOE in the knee | strike at the gap in his armour | chop at its neck | I aim my WEAPON at FOE's head | go for the weak spot |
  stab the dragon in its soft belly | hack at FOE's ankles | slice its wing | cut off its tail | thrust at FOE's heart | called strike to the knee |
  I slash her across the face | smash FOE's kneecap with my hammer | drive my WEAPON through his visor slit | stab under the armpit where the mail is thin |
  behead FOE | lop off his head | go for the jugular | cut the ogre's tendons so he can't chase us | slashes at FOE's wrist | bring my axe down on its skull |
  stick my dagger in FOE's kidney | aim low, at the shins, with my sword | I swing for the wounded leg | hit him where the bandage is |
  ram my spear into its open mouth | find the chink in FOE's plate and stab it | sever the tentacle | crush the skeleton's spine with my mace |
  hack off FOE's arm | duck in and cut behind his knee | stab the missing scale | thrust for the groin with my WEAPON |
  chop the wizard's fingers so he can't cast | I go for its eyes with my knife | cleave FOE's helmet in two, right on the crown | slit its belly open |
  swing high at FOE's neck | stab his foot with my spear | strike the rune on the golem's forehead | target FOE's shield arm with my axe |
  kneecap him with my WEAPON | cut at the wolf's foreleg | lunge at her throat with the rapier | smashes FOE's elbow with the mace | go for the joints |
  I stab between his ribs | aim the blow at FOE's unarmoured thigh | take its head off | slice off FOE's ear | bury my WEAPON in the back of its neck |
  hack at the spider's legs | cut the stinger off | slip my blade under his gorget | hit FOE in the head with my WEAPON |
  hit it in the weak point with my sword | aim for his bad shoulder and swing | break FOE's jaw with my hammer | I slash his Achilles tendon |
  stab up under the chin | gut him, below the breastplate | we hack at the giant's knees | strike where its hide is cracked | chop off one of its heads |
  swing at the horn on its snout | put my sword through FOE's hand | cripple his leg with my axe | whack its skull off its spine with my staff |
  stab at the old scar on its flank | I cut at FOE's forearm | overhead chop at his collarbone | run her through the thigh | aim for the vitals with my dagger |
  wait for him to lift his arm and stab the armpit | jab my spear at FOE's face | go for the throat | slice through the wing membrane so it can't fly |
  hamstrings him with a backhand cut | thrust into FOE's eye socket | I take a swing at his exposed neck | smash its kneecaps | stab FOE in the gut |
  cut its legs with my WEAPON to slow it down | rap him over the knuckles with the edge of my sword | I go for the back of his knee, see how he likes it |
  just nick him on the cheek, enough to draw blood | I stab FOE in the thigh | chop at his weapon arm | hack at the hands holding the wire |
  go for its foreleg and lame it | I knife it in the belly from underneath | aim a cut at her sword wrist | goes for FOE's throat |
  take FOE's sword arm off at the shoulder | take his head off | charges across the yard at FOE and hamstrings him | I swing for FOE's shin |
  swing low and take out FOE's kneecaps | hack at the wing joint to keep it grounded | a neat cut across the back of FOE's sword hand |
  slash the back of FOE's heel | stick my spear in FOE's soft underside | chop at the fingers on the rail | split FOE's skull, it's the only way |
  thrust at the unarmoured arm | drive my spear through his big toe | jam WEAPON in the knee gears | stake, heart, now | take FOE's head off at the neck |
  lop off the clawed hand | slide WEAPON into FOE's armpit | go for the hinge | cut under the shield at his shins | knock its turnip head off |
  smack her on the beak | chisel at the crack in its wing | forget the necks, stab the body | nick FOE's cheek so it's marked |
  hack off the arm with the sceptre | ram WEAPON up through the roof of FOE's mouth | go for the knee he's always complaining about

called-shot: >
  shoot FOE in the eye | shoot him in the leg | headshot FOE | put an arrow in FOE's knee | aim for the head and shoot | shoot its wing |
  I shoot FOE in the throat | shoot her in the arm | fire at the weak spot | called shot to the eye | aim my bow at FOE's heart | arrow to the knee |
  shoot the dragon where the scale is missing | put a bolt between his eyes | shoot FOE in the foot | loose an arrow at its neck |
  sling a stone at FOE's temple | shoot for the gap in his armour | I shoot the ogre in the ankle | shoots FOE in the shoulder |
  take a breath, then put one through his visor | fire my WEAPON at FOE's legs | shoot him in the thigh so he can't run | send an arrow down its throat |
  snipe FOE in the head | aim for the soft underbelly and loose | shoot FOE's sword arm | kneecap him with the crossbow |
  wing FOE in the shoulder with an arrow | put a shaft in its eye socket | I line up a shot on her throat and fire |
  shoot the wizard in the mouth so he can't chant | bolt to the gut | shoot him in the backside | shoot FOE in the butt | go for a headshot |
  plant an arrow in the wolf's hind leg | shoot out its eye | fire at the unarmoured spot under FOE's arm | draw to the ear and shoot for the heart |
  shoot its wings to bring it down | I aim low and shoot at FOE's shins | arrow through the neck | shoot where it's already wounded |
  loose at the glowing spot on its chest | shoots him in the calf as he runs | pick off FOE with a shot to the skull | thread an arrow through the eye slit |
  shoot under the shield at his feet | crack the skeleton's skull with a sling bullet | put a quarrel in FOE's hip | leg shot on FOE | I fire at its open jaws |
  shoot the big eye | we all shoot at the wing joint | hamstring him with an arrow | shoot FOE right in the face |
  aim the crossbow at his groin and pull the trigger | shoot her through the wrist | let fly at FOE's bare head | shoot to cripple, in the leg |
  take the eye shot | nock an arrow and go for the jugular | fire a bolt into the joint of his armour | shoot the spider in the abdomen |
  I put an arrow in FOE's ear | stick an arrow in its snout | shoot him in the lung | aim for the knee with my bow | shoots at FOE's elbow |
  shoot above the shield, at his forehead | sling a bullet at its nose | one arrow, right in the heart | I shoot FOE in his bad leg | shoot the tail |
  target its gills with my bow | shoot it between the plates | called shot, FOE's head, longbow | fire at FOE's exposed neck | shoot the giant in the big toe |
  lean out and shoot him in the ribs where the straps are | an arrow in each eye if I can | I shoot at the crack in its shell | plug FOE in the kneecap |
  shoot FOE in the spine | put an WEAPON through FOE's throat so it can't chant | aim for FOE's eye | arrow in her knee |
  shoot FOE in the leg so he goes under | WEAPON through FOE's lamp hand | an arrow through the eye socket | I aim for the hand that's holding up the roof |
  shoot him in the eye | arrow to his leading hand | aim for FOE's thigh so he can't run | I aim for the eye | try for FOE's face while his visor's up |
  just behind the shoulder, for the heart | wing FOE in the calf | sling stone right between the eyes | aim for FOE's rein hand | put out FOE's other eye |
  shoot FOE in the hind leg | put one through her wing | wait, is that an eye? I shoot the eye | shoot FOE in the throat to stop the words |
  hit the standard bearer in the arm | aim for the pale patch under the wing | shoot him up the nostril

disarm-shot: >
  shoot the sword out of FOE's hand | shoot the knife out of his hand | shoot FOE's weapon out of his grip | I shoot the wand out of her hand |
  disarm FOE with an arrow | shoot the torch out of FOE's hand | disarming shot on FOE | shoot the bow from his hands |
  knock the dagger from her fist with an arrow | shoot his weapon away | put a bolt through the crossbow he's holding so he drops it |
  sling a stone to knock the axe out of FOE's hand | shoots the staff out of the wizard's grasp | shoot the horn out of his hand before he blows it |
  aim at FOE's blade and shoot it out of his fingers | I fire at the club to make him drop it | use my WEAPON to shoot the spear from FOE's hands |
  shoot the bottle out of her hand | ranged disarm on FOE | ping the cutlass out of his hand with an arrow | shoot the scroll from FOE's fingers |
  loose an arrow at the hilt so the sword goes flying | shoot the key out of the jailer's hand | take careful aim and shoot the cleaver from his grip |
  shoot it out of his hand | shoot the bomb out of the goblin's hand | I try to shoot FOE's dagger loose | arrow to knock the whip from her hand |
  shoot the chalice out of the cultist's hands | disarm him with a crossbow bolt | blast the mace out of FOE's fist with my sling |
  shoot the lantern from her hand | shoots FOE's sword away | snipe the sacrificial knife out of his hand | shoot the shield out of FOE's grip |
  fire at what he's holding to make him let go | send the rapier spinning from his hand with one shot | I shoot the match out of FOE's fingers |
  pick the hammer out of his hand with an arrow | shoot the weapon out of its claws | I shoot WEAPON out of his hand | shoot the bow out of FOE's hands |
  shoot the scroll out of her hands | shoot the gatepost out of his fist | shoot the knife out of FOE's hand | shoot the horn out of his hand |
  shoot the crossbow out of her hand | knock the blowpipe out of her fingers with an arrow | shoot the blade away from her throat

pin-shot: >
  pin FOE's cloak to the wall with an arrow | pin his sleeve to the door with an arrow | shoot FOE's foot to the floor | pin him to the wall with an arrow |
  pinning shot on FOE | I pin her cape to the post with a bolt | nail his boot to the deck with an arrow | shoot through FOE's coat to pin him to GROUND |
  pin FOE's foot to the ground with my bow | staple his robe to the bookshelf with a crossbow bolt | put an arrow through her hem so she's stuck |
  shoots FOE's sleeve to the table | tack the goblin to the tree by his collar with an arrow | fire at his cloak and pin it to the mast |
  use my WEAPON to pin FOE's trouser leg to the floor | pin its tail to the ground with a shot | shoot his cuff to the bar so he can't draw |
  I shoot to pin FOE in place by his clothes | arrow through the boot and into the boards | pin the wizard's robes with an arrow |
  skewer FOE's hood to the beam with a shaft | shoot her skirt to the floorboards | loose an arrow to fix his tunic to the fence |
  pin FOE to GROUND with a bolt through the jacket | shoot his shoe so it's nailed down | aim for the loose sleeve and pin it |
  pins FOE's cloak with an arrow before he can run | stick him to the barn door with an arrow through his shirt | I shoot FOE's scarf into the wall behind him |
  bolt his foot to the jetty | shoot the tail of his coat to the cart | pin her by the sleeve with a shot | two arrows, one through each sleeve, pin him there |
  shoot FOE's belt to the post to hold him | fire through the tabard and peg him to the gate | put an WEAPON through his coat tails and nail him to the lawn |
  pin his foot to the road with an arrow | pin FOE's sleeve to his table | pin her gown to GROUND with an WEAPON | put one through his boot and into GROUND |
  nail FOE's sleeve to the shutter | pin FOE's cloak to the weathervane post | pin the tentacle to the deck with a bolt | pin her glove to the window frame |
  pin FOE's cheating hand's cuff to the baize

upset: >
  push the barrel onto FOE | tip the bookcase onto them | roll a barrel at FOE | kick the table into FOE | shove GROUND at FOE | topple the statue onto him |
  push GROUND over onto them | roll GROUND at them | knock the crates over on FOE | flip the table onto FOE | I push the cart into them |
  roll the barrels down the stairs at them | kick GROUND at FOE | tip GROUND onto FOE | push a boulder down on them | I topple the shelves on her |
  shove the bench into FOE's legs | overturn the cauldron on them | kick the barrel towards FOE | push the pillar over onto FOE |
  send the wagon rolling down the hill at the bandits | put my shoulder to the wardrobe and tip it on him | tips the wine rack over on FOE |
  we heave the sarcophagus lid onto the skeletons | roll the millstone at FOE | knock the stack of casks down on them |
  shove the hay bales off the loft onto FOE | ram FOE with the wheelbarrow | kick the chock out so the cart rolls into them | let's roll logs down on them |
  lever the rock over the edge onto FOE | push the anvil off the ledge onto his head | I upend the trestle into their faces |
  tip the market stall over on the guards | send the cannon rolling across the deck at them | boot the keg down the ramp at FOE | topple GROUND on top of it |
  push the throne down the steps at them | shove the mine cart down the rails into the goblins | knock the suit of armour onto FOE |
  domino the bookshelves into the cultists | kick the woodpile so it tumbles on them | I slide the long table into FOE |
  tip the coal scuttle and the whole bin over on him | heave the water trough over onto FOE | bowl them over with a barrel | push the gravestone onto FOE |
  rolls a hogshead at FOE | drive the handcart straight at them | dump the cartload of turnips on FOE | shove the pew into them |
  I kick the stack of lobster pots onto FOE | tip the rowing boat over on top of him | push the dead tree over onto the ogre |
  brace my back on the wall and kick GROUND over on FOE | roll the big cheese down the slope at them | tip the dresser over on her | shunt the crate into FOE |
  overturns GROUND on FOE | send the grain sacks tumbling onto them | push the piano down the stairs at FOE | knock the ladder over onto them |
  I tip the boiling pot off the wall onto the attackers | barge the pile of boxes so it lands on FOE | trundle the beer cask at them |
  topple the idol on its worshippers | shove the chest down the hatch onto FOE | kick the bench at the two in front | we push GROUND down the slope into them |
  set the boulder rolling at FOE | crush FOE under the bookcase | tip the weapon rack onto the guard | I heave the desk over on top of him |
  push the loose battlement stones onto them | roll a wagon wheel at FOE | give GROUND a shove so it runs into FOE | upset the apple cart on them |
  kick over the barrel at FOE | pitch the coffin off its trestles onto it | wheel the trolley into FOE at speed | rock the standing stone until it falls on FOE |
  shove the stack of planks over on her | let the barrels loose down the gangplank at them | knocks GROUND over onto FOE |
  I push the grandfather clock over on him | slam the table forward into their knees | tip the loom over onto FOE | push the cairn down on the wolves |
  roll the great globe at the wizard | kick the churn at FOE | bury them under the crates | grab the edge of the table and flip it at them |
  I roll the tun off its cradle at FOE | nudge the gargoyle off the parapet onto FOE | shove the ore bin over on them | topple the column into their ranks |
  "Timber!" and I push the post over on FOE | tip the tub over on him | roll GROUND down onto FOE before he gets up here | pushes the cart at FOE |
  use the wagon as a battering ram on them | kick the stove over at FOE | run the luggage cart into her | I lean on the shelving until it goes over on FOE |
  spill the pile of cannonballs down at them | tip the salt barrels onto the smugglers | push the font over on the priest | send GROUND crashing into FOE |
  shove the bed at him | knock over the heap of firewood onto it | we tip the wagon on top of them | boot the crate off the dock onto FOE in the boat |
  roll a rock down the path at FOE | tip a barrel over and roll it at him | I shoulder the cabinet over onto FOE | kick the card table up into his face |
  shove the sacks off the top of the stack onto her | push the altar slab onto FOE | barrel, down the stairs, at FOE | drop the bookcase on him with a good push |
  topple the brewing vat towards them | push the hay wain into the lot of them | I kick GROUND into FOE's shins | heave the capstan drum over at them |
  slide the stone block off the dam onto FOE | tips the fish crates over on him | flatten FOE with the statue | roll the garden roller at them |
  shove the counter over onto the thugs | knock the timber stack loose so it rolls over them | HERO and I push GROUND onto FOE |
  get behind the barrels and send them at FOE | overturn the banquet table on the courtiers' guards | I tip the slag bucket over on FOE |
  push the rubble down on top of them | kick the trunk down the steps into her | tumble the kegs onto it | ram the sledge into FOE | tip it over on him |
  roll it at them | shove the heavy door off its hinges onto FOE | I swing the cargo crate round into them with a big push | push the canoe rack over on FOE |
  set the log rolling towards the goblins | kick the rain barrel over onto FOE | topples the tall candelabra onto him |
  send the dessert trolley careering into FOE | tip the scree down on them with my boot | push over GROUND so it squashes FOE |
  let's tip the whole shelf of jars on them | tip the whole cart over on top of them | heave the cart forward so it rolls over their toes |
  kick the bucket of knives across the floor into them | topple the lectern onto FOE | send a barrel rolling down into FOE |
  tip a pan of boiling brine over FOE comes round the shed | shovel a heap over onto FOE hiding behind it | roll a cask down the beach into the melee |
  tip a GROUND over onto the pair of them | shove the table into FOE | kick the bench into their shins |
  I throw myself, net and all, into the table so it goes over on FOE | roll an GROUND down the floor at FOE | tip the trough over at FOE |
  kick an GROUND over into FOE GROUND | tip the water butt over | boot FOE at FOE | topple GROUND onto FOE | topple the pillar onto FOE |
  kick over the bucket of knives | tip the trough over on FOE | roll a GROUND at FOE | tip the herring barrel over | roll a cask down the beach |
  tip the cart over onto them | kick GROUND over at FOE | drop the tailgate and let the casks roll down on them | slide the sarcophagus lid off onto FOE |
  topple the brazier into the front row | push the ladder off the wall with them on it | tip the cauldron over the gatehouse |
  heave the fruit stall over in front of them | roll GROUND down onto FOE | let the boom swing across into them | send the ore cart down the rails at them |
  push the chimney pot over onto FOE | boot her cauldron over toward her | roll the spare millstone at FOE | lever the balanced rock down on FOE |
  tip the wedding cake onto FOE | shove the loaded sledge skidding into them | topple GROUND onto it | run the pie cart into FOE |
  kick the brandy kegs down the slip at FOE | push the stone knight over on it | knock the chocks out and let the water cask loose on them |
  push the jackal statue over at FOE | lean on the headstone till it goes over on him | rock the anvil off its block onto his foot |
  roll the millstone cargo off onto its head | bring GROUND crashing onto it | kick the stewpot over into FOE's lap |
  overturn the pie seller's barrow on the stairs | roll the ale tun down the refectory steps | shove the marble nymph off her plinth at him |
  unstrap the trunks and kick them off at the horses | push the cardboard castle over on FOE | topple the stack of bales on it |
  tip the barrow of bricks over the edge at FOE | flip the mattress and frame onto him | roll the tar barrel down the wharf at FOE |
  rock the obelisk until it falls on him | flip the gaming table into the bouncers | send the oil drum bouncing down the steps |
  kick the trivet so the soup goes over FOE's feet | kick the barrel | kick the keg | kick the cask over | boot the barrel

bring-down: >
  cut the chandelier rope | drop the chandelier on them | shoot the chandelier down on FOE | cut the rope so the crate falls on FOE |
  shoot the rope holding the cargo net above them | bring the roof down on them | pull the awning down on FOE | shoot the stalactite above FOE |
  I cut the sandbag loose over his head | bring GROUND down on FOE | slash the halyard so the sail drops on them |
  shoot the chain of the hanging cage over FOE | knock out the prop so the ceiling falls on them | drop the portcullis on FOE |
  pull the tapestry down on top of them | cuts the hoist rope while FOE is underneath | shoot down the inn sign onto him |
  I shoot the branch above FOE so it falls | collapse the scaffolding on them | cut the bell loose so it lands on FOE | shoot the icicles down on the wolves |
  hack through the beam over their heads | release the winch and drop the load on FOE | yank the tent pole so the canvas comes down on them |
  let the anchor drop from the cathead on FOE | sever the line holding GROUND above them | shoot the beehive down onto FOE | we pull down the balcony on them |
  untie the rope and let the chandelier fall | cave the tunnel roof in on the goblins | drop the hanging lamp on FOE's head |
  shoot the pulley so the bale comes down on her | I chop the post holding up the hayloft over them | cut down the hams hanging above FOE |
  bring the rigging down on the pirates | pull the banner down over them | shoot the loose rock overhead so it drops on it |
  cut the counterweight free above FOE | drag the curtain rail down on him | shoots the rope above FOE |
  one arrow through the cord and the candle wheel comes down on them | knock the keystone out so the arch falls on FOE |
  cut the boat from its davits onto them | I haul on the chain to bring the gibbet down on FOE | drop the yardarm on them |
  cut the nets hanging from the rafters so they fall on FOE | shoot GROUND so it falls on their heads | bring down the chandelier |
  kick away the pit prop and let the roof have them | fell the dead limb hanging over FOE | wait till he's under it, then cut the chandelier |
  shoot the hook that the sacks hang from, right over FOE | pull the shelf above him down on his head |
  I slice the guy rope so the canopy collapses on the guards | let go the crane's load over them | bring the ceiling down on the dragon |
  shoot the stuffed elk head off the wall onto FOE | cut the rope and drop GROUND on him | tear the gutter down on top of FOE |
  smash the bracket so the big censer falls on the cultists | drop the millstone off the hoist onto FOE | shoot the stalactites down |
  cut the lashings on the barrels slung overhead | pulls the thatch down on them | knock the snow off the roof onto FOE with an arrow |
  chop the mast stay so the spar comes down on her | I throw my axe at the rope holding the chandelier | collapse the porch on FOE |
  unhook the hanging rack of pans so it crashes on him | let's drop that hanging crate on them | shake the tree so the carter drops on them |
  put my shoulder to the pillar and bring the roof down on the court | heave the top of the old wall down on them as they come through |
  cut the stay so the mast comes down across the lot of them | cut the rope on the chandelier | I throw my sword at the rope holding up the candles |
  hop over to the rope and slash it so the candles come down | kick out the prop so the capstone falls on him |
  shoot out the rafter so the slates slide down on his head | pull the byre's corner post so the whole gable falls on him |
  shoot the crane's rope so the load GROUND on them | start a rockslide under FOE | I cut the rope holding up the candles | GROUND the chandelier on FOE |
  pull the stone angel down on top of them | shoot down GROUND over FOE's head | slash the awning ropes so it drops on them |
  cut the sail loose so it falls on the boarders | knock out the timber above FOE | cut the sack hoist so the load lands on FOE |
  untie the chandelier when they're under it | drop the stuffed crocodile on it | pull the tent pole so the canvas comes down on it |
  cut the yard down on their heads | start the loose rocks above their roost | slash the guy ropes and drop the tent on the sleepers |
  cut the bell loose when they're in the tower | drop the sandbag on FOE | drop the deadfall log on them | release the crane and drop the block on it |
  fell the leaning alder across its back | trip the crane so the cargo net lands on FOE | pull the water tower down over it |
  pull the prop so the roof drops on their side | cut the hanging hams down on FOE's head

intercept: >
  cut FOE off | cut him off | intercept FOE | intercept her | block FOE's path | block his way | head FOE off | get in FOE's way | keep FOE busy |
  keep it occupied | cut off FOE's escape | block her retreat | get between FOE and the door | stand between him and the exit | get between FOE and GROUND |
  head him off before he reaches the bell | stop FOE getting to the stairs | don't let FOE get past | bar his path | step into its path | intercepts FOE |
  cuts her off at GROUND | blocks FOE | plants himself in FOE's way | moves to head them off | tie FOE up in melee so he can't leave |
  keep FOE engaged while HERO works | stall FOE | hold FOE up for a round | occupy the ogre | run round and cut off the runner |
  get ahead of FOE and block him | "Not so fast," and I step in front of her | body block FOE | move to deny him the bridge | close off FOE's route |
  let's cut them off | I'll keep the big one busy | put myself between FOE and the boat | make him go through me to reach the lever |
  mark FOE so he can't slip by | run interference on FOE | corner him so he can't bolt | obstruct FOE | beat her to the gate and bar the way |
  keep FOE from leaving | get in front of the wolf and stop it advancing | keep the first one occupied so he can't reach the lad |
  head FOE off before he gets to HERO | cut off FOE before it gets round to HERO | put myself in FOE way | cut in front of FOE before it reaches HERO |
  go and head her off at GROUND | block the way to the roof | get across FOE's path before it reaches the fold |
  step into FOE's way before he gets to the litter | head it off before it gets to the beaters | cut across the dye works and get ahead of FOE |
  stop FOE reaching the alarm bell | get between the raiders and the water cart, block them | keep FOE away from the coffin |
  step between it and the puppet booth | put myself in FOE's road to the cradle | cut off the one running for the horses | keep the dead knight busy |
  block FOE's way to the royal box | get to the steps ahead of them and block the way | head it off from the ballroom |
  stop the prisoner getting to the side door | keep FOE from following the paymaster

withdraw: >
  disengage | I disengage | disengage from FOE | take the disengage action | disengage and back off | disengage and move away | withdraw carefully |
  withdraw from melee | careful withdrawal | fighting withdrawal | back away without provoking | step away without giving him a free swing |
  leave melee without an opportunity attack | move off so FOE gets no attack of opportunity | get out of reach without drawing a blow |
  back out carefully so she can't strike | slip away from FOE without provoking | retreat safely, no free hits | pull out of the melee with my guard up |
  break off from FOE carefully | disengages | disengages from him and steps back | withdraws with care | breaks contact with FOE |
  eases out of its reach, giving no opening | extricates herself from the melee | we disengage | let's disengage and fall back | I'll use my action to disengage |
  bonus action disengage | disengage toward HERO | disengage to SQUARE | disengage and head for GROUND | five-foot step away so I don't provoke |
  shift back without triggering a reaction | use the withdraw action | full withdraw | break away cleanly | peel off from FOE safely |
  break off the engagement without exposing myself | keep my blade up and back out of the fight with FOE safely | parry my way out of his reach |
  cover myself as I step away from her | take a breath, then disengage | I'm too hurt, disengage | disengage before it bites again |
  get clear of them without eating an attack | avoid the parting shot and back off | no AoO please, I withdraw | safely leave FOE's threatened squares |
  deny him the free attack as I go | guarded step back so nobody gets a swing | ducks out from between them without giving either an opening |
  disengage and get clear of NUMBER of them | wriggles out of there carefully | back out of cleaver range without giving him a swing |
  get carefully clear of both of them | get HERO out of there without FOE getting a swipe | step back toward the path without turning my back on them |
  backs carefully away from FOE | step FOE without dropping my guard | disengages and falls back to SQUARE | step out of reach without giving it a swing |
  ease away from it, blade up the whole time | back off carefully so it gets no swing | disengage toward the arch | carefully out of biting range |
  fighting retreat, one step at a time, no openings | back out with my guard up | break off cleanly and get out from between them | get HERO out of there

spread-out: >
  spread out | we spread out | let's spread out | everyone spread out | fan out | we fan out | scatter | split up a bit | move apart |
  don't bunch up, spread out | spread out so the breath can't hit us all | keep some space between us | get away from each other |
  put some distance between me and HERO | move away from HERO so one blast won't catch both | open up the formation | loose formation | space ourselves out |
  "Spread out!" | "Scatter, it's going to breathe!" | break up the cluster | we separate before he casts | stay ten feet apart | disperse across the room |
  HERO goes left and I go right, well apart | stop clumping and spread wide | spreads out from the others | widen our line |
  stagger ourselves so we aren't in a row | take opposite sides of the hall | unbunch | everybody get clear of one another |
  keep well apart so one hex can't get us both | split up so they have NUMBER targets | Brea HERO stand apart in case of fire |
  get away from HERO so one throw can't catch us both | fan out so he can't catch us all at once | scatter, don't give it a line |
  don't bunch, one boulder gets us all | move apart or we all go through | split up, she's got a fireball face on |
  keep well apart so one puff doesn't get us all | one of us to each corner | different sides of the square, everyone

cover: >
  take cover | I take cover | get behind cover | find cover | get to cover | take cover behind GROUND | get behind GROUND | duck behind GROUND |
  dive behind GROUND | crouch behind GROUND | get behind the cart | duck behind the barrel | take cover behind the wall | dive behind the bar |
  crouch behind the crates | get behind a tree | step behind the pillar | shelter behind the altar | hunker down behind the rocks | get down behind the trough |
  dive for cover | run for cover | move into cover | seek cover | head for the nearest cover | get behind something | get behind something solid |
  stay in cover | duck back into cover | keep my head down behind GROUND | get out of the line of fire | get out of FOE's line of fire |
  break line of sight with the archer | move where FOE can't shoot me | get out of the open | take cover from FOE | take cover from the arrows |
  get out of his firing line | find a spot the crossbows can't hit | get somewhere she has no shot | put GROUND between me and FOE |
  put the wagon between us and the archers | keep the pillar between me and him | use GROUND as cover | use the table for cover | use the doorframe as cover |
  get GROUND in the way of his arrows | shield myself behind the statue | let the millstone take the bolts | keep something solid between me and it |
  takes cover | ducks behind GROUND | dives behind the counter | crouches behind a gravestone | shelters behind GROUND | gets behind the mast |
  presses herself behind the column | scrambles for cover | drops behind the low wall | tucks in behind GROUND | we take cover | let's get behind GROUND |
  everyone take cover | we duck behind the sacks | I'll get behind GROUND | I want half cover | get full cover from FOE | move for three-quarters cover |
  grab some cover | cover, now | get behind GROUND before he fires | duck round the corner so she can't shoot | take cover before the dragon breathes |
  get behind the bookcase so the spell misses | behind the boulder before the next volley | into cover so I stop getting shot | shelter from the slingers |
  get under cover until they reload | get the AC bonus from GROUND | hug GROUND for cover | swear and dive behind GROUND |
  "Incoming!" and I duck behind the cart | take two steps and drop behind the log | keep low and get behind the well | scoot behind the anvil |
  nip behind the buttress | throw myself behind the sarcophagus | slide in behind the overturned boat | flatten myself behind the gatepost |
  back up into cover | behind GROUND | behind the barrels, quick | get under the table, away from the arrows | hunker behind GROUND |
  take shelter behind the throne | get on the far side of GROUND from FOE | move to better cover | pop back behind the wall | huddle behind the parapet |
  post up behind GROUND | find something to stop arrows and get behind it | get into the lee of the wagon | I get GROUND between me and them |
  I duck down behind GROUND | duck behind FOE pillar | I want a pillar between me and that FOE | get in behind GROUND where FOE can't see me |
  dives behind FOE salt heap | tuck in behind the heap at SQUARE | crouches at the foot of a GROUND | get down behind the cask at SQUARE |
  get a GROUND between me and FOE | vault the bar and duck | crawls under the table | ducks behind an GROUND | get behind GROUND GROUND, out of his sight |
  get in tight against the byre wall | drop behind GROUND | duck behind FOE urn | take cover behind the water butt | take GROUND behind GROUND |
  ducks behind the trough | gets behind FOE salt heap | I roll off the bench and duck behind the wheel | get down behind a merlon |
  keep GROUND between me and it | squeeze in under GROUND | put the throne between me and the crossbows | duck behind the sofa from the flying crockery |
  lie up behind the kneeling camel | crouch behind the petrified horse | get under GROUND | get under a desk | duck inside the belfry | put GROUND between us |
  use the water trough for cover | jump down behind GROUND

hide: >
  hide | I hide | try to hide | hide from FOE | hide in the shadows | take the hide action | stealth | roll stealth | go into stealth | sneak out of sight |
  hide in GROUND | hide behind GROUND so they can't find me | hide in the bushes | hide under the cart | hide in the hay | hide among the barrels |
  hide in the reeds | conceal myself in GROUND | hide inside the wardrobe | hide behind the curtain | slip into the shadows | melt into the darkness |
  fade from view | vanish into the undergrowth | disappear into the crowd | blend into the gloom | slink out of sight | make myself scarce among the shelves |
  go to ground in the ferns | lurk in a dark corner | hides | hides from them | sneaks off into the dark | conceals herself | slips out of view |
  ducks out of sight and keeps quiet | we hide | let's hide before they see us | I'll try to get hidden | bonus action hide |
  hide so I can sneak attack next turn | hide before FOE turns round | get hidden while they're busy with HERO | make him lose track of me | stay hidden |
  keep still and unseen | stay out of sight and silent | hide again | stealth check to hide from her | find a hiding place |
  hold my breath and shrink into the alcove | pull up my hood and merge with the shadows | creep behind the tapestry unseen |
  crawl under the nets where nobody will spot me | tiptoe out of view | burrow into the straw | go sneaky | drop off their radar |
  tuck myself away where FOE won't notice | sneak round GROUND and hide | lose them in the fog and lie low | become unseen |
  melt into the shadows along the wall | hunker down in the fog and keep absolutely still so they lose me | creeps from heap to heap, out of sight |
  sink down in GROUND with only my nose showing so they lose me | I crouch down in GROUND and keep out of sight | slip into the shadows among the urns |
  sneak along GROUND GROUND where he can't see me | duck down in the pond among the reeds | crouch low and work my way unseen behind the shed |
  I hide in the fog | sneak along the south wall | hides behind a GROUND | hides behind GROUND | hides behind the pillar | slip in behind the drapes |
  burrow into the coins and keep still | flatten myself in the shadow of the dormer | crawl in among the sheep | stand behind the door as it opens |
  pull my white blanket over me and vanish in the drift | tuck myself behind GROUND | crouch behind GROUND | stay low in the gorse outside their camp |
  blend in with the mourners | sink under the surface and hold my breath | slip in among the chorus | go still behind GROUND | get behind the door curtain |
  get out of sight in the cellar mouth | climb inside the empty barrel

plead: >
  beg for mercy | plead for my life | I beg FOE to spare us | plead with them not to kill me | "please don't kill me" | "mercy!" | "spare us, please" |
  beg him to spare HERO | grovel | I fall to my knees and beg | begs for her life | pleads with FOE for mercy | whimpers and asks them not to hurt him |
  grovels before the dragon | sobs and begs them to stop | throws himself on FOE's mercy | implores her to have pity | cries for quarter |
  beseeches the king for clemency | blubbers that he's too young to die | please, I have children | don't hurt me, I'm begging you | have mercy on us |
  I don't want to die | not the face, please, no more | for pity's sake, let me live | please don't eat me | have a heart, she's only a girl, don't kill her |
  please stop, I can't take any more | let me live, I beg you | "have pity on a poor old man" | "no, no, please, not me" | "I beg you, don't finish him" |
  "spare my friend, please" | "mercy, my lord, mercy" | we beg for our lives | let's grovel and hope they take pity | clasp my hands and plead with FOE |
  burst into tears and beg | ask FOE for mercy | beg the ogre not to squash me | plead for HERO's life before he strikes |
  tell them I've a sick mother and beg to be spared | cower and plead | I beg and snivel at FOE's feet | entreat them to show mercy | beg FOE |
  we apologise unreservedly and beg him to spare us | "Please, sir, I've a mother and NUMBER ferrets depending on me!" |
  squeals that he's only a poor poacher, same as them, don't hurt him | "Your Majesty, mercy! We withdraw the petition!" |
  "Stop, stop, he's dying, for pity's sake!" | "The wine's yours! All of it! Just let me see to my HERO!" |
  "Alive, you said. He's not going to be if you don't let me tend him." | "We withdraw the notice! Spare him, Majesty!" | "Ow! Please, stop, I'm only little!" |
  "Please. He's all the family I've got." | kneel and beg FOE for mercy | bow low and beg His Majesty's pardon | "Please, we're hardly a mouthful, let us go." |
  beg him not to eat us, we're all gristle | "We never wronged you, please, let him breathe." | beg them on my knees to spare us | ask quarter for our wounded |
  "Mercy, great king, we were only hired!" | "Not me, I've six children and no meat on me!" | kneel and ask the reverend mothers forgiveness for disturbing her

beast: >
  calm the wolf | soothe the beast | animal handling on FOE | I try to calm it down with soft noises | try to tame FOE | "easy, boy" | "good dog" | "sit!" |
  tell the dog to stay | speak softly to the bear | handle animal | roll animal handling | wild empathy on the wolf | befriend the hound |
  command the mastiff to heel | order the dogs to lie down | hold out my hand for it to sniff | make soothing sounds at FOE | gentle the horse |
  settle the bull down | calms the boar | murmurs to the frightened mare | whistles the hounds to heel | croons to the owlbear |
  clicks her tongue and coaxes it closer | shushes the snarling dog | talks gently to the wolf | tries to pacify the animal | tells the hound to drop it |
  hums low to quiet the serpent | "there, there, nobody's going to hurt you" | "who's a good boy?" | "down, girl, down" | "whoa there, steady" | "nice kitty" |
  "bad dog, go home" | "heel!" | "shh, easy, we're not after your cubs" | "leave it! leave!" | "go on, back to your den, old fellow" |
  crouch low and talk to it in a quiet voice | lower my WEAPON and let the wolf smell me | avoid eye contact and soothe the bear | kneel and call the dog over |
  use my firmest voice to make it sit | calm it so it stops biting HERO | we try to quiet the guard dogs | let's try to win the wolf's trust |
  I show the animal I'm no threat | stroke its muzzle and whisper to it | nice doggy, stay | easy there, big cat | here boy, come here |
  lie down, there's a good beast | coo at the griffon | give the war dog its master's command | placate the angry goose | reassure the spooked ox |
  talk the giant lizard down like a nervous horse | try to bring FOE to heel | tame it | soothe FOE like a frightened animal |
  "Easy, old girl. Easy. We're not worth the bother." | "Down! Bad dog! down!" | I bare my throat and whine like a cub to calm it |
  I talk softly to the cow through GROUND to keep her calm | speak softly and try to calm FOE | "Sit! Good boy. Stay." |
  "Easy, girl. Nothing here worth dying for." | click my tongue and murmur to it, low and slow | squeak at them soothingly |
  whistle to his mare the way the traders do | hold out my palm and talk softly to the bear | hiss back at it gently, like its mother |
  "Down. Down! Good boy." | offer his charger an apple and coo at it | talk the lead horse down before she bolts | crouch low and make soothing noises at her |
  "Whoa, old lad, whoa," to the bull

ask-foe: >
  "who sent you?" | ask FOE what he wants | ask them who they work for | what do you want? | ask him why they're attacking us | "why are you doing this?" |
  who are you? | ask FOE who's in charge | ask her name | question FOE | "where is the girl?" | "who's paying you?" | "what have you done with the miller?" |
  "how did you find us?" | "how many more of you are there?" | "what's in the crates?" | "where's your boss?" | "what did we ever do to you?" |
  "do you speak common?" | "whose orders are these?" | ask the goblin where the treasure is | ask the dragon why it came here |
  ask the cultists what the ritual is for | ask the ogre why he took the cow | ask the guards what we're accused of | ask the wizard what he's summoning |
  ask the skeleton whose tomb this is | ask FOE where they took the prisoners | ask them what this is about | ask it what it's guarding | asks FOE who hired him |
  demands to know what they want | shouts a question about the missing bell | asks her where the key is | wants FOE to tell him who gave the order |
  calls out to ask who goes there | quizzes him about their hideout | asks them why they burned the barn | inquires what FOE's business is |
  presses FOE for a name | who put you up to this? | why do you want the book? | where are you taking him? | what are you after? |
  which of you killed the ferryman? | how much is he paying you? | are you with the guild? | have we met before, you and I? | what's your name, soldier? |
  tell me who sent you | I ask FOE how he knew we were coming | I yell across asking what they're looking for | we ask them what their terms are |
  let's ask the leader what she's after | parry and ask him who he serves | between blows, ask FOE where the ship is bound |
  lower my WEAPON and ask what's going on | ask him about the tattoo before he runs | interrogate FOE about the ambush | ask whether they've seen the boy |
  "is the hostage still alive?" | "what's behind that door, goblin?" | "why us?" | "what would it take for you to tell me your master's name?" |
  "where did you get that sword?" | "what is it you're so afraid of?" | "when does your captain get back?" | "were you the ones who opened the sluice?" |
  "what do you want with HERO?" | "FOE, why did you betray us?" | ask FOE why | ask her if she knows the way out | find out from FOE who's behind this by asking |
  get him to tell me where the camp is | ask the smugglers whose cargo it is | put a question to FOE about the map | ask the ghost how it died |
  ask them how long they've been following us | ask FOE what the password is | ask the bandit if he has a family | explain yourself, why are you here? |
  ask FOE about his employer | "How long have you NUMBER been in the watch?" | ask the second one what the night shifts are like |
  "Does your father know you're out, my FOE?" | I ask where he got it, because I'd honestly like one myself | "What exactly would satisfy you, my FOE?" |
  ask them why they picked this GROUND | "Got families, have you?" | "Afternoon. Need a hand unloading?" |
  ask FOE what he wants a lectern for when he can't read | "When did you last eat, soldier?" | "Hands up everybody who's actually seen this pay chest." |
  "FOE! Who's been eating meat while this lot had gruel?" | "May we have a receipt for WEAPON?" | "On whose authority do you collect?" |
  "What's the rate for NUMBER people and no salt?" | ask FOE how long they've lived here | "Was it worth it? For wine?" | "Who put the price on us?" |
  "How much am I worth, out of interest?" | "What are your client's terms, madam?" | I ask FOE what he was FOE of | "Would your client consider an adjournment?" |
  "What makes you think she's yours?" | ask FOE his name | "How many of you were there at the thaw?" | "Who told you it was your cow? Point to him." |
  "What happens to people who can't pay?" | demand to see FOE's warrant | "Who told you we'd be on this road?" | ask what exactly they think is coming through |
  "Who's paying you to pick this quarrel?" | ask FOE how many more are waiting up the street | "What do you even spend the tolls on?" |
  ask it where they took the foreman | "Who's the buyer?" | ask what FOE wants with a baby anyway | "Did the baron put you up to this?" |
  "What did the city ever do to you?" | "Who shut you in the wall, my lady?" | ask FOE what she actually saw | ask it what its orders are |
  "Does the squire know what you do on dark nights?" | ask how they got in ahead of us | "How much does he owe, really?" | ask what vow keeps FOE here |
  "Where did you sell the others?" | "Couldn't this have waited until I was dressed?" | "Who are you trying to bring back?" | ask what the village promised it |
  "Who holds your leash?" | ask who's buying these animals | "Did the landlord give you the key?" | ask it something only my sister would know |
  shout up to ask what was stolen | "Who holds my brother's marker?" | ask FOE what he wants, exactly | ask the name of their ship |
  "How long have you been selling us out?" | ask her to give her speech | fine how much is the tax well pay it?

cheer: >
  encourage HERO | cheer HERO on | warn HERO | shout a warning to HERO | "look out, HERO!" | "you can do it, HERO" | rally the party | give HERO a pep talk |
  tell HERO to hang in there | "HERO, behind you!" | cheers for HERO | yells encouragement to her friend | warns HERO about the archer |
  tells HERO he's doing great | calls out to HERO to watch his left | shouts to keep our spirits up | urges HERO on | reassures HERO that help is coming |
  roars approval at HERO's blow | bucks HERO up | come on, HERO, you've got this | nice one, HERO, keep at him | stay with me, HERO | heads up, HERO |
  watch your back, HERO | chin up, friends, we're winning | don't give up, HERO | careful, HERO, he's got a knife | go get him, HERO! | courage, HERO |
  "hold on, HERO, I'm coming" | "duck, HERO!" | "mind the edge, HERO" | "steady, lads, we've faced worse" | "that's the way, HERO!" |
  I inspire HERO with a few words | I boost HERO's morale | we cheer HERO on from the side | let HERO know FOE is sneaking up on her |
  alert HERO before the ogre swings | take a breath and shout some encouragement to my friends | tell HERO not to be afraid |
  give a rousing speech to my allies | tell HERO I believe in him | yell at HERO to watch out for the pit | root for HERO |
  warn my companions that more are coming | "Come on HERO, we need this job!" | "! Any time you like! You can take them!" |
  "stay behind me and watch your left!" | "Don't you dare die on me, you owe me NUMBER shillings!" | "! Get it off, get it off!" |
  "Chin up, it's only your arm!" | "! Eyes open, look at me." | "go for the lawyer, I'll keep grandad busy!" | "get his attention, for the love of god!" |
  "don't be a hero, get out of GROUND!" | "Keep your guard up, HERO, he's tiring!" | shout to HERO that he drops his shoulder before lunging |
  "Above you, HERO!" | "It isn't real, HERO, fight it!" | yell to HERO that there's one behind the curtain |
  "HERO, he's not your friend, remember who you are!" | call out directions for HERO, left, left, now! | tell HERO to hang on, it's nearly dawn |
  "Stay on his shield side, HERO!" | "One more push, HERO, they're cracking!" | "HERO, it's me, I am not a mushroom!" | "On your left, HERO, by the pillar!" |
  "Three more wagons, HERO, that's all!" | "HERO, wake up, we've got company!" | "Now, HERO, while its head's down!" |
  "Keep him talking, HERO, you're doing grand!"

story: >
  is the tollkeeper hiding in his hut? | why was the tomb left open | who were they waiting for? | are the ferry passengers unhurt? | is the carter all right? |
  where is the cow? | why are they here? | what's the innkeeper doing | is the girl safe? | who is the old woman? | is the merchant still alive? |
  what happened to the driver | are the villagers watching? | how is the hostage doing? | is the boy hurt | where did the barmaid go? |
  what's the crowd doing? | are the horses okay | who's that screaming? | why did they attack the caravan? | how did they find us | who hired these bandits? |
  whose barn is this? | what started this fight? | is the miller going to help us | can the ferryman fight? | is the prisoner conscious? |
  is the baby still crying | has the priest run off? | are there any bystanders? | is anyone else in the tavern | what's the farmer shouting? |
  did the children get out? | is the mule still hitched? | where are the stolen wages | what was the caravan carrying? |
  why do the goblins have a goat with them? | how did the ogre get into the byre | what were they doing before we arrived? |
  how long have they been camped here? | whose tomb is this | who raised these skeletons? | what's the ritual for? | which god is this shrine to |
  who's the woman tied to the altar? | is the sacrifice still breathing? | what's the king doing during all this | are the courtiers just standing there? |
  has the queen been got to safety? | where's the librarian hiding | are the books valuable? | is the apprentice one of the victims? |
  what are the sailors doing | who's steering the ship? | is the helmsman dead? | what flag is that other ship flying | are the passengers below deck? |
  whose cargo is this? | what are they smuggling | does the harbourmaster know about this? | are the dockhands going to step in? |
  is the fishwife still at her stall | have the shoppers cleared off? | did anybody call the watch? | is the fiddler still playing |
  what does the landlord make of all this? | is the drunk still asleep? | who's going to pay for the damage | is that the farmer's daughter? |
  are the sheep loose? | is the dog all right | what's the shepherd up to? | where's our guide got to? | did the messenger get away |
  is the pedlar badly hurt? | why is the bell ringing? | what's that chanting about | what's burning in the village? | is it still raining? |
  what time of day is it | is the moon up? | what's that smell? | whose blood is that | who was the dead man by the road? | how long has that body been there? |
  why was the mine abandoned? | are the miners still trapped | who built this dam? | does anyone live downstream? | is the lock-keeper about |
  why is the mill running at night? | where's the miller's wife? | what do the locals have against these men | is this the gang the reeve warned us about? |
  are these the ones who burned the farm? | why are wolves this close to town? | what woke the dragon | where did the hoard come from? |
  is the egg still in one piece? | what's the princess doing | does the widow know her son is with them? | why do they want the girl? |
  what did the tinker do to upset them | does the merchant owe them money? | is the toll even legal? | whose land are we on | what's the name of this inn? |
  why did the soldiers desert? | what war were they in | is the old man armed? | does the stable lad look frightened? | is the cook still in the kitchen |
  can the pilgrims walk? | how many captives are there? | are the prisoners chained | is the scribe writing this down? | what's the witness saying? |
  did the bride faint | are the monks still praying? | has the beggar seen anything? | what became of the other travellers | is the coachman on our side? |
  tell me about the carter | check on the old woman, is she okay? | remind me who the lad in the cart is | describe the hostage | is the ox panicking? |
  where have the chickens gone | did the cat get out? | is our pony still tethered outside? | what about the widow | and the ferryman, how's he? |
  is the tax chest still with the clerk? | who has the letter now | what was in the parcel they took? | why were they digging here? | how did the fire start |
  who left the gate unguarded? | were they expecting us? | did someone tip them off | is the mayor mixed up in this? | what's the feud about? |
  are the neighbours awake | what are the onlookers cheering for? | is the midwife still in the cottage? | why is the child not running? |
  has the herbalist come round yet | what's the gravedigger doing out here? | who does the goat belong to? | is the wedding still going on |
  are we using real swords for this or did they hand us sticks too | is the sergeant even watching | is that sergeant going to join in if we start winning |
  what's the sergeant doing | describe the hat. I need to know | isn't the second supposed to stay out of it? | which one of us actually laughed |
  what would happen to us legally if we killed him | is the surgeon on their side or neutral | is the carter hurt | is there a horse still in the shafts |
  what's the carter up to in his tree | is there a reward in this | how many knives are left in the bucket |
  how heavy is the lectern, could one person carry it | what time of night is it | how long before dawn | are we in fact carrying the wages? |
  how much are they owed | what was this place, a farm? | how much is the tax, anyway | why does a salt tax need NUMBER armed guards |
  are they lawful officials? are we the bad FOE here | where's the barge's crew | legally whose wine is it | how much of the wine's left |
  can I see the drawing? who's it of | how much is FOE | are there FOE customers in here | does she have a warrant, is this legal |
  am I in fact wanted for anything | is it dark in here, do we need a light | why can't GROUND just go around | is the cow still in the byre |
  what's the widow paying us | does he ever run out of slates | is the cow all right in there | where's the surgeon? | where's the cow | where are the wages |
  is the barley worth anything | look at the drawing | where's the barge | where's the cow? | how much do we owe anyway? |
  what are we actually hauling in this thing | is the fiddler still playing? | are the horses still tied up | is she drugged or just terrified? |
  what is his second doing with that cloak | any sign of the relief column? | is the envoy still inside the litter | did the pedlar make it across? |
  is anyone alive in those cocoons | can the bargeman's kids swim | is the canary still singing | was the farmer's wife bitten or only scratched |
  how bad is the young lord's leg | is the baby in the cage the real one | which way is the governor's thumb pointing | is the miller still upstairs? |
  who's that in his sack? | which cell is our informant in | is the ratcatcher's terrier okay | where's the bride got to |
  whose portrait is that over the fireplace | are the sled dogs still in harness | is she still conscious up there |
  is the wizard dead or just asleep in that chair | how many camels have we lost | is the mayor's daughter turned yet | where's its keeper gone |
  is the ship still heading for the reef | are these statues people? | is the captain breathing | did his wife know all along? | has the mule gone over? |
  who's that they've half dug up | is the smith's hand broken | is the ferryman still aboard | whose shields are those hanging in the tree |
  is that the steward's shoe in its mouth | how many captives are fit to walk | is the crowd for him or against him |
  is the abbot really fighting with a ladle | can the missing herbalist still be saved | where's the senator we were meeting | is the driver hit? |
  is the widow still out there looking for her husband | does the audience think this is the play | where are the reapers hiding |
  how many people are in the wagons behind us | which student read the book out | is the gamekeeper alive under that bush | is the bishop stuck on the hoist |
  is the witness still under the bed | is the tethered goat still with us | which of them has the baker's lad | where's the actual countess, then |
  can the scholar read that wall or not | is the prize heifer still in the field | are there still people in the tithe barn | are the other punters joining in |
  what part of the wall are we under | is the old judge hurt or just winded | what did the keeper take from the wreck | is the cook in the pot still alive |
  has the paymaster noticed what's going on

auto: >
  let the computer play | autofight | auto fight | autobattle | let the ai take this one | play this turn for me | you play it | automate the fight |
  resolve this automatically

rest: >
  rest | take a short rest | long rest | sleep | make camp | take a nap | go shopping | sell my sword | we rest here | take a breather and rest

provoke: >
  will I provoke an opportunity attack? | does moving provoke? | do I get hit if I move away | are there opportunity attacks in this game? |
  will FOE get a free swing if I leave? | does that provoke? | attack of opportunity? | how do opportunity attacks work | can I move without provoking? |
  would he get an AoO | do I get an opportunity attack if FOE runs? | does casting in melee provoke? | does standing up provoke |
  will shooting next to him draw an attack? | can I walk past her without getting hit? | is it safe to step away from FOE |
  does drinking a potion give him a free hit? | does disengage stop the free attack? | if I back off does it get a swipe at me |
  do I eat an attack going to SQUARE? | who gets a swing at me if I run for the door? | how many opportunity attacks can FOE make |
  has he used his reaction or can he still hit me as I go? | does circling round him provoke? | does being shoved trigger opportunity attacks |
  can archers make opportunity attacks? | will HERO take a parting blow if she moves? | do prone enemies get free strikes |
  is there a five-foot step that doesn't provoke? | what triggers an attack of opportunity? | do they get a free shot when we turn our backs |
  does picking up OBJECT provoke? | can I hit him as he goes by me for free? | are there zones of control | does leaving his reach cost me a hit? |
  does the spear get a free poke when I close in? | op attack if I move | would that route draw any attacks? | how do I leave melee without taking a hit? |
  explain AoOs | do I get a reaction swing when it moves off? | will the wolves snap at me if I pull out | can a grappled foe take opportunity attacks? |
  does climbing away provoke? | am I locked in melee or can I leave freely | does a dash past FOE trigger anything? |
  is there a penalty for breaking away from him? | do both of them get a free hack at me | shouldn't HERO get an opp attack there? | does teleporting provoke? |
  do they get a swing at me if I walk past | if HERO steps away do both get a free hit | if I cast here do I provoke |
  does he get an opportunity attack if I leave | can I go round FOE to FOE without being stabbed | can I reach HERO without FOE biting me |
  if I get up and go, how many bites do I take | does drinking a potion provoke | does he get a free jab as I close | would FOE if I moved away |
  would moving to SQUARE set off his attack | if I go to HERO does FOE get a swing | can HERO get out through SQUARE without being stabbed |
  if I move at all do NUMBER who are waiting get to hit me | if HERO steps away do they get a free swing? | will I provoke an attack of opportunity if I move? |
  will I provoke an opportunity attack if I move | if HERO backs away do they get a free swing? | if I run by those two do they get a swipe |
  will FOE get a free stab if I ignore her | can I climb the ladder without being hit | does picking it up give him a swing |
  do halberds get a swing at me from two squares | can I get past him to the door for free

rule-actions: >
  can I move and attack? | can I attack twice? | do I get a bonus action | what's a quick action? | how many actions do I get? | can I move after attacking? |
  what can I do with a bonus action? | is drinking a potion an action | can I cast and attack in the same turn? | how do actions work |
  can I split my movement? | is drawing a weapon free? | does switching weapons take an action | is talking a free action? | what counts as a quick action? |
  explain the action economy | is SPELL a bonus action? | does using ITEM take my action? | can I dash and attack | can I cast two spells in a turn? |
  do I get an off-hand attack? | can I trade my move for a second attack | is shoving an action or part of an attack? | does standing up cost an action? |
  is opening a door free | can I shoot then move? | move, hit, move again, is that legal? | what do I get each turn | is it one action per round? |
  can I take two quick actions? | does reloading use an action | is hiding a bonus action? | can I pick something up and still attack? |
  does helping use up my whole turn | are there reactions in this system? | can I move twice instead of attacking? | do I have to move before I act |
  is there such a thing as a full attack? | can I heal and swing on one turn? | does a stunt cost my action | are there swift actions? |
  is dropping prone free? | what kind of action is a grapple | can I save an action for next round? | do unused actions carry over? |
  does intimidating them take my attack | can I throw a dagger and stab in the same round? | how many attacks a turn are allowed? |
  what's the difference between an action and a quick action | can I use my action for a bonus action thing? | does attacking end my turn? |
  is looking around free in combat | can I defend and move as well? | does handing HERO a potion cost an action? | what's a turn made up of |
  do I get an extra attack if I drop one? | can I attack two different targets in a turn? | is there a minor action | can you charge and attack in one action? |
  does asking questions use my turn? | is lighting a torch a full action | rules for bonus actions please | can HERO both shoot and hide in a round? |
  may I act first and move afterwards? | how many things can I do in one go | does two-weapon fighting use the quick action? |
  what's free and what costs an action? | can I disengage and still strike? | is a shield bash a bonus action | can I drink and run in the same turn? |
  what's a quick | is there a penalty on a second attack | does turning round cost anything | what can I spend a bonus action on |
  how come they each attacked twice | can I split my movement before and after the attack | can I ITEM and still move away in the same turn |
  is moving one of my NUMBER actions or is it separate | does it take my main to give FOE a ITEM | can I shoot and then move |
  is mend an action or a bonus action | can I raise my shield as an action | can I hide as a bonus action | is pulling the rug one action or NUMBER |
  does escaping take my whole turn | can I feed a ITEM and attack in the same turn | can I cast SPELL and shoot in one turn |
  can FOE really throw twice a turn | what can I do with my bonus action? | what's my bonus action | can I attack twice with NUMBER actions? |
  can I stab with the dagger as well | is reloading a whole action | can I move, grab it and keep moving | can I cut him down and fight in one turn |
  is drinking a potion my whole turn

rule-cover: >
  how does cover work? | what does cover do? | cover rules | what's the bonus for half cover | can I shoot into melee? |
  is there a penalty for firing into melee? | can I shoot past HERO? | can you hit a friend by accident when shooting | do allies block shots? |
  what's the difference between half and full cover? | does cover add to AC | do creatures count as cover? | can I shoot from behind cover without penalty? |
  does cover help against spells | how do I get the benefit of cover? | is there friendly fire with arrows? |
  do I have to be adjacent to cover for it to count | does cover matter in melee? | explain three-quarters cover | can you fire through an ally's square? |
  does height negate cover? | is concealment the same as cover | do I lose cover when I attack? | does cover protect from breath weapons? |
  what's the rule for shooting over a friend's head | can someone in total cover be targeted? | how is cover worked out? | does cover stack |
  if I miss into a scrum do I hit my mate? | does cover only work from one direction? | what's low cover worth |
  would it hit HERO if HERO threw something into that scrum | does the barrel give FOE cover from HERO | how does low cover work against arrows |
  if I shoot past HERO can I hit her by accident | if I'm toe to toe with him will FOE risk shooting | will a pillar stop fire or only arrows |
  how much do the crenellations give me | might I hit someone in the crowd | can I shoot over HERO in a passage this tight |
  does a body in the tunnel block shots

rule-dying: >
  what happens at 0 hp? | what happens if I drop to zero? | are there death saves | how does dying work? | can HERO die? | is death permanent? |
  what happens when a hero goes down | how long until HERO bleeds out? | am I dead at zero or just unconscious? | how do death saves work | is there permadeath? |
  can you go into negative hit points? | how do you stabilise someone | does healing bring you back from zero? | can they hit me while I'm down? |
  what if I take damage while dying | is there instant death from massive damage? | how many failed saves before I'm dead? | can a downed hero do anything |
  do I wake up after the fight if I'm at 0? | is there resurrection? | what if HERO dies | do I roll a new character if I die? | rules for being downed |
  is HERO dead for good? | does a nat 20 on a death save get me up? | do you get lasting injuries from going down | can I crawl at zero hp? |
  how many rounds does a dying character have? | explain death and dying | what's the DC to stabilize | can enemies coup de grace us? |
  what happens when my hit points run out? | do fallen heroes get back up on their own | can my character actually be killed? |
  if HERO drops is that it for her? | what if the next hit takes me below zero | do death saves reset? | how easy is it to die in this system? |
  is knocked to nothing the same as dead | what happens to HERO at zero in a practice bout | what are the death rules in this |
  how many rounds has HERO got before he's gone | can HERO do anything while he's down | what are the odds he dies this round |
  what does the fall kills NUMBER mean | what's one hit die left mean for him | can a potion still help HERO | how long can HERO last |
  what's the chance HERO dies outright if he's hit | does he roll again each round to stay alive | what happens if HERO drops to 0 |
  how many rounds has he got once he's down | can they finish off someone who's down | if I die does he get me too |
  HERO's at zero and burning, how does that work | is this lethal damage?

rule-ending: >
  what happens if we lose? | is this to the death? | what if we all go down | is it game over if we lose? | what happens on a TPK? |
  will they kill us if we lose | do we get captured if we're beaten? | can we lose and carry on? | is this a lethal fight or just a brawl |
  what's at stake if we lose this fight? | does the story go on after a defeat? | what if both of us drop | do we restart if we wipe? |
  what happens if we surrender? | do they take prisoners | would they just rob us if they win? | is losing the end of the adventure? | when does the fight end |
  does it only end when one side's all dead? | is this to first blood? | what's the penalty for losing | do we lose our gear if we're defeated? |
  can I retry the fight if it goes wrong? | worst case, what happens to us if they win | are they playing for keeps? | if we yield do we live? |
  what counts as losing the battle | is a party wipe final? | will we wake up in a cell if this goes badly? | consequences of defeat? |
  can we die in this one? | is this to first blood or to the death | if we both drop is that the end of the campaign | if we surrender do they kill us |
  does the game go on with only HERO | what happens if they capture us | if HERO runs does HERO die | if we wipe is that the campaign over |
  is this to first blood or to the death? | do they kill the losers here | if I lose do I only forfeit my gear | what happens to the refugees if we fall |
  if they knock us out do we wake up at sea

rule-subdue: >
  how do I take someone alive? | can I do non-lethal damage? | how do you knock someone out | is there a way to not kill them? | how does subduing work? |
  can we capture FOE alive? | nonlethal rules | is there a penalty for non-lethal attacks? | can I choose to knock out instead of kill? |
  do I have to declare non-lethal first | can arrows be nonlethal? | can spells knock out rather than kill | how do we take prisoners? |
  does zero hp kill them or just drop them? | is there subdual damage in this game | how long does a knocked out enemy stay out? | can you pull your punches? |
  does the flat of the blade do less damage | what's the rule for capturing an enemy? | how do I beat him without killing him? |
  are fists non-lethal by default | do I need a blunt weapon to knock someone out? | could we bring her in breathing? |
  does only the last blow need to be nonlethal | explain knockouts | how would I keep one alive for questioning? |
  can a crit kill by accident when I'm subduing? | is it possible to stun rather than slay | do I need to grapple before tying someone up? |
  can beasts be taken alive? | what does it take to arrest FOE | will he survive if I drop him to zero? | how do mercy blows work? |
  is sparing them an option in the rules | can this be won without killing anybody? | how do I knock FOE out without doing him real harm |
  how do I take her alive | can punches kill or do they just knock out | is there a penalty for pulling my blows | can a bear be knocked out |
  can I knock out with an arrow
