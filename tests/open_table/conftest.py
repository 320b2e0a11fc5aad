from functools import cache

import pytest

from solo.authoring import load_content
from tests.story.playing import Play

open_table = cache(lambda: load_content("open-table"))


@pytest.fixture
def table():
    """Makes a game, from the arguments of Play."""
    return lambda **settings: Play(open_table(), **settings)


@pytest.fixture
def play(table):
    return table()
