"""From a path, a name or some text to content. The loader is imported only if no kept copy will do."""

import os
from pathlib import Path

from msgspec.structs import asdict, replace

from solo.authoring.caching import cached
from solo.authoring.faults import ContentError, file_fault, fold, nearest
from solo.authoring.layout import SUFFIXES, content_files, main_file, on_shelf
from solo.authoring.stock import catalog_files, open_table_files, shipped, stock_catalog
from solo.bundles.installed import installed_games
from solo.model.content import Catalog, Content
from solo.model.sheet import Recruit


def load_content(where: str | os.PathLike[str]) -> Content:
    """An encounter or adventure, by its path or its shipped name. Raises ContentError with every fault."""
    return load_with_files(where)[0]


def load_with_files(where: str | os.PathLike[str]) -> tuple[Content, tuple[Path, ...]]:
    """Content, and the files that it was read from, the main one first."""
    path = locate(where)
    item = next((item for item in shipped() if item.path == path), None)
    if item is None:
        return _load(path)
    stock = asdict(stock_catalog())

    def less_the_stock() -> tuple[Content, list[str]]:
        content, files = _load(path)
        own = {
            section: {id: one for id, one in entries.items() if one != stock[section].get(id)}
            for section, entries in asdict(content.catalog).items()
        }
        return replace(content, catalog=Catalog(**own)), [os.path.relpath(f, path.parent) for f in files]

    sources = [*catalog_files(), *open_table_files(), *path.parent.rglob("*")]
    content, names = cached(f"{item.kind}-{item.name}", sources, tuple[Content, list[str]], less_the_stock)
    whole = {section: stock[section] | own for section, own in asdict(content.catalog).items()}
    return replace(content, catalog=Catalog(**whole)), tuple(path.parent / name for name in names)


def _load(path: Path) -> tuple[Content, tuple[Path, ...]]:
    from solo.authoring.loading import load_file

    return load_file(path)


def load_party(where: str | os.PathLike[str]) -> tuple[tuple[Recruit, ...], Catalog]:
    """The hero of a hero's file or the party of any other, and the definitions that they draw on."""
    content = load_content(where)
    played = content.adventure or content.encounter
    return tuple(replace(hero, at="") for hero in played.party) if played else (), content.catalog


def load_text(text: str, name: str = "<text>") -> Content:
    """Content that is in no file, and so can name none."""
    from solo.authoring.loading import read_source

    return read_source(text, name).playable(name)


def locate(where: str | os.PathLike[str]) -> Path:
    """The main file of some content. Raises ContentError if there is none."""
    name = os.fspath(where)
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib raises for an unknown user)
    is_folder = os.path.isdir(path)  # noqa: PTH112 (and for a name that is too long)
    if is_folder and (main := main_file(path)):
        return main
    if not is_folder and os.path.lexists(path):
        return path
    stock = {item.name: item.path for item in shipped()}
    if fold(name) in stock:
        return stock[fold(name)]
    if own := on_shelf(name):
        return own.path
    if is_folder:
        raise ContentError(
            [file_fault(name, "This folder has no adventure.yaml. Add one, or name a file in it.")]
        )
    beside = content_files(path.parent)
    for other in beside:
        if other.name in (path.name + suffix for suffix in SUFFIXES):
            return other
    guess = nearest(name, [*map(str, beside), *stock, *installed_games()])
    fix = f"Did you mean '{guess}'?" if guess else "`solo list` shows what there is to play."
    raise ContentError([file_fault(name, f"There is no such file, and nothing shipped has that name. {fix}")])
