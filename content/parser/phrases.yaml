# Example phrases, for a line that no verb can read. Each key is the command that is meant. docs/parser.md says more.
#
# A section holds while every word of its heading does:
#   any, fight, scene, ended    standoff, open, peace (the kinds of scene)    prisoners
#   asked, free (whether a question is open)    order, question (the line's mood)
# In a phrase, terms come in order, and other words may come between them:
#   a/b      either word            ~harm   any word of that group in words.yaml
#   FOE      a slot: a name of that kind, which the command has as {foe}; a second is {foe2}
#   term?    optional, anywhere     ^term   opens the line        $   the line has no other word that matters
#   +        the phrase settles what the line is about, whatever else is named
# A look is given at once. A deed is done if the phrase explains every word, and otherwise is asked about.
# In a command, {words} is the line's own words; its verb does any asking.
# After a command, ? always asks and ! never does.

any:
  status: ^who/group/whoami/fullscore/sc/level/levels/effects/affects $, how much/many health/hp/luck/mana/hits left? i? can? take?,
    ~look/~give status/stats/health/party $
  inventory: ^worn/objects $, ~look/~give/~open inventory/stuff/gear/pack/bag/backpack/pockets/items $
  journal: ^summary/clues $, what we know, so far $, ~look/~open journal/notes/log/quests $
  hint: ^hints/clue/walkthrough/solution/huh/eh/um/umm/uh/er/hmm/hm/idea/ideas $, ~give/~want hint/clue/advice $,
    ^best move/option/play
  look: ^clear/cls/redraw/refresh/scan $, my/our turn $, ~look around/area/place/surroundings/room/here $, ^~look $, ^look around +
  map: ~look/~give/~open/draw map/board $
  spells {hero}: spell slot/slots, cantrips, prepare spells, special ability/move/attack, ^use ability $
  sheets: ^ranges $, who/whos/which better/best/good at +, who/whos better/best/good SKILL, who has SKILL
  '{hero} sheet': character sheet HERO? ~look? +
  goal: ^remind, ^why me/us $
  rules: ~speak/~look/~give rules $
  rules {rule}: RULE rule/rules, ^list/show/explain/define RULE $
  look {sight}; look {sight2}: ^compare SIGHT SIGHT, SIGHT or/vs/versus SIGHT $
  look {sight}: ^range/damage/stats/details/weakness/weaknesses/speed SIGHT,
    ^SIGHT range/damage/stats/weakness/weaknesses/amount/limit/cooldown/duration/effect
  clocks: rounds/turns/days/hours/time left/remaining $, ^daylight/timer/countdown/deadline $, stop/delay/prevent CLOCK

question:
  clocks: CLOCK happens? mean? fills?, clock/clocks/timer/countdown/bar/bars/deadline/daylight +, how long,
    how many rounds/turns/days/hours
  why: ^explain $ +, what that/this mean $ +, what/whats that/this $, roll/rolled/miss/missed/happened
  hint: should +, best/better/recommend/advice/worth/clue/difference, what next
  goal: supposed/goal/quest/mission/point/purpose/objective/job/task/aim/win, here for +, doing here, why am/are here
  spells {hero}: HERO? spells/abilities/ability/powers/cast/magic/slots +, who can heal/cast
  inventory: what have/got i/we pockets/pack/bag/backpack +, what can use as weapon +,
    carrying/carry/items/pockets/pack/bag/backpack/inventory/gold/coins/money/equipment/own
  rules dying: if/when i/we die/dies/fall/drop
  rules morale: if/when leader/boss dies/falls
  rules actions: bonus/quick/free/main action/actions, move/attack after/before/also/still, same turn
  rules {rule}: RULE work/works/mean/means/give/gives/happen/happens, what/whats/explain RULE $
  '{hero} sheet': my/HERO speed/level/class/armor/armour/ac/stats/strength/weapon/weapons/skills/bonus/modifier/damage, ^HERO $
  status: my/i/we/our health/hp/hurt/wounded/dying/mana/level/luck, much/many health/hp/hits/luck/mana, many actions left +, how am/are i/we
  look {sight}: SIGHT
  help {verb}: ^what does VERB do/mean $
  moves: options/moves/choices, odds/chance/chances, what can i/we/HERO do
  map: letters/symbols/exits/directions, another/other way/route/path, which way, where been
  look: here $ +, around/happening, going on, how many, whose turn, winning, lowest/strongest/weakest/closest/nearest, anybody/anyone

