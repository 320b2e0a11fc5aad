# Lines that the game cannot act on, and what would serve. The phrases are written as in phrases.yaml.
# A sentence that names a `command` which the rules in play lack is left out. {ways} lists what can be done now.

any:
  - to: KEEPSAKE
    say: You have the {keepsake} safe, and there it stays until the story calls for it.
  - to: what/whats/mean percent/percentage, what NUMBER mean
    say: A percentage is the exact chance of success, and 14/18 is a hero's hit points, now and at most. See `rules hp`.
  - to: verbose $, brief $, superbrief $, terse $
    say: At a terminal, `settings` has the narration's detail. `look` describes the place in full.
  - to: script $, unscript $, record $, export $
    say: All that happens is kept already. `journal` shows it, and `solo export` writes it to a file.
  - to: about $, credits $, info $, version $, license $, amusing $
    say: This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
  - to: xyzzy $, plugh $, plover $, frotz $, zork $, sudo $
    say: Somewhere, in another game, something happens. `help` lists the words that work in this one.
  - to: menu $, main menu $, new $, new game $
    say: '`restart` begins this game again. For another, `quit` and run `solo`.'
  - to: retry $, try again $, rematch $, replay $, play again $
    say: '`undo` takes back a command, though the dice fall the same way, and `restart` begins the game again.'
  - to: fail $, lose $
    say: The story goes on either way, though a failure may tick one of the `clocks`. `undo` takes it back.
  - to: stop $, cancel $, pause $, abort $, nevermind $, never mind $, forget it $, brb $
    say: Nothing is under way, and the game waits for you. `undo` takes back your last command, and `quit` leaves.
  - to: this game
    say: This is solo, a tabletop adventure for one. `goal` says what you came for, `help` how to play.
  - to: xp, exp, experience
    say: 'There are no experience points: levels come with the story. `status HERO` has the sheet.'
  - to: multiclass, respec, ability score, increase my
    say: A hero grows by one choice at each level, which `level up` lists when it is due.
  - to: inspiration, action surge, hero point
    say: "Luck is the nearest thing here: see `rules luck`. `spells` lists each hero's abilities."
  - to: turn undead, detect magic, wild shape, lay on hands, divine smite, eldritch blast, magic missile, mage hand,
      counterspell, dispel
    say: Nobody in the party can do that. `spells` lists what they can.
  - to: take 10, take 20, take ten, take twenty, passive perception, saving throw
    say: A test is always rolled, when a choice or a blow calls for it. See `rules tests`.
  - to: too easy, difficulty, more difficult, hard mode, other rules, different rules, replay with, restart with, on
      hard, on easy
    say: A game's foes and rules are set at its start, as in `solo play NAME --foes naive --rules facing`. Foes are
      naive, tactical or cunning.
  - to: damage dealt, damage done, damage taken, kill count, statistics
    say: No tally is kept. `transcript all` retells every blow.
  - to: encumbrance, encumbered, carrying capacity, carry limit, weight, weigh
    say: 'Nothing weighs anything: a hero carries all that they take. `inventory` lists it.'
  - to: too hard, too difficult, easier, cheat, god mode, wimpy
    say: '`hint` suggests a move, `undo` takes one back, and in a fight `auto` plays the turn for you and `flee`
      leaves it.'
  - to: im lost, am lost, confused, confusing, dont understand, dont get it $, no idea, scared, afraid, tutorial, how to
      play, do something
    say: Nothing happens until you type. An empty line lists good moves by number, `hint` picks one, and `undo` takes
      anything back.
  - to: i meant, didnt mean, mistake, take that back, take it back, go back a, rewind, whoops
    say: '`undo` takes back your last command.'
  - to: hints off, hints on, off hints, off the hints, colours, colors, dark mode, light mode, font
    say: At a terminal, `settings` lists all that can be set.
  - to: stop playing, stop the game, done playing
    say: '`quit` leaves, and `solo` brings you back to this moment.'
  - to: pass mean, pass do, if i pass, if we pass
    say: 'To pass at a question is to take none of what is offered, and spend nothing: the roll or the blow stands.'

