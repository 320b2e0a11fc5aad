"""The open table's news and lists, in words. What the player wrote is never read for markup."""

from collections import Counter
from collections.abc import Iterator

from solo.model.chronicle import MAX_TENSION, Chronicle, Kind, Listing, News, Told
from solo.model.content import Catalog
from solo.model.english import capital, quantity
from solo.model.events import Event
from solo.model.world import World
from solo.narration.grammar import joined
from solo.narration.phrasebook import stock_words
from solo.narration.text import (
    Screen,
    Span,
    Style,
    Text,
    clipped,
    columns,
    marked,
    message,
    paragraph,
    prose,
    sections,
)
from solo.narration.writer import Teller, Writer
from solo.story.open_table.cast import as_sentence, description

TITLES: dict[Kind, str] = {"thread": "Threads", "person": "People", "place": "Places"}
_MOODS = ("calm", "uneasy", "tense", "grim", "desperate")
_MOST_LISTED = 15
_MOST_RECAPPED = 5
_MOST_NOTES = 12
_LONGEST_GLANCE = 110
_STYLES: dict[str, Style] = {
    "altered": "warning", "interrupted": "warning", "event": "warning", "offer": "warning", "not-kept": "bad",
    "kept": "good", "kept-dearly": "good", "accept": "good", "spark": "other",
}  # fmt: skip


def _told(out: Writer, told: Told) -> None:
    out.add([paragraph(out.words("table.told"), style="hint")])


def _news(out: Writer, news: News) -> None:
    if news.what == "scene":
        out.gap()
        out.add([paragraph(news.name, style="heading"), *prose(news.text)])
        return
    name = mood(int(news.name)) if news.what.startswith("tension") else news.name
    before, _, after = out.book.pick(f"table.{news.what}", ("name",)).partition("{name}")
    style = _STYLES.get(news.what, "dim")
    ending = "" if after == "." and name[-1:] in "?!" else after
    spans: list[str | Span] = [(style, before), name if after else "", (style, ending)]
    spans += [f" {as_sentence(news.text) if after.endswith('.') else news.text}"] if news.text else []
    spans += ["."] * (news.what == "rename" and news.text[-1:].isalnum())
    spans += [("roll", f"  ({news.figures})")] if news.figures else []
    out.add([paragraph(*spans, hang=2)])
    if advice := out.book.pick(f"table-hint.{news.what}") if _is_new(out.context.world, news) else "":
        out.add(message(advice, "hint"))


def _is_new(world: World, news: News) -> bool:
    """The first of its kind comes with a hint, as does every offer."""
    entries = world.chronicle.entries.values()
    if news.what in ("vow", "person", "table"):
        return sum(bool(one.size) if news.what == "vow" else one.kind == news.what for one in entries) == 1
    return news.what == "offer"


def mood(tension: int) -> str:
    return f"{tension} of {MAX_TENSION}, {_MOODS[tension - 1]}"


def tension(chronicle: Chronicle) -> Text:
    return message(stock_words("help.tension", mood=mood(chronicle.tension)))


def standing(entry: Listing, screen: Screen | None = None) -> str:
    """How far a vow has come, or how an entry was closed. With no screen, in figures."""
    if entry.closed:
        return f"({entry.closed})"
    if screen is None or screen.reader or screen.panels:
        return f"({entry.progress} of {entry.size})" * bool(entry.size)
    return f"[{'#' * entry.progress}{'-' * (entry.size - entry.progress)}]" * bool(entry.size)


def _line(entry: Listing, screen: Screen | None, sought: str = "") -> Text:
    notes = [note for note in entry.notes if sought and sought in note.casefold()] or entry.notes
    trade = entry.traits.get("trade", "")
    glance = clipped(joined(" ", trade and f"{trade}.", *notes[-1:]), _LONGEST_GLANCE)
    state: Span = ("roll", f" {standing(entry, screen)}".rstrip())
    return [paragraph(entry.name, state, ("dim", glance and f" - {glance}"), indent=2, hang=2)]


