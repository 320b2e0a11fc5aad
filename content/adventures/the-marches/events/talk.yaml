edition: 2
# What one of the company says, on leaving a job. Each is told once. `calling` is that hero's class.
events:
  talk-boots: {at: talk, text: '{Hero} has taken a dead man''s boots, and is walking like him.'}
  talk-count: {at: talk, text: '{Hero} counts the company, as after every job, and then counts it again to include {hero}.'}
  talk-inn: {at: talk, text: '"When this is over I''m going to keep an inn," says {hero}. "And not let anybody in."'}
  talk-hands: {at: talk, text: '{Hero} stops at the first stream and washes for longer than there is any need.'}
  talk-clause: {at: talk, if: day > 20, text: '"What''s clause five?" asks {hero}. Nobody got that far.'}
  talk-letter: {at: talk, if: day > 10, text: '{Hero} is writing home, and asks if there is a cheerful word for what just happened.'}
  talk-barley: {at: talk, if: day > 55, text: '{Hero} pulls an ear of barley and bites it. "Not long," says {hero}, and throws it away.'}
  talk-after: {at: talk, if: day > 70, text: '"Afterwards," {hero} begins. Nobody helps, and it is left there.'}
  talk-shares: {at: talk, if: coins < 40, text: '{Hero} has worked out what you are making by the hour, and is asked not to say.'}
  talk-purse: {at: talk, if: coins > 250, text: '{Hero} offers to carry the purse for a bit. It is only to feel it.'}
  talk-bowl: {at: talk, if: graves > 0, text: '{Hero} sets out a bowl for {fallen}, and notices, and eats out of both.'}
  talk-owed: {at: talk, if: graves > 0, text: '"{Fallen} owed me fourpence," says {hero}, some miles on. "I''m not letting it go."'}
  talk-names: {at: talk, if: graves > 2, text: '{Hero} has stopped asking new people where they are from.'}
  talk-smoke: {at: talk, if: ruins > 0, text: '"I had a pie in {ruin} once," says {hero}. "It wasn''t very good. I keep thinking about it."'}
  talk-twice: {at: talk, if: mercy >= 2, text: '"I''m sure I''ve let that one go before," says {hero}. "He said thank you in the same way."'}
  talk-wave: {at: talk, if: mercy >= 5, text: 'A woman in a field straightens up and waves. {Hero} looks behind to see at whom.'}
  talk-children: {at: talk, if: mercy <= -2, text: 'They fetch the children in as you go by. {Hero} had been going to ask for water.'}
  talk-quicker: {at: talk, if: mercy <= -5, text: '"It''s quicker this way," says {hero}. Nobody had said that it was not.'}
  talk-dents: {at: talk, if: calling == 'fighter', text: '{Hero} goes over the shield with a thumb, and can tell you who made each dent.'}
  talk-stand: {at: talk, if: calling == 'fighter', text: '"Behind me means behind me," says {hero}. "It doesn''t mean near me."'}
  talk-what: {at: talk, if: calling == 'berserker', text: '"Did we win?" asks {hero}, hoarsely. "Whose is this?"'}
  talk-snail: {at: talk, if: calling == 'berserker', text: '{Hero} holds up the whole company to move a snail off the road.'}
  talk-knife: {at: talk, if: calling == 'rogue', text: '{Hero} gives you back your knife. You had not known.'}
  talk-honest: {at: talk, if: calling == 'rogue', text: '"Paid afterwards, by the owner," says {hero}. "I can''t get used to it."'}
  talk-arrows: {at: talk, if: calling == 'ranger', text: '{Hero} catches you up, having gone back for the arrows. One had walked a fair way.'}
  talk-rain: {at: talk, if: calling == 'ranger', text: '"Rain by Thursday," says {hero}. It is the longest speech of the week.'}
  talk-theory: {at: talk, if: calling == 'mage', text: '"It isn''t supposed to make that noise," says {hero}, and corrects the book.'}
  talk-eyebrows: {at: talk, if: calling == 'mage', text: '{Hero} asks, in an offhand way, how long eyebrows take.'}
  talk-short: {at: talk, if: calling == 'priest', text: '{Hero} says the office for the dead while walking. There is a short form, for more than three.'}
  talk-answer: {at: talk, if: calling == 'priest', text: '"I did ask whose side we were on," says {hero}. "It''s being looked into."'}
  talk-rhyme: {at: talk, if: calling == 'bard', text: '{Hero} can find no rhyme for {place}, so in the song it happened somewhere else.'}
  talk-forty: {at: talk, if: calling == 'bard', text: '"There were forty of them," says {hero}, trying it over. "No. Nobody believes forty. Thirty-eight."'}
  talk-dog: {at: talk, first: true, if: kept-dog and day > kept-dog + 3, text: 'The dog has been following at a distance that it thinks is secret. {Hero} drops some bacon, by accident, twice.'}
