# How an attack lands or fails. `hit.MANNER` suits any wound, and is pooled with `hit.MANNER.WOUND`
# (light, heavy or last). The damage is added to the end of the sentence.
# {person} is the target if it is built like one; {shield} and {armor} are given if it has them.
phrases:
  hit:
    - "{actor's} {weapon} {weapon~catches} {target}."
    - "{actor} {~gets} through to {target} with {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~finds} {target}."
    - "{target} {~takes} {actor's} {weapon} squarely."
    - "{target} {~is} too slow for {actor's} {weapon}."
  hit.other.light:
    - "{actor's} {weapon} {weapon~clips} {target}."
    - "{actor's} {weapon} just {weapon~reaches} {target}."
    - "{target} {~avoids} the worst of {actor's} {weapon}."
  hit.other.heavy:
    - "{target} {~takes} the whole force of {actor's} {weapon}."
    - "{actor's} {weapon} {weapon~rocks} {target}."
    - "{actor's} {weapon} {weapon~hits} {target} hard."
  # On one who cannot see it coming, or cannot do anything about it.
  hit.unguarded:
    - "{actor's} {missile} {missile~catches} {target} with no guard up."
    - "{actor} {~picks} a spot on {target}, and {~hits} it."
    - "{actor's} {missile} {missile~hits} {target}, who {target~does} nothing to stop {missile.them}."
  hit.behind:
    - "{actor's} {missile} {missile~takes} {target} from behind."
    - "{actor} {~hits} {target} in the back."
    - "{target} {~is} facing the wrong way for {actor's} {missile}."
    - "{actor's} {missile} {missile~finds} {target's} back."
  hit.own:
    - "{actor} {~gets} {actor.their} own {missile} back."
    - "{actor} {~learns} what {actor.their} own {missile} {missile~feels} like."

  hit.cut:
    - "{actor} {~cuts} {target} with {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~bites} into {target}."
    - "{actor} {~catches} {target} on the backswing."
    - "{actor} {~feints} high and {~cuts} {target} low."
    - "{actor} {~steps} in and {~slashes} {target}."
    - "{actor} {~gets} {actor.their} {weapon} under {person's} guard."
    - "{actor's} {weapon} {weapon~comes} round the edge of {target's} {shield}."
    - "{actor} {~draws} {actor.their} {weapon} across {target's} side."
    - "{actor} {~turns} {actor.their} wrist at the last moment and {~cuts} {target}."
    - "{actor's} {weapon} {weapon~opens} a long cut on {target}."
    - "{actor} {~crowds} {target} and {~chops} short."
    - "{actor} {~swings} once for show, and then {~cuts} {target}."
  hit.cut.light:
    - "{actor's} {weapon} {weapon~nicks} {target}."
    - "{actor} {~reaches} {target} with the last inch of {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~skims} {person's} forearm."
    - "{actor} {~leaves} a shallow cut on {target}."
    - "{actor's} {weapon} {weapon~scrapes} along {target's} {armor} and {weapon~finds} the end of it."
  hit.cut.heavy:
    - "{actor} {~puts} {actor.their} back into it, and the {weapon} {weapon~goes} deep into {target}."
    - "{actor} {~lays} {target's} side open."
    - "{actor's} {weapon} {weapon~comes} down hard on {person's} shoulder."
    - "{actor} {~hacks} into {target} as if splitting logs."
    - "{actor} {~beats} {person's} guard aside and {~cuts} deep."
    - "{actor} {~swings} from the heels and {~catches} {target} full on."
    - "{actor's} {weapon} {weapon~hits} {target} hard enough to jar the arm behind it."
    - "{actor} {~gets} the whole edge of {actor.their} {weapon} into {target}."
    - "{actor} {~times} it well, and {target} {target~meets} the edge."
  hit.cut.last:
    - "{actor} {~finishes} with {target} in one stroke."
    - "{actor} {~sees} the gap, and {~cuts} {target} through it."
    - "{actor} {~cuts} through what is left of {person's} guard."
    - "{actor} {~waits} half a beat, then {~cuts} {target} once."
    - "{actor's} {weapon} {weapon~goes} into {target} and {weapon~has} to be pulled out."
    - "{actor} {~brings} {actor.their} {weapon} round in a flat arc, with {target} at the end of it."

  hit.stab:
    - "{actor} {~stabs} {target} with {actor.their} {weapon}."
    - "{actor} {~lunges}, and the point finds {target}."
    - "{actor} {~slips} {actor.their} {weapon} past {person's} guard."
    - "{actor's} {weapon} {weapon~goes} into {target} and out again."
    - "{actor} {~jabs} {target} in the side."
    - "{actor} {~finds} a gap in {target's} {armor}."
    - "{actor} {~thrusts} over the rim of {target's} {shield}."
    - "{actor} {~draws} {target} one way and {~stabs} the other."
    - "{actor} {~comes} in under {person's} elbow, point first."
    - "{actor} {~sticks} {target} with a short, straight thrust."
  hit.stab.light:
    - "{actor} {~pricks} {target} with {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~grazes} {target}."
    - "{actor's} {weapon} {weapon~skids} along {person's} ribs."
    - "{actor} {~gets} an inch of {weapon} into {target}."
  hit.stab.heavy:
    - "{actor} {~drives} {actor.their} {weapon} into {target} and {~leans} on it."
    - "{actor's} {weapon} {weapon~sinks} deep into {person's} thigh."
    - "{actor} {~puts} {actor.their} weight behind the point, and {target} {target~gets} all of it."
    - "{actor} {~goes} in low and {~drives} {actor.their} {weapon} up into {target}."
    - "{actor's} {weapon} {weapon~goes} into {target} a good deal further than is healthy."
  hit.stab.last:
    - "{actor} {~gets} in close to {target}, and {~is} brief about it."
    - "{actor} {~runs} {target} through."
    - "{actor} {~puts} {actor.their} {weapon} in under {person's} ribs."
    - "{actor} {~picks} a spot on {target} and {~does} not miss it."

  hit.blunt:
    - "{actor's} {weapon} {weapon~thumps} into {target}."
    - "{actor} {~clouts} {target} with {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~catches} {person} on the shoulder."
    - "{actor} {~swings} low and {~finds} {person's} knee."
    - "{actor} {~fetches} {target} a solid blow."
    - "{actor} {~knocks} {target's} {shield} aside and {~hits} what is behind it."
    - "{actor} {~jabs} {target} with the butt of {actor.their} {weapon}."
    - "{actor's} {weapon} {weapon~comes} round and {weapon~finds} {person's} ribs."
  hit.blunt.light:
    - "{actor's} {weapon} {weapon~glances} off {target}."
    - "{actor} {~raps} {person} on the elbow."
    - "{actor} {~clips} {target} in passing."
    - "{actor} {~gives} {target} a bruise for tomorrow."
  hit.blunt.heavy:
    - "{actor's} {weapon} {weapon~lands} on {target}, and something cracks."
    - "{actor} {~drives} the wind out of {person}."
    - "{actor's} {weapon} {weapon~knocks} {target} half round."
    - "{actor} {~puts} a new dent in {target's} {armor}."
    - "{actor} {~winds} up, and {target} {target~gets} the benefit."
    - "{actor's} {weapon} {weapon~lifts} {person} onto {person.their} toes."
  hit.blunt.last:
    - "{actor's} {weapon} {weapon~meets} the side of {person's} head."
    - "{actor} {~brings} {actor.their} {weapon} down on {target} like a mallet on a peg."
    - "{actor} {~hits} {target} with everything {actor.they} {~has}."

  hit.shot:
    - "{actor's} {missile} finds {target}."
    - "{actor's} {missile} takes {target} in the side."
    - "{actor} {~takes} a breath, {~lets} half of it out, and {~hits} {target}."
    - "{actor's} {missile} thuds into {target}."
    - "{actor's} {missile} catches {person} in the arm."
    - "{actor's} {missile} comes in over {target's} {shield}."
    - "{actor} {~puts} {actor.their} {missile} into {target}."
    - "{actor's} {missile} crosses the gap and stops at {target}."
  hit.shot.light:
    - "{actor's} {missile} grazes {target}."
    - "{actor's} {missile} clips {person's} ear."
    - "{actor's} {missile} scores {target} in passing."
    - "{actor's} {missile} spends most of itself on {target's} {armor}."
  hit.shot.heavy:
    - "{actor's} {missile} hits {target} dead centre."
    - "{actor's} {missile} takes {person} high in the chest."
    - "{actor's} {missile} strikes {target} with a sound that carries."
    - "{actor's} {missile} arrives all at once, in the middle of {target}."
    - "{actor's} {missile} spins {target} half round."
  hit.shot.last:
    - "{actor's} {missile} goes exactly where it was sent, which is into {target}."

  hit.bite:
    - "{actor} {~bites} {target}."
    - "{actor} {~gets} {actor.their} teeth into {target}."
    - "{actor's} jaws close on {person's} calf."
    - "{actor} {~comes} in low and {~bites} {target}."
    - "{actor} {~gets} under {target's} {shield} and {~bites}."
    - "{actor} {~feints} one way and {~bites} {target} from the other."
    - "{actor} {~fastens} on {target} for a moment."
  hit.bite.light:
    - "{actor} {~nips} {target}."
    - "{actor's} teeth graze {target}."
    - "{actor} {~comes} away with a mouthful of {person's} sleeve, and a little more."
  hit.bite.heavy:
    - "{actor} {~clamps} onto {target} and {~shakes}."
    - "{actor} {~bites} {target} to the bone."
    - "{actor} {~takes} hold of {person's} arm and {~worries} it."
  hit.bite.last:
    - "{actor} {~goes} for {person's} throat."
    - "{actor} {~bites} down on {target} and {~holds} on."

  hit.claw:
    - "{actor} {~rakes} {target}."
    - "{actor's} {weapon} {weapon~tears} into {target}."
    - "{actor} {~swipes} at {target} and {~connects}."
    - "{actor's} {weapon} {weapon~hooks} {person} by the shoulder."
  hit.claw.light:
    - "{actor} {~scratches} {target}."
    - "{actor's} {weapon} {weapon~leaves} three thin lines on {target}."
  hit.claw.heavy:
    - "{actor} {~rips} {target} from top to bottom."
    - "{actor's} {weapon} {weapon~goes} into {target} and {weapon~drags}."

  hit.fist:
    - "{actor} {~punches} {target}."
    - "{actor} {~gets} an elbow into {target}."
    - "{actor} {~plants} a boot on {target}."
    - "{actor} {~catches} {person} on the jaw."
    - "{actor} {~steps} inside {person's} reach and {~hits} low."

  hit.magic:
    - "{actor's} {weapon} {weapon~strikes} {target}."
    - "{actor's} {weapon} {weapon~finds} {target}."
  hit.magic.acid:
    - "{actor's} {weapon} {weapon~spatters} {target} and {weapon~starts} to smoke."
    - "{actor's} {weapon} {weapon~eats} into {target}."
  hit.magic.cold:
    - "{actor's} {weapon} {weapon~furs} {target} with frost."
    - "{actor's} {weapon} {weapon~takes} the warmth out of {target}."
    - "{person's} breath turns white as {actor's} {weapon} {weapon~arrives}."
  hit.magic.fire:
    - "{actor's} {weapon} {weapon~scorches} {target}."
    - "{actor's} {weapon} {weapon~bursts} on {target} with a smell of singeing."
    - "{actor's} {weapon} {weapon~takes} {person's} eyebrows, to begin with."
    - "{actor's} {weapon} {weapon~washes} over {target}, orange and roaring."
  hit.magic.force:
    - "{actor's} {weapon} {weapon~hits} {target} like a thrown door."
    - "{actor's} {weapon} {weapon~slams} into {target}."
  hit.magic.lightning:
    - "{actor's} {weapon} {weapon~cracks} into {target}."
    - "{actor's} {weapon} {weapon~finds} {weapon.their} way to the ground through {target}."
    - "{actor's} {weapon} {weapon~stands} {person's} hair on end."
  hit.magic.necrotic:
    - "{actor's} {weapon} {weapon~leaves} a grey patch on {target}."
    - "{target} {~withers} a little under {actor's} {weapon}."
  hit.magic.poison:
    - "{actor's} {weapon} {weapon~sickens} {target}."
    - "{actor's} {weapon} {weapon~turns} {person} a bad colour."
  hit.magic.psychic:
    - "{actor's} {weapon} {weapon~gets} in behind {target's} eyes."
    - "{actor's} {weapon} {weapon~leaves} no mark, but {target} {target~reels}."
  hit.magic.radiant:
    - "{actor's} {weapon} {weapon~sears} {target} white."
    - "{actor's} {weapon} {weapon~falls} on {target} like noon."
  hit.magic.thunder:
    - "{actor's} {weapon} {weapon~breaks} over {target} with a bang."
    - "{actor's} {weapon} {weapon~rattles} {person's} teeth."

  # A hit that did no harm.
  absorbed:
    - "{actor's} {missile} {missile~hits} {target}, to no effect."
    - "{target} {~takes} {actor's} {missile} and {~does} not seem to notice."
  absorbed.armor:
    - "{actor's} {missile} {missile~lands}, but {target's} armor takes all of it."
    - "{target's} armor turns {actor's} {missile}."
    - "{actor} {~hits} {target} where the armor is thickest. No harm done."
    - "{actor's} {missile} {missile~marks} {target's} armor and nothing under it."
  absorbed.immune:
    - "{actor's} {missile} {missile~hits}, but {target} {target~is} immune to {type} damage."

  # A hit that is not about damage.
  lands:
    - "{actor's} {weapon} {weapon~takes} hold of {target}."
    - "{actor's} {weapon} {weapon~catches} {target}."
    - "{target} {~gets} the full benefit of {actor's} {weapon}."

  miss:
    - "{actor's} {weapon} {weapon~misses} {target}."
    - "{actor} {~goes} for {target} and {~finds} air."
    - "{target} {~is} not where {actor} expected."
    - "{actor} {~misjudges} the distance to {target}."
    - "{actor's} {weapon} {weapon~passes} over {target}."
  miss.helpless:
    - "{actor} somehow {~misses} {target}."
    - "{actor's} {missile} {missile~hits} the ground beside {target}."
  miss.behind:
    - "{actor} {~has} {target's} back, and {~misses} it."
    - "{actor's} {missile} {missile~passes} behind {target}, unnoticed."
    - "Even from behind, {actor} {actor~gets} nothing through to {target}."
  miss.cut: &swings
    - "{actor} {~swings} at {target} and {~misses}."
    - "{actor's} {weapon} {weapon~passes} a hand's width from {target}."
    - "{target} {~sways} back from {actor's} {weapon}."
    - "{actor} {~swings} where {target} just {target~was}."
    - "{person} {~ducks}, and {actor's} {weapon} {weapon~goes} by overhead."
    - "{actor's} {weapon} {weapon~bangs} on {target's} {shield}."
    - "{actor's} {weapon} {weapon~skates} off {target's} {armor}."
    - "{actor} {~swings} too early, and {target} {target~lets} it go by."
    - "{person} {~catches} {actor's} {weapon} and {~shoves} it off."
    - "{actor} {~presses} {target} hard, and {~gets} nothing for it."
    - "{actor's} {weapon} {weapon~takes} a piece out of the scenery beside {target}."
  miss.blunt: *swings
  miss.stab:
    - "{actor} {~thrusts} at {target} and {~comes} up short."
    - "{target} {~twists} away from {actor's} {weapon}."
    - "{person} {~knocks} {actor's} point aside."
    - "{actor's} {weapon} {weapon~goes} through {person's} sleeve and nothing else."
    - "{actor's} {weapon} {weapon~skids} off {target's} {shield}."
  miss.shot:
    - "{actor's} {missile} goes wide of {target}."
    - "{actor's} {missile} hums past {target}."
    - "{actor's} {missile} drops short of {target}."
    - "{actor's} {missile} sails over {target}."
    - "{actor's} {missile} knocks on {target's} {shield}."
    - "{actor's} {missile} passes close enough for {target} to hear it."
    - "{actor} {~hurries} the shot, and {target} {target~is} none the worse."
  miss.bite:
    - "{actor's} jaws snap shut just short of {target}."
    - "{actor} {~snaps} at {target} and {~gets} nothing."
    - "{person} {~pulls} a leg clear of {actor's} teeth."
    - "{actor} {~gets} a mouthful of {target's} {shield}."
    - "{actor} {~lunges} at {target} and {~bites} air."
  miss.magic:
    - "{actor's} {weapon} {weapon~goes} wide of {target}."
    - "{target} {~gets} out of the way of {actor's} {weapon}."
    - "{actor's} {weapon} {weapon~spends} {weapon.themself} a yard from {target}."
    - "{actor's} {weapon} {weapon~fails} to find {target}."
  # By the defence that stopped it. These are pooled with the above, or replace them where they must.
  stopped.dodge:
    - "{target} {~slips} {actor's} {missile}."
    - "{target} {~steps} out of the way of {actor's} {missile}."
    - "{target} {~sees} {actor's} {missile} coming, and {~is} elsewhere."
    - "{target} {~throws} {target.themself} clear of {actor's} {missile}."
    - "{target} {~leans} away, and {actor's} {missile} {missile~goes} by."
    - "{person} {~ducks} under {actor's} {missile}."
    - "{target} {~turns} side-on, and {actor's} {missile} {missile~finds} nothing."
    - "{target} {~gets} out from under {actor's} {missile}."
  stopped.block:
    - "{target} {~blocks} {actor's} {missile}."
    - "{target} {~turns} {actor's} {missile} aside."
    - "{target} {~takes} {actor's} {missile} on {target.their} {shield}."
    - "{target} {~gets} {target.their} {shield} up, and {actor's} {missile} {missile~bangs} off it."
    - "{target} {~meets} {actor's} {missile} and {~does} not give an inch."
    - "{person} {~beats} {actor's} {missile} away."
    - "{actor's} {missile} {missile~stops} dead against {person's} guard."
    - "{target} {~is} ready for {actor's} {missile}, and {~stops} {missile.them}."
  stopped.endure:
    - "{target} {~braces} against {actor's} {missile}, and {~holds}."
    - "{target} {~shrugs} off {actor's} {missile}."
    - "{target} {~weathers} {actor's} {missile}."
    - "{person} {~sets} {person.their} teeth and {~outlasts} {actor's} {missile}."
  stopped.resolve:
    - "{target} {~keeps} {actor's} {missile} out of {target.their} head."
    - "{actor's} {missile} {missile~finds} no hold on {target}."
    - "{target} {~feels} {actor's} {missile}, and {~declines}."
    - "{target} {~stares} {actor} down."
  stopped.counter:
    - "{target} {~catches} {actor's} {missile} and {~turns} {missile.them}."
    - "{target} {~reads} {actor's} attack, and {~is} already past it."
    - "{target} {~meets} {actor's} {missile} halfway, and {~takes} charge of {missile.them}."
  counter-fails:
    - "{actor} {~goes} for the counter, too late."
    - "{actor} {~gambles} on a counter, and {~loses}."
    - "{actor} {~tries} to counter, and only {~makes} a better target."
  evades:
    - "{actor} {~gets} clear in time."
    - "{actor} {~escapes} the worst of it, and the rest too."
  caught:
    - "{actor} {~is} not quick enough."
    - "{actor} {~has} no time to do anything about it."
  fumble:
    - "{actor} {~goes} for {target} and nearly {~falls} over."
    - "{actor's} {missile} {missile~comes} nowhere near {target}."
    - "{actor} {~misses} {target} by a margin best not discussed."
    - "{actor's} attack on {target} goes wrong from the start."
  fumble.aimed:
    - "{actor's} {missile} {missile~comes} nowhere near {target}."
    - "{actor's} {missile} {missile~misses} {target} by a margin best not discussed."
    - "{actor's} {missile} {missile~sets} off towards {target}, and {missile~thinks} better of it."

  # A question has stopped the attack part way.
  aims:
    - "{actor} {~comes} at {target} with {actor.their} {weapon}."
    - "{actor} {~goes} for {target} with {actor.their} {weapon}."
  aims.cut: &winds-up
    - "{actor} {~swings} {actor.their} {weapon} at {target}."
    - "{actor's} {weapon} {weapon~comes} round at {target}."
    - "{actor} {~raises} {actor.their} {weapon} over {target}."
  aims.blunt: *winds-up
  aims.stab:
    - "{actor} {~thrusts} at {target} with {actor.their} {weapon}."
    - "{actor} {~lunges} at {target}, {weapon} first."
  aims.shot:
    - "{actor} {~takes} aim at {target}."
    - "{actor} {~lets} fly at {target}."
    - "{actor's} {missile} is on its way to {target}."
  aims.bite:
    - "{actor} {~comes} at {target}, teeth first."
    - "{actor} {~snaps} at {target}."
  aims.magic:
    - "{actor} {~turns} {actor.their} {weapon} on {target}."
    - "{actor's} {weapon} {weapon~streaks} towards {target}."
  connects:
    - "{actor's} {missile} {missile~is} going to hit {target}."
    - "{actor's} {missile} {missile~is} on target."
    - "{actor's} {missile} {missile~is} about to land on {target}."
    - "As it stands, {actor's} {missile} will hit {target}."
  miss-stands:
    - "The miss stands."
    - "A miss it is."
    - "No second chance, then."

  # Why an attack comes out of turn.
  occasion.counter:
    - "{actor} {~has} an answer ready."
    - "{actor} {~counters}."
    - "{actor} {~answers} at once."
    - "That leaves an opening, and {actor} {~takes} it."
  occasion.falling:
    - "{actor's} own blow was already on its way."
    - "{actor} {~strikes} even as {actor.they} {actor~falls}."
  occasion.opportunity:
    - "{target} {~moves} off carelessly, and {actor} {actor~takes} the chance."
    - "{actor} {~does} not let {target} go for nothing."
    - "{actor} {~strikes} as {target} {target~pulls} away."
  occasion.free:
    - "{target} {~is} left wide open to a free attack."
    - "That earns {actor} a free attack."
  occasion.readied:
    - "{actor} {~was} waiting for that."
    - "This is what {actor} {~was} ready for."
  occasion.redirected:
    - "{actor's} blow is turned on {target}."
    - "The blow goes on, and {target} {~is} in its way."

  # Many attacks at once.
  volley.none:
    - "{actor} {~goes} for {target}, and nothing lands."
    - "{target} {~keeps} {actor} off."
    - "{actor} {~tries} for {target} without result."
  volley.some:
    - "{actor} {~goes} for {target}, and {hits} of {attacks} attacks {hits~lands}."
    - "{target} {~takes} {hits} of {attacks} attacks from {actor}."
  volley.all:
    - "{actor} {~sets} about {target}, and every attack lands."
    - "{target} {~stops} nothing that {actor} {actor~sends}."

  # Damage with no attack behind it.
  harm:
    - "{target} {~takes} {damage}."
  harm.none:
    - "{target} {~is} not harmed."
  harm.fall:
    - "{target} {~hits} the ground: {damage}."
    - "{target} {~lands} badly: {damage}."
  harm.bleeding:
    - "{target} {~bleeds}: {damage}."
    - "{target's} wound is still open: {damage}."
  harm.burning:
    - "{target} {~burns}: {damage}."
    - "The flames keep at {target}: {damage}."
  harm.poisoned:
    - "The poison works on {target}: {damage}."
    - "{target} {~sweats} and {~shivers}: {damage}."

  # A wound that takes someone past half, or past a quarter.
  wounded.half:
    - "{subject} {~is} starting to feel it."
    - "{subject} {~is} looking the worse for it."
    - "{subject} {~moves} more carefully now."
    - "{subject} {~is} hurt, and it shows."
  wounded.quarter:
    - "{subject} {~is} in a bad way."
    - "{subject} cannot take much more."
    - "{subject} {~is} running out of fight."
    - "{subject} {~is} nearly done."
  wounded.hero:
    - "{subject} {~is} down to {hp} HP."
    - "{subject} {~has} {hp} HP left."
    - "That leaves {subject} {hp} HP."

  heal:
    - "{subject} {~regains} {amount} HP."
    - "{subject} {~gets} {amount} HP back."
    - "{subject} {~is} {amount} HP the better."
  heal.hero:
    - "{subject} {~regains} {amount} HP, and {~has} {hp}."
    - "{subject} {~gets} {amount} HP back, which makes {hp}."
  heal.none:
    - "It does {subject} no good."
