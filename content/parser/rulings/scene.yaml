# What comes of a line in a scene that is none of the author's choices, by its label. anywhere.yaml has the notation.

prisoners:
  - speak, greet: {any-PRISONER: 'question {id}!'}
  - spare: {any-PRISONER: 'spare {id}?'}
  - bind: {any-PRISONER: 'bind {id}?'}
  - kill, harm: {PRISONER: 'kill {id}?'}
  - recruit: {any-PRISONER: 'Nobody comes along. A prisoner stays here: `bind` ties one up, and `spare` lets one go. {ways}'}

scene:
  # Questions
  - time: {CLOCK: clocks, asking-when TOLD: =told, else: clocks}
  - price: {ITEM selling: sell, WARE: buy, any-WARE: buy, any-PERSON: 'ask {words}', else: 'Nothing is for sale here. {ways}'}
  - safe:
      any-REFUGE: 'It is safe here: `rest long` would heal everyone.'
      any-FOE: 'Not with them in the way. {ways}'
      else: Nothing threatens you just now, so you could `rest short`. It is no place for a night's sleep.
  - map: map
  - company: status
  - sheet: {best SKILL: '{ablest} is the best at {id}, and makes such a test unless you put another name first. `sheets` compares them.'}
  - present: {following: 'You look about, and see nobody but those who are in plain view.', counting: =told, else: look}
  - where: {WAY: '{told} That way is `go {id}`.', PLACE: '`go to {id}` walks you back there.'}
  - beyond: {DOOR: 'listen {id}', any-PERSON: =told, WAY: 'listen {id}', any-ONWARD: listen}
  - wonder: {CLOCK timing: clocks}
  - wonder, where, beyond: {other routes: 'You see no way but those that you know of. {ways}'}
  - wonder, where, beyond: =told
  - failure: The story goes on either way, though a failure may tick one of the `clocks`, or start a fight. A test has one try, unless
      the scene offers it again.
  - formation: The party goes everywhere together, in no set order, and shares one purse. Whoever is best at a thing does it, unless you
      put a hero's name before the order.
  - spend-luck: Where the rules have Luck, it is spent on a test as in `choose 1 with luck`. See `rules luck`.
  - hunger: Nobody needs to eat or drink. `look ITEM` says what a thing is good for.
  - new-hero: '`hero NAME` makes a hero, before the story is under way. `classes` lists the kinds.'
  # Deeds
  - magic, heal, fix, unknown: {POWER HERO: 'cast {power} on {hero}', POWER ALONE: 'cast {power}'}
  - snoop:
      seals any-USABLE: 'There is no doing that here without its showing. `use {id}` opens it for good. {ways}'
      USABLE: 'There is no doing that here without its showing. `use {id}` opens it for good. {ways}'
  - look: {SIGHT ALONE: 'look {id}'}
  - look, show: {goods any-WARE: buy, having PERSON any-WARE: buy}
  - look, search, loot, take, steal:
      bodies any-SPOILS: loot
      bodies any-FALLEN: ['You go through their pockets, and find nothing more worth carrying.', They have nothing left that you want.]
      bodies TOLD: '{told} They have nothing that you want.'
      bodies: 'Nobody has fallen here, and there are no spoils. {ways}'
  - find, search, look:
      traps: You go over it inch by inch, and see nothing of the kind. If a trap or a secret calls for a test, it is rolled when you come to it.
      spyholes TOLD: '{told}'
      spyholes any-DOOR: 'You see only dark. `listen {id}` may tell you more.'
  - look, find: {going WAY: 'go {id}!'}
  - read: {USABLE: 'use {id}!', LISTENER: 'gauge {words}'}
  - search:
      PRISONER: 'pickpocket {words}'
      everything any-SPOILS: take all!
      UNEXAMINED: 'examine {id}'
      beneath SIGHT: [There is nothing hidden there., 'You look, and find only the other side of it.']
      beneath TOLD: [There is nothing hidden there., 'You look, and find only the other side of it.']
  - find:
      LOOSE: 'examine {id}'
      WARE: buy
      ITEM: 'look {id}'
      WAY: '{told} That way is `go {id}`.'
      PERSON: 'You need not look far for {name}. {ways}'
      anything: look
      routes: 'You see no way but those that you know of. {ways}'
      UNEXAMINED: 'examine {id}'
      any-UNEXAMINED: 'You cast about, and see no sign of it in the open. A closer look might do better: {unseen}.'
      else: You cast about, and find no sign of it here.
  - look, read, search, snoop:
      THING: 'examine {id}'
      SIGHT: 'look {id}'
      ITEM: 'look {id}'
      DOOR: 'look {id}'
      doors any-DOOR: 'look {id}'
      WAY: '{told} To see more, `go {id}`.'
      compass: You see nothing that way that you have not seen already.
      TOPIC TOLD: '{told} You could `ask about {id}`.'
      TOLD: '{told} There is no more to it than you have seen.'
      KEEPSAKE: You have the {name} safe.
      PERSON: 'look {id}'
  - look, read: {HERE: look}
  - search:
      any-UNEXAMINED: 'You search, and turn up nothing in the open. A closer look might do better: {unseen}.'
      else: ['You search, and turn up nothing more.', 'You go over the place, and find nothing that you had missed.']
  - look: {ASKED: =told}
  - look, read, snoop:
      surroundings ALONE: look
      ABSENT: 'You see no {name} here. {ways}'
      commonplace: ['You see nothing out of the way about the {name}.', 'You give the {name} a good look, and learn nothing from it.']
      surroundings: look
      ALONE: look
  - listen: {WAY: 'listen {id}', else: listen}
  - smell: smell
  - recall: {TOLD: '{told} No more than that comes to mind.', ALONE: 'Nothing comes to mind. `journal` has what you have learnt.', else: =told}
  - gauge: {any-LISTENER: 'gauge {words}'}
  - pickpocket: {any-LISTENER: 'pickpocket {words}'}
  - steal: {any-LISTENER: 'steal {rest}', any-LOOSE: 'steal {rest}'}
  - haggle: {money any-FOE: 'bribe {words}', any-LISTENER: 'haggle {words}'}
  - threaten: {any-LISTENER: 'threaten {words}'}
  - deceive: {any-LISTENER: 'lie {words}'}
  - persuade: {pricing any-WARE: 'haggle {words}'}
  - give, show, pay, want, take, persuade: {WARE money: 'haggle {words}', WARE NUMBER offering: 'haggle {words}'}
  - demand: {any-PERSON: 'persuade {person} for {words}'}
  - tip: {coinage any-LISTENER: 'give {words} | bribe {words}', any-PERSON: 'give 1 coin to {person}?'}
  - show, throw, put: {money LISTENER: 'bribe {words}'}
  - give: {money any-LISTENER: 'give {words}? | bribe {words}'}
  - pay: {WARE: 'buy {id}?', any-LISTENER: 'bribe {words}'}
  - choose, take, want, unknown: {PERK: 'train {id}'}
  - consume, handle, heal: {POTION: 'use {id}'}
  - heal: heal
  - muse: {else: ['You {deed}. It takes a moment, and the moment is quiet.', 'You {deed}. Nothing answers, but you feel steadier.']}

