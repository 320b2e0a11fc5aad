"""Reading the story so far out of a save: `journal`, `notes`, `transcript` and the recap."""

from collections.abc import Iterator
from itertools import groupby, islice

import msgspec

from solo.errors import Refusal
from solo.game.playthrough import Playthrough
from solo.model.base import from_data
from solo.narration.text import Style, Text, clipped, message, paragraph, sections
from solo.storage.journal import Entry
from solo.storage.save import Save

_JOURNAL_LINES = 40
_TRANSCRIPT_ENTRIES = 5
_RECAP_BLOCKS = 8
_RECAP_NOTES = 6
_RECAP_WIDTH = 230
_PASSING = ("hint", "dim")  # The styles of what is not worth telling twice.
_LABELS: dict[str, tuple[Style, str]] = {
    "player": ("hero", "Note: "),
    "oracle": ("other", "Oracle: "),
    "table": ("dim", "* "),
}
LOST = message("A part of the transcript was lost here.", "warning")


def shown_in(entry: Entry) -> Text:
    try:
        return from_data(entry.shown, Text)
    except msgspec.ValidationError:
        return LOST


def transcript(play: Playthrough, rest: str) -> Text:
    word = rest.strip().lower() or str(_TRANSCRIPT_ENTRIES)
    if word != "all" and not (word.isdecimal() and len(word) < 7 and int(word)):
        raise Refusal("Say `transcript` for the last few commands, `transcript 20` or `transcript all`.")
    latest = list(islice(play.save.story_backwards(), None if word == "all" else int(word)))
    return sections(*map(_retold, reversed(latest)))


def previously(play: Playthrough, recap: Text) -> Text:
    """The title, and the last thing that happened, less whatever the recap is about to say afresh."""
    title = [paragraph(play.content.title, style="title")]
    if scene := _last_scene(play):
        return sections(title, scene)
    repeated = {"", *(block.words for block in (*title, *recap))}
    for entry in filter(None, islice(play.save.story_backwards(), _TRANSCRIPT_ENTRIES)):
        told = [
            block
            for block in shown_in(entry)
            if not (block.fixed or block.beside or block.words in repeated or block.spans[0][0] in _PASSING)
        ]
        if told:
            return sections(title, [*_typed(entry), *told[-_RECAP_BLOCKS:]])
    return title


def _last_scene(play: Playthrough) -> Text:
    """The latest lines of a story that the player tells. A fight's own last round says more than they do."""
    adventure, story = play.content.adventure, play.session.world.story
    if not (adventure and adventure.open) or play.session.mode == "fight" or story.annex:
        return []
    lines = islice(_notes_backwards(play.save), _RECAP_NOTES)
    told = [
        paragraph(_LABELS.get(kind, ""), clipped(words, _RECAP_WIDTH), indent=2, hang=2)
        for _, kind, words in lines
    ]
    return [paragraph("When you left off:", style="dim"), *reversed(told)] if told else []


def _typed(entry: Entry) -> Text:
    return [paragraph(f"> {entry.typed}", style="command")] if entry.typed else []


def _retold(entry: Entry | None) -> Text:
    return LOST if entry is None else [*_typed(entry), *shown_in(entry)]


def journal(play: Playthrough, rest: str) -> Text:
    """The player's notes, the author's and the oracle's answers, under the places where they were made."""
    return _journal(play, rest, "journal", ("player", "story", "oracle", "told", "table"))


def notes(play: Playthrough, rest: str) -> Text:
    return _journal(play, rest, "notes", ("player",))


def _journal(play: Playthrough, rest: str, verb: str, kinds: tuple[str, ...]) -> Text:
    whole = rest.strip().lower() == "all"
    sought = "" if whole else rest.strip()
    matching = (
        (place, kind, words)
        for place, kind, words in _notes_backwards(play.save)
        if kind in kinds and sought.casefold() in f"{place}\n{words}".casefold()
    )
    lines = list(islice(matching, None if whole else _JOURNAL_LINES))
    if not lines:
        nothing = f'Nothing written mentions "{sought[:40]}".' if sought else "Nothing is written yet."
        return message(f"{nothing} `note TEXT` adds a line, and `transcript` retells what happened.")
    text: Text = []
    if next(matching, None):
        text += message(
            f"The latest {len(lines)}. `{verb} all` shows the rest; `{verb} WORD` searches.", "dim"
        )
    for place, group in groupby(reversed(lines), key=lambda line: line[0]):
        text.append(paragraph(place or play.content.title, style="heading"))
        text += [paragraph(_LABELS.get(kind, ""), words, indent=2, hang=2) for _, kind, words in group]
    return text


def _notes_backwards(save: Save) -> Iterator[tuple[str, str, str]]:
    for entry in save.story_backwards(shown=False):
        if entry:
            yield from ((entry.place, kind, words) for kind, words in reversed(entry.notes) if words)
