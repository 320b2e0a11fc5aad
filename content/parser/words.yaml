# Everyday English, sorted by meaning.

# `~harm` in a phrase stands for any word of that group.
groups:
  look: look, examine, inspect, investigate, investigation, peek, peer, observe, watch, study, scrutinize, glance,
    gaze, stare, view, survey, rummage, rifle, probe, count, scan, analyze, analyse, check, read, search, find, seek,
    see, identify, size up, scout, spy, perception, insight, notice, x, l, track, frisk, admire
  sense: listen, hear, smell, sniff, taste, lick, feel, eavesdrop
  greet: hello, hi, hey, hiya, howdy, heya, yo, oi, ahoy, greet, greetings, good morning, good evening, good day, good
    afternoon, excuse me, introduce, how are you
  part: bye, goodbye, farewell, thanks, thank, cheers, see you
  speak: talk, speak, say, ask, tell, chat, question, interrogate, interview, inquire, enquire, discuss, mention,
    answer, reply, explain, whisper, converse, quiz, query, request, warn, inform, gossip
  persuade: persuade, persuasion, convince, coax, plead, beg, parley, negotiate, reason, diplomacy, urge, encourage,
    charm, flatter, compliment, befriend, friendly, nicely, calm, soothe, reassure, comfort, console, apologise,
    apologize, truce, peace, appeal, sweet-talk, sweet talk, butter up, cajole, implore, invite, recruit, come with, follow me, follow us, join, let us, let me
  deceive: lie, bluff, deceive, deception, trick, fool, pretend, disguise, distract, lure, con, feint, fake, draw off,
    divert
  threaten: threaten, intimidate, intimidation, scare, frighten, menace, bully, shoo, taunt, insult, mock, jeer,
    provoke, torture, accuse, confront, blackmail, lean on, stare down, glare, growl, roar, curse, swear
  pay: pay, bribe, tip, offer money, offer gold, donate
  haggle: haggle, bargain, barter, discount, cheaper, expensive
  caress: kiss, hug, embrace, flirt, seduce, marry, pet, stroke, pat, cuddle, tickle, high five
  shout: shout, yell, call, hail, holler, scream, cry, bellow, whistle, signal
  gesture: wave, nod, bow, kneel, salute, smile, laugh, wink, shrug, sigh, dance, sing, hum, pray, clap, point, spit,
    weep, meditate, think, ponder, perform, performance
  spare: spare, mercy, release, free, forgive, pardon, untie, set free, let go, let him go, let her go, let live, let
    him live, let him run, let her live, let them live, can go, may go, send him away, send her away, go home, leave
    him, leave her
  bind: bind, tie, manacle, shackle, handcuff, cuff, gag, restrain, arrest, capture, truss
  kill: kill, execute, murder, slay, finish, behead, slit, dispatch, assassinate, hang, stab him, stab her
  shoot: shoot, shot, fire, snipe, loose
  harm: attack, hit, fight, strike, intercept, stab, slash, swing, punch, charge, whack, wallop, chop, cleave,
    clobber, thump, thrash, thrashing, smack, slap, bonk, beat, batter, club, bludgeon, pummel, slice, skewer, impale,
    gut, maim, hurt, harm, wound, injure, smite, backstab, headbutt, bite, strangle, choke, destroy, assault, ambush,
    rush, lunge, thrust, poke, jab, hack, hamstring, target, focus, engage, defeat, knock out, knock him out, knock
    her out, take out, take down, take on, go for, go after, deal with, get him, get her, get them, get em
  knock: knock, rap
  shove: shove, push, barge, ram, kick
  trip: trip, topple, sweep, sweep the leg
  disarm: disarm, take his weapon, take her weapon, take their weapons
  grapple: grapple, wrestle, tackle, pin, seize
  throw: throw, toss, hurl, fling, chuck, lob
  burn: burn, ignite, scorch, incinerate, kindle, set fire, on fire, alight, ablaze
  magic: hold person, cast, spell, magic, buff, zap, blast, conjure, summon, enchant, cantrip
  heal: heal, cure, revive, patch, treat, bandage, medicine, first aid
  guard: defend, guard, protect, block, parry, dodge, brace, defense, defence, defensive, save, rescue, safe
  help: help, assist, aid, support
  sneak: sneak, creep, tiptoe, duck, stealth, stealthily, hide, slip, skulk, crouch, lurk, quietly, shadows
  steal: steal, pickpocket, rob, pilfer, swipe, nick, pinch, filch, shoplift, mug, thievery, sleight
  buy: buy, purchase, shop, afford, stock up, hire, sale, order
  sell: sell, pawn, value, appraise
  want: want, borrow, need, like, fancy, ill have, give me, i have, have a
  take: take, get, grab, pick up, collect, loot, fetch, gather, snatch, pocket, carry, retrieve, scoop, plunder
  give: give, offer, hand, show, feed, present, lend, deliver, share
  choose: choose, pick, select, learn, train, prefer, become
  equip: equip, unequip, wear, wield, don, doff, remove, draw, sheathe, unsheathe, ready, light, turn on, switch on
  consume: drink, eat, quaff, sip, swallow, gulp, chug, consume, chew
  open: open, unlock, unbar, unbolt, unseal, unwrap, lockpick
  break: break, shoulder, smash, bash, force, pry, prise, shatter, bust, cut, rip, tear, snap, sever, demolish, wreck
  handle: use, touch, pull, press, turn, twist, lift, raise, shake, flip, tip over, tilt, yank, tug, drag, rub, ring,
    put, place, insert, operate, activate, move the, shift, close, shut, lock, dig, pour, fill, empty, clean, interact
  make: make, build, craft, fix, repair, mend, cook, brew, forge
  jump: jump, leap, hop, vault, step over
  climb: climb, scale, clamber, mount
  cross: cross, traverse, across, get across
  swim: swim, wade, ford, dive, paddle
  back: back, stay out, stay away, stay back, keep away, walk away, return, retreat, flee, escape, withdraw,
    backtrack, run away, turn around, turn back, leave, exit, get out, get away, go away, kite
  onward: onward, onwards, continue, proceed, forward, forwards, ahead, advance, keep going, carry on, explore
  go: go, get in, get into, get on, get to, get between, get around, get over, get going, walk, head, travel, run,
    move, enter, visit, follow, approach, step, stroll, wander, march, ride, sail, row, crawl, descend, ascend,
    sidestep, stand, reposition, hurry, come
  rest: rest, sleep, nap, camp, relax, snooze, doze, recover, recuperate, bed, stay the night, spend the night, lie
    down, lie on, rent, have a nap, have a rest, have a sleep
  wait: wait, stand still, stay, sit, seat, hold, pause, remain, linger, delay, z
  agree: agree, accept, promise, volunteer, well do, will do, ill do
  refuse: refuse, decline, reject, deny, ignore

