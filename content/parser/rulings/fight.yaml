# What comes of a line in a fight, by its label. anywhere.yaml has the notation.

fight:
  # Blows and holds
  - attack, shoot: {SPELL: 'use {spell} on {foe}'}
  - attack: {twice: 'attack {foe}; attack {foe}', rear: 'flank {foe}; attack {foe}'}
  - attack, attack-all: {WEAPON: 'attack {foe} with {weapon}', hand-to-hand: 'stab {foe}', else: 'attack {foe}'}
  - shoot: {twice: 'shoot {foe}; shoot {foe}', else: 'shoot {foe}'}
  - sweep: {SPELL: 'use {spell} on {foe}', else: 'A plain blow lands on one foe. `spells` lists any that take in more. {ways}'}
  - use: {OBJECT: 'take {object}; use {object} on {foe/hero}?', GEAR: 'use {gear} on {foe/hero}'}
  - no-power, use: Nobody in the party has that. `spells` and `inventory` list what they do have.
  - heal: {SPELL: 'use {spell} on {hero}', ITEM: 'use {item} on {hero}', else: 'heal {hero}'}
  - subdue: subdue {foe} with {weapon}
  - shove, slam: {FOE GROUND: 'shove {foe} into {ground}'}
  - shove: shove {foe}
  - trip: trip {foe}
  - grapple: grapple {foe}
  - disarm: disarm {foe} | improvise snatch at {foe}
  - escape: escape | improvise break-free
  - free-friend: escape {hero} | help {hero}?
  - treat: treat {hero}
  - protect: {HERO FOE: 'protect {hero}', HERO: 'protect {hero}', else: 'protect?'}
  - help, cheer: {HERO: 'help {hero}'}
  - help, protect, heal: 'That is someone in the story, and not on the map. `help FRIEND` favors a friend''s next roll.'

  # Getting about
  - move-square: {HERO SQUARE ALONE: '{hero} move {square}'}
  - move-square, approach-ground, dash, cover, withdraw, hold-gap, intercept, flank: {SQUARE ALONE: 'move {square}'}
  - approach-ground, move-square: {avoiding GROUND: 'A walk takes the best way round by itself, so name where it ends, as in `move c3`.'}
  - approach-ground: {edges GROUND: 'To stop at the edge, name the square, as in `move c3`. {here}'}
  - jump: {SQUARE: 'jump {square}', ACROSS: 'jump {across}'}
  - jump: Name the square to land on, as in `jump c3`. It must be in a straight line. {here}
  - move-square, approach-ground: {GROUND SQUARE: 'approach {ground}', SQUARE: 'move {square}'}
  - cross: {ACROSS: 'approach {across}'}
  - flank: flank {foe} | approach behind {foe}
  - approach-foe: approach {foe}
  - approach-friend: approach {hero}
  - behind-friend: approach behind {hero}
  - approach-ground, cross, move-square, intercept: {GROUND: 'approach {ground}'}
  - approach-ground, cross, move-square: 'That place is not marked on the map, so name a square in it, as in `move c3`. {here}'
  - dash: sprint {square/foe/hero/ground}
  - intercept: approach between {foe}
  - retreat: {SQUARE: 'move {square}', NUMBER: retreat, FOE: retreat, else: retreat}
  - withdraw: {SQUARE: 'withdraw to {square}', HERO: 'withdraw; approach behind {hero}', else: withdraw; retreat}
  - spread-out: approach apart
  - cover: {GROUND: 'cover {ground} | approach {ground}?', else: cover}
  - hide: {GROUND: 'approach {ground}; hide | hide', else: hide}
  - lie: lie
  - stand: stand
  - flee: flee?
  - face: Nobody needs turning by hand. `look FOE` shows whom it is fighting, `flank FOE` gets round it, and `rules flanking` says what
      that gains.
  - swap-places: 'Two cannot change places in one order: `move` each in turn. A friend can be walked through.'

  # The turn
  - defend: defend
  - hold-gap: hold-door {ground} | approach {ground}? | defend?
  - ready: ready approach with {gear}?
  - ready: An order cannot wait on an "if" under these rules. Attack now, or `defend` to wait on guard; `end` lets the turn pass.
  - delay: A turn cannot be put off. A hero's name before an order says who acts, where there is a choice. `defend` waits on guard,
      and `end` lets the turn pass.
  - end: '{hero} end'
  - hold: {killing: 'Left undone. `subdue FOE` takes one alive. Or hurt it, and then `demand` its surrender.'}
  - surrender: surrender?
  - accept: accept {foe}?
  - refuse: refuse {foe}?
  - let-go: let them go?
  - auto: '`auto` lets the AI play this turn, and `ai HERO` hands it a hero for good.'
  - rest: That must wait until the fight is over. `flee` leaves it.

  # Things
  - search: search
  - take: {OBJECT: 'take {object}', else: 'take? | improvise knack'}
  - draw: {WEAPON: 'draw {weapon}'}
  - draw: 'Weapons come to hand by themselves: `attack FOE with WEAPON` uses the one that you name.'
  - open: open | improvise knack
  - close: close | improvise fortify
  - hand-over: Nothing changes hands in a fight, but `use ITEM on FRIEND` gives a friend the good of it.

  # Stunts. The tricks are in content/generation/tricks.yaml.
  - lob: {OBJECT: 'take {object}; throw {object} at {foe}?', GEAR: 'throw {gear} at {foe}'}
  - lob: {FOE: 'improvise lob at {foe}', traps: improvise knack, else: 'improvise lob at {foe}'}
  - clout: improvise clout at {foe}
  - brawl: punch {foe}? | improvise brawl at {foe}
  - called-blow: improvise called-blow at {foe}
  - called-shot: {ARCHER: '{archer} improvise called-shot at {foe}', else: 'improvise called-blow at {foe}'}
  - disarm-shot: {ARCHER: '{archer} improvise disarm-shot at {foe}'}
  - pin-shot: {ARCHER: '{archer} improvise pin-shot at {foe}'}
  - trick-shot: {ARCHER: '{archer} improvise startle at {foe}'}
  - disarm-shot, pin-shot, trick-shot: improvise lob at {foe}
  - upset: improvise upset at {foe} | improvise knack
  - bring-down: improvise bring-down at {foe} | improvise knack
  - slip: improvise trip-up at {foe} | improvise knack
  - wreck: improvise wreck at {foe} | improvise knack
  - kindle: improvise kindle at {foe} | improvise knack
  - blind: improvise drench at {foe}
  - hood: improvise hood at {foe}
  - screen: improvise screen
  - spring: improvise spring at {foe}
  - tumble: improvise tumble at {foe}
  - ride: improvise ride at {foe}
  - heave: improvise hurl-foe at {foe}
  - slam: improvise brawl at {foe}
  - hostage: improvise human-shield at {foe}
  - snatch: improvise snatch at {foe}
  - hamper: improvise hamper at {foe}
  - throttle: improvise throttle at {foe}
  - feint: improvise feint at {foe}
  - play-dead: improvise play-dead
  - distract: improvise distract at {foe}
  - bait: improvise bait at {foe}
  - antic: improvise antic at {foe} | improvise hail
  - vantage: improvise vantage
  - fortify: improvise fortify
  - stampede: improvise stampede at {foe} | improvise knack
  - knack: improvise knack
  - hail, cheer: improvise hail

  # Talk
  - intimidate: intimidate {foe}? | improvise antic at {foe}
  - demand: demand {foe}? | intimidate {foe}? | improvise appeal at {foe}
  - taunt: {taunting FOE ALONE: 'intimidate {foe} | improvise taunt at {foe}', else: 'improvise taunt at {foe}'}
  - challenge: improvise challenge at {foe}
  - bluff: improvise bluff at {foe}
  - discord: improvise discord at {foe}
  - appeal: improvise appeal at {foe}
  - bargain: improvise bargain at {foe}
  - bribe: bribe {foe} with {number} | improvise bargain at {foe}
  - plead: improvise plead at {foe}
  - flatter: improvise flatter at {foe}
  - beast: {BEAST: 'improvise soothe at {foe/beast}', else: 'improvise appeal at {foe}'}
  - ask-foe: improvise query at {foe}

  # Questions
  - foe-card, danger: {comparing wounds: =foe-health}
  - foe-card: =foe-card
  - foe-health: =foe-health
  - gear: {VISIBLE: 'look {every}'}
  - foe-arms, gear: =foe-arms
  - foe-weakness: =foe-weakness
  - foe-count: =foe-count
  - foe-intent: =foe-intent
  - foe-nerve: =foe-nerve
  - foe-facing: =foe-facing
  - foe-sides: =foe-sides
  - foe-moves: =foe-moves
  - foe-reach: =foe-reach
  - sight: =sight
  - my-reach: =my-reach
  - distance: =distance
  - where: =where
  - odds: =odds
  - turn-left: =turn-left
  - ground-what: =ground-what
  - ground-list: =ground-list
  - map-key: =map-key
  - initiative: =initiative
  - can-flee: =can-flee
  - can-talk: =can-talk
  - provoke: =provoke
  - foe-ac: ac {nearest}
  - danger: danger
  - look: look
  - map: map
  - risky: A risky order draws a strike or does other harm. `odds` before it, as in `odds attack FOE`, says what.
  - feet: That is the movement left this turn, in feet. A square is 5 feet across.
  - countdown: countdown
  - why: why
  - rule-actions: rules actions
  - rule-flanking: rules flanking
  - rule-cover: rules line of sight
  - rule-dying: rules dying
  - rule-ending: rules endings
  - rule-subdue: help subdue
  - story, where, ground-what, foe-card, distance: =told
