# How the labels of examples/ stand to one another.

lists:
  # Plain orders, which stand by themselves in a line of several clauses
  order-labels: attack, attack-all, shoot, sweep, use, heal, subdue, shove, trip, grapple, disarm, escape, free-friend, treat, flank,
    approach-foe, approach-friend, behind-friend, approach-ground, move-square, dash, intercept, retreat, withdraw, spread-out, cover,
    hide, defend, hold-gap, protect, help, lie, stand, flee, end, ready, search, take, draw, open, close, jump, cross,
    look, read, go, enter, onward, leave, back, loot, drop, buy, sell, rest, sleep, harm, part, agree, ignore
  # Of those, the ones that may only lead up to a stunt or a speech: "grab him and throw him at the others"
  leading-labels: grapple, approach-foe, approach-ground, dash, take, draw, lie, jump, shove, flank, look, go
  # A first clause with one of these is scored together with the rest: "draw my sword and charge"
  opening-labels: draw, approach-foe, dash, antic, knack, face, intimidate, hail, cheer, lob, clout, foe-card, equip, gesture, show, leave, end, cross
  # Two clauses with the same label are one deed, unless it is one of these and they are joined by "and" or have their own objects.
  repeatable-labels: attack, shoot, use, heal, move-square, approach-ground, go, take, buy, sell, drop, give, open, look, read, search, speak
  # With one of these, "torch him" may be a spell of fire.
  harming-labels: use, attack, shoot, sweep, kindle, no-power, unknown
  # A line with one of these is one deed, whatever its clauses are by themselves: "cover the door and shoot whoever comes"
  whole-labels: ready, wait, barter
  stunt-labels: lob, clout, brawl, called-blow, called-shot, disarm-shot, pin-shot, trick-shot, upset, bring-down, slip, wreck, kindle,
    blind, hood, screen, spring, tumble, ride, heave, slam, hostage, snatch, hamper, throttle, feint, play-dead, bait, antic, vantage,
    fortify, stampede, knack, steal, snoop, make
  talk-labels: intimidate, demand, taunt, challenge, bluff, discord, appeal, bargain, bribe, plead, flatter, beast, ask-foe, cheer,
    hail, distract, speak, rumours, tell, warn, persuade, want, kindness, parley, recruit, deceive, threaten, insult, pay, tip, haggle,
    greet
  # These ask for nothing, so what follows them in a line is read by itself.
  idle-labels: pause, remark, hold, ignore, part
  # A word or two with one of these labels is left to its verb's complaint, if it has one.
  vague-labels: remark, passing, choose
  # What would come of a deed, besides its odds
  outlook-labels: foe-nerve, rule-ending, rule-dying
  # A long line with one of these may say more of the route than is understood, so it is asked about.
  walking-labels: approach-ground, approach-foe, approach-friend, retreat, withdraw, cover, cross, dash
  # Too wide to be worth naming as another reading
  catch-all-labels: unknown, knack, antic, hail, cheer, rule
  # About the game, and no part of its story
  game-labels: map-key, undo, save, pause, remark, hold, lost, verbosity, script, about, magic-word, new-game, difficulty, experience,
    tally, weight, inspiration, percent, failure, formation, spend-luck, hunger, new-hero
  # For telling whether a line is an author's choice
  picking-labels: go, enter, take, choose, agree, want, buy, recruit, handle, find, test, unknown
  forcing-labels: lockpick, break
  handling-labels: read, take, drop, burn, throw
  forcing-a-foe-labels: shove, slam
  dealing-labels: buy, barter, haggle
  going-labels: go, enter, onward, leave, back
  looking-labels: look, read, search, snoop, wonder
  violent-labels: harm, kill, shoot, steal, ambush
  objectless-labels: shout, wait, sit, jump, swim, cross, sneak, hide, rest, sleep, round, back, leave, onward, threaten, ambush, muse,
    perform, parley, pay, recruit, haggle, deceive, agree, refuse, gamble, spare, lockpick, speak, greet
  bribe-labels: pay
  lie-labels: deceive
  threaten-labels: threaten
  persuade-labels: persuade, parley, speak

  # Words that the scorer passes over, and those that show a line to be speech
  unscored: the, teh, th, a, an, please
  reported: that, to, you, your, youre, or, if, unless, well, ill
  # When one of these is refused and the next command of its row is offered, the player is told why.
  explained-refusals: demand, disarm, intimidate, bribe, flank, hold-door
  hand-to-hand: stab, slash, swing, charge, smash, hack, melee, chop, cleave, skewer, knife, thrust
  wounds: hurt, wounded, injured, damaged, weakest, bloodied
  edges: edge, rim, bank, lip
  twice: twice, two
  rear: behind, rear
  taunting: taunt
  comparing: who, whos, which
  the-rules: rules, explain
  asking-when: when
  aims: over, under, through, across
  staying-put: stay put, stays put, stays still, stay still, stay here, stand still, remain here, remain still
  # Other words for the stock powers, and for spells by their damage. An author's own go under a power's `phrases`.
  for-slumber: put to sleep, send to sleep, lull to sleep, sleep
  for-cradle-song: sing to sleep, lullaby
  for-scroll-of-sleep: read sleep scroll
  for-pocket-sand: throw sand, throw sand in eyes, throw sand in face, throw dirt in eyes, throw dirt in face, fling dirt in face, blind
  for-hamstring: cut hamstring, cut tendon
  for-shield-bash: bash with shield, slam with shield, hit with shield
  for-second-wind: catch breath
  for-rage: go berserk, fly into a rage
  for-mark-quarry: hunters mark
  for-tangle: entangle, root, snare
  for-beguile: charm
  for-dread: cause fear, terrify
  for-blink: teleport, misty step
  for-quicken: haste
  for-goad: taunt
  for-mockery: mock, insult
  for-fire: firebolt, fire bolt, burn, scorch, incinerate, roast, fry, torch, ignite, set on fire
  for-cold: freeze, frost, ice, chill
  for-lightning: shock, zap, electrocute

# Labels that are one deed, where it is an author's choice.
same:
  - back, leave
  - speak, greet, parley
  - make, fix
  - gesture, show
  - look, search
  - show, demand

# Labels that are near enough for an author's choice of one to be offered when another is typed.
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
  - pay, give, buy, tip
  - take, steal, loot
  - steal, sneak
  - handle, put, fix, break
  - cross, swim, jump, ride
  - cross, climb, jump
  - go, onward, enter
  - back, leave, refuse
  - sneak, hide, scout, distract, round
  - deceive, tell, distract, show, demand
  - wait, sit
  - rest, sleep
  - recruit, persuade
  - help, spare, heal
  - agree, onward
  - look, read, search

# How the player's words change when their deed is told back to them.
as_you: {i: you, me: you, we: you, us: you, my: your, our: your, mine: yours, myself: yourself, ourselves: yourselves,
  "i'm": "you're", "we're": "you're", "i've": "you've", "i'll": "you'll", "we'll": "you'll", am: are}
