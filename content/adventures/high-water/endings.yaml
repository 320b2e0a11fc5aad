# Somebody has to go under. Each ending is one answer to who should say who.
scenes:
  by-order:
    title: By Order
    text:
      - The east wheel turns very easily. It has been kept oiled.
      - The lake leans, and goes down the side valley with a noise like furniture being moved. It takes about as long as a sermon.
      - if: ley-clear.full
        text: >-
          Cold Ley watches from the high fold, all two hundred and twelve. In the spring the Board offers them some land.
          Annis Vetch asks what is uphill of it.
      - if: ley-warned and not ley-clear.full
        text: Most of Cold Ley had reached the fold. The last carts were on the drove road, and Annis Vetch was behind the last cart.
      - if: not ley-warned
        text: No notice had been given. For a little while, someone down there is ringing the school bell.
      - Four thousand people wake up in the Bottoms and go to work. That is true too, and you will often have cause to say so.
      - if: crake-told
        text: Alderman Crake writes the minute herself, with the right numbers in it, and resigns.
        else: The minute says that there was no loss of life.
      - if: sleath-won
        text: You are not paid. It is some comfort.
        else: You are paid two hundred. There is a post going, with a cottage.
    ending: by-order

  turnabout:
    title: Turnabout
    text:
      - if: blown
        text: The kegs go up, and the town gate goes out over the valley like a playing card. You are blown flat, on the side that stays.
        else: The town wheel has never been turned. It screams the whole way.
      - The lake goes down to Nethering and returns what it was lent. It takes the forty mills in order.
      - if: bottoms-clear.full
        text: >-
          The Bottoms are on the hill, standing in the directors' gardens. Nan Tuckett has counted them twice and is short
          one cat. They have nothing left, and show no sign of leaving the gardens.
      - if: not bottoms-clear.full and children-out
        text: The children had been sent up the leat. They are found next day in the top of a mill, waiting to be told to start.
      - if: not bottoms-clear.full
        text: The people in the Bottoms had never heard of Ammer, most of them. The Board, on its hill, does not get its feet wet.
      - Cold Ley gets its barley in. It is the first time that anything has been decided in its favour, and people there do not care to talk about it.
      - if: wall-walk.visited and not (blown or tace.dead)
        text: Tace Vetch writes once, to ask whether you felt better. She had wondered if she would have.
    ending: turnabout

  low-water:
    title: Low Water
    text:
      - The red wheel gives a quarter turn, and then spins. Far down, a door opens. The river runs bank-high for nine days and drowns nobody.
      - if: named
        text: >-
          On the tenth, Ammer comes up into the sun. They are in the church, in their pews, and quite light to carry.
          Edwin Marl gives evidence for three days and then takes a holiday.
        else: >-
          On the tenth they find Edwin Marl, with his arm through the catch. It had rusted away on the first night. He is
          buried in Ammer, at the edge, after some discussion.
      - if: named and ibb.here
        text: Ibb reads the service. She has a parish now, mostly mud.
      - if: ribbon-given
        text: You tell Annis that Linnet was not frightened. "She was, then," says Annis, and thanks you.
      - >-
        The mills stop. Within five years half of Nethering has gone to look for work, and some of those do not find it.
        They were not asked, and they know your names. A girl who used to get threepence learns to read, and holds it against you.
      - {if: tace-friend, text: 'Tace Vetch takes her six kegs back to the quarry, and signs them in.'}
      - &striker
        if: dorcas.dead
        text: The smith of Cold Ley asked you for one thing. He does not mention it, and he does not take another striker.
      - There is very good grazing where the lake was. Nobody lives under anything.
    ending: low-water

  the-meeting:
    title: The Meeting
    text:
      - >-
        They come in at dusk, wet through. The Alderman has walked. Nan Tuckett and Annis Vetch look at each other's
        hands, and sit down on the same bench.
      - >-
        It is the worst meeting you have ever attended. It goes on for three hours with the floor shaking. Things are
        said about shirts. At last somebody asks how deep it would be if it went both ways, and the Alderman, who has
        only ever been asked for one number or the other, works it out.
      - Five feet in the Bottoms. Five feet in Cold Ley. Everyone upstairs, and everything downstairs lost. They look at you.
    first:
      - {if: ley-clear.running, tick: {ley-clear: 8}}
      - {if: bottoms-clear.running, tick: {bottoms-clear: 8}}
    choices:
      count:
        text: Ask for a show of hands
        goto: show-of-hands
      overrule:
        text: There is no time for this. Open the east gate
        say: Nobody is quick enough to stop you. Annis had her hand half up.
        goto: by-order

  show-of-hands:
    title: A Show of Hands
    text:
      - It is carried by nine to seven. Nan takes the east wheel and Annis the town wheel, so that each has it to remember.
      - if: ley-clear.full and bottoms-clear.full
        text: Both places were empty. It ruins every floor in the valley and kills a pig.
        else: Not everyone gets upstairs. There are six names, four from one place and two from the other, and they go on one stone.
      - >-
        It is a worse result than the Board's, by the Board's arithmetic, and the seven never let it be forgotten. It
        takes eleven years to pay for. But the gatehouse has two locks now, and the keys are kept twelve miles apart.
      - {if: tolly-friend, text: 'Tolly is taken on to oil both wheels, weekly, in advance.'}
      - {if: tace-friend, text: 'Tace Vetch is made Inspector of the Wall, as the person who has thought hardest about how it might fall down.'}
      - *striker
      - {if: named, text: The blank stones in Cold Ley are cut at last. Nethering pays by the letter.}
      - Nobody remembers that you had anything to do with it. You did not, in the end. That was the difficult part.
    ending: show-of-hands

  the-wall-goes:
    title: Act of God
    text:
      - if: walked-away
        text: You put the order on the sill, under a stone, and climb the hill. It is a great relief. You have reached the top when the birds go up.
        else: You are still on your way when the birds go up, all together, from the whole length of the valley.
      - It was a good wall, and it goes all at once. There is enough for Cold Ley and for Nethering, and some over for places that you have never heard of.
      - {if: ley-clear.full, text: 'There is a fire on the high fold, with people round it. You did that much.'}
      - {if: bottoms-clear.full, text: The Bottoms are on the hill with what they could carry. You did that.}
      - {if: porter-friend, text: 'The Porter is found nine miles down, with eleven people on its shoulders. It will not put them down.'}
      - The inquiry finds that nobody decided anything, and so nobody is to blame. It recommends a higher wall.
    ending: act-of-god
