# The parser's words for scenes. Each key has the form of the file of its name; `lists` and `groups` add to words.yaml.

verbs:
  scene:
    go:
      summary: Take an exit, or walk back to a place that you have seen.
      usage: go DIRECTION | to PLACE
      also: walk, head, travel, run, move, climb, goto, cross, follow, swim, wade, crawl, approach, continue, proceed,
        onward, get to, enter, leave, exit, ascend, descend, return
      takes: EXIT PLACE
    force:
      summary: Try to get past a shut door. There is one try.
      usage: force DIRECTION
      also: break, bash, kick, pick, break down, kick in, kick down, bash down, break in, break open, force open
      takes: EXIT
    map:
      summary: See the places that you have been, and the ways not yet tried.
      also: places, exits, the map, where can i go, where can we go, which way
      is: [anytime, aside]
    choose:
      summary: Pick a choice by its number or words. Name a hero to make its test, or add `with luck`.
      usage: choose CHOICE
      also: select, option
      takes: CHOICE
    take:
      summary: Pick something up; `take all` for everything loose.
      usage: take THING
      also: get, pick up, grab, collect, loot, steal
      takes: THING LOOSE
    drop:
      summary: Leave an item here.
      usage: drop ITEM
      also: put down, discard
      takes: ITEM
    use:
      summary: Use something that is here, or an item that you carry.
      usage: use THING | ITEM on THING
      also: drink, quaff, eat, apply, open, unlock, pull, push, turn, light, ring, press, put, touch, try, tie, lift,
        shake, sit, knock, wear, wield, put on, equip, don
      takes: ITEM THING
    search:
      summary: Look something over closely.
      usage: search THING
      also: read, find, look for, seek
      takes: THING PERSON
    cast:
      summary: Cast a spell that helps, or use an ability.
      usage: cast SPELL [on HERO]
      takes: POWER
    heal:
      summary: Heal whoever needs it most, with a spell.
      usage: heal [HERO]
      also: cure
      takes: HERO
    rest:
      summary: A short rest spends hit dice and ticks clocks. A long one needs a safe place.
      usage: rest short | long
      also: sleep, camp, make camp, short rest, long rest, take a rest, take a short rest, take a long rest, nap, take a
        nap, take a break
      takes: REST
    talk:
      summary: Greet someone, and see what they will talk about.
      usage: talk to PERSON
      also: speak, greet, hello, hi, hey, chat, say hi, say hello, topics
      takes: PERSON
    ask:
      summary: Raise a topic.
      usage: ask PERSON about TOPIC
      also: tell
      takes: PERSON
      is: [speech]
    give:
      summary: Offer an item to someone, or pass it to another hero.
      usage: give ITEM to PERSON
      also: offer, hand, show
      takes: ITEM
    buy:
      summary: Buy something; alone, see what is for sale.
      usage: buy [ITEM]
      also: trade, shop, wares, purchase, browse, what do you sell, what is for sale, whats for sale
      takes: WARE
    sell:
      summary: Sell an item; alone, see the offers.
      usage: sell [ITEM]
      takes: ITEM
    persuade:
      summary: Try to win someone over, or talk them into something. You see the odds first.
      usage: persuade PERSON [to FAVOR]
      also: convince, coax, plead, beg, flatter, befriend, cajole, reason with, sweet talk, sweet-talk, appeal to
      takes: PERSON
      is: [speech]
    threaten:
      summary: Frighten someone into helping. They will not like you for it.
      usage: threaten PERSON
      also: intimidate, menace, bully, scare, frighten, blackmail, lean on
      takes: PERSON
      is: [speech]
    bribe:
      summary: Offer money. It has the best odds, and is paid only if it works.
      usage: bribe PERSON
      also: pay off, buy off
      takes: PERSON
      is: [speech]
    lie:
      summary: Tell a story. It takes wits, and goes badly if it is seen through.
      usage: lie to PERSON
      also: bluff, deceive, fib, trick, pretend, claim, fool
      takes: PERSON
      is: [speech]
    haggle:
      summary: Try to bring a price down by a quarter.
      usage: haggle [with PERSON]
      also: bargain, barter
      takes: PERSON
    pickpocket:
      summary: Try to lift what someone carries.
      usage: pickpocket PERSON
      also: pick pocket, pick pockets, pick the pocket, rob, steal from, frisk
      takes: PERSON
    gauge:
      summary: Read someone's face, for what would move them and for better odds.
      usage: gauge PERSON
      also: size up, insight, sense motive
      takes: PERSON
    listen:
      summary: Hear what is here, and what is through each exit. It is free.
      usage: listen [DIRECTION]
      also: eavesdrop, hark
      takes: EXIT
    smell:
      summary: Smell what is here, and what is through each exit. It is free.
      also: sniff
      takes: EXIT THING
    question:
      summary: Find out what a prisoner knows.
      usage: question PRISONER
      also: interrogate
      takes: PRISONER
      is: [anytime]
    spare:
      summary: Let a prisoner go.
      usage: spare PRISONER
      also: release, free, let them go, let him go, let her go
      takes: PRISONER
      is: [anytime]
    bind:
      summary: Leave a prisoner tied up.
      usage: bind PRISONER
      also: tie up, tie him up, tie her up, tie them up
      takes: PRISONER
      is: [anytime]
    kill:
      summary: Kill a prisoner. It will be remembered.
      usage: kill PRISONER
      also: execute, murder
      takes: PRISONER
      is: [anytime, grave]
    hero:
      summary: Make a hero, before the story is under way.
      usage: hero NAME [the CLASS]
      also: new hero, make hero, make a hero, create hero, add hero, recruit, new character
      is: [text]
    dismiss:
      summary: Drop a hero, before the story is under way.
      usage: dismiss HERO
      takes: HERO
      is: [grave]
    train:
      summary: Make the choice that comes with a new level.
      usage: train PERK
      also: learn, level up
      takes: PERK
      is: [anytime]
    fight:
      summary: Attack those in your way, or call up foes, as in `fight 3 bandits in a tavern` or `fight something hard`.
      usage: fight [3 goblins]
      also: attack, charge
      takes: MONSTER
      is: [grave, text]
    test:
      summary: At the open table, make a skill test.
      usage: test SKILL [NUMBER]
      takes: SKILL
      is: [grave]
    gain:
      summary: At the open table, gain an item, coins, HP or a level.
      usage: gain rope | 5 coins | level
      takes: GOODS
      is: [grave]
    lose:
      summary: At the open table, lose an item, coins or HP.
      usage: lose rope | 1d6 hp
      takes: ITEM
      is: [grave]
    finish:
      summary: At the open table, end the story.
      usage: finish [NAME]
      is: [grave]