fight question:
  - to: risky
    say: A risky order draws a strike or does other harm. `odds` before it, as in `odds attack FOE`, says what.
  - to: needs, percent, percentage, percentages, brackets
    say: A percentage is the exact chance, and "needs 13" is the total that the die and its bonus must reach. `why`
      gives the whole sum of the last roll.
  - to: ft, 5ft, 10ft, 15ft, 20ft, 25ft, 30ft, 35ft, 40ft
    say: That is the movement left this turn, in feet. A square is 5 feet across.
  - to: fresh, grazed, nearly done
    say: A foe's hit points are hidden. It goes from fresh to grazed, hurt and nearly done.
  - to: coming for, set on, darting at, aiming at, casting at, circling
    say: The list beside the map shows what each foe means to do next, and `why FOE` its reasons.
  - to: what arrow/arrows mean, which way facing FOE? +
    say: An arrow by a letter is the way that it faces, once it is in melee. `rules exposed` says why that matters.

fight:
  - to: understand/read/mean/means/confusing/explain map/grid/board/letters/symbols/dots/squiggles +, what are letters/symbols/dots
    say: The map is the ground from above. Each letter is someone in the list beside it, and a square goes by its column
      and row, as in `move c3`. `look` with a letter, a symbol or a square tells what it is.
  - to: ^bow/kneel/wave to FOE +
    say: It is wasted on them. `intimidate` may shake a foe, and `surrender` gives up.
  - to: ^save SCENERY/HERO +
    say: '`heal` helps someone who is hurt, and `save as NAME` keeps a copy of the game.'
  - to: ^run $
    say: '`flee` runs away, `dash` buys a second move, and `run c3` runs to a square.'
  - to: ^go back $
    say: '`retreat` backs away from the enemy, and `undo` takes back a command.'
  - to: ^climb up/down $
    say: Name the square to climb to, as in `move c3`. Any climbing is done on the way.
  - to: ~go forward/forwards/ahead/back/backward/closer/away NUMBER, ~go NUMBER forward/back/squares/steps $, ~go NUMBER $
    say: Say which way on the map, as in `move 2 north` or `move 2 left`, or name a square.
  - to: ^in/out/inside/outside/u/d $
    say: There is a fight on. `flee` leaves it, and `move c3` crosses the ground.
  - to: ~harm/~shoot FOE? from behind/rear/flank/side
    say: '`flank FOE` gets round a foe first. `attack FOE from c3` names the square.'
  - to: swap places, swap with, switch places, trade places, change places, swap positions
    say: 'Two cannot change places in one order: `move` each in turn. A friend can be walked through.'
  - to: ^face, facing, rotate, turn around, turn left, turn right, turn to, about turn
    say: Nobody needs turning by hand. `look FOE` shows whom it is fighting, `flank FOE` gets round it, and `rules
      flanking` says what that gains.
  - to: delay, hold action, hold my action, hold his action, hold her action, holds his, holds her, overwatch, readies
    say: '`ready` holds an action, where the rules allow it. `defend` waits on guard, and `end` lets the turn pass.'
  - to: sneak attack, surprise attack
    say: '`hide` or `flank FOE` first, and then `attack`: any edge is counted for you.'
  - to: power attack, called shot, reckless, recklessly, full attack, extra attack, offhand, off hand, dual wield, two
      hand, two handed, two-handed, both hands, grip, for head/eyes/heart/throat
    say: A plain `attack FOE` is a hero's best blow. `spells` lists any special ones.
  - to: twice +, two times +
    say: An order is one action. `again` repeats it, if there is another to spend.
  - to: ^if/when/once/unless FOE moves/comes/attacks/gets/steps/tries +
    say: An order cannot wait on an "if". `ready` holds an attack for a foe's move. `defend` waits on guard.
  - to: for the door, for the exit, to the exit
    say: '`flee` makes for the nearest way out, and leaves the fight by it.'
  - to: nonlethal, nonlethally, non-lethal, subdue, knock unconscious, alive
    say: '`subdue FOE` takes one alive. Or hurt it, and then `demand` its surrender.'
  - to: were done, im done, im finished, ^finished, ^skip, ^next, thats all, thats it, your turn, their turn, wait for
    say: '`end` lets the turn pass to the enemy, and `defend` first puts a hero on guard.'
  - to: autofight, auto fight, autobattle, the computer, the ai
    say: '`auto` lets the AI play this turn, and `ai HERO` hands it a hero for good.'
  - to: spread out, scatter, from each other
    say: Move each hero in turn, as in `move c3`. A name in front says who.
  - to: go first, switch hero, switch heroes, switch character, change character, other hero, other character
    say: Start an order with a hero's name to say who acts. `look` shows whose turn it is.
  - to: aoe, area attack, area attacks, area of effect
    say: "`spells` lists each hero's powers, `inventory` their items, and `look NAME` what ground one covers."
  - to: trap, traps
    say: '`search` looks for traps, `defuse` makes a known one safe, and `rules traps` has the rest.'
  - to: formation, form up, back to back, regroup, stick together
    say: "Move each hero in turn: `move SQUARE`, or `approach` and a friend's name."
  - to: dont want to fight, not fight, stop fighting
    say: '`flee` leaves the fight, `surrender` gives it up, and `demand` asks a hurt foe to.'
  - to: side with, ally with, team up, fight each other
    say: Sides do not change, but you pick whom to `attack`, and `end` lets the others get on with it.

