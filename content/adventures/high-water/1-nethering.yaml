# The town. Level 1.
effects:
  rudge-spared:
    if: bailiff.dead or bailiff.killed
    say: >-
      She gets up without your hand, and goes to see to her dead. "Taken on to shift furniture," she says. "I'll be
      the one who tells them at home. Then I'll be along."
    else:
      say: >-
        She looks at your hand for a while before she takes it. Then she unlocks the chain herself, and drops it in the
        river. "I'll say it rusted."
      set: rudge-friend
      tick: accord

scenes:
  boardroom:
    title: The Boardroom
    text: >-
      Twelve chairs, ten of them empty. Alderman Crake has stayed, with a column of figures, and Mr Sleath, the
      secretary, has stayed to watch her. "The Keeper has stopped answering," she says. "Take him this. If he is dead,
      do what it says. The lake is sixteen inches from the top, and the road will cost you six."
    again: The Alderman is adding up the same column. Mr Sleath notes the time of your return.
    first:
      give: order
      coins: 15
      journal: Carry the order north to the Keeper, before the Wall goes.
    scenery:
      chairs: {aka: [chair, board], text: The rest of the Board has remembered business on higher ground.}
    exits: {down: lobby}
    things:
      model:
        aka: [valley, dam, wall]
        text: >-
          The valley in plaster. The Wall has two gates. From one, a blue groove runs down to the town. From the other,
          it runs east into a side valley, where there are some dots of old glue.
        found: {say: Somebody has picked off a number of very small houses., set: saw-model}
    people:
      crake:
        name: Alderman Crake
        aka: [alderman, hester]
        text: Sixty, square, and three nights short of sleep.
        greeting: '"Ask. It is quicker than your guessing."'
        against: 14
        deaf_to: [bribe, threaten]
        rebuff: '"I have had that from better than you this week," says the Alderman, and goes on reading.'
        face: The figures have been checked four times, in the hope that they were wrong.
        favors:
          advance:
            text: pay something on account
            aka: [money, pay, fee, expenses]
            by: [persuade, lie]
            success: {say: '"Out of my own pocket. The Board would want a receipt."', coins: 4}
        topics:
          order: '"It tells him to let the water out. The only question with water is where."'
          keeper: '"Edwin Marl. Forty years at his post, and never a day''s leave. We have offered."'
          figures: >-
            She turns the page to you. It has two numbers on it, 4,000 and 212. "I have tried it every way," she says,
            "and the one is always bigger."
          houses:
            if: saw-model
            say: >-
              "Cold Ley. It is where we put the people from Ammer, when we put the lake on Ammer. The land was cheap."
              She does not say why it was cheap. "Mr Sleath felt that they cluttered the model."
        accepts:
          minute-book:
            once: true
            say: >-
              She does not need to open it. "I was twenty. I carried that one up myself, and made very good time."
              She hands it back. "If you find out what it cost, there is a signal tower. I should like to be told."
            set: crake-asked
            tick: {accord: 1, suspicion: 1}
            journal: Crake carried the order that drowned Ammer. She wants to be told what it cost.
        shrug: '"I don''t know. I find that I say that more than I did."'
      sleath:
        name: Mr Sleath
        aka: [secretary]
        text: The only dry man in Nethering. His walking stick is heavier than it needs to be.
        greeting: '"You are engaged to carry. It is restful work, if one lets it be."'
        disposition: wary
        against: 15
        deaf_to: [threaten, lie]
        rebuff: Mr Sleath shifts his grip on the stick, and waits for you to think better of it.
        face: He is not worried about the water. He is the only one in the room who is not.
        pockets: {say: 'A dry handkerchief, and some coins that have never been in a shop.', coins: 5}
        topics:
          fee: '"Two hundred, on proof of delivery. The proof will be fairly conspicuous."'
          ammer: {say: '"A village, formerly. There was no loss of life. It is minuted." He writes something down.', tick: suspicion, once: true}
        shrug: '"That is not before the Board."'

  lobby:
    title: The Lobby
    text: >-
      Marble, with buckets. An old clerk is carrying the archives upstairs one armful at a time, and losing. To search
      the cellar would cost an inch of lake.
    again:
      - {if: lobby.visits == 2, text: 'The clerk has moved a bucket.'}
      - {if: lobby.visits == 3, text: 'The clerk has moved it back.'}
      - {if: lobby.visits >= 4, text: 'Marble, with buckets.'}
    scenery:
      buckets: {aka: [bucket, marble], text: 'Each has been entered in the inventory, with its leak.'}
      archives: {aka: [armful], text: He has got as far as Gas.}
    exits: {up: boardroom, down: muniments, out: high-street}
    things:
      plaque: TO THE PEOPLE OF AMMER, WHO GAVE THEIR VALLEY. The word GAVE has been polished more than the rest.
    people:
      clerk:
        text: He has ink in the creases of his neck.
        greeting: '"If you are going down, I should take a stick."'
        against: 10
        price: 1
        open_to: [threaten, bribe]
        face: He has read everything that he has filed, and wishes that he had not.
        favors:
          stores:
            text: sign something out of the stores
            aka: [supplies, bandage, cupboard]
            success: {say: He enters it under Sundries., give: bandage}
        topics:
          archives: >-
            "I was told to save everything but the year the Wall was shut. That is to be left for the water. Bottom
            shelf, green spine. I mention it so that you can avoid it."
          rats: '"They came in from the drains on Tuesday. They can''t abide daylight. There is a coal hatch, if it would open."'

  muniments:
    title: The Muniment Room
    text:
      - The cellar is a foot deep, and the town's past is going round in it slowly.
      - if: not (muniments.won or muniments.parleyed)
        text: Every rat in Nethering has come to the one dry shelf. They are not giving it up.
    scenery:
      shelf: {aka: [shelves, papers], text: 'Rates, Drainage, and the replies to complaints, which are all one letter.'}
      water: {aka: [flood], text: 'It is black, and most of that is ink.'}
    first: {do: an-inch}
    exits: {up: lobby}
    things:
      minute-book:
        aka: [book, green book]
        taken:
          say: >-
            It falls open. "Resolved, to close the gates a night early, saving one day's wages." Under that, the next
            week, "No loss of life." Nobody had asked.
          journal: The Board shut the Wall on Ammer a night before it said it would.
      deed-box:
        if: muniments.won or muniments.parleyed or muniments.sneaked
        aka: [box]
        text: It is labelled EMERGENCIES, and has never been opened.
        found: {give: [healing-potion, brandy, kettle-hat]}
    standoff:
      hatch:
        text: Put your shoulder to the coal hatch
        test: {attribute: might, aptitude: athletics, against: 11}
        success: Grey daylight falls in, with some coal. The shelf empties like a jug.
        failure: It booms like a drum. Every head turns.
      sneak: {text: Wade in very slowly}
    fight:
      level: 1
      difficulty: trivial
      map: |
        ############
        #~~.oo..~~~#
        >.@.~~..1.~#
        #.@.oo~..1.#
        #~...~~.1..>
        #~~.oo..~2~#
        ############
      legend:
        o: {terrain: cover, name: shelves}
      foes:
        rat: {is: giant-rat, hp: 5, skill: 13, morale: 7, attacks: {bite: {damage: 1d6}}, at: 1}
        old-rat:
          is: rat
          name: grandmother rat
          text: Has eaten eleven years of by-laws. Wants the twelfth.
          hp: 18
          leader: true
          attacks: {bite: {damage: 1d8}}
          at: 2
      stunts:
        shelves:
          text: Topple the shelves
          at: f4
          test: {attribute: might, aptitude: athletics, against: 10}
          hits: [g3, h3, g4, h4, g5, h5]
          power: {damage: 1d6, type: bludgeoning}
          success: {say: Rates and Drainage go down together., shake: all}
      lost: &carried-up {say: The clerk brings you upstairs one armful at a time., tick: lake, heal: 1d6, goto: lobby}
      surrendered: *carried-up

  high-street:
    title: High Street
    text: >-
      The street runs downhill, and so does everything in it. The Board's offices stand at the top. An inn called the
      Pump is open to the west, the mills thud away to the south, and the north gate leads to the Wall.
    again:
      - {if: high-street.visits == 2, text: 'A hen goes by on a tray.'}
      - {if: high-street.visits == 3, text: 'The tray goes by again, without the hen.'}
      - {if: high-street.visits == 4, text: 'The hen has got into the chandler''s window, and is not for sale.'}
      - {if: high-street.visits >= 5, text: 'The street goes on running downhill.'}
    scenery:
      street: {aka: [gutter, water], text: The gutters have met in the middle.}
      inn: {aka: [sign], text: The sign shows a pump. Nobody has found it funny for nineteen days.}
    exits: {in: lobby, west: the-pump, south: mills, north: north-gate}
    people:
      chandler:
        text: She has sold out of umbrellas, and moved on to the next thing people will want.
        greeting: '"Going up? I don''t give credit to people going up."'
        against: 13
        deaf_to: [lie]
        rebuff: '"I sell to the public," she says. "I have heard that one."'
        face: She has her own things packed, behind the counter.
        topics:
          road: '"There''s an ogre on the toll bridge and Leymen in the cutting. Apart from that it''s just steep."'
          lake: '"It turns forty mills. No lake, no mills. No mills, and this is a field with a town hall in it."'
        sells: [rope, lantern, bandage, healing-potion, smelling-salts, fire-flask, oil-bladder, pitch-torch, lockpicks]
        buys: true

  the-pump:
    title: The Pump
    safe: true
    text: >-
      A fire, a smell of wet dog, and no dog. The regulars have chalked the day's flood level on the bar and are
      betting on tomorrow's. There are beds. They reckon an inch of lake to a breather, and three to a night's sleep.
    again: The chalk has gone up an inch.
    scenery:
      chalk: {aka: [bar, level], text: The long odds are on the ceiling.}
      regulars: They have put their boots on the table and their money on the worst.
      fire: {aka: [hearth], text: Someone is drying a cheese at it.}
    exits: {east: high-street}
    people:
      mason:
        text: Very old, with a thumb like a spoon. He helped to build the Wall.
        greeting: '"Good wall, that. It''ll go all at once."'
        against: 9
        price: 1
        open_to: [bribe]
        face: He is proud of the Wall, and sleeps upstairs.
        topics:
          gates: '"Town gate, east gate. One drowns us and one drowns them. That''s engineering."'
          third:
            text: a third way
            aka: [scour, way, third way]
            say: >-
              "Well, there's the scour. Plughole, right at the bottom. Lets it all out slow, down the river bed, and wets
              nobody. Only it's never shifted since the first night, and it don't shut again."
            set: knows-scour
            journal: A third gate, the scour, would drain the lake harmlessly and for good. It has been stuck for forty years.
          porter: >-
            "Clay man on the gatehouse. They put KEEP in his mouth and never said what. I always thought, somebody
            ought to finish that sentence."
    things:
      kettle:
        text: It is on the boil, and nobody is looking. It would lift a seal.
        use: {if: not order-read, say: 'The wax comes up in one piece, and will go back.', set: steamed, do: read-order}

  mills:
    title: The Mills
    text: >-
      Forty wheels in a row, all going like mad. The owners have never had such a week. Below them, to the south, are
      the roofs of the Bottoms, where the hands live. The mill leat runs that way under a low arch. To go down
      among them would cost two inches of lake.
    again:
      - {if: mills.visits == 2, text: 'The wheels throw water at the rain.'}
      - {if: mills.visits == 3, text: 'A hooter goes, and nobody stops.'}
      - {if: mills.visits >= 4, text: 'Forty wheels, going round.'}
    scenery:
      wheels: {aka: [wheel, mills], text: 'Each has a brass plate with the owner''s name, well above the spray.'}
      roofs: {aka: [roof], text: 'Slate, and very close together, and all below your feet.'}
    exits:
      north: high-street
      south: tanyard-gate
      down: {to: leat, text: the arch of the leat}
    things:
      notice: ANY HAND WHO LEAVES THE BOTTOMS ON ACCOUNT OF RUMOUR WILL LOSE HIS PLACE. THERE IS NO RUMOUR. By order, J. Sleath.
    people:
      piecer:
        aka: [girl, child]
        text: About nine, with fluff in her hair, eating her dinner on the stairs.
        greeting: '"I''ve got four minutes."'
        against: 9
        price: 1
        deaf_to: [threaten, pickpocket]
        rebuff: She is nine, and all she has is her dinner.
        face: She is counting the four minutes.
        topics:
          bottoms: '"They''ve chained the gate, so we won''t run off. We come to work up the leat. Nan says it''s for our own good, in a voice."'
          mills: '"I get threepence. If they stopped I''d get nothing, and I''d have to go to school."'

  leat:
    title: The Leat
    text: A brick tunnel, with a ledge the width of a child. The water goes by at the speed of a horse.
    again: The ledge is no wider.
    scenery:
      water: {aka: [tunnel], text: 'A bobbin goes by, and is out of sight before you have named it.'}
    exits: {up: mills}
    things:
      grating:
        text: It combs the water for the whole town.
        found: {say: Among the leaves is a mill-owner's purse., coins: 2d6}
    choices:
      ledge:
        text: Edge along to the Bottoms
        test: {attribute: dexterity, aptitude: athletics, against: 10}
        once: false
        success: {goto: bottoms}
        failure: {say: 'You arrive sooner than you meant to, by water.', damage: 1d4, goto: bottoms}

  tanyard-gate:
    title: Tanyard Gate
    text:
      - if: gate-open
        text: The only street out of the Bottoms. The gate stands open, and people keep coming to look at it.
      - if: not gate-open and (rudge.dead or rudge.fled)
        text: The gate across the only street out of the Bottoms is still chained. The bailiffs have had no orders since they lost their sergeant.
      - if: not (gate-open or rudge.dead or rudge.fled)
        text: >-
          The only street out of the Bottoms has a gate across it, and the gate has a new chain. Sergeant Rudge stands in
          front of it with her eyes on the middle distance. Fingers come through the bars behind her.
    scenery:
      padlock: {aka: [chain, bars], text: The gate is a hundred years old. The padlock still has its price on it.}
    exits: {north: mills, south: bottoms}
    fight_if: not gate-open
    standoff:
      parley:
        text: Ask her who she has on the other side
        if: not (rudge.dead or rudge.fled)
        test: {attribute: presence, aptitude: persuasion, against: 13}
        success:
          say: '"My mother," says Rudge. It is the first time that she has heard it aloud. She gets out the key.'
          set: [gate-open, rudge-friend]
          tick: {accord: 1, suspicion: 1}
        failure: '"That," says Rudge, "is a personal remark."'
      bluff:
        text: Wave the order, and say that it is about the gate
        if: (steamed or not order-read) and not (rudge.dead or rudge.fled)
        test: {attribute: presence, aptitude: intimidation, against: 11}
        success:
          say: She sees the seal and does not ask to see more. She has been hoping for something like it. Mr Sleath will hear.
          set: gate-open
          tick: {suspicion: 2}
        failure: '"It says Keeper on it," says Rudge.'
    fight:
      level: 1
      difficulty: easy
      map: |
        ##############
        #..o....~~...#
        >.@.....~~.1.#
        #.@...o....2.>
        #....~~....1.#
        #o...~~..o...#
        ##############
      legend:
        "~": {terrain: water, name: tan pit}
        o: {terrain: cover, name: stack of hides}
      foes:
        rudge: {is: rudge, at: 2, phases: [{below: 35, tick: rudge-yields}]}
        bailiff: {is: bailiff, at: 1}
      clocks:
        rudge-yields:
          size: 1
          hidden: true
          ticks_on: []
          full: {if: not rudge.dead, set: rudge-beaten, outcome: won}
        crowd:
          name: The crowd leans
          threat: the bailiffs start to worry about the gate
          size: 4
          ticks_on: round
          full: {say: 'Behind the bailiffs, the gate begins to bulge.', shake: all}
      won:
        - {set: gate-open, tick: suspicion}
        - {if: rudge.dead, say: The chain comes off. Nobody cheers. They all knew her.}
        - {if: not rudge.dead and rudge-beaten, goto: rudge-down}
        - {if: not (rudge.dead or rudge-beaten), say: 'The key has been left in the padlock, perhaps by accident. The chain comes off.'}
      lost: {goto: lock-up}
      surrendered: {goto: lock-up}
    prisoners:
      rudge: {question: '"Sleath''s order. Not the Alderman''s. I did notice that."', spare: {do: rudge-spared}}
      bailiff:
        question: '"It''s so the mills keep going. If one family leaves, they all will."'
        kill: {if: rudge-friend, say: Rudge saw that., set: {rudge-friend: false}, tick: {accord: -1}}

  rudge-down:
    title: The Sergeant
    text: >-
      Rudge sits down against the gate and holds up a hand. "That'll do," she says. "That's enough to show." The key
      is on her belt. The people behind the bars have gone quiet, to see what you are.
    choices:
      help: {text: Help her up, do: rudge-spared, goto: bottoms}
      chain:
        text: Take her gauntlet, and chain her to her own gate
        say: The Bottoms enjoy it less than they expected. She watches you all the way down the street.
        give: bailiffs-gauntlet
        goto: bottoms

  lock-up:
    title: The Lock-Up
    text: >-
      You spend some hours on a bench with your feet up out of the wet. Then Mr Sleath comes, and signs for you. "You
      were engaged to go north," he says. "I shall take it that you were confused by the rain."
    enter: {rest: true, tick: {lake: 1, suspicion: 2}}
    scenery:
      bench: The driest seat in Nethering. People have been trying to get arrested.
    exits: {out: high-street}
    things:
      wall: Among the scratches, very old, is WE WERE TOLD SATURDAY. It is signed A. Vetch, of Ammer.

  bottoms:
    title: The Bottoms
    text:
      - >-
        Four thousand people live here, lower than the river. They have carried their furniture upstairs, those who
        have an upstairs. Steam is coming from the wash-house to the east.
      - {if: not gate-open, text: 'The gate to the north is chained, and the leat is no road for a grandmother.'}
    first: {do: two-inches}
    again: Somebody is bailing a doorstep into another doorstep.
    scenery:
      furniture: {aka: [houses], text: 'A dresser looks out of a bedroom window, with its plates still on it.'}
    exits:
      north: tanyard-gate
      east: wash-house
      up: {to: mills, text: the ledge of the leat}
    things:
      marks:
        aka: [mark, wall]
        text: Old floods are cut in the corner of a house, with dates. They stop the year the Wall was built. So do the names under them.

  wash-house:
    title: The Wash-House
    text: Nan Tuckett runs the coppers, and the Bottoms, with the same stick. She is washing sheets. She says they will be wanted either way.
    again: Nan has not stopped.
    scenery:
      sheets: {aka: [sheet, washing], text: They are being folded in two sizes.}
      coppers: {aka: [copper, stick], text: 'Six of them, on the boil. It is the only water in town that does as it is told.'}
    exits: {west: bottoms}
    people:
      nan:
        name: Nan Tuckett
        aka: [tuckett]
        text: Her arms are boiled red to the elbow.
        greeting: '"You''re the ones with the letter. I don''t want to know. Yes I do."'
        deaf_to: [threaten, bribe]
        rebuff: Nan Tuckett wrings out a sheet, looking at you.
        face: She is frightened, and has decided to be cross instead.
        favors:
          linen:
            text: spare some clean linen
            aka: [bandage, bandages, sheet]
            by: [persuade]
            success: {say: She tears up an alderman's sheet., give: {bandage: 2}}
        topics:
          leaving:
            say: >-
              "If we go and it doesn't come, we're all sacked. If we stay and it does, we're not. Send me word it's
              coming, from the tower, and I'll have them up that hill in two hours. Provided there's a gate to go through."
            set: nan-listens
            journal: Nan will empty the Bottoms on a signal from the tower, if Tanyard Gate is open.
          ley:
            text: Cold Ley
            aka: [cold ley]
            once: true
            say: >-
              "Never met one. We're told they hate us, and I would." She tears a page off a nail. "Give that to whoever's
              me, up there. It's not to beg. I'd just like her to know who we are."
            give: laundry-list
            set: nan-listens
            journal: Take Nan's laundry list to whoever speaks for Cold Ley.
          board: '"They live on the hill. Whichever way it goes, they''ll have had a lovely view."'
        shrug: '"Is it washing? Then no."'

  north-gate:
    title: The North Gate
    text: >-
      The road goes out along a bank that the river is eating. The gatekeeper says that it will bear you once. Anything
      you mean to do in Nethering, do it now.
    scenery:
      bank: {aka: [road, river], text: A yard of it goes while you look.}
    exits: {south: high-street, north: river-road}
    people:
      gatekeeper:
        text: He has his coat on, and his chair under his arm.
        greeting: '"Been down the Bottoms? Had a word at the Pump? Only there''s no coming back for anything."'
        against: 10
        price: 1
        face: He is leaving as soon as you are out of sight.
    things:
      gauge: A post marked in feet, up to twelve. Somebody has nailed a broom to the top and carried on.
