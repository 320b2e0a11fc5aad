title: Riposte
intro: >-
  Every attack is opposed. The target chooses to block, dodge or counter, and a good counter turns the blow around.
topics:
  initiative:
    title: Initiative and surprise
    also: [surprise, ambush, order, first]
    rules:
      - riposte: Everyone rolls for their place, and ties roll again. A natural 20 takes two turns before anyone else has one.
      - ruling: The roll is d20 + dexterity. The double turn comes in round 1 only, and never to the surprised.
      - riposte: The surprised lose their first turn, and cannot react until their turn in round 2.
  actions:
    title: Your turn
    also: [turns, turn, action, bonus action, bonus, dash, disengage, help, search]
    rules:
      - riposte: You have one action, one bonus action, and a move that can be split around them. Speaking, dropping something and dropping prone are free.
      - riposte: The actions are attack, dash, disengage, dodge, help, hide, ready, search, use an object and improvise.
      - riposte: A bonus action draws or sheathes a weapon, changes hands, loads, stows or fetches, picks up, moves an object, opens something or looks around.
      - ruling: Left and right are not told apart, so to `change hands` is to `draw` another weapon. The look around that costs a bonus action is `glance`, a test for what is hidden; `look` is free.
      - ruling: You come into a fight holding whichever weapon you first use or `draw`, at no cost.
      - riposte: Dodging as an action puts attacks on you at a disadvantage until your next turn, if you can see the attacker.
      - riposte: Helping gives a friend advantage on their next test, or on their next attack if its target is within 5 feet of you.
  attack:
    title: Attacks
    also: [attacks, hit, to hit, armor, armour]
    rules:
      - riposte: The target's reaction sets the number, and the attack hits if it matches or beats it.
      - riposte: Damage is the dice + the attack's attribute + the bonuses from feats.
      - ruling: The target chooses before any dice fall, and the attacker rolls first. Foes roll and react just as heroes do.
      - ruling: Against no reaction the number is 10. The unconscious are always hit.
      - ruling: A hit whose d20 is a natural 20 deals no extra damage, but sets off whatever waits for a critical.
      - squad: Armor comes off the damage.
      - ruling: A foe with only a skill and an AC attacks at skill - 10 and defends at AC - 10.
  ammunition:
    title: Loading and Quick Use
    also: [load, arrows, ammo, quick use, bows]
    rules:
      - riposte: Loading a bow takes the bonus action. Ammunition and grenades on your Quick Use list come to hand for nothing, and any other item takes the bonus action to fetch.
      - ruling: Your list holds the shots for your weapons, and each item tagged `grenade` or `quick-use`. `status` counts the shots, which you gather up after a fight.
  reactions:
    title: Reactions
    also: [reaction, defence, defense]
    rules:
      - riposte: When you are attacked you may block, dodge or counterattack.
      - ruling: Block and Dodge are free, against any number of attacks. All other reactions share one use a round.
      - ruling: A power that names Endure or Resolve is opposed in the same way as any other.
  block:
    title: Block
    also: [parry, shield]
    rules:
      - ruling: Roll d20 + might + your rank in block + shield.
      - riposte: On a natural 20 you may grapple or disarm the attacker.
      - ruling: A natural 20 always stops the blow.
      - riposte: Spells and grenades cannot be blocked.
  dodge:
    title: Dodge
    rules:
      - ruling: Roll d20 + dexterity + your rank in dodge.
      - riposte: On a natural 20 you may move up to 30 feet, and nobody can strike you for it.
      - ruling: A natural 20 always avoids the blow.
  counterattack:
    title: Counterattack
    also: [counter, redirect, riposte, criticals, critical, natural 20]
    rules:
      - riposte: You let the blow land, and roll an attack of your own against theirs. If yours is lower, that is all.
      - riposte: Match theirs or beat it by up to 5, and you hit too. By 6 to 10, you hit and take half damage. By 11 or more, you hit and send their blow where you like.
      - riposte: On a natural 20 you take no damage, redirect the blow, and take a turn at once.
      - ruling: A counter cannot be countered.
      - ruling: A counter uses up being Helped or Hidden, as any attack does. A bow counters only while loaded, and is then unloaded.
  opportunity:
    title: Opportunity attacks
    also: [strike, sentinel]
    rules:
      - riposte: You may attack an enemy within 5 feet who moves past you or away. With Sentinel it is 10 feet.
      - riposte: They may block, dodge or counter as usual.
  interrupt:
    title: Interrupts
    also: [glyph, snapshot, rebound]
    rules:
      - riposte: When an enemy within 5 feet starts a spell or something intricate, you may test your Speed against theirs. With Snapshot, anywhere in range will do.
      - riposte: If you win, the spell rebounds on its caster, or the action fails.
  ready:
    title: Readied actions
    also: [readied, trigger]
    rules:
      - riposte: Name a trigger and an action. If the trigger comes before your next turn, you may take the action as your reaction, or let it go.
      - ruling: The trigger is an enemy's approach, attack or spell. The action is a weapon, a spell, an item or any other action, as in `ready approach with bow` or `ready attack with dodge`.
      - ruling: An approach is the first step that brings an enemy nearer and within range of what you hold. A readied dash goes to the square that you name.
  improvise:
    title: Improvised actions
    also: [improvised, pounce]
    rules:
      - riposte: An action can be spent on something that no rule lists. A test or a contest settles it.
      - ruling: You can trip, disarm, shove, grab, pounce, intimidate or demand surrender, or try a stunt of the room's or your own.
      - riposte: Leap on an enemy and you attack with advantage. If the leap fails, the advantage may be theirs.
  hiding:
    rules:
      - riposte: Hiding takes an action and a Dexterity (Stealth) test. Cover gives advantage.
      - ruling: With Assassin, an attack from hiding deals 1d6 more.
  attributes:
    rules:
      - riposte: Without the first feat for a kind of attack you roll at -5. The second adds 3 and the third 5 more, to the attack and to its damage.
      - ruling: The three feats are the ranks trained, expert and master. Defences get the +3 and the +8 too, and never the -5.
  feats:
    title: Feats
    also: [feat, dual wield, double up]
    rules:
      - riposte: "Each of seven kinds of attack has its three feats: spell, bare hand, blade, blunt, ranged, special and polearm."
      - riposte: Dual Wield allows a light weapon in each hand. Double Up lets the bonus action pay for an action. Spell Master unlocks expert and master spells.
  dying:
    title: Deadish
    also: [deadish, recovery, recover, death, down]
    switches: [steep_recovery]
    rules:
      - riposte: At 0 HP you are deadish. You are unconscious, and healing does nothing. Heroes fall this way, and so do some bosses.
      - riposte: You have as many Recovery rolls as your constitution, and at least one. Roll d20 + recovery, and on 10 or more you wake with 1 HP.
      - riposte: Each later fall raises that number by 1. Spare rolls can heal you further, or be kept.
      - ruling: So it runs 10, 11, 12, although the source's example puts the third fall at 13. A spare roll heals 1 + its margin.
      - riposte: Fail them all and you wake after 24 hours, or after 3 days if any was a natural 1.
      - ruling: A natural 1 always fails. If your side wins the fight, your friends bring you round at once.
      - ruling: The rolls and the count of falls reset on a long rest. Quitting and resuming resets nothing.
game_master:
  - [Whether to roll initiative at all, "`first` in the encounter names the side that starts, with no roll."]
  - [Blocking a spell or a grenade by good role-play, Never allowed. Dodge or counter instead.]
  - [Any trigger that a player can describe for a readied action, "An enemy's approach, attack or spell."]
  - [Any improvised action and its difficulty, "Trip, disarm, shove, grab, pounce, intimidate, demand surrender, and any stunt that `improvise` knows."]
  - [Where a redirected blow can go, "Back at the attacker, or at any enemy within the weapon's reach of you."]
  - [Whether help is of any use, "For a test, if you stand next to the friend or to an enemy; for an attack, if you stand next to its target."]
  - [What a search needs and what it finds, A wits test that finds hidden foes and traps.]
  - [Which bosses can recover, "Those whose sheet says `recovers: true`."]
  - [When a session ends and Recovery rolls return, At a long rest.]
  - ["Quick Use lists, ammunition and runes", A weapon's `ammo` counts its shots. A rune or a grenade is an item.]
  - ["Morale, clocks and rests (the source has none)", Those of squad.]