free fight order:
  - to: ~greet/~speak/~persuade/~pay/~haggle/~shout/~threaten/~part/~spare/~agree FOE/HERO?
    say: '`intimidate` shakes a foe, and `demand` asks a hurt one to surrender. To plead with one or bluff is a stunt. Or
      you can `flee`, or `surrender`. An empty line lists good moves.'
  - to: ~gesture/~caress FOE/HERO?
    say: It is wasted on them. `intimidate` may shake a foe, and `surrender` gives up. An empty line lists good moves.
  - to: ~guard/~help FOE/HERO?
    say: "`defend` guards a hero where they stand, `help FRIEND` favors a friend's next roll, and `heal FRIEND` mends
      one. An empty line lists good moves."
  - to: ~deceive FOE/HERO?
    say: The tricks are `trip`, `shove`, `grapple`, `disarm`, `hide` and `intimidate`. `improvise` lists more.
  - to: ~wait FOE/HERO?
    say: '`defend` guards a hero where they stand, and `end` lets the turn pass. An empty line lists good moves.'
  - to: ~back FOE/HERO?
    say: '`retreat` backs away from the enemy, `withdraw` does it safely, and `flee` leaves the fight. An empty line
      lists good moves.'
  - to: ~sneak FOE/HERO?
    say: '`hide` tries to slip out of sight, and `take cover` gets behind something. An empty line lists good moves.'
  - to: ~go/~onward/~climb/~swim/~cross/~jump FOE/HERO?
    say: '`move c3` goes to a square, `move 2 north` by the compass, `jump c3` over a gap, and `approach NAME` up to
      anyone. `map` shows the ground. An empty line lists good moves.'
  - to: ~sense FOE/HERO?
    say: There is only the fight. `look` shows it, and `why FOE` what one of them intends. An empty line lists good
      moves.
  - to: ~magic/~burn
    say: '`spells` lists what each hero can cast, and `cast SPELL at NAME` casts it. An empty line lists good moves.'
  - to: ~heal FOE/HERO?
    say: '`heal FRIEND` uses whatever spell or potion is to hand. An empty line lists good moves.'
  - to: ~give FOE/HERO?
    say: Nothing changes hands in a fight, but `use ITEM on FRIEND` works. An empty line lists good moves.
  - to: ~equip FOE/HERO?
    say: '`attack FOE with WEAPON` picks the weapon, and `inventory` lists them. An empty line lists good moves.'
  - to: ~rest/~buy/~sell FOE/HERO?
    say: That must wait until the fight is over. `flee` leaves it. An empty line lists good moves.
  - to: ~help/~guard/~heal SCENERY
    say: That is only scenery, and not on the map. `help FRIEND` favors a friend's next roll.
  - to: ^~harm/~kill/~shoot
    say: There is no such foe in sight. {ways}
  - to: ~give FOE, ~give money/gold/coins
    say: '`intimidate` shakes a foe, and `demand` asks a hurt one to surrender. Or you can `flee`, or `surrender`.'
  - to: GROUND
    say: '`improvise` lists what could be done with it, and `look {ground}` tells of it. {ways}'
  - to: FOE
    say: You could `attack`, `shove`, `trip`, `grapple`, `intimidate` or `look` at {foe}. `improvise` lists stunts.

