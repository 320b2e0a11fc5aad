edition: 2
# Dealt on coming home.
events:
  bill:
    at: town
    if: coins >= 20
    text: The landlord has a list of things that {hero} broke before you left. One of them is a wall.
    choices:
      dispute:
        text: Go through it item by item
        aka: [haggle, argue]
        test: {attribute: presence, aptitude: persuasion, against: 12}
        success: He admits that the wall had been going to go.
        failure: {say: He remembers a second page., coins: -20}
      pay: {text: Pay the ten coins, if: coins >= 10, coins: -10, say: He writes PAID on the wall.}
  spy:
    at: town
    text: The town has caught a spy for {faction}. {Person} was counting the guards, which did not take long. The reeve asks what is usual.
    choices:
      feed:
        text: Send the spy back with the wrong number
        aka: [lie to the spy]
        test: {attribute: presence, aptitude: deception, against: 13}
        success: {say: You march past the window eleven times in different hats., setback: 4}
        failure: {say: One of the hats is recognised., setback: -1}
      hang: {text: Say that hanging is usual, aka: [hang the spy], let: {hanged-spy: day}, add: {mercy: -1}, setback: 3, say: The reeve had been afraid so.}
      free: {text: Say that a good talking-to is usual, aka: [spare the spy], add: mercy}
  refugees:
    at: town
    if: ruins > 0
    text: There are people living in the market hall, in chalk squares. One of them has drawn a door on hers, and you find that you go round to it.
    choices:
      give: {text: Leave 25 coins, aka: [give them money], if: coins >= 25, coins: -25, add: mercy, setback: 2, say: She tells you what she saw of them. She was looking carefully.}
      leave: {text: Go on through, aka: [walk on], say: You keep to the lines.}
  dice:
    at: town
    text: There is a game in the stable, run by a man with very clean cuffs.
    choices:
      watch:
        text: Watch the cuffs
        aka: [watch for cheating]
        test: {attribute: wits, aptitude: perception, against: 13}
        success: {say: He pays you to stop., coins: 25}
        failure: They are just clean.
      play: {text: Stake 20 coins, aka: [gamble, bet], if: coins >= 20, coins: -20, then: {chance: 45, coins: 50, say: He is as surprised as you are., else: It was very close. It always is.}}
      leave: {text: Go to bed}
  bonesetter:
    at: town
    if: party.wounded
    text: A horse doctor is passing through. He does not usually do people, but says that it is mostly the same with fewer legs.
    choices:
      allow: {text: Let him try for 15 coins, aka: [pay him, agree], if: coins >= 15, coins: -15, season: mend, say: It works. You are all given a lump of sugar.}
      refuse: {text: 'Thank him, and say no', aka: [refuse]}
  envoy:
    at: town
    if: day > 20 and not took-bribe
    text: A parcel has come from {leader}. It holds eighty coins, and a note that says there is no need to do anything. That is underlined.
    choices:
      back: {text: Send it back, aka: [refuse it, return the parcel], say: You keep the string.}
      keep: {text: 'Keep it, and let {faction} gain six days', aka: [take the money], coins: 80, let: {took-bribe: day}, setback: -6}
  volunteer:
    at: town
    if: jobs-done >= 4
    text: '{Person} has been following the company about, and has made a copy of your badge. You had not known that you had a badge.'
    choices:
      take: {text: Sign the volunteer on, aka: [hire the volunteer, recruit], season: enlist}
      refuse: {text: Say that it is not like the songs, aka: [refuse], say: '"There are songs?" says {person}.'}
  council:
    at: town
    text: The council has met about the emergency, and has resolved that it is one. You are sent a copy.
  funeral:
    at: town
    first: true
    if: graves > 0
    text: '{Fallen} left a blanket, a comb and half a letter. The mason has called. He says that the board you cut will last about nine years, and that he only mentions it.'
    choices:
      board: {text: The board will do, aka: [refuse], say: '{Hero} finishes the letter, and cannot think how to sign it.'}
      stone: {text: Put up a stone for 30 coins, aka: [buy a headstone], if: coins >= 30, coins: -30, let: {headstone: fallen}, to: heroes, temp_hp: 3 + level, say: The whole street comes. You had not known that they knew the name.}
  next-of-kin:
    at: town
    if: graves > 1
    text: A man has come a long way with a clean shirt for {fallen}, not having had the letter. The landlord has put him in the parlour, and left it to you.
    choices:
      truth: {text: Tell him how it was, aka: [tell the truth], say: He asks you to go through one part again. Then he asks if anyone could use the shirt.}
      lie: {text: 'Say that it was quick, and that there were 25 coins owing', aka: [lie to him], if: coins >= 25, coins: -25, add: mercy, say: He says that it is a comfort. He had been told the other thing by the ostler.}
  roll:
    at: town
    if: graves > 2
    text: The clerk has stopped writing the company's names in ink. He sees you notice, and says that it is only that ink is so dear.
  first-ruin:
    at: town
    first: true
    if: ruins > 0
    text: They are reading out the names from {ruin} on the church steps, so that anyone who is here can answer. There are long gaps. Nobody has said that it was your job.
  pikes:
    at: town
    if: not taught-watch and day < 60
    text: The watch is drilling in the square. It is four men and a boy, and they have just lost a pike down the well.
    choices:
      pass: {text: Look the other way, aka: [ignore them]}
      teach: {text: Give up a day to them, aka: [train them, drill them], days: 1, let: {taught-watch: day}, say: By dusk they can all face the same way. The boy has written it down.}
  fair:
    at: town
    if: plans < 3
    text: It is the feast of the town's saint, and they have decided to have it anyway. There is a greasy pole with a purse on top.
    choices:
      climb:
        text: Send somebody up
        aka: [climb the pole]
        test: {attribute: dexterity, aptitude: acrobatics, against: 14}
        success: {say: You can see three enemy camps from up there. It seems a pity to mention it., coins: 15 + 3 * level}
        failure: The town has not laughed like that since spring.
      dance: {text: Dance, say: '{Hero} turns out to know all the steps, and will not say how.'}
  hoarder:
    at: town
    if: plans >= 2 and not (opened-loft or took-share)
    text: Bread has doubled. {Hero} has noticed that the corn chandler's ceiling is sagging, and the corn chandler has noticed {hero} noticing.
    choices:
      open: {text: Put a pike through the ceiling, aka: [expose him, share out the corn], add: mercy, let: {opened-loft: day}, say: It runs for a quarter of an hour. People come with hats and aprons.}
      rob: {text: Agree that it is probably damp, aka: [blackmail him, take a bribe], coins: 35 + 5 * level, add: {mercy: -1}, let: {took-share: day}, say: He says that it is a pleasure to deal with professional people.}
  keys:
    at: town
    if: plans >= 4
    text: Half the council wants to ask {leader} for terms. They have got as far as choosing a cushion for the keys.
    choices:
      speak:
        text: Get up and speak
        aka: [make a speech, persuade the council]
        test: {attribute: presence, aptitude: persuasion, against: 14}
        success: {say: It is lost by one vote. They take up a collection before they can think better of it., coins: 20 + 3 * level}
        failure: {say: 'A letter goes that night. {Leader} does not answer, but is encouraged.', setback: -2}
      cushion: {text: Take the cushion, aka: [steal the cushion], say: The matter is put off until another can be found.}
  children:
    at: town
    if: jobs-done >= 3
    text: >-
      The children are playing at being you. {if mercy <= -2: The ones who are prisoners kneel in a row, and a girl goes along behind them with a stick.|There is a quarrel going on, because nobody wants to be {hero}.}
  sanctuary:
    at: town
    if: mercy >= 4
    text: Three who fought for {faction} are at the gate, asking to be taken prisoner by you in particular. The reeve wants to know who is to feed them.
    choices:
      feed: {text: Stand their board for 20 coins, aka: [pay for their keep, let them in], if: coins >= 20, coins: -20, setback: 4, say: They talk all through dinner.}
      away: {text: Send them back, aka: [turn them away], add: {mercy: -1}, say: They had burnt their boats rather. They stay by the gate until dark.}
  table:
    at: town
    if: mercy <= -4
    text: The table by the fire is always free now. When {hero} reaches for the salt, a man across the room drops his knife. The landlord says that there is nothing to pay, and nothing owing.
    effect: {coins: 15}
  too-soft:
    at: town
    if: mercy >= 2 and day > 20
    text: A farmer with his arm strapped up stops you in the street. One of those you let go has been back to his place. He wants to know what you got for it, because he knows what he did.
    choices:
      pay: {text: Make it good with 25 coins, aka: [pay the farmer], if: coins >= 25, coins: -25, say: He says that it will do for the barn.}
      promise: {text: Swear that there will be less of that, aka: [promise], add: {mercy: -2}, say: Several people hear you. It is over the border by morning.}
      stand: {text: Say that you would do it again, aka: [refuse], say: '"I expect you would," he says.'}
  letter:
    at: town
    text: Both kingdoms have answered the town's appeal. Each is distressed to hear of conditions in the other.