fight:
  danger: how tough/strong/dangerous they/these/those +, what they armed/wielding +,
    biggest/worst/greatest/main/real/top/most threat/danger/dangerous/deadly who?, who/which/whos dangerous/threat/scariest/deadliest,
    who hits hardest
  ac {foe}: FOE ac/armor/armour/defense/defence class?, ac/armor/armour class? of FOE, how hard hit FOE, how hard FOE to hit,
    what need hit FOE?, ^what/whats ac/armor/armour class? $
  initiative: roll? initiative, turn order, order of turns/play, who/whos goes/acts/moves/is next/first/after, whos next,
    whose turn next/after
  reach {hero} {square}: reachable/threatened/threatens squares? SQUARE?, threat/danger/movement/move range/map/zone/zones, safe square/squares,
    where can HERO move/go/walk/get, how far can HERO? move/go, who can hit/reach/attack/get me/us/HERO, is SQUARE safe
  reach {foe}: can FOE reach/hit/attack/get/see me/us/HERO, line of sight FOE, can see FOE here?, los FOE
  odds: ^am i in range/reach +
  odds {foe}: expected/average damage FOE, odds/chance/chances/likely FOE, FOE in reach/range
  look: who most/least/fewest/highest/lowest hp/health/points +, who/whos hasnt/still/left moved/acted/gone/move/act/go yet? +,
    commas/dots/hashes/tildes/asterisks/stars/ampersands/underscore mean? +, cant see, who acted/gone yet? hasnt?, flanked/surrounded/outnumbered FOE/HERO?, who/whos/which closest/nearest/weakest/hurt/wounded +, they run/break/flee/rout ~look? like? going? $, ~look enemies/foes
  look {foe/hero/square/ground}: ~look FOE/HERO/SQUARE/GROUND
  look {creature}: ^CREATURE $
  why {foe}: read/study face/expression/eyes/intentions FOE +, read/study FOE face/expression/eyes/intentions +
  rules opportunity: opportunity/aoo/provoke
  rules sustain: concentration
  rules contests: fall/falling damage

fight question:
  look {ground}: GROUND
  look {foe}: FOE hurt/hp/health/wounded/weak/tough/strong/fast/armed/carrying/wielding, how hurt/tough/strong FOE,
    how hard does/do/can FOE hit +, FOE casting/doing/planning/aiming/targeting +
  look: ^who/whos, enemies/foes
  status: how many actions/moves +
  help subdue: how take/capture/knock alive/out/prisoner +
  rules terrain: can i/we swim/climb/wade +
  rules {rule}: RULE
  rules {query}: QUERY work? works? mean? give?