phrases:
  free peace order:
    go {onward}: ^continue/proceed/onward/onwards ONWARD $, ^keep going/walking/moving ONWARD $, ^go/move/press/push/carry on ONWARD $
    go {exit}: ^~go EXIT SCENERY? $

  free scene:
    look: turn around $
    rules initiative: get/have surprise
    buy: ^price/prices/cost WARE?, how much WARE?, WARE cost/price, afford +, what/wat sell/selling/have/got you/u?, ~look wares/goods/stock/merchandise,
      browse wares/goods/stock/stall +
    sell: much/get for my/our +, ^return WARE
    look {sight}: ^SIGHT $
    go {way/exit}?: ~go/~climb/~cross/find/where/wheres/enter WAY/EXIT door?, look for WAY, get to WAY, which way WAY/EXIT +
    go {onward}?: ~onward ONWARD, ~go/take path/road/lane/track/trail/passage/corridor/tunnel ONWARD, go/move/press/push on ONWARD $,
      follow tracks/footprints/prints ONWARD, ^set off/out ONWARD +
    go {back}?: ~back BACK, ^run BACK $, back away BACK, back way came BACK ~go?, get out of here BACK
    train {perk}?: PERK ~choose/~take/~want?

  standoff question:
    look {foe/foremost}: hard/tough/strong fight/enemy/enemies/foes FOREMOST, FOE

  peace:
    ask {person} about {topic}!: ~speak/~greet/~help/~want/~haggle TOPIC PERSON?, ^PERSON TOPIC, ^TOPIC $
    ask {person} about {request}?: REQUEST PERSON? ~speak/~persuade/~want?
    talk {person}!: ~greet/~speak PERSON?, ^PERSON ~greet, who are you $, ~speak everyone/everybody $

  peace question:
    ask {person} about {topic}!: TOPIC you? seen? happened? know?
    look {ware}: what WARE do/does, WARE good for
    look {scenery}: what SCENERY
    talk {person}!: you/your/u PERSON?, does PERSON know

  free scene question:
    listen {exit/door/way}: hear +, sound/sounds/noise EXIT/DOOR/WAY?, whats/what/anyone/anything behind/beyond/through EXIT/DOOR/WAY
    smell: smell/smells +
    clocks: how high/late/full CLOCK?
    gauge {words}?: lying/honest/trustworthy/truth/hiding/nervous/bluffing/trust PERSON/PRISONER/FOE? +

  free scene order:
    persuade {words}?: ~persuade PERSON/PRISONER/FOE? ~speak?, talk PERSON/PRISONER/FOE down/round/into/out +, win PERSON/PRISONER/FOE over,
      flirt PERSON/PRISONER/FOE? +, ask nicely PERSON/PRISONER/FOE? +, ~speak/~want/~give FAVOR PERSON/PRISONER? +, ^demand/spare/request FAVOR/money/coins/more/front PERSON? +,
      ^say please/could/would/need/help PERSON? +, persuasion/diplomacy/charisma PERSON/PRISONER/FOE? roll? check? +
    threaten {words}?: ~threaten PERSON/PRISONER/FOE? ~speak?, or else +, intimidation PERSON/PRISONER/FOE? roll? check? +,
      ~speak PERSON/PRISONER/FOE ill/well/will ~harm/~kill/~burn/~break +,
      knife/sword/blade throat +, grab PERSON/PRISONER collar/throat +, crack knuckles +, ^say or ill/well PERSON? +, rough PERSON/PRISONER up +
    bribe {words}?: ~pay PERSON/PRISONER/FOE? coin/coins/gold/money/silver? NUMBER?, grease palm/palms +, ^offer PERSON double/triple/extra/fare/more +,
      ~give/slip/toss coin/coins/gold/money/silver/gp/bribe PERSON/PRISONER/FOE? NUMBER? +
    lie {words}?: ~deceive PERSON/PRISONER/FOE? ~speak?, pose/posing/impersonate +, deception PERSON/PRISONER/FOE? roll? check? +,
      tell/say PERSON/PRISONER/FOE? were/im/we/i sent/inspectors/inspector/officials/guards/from/work +, ^tell PERSON/PRISONER were/im,
      ^tell PERSON/PRISONER that +
    haggle {words}?: ~haggle/~persuade PERSON? price/prices/discount/deal +, ~haggle PERSON? WARE?, lower/better/half price PERSON? +,
      take/accept NUMBER coin/coins/gold? for WARE +, ^say penny/coins/price/deal/offer/less PERSON? +,
      into/for discount PERSON? +
    pickpocket {words}?: pick/lift/cut/~steal pocket/pockets/purse/wallet/pouch/coins/money PERSON/PRISONER/FOE? +, ~steal PERSON/PRISONER/FOE,
      search/pat PRISONER pockets? +, sleight hand PERSON/PRISONER/FOE? +
    gauge {words}?: read/study/watch/search face/expression/eyes/mood/intentions/motives PERSON/PRISONER/FOE? +, ^read PERSON/PRISONER/FOE $ +,
      size PERSON/PRISONER/FOE up +, insight PERSON/PRISONER/FOE? +, lying/truth PERSON/PRISONER/FOE? ~look? tell? +
    listen {exit/door/way}: ear EXIT/DOOR/WAY? +, listen/hear EXIT/DOOR/WAY?, peek/peer/scout EXIT/DOOR/WAY/ahead +,
      ~look through DOOR +
    search bodies!: ~look/go/strip/rob body/bodies/corpse/corpses/dead/fallen pockets? +
    search: perception/investigation/spot check/roll make? +, ~look for tracks/clues/footprints/anything +
    choose {number}: ^pick/take NUMBER $
    cast {power} on {hero}: ^POWER HERO? $
    examine {thing}!: ~look THING, ^move/shift/flip THING $
    look {sight}!: ~look SIGHT
    take {loose}!: ^take/get/grab LOOSE $
    take {loose}?: ~take/~want/~steal/~equip/~choose/have LOOSE
    use {device}?: DEVICE ~handle/~open/~make/~equip?
    use {item}?: ~consume ITEM
    buy {number} {ware}?: ~buy/~want/~take/~give/have WARE NUMBER?
    force {door}?: ~break/~shove DOOR, ~burn/~magic/~harm DOOR +
    rest short: ~take breather/breath/five $, catch breath $
    rest long?: set/pitch/make camp night?, go to bed/sleep $, ~take sleep $

  prisoners:
    question {prisoner}!: ~speak PRISONER?, you/your
    spare {prisoner}?: ~spare PRISONER?, let PRISONER go
    bind {prisoner}?: ~bind PRISONER?
    kill {prisoner}?: ~kill PRISONER?

  open question:
    oracle {line}!: ^is/are/am/was/does/did/do/has/have/will/would/isnt/arent/any

  open order:
    test {skill} {number}?: ^SKILL NUMBER? $, roll/check/test SKILL NUMBER?, SKILL check/roll/test/save NUMBER?
    lose {number} hp?: take/lose/suffer NUMBER hp/damage/health
    gain {number} hp?: heal/regain/get NUMBER hp/health
    lose {number} coins?: pay/spend NUMBER gold/coins/gp
    gain {number} coins?: NUMBER gold/coins/gp
    roll {table}?: random/generate/invent/need/give TABLE
    gain {goods}?: add/get/take/find/buy/loot/pick/give GOODS
    fight {number} {monster}?: attack/kill/spawn/summon/ambush/battle MONSTER NUMBER?, MONSTER appear/appears/attack/jump NUMBER?

