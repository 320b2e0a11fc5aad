# Words for particular spells, abilities and items, by id. Any other gets the general ones.
phrases:
  act.use.second-wind: ["{actor} {~spits}, {~breathes}, and {~finds} a second wind."]
  act.use.last-stand: ["{actor} {~picks} this spot for a last stand."]
  act.use.rage: ["{actor} {~lets} the rage in."]
  act.use.brace: ["{actor} {~braces} to defend."]
  act.use.vanish: ["{actor} {~takes} one step sideways.", "{actor} {~waits} until nobody is looking."]
  act.use.knit: ["{actor's} wounds begin to knit."]
  act.use.anthem: ["{actor} {~strikes} up the anthem."]
  act.use.roar.at: ["{actor} {~roars}."]
  act.use.volley.at: ["{actor} {~empties} a quiver towards {target}."]
  act.use.cradle-song.at: ["{actor} {~begins} a cradle song."]
  act.use.tumble.on: ["{actor} {~tumbles}."]
  act.use.inspire.at: ["{actor} {~finds} the right words for {target}."]
  act.use.inspire: ["{actor} {~gives} {actor.themself} a talking-to."]
  act.use.bark-orders.at: ["{actor} {~barks} an order at {target}.", "{actor} {~tells} {target} where to put it."]
  act.use.bark-orders: ["{actor} {~gives} an order, and {~obeys} it {actor.themself}."]

  act.use.healing-potion: &drinks ["{actor} {~drinks} {item}.", "{actor} {~pulls} the cork on {item} and {~drains} it."]
  act.use.healing-potion.at: &pours ["{actor} {~tips} {item} into {target}."]
  act.use.greater-healing-potion: *drinks
  act.use.greater-healing-potion.at: *pours
  act.use.mana-draught: *drinks
  act.use.mana-draught.at: *pours
  act.use.antidote: *drinks
  act.use.antidote.at: *pours
  act.use.troll-tonic: *drinks
  act.use.troll-tonic.at: *pours
  act.use.brandy: ["{actor} {~takes} a pull at the brandy."]
  act.use.brandy.at: ["{actor} {~gets} some brandy into {target}."]
  act.use.quicksilver: ["{actor} {~swallows} the quicksilver."]
  act.use.bandage: ["{actor} {~winds} on a bandage and {~pulls} the knot tight."]
  act.use.bandage.at: ["{actor} {~bandages} {target}."]
  act.use.smelling-salts: ["{actor} {~sniffs} the smelling salts."]
  act.use.smelling-salts.at: ["{actor} {~waves} the smelling salts under {target's} nose."]
  act.use.smoke-pot: ["{actor} {~smashes} a smoke pot at {actor.their} feet."]
  act.use.caltrops.on: ["{actor} {~scatters} caltrops around {square}."]
  act.use.fire-flask.at: &throws ["{actor} {~throws} {item} at {target}.", "{actor} {~lobs} {item} at {target}."]
  act.use.acid-vial.at: *throws
  act.use.blasting-pot.at: *throws
  act.use.net.at: *throws
  act.use.holy-water.at: ["{actor} {~flings} holy water at {target}."]
  act.use.flash-powder.at: ["{actor} {~throws} flash powder at {target}."]

  hit.with.shield-bash: ["{actor} {~puts} the rim of {actor.their} shield into {target}."]
  hit.with.heavy-blow: ["{actor} {~swings} at {target} with both hands and no plan for afterwards."]
  hit.with.hurl: ["{actor} {~picks} {target} up and {~throws} {target.them}."]
  hit.with.hamstring: ["{actor} {~cuts} {target} low, from behind."]
  hit.with.mockery: ["{actor} {~finds} a rhyme for {target}.", "{actor} {~says} what everyone was thinking about {target}."]
  hit.with.smite: ["{actor} {~smites} {target}."]

  lands.with.goad: ["{actor} {~says} something that {target} cannot let pass."]
  lands.with.mockery: ["{actor's} mockery gets under {target's} skin."]
  lands.with.war-cry: ["{actor's} war cry goes straight through {target}."]
  lands.with.pocket-sand: ["{actor} {~flings} a pocketful of sand in {target's} face."]
  lands.with.mark-quarry: ["{actor} {~singles} out {target}."]
  lands.with.ballad: ["{actor} {~sings}, and {target} {target~listens}."]
  lands.with.stony-stare: ["{target} {~meets} {actor's} stare, which is a mistake."]
  lands.with.slumber: ["{actor's} slumber settles on {target}."]
  lands.with.tangle: ["{actor's} tangle winds itself round {target}."]
  lands.with.web: ["{actor's} web drops over {target}."]
  lands.with.net: ["The net drops over {target}."]
