"""What ships with solo: the catalog, the narrator's phrases, and things to play."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from solo.authoring.caching import cached
from solo.authoring.faults import ContentError, in_words
from solo.authoring.layout import content_files, main_file
from solo.model.content import Catalog
from solo.paths import content_root

Phrases = dict[str, tuple[str, ...]]

_LIBRARIES = ("conditions", "feats", "temperaments", "spells", "items", "classes", "tables", "heroes")


class Shipped(NamedTuple):
    name: str
    kind: Literal["encounter", "adventure"]
    path: Path

    @property
    def title(self) -> str:
        return _titles()[self.name]


@cache
def shipped() -> tuple[Shipped, ...]:
    """The encounters and then the adventures, each by name."""
    root = content_root()
    encounters = [Shipped(path.stem, "encounter", path) for path in content_files(root / "encounters")]
    adventures = [Shipped(path.stem, "adventure", path) for path in content_files(root / "adventures")]
    for folder in root.glob("adventures/*/"):
        if path := main_file(folder):
            adventures.append(Shipped(folder.name, "adventure", path))
    return (*encounters, *sorted(adventures))


@cache
def _titles() -> dict[str, str]:
    items = shipped()

    def load() -> dict[str, str]:
        from solo.authoring.files import Folder

        given = {item.name: getattr(Folder(None).open(item.path).get("title"), "text", "") for item in items}
        return {name: title.strip() or in_words(name).title() for name, title in given.items()}

    return cached("titles", [item.path for item in items], dict[str, str], load)


def catalog_files() -> list[Path]:
    root = content_root()
    libraries = [path for path in content_files(root) if path.stem in _LIBRARIES]
    folders = ("bestiary", "gear", "perks", "generation")
    return libraries + [path for folder in folders for path in content_files(root / folder)]


def open_table_files() -> list[Path]:
    return content_files(content_root() / "tables")


def shipped_files() -> list[Path]:
    """The main file of each piece of content that ships, whether or not it is for playing."""
    others = [path for folder in ("phrases", "templates") for path in content_files(content_root() / folder)]
    return [*catalog_files(), *others, *(item.path for item in shipped())]


@cache
def stock_catalog() -> Catalog:
    files = catalog_files()
    return cached("catalog", files, Catalog, lambda: read_stock(files, Catalog())[0])


@cache
def stock_phrases() -> Phrases:
    files = content_files(content_root() / "phrases")
    return cached("phrases", files, Phrases, lambda: read_stock(files, Catalog())[1])


def read_stock(paths: list[Path], under: Catalog) -> tuple[Catalog, Phrases]:
    """Their definitions, laid over those of `under`. Raises ContentError."""
    from solo.authoring.files import Folder
    from solo.authoring.library import LibraryReader

    reader = LibraryReader(Folder(content_root()), under)
    for path in paths:
        if document := reader.attempt(reader.folder.open, path):
            reader.gather(document)
    catalog = reader.catalog()
    if errors := [fault for fault in reader.all_faults() if fault.severity == "error"]:
        raise ContentError(errors)
    return catalog, reader.phrases
