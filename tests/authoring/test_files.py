import pytest

from solo.authoring import ContentError, load_content, load_party, load_text, load_with_files
from tests.authoring.reading import write

RAT = "creatures: {rat: {hp: 2}}"


def test_include_brings_in_files_and_folders_by_paths_from_the_file_that_names_them(tmp_path):
    main = write(tmp_path, {
        "den.yaml": "{include: [lib, 'more\\Words'], foes: [big-rat]}",
        "lib/big.yaml": "{include: ../rat.yaml, creatures: {big-rat: {is: rat, items: cheese}}}",
        "lib/food.json": '{"items": {"cheese": {"price": 1}}, "credit": "Us"}',
        "rat.yaml": RAT + "\ninclude: lib/big.yaml",
        "more/words.yml": "phrases: {hit: [Squeak.]}",
    })  # fmt: skip
    content, files = load_with_files(main)
    sheet = content.encounter.foes[0].sheet
    assert (sheet.name, sheet.hp, sheet.items) == ("big rat", 2, ("cheese",))
    assert (content.title, content.phrases) == ("Den", {"hit": ("Squeak.",)})
    assert [file.name for file in files] == ["den.yaml", "big.yaml", "food.json", "words.yml", "rat.yaml"]


@pytest.mark.parametrize(
    "name", ["../secret.yaml", "{outside}", "link.yaml", "linked", "..", "C:\\secret.yaml"]
)
@pytest.mark.parametrize("text", ["foes: [orc]\ninclude: '%s'", "scenes: {a: {ending: x, fight: '%s'}}"])
def test_nothing_outside_the_folder_is_read(name, text, tmp_path, link):
    outside = write(tmp_path, {"secret.yaml": "hush: 1"})
    main = write(tmp_path, {"game/main.yaml": text % name.format(outside=outside)})
    if name.startswith("link"):
        link(main.parent / name, outside if name == "link.yaml" else tmp_path)
    with pytest.raises(ContentError, match="outside this content's own folder") as raised:
        load_content(main)
    assert raised.value.files == (str(main),)


def test_text_alone_can_name_no_file():
    with pytest.raises(ContentError, match="not in a folder"):
        load_text("{foes: [orc], include: pyproject.toml}")


def test_a_fault_in_an_included_file_is_placed_there_and_causes_no_others(tmp_path):
    main = write(
        tmp_path, {"a.yaml": "{include: b.yaml, foes: [rat]}", "b.yaml": "creatures:\n\trat: {hp: 1}"}
    )
    with pytest.raises(ContentError) as raised:
        load_content(main)
    assert [fault[:2] for fault in raised.value.faults] == [(str(tmp_path / "b.yaml"), 2)]


def test_two_files_cannot_define_the_same_name(tmp_path):
    main = write(tmp_path, {"a.yaml": f"{RAT}\ninclude: b.yaml\nfoes: [rat]", "b.yaml": RAT})
    with pytest.raises(ContentError, match=r"'rat' is repeated from line 1 of .*a\.yaml"):
        load_content(main)


def test_a_folder_with_an_adventure_file_is_an_adventure_in_several(tmp_path):
    write(tmp_path / "the mill", {
        "adventure.yaml": "{include: more.yaml, scenes: {yard: {text: Mud., exits: {in: loft}}}}",
        "more.yaml": "scenes: {loft: {text: Dust., fight: fights/rats.yaml}, end: {ending: won}}",
        "fights/rats.yaml": RAT + "\nfoes: [rat]\nwon: {goto: end}",
    })  # fmt: skip
    content = load_content(tmp_path / "the mill")
    assert (content.title, list(content.adventure.scenes)) == ("The Mill", ["yard", "loft", "end"])
    assert content.adventure.scenes["loft"].fight.foes[0].sheet.hp == 2
    with pytest.raises(ContentError, match=r"needs the rest of its adventure\. Name .*adventure\.yaml"):
        load_content(tmp_path / "the mill" / "fights" / "rats.yaml")


def test_a_hero_s_file_joins_a_party_and_plays_by_itself(tmp_path):
    main = write(tmp_path, {
        "fight.yaml": "{party: [tam.yaml, wick], foes: [orc]}",
        "tam.yaml": "{name: Tam Lin, hp: 9, items: [rope]}",
    })  # fmt: skip
    tam, wick = load_content(main).encounter.party
    assert (tam.id, tam.sheet.name, tam.sheet.items, wick.id) == ("tam-lin", "Tam Lin", ("rope",), "wick")
    assert load_party(tmp_path / "tam.yaml")[0] == (tam,)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("first-fite", "Did you mean 'first-fight'"),
        ("{folder}/rats.yaml", r"Did you mean '.*rat\.yaml'"),
        ("{folder}", "no adventure.yaml"),
        ("{folder}/rat.yaml", "no 'foes' or 'scenes' to play"),
        ("x" * 5000, "no such file"),
        ("", "no adventure.yaml"),
    ],
)
def test_a_name_that_leads_to_nothing_to_play(name, words, tmp_path):
    write(tmp_path, {"rat.yaml": RAT})
    with pytest.raises(ContentError, match=words):
        load_content(name.format(folder=tmp_path))
