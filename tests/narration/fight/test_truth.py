"""No sentence claims what the events do not show.

Seeded fights are replayed into a ledger of who stands where and how, and each sentence is held against it:
by the key that it was picked from, and by the words that it came out as.
"""

import re
from collections import Counter

import pytest

from solo.authoring import load_content, stock_phrases
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.model.events import Arrival, Attack, ConditionChange, Damage, Miss, Move, Notice, Roll, Transition
from solo.narration.fight import attacks
from solo.narration.fight.batch import EventBatch
from solo.narration.layout import plain
from solo.narration.narrator import Narrator
from solo.session import Session, Settings

FIGHTS = ("goblin-court", "pay-day", "the-quarry", "night-moor", "taproom")


class Ledger:
    """The fight just after one event of a reply, from the state before the reply and the events alone."""

    def __init__(self, before, batch):
        self.batch, self.event = batch, batch.events[batch.place]
        self.at = {id: at for id, (at, *_) in before.items() if at}
        self.states = {id: {"life": life, "morale": morale} for id, (_, life, morale, _) in before.items()}
        self.conditions = {id: set(held) for id, (*_, held) in before.items()}
        self.past = batch.events[: batch.place + 1]
        for event in self.past:
            if isinstance(event, Arrival):
                self.at[event.creature], self.conditions[event.creature] = event.at, set()
                self.states[event.creature] = {"life": "up", "morale": "steady"}
            elif isinstance(event, Move):
                self.at[event.actor] = event.path[-1]
            elif isinstance(event, Transition) and event.subject in self.states:
                self.states[event.subject][event.machine] = event.to
            elif isinstance(event, ConditionChange):
                held = self.conditions[event.target]
                (held.add if event.gained else held.discard)(event.condition)

    def gap(self, id, square, other):
        board, cast = self.batch.board, self.batch.out.cast
        here, there = board.square(square), board.square(self.at[other])
        return board.distance(here, there, cast[id].stats.span, cast[other].stats.span)

    def gaps(self, id, others=None):
        """To the nearest of these or of its enemies, from where its move began and from where it ended."""
        cast = self.batch.out.cast
        others = others or [
            other
            for other, state in self.states.items()
            if cast[other].side != cast[id].side
            and state["life"] == "up"
            and state["morale"] not in ("fled", "surrendered")
            and "hidden" not in self.conditions[other]
        ]
        ends = (self.batch.set_out, self.at[id])
        return [min(self.gap(id, square, other) for other in others) for square in ends]

    def helpless(self, id):
        conditions = self.batch.catalog.conditions
        asleep = any("act" in conditions[held].forbids for held in self.conditions[id])
        return asleep or self.states[id]["life"] != "up"


def _nearer(ledger, who):
    was, now = ledger.gaps(who, [ledger.event.toward])
    return now < was


def _arrives(ledger, who):
    melee = ledger.batch.out.cast[who].stats.melee
    return ledger.gaps(who, [ledger.event.toward])[1] <= (melee.reach if melee else 1)


def _farther(ledger, who):
    was, now = ledger.gaps(who)
    return now > was


def _is(machine, state):
    return lambda ledger, who: ledger.states[who][machine] == state


def _wounds(ledger, who):
    return isinstance(ledger.event, Damage) and ledger.event.amount > 0 and ledger.event.source == who


def _misses_one_who_can_move(ledger, who):
    return isinstance(ledger.event, Miss) and not ledger.helpless(ledger.event.target)


