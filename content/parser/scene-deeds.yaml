# The kinds of deed that a line in a scene may speak of. rulings.yaml says what comes of each.
# The longest entry that fits is taken. A * stands for up to four words, such as a name.
kinds:
  # Looking
  look: look, examine, inspect, investigate, observe, watch, study, scrutinize, scrutinise, glance, gaze, stare, view, survey,
    count, analyze, analyse, check, see, identify, notice, x, l, admire, peek, peer, squint, eye, regard, consider, review,
    take a look, have a look, take a closer look, get a better look, take a peek, take stock, appraise, measure, test, estimate,
    judge, describe, browse, keep an eye, take in, feel, taste, lick, check out, make out, eyeball, ogle, gawk, gawp, goggle,
    scope out, cast * eye, run * eye, give * once-over, once-over, pore over, get a load of, see about,
    size up the, keep * eye on, lean in to see, spy on
  read: read, decipher, translate, skim, peruse, leaf through, flip through, consult, pore through, thumb through,
    scan the, read out, read aloud, skim the
  search: search, rummage, rifle, probe, scan, comb, ransack, dig through, go through * pockets, poke around, poke about,
    root around, nose around, snoop, feel around, feel along, look under, look behind, look beneath, look underneath,
    check under, check behind, scour, sift, forage, scavenge, perception, investigation, spot check, explore the, reach into,
    reach in, reach under, turn * over, turn over, have a nose, nose about, root through, rootle, ferret,
    sweep the room, toss the room, turn * upside down, fish around, grope, fumble, pick through, dig around, scrabble, case the,
    hunt around, hunt about, look * over carefully, tap the walls
  find: find, seek, locate, look for, search for, hunt for, check for, look * for, check * for, scan for, track down,
    look around for, go find, go and find, keep an eye out, see if there, see if theres, see if i can find, see whether there,
    cast about, cast around, scout for, scrounge, hunt up, hunt down, dig up, sniff out, keep * eyes peeled,
    on the lookout
  listen: listen, hear, eavesdrop, overhear, hark, put * ear, press * ear, cup * ear, strain * ears, that sound, that noise,
    the noise, prick up, keep * ear, keep * ears, lend an ear, listen in, tune in, earwig
  smell: smell, sniff, inhale, that smell, the smell, that stink
  scout: scout, reconnoitre, reconnoiter, recon, spy, look ahead, sneak ahead, go ahead and look, creep ahead, go on ahead,
    take point, case the joint, get the lay, lie of the land, lay of the land, peek round, peek around, peer round, peer around,
    check ahead, check the way
  recall: recall, remember, lore, history, arcana, nature, religion, knowledge, think back, recognise, recognize, rack * brain,
    rack * brains, wrack * brain, cast * mind, ring a bell, ring any bells, do i know, what do i know, heard of this
  # Going
  go: go, walk, head, travel, run, move, visit, follow, approach, step, stroll, wander, march, hurry, hike, trek, trudge, jog,
    sprint, dash, race, crawl, descend, ascend, make for, make * way, get to, get over to, pass, take the * path,
    take the * road, take the * stairs, take the * way, take the * exit, take the * track, track, trail, chase, pursue, tail,
    go after, out to, over to, off to, on to, straight to, straight on, straight for, squeeze, edge, venture, journey, come, pop,
    stop by, drop by, drop in, call on, call at, stride, goto, slide, go get, go and get, go and see, go see, run past,
    walk past, go past, push past, get past, slip through, nip, mosey, amble, saunter, scurry, scamper, trot, plod, tramp, slog,
    stomp off, march off, strike out, make tracks, make a beeline, wend, set course, aim for, cut through, cut across,
    swing by, repair to, adjourn, proceed to, hoof it, head for, lead the way, rush to, rush up, rush down, rush off, hasten,
    sidle up, sidle over, slope off, duck into, duck in, pop into, pop over, pop back,
    try along, try further
  enter: enter, go in, go into, go inside, get in, get into, get inside, step in, step into, step inside, head in, head into,
    head inside, walk in, walk into, go through, walk through, step through, come in, let * in
  onward: onward, onwards, continue, proceed, advance, forward, forwards, keep going, keep walking, keep moving, carry on,
    press on, push on, move on, go on, move along, explore, go deeper, go further, go farther, go forward, set off, set out,
    get going, get moving, hit the road, next, delve, go ahead, head on, head deeper, walk on ahead, move out, be on * way,
    crack on, push ahead, press ahead, forge ahead, soldier on, plough on, plow on, march on, get on with,
    get a move on, get cracking, lead on, off we go, on we go, lets roll, lets go, saddle up, pick up the pace, stay on the path,
    see whats next, see where
  leave: leave, exit, depart, get out, head out, go out, walk out, step out, take * leave, head off, go away, clear off,
    go outside, step outside, head outside, be off, be going, get gone, make ourselves scarce, show ourselves out,
    see ourselves out, make * exit, excuse ourselves, excuse myself, bow out, take off for, vamoose, scram, skedaddle,
    clear out of
  back: back, go back, head back, walk back, run back, turn back, turn around, turn round, return, retreat, flee, escape,
    withdraw, backtrack, retrace, run away, walk away, back away, back off, back up, back out, get away, fall back, leg it,
    double back, sneak away, creep away, slip away, go home, head home, give up, give it up, never mind, nevermind,
    beat a retreat, turn tail, make a run for it, run for it, scarper, pull back, step back, edge back, edge away,
    slink away, slink off, the way we came, think better of it, cut * losses, get clear, regroup
  round: go round, go around, walk round, walk around, circle, skirt, detour, take the long way, go the long way, bypass,
    long way, way round, way around, another way, play it safe, the safe way, the slow way, work * way round, work * way around,
    give * wide berth, avoid the
  climb: climb, scale, clamber, scramble, shin, shinny, mount, get on, get up on, get onto, stand on, boost, hoist * up, abseil,
    rappel, perch, athletics
  jump: jump, leap, hop, vault, hurdle, spring, step over, take a running jump, take a run, running jump, swing across,
    swing over, pole vault, acrobatics, run-up, run up and jump, go for the jump, make the jump, make the leap, clear the gap,
    clear it, chance the jump, launch myself
  swim: swim, wade, dive, paddle, bathe, float, plunge, take a dip, go for a swim, jump in the, jump into the, go swimming,
    doggy paddle, breaststroke, dive in, plunge in, swim for it, take the plunge, get in the water, into the water
  cross: cross, traverse, ford, get across, go across, go over, get over, walk across, walk over, make * across, balance
  ride: ride, row, sail, board, drive, steer, punt, launch, saddle, embark, fly
  sneak: sneak, creep, tiptoe, stealth, skulk, slink, slip past, slip by, slip round, slip around, steal past, edge past, sidle,
    pad up, prowl, stalk, belly crawl, edge closer, edge up, edge round, circle round, circle behind,
    keep to the shadows, on tiptoe, move silently, go quietly, slip in, slip up, slip behind, give * the slip
  hide: hide, crouch, lurk, duck, take cover, lie low, keep low, stay low, stay hidden, conceal, blend, lie in wait, hunker,
    get down, get behind, duck behind, duck down, go to ground, keep out of sight, stay out of sight, make myself small,
    play dead
  # Things
  take: take, get, grab, pick up, pick * up, collect, fetch, gather, snatch, pocket, carry, retrieve, scoop, pluck, pick, bring,
    help myself, help ourselves, stow, pack, remove, seize, claim, harvest, unhook, salvage, take * down, pull * out, fish * out,
    snag, nab the, lay hands on, get hold of, get * hands on, relieve * of, shoulder the pack, tuck, hang on to, hold on to,
    liberate, acquire, commandeer the, take along
  loot: loot, plunder, strip, pillage, clean out, clear out
  steal: slip * under,
    steal, rob, pilfer, swipe, nick, pinch, filch, shoplift, palm, thieve, nab, make off with, mug, lift a, lift an,
    lift some, lift one, sneak a, sneak an, sneak one, sneak some, help * while, five-finger, half-inch, purloin, snaffle,
    slip * into my, slip * up my, boost a
  drop: drop, put down, put * down, set down, set * down, discard, dump, ditch, abandon, throw away, throw * away, leave * here,
    leave * behind, get rid of, stash, bury
  open: open, unlock, unbar, unbolt, unseal, unwrap, unlatch, unfasten, undo, unchain, unroll, unfold, crack open,
    pull * open, push * open, try * door, try * handle, try * gate, break the seal
  lockpick: lockpick, pick * lock, pick * padlock, jimmy, jemmy, thievery, unpick, jiggle, lockpicks, picks out, thieves tools,
    work the lock, work on the lock, tickle the lock, spring the lock, crack the lock, have a go at the lock, tumblers
  break: break, shoulder, smash, bash, force, pry, prise, lever, shatter, bust, crack, snap, demolish, wreck, destroy, ram, kick,
    batter, stomp, stamp, crush, tear, rip, vandalize, vandalise, deface, sabotage, barge, knock * down, knock down, wrench,
    put * boot, put * shoulder, put * foot through, throw * weight, charge the door, stave in, cave in, kick in, splinter,
    jemmy open, rip * off, tear * off, tear * down, bust down, bust open, hammer down
  cut: cut, chop, hack, slice, saw, sever, snip, trim, whittle, carve, slit, fell
  handle: use, lift, touch, pull, press, push, turn, twist, raise, lower, shake, flip, tip, tilt, yank, tug, drag, haul, heave, rub,
    ring, insert, operate, activate, move the, shift, close, shut, lock, bar, block, barricade, wedge, jam, interact, poke, prod,
    nudge, spin, wind, crank, rock, rattle, hold, work, play with, fiddle, stir, pump, stop the, start the, knock * over,
    knock over, upend, overturn, topple, shove, tie, untie, attach, fasten, hook, wrap, cover, screw, unscrew, swing, roll the,
    extinguish, douse, put out, blow out, snuff, weigh, squeeze the, stroke the, sound the
  put: put, place, set, lay, hang, plant, stick, leave a, leave some, pour, fill, refill, empty, dip, deposit, replace, put * back
  throw: sling,
    throw, toss, hurl, fling, chuck, lob, skip, skim a, skim stones, pitch
  equip: equip, unequip, wear, wield, don, doff, put on, take off, draw, sheathe, unsheathe, ready, nock, string,
    brandish, put * away, holster, get * out, take out, take * out, arm
  light: light, turn on, switch on, kindle, strike a, relight, hold up * lantern, hold up * torch, shine, make a fire, build a fire,
    start a fire, light a fire, campfire
  burn: burn, ignite, scorch, incinerate, torch, set fire, set * on fire, set * alight, set * ablaze, blow up, blow * up
  consume: drink, eat, quaff, sip, swallow, gulp, chug, consume, chew, nibble, munch, snack, dine, swig, have a drink,
    have a bite, have a meal, have some, take a drink, take a sip, take a bite, get a drink, grab a drink, grab a bite,
    pour myself, bite to eat, tuck in, wolf down, scoff, down a, knock back, wet * whistle, murder a pint, have a pint,
    have lunch, have supper, have dinner, have breakfast, break bread
  make: make, build, craft, forge, fashion, rig, improvise, construct, weave, lash, assemble, set a trap, lay a trap
  fix: fix, repair, mend, patch up the, rebuild, prop, shore up, reinforce, splice
  potter: make * tea,
    dig, clean, wash, wipe, polish, sweep, scrub, tidy, dust, sharpen, oil, cook, brew, boil, make tea, bake, roast, fish,
    go fishing, go hunting, hunt, catch, bail, mop, shave, comb my, brush, dry, warm, wring, smoke, mark, chalk, scratch, sketch,
    paint, scribble, sign,
    draw a, draw on, copy, feed, water, splash, kick a, pace, steam, stretch, exercise, practise, practice, undress, strip off,
    change, piss, pee,
    relieve, shelter, bask, take shelter, pick flowers, pick some, say a prayer, take a rubbing, take notes, map the
  knock: knock, rap, tap, bang, pound, hammer, thump on
  magic: cast, spell, magic, zap, conjure, summon, enchant, cantrip, detect, dispel, teleport, levitate, bless
  heal: heal, cure, revive, patch, treat, bandage, tend, medicine, first aid, bind * wounds, dress * wounds
  # The body
  gesture: get * attention, attract * attention, catch * eye,
    lean, squat, wave, nod, bow, curtsy, kneel, salute, smile, grin, laugh, chuckle, wink, shrug, sigh, frown, scowl,
    clap, applaud,
    point, beckon, gesture, signal, flag, spit, weep, cry, sob, cough, sneeze, yawn, groan, grumble, mutter, curse, swear, blush,
    shiver, cheer, toast, tip * hat, doff * hat, raise * hand, raise * hands, raise * glass, raise * eyebrow, hold up * hands,
    put * hands up, roll * eyes, shake * head, shake * fist, clear * throat, jump up and down, flex, pose, stand, stand up,
    get up, cartwheel, fart, burp, moon, make a face, pull a face, cross * arms, fold * arms, close * eyes, breathe, panic,
    facepalm, slam * fist, drum * fingers, stamp * foot, gesticulate, flap, flail, wag, waggle, thumbs up, give * finger,
    stick * tongue, blow a kiss, tap * foot, scratch * head, rub * hands, rub * chin, stroke * beard, square * shoulders,
    straighten, grimace, smirk, snort, tut, wince, shudder, spread * hands, show * hands
  muse: pray, meditate, think, ponder, reflect, mourn, contemplate, daydream, pay * respects, wonder, hope, make a wish
  perform: sing, dance, hum, perform, performance, juggle, recite, busk, entertain, imitate, mimic, impression, joke,
    tell a joke, tell a story, tell * joke, tell * story, play a, play my, play some, play the, strum, chant, warble, croon,
    caper, jig, mime, act out, put on a show, do a trick, whistle a tune, tell a tale, regale, serenade
  gamble: gamble, bet, wager, place a bet, play dice, play cards, arm wrestle, arm wrestling, challenge, flip a coin, toss a coin
  caress: kiss, hug, embrace, marry, pet, stroke, pat, cuddle, tickle, high five, shake * hand, shake hands, hold * hand,
    give * hug, give * kiss, give * pat, put * arm, put * hand, offer * hand, take * hand
  shout: shout, yell, call, call out, hail, holler, scream, cry out, bellow, whistle, howl, halloo, hoot, oi, ahoy, cup * hands,
    over here, make noise, make a noise, make some noise, make a racket, racket,
    make a din, kick up a, raise * voice, bawl, screech, shriek, whoop, yodel, cooee, sing out, give a shout, top of * lungs,
    top of * voice
  sit: sit, take a seat, have a seat, lie down, lie on, lie in, lie back, recline, relax, put * feet up,
    pull up a, flop, slump, plonk, plop, sprawl, lounge, take the weight off, make myself comfortable,
    make ourselves comfortable, make * at home
  wait: wait, stand still, stay, pause, remain, linger, loiter, delay, z, do nothing, hang around, hang back, bide, kill time,
    pass the time, keep watch, stand guard, stand watch, hold still, hold position, hold on, keep quiet, be quiet, say nothing,
    sit tight, hang about, hang tight, stay put, hold * ground, stand * ground, stand by, stand around, twiddle, mark time,
    see what happens, wait and see, play for time
  rest: rest, nap, snooze, doze, recover, recuperate, breather, catch * breath, take five, take a break, have a nap, have a rest,
    put * head down, forty winks, get * breath back, take * rest, rest up, lick * wounds, patch ourselves up, take ten minutes,
    stop for a bit, stop for a while
  sleep: sleep, camp, bed, go to bed, go to sleep, turn in, stay the night, spend the night, call it a night, call it a day,
    get a room, rent a room, rent a bed, get a bed, find a bed, take a room, book a room, get some sleep, set up camp,
    pitch camp, make camp, pitch a tent, bed down, kip, doss, crash, hit the hay, hit the sack, get some kip, get some shuteye,
    bunk, put up for the night, till morning, until morning
  # Violence
  harm: attack, hit, fight, strike, stab, slash, punch, charge, whack, wallop, cleave, clobber, thump, thrash, smack, slap, beat,
    club, bludgeon, pummel, skewer, impale, maim, hurt, harm, wound, injure, smite, backstab, headbutt, bite, strangle, choke,
    assault, rush, lunge, engage, defeat, knock * out, go for, deal with, get them, get em, trip, tackle,
    grapple, wrestle, disarm, brawl, duel, start a fight, start * fight, pick a fight, swing at, take a swing, draw steel,
    roll initiative, roll for initiative, to arms, push him, push her, push them, shove him, shove her, shove them, lay into,
    pile in, wade in with, set about, have at, lash out, lamp him, clout, run * through, cut * down,
    let * have it, weapons out, blades out, swords out, go in swinging, come out swinging, bum rush, take them out,
    take him out, take her out, teach * lesson
  ambush: ambush, surprise, sneak attack, surprise attack, get the drop, flank, pounce, come at, jump them, jump him, jump her,
    catch * off guard, catch * unawares, take * by surprise, strike first, spring on, spring out, fall on them
  shoot: shoot, fire, snipe, loose, aim, take aim, take a shot, open fire
  kill: kill, execute, murder, slay, behead, dispatch, assassinate, finish * off, finish him, finish her, slit * throat,
    cut * throat
  spare: spare him, spare her, spare them, spare the, spare * life, mercy, release, free, forgive, pardon, set * free, let * go,
    let * live, let * run, can go, may go, send * away, send * home, untie him, untie her, untie them
  bind: bind, tie * up, tie up, manacle, shackle, handcuff, cuff, gag, restrain, arrest, capture, truss
  # People
  greet: hello, hi, hey, hiya, howdy, yo, greet, greetings, good morning, good evening, good day, good afternoon, excuse me,
    introduce, how are you, how do you do, say hi, say hello, who are you, well met, morning, evening, make small talk, say good,
    bid * good, pass the time of day, make * acquaintance, announce ourselves, announce myself, present ourselves,
    present myself, give * name, good to meet, pleased to meet, how goes it, hows it going, hows business
  part: bye, goodbye, farewell, thanks, thank, cheers, see you, say goodbye, say bye, say farewell, say thanks, say thank you,
    wave goodbye, bid * farewell, thats all, thats everything, good night, goodnight, end * conversation, stop talking,
    wish * luck, say * goodbyes, make * farewells, much obliged, ta, take care, so long, leave * to it, let * get on,
    leave * in peace, good luck
  speak: talk, speak, ask, chat, question, interrogate, interview, inquire, enquire, discuss, mention, converse, quiz, query,
    request, gossip, address, bring up, press * about, press * on, press * for, grill, find out, learn, tell me, tell us,
    strike up, have a word, take * aside, ask around, gather information, show us, show me, see if she, see if he, see if they,
    see what she, see what he, see what they, see whether she, see whether he, get * talking, draw * out, sound * out,
    pump * for, pick * brains, put it to, raise the, broach, steer the conversation, fish for, probe * about, any chance of,
    ask after, pester, badger, natter, chin wag, have a chat, consult with, confer, parlay, get * story, hear * out, hear * side
  tell: tell, say, explain, whisper, answer, reply, warn, inform, announce, declare, admit, confess, suggest, point out, insist,
    assure, remind, report, complain, argue, protest, advise, state, boast, brag, call out that, shout that, let * know,
    mention that, let on, break the news, fill * in, put * in the picture, come clean, level with, lay out, lay it out,
    spell out, make * clear, reveal that, own up, call to
  persuade: persuade, persuasion, convince, coax, plead, beg, reason, diplomacy, charisma, urge, encourage, charm, flatter,
    compliment, praise, nice, lovely, well done, befriend, nicely, calm, soothe, reassure, comfort, console, apologise,
    apologize, sorry, appeal, sweet-talk, sweet talk, butter * up, cajole, implore, flirt, seduce, sympathise, sympathize,
    win * over, talk * into, talk * round, talk * down, talk * out, make friends, cheer * up, be nice, be friendly, demand,
    order him, order her, order them, requisition, commandeer, command, let us, let me through, let me pass, offer to, tame,
    buy * a drink, buy * round, turn on the charm, lay it on, lay on the, pour on the, work on him, work on her, bring * round,
    bring * around, wear * down, play on * sympathy, tug * heartstrings, sob story, grovel, wheedle, entreat, beseech,
    prevail on, schmooze, chat * up, bat * eyelashes, give * smile, get on * good side, ingratiate, placate, mollify, pacify,
    appease, smooth * over, defuse, lobby, make * case, state * case, pitch to, ask a favour, ask a favor, call in a favour,
    hold out for, push for
  parley: parley, negotiate, peacefully, openly, truce, peace, no harm, hands raised, hands up, lower * weapon, lower * weapons,
    white flag, talk it out, talk * way, open hands, empty hands, empty-handed, palms out, no trouble, mean well,
    come as friends, sheathe * and, hear us out, talk first, talk this, talk things, diplomatic
  recruit: recruit, invite, hire, enlist, come with, come along, follow me, follow us, join, sign him up, sign her up, take on,
    take him on, take her on, take * along,
    bring * along, take * with us, employ
  deceive: lie, bluff, deceive, deception, trick, fool, pretend, disguise, con, fib, fake, feign, claim to, claim that, claim we,
    pose as, impersonate, make up, spin a, forge a, mislead, act like, act as, is coming, are coming, behind you, sent us,
    sent by, work for, on * business, make out that, make out we, make believe, spin * yarn, spin * tale, spin * story,
    feed * line, feed * story, pull the wool, blag, bullshit, bamboozle, hoodwink, dupe, fob * off, pass * off as,
    pass ourselves off, pass myself off, masquerade, play the part, invent a, tall tale, white lie, fast talk, fast-talk,
    name drop, name-drop, pull rank
  distract: distract, lure, divert, draw * off, draw * away, diversion, distraction, bait, keep * talking, keep * busy,
    keep * occupied, create a scene, cause a scene, make a scene, look over there, draw * attention, draw * eye
  threaten: threaten, intimidate, intimidation, scare, frighten, menace, bully, shoo, torture, accuse, confront, blackmail,
    lean on, stare * down, stare * until, glare, growl, roar, snarl, loom, or else, or ill, or well, ill break, ill kill,
    ill cut, ill burn, ill hurt, ill gut, well kill, well burn, well break, well hurt, will kill, will burn, will break, or die,
    or i will, or we will, rough * up, crack * knuckles, grab * collar, grab * throat, by the collar, to * throat, at * throat,
    drive * off, drive * away, chase * off, chase * away, look big, make myself big, make * big, extort, twist * arm,
    shake * down, arms and yell, arms and shout, pressure, point * sword, point * knife, point * bow, hint that,
    put the frighteners, put the fear, put the wind up, put * screws, strong-arm, strongarm, browbeat, cow him, cow her,
    cow them, square up, tower over, get in * face, hand on * hilt, hand on * sword, finger * knife, finger * blade, half draw,
    bare * teeth, warning shot, as a warning, if you know whats good, shame if, make * sweat, stare * out, eyeball him,
    eyeball her, throw * weight around, read * riot act, ultimatum
  insult: insult, mock, jeer, taunt, provoke, tease, ridicule, sneer, heckle, scold, laugh at, make fun, be rude, spit at,
    spit on, swear at, a liar, an idiot, a fool, a coward, you liar, you idiot, you fool, shut up, tell * off, own business,
    call * names, call * liar, call * fool, belittle, goad, rile, wind * up, take the mickey, give * lip, dress * down,
    berate, rebuke, lecture
  pay: pay, bribe, tip him, tip her, donate, grease * palm, grease * palms, buy * off, make it worth, reward, slip * coin,
    slip * coins, toss * coin, cross * palm, sweeten, for * trouble, for * time, backhander, pay * off, slide * coin,
    slide * coins, press * coin, press * coins, jingle, flash * coin, flash * purse
  haggle: haggle, bargain, barter, discount, cheaper, expensive, too much, too dear, price down, lower * price, better price,
    half price, better deal, knock * off, beat * down, best price, a penny, would you take, will you take, talk * down on,
    beat * price, drive a * bargain, dicker, lowball, counteroffer, counter-offer, final offer, best offer, meet * halfway,
    split the difference, throw in, do better than, daylight robbery, rip off, rip-off, mates rates, bulk discount, on credit,
    too steep, bit steep, go lower, knock * down to
  pickpocket: pickpocket, pick * pocket, pick * pockets, lift * purse, lift * wallet, cut * purse, sleight, frisk, pat * down
  gauge: gauge, insight, sense motive, size * up, size up, read * face, read * expression, read * mood, read * body,
    study * face, watch * face, watch * eyes, watch * reaction, get a read, lying, honest, trustworthy, trust, truthful,
    telling the truth, hiding something, hiding anything, nervous, bluffing, sincere, suspicious, seem, mood, up to something,
    holding * back, you telling, not telling, make of her, make of him, make of them, weigh * up, take * measure, get * measure,
    suss, sound sincere, strike me as, strike us as, shifty, dodgy, fishy, on the level, straight with, believe him, believe her,
    body language, any tells, poker face, read the room, what makes * tick, afraid of, worried, scared of
  give: give, offer, hand, present, lend, deliver, share, pass * to, slip, gift, feed * to, return * to
  show: show, display, flash, produce, hold up, hold out, reveal
  help: help, assist, aid, support, rescue, save the, save him, save her, lend a hand, give * hand, offer to help, volunteer,
    guard, protect, escort, defend, pitch in, muck in, lend * hand, give * a hand, make myself useful, make ourselves useful,
    lighten * load, take * off his hands, take * off her hands, roll up * sleeves
  buy: buy, purchase, shop, shopping, go shopping, stock up, order, trade, resupply, restock, for sale, wares, rent,
    pick up some, lay in, kit out, kit up, gear up, splash out, shell out, fork out, invest in, treat ourselves, treat myself,
    put * on my tab
  sell: sell, pawn, offload, flog, hock, peddle, cash in, trade in, part with
  want: want, need, like, fancy, borrow, give me, give us, have a, have an, have the, have two, can i have, get me, require, spare
  choose: choose, select, prefer, opt, go with, settle on, decide, train, become, do the, option, vote
  agree: give * word,
    agree, accept, promise, deal, ok, okay, yes, sure, alright, fine,
    vow, sounds good, very well
  consent: well do it, will do it, ill do it, we accept, count us in, count me in, take the job, well help, will help, ill help,
    youre on, its a deal, you have a deal, shake on it, sign us up, consider it done, leave it to us,
    you can count on, take * contract, take it on, take * commission
  refuse: refuse, decline, reject, deny, turn * down, no thanks, no deal, disagree, resign, surrender, yield, not interested,
    walk out on, want no part, not for me, no way, turn down, wash * hands
  ignore: cant spare, cant afford, cant stay, havent time, havent got time,
    ignore, forget, disregard, skip the, pass by, no point, no use, no need, no time, not the, never mind the, hang on,
    never mind that, forget about, pay no, take no notice, steer clear, give * a miss, not worth, not bother, sod the,
    screw the
  # Questions
  where: where, wheres, how do i get, how do we get, how can i get, how can we get, which way, what way, how far, way to,
    which direction, directions
  price: how much, cost, price, prices, afford, selling, for sale, in stock, you sell, she sell, he sell, they sell, is sold,
    have you got, do you have, do u have, what you got, the damage, going rate, asking price, what do you charge, she charge,
    he charge, you charge, she want for, he want for, you want for, set us back, on offer, on sale
  time: many * left, cost * time, rest cost, long weve got, long have we got,
    how much time, time left, time have, time do, what time, how late, time is it, doing for time, doing for daylight,
    long have we, long do we, long until, long till, long before
  map: a map, the map, our map, door lead, doors lead, exits, ways out, where can
  purse: how much money, how much gold, how much coin, how many coins, how much cash
  safe: safe here, safe to rest, safe to sleep, safe to camp, this place safe, we safe
  company: with me, with us, my party, our party, my companion, my companions, my team, our team, my company, our company,
    i playing, my character
  aim: meant to be, meant to do,
    at stake, the plan, the mission, the goal, our goal, our job, my job, whats the job, is the job, our task, the point,
    why are we, why do we, why am i, why us
  present: following us, watching us,
    anyone following, anybody following, being followed, being watched, anyone watching, anybody watching, anyone here,
    anybody here, anyone around, anyone else, who else, whos here, who is here, anyone about, anything here,
    anything * here, anything useful, anything interesting, anything valuable, can i see, do i see, do we see, do i notice
  beyond: anyone inside, anyone in, anyone behind, anyone home, whats behind, whats beyond, whats through, what is behind,
    what lies, whats ahead, what is ahead, whats inside, whats down, whats up the, whats past

# How the player's words change when their deed is told back to them.
as_you: {i: you, me: you, we: you, us: you, my: your, our: your, mine: yours, myself: yourself, ourselves: yourselves,
  "i'm": "you're", "we're": "you're", "i've": "you've", "i'll": "you'll", "we'll": "you'll", am: are}

# Kinds that are one deed, where it is an author's choice.
same:
  - back, leave
  - speak, greet, parley
  - agree, consent
  - make, fix
  - gesture, show
  - look, search

# Kinds that are near enough for an author's choice of one to be offered when another is typed.
near:
  - speak, tell, persuade, greet, parley
  - harm, kill, shoot, ambush
  - shout, greet
  - shout, gesture
  - shout, threaten
  - insult, threaten
  - open, break, lockpick, cut
  - open, read
  - throw, give, distract, show
  - pay, give, buy
  - take, steal, loot
  - steal, sneak
  - handle, put, fix, break
  - cross, swim, jump, climb, ride
  - go, onward, enter
  - back, leave, refuse
  - sneak, hide, scout, distract, round
  - deceive, tell, distract, show
  - wait, sit
  - rest, sleep
  - recruit, persuade
  - help, spare, heal
  - agree, onward
  - look, read, search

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