# Groups that are near enough for an author's choice of one kind to be offered when another is typed.
related:
  - speak, persuade, greet
  - harm, kill, shoot
  - greet, shout
  - break, open
  - throw, give
  - take, steal
  - go, onward
  - pay, give
  - handle, shove
  - cross, swim, jump, climb
  - give, gesture
  - shout, speak
  - deceive, sneak

# Names that a player may use for one another.
synonyms:
  - lamp, lantern, torch, light
  - sign, notice, signpost, poster, placard, plaque
  - letter, order, note, message, envelope, paper, document
  - inn, pub, tavern, alehouse, bar
  - health, healing, heal
  - potion, vial, elixir, bottle
  - axe, hatchet
  - sword, blade, sabre, scimitar, rapier
  - knife, dagger, dirk
  - club, cudgel, mace
  - soup, stew, pot
  - chair, armchair, seat, stool
  - rug, carpet, mat
  - chest, box, crate, trunk, coffer
  - barrel, cask, keg
  - cart, wagon
  - door, doorway, gate, entrance
  - stairs, steps, staircase, stair, stairway
  - path, road, track, trail, lane, way, street
  - river, stream, water
  - pit, hole, drop, chasm, cliff, ledge, edge
  - bridge, plank
  - rope, cord
  - book, tome, volume, ledger, diary, journal, log, logbook
  - food, rations
  - fee, pay, payment, reward, money, wage, wages
  - numbers, figures, sums
  - body, corpse
  - boat, ferry, barge
  - swamp, marsh, bog, fen
  - shed, hut, shack
  - cellar, basement
  - wall, pillar, column
  - priest, chaplain, cleric, shaman, acolyte
  - mage, wizard, witch, sorcerer, caster
  - archer, bowman
  - dog, hound
  - bandit, robber, thief, thug, brigand, outlaw
  - shopkeeper, merchant, trader, chandler, pedlar, vendor, seller
  - gran, granny, grandma, grandmother
  - child, kid, boy, girl
  - guard, sentry, watchman, gatekeeper
  - round, around
  - purse, wallet, pouch
  - money, cash, coins
  - best, better
  - fire, flame, flames, fireball, firebolt, burning
  - cold, ice, frost, freeze
  - lightning, shock, bolt
  - tangle, entangle, snare, root, vines
  - lockpicks, picks, tools
  - well, shaft

