import pytest

from solo.errors import SoloError, UsageError
from solo.storage.errors import SaveError
from solo.storage.files import read_tables, write_tables
from solo.storage.names import checked_name, name_from, saves_folder
from solo.storage.packs import pack, unpack
from solo.storage.save import Save
from solo.storage.shelf import Shelf
from tests.conftest import CHECKOUT
from tests.storage.saving import count, files_in, new_save, number, story, undo

UNSAFE = ["", " ", ".", "..", "../up", "a/b", "a\\b", "/etc", "C:x", ".trash", "nul", "COM1.txt", "end.",
          "a\0b", "a\nb", "\x1b[31m", "x" * 61, "-rf", "a*", "~", "\udcff"]  # fmt: skip


@pytest.mark.parametrize("name", UNSAFE)
def test_an_unsafe_name_reaches_nothing(tmp_path, name):
    new_save(tmp_path / "saves", "fine").close()
    new_save(tmp_path, "up").close()
    shelf, before = Shelf(tmp_path / "saves"), files_in(tmp_path)
    for attempt in (
        shelf.find,
        shelf.delete,
        shelf.undelete,
        lambda name: new_save(shelf.folder, name),
        lambda name: shelf.copy("fine", name),
        lambda name: shelf.rename("fine", name),
    ):
        with pytest.raises(SoloError):
            attempt(name)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("name", ["Brea's run (2)", "v1.2", "café", "夜の門", "हिंदी", "console"])
def test_ordinary_names_are_kept(name):
    assert checked_name(name) == name


@pytest.mark.parametrize(
    ("title", "name"),
    [("Brea's Last Stand", "breas-last-stand"), ("../..", "game"), ("Nul", "game"), ("A", "a")],
)
def test_a_title_gives_a_safe_name(title, name):
    assert name_from(title) == name


def test_a_name_is_never_reused_even_in_another_case(tmp_path):
    assert [new_save(tmp_path).folder.name for _ in range(2)] == [
        "the-counting-house",
        "the-counting-house-2",
    ]
    with pytest.raises(
        UsageError, match=r'already a save called "The-Counting-House".*"The-Counting-House-3"'
    ):
        new_save(tmp_path, "The-Counting-House")
    assert len(list(tmp_path.iterdir())) == 2


def test_a_slip_in_a_name_gets_the_nearest(tmp_path):
    new_save(tmp_path, "Evening")
    assert Shelf(tmp_path).find("evening").name == "Evening"
    with pytest.raises(SaveError, match='Did you mean "Evening"'):
        Shelf(tmp_path).find("Evning")


def test_a_copy_goes_its_own_way(tmp_path):
    save = new_save(tmp_path, "one")
    count(save, 60)
    copy = Save.open(Shelf(tmp_path).copy("one", "two"))
    undo(copy, 50)
    assert (number(Save.read(save.folder)), number(copy), copy.findings) == (60, 10, [])


def test_each_deleted_save_of_one_name_can_be_brought_back(tmp_path):
    shelf = Shelf(tmp_path)
    for times in (1, 2):
        save = new_save(tmp_path, "run")
        count(save, times)
        save.close()
        shelf.delete("run")
    assert shelf.names() == []
    with pytest.raises(SaveError, match="solo saves undelete"):
        shelf.find("run")
    assert [number(Save.read(shelf.undelete(name))) for name in ("run", "run-2")] == [2, 1]


def test_a_packed_save_keeps_its_past_and_drops_its_path(tmp_path):
    save = new_save(tmp_path, "one")
    save.head.about.source = str(tmp_path / "private.yaml")
    count(save, 60)
    pack(save, tmp_path / "one.solo")
    assert b"private" not in (tmp_path / "one.solo").read_bytes()
    arrived = Save.open(Shelf(tmp_path / "far").add(unpack(tmp_path / "one.solo")[0], "one"))
    assert (story(arrived), arrived.findings) == (story(save), [])
    undo(arrived, 60)
    assert number(arrived) == 0


def test_a_pack_cannot_name_a_file_outside_the_save(tmp_path):
    path = tmp_path / "one.solo"
    pack(new_save(tmp_path), path)
    write_tables(path, read_tables(path) | {"../table": [{}]})
    with pytest.raises(SaveError, match="not a packed save"):
        unpack(path)


def test_the_saves_folder_is_the_flag_then_the_variable_then_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "set"))
    assert saves_folder("given") == tmp_path / "given"
    assert saves_folder() == tmp_path / "set"
    monkeypatch.delenv("SOLO_SAVES")
    assert saves_folder() == CHECKOUT / "saves"
