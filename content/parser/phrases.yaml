# What a line means when no verb can read it. The first row that fits wins, unless its command makes no sense now.
# The order is `any`, then fight.yaml and scenes.yaml, then the rest of this file. docs/parser.md says more.
#
# A section holds while every word of its heading does:
#   any, otherwise (always)    fight, scene, ended    standoff, open, peace (the kinds of scene)    prisoners    authored
#   asked, free (whether a question is open)    order, question, wondering, forbidding, speech (the line's mood;
#   wondering, as in "can I ...", is also an order and a question, and command is an order that is not that)
#   first (it is tried before the line's own verb)    last (in a fight, it gives way to any likeness in fight-lines.yaml)
# A row has `to`, its phrases. In a phrase the terms come in order, and other words may come between them:
#   a/b      either word            ~strike   any word of that kind in deeds.yaml
#   FOE      a slot: a name of that kind, which the command has as {foe}; a second is {foe2}
#   term?    optional, anywhere     ^term     opens the line        $   the line has no other word that matters
# It has one of:
#   do       a command. A look is given at once. A deed is done if the phrase explains every word, and otherwise is asked
#            about; with ? after it, always, and with ! never. After | comes what to try if that is refused.
#   say      a pointer. A sentence that names a `command` which the rules lack is left out. {ways} lists what can be done.
#   show     what to say of a line that is understood, and takes no command.
#   use      `written` for the author's powers and stunts, `tricks` for the catalog's, or `prose` for what has been told.

any:
  - do: status
    to: ^who/group/whoami/fullscore/sc/level/levels/effects/affects $, how much/many health/hp/luck/mana/hits left? i? can? take? $,
      ^~look/~give status/stats/health/party $
  - do: inventory
    to: ^worn/objects $, ^~look/~give/~open inventory/stuff/gear/pack/bag/backpack/pockets/items $
  - do: journal
    to: ^summary/clues $, what we know $, so far $, ^~look/~open journal/notes/log/quests $
  - do: hint
    to: ^hints/clue/walkthrough/solution/huh/eh/um/umm/uh/er/hmm/hm/idea/ideas $, ^~give/~want hint/clue/advice $, ^best move/option/play
  - do: look
    to: ^clear/cls/redraw/refresh/scan $, ^my/our turn $, ^~look around/area/place/surroundings/room/here/enemies/foes/battlefield $,
      ^~look $, ^look around
  - do: map
    to: ^~look/~give/~open/draw map/board $
  - do: spells {hero}
    to: spell slot HERO?, cantrips, prepare spells, special ability/move/attack, ^use ability $, ^~look/list spells/abilities $
  - do: sheets
    to: ^ranges $, who/whos/which better/best/good at, who/whos better/best/good SKILL, who has SKILL
  - do: '{hero} sheet'
    to: character sheet HERO? ~look?
  - do: goal
    to: ^remind me/us $, ^remind me/us here/doing/trying/goal/job/mission, ^why me/us $
  - do: initiative
    to: ^roll initiative $
  - do: rules
    to: ^~say/~look/~give/explain rules $
  - do: rules {rule}
    to: ^remind me/us RULE, RULE rule $, ^list/show/explain/define RULE $
  - do: look {sight}; look {sight2}
    to: ^compare SIGHT SIGHT, ^SIGHT or/vs/versus SIGHT $
  - do: look {sight}
    to: ^range/damage/stats/details/weakness/speed SIGHT $, ^SIGHT range/damage/stats/weakness/amount/limit/cooldown/duration/effect limit? heal? $
  - do: clocks
    to: ^rounds/turns/days/hours/time left/remaining $, ^daylight/timer/countdown/deadline $, ^stop/delay/prevent CLOCK $
  - say: A percentage is the exact chance of success, and 14/18 is a hero's hit points, now and at most. See `rules hp`.
    to: what/whats/mean percent/percentage $, what NUMBER mean
  - say: At a terminal, `settings` has the narration's detail. `look` describes the place in full.
    to: ^verbose/brief/superbrief/terse $
  - say: All that happens is kept already. `journal` shows it, and `solo export` writes it to a file.
    to: ^script/unscript/record/export $
  - say: This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
    to: ^about/credits/info/version/license/amusing $, this game $
  - say: Somewhere, in another game, something happens. `help` lists the words that work in this one.
    to: ^xyzzy/plugh/plover/frotz/zork/sudo $
  - say: '`restart` begins this game again. For another, `quit` and run `solo`.'
    to: menu main? $, ^new game? $
  - say: '`undo` takes back a command, though the dice fall the same way, and `restart` begins the game again.'
    to: ^retry/rematch/replay $, ^try/play again $
  - say: The story goes on either way, though a failure may tick one of the `clocks`. `undo` takes it back.
    to: ^fail/lose $
  - say: Nothing is under way, and the game waits for you. `undo` takes back your last command, and `quit` leaves.
    to: ^stop/cancel/pause/abort/nevermind/brb $, never mind $, forget it $
  - say: "Luck is the nearest thing here: see `rules luck`. `spells` lists each hero's abilities."
    to: inspiration, action surge, hero point
  - say: A test is always rolled, when a choice or a blow calls for it. See `rules tests`.
    to: ^take 10/20/ten/twenty $, passive perception, saving throw
  - say: '`undo` takes back your last command.'
    to: ^i meant, didnt mean, ^take that/it back $, ^rewind/whoops
  - say: 'To pass at a question is to take none of what is offered, and spend nothing: the roll or the blow stands.'
    to: pass mean/do $, if i/we pass $
  - say: The map is the ground from above. Each letter is someone in the list beside it, and a square goes by its column and row, as
      in `move c3`. `look` with a letter, a symbol or a square tells what it is.
    to: understand/read/mean/confusing/explain map/grid/board/letters/symbols/squiggles

