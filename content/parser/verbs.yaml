# The verbs, less those that are a ruleset's actions. Each has a function of the same name in solo/commands.
#   also    other words for it
#   takes   the kinds of name that Tab offers after it (the sorts of solo/commands/parsing/slots.py)
#   is      anytime: works under a question and after the end     grave: never reached by a prefix or a slip
#           bare: takes no words      text: the rest of the line is its text      aside: left out of the story
#           speech: its words are said to someone, so a "not" among them forbids nothing
#           loose: it would read almost any words, so in a scene the scorer may overrule it, as it may speech

anywhere:
  help:
    summary: The manual. In a fight, `help FRIEND` makes their next roll Favored.
    usage: help [WORD]
    also: h, commands, manual, instructions, how do i, how to, how can i, verbs, how does this work, how does it work,
      how does this game work
    takes: VERB
    is: [anytime]
  look:
    summary: See where you are, or look closely at anyone or anything.
    usage: look [THING]
    also: l, x, examine, inspect, consider, check, view, see, describe, study, who is, whos, where am i, where are we,
      where is, look around, enemies, foes, exits, stunts, who is left, who is winning, whos winning, are we winning,
      take a look, have a look, whose turn is it, how far is, distance to, range to
    takes: VISIBLE
    is: [anytime, loose]
  map:
    summary: Draw the map. `map all` leaves none of a big one out.
    also: m, board, grid, the map, the board, legend
    is: [anytime]
  status:
    summary: See how the party is, or one hero's whole sheet.
    usage: status [HERO]
    also: hp, health, stats, party, score, diagnose, how am i, how am i doing, who am i, sheet, character, character
      sheet, st, weapons, mana, skills, attributes, sheets, time, what time is it
    takes: HERO
    is: [anytime, aside]
  spells:
    summary: List the heroes' spells and abilities.
    also: abilities, powers, spellbook, magic, use magic, do magic, cast magic
    is: [anytime, aside]
  why:
    summary: See the whole sum of the last roll, or a foe's reasons.
    usage: why [FOE]
    also: what happened, what just happened
    takes: CREATURE
    is: [anytime, aside]
  rules:
    summary: Read a rule as this game plays it.
    usage: rules [TOPIC]
    also: rule, how does, how do
    takes: RULE
    is: [anytime, aside]
  goal:
    summary: Read again what you set out to do.
    also: quest, quests, objective, objectives, mission, intro, what is my quest, what is my goal, why am i here
    is: [anytime, aside]
  moves:
    summary: List the sensible moves, numbered. An empty line does the same.
    also: options, choices, actions, list, what can i do, what can we do
    is: [anytime, bare, aside]
  hint:
    summary: Get a suggestion, and the reason for it.
    also: suggest, advice, advise, tip, stuck, im stuck, what now, now what, what next, what do i do, what should i
      do, what do we do, dont know, not sure, idk, tell me what to do
    is: [anytime, bare, aside]
  odds:
    summary: See the chances of an order without giving it.
    usage: odds [FOE or ORDER]
    also: chance, chances, preview, what are the odds, what are my chances, what if
    is: [anytime, aside]
  again:
    summary: Repeat the last command.
    also: g, repeat, do it again
    is: [grave]
  roll:
    summary: Roll dice of your own, or on a table. The game's dice do not move.
    usage: roll 2d6+1
    also: dice
    is: [anytime, text]
  reactions:
    summary: Choose when this game asks about reactions and Luck.
    usage: reactions [HOW]
    takes: REACTIONS
    is: [anytime, grave, aside]
  inventory:
    summary: List what the party carries.
    also: i, inv, items, pack, gear, equipment, eq, bag, backpack, purse, coins, money, gold, what am i carrying, what
      do i have, how much money, how much gold, how many coins, take inventory, count coins, count money, count my
      money, check my pockets, check pockets, stuff, belongings
    is: [anytime, bare, aside]
  classes:
    summary: List the classes, or read about one.
    usage: classes [CLASS]
    also: class
    takes: CLASS
    is: [anytime, aside]
  ai:
    summary: Have the AI play a hero in every fight.
    usage: ai HERO
    also: automate
    takes: HERO
    is: [grave]
  control:
    summary: Take a hero back from the AI.
    usage: control HERO
    takes: HERO
    is: [grave]
  oracle:
    summary: Ask for a yes or no. The odds are certain, likely, even, unlikely, remote or 30%.
    usage: oracle [ODDS] QUESTION
    also: ask oracle, ask the oracle
    is: [anytime, text]
  tables:
    summary: List the random tables; `roll NAME` rolls on one.
    also: table
    takes: TABLE
    is: [anytime]
  note:
    summary: Write a line in the journal.
    usage: note TEXT
    also: write, remember, make a note
    is: [anytime, text]
  clock:
    summary: See the clocks, or start one of your own.
    usage: clock [NAME SIZE]
    also: clocks, new clock
    is: [anytime, text]
  tick:
    summary: Move a clock of your own; `untick` moves it back.
    usage: tick CLOCK [N]
    also: untick
    takes: CLOCK
    is: [grave]
  erase:
    summary: Rub out a clock of your own.
    usage: erase CLOCK
    takes: CLOCK
    is: [grave]
  bestiary:
    summary: List the creatures that `fight` can call up.
    also: monsters
    is: [anytime, aside]
  undo:
    summary: Take back a command. The dice stay the same.
    usage: undo [N]
    also: oops, take back
    is: [anytime, text]
  redo:
    summary: Put back what `undo` took.
    usage: redo [N]
    is: [anytime, text]
  checkpoint:
    summary: Mark this moment, to come back to.
    usage: checkpoint [NAME]
    also: bookmark
    is: [anytime, text]
  checkpoints:
    summary: List the moments that you marked.
    is: [anytime, text]
  restore:
    summary: Go back to a checkpoint.
    usage: restore NAME
    also: load
    is: [anytime, grave, text]
  restart:
    summary: Begin this game again.
    also: start over, start again
    is: [anytime, grave, text]
  save:
    summary: Keep a copy. Every command is saved anyway.
    usage: save [as NAME|to DIR]
    also: save game, save the game, save my game
    is: [anytime, text]
  journal:
    summary: The story so far, with your notes.
    usage: journal [WORD|all]
    also: j, diary, story, recap, quest log
    is: [anytime, text]
  notes:
    summary: Read your notes.
    usage: notes [WORD|all]
    is: [anytime, text]
  transcript:
    summary: Read the latest replies again.
    usage: transcript [N|all]
    also: log, history
    is: [anytime, text]
  reload:
    summary: Take up this game's file after an edit.
    usage: reload [PATH]
    also: update
    is: [anytime, grave, text]
  quit:
    summary: Leave. The game waits for you.
    also: q, exit, exit game, quit game, leave game, save and quit, save and exit
    is: [anytime, grave, text]
  explain:
    also: what is, whats, what are, what does, define, tell me about
    is: [anytime, aside]

