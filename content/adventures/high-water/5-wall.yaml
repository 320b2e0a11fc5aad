# The Wall. Level 4.
effects:
  tace-stands-down:
    say: She pulls the fuse out of the keg and winds it round her hand. "I'm not sorry," she says. "I'm just not doing it."
    set: tace-friend
    tick: accord
  tace-slain:
    say: The fuse was forty feet long. She had kept cutting it longer.
    set: blood
    tick: {accord: -2}
  overruled:
    say: Mr Sleath steps over you, takes off his gloves, and turns the east wheel himself.
    set: sleath-won
    goto: by-order
  decide:
    if: reckoning.won
    do: carry-out
    else: {goto: reckoning}

scenes:
  wall-end:
    title: The End of the Wall
    text: >-
      It is a quarter of a mile long and you can feel it through your boots, like a horse about to do something. The
      walk along the top runs north to the gatehouse. The Keeper's cottage is east, and an iron ladder goes down the dry face.
    again:
      - {if: wall-end.visits == 2, text: 'The Wall is sweating at every joint.'}
      - {if: wall-end.visits == 3, text: 'A pebble walks off the parapet by itself.'}
      - {if: wall-end.visits >= 4, text: 'The Wall hums under your boots.'}
    first: {level: 4}
    scenery:
      wall: {aka: [dam], text: 'Every stone has a mason''s mark, and a bead of water under it.'}
      ladder: Iron, and shivering. It goes down to a catwalk.
      parapet: Knee high, and wet from the lake side.
      lake: {aka: [water], text: 'A few inches short of the top, and feeling along it.'}
    exits: {south: shore, north: wall-walk, east: cottage, down: catwalk}
    things:
      telltale:
        aka: [glass, crack]
        text: A slip of glass, cemented across a crack to show if it moves. There are the stubs of thirty others.

  cottage:
    title: The Keeper's Cottage
    safe: true
    text: One chair, one cup. The window on the lake side has been bricked up, neatly, a long time ago. The bed is made and the clock has run down.
    scenery:
      window: {aka: [bricks], text: 'It is good work. He took his time, facing the other way.'}
      bed: {aka: [chair, cup], text: The chair faces the bricks. The bed has not been slept in for longer than since Sunday.}
    exits: {west: wall-end}
    things:
      logbook:
        aka: [log, book]
        text: Forty volumes say "Level normal". The first is on the table, open.
        taken:
          say: '"9 p.m. Gates shut per order. 11 p.m. Bell ringing in Ammer. 1 a.m. Bell ringing. 3 a.m. Quiet."'
          journal: The Keeper heard the bell for four hours, and kept the gates shut.
      note:
        text: >-
          "To whoever they send. I know what it says. I did the last one. I have gone down to ask about the scour. The
          spare key is in the cup. Please wind the clock."
        found: {give: stair-key, set: knows-scour, journal: The Keeper has gone down the gatehouse stair to the scour.}
      clock:
        text: A presentation piece, for long service.
        use: {once: true, say: It starts as if it had only been holding its breath. Behind it is his medicine., set: clock-wound, give: greater-healing-potion}

  catwalk:
    title: The Catwalk
    text: Planks on brackets, across the face of the Wall, with two hundred feet of weather under them. Jets as thin as wire stand out from the stone.
    scenery:
      jets: {aka: [jet], text: One has cut a neat slot in a plank.}
      planks: {aka: [brackets, drop], text: 'Every third plank is missing, and you would not choose the other two.'}
    exits: {up: wall-end}
    things:
      toolbox:
        aka: [box]
        text: Chained to the rail, and rusted open.
        found: {give: gate-bar}
    choices:
      cross:
        text: Cross under the walk, to the gatehouse
        test: {attribute: dexterity, aptitude: athletics, against: 14}
        once: false
        success: {say: 'You pass beneath some boots, and a smell of slow match.', goto: gatehouse-door}
        failure: {say: A plank goes. You get back with most of your skin., damage: 2d4}

  wall-walk:
    title: The Top of the Wall
    text:
      - On one side the lake is level with your ankles. On the other there is nothing until Nethering.
      - if: not (wall-walk.won or wall-walk.parleyed or tace.dead or tace.fled)
        text: >-
          Six kegs are stacked over the town gate. Tace Vetch sits on them with a slow match. She has been there since
          morning, about to do it. "They had forty years of flour out of us," she says. "It's their turn."
      - if: cutting.fought and not (jory-friend or jory.dead or blood or tace.dead or tace.fled or wall-walk.won or wall-walk.parleyed)
        text: Her brother got here before you, and has told her what you are.
    scenery:
      lake: {aka: [water], text: 'It slops over the edge now and then, to try the idea.'}
      fuse: {aka: [match], if: not (wall-walk.won or wall-walk.parleyed), text: A great deal longer than it needs to be.}
      drop: {aka: [valley, parapet], text: 'Two hundred feet, and then twelve miles of everything that is in the way.'}
    exits: {south: wall-end, north: gatehouse-door}
    things:
      kegs:
        if: wall-walk.won or wall-walk.parleyed
        aka: [keg, powder]
        text: Beautifully laid. She has put a sack over them, and her own coat over the sack.
        found: {give: blasting-pot}
    standoff:
      loaf:
        text: Give her the loaf, and her grandmother's message
        aka: [bread]
        if: has loaf and not (tace.dead or tace.fled)
        take: loaf
        test: {attribute: presence, aptitude: persuasion, against: 7}
        success:
          say: '"I know there''s children in it," she says. "Why does she think I''m still sat here?" She eats like a wolf.'
          do: tace-stands-down
        failure: '"She got you to carry that as well, did she?" It goes in the lake.'
      brother:
        text: Let Jory talk to her, at the cost of two inches
        if: jory-friend and not (tace.dead or tace.fled)
        say: He has followed you up. He sits down on the kegs beside her, and says that he will stay for it, then. They go back to when she was six.
        do: [tace-stands-down, two-inches]
      parley:
        text: Tell her who lives in the Bottoms
        aka: [talk, reason, persuade]
        if: not (blood or tace.dead or tace.fled)
        test: {attribute: presence, aptitude: persuasion, against: 15}
        success: {do: tace-stands-down}
        failure: '"Did anybody tell them who lived in Ammer?"'
    fight:
      level: 4
      difficulty: fair
      map: |
        ##################
        #~~~~~~~~~~~~~~~~#
        #....o.....o..2..#
        >.@......3...%%1.>
        #.@...o..3.......#
        #.........3o.....#
        ##################
      legend:
        '%': {terrain: cover, name: powder kegs}
        o: {terrain: cover, name: sandbags}
        "~": {terrain: water, name: lake}
      foes:
        tace: {is: tace, at: 1, phases: [{below: 35, tick: tace-yields}]}
        fowler: {is: fowler, hp: 16, skill: 16, morale: 11, attacks: {shortbow: {damage: 1d8+2}}, at: 2}
        leyman: {is: leyman, name: quarryman, hp: 28, skill: 16, morale: 11, attacks: {cudgel: {name: sledge, damage: 1d12+1}}, at: 3}
        foreman: {is: leyman, name: foreman, hp: 40, skill: 17, at: m6}
        jory: {is: jory, leader: false, hp: 9, skill: 13, morale: 6, attacks: {slate-hook: {damage: 1d6}}, at: l4}
      clocks:
        tace-yields:
          size: 1
          hidden: true
          ticks_on: []
          full: {set: tace-beaten, outcome: won}
        fuse:
          name: The fuse burns
          threat: six kegs of powder go up
          size: 10
          ticks_on: round
          full: {say: Everyone stops fighting and looks at the same thing., set: blown, goto: turnabout}
      stunts:
        drown:
          text: Kick the kegs into the lake
          at: n4
          test: {attribute: might, aptitude: athletics, against: 11}
          success: {say: They bob away in a row. There is nothing left to fight about., outcome: won}
      won:
        - You tread on the fuse.
        - {if: tace.dead, do: tace-slain, else: {if: tace-beaten, goto: tace-down}}
      lost: &spared-by-tace
        say: They carry you to the cottage and put you on the bed. When you look out the fuse has been pinched, and they are still about to do it.
        tick: lake
        goto: cottage
      surrendered: *spared-by-tace
      fled: Behind you, someone pinches out the fuse, and swears.
    foes_if: {jory: cutting.fought and not (jory-friend or jory.dead or blood), foreman: party.size >= 3}
    prisoners:
      tace: {question: '"I thought somebody would come sooner."', spare: {do: tace-stands-down}, kill: {do: tace-slain}}

  tace-down:
    title: Tace
    text: >-
      She has got her back against the kegs, and the match is still alight. She could reach the bung from there. She
      looks at it, and at you. "Go on, then," she says. "Tell me it's different when they do it."
    scenery:
      bung: {aka: [kegs], text: 'An inch of match, and a foot between it and the bung.'}
    choices:
      agree:
        text: Say that it is not different, and that is the trouble with it
        say: She thinks about that until the match burns her fingers, and drops it in the lake.
        set: tace-friend
        then: {if: not (leyman.dead or fowler.dead or foreman.dead), tick: accord}
        goto: gatehouse-door
      kick: {text: Kick the match out of her hand, say: '"That''s the Board''s answer," she says. "I''ve had that one."', goto: gatehouse-door}
      stand-back:
        text: Stand back, and let her
        say: She had been counting on you. But she has said it now, in front of people.
        set: blown
        goto: turnabout

  gatehouse-door:
    title: The Gatehouse Door
    text:
      - A stone tower in the middle of the Wall, with one door.
      - if: not (gatehouse-door.won or gatehouse-door.parleyed or porter.dead)
        text: The door is behind nine feet of clay in the shape of a porter. It has a slip of paper in its mouth. "KEEP," it says, hopelessly.
      - if: not (gatehouse-door.won or gatehouse-door.parleyed or porter.dead or under-porter.dead)
        text: '"ALSO," says a smaller one, behind it.'
    scenery:
      tower: {aka: [gatehouse], text: 'The Board''s arms are over the door: a tap, shut.'}
      slip:
        aka: [word]
        if: not (gatehouse-door.won or gatehouse-door.parleyed or porter.dead)
        text: One word, at the left-hand end. There is room for another.
    exits:
      south: wall-walk
      in: gate-floor
      down: {to: catwalk, text: a ladder to the catwalk}
    things:
      hollow:
        aka: [step]
        text: Two footprints, worn three inches into the step. A wren has nested in one heel.
    standoff:
      order:
        text: Present the order, with its seal unbroken
        if: not order-read
        say: It looks at the wax, and stands aside. It did the same for the last one.
      resealed:
        text: Present the order, with your thumb over the steamed wax
        if: steamed
        test: {attribute: dexterity, aptitude: thievery, against: 12}
        success: It looks at your thumb, and stands aside.
        failure: It knows a thing that has not been kept.
      finish:
        text: Take out the paper, and finish the sentence
        aka: [write]
        if: not porter.dead
        test: {attribute: wits, aptitude: lore, against: 13}
        success:
          say: You write EVERYONE after KEEP, and put it back. The Porter thinks. It is a much bigger job, and it looks happier.
          set: porter-friend
        failure: It does not care to have fingers in its mouth.
    fight:
      level: 4
      difficulty: fair
      map: |
        ##############
        #~~~~~~~~#####
        #...o.....####
        >.@......1..+>
        #.@.........##
        #...o.....####
        #___...___####
        ##############
      legend:
        _: {terrain: drop, name: gate slot, feet: 20}
        o: {terrain: cover, name: bollard}
      foes:
        porter: {is: porter, at: 1}
        under-porter: {is: porter, name: under-porter, text: Made from what was left over. Its word is ALSO., size: medium, hp: 30, attacks: {fist: {damage: 2d6+2}}, at: i6}
        boots: {is: under-porter, name: boot-boy, text: Made from what was left over from that. Its word is YES., hp: 14, skill: 15, attacks: {fist: {damage: 1d8}}, at: i3}
      stunts:
        word:
          text: Snatch the word from its mouth
          test: {attribute: dexterity, aptitude: thievery, against: 16}
          success: {say: 'It stops, with an air of relief, and the rain begins on it.', outcome: won}
      lost: &kept {say: 'It carries you to the cottage and keeps you there, for some hours.', tick: lake, rest: true, goto: cottage}
      surrendered: *kept
    foes_if: {boots: party.size >= 3}

  gate-floor:
    title: The Gate Floor
    text:
      - >-
        Three iron wheels, and no Keeper. The east wheel sends the lake through Cold Ley. The town wheel sends it through
        the Bottoms. The third is small and red with rust, and its chain goes down a stairwell, two inches of
        lake deep. It has come to you, then.
      - &who-is-where
        if: ley-clear.full
        text: From the east window you can see a fire on the high fold. Cold Ley is empty.
        else: From the east window you can see lamps in Cold Ley.
      - &who-is-below
        if: bottoms-clear.full
        text: From the south window, the Bottoms are dark.
        else: From the south window, the Bottoms are lit from end to end.
      - &who-is-coming On the ridge road there is a row of lanterns, in step. Someone is coming to see that the order is obeyed.
    again: [The three wheels., *who-is-where, *who-is-below, *who-is-coming]
    first:
      - {do: two-inches}
      - {if: not order-read, say: 'There is nobody to give the order to, so you open it.', do: read-order}
    scenery:
      lanterns: {aka: [ridge], text: 'A dozen, and one in front that is carried for somebody.'}
      windows: {aka: [window], text: One looks east to Cold Ley and one south to the Bottoms. The architect thought of everything.}
    exits:
      out: gatehouse-door
      down:
        to: stair
        text: the stairwell gate
        key: stair-key
        locked: The stairwell gate is locked. A keeper would keep a spare at home.
        force: {attribute: might, aptitude: athletics, against: 15}
    things:
      red-wheel:
        aka: [scour, third wheel, chain]
        text:
          - SCOUR. TO EMPTY RESERVOIR. CANNOT BE RE-SEATED.
          - if: scour-free
            text: The chain hangs slack.
            else: The chain is as tight as a fiddle string. When you lean on the wheel, something leans back.
    choices:
      east:
        text: Open the east gate, as ordered
        goto: by-order
      town:
        text: Open the town gate
        set: {plan: town}
        do: decide
      scour:
        text: Open the scour, and lose the lake for good
        if: scour-free
        set: {plan: scour}
        do: decide
      meeting:
        text: Touch nothing until both towns are here
        if: summoned
        set: {plan: meeting}
        do: decide
      wait:
        text: Give it another hour
        say: Anyone on the roads gets an hour farther. The rain does not stop. Water has begun to come in under the door.
        tick: {lake: 2}
        then:
          - {if: ley-clear.running, tick: {ley-clear: 3}}
          - {if: bottoms-clear.running, tick: {bottoms-clear: 3}}
          - {if: breach.running, tick: {breach: 3}}
      leave:
        text: Say that it is not yours to choose, and walk away
        set: walked-away
        goto: the-wall-goes

  reckoning:
    title: Any Other Business
    text:
      - >-
        "I thought it might be so," says Mr Sleath. He has come by the ridge road, with men, and is still dry. "You have
        met some people, and it has affected your arithmetic. Somebody must do the thing that nobody could do who had
        met them. Stand away from the wheels."
      - {if: rudge-friend, text: 'Sergeant Rudge has come with him. She walks across the room, turns round, and is on your side of it.'}
      - if: tanyard-gate.visited and not (rudge-friend or rudge.dead) and not ((switchback.fought or switchback.sneaked) and not (lacey-friend or lacey.dead))
        text: Sergeant Rudge has come with him. She does not look as if she had slept.
      - {if: (bailiff.dead or bailiff.killed) and not (rudge-friend or rudge.dead), text: The bailiffs are wearing black armbands.}
      - {if: lacey-friend, text: 'He looks round for Miss Lacey. She has sent a note.'}
      - {if: (switchback.fought or switchback.sneaked) and not (lacey-friend or lacey.dead), text: 'Miss Lacey comes in last, with a heavy cold, and shuts the door.'}
      - {if: jory-friend and not blood, text: Jory Vetch climbs in at the window with his hook in his teeth.}
      - Whoever is left standing here will have the wheels.
    scenery:
      stick: {aka: [cane], text: 'He has both hands on it, one above the collar and one below.'}
    standoff:
      recall:
        text: Tell him to look down the valley, where the Board's own lamp is signalling
        if: crake-told and crake-asked and not men-stood-down
        say: >-
          His men can read it too. SLEATH DISMISSED, it says. MINUTED. He asks whether there was a quorum, but they are
          already unloading their crossbows. "Then I shall have to act in a private capacity," he says.
        set: men-stood-down
        result: fight
      porter:
        text: Call the Porter
        if: porter-friend
        result: wait
        once: true
        say: It comes in with some of the doorway. It has thought it over, and EVERYONE includes you.
        set: porter-helped
      parley:
        text: Read the Keeper's log aloud to his men
        if: has logbook and not men-stood-down
        result: fight
        test: {attribute: presence, aptitude: persuasion, against: 15}
        success:
          say: At "3 a.m." one of them puts down his crossbow, and then it is a matter of not being last. Mr Sleath is last, and twists the top of his stick.
          set: men-stood-down
        failure: '"Hearsay," says Mr Sleath, and twists the top of his stick.'
      yield: {text: Stand away from the wheels, set: sleath-won, goto: by-order}
    fight:
      level: 4
      difficulty: fair
      map: |
        ###############
        ##....o......##
        #.4.%.........#
        #.@.......1...>
        #.@.%..__.....#
        #.5....__...6.#
        ##..%........##
        ######>########
      legend:
        '%': {terrain: cover, name: gate wheel}
        _: {terrain: drop, name: chain well, feet: 20}
      foes:
        sleath: {is: sleath, at: 1}
        crossbowman: {is: crossbowman, hp: 16, skill: 16, morale: 11, at: l2}
        marksman: {is: crossbowman, name: marksman, hp: 16, skill: 16, morale: 11, at: l7}
        bailiff: {is: bailiff, hp: 22, skill: 16, morale: 11, at: k3}
        tipstaff: {is: bailiff, name: tipstaff, count: 2, hp: 24, skill: 16, attacks: {spear: {damage: 1d10}}, at: k6}
        lacey: {is: lacey, hp: 7, ac: 11, skill: 11, morale: 5, attacks: {stiletto: {damage: 1d4}}, at: 6}
        rudge: {is: guard-sergeant, name: Sergeant Rudge, leader: false, hp: 9, skill: 11, morale: 5, at: m3}
        sergeant: {is: guard-sergeant, name: Sergeant Rudge, side: heroes, leader: false, at: 4}
        doorman: {is: porter, side: heroes, hp: 30, at: f6}
        vetch: {is: jory, side: heroes, leader: false, hp: 18, at: 5}
      stunts:
        brake:
          text: Knock the brake off the chain
          at: e5
          test: {attribute: might, aptitude: athletics, against: 12}
          hits: [g3, h3, i3, g4, h4, i4, j4, j5, j6]
          power: {damage: 2d6, type: bludgeoning, inflicts: [prone]}
          success: {say: Half a ton of slack goes across the floor., shake: all}
      won: {say: 'The room is yours. Under the floor, the Wall clears its throat.', do: carry-out}
      lost: {do: overruled}
      surrendered: {do: overruled}
      fled: {set: sleath-won, goto: by-order}
      stalemate: {goto: the-wall-goes}
    foes_if:
      doorman: porter-helped
      crossbowman: not men-stood-down
      marksman: not men-stood-down
      bailiff: not men-stood-down
      tipstaff: party.size >= 3
      lacey: (switchback.fought or switchback.sneaked) and not (lacey-friend or lacey.dead)
      # With both against them, two heroes would have no chance.
      rudge: tanyard-gate.visited and not (rudge-friend or rudge.dead) and not ((switchback.fought or switchback.sneaked) and not (lacey-friend or lacey.dead))
      sergeant: rudge-friend
      vetch: jory-friend and not blood
