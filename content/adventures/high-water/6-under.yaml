# Inside the Wall. Level 5.
effects:
  laid-to-rest:
    say: >-
      As each name is read, somebody says "Here," and takes their hands off the chain. It is a long time to Joseph, a
      tinker. "That is all we wanted," he says. "It did not seem much. Go up and turn your wheel.
      We will hold the door for the water."
    set: [scour-free, named]
    tick: accord
    journal: The drowned have let go of the scour. It can be opened from the gate floor.

scenes:
  stair:
    title: The Long Stair
    text: Three hundred steps go down inside the Wall, beside the chain. The lake is a yard away through the stone, and you can hear it thinking.
    again: Three hundred steps, still.
    first: {do: two-inches}
    scenery:
      steps: {aka: [stone], text: 'Each is worn in one place, going down. He has been this far often.'}
      chain: Each link is as long as your forearm. It hums.
    exits: {up: gate-floor, down: gallery}
    things:
      candles:
        aka: [candle, stubs]
        text: A stub on every tenth step, thousands of them, one on another. He has come down every night, and each year a little farther.
      pipe:
        aka: [drain]
        text: A drain, a good deal cleaner than it should be. Its grating is bolted from below.

  gallery:
    title: The Gallery
    text:
      - A tunnel runs north through the root of the Wall, hung with white straws of lime.
      - if: not gallery.won
        text: The Board put something down here to keep the drains clear. It has eaten the handrail, and is starting on the bolts that hold the Wall together.
    scenery:
      straws: {aka: [lime, handrail], text: 'Forty years long, and as thin as a pencil.'}
      tunnel: {aka: [drains, floor], text: 'Scoured as clean as a plate, up to about the height of your chin.'}
    exits: {up: stair, north: last-landing}
    things:
      bolts: Each is as thick as your leg, and has been sucked to a point.
      lunch-tin:
        if: gallery.won
        aka: [tin]
        text: An inspector's. It is wood, so it was spat out.
        found: {give: [healing-potion, mana-draught, sextons-lamp]}
    standoff:
      feed:
        text: Roll fifteen coins down the side drain, and come at it from behind
        if: coins >= 15
        coins: -15
        say: It goes after them like a slow dog.
        surprise: foes
        result: fight
    fight:
      level: 4
      difficulty: trivial
      map: |
        ################
        ###..#...#..2###
        >.@.......1....>
        #.@..~~~.......#
        ###..#~..#...###
        ################
      foes:
        ooze: {is: cellar-ooze, name: drain-keeper, hp: 56, skill: 18, speed: 5, ruthless: false, attacks: {lick: {damage: 2d6+1, reach: 2}}, at: 1}
        dribble: {is: ooze, name: dribble, size: medium, hp: 16, attacks: {lick: {damage: 1d10, reach: 1}}, at: 2}
        drip: {is: dribble, name: drip, hp: 44, attacks: {lick: {damage: 2d6}}, at: h5}
      stunts:
        valve:
          text: Open the flushing valve
          at: f2
          test: {attribute: might, aptitude: athletics, against: 14}
          success: {say: A bar of lake crosses the tunnel and takes everything soft away with it., outcome: won}
      lost: &spat {say: It has your small change and leaves the rest. An old man drags you clear., coins: -15, tick: lake, goto: last-landing}
      surrendered: *spat
    foes_if: {drip: party.size >= 3}

  last-landing:
    title: The Last Landing
    safe: true
    text:
      - if: scour-free
        text: A dry ledge, with a blanket on it. Six steps go down to a door. The singing has stopped.
        else: A dry ledge, with a blanket on it. Six steps go down to a door, and there is singing behind the door.
      - {if: marl-comes and not scour-free, text: 'Edwin Marl is on his feet, waiting for you to go first.'}
      - {if: named, text: Edwin Marl heard the names through the door. He is folding the blanket.}
      - if: not (marl-comes or scour-free)
        text: Edwin Marl is sitting on the top step with his hat on his knees. It has taken him forty years to get this far, and he has been stuck here since Sunday.
    first: {level: 5}
    scenery:
      blanket: {aka: [ledge], text: 'Board issue. It has been slept under, sitting up.'}
      door: {aka: [steps, singing], text: 'Oak, and wet from the other side. It is not locked. It never has been.'}
    exits: {south: gallery, up: {to: stair, text: the drain}, down: scour-chamber}
    people:
      marl:
        name: Edwin Marl
        aka: [keeper, edwin]
        if: not marl-stays
        text: A tidy old man. He flinches on the hour.
        greeting: '"Is the clock wound?"'
        shrug: '"I could not tell you. It was not in my instructions."'
        against: 14
        deaf_to: [bribe, threaten]
        rebuff: There is nothing that you could give him or do to him that he would notice.
        face: He is listening for something, all the while that he talks.
        refusal: '"I am sorry. I did as I was asked once."'
        topics:
          clock: {if: clock-wound, say: '"Thank you." It seems to be a real weight off.'}
          night:
            aka: [ammer, bell, log]
            say: >-
              "I thought, they would not have sent it if there were people there. Then the bell began, and I thought, it
              is not my place. I have gone over it a good deal, and that is all there was. I was not even afraid."
          scour:
            aka: [chain, catch, third]
            if: not scour-free
            say: >-
              "They have hold of the chain. If they let go, or were made to, it would open. But the catch is rotten. Someone
              would have to stay and hold it, and they are the only ones who could do that and be none the worse."
          mills:
            aka: [town, nethering]
            say: >-
              "It would be the end of the town, as a town. People do not thank you for being alive and poor. I think they
              should be asked, but I never was any judge."
        knows:
          silence:
            aka: [signal, lamp, answering, sunday, stopped]
            say: '"I saw the level, and I knew what they would send. I thought that if I did not answer, it might not come."'
          order: {aka: [letter, gates, east], say: '"I know what it says. I will sign for it, if that is any help to you."'}
          door:
            aka: [singing, drowned, ghosts, sexton]
            if: not scour-free
            say: '"It is the evening hymn. They get as far as the last verse. I have been meaning to go in."'
          wall:
            aka: [dam, lake, hold]
            say: '"It will stand until the water is over it, and a little after. I have kept it very well."'
          health:
            aka: [all right, hurt, leave, leaving, come up]
            say: '"Quite well, thank you. I have a blanket. I would rather not go up again, having got so far."'
          board:
            aka: [crake, sleath]
            say: '"Miss Crake brought the last one. She had run all the way. She was so pleased to be in time."'
          work:
            aka: [yourself, who are you, your name, candles]
            say: '"Keeper, forty years. A candle lasts ten steps, if you stand still enough."'
        accepts:
          order:
            once: true
            say: He signs for it. "There. You have delivered it, and I have not done it. That is how it should have gone."
            set: delivered
    choices:
      bring:
        text: Offer to go in with him
        aka: [accompany, together, encourage]
        if: not (marl-comes or scour-free)
        test: {attribute: presence, aptitude: persuasion, against: 12}
        success: {say: 'He puts on his hat, and then takes it off again, and stands up.', set: marl-comes}
        failure: '"In a minute," he says.'

  scour-chamber:
    title: The Scour
    text:
      - A vault at the very bottom, with a round iron door in the lake side. The chain comes down to it through the roof.
      - {if: sexton.dead and not scour-free, text: 'Ammer is still holding the chain, with nobody now to tell it why.'}
      - if: not (scour-free or sexton.dead)
        text: >-
          Ammer is holding the chain, in its Sunday clothes. The Sexton turns his head. "There is nobody here," he says.
          "It is minuted. So nobody is holding this, and when the Wall falls on Nethering, nobody will have done it."
      - {if: scour-free, text: The chain hangs slack. The floor is covered with wet footprints.}
    scenery:
      chain: It comes down through the roof to a ring in the door. It is worn bright where it has been held.
      vault: {aka: [walls, roof], text: 'The whole lake is on the other side of it, and it drips about once a minute.'}
    exits: {up: last-landing}
    things:
      catch:
        aka: [pawl, door]
        text: It is meant to hold the door open against the whole lake. It comes away in flakes.
    standoff:
      names:
        text: Call the register
        if: has register
        then:
          - {if: ibb.here, say: 'Ibb takes the book out of your hands. Her voice, it turns out, was made for a room like this.'}
          - {do: laid-to-rest}
      linnet:
        text: Ask Linnet to tell you who everyone is
        if: ribbon-given and not has register
        say: A green ribbon pushes through to the front. She whispers, and you say them aloud.
        do: laid-to-rest
      confess:
        text: Let the Keeper speak
        if: marl-comes
        say: >-
          "I heard you," says Marl. "I heard you the whole time." Nobody has ever said that they were there to be heard.
          One by one they let go, and make a place for him by the catch. He seems to have expected it.
        set: [scour-free, marl-stays]
        journal: The scour is free. Marl will stay below to hold the catch.
    fight:
      level: 5
      difficulty: fair
      map: |
        ###############
        ##~~.......~~##
        #~..#..2.#..~~#
        >.@.........1~#
        #.@.........~~#
        #~..#....#..~~#
        ##~~.......~~##
        ###############
      foes:
        sexton: {is: sexton, hp: 76, at: 1}
        parishioner: {is: parishioner, at: 2}
        ringer:
          is: parishioner
          name: handbell ringer
          count: 2
          at: l3
          text: Has the tenor part. Wants it to carry.
          hp: 18
          skill: 17
          zone: backline
          attacks: {hay-rake: none, handbell: {damage: 1d10, type: thunder, range: 8}}
        chorister: {is: shade, name: chorister, count: 2, hp: 16, skill: 16, attacks: {touch: {damage: 1d10}}, at: k6, text: Has had the same verse to sing for forty years. Wants the next one.}
      stunts:
        amen:
          text: Sing the last line of their hymn
          test: {attribute: presence, aptitude: lore, against: 17}
          success: {say: 'They had never been let finish. They close their books, from habit, and go.', outcome: won}
      won:
        say: >-
          The chain goes slack. Marl has come down the six steps at last. He looks at the rotten catch, and takes hold of
          it. "Go up," he says. "It wants somebody who is used to staying where he is put."
        set: [scour-free, marl-stays]
        give: sextons-spade
        journal: The scour is free. Marl will stay below to hold the catch.
      lost: &put-out {say: They put you outside the door. They know what it is to drown and would not wish it on you., tick: lake, goto: last-landing}
      surrendered: *put-out
    foes_if: {chorister: party.size >= 3}
