edition: 2
creatures:
  sir-lucan: {is: knight, name: Sir Lucan, pronoun: he, leader: true, text: He has never seen a view that would not be better without somebody in it.}
  navvy: {is: bandit, name: navvy, text: His own village is under a lawn. This was the only work going.}
  chainman: {is: pikeman, name: chainman, text: Holds the other end of things.}
feats:
  clearance: {text: Its blows move you off the land., when: {hit: {to: {who: other, within: 1}, push: 1,
    then: {if: self.standing and round == 1, chance: 40, say: '"{cycle: Move along|This is private|Off the grass}," says {self}.'}}}}
factions:
  improvers:
    name: the Improvers
    text: The Improvers are laying out the Marches as a park, and Sir Lucan finds that the people spoil the line. Their blows shove you back.
    leader: sir-lucan
    troops: [navvy, chainman, crossbowman]
    veterans: [alchemist, clay-golem]
    sergeants: [guard-sergeant]
    feats: [clearance]
    plan:
      - threat: grass over a road
        days: 13
        text: The road was straight, which is vulgar. It now goes round in a pleasing curve, and joins itself.
        full: {season: close-road}
        last: The Improvers' road gang has finished, and is free for other work.
        brings: [navvy]
      - threat: remove {target}
        days: 29
        text: '{Target} was in the way of a sunset. They pull the roofs off with hooks, in the rain. One old man is kept on, to be seen in the distance.'
        full: {season: [burn, reveal]}
        last: There was some blasting powder over from {target}.
        brings: [alchemist]
      - threat: make a ruin of {home}
        days: 30
        text: Sir Lucan has been sketching {home}, and feels that the wall would be more affecting with a gap in it. Men have come and chalked the gap.
        last: The wall has been made picturesque.
        costs: {say: The parapet comes away., to: heroes, damage: 1d6}
    lair: Sir Lucan looks at you through a little frame. "Banditti," he says. "Yes. But lying down, I think."
    broken: The lawns go to thistle. In two hundred years the trees will be the finest in either kingdom, just as he said.
    arrives: A man walks up to the gate with a striped pole. A long way off, Sir Lucan waves him a little to the left.
