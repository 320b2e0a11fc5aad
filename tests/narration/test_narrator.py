import ast
import re
from pathlib import Path
from typing import get_args

import pytest

import solo
from solo.authoring import shipped, stock_phrases
from solo.model import events
from solo.model.base import to_data
from solo.model.terms import Outcome
from solo.narration import display, fight, story
from solo.narration.layout import plain
from solo.narration.text import Screen, width_of
from solo.rules import RULESETS
from tests.narration.narrated import playthrough

FIGHTS = [entry.name for entry in shipped() if entry.kind == "encounter"]
SLIPS = re.compile(
    r"[{}]|\b([a-z]+) \1\b(?<!had had)|\b[Aa] [aeio]|[a-z] [.,:](?: |$)|[.,:][.,:]"
    r"|\.\s+[a-z]|\bNone\b(?! (of|comes))"
    r"|\b(?:[Tt]hey|[Bb]oth \w+) (?:is|has|was|goes)\b|\b(?:[Hh]e|[Ss]he) (?:are|have|were)\b|\bthe the\b"
    r"|\b(?:at|into|on|of|to|for|from) (?:he|she|they)\b|\b1 (?:rounds|squares)| acts\."
)
# These verbs are told by the moves, attacks or questions that they lead to, and emit no Act.
UNSPOKEN = {
    "subdue",
    "move", "jump", "approach", "flank", "retreat", "cover", "attack", "luck", "end", "auto", "hold",
    "improvise", "recover", "ascend", "descend", "surrender",
}  # fmt: skip


def has_words(key):
    return any(name == key or name.startswith(f"{key}.") for name in stock_phrases())


def test_every_event_has_a_teller():
    wanted = {kind for kind in events.Event.__subclasses__() if kind not in (events.Roll, events.Transition)}
    wanted |= {(events.Roll, purpose) for purpose in get_args(events.Purpose)}
    wanted |= {(events.Transition, machine) for machine in ("round", "turn", "morale", "life")}
    assert wanted - fight.TELLERS.keys() - story.TELLERS.keys() == set()


def test_every_verb_has_words():
    verbs = {verb for rules in RULESETS.values() for verb in rules.actions} - UNSPOKEN | {"interrupt"}
    assert [verb for verb in sorted(verbs) if not has_words(f"act.{verb}")] == []


def test_every_notice_has_words():
    calls = [
        node
        for path in Path(solo.__file__).parent.rglob("*.py")
        if "Notice(" in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Notice"
    ]
    notices = {call.args[0].value for call in calls} - {"shaken"}  # Told with the change in morale.
    assert len(notices) > 15
    assert [what for what in sorted(notices) if not has_words(f"notice.{what}")] == []


def test_every_outcome_has_words():
    assert all(has_words(f"ends.{outcome}") for outcome in get_args(Outcome))


@pytest.mark.parametrize("rules", RULESETS)
def test_whole_fights_are_told_without_a_slip(rules):
    for seed, name in enumerate(FIGHTS):
        width = (40, 80, 200)[seed % 3]
        detail = ("normal", "brief", "normal", "full")[seed % 4]
        played = playthrough(name, rules, seed, wild=0.35, commands=25, screen=Screen(width), detail=detail)
        for _, _, reply in played:
            assert max(map(width_of, plain(reply, width).split("\n"))) <= width
            for block in reply:
                if not (block.fixed or block.beside or block.indent):
                    assert not SLIPS.search(block.words), (name, block.words)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_words_do_not_depend_on_quitting_and_resuming(rules):
    told = [
        [plain(reply) for _, _, reply in playthrough("first-fight", rules, 3, reload=reload, reactions="ask")]
        for reload in (False, True)
    ]
    assert told[0] == told[1]
    assert len(told[0]) > 3


def test_no_view_changes_the_game():
    for session, narrator, _ in playthrough("first-fight", "facing", 2, commands=5):
        context, before = session.context, to_data(session.snapshot())
        for screen in (Screen(40), Screen(reader=True)):
            display.recap(context, screen)
            display.status(context, screen)
            for creature in context.creatures.values():
                display.examine(context, creature.id, screen)
                display.why_creature(context, creature)
        display.why(context, narrator.memory)
        assert to_data(session.snapshot()) == before


@pytest.mark.parametrize("rules", RULESETS)
def test_a_player_with_their_own_dice_is_told_which_to_roll(rules):
    replies = [
        plain(r, None) for _, _, r in playthrough("first-fight", rules, 1, wild=1, commands=60, manual=True)
    ]
    assert any(re.search(r"Roll a d20 for .+'s \w+\. \[1-20\]$", reply) for reply in replies)


def opening_rows(name, rules, height):
    _, _, reply = next(playthrough(name, rules, 1, screen=Screen(80, height=height)))
    return plain(reply).split("\n")


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_an_opening_gives_up_blank_lines_and_no_words_to_fit_the_screen(rules):
    airy = opening_rows("first-fight", rules, 29)
    tight = opening_rows("first-fight", rules, len(airy))
    assert len(tight) == len(airy) - 2
    assert list(filter(None, tight)) == list(filter(None, airy))
