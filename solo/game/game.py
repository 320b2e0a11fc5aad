"""`Game`, the public face: `--json` in process. All that it shows is a promise."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, Self

import msgspec

from solo.commands import Reply
from solo.game.launch import Flags
from solo.game.open_game import OpenGame
from solo.game.opening import new_playthrough, resumed_playthrough
from solo.game.sources import read_source
from solo.game.view import whole_view
from solo.narration.layout import plain
from solo.storage.names import saves_folder
from solo.storage.shelf import Shelf

Where = str | os.PathLike[str]


class Game:
    """An encounter or adventure in play. Make one with `new` or `resume`."""

    def __init__(self, game: OpenGame, view: bool = False) -> None:
        self._game = game
        self._view = view
        self._opening = self._as_json(game.start())

    @classmethod
    def new(
        cls,
        path: Where,
        seed: int | None = None,
        rules: str | None = None,
        *,
        house: Mapping[str, object] | Iterable[str] | None = None,
        dice: Iterable[str] | None = None,
        reactions: str | None = None,
        heroes: str | None = None,
        foes: str | None = None,
        party: Where | None = None,
        at: str | None = None,
        ironman: bool = False,
        name: str | None = None,
        saves: Where | None = None,
        view: bool = False,
    ) -> Self:
        """Start a file or a shipped name. It is saved only if `saves` or `name` is given.

        The keywords are the flags of `solo play`. Raises SoloError.
        """
        flags = Flags(seed, rules, house, dice, reactions, heroes, foes)
        shelf = None if saves is None and name is None else Shelf(saves_folder(saves))
        play = new_playthrough(
            read_source(path), flags, shelf, name=name, party=party, at=at, ironman=ironman
        )
        return cls(OpenGame(play), view)

    @classmethod
    def resume(
        cls,
        name: str | None = None,
        *,
        saves: Where | None = None,
        dice: Iterable[str] | None = None,
        reactions: str | None = None,
        heroes: str | None = None,
        foes: str | None = None,
        view: bool = False,
    ) -> Self:
        """Continue a save; with no name, the latest unfinished one. Raises SoloError."""
        flags = Flags(dice=dice, reactions=reactions, heroes=heroes, foes=foes)
        return cls(OpenGame(resumed_playthrough(Shelf(saves_folder(saves)), name, flags)), view)

    @property
    def opening(self) -> dict[str, Any]:
        """The reply that comes before any command: the first line of `--json`."""
        return self._opening

    @property
    def name(self) -> str:
        """The save's, or "" if there is none."""
        return self._game.name

    def send(self, line: str) -> dict[str, Any]:
        """Play one line, and return what `--json` would print."""
        return self._as_json(self._game.respond(line))

    @property
    def closed(self) -> bool:
        return self._game.closed

    def close(self) -> None:
        """Let go of the save. All of it is on disk already."""
        self._game.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _as_json(self, reply: Reply) -> dict[str, Any]:
        conversation = self._game.conversation
        line = {
            "ok": reply.ok,
            "text": plain(reply.text, None),
            "events": conversation.session.public_events(reply.events),
            "ask": conversation.ask(),
            "options": conversation.options(),
            "state": conversation.session.public_state(),
        }
        if self._view:
            line["view"] = whole_view(conversation)
        if self._game.warnings:
            line["warnings"] = self._game.warnings
        parsed: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(line))
        return parsed
