edition: 2
jobs:
  parley:
    pay: 30
    stake: 5
    finds: 0
    dangers: [fair, hard]
    fight: {layout: ambushed, strength: 85}
    tales:
      truce:
        title: Talk a truce for the harvest at {place}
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
        done: The corn comes in. Both sides count the stooks.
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
        done: A third of {faction} are sent to guard the wrong bridge.
