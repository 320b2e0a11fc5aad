import json
import subprocess
import sys

import pytest

from solo.authoring import (
    Shipped,
    caching,
    content_root,
    fetching,
    load_content,
    load_with_files,
    locate,
    shipped,
    stock_catalog,
)
from solo.authoring.files import Folder
from solo.authoring.layout import content_files
from solo.authoring.library import LibraryReader
from solo.authoring.loading import read_file
from solo.authoring.review import review
from solo.authoring.stock import catalog_files, shipped_files
from solo.model.base import from_data, to_data
from solo.model.content import Catalog, Content


def test_the_stock_has_no_faults_and_its_kept_copy_is_the_same():
    reader = LibraryReader(Folder(content_root()), Catalog())
    for path in (*catalog_files(), *content_files(content_root() / "phrases")):
        reader.gather(reader.folder.open(path))
    assert reader.catalog() == stock_catalog.__wrapped__()
    assert reader.check_mentions()
    assert reader.faults == []


@pytest.mark.parametrize("path", shipped_files(), ids=lambda path: str(path.relative_to(content_root())))
def test_all_that_ships_passes_with_no_warning(path):
    assert review(read_file(path)) == []


@pytest.mark.parametrize("item", shipped(), ids=lambda item: item.name)
def test_shipped_content_is_what_the_list_says_and_survives_a_save(item):
    content = load_content(item.name)
    assert (content.title, bool(content.adventure)) == (item.title, item.kind == "adventure")
    assert from_data(to_data(content), Content) == content


def test_the_kept_copy_serves_until_its_source_changes_or_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "FOLDER", tmp_path / "kept")
    source = tmp_path / "source"
    source.write_text("one")
    loads = iter(range(9))

    def load():
        return caching.cached("number", [source], int, lambda: next(loads))

    assert (load(), load()) == (0, 0)
    source.write_text("three")
    assert (load(), load()) == (1, 1)
    (tmp_path / "kept" / "number.json").write_text("[")
    assert load() == 2
    monkeypatch.setattr(caching, "FOLDER", source / "cannot be made")
    assert (load(), load()) == (3, 4)


@pytest.mark.parametrize("damage", [b"", b"\xff\0", b"null", b"[1]", b"[[], 1, 2]", b"[" * 100_000])
def test_a_damaged_copy_is_replaced(damage, tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "FOLDER", tmp_path)
    (tmp_path / "number.json").write_bytes(damage)
    assert caching.cached("number", [], int, lambda: 7) == 7
    assert caching.cached("number", [], int, lambda: 8) == 7
    assert [path.name for path in tmp_path.iterdir()] == ["number.json"]


def test_an_edit_made_while_loading_is_seen_the_next_time(tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "FOLDER", tmp_path)
    source = tmp_path / "source"
    assert caching.cached("number", [source], int, lambda: source.write_text("new")) == 3
    assert caching.cached("number", [source], int, lambda: 9) == 9


@pytest.mark.parametrize("name", ["high-water", "open-table", "goblin-court"])
def test_a_game_from_the_cache_is_the_one_in_its_files_in_the_same_order(name, tmp_path, monkeypatch):
    monkeypatch.setattr(caching, "FOLDER", tmp_path)
    fresh = read_file(locate(name))
    for _ in range(2):
        content, files = load_with_files(name)
        assert (json.dumps(to_data(content)), files) == (json.dumps(to_data(fresh.content)), fresh.files)
        assert list(tmp_path.glob(f"*{name}.json"))


def test_a_shipped_game_that_was_played_before_needs_neither_yaml_nor_the_loader():
    code = """if True:
        import sys
        from solo.authoring import load_content, shipped, stock_phrases
        load_content("first-fight"), shipped()[0].title, stock_phrases()
        print({"yaml", "solo.authoring.reader"} & set(sys.modules))"""
    said = [subprocess.check_output([sys.executable, "-c", code], text=True) for _ in range(2)]
    assert said[1].strip() == "set()"


def test_an_edit_to_a_shipped_game_is_seen(tmp_path, monkeypatch):
    path = tmp_path / "shipped" / "duel.yaml"
    path.parent.mkdir()
    monkeypatch.setattr(caching, "FOLDER", tmp_path / "kept")
    monkeypatch.setattr(fetching, "shipped", lambda: [Shipped("duel", "encounter", path)])
    for foe in ("wolf", "goblin"):
        path.write_text(f"foes: [{foe}]")
        assert load_content("duel").encounter.foes[0].id == foe
