edition: 2
jobs:
  duel:
    pay: 35
    dangers: [easy, fair]
    fight:
      chief: true
      champion: true
      strength: 70
      goal: Beat {person}, one to one.
    tales:
      boundary:
        title: Duel for the grazing at {place}
        threat: the grazing is forfeit
        ignored: Nobody stood for {place}. The sheep have been told.
        text: It is the old law, and {faction} have had it looked up. One from each side, and the winner's sheep stay. {Person} is already stripped to the waist.
        done: The sheep have not looked up once.
        failed: It is all quite legal. That is what people keep saying.
      insult:
        title: Answer a challenge at {place}
        if: against != 'late'
        threat: the song about you spreads
        ignored: There is a song about the company. It has a chorus, and the children know it.
        text: '{Person} has been at the crossroads for three days, saying things about you through a funnel, and has had to start again from the top.'
        done: Several of {faction} go home that night. They had only joined because of the funnel.
        failed: There is a new verse.
      ordeal:
        title: Stand champion for a widow at {place}
        threat: she is found guilty
        ignored: The widow at {place} was found guilty, there being nobody to hit.
        text: She is accused of owning a field that {faction} want. It is to be tried by combat. She has brought her husband's sword, in case you did not come, and has been practising.
        done: She is innocent. She seems a little sorry not to have had a go.
        failed: She is found guilty. She helps to carry you off, and says that you had the grip wrong.
      bridge:
        title: Fight for right of way at {place}
        threat: the carts go the long way
        ignored: The carts are going round {place}, and bread is up a farthing.
        text: '{Person} has sworn to let nobody by until beaten. That was in drink, nine days ago, and {faction} have been bringing out meals.'
        choices:
          supper: {text: Send over a very large dinner first for 15 coins, if: coins >= 15, coins: -15, surprise: foes, say: There is a suet pudding in it., result: fight}
        done: The carts go through until dusk. The first has a load of what used to be plums.
        failed: '{Person} looks at the queue, and sits down again with something like despair.'
      stand-in:
        title: Take a boy's place at {place}
        threat: he fights it himself
        ignored: The boy went out to meet them at {place}, in his father's helmet. It was over before he had pushed it up off his eyes.
        text: He is fourteen, and he has called out {person} for what was done to his father. His mother has locked him in the dairy. You can hear him from here.
        done:
          let: {stood-in: day}
          say: The boy is let out. He says that he will never forgive you, and he may have sixty years to do it in.
        failed: His mother keeps the dairy locked until they have gone. That much was bought.
      wager:
        title: Fight for six prisoners at {place}
        threat: the six go to the mines
        ignored: Six people were walked over the border from {place}. One managed to drop a shoe where it would be found.
        text: '{Faction} are bored, and have put up six prisoners against your boots. {Person} is going round taking bets, and has not found anyone to back you.'
        choices:
          bet: {text: Put 30 coins on yourself at two to one, if: coins >= 30, coins: -30, set: side-bet, say: The prisoners ask if they can get in on it., result: fight}
        done:
          - They are untied with bad grace. One asks if it could be best of three, as he had been promised a job in the kitchen.
          - {if: side-bet, set: {side-bet: false}, coins: 90}
        failed: {set: {side-bet: false}, say: 'The six are roped up again. "Thank you for trying," says the oldest.'}
      guest-right:
        title: Wrestle for a barn at {place}
        if: against == 'clans'
        threat: the clans take the barn
        ignored: The barn at {place} has been emptied. They left a tally of what they took, in case there is ever a good year.
        text: '"We would rather win it than steal it," says {person}. "The children are watching." They are, from a wall. You can see the shape of their knees.'
        done:
          say: They keep their word, and start lifting the children down.
          choices:
            share: {text: Buy them a sack of meal for 20 coins, if: coins >= 20, coins: -20, add: mercy, let: {fed-clans: day}, say: Nobody thanks you. It is carried away in two arms like a baby.}
            watch: {text: See them off the land}
        failed: They take exactly what was agreed, and sweep up.
      satisfaction:
        title: Meet an officer at {place}
        if: against == 'unpaid'
        threat: you are posted as cowards
        ignored: A notice on the gate says that the company are no gentlemen. It has not hurt trade.
        text: You have been heard to call the Ninth Foot bandits. {Person} has pawned a greatcoat to get the sword out of pawn, and has inked over the holes in the gloves.
        done: Honour is satisfied. The seconds ask, looking straight ahead, whether you were going to finish that bread.
        failed: You are saluted where you lie.
      saint-george:
        title: Take a part in the play at {place}
        if: against == 'mummers'
        threat: a ploughman is cast instead
        ignored: A ploughman played the Dragon at {place}. The Doctor came on with his bottle, and said the words, and he did not get up.
        text: '"In come I, the valiant knight," says {person}, "and who will stand to me and fight?" The sword is painted to look like wood.'
        choices:
          rhyme:
            text: Answer in rhyme
            test: {attribute: presence, aptitude: deception, against: 13}
            success: {say: It is not the line in the book. The knight looks round for the prompter., surprise: foes}
            failure: {say: It is the line in the book. It is the Dragon's., surprise: heroes}
            result: fight
        done: It has never ended that way. They go off arguing about whether it is an improvement.
        failed: The applause is very warm.
