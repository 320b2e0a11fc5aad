"""Changing the settings of a game under way, as `resume` does with its flags."""

from typing import Any

from msgspec.structs import replace

from solo.errors import UsageError
from solo.session import Session

ADJUSTABLE = ("reactions", "heroes", "foes")


def refuse_fixed(session: Session, given: dict[str, Any]) -> None:
    """Repeating a flag that the game was started with is harmless; changing it is not possible."""
    house = {**session.rules.house, **session.world.house}
    now = {"seed": session.settings.seed, "rules": session.world.rules}
    for flag, value in now.items():
        if given.get(flag, value) != value:
            raise UsageError(f"--{flag} is set when a game begins, and this one's is {value}. Leave it out.")
    if any(house.get(switch, value) != value for switch, value in given.get("house", {}).items()):
        raise UsageError("--house is set when a game begins. Leave it out, or start anew with `solo play`.")


def with_dice(session: Session, queues: dict[int, list[int]], manual: bool) -> Session:
    """The same game, in which these are the next dice."""
    snapshot = session.snapshot()
    rolls = snapshot.world.rolls
    drawn: dict[int, list[int]] = {}
    if snapshot.pending:
        # The open step is replayed on every answer, so the dice that it has met must stay as they were.
        drawn = _drawn_in_open_step(session)
        rolls.counter = session.world.rolls.counter
    upcoming = session.world.rolls.forced | queues
    rolls.forced = {sides: [*drawn.get(sides, ()), *upcoming.get(sides, ())] for sides in drawn | upcoming}
    rolls.manual = manual
    return Session.restore(session.content, snapshot)


def _drawn_in_open_step(session: Session) -> dict[int, list[int]]:
    """Replays it asking for every die, and answers from the stream that first rolled them."""
    snapshot = session.snapshot()
    stream = snapshot.world.rolls
    snapshot.world.rolls = replace(stream, forced={}, manual=True)
    replay = Session.restore(session.content, snapshot)
    while replay.question and replay.question.kind == "die":
        replay.answer(str(stream.die(len(replay.question.options))))
    return replay.snapshot().world.rolls.forced
