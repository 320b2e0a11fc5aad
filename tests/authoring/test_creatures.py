import pytest

from solo.authoring import stock_catalog
from solo.dice import parse_dice
from solo.model.powers import Power
from solo.model.sheet import Sheet
from tests.authoring.reading import faults, foes, load, only_fault, sheet

BANDIT = stock_catalog().creatures["bandit"]


def test_hp_alone_is_a_creature_with_every_default():
    it = sheet("{hp: 5}")
    assert it == Sheet("it", 5)
    assert (it.ac, it.skill, it.morale, it.zone) == (None, 12, 7, "frontline")
    assert (it.leader, it.surrenders, it.luck) == (False, True, None)


@pytest.mark.parametrize("attack", ["1d6", "{damage: 1d6}"])
def test_damage_alone_is_a_melee_attack_to_dodge(attack):
    bite = sheet(f"{{hp: 5, attacks: {{bite: {attack}}}}}").attacks["bite"]
    assert bite == Power("bite", damage=parse_dice("1d6"), reach=1, range=0, defense="dodge")


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ("hit_dice: 2d10", "hit_die", 10),
        ("hit_dice: 2d10", "hit_dice", 2),
        ("hit_dice: 3", "hit_dice", 3),
        ("hit_die: d6", "hit_die", 6),
        ("hit_dice: 0d8", "hit_dice", 0),
        ("shield: true", "shield", 1),
        ("items: {rope: 2}", "items", ("rope", "rope")),
        ("morale: none", "morale", None),
        ("morale: null", "morale", None),
        ("luck: 2", "luck", parse_dice("2")),
        ("luck: d4", "luck", parse_dice("1d4")),
        ("speed: 30 ft", "speed", 6),
        ("ac: 010", "ac", 10),
        ("ac: 12.0", "ac", 12),
        ("leader: Yes", "leader", True),
        ("resist: Fire", "resist", ("fire",)),
        ("resist: 'fire, cold'", "resist", ("fire", "cold")),
        ("immune: [poison, Prone]", "immune", ("poison", "prone")),
        ("items: Healing Potion", "items", ("healing-potion",)),
        ("aptitudes: [blade]", "aptitudes", {"blade": "trained"}),
        ("name: no", "name", "no"),
        ("name: 1:30", "name", "1:30"),
        ("name: 1e3", "name", "1e3"),
        ("name: null", "name", "null"),
    ],
)
def test_a_value_is_read_by_what_its_key_expects(written, field, value):
    assert getattr(sheet(f"{{hp: 5, {written}}}"), field) == value


def test_is_starts_from_the_stock_and_the_rest_overrides():
    it = sheet("{is: bandit, hp: 40, aptitudes: {stealth: master}}")
    assert (it.hp, it.attacks, it.skill, it.stock) == (40, BANDIT.attacks, BANDIT.skill, "bandit")
    assert it.aptitudes == BANDIT.aptitudes | {"stealth": "master"}


def test_attacks_are_laid_over_their_namesakes():
    found = foes("""
        foes:
          a: {hp: 5, attacks: {axe: {damage: 1d8, type: slashing}, bow: 1d6, kick: 1}}
          b: {is: a, attacks: {torch: 1d4, Axe: 2d8, bow: none}}
          c: {is: a, attacks: none}
    """)
    attacks = found["b"].sheet.attacks
    assert list(attacks) == ["torch", "axe", "kick"]
    assert (str(attacks["axe"].damage), attacks["axe"].type) == ("2d8", "slashing")
    assert found["c"].sheet.attacks == {}


def test_an_own_creature_may_start_from_the_stock_one_that_it_replaces():
    found = foes("{creatures: {bandit: {is: bandit, hp: 99}}, foes: [bandit]}")
    assert (found["bandit"].sheet.hp, found["bandit"].sheet.attacks) == (99, BANDIT.attacks)
    assert stock_catalog().creatures["bandit"].hp != 99


def test_a_creature_made_from_itself_is_a_fault():
    for text in ("foes: {a: {is: b}, b: {is: a}}", "{creatures: {a: {is: b}, b: {is: a}}, foes: [a]}"):
        assert "made from itself" in faults(text)[0].message


