"""The story's events, in words."""

from msgspec.structs import replace

from solo.model.chronicle import News
from solo.model.english import capital, listed, quantity, spaced, the
from solo.model.events import Event
from solo.model.story_events import (
    ClockSet,
    CoinChange,
    Deed,
    LevelGained,
    Note,
    OracleAnswer,
    PartyChange,
    SceneEntered,
    StoryBegins,
    StoryEnds,
    TableRoll,
)
from solo.narration.grammar import Noun, number_word
from solo.narration.story import social
from solo.narration.text import Text, paragraph, prose, sections
from solo.narration.writer import Teller, Writer
from solo.story import survey

TableTalk = News | Note | OracleAnswer | TableRoll  # These can come at any time, and are no part of a fight.
DEALS = ("buy", "sell")  # Told with the goods and the price that follow.
_PRISONER_VERBS = ("question", "spare", "bind", "kill")


def scene_text(title: str, paragraphs: tuple[str, ...]) -> Text:
    return [paragraph(title, style="heading"), *sections(*map(_passage, paragraphs))]


def _passage(text: str) -> Text:
    """One whose every line starts with a dash is a list, and has no gaps."""
    blocks = prose(text)
    lines = [block.words for block in blocks if block.words]
    is_list = all(line.startswith("- ") for line in lines)
    return [paragraph(line, hang=2) for line in lines] if is_list else blocks


def _begins(out: Writer, event: StoryBegins) -> None:
    out.add(sections([paragraph(event.title, style="title")] if event.title else [], prose(event.intro)))


def _scene(out: Writer, event: SceneEntered) -> None:
    if event.passing:
        out.say_of_each("deed.pass", _definite(event.title))
        return
    out.gap()
    out.add(scene_text(event.title, event.text))
    out.gap()


def _ends(out: Writer, event: StoryEnds) -> None:
    out.gap()
    out.add([paragraph(out.words("story.ending", ending=capital(spaced(event.ending))), style="title")])
    if dead := [hero.called for hero in out.context.world.party if hero.life == "dead"]:
        out.add([paragraph(out.words("story.dead", names=listed(dead)))])
    endings = survey.endings(out.content)
    if event.ending in endings and len(endings) > 1:
        out.add([paragraph(out.words("story.endings", count=number_word(len(endings))), style="dim")])


def _deed(out: Writer, deed: Deed) -> None:
    # The player may have typed only a number, and the exported story needs the words too.
    if deed.verb == "choose":
        out.add([paragraph(deed.name, style="dim")])
    elif deed.verb == "ask":
        out.add([paragraph(f"Asking {_definite(deed.name)}: {deed.using}", style="dim")])
    elif deed.verb.startswith("sway."):
        social.tell(out, deed)
    elif deed.verb in DEALS:
        return
    elif deed.verb == "mourn":
        out.say("deed.mourn", hero=out.who(deed.target))
    elif deed.verb == "peace" and out.authored:
        return  # The author has said how it ended, and said it better.
    elif deed.verb == "train":
        out.say("deed.train", hero=out.who(deed.actor), perk=spaced(deed.target))
    elif deed.verb in _PRISONER_VERBS:
        out.say(f"deed.{deed.verb}.{deed.using}".rstrip("."), foe=out.who(deed.target))
    else:
        item = out.context.catalog.items.get(deed.using)
        out.say(
            f"deed.{deed.verb}" + ".named" * (deed.verb == "force" and bool(deed.name)),
            hero=out.who(deed.actor) if deed.actor else None,
            thing=Noun(_definite(deed.name)) if deed.name else None,
            name=deed.name or None,
            item=the(item.called) if item else None,
            direction=spaced(deed.target),
        )


def _definite(name: str) -> str:
    """An author may have written "an iron door", or only "trough"."""
    first, _, rest = name.partition(" ")
    return f"the {rest}" if rest and first.lower() in ("a", "an", "some", "the") else the(name)


def _coins(out: Writer, event: CoinChange) -> None:
    key = "story.coins.gained" if event.change > 0 else "story.coins.lost"
    out.say(key, coins=quantity(abs(event.change), "coin"), left=event.coins)


def _party(out: Writer, event: PartyChange) -> None:
    out.say(f"story.party.{event.change}", hero=event.name)


def _level(out: Writer, event: LevelGained) -> None:
    share = f"{event.hp} HP for {out.who(event.hero).name}"
    out.say_of_each("story.level", share, level=event.level)


def _oracle(out: Writer, event: OracleAnswer) -> None:
    verdict, _, shade = event.answer.partition(", ")
    out.write(capital(event.answer) + ("..." if shade else "."), style="good" if verdict == "yes" else "bad")
    if shade:
        out.say(f"story.oracle.{verdict}-{shade}")
    out.aside(f"{event.roll} on d100, yes to {event.chance}")
    if event.twist:
        out.add([paragraph(("warning", "A twist: "), event.twist)])


def _table(out: Writer, event: TableRoll) -> None:
    figure = f"  ({event.roll})" * bool(event.text)
    line = paragraph(("dim", f"{event.name}: "), event.text, ("roll", figure), hang=2)
    out.add([replace(line, indent=2 * min(event.depth, 3), journal=f"{event.name}: {event.text}")])


def _clock(out: Writer, event: ClockSet) -> None:
    if not event.hidden:
        out.say("story.clock", clock=event.name, segments=quantity(event.size, "segment"))


def _note(out: Writer, event: Note) -> None:
    out.add([paragraph("Noted." if event.by == "player" else f"In your journal: {event.text}", style="dim")])


TELLERS: dict[type[Event], Teller] = {
    StoryBegins: _begins,
    SceneEntered: _scene,
    StoryEnds: _ends,
    Deed: _deed,
    CoinChange: _coins,
    PartyChange: _party,
    LevelGained: _level,
    OracleAnswer: _oracle,
    TableRoll: _table,
    ClockSet: _clock,
    Note: _note,
}
