edition: 2
# The rooms of a delve. A `sign` should let the player guess what kind of room it is.
events:
  rope:
    at: threshold
    text: There is a rope going down, tied by someone who meant to come back and untie it.
    choices:
      test:
        text: Look it over, and go down quietly
        aka: [climb down the rope]
        test: {attribute: wits, aptitude: perception, against: 11}
        success: It has been cut halfway through, ten feet down. You use your own.
        failure: {say: 'It looks sound. It is, for ten feet.', damage: 1d8}
      own: {text: 'Hammer in a spike for your own, and be heard', aka: [use our own rope], tick: noise}
  inscription:
    at: threshold
    text: There are words over the door, in the old script. They go on for longer than WELCOME would.
    choices:
      read:
        text: Read them
        aka: [read the words]
        test: {attribute: wits, aptitude: lore, against: 12}
        success: {say: They are directions for tradesmen. You go in by the side., add: thinned}
        failure: {say: You read them aloud. That was what they were for., tick: noise}
      enter: {text: Go in}
  candles:
    at: threshold
    text: Inside the door is a shelf where those who go down leave a candle, and take it again when they come up. There are five candles, under a good deal of dust.
    choices:
      leave: {text: Leave one of your own, aka: [light a candle], say: '{Hero} sets it a little apart from the others.'}
      search:
        text: Look for the five on your way
        aka: [search for the five]
        test: {attribute: wits, aptitude: perception, against: 13}
        success: {say: They are together. One had been saving this., give: healing-potion}
        failure: {say: You find them by the same method that they did., damage: 1d8}
  air:
    at: threshold
    text: Six steps down, the lantern shrinks to a blue bead. There is a dead fox on the seventh.
    choices:
      run:
        text: Take a breath, and run for the far end
        aka: [hold our breath]
        test: {attribute: might, aptitude: athletics, against: 12}
        success: There is a draught at the bottom. It is the best that you ever tasted.
        failure: {say: One of you has to be gone back for., to: heroes, damage: 1d4}
      fire: {text: 'Light a fire to draw the air, and let them smell the smoke', tick: noise}
  niche:
    at: passage
    title: The Niche
    sign: a shaft of daylight, and a very clean floor
    text: A cup stands in a niche, in a shaft of light. The floor in front of it is very clean.
    choices:
      leave: {text: Leave it, say: It glints at your backs.}
      take:
        text: Take it
        aka: [steal the cup]
        test: {attribute: dexterity, aptitude: acrobatics, against: 14}
        success: {say: Something goes by where your head was., coins: 30 + 5 * level}
        failure: {say: You learn what cleans the floor., damage: 2d6}
  sump:
    at: passage
    title: The Sump
    sign: the sound of water, with no room to splash
    text: The passage goes under water for what is probably a short way.
    choices:
      swim:
        text: Swim it
        aka: [dive]
        test: {attribute: might, aptitude: athletics, against: 12}
        success: {say: It comes up behind them., add: thinned}
        failure: {say: It is not a short way., to: heroes, damage: 1d4}
      dig: {text: 'Clear the dry way, loudly', aka: [dig], tick: {noise: 2}}
  voice:
    at: passage
    title: The Shaft
    sign: one voice, a long way down
    text: Somebody is calling for help, from the bottom of a shaft. It is one of those who came down with {faction}. The others said that they would be back with a rope.
    choices:
      free:
        text: Go down for him
        aka: [rescue him, climb down]
        test: {attribute: might, aptitude: athletics, against: 12}
        success: {say: He tells you where they have put their lookout. He is quite bitter., add: [mercy, thinned]}
        failure: {say: You get him up. It takes most of the skin off your hands., add: mercy, damage: 1d6}
      pass: {text: Go quietly by, aka: [leave him], say: He hears your feet stop. Then he hears them go on.}
  chalk:
    at: passage
    title: The Chalk Arrow
    sign: chalk marks, going that way only
    text: The way forks. There is a chalk arrow pointing left, and under it, in the same hand but less steady, NO.
    choices:
      right: {text: Go right}
      left:
        text: Go left
        test: {attribute: dexterity, aptitude: acrobatics, against: 15}
        success: {say: 'Beyond the hole in the floor is the chalk, and its owner''s pack.', season: find}
        failure: {say: It was good advice., damage: 2d6}
  planks:
    at: passage
    title: The Planks
    sign: a cold wind, coming up
    text: The floor has gone, and somebody has put two planks across. One of them is new. The other has been made to look new.
    choices:
      pick:
        text: Work out which
        aka: [test the planks, cross]
        test: {attribute: wits, aptitude: perception, against: 12}
        success: {say: You take the good one with you. Somebody will be wanting it., add: thinned}
        failure: {say: It is not as deep as it looked. It is deep enough., damage: 2d6}
      ledge: {text: 'Go round by the ledge, slowly', tick: noise}
  bats:
    at: passage
    title: The Roost
    sign: a rustling overhead, and a reek of ammonia
    text: The roof is furred with bats, asleep. If they go anywhere they will all go, and past everybody.
    choices:
      crawl:
        text: Crawl under them, through what they have dropped
        aka: [sneak under the bats]
        test: {attribute: dexterity, aptitude: stealth, against: 12}
        success: It is warm, and it moves. Nobody says so.
        failure: {say: It takes them four minutes to leave., tick: noise}
      drive: {text: Drive them on ahead of you, aka: [scare the bats], tick: {noise: 2}, add: thinned, say: A long way off somebody screams and goes on screaming toward the surface.}
  grate:
    at: passage
    title: The Grate
    sign: rust, and bars
    text: A portcullis has come down on a man with a crowbar, long ago. The crowbar is still good.
    choices:
      lift:
        text: Lift it
        aka: [lift the portcullis]
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: He was on his way out. His pockets are full., coins: 10 + 3 * level}
        failure: {say: It goes up a foot. You see how it happened., damage: 1d8}
      squeeze: {text: Squeeze under beside him, aka: [crawl under], to: heroes, damage: 1d3, say: He is no help.}
  mushrooms:
    at: passage
    title: The Beds
    sign: a faint green light
    text: Mushrooms have been grown here in rows, on something that had buttons. There are two kinds, and they are very alike.
    choices:
      pick:
        text: Pick the right kind
        aka: [gather mushrooms]
        test: {attribute: wits, aptitude: survival, against: 13}
        success: {say: They are the ones that the apothecary keeps on the top shelf., give: healing-potion}
        failure: {say: They go off in your face., to: heroes, damage: 1d4, type: poison}
      pass: {text: Keep to the path, aka: [leave them]}

  larder:
    at: guardroom
    title: The Larder
    sign: a smell of old meat, and something chewing
    text: Something has been keeping a larder here, and is in.
    fight: {ground: cave, foes: [giant-rat, giant-bat, giant-spider, cellar-ooze], strength: 70, won: {say: The larder had pockets., coins: 4d10}}
    choices:
      sneak: {text: Edge along the wall, aka: [sneak past]}
  porters:
    at: guardroom
    title: The Servants' Hall
    sign: figures standing in rows, with weapons
    text: Two rows of old servants stand along the walls. They have been dusted more recently than they have been alive.
    fight: {ground: crypt, foes: [skeleton, skeleton-archer, zombie], strength: 70, won: {say: They were buried with their back pay., coins: 4d10}}
    choices:
      announce:
        text: Give your names, and say that you are expected
        aka: [introduce ourselves, bluff]
        test: {attribute: presence, aptitude: deception, against: 13}
        success: One of them takes your hat.
        failure: One of them consults a list.
  rearguard:
    at: guardroom
    title: The Stairhead
    sign: a candle, and sentries whispering
    text: '{Faction} have left a few behind to watch the stairs. They have one candle, and have drawn up very close to it.'
    fight: {ground: undercroft, strength: 70, won: {say: That is some who will not be at the far end., add: thinned}}
    choices:
      moan:
        text: Put out your light, and moan
        aka: [scare them, play ghosts]
        test: {attribute: presence, aptitude: intimidation, against: 13}
        success: They go past you in the dark, holding hands.
        failure: '"That''s a person," says one. "Ghosts don''t stop for breath."'
  robbers:
    at: guardroom
    title: The Dead End
    sign: armed people, arguing about a map
    text: Some people with sacks have got here first, on their own account. They have been lost for three days, and have begun to look at one another.
    fight: {ground: undercroft, foes: [bandit, cutpurse, bandit-archer], strength: 70, won: {say: You go through the sacks., coins: 4d10}}
    choices:
      way-out:
        text: Offer to tell them the way out
        aka: [give them directions]
        test: {attribute: presence, aptitude: persuasion, against: 12}
        success: It is the second on the left. They ask you not to spread that about.
        failure: They have been told that before, by one another.
      feed: {text: Give them 15 coins' worth of your rations, aka: [feed them, share our food], if: coins >= 15, coins: -15, say: They sit down on the floor and eat. One is crying.}

  chest:
    at: hoard
    title: The Chest
    sign: a door with three locks, standing ajar
    text: There is one chest, in the middle of the floor. The wall opposite its keyhole is full of small holes.
    choices:
      pick:
        text: Pick the lock, from the side
        aka: [open the chest]
        test: {attribute: dexterity, aptitude: thievery, against: 13}
        success: {say: The wall gets another hole., season: find}
        failure: {say: They had thought of the side., damage: 2d6}
      smash: {text: 'Drop a rock on it, and keep what does not break', aka: [smash the chest], tick: {noise: 2}, coins: 25 + 6 * level}
      leave: {text: Leave it}
  knight:
    at: hoard
    title: The Knight
    sign: a gleam of steel, lying down
    text: Somebody was laid out here with everything that she might need. A card at her feet says that it is not a gift.
    choices:
      ask:
        text: Explain what it is wanted for
        aka: [ask her permission]
        test: {attribute: presence, aptitude: persuasion, against: 13}
        success: {say: The fingers turn out to be quite loose., season: find}
        failure: {say: The lid comes down. It had been listening., damage: 2d6}
      rob: {text: 'Break the fingers, and let it be known', aka: [rob the tomb, take it], add: {mercy: -1}, tick: noise, season: find, say: It takes all ten.}
      leave: {text: Leave her}
  wishing:
    at: hoard
    title: The Foot of the Well
    sign: coins, under water
    text: This is the bottom of a wishing well. Three hundred years of wishes have come to about a yard, under six feet of very cold water.
    choices:
      dive:
        text: Dive for the old ones at the bottom
        test: {attribute: might, aptitude: athletics, against: 14}
        success: {say: People used to want things more., coins: 45 + 10 * level}
        failure: {say: You come up with a cramp and a button., damage: 2d6, type: cold}
      skim: {text: Take what you can reach, aka: [take the coins], coins: 10 + 3 * level, say: It is mostly for rain.}
  prop:
    at: hoard
    title: The Prop
    sign: something bright, under a sagging roof
    text: The roof is being held up by a pile of valuables. Whoever did it was in a hurry, and put the best at the bottom.
    choices:
      bottom:
        text: Draw one from the bottom
        test: {attribute: dexterity, aptitude: thievery, against: 15}
        success: {say: The pile thinks about it., season: find, coins: 20}
        failure: {say: You keep hold of it. That is all that can be said., season: find, to: heroes, damage: 1d6 + level / 2, tick: noise}
      top: {text: Take one from near the top, coins: 15 + 3 * level}
  apothecary:
    at: hoard
    title: The Still Room
    sign: glass, on shelves
    text: Forty bottles stand on a shelf. The labels are on the floor.
    choices:
      sort:
        text: Match them up
        aka: [sort the bottles]
        test: {attribute: wits, aptitude: lore, against: 12}
        success: {say: Two are for the living., give: [healing-potion, healing-potion]}
        failure: {say: That one was for drains., damage: 2d4, type: acid}
      sell: {text: 'Take the prettiest, to sell', coins: 10 + 3 * level}

  warm-spring:
    at: haven
    title: The Warm Spring
    sign: steam, and quiet
    text: There is a pool here as warm as a bath, with a ledge to sit on and a very old piece of soap.
    choices:
      soak: {text: Get in for a while, aka: [bathe, swim], tick: noise, to: heroes, heal: 4 + 2 * level, say: Nobody wants to be the first to mention the job.}
      wash: {text: Wash your cuts and go on, to: heroes, heal: 2 + level}
  cell:
    at: haven
    title: The Hermit's Cell
    sign: a smell of toast
    text: A hermit came down here for the quiet. She has a list of complaints about the people at the far end, and a box of ointment.
    choices:
      ointment: {text: Ask about the ointment, to: heroes, heal: 3 + level, say: It is mostly goose.}
      listen: {text: Hear the complaints, aka: [listen to her], tick: {noise: -2}, say: 'She knows when they sleep, and which of them is deaf.'}
  lamp:
    at: haven
    title: The Shrine
    sign: one small lamp, burning steadily
    text: It is to a saint of people who are underground and would rather not be. Somebody has been keeping the lamp filled.
    choices:
      sit: {text: Sit a moment, aka: [pray, rest], to: heroes, heal: 2 + level}
      give: {text: Leave ten coins for oil, aka: [make an offering], if: coins >= 10, coins: -10, to: heroes, temp_hp: 3 + level, say: The flame leans toward you.}
