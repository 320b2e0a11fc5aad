import pytest

from solo.cli import main

PARTS = ("scenes", "choices", "exits", "endings")

HARD_TO_REACH = {
    "a long shot": """
        scenes:
          start:
            exits: {out: home}
            choices:
              leap: {test: {attribute: wits, against: 22}, success: {goto: prize}}
          prize: {ending: found}
          home: {ending: home}
    """,
    "a rare chance": """
        scenes:
          start:
            choices:
              dig: {chance: 1, goto: prize, else: {goto: home}}
          prize: {ending: found}
          home: {ending: home}
    """,
    "each way to lose a fight": """
        scenes:
          start: {exits: {in: ring}}
          ring:
            fight:
              foes: {pug: {hp: 1, skill: 19, morale: none, attacks: {fist: 4d6}}}
              won: {ending: won}
              lost: {goto: ditch}
              fled: {goto: road}
              surrendered: {goto: cell}
          ditch: {ending: lost}
          road: {ending: fled}
          cell: {ending: held}
    """,
    "a clock that only rests fill": """
        clocks: {dawn: {size: 5, full: {goto: morning}}}
        scenes:
          start: {exits: {out: home}}
          morning: {ending: late}
          home: {ending: home}
    """,
    "a fight that must be reached without a wasted step": """
        clocks: {tide: {size: 6, ticks_on: travel, full: {ending: late}}}
        scenes:
          quay: {exits: {north: shop, west: inn, south: shed, east: weed}}
          shop: {exits: {south: quay}}
          inn: {exits: {east: quay}}
          shed: {exits: {north: quay}}
          weed: {exits: {west: quay, down: cave, east: foot}}
          cave: {exits: {up: weed}}
          foot: {exits: {west: weed, down: cave, in: stair}}
          stair: {exits: {out: foot, down: cave, up: loft}}
          loft: {exits: {down: stair, out: foot, up: lamp}}
          lamp: {fight: {foes: {moth: {hp: 1, morale: none}}, won: {ending: lit}}}
    """,
    "a choice made many times": """
        scenes:
          start:
            choices:
              pump: {add: {water: 1}}
              swim: {if: water >= 9, ending: out}
    """,
    "a way that opens far from its cause": """
        scenes:
          start: {exits: {east: hall, out: home, down: {to: vault, if: pulled}}}
          hall: {exits: {west: start, east: attic}}
          attic: {exits: {west: hall}, choices: {pull: {set: pulled}}}
          vault: {ending: rich}
          home: {ending: home}
    """,
    "an item with a use of its own": """
        items: {ring: Plain.}
        uses: {ring: {goto: elsewhere}}
        scenes:
          start: {things: [ring], exits: {out: home}}
          elsewhere: {ending: vanished}
          home: {ending: home}
    """,
    "a key for sale": """
        coins: 5
        items: {key: Small.}
        scenes:
          start:
            people: {smith: {sells: {key: 5}}}
            exits: {in: {to: vault, key: key}}
          vault: {ending: rich}
    """,
}


@pytest.mark.parametrize("name", HARD_TO_REACH)
def test_it_finds_what_is_hard_to_reach(playtest, name):
    status, report, _ = playtest(HARD_TO_REACH[name])
    assert [report[part]["missed"] for part in PARTS] == [[]] * 4
    assert (status, report["stuck"]) == (0, [])


def test_it_names_what_it_never_saw(playtest):
    status, report, _ = playtest("""
        scenes:
          start:
            choices:
              left: {set: {side: 1}, goto: hall}
              right: {set: {side: 2}, goto: hall}
          hall:
            exits: {out: home}
            choices:
              both: {if: side == 1 and side == 2, goto: secret}
          secret: {ending: secret}
          home: {ending: home}
    """)
    assert status == 0
    assert report["scenes"] == {"seen": 3, "total": 4, "missed": ["secret"]}
    assert report["choices"] == {"seen": 2, "total": 3, "missed": ["hall: choose both"]}
    assert report["endings"]["missed"] == ["secret"]
    assert report["shares"] == {"home": 1}


def test_shares_follow_the_odds(playtest):
    text = "scenes: {start: {choices: {toss: {chance: 80, ending: heads, else: {ending: tails}}}}}"
    _, report, _ = playtest(text, "--runs", "400")
    assert report["runs"] == 400
    assert report["shares"]["heads"] == pytest.approx(0.8, abs=0.06)
    assert sum(report["shares"].values()) == pytest.approx(1)


def test_the_seed_decides_the_report(playtest):
    text = "scenes: {start: {choices: {toss: {one_of: [{ending: a}, {ending: b}, {ending: c}]}}}}"
    first, again, other = (playtest(text, "--seed", seed)[1]["shares"] for seed in ("1", "1", "50"))
    assert first == again != other


def test_a_long_adventure_costs_few_commands_a_scene(playtest):
    rooms = [f"  r{n}: {{exits: {{on: r{n + 1}, back: r{max(n - 1, 0)}, off: end}}}}" for n in range(150)]
    _, report, _ = playtest("\n".join(["scenes:", *rooms, "  r150: {ending: far}", "  end: {ending: near}"]))
    assert report["exits"]["seen"] == 450
    assert report["commands"] < 10 * 450


def test_an_open_story_needs_no_ending(playtest):
    status, report, _ = playtest("{open: true, scenes: {camp: A fire.}}")
    assert (status, report["stuck"]) == (0, [])


@pytest.mark.parametrize(
    ("text", "flags", "status", "words"),
    [
        ("foes: [wolf]", (), 2, "solo sim"),
        ("scenes: {start: {ending: done}}", ("--runs", "0"), 2, "1 or more"),
        ("scenes: {start: {exits: {north: nowhere}}}", (), 1, "story.yaml:1:"),
    ],
)
def test_bad_input_is_explained(playtest, text, flags, status, words):
    found, report, error = playtest(text, *flags)
    assert (found, report) == (status, None)
    assert words in error


def test_the_report_as_text(tmp_path, capsys):
    path = tmp_path / "pit.yaml"
    path.write_text(
        "scenes: {start: {exits: {down: pit, out: home}}, pit: Dark., home: {ending: home}, attic: Dust.}"
    )
    assert main(["playtest", str(path), "--seed", "4"]) == 1
    text = " ".join(capsys.readouterr().out.split())
    assert "Scenes 3 of 4 75% never seen: attic" in text
    assert "Stuck for good in 'pit'" in text
    assert text.endswith("go down")


def test_what_was_never_offered_comes_with_its_condition(tmp_path, capsys):
    path = tmp_path / "shop.yaml"
    path.write_text("scenes: {shop: {choices: {buy: {if: coins > 9, ending: rich}, go: {ending: poor}}}}")
    assert main(["playtest", str(path)]) == 0
    assert "never seen: shop: choose buy\n      offered only if coins > 9\n" in capsys.readouterr().out
