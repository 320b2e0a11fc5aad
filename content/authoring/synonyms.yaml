# Our words, each with what authors who know other games and tools write for it. A fault offers ours.
# Where a word stands for several of ours, the first that fits its place is offered.
ac: armor-class armour-class defense defence
against: dc difficulty target tn vs
aptitude: skill proficiency
aptitudes: skills proficiencies saves
attribute: ability stat
attacks: weapon weapons actions
bound: cursed
goal: objective aim mission
choices: options actions
coins: gold money gp silver
price: value cost worth
turns: duration rounds lasts
vulnerable: weak weakness weaknesses weak-to
resist: resistant resistance resistances
immune: immunity immunities
defense: save saving-throw vs
area: radius aoe burst
inflicts: condition status effect applies
sells: shop wares stock inventory
loot: treasure drops reward
mana: mp spell-points
else: otherwise
then: effect
count: number amount quantity qty
author: authors by writer
needs: requires depends dependencies libraries
creatures: monsters bestiary
foes: enemies enemy monsters opponents foe
fight: combat battle encounter
exits: doors links connections directions
ending: end finish
full: on-full when-full effect trigger
failure: fail on-fail on-failure
success: pass on-pass on-success
give: item items gain get reward
goto: go next to target
to: goto target destination scene room
heroes: hero party players allies ally friends friend
hp: health hit-points hitpoints max-hp life
if: when condition requires require
is: type base like extends from template
at: position pos start location square
might: str strength
presence: cha charisma
wits: int intelligence wis wisdom
party: heroes players characters pcs
people: npcs npc characters person
scenes: rooms locations places passages
size: segments length max steps ticks
speed: move movement
test: check roll skill-check
text: description desc label prompt body
intro: description desc text summary story
say: text message description print
things: items objects
title: name
topics: dialogue dialog talk says ask
won: win victory on-win
lost: lose defeat on-lose
short-rest: rest
midline: middle
radiant: holy
thunder: sonic
lightning: electric electricity shock
cold: ice frost
wall: pillar column tree rock
rough: rubble mud difficult
drop: pit chasm hole
phases: bloodied stages enrage enraged
when: triggers on
damaged: bloodied hurt wounded on-damage
death: dies died killed
fight-start: start
other: target attacker victim
dodge: reflex dex dexterity
endure: fortitude fort con constitution
resolve: will wis wisdom