def listing(world: World, kind: Kind | None, asked: str, screen: Screen) -> Text:
    """`asked` is "all", "closed", words to search for, or nothing for the latest that are open."""
    asked, parts = asked.casefold(), []
    sought = "" if asked in ("all", "closed") else asked
    for each in [kind] if kind else TITLES:
        found = list(_matching(world.chronicle, each, asked))
        shown = found if asked == "all" else found[-_MOST_LISTED:]
        lines = [block for one in shown for block in _line(one, screen, sought)]
        if shown != found:
            more = stock_words("help.list", shown=len(shown), found=len(found), verb=TITLES[each].lower())
            lines += message(more, "dim")
        if lines:
            parts.append([paragraph(TITLES[each], style="heading"), *lines])
    if parts:
        return sections(*parts)
    if sought:
        return [paragraph(f'Nothing there mentions "{clipped(sought, 40)}".')]
    state = "closed" if asked == "closed" else "open"
    return message(f"Nothing is {state} there. `{kind or 'thread'} NAME` adds to the list.")


def _matching(chronicle: Chronicle, kind: Kind, asked: str) -> Iterator[Listing]:
    entries = (one for one in chronicle.entries.values() if one.kind == kind)
    if asked in ("", "closed"):
        return (one for one in entries if bool(one.closed) == bool(asked))
    return (
        one
        for one in entries
        if asked == "all" or asked in "\n".join((one.name, *one.notes, *one.traits.values())).casefold()
    )


def facts(entry: Listing) -> str:
    """What the game knows of an entry, as against what the player noted."""
    known = description(Listing(entry.kind, "", traits=entry.traits))
    fights = f"Fights as: {entry.creature.replace('-', ' ')}." * bool(entry.creature)
    return joined(" ", known, fights, f"From scene {entry.opened}." * bool(entry.opened))


def card(world: World, key: str) -> Text:
    entry = world.chronicle.entries[key]
    kind = "vow" if entry.size else entry.kind
    head = paragraph(entry.name, ("dim", f", a {kind} {standing(entry)}".rstrip()))
    lines = [facts(entry), *(f"- {note}" for note in entry.notes[-_MOST_NOTES:])]
    return [head, *(paragraph(line, indent=2, hang=2) for line in lines if line)]


def state_of_play(chronicle: Chronicle) -> Text:
    """The place, the tension and the threads that were latest in play."""
    threads = sorted(_matching(chronicle, "thread", ""), key=lambda one: (bool(one.size), one.seen))
    place = chronicle.entries.get(chronicle.place)
    text = [paragraph(("dim", "Place: "), place.name)] if place else []
    if chronicle.number:
        ended = "" if chronicle.running else " This scene has ended."
        text.append(paragraph(("dim", "Tension: "), f"{capital(mood(chronicle.tension))}.{ended}"))
    if chronicle.cost:
        text.append(paragraph(*marked("On offer, to `accept`: ", "dim"), chronicle.cost.text, hang=2))
    if threads:
        more = f", {_MOST_RECAPPED} of {len(threads)}" * (len(threads) > _MOST_RECAPPED)
        text.append(paragraph(f"Open threads{more}:", style="dim"))
        text += [block for one in reversed(threads[-_MOST_RECAPPED:]) for block in _line(one, None)]
    return text


def tables(chronicle: Chronicle, catalog: Catalog, sought: str = "") -> Text:
    """With nothing sought, those that the table only uses for itself are left out."""
    own = [one for one in chronicle.entries.values() if one.table]
    rows = [(id, one.text) for id, one in catalog.tables.items() if one.text or not one.deck or sought]
    made = (one for one in own if sought or not one.notes)
    rows += [(one.table.id, one.table.text or one.name) for one in made if one.table]
    rows = [row for row in rows if sought == "all" or sought in " ".join(row).casefold()]
    if not rows:
        return [paragraph(f'No table mentions "{clipped(sought, 40)}".')]
    if sought:
        return columns([("command", id), text] for id, text in rows)
    sources = Counter(one.notes[0] for one in own if one.notes)
    added = [paragraph(f"And {quantity(n, 'table')} from {source}.") for source, n in sources.items()]
    return sections(
        [paragraph(", ".join(id for id, _ in rows) + "."), *added], message(stock_words("help.tables"), "dim")
    )


TELLERS: dict[type[Event], Teller] = {News: _news, Told: _told}
