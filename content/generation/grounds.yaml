# Kinds of place to fight in. Each map is bare floor with the layers drawn on it in order. Heroes come from the west.
grounds:
  tavern:
    aka: [inn, pub, bar, alehouse, taproom, saloon, common room, brewery, kitchen]
    tags: [settled, indoors]
    intros:
      - The fiddler puts his fiddle somewhere safe, and then himself.
      - The regulars pick up their drinks and move back exactly far enough.
    legend:
      o: {terrain: cover, name: table, tags: [heavy, burns, handy]}
      "-": {terrain: cover, name: bar, tags: [handy, high, hangs]}
      "%": {terrain: wall, name: hearth, tags: [hot, loose]}
      "(": {terrain: cover, name: barrel, tags: [heavy, slick]}
      _: {terrain: drop, name: cellar hatch}
    layers:
      - {shape: border, of: "#"}
      - {pictures: ["###### / (..... / .-----", "##### / ..((. / ----."], where: [east, side]}
      - {pictures: ["### / #%#", "#### / .%%."], where: side}
      - {pictures: ["#### / #..# / #.+#", "### / .#. / .#."], where: [west, side], chance: 60}
      - {pictures: [oo, oo, "o / o", ooo], count: 1d2+4}
      - {of: _, where: middle, chance: 70}
    stunts:
      chandelier:
        text: Cut the chandelier's rope
        by: "-"
        test: {attribute: dexterity, against: 10}
        power: {range: 5, damage: 2d6, inflicts: [prone]}
      stew: {text: Throw the stew, by: "%", power: {range: 4, damage: 1d4, type: fire, inflicts: [blinded]}}
    objects: [brandy, dagger]

  forest:
    aka: [wood, woodland, trees, grove, clearing, glade, thicket, jungle, orchard, trail, wilderness, road]
    tags: [wild]
    intros:
      - The birds stopped a minute ago. You notice it now.
      - The path narrows between old trees, and someone has thought about that.
    legend:
      "#": {terrain: wall, name: tree, tags: [hangs, high]}
      '"': {terrain: rough, name: bracken, tags: [burns]}
      o: {terrain: cover, name: log, tags: [heavy, handy]}
      ":": {terrain: floor, name: path, tags: [loose]}
      _: {terrain: drop, name: gully}
    layers:
      - {shape: along, of: ":", wanders: true, where: centre}
      - {pictures: [ooo, "o / o", oo], count: 1d2+1}
      - {shape: patch, of: _, size: 1d3+2, where: [middle, side], chance: 50}
      - {shape: patch, of: "#", size: 1d4+1, count: 1d3+4, where: side}
      - {of: "#", count: 1d4+4}
      - {shape: patch, of: '"', size: 1d4+3, count: 3}
    stunts:
      nest:
        text: Knock down the wasps' nest
        by: "#"
        test: {attribute: dexterity, against: 11}
        power: {range: 6, damage: 1d6, type: poison, inflicts: [poisoned]}
    traps:
      snare: {power: {inflicts: [restrained]}}
    objects: [hatchet, sling]

  ford:
    aka: [river, stream, crossing, brook, creek, shallows, riverbank, shore, beach, lake]
    tags: [wild, wet]
    intros:
      - The river is knee deep at the stones, and makes no promises elsewhere.
      - Both banks are churned to mud. Not everyone who went in has left tracks coming out.
    legend:
      "~": {terrain: water, name: river}
      "=": {terrain: bridge, name: stones, tags: [slick]}
      ",": {terrain: rough, name: mud, tags: [loose, slick]}
      o: {terrain: cover, name: boulder, tags: [high, handy]}
      "#": {terrain: wall, name: willow, tags: [hangs]}
    layers:
      - {shape: across, of: "~", size: 1d2+2, wanders: true, where: middle, gaps: 2, gap: "="}
      - {shape: patch, of: ",", beside: "~", size: 1d3, count: 4}
      - {shape: patch, of: "#", size: 1d3, count: 1d2+3, where: side}
      - {of: o, count: 2, where: west}
      - {of: o, count: 3, where: east}
    stunts:
      bough:
        text: Let fly the bent willow bough
        by: "#"
        test: {attribute: might, aptitude: athletics, against: 10}
        power: {range: 4, damage: 1d6, push: 2}
    objects: [net, rope]

  bridge:
    aka: [gorge, chasm, ravine, toll, viaduct, canyon]
    tags: [wild]
    intros:
      - There is one good way over, and everyone has seen it.
      - The river is a long way down, and sounds busy.
    legend:
      _: {terrain: drop, name: gorge, feet: 20}
      "=": {terrain: bridge, name: planks, tags: [hangs, burns]}
      ":": {terrain: floor, name: road, tags: [loose]}
      o: {terrain: cover, name: cart, tags: [heavy, handy]}
      ",": {terrain: rough, name: scree, tags: [loose]}
    layers:
      - {shape: along, of: ":", size: 2, where: centre}
      - {shape: across, of: _, size: 2, wanders: true, where: middle, gaps: 2, gap: "=", gap_size: 1d2}
      - {pictures: ["### / #.# / #+#", "### / ###"], where: [east, side]}
      - {pictures: [oo, "o / o"], where: west}
      - {pictures: [oo, "o / o"], where: east}
      - {shape: patch, of: ",", beside: _, size: 1d3, count: 3}
      - {shape: patch, of: "#", size: 1d3, count: 2, where: [west, side]}
    stunts:
      cart:
        text: Kick the chock from under the cart
        by: o
        test: {attribute: might, against: 10}
        power: {range: 6, damage: 1d8, push: 2}
    objects: [rope]

  camp:
    aka: [campsite, encampment, tents, campfire, bivouac, hideout, caravan, stockade]
    tags: [wild]
    intros:
      - Supper is on. Somebody is going to miss it.
      - Tents, a fire, and a sentry who has just remembered what he is for.
    legend:
      "#": {terrain: wall, name: tent, tags: [burns, hangs]}
      "%": {terrain: cover, name: fire, tags: [hot, loose]}
      o: {terrain: cover, name: baggage, tags: [heavy, handy]}
      "|": {terrain: wall, name: stakes, tags: []}
      _: {terrain: drop, name: latrine}
    layers:
      - {shape: across, of: "|", where: middle, gaps: 2, gap_size: 2, chance: 60}
      - {pictures: ["o.. / .%. / ..o", ".%. / o.o"], where: centre}
      - {pictures: ["## / ##", "### / ###"], count: 1d2+3, where: side}
      - {pictures: ["## / ##"], where: east}
      - {of: o, beside: "#", count: 3}
      - {pictures: [__], chance: 60}
      - {shape: patch, of: ",", size: 1d3+2, count: 2}
    stunts:
      pot: {text: Throw the cooking pot, by: "%", power: {range: 4, damage: 1d6, type: fire, inflicts: [dazed]}}
    traps:
      tripwire: {power: {inflicts: [prone]}}
    objects: [brandy, bandage, fire-flask]

  ruin:
    aka: [tower, keep, castle, fort, fortress, courtyard, abbey, watchtower, battlefield]
    tags: [wild]
    intros:
      - The roof went first. The rest is waiting for an excuse.
      - Somebody was proud of this once. The nettles have the great hall now.
    legend:
      "#": {terrain: wall, name: old wall, tags: [heavy, high]}
      ",": {terrain: rough, name: rubble, tags: [loose, handy]}
      o: {terrain: cover, name: fallen column, tags: [heavy]}
      '"': {terrain: rough, name: ivy, tags: [burns, hangs, cord]}
      _: {terrain: drop, name: open cellar}
    layers:
      - {shape: across, of: "#", where: middle, gaps: 2, gap: ",", gap_size: 1d2}
      - {pictures: ["##### / #...# / #.,## / ##", "###,# / #__.. / #...#", "#### / ,..# / #.##"], where: [east, side]}
      - {pictures: ["#### / #..,", "#,## / #..# / ,"], where: [west, side]}
      - {pictures: [ooo, "o / o", "__ / __"], count: 3}
      - {of: o, count: 2}
      - {shape: patch, of: '"', beside: "#", size: 1d3, count: 2}
      - {of: ",", beside: "#", count: 4}
    stunts:
      arch:
        text: Knock the keystone out of the arch
        by: "#"
        test: {attribute: might, aptitude: athletics, against: 12}
        power: {range: 4, damage: 2d6, inflicts: [prone]}
    traps:
      rotten-floor: {power: {damage: 1d6, inflicts: [prone]}}

  cave:
    aka: [cavern, grotto, den, lair, burrow, underground]
    tags: [underground]
    intros:
      - Water drips somewhere. Something else is keeping time with it.
      - The roof goes up out of the lamplight, and the floor has plans of its own.
    legend:
      "#": {terrain: wall, name: rock, tags: []}
      o: {terrain: cover, name: stalagmite, tags: [heavy, hangs]}
      ",": {terrain: rough, name: gravel, tags: [loose, handy]}
      "~": {terrain: water, name: pool}
      _: {terrain: drop, name: sinkhole, feet: 20}
    layers:
      - {shape: border, of: "#", size: 3}
      - {shape: patch, of: "#", size: 1d3+2, where: [middle, centre]}
      - {shape: patch, of: "~", size: 1d4+3, chance: 70}
      - {shape: patch, of: _, size: 1d2+1, where: middle, chance: 70}
      - {of: o, count: 1d3+3}
      - {shape: patch, of: ",", size: 1d3+1, count: 2}
    stunts:
      stalactite:
        text: Bring down the cracked stalactite
        by: o
        test: {attribute: dexterity, against: 12}
        power: {range: 6, damage: 2d6, type: piercing}
    objects: [lantern, rope]

  crypt:
    aka: [tomb, catacomb, barrow, vault, mausoleum, ossuary, dungeon]
    tags: [underground, indoors]
    intros:
      - The residents are laid out in rows. Not all the lids are on.
      - It is very dry and very quiet, and was meant to stay so.
    legend:
      o: {terrain: cover, name: tomb, tags: [heavy, high]}
      ",": {terrain: rough, name: bones, tags: [loose, handy]}
      "%": {terrain: cover, name: brazier, tags: [hot, heavy]}
      _: {terrain: drop, name: open grave}
    layers:
      - {shape: border, of: "#"}
      - {shape: across, of: "#", where: middle, gaps: 2, gap_size: 1d2}
      - {pictures: ["##### / #o#o#", "##### / #,#o#", "### / #o#"], count: 3, where: side}
      - {pictures: [oo, oo, "o / o"], count: 1d2+2}
      - {pictures: [__], chance: 80}
      - {of: "%", count: 1d2}
      - {shape: patch, of: ",", size: 1d3, count: 3}
    stunts:
      lid:
        text: Slide the lid off the tomb
        by: o
        test: {attribute: might, aptitude: athletics, against: 11}
        power: {range: 2, damage: 1d10, inflicts: [prone]}
    traps:
      dart: {power: {damage: 1d4, type: piercing, inflicts: [poisoned]}}
    objects: [holy-water]

  farm:
    aka: [farmyard, barn, field, stable, pasture, mill, yard, homestead, hamlet, village, meadow]
    tags: [settled]
    intros:
      - The hens leave first.
      - The farmer watches from an upstairs window, and prices everything that you stand near.
    legend:
      "#": {terrain: wall, name: barn, tags: [hangs, high]}
      "|": {terrain: cover, name: fence, tags: [handy]}
      '"': {terrain: rough, name: straw, tags: [burns, loose]}
      o: {terrain: cover, name: cart, tags: [heavy]}
      "~": {terrain: water, name: pond}
      _: {terrain: drop, name: well, feet: 20}
    layers:
      - {pictures: ['###### / #""..# / #"...# / ##./##', '##### / #.""# / #...+ / ##.##'], where: [east, side]}
      - {pictures: ["|....| / |....| / |||.||", "|...| / ||.||"], where: side}
      - {pictures: ["### / ###"], where: [west, side], chance: 60}
      - {pictures: [oo, "o / o"], count: 2}
      - {of: _, where: middle}
      - {shape: patch, of: "~", size: 1d3+3, chance: 70}
      - {shape: patch, of: '"', size: 1d3+2, count: 2}
    stunts:
      bull:
        text: Unlatch the bull
        by: "|"
        test: {attribute: wits, aptitude: survival, against: 11}
        power: {range: 7, damage: 1d10, push: 2}
    traps:
      rake: {power: {damage: 1d3, inflicts: [dazed]}}
    objects: [hatchet, lantern]

  street:
    aka: [alley, alleyway, town, city, market, marketplace, square, lane, plaza, slum, bazaar]
    tags: [settled]
    intros:
      - Shutters close down both sides of the street, one after another.
      - It is market day. It stops being market day.
    legend:
      "#": {terrain: wall, name: house, tags: [hangs, high]}
      o: {terrain: cover, name: stall, tags: [heavy, handy, burns]}
      "(": {terrain: cover, name: barrel, tags: [heavy, slick]}
      ",": {terrain: rough, name: muck, tags: [loose, slick]}
      _: {terrain: drop, name: coal hole}
    layers:
      - {shape: border, of: "#", where: side}
      - {pictures: ["#### / #### / ####", "### / ###", "##### / #...# / ##+##", "### / ### / ###"], count: 7, where: side}
      - {pictures: [oo, "o / o", ooo], count: 3, where: centre}
      - {of: "(", beside: "#", count: 3}
      - {of: _, beside: "#", where: middle, chance: 70}
      - {shape: patch, of: ",", size: 1d3+1, count: 2}
    stunts:
      awning:
        text: Pull down the awning
        by: o
        test: {attribute: dexterity, against: 10}
        power: {range: 3, inflicts: [blinded, prone]}
    objects: [dagger, net]

  marsh:
    aka: [swamp, bog, fen, mire, moor, wetland, reeds, causeway]
    tags: [wild, wet]
    intros:
      - The ground is firm in places. They are not the places that look it.
      - A heron leaves, in no hurry. It has seen how this goes.
    legend:
      "~": {terrain: water, name: black water}
      '"': {terrain: cover, name: reeds, tags: [burns]}
      ",": {terrain: rough, name: mud, tags: [loose, slick]}
      ":": {terrain: floor, name: causeway, tags: [handy]}
      "#": {terrain: wall, name: dead alder, tags: [heavy, hangs]}
    layers:
      - {shape: along, of: ":", wanders: true, where: centre}
      - {shape: patch, of: "~", size: 1d6+8, count: 2, where: middle}
      - {shape: patch, of: "~", size: 1d6+4, count: 3, where: side}
      - {shape: patch, of: '"', beside: "~", size: 1d3, count: 5}
      - {shape: patch, of: ",", beside: "~", size: 1d3, count: 3}
      - {of: "#", count: 1d3+1}
    stunts:
      gas:
        text: Put a spark to the marsh gas
        by: '"'
        test: {attribute: wits, aptitude: survival, against: 11}
        power: {range: 5, damage: 1d6, type: fire, inflicts: [burning]}
    traps:
      quag: {power: {inflicts: [restrained]}}

  mine:
    aka: [quarry, tunnel, shaft, workings, pit, diggings]
    tags: [underground]
    intros:
      - The props creak. They have been meaning to say something for years.
      - Rails run off into the dark, and something is standing on them.
    legend:
      "#": {terrain: wall, name: rock, tags: []}
      ":": {terrain: floor, name: rails, tags: []}
      "|": {terrain: cover, name: prop, tags: [hangs, burns]}
      o: {terrain: cover, name: ore cart, tags: [heavy, handy]}
      ",": {terrain: rough, name: spoil, tags: [loose]}
      _: {terrain: drop, name: shaft, feet: 30}
    layers:
      - {shape: border, of: "#", size: 2}
      - {shape: along, of: ":", where: centre}
      - {shape: patch, of: "#", size: 1d4+4, count: 2, where: middle}
      - {pictures: ["__ / __", __]}
      - {shape: rows, of: "|", size: 3}
      - {of: o, beside: ":", count: 2}
      - {shape: patch, of: ",", size: 1d3+1, count: 3}
    stunts:
      brake:
        text: Let off the ore cart's brake
        by: o
        test: {attribute: might, against: 10}
        power: {range: 7, damage: 1d10, inflicts: [prone]}
    objects: [blasting-pot, lantern]

  temple:
    aka: [church, chapel, shrine, sanctuary, cathedral, monastery, altar]
    tags: [indoors]
    intros:
      - The acoustics are excellent. Everyone will hear this.
      - A notice by the door asks for quiet, and for something towards the roof.
    legend:
      "|": {terrain: wall, name: pillar, tags: [hangs]}
      o: {terrain: cover, name: pew, tags: [heavy, burns]}
      "%": {terrain: cover, name: candles, tags: [hot, handy]}
      "^": {terrain: climb, name: altar, feet: 5, tags: [high]}
      "~": {terrain: water, name: font}
    layers:
      - {shape: border, of: "#"}
      - {pictures: ["%. / .^ / .^ / %.", ".% / ^^ / .%"], where: [east, centre]}
      - {shape: rows, of: "|", size: 1d2+1}
      - {pictures: ["o.o / o.o", "o / o", "o.o.o"], count: 4}
      - {pictures: ["### / #~#", "#### / #__#"], where: side}
    stunts:
      censer:
        text: Set the great censer swinging
        by: "|"
        test: {attribute: might, against: 10}
        power: {range: 5, damage: 1d8, push: 2}
    objects: [holy-water]

  hall:
    aka: [library, throne room, manor, palace, chamber, study, house, room, barracks]
    tags: [indoors]
    intros:
      - The furniture is good, and has about a minute left.
      - Two rooms, too many doors, and a rug that somebody is fond of.
    legend:
      o: {terrain: cover, name: table, tags: [heavy, handy]}
      "[": {terrain: wall, name: shelves, tags: [heavy, burns, handy, high]}
      ":": {terrain: floor, name: rug, tags: [slick, burns]}
      "%": {terrain: wall, name: fireplace, tags: [hot, loose]}
      _: {terrain: drop, name: stairwell}
    layers:
      - {shape: border, of: "#"}
      - {shape: across, of: "#", where: middle, gaps: 2, gap: /, gap_size: 1d2}
      - {pictures: ["### / [[[", "##### / [.[.[ / [.[.["], count: 2, where: side}
      - {pictures: ["### / .%."], where: side}
      - {pictures: ["::: / :::"], where: centre}
      - {pictures: [ooo, "o / o", oo], count: 3}
      - {pictures: [__], chance: 50}
    stunts:
      chandelier:
        text: Cut the chandelier's rope
        by: o
        test: {attribute: dexterity, against: 11}
        power: {range: 5, damage: 2d6}
    objects: [brandy, smelling-salts]

  docks:
    aka: [harbour, harbor, wharf, pier, quay, jetty, port, ship, deck, boat, ferry]
    tags: [settled, wet]
    intros:
      - The tide is in, which will be some comfort to whoever goes over.
      - Everything here is wet, tarred or somebody else's.
    legend:
      "~": {terrain: water, name: harbour}
      "=": {terrain: bridge, name: jetty, tags: [slick]}
      o: {terrain: cover, name: crates, tags: [heavy, high, handy]}
      ",": {terrain: rough, name: nets, tags: [burns, hangs, cord]}
      "|": {terrain: wall, name: crane, tags: [hangs]}
    layers:
      - {shape: along, of: "~", size: 3, where: south, gaps: 2, gap: "=", gap_size: 1d2}
      - {shape: across, of: "~", size: 2, where: middle, gaps: 2, gap: "=", chance: 50}
      - {pictures: ["##### / ##+##", "#### / ####"], count: 2, where: north}
      - {pictures: ["oo / o", oo, "o / o"], count: 4}
      - {of: "|", beside: "~"}
      - {shape: patch, of: ",", size: 1d2+1, count: 2}
    stunts:
      crane:
        text: Drop the load from the crane
        by: "|"
        test: {attribute: wits, against: 10}
        power: {range: 5, damage: 2d6, inflicts: [prone]}
    objects: [net, rope]

  graveyard:
    aka: [cemetery, churchyard, graves, burial ground]
    tags: [settled]
    intros:
      - One grave is dug and waiting. The sexton likes to be ahead.
      - The stones lean together like people who have heard something.
    legend:
      o: {terrain: cover, name: headstone, tags: [heavy]}
      _: {terrain: drop, name: open grave}
      ",": {terrain: rough, name: fresh earth, tags: [loose, handy]}
      "%": {terrain: wall, name: yew, tags: [hangs, high, burns]}
      ":": {terrain: floor, name: path, tags: [loose]}
    layers:
      - {shape: border, of: "#", gaps: 3, gap: ","}
      - {shape: along, of: ":", where: centre}
      - {pictures: ["#### / #..# / #+##", "### / ###"], where: side}
      - {pictures: ["__ / ,,", "_, / _,"], count: 2}
      - {pictures: [o.o.o, o.o], count: 5}
      - {shape: patch, of: "%", size: 1d2, count: 2}
    stunts:
      angel:
        text: Topple the stone angel
        by: o
        test: {attribute: might, aptitude: athletics, against: 11}
        power: {range: 3, damage: 2d6, inflicts: [prone]}
    objects: [holy-water, lantern]

  pass:
    name: mountain pass
    aka: [mountain, cliff, hill, hillside, ledge, crag, ridge, rocks, desert, snow]
    tags: [wild]
    intros:
      - Rock on one hand and a fine view on the other.
      - The track was cut for mules, by someone who disliked them.
    legend:
      "#": {terrain: wall, name: crag, tags: []}
      _: {terrain: drop, name: cliff, feet: 30}
      "^": {terrain: climb, name: ledge, tags: [high]}
      o: {terrain: cover, name: boulder, tags: [heavy]}
      ",": {terrain: rough, name: scree, tags: [loose, slick, handy]}
    layers:
      - {shape: border, of: "#", size: 3, where: side}
      - {shape: patch, of: _, size: 1d6+6, where: [middle, south]}
      - {shape: patch, of: "^", beside: "#", size: 1d3+1, count: 2}
      - {of: o, count: 1d3+4}
      - {shape: patch, of: ",", size: 1d3+2, count: 3}
    stunts:
      rockfall:
        text: Lever the boulder down the slope
        by: o
        test: {attribute: might, aptitude: athletics, against: 12}
        power: {range: 6, damage: 2d6, push: 1}
    objects: [rope]

  sewer:
    aka: [drain, cistern, culvert, canal]
    tags: [underground, wet]
    intros:
      - Everything the town has finished with comes through here.
      - There is a ledge on each side, and a strong reason to stay on it.
    legend:
      "~": {terrain: water, name: channel}
      "=": {terrain: bridge, name: plank, tags: [slick]}
      ",": {terrain: rough, name: sludge, tags: [loose, slick]}
      o: {terrain: cover, name: wreckage, tags: [heavy, handy]}
      "|": {terrain: wall, name: pipe, tags: [hangs]}
      _: {terrain: drop, name: outfall}
    layers:
      - {shape: border, of: "#"}
      - {shape: across, of: "~", size: 2, where: middle, gaps: 2, gap: "="}
      - {shape: along, of: "~", where: centre, gaps: 3, gap: "=", chance: 60}
      - {pictures: ["### / ###", "### / #_#", "## / ||"], count: 4, where: side}
      - {of: o, count: 4}
      - {shape: patch, of: ",", beside: "~", size: 1d3, count: 3}
    stunts:
      valve:
        text: Open the valve
        by: "|"
        test: {attribute: might, against: 10}
        power: {range: 6, damage: 1d4, push: 2, inflicts: [prone]}
    objects: [antidote]

  undercroft:
    aka: [cellar, basement, pillared hall, gaol, prison]
    tags: [underground, indoors]
    intros: [Fat pillars hold up whatever is overhead. There is room behind each for one person.]
    legend:
      "|": {terrain: wall, name: pillar, tags: [hangs]}
      o: {terrain: cover, name: bench, tags: [heavy, burns]}
      "%": {terrain: cover, name: brazier, tags: [hot, heavy]}
      ",": {terrain: rough, name: fallen plaster, tags: [loose, handy]}
      _: {terrain: drop, name: open drain}
    layers:
      - {shape: border, of: "#"}
      - {pictures: ["### / ###", "##### / #...# / ##+##"], count: 2, where: side}
      - {shape: rows, of: "|", size: 2}
      - {pictures: [oo, "o / o"], count: 3}
      - {of: "%", where: centre}
      - {of: _, where: middle, chance: 70}
      - {shape: patch, of: ",", size: 1d3+1, count: 2}
    stunts:
      coals: {text: Kick the brazier over, by: "%", power: {range: 3, damage: 1d4, type: fire, inflicts: [burning]}}

  storeroom:
    aka: [warehouse, store, larder, armoury, workshop, attic]
    tags: [indoors]
    intros: [Everything here has been stacked by someone who did not expect to need the bottom one.]
    legend:
      o: {terrain: cover, name: crates, tags: [heavy, high, handy]}
      "[": {terrain: wall, name: racks, tags: [heavy, hangs, handy]}
      ",": {terrain: rough, name: old sacking, tags: [burns, loose]}
      "(": {terrain: cover, name: oil jar, tags: [slick, burns]}
    layers:
      - {shape: border, of: "#"}
      - {pictures: ["# / [ / [ / [", "### / [.[ / [.["], count: 3, where: side}
      - {pictures: ["oo / o", oo, "o / o"], count: 4}
      - {of: "(", beside: "#", count: 2}
      - {shape: patch, of: ",", size: 1d3+1, count: 2}
    stunts:
      stack:
        text: Pull out the bottom crate
        by: o
        test: {attribute: might, aptitude: athletics, against: 11}
        power: {range: 3, damage: 1d10, inflicts: [prone]}
    objects: [rope, lantern, caltrops]

  spring:
    aka: [underground river, underground lake, flooded cave]
    tags: [underground, wet]
    intros: [The water comes out of one wall and goes into the other, and is very cold in between.]
    legend:
      "~": {terrain: water, name: stream}
      "=": {terrain: bridge, name: slab, tags: [slick]}
      ",": {terrain: rough, name: silt, tags: [loose, slick]}
      o: {terrain: cover, name: fallen block, tags: [high, handy]}
    layers:
      - {shape: border, of: "#", size: 2}
      - {shape: across, of: "~", size: 1d2+1, wanders: true, where: middle, gaps: 2, gap: "="}
      - {shape: patch, of: ",", beside: "~", size: 1d3, count: 3}
      - {of: o, count: 2, where: west}
      - {of: o, count: 3, where: east}
    stunts:
      roof:
        text: Knock the wedge out of the roof
        by: o
        test: {attribute: dexterity, against: 12}
        power: {range: 5, damage: 2d6}

  rift:
    aka: [abyss, crevasse, fissure]
    tags: [underground]
    intros: [The floor stops, and starts again some way off.]
    legend:
      _: {terrain: drop, name: rift, feet: 20}
      "=": {terrain: bridge, name: beam, tags: [hangs]}
      ",": {terrain: rough, name: grit, tags: [loose, handy]}
      o: {terrain: cover, name: fallen block, tags: [heavy, high]}
    layers:
      - {shape: border, of: "#", size: 1d2}
      - {shape: across, of: _, size: 1d2, wanders: true, where: middle, gaps: 2, gap: "=", gap_size: 1d2}
      - {shape: patch, of: ",", beside: _, size: 1d3, count: 3}
      - {of: o, count: 2, where: west}
      - {of: o, count: 3, where: east}
    stunts:
      block:
        text: Send the loose block rolling
        by: o
        test: {attribute: might, aptitude: athletics, against: 11}
        power: {range: 5, damage: 1d8, push: 2}
