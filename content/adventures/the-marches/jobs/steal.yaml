edition: 2
jobs:
  steal:
    pay: 45
    dangers: [fair, fair, hard]
    finds: 45
    before: [approach]
    fight:
      layout: reach
      spot: strongbox
      prize: strongbox
      goal: Take the strongbox at {spot}, or clear the field.
      win: has strongbox or foes.standing == 0
    choices:
      sneak: {text: Go in quietly and lift it, test: {attribute: dexterity, aptitude: stealth, against: 17}, success: You walk out with it between two of you like people who have been told to., failure: {say: It has a bell on it., add: roused}}
    tales:
      deeds:
        title: Steal the parish deeds from {place}
        threat: forty farms change hands
        ignored: '{Faction} now own forty farms, and have the paper to prove it.'
        text: Whoever holds the box owns the valley. It is being used to keep a door open.
        done: The deeds go back to the church, where the mice have been asking after them.
        failed: They move it to a door further in.
      relic:
        title: Steal a saint's jaw from {place}
        threat: the pilgrims go to them
        ignored: The pilgrims are going to {place} now. The jaw is said to be working just as well there.
        text: '{Faction} are charging a penny a look. It is one of three jaws of this saint, and much the best.'
        done: The priest checks the teeth against a list. There is one more than there was.
        failed: It is being counted as a miracle.
      powder:
        title: Lift their war chest from {place}
        threat: it is spent on arms
        ignored: '{Faction} have been shopping.'
        text: It has three locks and a guard who sleeps on it. He has got up to see about a noise, which was you.
        done: {say: The town takes nine tenths for safe keeping., coins: 3d10}
        failed: They buy a fourth lock.
      physic:
        title: Steal the physic back from {place}
        if: against != 'late'
        threat: the fever ward goes without
        ignored: The fever ward has had nothing but water for a week. There are some beds free now.
        text: The box was on its way to the infirmary at {home}. {Faction} have sick of their own, under a sheet strung between two carts.
        done:
          say: There are twenty doses. You can hear the coughing from the road.
          choices:
            all: {text: Take all twenty to the town, say: The coughing follows you for a surprising distance.}
            some: {text: 'Leave five, though it will put them back on their feet', add: mercy, setback: -2, let: {left-physic: day}, say: You stand them on a stone where they will be seen.}
        failed: The infirmary had cleared a shelf for it.
      letters:
        title: Steal some letters from {place}
        threat: the reeve does as he is told
        ignored: The reeve has moved the watch off the north road. He will not say why, and has gone off his food.
        text: '{Faction} have a box of the reeve''s letters. He says that they are about drainage, and that you are on no account to read them.'
        done:
          say: The catch has come undone by itself.
          choices:
            shut: {text: Hand it over unread, let: {reeve-grateful: day}, say: He looks at the catch and then at you. He has to sit down.}
            sell: {text: 'Read them, and mention a figure', coins: 45, add: {mercy: -1}, let: {reeve-sore: day}, say: They are to the other kingdom's reeve. They are not about drainage.}
        failed: The reeve says that it does not matter, and goes to lie down.
      maps:
        title: Lift their plans from {place}
        threat: they march on time
        ignored: '{Faction} have all arrived at the same place on the same day.'
        text: '{Leader} has written it all down, so that there can be no mistake. The guards have been told that it is laundry, and are wondering why it needs six of them.'
        done: It has you in it. You are down as a delay of one afternoon.
        failed: They have added a page.
      colours:
        title: Steal the colours from {place}
        if: against == 'unpaid'
        threat: old soldiers rally to them
        ignored: Old soldiers have been walking in to {place} from all over, with their medals in their pockets.
        text: They have sold the band, the mules and the Colonel's bed. The colours are in a box by themselves, out of the damp. The sentry has no shirt under his coat.
        done: It is a yard of silk, mostly darns. You had meant to hang it in the tavern, and you find that you have folded it.
        failed: The sentry is mentioned in orders.
      ancestors:
        title: Take the hearthstone from {place}
        if: against == 'clans'
        threat: they lay it, and stay
        ignored: The clans have laid a hearth at {place}, and a baby has been born beside it. It is from here now.
        text: Where the stone is laid, the clan lives. They have carried it in a box over three ranges, and they have begun to level a bit of ground.
        done: It is only a flat stone, black on one side. The reeve is using it to keep his papers down.
        failed: They lay it that night. You can see the fire from the road.
      masks:
        title: Steal the spare masks from {place}
        if: against == 'mummers'
        threat: twelve more are fitted
        ignored: Twelve people from round {place} have gone with the Mummers. Their families did not know them to wave to.
        text: They are kept in a box with air holes. "Don't try one on," calls a guiser. "I'm not supposed to say that. Oh, don't."
        done: You burn them without looking at the faces. {Hero} did look, and says that one was very like.
        failed: Something in the box is laughing as you go.
