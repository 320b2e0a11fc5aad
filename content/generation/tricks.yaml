# Improvised stunts. A tile with no `tags` of its own gets them from these words, or from its terrain.
materials:
  loose:
    lack: nothing loose enough here to throw or kick up
    terrain: {floor: dirt, rough: grit}
    words: [sand, dirt, dust, grit, gravel, mud, muck, ash, ashes, soot, flour, salt, snow, earth, soil, sawdust, chaff,
            scree, rubble, midden, spoil, silt, pepper, leaves, pebble, dung, sludge, plaster, powder, grain,
            straw, hay]
  handy:
    lack: nothing here to pick up and use
    terrain: {rough: stone, cover: clutter}
    words: [table, bar, chair, stool, bench, bottle, mug, tankard, plate, jug, pot, pan, bucket, crate, box, stone, rock,
            brick, rubble, bone, skull, book, shelf, shelves, desk, stall, cart, log, branch, stick, plank, candlestick,
            furniture, tool, shovel, clutter, junk, debris, sack, cobble]
  heavy:
    lack: nothing here that would tip over or roll
    terrain: {cover: clutter}
    words: [table, bench, pew, barrel, keg, cask, crate, cart, wagon, wheelbarrow, shelf, shelves, bookcase, bookshelf,
            statue, boulder, log, trough, desk, cupboard, wardrobe, stall, sack, headstone, gravestone, column, coffin,
            chest, cauldron, anvil, rack, furniture, clutter, bale, woodpile]
  hangs:
    lack: nothing here to swing from or bring down
    words: [rope, chain, chandelier, vine, branch, bough, tree, oak, willow, rafter, beam, curtain, tapestry, banner, sail,
            rigging, net, awning, sign, bell, crane, hook, stalactite, root, ivy, tent, canopy, ceiling, roof]
  cord:
    lack: no rope to hand
    words: [rope, chain, vine, cord, net, rigging, ivy]
  burns:
    lack: nothing here that would burn
    words: [straw, hay, haystack, thatch, chaff, sheaves, stook, reed, rushes, bracken, brush, bush, bushes, grass, gorse,
            heather, leaves, oil, tar, pitch, paper, book, shelves, curtain, tapestry, tent, rug, carpet, web, sack,
            sacking, bale, woodpile, kindling, table, stall, barrel, keg, crate]
  hot:
    lack: no fire here
    words: [fire, campfire, bonfire, hearth, fireplace, brazier, forge, kiln, stove, oven, coal, ember, flame, candle,
            torch, lava, pyre]
  high:
    lack: nothing here to jump from
    terrain: {climb: ledge}
    words: [table, bar, ledge, balcony, stair, step, loft, roof, cart, wagon, crate, boulder, rock, altar, dais, tomb,
            tree, oak, rafter]
  slick:
    lack: nothing here to make anyone slip
    words: [rug, carpet, mat, ice, oil, grease, mud, muck, slime, moss, midden, ale, beer, wine, marble, soap]
  wet:
    lack: no water here
    terrain: {water: water}
    words: [water, river, stream, pond, pool, trough, well, fountain, font, brine, puddle, channel, ditch, sea, lake]
  hard:
    lack: nothing here to slam anyone against
    terrain: {wall: wall, door: door}
    words: [wall, door, pillar, column, post, tree, oak, rock, boulder, table, bar, tomb, altar]

