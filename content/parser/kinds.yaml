# Everyday English by kind. The scorer sees a word's kinds as well as the word, so what it learns of "stab" holds for "skewer".
# A word may be of several kinds, and in any inflection. The longest entry that fits is meant. A * stands for up to four words.

# After "the" or "my" a word is a thing, and none of these.
verbs:
  strike: attack, hit, fight, strike, intercept, stab, slash, swing, charge, whack, wallop, chop, cleave, clobber, thump, thrash,
    bonk, beat, batter, club, bludgeon, pummel, slice, skewer, impale, gut, maim, hurt, harm, wound, injure, smite, backstab,
    destroy, assault, ambush, rush, lunge, thrust, poke, jab, hack, target, focus, defeat, kill, execute, murder, slay, finish,
    behead, decapitate, dispatch, assassinate, butcher, slaughter, massacre, waste, eliminate, obliterate, annihilate, swat,
    swipe, clout, bash, smash, crush, brain, carve, spear, stick, shank, knife, pierce, disembowel, fell, nail, clock, belt, maul,
    mow, hew, cut, slit, sever, lop, hamstring, cripple, kneecap, storm, blitz, bop, wail, whale, lash, retaliate, take out,
    take down, take on, go for, go after, go at, come at, deal with, lay into, tear into, wade into, have at, gang up, pile on,
    focus fire, concentrate fire, press the attack, open up, punch, smack, slap, headbutt, bite, strangle, choke, engage,
    knock * out, get them, get em, trip, tackle, grapple, wrestle, disarm, brawl, duel, start a fight, start * fight,
    pick a fight, swing at, take a swing, draw steel, roll initiative, roll for initiative, to arms, push him, push her,
    push them, shove him, shove her, shove them, pile in, wade in with, set about, lash out, lamp him, run * through, cut * down,
    let * have it, weapons out, blades out, swords out, go in swinging, come out swinging, bum rush, take them out, take him out,
    take her out, teach * lesson, surprise, sneak attack, surprise attack, get the drop, flank, pounce, jump them, jump him,
    jump her, catch * off guard, catch * unawares, take * by surprise, strike first, spring on, spring out, fall on them,
    finish * off, finish him, finish her, slit * throat, cut * throat
  shoot: shoot, shot, fire, snipe, loose, let fly, open fire, return fire, pick off, plink, volley, aim, pepper, take a shot,
    take the shot, draw a bead, covering fire, suppress, take aim
  brawl: punch, kick, slap, smack, headbutt, head-butt, butt, bite, knee, elbow, stomp, stamp, trample, claw, scratch, gouge,
    backhand, uppercut, sock, slug, deck, dropkick, drop-kick, roundhouse, cuff, box, pinch, tweak, flick, clothesline, boot,
    spank, squash, stun, daze, knock, crack, shake, twist
  shove: shove, push, barge, ram, kick, shoulder, bump, jostle, nudge, bull rush, bullrush, shoulder charge, bodycheck,
    body check, body checks, force, drive, knock, boot, herd, repel
  trip: trip, topple, sweep, floor, upend, flatten, unbalance, knock down, knock over, bowl over
  grapple: grapple, wrestle, tackle, pin, seize, grab, clinch, restrain, bear hug, bearhug, catch, detain, immobilize, immobilise,
    grip, clutch, hold down, get hold, grab hold, take hold
  throttle: choke, strangle, throttle, garrote, garrotte, smother, suffocate, gag, silence, muzzle, muffle, headlock, chokehold,
    stifle
  hamper: bind, tie, manacle, shackle, handcuff, truss, hogtie, net, snare, ensnare, entangle, tangle, wrap, lasso, rope, hobble,
    hook, tether, chain, trap, pin, corner, bury, slow, hamper, hinder, stop, halt, cut off, head off, root, lock, tie * up,
    tie up, cuff, gag, restrain, arrest, capture
  capture: subdue, capture, arrest, apprehend, knock out, ko, incapacitate, go easy
  disarm: disarm, unarm
  grab: take, get, grab, pick up, pick, collect, fetch, gather, snatch, retrieve, scoop, seize, heft, lift, pull, yank, rip, tear,
    wrench, wrest, pry, pluck, borrow, reach, find, break off, snap off, grasp, nab, swipe, catch, uproot, unhook, loot,
    pick * up, pocket, carry, bring, help myself, help ourselves, stow, pack, remove, claim, harvest, salvage, take * down,
    pull * out, fish * out, snag, nab the, lay hands on, get hold of, get * hands on, relieve * of, shoulder the pack, tuck,
    hang on to, hold on to, liberate, acquire, commandeer the, take along
  steal: steal, pickpocket, rob, pilfer, swipe, nick, pinch, filch, mug, snatch, pocket, loot, plunder, take, grab, yank, wrest,
    wrestle, rip, tear, pull, tug, pluck, pry, wrench, strip, pants, unmask, confiscate, lift, slip * under, shoplift, palm,
    thieve, nab, make off with, lift a, lift an, lift some, lift one, sneak a, sneak an, sneak one, sneak some, help * while,
    five-finger, half-inch, purloin, snaffle, slip * into my, slip * up my, boost a
  dislodge: knock, kick, slap, smack, strike, hit, bat, flick, cut, slice, snap, break, sunder, smash, twist
  throw: throw, toss, hurl, fling, chuck, lob, pelt, pitch, sling, bean, launch, cast, yeet, skim, bowl, flick, catapult, bung,
    frisbee, punt, stone, bombard, skip, skim a, skim stones
  pour: pour, spill, splash, douse, drench, spray, squirt, soak, slosh, empty, dump, scatter, sprinkle, smear, blow, spread,
    dazzle, blind, shine, flash, reflect, strew, daub, rub, shower
  heave: tip, topple, flip, overturn, upend, upturn, upset, push, shove, kick, knock, roll, slide, drag, haul, heave, pull, tug,
    yank, drop, collapse, bring down, tilt, send, wheel, ram, lever, dislodge, unhitch, hoist, shift, swing, slam, spin, shake,
    loosen, release, unleash, stampede, capsize, rock
  break: break, smash, shatter, bust, cut, rip, tear, snap, sever, demolish, wreck, destroy, crack, splinter, split, slash, chop,
    hack, puncture, burst, crush, shred, sabotage, ruin, dent, stave, saw, slice, bash, pop, vandalize, trash, blow up, shoulder,
    force, pry, prise, lever, ram, kick, batter, stomp, stamp, vandalise, deface, barge, knock * down, knock down, wrench,
    put * boot, put * shoulder, put * foot through, throw * weight, charge the door, stave in, cave in, kick in, jemmy open,
    rip * off, tear * off, tear * down, bust down, bust open, hammer down
  burn: burn, ignite, scorch, incinerate, kindle, torch, light, set fire, set light, start a fire, immolate, roast, singe, smoke,
    firebomb, detonate, cook, fry, set * on fire, set * alight, set * ablaze, blow up, blow * up
  fortify: barricade, bar, block, bolt, lock, wedge, jam, stack, pile, brace, fortify, prop, seal, board, plug, obstruct, shut,
    close, slam, cover, shield, wrap, dig in, reinforce, build, blockade
  handle: use, touch, press, turn, twist, lift, raise, lower, rub, ring, put, place, insert, operate, activate, open, close, shut,
    unlock, unbar, untie, free, release, let, lead, dig, fill, clean, make, build, craft, fix, repair, rig, set, lay, plant, hang,
    tie, string, stretch, extinguish, snuff, quench, put out, blow out, drink, eat, taste, lick, swig, sip, wear, don, carry,
    drag, move, feed, hand, give, pass, show, read, write, mark, scrape, poke, prod, test, tamper, fiddle, crank, wind, stir, dip,
    coat, wave, hold, ride, mount, wake, rescue, load, order, start, trigger, spring, improvise, wipe, stuff, pull, push, shake,
    flip, tip, tilt, yank, tug, haul, heave, move the, shift, lock, bar, block, barricade, wedge, jam, interact, nudge, spin,
    rock, rattle, work, play with, pump, stop the, start the, knock * over, knock over, upend, overturn, topple, shove, attach,
    fasten, hook, wrap, cover, screw, unscrew, swing, roll the, douse, weigh, squeeze the, stroke the, sound the
  go: go, walk, head, travel, run, move, enter, approach, step, stroll, wander, march, crawl, sidestep, stand, reposition,
    position, hurry, come, get, edge, inch, shuffle, shift, slip, sidle, stride, jog, trot, proceed, continue, press, push, close,
    advance, zigzag, weave, work, relocate, rejoin, join, follow, chase, pursue, stay, stick, keep, take position, take up,
    make my way, make for, return, escort, strafe, creep, sneak, tiptoe, circle, swim, wade, fly, back, duck, retreat, fall back,
    withdraw, regroup, form up, huddle, visit, hike, trek, trudge, sprint, dash, race, descend, ascend, make * way, get to,
    get over to, pass, take the * path, take the * road, take the * stairs, take the * way, take the * exit, take the * track,
    track, trail, tail, go after, out to, over to, off to, on to, straight to, straight on, straight for, squeeze, venture,
    journey, pop, stop by, drop by, drop in, call on, call at, goto, slide, go get, go and get, go and see, go see, run past,
    walk past, go past, push past, get past, slip through, nip, mosey, amble, saunter, scurry, scamper, plod, tramp, slog,
    stomp off, march off, strike out, make tracks, make a beeline, wend, set course, aim for, cut through, cut across, swing by,
    repair to, adjourn, proceed to, hoof it, head for, lead the way, rush to, rush up, rush down, rush off, hasten, sidle up,
    sidle over, slope off, duck into, duck in, pop into, pop over, pop back, try along, try further
  dash: dash, sprint, race, bolt, rush, charge, hurtle, speed, book it, make a dash, double move
  back: back off, back away, back up, back out, backpedal, backpedals, retreat, fall back, pull back, step back, move back,
    stay back, hang back, stand back, keep back, jump back, leap back, get back, drop back, keep away, stay away, get away,
    move away, walk away, step away, edge away, get clear, give ground, kite, beat a retreat, disengage, withdraw, avoid,
    break off, break away, back, go back, head back, walk back, run back, turn back, turn around, turn round, return, flee,
    escape, backtrack, retrace, run away, leg it, double back, sneak away, creep away, slip away, go home, head home, give up,
    give it up, never mind, nevermind, turn tail, make a run for it, run for it, scarper, edge back, slink away, slink off,
    the way we came, think better of it, cut * losses, regroup
  flee: flee, run away, run off, escape, leave, scarper, scram, skedaddle, bail, leg it, get out, run for it, make a run,
    make a break, abscond, bug out, split
  spring: jump, leap, hop, vault, dive, spring, pounce, swing, slide, roll, tumble, somersault, flip, cartwheel, bound, hurdle,
    swoop, lunge, launch, skid, ride, surf, plunge, parkour, catapult, throw myself, fling myself, hurl myself, drop, step over,
    take a running jump, take a run, running jump, swing across, swing over, pole vault, acrobatics, run-up, run up and jump,
    go for the jump, make the jump, make the leap, clear the gap, clear it, chance the jump, launch myself
  climb: climb, scale, clamber, mount, scramble, shin, shinny, perch, balance, stand on, get on, get up, get onto, hop on, go up,
    hoist myself, pull myself, hang, dangle, get up on, boost, hoist * up, abseil, rappel, athletics
  cross: charge across, cross, traverse, swim, wade, ford, paddle, get across, go across, run across, walk across, move across,
    get over, go over, dive, bathe, float, plunge, take a dip, go for a swim, jump in the, jump into the, go swimming,
    doggy paddle, breaststroke, dive in, plunge in, swim for it, take the plunge, get in the water, into the water, walk over,
    make * across, balance
  hide: hide, sneak, creep, tiptoe, stealth, skulk, lurk, vanish, disappear, blend, melt, conceal, slink, camouflage, slip away,
    stay hidden, get out of sight, slip past, slip by, slip round, slip around, steal past, edge past, sidle, pad up, prowl,
    stalk, belly crawl, edge closer, edge up, edge round, circle round, circle behind, keep to the shadows, on tiptoe,
    move silently, go quietly, slip in, slip up, slip behind, give * the slip, crouch, duck, take cover, lie low, keep low,
    stay low, lie in wait, hunker, get down, get behind, duck behind, duck down, go to ground, keep out of sight,
    stay out of sight, make myself small, play dead
  duck: duck, crouch, hunker, shelter, huddle, cower, hide, dive, take cover, get behind, stay behind, get under, crawl under,
    keep low, stay low, kneel
  guard: defend, guard, protect, block, parry, dodge, brace, cover, shield, screen, watch, hold, ward, safeguard, interpose,
    evade, deflect, fend, turtle, bodyguard, look after, escort, hold off, man, secure, plug, bar
  wait: wait, stand still, stay, sit, hold, pause, remain, linger, delay, bide, idle, rest, stay put, sit tight, hold still,
    stand by, hold off, skip, pass, watch, observe, loiter, z, do nothing, hang around, hang back, kill time, pass the time,
    keep watch, stand guard, stand watch, hold position, hold on, keep quiet, be quiet, say nothing, hang about, hang tight,
    hold * ground, stand * ground, stand around, twiddle, mark time, see what happens, wait and see, play for time
  ready: draw, unsheathe, ready, raise, nock, notch, load, reload, aim, take aim, heft, grip, tighten, lower, level, brace,
    steady, whip out, pull out, take out, get out, switch, swap, equip, wield, grit, breathe, take a breath, take a deep breath,
    spin, whirl, turn, wheel, pivot, twirl, grin, smirk, smile, sigh, nod, shrug, snarl, growl, roar, yell, scream, shout, bellow,
    howl, swear, curse, laugh, wink, crack, square, plant, focus, concentrate, line up, wind up, take careful aim, pray, spit,
    lean, unequip, wear, don, doff, put on, take off, sheathe, string, brandish, put * away, holster, get * out, take * out, arm
  heal: heal, cure, revive, patch, treat, bandage, mend, stabilize, stabilise, resuscitate, tend, nurse, restore, first aid,
    medic, bind, wake, rouse, medicine, bind * wounds, dress * wounds
  help: help, assist, aid, support, encourage, inspire, cheer, boost, back, coach, rally, motivate, warn, spot, rescue, save the,
    save him, save her, lend a hand, give * hand, offer to help, volunteer, guard, protect, escort, defend, pitch in, muck in,
    lend * hand, give * a hand, make myself useful, make ourselves useful, lighten * load, take * off his hands,
    take * off her hands, roll up * sleeves
  magic: cast, spell, magic, buff, zap, blast, conjure, summon, enchant, cantrip, hex, channel, invoke, teleport, polymorph,
    banish, detect, dispel, levitate, bless
  look: look, examine, inspect, investigate, peek, peer, observe, watch, study, scrutinize, glance, gaze, view, survey, count,
    scan, analyze, analyse, check, read, search, find, see, identify, size up, size, scout, spy, perception, insight, notice, x,
    l, admire, assess, appraise, gauge, eye, evaluate, consider, sense, recall, measure, keep an eye, scrutinise, stare, squint,
    regard, review, take a look, have a look, take a closer look, get a better look, take a peek, take stock, test, estimate,
    judge, describe, browse, take in, feel, taste, lick, check out, make out, eyeball, ogle, gawk, gawp, goggle, scope out,
    cast * eye, run * eye, give * once-over, once-over, pore over, get a load of, see about, size up the, keep * eye on,
    lean in to see, spy on
  sense: listen, hear, smell, sniff, taste, lick, feel, eavesdrop, overhear, hark, put * ear, press * ear, cup * ear,
    strain * ears, that sound, that noise, the noise, prick up, keep * ear, keep * ears, lend an ear, listen in, tune in, earwig,
    inhale, that smell, the smell, that stink
  give: give, offer, hand, show, feed, present, lend, pass, toss, throw, slip, share, deliver, pass * to, gift, feed * to,
    return * to
  open: open, unlock, unbar, unbolt, unseal, unwrap, unlatch, unfasten, undo, unchain, unroll, unfold, crack open, pull * open,
    push * open, try * door, try * handle, try * gate, break the seal
  want: want, need, like, give me, fancy, borrow, give us, have a, have an, have the, have two, can i have, get me, require, spare
  say: say, tell, ask, talk, speak, shout, yell, call, holler, scream, cry, bellow, whisper, announce, declare, proclaim, claim,
    warn, inform, assure, explain, mention, answer, reply, remind, suggest, propose, insist, state, exclaim, mutter, hiss,
    address, question, interrogate, chat, greet, hail, order, command, demand, instruct, point out, introduce, admit, confess,
    accuse, lecture, preach, recite, quote, object, protest, request, inquire, enquire, boast, brag, vow, swear, let them know,
    hello, hi, oi, report, complain, argue, advise, call out that, shout that, let * know, mention that, let on, break the news,
    fill * in, put * in the picture, come clean, level with, lay out, lay it out, spell out, make * clear, reveal that, own up,
    call to
  persuade: persuade, persuasion, convince, coax, plead, beg, parley, parlay, negotiate, reason, diplomacy, urge, charm, flatter,
    compliment, praise, befriend, calm, soothe, reassure, comfort, console, apologise, apologize, appeal, sweet-talk, sweet talk,
    butter up, cajole, implore, invite, recruit, promise, offer, bargain, haggle, barter, trade, argue, debate, placate, appease,
    pacify, tame, grovel, guilt, shame, seduce, flirt, woo, stall, defuse, de-escalate, deescalate, sympathize, sympathise,
    forgive, thank, congratulate, applaud, tempt, entice, beseech, entreat, strike a deal, make a deal, cut a deal,
    strike a bargain, make peace, call a truce, hit on, chat up, talk down, win over, buy time, play for time, side with, ally,
    team up, hire, spare, pet, stroke, shush, hush, animal handling, charisma, encourage, nice, lovely, well done, nicely, sorry,
    butter * up, win * over, talk * into, talk * round, talk * down, talk * out, make friends, cheer * up, be nice, be friendly,
    demand, order him, order her, order them, requisition, commandeer, command, let us, let me through, let me pass, offer to,
    buy * a drink, buy * round, turn on the charm, lay it on, lay on the, pour on the, work on him, work on her, bring * round,
    bring * around, wear * down, play on * sympathy, tug * heartstrings, sob story, wheedle, prevail on, schmooze, chat * up,
    bat * eyelashes, give * smile, get on * good side, ingratiate, mollify, smooth * over, lobby, make * case, state * case,
    pitch to, ask a favour, ask a favor, call in a favour, hold out for, push for
  deceive: lie to, lie about, lie that, bluff, deceive, deception, trick, fool, pretend, disguise, con, fake, feign, impersonate,
    pose, mislead, hoodwink, dupe, fib, act like, act as, make believe, make them think, make him think, make her think, mimic,
    imitate, frame, blame, lie, claim to, claim that, claim we, pose as, make up, spin a, forge a, is coming, are coming,
    behind you, sent us, sent by, work for, on * business, make out that, make out we, spin * yarn, spin * tale, spin * story,
    feed * line, feed * story, pull the wool, blag, bullshit, bamboozle, fob * off, pass * off as, pass ourselves off,
    pass myself off, masquerade, play the part, invent a, tall tale, white lie, fast talk, fast-talk, name drop, name-drop,
    pull rank
  distract: distract, lure, divert, bait, draw off, draw away, draw out, lead, confuse, occupy, interrupt, disrupt, startle,
    surprise, decoy, harass, pester, annoy, bother, mesmerize, hypnotize, signal, beckon, draw * off, draw * away, diversion,
    distraction, keep * talking, keep * busy, keep * occupied, create a scene, cause a scene, make a scene, look over there,
    draw * attention, draw * eye
  threaten: threaten, intimidate, intimidation, scare, frighten, menace, bully, shoo, confront, blackmail, lean on, stare down,
    stare, glare, glower, scowl, growl, roar, snarl, howl, brandish, flourish, flex, loom, terrify, terrorize, spook, cow,
    unnerve, demoralize, demoralise, browbeat, bare, warn off, chase off, drive off, posture, torture, accuse, stare * down,
    stare * until, or else, or ill, or well, ill break, ill kill, ill cut, ill burn, ill hurt, ill gut, well kill, well burn,
    well break, well hurt, will kill, will burn, will break, or die, or i will, or we will, rough * up, crack * knuckles,
    grab * collar, grab * throat, by the collar, to * throat, at * throat, drive * off, drive * away, chase * off, chase * away,
    look big, make myself big, make * big, extort, twist * arm, shake * down, arms and yell, arms and shout, pressure,
    point * sword, point * knife, point * bow, hint that, put the frighteners, put the fear, put the wind up, put * screws,
    strong-arm, strongarm, cow him, cow her, cow them, square up, tower over, get in * face, hand on * hilt, hand on * sword,
    finger * knife, finger * blade, half draw, bare * teeth, warning shot, as a warning, if you know whats good, shame if,
    make * sweat, stare * out, eyeball him, eyeball her, throw * weight around, read * riot act, ultimatum
  taunt: taunt, insult, mock, jeer, provoke, goad, ridicule, tease, heckle, belittle, humiliate, dare, challenge, duel, defy,
    sneer, scoff, laugh, spit, moon, curse, swear at, make fun, poke fun, trash talk, trash-talk, smack talk, flip off, aggro,
    enrage, anger, needle, rile, egg, draw fire, draw aggro, blow a raspberry, stick out, stick my tongue, scold, laugh at,
    be rude, spit at, spit on, a liar, an idiot, a fool, a coward, you liar, you idiot, you fool, shut up, tell * off,
    own business, call * names, call * liar, call * fool, wind * up, take the mickey, give * lip, dress * down, berate, rebuke,
    lecture
  bribe: bribe, pay, pay off, buy off, buy, grease, ransom, tip him, tip her, donate, grease * palm, grease * palms, buy * off,
    make it worth, reward, slip * coin, slip * coins, toss * coin, cross * palm, sweeten, for * trouble, for * time, backhander,
    pay * off, slide * coin, slide * coins, press * coin, press * coins, jingle, flash * coin, flash * purse
  perform: wave, nod, bow, kneel, curtsy, salute, smile, grin, wink, shrug, sigh, dance, sing, hum, whistle, chant, pray, clap,
    point, weep, sob, cry, meditate, perform, juggle, joke, play, drum, bang, rattle, clash, stamp, bark, moo, howl, squawk, crow,
    meow, hoot, yodel, belch, burp, fart, vomit, sneeze, cough, faint, swoon, strip, kiss, hug, embrace, tickle, cuddle, pat,
    toast, cheer, gesture, mime, strut, show off, show, display, present, hold up, flash, blow, ring, make a face, make faces,
    pull a face, make a noise, make noise, high five, shake hands, doff, serenade, recite, rap, bless, hand, give, read, scream,
    shout, yell, holler, shriek, get * attention, attract * attention, catch * eye, lean, squat, laugh, chuckle, frown, scowl,
    applaud, beckon, signal, flag, spit, yawn, groan, grumble, mutter, curse, swear, blush, shiver, tip * hat, doff * hat,
    raise * hand, raise * hands, raise * glass, raise * eyebrow, hold up * hands, put * hands up, roll * eyes, shake * head,
    shake * fist, clear * throat, jump up and down, flex, pose, stand, stand up, get up, cartwheel, moon, cross * arms,
    fold * arms, close * eyes, breathe, panic, facepalm, slam * fist, drum * fingers, stamp * foot, gesticulate, flap, flail, wag,
    waggle, thumbs up, give * finger, stick * tongue, blow a kiss, tap * foot, scratch * head, rub * hands, rub * chin,
    stroke * beard, square * shoulders, straighten, grimace, smirk, snort, tut, wince, shudder, spread * hands, show * hands,
    performance, busk, entertain, imitate, mimic, impression, tell a joke, tell a story, tell * joke, tell * story, play a,
    play my, play some, play the, strum, warble, croon, caper, jig, act out, put on a show, do a trick, whistle a tune,
    tell a tale, regale
  read: read, decipher, translate, skim, peruse, leaf through, flip through, consult, pore through, thumb through, scan the,
    read out, read aloud, skim the
  search: search, rummage, rifle, probe, scan, comb, ransack, dig through, go through * pockets, poke around, poke about,
    root around, nose around, snoop, feel around, feel along, look under, look behind, look beneath, look underneath, check under,
    check behind, scour, sift, forage, scavenge, perception, investigation, spot check, explore the, reach into, reach in,
    reach under, turn * over, turn over, have a nose, nose about, root through, rootle, ferret, sweep the room, toss the room,
    turn * upside down, fish around, grope, fumble, pick through, dig around, scrabble, case the, hunt around, hunt about,
    look * over carefully, tap the walls
  find: find, seek, locate, look for, search for, hunt for, check for, look * for, check * for, scan for, track down,
    look around for, go find, go and find, keep an eye out, see if there, see if theres, see if i can find, see whether there,
    cast about, cast around, scout for, scrounge, hunt up, hunt down, dig up, sniff out, keep * eyes peeled, on the lookout
  scout: scout, reconnoitre, reconnoiter, recon, spy, look ahead, sneak ahead, go ahead and look, creep ahead, go on ahead,
    take point, case the joint, get the lay, lie of the land, lay of the land, peek round, peek around, peer round, peer around,
    check ahead, check the way
  recall: recall, remember, lore, history, arcana, nature, religion, knowledge, think back, recognise, recognize, rack * brain,
    rack * brains, wrack * brain, cast * mind, ring a bell, ring any bells, do i know, what do i know, heard of this
  enter: enter, go in, go into, go inside, get in, get into, get inside, step in, step into, step inside, head in, head into,
    head inside, walk in, walk into, go through, walk through, step through, come in, let * in
  onward: onward, onwards, continue, proceed, advance, forward, forwards, keep going, keep walking, keep moving, carry on,
    press on, push on, move on, go on, move along, explore, go deeper, go further, go farther, go forward, set off, set out,
    get going, get moving, hit the road, next, delve, go ahead, head on, head deeper, walk on ahead, move out, be on * way,
    crack on, push ahead, press ahead, forge ahead, soldier on, plough on, plow on, march on, get on with, get a move on,
    get cracking, lead on, off we go, on we go, lets roll, lets go, saddle up, pick up the pace, stay on the path, see whats next,
    see where
  leave: leave, exit, depart, get out, head out, go out, walk out, step out, take * leave, head off, go away, clear off,
    go outside, step outside, head outside, be off, be going, get gone, make ourselves scarce, show ourselves out,
    see ourselves out, make * exit, excuse ourselves, excuse myself, bow out, take off for, vamoose, scram, skedaddle,
    clear out of
  round: go round, go around, walk round, walk around, circle, skirt, detour, take the long way, go the long way, bypass,
    long way, way round, way around, another way, play it safe, the safe way, the slow way, work * way round, work * way around,
    give * wide berth, avoid the
  ride: ride, row, sail, board, drive, steer, punt, launch, saddle, embark, fly
  loot: loot, plunder, strip, pillage, clean out, clear out
  drop: drop, put down, put * down, set down, set * down, discard, dump, ditch, abandon, throw away, throw * away, leave * here,
    leave * behind, get rid of, stash, bury
  lockpick: lockpick, pick * lock, pick * padlock, jimmy, jemmy, thievery, unpick, jiggle, lockpicks, picks out, thieves tools,
    work the lock, work on the lock, tickle the lock, spring the lock, crack the lock, have a go at the lock, tumblers
  cut: cut, chop, hack, slice, saw, sever, snip, trim, whittle, carve, slit, fell
  put: put, place, set, lay, hang, plant, stick, leave a, leave some, pour, fill, refill, empty, dip, deposit, replace, put * back
  light: light, turn on, switch on, kindle, strike a, relight, hold up * lantern, hold up * torch, shine, make a fire,
    build a fire, start a fire, light a fire, campfire
  consume: drink, eat, quaff, sip, swallow, gulp, chug, consume, chew, nibble, munch, snack, dine, swig, have a drink,
    have a bite, have a meal, have some, take a drink, take a sip, take a bite, get a drink, grab a drink, grab a bite,
    pour myself, bite to eat, tuck in, wolf down, scoff, down a, knock back, wet * whistle, murder a pint, have a pint,
    have lunch, have supper, have dinner, have breakfast, break bread
  make: make, build, craft, forge, fashion, rig, improvise, construct, weave, lash, assemble, set a trap, lay a trap
  fix: fix, repair, mend, patch up the, rebuild, prop, shore up, reinforce, splice
  potter: make * tea, dig, clean, wash, wipe, polish, sweep, scrub, tidy, dust, sharpen, oil, cook, brew, boil, make tea, bake,
    roast, fish, go fishing, go hunting, hunt, catch, bail, mop, shave, comb my, brush, dry, warm, wring, smoke, mark, chalk,
    scratch, sketch, paint, scribble, sign, draw a, draw on, copy, feed, water, splash, kick a, pace, steam, stretch, exercise,
    practise, practice, undress, strip off, change, piss, pee, relieve, shelter, bask, take shelter, pick flowers, pick some,
    say a prayer, take a rubbing, take notes, map the
  knock: knock, rap, tap, bang, pound, hammer, thump on
  muse: pray, meditate, think, ponder, reflect, mourn, contemplate, daydream, pay * respects, wonder, hope, make a wish
  gamble: gamble, bet, wager, place a bet, play dice, play cards, arm wrestle, arm wrestling, challenge, flip a coin, toss a coin
  caress: kiss, hug, embrace, marry, pet, stroke, pat, cuddle, tickle, high five, shake * hand, shake hands, hold * hand,
    give * hug, give * kiss, give * pat, put * arm, put * hand, offer * hand, take * hand
  shout: shout, yell, call, call out, hail, holler, scream, cry out, bellow, whistle, howl, halloo, hoot, oi, ahoy, cup * hands,
    over here, make noise, make a noise, make some noise, make a racket, racket, make a din, kick up a, raise * voice, bawl,
    screech, shriek, whoop, yodel, cooee, sing out, give a shout, top of * lungs, top of * voice
  sit: sit, take a seat, have a seat, lie down, lie on, lie in, lie back, recline, relax, put * feet up, pull up a, flop, slump,
    plonk, plop, sprawl, lounge, take the weight off, make myself comfortable, make ourselves comfortable, make * at home
  rest: rest, nap, snooze, doze, recover, recuperate, breather, catch * breath, take five, take a break, have a nap, have a rest,
    put * head down, forty winks, get * breath back, take * rest, rest up, lick * wounds, patch ourselves up, take ten minutes,
    stop for a bit, stop for a while
  sleep: sleep, camp, bed, go to bed, go to sleep, turn in, stay the night, spend the night, call it a night, call it a day,
    get a room, rent a room, rent a bed, get a bed, find a bed, take a room, book a room, get some sleep, set up camp, pitch camp,
    make camp, pitch a tent, bed down, kip, doss, crash, hit the hay, hit the sack, get some kip, get some shuteye, bunk,
    put up for the night, till morning, until morning
  spare: spare him, spare her, spare them, spare the, spare * life, mercy, release, free, forgive, pardon, set * free, let * go,
    let * live, let * run, can go, may go, send * away, send * home, untie him, untie her, untie them
  greet: hello, hi, hey, hiya, howdy, yo, greet, greetings, good morning, good evening, good day, good afternoon, excuse me,
    introduce, how are you, how do you do, say hi, say hello, who are you, well met, morning, evening, make small talk, say good,
    bid * good, pass the time of day, make * acquaintance, announce ourselves, announce myself, present ourselves, present myself,
    give * name, good to meet, pleased to meet, how goes it, hows it going, hows business
  part: bye, goodbye, farewell, thanks, thank, cheers, see you, say goodbye, say bye, say farewell, say thanks, say thank you,
    wave goodbye, bid * farewell, thats all, thats everything, good night, goodnight, end * conversation, stop talking,
    wish * luck, say * goodbyes, make * farewells, much obliged, ta, take care, so long, leave * to it, let * get on,
    leave * in peace, good luck
  speak: talk, speak, ask, chat, question, interrogate, interview, inquire, enquire, discuss, mention, converse, quiz, query,
    request, gossip, address, bring up, press * about, press * on, press * for, grill, find out, learn, tell me, tell us,
    strike up, have a word, take * aside, ask around, gather information, show us, show me, see if she, see if he, see if they,
    see what she, see what he, see what they, see whether she, see whether he, get * talking, draw * out, sound * out, pump * for,
    pick * brains, put it to, raise the, broach, steer the conversation, fish for, probe * about, any chance of, ask after,
    pester, badger, natter, chin wag, have a chat, consult with, confer, parlay, get * story, hear * out, hear * side
  parley: parley, negotiate, peacefully, openly, truce, peace, no harm, hands raised, hands up, lower * weapon, lower * weapons,
    white flag, talk it out, talk * way, open hands, empty hands, empty-handed, palms out, no trouble, mean well, come as friends,
    sheathe * and, hear us out, talk first, talk this, talk things, diplomatic
  recruit: recruit, invite, hire, enlist, come with, come along, follow me, follow us, join, sign him up, sign her up, take on,
    take him on, take her on, take * along, bring * along, take * with us, employ
  haggle: haggle, bargain, barter, discount, cheaper, expensive, too much, too dear, price down, lower * price, better price,
    half price, better deal, knock * off, beat * down, best price, a penny, would you take, will you take, talk * down on,
    beat * price, drive a * bargain, dicker, lowball, counteroffer, counter-offer, final offer, best offer, meet * halfway,
    split the difference, throw in, do better than, daylight robbery, rip off, rip-off, mates rates, bulk discount, on credit,
    too steep, bit steep, go lower, knock * down to
  pickpocket: pickpocket, pick * pocket, pick * pockets, lift * purse, lift * wallet, cut * purse, sleight, frisk, pat * down
  gauge: gauge, insight, sense motive, size * up, size up, read * face, read * expression, read * mood, read * body, study * face,
    watch * face, watch * eyes, watch * reaction, get a read, lying, honest, trustworthy, trust, truthful, telling the truth,
    hiding something, hiding anything, nervous, bluffing, sincere, suspicious, seem, mood, up to something, holding * back,
    you telling, not telling, make of her, make of him, make of them, weigh * up, take * measure, get * measure, suss,
    sound sincere, strike me as, strike us as, shifty, dodgy, fishy, on the level, straight with, believe him, believe her,
    body language, any tells, poker face, read the room, what makes * tick, afraid of, worried, scared of
  show: show, display, flash, produce, hold up, hold out, reveal
  buy: buy, purchase, shop, shopping, go shopping, stock up, order, trade, resupply, restock, for sale, wares, rent, pick up some,
    lay in, kit out, kit up, gear up, splash out, shell out, fork out, invest in, treat ourselves, treat myself, put * on my tab
  sell: sell, pawn, offload, flog, hock, peddle, cash in, trade in, part with
  choose: choose, select, prefer, opt, go with, settle on, decide, train, become, do the, option, vote
  agree: give * word, agree, accept, promise, deal, ok, okay, yes, sure, alright, fine, vow, sounds good, very well
  consent: well do it, will do it, ill do it, we accept, count us in, count me in, take the job, well help, will help, ill help,
    youre on, its a deal, you have a deal, shake on it, sign us up, consider it done, leave it to us, you can count on,
    take * contract, take it on, take * commission
  refuse: refuse, decline, reject, deny, turn * down, no thanks, no deal, disagree, resign, surrender, yield, not interested,
    walk out on, want no part, not for me, no way, turn down, wash * hands
  ignore: cant spare, cant afford, cant stay, havent time, havent got time, ignore, forget, disregard, skip the, pass by,
    no point, no use, no need, no time, not the, never mind the, hang on, never mind that, forget about, pay no, take no notice,
    steer clear, give * a miss, not worth, not bother, sod the, screw the

