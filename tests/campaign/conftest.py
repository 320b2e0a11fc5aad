import shutil
from pathlib import Path

import pytest

from solo import Game
from solo.paths import content_root

TINY = (Path(__file__).parent / "tiny.yaml").read_text()


@pytest.fixture(scope="session")
def short(tmp_path_factory):
    """The Marches in five days, against feeble foes."""
    folder = tmp_path_factory.mktemp("country") / "short"
    shutil.copytree(content_root() / "adventures" / "the-marches", folder)
    main = folder / "adventure.yaml"
    text = main.read_text().replace("days: 84", "days: 5")
    main.write_text(text.replace("usual, strength: 100}", "usual, strength: 20}"))
    return folder


class Player:
    """Keeps the latest reply, and all the text."""

    def __init__(self, game):
        self.game, self.reply, self.text = game, game.opening, ""

    def __call__(self, *lines):
        """Returns the text of these lines' replies, on one line."""
        texts = []
        for line in lines:
            self.reply = self.game.send(line)
            assert self.reply["ok"], (line, self.reply["text"])
            texts.append(" ".join(self.reply["text"].split()))
        self.text += " ".join(texts)
        return " ".join(texts)

    @property
    def scene(self):
        return self.reply["state"]["scene"]

    @property
    def flags(self):
        return self.reply["state"]["flags"]

    @property
    def world(self):
        return self.game._game.conversation.session.world

    def until(self, scene):
        """Take the first choice, and rest in town, until then."""
        for _ in range(100):
            if self.scene == scene:
                return
            self("choose wait" if "choose wait" in self.reply["options"] else "1")
        raise AssertionError(f"never reached {scene}")

    def set_out(self):
        self.until("town")
        self("choose jobs", "1")
        self.until("standoff")


@pytest.fixture
def tiny_file(tmp_path):
    def write(*changes, more=""):
        text = TINY
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        path = tmp_path / "tiny.yaml"
        path.write_text(text + more)
        return path

    return write


@pytest.fixture
def tiny(tiny_file):
    """A player in the town of the tiny country, with these changes to its text."""
    games = []

    def start(*changes, more="", seed=1, **flags):
        games.append(Game.new(tiny_file(*changes, more=more), seed, reactions="auto", **flags))
        player = Player(games[-1])
        player("choose begin", "choose on")
        return player

    yield start
    for game in games:
        game.close()
