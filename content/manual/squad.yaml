title: Squad
intro: >-
  The default. Each side takes its turn together, heroes roll for their own defence, and Luck bends the dice.
topics:
  initiative:
    title: Initiative and surprise
    also: [surprise, coin, ambush, first]
    rules:
      - squad: The toss of a coin decides which side starts.
      - squad: A side that is surprised goes second, and has no Quick actions in round 1.
      - ruling: An encounter that names who goes `first` overrides that order, and nothing else.
      - ruling: The coin is tossed once a fight. Three or more sides are shuffled.
  turns:
    title: Group turns
    also: [turn, rounds, group turn]
    rules:
      - squad: A side acts as one. Its members mix their moves and actions in any order, and can split a move around an action.
      - squad: A round is over when each side has had its turn.
      - ruling: Foes do the same. Expect two of them to get on either side of you before either strikes.
  actions:
    title: Main, Move and Quick
    also: [main, quick, action, defend, help, dash]
    rules:
      - squad: Each round you have one Main action, one Move and one Quick action. The Quick can be spent at any moment, in anyone's turn.
      - ruling: "A Main action can `attack`, `cast`, `defend`, `help`, `use` an item, try a skill test or `dash` for a second Move."
      - ruling: To `defend` makes your defences Favored until your next turn. To `help` makes the next roll of a friend in sight Favored.
      - squad: A Quick action can counterattack, `withdraw`, sustain a spell or cast a quick one.
      - ruling: In the foes' turn you can spend it on anything Quick, before a foe acts or once it has moved. `reactions ask` offers each such moment, and `smart` those where it would pay. Foes can do the same once you have moved.
      - ruling: To `withdraw` in the foes' turn is a step of one square that draws no strike. `withdraw to c4` picks the square.
      - ruling: Opening a door is free. Shutting one takes the Quick action.
      - ruling: It can also strike someone who leaves your reach, or pick something up. It comes back as each round starts.
  movement:
    rules:
      - ruling: A diagonal step costs the same as a straight one.
  attack:
    title: Accuracy
    also: [accuracy, attacks, hit, to hit]
    switches: [ties_hit]
    rules:
      - squad: Roll d20 + aptitude + attribute, and beat the target's AC.
      - ruling: Matching the AC misses, so AC 12 shows as "needs 13".
      - ruling: A shot is Hindered while an enemy stands next to you.
  attributes:
    rules:
      - ruling: Untrained adds 0, trained 2, expert 4 and master 6.
  flanking:
    title: Flanking
    also: [flank, pincer]
    rules:
      - squad: Two friends who flank an enemy each get +2 to hit it.
      - ruling: They must be in melee with it, on opposite sides or opposite corners.
      - ruling: A hero flanked by foes has -2 to defend against them.
  defence:
    title: Defence
    also: [defense, dodge, endure, resolve, armor, armour, shield]
    rules:
      - squad: When a foe attacks, the hero rolls d20 + attribute + aptitude against the foe's skill.
      - squad: The attack decides which defence it is. Dodge uses dexterity, Endure might and Resolve presence.
      - ruling: Matching the skill succeeds. Skills run from 10 to 18.
      - squad: A shield helps you Dodge, and armor comes off the damage.
      - ruling: A shield adds 1. Armor can bring damage down to 0, but does nothing against a Resolve attack or ongoing damage.
      - ruling: In a contest, such as a grapple, the hero rolls against the foe's skill.
      - ruling: Foes roll no d20 against heroes. Whatever would make a foe Favored makes your defence Hindered.
  counterattack:
    title: Counterattacks and parting blows
    also: [counter, opportunity, withdraw, reactions, strike]
    rules:
      - ruling: When a melee attack on you fails, you may spend your Quick action to attack back. That attack cannot be countered.
      - ruling: When an enemy leaves your reach, you may spend your Quick action to strike it.
      - ruling: Spend your own Quick action to `withdraw`, and nobody can strike you for leaving this turn.
  criticals:
    title: Criticals
    also: [critical, crit, fumble, natural 20]
    rules:
      - squad: A critical attack deals double damage. A critical defence takes none and earns a free attack. A critical skill test gains 1 Luck.
      - ruling: A natural 20 is a critical and always succeeds. A natural 1 always fails.
      - ruling: The free attack needs the attacker to be within your reach or your shot.
      - ruling: The whole of the damage is doubled, before armor.
  luck:
    title: Luck
    also: [reroll, max, lucky]
    rules:
      - squad: You roll your class's Luck die before play, and have that many points.
      - squad: A point makes a d20 Favored, or rerolls one, or makes damage its maximum.
      - ruling: Healing can be made its maximum too. On a power that rolls no d20, `with luck` buys the maximum.
      - ruling: Each use is allowed once a roll, and a reroll stands. It is Favored or Hindered as the first roll was. On a critical the maximum comes first and is then doubled.
      - ruling: The maximum is each die at its top face, and no die explodes. For `1d6!2` it is 6.
      - ruling: Luck has no hold on hit dice or morale.
  magic:
    title: Spells and mana
    also: [mana, cast, casting, sustain]
    rules:
      - squad: Spells are paid for in mana.
      - ruling: A sustained spell ends in any round whose Quick action you do not spend on it.
  dying:
    title: Staggered
    also: [staggered, death, down, death rolls]
    rules:
      - squad: At 0 HP a hero is Staggered, which is prone and incapacitated. Any healing ends it.
      - squad: As each of their turns starts they roll one unspent hit die. A 1 kills them, and any other face spends the die. With no dice left they die.
      - ruling: The roll comes before their friends can act. Running out kills only when the next roll is due.
      - ruling: With nobody left standing the fight is lost at once, and no more rolls are due.
      - ruling: Damage to a Staggered hero spends a hit die. Only ruthless foes strike the fallen.
  conditions:
    title: Conditions and statuses
    also: [statuses, status, condition]
    rules:
      - squad: There are 8 conditions and 22 statuses, with Prone, Incapacitated, Staggered and Fatigued among them.
      - ruling: The other names, and what each one does, are ours.
