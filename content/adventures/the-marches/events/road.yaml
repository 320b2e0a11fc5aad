edition: 2
# Dealt on the way out to a job. None is told more than twice in a season.
events:
  flood:
    text: The ford is up. A heron is standing where the road was, and it is wet to the chest.
    choices:
      wade:
        text: Rope up and wade
        aka: [cross the ford, swim]
        test: {attribute: might, aptitude: athletics, against: 12}
        success: Everyone gets over, and most of the cheese.
        failure: {say: You get over some way downstream., to: heroes, damage: 1d4}
      round: {text: Go round by the bridge and lose a day, days: 1}
  pedlar:
    if: coins >= 60
    text: A pedlar is sitting on his pack with his boots off. He is giving up the Marches, and will let you have the thing at the bottom unseen.
    choices:
      pass: {text: Wish him luck, aka: [refuse, walk on], say: '"I''ve sold it," he says.'}
      buy: {text: Give him 60 coins, aka: [buy it, pay him], if: coins >= 60, coins: -60, season: find}
  gibbet:
    if: not (gibbet-freed or gibbet-left)
    text: There is someone in the gibbet, and he says good morning. He says that he ran messages for {faction}, and that it was a misunderstanding.
    choices:
      free: {text: Let him down, aka: [free him, cut him down], add: mercy, let: {gibbet-freed: day}, say: He walks off with his knees still bent.}
      ask: {text: 'Trade him water for what he knows, and leave him', aka: [question him], add: {mercy: -1}, let: {gibbet-left: day}, setback: 2, say: He knows a good deal. He calls some more of it after you.}
  cart:
    text: A family is moving house, away from {faction}. The cart has a broken axle and a grandmother on it, who will not get down.
    choices:
      lift:
        text: Lift it, grandmother and all
        aka: [help them, mend the axle]
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: She gives you something from her sleeve., set: lifted-cart, give: healing-potion}
        failure: {say: Something goes in your back. She says that her husband could do it., damage: 1d6}
      pass: {text: Keep walking, aka: [ignore them], say: She watches you all the way to the bend.}
  scouts:
    text: Smoke, from a fire that was meant not to. Scouts of {faction} are round it with their backs to you.
    fight: {strength: 70, won: {say: They will be waited for., setback: 2}}
    choices:
      avoid: {text: Leave them to it, aka: [sneak past, avoid them], say: You go by on the grass.}
      ambush: {text: Fall on them, aka: [ambush them, attack]}
  toll:
    text: A tree has been dropped across the road. The people sitting on it say that they are raising money to have it moved.
    fight: {foes: [bandit, cutpurse, bandit-archer], strength: 70, won: {say: The fund was doing well., coins: 3d10}}
    choices:
      pay: {text: Subscribe 15 coins, aka: [pay the toll], if: coins >= 15, coins: -15, say: You are given a ribbon.}
      name: {text: Tell them who you are, aka: [threaten them], if: mercy <= -2, say: They move the tree.}
      parley: {text: Ask to see the accounts, aka: [talk to them], success: 'The treasurer goes to fetch them, and after a while the others go to fetch him.'}
  shrine:
    text: A wayside saint, with a slot. So many people have rubbed her nose for luck that she breathes through her mouth.
    choices:
      coin: {text: Put in five coins, aka: [make an offering, pray], if: coins >= 5, coins: -5, to: heroes, temp_hp: 3, say: You hear them land a long way down.}
      rob: {text: Try the back with a knife, aka: [rob the shrine], coins: 3d8, add: {mercy: -1}, let: {robbed-saint: day}, say: A woman hoeing turnips has stopped to watch.}
      pass: {text: Nod and go by, aka: [walk on]}
  deserter:
    if: job != 'hunt' and job != 'duel'
    text: '{Person} has left {faction} by a window, and would like to be somewhere with more people in it.'
    choices:
      ask: {text: 'Ask what is waiting at {place}', aka: [question the deserter], add: thinned, say: '"One fewer than they think. I was on the gate."'}
      hire: {text: Offer a place in the company for 30 coins, aka: [hire the deserter, recruit], if: coins >= 30, coins: -30, season: enlist}
  shortcut:
    text: '{Hero} knows a short cut, and has been saying so for some miles.'
    choices:
      try:
        text: Take it
        aka: [take the short cut]
        test: {attribute: wits, aptitude: survival, against: 12}
        success: {say: 'It comes out behind a forage store of {faction}, which you burn. You will not hear the end of this.', setback: 2}
        failure: {say: It comes out where it went in., days: 1}
      road: {text: Keep to the road, aka: [stay on the road], say: '{Hero} says nothing, for some miles.'}
  grave:
    if: graves > 0
    text: At the halt, somebody pours a cup for {fallen} without thinking. It stands there. In the end {hero} drinks it, and goes to see to the straps, which do not need it.
  child:
    if: mercy >= 2
    text: A woman comes out of a cottage with a loaf. You sent her son home, she says. He is no use, but she is used to him.
    effect: {to: heroes, temp_hp: 4}
  shutters:
    if: mercy <= -2
    text: The hamlet has been left in a hurry, on news of you. There is a purse on the well with a note. It says PLEASE.
    choices:
      rob: {text: Take it, aka: [take the purse], coins: 4d10, say: Somebody has left a pot on. You move it off the fire.}
      leave: {text: 'Leave it, and shut the gate behind you', aka: [leave the purse], add: mercy, say: They will think that it was not enough.}
  border:
    text: Two officials, one from each kingdom, are moving a boundary stone. Each has been carrying it toward his own side, so as to be rid of more of the Marches.
    choices:
      judge:
        text: Offer to decide it, for a fee from each
        aka: [settle the dispute]
        test: {attribute: presence, aptitude: deception, against: 13}
        success: {say: You put it back in its hole. Each thinks that he has won., coins: 15 + 3 * level}
        failure: {say: They agree for the first time. It is put down on your foot., damage: 1d4}
      pass: {text: Step round them, aka: [ignore them]}
  loan:
    if: not lent and day < 55 and coins >= 30
    text: '{Person} is sitting in the shafts of a cart, beside a dead mule. The load is worth ninety at the border, and a mule is thirty. "You''d have it back. I know how that sounds."'
    choices:
      pass: {text: Say that you know how it sounds, aka: [refuse], say: '"No," says {person}. "Well."'}
      lend: {text: Lend the thirty, aka: [give the money], coins: -30, let: {lent: day, carter: person}, say: You are given a receipt written on the mule's bill of health.}
  farm:
    if: day > 10
    text: The farm is still warm. The table is laid for five, and four of them are in the yard. There are small footprints going toward the wood.
    choices:
      search: {text: Lose a day searching the wood, aka: [look for the child], if: not foundling, days: 1, add: mercy, let: {foundling: day}, say: 'She is in a hollow tree, with a spoon. A carter takes her on to {home}. She has not said anything.'}
      bury: {text: Bury the four and go on, aka: [bury the dead], say: You leave the door open and some bread on the step.}
      track: {text: 'Follow the other tracks, and see where {faction} went', aka: [track the raiders], setback: 3, say: You learn a good deal about their roads. It rains that night. You think about the wood.}
  ferry:
    text: The bridge is down, and a man has been very prompt with a raft. There is a saw in the bottom of it.
    choices:
      pay: {text: Pay him 12 coins, aka: [take the raft], if: coins >= 12, coins: -12, say: He says that it is shocking how they build them.}
      saw:
        text: Pick up the saw, and look at it
        aka: [threaten him, accuse him]
        test: {attribute: presence, aptitude: intimidation, against: 12}
        success: There is no charge for the armed forces.
        failure: {say: He waits until the middle., to: heroes, damage: 1d4}
      walk: {text: Lose a day walking to the ford, aka: [go round], days: 1}
  wounded:
    if: not (nursed or finished-off)
    text: A boy who marched with {faction} has been left under a hedge, with a hole in him. He asks if it looks bad. It does.
    choices:
      free:
        text: Do what can be done
        aka: [heal the boy, help him]
        test: {attribute: wits, aptitude: medicine, against: 13}
        success: {say: By evening he has some colour. You leave him at a cottage., add: mercy, let: {nursed: day}}
        failure: {say: He talks about a dog until about four in the morning., add: mercy}
      kill: {text: 'Tell him no, ask him some questions, and be quick', aka: [kill him], add: {mercy: -1}, setback: 3, set: finished-off, say: He is glad to have somebody to talk to.}
      pass: {text: Say that you will send someone, aka: [leave him], say: He thanks you.}
  bees:
    text: An old man is going along his hives, knocking on each and telling it the news. He asks if you have any, as they have had all his.
    choices:
      tell: {text: Tell the bees how it is going, to: heroes, temp_hp: 2, say: '{if plans > 2: They take it badly.|They seem to think that it could be worse.} You are given a piece of comb.'}
      ask:
        text: Ask what the bees have heard
        test: {attribute: wits, aptitude: insight, against: 12}
        success: {say: 'They have been getting clover from where {faction} keep their horses. He shows you on your hand.', setback: 2}
        failure: He says that they do not gossip.
  storm:
    text: The sky goes the colour of a slate, and the sheep all lie down. There is a barn, a mile the wrong way.
    choices:
      press: {text: March through it, aka: [press on], to: heroes, damage: 1d3, type: cold, say: The hail draws blood. Then the sun comes out and the whole country smokes.}
      barn: {text: Lose a day in the barn, aka: [shelter], days: 1, to: heroes, temp_hp: 2 + level, say: It is the best sleep that anyone has had since signing.}
  messenger:
    text: A rider in the pay of {leader} has got down to look at a hoof. The satchel is on the near side.
    choices:
      lift:
        text: Change the letter for one of your own
        aka: [swap the letter, steal the letter]
        test: {attribute: dexterity, aptitude: thievery, against: 14}
        success: {say: Somebody is about to be told to go and guard a pond., setback: 3}
        failure: {say: The horse has been trained for this., damage: 1d8}
      rob: {text: Knock him on the head, aka: [attack the rider], add: {mercy: -1}, setback: 2, say: It is harder than you meant. The second letter is to his wife.}
      pass: {text: Let him go by, aka: [ignore him]}
  lark:
    if: plans < 3
    text: Nothing happens. The road goes along a ridge, with larks over it, and you can see both kingdoms looking much alike. {Hero} walks for a while with no helmet on.
  chimneys:
    if: ruins > 0
    text: From the top of the rise you can see {ruin}. There ought to be smoke at this hour, from the suppers. A dog has come out to the road, and looks at each of you in turn.
  boots:
    if: plans >= 3
    text: The road is full, and all of it is going the other way. A man with a clock on his back asks whether you are the company. He does not say anything else. He only wanted to know.
    choices:
      give: {text: Hand out 20 coins along the line, aka: [give them money], if: coins >= 20, coins: -20, add: mercy, say: It lasts for about a stone's throw.}
      buy: {text: Buy what they cannot carry for 35 coins, if: coins >= 35, coins: -35, add: {mercy: -1}, season: find, say: It is worth three times that. They know.}
      pass: {text: Keep to the verge, aka: [walk on]}
  price:
    if: jobs-done >= 8
    text: There is a bill on a tree, with a price on the company and a drawing of {hero}. The people who have been studying it turn round.
    fight: {foes: [bandit, crossbowman, bounty-hunter], strength: 70, won: {say: They had been given something in advance., coins: 4d10}}
    choices:
      likeness:
        text: Say that you passed that lot an hour ago
        aka: [lie to them, bluff]
        test: {attribute: presence, aptitude: deception, against: 13}
        success: They thank you. {Hero} is rather quiet about the drawing.
        failure: It is a better drawing than you thought.
      outbid: {text: Offer 25 coins and no fighting, aka: [bribe them], if: coins >= 25, coins: -25, say: They work it out per head and per limb.}
  widow:
    if: mercy <= -4
    text: A woman is waiting at the crossroads with two children, who have been washed. She says that he put his hands up, she has it from someone who saw. She wants them to see who.
    choices:
      pay: {text: Give her 30 coins, aka: [pay her], if: coins >= 30, coins: -30, add: mercy, say: She takes it. She makes the children watch her take it.}
      stand: {text: Stand there until they have seen, aka: [say nothing], say: The younger one waves.}

  # One for each faction.
  valued:
    if: against == 'assessors'
    text: Everything along this stretch has a small numbered label on it, including a cow and a man asleep. {Hero} finds one on the company's kettle.
    choices:
      swap:
        text: Change them all round
        aka: [swap the labels]
        test: {attribute: wits, aptitude: lore, against: 12}
        success: {say: It will take them days to find out why the man is worth so much in milk., setback: 3}
        failure: {say: You are seen. There is a fixed penalty., coins: '0 - min(coins, 15)'}
      pass: {text: Take it off the kettle, aka: [remove the label]}
  eels:
    if: against == 'fen'
    text: The eels are crossing the road, thousands of them, all toward {home}. An old fenman is holding up the traffic. "They're only going to look," he says.
  cairns:
    if: against == 'clans'
    text: This is the way that the clans came down. There is a small cairn every few hundred yards, and then every hundred. {Hero} stops counting at the one with the doll on it.
  gone-to-ground:
    if: against == 'hunt'
    text: There is a woman in the culvert. She has been there since Thursday's meet, and asks in a whisper whether they have blown for home.
    choices:
      free: {text: Walk her to the next farm and lose a day, aka: [help her, escort her], days: 1, add: mercy, setback: 3, say: She knows all their coverts now. She tells you them like a rosary.}
      pass: {text: Tell her to give it until dark, aka: [leave her], say: She thanks you and moves further in.}
  shop:
    if: against == 'kindling'
    text: A man is giving away everything in his house, as he will not be needing it after harvest. His wife is going along behind the hedge, asking for it back.
    choices:
      help: {text: Take the bed and carry it round to her, aka: [help the wife], add: mercy, say: It is the third time that it has gone round today.}
      rob: {text: Take the cash box, aka: [steal the money], coins: 20 + 4 * level, add: {mercy: -1}, say: He blesses you. She has not the breath to say what she does.}
  gate:
    if: against == 'late'
    text: One of the Late Parish has strayed, and is standing at a cottage gate, working the latch. Inside, an old woman has turned her chair to the wall.
    choices:
      lead: {text: Lead him back to the churchyard, add: mercy, say: He comes quite easily. She asks through the door whether he had his scarf.}
      follow: {text: 'Wait until he is called, and follow', setback: 3, say: It is most of the night. The latch goes the whole time.}
  black-rent:
    if: against == 'reivers'
    text: A very small Reiver on a very small pony says that it is a penny to go by, or he will tell his nan.
    choices:
      pay: {text: Pay the penny, if: coins >= 1, coins: -1, say: He gives you a safe conduct. It is a drawing of a horse.}
      nan:
        text: Ask what his nan is doing today
        aka: [ask about his nan]
        test: {attribute: presence, aptitude: persuasion, against: 12}
        success: {say: He is not allowed to say that she is going to the ford., setback: 3}
        failure: {say: He has a very small lance., damage: 1d3}
  frontier:
    if: against == 'underfoot'
    text: '{Hero} puts a foot in a rabbit hole. It is held there for some time, and comes back stamped.'
  sentry-box:
    if: against == 'unpaid'
    text: A soldier of the Ninth is guarding a place where there used to be a depot. He was told that he would be relieved. He has grown some beans.
    choices:
      relieve:
        text: Relieve him
        aka: [dismiss the soldier]
        test: {attribute: presence, aptitude: deception, against: 12}
        success: {say: 'He hands over the password, the countersign and the beans, and weeps.', setback: 3}
        failure: {say: You do not have the password. He has waited three years for that., damage: 1d6}
      pass: {text: Return his salute, aka: [salute]}
  certificate:
    if: against == 'cordon'
    text: A family is living in the middle of a bridge. They have been let out of one parish as healthy, and not into the next. They have been there for five weeks, and one of them does now have a cough.
    choices:
      forge:
        text: Write them a bill of health
        aka: [forge a certificate, help them]
        test: {attribute: wits, aptitude: medicine, against: 12}
        success: {say: It is so illegible that it is not questioned., add: mercy}
        failure: You have certified that they are horses. They say that it was a kind thought.
      pass: {text: Edge by, aka: [walk on]}
  prompt:
    if: against == 'mummers'
    text: There is a paper crown on the milestone, just the size of {hero}. A long way off, somebody is tapping a drum, and leaving gaps.
    choices:
      burn: {text: Burn it, aka: [burn the crown], say: The drum stops. It was worse than the drum.}
      wear:
        text: Put it on for a moment
        aka: [wear the crown]
        test: {attribute: presence, aptitude: insight, against: 14}
        success: {say: You know the whole play. You know where they will be for the third act., setback: 4}
        failure: {say: It takes three to get it off. Some hair comes too., damage: 1d8}
  hermit:
    if: against == 'improvers'
    text: A man in a false beard is sitting in a new cave. He used to farm this. He gets five pounds a year to be a hermit, and loses it if he speaks, so he only points to where the house was.
