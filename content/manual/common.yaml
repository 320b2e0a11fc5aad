# Each statement is keyed by where it comes from: the ruleset whose source states it, or `ruling`.
title: Common ground
intro: >-
  These rules hold under all three rulesets, so one stat block and one encounter file serve them all.
topics:
  movement:
    title: Movement
    also: [move, speed, squares, distance, standing, crawling, walking]
    rules:
      - ruling: A square is 5 feet across. Speed is 5 + dexterity squares and never under 3, unless the sheet gives its own.
      - ruling: You can go through a friend or over the fallen, but you cannot stop on anyone who is standing, or cut the corner of a wall.
      - ruling: Rough ground, water, climbing and crawling each cost double. Getting up costs half your speed.
  terrain:
    title: Terrain
    also: [ground, map, water, rough, doors, walls, exits, bridge]
    rules:
      - ruling: "On the map `.` is floor, `=` a bridge and `/` an open door. All three are easy going."
      - ruling: "`,` is rough ground, `~` water, `^` a climb and `o` low cover. Entering any of them costs double."
      - ruling: "`#` is a wall and `+` a shut door. Neither can be seen through."
      - ruling: "`_` is a drop. Nobody walks into one, but anyone can be pushed."
      - ruling: "`>` is a way out. On a map with none, any open square on the edge will do."
  height:
    title: Height
    also: [climb, climbing, pit, drop, cliff, ledge]
    rules:
      - ruling: Whoever goes over a drop is at its foot. That is out of reach, and the only way back is to climb.
      - ruling: A climb costs its feet doubled, over several turns if need be. `move` to the square at its end until you get there. One who is knocked prone or pushed on the way up falls.
      - ruling: From a climb of 10 feet or less you can hop down, and reach or be reached from below. Any higher, and the height counts as distance.
      - ruling: Whoever cannot act engages, flanks and outnumbers nobody.
  cover:
    title: Sight and cover
    also: [sight, line of sight, shooting, range, ranged]
    rules:
      - ruling: Sight runs both ways. If you can see them, they can see you.
      - ruling: A shot is Hindered when low cover lies next to its target, on the side that the shot comes from.
  size:
    title: Size
    also: [big, large, huge, gargantuan]
    rules:
      - ruling: Tiny, small and medium creatures fill one square. Large ones fill 2x2, huge 3x3 and gargantuan 4x4.
  attributes:
    title: Attributes and ranks
    also: [ranks, aptitudes, might, dexterity, presence, wits, finesse, trained, expert, master]
    rules:
      - ruling: Melee uses might and shooting uses dexterity. A finesse weapon takes the better of the two, and a spell takes its school's attribute.
      - ruling: An aptitude is untrained, trained, expert or master. Each ruleset puts its own value on the four.
      - squad: Where a weapon belongs to several kinds, your best rank among them counts.
  hit points:
    title: Hit points
    also: [hp, health, wounds]
    rules:
      - ruling: Hit points (HP) are how much damage a creature can take. 12/18 means that 12 are left of 18.
      - ruling: At 0 HP most foes die, and a hero goes down; see `rules dying`. Spells, potions and rests bring HP back.
      - ruling: A foe's HP are not shown. It looks fresh, grazed, hurt or nearly done.
  damage:
    title: Damage
    also: [resistance, immunity, vulnerability, damage types]
    rules:
      - ruling: Damage is the dice plus the attack's attribute, and never below 0.
      - ruling: A critical is counted first, then resistance, vulnerability and immunity, and armor last.
      - facing: Resistance halves damage of its type, vulnerability doubles it, and immunity stops it.
      - ruling: A blow whose damage is all stopped gives no condition either, except one that eats at the armor.
      - facing: Thunder can warn enemies who are far off.
      - ruling: Once a round it wakes sleepers, ends surprise, and ticks any clock that is called `alarm` or ticks on `noise`.
      - ruling: Halves round down. Resistance and vulnerability to the same type cancel.
      - facing: "There are fourteen types: acid, bleeding, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing and thunder."
  favored:
    title: Favored and Hindered
    also: [hindered, advantage, disadvantage, favoured]
    rules:
      - squad: A Favored roll is the better of two d20s. A Hindered roll is the worse.
      - ruling: Neither stacks. With any cause of each, they cancel and you roll one die.
  exploding:
    title: Exploding dice
    also: [dice, explode, notation]
    rules:
      - squad: An exploding die that shows its top face is rolled again and added, up to a cap.
      - ruling: The cap is the number of extra rolls for each die, and must be given. `1d6!2` is a d6 with at most two.
  tests:
    title: Skill tests
    also: [skills, test, checks, athletics, stealth, thievery, persuasion, intimidation, lore, medicine, perception, survival]
    rules:
      - ruling: Roll d20 + attribute + aptitude against a number. Matching it succeeds.
      - ruling: You get one try, unless the adventure allows more.
  contests:
    title: Grapples, trips and shoves
    also: [grapple, grab, trip, shove, push, disarm, contest]
    rules:
      - ruling: To `grapple`, `trip`, `disarm` or `shove` takes an action and a contest of might. It works on an enemy up to one size larger than you.
      - ruling: Where both roll, a tie changes nothing. A critical on either side beats any plain total, and a critical miss loses to one.
      - ruling: A shove is one square, and can be over an edge. A fall deals 1d6 for every 10 feet, and leaves you prone.
  hiding:
    title: Hiding and searching
    also: [hide, stealth, sneak, search]
    rules:
      - ruling: To `hide` is a stealth test against the best skill among your enemies. It is Favored if you are screened from them all, and cannot be tried next to one.
      - ruling: A hidden foe is off the map until a hero is next to it. Then all can see where it is and close in, but it can be attacked only from the next square.
      - ruling: To `search` is a perception test. It needs 10 to find anything. A hidden enemy in sight is found on a total of 10 + its dexterity, and a trap on the trap's own number.
      - ruling: After a hero's first search in a fight, a critical search earns Luck only if there was something to find.
  traps:
    title: Traps and stunts
    also: [trap, defuse, stunt, stunts]
    rules:
      - ruling: A trap springs once, on whoever steps on it, and they roll to get clear. Foes know where their traps are.
      - ruling: Whatever favors or hinders that defence against a blow does so against a trap.
      - ruling: You can `defuse` one that you have found. A natural 1 springs it.
      - ruling: A stunt is something in the room that can be used once, such as a lever or a rope. `look` lists them.
  improvise:
    title: Improvised stunts
    also: [improvised, improvising, tricks, scenery]
    rules:
      - ruling: Say what you want to try, such as kicking a table over. You are shown the odds, the gain and the risk, and asked.
      - ruling: It takes an action and a test against the foe's skill less 2. `improvise` alone lists ideas.
      - ruling: A stunt that your side has tried in this fight is 4 harder each time, and each other one that it has tried adds 2.
      - ruling: Its damage adds the attribute that was tested, and your level.
      - ruling: With no squares, anything in the room is at hand.
      - ruling: A deed that fits no listed stunt still gets a ruling, by what kind of deed it is. It gains a little less.
      - ruling: Talk is a stunt too. A question, a bargain or setting foes against each other takes a foe who has words.
  bribes:
    title: Bribes in a fight
    also: [bribe, bribing, bribery, buying off]
    rules:
      - ruling: You can `bribe` a foe who can talk and would ever surrender. Its price is a third of its hit points in coins, and at least 2. A leader's is that of its whole side.
      - ruling: It takes an action and a presence test against the foe's skill. On a success you pay, and it leaves the fight. A leader takes its side along.
      - ruling: The number is 3 lower for twice the price and 6 for four times; 3 higher for less than the price and 6 for less than half. More than the purse holds is only a promise, which adds 4 and is never paid.
      - ruling: It is 3 lower if the foe is shaken, running or at half HP. Add 3 for a whole side, 3 if the foe is ruthless, 2 while its leader stands, 2 if a hero is out of the fight, and 2 for each earlier offer.
      - ruling: On a failure the foe keeps half, has 2 more morale, and will hear no other offer.
  endings:
    title: How a fight ends
    also: [winning, losing, stalemate, outcomes, defeat]
    rules:
      - ruling: You win when every foe is dead, gone or has surrendered. Your fallen who still live then get up with 1 HP.
      - ruling: You lose when no hero is standing. The story goes on, and those who live wake wherever it sends them.
      - ruling: You can also `flee` by a way out, or `surrender`.
      - ruling: Whoever is Grappled or Restrained cannot `flee`, even from a way out.
      - ruling: Ten rounds with no damage and no tick of a clock are a stalemate, and so is a fight that lasts 200.
  zones:
    title: Zones
    also: [frontline, midline, backline, tactics]
    rules:
      - squad: A zone is the way that a creature likes to fight. It is not a part of the map.
      - squad: The frontline wants melee and stays in it. The midline strikes in melee and gets out again. The backline keeps away and fights at range.
      - ruling: The frontline also flanks, and puts itself between you and its backline. The midline withdraws where it can.
      - ruling: The backline looks for a clear line and for cover. Caught in melee, it gets away before it does anything else.
  morale:
    title: Morale
    also: [nerve, shaken, steady, intimidate, rally, fear]
    rules:
      - squad: A foe who has been given cause rolls 2d6 on its turn. Over its morale score, it runs or gives up.
      - ruling: "Each cause counts once for a foe in a fight: its leader falls, flees or gives up; half its side is out; it is down to half HP while its side is outnumbered; or fear, a threat or a clock gets to it."
      - ruling: Any cause leaves it shaken. It rolls once as its next turn starts, however many causes there were, and holds if it matches its score.
      - ruling: A foe who cannot act, such as one asleep, neither rolls nor gives up until it can.
      - ruling: To `intimidate` is a presence test against the foe's skill, and gives it cause. You get one try on each.
      - ruling: A foe with no morale score never rolls.
  fleeing:
    title: Flight and surrender
    also: [flee, surrender, prisoners, let them go, spare, escape, subdue, capture]
    rules:
      - ruling: A foe who breaks does what is likelier to keep it alive. It gives up if it has no path to a way out, if two heroes stand next to it, or if its leader has given up.
      - ruling: It also gives up if the strikes and shots that it would draw by running would probably kill it. Otherwise it runs.
      - ruling: To `subdue` is to attack in melee as usual, but a blow that would kill leaves the foe a prisoner with 1 HP.
      - ruling: It makes for the nearest safe way out, and can be struck as it goes. Cornered, it surrenders. Beasts that cannot surrender fight on.
      - ruling: Its leader can rally it once.
      - ruling: You can `demand` the surrender of a foe who is shaken, running or at half HP. It is a presence test against 7 + its morale, and you get one try on each.
      - ruling: When all the foes left are running, you may `let them go`.
      - ruling: Foes whom you have fled from move first if you come back, and a way past them that failed once is closed until you have stood and fought.
      - ruling: Prisoners can be spared, questioned, bound or killed. The story remembers which.
  terms:
    title: Terms
    also: [accept, refuse, beg, mercy, quarter, retreat, offers]
    rules:
      - ruling: A foe who is hurt or wavering may spend its action to beg, once. If you `accept`, it is your prisoner.
      - ruling: A leader, or anyone once no leader stands, may offer the side's surrender, offer to leave, or call on you to yield. A side makes each offer once.
      - ruling: An offer stands until that foe's next turn, and to `accept` or `refuse` it costs nothing. Beasts and the mindless whose side surrenders just leave.
      - ruling: Refuse a foe's plea or its offer to stop, or wound it while the offer stands, and those it spoke for have +2 morale for the rest of the fight.
      - ruling: A leader can also call a retreat. All its side who have a way out run, and none can be rallied.
      - ruling: A foe may spend its action to cover those who run. If it has you in reach or in range, you cannot strike them for leaving, and your attacks on them are Hindered.
  guarding:
    title: Guarding a friend or a doorway
    also: [protect, guard, hold-door, doorway, hold, bodyguard]
    rules:
      - ruling: To `protect` a friend takes an action. Until your next turn, while you are next to them, you take each attack that is aimed at them alone. Strikes that they draw, and counters, are still theirs.
      - ruling: To `hold-door` takes an action and a gap, which is a square with a wall or a drop on one side, and another or a friend opposite. With no grid, anywhere will do.
      - ruling: Until your next turn you are Defending. While you stay there you cannot be pushed, and you get a free strike at the first enemy to step into your reach.
      - ruling: To pull a friend out of a hold or a net is `escape FRIEND`, which takes an action and the same test as theirs.
      - ruling: Nobody can protect or hold a gap who cannot react.
  clocks:
    title: Clocks
    also: [clock, ticks, progress, time]
    rules:
      - squad: A clock measures how near something is, for good or ill. A failed skill test ticks it, and so does a short rest.
      - ruling: A missed attack or a failed defence is not a skill test. A clock may name other things that tick it, such as the end of a round.
      - ruling: A full clock goes off once. It may bring more foes, change their zones or nerve, alter the map, end the fight or turn the story.
  rests:
    title: Rests
    also: [rest, short rest, long rest, hit dice, healing]
    rules:
      - squad: On a short rest you may spend hit dice to heal, unless you are Fatigued.
      - ruling: Each die heals its roll + might, and at least 1.
      - squad: A long rest brings back all HP, abilities and Luck.
      - ruling: It also restores mana and hit dice, and needs a safe place. Luck returns to the number that was first rolled.
  foes:
    title: A foe's numbers
    also: [ac, armor class, skill, stat block]
    rules:
      - ruling: A creature with no AC of its own has 10 + dexterity + armor + shield.
      - ruling: A foe needs only an AC and a skill to play under any ruleset.
