edition: 2
# What comes of an earlier choice. Its flag holds the day on which it was made.
events:
  messenger-repaid:
    first: true
    if: gibbet-freed and day > gibbet-freed + 12
    text: You know the walk before you know the face. The man from the gibbet is running messages again, for {faction} now, and has been reading them. "It was not a misunderstanding," he says.
    effect: {setback: 4}
  gibbet-again:
    first: true
    if: gibbet-left and day > gibbet-left + 15
    text: The road goes by the gibbet again. He does not say good morning. He had worked one arm through the bars, toward the place where you put down the cup.
  saint:
    first: true
    if: robbed-saint and day > robbed-saint + 10
    text: It is the woman who was hoeing turnips when you robbed the saint. She has brought her sons, and they have brought the hoes.
    fight: {foes: [bandit, pikeman], strength: 70}
    choices:
      repay: {text: 'Put back 25 coins, and say sorry to the saint', aka: [pay it back, apologise], if: coins >= 25, coins: -25, add: mercy, say: She makes you say it again so that the saint can hear.}
      parley: {text: Say that the saint appeared in a dream and offered, aka: [lie to her], success: She says that that is just like her., failure: She asks what the saint was wearing.}
  carter-repays:
    at: town
    first: true
    if: lent and day > lent + 16
    text: There is a mule outside the inn, and {carter} is inside, in a new hat. "Thirty for the loan, and forty for not asking my name until afterwards."
    effect: {coins: 70}
  foundling-speaks:
    at: town
    first: true
    if: foundling and day > foundling + 14
    text: The girl from the hollow tree is living at the baker's. She comes across the square, puts her spoon in the hand of {hero}, says "It's for lending," and goes back. The baker has to go indoors.
  boy-mended:
    first: true
    if: nursed and day > nursed + 14
    text: The boy from under the hedge is up, and is cutting it. He has kept something by for you that he was issued with. He does not want it in the house.
    effect: {season: find}
  onions:
    at: town
    first: true
    if: onion-boy and day > onion-boy + 10
    text: The boy who peeled onions has got home, and his mother has sent a pie. You can guess what kind.
    effect: {to: heroes, temp_hp: 3 + level}
  watch-holds:
    at: town
    first: true
    if: taught-watch and day > taught-watch + 12
    text: '{Faction} tried the postern while you were away, and found five pikes all facing the same way. The boy has a cut over his eye, and is keeping it open.'
    effect: {setback: 6}
  second-parcel:
    at: town
    first: true
    if: took-bribe and day > took-bribe + 12
    text: The council has been sent a copy of a receipt for eighty coins. It is read out. Nobody looks at you, and it takes some doing in so small a room.
    choices:
      repay: {text: Put 50 coins on the table, aka: [pay it back], if: coins >= 50, coins: -50, say: It is minuted as a donation.}
      brazen:
        text: Say that it was to drain the enemy's funds
        aka: [lie to the council]
        test: {attribute: presence, aptitude: deception, against: 14}
        success: There is a vote of thanks.
        failure: {say: They stop it out of your purse. The doorkeeper does it by hand., coins: '0 - min(coins, 80)'}
  spys-father:
    at: town
    first: true
    if: hanged-spy and day > hanged-spy + 10
    text: An old man has come with a handcart for the spy. He has brought the fee, in case there is one. He says that it was only ever for the money, that there was no harm in it.
  bread:
    at: town
    first: true
    if: opened-loft and day > opened-loft + 7
    text: There is a loaf on your step, and another on the sill. It has been going on since the chandler's ceiling. Nobody is ever seen.
    effect: {to: heroes, temp_hp: 3 + level}
  small-coffins:
    at: town
    first: true
    if: took-share and day > took-share + 14
    text: The carpenter is using up his offcuts. It is the bread, he says, it tells on the little ones first. Across the street the corn chandler lifts his hat to you.
  burnt-out:
    at: town
    first: true
    if: let-burn and day > let-burn + 8
    text: The new woman in the inn kitchen has her hands in bandages. She had a farm. She says that there were people lying in the bracken the whole time, she saw the sun on their helmets.
    choices:
      own: {text: 'Tell her who it was, and give her 40 coins', aka: [confess], if: coins >= 40, coins: -40, add: mercy, say: '"I know who it was," she says. "I wanted to see if you did."'}
      eat: {text: Get on with your dinner, aka: [say nothing], say: It is very well cooked.}
  runner:
    first: true
    if: ploughboy and day > ploughboy + 10
    text: '{Person} has come for the coat. It is the ploughboy, with shoes on. He says that he has tried going back to the plough, but he cannot stand in an open field.'
    choices:
      take: {text: Offer him a place in the company, aka: [hire him, recruit him], season: enlist}
      ask: {text: Ask what he saw from the ditches, setback: 3}
  sister:
    at: town
    first: true
    if: sister-bought and day > sister-bought + 10 and against == sister-with
    text: A girl with her hair cut to the scalp is asking for the people who paid forty coins. {Faction} kept her at the back of a tent for two months, and nobody thought to lower their voice.
    effect: {setback: 4, season: reveal}
  lead:
    at: town
    first: true
    if: bad-coin and day > bad-coin + 5
    text: The landlord puts one of your coins on the hob. You watch it together as it runs down the side.
    effect: {coins: '0 - min(coins, 15)'}
  ring:
    at: town
    first: true
    if: kept-rings and day > kept-rings + 7
    text: A man asks if you saw any rings, down there. It would be a thin one, with a dent where she caught it in the mangle. He is only asking everybody.
  dairy:
    at: town
    first: true
    if: stood-in and day > stood-in + 14
    text: The boy from the dairy has been apprenticed to the armourer. He leaves a bundle at the inn, with a message that he still does not forgive you, and that it wants oiling weekly.
    effect: {season: find}
  meal:
    first: true
    if: fed-clans and day > fed-clans + 10
    text: A clanswoman is standing in the road with an empty meal sack, washed and folded. There is something inside it. "We don't take gifts," she says. "So that was a trade."
    effect: {season: find}
  dog-barks:
    first: true
    if: kept-dog and day > kept-dog + 8 and job != 'duel'
    text: A mile short of {place}, the dog with the ribbon stops dead and looks at a thicket. You have learnt to take her advice. You go round, and come at it from behind.
    effect: {surprise: foes}
  widows:
    at: town
    first: true
    if: dug-graves and day > dug-graves + 10
    text: The militia's widows have been through their husbands' things, and picked out the best. They do not want to see it about the house, and they would like it to be used.
    effect: {season: find}
  informers-farm:
    first: true
    if: named-informer and day > named-informer + 10
    text: You pass the farm that was not on the list. The neighbours have shared out the fields, and are getting the hay in. There is one new piece of turf in the orchard, and they mow round it.
  ninepence:
    first: true
    if: paid-ninth and day > paid-ninth + 10
    text: '{Person} is at the roadside, at attention, late of the Ninth Foot. "I''ve had ninepence off you, and I''ve not done anything for it. It''s been on my mind."'
    choices:
      take: {text: Say to fall in, aka: [hire the soldier, recruit], season: enlist}
      dismiss: {text: Say to go home, aka: [refuse], add: mercy, say: It has to be put as an order.}
  surety:
    at: town
    first: true
    if: stood-surety and day > stood-surety + 14
    text: There is a small man waiting in your room, with a paper that you signed. It is the shilling. It has grown.
    choices:
      pay: {text: Pay the 60 coins, if: coins >= 60, coins: -60, say: He tears off a corner and gives it to you.}
      window: {text: Put him out of the window, aka: [throw him out, refuse], add: {mercy: -1}, coins: '0 - min(coins, 20)', say: He has had it done before. He takes your purse with him.}
  five-doses:
    first: true
    if: left-physic and day > left-physic + 10 and job != 'hunt' and job != 'duel'
    text: There are five empty physic bottles on a stone by the road, washed. Under them is a note. It says that two people at {place} are going to be looking the other way.
    effect: {add: {thinned: 2}}
  reeves-thanks:
    at: town
    first: true
    if: reeve-grateful and day > reeve-grateful + 10
    text: The reeve has found an error in your favour. He had to stay up most of the night to make it.
    effect: {coins: 55}
  reeves-spite:
    at: town
    first: true
    if: reeve-sore and day > reeve-sore + 10
    text: The reeve has discovered a duty on the carrying of swords. It is very old, and the ink is still wet.
    effect: {coins: '0 - min(coins, 20)'}
