edition: 2
jobs:
  escort:
    pay: 50
    stake: 4
    fight:
      layout: escort
      allies: {ward: civilian}
      goal: Get {person} across to {far-exit}, or clear the way.
      win: ward.at == far-exit or foes.standing == 0
      lose: ward.dead
    tales:
      witness:
        title: See a witness through {place}
        threat: the case is dropped
        ignored: The case against {faction} has been dropped. So, from a height, was the witness.
        text: '{Person} saw something, and has been telling you about it since breakfast. It has improved. The people in the road ahead have heard the short version.'
        done: The magistrate asks for it in the witness's own words. You leave before the end.
        failed: You remember most of it, but it is only hearsay.
      salt:
        title: Bring the salter through {place}
        if: against != 'late'
        threat: the winter's pork spoils
        ignored: No salt came. The town is eating a winter's pork in a week, in silence.
        text: '{Person} has the whole winter''s salt on one back, and will not be hurried or put it down. {Faction} have pigs too.'
        choices:
          toll: {text: Pay them 30 coins to look the other way, if: coins >= 30, coins: -30, say: They look the other way so hard that one of them falls over., setback: -2}
        done: '{Person} puts it down at last, and for a moment stays the same shape.'
        failed: It is all in the road, and it has come on to rain.
      bell:
        title: Take a bell-founder past {place}
        threat: the alarm stays cracked
        ignored: The alarm bell is still cracked. It sounds like someone being told bad news.
        text: '{Person} has been deaf for thirty years and believes that you are moving very quietly.'
        choices:
          sneak:
            text: Try to get by all the same
            test: {attribute: dexterity, aptitude: stealth, against: 17}
            success: '"NICELY DONE," says {person}, but by then you are over the hill.'
            failure: '"IS THAT THEM?" says {person}.'
        done: The new bell can be heard in both kingdoms. Each sends a note.
        failed: The town will make do with shouting.
      seed:
        title: Get the seed corn through {place}
        threat: nothing is sown next year
        ignored: The seed corn was taken at {place}, and eaten. It will not be felt until next summer.
        text: One sack is all that the upper farms have left. {Person} has carried it for three days without eating any, and does not talk much.
        done: It is weighed at the other end, and is not an ounce short. Then somebody thinks to bring {person} a chair.
        failed: It is all over the road. The sparrows have come already.
      body:
        title: See a coffin home through {place}
        threat: he is buried among strangers
        ignored: The old shepherd has been buried where he fell, a mile short. His dog goes back and forth.
        text: '{Person} is wheeling a father home on a barrow. {Faction} think that nobody would go to such trouble for a dead man, and want to see inside.'
        choices:
          open:
            text: Open it for them
            add: {mercy: -1}
            setback: -2
            say: They tip him out and go through the lining. They find nothing and wave you on. {Person} puts him back, and will not be helped.
        done: There is a place kept for him, beside a stone with half its face left blank.
        failed: The barrow is still there, on its side.
      doctor:
        title: Hurry a physician past {place}
        threat: the sickness spreads
        ignored: No physician came. They are trying onions.
        text: '{Person} has a bag that clinks, and a fee that goes up with every arrow. There are nine children down with their throats on the other side.'
        choices:
          dose: {text: Buy something bracing from the bag for 20 coins, if: coins >= 20, coins: -20, to: heroes, temp_hp: 2 + level, say: It is meant for horses., result: fight}
        done: Eight of the nine. {Person} sends in a bill for eight.
        failed: You get the bag across. The labels are all in Latin.
      bride:
        title: Get a bride away through {place}
        if: against == 'reivers'
        threat: she marries a Reiver
        ignored: Black Agnes has a new daughter-in-law, and the water meadows that came with her.
        text: '{Person} was to marry Black Agnes''s youngest, and has left by the dairy window. "No hard feelings!" calls a cousin. "We only need the hand."'
        done: The youngest sends a private note to say thank you. He had been wanting to go into the church.
        failed: The cake is not wasted. It does for the other thing.
      dykemaster:
        title: Get the dyke-reeve past {place}
        if: against == 'fen'
        threat: the sluice stays jammed
        ignored: Nobody got to the sluice. There is a pike in the low meadow, among the cowslips.
        text: '"That''s the one drained my mother," says a voice in the reeds. {Person} takes a firmer hold of the sluice key, and says that it was all done by Act.'
        done: The water drops a foot. It uncovers some doorsteps that you had not been told about.
        failed: The key goes into the water with hardly a sound.
