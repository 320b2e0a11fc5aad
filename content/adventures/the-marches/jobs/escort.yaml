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
        threat: the winter's pork spoils
        ignored: No salt came. The town is eating a winter's pork in a week, in silence.
        text: '{Person} has the whole winter''s salt on one back, and will not be hurried or put it down. {Faction} have pigs too.'
        choices:
          toll: {text: Pay them 30 coins to look the other way, if: coins >= 30, coins: -30, say: They look the other way so hard that one of them falls over., setback: -2}
        done: '{Person} puts it down at last, and for a moment stays the same shape.'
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