# These count wherever they stand.
words:
  body: head, face, eye, ear, nose, mouth, teeth, tooth, jaw, chin, throat, neck, shoulder, arm, elbow, wrist, hand, finger, chest, heart,
    ribs, gut, guts, belly, stomach, spine, groin, hip, thigh, leg, knee, kneecap, shin, ankle, heel, foot, feet, toe, skull, temple, hair,
    beard, moustache, mustache, tail, wing, snout, paw, claw, horn, tongue, tendon, hamstring, underbelly, weak spot, soft spot, weak point,
    vitals, backside, butt, arse, ass, rump, jugular, kidney, forehead, sword arm, sword hand
  legs: leg, knee, feet, ankle, shin
  worn: cloak, cape, coat, hat, cap, hood, helm, helmet, crown, mask, glove, gauntlet, boot, shoe, belt, scarf, shirt, sleeve, trousers,
    pants, robe, collar, armor, armour, shield, purse, pouch, pack, backpack, bag, sack, quiver, scabbard, waterskin, bedroll, rations,
    necklace, amulet, ring, badge, feather, plume, keys, wig, spectacles, glasses, strap, laces, bootlaces, clothes, blanket, handkerchief
  weapon: weapon, sword, blade, club, cudgel, axe, knife, knives, dagger, bow, bowstring, crossbow, spear, pike, sabre, saber, rapier, mace,
    hammer, staff, wand, sling, stick, shiv, arms, steel, whip, flail, bolas
  money: coin, gold, money, silver, copper, gp, sp, cash, purse, crowns, bribe, double, triple, payment, wages, pay, toll, tax, debt, fee
  near: next, beside, closer, close, near, nearer, adjacent, alongside, forward, forwards, ahead, onward, melee, range, reach, contact, side,
    distance, gap
  away: away, back, backward, backwards, clear, far, distance, safety
  round: behind, around, round, flank, flanking, rear, side, opposite
  cover: cover, shelter, concealment
  height: high ground, higher ground, higher, height, vantage, elevation
  fire: fire, alight, ablaze, aflame, flame
  missile: arrow, bolt, shaft, quarrel, shot
  mercy: alive, nonlethal, nonlethally, non-lethal, non-lethally, unconscious, subdue, prisoner, senseless, flat, pommel, hilt
  modern: gun, pistol, rifle, shotgun, grenade, dynamite, laser, rocket, bazooka, lightsaber, phone, car, nuke, machine gun
  # What is said shows what it is for.
  yielding: surrender, yield, give up, give it up, give in, stand down, lay down, put down, throw down, drop, hands up, come quietly,
    submit, on your knees, under arrest, its over
  menace: kill, die, dead, death, gut, hurt, harm, burn, blood, bleed, regret, or else, last chance, last warning, warning, grave, corpse,
    youre next, pieces, skin, leave now, run, flee, begone, scram, get lost, go away, back off, stay back, stand back, stand aside,
    get out, out of my way, out of our way, one more step, walk away, leave him, leave her, leave us, make you, sorry you, doom, fear,
    never take, halt, freeze
  insult: coward, ugly, your mother, your mum, your mom, fool, idiot, pathetic, stupid, smell, stink, fat, weakling, scum, pig, oaf, moron, dumb, chicken, loser,
    bastard, worm, maggot, filth, ridiculous, silly, come and get, come get, over here, come on, fight me, face me, try me, bring it,
    all youve got, all you got, best you, pick on, my grandmother, fight like, hit like, duel, single combat, trial by combat, suck
  plea: please, peace, truce, talk, parley, friend, sorry, mercy, spare, deal, terms, trouble, no harm, misunderstanding, mistake, safe,
    stop, wait, calm, reason, need to, have to, neednt, why, lets, share, half, split, join, help, home, family, free, pardon, forgive,
    nice, fine, good, lovely, better, deserve, worth, enough, listen, understand, hello, hi, greetings, how are you, name,
    let us, let me, call off, same side, go home, quarrel, nobody, no one, easy
  alarm: behind you, look out, watch out, look behind, whats that, over there, look there, shoelace, shoelaces, duck

