# Who fights beside whom, and where they are met. The first of `troops` is the commonest.
bands:
  outlaws:
    aka: [bandits, robbers, brigands, highwaymen, deserters, raiders]
    troops: [bandit, bandit-archer, cutpurse, war-dog, hedge-mage]
    leaders: [bandit-captain]
    grounds: [wild, settled, cave, mine, ruin]
  thieves:
    aka: [thugs, gang, footpads, smugglers, ruffians]
    troops: [cutpurse, bandit, crossbowman, alchemist]
    leaders: [duellist, assassin]
    grounds: [settled, sewer]
  watch:
    aka: [guards, soldiers, militia, patrol, law]
    troops: [guard, crossbowman, pikeman, war-dog]
    leaders: [guard-sergeant, knight]
    grounds: [settled, bridge, camp]
  mercenaries:
    aka: [sellswords, hired blades, hunters]
    troops: [pikeman, crossbowman, duellist, bounty-hunter, knight]
    leaders: [knight, battle-mage, bounty-hunter]
    grounds: [settled, camp, ford, bridge, ruin]
  cult:
    aka: [cultists, zealots, congregation, fanatics]
    troops: [cultist, hedge-mage, imp, war-dog]
    leaders: [cult-priest, battle-mage]
    grounds: [underground, ruin, temple, graveyard]
  goblins:
    troops: [goblin, goblin-slinger, goblin-firebug, goblin-hexer, kobold-trapper]
    leaders: [goblin-king, hobgoblin, bugbear]
    grounds: [wild, underground, farm]
  diggers:
    aka: [kobolds]
    troops: [kobold-trapper, giant-rat, goblin-firebug, bugbear]
    leaders: [bugbear]
    grounds: [mine, cave]
  warband:
    aka: [orcs, horde]
    troops: [orc, hobgoblin, goblin-slinger, orc-berserker, ogre]
    leaders: [orc-berserker, orc-warchief]
    grounds: [wild, farm, mine, hall]
  giants:
    troops: [ogre, orc, goblin-slinger, troll]
    leaders: [troll, hill-giant]
    grounds: [pass, bridge, cave, farm]
  dead:
    aka: [undead, walking dead]
    troops: [skeleton, skeleton-archer, zombie, ghoul, shade, wight]
    leaders: [necromancer, wight, barrow-king]
    grounds: [crypt, graveyard, ruin, temple]
  drowned:
    aka: [ghosts, spirits]
    troops: [drowned-sailor, marsh-light, zombie, shade]
    leaders: [banshee, bog-hag]
    grounds: [wet]
  wolves:
    aka: [pack, beasts, animals]
    troops: [wolf]
    leaders: [dire-wolf]
    grounds: [forest, pass, farm, ford, camp]
  vermin:
    aka: [pests]
    troops: [giant-rat, giant-bat, adder, wasp-swarm, giant-spider, oozeling]
    leaders: [giant-spider, cellar-ooze]
    grounds: [underground, ruin]
  constructs:
    aka: [guardians, experiments]
    troops: [living-flame, imp, mimic, clay-golem]
    leaders: [battle-mage, clay-golem]
    grounds: [hall, temple, crypt]
  boars: {troops: [boar], grounds: [forest, farm]}
  bears: {troops: [bear], grounds: [forest, cave, ford]}
  crocodiles: {troops: [crocodile], grounds: [marsh, ford, sewer]}
  harpies: {troops: [harpy], leaders: [wyvern], grounds: [pass, bridge, ruin]}
  basilisks: {troops: [basilisk], grounds: [cave, ruin]}
  hoard:
    name: the dragon's household
    troops: [kobold-trapper, living-flame, goblin-firebug]
    leaders: [young-dragon, old-worm]
    grounds: [cave, mine]
