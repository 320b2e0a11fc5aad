# What makes a creature fight differently. Any stat block can take one of these under `feats`.
edition: 2
feats:
  # What comes of killing it
  bloated:
    text: It has been keeping something in.
    when:
      death: {say: "{Self} comes apart, and the smell is let out.", to: {who: enemies, within: 1}, inflict: poisoned}
  volatile:
    text: It clinks when it moves.
    when:
      death:
        say: "Everything that {self} was carrying goes off at once."
        to: {within: 1}
        damage: 1d6
        type: fire
  brimstone:
    text: The contract has a termination clause.
    when:
      death: {say: "{Self} is recalled, in a good deal of smoke.", to: {within: 1}, inflict: blinded}
  last-lunge:
    text: It takes a moment to hear that it is dead.
    when:
      fall: {say: "{Self} goes down lashing out.", to: {who: enemies, within: 1, pick: nearest}, damage: 1d6, type: slashing}
  martyr:
    text: The others have been hoping to see this.
    when:
      death: {say: The faithful take heart from it., to: {who: allies, within: 4}, temp_hp: 3}
  dying-curse:
    text: She has her last words ready, and a gap in them for the name.
    when:
      death: {say: "{Self} uses the last breath on {other}.", to: other, inflict: [cursed, weakened]}
  long-way-down:
    text: Do not be under it.
    when:
      death:
        say: "{Self} comes down by stages."
        to: {within: 1}
        damage: 2d6
        inflict: prone
  last-scream:
    text: There is one more in her.
    when:
      death: {say: "{Self} gets it all out at last.", to: {who: enemies, within: 3}, damage: 1d4, type: psychic}

  # What comes of hitting it
  too-hot:
    text: Steel carries the heat well.
    when:
      struck: {to: {who: other, within: 1}, damage: 1d4, type: fire}
  live-touch:
    text: The hair on your arms stands up.
    when:
      struck: {to: {who: other, within: 1}, damage: 2, type: lightning, inflict: shocked}
  glue:
    text: The varnish is still wet, and always has been.
    when:
      struck: {if: not self.dead, chance: 50, to: {who: other, within: 1}, inflict: disarmed}
  divides:
    text: An edge only makes more of it.
    when:
      damaged:
        if: type == 'slashing' and self.hp > 6
        say: The cut goes right through, and both sides carry on.
        damage: 4
        type: force
        spawn: [oozeling]
  waterlogged:
    text: It stands in its own puddle, and so do its neighbours.
    when:
      damaged:
        if: type == 'lightning'
        say: The lightning finds the puddle.
        to: {within: 1}
        damage: 1d6
        type: thunder
  melts-away:
    text: Only fire and daylight hold it still.
    when:
      damaged:
        if: not self.dead and type != 'fire' and type != 'radiant'
        inflict: hidden
  unfired:
    text: Nobody ever finished the job in the kiln.
    when:
      damaged: {if: "type == 'fire' and not self.baked", say: The clay hardens and crazes., inflict: baked}
  smoke-shy:
    text: They will not fly through smoke.
    when:
      damaged: {if: "type == 'fire' and not self.dead", say: The swarm goes slow and stupid., inflict: stunned}
  regeneration:
    text: Only fire or acid makes a wound stay made.
    when:
      damaged: {if: "type == 'fire' or type == 'acid'", inflict: seared}
      turn-start: {if: not self.seared, heal: 4}
  bears-a-grudge:
    text: She remembers a face, and points it out.
    when:
      struck: {if: not self.dead and not other.marked, say: "{Self} points at {other}: that one.", to: other, inflict: marked}

  # What comes of standing near it
  grave-cold:
    text: Your breath shows, close to it.
    when:
      turn-start: {to: {who: enemies, within: 1}, damage: 1d4, type: cold, inflict: chilled}
  close-order:
    text: Nobody next to her is allowed to slouch.
    when:
      turn-end: {to: {who: allies, within: 1}, temp_hp: 2}
  bodyguard:
    text: It takes a blow meant for a friend next to it, once a round.
    grants: [bodyguard]
  volunteers:
    text: There is always a subject handy.
    when:
      turn-end: {to: {who: allies, within: 1, pick: nearest}, inflict: volunteered}
  wide-swing:
    text: Its friends have learnt to stand well back, those that are left.
    when:
      miss: {to: {who: allies, within: 2, pick: nearest}, damage: 1d6}

  # What comes of leaving it alone
  calls-the-pack:
    text: The rest are not far off.
    when:
      round-start: {if: round == 3, say: "{Self} puts back {self.their} head, and is answered.", spawn: [wolf]}
  hamstring:
    text: It goes for the legs of anything already limping.
    when:
      hit: {if: other.hp <= other.max_hp / 2, to: other, inflict: hamstrung}
  glutton:
    text: It is much improved by a mouthful.
    when:
      hit: {if: other.stunned, say: "{Self} feeds.", temp_hp: 5}
  blood-up:
    text: The clans are watching to see how he does.
    when:
      hit: {if: amount >= 8, say: "{Self}'s people roar.", to: {who: allies, within: 6}, inflict: helped}
  tithe:
    text: He takes a little from everyone who comes before him.
    when:
      enemy-turn-end: {to: {who: other, within: 1}, damage: 1, type: necrotic}
  lashing-tail:
    text: The far end of her has opinions of its own.
    when:
      enemy-turn-end: {chance: 25, to: {who: other, within: 1}, push: 2}

conditions:
  seared: {text: Its wounds will not close., turns: 1, ends: [fight-end]}
  baked: {text: "Brittle and slow: armor counts for 3 less.", bonus: {armor: -3, speed: -1}, ends: [fight-end]}
  hamstrung: {text: "Two squares slower, until healed.", bonus: {speed: -2}, ends: [healed, fight-end]}
  volunteered: {text: Takes a blow meant for a friend next to it., good: true, grants: [bodyguard], turns: 2}
  swallowed:
    text: Cannot move or see, and is being digested. A blow of 6 or more cuts a way out.
    forbids: [move, sight]
    damage: 1d8
    type: acid
    ends: [parted, fight-end]
    when:
      hit: {if: amount >= 6, say: "{Self} cuts a way out.", cure: swallowed}

spells:
  raise-bones:
    kind: ability
    text: There is always somebody underfoot.
    target: self
    recharge: 6
    effect: {spawn: [skeleton]}

creatures:
  oozeling:
    text: Was part of something bigger. Wants to be again.
    hp: 4
    ac: 7
    skill: 11
    morale: none
    size: small
    speed: 4
    feats: [slippery]
    vulnerable: [cold]
    immune: [acid, bleeding, blinded, charmed, frightened, prone]
    attacks:
      lick: {damage: 1d4, type: acid, tags: [natural]}