tricks:
  topple:
    text: Tip the {thing} over onto {target}
    attempt: '{actor} gets a shoulder under the {thing} and heaves.'
    uses: heavy
    spends: true
    test: {attribute: might, aptitude: athletics}
    power: {range: 2, damage: 1d8, inflicts: [prone]}
    success: Over it goes, with {target} underneath.
    failure: It lifts an inch, and settles.
    verbs: [kick, tip, topple, flip, overturn, upend, upturn, knock, push, shove, tilt, turn, heave, tumble, dump, pull, boot, upset]
    words: [over, onto, down, top]
  roll:
    text: Send the {thing} crashing into {target}
    attempt: '{actor} lines the {thing} up on {target} and shoves.'
    uses: heavy
    spends: true
    harder: 1
    test: {attribute: might, aptitude: athletics}
    power: {range: 6, damage: 1d8, push: 2}
    failure: It sets off well, in another direction.
    verbs: [roll, send, ram, shove, push, kick, bowl, wheel, hurl, throw]
    words: [into, towards, toward, slope, hill, pick, grab]
  barricade:
    text: Haul the {thing} round and get behind it
    attempt: '{actor} hauls the {thing} round for a barricade.'
    uses: heavy
    harder: -4
    test: {attribute: might, aptitude: athletics}
    gains: [defending, warded]
    failure: It catches on something, and covers one knee.
    verbs: [barricade, flip, overturn, tip, kick, use, haul, block, build, make]
    words: [cover, shield, behind, duck, hide, barrier, barricade, protection, side]
    phrases: [barricade, make a barricade]
  blind:
    text: Throw {thing} in {target}'s eyes
    attempt: '{actor} scoops up a handful of {thing} and lets fly at {target}.'
    uses: loose
    test: {attribute: dexterity}
    power: {range: 2, inflicts: [blinded, dazed]}
    failure: Most of it ends up down {actor}'s own sleeve.
    verbs: [throw, toss, fling, kick, flick, hurl, chuck, blow, scoop, blind, grab, sling, spray]
    words: [eyes, face, handful, fistful, blind, grab, scoop, pick, throw]
    phrases: [blind, pocket sand]
  cloud:
    text: Kick up a cloud of {thing} and vanish in it
    attempt: '{actor} kicks up as much {thing} as will go.'
    uses: loose
    harder: 1
    test: {attribute: dexterity, aptitude: stealth}
    gains: [hidden]
    failure: It settles, and there is {actor}, coughing.
    verbs: [raise, stir, kick, make, create]
    words: [cloud, screen, smokescreen]
    phrases: [dust cloud, smokescreen, smoke screen]
  hurl:
    text: Snatch something from the {thing} and throw it at {target}
    attempt: '{actor} grabs what comes to hand from the {thing}, and throws it at {target}.'
    uses: handy
    test: {attribute: dexterity, aptitude: ranged}
    harder: 1
    power: {range: 6, damage: 1d6, inflicts: [dazed]}
    failure: It goes a long way, and breaks.
    verbs: [throw, hurl, toss, fling, chuck, lob, pelt, pitch, sling, bean]
    words: [head, pick, grab, throw]
    phrases: [throw something]
  smash:
    text: Break something from the {thing} over {target}'s head
    attempt: '{actor} takes up the heaviest thing about the {thing}, and swings it at {target}.'
    uses: handy
    harder: 3
    test: {attribute: might, aptitude: blunt}
    power: {range: 2, damage: 1d6, inflicts: [stunned]}
    backfire: {inflicts: [dazed]}
    success: It comes apart on {target}'s head.
    failure: It comes apart on the backswing.
    verbs: [smash, break, bash, brain, crack, clobber, whack, hit, club, swing, shatter, glass]
    words: [head, over, skull, face, pick, grab, hit]
  swing:
    text: Swing from the {thing} into {target}, feet first
    attempt: '{actor} takes hold, high on the {thing}, and swings.'
    uses: hangs
    items: [rope]
    leaps: true
    test: {attribute: dexterity, aptitude: athletics}
    power: {range: 5, damage: 1d10, push: 2}
    backfire: {inflicts: [prone]}
    failure: It was not attached to very much.
    verbs: [swing, dangle, hang, swoop]
    words: [kick, across, feet, boots, grab]
  drop:
    text: Bring part of the {thing} down on {target}
    attempt: '{actor} picks the weak point of the {thing}, right above {target}.'
    uses: hangs
    by: target
    within: 3
    harder: 2
    test: {attribute: wits, aptitude: perception}
    power: {range: 6, area: 1, damage: 1d10}
    success: A good deal comes down.
    failure: It creaks, and holds.
    verbs: [cut, drop, shoot, bring, pull, yank, collapse, sever, slash, tear, knock, rip, chop]
    words: [down, onto, above, head, fall, top]
  ignite:
    text: Set the {thing} alight near {target}
    attempt: '{actor} gets a flame going and tosses it into the {thing}.'
    uses: burns
    by: target
    within: 2
    spends: true
    harder: 2
    helped_by: [lantern, fire-flask, brandy, hot]
    test: {attribute: wits, aptitude: survival}
    power: {range: 5, area: 1, damage: 1d4, type: fire, inflicts: [burning]}
    backfire: {damage: 1d2, type: fire}
    success: It goes up all at once.
    failure: The only thing that catches is {actor}'s cuff.
    verbs: [set, light, ignite, burn, torch, kindle, fire, start]
    words: [alight, fire, ablaze, aflame, flame, spark, torch, lantern, straw]
    phrases: [start a fire, set something on fire, throw torch, toss torch, drop torch]
  scorch:
    text: Force {target} into the {thing}
    attempt: '{actor} gets hold of {target}, with an eye on the {thing}.'
    uses: hot
    by: target
    resisted_by: bulk
    test: {attribute: might, aptitude: athletics}
    power: {damage: 1d8, type: fire, inflicts: [burning]}
    backfire: {damage: 1d4, type: fire}
    failure: They turn about, and it is {actor} who finds it.
    verbs: [push, shove, force, kick, knock, throw, drive, hold]
    words: [into, face]
  embers:
    text: Fling embers from the {thing} at {target}
    attempt: '{actor} sends a shower of embers from the {thing} at {target}.'
    uses: hot
    test: {attribute: dexterity}
    power: {range: 3, damage: 1d4, type: fire, inflicts: [burning]}
    backfire: {damage: 1d2, type: fire}
    failure: They are hotter than they look.
    verbs: [kick, throw, fling, scatter, toss, hurl, grab, tip, knock, flick, scoop, dump, pour, spill]
    words: [face, burning, hot, brand, over, log]
  leap:
    text: Leap from the {thing} onto {target}
    attempt: '{actor} goes up the {thing} in two steps, and off it.'
    uses: high
    leaps: true
    resisted_by: bulk
    harder: 1
    test: {attribute: might, aptitude: athletics}
    power: {range: 3, damage: 1d8, inflicts: [prone]}
    backfire: {inflicts: [prone]}
    failure: '{target} takes one step to the side.'
    verbs: [leap, jump, dive, vault, spring, launch, drop, hop, climb, slide]
    words: [onto, down, top, land, over, kick]
  slip:
    text: Use the {thing} to take the feet from under {target}
    attempt: '{actor} waits until {target} has a foot on the {thing}.'
    uses: slick
    by: target
    test: {attribute: dexterity}
    power: {range: 3, area: 1, damage: 1d4, inflicts: [prone]}
    backfire: {inflicts: [prone]}
    failure: It works perfectly, on {actor}.
    verbs: [pull, yank, tug, spill, pour, spread, grease, slip, lure, rip, smash]
    words: [under, feet, floor, slip, slippery]
    phrases: [make slip]
  dunk:
    text: Force {target}'s head into the {thing}
    attempt: '{actor} takes {target} by the collar, at the edge of the {thing}.'
    uses: wet
    by: target
    resisted_by: bulk
    test: {attribute: might, aptitude: athletics}
    power: {damage: 1d6, type: cold, inflicts: [prone, silenced]}
    backfire: {inflicts: [prone]}
    failure: It is {actor} who goes in.
    verbs: [dunk, duck, drown, hold, force, drag, plunge]
    words: [under, head, into, face, underwater]
    phrases: [drown, dunk, hold underwater, push under, shove under]
  splash:
    text: Kick spray from the {thing} into {target}'s face
    attempt: '{actor} sends a sheet of water at {target}.'
    uses: wet
    harder: 1
    test: {attribute: dexterity}
    power: {range: 2, inflicts: [blinded]}
    failure: '{target} has been wet before.'
    verbs: [splash, kick, throw, dash, spray, fling]
    words: [face, eyes]
    phrases: [splash]
  slam:
    text: Slam {target} against the {thing}
    attempt: '{actor} takes a fistful of {target} and drives for the {thing}.'
    uses: hard
    by: target
    resisted_by: bulk
    test: {attribute: might, aptitude: athletics}
    power: {damage: 1d8, inflicts: [dazed]}
    backfire: {inflicts: [dazed]}
    failure: '{target} turns at the last moment, and {actor} does not.'
    verbs: [slam, smash, ram, bash, pin, bang, crack, drive, throw, shove, push]
    words: [against, into, head, face]
  lasso:
    text: Get a loop of {thing} round {target}
    attempt: '{actor} shakes out a loop of {thing} and casts it at {target}.'
    uses: cord
    items: [rope]
    resisted_by: bulk
    harder: 1
    test: {attribute: dexterity}
    power: {range: 4, inflicts: [restrained]}
    failure: It lands in a neat ring, round nothing.
    verbs: [lasso, loop, snare, tangle, entangle, tie, throw, trip, wrap, bind, strangle]
    words: [legs, feet, round, around, use]
    phrases: [lasso]
  douse:
    text: Break the {thing} on {target}, lit
    attempt: '{actor} lobs the {thing} at {target}, lit.'
    items: [lantern, brandy]
    spends: true
    test: {attribute: dexterity, aptitude: ranged}
    power: {range: 4, damage: 1d6, type: fire, inflicts: [burning]}
    failure: It makes a small fire, well out of anyone's way.
    verbs: [throw, hurl, smash, break, toss, lob, fling, pour, chuck, spit]
    words: [fire, lit, light, oil, feet]
  play-dead:
    text: Play dead
    attempt: '{actor} clutches at nothing in particular, and goes down.'
    test: {attribute: presence, aptitude: stealth}
    harder: -1
    gains: [hidden, helped]
    backfire: {inflicts: [prone]}
    success: It is very convincing. They stop counting {actor}.
    failure: One eye is open.
    phrases: [play dead, play possum, feign death, fake death, pretend dead, act dead, pretend to die, fake dying,
              pretend unconscious, pretend to faint, lie still]
  feint:
    text: Feint, to draw {target} off balance
    attempt: '{actor} shows {target} one thing and means another.'
    resisted_by: mind
    harder: -2
    test: {attribute: wits, aptitude: blade}
    power: {inflicts: [dazed, marked]}
    gains: [helped]
    failure: '{target} has seen that one.'
    phrases: [feint, fake out, fake an attack, fake left, fake high, pretend to attack, pretend to stumble, pretend hurt,
              fake an injury, pretend to surrender, fake surrender, wrong foot, juke]
  distract:
    text: Get {target} to look the other way
    attempt: '{actor} stares past {target} in sudden horror.'
    resisted_by: mind
    harder: 3
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 6, inflicts: [stunned]}
    success: '{target} looks. They always do.'
    failure: '{target} does not even blink.'
    phrases: [distract, look behind you, point behind, behind you, cause a distraction, diversion, trick, fool, lure,
              confuse, throw coins, scatter coins, toss a coin, throw gold]
  bluff:
    text: Try a tall story on {target}
    attempt: '{actor} gives {target} the news, with a straight face.'
    resisted_by: mind
    harder: 2
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [dazed, marked]}
    success: '{target} stops to work out what that would mean.'
    failure: '{target} would like to see it first.'
    phrases: [bluff, deceive, guards coming, watch coming, reinforcements]
  appeal:
    text: Give {target} second thoughts
    attempt: '{actor} puts it to {target} that there are better ways to spend the day.'
    resisted_by: mind
    harder: 2
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [dazed, weakened]}
    success: '{target} fights on, with less conviction.'
    failure: '{target} has nothing else planned.'
    phrases: [plead, beg, apologise, apologize, reason with, appeal to]
  taunt:
    text: Say something that {target} cannot ignore
    attempt: '{actor} makes a remark about {target}.'
    resisted_by: mind
    harder: -2
    test: {attribute: presence, aptitude: intimidation}
    power: {range: 12, inflicts: [taunted, dazed]}
    success: It goes home.
    failure: '{target} has had worse from family.'
    phrases: [insult, goad, mock, jeer, provoke, insult mother, laugh at, call coward, rude gesture, moon, spit, challenge,
              draw attention, get attention, bang shield]
  discord:
    text: Set {target} against the others
    attempt: '{actor} gives {target} something to think about, concerning the others.'
    resisted_by: mind
    audience: follower
    harder: 2
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [dazed]}
    shakes: true
    success: '{target} had been wondering about that.'
    failure: '{target} likes them better than you, at least.'
  bargain:
    text: Put the offer to {target}
    attempt: '{actor} names terms, and leaves {target} room to agree.'
    resisted_by: mind
    audience: speaker
    harder: 3
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [charmed]}
    success: '{target} promises nothing, but wants {actor} in a state to deliver.'
    failure: '{target} expects to have that anyway, afterwards.'
  plead:
    text: Ask {target} for mercy
    attempt: '{actor} pleads with {target}, and does not spare the details.'
    resisted_by: mind
    harder: 1
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [weakened]}
    success: '{target} does not stop, but the heart has gone out of it.'
    failure: '{target} takes it as a sign that things are going well.'
  flatter:
    text: Try some charm on {target}
    attempt: '{actor} finds something to admire in {target}, and says so.'
    resisted_by: mind
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [dazed, marked]}
    success: '{target} has always thought so, and forgets to keep a guard up.'
    failure: '{target} knew that already.'
  challenge:
    text: Call {target} out
    attempt: '{actor} challenges {target}, loudly enough for everyone to hear.'
    resisted_by: mind
    harder: -2
    test: {attribute: presence, aptitude: intimidation}
    power: {range: 12, inflicts: [taunted]}
    gains: [helped]
    success: '{target} can hardly refuse, and has eyes only for {actor}. Nobody else feels bound by it.'
    failure: '{target} prefers the present arrangement.'
  soothe:
    text: Try a steady voice on {target}
    attempt: '{actor} speaks to {target}, low and firm, with no sudden moves.'
    resisted_by: mind
    audience: beast
    harder: 3
    test: {attribute: presence, aptitude: survival}
    power: {range: 12, inflicts: [charmed]}
    success: '{target} decides that {actor} is not the problem.'
    failure: '{target} shows some teeth.'
  query:
    text: Try to get an answer out of {target}
    attempt: '{actor} puts the question to {target}.'
    resisted_by: mind
    audience: speaker
    harder: -3
    test: {attribute: presence, aptitude: persuasion}
    power: {range: 12, inflicts: [dazed]}
    success: 'The answer wanders, but it comes to this: {target} wants {wants}.'
    failure: '{target} did not come here to be asked things.'
  low-blow:
    text: Land a low blow on {target}
    attempt: '{actor} steps in close to {target} and fights dirty.'
    resisted_by: bulk
    harder: 1
    test: {attribute: might, aptitude: unarmed}
    power: {damage: 1d4, inflicts: [weakened]}
    backfire: {inflicts: [dazed]}
    failure: '{target} was brought up the same way.'
    phrases: [low blow, fight dirty, dirty trick, cheap shot, kick groin, knee groin, kick balls, kick nuts, kick crotch,
              knee, headbutt, head butt, stamp foot, stomp foot, stomp toes, bite ear, bite, pull hair, pull beard, elbow,
              punch throat, gouge eyes, poke eyes, sucker punch]
  hood:
    text: Get a cloak over {target}'s head
    attempt: '{actor} whips a cloak at {target}''s head.'
    resisted_by: bulk
    harder: 1
    test: {attribute: dexterity}
    power: {inflicts: [blinded, silenced]}
    backfire: {inflicts: [dazed]}
    failure: It wraps itself round {actor} instead.
    phrases: [cloak over head, throw cloak, cape over head, throw cape, throw coat, sack over head, blanket over head,
              pull hood, pull helmet, pull hat, cloak face]
  human-shield:
    text: Swing {target} round as a shield
    attempt: '{actor} hooks an arm round {target} and turns.'
    resisted_by: bulk
    harder: 1
    test: {attribute: might, aptitude: athletics}
    power: {inflicts: [grappled]}
    gains: [defending]
    backfire: {inflicts: [dazed]}
    failure: '{target} declines the post.'
    words: [grab, use, take]
    phrases: [human shield, meat shield, hostage, as shield]
  heave:
    text: Heave {target} over, into anyone alongside
    attempt: '{actor} takes {target} by the belt and swings.'
    resisted_by: bulk
    harder: 3
    test: {attribute: might, aptitude: athletics}
    power: {area: 1, inflicts: [prone]}
    backfire: {inflicts: [prone]}
    failure: '{target} is heavier than that, and {actor} sits down.'
    phrases: [bowl over, body slam, suplex]
  tumble:
    text: Dive under {target}'s guard
    attempt: '{actor} drops and goes in low at {target}.'
    leaps: true
    harder: -1
    test: {attribute: dexterity, aptitude: dodge}
    power: {range: 3, inflicts: [dazed]}
    gains: [helped, defending]
    backfire: {inflicts: [prone]}
    failure: It ends halfway.
    phrases: [slide between legs, dive between legs, roll between legs, slide under, dive under, roll under, tumble,
              somersault, backflip, cartwheel, flip over, vault over, leapfrog, roll behind, roll past]
  ride:
    text: Get up on {target}'s back
    attempt: '{actor} takes a run at {target} and grabs for a hold.'
    harder: 2
    test: {attribute: dexterity, aptitude: athletics}
    power: {inflicts: [marked, taunted]}
    gains: [helped, defending]
    backfire: {damage: 1d4, inflicts: [prone]}
    success: From up here {actor} can see just where it would hurt.
    failure: '{target} shrugs.'
    phrases: [climb back, jump back of, leap onto back, climb onto, clamber onto, ride back, cling to, piggyback]

  # Rulings on a deed that nothing above fits. The parser picks one by the kind of deed, and {deed} is
  # the player's own words. Nothing is said to have broken, moved or opened, since the game does not know that it could.
  lob:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: ranged}
    harder: 2
    power: {range: 6, damage: 1d3, inflicts: [dazed]}
    failure: '{target} watches it go by.'
  clout:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: blunt}
    harder: 2
    power: {damage: 1d4, inflicts: [dazed]}
    failure: It was not made for this.
  brawl:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: unarmed}
    harder: 1
    power: {damage: 1d3, inflicts: [dazed]}
    resisted_by: bulk
    backfire: {inflicts: [dazed]}
    failure: '{target} sees it coming.'
  called-blow:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: blade}
    harder: 5
    power: {damage: 1d6, inflicts: [weakened]}
    failure: It is a small mark, and it moves.
  called-shot:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: ranged}
    harder: 6
    power: {range: 10, damage: 1d4, type: piercing, inflicts: [weakened]}
    failure: It is a small mark, and it moves.
  startle:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: ranged}
    harder: 3
    power: {range: 12, inflicts: [dazed, marked]}
    success: '{target} flinches.'
    failure: Nobody notices.
  disarm-shot:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: ranged}
    harder: 8
    power: {range: 10, inflicts: [disarmed]}
    success: '{target} is left holding nothing.'
    failure: It is a small mark, and it moves.
  pin-shot:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: ranged}
    harder: 7
    power: {range: 10, inflicts: [restrained]}
    success: It goes through, and into something solid.
    failure: It pins nothing to nothing.
  bring-down:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: wits, aptitude: perception}
    harder: 4
    power: {range: 8, damage: 1d4, inflicts: [dazed]}
    success: Enough comes down on {target} to matter.
    failure: It creaks, and holds.
  trip-up:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity}
    harder: 2
    power: {range: 4, inflicts: [prone]}
    success: The feet go from under {target}.
    failure: '{target} steps over it.'
  stampede:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: presence, aptitude: survival}
    harder: 4
    power: {range: 10, area: 1, inflicts: [prone]}
    spares_friends: true
    success: For a moment there is a great deal going on, most of it on top of {target}.
    failure: Nothing can be got to go the right way.
  bait:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: wits, aptitude: survival}
    harder: 2
    power: {range: 8, inflicts: [stunned]}
    resisted_by: mind
    audience: beast
    success: '{target} has to go and see.'
    failure: '{target} would rather have {actor}.'
  hurl-foe:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: athletics}
    harder: 3
    power: {area: 1, inflicts: [prone]}
    resisted_by: bulk
    spares_friends: true
    backfire: {inflicts: [dazed]}
    failure: '{target} is heavier than that.'
  break-free:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: dodge}
    frees: true
    success: It makes just enough room.
    failure: The hold is too good.
  upset:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: athletics}
    harder: 3
    power: {range: 4, damage: 1d3, inflicts: [prone]}
    failure: It takes more shifting than that.
  wreck:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: athletics}
    power: {range: 8, inflicts: [dazed]}
    success: 'The noise makes {target} look round.'
    failure: It is better made than it looks.
  kindle:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: wits, aptitude: survival}
    harder: 5
    power: {range: 4, inflicts: [burning]}
    helped_by: [lantern, fire-flask, brandy, hot]
    backfire: {damage: 1d2, type: fire}
    failure: There is some smoke, and a burnt thumb.
  drench:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity}
    harder: 2
    power: {range: 3, inflicts: [blinded]}
    failure: Most of it goes on the ground.
  spring:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: athletics}
    harder: 2
    power: {range: 4, damage: 1d4, push: 1}
    leaps: true
    backfire: {inflicts: [prone]}
    failure: The landing lets it down.
  snatch:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: thievery}
    power: {inflicts: [dazed, taunted]}
    success: '{target} takes it personally.'
    failure: '{target} is quicker.'
  hamper:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity}
    harder: 4
    power: {range: 3, inflicts: [restrained]}
    resisted_by: bulk
    failure: '{target} steps clear.'
  throttle:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: athletics}
    harder: 2
    power: {inflicts: [grappled, silenced]}
    resisted_by: bulk
    backfire: {inflicts: [dazed]}
    failure: '{target} twists out of it.'
  antic:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: presence}
    power: {range: 10, inflicts: [dazed]}
    resisted_by: mind
    success: '{target} did not expect that.'
    failure: '{target} pays no attention.'
  vantage:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: dexterity, aptitude: athletics}
    harder: -3
    gains: [helped, defending]
    backfire: {inflicts: [prone]}
    success: It is a better place to be.
    failure: A foot goes.
  fortify:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: might, aptitude: athletics}
    harder: -1
    gains: [defending, warded]
    success: It will do for the moment.
    failure: It does not hold.
  screen:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: wits, aptitude: stealth}
    gains: [hidden]
    success: 'They lose sight of {actor}.'
    failure: It hides nobody.
  knack:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: wits}
    harder: -2
    gains: [helped]
    success: 'It gives {actor} an opening.'
    failure: Nothing comes of it.
  hail:
    text: '{deed}'
    attempt: '{actor} tries to {deed}.'
    test: {attribute: presence}
    harder: -2
    gains: [helped]
    success: 'Heads turn, which gives {actor} an opening.'
    failure: Nobody takes any notice.
