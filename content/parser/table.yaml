# The verbs and words that only the open table has. verbs.yaml explains the keys.
verbs:
  table:
    summary: Make a table of your own, or add rows to one. `tables add NAME` brings in a library's or a file's.
    usage: "table NAME: ROW, ROW"
    also: new table, make table, make a table, add table, tables add, tables use, tables import, use tables, add tables
    takes: TABLE
    is: [anytime, text]
  scene:
    summary: Open a scene, which may come as expected, altered or interrupted. Alone, it rolls one.
    usage: scene TEXT
    also: new scene, next scene, open scene, start scene
    is: [text]
  cut:
    summary: End the scene. The tension falls if it went well, and rises if it went badly.
    usage: cut [well|badly|evenly]
    also: end scene, close scene, end the scene, finish scene, scene ends, scene ended, scene over
    is: [grave]
  tension:
    summary: See the tension, which bends scenes and the oracle, or set it.
    usage: tension [1-5|up|down]
    also: chaos
    is: [anytime, grave]
  thread:
    summary: List something unfinished, or add a note to one.
    usage: "thread TEXT[: NOTE]"
    also: add thread, new thread, open thread, add a thread
    is: [anytime, text]
  person:
    summary: List someone and bring them into the scene. With no name, they are rolled.
    usage: "person [NAME][: NOTE]"
    also: npc, add person, new person, add npc, new npc, add character, roll npc
    takes: PERSON
    is: [anytime, text]
  place:
    summary: List a place, and set the scene there. With no name, it is rolled.
    usage: "place [NAME][: NOTE]"
    also: location, add place, new place, add location
    is: [anytime, text]
  threads:
    summary: See the open threads and vows, or search them.
    usage: threads [WORD|all|closed]
    also: vows, list threads, list vows
    is: [anytime, text, aside]
  people:
    summary: See the people, or search them.
    usage: people [WORD|all|closed]
    also: npcs, persons, characters, list people
    is: [anytime, text, aside]
  places:
    summary: See the places, or search them.
    usage: places [WORD|all|closed]
    also: locations, list places
    is: [anytime, text, aside]
  lists:
    summary: See all three lists, or search them and their notes.
    usage: lists [WORD|all|closed]
    also: recall
    is: [anytime, text, aside]
  close:
    summary: Close a thread, a person or a place. To close a vow is to give it up.
    usage: "close NAME[: HOW]"
    also: resolve, forsake, abandon
    is: [anytime, grave, text]
  reopen:
    summary: Open again what was closed.
    usage: reopen NAME
    is: [anytime, grave, text]
  rename:
    summary: Give an entry of the lists another name.
    usage: rename NAME as NEW
    is: [anytime, grave, text]
  forget:
    summary: Strike an entry or a table of your own off the lists.
    usage: forget NAME
    also: delete
    is: [anytime, grave, text]
  meet:
    summary: Bring a listed person into the scene, or move it to a listed place.
    usage: meet NAME
    also: visit
    is: [grave, text]
  part:
    summary: Take a person out of the scene.
    usage: part NAME
    also: part from, part with
    takes: PERSON
    is: [grave, text]
  stat:
    summary: Give a person a creature's stat block, to `fight` or `recruit` them with.
    usage: stat NAME as CREATURE
    also: statblock, stat block
    takes: PERSON
    is: [grave, text]
  vow:
    summary: Swear to do something. It has 6 steps, unless a number ends the line.
    usage: vow TEXT [STEPS]
    also: swear, new vow, add vow, swear a vow
    is: [anytime, text]
  progress:
    summary: Mark a step towards a vow; `setback` takes one away.
    usage: "progress [VOW] [N][: NOTE]"
    also: mark progress, setback
    is: [anytime, grave, text]
  fulfil:
    summary: Roll to finish a vow. The more steps are marked, the better the odds.
    usage: fulfil [VOW]
    also: fulfill, keep vow, finish vow, complete vow
    is: [grave, text]
  accept:
    summary: Pay the cost that is on offer, and turn a failed test into a success.
    also: pay the cost, accept cost, accept the cost, take the cost
    is: [grave, bare]
  event:
    summary: Have something happen, drawn from your lists.
    also: random event, roll event
    is: [grave, bare]
  delve:
    summary: Go into a dungeon made for this party, and come back to the story after.
    usage: delve [a hard mine with goblins]
    also: dungeon
    is: [grave, text]

