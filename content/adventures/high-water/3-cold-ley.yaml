# The village in the spillway. Level 3.
effects:
  ley-moves:
    - say: >-
        Annis takes the kettle off. "Twice in one life," she says. She goes out, and you hear her knocking on doors.
        It will take them some time.
      set: ley-warned
      start: ley-clear
      journal: Cold Ley is moving up to the high fold.
    - if: tolly-friend
      say: Tolly goes by the window with a bed under each arm. There are people in the beds.
      tick: {ley-clear: 4}

scenes:
  ley-foot:
    title: Ley Foot
    text: >-
      Forty years of work have gone into these fields. Every stone has been picked off and made into a wall. A line of
      red pegs runs up through the walls, the barley and a pigsty, toward the village in the east.
    first: {do: an-inch}
    again: The pegs go on up the valley.
    scenery:
      walls: {aka: [wall, fields, barley], text: The top course is newer. They were still adding to it this spring.}
      pigsty: {aka: [sty], text: The pegs go in at the door and out through the back.}
      village: {aka: [smoke], text: 'Half a mile on, in the very bottom of the valley.'}
    exits: {west: fork, east: green}
    things:
      pegs:
        aka: [peg]
        text: Board issue, and new. Each is marked with a depth. This one says 22 FT.
      pig: She has been scratching herself on a peg, and thinks well of the Board.

  green:
    title: Cold Ley
    text:
      - >-
        Fifty houses round a green, laid out exactly as they were in Ammer, so that nobody need change neighbours.
        There is a gap where the church would go. Annis Vetch's door is to the north, the school is east, and a drove road
        climbs to the fold, two inches of lake away.
      - {if: blood, text: The blinds are down. They have heard what you did.}
      - {if: jory-friend and not ley-warned, text: 'Jory has been talking. People nod to you, with an effort.'}
    again:
      - {if: not ley-warned, text: The village watches you through its curtains.}
      - {if: ley-warned and not ley-clear.full, text: 'Handcarts, hens, and a clock going uphill on its back.'}
      - {if: ley-clear.full, text: 'Fifty doors, all locked, for what that is worth.'}
    scenery:
      houses: {aka: [house, doors], text: Number 31 stands next to number 8. It always did.}
      green: {aka: [grass], text: A red peg has been driven into the middle of it. Somebody has hung a cup on it.}
      forge: {aka: [hinges, anvil, nails], text: 'There are hinges enough for fifty doors, packed to travel.'}
      curtains: {aka: [blinds, windows], text: 'Each has a gap in it, one eye wide.'}
    exits: {west: ley-foot, north: kitchen, east: school, south: church-gap, up: drove}
    people:
      smith:
        if: not ley-clear.full
        text: He is making hinges. He says that somebody will need them somewhere.
        greeting: '"Board money? I''ll take it. I''ll not enjoy it."'
        shrug: '"Ask Annis."'
        disposition: wary
        against: 13
        deaf_to: [threaten]
        rebuff: He is holding a hammer, and has been for thirty years.
        face: It is the Board that he hates. You are only what it has sent.
        refusal: '"Not for the Board, and you''ve its letter in your coat."'
        topics:
          tace:
            aka: [powder, kegs]
            if: not (wall-walk.won or wall-walk.parleyed)
            say: >-
              "Jory's sister. She's gone up to blow the town gate, and let Nethering have it. I told her it was wicked.
              I also made the fuse-cutter. She'd stop for her gran, if her gran asked."
            set: knows-tace
          leaving:
            aka: [evacuate, warn, fold, wolves, high ground, flee]
            say: '"There''s only the high fold, and there''s wolves in it. And nobody stirs till Annis does."'
        knows:
          annis:
            aka: [vetch, charge, in charge, leader, elder]
            say: '"North side of the green. She''s not in charge. We just find that we''ve done what she said."'
          pegs: {aka: [survey, channel], say: '"Two men came in April with a mallet. They said it was for a map."'}
          ammer: {aka: [church, gap, houses], say: '"I was six. I remember the cart. Annis will tell you, if she''s a mind to."'}
          board: {aka: [order, nethering, sleath, crake], say: '"They gave us this land for nothing. We did wonder."'}
          wall:
            aka: [dam, flood, gate, keeper]
            say: '"The east gate points at us. You can see it from my yard, and they keep it oiled."'
          jory: {aka: [ambush, cutting], say: '"He means well. I made him that hook for slates."'}
          hinges: {aka: [work, yourself, who are you, your name], say: '"Doors come off in a move. They did last time."'}
        sells: [mail-shirt, maul, billhook, threshing-flail, hobnails, healing-potion, bandage]
        buys: true
    choices:
      striker:
        text: Take on the smith's striker, who wants to see the Wall
        aka: [recruit, hire, dorcas, apprentice]
        if: party.size < 3 and not (blood or ley-clear.full)
        once: true
        say: She brings her own hammer. "Bring her back dry," says the smith.
        join: {dorcas: {class: fighter, level: 3, name: Dorcas, pronoun: she, text: 'Hits what she is told to, once.', items: [maul]}}
        do: catch-up

  kitchen:
    title: Annis Vetch's Kitchen
    safe: true
    text:
      - Everything in it is on legs, or hooks, or a high shelf. Annis Vetch has never unpacked the trunk by the door.
      - {if: blood, text: 'There is a place laid that she has not cleared. She lets you in, because it is raining.'}
    again:
      - if: ley-clear.full
        text: Annis has come back down for the trunk, and is sitting on it. She says that she will go up when you do.
        else: The trunk is still by the door.
    scenery:
      hooks: {aka: [shelf, legs], text: Nothing that matters is within four feet of the floor.}
      kettle:
        aka: [tea, cups, spoon, table]
        text: The kettle is always just about to boil. The cups are the ones that came on the cart.
    exits: {south: green}
    things:
      trunk: It is labelled SATURDAY.
    people:
      annis:
        name: Annis Vetch
        aka: [vetch, gran]
        text: Small and straight. She looks at your boots, to see how deep it has been.
        greeting: '"Sit. You''ve come to tell me something, or not to."'
        against: 14
        deaf_to: [bribe, threaten, lie]
        rebuff: '"The Board tried that," says Annis Vetch. "Have some tea."'
        face: She knows what you have come to say, and is waiting to see whether you say it.
        refusal: '"I''ve done one thing that I was asked by somebody with a letter. I''ll not make a habit of it."'
        topics:
          ammer:
            aka: [sister, linnet, saturday]
            once: true
            say: >-
              "We were told Saturday. I'd gone ahead with the cart. My sister Linnet stayed for the singing, she was nine.
              I'd borrowed her ribbon." She takes it out of her apron. "They say we must have misheard. If you're going
              up there, I've had it long enough."
            give: hair-ribbon
            journal: Annis's sister Linnet was in Ammer church when the water came.
          choice:
            text: what she would do
            aka: [gates, flood, water]
            say: >-
              "Four thousand's more than two hundred. I can count. I might even have said yes." She moves a spoon. "It's
              that nobody's ever come up that lane and asked."
          tace:
            if: knows-tace and not (blood or wall-walk.won or wall-walk.parleyed)
            once: true
            say: '"Tell her I said there''s children in it. And give her this, she''ll not have eaten."'
            give: loaf
          leaving:
            aka: [evacuate, fold, wolves]
            if: not ley-warned and not high-fold.won
            say: '"To where? There''s wolves in the high fold, and I''ve eleven that can''t walk. Shift the wolves and ask me again."'
            journal: Cold Ley cannot move until the high fold is cleared of wolves.
        knows:
          trunk: {aka: [unpacked, hooks, shelves], say: '"It''s packed. It saves time."'}
          jory:
            aka: [grandson, grandchildren]
            say: '"He thinks that if he stops the letter, there won''t be another. He''s nineteen."'
          board: {aka: [order, letter, pegs, crake, sleath], say: '"I don''t need it read to me. I can see where the pegs go."'}
          keeper:
            aka: [marl, wall, dam]
            say: '"He takes his hat off when he sees me, and goes round by the fields. Forty years of that."'
          nethering: {aka: [bottoms, nan, town], say: '"I''ve never been. I expect they''re people."'}
          work:
            aka: [yourself, who are you, your name, village]
            say: '"I''m the oldest that came out. That''s all the office there is."'
        accepts:
          laundry-list:
            say: >-
              She reads all of it, with her finger. "What are the crosses?" You tell her. She is quiet, and then she
              says, "That's a terrible price for a shirt. Tell her soda's cheaper. Tell her I said so."
            take: laundry-list
            set: annis-replied
            tick: accord
            journal: Annis has an answer for Nan, to be sent from the signal tower.
          minute-book:
            once: true
            say: '"A day''s wages," she says. "So I didn''t mishear." She looks ten years younger, and no happier.'
            tick: accord
        shrug: '"I couldn''t say."'
    choices:
      warn:
        text: Tell her to get everyone up to the fold
        aka: [evacuate]
        if: not ley-warned and high-fold.won
        do: ley-moves
      ask:
        text: Ask her, since nobody has, whether Cold Ley would take the water
        if: not blood
        once: true
        say: >-
          "No," she says at once. Then, "Not all of it." Then, "I'd want to see their faces." She seems surprised to
          have a position.
        tick: {accord: 1, suspicion: 1}
        journal: Annis might take some of the water, if Nethering asked to her face.

  school:
    title: The School
    text:
      - if: ley-warned
        text: The children have gone up to the fold in twos. The master is staying to the last, to clean the blackboard.
        else: Nineteen children are doing a sum about a bath with two taps. The master has not the heart to change it.
    again:
      - {if: ley-warned, text: The desks are empty. The master is still finding things to put straight., else: They have gone on to rivers.}
    scenery:
      sum: {aka: [blackboard, bath], text: Nobody has been told what happens when the bath is full.}
      desks:
        aka: [children, slates, chalk, books]
        text: The desks came from Ammer. The initials in them belong to people's grandparents.
    exits: {west: green}
    things:
      picture:
        aka: [map, painting]
        text: Ammer from memory, by everybody. Each person has painted their own house largest. The church has a little door at the foot of its tower, marked TO THE SCOUR.
        found: {set: knows-scour}
      oars:
        text: They hang over the blackboard. They belong to the school boat, which is up at the lake.
        taken: '"Bring them back," says the master, "if there is a back."'
    people:
      master:
        text: Chalk to the elbows.
        greeting: '"Do come in. It is only the end of the world."'
        shrug: '"That is a very good question. Does anybody know?"'
        against: 10
        face: He is keeping cheerful for the children, and has forgotten how to stop.
        refusal: '"I cannot leave the class. They would notice that something was wrong."'
        topics:
          names:
            aka: [register, drowned, list]
            say: >-
              "We know our own. But there were people over from the farms that night, and a tinker. The whole list was in
              the parish register. Aunt Sedge has it, on her island. She has everything that floats."
          sedge: {aka: [island, aunt], say: '"Not anybody''s aunt. She is lonely, and has a bad way of showing it. Admire things."'}
        knows:
          boat:
            aka: [oars, boathouse, row]
            say: '"It is on the lake shore, for nature study. The oars are over the blackboard. Do take them."'
          children:
            aka: [pupils, leaving, evacuate, warn, flee]
            say: '"We have practised. They think that it is a game called Up the Hill. But it is Annis who says when."'
          sum: {aka: [bath, lesson], say: '"It is next in the book. I did think of skipping it, but they would ask why."'}
          ammer:
            aka: [picture, painting, church]
            say: '"Everybody did a piece. It is wrong in every measurement, and they say that it is exactly like."'
          wall:
            aka: [dam, flood, pegs, board]
            say: '"We did the pegs in arithmetic. Twenty-two feet. One of them asked how tall the school was."'
          work: {aka: [yourself, who are you, your name], say: '"I came for a year, for my chest."'}

  church-gap:
    title: Where the Church Would Be
    text: A mown oblong. There are gravestones round it, carried from Ammer, but the graves would not travel.
    scenery:
      grass: {aka: [oblong], text: It is mown in the shape of a nave. People walk round by where the door would be.}
    exits: {north: green}
    things:
      stones:
        aka: [gravestones, stone]
        text: A row of them are blank. The Board would not license an inscription, as there had been no loss of life.
      font:
        text: It stands in the open, full to the brim. It was blessed once, and has only been topped up.
        found: {give: [holy-water, holy-water, censer]}

  drove:
    title: The Drove Road
    text: It climbs between walls. There is wool on the thorns, and higher up there is wool with some sheep still in it.
    scenery:
      wool: {aka: [thorns, sheep], text: It was not sheared off.}
      den: {aka: [burrow], text: 'A foot across, and filling. An arm would just reach the back.'}
      walls: {aka: [wall], text: 'Dry stone, with a tuft of grey on the top course.'}
    first: {do: two-inches}
    exits: {down: green, up: high-fold}
    things:
      tracks:
        text: Wolves, flooded out of the crags. One set is as big as a saucer, and keeps doubling back toward a hole under the wall.
        found: {say: Something in the hole squeaks. It has been cut off by the stream.}
    choices:
      cub:
        text: Reach into the flooded hole
        aka: [rescue, pup]
        if: not cub-saved
        test: {attribute: dexterity, aptitude: survival, against: 11}
        success: {say: 'A wolf cub, like a wet sock with teeth. It goes in your coat.', set: cub-saved}
        failure: {say: It comes out attached to your thumb., damage: 1d4, set: cub-saved}

  high-fold:
    title: The High Fold
    text:
      - A ring of dry stone, big enough for a village if it stood close. No flood could come near it.
      - if: not (high-fold.won or cub-returned or grey.dead or grey.fled)
        text: The wolves thought so too. A grey one the size of a pony is pacing the gateway, and looking past you, down the hill.
    scenery:
      fold: {aka: [ring, gateway], text: 'The wall is chest high, and dry on the inside.'}
      view: {aka: [village], text: 'All of Cold Ley, a long way down, in the bottom of its gutter.'}
    exits: {down: drove}
    things:
      hut:
        if: high-fold.won
        text: The shepherd left in a hurry, by the roof.
        found: {give: [greater-healing-potion, wolf-hood]}
    standoff:
      cub:
        text: Put the cub down, and step back
        if: cub-saved and not (cub-returned or grey.dead or grey.fled)
        say: She picks it up by the head, and goes over the wall like smoke. A black one has been waiting for years for her to do that.
        set: cub-returned
        result: fight
      fire:
        text: Fire the gorse upwind
        aka: [burn, smoke, torch]
        test: {attribute: wits, aptitude: survival, against: 15}
        success: {say: 'It is mostly smoke, and you go in behind it.', surprise: foes}
        result: fight
        failure: It has rained for nineteen days.
    fight:
      level: 3
      difficulty: fair
      map: |
        ###############
        #,,...ooooo...#
        #....oo...oo..#
        >.@..o..2..o..#
        #.@....1......>
        #....o.....o..#
        #,...oo.2.oo.,#
        #,,...ooooo..,#
        ###############
      legend:
        o: {terrain: cover, name: fold wall}
      foes:
        grey: {is: dire-wolf, name: grey wolf, hp: 48, skill: 18, morale: 11, attacks: {bite: {damage: 1d10}}, at: 1, text: Has counted her litter several times. Wants the other one.}
        wolf: {is: hill-wolf, at: 2}
        mate: {is: hill-wolf, name: black wolf, hp: 28, skill: 16, at: m3}
      stunts:
        roar:
          text: Get up on the wall and be bigger than they are
          at: f4
          test: {attribute: presence, aptitude: intimidation, against: 17}
          success: {say: They remember that there are other hills., outcome: won}
          failure: They have seen sheep try that.
      won: {say: 'The fold is yours, and Cold Ley will have seen it from below.', tick: accord}
      lost: &fetched {say: The smith fetches you down on a hurdle., tick: lake, goto: kitchen}
      surrendered: *fetched
    foes_if: {grey: not cub-returned, mate: party.size >= 3 or cub-returned}
