import re
from pathlib import Path

import pytest

MILL = """
    items: {key: Small.}
    scenes:
      yard:
        things: {trough: {text: Green water., found: {give: key, add: {finds: 1}}}}
        exits: {in: {to: floor, key: key}}
        choices:
          wheel: {test: {attribute: might, against: 12}, success: {goto: floor}, failure: Splash.}
      floor:
        fight: {foes: [goblin], won: The piping stops.}
        exits: {up: loft, out: yard}
      loft: {text: The miller thanks you., ending: rescued}
"""


def walk(playtest, tmp_path, script, encoding="utf-8"):
    (tmp_path / "story.walk").write_text(script, encoding=encoding)
    return playtest(MILL, "--runs", "1")


def test_the_walkthrough_in_the_manual_passes(playtest, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "playtest.md").read_text(encoding="utf-8")
    status, report, error = walk(
        playtest, tmp_path, re.search(r"```text\n(# mill.walk.*?)```", manual, re.S)[1]
    )
    assert (status, error) == (0, "")
    assert [(one["ending"], one["fault"]) for one in report["walkthroughs"]] == [("rescued", None)]


@pytest.mark.parametrize(
    "script",
    [
        "tests: fail\n> choose wheel\nsays: splash\nscene: yard",
        "Seed: 5\r\nRules: Facing\r\n\r\nTESTS: pass\r\n>choose wheel\r\nfight: fled\r\nscene: Yard  ",
        "> x trough\nflag: finds\nflag: finds = 1\nflag: other = false\n> in\nfight: surrendered",
    ],
)
def test_scripts_that_pass(playtest, tmp_path, script):
    status, _, error = walk(playtest, tmp_path, script, "utf-16")
    assert (status, error) == (0, "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("> up", "'up' was refused"),
        ("! look", "'look' was accepted"),
        ("says: blue water", "did not say 'blue water'"),
        ("scene: loft", "The scene is 'yard', and should be 'loft'"),
        ("scene: lofft", "Did you mean 'loft'?"),
        ("has: rope", "The party has no 'rope'"),
        ("flag: finds = 2", "is '1', and should be '2'"),
        ("ending: rescued", "The ending is 'not reached'"),
        ("fight: won", "There is no fight here"),
        ("seed: 3", "Move it to the top"),
        ("seed: x", "whole number"),
        ("sceen: yard", "Did you mean 'scene'?"),
        ("go north", "Write a command as '> go north'"),
    ],
)
def test_a_line_that_goes_wrong_is_placed(playtest, tmp_path, line, message):
    status, _, error = walk(playtest, tmp_path, f"# Two lines down.\n> x trough\n{line}\n")
    assert status == 1
    assert "story.walk:3:1: error: " in error
    assert message in error


def test_a_walkover_wins_what_the_party_could_not(playtest, tmp_path):
    (tmp_path / "story.walk").write_text("> x trough\n> in\nfight: walkover\nsays: The piping stops")
    hopeless = MILL.replace("[goblin]", "[{is: goblin, hp: 9000, morale: none}]")
    _, report, _ = playtest(hopeless, "--runs", "1")
    assert [one["fault"] for one in report["walkthroughs"]] == [None]


def test_only_the_adventures_own_scripts_are_run(playtest, tmp_path):
    for name in ("story.b.walk", "story-two.walk"):
        (tmp_path / name).write_text("scene: yard")
    _, report, _ = walk(playtest, tmp_path, "scene: yard")
    assert [Path(one["file"]).name for one in report["walkthroughs"]] == ["story.b.walk", "story.walk"]
