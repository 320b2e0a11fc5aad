import pytest
from msgspec.structs import replace

from solo.authoring import load_text, stock_catalog
from solo.generation import GRADES, find_band, pick_foes, win_chance
from solo.generation.foes import all_bands
from solo.model.classes import MAX_LEVEL
from solo.model.sheet import Recruit
from solo.story.sheets import sheet_at
from tests.bench.generation import case, play

CATALOG = stock_catalog()
PAIR = [CATALOG.creatures["brea"], CATALOG.creatures["wick"]]


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(("size", "level"), [(1, 1), (2, 1), (3, 3), (4, MAX_LEVEL)])
def test_foes_are_one_band_near_the_grade(grade, size, level):
    party = [sheet_at(one, level) for one in list(CATALOG.classes.values())[:size]]
    for seed in "abc":
        foes, band, chance = pick_foes(CATALOG, party, grade, seed)
        assert abs(chance - GRADES[grade]) < 0.08
        assert {foe.id.rstrip("-0123456789") for foe in foes} <= {*band.troops, *band.leaders}
        assert len({foe.id for foe in foes}) == len(foes)
        assert sum(foe.sheet.leader for foe in foes) <= 1


def test_easy_fights_are_won_far_more_often_than_deadly_ones():
    def wins(grade):
        return sum(play(case(f"test/{n}", grade)[0], "squad", n) == "won" for n in range(12))

    assert wins("easy") >= 9
    assert wins("deadly") <= 7


def test_a_band_too_weak_for_the_party_sends_its_best():
    party = [sheet_at(one, 5) for one in list(CATALOG.classes.values())[:4]]
    foes, _, chance = pick_foes(CATALOG, party, "hard", "1", among=["goblin", "goblin-slinger"])
    assert abs(chance - GRADES["hard"]) < 0.1
    assert all(foe.sheet.hp > CATALOG.creatures["goblin"].hp for foe in foes)


def test_one_who_must_be_there_leads_and_is_counted():
    rudge = Recruit("bandit", replace(CATALOG.creatures["bandit-captain"], name="Rudge", leader=True))
    foes, _, chance = pick_foes(CATALOG, PAIR, "hard", "1", CATALOG.bands["outlaws"], including=[rudge])
    assert foes[0] == rudge
    assert not any(foe.sheet.leader or foe.id == "bandit" for foe in foes[1:])
    assert chance == pytest.approx(win_chance(CATALOG, PAIR, [foe.sheet for foe in foes]))


def test_the_seed_and_the_ground_decide_the_band():
    crypt = CATALOG.grounds["crypt"]
    met = {pick_foes(CATALOG, PAIR, "fair", str(seed), ground=crypt).band.id for seed in range(20)}
    assert len(met) >= 4
    assert "wolves" not in met
    assert pick_foes(CATALOG, PAIR, "fair", "3") == pick_foes(CATALOG, PAIR, "fair", "3")
    assert find_band(CATALOG, "some undead").id == "dead"


def test_creatures_in_no_band_go_with_their_kin_and_heroes_with_nobody():
    catalog = load_text(
        "foes: [gnoll]\ncreatures:\n  gnoll: {hp: 20, attacks: {bite: 1d6}}\n"
        "  gnoll-archer: {hp: 12, attacks: {bow: {damage: 1d6, range: 9}}}\n"
    ).catalog
    troops = [band.troops for band in all_bands(catalog)]
    assert ("gnoll", "gnoll-archer") in troops
    assert not any("brea" in ids for ids in troops)


def test_harsher_rules_get_weaker_foes():
    def usual_chance(rules):
        musters = (pick_foes(CATALOG, PAIR, "hard", str(seed), rules=rules) for seed in range(8))
        return sum(win_chance(CATALOG, PAIR, [foe.sheet for foe in one.foes]) for one in musters)

    assert usual_chance("squad") < usual_chance("facing") < usual_chance("riposte")


def test_a_band_brings_only_one_of_a_kind_that_blasts_from_afar():
    for seed in range(10):
        foes = pick_foes(CATALOG, PAIR * 2, "deadly", str(seed), ["battle-mage", "bandit"]).foes
        assert len(foes) > 1
        assert sum(foe.id.startswith("battle-mage") for foe in foes) == 1
