# The fixed words of displays. Each has one wording, and an author's phrases do not replace it.
phrases:
  # What a foe looks about to do, and with `.at`, to whom. Flight and wavering show in its nerve.
  describe.plan.rally: [about to rally them]
  describe.plan.rally.at: ["about to rally {who}"]
  describe.plan.heal: [about to heal]
  describe.plan.heal.at: ["about to heal {who}"]
  describe.plan.cast: [about to cast]
  describe.plan.cast.at: ["casting at {who}"]
  describe.plan.use: [up to something]
  describe.plan.use.at: ["targeting {who}"]
  describe.plan.shoot: [looking for a shot]
  describe.plan.shoot.at: ["aiming at {who}"]
  describe.plan.back-off: [backing off]
  describe.plan.back-off.at: ["backing from {who}"]
  describe.plan.dart: [about to dart in]
  describe.plan.dart.at: ["darting at {who}"]
  describe.plan.flank: [circling]
  describe.plan.flank.at: ["circling {who}"]
  describe.plan.guard: [on guard]
  describe.plan.guard.at: ["guarding {who}"]
  describe.plan.strike: [about to strike]
  describe.plan.strike.at: ["set on {who}"]
  describe.plan.close: [closing]
  describe.plan.close.at: ["coming for {who}"]
  describe.plan.hunt: [searching]
  describe.plan.wait: [waiting]

  describe.zone.frontline: [closes and stays in melee]
  describe.zone.midline: ["darts in, strikes and gets out"]
  describe.zone.backline: [keeps its distance]

  describe.shaken-by.leader: [the fall of a leader]
  describe.shaken-by.losses: [heavy losses]
  describe.shaken-by.outnumbered: [being hurt and outnumbered]
  describe.shaken-by.fear: [fear]
  describe.shaken-by.threat: [a threat]
  describe.shaken-by.demand: [a call to surrender]
  describe.shaken-by.doubt: [doubts about its own side]
  describe.shaken-by.clock: [the turn of events]

  describe.terrain.wall: [It stops feet and sight.]
  describe.terrain.rough: [It costs double to enter.]
  describe.terrain.water: ["It costs double to enter, and puts out fire."]
  describe.terrain.climb: ["It is {feet} feet high, and costs double to enter."]
  describe.terrain.drop: ["It is {feet} feet down. Someone could be pushed in."]
  describe.terrain.cover: ["It costs double to enter, and hinders shots at whoever is just behind it."]
  describe.terrain.door: [Nobody can see through it until it is opened.]
  describe.terrain.exit: ["From here you can `flee`."]

  # What moves a clock on.
  describe.tick.failed-test: [a failed skill test]
  describe.tick.short-rest: [a short rest]
  describe.tick.long-rest: [a long rest]
  describe.tick.travel: [going from place to place]
  describe.tick.round: [the end of a round]
  describe.tick.noise: [a loud noise]
  describe.tick.foe-fled: [a foe getting away]

  describe.help.first-scene: ["Type a direction, or plain words such as `x door`. Enter alone lists your moves."]
  describe.help.open-table:
    - "`scene The docks at night` opens a scene, and `Is the gate guarded?` asks the oracle. `thread`, `person`, `place` and `vow` keep track. `test stealth 12`, `fight 3 bandits in a tavern` and `delve` bring in the rules. `help` has the rest."
  describe.help.typing.fight:
    - "Say what you want: `wick shoot the archer`, `move c3 then attack`. An empty line lists the sensible moves, and Tab completes."
  describe.help.typing.scene:
    - "Say what you want: `n`, `x well`, `ask about the gate`. An empty line lists the sensible moves, and Tab completes."
  describe.help.typing.table: ["A line that is no command is your story, and so is any line that begins with `>`."]
  describe.help.more: ["`help WORD` explains one, and `rules` the game. {settings}"]
  describe.help.settings: ["`settings` has the narration's detail, the theme and aliases. Ctrl-D saves and quits."]
  describe.reactions: ["{now} Try `reactions smart`, `ask`, `auto` or `never`."]
  describe.reactions.smart: [You are asked about a reaction or Luck when the choice matters.]
  describe.reactions.ask: [You are asked whenever there is a choice.]
  describe.reactions.auto: ["Reactions and Luck are spent for you, by their odds."]
  describe.reactions.never: ["You are not asked, and nothing is spent."]
  describe.help.party: ["`hero NAME` makes a hero of your own, and `dismiss` drops one."]
  describe.help.tables:
    - "`roll NAME` rolls on one, and `roll 3 NAME` three times. `tables all` says what each is for, and `tables WORD` searches. `table loot: a ring, 2d6 coins` makes your own, and `tables add NAME` brings in those of an installed library or a file."
  describe.help.tension: ["The tension is {mood}. It falls when a scene goes well, and rises when one goes badly."]
  describe.help.list: ["The latest {shown} of {found}. `{verb} all` shows the rest; `{verb} WORD` searches."]
