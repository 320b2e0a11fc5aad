edition: 2
# Dealt on the way in to a job. `thinned` takes up to two foes out of its fight, and `roused` adds one.
events:
  sentry:
    at: approach
    text: There is one sentry, and he is trying to get something out of his boot.
    choices:
      take:
        text: Take him quietly
        aka: [knock out the sentry, ambush him]
        test: {attribute: dexterity, aptitude: stealth, against: 12}
        success: {say: It was a stone. You leave it with him., add: thinned}
        failure: {say: He throws the boot and runs for help., add: roused}
      round: {text: Go round, aka: [avoid him]}
  goose:
    at: approach
    text: They have no dog. They have a goose.
    choices:
      bread:
        text: Come to terms with it
        aka: [feed the goose, bribe it]
        test: {attribute: wits, aptitude: survival, against: 12}
        success: {say: It takes the bread and turns its back. It has no loyalties., surprise: foes}
        failure: {say: It takes the bread and then raises the alarm., add: roused}
      round: {text: Give it a wide berth, aka: [go round, avoid it]}
  washing:
    at: approach
    text: Their washing is out, a little way from the rest. It is about your size.
    choices:
      dress:
        text: Put it on and walk in
        aka: [wear the clothes, disguise ourselves]
        test: {attribute: presence, aptitude: deception, against: 13}
        success: {say: Someone asks you to take over a watch., surprise: foes}
        failure: {say: '"That''s my shirt," says someone.', add: roused}
      leave: {text: Go as you are, aka: [ignore the washing]}
  cook:
    at: approach
    if: not onion-boy
    text: A boy is peeling onions for {faction}, and has not been paid since he was stolen.
    choices:
      bribe: {text: Give him ten coins and something for the stew, aka: [pay the boy, poison the stew], if: coins >= 10, coins: -10, add: thinned, say: One of them always has seconds.}
      home: {text: Send him home, aka: [free the boy], add: mercy, let: {onion-boy: day}, say: He takes the onions.}
  height:
    at: approach
    text: There is a way up the back, for anyone who does not need all their fingernails.
    choices:
      climb:
        text: Climb
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: Nobody ever looks up., surprise: foes}
        failure: {say: You come down again., damage: 1d8}
      front: {text: Use the front, aka: [go in by the door]}
  dusk:
    at: approach
    text: Half of them are packing for somewhere. By tomorrow there would be fewer.
    choices:
      now: {text: Go in now, aka: [attack]}
      wait: {text: Lie up for a day, aka: [wait until tomorrow], days: 1, add: {thinned: 2}}
  cartwheel:
    at: approach
    text: A man is tied to a cartwheel outside their lines, for sleeping on watch. He has seen you. He has not made up his mind.
    choices:
      free:
        text: Cut him loose, and trust him
        aka: [free him, untie him]
        test: {attribute: presence, aptitude: persuasion, against: 12 - mercy / 2}
        success: {say: He fetches his brother and they both go home., add: {thinned: 1, mercy: 1}}
        failure: {say: He sees a way to get back into favour., add: roused}
      kill: {text: Make sure of him, aka: [kill him], add: {mercy: -1}, surprise: foes, say: He cannot even put his hands up.}
      round: {text: 'Back away, and try the other side', aka: [leave him]}
  bells:
    at: approach
    text: They have run a string through the grass at shin height, hung with spoons.
    choices:
      cut:
        text: Take it down, a spoon at a time
        aka: [cut the string, disarm it]
        test: {attribute: dexterity, aptitude: thievery, against: 13}
        success: {say: They are good spoons., coins: 10 + 2 * level}
        failure: {say: It sounds like dinner. Somebody comes to see., add: roused}
      pull:
        text: Twitch it from a distance until they stop coming to look
        aka: [pull the string]
        test: {attribute: wits, aptitude: deception, against: 14}
        success: {say: '"Badgers," they say, the ninth time.', surprise: foes}
        failure: {say: They double the watch., add: roused}
      over: {text: Step over it, aka: [jump the string]}
  rain:
    at: approach
    text: It comes on to rain, hard enough to hide a regiment. The ditch that runs up to their lines is filling fast.
    choices:
      ditch: {text: 'Crawl up the ditch, and arrive half frozen', aka: [sneak up the ditch], surprise: foes, to: heroes, damage: 1 + level / 2, type: cold, say: Nobody can feel their hands. Nobody has seen you either.}
      wait: {text: Stand under a tree until it stops, aka: [wait, shelter]}
  sutler:
    at: approach
    text: A woman is coming away from {faction} with an empty basket. She sells to them on Tuesdays, and to you on Fridays.
    choices:
      pay: {text: Pay 15 coins to hear where the sentries are, if: coins >= 15, coins: -15, surprise: foes, say: She draws it in the dust. She knows who takes mustard.}
      threaten:
        text: Ask what the town would say about Tuesdays
        aka: [threaten her, blackmail her]
        test: {attribute: presence, aptitude: intimidation, against: 13}
        success: {say: She tells you for nothing. She will not be calling on Friday., surprise: foes}
        failure: {say: She has a scream that she keeps for the purpose., add: roused}
      pass: {text: Wish her good day, aka: [let her go]}
  burial:
    at: approach
    if: jobs-done >= 2 and against != 'late'
    text: They are burying one of their own. Their weapons are in a stack, and somebody who is not used to it is trying to say a few words.
    choices:
      wait: {text: Let them finish, aka: [wait], add: mercy, say: It does not take long. He was good with horses.}
      rob: {text: Go in while their heads are bowed, aka: [attack now, ambush them], add: {mercy: -1}, surprise: foes}
  expected:
    at: approach
    if: mercy <= -2
    text: Two of their pickets are talking about you. One has heard that you keep the ears. The other says that he has a little girl, and did not come for this.
    choices:
      show: {text: 'Stand up, and let them see who it is', aka: [intimidate them], add: thinned, say: One goes for help. The other just goes.}
      quiet: {text: 'Lie still, and hear the rest', aka: [listen, hide], say: Some of it is true.}
  terms:
    at: approach
    if: mercy >= 2
    text: One of their pickets walks straight up to your bush. "Is it right that you let people go? Only I thought I might do it now, and save us both the trouble."
    effect: {add: thinned}
  password:
    at: approach
    text: '"Who goes there?" says a bush. "And it''s no good saying a friend. We''ve been told about that."'
    choices:
      bluff:
        text: Demand to know who is asking
        aka: [bluff the sentry]
        test: {attribute: presence, aptitude: intimidation, against: 13}
        success: {say: He gives his name and the password. You send him off to report himself., add: thinned}
        failure: {say: He has been told about that too., add: roused}
      owl: {text: Hoot until he loses interest, aka: [imitate an owl], say: It takes an hour. There is an answer from a real one.}
  hostage:
    at: approach
    text: They have put a farmer to walk up and down in front of their lines with a lantern, so that the first arrow will go to him. He has been told what happens to his family if he stops.
    choices:
      free: {text: 'Call to him to lie down, and be heard', aka: [warn the farmer, shout], add: [mercy, roused], say: He does not. He does turn the lantern away from you.}
      follow: {text: Keep close behind him, aka: [follow the farmer], add: {mercy: -1}, surprise: foes, say: He knows that you are there. You can see the light shaking.}
      round: {text: Go the long way, aka: [go round], say: The lantern is still going to and fro when you lose sight of it.}
  mules:
    at: approach
    text: Their pack animals are tied to one long rope, with one knot. A mule has been working on it for some time, and looks to you for help.
    choices:
      loose:
        text: Finish the job
        aka: [untie the mules, cut the rope]
        test: {attribute: dexterity, aptitude: survival, against: 12}
        success: {say: Somebody goes after them in his socks., add: thinned}
        failure: {say: It was not that kind of look., damage: 1d6}
      leave: {text: Leave the mule to it}
  song:
    at: approach
    if: day > 30 and against != 'late'
    text: One of them is singing, not loudly. It is a thing that people sing in {home} to get children off to sleep. {Hero} knows the second verse, and wishes that you would get on.

  # Before an ambush.
  nettles:
    at: lying-up
    text: There are two places to wait. One is a dry bank with a poor view. The other is perfect, and is nettles.
    choices:
      nettles: {text: The nettles, aka: [hide in the nettles], add: thinned, to: heroes, damage: 1d3, say: Their scout passes within reach and is not heard from again. Nobody can scratch.}
      bank: {text: The bank, aka: [hide on the bank]}
  tree:
    at: lying-up
    text: There is time to cut a tree nearly through, and have it come down on the word.
    choices:
      cut:
        text: Cut it
        aka: [fell the tree]
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {say: It stands there on a splinter. It will take whoever is last in the line., add: thinned}
        failure: {say: It does not wait for the word. They will have heard that., add: roused}
      leave: {text: Trust to the bushes, aka: [hide in the bushes]}
  goatherd:
    at: lying-up
    text: You have been hidden for two hours when a small girl with a goat asks what you are doing.
    choices:
      pay: {text: Give her five coins to go and watch from the hill, aka: [pay the girl], if: coins >= 5, coins: -5, say: She comes back with a friend.}
      decoy: {text: Have her stand in the road and look lost, aka: [use her as a decoy], add: {mercy: -1, thinned: 1}, say: She is proud to be asked. One of them will go ahead to move her.}
      home: {text: 'Walk her home, and be late into position', aka: [take the girl home], add: [mercy, roused], say: The goat will not be hurried.}
  late:
    at: lying-up
    text: They are late. It gets dark, and then it gets light. {Hero} has started to hum.
    choices:
      watch:
        text: Keep everyone awake
        aka: [keep watch]
        test: {attribute: presence, aptitude: intimidation, against: 12}
        success: {say: You see a straggler stop to be sick. He will not catch up., add: thinned}
        failure: {say: You are woken by the sound of more feet than you were told., add: roused}
      turns: {text: Sleep by turns, aka: [take turns]}
