edition: 2
# A rival may have run, been ransomed or been let go, and need not belong to the faction of the job.
events:
  # On the road, from someone who is grateful.
  warning:
    at: debt
    if: job != 'hunt' and job != 'duel'
    text: '{Rival} is sitting on a gate, and has been for some time. "You could have killed me at {met}. So I was never here, and nobody at {place} is watching the left."'
    effect: {add: thinned, surprise: foes}
  work:
    at: debt
    text: '{Rival} has tried going home since {met}, and it had been let. "I know how they think. It doesn''t take long. Is there a place?"'
    choices:
      take: {text: Make room, aka: [hire them, recruit them], season: enlist}
      ask: {text: 'Ask instead what {leader} is planning', aka: [question them], setback: 4}
  parcel:
    at: debt
    text: A child brings you a parcel, from a person who was at {met}. "{Rival} says that's quits," says the child, "and you're to give me a penny."
    effect: {season: find}
  sabotage:
    at: debt
    text: '{Rival} went back to {faction} after {met}, and was put in charge of the axle grease. "I''ve been using honey."'
    effect: {setback: 5}
  directions:
    at: debt
    text: '{Rival}, whom you last saw at {met}, falls in beside you and talks about the weather. Afterwards there is a paper in your pocket, with a map on it and a spelling of {leader}.'
    effect: {season: reveal, setback: 2}
  mother:
    at: debt
    text: An old woman stops you to ask which of you was at {met}. She is {rival}'s mother. She has walked two days to look at you, and having done it she holds out a stocking with money in it.
    choices:
      refuse: {text: Close her hand over it, aka: [refuse it, give it back], add: mercy, say: She had hoped that you would. It was for her funeral.}
      take: {text: Take it, aka: [accept it], coins: 25 + 5 * level, say: It is all in halfpennies. She asks if she may have the stocking back.}
  found-out:
    at: debt
    text: '{Rival} is lying by the road. {Faction} wanted to know how anyone came away from {met} alive, and asked with a cart whip. "I heard some things, while they were resting."'
    choices:
      carry: {text: 'Lose a day carrying {rival} to a farm, and listen', days: 1, setback: 6, add: mercy, say: The farmer's wife looks at the back and sends the children out.}
      listen: {text: 'Listen, and leave your water bottle', setback: 3, say: You look round at the bend. The bottle has not been picked up.}
  supper:
    at: debt
    text: There is a fire ahead, with a hare over it and the right number of plates. {Rival} does not bring up {met}, and nor do you. In the morning your boots have been greased.
    effect: {to: heroes, temp_hp: 3 + level}
  lookout:
    at: debt
    if: job != 'hunt' and job != 'duel'
    text: '"I''ve had since {met} to think what I could do for you," says {rival}, "and I''m only good at being chased." Soon there is shouting from {place}, going away.'
    effect: {add: {thinned: 2}}

  # Before a job's fight, of someone who is not. The words of a lesson follow.
  promised: {at: grudge, text: '{Rival} is with them, and has been telling them about {met}.'}
  asked: {at: grudge, text: '{Rival} asked for this posting, on hearing who was coming. It is about {met}.'}
  list: {at: grudge, text: 'One of them stands up. It is {rival}, from {met}, who has your names on a piece of paper.'}
  wave: {at: grudge, text: 'Somebody waves. You last saw {rival} at {met}, from behind.'}
  rehearsed: {at: grudge, text: '"Remember {met}?" calls {rival}, and has clearly been rehearsing it.'}
  friend: {at: grudge, text: '"I had a friend at {met}," says {rival}. "You won''t have noticed which."'}
  unpaid: {at: grudge, text: '{Rival} is here too, and has taken no pay since {met}, so as to keep it personal.'}
  sleep: {at: grudge, text: '{Rival} has not slept a night through since {met}, and thinks that this may help.'}
  pointing: {at: grudge, text: '{Rival}, from {met}, is pointing you out to the others, and saying whom to kill first.'}
  quiet: {at: grudge, text: 'One of them has not looked up. {Rival} has been putting an edge on the same knife since {met}.'}
  mourner: {at: grudge, if: graves > 0, text: '"I heard about {fallen}," calls {rival}, whom you met at {met}. "I bought a round."'}
  soft: {at: grudge, if: mercy >= 2, text: '"Don''t worry, they let you go," {rival} is telling the rest. "Look at {met}."'}
  no-quarter: {at: grudge, if: mercy <= -2, text: '{Rival} got away from {met}, and has heard what became of those who did not get away.'}

  # As a prisoner is killed. {Person} is the prisoner, and {hero} one of the company.
  kill-ready: {at: killing, text: '"I''m not ready," says {person}. {Hero} waits a moment, and it turns out not to help.'}
  kill-boots: {at: killing, text: '{Person} asks whether to take the boots off first. They are good ones, and it seems a pity.'}
  kill-straws: {at: killing, text: 'You draw straws for it. {Hero} gets the short one, and is still holding it at supper.'}
  kill-message: {at: killing, text: '{Person} gives you a message for a sister, and then a better way of putting it. Nobody asks where she lives.'}
  kill-joke: {at: killing, text: '{Person} thinks that it is a way of getting answers, and is still being helpful.'}
  kill-horses: {at: killing, text: '{Hero} goes to see to the horses. You have no horses.'}
  kill-twice: {at: killing, text: 'It takes {hero} two goes. {Person} says "It''s all right" in between.'}
  kill-road: {at: killing, text: 'You leave {person} where the road bends, so that {faction} will have to go round.'}
  # And as one is let go.
  spare-back: {at: sparing, text: '{Person} walks the first fifty yards backwards.'}
  spare-hat: {at: sparing, text: '{Person} goes, and comes back for a hat, and goes.'}
  spare-hit: {at: sparing, text: '"Could one of you hit me?" says {person}. "Only I''ll be asked." {Hero} obliges.'}
  spare-where: {at: sparing, text: '"Go where?" says {person}. {Hero} points at random.'}
  spare-bread: {at: sparing, text: '{Hero} gives {person} half a loaf, and tells the rest of you that it was stale.'}
  spare-oath: {at: sparing, text: '{Person} swears never to bear arms against you, on a mother who is probably real.'}
  spare-trick: {at: sparing, text: '{Person} sits on, waiting for the trick. In the end it is you who leave.'}
  spare-knife: {at: sparing, text: '{Person} asks for the knife back. It was a present. {Hero} throws it a good way first.'}