question:
  - do: clocks
    to: stop/delay/prevent CLOCK, ^what/when CLOCK happens? mean? fills? $, clock/timer/countdown/deadline/daylight, how many rounds/turns/days/hours
  - do: why
    to: ^explain $, what that/this mean $, what/whats that/this $, rolled/miss/happened
  - do: hint
    to: should, recommend/advice/clue, best/better $, worth it? $, what next
  - do: goal
    to: supposed/goal/quest/mission/purpose/objective/job/task/win, here for, doing here, why am/are here
  - do: spells {hero}
    to: spells/abilities/ability/powers/cast/magic/slots HERO?, who can heal/cast
  - do: inventory
    to: what have/got i/we $, carrying/carry/items/pockets/pack/bag/backpack/inventory/equipment, much/any gold/coins/money,
      i/we have/got potion/rope/torch
  - do: rules dying
    to: if/when i/we die/fall/drop
  - do: rules {rule}
    to: RULE work/mean/give/happen $, ^what/whats/explain RULE $
  - do: '{hero} sheet'
    to: my/HERO speed/level/class/armor/armour/ac/stats/strength/weapon/skills/bonus/modifier/damage, ^HERO $
  - do: status
    to: my/i/we/our health/hp/hurt/wounded/dying/mana/level/luck, much/many health/hp/hits/luck/mana, how am/are i/we, ^am i
  - do: help {verb}
    to: ^what does VERB do/mean $, ^how do i/we VERB $
  - do: moves
    to: options/moves/choices, odds/chance, what can i/we/HERO do
  - do: clocks
    to: CLOCK
  - do: look {sight}
    to: ^what/whats/who/whos/how SIGHT, ^is/are the SIGHT
  - use: prose
  - do: clocks
    to: how long
  - do: rules {query}
    to: work/mean/rule/rules QUERY
  - do: map
    to: letters/symbols/exits/directions, another/other way/route/path, which way, where been
  - do: look
    to: here $, around/happening, going on, how many, whose turn, winning, anybody/anyone

fight question last:
  - do: rules {query}
    to: ^how/when/do/does/what/can QUERY
  - do: rules {rule}
    to: RULE
  - say: Nothing like that is marked on the map. {here}
    to: ^is/are there, ^where/wheres, ^what/whats thing

