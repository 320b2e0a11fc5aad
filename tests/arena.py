"""Tiny fights for tests of the rules, played through the public API with the dice chosen."""

from types import SimpleNamespace

import yaml

from solo.authoring import load_text
from solo.combat.actions import base as actions
from solo.errors import Refusal
from solo.model.base import to_data
from solo.model.commands import Command
from solo.session import Session, Settings

# +5 to hit under squad; d6 + 3 under facing; +3 under riposte.
HERO = {
    "hp": 30,
    "might": 3,
    "speed": 6,
    "hit_dice": "2d8",
    "aptitudes": {"blade": "trained", "bow": "trained"},
    "attacks": {"sword": {"damage": "1d8", "type": "slashing", "tags": ["blade"]}},
}
BOW = {"bow": {"damage": "1d6", "type": "piercing", "range": 12}}
# It has no attack, no speed and no fear, so it does nothing at all.
DUMMY = {"hp": 30, "ac": 12, "skill": 12, "speed": 0, "morale": "none"}
CLUB = {"club": {"damage": "1d6"}}


def duel(
    map="@1", heroes=None, foes=None, *, rules="squad", reactions="ask", house=None, level="tactical", **keys
):
    """`heroes` and `foes` map ids to overrides of HERO and DUMMY. `d20=[..]` and the like queue dice."""
    dice = {int(key[1:]): keys.pop(key) for key in list(keys) if key[0] == "d" and key[1:].isdigit()}
    habits = {} if keys.pop("quick", False) else {"quick": "never"}  # It would be offered at every step.
    heroes = heroes or {id: {} for id in ["brea", "wick", "tam", "una"][: max(1, map.count("@"))]}
    foes = foes or {"orc": {}}
    encounter = {
        "map": map.replace("|", "\n") + "\n",
        "party": {id: _given(HERO | block) for id, block in heroes.items()},
        "foes": {id: _given(DUMMY | {"at": n} | block) for n, (id, block) in enumerate(foes.items(), 1)},
        "first": "heroes",
    } | keys
    content = load_text(yaml.safe_dump(_given(encounter), sort_keys=False))
    settings = Settings(
        1, rules, house or {}, dice, reactions=reactions, heroes=level, foes=level, habits=habits
    )
    return Arena(Session.start(content, settings))


def _given(keys):
    return {key: value for key, value in keys.items() if value is not None}


class Told(list):
    """Events, as the JSON interface gives them."""

    def of(self, kind, **fields):
        found = [e for e in self if e["type"] == kind and fields.items() <= e.items()]
        return [SimpleNamespace(**event) for event in found]

    def rolls(self, purpose):
        return self.of("roll", purpose=purpose)

    def roll(self, purpose):
        return self.rolls(purpose)[0]

    def damage(self, target):
        return sum(event.amount for event in self.of("damage", target=target))

    def moves(self, machine, subject):
        return [event.to for event in self.of("transition", machine=machine, subject=subject)]

    @property
    def feet(self):
        return sum(event.feet for event in self.of("move"))


class Arena:
    """Commands here are `[hero] verb [target or square] [with thing]`, in ids alone."""

    def __init__(self, session):
        self.session = session
        self.opening = Told(to_data(session.begin()))

    def __getitem__(self, id):
        return self.session.world.creatures[id]

    @property
    def fight(self):
        return self.session.context

    @property
    def state(self):
        return self.session.public_state()

    @property
    def asked(self):
        """The answers on offer, or None."""
        question = self.session.question
        return question and {option.id: option for option in question.options}

    def at(self, id):
        return self.state["creatures"][id]["at"]

    def queue(self, **dice):
        for die, faces in dice.items():
            self.session.world.rolls.forced[int(die[1:])] = list(faces)
        return self

    def command(self, line):
        line, _, using = line.partition(" with ")
        words = line.split()
        actor = words.pop(0) if words[0] in self.session.world.creatures else ""
        target = "".join(words[1:])
        square = self.fight.board.square(target) if hasattr(self.fight, "board") else None
        if square is None:
            return Command(words[0], actor, target, using.replace("luck", ""), lucky=using == "luck")
        return Command(words[0], actor, "", using, square)

    def send(self, *lines):
        told = Told()
        for line in lines:
            events = self.session.answer(line) if self.asked else self.session.perform(self.command(line))
            told += to_data(events)
        return told

    def odds(self, line):
        return actions.odds(self.fight, self.command(line))

    def warning(self, line):
        return actions.warning(self.fight, self.command(line))

    def refusal(self, line):
        """Why the command is refused, having checked that it changed nothing."""
        before = to_data(self.session.snapshot())
        try:
            self.send(line)
        except Refusal as reason:
            assert to_data(self.session.snapshot()) == before
            return str(reason)
        raise AssertionError(f"{line!r} was accepted")
