"""The real REPL, driven as a player would."""

import re
import subprocess
import sys

from solo.narration.text import width_of
from tests.commands.playing import CORPUS
from tests.repl.terminals import COLOUR, YARD, Tty, bare, environment, piped

ABROAD = """
title: "Zo\u00eb \u2014 \u9f8d"
first: heroes
intro: "\u201cCafe\u0301!\u201d \\e[31m"
party: {zoe: {is: brea, name: "Zo\u00eb"}}
foes: {dragon: {is: wolf, name: "\u9f8d\u9f8d\u9f8d\u9f8d\u9f8d\u9f8d\u9f8d\u9f8d"}}
"""


def test_a_newcomer_is_in_a_fight_after_one_prompt_and_can_come_back_to_it():
    tty = Tty([])
    assert "What will you play?" in tty.opening
    assert "Round 1" in tty.enter()
    assert "% to hit" in tty.enter()
    tty.enter("wick defend")
    assert "solo resume" in tty.leave()

    tty = Tty([])
    assert "Continue" in tty.opening
    assert "Round 1" in tty.enter()
    tty.child.send("\x1b[A\x1b[A\x1b[A")
    tty.until("wick defend")
    tty.child.send("\x03")
    assert "defending" in tty.enter("status").lower()
    tty.leave()


def test_editing_completion_pasting_and_resizing():
    tty = Tty(YARD)
    assert COLOUR.search(tty.opening)
    tty.until("Brea 60/60 main")

    tty.child.send("surrender\x03wick attack ho\t")
    tty.until("und")
    assert "hound" in bare(tty.enter()).partition("\n")[2]

    assert "draws a strike" in bare(tty.enter("brea move b2"))
    assert "Left undone" in tty.enter("n")

    pasted = bare(tty.enter("\x1b[200~roll 1d4+100\r\nroll 1d4+200\r\n\x1b[201~"))
    assert pasted.index("1d4+100: 10") < pasted.index("1d4+200: 20")

    tty.child.setwinsize(24, 40)
    narrow = tty.enter("help") + tty.enter("map")
    assert "\x1b[2J" not in narrow
    assert "\x1b[?1049h" not in narrow
    assert max(len(bare(line)) for line in narrow.splitlines() if "\x1b[?" not in line) <= 40
    tty.leave()


def test_no_color_and_lasting_settings():
    tty = Tty(YARD, NO_COLOR="1")
    seen = tty.opening + tty.enter("alias zz wick attack hound") + tty.enter("set reader on")
    assert not COLOUR.search(seen + tty.leave())
    later = piped(YARD, b"zz\n").stdout.decode()
    assert "hound" in later.partition("> zz")[2]
    assert "# # #" not in later


def test_a_dumb_terminal_gets_no_escape_codes():
    tty = Tty(YARD, prompt="Brea> ", TERM="dumb")
    seen = tty.opening + tty.enter("look orc") + tty.leave()
    assert "# # #" in seen
    assert "\x1b" not in seen


def test_piped_lines_are_echoed_with_no_codes_and_wide_names_fit(tmp_path):
    (tmp_path / "abroad.yaml").write_text(ABROAD, encoding="utf-8")
    typed = "\ufeffstatus\r\nlook \u9f8d\u9f8d\n".encode() + b"\xff\xfe\nmap"
    done = piped(["play", str(tmp_path / "abroad.yaml")], typed, COLUMNS="40")
    text = done.stdout.decode()
    assert (done.returncode, done.stderr) == (0, b"")
    assert {"> status", "> map"} <= {*text.splitlines()}
    assert "\x1b" not in text
    assert max(map(width_of, text.splitlines())) <= 40


def test_a_terminal_in_an_ascii_locale_gets_ascii(tmp_path):
    (tmp_path / "abroad.yaml").write_text(ABROAD, encoding="utf-8")
    tty = Tty(["play", str(tmp_path / "abroad.yaml")], LC_ALL="C")
    text = tty.opening + tty.enter("status") + tty.leave()
    assert text.isascii()
    assert '"Cafe!"' in text
    assert "Zoe" in text


def test_a_screen_reader_gets_prose():
    text = piped([*YARD, "--screen-reader"], b"map\n").stdout.decode()
    assert "# #" not in text
    assert "d3" in text


def test_a_closed_pipe_ends_the_game_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "solo", *YARD], env=environment(), **pipes) as child:
        child.stdout.close()
        child.stdin.write(b"map\n" * 5)
        child.stdin.close()
        assert child.stderr.read() == b""
    assert child.returncode == 0


def test_a_finished_game_leads_back_to_the_menu():
    text = piped([], b"\nsurrender\nyes\nend\nnew\nferry\n").stdout.decode()
    assert "`new`" in text.partition("> end")[2].partition("> new")[0]
    assert "`new` offers another game" in text
    assert "The Landing" in text.rpartition("What will you play?")[2]


def test_news_of_a_watched_file_comes_while_the_player_types(tmp_path):
    path = tmp_path / "mill.yaml"
    written = (CORPUS / "mill.yaml").read_text(encoding="utf-8")
    path.write_text(written, encoding="utf-8")
    tty = Tty(["play", str(path), "--watch"])
    tty.child.send("x we")
    path.write_text(written.replace("It is dry", "It is full to the brim"), encoding="utf-8")
    tty.until("new version")
    tty.until(tty.prompt)
    assert "full to the brim" in tty.enter("ll")
    tty.leave()


