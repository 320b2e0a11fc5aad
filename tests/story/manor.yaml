# A little of everything that an adventure can hold.
title: The Manor
coins: 10
clocks:
  dawn: {size: 6, full: {say: A cock crows., set: {dawn-came: true}}}
  dogs: {size: 3, hidden: true, waits: true, ticks_on: [travel], full: {spawn: [giant-rat]}}
items:
  brass-key: {text: Warm from a pocket.}
scenes:
  lane:
    title: The Lane
    safe: true
    text:
      - A lane, a well and a pedlar.
      - {if: dawn-came, text: It is light., else: It is dark.}
    again: The lane again.
    exits: {north: yard, east: orchard}
    things:
      well: {text: Deep., found: {say: Something glints., set: {glint: true}}}
      bucket: {if: glint, text: It holds a key., item: brass-key}
      lamp: {text: Tin., item: true, aka: [light]}
    people:
      pedlar:
        text: All pockets.
        greeting: '"Buying?"'
        shrug: '"Never heard of it."'
        sells: {rope: 4, healing-potion: }
        buys: true
        topics:
          manor: '"Shut up since spring."'
          dogs: {if: yard.visited, say: '"Rats, really."', set: {warned: true}}
        accepts:
          lamp: {say: He pockets it., take: lamp, coins: 3}
  orchard:
    text: Windfalls, and a leaning wall.
    exits: {west: lane, northwest: {to: yard, if: gap}}
    choices:
      climb:
        text: Climb the wall
        test: {attribute: might, aptitude: athletics, against: 12}
        success: {goto: garden}
        failure: {damage: 1d4}
      push: {text: Push at the loose stones, once: true, set: {gap: true}, start: dogs}
  garden:
    text: Beans gone to seed.
    first: {level: 2}
    exits: {south: orchard}
  yard:
    text: Cobbles, and a fire in a barrel.
    exits:
      south: lane
      north: {to: hall, text: an oak door, key: brass-key, force: {attribute: might, against: 15}}
    fight:
      foes: {thug: {is: bandit, count: 2, morale: 2, items: [dagger]}}
    loot: [bandage]
    standoff:
      sneak:
      ambush:
      parley:
      bribe: {text: Offer five coins, if: coins >= 5, coins: -5}
    prisoners:
      thug: {question: {say: '"The cellar."', set: {knows-cellar: true}}, spare: {add: {mercy: 1}}}
  hall:
    text: Dust sheets.
    exits: {south: yard, down: {to: cellar, needs: lit, locked: It is too dark down there.}}
    things:
      hearth:
        text: Laid ready.
        accepts: {lamp: {say: It catches., set: {lit: true}, once: true}}
      bell-pull: {use: {say: Nobody comes., tick: dawn}}
    choices:
      leave: {text: Call it a night, ending: gave-up}
  cellar: {text: There she is., ending: found}
