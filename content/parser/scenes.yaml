# The parser's words for scenes. Each key has the form of the file of its name; `lists` adds to words.yaml.

verbs:
  scene:
    go:
      summary: Take an exit, or walk back to a place that you have seen.
      usage: go DIRECTION | to PLACE
      also: walk, head, travel, run, move, climb, goto, cross, follow, swim, wade, crawl, approach, continue, proceed,
        onward, get to, enter, leave, exit, ascend, descend, return
      takes: EXIT PLACE
      is: [loose]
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
      also: get, pick up, grab, collect, loot
      takes: THING LOOSE
    steal:
      summary: Try to slip away with a ware, or with some small thing. You see the odds first.
      usage: steal THING
      also: pilfer, filch
      takes: WARE LOOSE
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
      is: [loose]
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
      is: [loose]
    ask:
      summary: Raise a topic.
      usage: ask PERSON about TOPIC
      also: tell
      takes: PERSON
      is: [speech]
    give:
      summary: Offer an item or coins to someone, or pass an item to another hero.
      usage: give ITEM | 2 coins to PERSON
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
      usage: bribe PERSON [5 coins]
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
    scout:
      summary: Find out where the exits lead, by stealth or by climbing. You see the odds first.
      usage: scout [by climbing]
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
  # Words that say nothing of what a line is about
  fillers: go, going, get, got, take, give, make, use, come, put, know, tell, ask, say, said, see, look, looks, think, want, need,
    like, mean, happen, happens, happened, happening, doing, done, gone, went, being, able, name, kind, sort, lot, good, wonder,
    old, right, back, away, off, around, round, near, next, beside, inside, before, after, while, until, because, else, other,
    another, anyone, someone, anybody, somebody, everyone, myself, ourselves, yourself, himself, herself, whether, when,
    ever, even, still, yet, ago, far, long, first, together, exactly, actually, maybe, perhaps, couple, few, two, three, quick,
    quietly, loudly, nicely, softly, hard, best, closer, further, more, again, sure, well, u, whose, cant, isnt, arent, theyve,
    weve, youve, youd, madam, sir, miss, mister, friend, mate, option, offer, moment, minute, second, thing,
    roll, check, test, against, keep, start, begin, tries, attempt, decide, always, between, among, beyond, reckon, guess, suppose, better, proper, little, bit,
    might, hey, front, feet, length, coil, fifty, loud
  determiners: two, three, four, five, six, 2, 3, 4, 5, 6, the, my, our, your, his, its, their, a, an, this, that, those, these, of, some, any
  # Speech
  second-person: you, your, youre, u, yourself, youve
  third-person: they, them, their, theyre, he, him, his, hes, she, her, shes, enemies, enemy, foes, fight, leader, boss, strongest, weakest,
    armed, threat, dangerous
  requesting: for, to, please, want, need, like, borrow, spare, could, can, would, will
  before-a-topic: about, for, on, if, whether, what, whats, where, wheres, why, who, how, when, that, to, were, im, we, i, hes, shes
  goods: weapons, armor, armour, wares, goods, stock, supplies, prices, price, sell, sells, selling, sale, buy, shop
  asks: about, if, whether, who, what, why, when, where, how
  what-is: what, whats, who, whos
  news: news, rumour, rumours, rumor, rumors, gossip, advice, tips, latest
  before-a-request: to, for, into, need, want, demand, requisition, commandeer, borrow, lend, spare
  coinage: coin, coins, gold, silver, silvers, copper, coppers, gp, penny, pennies, pence, money, cash, purse, fare
  # What can be stolen with no harm to any plot, where the prose mentions one
  trifles: candle, ledger, book, paper, page, file, pen, ink, chalk, mug, cup, tankard, bottle, jug, plate, bowl, spoon, fork, apple,
    bread, loaf, cheese, pie, egg, fish, sausage, mushroom, soap, sheet, towel, shirt, hat, glove, handkerchief, blanket, umbrella,
    bucket, basket, sack, nail, screw, string, bobbin, peg, needle, pipe, card, flower, turnip, hammer, chisel, brush, toy
  objects: him, her, them
  anaphors: he, she, it, they, his, her, their
  shows-he: he, his, mr, man, sir, boy, father, brother, lord, king
  shows-she: she, her, mrs, miss, woman, wife, girl, mother, sister, lady, gran, grandmother, queen
  addressed-he: man, guy, fellow, bloke, gentleman, chap
  addressed-she: woman, lady
  addressed-they: person, stranger
  # A question with one of these is best answered by a sentence with one of its `answers`.
  cued: where, wheres, when, long, many, much, why, far
  answers-where: north, south, east, west, above, below, behind, beside, under, at, in, side, up, down
  answers-wheres: north, south, east, west, above, below, behind, beside, under, at, in, side, up, down
  answers-when: morning, night, dusk, dawn, noon, today, tomorrow, yesterday, ago, days, weeks, years, since, before, until
  answers-long: days, weeks, years, hours, feet, miles, since, until
  answers-many: one, two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, forty, fifty, hundred, thousand
  answers-much: coins, two, three, four, five, ten, twenty, forty, fifty, hundred, thousand
  answers-why: because, so, since, want, wants, for
  answers-far: miles, feet, yards, days, hours, across
  lies-up: above, upstairs, climbs, climb, rises, attic, loft
  lies-down: below, downstairs, descends, cellar, basement
  # For the keys in rulings/
  traps: trap, tripwire, secret, hidden, ambush, concealed
  spyholes: keyhole, window, crack, gap
  beneath: under, behind, beneath, underneath
  compass: north, south, east, west, northeast, northwest, southeast, southwest, upstream, downstream, horizon, distance
  commonplace: ground, floor, sky, air, wall, ceiling, roof, window, door, dirt, mud, grass, rain, sun, moon, light, dark, shadow,
    corner, stone, rock, stick, water, weather, tree, bush, dust, edge, side, top, back, front, bottom, middle, way, place, room,
    village, area, time, night, day, god, best, rest, other, path, road, bank, shore, puddle, table, furniture, wind, view, handle, hinge,
    depth, surface, head, hand, face, eye, arm, leg, shoulder, foot, feet, neck, nose, ear, mouth,
    pack, bag, fire, flame, sea, cushion, latch, lock, frame, lid
  passages: path, road, track, trail, lane, street, step, stair, staircase, ladder, corridor, passage, tunnel, hall, hallway,
    door, doorway, exit, footprint, print, upstream, downstream, along, ahead, further, farther, deeper, next, whoever, forward,
    route, way, ford, bridge, sound, noise
  doors: door, gate, lock, handle, latch, padlock, doorway, hatch, hinge
  inward: in, inside, into, enter, building, house
  heights: gatehouse, boathouse, gate, fence, bank, battlements, rampart, scaffold, roof, rooftop, tree, tower, wall, mast, hill, rock, cliff, post, pole, ladder, chimney, top, high, higher, ledge,
    statue, pillar, boulder, ridge, shed, house, building, vantage, view, lookout, something, up
  wet: river, lake, water, stream, sea, pond, pool, across, over, swim, wade, dive, drain, ditch
  across: across, over, cross, river, gap
  addressing: talk, speak, chat, greet
  ordering: can, could, ill, like, want, need, please, well, have
  shifting: pick, lift, tip, move, shift, turn, flip, push, shake, tilt, raise, drag, upend, overturn, topple, knock, poke, prod, empty
  brawling: fight, brawl, duel
  fleeing: run, bolt
  surprising: surprise, unawares, hiding
  routes: way, route, path, exit, entrance
  anything: anything
  toward: to, toward, towards, into, inside
  points: north, south, east, west, northeast, northwest, southeast, southwest
  seals: seal, wax, envelope
  food: food, meat, bread, rations, scraps, bone, fish
  needing: need, must
  timing: long, until, till, left, high, late, when, full, soon
  looks: look, peek, glance, gander, squint
  near: by, beside, near, on, in, under, against, from, of, behind, over, into, along, with, for
  information: information, news, know, knows, directions, advice, warning, rumours, rumors, gossip
  hearsay: hear, heard, seen, met, mention, mentioned
  help: help, aid, assistance, us, trouble, time, something, anything
  going: go, going
  valuables: purse, wallet, pouch, pocket, coin, money, gold, something, anything, key
  following: follow, watch, tail, spy
  kindnesses: offer, promise, help, buy, give, show, apologise, apologize, compliment, flatter, praise, thank
  blows: shove, kick, push, pull, yank, tug, shake, whack, thump, bash, poke, prod, barge, read, wipe, pat, ring, rattle, spin
  knowing: know, knows, about, heard, think, thinks
  having: has, got, have, sells
  pricing: price, prices, cost, discount, deal
  ammunition: arrow, bolt, ammo, ammunition, quiver
  asking-for-goods: any, stock, sale
  best: best, highest, better
  roofs: roof, rooftop, chimney
  other: other, another, side, back, secret, different
  counting: many
  avoiding: around, round, avoid
  arms: sword, axe, bow, knife, dagger, spear, mace, staff, weapon, blade, arrow
  joining: and, plus
  past: past, by
  lamps: torch, lantern, lamp, candle
  selling: my, our
  trading: much, cost, price, afford, sell, selling, sale, stock, got, have
  offering: for, offer
  options: use, job, option, one, choice, contract, offer, work
  readying: light, turn, wear, wield, put on, equip, don
  # The verbs that `help` shows first
  chief-verbs-fight: attack, move, cast, use, end
  chief-verbs-scene: go, choose, take, use, talk, ask
  chief-verbs-table: scene, oracle, thread, person, vow, test, fight
  bags: bag, pack, backpack, pocket, inventory
  money: coin, coins, gold, money, silver, gp, cash, copper, penny, double, triple, extra, fare, tip
  long-rest: long, sleep, camp, night, overnight
  short-rest: short, while, bit, hour, breather
  called-athletics: acrobatics, jumping, climbing, swimming, climber, swimmer
  called-perception: insight, investigation
  called-persuasion: deception, diplomacy
  called-lore: arcana, history, nature, religion
  called-might: strength, str
  called-dexterity: dex
  called-presence: charisma
  called-wits: intelligence, wisdom
