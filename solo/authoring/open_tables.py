"""The tables of content/tables, which only a game with `open: true` reads and saves."""

from functools import cache

from msgspec.structs import replace

from solo.authoring.caching import cached
from solo.authoring.stock import catalog_files, open_table_files, read_stock, stock_catalog
from solo.dice import Dice, Term
from solo.model.content import Catalog
from solo.model.tables import RandomTable

Tables = dict[str, RandomTable]


def with_open_tables(catalog: Catalog) -> Catalog:
    """An author's own table of the same id stays."""
    stock = stock_catalog().tables
    own = {id: table for id, table in catalog.tables.items() if table != stock.get(id)}
    return replace(catalog, tables=_open_tables() | own)


@cache
def _open_tables() -> Tables:
    files = open_table_files()

    def load() -> Tables:
        stock = stock_catalog()
        tables = read_stock(files, stock)[0].tables
        return {id: _as_deck(table, stock.tables.get(id)) for id, table in tables.items()}

    return cached("open-tables", [*files, *catalog_files()], Tables, load)


def _as_deck(table: RandomTable, shorter: RandomTable | None) -> RandomTable:
    """A plain list is dealt like cards. Its rows are added to those of a stock table of the same id."""
    if table.dice.lone_die != len(table.rows):
        return table
    rows = (*shorter.rows, *table.rows) if shorter and shorter != table else table.rows
    numbered = tuple(replace(row, low=number, high=number) for number, row in enumerate(rows, 1))
    return replace(shorter or table, dice=Dice((Term(1, len(rows)),)), rows=numbered, deck=len(rows) > 1)
