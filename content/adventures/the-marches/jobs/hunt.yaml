edition: 2
jobs:
  hunt:
    pay: 60
    stake: 3
    finds: 40
    dangers: [fair, fair, hard]
    fight: {layout: clash}
    choices:
      ambush: {text: Find the tracks and come at them from downwind, test: {attribute: wits, aptitude: survival, against: 13}}
    tales:
      wolves:
        title: Hunt the wolves at {place}
        foes: [wolf, dire-wolf]
        threat: the flocks are lost
        ignored: The shepherd from {place} is in town, with a crook and no reason for it.
        text: They have been following {faction} for the leavings, and have learnt to like things that wear boots.
        done: You are paid by the ear. The clerk has been caught that way before, and checks that they are all left ones.
      spiders:
        title: Clear the webs from {place}
        foes: [giant-spider, giant-bat, wasp-swarm]
        threat: the militia cannot get by
        ignored: The militia went round by {place}, and are one short. He can be seen from the road.
        text: The way is hung with grey washing. Some of it has buckles on.
        done: One of the bundles says thank you, and asks what day it is.
      bear:
        title: Kill what was let loose at {place}
        foes: [boar, bear, basilisk]
        threat: nobody dares the fields
        ignored: Nobody is working the fields at {place}. Something is, at night.
        text: '{Faction} bought a menagerie, meaning to train it. You pass the cages, and the trainer, and some more of the trainer.'
        done: It had a collar on. The collar says Duchess.
