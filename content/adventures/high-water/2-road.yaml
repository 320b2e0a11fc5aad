# The road north. Level 2.
effects:
  jory-spared:
    if: leyman.dead or fowler.dead or slater.dead
    say: He looks at who is lying in the road. "I talked them into it," he says. He goes north, and not to put in a word for you.
    else:
      say: >-
        He had a speech ready for the other thing. "You'll want my gran," he says at last. "And my sister's gone up to
        the Wall with all the powder. I was meant to be the sensible one." He goes ahead to say that you are coming.
      set: [jory-friend, knows-tace]
      tick: accord
      journal: Jory's sister Tace has taken the quarry's powder up to the Wall.
  jory-slain:
    say: He has a list in his pocket, headed Things To Save. It starts with Gran.
    set: blood
    tick: {accord: -2}

scenes:
  river-road:
    title: The River Road
    text: >-
      Behind you, with no fuss, sixty yards of road sit down in the river. Ahead, to the north, is a toll bridge. A
      cart track drops east to what used to be a ford.
    again: The road to Nethering ends in the air.
    first: {level: 2, tick: {lake: 2}}
    scenery:
      piano: The rain is playing it, a little.
      river: It has the road now, and does not seem to know what to do with it.
      track: {aka: [ford], text: 'Two ruts, going down into the water with every confidence.'}
      bridge: Still there, with something large sitting in the middle of it.
    exits: {north: toll-bridge, east: ford}
    things:
      cart:
        text: A director's, abandoned with the piano still on it.
        found: {say: He has left the hamper too., give: [brandy, bandage], coins: 2d6}
    choices:
      open: {text: Break the seal and read the order, aka: [unseal, letter], if: not order-read, do: read-order}

  toll-bridge:
    title: The Toll Bridge
    text:
      - if: not (toll-bridge.won or toll-bridge.parleyed)
        text: >-
          An ogre sits in the middle of the bridge, in what is left of a Water Board cap. He has the toll bar across his
          knees. "Forty years," he says, "and nobody goes over till I'm paid." He holds out a paper. He holds it upside down.
        else: The bridge hums with the water going under it.
    scenery:
      bridge: {aka: [river], text: 'Five arches, and the river is using all of them.'}
      paper:
        if: not (toll-bridge.won or toll-bridge.parleyed)
        text: A printed form, soft with holding. It has a great many clauses, and a thumbprint the size of a plate.
      bar: {aka: [pole, cap], text: 'The bar is most of a tree. The cap was issued to someone else, and he wears it on one ear.'}
    exits: {south: river-road, north: packhorse}
    things:
      toll-house:
        if: toll-bridge.won or toll-bridge.parleyed
        aka: [house, hut]
        text: He has been sleeping with his head in it.
        found: {say: 'The tolls are all there, in a jar. It never struck him to take them. There is a coat, too, from before the bridge.', coins: 3d6, give: ferrymans-coat}
    standoff:
      read:
        text: Read him his contract, all of it, at the cost of an inch
        aka: [contract, paper, clause]
        test: {attribute: wits, aptitude: lore, against: 11}
        success:
          say: >-
            Clause nine says that if he is not paid, he may leave. He has you read it four times. "Leave," he says.
            "Where's good?" You mention that there may be lifting to do at Cold Ley.
          set: tolly-friend
          give: contract
          do: an-inch
        failure: You read out clause eight, about deductions. It was the wrong place to start.
      pay:
        text: Pay him twenty coins on account
        aka: [toll, wages, bribe]
        if: coins >= 20
        coins: -20
        say: He has never had any before. He asks what they do, and then whether you need anything carried. He will go on ahead.
        set: tolly-friend
    fight:
      level: 2
      difficulty: easy
      map: |
        ###############
        #...~~~~~~~...#
        #.o.~~~~~~~.o.#
        >.@.=======...>
        #.@.====1==...#
        #...=======...#
        #,,.~~~~~~~.,,#
        ###############
      legend:
        "~": {terrain: water, name: river}
      foes:
        tolly: {is: tolly, at: 1}
      stunts:
        promise:
          text: Shout that you will take it up with the Board
          test: {attribute: presence, aptitude: persuasion, against: 14}
          success: {say: '"In writing?" he says, and lowers the bar. He goes off to find a pen.', outcome: won}
      lost: &thrown {say: He drops you over the side. It is nothing personal. The river puts you out on the far bank., tick: lake, goto: packhorse}
      surrendered: *thrown
    prisoners:
      tolly:
        question: '"I wound the gates shut, that night. Mr Marl said wind. I could hear a bell. I said, is that dinner?"'
        spare: {say: He has nowhere to go. You mention Cold Ley., set: tolly-friend}

  ford:
    title: The Ford
    text: The stepping stones are a yard under. A chain runs across at chest height, for the use of fools.
    scenery:
      stones: You can see where they are by the lumps in the river.
      river: {aka: [water, current], text: 'Chest deep and very fast, with branches in it.'}
    exits: {west: river-road}
    things:
      sheep: It has been carried down into a thorn tree, alive, and has started on the leaves.
    choices:
      cross:
        text: Cross by the chain
        aka: [wade, swim, ford]
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: Hand over hand., goto: packhorse}
        failure: {say: You land half a mile down and walk back., damage: 1d6, tick: lake, goto: packhorse}

  packhorse:
    title: The Packhorse
    safe: true
    text:
      - The last inn. The landlord has gone and left a bowl for the money. The road goes on north, and the stable is to the east.
      - if: not ibb-asked
        text: A small woman in a clergyman's coat has been here four days, getting up the courage to go on.
    scenery:
      inn:
        aka: [fire, beds, mugs]
        text: Swept, with the fire laid and the chairs on the tables. There is mutton keeping warm.
      coat: {if: not ibb-asked, text: It was her predecessor's. The cuffs have been turned back twice.}
    exits: {south: toll-bridge, north: milestone, east: stable}
    things:
      bowl:
        text: There is more in it than he would have charged.
        use: {text: Pay for a hot meal, if: coins >= 2, once: true, coins: -2, heal: 2d6, say: 'Mutton, and dry socks.'}
      visitors-book:
        name: visitors' book
        aka: [book]
        text: The last entry is yesterday's, in a neat hand. "Miss Lacey, on Board business. Room adequate. Will wait for my friends higher up."
    people:
      ibb:
        name: Curate Ibb
        aka: [curate, woman]
        if: not ibb-asked
        text: She has a prayer book wrapped in a sponge bag.
        greeting: '"I am the curate of Ammer. It is ninety feet down. I have been drawing the stipend for six years."'
        shrug: '"I am afraid that it was not on the syllabus."'
        disposition: warm
        deaf_to: [bribe]
        rebuff: '"I have been paid for nothing quite enough," she says.'
        face: She has not slept properly in six years, and it is not the stipend.
        refusal: '"I should only do it badly. The one thing that I can do is come with you."'
        topics:
          ammer:
            aka: [parish, village, church, evensong]
            say: >-
              "They held one last evensong, on the Friday, because the water was to come on Saturday. My predecessor had a
              cold and did not go. He never spoke of it, or of much."
          dreams:
            aka: [bell, sleep, names, service]
            say: >-
              "Since the rain began I hear a bell. I think that I am being sent for. I looked it up, and nobody ever read
              the burial service. You need the names, you see. It doesn't work in general."
        knows:
          courage:
            aka: [afraid, waiting, four days, frightened]
            say: '"I get as far as the milestone. Then I think that I may have left something here, and come back, and I have."'
          landlord: {aka: [inn, bowl, beds], say: '"He went on Monday. I have been putting in for everything, and a little over."'}
          lady:
            aka: [lacey, visitors, guests]
            say: '"She stayed one night, and asked whether any messengers had come. She peeled an orange in one piece."'
          road:
            aka: [north, ahead, danger]
            say: '"There is a cutting, and some young people in it. The pedlar has been farther than I have."'
          keeper:
            aka: [marl, wall, dam]
            say: '"He is my only parishioner, if he counts. I have written every Christmas. He sends a receipt."'
          book:
            aka: [prayer, blessing, bless, pray]
            say: She says a short one over you. "It is for those at sea. It seemed the nearest."
          work: {aka: [yourself, who are you, your name, stipend], say: '"Ibb. It was thought a good living for someone nervous."'}
    choices:
      invite:
        text: Ask the curate to come with you
        aka: [recruit, join, come along]
        if: not ibb-asked and party.size < 4
        say: '"Oh, thank God," she says. "I mean that professionally."'
        set: ibb-asked
        join: {ibb: {class: priest, level: 2, name: Ibb, pronoun: she, text: 'The curate of Ammer, on her first visit.'}}
        do: catch-up

  stable:
    title: The Stable
    text: One mule, and a pedlar who has been trying since Monday to get it to go either way.
    scenery:
      packs: {aka: [pack, straw, stalls, pans], text: 'Pans, bottles and ribbon, roped into a shape much like another mule.'}
    exits: {west: packhorse}
    things:
      mule: It is facing the nearest high ground, and waiting for him to work it out.
    people:
      pedlar:
        text: Everything he owns is on him or the mule, and steaming.
        greeting: '"Closing down sale. The valley, I mean."'
        shrug: '"Never carried it."'
        against: 11
        open_to: [haggle]
        face: He would take a good deal less, not to have to carry it.
        refusal: '"Not with this mule. I''m committed."'
        favors:
          sample:
            text: throw in a sample
            aka: [free, antidote]
            by: [persuade, lie]
            success: {say: '"Label''s come off. It''s the green one, I think."', give: antidote}
        topics:
          cutting:
            aka: [road, north, ahead, danger, ambush, quarry, track]
            say: >-
              "Lads from Cold Ley, stopping anything with a seal on it. They apologised. There's a goat track over the top,
              past the quarry."
          lady:
            aka: [lacey, miss lacey]
            say: '"Grey gloves. Asked what you looked like, and whether you''d been asking questions. She only gets paid if you have."'
        knows:
          mule:
            aka: [horse, ride, borrow]
            say: '"She''s not for sale or hire. She''s not for anything. Four days I''ve been looking at that end of her."'
          wall:
            aka: [dam, lake, keeper]
            say: '"I was up there Saturday. He didn''t want anything. He paid me what he owed, which I didn''t like."'
          ley:
            aka: [cold ley, village]
            say: '"East at the fork. Good payers. They never buy anything that they can''t carry uphill."'
          curate:
            aka: [ibb, landlord]
            say: '"Landlord''s gone. The little parson sets off every morning, and she''s back for lunch."'
          leaving: {aka: [evacuate, warn, high ground, flee], say: '"Tell her."'}
          work:
            aka: [yourself, who are you, your name]
            say: '"Up the valley in spring and down it in autumn. It looks like being down it quicker, this year."'
        sells: [healing-potion, antidote, holy-water, bottled-rain, thunder-jar, flensing-knife, hazel-wand, bolas]
        buys: true

  milestone:
    title: The Milestone
    text: The road runs north into a rock cutting, just the place for it. A path climbs west to a slate quarry, an inch of lake out of your way.
    scenery:
      cutting: Steep on both sides, with a bend in the middle. A hat is sticking up from behind a rock.
      hat: Felt, with a feather. It has been told to keep down, and does, now and then.
      path: Steep, and paved with broken slates.
    exits: {south: packhorse, north: cutting, west: quarry}
    things:
      milestone:
        aka: [stone]
        text: AMMER 5. The Board had it chiselled off. Somebody has cut it again, deeper, and keeps it weeded.

  quarry:
    title: The Quarry
    text: Wet slate, and nobody working. The door of the powder house is open. A goat track goes up the face behind it.
    scenery:
      slate: {aka: [face], text: 'The tools have been put away properly. Nobody left in a hurry, and nobody means to come back.'}
      tools: {aka: [hammers, chisels], text: 'Oiled, and hung in order of size.'}
    first: {do: an-inch}
    exits: {east: milestone}
    things:
      powder-house:
        aka: [house, door, powder]
        text: Six clean rings in the dust. The book has been properly filled in. "6 kegs, T. Vetch. Purpose, town gate."
        found:
          say: One small pot has rolled under the shelf.
          give: blasting-pot
          set: knows-tace
          journal: T. Vetch has taken six kegs of powder to blow the town gate.
    choices:
      climb:
        text: Take the goat track over the cutting
        aka: [scramble, scale]
        test: {attribute: dexterity, aptitude: survival, against: 12}
        success: {goto: goat-track}
        failure: {say: The goats had something that you have not. You come down with a ton of slate., damage: 1d6}

  goat-track:
    title: The Goat Track
    text:
      - if: cutting.won or cutting.parleyed
        text: From up here you can see into the cutting, and the puddle where they lay in wait for you.
        else: From up here you can see into the cutting, where some people are lying in ambush in a puddle. They are passing round a bag of something.
      - The track drops north to a fork in the road.
    scenery:
      cutting:
        aka: [puddle, view]
        text: A long way down. You could drop a stone in it, and they would think that it was the weather.
    exits: {north: fork, south: quarry}
    things:
      cairn:
        text: Shepherds leave things in it for each other.
        found: {give: [healing-potion, throwing-axes]}

  cutting:
    title: The Cutting
    text:
      - if: not (cutting.won or cutting.parleyed or jory.dead or jory.fled)
        text: >-
          A slate cart has been tipped across the road. A young man stands on it with a hook. "Jory Vetch," he says, "of
          Cold Ley. You've got a letter. It's going in the river, and you can choose whether you're holding it."
        else: The slate cart lies on its side, with room to get by.
    scenery:
      cart: {aka: [slate], text: 'It has been tipped with some care, so as not to break the slates.'}
      banks: {aka: [rocks, sides], text: 'Wet rock, twice your height, with ledges enough for a bowman.'}
    exits: {south: milestone, north: fork}
    things:
      bag:
        if: cutting.won
        text: Humbugs. They had been making them last.
        found: {say: It was hanging on a duck-hunter's bow., give: fowling-bow}
    standoff:
      show:
        text: Tell him what the order says, and that Cold Ley should hear it
        aka: [letter, warn]
        if: order-read and not (jory.dead or jory.fled)
        test: {attribute: presence, aptitude: persuasion, against: 9}
        success: {do: jory-spared, tick: suspicion}
        failure: He has stopped listening at "no notice".
      parley:
        text: Say that you have not decided to deliver it
        aka: [talk, reason, persuade]
        if: not (jory.dead or jory.fled)
        test: {attribute: presence, aptitude: persuasion, against: 14}
        success: {do: jory-spared}
        failure: '"That''s what the last lot said, to my gran."'
      ambush: {text: Go up the bank and drop on them}
    fight:
      level: 2
      difficulty: easy
      map: |
        ################
        ####^^..2.^^####
        #.....,....,...#
        >.@....oo.1....>
        #.@..,.oo..3...#
        #......,...3.,.#
        #####^^...^#####
        ################
      legend:
        o: {terrain: cover, name: slate cart}
        ",": {terrain: rough, name: spilt slate}
      foes:
        jory: {is: jory, at: 1, phases: [{below: 35, tick: jory-yields}]}
        fowler: {is: fowler, at: 2}
        leyman: {is: leyman, at: 3}
        slater: {is: leyman, name: slater, hp: 28, skill: 16, attacks: {cudgel: {name: mallet, damage: 1d12}}, at: m3}
      clocks:
        jory-yields:
          size: 1
          hidden: true
          ticks_on: []
          full: {set: jory-beaten, outcome: won}
      won:
        if: jory.dead
        do: jory-slain
        else: {if: jory-beaten, goto: jory-down}
      lost: {goto: apple-loft}
      surrendered: {goto: apple-loft}
    foes_if: {slater: party.size >= 3}
    prisoners:
      jory: {question: '"Two hundred and twelve. I can do you the names."', spare: {do: jory-spared}, kill: {do: jory-slain}}
      any: {question: '"We found the survey pegs. They go through my kitchen."', kill: {tick: {accord: -1}, set: {jory-friend: false}}}

  jory-down:
    title: Jory
    text: The hook goes skittering off down the road, and the ambush goes with it. Jory Vetch lies on his back in the slate, trying not to be nineteen.
    choices:
      spare: {text: Give him back his hook, aka: [mercy, forgive], do: jory-spared, goto: fork}
      send: {text: Tell him to run, say: 'He runs north, and does not take the turning for home.', goto: fork}
      kill: {text: See that he does not follow you, aka: [finish, execute], do: jory-slain, goto: fork}

  apple-loft:
    title: The Apple Loft
    text: >-
      You wake among apples, bandaged by someone who is used to sheep. The order has been opened, read, and put back in
      your coat. The ladder has been left. They could not think what else to do with you.
    enter:
      - {level: 3, rest: true, tick: lake}
      - {if: jory.dead and not blood, do: jory-slain}
      - {if: not order-read, do: read-order}
      - {set: {steamed: false}}
    scenery:
      ladder: Someone has tied a rag round the rung that is loose.
    exits: {down: green}
    things:
      apples: Each is wrapped in paper and labelled with a tree. The trees are all in Ammer. These are from the cuttings.

  fork:
    title: The Fork
    text: >-
      The road to the Wall goes up to the north in zigzags. A lane goes east, into a green side valley with smoke in
      it. It is a very smooth valley, the shape of a gutter. The visit would cost an inch of lake.
    again: North for the Wall, east for Cold Ley.
    first: {level: 3}
    scenery:
      valley: {aka: [smoke, lane], text: Anything poured in at the top would go straight down the middle.}
    exits: {south: cutting, north: switchback, east: ley-foot}
    things:
      signpost:
        aka: [sign, post]
        text: The Board's arm says RELIEF CHANNEL. Under it, a home-made one says COLD LEY, TEAS.
