# What one piece of gear leaves for another to make use of.
edition: 2
conditions:
  oiled:
    text: Fire sets it alight, for 2d6 more.
    turns: 3
    when:
      damaged:
        if: type == 'fire' and self.oiled
        say: The oil catches.
        cure: oiled
        then: {damage: 2d6, type: fire, inflict: burning}
  soaked:
    text: Lightning stuns it, and cold freezes it where it stands.
    turns: 3
    when:
      damaged:
        if: type == 'lightning' and self.soaked
        say: The water carries it everywhere.
        inflict: stunned
        cure: soaked
        else: {if: type == 'cold' and self.soaked, say: The water sets hard., inflict: frozen, cure: soaked}
  frozen:
    text: Cannot move, and its Dodge is Hindered. A blunt blow or thunder breaks the ice, for 2d6 more.
    forbids: [move]
    hindered: [dodge]
    turns: 2
    when:
      damaged:
        if: self.frozen and (type == 'bludgeoning' or type == 'thunder')
        say: "The ice breaks, and takes some of {self} with it."
        cure: frozen
        then: {damage: 2d6, type: cold}
  charged:
    text: Its next hit deals 1d6 lightning damage as well.
    good: true
    ends: [hit, fight-end]
    when:
      hit: {to: other, damage: 1d6, type: lightning}
  envenomed:
    name: armed with venom
    text: Its hits poison.
    good: true
    turns: 3
    when:
      hit: {if: amount > 0, to: other, inflict: poisoned}
  alight:
    name: armed with fire
    text: Its hits deal 1d4 fire damage as well.
    good: true
    turns: 3
    when:
      hit: {to: other, damage: 1d4, type: fire}
  rooted: {text: "Cannot move, and takes 3 less from every blow, until its next turn.", good: true, forbids: [move],
           bonus: {damage-taken: -3}, ends: [turn-start, fight-end]}
  ringing:
    text: Another hit before its turn ends stuns it.
    turns: 1
    when:
      struck: {if: self.ringing, inflict: stunned, cure: ringing}