# What a sentence of each key claims. The first pattern that matches its key applies.
BY_KEY = {
    r"move\.(advances|wades|joins)": _nearer,
    r"move\.(closes|darts|swoops|circles)": _arrives,
    r"move\.backs": _farther,
    r"move\.withdraws": lambda ledger, who: ledger.gaps(who)[1] > 1,
    r"move\.nears": lambda ledger, who: not _farther(ledger, who),
    r"move\.flees": lambda ledger, who: (
        ledger.states[who]["morale"] == "fleeing" or ledger.batch.deed.verb == "flee"
    ),
    r"hit\.unguarded": lambda ledger, who: ledger.helpless(ledger.event.target),
    r"hit\.\w+\.last": lambda ledger, who: ledger.event.hp == 0,
    r"hit\.(cut|stab|blunt|shot|bite|claw|fist)": lambda ledger, who: (
        _wounds(ledger, who) and not ledger.helpless(ledger.event.target)
    ),
    r"absorbed": lambda ledger, who: ledger.event.amount == 0,
    r"stopped|miss\.(cut|stab|blunt|shot|bite)": _misses_one_who_can_move,
    r"life\.(dead|dies)$": _is("life", "dead"),
    r"life\.up": _is("life", "up"),
    r"morale\.(fleeing|retreats)": _is("morale", "fleeing"),
    r"morale\.(fled|leaves)": _is("morale", "fled"),
    r"morale\.(surrendered|taken)": _is("morale", "surrendered"),
    r"morale\.(holds|rallied|cornered)": _is("morale", "steady"),
}


def _some(kind, **fields):
    def shown(events):
        return any(isinstance(e, kind) and all(getattr(e, k) == v for k, v in fields.items()) for e in events)

    return shown


# What these words claim, wherever in a reply they stand.
BY_WORDS = {
    r"driven back|sent reeling": _some(Move, manner="pushed"),
    r"\bdies\b|is dead|the end of (the|[A-Z])": _some(Transition, to="dead"),
    r"\bsurrenders\b|\byields\b|gives up|your prisoner": _some(Transition, to="surrendered"),
    r"a critical, ": _some(Damage, critical=True),
    r"goes twice": _some(Roll, purpose="initiative", result="critical"),
    r"\bcounters\b": _some(Attack, occasion="counter"),
    r"harder to break": _some(Notice, what="desperate"),
}


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_each_sentence_of_a_fight_is_borne_out(rules, monkeypatch):
    checked, before = Counter(), {}

    def check(batch, key, who):
        pattern = next((pattern for pattern in BY_KEY if re.match(pattern, key)), None)
        if pattern and before:
            checked[pattern] += 1
            assert BY_KEY[pattern](Ledger(before, batch), who), (key, who, batch.events[batch.place])

    def say(batch, key, who="", aside="", **values):
        check(batch, key, who)
        return really_say(batch, key, who, aside, **values)

    def beat(batch, blow, keys, settled=True):
        if isinstance(batch.events[batch.place], Damage | Miss):
            check(batch, keys[0], blow.attack.actor)
        return really_beat(batch, blow, keys, settled)

    really_say, really_beat = EventBatch.say, attacks._beat
    monkeypatch.setattr(EventBatch, "say", say)
    monkeypatch.setattr(attacks, "_beat", beat)
    for seed, name in enumerate(FIGHTS):
        content = load_content(name)
        session = Session.start(content, Settings(seed, rules, reactions="auto"))
        narrator, events = Narrator(content), session.begin()
        before.clear()
        while True:
            text = plain(narrator.tell(session.context, events, session.question), None)
            for words, is_shown in BY_WORDS.items():
                assert not (before and re.search(words, _unquoted(text, content))) or is_shown(events), (
                    words,
                    text,
                )
            fight = session.context
            if not isinstance(fight, Fight):
                break
            before.update(
                {
                    id: (fight.square_of(c), c.life, c.morale, c.conditions)
                    for id, c in fight.creatures.items()
                }
            )
            asked = session.question
            events = session.answer(asked.best) if asked else session.perform(Command("auto"))
    assert len(checked) >= 8
    assert checked.total() > 80


def _unquoted(text, content):
    """Without the author's own words, which claim what they like."""
    written = repr(content.encounter)
    return "\n".join(line for line in text.splitlines() if line[:30] not in written)


@pytest.mark.parametrize(
    ("family", "claims"),
    [
        (
            r"hit|miss|stopped|absorbed|wounded",
            r"back a pace|steps\} back|gives\} a step|in time to|both times|mid-step",
        ),
        (r"morale\.surrendered", r"nowhere"),
        (r"move\.backs", r"reach"),
    ],
)
def test_no_variant_claims_more_than_its_key(family, claims):
    variants = [line for key, lines in stock_phrases().items() if re.match(family, key) for line in lines]
    assert variants
    assert not [line for line in variants if re.search(claims, line)]
