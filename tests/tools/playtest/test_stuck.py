import pytest

from solo import Game

# Each with the scene where the party is stuck, and the fewest commands that get it there.
TRAPS = {
    "a room with no way out": ("pit", ["go north", "go down"], """
        scenes:
          start: {exits: {north: hall}, things: {rug: Red.}}
          hall: {exits: {south: start, down: pit, out: home}}
          pit: {choices: {shout: {add: {shouts: 1}}}}
          home: {ending: home}
    """),
    "a loop with no way out": ("maze", ["go down"], """
        scenes:
          start: {exits: {down: maze, out: home}}
          maze: {exits: {east: more}}
          more: {exits: {west: maze}}
          home: {ending: home}
    """),
    "a key thrown away": ("start", ["take key", "choose toss"], """
        items: {key: Small.}
        scenes:
          start:
            things: [key]
            exits: {in: {to: vault, key: key}, east: lawn}
            choices: {toss: {if: has key, take: key}}
          lawn: {exits: {west: start}, things: {daisy: White.}}
          vault: {ending: rich}
    """),
    "a key left behind": ("cellar", ["go down"], """
        items: {key: Small.}
        scenes:
          start: {things: [key], exits: {down: cellar}}
          cellar: {exits: {in: {to: vault, key: key}}}
          vault: {ending: rich}
    """),
    "a key sold": ("start", ["take key", "sell key to fence"], """
        items: {key: {text: Gold., price: 10}}
        scenes:
          start: {things: [key], people: {fence: {buys: true}}, exits: {in: {to: vault, key: key}}}
          vault: {ending: rich}
    """),
    "the fare spent": ("start", ["choose drink"], """
        coins: 2
        scenes:
          start:
            choices:
              drink: {if: coins >= 1, coins: -1}
              sail: {if: coins >= 2, ending: away}
    """),
    "a clock that shuts the gate": ("start", ["rest short", "rest short"], """
        clocks: {curfew: 2}
        scenes:
          start: {exits: {in: {to: town, needs: not curfew.full}}}
          town: {ending: inside}
    """),
    "a surrender that leads nowhere": ("cell", ["surrender"], """
        scenes:
          start:
            fight: {foes: [giant-rat], first: heroes, won: {ending: won}, fled: {ending: fled},
                    lost: {ending: lost}, surrendered: {goto: cell}}
          cell: Bars.
    """),
    "the very start": ("start", [], "scenes: {start: Nothing.}"),
}  # fmt: skip


@pytest.mark.parametrize("name", TRAPS)
def test_it_gives_the_commands_that_get_a_player_stuck(playtest, name):
    scene, commands, text = TRAPS[name]
    status, report, _ = playtest(text)
    assert status == 1
    assert [(snag["scene"], snag["commands"]) for snag in report["stuck"]] == [(scene, commands)]


def test_a_failed_test_comes_with_a_seed_that_fails_it(playtest, tmp_path):
    _, report, _ = playtest("""
        scenes:
          start: {exits: {north: ford}}
          ford:
            fight: {foes: [giant-rat], fled: {ending: a}, lost: {ending: b}, surrendered: {ending: c}}
            choices:
              wade: {test: {attribute: might, against: 8},
                     success: {ending: dry}, failure: {goto: island}}
          island: Sand.
    """)
    (snag,) = report["stuck"]
    game = Game.new(tmp_path / "story.yaml", seed=snag["seed"], saves=tmp_path / "saves")
    replies = [game.send(line) for line in snag["commands"]]
    assert all(reply["ok"] for reply in replies)
    assert replies[-1]["state"]["scene"] == snag["scene"] == "island"


def test_a_long_wander_is_cut_to_the_direct_way(playtest):
    ring = [
        f"  r{n}: {{exits: {{left: r{(n + 1) % 40}, right: r{(n - 1) % 40}}}}}" for n in range(40) if n != 3
    ]
    trap = "  r3: {exits: {left: r4, right: r2, down: pit, out: home}}"
    _, report, _ = playtest("\n".join(["scenes:", *ring, trap, "  pit: Dark.", "  home: {ending: home}"]))
    assert [snag["commands"] for snag in report["stuck"]] == [["go left"] * 3 + ["go down"]]


NOT_TRAPS = {
    "a test that can be tried again": """
        scenes:
          start:
            choices: {climb: {once: false, test: {attribute: wits, against: 22}, success: {ending: out}}}
    """,
    "levers in one order": """
        flags: {step: 0}
        scenes:
          start:
            choices:
              red: {then: {if: step == 0 or step == 3, add: {step: 1}, else: {set: {step: 0}}}}
              blue: {then: {if: step == 1 or step == 2, add: {step: 1}, else: {set: {step: 0}}}}
              leave: {if: step == 4, ending: out}
    """,
    "a fight that is all but hopeless": """
        scenes:
          start: {exits: {in: lair}}
          lair:
            fight: {foes: {giant: {hp: 900, skill: 20, attacks: {foot: 9d6}}}, won: {ending: slain}}
            exits: {out: start}
    """,
    "a door that opens with time": """
        clocks: {tide: 12}
        scenes:
          start: {exits: {out: {to: home, needs: tide.full}}}
          home: {ending: home}
    """,
    "wages to be saved up": """
        scenes:
          start: {choices: {work: {coins: 1}, sail: {if: coins >= 30, ending: away}}}
    """,
    "two doors opened by force and by key": """
        items: {key: Small.}
        scenes:
          start:
            things: [key]
            exits: {north: {to: hall, key: key, then: {take: key}}}
          hall: {exits: {south: start, north: {to: home, needs: rung}}, choices: {ring: {set: rung}}}
          home: {ending: home}
    """,
}


@pytest.mark.parametrize("name", NOT_TRAPS)
def test_hard_is_not_stuck(playtest, name):
    status, report, _ = playtest(NOT_TRAPS[name], "--runs", "2")
    assert (status, report["stuck"]) == (0, [])
