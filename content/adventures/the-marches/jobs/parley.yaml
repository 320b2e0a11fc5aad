edition: 2
jobs:
  parley:
    pay: 40
    stake: 9
    finds: 0
    dangers: [fair, hard]
    fight: {won: {let: {blows: day}}}  # A tale ends differently if it came to blows.
    tales:
      truce:
        title: Talk a harvest truce at {place}
        threat: the reapers go unguarded
        ignored: There was no truce at {place}. They are reaping at night, by feel.
        text: '{Person} speaks for {faction}, from the one chair. There are more of them behind the hedge than were agreed, and the hedge is breathing.'
        choices:
          reason:
            text: Point out that they will want something to steal next year
            test: {attribute: presence, aptitude: persuasion, against: 14 - mercy / 2}
            success: It has not been put that way before. They give you until the stubble.
            failure: '"Next year," says {person}, and the hedge laughs.'
          threaten:
            text: Tell them what became of the last lot
            test: {attribute: presence, aptitude: intimidation, against: 15 + mercy / 2}
            success: They had heard, but not the part about the bucket.
            failure: They were the last lot's friends.
        done: {if: blows == day, say: 'There is no truce, but there is nobody left near enough to break one. The corn comes in.', else: 'The corn comes in. Both sides count the stooks.'}
        failed: They reap what they can by night.
      exchange:
        title: Bargain for hostages at {place}
        threat: the hostages are sold on
        ignored: The hostages have been sold over the border, as a set.
        text: There are five, on a rope. {Person} wants forty coins or a good reason, and has heard most of the reasons.
        choices:
          haggle:
            text: Work out aloud what five people eat
            test: {attribute: wits, aptitude: insight, against: 14}
            success: By the time you get to the winter, they are offering to throw in the rope.
            failure: '"Then we''ll stop feeding them," says {person}, pleased.'
          pay: {text: Pay the forty, if: coins >= 40, coins: -40, add: mercy, say: It is bitten coin by coin. It takes most of the afternoon.}
        done: They walk home in a line, from habit.
        failed: The five watch you go. One of them had already said goodbye to the guards.
      waverer:
        title: Turn a lieutenant at {place}
        threat: the moment passes
        ignored: Somebody in {faction} had doubts, and {leader} has had them removed.
        text: '{Person} has been passed over by {leader}, and has let it be known. The escort has not been told what the meeting is about, and is starting to wonder.'
        choices:
          flatter:
            text: Say that everyone knows who really does the work
            test: {attribute: presence, aptitude: deception, against: 14}
            success: '"Well," says {person}. "Since you mention it." It takes two hours.'
            failure: You get the name wrong.
          promise:
            text: Give your word that there will be a pardon
            if: mercy >= 2
            say: It is known what your word is worth. That is the use of it.
            season: reveal
        done: {if: blows == day, say: '{Leader} hears that there was a meeting, and spends a week finding out who else might have gone to it.', else: 'A third of {faction} are sent to guard the wrong bridge.'}
        failed: It is put about that it was a trap all along, and somebody is promoted.
      dead:
        title: Ask for the dead back at {place}
        threat: they stay on the poles
        ignored: The five are still up at {place}. Their families take the other road to market.
        text: Five of the watch have been put up on poles beside the road. {Person} says that they are doing useful work there. You have brought a cart.
        choices:
          ask:
            text: Say their names, and who is waiting for each
            test: {attribute: presence, aptitude: persuasion, against: 14 - mercy / 2}
            success: At the fourth name {person} says, "All right," and goes to find a ladder.
            failure: '"We''ve lost some too," says {person}. "Do you want theirs?"'
          kneel: {text: 'Kneel and beg, in front of them all', setback: -3, say: They make you do it twice. It will be told at every fire in the country. You get the five.}
        done: The cart is very light. You go slowly over the ruts all the same.
        failed: They keep the cart.
      black-rent:
        title: Beat down the tribute at {place}
        threat: the farms pay double
        ignored: The farms round {place} have paid in full. They are eating the hens, and after that there will be no eggs.
        text: '{Person} has brought a list of what each farm can spare. It is accurate to the egg. One of the farmers at your back must have written it.'
        choices:
          figures:
            text: Find a mistake in the adding
            test: {attribute: wits, aptitude: lore, against: 14}
            success: There is none, but by the third time through {person} has made one.
            failure: There is. It was in your favour.
          informer:
            text: Point out the farmer whose own farm is not on it
            add: {mercy: -2}
            let: {named-informer: day}
            say: The meeting breaks up. There will be no more lists. The neighbours walk him home, on both sides, and you do not go with them.
        done: {if: blows == day, say: 'The list is trodden into the mud. It will be some time before anybody comes to make another.', else: 'The farms will get through the winter, if it is a short one.'}
        failed: The cost of the meeting is added to the list.
      wedge:
        title: Start a quarrel at {place}
        threat: two captains make it up
        ignored: Two captains of {faction} have made up their quarrel, and are looking for something to do together.
        text: '{Person} has agreed to hear what another captain has been saying. Nobody has been saying anything. You have had the whole walk to think of it.'
        choices:
          lie:
            text: Be very unwilling to repeat it
            test: {attribute: presence, aptitude: deception, against: 14}
            success: '"It''s the ears, isn''t it," says {person}. You look at the ground.'
            failure: It turns out that they are married.
          letter: {text: Produce a letter that cost 30 coins to forge, if: coins >= 30, coins: -30, say: '{Person} cannot read, but knows the handwriting.'}
        done: {if: blows == day, say: 'The other captain is blamed for not coming to help. It is not how you meant to do it, but it is a quarrel.', else: 'Half of {faction} are now camped on the other side of a stream.'}
        failed: It has brought them closer together.
      arrears:
        title: Hear the soldiers out at {place}
        if: against == 'unpaid'
        threat: they go back to the Colonel
        ignored: The men who wanted to go home have been talked round. Colonel Strake did it by remembering their names.
        text: '"Three years, two months," says {person}. "We don''t expect it. We''d like somebody to say that it''s owed." Behind the wall, the rest have not grounded arms.'
        choices:
          owed:
            text: Say that it is owed
            test: {attribute: presence, aptitude: persuasion, against: 13 - mercy / 2}
            success: '{Person} nods for some time. "Well," says somebody. "That''s all right, then."'
            failure: '"And who are you?" says somebody. It is a fair point.'
          pay: {text: Pay 35 coins on account, if: coins >= 35, coins: -35, add: mercy, let: {paid-ninth: day}, say: It comes to ninepence each. They insist on signing for it.}
        done: {if: blows == day, say: 'They will not be going back to the Colonel. One had the sum worked out on the inside of his hat.', else: 'A file of the Ninth Foot goes home, to see who is living there.'}
        failed: They fall in again. It is what they know.
      audit:
        title: Dispute a debt at {place}
        if: against == 'assessors'
        threat: the children are collateral
        ignored: The Assessors have taken four children from {place} as security. They are being well kept, and the keep is being added.
        text: '"The sum was a shilling," says {person}, "in the time of the debtor''s grandfather. We are not unreasonable. We would take the eldest."'
        choices:
          clause:
            text: Read the back of the bond
            test: {attribute: wits, aptitude: lore, against: 14}
            success: It is payable in a coin that has been abolished. {Person} looks at you with real respect.
            failure: You have now read it, which under clause nine makes you a party.
          sign: {text: Put your own name to the debt, let: {stood-surety: day}, add: mercy, say: '"Nothing to pay today," says {person}, and blots it.'}
        done: The eldest is told that she can unpack.
        failed: The eldest has her bundle ready. She tells the others not to make a fuss.
