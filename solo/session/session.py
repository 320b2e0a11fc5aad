"""Runs the story and its fights until they need the player.

Play is a series of steps: a command, or one thing the game does by itself. A step that has to ask
something is abandoned, and run again from a copy of the world once the answer is in. Resuming a save
in mid-question is the same replay, so there is one way for both to work.
"""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from solo import story
from solo.combat import flow
from solo.combat.actions import base as actions
from solo.combat.core import Fight, open_context
from solo.dice import DieWanted, Stream
from solo.errors import Refusal
from solo.model.commands import Command, Option, Question
from solo.model.content import Content
from solo.model.events import Event
from solo.model.world import World
from solo.rules import DEFAULT_RULES, open_rules
from solo.session.host import Asking, PlayerHost
from solo.session.public import public_events, public_state
from solo.session.snapshot import Pending, Settings, Snapshot


class Session:
    def __init__(self, content: Content, world: World, settings: Settings) -> None:
        self.content = content
        self.rules = open_rules(world.rules, world.house, content.catalog)
        self.question: Question | None = None
        self._host = PlayerHost(content, settings)
        self._pending: Pending | None = None
        self._before = world  # As it was when the pending step began.
        self._use_world(world)

    @classmethod
    def start(cls, content: Content, settings: Settings) -> "Session":
        """Call `begin` next."""
        forced = {sides: list(faces) for sides, faces in settings.dice.items()}
        rolls = Stream(f"{settings.seed}/rules", 0, forced, settings.manual)
        rules = settings.rules or content.rules or DEFAULT_RULES
        return cls(content, World(rules, rolls, {**content.house, **settings.house}), settings)

    @classmethod
    def restore(cls, content: Content, snapshot: Snapshot) -> "Session":
        session = cls(content, snapshot.world.copy(), snapshot.settings)
        if snapshot.pending:
            session._run(snapshot.pending)
        return session

    def rewind(self, snapshot: Snapshot) -> None:
        """Go back to an earlier moment of this same game."""
        self.settings = snapshot.settings
        self.question = self._pending = None
        self._use_world(snapshot.world.copy())
        if snapshot.pending:
            self._run(snapshot.pending)

    def snapshot(self) -> Snapshot:
        return Snapshot((self._before if self._pending else self.world).copy(), self.settings, self._pending)

    @property
    def settings(self) -> Settings:
        return self._host.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._host = self.context.host = PlayerHost(self.content, settings)

    def prefer(self, kind: str, habit: str) -> None:
        """Answer every later question of this kind the same way, or go back to asking."""
        habits = {other: way for other, way in self.settings.habits.items() if other != kind}
        self.settings = replace(self.settings, habits={**habits, kind: habit} if habit else habits)

    @property
    def mode(self) -> str:
        return story.mode(self.world)

    def public_state(self) -> dict[str, Any]:
        return public_state(self.context, self.mode)

    def public_events(self, events: Sequence[Event]) -> Sequence[Event]:
        return public_events(self.context, events)

    def options(self) -> list[Command]:
        """Commands that would be accepted now. While a question is open there are none."""
        if self.question:
            return []
        if isinstance(self.context, Fight):
            fight = self.context
            heroes = [hero for hero in fight.active if hero.fighting and self._host.waits_for(fight, hero)]
            return list(actions.legal_commands(fight, heroes))
        return story.options(self.context, self.content)

    def begin(self) -> list[Event]:
        return self._run(Pending(opening=True))

    def perform(self, command: Command) -> list[Event]:
        if self.question:
            raise Refusal(f"Answer first: {' or '.join(option.id for option in self.question.options)}.")
        return self._run(Pending(command))

    def answer(self, option_id: str) -> list[Event]:
        question, pending = self.question, self._pending
        if question is None or pending is None:
            raise Refusal("Nothing is being asked.")
        if not question.accepts(option_id):
            raise Refusal(f"Answer {' or '.join(option.id for option in question.options)}.")
        asked, world = Snapshot(self._before, self.settings, pending), self._before.copy()
        if question.kind == "die":
            world.rolls.forced.setdefault(len(question.options), []).append(int(option_id))
        else:
            pending = replace(pending, answers=(*pending.answers, option_id))
        self._use_world(world)
        try:
            return self._run(pending)
        except Refusal:
            self.rewind(asked)
            raise

    def _use_world(self, world: World) -> None:
        self.world = world
        self.context = open_context(world, self.rules, self._host, [])

    def _run(self, step: Pending) -> list[Event]:
        """Take this step and all that follow by themselves. Returns the events not yet told.

        If any of them is refused, the world is left as it was before the first.
        """
        events: list[Event] = []
        self.question = self._pending = None
        before = first = self.world.copy()
        while True:
            self._host.script, self._host.used = list(step.answers), 0
            self.context.events.clear()
            try:
                moved = self._take(step)
            except Refusal:
                self._use_world(first)
                raise
            except (Asking, DieWanted) as need:
                events += self.context.events[step.told :]
                self.question = need.question if isinstance(need, Asking) else _die_question(need)
                told = max(step.told, len(self.context.events))
                self._before, self._pending = (
                    before,
                    replace(step, answers=tuple(self._host.script), told=told),
                )
                self._follow_world()
                return events
            events += self.context.events[step.told :]
            self._follow_world()
            if not moved:
                return events
            step, before = Pending(), self.world.copy()

    def _take(self, step: Pending) -> bool:
        context, command = self.context, step.command
        if step.opening:
            story.begin(context, self.content)
        elif command is None and isinstance(context, Fight):
            return flow.step(context)
        elif command is None:
            return self._season_step() or story.step(context, self.content)
        elif isinstance(context, Fight) and command.verb not in story.TABLE_VERBS:
            actor = context.creatures.get(command.actor)
            if actor and actor in context.active and not self._host.waits_for(context, actor):
                raise Refusal(f"The AI plays {actor.called}, who acts when you `end` the turn.")
            actions.perform(context, command)
        else:
            story.perform(context, self.content, command)
        return True

    def _season_step(self) -> bool:
        if self.world.season is None:
            return False
        from solo import campaign  # Other games start sooner without it.

        return campaign.step(self.context, self.content)

    def _follow_world(self) -> None:
        """A fight that has begun or ended calls for another context."""
        current = self.context.state if isinstance(self.context, Fight) else None
        if current is not (self.world.fight if self.world.in_fight else None):
            self._use_world(self.world)


def _die_question(need: DieWanted) -> Question:
    faces = tuple(Option(str(face)) for face in range(1, need.sides + 1))
    return Question("die", need.actor, faces, about=need.purpose)
