# A season has one town, four villages and eight of the rest. A name of up to 14 letters fits the map.
places:
  harbury:
    ground: street
    tags: [town]
    text: Harbury has a wall on three sides. The fourth was voted down.
  lastmarket:
    ground: street
    tags: [town]
    text: The last place to buy anything, as the prices remind you.
  two-crowns:
    ground: street
    tags: [town]
    text: It has changed kingdoms nine times, and keeps both flags in the one drawer.
  saltgate:
    ground: docks
    tags: [town]
    text: A port, until the river moved. The harbour master still comes in.
  kingsleave:
    ground: street
    tags: [town]
    text: A king once spent the night here. The town is named for what he did in the morning.
  bishops-folly:
    name: Bishop's Folly
    ground: street
    tags: [town]
    text: The cathedral got as far as the door. It is used as the town gate.
  stint:
    ground: street
    tags: [town]
    text: The arms of the town are a closed hand. Nobody has paid to have them painted.
  ashby:
    ground: farm
    tags: [village]
    text: Eleven houses and a pound. The pound has the best roof.
  nether-sallow:
    ground: farm
    tags: [village]
    text: There is no Upper Sallow. It is not discussed.
  crake-end:
    ground: street
    tags: [village]
    text: One street, with a pump at the smart end.
  thrupp:
    ground: tavern
    tags: [village]
    text: An inn, with a village attached to keep it in custom.
  cold-comfort:
    ground: farm
    tags: [village]
    text: They grow turnips here, and have the look of it.
  eelbrook:
    ground: docks
    tags: [village]
    text: Everything is on stilts, and smells of the reason.
  st-orrins:
    name: St Orrin's
    ground: temple
    tags: [village]
    text: A very large church, put up by a very small village that had been frightened.
  hobs-cross:
    name: Hob's Cross
    ground: tavern
    tags: [village]
    text: Four roads meet, and none of them stays.
  little-mercy:
    ground: farm
    tags: [village]
    text: Founded by people who had been turned away from Great Mercy.
  dunnock:
    ground: farm
    tags: [village]
    text: The barns are built like forts. The fort is used as a barn.
  withy:
    ground: docks
    tags: [village]
    text: They make baskets, and coffins on the same principle.
  tanners-row:
    name: Tanners' Row
    ground: street
    tags: [village]
    text: You know that you are near an hour before you see it.
  candlewick:
    ground: street
    tags: [village]
    text: Every house keeps a light in the window for someone. It is a great help to raiders.
  maidens-well:
    name: Maiden's Well
    ground: farm
    tags: [village]
    text: She was got out. People are always disappointed to hear it.
  twice-burnt:
    ground: farm
    tags: [village]
    text: The name is out of date. They build low now, and keep their good things in a hole.
  applegarth:
    ground: farm
    tags: [village]
    text: They are still planting orchards here, which will not bear for fifteen years.
  oxlode:
    ground: docks
    tags: [village]
    text: The boats have names, and the children have numbers.
  widows-green:
    name: Widows' Green
    ground: farm
    tags: [village]
    text: It sent forty men to the last war, all in one company, so that they could be together.
  pilgrims-halt:
    name: Pilgrim's Halt
    ground: tavern
    tags: [village]
    text: The shrine is another thirty miles. A good many have felt that this was near enough.
  bellwether:
    ground: temple
    tags: [village]
    text: The church has arrow slits, and the pews face the door.
  gallows-ford:
    ground: ford
    tags: [wild]
    text: The gallows washed away. People still take their hats off halfway over.
  the-hanger:
    name: the Hanger
    ground: forest
    tags: [wild]
    text: Beeches on a slope, and no sound but your own.
  blackmire:
    ground: marsh
    tags: [wild]
    text: The path is marked with poles. Somebody has been moving them.
  kings-bridge:
    name: King's Bridge
    ground: bridge
    tags: [wild]
    text: Each kingdom maintains its own half. They do not quite meet.
  windgap:
    ground: pass
    tags: [wild]
    text: The only way over, and the wind has found it too.
  old-muster:
    ground: camp
    tags: [wild]
    text: An army waited here for orders. You can still see the latrines.
  deadmans-oak:
    name: Deadman's Oak
    ground: forest
    tags: [wild]
    text: A fine tree, with one branch worn smooth.
  the-sops:
    name: the Sops
    ground: marsh
    tags: [wild]
    text: Land by treaty, and water in every other respect.
  drovers-rest:
    name: Drover's Rest
    ground: camp
    tags: [wild]
    text: A ring of stones, a ring of ashes, and a century of dung.
  needle-pass:
    ground: pass
    tags: [wild]
    text: Carts go through with a hand to spare on each side. There is a box of hands.
  pedlars-leap:
    name: Pedlar's Leap
    ground: bridge
    tags: [wild]
    text: The bridge was built afterwards.
  stony-wath:
    ground: ford
    tags: [wild]
    text: Ankle deep, apart from the one place.
  charcoal-wood:
    ground: forest
    tags: [wild]
    text: Smoke stands among the trees like more trees.
  toll-keep:
    ground: ruin
    tags: [wild, old]
    text: The tower fell in. The list of charges is quite legible.
  marchstone:
    ground: ruin
    tags: [wild, old]
    text: The border runs through the great hall, which is why neither side has mended it.
  beacon-hill:
    ground: ruin
    tags: [wild, old]
    text: The beacon is kept ready. The next one along has been a pigsty for years.
  heron-stairs:
    ground: docks
    tags: [wild]
    text: A landing, a bell, and a ferry on the other side.
  wolfpits:
    ground: forest
    tags: [wild]
    text: The pits were a great success with cattle.
  the-shambles:
    name: the Shambles
    ground: camp
    tags: [wild]
    text: There was a battle. The farmers turn up buttons, and put them on the gatepost.
  truce-meadow:
    ground: camp
    tags: [wild]
    text: Fourteen treaties have been signed here. The table is left out.
  cutthroat-lane:
    ground: forest
    tags: [wild]
    text: It is named after a kind of finch, say the people who live along it.
  the-stirrups:
    name: the Stirrups
    ground: ford
    tags: [wild]
    text: It comes up to them, in a dry year.
  shivering-moss:
    ground: marsh
    tags: [wild]
    text: If you stamp, a tree nods a hundred yards away.
  corpse-road:
    ground: pass
    tags: [wild]
    text: There is a flat stone every half mile, to rest the coffin on. They are good for lunch.
  burnt-abbey:
    ground: temple
    tags: [old]
    text: The monks left a note on the door, saying back soon. The door is all there is.
  wardens-hall:
    name: Warden's Hall
    ground: hall
    tags: [old]
    text: The Warden of the March has been expected since spring. Not this spring.
  long-barrow:
    ground: crypt
    tags: [old, deep]
    text: Sheep graze all round it, and not on it.
  nine-ladies:
    ground: graveyard
    tags: [old]
    text: There are eight. It is best not to count again after dark.
  plague-acre:
    ground: graveyard
    tags: [old]
    text: The grass is wonderful.
  the-undercroft:
    name: the Undercroft
    ground: crypt
    tags: [old, deep]
    text: The house above was taken away for its stone. Nobody wanted the cellar.
  queens-lodge:
    name: Queen's Lodge
    ground: hall
    tags: [old]
    text: She was kept here for nineteen years. The sill of the south window is worn in two places.
  lepers-chapel:
    name: Lepers' Chapel
    ground: temple
    tags: [old]
    text: There is a slot in the wall, through which they were allowed to watch.
  wheal-hope:
    ground: mine
    tags: [deep]
    text: A lead mine, in which a number of people sank everything.
  greywater:
    ground: sewer
    tags: [deep]
    text: The drains of a city that nobody has heard of, in perfect order.
  bats-parlour:
    name: Bats' Parlour
    ground: cave
    tags: [deep]
    text: The floor is soft. Do not ask.
  thieves-hole:
    name: Thieves' Hole
    ground: cave
    tags: [deep]
    text: It is on all the maps under that name, and they still use it.
  silver-end:
    ground: mine
    tags: [deep]
    text: Named by the man who was selling it.
  hermitage:
    ground: cave
    tags: [deep]
    text: The hermit has moved, on account of visitors.
  the-saltings:
    name: the Saltings
    ground: mine
    tags: [deep]
    text: Nothing rots down here. There is a miner in the second gallery whom people's grandmothers knew.
