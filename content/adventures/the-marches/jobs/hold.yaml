edition: 2
jobs:
  hold:
    pay: 45
    stake: 6
    fight:
      layout: hold
      strength: 100
      spot: post
      waves: [2, 3]
      goal: Hold out for five rounds, or beat all who come. There are more behind these.
      win: round > 5 or (round > 3 and foes.standing == 0)
    tales:
      harvest:
        title: Hold {place} while the hay is got in
        at: [village]
        threat: the hay feeds the enemy
        ignored: The hay at {place} has been got in, by {faction}.
        text: They need an hour. {Person} has everyone out with a fork, down to a child with a table fork. There is dust on the road already.
        choices:
          carts:
            text: Drag the carts across the lane
            test: {attribute: might, aptitude: athletics, against: 13}
            success: {say: It will cost them someone to get over that., add: thinned}
            failure: {say: A wheel goes over your foot., damage: 1d6}
            result: fight
        done: The last load goes in as the rain starts. Nobody cheers. They go and look at the barley.
        failed: They burn what they cannot carry. The child has kept hold of the fork.
      beacon:
        title: Keep the signal lit at {place}
        threat: the farms get no warning
        ignored: No signal came from {place}. The farms found out in the usual way.
        text: The fire has to burn until the next hill answers. The next hill is kept by {person}, who is known to have a nap about now.
        done: A spark shows on the next hill, rather crossly.
        failed: They kick the fire down the slope. It is the best signal it has ever made, and means nothing.
      wedding:
        title: Guard a wedding at {place}
        threat: the match is off
        ignored: The wedding at {place} is off. Both families say that they never liked the idea.
        text: It will join two farms and their two dozen spears, and {faction} know of an impediment. The priest has been asked to go quickly, and has a stammer.
        choices:
          toast:
            text: Take a cup with the bride's mother first
            say: It is made from parsnips. You feel that nothing can hurt you, and some of that is true.
            temp_hp: 3
            add: roused
            result: fight
        done: '"...wife," says the priest. You are given a piece of cake to put under your pillow.'
        failed: The priest had got as far as the second name.
      crossing:
        title: Cover the flight from {place}
        threat: the stragglers are caught
        ignored: '{Faction} caught up with the carts beyond {place}. The quick ones had already got away. It was the others.'
        text: The farms are emptying. The carts have gone by, and the people with bundles, and now it is the ones with sticks. {Person} is last, and keeps apologising.
        choices:
          carts:
            text: Tip out their belongings for a barricade
            add: {thinned: 1, mercy: -1}
            say: Beds, a loom, a cradle. It is everything that they chose to save.
            result: fight
        done: '{Person} gets over the hill. You had counted fifty-three going by, and you count fifty-three at the fire.'
        failed: You pass the sticks on the way home, here and there along the verge.
      mill:
        title: Keep the mill turning at {place}
        threat: there is no flour
        ignored: The mill by {place} has been stopped. People are boiling wheat, and chewing.
        text: It is the last pair of stones in the country, and there is a month's bread in the hopper. {Person} says that it cannot be hurried without spoiling the flavour.
        choices:
          dust:
            text: Fill the lane with flour dust, and throw in a candle
            test: {attribute: wits, aptitude: lore, against: 14}
            success: {say: You had only read about it. The book did not do it justice., add: {thinned: 2}}
            failure: {say: The wind changes., to: heroes, damage: 1d4, type: fire}
            result: fight
        done: '{Person} takes the usual sixteenth.'
        failed: They take the stones. It must have needed twenty of them, out of pure spite.
      sickhouse:
        title: Guard the wounded at {place}
        if: against != 'late'
        threat: the wounded are found
        ignored: They found the barn at {place} where the wounded were. The nurse had stayed.
        text: Twelve lie here who cannot be moved before morning. Three of them fought for {faction}. {Person} has been washing them in the order that they came.
        choices:
          hand-over: {text: Carry those three out to their friends, add: {thinned: 1}, setback: -2, say: It takes a pair of hands away from the attack. They will be back on their feet by harvest., result: fight}
        done: Eleven are moved in the morning. {Person} folds the twelfth blanket.
        failed: '{Person} would not come away.'
      wake:
        title: Sit up with the dead at {place}
        if: against == 'late'
        threat: the old smith is called for
        ignored: The old smith was fetched from his own wake. He has been seen since, carrying things.
        text: If he lies until cockcrow they cannot have him. "He worked for sixty years," says {person}. "He is not going to start again." There is a knock.
        done: The cock crows. He has slept through the whole thing, as he would have wished.
        failed: He gets up when he is called. He always did.
      thatch:
        title: Keep the fire from {place}
        if: against == 'kindling'
        at: [village]
        threat: the school is set alight
        ignored: The school at {place} was burnt on a Sunday. Brother Ember has asked it to be noticed that it was a Sunday.
        text: '"It will all be gone by harvest anyway," a woman calls, kindly. "This way you get to see it." She used to teach here. {Person} has the one bucket.'
        done: The thatch is scorched at one corner. Lessons are as usual, to general dismay.
        failed: It goes up in a quarter of an hour, with the slates and the drawings.
      oak:
        title: Save the cottages at {place}
        if: against == 'improvers'
        threat: the roofs are pulled off
        ignored: The cottages at {place} are down. Sir Lucan is having one built there, in the rustic style, for ducks.
        text: By law a house stands as long as its fire is in. {Person} is ninety, and is feeding it the chairs. The men with the hooks are only paid until six.
        done: The whistle goes. {Person} has got down to the bed.
        failed: They put it out with a bucket, and carry {person} to the verge.
