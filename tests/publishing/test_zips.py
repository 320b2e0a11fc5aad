import random
import stat
import unicodedata
import zipfile

import pytest

from solo.authoring import ContentError, load_content
from tests.authoring.reading import write
from tests.publishing.samples import MILL, everything_in, zip_of


def as_macos_does(path):
    """Decomposed UTF-8 names with no flag to say so, and a second file for each one's attributes."""
    names = {f"mill/{unicodedata.normalize('NFD', name)}": text for name, text in MILL.items()}
    leavings = {"__MACOSX/mill/._adventure.yaml": "\0\5", "mill/.DS_Store": "\0", "mill/lib/._rat.yaml": "\0"}
    zip_of(
        path,
        {"mill/": "", **{name.replace("\u0308", "@@"): text for name, text in names.items()}, **leavings},
    )
    path.write_bytes(path.read_bytes().replace(b"ra@@ts", "ra\u0308ts".encode()))


def as_windows_does(path):
    """Backslashes, the console's code page, another letter case and CRLF."""
    names = {f"Mill\\{name.replace('lib/', 'Lib/')}".replace("/", "\\"): text for name, text in MILL.items()}
    texts = {
        name.replace("\u00e4", "@"): "\ufeff" + text.replace("\n", "\r\n") for name, text in names.items()
    }
    zip_of(path, {**texts, "Mill\\Lib\\": "", "Mill\\Thumbs.db": "\0"})
    path.write_bytes(path.read_bytes().replace(b"r@ts", "r\u00e4ts".encode("cp437")))


@pytest.mark.parametrize(
    "make",
    [
        as_macos_does,
        as_windows_does,
        lambda path: zip_of(path, MILL),
        lambda path: zip_of(
            path, {f"./games/mill/{name}": text for name, text in MILL.items()} | {"read me.txt": ""}
        ),
        lambda path: zip_of(
            path,
            {name.replace("adventure", "mill"): text for name, text in MILL.items()}
            | {"spare.yaml": "foes: [orc]"},
        ),
    ],
)
def test_an_ordinary_zip_of_a_folder_reads_as_the_folder_does(make, tmp_path, solo):
    write(tmp_path / "source", MILL)
    make(tmp_path / "Mill.ZIP")
    assert load_content("Mill.ZIP") == load_content("source")
    assert solo("check", "Mill.ZIP") == ""
    assert "`solo play mill`" in solo("install", "Mill.ZIP")
    assert load_content("mill") == load_content("source")


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ({"../out.yaml": ""}, "'../out.yaml' leads outside"),
        ({"lib\\..\\..\\out.txt": ""}, "'lib/../../out.txt' leads outside"),
        ({"/top.yaml": ""}, "'/top.yaml' leads outside"),
        ({"C:\\top.yaml": ""}, "'C:/top.yaml' leads outside"),
        ({link("more.yaml"): "lib/rat.yaml"}, "'more.yaml' is a link"),
        ({"big.yaml": " " * 5_000_001}, "'big.yaml' is over the limit of 5 MB"),
        ({f"{n}.txt": " " * 5_000_000 for n in range(10)}, "'9.txt' takes this zip over the limit of 50 MB"),
        ({f"{n}": "" for n in range(10_000)}, "limit of 10,000 files"),
        ({"a/" * 50 + "b": ""}, "limit of 50 folders deep"),
        ({"LIB/Rat.yaml": ""}, "'LIB/Rat.yaml' is in this zip twice"),
        ({"lib": ""}, "'lib' is in this zip twice"),
        (
            {"lib/rat.yaml": "include: ../../secret.yaml"},
            "rat.yaml:1:10: error: '../../secret.yaml' leads outside",
        ),
        ({"lib/rat.yaml": "creatures: {mill-rat: {hp: few}}"}, "rat.yaml:1:28: error:"),
        ({".solo/manifest.json": '{"format": 2}'}, "newer solo"),
        ({".solo/manifest.json": "[1"}, "manifest.json' is damaged"),
    ],
)
def test_a_bad_zip_is_refused_by_name_and_nothing_is_written(entries, words, tmp_path, solo):
    write(tmp_path, {"secret.yaml": "creatures: {mill-rat: {hp: 1}}"})
    zip_of(tmp_path / "mill.zip", MILL | entries)
    before = everything_in(tmp_path)
    for command in ("play", "check", "install"):
        assert words in solo(command, "mill.zip", status=1)
    assert everything_in(tmp_path) == before


def test_a_zip_that_cannot_be_unpacked_safely_or_holds_no_one_game(tmp_path, solo):
    zip_of(tmp_path / "a.zip", MILL, zipfile.ZIP_BZIP2)
    assert "'adventure.yaml' is compressed in an unusual way" in solo("play", "a.zip", status=1)
    zip_of(tmp_path / "a.zip", {"a.yaml": "foes: [orc]", "b.yaml": "foes: [orc]"})
    assert "several games, such as 'a.yaml' and 'b.yaml'" in solo("play", "a.zip", status=1)
    zip_of(tmp_path / "a.zip", {"notes.txt": ""})
    assert "no adventure.yaml" in solo("play", "a.zip", status=1)
    (tmp_path / "a.zip").write_text("<html>Not found</html>")
    assert "not a zip file" in solo("install", "a.zip", status=1)


def test_a_size_that_is_understated_is_not_believed(tmp_path):
    data = zip_of(tmp_path / "a.zip", {"a.yaml": "foes: [orc]" + " " * 5_999_989}).read_bytes()
    (tmp_path / "a.zip").write_bytes(
        data.replace((6_000_000).to_bytes(4, "little"), (11).to_bytes(4, "little"))
    )
    with pytest.raises(ContentError, match=r"'a\.yaml' is damaged"):
        load_content(tmp_path / "a.zip")


def test_a_damaged_zip_gives_a_fault_or_the_same_game(tmp_path):
    path, dice = zip_of(tmp_path / "a.zip", MILL), random.Random(1)
    sound, content, refused = path.read_bytes(), load_content(path), 0
    for _ in range(300):
        data = bytearray(sound)
        data[dice.randrange(len(data))] = dice.randrange(256)
        path.write_bytes(data[: dice.choice([len(data)] * 9 + [dice.randrange(len(data))])])
        try:
            assert load_content(path) == content
        except ContentError:
            refused += 1
    assert refused > 150


def test_playing_a_packed_save_points_to_unpack(solo):
    solo("play", "first-fight", "--json")
    solo("saves", "pack", "first-fight")
    assert 'solo saves unpack "first-fight.solo"' in solo("play", "first-fight.solo", status=1)
