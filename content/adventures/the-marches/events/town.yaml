edition: 2
# Dealt on coming home.
events:
  bill:
    at: town
    text: The landlord has a list of things that {hero} broke before you left. One of them is a wall.
    choices:
      dispute:
        text: Go through it item by item
        test: {attribute: presence, aptitude: persuasion, against: 12}
        success: He admits that the wall had been going to go.
        failure: {say: He remembers a second page., coins: -20}
      pay: {text: Pay the ten coins, if: coins >= 10, coins: -10}
  spy:
    at: town
    text: The town has caught a spy for {faction}. {Person} was counting the guards, which did not take long. The reeve asks what is usual.
    choices:
      feed:
        text: Send the spy back with the wrong number
        test: {attribute: presence, aptitude: deception, against: 13}
        success: {say: You march past the window eleven times in different hats., setback: 4}
        failure: {say: One of the hats is recognised., setback: -1}
      hang: {text: Say that hanging is usual, add: {mercy: -1}, setback: 3, say: The reeve had been afraid so.}
      free: {text: Say that a good talking-to is usual, add: mercy}
  refugees:
    at: town
    if: plans > 1
    text: There are people living in the market hall, in chalk squares. One of them has drawn a door on hers, and you find that you go round to it.
    choices:
      give: {text: Leave 25 coins, if: coins >= 25, coins: -25, add: mercy, setback: 2, say: She tells you what she saw of them. She was looking carefully.}
      leave: {text: Leave}
  dice:
    at: town
    text: There is a game in the stable, run by a man with very clean cuffs.
    choices:
      watch:
        text: Watch the cuffs
        test: {attribute: wits, aptitude: perception, against: 13}
        success: {say: He pays you to stop., coins: 25}
        failure: They are just clean.
      play: {text: Stake 20 coins, if: coins >= 20, coins: -20, then: {chance: 45, coins: 50, say: He is as surprised as you are., else: It was very close. It always is.}}
  bonesetter:
    at: town
    if: party.wounded
    text: A horse doctor is passing through. He does not usually do people, but says that it is mostly the same with fewer legs.
    choices:
      allow: {text: Let him try for 15 coins, if: coins >= 15, coins: -15, season: mend, say: It works. You are all given a lump of sugar.}
      refuse: {text: Thank him}
  envoy:
    at: town
    if: day > 20
    text: A parcel has come from {leader}. It holds eighty coins, and a note that says there is no need to do anything. That is underlined.
    choices:
      back: {text: Send it back, say: You keep the string.}
      keep: {text: Keep it and look away for a few days, coins: 80, setback: -6}
  volunteer:
    at: town
    if: jobs-done >= 4
    text: '{Person} has been following the company about, and has made a copy of your badge. You had not known that you had a badge.'
    choices:
      take: {text: Sign the volunteer on, season: enlist}
      refuse: {text: Say that it is not like the songs, say: '"There are songs?" says {person}.'}
  council:
    at: town
    text: The council has met about the emergency, and has resolved that it is one. You are sent a copy.
