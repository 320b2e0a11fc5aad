# Those whom the company is paid to keep alive, and what it is paid to bring back.
creatures:
  civilian: {text: Would rather be anywhere., hp: 14, pronoun: they, zone: backline, speed: 5, attacks: {stone: {damage: 1d2, range: 4}}}
items:
  strongbox: {text: What you came for. It is heavier at one end.}
