# A first adventure. What is in brackets teaches one command at a time.
title: The Ferry Bell
intro: >-
  Your sister is to be married in the morning, on the other side of the river.
  You have the ring. Somebody knew a short cut, and it is now nearly dusk.
coins: 8

items:
  bell: Brass, the size of a bucket. It says FERRY, in case of doubt.
  boathouse-key: It has a cork tied to it, by someone who had learned.
  smoked-eel: {text: 'As long as your arm, and it can be smelt from farther.', price: 4}
  shawl: Knitted from string, for someone three feet tall.

clocks:
  dusk:
    size: 6
    threat: the ferryman goes to bed
    ticks_on: [failed-test, short-rest, long-rest]
    full:
      say: Across the river a small light goes out. The ferryman has gone to bed.
      goto: night

defeat:
  say: You come round in the eel-wife's shed, under a sack. She has seen worse, and smoked it.
  rest: true
  tick: {dusk: 2}
  goto: smokehouse

scenes:
  landing:
    title: The Landing
    text:
      - The river is wide, brown and in a hurry. On the far bank is a ferry, and beside it a man with his back to you.
      - if: not has bell
        text: On this bank is a post, with a notice and no bell.
      - (Type `x post` to examine it, or `north` to walk. Enter alone lists what you can do.)
    again:
      - The ferryman still has his back to you.
      - {if: has bell, text: (Try `use bell on post`.)}
    scenery:
      river: {aka: [water], text: 'A gate goes by, and then most of a field.'}
      ferry: {aka: [boat, bank], text: 'Flat, tarred, and tied up with a knot that means to stay.'}
      current:
        aka: [depth, deep]
        text: The river is deep from the first step, and faster than you can run. Nobody could swim it or wade it.
      crossing:
        aka: [bridge, ford]
        text: There is no bridge and no ford as far as you can see either way. That is what the ferry is for.
      sky: {aka: [sun, weather, dark, light], text: 'Dry, with fog coming up to the north. The sun has about a hand to go.'}
    exits: {north: smokehouse}
    people:
      ferryman:
        aka: [man]
        text: A broad back, with years of not hearing in it.
        greeting: The river takes it downstream. He has not been spoken to from this bank since he put up the notice.
        deaf_to: all
        rebuff: He is on the other side of a river, and facing the other way. Only the bell will turn him round.
    things:
      post:
        aka: [notice, bracket]
        text: RING FOR FERRY. NO SHOUTING, HE WILL NOT COME. LAST BOAT AT DUSK.
        found:
          say: >-
            The bracket has been unscrewed, and the screws left in a tidy row. Small bare footprints go north, deeper
            than they came. (`journal` keeps what you learn.)
          journal: Someone small has carried the ferry bell north.
        accepts:
          bell:
            say: You put back the screws and swing the clapper. The man on the far bank stands up.
            take: bell
            then: {if: gran-home, goto: full-boat, else: {goto: quiet-boat}}
    choices:
      shout:
        text: Shout anyway
        aka: [yell, call, hail, holler, whistle]
        once: true
        say: The ferryman's back takes on a look of principle.
      wait:
        text: Sit down and hope
        aka: [sit, hope]
        say: It gets later. (That is a clock. When it fills, something happens.)
        tick: dusk

  smokehouse:
    title: The Smokehouse
    safe: true
    smell: Oak smoke and eel, laid down in layers.
    text:
      - A tarred shed leaks smoke at every seam. The eel-wife sits outside it, doing something quick with a knife.
      - Somewhere to the north a bell rings three times, and waits, and rings again.
      - (Try `talk to eel-wife`. This place is safe, so `rest long` will heal you here.)
    again: The eel-wife has got through another basket.
    scenery:
      shed: {aka: [smoke], text: 'Eels hang inside in rows, like a cloakroom.'}
      knife: {aka: [basket], text: It goes in an eel and comes out the other end before you have found it.}
      stool: {aka: [apron], text: Both have been smoked to the same colour as she has.}
    exits: {south: landing, north: towpath}
    people:
      eel-wife:
        name: eel-wife
        aka: [wife, woman]
        text: She has been kippered by degrees, and will probably never die.
        greeting: '"Buying or asking?" (`ask eel-wife about bell`, `buy eel`, or `haggle` first.)'
        topics:
          bell:
            aka: [ringing, thief, stolen, noise]
            say: >-
              "Goblins, up at the old windpump. Ten years they've been no trouble. Then last night they take the bell, and
              they've rung it ever since. You'd think they'd tire."
          ferryman: {aka: [husband, deaf, rude], say: '"My husband. We find the river helps."'}
          marsh:
            aka: [north, path, ahead, danger, wolves, fog, lantern, light]
            say: >-
              "Don't, without a light. There's a lantern in his boathouse, and he keeps the key where a fool would. And
              there's wolves. They'd sooner have an eel than you, but then who wouldn't."
        knows:
          crossing:
            aka: [across, bridge, ford, river, swim, another way, ferry]
            say: >-
              "Bridge is twenty miles down. People have swum it, and that's where we fetch them from. It's the ferry or
              nothing."
          boat: {aka: [borrow, raft, row], say: '"He''s got the boat. I got the shed."'}
          goblins:
            aka: [windpump]
            say: '"Up the towpath and over the drain. Dozens, and a grandmother. They''ve always paid for their eels."'
          boathouse: {aka: [key], say: '"His. Just up the path. He goes there to be away from me, when the river''s not enough."'}
          knife:
            aka: [gutting, smoking, shed]
            say: '"Head, tail, and the length of it. Then three days over oak. Stand back, it goes further than you''d think."'
          wedding:
            aka: [sister, married, invite]
            say: '"Is she? Well, she wasn''t to know. You''ll want to be over by dusk, then."'
          dusk:
            aka: [dark, how long, last boat]
            say: '"He goes to bed with the sun, and there''s no ringing him out of it. You''ve time, if you don''t waste any."'
          bed: {aka: [sleep, stay, night], say: '"There''s sacks in the shed. Nothing''ll come near you, then or for a week after."'}
          work:
            aka: [yourself, who are you, your name, live, how long have you]
            say: '"Thirty years on this stool. It was my mother''s, and so was the knife."'
        shrug: '"I do eels."'
        sells: {smoked-eel: 4, bandage: 2}
        against: 11
        price: 2
        open_to: [haggle]
        deaf_to: [threaten]
        rebuff: She looks at you, and then at the knife, which has not stopped. You think better of it.
        face: She has not had a conversation since Tuesday, and would go some way to spite her husband.
        refusal: '"I''ve four baskets to do before dark, and they don''t do themselves."'
        pockets: {say: 'An apron full of string, scales and small change.', coins: 2}
        favors:
          supper:
            text: keep her husband up late
            aka: [ferryman, wait, delay, time, late, signal]
            if: dusk >= 1
            by: [persuade, bribe, lie]
            success:
              say: She hangs a red rag on the shed. "That means I'm coming over. He'll sit up for that, with the door barred."
              tick: {dusk: -2}
          scraps:
            text: spare you an eel for nothing
            aka: [eel, free, credit]
            if: not has smoked-eel
            by: [persuade, lie]
            success: {say: '"That one fell on the floor," she says, and drops one.', give: smoked-eel}
            failure: '"I had a wedding once," she says. "Nobody gave me an eel."'

  towpath:
    title: The Towpath
    text:
      - The path runs north between the river and the reeds. A boathouse leans over the water, with a flowerpot by its door.
      - (Things are often worth a look. `i` shows what you carry, and `map` where you have been.)
    again: The boathouse leans no farther than it did.
    scenery:
      reeds: {aka: [path], text: 'Something small has been through them, dragging something heavy.'}
      river: {aka: [water], text: No narrower here.}
      boathouse: {aka: [building], text: 'Tarred planks, one door and no window. It is held up mostly by habit.'}
    exits:
      south: smokehouse
      north: plank
      in:
        to: boathouse
        text: the boathouse door
        key: boathouse-key
        locked: It is locked, by a man with one flowerpot and no flowers.
        force: {attribute: might, aptitude: athletics, against: 13}
    things:
      flowerpot:
        aka: [pot]
        text: It is upside down, and has never had anything in it but this.
        found: {give: boathouse-key}

  boathouse:
    title: The Boathouse
    text:
      - There is half a boat, and an armchair with the shape of the ferryman in it.
      - (`take lantern`, or `take all`. You can square it with him later.)
    scenery:
      boat: The front half. He is saving up for the rest.
      walls: {aka: [rafters, floor], text: 'Nails, with the shapes of tools painted round them. The river shows between the boards.'}
    exits: {out: towpath}
    things:
      lantern: {text: 'Trimmed and full, with a fog glass.'}
      rope: {text: Fifty feet of it. It will help with any climbing or heaving.}
      armchair:
        aka: [chair]
        text: It faces away from the smokehouse.
        found: {say: Things have been going down the back of it for years., coins: 3}

  plank:
    title: The Broken Plank
    text:
      - >-
        A drain crosses the path, too wide to step. The plank has snapped under someone carrying something heavy.
        North of it stands the stump of a windpump.
      - (Type a choice's number. A test shows its odds, and failing one costs daylight.)
    again: The drain, and the two halves of the plank.
    scenery:
      plank: {aka: [halves], text: 'It broke in the middle. Beside the break is the print of a bell, sitting down.'}
      drain: {aka: [ditch], text: 'Six feet across, and the colour of tea.'}
      windpump: {aka: [stump], text: 'One sail left, and something shining on the end of it.'}
    exits:
      south: towpath
      north: {to: windpump, if: bridged}
    choices:
      jump:
        text: Jump it, and drag a hurdle across
        aka: [leap, vault, hop]
        if: not bridged
        test: {attribute: might, aptitude: athletics, against: 10}
        success: {say: Dry to the knee., set: bridged, goto: windpump}
        failure: {say: 'You get most of the way. The rest is wading.', set: bridged, goto: windpump}
      round:
        text: Go round by the sluice, which is sure but slow
        aka: [detour, long way]
        if: not bridged
        say: It is a long way to go for six feet. You bring back a hurdle.
        tick: dusk
        set: bridged
        goto: windpump

  windpump:
    title: The Windpump
    sound:
      - if: not (windpump.won or gran-home or has bell)
        text: A bell, three pulls and a rest. In the rests, several small people are holding their breath.
        else: One sail, creaking.
    text:
      - if: not (windpump.won or gran-home or has bell)
        text: >-
          The bell hangs from the last sail. A goblin in a saucepan hauls on the rope, three pulls and a rest. In the
          rests, they all stare east into the fog. None of them is guarding anything.
        else: The last sail creaks. The fog to the east has come closer.
      - if: not (windpump.fought or windpump.parleyed or windpump.sneaked)
        text: (There is more than one way past a fight. Or type `fight`.)
    scenery:
      sail: {aka: [sails, pump], text: The other three have gone for firewood.}
      marsh: {aka: [mist], text: 'It begins ten yards to the east, like a wall. Nothing comes out of it but drips.'}
      fire: Small, and banked up for somebody who feels the cold.
    exits:
      south: plank
      east:
        to: fog
        text: the marsh
        needs: has lantern or guided
        locked: Three steps in, you cannot see your feet. You need a light, or a guide.
    things:
      bell:
        if: not gran-home
        text: They have polished it.
        taken:
          if: windpump.parleyed
          say: Nobody stops you. The one in the saucepan takes it off and starts beating it with a spoon. It does not carry.
          else: It is very quiet now. (`go to landing` walks you back.)
      stool:
        text: The best seat by the fire, with nobody on it. There is knitting underneath.
        found: {give: shawl}
    people:
      saucepan:
        name: Saucepan
        aka: [goblin, chief]
        if: windpump.parleyed and not gran-home
        text: His palms are blistered from the rope.
        greeting: '"Can''t stop. Got to ring."'
        shrug: '"Gran would know."'
        against: 10
        price: 1
        open_to: [lie]
        face: He is about nine, and it was his turn to go with her.
        refusal: '"Can''t. If I stop, she won''t know where we are."'
        pockets: {say: 'A clean handkerchief, ironed by somebody else. You put it back.'}
        favors:
          lookout:
            text: tell you how to handle the wolves
            aka: [wolves, wolf, advice]
            if: not willow.visited
            success:
              say: '"Gran says they''re only dogs that nobody''s told. You have to use the voice." He does the voice.'
              disposition: {willow: 2}
              journal: The wolves can be shouted at, if you use the voice.
        topics:
          gran:
            aka: [grandmother, lost, missing, mushrooms]
            say: '"Went out for mushrooms. Fog came down. She always says, if you''re lost, walk to the bell. So we got a bell."'
          wolves: {aka: [danger], say: '"Two. We went to look, and they looked back."'}
          guide:
            aka: [string, lead, way]
            if: not guided
            say: He gives you the end of a ball of string, and ties the other to his ankle.
            set: guided
        knows:
          bell: {aka: [ringing, ferry, stolen], say: '"We only borrowed it. We left the screws."'}
          marsh: {aka: [fog, east], say: '"It''s all the same in there. You want a light, or a string."'}
          hat: {aka: [helmet, yourself, who are you, your name], say: '"Whoever''s in charge wears it. It''s never been me before."'}
    manner:
      against: 10
      price: 2
      face: They have been up all night, and it is not you that they are frightened of.
    standoff:
      ask:
        text: Ask what they are ringing for
        aka: [talk, parley, greet, why]
        say: >-
          "Gran," says the one in the saucepan, and pulls. "She's out there." Pull. "You can have it back when she's
          in." Pull.
        journal: The goblins are ringing their grandmother home. She is in the marsh, east of the windpump.
      sneak:
        text: Creep up while they stare at the fog
        aka: [creep, crawl, tiptoe]
        success: You are under the sail, and nobody has turned round. (`take bell`)
        failure: You tread on a goblin.
    fight:
      level: 1
      difficulty: trivial
      teaches: true
      map: |
        ############
        #,,....##..#
        >.@..o.##2.#
        #.@....1.3.>
        #....o...3.#
        #~~~.....,,#
        ############
      legend:
        o: {terrain: cover, name: fallen sail}
      foes:
        ringer: {is: goblin, name: bell-ringer, at: 1, text: Has not slept. Wants to get back to the rope.}
        lookout: {is: goblin, name: lookout, at: 3, text: Has been staring at fog since midnight. Wants to see something in it.}
        slinger: {is: goblin-slinger, at: 2}
      stunts:
        bell:
          text: Hit the bell, hard, next to their ears
          at: g3
          success: {say: Goblins have a great deal of ear., shake: all}
      won: The rope swings, and stops. Far out in the fog a cracked voice calls, "Keep ringing, you lumps."
      fled: They do not follow. The ringing starts again.
    prisoners:
      any:
        question: '"It''s for Gran. She''s lost in the marsh. We were going to put it back."'
        spare: {say: It ties a string to your belt and points east., set: guided}

  fog:
    title: In the Fog
    text: White, wet and the same in all directions. A line of picked mushroom stalks leads on east.
    again: The stalks lead east, and your own footprints west.
    scenery:
      stalks: {aka: [mushrooms], text: 'Cut neatly, by someone who meant to come back this way.'}
      fog: {aka: [mist], text: You can see a good deal of it.}
      ground: {aka: [marsh, footprints, mud], text: 'It takes your boot to the ankle, and thinks about the rest.'}
    exits: {west: windpump, east: willow}
    things:
      basket:
        text: Dropped, and not by choice. There are paw marks round it.
        found: {say: Under the mushrooms is something for emergencies., give: healing-potion}

  willow:
    title: The Willow
    smell: Wet dog, and mushrooms.
    text:
      - if: not (willow.won or willow.parleyed)
        text: >-
          Two wolves sit under a pollard willow, looking up. A very old goblin sits in it, looking down. She has run
          out of things to throw.
        else: A pollard willow, with claw marks as high as your chin.
    scenery:
      willow: {aka: [tree], text: 'Round its foot lie a boot, a spoon and about two pounds of mushrooms.'}
      boot: {aka: [spoon], text: 'Thrown hard, and not far wide.'}
    exits: {west: fog}
    people:
      gran:
        name: Gran
        aka: [goblin, grandmother]
        if: not gran-home
        text: Three feet tall, blue with cold, and not a bit grateful.
        greeting: '"I could hear the bell. I''m not deaf. I was up a tree."'
        shrug: '"Speak up. No, it was no better."'
        disposition: wary
        deaf_to: [threaten, lie]
        rebuff: She has brought up forty goblins. You have not opened your mouth before she says, "Don't."
        face: She was frightened, and will take it out on whoever noticed.
        refusal: '"I''m ninety, and I''ve been up a tree. I''m going home, and that''s all I''m doing."'
        pockets: {say: 'Mushrooms, and a mousetrap, set.', damage: 1}
        favors:
          tonic:
            text: part with what is in her flask
            aka: [flask, potion, drink, reward]
            by: [persuade, bribe]
            success: {say: '"It''s for my chest," she says, and watches it go.', give: healing-potion}
        topics:
          wolves: '"I knew their mother. She had manners."'
        knows:
          bell: {aka: [ringing, ferry], say: '"They never. I''ll have it back on its post, and them with it."'}
          health: {aka: [hurt, all right, cold, walk], say: '"Nothing''s broken. I''m not walking, mind. I''ve thrown my boots."'}
          mushrooms: {aka: [basket, lost, tree, fog], say: '"I was not lost. I knew just where I was. It was everything else."'}
          family: {aka: [goblins, grandchildren, saucepan, home], say: '"Forty, and not one has had the sense to come and look."'}
        accepts:
          shawl:
            say: '"That''s not finished," she says, and puts it on. She finds you something out of her sleeve.'
            take: shawl
            give: watch-charm
            disposition: {gran: 2}
    choices:
      carry:
        text: Carry Gran home
        aka: [lift, piggyback, escort, rescue]
        if: not gran-home
        set: gran-home
        goto: homecoming
    standoff:
      eel:
        text: Throw them the eel
        aka: [feed, bait, food]
        if: has smoked-eel
        take: smoked-eel
        say: They take an end each and go off sideways.
      parley:
        text: Make yourself large and loud
        aka: [shout, roar, scare, frighten]
        test: {attribute: presence, aptitude: intimidation, against: 12}
        success: They remember an appointment.
        failure: They have heard better from the tree.
      ambush: {text: Come at them from downwind}
    fight:
      level: 1
      difficulty: trivial
      teaches: true
      map: |
        ############
        #~~,....,~~#
        >.@....1.~~#
        #.@..,..#..>
        #,...~~.1..#
        #~~..~~~..,#
        ############
      legend:
        "#": {terrain: wall, name: thicket}
      foes:
        wolf: {is: wolf, hp: 14, at: 1}
      clocks:
        gran-finds-a-boot:
          size: 3
          threat: she throws it at the wolves
          ticks_on: round
          full: {say: 'A boot comes out of the tree, very hard. The wolves begin to have doubts.', shake: all}
      won: '"Took your time," says the tree.'

  homecoming:
    title: Gran's Fireside
    text:
      - She steers by your ears. At the windpump she is put on her stool, and tells everyone what they did wrong.
      - if: ringer.dead or lookout.dead or slinger.dead
        text: Then she counts them, and counts again, and does not look at you after that.
        else: The goblins listen with shining faces.
      - {if: gran.disposition >= 1, text: 'Of you she says that she has met worse. There is a hush.'}
    first:
      - {if: not has bell, say: The bell is brought to you on a cushion of moss., give: bell}
      - {say: You are wiser than you were. (`train` picks what each hero gains.), level: 2}
    scenery:
      goblins: {aka: [fire, stool], text: Every one of them has been told that it looks thin.}
      windpump: {aka: [sail], text: It looks smaller without the bell.}
    exits: {south: plank}

  full-boat:
    title: The Last Boat
    text:
      - The ferryman rows over, looks at the bell, and says that it has never been so clean.
      - if: ringer.dead or lookout.dead or slinger.dead
        text: Nobody comes to see you off. The mushrooms that someone has left in the boat are not the eating kind.
        else: >-
          He has to make two trips, because Gran has heard that there is a wedding. She is put at the top table, where
          each family takes her for the other's.
      - You hand over the ring with a minute to spare.
      - (That is all there is to it. `solo play high-water` is a longer road, and a wetter one.)
    ending: all-aboard

  quiet-boat:
    title: The Last Boat
    text:
      - The ferryman rows you over without a word. It is a good wedding, and the ring fits.
      - >-
        Late in the evening you step outside. A long way off across the water, something is being beaten with a
        spoon, three times and a rest.
      - (`undo` steps back, and `restart` begins again.)
    ending: in-good-time

  night:
    title: The Wrong Bank
    text:
      - You spend the night in the smokehouse and cross at dawn. Your sister has been married with a curtain ring.
      - She is very nice about it. She asks you to stand downwind.
      - {if: eel-wife.disposition < 0, text: The eel-wife sends a bill for the floor.}
      - (Failed tests and rests move the clock. `undo` steps back, and `restart` begins again.)
    ending: too-late
