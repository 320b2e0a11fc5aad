# The lake, and the signal tower. Level 3.
effects:
  lacey-released:
    say: >-
      She straightens her gloves. "I shall put down that I missed you in the rain. He is coming himself, by the ridge,
      with crossbows. He drops his left shoulder." She leaves you something for the poison.
    set: lacey-friend
    give: antidote
    journal: Sleath is coming to the Wall himself, with armed men.

scenes:
  switchback:
    title: The Switchback
    text:
      - Eleven bends, each with a waterfall across it. At the ninth there is a bench, for the view.
      - if: suspicion.full and not (switchback.won or switchback.parleyed or lacey.dead or lacey.fled)
        text: >-
          A lady in grey gloves is sitting on it, and two footmen are unpacking crossbows from a hamper. "Mr Sleath feels
          that you have been taking an interest," she says. "I am to carry the order the rest of the way. There was nothing about carrying you."
      - if: not suspicion.full and switchback.visits == 1
        text: Someone has waited on it for you, and gone away, leaving a neat pile of orange peel. You cannot have been worth the fee.
    scenery:
      view: {aka: [waterfall, bends], text: 'Rain, with Nethering at the bottom of it.'}
      peel: {aka: [orange], if: not suspicion.full, text: It came off in one piece.}
    exits: {south: fork, north: shore}
    things:
      bench: PRESENTED BY THE WATER BOARD. It faces away from Cold Ley.
    fight_if: suspicion.full
    standoff:
      contract:
        text: Show her how the Board pays its staff
        if: has contract and not (lacey.dead or lacey.fled)
        test: {attribute: wits, aptitude: lore, against: 10}
        success: {say: She reads Tolly's contract to the end. It is the same printed form as her own., do: lacey-released}
        failure: '"I am on a different scale," she says.'
      outbid: {text: Offer her thirty coins, aka: [bribe, pay], if: coins >= 30 and not (lacey.dead or lacey.fled), coins: -30, say: '"Cash," she says. "How unusual." She writes a receipt.', set: lacey-friend}
      sneak: {text: Go back a bend and climb round her, test: {attribute: dexterity, aptitude: stealth, against: 15}}
    fight:
      level: 3
      difficulty: fair
      map: |
        ##############
        #..2....2.o..>
        #.^^____^^...#
        #......o..1..#
        #...^^____^^.#
        >.@..........#
        #.@..,,......#
        ##############
      legend:
        _: {terrain: drop, name: bank, feet: 10}
      foes:
        lacey: {is: lacey, at: 1, phases: [{below: 30, tick: lacey-yields}]}
        footman: {is: footman, at: 2}
        coachman: {is: coachman, at: h4}
      clocks:
        lacey-yields:
          size: 1
          hidden: true
          ticks_on: []
          full: {set: lacey-beaten, outcome: won}
      won: {if: lacey-beaten and not lacey.dead, goto: lacey-down}
      lost: &rolled
        say: Your pockets are gone through, for expenses. But nobody can face the last two bends, and you are left with the order.
        coins: -20
        tick: lake
        goto: shore
      surrendered: *rolled
    foes_if: {coachman: party.size >= 3}
    prisoners:
      lacey: {question: '"He added the second sentence after she had signed."', spare: {do: lacey-released}}

  lacey-down:
    title: Miss Lacey
    text: She holds up one finger. "That is as much as I was paid for," she says, and sits down on the bench, bleeding tidily.
    choices:
      release: {text: Bind her arm and let her go, aka: [spare, bandage, mercy], do: lacey-released, goto: shore}
      rob: {text: Take her purse and her gloves, aka: [loot, steal], say: She makes a note of it., coins: 25, give: duellists-glove, goto: shore}

  shore:
    title: The Shore
    text: >-
      And there it is, six miles of it, the colour of a knife. It stands so high that it looks heaped. The Wall is to
      the north, a line ruled across the end. A signal tower stands on the hill above you, and a boathouse to the west.
      Far out, a weathercock sticks up from the water. The climb would cost two inches of lake, and so would the row.
    again:
      - {if: shore.visits == 2, text: 'The lake has taken another yard of the road.'}
      - {if: shore.visits == 3, text: 'The stone that you sat on last time is an island.'}
      - {if: shore.visits >= 4, text: 'The lake is a little nearer than you left it.'}
    first: {do: two-inches}
    scenery:
      lake: {aka: [water], text: It does not lap. It leans.}
      tower: {aka: [hill], if: not lamp-lit, text: There is no light in it.}
      wall: {aka: [dam], text: 'From here it is only a line, with the lake standing a little higher than seems possible.'}
      boathouse: Up to its eaves, like a hen on a nest.
    exits: {south: switchback, north: wall-end, west: boathouse, up: signal-hill}
    things:
      old-road:
        aka: [road]
        text: It goes down into the lake between its hedges. There are wet footprints on it, coming out, and going back.
      weathercock: It is turning, and not with the wind. If you hold your breath there is a bell.

  boathouse:
    title: The School Boathouse
    text: The boat has risen with the lake, and is pressed against the rafters. An island with a crooked chimney lies well out to the west.
    scenery:
      rafters: {aka: [label], text: 'The label is in a round, clear hand. OARS AT SCHOOL. ASK FIRST.'}
      island: {aka: [chimney], text: 'Half a mile out, and very cluttered. The chimney is smoking.'}
    exits:
      east: shore
      west: {to: open-water, text: the boat, key: oars, locked: 'There are no oars. A label says that they are kept at the school.'}
    things:
      locker:
        text: Nature-study things.
        found: {say: Behind it is a pole from the old Ammer ferry., give: [net, ferrymans-pole]}
    choices:
      paddle:
        text: Paddle out with a floorboard, at the cost of an inch more
        if: not has oars
        say: It works, in circles, and takes a long time.
        do: an-inch
        goto: open-water

  open-water:
    title: Over Ammer
    text: >-
      The water is very clear. You cross a hayfield, a lane, and then roofs. There is a light in the church. The top of
      its tower breaks the surface to the north, and the island is west.
    again: The light is still on.
    first: {do: two-inches}
    scenery:
      water: {aka: [hayfield, lane], text: 'Ninety feet, and you can count the gateposts. The hay was never got in.'}
    exits: {east: boathouse, west: island, north: belfry}
    things:
      roofs:
        aka: [village, church, light]
        text: Every door in the village is shut but the church's. A line of footprints in the silt leads from it toward the Wall.

  belfry:
    title: The Belfry
    text:
      - You tie up to the weathercock and step in through the louvres. The bell hangs just clear of the water. Its rope goes down, and is taut.
      - if: not (ribbon-given or scour-free or bell-dumb)
        text: A girl of about nine is sitting on the beam, with her hair in her eyes. She drips more than the weather accounts for.
    scenery:
      rope: It gives two small tugs, like someone who does not want to be a trouble.
      beam: {aka: [louvres], text: 'Green to a foot above the water. There is a dry patch beside the wet one, for company.'}
    exits: {south: open-water}
    things:
      bell:
        text:
          - The lip is worn bright on both sides.
          - {if: not bell-dumb, text: 'The clapper would make a fearful weapon, and is the only voice that they have.'}
    choices:
      unhook:
        text: Unhook the clapper, and take it
        if: not (bell-dumb or ribbon-given)
        say: The rope goes on tugging for a while. When you look round, the beam is empty.
        set: bell-dumb
        give: bell-clapper
    people:
      linnet:
        name: Linnet
        aka: [girl]
        if: not (ribbon-given or scour-free or bell-dumb)
        text: You can see the louvres through her, a little.
        greeting: '"Is it Saturday?"'
        deaf_to: [bribe, threaten, pickpocket]
        rebuff: It would go straight through her.
        face: She has been waiting a long time, and does not know how long.
        refusal: '"I''m not allowed past the louvres."'
        topics:
          others:
            aka: [drowned, people, everyone, village, plug]
            say: >-
              "They've gone to hold the plug in. Sexton says if we hold on long enough it'll all fall on the town. I got
              bored."
          sexton:
            say: '"He says they said there wasn''t anybody. He keeps saying, then who am I? I think if someone did the register he''d stop."'
            set: knows-scour
            journal: The drowned are holding the scour shut. They want their names read from the register.
          keeper: '"He comes and sits on the stairs. He never says anything. He''s been there since Sunday."'
        knows:
          saturday:
            aka: [day, waiting]
            say: '"We''re moving on Saturday. I''ve got to stay for the singing, and then Annis is coming back with the cart."'
          annis: {aka: [sister, family, mother], say: '"She''s got my ribbon. She said she''d only be a minute with it."'}
          hair: {aka: [ribbon, eyes], say: '"It won''t stay back. I had a green one."'}
          bell: {aka: [rope, ringing], say: '"That''s so they''ll know we''re still here. We take turns."'}
          water:
            aka: [dead, ghost, died, cold, flood]
            say: '"It came in under the door in the second hymn. It''s not cold, after."'
          herself: {aka: [yourself, who are you, your name, how old], say: '"Linnet. I''m nine. I''ve been nine for ages."'}
        accepts:
          hair-ribbon:
            say: >-
              "She's stretched it." She ties her hair back, and has a face. "Tell Annis I wasn't frightened. I was, but
              tell her. I'll go and say you're all right." There is a ring on the water.
            take: hair-ribbon
            set: ribbon-given
        shrug: '"We haven''t done that yet."'

  island:
    title: Aunt Sedge's Island
    text:
      - It was the top of a hill. Now it is all that ever floated up from Ammer, sorted by size. There is a path west between the chairs and the cradles.
      - if: not (island.won or island.parleyed or sedge.dead or sedge.fled)
        text: Something in a great many shawls is standing on it. "Visitors," she says. "Or salvage. We'll see."
    scenery:
      chairs: {aka: [chair], text: 'Kitchen, parlour and nursing, in that order.'}
      path: {aka: [salvage, junk, spoons], text: 'Spoons, then ladles, then doors. Everything has been dusted.'}
    exits: {east: open-water, west: hoard}
    things:
      cradles: Nine, nested. She has put a turnip in the smallest, with a bonnet on.
    standoff:
      admire:
        text: Ask to be shown the collection, at the cost of an inch
        aka: [compliment, flatter, praise]
        if: not (sedge.dead or sedge.fled)
        test: {attribute: presence, aptitude: persuasion, against: 11}
        success: {say: It takes a while. You are particularly good about the spoons. She says that you may borrow a book., do: an-inch}
        failure: You call it junk. You had meant to say something else.
      brandy:
        text: Offer her the brandy, and an inch's worth of company
        aka: [gift, drink]
        if: has brandy and not (sedge.dead or sedge.fled)
        take: brandy
        say: Nobody has ever brought her anything on purpose. She shows you everywhere that it might go.
        do: an-inch
      sneak: {text: Land on the far side, test: {attribute: dexterity, aptitude: stealth, against: 14}}
    fight:
      level: 3
      difficulty: fair
      map: |
        ###############
        #~~~..oo..,~~~#
        #~~.......2.~~#
        >.@..o..o.....#
        #.@..o.....1.2>
        #~~....oo....~#
        #~~~,......~~~#
        ###############
      legend:
        o: {terrain: cover, name: stack of chairs}
      foes:
        sedge: {is: sedge, at: 1}
        light: {is: marsh-light, hp: 10, skill: 14, attacks: {spark: {damage: 1d10}}, at: 2}
        scarecrow: {is: parishioner, name: scarecrow, hp: 40, pronoun: it, text: Floated up from a bean row. Wants you off the beans., at: j6}
      stunts:
        china:
          text: Hold her best teapot over the water
          at: f4
          test: {attribute: presence, aptitude: intimidation, against: 12}
          success: {say: '"Not the lid," she says. "Take what you came for." She goes and stands in the reeds.', outcome: won}
          failure: It was her second best.
      lost: &filed {say: 'You are filed under Large, found not to fit, and pushed off in the boat.', tick: lake, goto: boathouse}
      surrendered: *filed
    foes_if: {scarecrow: party.size >= 3}
    prisoners:
      sedge:
        question: '"I only kept it nice. Somebody had to. Nobody came."'
        spare: {say: She presses something on you. It is a great honour., give: troll-tonic}

  hoard:
    title: The Parlour
    text: A room made of doors, each with its number. The books are on a pew, pressed flat under a harmonium. She would not miss one other thing, but she would miss two.
    scenery:
      doors: {aka: [door, pew], text: Number 14 still has a note on it for the milk.}
    exits: {east: island}
    things:
      register:
        aka: [book, books]
        taken:
          say: The ink has held. Thirty-one signed in for the last evensong. The last is a cross, and "a tinker, name of Joseph".
          journal: The register names the thirty-one who drowned in Ammer.
      harmonium:
        text: It plays one chord, and some water.
        found: {say: Something was jamming the pedal., give: saints-knuckle}
    choices:
      spear: {text: Borrow the eel spear from the hat stand, if: not borrowed, set: borrowed, give: eel-spear}
      bow: {text: Borrow the bow with holes in its arrows, if: not borrowed, set: borrowed, give: whistling-bow}
      ring:
        text: Borrow the ring labelled NOT THIS ONE
        if: not borrowed
        say: It goes on very easily.
        set: borrowed
        give: cuckoo-ring

  signal-hill:
    title: Signal Hill
    text:
      - The tower has a door at the bottom and a lamp at the top. It can be seen from Nethering and from Cold Ley, which cannot see each other.
      - if: not (signal-hill.won or signal-hill.parleyed or has mirror or lamp-lit)
        text: Harpies have nested on the woodpile. They have the lamp's mirror, and are taking turns.
    first: {do: two-inches}
    scenery:
      tower: {aka: [lamp], text: 'Forty feet, with a gallery. The door is on the latch.'}
      woodpile: {aka: [wood], text: 'A winter''s worth, and not improved by what has been living on it.'}
      view: {aka: [valley], text: 'Both towns, one on each hand, with the rain going between them.'}
    exits: {down: shore, in: lamp-room}
    things:
      mirror: {text: 'Silver, two feet across, and smeared with kisses.'}
      nest:
        if: signal-hill.won or signal-hill.parleyed or signal-hill.sneaked
        text: Signal flags, mostly. It spells something rude, by chance.
        found: {coins: 3d6, give: [mana-draught, gamblers-ring]}
    standoff:
      flatter:
        text: Tell them that the lake is a much bigger mirror
        aka: [compliment, praise]
        test: {attribute: presence, aptitude: persuasion, against: 13}
        success: They look at it. They look at each other. There is a race.
        failure: '"Bigger," says one. "Why would we need a bigger one?"'
      sneak: {text: Wait until they quarrel, test: {attribute: dexterity, aptitude: stealth, against: 13}}
    fight:
      level: 3
      difficulty: easy
      map: |
        ##############
        #__.....###..#
        #_...o..###1.#
        >.@..........#
        #.@...,,..oo.>
        #_....,...1._#
        #___......___#
        ##############
      legend:
        _: {terrain: drop, name: crag, feet: 10}
        o: {terrain: cover, name: woodpile}
      foes:
        harpy: {is: vain-harpy, hp: 42, at: 1}
        eldest: {is: vain-harpy, name: eldest harpy, hp: 40, at: l4}
      stunts:
        prettier:
          text: Ask which of them is the pretty one
          test: {attribute: presence, aptitude: persuasion, against: 17}
          success: {say: They take the question over the crag with them. Feathers go on coming up for some time., outcome: won}
          failure: They agree that it is not you.
      lost: &dropped {say: They carry you a little way and lose interest., tick: lake, goto: shore}
      surrendered: *dropped
    foes_if: {eldest: party.size >= 3}
    prisoners:
      harpy: '"The old man put the lamp out himself. Sunday. He said he''d had one letter from them already."'

  lamp-room:
    title: The Lamp Room
    text:
      - A lamp with a shutter, a code book on a string, and a window each way.
      - {if: not lamp-lit, text: 'Down the valley, a spark is asking the same thing over and over.'}
      - {if: not lamp-lit, text: The bracket behind the lamp is empty. Without its mirror it would not be seen across a street.}
      - {if: lamp-lit and not accord.full, text: 'You could call both towns to the Wall, if they had more common ground. As things stand, neither would come.'}
    scenery:
      windows: {aka: [window], text: Nethering in one and Cold Ley in the other. From here they are the same size.}
      shutter: {aka: [bracket], text: 'Oiled, and the wick behind it trimmed. Whoever put it out meant it to be lit again.'}
    exits: {out: signal-hill}
    things:
      code-book:
        aka: [book, spark]
        text: The spark is saying REPORT. There are signs for FLOOD, DELAY and EXPENSES. SORRY has to be spelt out.
    choices:
      light:
        text: Fit the mirror and light the lamp
        aka: [mirror]
        if: has mirror
        take: mirror
        set: lamp-lit
        say: A bar of light goes out through the rain. The spark in Nethering stops, and says GO ON.
      warn:
        text: Tell Nan Tuckett to empty the Bottoms
        if: lamp-lit and nan-listens
        once: true
        then:
          if: gate-open
          say: The answer is spelt out by someone being shouted at. GOING.
          start: bottoms-clear
          else:
            say: GATE CHAINED, comes the answer. SENDING CHILDREN BY LEAT.
            set: children-out
      reply:
        text: Send Nan the answer from Annis
        if: lamp-lit and annis-replied
        once: true
        say: SODA CHEAPER, you send. There is a long pause. ROTS THE SEAMS, says Nethering. ASK HER TO TEA.
        tick: accord
      truth:
        text: Tell the Alderman what happened in Ammer
        if: lamp-lit and (has register or has logbook)
        once: true
        say: >-
          It takes a long time, by shutter. Nethering is dark for so long that you check the lamp. Then it says
          RECEIVED, and then, a letter at a time, the word that is not in the book.
        set: crake-told
        tick: {accord: 2}
      summon:
        text: Call both towns to the Wall
        if: lamp-lit and accord.full
        once: true
        say: COMING, says Nethering. Cold Ley has no lamp, but after a while somebody sets fire to a rick.
        set: summoned
        journal: Both towns are sending people to the gatehouse.