fight:
  danger:
    summary: See which foe is the worst threat, and to whom.
    is: [anytime, aside, bare]
  ac:
    summary: See how hard a foe is to hit.
    usage: ac [FOE]
    takes: FOE
    is: [anytime, aside]
  initiative:
    summary: See who acts when.
    also: turn order, order of play
    is: [anytime, aside, bare]
  reach:
    summary: See where a hero can walk to, and which foes could attack there.
    usage: reach [NAME or SQUARE]
    also: threats, where can i move, where can i go
    takes: CREATURE
    is: [anytime, aside]
  countdown:
    is: [anytime, aside, bare]
  ground:
    summary: List what there is to use, cross or hide behind, and where.
    is: [anytime, aside, bare]
  heal:
    summary: Heal a hero with whatever spell or potion is to hand.
    usage: heal [FRIEND]
    also: revive

# What people type for an action, beyond the synonyms that it declares. One that the rules lack is passed over.
actions:
  attack: a, k, atk, slay, smash, hack, melee, snipe, loose, aim, finish off, go after
  cast: c
  move: m, mv, goto, head, cross, stand on, stand at, charge across
  defend: raise shield, raise my shield, shield up, put up my shield
  retreat: back up
  surrender: give in, offer surrender
  cover: get behind cover, get to cover, get in cover
  approach: get close, get closer, get next to, close with, close the distance, close the gap
  flee: leg it, run for it, run for your life, run for our lives, get out of here
  lie: drop prone, go prone, get down
  end: z, end my turn, thats my turn, that is my turn, thats our turn, do nothing, finish turn, pass turn
  auto: play for me, you decide

# Those that a newer verb would otherwise take, or make unclear.
abbreviations: {sc: score, sco: score, ea: eat, equ: equipment, equi: equipment, fr: free, ha: hand, lif: lift, lis: list, pi: pick,
  pic: pick, pl: places, pla: places, plac: places, sw: swim, chara: character, charac: character, charact: character,
  characte: character, reca: recap, tabl: tables, da: dash, ho: hop, hol: holster, pro: prone}
