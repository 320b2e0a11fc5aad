from tests.arena import CLUB, duel

SPELLS = {
    "bolt": {"school": "arcane", "mana": 2, "range": 6, "damage": "1d6!1", "type": "force"},
    "blast": {"school": "arcane", "mana": 1, "range": 6, "area": 1, "sure": True, "damage": "1d4"},
    "shell": {
        "school": "arcane",
        "mana": 1,
        "target": "ally",
        "range": 6,
        "sustain": True,
        "inflicts": ["warded"],
    },
    "word": {"school": "divine", "mana": 1, "target": "ally", "range": 6, "quick": True, "heal": "1d4"},
    "hop": {"school": "arcane", "mana": 1, "target": "square", "range": 6, "teleport": True},
}
MAGE = {"mana": 3, "wits": 2, "presence": 1, "spells": list(SPELLS), "aptitudes": {"spell": "trained"}}


def casting(map="@..1", foe=None, **keys):
    heroes = {"brea": MAGE} | ({"wick": {}} if map.count("@") > 1 else {})
    return duel(map, heroes, {"orc": foe or {}}, spells=SPELLS, **keys)


def test_a_spell_costs_mana_uses_its_schools_attribute_and_can_explode():
    fight = casting(d20=[10], d6=[6, 6, 6])
    told = fight.send("cast orc with bolt")
    assert (told.roll("attack").total, told.damage("orc"), fight["brea"].mana) == (10 + 2 + 2, 12 + 2, 1)
    fight.send("end")
    assert "takes 2 mana" in fight.refusal("cast orc with bolt")


def test_a_quick_spell_leaves_the_main_action():
    fight = casting(d4=[3])
    fight["brea"].hp = 10
    fight.send("cast brea with word")
    assert (fight["brea"].hp, fight["brea"].actions, fight["brea"].reactions) == (14, 1, 0)


def test_an_area_spell_warns_and_then_catches_friends_too():
    fight = casting("@..1@", d4=[1, 1])
    assert "Wick" in fight.warning("brea cast orc with blast")
    assert {hit.target for hit in fight.send("brea cast orc with blast").of("damage")} == {"orc", "wick"}


def test_a_teleport_draws_no_strike():
    fight = casting("...@1", {"attacks": CLUB})
    assert not fight.send("cast a1 with hop").of("attack")
    assert fight.at("brea") == "a1"


def test_a_sustained_spell_lasts_while_the_quick_action_is_spent_on_it():
    fight = casting()
    fight.send("cast brea with shell", "end", *["sustain", "end"] * 5)
    assert "warded" in fight["brea"].conditions
    fight.send("withdraw", "end")
    assert not fight["brea"].conditions


def test_an_unspent_quick_action_is_offered_for_the_spell_as_the_round_ends():
    fight = casting()
    fight.send("cast brea with shell", "end", "end", "sustain")
    assert "warded" in fight["brea"].conditions
    fight.send("end", "pass")
    assert not fight["brea"].conditions


def test_a_potion_is_used_up():
    fight = duel(heroes={"brea": {"items": ["healing-potion"]}})
    assert "not hurt" in fight.refusal("use with healing-potion")
    fight["brea"].hp = 1
    assert fight.send("use with healing-potion").of("heal")
    assert not fight["brea"].items
