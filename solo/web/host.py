"""The engine's side of the page. It runs in the browser's worker, and answers each request with JSON.

Games are saved as ever, in a folder, here in memory. The worker copies it to the browser's storage.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from solo.bundles.manifest import SUFFIX
from solo.commands import Presentation, Reply
from solo.errors import Refusal, SoloError
from solo.game import OpenGame
from solo.game.launch import Flags
from solo.game.opening import new_playthrough, resumed_playthrough
from solo.game.playthrough import Playthrough
from solo.game.sources import Source, stamps_of
from solo.game.transcript import LOST, shown_in
from solo.game.view import whole_view
from solo.model.base import from_data
from solo.model.content import Content
from solo.narration.text import Screen, Text, message
from solo.storage.packs import pack, unpack
from solo.storage.shelf import Shelf

_RETOLD = 30  # Commands, on coming back to a game.

Json = dict[str, Any]


class Host:
    """`game` is the folder with the published file and its loaded content. `home` is one to work in."""

    def __init__(self, game: str, home: str) -> None:
        self._shelf, self._packed = Shelf(Path(home, "saves")), Path(home, "carried.solo")
        self._shelf.folder.mkdir(parents=True, exist_ok=True)
        self._published = next(Path(game).glob(f"*{SUFFIX}"))
        # As an installed game, it offers `reload` to a save from an earlier upload, told by its time.
        os.environ["SOLO_LIBRARY"] = game
        os.utime(self._published, (0, zlib.crc32(self._published.read_bytes()) >> 1))
        self._open: tuple[OpenGame, Playthrough] | None = None
        self._presentation = Presentation(True, Screen(panels=True))

    def handle(self, request: str) -> str:
        """A request names a public method under `do`, and gives its arguments."""
        arguments = msgspec.json.decode(request)
        try:
            answer = getattr(self, arguments.pop("do"))(**arguments)
        except (SoloError, Refusal) as error:
            answer = {"error": str(error)}
        return msgspec.json.encode(answer).decode()

    def begin(self, seed: int | None = None, rules: str | None = None) -> Json:
        data = msgspec.json.decode(self._published.with_name("content.json").read_bytes())
        source = Source(from_data(data, Content), self._published.stem, stamps_of([self._published]))
        return self._start(new_playthrough(source, Flags(seed, rules), self._shelf))

    def resume(self, name: str) -> Json:
        return self._start(resumed_playthrough(self._shelf, name, Flags()))

    def carry_in(self, called: str, title: str) -> Json:
        """Carry on from the packed save that the worker has put in place."""
        try:
            save = unpack(self._packed)[0]
        except SoloError as error:
            raise SoloError(str(error).replace(str(self._packed), called)) from None
        about = save.head.about
        if about.summary.title != title:
            raise SoloError(f"{called} is a save of {about.summary.title}, and this page plays {title}.")
        about.source = self._published.stem
        return self.resume(self._shelf.add(save).name)

    def carry_out(self) -> Json:
        """Pack the game in play, for the worker to pick up."""
        assert self._open
        pack(self._open[1].save, self._packed)
        return {}

    def send(self, line: str) -> Json:
        assert self._open
        game, play = self._open
        reply = game.respond(line)
        if game.closed:
            folder = play.save.pages.folder
            assert folder
            self._start(resumed_playthrough(Shelf(folder.parent), folder.name, Flags()))
            reply = Reply(True, message("To stop, close this page. Every command is saved as you go."), [])
        return self._answer(reply)

    def suggest(self, typed: str) -> Json:
        assert self._open
        return {"suggestions": [each._asdict() for each in self._open[0].conversation.suggest(typed)]}

    def describe(self, in_words: bool, width: int) -> Json:
        """Whether the story also tells each map in prose, as for a screen reader."""
        self._presentation = Presentation(True, Screen(width, reader=in_words, panels=not in_words))
        if self._open:
            self._open[0].conversation.presentation = self._presentation
        return {}

    def _start(self, play: Playthrough) -> Json:
        if self._open:
            self._open[0].close()
        game = OpenGame(play)
        self._open = game, play
        game.conversation.presentation = self._presentation
        earlier = _story_so_far(play)
        reply = game.start(retell=False)
        return self._answer(reply) | {"earlier": earlier}

    def _answer(self, reply: Reply) -> Json:
        assert self._open
        game, play = self._open
        return {
            "ok": reply.ok,
            "text": _blocks(reply.text),
            "events": game.conversation.session.public_events(reply.events),
            "view": whole_view(game.conversation),
            "folder": str(play.save.folder or ""),
            "summary": play.save.head.about.summary,
            "can_undo": play.save.head.undo.run is not None,
        }


def _story_so_far(play: Playthrough) -> list[Json]:
    """Less the maps that a terminal drew, which the page has its own way to show."""
    told = []
    for entry, _ in zip(play.save.story_backwards(), range(_RETOLD), strict=False):
        text = [block for block in (shown_in(entry) if entry else LOST) if not (block.fixed or block.beside)]
        told.append({"typed": entry.typed if entry else "", "text": _blocks(text)})
    return told[::-1]


def _blocks(text: Text) -> list[Json]:
    return list(map(msgspec.structs.asdict, text))


def fill_caches() -> None:
    """Run on the author's machine: load all the stock content that play does."""
    from solo.authoring import load_text
    from solo.commands import Conversation
    from solo.session import Session, Settings

    for text in ("foes: [bandit]", "scenes: {a: {text: A room., ending: x}}"):
        conversation = Conversation(Session.start(load_text(text), Settings()))
        conversation.opening()
        for line in ("look", "help", "rules", "dance with the moon", "auto"):
            with suppress(Refusal):
                conversation.send(line)