free fight forbidding:
  - to: kill/killing FOE? +
    say: Left undone. `subdue FOE` takes one alive. Or hurt it, and then `demand` its surrender.

free fight:
  - to: FOE how are you
    say: Try `intimidate` on a foe, or `demand` the surrender of one who is hurt.

scene question:
  - to: ^where/wheres
    say: It is not in sight; `map` shows the ways not yet tried, and `journal` what you have learnt. {ways}
  - to: ^is/are/was/does/did/will/has it/he/she/they/there?
    say: The story does not say, though `oracle` answers any yes or no. {ways}

scene:
  - to: marching order, formation, split up, split the party, scout ahead, keep watch, take watch
    say: The party goes everywhere together, and in no set order.
  - to: for traps +, secret door, secret doors, hidden door, hidden doors
    say: 'Nothing is found by a general search: `examine` what you notice, and any test is rolled for you.'
  - to: initiative
    say: '`fight` starts a fight with those in your way, and rolls for it.'
  - to: gather information, ask around
    say: '`talk to` someone, and their topics are listed. `journal` keeps what you learn.'
  - to: autoexplore, auto explore
    say: '`hint` names a way not yet tried, and `go to PLACE` walks to anywhere seen.'
  - to: use luck, spend luck, reroll, re-roll
    say: Where the rules have Luck, it is spent on a test as in `choose 1 with luck`. See `rules luck`.
  - to: retry, second try, another try, try twice
    say: A test has one try, unless the scene offers it again. Under `undo` the dice fall the same way.
  - to: fails +, i fail, we fail
    say: The story goes on either way, though a failure may tick one of the `clocks`, or start a fight.
  - to: hungry, thirsty, starving
    say: Nobody needs to eat or drink. `look ITEM` says what a thing is good for.
  - to: somewhere to sleep, somewhere to rest, place to sleep, place to rest
    say: '`rest long` works wherever it is safe, and says so if it is not. `rest short` takes a breather.'
  - to: hit dice, hit die
    say: '`rest short` spends hit dice.'
  - to: him with us, her with us, them with us, him along, her along, them along
    say: 'Nobody comes along. A prisoner stays here: `bind` ties one up, and `spare` lets one go.'
  - to: split the, divide the, share the
    say: The purse is shared. `give ITEM to HERO` passes a thing on.
  - to: a character, new character, my character, create character
    say: '`hero NAME` makes a hero, before the story is under way. `classes` lists the kinds.'
  - to: ^how do/can i/we ~cross? ~go?
    say: '`hint` suggests a next step. {ways}'
  - to: SCENERY how are you, ~greet SCENERY
    say: You get no answer from that quarter. {ways}
  - to: ~look EXIT
    say: What lies that way is seen only by going, though you can `listen` first. {ways}

