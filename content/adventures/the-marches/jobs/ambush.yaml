edition: 2
jobs:
  ambush:
    pay: 35
    stake: 6
    before: [lying-up]
    fight: {layout: ambush, strength: 135}
    tales:
      supplies:
        title: Waylay a supply train at {place}
        if: against != 'late'
        threat: they eat well for a month
        ignored: A supply train got through to {faction}. You could smell the bacon from the wall.
        text: At noon they come, with six mules, and stop just below you to argue about whose turn it is to be in front.
        done: {say: 'Flour, boots, and a birthday present for {leader}. You sell the lot.', coins: 2d10}
        failed: The mules go by, and one of them treads on you.
      recruiters:
        title: Catch the recruiters at {place}
        if: against != 'late'
        threat: six farm boys sign on
        ignored: Six lads from round {place} have joined {faction}. They were promised boots.
        text: Here they come, with a drum, a barrel and one very good pair of boots, which they show to everybody. The day's thumbprints are in the drum.
        done: You burn the list. Six mothers each send a pie, and six sons do not speak to you.
        failed: They tell it at the next village, with actions, and sign nine more.
      courier:
        title: Stop a courier's party at {place}
        threat: the orders get through
        ignored: '{Leader} has had a letter, and is said to have laughed.'
        text: They always water the horses here, and always at the same time. Somebody has told them that routine is the soul of security.
        choices:
          wait:
            text: Wait for the rearguard to wander off
            test: {attribute: wits, aptitude: perception, against: 13}
            success: {say: He goes behind a bush with a book., add: thinned}
            failure: {say: He was waiting for a friend., add: roused}
            result: fight
        done: The orders are in cipher. The key is on the back, in case the reader should not have it.
        failed: The letter is delivered, with a postscript about you.
      torches:
        title: Stop a burning party at {place}
        threat: three farms burn
        ignored: Three farms beyond {place} were burnt in one night. At the third, the door had been wedged from outside.
        text: They are carrying pitch, and walking fast. There is a farm before the best ground, and a bare field before the farm.
        choices:
          field: {text: 'Meet them in the field, where they will all be ready', add: [roused, mercy], say: A lamp goes out in the farmhouse. They have seen you stand up., result: fight}
          farm:
            text: Let them start on the farm, and take them from behind
            let: {let-burn: day}
            add: {mercy: -1, thinned: 2}
            say: It works as well as you thought it would. Somebody in the yard is calling a name, over and over.
            result: fight
        done: You pour the rest of the pitch into a ditch. It stays on your hands for a week.
        failed: You can see the three farms from where you stop running. One after another.
      cattle:
        title: Cut off a cattle drive at {place}
        threat: the herd is over the border
        ignored: Ninety head went through {place} in the night. There is no milk in {home}.
        text: Ninety stolen cows are coming down the track, with {faction} behind them. The cow in front has done this before, and knows where to turn.
        choices:
          stampede:
            text: Turn the herd back over them
            test: {attribute: wits, aptitude: survival, against: 14}
            success: {say: It is like opening a sluice., add: {thinned: 2}}
            failure: {say: They go the other way. You are the other way., to: heroes, damage: 1d4}
            result: fight
        done: Ninety cows are recovered, and a hundred and thirty claimed.
        failed: By morning they are foreign cows.
      ladders:
        title: Waylay the ladders at {place}
        if: day > 30
        threat: they can top the wall
        ignored: '{Faction} have been practising with ladders, against a barn just the height of the wall of {home}.'
        text: Somebody has measured the wall of {home}. Here comes the result, in twenty-foot lengths, having trouble with the corner.
        done: You saw a yard off each, and leave them where they will be found.
        failed: You are left with one rung.
      writs:
        title: Stop the writs at {place}
        if: against == 'assessors'
        threat: sixty tenants are served
        ignored: Sixty writs were served round {place}. Those who could not read had theirs read to them, at a penny a line.
        text: A writ has no force until it touches you. The bailiffs have sixty, and have tied some to poles.
        done: '"That was obstruction," says a note from Mr Quillon. "I have put it on the account."'
        failed: You have been served.
      meet:
        title: Spoil the meet at {place}
        if: against == 'hunt'
        threat: a ploughboy is given a start
        ignored: They killed beyond {place}, after a run of six miles. His mother has been sent a brace of pheasants.
        text: A boy goes past your hiding place with no shoes on, making a small noise at each step. The hounds are two fields behind.
        choices:
          coat:
            text: Take his coat, and draw them on to yourselves
            say: He does not stop to thank you. The whole pack swings your way.
            add: [roused, mercy]
            let: {ploughboy: day}
            result: fight
        done: The boy is found next day, two parishes off, still trying to run.
        failed: You hear the horn, a good way off. It is the long note.
