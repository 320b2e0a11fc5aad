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