# Words that say nothing of what is to be done, or to what.
slight: a about across again all along also am an and any anything are as at be been bit both but by can could did do
  does down each em every for from had has have he her here hes him his how hows i id if ill im in instead into is it
  its ive just let lets little many may me might more much must my no not now of off oh ok okay on one ones onto or
  our out over own please really shall she shes should so some something teh th than that thats the their them then
  there theres these they theyre thing things this those through to too toward towards try under up us very was we
  were what whats when where wheres which who whos why will with would yes you your youre

# Words for each answer to a question of the rules.
answers:
  "yes": yes, y, yeah, yea, ya, yep, yup, aye, sure, ok, okay, k, do it, go ahead, go on, confirm, go for it, alright,
    all right, fine, of course, why not, definitely, absolutely, certainly, might as well, please do, correct,
    exactly, sounds good, lets go, affirmative, indeed, guess so, think so, worth a shot, worth a try
  "no": no, n, nope, nah, naw, no thanks, no thank you, no way, dont, do not, not, skip, decline, cancel, never mind,
    nevermind, stop, none, nothing, neither, forget it, negative, wont, rather not, maybe later
  reroll: re-roll, roll, again, retry, try, one more, another, second chance, luck, use, spend, burn, point
  max: maximum, maximise, maximize, full, most, crit, damage, make it count, luck, use, spend, burn, point
  counter: counterattack, counter-attack, riposte, retaliate, hit, attack, strike, fight, stab, swing
  strike: attack, hit, swing, stab, get him, get her, get them, shoot, fire, loose, now, let him have it, let her have it,
    let fly
  withdraw: step back, back off, back away, back up, step away, get away, retreat, disengage
  dash: run, run for it, sprint, bolt
  block: parry, shield, deflect, guard, stop it
  dodge: duck, evade, sidestep, avoid, aside, out of the way, jump, dive, roll, move, step
  grapple: grab
  recover: wake, wake up, get up
  spend: heal, hit die
  sustain: keep, keep it up, maintain, continue
  pass: keep, leave, save, later, hold, stand, ride, accept, miss, bother, do nothing, take it, take the hit, let it
    hit, hit me, take the blow, normal, im good, its fine, thats fine, roll, keep roll, keep the roll, wait, not yet,
    hold fire, hold your fire, stay, stay put

