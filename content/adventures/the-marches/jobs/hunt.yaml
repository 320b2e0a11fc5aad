edition: 2
jobs:
  hunt:
    pay: 60
    stake: 3
    finds: 40
    dangers: [fair, fair, hard]
    fight: {strength: 110}
    choices:
      ambush: {text: Work round and come at them from downwind, test: {attribute: wits, aptitude: survival, against: 13}}
    tales:
      wolves:
        title: Hunt the wolves at {place}
        foes: [wolf, dire-wolf]
        threat: the flocks are lost
        ignored: The shepherd from {place} is in town, with a crook and no reason for it.
        text: They have been following {faction} for the leavings, and have learnt to like things that wear boots.
        done: You are paid by the ear. The clerk has been caught that way before, and checks that they are all left ones.
        failed: They follow you for two miles, not hurrying.
      spiders:
        title: Clear the webs from {place}
        foes: [giant-spider, giant-bat, wasp-swarm]
        threat: the militia cannot get by
        ignored: The militia went round by {place}, and are one short. He can be seen from the road.
        text: The way is hung with grey washing. Some of it has buckles on.
        done: One of the bundles says thank you, and asks what day it is.
        failed: You are picking it out of your hair for days.
      bear:
        title: Kill what was let loose at {place}
        foes: [boar, bear]
        threat: nobody dares the fields
        ignored: Nobody is working the fields round {place}. Something is, at night.
        text: '{Faction} bought a menagerie, meaning to train it. You pass the cages, and the trainer, and some more of the trainer.'
        done: The biggest had a collar on. The collar says Duchess.
        failed: It is left in possession.
      dogs:
        title: Put down the dogs at {place}
        foes: [war-dog, wolf]
        if: not kept-dog
        threat: they take a child
        ignored: The dogs at {place} have taken a child. She had gone up to one that she knew.
        text: They belonged to the farms that {faction} emptied. They waited at the gates for a fortnight. One still has a bit of ribbon on.
        choices:
          feed:
            text: Spend 25 coins on meat, and sit down in the open
            if: coins >= 25
            coins: -25
            test: {attribute: presence, aptitude: survival, against: 13}
            success: {say: It takes until dark. Then one of them puts its chin on your boot., let: {kept-dog: day}, add: mercy}
            failure: They eat the meat. It has been too long.
        done: '{if kept-dog: Homes are found for all but one, which has decided on you.|You bury the collars separately. People may want to ask.}'
        failed: They come after you as far as the last gate, and stop there, as they were taught.
      boars:
        title: Get the boar out of {place}
        foes: [boar, adder]
        threat: the barley is rooted up
        ignored: The barley round {place} looks as if it had been ploughed by a drunk.
        text: '{Faction} have had the woods down for stockades, and what lived there has had to move. It has moved into the barley, and sees no reason to move twice.'
        done: The parish has a claim on the hams, the lord on the head, and the church on a tenth. You get the bristles.
        failed: The barley is given up.
      crows:
        title: Clear the battlefield at {place}
        foes: [giant-rat, giant-bat, ghoul]
        threat: the dead go unburied
        ignored: The families have stopped going out to {place}. There is no longer any way to tell who is who.
        text: The militia met {faction} here in the spring. Their wives are at the edge of the field with sheets, and cannot get near for what is feeding.
        done:
          say: The women go out along the rows. It will take them until dark, and they have not got to the far end yet.
          choices:
            help: {text: Stay a day and dig, days: 1, add: mercy, let: {dug-graves: day}, say: Nineteen graves. You learn all the names.}
            pockets: {text: Go through the far end first, coins: 30 + 5 * level, add: {mercy: -1}, say: Militiamen carry very little. It adds up.}
            go: {text: Leave them to it}
        failed: The women fold the sheets again.
      lights:
        title: Put out the lights at {place}
        if: against == 'fen'
        foes: [marsh-light, adder, crocodile]
        threat: another carter follows one
        ignored: Another cart has gone off the road at {place}. The tracks do not swerve at all.
        text: Each looks like your own kitchen window, seen from the lane. Granny Sedge is said to get them from people who have finished with them.
        done: It is very dark afterwards. You find that you had been looking forward to getting in.
        failed: You walk home looking at your feet.
      kennels:
        title: Find the lost pack at {place}
        if: against == 'hunt'
        foes: [war-dog, wolf, dire-wolf]
        threat: they go on hunting
        ignored: A card has come from Lady Harrow. If anyone is eaten near {place}, would they kindly note the time.
        text: Four couple were laid on to a pedlar in May, and nobody blew them off. They have been working through everyone who bought from him.
        done: Lady Harrow writes that they were worth more than the village, and encloses the valuations.
        failed: They have your scent now. You go home by the river.
