# People for the open table. procedures.yaml explains the notation.
tables:
  name: [Adela, Alard, Amice, Ansel, Arkle, Avice, Baldry, Bartle, Benet, Berrin, Bosk, Brannock, Cecily, Clem, Colm, Crispin,
         Dagny, Denzil, Dob, Drusa, Eadric, Ebba, Ellery, Emmot, Faulk, Ferrant, Fitch, Frida, Gamel, Gervase, Godda, Griff,
         Hamo, Hawise, Hodge, Idony, Ingram, Isolde, Jankin, Jory, Judd, Kenna, Kerr, Lambert, Lettice, Linnet, Mabry, Malkin,
         Marrable, Mott, Nessa, Nicol, Norrie, Odo, Orrin, Oswin, Peverel, Piers, Prue, Quenby, Ranulf, Rohese, Rudd, Saer,
         Sayer, Sidony, Stace, Swale, Tamsin, Thurstan, Tibb, Ughtred, Ursel, Varley, Vey, Warin, Wilmot, Wystan, Ysolt, Zouch]
  byname: [Ash, Barley, Blunt, Cobb, Crow, Dray, Fallow, Frost, Garlick, Hask, Heron, Kettle, Lamb, Loach, Marl, Nettle, Orchard,
           Pell, Rudge, Sallow, Tarn, Thrupp, Vetch, Wren]
  trade: [Bell ringer, Boatwright, Brewer, Butcher, Candle maker, Clerk, Cook, Cooper, Corn factor, Dyer, Falconer, Farrier,
          Fence, Fiddler, Forester, Fortune teller, Gaoler, Glazier, Goose keeper, Hangman, Hermit, Horse dealer, Launderer,
          Lawyer, Locksmith, Map maker, Mason, Miller, Miner, Moneylender, Lamplighter, Poacher, Rope maker, Salt boiler,
          Sexton, Shepherd, Steward, Tanner, Tooth drawer, Well digger]
  manner:
    - Whispers, even out of doors.
    - Has a cold, and shares it.
    - Calls everybody "captain".
    - Leaves every sentence for you to finish.
    - Is mending something, and wants you to hold the other end.
    - Looks at your boots before your face.
    - Quotes a dead mother on every subject.
    - Has ink to the elbow.
    - Smiles as though it had been recommended.
    - Is missing two fingers, and tells it differently each time.
    - Carries a hen.
    - Apologises before each rudeness.
    - Has not slept, and is proud of it.
    - Repeats your last three words.
    - Wears a great many keys.
    - Is much too young for the job.
    - Is much too old for the job.
    - Writes down what you say.
    - Smells of smoke and peppermint.
    - Will not sit with their back to a window.
    - Haggles over everything, even the time of day.
    - Touches iron whenever a name is spoken.
    - Is cheerful in a way that suggests bad news.
    - Talks to you through a third person.
    - Has a fine voice, and listens to it.
    - Takes everything literally.
    - Was somebody once, and keeps the hat.
    - Hums when lying.
    - Offers you food, and watches you eat it.
    - Says little, and that little twice.
    - Has a new bruise and an old excuse.
    - Is always just leaving.
    - Corrects your grammar.
    - Seems to be waiting for you to remember them.
  want:
    name: Motive
    rows:
      - Wants a debt forgotten.
      - Wants a child taken somewhere safe.
      - Wants a letter read to them, privately.
      - Wants their brother's place.
      - Wants to know who informed.
      - Wants a grave moved.
      - Wants to be asked for advice.
      - Wants out of a betrothal.
      - Wants a witness, tonight.
      - Wants the boundary stone back where it was.
      - Wants to sell up before anyone finds out why.
      - Wants medicine that is not legal here.
      - Wants to see the sea.
      - Wants revenge, but would settle for money.
      - Wants money, but would settle for revenge.
      - Wants you gone before somebody else arrives.
      - Wants a name cleared, and it is not their own.
      - Wants to be let back in.
      - Wants someone frightened, and no more than that.
      - Wants a package carried and not shaken.
      - Wants to be proved right, at any cost to others.
      - Wants the noise under the floor to stop.
      - Wants an heir.
      - Wants to know whether someone is still alive.
      - Wants a quiet life, and is prepared to kill for it.
      - Wants to keep a promise that has become absurd.
      - Wants what you are carrying.
      - Wants somebody else to decide.
  secret:
    text: What they would rather you did not know.
    rows:
      - They are living under a dead friend's name.
      - They report to somebody, every week.
      - They cannot do the thing that they are known for.
      - They have a second family, two valleys off.
      - They opened the gate that night.
      - They are dying, and have told nobody.
      - They are rich.
      - They have not had a coin of their own in a year.
      - They are hiding someone in the loft.
      - They saw it done, and took money to have seen nothing.
      - They pray to something that answers.
      - They let another hang for it.
      - They are the rightful heir, and want no part of it.
      - They have been selling the same thing to three people.
      - They deserted, from the winning side.
      - They write the anonymous letters.
      - They have lost what they were given to guard.
      - They were sent to watch you, and have come to like you.
      - They know the way in, because they built it.
      - They have already done what they are asking you to prevent.
  answer:
    text: How they take a question.
    rows:
      - Tells you freely, and at length.
      - Tells you, and regrets it at once.
      - Will tell you, for money.
      - Will tell you, in return for a service.
      - Tells you half, and it is the less useful half.
      - Lies, badly.
      - Answers smoothly. It may even be true.
      - Does not know, but [name] the [trade] does.
      - Does not know, and makes something up to be helpful.
      - Asks who else you have asked.
      - Goes pale, and says not here.
      - Laughs, and then sees that you are serious.
      - Was about to ask you the same.
      - Has it at third hand, from a drunk.
      - Shows you, instead.
      - Takes offence, and lets something slip in doing so.
      - Knows, and has sworn not to say, but could nod.
      - Gives you the official story, word for word.
      - "Says to try [some place]."
      - "Says that [some person] would know, and spits."
  small-talk:
    - "Has heard something. [rumour]"
    - "Passes on what is being said. [rumour]"
    - "Asks how things stand with [some thread]."
    - "Has a low opinion of [some person], and gives reasons."
    - "Warns you to keep away from [some place]."
    - "Lets something slip about [some person]. [secret]"
    - Asks for a small loan.
    - "Asks [some hero] a question that is hard to answer."
    - "Has work for you. [job]"
    - Talks about the old days, and one detail does not fit.
    - "Has found something, and shows you. [find]"
    - Is easier with you than before.
  faction:
    text: Some people who want something.
    rows:
      - The ferrymen's guild, who can stop a war by going to lunch.
      - A company of soldiers whose employer has died.
      - The widows of the last rebellion.
      - An abbey that holds everyone's mortgage.
      - Three families who have shared one mill for too long.
      - The salt office, and its inspectors.
      - A burial club with a surprising number of members.
      - Pilgrims who arrived six years ago, and are still resting.
      - The old duke's servants, who keep his house as if he were in it.
      - A school of surgeons, short of subjects.
      - The drovers, who go everywhere and are never asked.
      - A sect that holds that the world has already ended.
      - Wreckers, who also man the lifeboat.
      - The town's creditors, who have formed a committee.
      - Children who run messages, and read them.
      - Goblins with a charter.