# What picks a creature out. The first kinds rank them, and the rest are had or not.
described:
  nearest: nearest, closest, near, nearer, closer, adjacent, nearby, front, any, anyone, anybody, someone, somebody, lead
  farthest: farthest, furthest, far, farther, further, back, rear, distant, last
  weakest: weakest, weak, weaker, wounded, hurt, injured, bleeding, bloodied, damaged, dying, lowest, least, fewest, softest, easiest,
    squishiest, worst
  strongest: health, hp, strongest, toughest, tough, strong, healthiest, healthy, fresh, unhurt, unharmed, uninjured, highest
  biggest: biggest, big, bigger, largest, large, larger, huge, tall, tallest, giant, fat
  smallest: smallest, small, smaller, little, tiny, short
  left: left, leftmost, left-hand, west, western
  right: right, rightmost, right-hand, east, eastern
  top: top, topmost, upper, north, northern
  bottom: bottom, lower, south, southern
  middle: middle, centre, center, central
  other: other, another, different, next, remaining
  same: same
  leader: charge, leader, boss, chief, alpha, charge, command, commander, ringleader, leading
  caster: caster, spellcaster, mage, wizard, casting, magic, spells, magic-user
  healer: healer, healing, medic
  shooter: archer, shooter, bowman, crossbowman, sniper, shooting, ranged, bow, crossbow, arrows
  flying: flying, flyer, flier, winged, wings, airborne
  fleeing: fleeing, running, escaping, retreating, runner
  shaken: shaken, scared, frightened, afraid, wavering, nervous
  prone: prone, fallen, downed, ground, floor
  burning: burning, fire, alight, aflame, flaming
  restrained: restrained, tangled, entangled, rooted, stuck, held, grappled
  armed: armed

