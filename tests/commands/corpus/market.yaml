title: Market Day
intro: The fair is tomorrow.
party: [brea, wick]
start: square
coins: 30
items:
  writ: {name: sealed order}
  eel: {name: smoked eel, price: 4, text: It is long.}
scenes:
  square:
    text: An inn stands to the west, and the mills are to the south. A tower is on the hill above. Twelve chairs are set out.
    first: {give: [writ]}
    exits:
      west: inn
      south: gate
      up: hill
      in: {to: inn, text: the boathouse door, key: writ, needs: never, force: {attribute: might, against: 12}}
    things:
      flowerpot: {text: It is empty.}
      lantern: {item: lantern}
      rope: {item: rope}
      clock: {text: It has run down., use: {say: It ticks.}}
    people:
      eel-wife:
        sells: [eel, bandage, healing-potion]
        buys: true
        topics:
          night: {say: It was dark.}
          fee: {say: Two hundred.}
          bell: {say: Goblins have it.}
  inn: {text: Smoke., exits: {east: square}}
  hill:
    text: A drain, too wide to step.
    exits: {down: square}
    scenery: {chain: It is rusty.}
    choices:
      cross: {text: Cross by the chain, test: {attribute: might, aptitude: athletics, against: 12}}
  gate:
    text: A sergeant stands before the gate.
    exits: {north: square}
    fight: {foes: [bandit]}
    standoff:
      parley: {text: Ask who is on the other side}
      bluff: {text: Wave the order}
      sneak: {text: Keep to the shadows, test: {attribute: dexterity, aptitude: stealth, against: 12}}
flags: {never: false}
