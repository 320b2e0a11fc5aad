"""The verbs that move through a game's past: undo, redo, checkpoints and restart."""

from collections.abc import Callable

from solo.commands import Conversation
from solo.errors import Refusal
from solo.game.adjusting import ADJUSTABLE
from solo.game.edits import fitted
from solo.game.launch import Launch
from solo.game.playthrough import Playthrough, content_in, place_of
from solo.model.base import from_data, to_data
from solo.model.content import Content
from solo.model.english import listed, quantity
from solo.narration.text import Text, clipped, columns, harmless, message, sections
from solo.session import Session
from solo.storage.errors import SaveError
from solo.storage.head import Moment
from solo.storage.journal import Entry
from solo.storage.names import unused_name

MAX_CHECKPOINTS = 200
_MAX_NAME = 40


def undo(play: Playthrough, rest: str) -> Text:
    return _travel(play, rest, "undo", "Undone")


def redo(play: Playthrough, rest: str) -> Text:
    return _travel(play, rest, "redo", "Redone")


def _travel(play: Playthrough, rest: str, verb: str, done: str) -> Text:
    _refuse_if_ironman(play, verb)
    head = play.save.head
    source, target = (head.undo, head.redo) if verb == "undo" else (head.redo, head.undo)
    wanted = _how_many(rest, verb)
    crossed: list[str] = []
    while len(crossed) < wanted and (moment := play.save.nearest(source)):
        try:
            state = fitted(moment.state, play.content, head.about.content)
        except Refusal as misfit:
            if crossed:
                break
            raise Refusal(f"That moment has no place in this version of the story. {misfit}") from None
        play.save.step(source, target)
        head.now.state = state
        crossed.append(moment.typed)
    if not crossed:
        raise Refusal(f"There is nothing {'more ' if target else ''}to {verb}.")
    what = (
        f"`{clipped(harmless(crossed[0]), 60)}`" if len(crossed) == 1 else quantity(len(crossed), "command")
    )
    short = f" That is as far as `{verb}` reaches." if len(crossed) < wanted else ""
    return _arrive(play, f"{done}: {what}.{short}")


def _how_many(rest: str, verb: str) -> int:
    word = next(iter(rest.lower().rstrip(".!").split()), "1")
    if word in ("last", "that", "it", "move", "please"):
        return 1
    if not (word.isdecimal() and len(word) < 7 and int(word)):
        raise Refusal(f"Say `{verb}` for one command, or give a number: `{verb} 3`.")
    return int(word)


def checkpoint(play: Playthrough, rest: str) -> Text:
    _refuse_if_ironman(play, "checkpoint")
    taken = [mark.name for mark in play.save.head.checkpoints]
    name = _tidied(rest) or unused_name(
        _tidied(place_of(play.session) or play.save.head.about.summary.place).lower() or "mark", taken
    )
    if len(taken) >= MAX_CHECKPOINTS:
        raise Refusal(
            f"A save holds at most {MAX_CHECKPOINTS} checkpoints. `save as NAME` keeps a whole copy."
        )
    if play.save.checkpoint(name):
        raise Refusal(f'There is already a checkpoint "{name}". Try `checkpoint {unused_name(name, taken)}`.')
    play.save.add_checkpoint(name)
    play.unsaved = True
    return message(f"Checkpoint made. `restore {name}` comes back to this moment.")


def checkpoints(play: Playthrough, rest: str) -> Text:
    _refuse_if_ironman(play, "checkpoint")
    marks = play.save.head.checkpoints
    if not marks:
        return message("There are no checkpoints yet. `checkpoint NAME` makes one.")
    rows = columns([[mark.name, ("dim", mark.place)] for mark in marks], indent=2)
    return [*rows, *message("`restore NAME` goes back to one.")]


def restore(play: Playthrough, rest: str) -> Text:
    _refuse_if_ironman(play, "restore")
    save, name = play.save, _tidied(rest)
    marks = save.head.checkpoints
    if not marks:
        raise Refusal(
            "There are no checkpoints yet. `checkpoint NAME` makes one; `undo` takes back a command."
        )
    mark = save.checkpoint(name) if name else marks[0] if len(marks) == 1 else None
    if mark is None:
        unknown = f'There is no checkpoint "{name}".' if name else "Which one?"
        raise Refusal(f"{unknown} Say {listed([f'`restore {mark.name}`' for mark in marks[-8:]], 'or')}.")
    content, aside = play.content, ""
    try:
        moment = save.moment_of(mark)
        try:
            moment.state = fitted(moment.state, content, save.head.about.content)
        except Refusal:
            content = content_in(save, mark.content)
            aside = " It is from an earlier version of the story, which is now the one in play."
    except SaveError as error:
        raise Refusal(f"That checkpoint cannot be read. {error}") from None
    save.jump(moment, f"restore {mark.name}")
    if aside:
        save.head.about.content = mark.content
    return _arrive(play, f'Back at "{mark.name}".{aside} `undo` returns to where you were.', content)


def restart(play: Playthrough, rest: str) -> Text:
    _refuse_if_ironman(play, "restart")
    settings = from_data(play.save.head.about.launch, Launch).settings
    play.conversation = Conversation(
        Session.start(play.content, settings), None, play.conversation.presentation
    )
    opening = play.conversation.opening().text
    state = play.state()
    play.save.jump(Moment(state), "restart")
    play.save.record(state, Entry("", 0, place_of(play.session), shown=to_data(opening)))
    play.unsaved = True
    return sections(message("From the beginning. `undo` returns to where you were.", "dim"), opening)


def _arrive(play: Playthrough, news: str, content: Content | None = None) -> Text:
    chosen = {name: getattr(play.session.settings, name) for name in ADJUSTABLE}
    play.rewind(content)
    play.change_settings(chosen)
    play.unsaved = True
    return sections(message(news, "dim"), play.conversation.resuming().text)


def _tidied(name: str) -> str:
    return " ".join(harmless(name).replace("`", "").split()).strip("\"'.")[:_MAX_NAME].strip()


def _refuse_if_ironman(play: Playthrough, verb: str) -> None:
    if play.save.head.about.ironman:
        raise Refusal(f"This is an ironman game: what is done is done, and there is no `{verb}`.")


VERBS: dict[str, Callable[[Playthrough, str], Text]] = {
    "undo": undo,
    "redo": redo,
    "checkpoint": checkpoint,
    "checkpoints": checkpoints,
    "restore": restore,
    "restart": restart,
}
