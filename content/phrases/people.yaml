# Pressing people, and what can be heard and smelt. {who} is always one person, and has no pronoun.
phrases:
  stake: ["{deed} ({odds}). If it works, {gain}. If not, {risk}."]
  stake.deed.persuade: ["Persuade {who}"]
  stake.deed.threaten: ["Threaten {who}"]
  stake.deed.bribe: ["Bribe {who}"]
  stake.deed.lie: ["Lie to {who}"]
  stake.deed.haggle: ["Haggle with {who}"]
  stake.deed.pickpocket: ["Pick the pocket of {who}"]
  stake.deed.read: ["Size up {who}"]
  stake.favor: ["{who} will {favor}"]
  stake.tip: [you hear what lies ahead]
  stake.purse: [you get a few coins]
  stake.pockets: [you get whatever is in it]
  stake.discount: [prices come down by a quarter]
  stake.face: [you learn what would work and have better odds at it]
  stake.leaves: ["{foe} leaves before any fight"]
  stake.off-guard: [a fight here would take them by surprise]
  stake.turns: ["{who} turns {mood}"]
  stake.price: ["you pay {price}"]
  stake.deed.steal: ["Steal from {who}"]
  stake.ware: ["you get {ware} for nothing"]
  stake.deed.pilfer: ["Steal {ware} from under the nose of {who}"]
  stake.trifle: [you have it for what little it is worth]
  stake.believed: [you are believed]
  stake.deed.sneak: [Scout ahead]
  stake.deed.climb: [Climb up for a look about]
  stake.view: [you see what lies each way from here]
  stake.fall: ["it is a fall for {dice}"]
  stake.fight: [the fight starts]
  stake.clock: ["{clock} ticks"]
  stake.spent: [there is no second try]

  # A key's last part may be the listener's voice: `cries` for a beast, `silence` for the mindless.
  sway.persuade.try:
    - "{hero} {~puts} the case to {who}, from the beginning."
    - "{hero} {~tries} being reasonable at {who}."
    - "{hero} {~asks} {who} nicely, and then explains why."
    - "{hero} {~finds} something to agree with {who} about, and works up from there."
  sway.persuade.won:
    - "{who} looks for the catch, and cannot find one."
    - "It takes a while, but {who} starts nodding."
    - "{who} has not been asked nicely for some time."
  sway.persuade.lost:
    - "{who} waits for it to be over."
    - "{who} has heard it before, better put."
    - "It goes well until the last sentence."
  sway.threaten.try:
    - "{hero} {~stands} a little too close to {who}."
    - "{hero} {~tells} {who} what could happen, in order."
    - "{hero} {~looks} {who} up and down, as if for a box."
  sway.threaten.try.cries:
    - "{hero} {~stamps} and {~roars} at {who}."
    - "{hero} {~walks} straight at {who}, arms wide."
  sway.threaten.won:
    - "{who} looks round for help, and there is none."
    - "{who} believes every word."
    - "{who} goes very still."
  sway.threaten.won.cries: ["{who} gives a yard of ground.", "{who} flinches, and looks for the way out."]
  sway.threaten.lost:
    - "{who} has been threatened by experts."
    - "{who} asks if that was all of it."
    - "It comes out higher than was meant, and {who} notices."
  sway.threaten.lost.cries: ["{who} takes it as an invitation.", "{who} can do that too, and louder."]
  sway.bribe.try:
    - "{hero} {~lets} {who} hear the purse."
    - "{hero} {~wonders} aloud whether {who} has expenses."
    - "{hero} {~counts} some coins where {who} can count them too."
  sway.bribe.won:
    - "{who} looks at the sky, and the coins are gone."
    - "{who} would not dream of it, and holds out a hand."
    - "{who} bites one, and is satisfied."
  sway.bribe.lost:
    - "{who} looks at the money until you put it away."
    - "{who} is insulted, possibly by the amount."
    - "{who} is not for sale, or not in front of people."
  sway.lie.try:
    - "{hero} {~tells} {who} something that ought to be true."
    - "{hero} {~gives} {who} a story, with names and dates."
    - "{hero} {~looks} {who} in the eye and {~begins} inventing."
  sway.lie.won:
    - "{who} had suspected as much."
    - "{who} swallows it, and supplies a detail that you had missed."
    - "It is too dull to be made up, and {who} believes it."
  sway.lie.lost:
    - "{who} asks one small question, and it all comes down."
    - "{who} lets you get right to the end."
    - "There is one detail too many, and {who} knows better."
  sway.haggle.try:
    - "{hero} {~hears} the price from {who}, and {~needs} a moment."
    - "{hero} {~tells} {who} what it goes for elsewhere."
    - "{hero} {~thanks} {who}, and {~starts} walking away slowly."
  sway.haggle.won:
    - "{who} mentions ruin, and comes down."
    - "{who} names a lower figure, as if it were a tooth."
  sway.haggle.lost:
    - "{who} says the same figure again, more slowly."
    - "{who} suggests that you go elsewhere, then."
  sway.steal.try: ["{hero} {~leans} on the stall, and {~takes} an interest in something else."]
  sway.steal.won: ["There is one fewer than there was, and {who} has not counted."]
  sway.steal.lost: ["{who} puts it back in its place, without looking away from you."]
  sway.pilfer.try: ["{hero} {~waits} until {who} is busy, and {~lets} a hand wander."]
  sway.pilfer.won: ["It goes under a coat, and {who} does not look up."]
  sway.pilfer.lost: ["{who} holds out a hand until it is given back."]
  sway.gift:
    - "{who} waits to hear what it is for, and then thanks you."
    - "{who} puts it away before you can reconsider."
  sway.pickpocket.try:
    - "{hero} {~drifts} round behind {who}."
    - "{hero} {~finds} a reason to brush past {who}."
    - "{hero} {~waits} until {who} is looking at something else."
  sway.pickpocket.won: ["{who} feels nothing.", "It is over before {who} has finished blinking."]
  sway.pickpocket.lost:
    - "There is a hand in the pocket already, and it belongs to {who}."
    - "{who} turns round at just the wrong moment."
    - "Something clinks, and {who} looks down."
  sway.read.try:
    - "{hero} {~keeps} quiet and {~watches} {who}."
    - "{hero} {~takes} a long look at {who}."
    - "{hero} {~watches} where {who} looks."
  sway.read.won: [It is all there., It does not take long.]
  sway.read.lost:
    - "{who} notices, and does not care to be studied."
    - "All you learn is that {who} dislikes being stared at."
  sway.discount: [The price has come down.]
  sway.tip:
    - "{who} says to expect {foes}, somewhere {way}."
    - "You get this from {who}: {foes}, somewhere {way}."
    - "According to {who}, you will run into {foes} {way}."
  sway.leaves.persuade: ["{who} never wanted this, and goes home.", "{who} thinks it over, and walks off."]
  sway.leaves.threaten: ["{who} backs away, and keeps going.", "{who} is suddenly somewhere else."]
  sway.leaves.bribe: ["{who} takes a share, and the rest of the day off.", "{who} goes off to spend some of it."]
  sway.off-guard:
    - They are still in the way, but no longer ready for you.
    - They do not move aside, but they have stopped expecting a fight.
  sway.disposition.hostile: ["{who} is hostile now, and will not forget.", "You have made {who} hostile."]
  sway.disposition.wary: ["{who} is wary of you now.", "From now on, {who} is wary."]
  sway.disposition.neutral: ["{who} is neutral now: neither for you nor against."]
  sway.disposition.warm: ["{who} is warm to you now.", "{who} has warmed to you."]
  sway.disposition.friendly: ["{who} is friendly now.", "You have made a friend of {who}."]
  sway.declined: ["{who} hears you out, and the answer is no."]
  sway.declined.reason: ["It is more than {who} can do for strangers, however it is put."]
  sway.declined.sells: ["What is for sale, you can `buy` or `haggle` over."]
  ask.unknown: ["{who} cannot tell you.", "{who} does not know."]
  ask.no-news: ["{who} has no more news than you have heard."]
  ask.gratis: ["There is no need: {who} will tell you for the asking."]
  sway.stands: ["{who} is {mood}."]
  sway.favor: ["{who} might {favor}: try {ways}."]

  face.words.hostile: ["{who} would like to see you fall in something."]
  face.words.wary: ["{who} is keeping track of your hands.", "{who} expects the worst of you."]
  face.words.neutral: ["{who} has not decided about you, and could go either way."]
  face.words.warm: ["{who} likes you, and is trying not to show it."]
  face.words.friendly: ["{who} is on your side, and hiding nothing from you."]
  face.cries: ["{who} is working out whether you are worth the trouble."]
  face.silence: ["There is nothing in {who} to be frightened or talked to."]
  face.open.persuade: [A fair word would go a long way.]
  face.open.threaten: [It would not take much of a threat.]
  face.open.bribe: [Money would be listened to.]
  face.open.lie: [Almost anything would be believed.]
  face.open.haggle: [The first price is not the last.]
  face.open.pickpocket: [Nobody is minding the pockets.]
  face.open.read: [It is not a face for cards.]
  face.deaf: ["You would get nowhere with {tactics}."]
  face.tactic.persuade: [reason]
  face.tactic.threaten: [threats]
  face.tactic.bribe: [money]
  face.tactic.lie: [lies]
  face.tactic.haggle: [haggling]
  face.tactic.pickpocket: [light fingers]
  face.weakest: ["In a fight, {foe} would be the first to break."]

  way.compass: ["to the {name}"]
  way.up: [up above]
  way.down: [down below]
  way.in: [inside]
  way.out: [outside]
  way.named: ["past {name}"]
  way.other: ["along the way marked {name}"]

  sound.written: ["Somewhere {way}: {text}"]
  sound.words.one: ["Someone {way} shifts, and something that they carry knocks.", "Someone is waiting {way}, not quietly enough."]
  sound.words.several:
    - "There are voices {way}, kept low. It does not sound like a welcome."
    - "Several people are waiting {way}, and one is telling the rest to hush."
  sound.cries.one: ["Something is breathing {way}, and it is not a person.", "An animal is moving about {way}."]
  sound.cries.several: ["There are animals {way}, more than one.", "Something moves {way}, on too many feet to be one creature."]
  sound.silence.one: ["Something moves {way}, without a word or a cry."]
  sound.silence.several: ["Several things are moving {way}, and none of them says anything."]
  sound.people.one: ["Someone is about {way}, and making no secret of it.", "There is someone {way}, by the sound of it."]
  sound.people.several: ["There are people {way}, making the usual noises."]
  sound.nothing-here:
    - You stand still and listen. Nothing is moving that you cannot see.
    - You hear your own breathing, and nothing to worry about.
    - You listen for a while, and nothing gives itself away.
  sound.nothing-there: [You hear nothing from that way., "If anything is there, it is keeping quiet."]
  smell.written: ["Somewhere {way}: {text}"]
  smell.words: ["The air {way} has been breathed by someone who does not wash.", "There is a smell of sweat and old leather {way}."]
  smell.cries: ["There is an animal smell {way}, and it is fresh.", "Something {way} smells like the back of a cage."]
  smell.silence: ["The air {way} smells wrong, and not of anything that you would call alive."]
  smell.nothing-here:
    - Nothing on the air but yourselves.
    - It smells the way it looks.
    - You take a good breath, and learn nothing to worry about.
  smell.nothing-there: [Nothing comes on the air from that way.]
  smell.thing: ["It smells much as you would expect.", "You learn nothing that a look would not tell you."]
  sound.thing: ["You listen closely, and learn nothing.", "You hear nothing that a look would not tell you."]
