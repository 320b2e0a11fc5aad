"""Entering a finished season in the hall, and showing the hall."""

from collections.abc import Sequence
from datetime import date

from solo.commands import Reply
from solo.errors import SoloError
from solo.game.past_seasons import PastSeason, enter
from solo.game.playthrough import Playthrough
from solo.model.story_events import StoryEnds
from solo.narration.text import Text, columns, message, paragraph, sections
from solo.storage.errors import cause

_SHOWN_AT_THE_END = 3


def days_seed() -> int:
    """The same for everyone who plays today."""
    return int(date.today().strftime("%Y%m%d"))


def hall_text(seasons: Sequence[PastSeason], most: int = 15, marked: str = "") -> Text:
    """The best, and the one with the id `marked` wherever it stands."""
    rows = [
        [
            f"{place}.",
            str(one.score),
            f"{one.title}: {one.ending}",
            f"seed {one.seed}",
            ", ".join(filter(None, (one.difficulty, one.rules, "ironman" * one.ironman))),
            "this one" if one.id == marked else one.date,
        ]
        for place, one in enumerate(seasons, 1)
        if place <= most or one.id == marked
    ]
    return [paragraph("The hall of past seasons", style="heading"), *columns(rows)]


def with_hall(play: Playthrough, reply: Reply) -> Reply:
    """If the reply ends a season that is being saved, enter it, and add where it stands."""
    session, shelf, about = play.session, play.saver.shelf, play.save.head.about
    world = session.world
    if not (world.season and shelf and any(isinstance(event, StoryEnds) for event in reply.events)):
        return reply
    score = world.flags.get("score", 0)
    season = PastSeason(
        about.id or play.saver.name,
        session.content.title,
        session.settings.seed,
        str(world.flags.get("difficulty", "")),
        world.rules,
        world.ending,
        score if isinstance(score, int) else 0,
        date.today().isoformat(),
        tuple(hero.sheet.name for hero in (*world.party, *world.season.bench)),
        about.ironman,
    )
    try:
        text = hall_text(enter(shelf.folder, season), _SHOWN_AT_THE_END, season.id)
    except (OSError, SoloError) as error:
        why = cause(error) if isinstance(error, OSError) else str(error).rstrip(".")
        text = message(f"This season could not be entered in the hall ({why}).", "warning")
    return reply._replace(text=sections(reply.text, text))
