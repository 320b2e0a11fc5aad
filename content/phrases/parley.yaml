# What foes say and do when their nerve is going, and the stances that anyone can take.
phrases:
  morale.shaken.outnumbered:
    - "{subject} {~is} hurt and outnumbered, and {~knows} it."
    - "{subject} {~counts} you, and {~wavers}."
    - "Hurt, and on the smaller side, {subject} {~begins} to waver."
  morale.shaken.alone:
    - "{subject} {~is} hurt, and {~looks} round for help."
    - "{subject} {~counts} you, and {~wavers}."
    - "{subject} {~is} hurt and outnumbered, and {~knows} it."
  notice.subdued:
    - "{other} {~pulls} the blow at the last moment."
    - "It would have killed, but {other} {~wants} {subject} alive."
    - "{other} {~stops} just short of finishing {subject}."
  notice.desperate:
    - "{subject} {~expects} no quarter now, and will be harder to break."
    - "With nothing left to ask for, {subject} will be harder to break."

  act.bribe.at: ["{actor} {~names} a figure to {target}."]
  act.bribe.coins.at: ["{actor} {~shows} {target} the inside of the purse.", "{actor} {~holds} up some coins for {target} to count."]
  act.bribe.promise.at: ["{actor} {~names} a figure to {target}, payable later.", "{actor} {~promises} {target} a good deal of money."]
  test.failure.bribe: ["{target} {~expects} to get it anyway, afterwards.", "{target} {~has} had better offers."]
  test.success.bribe: ["{target} {~does} the sum, and {~likes} it."]

  # A deed's last part is the voice: `words`, a beast's `cries`, or the `silence` of the mindless.
  act.beg:
    - "{actor} {~holds} up an open hand and {~waits}. (`accept` or `refuse`)"
    - "{actor} {~cowers}, and {~looks} to you for an answer. (`accept` or `refuse`)"
  act.beg.words:
    - '{actor} {~holds} up a hand. "Enough. Please." (`accept` or `refuse`)'
    - '{actor} {~begs}. "I was only told to stand here." (`accept` or `refuse`)'
    - '{actor} {~asks} for mercy. "I know things. Useful things." (`accept` or `refuse`)'
    - '{actor} {~stops} swinging. "Say I can live, and I am done." (`accept` or `refuse`)'
    - '{actor} {~pleads}. "They have not even paid me yet." (`accept` or `refuse`)'
    - '{actor} {~finds} some breath. "Quarter. Is that the word? Quarter." (`accept` or `refuse`)'
    - '{actor} {~begs}. "There is someone expecting me home." (`accept` or `refuse`)'
  act.offer-terms.surrender:
    - '{actor} {~offers} to surrender. "Our lives, and this stops." (`accept` or `refuse`)'
    - '{actor} {~calls} out. "Swear nobody hangs, and we give up." (`accept` or `refuse`)'
    - '{actor} {~has} done the sum. "We yield, if we live. Well?" (`accept` or `refuse`)'
    - '{actor} {~asks} for terms. "Prisoners are less work than graves." (`accept` or `refuse`)'
  act.offer-terms.leave:
    - '{actor} {~offers} to leave. "We walk, you walk. Nobody follows." (`accept` or `refuse`)'
    - '{actor} {~calls} out. "Keep the place. Let us go, and it is yours." (`accept` or `refuse`)'
    - '{actor} {~tries} reason. "We could leave now, and never have met." (`accept` or `refuse`)'
    - '{actor} {~offers} to go. "This is costing more than it pays." (`accept` or `refuse`)'
  act.offer-terms.yield:
    - '{actor} {~calls} on you to yield. "Put it down and you keep breathing." (`accept` or `refuse`)'
    - '{actor} {~gives} you one chance to yield. "I will not ask twice." (`accept` or `refuse`)'
    - '{actor} {~invites} you to give up. "You can count as well as I can." (`accept` or `refuse`)'
    - '{actor} {~wants} your surrender. "Alive is better. Not by much." (`accept` or `refuse`)'
  act.accept: ["{actor} {~agrees} to {target's} terms.", "{actor} {~gives} {target} {actor.their} word."]
  act.accept.mercy.at: ["{actor} {~spares} {target}.", "{actor} {~tells} {target} to sit down and keep still."]
  act.accept.yield.at: ["{actor} {~takes} {target} at {target.their} word."]
  act.refuse: ["{actor} {~turns} {target} down.", "{actor} {~tells} {target} no."]
  act.refuse.yield.at: ["{actor} {~declines}, in a word.", "{actor} {~suggests} that {target} come and try."]
  act.call-retreat.words:
    - '{actor} {~calls} it off. "Back! All of you, back!"'
    - '{actor} {~sounds} the retreat. "Out, and do not wait for me."'
    - '{actor} {~has} seen enough. "Leave it. Go!"'
    - '{actor} {~gives} the order. "Run now, argue later."'
  act.call-retreat.cries:
    - "{actor} {~gives} one sharp cry, and it means leave."
    - "{actor} {~calls}, high and short. The hunt is off."
    - "{actor} {~makes} a noise that you have not heard from {actor.them} yet: an alarm."
  act.call-retreat.silence:
    - "{actor} {~stops}, as if called from a long way off."
    - "Nothing is said, but {actor} {actor~loses} all interest in you."
  act.cover-retreat.words.at:
    - '{actor} {~stays} to cover {target}. "Go on. I have them."'
    - '{actor} {~covers} the retreat. "Eyes on me, you lot."'
    - '{actor} {~stays}, so that {target} can go. "Tell them I stayed."'
  act.cover-retreat.cries.at:
    - "{actor} {~bristles}, and {~keeps} your attention off {target}."
    - "{actor} {~makes} a great noise while {target} {target~runs}."
  act.cover-retreat.silence.at:
    - "{actor} {~stays} behind to cover {target}, without a sound."
    - "{actor} {~covers} {target's} retreat, as a gate would."

  act.protect.at:
    - "{actor} {~stands} by {target}, to take whatever comes."
    - "{actor} {~puts} {actor.themself} between {target} and the rest."
  act.hold-door:
    - "{actor} {~plants} {actor.themself} in the gap and {~waits}."
    - "{actor} {~holds} the gap."
    - "{actor} {~fills} the gap, and {~means} to stay in it."
  notice.unmoved: ["{subject} {~gives} no ground.", "{subject} {~stays} exactly where {subject.they} {~is}."]
