edition: 2
# Dealt on the way in to a job. `thinned` takes up to two foes out of its fight, and `roused` adds one.
events:
  sentry:
    at: approach
    text: There is one sentry, and he is trying to get something out of his boot.
    choices:
      take:
        text: Take him quietly
        test: {attribute: dexterity, aptitude: stealth, against: 12}
        success: {say: It was a stone. You leave it with him., add: thinned}
        failure: {say: He throws the boot and runs for help., add: roused}
      round: {text: Go round}
  goose:
    at: approach
    text: They have no dog. They have a goose.
    choices:
      bread:
        text: Come to terms with it
        test: {attribute: wits, aptitude: survival, against: 12}
        success: {say: It takes the bread and turns its back. It has no loyalties., surprise: foes}
        failure: {say: It takes the bread and then raises the alarm., add: roused}
      round: {text: Give it a wide berth}
  washing:
    at: approach
    text: Their washing is out, a little way from the rest. It is about your size.
    choices:
      dress:
        text: Put it on and walk in
        test: {attribute: presence, aptitude: deception, against: 13}
        success: {say: Someone asks you to take over a watch., surprise: foes}
        failure: {say: '"That''s my shirt," says someone.', add: roused}
      leave: {text: Go as you are}
  cook:
    at: approach
    text: A boy is peeling onions for {faction}, and has not been paid since he was stolen.
    choices:
      bribe: {text: Give him ten coins and a plant that you know, if: coins >= 10, coins: -10, add: thinned, say: One of them always has seconds.}
      home: {text: Send him home, add: mercy, say: He takes the onions.}
  height:
    at: approach
    text: There is a way up the back, for anyone who does not need all their fingernails.
    choices:
      climb:
        text: Climb
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: Nobody ever looks up., surprise: foes}
        failure: {say: You come down again., damage: 1d8}
      front: {text: Use the front}
  dusk:
    at: approach
    text: Half of them are packing for somewhere. By tomorrow there would be fewer.
    choices:
      now: {text: Go in now}
      wait: {text: Lie up for a day, days: 1, add: {thinned: 2}}

  rope:
    at: threshold
    text: There is a rope going down, tied by someone who meant to come back and untie it.
    choices:
      test:
        text: Look it over first
        test: {attribute: wits, aptitude: perception, against: 11}
        success: It has been cut halfway through, ten feet down. You use your own.
        failure: {say: 'It looks sound. It is, for ten feet.', damage: 1d8}
  inscription:
    at: threshold
    text: There are words over the door, in the old script. They go on for longer than WELCOME would.
    choices:
      read:
        text: Read them
        test: {attribute: wits, aptitude: lore, against: 12}
        success: {say: They are directions for tradesmen. You go in by the side., add: thinned}
        failure: {say: You read them aloud. That was what they were for., add: roused}
      enter: {text: Go in}
  niche:
    at: passage
    text: A cup stands in a niche, in a shaft of light. The floor in front of it is very clean.
    choices:
      leave: {text: Leave it, say: It glints at your backs.}
      take:
        text: Take it
        test: {attribute: dexterity, aptitude: acrobatics, against: 14}
        success: {say: Something goes by where your head was., coins: 30 + 5 * level}
        failure: {say: You learn what cleans the floor., damage: 2d6}
  sump:
    at: passage
    text: The passage goes under water for what is probably a short way.
    choices:
      swim:
        text: Swim it
        test: {attribute: might, aptitude: athletics, against: 12}
        success: {say: It comes up behind them., add: thinned}
        failure: {say: It is not a short way., to: heroes, damage: 1d4}
      dig: {text: Spend a day clearing the dry way, days: 1}
  larder:
    at: guardroom
    text: Something has been keeping a larder here, and is in.
    fight: {ground: cave, foes: [giant-rat, giant-bat, giant-spider, cellar-ooze], strength: 70, won: {say: The larder had pockets., coins: 4d10}}
    choices:
      sneak: {text: Edge along the wall}
  porters:
    at: guardroom
    text: Two rows of old servants stand along the walls. They have been dusted more recently than they have been alive.
    fight: {ground: crypt, foes: [skeleton, skeleton-archer, zombie], strength: 70}
    choices:
      announce:
        text: Give your names, and say that you are expected
        test: {attribute: presence, aptitude: deception, against: 13}
        success: One of them takes your hat.
        failure: One of them consults a list.