# Words that the grammar looks for.
lists:
  courtesies: lucky, i want to, i would like to, id like to, i wanna, im going to, i am going to, i will, ill, i think, i,
    we, can you, let us, lets, let me, try to, try and, attempt to, please, ok, okay,
    now, just, then, and, so, will, go and, show me, show, maybe, im gonna, i need to, we
    need to, we want to, wed like to, i decide to, i choose to, time to, how about, could you, would you, go ahead
    and, roll to, i guess, gonna, wanna, want to, pls, plz, bonus action, free action, as a bonus action
  noises: luckily, actually, ah, alright, anyway, er, erm, hm, hmm, oh, ok, okay, please, so, sorry, uh, um, umm
  interjections: cool, fine, great, nah, no, nope, right, thanks, well, yeah, yes
  adverbs: boldly, bravely, calmly, carefully, cautiously, closely, firmly, gently, immediately, kindly, politely,
    quickly, simply, slowly, swiftly, thoroughly
  afterthoughts: anyway, instead, lol, now, please, pls, plz, thanks, too, right away, right now, that isnt nailed down,
    that is not nailed down, thats not nailed down, not nailed down, that isnt bolted down, thats not bolted down,
    not bolted down, i can carry, we can carry, that i can carry, that we can carry
  staying: but stay where i am, but stay where we are, but stay where you are, but stay put, but stay here, but stay still,
    and stay where i am, and stay put, and stay here, but dont move, but do not move, and dont move, without moving,
    without walking, but hold position, but hold my ground, from here, from where i am, from where i stand,
    from where he is, from where she is, staying put, staying where i am, in place
  answer-padding: back, a, an, blow, do, for, get, go, guess, her, him, his, hmm, i, id, ill, im, it, its, just, let, lets,
    like, my, now, of, oh, on, one, our, out, please, reaction, so, some, take, teh, th, thanks, that, the, their,
    them, then, think, this, time, to, try, um, umm, up, use, want, way, we, well, will, with, your
  doubts: can i, can we, could i, could we, may i, should i, should we, shall i, shall we, should, can, could, what if i,
    what if we, what happens if i, what happens if we, is it safe to
  orders: have, tell, make, let, order, get, ask, switch to
  everyone: everyone, everybody, all, both, party, all of us, both of us
  titles: mr, mrs, ms, dr, st, sr, jr, prof, capt, sgt, lt, col, rev, fr, mt, vs
  directions: n, s, e, w, ne, nw, se, sw, u, d, north, south, east, west, northeast, northwest, southeast, southwest
  particles: up, down, in, out, off, away, open
  with-luck: with luck, using luck, use luck, spending luck
  exclusions: except, except for, excepting, excluding, other than, apart from, aside from, besides, save for, but, but not,
    and not, not, that is not, that isnt, thats not, which is not, which isnt, who is not, who isnt, without, without using,
    rather than, instead of, leaving, but leave, ignoring
  spoken-exclusions: except, except for, other than, apart from, aside from, but not, rather than, instead of
  # The groups that "without attacking" may name, and the commands that it then rules out.
  violent: harm, kill, shoot, break
  violence: attack, cast, use, throw, improvise, stunt, force, fight, kill, subdue, shove, trip, grapple, disarm, choose, auto
  reporting: tell, warn, inform, assure, promise, shout, yell, claim, say
  pleasantries: thank, thanks, say thanks, say thank you, say goodbye, say bye, say farewell, goodbye, bye, wave goodbye,
    nod, smile, shrug, sigh
  before-excluded: with, using, at, on, for, dont, do, not, take, touch, use, attack, hit
  conditions: if, when, once, unless, as soon as, in case
  negations: dont, not, never, wont, neither, nor, shouldnt, mustnt, nobody
  question-words: what, whats, wat, where, wheres, who, whos, whose, when, how, hows, which, why, explain
  closed-questions: is, are, am, was, does, did, has, isnt, arent, any, anything, anyone, do i, do we, do you, do they,
    have i, have we, have you, will i, will we, will it, will he, will she, will they, would it, can the
  vague-groups: go, handle, take, look, give, make, gesture, want, choose
  common-rules: damage, attack, attacks, hit, move, first, turn, action, down, time, side, water, ground, bridge, bonus
  asking: rule, rules, work, works, mean, means, happen, happens, give, gives, get, gets
  # Answers
  out-of-game: undo, redo, quit, help, save, restart, look, map, status, journal, notes, inventory, transcript, checkpoint
  idle-in-answers: cast, use, move, go, step, run, walk
  reactions: block, counter, dodge
  for-good: ask, me, again, do, this, that, it, unless, if, when, or, and, is, better, best, whichever, otherwise, else,
    except, but, odds, are, would, be, always
  stop-asking: stop asking, stop asking me, dont ask, dont ask again, dont ask me again
  every-die: all, always, spend all, use all, spend them all, all of them
  # Fights
  aiming: at, on, onto, upon, against, to, toward, towards, for, of, from, near, next, beside, up, across
  flourishes: in, into, on, onto, off, over, through, across, between, down
  idle-in-orders: the, my, turn, round, it, me, myself, himself, herself, yourself, here, now, this, fight, battle, all, of,
    action, away, north, south, east, west, position, stance, ground, sword, weapon, shield, spell
  any-words: cover, retreat, withdraw, speak, search, glance
  aimless: run, go back, climb up, climb down, go first, go second, go next, go last
  paces: forward, forwards, ahead, back, backward, backwards, closer, away
  move-to-retreat: away, back, backward, backwards, far
  move-to-cover: cover
  move-to-flank: behind, flank
  move-to-approach: closer, close, forward, adjacent
  of-the-save: undo, redo, checkpoint, checkpoints, restore, restart, save, journal, notes, transcript, reload, quit
  # Other names for a creature, by its side, pronoun or name
  called-self: me, myself, self, herself, himself, themself
  called-ally: ally, friend, partner, companion
  called-enemy: enemy, foe, monster, baddie, bad, guy, opponent
  called-caster: caster, spellcaster, mage, wizard
  called-he: man
  called-she: woman, lady
  called-it: beast, animal, creature
  called-hound: dog
  called-dog: hound
  called-archer: bowman
  called-mage: wizard
