# Everyday English, sorted by meaning.

# Names that a player may use for one another.
synonyms:
  - lamp, lantern, torch, light
  - sign, notice, signpost, poster, placard, plaque
  - letter, order, note, message, envelope, paper, document
  - inn, pub, tavern, alehouse, bar
  - health, healing, heal
  - potion, vial, elixir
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
  - well, shaft, hole
  - dog, mutt, cur
  - snake, adder, viper, serpent
  - hive, skep, nest
  - bookshelf, bookcase, shelves, press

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
  dodge: duck, evade, sidestep, avoid, aside, out of the way, jump, dive, roll, move, step, flat
  grapple: grab
  recover: wake, wake up, get up
  spend: heal, hit die
  sustain: keep, keep it up, maintain, continue
  pass: keep, leave, save, later, hold, stand, ride, accept, miss, bother, do nothing, take it, take the hit, let it
    hit, hit me, take the blow, normal, im good, its fine, thats fine, roll, keep roll, keep the roll, wait, not yet,
    hold fire, hold your fire, let her go, let him go, let it go, let them go, stay, stay put

# Words that the grammar looks for.
lists:
  courtesies: will you, lucky, i want to, i would like to, id like to, i wanna, im going to, i am going to, i will, ill, i think, i,
    we, can you, let us, lets, let me, try to, try and, attempt to, please, ok, okay,
    now, just, then, and, so, will, go and, show me, show, maybe, im gonna, i need to, we
    need to, we want to, wed like to, i decide to, i choose to, time to, how about, could you, would you, go ahead
    and, roll to, i guess, tries to, attempts to, is going to, wants to, im trying to, i shall,
    we will, we should, i should, were going to, i would, id, also, first, next up, gonna, wanna, want to, pls, plz, bonus action, free action, as a bonus action
  noises: luckily, actually, ah, alright, anyway, er, erm, hm, hmm, oh, ok, okay, please, so, sorry, uh, um, umm
  interjections: hey, look, listen, cool, fine, great, nah, no, nope, right, thanks, wait, well, yeah, yes
  adverbs: boldly, bravely, calmly, carefully, cautiously, closely, firmly, gently, immediately, kindly, politely,
    quickly, simply, slowly, swiftly, thoroughly
  afterthoughts: though, anyway, instead, lol, now, please, pls, plz, thanks, too, right away, right now, that isnt nailed down,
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
    and not, not, that is not, that isnt, thats not, which is not, which isnt, who is not, who isnt, dont, do not, but ignore, without, without using,
    rather than, instead of, leaving, but leave, ignoring
  spoken-exclusions: except, except for, other than, apart from, aside from, but not, rather than, instead of
  # The groups that "without attacking" may name, and the commands that it then rules out.
  violent: strike, shoot, break, brawl
  killing: attack, cast, use, kill, auto
  violence: attack, cast, use, throw, improvise, stunt, force, fight, kill, subdue, shove, trip, grapple, disarm, choose, auto
  reporting: tell, warn, inform, assure, promise, shout, yell, claim, say
  before-excluded: with, using, at, on, for, dont, do, not, take, touch, use, attack, hit
  conditions: if, when, once, unless, as soon as, in case
  negations: dont, doesnt, not, never, wont, neither, nor, shouldnt, mustnt, nobody
  question-words: what, whats, wat, where, wheres, who, whos, whose, when, how, hows, which, why, explain
  closed-questions: have they, do the, will, would, could the, is, are, am, was, does, did, has, isnt, arent, any, anything, anyone, do i, do we, do you, do they,
    have i, have we, have you, can the
  asking: rule, rules, work, works, mean, means, happen, happens, give, gives, get, gets
  # Answers
  out-of-game: undo, redo, quit, help, save, restart, look, map, status, journal, notes, inventory, transcript, checkpoint
  idle-in-answers: cast, use, move, go, step, run, walk
  sure-answers: yes, yeah, yep, sure, block, parry, deflect, dodge, duck, evade, sidestep, counter, riposte, retaliate
  second-thoughts: but, if, unless, or, then, what, whats, how, which, why, does, would, chance, chances, odds
  safety: safest, safer
  reactions: block, counter, dodge
  for-good: ask, me, again, do, this, that, it, unless, if, when, or, and, is, better, best, whichever, otherwise, else,
    except, but, odds, are, would, be, always
  stop-asking: stop asking, stop asking me, dont ask, dont ask again, dont ask me again
  every-die: all, always, spend all, use all, spend them all, all of them
  # Fights
  aiming: at, on, onto, upon, against, to, toward, towards, for, of, from, near, next, beside, up, across
  idle-in-orders: the, my, turn, round, it, me, myself, himself, herself, yourself, here, now, this, fight, battle, all, of,
    action, away, position, stance, ground, sword, weapon, shield, spell
  idle-in-places: to, the, at, on, onto, into, square, squares, space, spaces, step, steps, by
  no-heading: up, down, back to back, to back
  ahead: forward, forwards, ahead, closer
  astern: back, backward, backwards
  all-at-once: all, both, everyone, everybody, everything, them, us, of, ourselves, party, group, whole, the, lot
  coins: coin, coins, gold, gp, silver, pieces
  # The kinds of kinds.yaml that begin a second command after "and", and the actions that are talk.
  deeds: strike, shoot, brawl, shove, trip, grapple, throw, back, flee, dash, hide, heal, taunt, threaten, say, persuade, distract, climb
  talk: intimidate, demand, bribe
  # What follows one of these need not be explained, and nor need colour.
  reasons: keeping out of, staying out of, avoiding, so, before, because, since, in order to, to stop, to keep, to make, to buy, to draw, to see, hoping, as he, as she, as it,
    as they, while he, while she, while it, while they, while hes, while shes, while theyre, like a, like the
  colour: hard, harder, good, real, mighty, might, strength, fury, rage, everything, got, straight, right, square, nice, clean, trusty,
    bastard, damn, bloody, stupid, ugly, quick, fast, soundly, viciously, savagely, wildly, furiously, mightily, fiercely, directly,
    quietly, silently, stealthily, first, once, another, time, point, blank, way, full, best, great, possible, nearest,
    closest, further, farther, himself, herself, myself, ourselves, couple, few, turn, action, movement, use, foot, go, tight, steady, dead
  # For describing a foe: words that stand for one, that link one to what is said of it, and that relate it to someone.
  anyone: one, ones, guy, dude, fellow, thing, whoever, whichever, who, whos, which, anyone, anybody, someone, somebody, nearest, closest,
    farthest, furthest, weakest, strongest, toughest, healthiest, biggest, largest, smallest, leftmost, rightmost, wounded, caster,
    spellcaster, mage, wizard, healer, archer, shooter, sniper, bowman, crossbowman, flyer, runner, other
  describing: the, to, just, a, an, that, thats, who, whos, which, is, are, looks, seems, has, have, with, holding, carrying, wearing, wielding, using,
    in, on, at, of, them, these, one, most, already, still, not, isnt, without, his, her, its, badly, currently, standing,
    got, hasnt, doesnt, no, lacking, whichever, stood
  lacking: not, isnt, without, hasnt, doesnt, no, lacking
  holding: holding, choking, strangling, throttling, garrotting, grappling, gripping, grabbed, grabbing, pinning, hold, got, has
  # Whoever is named after one of these is not the target.
  passing-over: not, except, but, ignore, ignoring, leave, leaving, forget, than
  # After "one" or "nearest", these show that no foe is meant.
  no-foe: square, squares, step, turn, round, go, way, side, hand, more, time, spell, attack, weapon
  # These name a thing only after the likes of "the" or "with". Otherwise they are verbs.
  also-verbs: bow, book, drop, drops, cover, climb, fire, light, hole, edge
  before-a-thing: with, using, into, in, behind, to, toward, towards, over, off, of, her, that, this, draw
  beside: next, beside, by, near, nearest, closest, nearer, closer, close, adjacent, behind, on, in, at, under, front
  against: attacking, attacked, fighting, hitting, hit, hurt, hurting, wounded, shot, shooting, on, after, chasing, targeting, threatening,
    aiming, coming, going, engaged, stabbed, struck
  before-a-landmark: to, the, of, at, for, with
  of-the-save: undo, redo, checkpoint, checkpoints, restore, restart, save, journal, notes, transcript, reload, quit
  # Other names for a creature, by its side, pronoun or name
  called-self: me, myself, self, herself, himself, themself
  called-ally: ally, friend, partner, companion
  called-enemy: enemy, foe, monster, baddie, guy, opponent
  called-leader: leader, boss, alpha, chief, commander, ringleader, majesty, highness, sire, lordship, ladyship, sergeant, captain,
    officer, chieftain
  called-exit: exit, door, entrance, gate, stairs
  called-gap: door, gate, gateway, doorway, opening, archway, arch, chokepoint, bottleneck
  called-room: inside, indoors, building, house, byre, barn, shed, stable
  called-water: river, stream, pool, pond
  called-drop: pit, hole, gap, edge, chasm
  called-climb: ledge, high, higher, cliff
  called-open-door: door, doorway
  called-door: doorway
  called-he: man
  called-she: woman, lady
  called-it: beast, animal, creature
  called-hound: dog
  called-dog: hound
  called-archer: bowman
  called-mage: wizard
