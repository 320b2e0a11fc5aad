# Better than their price, with a catch, and they will not be put down. A quittance takes them away.
edition: 2
items:
  hungry-sword:
    text: It will be fed. It is not particular by whom.
    price: 110
    bound: true
    weapon: {damage: 2d6, type: slashing, tags: [blade, finesse]}
    worn: {when: {miss: {damage: 2, type: necrotic}}}
  glass-crown:
    text: Everything is very clear, including you.
    price: 120
    bound: true
    slot: head
    worn: {bonus: {damage: 3, damage-taken: 1}}
  deserters-boots:
    name: pair of deserter's boots
    text: Very fast, and they have a view about which way.
    price: 60
    bound: true
    slot: feet
    worn:
      bonus: {speed: 2}
      grants: [slippery]
      favored: [ranged-defense]
      when: {struck: {if: amount >= 8 and self.standing, inflict: frightened}}
  cuckoo-ring:
    text: You have never felt better. Your friends look tired.
    price: 100
    bound: true
    slot: ring
    worn:
      when:
        turn-start:
          if: self.hp <= self.max_hp / 2
          heal: 4
          then: {to: {who: allies, within: 2, pick: strongest}, damage: 2, type: necrotic}
  millstone-charm:
    name: millstone
    text: A small one, on a cord with no knot in it.
    price: 90
    bound: true
    slot: neck
    worn: {bonus: {damage-taken: -1, speed: -2, initiative: -3}}
  quittance:
    text: Says that you owe nothing to anyone, living or otherwise.
    price: 60
    use:
      target: self
      effect:
        say: Whatever had a claim on the party reads it twice, and goes.
        take: [hungry-sword, glass-crown, deserters-boots, cuckoo-ring, millstone-charm]