# Words that speak of the same matter, for finding the topic, choice or sentence that a line bears on.
alike:
  - pay, paid, fee, advance, wage, reward, money, payment, salary, earn
  - price, cost, toll, fare, charge
  - job, work, task, contract, mission, quest, errand, bounty
  - market, shop, shopping, store, stall, merchant, buy
  - marry, married, wedding, bride, marriage
  - gran, granny, grandmother, grandma, nan
  - husband, wife, spouse
  - wolf, wolves
  - thief, thieves, steal, stole, stolen, took, taken, carried
  - dead, die, died, death, killed
  - flood, water, drown, lake
  - rain, weather, storm
  - danger, dangerous, trouble, threat
  - leave, leaving, evacuate, flee
  - easy, easier, easiest, gentle
  - hard, harder, hardest, grim, difficult, tough
  - usual, normal, standard, regular, ordinary, default
  - slow, long, longer
  - ring, rung, rang, bell
  - cellar, basement, downstairs, down
  - feed, food, meat, meal, bait
  - safe, safer, sure, careful
  - deliver, carry, bring, delivery
  - teacher, master, schoolmaster
  - dam, wall, barrier
  - company, party, roster, team, crew, heroes
  - defence, defences, defense, defenses, fortifications, walls
  - guide, lead
  - village, villagers, town, townsfolk, people
  - shiny, shining, shine, glint, gleam
  - paper, contract, document
  - weapon, weapons, armed, sword, knife, club, bow, spear, axe
  - healer, priest, cleric, surgeon, doctor
  - dream, dreams, nightmare, sleep
  - child, children, kid, small
  - track, tracks, footprints, prints, trail
  - drink, beer, ale, wine, pint, inn, tavern
  - inn, lodging, beds, room
