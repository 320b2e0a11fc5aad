# What the open table rolls on by itself. A table with no `text` is left out of the short list that `tables` gives.
# In a row, [trade] is a roll on that table, [some person] an open entry of the lists and [old person] a closed one.
# A table with the id of one in ../tables.yaml adds its rows to that one.
tables:
  alteration:
    text: How a scene differs from what you expected.
    rows:
      - Someone who should be here is not.
      - "Somebody is here who was not expected, and will not leave: [unlisted-person]."
      - You are late. It has already begun.
      - You are early, and have to wait where you can be seen.
      - It is far more crowded than you thought.
      - It is empty, and has not been for long.
      - Somebody has been here first, and was looking for the same thing.
      - The way in is not where it was.
      - They are expecting you.
      - They are expecting someone else, and take you for them.
      - There is a quarrel going on, and both sides turn to you.
      - It has changed hands.
      - "The weather gets into it. [weather]"
      - "[some hero] is recognised."
      - "[some hero] has been here before, and had hoped not to say so."
      - What you came for has been moved.
      - What you came for is in plain sight, which is worse.
      - There is a price for getting in.
      - There has been a fire.
      - There is a funeral going on.
      - There is a celebration going on, and nobody may refuse a drink.
      - An official is here, writing things down.
      - The light is going.
      - Someone here is hurt, and nobody is helping.
      - It is smaller and poorer than you were told.
      - It is better guarded than you were told.
      - Everything is being packed up.
      - An animal has got loose.
      - Weapons are to be left at the door.
      - You have been followed here.
      - "It turns out to be about [theme]."
      - The one you have to deal with is drunk, ill or nine years old.
      - You can do what you came for, but only in front of everybody.
      - There is a second way out, and someone has just used it.
      - Somebody is being kind to you, for no reason that you can see.
      - You have until a bell rings.
  opening:
    text: A scene to start from.
    rows:
      - A knock at the door, well after midnight
      - The last ferry of the day, overloaded
      - A hanging that has drawn a poor crowd
      - A wedding where the families sit armed
      - The road, and a cart on its side across it
      - A cell, with someone else's name on the door
      - An auction of a dead woman's things
      - A toll bridge, with the toll doubled since morning
      - A camp in the forest, and one bedroll too many
      - A tavern that goes quiet, and not for you
      - The docks, as a ship comes in with nobody at the rail
      - A graveyard, and fresh earth on an old grave
      - A farm where the dogs will not come out of the barn
      - A mountain pass, with the snow beginning
      - A temple, during the counting of the offerings
      - A market street, and a child running with something heavy
      - The mouth of a mine, and a shift that has not come up
      - A ford, with a rider waiting in the middle of it
      - A lord's hall, third in the queue of petitioners
      - A ruin with smoke coming from one chimney
      - A marsh causeway, an hour before the tide
      - A sickroom, and someone who wants to talk
      - A barn full of people hiding from the same thing
      - Breakfast, and a letter under the plate
  event-thread:
    - "Word comes about [some thread]. It is worse than you thought."
    - "Someone else is at work on [some thread], and is ahead of you."
    - "A stranger offers a way forward with [some thread], for a price."
    - "Something that you believed about [some thread] is shown to be false."
    - "Time is running short for [some thread]."
    - "You stumble on something that bears on [some thread]. [find]"
    - "You are warned off [some thread], politely."
    - "You are warned off [some thread], with a knife left in something."
    - "There is a witness who knows about [some thread], and is leaving tonight."
    - "The wrong people have heard about [some thread]."
    - "A piece of luck with [some thread], which will not keep."
    - "Somebody innocent is being blamed over [some thread]."
    - "[some hero] dreams about [some thread], and wakes with a name: [name]."
    - "The law takes an interest in [some thread]."
    - "The trail of [some thread] leads to [some place]."
    - "Behind [some thread] there is [theme]."
    - "Someone tries to buy you off [some thread]. It is a good offer."
    - "What you did about [some thread] has hurt somebody you never met. Here they are."
  event-person:
    - "[some person] turns up, out of breath, and needs hiding."
    - "[some person] has been asking questions about you."
    - "[some person] calls in a favour."
    - "[some person] has gone missing, and left the door open."
    - "[some person] sends a gift. [find]"
    - "[some person] is seen with exactly the wrong people."
    - "[some person] has been arrested, and has given your name."
    - "[some person] has told a lie about you, and it is catching on."
    - "[some person] has come into money."
    - "[some person] is hurt, and will not say who did it."
    - "[some person] offers help, and seems to mean it."
    - "[some person] has changed sides."
    - "[some person] wants a word with [some hero], alone."
    - "Something comes out about [some person]. [secret]"
    - "[some person] and [some person] have fallen out, and each expects you to agree."
    - "[some person] turns out to be kin to [some person]."
    - "[some person] has set off for [some place], in a hurry."
    - "[some person] has done something brave and stupid on your account."
    - "Someone is going about under the name of [some person]."
    - "[some person] has a new aim. [want]"
  event-place:
    - "There is smoke over [some place]."
    - "[some place] has a new master."
    - "The way to [some place] is closed."
    - "People are leaving [some place], with their furniture."
    - "Something has been dug up at [some place]."
    - "You are wanted at [some place], by morning."
    - "You are no longer welcome at [some place]."
    - "Soldiers have been billeted at [some place]."
    - "There is sickness at [some place]."
    - "[some hero] finds that something was left behind at [some place]."
    - "A body has been found at [some place]. It has your description in its pocket."
    - "There is talk from [some place]. [rumour]"
  event-tie:
    - "[some person] knows more about [some thread] than they have let on."
    - "[some person] stands to lose by [some thread], and has just worked that out."
    - "[some person] offers to see to [some thread] for you. Do not ask how."
    - "[some person] is at the bottom of [some thread], or is meant to look it."
    - "[some person] has made a mess of [some thread], trying to help."
    - "[some person] begs you to drop [some thread]."
    - "[some person] has sold what you know about [some thread]."
    - "[some person] holds the missing piece of [some thread], and is using it as a doorstop."
    - "To get on with [some thread], you will have to cross [some person]."
    - "[some person] has the same stake in [some thread] as you, and is less patient."
  event-old-thread:
    - "You thought [old thread] was done with. Someone disagrees."
    - "The bill arrives for [old thread]."
    - "A stranger thanks you for [old thread], and wants the same again."
    - "There is a song about [old thread]. It has the facts wrong, dangerously."
    - "One thing about [old thread] never added up, and now it does."
    - "Somebody lost their living over [old thread], and has found you."
  event-old-person:
    - "A relative of [old person] has come, and wants to hear it from you."
    - "A letter from [old person] arrives, long delayed."
    - "Somebody swears that they saw [old person] yesterday."
    - "[old person] left debts, and they are thought to be yours."
    - "[old person] left you something. [find]"
    - "Someone has taken up where [old person] left off."
  event-old-place:
    - "Somebody has followed you all the way from [old place]."
    - "There are lights again at [old place]."
    - "Something from [old place] turns up for sale."
    - "The only one who can help was last seen at [old place]."
  unlisted-person: ["[name] the [trade]", "[name] [byname]"]
  unlisted-place: ["[place-name]", "a place called [place-name]"]
  unlisted-thread: [an old piece of business, something you had put off]
  small-cost:
    text: The price of a near miss.
    rows:
      - It takes much longer than it should.
      - It makes a noise, and someone will come to look.
      - You leave a trace that a careful eye will find.
      - One person sees, and says nothing yet.
      - You get most of what you wanted.
      - You look a fool, in front of someone who matters.
      - A tool is spoiled.
      - You have to put something down, and leave it.
      - You come out of it worn and short-tempered.
      - You owe a small favour.
      - It will not work a second time.
      - You let slip something about yourself.
      - A friend has to cover for you, and resents it.
      - It holds for now, and not for long.
      - You end up somewhere awkward.
      - You have to tell a lie that you will need to remember.
      - {text: "A scrape, for 1 HP.", effect: {damage: 1}}
      - {text: "The strain tells, for 2 HP.", effect: {damage: 2}}
      - {text: It costs 2 coins to smooth over., effect: {coins: -2}}
      - {text: 3 coins go missing along the way., effect: {coins: -3}}
  steep-cost:
    text: The price of a wide miss.
    rows:
      - The alarm is raised, and they know your face.
      - The way back is gone.
      - Somebody else pays for it, and knows why.
      - You make an enemy who has time on their hands.
      - The best thing that you carry is lost.
      - The party is split, and the wrong half has the rope.
      - You give your word to someone who will hold you to it.
      - It takes so long that something else is now too late.
      - "[some person] hears of it, and will not trust you again."
      - "It sets back [some thread]."
      - You learn what you wanted, and they learn more.
      - You are through, and so is whatever was behind you.
      - Something is broken that cannot be mended, and it was not yours.
      - A secret of yours is out.
      - {text: "It hurts, for 4 HP.", effect: {damage: 4}}
      - {text: "A bad fall or a deep cut, for 5 HP.", effect: {damage: 5}}
      - {text: It costs 10 coins or all that you have., effect: {coins: -10}}
      - "You have company. [foes]."
  vow-cost:
    - It is done, and someone else gets the credit.
    - It is done, too late for one of those it was meant for.
    - It is not what you were told it would be.
    - "[some person] will not forgive the way it was done."
    - You had to promise something else to finish it.
    - It leaves a gap, and something worse is eyeing the gap.
    - You cannot stay here now.
    - "[some hero] will carry the mark of it."
    - Nobody must ever know, and one person does.
    - It took everything that you had put by.
    - Those you did it for are now afraid of you.
    - "It has made [some thread] harder."
  vow-setback:
    - You have had the wrong person all along.
    - What you sought has just been moved.
    - There is a second lock behind the first.
    - "[some person] stands in the way, and has a good reason."
    - One of your proofs is a forgery.
    - "It can be done only at [some place]."
    - The one it is for no longer wants it done.
    - Somebody has undone your work in the night.
    - It was only the half of it.
    - You were meant to get this far.
  stat-block: [bandit, guard, cutpurse, crossbowman, pikeman, duellist, bounty-hunter, cultist]
  twist:
    - The messenger has read the message.
    - There are two of them, and you have the wrong one.
    - It was an accident, and is being passed off as a plot.
    - It was a plot, and is being passed off as an accident.
    - The owner wants it back.
    - Somebody is paid to see that it stays so.
    - A truce is about to run out.
    - The witness is a liar, and is telling the truth.
    - What was shut in was shut in for its own safety.
    - You are being tested, and have been for some time.
    - It is against a law that nobody has used in eighty years.
    - Someone faints.
    - The roof, the floor or the ice has had enough.
    - An old rival is on your side, and hates it.
    - Everybody here already knows.
    - It is a holy day, and nothing may be bought, sold or drawn.
    - The money is bad.
    - Someone is in love, and it is going to be a problem.
    - A dog has taken to you, and it is somebody's.
    - The dead man is not.