standoff order:
  - to: ~harm, ~kill, ~shoot, ~shove, ~trip, ~grapple, ~disarm, ~throw, ~burn, ~magic, ~bind
    say: Blows and spells come once the `fight` is on. {ways}
  - to: ~greet, ~speak, ~shout, ~persuade, ~deceive, ~threaten, ~pay, ~haggle, ~give, ~buy, ~sell, ~caress, ~gesture
    say: You can `persuade`, `threaten`, `bribe`, `lie` to or `gauge` them. {ways}
  - to: ~wait
    say: They will not move until you do. {ways}
  - to: ~rest, ~heal
    say: There is no tending to the party under their eyes, but you can go back and return. {ways}
  - to: ~take, ~steal, ~open, ~break, ~handle, ~make, ~climb, ~jump, ~swim, ~cross, ~go, ~onward, ~sneak
    say: That must wait until you are past them, and the numbered choices are the ways to try. {ways}

peace order:
  - to: do the talking +, speak for us +
    say: Whoever is best at it speaks, unless you put a hero's name before the order. {ways}
  - to: ^say goodbye/bye/farewell/thanks +, thats all/everything +
    say: You can walk off whenever you like. {ways}
  - to: ^sneak/creep/slip past/by PERSON? +
    say: Nobody here bars the way. {ways}
  - to: ~steal WARE $ +
    say: That is for sale, and watched. You could `buy {ware}`.
  - to: ^SKILL PERSON? +, roll/check/test SKILL, SKILL check/roll/test
    say: A test is rolled for a choice, or when you `persuade`, `threaten`, `lie` to or `gauge` someone. {ways}
  - to: ^SCENERY $, ~handle/~take/~wait/~break/~equip/~throw/~open SCENERY
    say: That is only scenery. {ways}
  - to: ~sense
    say: You notice nothing more than `look`, `listen` and `smell` tell. {ways}
  - to: ~greet, ~speak, ~shout, ~knock
    say: No answer comes. {ways}
  - to: ~part
    say: You can walk off whenever you like. {ways}
  - to: ~persuade, ~deceive, ~threaten, ~pay, ~haggle
    say: That takes someone to `persuade`, `threaten`, `bribe`, `lie` to or `haggle` with. {ways}
  - to: ~caress, ~gesture
    say: It passes without remark. {ways}
  - to: ~harm, ~kill, ~shoot, ~shove, ~trip, ~grapple
    say: Nobody here is looking for a fight. {ways}
  - to: ~steal
    say: Only a pocket can be robbed, by `pickpocket`. {ways}
  - to: ~sell
    say: '`sell` alone shows what a trader would pay. {ways}'
  - to: ~equip
    say: Gear works by being carried, and weapons come to hand in a fight. {ways}
  - to: ~make
    say: 'You must make do with what there is: `inventory` shows the pack. {ways}'
  - to: ~magic, ~burn
    say: "`spells` lists the party's magic, and outside a fight it only helps the party. {ways}"
  - to: ~heal
    say: '`heal` casts a healing spell, and `rest short` spends hit dice. {ways}'
  - to: ~help, ~guard
    say: There is no lending a hand, except by what is on offer. {ways}
  - to: ~go
    say: You know of no such way. {ways}
  - to: ~onward, ~back
    say: Say which way. {ways}
  - to: ~buy
    say: Nothing of the kind is for sale here. {ways}
  - to: ~jump, ~climb, ~swim, ~cross
    say: There is no getting anywhere like that. {ways}
  - to: ~rest
    say: '`rest short` takes a breather, and `rest long` a night somewhere safe. {ways}'
  - to: ~wait
    say: Time passes only when you act, or `rest short`. {ways}
  - to: ~agree, ~refuse
    say: 'Nobody needs an answer: `goal` says what you are here for. {ways}'