lists:
  open-table: 'Write what happens, or ask a question. `scene TEXT` opens a scene, `test stealth 12` tries something,
    `fight 3 goblins` starts a fight, and `help` has the rest.'
  # A line that begins with one of these is that command, however it goes on.
  take-prose: note, oracle, scene, thread, vow, person, clock
  # These read every word after them, so a line that they accept is a command.
  read-whole: test, roll, fight, lose, tick, erase, cut, tension, stat, meet, part, progress, fulfil, reopen, dismiss,
    ai, control, train, close, forget
  # When one of these is refused, the player wants to know why.
  table-verbs: roll, tables, oracle, note, clock, tick, erase, fight, test, gain, lose, finish, hero, dismiss, ai, control,
    train, classes, rules, help, journal, notes, transcript, undo, redo, checkpoint, restore, save, reload, reactions
  # Other words for those, which begin a line of story just as often.
  everyday-verbs: attack, charge, story, log, history, load, update, dice, abandon, visit, resolve, chaos,
    dungeon, monsters, part, meet, close, forget, swear, recall, diary, exit, how do, how does
  # After "I" or "we", these are story.
  never-told: finish, gain, quit, restart, save, restore, reload, note, clock, hero, scene, thread, person, place, people,
    places, close, forget, part, meet, cut, accept, event, vow, delve, journal, notes, transcript, help, dismiss, control
  # `help` leaves these out, since they have nothing to work on where no author has been.
  need-an-author: go, force, choose, search, buy, sell, haggle, listen, smell, map, goal, hint, odds, moves, question, spare,
    bind, kill, reactions, why, again, erase, part, ai, control
  first-person: i, we, my, our, me, us, im, id, ill, lets
  game-terms: hp, health, mana, luck, coins, coin, gold, money, level, spells, spell, inventory, carrying, items, armor,
    armour, stats, sheet, skills, weapons, hurt, short, long, all, around, potion, clock, clocks, game, rules, options,
    class, party, hit, points, rest, abilities, cast, commands, work, works, mean, means
  ends-well: well, good, won, win, success, happily, down
  ends-badly: badly, bad, ill, lost, loss, failure, poorly, up
  ends-evenly: evenly, even, mixed, neutral, same
  # The odds of a yes, in percent. The longest that fits is taken.
  odds-99: absolutely certain, all but certain, no doubt, without a doubt, guaranteed
  odds-90: certain, almost certain, nearly certain, near certain, almost certainly, certainly, very likely, highly likely,
    extremely likely, most likely, very probable, very probably, sure, surely, sure thing, definitely, has to be, very good chance
  odds-75: likely, probable, probably, good chance, good odds, quite likely, fairly likely, pretty likely, i think so, i expect so
  odds-60: somewhat likely, slightly likely, more likely than not, better than even
  odds-50: even, evens, even odds, even chance, 50/50, 50-50, fifty-fifty, fifty fifty, toss-up, toss up, coin flip, maybe,
    perhaps, unsure, not sure, no idea, who knows
  odds-40: somewhat unlikely, slightly unlikely, possibly, worse than even
  odds-25: unlikely, not likely, not very likely, probably not, doubtful, i doubt it, improbable, poor odds, quite unlikely,
    fairly unlikely, pretty unlikely
  odds-10: remote, very unlikely, highly unlikely, extremely unlikely, most unlikely, small chance, slim chance, little chance,
    outside chance, long shot, long odds, very doubtful, surely not, hardly
  odds-5: no way, no chance, not a chance, fat chance, almost impossible, nearly impossible, near impossible,
    almost certainly not, certainly not, definitely not
  odds-1: impossible
  # An open question with one of these words is also given a roll on that table.
  spark-want: want, wants, after, motive, need, needs
  spark-person: who, whos
  spark-place: where, wheres
  spark-name: name, called
  spark-weather: weather, sky
  spark-find: inside, contain, contains, pocket, pockets, chest, find
  spark-secret: hiding, secret, hide
  spark-time: when
  spark-reason: why
  # Words for how hard a fight is to be
  grade-easy: easy, weak, simple, trivial, small
  grade-fair: fight, foes, enemies, encounter, fair, even, medium, normal, average, moderate, something, someone, anything, anyone, whatever, random
  grade-hard: hard, tough, difficult, nasty, strong, dangerous
  grade-deadly: deadly, lethal, terrible, brutal, impossible