otherwise:
  - say: 'There are no experience points: levels come with the story. `status HERO` has the sheet.'
    to: xp/exp/experience
  - say: A hero grows by one choice at each level, which `level up` lists when it is due.
    to: multiclass/respec, ability score, increase my
  - say: A game's foes and rules are set at its start, as in `solo play NAME --foes naive --rules facing`. Foes are naive, tactical or
      cunning.
    to: too easy, difficulty, more difficult, hard mode, other/different rules, replay/restart with, on hard/easy
  - say: No tally is kept. `transcript all` retells every blow.
    to: damage dealt/done/taken, kill count, statistics
  - say: 'Nothing weighs anything: a hero carries all that they take. `inventory` lists it.'
    to: encumbrance/encumbered/weight/weigh, carrying capacity, carry limit
  - say: '`hint` suggests a move, `undo` takes one back, and in a fight `auto` plays the turn for you and `flee` leaves it.'
    to: too hard/difficult, easier/cheat/wimpy, god mode
  - say: Nothing happens until you type. An empty line lists good moves by number, `hint` picks one, and `undo` takes anything back.
    to: im/am lost, confused/confusing/scared/afraid/tutorial, dont understand, dont get it $, no idea, how to play, do something
  - say: '`undo` takes back your last command.'
    to: mistake, go back a
  - say: At a terminal, `settings` lists all that can be set.
    to: hints off/on, off hints, colours/colors/font, dark/light mode
  - say: '`quit` leaves, and `solo` brings you back to this moment.'
    to: stop/done playing, stop the game

examples:
  # In a fight: a line that is talk; a first clause that only gets ready, or only closes in; one that
  # takes up what the next calls "it"; and one that takes up a real item.
  talk: ^~say/~persuade/~deceive/~bribe/~taunt/~threaten, you/your/youre/youve/youll/yourself/yourselves/lads,
    or die/else, ^give/hand/slip ~money, intimidation/persuasion/deception/diplomacy,
    ^thats/its/im/were/hes/shes/theyre not, we dont want/mean/need/have, i dont want trouble, nobody needs/has/gets
  readying: ^~ready GEAR? ~weapon? ~missile? ~body? ~worn? around? breath? cry? battle? war? knuckles? back? careful? $,
    ^kneel/bow/wave/stand/nod $, ^go first/next $
  two-orders: ^move/attack and attack/move $
  staying: ^stay/stand/remain put/still/here $
  closing: ^run/rush/walk/step/go/move up/in/over $
  fetching: ^~grab/~break/unhook/light THING/~worn/a/an/some/something
  picking-up: ^~grab OBJECT/GEAR
  # For the stock powers, and for spells by their damage. An author's own go under the `phrases` of a power or a stunt.
  slumber: ^put/send/lull sleep FOE?, ^sleep FOE $
  cradle-song: ^sing sleep FOE?, lullaby FOE?
  scroll-of-sleep: ^read sleep scroll? FOE?
  pocket-sand: ^~throw/kick sand/dirt/dust eyes? face? FOE?, ^blind FOE $
  hamstring: ^cut/slash hamstring/tendon FOE?
  shield-bash: ^~strike/~brawl/slam/ram shield FOE? face?
  second-wind: ^catch breath
  rage: ^go berserk, ^fly rage
  mark-quarry: hunters mark FOE?
  tangle: ^entangle/root/snare FOE vines? place? ~legs?
  beguile: ^charm FOE
  dread: ^cause fear FOE?, ^terrify FOE
  blink: ^teleport/misty step?
  quicken: ^haste HERO?
  goad: ^taunt FOE
  mockery: ^mock/insult FOE
  fire damage: ^burn/scorch/incinerate/roast/fry/torch/ignite FOE $, ^set FOE ~fire $
  cold damage: ^freeze/frost/ice/chill FOE
  lightning damage: ^shock/zap/electrocute/lightning FOE
