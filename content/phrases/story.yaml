# What happens between fights.
phrases:
  deed.pass: ["You go by way of {each}.", "Your way takes you through {each}."]
  deed.halt: [The way you meant to take is closed.]
  deed.unlock: ["You unlock {thing} with {item}.", "The lock gives to {item}."]
  deed.force: ["{hero} {~has} a go at the way {direction}."]
  deed.force.named: ["{hero} {~has} a go at {thing}."]
  deed.mourn:
    - "You do what can be done for {hero}, which is to remember the place."
    - "{hero} will not be coming any farther."
  deed.forced: ["It gives. The way {direction} is open."]
  deed.scout.sneak: ["{hero} {~goes} ahead, keeping low."]
  deed.scout.sneak.failed: ["There is no getting near enough unseen, and the time is wasted."]
  deed.scout.climb: ["{hero} {~starts} up."]
  deed.scout.climb.failed: ["A handhold comes away."]
  deed.scout.seen: ["The way {direction} leads to {thing}."]
  deed.held: [It holds.]
  deed.wear: ["{hero} takes up {item}."]
  deed.examine: ["You see nothing special about {thing}.", "There is no more to {thing} than you thought."]
  deed.use: ["You try {thing}."]
  deed.use-on: ["You try {item} on {thing}."]
  deed.talk: ["You go over to {thing}.", "You have a word with {thing}."]
  deed.nothing-to-say: ["{thing} has nothing to say to you."]
  deed.give: ["You hold out {item} to {thing}."]
  deed.peace: [There will be no fight., It does not come to blows.]
  deed.slip: [They have not seen you., Nobody looks up.]
  deed.lost:
    - Nobody is watching you any more, and you crawl away.
    - You have been left for dead, which was careless of them.
  deed.surrendered: ["They march you some way off, and tell you not to come back."]
  deed.question:
    - "{foe} {~knows} nothing that you had not guessed, and {~says} it several times."
    - "{foe} {~follows} orders, and {~has} never been told what they are for."
  deed.question.written: ["You put your questions to {foe}."]
  deed.spare: ["You let {foe} go.", "{foe} {~is} told to go, and {~does} not need telling twice."]
  deed.bind: ["You tie {foe} up, and check the knots.", "You leave {foe} tied hand and foot."]
  deed.kill: ["{foe} had given up. You do it anyway.", "{foe} {~sees} what you have decided."]
  deed.train: ["{hero} {~takes} up {perk}."]
  deed.erase: ["The clock {name} is rubbed out."]
  deed.cut-short: ["The story was going round in a circle, and has been stopped here. Its author should see to that."]

  story.ending: ["The end: {ending}"]
  story.dead: ["Dead on the way: {names}."]
  story.endings: ["It is one of {count} ways that this can end."]
  story.coins.gained: ["You are {coins} better off, and have {left}."]
  story.coins.lost: ["That is {coins} gone, leaving {left}."]
  story.party.joined: ["{hero} joins the party."]
  story.party.no-room: ["{hero} would come too, but four is as many as can travel together."]
  story.party.left: ["{hero} leaves the party."]
  story.party.ai: ["The AI plays {hero} in fights from now on."]
  story.party.player: ["You play {hero} from now on."]
  story.level: ["Level {level} brings another hit die, and {each}."]
  story.clock: ["A clock starts: {clock}, with {segments}."]
  story.oracle.yes-and: [There is more to it than that.]
  story.oracle.yes-but: [There is a catch.]
  story.oracle.no-but: [Something softens it.]
  story.oracle.no-and: [Something else follows from that.]
