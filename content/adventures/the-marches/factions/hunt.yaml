edition: 2
creatures:
  lady-harrow: {is: bounty-hunter, name: Lady Harrow, hp: 30, leader: true, text: She ran out of deer.}
  whipper-in: {is: bandit, name: whipper-in, text: Knows every hound by name and no tenant.}
feats:
  view-halloo: {text: It is quick over open ground., bonus: {speed: 1, initiative: 2}}
factions:
  hunt:
    name: the Harrow Hounds
    text: The Harrow Hounds have run out of deer, and Lady Harrow has been looking at the tenants. They are fast, and mostly teeth.
    leader: lady-harrow
    troops: [war-dog, whipper-in, bandit-archer, wolf]
    veterans: [dire-wolf, bounty-hunter]
    sergeants: [dire-wolf]
    feats: [view-halloo]
    plan:
      - threat: fence off a road
        days: 13
        text: The road is now part of the park. There is a notice, and under the notice a boot.
        full: {season: close-road}
        last: Lady Harrow's park has bred another hound.
        brings: [war-dog]
      - threat: draw {target}
        days: 29
        text: They meet at {target} at eleven, and take a glass of something. It is thought to have been the best day of the season.
        full: {season: [burn, reveal]}
        last: One hound did so well at {target} that it has been given its own keeper.
        brings: [dire-wolf]
      - threat: open the old kennel
        days: 30
        text: Her grandfather bred one thing that he would not hunt with. He had the door bricked up, but he went on ordering the meat.
        last: They have brought what was in the old kennel.
        brings: [bear]
    lair: Lady Harrow looks at your legs. "Ten minutes' start," she says. "No? As you like."
    broken: The hounds are found homes. Most of them take to it, though they never get on with the poor.
    arrives: A horn, and then a great many feet. Lady Harrow has never drawn a whole town before, and has had a new coat made.
