"""The real files of other tools, where they are at hand."""

import json
import re
from itertools import cycle
from random import Random

import pytest

from solo.authoring import load_content, load_text
from solo.cli import main
from solo.dice import parse_dice
from solo.dice.odds import average
from solo.rules import RULESETS
from solo.tools.importing import convert, fifth, files
from solo.tools.importing.output import as_yaml
from tests.content.playing import against_the_pair, play_out
from tests.tools.importing import fidelity

FILES = [
    "5e/open5e-v1-sample", "5e/open5e-v2-ancient", "5e/open5e-v2-goblin", "5e/open5e-v2-guard",
    "datasworn/classic-oracles", "watabou/abbey_of_the_great_witch",
    "watabou/ancient_crypt_of_bhann", "watabou/chapel_of_the_void_god", "watabou/darkfist_vault",
]  # fmt: skip
DUNGEONS = [name for name in FILES if name.startswith("watabou")]


def read(outside, name):
    return json.loads((outside / "data" / f"{name}.json").read_text(encoding="utf-8"))


def import_to(folder, outside, name):
    assert main(["import", str(outside / "data" / f"{name}.json"), "--out", str(folder / "out.yaml")]) == 0
    return folder / "out.yaml"


@pytest.fixture(scope="module")
def monsters(outside):
    return read(outside, "5e/5e-SRD-Monsters")


@pytest.fixture(scope="module")
def catalog(outside, tmp_path_factory):
    folder = tmp_path_factory.mktemp("monsters")
    import_to(folder, outside, "5e/5e-SRD-Monsters")
    (folder / "fight.yaml").write_text("include: [out.yaml]\nfoes: [goblin]\n")
    return load_content(folder / "fight.yaml").catalog


@pytest.mark.parametrize("name", FILES)
def test_each_file_imports_with_no_warning(name, outside, tmp_path, capsys):
    path = import_to(tmp_path, outside, name)
    capsys.readouterr()
    assert main(["check", str(path)]) == 0
    assert "warning:" not in "".join(capsys.readouterr())


@pytest.mark.parametrize("book", fidelity.BOOKS)
def test_a_sample_of_each_book_fights_to_an_end(book, outside):
    path = outside / "data" / "5e" / book
    records = fifth.records_of(files.read(path), [])
    imported = convert(Random(1).sample(records, 12), [])
    catalog = load_text(f"{as_yaml(imported)}\nfoes: [goblin]").catalog
    for seed, (id, rules) in enumerate(zip(imported.entries, cycle(RULESETS))):
        assert play_out(against_the_pair(catalog, id), rules, seed)[0].public_state()["outcome"], id


@pytest.mark.parametrize("book", fidelity.BOOKS)
def test_damage_and_breaths_are_kept_or_listed(book, outside):
    attacks, breaths = fidelity.findings(outside / "data" / "5e" / book, every=5)
    assert sum(each.kept for each in attacks) >= 0.95 * len(attacks) > 60
    assert sum(each.kept for each in breaths) >= 0.9 * len(breaths) > 4
    assert [each for each in attacks + breaths if not each.kept and not each.listed] == []


def test_size_reach_range_and_damage_are_the_sources(monsters, catalog):
    compared = 0
    for monster in monsters:
        sheet = catalog.creatures[monster["index"]]
        assert (sheet.hp, sheet.size) == (monster["hit_points"], monster["size"].lower())
        for action in monster.get("actions", ()):
            plain = re.fullmatch(
                r".*hit, (reach|range) (\d+)[/\d]* ft\., .*Hit: (\d+) \S+( . \S+)? \w+ damage\.",
                action["desc"],
            )
            if plain and "plus" not in action["desc"] and " or " not in action["desc"]:
                attack = sheet.attacks[
                    action["name"].split(" (")[0].lower().replace(" ", "-").replace("'", "")
                ]
                assert getattr(attack, plain[1]) == max(1, int(plain[2]) // 5)
                modifier = getattr(sheet, attack.attribute or ("dexterity" if attack.range else "might"))
                dice = parse_dice(action["damage"][0]["damage_dice"])
                assert average(attack.damage) + modifier == average(dice), (monster["index"], attack.id)
                compared += 1
    assert compared > 250


def test_multiattack_has_as_many_attacks_from_the_prose_as_from_the_lists(monsters):
    def most_attacks(data):
        creatures = convert(data, []).entries.items()
        return {
            id: max((len(a.get("then", ())) + 1 for a in c.get("attacks", {}).values()), default=0)
            for id, c in creatures
        }

    prose = [
        monster
        | {
            "actions": [
                {key: action.get(key) for key in ("name", "desc", "usage")}
                for action in monster.get("actions", ())
            ]
        }
        for monster in monsters
    ]
    counts = most_attacks(monsters)
    assert most_attacks(prose) == counts
    assert [counts[id] for id in ("wolf", "owlbear", "adult-red-dragon", "hydra", "marilith")] == [
        1,
        2,
        3,
        5,
        7,
    ]
    assert sum(count > 1 for count in counts.values()) == 145  # Three more only add a gaze to one attack.


@pytest.mark.parametrize(
    ("id", "zone", "morale"),
    [
        ("goblin", "midline", 6), ("wolf", "midline", 5), ("ogre", "frontline", 8), ("mage", "backline", 8),
        ("scout", "backline", 7), ("zombie", "frontline", None), ("ancient-red-dragon", "frontline", 10),
    ],
)  # fmt: skip
def test_zone_and_morale_fit(id, zone, morale, catalog):
    assert (catalog.creatures[id].zone, catalog.creatures[id].morale) == (zone, morale)


def test_a_shapechanger_is_called_by_its_plain_name(catalog):
    werewolf = catalog.creatures["werewolf-hybrid"]
    assert werewolf.name == "werewolf"
    assert "in hybrid form" in werewolf.text


@pytest.mark.parametrize("name", DUNGEONS)
def test_a_dungeon_keeps_every_note_and_room(name, outside):
    dungeon = read(outside, name)
    scenes = convert(dungeon, []).entries
    written = json.dumps(scenes)
    assert all(" ".join(note["text"].split()) in written for note in dungeon["notes"])
    rooms = [id for id in scenes if re.match(r"room|chamber|hall|gallery|rotunda", id)]
    assert len(rooms) == sum(min(rect["w"], rect["h"]) > 1 for rect in dungeon["rects"])
