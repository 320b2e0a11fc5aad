"""Fights that the AI plays for both sides."""

from msgspec.structs import replace

from solo.authoring import load_text
from solo.model.commands import Command
from solo.model.sheet import Recruit
from solo.session import Session, Settings


def play_out(content, rules, seed):
    """The session once it has ended, and all that happened."""
    session = Session.start(content, Settings(seed, rules, reactions="auto"))
    events = session.begin()
    while session.mode != "ended":
        events += session.perform(Command("auto"))
    return session, events


def against_the_pair(catalog, id):
    """An open field with one of that creature on it."""
    content = load_text("foes: [goblin]")
    foe = Recruit(id, catalog.creatures[id])
    return replace(content, catalog=catalog, encounter=replace(content.encounter, foes=(foe,)))
