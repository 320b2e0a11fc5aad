title: The Ford
intro: A rope is stretched across the ford. A drover watches from the bank.
first: heroes
map: |
  ###########
  >...~.....#
  #...=...o.>
  #...~.....#
  ###########
party:
  brea: {name: Brea, pronoun: she, hp: 60, luck: 2, speed: 7, at: b3, attacks: {sword: {damage: 1d8}}}
  wick: {name: Wick, pronoun: he, hp: 60, at: b4, attacks: {bow: {damage: 1d6, range: 12}, knife: {damage: 1d4}}}
foes:
  thug: {hp: 40, at: g3, attacks: &club {club: {damage: 1d4}}}
  thug-2: {name: thug, hp: 40, at: j4, attacks: *club}
  hound: {hp: 30, at: j2, attacks: {bite: {damage: 1d4}}}
clocks:
  tide-turns: {size: 4, ticks_on: [round]}