standoff:
  - back: {any-BACK: 'go {id}!'}
  - leave: {any-BACK: 'go {id}'}
  - go: {BACK: 'go {id}!', fleeing any-BACK: 'go {id}?'}
  - back, leave: 'There is no way back from here. {ways}'
  - throw: {food: 'You have nothing that would buy them off, unless it is among the choices. {ways}'}
  - refuse: 'That settles nothing, and they are still in the way. {ways}'
  - ambush: 'fight?'
  - harm, kill, shoot: {surprising: 'fight?', FOE ALONE: fight!, FOE arms ALONE: fight!, else: 'fight?'}
  - throw, magic, burn, bind, break, cut, handle: {FOE: 'fight?'}
  - magic: 'Blows and spells come once the `fight` is on. {ways}'
  - equip: You have your weapons to hand. `fight` begins it.
  - distract: 'lie {words}'
  - insult: 'threaten {words}'
  - speak, rumours, tell, warn, kindness, greet, persuade, parley, shout, want, demand, help, recruit, agree: 'persuade {words}'
  - give, show, barter: 'Nothing that you could hand over will get you past, unless it is money: `bribe them`. {ways}'
  - gesture, perform, caress, knock, gamble: 'You {deed}. They do not move out of the way.'
  - hide, sit, wait, ignore: 'You hang back and watch. They will not move until you do, and `gauge them` may tell you more.'
  - rest, sleep: 'There is no tending to the party under their eyes, but you can go back and return. {ways}'
  - go, enter, onward, round, climb, jump, swim, cross, ride, sneak, scout:
      else: 'You would not get by them like that, though it can be tried once the `fight` is on. {ways}'
  - take, steal, break, cut, handle, throw, burn, potter:
      else: 'They would be on you before you could {deed}. It can be tried as a stunt, once the `fight` is on. {ways}'
  - loot, open, lockpick, put, light, make, fix, drop, consume, buy, sell:
      else: 'They would be on you before you could {deed}. That must wait until you are past them. {ways}'

