"""Each line of the corpus does what was meant, or gets a pointer that helps."""

import pytest

from tests.commands.playing import CORPUS, Player

GAMES = {
    "fights.txt": "yard", "asides.txt": "yard", "scenes.txt": "mill", "ford.txt": "ford",
    "jetty.txt": "jetty", "market.txt": "market",
}  # fmt: skip
SETTINGS = {"": {}, "terminal": {"terminal": True}, "asking": {"reactions": "ask", "dice": {20: (2,)}}}


def cases(file, game):
    for line in (CORPUS / file).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading, _, before = line[1:].partition("]")
            rules, _, mood = heading.partition(" ")
        elif "=>" in line and not line.startswith("#"):
            typed, _, meaning = line.rpartition(" =>")
            setup = {"game": game, "rules": rules, **SETTINGS[mood]}
            yield pytest.param(
                setup, before.strip(), typed, meaning.strip(), id=f"{game} {heading}{before}: {typed}"
            )


def seated(setup, before):
    player = Player(**setup)
    if before:
        player.send(before)
    return player


@pytest.mark.parametrize(
    ("setup", "before", "typed", "meaning"), [case for file in GAMES for case in cases(file, GAMES[file])]
)
def test_line(setup, before, typed, meaning):
    player = seated(setup, before)
    if meaning[0] == "?":
        assert meaning[2:].lower() in player.refused(typed).lower()
    elif meaning[0] == "~":
        assert meaning[2:].lower() in player.play(typed).lower()
        assert not player.reply.events or typed.startswith(("note", "roll"))
    else:
        exact = seated(setup, before)
        assert player.play(typed) == exact.play(meaning)
        assert player.state == exact.state
