# `act.VERB` tells a deed; `.at` has a target and `.on` a square. `act.cast.ID` is for one spell alone.
# `notice.WHAT` tells a turn of events.
phrases:
  act: ["{actor} {~acts}."]
  act.cast:
    - "{actor} {~casts} {using}."
    - "{actor} {~mutters}, and {~casts} {using}."
  act.cast.at:
    - "{actor} {~casts} {using} on {target}."
    - "{actor} {~turns} to {target} and {~casts} {using}."
    - "{actor} {~points} at {target} and {~casts} {using}."
  act.cast.on: ["{actor} {~casts} {using} at {square}."]
  act.use: ["{actor} {~uses} {using}."]
  act.use.at: ["{actor} {~uses} {using} on {target}."]
  act.use.on: ["{actor} {~uses} {using} at {square}."]
  act.use.item: ["{actor} {~uses} {item}.", "{actor} {~gets} out {item} and {~uses} it."]
  act.use.item.at: ["{actor} {~uses} {item} on {target}."]
  act.use.item.hostile.at: ["{actor} {~tries} {item} on {target}.", "{actor} {~has} {item} for {target}."]
  act.use.item.on: ["{actor} {~throws} {item} at {square}."]
  act.sustain:
    - "{actor} {~keeps} {actor.their} {using} going."
    - "{actor} {~holds} {actor.their} {using} together for another round."
  act.defend:
    - "{actor} {~goes} on the defensive."
    - "{actor} {~covers} up and {~waits}."
    - "{actor} {~gives} all {actor.their} attention to not being hit."
  act.dodge:
    - "{actor} {~keeps} moving, ready to dodge."
    - "{actor} {~gives} all {actor.their} attention to not being hit."
  act.help.at:
    - "{actor} {~makes} an opening for {target}."
    - "{actor} {~draws} eyes away from {target}."
  act.rally.at:
    - "{actor} {~roars} after {target}."
    - "{actor} {~reminds} {target} who is more frightening."
  act.dash: ["{actor} {~gathers} {actor.themself} for a run."]
  act.withdraw: ["{actor} {~withdraws}, and can now move without being struck."]
  act.disengage: ["{actor} {~disengages}, and can now move without being struck."]
  act.stand: ["{actor} {~gets} up.", "{actor} {~scrambles} up.", "{actor} {~picks} {actor.themself} up."]
  act.lie: ["{actor} {~drops} flat.", "{actor} {~goes} prone."]
  act.flee: ["{actor} {~makes} a break for it.", "{actor} {~runs}."]
  act.let-go: ["You let them go.", "You stand and watch them run."]
  act.speak: ["{actor} {~says} {actor.their} piece.", "{actor} {~shouts} something short."]

  act.grapple.at: ["{actor} {~grabs} at {target}.", "{actor} {~tries} to get hold of {target}."]
  act.trip.at: ["{actor} {~tries} to trip {target}.", "{actor} {~goes} for {target's} footing."]
  act.disarm.at: ["{actor} {~goes} for {target's} weapon.", "{actor} {~tries} to disarm {target}."]
  act.shove.at: ["{actor} {~shoves} at {target}.", "{actor} {~puts} a shoulder into {target}."]
  act.pounce.at: ["{actor} {~leaps} at {target}.", "{actor} {~throws} {actor.themself} at {target}."]
  act.intimidate.at:
    - "{actor} {~tells} {target} what is about to happen, in detail."
    - "{actor} {~gives} {target} a long, level look."
    - "{actor} {~does} {actor.their} best to frighten {target}."
  act.demand.at:
    - "{actor} {~calls} on {target} to give up."
    - "{actor} {~points} out to {target} that this can stop now."
  act.interrupt.at: ["{actor} {~tries} to get to {target} first.", "{actor} {~moves} to interrupt {target}."]

  act.hide: ["{actor} {~looks} for somewhere to hide.", "{actor} {~tries} to slip out of sight."]
  act.search: ["{actor} {~searches}.", "{actor} {~takes} a hard look round."]
  act.glance: ["{actor} {~takes} a quick look round."]
  act.treat: ["{actor} {~tries} some first aid on {actor.themself}."]
  act.treat.at: ["{actor} {~tries} some first aid on {target}."]
  act.treat.burning: ["{actor} {~beats} at the flames."]
  act.treat.burning.at: ["{actor} {~beats} at the flames on {target}."]
  act.escape: ["{actor} {~struggles} to get free.", "{actor} {~heaves} against the hold."]
  act.escape.at: ["{actor} {~gets} a grip on {target}, and {~pulls}."]
  act.take: ["{actor} {~picks} up the {using}.", "{actor} {~scoops} up the {using}."]
  act.take.weapon: ["{actor} {~snatches} up {actor.their} weapon."]
  act.open: ["{actor} {~opens} the door at {using}.", "{actor} {~throws} open the door at {using}."]
  act.close: ["{actor} {~shuts} the door at {using}.", "{actor} {~slams} the door at {using}."]
  act.defuse: ["{actor} {~sets} to work on the {using}, carefully."]
  act.improvise: ["{idea}"]
  act.stunt: ["{actor} {~tries} the {using}."]
  act.stunt.written: ["{actor} {~has} an idea: {idea}."]
  act.drag: ["{actor} {~hauls} the cover over to {using}."]
  act.draw: ["{actor} {~draws} {actor.their} {using}.", "{actor} {~gets} {actor.their} {using} out."]
  act.sheathe: ["{actor} {~puts} {actor.their} {using} away."]
  act.drop: ["{actor} {~drops} {actor.their} {using}."]
  act.load: ["{actor} {~loads}.", "{actor} {~reloads} {actor.their} {using}."]
  act.fetch: ["{actor} {~digs} out {item}."]
  act.ready.approach: ["{actor} {~waits} for someone to come near."]
  act.ready.attack: ["{actor} {~waits} for someone to attack."]
  act.ready.cast: ["{actor} {~watches} for the start of a spell."]

  notice.mana: ["{subject} {~regains} {amount} mana."]
  notice.immune: ["{subject} cannot be {about}."]
  notice.spell-ends: ["{subject's} {about} {about~lapses}.", "{subject's} {about} {about~fades}."]
  notice.past-healing: ["No healing reaches {subject}."]
  notice.hit-die-lost: ["That costs {subject} a hit die, leaving {dice}."]
  notice.no-hit-dice: ["{subject} {~has} no hit dice left to roll."]
  notice.no-recovery: ["{subject} {~is} out of Recovery rolls, and will lie there for {hours} unless the fight is won."]
  notice.out-cold: ["It is {hours} before {subject} {~stirs}."]
  notice.phase: ["Something changes in {subject}.", "{subject} {~stops} holding back."]
  notice.extra-turn: ["{subject} {~seizes} the moment, and {~takes} a turn at once."]
  notice.interrupted: ["{subject} {~loses} the thread.", "{other} {~spoils} it."]
  notice.foiled: ["{subject} never {~gets} to use {subject.their} {about}."]
  notice.too-late: ["By then {other} {other~is} past the reach of {subject's} {about}."]
  notice.falls: ["{subject} {~falls} {amount} feet."]
  notice.still-falling: ["{subject} {~is} {amount} feet down, and still falling."]
  notice.altitude.ascend: ["{subject} {~climbs} to {amount} feet."]
  notice.altitude.descend: ["{subject} {~comes} down to {amount} feet."]
  notice.door-shut: ["{subject} {~reaches} the door at {about}, with no action left to open it."]
  notice.trap-sprung: ["{subject} {~springs} the {about}.", "{subject} {~sets} off the {about}."]
  notice.trap-found: ["{subject} {~spots} a trap at {other}: the {about}."]
  notice.nothing-found: ["There is nothing that {subject} can find."]
  notice.terrain: ["The ground changes at {other}."]
  notice.terrain.floor: ["The way is clear at {other}."]
  notice.terrain.wall: ["The way is blocked at {other}."]
  notice.terrain.water: ["Water covers {other}."]
  notice.terrain.drop: ["The ground is gone at {other}."]
  notice.terrain.exit: ["There is now a way out at {other}."]
  notice.zone.frontline: ["{subject} {~comes} forward to fight it out."]
  notice.zone.midline: ["{subject} {~takes} to hitting and running."]
  notice.zone.backline: ["{subject} {~means} to keep {subject.their} distance now."]
  notice.short-rest: ["You stop and get your breath back.", "You sit down for a while."]
  notice.long-rest: ["You sleep, and wake mended.", "You eat, sleep, and get up whole."]
  notice.too-tired: ["{subject} {~is} {about}, and a short rest does {subject.them} no good."]
