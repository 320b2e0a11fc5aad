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
      column: {aka: [figures, papers, page, pen, ink], text: 'Two numbers, gone over so often that the pen is through the paper.'}
      stick: {aka: [cane], text: 'Black, with a silver collar a little way below the handle.'}
      window: {aka: [rain, weather], text: 'Rain, and behind it, more.'}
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
        refusal: '"I have one order, and two people to carry it. There is nothing else left in the cupboard."'
        favors:
          advance:
            text: pay something on account
            aka: [money, pay, fee, expenses, cash, coins, up front]
            by: [persuade, lie]
            success: {say: '"Out of my own pocket. The Board would want a receipt."', coins: 4}
        topics:
          order:
            aka: [letter, seal, message, deliver, job, mission]
            say: '"It tells him to let the water out. The only question with water is where."'
          keeper: {aka: [marl, edwin], say: '"Edwin Marl. Forty years at his post, and never a day''s leave. We have offered."'}
          figures:
            aka: [numbers, column, sums]
            say: >-
              She turns the page to you. It has two numbers on it, 4,000 and 212. "I have tried it every way," she says,
              "and the one is always bigger."
          houses:
            if: saw-model
            say: >-
              "Cold Ley. It is where we put the people from Ammer, when we put the lake on Ammer. The land was cheap."
              She does not say why it was cheap. "Mr Sleath felt that they cluttered the model."
        knows:
          silence:
            aka: [keeper, answering, stopped, last hear, last heard, signal, dead]
            say: '"He signals every night at nine. On Sunday the lamp did not light. I know no more than that, and I have tried."'
          wall:
            aka: [dam, burst, break, goes, hold, built]
            say: >-
              "Two hundred feet high, and forty years old. If the lake goes over it, it will not stand the night, and then
              there is no Nethering."
          inches:
            aka: [six, sixteen, lake, time, how long, cost]
            say: >-
              "The lake rises while you do things. Sixteen inches, and it is over the top. Go straight there and you will
              spend six. The other ten are yours, and I should not sleep through them."
          road:
            aka: [route, get to, how far, wall, miles, map, north, directions, danger]
            say: '"Downstairs, out, and north. Twelve miles, and only the one road. The model is the best map we have."'
          board:
            aka: [aldermen, chairs, members, rest, charge, in charge]
            say: '"They have been called away, all uphill. I am the Board, until somebody comes back."'
          sleath:
            aka: [secretary, trust, watching]
            say: '"Mr Sleath takes the minutes. He is very able." She looks at him. "You will find that I said so."'
          evacuating:
            aka: [evacuate, leave, warn, high ground, flee]
            say: '"I moved it on Monday. The mill owners were against, and then they left. I have nobody to clear a street with."'
          horses:
            aka: [horse, cart, carriage, mount, ride, escort, guards]
            say: '"The horses went uphill with the Board. You would not get one along that road in any case."'
          terms: {aka: [in it for us, reward, job pay], say: '"Fifteen now, which you have. Mr Sleath has the rest of the terms."'}
          rain: {aka: [weather], say: '"Nineteen days. The glass has not moved, and I have had it looked at."'}
          work:
            aka: [yourself, who are you, your name, how long have you]
            say: '"Hester Crake. I came here at twenty, to run errands, and have not been told to stop."'
          coming-along: {aka: [with us, join], say: '"Somebody has to be here to be blamed."'}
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
        refusal: '"It would need a resolution, and we are not quorate."'
        pockets: {say: 'A dry handkerchief, and some coins that have never been in a shop.', coins: 5}
        topics:
          fee:
            aka: [pay, reward, money, in it for us]
            say: '"Two hundred, on proof of delivery. The proof will be fairly conspicuous."'
          ammer: {say: '"A village, formerly. There was no loss of life. It is minuted." He writes something down.', tick: suspicion, once: true}
        knows:
          order: {aka: [letter, seal, message], say: '"It is sealed. I find that that saves so much discussion."'}
          keeper: {aka: [marl, answering], say: '"A most reliable servant. One hopes that he has merely died."'}
          wall: {aka: [dam, lake, burst], say: '"The Wall is sound. There is a report to that effect."'}
          alderman:
            aka: [crake, watching]
            say: '"The Alderman is tired. I stay in case she should say anything that she would wish corrected."'
          board: {aka: [aldermen, chairs, members], say: '"They have sent their apologies. I have those here."'}
          evacuating: {aka: [evacuate, warn, leave], say: '"And stop the mills? On a rumour?"'}
          remarks: {aka: [add, hiding, secret, not telling, not saying], say: '"I have nothing to add. I seldom need to."'}
          stick: {aka: [cane, dry], say: '"I walk a good deal, and some of the ways are rough."'}
          work: {aka: [yourself, who are you, how long have you], say: '"I keep the minutes. What is in them has happened."'}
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
      archives: {aka: [armful, ledger, ledgers, papers, files, books, pile, boxes], text: He has got as far as Gas.}
      stairs: {aka: [staircase, steps], text: 'Those going up are wet. Those going down are wetter, and something on them squeaks.'}
    exits: {up: boardroom, down: muniments, out: high-street}
    things:
      plaque: TO THE PEOPLE OF AMMER, WHO GAVE THEIR VALLEY. The word GAVE has been polished more than the rest.
    people:
      clerk:
        text: He has ink in the creases of his neck.
        greeting: '"If you are going down, I should take a stick."'
        shrug: '"It will have been filed. I could not say under what."'
        against: 10
        price: 1
        open_to: [threaten, bribe]
        face: He has read everything that he has filed, and wishes that he had not.
        refusal: '"I should need that in writing, from someone who has left."'
        favors:
          stores:
            text: sign something out of the stores
            aka: [supplies, bandage, cupboard]
            success: {say: He enters it under Sundries., give: bandage}
        topics:
          archives:
            aka: [records, ledgers]
            say: >-
              "I was told to save everything but the year the Wall was shut. That is to be left for the water. Bottom shelf,
              green spine. I mention it so that you can avoid it."
          rats:
            aka: [danger, dangerous, stick, hatch]
            say: '"They came in from the drains on Tuesday. They can''t abide daylight. There is a coal hatch, if it would open."'
        knows:
          cellar:
            aka: [basement, downstairs, down there, flooded, worth, muniments]
            say: >-
              "A foot of water, the older minutes, and rats. There is a box for emergencies, too. We have never felt that
              one qualified."
          keeper:
            aka: [marl, file]
            say: '"His file is one sheet. He has never asked for anything. The returns came every week until this one."'
          wall:
            aka: [dam, built, hold]
            say: '"The Board built it, forty years ago, to turn the mills. There is a mason at the Pump who was there."'
          plans: {aka: [map, drawings], say: '"Mr Sleath took the plans out in the spring. There is the model, upstairs."'}
          sleath:
            aka: [secretary]
            say: He looks at the stairs. "Mr Sleath's minutes are beautiful. They are often ready before the meeting."
          alderman:
            aka: [crake, board]
            say: '"She is the only one who reads what she signs. The rest have gone to see about their roofs."'
          ammer: {aka: [plaque], say: '"The village that was where the lake is. I polish that on Fridays. I am told which word."'}
          leaving: {aka: [evacuate, high ground, flee, get out, warn], say: '"When I have got to Z."'}
          rain: {aka: [weather, buckets, leak], say: '"Nineteen days, and twenty-three buckets."'}
          work:
            aka: [worked, yourself, who are you, your name, how long have you]
            say: '"Forty-four years in March. I was taken on for a fortnight."'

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
      offices: {aka: [hall], text: 'Columns, and a flag too wet to say whose.'}
      sky: {aka: [rain, weather, clouds], text: 'The colour of a slate, from edge to edge. There is no sign of its letting up.'}
      stall:
        aka: [shop, counter, candles, soap, window]
        text: A chandler sells candles, rope, and whatever else you should have thought of. It is all up on bricks.
      townsfolk:
        aka: [crowd, people]
        text: They go by with their heads down. They have been told about the Wall all week, and it has not come yet.
    exits: {in: lobby, west: the-pump, south: mills, north: north-gate}
    people:
      chandler:
        text: She has sold out of umbrellas, and moved on to the next thing people will want.
        greeting: '"Going up? I don''t give credit to people going up."'
        shrug: '"If I don''t stock it, I''ve not heard of it."'
        against: 13
        deaf_to: [lie]
        rebuff: '"I sell to the public," she says. "I have heard that one."'
        face: She has her own things packed, behind the counter.
        refusal: '"I''ve a shop to mind, and it''s cash, whoever sent you."'
        topics:
          road:
            aka: [north, ahead, ogre, bridge, danger, far]
            say: '"There''s an ogre on the toll bridge and Leymen in the cutting. Apart from that it''s just steep."'
          lake:
            aka: [water]
            say: '"It turns forty mills. No lake, no mills. No mills, and this is a field with a town hall in it."'
        knows:
          wall:
            aka: [dam, hold]
            say: '"Out the north gate and twelve miles up. Nothing''s come down from it since Sunday but water."'
          mills: {aka: [running, wheels], say: '"Stop them? With all this water going free? They''ve put on a night shift."'}
          keeper: {aka: [marl], say: '"Two dozen candles a week, for years, and him on his own. Pays on the nail. I never asked."'}
          leaving:
            aka: [evacuate, family, hill, uphill, high ground, warn, burst, flee]
            say: '"Mine went up the hill on Monday. I''ll follow when I''ve sold out. The rest won''t shift till the mills do."'
          credit: {aka: [tick, owe, requisition, commandeer], say: '"The Board still owes me for the last emergency."'}
          board: {aka: [crake, alderman, sleath], say: '"She buys ink and he buys gloves. The rest bought trunks."'}
          rain: {aka: [weather], say: '"Nineteen days. I''ve known it longer, but not all at once."'}
          inn: {aka: [pump, bed, sleep], say: '"Over the way. The beds are upstairs, which is all that anyone asks now."'}
          horses:
            aka: [horse, cart, lift, guide, volunteer]
            say: '"Anything with legs has gone uphill, and nobody''s going the other way but you."'
          work:
            aka: [yourself, who are you, your name, how long have you]
            say: '"Candles, rope and sundries, twenty years. It''s been mostly sundries."'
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
      beds: {aka: [bed], text: 'Upstairs, and only damp.'}
      dog: There has not been one for years. The smell stayed on.
      tables:
        aka: [table, mugs, mug, beer, cheese, cards]
        text: The beer is the one thing in town that has not been watered. It has had no need.
    exits: {east: high-street}
    people:
      mason:
        text: Very old, with a thumb like a spoon. He helped to build the Wall.
        greeting: '"Good wall, that. It''ll go all at once."'
        shrug: '"That''d be a different trade."'
        against: 9
        price: 1
        open_to: [bribe]
        face: He is proud of the Wall, and sleeps upstairs.
        refusal: '"Not with my knees. I''m stopping here, where I can see it coming."'
        topics:
          gates: {aka: [sluice, sluices], say: '"Town gate, east gate. One drowns us and one drowns them. That''s engineering."'}
          third:
            text: a third way
            aka: [scour, way, third way]
            say: >-
              "Well, there's the scour. Plughole, right at the bottom. Lets it all out slow, down the river bed, and wets
              nobody. Only it's never shifted since the first night, and it don't shut again."
            set: knows-scour
            journal: A third gate, the scour, would drain the lake harmlessly and for good. It has been stuck for forty years.
          porter:
            aka: [gatehouse, golem, clay]
            say: >-
              "Clay man on the gatehouse. They put KEEP in his mouth and never said what. I always thought, somebody ought
              to finish that sentence."
        knows:
          wall:
            aka: [dam, hold, built, burst, break]
            say: >-
              "Six years we were at it. It'll hold anything that stays behind it. Once it's coming over the top, it digs out
              its own feet."
          keeper:
            aka: [marl]
            say: '"Nice lad. Used to sing. He came down for a drink the week after we shut the gates, and didn''t have it."'
          ammer: {aka: [village], say: '"Pretty place. We had the stone off their top field." He turns his mug round.'}
          road: {aka: [north, far], say: '"Twelve miles, and all up. I did it twice a day with a hod."'}
          bets: {aka: [betting, odds, chalk, regulars], say: '"I''ve a shilling on the picture rail. I don''t expect to collect."'}
          leaving:
            aka: [evacuate, high ground, warn, flee]
            say: '"I sleep upstairs. If that''s not enough, I''d sooner not know I''d built it wrong."'
          drink:
            aka: [pint, beer, ale, landlord]
            say: '"Landlord''s on the roof, seeing to it. We''ve been helping ourselves, and chalking it up under the waterline."'
          board: {aka: [crake, sleath], say: '"They wanted it cheap and they wanted it Friday."'}
          work: {aka: [yourself, who are you, your name, thumb], say: '"Fifty years on the stone. The thumb was the first week."'}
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
      arch: {aka: [leat], text: 'Brick, and nearly full. A ledge runs in under it, toward the Bottoms.'}
      dinner: {aka: [bread, stairs], text: 'Bread and something, on the one dry step.'}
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
        shrug: '"We don''t get told that."'
        against: 9
        price: 1
        deaf_to: [threaten, pickpocket]
        rebuff: She is nine, and all she has is her dinner.
        face: She is counting the four minutes.
        refusal: '"I''d be fined."'
        topics:
          bottoms:
            aka: [gate, chain, home, warned, south]
            say: >-
              "They've chained the gate, so we won't run off. We come to work up the leat. Nan says it's for our own good,
              in a voice."
          mills:
            aka: [running, wheels, wages]
            say: '"I get threepence. If they stopped I''d get nothing, and I''d have to go to school."'
        knows:
          work:
            aka: [piecer, job, yourself, who are you, your name]
            say: '"When a thread breaks I go under and tie it. It doesn''t stop while you do."'
          owners:
            aka: [owner, owns, mills, master, foreman, manager]
            say: '"They''re the Board, mostly. They''re up the hill. They send down to ask how fast it''s going."'
          leat: {aka: [arch, tunnel, ledge], say: '"Comes out in the Bottoms. You go sideways, and don''t look at the water."'}
          nan: {aka: [tuckett], say: '"At the wash-house. If you want anything done down there, it''s her you ask."'}
          leaving:
            aka: [evacuate, family, run, warn, high ground, flee]
            say: '"We''d lose our places. It''s on the notice. Nobody''ll go unless Nan says."'
          wall: {aka: [dam, flood, burst], say: '"There''s no rumour. It says it''s going to burst."'}
          notice: {aka: [sleath], say: '"He put it up himself. He had someone to hold the umbrella."'}

  leat:
    title: The Leat
    text: A brick tunnel, with a ledge the width of a child. The water goes by at the speed of a horse.
    again: The ledge is no wider.
    scenery:
      water: {aka: [tunnel], text: 'A bobbin goes by, and is out of sight before you have named it.'}
      bricks: {aka: [brick], text: 'Polished by small feet, and green at the edge.'}
    exits: {up: mills}
    things:
      grating:
        text: It combs the water for the whole town.
        found: {say: Among the leaves is a mill-owner's purse., coins: 2d6}
    choices:
      ledge:
        text: Edge along to the Bottoms
        aka: [sidle, shuffle, inch along]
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
      fingers: {aka: [crowd, people], if: not gate-open, text: They are not shaking the bars. They are only holding them.}
      hides: {aka: [pits, tanyard], text: 'The rain has got into the pits, and the smell has got out.'}
    exits: {north: mills, south: bottoms}
    fight_if: not gate-open
    standoff:
      parley:
        text: Ask her who she has on the other side
        aka: [talk, reason, persuade, family]
        if: not (rudge.dead or rudge.fled)
        test: {attribute: presence, aptitude: persuasion, against: 13}
        success:
          say: '"My mother," says Rudge. It is the first time that she has heard it aloud. She gets out the key.'
          set: [gate-open, rudge-friend]
          tick: {accord: 1, suspicion: 1}
        failure: '"That," says Rudge, "is a personal remark."'
      bluff:
        text: Wave the order, and say that it is about the gate
        aka: [seal, authority, lie]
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
    scenery:
      key: {aka: [belt], text: 'New, like the chain, and on a bit of her own string.'}
    choices:
      help: {text: Help her up, aka: [spare, hand up, mercy], do: rudge-spared, goto: bottoms}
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
      bars: The door in them has been left open. Mr Sleath has signed for that too.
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
      river: {aka: [bank], text: 'It goes by on top of an embankment, at about the height of the bedrooms.'}
      people: {aka: [crowd, doorstep], text: 'They look at your boots, and then at the hill, and go on bailing.'}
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
        refusal: '"I''ve four thousand to see to, and you''re not among them."'
        favors:
          linen:
            text: spare some clean linen
            aka: [bandage, bandages, sheet]
            by: [persuade]
            success: {say: She tears up an alderman's sheet., give: {bandage: 2}}
        topics:
          leaving:
            aka: [evacuate, warn, hill, high ground, signal, flee]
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
          board:
            aka: [crake, sleath, owners]
            say: '"They live on the hill. Whichever way it goes, they''ll have had a lovely view."'
        knows:
          gate:
            aka: [chain, rudge, sergeant, bailiffs]
            say: '"The Rudge girl. I''ve washed for her since she was in napkins. She''s not bad, she''s only been told to."'
          wall: {aka: [dam, flood, burst, lake], say: '"We''re lower than the river as it is. You needn''t draw me a picture."'}
          sheets: {aka: [washing, sizes], say: '"Beds if it doesn''t come, and the other thing if it does."'}
          tower:
            aka: [lamp]
            say: '"On the hill by the lake. We can see it from the drying loft, and there''s a boy here who knows the code."'
          letter: {aka: [order], say: '"It says us or somebody else. They always do."'}
          work:
            aka: [yourself, who are you, your name, how long have you]
            say: '"I take in washing. You get to know who''s ill, who''s short and who''s lying. After that they ask you things."'
        shrug: '"Is it washing? Then no."'

  north-gate:
    title: The North Gate
    text: >-
      The road goes out along a bank that the river is eating. The gatekeeper says that it will bear you once. Anything
      you mean to do in Nethering, do it now.
    scenery:
      bank: {aka: [road, river], text: A yard of it goes while you look.}
      chair: A kitchen one. It has been at this gate as long as he has.
    exits: {south: high-street, north: river-road}
    people:
      gatekeeper:
        text: He has his coat on, and his chair under his arm.
        greeting: '"Been down the Bottoms? Had a word at the Pump? Only there''s no coming back for anything."'
        shrug: '"I only do the gate."'
        against: 10
        price: 1
        face: He is leaving as soon as you are out of sight.
        refusal: '"I''m off duty the minute you''re through."'
        knows:
          road:
            aka: [ahead, north, how far, wall, danger, miles]
            say: >-
              "Twelve miles. River road, toll bridge, the Packhorse, and then up. Have some money ready at the bridge, or
              some manners."
          bank:
            aka: [bear, once, coming back]
            say: '"It''ll take your weight going out, and then it''ll go in the river. So whatever you want in town, get it first."'
          travellers:
            aka: [anyone, come down, lately, passed, came through]
            say: '"Nobody''s come down since Sunday. One lady went up the other day, with two footmen. She didn''t give a name."'
          keeper: {aka: [marl], say: '"Not seen him in years. You''d see his lamp, nights, till Sunday."'}
          wall: {aka: [dam, burst], say: '"If it goes, I''m the first to know. That''s why I''ve got my coat on."'}
          leaving:
            aka: [evacuate, get out, high ground, warn, chair, flee]
            say: '"Don''t you worry. Me and this chair are going up the hill."'
          bottoms:
            aka: [pump]
            say: >-
              "South past the mills, and west off the High Street. There's things known in both that aren't known at the
              Board."
          sleath: {aka: [board, crake], say: '"He came by on Monday and asked who''d been through. Then he told me who had."'}
          horses: {aka: [horse, cart, mule], say: '"If I had a horse, I''d be on it."'}
          work:
            aka: [yourself, who are you, your name, how long have you]
            say: '"Eighteen years. I open it in the morning and shut it at night. It''s been a full life."'
    things:
      gauge: A post marked in feet, up to twelve. Somebody has nailed a broom to the top and carried on.
