# Places, things and ideas for the open table. procedures.yaml explains the notation.
tables:
  action: [Avenge, Bar the way to, Beg for, Blame, Bless, Bribe, Build, Capture, Cheat, Conceal, Confess to, Curse, Defend, Delay,
           Destroy, Disown, Doubt, Drown, Envy, Exchange, Expose, Fear, Find, Flee, Free, Gamble, Give up, Hoard, Imitate, Judge,
           Lose, Lure, Measure, Mistake, Move, Neglect, Outbid, Outlive, Pawn, Promise, Protect, Refuse, Rescue, Share, Silence,
           Smuggle, Spy on, Survive, Take back, Wait for]
  theme: [an alibi, an apprentice, an army, a bargain, a beast, a birthright, a boat, a body, a book, a boundary, a cellar,
          a charter, a coat, a crossing, a custom, a dowry, a dream, an exile, a fire, a forgery, a friend, a garden, a ghost,
          a guest, a hiding place, a horse, an insult, a key, a lamp, a ledger, a lie, a lover, a mask, a medicine, a mill,
          a mistake, an omen, an orphan, a pardon, a portrait, a prophecy, a reputation, a ring, a sentence, a signal,
          a stranger, a truce, a wager, a weapon, a will]
  place-name:
    text: For somewhere on the map.
    rows: [Adder Fen, Ashby Staithe, Barrow End, Bitter Wells, Blackmill, Candle Hill, Carrion Cross, Chalk Hythe, Coldharbour Farm,
           Crake Ferry, Dead Man's Acre, Dunnock Wood, Eel Bridge, Fallow Deeps, Far Tolling, Gallows Lea, Gannet Stair, Grist,
           Hag's Ford, Hallow Mine, Heron Gate, Hungry Down, Kettle Pass, Lantern Quay, Little Mercy, Long Shrift, Marl Pits,
           Mute Abbey, Nether Sallow, Nine Chimneys, Old Tithe, Pedlar's Rest, Rook Tower, Saint Orrin's, Salt Lode, Scold's Bridge,
           Shiver Marsh, Sixpenny Wood, Starveling, Tanner's Reach, Thorn Market, Three Sisters, Undercliff, Vetch Green,
           Wether Camp, Widow's Lock, Winter Hall, Yarrow Docks]
  quarter: [Bottom, Common, Cross, End, Head, Magna, Parva, Without]
  place:
    - A lighthouse on a river.
    - A village with a new wall, and the gate barred from outside.
    - A bathhouse where the council really meets.
    - A sheepfold built of gravestones.
    - A drowned wood, with boats tied to the treetops.
    - A tannery, and the only cheap lodging for miles.
    - A fort held by a cook and two boys.
    - A mine whose spoil heap is still growing, with nobody at work.
    - A shrine hung with crutches, and one saddle.
    - A street of shut shops, all freshly swept.
    - A ferry that is pulled across by prisoners.
    - A farm with nine scarecrows and no crop.
    - A library in a barn, in order of size.
    - A pass where travellers leave one shoe.
    - A tavern built across a border, with a line on the floor.
    - A marsh with a paved road just under the water.
    - A great house, lived in from the kitchen only.
    - A fairground, the morning after.
    - A well with a staircase.
    - A hermitage with a waiting list.
    - A temple to a god who has been officially replaced.
    - A camp of road builders, who have lost the plans.
    - A dock where one berth is always kept empty.
    - A ruin that is being taken away a cartload at a time.
    - A forest where every tenth tree is numbered.
    - A graveyard with a better view than the town.
    - An ice house, guarded.
    - A dovecote that gets more birds back than it sends.
    - A sewer with street names.
    - A hill that is not on the map, by request.
  room:
    - A well room, with the rope going up.
    - A barracks with the beds made.
    - A forge, cold, with something half finished on the anvil.
    - A hall of pillars, one of them wooden.
    - A larder, labelled in a neat hand.
    - A flooded stair, and a lamp burning under the water.
    - A room full of doors, stacked.
    - A chapel with the pews facing the entrance.
    - A kennel, with the chain pulled out of the wall.
    - A counting room, the sums continued on the floor.
    - A bridge of planks over somebody's bedroom.
    - A passage that has been bricked up from this side.
    - A nursery, for something with a long reach.
    - A dry fountain full of teeth and small change.
    - A winch, with a notice that has been scratched out.
    - A midden, with a path worn through it.
    - A room where the dust stops at a line.
    - A camp left by the last people to try this.
  rumour:
    - The miller's scales have been tested, and were found to be generous.
    - Nobody has seen the countess except at a window.
    - The bridge toll is going to someone who died in spring.
    - There is a room at the inn that is paid for and never slept in.
    - The hangman has given notice.
    - A pedlar is selling maps of next year's border.
    - The bees have all left the abbey.
    - They have stopped ringing the bell at [place-name], and will not say why.
    - "[name] the [trade] came home, eleven years late and no older."
    - The tax has been collected twice, by different people.
    - Something is taking the sheep, and leaving the price.
    - The mine is not worked out. It was shut.
    - A boat came down the river with the table laid.
    - The bandits have a new captain, who used to be a judge.
    - Somebody has bought all the rope in town.
    - The prisoner in the tower sends out for two dinners.
    - The children have a new counting rhyme, with real names in it.
    - The old road is open again, and nobody opened it.
    - A wagon of pay went into the marsh, and the driver has bought a farm.
    - The saint's finger has been seen to point.
    - There will be no fair this year.
    - The healer at [place-name] has never lost a patient, or let one leave.
    - The watch has been told to look the other way on the ninth.
    - The heir is a girl, and has been for some time.
  job:
    text: Work for people like you.
    rows:
      - Bring back a runaway apprentice, and what the apprentice took.
      - Sit up three nights with a corpse.
      - Get a cartload of salt to [place-name] without paying the toll.
      - Find out why the letters from [place-name] have become so cheerful.
      - Stand behind [name] at a meeting, and look expensive.
      - Clear a cellar. The owner will not say of what.
      - Put something back in a tomb.
      - Carry a ransom of 4d20 coins, and count what you get for it.
      - Lose a fight, convincingly.
      - Take a judge over the pass before the assizes.
      - Learn who is moving the boundary stones.
      - Fetch a bride, who has not been told.
      - Serve a summons on a witch.
      - Keep [name] the [trade] alive until market day.
      - Recover a bell from the bottom of a lake.
      - Follow a dog, and see where it goes on Tuesdays.
      - Break someone into a prison.
      - Count the soldiers at [place-name], and be believed.
      - Collect a debt from a village.
      - Find the last party that was sent.
  trouble:
    text: What is wrong in this town.
    rows:
      - The grain will last 2d6 more days.
      - There are two reeves, and each has hanged one of the other's men.
      - The well has turned, and the brewer is getting rich.
      - The garrison has married in, and will not obey a recall.
      - Everybody owes the same man.
      - The young people have all gone to one place, and do not write.
      - A trial is coming, and the whole town is the witness.
      - The dead are not staying where they are put.
      - The river has moved, and taken the border with it.
      - They pay tribute to something, and are behind.
      - A preacher has come, and is right about too much.
      - They did something together, twenty years ago.
      - The new road goes round them.
      - There is a fever, and a wedding that nobody will put off.
      - Someone is setting fires, in alphabetical order.
      - They have a prisoner whom they dare neither keep nor free.
  obstacle:
    text: What is in the way.
    rows:
      - A door barred by someone who is frightened of you.
      - A river in spate, and a boat on the far side.
      - A clerk, and a form that nobody has.
      - A dog that has not yet barked.
      - A crowd going the other way.
      - A ledge, in a wind.
      - A password that was changed this morning.
      - A sentry who knows your family.
      - A floor that will bear one of you.
      - A lock of very good make, on a door of very bad.
      - Fog, and several paths.
      - An oath that you would have to swear first.
      - A sleeper, across the threshold.
      - A rockfall, with a voice under it.
      - A host who will not hear of your leaving.
      - A field of geese.
      - A quarantine.
      - Your own likeness, nailed to the gate.
  journey:
    text: What happens on the road.
    rows:
      - Nothing, all day. It is very pleasant.
      - "[name] the [trade] falls in with you, and will not be shaken off."
      - The bridge is down. The way round takes 1d4+1 days.
      - "You find a camp, struck in a hurry. [find]"
      - A funeral asks you to take a corner.
      - Somebody has been keeping pace with you along the ridge.
      - The food has spoiled.
      - A toll, collected by people with no right to it and several bows.
      - A horse comes by, saddled.
      - You are given a bed, and asked not to look in the barn.
      - The milestones have begun counting up.
      - 2d6 soldiers pass, going fast, with no officer.
      - "The weather turns. [weather]"
      - "You come on a place that you had not heard of. [place]"
      - A child sells you directions. They are excellent.
      - You meet people fleeing from where you are going.
      - "Trouble, at dusk. [foes]."
      - "A carter has news. [rumour]"
  treasure:
    text: Something worth carrying out.
    rows:
      - 4d6 coins, in a stocking.
      - 6d10 coins of a king whom nobody has heard of.
      - A silver cup, with a rival's arms on it.
      - 1d4+1 garnets, sewn into a hem.
      - A bolt of blue silk, awkward on stairs.
      - The deed to a mill.
      - A set of surgeon's knives, one missing.
      - A reliquary, with the saint still in it.
      - A pound of pepper.
      - A chess set, in the middle of a game.
      - A gold tooth, of about a pound.
      - A bundle of letters that somebody would pay to burn.
      - A seal that is still good at most toll gates.
      - A small clock, going.
      - A crown for a child or a large cat.
      - A book of tides for a sea that is not here.
  detail:
    text: Something that you notice.
    rows: [A smell of wet ash., One wall is warm., Fresh straw over something., A chair facing the corner., Small footprints going one way.,
           A tally cut in the doorpost., Flies in winter., A meal for two with one plate clean., New nails in old wood.,
           A bell with its tongue tied., Salt along the sill., Someone practising the same four notes., A ladder where no ladder is needed.,
           A pale patch where a picture hung., Wax on the floor., A boot in a tree., Water running somewhere below., No birds.,
           A name rubbed out and written in again., A lamp lit at noon., Wheel ruts much too deep., A draught from the cupboard.,
           Flowers left on a step., A key on the wrong side of the door.]
  reason:
    text: Why they did it.
    rows: [For money that was already spent., Out of fear of somebody worse., To protect a child., They were told to and did not ask.,
           By mistake; the rest was covering up., For an insult that everyone else has forgotten., They thought it was a kindness.,
           To be noticed., Because of an oath., To get there before someone else., They were lied to., It has always been done.,
           For love of someone who does not know., To draw eyes from something else., They had nothing left to lose., It was easy.]
  time:
    text: How soon, or how long ago.
    rows: [Within the hour., Between dusk and midnight., At first light., A day off., 1d4+1 days off., At the new moon., On market day.,
           A matter of 1d4+1 weeks., At the turn of the season., A year to the day., A generation off., Now.]
