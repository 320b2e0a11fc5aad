"""A conversation and its save, kept in step."""

from typing import Any

import msgspec

from solo.commands import Conversation, Presentation, Reply
from solo.game.adjusting import ADJUSTABLE, with_dice
from solo.game.notes import notes_in
from solo.game.saver import Saver
from solo.game.states import State, StateWriter, alike, memory_in, snapshot_in
from solo.model.base import from_data, to_data
from solo.model.content import Content
from solo.model.creature import Creature
from solo.narration.text import Text
from solo.session import Session
from solo.storage.errors import SaveError
from solo.storage.head import Summary
from solo.storage.journal import Entry
from solo.storage.save import Save
from solo.story.context import adventure_of


class Playthrough:
    def __init__(self, saver: Saver, conversation: Conversation) -> None:
        self.saver = saver
        self.conversation = conversation
        self.unsaved = False  # The save has changed in memory since its last commit.
        self.warnings: list[str] = []  # Of damage met on opening it,
        self.news: list[Text] = []  # and of changes to its files.
        self.files_tried: tuple[str, ...] = ()  # By the latest reload.
        self._waiting: dict[str, Any] = {}
        self._writer = StateWriter()

    @property
    def save(self) -> Save:
        return self.saver.save

    @property
    def session(self) -> Session:
        return self.conversation.session

    @property
    def content(self) -> Content:
        return self.session.content

    def state(self) -> State:
        return self._writer.state(self.session, self.conversation.memory, self.save.head.about.content)

    def record(self, typed: str, reply: Reply) -> None:
        """Take the conversation's state into the save, and the reply too if it is part of the story."""
        self._adjust()
        state, before = self.state(), self.save.head.now.state
        entry = None
        if reply.changed or (reply.ok and reply.text and not reply.aside and not reply.handoff):
            notes = tuple(notes_in(reply, self.session))
            entry = Entry(typed, self.save.head.now.entry, place_of(self.session), notes, to_data(reply.text))
        if entry or not alike(state, before):
            self.save.record(state, entry, undoable=reply.changed and before is not None)
            self.unsaved = True

    def rewind(self, content: Content | None = None) -> None:
        """Make the conversation that of the save's present moment."""
        state = self.save.head.now.state
        session = Session.restore(content or self.content, self._writer.snapshot(state))
        self.conversation = Conversation(session, memory_in(state), self.conversation.presentation)

    def change_settings(self, given: dict[str, Any]) -> None:
        """Those that could answer an open question for the player wait until it is answered."""
        changes = {
            name: value
            for name, value in given.items()
            if name not in ADJUSTABLE or value != getattr(self.session.settings, name)
        }
        self._waiting = changes | self._waiting
        self._adjust()
        if not alike(state := self.state(), self.save.head.now.state):
            self.save.record(state)
            self.unsaved = True

    def _adjust(self) -> None:
        question, waiting = self.session.question, self._waiting
        if "dice" in waiting and not (question and question.kind == "die"):
            session = with_dice(self.session, waiting.pop("dice"), waiting.pop("manual"))
            self.conversation = Conversation(
                session, self.conversation.memory, self.conversation.presentation
            )
        if waiting and not question:
            self.session.settings = msgspec.structs.replace(self.session.settings, **waiting)
            self._waiting = {}

    def commit(self) -> str:
        """What the player must be told, if anything."""
        self.unsaved = False
        self.save.head.about.summary = summary_of(self.session)
        return self.saver.commit()


def conversation_at(state: State, content: Content, presentation: Presentation) -> Conversation:
    session = Session.restore(content, snapshot_in(state))
    return Conversation(session, memory_in(state), presentation)


def content_in(save: Save, page: str = "") -> Content:
    try:
        return from_data(save.content(page), Content)
    except msgspec.ValidationError as error:
        raise SaveError(f"{save.pages.folder or 'The save'}: its content cannot be read: {error}.") from None


def summary_of(session: Session) -> Summary:
    party = tuple(map(_hero, session.world.party))
    return Summary(
        session.content.title, session.world.rules, _progress(session), party, session.mode == "ended"
    )


def place_of(session: Session) -> str:
    adventure, scene = adventure_of(session.content, session.world), session.world.story.scene
    return session.world.chronicle.laid_over(adventure.scenes[scene]).called if scene else ""


def _progress(session: Session) -> str:
    world, stage = session.world, ""
    if session.mode == "ended":
        stage = f"ended: {world.ending or world.outcome}"
    elif world.fight and world.in_fight:
        stage = f"round {max(world.fight.round, 1)}"
    return ", ".join(filter(None, (place_of(session), stage)))


def _hero(hero: Creature) -> str:
    return f"{hero.called} {'dead' if hero.life == 'dead' else f'{hero.hp}/{hero.sheet.hp}'}"