pointers:
  scene question:
    - to: ^where/wheres
      say: It is not in sight; `map` shows the ways not yet tried, and `journal` what you have learnt. {ways}
    - to: ^is/are/was/does/did/will/has it/he/she/they/there?
      say: The story does not say, though `oracle` answers any yes or no. {ways}

  scene:
    - to: marching order, formation, split up, split the party, scout ahead, keep watch, take watch
      say: The party goes everywhere together, and in no set order.
    - to: for traps +, secret door, secret doors, hidden door, hidden doors
      say: 'Nothing is found by a general search: `examine` what you notice, and any test is rolled for you.'
    - to: initiative
      say: '`fight` starts a fight with those in your way, and rolls for it.'
    - to: gather information, ask around
      say: '`talk to` someone, and their topics are listed. `journal` keeps what you learn.'
    - to: autoexplore, auto explore
      say: '`hint` names a way not yet tried, and `go to PLACE` walks to anywhere seen.'
    - to: use luck, spend luck, reroll, re-roll
      say: Where the rules have Luck, it is spent on a test as in `choose 1 with luck`. See `rules luck`.
    - to: retry, second try, another try, try twice
      say: A test has one try, unless the scene offers it again. Under `undo` the dice fall the same way.
    - to: fails +, i fail, we fail
      say: The story goes on either way, though a failure may tick one of the `clocks`, or start a fight.
    - to: hungry, thirsty, starving
      say: Nobody needs to eat or drink. `look ITEM` says what a thing is good for.
    - to: somewhere to sleep, somewhere to rest, place to sleep, place to rest
      say: '`rest long` works wherever it is safe, and says so if it is not. `rest short` takes a breather.'
    - to: hit dice, hit die
      say: '`rest short` spends hit dice.'
    - to: him with us, her with us, them with us, him along, her along, them along
      say: 'Nobody comes along. A prisoner stays here: `bind` ties one up, and `spare` lets one go.'
    - to: split the, divide the, share the
      say: The purse is shared. `give ITEM to HERO` passes a thing on.
    - to: a character, new character, my character, create character
      say: '`hero NAME` makes a hero, before the story is under way. `classes` lists the kinds.'
    - to: ^how do/can i/we ~cross? ~go?
      say: '`hint` suggests a next step. {ways}'
    - to: SCENERY how are you, ~greet SCENERY
      say: You get no answer from that quarter. {ways}
    - to: ~look EXIT
      say: What lies that way is seen only by going, though you can `listen` first. {ways}

  standoff order:
    - to: ~harm, ~kill, ~shoot, ~shove, ~trip, ~grapple, ~disarm, ~throw, ~burn, ~magic, ~bind
      say: Blows and spells come once the `fight` is on. {ways}
    - to: ~greet, ~speak, ~shout, ~persuade, ~deceive, ~threaten, ~pay, ~haggle, ~give, ~buy, ~sell, ~caress, ~gesture
      say: You can `persuade`, `threaten`, `bribe`, `lie` to or `gauge` them. {ways}
    - to: ~wait
      say: They will not move until you do. {ways}
    - to: ~rest, ~heal
      say: There is no tending to the party under their eyes, but you can go back and return. {ways}
    - to: ~take, ~steal, ~open, ~break, ~handle, ~make, ~climb, ~jump, ~swim, ~cross, ~go, ~onward, ~sneak
      say: That must wait until you are past them, and the numbered choices are the ways to try. {ways}

  peace order:
    - to: do the talking +, speak for us +
      say: Whoever is best at it speaks, unless you put a hero's name before the order. {ways}
    - to: ^say goodbye/bye/farewell/thanks +, thats all/everything +
      say: You can walk off whenever you like. {ways}
    - to: ^sneak/creep/slip past/by PERSON? +
      say: Nobody here bars the way. {ways}
    - to: ~steal WARE $ +
      say: That is for sale, and watched. You could `buy {ware}`.
    - to: ^SKILL PERSON? +, roll/check/test SKILL, SKILL check/roll/test
      say: A test is rolled for a choice, or when you `persuade`, `threaten`, `lie` to or `gauge` someone. {ways}
    - to: ^SCENERY $, ~handle/~take/~wait/~break/~equip/~throw/~open SCENERY
      say: That is only scenery. {ways}
    - to: ~sense
      say: You notice nothing more than `look`, `listen` and `smell` tell. {ways}
    - to: ~greet, ~speak, ~shout, ~knock
      say: No answer comes. {ways}
    - to: ~part
      say: You can walk off whenever you like. {ways}
    - to: ~persuade, ~deceive, ~threaten, ~pay, ~haggle
      say: That takes someone to `persuade`, `threaten`, `bribe`, `lie` to or `haggle` with. {ways}
    - to: ~caress, ~gesture
      say: It passes without remark. {ways}
    - to: ~harm, ~kill, ~shoot, ~shove, ~trip, ~grapple
      say: Nobody here is looking for a fight. {ways}
    - to: ~steal
      say: Only a pocket can be robbed, by `pickpocket`. {ways}
    - to: ~sell
      say: '`sell` alone shows what a trader would pay. {ways}'
    - to: ~equip
      say: Gear works by being carried, and weapons come to hand in a fight. {ways}
    - to: ~make
      say: 'You must make do with what there is: `inventory` shows the pack. {ways}'
    - to: ~magic, ~burn
      say: "`spells` lists the party's magic, and outside a fight it only helps the party. {ways}"
    - to: ~heal
      say: '`heal` casts a healing spell, and `rest short` spends hit dice. {ways}'
    - to: ~help, ~guard
      say: There is no lending a hand, except by what is on offer. {ways}
    - to: ~go
      say: You know of no such way. {ways}
    - to: ~onward, ~back
      say: Say which way. {ways}
    - to: ~buy
      say: Nothing of the kind is for sale here. {ways}
    - to: ~jump, ~climb, ~swim, ~cross
      say: There is no getting anywhere like that. {ways}
    - to: ~rest
      say: '`rest short` takes a breather, and `rest long` a night somewhere safe. {ways}'
    - to: ~wait
      say: Time passes only when you act, or `rest short`. {ways}
    - to: ~agree, ~refuse
      say: 'Nobody needs an answer: `goal` says what you are here for. {ways}'

