# Scenes, and the ways between them. `solo schema --keys scene` lists what a scene can hold.
edition: 2
title: The Dark Lighthouse
party: [brea, wick]
start: shore

# A failed test or a short rest ticks a clock.
clocks:
  ship:
    size: 4
    full: {say: "Out in the dark, timber meets rock.", ending: wrecked}

items:
  tower-key: Brass, on a cork float.

scenes:
  shore:
    text: The lighthouse is dark, and there is a ship standing in towards the reef.
    exits:
      east: cottage
      in: {to: stair, key: tower-key, locked: The tower door is locked.}
    choices:
      climb:
        text: Climb to the broken window
        test: {attribute: might, aptitude: athletics, against: 13}
        success: {goto: stair}
        failure: {say: The wall is slick with spray., damage: 1d4}

  cottage:
    text:
      - {if: untied, text: The keeper is putting the kettle on., else: The keeper is tied to his own chair.}
    exits: {west: shore}
    things: [tower-key]
    choices:
      untie: {text: Untie him, aka: [cut him loose], if: not untied, set: untied, say: He rubs his wrists.}
    people:
      keeper:
        text: More angry than hurt.
        topics:
          wreckers:
            say: '"Two of them. The big one is my sister''s boy. Tell him I know."'
            set: knows-nephew

  stair:
    text: Two wreckers are sitting on the steps with the lamp oil between them.
    # Choices that come before the fight. One with an `if` is offered only while that holds.
    standoff:
      shame:
        text: Ask the big one what his mother will say
        if: knows-nephew
        say: He looks at his boots, and moves over.
    fight:
      foes:
        wrecker: {is: bandit, count: 2}
      lost: {say: You wake at dawn to the sound of gulls., ending: wrecked}
    exits: {up: lamp, out: shore}

  lamp:
    text: The wick catches. Far out, the ship begins to turn.
    ending: lit
