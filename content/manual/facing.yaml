title: Facing
intro: >-
  Each creature takes its own turn, with two actions to spend. What counts is which way it faces, and who is behind it.
borrows:
  squad: [dying]
topics:
  initiative:
    title: Initiative and ambush
    also: [surprise, ambush, order, first]
    switches: [side_turns]
    rules:
      - facing: Everyone rolls d20 + their Dexterity Proficiency die + any bonus, and the highest goes first.
      - ruling: That die comes from your rank in dodge. The higher dexterity wins a tie.
      - facing: In an ambush, each ambusher has one whole turn before the order begins.
      - facing: As an option, all the heroes go and then all the foes.
  actions:
    title: Turn actions, Movement and free actions
    also: [turns, turn, action, free action, costs, dash, scrolls]
    rules:
      - facing: A turn gives two Turn actions, written `#`, one Movement, written `>`, and a free action.
      - facing: For one `#` you can attack, disengage, dash, cast, read a scroll, use an item, grapple, disarm a trap, pick up a weapon, swap weapons or handle something in the room.
      - facing: An ability may have its own price, such as `##` or `>>`.
      - facing: Speaking, dropping something, and either drawing or sheathing a weapon are free.
      - ruling: You come into a fight holding whichever weapon you first use or `draw`, at no cost.
      - ruling: A second free action in a turn costs `#`.
      - facing: You have one reaction, and it comes back when your turn starts.
  movement:
    also: [diagonals, diagonal, row shift, lying down, swimming]
    switches: [diagonals]
    rules:
      - facing: Your first diagonal step costs 5 feet, and each one after it 15.
      - facing: After three squares in a line, slipping over by one row costs no more than going straight.
      - ruling: Diagonals are counted afresh each turn, and you get one such slip a turn. Paths take the cheapest route.
      - facing: Lying down costs 5 feet. Crawling, climbing and swimming are at half speed, and standing takes half your speed.
  jumping:
    title: Jumping
    also: [jump, long jump, high jump, leap]
    rules:
      - facing: A long jump is part of your Movement, and needs 10 feet of run-up. Land with less than 5 feet of movement to spare and you fall prone.
      - facing: A high jump reaches half as far as a long one.
      - ruling: A long jump is 10 feet and 5 more for each 2 of might, unless the sheet gives its own. With no run-up it is half that. A jump goes in a straight line, and pays for diagonals as a walk does.
      - ruling: Name where to land. If that is too far to jump from where you stand, you first run along the line to the edge.
  flight:
    title: Flying and falling
    also: [flying, fly, falls, falling, altitude]
    rules:
      - facing: A flier moves at its flying speed. Straight up or down is 5 feet a square.
      - facing: A fall deals 1d6 bludgeoning for every 10 feet, with no limit, and covers 500 feet in a round.
      - ruling: You land prone.
      - ruling: Flight pays for diagonals as a walk does. One who is quicker on foot walks until it takes off with `ascend`.
  bands:
    title: Near, Far and Very Far
    also: [near, far, very far, gridless]
    switches: [distance]
    rules:
      - facing: As an option, play without a grid. Near is melee, Far is up to 60 feet, and Very Far is all beyond.
      - facing: Those who close on a creature take its front, then its rear, then its sides.
      - ruling: One Movement covers one band. A shot that reaches past 60 feet reaches Very Far. The map, its traps and what lies on it are left out.
      - ruling: A fight whose goal names a square, or something that lies on the map, keeps its grid.
  attack:
    title: Attacks
    also: [attacks, hit, to hit, proficiency, proficiency die, armor, armour, defence, defense]
    switches: [hero_ac]
    rules:
      - ruling: Roll d20 + Proficiency die + attribute. Matching the AC hits.
      - ruling: Armor is part of the AC, and takes nothing off the damage.
      - ruling: Heroes roll no defence here, so each one with no AC of its own adds 8 to it. No foe does.
      - ruling: These are the deadliest of the three rulesets. A fight written for squad plays about a grade harder.
      - ruling: A foe with only a skill rolls d20 + d6 + (skill - 12).
  attributes:
    rules:
      - ruling: The Proficiency die is a d4 untrained, a d6 trained, a d8 for an expert and a d10 for a master. Skill tests roll it too.
  criticals:
    title: Criticals
    also: [critical, crit, fumble, matching]
    rules:
      - facing: It is a critical when the d20 and the Proficiency die show the same number. A feature may add other numbers.
      - facing: A 1 on the d20 is a critical miss, whatever the other die shows.
      - ruling: A critical always hits, and its damage dice are rolled twice.
  squared off:
    title: Squared off
    also: [front, engaged, opportunity, disengage, reactions, strike]
    rules:
      - facing: Two enemies who meet in melee are squared off. Either draws an opportunity attack by leaving the other's reach, and either shoots at a disadvantage.
      - ruling: An enemy engages you from as far as its weapon reaches. One who cannot act engages nobody, and does not spoil your shot.
      - facing: A creature two or more sizes larger is not squared off by the smaller one, though the smaller is by it.
      - ruling: Your front is towards the first enemy to engage you, and passes to the next when that one leaves or falls. As a fight opens, it is the first one listed that is next to you.
  exposed:
    title: Exposed
    also: [rear, side, behind, flanking, flank]
    rules:
      - facing: A creature that is squared off has -2 AC against attacks from a side, and -3 from the rear. Shots count too.
      - facing: The rear is the one square straight across from its front.
      - ruling: The other six squares around it are sides.
      - facing: Its own opportunity attacks are at -2 to a side and -3 to the rear.
  outnumbered:
    title: Outnumbered
    also: [surrounded, ganging up]
    rules:
      - facing: Attacks get +2 on a creature engaged by three or more of its own size or larger, if no ally is within 10 feet of it or fighting one of them.
      - facing: It takes six to outnumber two who stand together.
      - ruling: It takes three for each member of any larger group.
  contests:
    also: [grappling]
    rules:
      - facing: A grapple costs `#`.
  bleeding:
    title: Bleeding
    rules:
      - facing: A Medicine test of 15 stops bleeding.
      - ruling: So does any healing. Until then it deals 1d4 a turn.
  luck:
    title: Luck
    also: [reroll, max, lucky]
    switches: [luck]
    rules:
      - ruling: There is no Luck, unless the house switch `luck` brings it in from squad.
game_master:
  - [When a fight begins and who is ambushed, "The encounter says so with `surprised`, or a scene's sneaking decides it."]
  - [What a critical or a critical miss does, A critical rolls its damage dice twice. A critical miss only misses.]
  - [Any other deed that should cost an action, The stunts that a file attaches to the room.]
  - [How many free actions are too many, "One is free, and each further one costs `#`."]
  - [Movement that the rules do not cover, The path finder takes the cheapest legal route.]
  - [The Strength score that sets a jump, "`jump` on the sheet, by default 10 feet and 5 for each 2 of might."]
  - [Magic (the source keeps it in another chapter), "The common spells, paid for in mana and rolled as attacks."]
  - [Class features and the actions of higher levels, "Abilities and feats as data, with their own `#` and `>` prices."]
  - [Whether thunder is heard far off, "It is: see `rules damage`."]
  - ["Dying, morale, clocks and rests (the source has none)", Those of squad.]