groups: {}

lists:
  sound-words: sound, noise, hear, heard, ring, creak, drip, voice, shout, sing, hum, roar, whisper, echo, clank, hiss,
    quiet, silent, silence, loud, knock, bark, howl, snore
  smell-words: smell, smelt, stink, reek, stench, scent, smoke, fume, sour, rot, damp, tar, incense
  bodies: body, bodies, corpse, corpses, dead, fallen, remains
  looking-at: at, in, into, inside, on, under, beneath, underneath, behind, out, over, through
  going-to: to, back, into, in, through, towards, toward, for, up, down, out, of, the, across, over, along
  surroundings: all, everything, around, about, room, here, area, scene, surroundings, battlefield, up, down, enemies, foes,
    allenemies, allfoes, everyone, ahead, left, right, place
  everything: all, everything, itall, loot, bodies, body, both, them, themall, stuff, anything, lot, allthings
  those: them, them all, those, these, both, all of them, them both, both of them
  all-prisoners: all, them all, everyone, both, them, prisoners, all prisoners, all of them
  bags: bag, pack, backpack, pocket, inventory
  money: coin, coins, gold, money
  long-rest: long, sleep, camp, night, overnight
  short-rest: short, while, bit, hour, breather
  called-athletics: acrobatics, jumping, climbing, swimming
  called-perception: insight, investigation
  called-persuasion: deception, diplomacy
  called-lore: arcana, history, nature, religion
  called-might: strength, str
  called-dexterity: dex
  called-presence: charisma
  called-wits: intelligence, wisdom
