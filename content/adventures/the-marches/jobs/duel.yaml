edition: 2
jobs:
  duel:
    pay: 35
    dangers: [easy, fair]
    fight:
      chief: true
      champion: true
      goal: Beat {person}, one to one.
    tales:
      boundary:
        title: Fight a duel for the grazing at {place}
        threat: the grazing is forfeit
        ignored: Nobody stood for {place}. The sheep have been told.
        text: It is the old law, and {faction} have had it looked up. One from each side, and the winner's sheep stay. {Person} is already stripped to the waist.
        done: The sheep have not looked up once.
        failed: It is all quite legal. That is what people keep saying.
      insult:
        title: Answer a challenge at {place}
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
