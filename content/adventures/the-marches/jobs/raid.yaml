edition: 2
jobs:
  raid:
    pay: 40
    stake: 7
    dangers: [fair, hard]
    before: [approach]
    fight:
      chief: true
      goal: Bring down {person}. The rest will not stay.
      win: not chief.standing
    tales:
      engineer:
        title: Strike at their engineer at {place}
        threat: the engine is finished
        ignored: Something at {place} has thrown a cow a quarter of a mile.
        text: It is thirty feet high, and only {person} knows which end is the front.
        done: The others try to fire it without instructions. You watch from a distance, which is where most of it lands.
        failed: It is tried out on you as you leave, and only just misses.
      quartermaster:
        title: Raid their winter store at {place}
        if: against != 'late'
        threat: the store is filled
        ignored: '{Faction} have laid in enough for the winter, and have started on jam.'
        text: '{Person} has the only key, and a system. Without the system it is just a heap.'
        choices:
          fire:
            text: Set light to the far end first
            test: {attribute: dexterity, aptitude: stealth, against: 14}
            success: {say: Two of them go off with a bucket., add: {thinned: 2}}
            failure: {say: It is the end with the guards in it., add: roused}
            result: fight
        done: It burns all night, and smells like the best dinner that there has ever been.
        failed: They throw a ham after you. It is a show of strength.
      hangman:
        title: Put an end to their hangman at {place}
        threat: four more hang on Friday
        ignored: Four hanged at {place}. It was well attended, by order.
        text: '{Person} is testing the drop with a sack, and making a note. The four are watching the sack.'
        done: The four take the scaffold home between them. It is good timber.
        failed: You are still near enough to hear the drop. Four times, evenly spaced.
      smith:
        title: Silence their forge at {place}
        threat: they all get new blades
        ignored: '{Faction} have new blades. You can still see that they were ploughs.'
        text: '{Person} has had every ploughshare in the valley, and works all night. You could time your steps to the hammer.'
        choices:
          hammer:
            text: Move only when the hammer falls
            test: {attribute: dexterity, aptitude: stealth, against: 13}
            success: {say: It takes two hundred strokes to cross the yard., surprise: foes}
            failure: {say: '{Person} stops to scratch.', add: roused}
            result: fight
        done: The farmers come for the iron, and stand about trying to recognise it.
        failed: The hammer has started again before you are out of the yard.
      butcher:
        title: Settle with a killer at {place}
        threat: another farm is visited
        ignored: Another farm has been visited. The neighbours knew because the cows had not been milked.
        text: Seven farms have put in for your fee, and none has anyone left over twelve. {Person} is sitting in the sun, eating an apple, and looks like anybody.
        done: You tell the eldest that it is over. She nods, and asks if you know anything about cows, as one of them is off its feed.
        failed: They had already counted it out, in farthings, on a cloth.
      drillmaster:
        title: Stop the drilling at {place}
        if: against != 'late'
        threat: the new ones learn to fight
        ignored: '{Faction} have been seen to turn left, all at once.'
        text: '{Person} has had the new intake for a week, and can be heard a mile off. Some of them look as if they would pay you themselves.'
        choices:
          order:
            text: Shout "Dismiss!" from behind a bush
            test: {attribute: presence, aptitude: intimidation, against: 14}
            success: {say: Two of them are over the hill before it can be countermanded., add: {thinned: 2}}
            failure: {say: '"WHO SAID THAT?" You find that you have stood up.', surprise: heroes}
            result: fight
        done: Within two days they are holding things by the wrong end again.
        failed: You are used as an example.
      horses:
        title: Catch the horse-thief at {place}
        if: against == 'reivers'
        threat: every plough team goes
        ignored: There is not a horse left round {place}. A man was seen ploughing with his brother.
        text: '"Stolen?" says {person}. "My gran had that mare''s gran off their gran. It''s more of a conversation."'
        done: You let down the rails. The horses set off in all directions, each to a different previous owner.
        failed: You walk home, and are passed by several horses that you know.
      sapper:
        title: Stop the dam-builder at {place}
        if: against == 'fen'
        threat: the brook backs up
        ignored: The brook at {place} is running the other way, and seems to prefer it.
        text: '"We had eels here, and reed, and nobody''s leave to ask," says {person}, and lays another turf. "Now it''s one man''s turnips. Tell me about the turnips."'
        done: The dam goes, and the turnips are saved. The man who owns them lives abroad.
        failed: The water follows you some of the way.
      lime:
        title: Stop the lime-burner at {place}
        if: against == 'cordon'
        threat: the pits are made ready
        ignored: The pits at {place} are finished. Somebody has paced them out, and it comes to the population.
        text: '"Nobody hopes more than I do that they won''t be needed," says {person}. There are six pits, very square. One is a smaller size.'
        done: The pits fill with rain. By August there are newts.
        failed: They start on a seventh.
