edition: 2
# Dealt on the way out to a job. None is told more than twice in a season.
events:
  flood:
    text: The ford is up. A heron is standing where the road was, and it is wet to the chest.
    choices:
      wade:
        text: Rope up and wade
        test: {attribute: might, aptitude: athletics, against: 12}
        success: Everyone gets over, and most of the cheese.
        failure: {say: You get over some way downstream., to: heroes, damage: 1d4}
      round: {text: Go round by the bridge and lose a day, days: 1}
  pedlar:
    text: A pedlar is sitting on his pack with his boots off. He is giving up the Marches, and will let you have the thing at the bottom unseen.
    choices:
      pass: {text: Wish him luck, say: '"I''ve sold it," he says.'}
      buy: {text: Give him 60 coins, if: coins >= 60, coins: -60, season: find}
  gibbet:
    text: There is someone in the gibbet, and he says good morning. He says that he ran messages for {faction}, and that it was a misunderstanding.
    choices:
      free: {text: Let him down, add: mercy, say: He walks off with his knees still bent.}
      ask: {text: Trade him water for what he knows, add: {mercy: -1}, setback: 2, say: He knows a good deal. He calls some more of it after you.}
  cart:
    text: A family is moving house, away from {faction}. The cart has a broken axle and a grandmother on it, who will not get down.
    choices:
      lift:
        text: Lift it, grandmother and all
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: She gives you something from her sleeve., give: healing-potion}
        failure: {say: Something goes in your back. She says that her husband could do it., damage: 1d6}
      pass: {text: Keep walking, say: She watches you all the way to the bend.}
  scouts:
    text: Smoke, from a fire that was meant not to. Scouts of {faction} are round it with their backs to you.
    fight: {strength: 70, won: {say: They will be waited for., setback: 2}}
    choices:
      avoid: {text: Leave them to it, say: You go by on the grass.}
      ambush: {text: Fall on them}
  toll:
    text: A tree has been dropped across the road. The people sitting on it say that they are raising money to have it moved.
    fight: {foes: [bandit, cutpurse, bandit-archer], strength: 70, won: {say: The fund was doing well., coins: 3d10}}
    choices:
      pay: {text: Subscribe 15 coins, if: coins >= 15, coins: -15, say: You are given a ribbon.}
      name: {text: Tell them who you are, if: mercy <= -2, say: They move the tree.}
      parley: {text: Ask to see the accounts, success: 'The treasurer goes to fetch them, and after a while the others go to fetch him.'}
  shrine:
    text: A wayside saint, with a slot. So many people have rubbed her nose for luck that she breathes through her mouth.
    choices:
      coin: {text: Put in five coins, if: coins >= 5, coins: -5, to: heroes, temp_hp: 3, say: You hear them land a long way down.}
      rob: {text: Try the back with a knife, coins: 3d8, add: {mercy: -1}, say: A woman hoeing turnips has stopped to watch.}
      pass: {text: Nod and go by}
  deserter:
    text: '{Person} has left {faction} by a window, and would like to be somewhere with more people in it.'
    choices:
      ask: {text: 'Ask what is waiting at {place}', add: thinned, say: '"One fewer than they think," says {person}.'}
      hire: {text: Offer a place in the company for 30 coins, if: coins >= 30, coins: -30, season: enlist}
  shortcut:
    text: '{Hero} knows a short cut, and has been saying so for some miles.'
    choices:
      try:
        text: Take it
        test: {attribute: wits, aptitude: survival, against: 12}
        success: {say: It comes out behind their pickets. You will not hear the end of this., setback: 2}
        failure: {say: It comes out where it went in., days: 1}
      road: {text: Keep to the road, say: '{Hero} says nothing, for some miles.'}
  grave:
    if: graves > 0
    text: At the halt, somebody pours one cup too many. It stands there. In the end {hero} drinks it, and says that {fallen} always took too much sugar.
  child:
    if: mercy >= 2
    text: A woman comes out of a cottage with a loaf. You sent her son home, she says. He is no use, but she is used to him.
    effect: {to: heroes, temp_hp: 4}
  shutters:
    if: mercy <= -2
    text: The hamlet has been left in a hurry, on news of you. There is a purse on the well with a note. It says PLEASE.
    effect: {coins: 4d10}
