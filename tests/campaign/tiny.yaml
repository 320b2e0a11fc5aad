# The least that is a country. Tests add to it.
edition: 2
title: Tiny
coins: 100
party: [brea, wick, {class: rogue, name: Ash}, {class: priest, name: Ode}]
creatures:
  boss: {is: bandit, name: Boss}
  lout: {hp: 1, morale: 7, pronoun: he, attacks: {fist: 1}}
conditions:
  hurt: {bonus: {attack: -2}}
country:
  days: 30
  levels: [50]
  wound: hurt
  staples: [healing-potion]
  last_fight: {strength: 10}
scenes:
  start: {choices: {begin: {season: begin}}}
places:
  home: {ground: street, tags: [town]}
  ash-end: {ground: farm, tags: [village]}
  beck: {ground: ford}
  copse: {ground: forest}
  dyke: {ground: marsh}
  edge: {ground: pass}
  fold: {ground: camp}
factions:
  louts:
    name: the Louts
    leader: boss
    troops: [lout]
    arrives: They come.
    plan:
      - {threat: 'burn {target}', days: 6, text: It burns., full: {season: [burn, close-road]}, last: Ashes blow in.}
      - {threat: gloat, days: 100, text: They gloat.}
jobs:
  errand:
    dangers: [fair]
    finds: 0
    fight:
      when: {fight-start: {do: opening}}
    choices:
      talk: {text: Talk, say: Agreed.}
    tales:
      one: {title: 'Go to {place}', threat: it spoils, ignored: It spoiled., text: Here they are.}
  lair:
    lair: true
    finds: 0
    fight: {}
    choices:
      talk: {text: Talk, say: Agreed.}
    tales:
      one: {title: 'Visit {leader}', threat: nothing, text: At home.}
effects:
  opening: {outcome: won}
