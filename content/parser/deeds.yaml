# Everyday English by kind. `~strike` in a phrase stands for any entry of that kind, in any inflection.
# A word may be of several kinds. Where entries overlap, as "take" and "take out" do, the longest is meant.

# After "the" or "my" a word is a thing, and none of these.
verbs:
  # Blows
  strike: attack, hit, fight, strike, intercept, stab, slash, swing, charge, whack, wallop, chop, cleave, clobber, thump,
    thrash, bonk, beat, batter, club, bludgeon, pummel, slice, skewer, impale, gut, maim, hurt, harm, wound, injure, smite,
    backstab, destroy, assault, ambush, rush, lunge, thrust, poke, jab, hack, target, focus, defeat, kill, execute, murder,
    slay, finish, behead, decapitate, dispatch, assassinate, butcher, slaughter, massacre, waste, eliminate, obliterate,
    annihilate, swat, swipe, clout, bash, smash, crush, brain, carve, spear, stick, shank, knife, pierce, disembowel, fell,
    nail, clock, belt, maul, mow, hew, cut, slit, sever, lop, hamstring, cripple, kneecap, storm, blitz, bop, wail,
    whale, lash, retaliate, take out, take down, take on, go for, go after, go at, come at, deal with,
    lay into, tear into, wade into, have at, gang up, pile on, focus fire, concentrate fire, press the attack, open up
  shoot: shoot, shot, fire, snipe, loose, let fly, open fire, return fire, pick off, plink, volley, aim, pepper, take a shot,
    take the shot, draw a bead, covering fire, suppress
  brawl: punch, kick, slap, smack, headbutt, head-butt, butt, bite, knee, elbow, stomp, stamp, trample, claw, scratch, gouge,
    backhand, uppercut, sock, slug, deck, dropkick, drop-kick, roundhouse, cuff, box, pinch, tweak, flick, clothesline,
    boot, spank, squash, stun, daze, knock, crack, shake, twist
  shove: shove, push, barge, ram, kick, shoulder, bump, jostle, nudge, bull rush, bullrush, shoulder charge, bodycheck, body check, body checks, force,
    drive, knock, boot, herd, repel
  trip: trip, topple, sweep, floor, upend, flatten, unbalance, knock down, knock over, bowl over
  grapple: grapple, wrestle, tackle, pin, seize, grab, clinch, restrain, bear hug, bearhug, catch, detain, immobilize,
    immobilise, grip, clutch, hold down, get hold, grab hold, take hold
  throttle: choke, strangle, throttle, garrote, garrotte, smother, suffocate, gag, silence, muzzle, muffle, headlock,
    chokehold, stifle
  hamper: bind, tie, manacle, shackle, handcuff, truss, hogtie, net, snare, ensnare, entangle, tangle, wrap, lasso, rope,
    hobble, hook, tether, chain, trap, pin, corner, bury, slow, hamper, hinder, stop, halt, cut off, head off, root, lock
  capture: subdue, capture, arrest, apprehend, knock out, ko, incapacitate, go easy
  disarm: disarm, unarm
  grab: take, get, grab, pick up, pick, collect, fetch, gather, snatch, retrieve, scoop, seize, heft, lift, pull, yank, rip,
    tear, wrench, wrest, pry, pluck, borrow, reach, find, break off, snap off, grasp, nab, swipe, catch, uproot, unhook, loot
  steal: steal, pickpocket, rob, pilfer, swipe, nick, pinch, filch, mug, snatch, pocket, loot, plunder, take, grab, yank, wrest,
    wrestle, rip, tear, pull, tug, pluck, pry, wrench, strip, pants, unmask, confiscate, lift
  dislodge: knock, kick, slap, smack, strike, hit, bat, flick, cut, slice, snap, break, sunder, smash, twist
  # Things
  throw: throw, toss, hurl, fling, chuck, lob, pelt, pitch, sling, bean, launch, cast, yeet, skim, bowl, flick, catapult, bung,
    frisbee, punt, stone, bombard
  pour: pour, spill, splash, douse, drench, spray, squirt, soak, slosh, empty, dump, scatter, sprinkle, smear, blow, spread,
    dazzle, blind, shine, flash, reflect, strew, daub, rub, shower
  heave: tip, topple, flip, overturn, upend, upturn, upset, push, shove, kick, knock, roll, slide, drag, haul, heave, pull, tug,
    yank, drop, collapse, bring down, tilt, send, wheel, ram, lever, dislodge, unhitch, hoist, shift, swing, slam, spin, shake,
    loosen, release, unleash, stampede, capsize, rock
  break: break, smash, shatter, bust, cut, rip, tear, snap, sever, demolish, wreck, destroy, crack, splinter, split, slash,
    chop, hack, puncture, burst, crush, shred, sabotage, ruin, dent, stave, saw, slice, bash, pop, vandalize, trash, blow up
  burn: burn, ignite, scorch, incinerate, kindle, torch, light, set fire, set light, start a fire, immolate, roast, singe, smoke,
    firebomb, detonate, cook, fry
  fortify: barricade, bar, block, bolt, lock, wedge, jam, stack, pile, brace, fortify, prop, seal, board, plug, obstruct,
    shut, close, slam, cover, shield, wrap, dig in, reinforce, build, blockade
  handle: use, touch, press, turn, twist, lift, raise, lower, rub, ring, put, place, insert, operate, activate, open, close, shut,
    unlock, unbar, untie, free, release, let, lead, dig, fill, clean, make, build, craft, fix, repair, rig, set, lay, plant,
    hang, tie, string, stretch, extinguish, snuff, quench, put out, blow out, drink, eat, taste, lick, swig, sip, wear, don,
    carry, drag, move, feed, hand, give, pass, show, read, write, mark, scrape, poke, prod, test, tamper, fiddle, crank, wind,
    stir, dip, coat, wave, hold, ride, mount, wake, rescue, load, order, start, trigger, spring, improvise, wipe, stuff
  # Getting about
  go: go, walk, head, travel, run, move, enter, approach, step, stroll, wander, march, crawl, sidestep, stand, reposition,
    position, hurry, come, get, edge, inch, shuffle, shift, slip, sidle, stride, jog, trot, proceed, continue, press,
    push, close, advance, zigzag, weave, work, relocate, rejoin, join, follow, chase, pursue, stay, stick, keep, take position,
    take up, make my way, make for, return, escort, strafe, creep, sneak, tiptoe, circle, swim, wade, fly, back, duck, retreat,
    fall back, withdraw, regroup, form up, huddle
  dash: dash, sprint, race, bolt, rush, charge, hurtle, speed, book it, make a dash, double move
  back: back off, back away, back up, back out, backpedal, backpedals, retreat, fall back, pull back, step back, move back, stay back,
    hang back, stand back, keep back, jump back, leap back, get back, drop back, keep away, stay away, get away, move away, walk away,
    step away, edge away, get clear, give ground, kite, beat a retreat, disengage, withdraw, avoid, break off, break away
  flee: flee, run away, run off, escape, leave, scarper, scram, skedaddle, bail, leg it, get out, run for it, make a run,
    make a break, abscond, bug out, split
  spring: jump, leap, hop, vault, dive, spring, pounce, swing, slide, roll, tumble, somersault, flip, cartwheel, bound, hurdle,
    swoop, lunge, launch, skid, ride, surf, plunge, parkour, catapult, throw myself, fling myself, hurl myself, drop
  climb: climb, scale, clamber, mount, scramble, shin, shinny, perch, balance, stand on, get on, get up, get onto, hop on, go up,
    hoist myself, pull myself, hang, dangle
  cross: charge across, cross, traverse, swim, wade, ford, paddle, get across, go across, run across, walk across, move across, get over, go over
  hide: hide, sneak, creep, tiptoe, stealth, skulk, lurk, vanish, disappear, blend, melt, conceal, slink, camouflage, slip away,
    stay hidden, get out of sight
  duck: duck, crouch, hunker, shelter, huddle, cower, hide, dive, take cover, get behind, stay behind, get under, crawl under,
    keep low, stay low, kneel
  guard: defend, guard, protect, block, parry, dodge, brace, cover, shield, screen, watch, hold, ward, safeguard, interpose, evade,
    deflect, fend, turtle, bodyguard, look after, escort, hold off, man, secure, plug, bar
  wait: wait, stand still, stay, sit, hold, pause, remain, linger, delay, bide, idle, rest, stay put, sit tight, hold still, stand by,
    hold off, skip, pass, watch, observe
  ready: draw, unsheathe, ready, raise, nock, notch, load, reload, aim, take aim, heft, grip, tighten, lower, level, brace, steady,
    whip out, pull out, take out, get out, switch, swap, equip, wield, grit, breathe, take a breath, take a deep breath, spin, whirl,
    turn, wheel, pivot, twirl, grin, smirk, smile, sigh, nod, shrug, snarl, growl, roar, yell, scream, shout, bellow, howl, swear,
    curse, laugh, wink, crack, square, plant, focus, concentrate, line up, wind up, take careful aim, pray, spit, lean
  # Friends
  heal: heal, cure, revive, patch, treat, bandage, mend, stabilize, stabilise, resuscitate, tend, nurse, restore, first aid, medic,
    bind, wake, rouse
  help: help, assist, aid, support, encourage, inspire, cheer, boost, back, coach, rally, motivate, warn, spot
  magic: cast, spell, magic, buff, zap, blast, conjure, summon, enchant, cantrip, hex, channel, invoke, teleport, polymorph, banish
  look: look, examine, inspect, investigate, peek, peer, observe, watch, study, scrutinize, glance, gaze, view, survey, count, scan,
    analyze, analyse, check, read, search, find, see, identify, size up, size, scout, spy, perception, insight, notice, x, l,
    admire, assess, appraise, gauge, eye, evaluate, consider, sense, recall, measure, keep an eye
  sense: listen, hear, smell, sniff, taste, lick, feel, eavesdrop
  give: give, offer, hand, show, feed, present, lend, pass, toss, throw, slip, share
  open: open
  want: want, need, like, give me
  # Talk
  say: say, tell, ask, talk, speak, shout, yell, call, holler, scream, cry, bellow, whisper, announce, declare, proclaim, claim, warn,
    inform, assure, explain, mention, answer, reply, remind, suggest, propose, insist, state, exclaim, mutter, hiss, address, question,
    interrogate, chat, greet, hail, order, command, demand, instruct, point out, introduce, admit, confess, accuse, lecture, preach,
    recite, quote, object, protest, request, inquire, enquire, boast, brag, vow, swear, let them know, hello, hi, oi
  persuade: persuade, persuasion, convince, coax, plead, beg, parley, parlay, negotiate, reason, diplomacy, urge, charm, flatter,
    compliment, praise, befriend, calm, soothe, reassure, comfort, console, apologise, apologize, appeal, sweet-talk, sweet talk,
    butter up, cajole, implore, invite, recruit, promise, offer, bargain, haggle, barter, trade, argue, debate, placate, appease, pacify,
    tame, grovel, guilt, shame, seduce, flirt, woo, stall, defuse, de-escalate, deescalate, sympathize, sympathise, forgive, thank,
    congratulate, applaud, tempt, entice, beseech, entreat, strike a deal, make a deal, cut a deal, strike a bargain, make peace,
    call a truce, hit on, chat up, talk down, win over, buy time, play for time, side with, ally, team up, hire, spare, pet, stroke,
    shush, hush, animal handling
  deceive: lie to, lie about, lie that, bluff, deceive, deception, trick, fool, pretend, disguise, con, fake, feign, impersonate, pose, mislead, hoodwink,
    dupe, fib, act like, act as, make believe, make them think, make him think, make her think, mimic, imitate, frame, blame
  distract: distract, lure, divert, bait, draw off, draw away, draw out, lead, confuse, occupy, interrupt, disrupt, startle, surprise,
    decoy, harass, pester, annoy, bother, mesmerize, hypnotize, signal, beckon
  threaten: threaten, intimidate, intimidation, scare, frighten, menace, bully, shoo, confront, blackmail, lean on, stare down, stare,
    glare, glower, scowl, growl, roar, snarl, howl, brandish, flourish, flex, loom, terrify, terrorize, spook, cow, unnerve, demoralize,
    demoralise, browbeat, bare, warn off, chase off, drive off, posture
  taunt: taunt, insult, mock, jeer, provoke, goad, ridicule, tease, heckle, belittle, humiliate, dare, challenge, duel, defy, sneer, scoff,
    laugh, spit, moon, curse, swear at, make fun, poke fun, trash talk, trash-talk, smack talk, flip off, aggro, enrage,
    anger, needle, rile, egg, draw fire, draw aggro, blow a raspberry, stick out, stick my tongue
  bribe: bribe, pay, pay off, buy off, buy, grease, ransom
  perform: wave, nod, bow, kneel, curtsy, salute, smile, grin, wink, shrug, sigh, dance, sing, hum, whistle, chant, pray, clap, point,
    weep, sob, cry, meditate, perform, juggle, joke, play, drum, bang, rattle, clash, stamp, bark, moo, howl, squawk, crow, meow, hoot,
    yodel, belch, burp, fart, vomit, sneeze, cough, faint, swoon, strip, kiss, hug, embrace, tickle, cuddle, pat, toast, cheer, gesture,
    mime, strut, show off, show, display, present, hold up, flash, blow, ring, make a face, make faces, pull a face, make a noise,
    make noise, high five, shake hands, doff, serenade, recite, rap, bless, hand, give, read, scream, shout, yell, holler, shriek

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
