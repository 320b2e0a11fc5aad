# What comes of a line that no verb could read, by the label that the scorer gives it. docs/parser.md says more.
#
# The sections that hold are tried in order: `fight`; or `prisoners`, `scene`, and `standoff` or `fork` and `peace`; or `open`.
# Then `anywhere`.
# A heading lists labels from examples/. `unknown` is for a line that is like none. Under a heading is an outcome, or rows of
# `key: outcome`. The first row that holds, and whose command has a use here, is taken. A row holds if the line has all of its key:
#   THING       a name of that sort (solo/commands/parsing/slots.py)      any-THING   there is one here, named or not
#   money       a word of that list in scenes.yaml                        else        always
#   TOLD, ABSENT, ALONE, ASKED   a word of the prose; "the X" where there is no X; no other word; it is a question
# An outcome is a command, words to say, a list of words from which one is picked, or =NAME for an answer worked out in code.
# After | comes the command to try if that one is refused.
# A command that changes something is asked about, unless the label is sure and no word is left over. After it, ? always asks,
# and ! lets words be left over. In a scene, words that list the {ways} on are a refusal, and others are what happens.
# A sentence that names a `command` which the rules in play lack is left out.
#   {foe}, {foe/hero}   the first name of such a sort      {id}, {name}, {every}   of the key's first sort      {person}   the likeliest
#   {words}   the line      {rest}   less its verb      {deed}   as said of "you"      {told}   what has been told of it
#   {unseen}   lines to examine each      {here}   what is on the map      {ablest}   the best hero at the key's SKILL

anywhere:
  - status: status
  - sheet: {comparing: sheets, else: '{hero} sheet'}
  - spells: spells {hero}
  - gear, sheet: {VISIBLE: 'look {every}'}
  - inventory:
      ammunition: Arrows and the like are not counted, and never run out.
      KEEPSAKE: You have the {name} safe.
      asking-for-goods any-WARE: buy
      else: inventory
  - goal: goal
  - hint: hint
  - journal: journal
  - options: moves
  - redraw: look
  - rule: {the-rules ALONE: rules}
  - rule, gear: {RULE ALONE: 'rules {rule}', VERB ALONE: 'help {verb}', QUERY: 'rules {query}', RULE: 'rules {rule}'}
  - rule: 'The rules say nothing of that in those words. `rules` lists their topics, and `help` the commands.'
  - undo: '`undo` takes back your last command.'
  - save: Every command is saved as you go. `quit` leaves, and `solo` brings you back to this moment. `save as NAME` keeps a copy.
  - pause: Take your time. Nothing happens until you say so.
  - remark: Noted. {ways}
  - hold: Left undone. Nothing happens until you say so. {ways}
  - lost: Nothing happens until you type. An empty line lists good moves by number, `hint` picks one, and `undo` takes anything back.
  - percent: A percentage is the exact chance of success, "needs 13" is the total to reach, and 14/18 is a hero's hit points, now and at
      most. `why` gives the whole sum of the last roll.
  - verbosity: At a terminal, `settings` has the narration's detail, the hints and the colours. `look` describes the place in full.
  - script: All that happens is kept already. `journal` shows it, and `solo export` writes it to a file.
  - about: This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
  - magic-word: Somewhere, in another game, something happens. `help` lists the words that work in this one.
  - new-game: '`restart` begins this game again, and `undo` takes back a command. For another game, `quit` and run `solo`.'
  - inspiration: "Luck is the nearest thing here: see `rules luck`. `spells` lists each hero's abilities."
  - experience: There are no experience points. Levels come with the story, each with one choice, which `level up` lists when it is due.
  - difficulty: A game's foes and rules are set at its start, as in `solo play NAME --foes naive --rules facing`. Foes are naive,
      tactical or cunning. Meanwhile `hint` suggests a move, and `undo` takes one back.
  - tally: No tally is kept. `transcript all` retells every blow.
  - weight: 'Nothing weighs anything: a hero carries all that they take. `inventory` lists it.'
  - passing: 'To pass at a question is to take none of what is offered, and spend nothing: the roll or the blow stands.'

open:
  - test: {SKILL: 'test {skill} {number}?'}
  - wound: {NUMBER: 'lose {number} hp?'}
  - mend: {NUMBER: 'gain {number} hp?'}
  - spend, pay: {NUMBER money: 'lose {number} coins?'}
  - earn: {NUMBER: 'gain {number} coins?'}
  - random: {TABLE: 'roll {table}?'}
  - take, buy, loot, earn: {GOODS ALONE: 'gain {goods}?'}
  - harm, kill, summon: {MONSTER: 'fight {number} {monster}?'}
