"""A game from its opening to its close: one line in, one reply out, and the save made safe in between."""

import os
from collections.abc import Callable

from solo.commands import Conversation, Reply
from solo.errors import Refusal
from solo.game import added_tables, copies, edits, hall, timeline, transcript
from solo.game.playthrough import Playthrough
from solo.model.base import to_data
from solo.narration.text import Text, message, sections
from solo.story import menu
from solo.story.context import StoryContext

_VERBS: dict[str, Callable[[Playthrough, str], Text]] = {
    **timeline.VERBS,
    "journal": transcript.journal,
    "notes": transcript.notes,
    "transcript": transcript.transcript,
    "reload": edits.reload,
    "save": copies.save,
    "tables": added_tables.add,
}


class OpenGame:
    """What the terminal and the public `Game` both play through."""

    def __init__(self, play: Playthrough) -> None:
        self.closed = False
        self.warnings: list[str] = []  # What the latest reply said of trouble with the save.
        self._play = play
        self._watcher: edits.Watcher | None = None
        self._warned_of_quitting = False

    @property
    def name(self) -> str:
        """The save's, or "" if there is none."""
        return self._play.saver.name

    def close(self) -> None:
        """Let go of the save. All of it is on disk already."""
        self.closed = True
        self._play.save.close()

    @property
    def conversation(self) -> Conversation:
        return self._play.conversation

    def checkpoint_names(self) -> list[str]:
        return [mark.name for mark in self._play.save.head.checkpoints]

    def start(self, retell: bool = True) -> Reply:
        """The opening of a new game, or the recap of a resumed one, which may `retell` what last happened."""
        play = self._play
        self.warnings = list(play.warnings)
        if play.save.head.now.state is None:
            try:
                reply = play.conversation.opening()
            except Exception as error:
                error.add_note(f"The game was begun with --seed {play.session.settings.seed}")
                raise
            play.record("", reply)
            reply = reply._replace(text=sections(*play.news, reply.text))
        else:
            recap = play.conversation.resuming()
            previously = transcript.previously(play, recap.text) if retell else []
            reply = Reply(True, sections(*play.news, previously, recap.text), [])
        return self._committed(reply)

    def respond(self, line: str) -> Reply:
        self.warnings = []
        if self.closed:
            return Reply(False, message("This game has been closed. Resume it to play on."), [])
        line = line.encode(errors="replace").decode()
        news = self._guarded("reload", self._follow_edits).text if self._watcher else []
        reply = self._guarded(line, lambda: self._answer(line))
        return self._committed(reply._replace(text=sections(news, reply.text)))

    def watch(self) -> None:
        self._watcher = edits.Watcher(self._play)

    def poll(self) -> Text | None:
        """News of an edit to a watched file, which has been taken up if it could be."""
        self.warnings = []
        return self._committed(self._guarded("reload", self._follow_edits)).text or None

    def _follow_edits(self) -> Reply:
        if not (self._watcher and self._watcher.due()):
            return Reply(True, [], [])
        reply = self._perform(Reply(True, [], []), edits.reload, "")
        self._watcher.follow()
        return reply

    def _answer(self, line: str) -> Reply:
        typed = _spelled_out(line.strip(), self.conversation)
        reply = self.conversation.send(line)
        # A state in which the next moves cannot be worked out must fail now, before it is saved.
        self.conversation.options()
        reply = hall.with_hall(self._play, reply)
        self._play.record(typed, reply)
        if reply.handoff is None:
            return reply
        verb, rest = reply.handoff
        return self._perform(reply, self._quit if verb == "quit" else _VERBS[verb], rest)

    def _perform(self, reply: Reply, verb: Callable[[Playthrough, str], Text], rest: str) -> Reply:
        try:
            return reply._replace(text=sections(reply.text, verb(self._play, rest)))
        except Refusal as refusal:
            # It is not `ok` only if nothing earlier in the line was done.
            return reply._replace(ok=reply.changed, text=sections(reply.text, message(str(refusal))))

    def _quit(self, play: Playthrough, rest: str) -> Text:
        if play.unsaved or play.saver.failure:
            play.commit()
        failure = play.saver.failure
        if failure and self.conversation.presentation.terminal and not self._warned_of_quitting:
            self._warned_of_quitting = True
            raise Refusal(
                f"The game is not saved ({failure}). `save to FOLDER` puts it elsewhere; "
                "`quit` again leaves without it."
            )
        if failure:
            self.warnings.append(f"The latest commands were not saved ({failure}).")
        self.close()
        return [] if failure else copies.farewell(play)

    def _guarded(self, line: str, act: Callable[[], Reply]) -> Reply:
        """If solo itself fails, the game and its save are as they were before the line."""
        play = self._play
        head, content = play.save.head.copy(), play.content
        try:
            return act()
        except Exception:
            play.save.head, play.unsaved = head, False
            play.rewind(content)
            if play.saver.shelf is None or os.environ.get("SOLO_DEBUG"):
                raise
            from solo.game.reports import report_command

            presentation = to_data(self.conversation.presentation)
            self.warnings.append(report_command(play.save, line, presentation, play.saver.shelf.folder))
            return Reply(False, [], [])

    def _committed(self, reply: Reply) -> Reply:
        if self._play.unsaved and (warning := self._play.commit()):
            self.warnings.append(warning)
        if not self.warnings:
            return reply
        told = [block for warning in self.warnings for block in message(warning, "warning")]
        return reply._replace(text=sections(told, reply.text))


def _spelled_out(line: str, conversation: Conversation) -> str:
    """A number means nothing once its list is gone, so the transcript has what it stood for."""
    memory, session = conversation.memory, conversation.session
    number = line.rstrip(".")
    if not number.isdecimal():
        return line
    if held := memory.pending:
        picks = [f"{held.line} ({choice.called})" for choice in held.choices]
    elif session.question:
        picks = []
    else:
        own = menu.offers(StoryContext(session.context, session.content))
        picks = [*(f"{number} ({offer.text})" for offer in own), *memory.listed[len(own) :]]
    return {str(place): pick for place, pick in enumerate(picks, 1)}.get(number, line)
