"""The format's version, and the steps that bring an older file up to it."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]
Tables = dict[str, list[Document]]

FORMAT = 2

# MIGRATIONS[n] turns the tables of a file in format n into format n + 1. Files are migrated one at
# a time as they are read, so one save can hold several formats. A step knows a file by its tables.
MIGRATIONS: dict[int, Callable[[Tables], Tables]] = {
    1: lambda tables: tables,  # Only states changed; see `game.states`.
}


def migrate(tables: Tables, version: int) -> Tables:
    for step in range(version, FORMAT):
        tables = MIGRATIONS[step](tables)
    return tables
