# Things to wear, by slot. Prices fall in four tiers: 10-50, 60-120, 150-250 and 350-500.
edition: 2
items:
  # Head.
  kettle-hat:
    text: You can also make soup in it.
    price: 40
    slot: head
    worn: {when: {fight-start: {temp_hp: 3}}}
  wolf-hood:
    text: Smells of wolf, and gives you ideas about flanks.
    price: 110
    slot: head
    worn: {grants: [pack-tactics]}
  hangmans-hood:
    name: hangman's hood
    text: Everybody has seen it once, from the crowd.
    price: 100
    slot: head
    worn: {when: {kill: {to: {who: enemies, within: 4, pick: nearest}, inflict: frightened}}}
  ram-helm:
    text: The horns are worn smooth, and not by a ram.
    price: 160
    slot: head
    consumed: false
    use: {quick: true, attribute: might, tags: [blade, blunt, unarmed], defense: endure, damage: 1d6, push: 1,
          inflicts: [prone], recharge: 5}
  jewellers-glass:
    name: jeweller's glass
    text: There is a flaw in everything.
    price: 90
    slot: head
    consumed: false
    use: {range: 10, quick: true, sure: true, inflicts: [marked], recharge: 5}
  thinking-cap:
    text: Felt, with flaps. The ideas come when somebody hits it.
    price: 70
    slot: head
    worn: {when: {struck: {if: self.standing, power: deep-breath, then: {inflict: helped}}}}
  gorgon-mask:
    text: Plaster, and only a copy. The sculptor worked from a mirror.
    price: 380
    slot: head
    consumed: false
    use: {shape: cone, area: 3, sure: true, inflicts: [stunned], uses: 1}

  # Body.
  hedgehog-coat:
    text: Nobody has embraced its owner in years.
    price: 90
    slot: body
    worn: {when: {struck: {to: {who: other, within: 1}, damage: 2, type: piercing}}}
  hair-shirt:
    text: Being hurt comes as a change.
    price: 70
    slot: body
    worn: {when: {struck: {if: amount >= 5 and self.standing, inflict: vengeful}}}
  smiths-apron:
    name: smith's apron
    text: Hands on some of whatever heat it is given.
    price: 80
    slot: body
    worn: {resist: [fire], when: {struck: {chance: 50, to: {who: other, within: 1}, inflict: burning}}}
  amber-mail:
    text: Crackles when rubbed, and a blow counts as rubbing.
    price: 220
    slot: body
    worn: {bonus: {armor: 1}, when: {struck: {if: self.standing, inflict: charged}}}
  siege-plate:
    text: You do not so much wear it as occupy it.
    price: 200
    slot: body
    consumed: false
    worn: {bonus: {armor: 1, speed: -2}}
    use: {target: self, quick: true, inflicts: [rooted], recharge: 5}
  troll-hide:
    name: troll-hide jerkin
    text: It has let itself out twice.
    price: 400
    slot: body
    worn: {when: {turn-start: {if: self.hp <= self.max_hp / 2, heal: 1d6}}}

  # Back.
  poachers-cloak:
    name: poacher's cloak
    text: Mostly pockets, and the colour of a ditch.
    price: 90
    slot: back
    worn: {when: {fight-start: {inflict: hidden}}}
  bullfighters-cape:
    name: bullfighter's cape
    text: Nobody can see it and think of anything else.
    price: 100
    slot: back
    consumed: false
    use: {range: 4, quick: true, sure: true, inflicts: [taunted], effect: {inflict: defending}, recharge: 5}
  moth-cloak:
    text: Comes apart when struck, and gets back together somewhere quieter.
    price: 180
    slot: back
    worn: {when: {struck: {if: amount >= 4 and self.standing, inflict: hidden}}}
  company-banner:
    text: Of a company that was never beaten, only disbanded for debt.
    price: 240
    slot: back
    worn: {when: {kill: {to: {who: allies, within: 4}, temp_hp: 4, inflict: helped}}}
  mourning-cloak:
    text: Goes to a great many funerals, and is never noticed.
    price: 360
    slot: back
    worn: {grants: [assassin], when: {kill: {inflict: hidden}, fight-start: {inflict: hidden}}}

  # Hands.
  knuckle-dusters:
    name: pair of knuckle dusters
    text: For when the sword has missed and the hand is still going.
    price: 80
    slot: hands
    worn: {when: {miss: {to: {who: other, within: 1}, damage: 2}}}
  stranglers-gloves:
    name: pair of strangler's gloves
    text: Best kid. They prefer people who keep still.
    price: 110
    slot: hands
    worn:
      when:
        hit: {if: other.restrained or other.grappled or other.frozen or other.stunned, to: other, damage: 2d6}
  flint-gauntlet:
    text: Strikes a light off anything, or anyone.
    price: 110
    slot: hands
    worn: {when: {hit: {if: amount > 0, to: other, damage: 1, type: fire}}}
  bailiffs-gauntlet:
    name: bailiff's gauntlet
    text: Has put a great many people out of doors.
    price: 70
    slot: hands
    worn: {when: {hit: {if: amount >= 6, to: {who: other, within: 1}, push: 1, inflict: dazed}}}
  midwifes-gloves:
    name: pair of midwife's gloves
    text: They have got people breathing who had never tried it.
    price: 160
    slot: hands
    consumed: false
    use: {target: ally, quick: true, heal: 2d6, cures: [bleeding, poisoned], uses: 2}
  reapers-mitts:
    name: pair of reaper's mitts
    text: They do not stop at the end of the row.
    price: 200
    slot: hands
    worn: {when: {kill: {power: follow-through}}}

  # Feet.
  hobnails:
    name: pair of hobnails
    text: Hard on floors, and on whoever is lying on them.
    price: 50
    slot: feet
    worn: {when: {attacked: {if: other.prone, to: {who: other, within: 1}, damage: 1d6}}}
  dancing-pumps:
    name: pair of dancing pumps
    text: Made for leaving a partner gracefully.
    price: 80
    slot: feet
    worn: {grants: [slippery], bonus: {speed: 1}}
  flea-boots:
    name: pair of flea boots
    text: It took a great many fleas.
    price: 110
    slot: feet
    consumed: false
    use: {target: square, range: 5, quick: true, teleport: true, recharge: 5}
  mule-shoes:
    name: pair of mule's shoes
    text: They kick by themselves. Warn your friends.
    price: 150
    slot: feet
    worn: {when: {struck: {if: self.standing, chance: 50, to: {who: other, within: 1}, damage: 1d4, push: 2}}}
  giants-clogs:
    name: pair of giant's clogs
    text: A very small giant, but he walked like the rest.
    price: 350
    slot: feet
    consumed: false
    use: {target: self, area: 1, quick: true, attribute: might, tags: [blade, blunt], defense: endure, damage: 1d6,
          type: thunder, inflicts: [prone], recharge: 6}

  # Neck.
  leech-locket:
    text: It is alive in there, and it shares.
    price: 100
    slot: neck
    worn: {when: {hit: {if: other.bleeding, heal: 1d6}}}
  loving-cup:
    text: A very small one, on a chain. Nobody drinks alone.
    price: 90
    slot: neck
    worn: {when: {healed: {if: amount >= 4 and foes.standing, to: {who: allies, within: 3}, temp_hp: 4}}}
  hunting-horn:
    text: Every dog for three miles will also come.
    price: 120
    slot: neck
    consumed: false
    use: {target: self, area: 4, quick: true, inflicts: [hasted], uses: 1}
  hounds-tooth:
    name: hound's tooth
    text: Pulls a little towards whatever has been pointed out.
    price: 150
    slot: neck
    worn: {when: {hit: {if: other.marked, to: other, damage: 1d6, type: piercing}}}
  coward-bone:
    name: coward's wishbone
    text: It knows fear when it smells it.
    price: 110
    slot: neck
    worn: {when: {hit: {if: other.frightened, to: other, damage: 2d6, type: psychic}}}
  phoenix-quill:
    text: Moulted, so there is only a little in it.
    price: 450
    slot: neck
    worn:
      when:
        damaged:
          if: self.standing and self.hp <= self.max_hp / 4 and not self.overdrawn
          say: The quill goes up like a haystack.
          heal: 3d6
          inflict: overdrawn
          then: {to: {who: enemies, within: 1}, damage: 2d6, type: fire}

  # Ring.
  gamblers-ring:
    name: gambler's ring
    text: It is sure that the next one will come good.
    price: 80
    slot: ring
    worn: {when: {miss: {inflict: helped}}}
  poison-ring:
    text: The lid sticks, which has saved several dinner parties.
    price: 110
    slot: ring
    consumed: false
    use: {target: self, quick: true, inflicts: [envenomed], uses: 2}
  cinder-ring:
    text: Likes to be near a fire, and helps it along.
    price: 150
    slot: ring
    worn: {when: {hit: {if: other.burning, to: other, damage: 1d6, type: fire}}}
  toadstone-ring:
    text: Sweats near poison, and you feel the better for it.
    price: 100
    slot: ring
    worn: {resist: [poison], when: {hit: {if: other.poisoned, temp_hp: 5}}}
  pawnbrokers-ring:
    name: pawnbroker's ring
    text: Will advance you a little mana on your blood.
    price: 90
    slot: ring
    consumed: false
    use: {target: self, quick: true, restores: 3, effect: {damage: 3, type: necrotic}, uses: 3}
  echo-ring:
    text: Says everything twice. Twice.
    price: 420
    slot: ring
    worn: {when: {hit: {if: amount >= 10, to: other, damage: amount / 2, type: thunder}}}

  # Arm.
  pot-lid:
    text: Has been a shield for longer than it was a lid.
    price: 45
    slot: arm
    consumed: false
    worn: {when: {fight-start: {inflict: defending}}}
    use: {target: self, quick: true, inflicts: [defending], uses: 2}
  pavise:
    text: A door with a handle on the wrong side. There is room behind it for two.
    price: 120
    slot: arm
    worn: {grants: [bodyguard], bonus: {speed: -1}, when: {fight-start: {temp_hp: 4}}}
  spiked-buckler:
    text: Defence, with a point to make.
    price: 100
    slot: arm
    worn: {when: {enemy-turn-end: {if: self.defending, to: {who: other, within: 1}, damage: 1d8, type: piercing}}}
  mirror-shield:
    text: Polished daily by somebody with nothing else left.
    price: 220
    slot: arm
    consumed: false
    use: {range: 6, quick: true, sure: true, inflicts: [blinded], uses: 1}
