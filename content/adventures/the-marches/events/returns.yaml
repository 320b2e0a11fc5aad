edition: 2
events:
  # On the road, from someone who was let go and is grateful.
  warning:
    at: debt
    text: '{Rival} is sitting on a gate, and has been for some time. "You let me walk away from {met}," says {rival}. "So I was never here, and they are not expecting you from the left."'
    effect: {add: thinned, surprise: foes}
  work:
    at: debt
    text: '{Rival} has tried going home since {met}, and it had been let. "I know how they think," says {rival}. "It doesn''t take long. Is there a place?"'
    choices:
      take: {text: Make room, season: enlist}
      ask: {text: 'Ask instead what {leader} is planning', setback: 4}
  parcel:
    at: debt
    text: A child brings you a parcel, from a person who was at {met} and says that you will know. The label says FROM {rival}, NOW QUITS.
    effect: {season: find}
  sabotage:
    at: debt
    text: '{Rival} went back to {faction} after {met}, and was put in charge of the axle grease. "I''ve been using honey," says {rival}.'
    effect: {setback: 5}
  directions:
    at: debt
    text: '{Rival} falls in beside you and talks about the weather. When you part there is a paper in your pocket, with a map on it and a spelling of {leader}.'
    effect: {season: reveal, setback: 2}

  # Before a job's fight, of someone who is not. The words of a lesson follow.
  promised: {at: grudge, text: '{Rival} is with them, and has been telling them about {met}.'}
  asked: {at: grudge, text: '{Rival} asked for this posting, on hearing who was coming.'}
  list: {at: grudge, text: 'One of them stands up. It is {rival}, from {met}, who has your names on a piece of paper.'}
  wave: {at: grudge, text: 'Somebody waves. You last saw {rival} at {met}, from behind.'}
  rehearsed: {at: grudge, text: '"Remember {met}?" calls {rival}, and has clearly been rehearsing it.'}
