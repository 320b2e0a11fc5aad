import json

import pytest

from solo.cli import main
from solo.tools.sim import figures
from solo.tools.sim.runs import Runner

DUEL = """
title: Even Odds
party: {brea: {hp: 12, might: 2, attacks: {axe: 1d8}}}
foes: {thug: {hp: 9, skill: 13, morale: none, attacks: {club: 1d8}, at: 1}}
map: |
  ......
  .@..1.
"""


@pytest.fixture
def sim(tmp_path, capsys):
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL)

    def run(*flags, status=0, file=path):
        assert main(["sim", str(file), "--runs", "100", "--jobs", "1", *flags]) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in flags else printed.out + printed.err

    return run


def test_the_json_adds_up_and_jobs_change_nothing(sim):
    one, two = sim("--json"), sim("--json", "--jobs", "2")
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert sum(one["outcomes"].values()) == one["runs"] == 100
    assert one["creature_turns"] == round(2 * 100 * one["rounds"])
    assert one["creatures"]["thug"]["dead"] == one["outcomes"]["won"]
    assert one["outcomes"] != sim("--json", "--seed", "500")["outcomes"]


def test_the_report_has_a_verdict_a_histogram_a_heat_map_and_seeds(sim):
    report = sim()
    assert report.startswith(f"Even Odds: {sim('--json')['verdict']}")
    assert all(part in report for part in ("95% interval", "#####", "Where the blood falls", "--watch"))
    assert max(len(line) for line in report.splitlines() if "--watch" not in line) <= 80


def test_the_worst_seed_is_a_loss_that_can_be_watched(sim):
    worst = str(sim("--json")["seeds"]["worst"])
    assert sim("--json", "--seed", worst, "--runs", "1")["outcomes"]["lost"] == 1
    assert "Brea" in sim("--watch", worst)


def test_rulesets_parties_and_numbers_side_by_side(sim):
    compared = sim("--json", "--rules", "all", "--runs", "5")["compared"]
    assert [row["rules"] for row in compared] == ["squad", "facing", "riposte"]
    weak, strong = sim("--json", "--set", "thug.hp=1,60")["compared"]
    assert weak["outcomes"]["won"] > strong["outcomes"]["won"] + 50
    assert "brea,wick" in sim("--party", "brea", "--party", "brea,wick", "--runs", "5")


def test_the_suggested_change_gets_near_the_target(sim):
    best = sim("--json", "--target", "30%", "--runs", "200")["suggestions"][0]
    assert best["won"] == pytest.approx(0.3, abs=0.06)


def test_ctrl_c_gives_the_results_so_far(sim, monkeypatch):
    play = Runner.play

    def interrupted(self, seed):
        if seed == 60:
            raise KeyboardInterrupt
        return play(self, seed)

    monkeypatch.setattr(Runner, "play", interrupted)
    result = sim("--json")
    assert (result["runs"], result["interrupted"]) == (50, True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--runs", "0"], "--runs cannot be 0"),
        (["--jobs", "-1"], "--jobs cannot be -1"),
        (["--target", "lots"], "share of wins"),
        (["--rules", "sqad"], "squad"),
        (["--set", "thg.hp=3"], "thug"),
        (["--set", "thug.hat=3"], "cannot change"),
        (["--set", "thug.count=500"], "200 creatures"),
        (["--dice", "manual"], "needs a player"),
        (["--rules", "all", "--watch", "1"], "one fight"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(sim, flags, said):
    assert said in sim(*flags, status=2)


def test_a_missing_file_is_a_fault(sim):
    assert "nowhere.yaml" in sim(status=1, file="nowhere.yaml")


def test_wilsons_interval():
    assert figures.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert figures.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_first_flags_decide_which_foes_come(sim, tmp_path):
    (path := tmp_path / "den.yaml").write_text("""
title: Den
flags: {fed: false}
scenes:
  den:
    text: A den.
    fight: {foes: {pup: {is: wolf}, hungry: {is: wolf}, full: {is: wolf}}}
    foes_if: {hungry: not fed, full: fed}
""")
    rows = {line.split()[0] for line in sim(file=path).splitlines() if line.strip()}
    assert rows & {"pup", "hungry", "full"} == {"pup", "hungry"}


def test_an_allys_numbers_can_be_set(sim, tmp_path):
    (file := tmp_path / "escort.yaml").write_text(DUEL + "allies: {dog: {hp: 5, attacks: {bite: 1}}}")
    weak, strong = sim("--json", "--runs", "10", "--set", "dog.damage=0,50", file=file)["compared"]
    assert strong["rounds"] < weak["rounds"]


@pytest.mark.parametrize(("hurt", "verdict"), [(1, "trivial"), (2, "easy")])
def test_a_sure_win_is_trivial_only_if_it_costs_under_a_fifth(sim, tmp_path, hurt, verdict):
    (file := tmp_path / "toll.yaml").write_text(
        "party: {brea: {hp: 10, attacks: {axe: {damage: 9, sure: true}}}}\nfoes: {post: {hp: 1}}\n"
        f"when: {{fight-start: {{to: heroes, damage: {hurt}}}}}"
    )
    assert sim("--json", "--runs", "5", file=file)["verdict"] == verdict
