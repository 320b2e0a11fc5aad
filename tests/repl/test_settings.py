import io

import pytest

from solo.errors import Refusal
from solo.repl.editor import LastingHistory
from solo.repl.menu import choose_game
from solo.repl.preferences import Preferences, palette, read_preferences, save_preferences
from solo.repl.settings import expanded, obey


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("set theme light", Preferences(theme="light")),
        ("Set colour to plain", Preferences(theme="plain")),
        ("set screen reader on", Preferences(reader="on")),
        ("set reactions never", Preferences(reactions="never")),
        ("brief", Preferences(detail="brief")),
        ("alias AA attack nearest", Preferences(aliases={"aa": "attack nearest"})),
        ("alias aa='attack nearest'", Preferences(aliases={"aa": "attack nearest"})),
    ],
)
def test_a_setting_is_changed_and_lasts(line, expected, tmp_path):
    changed, _ = obey(line, Preferences())
    save_preferences(tmp_path, changed)
    assert read_preferences(tmp_path) == (expected, "")


@pytest.mark.parametrize("line", ["set fire to the hay", "set the table", "attack orc", "reactions reset"])
def test_other_lines_are_the_games(line):
    assert obey(line, Preferences()) is None


@pytest.mark.parametrize(
    ("line", "advice"),
    [("set theme pink", "set theme dark"), ("alias quit end", "another"), ("unalias x", "lists")],
)
def test_a_bad_setting_says_what_would_work(line, advice):
    with pytest.raises(Refusal, match=advice):
        obey(line, Preferences())


def test_an_alias_takes_further_words_and_cannot_loop():
    preferences = Preferences(aliases={"ws": "wick shoot", "wick": "ws"})
    assert expanded("WS orc", preferences) == "wick shoot orc"


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (b"{", Preferences()),
        (b"[]", Preferences()),
        (b'{"theme": "pink", "detail": "full"}', Preferences("full")),
    ],
)
def test_a_damaged_settings_file_is_named_and_the_rest_is_kept(written, kept, tmp_path):
    (tmp_path / ".settings.json").write_bytes(written)
    preferences, fault = read_preferences(tmp_path)
    assert preferences == kept
    assert ".settings.json" in fault


def test_the_automatic_theme_follows_the_terminals_background(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORFGBG", "0;15")
    assert palette("auto") == palette("light") != palette("dark")


def test_history_stays_small_and_keeps_the_latest(tmp_path):
    history = LastingHistory(tmp_path)
    for n in range(2100):
        history.store_string(f"line {n}")
    for _ in range(2):
        lines = list(LastingHistory(tmp_path).load_history_strings())
        assert (len(lines), lines[0]) == (1000, "line 2099")


@pytest.mark.parametrize(
    ("typed", "latest", "expected"),
    [
        ("\n", None, ("shipped", "first-fight", [])),
        ("\n", "a save", ("resume", "", [])),
        ("99\ndelve\n", None, ("delve", "", [])),
        ("another fight\nthe cow\n", None, ("shipped", "the-cow", [])),
        ("party\n1\n???\nodo\n2\nOdo\nIda\n\n\n", None, ("shipped", "first-fight", ["Odo", "Ida"])),
        ("quit\n", None, None),
        ("", None, None),
    ],
)
def test_the_menu(typed, latest, expected, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    pick = choose_game(tmp_path, latest)
    assert expected == (pick and (pick.kind, pick.name, [hero.sheet.name for hero in pick.party]))
