# Tables for a story that no file holds. The oracle rolls on `twist`.
tables:
  twist:
    text: What else happens.
    rows:
      - Someone has been listening.
      - It is true, but not for much longer.
      - Somebody else wants the same thing, and is ahead of you.
      - A debt is called in.
      - The person in charge is not the one you thought.
      - Something you carry is recognised.
      - The way back closes.
      - An enemy needs your help.
      - A friend has left something out.
      - The weather takes a hand.
      - It has been done already, badly.
      - You are mistaken for someone who is expected.
      - Someone you spared turns up.
      - It is a lesser trouble hiding from a greater.
      - The price has gone up.
      - There is a child in the middle of it.
      - Two of your problems turn out to be one.
      - Help arrives, and is a nuisance.
      - {text: A stranger steps in., roll: person}
      - {text: Something has been left here for you., roll: find}
  action:
    text: What someone does, or wants done.
    rows: [Abandon, Accuse, Bargain for, Betray, Borrow, Break, Burn, Bury, Carry, Claim, Copy, Count, Deliver, Deny,
           Dig up, Divide, Escape, Feed, Follow, Forge, Forgive, Guard, Hide, Hunt, Inherit, Mend, Mourn, Open, Poison,
           Ransom, Remember, Replace, Return, Seal, Sell, Steal, Summon, Swear to, Wake, Warn of]
  theme:
    text: What it is about.
    rows: [a bell, a border, a bridge, a child, a confession, a crown, a cure, a debt, a door, a feast, a feud, a flood,
           a grave, a harvest, a herd, a hostage, a law, a letter, a map, a marriage, a mine, a name, an oath, a plague,
           a prisoner, a relic, a rival, a road, a rumour, salt, a ship, a shrine, a sibling, silver, a song, a tax,
           a tower, a well, the winter, a witness]
  spark:
    text: An action and a theme, for when you are stuck.
    rows: [{roll: [action, theme]}]
  name:
    text: For whoever you have just met.
    rows: [Abney, Aldith, Barnaby Crake, Bettris, Cade, Corrin, Dimmock, Dorrit Vane, Edda, Elkin, Fenn, Garrow, Gilly,
           Hesper, Hob Tarrant, Ibbot, Isaude, Jessop, Joan Pike, Kester, Lark, Lovell, Maud Ferrier, Merrick, Nan Tully,
           Noll, Odile, Osk, Parnel, Quill, Rafe, Rook, Sabeth, Sim Oakes, Tace, Tolliver, Ulla, Wat, Winifred Sarn, Yarrow]
  hero-name:
    text: For someone who is going to be shouted for.
    rows: [Ansa, Bram, Cress, Dov, Etta, Flint, Greer, Hale, Ivo, Juno, Kit, Lorn, Moss, Nye, Perrin, Ren, Sorrel, Teal, Una, Vesper]
  trade:
    text: What they do all day.
    rows: [Bailiff, Beekeeper, Bonesetter, Carter, Charcoal burner, Deserter, Drover, Eel catcher, Ferry keeper,
           Gravedigger, Innkeeper, Midwife, Pedlar, Pilgrim, Rat catcher, Scribe, Smith, Smuggler, Tax collector, Thatcher]
  manner:
    text: What you notice first.
    rows:
      - Answers the question before last.
      - Is eating, and goes on eating.
      - Counts things under their breath.
      - Has been crying, and dares you to mention it.
      - Stands too close.
      - Wears a dead man's good coat.
      - Agrees with everything and does none of it.
      - Keeps an eye on the door.
      - Is very polite and very tired.
      - Laughs a moment late.
      - Knows your name already.
      - Has clean hands, for the trade.
  want:
    text: What they are after.
    rows:
      - Wants to be paid what was promised.
      - Wants to be somewhere else by morning.
      - Wants someone found.
      - Wants someone to stay lost.
      - Wants an apology.
      - Wants to be thought brave.
      - Wants a thing put back before it is missed.
      - Wants the old days.
      - Wants a rival embarrassed.
      - Wants one night's sleep.
      - Wants to confess, to the right person.
      - Wants to come with you.
  person:
    text: A name, a trade, a manner and a want.
    rows: [{roll: [name, trade, manner, want]}]
  reaction:
    text: How they take to you.
    dice: 2d6
    rows:
      2: They go for their weapons.
      3-5: They want you gone, and will help you along.
      6-8: They wait to see what you do.
      9-11: They will talk, and perhaps deal.
      12: You are just who they were hoping for.
  place:
    text: Somewhere along the road.
    rows:
      - A mill with the wheel chained.
      - A ford, and a rope where the ferry was.
      - An inn with one guest, who has been there a year.
      - A chapel used for storing turnips.
      - A quarry full of green water.
      - A gallows, freshly painted.
      - A village where every door faces away from the hill.
      - A watchtower with washing hung out on it.
      - A battlefield that someone has tidied.
      - An orchard nobody has picked.
      - A toll gate with no road on the far side.
      - A barrow with a new lock.
      - A market held in silence.
      - A ship, eleven miles from the sea.
      - A charcoal camp, still warm.
      - A manor with the furniture on the lawn.
      - A hot spring, and a row of boots.
      - A bridge built from both ends that does not quite meet.
      - A cave with a doormat.
      - A crossroads where the signpost has been turned round.
  room:
    text: The next room underground.
    rows:
      - A guardroom, with a game left unfinished.
      - A cistern, crossed by a plank.
      - A kitchen for something that eats a great deal.
      - A crypt with one more lid than it has coffins.
      - A stair that has been greased.
      - A shrine, its god chiselled off.
      - A store of rope, all cut into short lengths.
      - A cell, bolted from inside.
      - A gallery over a drop, with a warm draught.
      - A library gone to mushrooms.
      - {text: A dead end where someone stopped for good., roll: find}
      - {text: A lair., roll: foes}
  weather:
    text: The sky today.
    dice: 2d6
    rows:
      2: A storm that takes off roofs.
      3-4: Rain, set in for the day.
      5: Fog until noon.
      6-7: Low cloud and a wind with an edge.
      8-9: Dry and bright.
      10: Still, close and full of flies.
      11: Hard frost.
      12: So fine that people are suspicious.
  rumour:
    text: What they are saying at the inn.
    rows:
      - The reeve has ordered a coffin, and nobody is ill.
      - The wolves have come down early, and they are not hungry.
      - Somebody is paying for old keys, any keys.
      - The well at the next village has started giving things back.
      - The garrison has not been paid since harvest.
      - A light goes up the hill every night, and never comes down.
      - The new priest cannot read.
      - The goblins have sent to ask for a doctor.
      - Three carts went into the wood and four came out.
      - The old king's paymaster is alive, and keeps bees.
      - The river is a foot lower than it should be.
      - There is a price on someone who looks a lot like you.
  cost:
    text: What a failure costs.
    rows:
      - It takes far too long. Tick a clock.
      - It makes a noise.
      - Something you carry breaks.
      - Someone gets hurt.
      - You are seen, and will be remembered.
      - You are split up.
      - It works, and you now owe somebody.
      - You leave something behind that points to you.
      - A friend thinks less of you.
      - {text: You have company., roll: foes}
  find:
    text: In the pocket, the chest or the mud.
    dice: d20
    rows:
      1-3: A few coins, and a button.
      4-5: A purse with someone's initials on it.
      6-7: A healing potion, wrapped in a sock.
      8: A key with a paper label. The ink has run.
      9: Half a letter. It is the half with the threats.
      10: A good rope.
      11: A child's drawing of this very place.
      12: A fire flask, leaking slightly.
      13: A ring too big for any finger.
      14: A list of names, the first four crossed out.
      15: A scroll of sleep.
      16: A map with one road too many.
      17: A mail shirt with one hole in it.
      18: A pardon, signed and blank.
      19: {text: A message for someone., roll: name}
      20: {text: Two things., roll: [find, find]}
  foes:
    text: Who is in the way. Each row can follow `fight`.
    dice: 2d6
    rows:
      2: An ogre
      3: A ghoul and 2 skeletons
      4: A giant spider
      5: 2 wolves
      6: 3 goblins and a goblin slinger
      7: 2 bandits and a bandit archer
      8: 5 giant rats
      9: 2 cultists and an imp
      10: An orc and 2 goblins
      11: A bounty hunter and a war dog
      12: A troll
