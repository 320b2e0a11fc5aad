edition: 2
jobs:
  rescue:
    pay: 45
    before: [approach]
    fight:
      layout: reach
      strength: 90
      allies: {ward: civilian}
      goal: Get {person} out to {entrance}, or clear the field.
      win: ward.at == entrance or foes.standing == 0
      lose: ward.dead
    tales:
      midwife:
        title: Rescue the midwife from {place}
        threat: three births go unattended
        ignored: The midwife has not come back. The farrier is doing his best.
        text: '{Faction} took {person} to see to a wound, and have kept a good thing. You can hear somebody being told to boil it again.'
        done: '{Person} counts on both hands, says "Tuesday," and sets off home at a run.'
        failed: You bring back the bag. Somebody will have to learn what the things in it are for.
      surveyor:
        title: Rescue a surveyor from {place}
        threat: they learn every path
        ignored: The surveyor has talked. It is said to have taken nine hours, with diagrams.
        text: '{Person} was caught measuring something. They have been asking about the back ways into {home}, and getting the answers in chains and links.'
        choices:
          inspector:
            text: Walk in as the surveyor's superior, and be furious
            test: {attribute: presence, aptitude: deception, against: 16}
            success: You demand to know why this person is not at work. They apologise, and help to carry the tripod.
            failure: They ask you how long a chain is.
        done: '{Person} says that it is four miles and a furlong home, and is right.'
      heir:
        title: Rescue the miller's heir from {place}
        threat: the mill is sold for ransom
        ignored: The miller has sold up and paid. The heir is back, and has asked what there is to inherit.
        text: The ransom for {person} has come down twice without anyone haggling. The guards have wool in their ears.
        choices:
          ambush: {text: Come up on the side with the most wool}
        done: The miller looks at {person}, and at the money, and pays you like a man having a tooth out.
        failed: The miller takes it very quietly. He had been so sure that he would not mind.