free fight order:
  move {square}: ^SQUARE $, ~go/~onward/~cross/~sneak/~swim SQUARE NUMBER? foot? feet? movement? use?
  '{hero} move {square}': ^HERO SQUARE $, ^send/put HERO SQUARE
  attack {foe}: ~harm/~kill/~break FOE off?, focus/concentrate fire FOE, ^get FOE $, gang/pile FOE, ^~harm/~kill $, throw punch/blow $,
    take/make swing/attack FOE?, go FOE kill, ~harm/~kill FOE first/again, cut/mow/strike FOE down +, run FOE through +,
    go all out $, ~harm same guy/foe? again?
  shoot {foe}: ~shoot FOE, take shot FOE?, ~shoot FOE first/again, ~shoot same guy/foe? again?, let/lets fly FOE? nock? arrow?, ^~shoot $, open fire FOE?, put arrow/arrows/bolt FOE
  use {gear} on {foe/hero}: ^GEAR FOE/HERO?, ~harm/~kill/~shoot/~magic/~consume/~heal GEAR FOE/HERO?,
    ~harm/~kill/~shoot/~heal FOE/HERO with GEAR
  throw {gear} at {foe}: ~throw GEAR FOE?
  use {gear} on {foe/hero}?: GEAR FOE/HERO, FOE with GEAR
  trip {foe}: ~trip FOE, knock/take/bring/put FOE down/over/prone, knock down/over/prone FOE, FOE leg/legs/knees/feet/ankles go? sweep? kick? aim? take?,
    sweep leg/legs FOE?
  shove {foe}: ~shove FOE back?, knock/drive/force FOE back
  grapple {foe}: ~grapple FOE, hold FOE down
  grapple {foe}?: ~bind FOE
  disarm {foe}: ~disarm FOE, knock/take/grab/yank/snatch/wrench/rip/pull FOE weapon/sword/club/axe/knife/bow/spear/shield hand/away?,
    knock/kick/strike/shoot out/from hand/hands/grip FOE? +
  intimidate {foe}: ~threaten FOE, ^threaten FOE? +
  intimidate {foe}!: ^threaten to FOE? +
  improvise bluff at {foe}!: ~deceive FOE, ^tell/convince/warn FOE that/it/the/he/she/hes/shes/his/her/they/theyre/were/im/we/i/there/theres FOE?,
    ^shout/yell/claim/say/announce that FOE? +, ^tell/warn FOE that +, ^say youve/weve/were/im/hes/shes/theyre/has/theres/is/are FOE? +
  improvise appeal at {foe}!: ^~persuade/~pay/~haggle FOE, ^offer/promise FOE coins/gold/money/double/pay? +, ^bribe FOE? +,
    ^offer/promise/slip coin/coins/gold/money FOE?, talk FOE down/round/out,
    ^buy FOE/everyone/everybody off/round/drink/drinks +, ^say lets/please/can/neednt/why/dont FOE? +
  improvise taunt at {foe}!: ^taunt FOE so/into/until +, ^say coward/cowards/ugly/mother/fool/idiot/pathetic/best FOE? +
  improvise heave at {foe}!: ~throw/~shove/swing/slam/knock FOE into/at/onto/against FOE +
  improvise topple at {foe}!: ^topple/tip/overturn/upend onto/on FOE +, ^kick/tip over
  improvise ignite at {foe}!: ^set/sets alight/ablaze/aflame/fire
  intimidate {foe}?: ^say ill/well/or ~harm/~kill/~burn/die/else FOE? +
  demand {foe}?: ^say surrender/yield/drop/give FOE? +, FOE surrender/yield demand/~speak?, FOE give up ~speak?, FOE drop weapon/weapons ~speak?, surrender FOE
  flank {foe}: behind FOE ~go/~sneak/circle/get? around/round?, circle/flank around/round FOE, FOE flank/rear/back get? $
  cover: ~sneak/~go/behind GROUND get? low? cover?, ~sneak/get/dive cover
  hide: ^~sneak $
  approach {foe/hero}: back to back HERO stand? +, ~go/~onward FOE/HERO next? beside?, close FOE
  jump {square}: ~jump SQUARE long?
  move {ground}?: ~go/~cross/~swim/~onward GROUND
  heal {hero}: ~heal HERO up?
  help {hero}: ~help HERO use? action?
  '{action} {foe/hero}': use/take ACTION action FOE/HERO?, use/spend action ACTION FOE/HERO?
  protect {hero}: ^guard/defend/cover/shield HERO +
  subdue {foe}: ~harm FOE subdue/nonlethal/nonlethally/alive, take/capture FOE alive, knock FOE out/unconscious,
    ~harm FOE flat/pommel/hilt blade/sword? +
  defend: full/total defense/defence ~go?, ready/raise shield $, hold/stand line/ground/firm/fast/position +
  flee?: make run for it +, run/make/head for door/exit +, get out of here, leg it +, ~go/~back out door/exit +
  end: ^end HERO turn $, their/enemy/enemys turn im? done? $ +
  end?: thats my/our turn +, ^let FOE ~harm/come +
  retreat: keep/open/put/get distance between? himself/herself?, give ground $, ^retreat north/south/east/west +

# Phrases for the stock powers, for spells by their damage, and for the ways past a standoff.
# An author's own go under the `phrases` of a power, a stunt, a thing or a choice.
examples:
  slumber: put/send/lull sleep FOE?, ^sleep FOE $
  cradle-song: sing sleep FOE?, lullaby FOE?
  scroll-of-sleep: read sleep scroll? FOE?
  pocket-sand: throw/toss/fling/kick sand/dirt/dust eyes/face? FOE?, ^blind FOE $
  hamstring: cut/slash hamstring/hamstrings/tendon/tendons FOE?
  shield-bash: bash/slam/ram/smash/hit shield FOE?
  second-wind: catch breath
  rage: go berserk, fly rage
  mark-quarry: hunters mark FOE?
  tangle: entangle/root/snare FOE vines?
  beguile: charm FOE
  dread: cause fear FOE?, terrify FOE
  blink: teleport/misty step?
  quicken: haste HERO?
  goad: taunt FOE
  mockery: mock/insult FOE
  fire damage: ~burn FOE, set FOE on fire
  cold damage: freeze/frost/ice/chill FOE
  lightning damage: shock/zap/electrocute/lightning FOE
  sneak: ^sneak/creep/hide/slip/stealth past? by? around? round? FOE? $
  parley: ^parley/negotiate/persuade FOE? $
  ambush: ^ambush/surprise FOE? $, ^sneak attack FOE? $
  fight: ^~harm/~kill/~shoot FOE? +, sneak/surprise attack +
