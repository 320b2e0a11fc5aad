"""The state of one reading of some content: its faults, its names and its files."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, TypeVar

from solo.authoring.faults import Fault, Invalid, as_id, fold, listed, nearest, quoted
from solo.authoring.files import Folder
from solo.authoring.nodes import Fields, Mapping, Node, Place, Scalar, Sequence, Source
from solo.board import Board, Tile, board_for
from solo.language import expressions
from solo.model.base import State
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit

T = TypeVar("T")

MAX_CHAIN = 30
_LISTED = 10
_COMPARISONS = 100_000  # Spent on suggestions, so that a huge file full of faults is still quick.


class Mention(NamedTuple):
    noun: str
    id: str
    node: Node


class Ground(State):
    """A map as read. With no rows there is none; if it is `broken`, nothing more is said of its squares."""

    rows: tuple[str, ...] = ()
    legend: dict[str, Tile] = {}
    marks: dict[str, list[str]] = {}  # The squares of the @ and of each digit, in reading order.
    broken: bool = False
    claimed: set[str] = set()  # The marks and squares that some `at` names.

    @property
    def board(self) -> Board:
        return board_for(self.rows, self.legend)


Wanted = Literal["condition", "number", "words", "any"]


class Usage(NamedTuple):
    """An expression, its place, and what it is for."""

    tree: expressions.Node
    node: Node
    wanted: Wanted


class Reader:
    """Names are of a noun: "item", "clock", "scene". One may be mentioned before it is defined.

    `stock` maps a noun to the definitions that the content's own are laid over.
    """

    def __init__(self, folder: Folder, stock: dict[str, dict[str, Any]]) -> None:
        self.folder = folder
        self.stock = stock
        self.faults: list[Fault] = []
        self.sources: list[Source] = []
        self.mentions: list[Mention] = []
        self.expressions: list[Usage] = []
        self.flag_types: dict[str, set[str]] = defaultdict(set)  # Of the values that each flag is given.
        self.unfilled: list[Node] = []  # Texts with braces, in files of edition 1.
        self.offers: set[Node] = set()  # The mentions that are of an item to be had.
        self.places: dict[str, dict[str, Node]] = defaultdict(dict)  # Noun, then id.
        self.spellings: dict[str, dict[str, str]] = defaultdict(dict)  # Noun, then folded name.
        for noun, definitions in stock.items():
            self.spellings[noun] = {fold(name): name for name in definitions}
        self.top_keys: dict[Place, list[str]] = {}  # What else the top of each file may have.
        self.dropped: list[Node] = []  # What was left out for a fault.
        self.unread = False  # A file or a part of one was, so a missing name may be no fault.
        self.entry = ""  # The id of the entry being read.
        self.ground: Ground | None = None  # The map that squares are on.
        self.cast: dict[str, Node] = {}  # The entries that `is` may name, by folded id.
        self.aptitudes: dict[str, list[Node]] = defaultdict(list)
        self.fights: dict[Node, Encounter] = {}  # So that one used twice is read once.
        self.encounters: list[tuple[Encounter, Fields]] = []
        self.entries: dict[int, tuple[Recruit, Fields]] = {}  # By the recruit's identity.
        self._makers: dict[str, dict[str, Callable[[], Any]]] = defaultdict(dict)
        self._made: dict[tuple[str, str], Any] = {}
        self._making: list[tuple[str, str]] = []
        self._comparisons = 0

    def open(self, node: Scalar) -> Node:
        """The file that a node names, with its definitions taken in and its other keys left."""
        raise NotImplementedError

    def moved(self, old: Recruit, new: Recruit) -> Recruit:
        """Note that a changed recruit comes from the same entry."""
        self.entries[id(new)] = (new, self.entries[id(old)][1])
        return new

    def error(self, node: Node, message: str) -> None:
        self.faults.append(node.fault(message))

    def warn(self, node: Node, message: str) -> None:
        self.faults.append(node.fault(message, "warning"))

    def report(self, invalid: Invalid, *dropped: Node) -> None:
        self.dropped += dropped
        self.faults += invalid.faults

    def all_faults(self, more: Iterable[Fault] = ()) -> list[Fault]:
        """In order, with those of syntax, and less any that a fault of syntax may have brought about."""
        doubted = {source.name: source.doubted for source in self.sources}
        sure = {fault for fault in (*self.faults, *more) if fault.line not in doubted.get(fault.file, ())}
        return sorted(sure.union(*(source.faults for source in self.sources)))

    def attempt(self, read: Callable[..., T], *arguments: Any) -> T | None:
        """What `read` returns; or None, with its fault recorded, so that reading goes on."""
        try:
            return read(*arguments)
        except Invalid as invalid:
            self.report(invalid, *(node for node in arguments if isinstance(node, Node)))
            return None

    def dropped_words(self) -> set[str]:
        """Each key and value, folded, in what was left out for a fault. It may have defined any of them."""
        words: set[str] = set()
        waiting, seen = list(self.dropped), set()
        while waiting:
            if (node := waiting.pop()) in seen:
                continue
            seen.add(node)
            if isinstance(node, Mapping):
                waiting += (part for pair in node.pairs for part in pair)
            elif isinstance(node, Sequence):
                waiting += node.items
            elif isinstance(node, Scalar):
                words.add(fold(node.text.strip("[]{}")))
        return words

    @contextmanager
    def within(self, **context: Any) -> Iterator[None]:
        """Set `entry`, `ground` or `cast` for a while."""
        before = {name: getattr(self, name) for name in context}
        vars(self).update(context)
        try:
            yield
        finally:
            vars(self).update(before)

    def define(self, noun: str, name: str, node: Node) -> str:
        """Returns its id, which is the first spelling that was defined."""
        known = self.spellings[noun].setdefault(fold(name), as_id(name))
        self.places[noun].setdefault(known, node)
        return known

    def mention(self, noun: str, name: str, node: Node) -> str:
        """Returns its id. It is a fault if nothing has defined it by the end."""
        known = self.spellings[noun].get(fold(name)) or as_id(name)
        self.mentions.append(Mention(noun, known, node))
        return known

    def promise(self, noun: str, name: str, make: Callable[[], Any]) -> None:
        """Say how to read a definition, when something first needs it."""
        self._makers[noun][name] = make

    def knows(self, noun: str, name: str) -> bool:
        return fold(name) in self.spellings[noun]

    def lookup(self, noun: str, node: Scalar) -> Any:
        """The own or stock definition that a node names. An own one may start from its stock namesake."""
        name = self.spellings[noun].get(fold(node.text))
        if name is None:
            raise Invalid if self.unread else node.invalid(self.unknown(noun, node.text))
        if name in self._makers[noun] and (noun, name) not in self._making:
            return self._make(noun, name, node)
        if name in self.stock.get(noun, ()):
            return self.stock[noun][name]
        raise node.invalid(f"The {noun} '{name}' is made from itself. Start one of them from something else.")

    def definitions(self, noun: str) -> dict[str, Any]:
        """The stock definitions, with all the content's own that are sound laid over them."""
        found = dict(self.stock.get(noun, ()))
        for name in list(self._makers[noun]):
            if (made := self.attempt(self._make, noun, name, self.places[noun][name])) is not None:
                found[name] = made
        return found

    def _make(self, noun: str, name: str, node: Node) -> Any:
        if (noun, name) not in self._made:
            if len(self._making) > MAX_CHAIN:
                raise node.invalid(
                    f"This is over the limit of {MAX_CHAIN} definitions made one from another."
                )
            self._making.append((noun, name))
            with self.within(entry=name, ground=None, cast={}):
                self._made[noun, name] = self.attempt(self._makers[noun][name])
            self._making.pop()
        if self._made[noun, name] is None:
            raise Invalid
        return self._made[noun, name]

    def unknown(self, noun: str, name: str) -> str:
        names = self.spellings[noun].values()
        section = f"{noun}es" if noun.endswith("s") else f"{noun}s"
        fix = f"Define it under '{section}', or correct the name."
        self._comparisons += len(names) + 100
        if self._comparisons < _COMPARISONS:
            if file := self.folder.left_out_with(section, name):
                fix = f"It is in {file}: add that file to 'include'."
            elif guess := nearest(name, names):
                fix = f"Did you mean '{guess}'?"
            elif 0 < len(names) <= _LISTED:
                fix = f"Define it under '{section}', or use {listed(map(quoted, names))}."
        return f"There is no {noun} {quoted(name)}. {fix}"

    def check_mentions(self) -> bool:
        """Report the names that nothing defines. False if one was met before its true spelling."""
        settled = True
        for noun, name, node in self.mentions:
            known = self.spellings[noun].get(fold(name))
            if known is None and not self.unread:
                self.error(node, self.unknown(noun, name))
            elif known and known != name:
                settled = False
        return settled