# A scene with choices, and no exits or people
fork:
  - onward, go, leave, ignore, agree: {any-SEQUEL: 'choose {id}?'}
  - speak, gauge: {ASKED: =told}
  - ? onward, go, enter, leave, back, round, ignore, part, refuse, sneak, scout, climb, jump, swim, cross, ride, hide
    : 'There is no way on from here but by a choice. {ways}'
  - ? speak, rumours, tell, warn, greet, shout, persuade, parley, distract, deceive, threaten, insult, pay, tip, haggle, barter, gauge,
      pickpocket, give, recruit, want, kindness, demand, help, gamble, harm, kill, ambush, bind, burn, make, knock, shoot,
      steal, handle
    : 'That is not one of the ways that this can go, and only a choice moves it on. {ways}'

peace:
  # Going
  - back: {PLACE: 'go to {id}!', passages any-BACK: 'go {id}!'}
  - sneak, go, round: {past PERSON: 'Nobody here bars the way. {ways}'}
  - go, enter, onward, leave, back, sneak, cross: {PLACE: 'go to {id}!', WAY: 'go {id}!'}
  - go, enter, onward, leave, back, sneak, cross: {points: 'There is no way {name} from here. {ways}'}
  - climb, jump: {STAIR: 'go {id}!'}
  - climb: {roofs any-UNSEEN: scout by climbing, roofs: 'You {deed}, see nothing new, and come down again.'}
  - climb, jump, swim: {EXIT: 'go {id}'}
  - climb, ride, hide, jump, unknown: {toward WAY: 'go {id}?'}
  - unknown, perform, gesture, potter: {points WAY: 'go {id}?'}
  - take, handle: {passages WAY: 'go {id}!'}
  - go, enter:
      PERSON: 'talk {id}'
      doors any-DOOR: 'go {id}!'
      passages any-ONWARD: 'go {id}!'
  - enter: {inward any-INSIDE: 'go {id}!', SCENERY: 'look {id}'}
  - go: {SIGHT: 'look {id}', HERE: 'You are there already. {ways}'}
  - onward: {passages any-ONWARD: 'go {id}!', any-ONWARD: 'go {id}', any-SEQUEL: 'choose {id}!', any-BACK: 'go {id}?'}
  - go, leave, ignore: {any-SEQUEL: 'choose {id}?'}
  - back: {toward any-BACK: 'go {id}'}
  - leave, back: {WARE: sell, ITEM: 'drop {id}?', THING: You let it be.}
  - leave: {any-OUTSIDE: 'go {id}!', any-EXIT: 'go {id}!'}
  - back: {any-BACK: 'go {id}!', any-EXIT: 'go {id}?'}
  - scout, sneak: {any-UNSEEN: scout}
  - scout: 'You know what lies each way from here. `map` shows it.'
  - climb: {heights any-UNSEEN: scout by climbing}
  - climb:
      TOLD: &climbed
        - You {deed}, see nothing that you had not seen already, and come back to where you were.
        - You {deed}. It gets you no nearer anywhere, and you are soon back on your feet.
      SIGHT: *climbed
      commonplace: *climbed
      else: 'There is nothing like that here to climb. {ways}'
  - round: 'You go round as far as the ground allows, and find no other way. {ways}'
  - swim:
      wet: 'You get in as far as the knee and think better of it. Swimming will not get you anywhere from here. {ways}'
      else: 'There is nothing here to swim in. {ways}'
  - cross, find, go: {needing any-PERSON: 'ask about {words}'}
  - cross, jump: {across: 'There is no getting across like that from here. {ways}'}
  - cross: {any-ONWARD: 'go {id}?'}
  - jump: 'You {deed}, and come down much where you were.'
  - ride: 'There is nothing here that would carry you. You go on foot. {ways}'
  - go, enter, cross: {commonplace: 'You {deed}, and come back none the wiser.', else: 'No way from here leads there. {ways}'}
  - hide, sneak: 'You {deed}, and keep still a while. Nobody is hunting you, so you come out again.'
  # People
  - greet: {PERSON: 'talk {id}', TOLD: 'You get no answer from that quarter. {ways}', any-PERSON: 'talk {id}'}
  - part: {any-PERSON: 'You take your leave of {name}, and can walk off whenever you like.', else: You can walk off whenever you like.}
  - barter: {any-WARE: 'Nobody swaps or gives credit. `sell ITEM` raises coins, and `buy ITEM` spends them.'}
  - barter: {any-PERSON: 'persuade {person} for {words}', else: 'Nobody here is trading. {ways}'}
  - buy, want: {WARE: 'buy {rest}'}
  - take, unknown: {WARE ordering: 'buy {rest}'}
  - buy, want: {WARE NUMBER: 'buy {number} {id}!', joining WARE: 'buy {every}?', WARE: 'buy {every}'}
  - put, harm, throw: {WARE money: 'buy {id}'}
  - take: {WARE: 'buy {number} {id}?'}
  - unknown: {WARE NUMBER ALONE: 'buy {rest}', WARE NUMBER: 'buy {rest}?', WARE: buy}
  - buy, want: {LOOSE: 'take {id}'}
  - speak: {knowing any-PERSON: 'ask {words}'}
  - speak, greet: {addressing TOLD: 'You get no answer from that quarter. {ways}', addressing ABSENT: 'Nobody here goes by that name. {ways}'}
  - speak: {addressing any-PERSON: 'talk {id}'}
  - unknown: {PERSON: 'ask {words}', TOPIC: 'ask about {words}'}
  - speak: {any-PERSON: 'ask {words}'}
  - want, warn, recruit: {any-PERSON: 'persuade {person} for {words}'}
  - kindness, help: {any-PERSON: 'persuade {person} flatter'}
  - rumours: {any-PERSON: 'ask for news {words}'}
  - tell: {any-PERSON: 'tell {words}'}
  - persuade, parley, distract: {any-LISTENER: 'persuade {words}'}
  - shout: {PERSON: 'talk {id}'}
  - give: {ITEM HERO: 'give {id} to {hero}!'}
  - give, show: {ITEM any-PERSON: 'give {id} to {person}!', KEEPSAKE any-PERSON: 'The {name} is looked at, and you put it safely away again.'}
  - insult: {any-PERSON: 'You {deed}. It is heard, and does you no good. To put some weight behind it, `threaten {id}`.'}
  - caress: {PERSON: ['You {deed}. It is put up with.', 'You {deed}, and {name} takes it well enough.']}
  - gesture, perform:
      any-PERSON: ['You {deed}. If {name} has noticed, it does not show.', 'You {deed}. It does not seem to change anything for {name}.']
  - gamble: 'You find no takers. {ways}'
  - harm, kill, shoot, ambush, bind, break, burn:
      PERSON: 'You think better of it: {name} is not looking for a fight. You could `threaten {id}`. {ways}'
      HERO: 'Not one of your own. {ways}'
  - agree: {any-SEQUEL: 'choose {id}?', any-PERSON: 'That is taken as settled. `goal` says what you are here for.'}
  - refuse: {any-PERSON: 'You say so, and it changes nothing. `goal` says what you are here for.'}
  # Things
  - take, steal, loot: {LOOSE: 'take {id}'}
  - loot, steal: {surroundings any-LOOSE: take all!}
  - equip, light: {LOOSE: 'take {id}?'}
  - drop, throw, put, give, sell, equip, break, handle: {KEEPSAKE: 'You have the {name} safe, and there it stays until the story calls for it. {ways}'}
  - drop: {ITEM: 'drop {id}'}
  - put: {LOOSE bags: 'take {id}!', ITEM bags: 'You have {name} safely stowed.', money DEVICE: 'use {id}?'}
  - open, break, read: {USABLE: 'use {id}', seals any-USABLE: 'use {id}'}
  - handle: {blows DOOR: 'force {id}!'}
  - open, handle: {DOOR: 'go {id}!', doors any-DOOR: 'go {id}!'}
  - lockpick: {DOOR: 'pick {id}!', any-DOOR: 'pick {id}!', else: 'There is no lock here that needs it. {ways}'}
  - break, harm: {DOOR: 'force {id}!', doors any-DOOR: 'force {id}!'}
  - cut, magic, unknown, shoot: {DOOR: 'force {id}?'}
  - knock: {else: ['You {deed}. No answer comes.', 'You {deed}, and wait. No answer comes.']}
  - open, handle, put: {DEVICE ITEM: 'use {id}'}
  - open, handle, light, consume: {DEVICE: 'use {id}'}
  - put, potter, fix, sit, make, throw, break, unknown: {DEVICE: 'use {id}?'}
  - sit: {UNEXAMINED: 'examine {id}'}
  - handle, break, put, take: {UNEXAMINED shifting: 'examine {id}'}
  - open: {THING: 'examine {id}', WAY: 'go {id}', SCENERY: 'look {id}', ITEM: 'look {id}'}
  - take, steal, loot:
      ITEM: 'You have that already. `inventory` lists what you carry. {ways}'
      THING: &fixed 'That is not something to carry off, and you leave {name} be. {ways}'
      SCENERY: *fixed
      WAY: 'That is not here, but `go {id}` leads toward it. {ways}'
      TOLD: 'That is not worth carrying off, and you leave it where it is. {ways}'
      ordering any-PERSON: 'ask {words}'
      commonplace: You pick over what there is, and find nothing worth carrying.
      else: 'There is nothing like that here to take. {ways}'
  - light:
      lamps any-LAMP: 'You have {name} lit. It does its work just by being carried.'
      lamps: 'You carry nothing of the kind to light. `inventory` lists what you have. {ways}'
      else: You get a small flame going. It draws nobody, and you tread it out before you go on.
  - burn: 'You think of what else would catch, and put the flint away. {ways}'
  - equip: {ITEM: 'No need: gear works by being carried. `look {id}` says what it does.', else: 'You {deed}. Weapons come to hand by themselves if there is a fight.'}
  - consume:
      ITEM: 'Nobody needs to eat or drink. You keep {name}: it may have another use.'
      else: You take a mouthful of what there is. Nobody here goes hungry, but it is `rest short` that mends wounds.
  - harm: {brawling: 'Nobody here is looking for a fight. {ways}', SIGHT: &dent 'You try to {deed}, to no great effect. To leave it to chance, ask the `oracle`.', TOLD: *dent}
  - harm, kill, ambush, bind: 'Nobody here is looking for a fight. {ways}'
  - break: {UNEXAMINED: 'examine {id}'}
  - break: {ITEM: 'You think better of it, and keep {name} whole. {ways}', else: *dent}
  - cut: *dent
  - shoot: 'You {deed}. It gains you nothing.'
  - throw: {HERO: 'Not one of your own. {ways}'}
  - throw: {ITEM: 'You think better of it, and keep {name}. `drop {id}` would leave it here.', else: ['You {deed}. It lands, and nothing stirs.', 'You {deed}, and watch where it goes. Nothing comes of it.']}
  - make, fix: 'You have neither the stuff nor the time to {deed}: `inventory` shows the pack. {ways}'
  - magic, unknown, throw, shoot, light: {POWER: 'It makes a brief show, and changes nothing: outside a fight, magic is cast only on the party. {ways}'}
  - magic: {else: "`spells` lists the party's magic, and outside a fight it is cast only on the party. {ways}"}
  - buy: {any-WARE: buy, else: 'Nothing of the kind is for sale here. {ways}'}
  - sell: {any-WARE: sell, else: 'Nobody here is buying. {ways}'}
  - help, spare: 'You do what little can be done, and it changes nothing.'
  - handle, put, open: {else: &tried ['You try to {deed}. Nothing comes of it, unless you ask the `oracle` and it says so.', 'You try to {deed}, and are no further on. To leave it to chance, ask the `oracle`.']}
  - potter: {ITEM: *tried, THING: *tried}
  - potter, show, caress: {else: ['You {deed}. Nothing comes of it.', 'You {deed}. Things are much as they were.']}
  # Time, and noise
  - ignore: You let it be.
  - sleep: rest long!
  - rest: rest
  - sit: {else: ['You {deed}. For a real breather, `rest short`.']}
  - wait: {else: ['You {deed}, and nothing changes. Time passes only when you act, or `rest short`.']}
  - speak, tell, rumours: 'Nobody here has more to say than you have heard. {ways}'
  - shout, greet, warn: {else: ['You call, and no answer comes.', 'Your voice carries a little way. No answer comes.']}
  - gesture, perform, insult: {else: ['You {deed}. It passes without remark.', 'You {deed}. Nothing comes of it.']}
  - give: {any-PERSON: 'You carry nothing of the kind to give {name}. `inventory` lists what you have.'}
  - persuade, parley, distract, deceive, threaten, pay, haggle, gauge, pickpocket, give, recruit, want, kindness, demand, tip:
      any-PERSON: 'That would get you nowhere with {name}. {ways}'
      else: 'There is nobody here who would stop for that. {ways}'
  - agree, refuse: 'Nobody needs an answer: `goal` says what you are here for. {ways}'
  - choose: {NUMBER: 'choose {number}!'}
  - choose: 'Give its number, or its words. {ways}'
  - unknown: {THING: 'examine {id}?', TOLD ALONE: '{told} There is no more to it than you have seen.'}
