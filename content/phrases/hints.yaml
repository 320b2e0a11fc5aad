# For a fight that teaches. `hint.THING.RULESET` comes before `hint.THING`, and each is given once.
phrases:
  hint.start:
    - "Say what you want done, as in `attack {foe_id}`, and {hero} will walk there if need be. Enter on an empty line lists good moves with their odds."
  hint.start.squad:
    - "Each round, a hero can do one main thing and move so many squares. Say what you want done, as in `attack {foe_id}`, and {hero} will walk there if need be. Enter alone lists good moves with their odds."
  hint.end:
    - "`end` hands the turn over."
  hint.end.squad:
    - "Your heroes act in any order. Start with a name to choose who, as in `{ready_id} attack`. `end` hands the turn over."
  hint.end.facing:
    - "You have two actions a turn, so you can attack twice. `end` finishes the turn early."
  hint.end.riposte:
    - "You have one action a turn, and can move before or after it. `end` finishes the turn early."
  hint.why:
    - "The brackets hold the roll: a twenty-sided die plus the hero's bonus. `why` gives the whole sum, and `why {foe_id}` a foe's reasons."
  hint.budget.squad:
    - "When a foe attacks, it is your hero who rolls, to Dodge. A hero who has kept their Quick action can then hit back at one who misses."
  hint.budget.facing:
    - "In a cost, # is one action and > is your whole move. Only the first diagonal step of a turn is cheap."
  hint.budget.riposte:
    - "Each turn brings an action, a bonus action and a move. `improvise` lists tricks such as `trip` and `disarm`."
  hint.position.squad:
    - "On opposite sides of a foe, {partner} and a friend each get +2. Once one is next to it, `flank {foe_id}` finds the other a square."
  hint.position.facing:
    - "A foe who is busy with one hero has -2 AC from the side and -3 from behind. While {partner} {partner~has} its front, `flank {foe_id}` finds its back."
  hint.position.riposte:
    - "`ready approach` holds your attack until a foe comes in range."
  hint.powers:
    - "`status {hero_id}` shows what {hero} can do. `cast` is for spells and `use` for items."
  hint.options:
    - "`look {foe_id}` sizes up a foe. If you are stuck, `hint` suggests a move, and `undo` takes one back."
  hint.rules:
    - "`rules` explains any rule, and `help` any command. The game saves itself, so `quit` when you like."
  hint.front.facing:
    - "Those in melee are squared off. The arrow after a letter is the way that it faces, and leaving draws a strike unless you `disengage`."
  hint.crowded:
    - "{hero} {~shoots} badly with a foe this close. `{hero_id} retreat` gets away."
  hint.hurt:
    - "{hero} {~is} badly hurt. Heal with a spell or a potion, or `{hero_id} defend` and be harder to hit. `flee` is always allowed."
  hint.down:
    - "{hero} must roll a hit die each turn, and a 1 kills. Any healing gets {hero.them} up."
  hint.down.riposte:
    - "Healing cannot reach the deadish. {hero} {~wakes} with a Recovery roll, or when the fight is won."
  hint.shaken:
    - "{foe} {~is} shaken, and will roll to stay or run. {ready} can call for surrender with `demand {foe_id}`."
  hint.fleeing:
    - "They are all running. You can chase them, or `let them go`."
  hint.condition:
    - "`rules {condition}` says what that condition does, and what ends it."
  hint.clock:
    - "The bar beside the round is a clock. Something happens when it fills, and `status` says what moves it on."
  hint.ask-reroll:
    - "Type `reroll` to roll the die again, or `pass`. Spent Luck comes back only with a long rest. `always` or `never` stops the asking."
  hint.ask-max:
    - "Luck can also turn a hit into the most that it could be."
  hint.ask-counter:
    - "A foe who misses in melee can be hit back, once a round."
  hint.ask-opportunity:
    - "Anyone who leaves an enemy's reach risks a parting blow. That goes for you too."
  hint.ask-reaction:
    - "Block and Dodge are free, so take the better. A counter lets the blow land to strike back, once a round."
  hint.ask-recover:
    - "A hero at 0 HP is deadish. Recovery rolls are the way back, and they last until a long rest."
  hint.ask-interrupt:
    - "Win a test of Speed, and the spell turns on its caster."