def test_a_hero_made_at_the_menu_keeps_the_pronoun_given():
    tty = Tty([])
    tty.enter("party")
    tty.enter("fighter")
    assert "Your party: Old Tom." in tty.enter("Old Tom, he")
    tty.enter()
    tty.enter("1")
    assert "mark he can reach" in " ".join(bare(tty.enter("hint")).split())
    tty.leave()


def test_a_tall_reply_pauses_only_if_asked_to_and_loses_no_command():
    tty = Tty(YARD, rows=12)
    assert "set paging on" in bare(tty.opening)
    whole = bare(tty.enter("help"))
    assert "above the screen" not in whole

    tty.enter("set paging on")
    first = bare(tty.enter("help"))
    assert first.count("\n") < 13 < whole.count("\n")
    tty.until("Enter for more")
    rest = bare(tty.enter("roll 1d4+100"))
    assert "1d4+100: 10" in rest
    assert all(line.strip() in first + rest for line in whole.splitlines()[2:-1])
    tty.leave()


def test_enter_at_the_menu_moves_on_to_what_has_not_been_played():
    text = piped([], b"\nsurrender\nyes\nnew\n\n").stdout.decode()
    assert "press Enter for The Ferry Bell" in text
    assert "The Landing" in text


def test_heroes_left_unnamed_get_names_with_different_initials():
    text = piped([], b"party\n" + b"mage\n\n" * 4).stdout.decode()
    names = re.search(r"play with (\w+), (\w+), (\w+) and (\w+)\?", text).groups()
    assert len({name[0] for name in names}) == 4
    assert "Mage" not in names


def test_the_list_of_fights_runs_from_easy_to_hard_and_has_a_way_back():
    text = piped([], b"another\nback\n").stdout.decode()
    listed, _, after = text.partition("Which?")[2].partition("> back")
    grades = re.findall(r"  (trivial|easy|fair|hard)", listed)
    assert len(grades) >= 10
    assert grades == sorted(grades, key=("trivial", "easy", "fair", "hard").index)
    assert "teaches riposte rules" in listed
    assert "What will you play?" in after


MASSACRE = """
first: heroes
map: |
  2222222.....
  ............
  ............
  ............
  ............
  1@.........@
party: {brea: {is: brea, hp: 1, luck: 0, at: b6}, wick: {is: wick, hp: 500, at: l6}}
foes:
  ogre: {hp: 50, at: 1, skill: 40, speed: 0, attacks: {club: {damage: 20}}}
  archer: {hp: 9, at: 2, speed: 0, attacks: {bow: {damage: 1, range: 30}}}
clocks: {flood: {size: 1, ticks_on: [round], full: {say: "%s"}}}
""" % ("The water comes in. " * 40)


def test_a_fall_and_a_full_clock_are_on_the_screen_however_long_the_reply(tmp_path):
    (tmp_path / "massacre.yaml").write_text(MASSACRE)
    tty = Tty(["play", str(tmp_path / "massacre.yaml"), "--seed", "1", "--reactions", "never"])
    lines = bare(tty.enter("end")).splitlines()
    assert any("Staggered" in line for line in lines[:-22])
    assert re.search("In short: Brea fell; the clock Flood filled", " ".join(lines[-22:]))
    assert "In short" not in tty.enter("status")
    tty.leave()


def test_the_goal_stays_under_the_toolbar_and_heads_each_turn_without_one(tmp_path):
    (tmp_path / "hold.yaml").write_text(
        "first: heroes\ngoal: Hold the door\nfoes: {post: {hp: 99, speed: 0}}"
    )
    call = ["play", str(tmp_path / "hold.yaml"), "--seed", "1"]
    tty = Tty(call)
    assert "Goal: Hold the door" in bare(tty.opening)
    tty.enter("end")
    assert "Enter: moves" in tty.until("Goal: Hold the door")
    tty.leave()
    assert piped(call, b"end\n").stdout.count(b"Goal: Hold the door") == 2


def test_ctrl_c_and_ctrl_d_work_in_a_search_and_at_the_pager():
    tty = Tty(YARD, rows=12)
    tty.enter("set paging on")
    tty.child.send("\x12pag")
    tty.until("reverse-i-search")
    assert "1d4+100: 10" in bare(tty.enter("\x03roll 1d4+100"))
    tty.enter("help")
    tty.child.send("\x03")
    tty.until("Enter: moves")
    tty.enter("help")
    assert "solo resume" in tty.leave()

    tty = Tty(YARD)
    tty.child.send("\x12pag")
    tty.until("reverse-i-search")
    assert "solo resume" in tty.leave()


def test_a_huge_line_is_refused_unread():
    output = piped(YARD, b"attack " * 300_000 + b"\n").stdout
    assert b"limited to 10,000 characters" in output
    assert len(output) < 20_000


def test_starting_afresh_points_to_a_game_that_is_well_under_way():
    assert "carries on your last" not in piped(YARD, b"note hm\n" * 25).stdout.decode()
    assert "carries on your last" in piped(YARD, b"").stdout.decode()
    assert "carries on your last" not in piped(YARD, b"").stdout.decode()
