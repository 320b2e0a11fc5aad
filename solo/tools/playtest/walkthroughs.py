"""An author's own scripts: typed commands, and what should come of them."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from solo.authoring.decoding import read_text
from solo.authoring.faults import Fault, Invalid, advice, fold, quoted
from solo.authoring.layout import main_file
from solo.commands import Conversation
from solo.language import facts
from solo.model.commands import PASS
from solo.model.content import Content
from solo.narration.layout import plain
from solo.narration.text import Text
from solo.rules import RULESETS
from solo.session import Session, Settings
from solo.tools.playtest.pilot import STANCES, Luck, Move, Pilot, Stance, loaded_dice

_SUFFIX = ".walk"
_LUCK: dict[str, Luck] = {"pass": "good", "fail": "bad", "roll": ""}
_WALKOVER = "walkover"
_TRIES_AT_A_FIGHT = 60
_DICE_APART = 10_007


class Walked(NamedTuple):
    """`fault` is the first line that went wrong, if any did."""

    path: Path
    ending: str
    fault: Fault | None


class Mismatch(Exception):
    """A line cannot be read, or the game did not do what it says."""


def walkthroughs_of(main: Path) -> list[Path]:
    """Any in an adventure's own folder; or beside `mill.yaml`, `mill.walk` and `mill.*.walk`."""
    if main_file(main.parent) == main:
        return sorted(main.parent.rglob(f"*{_SUFFIX}"))
    return sorted(path for path in main.parent.glob(f"*{_SUFFIX}") if path.name.startswith(f"{main.stem}."))


def walk_through(path: Path, content: Content, settings: Settings) -> Walked:
    script = _Script(content, settings)
    try:
        lines = read_text(path, str(path)).split("\n")
    except Invalid as invalid:
        return Walked(path, "", invalid.faults[0])
    for number, line in enumerate(lines, 1):
        try:
            script.follow(line.strip())
        except Mismatch as mismatch:
            return Walked(path, "", Fault(str(path), number, 1, str(mismatch)))
    return Walked(path, script.game.session.world.ending, None)


def _one_of(word: str, known: Collection[str], noun: str) -> str:
    for name in known:
        if fold(name) == fold(word):
            return name
    raise Mismatch(f"There is no {noun} {quoted(word)}. {advice(word, known)}")


def _words(text: str) -> str:
    return " ".join(text.split())


class _Script:
    def __init__(self, content: Content, settings: Settings) -> None:
        self._content, self._settings = content, settings
        self._game: Conversation | None = None
        self._luck: Luck = ""
        self._reply = ""
        self._keys: dict[str, Callable[[str], None]] = {
            "seed": self._seed, "rules": self._rules, "tests": self._tests, "fight": self._fight,
            "says": self._says, "scene": self._scene, "has": self._has, "flag": self._flag,
            "ending": self._ending,
        }  # fmt: skip

    @property
    def game(self) -> Conversation:
        if self._game is None:
            self._game = Conversation(Session.start(self._content, self._settings))
            self._hear(self._game.opening().text)
        return self._game

    def follow(self, line: str) -> None:
        if line.startswith((">", "!")):
            self._type(line[1:].strip(), line[0] == ">")
        elif line and not line.startswith("#"):
            key, colon, value = line.partition(":")
            if not colon:
                raise Mismatch(f"Write a command as '> {line[:40]}', or an expectation as 'scene: yard'.")
            self._keys[_one_of(key.strip(), self._keys, "expectation")](value.strip())

    def _hear(self, text: Text) -> None:
        self._reply = _words(plain(text, None))

    def _type(self, command: str, accepted: bool) -> None:
        game = self.game
        with loaded_dice(game.session, self._luck if game.session.mode == "scene" else ""):
            reply = game.send(command)
            if self._luck == "bad" and (question := game.session.question) and question.kind == "reroll":
                reply = game.send(PASS)
        self._hear(reply.text)
        if reply.ok != accepted:
            raise Mismatch(
                f"{quoted(command)} was {'accepted' if reply.ok else 'refused'}: {self._reply[:200]}"
            )

    def _set_up(self, key: str, value: object) -> None:
        if self._game:
            raise Mismatch(f"'{key}' comes too late. Move it to the top of the file.")
        self._settings = replace(self._settings, **{key: value})

    def _seed(self, value: str) -> None:
        if not (value.isascii() and value.isdigit() and len(value) < 20):
            raise Mismatch(f"A seed is a whole number, and {quoted(value)} is not.")
        self._set_up("seed", int(value))

    def _rules(self, value: str) -> None:
        self._set_up("rules", _one_of(value, RULESETS, "ruleset"))

    def _tests(self, value: str) -> None:
        self._luck = _LUCK[_one_of(value, _LUCK, "way for tests to go called")]

    def _fight(self, value: str) -> None:
        """The AI plays it, again with other dice if need be, until it ends that way with no hero dead.

        A walkover is declared won as it stands, so that what follows owes nothing to the dice or the AI.
        """
        outcome, game = _one_of(value, [*STANCES, _WALKOVER], "outcome"), self.game
        stance: Stance = STANCES.get(outcome, "walkover")
        outcome = "won" if outcome == _WALKOVER else outcome
        if game.session.mode != "fight":
            raise Mismatch(f"There is no fight here. The last reply was: {self._reply[:200]}")
        start = game.session.snapshot()
        for attempt in range(_TRIES_AT_A_FIGHT):
            pilot = Pilot(Session.restore(self._content, start))
            world = pilot.session.world
            living = [hero.id for hero in world.party if hero.life != "dead"]
            world.rolls.counter += attempt * _DICE_APART
            pilot.play(Move(None, stance))
            dead = [hero.id for hero in pilot.session.world.party if hero.life == "dead"]
            if pilot.outcome == outcome and not set(dead).intersection(living):
                self._game = Conversation(pilot.session)
                self._reply = _words(" ".join(pilot.prose()))
                return
        raise Mismatch(f"In {_TRIES_AT_A_FIGHT} tries this fight was never {outcome} with every hero alive.")

    def _says(self, value: str) -> None:
        if self.game and _words(value).casefold() not in self._reply.casefold():
            raise Mismatch(f"The game did not say {quoted(value)}. It said: {self._reply[:200]}")

    def _scene(self, value: str) -> None:
        scenes = self._content.adventure.scenes if self._content.adventure else {}
        self._compare("The scene", self.game.session.world.story.scene, _one_of(value, scenes, "scene"))

    def _has(self, value: str) -> None:
        item = _one_of(value, self._content.catalog.items, "item")
        if not facts.carried(self.game.session.world, item):
            raise Mismatch(f"The party has no '{item}'.")

    def _flag(self, value: str) -> None:
        name, _, wanted = value.partition("=")
        flags = {fold(flag): held for flag, held in self.game.session.world.flags.items()}
        held = flags.get(fold(name.strip()), False)
        self._compare(
            f"The flag {quoted(name.strip())}", held if wanted else bool(held), wanted.strip("= ") or "true"
        )

    def _ending(self, value: str) -> None:
        self._compare("The ending", self.game.session.world.ending or "not reached", value)

    def _compare(self, what: str, found: object, wanted: str) -> None:
        if fold(str(found)) != fold(wanted):
            raise Mismatch(f"{what} is {quoted(str(found).lower())}, and should be {quoted(wanted)}.")
