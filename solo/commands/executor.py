"""Acting on readings. Of all this package, only this changes the game or the conversation's memory."""

from collections.abc import Sequence
from copy import deepcopy

from solo.commands.context import LineContext
from solo.commands.creatures import with_handles
from solo.commands.english.words import quoted
from solo.commands.fight import turns
from solo.commands.memory import Memory, Presentation
from solo.commands.parsing.answers import opens_with_answer
from solo.commands.readings import Answer, Ask, Do, Handoff, Refuse, Show, Step
from solo.dice import Dice, Stream
from solo.errors import Refusal
from solo.model.chronicle import News
from solo.model.commands import Command
from solo.model.events import Damage, Event, FightEnds, Move
from solo.model.story_events import Note, SceneEntered
from solo.narration.display.threats import deadly_falls
from solo.narration.narrator import Narrator
from solo.narration.story.events import TableTalk
from solo.narration.text import BLANK, Text, message, paragraph
from solo.session import Session, Settings
from solo.story import tabletop

_MOST_COMMANDS = 20
_MOST_MENTIONED = 6
_MOST_IDLE_TURNS = 3
_MOST_FACES_SHOWN = 20
_LONGEST_ANSWER = 20


class Executor:
    """Carries out one line, and gathers what is to be said of it."""

    def __init__(
        self, session: Session, narrator: Narrator, memory: Memory, presentation: Presentation
    ) -> None:
        self.session = session
        self.narrator = narrator
        self.memory = memory
        self.presentation = presentation
        self.text: Text = []
        self.events: list[Event] = []
        self.ok = True
        self.changed = False
        self.aside = False
        self.handoff: Handoff | None = None

    def context(self, settled: dict[str, str] | None = None) -> LineContext:
        return LineContext(self.session, self.memory, self.presentation, settled or {})

    def run(self, line: str) -> None:
        """If a later command of the line is refused, the earlier are taken back, unless dice have fallen."""
        from solo.commands.open_table import prose  # The first screen is shown without them.
        from solo.commands.parsing.reader import read

        session, memory = self.session, self.memory
        reading = prose.read(line, self.context())
        memory.pending, memory.answered = None, line.strip()[:_LONGEST_ANSWER] * bool(session.question)
        is_a_chain = isinstance(reading, Do) and (reading.then or reading.steps[1:])
        start = (session.snapshot(), deepcopy(memory)) if is_a_chain and not session.question else None
        for _ in range(_MOST_COMMANDS):
            if isinstance(reading, Ask | Refuse):
                break
            try:
                rest = self._accept(reading)
            except Refusal as refusal:
                reading = Refuse(str(refusal))
                break
            if not rest:
                return self._after_play()
            reading = read(rest, self.context(reading.source.settled if reading.source else None))
        else:
            reading = Refuse(f"One line holds at most {_MOST_COMMANDS} commands.")
        assert isinstance(reading, Ask | Refuse)
        if (
            isinstance(reading, Refuse)
            and self.changed
            and start
            and start[0].world.rolls == session.world.rolls
        ):
            session.rewind(start[0])
            for name in memory.__struct_fields__:
                setattr(memory, name, getattr(start[1], name))
            self.narrator.memory = memory.narrator
            self.text, self.events, self.changed = [], [], False
            reading = Refuse(
                f"That would stop part of the way. {reading.text} Nothing in that line was done."
            )
        memory.pending = reading.held
        self._say(with_handles(self.context(), reading[0]))
        self.ok, self.aside = self.changed, True
        return None

    def tell(self, events: Sequence[Event]) -> None:
        self.changed = True
        self.memory.hero = ""
        world = self.session.world
        if world.in_fight or any(isinstance(event, SceneEntered | FightEnds) for event in events):
            self.memory.listed = ()
        self.events += events
        self.text += self.narrator.tell(self.session.context, events, self.session.question)
        wounded = (world.creatures.get(event.target) for event in events if isinstance(event, Damage))
        self._mention(*(one.id for one in wounded if one and not one.is_hero))

    def _accept(self, reading: Do | Show) -> str:
        """Returns what is to be read next."""
        session, memory = self.session, self.memory
        mode, steps, rest = session.mode, reading.steps if isinstance(reading, Do) else (), reading.then
        self._say(reading.text)
        self.aside = reading.aside
        if isinstance(reading, Show):
            self._mention(reading.about)
            memory.listed, memory.hero = reading.listed or memory.listed, reading.hero or memory.hero
        commands = reading.commands if isinstance(reading, Do) else []
        if commands[1:] or any(command.verb == "take" for command in commands):
            memory.group = ()
        for step in steps:
            self._take(step)
        answered = any(isinstance(step, Answer) for step in steps)
        # `again` reaches back past an `end`.
        if not (reading.aside or self.handoff or answered or Command("end") in commands):
            memory.previous = reading.source or memory.previous
        answers_on = answered and rest and opens_with_answer(self.context(), rest)
        if answered:
            rest, memory.waiting = rest or memory.waiting, ""
        if not rest or self.handoff:
            return ""
        if session.mode != mode:
            self._say(message(f"Things have changed, so {quoted([rest])} was left undone.", "dim"))
            return ""
        # In "dodge then attack", the attack is an order, and no answer to the next question.
        if session.question and steps and not answers_on:
            memory.waiting = rest
            return ""
        return rest

    def _take(self, step: Step) -> None:
        session = self.session
        match step:
            case Command() if session.question and step.verb in tabletop.ASKING:
                self._roll_aside(step)
            case Command():
                self._perform(step)
            case Answer():
                kind = session.question and session.question.kind
                self.narrator.note_state(session.context)
                self.tell(session.answer(step.option))
                if step.throughout and session.question and session.question.kind == kind:
                    self._take(step._replace(option=session.question.best))
            case Note():
                self.tell([step])
            case Dice():
                self._roll(step)
            case Settings():
                session.settings = step
            case Handoff():
                self.handoff = step

    def _perform(self, command: Command) -> None:
        carried = self._carried()
        self.narrator.note_state(self.session.context)
        self._mention(command.using, command.target)
        self.tell(self.session.perform(command))
        self.memory.cut_short = False
        if command.verb == "take":
            self.memory.group += tuple(
                id for id, count in self._carried().items() if count > carried.get(id, 0)
            )

    def _carried(self) -> dict[str, int]:
        party = self.session.world.party
        return {id: sum(one.items.get(id, 0) for one in party) for hero in party for id in hero.items}

    def _roll(self, dice: Dice) -> None:
        stream = Stream(f"{self.session.world.rolls.seed}/player", self.memory.free_rolls)
        total, faces = stream.roll(dice)
        self.memory.free_rolls = stream.counter
        if self.context().story.adventure.open:  # For the journal.
            self.events.append(News("dice", str(dice), str(total)))
        worth_showing = (len(faces) > 1 or (faces and dice.bonus)) and len(faces) <= _MOST_FACES_SHOWN
        shown = f"  (rolled {', '.join(map(str, faces))})" if worth_showing else ""
        self._say([paragraph(f"{dice}: ", ("heading", str(total)), ("roll", shown))])

    def _roll_aside(self, command: Command) -> None:
        """The world cannot change under an open question, so a copy rolls, with dice counted apart."""
        world = self.session.world.copy()
        world.rolls = Stream(f"{world.rolls.seed}/player/{self.memory.free_rolls}")
        self.tell(tabletop.answer(world, self.session.content.catalog, command))
        self.memory.free_rolls += 1

    def _after_play(self) -> None:
        """At a terminal, end each turn that has nothing left in it, and warn of a deadly fall."""
        if not (self.changed and self.presentation.terminal):
            return
        for _ in range(_MOST_IDLE_TURNS):
            if not turns.is_spent(ctx := self.context()):
                break
            if left := turns.left_to_do(ctx):
                if not all(isinstance(event, Move | TableTalk) for event in self.events):
                    self._say(message(f"{left}, or `end` the turn.", "dim"))
                break
            self._say([BLANK])
            self._perform(Command("end"))
            self.memory.cut_short = True
        if not self.session.question:
            warnings = deadly_falls(self.context().fight) if self.session.mode == "fight" else {}
            for id in warnings:
                self._say(message(warnings[id], "warning") if id not in self.memory.warned else [])
            self.memory.warned = tuple(warnings)

    def _mention(self, *ids: str) -> None:
        """Make the last of these what "it" means."""
        latest = dict.fromkeys((*reversed(ids), *self.memory.mentioned))
        self.memory.mentioned = tuple(filter(None, latest))[:_MOST_MENTIONED]

    def _say(self, text: Text | str) -> None:
        if text:
            self.text += message(text) if isinstance(text, str) else text
