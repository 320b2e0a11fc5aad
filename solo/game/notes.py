"""What a reply leaves in the journal: notes, each of a kind.

"player" and "story" are a player's and an author's notes, and "oracle" its answers. The open table adds
"told" for the player's prose and "table" for what was rolled or listed. FIGHT has no words, and marks a turn.
"""

from collections.abc import Iterator

from solo.commands import Reply
from solo.model.chronicle import News, Told
from solo.model.english import capital, quantity
from solo.model.events import FightBegins, FightEnds
from solo.model.story_events import Note, OracleAnswer, SceneEntered, StoryBegins, TableRoll
from solo.narration.grammar import tallied
from solo.narration.text import Text, is_heading
from solo.session import Session

FIGHT = "fight"
_OUTCOMES = {"won": "is won", "lost": "is lost", "fled": "ends in flight", "surrendered": "ends in surrender"}


def notes_in(reply: Reply, session: Session) -> Iterator[tuple[str, str]]:
    notes = list(_written_down(reply))
    adventure, events = session.content.adventure, reply.events
    if notes or not (adventure and adventure.open):
        yield from notes
        return
    is_own = any(isinstance(event, News | TableRoll) for event in events)
    turning = [event for event in events if isinstance(event, FightBegins | FightEnds)]
    if turning or (session.mode == "fight" and not is_own):
        yield FIGHT, ""
        yield from (("table", _of_the_fight(event, session)) for event in turning)
    elif any(isinstance(event, StoryBegins | SceneEntered) for event in events):
        return
    elif is_own or (events and not session.world.story.annex):
        asked = [event.name for event in events if isinstance(event, News) and event.what == "spark"]
        lines = _lines(reply.text)[: -1 if session.question else None]
        if asked:
            yield "oracle", " ".join((capital(asked[0]), *lines))
        else:
            yield from (("table", line) for line in lines or [""])


def _written_down(reply: Reply) -> Iterator[tuple[str, str]]:
    for event in reply.events:
        if isinstance(event, Note):
            yield "told" if isinstance(event, Told) else event.by, event.text
        elif isinstance(event, OracleAnswer):
            stop = "..." if "," in event.answer else "."
            question = capital(event.question) + "?" * event.question[-1:].isalnum()
            answer = f"{question} {capital(event.answer)}{stop} {event.twist}"
            yield "oracle", answer.strip()


def _of_the_fight(event: FightBegins | FightEnds, session: Session) -> str:
    if isinstance(event, FightEnds):
        outcome = _OUTCOMES.get(event.outcome, "breaks off")
        return f"The fight {outcome} after {quantity(event.rounds, 'round')}."
    foes = (one.sheet.name for one in session.world.creatures.values() if not one.is_hero)
    return f"A fight with {tallied(foes)}."


def _lines(text: Text) -> list[str]:
    """Less drawings, hints, headings, and what a block says that the journal is not to keep."""
    told = (block for block in text if not (block.fixed or is_heading(block.spans)))
    kept = (block for block in told if all(style != "hint" for style, _ in block.spans))
    lines = (block.words if block.journal is None else block.journal for block in kept)
    return [" ".join(line.split()) for line in lines if line]
