# Movement, nerve, life, conditions and clocks. A subject here may be a whole group.
phrases:
  move.to:
    - "{actor} {~moves} to {square}."
    - "{actor} {~crosses} to {square}."
    - "{actor} {~makes} for {square}."
  move.to.step:
    - "{actor} {~steps} to {square}."
    - "{actor} {~shifts} to {square}."
  move.to.dash:
    - "{actor} {~dashes} to {square}."
    - "{actor} {~runs} flat out to {square}."
  move.to.withdraw:
    - "{actor} {~withdraws} to {square}, guard up."
  move.closes:
    - "{actor} {~closes} on {target}."
    - "{actor} {~moves} in on {target}."
    - "{actor} {~comes} at {target}."
    - "{actor} {~makes} for {target}."
    - "{actor} {~steps} up to {target}."
    - "{actor} {~picks} out {target} and {~closes}."
    - "{actor} {~bears} down on {target}."
  move.darts:
    - "{actor} {~darts} in at {target}."
    - "{actor} {~slips} in close to {target}."
    - "{actor} {~comes} in fast at {target}."
    - "{actor} {~rushes} {target}."
  move.advances:
    - "{actor} {~advances} on {target}."
    - "{actor} {~starts} towards {target}."
    - "{actor} {~heads} for {target}."
    - "{actor} {~narrows} the gap to {target}."
  move.joins:
    - "{actor} {~goes} over to {target}."
    - "{actor} {~hurries} towards {target}."
  move.wades:
    - "{actor} {~wades} towards {target}."
    - "{actor} {~splashes} towards {target}."
  move.circles:
    - "{actor} {~works} round {target}."
    - "{actor} {~circles} {target}."
    - "{actor} {~gets} round the side of {target}."
  move.nears:
    - "{actor} {~comes} closer."
    - "{actor} {~moves} up."
    - "{actor} {~presses} forward."
  move.withdraws:
    - "{actor} {~slips} out of reach."
    - "{actor} {~breaks} away, giving no opening."
    - "{actor} {~is} out again before anyone can answer."
  move.crowd:
    - "{actor} {~is} on the move."
    - "{actor} {~jostles} for position."
  move.shifts:
    - "{actor} {~shifts} ground."
    - "{actor} {~finds} another place to stand."
    - "{actor} {~edges} round."
    - "{actor} {~takes} up a new position."
  move.backs:
    - "{actor} {~backs} off."
    - "{actor} {~gives} ground."
    - "{actor} {~opens} the distance."
    - "{actor} {~falls} back."
  move.covers:
    - "{actor} {~gets} behind cover."
    - "{actor} {~ducks} into cover."
    - "{actor} {~finds} something to crouch behind."
  move.flees:
    - "{actor} {~runs} for the way out."
    - "{actor} {~runs}, head down."
    - "{actor} {~makes} for the way out, and {~does} not look back."
  # These serve where there are no squares to name.
  move:
    - "{actor} {~ends} up a little way off."
  move.crawl:
    - "{actor} {~crawls} to {square}."
    - "{actor} {~drags} {actor.themself} to {square}."
  move.to.fly:
    - "{actor} {~flies} to {square}."
    - "{actor} {~wheels} round to {square}."
  move.swoops:
    - "{actor} {~swoops} at {target}."
    - "{actor} {~flies} at {target}."
  move.jump:
    - "{actor} {~jumps} to {square}."
  move.pushed:
    - "{actor} {~is} driven back to {square}."
    - "{actor} {~is} sent reeling to {square}."
    - "{actor} {~ends} up on {square}."
  move.teleport:
    - "{actor} {~is} suddenly on {square}."
    - "{actor} {~vanishes}, and {~turns} up on {square}."
  move.slip:
    - "{actor} {~slips} away to {square}."
    - "{actor} {~rolls} clear to {square}."

  morale.shaken:
    - "{subject} {~looks} less sure of this."
    - "{subject} {~glances} at the way out."
    - "{subject} {~is} beginning to waver."
    - "{subject} {~falters}."
  morale.shaken.leader:
    - "{subject} {~looks} for {leader}, and then for the way out."
    - "Without {leader}, {subject} {subject~wavers}."
    - "{subject} {~waits} for an order from {leader}. None comes."
  morale.shaken.losses:
    - "{subject} {~counts} who is left, and {~does} not like the total."
    - "{subject} {~looks} round for help, and {~wavers}."
    - "{subject} {~glances} at the way out."
    - "{subject} {~is} less sure of this than {subject.they} {subject~was}."
  morale.shaken.threat:
    - "{subject} {~takes} the point."
    - "{subject} {~flinches}, shaken."
  morale.holds:
    - "{subject} {~thinks} about running, and {~stays}."
    - "{subject} {~steadies}."
    - "{subject} {~holds}."
    - "{subject} {~decides} to see it through."
  morale.fleeing:
    - "{subject} {~breaks} and {~runs}."
    - "{subject} {~has} had enough, and {~bolts}."
    - "{subject} {~turns} tail."
    - "{subject} {~remembers} business elsewhere, and {~runs}."
  morale.fled:
    - "{subject} {~is} gone."
    - "{subject} {~gets} away."
    - "That is the last you see of {subject}."
  morale.surrendered:
    - "{subject} {~gives} up."
    - "{subject} {~stops} fighting and {~surrenders}."
    - "{subject} {~weighs} it up, and {~yields}."
    - "{subject} would rather live, and {~gives} up."
  morale.taken:
    - "{subject} {~is} your prisoner."
    - "That makes a prisoner of {subject}."
  morale.retreats:
    - "{subject} {~breaks} off."
    - "{subject} {~turns} to go."
  morale.leaves:
    - "{subject} {~leaves}."
    - "{subject} {~goes}, and nobody follows."
  morale.rallied:
    - "{subject} {~turns} back to the fight."
    - "{subject} {~finds} {subject.their} nerve again."
  morale.cornered:
    - "{subject} {~has} nowhere to run, and {~turns} to fight."
    - "Cornered, {subject} {~fights} on."
  morale.hero.fled:
    - "{subject} {~is} out and away."
    - "{subject} {~gets} clear."
  morale.hero.surrendered:
    - "{subject} {~surrenders}."

  life.dead:
    - "{subject} {~goes} down."
    - "{subject} {~drops}."
    - "{subject} {~falls} and {~stays} there."
    - "{subject} {~does} not get up."
    - "That is the end of {subject}."
    - "{subject} {~folds} up."
    - "{person} {~looks} surprised, and {~dies}."
    - "{person} {~drops}, and {person.their} fight is over."
    - "{subject} {~keels} over."
    - "{subject} {~stops}, and then {~topples}."
  life.dies:
    - "{subject} {~is} dead."
    - "{subject} {~stops} breathing."
  life.staggered:
    - "{subject} {~goes} down, Staggered."
    - "{subject} {~hits} the ground, Staggered."
    - "{subject} {~falls}, Staggered but breathing."
  life.deadish:
    - "{subject} {~drops}, deadish."
    - "{subject} {~goes} down deadish, and {~lies} still."
  life.up:
    - "{subject} {~opens} {subject.their} eyes."
    - "{subject} {~comes} round."
    - "{subject} {~is} back in the world."
  death.success:
    - "{actor} {~hangs} on, with {dice} left."
    - "{actor} {~is} still breathing, with {dice} left."
  death.failure:
    - "{actor's} hit die fails {actor.them}."
  recovery.success:
    - "{actor} {~makes} {actor.their} Recovery roll."
  recovery.failure:
    - "{actor} {~fails} a Recovery roll."
    - "A Recovery roll does nothing for {actor}."
  recovery.fumble:
    - "{actor} {~botches} a Recovery roll."

  test.success:
    - "{actor} {~manages} it."
    - "It goes well for {actor}."
    - "{actor} {~succeeds}."
  test.failure:
    - "{actor} {~does} not manage it."
    - "It does not come off for {actor}."
    - "{actor} {~fails}."
  test.failure.grapple: ["{target} {~twists} loose."]
  test.failure.trip: ["{target} {~stays} up."]
  test.failure.disarm: ["{target} {~hangs} on to it."]
  test.success.shove.in-vain: ["{target} {~gives}, but {~has} nowhere to go."]
  test.failure.shove: ["{target} {~does} not budge."]
  test.failure.pounce: ["{target} {~steps} aside."]
  test.failure.intimidate: ["{target} {~has} heard worse.", "{target} {~is} not impressed."]
  test.failure.demand: ["{target} {~is} not ready to hear it.", "{target} {~declines}."]
  test.failure.interrupt: ["{target} {~is} quicker."]
  test.failure.hide: ["It fools nobody.", "There is a good deal of {actor} left showing."]
  test.failure.search: &sees-nothing ["Nothing turns up.", "{actor} {~is} none the wiser."]
  test.failure.glance: *sees-nothing
  test.failure.treat: ["It does not help."]
  test.failure.escape: ["The hold is too good.", "Nothing gives."]
  test.failure.defuse: ["The mechanism defeats {actor}."]
  test.success.defuse: ["Something clicks, and it is safe."]
  test.critical:
    - "{actor} {~makes} it look easy."
    - "{actor} could not have done it better."
  test.fumble:
    - "{actor} {~makes} a hash of it."
    - "It could hardly have gone worse for {actor}."
  resist.success:
    - "{actor} {~is} having none of it."
    - "{actor} {~stands} firm."
  resist.failure:
    - "{actor} cannot stop it."
    - "{actor} {~is} caught off balance."

  luck.rolled:
    - "{actor} {~starts} with {left} Luck."
  luck.shared:
    - "Luck to start with: {shares}."
  luck.favor:
    - "{actor} {~trusts} to Luck, and {~has} {left} left."
  luck.reroll:
    - "{actor} {~spends} a point of Luck, leaving {left}."
    - "Luck gives {actor} another try, and leaves {left}."
    - "{actor} {~tries} {actor.their} Luck, with {left} left over."
  luck.max:
    - "{actor} {~spends} a point of Luck to make it count, leaving {left}."
    - "{actor} {~puts} a point of Luck behind it, and {~has} {left} left."
  luck.gain:
    - "{actor} {~gains} a point of Luck, and {~has} {left}."

  # A condition's id follows the dot. Its name must be in the words, for the player to look up.
  gains:
    - "{subject} {~is} {condition}."
    - "{subject} {~is} now {condition}."
  gains.bleeding: ["{subject} {~is} bleeding.", "{subject} {~starts} to bleed."]
  gains.blinded: ["{subject} {~is} blinded.", "{subject} {~gropes} about, blinded."]
  gains.burning: ["{subject} {~is} burning.", "{subject} {~catches} fire."]
  gains.chilled: ["{subject} {~stiffens}, chilled.", "{subject} {~is} chilled and slow."]
  gains.corroded: ["{subject's} armor is corroded."]
  gains.dazed: ["{subject} {~is} dazed.", "{subject} {~blinks}, dazed."]
  gains.disarmed: ["{subject} {~is} disarmed.", "{subject} {~is} left looking at an empty hand, disarmed."]
  gains.frightened: ["{subject} {~is} frightened.", "{subject} {~shrinks}, frightened."]
  gains.grappled: ["{subject} {~is} grappled by {source}.", "{source} {~has} {subject} grappled."]
  gains.helped: ["{subject} {~has} the advantage, for one roll."]
  gains.hidden: ["{subject} {~is} hidden.", "{subject} {~drops} out of sight."]
  gains.incapacitated: ["{subject} {~slumps}, incapacitated."]
  gains.poisoned: ["{subject} {~is} poisoned.", "{subject} {~turns} grey, poisoned."]
  gains.prone: ["{subject} {~is} knocked prone.", "{subject} {~lands} prone.", "{subject} {~goes} sprawling, prone."]
  gains.restrained: ["{subject} {~is} held fast, restrained."]
  gains.stunned: ["{subject} {~is} stunned.", "{subject} {~reels}, stunned."]
  loses:
    - "{subject} {~is} no longer {condition}."
  loses.bleeding: ["{subject} {~stops} bleeding."]
  loses.blinded: ["{subject} can see again."]
  loses.burning: ["{subject} {~stops} burning.", "The flames on {subject} go out."]
  loses.corroded: ["{subject's} armor is sound again."]
  loses.disarmed: ["{subject} {~is} armed again."]
  loses.frightened: ["{subject} {~gets} over {subject.their} fright."]
  loses.grappled: ["{subject} {~is} free."]
  loses.hidden: ["{subject} {~is} in plain sight."]
  loses.incapacitated: ["{subject} {~comes} to."]
  loses.poisoned: ["The poison in {subject} has run its course."]
  loses.prone: ["{subject} {~is} up again."]
  loses.restrained: ["{subject} {~is} loose."]
  loses.silenced: ["{subject} {~finds} {subject.their} voice."]

  item.gained: ["{actor} now {~has} {item}."]
  item.lost: ["{actor} no longer {~has} {item}."]
  item.handed: ["{actor} {~hands} {item} to {target}."]
  item.buy: ["{actor} {~buys} {item} for {coins}, which leaves {left}."]
  item.sell: ["{actor} {~sells} {item} for {coins}, which makes {left}."]
  arrival:
    - "{subject} {~arrives}."
    - "{subject} {~turns} up at {square}."
    - "{subject} {~joins} the fight."

  facing-you:
    - "Against you: {foes}."
  with-you: ["With you: {foes}."]
  also-here:
    - "On the side of the {side}: {foes}."
  surprised:
    - "{subject} {~is} taken by surprise."
    - "{subject} {~is} caught unready."
  surprised.all:
    - "They are all taken by surprise."
  first.heroes:
    - "You move first."
    - "The first move is yours."
  first.others:
    - "They move first."
    - "They are quicker off the mark."
  first.one:
    - "{actor} {~moves} first."
    - "{actor} {~is} quicker off the mark."
  stunt-offered:
    - "An idea: {idea} (`stunt {id}`)."
  order:
    - "Order of play: {names}."
  twice:
    - "With a natural 20, {subject} {~goes} twice before anyone else."

  ends.won:
    - "The fight is yours, after {rounds}."
    - "You have won. It took {rounds}."
    - "It goes quiet. You have won, in {rounds}."
  ends.lost:
    - "None of you is left standing. You have lost, after {rounds}."
    - "After {rounds} there is nobody left to get up. You have lost."
  ends.lost.standing:
    - "After {rounds} you are still on your feet, and it makes no difference. You have lost."
  ends.fled:
    - "You get away, after {rounds}."
    - "You have fled. It was {rounds}, and felt longer."
  ends.surrendered:
    - "You have surrendered. What happens next is up to them."
  ends.stalemate:
    - "Neither side can finish the other, and after {rounds} both stop trying. It is a stalemate."
