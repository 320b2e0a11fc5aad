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
        if: against != 'late'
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
        failed: The tripod is still standing, dead level.
      heir:
        title: Rescue the miller's heir from {place}
        threat: the mill is sold for ransom
        ignored: The miller has sold up and paid. The heir is back, and has asked what there is to inherit.
        text: The ransom for {person} has come down twice without anyone haggling. The guards have wool in their ears.
        choices:
          ambush: {text: Come up on the side with the most wool}
        done: The miller looks at {person}, and at the money, and pays you like a man having a tooth out.
        failed: The miller takes it very quietly. He had been so sure that he would not mind.
      child:
        title: Fetch a child back from {place}
        threat: the child is taken north
        ignored: '{Faction} have moved on from {place}, with the child. The mother still comes to read the board.'
        text: '{Person} is nine, and has been with them for a month, carrying water. They have not been unkind. That is what the mother is afraid of.'
        done: '{Person} does not speak until the roofs are in sight, and then asks whether anyone has fed the rabbit. Someone has, every day.'
        failed: She sees you from a long way off, and goes in, and shuts the door so as to have a little longer.
      scout:
        title: Get the town's spy out of {place}
        if: not shot-spy
        threat: the spy gives up six names
        ignored: The spy held out for four days. Six people round {place} have been fetched from their beds.
        text: '{Person} knows the name of everyone who has ever helped you, and has been asked for them for three nights. The reeve said that either way would do.'
        choices:
          arrow:
            text: Make sure from here, with one arrow
            add: {mercy: -2}
            set: shot-spy
            say: '{Person} sees you, and understands, and turns a little to make it easier.'
        done: '{if shot-spy: Six people sleep in their beds, and will never know why. The reeve does not ask.|{Person} has told them nothing, and cannot stop telling you so.}'
        failed: You send word to the six. Four of them get it in time.
      brewer:
        title: Rescue the brewer from {place}
        if: against != 'late'
        threat: the town runs dry
        ignored: The last barrel in {home} is out. People are noticing things about each other.
        text: '{Person} has been made to brew for {faction}, and has been doing it badly, at great personal cost. Tonight''s is the first good batch. It is very strong.'
        choices:
          wait:
            text: Lie in the wet until they are well into it
            test: {attribute: might, aptitude: athletics, against: 12}
            success: {say: One is asleep and one is explaining something to a tree., add: {thinned: 2}}
            failure: {say: They have heads like anvils. You have cramp., surprise: heroes}
            result: fight
        done: '{Person} has brought away the yeast, in a place that you are asked not to mention to customers.'
        failed: Nobody else has the recipe. It had never seemed like the kind of beer that had one.
      offering:
        title: Take an offering from {place}
        if: against == 'kindling'
        threat: the pyre is lit
        ignored: They lit the pyre at {place}. It is said that the singing kept on nearly to the end, and then there was a different sound.
        text: '{Person} volunteered, and has been garlanded and much admired. Now that the wood is actually here, {person} keeps looking at the road.'
        done: '"I didn''t like to say anything," says {person}. "They had gone to so much trouble."'
        failed: You walk until you cannot smell it. It is a long way.
      lodger:
        title: Bring a mourner out of {place}
        if: against == 'late'
        threat: the mourner stays for good
        ignored: The one who went to sit with the dead at {place} has stopped eating, and been given a place in the pew.
        text: '{Person} came of free will, to see somebody again. They are sitting side by side on a wall. Only one of them is talking.'
        done: '"It wasn''t really like," says {person}, some miles on. "But it was the right coat."'
        failed: There are two on the wall now, and neither is talking.
      pest-house:
        title: Open the pest house at {place}
        if: against == 'cordon'
        threat: a sneeze gets forty days
        ignored: They have opened the pest house at {place}. It was not plague, the Doctor is glad to say. It was thirst.
        text: '{Person} sneezed at a haymaking, and has been in a shed since. "If it''s nothing, it will keep," says an orderly. "And if it''s something, you''ll thank us."'
        done: '{Person} sneezes on the way home. You are ashamed of how far you all move.'
        failed: They burn the shed, to be on the safe side.
