import pytest

from solo.authoring import load_content, shipped
from solo.cli import main
from solo.rules import DEFAULT_RULES, RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.content.playing import play_out

ENCOUNTERS = {each.name: load_content(each.path) for each in shipped() if each.kind == "encounter"}


def test_none_has_a_fault_or_a_warning(capsys):
    assert main(["check", "--strict", *ENCOUNTERS]) == 0, capsys.readouterr().err


@pytest.mark.parametrize("rules", RULESETS)
def test_each_ruleset_has_fights_of_its_own_and_one_that_teaches_it(rules):
    own = [content for content in ENCOUNTERS.values() if (content.rules or DEFAULT_RULES) == rules]
    assert len(own) >= (6 if rules == DEFAULT_RULES else 2)
    assert [content.encounter.difficulty for content in own if content.encounter.teaches] in (
        ["trivial"],
        ["easy"],
    )


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("name", ENCOUNTERS)
def test_each_is_fought_to_a_finish_under_every_ruleset(name, rules):
    session, _ = play_out(ENCOUNTERS[name], rules, seed=1)
    assert session.public_state()["outcome"] in ("won", "lost")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_stock_pair_usually_wins_the_toll_bridge(rules, outside):
    content = load_content(outside / "examples" / "toll-bridge.yaml")
    assert Runner(Trial(content.encounter, content.catalog, rules)).tally(0, 100).outcomes["won"] > 50


def test_no_shipped_map_draws_its_ground_with_a_letter_that_could_be_a_creature():
    adventures = [load_content(each.path).adventure for each in shipped() if each.kind == "adventure"]
    fights = [scene.fight for adventure in adventures for scene in adventure.scenes.values() if scene.fight]
    fights += [content.encounter for content in ENCOUNTERS.values()]
    assert {symbol for fight in fights for symbol in fight.legend if symbol.isupper()} == set()