def test_names():
    encounter = load("""
        party: {tam: {hp: 9}, brea: {is: brea}}
        foes:
          old_thug: {is: bandit}
          ash: {is: bandit, name: Mother Ash}
          bandit-captain: {is: bandit-captain}
    """).encounter
    assert [hero.sheet.name for hero in encounter.party] == ["Tam", "Brea"]
    assert {foe.id: foe.sheet.name for foe in encounter.foes} == {
        "old_thug": "old thug",
        "ash": "Mother Ash",
        "bandit-captain": stock_catalog().creatures["bandit-captain"].name,
    }


@pytest.mark.parametrize(
    ("listed", "ids"),
    [
        ("[goblin, wolf, Goblin]", ["goblin", "wolf", "goblin-2"]),
        ("goblin, wolf", ["goblin", "wolf"]),
        ("[2 wolves]", ["wolf", "wolf-2"]),
        ("[2 wolfs]", ["wolf", "wolf-2"]),
        ("[2 pikemen]", ["pikeman", "pikeman-2"]),
        ("{goblin: 2}", ["goblin", "goblin-2"]),
        ("{goblin: {count: 2}}", ["goblin", "goblin-2"]),
        ("{thug: bandit}", ["thug"]),
        ("{thug: {is: bandit, count: 2}, thug-2: orc}", ["thug", "thug-3", "thug-2"]),
        (
            "[orc, {is: orc, hp: 1}, {name: Big Sal, hp: 9}, {rat: {hp: 1}}]",
            ["orc", "orc-2", "big-sal", "rat"],
        ),
        ("[brea]", ["brea-2"]),
    ],
)
def test_ids(listed, ids):
    assert list(foes(f"foes: {listed}")) == ids


def test_a_stock_id_does_not_excuse_a_stat_block_from_hp():
    assert "needs 'hp'" in only_fault("foes: {orc: {ac: 12}}").message


def test_without_a_party_the_stock_pair_plays():
    party = load("foes: [orc]").encounter.party
    assert [(hero.id, hero.side) for hero in party] == [("brea", "heroes"), ("wick", "heroes")]


def test_a_class_supplies_the_stat_block_and_a_level_raises_it():
    fighter = stock_catalog().classes["fighter"]
    last = list(fighter.levels[2].values())[-1]
    first, second = (sheet(f"{{class: fighter{more}}}") for more in ("", f", level: 2, picks: {last.id}"))
    assert (first.hp, first.attacks) == (fighter.sheet.hp, fighter.sheet.attacks)
    assert (second.level, second.hit_dice) == (2, first.hit_dice + 1)
    assert set(last.spells) <= set(second.spells)


def test_a_potion_that_only_heals_is_for_a_friend():
    use = load("{foes: [orc], items: {tonic: {name: Old Tom, use: {heal: 1d4}}}}").catalog.items["tonic"].use
    assert (use.id, use.called, use.kind, use.target) == ("tonic", "Old Tom", "item", "ally")


def test_a_creature_may_define_its_own_spell():
    content = load("foes: {a: {hp: 5, spells: {zap: {damage: 1d4, range: 5}}}, b: {is: a}}")
    assert [foe.sheet.spells for foe in content.encounter.foes] == [("zap",), ("zap",)]
    assert (content.catalog.spells["zap"].kind, content.catalog.spells["zap"].range) == ("spell", 5)


def test_yaml_merge_keys_share_a_stat_block():
    found = foes("foes: {a: &a {hp: 5, ac: 9}, b: {<<: *a, hp: 6}}")
    assert (found["b"].sheet.hp, found["b"].sheet.ac) == (6, 9)


@pytest.mark.parametrize(("many", "one"), [("scarves", "scarf"), ("axes", "axe")])
def test_a_count_finds_the_singular_of_an_authors_own_creature(many, one):
    own = "creatures: {scarf: {hp: 1}, axe: {hp: 1}, ax: {hp: 1}}"
    assert list(foes(f"{own}\nfoes: [2 {many}]")) == [one, f"{one}-2"]
